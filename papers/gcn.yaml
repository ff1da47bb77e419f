format: 1
id: gcn
title: Semi-Supervised Classification with Graph Convolutional Networks
authors: [Thomas N. Kipf, Max Welling]
year: 2017
venue: ICLR 2017
arxiv: "1609.02907"
url: https://arxiv.org/abs/1609.02907
licence: not stated
files:
  # The ledger was read from a reader's annotated copy of version 4, whose numbers are arXiv's.
  - name: paper.pdf
    url: https://raw.githubusercontent.com/zhangbo2008/SEMI-SUPERVISED-CLASSIFICATION-WITH-GRAPH-CONVOLUTIONAL-NETWORKS_notes/964b67e81fcaea0e4e5bc3d364d677c93d1ae61b/1609.02907.pdf
    sha256: 56d3949909502ae7dbdfcde556946ca1d37025cde8e889d7ac0bd31be42cd3c2
data:
  - name: Cora and Citeseer
    makers: Sen et al. (2008), as prepared and split by Yang, Cohen and Salakhutdinov (2016)
    licence: not stated for the data; the repository that hosts it is under the MIT licence
    url: https://github.com/tkipf/gcn
