format: 1
id: gzip-knn
title: '"Low-Resource" Text Classification: A Parameter-Free Classification Method with Compressors'
authors: [Zhiying Jiang, Matthew Y.R. Yang, Mikhail Tsirlin, Raphael Tang, Yiqin Dai, Jimmy Lin]
year: 2023
venue: Findings of ACL 2023
url: https://aclanthology.org/2023.findings-acl.426
licence: not stated; copyright 2023 Association for Computational Linguistics
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/xavier268/autocluster/b218f8255cd9f5b41bdd8db8db01ba382b2c7513/2023.findings-acl.426.pdf
    sha256: 907b3f66c2842539fd4d5210da494d4906124d376c2a3126c454ee9653920894
data:
  # A third party's copy, whose statistics are those of the paper's Table 1.
  - name: R8
    makers: A subset of Reuters-21578 (Reuters and Carnegie Group), as distributed by Yao, Mao and Luo (2019)
    licence: not stated by the repository that hosts it
    url: https://github.com/yao8839836/text_gcn
