# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/V-Attack-Taking-advantage-of-Text-Classifiers-horizontal-vis_a8a6cba2/paper.pdf
sha256: b523880a8af9fa5de3ce01b4d10600afdea42d5fb69da776b50011a935ed12e8
some_rows: true
files:
  - [pdf, naacl24-vertattack.pdf, tuned]
tables:
  - id: ["table1"]
    page: 4
    columns: ["Classifiers > BERT", "Classifiers > Albert", "Classifiers > Rob.", "Classifiers > Disti."]
    rows:
      - ["AG > Orig.", "94.2 94.2 94.7 -"]
      - ["CoLA > Albert", "31.6 14.8 20.3 33.7"]
      - ["RT > Rob.", "56.3 40.2 25.8 -"]
  - id: ["table9"]
    page: 8
    columns: ["Classifiers > BERT", "Classifiers > Albert", "Classifiers > RoBERTa"]
    rows:
      - ["Original", "85.4 84.8 88.6"]
      - ["p = 10% > Reverse > RoBERTa", "73.7 71.5 67.4"]
      - ["p = 30% > Reverse > RoBERTa", "63.8 65.8 40.5"]
