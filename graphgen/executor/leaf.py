"""Grade one leaf, and tell the grader's faults from the submission's."""

import time

from graphgen.errors import GraphgenError
from graphgen.executor.evidence import as_audited
from graphgen.executor.grading import Grading
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node


def grade(grading: Grading, leaf: Node) -> TaskResult:
    check, log, started = leaf.task.check, list[str](), time.monotonic()
    assert check is not None
    try:
        result = as_audited(grading.folder, leaf.id, check.grade(grading, log))
        if result.status in ("failed", "unearned") and (damage := grading.site.damage()):
            result = TaskResult(status="error", reason=damage)
    except GraphgenError as error:
        result = TaskResult(status="error", reason=error.message, detail=error.fix or "")
    except OSError as error:
        result = TaskResult(status="error", reason=f"the grader's machine failed: {error}")
    detail = "\n".join(filter(None, [result.detail, *dict.fromkeys(log)]))
    update = {"reason": _text(result.reason), "detail": _text(detail), "seconds": round(time.monotonic() - started, 3)}
    return result.model_copy(update=update)


def _text(text: str) -> str:
    """JSON from a box can spell half a character, which no file could then hold."""
    return text.encode(errors="backslashreplace").decode()
