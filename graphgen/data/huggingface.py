"""Hugging Face models and data sets, laid out as the offline cache in which its clients look."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from graphgen.data import hub
from graphgen.data.mounts import Mounts
from graphgen.data.source import Code, DataSource, cached_folder, link_files
from graphgen.downloads.store import Supply, caching
from graphgen.files import cache_folder, write_file
from graphgen.model.environment import COMMIT, HuggingFace, Revision, Versions
from graphgen.sandbox.inventory import Inventory

_OFFLINE = ("HF_HUB_OFFLINE", "HF_DATASETS_OFFLINE", "TRANSFORMERS_OFFLINE", "HF_HUB_DISABLE_TELEMETRY")

Resolved = Sequence[tuple[HuggingFace, Revision]]


def revision_of(entry: HuggingFace, supply: Supply, *, afresh: bool = False) -> Revision:
    """As it was first resolved on this machine, so that a draft stays put. With `afresh`, the hub is asked again."""
    with caching(entry.huggingface):
        record = cache_folder("revisions") / f"{hashlib.sha256(entry.key.encode()).hexdigest()[:20]}.json"
        known = None
        with suppress(OSError, ValueError):
            known = Revision.model_validate_json(record.read_bytes())
        if known and not (afresh and entry.revision != known.commit):
            return known
        try:
            found = hub.resolve(entry, supply, known)
        except hub.HubUnreachableError:
            if not (offline := known or _in_mirror(entry, supply)):
                raise
            found = offline
        write_file(record, found.model_dump_json())
    return found


def _in_mirror(entry: HuggingFace, supply: Supply) -> Revision | None:
    """A mirror may hold a Hugging Face cache, which says what its files are."""
    name, wanted = _cache_name(entry), entry.revision or "main"
    for mirror in supply.mirrors:
        for top in {path.partition(f"/{name}/")[0] for path in mirror.files if f"/{name}/" in path}:
            ref = Path(top, name, "refs", wanted)
            commit = ref.read_text("ascii", "replace").strip() if ref.is_file() else wanted
            inside = f"{top}/{name}/snapshots/{commit}/"
            there = [path.removeprefix(inside) for path in mirror.files if path.startswith(inside)]
            if there and re.match(COMMIT, commit):
                hashes = {each: mirror.hash_of(inside + each) for each in hub.chosen(entry, there)}
                return Revision(commit=commit, files={each: found for each, found in hashes.items() if found})
    return None


def _mount(entries: Sequence[HuggingFace], versions: Versions, supply: Supply) -> Mounts:
    resolved = [(entry, versions.huggingface.get(entry.key) or revision_of(entry, supply)) for entry in entries]
    key = [(entry.key, revision.commit, sorted(revision.files.items())) for entry, revision in resolved]
    cache = cached_folder(entries[0].huggingface, key, partial(_fill, resolved, supply))
    places = [(entry, cache / _snapshot(entry, revision)) for entry, revision in resolved]
    return Mounts(
        (cache,),
        {f"data/{entry.name}": place for entry, place in places if entry.name},
        # Offline, `datasets` does not look in the hub's cache. It does look for a folder of that name.
        {entry.huggingface: place for entry, place in reversed(places) if entry.type == "dataset"},
        {"HF_HUB_CACHE": str(cache), "HUGGINGFACE_HUB_CACHE": str(cache), **dict.fromkeys(_OFFLINE, "1")},
    )


def _fill(resolved: Resolved, supply: Supply, cache: Path) -> Inventory:
    files = {
        f"{_snapshot(entry, revision)}/{name}": partial(hub.fetch_file, entry, revision.commit, name, sha256, supply)
        for entry, revision in resolved
        for name, sha256 in revision.files.items()
    }
    marks = link_files(cache, ((name, fetch()) for name, fetch in files.items()))
    # Code that names no revision gets the first entry's, unless another entry is for main itself.
    refs = {(_cache_name(entry), "main"): revision.commit for entry, revision in reversed(resolved)}
    refs |= {(_cache_name(entry), entry.revision or "main"): revision.commit for entry, revision in resolved}
    for (name, ref), commit in refs.items():
        write_file(cache / name / "refs" / ref, commit)
    # The hub still answers to names with no owner, such as bert-base-cased, and papers' code uses them.
    short = {name: re.sub("--.*--", "--", name) for name, _ in refs}
    rivals = Counter(short.values())
    for name, alias in short.items():
        if alias != name and rivals[alias] == 1:
            (cache / alias).symlink_to(name)
    return marks


def _cache_name(entry: HuggingFace) -> str:
    return "--".join([f"{entry.type}s", *entry.huggingface.split("/")])


def _snapshot(entry: HuggingFace, revision: Revision) -> str:
    return f"{_cache_name(entry)}/snapshots/{revision.commit}"


def _describe(entry: HuggingFace, code: Code) -> str:
    kind = "model" if entry.type == "model" else "data set"
    revision = f" at {code(entry.revision)}" if entry.revision else ""
    files = f" (only {', '.join(map(code, entry.files))})" if entry.files else ""
    place = f" It is also the read-only folder {code(f'./data/{entry.name}/')}." if entry.name else ""
    name = code(entry.huggingface)
    return f"The Hugging Face {kind} {name}{revision} is in the offline cache{files}; load it by that name.{place}"


SOURCE = DataSource(_mount, _describe)
