# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Spatiotemporal-Self-supervised-Learning-for-Point-Clouds-in_43fe78c6/paper.pdf
sha256: 38c2043fb93f83d5d035ae07a521e805eeac2bcc4f719b34290324ab4856163e
some_rows: true
files:
  - [pdf, cvpr23-stssl.pdf, tuned]
tables:
  - id: ["table1"]
    page: 5
    columns: ["mIoU", "car", "road", "sidewalk", "building", "fence", "vegetation", "terrain", "parking", "pole"]
    rows:
      - ["From scratch", "29.17 82.61 74.32 52.06 78.99 19.29 83.13 68.20 9.04 30.09"]
      - ["DepthContrast", "30.91 88.80 69.51 49.87 82.67 22.70 83.36 67.38 9.32 48.69"]
      - ["STSSL (ours)", "37.71 91.11 85.34 66.09 85.43 25.63 84.79 72.57 22.61 48.67"]
  - id: ["table8"]
    page: 8
    columns: ["mIoU (%)", "Acc (%)"]
    rows:
      - ["SegContrast", "34.01 84.72"]
      - ["SegContrast-BYOL", "33.94 84.67"]
      - ["STSSL (Ours)", "37.71 87.67"]
