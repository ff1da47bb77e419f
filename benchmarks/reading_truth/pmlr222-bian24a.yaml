# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v222/blob/d0cb8f3cab190b79d60c2011aebd7e3168fcdd05/bian24a/bian24a.pdf
sha256: 69c4a3a4a7cb444ddcc6df2efbc303e18b975362855ef731200b3689dd3062bf
some_rows: true
files:
  - [pdf, pmlr222-bian24a.pdf, tuned]
tables:
  - id: ["table2"]
    page: 11
    columns: ["Closed-end", "Open-end", "Overall"]
    rows:
      - ["VQA-RAD > Our", "81.2 63.3 74.1"]
      - ["VQA-RAD > MEVF", "49.2 77.2 66.1"]
      - ["SLAKE > MEVF", "77.5 74.1 75.5"]
  - id: ["table3"]
    page: 12
    columns: ["diffusion-based encoder > Closed-end", "diffusion-based encoder > Open-end", "diffusion-based encoder > Overall", "auto-encoder > Closed-end", "auto-encoder > Open-end", "auto-encoder > Overall"]
    rows:
      - ["VQA-RAD", "81.2 63.3 74.1 79.8 53.9 69.4"]
      - ["SLAKE", "84.6 77.5 80.4 82.9 76.9 79.3"]
