format: 1
id: fourier-head
title: "Fourier Head: Helping Large Language Models Learn Complex Probability Distributions"
authors: [Nate Gillman, Daksh Aggarwal, Michael Freeman, Saurabh Singh, Chen Sun]
year: 2025
venue: ICLR
arxiv: "2410.22269"
url: https://arxiv.org/abs/2410.22269v1
licence: not stated
files:
  - {name: paper.pdf, sha256: 8db975566dddbdafd795e4d271e76a497c35b21d0808ed5301e81bf04dfe4ac4}
