format: 1
id: matrix-weighted-causal
title: Causal Effect Estimation from Observational and Interventional Data Through Matrix Weighted Linear Estimators
authors: [Klaus-Rudolf Kladny, Julius von Kügelgen, Bernhard Schölkopf, Michael Muehlebach]
year: 2023
venue: UAI 2023, PMLR 216
url: https://proceedings.mlr.press/v216/kladny23a.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v216/181c81b0e0a5e751c460ccedf88753be738f3a8b/kladny23a/kladny23a.pdf
    sha256: 06008ad04d955396f5b7b6b19a175b3bcd72d5a3dcf37580e430d2aa2a4281bf
