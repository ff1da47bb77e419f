# Model-labelled from the source.
from: https://github.com/lanpokn/EDeflare_WACV_2027/blob/40212f143208c5746d5c5b7db6e8239d715858a1/main.tex
some_rows: true
files:
  - [latex, source-edeflare/main.tex, tuned]
tables:
  - id: ["table1"]
    columns: ["Ch.", "Gau.", "MSE", "PM2", "PM4", "R-F1", "T-F1", "TP-F1"]
    rows:
      - ["Raw Input", "1.3555 0.5222 0.8315 0.3666 0.3430 0.5138 0.6303 0.6939"]
      - ["PFD-B", "1.2496 0.4613 0.2851 0.1159 0.1021 0.4460 0.5155 0.5727"]
      - ["Improvement (%)", "64.2 42.6 55.5 53.0 47.5 58.5 38.8 23.4"]
  - id: ["table3"]
    columns: ["Ch.", "Gau.", "MSE", "PM2", "PM4", "R-F1", "T-F1", "TP-F1"]
    rows:
      - ["Raw Input", "1.7855 0.7170 0.8158 0.3431 0.3266 0.2299 0.2915 0.3093"]
      - ["Simple", "1.3434 0.5564 0.1816 0.0734 0.0688 0.2703 0.2768 0.2644"]
      - ["Improvement (%)", "15.4 16.4 4.1 6.0 6.4 29.4 22.3 13.9"]
