format: 1
id: lbcs
title: "Refined Coreset Selection: Towards Minimal Coreset Size under Model Performance Constraints"
authors: [Xiaobo Xia, Jiale Liu, Shaokun Zhang, Qingyun Wu, Hongxin Wei, Tongliang Liu]
year: 2024
venue: ICML 2024
arxiv: "2311.08675"
url: https://arxiv.org/abs/2311.08675v2
licence: not stated
files:
  - {name: paper.pdf, sha256: be17b90963778cad0bb37f61b9ba236df6687022484ee2249c577d3ffedb4f92}
data:
  - name: Fashion-MNIST
    makers: Han Xiao, Kashif Rasul and Roland Vollgraf (Zalando Research, 2017)
    licence: MIT
    url: https://github.com/zalandoresearch/fashion-mnist
