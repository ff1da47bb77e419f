format: 1
id: causal-moments
title: Moments of Causal Effects
authors: [Yuta Kawakami, Jin Tian]
year: 2025
venue: UAI 2025, PMLR 286
url: https://proceedings.mlr.press/v286/kawakami25a.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v286/c6af752092fe0dcfdd8ee95e96c23ba19619c518/assets/kawakami25a/kawakami25a.pdf
    sha256: 99ca9bb7613f44bdd2055796cf73f8deea95f04176dafcc603269e3ccfedd586
data:
  - name: Cholesterol Reduction
    makers: Westfall and others (Multiple Comparisons and Multiple Tests Using SAS), as shipped in the R package multcomp
    licence: GPL-2
    url: https://cran.r-project.org/package=multcomp
