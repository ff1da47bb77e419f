format: 1
id: moment-robust-regret
title: Distributionally Robust Regret Optimal Control Under Moment-Based Ambiguity Sets
authors: [Feras Al Taha, Eilyan Bitar]
year: 2026
venue: L4DC 2026, PMLR 331
url: https://proceedings.mlr.press/v331/taha26a.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v331/f1cc8aa4a0e415583268de18f60fa162fb0be2ce/assets/taha26a/taha26a.pdf
    sha256: 997652a858cf3e585fb7ca3b474838684b72fe0885b91ad5c8c7cfcb6bfedc0e
