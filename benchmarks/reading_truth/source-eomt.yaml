# Model-labelled from the source.
from: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/eomt/paper2code_paper.tex
sha256: 6d3e1dbe2bff445913d330fac2b7ffde604377db234daa8ffbf1163222ad2993
some_rows: true
files:
  - [latex, source-eomt.tex, tuned]
tables:
  - id: ["table1"]
    columns: ["Params", "GFLOPs", "FPS", "PQ"]
    rows:
      - ["?(0) > ViT-Adapter + Mask2Former", "349 830 29 57.1"]
      - ["?(3) > w/o Multi-scale", "328 673 64 56.7"]
      - ["?(5) > w/o Masking = EoMT", "316 669 128 56.0"]
  - id: ["table7"]
    may: ["Training", "Inference"]
    columns: ["GFLOPs", "FPS", "PQ"]
    rows:
      - ["Masking > Masking", "828 61 56.2"]
      - ["w/o Masking > w/o Masking", "669 128 53.2"]
      - ["Mask annealing > w/o Masking", "669 128 56.0"]
