import pytest
from typer.testing import CliRunner

from graphgen.cli import app
from graphgen.model.ledger import Ledger
from graphgen.model.yaml_file import read_yaml
from tests.reading import papers

CURVE = "\\addplot coordinates {(1,0.5) (2,0.75)};"


def picture(plots, options=""):
    return f"\\begin{{tikzpicture}}\\begin{{axis}}[{options}]\n{plots}\n\\end{{axis}}\\end{{tikzpicture}}"


def figure(folder, body, preamble=""):
    return papers.latex(folder, f"\\begin{{figure}}\n{body}\n\\caption{{Scores.}}\\end{{figure}}", preamble)


def values(paper):
    return {claim.id.removeprefix("figure1/"): claim.value for claim in paper.ledger.claims if claim.kind == "point"}


def test_a_point_has_its_series_axes_and_error_bar(tmp_path):
    plots = "\\addplot+[error bars/.cd, y explicit] coordinates {(1,3) += (0,0.5) -= (0,0.25) (10,4.25)};"
    plots += "\\addlegendentry{$\\alpha=1$}"
    point = figure(tmp_path, picture(plots, "xlabel={Size, in MB}, ylabel=Score, xmode=log")).ledger.amended()[
        "figure1/alpha-1/1"
    ]
    assert (point.value, point.precision, point.low, point.high) == (3, 0.01, 2.75, 3.5)
    assert (point.x, point.column, point.log) == (1, ("Size, in MB", "Score"), "x")


def test_the_legend_skips_forgotten_plots_and_counts_formulas(tmp_path):
    plots = f"\\addplot[forget plot] coordinates {{(1,9)}};\\addplot {{x^2}};{CURVE}\\legend{{Theory, Ours}}"
    paper = figure(tmp_path, picture(plots))
    assert values(paper) == {"plot-1/1": 9, "ours/1": 0.5, "ours/2": 0.75}
    assert "a plot of a formula was left out" in papers.notes(paper)


@pytest.mark.parametrize(
    ("preamble", "table"),
    [
        ("", "[x=n, y=acc, col sep=comma] {runs.csv}"),
        ("", "[x index=0, y expr=\\thisrow{share}*100, col sep=comma] {runs.csv}"),
        ("", "[row sep=\\\\] {n acc\\\\ 1 50\\\\ 2 75\\\\}"),
        ("", "{%\n1 50\n2 75 % the best\n}"),
        ("\\pgfplotstableread[col sep=comma]{runs.csv}\\runs", "[x=n, y=acc] \\runs"),
        ("\\begin{filecontents*}{own.dat}\nn acc\n1 50\n2 75\n\\end{filecontents*}", "{own.dat}"),
    ],
)
def test_a_table_is_read_wherever_it_is_kept(tmp_path, preamble, table):
    (tmp_path / "runs.csv").write_bytes(b"\xef\xbb\xbfn, share, acc\r\n1, 0.5, 50\r\n\r\n2, 0.75, 75\r\n")
    assert values(figure(tmp_path, picture(f"\\addplot table {table};"), preamble)) == {"plot-1/1": 50, "plot-1/2": 75}


def test_horizontal_bars_take_the_names_of_their_ticks(tmp_path):
    body = picture("\\addplot coordinates {(7,0) (9,1)};", "xbar, ytick={0,1}, yticklabels={Cora, IMDB}")
    assert values(figure(tmp_path, body)) == {"plot-1/cora": 7, "plot-1/imdb": 9}


def test_sub_figures_are_lettered_and_share_a_legend(tmp_path):
    first, second = picture(CURVE + "\\legend{Ours}"), picture(CURVE.replace("0.75", "0.9"))
    paper = figure(
        tmp_path, f"\\subfloat[Cora]{{{first}}}\\begin{{subfigure}}{{5cm}}{second}\\caption{{IMDB}}\\end{{subfigure}}"
    )
    assert values(paper) == {"a/ours/1": 0.5, "a/ours/2": 0.75, "b/ours/1": 0.5, "b/ours/2": 0.9}
    assert paper.ledger.claims[-1].panel == "(b) IMDB"


def test_panels_set_out_in_a_tabular_take_no_number_of_their_own(tmp_path):
    panels = " & ".join(f"\\begin{{subfigure}}{{5cm}}\\caption{{{name}}}\\end{{subfigure}}" for name in ("A", "B"))
    figure = f"\\begin{{figure}}\\begin{{tabular}}{{cc}}{panels}\\end{{tabular}}\\caption{{Both.}}\\end{{figure}}"
    assert [claim.id for claim in papers.latex(tmp_path, figure * 2).ledger.claims] == ["figure1", "figure2"]


def test_two_figures_in_one_float_keep_their_own_plots(tmp_path):
    boxes = (
        f"\\begin{{minipage}}{{5cm}}{picture(CURVE.replace('0.5', y))}\\caption{{S.}}\\end{{minipage}}"
        for y in ("0.1", "0.2")
    )
    found = papers.values(papers.latex(tmp_path, f"\\begin{{figure}}{''.join(boxes)}\\end{{figure}}"))
    assert (found["figure1/plot-1/1"], found["figure2/plot-1/1"]) == (0.1, 0.2)


def test_many_points_take_two_lines_of_the_report_and_are_capped(tmp_path):
    curve = "\\addplot coordinates {" + " ".join(f"({x},{x + 0.5})" for x in range(25)) + "};"
    paper = figure(tmp_path, picture(curve * 10) * 3)
    assert len(values(paper)) == 500 and "panels past 600 points" in papers.notes(paper)
    command = ["claims", str(tmp_path / "paper.tex"), "--out", str(tmp_path / "claims.yaml")]
    report = CliRunner().invoke(app, command).stdout
    assert "figure1: 500 points in 2 panels" in report and len(report.splitlines()) < 12
    assert "24 → 24.5" in CliRunner().invoke(app, [*command, "--points"]).stdout
    assert len((tmp_path / "claims.yaml").read_text("utf-8").splitlines()) < 1050
    assert Ledger.model_validate(read_yaml(tmp_path / "claims.yaml").data) == paper.ledger
