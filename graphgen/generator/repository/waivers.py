"""The waivers that a draft has evidence for. What it has none for is left to the audit's findings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from graphgen.generator.drafter.draft import Draft, note
from graphgen.generator.drafter.labels import agreement, words
from graphgen.generator.drafter.study import Study
from graphgen.generator.drafter.waivers import waivers_of
from graphgen.generator.drafter.wording import listed
from graphgen.generator.repository.obstacles import Obstacle
from graphgen.model.graph import Waiver
from graphgen.model.ledger import Claim

_ANY_SCRIPT = frozenset(words("run main train test eval evaluate experiment exp script example demo"))
_CITED = re.compile(r"\bet al\b|\[\d+(?:, ?\d+)*\]|\(\w[^()]*(?:19|20)\d\d[a-z]?\)")


def with_waivers(draft: Draft, study: Study, obstacles: Sequence[Obstacle], too_noisy: Sequence[str]) -> Draft:
    """They are written out and not only suggested, since each rests on a label of the paper or on what a run did."""
    done = {match.claim.id for match in study.matches} | {each.claim for each in draft.ledger.amendments}
    done |= {figure for own in study.results.values() for result in own for figure in result.figures}
    kind = "cell" if any(claim.kind == "cell" and claim.part == "main" for claim in study.claims) else "figure"
    unchecked = [claim for claim in study.claims if claim.kind == kind and claim.id not in done]
    left = [claim for claim in unchecked if not _is_waived(claim.id, draft.suggested)]
    waivers = (*draft.suggested, *_evident(left, study.claims, obstacles, too_noisy))
    notes = [each for each in draft.notes if not (each.claims and all(_is_waived(c, waivers) for c in each.claims))]
    if patterns := [pattern for waiver in waivers for pattern in waiver.claims]:
        notes.append(note(f"it waives {listed(patterns)}", "Check each waiver's reason against the paper."))
    return replace(draft, graph=draft.graph.model_copy(update={"waivers": waivers}), suggested=(), notes=tuple(notes))


def _is_waived(claim: str, waivers: Sequence[Waiver]) -> bool:
    patterns = (pattern for waiver in waivers for pattern in waiver.claims)
    return any(claim == each or (each.endswith("*") and claim.startswith(each[:-1])) for each in patterns)


def _evident(
    left: Sequence[Claim], claims: Sequence[Claim], obstacles: Sequence[Obstacle], too_noisy: Sequence[str]
) -> Iterator[Waiver]:
    """`left` are the claims that are neither checked nor waived yet."""
    noisy = [cell for cell in left if cell.id in too_noisy]
    yield from waivers_of(noisy, claims, "over-budget", "One run is too noisy to check, and enough runs take too long.")
    left = [cell for cell in left if cell not in noisy]
    cited = [cell for cell in left if any(map(_CITED.search, (*cell.row, *cell.column)))]
    yield from waivers_of(
        cited, claims, "quoted", "Their labels cite another work, and the authors' code gives none of them."
    )
    left = [cell for cell in left if cell not in cited]
    for obstacle in obstacles:
        if obstacle.reason and (own := [claim for claim in left if _is_for(obstacle, claim)]):
            yield from waivers_of(own, claims, obstacle.reason, f"`{obstacle.entry}` {obstacle.cause}.")
            left = [cell for cell in left if cell not in own]


def _is_for(obstacle: Obstacle, claim: Claim) -> bool:
    """Whether the command is named after the claim's table or figure, or after one of its labels."""
    stem = PurePosixPath(obstacle.entry.script).stem
    if re.search(
        rf"(?<![a-z]){re.escape(claim.group)}(?!\d)", re.sub(r"[-_ ]|(?<=fig)(?=[-_ ]?\d)", _spelt, stem.lower())
    ):
        return True
    named = [label for label in (*claim.row, *claim.column) if re.search(r"[A-Za-z]{2}", label)]
    # One word of a long name says little: sentence_scores.py does not count a corpus's sentences.
    telling = frozenset(words(stem)) - _ANY_SCRIPT
    stems = [stem] if telling <= agreement(telling, tuple(named))[1] else []
    values = obstacle.switches.values() if obstacle.switches else [*stems, *obstacle.entry.steps[-1].arguments]
    own = frozenset(word for value in values if not str(value).startswith("--") for word in words(str(value)))
    return any(agreement(own, (label,))[0] == 1 for label in named)


def _spelt(found: re.Match[str]) -> str:
    return "" if found[0] else "ure"
