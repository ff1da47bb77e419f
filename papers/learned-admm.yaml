format: 1
id: learned-admm
title: Learning to accelerate distributed ADMM using graph neural networks
authors: [Henri Doerks, Paul Häusner, Daniel Hernández Escobar, Jens Sjölund]
year: 2026
venue: L4DC 2026, PMLR 331
url: https://proceedings.mlr.press/v331/doerks26a.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v331/f1cc8aa4a0e415583268de18f60fa162fb0be2ce/assets/doerks26a/doerks26a.pdf
    sha256: 4fd6f8f26e4585d08bcf0438b98d3208aa287368c0162605dc98248cb7856c0a
