"""The papers of ../shared whose cells are labelled, and how many of those cells must be read rightly."""

from benchmarks import reading_accuracy as accuracy
from graphgen.model.yaml_file import read_yaml
from graphgen.reading import read_paper

_FILES = sorted((accuracy.HERE / "reading_truth").glob("*.yaml"))
_TRUTHS = [read_yaml(file).data for file in _FILES if "\nfrom: " not in file.read_text(encoding="utf-8")]
LABELLED = {name: (truth, floor) for truth in _TRUTHS for _, name, _, *floor in truth["files"]}


def read_above_floor(shared, name):
    paper = read_paper(shared / name)
    if name in LABELLED:
        truth, floor = LABELLED[name]
        claims = [claim for claim in paper.ledger.claims if claim.value is not None and claim.kind != "point"]
        counts, missed, invented = accuracy.tally(claims, truth, by_page=False)
        assert counts["right"] >= min([counts["cells"], *floor]), missed[:3]
        assert not invented
    return paper
