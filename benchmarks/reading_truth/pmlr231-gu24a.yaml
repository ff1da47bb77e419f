# Model-labelled from the printed tables.
from: https://github.com/mlresearch/v231/blob/3d7724fd93201b308d694c27cf861a89658c83a7/gu24a/gu24a.pdf
sha256: c2401f2603b4231556de7195b02f9070a49a8bb0fe199ea87ca579f4c8dfc7c7
some_rows: true
files:
  - [pdf, pmlr231-gu24a.pdf, tuned]
tables:
  - id: ["table3"]
    page: 8
    columns: ["cntxt.+strct.", "cntxt.", "strct.", "path+DICE", "path", "DICE"]
    rows:
      - ["LOF", "42.5±1.2 38.6±2.1 53.8±0.6 48.9±0.9 48.9±2.7 51.4±2.7"]
      - ["DONE", "72.4±3.2 53.1±0.7 95.3±0.3 50.0±2.6 54.0±2.8 48.4±0.8"]
      - ["Ours (Poincaré)", "81.3±2.3 72.5±1.8 90.3±0.9 79.2±0.9 76.1±1.7 86.6±0.5"]
  - id: ["table7"]
    page: 9
    may: ["message", "α"]
    columns: ["cntxt.+strct.", "cntxt.", "strct.", "path+DICE", "path", "DICE"]
    rows:
      - ["Ours (Euclidean) > No > 0", "71.1±13.3 49.8±1.0 53.0±0.9 60.6±15.5 57.9±10.9 49.0±0.8"]
      - ["Ours (Lorentz) > Yes > 0", "62.0±1.2 63.8±0.8 65.4±4.1 74.0±1.3 62.8±1.1 85.0±0.5"]
      - ["Ours (Poincaré) > Yes > 0.5", "40.6±1.1 52.4±1.1 33.6±2.8 60.4±1.0 50.8±0.9 66.6±0.8"]
