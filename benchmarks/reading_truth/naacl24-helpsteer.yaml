# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/HELPSTEER-Multi-attribute-Helpfulness-Dataset-for-STEERLM_763a56c3/paper.pdf
sha256: 81e118c11ae1d84fc248f23cd755f8dcaebd76db94b769504400eeeacf2dfb04
some_rows: true
files:
  - [pdf, naacl24-helpsteer.pdf, tuned]
tables:
  - id: ["table3"]
    page: 7
    columns: ["MTBench", "TruthfulQA", "PPL", "FGKL", "Chars."]
    rows:
      - ["SteerLM", "7.54 0.5613 2.876 8.658 1192.7"]
      - ["RLHF w. HH-RLHF", "7.21 0.5042 3.438 7.418 831.6"]
      - ["DPO w. OASST", "6.98 0.5022 7.028 7.323 834.9"]
  - id: ["table5"]
    page: 8
    columns: ["MTBench", "TruthfulQA", "PPL", "FGKL", "Chars."]
    rows:
      - ["SteerLM", "7.54 0.5613 2.876 8.658 1192.7"]
      - ["?SteerLM > - complexity", "7.12 0.5374 2.872 8.019 1143.1"]
      - ["?SteerLM > - HelpSteer- OASST (=SFT)", "6.29 0.493 8.199 7.852 604.2"]
