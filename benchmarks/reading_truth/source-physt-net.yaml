# Model-labelled from the source.
from: https://github.com/MOLATERS/PhyST-Net/blob/d6c097ce106ed251d758649fb2edcff3447ccd0f/main.tex
some_rows: true
files:
  - [latex, source-physt-net/main.tex, fresh]
tables:
  - id: ["table3"]
    may: ["H"]
    columns: ["PhyST-Net > MAE", "PhyST-Net > RMSE", "TimeXer > MAE", "TimeXer > RMSE", "CrossFormer > MAE", "CrossFormer > RMSE", "PatchTST > MAE", "PatchTST > RMSE", "iTransformer > MAE", "iTransformer > RMSE", "Amplifier > MAE", "Amplifier > RMSE", "DAG > MAE", "DAG > RMSE", "DUET > MAE", "DUET > RMSE", "TimeKAN > MAE", "TimeKAN > RMSE"]
    rows:
      - ["HoT > 1440", "267.32 468.23 377.48 556.27 323.40 480.46 372.19 529.96 428.58 647.79 394.77 537.81 374.66 530.49 359.42 508.00 325.33 477.37"]
      - ["SDWPF > 288", "126.30 200.86 164.12 244.59 223.18 300.65 223.91 321.39 165.21 237.90 266.87 376.54 146.96 230.52 217.38 293.28 216.25 288.11"]
  - id: ["table6"]
    columns: ["MAE", "RMSE", "WAPE", "R2"]
    rows:
      - ["PhyST-Net (anchor)", "123.14 201.83 0.3730 0.7635"]
      - ["?PhyST-Net (anchor) > w/o K-AMC", "126.09 206.53 0.3820 0.7524"]
      - ["?PhyST-Net (anchor) > w/o AGSP", "123.85 204.37 0.3691 0.7576"]
