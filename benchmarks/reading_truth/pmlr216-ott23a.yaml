# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v216/blob/181c81b0e0a5e751c460ccedf88753be738f3a8b/ott23a/ott23a.pdf
sha256: 539e55d474619e38847acc2a7075bcafd98a7b4cf72e20fbbc5846ed66a5945e
some_rows: true
files:
  - [pdf, pmlr216-ott23a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 6
    columns: ["Mean Absolute Error > MC", "Mean Absolute Error > BQ", "Mean Absolute Error > BSN"]
    rows:
      - ["Continuous Genz", "1.59e-03±0.90e-03 1.40e-03±0.09e-03 1.11e-05±0.55e-05"]
      - ["Corner peak", "1.85e-02±1.85e-02 2.49e-04±1.53e-04 6.00e-04±5.39e-04"]
      - ["Product peak", "7.59e-03±4.11e-03 1.82e-04±0.42e-04 1.42e-04±0.76e-04"]
