# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/Extractive-Summarization-with-Text-Generator_402f02a5/paper.pdf
sha256: b7174fb83b53f63cdb7582f3a4e6ea98778f89e80607af2e834ffd41e41290f5
some_rows: true
files:
  - [pdf, naacl24-extractive-summarization.pdf, tuned]
tables:
  - id: ["table2"]
    page: 4
    columns: ["CD", "XS", "RD", "WH", "PM", "MN"]
    rows:
      - ["Uni.", "94.46 73.95 89.75 88.59 82.00 94.39"]
      - ["Bi.", "77.80 26.03 44.41 48.85 60.77 72.59"]
  - id: ["table21"]
    page: 9
    columns: ["AggreFact-XSum > Acc.", "AggreFact-XSum > AUC"]
    rows:
      - ["SummaC-ZS", "56.35 0.5228"]
      - ["SummaC-ZS + A2E Beam (k=2)", "57.58 0.5293"]
      - ["SummaC-ZS + A2E Beam (k=4)", "58.27 0.5402"]
