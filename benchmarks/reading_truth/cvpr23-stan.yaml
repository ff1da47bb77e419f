# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Revisiting-Temporal-Modeling-for-CLIP-based-Image-to-Video-K_50ac5145/paper.pdf
sha256: 8ad61bfa966af9a9cdfd8b7e22f32de232d16a08250e7941cc43f30838e7dfb4
some_rows: true
files:
  - [pdf, cvpr23-stan.pdf, tuned]
tables:
  - id: ["table1"]
    page: 6
    columns: ["R@1", "R@5", "R@10", "MdR"]
    rows:
      - ["Pretrained on large-scale video-text dataset > ClipBERT", "22.0 46.8 59.9 6.0"]
      - ["CLIP pretrained > CLIP2Video*", "47.2 73.0 83.0 -"]
      - ["Our method > STAN-self-B/16*", "54.1 79.5 87.8 1.0"]
  - id: ["table8"]
    page: 8
    may: ["Methods"]
    columns: ["Recall@1 on MSR-VTT", "Top1 Acc on SSv2"]
    rows:
      - ["Baseline", "43.1 44.0"]
      - ["Interval > 1", "46.9 65.2"]
      - ["Range > 9-12", "46.9 65.2"]
