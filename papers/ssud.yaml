format: 1
id: ssud
title: Syntactic Substitutability as Unsupervised Dependency Syntax
authors: [Jasper Jian, Siva Reddy]
year: 2023
venue: EMNLP 2023
arxiv: "2211.16031"
url: https://arxiv.org/abs/2211.16031
licence: not stated; © 2023 Association for Computational Linguistics
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/ZhangCurosr/zhangcursor-papers-emnlp-2023-001/0a80cd3c1bf2d3b7108ac8a9de7a14b730d4c7d2/2026-08-13/Syntactic-Substitutability-as-Unsupervised-Dependency-Syntax_167a8933/paper.pdf
    sha256: b2b211c66416e375d47ad62fc4de6cf8b5cc4a263089ff52a50c405ad208e3f2
data:
  - name: English PUD, in the UD and SUD schemes
    makers: The Universal Dependencies project (Nivre et al., 2020), converted to SUD by Gerdes et al. (2018)
    licence: not stated in the repository that hosts these copies
    url: https://github.com/UniversalDependencies/UD_English-PUD
  - name: Sentences with relative clauses
    makers: Marvin and Linzen (2018), as sampled by Jasper Jian and Siva Reddy
    licence: not stated in the repository that hosts these copies
    url: https://github.com/McGill-NLP/syntactic-substitutability
  - name: bert-base-uncased
    makers: Devlin, Chang, Lee and Toutanova (2019)
    licence: Apache-2.0
    url: https://huggingface.co/google-bert/bert-base-uncased
