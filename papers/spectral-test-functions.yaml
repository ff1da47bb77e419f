format: 1
id: spectral-test-functions
title: "Fourier Weak SINDy: Spectral Test Function Selection for Robust Model Identification"
authors: [Zhiheng Chen, Urban Fasel, Anastasia Bizyaeva]
year: 2026
venue: L4DC 2026, PMLR 331
url: https://proceedings.mlr.press/v331/chen26b.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v331/f1cc8aa4a0e415583268de18f60fa162fb0be2ce/assets/chen26b/chen26b.pdf
    sha256: 068a320006f4266481a3bafa0cec89671c18fa822bfbc21b61eae988b1fa2d3c
