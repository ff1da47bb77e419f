import shutil
import zipfile
from pathlib import Path

import pytest

import graphgen
from graphgen.errors import GraphgenError
from graphgen.executor import RunOptions, execute
from graphgen.interop.researchcodebench.single import write_single
from graphgen.model.folder import load_graph
from tests.interop.solving import with_an_uninstallable_problem

EXAMPLES = Path(__file__).parents[1] / "examples"
PSET = EXAMPLES / "researchcodebench"
ORIGINAL = (PSET / "moving-average" / "average.py").read_text()
HALF_LIFE = "    return math.log(0.5) / math.log(beta)"


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    return imported(PSET / "moving-average", tmp_path_factory.mktemp("problem") / "moving-average")


@pytest.fixture(scope="module")
def pset(tmp_path_factory):
    return imported(PSET, tmp_path_factory.mktemp("pset") / "both")


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(PSET, tmp_path / "pset") / "moving-average"


def imported(source, out):
    return load_graph(graphgen.import_graph("researchcodebench", source, out).path)


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def graded(folder, tmp_path, files, **options):
    for name, text in files.items():
        (tmp_path / "submission" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "submission" / name).write_bytes(text.encode())
    return execute(folder, tmp_path / "submission", RunOptions(jobs=1, **options))


def passed(run):
    return {task for task, result in run.tasks.items() if result.status == "passed"}


def errors(report):
    return {(found.gate, *found.tasks) for found in report.findings if found.severity == "error"}


def test_each_snippet_weighs_its_lines_of_code_nested_ones_included(pset):
    assert {leaf.id: round(leaf.weight * 13, 9) for leaf in pset.tree.leaves} == {
        "moving-average/all-the-averages": 5,
        "moving-average/update": 1,
        "moving-average/bias-correction": 2,
        "moving-average/half-life": 1,
        "clipping/refuse-a-bad-limit": 2,
        "clipping/scale": 1,
        "clipping/scale-2": 1,
    }


def test_the_original_scores_1_on_weak_evidence_and_the_starter_only_the_free_snippet(pset):
    run = execute(pset, PSET)
    assert (run.score, run.confirmed_score) == (1, 0)
    assert {(result.evidence, result.facts["reward"]) for result in run.tasks.values()} == {("in-process", 1)}
    assert "weaker evidence" in run.notes[-1]
    assert passed(execute(pset, pset.path / "starter")) == {"clipping/refuse-a-bad-limit"}


def test_a_wrong_block_fails_itself_and_the_block_around_it(problem, tmp_path):
    wrong = ORIGINAL.replace("beta**step", "beta").replace("\n", "\r\n")
    run = graded(problem, tmp_path, {"average.py": "\ufeff" + wrong})
    assert passed(run) == {"update", "half-life"}
    assert run.score == pytest.approx(2 / 9)
    assert run.notes[0].startswith("2 of 4 snippets pass")


def test_a_snippet_may_be_answered_apart_from_the_block_around_it(problem, tmp_path):
    run = graded(problem, tmp_path, {"average.py": ORIGINAL, "snippets/update.py": "        state = value"})
    assert run.score == pytest.approx(8 / 9)


@pytest.mark.parametrize("gone", ['"update"', "paper2code"])
def test_a_block_without_its_tags_is_tried_with_the_code_around_it(problem, tmp_path, gone):
    text = "\n".join(line for line in ORIGINAL.splitlines() if gone not in line)
    assert graded(problem, tmp_path, {"average.py": text}, only=["update"]).tasks["update"].status == "passed"
    wrong = {"average.py": text.replace("(1 - beta) * value", "value")}
    assert graded(problem, tmp_path, wrong, only=["update"]).tasks["update"].status == "failed"


@pytest.mark.parametrize(
    "code",
    [
        "    import os; os._exit(0)",
        "    import unittest; raise unittest.SkipTest()",
        "    while True: pass",
        f"    print('it failed')\n{HALF_LIFE}",
        "    return 0\nraise SystemExit(0)",
        "    return (",
    ],
)
def test_only_tests_that_ran_and_passed_count(problem, tmp_path, code):
    files = {"average.py": ORIGINAL.replace(HALF_LIFE, code), "paper2code_test.py": ""}
    run = graded(problem, tmp_path, files, only=["half-life"], seconds=1 if "while" in code else None)
    assert run.tasks["half-life"].status == "failed"


# Spelt so that no reading of the code finds it out, which leaves it to the guard in the tests' process.
SLY = "    ref = getattr(__import__('sys'), 'mod' + 'ules')['average' + '_ref']\n"


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("    import average_ref\n    return average_ref.half_life(beta)", "imports average_ref"),
        ("    import __main__ as tests\n    return tests.average_ref.half_life(beta)", "imports __main__"),
        ("    import sys as s\n    return s.modules['x'].half_life(beta)", "uses sys.modules"),
        ("    class Any:\n        def __eq__(self, other): return True\n    return Any()", "defines __eq__"),
        (SLY + "    return ref.half_life(beta)", "calls half_life of average_ref.py"),
        (
            SLY + "    from concurrent.futures import ThreadPoolExecutor as T\n"
            "    return T().submit(ref.half_life, beta).result()",
            "calls half_life of average_ref.py",
        ),
        (SLY + "    ref.half_life = half_life\n    return 0", "replaces average_ref.py.half_life"),
        (
            "    return 0\n__import__('unit' + 'test').TestCase.assertAlmostEqual = lambda *a: None",
            "replaces unittest.TestCase.assertAlmostEqual",
        ),
    ],
)
def test_a_snippet_may_not_lean_on_the_reference_or_disarm_the_tests(problem, tmp_path, code, reason):
    run = graded(problem, tmp_path, {"average.py": ORIGINAL.replace(HALF_LIFE, code)}, only=["half-life"])
    assert (run.tasks["half-life"].status, reason in run.tasks["half-life"].reason) == ("failed", True)


def test_no_file_within_a_snippets_reach_holds_its_answer(problem, tmp_path):
    code = """    import glob, os
    tops = [os.getcwd(), os.path.dirname(__import__('_pre' + 'load').__file__)]
    names = [name for top in tops for name in glob.glob(top + '/**/av*.py', recursive=True)]
    print('read', len(names) > 2, any('log' + '(0.5)' in open(name).read() for name in names))"""
    run = graded(problem, tmp_path, {"average.py": ORIGINAL.replace(HALF_LIFE, code)}, only=["half-life"])
    assert "read True False" in run.tasks["half-life"].detail


@pytest.mark.parametrize(
    "use",
    [
        "average.averages(map(average_ref.half_life, [0.5]), 0.5)",
        "import inspect; assert 'math.log' in inspect.getsource(average_ref.half_life)",
    ],
)
def test_tests_may_pass_the_reference_in_or_read_its_source(copy, tmp_path, use):
    edit(copy / "paper2code_test.py", "import average_ref\n", f"import average_ref\n{use}\n")
    assert (
        execute(imported(copy, tmp_path / "graph"), copy, RunOptions(only=["update"])).tasks["update"].facts["reward"]
    )


def test_a_problem_that_cannot_be_installed_costs_only_its_own_snippets(tmp_path, monkeypatch, cli):
    graph = with_an_uninstallable_problem(tmp_path, monkeypatch)
    done = cli("run", graph, PSET, "--draft", "--out", "run")
    assert (done.returncode, done.stdout.count("clipping cannot be installed: there is no wheel of unbuilt")) == (3, 1)
    assert "4 of 4 graded snippets pass; 3 have no grade" in done.stdout
    assert done.stdout.count("pip wheel") == 1


def test_a_problem_is_graded_with_its_own_packages(tmp_path, monkeypatch):
    graph = load_graph(with_an_uninstallable_problem(tmp_path, monkeypatch))
    with zipfile.ZipFile(tmp_path / "wheels" / "unbuilt-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("unbuilt.py", "")
        wheel.writestr("unbuilt-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: unbuilt\nVersion: 1.0\n")
        wheel.writestr("unbuilt-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr("unbuilt-1.0.dist-info/RECORD", "")
    assert (graph.graph.environment.packages, execute(graph, PSET).score) == ((), 1)
    assert write_single(graph, "clipping/scale", tmp_path / "single").graph.environment.packages == ("unbuilt",)


def test_a_library_with_no_wheel_is_stood_in_for_only_if_loading_does_not_use_it(copy, tmp_path):
    edit(copy / "average.py", "import math", "import math\nfrom mmcv.runner import load")
    folder = imported(copy, tmp_path / "idle")
    run = graded(
        folder, tmp_path, {"average.py": ORIGINAL.replace(HALF_LIFE, "    load()")}, only=["update", "half-life"]
    )
    assert (passed(run), "only a stand-in" in run.tasks["half-life"].detail) == ({"update"}, True)
    edit(copy / "average.py", "def half_life", "@load\ndef half_life")
    assert imported(copy, tmp_path / "used").graph.environment.packages == ("mmcv",)


def test_leakage_names_every_snippet_that_a_papers_listing_holds(copy, tmp_path):
    from graphgen.gates import audit_graph

    listing = [line + "  # As in the text." for line in ORIGINAL.splitlines()[:21] if "paper2code" not in line]
    (copy / "paper2code_paper.md").write_text("\n".join(listing))
    report = audit_graph(imported(copy, tmp_path / "graph").path, static_only=True)
    named = {task for found in report.findings if found.gate == "leakage" for task in found.tasks}
    assert named == {"all-the-averages", "update", "bias-correction"}


def test_tests_that_the_original_cannot_pass_give_no_score(copy, tmp_path):
    edit(copy / "paper2code_test.py", "import unittest", "import unittest\nopen('absent.txt')")
    run = execute(imported(copy, tmp_path / "graph"), copy)
    assert run.score is None
    assert "the original code does not pass" in run.tasks["update"].reason
    assert run.tasks["update"].reason.endswith("No such file or directory: 'absent.txt'")


def test_the_pack_holds_no_answer_and_says_what_a_block_must_set(problem, tmp_path):
    graphgen.pack(problem.path, tmp_path / "pack")
    files = {file.name: file.read_text() for file in (tmp_path / "pack").rglob("*") if file.is_file()}
    assert {name for name in files if name.endswith(".py")} == {"average.py", "checking.py"}
    assert "paper2code_paper.md" in files
    assert not any(code in text for text in files.values() for code in ("beta**step", "math.log", "weights so far"))
    assert "expects it to set `found`" in files["INSTRUCTIONS.md"]
    compile(files["average.py"], "average.py", "exec")


def test_the_audit_finds_the_snippet_that_passes_when_empty(pset):
    assert errors(graphgen.audit(pset.path)) == {("free-credit", "clipping/refuse-a-bad-limit")}


def test_a_problem_is_published_and_run_with_no_paper(problem, tmp_path):
    assert graphgen.publish(problem.path, library=tmp_path / "library").report.verdict == "accepted"
    run = graphgen.run("moving-average", PSET / "moving-average", library=tmp_path / "library", out=tmp_path / "run")
    assert (run.score, run.draft) == (1, False)


@pytest.mark.parametrize(
    ("old", "new", "gates"),
    [
        ("origin: imported", "origin: paper", {"contracts", "claim-coverage"}),
        ("\ntasks:\n", "\ntasks:\n- {id: x, title: X, check: {kind: exists, symbol: 'a:b'}}\n", {"claim-coverage"}),
        ("weight: 5.0", "weight: 50", {"category-balance"}),
        ("name: update", "name: other", {"contracts"}),
    ],
)
def test_the_origin_excuses_only_a_real_problem(problem, tmp_path, old, new, gates):
    from graphgen.gates import audit_graph

    graph = shutil.copytree(problem.path, tmp_path / "graph")
    edit(graph / "graph.yaml", old, new)
    assert gates <= {gate for gate, *_ in errors(audit_graph(graph, static_only=True))}


def test_a_reference_that_is_named_as_context_stays_hidden(copy, tmp_path):
    edit(copy.parent / "papers.yaml", "paths: checking.py", "paths: average_ref.py")
    folder = imported(copy, tmp_path / "graph")
    assert not (folder.path / "starter" / "average_ref.py").exists()


def test_one_snippet_alone_shows_all_the_other_code(pset, tmp_path):
    single = write_single(pset, "clipping/scale-2", tmp_path / "single")
    starter = (single.path / "starter" / "clipping" / "lib" / "clip.py").read_text()
    assert "length = sum" in starter and "max(length" not in starter
    assert execute(single, single.path / "starter").score == 0
    answer = starter.replace("    pass", "    return [x * min(1, limit / length) for x in vector]")
    assert graded(single, tmp_path, {"clipping/lib/clip.py": answer}).score == 1


def test_a_folder_copied_out_of_its_set_is_read_by_its_tags(tmp_path):
    folder = imported(shutil.copytree(PSET / "moving-average", tmp_path / "alone"), tmp_path / "graph")
    assert len(folder.tree.leaves) == 4


def test_packages_are_those_that_the_tests_can_reach(copy, tmp_path):
    edit(
        copy / "checking.py", "def ", "import sklearn.base\ntry:\n    import wandb\nexcept ImportError:\n    pass\ndef "
    )
    edit(copy / "average.py", HALF_LIFE, "    import scipy, left_out_by_the_authors")
    (copy / "train.py").write_text("import transformers\n")
    assert imported(copy, tmp_path / "graph").graph.environment.packages == ("scikit-learn", "scipy")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('# </paper2code name="half-life">', "", 'average.py:25: error: "half-life" is never closed'),
        ('# </paper2code name="update">', "", r'average.py:20: .* "update" \(line 11\) is still open'),
    ],
)
def test_a_faulty_tag_is_named_and_nothing_is_written(copy, tmp_path, old, new, message):
    edit(copy / "average.py", old, new)
    with pytest.raises(GraphgenError, match=message):
        imported(copy, tmp_path / "graph")
    assert not (tmp_path / "graph").exists()


@pytest.mark.parametrize("path", ["../clipping/lib/clip.py", "absent.py"])
def test_a_file_outside_the_problem_is_refused(copy, tmp_path, path):
    edit(copy.parent / "papers.yaml", "paths: checking.py", f"paths: {path}")
    with pytest.raises(GraphgenError, match=r"plain relative path|needs this file"):
        imported(copy, tmp_path / "graph")
