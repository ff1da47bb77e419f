# Model-labelled from the source.
from: https://github.com/Junsin3/arr/blob/04a0e1f4f26a3df4f591de6e1987890a55e6a17d/main.tex
some_rows: true
files:
  - [latex, source-description-coverage/main.tex, tuned]
tables:
  - id: ["table3"]
    columns: ["Grounding > Screenspot", "Grounding > GroundUI", "Grounding > VisualWebBench-G"]
    rows:
      - ["Grounding-only", "70.83 69.90 50.19"]
      - ["Info-M", "82.86 80.30 62.21"]
      - ["Info-H", "83.25 80.60 75.78"]
