format: 1
id: conformal-ellipsoid
title: Ellipsoidal conformal inference for Multi-Target Regression
authors: [Soundouss Messoudi, Sébastien Destercke, Sylvain Rousseau]
year: 2022
venue: Proceedings of the Eleventh Symposium on Conformal and Probabilistic Prediction with Applications, PMLR 179
url: https://proceedings.mlr.press/v179/messoudi22a/messoudi22a.pdf
licence: Not stated in the PDF; PMLR's present licence agreement is CC BY 4.0
files:
  - {name: paper.pdf, sha256: 19194b64dd7eab493aadf8bb61e0aa6f0112f226af1d2316e6928899e6105086}
data:
  - name: Energy Efficiency (enb), as the paper's repository holds it
    makers: Athanasios Tsanas and Angeliki Xifara (2012)
    licence: CC BY 4.0
    url: https://archive.ics.uci.edu/dataset/242/energy+efficiency
