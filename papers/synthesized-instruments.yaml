format: 1
id: synthesized-instruments
title: Instrumental variables system identification with Lp consistency
authors: [Simon Kuang, Xinfan Lin]
year: 2026
venue: L4DC 2026, PMLR 331
url: https://proceedings.mlr.press/v331/kuang26a.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v331/f1cc8aa4a0e415583268de18f60fa162fb0be2ce/assets/kuang26a/kuang26a.pdf
    sha256: ab58b0c04f0aa3aa141dc9a1197b6293733524e83f2db3500b613e483e2abf3a
