import ast
import os
import re
import subprocess
import sys
from collections import defaultdict

import pytest

import graphgen
from graphgen.cli import COMMANDS, GROUPS, main
from tests.conftest import ROOT
from tests.release.annotations import signature_types


def test_every_public_name_is_there_and_a_type_checker_finds_the_same():
    source = ast.parse((ROOT / "graphgen" / "__init__.py").read_text())
    imports = (node for node in ast.walk(source) if isinstance(node, ast.ImportFrom))
    typed = {each.asname: node.module for node in imports for each in node.names if each.asname}
    assert sorted(typed) == sorted(graphgen.__all__)
    for name, module in typed.items():
        assert getattr(graphgen, name) is getattr(sys.modules[module], name)
        assert name[0].isupper() or getattr(graphgen, name).__doc__


def test_every_type_in_a_public_signature_is_offered():
    types = signature_types()
    assert graphgen.TaskResult in types and graphgen.Generation in types
    assert [cls for cls in types if getattr(graphgen, cls.__name__, None) is not cls] == []


def test_importing_the_package_imports_nothing_heavy():
    code = "import graphgen, sys; print(*sorted(name for name in sys.modules if name.startswith(('graphgen', 'pyd'))))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert loaded == ["graphgen", "graphgen._former_names", "graphgen._forwarding", "graphgen.errors"]


def test_a_graph_is_loaded_by_its_folder_or_its_id():
    folder = graphgen.load_graph(str(ROOT / "tests/examples/heavy-ball"))
    assert isinstance(folder.graph, graphgen.Graph) and isinstance(folder.ledger, graphgen.Ledger)
    assert graphgen.load_graph("heavy-ball", library=ROOT / "tests/examples").digest == folder.digest
    with pytest.raises(graphgen.GraphgenError, match="no such graph"):
        graphgen.load_graph("heavy-bell")


def test_no_class_name_means_two_things():
    homes = defaultdict(list)
    for file in (ROOT / "graphgen").rglob("*.py"):
        for name in re.findall(r"^class (\w+)", file.read_text(), re.MULTILINE):
            homes[name].append(str(file.relative_to(ROOT)))
    assert homes["Graph"] and {name: files for name, files in homes.items() if len(files) > 1} == {}


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_command_has_help(capsys, command):
    with pytest.raises(SystemExit) as ended:
        main([*command.split(), "--help"])
    assert ended.value.code == 0
    assert f"Usage: graphgen {command}" in capsys.readouterr().out


def test_help_shows_each_command_under_those_who_use_it(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    _, *parts = re.split("|".join(map(re.escape, GROUPS)), re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out))
    assert [re.findall(r"^[│|] (\S+)", part, re.MULTILINE) for part in parts] == [
        list(each) for each in GROUPS.values()
    ]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("pu", "publish"), ("plan su", "summarize"), ("run --dr", "--draft"), ("show budw", "budworm-ordinal")],
)
def test_a_shell_completes_commands_flags_and_graphs(cli, typed, offered):
    asked = {"COMP_WORDS": f"graphgen {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert cli(env=os.environ | asked | {"_GRAPHGEN_COMPLETE": "complete_bash"}).stdout.split() == [offered]
