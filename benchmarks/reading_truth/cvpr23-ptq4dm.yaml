# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Post-training-Quantization-on-Diffusion-Models_a82e2aa9/paper.pdf
sha256: 7dcd5ab7aa870ecc97748e7fad4546ab3e47b47e0147e78686960a971de9f68e
some_rows: true
files:
  - [pdf, cvpr23-ptq4dm.pdf, tuned]
tables:
  - id: ["table1"]
    page: 5
    columns: ["IS", "FID", "sFID"]
    rows:
      - ["FP", "14.88 21.63 17.66"]
      - ["quantize Σ", "15.47 21.96 17.62"]
      - ["quantize μ+Σ+xt-1", "14.94 21.99 17.84"]
  - id: ["table5"]
    page: 8
    columns: ["IS", "FID", "sFID"]
    rows:
      - ["ImageNet 64x64 DDIM 100 steps > FP", "15.38 21.70 17.93"]
      - ["CIFAR 32x32 DDIM 100 steps > FP", "9.18 10.05 19.71"]
      - ["CIFAR 32x32 DDPM 4000 steps > PTQ4DM", "9.55 7.10 17.02"]
