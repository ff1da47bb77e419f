"""A document's claims, whatever format it came in."""

from graphgen.model.ledger import Claim, ClaimKind
from graphgen.reading.document import Algorithm, Block, Document, Equation, Figure, Note, Table
from graphgen.reading.gaps import gaps
from graphgen.reading.ids import Namer, numbered
from graphgen.reading.prose.claims import prose_claims
from graphgen.reading.tables.claims import table_claims

_KINDS: dict[type[Block], ClaimKind] = {Equation: "equation", Algorithm: "algorithm", Figure: "figure"}


def extract_claims(document: Document) -> tuple[tuple[Claim, ...], tuple[Note, ...]]:
    """The claims, and notes on what was dropped or guessed, the reader's own included.

    Tables, equations, algorithms and figures come in the paper's order, and then the numbers of its sentences.
    """
    claims: list[Claim] = []
    notes = list(document.notes)
    namer = Namer()
    unnumbered = 0
    for block in document.blocks:
        if isinstance(block, Table):
            group = numbered(block.counter, block.number) if block.number else f"unnumbered{unnumbered + 1}"
            found, remarks = table_claims(block, group, namer)
            unnumbered += bool(found) and not block.number
            claims += found
            if found or block.number:
                notes += remarks
            if not found and block.number:
                notes.append(Note(f"{group} gave no claims: none of its cells was taken for a result", block.position))
        elif isinstance(block, Equation | Algorithm | Figure) and block.number:
            kind = _KINDS[type(block)]
            claims.append(
                Claim(
                    id=namer(numbered(kind, block.number)),
                    kind=kind,
                    part="appendix" if block.part == "appendix" else "main",
                    position=block.position,
                )
            )
    claims += list(prose_claims(document, claims, namer))
    return tuple(claims), tuple(dict.fromkeys([*notes, *gaps(document)]))
