#!/usr/bin/env bash
# Run the provider tests on the oldest `openai` and `anthropic` that pyproject.toml allows. Run `make test` first.
set -euo pipefail
cd "$(dirname "$0")/.."

oldest=$(mktemp -d)
trap 'rm -rf "$oldest"' EXIT
sed -nE 's/^ *"((openai|anthropic)>=[^"]*)",$/\1/p' pyproject.toml >"$oldest/floors.txt"
.venv/bin/uv pip install -q --python .venv/bin/python --target "$oldest" --resolution lowest-direct -r "$oldest/floors.txt"

export PYTHONPATH=$oldest
.venv/bin/python - "$oldest" <<'PYTHON'
import sys

import anthropic
import openai

for sdk in (anthropic, openai):
    assert sdk.__file__.startswith(sys.argv[1]), f"{sdk.__name__} was not installed at its oldest"
    print(sdk.__name__, sdk.__version__)
PYTHON
.venv/bin/pytest -q tests/agents/test_provider*.py
