# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/REST-Retrieval-Based-Speculative-Decoding_75acf5bd/paper.pdf
sha256: f0f9f6a9d7715c3c22438ca3b49588697a9472573b568acede0d25026848337a
some_rows: true
files:
  - [pdf, naacl24-rest.pdf, tuned]
tables:
  - id: ["table1"]
    page: 6
    columns: ["Mean Token Time", "Speedup"]
    rows:
      - ["HumanEval (1 shot) > CodeLlama 7B > Autoregressive (Greedy)", "27.89 1"]
      - ["MT-Bench > Vicuna 7B > Autoregressive (Greedy)", "25.48 1"]
      - ["MT-Bench > Vicuna 13B > REST (Nucleus)", "25.92 1.71"]
  - id: ["table3"]
    page: 8
    columns: ["M", "Mean Token Time"]
    rows:
      - ["Random(Greedy)", "2.51 12.80"]
      - ["Random(Nucleus)", "2.44 14.19"]
      - ["Trie(Nucleus)", "2.57 13.18"]
