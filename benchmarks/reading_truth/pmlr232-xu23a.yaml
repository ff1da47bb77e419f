# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v232/blob/0aca227638ffe5c417087697a1fb24f6ed2a9851/xu23a/xu23a.pdf
sha256: c233e014d64f8e5d7f1e9fdf4df44a6ebfecfc639608c36786b30d88ac385870
some_rows: true
files:
  - [pdf, pmlr232-xu23a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 9
    columns: ["FourRoom", "Habitat"]
    rows:
      - ["MM-ACL", "129±25 82±21"]
      - ["Handcrafted", "175±84 102±18"]
      - ["Random", "213±46 126±54"]
