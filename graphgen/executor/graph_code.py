"""Which of a graph's own files some symbols can depend on, so that an edit to any other spoils nothing in a cache."""

import ast
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import PurePosixPath

from graphgen.executor.once import Once
from graphgen.model.digest import digest_files
from graphgen.model.folder import GraphFolder
from graphgen.model.overlays import without_overlays

_LOADED_UNASKED = ("__init__", "conftest", "sitecustomize")
_LOADERS = re.compile(
    r"\b(importlib|__import__|importorskip|runpy|pkgutil|pydoc|subprocess|system|popen|r?glob|listdir|scandir|iterdir|walk)\b"
    r"|(?<![\w.])(exec|eval)\s*\("
)


class GraphCode:
    """It errs towards more files: all that are not Python, and every one once code can load what it does not name."""

    def __init__(self, folder: GraphFolder) -> None:
        self._folder = folder
        self._once = Once()

    def digest(self, mentions: Iterable[str] | None = None) -> str:
        """Of what these symbols and paths can reach in checks/ and reference/. None stands for all."""
        files = self._files if mentions is None else self._reached(mentions)
        return self._once.get(files, lambda: digest_files(self._folder.path, files))

    @cached_property
    def _files(self) -> tuple[str, ...]:
        return tuple(without_overlays(self._folder, ["checks", "reference"]))

    def _reached(self, mentions: Iterable[str]) -> tuple[str, ...]:
        if self._folder.graph.environment.setup:
            return self._files
        modules = {name: PurePosixPath(name).stem for name in self._files if name.endswith(".py")}
        words = {*_LOADED_UNASKED, *_words(mentions)}
        while found := [name for name, stem in modules.items() if stem in words or not stem.isidentifier()]:
            for name in found:
                if (named := self._once.get(name, lambda: self._named_in(name))) is None:  # noqa: B023
                    return self._files
                words |= named
                del modules[name]
        return tuple(name for name in self._files if name not in modules)

    def _named_in(self, file: str) -> set[str] | None:
        try:
            tree = ast.parse((self._folder.path / file).read_bytes())
        except (SyntaxError, ValueError, RecursionError):
            return None
        names, prose = list[str](), set[ast.AST]()
        for node in ast.walk(tree):
            match node:
                case ast.Expr(value=ast.Constant()):
                    prose.add(node.value)
                case ast.Constant(value=str(text)) if node not in prose:
                    names.append(text)
                case ast.alias(name=str(text)) | ast.ImportFrom(module=str(text)):
                    names.append(text)
        for each in prose:
            vars(each)["value"] = ""
        return None if _LOADERS.search(ast.unparse(tree)) else _words(names)


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text)}
