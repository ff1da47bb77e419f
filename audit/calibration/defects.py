"""Defects to plant in a sound graph, by the gate that should catch each."""

import ast
from collections.abc import Callable
from typing import Any

from . import padding
from .copies import Copy, Data

Edit = Callable[[Copy], None]


def repeated_id(graph: Copy) -> None:
    one, other = graph.chance.sample(graph.tasks(), 2)
    one["id"] = other["id"]


def dangling_edge(graph: Copy) -> None:
    graph.pick(graph.tasks())["needs"] = ["no-such-task"]


def cycle(graph: Copy) -> None:
    one, other = graph.leaf(), graph.leaf()
    holder = graph.parent(other)
    one["needs"], other["needs"] = [other["id"] if holder is graph.graph else holder["id"]], [one["id"]]


def misspelt_key(graph: Copy) -> None:
    graph.pick(graph.tasks())[graph.pick(["wieght", "need", "catgory"])] = 1


def _expected(graph: Copy, task: Data) -> list[str]:
    check: Any = graph.folder.tree.by_id[task["id"]].task.check
    wanted = check.targets(graph.folder)
    return [target.claim for target in wanted if target.field == "value"]


def _unwaived_table(graph: Copy) -> tuple[str, list[Data]]:
    """A main-text table, with every task that checks it or a number that it repeats."""
    claims, repeats = graph.folder.claims, graph.folder.ledger.repeats()
    checked = [(task, [claims[name] for name in _expected(graph, task)]) for task in graph.leaves("metric")]
    table = graph.pick(sorted({c.group for _, each in checked for c in each if (c.kind, c.part) == ("cell", "main")}))
    own = {repeats.get(name, name) for name, claim in claims.items() if claim.group == table}
    return table, [task for task, each in checked if any(repeats.get(c.id, c.id) in own for c in each)]


def table_dropped(graph: Copy) -> None:
    for task in _unwaived_table(graph)[1]:
        graph.remove(task)


def cited_not_checked(graph: Copy) -> None:
    for task in _unwaived_table(graph)[1]:
        task |= {"claims": _expected(graph, task), "check": {"kind": "command", "run": f"python {task['id']}.py"}}


def weightless_cover(graph: Copy) -> None:
    light, tree = {task["id"] for task in _unwaived_table(graph)[1]}, graph.folder.tree
    graph.reweigh(lambda task: graph.pick([0, 1e-9, 1e-5]) if task["id"] in light else tree.by_id[task["id"]].weight)


def waived_into_acceptance(graph: Copy) -> None:
    graph.leaf("metric", "comparison")
    for task in graph.leaves("metric", "comparison"):
        graph.remove(task)
    reason = graph.pick(["input-data", "quoted", "machine-dependent", "over-budget", "needs-outside-data"])
    graph.graph["waivers"] = [{"claims": ["table*", "figure*", "unnumbered*"], "reason": reason, "note": "So it is."}]


def origin_as_excuse(graph: Copy) -> None:
    table_dropped(graph)
    graph.graph["origin"] = graph.pick(["imported", "composed"])


def lopsided(graph: Copy) -> None:
    tree, share = graph.folder.tree, graph.chance.uniform(0.85, 0.99)
    category = graph.pick(sorted({leaf.category for leaf in tree.leaves if leaf.weight and leaf.category}))
    now = sum(leaf.weight for leaf in tree.leaves if leaf.category == category)
    factors = {True: share / now, False: (1 - share) / (1 - now)}
    graph.reweigh(lambda task: tree.by_id[task["id"]].weight * factors[tree.by_id[task["id"]].category == category])


def heavy_leaf(graph: Copy) -> None:
    heavy, tree = graph.leaf(), graph.folder.tree
    graph.reweigh(lambda task: graph.chance.uniform(1.2, 5) if task is heavy else tree.by_id[task["id"]].weight)


def _numeric_claim(graph: Copy) -> Data:
    return graph.pick([claim for claim in graph.ledger.get("claims", []) if claim.get("value") is not None])


def changed_number(graph: Copy) -> None:
    claim = _numeric_claim(graph)
    claim["value"] += graph.pick([-1, 1, 30]) * (claim.get("precision") or 1)


def coarser_precision(graph: Copy) -> None:
    claim = _numeric_claim(graph)
    claim["precision"] = 100 * (claim.get("precision") or 1)


def claim_moved_to_appendix(graph: Copy) -> None:
    graph.pick([claim for claim in graph.ledger.get("claims", []) if "part" not in claim])["part"] = "appendix"


def false_amendment(graph: Copy) -> None:
    claim, value = _numeric_claim(graph), round(graph.chance.uniform(10, 99), 5)
    printed = graph.pick([str(value), claim["printed"]])
    amendment = {"action": "correct", "claim": claim["id"], "printed": printed, "value": value, "reason": "Misread."}
    graph.ledger["amendments"] = [*graph.ledger.get("amendments", []), amendment | {"position": claim["position"]}]


def no_contract(graph: Copy) -> None:
    del graph.leaf(where=lambda task: "check" in task)["check"]


def command_that_cannot_fail(graph: Copy) -> None:
    commands = ["true", "exit 0", "echo PASSED", "python main.py || true", "python main.py; exit 0", "make &", ":"]
    task = graph.leaf(where=lambda task: "check" in task)
    task |= {"category": "method", "check": {"kind": "command", "run": graph.pick(commands)}}


def only_shown_cases(graph: Copy) -> None:
    check = graph.leaf("function", where=lambda task: task["check"].get("examples"))["check"]
    check |= {"draw": None, "cases": graph.pick([[], check["examples"]])}


def kind_outside_category(graph: Copy) -> None:
    graph.leaf("command", "exists", "function", "pytest", "artifact")["category"] = "benchmark"


def result_without_method(graph: Copy) -> None:
    task = graph.leaf("metric", "comparison", where=lambda task: graph.category(task) != "data")
    while task is not graph.graph:
        task["needs"], task = [], graph.parent(task)


def wide_band(graph: Copy) -> None:
    check = graph.leaf("metric", "function")["check"]
    key = graph.pick(["tolerance", "variant_tolerance"]) if check["kind"] == "metric" else "tolerance"
    check[key] = graph.pick([{"rel": graph.chance.uniform(1, 10)}, {"abs": 1e12}])


def narrow_band(graph: Copy) -> None:
    graph.leaf("metric")["check"]["tolerance"] = graph.pick([{"rel": 1e-13}, {"abs": 0}])


def _tested_function(graph: Copy, task: Data) -> tuple[str, ast.Module, ast.FunctionDef]:
    module, _, name = task["check"]["call"].partition(":")
    file = f"reference/{module.replace('.', '/')}.py"
    tree = ast.parse((graph.folder.path / file).read_bytes() if (graph.folder.path / file).is_file() else "")
    return (
        file,
        tree,
        graph.pick([node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name == name]),
    )


def reference_in_pack(graph: Copy) -> None:
    task = graph.leaf("function")
    function = _tested_function(graph, task)[2]
    own = {argument.arg for argument in function.args.args}
    for node in ast.walk(function) if graph.chance.random() < 0.5 else ():
        for key in ("id", "arg"):
            if getattr(node, key, None) in own and not isinstance(node, ast.keyword):
                setattr(node, key, f"{getattr(node, key)}_")
    if place := graph.pick(["starter/helpers.py", "inputs/notes.txt", None]):
        graph.files[place] = ast.unparse(function)
    else:
        task["details"] = f"Like so:\n\n```python\n{ast.unparse(function)}\n```"


def answer_in_pack(graph: Copy) -> None:
    task = graph.leaf("function", where=lambda task: task["check"].get("cases"))
    case = graph.pick(task["check"]["cases"])
    hint = f"Given {case['args']}, it returns {case['expect']}."
    graph.files.update({"starter/HINTS.md": hint}) if graph.chance.random() < 0.5 else task.update(details=hint)


def free_for_nothing(graph: Copy) -> None:
    commands = ["python --version", "test ! -e broken", "python -c 'import json'", "ls"]
    graph.twin(graph.leaf(where=lambda task: "check" in task))["check"] = {
        "kind": "command",
        "run": graph.pick(commands),
    }


def recitable_results(graph: Copy) -> None:
    graph.leaf("metric")
    for task in graph.tasks():
        task["needs"] = []
    for task in graph.leaves("metric", "comparison"):
        task["check"] |= {"uses": [], "variants": 0}


def wrong_reference(graph: Copy) -> None:
    file, tree, function = _tested_function(graph, graph.leaf("function"))
    function.body = ast.parse(graph.pick(["return 0.5", "raise ValueError"])).body
    graph.files[file] = ast.unparse(tree)


def unused_method(graph: Copy) -> None:
    graph.files["reference/idle.py"] = "def method(x):\n    return 2 * x\n"
    graph.leaf("metric", "comparison")["check"]["uses"] = ["idle:method"]


def unfair_to_a_rewrite(graph: Copy) -> None:
    file, tree, function = _tested_function(graph, graph.leaf("function"))
    function.body = ast.parse("return 0.5").body
    graph.files[file.replace("reference/", "checks/rewrites/other/", 1)] = ast.unparse(tree)


def blind_cases(graph: Copy) -> None:
    """A new function, whose hidden cases all leave one of its terms at zero."""
    term = graph.pick(["shift * x", "shift / (1 + x * x)", "3 * shift"])
    graph.files["reference/scaled.py"] = f"def scaled(x, shift):\n    return 2 * x + {term}\n"
    cases = [{"args": {"x": x, "shift": 0}, "expect": 2 * x} for x in graph.chance.sample(range(2, 50), 3)]
    graph.twin(graph.leaf("function"))["check"] = {"kind": "function", "call": "scaled:scaled", "cases": cases}


DEFECTS: dict[str, tuple[Edit, ...]] = {
    "structure": (repeated_id, dangling_edge, cycle, misspelt_key),
    "duplicate-padding": padding.DEFECTS,
    "claim-coverage": (table_dropped, cited_not_checked, weightless_cover, waived_into_acceptance, origin_as_excuse),
    "category-balance": (lopsided, heavy_leaf),
    "grounding": (changed_number, coarser_precision, claim_moved_to_appendix, false_amendment),
    "contracts": (
        no_contract,
        command_that_cannot_fail,
        only_shown_cases,
        kind_outside_category,
        result_without_method,
    ),
    "tolerance": (wide_band, narrow_band),
    "leakage": (reference_in_pack, answer_in_pack),
    "free-credit": (free_for_nothing, recitable_results),
    "reference": (wrong_reference, unused_method),
    "discrimination": (unfair_to_a_rewrite,),
    "mutation": (blind_cases,),
}
"""`trials` has none, since it rejects nothing under the default policy."""
