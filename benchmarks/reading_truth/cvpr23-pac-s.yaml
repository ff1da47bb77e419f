# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Positive-Augmented-Contrastive-Learning-for-Image-and-Video_e90d71b1/paper.pdf
sha256: 24ab80731319ad2d0753e2f766cb03c6a8632401301f7f63973d663bb7912818
some_rows: true
files:
  - [pdf, cvpr23-pac-s.pdf, fresh]
tables:
  - id: ["table1"]
    page: 5
    columns: ["Flickr8k-Expert > Kendall τb", "Flickr8k-Expert > Kendall τc", "Flickr8k-CF > Kendall τb", "Flickr8k-CF > Kendall τc"]
    rows:
      - ["BLEU-1", "32.2 32.3 17.9 9.3"]
      - ["BERT-S++", "- 46.7 - -"]
      - ["RefPAC-S", "55.5 55.9 37.6 19.5"]
  - id: ["table8"]
    page: 8
    columns: ["Flickr8k-Expert > Kendall τb", "Flickr8k-Expert > Kendall τc", "Flickr8k-CF > Kendall τb", "Flickr8k-CF > Kendall τc", "VATEX-EVAL > Kendall τb", "VATEX-EVAL > Spearman ρ", "Pascal-50S > Accuracy", "FOIL > Accuracy", "ActivityNet-FOIL > Accuracy"]
    rows:
      - ["CLIP ViT-B/16 > CLIP-S", "51.7 52.1 34.9 18.0 - - 81.1 90.6 -"]
      - ["OpenCLIP ViT-B/32 > CLIP-S", "52.3 52.6 35.4 18.3 - - 81.2 88.9 -"]
      - ["OpenCLIP ViT-L/14 > PAC-S", "55.3 55.7 37.0 19.1 27.8 36.1 82.8 93.1 91.2"]
