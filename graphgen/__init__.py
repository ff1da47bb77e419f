"""Turn a paper into a task graph, and score replications of it by running tests.

There is one function per command. Each is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from graphgen import _forwarding
from graphgen.errors import GraderError, GraphgenError, RejectedError

if TYPE_CHECKING:
    from graphgen.api.amend import amend as amend
    from graphgen.api.attempt import attempt as attempt
    from graphgen.api.audit import audit as audit
    from graphgen.api.claims import claims as claims
    from graphgen.api.compose import compose as compose
    from graphgen.api.compose import compose_idea as compose_idea
    from graphgen.api.doctor import doctor as doctor
    from graphgen.api.dry_run import dry_run as dry_run
    from graphgen.api.evaluate import evaluate as evaluate
    from graphgen.api.export import export as export
    from graphgen.api.generate import generate as generate
    from graphgen.api.generate import generate_batch as generate_batch
    from graphgen.api.import_graph import import_graph as import_graph
    from graphgen.api.list_graphs import list_graphs as list_graphs
    from graphgen.api.pack import pack as pack
    from graphgen.api.parts import parts as parts
    from graphgen.api.plan import plan_run as plan_run
    from graphgen.api.plan import plan_score as plan_score
    from graphgen.api.plan import plan_summarize as plan_summarize
    from graphgen.api.plan import plan_tasks as plan_tasks
    from graphgen.api.publish import publish as publish
    from graphgen.api.review import review as review
    from graphgen.api.run import run as run
    from graphgen.api.serve import serve as serve
    from graphgen.api.share import share as share
    from graphgen.api.show import show as show
    from graphgen.api.site import site as site

_forwarding.install()

_HOMES = {
    "amend": "amend",
    "attempt": "attempt",
    "audit": "audit",
    "claims": "claims",
    "compose": "compose",
    "compose_idea": "compose",
    "doctor": "doctor",
    "dry_run": "dry_run",
    "evaluate": "evaluate",
    "export": "export",
    "generate": "generate",
    "generate_batch": "generate",
    "import_graph": "import_graph",
    "list_graphs": "list_graphs",
    "pack": "pack",
    "parts": "parts",
    "plan_run": "plan",
    "plan_score": "plan",
    "plan_summarize": "plan",
    "plan_tasks": "plan",
    "publish": "publish",
    "review": "review",
    "run": "run",
    "serve": "serve",
    "share": "share",
    "show": "show",
    "site": "site",
}

__all__ = ["GraderError", "GraphgenError", "RejectedError", *_HOMES]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'graphgen' has no attribute {name!r}")
    return getattr(import_module(f"graphgen.api.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
