"""Places PDFium's objects on the page, through the matrices of the forms that hold them."""

import ctypes
from typing import Any

import pypdfium2.raw as pdfium

from graphgen.reading.pdf.shapes import Rect

Matrix = tuple[float, float, float, float, float, float]


def bounds_of(item: Any, matrix: Matrix) -> Rect:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    pdfium.FPDFPageObj_GetBounds(item, left, bottom, right, top)
    return box_between(applied(matrix, left.value, bottom.value), applied(matrix, right.value, top.value))


def box_between(one: tuple[float, float], other: tuple[float, float]) -> Rect:
    return Rect(min(one[0], other[0]), min(one[1], other[1]), max(one[0], other[0]), max(one[1], other[1]))


def applied(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def matrix_within(item: Any, outer: Matrix) -> Matrix:
    m = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(item, m)
    a, b, c, d, _, _ = outer
    return (m.a * a + m.b * c, m.a * b + m.b * d, m.c * a + m.d * c, m.c * b + m.d * d, *applied(outer, m.e, m.f))
