# Model-labelled from the source.
from: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/OptimalSteps/paper2code_paper.tex
sha256: 406011ce1e4241eae1b98aaaa6076194e61fb8c13c4c0e909b833a9a03a3f0e9
some_rows: true
files:
  - [latex, source-optimal-steps.tex, tuned]
tables:
  - id: ["table7"]
    may: ["steps"]
    columns: ["Overall", "Single object", "Two object", "Counting", "Colors", "Position", "Color attribution"]
    rows:
      - ["Flow matching > 100", "0.649 0.989 0.803 0.722 0.774 0.220 0.390"]
      - ["GITS > 10", "0.604 0.981 0.732 0.678 0.697 0.210 0.325"]
      - ["OSS-ave > 10", "0.645 0.981 0.775 0.728 0.777 0.195 0.415"]
