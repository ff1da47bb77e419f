# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v216/blob/181c81b0e0a5e751c460ccedf88753be738f3a8b/mei23a/mei23a.pdf
sha256: 39b5098b87b94c91d093cb964aaee032f5c00474c12c725d2386773299de38d8
some_rows: true
files:
  - [pdf, pmlr216-mei23a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 7
    columns: ["KrADagrad", "KrADagrad⋆", "Shampoo"]
    rows:
      - ["CIFAR-10", "29.50±0.88 45.76±0.20 35.62±0.17"]
      - ["CIFAR-100", "54.71±0.36 76.12±1.72 66.45±0.33"]
