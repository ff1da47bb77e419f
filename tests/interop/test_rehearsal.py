"""Slow calls are replayed from a run of the original code, and no verdict is changed by that."""

import pickle
import textwrap

import numpy as np
import pytest

import graphgen
from graphgen.contracts.snippet import splicing
from graphgen.executor import RunOptions, execute
from graphgen.executor.inside.plain import is_plain, pack, unpack
from graphgen.model.folder import load_graph

CODE = """\
import random

SCALE = 1


def slow():
    random.spin()


class Tally:
    def __init__(self, size):
        slow()
        # <paper2code name="words">
        self.words = set([str(each) for each in range(size)])
        # </paper2code name="words">

    def total(self):
        slow()
        # <paper2code name="total">
        # <paper2code name="count">
        count = len(self.words)
        # </paper2code name="count">
        return SCALE * count + random.random()
        # </paper2code name="total">
"""
TESTS = """\
import random
import sys
import time

import tally
import tally_ref


def spin():
    end = time.process_time() + 0.11
    while time.process_time() < end:
        pass


random.spin = spin  # The problem's files could not read the clock and still be replayed.


def totals(module):
    sys.setprofile(lambda frame, event, _: event == "call" and made.append(frame.f_code.co_name))
    made = []
    random.seed(1)
    found = module.Tally(500)
    total = found.total()
    sys.setprofile(None)
    print(module.__name__, "was slow", made.count("slow"), "times")
    return total, list(found.words), random.random()


assert totals(tally) == totals(tally_ref)
"""
RIGHT = {
    "words": "self.words = set(list(map(str, range(size))))",
    "total": "return random.random() + SCALE * len(self.words)",
    "count": "count = sum(1 for _ in self.words)",
}


def graded(tmp_path, answers, code=CODE):
    problem, snippets = tmp_path / "tally", tmp_path / "submission" / "snippets"
    problem.mkdir()
    snippets.mkdir(parents=True)
    reference = "".join(line for line in code.splitlines(keepends=True) if "paper2code" not in line)
    for name, text in {"tally.py": code, "tally_ref.py": reference, "paper2code_test.py": TESTS}.items():
        (problem / name).write_text(text)
    for task, text in answers.items():
        (snippets / f"{task}.py").write_text(textwrap.indent(text, " " * 8).replace("<<<", "\n"))
    graph = load_graph(graphgen.import_graph("researchcodebench", problem, tmp_path / "graph").path)
    return execute(graph, snippets.parent, RunOptions(jobs=1)).tasks


def test_only_the_function_around_the_snippet_is_run_again(tmp_path):
    for result in graded(tmp_path, RIGHT).values():
        assert (result.status, result.detail) == ("passed", "tally was slow 1 times\ntally_ref was slow 0 times\n")


def test_wrong_answers_fail_and_leave_the_right_one_alone(tmp_path):
    wrong = {"words": "self.words = set(map(str, range(size + 1)))", "total": "return len(self.words)"}
    results = graded(tmp_path, RIGHT | wrong)
    assert [result.reason for result in results.values()] == ["it fails the tests", "it fails the tests", ""]


@pytest.mark.parametrize("change", ["random.random()", "global SCALE; SCALE = 2", "Tally.total = lambda self: 0"])
def test_a_call_is_made_if_the_snippet_has_changed_what_it_reads(tmp_path, change):
    assert graded(tmp_path, {"words": f"{RIGHT['words']}\n{change}"})["words"].reason == "it fails the tests"


def test_an_answer_that_reaches_outside_its_function_gets_no_replay(tmp_path):
    result = graded(tmp_path, {"total": f"{RIGHT['total']}<<<def slow(): print('it failed')"})["total"]
    assert (result.reason, result.detail.count("was slow 2 times")) == ("the tests print an error", 2)


def test_a_snippets_call_of_the_reference_is_still_seen(tmp_path):
    sly = "self.words = getattr(__import__('sys'), 'mod' + 'ules')['tally' + '_ref'].Tally(size).words"
    assert "calls __init__ of tally_ref.py" in graded(tmp_path, {"words": sly})["words"].reason


@pytest.mark.parametrize("deed", ["open('log', 'a').close()", "import time"])
def test_a_call_that_does_more_than_compute_is_always_made(tmp_path, deed):
    code = CODE.replace("def slow():\n", f"def slow():\n    {deed}\n")
    result = graded(tmp_path, {"count": RIGHT["count"]}, code)["count"]
    assert (result.status, result.detail.count("was slow 2 times")) == ("passed", 2)


def test_what_a_replayed_call_printed_is_printed_again(tmp_path):
    code = CODE.replace("def slow():\n", "def slow():\n    print('busy')\n")
    result = graded(tmp_path, {"count": RIGHT["count"]}, code)["count"]
    assert result.detail == "busy\nbusy\ntally was slow 1 times\nbusy\nbusy\ntally_ref was slow 0 times\n"


def test_one_snippet_alone_is_not_worth_a_rehearsal(tmp_path, monkeypatch):
    monkeypatch.setattr(splicing, "_FEWEST_TO_REHEARSE", 4)
    assert graded(tmp_path, {"count": RIGHT["count"]})["count"].detail.count("was slow 2 times") == 2


def test_a_set_keeps_its_order_or_is_not_recorded():
    source = [8, 0]
    members = set(source)
    members.update(range(16, 4000, 8))
    members -= set(range(16, 4000, 8))
    with pytest.raises(ValueError, match="order"):
        pack(members, [source])
    source = [each * 7919 % 10007 * 64 for each in range(3000)]
    members = set(source)
    assert list(pickle.loads(pickle.dumps(members))) != list(members)
    first, second = unpack(pack((members, members), [source]))
    assert (list(first), first is second) == (list(members), True)


def test_what_a_copy_would_change_is_not_plain():
    whole = np.arange(4.0)
    assert is_plain({"a": [whole, np.float64(1), {"b"}]})
    assert not any(map(is_plain, [whole[:2], np.array([None]), {None}, [object()], iter([])]))
