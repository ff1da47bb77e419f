"""What a reader must be able to do and see, in two engines, on a desktop and on a phone."""

import pytest

import graphgen
from graphgen.evaluation.batch.records import Price
from graphgen.model.findings import Finding
from graphgen.views.opening import open_view, with_audit
from graphgen.views.site import write_site
from tests.views.crowded import MANIFEST, crowded_graph, crowded_run
from tests.views.evaluations import contest, write_up
from tests.views.samples import MARKUP, leaf, make_graph

GREEN = "rgb(23, 117, 74)"
LAST = "table1/b-110/r-1"


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    root = tmp_path_factory.mktemp("pages")
    graph = crowded_graph(root / "library" / "crowded")
    (root / "papers").mkdir()
    (root / "papers" / "another-name.yaml").write_text(MANIFEST, "utf-8")
    noisy = 'the reference\'s "error" varies by about 771003'
    warning = Finding(gate="reference", severity="warning", message=noisy, tasks=["errors"])
    static = graphgen.audit(graph, static_only=True)
    report = static.model_copy(update={"verdict": "verified", "findings": (warning,)})
    other = open_view(make_graph(root / "library" / "other", leaf("a")))
    write_site([("crowded", with_audit(open_view(graph), report)), ("other", other)], root)
    graphgen.export(graph, root / "run.html", run=crowded_run(graph), audit=report)
    return root


@pytest.fixture(scope="module")
def evaluation(tmp_path_factory):
    out, rows, graphs = contest(tmp_path_factory.mktemp("contest"))
    prices = dict.fromkeys(["leader", "tied-with-a-rather-long-name", "=unlucky"], Price(input=1, output=10))
    return out / "leaderboard.html", write_up(out, rows, graphs, prices, scaled=["beta"])


def assert_readable(screen):
    """Nothing is wider than the screen, no cell of a list is cut off, and no word is broken to fit its column."""
    assert screen.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not any(screen.each(".fitted", "each.scrollWidth > each.clientWidth + 1"))
    names = screen.each(".wide td:first-child:not(.number), .row .title", "[each.textContent, each.offsetWidth]")
    assert not [text for text, width in names if len(text) > 15 and width < 80]
    assert all(screen.each(".row .state", "each.getBoundingClientRect().right <= innerWidth"))


def test_the_tiles_and_the_audit_explain_themselves(screen, pages):
    screen.open(pages / "graphs" / "crowded.html")
    tile = screen.text(".tile", "Results covered")
    assert "50% 75% checked Mean of 2 tables: 220/440, 1/2 1 more held to the reference 110 left out" in tile
    assert "Every gate passed" in screen.text(".tile", "verified")
    screen.click(".tile", "Blind trials")
    assert "varies between seeds, so a correct solution may miss its band" in screen.text(".finding")
    assert "Rejects hidden answers" in screen.text("tr", "leakage")
    assert f"{MARKUP} with the paper" in screen.text("tr", "2026-01-01")
    assert screen.in_view("#tab-audit") and "0% to " in screen.text("tr", "environment")
    assert_readable(screen)


def test_a_claims_link_leads_to_its_cell_in_a_table_that_can_be_read(screen, pages):
    screen.open(pages / "graphs" / "crowded.html", "#task=errors")
    panel = screen.text("#details")
    assert panel.index("Contract: metric") < panel.index("Numbers")
    assert screen.each("#details .part", "each.offsetTop", "Contract")[0] < 400
    assert screen.text("#details .part", "Numbers").count("radial basis") == 1
    screen.click("#details .part:has(.setting) > .more")
    screen.click(f"#details a[href$='{LAST.replace('/', '%2F')}%2Fours']")
    assert screen.text(".claim.chosen") == "● 110.5" and screen.in_view(".claim.chosen")
    assert screen.text("tr:has(.chosen) th") == "b = 110 › r = 1"
    assert screen.texts("table:has(.chosen) thead th", "number") == ["number 1", "number 2"]
    assert screen.in_view("tr:has(.chosen) th") and screen.in_view("table:has(.chosen) thead th", "number")
    looks = screen.each("tr:has(.chosen) .waived .sign", "[getComputedStyle(each).color, each.dataset.letter]")
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [3, 3]
    screen.click(f"[data-claim='{LAST}/base']")
    assert screen.text("#details .part", "Waiver") == "Waiver Obtained 110.25"
    assert "may have been misread: two numbers are in no cell" in screen.text(".part .caveat")
    assert_readable(screen)


def test_a_run_shows_nothing_green_that_was_not_earned(screen, pages):
    screen.open(pages / "run.html", "#claim=table1/b-1/r-1/ours")
    assert screen.text("#details .result").startswith("≠unearned in this run Its numbers match, but")
    assert screen.text(".claim.chosen").endswith("unearned")
    colours = screen.each(
        "#details .gauge i, #details .badge, .claim.chosen .sign, .verdict", "getComputedStyle(each).color"
    )
    assert len(colours) == 4 and GREEN not in colours
    assert screen.text(".tile", "verified").startswith("Audit of the graph, not of this run")
    assert "scaled graph" in screen.text(".tile", "Score") and "weak evidence" in screen.text(".tile", "confirmed")
    assert screen.each(".plot .series", "each.querySelectorAll('circle').length") == [4, 3]
    screen.click(".close")
    for name in ("run", "tasks", "dependencies"):
        screen.click(f"#tab-{name}")
        assert_readable(screen)
    screen.open(pages / "run.html", "#tab=run&task=recall")
    assert "at the full setting ≥ 99 ✓meets the bound" in screen.text("#details tbody")
    assert "not confirmed" in screen.text("#panel-run tr", "margin") + screen.text("#panel-run tr", "control")
    screen.open(pages / "run.html", "#claim=table2/ours/accuracy")
    assert "held: over-budget" in screen.text("#details") and "73.2 the reference's" in screen.text("#details tbody")


def test_markdown_the_selection_and_unknown_links(screen, pages):
    screen.open(pages / "graphs" / "crowded.html", "#task=network")
    assert screen.texts("#details .prose :is(code, strong, em, b, img)") == ["a * b", "in order", "t"]
    assert screen.each("#details .prose a", "each.href") == ["https://example.org/page"]
    assert "a*b*c" in screen.text(".prose") and "<img src=x" in screen.text(".prose li", "script>")
    assert "hidden: 5" in screen.text("#details .part", "Contract: model")
    screen.press("Escape")
    assert "Hugging Face model" in screen.text("#details", "About this graph")
    assert screen.text(".row[aria-selected=true]").startswith("The network")
    screen.evaluate("location.hash = '#task=gone'")
    assert screen.text("#lost").startswith('There is no task "gone"') and screen.in_view("#lost")


def test_the_index_finds_a_paper_and_the_theme_follows_the_reader(screen, pages):
    screen.open(pages / "index.html")
    assert "No blind trial" in screen.text(".card", "A sample")
    screen.click("#search")
    for key in "uberw 2021":
        screen.press(key)
    (card,) = screen.texts(".card")
    assert "The Example Group · 2021" in card and "1 blind trial, best 80% with the paper" in card
    assert_readable(screen)
    screen.click("#theme", "Dark")
    screen.click(".card h2 a")
    assert "Überwachtes Lernen: a study" in screen.text("header .citation")
    assert screen.each("header .citation a", "each.href") == ["https://doi.org/10.1000/xyz"]
    assert screen.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"
    screen.click("#theme", "Light")
    screen.click("header a", "Library")
    screen.text(".card")
    assert screen.evaluate("getComputedStyle(document.documentElement).colorScheme") == "light"


def test_a_leaderboard_with_partial_scores_ties_and_errors_leads_to_each_job(screen, evaluation):
    screen.open(evaluation[0])
    assert screen.texts(".place") == ["1", "=2", "=2", "–"]
    assert "60.3 min 18 s grading 13.2M $24.00" in screen.text("tr", "leader")
    assert len(screen.texts(".plot circle")) == 3 and screen.text(".name", "script") == MARKUP
    assert_readable(screen)
    screen.evaluate("scrollTo(0, 9999)")
    assert screen.in_view(".badge", "level: guided") and screen.in_view(".badge", "fidelity: mixed")
    screen.click("a.partial", "4 of 6 jobs, 1 error, 1 missing")
    assert "there is no folder" in screen.text("tr", "missing")
    assert_readable(screen)
    screen.click("a.name", "=unlucky on alpha, repeat 2")
    assert f"Why the provider is down {MARKUP}" in screen.text("#outcome")
    screen.click("header a", "Leaderboard")
    screen.click("#view-graphs")
    screen.click("td[data-label='beta (scaled)'] a")
    screen.click("a.name", "leader on beta (scaled), repeat 1")
    assert "Equation 4 of the paper is implemented t4 · 20% a hidden case has" in screen.text("#lost")
    talk = screen.text("#conversation")
    assert MARKUP in talk and "Calls write path solver.py text def f(): pass" in talk and "{not json" in talk
    assert not screen.texts("img")
    assert_readable(screen)


def test_two_names_are_compared_and_tasks_that_all_or_none_pass_are_marked(screen, evaluation):
    page, board = evaluation
    screen.open(page, "#view=compare")
    for each in board.differences:
        screen.choose("#choose-first", each.first)
        screen.wait(f"document.querySelector('#choose-first [selected]').value === {each.first!r}")
        screen.choose("#choose-second", each.second)
        screen.wait(f"document.querySelector('#choose-second [selected]').value === {each.second!r}")
        stored = (
            f"{value:+.3f}".replace("-", "−").replace("+0.000", "0.000") for value in (each.value, each.low, each.high)
        )
        assert screen.text("#difference p") == "{} 95% interval: {} to {}".format(*stored)
    screen.open(page, "#view=compare")
    assert "leader is ahead." in screen.text("#difference")
    assert "8 tasks" in screen.text("h3", "they differ") and "2 of 2 0 of 2 +0.200" in screen.text("tr", "alpha · t2")
    assert_readable(screen)
    screen.click("#view-tasks")
    # Firefox's innerText drops a space at which a line wraps.
    assert "0%✗none pass" in screen.text("tr", "t4").replace(" ✗", "✗")
    assert "100%✓all pass" in screen.text("tr", "t0").replace(" ✓", "✓")
    assert_readable(screen)
