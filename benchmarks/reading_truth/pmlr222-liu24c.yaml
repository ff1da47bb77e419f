# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v222/blob/d0cb8f3cab190b79d60c2011aebd7e3168fcdd05/liu24c/liu24c.pdf
sha256: 2fb53dc1dc33ffe5f599d63354bf478ee70b4375986a54f228d08573bc402bfd
some_rows: true
files:
  - [pdf, pmlr222-liu24c.pdf, fresh]
tables:
  - id: ["table1"]
    page: 12
    columns: ["KURL", "AOT", "C3Net", "PID"]
    rows:
      - ["inFoV", "0.12 0.15 0.26 0.20"]
      - ["outFoV", "2.84 11.2 48.49 95.69"]
      - ["Total", "2.51 9.25 40.77 78.50"]
