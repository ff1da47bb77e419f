PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
# Where PYTHONDONTWRITEBYTECODE is set, every command and every sandboxed worker would compile the package anew.
COMPILE = .venv/bin/python -m compileall -q -x /example/ graphgen
PYTEST = pytest -q -n auto --maxprocesses 4 --dist worksteal

.PHONY: demo test test-slow lint schemas reference docs verify

demo: .venv/.installed
	bash scripts/demo.sh

test: .venv/.installed-dev
	$(PYTEST) -m 'not slow'

test-slow: .venv/.installed-dev
	$(PYTEST) -m slow

lint: .venv/.installed-dev
	ruff check .
	ruff format --check .
	mypy
	lint-imports

schemas: .venv/.installed
	python -m graphgen.api.schemas schemas

reference: .venv/.installed
	python scripts/manual/reference.py docs/reference

# The manual as a site, in build/manual; `mkdocs serve` shows it, with search. A broken link or anchor fails it.
docs: .venv/.installed-dev
	NO_MKDOCS_2_WARNING=1 mkdocs build

# Every gate, the dynamic ones too, on every graph in the library.
verify: .venv/.installed
	graphgen audit --verify graphs/*/

.venv/bin/uv:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "graphgen needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install -q uv

.venv/.installed: pyproject.toml | .venv/bin/uv
	.venv/bin/uv pip install -q --compile-bytecode --python .venv/bin/python -e .
	$(COMPILE)
	touch $@

.venv/.installed-dev: pyproject.toml | .venv/bin/uv
	.venv/bin/uv pip install -q --compile-bytecode --python .venv/bin/python -e '.[dev,dask,inspect,openreward]'
	$(COMPILE)
	touch $@ .venv/.installed
