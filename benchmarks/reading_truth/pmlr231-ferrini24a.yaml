# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v231/blob/3d7724fd93201b308d694c27cf861a89658c83a7/ferrini24a/ferrini24a.pdf
sha256: c15460f2da8bfe18542cab4f85a6d91e35a5d9ec69c2010bf434894f13bcc4ba
some_rows: true
files:
  - [pdf, pmlr231-ferrini24a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 8
    columns: ["DBLP", "IMDB", "ACM"]
    rows:
      - ["R-HGNN", "0.86±0.04 0.64±0.01 0.9±0.01"]
      - ["GTN", "0.9±0.01 0.62±0.01 0.91±0.01"]
      - ["MP-GNN", "0.94±0.01 0.64±0.01 0.93±0.00"]
  - id: ["table2"]
    page: 9
    columns: ["R-HGNN", "HGN", "RGCN", "GTN", "FastGTN", "MP-GNN"]
    rows:
      - ["PNC", "0.72 0.68 0.74 0.33 0.33 0.83"]
      - ["GNC", "0.8 0.74 0.82 0.19 0.19 0.90"]
      - ["E", "0.89 0.8 0.98 0.07 0.07 0.96"]
