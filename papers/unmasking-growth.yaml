format: 1
id: unmasking-growth
title: "The data geometry of masking diffusion: Certified-optimal schedules via unmasking growth complexity"
authors: [Martin J. Wainwright]
year: 2026
arxiv: "2608.13520"
url: https://arxiv.org/abs/2608.13520
licence: not stated
files:
  - name: paper.pdf
    url: https://arxiv.org/pdf/2608.13520v1.pdf
    sha256: 3921bee0c3f5acab91362e00712f481e0a015d7cca2f193c364a4fd3ed6a38bb
