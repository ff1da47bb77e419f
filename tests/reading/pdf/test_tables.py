import pytest

from tests.reading.pdf.printing import Sheet, cells, notes, read, width_of

XS = (200, 300, 400)
PLAIN = ("Method|Error|Time", "Plain|0.51|12.5", "Ours|0.32|14.0")
READ = {
    "table1/plain/error": "0.51",
    "table1/plain/time": "12.5",
    "table1/ours/error": "0.32",
    "table1/ours/time": "14.0",
}


def page(caption="Table 1: Results of both methods."):
    return Sheet().prose(80).prose(500).text(180, 170, caption)


def test_a_ruled_table_under_its_caption(tmp_path):
    assert cells(read(tmp_path, page().table(XS, 200, *PLAIN))) == READ


def test_a_table_with_no_rules(tmp_path):
    assert cells(read(tmp_path, page().rows(XS, 195, *PLAIN))) == READ


def test_a_table_with_only_a_rule_under_its_header(tmp_path):
    assert cells(read(tmp_path, page().rows(XS, 195, *PLAIN).rule(165, 435, 199))) == READ


def test_a_table_drawn_column_by_column(tmp_path):
    sheet = page().rule(165, 435, 184).rule(165, 435, 199).rule(165, 435, 228)
    for x, column in zip(XS, zip(*(row.split("|") for row in PLAIN), strict=True), strict=True):
        sheet.rows([x], 195, *column)
    assert cells(read(tmp_path, sheet)) == READ


@pytest.mark.parametrize(
    "matrix", ["0.6 0 0 0.6 100 200", "0 0.7 -0.7 0 590 100", "0 -0.7 0.7 0 20 700"], ids=["scaled", "left", "right"]
)
def test_a_scaled_or_sideways_page(tmp_path, matrix):
    assert cells(read(tmp_path, Sheet(f"{matrix} cm\n".encode() + page().table(XS, 200, *PLAIN).content))) == READ


def test_a_page_that_is_included_from_another_file(tmp_path):
    assert cells(read(tmp_path, Sheet(b"/X0 Do"), forms=[page().table(XS, 200, *PLAIN).content])) == READ


def test_captions_below_go_to_the_tables_above_them(tmp_path):
    sheet = Sheet().prose(80).table(XS, 160, *PLAIN).text(180, 222, "Table 1: The first.")
    sheet.table(XS, 250, "Method|Loss|Time", "Plain|1.5|2.5", "Ours|3.5|4.5").text(180, 312, "Table 2: The second.")
    found = cells(read(tmp_path, sheet.prose(360)))
    assert (found["table1/ours/error"], found["table2/ours/loss"], len(found)) == ("0.32", "3.5", 8)


def test_tables_level_with_each_other_in_two_columns(tmp_path):
    sheet = Sheet().prose(80, 6, 54, 296).text(54, 180, "Table 1: On the left.").table((90, 170, 250), 205, *PLAIN)
    sheet.prose(290, 6, 54, 296).prose(80, 6, 316, 558).text(316, 180, "Table 2: On the right.")
    sheet.table((355, 435, 515), 205, "Model|Loss|Size", "Small|1.5|2.5", "Large|3.5|4.5").prose(290, 6, 316, 558)
    found = cells(read(tmp_path, sheet))
    assert found.items() >= READ.items() and found["table2/large/size"] == "4.5" and len(found) == 8


def test_panels_side_by_side_take_their_own_captions(tmp_path):
    sheet = page().table((110, 180, 250), 200, *PLAIN).text(150, 255, "(a) Train")
    sheet.table((360, 430, 500), 200, PLAIN[0], "Plain|0.61|2.5", "Ours|0.42|4.0").text(400, 255, "(b) Test")
    found = {(c.row[0], c.value) for c in read(tmp_path, sheet).ledger.claims if c.column == ("Error",)}
    assert found == {("(a) Train", 0.51), ("(a) Train", 0.32), ("(b) Test", 0.61), ("(b) Test", 0.42)}


def test_a_table_inside_a_figure(tmp_path):
    sheet = Sheet().prose(80).table(XS, 200, *PLAIN).text(180, 260, "Figure 3: Both methods.").prose(300)
    assert cells(read(tmp_path, sheet))["figure3/ours/time"] == "14.0"


@pytest.mark.parametrize("underlined", [False, True])
def test_headers_that_span_unequal_numbers_of_columns(tmp_path, underlined):
    sheet = page().rule(115, 485, 180).text(260, 193, "Dev", centred=True).text(385, 193, "Test", centred=True)
    if underlined:
        sheet.rule(195, 325, 197).rule(340, 430, 197)
    xs = (150, 210, 260, 310, 360, 410)
    sheet.rows(xs, 208, "Method|P|R|F|P|R").rule(115, 485, 213)
    sheet.rows(xs, 226, "Plain|1.1|1.2|1.3|1.4|1.5", "Ours|2.1|2.2|2.3|2.4|2.5").rule(115, 485, 246)
    found = cells(read(tmp_path, sheet))
    assert [found[f"table1/ours/{at}"] for at in ("dev/p", "dev/f", "test/p", "test/r")] == ["2.1", "2.3", "2.4", "2.5"]


@pytest.mark.parametrize("turned", [False, True])
def test_labels_centred_on_groups_of_unequal_size_with_no_rule_between(tmp_path, turned):
    sheet = page().rule(165, 435, 188).rows(XS, 200, "Data|Method|Error").rule(165, 435, 205)
    sheet.text(200, 225 - 3 * turned, "Toy", centred=True, turned=turned).rows(XS, 218, "|Plain|1.1", "|Ours|1.2")
    sheet.text(200, 267 - 3 * turned, "Real", centred=True, turned=turned)
    sheet.rows(XS, 246, "|Plain|2.1", "|Wide|2.2", "|Deep|2.3", "|Ours|2.4").rule(165, 435, 294)
    rows = [claim.row for claim in read(tmp_path, sheet).ledger.claims if claim.kind == "cell"]
    assert rows == [("Toy", "Plain"), ("Toy", "Ours"), *(("Real", own) for own in ("Plain", "Wide", "Deep", "Ours"))]


def test_headers_turned_on_end(tmp_path):
    sheet = page().rule(165, 435, 180).text(200, 215, "Method", centred=True)
    sheet.text(303, 215, "Error", turned=True).text(403, 215, "Time", turned=True).rule(165, 435, 220)
    assert cells(read(tmp_path, sheet.rows(XS, 233, *PLAIN[1:]).rule(165, 435, 253))) == READ


def test_a_label_that_wraps_is_one_label(tmp_path):
    sheet = page().rule(165, 435, 188).rows(XS, 200, PLAIN[0]).rule(165, 435, 205)
    sheet.rows([200], 218, "Heavy", "Ball", pitch=12).rows(XS, 218, "|0.51|12.5").rows(XS, 244, PLAIN[2])
    found = cells(read(tmp_path, sheet.rule(165, 435, 250)))
    assert (found["table1/heavy-ball/time"], found["table1/ours/time"]) == ("12.5", "14.0")


def test_a_spread_on_the_line_below_belongs_to_its_number(tmp_path):
    sheet = page().table(XS, 200, PLAIN[0], PLAIN[1], "|(0.02)|(0.3)", PLAIN[2], "|(0.01)|(0.4)")
    found = [(claim.value, claim.spread) for claim in read(tmp_path, sheet).ledger.claims if claim.kind == "cell"]
    assert found == [(0.51, 0.02), (12.5, 0.3), (0.32, 0.01), (14, 0.4)]


def test_exponents_are_kept_and_footnote_marks_are_not(tmp_path):
    sheet = page().rule(165, 435, 188).rows(XS, 200, PLAIN[0]).rule(165, 435, 205).rows(XS, 218, "Plain|4.5×10|")
    sheet.text(300 + width_of("4.5×10") / 2, 214, "-7", 7).rows(XS, 218, "||12.5")
    sheet.text(400 + width_of("12.5") / 2, 214, "†", 7).rows(XS, 232, "Ours|0.750 1|90.0 ± 0.5").rule(165, 435, 238)
    found = [claim.value for claim in read(tmp_path, sheet).ledger.claims if claim.kind == "cell"]
    assert found == [4.5e-7, 12.5, 0.7501, 90]


def test_columns_closer_than_a_wide_space(tmp_path):
    sheet = page().table((200, 260, 283), 200, "Method|Dev|Test", "Plain|10.5|20.5", "Ours|30.5|40.5")
    assert cells(read(tmp_path, sheet))["table1/ours/test"] == "40.5"


def test_a_table_that_runs_on_to_the_next_page(tmp_path):
    first = Sheet().prose(80).text(180, 640, "Table 1: Results.").table(XS, 665, *PLAIN)
    second = Sheet().table(XS, 90, PLAIN[0], "Last|0.11|9.5").prose(200)
    assert cells(read(tmp_path, first, second)) == READ | {"table1/last/error": "0.11", "table1/last/time": "9.5"}


def test_notes_may_come_between_a_table_and_its_caption(tmp_path):
    sheet = Sheet().prose(80).table(XS, 200, *PLAIN).prose(250, 3, 165, 435).text(180, 305, "Table 1: Results.")
    assert cells(read(tmp_path, sheet.prose(400))) == READ


def test_the_ticks_of_plots_are_not_a_table(tmp_path):
    sheet = Sheet().prose(80)
    for top in (150, 260):
        sheet.rule(165, 435, top).rule(165, 435, top + 70).bar(165, top, top + 70).bar(435, top, top + 70)
        sheet.rows(XS, top + 82, "10|20|30").text(300, top + 94, "Steps", centred=True)
    paper = read(tmp_path, sheet.text(180, 375, "Figure 1: Two curves.").prose(420))
    assert [claim.id for claim in paper.ledger.claims] == ["figure1"]


def test_a_table_that_is_an_image_is_reported(tmp_path):
    paper = read(tmp_path, page().image(165, 185, 435, 300))
    assert not cells(paper) and "page 1: Table 1 is an image" in notes(paper)


def test_a_caption_with_no_table_is_reported(tmp_path):
    assert "Table 1 was not read" in notes(read(tmp_path, page()))


def test_a_sideways_table_on_an_upright_page(tmp_path):
    table = Sheet().text(180, 170, "Table 1: Results.").table(XS, 200, *PLAIN)
    sheet = Sheet().prose(80, 20, 54, 296)
    sheet.content += b"q 0 1 -1 0 1000 100 cm\n" + table.content + b"Q\n"
    assert cells(read(tmp_path, sheet)) == READ


def test_a_caption_under_a_running_head_is_not_a_fraction(tmp_path):
    caption = "Table 1: Results of both methods."
    half = width_of(caption) / 2
    sheet = Sheet().text(300, 56, "A Journal", centred=True).rule(300 - half, 300 + half, 60)
    assert cells(read(tmp_path, sheet.text(300, 74, caption, centred=True).table(XS, 105, *PLAIN).prose(200))) == READ


@pytest.mark.parametrize("side", [0, 1], ids=["left", "right"])
def test_spanning_headers_set_flush_with_their_columns(tmp_path, side):
    sheet = page().rule(115, 485, 180).rule(115, 485, 213).rule(115, 485, 246)
    top = ["", "Dev", "", "", "Test", "", ""] if side == 0 else ["", "", "", "Dev", "", "", "Test"]
    rows = [
        top,
        ["Method", "P", "R", "F", "P", "R", "F"],
        *([own, *(f"{own == 'Ours':d}.{n}125" for n in range(6))] for own in ("Plain", "Ours")),
    ]
    for y, row in zip((193, 208, 226, 240), rows, strict=True):
        for at, text in enumerate(row):
            sheet.text(150 + 50 * at - side * width_of(text), y, text)
    found = cells(read(tmp_path, sheet))
    assert [found[f"table1/ours/{at}"] for at in ("dev/p", "dev/f", "test/p", "test/f")] == [
        "1.0125",
        "1.2125",
        "1.3125",
        "1.5125",
    ]


def test_a_large_caption_is_not_the_title(tmp_path):
    assert (
        cells(read(tmp_path, Sheet().text(180, 170, "Table 1: Results.", 14).table(XS, 200, *PLAIN).prose(300))) == READ
    )


def test_a_rule_of_dots_makes_no_picture_of_a_table(tmp_path):
    sheet = Sheet().prose(60).table([200, 300, 400], 200, "Sieve|Oats|Rye", "Coarse|41.2|37.9", "Fine|66.1|59.4")
    for dot in range(200):
        sheet.rule(165 + 1.35 * dot, 165.6 + 1.35 * dot, 222)
    assert len(cells(read(tmp_path, sheet.text(200, 260, "Table 1: Yields.")))) == 4


def test_bold_that_is_drawn_three_times_is_read_once(tmp_path):
    sheet = Sheet().prose(60).table([200, 300, 400], 200, "Sieve|Oats|Rye", "Coarse|41.2|37.9", "Fine|66.1|")
    for shift in (0, 0.25, 0.5):
        sheet.text(400 + shift, 232, "59.4 (0.3)", centred=True)
    assert cells(read(tmp_path, sheet.text(200, 260, "Table 1: Yields.")))["table1/fine/rye"] == "59.4 (0.3)"


def test_two_tables_with_other_columns_between_the_same_rules_are_parted(tmp_path):
    sheet = Sheet().prose(60).text(200, 170, "Table 1: Yields.")
    sheet.rows([170, 285, 415], 200, "Sieve|Oats|Rye").rows([170, 285, 415], 218, *["Coarse|41.2345678|37.9876543"] * 3)
    xs = [170, 262, 308, 392, 438]
    sheet.rows(xs, 266, "Tray|p|q|r|s").rows(xs, 284, "Tin|1.255|2.255|3.255|4.255", "Oak|5.255|6.255|7.255|8.255")
    for y in (188, 205, 253, 271, 304):
        sheet.rule(135, 465, y)
    found = cells(read(tmp_path, sheet))
    assert (found["table1/coarse/rye"], found["table1/oak/s"]) == ("37.9876543", "8.255")


def test_a_title_is_not_joined_to_the_label_under_its_middle(tmp_path):
    sheet = Sheet().prose(60).text(200, 170, "Table 1: Yields.")
    sheet.rows([130, 190, 250, 310], 206, "Sieve|Kind|Mass|Time").rows([420], 200, "Yield")
    sheet.rows([370, 420, 470], 212, "Mean|Max|Min")
    sheet.rows([130, 190, 250, 310, 370, 420, 470], 232, "a|wire|1.25|2.25|3.25|4.25|5.25", "b|tin|1.5|2.5|3.5|4.5|5.5")
    for y in (188, 218, 252):
        sheet.rule(100, 500, y)
    assert cells(read(tmp_path, sheet))["table1/a/wire/yield/mean"] == "3.25"


def test_a_title_with_no_rule_above_or_below_it_belongs_to_the_header(tmp_path):
    sheet = Sheet().prose(60).text(350, 187, "Yield", centred=True).rows([200, 300, 400], 200, "Sieve|Oats|Rye")
    sheet.rule(165, 435, 205).rows([200, 300, 400], 218, "Coarse|41.2|37.9", "Fine|66.1|59.4")
    assert cells(read(tmp_path, sheet.text(200, 260, "Table 1: Yields.")))["table1/fine/yield/rye"] == "59.4"
