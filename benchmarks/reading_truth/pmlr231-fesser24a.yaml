# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v231/blob/3d7724fd93201b308d694c27cf861a89658c83a7/fesser24a/fesser24a.pdf
sha256: 5609df5454b9da22eeedee2bad92d6e400ed2b5c7322d94925852a5e5201201b
some_rows: true
files:
  - [pdf, pmlr231-fesser24a.pdf, fresh]
tables:
  - id: ["table2"]
    page: 8
    columns: ["GCN > AFR-3", "GCN > AFR-4", "GCN > BORF", "GCN > SDRF", "GCN > FOSR", "GCN > NONE"]
    rows:
      - ["CORA", "87.5±0.5 88.1±0.5 87.9±0.7 86.4±2.1 86.9±2.0 86.6±0.8"]
      - ["WISCON.", "47.3±2.4 52.2±2.4 46.5±2.6 47.1±1.0 48.5±1.0 44.6±2.9"]
      - ["PASCAL", "14.3±1.5 14.4±1.4 14.1±1.1 11.7±0.9 13.8±1.3 10.4±0.6"]
  - id: ["table5"]
    page: 9
    columns: ["GCN > AFR-3", "GCN > AFR-4", "GCN > BORF", "GIN > AFR-3", "GIN > AFR-4", "GIN > BORF"]
    rows:
      - ["MUTAG", "71.4±2.2 69.9±2.6 68.5±1.9 70.9±2.7 73.4±2.4 75.4±2.8"]
      - ["IMDB", "50.1±0.9 49.0±0.9 49.4±1.0 68.9±1.1 67.8±1.2 67.7±1.5"]
      - ["PEPTIDES", "44.8±2.8 43.6±2.5 44.3±2.8 49.2±1.5 50.7±1.6 50.1±1.6"]
