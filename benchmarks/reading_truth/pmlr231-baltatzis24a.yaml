# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v231/blob/3d7724fd93201b308d694c27cf861a89658c83a7/baltatzis24a/baltatzis24a.pdf
sha256: 745513cc74e109c29068713bf6bb5e2858b1f6873bc44a6097c69075d0fb1201
some_rows: true
files:
  - [pdf, pmlr231-baltatzis24a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 6
    columns: ["FB15K-237", "WN18RR"]
    rows:
      - ["Training", "272115 86835"]
      - ["Trand: Test - Random Rank", "100 100"]
      - ["Relations", "237 11"]
