"""Graphs as an OpenReward environment, on its makers' SDK."""

import asyncio
import socket
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ClassVar

import uvicorn
from openreward.environments import Environment, ImageBlock, Server, Split, TextBlock, ToolOutput, tool
from openreward.log_utils import setup_logging
from pydantic import BaseModel

from graphgen.agents.tools import TOOLS, Bash, CreateFile, StrReplace, SubmitAnswer, ViewTool
from graphgen.errors import GraphgenError
from graphgen.interop.episodes import Episode, ServedTask, Terms
from graphgen.interop.presence import WatchingPresence, on_absence
from graphgen.model.results import TaskResult

_DESCRIPTIONS = {each.name: each.description for each in TOOLS}
_MOST_THREADS = 4096
"""The SDK gives each call a thread. With asyncio's handful, a few long commands would keep sessions from ending."""
_LAST_SECONDS = 2
_SETUP_SECONDS = 5


def _offered(method: Callable[..., ToolOutput]) -> Any:
    """With the description that our own agents get. Nothing else runs while the work is graded."""
    method.__doc__ = _DESCRIPTIONS[method.__name__]
    return tool(exclusive=method.__name__ == "submit_answer")(method)


class _Graphs(Environment):  # type: ignore[misc]
    splits: ClassVar[Mapping[str, Mapping[str, ServedTask]]]
    terms: ClassVar[Terms]
    reward: ClassVar[str]

    def __init__(self, task_spec: Any, secrets: Any = None) -> None:
        """A client can send any task, so its id is only looked up and the rest is ignored, as are its secrets."""
        super().__init__(task_spec)
        name = str(task_spec.get("id"))
        offer = next((split[name] for split in self.splits.values() if name in split), None)
        if offer is None:
            raise _refusal(f"there is no task {name!r:.200}; list_tasks gives the ids")
        self._offer = offer
        self._episode: Episode | None = None
        self._ended = False
        self._setting_up = threading.Lock()

    @classmethod
    def name(cls) -> str:
        return "graphgen"

    @classmethod
    def list_splits(cls) -> list[Split]:
        return [Split(name=name, type="test") for name in cls.splits]

    @classmethod
    def list_tasks(cls, split: str) -> list[Any]:
        return [{"id": name} for name in cls.splits[split]]

    def setup(self) -> None:
        with self._setting_up:
            self._episode = Episode(self._offer, self.terms)
        # A session can be deleted while its packages are being installed.
        if self._ended:
            self._episode.close()

    def teardown(self) -> None:
        self._ended = True
        # A server that is shutting down would leave a half-made episode's folder behind.
        if self._setting_up.acquire(timeout=_SETUP_SECONDS):
            self._setting_up.release()
        if self._episode:
            self._episode.close()

    def get_prompt(self) -> list[TextBlock]:
        return [TextBlock(text=self._open.prompt)]

    @_offered
    def bash(self, given: Bash) -> ToolOutput:
        return self._act("bash", given)

    @_offered
    def view(self, given: ViewTool) -> ToolOutput:
        return self._act("view", given)

    @_offered
    def create_file(self, given: CreateFile) -> ToolOutput:
        return self._act("create_file", given)

    @_offered
    def str_replace(self, given: StrReplace) -> ToolOutput:
        return self._act("str_replace", given)

    @_offered
    def submit_answer(self, given: SubmitAnswer) -> ToolOutput:
        run, rewards = self._open.grade()
        statuses = {task: result.status for task, result in run.tasks.items()}
        metadata: Any = {**rewards, "seed": run.seed, "digest": run.digest, "draft": run.draft, "tasks": statuses}
        metadata["fidelity"] = run.fidelity
        scaled = ", on a scaled graph" if run.fidelity == "scaled" else ""
        # As in ResearchCodeBench's own environment. A graph's logs could show its hidden cases, and stay here.
        output = [text for result in run.tasks.values() for text in _report(result)] if self._offer.snippet else []
        text = "\n".join(
            [f"Your work is handed in. Its reward is {rewards[self.reward]:.6g}{scaled}.", *output, *run.notes]
        )
        return ToolOutput(blocks=[TextBlock(text=text)], metadata=metadata, reward=rewards[self.reward], finished=True)

    @property
    def _open(self) -> Episode:
        assert self._episode is not None, "the server waits for setup"
        return self._episode

    def _act(self, name: str, given: BaseModel) -> ToolOutput:
        on_absence(self._open.interrupt)
        result = self._open.call(name, given.model_dump())
        images = [ImageBlock(data=result.image.base64, mimeType=result.image.media_type)] if result.image else []
        return ToolOutput(blocks=[TextBlock(text=result.text), *images], metadata={"failed": result.failed})


def _report(result: TaskResult) -> list[str]:
    verdict = f"The snippet {result.status}" + f": {result.reason}" * bool(result.reason) + "."
    return [verdict, *([f"The tests printed:\n{result.detail.strip()}"] if result.detail.strip() else [])]


def _refusal(message: str) -> Exception:
    """A client tries a 500 again and again."""
    from fastapi import HTTPException

    return HTTPException(400, message)


def environment_of(splits: Mapping[str, Sequence[ServedTask]], terms: Terms, reward: str) -> type[Environment]:
    by_id = {name: {offer.id: offer for offer in split} for name, split in splits.items() if split}
    return type("Graphs", (_Graphs,), {"splits": by_id, "terms": terms, "reward": reward})


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, TypeError) as error:
        raise GraphgenError(f"cannot listen here: {error}", where=f"{host}:{port}", fix="Try another --port.") from None


def run_server(splits: Mapping[str, Sequence[ServedTask]], terms: Terms, reward: str, listener: socket.socket) -> None:
    """Until it is interrupted. The SDK's own `run` would also ask its makers' site for updates."""
    environment = environment_of(splits, terms, reward)
    setup_logging()
    config = uvicorn.Config(
        WatchingPresence(Server([environment]).app),
        timeout_keep_alive=60,
        # Sessions are ended, and their commands stopped, only once the wait for open calls is over.
        timeout_graceful_shutdown=_LAST_SECONDS,
        access_log=False,
        log_level="warning",
    )

    async def serve() -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_MOST_THREADS))
        await uvicorn.Server(config).serve([listener])

    asyncio.run(serve())
