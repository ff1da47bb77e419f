# Model-labelled from the source.
from: https://github.com/doehyunbaek/artisan-paper/blob/afa8de8af4bdd7a5e72c39aebebb1f2587dfdf7a/acm.tex
some_rows: true
files:
  - [latex, source-artisan/acm.tex, tuned]
tables:
  - id: ["table6"]
    columns: ["Success > Full Rep.", "Success > Last. Rep.", "Failure > Copy Res.", "Failure > Mis. Res.", "Failure > Run. Err.", "Failure > Stat. Err.", "Cost", "Time"]
    rows:
      - ["swe-agent > w/ gpt-5-nano", "0 0 1 10 0 49 0.026 53"]
      - ["mini-swe-agent > w/ gpt-5-mini", "0 0 0 44 14 2 0.061 113"]
      - ["Artisan > w/ gpt-5.1", "20 21 1 7 6 2 0.407 489"]
  - id: ["table10"]
    may: ["Table Index"]
    columns: ["# Diff Cells", "Paper Value", "Artifact Value"]
    rows:
      - ["action > 1 > ?Paper Error", "4 0.30 0.32"]
      - ["llm > 3 > ?Paper Error", "4 1.15 0.15"]
      - ["urcrat > 1 > ?Data Difference", "1 72199 72201"]
