# Model-labelled from the source.
from: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/fractalgen/paper2code_paper.tex
sha256: cf8b4e38f24f32a33ac82fa2d516b6b11d2170675d0bc8e1a2b98333915ade2a
some_rows: true
files:
  - [latex, source-fractalgen.tex, tuned]
tables:
  - id: ["table2"]
    may: ["Seq Len", "Seq Len", "Seq Len", "g1", "g2", "g3"]
    columns: ["#GFLOPs", "NLL"]
    rows:
      - ["AR, full-length > ?12288", "29845 -"]
      - ["MAR, 2-level > ?4096 > ?3", "5516 3.36"]
      - ["FractalMAR (3-level) > ?256 > ?16 > ?3", "438 3.15"]
  - id: ["table4"]
    columns: ["#params", "FID", "IS", "Pre.", "Rec."]
    rows:
      - ["BigGAN-deep > GAN", "160 6.95 198.2 0.87 0.28"]
      - ["VDM++ > diffusion", "2 2.12 267.7 - -"]
      - ["FractalMAR-H > fractal", "848 6.15 348.9 0.81 0.46"]
