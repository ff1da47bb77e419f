# The repositories of repositories.py. A paper is a `path` in its repository, or else has an `address`.
repositories:
  tjunction:
    repository: schackartk/t-junction_model_replication
    commit: 1b5c86437189b621db4a83ecda50cc8c1b157d08
    paper: {path: article/article.tex}
  ufjc:
    repository: sandialabs/uFJC
    commit: 48e566588229e5bd06b6ba175f531edd1906e3bb
    paper: {path: paper/paper.md}
  bavard:
    repository: ReScience-Archives/Bavard-Thero-2018
    commit: 1182d6859f37b9812b3d7ba3b4d7069f2693b332
    paper: {path: article/Bavard-Thero-2018.md}
  mahmoudian:
    repository: sepehrmn/mahmoudian-2020-rescience
    commit: e85a5b4fcc741a653666b9d56884d4603976e8b9
    paper: {path: article/article.tex}
  detorakis17:
    repository: ReScience-Archives/Detorakis-2017
    commit: f4dbd6716a422a91f63e5505cf077111abbf5c6d
    paper: {path: article/detorakis-2017.tex}
  hogg:
    repository: davidwhogg/GaussianProductRefactor
    commit: 216032d2d1241cfa54171c1d59d9f03dc7da447f
    paper: {path: paper/products.tex}
  diem:
    repository: ReScience-Archives/Diem-2017
    commit: b853065fc386fbb843e47e81bf073eec364948bf
    paper: {path: article/Diem-2017.tex}
  stollmeier:
    repository: ReScience-Archives/Stollmeier-2017
    commit: 6e8164d7c59b7f15d5efdd936ba9236ac4aa441e
    paper: {path: article/Stollmeier-2017.md}
  gcn:
    repository: tkipf/gcn
    commit: 39a4089fe72ad9f055ed6fdb9746abdcfebc4d81
    paper:
      name: gcn.pdf
      address: https://github.com/zhangbo2008/SEMI-SUPERVISED-CLASSIFICATION-WITH-GRAPH-CONVOLUTIONAL-NETWORKS_notes/blob/964b67e81fcaea0e4e5bc3d364d677c93d1ae61b/1609.02907.pdf
  lc-etd:
    repository: hejm37/LC-ETD
    commit: 61fa1c5719be20f2688550bd4fe9da3de3ba1a70
    paper:
      name: lc-etd.pdf
      address: https://github.com/mlresearch/v216/blob/181c81b0e0a5e751c460ccedf88753be738f3a8b/he23a/he23a.pdf
  bf-weak-supervision:
    repository: stevenan5/balsubramani-freund-uai-2024
    commit: 42d0091d7195db413425691c85d8006ea6d2d35e
    paper:
      name: bf-weak-supervision.pdf
      address: https://github.com/mlresearch/v244/blob/4a0fbb7a6018a7d6ac7ff1064c0bfcaa548ff7e8/assets/an24a/an24a.pdf
  fourier-head:
    repository: nate-gillman/fourier-head
    commit: 7e002576106a913819608b3d1c7d38f70164aee9
    paper:
      name: fourier-head.pdf
      address: https://github.com/ZhangCurosr/time-series-papers-collection/blob/eb9ed55dddc273d663f091c5e7564e4157146b87/2024%E5%9F%BA%E4%BA%8ELLM/Fourier%20Head%20Helping%20Large%20Language%20Models%20Learn%20Complex%20Probability%20%20Distributions.pdf
    commands: [cd toy-example-synthetic && python toy_synthetic.py --head fourier --n_freqs 12 --gamma 0.0 --dataset gmm2]
  fan:
    repository: wayne155/FAN
    commit: 838e1b002aa0e8cbc3889dfb69967c40c0c15761
    paper:
      name: fan.pdf
      address: https://github.com/ZhangCurosr/time-series-papers-collection/blob/eb9ed55dddc273d663f091c5e7564e4157146b87/2024%E5%B9%B4%E5%9F%BA%E4%BA%8E%E6%8F%92%E6%8B%94/Frequency%20Adaptive%20Normalization%20For%20Nonstationary%20Time%20Series%20%20Forecasting.pdf
  tanh-init:
    repository: 1HyunwooLee/Tanh-Init
    commit: 585dba388c7e4865899556bba5352dfcc5084bc6
    paper:
      name: tanh-init.tex
      address: https://github.com/PatrickHua/ResearchCodeBench/blob/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/Tanh-Init/paper2code_paper.tex
  gzip-knn:
    repository: bazingagin/npc_gzip
    commit: 928659e5f17c872fed96581583dc520ca1fd0769
    paper:
      name: gzip-knn.pdf
      address: https://github.com/xavier268/autocluster/blob/b218f8255cd9f5b41bdd8db8db01ba382b2c7513/2023.findings-acl.426.pdf
  sbert:
    repository: UKPLab/sentence-transformers
    commit: 83019e15a66a318a6f080fa8e1321d911591445a
    paper:
      name: sbert.pdf
      address: https://github.com/ParameshwariS/Quora-question-pairs-similarity-using-SBERT/blob/f704cf2ada8b7014b09cae67a22212c8a2c2bd82/1908.10084v1.pdf
  ssud:
    repository: McGill-NLP/syntactic-substitutability
    commit: 7c093458e17a2d4992a875773e5332a0b9bc73bf
    paper:
      name: ssud.pdf
      address: https://github.com/ZhangCurosr/zhangcursor-papers-emnlp-2023-001/blob/0a80cd3c1bf2d3b7108ac8a9de7a14b730d4c7d2/2026-08-13/Syntactic-Substitutability-as-Unsupervised-Dependency-Syntax_167a8933/paper.pdf
  ellie:
    repository: Caput97/ELLie-ellipsis_and_thematic_fit_with_LMs
    commit: 7af8040d5a3313b076f3336ffd77620057e3e71a
    paper:
      name: ellie.pdf
      address: https://github.com/ZhangCurosr/zhangcursor-papers-acl-2023-001/blob/ba402877e5be6fa453fb3925b5120abef3109fcb/2026-08-13/We-Understand-Elliptical-Sentences-and-Language-Models-Shoul_f9eb4a36/paper.pdf
  lbcs:
    repository: xiaoboxia/LBCS
    commit: 338a31dc5ae46718e1ec25ad11ba9e27e76071c1
    paper:
      name: lbcs/draft.tex
      address: https://arxiv.org/src/2311.08675v2
  wallrich:
    repository: LukasWallrich/diversity_abm_replication
    commit: 67af9948843eb1543da67f4987483f62a270361b
    paper: {path: manuscript/article.tex}
  dkf:
    repository: Josuelmet/Discriminative-Kalman-Filter-4.5-Python
    commit: 55ea9bae308a7415846df7747b2656fd385c2311
    paper: {path: article/article.pdf}
  mondeel:
    repository: ReScience-Archives/Mondeel-Ogundipe-Westerhoff-2018
    commit: b5f423cb1fc62b77de99d5827f8158c182d41e74
    paper: {path: article/Mondeel_Ogundipe_Westerhoff-2017.md}
  rostami:
    repository: ReScience-Archives/Rostami-Ito-Denker-Gruen-2017
    commit: e5b9dcdd96abe8ea4e89c2c7368ae749e5d999fb
    paper: {path: article/Rostami-Ito-Denker-Gruen-2017.md}
