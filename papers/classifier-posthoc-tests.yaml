format: 1
id: classifier-posthoc-tests
title: 'An Extension on "Statistical Comparisons of Classifiers over Multiple Data Sets" for all Pairwise Comparisons'
authors: [Salvador García, Francisco Herrera]
year: 2008
venue: Journal of Machine Learning Research 9, pp. 2677-2694
url: https://www.jmlr.org/papers/v9/garcia08a.html
licence: not stated (the PDF gives the copyright to the authors; JMLR moved to CC BY in 2017)
files:
  - {name: paper.pdf, sha256: c5d07761ed20423cfbd14de5d129f16a1fc844659a69ae08f8eadd47aac5b2e8}
