format: 1
id: asor-gpr
title: Variational Outlier-Robust Gaussian Process Regression with Generative Modeling
authors: [Arslan Majal, Aamir Hussain Chughtai]
year: 2026
arxiv: "2608.16606"
url: https://arxiv.org/abs/2608.16606
licence: not stated
files:
  - name: paper.pdf
    url: https://arxiv.org/pdf/2608.16606v1.pdf
    sha256: da0de7b548359e0f4804107364c8c93140b79197208c4abf5b044657268efae1
data:
  - name: Energy Efficiency
    makers: Athanasios Tsanas and Angeliki Xifara (UCI Machine Learning Repository, 2012)
    licence: CC BY 4.0
    url: https://archive.ics.uci.edu/dataset/242/energy+efficiency
