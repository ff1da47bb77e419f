# A guard against slips, not a measure: model-labelled after tuning, with the values checked against the paper's text.
some_rows: true
files:
  - [pdf, ml-papers/gcn/paper.pdf, tuned]
tables:
  - id: ["table2"]
    page: 7
    columns: ["Citeseer", "Cora", "Pubmed", "NELL"]
    rows:
      - ["ManiReg", "60.1 59.5 70.7 21.8"]
      - ["GCN (this paper)", "70.3 81.5 79.0 66.0"]
      - ["GCN (rand. splits)", "67.9±0.5 80.1±0.5 78.9±0.7 58.4±1.7"]
