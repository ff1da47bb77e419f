"""What a job left in its folder. It is only read, and a file that is gone or damaged reads as nothing."""

import json
from contextlib import suppress
from pathlib import Path

from graphgen.agents.messages import Message
from graphgen.evaluation.batch.records import Row
from graphgen.files.log import ResumableLog
from graphgen.model.results import Run


def job_folder(row: Row) -> str:
    """From the evaluation's folder. A job that ended in an error may have one, though its row names none."""
    return f"jobs/{row.graph}/{row.key}"


def run_folder(out: Path, row: Row) -> str:
    """An attempt keeps its run one level down."""
    return job_folder(row) + ("/run" if (out / job_folder(row) / "run").is_dir() else "")


def run_of(out: Path, row: Row) -> Run | None:
    try:
        run = Run.model_validate_json((out / run_folder(out, row) / "run.json").read_bytes())
    except (OSError, ValueError):
        return None
    # An earlier try may have left it.
    return run if (run.digest, run.score) == (row.digest, row.score) else None


def conversation_of(out: Path, row: Row) -> list[Message]:
    messages = []
    for _, line in ResumableLog(out / job_folder(row) / "conversation.jsonl").lines()[1:]:
        with suppress(ValueError):
            messages.append(Message.model_validate(json.loads(line)))
    return messages
