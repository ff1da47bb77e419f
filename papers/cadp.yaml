format: 1
id: cadp
title: Solving Multi-Model MDPs by Coordinate Ascent and Dynamic Programming
authors: [Xihong Su, Marek Petrik]
year: 2023
venue: UAI 2023, PMLR 216
url: https://proceedings.mlr.press/v216/su23a.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v216/181c81b0e0a5e751c460ccedf88753be738f3a8b/su23a/su23a.pdf
    sha256: cdc2a1ef0f1af757f062626ef2f937b2d3556c6482d2d5968d4fd285e2105b47
data:
  - name: The Riverswim and HIV models
    makers: Xihong Su and Marek Petrik, after Behzadian et al. (2021) and Steimle et al. (2021)
    licence: MIT
    url: https://github.com/suxh2019/CADP
