# Model-labelled from the source.
from: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/grid-cell-conformal-isometry/paper2code_paper.tex
sha256: bcee321d73168f13b11b0c9cae87d91002b645972100a67a439ad900cf5f73cb
some_rows: true
files:
  - [latex, source-grid-cells.tex, tuned]
tables:
  - id: ["table1"]
    columns: ["Gridness", "Valid rate"]
    rows:
      - ["banino2018vector", "0.18 25.2"]
      - ["gao2021", "0.90 73.1"]
      - ["Our Nonlinear", "1.17 100.0"]
  - id: ["table2"]
    columns: ["Estimated scale"]
    rows:
      - ["s=5", "0.82"]
      - ["s=10", "0.41"]
      - ["s=15", "0.27"]
