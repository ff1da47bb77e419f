# A guard against slips, not a measure: model-labelled after tuning, with the values checked against the paper's text.
some_rows: true
files:
  - [pdf, ml-papers/gzip-knn/paper.pdf, tuned]
tables:
  - id: ["table3"]
    page: 5
    may: ["Pre-training", "Training"]
    columns: ["AGNews", "DBpedia", "YahooAnswers", "20News", "Ohsumed", "R8", "R52"]
    rows:
      - ["TFIDF+LR", "0.898 0.982 0.715 0.827 0.549 0.949 0.874"]
      - ["gzip (ours)", "0.937 0.970 0.638 0.685 0.521 0.954 0.896"]
