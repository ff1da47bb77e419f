# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v232/blob/0aca227638ffe5c417087697a1fb24f6ed2a9851/linderman23a/linderman23a.pdf
sha256: 5011d520209d9ecadb25c96fe48f2e0905ef96cab4ed2bd213d1e20316e2108b
some_rows: true
files:
  - [pdf, pmlr232-linderman23a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 6
    may: ["(Hendrycks & Gimpel, 2017)"]
    columns: ["Accuracy", "AUROC > Fine", "AUROC > Medium", "AUROC > Coarse", "AUROC > Overall"]
    rows:
      - ["Imagenet 100 > MSP", "81.26±0.53 72.47±0.31 - 92.62±0.67 90.25±0.62"]
      - ["Imagenet 100 > HSC (α = 1, β = 0.2, Hmean)", "82.85±0.14 79.40±0.67 - 97.23±0.11 94.08±0.13"]
      - ["Imagenet 1K > HSC (α = 1, β = 0.05, Hmean)", "74.46±0.06 63.54±0.74 76.62±0.35 84.54±0.40 74.27±0.34"]
  - id: ["table3"]
    page: 7
    columns: ["Accuracy", "Path Predition", "Path Entropy > Mean", "Path Entropy > Max", "Path Entropy > Min"]
    rows:
      - ["Full (α = 1, β = 0.05) > Semantic", "74.34±0.03 77.73±0.25 74.21±0.35 76.68±0.09 62.04±0.75"]
      - ["Custom Prune (α = 1, β = 0.05) > Semantic", "74.12±0.05 78.24±0.17 71.31±0.16 75.97±0.15 60.95±0.30"]
      - ["2 Lvl (α = 1, β = 0.1) > Semantic", "75.03±0.10 78.94±0.24 79.76±0.28 79.52±0.22 69.91±1.43"]
