format: 1
id: scarce-capacity-bandits
title: "Multi-play Multi-armed Bandits with Shareable Arm Capacities Revisited: Settling Scarce Capacity"
authors: [Hanyang Li, Hong Xie, Defu Lian]
year: 2025
venue: ACML 2025, PMLR 304
url: https://github.com/mlresearch/v304
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v304/0c74d08f14541ca498e2fb4e2d45dff8ea0b088d/pdfs/li25.pdf
    sha256: 2f8d72baa7d81f981d52ee2d0c954a8f25378ac587e1f53857094033ecadf78e
