# Model-labelled from the source.
from: https://github.com/carbonscott/paper_SPI_classifier/blob/3982baf254605755c3c14fe5ef020c2a9f6e24bd/main.tex
some_rows: true
files:
  - [latex, source-spi-classifier/main.tex, fresh]
tables:
  - id: ["table5"]
    may: ["PDBtrain (%)", "Sample Size", "Margin,α"]
    columns: ["Accuracy (%)"]
    rows:
      - ["A1 > ?80 > ?200K > ?0.2", "93.38"]
      - ["C1 > ?80 > ?100K > ?2.0", "91.56"]
      - ["D3 > ?10 > ?40K > ?2.0", "90.06"]
