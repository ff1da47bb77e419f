# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v222/blob/d0cb8f3cab190b79d60c2011aebd7e3168fcdd05/palakkadavath24a/palakkadavath24a.pdf
sha256: 9b346fe599c264be28adf01c47f72a16acaff3d99d57e1515346152e16f998ca
some_rows: true
files:
  - [pdf, pmlr222-palakkadavath24a.pdf, tuned]
tables:
  - id: ["table2"]
    page: 10
    may: ["PACS"]
    columns: ["100% > Acc ± Std Err", "20% > Acc ± Std Err", "10% > Acc ± Std Err", "5% > Acc ± Std Err", "Average > Acc"]
    rows:
      - ["DeepAll > Resnet 18", "80.25±0.5 69.17±0.8 64.77±1.3 58.50±2.2 68.18"]
      - ["DRINT > Resnet 18", "84.03±0.4 74.63±1.0 70.56±1.3 64.80±2.0 73.50"]
      - ["DGNT > Resnet 18", "81.08±0.4 75.00±1.0 72.31±1.0 68.24±1.5 74.16"]
  - id: ["table5"]
    page: 11
    columns: ["100% > Acc ± Std Err", "20% > Acc ± Std Err", "10% > Acc ± Std Err", "5% > Acc ± Std Err", "Average > Acc"]
    rows:
      - ["PACS > Mixup > Resnet 50", "84.60±0.6 75.81±1.6 71.84±3.0 57.93±2.8 72.54"]
      - ["VLCS > Manifold Mixup > Resnet 50", "77.58±1.0 74.16±1.7 72.44±1.2 66.70±2.4 72.72"]
      - ["Rotated MNIST > DNT > MNIST CNN", "97.36±0.1 84.48±0.6 78.89±0.6 73.51±0.5 83.66"]
