# A guard against slips, not a measure: model-labelled after tuning, with the values checked against the paper's text.
some_rows: true
files:
  - [pdf, ml-papers/sbert/paper.pdf, tuned]
tables:
  - id: ["table1"]
    page: 4
    columns: ["STS12", "STS13", "STS14", "STS15", "STS16", "STSb", "SICK-R", "Avg."]
    rows:
      - ["Avg. BERT embeddings", "38.78 57.98 57.98 63.15 61.06 46.35 58.40 54.81"]
      - ["BERT CLS-vector", "20.16 30.01 20.09 36.88 38.08 16.50 42.63 29.19"]
