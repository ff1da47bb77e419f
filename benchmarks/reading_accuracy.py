"""The share of table cells read with the value and every label right, by format, beside camelot and pdfplumber.

python benchmarks/reading_accuracy.py [--peers PYTHON] [--more FOLDER] [--only GLOB] [--group GROUP] [--misses GROUP]

PYTHON has camelot-py and pdfplumber. FOLDER holds the papers that are not in ../shared: each file of reading_truth
says where its paper comes from, and which group it is in. A paper whose misses led to a change is no longer held out.
The tests hold the papers of ../shared to a floor: all labelled cells, or as many as their entry in `files` ends with.
"""

import argparse
import hashlib
import json
import re
import subprocess
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from graphgen.model.ledger import Claim, Place
from graphgen.reading import extract_claims, parse_cell, read_paper
from graphgen.reading.document import Cell, Document, Table

HERE = Path(__file__).parent
SHARED = HERE.parent.parent / "shared"
PEERS = ("camelot stream", "pdfplumber lines", "pdfplumber text")
CONVERTERS = ("mathpix", "mineru")
GROUPS = ("fresh", "held out", "tuned in another format", "tuned")
NAMED = r"(?<=\S) [A-Z][\w-]* (?:et al\.|and [A-Z]\w+) \(\d{4}[^)]*\)$"
CITATION = re.compile(r"\[[\d, ]+\]$|(?<=\S) ?\( ?[A-Z][\w ]+ et al\.?,? ?\(?\d{4}[a-z]?\)?\)|" + NAMED)


@dataclass(frozen=True)
class Truth:
    groups: tuple[str, ...]
    page: int | None
    value: float
    spread: float | None
    labels: tuple[str, ...]
    allowed: tuple[str, ...]
    """Labels that a reader may give or leave out, such as the heading of a column of labels."""


def truths(table: dict) -> Iterator[Truth]:
    for row, values in table["rows"]:
        for column, cell in zip(table["columns"], values.split(), strict=True):
            if cell != "-":
                value, _, spread = cell.partition("±")
                labels = f"{row} > {column}".split(" > ")
                needed = tuple(label for label in labels if not label.startswith("?"))
                allowed = (*table.get("may", ()), *(label for label in labels if label.startswith("?")))
                yield Truth(
                    tuple(table["id"]),
                    table.get("page"),
                    float(value),
                    float(spread) if spread else None,
                    needed,
                    allowed,
                )


def plain(label: str) -> str:
    """Letters and digits alone, since formats differ in spaces, scripts, accents and citations."""
    text = unicodedata.normalize("NFKD", CITATION.sub("", label)).lower()
    return "".join(character for character in text if character.isalnum() and character != "ˆ")


def is_right(claim: Claim, truth: Truth) -> bool:
    """The claim has the value, the spread, every label, and no label that does not belong."""
    if claim.value != truth.value or truth.spread not in (None, claim.spread):
        return False
    rest = "".join(map(plain, (*claim.row, *claim.column)))
    needed = list(map(plain, truth.labels))
    for label in sorted([*needed, *map(plain, truth.allowed)], key=len, reverse=True):
        if label in rest:
            rest = rest.replace(label, "", 1)
            if label in needed:
                needed.remove(label)
    return not needed and not rest


def printed(tables: list[dict]) -> set[float]:
    """Every number that these tables print: in cells, in labels, and `also` beside the values."""
    parts = [table.get(key) for table in tables for key in ("rows", "columns", "may", "also")]
    text = json.dumps(parts, ensure_ascii=False)
    numbers = re.findall(r"\d+(?:\.\d+)?(?:e-?\d+)?", text.replace("10^", "1e"))
    negative = re.findall(r'[ "](-\d+(?:\.\d+)?)', text)
    return set(map(float, numbers + negative))


def tally(claims: list[Claim], paper: dict, *, by_page: bool) -> tuple[Counter, list[Truth], list[Claim]]:
    """The counts, the cells that were missed, and the claims that were invented."""
    free = defaultdict(list)
    for claim in claims:
        free[claim.value].append(claim)
    counts, missed = Counter(), []
    for truth in (truth for table in paper["tables"] for truth in truths(table)):
        near = [c for c in free[truth.value] if (c.position.page == truth.page if by_page else c.group in truth.groups)]
        right = next((claim for claim in near if is_right(claim, truth)), None)
        counts.update(cells=1, right=bool(right), found=bool(near))
        if right:
            free[truth.value].remove(right)
        else:
            missed.append(truth)
    invented = [] if by_page or paper.get("some_rows") else list(inventions(claims, paper))
    return counts + Counter(invented=len(invented)), missed, invented


def inventions(claims: list[Claim], paper: dict) -> Iterator[Claim]:
    """Numbers that their table does not print, and all that come from a table that the paper does not have."""
    groups = {group for table in paper["tables"] for group in table["id"]}
    numbers = {group: printed([table for table in paper["tables"] if group in table["id"]]) for group in groups}
    for claim in claims:
        if claim.group in numbers:
            if claim.value not in numbers[claim.group]:
                yield claim
        elif re.match("figure|unnumbered", claim.group) and claim.group not in paper.get("unlabelled", ()):
            yield claim


def is_garbled(truth: Truth, document: Document) -> bool:
    """No table of the file has this value and each of these labels as a cell, so no reader could have had them."""
    for table in (block for block in document.blocks if isinstance(block, Table)):
        lines = [line for cell in table.cells for line in (cell.text, *cell.text.split("\n"))]
        has_labels = set(map(plain, truth.labels)) <= set(map(plain, lines))
        if has_labels and any(found.value == truth.value for line in lines for found in parse_cell(line)):
            return False
    return True


def peer_claims(python: str, path: Path, paper: dict) -> dict[str, list[Claim]]:
    """The peers give bare grids, so graphgen's own rules find the labels in them."""
    pages = sorted({str(table["page"]) for table in paper["tables"]})
    command = [python, str(HERE / "reading_peers.py"), "tables", str(path), *pages]
    found = json.loads(subprocess.run(command, capture_output=True, check=True, text=True).stdout)
    return {peer: list(extract_claims(Document("", tuple(map(as_table, found[peer]))))[0]) for peer in PEERS}


def as_table(found: dict) -> Table:
    cells = [Cell(text or "", r, c) for r, row in enumerate(found["rows"]) for c, text in enumerate(row)]
    return Table(position=Place(page=found["page"]), number=None, caption="", cells=tuple(cells))


def measure(options: argparse.Namespace) -> dict[tuple[str, str], Counter]:
    totals: dict[tuple[str, str], Counter] = defaultdict(Counter)
    for file in sorted((HERE / "reading_truth").glob(f"{options.only}.yaml")):
        paper = yaml.safe_load(file.read_text(encoding="utf-8"))
        for form, name, group, *_ in paper["files"]:
            if options.group not in (None, group):
                continue
            path = next((f / name for f in (SHARED, options.more) if f and (f / name).exists()), None)
            if not path:
                print(f"Left out: {name}, from {paper.get('from', '../shared')}")
                continue
            if paper.get("sha256") not in (None, hashlib.sha256(path.read_bytes()).hexdigest()):
                raise SystemExit(f"{path} is not the file that was labelled")
            read = read_paper(path)
            claims = [claim for claim in read.ledger.claims if claim.value is not None and claim.kind != "point"]
            counts, missed, invented = tally(claims, paper, by_page=False)
            doubtful = {table.id for table in read.ledger.doubtful}
            marked = sum(not doubtful.isdisjoint(truth.groups) for truth in missed)
            counts.update(marked=marked, tables=len(read.tables), doubtful=len(doubtful))
            if form in CONVERTERS:
                missed = [truth for truth in missed if not is_garbled(truth, read.document)]
                counts["garbled"] = counts["cells"] - counts["right"] - len(missed)
            totals[form, group] += counts + Counter(papers=1, some_rows=paper.get("some_rows", 0))
            if group in options.misses:
                show_misses(f"{file.stem} {form}", claims, missed, invented)
            if options.peers and form == "pdf":
                for peer, theirs in peer_claims(options.peers, path, paper).items():
                    totals[f"pdf, {peer}", group] += tally(theirs, paper, by_page=True)[0] + Counter(papers=1)
    return totals


def show_misses(name: str, claims: list[Claim], missed: list[Truth], invented: list[Claim]) -> None:
    for group, count in Counter(truth.groups[0] for truth in missed).items():
        truth = next(truth for truth in missed if truth.groups[0] == group)
        given = [(*c.row, *c.column) for c in claims if c.value == truth.value and c.group in truth.groups]
        print(f"{name} {group}: {count} missed, first {truth.value} {truth.labels}, read as {given[:2]}")
    for group, count in Counter(claim.group for claim in invented).items():
        print(f"{name} {group}: {count} invented, first {next(c.printed for c in invented if c.group == group)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peers", metavar="PYTHON")
    parser.add_argument("--more", type=Path, metavar="FOLDER")
    parser.add_argument("--only", default="*", metavar="GLOB")
    parser.add_argument("--group", choices=GROUPS)
    parser.add_argument("--misses", action="append", choices=GROUPS, default=[])
    totals = measure(parser.parse_args())
    print("| Format | Papers | Cells | Right | Value found | Invented | Wrong, in doubtful tables | Doubtful tables |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for (form, group), counts in sorted(totals.items(), key=lambda item: (item[0][0], GROUPS.index(item[0][1]))):
        right, found, invented = (f"{counts[key] / counts['cells']:.1%}" for key in ("right", "found", "invented"))
        invented = "" if ", " in form or counts["some_rows"] else invented
        marked = (
            f"{counts['marked']} of {counts['cells'] - counts['right']} | {counts['doubtful']} of {counts['tables']}"
        )
        facts = f"{right} | {found} | {invented} | {marked if counts['tables'] else ' | '}"
        print(f"| {form} | {counts['papers']} {group} | {counts['cells']:,} | {facts} |")
    for (form, _), counts in totals.items():
        if form in CONVERTERS:
            intact = counts["cells"] - counts["garbled"]
            print(
                f"{form}: {counts['garbled']} cells garbled in the file; {counts['right']} of the other {intact} right"
            )


if __name__ == "__main__":
    main()
