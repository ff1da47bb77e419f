# Model-labelled from the source.
from: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/hyla/paper2code_paper.tex
sha256: ef85fcf0d99d2fa93ec4235846e47f7715ff622d741a5a22c1447213d70975fb
some_rows: true
files:
  - [latex, source-hyla.tex, tuned]
tables:
  - id: ["table-a1"]
    columns: ["Fuzzy logic: > OOD R2", "sraven: > OOD accuracy"]
    rows:
      - ["Softmax attention", "63.28±2.31 56.56±1.05"]
      - ["HYLA − nonlinearity", "84.54±5.32 56.54±0.21"]
      - ["HYLA + MoE", "82.37±6.55 66.94±3.94"]
  - id: ["table-a3"]
    columns: ["Fuzzy logic", "sraven", "Language modeling"]
    rows:
      - ["batch_size", "128 128 256"]
      - ["mlp_dim", "256 256 2048"]
      - ["warmup_steps", "100 1000 1000"]
