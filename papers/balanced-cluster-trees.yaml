format: 1
id: balanced-cluster-trees
title: An Information-theoretic Perspective of Hierarchical Clustering on Graphs
authors: [Yicheng Pan, Bingchen Fan, Pengyu Long, Feng Zheng]
year: 2025
venue: UAI 2025, PMLR 286
url: https://proceedings.mlr.press/v286/pan25a.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v286/c6af752092fe0dcfdd8ee95e96c23ba19619c518/assets/pan25a/pan25a.pdf
    sha256: 54737a8b24b7115aa59a61abe77dc56ea54720e13f095ce19b6a2e4c35f86414
