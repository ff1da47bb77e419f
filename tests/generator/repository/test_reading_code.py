"""What is found out about a repository without running its Python."""

import pytest

from graphgen.generator.repository.declared import declared_packages
from graphgen.generator.repository.entry_points import EntryPoint, ScriptCall, find_entry_points
from graphgen.generator.repository.files import Repository
from graphgen.generator.repository.notebooks import script_of
from graphgen.generator.repository.obstacles import Obstacle
from graphgen.generator.repository.packages import choose_versions
from graphgen.generator.repository.parameters import effort, scaled
from graphgen.generator.repository.probing import Flag
from graphgen.generator.repository.rewriting import guarded
from graphgen.generator.repository.waivers import _is_for
from graphgen.model.ledger import Claim
from graphgen.sandbox import choose
from tests.generator.repository.samples import notebook, write


def repository(folder, files):
    return Repository(write(folder, files), folder)


def test_entry_points_come_from_the_readme_shell_scripts_main_blocks_and_notebooks(tmp_path):
    files = {
        "README.md": "\ufeffUse `python train.py --lr 0.1`, or:\r\n\r\n    $ python -m pkg.eval \\\r\n  --k 2\r\n"
        "\r\n    python train.py --data <name>\r\n    Rscript plot.R\r\n    wget https://example.org/d.zip\r\n",
        "sweep.sh": 'source activate x\nsets=(a "b c")\nfor d in "${sets[@]}"; do\n'
        '  CUDA_VISIBLE_DEVICES=0 nohup python3 -u train.py --data "$d" > logs/"$d".txt &\ndone\n',
        "train.py": "if __name__ == '__main__':\n    pass\n",
        "pkg/eval.py": "",
        "tools/table.py": 'if __name__ == "__main__":\n    pass\n',
        "tools/helper.py": "def show():\n    print(1)\n",
        "tests/test_it.py": "if __name__ == '__main__':\n    pass\n",
        "demo.ipynb": notebook("x = 1"),
        "paper/typeset.py": "print('title')\n",
        "paper/draw.py": "plt.savefig('curve.png')\n",
    }
    entries = find_entry_points(repository(tmp_path, files), choose(None))
    assert {str(entry): entry.origin for entry in entries.found} == {
        "train.py --lr 0.1": "README.md",
        "pkg/eval.py --k 2": "README.md",
        "train.py --data a": "sweep.sh",
        "train.py --data 'b c'": "sweep.sh",
        "tools/table.py": "a __main__ block",
        "demo.ipynb": "a notebook",
        "paper/draw.py": "top-level code",
    }
    assert list(entries.skipped) == ["python train.py --data <name>", "Rscript plot.R"]
    assert entries.downloads == ["https://example.org/d.zip"]


@pytest.mark.parametrize(
    "files",
    [
        {"requirements.txt": "-e .\r\nNumPy == 1.15.4  # old\r\ntorch==1.4.0+cu100\r\n".encode("utf-16")},
        {"environment.yml": "dependencies:\n- conda-forge::numpy=1.15.4=py36_0\n- pip:\n  - torch==1.4.0\n"},
        {"setup.py": "NEEDS = ['numpy==1.15.4', 'torch==1.4.0']\nsetup(install_requires=NEEDS)\nraise SystemExit"},
        {"README.md": "`pip install numpy==1.15.4`\n\n    conda install -c pytorch pytorch=1.4.0\n", "env.yml": "["},
    ],
)
def test_packages_are_read_from_wherever_they_are_declared(tmp_path, files):
    declared = declared_packages(repository(tmp_path, files), ["train.py"])
    assert {name: str(each.specifier) for name, each in declared.items()} == {"numpy": "==1.15.4", "torch": "==1.4.0"}


def test_a_pin_with_no_wheel_gives_way_to_the_nearest_that_has_one(tmp_path):
    declared = declared_packages(repository(tmp_path, {"requirements.txt": "numpy==1.15.4\nsix==1.12.0"}), [])
    packages = choose_versions(["numpy", "six"], declared)
    assert packages.requirements[1] == "six==1.12.0"
    assert packages.replaced == {"numpy==1.15.4": packages.requirements[0]}
    assert packages.requirements[0].startswith("numpy==")


def test_a_guarded_notebook_prints_the_same_and_importing_it_only_defines(capsys):
    cells = ["%matplotlib inline\n!pip install x\nRATE = 2", 'text = """a\n b"""; print(text)', "seen = input"]
    cells += ["def double(x):\n    return RATE * x", "four = double(2)\ndef add(x=four):\n    return x\nprint(add())"]
    source = script_of(notebook(*cells), "n.ipynb")
    exec(source, {"__name__": "__main__"})
    printed = capsys.readouterr().out
    exec(guarded(source), {"__name__": "__main__"})
    assert capsys.readouterr().out == printed == "a\n b\n4\n"
    exec(guarded(source), names := {"__name__": "module"})
    assert not capsys.readouterr().out
    assert names["double"](3) == 6
    assert "add" not in names


@pytest.mark.parametrize(
    "making", ["exec('scores = [1, 2]')", "def fill():\n    global scores\n    scores = [1, 2]\nfill()"]
)
def test_what_rests_on_a_name_that_only_a_run_gives_is_not_run_by_importing(making):
    source = guarded(f"{making}\ncount = len(scores)\nRATE = max(2, 1)")
    exec(source, imported := {"__name__": "module"})
    exec(source, ran := {"__name__": "__main__"})
    assert (imported["RATE"], "count" in imported, ran["count"]) == (2, False, 2)


def test_a_notebooks_figure_ends_with_its_cell_unless_it_is_interactive():
    cells = ["import matplotlib.pyplot as mp", "mp.plot(a)", "b = 2 * a", "mp.plot(b)"]
    lines = script_of(notebook(*cells), "n.ipynb").split()
    assert [line for line in lines if line.startswith("mp.show")] == ["mp.show()"] * 2
    assert lines.index("mp.show()") < lines.index("b")
    assert "show" not in script_of(notebook("%matplotlib notebook", *cells), "n.ipynb")


@pytest.mark.parametrize(
    ("script", "waived"), [("run_sentences.py", True), ("table_2.py", True), ("sentence_scores.py", False)]
)
def test_a_command_that_cannot_run_excuses_a_cell_only_if_its_whole_name_fits(script, waived):
    place = {"file": "paper.md", "line": 1}
    cell = Claim(id="table2/agent/sentences", kind="cell", value=5, row=["Agent"], column=["Sentences"], position=place)
    assert _is_for(Obstacle(EntryPoint((ScriptCall(script),), "README.md"), "downloads a model", ""), cell) is waived


def test_repetitions_are_cut_before_a_runs_length_and_a_batch_never_is():
    values = {"epochs": 200, "NumberOfRuns": 10, "batch_size": 512, "log_steps": 100}
    counts = effort({name: Flag(value=value, source="flag") for name, value in values.items()})
    assert scaled(counts, 0.5) == {"NumberOfRuns": 5}
    assert scaled(counts, 0.02) == {"NumberOfRuns": 2, "epochs": 20}
