"""A program that was written against the last release keeps working. What has moved goes in `_former_names.py`."""

import importlib
import json
import pickle
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from graphgen._former_names import MOVED, RENAMED
from tests.release import surface

RELEASE = json.loads(Path(__file__).with_name("surface.json").read_text())


def assert_kept(old, new):
    if problems := surface.broken(old, new):
        pytest.fail("\n".join(problems))


def test_every_import_path_of_a_public_type_gives_that_type():
    def found(path):
        try:
            return surface.imported(path)
        except (ImportError, AttributeError):
            return None

    paths = [(own, path) for own, others in RELEASE["paths"].items() for path in (own, *others)]
    assert [path for own, path in paths if found(path) is None or found(path) is not found(own)] == []


def test_functions_and_types_keep_their_arguments_fields_and_methods():
    assert_kept(RELEASE["python"], surface.python_facts([[own] for own in RELEASE["paths"]]))


def test_commands_keep_their_arguments_and_flags():
    assert_kept(RELEASE["commands"], surface.command_facts())


def test_the_inspect_task_keeps_its_arguments():
    assert_kept(RELEASE["inspect"], surface.inspect_task_facts())


def test_the_server_keeps_its_routes_and_tools():
    pytest.importorskip("openreward")
    assert_kept(RELEASE["routes"], surface.route_facts())


@pytest.mark.parametrize(
    ("later", "kept"),
    [
        ("(a: str, b: int = 1, *, c: bool = False, d: int = 0) -> int", True),
        ("(a: str | bytes = '', b: int = 1, *, c: bool = False) -> int", True),
        ("(a: str, b: int = 1) -> int", False),
        ("(name: str, b: int = 1, *, c: bool = False) -> int", False),
        ("(a: str, new: int = 0, b: int = 1, *, c: bool = False) -> int", False),
        ("(a: str, *, b: int = 1, c: bool = False) -> int", False),
        ("(a: str, b: int = 2, *, c: bool = False) -> int", False),
        ("(a: str, b: int = 1, *, c: bool = False, d: int) -> int", False),
        ("(a: bytes, b: int = 1, *, c: bool = False) -> int", False),
        ("(a: str, b: int = 1, *, c: bool = False) -> int | None", False),
    ],
)
def test_an_addition_passes_and_a_removal_or_change_fails(later, kept):
    def facts(signature):
        exec(f"def f{signature}: ...", names := {"__name__": "builtins"})
        return surface.function_facts("f", names["f"], {})

    assert (surface.broken(facts("(a: str, b: int = 1, *, c: bool = False) -> int"), facts(later)) == []) == kept


def test_every_former_name_leads_somewhere():
    for module in MOVED:
        assert not hasattr(importlib.import_module(f"graphgen.{module}"), "no_such_name")
    for old, new in RENAMED.items():
        assert getattr(surface.imported(f"graphgen.{old}"), "__name__", new).endswith(new.rpartition(".")[2])


def test_a_module_that_moved_is_the_same_module_and_old_pickles_load():
    import graphgen.library.shelves

    import graphgen.library.search_path

    assert graphgen.library.shelves is graphgen.library.search_path
    assert pickle.loads(b"cgraphgen.library.parts.card\nCard\n.") is graphgen.PartSummary


def test_names_are_found_after_a_split_and_after_a_package_has_gone():
    code = """
        import graphgen, importlib, sys
        from graphgen._former_names import MOVED, RENAMED
        MOVED.update({
            "split": ("errors", "library.parts.*"), "files": "model.digest",
            "gone": "library.parts", "gone.inner": "library.parts.summary",
        })
        RENAMED["split.Outcome"] = "model.results.Run"
        importlib.reload(graphgen._forwarding).install()

        from graphgen.split import GraderError, Outcome, PartSummary
        from graphgen.gone.inner import PartSummary as inner
        from graphgen.gone import PartSummary as outer
        from graphgen.files import digest_files, write_file
        assert (GraderError, Outcome) == (graphgen.GraderError, graphgen.Run)
        assert PartSummary is inner is outer is graphgen.PartSummary
        assert digest_files is graphgen.model.digest.digest_files and write_file.__module__ == "graphgen.files"
        from graphgen.split import *
        assert RejectedError is graphgen.RejectedError
    """
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(code)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
