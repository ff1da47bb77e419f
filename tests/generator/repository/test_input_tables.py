"""Which of a paper's tables the drafter takes for inputs."""

import pytest
import yaml

from graphgen.generator.drafter.waivers import captions_of
from graphgen.generator.repository.drafting import bare_draft
from graphgen.generator.repository.input_tables import with_input_tables
from graphgen.reading import read_paper
from tests.generator.repository.samples import write

TABLE = "| Cell | Rest (V) | Leak |\n|---|---|---|\n| Fast | 0.072 | 3.5 |\n| Slow | 0.064 | 1.8 |"
WRITTEN = {"reference/model.py": "CELLS = {'fast': (-72.0, 3.5), 'slow': (-64.0, 1.8)}"}
READ = {"inputs/cells.csv": "rest,leak\n0.072,3.5\n0.064,1.8\n"}
CROWDED = {"inputs/all.csv": READ["inputs/cells.csv"] + "\n".join(map(str, range(50)))}


def drafted(tmp_path, caption, files, checked=()):
    write(tmp_path, {"paper.md": f"# Cells\n\nText.\n\n{TABLE}\n\nTable 1: {caption}\n", **files})
    paper = read_paper(tmp_path / "paper.md")
    assert len(paper.ledger.claims) == 4
    return with_input_tables(bare_draft(paper, "cells"), captions_of(paper), checked, tmp_path)


def test_settings_that_the_code_has_in_other_units_are_waived_and_given_to_the_solver(tmp_path):
    draft = drafted(tmp_path, "Simulation parameters. They give the results of Figure 2.", WRITTEN)
    assert [(each.claims, each.reason) for each in draft.suggested] == [(("table1/*",), "input-data")]
    given = yaml.safe_load(draft.files["inputs/table1.yaml"])["cells"]
    assert given[0] == {"row": ["Fast"], "column": ["Rest (V)"], "value": "0.072"}
    assert "`inputs/table1.yaml`" in draft.graph.details


@pytest.mark.parametrize(("caption", "files"), [("The cells.", READ), ("Dataset statistics.", {})])
def test_a_table_of_the_data_is_waived_and_nothing_is_added_to_the_inputs(tmp_path, caption, files):
    draft = drafted(tmp_path, caption, files)
    assert [each.reason for each in draft.suggested] == ["input-data"]
    assert not draft.files and not draft.graph.details


@pytest.mark.parametrize(
    ("caption", "files", "checked"),
    [
        ("Simulation parameters.", {"reference/model.py": "LEAK = 3.5"}, ()),
        ("Simulation parameters.", {"reference/_harness/own.py": WRITTEN["reference/model.py"]}, ()),
        ("Simulation parameters.", WRITTEN, ["table1/fast/leak"]),
        ("Estimated parameters.", WRITTEN, ()),
        ("The cells.", WRITTEN, ()),
        ("Test errors.", READ, ()),
        ("The cells.", CROWDED, ()),
    ],
)
def test_a_table_that_may_hold_results_is_left_alone(tmp_path, caption, files, checked):
    draft = drafted(tmp_path, caption, files, checked)
    assert not draft.suggested and not draft.files
