# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v231/blob/3d7724fd93201b308d694c27cf861a89658c83a7/hua24a/hua24a.pdf
sha256: c9692c8df8e2598fedcda1bcc3c33071921dd6ffab96517ee0e96ac64c8a3af7
some_rows: true
files:
  - [pdf, pmlr231-hua24a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 8
    columns: ["NLL", "Atom Stable(%)", "Mol Stable(%)"]
    rows:
      - ["EDM", "-110.7±1.5 98.7±0.1 82.0±0.4"]
      - ["MUDiff", "-135.5±2.1 98.8±0.2 89.9±1.1"]
      - ["MUDiff (30K+70K)", "-120.6±3.4 98.2±0.7 84.5±2.5"]
  - id: ["table3"]
    page: 9
    columns: ["Valid (%)", "Unique (%)"]
    rows:
      - ["Data", "99.3 100.0"]
      - ["ENF > w/ Hydrogen", "40.2 39.4"]
      - ["MUDiff (ours) > w/ Hydrogen", "95.3±1.5 99.1±0.5"]
