format: 1
sources:
- kind: paper
  name: paper.pdf
  title: 'Fourier Head: Helping Large Language Models Learn Complex Probability Distributions'
  sha256: 8db975566dddbdafd795e4d271e76a497c35b21d0808ed5301e81bf04dfe4ac4
  reader: pdf/3
claims:
- {id: figure1, kind: figure, position: {page: 1}}
- {id: equation2.1, kind: equation, position: {page: 3}}
- {id: algorithm1, kind: algorithm, position: {page: 4}}
- {id: figure2, kind: figure, position: {page: 4}}
- {id: equation3.1, kind: equation, position: {page: 6}}
- {id: equation3.2, kind: equation, position: {page: 6}}
- {id: equation3.3, kind: equation, position: {page: 6}}
- id: table1/gaussian/kl-divergence/linear
  kind: cell
  printed: 0.170 ± 0.052
  value: 0.17
  precision: 0.001
  spread: 0.052
  row: [Gaussian]
  column: [KL Divergence (↓), Linear]
  position: {page: 7}
- id: table1/gaussian/kl-divergence/fourier
  kind: cell
  printed: 0.116 ± 0.043
  value: 0.116
  precision: 0.001
  spread: 0.043
  row: [Gaussian]
  column: [KL Divergence (↓), Fourier]
  position: {page: 7}
- id: table1/gaussian/smoothness/linear
  kind: cell
  printed: 0.116 ± 0.049
  value: 0.116
  precision: 0.001
  spread: 0.049
  row: [Gaussian]
  column: [Smoothness (↓), Linear]
  position: {page: 7}
- id: table1/gaussian/smoothness/fourier
  kind: cell
  printed: 0.057 ± 0.011
  value: 0.057
  precision: 0.001
  spread: 0.011
  row: [Gaussian]
  column: [Smoothness (↓), Fourier]
  position: {page: 7}
- id: table1/gmm/kl-divergence/linear
  kind: cell
  printed: 0.185 ± 0.037
  value: 0.185
  precision: 0.001
  spread: 0.037
  row: [GMM]
  column: [KL Divergence (↓), Linear]
  position: {page: 7}
- id: table1/gmm/kl-divergence/fourier
  kind: cell
  printed: 0.091 ± 0.004
  value: 0.091
  precision: 0.001
  spread: 0.004
  row: [GMM]
  column: [KL Divergence (↓), Fourier]
  position: {page: 7}
- id: table1/gmm/smoothness/linear
  kind: cell
  printed: 0.078 ± 0.041
  value: 0.078
  precision: 0.001
  spread: 0.041
  row: [GMM]
  column: [Smoothness (↓), Linear]
  position: {page: 7}
- id: table1/gmm/smoothness/fourier
  kind: cell
  printed: 0.034 ± 0.010
  value: 0.034
  precision: 0.001
  spread: 0.01
  row: [GMM]
  column: [Smoothness (↓), Fourier]
  position: {page: 7}
- id: table1/gmm-2/kl-divergence/linear
  kind: cell
  printed: 0.238 ± 0.032
  value: 0.238
  precision: 0.001
  spread: 0.032
  row: [GMM-2]
  column: [KL Divergence (↓), Linear]
  position: {page: 7}
- id: table1/gmm-2/kl-divergence/fourier
  kind: cell
  printed: 0.146 ± 0.033
  value: 0.146
  precision: 0.001
  spread: 0.033
  row: [GMM-2]
  column: [KL Divergence (↓), Fourier]
  position: {page: 7}
- id: table1/gmm-2/smoothness/linear
  kind: cell
  printed: 0.068 ± 0.022
  value: 0.068
  precision: 0.001
  spread: 0.022
  row: [GMM-2]
  column: [Smoothness (↓), Linear]
  position: {page: 7}
- id: table1/gmm-2/smoothness/fourier
  kind: cell
  printed: 0.038 ± 0.007
  value: 0.038
  precision: 0.001
  spread: 0.007
  row: [GMM-2]
  column: [Smoothness (↓), Fourier]
  position: {page: 7}
- {id: figure3, kind: figure, position: {page: 8}}
- id: table2/linear/normalized-return
  kind: cell
  printed: 2.53 ± 0.63
  value: 2.53
  precision: 0.01
  spread: 0.63
  row: [Linear]
  column: [Normalized Return (↑)]
  position: {page: 9}
- id: table2/linear/smoothness
  kind: cell
  printed: 0.48 ± 0.14
  value: 0.48
  precision: 0.01
  spread: 0.14
  row: [Linear]
  column: [Smoothness (↓)]
  position: {page: 9}
- id: table2/fourier-8/normalized-return
  kind: cell
  printed: 2.78 ± 0.47
  value: 2.78
  precision: 0.01
  spread: 0.47
  row: [Fourier-8]
  column: [Normalized Return (↑)]
  position: {page: 9}
- id: table2/fourier-8/smoothness
  kind: cell
  printed: 0.22 ± 0.04
  value: 0.22
  precision: 0.01
  spread: 0.04
  row: [Fourier-8]
  column: [Smoothness (↓)]
  position: {page: 9}
- id: table2/fourier-14/normalized-return
  kind: cell
  printed: 3.70 ± 0.47
  value: 3.7
  precision: 0.01
  spread: 0.47
  row: [Fourier-14]
  column: [Normalized Return (↑)]
  position: {page: 9}
- id: table2/fourier-14/smoothness
  kind: cell
  printed: 0.39 ± 0.11
  value: 0.39
  precision: 0.01
  spread: 0.11
  row: [Fourier-14]
  column: [Smoothness (↓)]
  position: {page: 9}
- {id: figure4, kind: figure, position: {page: 9}}
- {id: figure5, kind: figure, position: {page: 9}}
- id: table3/linear/mase
  kind: cell
  printed: '0.883'
  value: 0.883
  precision: 0.001
  row: [Linear]
  column: [MASE (↓)]
  position: {page: 10}
- id: table3/linear/wql
  kind: cell
  printed: '0.750'
  value: 0.75
  precision: 0.001
  row: [Linear]
  column: [WQL (↓)]
  position: {page: 10}
- id: table3/linear/smoothness
  kind: cell
  printed: 0.1689 ± 0.1087
  value: 0.1689
  precision: 0.0001
  spread: 0.1087
  row: [Linear]
  column: [Smoothness (↓)]
  position: {page: 10}
- id: table3/fourier-64/mase
  kind: cell
  printed: '0.875'
  value: 0.875
  precision: 0.001
  row: [Fourier-64]
  column: [MASE (↓)]
  position: {page: 10}
- id: table3/fourier-64/wql
  kind: cell
  printed: '0.798'
  value: 0.798
  precision: 0.001
  row: [Fourier-64]
  column: [WQL (↓)]
  position: {page: 10}
- id: table3/fourier-64/smoothness
  kind: cell
  printed: 0.0032 ± 0.0012
  value: 0.0032
  precision: 0.0001
  spread: 0.0012
  row: [Fourier-64]
  column: [Smoothness (↓)]
  position: {page: 10}
- id: table3/fourier-128/mase
  kind: cell
  printed: '0.872'
  value: 0.872
  precision: 0.001
  row: [Fourier-128]
  column: [MASE (↓)]
  position: {page: 10}
- id: table3/fourier-128/wql
  kind: cell
  printed: '0.767'
  value: 0.767
  precision: 0.001
  row: [Fourier-128]
  column: [WQL (↓)]
  position: {page: 10}
- id: table3/fourier-128/smoothness
  kind: cell
  printed: 0.0068 ± 0.0035
  value: 0.0068
  precision: 0.0001
  spread: 0.0035
  row: [Fourier-128]
  column: [Smoothness (↓)]
  position: {page: 10}
- id: table3/fourier-256/mase
  kind: cell
  printed: '0.859'
  value: 0.859
  precision: 0.001
  row: [Fourier-256]
  column: [MASE (↓)]
  position: {page: 10}
- id: table3/fourier-256/wql
  kind: cell
  printed: '0.755'
  value: 0.755
  precision: 0.001
  row: [Fourier-256]
  column: [WQL (↓)]
  position: {page: 10}
- id: table3/fourier-256/smoothness
  kind: cell
  printed: 0.0139 ± 0.0087
  value: 0.0139
  precision: 0.0001
  spread: 0.0087
  row: [Fourier-256]
  column: [Smoothness (↓)]
  position: {page: 10}
- id: table3/fourier-550/mase
  kind: cell
  printed: '0.852'
  value: 0.852
  precision: 0.001
  row: [Fourier-550]
  column: [MASE (↓)]
  position: {page: 10}
- id: table3/fourier-550/wql
  kind: cell
  printed: '0.749'
  value: 0.749
  precision: 0.001
  row: [Fourier-550]
  column: [WQL (↓)]
  position: {page: 10}
- id: table3/fourier-550/smoothness
  kind: cell
  printed: 0.0283 ± 0.0224
  value: 0.0283
  precision: 0.0001
  spread: 0.0224
  row: [Fourier-550]
  column: [Smoothness (↓)]
  position: {page: 10}
- id: table3/fourier-550-no-regularization/mase
  kind: cell
  printed: '0.861'
  value: 0.861
  precision: 0.001
  row: [Fourier-550 (no regularization)]
  column: [MASE (↓)]
  position: {page: 10}
- id: table3/fourier-550-no-regularization/wql
  kind: cell
  printed: '0.753'
  value: 0.753
  precision: 0.001
  row: [Fourier-550 (no regularization)]
  column: [WQL (↓)]
  position: {page: 10}
- id: table3/fourier-550-no-regularization/smoothness
  kind: cell
  printed: 0.0286 ± 0.0219
  value: 0.0286
  precision: 0.0001
  spread: 0.0219
  row: [Fourier-550 (no regularization)]
  column: [Smoothness (↓)]
  position: {page: 10}
- id: table3/fourier-550-uniform-precision-binning/mase
  kind: cell
  printed: '0.873'
  value: 0.873
  precision: 0.001
  row: [Fourier-550 (uniform precision binning)]
  column: [MASE (↓)]
  position: {page: 10}
- id: table3/fourier-550-uniform-precision-binning/wql
  kind: cell
  printed: '0.747'
  value: 0.747
  precision: 0.001
  row: [Fourier-550 (uniform precision binning)]
  column: [WQL (↓)]
  position: {page: 10}
- id: table3/fourier-550-uniform-precision-binning/smoothness
  kind: cell
  printed: 0.0395 ± 0.0252
  value: 0.0395
  precision: 0.0001
  spread: 0.0252
  row: [Fourier-550 (uniform precision binning)]
  column: [Smoothness (↓)]
  position: {page: 10}
- id: equation-a1
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation-a2
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation-a3
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation-a4
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation-a5
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation-a6
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation-a7
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation-a8
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation-a9
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation-a10
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation-a11
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation3.3-2
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation-a12
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation-a13
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation-a14
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation-a15
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation-a6-2
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a7-2
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a16
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a17
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a18
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a19
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a20
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a21
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a22
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a23
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a24
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a25
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a26
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a27
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a28
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation-a29
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a30
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a31
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a32
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a33
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a34
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a35
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a36
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a37
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a38
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a39
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a40
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a41
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation-a9-2
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation-a10-2
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation-a42
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation-a43
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation-a44
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation-a45
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation-a46
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation-a47
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation-a48
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation-a49
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation-a50
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation-a51
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation-a52
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation-a53
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation-a54
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation-a55
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation-a56
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation-a57
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation-a58
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a59
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a60
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a61
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a62
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a63
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a64
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a65
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a66
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a67
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a68
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a69
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a70
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a71
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation-a11-2
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation-a72
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation-a73
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation-a74
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation-b1
  kind: equation
  part: appendix
  position: {page: 22}
- {id: figure6, kind: figure, part: appendix, position: {page: 23}}
- {id: figure7, kind: figure, part: appendix, position: {page: 23}}
- id: equation-b2
  kind: equation
  part: appendix
  position: {page: 23}
- id: table4/l2/brown/n-a/n-a/mean-std-deviation
  kind: cell
  printed: 0.0003 ± 0.0001
  value: 0.0003
  precision: 0.0001
  spread: 0.0001
  row: [L2, Brown, n/a, n/a]
  column: [Mean ± Std. Deviation]
  part: appendix
  position: {page: 24}
- id: table4/l2/pink/plus/plus/mean-std-deviation
  kind: cell
  printed: 0.0017 ± 0.0002
  value: 0.0017
  precision: 0.0001
  spread: 0.0002
  row: [L2, Pink, +, +]
  column: [Mean ± Std. Deviation]
  part: appendix
  position: {page: 24}
- id: table4/l2/pink/plus/plus/diff
  kind: cell
  printed: '0.0014'
  value: 0.0014
  precision: 0.0001
  row: [L2, Pink, +, +]
  column: [Diff]
  part: appendix
  position: {page: 24}
- id: table4/l2/white/plus/plus/mean-std-deviation
  kind: cell
  printed: 0.0034 ± 0.0003
  value: 0.0034
  precision: 0.0001
  spread: 0.0003
  row: [L2, White, +, +]
  column: [Mean ± Std. Deviation]
  part: appendix
  position: {page: 24}
- id: table4/l2/white/plus/plus/diff
  kind: cell
  printed: '0.0016'
  value: 0.0016
  precision: 0.0001
  row: [L2, White, +, +]
  column: [Diff]
  part: appendix
  position: {page: 24}
- id: table4/l2/blue/plus/plus/mean-std-deviation
  kind: cell
  printed: 0.0038 ± 0.0003
  value: 0.0038
  precision: 0.0001
  spread: 0.0003
  row: [L2, Blue, +, +]
  column: [Mean ± Std. Deviation]
  part: appendix
  position: {page: 24}
- id: table4/l2/blue/plus/plus/diff
  kind: cell
  printed: '0.0005'
  value: 0.0005
  precision: 0.0001
  row: [L2, Blue, +, +]
  column: [Diff]
  part: appendix
  position: {page: 24}
- id: table4/spectral-entropy/brown/n-a/n-a/mean-std-deviation
  kind: cell
  printed: 0.4516 ± 0.0894
  value: 0.4516
  precision: 0.0001
  spread: 0.0894
  row: [Spectral Entropy, Brown, n/a, n/a]
  column: [Mean ± Std. Deviation]
  part: appendix
  position: {page: 24}
- id: table4/spectral-entropy/pink/plus/mean-std-deviation
  kind: cell
  printed: 0.3878 ± 0.0603
  value: 0.3878
  precision: 0.0001
  spread: 0.0603
  row: [Spectral Entropy, Pink, +]
  column: [Mean ± Std. Deviation]
  part: appendix
  position: {page: 24}
- id: table4/spectral-entropy/pink/plus/diff
  kind: cell
  printed: '-0.0638'
  value: -0.0638
  precision: 0.0001
  row: [Spectral Entropy, Pink, +]
  column: [Diff]
  part: appendix
  position: {page: 24}
- id: table4/spectral-entropy/white/plus/plus/mean-std-deviation
  kind: cell
  printed: 0.4266 ± 0.0614
  value: 0.4266
  precision: 0.0001
  spread: 0.0614
  row: [Spectral Entropy, White, +, +]
  column: [Mean ± Std. Deviation]
  part: appendix
  position: {page: 24}
- id: table4/spectral-entropy/white/plus/plus/diff
  kind: cell
  printed: '0.0388'
  value: 0.0388
  precision: 0.0001
  row: [Spectral Entropy, White, +, +]
  column: [Diff]
  part: appendix
  position: {page: 24}
- id: table4/spectral-entropy/blue/plus/mean-std-deviation
  kind: cell
  printed: 0.4191 ± 0.0583
  value: 0.4191
  precision: 0.0001
  spread: 0.0583
  row: [Spectral Entropy, Blue, +]
  column: [Mean ± Std. Deviation]
  part: appendix
  position: {page: 24}
- id: table4/spectral-entropy/blue/plus/diff
  kind: cell
  printed: '-0.0076'
  value: -0.0076
  precision: 0.0001
  row: [Spectral Entropy, Blue, +]
  column: [Diff]
  part: appendix
  position: {page: 24}
- {id: figure8, kind: figure, part: appendix, position: {page: 25}}
- id: table5/gaussian/linear
  kind: cell
  printed: 0.013 ± 0.001
  value: 0.013
  precision: 0.001
  spread: 0.001
  row: [Gaussian]
  column: [Linear]
  part: appendix
  position: {page: 25}
- id: table5/gaussian/fourier
  kind: cell
  printed: 0.012 ± 0.001
  value: 0.012
  precision: 0.001
  spread: 0.001
  row: [Gaussian]
  column: [Fourier]
  part: appendix
  position: {page: 25}
- id: table5/gmm/linear
  kind: cell
  printed: 0.041 ± 0.005
  value: 0.041
  precision: 0.001
  spread: 0.005
  row: [GMM]
  column: [Linear]
  part: appendix
  position: {page: 25}
- id: table5/gmm/fourier
  kind: cell
  printed: 0.037 ± 0.002
  value: 0.037
  precision: 0.001
  spread: 0.002
  row: [GMM]
  column: [Fourier]
  part: appendix
  position: {page: 25}
- id: table5/gmm-2/linear
  kind: cell
  printed: 0.224 ± 0.004
  value: 0.224
  precision: 0.001
  spread: 0.004
  row: [GMM-2]
  column: [Linear]
  part: appendix
  position: {page: 25}
- id: table5/gmm-2/fourier
  kind: cell
  printed: 0.211 ± 0.016
  value: 0.211
  precision: 0.001
  spread: 0.016
  row: [GMM-2]
  column: [Fourier]
  part: appendix
  position: {page: 25}
- {id: figure9, kind: figure, part: appendix, position: {page: 26}}
- id: table7/pretraining/brazilian-cities-temperature/nature/m/freq-num-series/min
  kind: cell
  printed: '12'
  value: 12.0
  precision: 1.0
  row: [Pretraining, Brazilian Cities Temperature, nature, M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/brazilian-cities-temperature/nature/m/series-length/min
  kind: cell
  printed: '492'
  value: 492.0
  precision: 1.0
  row: [Pretraining, Brazilian Cities Temperature, nature, M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/brazilian-cities-temperature/nature/m/series-length/avg
  kind: cell
  printed: '757'
  value: 757.0
  precision: 1.0
  row: [Pretraining, Brazilian Cities Temperature, nature, M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/brazilian-cities-temperature/nature/m/series-length/max-length-h
  kind: cell
  printed: '1320'
  value: 1320.0
  precision: 1.0
  row: [Pretraining, Brazilian Cities Temperature, nature, M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/mexico-city-bikes/transport/1h/freq-num-series/min
  kind: cell
  printed: '494'
  value: 494.0
  precision: 1.0
  row: [Pretraining, Mexico City Bikes, transport, 1H]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/mexico-city-bikes/transport/1h/series-length/min
  kind: cell
  printed: '780'
  value: 780.0
  precision: 1.0
  row: [Pretraining, Mexico City Bikes, transport, 1H]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/mexico-city-bikes/transport/1h/series-length/avg
  kind: cell
  printed: '78313'
  value: 78313.0
  precision: 1.0
  row: [Pretraining, Mexico City Bikes, transport, 1H]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/mexico-city-bikes/transport/1h/series-length/max-length-h
  kind: cell
  printed: '104449'
  value: 104449.0
  precision: 1.0
  row: [Pretraining, Mexico City Bikes, transport, 1H]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/solar-5-min/energy/freq-num-series-5min/freq-num-series/min
  kind: cell
  printed: '5166'
  value: 5166.0
  precision: 1.0
  row: [Pretraining, Solar (5 Min.), energy, 5min]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/solar-5-min/energy/freq-num-series-5min/series-length/min
  kind: cell
  printed: '105120'
  value: 105120.0
  precision: 1.0
  row: [Pretraining, Solar (5 Min.), energy, 5min]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/solar-5-min/energy/freq-num-series-5min/series-length/avg
  kind: cell
  printed: '105120'
  value: 105120.0
  precision: 1.0
  row: [Pretraining, Solar (5 Min.), energy, 5min]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/solar-5-min/energy/freq-num-series-5min/series-length/max-length-h
  kind: cell
  printed: '105120'
  value: 105120.0
  precision: 1.0
  row: [Pretraining, Solar (5 Min.), energy, 5min]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/solar-hourly/energy/1h/freq-num-series/min
  kind: cell
  printed: '5166'
  value: 5166.0
  precision: 1.0
  row: [Pretraining, Solar (Hourly), energy, 1H]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/solar-hourly/energy/1h/series-length/min
  kind: cell
  printed: '8760'
  value: 8760.0
  precision: 1.0
  row: [Pretraining, Solar (Hourly), energy, 1H]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/solar-hourly/energy/1h/series-length/avg
  kind: cell
  printed: '8760'
  value: 8760.0
  precision: 1.0
  row: [Pretraining, Solar (Hourly), energy, 1H]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/solar-hourly/energy/1h/series-length/max-length-h
  kind: cell
  printed: '8760'
  value: 8760.0
  precision: 1.0
  row: [Pretraining, Solar (Hourly), energy, 1H]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/spanish-energy-and-weather/energy/1h/freq-num-series/min
  kind: cell
  printed: '66'
  value: 66.0
  precision: 1.0
  row: [Pretraining, Spanish Energy and Weather, energy, 1H]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/spanish-energy-and-weather/energy/1h/series-length/min
  kind: cell
  printed: '35064'
  value: 35064.0
  precision: 1.0
  row: [Pretraining, Spanish Energy and Weather, energy, 1H]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/spanish-energy-and-weather/energy/1h/series-length/avg
  kind: cell
  printed: '35064'
  value: 35064.0
  precision: 1.0
  row: [Pretraining, Spanish Energy and Weather, energy, 1H]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/spanish-energy-and-weather/energy/1h/series-length/max-length-h
  kind: cell
  printed: '35064'
  value: 35064.0
  precision: 1.0
  row: [Pretraining, Spanish Energy and Weather, energy, 1H]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/taxi-hourly/transport/1h/freq-num-series/min
  kind: cell
  printed: '2428'
  value: 2428.0
  precision: 1.0
  row: [Pretraining, Taxi (Hourly), transport, 1H]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/taxi-hourly/transport/1h/series-length/min
  kind: cell
  printed: '734'
  value: 734.0
  precision: 1.0
  row: [Pretraining, Taxi (Hourly), transport, 1H]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/taxi-hourly/transport/1h/series-length/avg
  kind: cell
  printed: '739'
  value: 739.0
  precision: 1.0
  row: [Pretraining, Taxi (Hourly), transport, 1H]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/taxi-hourly/transport/1h/series-length/max-length-h
  kind: cell
  printed: '744'
  value: 744.0
  precision: 1.0
  row: [Pretraining, Taxi (Hourly), transport, 1H]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/ushcn/nature/1d/freq-num-series/min
  kind: cell
  printed: '6090'
  value: 6090.0
  precision: 1.0
  row: [Pretraining, USHCN, nature, 1D]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/ushcn/nature/1d/series-length/min
  kind: cell
  printed: '5906'
  value: 5906.0
  precision: 1.0
  row: [Pretraining, USHCN, nature, 1D]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/ushcn/nature/1d/series-length/avg
  kind: cell
  printed: '38653'
  value: 38653.0
  precision: 1.0
  row: [Pretraining, USHCN, nature, 1D]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/ushcn/nature/1d/series-length/max-length-h
  kind: cell
  printed: '59283'
  value: 59283.0
  precision: 1.0
  row: [Pretraining, USHCN, nature, 1D]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-daily/nature/1d/freq-num-series/min
  kind: cell
  printed: '225280'
  value: 225280.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Daily), nature, 1D]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-daily/nature/1d/series-length/min
  kind: cell
  printed: '14609'
  value: 14609.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Daily), nature, 1D]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-daily/nature/1d/series-length/avg
  kind: cell
  printed: '14609'
  value: 14609.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Daily), nature, 1D]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-daily/nature/1d/series-length/max-length-h
  kind: cell
  printed: '14610'
  value: 14610.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Daily), nature, 1D]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-hourly/nature/1h/freq-num-series/min
  kind: cell
  printed: '225280'
  value: 225280.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Hourly), nature, 1H]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-hourly/nature/1h/series-length/min
  kind: cell
  printed: '350633'
  value: 350633.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Hourly), nature, 1H]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-hourly/nature/1h/series-length/avg
  kind: cell
  printed: '350639'
  value: 350639.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Hourly), nature, 1H]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-hourly/nature/1h/series-length/max-length-h
  kind: cell
  printed: '350640'
  value: 350640.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Hourly), nature, 1H]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-weekly/nature/freq-num-series-1w/freq-num-series/min
  kind: cell
  printed: '225280'
  value: 225280.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Weekly), nature, 1W]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-weekly/nature/freq-num-series-1w/series-length/min
  kind: cell
  printed: '2087'
  value: 2087.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Weekly), nature, 1W]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-weekly/nature/freq-num-series-1w/series-length/avg
  kind: cell
  printed: '2087'
  value: 2087.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Weekly), nature, 1W]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/weatherbench-weekly/nature/freq-num-series-1w/series-length/max-length-h
  kind: cell
  printed: '2087'
  value: 2087.0
  precision: 1.0
  row: [Pretraining, Weatherbench (Weekly), nature, 1W]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wiki-daily-100k/web/1d/freq-num-series/min
  kind: cell
  printed: '100000'
  value: 100000.0
  precision: 1.0
  row: [Pretraining, Wiki Daily (100k), web, 1D]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wiki-daily-100k/web/1d/series-length/min
  kind: cell
  printed: '2741'
  value: 2741.0
  precision: 1.0
  row: [Pretraining, Wiki Daily (100k), web, 1D]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wiki-daily-100k/web/1d/series-length/avg
  kind: cell
  printed: '2741'
  value: 2741.0
  precision: 1.0
  row: [Pretraining, Wiki Daily (100k), web, 1D]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wiki-daily-100k/web/1d/series-length/max-length-h
  kind: cell
  printed: '2741'
  value: 2741.0
  precision: 1.0
  row: [Pretraining, Wiki Daily (100k), web, 1D]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wind-farms-daily/energy/1d/freq-num-series/min
  kind: cell
  printed: '337'
  value: 337.0
  precision: 1.0
  row: [Pretraining, Wind Farms (Daily), energy, 1D]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wind-farms-daily/energy/1d/series-length/min
  kind: cell
  printed: '71'
  value: 71.0
  precision: 1.0
  row: [Pretraining, Wind Farms (Daily), energy, 1D]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wind-farms-daily/energy/1d/series-length/avg
  kind: cell
  printed: '354'
  value: 354.0
  precision: 1.0
  row: [Pretraining, Wind Farms (Daily), energy, 1D]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wind-farms-daily/energy/1d/series-length/max-length-h
  kind: cell
  printed: '366'
  value: 366.0
  precision: 1.0
  row: [Pretraining, Wind Farms (Daily), energy, 1D]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wind-farms-hourly/energy/1h/freq-num-series/min
  kind: cell
  printed: '337'
  value: 337.0
  precision: 1.0
  row: [Pretraining, Wind Farms (Hourly), energy, 1H]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wind-farms-hourly/energy/1h/series-length/min
  kind: cell
  printed: '1715'
  value: 1715.0
  precision: 1.0
  row: [Pretraining, Wind Farms (Hourly), energy, 1H]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wind-farms-hourly/energy/1h/series-length/avg
  kind: cell
  printed: '8514'
  value: 8514.0
  precision: 1.0
  row: [Pretraining, Wind Farms (Hourly), energy, 1H]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/pretraining/wind-farms-hourly/energy/1h/series-length/max-length-h
  kind: cell
  printed: '8784'
  value: 8784.0
  precision: 1.0
  row: [Pretraining, Wind Farms (Hourly), energy, 1H]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/australian-electricity/energy/freq-num-series-30min/freq-num-series/min
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [Evaluation, Australian Electricity, energy, 30min]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/australian-electricity/energy/freq-num-series-30min/series-length/min
  kind: cell
  printed: '230736'
  value: 230736.0
  precision: 1.0
  row: [Evaluation, Australian Electricity, energy, 30min]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/australian-electricity/energy/freq-num-series-30min/series-length/avg
  kind: cell
  printed: '231052'
  value: 231052.0
  precision: 1.0
  row: [Evaluation, Australian Electricity, energy, 30min]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/australian-electricity/energy/freq-num-series-30min/series-length/max-length-h
  kind: cell
  printed: '232272'
  value: 232272.0
  precision: 1.0
  row: [Evaluation, Australian Electricity, energy, 30min]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/australian-electricity/energy/freq-num-series-30min/prediction/max-length-h
  kind: cell
  printed: '48'
  value: 48.0
  precision: 1.0
  row: [Evaluation, Australian Electricity, energy, 30min]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/cif-2016/banking/freq-num-series-1m/freq-num-series/min
  kind: cell
  printed: '72'
  value: 72.0
  precision: 1.0
  row: [Evaluation, CIF 2016, banking, 1M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/cif-2016/banking/freq-num-series-1m/series-length/min
  kind: cell
  printed: '28'
  value: 28.0
  precision: 1.0
  row: [Evaluation, CIF 2016, banking, 1M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/cif-2016/banking/freq-num-series-1m/series-length/avg
  kind: cell
  printed: '98'
  value: 98.0
  precision: 1.0
  row: [Evaluation, CIF 2016, banking, 1M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/cif-2016/banking/freq-num-series-1m/series-length/max-length-h
  kind: cell
  printed: '120'
  value: 120.0
  precision: 1.0
  row: [Evaluation, CIF 2016, banking, 1M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/cif-2016/banking/freq-num-series-1m/prediction/max-length-h
  kind: cell
  printed: '12'
  value: 12.0
  precision: 1.0
  row: [Evaluation, CIF 2016, banking, 1M]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/car-parts/retail/freq-num-series-1m/freq-num-series/min
  kind: cell
  printed: '2674'
  value: 2674.0
  precision: 1.0
  row: [Evaluation, Car Parts, retail, 1M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/car-parts/retail/freq-num-series-1m/series-length/min
  kind: cell
  printed: '51'
  value: 51.0
  precision: 1.0
  row: [Evaluation, Car Parts, retail, 1M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/car-parts/retail/freq-num-series-1m/series-length/avg
  kind: cell
  printed: '51'
  value: 51.0
  precision: 1.0
  row: [Evaluation, Car Parts, retail, 1M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/car-parts/retail/freq-num-series-1m/series-length/max-length-h
  kind: cell
  printed: '51'
  value: 51.0
  precision: 1.0
  row: [Evaluation, Car Parts, retail, 1M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/car-parts/retail/freq-num-series-1m/prediction/max-length-h
  kind: cell
  printed: '12'
  value: 12.0
  precision: 1.0
  row: [Evaluation, Car Parts, retail, 1M]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/hospital/healthcare/freq-num-series-1m/freq-num-series/min
  kind: cell
  printed: '767'
  value: 767.0
  precision: 1.0
  row: [Evaluation, Hospital, healthcare, 1M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/hospital/healthcare/freq-num-series-1m/series-length/min
  kind: cell
  printed: '84'
  value: 84.0
  precision: 1.0
  row: [Evaluation, Hospital, healthcare, 1M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/hospital/healthcare/freq-num-series-1m/series-length/avg
  kind: cell
  printed: '84'
  value: 84.0
  precision: 1.0
  row: [Evaluation, Hospital, healthcare, 1M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/hospital/healthcare/freq-num-series-1m/series-length/max-length-h
  kind: cell
  printed: '84'
  value: 84.0
  precision: 1.0
  row: [Evaluation, Hospital, healthcare, 1M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/hospital/healthcare/freq-num-series-1m/prediction/max-length-h
  kind: cell
  printed: '12'
  value: 12.0
  precision: 1.0
  row: [Evaluation, Hospital, healthcare, 1M]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-monthly/various/freq-num-series-1m/freq-num-series/min
  kind: cell
  printed: '617'
  value: 617.0
  precision: 1.0
  row: [Evaluation, M1 (Monthly), various, 1M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-monthly/various/freq-num-series-1m/series-length/min
  kind: cell
  printed: '48'
  value: 48.0
  precision: 1.0
  row: [Evaluation, M1 (Monthly), various, 1M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-monthly/various/freq-num-series-1m/series-length/avg
  kind: cell
  printed: '90'
  value: 90.0
  precision: 1.0
  row: [Evaluation, M1 (Monthly), various, 1M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-monthly/various/freq-num-series-1m/series-length/max-length-h
  kind: cell
  printed: '150'
  value: 150.0
  precision: 1.0
  row: [Evaluation, M1 (Monthly), various, 1M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-monthly/various/freq-num-series-1m/prediction/max-length-h
  kind: cell
  printed: '18'
  value: 18.0
  precision: 1.0
  row: [Evaluation, M1 (Monthly), various, 1M]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-quarterly/various/freq-num-series-3m/freq-num-series/min
  kind: cell
  printed: '203'
  value: 203.0
  precision: 1.0
  row: [Evaluation, M1 (Quarterly), various, 3M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-quarterly/various/freq-num-series-3m/series-length/min
  kind: cell
  printed: '18'
  value: 18.0
  precision: 1.0
  row: [Evaluation, M1 (Quarterly), various, 3M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-quarterly/various/freq-num-series-3m/series-length/avg
  kind: cell
  printed: '48'
  value: 48.0
  precision: 1.0
  row: [Evaluation, M1 (Quarterly), various, 3M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-quarterly/various/freq-num-series-3m/series-length/max-length-h
  kind: cell
  printed: '114'
  value: 114.0
  precision: 1.0
  row: [Evaluation, M1 (Quarterly), various, 3M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-quarterly/various/freq-num-series-3m/prediction/max-length-h
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [Evaluation, M1 (Quarterly), various, 3M]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-yearly/various/1y/freq-num-series/min
  kind: cell
  printed: '181'
  value: 181.0
  precision: 1.0
  row: [Evaluation, M1 (Yearly), various, 1Y]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-yearly/various/1y/series-length/min
  kind: cell
  printed: '15'
  value: 15.0
  precision: 1.0
  row: [Evaluation, M1 (Yearly), various, 1Y]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-yearly/various/1y/series-length/avg
  kind: cell
  printed: '24'
  value: 24.0
  precision: 1.0
  row: [Evaluation, M1 (Yearly), various, 1Y]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-yearly/various/1y/series-length/max-length-h
  kind: cell
  printed: '58'
  value: 58.0
  precision: 1.0
  row: [Evaluation, M1 (Yearly), various, 1Y]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m1-yearly/various/1y/prediction/max-length-h
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [Evaluation, M1 (Yearly), various, 1Y]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-monthly/various/freq-num-series-1m/freq-num-series/min
  kind: cell
  printed: '1428'
  value: 1428.0
  precision: 1.0
  row: [Evaluation, M3 (Monthly), various, 1M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-monthly/various/freq-num-series-1m/series-length/min
  kind: cell
  printed: '66'
  value: 66.0
  precision: 1.0
  row: [Evaluation, M3 (Monthly), various, 1M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-monthly/various/freq-num-series-1m/series-length/avg
  kind: cell
  printed: '117'
  value: 117.0
  precision: 1.0
  row: [Evaluation, M3 (Monthly), various, 1M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-monthly/various/freq-num-series-1m/series-length/max-length-h
  kind: cell
  printed: '144'
  value: 144.0
  precision: 1.0
  row: [Evaluation, M3 (Monthly), various, 1M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-monthly/various/freq-num-series-1m/prediction/max-length-h
  kind: cell
  printed: '18'
  value: 18.0
  precision: 1.0
  row: [Evaluation, M3 (Monthly), various, 1M]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-quarterly/various/freq-num-series-3m/freq-num-series/min
  kind: cell
  printed: '756'
  value: 756.0
  precision: 1.0
  row: [Evaluation, M3 (Quarterly), various, 3M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-quarterly/various/freq-num-series-3m/series-length/min
  kind: cell
  printed: '24'
  value: 24.0
  precision: 1.0
  row: [Evaluation, M3 (Quarterly), various, 3M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-quarterly/various/freq-num-series-3m/series-length/avg
  kind: cell
  printed: '48'
  value: 48.0
  precision: 1.0
  row: [Evaluation, M3 (Quarterly), various, 3M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-quarterly/various/freq-num-series-3m/series-length/max-length-h
  kind: cell
  printed: '72'
  value: 72.0
  precision: 1.0
  row: [Evaluation, M3 (Quarterly), various, 3M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-quarterly/various/freq-num-series-3m/prediction/max-length-h
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [Evaluation, M3 (Quarterly), various, 3M]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-yearly/various/1y/freq-num-series/min
  kind: cell
  printed: '645'
  value: 645.0
  precision: 1.0
  row: [Evaluation, M3 (Yearly), various, 1Y]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-yearly/various/1y/series-length/min
  kind: cell
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [Evaluation, M3 (Yearly), various, 1Y]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-yearly/various/1y/series-length/avg
  kind: cell
  printed: '28'
  value: 28.0
  precision: 1.0
  row: [Evaluation, M3 (Yearly), various, 1Y]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-yearly/various/1y/series-length/max-length-h
  kind: cell
  printed: '47'
  value: 47.0
  precision: 1.0
  row: [Evaluation, M3 (Yearly), various, 1Y]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m3-yearly/various/1y/prediction/max-length-h
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [Evaluation, M3 (Yearly), various, 1Y]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-quarterly/various/freq-num-series-3m/freq-num-series/min
  kind: cell
  printed: '24000'
  value: 24000.0
  precision: 1.0
  row: [Evaluation, M4 (Quarterly), various, 3M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-quarterly/various/freq-num-series-3m/series-length/min
  kind: cell
  printed: '24'
  value: 24.0
  precision: 1.0
  row: [Evaluation, M4 (Quarterly), various, 3M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-quarterly/various/freq-num-series-3m/series-length/avg
  kind: cell
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [Evaluation, M4 (Quarterly), various, 3M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-quarterly/various/freq-num-series-3m/series-length/max-length-h
  kind: cell
  printed: '874'
  value: 874.0
  precision: 1.0
  row: [Evaluation, M4 (Quarterly), various, 3M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-quarterly/various/freq-num-series-3m/prediction/max-length-h
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [Evaluation, M4 (Quarterly), various, 3M]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-yearly/various/1y/freq-num-series/min
  kind: cell
  printed: '23000'
  value: 23000.0
  precision: 1.0
  row: [Evaluation, M4 (Yearly), various, 1Y]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-yearly/various/1y/series-length/min
  kind: cell
  printed: '19'
  value: 19.0
  precision: 1.0
  row: [Evaluation, M4 (Yearly), various, 1Y]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-yearly/various/1y/series-length/avg
  kind: cell
  printed: '37'
  value: 37.0
  precision: 1.0
  row: [Evaluation, M4 (Yearly), various, 1Y]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-yearly/various/1y/series-length/max-length-h
  kind: cell
  printed: '841'
  value: 841.0
  precision: 1.0
  row: [Evaluation, M4 (Yearly), various, 1Y]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m4-yearly/various/1y/prediction/max-length-h
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [Evaluation, M4 (Yearly), various, 1Y]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m5/retail/1d/freq-num-series/min
  kind: cell
  printed: '30490'
  value: 30490.0
  precision: 1.0
  row: [Evaluation, M5, retail, 1D]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m5/retail/1d/series-length/min
  kind: cell
  printed: '124'
  value: 124.0
  precision: 1.0
  row: [Evaluation, M5, retail, 1D]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m5/retail/1d/series-length/avg
  kind: cell
  printed: '1562'
  value: 1562.0
  precision: 1.0
  row: [Evaluation, M5, retail, 1D]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m5/retail/1d/series-length/max-length-h
  kind: cell
  printed: '1969'
  value: 1969.0
  precision: 1.0
  row: [Evaluation, M5, retail, 1D]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/m5/retail/1d/prediction/max-length-h
  kind: cell
  printed: '28'
  value: 28.0
  precision: 1.0
  row: [Evaluation, M5, retail, 1D]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-daily/finance/1d/freq-num-series/min
  kind: cell
  printed: '111'
  value: 111.0
  precision: 1.0
  row: [Evaluation, NN5 (Daily), finance, 1D]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-daily/finance/1d/series-length/min
  kind: cell
  printed: '791'
  value: 791.0
  precision: 1.0
  row: [Evaluation, NN5 (Daily), finance, 1D]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-daily/finance/1d/series-length/avg
  kind: cell
  printed: '791'
  value: 791.0
  precision: 1.0
  row: [Evaluation, NN5 (Daily), finance, 1D]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-daily/finance/1d/series-length/max-length-h
  kind: cell
  printed: '791'
  value: 791.0
  precision: 1.0
  row: [Evaluation, NN5 (Daily), finance, 1D]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-daily/finance/1d/prediction/max-length-h
  kind: cell
  printed: '56'
  value: 56.0
  precision: 1.0
  row: [Evaluation, NN5 (Daily), finance, 1D]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-weekly/finance/freq-num-series-1w/freq-num-series/min
  kind: cell
  printed: '111'
  value: 111.0
  precision: 1.0
  row: [Evaluation, NN5 (Weekly), finance, 1W]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-weekly/finance/freq-num-series-1w/series-length/min
  kind: cell
  printed: '113'
  value: 113.0
  precision: 1.0
  row: [Evaluation, NN5 (Weekly), finance, 1W]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-weekly/finance/freq-num-series-1w/series-length/avg
  kind: cell
  printed: '113'
  value: 113.0
  precision: 1.0
  row: [Evaluation, NN5 (Weekly), finance, 1W]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-weekly/finance/freq-num-series-1w/series-length/max-length-h
  kind: cell
  printed: '113'
  value: 113.0
  precision: 1.0
  row: [Evaluation, NN5 (Weekly), finance, 1W]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/nn5-weekly/finance/freq-num-series-1w/prediction/max-length-h
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [Evaluation, NN5 (Weekly), finance, 1W]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-monthly/various/freq-num-series-1m/freq-num-series/min
  kind: cell
  printed: '366'
  value: 366.0
  precision: 1.0
  row: [Evaluation, Tourism (Monthly), various, 1M]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-monthly/various/freq-num-series-1m/series-length/min
  kind: cell
  printed: '91'
  value: 91.0
  precision: 1.0
  row: [Evaluation, Tourism (Monthly), various, 1M]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-monthly/various/freq-num-series-1m/series-length/avg
  kind: cell
  printed: '298'
  value: 298.0
  precision: 1.0
  row: [Evaluation, Tourism (Monthly), various, 1M]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-monthly/various/freq-num-series-1m/series-length/max-length-h
  kind: cell
  printed: '333'
  value: 333.0
  precision: 1.0
  row: [Evaluation, Tourism (Monthly), various, 1M]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-monthly/various/freq-num-series-1m/prediction/max-length-h
  kind: cell
  printed: '24'
  value: 24.0
  precision: 1.0
  row: [Evaluation, Tourism (Monthly), various, 1M]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-quarterly/various/1q/freq-num-series/min
  kind: cell
  printed: '427'
  value: 427.0
  precision: 1.0
  row: [Evaluation, Tourism (Quarterly), various, 1Q]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-quarterly/various/1q/series-length/min
  kind: cell
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [Evaluation, Tourism (Quarterly), various, 1Q]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-quarterly/various/1q/series-length/avg
  kind: cell
  printed: '99'
  value: 99.0
  precision: 1.0
  row: [Evaluation, Tourism (Quarterly), various, 1Q]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-quarterly/various/1q/series-length/max-length-h
  kind: cell
  printed: '130'
  value: 130.0
  precision: 1.0
  row: [Evaluation, Tourism (Quarterly), various, 1Q]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-quarterly/various/1q/prediction/max-length-h
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [Evaluation, Tourism (Quarterly), various, 1Q]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-yearly/various/1y/freq-num-series/min
  kind: cell
  printed: '518'
  value: 518.0
  precision: 1.0
  row: [Evaluation, Tourism (Yearly), various, 1Y]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-yearly/various/1y/series-length/min
  kind: cell
  printed: '11'
  value: 11.0
  precision: 1.0
  row: [Evaluation, Tourism (Yearly), various, 1Y]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-yearly/various/1y/series-length/avg
  kind: cell
  printed: '24'
  value: 24.0
  precision: 1.0
  row: [Evaluation, Tourism (Yearly), various, 1Y]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-yearly/various/1y/series-length/max-length-h
  kind: cell
  printed: '47'
  value: 47.0
  precision: 1.0
  row: [Evaluation, Tourism (Yearly), various, 1Y]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/tourism-yearly/various/1y/prediction/max-length-h
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [Evaluation, Tourism (Yearly), various, 1Y]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/traffic/transport/1h/freq-num-series/min
  kind: cell
  printed: '862'
  value: 862.0
  precision: 1.0
  row: [Evaluation, Traffic, transport, 1H]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/traffic/transport/1h/series-length/min
  kind: cell
  printed: '17544'
  value: 17544.0
  precision: 1.0
  row: [Evaluation, Traffic, transport, 1H]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/traffic/transport/1h/series-length/avg
  kind: cell
  printed: '17544'
  value: 17544.0
  precision: 1.0
  row: [Evaluation, Traffic, transport, 1H]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/traffic/transport/1h/series-length/max-length-h
  kind: cell
  printed: '17544'
  value: 17544.0
  precision: 1.0
  row: [Evaluation, Traffic, transport, 1H]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/traffic/transport/1h/prediction/max-length-h
  kind: cell
  printed: '24'
  value: 24.0
  precision: 1.0
  row: [Evaluation, Traffic, transport, 1H]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/weather/nature/1d/freq-num-series/min
  kind: cell
  printed: '3010'
  value: 3010.0
  precision: 1.0
  row: [Evaluation, Weather, nature, 1D]
  column: ['Freq. # Series', min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/weather/nature/1d/series-length/min
  kind: cell
  printed: '1332'
  value: 1332.0
  precision: 1.0
  row: [Evaluation, Weather, nature, 1D]
  column: [Series Length, min]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/weather/nature/1d/series-length/avg
  kind: cell
  printed: '14296'
  value: 14296.0
  precision: 1.0
  row: [Evaluation, Weather, nature, 1D]
  column: [Series Length, avg]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/weather/nature/1d/series-length/max-length-h
  kind: cell
  printed: '65981'
  value: 65981.0
  precision: 1.0
  row: [Evaluation, Weather, nature, 1D]
  column: [Series Length, max Length (H)]
  part: appendix
  position: {page: 27}
- id: table7/evaluation/weather/nature/1d/prediction/max-length-h
  kind: cell
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [Evaluation, Weather, nature, 1D]
  column: [Prediction, max Length (H)]
  part: appendix
  position: {page: 27}
- id: abstract/value
  kind: number
  printed: 46%
  value: 46.0
  precision: 1.0
  unit: '%'
  row: [value]
  position: {page: 1}
- id: abstract/performance
  kind: number
  printed: 3.5%
  value: 3.5
  precision: 0.1
  unit: '%'
  row: [performance]
  position: {page: 1}
- id: setting/gamma
  kind: hyperparameter
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [γ]
  position: {page: 5}
- id: setting/gamma-2
  kind: hyperparameter
  printed: 10^-6
  value: 1.0e-06
  precision: 1.0e-06
  row: [γ]
  position: {page: 5}
- id: setting/regularization-gamma
  kind: hyperparameter
  printed: 10^-6
  value: 1.0e-06
  precision: 1.0e-06
  row: [regularization γ]
  position: {page: 9}
- id: setting/regularization-with
  kind: hyperparameter
  printed: 10^-6
  value: 1.0e-06
  precision: 1.0e-06
  row: [regularization with]
  position: {page: 10}
- id: setting/sigma2
  kind: hyperparameter
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [σ^2]
  part: appendix
  position: {page: 24}
doubtful:
- id: table6
  confidence: 0.0
  doubts: [it was not read]
  position: {page: 25}
