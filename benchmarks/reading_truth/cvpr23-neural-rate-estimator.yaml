# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Neural-Rate-Estimator-and-Unsupervised-Learning-for-Efficien_33dc339e/paper.pdf
sha256: 76b70f5cde436e1fd651f817db896107e691c654e11fce694bc243347e9115b2
some_rows: true
files:
  - [pdf, cvpr23-neural-rate-estimator.pdf, fresh]
tables:
  - id: ["table3"]
    page: 7
    columns: ["Classification > Accuracy", "Classification > BPP", "Classification > # Params"]
    rows:
      - ["One conv layer", "73.37 0.068 4.72"]
      - ["One depthwise sep conv layer", "74.91 0.069 0.57"]
      - ["Two depthwise sep conv layer", "74.58 0.068 0.58"]
