# Model-labelled from the printed tables.
from: https://github.com/ZhangCurosr/zhangcursor-papers-cvpr-2023-002/blob/cb188420a318eadb369b3b1c7173b22cfdf59883/2026-08-13/Robust-Outlier-Rejection-for-3D-Registration-with-Variationa_5e0aa788/paper.pdf
sha256: 9c7311bd9d37d4d75d5ea4ed6628f80156950e21eff9dba0328c0e36db04fae1
some_rows: true
files:
  - [pdf, cvpr23-vbreg.pdf, tuned]
tables:
  - id: ["table1"]
    page: 7
    columns: ["3DMatch (FCGF) > RR", "3DMatch (FCGF) > RE", "3DMatch (FCGF) > TE", "3DMatch (FPFH) > RR", "3DMatch (FPFH) > RE", "3DMatch (FPFH) > TE", "KITTI (FCGF) > RR", "KITTI (FCGF) > RE", "KITTI (FCGF) > TE", "KITTI (FPFH) > RR", "KITTI (FPFH) > RE", "KITTI (FPFH) > TE", "Sec."]
    rows:
      - ["FGR", "79.17 2.93 8.56 41.10 4.05 10.09 96.58 0.38 22.30 1.26 1.69 47.18 1.39"]
      - ["DGR", "91.30 2.40 7.48 69.13 3.78 10.80 95.14 0.43 23.28 73.69 1.67 34.74 1.36"]
      - ["VBReg", "93.53 2.04 6.49 82.75 2.14 6.77 98.02 0.32 20.91 98.92 0.32 7.17 0.22"]
  - id: ["table3"]
    page: 8
    columns: ["3DMatch > FCGF", "3DMatch > FPFH", "3DLoMatch (FCGF) > 5000", "3DLoMatch (FCGF) > 2500", "3DLoMatch (FCGF) > 1000", "3DLoMatch (FCGF) > 500", "3DLoMatch (FCGF) > 250", "3DLoMatch (Predator) > 5000", "3DLoMatch (Predator) > 2500", "3DLoMatch (Predator) > 1000", "3DLoMatch (Predator) > 500", "3DLoMatch (Predator) > 250", "Sec."]
    rows:
      - ["PointDSC w/ SCNonlocalxyz", "92.42 77.51 55.8 52.6 46.8 37.7 26.7 68.1 67.3 66.5 63.4 60.5 0.11"]
      - ["PointDSC w/ VBNonlocalfeat+Vote+CS", "93.53 82.75 58.3 56.8 52.9 47.2 34.5 69.9 69.8 68.7 66.4 63.0 0.22"]
      - ["Random feat. dim. d = 128*", "93.53 82.75 58.3 56.8 52.9 47.2 34.5 69.9 69.8 69.3 66.4 63.3 0.22"]
