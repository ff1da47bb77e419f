# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Neural-Residual-Radiance-Fields-for-Streamably-Free-Viewpoin_e49b0fa7/paper.pdf
sha256: 9b182a7888a77ae537d83c47650ec165b90303bda8a32f38d51135de98124205
some_rows: true
files:
  - [pdf, cvpr23-rerf.pdf, tuned]
tables:
  - id: ["table1"]
    page: 7
    columns: ["50 frames > Size(MB)", "50 frames > PSNR", "50 frames > SSIM", "50 frames > MAE", "50 frames > LPIPS", "200 frames > Size(MB)", "200 frames > PSNR", "200 frames > SSIM", "200 frames > MAE", "200 frames > LPIPS"]
    rows:
      - ["DeVRF", "54.07 26.03 0.9508 0.0142 0.0587 48.28 20.63 0.9192 0.0275 0.0978"]
      - ["INGP-T", "1.746 31.72 0.9668 0.0064 0.0488 0.436 30.40 0.9683 0.0059 0.0464"]
      - ["Ours", "0.650 37.03 0.9902 0.0023 0.0232 0.645 37.02 0.9902 0.0023 0.0244"]
