# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v222/blob/d0cb8f3cab190b79d60c2011aebd7e3168fcdd05/cagatan24a/cagatan24a.pdf
sha256: 3e6ca66605d1adfb8e462cf4f69da03ea7772078d76b811216b50130ebc9d57f
some_rows: true
files:
  - [pdf, pmlr222-cagatan24a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 8
    columns: ["Random", "Human", "DER", "DrQ", "CURL", "BarlowRL (ours)", "SPR"]
    rows:
      - ["Alien", "227.8 7127.7 802.3 734.0 711.0 734.9 841.9"]
      - ["Jamesbond", "29.0 302.8 275.7 251.7 331.0 345.2 366.5"]
      - ["Optimality Gap", "1.000 0.000 0.697 0.691 0.768 0.651 0.691"]
