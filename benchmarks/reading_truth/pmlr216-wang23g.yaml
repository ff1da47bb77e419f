# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v216/blob/181c81b0e0a5e751c460ccedf88753be738f3a8b/wang23g/wang23g.pdf
sha256: 52a7150397d20ea69a4c9e076e4da8bbb217937dd4a9bf20fff0fb9593ec43b7
some_rows: true
files:
  - [pdf, pmlr216-wang23g.pdf, tuned]
tables:
  - id: ["table1"]
    page: 7
    may: ["β"]
    columns: ["Generalization Error", "Transferability Rate (VGG-16)", "Transferability Rate (ResNet-18)"]
    rows:
      - ["Cifar10 > AlexNet > PGD > ∞", "0.545±0.031 0.105±0.011 0.087±0.009"]
      - ["Cifar100 > Inception > PGD > ∞", "0.602±0.03 0.303±0.017 0.270±0.021"]
      - ["SVHN > Inception > FGM > 1.0", "0.203±0.014 0.277±0.018 0.257±0.016"]
  - id: ["table2"]
    page: 8
    columns: ["Generalization Error", "Transferability Rate (VGG-16)", "Transferability Rate (ResNet-18)"]
    rows:
      - ["Cifar10 > Inception > PGD", "0.517±0.027 0.127±0.013 0.104±0.012"]
      - ["Cifar100 > AlexNet > PGD", "0.764±0.012 0.252±0.011 0.227±0.016"]
      - ["SVHN > AlexNet > FGM-ES", "0.064±0.011 0.241±0.015 0.260±0.014"]
