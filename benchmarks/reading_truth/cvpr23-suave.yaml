# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Semi-supervised-learning-made-simple-with-self-supervised-cl_ef4abfd0/paper.pdf
sha256: 3169f0e4323aa8e8905ee66724f38e8d84838dfca667947e66a4d0f16be9f3a6
some_rows: true
files:
  - [pdf, cvpr23-suave.pdf, fresh]
tables:
  - id: ["table1"]
    page: 7
    columns: ["Acc@1 > 400", "Acc@1 > 2500", "Acc@1 > 10000"]
    rows:
      - ["Π-Model", "- 42.8 62.1"]
      - ["Meta Pseudo Labels", "55.8 72.3 77.5"]
      - ["Suave", "64.6 77.0 81.6"]
  - id: ["table6"]
    page: 8
    may: ["Labels (%)"]
    columns: ["Backbone", "Projection layer 1", "Projection layer 2"]
    rows:
      - ["Suave > 1%", "65.2 66.2 65.1"]
      - ["Suave > 10%", "74.2 75.0 74.8"]
