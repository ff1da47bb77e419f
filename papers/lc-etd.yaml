format: 1
id: lc-etd
title: Loosely Consistent Emphatic Temporal-Difference Learning
authors: [Jiamin He, Fengdi Che, Yi Wan, A. Rupam Mahmood]
year: 2023
venue: Proceedings of the 39th Conference on Uncertainty in Artificial Intelligence, PMLR 216
url: https://proceedings.mlr.press/v216/he23a.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v216/181c81b0e0a5e751c460ccedf88753be738f3a8b/he23a/he23a.pdf
    sha256: 1ca148ec539376c1a147d2b33254e97935b75d42fce21a8c4cf248f910717be3
