# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v232/blob/0aca227638ffe5c417087697a1fb24f6ed2a9851/deforce23a/deforce23a.pdf
sha256: 39507985f4138d6ac8759f3ffd6115cdfe96b4168ab2e0f23dcb91cfe143c292
some_rows: true
files:
  - [pdf, pmlr232-deforce23a.pdf, fresh]
tables:
  - id: ["table3"]
    page: 9
    columns: ["ψstem > MAE", "ψstem > RMSE", "ψstem > MAPE", "ψstem > MdAPE", "ψstem > Pearson’s Corr", "ψsoil > MAE", "ψsoil > RMSE", "ψsoil > MAPE", "ψsoil > MdAPE", "ψsoil > Pearson’s Corr"]
    rows:
      - ["Linear Regression", "0.204 0.064 58.794 42.729 0.499 0.024 0.001 4.488 2.463 0.986"]
      - ["Gradient Boosting", "0.162 0.041 92.264 24.197 0.444 0.041 0.003 8.732 4.454 0.968"]
      - ["MultiMix TFT - Sum", "0.078 0.009 17.226 14.736 0.859 0.024 0.001 4.244 2.466 0.986"]
