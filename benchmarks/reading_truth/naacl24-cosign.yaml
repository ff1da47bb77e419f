# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/COSIGN-Contextual-Facts-Guided-Generation-for-Knowledge-Grap_529c1d76/paper.pdf
sha256: 24c8574efba50dbe542cbd34a7e591949cd41bbd1e8248e078f3784a0cc78612
some_rows: true
files:
  - [pdf, naacl24-cosign.pdf, tuned]
tables:
  - id: ["table2"]
    page: 6
    columns: ["WN18RR > MRR", "WN18RR > H@1", "WN18RR > H@3", "WN18RR > H@10", "FB15K-237 > MRR", "FB15K-237 > H@1", "FB15K-237 > H@3", "FB15K-237 > H@10", "FB15K-237N > MRR", "FB15K-237N > H@1", "FB15K-237N > H@3", "FB15K-237N > H@10"]
    rows:
      - ["KGEs > TranE", "0.243 0.043 0.441 0.532 0.279 0.198 0.376 0.441 0.255 0.152 0.301 0.459"]
      - ["GMs > MTL-KGC", "0.331 0.203 0.383 0.597 0.267 0.172 0.298 0.458 0.241 0.160 0.284 0.430"]
      - ["GMs > Ours", "0.641 0.610 0.654 0.714 0.368 0.315 0.434 0.520 0.394 0.355 0.457 0.526"]
  - id: ["table6"]
    page: 7
    columns: ["WN18RR > H@1", "WN18RR > H@10", "ICEWS14 > H@1", "ICEWS14 > H@10", "NELL-One > H@1", "NELL-One > H@10"]
    rows:
      - ["C-GPT", "0.576 0.693 0.624 0.781 0.180 0.460"]
      - ["w/o CFC > △", "31.4 30.6 27.0 36.8 8.0 18.0"]
      - ["w/o CFO > △", "13.9 19.8 13.6 20.2 5.0 11.0"]
