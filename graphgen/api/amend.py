"""`graphgen amend`."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args

from graphgen.errors import GraphgenError
from graphgen.files import write_file
from graphgen.model.ledger import Amendment, Claim, ClaimKind, Ledger, Place
from graphgen.model.validation import read_record
from graphgen.model.yaml_file import dump_yaml
from graphgen.reading import read_paper
from graphgen.reading.amendments import facts_of, located, repeat_of


def amend(
    ledger: str | Path,
    claim: str,
    *,
    reason: str = "",
    printed: str | None = None,
    row: Sequence[str] | None = None,
    column: Sequence[str] | None = None,
    kind: str | None = None,
    same_as: str | None = None,
    add: bool = False,
    undo: bool = False,
    position: Place | None = None,
    paper: str | Path | None = None,
    remove: bool = False,
) -> tuple[Amendment, ...]:
    """Record what the reader got wrong in a ledger (its file, or a graph's folder). Returns what was written or undone.

    A `*` in `claim` amends every claim that matches, and stands for the same text in `same_as`.
    With `paper`, the number is looked for there, so that the audit will accept it.
    `remove` takes out what is no result, such as a column of settings.
    """
    path = Path(ledger) / "claims.yaml" if Path(ledger).is_dir() else Path(ledger)
    if not path.is_file():
        fix = "Name a graph's folder, or the file that `graphgen claims PAPER --out FILE` wrote."
        raise GraphgenError("there is no ledger here", where=str(ledger), fix=fix)
    old = read_record(path, Ledger)
    claims = old.amended()
    changes: dict[str, Any] = {"row": row or None, "column": column or None, "kind": _kind(kind, claim, add)}
    changes = {key: value for key, value in changes.items() if value} | (facts_of(printed) if printed else {})
    _check_request(changes, reason, same_as=same_as, add=add, undo=undo, remove=remove)
    matches = {_new_id(claim, claims): ()} if add else _matching(claim, claims, old if undo else None)
    if undo:
        made = [amendment for amendment in old.amendments if amendment.claim in matches]
        return _write(path, old, removed=made, added=[])
    if printed and len(matches) > 1:
        raise GraphgenError(f'"{claim}" matches {len(matches)} claims', fix="Correct one number at a time.")
    document = read_paper(paper).document if paper else None
    made = []
    if remove:
        made = [_removal(claims[name], position, reason.strip(), old) for name in matches]
        return _write(path, old, [each for each in old.amendments if each.claim in matches], made)
    for name, parts in matches.items():
        place = located(position or _usual_place(name, claims), printed, document)
        facts = repeat_of(claims[name], _filled(same_as, parts), claims) if same_as else changes
        made.append(_merged(old, name, {**facts, "position": place, "reason": reason.strip()}, add))
    replaced = {(amendment.claim, amendment.action) for amendment in made}
    return _write(path, old, [each for each in old.amendments if (each.claim, each.action) in replaced], made)


def _removal(claim: Claim, position: Place | None, reason: str, ledger: Ledger) -> Amendment:
    if any(each.claim == claim.id and each.action == "add" for each in ledger.amendments):
        raise GraphgenError(f'"{claim.id}" was added by an amendment', fix="Take that back with --undo.")
    place = located(position or claim.position, None, None)
    return Amendment(action="remove", claim=claim.id, position=place, reason=reason)


def _check_request(
    changes: dict[str, Any], reason: str, *, same_as: str | None, add: bool, undo: bool, remove: bool
) -> None:
    if sum(map(bool, (changes, same_as, undo, remove))) != 1:
        fix = "Give --printed, --row, --column or --kind; or --same-as; or --remove; or --undo."
        raise GraphgenError("say what to change, one kind of change at a time", fix=fix)
    if add and changes.get("kind", "cell") in ("cell", "number", "hyperparameter") and "printed" not in changes:
        raise GraphgenError("a new number needs --printed", fix="Give it as the paper prints it.")
    if not undo and not reason.strip():
        raise GraphgenError("an amendment needs a reason", fix='Add --reason "what the reader got wrong".')


def _kind(kind: str | None, claim: str, add: bool) -> str | None:
    if kind and kind.lower() not in get_args(ClaimKind):
        raise GraphgenError(f'"{kind}" is not a kind of claim', fix=f"Use one of: {', '.join(get_args(ClaimKind))}.")
    if kind or not add:
        return kind and kind.lower()
    if series := re.fullmatch(r"(equation|algorithm|figure)[^/]*", claim):
        return series[1]
    return {"abstract": "number", "text": "number", "setting": "hyperparameter"}.get(claim.partition("/")[0], "cell")


def _new_id(name: str, claims: dict[str, Claim]) -> str:
    if name in claims:
        raise GraphgenError(f'the ledger already has "{name}"', fix="Leave out --add to correct it.")
    if not re.fullmatch(r"[\w.-]+(?:/[\w.-]+)*", name):
        raise GraphgenError(f'"{name}" is not an id', fix="Write it like table2/row-label/column-label or equation3.")
    return name


def _matching(pattern: str, claims: dict[str, Claim], amended: Ledger | None) -> dict[str, tuple[str, ...]]:
    """The ids that match, each with what its stars stand for."""
    names = [amendment.claim for amendment in amended.amendments] if amended else list(claims)
    expression = re.compile("(.*)".join(map(re.escape, re.split(r"\*+", pattern, maxsplit=4))))
    if matches := {name: found.groups() for name in names if (found := expression.fullmatch(name))}:
        return matches
    near = "".join(f"Did you mean {name}? " for name in get_close_matches(pattern, names, n=1))
    if amended:
        raise GraphgenError(f'"{pattern}" has no amendment', fix=near.strip() or None)
    raise GraphgenError(f'the ledger has no claim "{pattern}"', fix=f"{near}If the reader missed it, give --add.")


def _filled(pattern: str, parts: tuple[str, ...]) -> str:
    for part in parts:
        pattern = pattern.replace("*", part, 1)
    return pattern


def _usual_place(name: str, claims: dict[str, Claim]) -> Place | None:
    """A cell that was missed is where its table is."""
    group = name.partition("/")[0]
    siblings = (claim for claim in claims.values() if claim.group == group and claim.column)
    known = claims.get(name) or next(siblings, None)
    return known.position if known else None


def _merged(ledger: Ledger, name: str, facts: dict[str, Any], add: bool) -> Amendment:
    """A claim has one amendment for its facts, however many times they are changed."""
    if "same_as" in facts:
        return Amendment(action="same_as", claim=name, **facts)
    earlier = next((each for each in ledger.amendments if each.claim == name and not each.same_as), None)
    kept = earlier.model_dump() if earlier else {"action": "add" if add else "correct", "claim": name}
    return Amendment.model_validate(kept | facts)


def _write(path: Path, ledger: Ledger, removed: list[Amendment], added: list[Amendment]) -> tuple[Amendment, ...]:
    kept = (amendment for amendment in ledger.amendments if amendment not in removed)
    write_file(path, dump_yaml(ledger.model_copy(update={"amendments": (*kept, *added)}).plain()))
    return tuple(added or removed)
