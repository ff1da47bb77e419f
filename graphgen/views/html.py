"""Pages that hold all they need: their data, their styles and their script."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import jinja2

from graphgen.model.trials import trials_of
from graphgen.views import audit, claims, wording
from graphgen.views.citations import citations
from graphgen.views.document import as_json
from graphgen.views.glossary import GLOSSARY
from graphgen.views.view import View

_SCRIPTS = {
    "graph.html": "base parts plot graph numbers summary tree map tasks contract details layout dependencies"
    " claims curves paper trials audit run changes main",
    "index.html": "index",
    "leaderboard.html": "base parts plot board ranking compare by_task jobs board_main",
}
"""A page's are joined into one module, so each may use the names of the others. The last starts the page."""
_STYLES = {
    "graph.html": "page plot map tasks dependencies paper tabs",
    "index.html": "page",
    "leaderboard.html": "page plot leaderboard",
    "job.html": "job",
}


def page(view: View, *, home: str | None = None) -> str:
    """`home` is the address of the site's index."""
    return render("graph.html", graph=view.folder.graph, papers=citations(view.folder), data=as_json(view), home=home)


def entry(view: View, address: str) -> dict[str, Any]:
    """A graph's card on the index."""
    graph = view.folder.graph
    return {
        "address": address,
        "id": graph.id,
        "title": graph.title,
        "origin": graph.origin,
        "papers": citations(view.folder),
        "tasks": wording.count(len(view.folder.tree.leaves), "task"),
        "verdict": view.report and view.report.verdict,
        "fidelity": view.fidelity,
        "shares": claims.shares(view),
        "trials": wording.trials(trials_of(view.folder)),
        "balance": [row for row in audit.balance(view) if row["share"]],
    }


def index(entries: Sequence[dict[str, Any]]) -> str:
    return render("index.html", entries=entries, count=wording.count(len(entries), "graph"))


def render(template: str, **values: Any) -> str:
    return _template(template).render(**values)


@cache
def _template(name: str) -> jinja2.Template:
    style = "\n".join(_read(f"{each}.css") for each in f"colours base parts {_STYLES[name]}".split())
    script = "\n".join(_read(f"{each}.js") for each in f"theme {_SCRIPTS.get(name, '')}".split())
    policy = f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}"
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_read), autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    environment.filters |= {"percent": wording.percent, "duration": wording.duration, "dollars": wording.dollars}
    environment.globals |= {"style": style, "script": script, "policy": policy, "words": GLOSSARY}
    return environment.get_template(name, globals={"signs": wording.SIGNS})


def _read(name: str) -> str:
    return (files("graphgen.views") / "page" / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
