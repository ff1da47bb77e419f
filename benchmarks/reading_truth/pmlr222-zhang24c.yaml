# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v222/blob/d0cb8f3cab190b79d60c2011aebd7e3168fcdd05/zhang24c/zhang24c.pdf
sha256: 096aa368f3415dae12028ab0a65cbe7dbe3875a7a0cf252f42382b58400038ef
some_rows: true
files:
  - [pdf, pmlr222-zhang24c.pdf, tuned]
tables:
  - id: ["table1"]
    page: 11
    may: ["Train", "Test"]
    columns: ["ND > LIB", "YOS > LIB", "LIB > ND", "YOS > ND", "LIB > YOS", "ND > YOS", "Mean"]
    rows:
      - ["TFeat", "7.39 10.13 3.06 3.80 8.06 7.24 6.64"]
      - ["CDFDesc > ?(Zhang and Rusinkiewicz (2019))", "1.21 2.01 0.39 0.68 1.51 1.29 1.38"]
      - ["Ours", "0.89 1.36 0.37 0.52 0.76 0.79 0.78"]
  - id: ["table4"]
    page: 14
    may: ["#Keypoints"]
    columns: ["2k > Stereo", "2k > Mutiview", "8k > Stereo", "8k > Mutiview", "Mean"]
    rows:
      - ["End-to-end > SuperPoint", "40.55 55.46 - - -"]
      - ["End-to-end > DISK", "64.53 74.04 70.37 81.72 72.67"]
      - ["Two-stage > REKD + Ours", "65.04 75.69 75.38 85.20 75.33"]
