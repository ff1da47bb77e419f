"""Numbers are read from what a run prints and writes, under names that other parameters do not change."""

import json

import numpy as np
import pytest

from graphgen.generator.repository.harness import outputs, plots, printed
from tests.generator.repository.samples import write


def read(text):
    return {name: number.value for name, number in printed.numbers_in(text).items()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Test set results: loss= 0.71 accuracy= 0.8150", {"test_set_results_loss": 0.71, "accuracy": 0.815}),
        ("Epoch 1 loss: 0.912\nEpoch 2 loss: 0.534\r\n", {"epoch": 2, "loss": 0.534}),
        ("acc: 81.5% ± 0.4", {"acc": 81.5, "acc_std": 0.4}),
        ("\x1b[1m2024-01-02 10:11:12,345 - INFO - F1 = tensor(0.625, device='cuda:0')", {"f1": 0.625}),
        (" 50%|##  | 5/10 [00:01<00:01, 4.1it/s]\rtop-5 error −1.5e-3", {"top_5_error": -0.0015}),
        ("n=10 mse=0.1234\nn=20 mse=0.0617", {"n": 20, "n_10.mse": 0.1234, "n_20.mse": 0.0617}),
        (
            "data: cora\n== Results ==\nacc 0.815\ndata: pubmed\n== Results ==\nacc 0.790",
            {"cora.acc": 0.815, "pubmed.acc": 0.79},
        ),
        (
            "| model | mse | mae |\n|---|---|---|\n| Deep net | 0.1 (0.02) | 0.3 |",
            {"deep_net.mse": 0.1, "deep_net.mse_std": 0.02, "deep_net.mae": 0.3},
        ),
        ("        mean    std\nridge  1.250  0.125", {"ridge.mean": 1.25, "ridge.std": 0.125}),
        ("n & ours & theirs \\\\\n50 & $\\textbf{0.91}$ & 0.85 \\\\", {"n_50.ours": 0.91, "n_50.theirs": 0.85}),
    ],
)
def test_a_log_gives_named_numbers(text, expected):
    assert read(text) == expected


def test_a_result_that_comes_before_another_is_never_part_of_its_name():
    def log(first):
        return f"Month 1\nused: {first}\nr 0.5591\np 1e-9\nMonth 3\nused: 90\nr 0.6962\np 2e-9\n"

    assert read(log(86)).keys() == read(log(90)).keys() >= {"month_1.r", "month_3.r"}


def test_written_files_give_named_numbers_and_a_damaged_one_gives_none(tmp_path):
    # Written by tensorboardX: add_scalar("test/acc", value, step) for 0.5 and then 0.75.
    events = bytes.fromhex(
        "1800000000000000a37f4b2209b4e814f7cdccda411a0d627261696e2e4576656e743a32ec3414431c00000000000000c8c1"
        "951d09161716f7cdccda412a110a0f0a08746573742f616363150000003f216759801e00000000000000d9dc123209979917"
        "f7cdccda4110012a110a0f0a08746573742f616363150000403f4a3969b4"
    )
    files = {
        "out/metrics_lr0.01.json": json.dumps({"test": {"acc": 0.9}, "runs": [{"name": "sgd", "loss": 2}]}),
        "table.csv": "\ufeffmethod,error\r\nplain,0.5\r\nmomentum,0.25\r\n",
        "history.jsonl": '{"loss": 3}\n{"loss": 1}\n',
        "runs/events.out.tfevents.1700000000.host": events,
        "broken.json": "{",
    }
    write(tmp_path, files)
    np.save(tmp_path / "curve.npy", np.arange(101.0))
    found = outputs.numbers_in({name: tmp_path / name for name in (*files, "curve.npy")})
    assert {name: number.value for name, number in found.items()} == {
        "metrics_lr.test.acc": 0.9,
        "metrics_lr.runs.sgd.loss": 2,
        "table.plain.error": 0.5,
        "table.momentum.error": 0.25,
        "history.loss": 1,
        "events.test_acc": 0.75,
        "curve.last": 100,
        "curve.mean": 50,
    }


@pytest.fixture
def figure(monkeypatch):
    monkeypatch.setattr(plots, "numbers", {})
    return pytest.importorskip("matplotlib.figure").Figure()


def plotted():
    return {name: number.value for name, number in plots.numbers.items()}


def test_a_figures_labelled_curves_and_bars_are_numbers_under_the_name_of_its_file(figure):
    curves, bars = figure.subplots(1, 2)
    curves.plot([0, 1, 2], [1, 2, 6], label="Ours")
    curves.plot([0, 1], [1, 1], "r--")
    curves.legend(["Ours", "Base line"])
    curves.axhline(5)
    bars.bar(["small", "large"], [0.25, 0.5])
    plots._read(figure, "out/Fig_02.pdf")
    assert plotted() == {
        "figure2.panel1.ours": 3,
        "figure2.panel1.ours.first_third": 1,
        "figure2.panel1.ours.middle_third": 2,
        "figure2.panel1.ours.last_third": 6,
        "figure2.panel1.base_line": 1,
        "figure2.panel2.small": 0.25,
        "figure2.panel2.large": 0.5,
    }


def test_curves_with_no_label_go_by_their_look_and_those_that_look_alike_are_one(figure):
    axes = figure.subplots()
    for height, style in ((1, "k:"), (3, "k:"), (5, "ro-")):
        axes.plot([0, 1], [height, height], style)
    axes.plot([0, 2, 1], [7, 8, 9], color="tab:blue")
    plots._read(figure, "fig1.png")
    assert plotted() == {
        "figure1.panel1.black_dotted": 2,
        "figure1.panel1.red_solid_circles": 5,
        "figure1.panel1.blue_solid": 8,
    }
    assert "of the 2 curves (black dotted) in panel 1" in plots.numbers["figure1.panel1.black_dotted"].meaning


def test_a_figure_that_is_saved_after_each_panel_is_read_as_it_was_last(figure):
    for place in (1, 2):
        figure.add_subplot(1, 2, place).plot([0, 1], [place, place])
        plots._read(figure, "figure_3.pdf")
    plots._read(figure, "figure_3.png")
    plots._read(figure)
    assert plotted() == {"figure3.panel1.curve": 1, "figure3.panel2.curve": 2}
