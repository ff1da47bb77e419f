# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Unlearnable-Clusters-Towards-Label-agnostic-Unlearnable-Exam_4b64a208/paper.pdf
sha256: 7c5413120006d61a1aea4748fc7c96fc55d84cacee4bb422cd483474c144aff7
some_rows: true
files:
  - [pdf, cvpr23-unlearnable-clusters.pdf, fresh]
tables:
  - id: ["table1"]
    page: 7
    columns: ["ResNet-18 > Pets", "ResNet-18 > Cars", "ResNet-18 > Flowers", "ResNet-18 > Food", "ResNet-18 > SUN397", "ResNet-18 > ImageNet", "EfficientNet-B1 > Pets", "EfficientNet-B1 > Cars", "EfficientNet-B1 > Flowers", "EfficientNet-B1 > Food", "EfficientNet-B1 > SUN397", "EfficientNet-B1 > ImageNet", "RegNetX-1.6GF > Pets", "RegNetX-1.6GF > Cars", "RegNetX-1.6GF > Flowers", "RegNetX-1.6GF > Food", "RegNetX-1.6GF > SUN397", "RegNetX-1.6GF > ImageNet"]
    rows:
      - ["Clean", "62.31 67.18 67.18 78.97 43.08 77.76 48.68 72.33 52.46 80.29 42.84 78.04 44.86 63.84 52.69 84.02 43.27 80.78"]
      - ["AdvPoison", "50.86 51.91 50.64 75.07 38.51 73.76 37.99 50.08 41.65 74.88 36.44 72.54 34.29 46.06 47.41 78.64 36.42 76.32"]
      - ["UC-CLIP (Ours)", "4.69 4.74 10.07 19.07 3.89 39.78 6.49 15.33 14.13 17.44 12.95 31.82 3.87 4.18 8.12 26.76 6.04 41.66"]
  - id: ["table3"]
    page: 7
    columns: ["No Defense", "Mixup", "Gaussian", "Cutmix", "Cutout"]
    rows:
      - ["UC", "12.21 14.34 24.26 14.50 12.35"]
      - ["UC-CLIP", "4.69 11.96 18.59 6.21 12.29"]
