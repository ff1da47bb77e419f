# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v232/blob/0aca227638ffe5c417087697a1fb24f6ed2a9851/soutif-cormerais23a/soutif-cormerais23a.pdf
sha256: b9baf5aab0c784318e08709fe551a9f3d71a553881f847acb8a967caa4745f57
some_rows: true
files:
  - [pdf, pmlr232-soutif-cormerais23a.pdf, tuned]
tables:
  - id: ["table2"]
    page: 6
    may: ["wi"]
    columns: ["ER", "ER-ACE", "RAR"]
    rows:
      - ["EMA λ = 0.99 > ?wi-1/λ", "14.0±0.5 19.0±0.3 35.4±1.2"]
      - ["Uniform > ?1", "13.1 12.7 17.3"]
      - ["Quadratic > ?wi-1 + i2", "18.2 18.8 31.5"]
  - id: ["table4"]
    page: 9
    columns: ["Split-MiniImagenet > Acc", "Split-MiniImagenet > AAAval", "Split-MiniImagenet > WC-Accval", "Split-MiniImagenet > RAGval"]
    rows:
      - ["i.i.d", "29.9±2.2 - - -"]
      - ["MIR+EMA", "36.1±1.2 43.5±0.8 34.0±1.4 8.6±2.0"]
      - ["RAR+EMA", "38.4±0.8 44.9±0.4 35.6±0.4 11.6±1.7"]
