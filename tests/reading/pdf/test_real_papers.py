import pytest

from graphgen.reading.document import Algorithm, Equation, Figure, Table
from tests.reading.floors import read_above_floor

# How many numbered tables, equations, figures and algorithms each prints, and one of its cells.
PAPERS = {
    "attention": (4, 3, 5, 0, "table2/transformer-big/bleu/en-de", 28.4),
    "batch-racing-bandits": (1, 10, 2, 4, "table1/b-64/r-32/sparse/actual", 63.9),
    "budworm-ordinal": (5, 12, 5, 0, "table2/r-optim/logit/alpha1", 5.47),
    "classifier-posthoc-tests": (5, 0, 5, 0, "table2/average-rank/cn2", 3.117),
    "conformal-binary-testing": (3, 15, 13, 2, "table1/pi0-pi1-0.1-0.4/n0-n1-10-10/k-1e9/mean", 0.99993),
    "conformal-ellipsoid": (4, 6, 4, 0, "table2/validity/sge/epsilon-0.1", 90),
    "constrained-hmc": (1, 10, 5, 1, "table1/clangevin/ess", 33),
    "foa-latex": (17, 9, 4, 1, "table4/8-bit/t3a/blur/zoom", 41.2),
    "spectral-bridges": (5, 1, 12, 1, "table2/nmi/sb/h-8", 0.6592),
    "svm-information-criterion": (5, 9, 2, 0, "table1/linear-kernel/n-25/p-25/svmica", 32.2),
}


@pytest.mark.parametrize("name", PAPERS)
def test_nothing_numbered_is_lost_and_the_labelled_cells_are_right(shared, name):
    *counts, cell, value = PAPERS[name]
    paper = read_above_floor(shared, f"papers/{name}/paper.pdf")
    blocks = [block for block in paper.document.blocks if getattr(block, "counter", "table") == "table"]
    kinds = (Table, Equation, Figure, Algorithm)
    assert [len({b.number for b in blocks if isinstance(b, kind) and b.number}) for kind in kinds] == counts
    assert {claim.id: claim.value for claim in paper.ledger.claims}[cell] == value
