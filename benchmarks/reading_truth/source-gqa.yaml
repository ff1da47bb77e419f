# Model-labelled from the source.
from: https://github.com/paper-translations/GQA/blob/127484249e5140f2a2f18bc61df22baf17ca0796/main.tex
some_rows: true
files:
  - [latex, source-gqa/main.tex, fresh]
tables:
  - id: ["table1"]
    columns: ["Tinfer > s", "Average", "CNN > R1", "arXiv > R1", "PubMed > R1", "MediaSum > R1", "MultiNews > R1", "WMT > BLEU", "TriviaQA > F1"]
    rows:
      - ["MHA-Large", "0.37 46.0 42.9 44.6 46.2 35.5 46.6 27.7 78.2"]
      - ["MQA-XXL", "0.24 46.6 43.0 45.0 46.9 36.1 46.5 28.5 81.3"]
      - ["GQA-8-XXL", "0.28 47.1 43.5 45.4 47.7 36.3 47.2 28.4 81.6"]
