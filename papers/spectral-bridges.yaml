format: 1
id: spectral-bridges
title: Spectral Bridges
authors: [Félix Laplante, Christophe Ambroise]
year: 2024
venue: Computo
doi: 10.57750/1gr8-bk61
url: https://github.com/computorg/published-202412-ambroise-spectral
licence: CC BY 4.0
files:
  - {name: paper.pdf, sha256: a75a68dc0e71fe39d7f789929d1e8bdd752481ac8ec524b54039ccee3f0bf3c0}
data:
  - name: Impossible, Smile and Circles, as the paper's repository holds them
    makers: Collected by the paper's authors, who do not name the first makers
    licence: CC BY 4.0, the repository's
    url: https://github.com/computorg/published-202412-ambroise-spectral
  - name: MNIST, test set
    makers: Yann LeCun, Corinna Cortes and Christopher J. C. Burges
    licence: not stated by the mirror
    url: https://github.com/fgnt/mnist
  - name: Breast Cancer Wisconsin (Diagnostic), as scikit-learn ships it
    makers: William H. Wolberg, W. Nick Street and Olvi L. Mangasarian
    licence: CC BY 4.0
    url: https://archive.ics.uci.edu/dataset/17/breast+cancer+wisconsin+diagnostic
