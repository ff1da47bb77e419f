"""JSON Schemas of the files that users type or read, generated from the models."""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from graphgen.files import write_file

SCHEMAS = {
    "graph": "graphgen.model.graph:Graph",
    "claims": "graphgen.model.ledger:Ledger",
    "audit": "graphgen.model.findings:Report",
    "policy": "graphgen.gates.framework.policy:Policy",
    "manifest": "graphgen.model.manifest:Manifest",
    "plan-task": "graphgen.evaluation.plans.records:PlanTask",
    "plan-gold": "graphgen.evaluation.plans.records:Gold",
    "plan-prediction": "graphgen.evaluation.plans.records:Prediction",
    "plan-score": "graphgen.evaluation.plans.records:Score",
    "run": "graphgen.model.results:Run",
    "evaluation": "graphgen.evaluation.batch.records:Evaluation",
    "evaluation-result": "graphgen.evaluation.batch.records:Row",
    "suites": "graphgen.library.suites:Suites",
    "trial": "graphgen.model.trials:Trial",
    "recipe": "graphgen.model.recipe:Recipe",
}


def schemas() -> dict[str, dict[str, Any]]:
    """Each format's schema, by name."""
    found = {}
    for name, home in SCHEMAS.items():
        module, _, model = home.partition(":")
        schema = getattr(import_module(module), model).model_json_schema()
        found[name] = {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
    return found


def write_schemas(folder: Path) -> None:
    for name, schema in schemas().items():
        write_file(folder / f"{name}.json", json.dumps(schema, indent=1) + "\n")


if __name__ == "__main__":
    write_schemas(Path(sys.argv[1]))
