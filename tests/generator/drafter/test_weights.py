import pytest

from graphgen.contracts.exists import Exists
from graphgen.generator.drafter.outline import METHOD_WEIGHT, RESULT_WEIGHT, setup_task
from graphgen.generator.drafter.weights import balanced
from graphgen.model.graph import Graph, Task
from graphgen.model.tree import Tree


def leaves_of(methods, results, existing=0):
    bare = [Task(id=f"e{n}", title="", check=Exists(kind="exists", symbol=f"m:f{n}")) for n in range(existing)]
    groups = (
        Task(
            id="m", title="", weight=METHOD_WEIGHT, tasks=[*(Task(id=f"m{n}", title="") for n in range(methods)), *bare]
        ),
        Task(id="r", title="", weight=RESULT_WEIGHT, tasks=[Task(id=f"r{n}", title="") for n in range(results)]),
    )
    return Tree(balanced(Graph(format=1, id="g", title="", tasks=(setup_task(["m"]), *groups)))).leaves


@pytest.mark.parametrize(("methods", "results", "cap"), [(1, 1, 0.5), (3, 1, 0.5), (1, 40, 0.3), (40, 1, 0.3)])
def test_no_leaf_is_over_the_gates_cap(methods, results, cap):
    assert max(leaf.weight for leaf in leaves_of(methods, results)) <= cap


def test_many_untested_functions_give_little_free_credit():
    assert sum(leaf.weight for leaf in leaves_of(2, 5, existing=15) if leaf.task.check) < 0.1
