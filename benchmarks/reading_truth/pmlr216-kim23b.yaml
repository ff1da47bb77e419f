# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v216/blob/181c81b0e0a5e751c460ccedf88753be738f3a8b/kim23b/kim23b.pdf
sha256: 50b9bb4b09dd5cad9813983734302ec345b17bb88588a2444a3beb86e9057bf9
some_rows: true
files:
  - [pdf, pmlr216-kim23b.pdf, fresh]
tables:
  - id: ["table2"]
    page: 7
    columns: ["Clean accuracy", "PGD50+EOT", "AA+EOT"]
    rows:
      - ["(a) ResNet-18 > Normal", "93.1 0.0 0.0"]
      - ["(b) WideResNet-34-10 > Normal", "94.5 0.0 0.0"]
      - ["(b) WideResNet-34-10 > AWP", "86.9 60.4 56.5"]
  - id: ["table3"]
    page: 7
    columns: ["Clean accuracy", "AA+EOT"]
    rows:
      - ["Normal", "77.1 0.0"]
      - ["PhaseAT (ours)", "69.2 35.6"]
      - ["AWP", "64.8 29.2"]
