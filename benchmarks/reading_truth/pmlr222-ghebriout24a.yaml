# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v222/blob/d0cb8f3cab190b79d60c2011aebd7e3168fcdd05/ghebriout24a/ghebriout24a.pdf
sha256: 23446f87a38e332fc5bc74adc1773a22aabbfa5f6c1f74d1bb8e263ad3f7214b
some_rows: true
files:
  - [pdf, pmlr222-ghebriout24a.pdf, fresh]
tables:
  - id: ["table4"]
    page: 12
    columns: ["Acc(%)", "Latency(ms)", "Energy(mJ)"]
    rows:
      - ["Unimodal Backbones > MVAE > Image > ?A > ?Wu and Goodman (2018)", "65.10 1.35 4.82"]
      - ["Multimodal Neural Networks > MVAE > Image + Audio > ?A > ?Wu and Goodman (2018)", "72.30 4.40 15.64"]
      - ["Multimodal Neural Networks > Harmonic-NAS (AGX) > Image + Audio", "95.11 7.19 38.14"]
  - id: ["table6"]
    page: 13
    columns: ["Acc(%)", "Latency(ms)", "Energy(mJ)"]
    rows:
      - ["Unimodal Backbones > TextBERT > Text > ?A", "74.55 22.71 524.28"]
      - ["Multimodal Neural Networks > ViLBERT CC > Image + Text > ?A", "84.66 22.58 523.93"]
      - ["Multimodal Neural Networks > Harmonic-NAS (AGX) > Image + Text", "90.14 6.91 43.49"]
