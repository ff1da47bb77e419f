"""The manual keeps up with the code, and stays short. `make docs` checks its links."""

import re
import runpy
from pathlib import Path

from graphgen.cli import COMMANDS
from graphgen.contracts import KINDS
from graphgen.gates.table import GATES

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
WRITTEN = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *DOCS.glob("*.md"), *DOCS.glob("tutorials/*.md")]


def test_the_reference_is_what_the_code_gives():
    pages = runpy.run_path(str(ROOT / "scripts/manual/reference.py"))["pages"]()
    stale = [name for name, page in pages.items() if (DOCS / "reference" / name).read_text() != page]
    assert stale == [], "run `make reference`"


def test_the_written_pages_have_under_25000_words():
    # A table's rules and a list's dashes are no words.
    words = [word for page in WRITTEN for word in page.read_text().split() if re.search(r"\w", word)]
    assert len(words) < 25_000


def test_each_gate_has_a_bad_example_and_its_fix():
    sections = {part.partition("\n")[0]: part for part in re.split(r"\n#+ ", (DOCS / "gates.md").read_text())}
    assert [gate for gate in GATES if not re.search(r"```.*```.*To fix", sections.get(gate, ""), re.DOTALL)] == []


def test_the_guides_have_every_command_and_kind_of_contract():
    text = "".join(page.read_text() for page in WRITTEN)
    assert [name for name in COMMANDS if f"graphgen {name}" not in text] == []
    assert [kind for kind in KINDS if f"`{kind}`" not in (DOCS / "graphs.md").read_text()] == []


def test_the_guides_name_only_flags_that_their_commands_have():
    reference = (DOCS / "reference/commands.md").read_text()
    flags = {part.partition("\n")[0]: set(re.findall(r"--[\w-]+", part)) for part in reference.split("\n### ")}
    text = "".join(page.read_text() for page in WRITTEN).replace("\\\n", " ")
    names = "|".join(sorted((name for name in flags if name.islower()), reverse=True))
    typed = re.findall(rf"\bgraphgen ({names}) ([^`'\"#\n]*)", text)
    used = {(name, flag) for name, rest in typed for flag in re.findall(r"--[\w-]+", rest)}
    assert len(used) > 50 and {(name, flag) for name, flag in used if flag not in flags[name]} == set()
