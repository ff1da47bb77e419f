# A guard against slips, not a measure: model-labelled after tuning, with the values checked against the paper's text.
some_rows: true
files:
  - [pdf, ml-papers/ssud/paper.pdf, tuned]
tables:
  - id: ["table2"]
    page: 6
    columns: ["T.", "k = 1", "k = 3", "k = 5", "k = 10"]
    rows:
      - ["bert-base-uncased (UUAS) > EN-PUD", "44.3 44.7 45.6 46.2 46.4"]
      - ["bert-large-uncased (UUAS) > EN-PUD", "45.5 45.8 46.2 46.6 47.0"]
  - id: ["table3"]
    page: 6
    columns: ["WSJ10 > UUAS", "EN-PUD > UUAS", "EN-PUD > UAS"]
    rows:
      - ["Ours – Experiment 1", "57.6 46.4 -"]
      - ["Ours – Experiment 3", "- 62.0 54.5"]
