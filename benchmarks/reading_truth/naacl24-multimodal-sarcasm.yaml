# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/Leveraging-Generative-Large-Language-Models-with-Visual-Inst_c46c2753/paper.pdf
sha256: 7c9fb2fe28599d9539c4f1e2de4d13ee0233f644780b6cf50eb480f4c4b9b189
some_rows: true
files:
  - [pdf, naacl24-multimodal-sarcasm.pdf, tuned]
tables:
  - id: ["table3"]
    page: 6
    columns: ["MMSD > Acc. (%)", "MMSD > P (%)", "MMSD > R (%)", "MMSD > F1 (%)", "MMSD2.0 > Acc. (%)", "MMSD2.0 > P (%)", "MMSD2.0 > R (%)", "MMSD2.0 > F1 (%)"]
    rows:
      - ["Text-Only Methods > TextCNN > ?(Kim, 2014)", "80.03 74.29 76.39 75.32 71.61 64.62 75.22 69.52"]
      - ["Multi-Modal Methods > HFM", "83.44 76.57 84.15 80.18 70.57 64.84 69.05 66.88"]
      - ["Multi-Modal Methods > Ours", "89.97 89.26 89.58 89.42 86.43 87.00 86.30 86.34"]
