"""What a program can rely on, as a list of facts about each subject. A later version keeps every fact.

Two kinds of fact work the other way round: a later version `requires` no more, and `may return None` no more often.
"""

import ast
import enum
import importlib
import importlib.util
import inspect
import pkgutil
import types
import typing
from pathlib import Path

import typer

import graphgen
from graphgen.cli import app

from .annotations import has_fields, hints, is_ours, methods, public_functions, reachable_types, signature_types

DEMANDS = ("requires ", "may return None")
# No function names these, but users catch them or read stored files with them.
_ALSO_PUBLIC = [
    "graphgen.errors.GraphgenError",
    "graphgen.errors.GraderError",
    "graphgen.errors.RejectedError",
    "graphgen.agents.ProviderError",
    "graphgen.model.validation.SchemaError",
    "graphgen.model.folder.GraphFolder",
    "graphgen.model.recipe.Recipe",
    "graphgen.gates.policy.Policy",
    "graphgen.evaluation.batch.records.Evaluation",
]


def broken(old, new):
    """What `new` does not keep of `old`, in words."""
    problems = []
    for subject, facts in old.items():
        if subject not in new:
            problems.append(f"{subject} is gone")
            continue
        lost, gained = sorted({*facts} - {*new[subject]}), sorted({*new[subject]} - {*facts})
        problems += [f"{subject}: no longer true: {fact}" for fact in lost if not fact.startswith(DEMANDS)]
        problems += [f"{subject} now {fact}" for fact in gained if fact.startswith(DEMANDS)]
    return problems


def imported(path):
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(module), name)


def import_paths():
    """For each public type, its own module first, and then the packages and `api` modules that offer it too."""
    public = reachable_types(signature_types() | set(map(imported, _ALSO_PUBLIC)))
    paths = {cls: [f"{cls.__module__}.{cls.__name__}"] for cls in public}
    walked = pkgutil.walk_packages(graphgen.__path__, "graphgen.")
    for name in ["graphgen", *(each.name for each in walked if each.ispkg or each.name.startswith("graphgen.api."))]:
        for key, value in vars(importlib.import_module(name)).items():
            if inspect.isclass(value) and value in paths and f"{name}.{key}" not in paths[value]:
                paths[value].append(f"{name}.{key}")
    # What `graphgen` itself offers, nobody took from a module that merely uses it.
    top = {cls: f"graphgen.{cls.__name__}" for cls in paths}
    return sorted([each[0], top[cls]] if top[cls] in each else each for cls, each in paths.items())


def python_facts(paths):
    """Types are called what the release called them, so that moving one changes no fact."""
    names = {imported(own): own for own, *_ in paths}
    facts = {}
    for name, function in public_functions().items():
        facts |= function_facts(f"graphgen.{name}", function, names)
    for cls, name in names.items():
        facts |= _class(name, cls, names)
    return facts


def function_facts(subject, function, names):
    known = hints(function)
    returned = _atoms(known.get("return", typing.Any), names)
    facts = _parameters(subject, inspect.signature(function), known, names)
    facts[subject] += ["may return None" if atom == "None" else f"returns {atom}" for atom in returned]
    return facts


def _parameters(subject, signature, known, names):
    facts = {subject: []}
    for position, (name, parameter) in enumerate(signature.parameters.items()):
        own = facts[f"{subject}({name})"] = _atoms(known[name], names) if name in known else []
        if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD:
            own.append(f"position {position}")
        if parameter.default is not parameter.empty:
            own.append(f"default {_shown(parameter.default)}")
        elif parameter.kind not in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL):
            facts[subject].append(f"requires {name}")
    return facts


def _class(subject, cls, names):
    if hasattr(cls, "model_fields"):
        facts = {subject: [f"requires {name}" for name, field in cls.model_fields.items() if field.is_required()]}
        for name, annotation in hints(cls).items():
            field = cls.model_fields[name]
            own = facts[f"{subject}.{name}"] = _atoms(annotation, names)
            own += [f"stored as {field.alias}"] if field.alias else []
            own += [] if field.is_required() else [f"default {_shown(field.get_default(call_default_factory=True))}"]
    elif issubclass(cls, enum.Enum):
        facts = {subject: [f"{member.name} = {member.value!r}" for member in cls]}
    elif has_fields(cls):
        facts = _parameters(subject, inspect.signature(cls), hints(cls), names)
    else:
        facts = function_facts(subject, cls.__init__, names) if is_ours(cls.__init__) else {subject: []}
    facts[subject] += [f"is a {names[base]}" for base in cls.__mro__[1:] if base in names]
    for name, (kind, function) in methods(cls).items():
        facts |= function_facts(f"{subject}.{name}", function, names)
        facts[f"{subject}.{name}"].append(kind)
    return facts


def _atoms(annotation, names):
    """A fact for each alternative in a type, so that a wider type keeps them all."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated:
        return _atoms(arguments[0], names)
    if origin in (typing.Union, types.UnionType):
        return [atom for each in arguments for atom in _atoms(each, names)]
    if origin is typing.Literal:
        return [repr(each) for each in arguments]
    if isinstance(annotation, list):
        return [f"{place} of {len(annotation)}: {atom}" for place, atom in _placed(annotation, names)]
    own = origin or annotation
    # A base class that came later stands for the release's classes that it takes in.
    if inspect.isclass(own) and own not in names and is_ours(own):
        return [name for cls, name in names.items() if own in cls.__mro__] or [own.__name__]
    name = "None" if own in (None, type(None)) else names.get(own) or getattr(own, "__name__", "...")
    return [f"{name}[{place}: {atom}]" for place, atom in _placed(arguments, names) if atom != "..."] or [name]


def _placed(annotations, names):
    return [(place, atom) for place, each in enumerate(annotations, 1) for atom in _atoms(each, names)]


def _shown(default):
    """A record shows only what it sets, so that it may gain fields."""
    return repr(default.plain() if hasattr(default, "plain") else getattr(default, "value", default))


def command_facts(command=None, subject="graphgen"):
    command = command or typer.main.get_command(app)
    facts, position = {subject: []}, 0
    for parameter in command.params:
        spellings = [*parameter.opts, *parameter.secondary_opts]
        if parameter.param_type_name == "argument":
            spellings = [f"argument {(position := position + 1)}"]
        own = [] if parameter.required or parameter.default is None else [f"default {_shown(parameter.default)}"]
        own += ["takes no value" if getattr(parameter, "is_flag", False) else "takes a value"]
        own += ["may be repeated"] * bool(parameter.multiple or parameter.nargs == -1)
        own += [f"may be {_shown(choice)}" for choice in _choices(command, parameter)]
        facts |= {f"{subject} {spelling}": own for spelling in spellings}
        facts[subject] += [f"requires {spellings[0]}"] * parameter.required
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        facts |= command_facts(command.get_command(None, name), f"{subject} {name}")
    return facts


def _choices(command, parameter):
    annotation = typing.get_type_hints(inspect.unwrap(command.callback)).get(parameter.name)
    kinds = [each for each in (annotation, *typing.get_args(annotation)) if isinstance(each, enum.EnumType)]
    return [member for kind in kinds for member in kind]


def route_facts():
    """What `graphgen serve` answers to."""
    from openreward.environments import Server

    from graphgen.interop.episodes import Terms
    from graphgen.interop.openreward import environment_of

    environment = environment_of({"graphs": [types.SimpleNamespace(id="any")]}, Terms(), "score")
    routes = Server([environment]).app.openapi()["paths"]
    facts = {f"{verb.upper()} {path}": [] for path, verbs in routes.items() for verb in verbs}
    for tool in environment.list_tools().tools:
        subject = f"tool {environment.name()}/{tool.name}"
        facts[subject] = [f"takes {name}" for name in tool.input_schema.get("properties", ())]
        facts[subject] += [f"requires {name}" for name in tool.input_schema.get("required", ())]
    return facts


def inspect_task_facts():
    """From the source, since Inspect takes seconds to import."""
    source = Path(importlib.util.find_spec("graphgen.interop.inspect").origin).read_text()
    facts = {}
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef) and any(ast.unparse(d).startswith("task") for d in node.decorator_list):
            facts[f"task {node.name}"] = [f"takes {each.arg}" for each in (*node.args.args, *node.args.kwonlyargs)]
    return facts
