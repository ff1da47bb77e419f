# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v222/blob/d0cb8f3cab190b79d60c2011aebd7e3168fcdd05/pan24a/pan24a.pdf
sha256: 398bcc5ea6a404db6bc20ced5e27fe349bfda0957539678439ef738f4ce49577
some_rows: true
files:
  - [pdf, pmlr222-pan24a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 10
    may: ["BatchSize"]
    columns: ["mAP"]
    rows:
      - ["SSD > ?8", "50.6"]
      - ["RetinaNet > ?8", "49.2"]
      - ["Ours > ?8", "51.5"]
  - id: ["table3"]
    page: 12
    columns: ["mAP"]
    rows:
      - ["RetinaNet", "38.8"]
      - ["RetinaNet+DC", "40.4"]
      - ["Ours", "42.7"]
