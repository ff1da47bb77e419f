"""A paper's claims: facts and positions, none of its sentences."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from graphgen.model.base import AnyCase, Names, Record

ClaimKind = Literal[
    "cell", "number", "hyperparameter", "equation", "algorithm", "figure", "ordering", "example", "point"
]


TRUSTED = 0.9
"""The confidence below which a table is doubtful."""


class Place(Record):
    """Where a paper says something."""

    file: str | None = None
    line: int | None = None
    page: int | None = None

    def __str__(self) -> str:
        parts = (self.file, self.page and f"page {self.page}", self.line and f"line {self.line}")
        return ", ".join(part for part in parts if part)


class Claim(Record):
    id: str
    """`table2/row-label/column-label`, `equation3`, `algorithm1`, `figure4`. The first segment is its `group`."""
    kind: Annotated[ClaimKind, AnyCase]
    printed: str | None = None
    value: float | None = None
    """As printed: 85% is 85, with the unit %."""
    precision: float | None = Field(default=None, ge=0)
    """One unit of the last printed digit: 0.01 for 5.47."""
    spread: float | None = None
    low: float | None = None
    high: float | None = None
    unit: str | None = None
    row: Names = ()
    column: Names = ()
    """A point has its series in `row`, and the titles of its x and y axes here. A missing title is empty."""
    x: float | str | None = None
    """Of a point: its place on the x axis, or its bar's label. `low` and `high` are the ends of its error bar."""
    panel: str | None = None
    """Of a point: which of its figure's plots it is in."""
    log: Literal["x", "y", "xy"] | None = None
    """Of a point: the axes that are logarithmic."""
    part: Annotated[Literal["main", "appendix"], AnyCase] = "main"
    position: Place = Place()

    @property
    def group(self) -> str:
        return self.id.partition("/")[0]

    @property
    def bound(self) -> Literal["lower", "upper"] | None:
        """`> 99` is a lower bound: its `low` is its `value`, and it has no `high`. `≤ 0.01` is an upper one."""
        if self.value is None or (self.low is None) == (self.high is None):
            return None
        return "lower" if self.low == self.value else "upper" if self.high == self.value else None


class TableConfidence(Record):
    """How far a table's claims can be trusted, by checks that do not depend on how it was read."""

    id: str
    """The `group` of its claims."""
    confidence: float = Field(ge=0, le=1)
    """1 where every check passes. It ranks tables, and is no probability."""
    doubts: Names = ()
    position: Place = Place()

    @property
    def is_doubtful(self) -> bool:
        return self.confidence < TRUSTED

    def __str__(self) -> str:
        return f"{self.id} is doubtful (confidence {self.confidence:.2f}): {'; '.join(self.doubts)}"


class Source(Record):
    """What the claims were taken from: a paper by SHA-256, or a library graph by digest."""

    kind: Annotated[Literal["paper", "graph"], AnyCase]
    name: str
    title: str | None = None
    sha256: str | None = None
    reader: str | None = None
    """The reader and its version, such as `latex/1`."""
    digest: str | None = None


class Amendment(Record):
    """A curator's change to what the reader extracted. The audit checks it against the paper."""

    action: Annotated[Literal["add", "correct", "same_as", "remove"], AnyCase]
    claim: str
    position: Place
    reason: str = Field(min_length=1)
    same_as: str | None = None
    """For `same_as`: the claim that this one repeats."""
    kind: Annotated[ClaimKind, AnyCase] | None = None
    printed: str | None = None
    value: float | None = None
    precision: float | None = Field(default=None, ge=0)
    spread: float | None = None
    low: float | None = None
    high: float | None = None
    unit: str | None = None
    row: Names | None = None
    column: Names | None = None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if (self.action == "same_as") != (self.same_as is not None):
            raise ValueError("`same_as` names the repeated claim, and goes with `action: same_as` alone")
        if self.value is not None and self.printed is None:
            raise ValueError("an amended `value` needs `printed`, the number as the paper prints it")
        if self.action == "remove" and self.facts().keys() != {"position"}:
            raise ValueError("`action: remove` takes only `claim`, `position` and `reason`")
        return self

    def facts(self) -> dict[str, Any]:
        """What it says of the claim. A new number replaces all that was read with the old one."""
        facts = self.model_dump(exclude_none=True, exclude={"action", "claim", "reason", "same_as"})
        plain = re.fullmatch(r"(?:10\^(?=.*\.))?([-+]?[0-9]+(?:\.([0-9]+))?)", self.printed or "")
        if plain:
            facts = {"value": float(plain[1]), "precision": float(f"1e-{len(plain[2] or '')}")} | facts
        return dict.fromkeys(("spread", "low", "high", "unit")) | facts if "value" in facts else facts


class Ledger(Record):
    format: Literal[1]
    sources: tuple[Source, ...] = ()
    claims: tuple[Claim, ...] = ()
    doubtful: tuple[TableConfidence, ...] = ()
    """The tables that may have been misread."""
    amendments: tuple[Amendment, ...] = ()

    def amended(self) -> dict[str, Claim]:
        """The claims by id, with additions, corrections and removals applied."""
        claims = {claim.id: claim for claim in self.claims}
        for amendment in self.amendments:
            facts = amendment.facts()
            if amendment.action == "add" and amendment.claim not in claims:
                claims[amendment.claim] = Claim.model_validate({"id": amendment.claim, "kind": "cell", **facts})
            elif amendment.action == "correct" and amendment.claim in claims:
                claims[amendment.claim] = Claim.model_validate(claims[amendment.claim].model_dump() | facts)
        for name in self.removed():
            claims.pop(name, None)
        return claims

    def removed(self) -> set[str]:
        """The ids of what the reader took for claims, and a curator found to be none."""
        return {amendment.claim for amendment in self.amendments if amendment.action == "remove"}

    def repeats(self) -> dict[str, str]:
        """Each claim that repeats another, and the one it repeats."""
        return {amendment.claim: amendment.same_as for amendment in self.amendments if amendment.same_as}
