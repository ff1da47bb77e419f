# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v216/blob/181c81b0e0a5e751c460ccedf88753be738f3a8b/sidheekh23a/sidheekh23a.pdf
sha256: e1ceee0868d93638faade1bce72e5877d7e76048aeae64009cbcdc54469b4cd8
some_rows: true
files:
  - [pdf, pmlr216-sidheekh23a.pdf, fresh]
tables:
  - id: ["table2"]
    page: 8
    columns: ["POWER", "GAS", "MINIBOONE", "HEPMASS", "MNIST", "Fashion-MNIST"]
    rows:
      - ["MADE", "-3.08±0.03 3.56±0.04 -15.59±0.50 -20.98±0.02 -1380.8±4.8 -"]
      - ["MAF", "0.14±0.01 9.07±0.02 -11.75±0.44 -17.70±0.02 -1300.5±1.7 -"]
      - ["Einsum+LRS", "0.36±0.01 4.79±0.04 -34.21±0.01 -22.46±0.01 -959.4±1.4 655.6±0.6"]
