# Model-labelled from the source.
from: https://github.com/paper-translations/MaskGIT/blob/a6ecdc37e1bacbf337300d8a7cdf493d2e813908/main.tex
some_rows: true
files:
  - [latex, source-maskgit/main.tex, fresh]
tables:
  - id: ["table1"]
    may: ["# steps"]
    columns: ["FID", "IS", "Prec", "Rec", "# params", "CAS ×100 > Top-1 (76.6)", "CAS ×100 > Top-5 (93.1)"]
    rows:
      - ["ImageNet 256×256 > DCTransformer > ?1024", "36.51 - 0.36 0.67 738 - -"]
      - ["ImageNet 256×256 > VQGAN > ?256", "18.65 80.4 0.78 0.26 227 53.10 76.18"]
      - ["ImageNet 512×512 > MaskGIT (Ours) > ?12", "7.32 156.0 0.78 0.50 227 63.43 84.79"]
  - id: ["table3"]
    may: ["T"]
    columns: ["FID", "IS", "NLL"]
    rows:
      - ["Exponential > ?8", "7.89 156.3 4.83"]
      - ["Cosine > ?10", "6.06 181.5 4.22"]
      - ["Logarithmic > ?60", "29.17 47.9 3.08"]
