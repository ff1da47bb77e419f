import re

import pytest
from matplotlib.figure import Figure

from graphgen.reading.figures.scales import tick_value
from tests.reading import papers
from tests.reading.pdf import printing


def points(paper):
    return {claim.id: claim for claim in paper.ledger.claims if claim.kind == "point"}


def included(folder, name="plot"):
    return papers.latex(folder, f"\\begin{{figure}}\\includegraphics{{{name}}}\\caption{{Scores.}}\\end{{figure}}")


def plotted(folder, draw, suffix="pdf"):
    figure = Figure(figsize=(5, 4))
    draw(figure.subplots())
    figure.savefig(folder / f"plot.{suffix}")
    return included(folder)


def near(point, value):
    return abs(point.value - value) <= point.precision


def axes(labels=("0", "10", "20")):
    """A page with a frame, ticks at 0, 1 and 2 across and at `labels` up, and a caption."""
    sheet = (
        printing.Sheet().prose(80).rule(150, 350, 400).bar(150, 200, 400).text(150, 440, "Figure 1: Scores by size.")
    )
    for at, label in enumerate(labels):
        sheet.rule(147, 150, 400 - 100 * at).text(145 - printing.width_of(label), 403.5 - 100 * at, label)
        sheet.bar(150 + 100 * at, 400, 403).text(150 + 100 * at, 414, str(at), centred=True)
    return sheet


LINE = b"q 1 0 0 RG 150 442 m 250 542 l 350 492 l S Q\n"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("−0.5", -0.5),
        ("10^-3", 1e-3),
        ("2×10^4", 2e4),
        ("2^5", 32),
        ("20k", 2e4),
        ("1,000", 1e3),
        ("0,5", 0.5),
        ("50%", 50),
        ("1e-4", 1e-4),
        ("h=8", None),
    ],
)
def test_ticks_are_read_however_they_are_written(text, value):
    assert tick_value(text) == value


def test_a_line_in_no_legend_is_named_by_its_look(tmp_path):
    sheet = axes()
    sheet.content += LINE
    found = points(printing.read(tmp_path, sheet))
    assert {name: own.value for name, own in found.items()} == {
        f"figure1/red-line/{x}": y for x, y in enumerate((5, 15, 10))
    }
    assert {(own.row, own.precision, own.position.page) for own in found.values()} == {(("[red line]",), 0.02, 1)}


def test_a_power_of_ten_above_the_axis_multiplies_it_without_a_times_sign(tmp_path):
    sheet = axes().text(157, 196, "10").text(168.2, 192, "4", size=7)
    sheet.content += LINE
    assert [point.value for point in points(printing.read(tmp_path, sheet)).values()] == [50_000, 150_000, 100_000]


def test_a_minus_sign_that_is_a_form_of_its_own_is_not_lost(tmp_path):
    sheet = axes(("3", "2", "1"))
    sheet.content += LINE + b"".join(b"q 0.01 0 0 0.01 131 %.1f cm /X0 Do Q\n" % (388.5 + 100 * at) for at in range(3))
    paper = printing.read(tmp_path, sheet, forms=[b"106 272 626 83 re f"])
    assert [own.value for own in points(paper).values()] == [-2.5, -1.5, -2]


@pytest.mark.parametrize(("left", "values"), [(132.1, [-2.5, -1.5, -2]), (129, [2.5, 1.5, 2])])
def test_a_bare_rectangle_is_a_minus_sign_only_just_before_a_digit(tmp_path, left, values):
    sheet = axes(("3", "2", "1"))
    sheet.content += LINE + b"".join(b"%.1f %.1f 6.26 0.83 re f\n" % (left, 391.2 + 100 * at) for at in range(3))
    assert [own.value for own in points(printing.read(tmp_path, sheet)).values()] == values


def test_an_axis_that_fits_no_scale_gives_a_note_and_no_points(tmp_path):
    sheet = axes(("0", "1", "50"))
    sheet.content += LINE
    paper = printing.read(tmp_path, sheet)
    assert not points(paper) and "Figure 1 gave no points: its y axis" in printing.notes(paper)


def test_a_raster_gives_a_note_and_no_points(tmp_path):
    paper = printing.read(
        tmp_path, printing.Sheet().prose(80).image(150, 200, 350, 400).text(150, 440, "Figure 1: Scores by size.")
    )
    assert not points(paper) and "Figure 1 gave no points: it is a raster image" in printing.notes(paper)


def test_a_million_segments_are_refused_with_the_limit(tmp_path):
    sheet = axes()
    sheet.content += b"160 400 m\n" + b"200 450 l 300 500 l\n" * 500_000 + b"S\n"
    paper = printing.read(tmp_path, sheet)
    assert not points(paper) and "limit of 250,000 segments" in printing.notes(paper)


def test_a_dense_curve_gives_its_ticks_and_its_end(tmp_path):
    def draw(ax):
        ax.plot([at / 10 for at in range(931)], [(at / 10) ** 2 for at in range(931)])
        ax.set_xticks([0, 25, 50, 75, 100])

    found = points(plotted(tmp_path, draw)).values()
    assert [own.x for own in found] == [0, 25, 50, 75, 93]
    assert all(near(own, own.x**2) for own in found)


def test_a_stacked_bar_gives_its_own_height(tmp_path):
    def draw(ax):
        ax.bar(["Cora", "IMDB"], [3, 5], label="Train")
        ax.bar(["Cora", "IMDB"], [2, 1], bottom=[3, 5], label="Test")
        ax.legend()

    found = {name: own.value for name, own in points(plotted(tmp_path, draw)).items()}
    assert found == {"figure1/train/cora": 3, "figure1/train/imdb": 5, "figure1/test/cora": 2, "figure1/test/imdb": 1}


def test_each_of_two_y_axes_has_its_own_series_and_multiplier(tmp_path):
    def draw(ax):
        ax.plot([1, 2, 3], [0.2, 0.5, 0.4], "o-", color="C0")
        ax.twinx().plot([1, 2, 3], [7e8, 1e8, 3e8], "s-", color="C1")

    found = points(plotted(tmp_path, draw))
    assert len(found) == 6
    assert near(found["figure1/left-axis/blue-line/2"], 0.5) and near(found["figure1/right-axis/orange-line/3"], 3e8)


def test_text_that_is_only_outlines_is_read(tmp_path):
    def draw(ax):
        ax.plot([1, 2, 3], [-0.7, -0.2, -0.4], "o-", label="Baseline")
        ax.legend()

    plotted(tmp_path, draw, "svg")
    (tmp_path / "plot.svg").write_text(re.sub("<!--.*?-->", "", (tmp_path / "plot.svg").read_text("utf-8")), "utf-8")
    assert near(points(included(tmp_path))["figure1/baseline/2"], -0.2)


@pytest.mark.parametrize(
    ("draw", "why"),
    [
        (lambda ax: ax.boxplot([[1, 2, 3, 4, 30], [2, 4, 5, 7, 9]]), "box plot"),
        (lambda ax: ax.pcolormesh([[1, 2, 3], [4, 5, 6], [3, 1, 2]]), "heat map"),
        (lambda ax: ax.scatter(range(100), [at * at % 17 for at in range(100)]), "a cloud"),
    ],
)
def test_other_kinds_of_plot_invent_nothing(tmp_path, draw, why):
    paper = plotted(tmp_path, draw)
    assert not points(paper) and why in papers.notes(paper)


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("plot.pdf", b"%PDF-1.4 cut short", "plot.pdf is damaged"),
        ("plot.svg", b"<svg><g", "plot.svg is damaged"),
        ("plot.svg", b'<svg><g id="a"><use href="#a"/><use href="#a"/></g></svg>', "more than the limit"),
        ("plot.svg", b'<svg><path d="M0 0' + b"L1 1L2 0" * 500_000 + b'"/></svg>', "more than the limit"),
        ("plot.png", b"", "raster image"),
        ("plot.eps", b"", "a .eps file cannot be read"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_gives_a_note(tmp_path, name, content, why):
    (tmp_path / name).write_bytes(content)
    assert why in papers.notes(included(tmp_path))


def test_a_file_outside_the_papers_folder_is_not_read(tmp_path):
    assert points(plotted(tmp_path, lambda ax: ax.plot([1, 3, 2])))
    paper = included(tmp_path / "inner", "../plot")
    assert not points(paper) and "not in the paper's folder" in papers.notes(paper)
