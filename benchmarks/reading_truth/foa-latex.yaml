# Model-labelled from the printed tables.
files:
  - [pdf, papers/foa-latex/paper.pdf, tuned]
  - [latex, papers/foa-latex/tex/camera_ready.tex, tuned]
  - [mathpix, paperbench/test-time-model-adaptation/paper.md, tuned, 337]
  - [mineru, papers/foa-latex/paper.mineru.md, tuned, 166]
tables:
  - id: ["table2"]
    page: 6
    may: ["BP"]
    columns: ["Noise > Gauss.", "Noise > Shot", "Noise > Impul.", "Blur > Defoc.", "Blur > Glass", "Blur > Motion", "Blur > Zoom", "Weather > Snow", "Weather > Frost", "Weather > Fog", "Weather > Brit.", "Digital > Contr.", "Digital > Elas.", "Digital > Pix.", "Digital > JPEG", "Average > Acc.", "Average > ECE"]
    rows:
      - ["NoAdapt", "56.8 56.8 57.5 46.9 35.6 53.1 44.8 62.2 62.5 65.7 77.7 32.6 46.0 67.0 67.6 55.5 10.5"]
      - ["LAME", "56.5 56.5 57.2 46.4 34.7 52.7 44.2 58.4 61.5 63.1 77.4 24.7 44.6 66.6 67.2 54.1 11.0"]
      - ["T3A", "56.4 56.9 57.3 47.9 37.8 54.3 46.9 63.6 60.8 68.5 78.1 38.3 50.0 67.6 69.1 56.9 26.8"]
      - ["TENT", "60.3 61.6 61.8 59.2 56.5 63.5 59.2 54.3 64.5 2.3 79.1 67.4 61.5 72.5 70.6 59.6 18.5"]
      - ["CoTTA", "63.6 63.8 64.1 55.5 51.1 63.6 55.5 70.0 69.4 71.5 78.5 9.7 64.5 73.4 71.2 61.7 6.5"]
      - ["SAR", "59.2 60.5 60.7 57.5 55.6 61.8 57.6 65.9 63.5 69.1 78.7 45.7 62.4 71.9 70.3 62.7 7.0"]
      - ["FOA (ours)", "61.5 63.2 63.3 59.3 56.7 61.4 57.7 69.4 69.6 73.4 81.1 67.7 62.7 73.9 73.0 66.3 3.2"]
  - id: ["table3"]
    page: 6
    may: ["BP"]
    columns: ["Accuracy (%) > R", "Accuracy (%) > V2", "Accuracy (%) > Sketch", "Accuracy (%) > Avg.", "ECE (%) > R", "ECE (%) > V2", "ECE (%) > Sketch", "ECE (%) > Avg."]
    rows:
      - ["NoAdapt", "59.5 75.4 44.9 59.9 2.5 5.6 7.9 5.3"]
      - ["LAME", "59.0 75.2 44.4 59.6 2.5 5.0 9.7 5.7"]
      - ["T3A", "58.0 75.5 48.5 60.7 25.9 23.4 37.4 28.9"]
      - ["TENT", "63.9 75.2 49.1 62.7 7.2 4.5 22.8 11.5"]
      - ["CoTTA", "63.5 75.4 50.0 62.9 2.8 3.4 17.9 8.0"]
      - ["SAR", "63.3 75.1 48.7 62.4 3.0 2.7 16.5 7.4"]
      - ["FOA (ours)", "63.8 75.4 49.9 63.0 2.7 3.2 7.8 4.6"]
  - id: ["table4"]
    page: 7
    columns: ["Noise > Gauss.", "Noise > Shot", "Noise > Impul.", "Blur > Defoc.", "Blur > Glass", "Blur > Motion", "Blur > Zoom", "Weather > Snow", "Weather > Frost", "Weather > Fog", "Weather > Brit.", "Digital > Contr.", "Digital > Elas.", "Digital > Pix.", "Digital > JPEG", "Average > Acc.", "Average > ECE"]
    rows:
      - ["8-bit > NoAdapt", "55.8 55.8 56.5 46.7 34.7 52.1 42.5 60.8 61.4 66.7 76.9 24.6 44.7 65.8 66.7 54.1 10.8"]
      - ["8-bit > T3A", "55.6 55.7 55.7 45.8 34.4 51.1 41.2 59.5 61.9 66.8 76.4 45.5 43.4 65.6 67.5 55.1 25.9"]
      - ["8-bit > FOA (ours)", "60.7 61.4 61.3 57.2 51.5 59.4 51.3 68.0 67.3 72.4 80.3 63.2 57.0 72.0 69.8 63.5 3.8"]
      - ["6-bit > NoAdapt", "44.2 42.0 44.8 39.8 28.9 43.4 34.7 53.2 59.8 59.0 75.1 27.4 39.0 59.1 65.3 47.7 9.9"]
      - ["6-bit > T3A", "43.3 41.3 42.7 29.1 23.4 38.9 30.0 49.4 58.3 60.2 73.8 31.0 36.3 58.0 65.2 45.4 30.1"]
      - ["6-bit > FOA (ours)", "53.2 51.8 54.6 49.6 38.8 51.0 44.8 60.3 65.0 68.8 76.7 39.5 46.6 67.3 68.6 55.8 5.5"]
  - id: ["table6"]
    page: 8
    columns: ["NoAdapt", "TENT (BS=64)", "FOA-I (I=4)", "FOA-I (I=8)", "FOA-I (I=16)", "FOA-I (I=32)", "FOA-I (I=64)"]
    rows:
      - ["Acc.", "56.8 60.3 62.1 62.2 62.1 61.9 61.5"]
      - ["ECE", "7.5 13.7 3.3 2.6 2.8 2.7 2.5"]
  - id: ["table9"]
    page: 8
    columns: ["Acc.", "ECE"]
    rows:
      - ["NoAdapt", "55.5 10.5"]
      - ["TENT > norm layers > SGD > entropy", "59.6 18.5"]
      - ["exp1 > prompts > SGD > entropy", "50.7 18.4"]
      - ["exp2 > norm layers > SGD > Eqn. (5)", "70.5 7.9"]
      - ["exp3 > prompts > SGD > Eqn. (5)", "64.6 3.7"]
      - ["exp4 > norm layers > CMA > Eqn. (5)", "0.1 5.8"]
      - ["exp5 > norm layers > CMA > entropy", "0.1 99.0"]
      - ["exp6 > prompts > CMA > entropy", "44.9 36.8"]
      - ["Ours > prompts > CMA > Eqn. (5)", "65.4 3.3"]
  - id: ["table10"]
    page: 9
    may: ["Need BP?"]
    columns: ["ResNet-50 > Acc. (%)", "ResNet-50 > ECE (%)", "VisionMamba > Acc. (%)", "VisionMamba > ECE (%)"]
    rows:
      - ["NoAdapt", "3.0 19.7 40.9 3.8"]
      - ["BN Adapt", "16.0 1.3 - -"]
      - ["TENT", "29.4 11.4 49.2 12.1"]
      - ["SAR", "30.7 3.4 49.0 11.4"]
      - ["FOA (ours)", "22.6 1.7 49.6 4.3"]
      - ["FOA", "33.6 12.8 56.5 13.6"]
  - id: ["table11"]
    page: 9
    may: ["BP?"]
    columns: ["mild scenarios > Acc.", "mild scenarios > ECE", "online label shifts > Acc.", "online label shifts > ECE", "mixed shifts > Acc.", "mixed shifts > ECE"]
    rows:
      - ["TENT", "59.6 18.5 60.2 17.7 56.9 29.2"]
      - ["SAR", "62.7 7.0 60.8 7.5 61.4 14.8"]
      - ["FOA (ours)", "66.3 3.2 62.1 6.6 62.0 4.9"]
  - id: ["table14"]
    page: 18
    columns: ["NoAdapt", "BS = 1", "BS = 2", "BS = 4", "BS = 8", "BS = 16", "BS = 32", "BS = 64"]
    rows:
      - ["Acc. (%) > Act. Shifting w/o EMA", "55.5 0.1 56.9 58.4 58.8 59.0 59.1 59.1"]
      - ["Acc. (%) > Act. Shifting with EMA (Ours)", "- 59.0 59.1 59.1 59.1 59.1 59.1 59.2"]
      - ["ECE (%) > Act. Shifting w/o EMA", "10.5 0.0 52.4 37.5 24.5 18.0 15.1 13.8"]
      - ["ECE (%) > Act. Shifting with EMA (Ours)", "- 12.7 12.7 12.7 12.7 12.7 12.7 12.7"]
