# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/BeLLM-Backward-Dependency-Enhanced-Large-Language-Model-for_23197ff1/paper.pdf
sha256: 45aae1d8f52a3230348abd0bb57e4e3b041ad1c2ee4e91f44c4266d76426e32b
some_rows: true
files:
  - [pdf, naacl24-bellm.pdf, fresh]
tables:
  - id: ["table1"]
    page: 5
    columns: ["STS12", "STS13", "STS14", "STS15", "STS16", "STS-B", "SICR-R", "Avg."]
    rows:
      - ["Closed-Source Models > openai-ada-002", "69.80 83.27 76.09 86.12 85.96 83.17 80.60 80.72"]
      - ["Supervised Models > InferSent", "52.86 66.75 62.15 72.77 66.87 68.03 65.65 65.01"]
      - ["?Supervised Models > BeLLM (ours)", "79.39±0.30 91.04±0.15 86.52±0.15 89.24±0.60 87.43±0.3 89.04±0.73 81.14±0.80 86.26±0.52"]
  - id: ["table3"]
    page: 7
    columns: ["MR", "CR", "SUBJ", "MPQA", "SST2", "TREC", "MRPC", "Avg."]
    rows:
      - ["GloVe", "77.25 78.30 91.17 87.85 80.18 83.00 72.87 81.52"]
      - ["IS-BERT", "81.09 87.18 94.96 88.75 85.96 88.64 74.24 85.83"]
      - ["BeLLM (ours)", "90.79±0.28 93.43±0.50 96.53±0.55 92.01±0.32 95.77±0.30 95.45±0.67 75.48±0.59 91.35±0.48"]
