format: 1
id: pinn
title: "Challenges in Training PINNs: A Loss Landscape Perspective"
authors: [Pratik Rathore, Weimu Lei, Zachary Frangella, Lu Lu, Madeleine Udell]
year: 2024
venue: Proceedings of the 41st International Conference on Machine Learning, PMLR 235
arxiv: "2402.01868"
url: https://proceedings.mlr.press/v235/rathore24a.html
licence: Not stated in the text, which is the Markdown copy that PaperBench (OpenAI, MIT) distributes
files:
  - {name: paper.md, sha256: 19a1ad906356e3efaa6bf82be11668c27af9ea376b5fbfa5945283fa188f4741}
