# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/Comparing-Explanation-Faithfulness-between-Multilingual-and_cea2c9b4/paper.pdf
sha256: 3455ad3b96e2a657519a54f29a473ebb2853486139e423768b349b3a7d80aa87
some_rows: true
files:
  - [pdf, naacl24-explanation-faithfulness.pdf, tuned]
tables:
  - id: ["table3"]
    page: 5
    columns: ["BERT & mBERT > Acc", "BERT & mBERT > Suff", "BERT & mBERT > Comp", "BERT & mBERT > S-Suff", "BERT & mBERT > S-Comp", "RoBERTa & XLM-R > Acc", "RoBERTa & XLM-R > Suff", "RoBERTa & XLM-R > Comp", "RoBERTa & XLM-R > S-Suff", "RoBERTa & XLM-R > S-Comp"]
    rows:
      - ["EN > Mono", "0.847 1.146 1.525 1.172 1.201 0.852 1.306 1.588 1.207 1.200"]
      - ["ES > Multi", "0.852 1.146 1.214 1.130 1.152 0.849 1.082 1.055 1.129 1.148"]
      - ["HI > Multi", "0.685 1.202 1.157 1.013 1.001 0.718 1.086 1.084 1.040 0.998"]
  - id: ["table7"]
    page: 9
    columns: ["Sufficiency > α", "Sufficiency > α∇α", "Sufficiency > x∇x", "Sufficiency > IG", "Sufficiency > DL", "Soft Sufficiency > α", "Soft Sufficiency > α∇α", "Soft Sufficiency > x∇x", "Soft Sufficiency > IG", "Soft Sufficiency > DL"]
    rows:
      - ["RoBERTa (FR)", "1.287 1.289 1.198 1.232 1.201 1.091 1.033 1.106 1.087 1.120"]
  - id: ["table7"]
    page: 9
    columns: ["Comprehensiveness > α", "Comprehensiveness > α∇α", "Comprehensiveness > x∇x", "Comprehensiveness > IG", "Comprehensiveness > DL", "Soft Comprehensiveness > α", "Soft Comprehensiveness > α∇α", "Soft Comprehensiveness > x∇x", "Soft Comprehensiveness > IG", "Soft Comprehensiveness > DL"]
    rows:
      - ["RoBERTa (FR)", "1.573 1.567 1.267 1.667 1.476 1.097 1.093 1.090 1.102 1.092"]
      - ["XLM-R", "1.087 1.085 1.035 1.069 1.001 1.100 1.097 1.099 1.101 1.097"]
