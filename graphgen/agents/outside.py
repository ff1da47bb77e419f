"""Any other terminal agent, run in the box with no more than the user grants it."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from graphgen.agents.boxes import work_in
from graphgen.agents.job import AgentJob, AgentOutcome
from graphgen.agents.messages import Message, ProviderError
from graphgen.agents.tools import ending_of
from graphgen.agents.trajectory import TrajectoryHeader
from graphgen.agents.transcript import Transcript
from graphgen.errors import GraphgenError
from graphgen.sandbox import Box, Completed, run_command

# Its home is in the working directory, so that its own sessions outlast a round.
_LAUNCH = 'export HOME="$PWD/.home" PATH="$1$PATH"; mkdir -p "$HOME" && exec sh -c "$2"'
_MOST_OUTPUT = 2_000_000
_SHORTEST_SECRET = 8


class CommandAgent:
    """The command is run once for each submission, with the task and the last answer to it on its input."""

    name = "command"
    model: str | None = None
    handing_in = "To hand in, stop: your files are taken as they then stand."

    def __init__(self, command: str, *, network: bool, variables: Sequence[str], folders: Sequence[Path]) -> None:
        if not command.strip():
            raise GraphgenError("the agent's command is empty")
        for name in variables:
            if not os.environ.get(name):
                fix = "Set it, and grant it by its name alone."
                raise GraphgenError(f"the environment variable {name.partition('=')[0]} is not set", fix=fix)
        for folder in folders:
            if not folder.is_dir():
                raise GraphgenError("there is no such folder to grant", where=str(folder))
        self._command = command
        self.online = network
        self._variables = {name: os.environ[name] for name in variables}
        self._folders = tuple(folder.resolve() for folder in folders)

    def work(self, job: AgentJob) -> AgentOutcome:
        transcript = Transcript(job.record, TrajectoryHeader(self.name))
        if not transcript.messages:
            transcript.add(Message(role="user", text=job.task))
        while not job.tools.closed:
            if ending := job.budget.ending(transcript.spent):
                return AgentOutcome(ending, transcript.spent)
            self._run(job, transcript)
            transcript.add(Message(role="user", text=job.tools.call("submit_answer", {}).text))
        return AgentOutcome("submitted", transcript.spent)

    def _run(self, job: AgentJob, transcript: Transcript) -> None:
        box, seconds = self._granted(job.tools.box()), job.budget.seconds_left(transcript.spent)
        said = [message.text for message in transcript.messages if message.role == "user"]
        prompt = "\n\n".join([said[0], *said[1:][-1:]]).encode(errors="replace")
        path = "".join(
            f"{job.tools.sandbox.inside(folder)}{tail}:" for folder in self._folders for tail in ("/bin", "/.bin", "")
        )
        job.tell(transcript.spent, "the agent's command is running")
        before, launch = work_in(box.workdir), ["sh", "-c", _LAUNCH, "sh", path, self._command]
        run = partial(run_command, job.tools.sandbox, box, launch, stdin=prompt, output_limit=_MOST_OUTPUT)
        done = run(seconds=seconds)
        if done.suspect and not done.timed_out:
            # A stray signal must not hand in half of the work.
            done = run(seconds=(seconds := max(job.budget.seconds_left(transcript.spent), 1)))
        output = self._output(done, seconds)
        transcript.add(Message(role="assistant", text=output))
        job.tell(transcript.spent, output[-120:])
        if done.status and work_in(box.workdir) == before:
            fix = "It has only what is granted: see --agent-network, --agent-env and --agent-folder."
            raise ProviderError(f"the agent's command failed, and did no work:\n{output[-600:]}", fix=fix)

    def _granted(self, box: Box) -> Box:
        for folder in self._folders:
            for secret in (path.resolve() for path in box.hidden):
                if secret.is_relative_to(folder) or folder.is_relative_to(secret):
                    fix = "Grant only the folder in which the agent is installed."
                    raise GraphgenError(f"this would show the agent {secret}", where=str(folder), fix=fix)
        env = {**self._variables, **box.env}
        return replace(box, network=self.online, readable=(*box.readable, *self._folders), env=env)

    def _output(self, done: Completed, seconds: float) -> str:
        text = "\n".join(filter(None, [done.stderr.rstrip(), done.stdout.rstrip(), ending_of(done, seconds)]))
        for name, value in self._variables.items():
            text = text.replace(value, f"${name}") if len(value) >= _SHORTEST_SECRET else text
        return text
