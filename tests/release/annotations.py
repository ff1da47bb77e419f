"""Which of graphgen's types its public functions take and return."""

import ast
import dataclasses
import inspect
import sys
import typing
from functools import cache, cached_property

import graphgen


def public_functions():
    found = {name: getattr(graphgen, name) for name in graphgen.__all__}
    return {name: value for name, value in found.items() if inspect.isfunction(value)}


@cache
def _namespace(module_name):
    """A module's names as a type checker sees them."""
    module = sys.modules[module_name]
    names = dict(vars(module))
    if "TYPE_CHECKING" in names:
        for node in ast.parse(inspect.getsource(module)).body:
            if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
                exec(compile(ast.Module(node.body, []), module_name, "exec"), names)
    return names


def hints(thing):
    if hasattr(thing, "model_fields"):
        thing.model_rebuild()
        return {name: field.annotation for name, field in thing.model_fields.items()}
    return typing.get_type_hints(thing, localns=_namespace(thing.__module__))


def is_ours(thing):
    return (getattr(thing, "__module__", None) or "").partition(".")[0] == "graphgen"


def classes_in(annotation):
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated:
        return classes_in(arguments[0])
    if isinstance(annotation, list):
        arguments = annotation
    own = origin or annotation
    return ({own} if inspect.isclass(own) and is_ours(own) else set()).union(*map(classes_in, arguments))


def methods(cls):
    """Its public methods and properties, as plain functions, with the kind of each."""
    found = {}
    for owner in filter(is_ours, reversed(cls.__mro__)):
        for name, member in vars(owner).copy().items():
            if isinstance(member, property | cached_property):
                found[name] = "property", getattr(member, "fget", None) or member.func
            elif inspect.isfunction(function := getattr(member, "__func__", member)) and is_ours(function):
                found[name] = "method", function
    return {name: each for name, each in found.items() if not name.startswith("_")}


def has_fields(cls):
    return hasattr(cls, "model_fields") or dataclasses.is_dataclass(cls) or hasattr(cls, "_fields")


def signature_types():
    return classes_in([hint for function in public_functions().values() for hint in hints(function).values()])


def reachable_types(roots):
    """These, and all that their fields and methods lead to."""
    found, waiting = set(), set(roots)
    while waiting:
        found.add(cls := waiting.pop())
        described = [function for _, function in methods(cls).values()] + [cls] * has_fields(cls)
        waiting |= classes_in([hint for each in described for hint in hints(each).values()]) - found
    return found
