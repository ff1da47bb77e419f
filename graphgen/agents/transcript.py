"""A conversation on disk, one message a line. It is all that is needed to resume."""

import json
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from graphgen.agents.budget import Spent
from graphgen.agents.messages import Call, Message, Usage
from graphgen.agents.trajectory import TrajectoryHeader, trajectory
from graphgen.errors import GraphgenError
from graphgen.files import write_file
from graphgen.files.log import ResumableLog
from graphgen.sandbox.stopwatch import awake_seconds

_NAME = "conversation.jsonl"
_HEAD = '{"format": 1}'


class Transcript:
    def __init__(self, folder: Path, heading: TrajectoryHeader) -> None:
        self._file = folder / _NAME
        self._heading = heading
        self.messages = _recover(self._file)
        self._start = awake_seconds() - (self.messages[-1].seconds if self.messages else 0)

    def add(self, message: Message) -> None:
        stamp = {"time": datetime.now(UTC).isoformat(timespec="seconds"), "seconds": self.spent.seconds}
        self.messages.append(message.model_copy(update=stamp))
        ResumableLog(self._file).append(json.dumps(self.messages[-1].plain()))
        write_file(self._file.with_name("trajectory.json"), json.dumps(trajectory(self._heading, self.messages)))

    @property
    def spent(self) -> Spent:
        return _spent(self.messages, round(awake_seconds() - self._start, 3))

    def unanswered(self) -> list[Call]:
        """The calls of the last reply that an interruption left without a result."""
        answered = set()
        for message in reversed(self.messages):
            if message.role != "tool":
                return [call for call in message.calls if call.id not in answered]
            answered.add(message.call_id)
        return []


def spent_in(folder: Path) -> Spent:
    """What the conversation in `folder` has cost, if there is one."""
    messages = _recover(folder / _NAME) if (folder / _NAME).exists() else []
    return _spent(messages, messages[-1].seconds if messages else 0)


def _spent(messages: list[Message], seconds: float) -> Spent:
    replies = [message.usage for message in messages if message.role == "assistant"]
    return Spent(steps=len(replies), tokens=sum(replies, Usage()), seconds=seconds)


def _recover(file: Path) -> list[Message]:
    """The messages so far. A last line that was cut short is dropped."""
    log = ResumableLog(file)
    if not file.exists():
        log.rewrite([_HEAD])
    lines = [line for _, line in log.lines()]
    try:
        if lines[:1] != [_HEAD]:
            raise ValueError
        return [Message.model_validate(json.loads(line)) for line in lines[1:]]
    except (ValueError, ValidationError):
        fix = "Remove it, and the agent begins a new conversation on its files as they are."
        raise GraphgenError("this is damaged, or from another version", where=str(file), fix=fix) from None
