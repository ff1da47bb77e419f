"""A conversation in terms that belong to no provider, and what every provider offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from graphgen.errors import GraderError
from graphgen.model.base import Record


class ProviderError(GraderError):
    """The model could not be reached, or gave nothing usable. That is never an answer, right or wrong."""


class ContextOverflow(ProviderError):
    """The conversation is longer than the model takes."""


class HistoryRefused(ProviderError):
    """The server no longer takes the signed reasoning in the conversation, as after a change of key or of tools."""


class ImageRefused(ProviderError):
    """The server does not take an image in the conversation."""


class TooManyImages(ImageRefused):
    """The server does not take so many images in one conversation."""


Stop = Literal["done", "cut", "refused"]


class Usage(Record):
    input: int = 0
    """Every token that was read, the cached ones included."""
    cached: int = 0
    output: int = 0

    @property
    def total(self) -> int:
        return self.input + self.output

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            input=self.input + other.input, cached=self.cached + other.cached, output=self.output + other.output
        )


class Call(Record):
    id: str
    name: str
    arguments: str
    """As the model wrote them, which should be a JSON object."""


class Image(Record):
    media_type: str
    base64: str

    @property
    def url(self) -> str:
        return f"data:{self.media_type};base64,{self.base64}"


class Message(Record):
    role: Literal["user", "assistant", "tool", "summary"]
    """A `summary` stands in for everything between the first message and itself. Providers are never sent one."""
    text: str = ""

    calls: tuple[Call, ...] = ()
    reasoning: str = ""
    stop: Stop = "done"
    usage: Usage = Usage()
    native: dict[str, Any] | None = None
    """By protocol, what must go back to the provider untouched, such as signed reasoning."""

    call_id: str | None = None
    failed: bool = False
    image: Image | None = None
    withdraws_images: bool = False
    """The images since the last reply were refused, and are not sent again."""

    time: str | None = None
    seconds: float = 0
    """How long the conversation had been worked on, over all its sittings."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON Schema."""


class Provider(Protocol):
    name: str
    """`provider/model`."""

    def complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Message:
        """The model's next message. Raises ProviderError, or GraphgenError for a key or a model that is refused."""
