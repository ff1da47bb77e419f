format: 1
id: rules-or-character
title: Rules or Character? Scaling Laws for AI Safety Design
authors: [Satoshi Takahashi, Nobuji Kouno, Masaaki Komatsu, Ryuji Hamamoto]
year: 2026
arxiv: "2608.13345"
url: https://arxiv.org/abs/2608.13345
licence: not stated
files:
  - name: paper.pdf
    url: https://arxiv.org/pdf/2608.13345v1.pdf
    sha256: 42b1f682aa53de752acb3e7b73d414f09b9235782b3e9b58ed1498d356f79359
