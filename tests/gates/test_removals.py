import pytest

import graphgen
from graphgen.errors import GraphgenError
from graphgen.gates.claims.removals import refusals
from graphgen.model.ledger import Amendment, Claim, Ledger, Place
from graphgen.reading.amendments import facts_of

PLAIN = "table1/plain/iterations"
COLUMNS = {"Trees": ("100", "250"), "Error": ("12", "15"), "Oats": ("41.2", "37.9"), "Rye": ("10 ± 1", "20 ± 2")}


def refused(names, doubtful=()):
    claims = [
        Claim(id=f"table1/{row}/{column}", kind="cell", row=row, column=column, **facts_of(printed))
        for column, cells in COLUMNS.items()
        for row, printed in zip(("one", "two"), cells, strict=True)
    ]
    made = [Amendment(action="remove", claim=f"table1/{name}", position=Place(line=1), reason="No.") for name in names]
    return " ".join(why for _, (why, _) in refusals(Ledger(format=1, claims=claims, amendments=made), doubtful))


@pytest.mark.parametrize(
    ("names", "doubtful", "said"),
    [
        (["one/Trees", "two/Trees"], (), ""),
        (["one/Trees"], (), "leaves other numbers"),
        (["one/Error", "two/Error"], (), "under the measure"),
        (["one/Oats", "two/Oats"], (), "is not round"),
        (["one/Oats"], ["table1"], ""),
        (["one/Rye", "two/Rye"], ["table1"], "has a spread"),
    ],
)
def test_only_what_looks_like_no_result_may_go(names, doubtful, said):
    found = refused(names, doubtful)
    assert said in found if said else not found


def test_a_removal_is_counted_and_can_be_undone(ball):
    ball.amend("text/tolerance", "add", kind="number", printed="0.98", value=0.98, position={"line": 13})
    path = ball.save()
    with pytest.raises(GraphgenError, match="added by an amendment"):
        graphgen.amend(path, "text/tolerance", remove=True, reason="None.")
    graphgen.amend(path, "table2/*", remove=True, reason="Settings.")
    report = graphgen.audit(path, ball.paper, gates=["grounding"])
    assert report.verdict == "rejected"
    graphgen.amend(path, "table2/*", undo=True)
    assert graphgen.audit(path, ball.paper, gates=["grounding"]).gates["grounding"].status == "passed"


def test_the_gate_refuses_the_removal_of_a_result(ball):
    ball.graph["waivers"] = []
    ball.amend("table2/plain/milliseconds", "remove")
    result = ball.audit("grounding", "claim-coverage")
    assert result.gates["grounding"].facts["amendments"] == {"remove": 1}
    assert any("removes 1.3, " in finding.message for finding in result.findings)


def test_a_doubt_that_the_author_wrote_allows_no_removal(ball):
    ball.graph["waivers"] = []
    ball.ledger["doubtful"] = [{"id": "table2", "confidence": 0}]
    ball.amend("table2/plain/milliseconds", "remove")
    assert "removes 1.3, " in ball.said("grounding")
