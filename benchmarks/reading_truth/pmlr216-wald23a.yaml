# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v216/blob/181c81b0e0a5e751c460ccedf88753be738f3a8b/wald23a/wald23a.pdf
sha256: 216075b54cccbe61eaa2f9032dcc71d54d34fda578950c1560de54c0ec0603ba
some_rows: true
files:
  - [pdf, pmlr216-wald23a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 8
    may: ["(wins reps.)"]
    columns: ["AU-ROC/AU-ROCbest > MIMIC-III", "AU-ROC/AU-ROCbest > Tabula Muris", "AU-PRC/AU-PRCbest > MIMIC-III", "AU-PRC/AU-PRCbest > Tabula Muris"]
    rows:
      - ["Domain Disc.", "0.940±0.035 0.954±0.035 0.797±0.098 0.815±0.173"]
      - ["Propensity", "0.959±0.028 0.953±0.046 0.854±0.064 0.428±0.235"]
      - ["CoNoC", "0.999±0.001 0.988±0.020 0.995±0.015 0.999±0.001"]
