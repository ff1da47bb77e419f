# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/ReTA-Recursively-Thinking-Ahead-to-Improve-the-Strategic-Rea_81bc317e/paper.pdf
sha256: d9dee99f2e71cae83f4930b8fd6ba41300f90890beaec10b4557b608947d3b32
some_rows: true
files:
  - [pdf, naacl24-reta.pdf, tuned]
tables:
  - id: ["table1"]
    page: 4
    columns: ["Random", "MinMax", "Prompt", "CoT", "CoT-SC", "ToT", "ReAct", "Avg. Win Ratio"]
    rows:
      - ["Random", "- 4.50 40.00 36.50 37.50 33.50 37.50 31.58"]
      - ["CoT-SC", "52.50 7.00 38.00 36.00 - 31.50 36.00 33.50"]
      - ["Avg. Loss Ratio", "59.33 5.83 50.67 41.50 40.17 41.92 43.50 -"]
  - id: ["table6"]
    page: 9
    columns: ["ReTA Win Ratio", "Others Win Ratio"]
    rows:
      - ["ReTA v.s. ReAct", "55 45"]
      - ["ReTA v.s. ToT", "60 40"]
