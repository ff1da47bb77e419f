# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/Instructional-Fingerprinting-of-Large-Language-Models_0d1bf512/paper.pdf
sha256: 6ff88702298090e39a483a018302ee47870338a82a2309fa96f51047253a4d1e
some_rows: true
files:
  - [pdf, naacl24-instructional-fingerprinting.pdf, tuned]
tables:
  - id: ["table1"]
    page: 7
    may: ["Meta", "together.ai", "EleutherAI"]
    columns: ["LLaMA-7B", "?LLaMA-7B > -13B", "LLaMA2-7B", "?LLaMA2-7B > -13B", "Mistral-7B", "Amber-7B", "Vicuna-7B", "RedPajama-7B", "Pythia-6.9B", "GPT-J-6B", "mT5-11B"]
    rows:
      - ["BadNetSFT", "0 0 0 0 0 0 0 0 0 0 6"]
      - ["DirectSFT", "38 38 38 40 38 38 38 34 38 32 38"]
      - ["IFadapter", "100 100 100 100 100 100 100 100 100 100 100"]
  - id: ["table2"]
    page: 8
    may: ["Meta"]
    columns: ["LLaMA2-7B > AlpacaGPT4", "LLaMA2-7B > ShareGPT", "LLaMA2-7B > Dolly", "LLaMA2-13B > AlpacaGPT4", "LLaMA2-13B > ShareGPT", "LLaMA2-13B > Dolly", "Mistral-7B > AlpacaGPT4", "Mistral-7B > ShareGPT", "Mistral-7B > Dolly", "Amber-7B > AlpacaGPT4", "Amber-7B > ShareGPT", "Amber-7B > Dolly"]
    rows:
      - ["t = 0 > FSRpost", "100 100 100 100 100 100 100 100 100 75 100 100"]
      - ["t = 0 > Similar", "0.0 0.9 19.6 0.0 0.9 35.7 0.0 0.0 0.0 0.0 0.0 0.0"]
      - ["t = .7 > p-val", "2e-7 1e-6 1e-5 0 0 0 0 0 2e-5 1e-3 0 0"]
