# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/TempSAL-Uncovering-Temporal-Information-for-Deep-Saliency-Pr_a1805747/paper.pdf
sha256: 1e0551c0236a94659caa0b97207575739c62a70624f98d51dc075c7dbad8fe4f
some_rows: true
files:
  - [pdf, cvpr23-tempsal.pdf, tuned]
tables:
  - id: ["table1"]
    page: 3
    columns: ["T1", "T2", "T3", "T4", "T5"]
    rows:
      - ["T1", "1.00 0.70 0.54 0.50 0.54"]
      - ["T4", "0.50 0.66 0.75 1.00 0.73"]
      - ["Average", "0.66 0.75 0.74 0.73 0.72"]
  - id: ["table6"]
    page: 8
    columns: ["Baseline > CC", "Baseline > KL", "Baseline > NSS", "Baseline > SIM", "TempSAL > CC", "TempSAL > KL", "TempSAL > NSS", "TempSAL > SIM"]
    rows:
      - ["T1", "0.898 0.211 2.436 0.778 0.899 0.214 2.453 0.782"]
      - ["T4", "0.820 0.273 1.729 0.743 0.825 0.264 1.740 0.749"]
      - ["Average", "0.848 0.245 1.962 0.756 0.852 0.243 1.987 0.761"]
