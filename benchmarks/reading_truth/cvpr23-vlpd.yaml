# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/VLPD-Context-Aware-Pedestrian-Detection-via-Vision-Language_86bc610c/paper.pdf
sha256: be0b3c3e9baab2c762283044b5eb2a66c919ad1788505d9c5683863cc76c74b2
some_rows: true
files:
  - [pdf, cvpr23-vlpd.pdf, tuned]
tables:
  - id: ["table5"]
    page: 8
    columns: ["R", "Hea.", "Partial", "Bare", "Small"]
    rows:
      - ["AMSCNN", "14.0 - - - 12.6"]
      - ["CaSe", "11.0 50.3 - - -"]
      - ["VLPD (ours)", "9.4 43.1 8.8 6.1 10.9"]
  - id: ["table7"]
    page: 8
    columns: ["Reasonable", "All", "Heavy"]
    rows:
      - ["ALFNet", "6.1 59.1 51.0"]
      - ["DHRNet", "3.4 - -"]
      - ["VLPD (ours)", "2.3 52.4 37.7"]
