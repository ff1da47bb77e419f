# A guard against slips, not a measure: model-labelled after tuning, with the values checked against the paper's text.
some_rows: true
files:
  - [pdf, ml-papers/fan/paper.pdf, tuned]
tables:
  - id: ["table2"]
    page: 6
    columns: ["DLinear > MAE", "DLinear > MSE", "DLinear > +FAN > MAE", "DLinear > +FAN > MSE", "FEDformer > MAE", "FEDformer > MSE", "FEDformer > +FAN > MAE", "FEDformer > +FAN > MSE"]
    rows:
      - ["ETTm2 > 96", "0.203 0.080 0.198 0.078 0.208 0.082 0.194 0.074"]
      - ["Exchange > 96", "0.164 0.052 0.167 0.053 0.260 0.112 0.186 0.062"]
  - id: ["table3"]
    page: 7
    columns: ["DLinear > FAN", "DLinear > SAN", "DLinear > Dish-TS", "DLinear > RevIN"]
    rows:
      - ["ETTh1", "0.441 0.454 0.465 0.477"]
