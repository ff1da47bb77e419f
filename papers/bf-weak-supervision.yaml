format: 1
id: bf-weak-supervision
title: Convergence Behavior of an Adversarial Weak Supervision Method
authors: [Steven An, Sanjoy Dasgupta]
year: 2024
venue: Proceedings of the 40th Conference on Uncertainty in Artificial Intelligence, PMLR 244
url: https://proceedings.mlr.press/v244/an24a.html
licence: not stated
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/mlresearch/v244/4a0fbb7a6018a7d6ac7ff1064c0bfcaa548ff7e8/assets/an24a/an24a.pdf
    sha256: bba1a323759ac31be7bfdab3995a10df30e0a622b996c27f1d8d42d0a1e95454
data:
  - name: AwA
    makers: Xian et al. (2019), with rules by Mazzetto et al. (2021)
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
  - name: Basketball
    makers: Fu et al. (2020), with rules by the same
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
  - name: Cancer
    makers: Wolberg et al. (1995), with rules by Arachie and Huang (2018)
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
  - name: Cardio
    makers: de Campos and Bernardes (2010), with rules by Arachie and Huang (2018)
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
  - name: Domain
    makers: Peng et al. (2019), with rules by Mazzetto et al. (2021)
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
  - name: IMDB
    makers: Maas et al. (2011), with rules by Ren et al. (2020)
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
  - name: OBS
    makers: Rajab (2017), with rules by Arachie and Huang (2018)
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
  - name: SMS
    makers: Almeida and Hidalgo (2012), with rules by Awasthi et al. (2020)
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
  - name: Yelp
    makers: Zhang et al. (2015), with rules by Ren et al. (2020)
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
  - name: Youtube
    makers: Alberto and Lochter (2017), with rules by Snorkel AI (2022)
    licence: not stated for the data; the repository that holds it is Apache-2.0
    url: https://github.com/stevenan5/balsubramani-freund-uai-2024
