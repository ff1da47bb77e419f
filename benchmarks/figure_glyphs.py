"""Measures the glyphs of Matplotlib's fonts, and writes the table by which the figure reader knows their outlines.

python benchmarks/figure_glyphs.py
"""

import json
import string
from pathlib import Path

import matplotlib
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.path import Path as Outline

from graphgen.reading.figures.drawing import box_of
from graphgen.reading.figures.outlined_text import corners_of, spread_of

TABLE = Path(__file__).parents[1] / "graphgen/reading/figures/known_glyphs.json"
LATIN = string.ascii_letters + string.digits + "()[].,:%+-=/"
SIGNS = "−×_#<>*αβγδεϵζηθκλμνξπρστφϕχψωΓΔΘΛΠΣΦΨΩℓ∞≤≥≈≠∼→←↑↓∈′"
FONTS = dict.fromkeys(("DejaVuSans", "DejaVuSans-Oblique", "DejaVuSans-Bold", "DejaVuSerif"), LATIN + SIGNS)
FONTS |= {"DejaVuSerif-Italic": SIGNS, "STIXGeneral": LATIN + "−×", "cmr10": LATIN, "cmsy10": "¡£"}
TEX_CODES = {"¡": "−", "£": "×"}


def measured(font, character):
    """The fields of a KnownGlyph, from the vertices that lie on the outline."""
    glyph, contours = font.load_char(ord(character), flags=LoadFlags.NO_HINTING), []
    for points, code in Outline(*font.get_path()).iter_segments(simplify=False):
        contours += [[]] * int(code == Outline.MOVETO)
        contours[-1] += [tuple(map(float, points[-2:]))] * int(code != Outline.CLOSEPOLY)
    contours = [part for part in contours if len(part) > 2]
    vertices = corners_of(contours)
    box = box_of(vertices)
    sizes = map(round, (box.left, box.top, box.right, box.bottom, glyph.linearHoriAdvance / 65536))
    return [TEX_CODES.get(character, character), *sizes, len(contours), len(vertices), *spread_of(vertices, box)]


def main():
    rows = []
    for name, characters in FONTS.items():
        font = FT2Font(f"{matplotlib.get_data_path()}/fonts/ttf/{name}.ttf")
        font.set_size(1000, 72)
        rows += [measured(font, own) for own in characters if font.get_char_index(ord(own))]
    TABLE.write_text(json.dumps(rows, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
