"""The one model that every reader produces, whatever the paper's format."""

from dataclasses import dataclass
from typing import Literal

from graphgen.model.ledger import Place

Part = Literal["main", "appendix", "references"]


@dataclass(frozen=True)
class Cell:
    """Plain Unicode text. A raised exponent is written `10^-7`; footnote marks and citations are left out.

    Line breaks may be kept: they show where one cell holds the numbers of several rows.
    """

    text: str
    row: int
    column: int
    rows: int = 1
    columns: int = 1


@dataclass(frozen=True, kw_only=True)
class Block:
    position: Place
    part: Part = "main"


@dataclass(frozen=True, kw_only=True)
class Heading(Block):
    text: str
    level: int = 1


@dataclass(frozen=True, kw_only=True)
class Paragraph(Block):
    text: str


@dataclass(frozen=True, kw_only=True)
class Footnote(Block):
    """It follows its paragraph, and has that paragraph's position. It gives no claims."""

    text: str


@dataclass(frozen=True, kw_only=True)
class Table(Block):
    """One grid. The panels of a table are several of these with the same number."""

    number: str | None
    caption: str
    cells: tuple[Cell, ...]
    header_rows: int | None = None
    """How many rows are column labels, where the format says so."""
    rules: frozenset[int] = frozenset()
    """The rows that have a full-width rule above them."""
    panel: str = ""
    """The label of a sub-table."""
    counter: Literal["table", "figure"] = "table"
    """Which series `number` belongs to: some tables are set inside figures."""
    decimals: frozenset[str] = frozenset()
    """The decimal numbers in its region, taken from the page or the source before any cell was cut, as a check."""


@dataclass(frozen=True, kw_only=True)
class Equation(Block):
    number: str | None
    text: str


@dataclass(frozen=True, kw_only=True)
class Algorithm(Block):
    number: str
    caption: str
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Graphic:
    """A file that a figure includes, by the names that it may have, or else the source of a picture."""

    names: tuple[str, ...] = ()
    page: int = 1
    source: str = ""
    caption: str = ""
    """Of its sub-figure."""


@dataclass(frozen=True, kw_only=True)
class Figure(Block):
    number: str
    caption: str
    graphics: tuple[Graphic, ...] = ()


@dataclass(frozen=True)
class Note:
    """Something that the reader dropped or guessed."""

    message: str
    position: Place
    unread_table: str | None = None
    """The number of the table whose caption was found without it."""


@dataclass(frozen=True)
class Document:
    title: str
    blocks: tuple[Block, ...]
    notes: tuple[Note, ...] = ()
