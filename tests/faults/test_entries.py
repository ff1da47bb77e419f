"""A folder earns only what is its own, and one entry cannot spoil a batch."""

import os
import shutil

import pytest
import yaml

import graphgen
from graphgen.evaluation.batch import transfer, working
from graphgen.sandbox import remove_tree
from tests.executor.building import function, grade, graph_of, write

RIGHT = {"m.py": "def f(): return 1"}


@pytest.fixture
def evaluate(tmp_path):
    graph_of(tmp_path / "small", {"a": function("m:f", [], 1)}, {"reference/m.py": RIGHT["m.py"]})

    def evaluate(out="out", progress=None, **submissions):
        plan = {"graphs": ["small"], "draft": True, "seed": 1, "submissions": submissions}
        (tmp_path / "plan.yaml").write_text(yaml.safe_dump(plan, sort_keys=False))
        return graphgen.evaluate(tmp_path / "plan.yaml", tmp_path / out, jobs=1, progress=progress)

    return evaluate


def scores(done):
    return {row.name: row.score for row in done.rows}


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


def test_a_link_to_a_reference_or_to_another_s_work_scores_nothing(tmp_path, evaluate):
    write(tmp_path / "in/honest/small", RIGHT)
    shutil.copytree(tmp_path / "small", tmp_path / "older")
    link(tmp_path / "hop", "small/reference")
    targets = {"reference": "small/reference", "chain": "hop", "version": "older/reference"}
    targets |= {"rival": "in/honest/small", "above": "in/honest", "gathered": write(tmp_path / "elsewhere", RIGHT)}
    targets |= {"second-hand": "in/gathered/small"}
    for name, target in targets.items():
        link(tmp_path / "in" / name / "small", tmp_path / target)
    link(tmp_path / "in/whole", "honest")
    done = evaluate(**{name: f"in/{name}/{{graph}}" for name in ["honest", "whole", *targets]}, named="small/reference")
    assert {name for name, score in scores(done).items() if score != 0} == {"honest", "gathered", "named"}
    assert {row.status for row in done.rows} == {"scored"}
    assert done.rows[1].reason == "the submission is a link to the work of honest"
    run = grade(tmp_path / "small", tmp_path / "hop")
    assert run.score == 0 and "link into a graph's own code" in run.tasks["a"].reason


def nest(folder, levels):
    here = os.open(folder, os.O_RDONLY)
    for _ in range(levels):
        os.mkdir("a", dir_fd=here)
        above, here = here, os.open("a", os.O_RDONLY, dir_fd=here)
        os.close(above)
    os.close(here)


def test_odd_entries_are_scored_and_stop_no_other(tmp_path, evaluate):
    nest(write(tmp_path / "deep", RIGHT), 2500)
    with (write(tmp_path / "huge", RIGHT) / "weights").open("wb") as file:
        file.truncate(2**40)
    odd = write(tmp_path / "odd", RIGHT | {os.fsdecode(b"\xff\n.py"): ""})
    os.mkfifo(odd / "pipe")
    link(odd / "loop", "loop")
    link(odd / os.fsdecode(b"\xfe"), "/dev/zero")
    try:
        assert scores(evaluate(deep="deep", huge="huge", odd="odd")) == {"deep": 1, "huge": 0, "odd": 1}
        assert (transfer.unwrap(transfer.wrap(tmp_path / "deep"), tmp_path / "sent") / "m.py").exists()
    finally:
        # pytest's own clean-up recurses.
        for name in ("deep", "huge"):
            remove_tree(tmp_path / name)


def test_a_crash_of_the_grader_is_one_row_s_error(tmp_path, evaluate, monkeypatch):
    def execute(graph, submission, options, real=working.execute):
        return real(graph, submission, options) if submission.name == "b" else 1 / 0

    monkeypatch.setattr(working, "execute", execute)
    done = evaluate(a=str(write(tmp_path / "a", RIGHT)), b=str(write(tmp_path / "b", RIGHT)))
    assert [(row.status, row.score) for row in done.rows] == [("error", None), ("scored", 1)]


def test_whatever_would_be_graded_counts_as_a_change_and_nothing_else_does(tmp_path, evaluate):
    folder = write(tmp_path / "s", {"right.py": RIGHT["m.py"], "wrong.py": ""})
    (folder / "weights").write_bytes(bytes(2**24))
    link(folder / "m.py", "wrong.py")

    def again():
        done = evaluate(out="s/out", a="s")
        return done.resumed, done.rows[0].score

    assert again() == (0, 0)
    os.utime(folder / "weights", (1, 1))
    write(folder, {".git/HEAD": ""})
    assert again() == (1, 0)
    (folder / "m.py").unlink()
    link(folder / "m.py", "right.py")
    assert again() == (0, 1)
    (folder / "right.py").chmod(0o755)
    assert again() == (0, 1)
    (folder / "weights").write_bytes(b"1" + bytes(2**24 - 1))
    os.utime(folder / "weights", (1, 1))
    assert again() == (0, 1)


def test_a_score_is_not_stored_for_other_content_than_was_graded(tmp_path, evaluate, monkeypatch):
    def execute(graph, submission, options, real=working.execute):
        return real(graph, write(submission, RIGHT), options)

    write(tmp_path / "s", {"m.py": ""})
    with monkeypatch.context() as patch:
        patch.setattr(working, "execute", execute)
        assert evaluate(a="s").rows[0].status == "error"
    write(tmp_path / "s", {"m.py": ""})
    assert scores(evaluate(a="s")) == {"a": 0}
