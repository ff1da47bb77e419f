"""Measures the DejaVu glyphs that Matplotlib draws as outlines, and writes the figure reader's table of them.

python benchmarks/figure_glyphs.py
"""

import json
from pathlib import Path

import matplotlib
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.path import Path as Outline

TABLE = Path(__file__).parents[1] / "graphgen/reading/figures/outline_glyphs.json"
FONTS = ("DejaVuSans", "DejaVuSans-Oblique", "DejaVuSans-Bold", "DejaVuSerif", "DejaVuSerif-Italic")
CHARACTERS = "αβγδεϵζηθκλμνξπρστφϕχψωΓΔΘΛΠΣΦΨΩℓ∞≤≥≈≠∼→←↑↓∈′"


def measured(font, character):
    """The box of the vertices that lie on its outline, in thousandths of an em, its contours and its advance."""
    glyph = font.load_char(ord(character), flags=LoadFlags.NO_HINTING)
    segments = [(points[-2:], code) for points, code in Outline(*font.get_path()).iter_segments(simplify=False)]
    xs, ys = zip(*(end for end, code in segments if code != Outline.CLOSEPOLY), strict=True)
    contours = sum(1 for _, code in segments if code == Outline.MOVETO)
    return [*map(round, (min(xs), min(ys), max(xs), max(ys))), contours, round(glyph.linearHoriAdvance / 65536)]


def main():
    rows = []
    for name in FONTS:
        font = FT2Font(f"{matplotlib.get_data_path()}/fonts/ttf/{name}.ttf")
        font.set_size(1000, 72)
        rows += [[own, *measured(font, own)] for own in CHARACTERS if font.get_char_index(ord(own))]
    TABLE.write_text(json.dumps(rows, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
