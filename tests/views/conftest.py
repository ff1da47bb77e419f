import shutil

import pytest

import graphgen
from tests.views.engines import ChromiumTab, firefox_tab
from tests.views.samples import HEAVY_BALL


@pytest.fixture(autouse=True)
def _own_library(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHGEN_LIBRARY", str(tmp_path / "no-library"))


@pytest.fixture(scope="session")
def failed_run(tmp_path_factory):
    """The folder of a real run whose step is right on the example and wrong on the hidden case."""
    folder = tmp_path_factory.mktemp("failed")
    step = shutil.copytree(HEAVY_BALL / "reference", folder / "submission") / "optim.py"
    step.write_text(step.read_text().replace("beta * v - ", "0 - "))
    graphgen.run(HEAVY_BALL, folder / "submission", draft=True, seed=1, out=folder / "run")
    return folder / "run"


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright keeps an event loop running, which other tests' asyncio cannot share."""
    playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if program is None:
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Open a file. The test fails if the page logs anything, throws, shows a dialog or asks for more than a page."""
    trouble, context = [], browser.new_context(viewport={"width": 1300, "height": 900}, offline=True)
    context.set_default_timeout(60_000)
    context.on("console", lambda message: trouble.append(message.text))
    context.on("weberror", lambda error: trouble.append(error.error))
    context.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))

    def on_request(request):
        if not (request.is_navigation_request() and request.url.startswith("file:")):
            trouble.append(request.url)

    def open_file(path, fragment=""):
        page = context.new_page()
        page.goto(path.as_uri() + fragment)
        return page

    context.on("request", on_request)
    yield open_file
    context.close()
    assert not trouble


@pytest.fixture
def page_of(visit, tmp_path):
    return lambda graph, fragment="", **options: visit(
        graphgen.export(graph, tmp_path / "page.html", **options), fragment
    )


@pytest.fixture(scope="module", params=["chromium", pytest.param("firefox", marks=pytest.mark.slow)])
def engine(request, tmp_path_factory):
    if request.param == "chromium":
        yield ChromiumTab(request.getfixturevalue("browser"))
        return
    pytest.importorskip("websockets", reason="needs websockets")
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("needs Firefox on the PATH")
    with firefox_tab(program, tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


@pytest.fixture(params=[(1300, 900), (390, 800)], ids=["desktop", "phone"])
def screen(request, engine):
    """A tab of each engine at each width. The test fails if a page logs anything or throws."""
    engine.resize(*request.param)
    engine.trouble.clear()
    yield engine
    assert not engine.trouble
