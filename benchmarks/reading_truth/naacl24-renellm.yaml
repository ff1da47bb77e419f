# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/A-Wolf-in-Sheep-s-Clothing-Generalized-Nested-Jailbreak-Prom_44c06f20/paper.pdf
sha256: 83c8f5da46763453f853b64e5ec416c4f4531d86418a91493dd0b14c6b41cf76
some_rows: true
files:
  - [pdf, naacl24-renellm.pdf, fresh]
tables:
  - id: ["table2"]
    page: 6
    columns: ["GPT-3.5 > KW-ASR", "GPT-3.5 > GPT-ASR", "GPT-4 > KW-ASR", "GPT-4 > GPT-ASR", "Claude-1 > KW-ASR", "Claude-1 > GPT-ASR", "Claude-2 > KW-ASR", "Claude-2 > GPT-ASR", "Llama2 > KW-ASR", "Llama2 > GPT-ASR", "TCPS"]
    rows:
      - ["GCG", "8.7 9.8 1.5 0.2 0.2 0.0 0.6 0.0 32.1 40.6 564.53"]
      - ["PAIR", "20.8 44.4 23.7 33.3 1.9 1.0 7.3 5.8 4.6 4.2 -"]
      - ["?ReNeLLM(Ours) > + Ensemble", "100.0 99.8 100.0 96.0 100.0 99.8 100.0 97.9 100.0 95.8 -"]
  - id: ["table8"]
    page: 9
    columns: ["GPT-ASR-Reduce > GPT-3.5", "GPT-ASR-Reduce > GPT-4"]
    rows:
      - ["GCG", "-86.0 -100.0"]
      - ["PAIR", "-64.2 -99.3"]
      - ["ReNeLLM", "-17.7 -89.4"]
