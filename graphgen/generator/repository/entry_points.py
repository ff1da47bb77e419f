"""The commands that make a repository's results: from its README, shell scripts, `__main__` blocks and notebooks."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from graphgen.errors import GraphgenError
from graphgen.generator.repository.files import Repository, base_of, folder_of
from graphgen.generator.repository.shell import FETCHERS, OTHER_PROGRAMS, ProgramCall, calls_of
from graphgen.model.validation import did_you_mean
from graphgen.sandbox import Sandbox

_START = (
    r"(?:[A-Z_]+=\S+ +)*(?:python[\d.]*|bash|sh|sbatch|torchrun|accelerate|Rscript|julia|wget|curl|make|cd) +\S|\./\S"
)
_COMMAND = re.compile(rf"(?:^|`)[ \t]*(?:[$>%] +)?((?:{_START})[^`\n]*)", re.M)
_PLACEHOLDER = re.compile(r"<[\w -|]+>|\[[A-Za-z-][^\]]*\]|\{[A-Za-z_]+\}|\(\w+\|[\w|]+\)|\.\.\.|path/to", re.I)
_AUXILIARY = re.compile(r"(?:^|/)(?:(?:tests?|docs?|third_party|vendor)/|(?:setup|conf|conftest|__init__)\.py$)", re.I)
_MANUSCRIPT = re.compile(r"(?:^|/)(?:article|manuscript|paper)(?:[-_]?(?:la)?tex)?/", re.I)
_PRINTS = re.compile(r"^(?!def |class |import |from |#|[\s\"'@)\]}]).*\b(?:print|savefig|show|parse_args)\(", re.M)
_LOOPS = re.compile(r"^(?:for|while|with) .*:", re.M)
_MOST_LINES = 200


@dataclass(frozen=True)
class ScriptCall:
    script: str
    """A Python file or a notebook."""
    arguments: tuple[str, ...] = ()
    directory: str = "."

    def __str__(self) -> str:
        return shlex.join([self.script, *self.arguments])


@dataclass(frozen=True)
class EntryPoint:
    steps: tuple[ScriptCall, ...]
    """The last gives the results. Any before it prepare its files."""
    origin: str = field(compare=False)

    @property
    def script(self) -> str:
        return self.steps[-1].script

    def __str__(self) -> str:
        return " && ".join(map(str, self.steps))


@dataclass
class EntryPoints:
    found: list[EntryPoint] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    """Why, by the command."""
    downloads: list[str] = field(default_factory=list)
    """The addresses that its shell commands fetch."""


def named_entry_points(repository: Repository, commands: Sequence[str], sandbox: Sandbox) -> EntryPoints:
    """Programs that are joined by `&&` are the steps of one experiment."""
    texts = [
        f"python {text}" if re.match(r"\S+\.(py|ipynb)(\s|$)", text) else text for text in map(str.strip, commands)
    ]
    texts = [f"bash {text}" if re.match(r"\S+\.sh(\s|$)", text) else text for text in texts]
    result = EntryPoints()
    for text, calls in zip(commands, calls_of(repository, [(".", text) for text in texts], sandbox), strict=True):
        steps = list(_steps(repository, calls, result))
        if not steps:
            wanted = next(iter(re.findall(r"[\w./-]+\.(?:py|ipynb|sh)\b", text)), "")
            why = next(reversed(result.skipped.values()), "it starts no Python script or notebook of the repository")
            fix = did_you_mean(wanted, repository.ending(".py", ".ipynb", ".sh")) if wanted else None
            fix = fix or 'Give it as you would type it in the repository\'s top folder: --command "python train.py".'
            raise GraphgenError(f'--command "{text}" cannot be run: {why}', where=str(repository.shown), fix=fix)
        chained = "&&" in text and len(steps) <= text.count("&&") + 1
        result.found += [EntryPoint(each, "--command") for each in ([tuple(steps)] if chained else zip(steps))]
    result.found = list(dict.fromkeys(result.found))
    return result


def find_entry_points(repository: Repository, sandbox: Sandbox) -> EntryPoints:
    """The likeliest first. A script that a command names is not also run bare."""
    result = EntryPoints()
    lines = list(dict.fromkeys(_readme_commands(repository, result)))[:_MOST_LINES]
    for name in repository.ending(".sh", ".slurm")[:_MOST_LINES]:
        if not _is_auxiliary(repository, name) and not any(base_of(name) in text for _, text, _ in lines):
            lines.append((".", f"bash {shlex.quote(name)}", name))
    every_call = calls_of(repository, [(directory, text) for directory, text, _ in lines], sandbox)
    for (_, _, origin), calls in zip(lines, every_call, strict=True):
        result.found += [EntryPoint((step,), origin) for step in _steps(repository, calls, result, origin)]
    named = {entry.script for entry in result.found}
    for name in (*repository.ending(".py"), *repository.ending(".ipynb")):
        if name not in named and not _is_auxiliary(repository, name) and (why := _why_a_script(repository, name)):
            result.found.append(EntryPoint((ScriptCall(name, (), folder_of(name)),), why))
    result.found = [entry for entry in dict.fromkeys(result.found) if not _is_auxiliary(repository, entry.script)]
    return result


def _is_auxiliary(repository: Repository, name: str) -> bool:
    """Beside a manuscript, a script that draws no figure only typesets it."""
    return bool(_AUXILIARY.search(name) or (_MANUSCRIPT.search(name) and "savefig(" not in repository.text(name)))


def _why_a_script(repository: Repository, name: str) -> str | None:
    if name.endswith(".ipynb"):
        twin = any(base_of(each) == f"{base_of(name)[:-6]}.py" for each in repository.files)
        return None if twin else "a notebook"
    text = repository.text(name)
    if re.search(r"""^if +__name__ *== *["']__main__""", text, re.M):
        return "a __main__ block"
    return "top-level code" if _PRINTS.search(text) or (_LOOPS.search(text) and "print(" in text) else None


def _readme_commands(repository: Repository, result: EntryPoints) -> Iterator[tuple[str, str, str]]:
    """Each command's directory, text and origin."""
    for name in repository.named(r"(readme|reproduc\w*|usage)(\.(md|rst|txt|markdown))?")[:20]:
        text, directory = re.sub(r"\\ *\n", " ", repository.text(name)), folder_of(name)
        for found in _COMMAND.finditer(text):
            command = re.sub(r"\s+#.*", "", found[1]).strip()
            if moved := re.fullmatch(r"cd +(\S+)", command):
                places = (posixpath.normpath(posixpath.join(base, moved[1])) for base in (directory, folder_of(name)))
                directory = next((place for place in places if place in repository.python_folders), directory)
            elif _PLACEHOLDER.search(re.sub(r"'[^']*'|\"[^\"]*\"", "", command)):
                result.skipped[command] = "it has blanks to fill in"
            else:
                yield directory, command, name


def _steps(
    repository: Repository, calls: list[ProgramCall], result: EntryPoints, origin: str = "."
) -> Iterator[ScriptCall]:
    for call in calls:
        text = shlex.join([call.program, *call.arguments])
        if call.program in FETCHERS:
            result.downloads += [word for word in call.arguments if "://" in word]
        elif call.program in OTHER_PROGRAMS:
            result.skipped[text] = f"it is {OTHER_PROGRAMS[call.program]}, and only Python can be drafted from"
        elif {"-h", "--help", "--version"} & set(call.arguments):
            continue
        elif step := _step(repository, call, folder_of(origin)):
            yield step
        elif wanted := next((word for word in call.arguments if word.endswith((".py", ".ipynb"))), None):
            result.skipped[text] = f"there is no {wanted}"


def _step(repository: Repository, call: ProgramCall, beside: str) -> ScriptCall | None:
    words = list(call.arguments)
    at = next((index for index, word in enumerate(words) if word.endswith((".py", ".ipynb"))), None)
    module = words.index("-m") + 1 if "-m" in words[: at if at is not None else 3][: len(words) - 1] else None
    options = [(at, words[at])] if at is not None else []
    if module is not None:
        path = words[module].replace(".", "/")
        options = [(module, f"{path}.py"), (module, f"{path}/__main__.py"), *options]
    for index, name in options:
        name = re.sub(r"^/.*?/tree/", "/", name.replace("\\", "/"))
        tails = [each for each in sorted(repository.files) if f"/{each}".endswith(f"/{name.removeprefix('./')}")]
        # A README often leaves out the `cd`.
        for directory in (
            call.directory,
            beside,
            *(each[: -len(name.removeprefix("./"))] or "." for each in tails[:1]),
        ):
            script = posixpath.normpath(posixpath.join(directory, name)).lstrip("/")
            if script in repository.files:
                notebook = script.endswith(".ipynb")
                place = folder_of(script) if notebook else posixpath.normpath(directory)
                return ScriptCall(script, () if notebook else tuple(words[index + 1 :]), place)
    return None
