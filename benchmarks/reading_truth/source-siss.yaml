# Model-labelled from the source.
from: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/SISS/paper2code_paper.tex
sha256: 2be49d3b2ccd76af85a3b739603f270e3c5ff3d6201726d8256c99c086f90042
some_rows: true
files:
  - [latex, source-siss.tex, tuned]
tables:
  - id: ["table1"]
    columns: ["FID", "NLL", "SSCD"]
    rows:
      - ["Pre-trained", "30.3 1.257 0.87"]
      - ["SISS (No IS)", "20.1 1.592 0.32"]
      - ["NegGrad", "334.3 6.844 0.02"]
  - id: ["table2"]
    may: ["Steps"]
    columns: ["IS", "NLL", "p"]
    rows:
      - ["Pre-trained > ?117500", "9.6 1.00 0.74"]
      - ["SISS (λ=0.5) > ?300", "9.2 8.09 0"]
      - ["NegGrad > ?100", "1.3 15.79 -"]
