import io
import json
import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

import graphgen
from graphgen import GraderError
from graphgen.downloads import mirror, pacing, web
from graphgen.downloads.store import fetch_data
from graphgen.reading.fetch.transfer import for_programs
from tests.data.serving import sha256
from tests.executor.building import write

CONTENT = bytes(range(256)) * 4


def fetch(server, content=CONTENT):
    entry = server.entry("a.bin", content)
    return fetch_data(entry["url"], entry["sha256"])


def test_a_download_that_keeps_breaking_carries_on_from_where_it_was(server):
    server.cut_after = 200
    assert fetch(server).read_bytes() == CONTENT
    assert [headers["Range"] for _, headers in server.asked] == [None, *(f"bytes={n}-" for n in range(200, 1024, 200))]


@pytest.mark.parametrize(
    ("left", "resumes", "requests"),
    [(CONTENT[:500], True, 1), (CONTENT[:500], False, 1), (b"damaged", True, 2), (CONTENT + b"more", True, 2)],
    ids=["resumed", "no ranges", "damaged", "too long"],
)
def test_what_a_killed_download_left_is_used_only_if_it_is_right(server, tmp_path, left, resumes, requests):
    (tmp_path / "cache/data").mkdir(parents=True)
    (tmp_path / f"cache/data/{sha256(CONTENT)}.part").write_bytes(left)
    server.resumes = resumes
    assert fetch(server).read_bytes() == CONTENT
    assert (len(server.asked), server.asked[0][1]["Range"]) == (requests, f"bytes={len(left)}-")


def test_a_download_that_gets_no_further_is_given_up(server):
    server.cut_after, server.resumes = 200, False
    with pytest.raises(GraderError, match=r"(?s)the download failed.*--from"):
        fetch(server)


def test_a_full_disk_is_named_with_its_fix(server, tmp_path, monkeypatch):
    (tmp_path / "cache/data").mkdir(parents=True)
    (tmp_path / f"cache/data/{sha256(CONTENT)}.part").symlink_to("/dev/full")
    with pytest.raises(GraderError, match=r"(?s)cannot be saved.*GRAPHGEN_CACHE"):
        fetch(server)
    usage = shutil.disk_usage(tmp_path)._replace(free=100)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    with pytest.raises(GraderError, match=r"(?s)the disk has 0 MB free.*Free some space"):
        fetch(server, CONTENT * 2)


def test_a_password_is_in_no_message(server):
    with pytest.raises(GraderError, match="404") as raised:
        fetch_data(server.url.replace("//", "//me:hunter2@") + "/absent", "0" * 64)
    assert "hunter2" not in str(raised.value)


def test_a_mirror_gives_any_file_whose_hash_fits_and_each_is_hashed_once(server, tmp_path, monkeypatch):
    top = write(tmp_path / "mirror", {"a.bin": "a decoy", "deep/er/other name": "wanted", "z": "last"})
    (top / "loop").symlink_to(top)
    os.mkfifo(top / "fifo")
    hashed, real = [], mirror.sha256_of
    monkeypatch.setattr(mirror, "sha256_of", lambda path: hashed.append(path) or real(path))
    monkeypatch.setenv("GRAPHGEN_MIRROR", str(top))
    assert (fetch(server, b"wanted").read_bytes(), server.asked) == (b"wanted", [])
    for content in (b"not there", b"nor this"):
        assert fetch(server, content).read_bytes() == content
    assert len(hashed) == len(set(hashed)) == 3
    (top / "z").write_text("edited")
    assert (fetch(server, b"edited").read_bytes(), len(server.asked), len(hashed)) == (b"edited", 2, 4)


def test_fetch_fills_the_cache_from_a_folder_and_goes_on_past_a_graph_that_fails(server, graph_with, tmp_path, cli):
    bad = shutil.move(graph_with({**server.entry("b", b"b"), "sha256": "0" * 64}), tmp_path / "bad")
    good = graph_with(server.entry("a.csv", b"1,2"), run="grep -q 1,2 data/a.csv")
    done = cli("fetch", bad, good, "--from", write(tmp_path / "drive", {"x": "1,2"}), "--format", "json")
    first, second = json.loads(done.stdout)["graphs"]
    assert (done.returncode, "its SHA-256 is" in first["error"], second["error"], second["bytes"]) == (3, True, None, 3)
    shutil.rmtree(tmp_path / "drive")
    assert graphgen.run(good, write(tmp_path / "solution", {}), draft=True).score == 1
    assert [path for path, _ in server.asked] == ["/b"]
    with pytest.raises(graphgen.GraphgenError, match="no such folder"):
        graphgen.fetch(good, mirror=tmp_path / "drive")


def test_requests_to_arxiv_go_to_its_host_for_programs_and_are_paced(server, monkeypatch):
    assert for_programs("https://arxiv.org/e-print/2601.00001") == "https://export.arxiv.org/e-print/2601.00001"
    assert for_programs("https://arxiv.org.example/a") == "https://arxiv.org.example/a"
    monkeypatch.setattr(pacing, "PACED_HOSTS", r"127\.0\.0\.1")
    monkeypatch.setattr(pacing, "SECONDS_APART", 0.3)
    times, wait = [], web.wait_for_turn
    monkeypatch.setattr(web, "wait_for_turn", lambda host: (wait(host), times.append(time.time())))
    transfer = web.Transfer(server.entry("a", b"a")["url"], most_bytes=9)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: web.download(transfer, io.BytesIO()), range(3)))
    assert times[-1] - times[0] > 0.4 and all(later > earlier for earlier, later in pairwise(times))
