import bz2
import gzip
import io
import lzma
import shutil
import tarfile
import zipfile

import pytest

import graphgen
from graphgen import GraderError, GraphgenError
from graphgen.agents import AgentChoice
from graphgen.data import source, unpacking
from graphgen.model.folder import load_graph
from tests.data.serving import sha256
from tests.executor.building import grade, write

FILES = {"set/a.txt": b"one", "set/deep/b.txt": b"two"}


def tar(files, mode="w:gz"):
    """A value that is a pair is a kind of member, and where it leads."""
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode=mode) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, tuple):
                (member.type, member.linkname), content = content, b""
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("pack", [zipped, tar, *(lambda f, m=m: tar(f, m) for m in ("w", "w:bz2", "w:xz"))])
def test_an_archive_becomes_a_folder(server, mounted, pack):
    litter = {"__MACOSX/._a.txt": b"shadow"}
    assert contents(mounted(server.entry("d", pack(FILES | litter), unpack=True)).links["data/d"]) == FILES


@pytest.mark.parametrize("compress", [gzip.compress, lambda data: bz2.compress(data, 1), lzma.compress])
def test_a_compressed_file_becomes_the_plain_file(server, mounted, compress):
    content = bytes(600) + b"pixels"
    assert mounted(server.entry("x.idx", compress(content), unpack=True)).links["data/x.idx"].read_bytes() == content


def test_links_to_an_archives_own_files_are_kept_as_files(server, mounted):
    links = {"set/soft": (tarfile.SYMTYPE, "deep/b.txt"), "hard": (tarfile.LNKTYPE, "set/a.txt")}
    folder = mounted(server.entry("d", tar(links | FILES), unpack=True)).links["data/d"]
    assert contents(folder) == FILES | {"set/soft": b"two", "hard": b"one"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (tar({"../../escaped": b"x"}), "would land outside"),
        (zipped({"..\\..\\escaped": b"x"}), "would land outside"),
        (tar({"/escaped": b"x"}), "would land outside"),
        (tar({"up": (tarfile.SYMTYPE, "../.."), "up/escaped": b"x"}), "a link or a device"),
        (tar({"a": b"x", "copy": (tarfile.LNKTYPE, "../../../../graph/graph.yaml")}), "a link or a device"),
        (tar({"pipe": (tarfile.FIFOTYPE, "")}), "a link or a device"),
        (zipped({"zeros": bytes(3 << 20)}), "as a bomb does"),
        (tar({"zeros": bytes(3 << 20)}), "as a bomb does"),
        (gzip.compress(bytes(3 << 20)), "as a bomb does"),
        (tar({str(n): b"" for n in range(400)}), "as a bomb does"),
        (tar(FILES)[:-20], "cannot be unpacked"),
        (b"x,y\n1,2\n", "cannot be unpacked as zip, tar"),
        (tar({}), "no files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_refused_and_leaves_nothing(server, mounted, tmp_path, monkeypatch, content, words):
    monkeypatch.setattr(unpacking, "ALWAYS_ALLOWED", 1 << 20)
    with pytest.raises(GraderError, match=words) as raised:
        mounted(server.entry("d", content, unpack=True))
    assert raised.value.fix and not list(tmp_path.rglob("escaped"))
    assert [path.suffix for path in (tmp_path / "cache/mounts").iterdir()] == [".lock"]


def test_data_that_cannot_be_had_is_an_error_and_no_score(server, graph_with, tmp_path):
    run = grade(graph_with({**server.entry("d", b"x"), "sha256": "0" * 64}), write(tmp_path / "solution", {}))
    result = run.tasks["use"]
    assert (run.score, result.status) == (None, "error")
    assert "its SHA-256 is" in result.reason and "Correct `sha256`" in result.detail


def every_kind(server):
    server.files["/many/sub/a b.txt"] = b"three"
    folder = {"name": "many", "url": f"{server.url}/many/", "files": {"sub/a b.txt": sha256(b"three")}}
    return server.entry("plain/x.csv", b"1,2"), server.entry("d", tar(FILES), unpack=True), folder


USE = "test $(cat data/plain/x.csv data/d/set/a.txt 'data/many/sub/a b.txt') = 1,2onethree"


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_data_is_mounted_read_only_and_never_copied(server, graph_with, tmp_path, sandbox):
    changes = "! (chmod +w data/plain/x.csv; echo >>data/plain/x.csv) && ! touch data/d/new"
    graph = graph_with(*every_kind(server), run=f"{USE} && {changes} && test $(stat -Lc %h data/plain/x.csv) = 2")
    solution = write(tmp_path / "solution", {"data/d/set/a.txt": "shipped", "data/plain": "in the way"})
    run = grade(graph, solution, sandbox=sandbox)
    assert run.score == 1, run.tasks


def test_a_solver_at_work_has_the_data_and_so_has_a_packs_dry_run(server, graph_with, tmp_path):
    graph, agent = graph_with(*every_kind(server), run=USE), AgentChoice(command=f"cd submission; {USE} && touch seen")
    assert graphgen.attempt(graph, agent, draft=True, out=tmp_path / "attempt").run.score == 1
    assert (tmp_path / "attempt/room/submission/seen").exists()
    pack = graphgen.pack(graph, tmp_path / "pack")
    assert "`./data/many/` is read-only, and holds `sub/a b.txt`" in (pack / "INSTRUCTIONS.md").read_text()
    assert graphgen.dry_run(pack, write(tmp_path / "solution", {})).score == 1


@pytest.mark.parametrize("harm", ["lost", "emptied", "changed", "no inventory", "no folder"])
def test_damaged_data_is_made_afresh(server, mounted, harm):
    entries = every_kind(server)
    links = mounted(*entries).links
    files = [links["data/plain/x.csv"], links["data/d"] / "set/a.txt", links["data/many"] / "sub/a b.txt"]
    for file, folder in zip(files, mounted(*entries).folders, strict=True):
        file.chmod(0o644)
        match harm:
            case "lost":
                file.unlink()
            case "no inventory":
                folder.with_suffix(".inventory").write_text("")
            case "no folder":
                shutil.rmtree(folder)
            case _:
                file.write_bytes(b"?" * file.stat().st_size * (harm == "changed"))
    mounted(*entries)
    assert [file.read_bytes() for file in files] == [b"1,2", b"one", b"three"]


def test_a_cache_that_was_copied_needs_no_network(server, mounted, tmp_path, monkeypatch):
    entries = every_kind(server)
    mounted(*entries)
    shutil.copytree(tmp_path / "cache/mounts", tmp_path / "copy/mounts", copy_function=shutil.copyfile)
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "copy"))
    server.asked.clear()
    assert (mounted(*entries).links["data/plain/x.csv"].read_bytes(), server.asked) == (b"1,2", [])


def test_damage_that_a_quick_look_misses_is_found_before_a_failure_is_believed(
    server, graph_with, mounted, tmp_path, monkeypatch
):
    monkeypatch.setattr(source, "_WATCHED_FILES", 0)
    entries = every_kind(server)
    file = mounted(*entries).links["data/d"] / "set/a.txt"
    file.chmod(0o644)
    file.write_text("")
    graph, solution = graph_with(*entries, run=USE), write(tmp_path / "solution", {})
    assert [grade(graph, solution).score for _ in range(2)] == [None, 1]


def test_two_entries_cannot_lie_in_one_place(server, graph_with):
    with pytest.raises(GraphgenError, match="data/d and data/d/x would lie in one place"):
        load_graph(graph_with(server.entry("d", b"", unpack=True), server.entry("d/x", b"")))
