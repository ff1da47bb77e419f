"""Layouts, each given as the rows of a tabular and the numbers that a person reads from it."""

import pytest

from tests.reading.papers import latex, notes, table, values

LAYOUTS = {
    "stacked and spanning headers": (
        r"\multirow{2}{*}{M} & \multicolumn{2}{c}{Seen} & \\ & a & b & \multirow{-2}{*}{Time}\\\hline x & 1 & 2 & 3",
        {"x/seen/a": 1, "x/seen/b": 2, "x/time": 3},
    ),
    "numbers as headers": (
        r"Batch size & 16 & 32\\\hline Acc & 70.1 & 70.5",
        {"acc/batch-size-16": 70.1, "acc/batch-size-32": 70.5},
    ),
    "miscounted spans": (
        r"M & \multicolumn{3}{c}{A} & B\\ & x & y & x & y\\\hline m & 1 & 2 & 3 & 4",
        {"m/a/x": 1, "m/a/y": 2, "m/b/x": 3, "m/b/y": 4},
    ),
    "blank repeated labels": (
        r"D & M & Acc\\\hline X & a & 1.1\\ & b & 1.2\\ Y & a & 2.1\\ & b & 2.2",
        {"x/a/acc": 1.1, "x/b/acc": 1.2, "y/a/acc": 2.1, "y/b/acc": 2.2},
    ),
    "centred labels": (
        r"D & M & V\\\hline & a & 1\\ X & b & 2\\ & c & 3\\ & a & 4\\ Y & b & 5\\ & c & 6",
        {"x/a/v": 1, "x/b/v": 2, "x/c/v": 3, "y/a/v": 4, "y/b/v": 5, "y/c/v": 6},
    ),
    "labels in the last column": (r"Wins & Method\\\hline 9 & A\\ 5 & B", {"a/wins": 9, "b/wins": 5}),
    "settings as labels": (
        r"$n$ & $d$ & Error\\\hline 10 & 2 & 0.12\\ 10 & 5 & 0.15\\ 50 & 2 & 0.05",
        {"n-10/d-2/error": 0.12, "n-10/d-5/error": 0.15, "n-50/d-2/error": 0.05},
    ),
    "sections, the first above the header": (
        r"\multicolumn{3}{c}{Linear}\\ M & A & B\\\hline x & 1 & 2\\\multicolumn{3}{c}{Cubic}\\ M & A & B\\ x & 3 & 4",
        {"linear/x/a": 1, "linear/x/b": 2, "cubic/x/a": 3, "cubic/x/b": 4},
    ),
    "a second header": (
        r"M & a & b\\\hline x & 1 & 2\\\hline M & c & d\\\hline x & 3 & 4",
        {"x/a": 1, "x/b": 2, "x/c": 3, "x/d": 4},
    ),
    "new labels under the same titles": (
        r"& \multicolumn{2}{c}{A} & \multicolumn{2}{c}{B}\\ & p & q & p & q\\\hline x & 1 & 2 & 3 & 4\\"
        r"& r & s & r & s\\ x & 5 & 6 & 7 & 8",
        {"x/a/p": 1, "x/a/q": 2, "x/b/p": 3, "x/b/q": 4, "x/a/r": 5, "x/a/s": 6, "x/b/r": 7, "x/b/s": 8},
    ),
    "ticks as OCR reads them": (r"M & BP & V\\ a & x & 1\\ b & v & 2\\ c & X & 3", {"a/v": 1, "b/v": 2, "c/v": 3}),
    "folded": (
        r"Data & Acc & Data & Acc\\\hline a & 1 & c & 3\\ b & 2 & d & 4",
        {"a/acc": 1, "b/acc": 2, "c/acc": 3, "d/acc": 4},
    ),
    "on its side": (
        r"$a$ & 1 & 1 & 2\\ $b$ & 1 & 2 & 1\\ Acc & 72.75 & 72.51 & 73.23",
        {"acc/a-1/b-1": 72.75, "acc/a-1/b-2": 72.51, "acc/a-2/b-1": 73.23},
    ),
    "variants of the row above": (
        r"M & V\\\hline x & 1\\ + ours & 2\\ y & 3\\ + ours & 4",
        {"x/v": 1, "x/plus-ours/v": 2, "y/v": 3, "y/plus-ours/v": 4},
    ),
    "ticks": (
        r"A & B & Acc\\\hline \checkmark & & 1.5\\ \checkmark & \checkmark & 2.5",
        {"a/acc": 1.5, "a/b/acc": 2.5},
    ),
    "several rows in one": (
        r"M & V\\\hline \makecell{a\\b} & \makecell{1.5\\2.5}\\ c & 3.5",
        {"a/v": 1.5, "b/v": 2.5, "c/v": 3.5},
    ),
    "two columns under one label, one with a gap": (
        r"M & \multicolumn{2}{c}{A}\\\hline x & & 2.25\\ y & 3.25 & 4.25",
        {"x/a-2": 2.25, "y/a": 3.25, "y/a-2": 4.25},
    ),
    "two numbers in a cell": (r"M & P / R\\\hline x & 1.5 / 2.5", {"x/p-r/p": 1.5, "x/p-r/r": 2.5}),
    "a setting that comes round again": (
        r"M & Acc & $e$\\\hline x & 7.25 & 0.125\\ x & 7.35 & 0.375\\ y & 7.45 & 0.125\\ y & 7.55 & 0.375",
        {"x/e-0.125/acc": 7.25, "x/e-0.375/acc": 7.35, "y/e-0.125/acc": 7.45, "y/e-0.375/acc": 7.55},
    ),
    "a setting that grows under each label": (
        r"M & Clients & Acc\\\hline a & 10 & 7.25\\ & 20 & 7.35\\ b & 64 & 7.45\\ & 128 & 7.55",
        {"a/clients-10/acc": 7.25, "a/clients-20/acc": 7.35, "b/clients-64/acc": 7.45, "b/clients-128/acc": 7.55},
    ),
    "a setting that is named like a result": (
        r"Iterations & Acc\\\hline 100 & 7.25\\ 200 & 7.35\\ 500 & 7.45",
        {"iterations-100/acc": 7.25, "iterations-200/acc": 7.35, "iterations-500/acc": 7.45},
    ),
    "settings under one heading": (
        r"M & \multicolumn{2}{c}{W} & V\\ & $a$ & $b$ & \\\hline x & 1 & 1 & 7.25\\ x & 1 & 2 & 7.35\\ x & 2 & 1 & 7.4",
        {"x/a-1/b-1/v": 7.25, "x/a-1/b-2/v": 7.35, "x/a-2/b-1/v": 7.4},
    ),
    "results that are round and in order": (
        r"Acc & F1\\\hline 70 & 0.5\\ 80 & 0.6\\ 90 & 0.7",
        {"row1/acc": 70, "row2/acc": 80, "row3/acc": 90, "row1/f1": 0.5, "row2/f1": 0.6, "row3/f1": 0.7},
    ),
    "a section of variants": (
        r"M & V\\\hline Replay & \\ w/ a & 1\\\hline w/ b & 2\\ MIR & 3",
        {"replay/w-a/v": 1, "replay/w-b/v": 2, "mir/v": 3},
    ),
    "a lone section that a rule ends": (
        r"M & V\\\hline a & 1\\ Ablations & \\ b & 2\\ c & 3\\\hline d & 4",
        {"a/v": 1, "ablations/b/v": 2, "ablations/c/v": 3, "d/v": 4},
    ),
    "a mean of all sections": (
        r"M & V\\\hline X & \\ a & 1\\\hline Y & \\ b & 2\\ c & 3\\\hline Mean & 2",
        {"x/a/v": 1, "y/b/v": 2, "y/c/v": 3, "mean/v": 2},
    ),
    "rules within sections": (
        r"M & V\\\hline X & \\ a & 1\\\hline Mean & 1\\\hline Y & \\ b & 2\\ c & 4\\\hline Mean & 3",
        {"x/a/v": 1, "x/mean/v": 1, "y/b/v": 2, "y/c/v": 4, "y/mean/v": 3},
    ),
    "halves named in their corners": (
        r"$g=1$ & p & q & $g=2$ & p & q\\\hline a & 1 & 2 & a & 3 & 4",
        {"g-1/a/p": 1, "g-1/a/q": 2, "g-2/a/p": 3, "g-2/a/q": 4},
    ),
    "stacked parts named in their corners": (
        r"MNIST & p & q\\\hline a & 1 & 2\\\hline SVHN & p & q\\\hline a & 3 & 4",
        {"mnist/a/p": 1, "mnist/a/q": 2, "svhn/a/p": 3, "svhn/a/q": 4},
    ),
    "halves with units and a gap": (
        r"Old & V & Unit & ... & New & V & Unit\\\hline a & 1 & mV & & b & 2 & pA",
        {"a/mv/v": 1, "b/pa/v": 2},
    ),
    "names in brackets": (r"M & N (a/b)\\\hline x & 1 / 2", {"x/n-a-b/a": 1, "x/n-a-b/b": 2}),
    "a lone number in the header": (
        r"M & Epoch\\ & 100\\\hline a & 51.17\\ b & 52.86",
        {"a/epoch/100": 51.17, "b/epoch/100": 52.86},
    ),
    "a row of words in a lattice": (
        r"S & A & B & C\\\hline x & 1 & 2 & 3\\\hline Opt & Adam & Adam & SGD\\"
        r"\hline y & 4 & 5 & 6\\\hline z & 7 & 8 & 9",
        {f"{row}/{column}": 3 * r + c + 1 for r, row in enumerate("xyz") for c, column in enumerate("abc")},
    ),
    "a section that an empty row ends": (
        r"M & V\\\hline a & 1\\ Status & \\ b & 2\\ c & 3\\ & \\ d & 4",
        {"a/v": 1, "status/b/v": 2, "status/c/v": 3, "d/v": 4},
    ),
    "the first title in the corner": (
        r"RFW & V\\\hline a & 1\\ b & 2\\\hline BFW & \\\hline a & 3\\ b & 4",
        {"rfw/a/v": 1, "rfw/b/v": 2, "bfw/a/v": 3, "bfw/b/v": 4},
    ),
    "a corner that titles nothing": (
        r"Method & V\\\hline a & 1\\\hline Tuned & \\\hline a & 3",
        {"a/v": 1, "tuned/a/v": 3},
    ),
    "references": (r"M & V & References\\\hline a & 1.5 & [32,33]", {"a/references-32-33/v": 1.5}),
    "the corner in a row of its own": (
        r"& A & B\\ data & & \\\hline x & 1.25 & 2.25",
        {"x/a": 1.25, "x/b": 2.25},
    ),
    "titles spaced out in one cell": (
        r"\multicolumn{4}{l}{\quad A \quad B \quad C}\\\hline M & v & v & v\\\hline x & 1 & 2 & 3",
        {"x/a/v": 1, "x/b/v": 2, "x/c/v": 3},
    ),
    "a per cent sign in a link": (
        r"M & V\\\hline \href{https://example.org/a%20b}{x} & 1\\ y & 2",
        {"x/v": 1, "y/v": 2},
    ),
    "a box of an unknown kind": (r"M & V\\\hline \pbox{1.8cm}{x} & 1", {"x/v": 1}),
    "results with names": (
        r"M & N & Test\\\hline x & 412 & U = 52.1, P < 0.05\\ y & 377 & U = 13.8, P = 0.27",
        {"x/n": 412, "x/test/u": 52.1, "x/test/p": 0.05, "y/n": 377, "y/test/u": 13.8, "y/test/p": 0.27},
    ),
    "labels with names": (
        r"M & Weight & V\\\hline x & w = 3.3 & 0.94\\ y & w = 2.9 & 0.93",
        {"x/w-3.3/v": 0.94, "y/w-2.9/v": 0.93},
    ),
    "results with words after them": (
        r"M & Plain & V\\\hline x & 58.5 then failed & 80.3\\ y & 61.0 then failed & 82.5 best",
        {"x/plain": 58.5, "x/v": 80.3, "y/plain": 61, "y/v": 82.5},
    ),
    "versions are labels": (
        r"M & Kind & V\\\hline x & 3.5 Turbo & 80.3\\ y & 1.5 Pro & 82.5",
        {"x/3.5-turbo/v": 80.3, "y/1.5-pro/v": 82.5},
    ),
    "epochs among the results": (
        r"M & Params & Epochs & Acc\\\hline x & 22M & 300 & 80.3\\ y & 86M & 800 & 82.5",
        {"x/epochs-300/params": 22, "x/epochs-300/acc": 80.3, "y/epochs-800/params": 86, "y/epochs-800/acc": 82.5},
    ),
    "counts alone are results": (
        r"Data & Size & Length\\\hline x & 5000 & 40\\ y & 800 & 16",
        {"x/size": 5000, "x/length": 40, "y/size": 800, "y/length": 16},
    ),
    "rows of settings above the rule": (
        r"Mesh & a & a\\ Passes & 8 & 2\\\hline x & 41.2 & 52.6",
        {"x/a/passes-8": 41.2, "x/a/passes-2": 52.6},
    ),
    "a header of numbers that comes again": (
        r"Wave & 5 & 10\\\hline x & 1.25 & 2.25\\\hline Heat & 5 & 10\\\hline x & 3.25 & 4.25",
        {"wave/x/5": 1.25, "wave/x/10": 2.25, "heat/x/5": 3.25, "heat/x/10": 4.25},
    ),
    "a title over the values of each block": (
        r"& \multicolumn{2}{c}{Base}\\ & p & q\\\hline x & 1 & 2\\\hline & \multicolumn{2}{c}{Large}\\ x & 3 & 4",
        {"base/x/p": 1, "base/x/q": 2, "large/x/p": 3, "large/x/q": 4},
    ),
    "variants of the column to the left": (
        r"M & A & +ours & B & +ours\\\hline x & 1 & 2 & 3 & 4",
        {"x/a": 1, "x/a/plus-ours": 2, "x/b": 3, "x/b/plus-ours": 4},
    ),
    "variants under a group": (
        r"D & M & V\\\hline X & a & 1\\ & +ours & 2\\ & b & 3\\ & +ours & 4",
        {"x/a/v": 1, "x/a/plus-ours/v": 2, "x/b/v": 3, "x/b/plus-ours/v": 4},
    ),
    "groups below a row that is in none": (
        r"D & M & V\\\hline & c & 1.25\\ X & d & 2.25\\ & e & 3.25\\ Y & f & 4.25\\ & g & 5.25",
        {"c/v": 1.25, "x/d/v": 2.25, "x/e/v": 3.25, "y/f/v": 4.25, "y/g/v": 5.25},
    ),
    "a row that is a cell short": (
        r"D & M & p & q\\\hline X & a & 1.5 & 2.5\\ Y & b & 3.5 & 4.5\\ All & 5.5 & 6.5",
        {"x/a/p": 1.5, "x/a/q": 2.5, "y/b/p": 3.5, "y/b/q": 4.5, "all/p": 5.5, "all/q": 6.5},
    ),
    "a group's label typed over two rows": (
        r"G & M & V\\\hline Prompt & a & 1\\ Based & b & 2\\ Fine & c & 3\\ Tuned & d & 4",
        {"prompt-based/a/v": 1, "prompt-based/b/v": 2, "fine-tuned/c/v": 3, "fine-tuned/d/v": 4},
    ),
    "a label of two lines among blocks with one": (
        r"G & M & V\\\hline X & a & 1\\ & b & 2\\\hline Turned & a & 3\\ Digits & b & 4",
        {"x/a/v": 1, "x/b/v": 2, "turned-digits/a/v": 3, "turned-digits/b/v": 4},
    ),
    "a later label in the middle of each block": (
        r"M & P & V\\\hline a & & 1\\ b & X & 2\\ c & & 3\\\hline a & & 4\\ b & Y & 5\\ c & & 6",
        {"a/x/v": 1, "b/x/v": 2, "c/x/v": 3, "a/y/v": 4, "b/y/v": 5, "c/y/v": 6},
    ),
    "gains under some rows": (
        r"M & V\\\hline a & 1\\ w/o b & 2\\ $\Delta$ & 3\\ w/o c & 4\\ $\Delta$ & 5",
        {"a/v": 1, "w-o-b/v": 2, "w-o-b/delta/v": 3, "w-o-c/v": 4, "w-o-c/delta/v": 5},
    ),
    "a class that is named like a reference": (
        r"M & Text & Figure\\\hline x & 9.25 & 8.25",
        {"x/text": 9.25, "x/figure": 8.25},
    ),
    "a picture in a label": (
        r"M & V\\\hline \begin{tikzpicture}[scale=0.4]\draw (0,0.5) -- (1,0.5) node {w/o};\end{tikzpicture} x & 1",
        {"w-o-x/v": 1},
    ),
    "counts that are named like settings": (
        r"M & \multicolumn{2}{c}{Failed} & Cost\\ & Steps & Runs & \\\hline x & 1 & 10 & 0.026\\ y & 2 & 18 & 0.086",
        {"x/failed/steps": 1, "x/failed/runs": 10, "x/cost": 0.026}
        | {"y/failed/steps": 2, "y/failed/runs": 18, "y/cost": 0.086},
    ),
    "a citation that is the whole label": (
        r"M & V\\\hline \cite{lee21} & 1\\ x \cite{a} & 2",
        {"lee21/v": 1, "x/v": 2},
    ),
    "a word for no value": (r"M & A & B\\\hline x & 1 & slow\\ y & 2 & 3", {"x/a": 1, "y/a": 2, "y/b": 3}),
}


@pytest.mark.parametrize(("rows", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_every_number_gets_its_labels(tmp_path, rows, expected):
    assert values(latex(tmp_path, table(rows))) == {f"table1/{name}": value for name, value in expected.items()}


@pytest.mark.parametrize(
    "row", [r"x & 1.5\\ & (0.2)", r"x & 1.5 & $\pm$ 0.2", r"x & 1.5 & $\pm$ & 0.2", "x & 1.5 & (0.2)"]
)
def test_a_spread_in_a_cell_of_its_own_belongs_to_its_number(tmp_path, row):
    (claim,) = latex(tmp_path, table(rf"M & V\\\hline {row}")).ledger.claims
    assert (claim.id, claim.value, claim.spread) == ("table1/x/v", 1.5, 0.2)


@pytest.mark.parametrize(
    ("caption", "heading", "kind"),
    [
        ("Hyperparameters.", "Value", "hyperparameter"),
        ("Hyperparameter search.", "Accuracy", "cell"),
        ("Lowest loss after hyperparameter tuning.", "Wave", "cell"),
    ],
)
def test_in_doubt_a_table_holds_results(tmp_path, caption, heading, kind):
    (claim,) = latex(tmp_path, table(rf"Name & {heading}\\\hline x & 0.5", caption)).ledger.claims
    assert claim.kind == kind


def test_what_is_guessed_or_dropped_is_said(tmp_path):
    said = notes(latex(tmp_path, table(r"$n$ & Error\\\hline 10 & 0,12\\ 20 & 0,15\\ 30 & 3 or 35")))
    assert "commas were read as decimal points" in said
    assert "under 'n' were taken for row labels" in said
    assert "'3 or 35'" in said
    assert "run cells together" in notes(latex(tmp_path, table(r"M & V\\\hline x y & 398 948")))


def test_brackets_under_sd_are_spreads(tmp_path):
    (claim,) = latex(tmp_path, table(r"M & V & (sd)\\\hline x & 1.5 & (0.2)")).ledger.claims
    assert (claim.id, claim.spread) == ("table1/x/v", 0.2)


def test_a_whole_column_that_could_not_be_read_is_named(tmp_path):
    said = notes(latex(tmp_path, table(r"M & Best & V\\\hline x & C4/0.12 & 1\\ y & C8/0.53 & 2")))
    assert "'C4/0.12' mix words and numbers, and were taken for row labels" in said


@pytest.mark.parametrize(
    ("rows", "precision"),
    [
        (r"x & 3 & 1.25\\ y & 2.75 & 1.75\\ z & 0.15 & 2.25", 0.01),
        (r"x & 3 & 1.25 & 2.25", 0.01),
        (r"x & 3 & 4\\ y & 2.75 & 1.75\\ z & 0.15 & 2.25", 1),
        (r"x & 3 & 1.25 & 2.25\\ y & 7 & 1.75 & 2.75", 1),
        (r"x & 123 & 1.25\\ y & 2.75 & 1.75\\ z & 9.15 & 2.25", 1),
        (r"x & $>$3 & 1.25\\ y & 2.75 & 1.75\\ z & 0.15 & 2.25", 1),
    ],
    ids=["column", "row", "a row of counts", "a column of counts", "three digits", "a bound"],
)
def test_zeros_that_were_left_off_do_not_widen_a_number(tmp_path, rows, precision):
    assert latex(tmp_path, table(rf"M & A & B & C\\\hline {rows}")).ledger.claims[0].precision == precision


@pytest.mark.parametrize(
    ("cell", "value", "bound"),
    [
        ("$>99$", 99, "lower"),
        (r"$\leq 0.01$", 0.01, "upper"),
        ("<1e-3", 0.001, "upper"),
        (r"$\lesssim 10^{-4}$", 0.0001, "upper"),
        ("1,000+", 1000, "lower"),
        ("0.0 [0.0, 0.2]", 0, None),
        (r"$\sim$5", 5, None),
    ],
)
def test_a_bound_is_a_bound(tmp_path, cell, value, bound):
    (claim,) = latex(tmp_path, table(rf"M & V\\\hline x & {cell}")).ledger.claims
    assert (claim.value, claim.bound) == (value, bound)


def test_a_sentence_gives_a_bound_too(tmp_path):
    (claim,) = latex(tmp_path, r"\begin{abstract}It reaches an accuracy of $>99.5\%$.\end{abstract}").ledger.claims
    assert (claim.value, claim.bound) == (99.5, "lower")


@pytest.mark.parametrize("layout", [r"\textbf{%s} %s", r"%.0s%s"])
def test_plain_text_above_each_panel_titles_it(tmp_path, layout):
    grid = r"\begin{tabular}{ll}M & V\\\hline x & 1.5\end{tabular}"
    panels = "".join(layout % (title, grid) for title in ("Wave", "Heat"))
    paper = latex(tmp_path, rf"\begin{{table}}[t]\centering\caption{{R.}}{panels}\end{{table}}")
    titled = "textbf" in layout
    assert (list(values(paper)) == ["table1/wave/x/v", "table1/heat/x/v"]) == titled
    assert bool(paper.ledger.doubtful) != titled


def test_a_list_of_settings_gives_each(tmp_path):
    paper = latex(tmp_path, table(r"Name & Value\\\hline Dropout & [0.1, 0.3, 0.5]\\ Seed & 1", "Hyperparameters."))
    assert list(values(paper).values()) == [0.1, 0.3, 0.5, 1]


@pytest.mark.parametrize(
    ("caption", "unit"),
    [
        ("MEDIAN FITTING TIME (S) OVER 30 TRIALS.", "s"),
        ("Runtime in minutes. Lower is better.", "minutes"),
        ("Regret and time (s) of each method.", None),
        ("Time (s) and regret of each method.", None),
        ("Time (s) for training, and regret.", None),
        ("Regret at time (s).", None),
        ("Time series in seconds.", None),
    ],
)
def test_a_caption_that_names_only_a_time_gives_the_cells_its_unit(tmp_path, caption, unit):
    paper = latex(tmp_path, table(r"M & Small & Large & Error\\\hline x & 1.5 & 2.5 ms & 0.3", caption))
    assert [claim.unit for claim in paper.ledger.claims if claim.kind == "cell"] == [unit, "ms", None]
