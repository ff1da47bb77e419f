"""Ask the Hugging Face hub what a repository holds, and fetch its files. The user's token is used only here."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pydantic import ValidationError

from graphgen.downloads.store import Supply, fetch_data, fetch_unknown
from graphgen.downloads.web import DownloadError
from graphgen.errors import GraderError
from graphgen.model.environment import HuggingFace, Revision

_SECONDS = 60
_ACCESS = "accept its terms on its page, and set HF_TOKEN or run `hf auth login`. The token never enters a sandbox."


class HubUnreachableError(GraderError):
    """The hub gave no answer, as against the answer that there is no such thing."""


def resolve(entry: HuggingFace, supply: Supply, known: Revision | None) -> Revision:
    """The hub has a SHA-256 only for large files, so the others are fetched to learn theirs."""
    info = _ask(entry)
    listed = {sibling.rfilename: sibling for sibling in info.siblings or ()}
    names = chosen(entry, list(listed))
    try:
        Revision(commit=info.sha, files=dict.fromkeys(names, "0" * 64))
    except ValidationError:
        raise GraderError("the hub named a commit or a file that cannot be stored", where=entry.huggingface) from None
    if known and known.commit == info.sha:
        return known
    return Revision(commit=info.sha, files={name: _hash_of(entry, info.sha, listed[name], supply) for name in names})


def chosen(entry: HuggingFace, names: Sequence[str]) -> list[str]:
    """The names that fit the entry's patterns. As for the hub's client, one that ends in a slash means a folder."""
    patterns = [f"{pattern}*" if pattern.endswith("/") else pattern for pattern in entry.files or ["*"]]
    if found := sorted(name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns)):
        return found
    fix = f"Correct `files`. It holds: {', '.join(names[:20]) or 'nothing'}."
    raise GraderError(f"no file of this {entry.type} fits {', '.join(patterns)}", where=entry.huggingface, fix=fix)


def fetch_file(entry: HuggingFace, commit: str, name: str, sha256: str, supply: Supply) -> Path:
    with _explained(entry):
        return fetch_data(_address(entry, commit, name), sha256, supply, _headers)


def _hash_of(entry: HuggingFace, commit: str, sibling: Any, supply: Supply) -> str:
    if sibling.lfs:
        return str(sibling.lfs.sha256)
    with _explained(entry):
        stored = fetch_unknown(_address(entry, commit, sibling.rfilename), supply, _headers())
    if sibling.blob_id and sibling.blob_id != _git_hash(stored):
        raise GraderError(f"{sibling.rfilename} arrived damaged", where=entry.huggingface, fix="Try again.")
    return stored.name


def _git_hash(path: Path) -> str:
    with path.open("rb") as stream:
        head = b"blob %d\0" % path.stat().st_size
        return hashlib.file_digest(stream, lambda: hashlib.sha1(head, usedforsecurity=False)).hexdigest()


def _ask(entry: HuggingFace) -> Any:
    from huggingface_hub import HfApi, errors

    name, api = entry.huggingface, HfApi(endpoint=_endpoint())
    try:
        return api.repo_info(name, revision=entry.revision, repo_type=entry.type, files_metadata=True, timeout=_SECONDS)
    except errors.RevisionNotFoundError:
        message, fix = f'this {entry.type} has no revision "{entry.revision}"', "Name one of its commits or tags."
        raise GraderError(message, where=name, fix=fix) from None
    except errors.GatedRepoError:
        raise _gated(entry) from None
    except Exception as error:  # Which HTTP library's errors these are depends on the version of huggingface_hub.
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status in (401, 403, 404):
            fix = f"Check the name and `type`. If it is private or gated, {_ACCESS}"
            message = f"Hugging Face has no such {entry.type}, or none that you may read"
            raise GraderError(message, where=name, fix=fix) from None
        # Not the error's own words, which may quote a header.
        message = f"Hugging Face cannot be reached ({status or type(error).__name__})"
        fix = "Try again, or copy a Hugging Face cache that has it and run `graphgen fetch GRAPH --from THAT_FOLDER`."
        raise HubUnreachableError(message, where=name, fix=fix) from None


@contextmanager
def _explained(entry: HuggingFace) -> Iterator[None]:
    """Anyone may list the files of a gated repository. It is their download that is refused."""
    try:
        yield
    except DownloadError as error:
        if error.status in (401, 403):
            raise _gated(entry) from None
        raise


def _gated(entry: HuggingFace) -> GraderError:
    return GraderError(f"this {entry.type} is gated or private", where=entry.huggingface, fix=f"To read it, {_ACCESS}")


def _endpoint() -> str:
    return (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


def _address(entry: HuggingFace, commit: str, name: str) -> str:
    """Spelt out, so that files from the cache or a mirror do not wait for huggingface_hub to load."""
    kind = "datasets/" if entry.type == "dataset" else ""
    return f"{_endpoint()}/{kind}{entry.huggingface}/resolve/{commit}/{quote(name)}"


def _headers() -> dict[str, str]:
    from huggingface_hub import constants, get_token

    if constants.HF_HUB_OFFLINE:
        fix = "Unset it, or run `graphgen fetch GRAPH --from DIR` with a folder that has the files."
        raise GraderError("a file is needed from Hugging Face, and HF_HUB_OFFLINE is set", fix=fix)
    token = None if constants.HF_HUB_DISABLE_IMPLICIT_TOKEN else get_token()
    return {"authorization": f"Bearer {token}"} if token else {}
