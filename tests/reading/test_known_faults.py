"""The small papers of ../shared/faults/tables, each of a kind that was once misread."""

import pytest

from graphgen.reading import read_paper

# How many cells each has, and one of them.
PAPERS = {
    "arrow-gain-becomes-row-label": (6, "fine/change", 0.3),
    "bracketed-footnote-mark": (6, "coarse/hours", 0.37),
    "first-data-row-taken-as-header": (5, "constant/estimate", 2.31),
    "group-label-not-carried-down": (16, "speed/fast/p", 0.079),
    "name-equals-value": (4, "fine/rye/u", 59.4),
    "pdf-dotted-rule": (6, "fine/rye", 59.4),
    "pdf-numeric-footnote-on-integer": (6, "coarse/oats", 412),
    "pdf-panel-grid": (24, "a-stack-height/layers-4/rye", 39.6),
    "pdf-setting-rows-in-header": (6, "fine/tray-count-1/tray-width-120", 18.7),
    "pdf-size-split-at-times": (0, "", None),
    "pdf-stacked-errors-become-cells": (6, "coarse/oats", 41.2),
    "results-become-row-labels": (7, "medium/against-coarse/u", 5210),
    "setting-columns-as-results": (12, "fine/pre-train-epochs-14/rye", 49.4),
    "setting-rows-in-header": (6, "rye/cloth/passes-2", 59.4),
    "short-row-drops-label-column": (8, "tray-count/estimate", 0.17),
}


@pytest.mark.parametrize("name", PAPERS)
def test_it_is_read_rightly_and_trusted(shared, name):
    count, cell, value = PAPERS[name]
    paper = read_paper(next((shared / "faults/tables" / name).glob("paper.*")))
    cells = {claim.id: claim.value for claim in paper.ledger.claims if claim.kind == "cell"}
    assert (len(cells), cells.get(f"table1/{cell}"), paper.ledger.doubtful) == (count, value, ())
