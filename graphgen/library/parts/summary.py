"""What a search says of one part."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PartSummary:
    source: str
    """`graph#task`, as a recipe's `from` takes it."""
    digest: str
    verdict: str
    title: str
    kind: str
    """That of its contract, or `group`."""
    categories: list[str]
    signatures: list[str]
    """What a solver must provide; for a group, the first few."""
    needs: list[str]
    """Its own edges and its groups'. Composing brings these along."""
    leaves: int
