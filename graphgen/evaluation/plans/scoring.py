"""Match predictions to gold plans, and account for every id."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from graphgen.errors import GraphgenError
from graphgen.evaluation.judging.queue import Item
from graphgen.evaluation.plans.jsonl import some
from graphgen.evaluation.plans.metrics import measure
from graphgen.evaluation.plans.records import FAILED, METRICS, Gold, PlanTask, Prediction, Score, folded

_REVIEWED_LAYERS = ("boundary", "evidence")
"""A list of stages can be right and still dodge what these layers ask, so somebody should read it."""


@dataclass(frozen=True)
class Scored:
    scores: tuple[Score, ...]
    prose: tuple[Item, ...]
    """The answers for the review queue."""


def score_all(
    predictions: Sequence[Prediction], golds: Sequence[Gold], tasks: Mapping[str, PlanTask], notes: list[str]
) -> Scored:
    """One score for each provider and gold plan."""
    known = {gold.task_id for gold in golds}
    if unknown := list(dict.fromkeys(plan.task_id for plan in predictions if plan.task_id not in known)):
        message = f"unknown task ids, which have no gold plan and no score ({len(unknown)}): {some(unknown)}"
        if all(plan.task_id not in known for plan in predictions):
            raise GraphgenError(f"these are all {message}", fix="Name the gold file that goes with these tasks.")
        notes.append(message)
    if tasks:
        notes += _disagreements(golds, tasks)
    scores, prose = [], []
    for gold, provider, plan in _pairs(predictions, golds):
        task = tasks.get(gold.task_id)
        layer = gold.layer or (task and task.layer) or (plan and plan.layer) or None
        item = _for_review(plan, gold, task, layer or "")
        prose += [item] if item else []
        facts = {"task_id": gold.task_id, "provider": provider, "layer": layer, "review_id": item and item.id}
        scores.append(Score.model_validate(facts | {"heuristic": gold.heuristic} | _outcome(plan, gold)))
    if guessed := [gold.task_id for gold in golds if gold.heuristic]:
        notes.append(f"heuristic gold plans, whose scores stand apart ({len(guessed)}): {some(guessed)}")
    return Scored(tuple(_with_baselines_marked(scores, predictions)), tuple(prose))


def gaps(scores: Sequence[Score]) -> Iterator[str]:
    """The tasks that no mean covers."""
    for statuses, problem in ((("missing",), "missing from the predictions"), (FAILED, "where the provider failed")):
        found: dict[str, list[str]] = {}
        for score in scores:
            if score.status in statuses:
                found.setdefault(score.provider, []).append(score.task_id)
        for provider, ids in found.items():
            yield f"{provider}: tasks {problem}, which have no score ({len(ids)}): {some(ids)}"


def _pairs(predictions: Sequence[Prediction], golds: Sequence[Gold]) -> Iterator[tuple[Gold, str, Prediction | None]]:
    """Providers that have no task in common have divided the set, and one does not miss what another answered."""
    plans = {(plan.provider, plan.task_id): plan for plan in predictions}
    answered = {plan.task_id for plan in predictions}
    divided = len(answered) == len(predictions)
    providers = list(dict.fromkeys(plan.provider for plan in predictions))
    for gold in golds:
        for provider in providers:
            plan = plans.get((provider, gold.task_id))
            if plan or not (divided and gold.task_id in answered):
                yield gold, provider, plan


def _outcome(plan: Prediction | None, gold: Gold) -> dict[str, Any]:
    if plan is None:
        return {"status": "missing", "errors": {"no-prediction": ()}}
    said = (plan.error,) if plan.error else ()
    if plan.status in FAILED:
        return {"status": plan.status, "errors": {f"provider-{plan.error_kind or plan.status}": said}}
    if "stages" in gold.unstated:
        return {"status": plan.status}
    if plan.status == "invalid":
        return {"status": "invalid", "errors": {"not-a-plan": said}, **dict.fromkeys(METRICS, 0)}
    return {} if plan.is_text_only else measure(plan, gold)


def _for_review(plan: Prediction | None, gold: Gold, task: PlanTask | None, layer: str) -> Item | None:
    if plan is None or plan.status in FAILED:
        return None
    # Prose stands alone in its row, since a verdict that was given on it is tied to that text.
    text = plan.text if plan.text and plan.text.strip() else None
    doubtful = gold.heuristic or any(word in folded(layer) for word in _REVIEWED_LAYERS)
    if text is None and doubtful and plan.stages is not None and not plan.baseline:
        text = _in_words(plan) or "No stages."
    if text is None:
        return None
    request = task.request if task else plan.request or f"The request of task {gold.task_id}."
    guidance = gold.guidance or ("" if gold.heuristic else _in_words(gold))
    return Item(plan.provider, gold.task_id, request, guidance, text)


def _in_words(plan: Gold | Prediction) -> str:
    """The same for any spelling of the same plan, since a verdict is tied to its guidance."""
    values = {
        folded(name): int(v) if isinstance(v, float) and v.is_integer() else v for name, v in plan.parameters.items()
    }
    facts: dict[str, Sequence[str]] = {
        "Stages": plan.stages or (),
        "Order": [f"{folded(earlier)} before {folded(later)}" for earlier, later in plan.dependencies],
        "Parameters": [f"{name} = {values[name]}" for name in sorted(values)],
        "Must not do": plan.forbidden_stages if isinstance(plan, Gold) else (),
    }
    return " ".join(f"{name}: {', '.join(map(folded, texts))}." for name, texts in facts.items() if texts)


def _with_baselines_marked(scores: list[Score], predictions: Sequence[Prediction]) -> Iterator[Score]:
    baselines = {plan.provider for plan in predictions if plan.baseline}
    return (score.model_copy(update={"baseline": score.provider in baselines}) for score in scores)


def _disagreements(golds: Sequence[Gold], tasks: Mapping[str, PlanTask]) -> Iterator[str]:
    if lone := sorted(tasks.keys() ^ {gold.task_id for gold in golds}):
        yield f"task ids that are in only one of the tasks and the gold plans ({len(lone)}): {some(lone)}"
    for gold in golds:
        offered = {folded(stage.id) for stage in tasks[gold.task_id].catalogue} if gold.task_id in tasks else set()
        if offered and (absent := [name for name in gold.stages if folded(name) not in offered]):
            yield f"{gold.task_id}: its gold plan has stages that its catalogue lacks: {some(absent)}"
