# Model-labelled from the source.
from: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/semanticist/paper2code_paper.tex
sha256: 42e3af819d2d41b8c3535614ce33a612e5e343c6f45d110c4f37bccaff05700e
some_rows: true
files:
  - [latex, source-semanticist.tex, tuned]
tables:
  - id: ["table1"]
    may: ["#Token", "#Token", "Dim.", "VQ", "#Step"]
    columns: ["rFID", "PSNR", "SSIM", "gFID", "IS"]
    rows:
      - ["MaskBit > ?256 > ?12 > MaskBit > Mask. > ?256 > ?256", "1.61 - - 1.52 328.6"]
      - ["RQ-VAE > ?256 > ?256 > RQ-Trans. > AR > ?256 > ?64", "3.20 - - 3.80 323.7"]
      - ["Semanticist w/ DiT-XL > ?256 > ?16 > εLlamaGen-L > AR > ?32 > ?32", "0.72 21.43 0.613 2.57 254.0"]
