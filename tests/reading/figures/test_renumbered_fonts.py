import pytest

from graphgen.reading.figures.outlined_text import known_glyphs
from tests.reading.figures.test_drawings import LINE, near, points
from tests.reading.pdf import printing

CODES = {"0": 2, "1": 13, "2": 10, "6": 32, "8": 7}
"""Ghostscript's numbers pay no heed to which codes are white space."""


def paper_with(folder, units, widened=0):
    """A plot whose ticks are in a Type 3 font of DejaVu Sans' boxes, with `units` to the em."""
    known = {glyph.text: glyph.box for glyph in reversed(known_glyphs())}
    drawn = []
    for text in CODES:
        box = known[text]
        left, bottom, right, top = (
            edge * units / 1000 for edge in (box.left, box.top, box.right + widened, box.bottom)
        )
        path = f"{left} {bottom} {right - left} {top - bottom} re f"
        drawn.append(printing.stream(f"{0.636 * units} 0 {left} {bottom} {right} {top} d1 {path}".encode()))
    names = " ".join(f"{code} /g{code}" for code in sorted(CODES.values()))
    procedures = " ".join(f"/g{code} {4 + at} 0 R" for at, code in enumerate(CODES.values()))
    font = (
        f"/T << /Type /Font /Subtype /Type3 /FontBBox [0 0 0 0] /FontMatrix [0.001 0 0 0.001 0 0] /FirstChar 0"
        f" /LastChar 32 /Widths [{f'{0.636 * units} ' * 33}] /Encoding << /Differences [{names}] >>"
        f" /CharProcs << {procedures} >> >>"
    )
    sheet = printing.Sheet().prose(80).rule(150, 350, 400).bar(150, 200, 400).text(150, 440, "Figure 1: Scores.")
    for at, label in enumerate(("60", "80", "100")):
        sheet.rule(147, 150, 400 - 100 * at).bar(150 + 100 * at, 400, 403)
        for x, y, text in (145 - 6.36 * len(label), 388.5 + 100 * at, label), (146.8 + 100 * at, 378, str(at)):
            codes = bytes(CODES[character] for character in text).hex()
            sheet.content += f"BT /T {10_000 / units} Tf 1 0 0 1 {x} {y} Tm <{codes}> Tj ET\n".encode()
    sheet.content += LINE
    return printing.read(folder, sheet, font=font, extras=drawn)


@pytest.mark.parametrize("units", [1000, 10_000])
def test_ticks_with_no_character_codes_are_known_by_their_boxes(tmp_path, units):
    found = list(points(paper_with(tmp_path, units)).values())
    assert [point.x for point in found] == [0, 1, 2]
    assert all(map(near, found, [70, 90, 80]))


def test_another_font_with_no_codes_is_not_guessed_at(tmp_path):
    assert not points(paper_with(tmp_path, 1000, widened=40))
