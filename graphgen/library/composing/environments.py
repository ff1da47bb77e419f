"""One environment that serves the recipe and all of its sources."""

from collections.abc import Sequence
from dataclasses import dataclass

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from graphgen.library.composing.sources import Lender, fault
from graphgen.model.environment import Data, Environment, HuggingFace, Limits, clash
from graphgen.model.findings import KeyPath
from graphgen.model.folder import GraphFolder
from graphgen.model.versions import versions_of
from graphgen.model.yaml_file import YamlFile


@dataclass(frozen=True)
class _Wish:
    who: str
    path: KeyPath
    environment: Environment


def merge(file: YamlFile, own: Environment, lenders: Sequence[Lender]) -> Environment:
    wishes = [_Wish(lender.name, lender.first, _as_published(lender.folder)) for lender in lenders]
    wishes.append(_Wish("the recipe", ("environment",), own))
    setups = [
        lender.renaming.command(setup)[0] for lender in lenders if (setup := lender.folder.graph.environment.setup)
    ]
    setups += [own.setup] if own.setup else []
    limits = {key: max(getattr(wish.environment.limits, key) for wish in wishes) for key in Limits.model_fields}
    return Environment(
        packages=_packages(file, wishes),
        solver_packages=any(wish.environment.solver_packages for wish in wishes),
        limits=Limits(**limits),
        data=_data(file, wishes),
        setup="; ".join(f"({setup})" for setup in setups) or None,
        image=_image(file, wishes),
        gpus=max(wish.environment.gpus for wish in wishes),
    )


def _as_published(folder: GraphFolder) -> Environment:
    """With the commits that its borrowed numbers were obtained at, wherever their branches have since gone."""
    environment, recorded = folder.graph.environment, versions_of(folder).huggingface
    data = tuple(
        entry.model_copy(update={"revision": recorded[entry.key].commit})
        if isinstance(entry, HuggingFace) and entry.key in recorded and not entry.revision
        else entry
        for entry in environment.data
    )
    return environment.model_copy(update={"data": data})


def _packages(file: YamlFile, wishes: list[_Wish]) -> tuple[str, ...]:
    asked: dict[str, list[tuple[str, Requirement]]] = {}
    for wish in wishes:
        for index, text in enumerate(wish.environment.packages):
            path = (*wish.path, "packages", index)
            try:
                requirement = Requirement(text)
            except InvalidRequirement:
                raise fault(file, path, f'"{text}" is not a package', "Write it as numpy or numpy>=2.") from None
            rivals = asked.setdefault(canonicalize_name(requirement.name), [])
            rivals.append((wish.who, requirement))
            if not _satisfiable([each.specifier for _, each in rivals if each.marker == requirement.marker]):
                wants = " and ".join(f"{who} needs {each}" for who, each in rivals if each.specifier)
                raise fault(file, path, f"the package versions clash: {wants}", "Leave one out, or widen its range.")
    return tuple(dict.fromkeys(str(requirement) for rivals in asked.values() for _, requirement in rivals))


def _satisfiable(ranges: list[SpecifierSet]) -> bool:
    """Ranges that meet do so at one of their bounds, just above one, or below them all."""
    candidates = [Version("0"), Version("0.0.0.0.1")]
    for bound in (specifier.version for each in ranges for specifier in each):
        try:
            version = Version(bound.removesuffix(".*"))
        except InvalidVersion:
            return True
        release = ".".join(map(str, (*version.release, 0, 0, 0, 0, 1)))
        following = ".".join(map(str, (*version.release[:-1], version.release[-1] + 1)))
        candidates += [version, Version(f"{version.epoch}!{release}"), Version(f"{version.epoch}!{following}")]
    return any(all(each.contains(version, prereleases=True) for each in ranges) for version in candidates)


def _data(file: YamlFile, wishes: list[_Wish]) -> tuple[Data, ...]:
    taken: dict[object, Data] = {}
    for wish in wishes:
        earlier = list(taken.values())
        for entry in wish.environment.data:
            if any(clash(entry, other) for other in earlier):
                message = f"{wish.who} and an earlier source fetch different files as data/{entry.name}"
                raise fault(file, (*wish.path, "data"), message, "Give the file another name in one of them.")
            if isinstance(entry, HuggingFace) and any(_other_revision(entry, other) for other in earlier):
                message = f"{wish.who} and an earlier source need different revisions of {entry.huggingface}"
                raise fault(file, (*wish.path, "data"), message, "Give both the same `revision`.")
            taken.setdefault(entry.name or entry, entry)
    return tuple(taken.values())


def _other_revision(entry: HuggingFace, other: Data) -> bool:
    """Code loads a model by its name alone, so a name can stand for only one revision."""
    if not isinstance(other, HuggingFace):
        return False
    return (other.type, other.huggingface) == (entry.type, entry.huggingface) and other.revision != entry.revision


def _image(file: YamlFile, wishes: list[_Wish]) -> str | None:
    """The recipe's own settles a clash."""
    named = [wish for wish in wishes if wish.environment.image]
    for wish in [] if wishes[-1].environment.image else named:
        if wish.environment.image != named[0].environment.image:
            message = f"{wish.who} and {named[0].who} need different container images"
            raise fault(file, wish.path, message, "Name one that serves both under the recipe's `environment`.")
    return named[-1].environment.image if named else None
