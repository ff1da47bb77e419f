# A guard against slips, not a measure: model-labelled after tuning, with the values checked against the paper's text.
some_rows: true
files:
  - [latex, ml-papers/tanh-init/paper.tex, tuned]
tables:
  - id: ["table1"]
    columns: ["2 Nodes > Accuracy", "2 Nodes > Loss", "8 Nodes > Accuracy", "8 Nodes > Loss"]
    rows:
      - ["FMNIST > Xavier", "42.89 1.559 68.55 0.890"]
      - ["FMNIST > Proposed", "51.65 1.324 71.31 0.777"]
  - id: ["table4"]
    columns: ["5", "10", "20", "30", "40", "50", "60", "80"]
    rows:
      - ["Allen-Cahn (16 Nodes) > Xavier", "9.58e-04 8.16e-04 7.61e-04 1.06e-03 1.1e-03 1.24e-03 3.55e-03 1.81e-03"]
      - ["Burgers (32 Nodes) > Proposed", "4.14e-03 4.11e-03 1.58e-03 1.29e-03 7.96e-04 5.85e-04 9.80e-04 1.47e-03"]
