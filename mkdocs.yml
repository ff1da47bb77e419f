site_name: graphgen
site_dir: build/manual
strict: true
hooks: [scripts/manual/hooks.py]
exclude_docs: "*.py"
theme:
  name: material
  font: false
  features: [navigation.sections, content.code.copy, search.highlight]
use_directory_urls: false
markdown_extensions:
  - pymdownx.superfences
  - toc: {permalink: true}
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - Start: index.md
  - Tutorials:
      - tutorials/score.md
      - tutorials/make.md
      - tutorials/audit.md
  - Making graphs:
      - papers.md
      - graphs.md
      - training.md
      - data.md
      - drafting.md
      - agents.md
      - library.md
      - composing.md
  - Checking graphs:
      - gates.md
      - trials.md
      - threat-model.md
      - paperbench.md
  - Scoring:
      - running.md
      - evaluating.md
      - viewing.md
      - sandboxes.md
      - harnesses.md
      - plans.md
  - Reference:
      - reference/commands.md
      - reference/python.md
      - reference/graph-keys.md
      - reference/thresholds.md
      - glossary.md
      - figures.md
  - Developing:
      - architecture.md
      - contributing.md
