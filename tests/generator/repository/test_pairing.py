"""Which command gives a table, and which cell each number of a noisy training run stands for."""

import pytest

from graphgen.generator.repository.entry_points import EntryPoint, ScriptCall
from graphgen.generator.repository.first_runs import in_order
from graphgen.generator.repository.pairing import numbers_of, pair
from graphgen.generator.repository.probing import Probe
from graphgen.generator.repository.scaling import ScriptRun
from tests.generator.drafter.test_matching import table

ROWS = {"Kernel": ["59.5", "50.2"], "Net (this paper)": ["81.5", "70.3"], "Net (other splits)": ["78.1", "67.9"]}
VARIANTS = {"Wider": ["77.0", "66.1"], "Deeper": ["78.9", "65.0"], "Plain": ["55.1", "46.5"]}


def paired(values, noise):
    flags = {name: {"value": value, "source": "flag"} for name, value in {"data": "birds", "model": "net"}.items()}
    probe = Probe(numbers={name: {"value": value} for name, value in values.items()}, parameters=flags)
    run = ScriptRun(EntryPoint((ScriptCall("main.py"),), ""), probe)
    bands = {("main", name): noise for name in values}
    cells = [*table(["Birds", "Fish"], ROWS), *table(["Birds", "Fish"], VARIANTS, "table2")]
    found = pair(numbers_of("main", run, []), {"main": run}, bands, cells, {"table1": "Accuracy in percent."})
    return {match.number.name: match.claim.id for match in (*found.reproduced, *found.held, *found.too_noisy)}


def test_a_runs_other_numbers_are_not_taken_for_the_rows_that_they_happen_to_be_near():
    values = {"train_loss": 0.604, "val_acc": 0.776, "accuracy": 0.818}
    assert paired(values, 0.03) == {"accuracy": "table1/net-this-paper/birds"}


def test_of_two_numbers_within_the_noise_the_validation_sets_is_not_the_result():
    assert paired({"val_acc": 0.812, "acc": 0.82}, 0.03) == {"acc": "table1/net-this-paper/birds"}


def test_a_command_that_names_a_row_comes_first_and_a_seed_names_none():
    commands = [("--seed", "1"), ("--seed", "2"), ("--model", "kernel")]
    entries = [EntryPoint((ScriptCall("main.py", each),), "") for each in commands]
    assert in_order(entries, table(["Birds 2", "Fish"], ROWS)) == [entries[2], entries[0], entries[1]]


@pytest.mark.parametrize("counts", [{"epochs": 10}, {}])
def test_only_a_scaled_run_may_be_far_from_its_cell_and_a_longer_label_keeps_its_own_run(counts):
    runs = {}
    for data, loss in {"set": 0.9, "set2": 0.6}.items():
        probe = Probe(numbers={"loss": {"value": loss}}, parameters={"data": {"value": data, "source": "flag"}})
        runs[data] = ScriptRun(EntryPoint((ScriptCall("main.py"),), ""), probe, counts=counts)
    numbers = [number for name, run in runs.items() for number in numbers_of(name, run, ["data"])]
    held = pair(numbers, runs, {}, table(["Loss"], {"Set": ["0.120"], "Set-2": ["0.090"]}), {}).held
    expected = {"set": "table1/set/loss", "set2": "table1/set-2/loss"} if counts else {}
    assert {match.number.experiment: match.claim.id for match in held} == expected
