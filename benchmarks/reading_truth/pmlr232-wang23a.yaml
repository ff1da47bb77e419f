# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v232/blob/0aca227638ffe5c417087697a1fb24f6ed2a9851/wang23a/wang23a.pdf
sha256: 9725795fd90e1eec3782832d0ba070b985cfff42cbd97db40ed242b28467352e
some_rows: true
files:
  - [pdf, pmlr232-wang23a.pdf, fresh]
tables:
  - id: ["table2"]
    page: 7
    may: ["URL"]
    columns: ["Sup", "Pi", "TE", "MT", "SCLR", "ST-1", "STC-20", "T-CNAPS"]
    rows:
      - ["ilsvrc_2012", "56.6±1.1 56.5±1.1 56.6±1.1 56.6±1.1 56.4±1.1 56.6±1.1 56.6±1.1 55.8±1.1"]
      - ["mscoco", "52.7±1.0 52.3±1.0 52.8±1.0 52.7±1.0 53.0±1.0 53.9±1.0 53.5±0.9 48.5±1.0"]
      - ["mean SG acc", "63.5 63.4 63.1 62.8 63.4 63.9 63.3 61.5"]
  - id: ["table5"]
    page: 8
    may: ["TSA"]
    columns: ["base", "base-FST", "ConFES", "base-STC", "ConFES-STC"]
    rows:
      - ["ilsvrc_2012", "56.8±1.1 56.8±1.1 56.3±1.2 57.2±1.1 56.0±1.2"]
      - ["mscoco", "53.8±1.1 53.9±1.1 54.5±1.0 54.7±1.0 55.8±1.0"]
      - ["mean SG rank", "3.55 3.25 2.86 2.97 2.37"]
