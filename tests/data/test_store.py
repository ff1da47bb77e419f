import gzip
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from graphgen import GraderError
from graphgen.downloads import store as data
from graphgen.sandbox import fetch_data

CONTENT = gzip.compress(b"x,y\n1,2\n", mtime=0)
HASH = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Answers with the given statuses in turn."""
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    statuses = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(statuses.pop(0))
            for name, value in {"Content-Length": len(CONTENT), "Content-Encoding": "gzip", "Location": "/b"}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(CONTENT)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield lambda *given: statuses.extend(given) or f"http://127.0.0.1:{server.server_port}/a.gz"
        server.shutdown()
    assert not statuses


def test_a_file_is_fetched_once_through_faults_and_redirects_and_kept_as_sent(serve):
    url = serve(503, 302, 200)
    assert fetch_data(url, HASH).read_bytes() == fetch_data(url, HASH.upper()).read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("statuses", "wanted", "words"),
    [([200], "0" * 64, f"its SHA-256 is {HASH}"), ([404], HASH, "404 Not Found"), ([500] * 3, HASH, "500")],
)
def test_a_bad_download_is_the_graders_fault_and_is_not_kept(serve, tmp_path, statuses, wanted, words):
    with pytest.raises(GraderError, match=words):
        fetch_data(serve(*statuses), wanted)
    assert [path for path in (tmp_path / "data").iterdir() if path.suffix != ".lock"] == []


def test_an_oversized_file_is_refused(serve, monkeypatch):
    monkeypatch.setattr(data, "LARGEST_BYTES", 5)
    with pytest.raises(GraderError, match="larger than"):
        fetch_data(serve(200), HASH)


def test_only_the_web_and_a_whole_hash_are_accepted(serve, tmp_path):
    (tmp_path / "file").write_bytes(CONTENT)
    with pytest.raises(GraderError, match="only over http"):
        fetch_data((tmp_path / "file").as_uri(), HASH)
    with pytest.raises(GraderError, match="not a SHA-256"):
        fetch_data(serve(), "../file")
