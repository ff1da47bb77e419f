# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-naacl-2024-001/blob/7897c1a9121a0cefe9edfaa030699a9caa23a7f8/2026-08-13/Making-Language-Models-Better-Tool-Learners-with-Execution-F_d2219899/paper.pdf
sha256: 2a78f0b8f828e440f0626e942c29dd390f71c57abf28bd8e4b008a2e2be86cff
some_rows: true
files:
  - [pdf, naacl24-trice.pdf, tuned]
tables:
  - id: ["table3"]
    page: 6
    columns: ["Math Reasoning > ASDiv", "Math Reasoning > SVAMP", "Math Reasoning > GSM8K", "Question Answering > WebQ", "Question Answering > NaturalQ", "Question Answering > TriviaQA", "LAMA > T-REx", "Multilingual QA > MLQA", "Avg."]
    rows:
      - ["GPT-3.5", "64.6 62.0 19.8 46.4 15.0 41.3 58.7 34.4 42.8"]
      - ["Supervised Fine-Tuning > Alpaca (0% Tool)", "44.0 23.0 5.8 37.6 10.3 20.4 53.1 48.9 30.4"]
      - ["TRICE Based > Vicuna (TRICE-MIX)", "81.2 60.5 21.8 44.1 21.2 41.6 55.4 49.7 46.9"]
  - id: ["table4"]
    page: 6
    columns: ["Unseen Dataset > Calculator > MultiArith", "Unseen Dataset > Calculator > AddSub", "Unseen Dataset > QA Model > SQuAD", "Unseen Tool > Retriever > HotpotQA"]
    rows:
      - ["GPT-3.5", "51.1 59.5 45.2 36.7"]
      - ["Vicuna (Few-Shot)", "45.5 49.1 31.2 20.6"]
      - ["Vicuna (TRICE-MIX)", "66.6 80.5 35.7 27.3"]
