format: 1
id: confusion-curves
title: Learning Curves of Classification Metrics based on Confusion Matrices
authors: [Yan Xue, Ruibo Wang, Xuefei Cao, Jing Yang, Jihong Li]
year: 2025
venue: ACML 2025, PMLR 304
url: https://github.com/mlresearch/v304
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v304/0c74d08f14541ca498e2fb4e2d45dff8ea0b088d/pdfs/xue25.pdf
    sha256: a1da69ef229e70a9a20eef2414bb4c7e646723c050969faeda3e9f918d826386
