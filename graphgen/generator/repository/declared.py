"""The packages that a repository says it needs, wherever it says so."""

import ast
import configparser
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import yaml
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from graphgen.generator.repository.files import Repository, folder_of

_CONDA_NAMES = {
    "pytorch": "torch",
    "matplotlib-base": "matplotlib",
    "opencv": "opencv-python",
    "pyg": "torch-geometric",
}


def declared_packages(repository: Repository, scripts: list[str]) -> dict[str, Requirement]:
    """By canonical name. A file that lies nearer to the scripts counts before one that lies further up."""
    found: dict[str, Requirement] = {}
    for pattern, lines_of in _READERS.items():
        names = [name for name in repository.named(pattern) if _is_above(name, scripts)]
        for name in sorted(names, key=lambda name: -name.count("/")):
            # A file that cannot be read declares nothing, and the imports are still there to go by.
            with suppress(ValueError, SyntaxError, TypeError, AttributeError, yaml.YAMLError, configparser.Error):
                for requirement in filter(None, map(_requirement, lines_of(repository.text(name)))):
                    found.setdefault(canonicalize_name(requirement.name), requirement)
    return found


def _is_above(name: str, scripts: list[str]) -> bool:
    return "/" not in name or any(script.startswith(f"{folder_of(name)}/") for script in scripts)


def _requirement(line: Any) -> Requirement | None:
    text = re.split(r"(?:^|\s)(?:#|--)|\\$| @ ", str(line))[0].strip()
    # conda's `name=version=build`, and builds such as `+cu118`, which no index of plain wheels has.
    text = re.sub(r"^([\w.-]+) *=(?!=) *([\w.*]+)(=.*)?$", r"\1==\2", text)
    try:
        requirement = Requirement(re.sub(r"\+[\w.]+", "", text))
    except InvalidRequirement:
        return None
    if requirement.url or (requirement.marker and not requirement.marker.evaluate()):
        return None
    requirement.marker, requirement.name = None, _CONDA_NAMES.get(requirement.name.lower(), requirement.name)
    return requirement


def _conda(text: str) -> Iterator[str]:
    for entry in yaml.load(text, yaml.BaseLoader).get("dependencies") or ():
        yield from entry.get("pip", ()) if isinstance(entry, dict) else [str(entry).rpartition("::")[2]]


def _setup_py(text: str) -> Iterator[str]:
    """It is read, and never run."""
    nodes = list(ast.walk(ast.parse(text)))
    named = {ast.unparse(node.targets[0]): node.value for node in nodes if isinstance(node, ast.Assign)}
    for node in (node for node in nodes if isinstance(node, ast.keyword) and node.arg == "install_requires"):
        yield from ast.literal_eval(named.get(ast.unparse(node.value), node.value))


def _setup_cfg(text: str) -> list[str]:
    parser = configparser.RawConfigParser(strict=False)
    parser.read_string(text)
    return parser.get("options", "install_requires", fallback="").splitlines()


def _pyproject(text: str) -> Iterator[str]:
    project = tomllib.loads(text)
    yield from project.get("project", {}).get("dependencies", ())
    for name, wanted in project.get("tool", {}).get("poetry", {}).get("dependencies", {}).items():
        version = re.fullmatch(r"([\^~]?)(\d[\w.]*)", wanted) if isinstance(wanted, str) else None
        yield f"{name}{'>=' if version[1] else '=='}{version[2]}" if version else name


def _readme(text: str) -> Iterator[str]:
    for line in re.findall(r"\b(?:pip3?|conda) install ([^`\n#&;]+)", text):
        words = re.sub(r"(?:^| )(?:-[rcenf]|--[\w-]*(?:url|links|name|channel)) +\S+", " ", line).split()
        yield from (word.strip("'\"") for word in words if word[0] != "-" and not word.endswith(".txt"))


_READERS: dict[str, Callable[[str], Any]] = {
    r"[\w.-]*requirements?[\w.-]*\.(txt|in)": str.splitlines,
    r"[\w.-]*(env|conda)[\w.-]*\.ya?ml": _conda,
    r"pyproject\.toml": _pyproject,
    r"setup\.py": _setup_py,
    r"setup\.cfg": _setup_cfg,
    r"readme(\.\w+)?": _readme,
}
