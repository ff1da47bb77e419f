# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Prefix-Conditioning-Unifies-Language-and-Label-Supervision_40467751/paper.pdf
sha256: 244d8dc55718a1430f4cce0110c2243cee3894d2d4564b2b92358c78c5ef1bcb
some_rows: true
files:
  - [pdf, cvpr23-prefix-conditioning.pdf, tuned]
tables:
  - id: ["table1"]
    page: 5
    may: ["Metric", "Size", "Training Data"]
    columns: ["IN-1K", "Zero-shot 11 datasets"]
    rows:
      - ["CC-3M > ?3M > CLIP", "18.1 28.7"]
      - ["ImageNet-1K > CC-12M > ?13M > UniCL > Prefix Conditioning", "71.7 44.5"]
      - ["ImageNet-21K w/o IN-1K > CC-12M > ?24M > CLIP > Prefix Conditioning", "47.8 56.4"]
  - id: ["table5"]
    page: 8
    columns: ["IN", "IN-V2", "IN-R", "IN-S"]
    rows:
      - ["ImageNet-1K > ?N/A", "72.1 59.3 19.9 17.8"]
      - ["ImageNet-21K > ?N/A", "47.1 41.1 20.1 16.1"]
      - ["ImageNet-21K + CC12M > Prefix Conditioning > Prompt", "71.4 61.1 32.1 32.2"]
