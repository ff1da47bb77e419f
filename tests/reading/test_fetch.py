import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from graphgen.downloads import web
from graphgen.errors import GraderError, GraphgenError
from graphgen.model.manifest import Manifest
from graphgen.model.validation import read_record
from graphgen.reading import fetch, read_paper
from graphgen.reading.fetch.address import address_of
from tests.reading.test_archive import LATEX, tar_bytes

SOURCE = tar_bytes({"main.tex": LATEX})
PDF = b"%PDF-1.7 only fetched, never read"
ABSTRACT = b"""<!DOCTYPE html><html><head><meta name="citation_title" content="Slow Descent">
<meta name="citation_author" content="The graphgen project"><meta name="citation_date" content="2026/01/05"></head>
<div class="abs-license"><a href="http://creativecommons.org/licenses/by/4.0/">view license</a></div></html>"""
MARKDOWN = b"# Slow descent\n\nTable 1: Errors.\n\n| Method | Error |\n|---|---|\n| Plain | 0.25 |\n"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A loopback server in arXiv's place. A page is its bytes, a status, or a status with headers."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            page = server.pages.get(self.path, 404)
            status, headers = (200, {}) if isinstance(page, bytes) else (page, {}) if isinstance(page, int) else page
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(page if isinstance(page, bytes) else b"")

        def log_message(self, *arguments):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.pages, server.asked, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GRAPHGEN_PAPERS", raising=False)
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("GRAPHGEN_ARXIV", server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(web, "LONGEST_WAIT", 0)
    yield server
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("2601.00001", "2601.00001"),
        (" arXiv:2601.00001v2 [cs.LG]", "2601.00001v2"),
        ("https://arxiv.org/abs/2601.00001v2?context=cs", "2601.00001v2"),
        ("https:/arxiv.org/pdf/2601.00001.pdf", "2601.00001"),
        ("https://doi.org/10.48550/arXiv.2601.00001", "2601.00001"),
        ("math.GT/0309136", "math/0309136"),
    ],
)
def test_an_arxiv_id_is_known_however_it_is_pasted(typed, number):
    assert address_of(typed).arxiv == number


@pytest.mark.parametrize("typed", ["paper.pdf", "2613.00001", "file:///paper.pdf", "papers/2601.00001.pdf"])
def test_a_mistyped_path_is_not_an_address(typed):
    assert address_of(typed) is None


def test_the_source_is_fetched_once_and_recorded(site, cli):
    site.pages = {"/e-print/2601.00001": (301, {"Location": "/src"}), "/src": SOURCE, "/abs/2601.00001": ABSTRACT}
    first = cli("claims", "arXiv:2601.00001")
    assert (first.returncode, "0.25" in first.stdout) == (0, True)
    assert "Recorded in papers/arxiv-2601.00001.yaml" in first.stderr
    manifest = read_record(Path("papers/arxiv-2601.00001.yaml"), Manifest)
    assert (manifest.title, manifest.authors, manifest.year) == ("Slow Descent", ("The graphgen project",), 2026)
    assert manifest.licence == "http://creativecommons.org/licenses/by/4.0/"
    assert manifest.files[0].sha256 == hashlib.sha256(SOURCE).hexdigest()
    read_paper("2601.00001")
    assert site.asked == ["/e-print/2601.00001", "/src", "/abs/2601.00001"]


@pytest.mark.parametrize(
    "source",
    [
        404,
        403,
        b"%!PS-Adobe-2.0",
        tar_bytes({"plain.tex": "\\magnification=1200 Text \\bye"}),
        tar_bytes({"a.tex": r"\documentclass{article}\begin{document}\includepdf{b.pdf}\end{document}", "b.pdf": PDF}),
    ],
    ids=["absent", "withheld", "postscript", "plain-tex", "wrapper"],
)
def test_the_pdf_stands_in_for_a_source_that_is_of_no_use(site, source):
    site.pages = {"/e-print/2601.00001": source, "/pdf/2601.00001": PDF}
    fetched = fetch.fetch("2601.00001")
    assert (fetched.path.name, fetched.path.read_bytes()) == ("paper.pdf", PDF)
    assert "passed over for the PDF" in fetched.notes[0].message
    assert fetched.manifest.licence == "not stated"


def test_an_outage_is_retried_and_pins_nothing(site):
    site.pages = {"/e-print/2601.00001": (503, {"Retry-After": "5"}), "/pdf/2601.00001": PDF}
    with pytest.raises(GraderError, match="503"):
        read_paper("2601.00001")
    assert site.asked == ["/e-print/2601.00001"] * 3
    assert not Path("papers").exists()


def test_a_manifest_brings_the_same_bytes_to_another_machine_or_none(site, monkeypatch, tmp_path):
    site.pages = {"/slow.md": MARKDOWN}
    first = read_paper(f"{site.url}/slow.md")
    (manifest,) = Path("papers").iterdir()
    assert read_record(manifest, Manifest).title == "Slow descent"
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "second"))
    assert read_paper(manifest).ledger == first.ledger
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "third"))
    site.pages = {"/slow.md": MARKDOWN.replace(b"0.25", b"0.26")}
    with pytest.raises(GraphgenError, match="the paper has changed"):
        read_paper(f"{site.url}/slow.md")


def test_a_page_that_announces_a_paper_leads_to_it(site):
    site.pages = {"/v1/a": ABSTRACT.replace(b"<head>", b'<head><meta name="citation_pdf_url" content="b">')}
    site.pages["/v1/b"] = PDF
    fetched = fetch.fetch(f"{site.url}/v1/a")
    assert (fetched.path.read_bytes(), fetched.manifest.title) == (PDF, "Slow Descent")
    assert (fetched.manifest.url, fetched.manifest.files[0].url) == (f"{site.url}/v1/a", f"{site.url}/v1/b")


@pytest.mark.parametrize(
    ("page", "message"),
    [
        (b"<!doctype html><html><p>Sign in</p></html>", "a web page came in place"),
        ((200, {"Content-Length": str(2**30)}), "200 MB"),
        ((200, {"Content-Length": "10"}), "the download failed"),
        ((302, {"Location": "/a.pdf"}), "redirects"),
        (404, "404"),
    ],
)
def test_a_bad_download_is_named_and_not_recorded(site, page, message):
    site.pages = {"/a.pdf": page}
    with pytest.raises(GraphgenError, match=message):
        read_paper(f"{site.url}/a.pdf")
    assert not Path("papers").exists()


def test_a_password_in_the_address_is_not_recorded(site):
    site.pages = {"/slow.md": MARKDOWN}
    read_paper(site.url.replace("//", "//me:hunter2@") + "/slow.md")
    assert "hunter2" not in next(Path("papers").iterdir()).read_text()
