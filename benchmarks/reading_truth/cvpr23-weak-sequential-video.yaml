# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Weakly-Supervised-Video-Representation-Learning-with-Unalign_02e49570/paper.pdf
sha256: 50d265f599abef7b0b30413a455877086b8f109835922bb3381578dce0a3b1ae
some_rows: true
files:
  - [pdf, cvpr23-weak-sequential-video.pdf, tuned]
tables:
  - id: ["table1"]
    page: 6
    columns: ["Weakly Supervised (w/o CLS) > CSV", "Weakly Supervised (w/o CLS) > Diving-SV", "Weakly Supervised (w/o CLS) > COIN-SV"]
    rows:
      - ["MIL-NCE > MLP", "53.02 58.49 47.95"]
      - ["CLIP > +TE > +Pool > CLIP > ?42 > ?11", "58.67 72.13 49.79"]
      - ["Ours > CLIP", "79.80 85.19 52.56"]
  - id: ["table4"]
    page: 7
    may: ["Lcoarse", "Lfine", "Lcoarse+Lfine"]
    columns: ["Weakly Supervised (w/o CLS) > CSV", "Supervised (w CLS) > CSV"]
    rows:
      - ["ResNet50 > ImageNet-1K", "76.22 78.83"]
      - ["ViT-B/32 > ImageNet-21K", "75.18 82.11"]
      - ["CLIP-ViT > (Ours) > Text-Image Pair > ?42", "79.80 86.92"]
