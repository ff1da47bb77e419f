# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Understanding-Masked-Autoencoders-via-Hierarchical-Latent-Va_4b9f6a05/paper.pdf
sha256: 95295dbe9693554303614467662b2dbed06d48c78c75c96209d99f0629228e1b
some_rows: true
files:
  - [pdf, cvpr23-understanding-mae.pdf, tuned]
tables:
  - id: ["table1"]
    page: 7
    may: ["mask ratio", "patch size"]
    columns: ["IN1K", "IN-v2", "OJN", "IN-R", "IN-A", "IN-S"]
    rows:
      - ["0.1 > 16", "47.45 34.72 9.42 14.63 2.00 7.25"]
      - ["0.9 > 16", "62.97 49.52 15.87 19.11 2.76 10.46"]
      - ["0.75 > 32", "73.31 61.35 19.03 27.84 12.69 28.30"]
  - id: ["table3"]
    page: 7
    may: ["mask ratio", "mask size"]
    columns: ["APbox", "APmask"]
    rows:
      - ["0.1 > ?16", "30.47 28.24"]
      - ["0.5 > ?16", "34.87 32.11"]
      - ["0.9 > ?16", "37.17 34.35"]
