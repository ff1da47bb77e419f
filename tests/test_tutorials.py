"""The tutorials' commands work as typed, and print what the pages show."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    return [text for each, text in BLOCK.findall(page.read_text()) if each == language]


def follow(script, folder):
    """Run it in what looks like the top of a clone, and return all that it prints."""
    for name in ("audit", "graphgen", "tests"):
        (folder / name).symlink_to(ROOT / name)
    script = re.sub(r"^(.*?) +# exit status (\d)$", r"s=0; \1 || s=$?; test $s = \2", script, flags=re.MULTILINE)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-euc", script],
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def missing(shown, whole):
    lines = (" ".join(line.split()) for block in shown for line in block.splitlines())
    return [line for line in lines if line not in " ".join(whole.split())]


@pytest.mark.slow
@pytest.mark.parametrize("page", sorted((ROOT / "docs/tutorials").glob("*.md")), ids=lambda page: page.stem)
def test_a_tutorial_prints_what_it_shows(page, tmp_path):
    printed = follow("".join(blocks(page, "sh")), tmp_path)
    assert blocks(page, "text") and missing(blocks(page, "text"), printed) == [], printed
    written = "".join(file.read_text() for file in tmp_path.glob("build/*/graph.yaml"))
    assert missing(blocks(page, "yaml"), written) == []


def test_the_small_graph_of_the_guide_is_verified(tmp_path):
    page = ROOT / "docs/graphs.md"
    for _, text in BLOCK.findall(page.read_text()):
        if named := re.match(r"(?:#|<!--) (mean[\w/.]+)", text):
            (tmp_path / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / named[1]).write_text(text)
    assert "mean: verified (0 errors, 0 warnings" in follow(blocks(page, "sh")[0], tmp_path)
