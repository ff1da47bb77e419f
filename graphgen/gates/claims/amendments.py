"""Check a ledger's amendments against the paper."""

from collections.abc import Iterator
from math import isclose

from graphgen.gates.claims.claim_status import originals
from graphgen.gates.claims.removals import refusals
from graphgen.gates.framework.subject import Fault, Spot, Subject, over
from graphgen.model.ledger import Amendment, Claim, Ledger
from graphgen.reading import Paper, Quantity, parse_cell, places_of, printed_in
from graphgen.reading.document import Document, Table
from graphgen.reading.numbers import exponents_in, numbers_in
from graphgen.reading.text import blocks_at

Problem = tuple[str, str]

_NUMBERS = ("value", "precision", "spread", "low", "high")


def amendment_faults(subject: Subject, paper: Paper, published: Ledger | None = None) -> Iterator[Fault]:
    """`published` has the same claims, from an earlier reader, and amendments that were checked with that reader."""
    ledger, first = subject.folder.ledger, originals(subject)
    document, extracted = paper.document, {claim.id: claim for claim in (published or paper.ledger).claims}
    refused = dict(refusals(ledger, {table.id for table in paper.ledger.doubtful}))
    for index, amendment in enumerate(ledger.amendments):
        if published and _is_unchanged(amendment, ledger, published):
            continue
        problem = _misdirected(subject, amendment, extracted) or _misplaced(document, amendment)
        if not problem and amendment.action == "remove":
            problem = refused.get(amendment.claim)
        elif not problem and amendment.action == "same_as":
            problem = _not_a_repeat(subject, amendment, first)
        elif not problem:
            problem = _not_printed(document, amendment, subject.folder.claims[amendment.claim], extracted)
            problem = problem or _taken_from_a_neighbour(subject, document, extracted.get(amendment.claim))
        if problem:
            message = f'the amendment of "{amendment.claim}" {problem[0]}'
            yield Fault(message, problem[1], Spot(("amendments", index), "claims.yaml"), claims=(amendment.claim,))
    yield from _too_many(subject)


def _is_unchanged(amendment: Amendment, ledger: Ledger, published: Ledger) -> bool:
    """A repeat holds only while both numbers stand, and a removal only with the rest of its row or column."""
    if ledger.amendments == published.amendments:
        return True
    own = [[each for each in one.amendments if each.claim == amendment.claim] for one in (ledger, published)]
    return amendment.action in ("add", "correct") and own[0] == own[1]


def _too_many(subject: Subject) -> Iterator[Fault]:
    """Removals are also counted among the main text's cells alone, or a long appendix would pay for them."""
    most, now = subject.policy.grounding.most_corrected, subject.folder.claims
    numeric = [claim for claim in subject.folder.ledger.claims if claim.value is not None and claim.kind != "point"]
    cells = [claim for claim in numeric if claim.kind == "cell" and claim.part == "main"]
    changed = tuple(claim.id for claim in numeric if claim.id not in now or now[claim.id].value != claim.value)
    removed = tuple(claim.id for claim in cells if claim.id not in now)
    fix = f"At most {most:.0%} may change. Read the paper from a better source."
    if over(len(changed), most * len(numeric)):
        message = f"amendments change {len(changed)} of the {len(numeric)} numbers that were read from the paper"
        yield Fault(message, fix, Spot(("amendments",), "claims.yaml"), claims=changed)
    elif over(len(removed), most * len(cells)):
        message = f"amendments remove {len(removed)} of the {len(cells)} cells of the main text"
        yield Fault(message, fix, Spot(("amendments",), "claims.yaml"), claims=removed)


def _misdirected(subject: Subject, amendment: Amendment, extracted: dict[str, Claim]) -> Problem | None:
    if amendment.action == "add" and amendment.claim in extracted:
        return "adds a claim that the reader already found", "Use `action: correct`, or remove it."
    if amendment.action == "remove":
        return None if amendment.claim in extracted else ("removes nothing that the reader found", "Correct the id.")
    if amendment.claim in extracted and amendment.claim not in subject.folder.claims:
        return "changes a claim that another amendment removes", "Keep one of the two."
    if amendment.claim not in subject.folder.claims:
        return "names no claim of the ledger", "Correct the id, or use `action: add`."
    return None


def _misplaced(document: Document, amendment: Amendment) -> Problem | None:
    position = amendment.position
    if not (position.line or position.page):
        return "does not say where the paper has it", "Give its `position` a `line` or a `page`."
    if not blocks_at(document, position):
        return f"points to {position}, which is not in the paper", "Correct its `position`."
    return None


def _not_a_repeat(subject: Subject, amendment: Amendment, first: dict[str, str]) -> Problem | None:
    if amendment.claim not in first:
        return "repeats no other claim of the ledger", "Let `same_as` name the claim where the number first appears."
    one, other = subject.folder.claims[amendment.claim], subject.folder.claims[first[amendment.claim]]
    if one.value is None or other.value is None:
        return "calls it a repeat, but only numbers can be shown to repeat", "Check it, or waive it."
    if any(subject.extracted.get(claim.id, claim).kind == "point" for claim in (one, other)):
        return "calls it a repeat, but some point of a figure fits almost any number", "Check the printed number."
    # By the repeat's own digits: a coarse number would otherwise stand for every finer one that rounds to it.
    if abs(one.value - other.value) > (one.precision or 0) / 2 * (1 + 1e-9):
        fix = "Check each of them. If one is the other rounded, the rounded one is the repeat."
        return f'says that {one.printed} repeats {other.printed} ("{other.id}")', fix
    return None


def _not_printed(document: Document, amendment: Amendment, claim: Claim, extracted: dict[str, Claim]) -> Problem | None:
    """`claim` is as all the amendments leave it."""
    if amendment.printed is None and all(getattr(amendment, key) is None for key in _NUMBERS):
        return None
    printed = amendment.printed or claim.printed or ""
    if not printed_in(document, printed, amendment.position):
        places = "; ".join(map(str, places_of(document, printed)[:3]))
        fix = f"It is printed at: {places}." if places else "Copy the number exactly as the paper prints it."
        return f'says that the paper prints "{printed}" at {amendment.position}, and it does not', fix
    before = extracted.get(claim.id)
    if before and str(before.position) and not printed_in(document, printed, before.position):
        return f"takes its number from outside {before.group}", "A correction gives what that same cell prints."
    readings = [*parse_cell(printed), *parse_cell(printed, decimal_comma=True), *numbers_in(printed)]
    if key := _unread(amendment, claim, exponents_in(printed) or readings):
        fix = "Give the numbers as they are printed."
        return f'leaves the {key} {getattr(claim, key):g}, which "{printed}" does not say', fix
    return None


def _taken_from_a_neighbour(subject: Subject, document: Document, before: Claim | None) -> Problem | None:
    """A table cannot give a number to more claims than the times that it prints it."""
    after = subject.folder.claims[before.id] if before else None
    if not before or not after or before.kind != "cell" or _same(before.value, after.value):
        return None
    tables = (block for block in blocks_at(document, before.position) if isinstance(block, Table))
    readings = ([*parse_cell(cell.text), *numbers_in(cell.text)] for table in tables for cell in table.cells)
    printings = sum(any(_same(each.value, after.value) for each in found) for found in readings)
    others = [c.id for c in subject.folder.claims.values() if c.group == before.group and _same(c.value, after.value)]
    if 0 < printings < len(others):
        other = next(name for name in others if name != before.id)
        return f'gives it the number of "{other}"', "If two cells were swapped, correct both of them."
    return None


def _unread(amendment: Amendment, claim: Claim, readings: list[Quantity]) -> str | None:
    """The first of the claim's numbers that its printed text does not bear out."""
    own = [each for each in readings if _same(each.value, claim.value)]
    others = [each.value for each in readings if not _same(each.value, claim.value)]
    if claim.value is not None and not own:
        return "value"
    for key in _NUMBERS[1:]:
        allowed = [getattr(each, key) for each in own or readings] + ([] if key == "precision" else others)
        if getattr(amendment, key) is not None and not any(_same(number, getattr(claim, key)) for number in allowed):
            return key
    return None


def _same(one: float | None, other: float | None) -> bool:
    return one is not None and other is not None and isclose(one, other)
