# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v222/blob/d0cb8f3cab190b79d60c2011aebd7e3168fcdd05/yao24a/yao24a.pdf
sha256: 7d80f751480e04df34f630ed1589cc15ea3eefa206d8ff3de6584213e2e66ca9
some_rows: true
files:
  - [pdf, pmlr222-yao24a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 10
    columns: ["CASIA-onDo-2", "CASIA-onDo-6", "IAMonDo-2", "IAMonDo-5", "FC", "FA"]
    rows:
      - ["kt", "8 8 2 2 1 1"]
      - ["D2", "40 40 40 40 40 32"]
      - ["Learning rate", "0.003 0.0015 0.007 0.007 0.008 0.008"]
  - id: ["table10"]
    page: 13
    columns: ["Text", "Formula", "Diagram", "Table", "Figure", "List", "Accuracy"]
    rows:
      - ["LR Graph(w/o cluster)", "93.00 82.97 98.11 95.85 90.00 89.97 92.44"]
      - ["LR Graph", "94.26 86.06 98.14 96.71 91.41 90.05 93.56"]
