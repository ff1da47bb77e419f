from pathlib import Path

import pytest

import graphgen
from graphgen import GraphgenError

EXAMPLE = Path(__file__).parents[3] / "examples/gene-family/questions.md"
HEAD = "# A set\n\n## Stages\n\n- `align`: Align them (gap = 1)\n- tree\n\n"


@pytest.fixture
def convert(tmp_path):
    def convert(text):
        (tmp_path / "set.md").write_text(text)
        return graphgen.plan_tasks(tmp_path / "set.md", out=tmp_path / "tasks.jsonl")

    return convert


@pytest.mark.parametrize(
    "body",
    [
        "## Planning\n### Q1\nBuild a\n*tree*.\n- Stages: `align`, tree\n- **Dependencies:** align → tree\n",
        "## Planning\n### Q1: Build a tree.\n- stages:\n  - align\n  - tree\n- dependencies: align -> tree\n",
        "## Planning\n1. Q1. Build a tree.\n   - stages: align, tree\n   - dependencies: align -> tree\n",
        "|ID|Layer|Question|Stages|Dependencies|\n|-|-|-|-|-|\n|Q1|Planning|Build a tree.|align; tree|align->tree|\n",
    ],
)
def test_headings_lists_and_tables_give_the_same_task(convert, body):
    made = convert(HEAD + "## Questions\n\n" * body.startswith("|") + body)
    ((task,), (gold,)) = made.tasks, made.gold
    assert (task.task_id, task.layer, task.request) == ("Q1", "Planning", "Build a tree.")
    assert task.catalogue[0].plain() == {"id": "align", "description": "Align them", "parameters": {"gap": 1}}
    assert (gold.stages, gold.dependencies) == (("align", "tree"), (("align", "tree"),))


def test_plain_questions_are_named_and_their_answers_are_queued(convert, jsonl, tmp_path):
    made = convert("# A set\n\n1. How many?\n2. Which ones?\n")
    assert [(task.task_id, task.request) for task in made.tasks] == [("set-1", "How many?"), ("set-2", "Which ones?")]
    assert made.notes[0].endswith("set-1, set-2")
    plans = jsonl("plans", {"task_id": "set-1", "stages": ["count"]}, {"task_id": "set-2", "text": "These."})
    scored = graphgen.plan_score(plans, made.gold_file, out=tmp_path / "s.jsonl")
    assert ([score.stage_f1 for score in scored.scores], scored.prose.awaiting) == ([None, None], 2)


def test_a_heuristic_gold_plan_is_marked_and_shares_no_mean(convert, jsonl, tmp_path):
    made = convert(HEAD + "## q1\nAlign them.\n\n## q2\nGo.\n- stages: tree\n- optional: align\n")
    assert [(gold.stages, gold.heuristic) for gold in made.gold] == [(("align",), True), (("tree",), False)]
    plans = jsonl("plans", *({"task_id": name, "stages": ["align"]} for name in ("q1", "q2")))
    assert graphgen.plan_score(plans, made.gold_file, out=tmp_path / "s.jsonl").prose.awaiting == 1
    groups = graphgen.plan_summarize(tmp_path / "s.jsonl").groups
    means = {group.provider: group.means["stage_f1"] for group in groups if group.by == "provider"}
    assert means == {"unnamed": 0, "unnamed (against heuristic gold)": 1}


def test_guesses_do_not_replace_a_gold_file(convert, tmp_path):
    (tmp_path / "tasks.gold.jsonl").write_text("mine")
    assert convert("1. How many?\n").gold_file is None
    assert (tmp_path / "tasks.gold.jsonl").read_text() == "mine"


def test_parameters_keep_their_types(convert):
    made = convert("## q1\nGo.\n- stages: a\n- parameters: e = 1e-5, sizes = [1, 2]; tool = IQ-TREE\n")
    assert made.gold[0].parameters == {"e": 1e-5, "sizes": [1, 2], "tool": "IQ-TREE"}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("- stages: algin", r'(?s)set.md:8: .*Did you mean "align"'),
        ("- stages: align\n- forbiden: tree", r'(?s)set.md:11: .*Did you mean "forbidden"'),
        ("- stages: align\n- parameters: n = 1,000", "not a clear parameter"),
        ("- stages: align\n- dependencies: align then tree", "not a dependency"),
        ("- forbidden: tree", "but no stages"),
        ("## q1\nAgain.", '"q1" is repeated'),
    ],
)
def test_a_doubtful_question_is_refused_at_its_line(convert, fields, message):
    with pytest.raises(GraphgenError, match=message):
        convert(f"{HEAD}## q1\nGo.\n{fields}\n")


def test_the_gene_family_set_has_every_layer_and_scores_1_against_itself(tmp_path):
    made = graphgen.plan_tasks(EXAMPLE, out=tmp_path / "tasks.jsonl")
    scored = graphgen.plan_score(
        made.gold_file, made.gold_file, out=tmp_path / "s.jsonl", tasks=tmp_path / "tasks.jsonl"
    )
    assert (len({task.layer for task in made.tasks}), made.notes, scored.notes) == (5, (), ())
    assert [score.exact for score in scored.scores] == [1] * 10
