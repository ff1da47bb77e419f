"""Copies of the reference in which some functions are wrapped, to watch their calls or to spoil their answers."""

from collections.abc import Mapping

from graphgen.model.folder import GraphFolder

_MODULE = "_graphgen_wrappers"
_WRAPPERS = '''
import hashlib, inspect, numbers, os, pickle, random

calls, chance = [], random.Random(0)


def watched(function):
    if inspect.isclass(function):
        for name, method in list(vars(function).items()):
            if inspect.isfunction(method) and name not in ("__getattr__", "__getstate__", "__reduce__"):
                setattr(function, name, watched(method))
        return function

    def wrapper(*args, **keywords):
        try:
            calls.append(hashlib.sha256(pickle.dumps((args, keywords))).digest())
        except Exception:
            calls.append(os.urandom(8))
        return function(*args, **keywords)

    return wrapper


def fingerprinted(experiment):
    def wrapper(**setting):
        calls.clear()
        experiment(**setting)
        return {"calls": int(hashlib.sha256(b"".join(calls)).hexdigest()[:12], 16)}

    return wrapper


class spoiled:
    def __init__(self, inner):
        self._inner = inner

    def __getattr__(self, name):
        return spoil(getattr(self._inner, name))

    def __call__(self, *args, **keywords):
        value = self._inner(*args, **keywords)
        if value is None and inspect.isfunction(self._inner):
            raise ValueError("it works through callbacks or files, and returns nothing to spoil")
        return spoil(value)

    def __getitem__(self, key):
        return spoil(self._inner[key])

    def __iter__(self):
        return map(spoil, self._inner)

    def __len__(self):
        return len(self._inner)


def spoil(value, alone=True):
    """Each element by its own amount, since labels or a direction may rightly be tested up to a renaming or a scale."""
    if hasattr(value, "tolist"):
        items = spoil(value.tolist(), alone)
        if hasattr(value, "new_tensor"):
            return value.new_tensor(items)
        return __import__("numpy").asarray(items) if isinstance(items, list) else items
    if isinstance(value, bool):
        return value != (alone or chance.random() < 0.7)
    if isinstance(value, int):
        return value + chance.randint(1, 99)
    if isinstance(value, numbers.Number):
        return value * chance.uniform(2, 4) + chance.uniform(0.5, 1)
    if isinstance(value, (str, bytes)):
        return value[::-1] + (value[:1] or type(value)(1)) * chance.randint(1, 9)
    if isinstance(value, dict):
        return {key: spoil(item) for key, item in value.items()}
    for kind in (list, tuple, set, frozenset):
        if isinstance(value, kind):
            return kind(spoil(item, kind is tuple) for item in value)
    return None if value is None else spoiled(value)
'''


def wrapped(folder: GraphFolder, wrappers: Mapping[str, str]) -> dict[str, str] | None:
    """The files to lay over the reference, given a wrapper for each symbol. None if it lacks one of their modules.

    `watched` notes a function's arguments, `fingerprinted` makes an experiment return a digest of those as `calls`,
    and `spoiled` changes every value that a function or an object gives out.
    """
    files, done = {f"{_MODULE}.py": _WRAPPERS}, set[tuple[str, str]]()
    for symbol, wrapper in wrappers.items():
        module, _, name = symbol.partition(":")
        head, paths = name.partition(".")[0], (module.replace(".", "/") + end for end in (".py", "/__init__.py"))
        if not (file := next((path for path in paths if (folder.path / "reference" / path).is_file()), None)):
            return None
        if (file, head) not in done:
            source = files.get(file) or (folder.path / "reference" / file).read_text("utf-8-sig", "replace")
            files[file] = f"{source}\n\n{head} = __import__({_MODULE!r}).{wrapper}({head})\n"
            done.add((file, head))
    return files
