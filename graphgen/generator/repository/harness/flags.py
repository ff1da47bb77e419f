"""See and replace a run's parameters where it parses them: argparse, click, absl, Hydra and configuration files."""

import argparse
import functools
import math
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from .tree import is_authors

_MOST_SETTINGS = 200
_LONGEST = 24

wanted: dict[str, Any] = {}
seen: dict[str, dict[str, Any]] = {}
"""Each parameter's `value` as the code had it, its `source`, and its `help` and `choices` if it has them."""
configurations: set[str] = set()
"""The files whose settings are parameters."""


def begin(values: dict[str, Any]) -> None:
    for each in (wanted, seen, configurations):
        each.clear()
    wanted.update(values)


def is_plain(value: Any, depth: int = 0) -> bool:
    if type(value) in (list, tuple):
        return depth < 2 and 0 < len(value) <= _LONGEST and all(is_plain(item, depth + 1) for item in value)
    return type(value) in (bool, int, str) or (type(value) is float and math.isfinite(value))


def offer(name: str, value: Any, source: str, **facts: Any) -> Any:
    """The value that the run is to use."""
    if is_plain(value):
        seen.setdefault(name, {"value": value, "source": source} | {key: fact for key, fact in facts.items() if fact})
    new = wanted.get(name, value)
    return tuple(new) if type(value) is tuple and type(new) is list else new


def _choices(choices: Any) -> list[str]:
    return [choice for choice in choices or () if isinstance(choice, str)][:_LONGEST]


def _argparse(module: Any) -> None:
    parse = module.ArgumentParser.parse_known_args

    def parse_known_args(parser: argparse.ArgumentParser, *args: Any, **kwargs: Any) -> Any:
        namespace, rest = parse(parser, *args, **kwargs)
        # Hydra's own flags are not the script's.
        for action in parser._actions if not hasattr(namespace, "multirun") else ():
            if hasattr(namespace, action.dest):
                facts = {"help": str(action.help or ""), "choices": _choices(action.choices)}
                setattr(namespace, action.dest, offer(action.dest, getattr(namespace, action.dest), "flag", **facts))
        return namespace, rest

    module.ArgumentParser.parse_known_args = parse_known_args


def _click(click: Any) -> None:
    parse = click.Command.parse_args

    def parse_args(command: Any, context: Any, args: Any) -> Any:
        rest = parse(command, context, args)
        for each in command.params:
            if each.name in context.params:
                facts = {"help": getattr(each, "help", None), "choices": _choices(getattr(each.type, "choices", ()))}
                context.params[each.name] = offer(each.name, context.params[each.name], "flag", **facts)
        return rest

    click.Command.parse_args = parse_args


def _absl(flags: Any) -> None:
    parse, define = flags.FlagValues.__call__, flags.FlagValues.__setitem__
    own: set[str] = set()

    def setitem(values: Any, name: str, flag: Any) -> None:
        frame: Any = sys._getframe(1)
        while frame and frame.f_code.co_name != "<module>":
            frame = frame.f_back
        if frame and is_authors(frame.f_globals):
            if name in own and name in values:
                delattr(values, name)
            own.add(name)
            values.unparse_flags()
        define(values, name, flag)

    def call(values: Any, *args: Any, **kwargs: Any) -> Any:
        rest = parse(values, *args, **kwargs)
        for flag in (values[name] for name in sorted(own) if name in values):
            flag.value = offer(flag.name, flag.value, "flag", help=flag.help)
        return rest

    flags.FlagValues.__call__, flags.FlagValues.__setitem__ = call, setitem


def _leaves(settings: dict[Any, Any], prefix: str = "") -> Iterator[tuple[dict[Any, Any], Any, str]]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{key}.")
        elif not str(key).startswith("_"):
            yield settings, key, f"{prefix}{key}"


def _hydra(hydra: Any) -> None:
    main = hydra.main

    def decorator(config_path: Any = None, *args: Any, **kwargs: Any) -> Callable[[Any], Any]:
        def wrap(task: Any) -> Any:
            @functools.wraps(task)
            def with_overrides(config: Any) -> Any:
                library = sys.modules["omegaconf"].OmegaConf
                for holder, key, name in _leaves(library.to_container(config)):
                    if "${" not in str(holder[key]) and (value := offer(name, holder[key], "flag")) != holder[key]:
                        library.update(config, name, value)
                return task(config)

            # Hydra would look beside the module, which may have been moved.
            folder = config_path and os.path.abspath(Path(task.__globals__["__file__"]).parent / config_path)
            # The code may name a `version_base` that this release no longer takes.
            kwargs.pop("version_base", None)
            return main(folder, *args[:1], **kwargs)(with_overrides)

        return wrap

    hydra.main = decorator


def _configurable(*names: str) -> Callable[[Any], None]:
    def patch(module: Any) -> None:
        for name in names:
            setattr(module, name, _loader(getattr(module, name)))

    return patch


def _loader(load: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(load)
    def loaded(stream: Any, *args: Any, **kwargs: Any) -> Any:
        settings, file = load(stream, *args, **kwargs), str(getattr(stream, "name", ""))
        named = any(word in file.lower() for word in ("conf", "cfg", "param", "setting", "arg", "exp", ".y", ".toml"))
        if named and isinstance(settings, dict) and is_authors(sys._getframe(1).f_globals):
            leaves = list(_leaves(settings))
            for holder, key, name in leaves if len(leaves) <= _MOST_SETTINGS else ():
                holder[key] = offer(name, holder[key], "configuration")
                configurations.add(os.path.basename(file))
        return settings

    return loaded


PATCHES = [
    ("argparse", _argparse),
    ("click", _click),
    ("absl.flags", _absl),
    ("hydra", _hydra),
    ("yaml", _configurable("load", "safe_load", "full_load")),
    ("json", _configurable("load")),
    ("tomllib", _configurable("load")),
]
