# Model-labelled from the source.
from: https://github.com/MatanAvitan/acc_int_paper/blob/5fdb59122386146a8a60f1f1417cb2042d0a4595/neurips_2026.tex
some_rows: true
files:
  - [latex, source-tangce/neurips_2026.tex, fresh]
tables:
  - id: ["table1"]
    columns: ["ΔY ≤ 1pp > Leakage", "ΔY ≤ 1pp > @chance", "ΔY ≤ 3pp > Leakage", "ΔY ≤ 3pp > @chance", "ΔY ≤ 5pp > Leakage", "ΔY ≤ 5pp > @chance", "ΔY ≤ 10pp > Leakage", "ΔY ≤ 10pp > @chance"]
    rows:
      - ["LEACE", "18.3 5 18.6 5 18.6 5 18.6 5"]
      - ["Obliviator", "4.3 13 4.0 13 4.0 13 2.7 17"]
      - ["TanGCE++", "2.6 26 1.3 29 0.6 33 0.4 33"]
  - id: ["table2"]
    columns: ["ΔY ≤ 1pp > alone", "ΔY ≤ 1pp > Improvement", "ΔY ≤ 3pp > alone", "ΔY ≤ 3pp > Improvement", "ΔY ≤ 5pp > alone", "ΔY ≤ 5pp > Improvement", "ΔY ≤ 10pp > alone", "ΔY ≤ 10pp > Improvement"]
    rows:
      - ["TanGCE (no Phase 1)", "- 9.2 - 8.4 - 7.7 - 6.8"]
      - ["IGBP → TanGCE", "11.3 9.4 11.2 9.7 11.2 10.1 11.2 10.3"]
      - ["LEACE + CovMatch → TanGCE", "- 2.9 - 1.2 - 0.7 - 0.4"]
