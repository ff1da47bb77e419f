# Model-labelled from the source.
from: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/advantage-alignment/paper2code_paper.tex
sha256: 1a676aa602cf154019b3038740fd5c1f52c528cb54533c11616be3094904267a
some_rows: true
files:
  - [latex, source-advantage-alignment.tex, tuned]
tables:
  - id: ["table1"]
    columns: ["Value"]
    rows:
      - ["Actor Training Entropy Beta", "0.15"]
      - ["Q-Value Training Target EMA Gamma", "0.99"]
      - ["Advantage Alignment Discount Factor", "0.9"]
  - id: ["table3"]
    columns: ["Value"]
    rows:
      - ["Trajectory Length", "50"]
      - ["Optimizer (Actor) Learning Rate", "0.001"]
      - ["Gradient Clipping Norm", "1.0"]
