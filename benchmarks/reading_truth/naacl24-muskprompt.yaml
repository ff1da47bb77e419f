# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/Multi-Scale-Prompt-Memory-Augmented-Model-for-Black-Box-Scen_337ec6f3/paper.pdf
sha256: 13adb92b4933641c4bd9e78501dd5b128a575ed66b18b771d3cdecdb25b7e2c8
some_rows: true
files:
  - [pdf, naacl24-muskprompt.pdf, tuned]
tables:
  - id: ["table2"]
    page: 7
    may: ["Trainable Params"]
    columns: ["SST2 > acc", "MPQA > acc", "CR > acc", "SUBJ > acc", "MR > acc", "RTE > acc", "TREC > acc", "AVG > acc"]
    rows:
      - ["Fine-tuning > ?1.5B", "59.9±10.8 65.4±2.9 73.0±10.7 88.9±2.5 74.5±5.2 52.6±3.0 79.8±5.9 70.6"]
      - ["ICL > ?0", "67.7±10.8 77.6±7.6 73.3±11.9 75.5±11.4 61.8±5.6 53.0±1.7 52.0±5.1 65.8"]
      - ["Ours > ?0", "90.2±0.8 84.4±1.9 89.4±1.1 83.6±1.2 87.0±1.5 52.3±1.9 69.6±4.1 79.5"]
  - id: ["table7"]
    page: 8
    columns: ["SST-2", "MR", "CR", "MPQA"]
    rows:
      - ["MuSKPrompt(w/o cls)", "89.8 86.4 89.1 82.0"]
      - ["MuSKPrompt", "90.2 87.0 89.4 84.4"]
