"""A very small typesetter, so that the tests can print the PDFs that they read."""

import ctypes
import zlib
from functools import cache

import pypdfium2
import pypdfium2.raw as pdfium

from graphgen.reading import read_paper

SENTENCE = "The quick study compares several plain methods on the same small problem and then"
FONTS = {"R": "Helvetica", "B": "Helvetica-Bold"}


@cache
def advance(character):
    document, width = pypdfium2.PdfDocument.new(), ctypes.c_float()
    font = pdfium.FPDFText_LoadStandardFont(document, b"Helvetica")
    pdfium.FPDFFont_GetGlyphWidth(font, ord(character), 1, width)
    pdfium.FPDFFont_Close(font)
    return width.value


def width_of(text, size=10):
    return size * sum(map(advance, text))


class Sheet:
    """A page of 612 by 792 points, with y growing downwards."""

    def __init__(self, prefix=b""):
        self.content = prefix

    def text(self, x, y, text, size=10, font="R", centred=False, turned=False, spacing=0):
        back = width_of(text, size) / 2 if centred else 0
        place = f"0 1 -1 0 {x} {792 - y - back}" if turned else f"1 0 0 1 {x - back} {792 - y}"
        start = f"BT /{font} {size} Tf {spacing} Tw {place} Tm <{text.encode('cp1252').hex()}> Tj ET\n"
        self.content += start.encode()
        return self

    def rule(self, left, right, y):
        self.content += f"0.4 w {left} {792 - y} m {right} {792 - y} l S\n".encode()
        return self

    def bar(self, x, top, bottom):
        self.content += f"0.4 w {x} {792 - top} m {x} {792 - bottom} l S\n".encode()
        return self

    def image(self, left, top, right, bottom):
        place = f"{right - left} 0 0 {bottom - top} {left} {792 - bottom}"
        self.content += f"q {place} cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n".encode()
        return self

    def prose(self, y, lines=4, left=72, right=540):
        """Justified lines of filler."""
        words = (SENTENCE.split() * 3)[: int((right - left) / 30)]
        spacing = (right - left - width_of(" ".join(words))) / (len(words) - 1)
        for line in range(lines):
            self.text(left, y + 12 * line, " ".join(words), spacing=spacing)
        return self

    def rows(self, xs, y, *rows, size=10, pitch=14):
        """Each row is its cells with a bar between them, centred on `xs`."""
        for at, row in enumerate(rows):
            for x, cell in zip(xs, row.split("|"), strict=True):
                if cell:
                    self.text(x, y + pitch * at, cell, size, centred=True)
        return self

    def table(self, xs, y, header, *rows, margin=35):
        """With a rule above and below the header, and one at the foot."""
        for down in (-12, 5, 9 + 14 * len(rows)):
            self.rule(xs[0] - margin, xs[-1] + margin, y + down)
        return self.rows(xs, y, header).rows(xs, y + 18, *rows)


def stream(content, entries=""):
    return f"<< /Length {len(content)} {entries} >>\nstream\n".encode() + content + b"\nendstream"


def pdf(*sheets, forms=(), page="", trailer="", packed=False, font="", extras=()):
    """`forms` are the contents of /X0, /X1 and so on. `font` is one more entry, and `extras` are objects from 4 on."""
    fonts = " ".join(
        f"/{key} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for key, name in FONTS.items()
    )
    named = " ".join(f"/X{at} {4 + len(extras) + at} 0 R" for at in range(len(forms)))
    first = 4 + len(extras) + len(forms)
    kids = " ".join(f"{first + 2 * at} 0 R" for at in range(len(sheets)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(sheets)} /Kids [{kids}] /MediaBox [0 0 612 792] >>".encode(),
        f"<< /Font << {fonts} {font} >> /XObject << {named} >> >>".encode(),
        *extras,
        *(stream(form, "/Subtype /Form /BBox [0 0 612 792] /Resources 3 0 R") for form in forms),
    ]
    for at, sheet in enumerate(sheets):
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /Resources 3 0 R /Contents {first + 2 * at + 1} 0 R {page} >>".encode()
        )
        objects.append(
            stream(zlib.compress(sheet.content), "/Filter /FlateDecode") if packed else stream(sheet.content)
        )
    out, offsets = bytearray(b"%PDF-1.4\n"), []
    for number, body in enumerate(objects, 1):
        offsets.append(f"{len(out):010} 00000 n \n")
        out += f"{number} 0 obj\n".encode() + body + b"\nendobj\n"
    index = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{''.join(offsets)}"
    end = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n{len(out)}\n%%EOF\n"
    return bytes(out) + (index + end).encode()


def read(folder, *sheets, **options):
    path = folder / "paper.pdf"
    path.write_bytes(pdf(*sheets, **options))
    return read_paper(path)


def cells(paper):
    return {claim.id: claim.printed for claim in paper.ledger.claims if claim.kind == "cell"}


def notes(paper):
    return "\n".join(f"{note.position}: {note.message}" for note in paper.notes)
