"""A piece of work for an agent, and what every kind of agent offers."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from graphgen.agents.budget import Budget, Ending, Spent
from graphgen.agents.tools import Toolbox

Progress = Callable[[str], None]


@dataclass(frozen=True)
class AgentJob:
    task: str
    tools: Toolbox
    record: Path
    """A folder out of the agent's reach, for the conversation. One that is there already is resumed."""
    budget: Budget
    progress: Progress | None = None

    def tell(self, spent: Spent, text: str) -> None:
        if self.progress:
            used = spent.tokens
            tokens = f", {used.input:,} tokens in ({used.cached:,} cached), {used.output:,} out" if used.total else ""
            self.progress(f"step {spent.steps}{tokens}: {' '.join(text.split()):.120}")


@dataclass(frozen=True)
class AgentOutcome:
    ending: Ending
    spent: Spent


class Agent(Protocol):
    name: str
    model: str | None
    online: bool
    handing_in: str
    """A sentence that tells it how to hand in."""

    def work(self, job: AgentJob) -> AgentOutcome:
        """Go on until a submission is final or something else ends it. An outage raises ProviderError."""
