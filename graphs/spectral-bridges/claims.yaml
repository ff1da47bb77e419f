format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Spectral Bridges
  sha256: a75a68dc0e71fe39d7f789929d1e8bdd752481ac8ec524b54039ccee3f0bf3c0
  reader: pdf/4
claims:
- {id: figure1, kind: figure, position: {page: 4}}
- {id: figure2, kind: figure, position: {page: 6}}
- {id: equation1, kind: equation, position: {page: 7}}
- {id: algorithm1, kind: algorithm, position: {page: 8}}
- {id: figure3, kind: figure, position: {page: 8}}
- id: table1/mnist/num-dims
  kind: cell
  printed: '784'
  value: 784.0
  precision: 1.0
  row: [MNIST]
  column: ['#Dims']
  position: {page: 10}
- id: table1/mnist/num-samples
  kind: cell
  printed: '60000'
  value: 60000.0
  precision: 1.0
  row: [MNIST]
  column: ['#Samples']
  position: {page: 10}
- id: table1/mnist/num-classes
  kind: cell
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [MNIST]
  column: ['#Classes']
  position: {page: 10}
- id: table1/mnist/class-proportions/1
  kind: cell
  printed: 9.9%
  value: 9.9
  precision: 0.1
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/mnist/class-proportions/2
  kind: cell
  printed: 11.2%
  value: 11.2
  precision: 0.1
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/mnist/class-proportions/3
  kind: cell
  printed: 9.9%
  value: 9.9
  precision: 0.1
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/mnist/class-proportions/4
  kind: cell
  printed: 10.3%
  value: 10.3
  precision: 0.1
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/mnist/class-proportions/5
  kind: cell
  printed: 9.7%
  value: 9.7
  precision: 0.1
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/mnist/class-proportions/6
  kind: cell
  printed: 9%
  value: 9.0
  precision: 1.0
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/mnist/class-proportions/7
  kind: cell
  printed: 9.9%
  value: 9.9
  precision: 0.1
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/mnist/class-proportions/8
  kind: cell
  printed: 10.4%
  value: 10.4
  precision: 0.1
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/mnist/class-proportions/9
  kind: cell
  printed: 9.7%
  value: 9.7
  precision: 0.1
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/mnist/class-proportions/10
  kind: cell
  printed: 9.9%
  value: 9.9
  precision: 0.1
  unit: '%'
  row: [MNIST]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/uci-breast-cancer/num-dims
  kind: cell
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [UCI Breast Cancer]
  column: ['#Dims']
  position: {page: 10}
- id: table1/uci-breast-cancer/num-samples
  kind: cell
  printed: '569'
  value: 569.0
  precision: 1.0
  row: [UCI Breast Cancer]
  column: ['#Samples']
  position: {page: 10}
- id: table1/uci-breast-cancer/num-classes
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [UCI Breast Cancer]
  column: ['#Classes']
  position: {page: 10}
- id: table1/uci-breast-cancer/class-proportions/1
  kind: cell
  printed: 37.3%
  value: 37.3
  precision: 0.1
  unit: '%'
  row: [UCI Breast Cancer]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/uci-breast-cancer/class-proportions/2
  kind: cell
  printed: 62.7%
  value: 62.7
  precision: 0.1
  unit: '%'
  row: [UCI Breast Cancer]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/impossible/num-dims
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Impossible]
  column: ['#Dims']
  position: {page: 10}
- id: table1/impossible/num-samples
  kind: cell
  printed: '3594'
  value: 3594.0
  precision: 1.0
  row: [Impossible]
  column: ['#Samples']
  position: {page: 10}
- id: table1/impossible/num-classes
  kind: cell
  printed: '7'
  value: 7.0
  precision: 1.0
  row: [Impossible]
  column: ['#Classes']
  position: {page: 10}
- id: table1/impossible/class-proportions/1
  kind: cell
  printed: 24.8%
  value: 24.8
  precision: 0.1
  unit: '%'
  row: [Impossible]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/impossible/class-proportions/2
  kind: cell
  printed: 18.8%
  value: 18.8
  precision: 0.1
  unit: '%'
  row: [Impossible]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/impossible/class-proportions/3
  kind: cell
  printed: 11.3%
  value: 11.3
  precision: 0.1
  unit: '%'
  row: [Impossible]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/impossible/class-proportions/4
  kind: cell
  printed: 7.5%
  value: 7.5
  precision: 0.1
  unit: '%'
  row: [Impossible]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/impossible/class-proportions/5
  kind: cell
  printed: 12.5%
  value: 12.5
  precision: 0.1
  unit: '%'
  row: [Impossible]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/impossible/class-proportions/6
  kind: cell
  printed: 12.5%
  value: 12.5
  precision: 0.1
  unit: '%'
  row: [Impossible]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/impossible/class-proportions/7
  kind: cell
  printed: 12.5%
  value: 12.5
  precision: 0.1
  unit: '%'
  row: [Impossible]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/moons/num-dims
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Moons]
  column: ['#Dims']
  position: {page: 10}
- id: table1/moons/num-samples
  kind: cell
  printed: '1000'
  value: 1000.0
  precision: 1.0
  row: [Moons]
  column: ['#Samples']
  position: {page: 10}
- id: table1/moons/num-classes
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Moons]
  column: ['#Classes']
  position: {page: 10}
- id: table1/moons/class-proportions/1
  kind: cell
  printed: 50%
  value: 50.0
  precision: 1.0
  unit: '%'
  row: [Moons]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/moons/class-proportions/2
  kind: cell
  printed: 50%
  value: 50.0
  precision: 1.0
  unit: '%'
  row: [Moons]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/circles/num-dims
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Circles]
  column: ['#Dims']
  position: {page: 10}
- id: table1/circles/num-samples
  kind: cell
  printed: '1000'
  value: 1000.0
  precision: 1.0
  row: [Circles]
  column: ['#Samples']
  position: {page: 10}
- id: table1/circles/num-classes
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Circles]
  column: ['#Classes']
  position: {page: 10}
- id: table1/circles/class-proportions/1
  kind: cell
  printed: 50%
  value: 50.0
  precision: 1.0
  unit: '%'
  row: [Circles]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/circles/class-proportions/2
  kind: cell
  printed: 50%
  value: 50.0
  precision: 1.0
  unit: '%'
  row: [Circles]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/smile/num-dims
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Smile]
  column: ['#Dims']
  position: {page: 10}
- id: table1/smile/num-samples
  kind: cell
  printed: '1000'
  value: 1000.0
  precision: 1.0
  row: [Smile]
  column: ['#Samples']
  position: {page: 10}
- id: table1/smile/num-classes
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [Smile]
  column: ['#Classes']
  position: {page: 10}
- id: table1/smile/class-proportions/1
  kind: cell
  printed: 25%
  value: 25.0
  precision: 1.0
  unit: '%'
  row: [Smile]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/smile/class-proportions/2
  kind: cell
  printed: 25%
  value: 25.0
  precision: 1.0
  unit: '%'
  row: [Smile]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/smile/class-proportions/3
  kind: cell
  printed: 25%
  value: 25.0
  precision: 1.0
  unit: '%'
  row: [Smile]
  column: [Class Proportions]
  position: {page: 10}
- id: table1/smile/class-proportions/4
  kind: cell
  printed: 25%
  value: 25.0
  precision: 1.0
  unit: '%'
  row: [Smile]
  column: [Class Proportions]
  position: {page: 10}
- {id: figure4, kind: figure, position: {page: 11}}
- {id: figure5, kind: figure, position: {page: 11}}
- {id: figure6, kind: figure, position: {page: 12}}
- id: table2/ari/km/h-8
  kind: cell
  printed: '0.3661'
  value: 0.3661
  precision: 0.0001
  row: [ARI, KM]
  column: [h = 8]
  position: {page: 12}
- id: table2/ari/km/h-16
  kind: cell
  printed: '0.3701'
  value: 0.3701
  precision: 0.0001
  row: [ARI, KM]
  column: [h = 16]
  position: {page: 12}
- id: table2/ari/km/h-32
  kind: cell
  printed: '0.3794'
  value: 0.3794
  precision: 0.0001
  row: [ARI, KM]
  column: [h = 32]
  position: {page: 12}
- id: table2/ari/km/h-64
  kind: cell
  printed: '0.3740'
  value: 0.374
  precision: 0.0001
  row: [ARI, KM]
  column: [h = 64]
  position: {page: 12}
- id: table2/ari/km/h-784-full
  kind: cell
  printed: '0.3665'
  value: 0.3665
  precision: 0.0001
  row: [ARI, KM]
  column: [h = 784 (full)]
  position: {page: 12}
- id: table2/ari/em/h-8
  kind: cell
  printed: '0.4672'
  value: 0.4672
  precision: 0.0001
  row: [ARI, EM]
  column: [h = 8]
  position: {page: 12}
- id: table2/ari/em/h-16
  kind: cell
  printed: '0.5081'
  value: 0.5081
  precision: 0.0001
  row: [ARI, EM]
  column: [h = 16]
  position: {page: 12}
- id: table2/ari/em/h-32
  kind: cell
  printed: '0.4826'
  value: 0.4826
  precision: 0.0001
  row: [ARI, EM]
  column: [h = 32]
  position: {page: 12}
- id: table2/ari/em/h-64
  kind: cell
  printed: '0.4422'
  value: 0.4422
  precision: 0.0001
  row: [ARI, EM]
  column: [h = 64]
  position: {page: 12}
- id: table2/ari/em/h-784-full
  kind: cell
  printed: '0.1850'
  value: 0.185
  precision: 0.0001
  row: [ARI, EM]
  column: [h = 784 (full)]
  position: {page: 12}
- id: table2/ari/wc/h-8
  kind: cell
  printed: '0.4123'
  value: 0.4123
  precision: 0.0001
  row: [ARI, WC]
  column: [h = 8]
  position: {page: 12}
- id: table2/ari/wc/h-16
  kind: cell
  printed: '0.4729'
  value: 0.4729
  precision: 0.0001
  row: [ARI, WC]
  column: [h = 16]
  position: {page: 12}
- id: table2/ari/wc/h-32
  kind: cell
  printed: '0.4771'
  value: 0.4771
  precision: 0.0001
  row: [ARI, WC]
  column: [h = 32]
  position: {page: 12}
- id: table2/ari/wc/h-64
  kind: cell
  printed: '0.5043'
  value: 0.5043
  precision: 0.0001
  row: [ARI, WC]
  column: [h = 64]
  position: {page: 12}
- id: table2/ari/wc/h-784-full
  kind: cell
  printed: '0.5164'
  value: 0.5164
  precision: 0.0001
  row: [ARI, WC]
  column: [h = 784 (full)]
  position: {page: 12}
- id: table2/ari/git/h-8
  kind: cell
  printed: '0.4162'
  value: 0.4162
  precision: 0.0001
  row: [ARI, GIT]
  column: [h = 8]
  position: {page: 12}
- id: table2/ari/git/h-16
  kind: cell
  printed: '0.4792'
  value: 0.4792
  precision: 0.0001
  row: [ARI, GIT]
  column: [h = 16]
  position: {page: 12}
- id: table2/ari/git/h-32
  kind: cell
  printed: '0.3166'
  value: 0.3166
  precision: 0.0001
  row: [ARI, GIT]
  column: [h = 32]
  position: {page: 12}
- id: table2/ari/git/h-64
  kind: cell
  printed: '0.2347'
  value: 0.2347
  precision: 0.0001
  row: [ARI, GIT]
  column: [h = 64]
  position: {page: 12}
- id: table2/ari/git/h-784-full
  kind: cell
  printed: '0.3094'
  value: 0.3094
  precision: 0.0001
  row: [ARI, GIT]
  column: [h = 784 (full)]
  position: {page: 12}
- id: table2/ari/sb/h-8
  kind: cell
  printed: '0.5789'
  value: 0.5789
  precision: 0.0001
  row: [ARI, SB]
  column: [h = 8]
  position: {page: 12}
- id: table2/ari/sb/h-16
  kind: cell
  printed: '0.6875'
  value: 0.6875
  precision: 0.0001
  row: [ARI, SB]
  column: [h = 16]
  position: {page: 12}
- id: table2/ari/sb/h-32
  kind: cell
  printed: '0.7110'
  value: 0.711
  precision: 0.0001
  row: [ARI, SB]
  column: [h = 32]
  position: {page: 12}
- id: table2/ari/sb/h-64
  kind: cell
  printed: '0.6983'
  value: 0.6983
  precision: 0.0001
  row: [ARI, SB]
  column: [h = 64]
  position: {page: 12}
- id: table2/ari/sb/h-784-full
  kind: cell
  printed: '0.6619'
  value: 0.6619
  precision: 0.0001
  row: [ARI, SB]
  column: [h = 784 (full)]
  position: {page: 12}
- id: table2/nmi/km/h-8
  kind: cell
  printed: '0.4778'
  value: 0.4778
  precision: 0.0001
  row: [NMI, KM]
  column: [h = 8]
  position: {page: 12}
- id: table2/nmi/km/h-16
  kind: cell
  printed: '0.4899'
  value: 0.4899
  precision: 0.0001
  row: [NMI, KM]
  column: [h = 16]
  position: {page: 12}
- id: table2/nmi/km/h-32
  kind: cell
  printed: '0.5037'
  value: 0.5037
  precision: 0.0001
  row: [NMI, KM]
  column: [h = 32]
  position: {page: 12}
- id: table2/nmi/km/h-64
  kind: cell
  printed: '0.4969'
  value: 0.4969
  precision: 0.0001
  row: [NMI, KM]
  column: [h = 64]
  position: {page: 12}
- id: table2/nmi/km/h-784-full
  kind: cell
  printed: '0.4915'
  value: 0.4915
  precision: 0.0001
  row: [NMI, KM]
  column: [h = 784 (full)]
  position: {page: 12}
- id: table2/nmi/em/h-8
  kind: cell
  printed: '0.6007'
  value: 0.6007
  precision: 0.0001
  row: [NMI, EM]
  column: [h = 8]
  position: {page: 12}
- id: table2/nmi/em/h-16
  kind: cell
  printed: '0.6462'
  value: 0.6462
  precision: 0.0001
  row: [NMI, EM]
  column: [h = 16]
  position: {page: 12}
- id: table2/nmi/em/h-32
  kind: cell
  printed: '0.6355'
  value: 0.6355
  precision: 0.0001
  row: [NMI, EM]
  column: [h = 32]
  position: {page: 12}
- id: table2/nmi/em/h-64
  kind: cell
  printed: '0.5952'
  value: 0.5952
  precision: 0.0001
  row: [NMI, EM]
  column: [h = 64]
  position: {page: 12}
- id: table2/nmi/em/h-784-full
  kind: cell
  printed: '0.3252'
  value: 0.3252
  precision: 0.0001
  row: [NMI, EM]
  column: [h = 784 (full)]
  position: {page: 12}
- id: table2/nmi/wc/h-8
  kind: cell
  printed: '0.5471'
  value: 0.5471
  precision: 0.0001
  row: [NMI, WC]
  column: [h = 8]
  position: {page: 12}
- id: table2/nmi/wc/h-16
  kind: cell
  printed: '0.6340'
  value: 0.634
  precision: 0.0001
  row: [NMI, WC]
  column: [h = 16]
  position: {page: 12}
- id: table2/nmi/wc/h-32
  kind: cell
  printed: '0.6532'
  value: 0.6532
  precision: 0.0001
  row: [NMI, WC]
  column: [h = 32]
  position: {page: 12}
- id: table2/nmi/wc/h-64
  kind: cell
  printed: '0.6634'
  value: 0.6634
  precision: 0.0001
  row: [NMI, WC]
  column: [h = 64]
  position: {page: 12}
- id: table2/nmi/wc/h-784-full
  kind: cell
  printed: '0.6648'
  value: 0.6648
  precision: 0.0001
  row: [NMI, WC]
  column: [h = 784 (full)]
  position: {page: 12}
- id: table2/nmi/git/h-8
  kind: cell
  printed: '0.5110'
  value: 0.511
  precision: 0.0001
  row: [NMI, GIT]
  column: [h = 8]
  position: {page: 12}
- id: table2/nmi/git/h-16
  kind: cell
  printed: '0.5720'
  value: 0.572
  precision: 0.0001
  row: [NMI, GIT]
  column: [h = 16]
  position: {page: 12}
- id: table2/nmi/git/h-32
  kind: cell
  printed: '0.4227'
  value: 0.4227
  precision: 0.0001
  row: [NMI, GIT]
  column: [h = 32]
  position: {page: 12}
- id: table2/nmi/git/h-64
  kind: cell
  printed: '0.3314'
  value: 0.3314
  precision: 0.0001
  row: [NMI, GIT]
  column: [h = 64]
  position: {page: 12}
- id: table2/nmi/git/h-784-full
  kind: cell
  printed: '0.4297'
  value: 0.4297
  precision: 0.0001
  row: [NMI, GIT]
  column: [h = 784 (full)]
  position: {page: 12}
- id: table2/nmi/sb/h-8
  kind: cell
  printed: '0.6592'
  value: 0.6592
  precision: 0.0001
  row: [NMI, SB]
  column: [h = 8]
  position: {page: 12}
- id: table2/nmi/sb/h-16
  kind: cell
  printed: '0.7616'
  value: 0.7616
  precision: 0.0001
  row: [NMI, SB]
  column: [h = 16]
  position: {page: 12}
- id: table2/nmi/sb/h-32
  kind: cell
  printed: '0.7895'
  value: 0.7895
  precision: 0.0001
  row: [NMI, SB]
  column: [h = 32]
  position: {page: 12}
- id: table2/nmi/sb/h-64
  kind: cell
  printed: '0.7846'
  value: 0.7846
  precision: 0.0001
  row: [NMI, SB]
  column: [h = 64]
  position: {page: 12}
- id: table2/nmi/sb/h-784-full
  kind: cell
  printed: '0.7628'
  value: 0.7628
  precision: 0.0001
  row: [NMI, SB]
  column: [h = 784 (full)]
  position: {page: 12}
- {id: figure7, kind: figure, position: {page: 13}}
- id: table3/ari/km/h-2
  kind: cell
  printed: '0.8154'
  value: 0.8154
  precision: 0.0001
  row: [ARI, KM]
  column: [h = 2]
  position: {page: 13}
- id: table3/ari/km/h-4
  kind: cell
  printed: '0.7971'
  value: 0.7971
  precision: 0.0001
  row: [ARI, KM]
  column: [h = 4]
  position: {page: 13}
- id: table3/ari/km/h-8
  kind: cell
  printed: '0.7985'
  value: 0.7985
  precision: 0.0001
  row: [ARI, KM]
  column: [h = 8]
  position: {page: 13}
- id: table3/ari/km/h-16
  kind: cell
  printed: '0.8160'
  value: 0.816
  precision: 0.0001
  row: [ARI, KM]
  column: [h = 16]
  position: {page: 13}
- id: table3/ari/em/h-2
  kind: cell
  printed: '0.8670'
  value: 0.867
  precision: 0.0001
  row: [ARI, EM]
  column: [h = 2]
  position: {page: 13}
- id: table3/ari/em/h-4
  kind: cell
  printed: '0.8828'
  value: 0.8828
  precision: 0.0001
  row: [ARI, EM]
  column: [h = 4]
  position: {page: 13}
- id: table3/ari/em/h-8
  kind: cell
  printed: '0.8494'
  value: 0.8494
  precision: 0.0001
  row: [ARI, EM]
  column: [h = 8]
  position: {page: 13}
- id: table3/ari/em/h-16
  kind: cell
  printed: '0.8359'
  value: 0.8359
  precision: 0.0001
  row: [ARI, EM]
  column: [h = 16]
  position: {page: 13}
- id: table3/ari/wc/h-2
  kind: cell
  printed: '0.9008'
  value: 0.9008
  precision: 0.0001
  row: [ARI, WC]
  column: [h = 2]
  position: {page: 13}
- id: table3/ari/wc/h-4
  kind: cell
  printed: '0.8015'
  value: 0.8015
  precision: 0.0001
  row: [ARI, WC]
  column: [h = 4]
  position: {page: 13}
- id: table3/ari/wc/h-8
  kind: cell
  printed: '0.8004'
  value: 0.8004
  precision: 0.0001
  row: [ARI, WC]
  column: [h = 8]
  position: {page: 13}
- id: table3/ari/wc/h-16
  kind: cell
  printed: '0.8105'
  value: 0.8105
  precision: 0.0001
  row: [ARI, WC]
  column: [h = 16]
  position: {page: 13}
- id: table3/ari/git/h-2
  kind: cell
  printed: '0.9141'
  value: 0.9141
  precision: 0.0001
  row: [ARI, GIT]
  column: [h = 2]
  position: {page: 13}
- id: table3/ari/git/h-4
  kind: cell
  printed: '0.9298'
  value: 0.9298
  precision: 0.0001
  row: [ARI, GIT]
  column: [h = 4]
  position: {page: 13}
- id: table3/ari/git/h-8
  kind: cell
  printed: '0.9297'
  value: 0.9297
  precision: 0.0001
  row: [ARI, GIT]
  column: [h = 8]
  position: {page: 13}
- id: table3/ari/git/h-16
  kind: cell
  printed: '0.9289'
  value: 0.9289
  precision: 0.0001
  row: [ARI, GIT]
  column: [h = 16]
  position: {page: 13}
- id: table3/ari/sb/h-2
  kind: cell
  printed: '0.9304'
  value: 0.9304
  precision: 0.0001
  row: [ARI, SB]
  column: [h = 2]
  position: {page: 13}
- id: table3/ari/sb/h-4
  kind: cell
  printed: '0.9318'
  value: 0.9318
  precision: 0.0001
  row: [ARI, SB]
  column: [h = 4]
  position: {page: 13}
- id: table3/ari/sb/h-8
  kind: cell
  printed: '0.9315'
  value: 0.9315
  precision: 0.0001
  row: [ARI, SB]
  column: [h = 8]
  position: {page: 13}
- id: table3/ari/sb/h-16
  kind: cell
  printed: '0.9332'
  value: 0.9332
  precision: 0.0001
  row: [ARI, SB]
  column: [h = 16]
  position: {page: 13}
- id: table3/nmi/km/h-2
  kind: cell
  printed: '0.8664'
  value: 0.8664
  precision: 0.0001
  row: [NMI, KM]
  column: [h = 2]
  position: {page: 13}
- id: table3/nmi/km/h-4
  kind: cell
  printed: '0.8586'
  value: 0.8586
  precision: 0.0001
  row: [NMI, KM]
  column: [h = 4]
  position: {page: 13}
- id: table3/nmi/km/h-8
  kind: cell
  printed: '0.8574'
  value: 0.8574
  precision: 0.0001
  row: [NMI, KM]
  column: [h = 8]
  position: {page: 13}
- id: table3/nmi/km/h-16
  kind: cell
  printed: '0.8641'
  value: 0.8641
  precision: 0.0001
  row: [NMI, KM]
  column: [h = 16]
  position: {page: 13}
- id: table3/nmi/em/h-2
  kind: cell
  printed: '0.8908'
  value: 0.8908
  precision: 0.0001
  row: [NMI, EM]
  column: [h = 2]
  position: {page: 13}
- id: table3/nmi/em/h-4
  kind: cell
  printed: '0.9025'
  value: 0.9025
  precision: 0.0001
  row: [NMI, EM]
  column: [h = 4]
  position: {page: 13}
- id: table3/nmi/em/h-8
  kind: cell
  printed: '0.8916'
  value: 0.8916
  precision: 0.0001
  row: [NMI, EM]
  column: [h = 8]
  position: {page: 13}
- id: table3/nmi/em/h-16
  kind: cell
  printed: '0.8826'
  value: 0.8826
  precision: 0.0001
  row: [NMI, EM]
  column: [h = 16]
  position: {page: 13}
- id: table3/nmi/wc/h-2
  kind: cell
  printed: '0.9047'
  value: 0.9047
  precision: 0.0001
  row: [NMI, WC]
  column: [h = 2]
  position: {page: 13}
- id: table3/nmi/wc/h-4
  kind: cell
  printed: '0.8733'
  value: 0.8733
  precision: 0.0001
  row: [NMI, WC]
  column: [h = 4]
  position: {page: 13}
- id: table3/nmi/wc/h-8
  kind: cell
  printed: '0.8721'
  value: 0.8721
  precision: 0.0001
  row: [NMI, WC]
  column: [h = 8]
  position: {page: 13}
- id: table3/nmi/wc/h-16
  kind: cell
  printed: '0.8785'
  value: 0.8785
  precision: 0.0001
  row: [NMI, WC]
  column: [h = 16]
  position: {page: 13}
- id: table3/nmi/git/h-2
  kind: cell
  printed: '0.9081'
  value: 0.9081
  precision: 0.0001
  row: [NMI, GIT]
  column: [h = 2]
  position: {page: 13}
- id: table3/nmi/git/h-4
  kind: cell
  printed: '0.9172'
  value: 0.9172
  precision: 0.0001
  row: [NMI, GIT]
  column: [h = 4]
  position: {page: 13}
- id: table3/nmi/git/h-8
  kind: cell
  printed: '0.9183'
  value: 0.9183
  precision: 0.0001
  row: [NMI, GIT]
  column: [h = 8]
  position: {page: 13}
- id: table3/nmi/git/h-16
  kind: cell
  printed: '0.9184'
  value: 0.9184
  precision: 0.0001
  row: [NMI, GIT]
  column: [h = 16]
  position: {page: 13}
- id: table3/nmi/sb/h-2
  kind: cell
  printed: '0.9182'
  value: 0.9182
  precision: 0.0001
  row: [NMI, SB]
  column: [h = 2]
  position: {page: 13}
- id: table3/nmi/sb/h-4
  kind: cell
  printed: '0.9198'
  value: 0.9198
  precision: 0.0001
  row: [NMI, SB]
  column: [h = 4]
  position: {page: 13}
- id: table3/nmi/sb/h-8
  kind: cell
  printed: '0.9125'
  value: 0.9125
  precision: 0.0001
  row: [NMI, SB]
  column: [h = 8]
  position: {page: 13}
- id: table3/nmi/sb/h-16
  kind: cell
  printed: '0.9214'
  value: 0.9214
  precision: 0.0001
  row: [NMI, SB]
  column: [h = 16]
  position: {page: 13}
- {id: figure8, kind: figure, position: {page: 14}}
- {id: figure9, kind: figure, position: {page: 15}}
- id: table4/ari/km/uci-breast-cancer
  kind: cell
  printed: '0.6675'
  value: 0.6675
  precision: 0.0001
  row: [ARI, KM]
  column: [UCI Breast Cancer]
  position: {page: 15}
- id: table4/ari/em/uci-breast-cancer
  kind: cell
  printed: '0.7718'
  value: 0.7718
  precision: 0.0001
  row: [ARI, EM]
  column: [UCI Breast Cancer]
  position: {page: 15}
- id: table4/ari/wc/uci-breast-cancer
  kind: cell
  printed: '0.5750'
  value: 0.575
  precision: 0.0001
  row: [ARI, WC]
  column: [UCI Breast Cancer]
  position: {page: 15}
- id: table4/ari/git/uci-breast-cancer
  kind: cell
  printed: '0.2138'
  value: 0.2138
  precision: 0.0001
  row: [ARI, GIT]
  column: [UCI Breast Cancer]
  position: {page: 15}
- id: table4/ari/sb/uci-breast-cancer
  kind: cell
  printed: '0.6985'
  value: 0.6985
  precision: 0.0001
  row: [ARI, SB]
  column: [UCI Breast Cancer]
  position: {page: 15}
- id: table4/nmi/km/uci-breast-cancer
  kind: cell
  printed: '0.5502'
  value: 0.5502
  precision: 0.0001
  row: [NMI, KM]
  column: [UCI Breast Cancer]
  position: {page: 15}
- id: table4/nmi/em/uci-breast-cancer
  kind: cell
  printed: '0.6586'
  value: 0.6586
  precision: 0.0001
  row: [NMI, EM]
  column: [UCI Breast Cancer]
  position: {page: 15}
- id: table4/nmi/wc/uci-breast-cancer
  kind: cell
  printed: '0.4569'
  value: 0.4569
  precision: 0.0001
  row: [NMI, WC]
  column: [UCI Breast Cancer]
  position: {page: 15}
- id: table4/nmi/git/uci-breast-cancer
  kind: cell
  printed: '0.2576'
  value: 0.2576
  precision: 0.0001
  row: [NMI, GIT]
  column: [UCI Breast Cancer]
  position: {page: 15}
- id: table4/nmi/sb/uci-breast-cancer
  kind: cell
  printed: '0.5787'
  value: 0.5787
  precision: 0.0001
  row: [NMI, SB]
  column: [UCI Breast Cancer]
  position: {page: 15}
- {id: figure10, kind: figure, position: {page: 15}}
- {id: figure11, kind: figure, position: {page: 16}}
- id: table5/ari/db/impossible
  kind: cell
  printed: '0.8180'
  value: 0.818
  precision: 0.0001
  row: [ARI, DB]
  column: [Impossible]
  position: {page: 16}
- id: table5/ari/db/moons
  kind: cell
  printed: '0.9294'
  value: 0.9294
  precision: 0.0001
  row: [ARI, DB]
  column: [Moons]
  position: {page: 16}
- id: table5/ari/db/circles
  kind: cell
  printed: '0.9920'
  value: 0.992
  precision: 0.0001
  row: [ARI, DB]
  column: [Circles]
  position: {page: 16}
- id: table5/ari/db/smile
  kind: cell
  printed: '1.0000'
  value: 1.0
  precision: 0.0001
  row: [ARI, DB]
  column: [Smile]
  position: {page: 16}
- id: table5/ari/km/impossible
  kind: cell
  printed: '0.5984'
  value: 0.5984
  precision: 0.0001
  row: [ARI, KM]
  column: [Impossible]
  position: {page: 16}
- id: table5/ari/km/moons
  kind: cell
  printed: '0.2390'
  value: 0.239
  precision: 0.0001
  row: [ARI, KM]
  column: [Moons]
  position: {page: 16}
- id: table5/ari/km/circles
  kind: cell
  printed: −0.0009
  value: -0.0009
  precision: 0.0001
  row: [ARI, KM]
  column: [Circles]
  position: {page: 16}
- id: table5/ari/km/smile
  kind: cell
  printed: '0.5522'
  value: 0.5522
  precision: 0.0001
  row: [ARI, KM]
  column: [Smile]
  position: {page: 16}
- id: table5/ari/em/impossible
  kind: cell
  printed: '0.6112'
  value: 0.6112
  precision: 0.0001
  row: [ARI, EM]
  column: [Impossible]
  position: {page: 16}
- id: table5/ari/em/moons
  kind: cell
  printed: '0.4897'
  value: 0.4897
  precision: 0.0001
  row: [ARI, EM]
  column: [Moons]
  position: {page: 16}
- id: table5/ari/em/circles
  kind: cell
  printed: −0.0009
  value: -0.0009
  precision: 0.0001
  row: [ARI, EM]
  column: [Circles]
  position: {page: 16}
- id: table5/ari/em/smile
  kind: cell
  printed: '0.7526'
  value: 0.7526
  precision: 0.0001
  row: [ARI, EM]
  column: [Smile]
  position: {page: 16}
- id: table5/ari/wc/impossible
  kind: cell
  printed: '0.6368'
  value: 0.6368
  precision: 0.0001
  row: [ARI, WC]
  column: [Impossible]
  position: {page: 16}
- id: table5/ari/wc/moons
  kind: cell
  printed: '0.4298'
  value: 0.4298
  precision: 0.0001
  row: [ARI, WC]
  column: [Moons]
  position: {page: 16}
- id: table5/ari/wc/circles
  kind: cell
  printed: '0.0068'
  value: 0.0068
  precision: 0.0001
  row: [ARI, WC]
  column: [Circles]
  position: {page: 16}
- id: table5/ari/wc/smile
  kind: cell
  printed: '0.5548'
  value: 0.5548
  precision: 0.0001
  row: [ARI, WC]
  column: [Smile]
  position: {page: 16}
- id: table5/ari/git/impossible
  kind: cell
  printed: '0.8895'
  value: 0.8895
  precision: 0.0001
  row: [ARI, GIT]
  column: [Impossible]
  position: {page: 16}
- id: table5/ari/git/moons
  kind: cell
  printed: '0.9920'
  value: 0.992
  precision: 0.0001
  row: [ARI, GIT]
  column: [Moons]
  position: {page: 16}
- id: table5/ari/git/circles
  kind: cell
  printed: '1.0000'
  value: 1.0
  precision: 0.0001
  row: [ARI, GIT]
  column: [Circles]
  position: {page: 16}
- id: table5/ari/git/smile
  kind: cell
  printed: '0.5693'
  value: 0.5693
  precision: 0.0001
  row: [ARI, GIT]
  column: [Smile]
  position: {page: 16}
- id: table5/ari/sb/impossible
  kind: cell
  printed: '0.9996'
  value: 0.9996
  precision: 0.0001
  row: [ARI, SB]
  column: [Impossible]
  position: {page: 16}
- id: table5/ari/sb/moons
  kind: cell
  printed: '0.9912'
  value: 0.9912
  precision: 0.0001
  row: [ARI, SB]
  column: [Moons]
  position: {page: 16}
- id: table5/ari/sb/circles
  kind: cell
  printed: '1.0000'
  value: 1.0
  precision: 0.0001
  row: [ARI, SB]
  column: [Circles]
  position: {page: 16}
- id: table5/ari/sb/smile
  kind: cell
  printed: '1.0000'
  value: 1.0
  precision: 0.0001
  row: [ARI, SB]
  column: [Smile]
  position: {page: 16}
- id: table5/nmi/db/impossible
  kind: cell
  printed: '0.8823'
  value: 0.8823
  precision: 0.0001
  row: [NMI, DB]
  column: [Impossible]
  position: {page: 16}
- id: table5/nmi/db/moons
  kind: cell
  printed: '0.8825'
  value: 0.8825
  precision: 0.0001
  row: [NMI, DB]
  column: [Moons]
  position: {page: 16}
- id: table5/nmi/db/circles
  kind: cell
  printed: '0.9803'
  value: 0.9803
  precision: 0.0001
  row: [NMI, DB]
  column: [Circles]
  position: {page: 16}
- id: table5/nmi/db/smile
  kind: cell
  printed: '1.0000'
  value: 1.0
  precision: 0.0001
  row: [NMI, DB]
  column: [Smile]
  position: {page: 16}
- id: table5/nmi/km/impossible
  kind: cell
  printed: '0.6936'
  value: 0.6936
  precision: 0.0001
  row: [NMI, KM]
  column: [Impossible]
  position: {page: 16}
- id: table5/nmi/km/moons
  kind: cell
  printed: '0.1807'
  value: 0.1807
  precision: 0.0001
  row: [NMI, KM]
  column: [Moons]
  position: {page: 16}
- id: table5/nmi/km/circles
  kind: cell
  printed: '0.0000'
  value: 0.0
  precision: 0.0001
  row: [NMI, KM]
  column: [Circles]
  position: {page: 16}
- id: table5/nmi/km/smile
  kind: cell
  printed: '0.6126'
  value: 0.6126
  precision: 0.0001
  row: [NMI, KM]
  column: [Smile]
  position: {page: 16}
- id: table5/nmi/em/impossible
  kind: cell
  printed: '0.7021'
  value: 0.7021
  precision: 0.0001
  row: [NMI, EM]
  column: [Impossible]
  position: {page: 16}
- id: table5/nmi/em/moons
  kind: cell
  printed: '0.3905'
  value: 0.3905
  precision: 0.0001
  row: [NMI, EM]
  column: [Moons]
  position: {page: 16}
- id: table5/nmi/em/circles
  kind: cell
  printed: '0.0001'
  value: 0.0001
  precision: 0.0001
  row: [NMI, EM]
  column: [Circles]
  position: {page: 16}
- id: table5/nmi/em/smile
  kind: cell
  printed: '0.8001'
  value: 0.8001
  precision: 0.0001
  row: [NMI, EM]
  column: [Smile]
  position: {page: 16}
- id: table5/nmi/wc/impossible
  kind: cell
  printed: '0.7505'
  value: 0.7505
  precision: 0.0001
  row: [NMI, WC]
  column: [Impossible]
  position: {page: 16}
- id: table5/nmi/wc/moons
  kind: cell
  printed: '0.4690'
  value: 0.469
  precision: 0.0001
  row: [NMI, WC]
  column: [Moons]
  position: {page: 16}
- id: table5/nmi/wc/circles
  kind: cell
  printed: '0.0056'
  value: 0.0056
  precision: 0.0001
  row: [NMI, WC]
  column: [Circles]
  position: {page: 16}
- id: table5/nmi/wc/smile
  kind: cell
  printed: '0.6120'
  value: 0.612
  precision: 0.0001
  row: [NMI, WC]
  column: [Smile]
  position: {page: 16}
- id: table5/nmi/git/impossible
  kind: cell
  printed: '0.9103'
  value: 0.9103
  precision: 0.0001
  row: [NMI, GIT]
  column: [Impossible]
  position: {page: 16}
- id: table5/nmi/git/moons
  kind: cell
  printed: '0.9812'
  value: 0.9812
  precision: 0.0001
  row: [NMI, GIT]
  column: [Moons]
  position: {page: 16}
- id: table5/nmi/git/circles
  kind: cell
  printed: '1.0000'
  value: 1.0
  precision: 0.0001
  row: [NMI, GIT]
  column: [Circles]
  position: {page: 16}
- id: table5/nmi/git/smile
  kind: cell
  printed: '0.6210'
  value: 0.621
  precision: 0.0001
  row: [NMI, GIT]
  column: [Smile]
  position: {page: 16}
- id: table5/nmi/sb/impossible
  kind: cell
  printed: '0.9995'
  value: 0.9995
  precision: 0.0001
  row: [NMI, SB]
  column: [Impossible]
  position: {page: 16}
- id: table5/nmi/sb/moons
  kind: cell
  printed: '0.9787'
  value: 0.9787
  precision: 0.0001
  row: [NMI, SB]
  column: [Moons]
  position: {page: 16}
- id: table5/nmi/sb/circles
  kind: cell
  printed: '1.0000'
  value: 1.0
  precision: 0.0001
  row: [NMI, SB]
  column: [Circles]
  position: {page: 16}
- id: table5/nmi/sb/smile
  kind: cell
  printed: '1.0000'
  value: 1.0
  precision: 0.0001
  row: [NMI, SB]
  column: [Smile]
  position: {page: 16}
- {id: figure12, kind: figure, position: {page: 17}}
- id: text/metrics/ari
  kind: number
  printed: '-0.5'
  value: -0.5
  precision: 0.1
  row: [ARI]
  position: {page: 10}
- id: setting/h
  kind: hyperparameter
  printed: '32'
  value: 32.0
  precision: 1.0
  row: [h]
  position: {page: 10}
- id: setting/number-of-clusters-k
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [number of clusters k]
  position: {page: 11}
- id: setting/h-2
  kind: hyperparameter
  printed: '784'
  value: 784.0
  precision: 1.0
  row: [h]
  position: {page: 12}
- {id: figure2/b-1/black-line/0, kind: point, value: 4.884, precision: 0.008, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.0, panel: '(b) Density of the α_i for close centroids [panel 1]', position: {page: 6}}
- {id: figure2/b-1/black-line/0.1, kind: point, value: 1.507, precision: 0.008, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.1, panel: '(b) Density of the α_i for close centroids [panel 1]', position: {page: 6}}
- {id: figure2/b-1/black-line/0.2, kind: point, value: 0.86, precision: 0.008, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.2, panel: '(b) Density of the α_i for close centroids [panel 1]', position: {page: 6}}
- {id: figure2/b-1/black-line/0.3, kind: point, value: 0.792, precision: 0.008, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.3, panel: '(b) Density of the α_i for close centroids [panel 1]', position: {page: 6}}
- {id: figure2/b-1/black-line/0.4, kind: point, value: 0.933, precision: 0.008, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.4, panel: '(b) Density of the α_i for close centroids [panel 1]', position: {page: 6}}
- {id: figure2/b-1/black-line/0.5, kind: point, value: 0.489, precision: 0.008, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.5, panel: '(b) Density of the α_i for close centroids [panel 1]', position: {page: 6}}
- {id: figure2/b-2/black-line/0, kind: point, value: 15.99, precision: 0.02, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.0, panel: '(b) Density of the α_i for close centroids [panel 2]', position: {page: 6}}
- {id: figure2/b-2/black-line/0.1, kind: point, value: 2.26, precision: 0.02, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.1, panel: '(b) Density of the α_i for close centroids [panel 2]', position: {page: 6}}
- {id: figure2/b-2/black-line/0.2, kind: point, value: 0.6, precision: 0.02, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.2, panel: '(b) Density of the α_i for close centroids [panel 2]', position: {page: 6}}
- {id: figure2/b-2/black-line/0.3, kind: point, value: 0.03, precision: 0.02, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.3, panel: '(b) Density of the α_i for close centroids [panel 2]', position: {page: 6}}
- {id: figure2/b-2/black-line/0.4, kind: point, value: 0.0, precision: 0.02, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.4, panel: '(b) Density of the α_i for close centroids [panel 2]', position: {page: 6}}
- {id: figure2/b-2/black-line/0.5, kind: point, value: 0.0, precision: 0.02, row: ['[black line]'], column: [α_i, Frequence],
  x: 0.5, panel: '(b) Density of the α_i for close centroids [panel 2]', position: {page: 6}}
- {id: figure4/panel1/blue-line/10, kind: point, value: 0.3759, precision: 0.0008, low: 0.357, high: 0.3949, row: ['[blue
      line]'], column: [m, ARI Score], x: 10.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel1/blue-line/120, kind: point, value: 0.6863, precision: 0.0008, low: 0.6648, high: 0.7079, row: [
    '[blue line]'], column: [m, ARI Score], x: 120.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel1/blue-line/230, kind: point, value: 0.7396, precision: 0.0008, low: 0.7137, high: 0.7656, row: [
    '[blue line]'], column: [m, ARI Score], x: 230.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel1/blue-line/340, kind: point, value: 0.7595, precision: 0.0008, low: 0.7323, high: 0.7867, row: [
    '[blue line]'], column: [m, ARI Score], x: 340.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel1/blue-line/450, kind: point, value: 0.7709, precision: 0.0008, low: 0.7338, high: 0.808, row: ['[blue
      line]'], column: [m, ARI Score], x: 450.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel1/blue-line/560, kind: point, value: 0.7819, precision: 0.0008, low: 0.7648, high: 0.799, row: ['[blue
      line]'], column: [m, ARI Score], x: 560.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel1/blue-line/670, kind: point, value: 0.7839, precision: 0.0008, low: 0.7691, high: 0.7987, row: [
    '[blue line]'], column: [m, ARI Score], x: 670.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel1/blue-line/780, kind: point, value: 0.7871, precision: 0.0008, low: 0.7571, high: 0.8171, row: [
    '[blue line]'], column: [m, ARI Score], x: 780.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel1/blue-line/890, kind: point, value: 0.7887, precision: 0.0008, low: 0.7642, high: 0.8131, row: [
    '[blue line]'], column: [m, ARI Score], x: 890.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel1/blue-line/1000, kind: point, value: 0.7972, precision: 0.0008, low: 0.7675, high: 0.8269, row: [
    '[blue line]'], column: [m, ARI Score], x: 1000.0, panel: '[panel 1]', position: {page: 11}}
- {id: figure4/panel2/red-line/10, kind: point, value: 0.4975, precision: 0.0006, low: 0.4837, high: 0.5114, row: ['[red
      line]'], column: [m, NMI Score], x: 10.0, panel: '[panel 2]', position: {page: 11}}
- {id: figure4/panel2/red-line/120, kind: point, value: 0.7547, precision: 0.0006, low: 0.7465, high: 0.7629, row: ['[red
      line]'], column: [m, NMI Score], x: 120.0, panel: '[panel 2]', position: {page: 11}}
- {id: figure4/panel2/red-line/230, kind: point, value: 0.7925, precision: 0.0006, low: 0.7828, high: 0.8021, row: ['[red
      line]'], column: [m, NMI Score], x: 230.0, panel: '[panel 2]', position: {page: 11}}
- {id: figure4/panel2/red-line/340, kind: point, value: 0.8094, precision: 0.0006, low: 0.7998, high: 0.8189, row: ['[red
      line]'], column: [m, NMI Score], x: 340.0, panel: '[panel 2]', position: {page: 11}}
- {id: figure4/panel2/red-line/450, kind: point, value: 0.8187, precision: 0.0006, low: 0.8057, high: 0.8317, row: ['[red
      line]'], column: [m, NMI Score], x: 450.0, panel: '[panel 2]', position: {page: 11}}
- {id: figure4/panel2/red-line/560, kind: point, value: 0.8281, precision: 0.0006, row: ['[red line]'], column: [m, NMI
      Score], x: 560.0, panel: '[panel 2]', position: {page: 11}}
- {id: figure4/panel2/red-line/670, kind: point, value: 0.8318, precision: 0.0006, low: 0.8245, high: 0.8392, row: ['[red
      line]'], column: [m, NMI Score], x: 670.0, panel: '[panel 2]', position: {page: 11}}
- {id: figure4/panel2/red-line/1000, kind: point, value: 0.8409, precision: 0.0006, low: 0.8305, high: 0.8512, row: [
    '[red line]'], column: [m, NMI Score], x: 1000.0, panel: '[panel 2]', position: {page: 11}}
- {id: figure5/a/blue-line/100, kind: point, value: 0.003, precision: 0.005, row: ['[blue line]'], column: [Dataset Size,
    Average Time per Run (seconds)], x: 100.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/10600, kind: point, value: 0.016, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 10600.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/15900, kind: point, value: 0.024, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 15900.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/21140, kind: point, value: 0.031, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 21140.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/26400, kind: point, value: 0.037, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 26400.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/31650, kind: point, value: 0.044, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 31650.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/36900, kind: point, value: 0.052, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 36900.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/42200, kind: point, value: 0.059, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 42200.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/47400, kind: point, value: 0.067, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 47400.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/52700, kind: point, value: 0.107, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 52700.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/57940, kind: point, value: 0.109, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 57940.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/63200, kind: point, value: 0.113, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 63200.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/68460, kind: point, value: 0.125, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 68460.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/73700, kind: point, value: 0.135, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 73700.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/79000, kind: point, value: 0.137, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 79000.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/89500, kind: point, value: 0.152, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 89500.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/94750, kind: point, value: 0.156, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 94750.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/a/blue-line/100000, kind: point, value: 0.176, precision: 0.005, row: ['[blue line]'], column: [Dataset
      Size, Average Time per Run (seconds)], x: 100000.0, panel: '(a) Varying n, fixed m = 10', position: {page: 11}}
- {id: figure5/b/blue-line/10, kind: point, value: 0.01, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 10.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/62, kind: point, value: 0.03, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 62.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/114, kind: point, value: 0.05, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 114.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/218, kind: point, value: 0.09, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 218.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/270, kind: point, value: 0.12, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 270.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/374, kind: point, value: 0.17, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 374.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/426, kind: point, value: 0.21, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 426.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/478, kind: point, value: 0.24, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 478.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/531, kind: point, value: 0.28, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 531.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/635, kind: point, value: 0.36, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 635.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/687, kind: point, value: 0.43, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 687.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/791, kind: point, value: 0.52, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 791.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/843, kind: point, value: 0.57, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 843.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/947, kind: point, value: 0.67, precision: 0.02, row: ['[blue line]'], column: [m, Average Time
      per Run (seconds)], x: 947.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-line/1000, kind: point, value: 0.75, precision: 0.02, row: ['[blue line]'], column: [m, Average
      Time per Run (seconds)], x: 1000.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-circles/166, kind: point, value: 0.07, precision: 0.02, row: ['[blue circles]'], column: [m, Average
      Time per Run (seconds)], x: 166.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-circles/322, kind: point, value: 0.15, precision: 0.02, row: ['[blue circles]'], column: [m, Average
      Time per Run (seconds)], x: 322.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-circles/583, kind: point, value: 0.32, precision: 0.02, row: ['[blue circles]'], column: [m, Average
      Time per Run (seconds)], x: 583.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-circles/739, kind: point, value: 0.48, precision: 0.02, row: ['[blue circles]'], column: [m, Average
      Time per Run (seconds)], x: 739.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure5/b/blue-circles/895, kind: point, value: 0.62, precision: 0.02, row: ['[blue circles]'], column: [m, Average
      Time per Run (seconds)], x: 895.0, panel: '(b) Varying m, fixed n = 5000', position: {page: 11}}
- {id: figure6/panel1/km/h-8, kind: point, value: 0.37, precision: 0.01, row: [KM], column: ['', ARI Score], x: h=8, panel: '[panel
    1]', position: {page: 12}}
- {id: figure6/panel1/km/h-plus-6, kind: point, value: 0.37, precision: 0.01, row: [KM], column: ['', ARI Score], x: h=+6,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/km/h-32, kind: point, value: 0.38, precision: 0.01, row: [KM], column: ['', ARI Score], x: h=32,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/km/h-64, kind: point, value: 0.37, precision: 0.01, row: [KM], column: ['', ARI Score], x: h=64,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/km/h-784-full, kind: point, value: 0.37, precision: 0.01, row: [KM], column: ['', ARI Score], x: h=784
    (full), panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/em/h-8, kind: point, value: 0.47, precision: 0.01, row: [EM], column: ['', ARI Score], x: h=8, panel: '[panel
    1]', position: {page: 12}}
- {id: figure6/panel1/em/h-plus-6, kind: point, value: 0.51, precision: 0.01, row: [EM], column: ['', ARI Score], x: h=+6,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/em/h-32, kind: point, value: 0.48, precision: 0.01, row: [EM], column: ['', ARI Score], x: h=32,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/em/h-64, kind: point, value: 0.44, precision: 0.01, row: [EM], column: ['', ARI Score], x: h=64,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/em/h-784-full, kind: point, value: 0.18, precision: 0.01, row: [EM], column: ['', ARI Score], x: h=784
    (full), panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/wc/h-8, kind: point, value: 0.41, precision: 0.01, row: [WC], column: ['', ARI Score], x: h=8, panel: '[panel
    1]', position: {page: 12}}
- {id: figure6/panel1/wc/h-plus-6, kind: point, value: 0.47, precision: 0.01, row: [WC], column: ['', ARI Score], x: h=+6,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/wc/h-32, kind: point, value: 0.48, precision: 0.01, row: [WC], column: ['', ARI Score], x: h=32,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/wc/h-64, kind: point, value: 0.5, precision: 0.01, row: [WC], column: ['', ARI Score], x: h=64,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/wc/h-784-full, kind: point, value: 0.52, precision: 0.01, row: [WC], column: ['', ARI Score], x: h=784
    (full), panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/git/h-8, kind: point, value: 0.42, precision: 0.01, row: [GIT], column: ['', ARI Score], x: h=8,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/git/h-plus-6, kind: point, value: 0.48, precision: 0.01, row: [GIT], column: ['', ARI Score], x: h=+6,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/git/h-32, kind: point, value: 0.32, precision: 0.01, row: [GIT], column: ['', ARI Score], x: h=32,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/git/h-64, kind: point, value: 0.23, precision: 0.01, row: [GIT], column: ['', ARI Score], x: h=64,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/git/h-784-full, kind: point, value: 0.31, precision: 0.01, row: [GIT], column: ['', ARI Score],
  x: h=784 (full), panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/sb/h-8, kind: point, value: 0.58, precision: 0.01, row: [SB], column: ['', ARI Score], x: h=8, panel: '[panel
    1]', position: {page: 12}}
- {id: figure6/panel1/sb/h-plus-6, kind: point, value: 0.69, precision: 0.01, row: [SB], column: ['', ARI Score], x: h=+6,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/sb/h-32, kind: point, value: 0.71, precision: 0.01, row: [SB], column: ['', ARI Score], x: h=32,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/sb/h-64, kind: point, value: 0.7, precision: 0.01, row: [SB], column: ['', ARI Score], x: h=64,
  panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel1/sb/h-784-full, kind: point, value: 0.66, precision: 0.01, row: [SB], column: ['', ARI Score], x: h=784
    (full), panel: '[panel 1]', position: {page: 12}}
- {id: figure6/panel2/km/h-8, kind: point, value: 0.48, precision: 0.02, row: [KM], column: ['', NMI Score], x: h=8, panel: '[panel
    2]', position: {page: 12}}
- {id: figure6/panel2/km/h-plus-6, kind: point, value: 0.49, precision: 0.02, row: [KM], column: ['', NMI Score], x: h=+6,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/km/h-32, kind: point, value: 0.5, precision: 0.02, row: [KM], column: ['', NMI Score], x: h=32,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/km/h-64, kind: point, value: 0.5, precision: 0.02, row: [KM], column: ['', NMI Score], x: h=64,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/km/h-784-full, kind: point, value: 0.49, precision: 0.02, row: [KM], column: ['', NMI Score], x: h=784
    (full), panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/em/h-8, kind: point, value: 0.6, precision: 0.02, row: [EM], column: ['', NMI Score], x: h=8, panel: '[panel
    2]', position: {page: 12}}
- {id: figure6/panel2/em/h-plus-6, kind: point, value: 0.65, precision: 0.02, row: [EM], column: ['', NMI Score], x: h=+6,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/em/h-32, kind: point, value: 0.63, precision: 0.02, row: [EM], column: ['', NMI Score], x: h=32,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/em/h-64, kind: point, value: 0.59, precision: 0.02, row: [EM], column: ['', NMI Score], x: h=64,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/em/h-784-full, kind: point, value: 0.32, precision: 0.02, row: [EM], column: ['', NMI Score], x: h=784
    (full), panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/wc/h-8, kind: point, value: 0.55, precision: 0.02, row: [WC], column: ['', NMI Score], x: h=8, panel: '[panel
    2]', position: {page: 12}}
- {id: figure6/panel2/wc/h-plus-6, kind: point, value: 0.63, precision: 0.02, row: [WC], column: ['', NMI Score], x: h=+6,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/wc/h-32, kind: point, value: 0.65, precision: 0.02, row: [WC], column: ['', NMI Score], x: h=32,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/wc/h-64, kind: point, value: 0.66, precision: 0.02, row: [WC], column: ['', NMI Score], x: h=64,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/wc/h-784-full, kind: point, value: 0.66, precision: 0.02, row: [WC], column: ['', NMI Score], x: h=784
    (full), panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/git/h-8, kind: point, value: 0.51, precision: 0.02, row: [GIT], column: ['', NMI Score], x: h=8,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/git/h-plus-6, kind: point, value: 0.57, precision: 0.02, row: [GIT], column: ['', NMI Score], x: h=+6,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/git/h-32, kind: point, value: 0.42, precision: 0.02, row: [GIT], column: ['', NMI Score], x: h=32,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/git/h-64, kind: point, value: 0.33, precision: 0.02, row: [GIT], column: ['', NMI Score], x: h=64,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/git/h-784-full, kind: point, value: 0.43, precision: 0.02, row: [GIT], column: ['', NMI Score],
  x: h=784 (full), panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/sb/h-8, kind: point, value: 0.66, precision: 0.02, row: [SB], column: ['', NMI Score], x: h=8, panel: '[panel
    2]', position: {page: 12}}
- {id: figure6/panel2/sb/h-plus-6, kind: point, value: 0.76, precision: 0.02, row: [SB], column: ['', NMI Score], x: h=+6,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/sb/h-32, kind: point, value: 0.79, precision: 0.02, row: [SB], column: ['', NMI Score], x: h=32,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/sb/h-64, kind: point, value: 0.78, precision: 0.02, row: [SB], column: ['', NMI Score], x: h=64,
  panel: '[panel 2]', position: {page: 12}}
- {id: figure6/panel2/sb/h-784-full, kind: point, value: 0.76, precision: 0.02, row: [SB], column: ['', NMI Score], x: h=784
    (full), panel: '[panel 2]', position: {page: 12}}
- {id: figure7/panel1/km/h-2, kind: point, value: 0.81, precision: 0.02, row: [KM], column: ['', ARI Score], x: h=2, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/km/h-4, kind: point, value: 0.8, precision: 0.02, row: [KM], column: ['', ARI Score], x: h=4, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/km/h-8, kind: point, value: 0.8, precision: 0.02, row: [KM], column: ['', ARI Score], x: h=8, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/km/h-16, kind: point, value: 0.82, precision: 0.02, row: [KM], column: ['', ARI Score], x: h=16,
  panel: '[panel 1]', position: {page: 13}}
- {id: figure7/panel1/em/h-2, kind: point, value: 0.87, precision: 0.02, row: [EM], column: ['', ARI Score], x: h=2, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/em/h-4, kind: point, value: 0.88, precision: 0.02, row: [EM], column: ['', ARI Score], x: h=4, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/em/h-8, kind: point, value: 0.85, precision: 0.02, row: [EM], column: ['', ARI Score], x: h=8, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/em/h-16, kind: point, value: 0.84, precision: 0.02, row: [EM], column: ['', ARI Score], x: h=16,
  panel: '[panel 1]', position: {page: 13}}
- {id: figure7/panel1/wc/h-2, kind: point, value: 0.9, precision: 0.02, row: [WC], column: ['', ARI Score], x: h=2, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/wc/h-4, kind: point, value: 0.8, precision: 0.02, row: [WC], column: ['', ARI Score], x: h=4, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/wc/h-8, kind: point, value: 0.8, precision: 0.02, row: [WC], column: ['', ARI Score], x: h=8, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/wc/h-16, kind: point, value: 0.81, precision: 0.02, row: [WC], column: ['', ARI Score], x: h=16,
  panel: '[panel 1]', position: {page: 13}}
- {id: figure7/panel1/git/h-2, kind: point, value: 0.91, precision: 0.02, row: [GIT], column: ['', ARI Score], x: h=2,
  panel: '[panel 1]', position: {page: 13}}
- {id: figure7/panel1/git/h-4, kind: point, value: 0.93, precision: 0.02, row: [GIT], column: ['', ARI Score], x: h=4,
  panel: '[panel 1]', position: {page: 13}}
- {id: figure7/panel1/git/h-8, kind: point, value: 0.93, precision: 0.02, row: [GIT], column: ['', ARI Score], x: h=8,
  panel: '[panel 1]', position: {page: 13}}
- {id: figure7/panel1/git/h-16, kind: point, value: 0.93, precision: 0.02, row: [GIT], column: ['', ARI Score], x: h=16,
  panel: '[panel 1]', position: {page: 13}}
- {id: figure7/panel1/sb/h-2, kind: point, value: 0.93, precision: 0.02, row: [SB], column: ['', ARI Score], x: h=2, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/sb/h-4, kind: point, value: 0.93, precision: 0.02, row: [SB], column: ['', ARI Score], x: h=4, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/sb/h-8, kind: point, value: 0.93, precision: 0.02, row: [SB], column: ['', ARI Score], x: h=8, panel: '[panel
    1]', position: {page: 13}}
- {id: figure7/panel1/sb/h-16, kind: point, value: 0.93, precision: 0.02, row: [SB], column: ['', ARI Score], x: h=16,
  panel: '[panel 1]', position: {page: 13}}
- {id: figure7/panel2/km/h-2, kind: point, value: 0.87, precision: 0.02, row: [KM], column: ['', NMI Score], x: h=2, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/km/h-4, kind: point, value: 0.86, precision: 0.02, row: [KM], column: ['', NMI Score], x: h=4, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/km/h-8, kind: point, value: 0.86, precision: 0.02, row: [KM], column: ['', NMI Score], x: h=8, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/km/h-16, kind: point, value: 0.86, precision: 0.02, row: [KM], column: ['', NMI Score], x: h=16,
  panel: '[panel 2]', position: {page: 13}}
- {id: figure7/panel2/em/h-2, kind: point, value: 0.89, precision: 0.02, row: [EM], column: ['', NMI Score], x: h=2, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/em/h-4, kind: point, value: 0.9, precision: 0.02, row: [EM], column: ['', NMI Score], x: h=4, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/em/h-8, kind: point, value: 0.89, precision: 0.02, row: [EM], column: ['', NMI Score], x: h=8, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/em/h-16, kind: point, value: 0.88, precision: 0.02, row: [EM], column: ['', NMI Score], x: h=16,
  panel: '[panel 2]', position: {page: 13}}
- {id: figure7/panel2/wc/h-2, kind: point, value: 0.9, precision: 0.02, row: [WC], column: ['', NMI Score], x: h=2, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/wc/h-4, kind: point, value: 0.87, precision: 0.02, row: [WC], column: ['', NMI Score], x: h=4, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/wc/h-8, kind: point, value: 0.87, precision: 0.02, row: [WC], column: ['', NMI Score], x: h=8, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/wc/h-16, kind: point, value: 0.88, precision: 0.02, row: [WC], column: ['', NMI Score], x: h=16,
  panel: '[panel 2]', position: {page: 13}}
- {id: figure7/panel2/git/h-2, kind: point, value: 0.91, precision: 0.02, row: [GIT], column: ['', NMI Score], x: h=2,
  panel: '[panel 2]', position: {page: 13}}
- {id: figure7/panel2/git/h-4, kind: point, value: 0.92, precision: 0.02, row: [GIT], column: ['', NMI Score], x: h=4,
  panel: '[panel 2]', position: {page: 13}}
- {id: figure7/panel2/git/h-16, kind: point, value: 0.92, precision: 0.02, row: [GIT], column: ['', NMI Score], x: h=16,
  panel: '[panel 2]', position: {page: 13}}
- {id: figure7/panel2/blue-bars/h-8, kind: point, value: 0.92, precision: 0.02, row: ['[blue bars]'], column: ['', NMI
      Score], x: h=8, panel: '[panel 2]', position: {page: 13}}
- {id: figure7/panel2/sb/h-2, kind: point, value: 0.92, precision: 0.02, row: [SB], column: ['', NMI Score], x: h=2, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/sb/h-4, kind: point, value: 0.92, precision: 0.02, row: [SB], column: ['', NMI Score], x: h=4, panel: '[panel
    2]', position: {page: 13}}
- {id: figure7/panel2/sb/h-16, kind: point, value: 0.92, precision: 0.02, row: [SB], column: ['', NMI Score], x: h=16,
  panel: '[panel 2]', position: {page: 13}}
- {id: figure7/panel2/pink-bars/h-8, kind: point, value: 0.91, precision: 0.02, row: ['[pink bars]'], column: ['', NMI
      Score], x: h=8, panel: '[panel 2]', position: {page: 13}}
