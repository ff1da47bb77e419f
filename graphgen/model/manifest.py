"""What `papers/` records of a paper: its citation, its licence, and where its exact bytes come from."""

from typing import Annotated, Literal

from pydantic import Field

from graphgen.model.base import AnyCase, Names, Record


class PaperFile(Record):
    """One form of the paper."""

    name: str
    """Such as `paper.pdf`."""
    url: str | None = None
    """Where these bytes can be downloaded, if anywhere."""
    sha256: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$"), AnyCase]


class DataCredit(Record):
    """A data set or a pretrained model that the paper's graph declares."""

    name: str
    makers: str
    licence: str = Field(min_length=1)
    """As its makers or its host state it, or `not stated`."""
    url: str
    """The page to cite."""


class Manifest(Record):
    format: Literal[1]
    id: str
    title: str | None = None
    authors: Names = ()
    year: int | None = None
    venue: str | None = None
    doi: str | None = None
    arxiv: str | None = None
    url: str | None = None
    """The page to cite."""
    licence: str = Field(min_length=1)
    """As the paper or its publisher states it, or `not stated`."""
    files: tuple[PaperFile, ...] = Field(min_length=1)
    """The first is the one that is read."""
    data: tuple[DataCredit, ...] = ()
