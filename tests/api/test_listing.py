"""`graphgen list` answers from a cache, which must never say what is no longer so."""

import os
import shutil
import subprocess
import sys

import pytest

import graphgen
from graphgen.api.listing import listing
from graphgen.cli import app, main
from graphgen.code_digest import code_digest
from tests.release.stored import unpack


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "cache"))
    return unpack(tmp_path, "library") / "library"


def afresh(library):
    return [entry.model_dump(mode="json") for entry in graphgen.list_graphs(library, versions=True)]


def edit(pattern, old, new):
    """Neither the file's size nor its time tells of the change."""

    def change(library):
        (file,) = library.glob(pattern)
        before = file.stat()
        file.write_text(file.read_text().replace(old, new))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))

    return change


@pytest.mark.parametrize(
    "change",
    [
        edit("heavy-ball/reference/optim.py", "x + velocity", "x - velocity"),
        edit("heavy-ball/graph.yaml", "Heavy-ball descent", "Light-ball descent"),
        edit("heavy-ball/audit.json", '"accepted"', '"rejected"'),
        edit(".versions/heavy-ball/*/claims.yaml", "table1", "table7"),
        lambda library: shutil.rmtree(library / "noisy-descent"),
        lambda library: shutil.copytree(library / "heavy-ball", library / "another"),
        lambda library: (library / "heavy-ball/reference/link").symlink_to("optim.py"),
    ],
)
def test_any_change_to_the_library_shows_at_once(library, change):
    before = listing(library, versions=True)
    assert before == listing(library, versions=True) == afresh(library)
    change(library)
    assert before != listing(library, versions=True) == afresh(library)


@pytest.mark.parametrize("damage", ["", "{", "[]", "{}", "null"])
def test_a_damaged_cache_is_only_slower(library, tmp_path, damage):
    listing(library, versions=True)
    (file,) = (tmp_path / "cache/listings").iterdir()
    file.write_text(damage)
    assert listing(library, versions=True) == afresh(library)


def test_a_cache_that_cannot_be_written_is_only_slower(library, tmp_path):
    (tmp_path / "cache").write_text("in the way")
    assert listing(library, versions=True) == afresh(library)


def test_a_second_listing_imports_neither_the_models_nor_rich(library):
    listing(library, versions=False)
    command = [sys.executable, "-X", "importtime", "-m", "graphgen", "list", "--library", library]
    done = subprocess.run(command, capture_output=True, text=True)
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "noisy-descent" in done.stdout and "typer" in imported and not imported & {"pydantic", "yaml", "rich"}


@pytest.mark.parametrize(
    "words",
    ["", "--versions", "--format json --versions", "--format json --format text", "--format JSON", "--format csv", "x"],
)
def test_options_mean_the_same_with_and_without_typer(library, capsys, words):
    def outcome(start):
        with pytest.raises(SystemExit) as ended:
            start(["list", "--library", str(library), *words.split()])
        return ended.value.code, capsys.readouterr().out

    assert outcome(main) == outcome(app)


def test_the_digest_of_the_code_follows_every_file_but_those_left_out(tmp_path):
    def digest_with(name):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("x")
        return code_digest.__wrapped__(("views",), tmp_path)

    digests = [digest_with(name) for name in ("files.py", "model/tree.py", "gates/default.yaml", "gates/views/a.py")]
    assert len(set(digests)) == 4
    assert digest_with("views/page.py") == digest_with("model/__pycache__/tree.pyc") == digests[-1]
