# Model-labelled from the source.
from: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/TabDiff/paper2code_paper.tex
sha256: 90ed7df6ce99b1584a4747e876be1ab166ba4383f1d54fe1dfb320ce14644de9
some_rows: true
files:
  - [latex, source-tabdiff.tex, tuned]
tables:
  - id: ["table1"]
    columns: ["Adult", "Default", "Shoppers", "Magic", "Beijing", "News", "Diabetes", "Average"]
    rows:
      - ["CTGAN", "16.84±0.03 16.83±0.04 21.15±0.10 9.81±0.08 21.39±0.05 16.09±0.02 9.82±0.08 15.99"]
      - ["CoDi", "21.38±0.06 15.77±0.07 31.84±0.05 11.56±0.26 16.94±0.02 32.27±0.04 21.13±0.25 21.55"]
      - ["Improv.", "22.2 0.0 11.11 14.29 18.25 0 46.39 13.3"]
  - id: ["table4"]
    columns: ["Adult > AUC", "Default > AUC", "Shoppers > AUC", "Magic > AUC", "Beijing > RMSE", "News > RMSE", "Diabetes > AUC", "Avg. Improv. > %"]
    rows:
      - ["Predicted by XGBoost", "92.7 77.0 92.6 94.6 0.423 0.842 70.4 0.0"]
      - ["Impute with TabDiff + CFG (ω=0.0)", "92.5 91.6 95.7 92.5 0.424 0.828 66.0 3.76"]
      - ["Impute with TabDiff + CFG (ω=0.6)", "93.2 91.7 96.4 93.0 0.414 0.815 66.9 5.60"]
