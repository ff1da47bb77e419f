# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v231/blob/3d7724fd93201b308d694c27cf861a89658c83a7/hayhoe24a/hayhoe24a.pdf
sha256: c0de3cbcae0942441ea8f39ff5ee260b871e70d60a224ff9072f5471499cc99a
some_rows: true
files:
  - [pdf, pmlr231-hayhoe24a.pdf, fresh]
tables:
  - id: ["table2"]
    page: 8
    columns: ["Validation accuracy", "Test accuracy"]
    rows:
      - ["Clique Expansion", "0.631±0.027 0.552±0.016"]
      - ["HGNN", "0.638±0.024 0.580±0.012"]
      - ["HENN (ours)", "0.889±0.155 0.852±0.123"]
