"""Turn a paper into a task graph, and score replications of it by running tests.

There is one function per command, `load_graph`, and the types that they take and return. Each is imported when it is
first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from graphgen import _forwarding
from graphgen.errors import GraderError as GraderError
from graphgen.errors import GraphgenError as GraphgenError
from graphgen.errors import RejectedError as RejectedError

if TYPE_CHECKING:
    from graphgen.agents.budget import Budget as Budget
    from graphgen.agents.budget import Spent as Spent
    from graphgen.agents.choice import AgentChoice as AgentChoice
    from graphgen.agents.messages import ProviderError as ProviderError
    from graphgen.agents.messages import Usage as Usage
    from graphgen.api.adopt import adopt as adopt
    from graphgen.api.amend import amend as amend
    from graphgen.api.attempt import attempt as attempt
    from graphgen.api.audit import audit as audit
    from graphgen.api.calibrate import calibrate as calibrate
    from graphgen.api.claims import claims as claims
    from graphgen.api.compose import compose as compose
    from graphgen.api.compose import compose_idea as compose_idea
    from graphgen.api.doctor import Capability as Capability
    from graphgen.api.doctor import Diagnosis as Diagnosis
    from graphgen.api.doctor import doctor as doctor
    from graphgen.api.dry_run import dry_run as dry_run
    from graphgen.api.evaluate import Evaluated as Evaluated
    from graphgen.api.evaluate import evaluate as evaluate
    from graphgen.api.export import export as export
    from graphgen.api.fetch import FetchedGraph as FetchedGraph
    from graphgen.api.fetch import fetch as fetch
    from graphgen.api.generate import Generation as Generation
    from graphgen.api.generate import generate as generate
    from graphgen.api.generate import generate_batch as generate_batch
    from graphgen.api.import_graph import import_graph as import_graph
    from graphgen.api.list_graphs import Entry as Entry
    from graphgen.api.list_graphs import TrialSummary as TrialSummary
    from graphgen.api.list_graphs import list_graphs as list_graphs
    from graphgen.api.load_graph import load_graph as load_graph
    from graphgen.api.pack import pack as pack
    from graphgen.api.parts import parts as parts
    from graphgen.api.plan import PlanScores as PlanScores
    from graphgen.api.plan import PlanTasks as PlanTasks
    from graphgen.api.plan import plan_run as plan_run
    from graphgen.api.plan import plan_score as plan_score
    from graphgen.api.plan import plan_summarize as plan_summarize
    from graphgen.api.plan import plan_tasks as plan_tasks
    from graphgen.api.publish import publish as publish
    from graphgen.api.review import Review as Review
    from graphgen.api.review import review as review
    from graphgen.api.run import run as run
    from graphgen.api.serve import serve as serve
    from graphgen.api.share import share as share
    from graphgen.api.show import show as show
    from graphgen.api.site import site as site
    from graphgen.api.trial import trial as trial
    from graphgen.evaluation.attempt import Attempt as Attempt
    from graphgen.evaluation.batch.leaderboard import Leaderboard as Leaderboard
    from graphgen.evaluation.batch.leaderboard import LeaderboardRow as LeaderboardRow
    from graphgen.evaluation.batch.records import Row as Row
    from graphgen.evaluation.plans.records import Gold as Gold
    from graphgen.evaluation.plans.records import PlanTask as PlanTask
    from graphgen.evaluation.plans.records import Prediction as Prediction
    from graphgen.evaluation.plans.records import Score as Score
    from graphgen.evaluation.plans.running import PlanRun as PlanRun
    from graphgen.evaluation.plans.summary import Summary as Summary
    from graphgen.evaluation.trial import Tried as Tried
    from graphgen.gates.calibration import Calibration as Calibration
    from graphgen.gates.calibration import ProposedChange as ProposedChange
    from graphgen.gates.calibration import TaskRisk as TaskRisk
    from graphgen.interop.imported import Imported as Imported
    from graphgen.library.parts.summary import PartSummary as PartSummary
    from graphgen.library.publishing import Publication as Publication
    from graphgen.model.findings import Finding as Finding
    from graphgen.model.findings import GateResult as GateResult
    from graphgen.model.findings import Position as Position
    from graphgen.model.findings import Report as Report
    from graphgen.model.folder import GraphFolder as GraphFolder
    from graphgen.model.graph import Graph as Graph
    from graphgen.model.graph import Task as Task
    from graphgen.model.ledger import Amendment as Amendment
    from graphgen.model.ledger import Claim as Claim
    from graphgen.model.ledger import Ledger as Ledger
    from graphgen.model.ledger import Place as Place
    from graphgen.model.results import Measurement as Measurement
    from graphgen.model.results import Run as Run
    from graphgen.model.results import TaskResult as TaskResult
    from graphgen.model.trials import Trial as Trial
    from graphgen.model.validation import SchemaError as SchemaError
    from graphgen.reading.paper import Paper as Paper

_forwarding.install()

# Each function, and its module in `api`.
_HOMES = {
    "adopt": "adopt",
    "amend": "amend",
    "attempt": "attempt",
    "audit": "audit",
    "calibrate": "calibrate",
    "claims": "claims",
    "compose": "compose",
    "compose_idea": "compose",
    "doctor": "doctor",
    "dry_run": "dry_run",
    "evaluate": "evaluate",
    "export": "export",
    "fetch": "fetch",
    "generate": "generate",
    "generate_batch": "generate",
    "import_graph": "import_graph",
    "list_graphs": "list_graphs",
    "load_graph": "load_graph",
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
    "trial": "trial",
}

_TYPES = {
    "AgentChoice": "agents.choice",
    "Amendment": "model.ledger",
    "Attempt": "evaluation.attempt",
    "Budget": "agents.budget",
    "Calibration": "gates.calibration",
    "Capability": "api.doctor",
    "Claim": "model.ledger",
    "Diagnosis": "api.doctor",
    "Entry": "api.list_graphs",
    "Evaluated": "api.evaluate",
    "FetchedGraph": "api.fetch",
    "Finding": "model.findings",
    "GateResult": "model.findings",
    "Generation": "api.generate",
    "Gold": "evaluation.plans.records",
    "Graph": "model.graph",
    "GraphFolder": "model.folder",
    "Imported": "interop.imported",
    "Leaderboard": "evaluation.batch.leaderboard",
    "LeaderboardRow": "evaluation.batch.leaderboard",
    "Ledger": "model.ledger",
    "Measurement": "model.results",
    "Paper": "reading.paper",
    "PartSummary": "library.parts.summary",
    "Place": "model.ledger",
    "PlanRun": "evaluation.plans.running",
    "PlanScores": "api.plan",
    "PlanTask": "evaluation.plans.records",
    "PlanTasks": "api.plan",
    "Position": "model.findings",
    "Prediction": "evaluation.plans.records",
    "ProposedChange": "gates.calibration",
    "ProviderError": "agents.messages",
    "Publication": "library.publishing",
    "Report": "model.findings",
    "Review": "api.review",
    "Row": "evaluation.batch.records",
    "Run": "model.results",
    "SchemaError": "model.validation",
    "Score": "evaluation.plans.records",
    "Spent": "agents.budget",
    "Summary": "evaluation.plans.summary",
    "Task": "model.graph",
    "TaskResult": "model.results",
    "TaskRisk": "gates.calibration",
    "Trial": "model.trials",
    "TrialSummary": "api.list_graphs",
    "Tried": "evaluation.trial",
    "Usage": "agents.messages",
}

# Out of a type checker's sight, so that it goes by the imports above and reports a misspelt name.
if not TYPE_CHECKING:
    __all__ = ["GraderError", "GraphgenError", "RejectedError", *_HOMES, *_TYPES]

    def __getattr__(name: str) -> Any:
        home = f"api.{_HOMES[name]}" if name in _HOMES else _TYPES.get(name)
        if home is None:
            raise AttributeError(f"module 'graphgen' has no attribute {name!r}")
        return getattr(import_module(f"graphgen.{home}"), name)

    def __dir__() -> list[str]:
        return sorted(__all__)
