# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/POLYIE-A-Dataset-of-Information-Extraction-from-Polymer-Mate_dc36d7eb/paper.pdf
sha256: 41680d91cc0511e26e541ea3eafacf41d3bceb7f0f9d20e1db9f39510104f4d1
some_rows: true
files:
  - [pdf, naacl24-polyie.pdf, fresh]
tables:
  - id: ["table1"]
    page: 5
    columns: ["Overall", "Material", "Property", "Value", "Condition"]
    rows:
      - ["?", "0.86 0.88 0.82 0.88 0.71"]
  - id: ["table2"]
    page: 5
    columns: ["PSC", "RP", "LB", "PM", "All"]
    rows:
      - ["documents", "100 21 20 5 146"]
      - ["?mentions > Condition", "364 150 167 21 702"]
      - ["avg. relations/doc.", "30.8 28.2 30.8 30.4 30.4"]
