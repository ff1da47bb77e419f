"""What a graph's boxes are given: packages, data and limits."""

import re
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, model_validator

from graphgen.model.base import AnyCase, Names, Record, RelativePath, Seconds

Sha256 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$"), AnyCase]
COMMIT = r"^[0-9a-f]{40}$"


class Limits(Record):
    cpus: int = Field(default=1, ge=1)
    """The cores that a box may use."""
    memory_mb: int = Field(default=2048, ge=32)
    """For all of a box's processes together."""
    seconds: Seconds = 120
    """For one call or command."""
    processes: int = Field(default=256, ge=8)
    disk_mb: int = Field(default=1024, ge=1)
    """What a box may write."""


class Download(Record):
    """A file that is fetched before the run, and is read-only at ./data/NAME in the submission."""

    name: RelativePath
    url: str
    sha256: Sha256
    unpack: bool = False
    """A zip or tar archive becomes the folder ./data/NAME, and a single compressed file becomes the plain file."""


class DownloadFolder(Record):
    """Files that lie under one address, and are read-only in the folder ./data/NAME."""

    name: RelativePath
    url: str
    files: dict[RelativePath, Sha256] = Field(min_length=1)
    """Each file's path under `url`, with its SHA-256."""


def _repository(text: str) -> str:
    part = r"\w(?:[\w.-]{0,94}\w)?"
    if not re.fullmatch(f"(?:{part}/)?{part}", text := text.strip(), re.ASCII) or "--" in text or ".." in text:
        raise ValueError(f'"{text}" should be a name on Hugging Face, as in "google-bert/bert-base-cased"')
    return text


def _revision(value: Any) -> Any:
    if isinstance(value, int | float):
        raise ValueError("put `revision` in quotes: as a number, it loses zeros and letters")
    if not isinstance(value, str):
        return value
    return value.strip().lower() if re.match(COMMIT, value.strip().lower()) else value.strip()


class HuggingFace(Record):
    """A model or a data set that the usual clients find by name, in the box's offline cache."""

    huggingface: Annotated[str, AfterValidator(_repository)]
    """The repository, as `OWNER/NAME`."""
    type: Annotated[Literal["model", "dataset"], AnyCase] = "model"
    revision: Annotated[RelativePath | None, BeforeValidator(_revision)] = None
    """A commit, a tag or a branch. `publish` records the commit that it stands for."""
    files: Names = ()
    """Patterns of the files to take, in which `*` stands for anything. All files, if left out."""
    name: RelativePath | None = None
    """Also show it as the folder ./data/NAME."""

    @property
    def key(self) -> str:
        """What its resolved revision is recorded under."""
        return " ".join([self.type, f"{self.huggingface}@{self.revision or 'main'}", *sorted(self.files)])


def _form(value: Any) -> str:
    keys = {str(key).lower() for key in (dict(value) if isinstance(value, dict | Record) else ())}
    if "huggingface" in keys or (keys & {"revision", "type"} and "url" not in keys):
        return "<huggingface>"
    return "<folder>" if "files" in keys else "<file>"


Data = Annotated[
    Annotated[Download, Tag("<file>")]
    | Annotated[DownloadFolder, Tag("<folder>")]
    | Annotated[HuggingFace, Tag("<huggingface>")],
    Discriminator(_form),
]


def clash(one: Data, other: Data) -> bool:
    """Whether the two would be different things in one place under ./data."""
    if not (one.name and other.name):
        return False
    first, second = PurePosixPath(one.name), PurePosixPath(other.name)
    if first == second:
        return one.model_dump(exclude={"url"}) != other.model_dump(exclude={"url"})
    return first in second.parents or second in first.parents


class Environment(Record):
    packages: Names = ()
    """Installed before the run, never during it."""
    solver_packages: bool = False
    """Also install what the submission's requirements.txt lists, from wheels, before the run."""
    limits: Limits = Limits()
    data: tuple[Data, ...] = ()
    """Fetched before the run, and mounted read-only."""
    setup: str | None = None
    """A shell command that is run once in the submission, offline, before any task."""
    image: str | None = None
    """A container image to run in, with `sh` and `python3`."""
    gpus: int = Field(default=0, ge=0)
    """How many NVIDIA devices a box gets."""

    @model_validator(mode="after")
    def _data_apart(self) -> Self:
        # Published graphs may name a plain file twice, and the later one stands.
        for one in (entry for entry in self.data if not isinstance(entry, Download) or entry.unpack):
            if other := next((entry for entry in self.data if clash(one, entry)), None):
                raise ValueError(f"data/{one.name} and data/{other.name} would lie in one place; rename one of them")
        return self


class Revision(Record):
    """What a Hugging Face entry stood for when it was resolved."""

    commit: str = Field(pattern=COMMIT)
    files: dict[RelativePath, Sha256]


class Versions(Record):
    """What a graph was published with. A pack holds it as versions.json."""

    packages: dict[str, str] = Field(default_factory=dict)
    huggingface: dict[str, Revision] = Field(default_factory=dict)
