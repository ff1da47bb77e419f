"""What an evaluation writes beside its leaderboard: differences, costs, pass rates and the jobs' pages."""

import csv
import shutil

import pytest
from pydantic import ValidationError

from graphgen.agents.messages import Usage
from graphgen.evaluation.batch.job_files import job_folder
from graphgen.evaluation.batch.paired import neighbours
from graphgen.evaluation.batch.prices import prices_of
from graphgen.evaluation.batch.records import Evaluation, Price
from tests.views.evaluations import contest, job, plain_graphs, write_up


def table(file):
    return list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))


def test_a_difference_is_over_the_jobs_that_both_have_scored(tmp_path):
    _, rows, _ = contest(tmp_path)
    (found,) = neighbours(rows, ["leader", "=unlucky"])
    # By graph the differences are 0, 0.2 and 0.6, and Student's t for two degrees of freedom is 4.3027.
    assert (found.graphs, found.pairs, found.value) == (3, 4, pytest.approx(0.8 / 3))
    assert (found.low, found.high) == pytest.approx((0.8 / 3 - 4.3027 * 0.30551 / 3**0.5, 1), abs=1e-4)
    (within,) = neighbours([row for row in rows if row.graph == "gamma"], ["leader", "tied-with-a-rather-long-name"])
    assert (within.value, within.low) == pytest.approx((0.5, 0.5 - 12.7062 * 0.1), abs=1e-4)
    (lone,) = neighbours([row for row in rows if row.graph == "alpha"], ["leader", "=unlucky"])
    assert (lone.value, lone.low, lone.pairs) == (0, None, 1)
    assert neighbours(rows, ["leader", "nobody"])[0].value is None


def test_pass_rates_count_scored_jobs_and_mark_what_all_or_none_pass(tmp_path):
    out, rows, graphs = contest(tmp_path)
    write_up(out, rows, graphs, scaled=["alpha"])
    rates = {(row["task"], row["name"]): row for row in table(out / "by-task.csv") if row["graph"] == "alpha"}
    assert [rates[f"t{number}", "leader"]["passed_by"] for number in range(5)] == ["all", *["some"] * 3, "none"]
    own = rates["t2", "'=unlucky"]
    assert (own["passed"], own["scored"], float(own["pass_rate_of_all"])) == ("1", "1", 3 / 7)
    assert (own["level"], own["fidelity"]) == ("guided", "scaled")
    assert {row["fidelity"] for row in table(out / "leaderboard.csv")} == {"mixed"}
    assert table(out / "differences.csv")[-1]["second"] == "'=unlucky"


def test_a_refused_submission_fails_every_task_and_a_lost_run_counts_for_none(tmp_path):
    graphs, out = plain_graphs(tmp_path, ["g"], 2), tmp_path / "out"
    rows = [job(out, name, graphs["g"], 1, passed) for name, passed in {"refused": 0, "lost": 2}.items()]
    shutil.rmtree(out / "jobs")
    write_up(out, rows, graphs)
    assert [(row["name"], row["pass_rate"]) for row in table(out / "by-task.csv")] == [("refused", "0.0")] * 2
    assert "no longer in its folder" in (out / "pages" / f"{rows[1].key}.html").read_text()


def test_logs_are_in_the_pages_only_while_they_are_asked_for(tmp_path):
    out, rows, graphs = contest(tmp_path)

    def telling():
        return [page for page in (*out.glob("*.*"), *(out / "pages").iterdir()) if "771005" in page.read_text()]

    write_up(out, rows, graphs, hidden=True)
    assert telling() and all("holds hidden cases" in page.read_text() for page in telling())
    write_up(out, rows[:6], graphs)
    assert not telling() and len(list((out / "pages").iterdir())) == 6
    page, log = (out / "pages" / f"{rows[0].key}.html").read_text(), f"{job_folder(rows[0])}/run/logs/t4.log"
    assert f'href="../{log}"' in page and "771005" in (out / log).read_text()
    assert "44,000 characters are left out" in page


def test_a_stated_price_comes_before_the_listed_one_and_another_server_has_none():
    model = "openai/gpt-4o"
    agents = {
        "listed": "OpenAI-Responses/gpt-4o",
        "named": model,
        "by-model": model,
        "local": {"model": "openai/gpt-4o-mini", "base_url": "http://127.0.0.1:1/v1"},
        "unknown": "openai/no-such-model",
        "command": {"command": "true"},
    }
    stated = {"named": Price(input=1, output=2), model: Price(input=3, output=4, cached=0.5)}
    prices = prices_of(Evaluation(graphs=["g"], agents=agents, prices=stated))
    listed = prices.pop("listed")
    assert 0 < listed.cached < listed.input < listed.output < 100
    assert prices == {"named": stated["named"], "by-model": stated[model]}
    tokens = Usage(input=3_000_000, cached=2_000_000, output=500_000)
    assert [prices[name].of(tokens) for name in ("named", "by-model")] == [4, 6]
    with pytest.raises(ValidationError, match='`prices` names "nmaed"'):
        Evaluation(graphs=["g"], agents=agents, prices={"nmaed": stated["named"]})
