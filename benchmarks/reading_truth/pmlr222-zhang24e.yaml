# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v222/blob/d0cb8f3cab190b79d60c2011aebd7e3168fcdd05/zhang24e/zhang24e.pdf
sha256: 1fa4851078a75bb4c3229b1e9e36e3cc8cca819cd2264c508a3eac4e7b738587
some_rows: true
files:
  - [pdf, pmlr222-zhang24e.pdf, tuned]
tables:
  - id: ["table1"]
    page: 7
    columns: ["Chameleon", "Squirrel", "Film", "Texas", "Wisconsin", "Cornell", "Cora", "Citeseer", "Pubmed", "Avg. Rank"]
    rows:
      - ["MLP", "46.93±1.7 29.95±1.6 34.78±1.2 79.19±6.3 83.15±5.7 79.79±4.2 75.13±2.7 73.26±1.7 85.69±0.3 18.6"]
      - ["O(d)-NSD", "68.04±1.58 56.34±1.32 37.81±1.15 85.95±5.51 89.41±4.74 84.86±4.71 86.90±1.13 76.77±1.57 89.49±0.40 6.3"]
      - ["EGLD", "76.86±1.90 68.83±2.14 36.43±0.74 87.07±2.92 89.54±2.91 86.55±5.80 88.20±1.47 77.41±1.59 89.74±0.50 2.6"]
  - id: ["table2"]
    page: 9
    columns: ["Cora", "CiteSeer", "Pubmed", "Chameleon", "Squirrel", "Film", "Connell", "Wisconsin", "Texas"]
    rows:
      - ["w/o L-F", "30.94 23.91 68.41 61.16 51.36 31.17 62.70 72.35 74.05"]
      - ["w/o C-Mask", "87.80 77.00 89.23 73.68 56.73 36.01 85.40 86.86 85.79"]
      - ["EGLD", "88.20 77.41 89.74 76.86 68.83 36.43 86.55 89.54 87.07"]
