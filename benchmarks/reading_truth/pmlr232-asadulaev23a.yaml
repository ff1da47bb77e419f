# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v232/blob/0aca227638ffe5c417087697a1fb24f6ed2a9851/asadulaev23a/asadulaev23a.pdf
sha256: a641385d9268522110cdcf4c4b28cd691445128faf3e4bb4bcd0f22f94cbb0ef
some_rows: true
files:
  - [pdf, pmlr232-asadulaev23a.pdf, tuned]
tables:
  - id: ["table1"]
    page: 7
    columns: ["M / S", "S / M", "M / U", "M / MM"]
    rows:
      - ["(a) Digits dataset domains > EMD", "21.2±3 68.7±3 79.2±2 56.1±3"]
      - ["(a) Digits dataset domains > Sinkh(sf)", "25.5±4 86.2±4 83.8±6 62.9±4"]
  - id: ["table1"]
    page: 7
    columns: ["A / S", "S / A", "A / W", "W / A", "S / W", "W / S"]
    rows:
      - ["(b) Modern Office-31 dataset domains > SinkhL2(sf)", "57.2±4 31.0±7 65.2±4 74.0±6 40.1±5 60.1±4"]
