# A guard against slips, not a measure: model-labelled after tuning, with the values checked against the paper's text.
some_rows: true
files:
  - [pdf, ml-papers/cadp/paper.pdf, tuned]
tables:
  - id: ["table1"]
    page: 8
    columns: ["RS", "POP", "POPS", "INV", "HIV"]
    rows:
      - ["CADP", "204 -361 -1067 323 42"]
      - ["Oracle", "210 -168 -882 332 53"]
