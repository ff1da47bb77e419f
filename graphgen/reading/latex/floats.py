"""Which caption of a float belongs to which of its tables."""

from bisect import bisect
from dataclasses import dataclass, field, replace
from itertools import groupby

from graphgen.errors import GraphgenError
from graphgen.model.ledger import Place
from graphgen.reading.document import Algorithm, Block, Figure, Graphic, Note, Part, Table
from graphgen.reading.latex.tabular import Tabular

MOST_ITEMS = 200
_UNREAD = "has no tabular that can be read; if it is an image, amend the ledger"

Scope = tuple[int, ...]
"""The minipages and sub-floats around something, outermost first."""


@dataclass(frozen=True)
class LatexCaption:
    kind: str
    """`table`, `figure`, `algorithm`, or `panel` for the caption of a sub-float."""
    number: str
    text: str
    position: Place
    scope: Scope


@dataclass(frozen=True)
class PlacedFloat:
    tabular: Tabular
    position: Place
    scope: Scope


@dataclass(frozen=True)
class PlacedGraphic:
    graphic: Graphic
    scope: Scope
    before: int
    """How many of the float's items come before it."""


@dataclass
class LatexFloat:
    kind: str
    items: list[LatexCaption | PlacedFloat] = field(default_factory=list)
    text: str = ""
    graphics: list[PlacedGraphic] = field(default_factory=list)
    loose: dict[int, LatexCaption] = field(default_factory=dict)
    """The text that stands outside any caption, by how many items come before it."""


def float_blocks(found: LatexFloat, part: Part) -> tuple[list[Block], list[Note]]:
    if len(found.items) > MOST_ITEMS:
        message = f"one float has more than the limit of {MOST_ITEMS} tables and captions"
        raise GraphgenError(message, where=str(found.items[0].position), fix="Look for a missing \\end.")
    blocks: list[Block] = []
    used = set()
    for index, item in enumerate(found.items):
        if isinstance(item, PlacedFloat):
            caption, panel = (_caption_of(found.items, index, panel=panel) for panel in (False, True))
            if caption and caption.kind == "algorithm":
                continue
            used.add(caption)
            panel = panel or _loose_title(found, index)
            blocks.append(
                Table(
                    number=caption.number if caption else None,
                    caption=caption.text if caption else "",
                    cells=item.tabular.cells,
                    rules=item.tabular.rules,
                    decimals=item.tabular.decimals,
                    panel=panel.text if panel else "",
                    counter="figure" if caption and caption.kind == "figure" else "table",
                    position=item.position,
                    part=part,
                )
            )
        elif item.kind == "figure":
            shown = _graphics_of(found, index)
            blocks.append(
                Figure(number=item.number, caption=item.text, graphics=shown, position=item.position, part=part)
            )
        elif item.kind == "algorithm":
            blocks.append(
                Algorithm(number=item.number, caption=item.text, text=found.text, position=item.position, part=part)
            )
    notes = [
        Note(f"Table {item.number} {_UNREAD}", item.position, unread_table=item.number)
        for item in found.items
        if isinstance(item, LatexCaption) and item.kind == "table" and item not in used
    ]
    return blocks, notes


def _loose_title(found: LatexFloat, index: int) -> LatexCaption | None:
    """Authors also title panels with plain text: above each of them, or below each."""
    places = [at for at, item in enumerate(found.items) if isinstance(item, PlacedFloat)]
    titles = sorted(found.loose)
    # Tables that one tabular sets side by side come together, and share a title.
    runs = [list(run) for _, run in groupby(places, lambda at: (found.items[at].position, bisect(titles, at)))]
    own = next((run for run in runs if index in run), None)
    if own and len(runs) > 1:
        if all(run[0] in found.loose for run in runs):
            return found.loose[own[0]]
        if all(run[-1] + 1 in found.loose for run in runs):
            return found.loose[own[-1] + 1]
    return None


def _graphics_of(found: LatexFloat, index: int) -> tuple[Graphic, ...]:
    """A graphic goes to the figure's caption in the closest box, and among several to the next one."""
    captions = [(at, item) for at, item in enumerate(found.items) if isinstance(item, LatexCaption)]
    figures = [(at, item) for at, item in captions if item.kind == "figure"]

    def owner(own: PlacedGraphic) -> int:
        def closeness(at: int, caption: LatexCaption) -> tuple[int, bool, int]:
            return len(set(caption.scope) & set(own.scope)), at >= own.before, -abs(at - own.before)

        return max(figures, key=lambda pair: closeness(*pair))[0]

    shown = [own for own in found.graphics if owner(own) == index]
    boxes = {box for own in shown for box in own.scope}
    panels = [item for _, item in captions if item.kind == "panel" and item.scope and item.scope[-1] in boxes]
    names = {item.scope[-1]: f"({chr(ord('a') + at % 26)}) {item.text}".strip() for at, item in enumerate(panels)}
    return tuple(replace(own.graphic, caption=next(filter(None, map(names.get, own.scope)), "")) for own in shown)


def _caption_of(items: list[LatexCaption | PlacedFloat], index: int, *, panel: bool) -> LatexCaption | None:
    """The caption in the closest box. Among several, captions stand above their tables if the first one does."""
    scope = items[index].scope
    captions = [(at, item) for at, item in enumerate(items) if isinstance(item, LatexCaption)]
    captions = [(at, item) for at, item in captions if (item.kind == "panel") == panel]
    for size in range(len(scope), -1, -1):
        near = [(at, item) for at, item in captions if item.scope[:size] == scope[:size]]
        if panel:
            near = [(at, item) for at, item in near if item.scope == scope[:size]]
        near = [(at, item) for at, item in near if item.kind == "table"] or near
        if near:
            first = next(
                at
                for at, item in enumerate(items)
                if isinstance(item, PlacedFloat) and item.scope[:size] == scope[:size]
            )
            before, after = [item for at, item in near if at < index], [item for at, item in near if at > index]
            return before[-1] if before and (near[0][0] < first or not after) else after[0]
    return None
