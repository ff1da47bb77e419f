format: 1
sources:
- kind: paper
  name: admm.pdf
  title: Learning to accelerate distributed ADMM using graph neural networks
  sha256: 4fd6f8f26e4585d08bcf0438b98d3208aa287368c0162605dc98248cb7856c0a
  reader: pdf/5
claims:
- {id: figure1, kind: figure, position: {page: 2}}
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 4}}
- {id: equation3, kind: equation, position: {page: 4}}
- {id: equation4, kind: equation, position: {page: 4}}
- {id: equation5, kind: equation, position: {page: 5}}
- {id: equation6, kind: equation, position: {page: 6}}
- {id: equation7, kind: equation, position: {page: 7}}
- id: table1/consensus/fixed/k-5/error
  kind: cell
  printed: '18.54'
  value: 18.54
  precision: 0.01
  row: [Consensus, Fixed]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/consensus/fixed/k-5/consensus
  kind: cell
  printed: '11.02'
  value: 11.02
  precision: 0.01
  row: [Consensus, Fixed]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/consensus/fixed/k-10-train/error
  kind: cell
  printed: '8.99'
  value: 8.99
  precision: 0.01
  row: [Consensus, Fixed]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/consensus/fixed/k-10-train/consensus
  kind: cell
  printed: '6.48'
  value: 6.48
  precision: 0.01
  row: [Consensus, Fixed]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/consensus/fixed/k-20/error
  kind: cell
  printed: '2.26'
  value: 2.26
  precision: 0.01
  row: [Consensus, Fixed]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/consensus/fixed/k-20/consensus
  kind: cell
  printed: '2.02'
  value: 2.02
  precision: 0.01
  row: [Consensus, Fixed]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/consensus/fixed/k-100/error
  kind: cell
  printed: '0.144'
  value: 0.144
  precision: 0.001
  row: [Consensus, Fixed]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/consensus/fixed/k-100/consensus
  kind: cell
  printed: '0.144'
  value: 0.144
  precision: 0.001
  row: [Consensus, Fixed]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/consensus/adaptive/k-5/error
  kind: cell
  printed: '19.02'
  value: 19.02
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/consensus/adaptive/k-5/consensus
  kind: cell
  printed: '12.45'
  value: 12.45
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/consensus/adaptive/k-10-train/error
  kind: cell
  printed: '8.86'
  value: 8.86
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/consensus/adaptive/k-10-train/consensus
  kind: cell
  printed: '6.98'
  value: 6.98
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/consensus/adaptive/k-20/error
  kind: cell
  printed: '2.13'
  value: 2.13
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/consensus/adaptive/k-20/consensus
  kind: cell
  printed: '1.94'
  value: 1.94
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/consensus/adaptive/k-100/error
  kind: cell
  printed: '0.140'
  value: 0.14
  precision: 0.001
  row: [Consensus, Adaptive]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/consensus/adaptive/k-100/consensus
  kind: cell
  printed: '0.139'
  value: 0.139
  precision: 0.001
  row: [Consensus, Adaptive]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/consensus/global-alpha/k-5/error
  kind: cell
  printed: '18.74'
  value: 18.74
  precision: 0.01
  row: [Consensus, Global α]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/consensus/global-alpha/k-5/consensus
  kind: cell
  printed: '17.21'
  value: 17.21
  precision: 0.01
  row: [Consensus, Global α]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/consensus/global-alpha/k-10-train/error
  kind: cell
  printed: '4.19'
  value: 4.19
  precision: 0.01
  row: [Consensus, Global α]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/consensus/global-alpha/k-10-train/consensus
  kind: cell
  printed: '3.65'
  value: 3.65
  precision: 0.01
  row: [Consensus, Global α]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/consensus/global-alpha/k-20/error
  kind: cell
  printed: '3.46'
  value: 3.46
  precision: 0.01
  row: [Consensus, Global α]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/consensus/global-alpha/k-20/consensus
  kind: cell
  printed: '3.37'
  value: 3.37
  precision: 0.01
  row: [Consensus, Global α]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/consensus/global-alpha/k-100/error
  kind: cell
  printed: '0.104'
  value: 0.104
  precision: 0.001
  row: [Consensus, Global α]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/consensus/global-alpha/k-100/consensus
  kind: cell
  printed: '0.104'
  value: 0.104
  precision: 0.001
  row: [Consensus, Global α]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/consensus/local-alphai/k-5/error
  kind: cell
  printed: '14.50'
  value: 14.5
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/consensus/local-alphai/k-5/consensus
  kind: cell
  printed: '12.26'
  value: 12.26
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/consensus/local-alphai/k-10-train/error
  kind: cell
  printed: '3.05'
  value: 3.05
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/consensus/local-alphai/k-10-train/consensus
  kind: cell
  printed: '2.82'
  value: 2.82
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/consensus/local-alphai/k-20/error
  kind: cell
  printed: '1.17'
  value: 1.17
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/consensus/local-alphai/k-20/consensus
  kind: cell
  printed: '1.14'
  value: 1.14
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/consensus/local-alphai/k-100/error
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [Consensus, Local α_i]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/consensus/local-alphai/k-100/consensus
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [Consensus, Local α_i]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/consensus/weight-eij/k-5/error
  kind: cell
  printed: '17.98'
  value: 17.98
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/consensus/weight-eij/k-5/consensus
  kind: cell
  printed: '10.96'
  value: 10.96
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/consensus/weight-eij/k-10-train/error
  kind: cell
  printed: '7.39'
  value: 7.39
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/consensus/weight-eij/k-10-train/consensus
  kind: cell
  printed: '5.47'
  value: 5.47
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/consensus/weight-eij/k-20/error
  kind: cell
  printed: '1.52'
  value: 1.52
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/consensus/weight-eij/k-20/consensus
  kind: cell
  printed: '1.40'
  value: 1.4
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/consensus/weight-eij/k-100/error
  kind: cell
  printed: '0.036'
  value: 0.036
  precision: 0.001
  row: [Consensus, Weight e_ij]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/consensus/weight-eij/k-100/consensus
  kind: cell
  printed: '0.036'
  value: 0.036
  precision: 0.001
  row: [Consensus, Weight e_ij]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/consensus/combined/k-5/error
  kind: cell
  printed: '13.39'
  value: 13.39
  precision: 0.01
  row: [Consensus, Combined]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/consensus/combined/k-5/consensus
  kind: cell
  printed: '8.05'
  value: 8.05
  precision: 0.01
  row: [Consensus, Combined]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/consensus/combined/k-10-train/error
  kind: cell
  printed: '1.96'
  value: 1.96
  precision: 0.01
  row: [Consensus, Combined]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/consensus/combined/k-10-train/consensus
  kind: cell
  printed: '1.76'
  value: 1.76
  precision: 0.01
  row: [Consensus, Combined]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/consensus/combined/k-20/error
  kind: cell
  printed: '0.76'
  value: 0.76
  precision: 0.01
  row: [Consensus, Combined]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/consensus/combined/k-20/consensus
  kind: cell
  printed: '0.65'
  value: 0.65
  precision: 0.01
  row: [Consensus, Combined]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/consensus/combined/k-100/error
  kind: cell
  printed: '0.001'
  value: 0.001
  precision: 0.001
  row: [Consensus, Combined]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/consensus/combined/k-100/consensus
  kind: cell
  printed: '0.001'
  value: 0.001
  precision: 0.001
  row: [Consensus, Combined]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/least-squares/fixed/k-5/error
  kind: cell
  printed: '70.89'
  value: 70.89
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/least-squares/fixed/k-5/consensus
  kind: cell
  printed: '10.17'
  value: 10.17
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/least-squares/fixed/k-10-train/error
  kind: cell
  printed: '53.35'
  value: 53.35
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/least-squares/fixed/k-10-train/consensus
  kind: cell
  printed: '7.68'
  value: 7.68
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/least-squares/fixed/k-20/error
  kind: cell
  printed: '30.19'
  value: 30.19
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/least-squares/fixed/k-20/consensus
  kind: cell
  printed: '2.43'
  value: 2.43
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/least-squares/fixed/k-100/error
  kind: cell
  printed: '1.28'
  value: 1.28
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/least-squares/fixed/k-100/consensus
  kind: cell
  printed: '0.04'
  value: 0.04
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/least-squares/adaptive/k-5/error
  kind: cell
  printed: '70.81'
  value: 70.81
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/least-squares/adaptive/k-5/consensus
  kind: cell
  printed: '10.64'
  value: 10.64
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/least-squares/adaptive/k-10-train/error
  kind: cell
  printed: '52.79'
  value: 52.79
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/least-squares/adaptive/k-10-train/consensus
  kind: cell
  printed: '7.95'
  value: 7.95
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/least-squares/adaptive/k-20/error
  kind: cell
  printed: '29.58'
  value: 29.58
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/least-squares/adaptive/k-20/consensus
  kind: cell
  printed: '2.31'
  value: 2.31
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/least-squares/adaptive/k-100/error
  kind: cell
  printed: '1.25'
  value: 1.25
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/least-squares/adaptive/k-100/consensus
  kind: cell
  printed: '0.04'
  value: 0.04
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/least-squares/global-alpha/k-5/error
  kind: cell
  printed: '61.32'
  value: 61.32
  precision: 0.01
  row: [Least-squares, Global α]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/least-squares/global-alpha/k-5/consensus
  kind: cell
  printed: '23.41'
  value: 23.41
  precision: 0.01
  row: [Least-squares, Global α]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/least-squares/global-alpha/k-10-train/error
  kind: cell
  printed: '27.12'
  value: 27.12
  precision: 0.01
  row: [Least-squares, Global α]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/least-squares/global-alpha/k-10-train/consensus
  kind: cell
  printed: '9.21'
  value: 9.21
  precision: 0.01
  row: [Least-squares, Global α]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/least-squares/global-alpha/k-20/error
  kind: cell
  printed: '14.93'
  value: 14.93
  precision: 0.01
  row: [Least-squares, Global α]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/least-squares/global-alpha/k-20/consensus
  kind: cell
  printed: '3.48'
  value: 3.48
  precision: 0.01
  row: [Least-squares, Global α]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/least-squares/global-alpha/k-100/error
  kind: cell
  printed: '0.67'
  value: 0.67
  precision: 0.01
  row: [Least-squares, Global α]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/least-squares/global-alpha/k-100/consensus
  kind: cell
  printed: '0.04'
  value: 0.04
  precision: 0.01
  row: [Least-squares, Global α]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/least-squares/local-alphai/k-5/error
  kind: cell
  printed: '56.80'
  value: 56.8
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/least-squares/local-alphai/k-5/consensus
  kind: cell
  printed: '14.66'
  value: 14.66
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/least-squares/local-alphai/k-10-train/error
  kind: cell
  printed: '23.79'
  value: 23.79
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/least-squares/local-alphai/k-10-train/consensus
  kind: cell
  printed: '7.37'
  value: 7.37
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/least-squares/local-alphai/k-20/error
  kind: cell
  printed: '12.96'
  value: 12.96
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/least-squares/local-alphai/k-20/consensus
  kind: cell
  printed: '1.84'
  value: 1.84
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/least-squares/local-alphai/k-100/error
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/least-squares/local-alphai/k-100/consensus
  kind: cell
  printed: '0.03'
  value: 0.03
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/least-squares/weight-eij/k-5/error
  kind: cell
  printed: '67.83'
  value: 67.83
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/least-squares/weight-eij/k-5/consensus
  kind: cell
  printed: '14.19'
  value: 14.19
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/least-squares/weight-eij/k-10-train/error
  kind: cell
  printed: '43.99'
  value: 43.99
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/least-squares/weight-eij/k-10-train/consensus
  kind: cell
  printed: '8.20'
  value: 8.2
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/least-squares/weight-eij/k-20/error
  kind: cell
  printed: '19.45'
  value: 19.45
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/least-squares/weight-eij/k-20/consensus
  kind: cell
  printed: '2.51'
  value: 2.51
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/least-squares/weight-eij/k-100/error
  kind: cell
  printed: '0.37'
  value: 0.37
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/least-squares/weight-eij/k-100/consensus
  kind: cell
  printed: '0.03'
  value: 0.03
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [k = 100, Consensus]
  position: {page: 9}
- id: table1/least-squares/combined/k-5/error
  kind: cell
  printed: '58.97'
  value: 58.97
  precision: 0.01
  row: [Least-squares, Combined]
  column: [k = 5, Error]
  position: {page: 9}
- id: table1/least-squares/combined/k-5/consensus
  kind: cell
  printed: '8.83'
  value: 8.83
  precision: 0.01
  row: [Least-squares, Combined]
  column: [k = 5, Consensus]
  position: {page: 9}
- id: table1/least-squares/combined/k-10-train/error
  kind: cell
  printed: '18.24'
  value: 18.24
  precision: 0.01
  row: [Least-squares, Combined]
  column: [k = 10 (train), Error]
  position: {page: 9}
- id: table1/least-squares/combined/k-10-train/consensus
  kind: cell
  printed: '5.42'
  value: 5.42
  precision: 0.01
  row: [Least-squares, Combined]
  column: [k = 10 (train), Consensus]
  position: {page: 9}
- id: table1/least-squares/combined/k-20/error
  kind: cell
  printed: '11.79'
  value: 11.79
  precision: 0.01
  row: [Least-squares, Combined]
  column: [k = 20, Error]
  position: {page: 9}
- id: table1/least-squares/combined/k-20/consensus
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [Least-squares, Combined]
  column: [k = 20, Consensus]
  position: {page: 9}
- id: table1/least-squares/combined/k-100/error
  kind: cell
  printed: '1.94'
  value: 1.94
  precision: 0.01
  row: [Least-squares, Combined]
  column: [k = 100, Error]
  position: {page: 9}
- id: table1/least-squares/combined/k-100/consensus
  kind: cell
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [Least-squares, Combined]
  column: [k = 100, Consensus]
  position: {page: 9}
- {id: figure2, kind: figure, position: {page: 10}}
- id: equation8
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation9
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation10
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation11
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation12
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation13
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation14
  kind: equation
  part: appendix
  position: {page: 19}
- id: table3/consensus/fixed/epsilon-0.05/iterations
  kind: cell
  printed: '11.64'
  value: 11.64
  precision: 0.01
  row: [Consensus, Fixed]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/fixed/epsilon-0.05/time
  kind: cell
  printed: '0.23'
  value: 0.23
  precision: 0.01
  row: [Consensus, Fixed]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/fixed/epsilon-0.05/success
  kind: cell
  printed: '0.94'
  value: 0.94
  precision: 0.01
  row: [Consensus, Fixed]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/fixed/epsilon-0.01/iterations
  kind: cell
  printed: '16.36'
  value: 16.36
  precision: 0.01
  row: [Consensus, Fixed]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/fixed/epsilon-0.01/time
  kind: cell
  printed: '0.30'
  value: 0.3
  precision: 0.01
  row: [Consensus, Fixed]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/fixed/epsilon-0.01/success
  kind: cell
  printed: '0.87'
  value: 0.87
  precision: 0.01
  row: [Consensus, Fixed]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/fixed/epsilon-0.001/iterations
  kind: cell
  printed: '29.42'
  value: 29.42
  precision: 0.01
  row: [Consensus, Fixed]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/fixed/epsilon-0.001/time
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: [Consensus, Fixed]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/fixed/epsilon-0.001/success
  kind: cell
  printed: '0.76'
  value: 0.76
  precision: 0.01
  row: [Consensus, Fixed]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/adaptive/epsilon-0.05/iterations
  kind: cell
  printed: '11.30'
  value: 11.3
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/adaptive/epsilon-0.05/time
  kind: cell
  printed: '0.30'
  value: 0.3
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/adaptive/epsilon-0.05/success
  kind: cell
  printed: '0.93'
  value: 0.93
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/adaptive/epsilon-0.01/iterations
  kind: cell
  printed: '15.76'
  value: 15.76
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/adaptive/epsilon-0.01/time
  kind: cell
  printed: '0.36'
  value: 0.36
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/adaptive/epsilon-0.01/success
  kind: cell
  printed: '0.83'
  value: 0.83
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/adaptive/epsilon-0.001/iterations
  kind: cell
  printed: '26.85'
  value: 26.85
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/adaptive/epsilon-0.001/time
  kind: cell
  printed: '0.57'
  value: 0.57
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/adaptive/epsilon-0.001/success
  kind: cell
  printed: '0.71'
  value: 0.71
  precision: 0.01
  row: [Consensus, Adaptive]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/global-alpha/epsilon-0.05/iterations
  kind: cell
  printed: '7.82'
  value: 7.82
  precision: 0.01
  row: [Consensus, Global α]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/global-alpha/epsilon-0.05/time
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [Consensus, Global α]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/global-alpha/epsilon-0.05/success
  kind: cell
  printed: '0.96'
  value: 0.96
  precision: 0.01
  row: [Consensus, Global α]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/global-alpha/epsilon-0.01/iterations
  kind: cell
  printed: '19.37'
  value: 19.37
  precision: 0.01
  row: [Consensus, Global α]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/global-alpha/epsilon-0.01/time
  kind: cell
  printed: '0.39'
  value: 0.39
  precision: 0.01
  row: [Consensus, Global α]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/global-alpha/epsilon-0.01/success
  kind: cell
  printed: '0.91'
  value: 0.91
  precision: 0.01
  row: [Consensus, Global α]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/global-alpha/epsilon-0.001/iterations
  kind: cell
  printed: '35.31'
  value: 35.31
  precision: 0.01
  row: [Consensus, Global α]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/global-alpha/epsilon-0.001/time
  kind: cell
  printed: '0.64'
  value: 0.64
  precision: 0.01
  row: [Consensus, Global α]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/global-alpha/epsilon-0.001/success
  kind: cell
  printed: '0.78'
  value: 0.78
  precision: 0.01
  row: [Consensus, Global α]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/local-alphai/epsilon-0.05/iterations
  kind: cell
  printed: '5.61'
  value: 5.61
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/local-alphai/epsilon-0.05/time
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/local-alphai/epsilon-0.05/success
  kind: cell
  printed: '0.96'
  value: 0.96
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/local-alphai/epsilon-0.01/iterations
  kind: cell
  printed: '12.72'
  value: 12.72
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/local-alphai/epsilon-0.01/time
  kind: cell
  printed: '0.28'
  value: 0.28
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/local-alphai/epsilon-0.01/success
  kind: cell
  printed: '0.89'
  value: 0.89
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/local-alphai/epsilon-0.001/iterations
  kind: cell
  printed: '26.88'
  value: 26.88
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/local-alphai/epsilon-0.001/time
  kind: cell
  printed: '0.51'
  value: 0.51
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/local-alphai/epsilon-0.001/success
  kind: cell
  printed: '0.80'
  value: 0.8
  precision: 0.01
  row: [Consensus, Local α_i]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/weight-eij/epsilon-0.05/iterations
  kind: cell
  printed: '11.19'
  value: 11.19
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/weight-eij/epsilon-0.05/time
  kind: cell
  printed: '0.24'
  value: 0.24
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/weight-eij/epsilon-0.05/success
  kind: cell
  printed: '0.96'
  value: 0.96
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/weight-eij/epsilon-0.01/iterations
  kind: cell
  printed: '15.62'
  value: 15.62
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/weight-eij/epsilon-0.01/time
  kind: cell
  printed: '0.32'
  value: 0.32
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/weight-eij/epsilon-0.01/success
  kind: cell
  printed: '0.92'
  value: 0.92
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/weight-eij/epsilon-0.001/iterations
  kind: cell
  printed: '27.38'
  value: 27.38
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/weight-eij/epsilon-0.001/time
  kind: cell
  printed: '0.46'
  value: 0.46
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/weight-eij/epsilon-0.001/success
  kind: cell
  printed: '0.82'
  value: 0.82
  precision: 0.01
  row: [Consensus, Weight e_ij]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/combined/epsilon-0.05/iterations
  kind: cell
  printed: '5.61'
  value: 5.61
  precision: 0.01
  row: [Consensus, Combined]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/combined/epsilon-0.05/time
  kind: cell
  printed: '0.17'
  value: 0.17
  precision: 0.01
  row: [Consensus, Combined]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/combined/epsilon-0.05/success
  kind: cell
  printed: '0.98'
  value: 0.98
  precision: 0.01
  row: [Consensus, Combined]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/combined/epsilon-0.01/iterations
  kind: cell
  printed: '10.47'
  value: 10.47
  precision: 0.01
  row: [Consensus, Combined]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/combined/epsilon-0.01/time
  kind: cell
  printed: '0.25'
  value: 0.25
  precision: 0.01
  row: [Consensus, Combined]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/combined/epsilon-0.01/success
  kind: cell
  printed: '0.96'
  value: 0.96
  precision: 0.01
  row: [Consensus, Combined]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/consensus/combined/epsilon-0.001/iterations
  kind: cell
  printed: '23.56'
  value: 23.56
  precision: 0.01
  row: [Consensus, Combined]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/consensus/combined/epsilon-0.001/time
  kind: cell
  printed: '0.44'
  value: 0.44
  precision: 0.01
  row: [Consensus, Combined]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/consensus/combined/epsilon-0.001/success
  kind: cell
  printed: '0.90'
  value: 0.9
  precision: 0.01
  row: [Consensus, Combined]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/fixed/epsilon-0.05/iterations
  kind: cell
  printed: '9.61'
  value: 9.61
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/fixed/epsilon-0.05/time
  kind: cell
  printed: '0.30'
  value: 0.3
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/fixed/epsilon-0.05/success
  kind: cell
  printed: '0.85'
  value: 0.85
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/fixed/epsilon-0.01/iterations
  kind: cell
  printed: '14.72'
  value: 14.72
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/fixed/epsilon-0.01/time
  kind: cell
  printed: '0.44'
  value: 0.44
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/fixed/epsilon-0.01/success
  kind: cell
  printed: '0.60'
  value: 0.6
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/fixed/epsilon-0.001/iterations
  kind: cell
  printed: '21.23'
  value: 21.23
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/fixed/epsilon-0.001/time
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/fixed/epsilon-0.001/success
  kind: cell
  printed: '0.26'
  value: 0.26
  precision: 0.01
  row: [Least-squares, Fixed]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/adaptive/epsilon-0.05/iterations
  kind: cell
  printed: '9.20'
  value: 9.2
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/adaptive/epsilon-0.05/time
  kind: cell
  printed: '0.32'
  value: 0.32
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/adaptive/epsilon-0.05/success
  kind: cell
  printed: '0.85'
  value: 0.85
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/adaptive/epsilon-0.01/iterations
  kind: cell
  printed: '13.29'
  value: 13.29
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/adaptive/epsilon-0.01/time
  kind: cell
  printed: '0.44'
  value: 0.44
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/adaptive/epsilon-0.01/success
  kind: cell
  printed: '0.59'
  value: 0.59
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/adaptive/epsilon-0.001/iterations
  kind: cell
  printed: '20.23'
  value: 20.23
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/adaptive/epsilon-0.001/time
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/adaptive/epsilon-0.001/success
  kind: cell
  printed: '0.26'
  value: 0.26
  precision: 0.01
  row: [Least-squares, Adaptive]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/global-alpha/epsilon-0.05/iterations
  kind: cell
  printed: '5.31'
  value: 5.31
  precision: 0.01
  row: [Least-squares, Global α]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/global-alpha/epsilon-0.05/time
  kind: cell
  printed: '0.22'
  value: 0.22
  precision: 0.01
  row: [Least-squares, Global α]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/global-alpha/epsilon-0.05/success
  kind: cell
  printed: '0.94'
  value: 0.94
  precision: 0.01
  row: [Least-squares, Global α]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/global-alpha/epsilon-0.01/iterations
  kind: cell
  printed: '11.30'
  value: 11.3
  precision: 0.01
  row: [Least-squares, Global α]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/global-alpha/epsilon-0.01/time
  kind: cell
  printed: '0.36'
  value: 0.36
  precision: 0.01
  row: [Least-squares, Global α]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/global-alpha/epsilon-0.01/success
  kind: cell
  printed: '0.76'
  value: 0.76
  precision: 0.01
  row: [Least-squares, Global α]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/global-alpha/epsilon-0.001/iterations
  kind: cell
  printed: '18.47'
  value: 18.47
  precision: 0.01
  row: [Least-squares, Global α]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/global-alpha/epsilon-0.001/time
  kind: cell
  printed: '0.58'
  value: 0.58
  precision: 0.01
  row: [Least-squares, Global α]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/global-alpha/epsilon-0.001/success
  kind: cell
  printed: '0.34'
  value: 0.34
  precision: 0.01
  row: [Least-squares, Global α]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/local-alphai/epsilon-0.05/iterations
  kind: cell
  printed: '6.27'
  value: 6.27
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/local-alphai/epsilon-0.05/time
  kind: cell
  printed: '0.22'
  value: 0.22
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/local-alphai/epsilon-0.05/success
  kind: cell
  printed: '0.89'
  value: 0.89
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/local-alphai/epsilon-0.01/iterations
  kind: cell
  printed: '11.67'
  value: 11.67
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/local-alphai/epsilon-0.01/time
  kind: cell
  printed: '0.39'
  value: 0.39
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/local-alphai/epsilon-0.01/success
  kind: cell
  printed: '0.76'
  value: 0.76
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/local-alphai/epsilon-0.001/iterations
  kind: cell
  printed: '18.97'
  value: 18.97
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/local-alphai/epsilon-0.001/time
  kind: cell
  printed: '0.60'
  value: 0.6
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/local-alphai/epsilon-0.001/success
  kind: cell
  printed: '0.35'
  value: 0.35
  precision: 0.01
  row: [Least-squares, Local α_i]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/weight-eij/epsilon-0.05/iterations
  kind: cell
  printed: '10.88'
  value: 10.88
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/weight-eij/epsilon-0.05/time
  kind: cell
  printed: '0.33'
  value: 0.33
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/weight-eij/epsilon-0.05/success
  kind: cell
  printed: '0.86'
  value: 0.86
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/weight-eij/epsilon-0.01/iterations
  kind: cell
  printed: '15.68'
  value: 15.68
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/weight-eij/epsilon-0.01/time
  kind: cell
  printed: '0.47'
  value: 0.47
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/weight-eij/epsilon-0.01/success
  kind: cell
  printed: '0.63'
  value: 0.63
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/weight-eij/epsilon-0.001/iterations
  kind: cell
  printed: '19.54'
  value: 19.54
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/weight-eij/epsilon-0.001/time
  kind: cell
  printed: '0.56'
  value: 0.56
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/weight-eij/epsilon-0.001/success
  kind: cell
  printed: '0.39'
  value: 0.39
  precision: 0.01
  row: [Least-squares, Weight e_ij]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/combined/epsilon-0.05/iterations
  kind: cell
  printed: '5.41'
  value: 5.41
  precision: 0.01
  row: [Least-squares, Combined]
  column: [ε = 0.05, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/combined/epsilon-0.05/time
  kind: cell
  printed: '0.21'
  value: 0.21
  precision: 0.01
  row: [Least-squares, Combined]
  column: [ε = 0.05, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/combined/epsilon-0.05/success
  kind: cell
  printed: '0.94'
  value: 0.94
  precision: 0.01
  row: [Least-squares, Combined]
  column: [ε = 0.05, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/combined/epsilon-0.01/iterations
  kind: cell
  printed: '10.13'
  value: 10.13
  precision: 0.01
  row: [Least-squares, Combined]
  column: [ε = 0.01, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/combined/epsilon-0.01/time
  kind: cell
  printed: '0.34'
  value: 0.34
  precision: 0.01
  row: [Least-squares, Combined]
  column: [ε = 0.01, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/combined/epsilon-0.01/success
  kind: cell
  printed: '0.83'
  value: 0.83
  precision: 0.01
  row: [Least-squares, Combined]
  column: [ε = 0.01, Success]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/combined/epsilon-0.001/iterations
  kind: cell
  printed: '17.90'
  value: 17.9
  precision: 0.01
  row: [Least-squares, Combined]
  column: [ε = 0.001, Iterations]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/combined/epsilon-0.001/time
  kind: cell
  printed: '0.53'
  value: 0.53
  precision: 0.01
  row: [Least-squares, Combined]
  column: [ε = 0.001, Time]
  part: appendix
  position: {page: 20}
- id: table3/least-squares/combined/epsilon-0.001/success
  kind: cell
  printed: '0.41'
  value: 0.41
  precision: 0.01
  row: [Least-squares, Combined]
  column: [ε = 0.001, Success]
  part: appendix
  position: {page: 20}
- {id: figure3, kind: figure, part: appendix, position: {page: 21}}
- id: table4/fixed/m-16/error
  kind: cell
  printed: '22.92'
  value: 22.92
  precision: 0.01
  row: [Fixed]
  column: [m=16, Error]
  part: appendix
  position: {page: 22}
- id: table4/fixed/m-16/consensus
  kind: cell
  printed: '21.26'
  value: 21.26
  precision: 0.01
  row: [Fixed]
  column: [m=16, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/fixed/m-32/error
  kind: cell
  printed: '18.04'
  value: 18.04
  precision: 0.01
  row: [Fixed]
  column: [m=32, Error]
  part: appendix
  position: {page: 22}
- id: table4/fixed/m-32/consensus
  kind: cell
  printed: '17.24'
  value: 17.24
  precision: 0.01
  row: [Fixed]
  column: [m=32, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/fixed/m-64/error
  kind: cell
  printed: '16.90'
  value: 16.9
  precision: 0.01
  row: [Fixed]
  column: [m=64, Error]
  part: appendix
  position: {page: 22}
- id: table4/fixed/m-64/consensus
  kind: cell
  printed: '16.51'
  value: 16.51
  precision: 0.01
  row: [Fixed]
  column: [m=64, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/fixed/m-128/error
  kind: cell
  printed: '20.07'
  value: 20.07
  precision: 0.01
  row: [Fixed]
  column: [m=128, Error]
  part: appendix
  position: {page: 22}
- id: table4/fixed/m-128/consensus
  kind: cell
  printed: '19.88'
  value: 19.88
  precision: 0.01
  row: [Fixed]
  column: [m=128, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/adaptive/m-16/error
  kind: cell
  printed: '25.01'
  value: 25.01
  precision: 0.01
  row: [Adaptive]
  column: [m=16, Error]
  part: appendix
  position: {page: 22}
- id: table4/adaptive/m-16/consensus
  kind: cell
  printed: '24.00'
  value: 24.0
  precision: 0.01
  row: [Adaptive]
  column: [m=16, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/adaptive/m-32/error
  kind: cell
  printed: '21.37'
  value: 21.37
  precision: 0.01
  row: [Adaptive]
  column: [m=32, Error]
  part: appendix
  position: {page: 22}
- id: table4/adaptive/m-32/consensus
  kind: cell
  printed: '20.89'
  value: 20.89
  precision: 0.01
  row: [Adaptive]
  column: [m=32, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/adaptive/m-64/error
  kind: cell
  printed: '20.56'
  value: 20.56
  precision: 0.01
  row: [Adaptive]
  column: [m=64, Error]
  part: appendix
  position: {page: 22}
- id: table4/adaptive/m-64/consensus
  kind: cell
  printed: '20.36'
  value: 20.36
  precision: 0.01
  row: [Adaptive]
  column: [m=64, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/adaptive/m-128/error
  kind: cell
  printed: '24.58'
  value: 24.58
  precision: 0.01
  row: [Adaptive]
  column: [m=128, Error]
  part: appendix
  position: {page: 22}
- id: table4/adaptive/m-128/consensus
  kind: cell
  printed: '24.48'
  value: 24.48
  precision: 0.01
  row: [Adaptive]
  column: [m=128, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/global-alpha/m-16/error
  kind: cell
  printed: '18.91'
  value: 18.91
  precision: 0.01
  row: [Global α]
  column: [m=16, Error]
  part: appendix
  position: {page: 22}
- id: table4/global-alpha/m-16/consensus
  kind: cell
  printed: '18.16'
  value: 18.16
  precision: 0.01
  row: [Global α]
  column: [m=16, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/global-alpha/m-32/error
  kind: cell
  printed: '16.11'
  value: 16.11
  precision: 0.01
  row: [Global α]
  column: [m=32, Error]
  part: appendix
  position: {page: 22}
- id: table4/global-alpha/m-32/consensus
  kind: cell
  printed: '15.82'
  value: 15.82
  precision: 0.01
  row: [Global α]
  column: [m=32, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/global-alpha/m-64/error
  kind: cell
  printed: '16.30'
  value: 16.3
  precision: 0.01
  row: [Global α]
  column: [m=64, Error]
  part: appendix
  position: {page: 22}
- id: table4/global-alpha/m-64/consensus
  kind: cell
  printed: '16.15'
  value: 16.15
  precision: 0.01
  row: [Global α]
  column: [m=64, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/global-alpha/m-128/error
  kind: cell
  printed: '19.19'
  value: 19.19
  precision: 0.01
  row: [Global α]
  column: [m=128, Error]
  part: appendix
  position: {page: 22}
- id: table4/global-alpha/m-128/consensus
  kind: cell
  printed: '19.13'
  value: 19.13
  precision: 0.01
  row: [Global α]
  column: [m=128, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/local-alphai/m-16/error
  kind: cell
  printed: '15.90'
  value: 15.9
  precision: 0.01
  row: [Local α_i]
  column: [m=16, Error]
  part: appendix
  position: {page: 22}
- id: table4/local-alphai/m-16/consensus
  kind: cell
  printed: '15.74'
  value: 15.74
  precision: 0.01
  row: [Local α_i]
  column: [m=16, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/local-alphai/m-32/error
  kind: cell
  printed: '13.16'
  value: 13.16
  precision: 0.01
  row: [Local α_i]
  column: [m=32, Error]
  part: appendix
  position: {page: 22}
- id: table4/local-alphai/m-32/consensus
  kind: cell
  printed: '13.04'
  value: 13.04
  precision: 0.01
  row: [Local α_i]
  column: [m=32, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/local-alphai/m-64/error
  kind: cell
  printed: '13.74'
  value: 13.74
  precision: 0.01
  row: [Local α_i]
  column: [m=64, Error]
  part: appendix
  position: {page: 22}
- id: table4/local-alphai/m-64/consensus
  kind: cell
  printed: '13.69'
  value: 13.69
  precision: 0.01
  row: [Local α_i]
  column: [m=64, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/local-alphai/m-128/error
  kind: cell
  printed: '16.37'
  value: 16.37
  precision: 0.01
  row: [Local α_i]
  column: [m=128, Error]
  part: appendix
  position: {page: 22}
- id: table4/local-alphai/m-128/consensus
  kind: cell
  printed: '16.34'
  value: 16.34
  precision: 0.01
  row: [Local α_i]
  column: [m=128, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/weight-eij/m-16/error
  kind: cell
  printed: '19.63'
  value: 19.63
  precision: 0.01
  row: [Weight e_ij]
  column: [m=16, Error]
  part: appendix
  position: {page: 22}
- id: table4/weight-eij/m-16/consensus
  kind: cell
  printed: '17.90'
  value: 17.9
  precision: 0.01
  row: [Weight e_ij]
  column: [m=16, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/weight-eij/m-32/error
  kind: cell
  printed: '17.99'
  value: 17.99
  precision: 0.01
  row: [Weight e_ij]
  column: [m=32, Error]
  part: appendix
  position: {page: 22}
- id: table4/weight-eij/m-32/consensus
  kind: cell
  printed: '17.29'
  value: 17.29
  precision: 0.01
  row: [Weight e_ij]
  column: [m=32, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/weight-eij/m-64/error
  kind: cell
  printed: '16.21'
  value: 16.21
  precision: 0.01
  row: [Weight e_ij]
  column: [m=64, Error]
  part: appendix
  position: {page: 22}
- id: table4/weight-eij/m-64/consensus
  kind: cell
  printed: '15.88'
  value: 15.88
  precision: 0.01
  row: [Weight e_ij]
  column: [m=64, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/weight-eij/m-128/error
  kind: cell
  printed: '19.76'
  value: 19.76
  precision: 0.01
  row: [Weight e_ij]
  column: [m=128, Error]
  part: appendix
  position: {page: 22}
- id: table4/weight-eij/m-128/consensus
  kind: cell
  printed: '19.59'
  value: 19.59
  precision: 0.01
  row: [Weight e_ij]
  column: [m=128, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/combined/m-16/error
  kind: cell
  printed: '12.93'
  value: 12.93
  precision: 0.01
  row: [Combined]
  column: [m=16, Error]
  part: appendix
  position: {page: 22}
- id: table4/combined/m-16/consensus
  kind: cell
  printed: '12.47'
  value: 12.47
  precision: 0.01
  row: [Combined]
  column: [m=16, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/combined/m-32/error
  kind: cell
  printed: '10.91'
  value: 10.91
  precision: 0.01
  row: [Combined]
  column: [m=32, Error]
  part: appendix
  position: {page: 22}
- id: table4/combined/m-32/consensus
  kind: cell
  printed: '10.58'
  value: 10.58
  precision: 0.01
  row: [Combined]
  column: [m=32, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/combined/m-64/error
  kind: cell
  printed: '11.65'
  value: 11.65
  precision: 0.01
  row: [Combined]
  column: [m=64, Error]
  part: appendix
  position: {page: 22}
- id: table4/combined/m-64/consensus
  kind: cell
  printed: '11.54'
  value: 11.54
  precision: 0.01
  row: [Combined]
  column: [m=64, Consensus]
  part: appendix
  position: {page: 22}
- id: table4/combined/m-128/error
  kind: cell
  printed: '13.95'
  value: 13.95
  precision: 0.01
  row: [Combined]
  column: [m=128, Error]
  part: appendix
  position: {page: 22}
- id: table4/combined/m-128/consensus
  kind: cell
  printed: '13.90'
  value: 13.9
  precision: 0.01
  row: [Combined]
  column: [m=128, Consensus]
  part: appendix
  position: {page: 22}
- {id: figure4, kind: figure, part: appendix, position: {page: 23}}
- id: equation15
  kind: equation
  part: appendix
  position: {page: 23}
- id: algorithm1
  kind: algorithm
  part: appendix
  position: {page: 24}
- id: equation16
  kind: equation
  part: appendix
  position: {page: 24}
- id: equation17
  kind: equation
  part: appendix
  position: {page: 25}
- id: algorithm2.1
  kind: algorithm
  part: appendix
  position: {page: 26}
- id: algorithm2.2
  kind: algorithm
  part: appendix
  position: {page: 26}
- id: setting/k
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [K]
  position: {page: 8}
- id: setting/alpha
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [α]
  position: {page: 8}
- id: setting/p
  kind: hyperparameter
  printed: '0.4'
  value: 0.4
  precision: 0.1
  row: [p]
  part: appendix
  position: {page: 15}
- id: setting/n
  kind: hyperparameter
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [n]
  part: appendix
  position: {page: 15}
- id: setting/k-2
  kind: hyperparameter
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [k]
  part: appendix
  position: {page: 18}
- id: setting/number-of-trainable-parameters
  kind: hyperparameter
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [number of trainable parameters]
  part: appendix
  position: {page: 18}
- id: setting/number-of-parameters
  kind: hyperparameter
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [number of parameters]
  part: appendix
  position: {page: 18}
- id: setting/learning-rate
  kind: hyperparameter
  printed: 10^-4
  value: 0.0001
  precision: 0.0001
  row: [learning rate]
  part: appendix
  position: {page: 18}
- id: setting/epochs
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [epochs]
  part: appendix
  position: {page: 18}
- id: setting/batch-size
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [batch size]
  part: appendix
  position: {page: 18}
- id: setting/epsilon
  kind: hyperparameter
  printed: 10^-5
  value: 1.0e-05
  precision: 1.0e-05
  row: [ε]
  part: appendix
  position: {page: 18}
- id: setting/step-size
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [step size]
  part: appendix
  position: {page: 18}
- id: setting/tau
  kind: hyperparameter
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [τ]
  part: appendix
  position: {page: 19}
- id: setting/mu
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [μ]
  part: appendix
  position: {page: 19}
- id: setting/m
  kind: hyperparameter
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [m]
  part: appendix
  position: {page: 22}
- {id: figure2/fixed/0, kind: point, value: 0.135, precision: 0.007, row: [Fixed], column: [iteration, ''], x: 0.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/1, kind: point, value: 0.149, precision: 0.007, row: [Fixed], column: [iteration, ''], x: 1.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/2, kind: point, value: 0.178, precision: 0.009, row: [Fixed], column: [iteration, ''], x: 2.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/3, kind: point, value: 0.174, precision: 0.009, row: [Fixed], column: [iteration, ''], x: 3.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/4, kind: point, value: 0.157, precision: 0.008, row: [Fixed], column: [iteration, ''], x: 4.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/5, kind: point, value: 0.14, precision: 0.007, row: [Fixed], column: [iteration, ''], x: 5.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/6, kind: point, value: 0.125, precision: 0.006, row: [Fixed], column: [iteration, ''], x: 6.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/7, kind: point, value: 0.113, precision: 0.006, row: [Fixed], column: [iteration, ''], x: 7.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/8, kind: point, value: 0.103, precision: 0.005, row: [Fixed], column: [iteration, ''], x: 8.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/9, kind: point, value: 0.095, precision: 0.005, row: [Fixed], column: [iteration, ''], x: 9.0, panel: Least-squares
    problem, log: y, position: {page: 10}}
- {id: figure2/fixed/10, kind: point, value: 0.088, precision: 0.004, row: [Fixed], column: [iteration, ''], x: 10.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/11, kind: point, value: 0.082, precision: 0.004, row: [Fixed], column: [iteration, ''], x: 11.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/12, kind: point, value: 0.076, precision: 0.004, row: [Fixed], column: [iteration, ''], x: 12.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/13, kind: point, value: 0.072, precision: 0.004, row: [Fixed], column: [iteration, ''], x: 13.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/14, kind: point, value: 0.068, precision: 0.003, row: [Fixed], column: [iteration, ''], x: 14.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/15, kind: point, value: 0.064, precision: 0.003, row: [Fixed], column: [iteration, ''], x: 15.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/16, kind: point, value: 0.061, precision: 0.003, row: [Fixed], column: [iteration, ''], x: 16.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/17, kind: point, value: 0.058, precision: 0.003, row: [Fixed], column: [iteration, ''], x: 17.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/18, kind: point, value: 0.056, precision: 0.003, row: [Fixed], column: [iteration, ''], x: 18.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/19, kind: point, value: 0.053, precision: 0.003, row: [Fixed], column: [iteration, ''], x: 19.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/fixed/20, kind: point, value: 0.051, precision: 0.003, row: [Fixed], column: [iteration, ''], x: 20.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/0, kind: point, value: 0.135, precision: 0.007, row: [Adaptive], column: [iteration, ''], x: 0.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/1, kind: point, value: 0.149, precision: 0.007, row: [Adaptive], column: [iteration, ''], x: 1.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/2, kind: point, value: 0.179, precision: 0.009, row: [Adaptive], column: [iteration, ''], x: 2.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/3, kind: point, value: 0.174, precision: 0.009, row: [Adaptive], column: [iteration, ''], x: 3.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/4, kind: point, value: 0.158, precision: 0.008, row: [Adaptive], column: [iteration, ''], x: 4.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/5, kind: point, value: 0.141, precision: 0.007, row: [Adaptive], column: [iteration, ''], x: 5.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/6, kind: point, value: 0.125, precision: 0.006, row: [Adaptive], column: [iteration, ''], x: 6.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/7, kind: point, value: 0.113, precision: 0.006, row: [Adaptive], column: [iteration, ''], x: 7.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/8, kind: point, value: 0.102, precision: 0.005, row: [Adaptive], column: [iteration, ''], x: 8.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/9, kind: point, value: 0.094, precision: 0.005, row: [Adaptive], column: [iteration, ''], x: 9.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/10, kind: point, value: 0.086, precision: 0.004, row: [Adaptive], column: [iteration, ''], x: 10.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/11, kind: point, value: 0.078, precision: 0.004, row: [Adaptive], column: [iteration, ''], x: 11.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/12, kind: point, value: 0.073, precision: 0.004, row: [Adaptive], column: [iteration, ''], x: 12.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/13, kind: point, value: 0.069, precision: 0.003, row: [Adaptive], column: [iteration, ''], x: 13.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/14, kind: point, value: 0.065, precision: 0.003, row: [Adaptive], column: [iteration, ''], x: 14.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/15, kind: point, value: 0.061, precision: 0.003, row: [Adaptive], column: [iteration, ''], x: 15.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/16, kind: point, value: 0.058, precision: 0.003, row: [Adaptive], column: [iteration, ''], x: 16.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/17, kind: point, value: 0.056, precision: 0.003, row: [Adaptive], column: [iteration, ''], x: 17.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/18, kind: point, value: 0.054, precision: 0.003, row: [Adaptive], column: [iteration, ''], x: 18.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/19, kind: point, value: 0.052, precision: 0.003, row: [Adaptive], column: [iteration, ''], x: 19.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/adaptive/20, kind: point, value: 0.05, precision: 0.002, row: [Adaptive], column: [iteration, ''], x: 20.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/0, kind: point, value: 0.135, precision: 0.007, row: [Global α], column: [iteration, ''],
  x: 0.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/1, kind: point, value: 0.149, precision: 0.007, row: [Global α], column: [iteration, ''],
  x: 1.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/2, kind: point, value: 0.27, precision: 0.01, row: [Global α], column: [iteration, ''], x: 2.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/3, kind: point, value: 0.23, precision: 0.01, row: [Global α], column: [iteration, ''], x: 3.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/4, kind: point, value: 0.109, precision: 0.005, row: [Global α], column: [iteration, ''],
  x: 4.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/5, kind: point, value: 0.102, precision: 0.005, row: [Global α], column: [iteration, ''],
  x: 5.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/6, kind: point, value: 0.112, precision: 0.006, row: [Global α], column: [iteration, ''],
  x: 6.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/7, kind: point, value: 0.137, precision: 0.007, row: [Global α], column: [iteration, ''],
  x: 7.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/8, kind: point, value: 0.124, precision: 0.006, row: [Global α], column: [iteration, ''],
  x: 8.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/9, kind: point, value: 0.099, precision: 0.005, row: [Global α], column: [iteration, ''],
  x: 9.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/10, kind: point, value: 0.069, precision: 0.003, row: [Global α], column: [iteration, ''],
  x: 10.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/11, kind: point, value: 0.062, precision: 0.003, row: [Global α], column: [iteration, ''],
  x: 11.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/12, kind: point, value: 0.064, precision: 0.003, row: [Global α], column: [iteration, ''],
  x: 12.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/13, kind: point, value: 0.066, precision: 0.003, row: [Global α], column: [iteration, ''],
  x: 13.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/14, kind: point, value: 0.065, precision: 0.003, row: [Global α], column: [iteration, ''],
  x: 14.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/15, kind: point, value: 0.062, precision: 0.003, row: [Global α], column: [iteration, ''],
  x: 15.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/16, kind: point, value: 0.058, precision: 0.003, row: [Global α], column: [iteration, ''],
  x: 16.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/17, kind: point, value: 0.054, precision: 0.003, row: [Global α], column: [iteration, ''],
  x: 17.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/18, kind: point, value: 0.05, precision: 0.003, row: [Global α], column: [iteration, ''],
  x: 18.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/19, kind: point, value: 0.046, precision: 0.002, row: [Global α], column: [iteration, ''],
  x: 19.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/global-alpha/20, kind: point, value: 0.042, precision: 0.002, row: [Global α], column: [iteration, ''],
  x: 20.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/0, kind: point, value: 0.135, precision: 0.007, row: [Local α_i], column: [iteration, ''],
  x: 0.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/1, kind: point, value: 0.149, precision: 0.007, row: [Local α_i], column: [iteration, ''],
  x: 1.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/2, kind: point, value: 0.24, precision: 0.01, row: [Local α_i], column: [iteration, ''], x: 2.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/3, kind: point, value: 0.2, precision: 0.01, row: [Local α_i], column: [iteration, ''], x: 3.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/4, kind: point, value: 0.121, precision: 0.006, row: [Local α_i], column: [iteration, ''],
  x: 4.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/5, kind: point, value: 0.095, precision: 0.005, row: [Local α_i], column: [iteration, ''],
  x: 5.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/6, kind: point, value: 0.086, precision: 0.004, row: [Local α_i], column: [iteration, ''],
  x: 6.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/7, kind: point, value: 0.083, precision: 0.004, row: [Local α_i], column: [iteration, ''],
  x: 7.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/8, kind: point, value: 0.081, precision: 0.004, row: [Local α_i], column: [iteration, ''],
  x: 8.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/9, kind: point, value: 0.077, precision: 0.004, row: [Local α_i], column: [iteration, ''],
  x: 9.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/10, kind: point, value: 0.063, precision: 0.003, row: [Local α_i], column: [iteration, ''],
  x: 10.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/11, kind: point, value: 0.06, precision: 0.003, row: [Local α_i], column: [iteration, ''],
  x: 11.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/12, kind: point, value: 0.059, precision: 0.003, row: [Local α_i], column: [iteration, ''],
  x: 12.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/13, kind: point, value: 0.058, precision: 0.003, row: [Local α_i], column: [iteration, ''],
  x: 13.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/14, kind: point, value: 0.056, precision: 0.003, row: [Local α_i], column: [iteration, ''],
  x: 14.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/15, kind: point, value: 0.053, precision: 0.003, row: [Local α_i], column: [iteration, ''],
  x: 15.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/16, kind: point, value: 0.051, precision: 0.003, row: [Local α_i], column: [iteration, ''],
  x: 16.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/17, kind: point, value: 0.048, precision: 0.002, row: [Local α_i], column: [iteration, ''],
  x: 17.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/18, kind: point, value: 0.046, precision: 0.002, row: [Local α_i], column: [iteration, ''],
  x: 18.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/19, kind: point, value: 0.044, precision: 0.002, row: [Local α_i], column: [iteration, ''],
  x: 19.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/local-alphai/20, kind: point, value: 0.042, precision: 0.002, row: [Local α_i], column: [iteration, ''],
  x: 20.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/0, kind: point, value: 0.135, precision: 0.007, row: [Weight e_ij], column: [iteration, ''],
  x: 0.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/1, kind: point, value: 0.188, precision: 0.009, row: [Weight e_ij], column: [iteration, ''],
  x: 1.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/2, kind: point, value: 0.24, precision: 0.01, row: [Weight e_ij], column: [iteration, ''], x: 2.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/3, kind: point, value: 0.24, precision: 0.01, row: [Weight e_ij], column: [iteration, ''], x: 3.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/4, kind: point, value: 0.22, precision: 0.01, row: [Weight e_ij], column: [iteration, ''], x: 4.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/5, kind: point, value: 0.189, precision: 0.009, row: [Weight e_ij], column: [iteration, ''],
  x: 5.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/6, kind: point, value: 0.163, precision: 0.008, row: [Weight e_ij], column: [iteration, ''],
  x: 6.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/7, kind: point, value: 0.141, precision: 0.007, row: [Weight e_ij], column: [iteration, ''],
  x: 7.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/8, kind: point, value: 0.123, precision: 0.006, row: [Weight e_ij], column: [iteration, ''],
  x: 8.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/9, kind: point, value: 0.108, precision: 0.005, row: [Weight e_ij], column: [iteration, ''],
  x: 9.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/10, kind: point, value: 0.096, precision: 0.005, row: [Weight e_ij], column: [iteration, ''],
  x: 10.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/11, kind: point, value: 0.087, precision: 0.004, row: [Weight e_ij], column: [iteration, ''],
  x: 11.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/12, kind: point, value: 0.08, precision: 0.004, row: [Weight e_ij], column: [iteration, ''],
  x: 12.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/13, kind: point, value: 0.074, precision: 0.004, row: [Weight e_ij], column: [iteration, ''],
  x: 13.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/14, kind: point, value: 0.069, precision: 0.003, row: [Weight e_ij], column: [iteration, ''],
  x: 14.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/15, kind: point, value: 0.064, precision: 0.003, row: [Weight e_ij], column: [iteration, ''],
  x: 15.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/16, kind: point, value: 0.06, precision: 0.003, row: [Weight e_ij], column: [iteration, ''],
  x: 16.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/17, kind: point, value: 0.056, precision: 0.003, row: [Weight e_ij], column: [iteration, ''],
  x: 17.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/18, kind: point, value: 0.053, precision: 0.003, row: [Weight e_ij], column: [iteration, ''],
  x: 18.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/19, kind: point, value: 0.05, precision: 0.003, row: [Weight e_ij], column: [iteration, ''],
  x: 19.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/weight-eij/20, kind: point, value: 0.048, precision: 0.002, row: [Weight e_ij], column: [iteration, ''],
  x: 20.0, panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/0, kind: point, value: 0.135, precision: 0.007, row: [Combined], column: [iteration, ''], x: 0.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/1, kind: point, value: 0.13, precision: 0.007, row: [Combined], column: [iteration, ''], x: 1.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/2, kind: point, value: 0.2, precision: 0.01, row: [Combined], column: [iteration, ''], x: 2.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/3, kind: point, value: 0.182, precision: 0.009, row: [Combined], column: [iteration, ''], x: 3.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/4, kind: point, value: 0.137, precision: 0.007, row: [Combined], column: [iteration, ''], x: 4.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/5, kind: point, value: 0.092, precision: 0.005, row: [Combined], column: [iteration, ''], x: 5.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/6, kind: point, value: 0.084, precision: 0.004, row: [Combined], column: [iteration, ''], x: 6.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/7, kind: point, value: 0.077, precision: 0.004, row: [Combined], column: [iteration, ''], x: 7.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/8, kind: point, value: 0.069, precision: 0.003, row: [Combined], column: [iteration, ''], x: 8.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/9, kind: point, value: 0.062, precision: 0.003, row: [Combined], column: [iteration, ''], x: 9.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/10, kind: point, value: 0.053, precision: 0.003, row: [Combined], column: [iteration, ''], x: 10.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/11, kind: point, value: 0.053, precision: 0.003, row: [Combined], column: [iteration, ''], x: 11.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/12, kind: point, value: 0.053, precision: 0.003, row: [Combined], column: [iteration, ''], x: 12.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/13, kind: point, value: 0.051, precision: 0.003, row: [Combined], column: [iteration, ''], x: 13.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/14, kind: point, value: 0.049, precision: 0.002, row: [Combined], column: [iteration, ''], x: 14.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/15, kind: point, value: 0.046, precision: 0.002, row: [Combined], column: [iteration, ''], x: 15.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/16, kind: point, value: 0.044, precision: 0.002, row: [Combined], column: [iteration, ''], x: 16.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/17, kind: point, value: 0.041, precision: 0.002, row: [Combined], column: [iteration, ''], x: 17.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/18, kind: point, value: 0.038, precision: 0.002, row: [Combined], column: [iteration, ''], x: 18.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/19, kind: point, value: 0.036, precision: 0.002, row: [Combined], column: [iteration, ''], x: 19.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure2/combined/20, kind: point, value: 0.033, precision: 0.002, row: [Combined], column: [iteration, ''], x: 20.0,
  panel: Least-squares problem, log: y, position: {page: 10}}
- {id: figure4/consensus-problem/fixed/0, kind: point, value: 0.163, precision: 0.003, row: [Fixed], column: [iteration,
    relative objective], x: 0.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/fixed/20, kind: point, value: 0.0434, precision: 0.0009, row: [Fixed], column: [iteration,
    relative objective], x: 20.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/fixed/40, kind: point, value: 0.0132, precision: 0.0003, row: [Fixed], column: [iteration,
    relative objective], x: 40.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/fixed/60, kind: point, value: 0.0073, precision: 0.0001, row: [Fixed], column: [iteration,
    relative objective], x: 60.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/fixed/80, kind: point, value: 0.005, precision: 0.0001, row: [Fixed], column: [iteration,
    relative objective], x: 80.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/fixed/100, kind: point, value: 0.00371, precision: 7.0e-05, row: [Fixed], column: [iteration,
    relative objective], x: 100.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/adaptive/0, kind: point, value: 0.163, precision: 0.003, row: [Adaptive], column: [iteration,
    relative objective], x: 0.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/adaptive/20, kind: point, value: 0.0411, precision: 0.0008, row: [Adaptive], column: [
    iteration, relative objective], x: 20.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/adaptive/40, kind: point, value: 0.0128, precision: 0.0003, row: [Adaptive], column: [
    iteration, relative objective], x: 40.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/adaptive/60, kind: point, value: 0.0072, precision: 0.0001, row: [Adaptive], column: [
    iteration, relative objective], x: 60.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/adaptive/80, kind: point, value: 0.005, precision: 0.0001, row: [Adaptive], column: [
    iteration, relative objective], x: 80.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/adaptive/100, kind: point, value: 0.00366, precision: 7.0e-05, row: [Adaptive], column: [
    iteration, relative objective], x: 100.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/global-alpha/0, kind: point, value: 0.163, precision: 0.003, row: [Global α], column: [
    iteration, relative objective], x: 0.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/global-alpha/20, kind: point, value: 0.113, precision: 0.002, row: [Global α], column: [
    iteration, relative objective], x: 20.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/global-alpha/40, kind: point, value: 0.0124, precision: 0.0002, row: [Global α], column: [
    iteration, relative objective], x: 40.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/global-alpha/60, kind: point, value: 0.0059, precision: 0.0001, row: [Global α], column: [
    iteration, relative objective], x: 60.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/global-alpha/80, kind: point, value: 0.00402, precision: 8.0e-05, row: [Global α], column: [
    iteration, relative objective], x: 80.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/global-alpha/100, kind: point, value: 0.00302, precision: 6.0e-05, row: [Global α], column: [
    iteration, relative objective], x: 100.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/local-alphai/0, kind: point, value: 0.163, precision: 0.003, row: [Local α_i], column: [
    iteration, relative objective], x: 0.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/local-alphai/20, kind: point, value: 0.0302, precision: 0.0006, row: [Local α_i], column: [
    iteration, relative objective], x: 20.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/local-alphai/40, kind: point, value: 0.0095, precision: 0.0002, row: [Local α_i], column: [
    iteration, relative objective], x: 40.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/local-alphai/60, kind: point, value: 0.006, precision: 0.0001, row: [Local α_i], column: [
    iteration, relative objective], x: 60.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/local-alphai/80, kind: point, value: 0.00427, precision: 9.0e-05, row: [Local α_i], column: [
    iteration, relative objective], x: 80.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/local-alphai/100, kind: point, value: 0.00321, precision: 6.0e-05, row: [Local α_i],
  column: [iteration, relative objective], x: 100.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/weight-eij/0, kind: point, value: 0.163, precision: 0.003, row: [Weight e_ij], column: [
    iteration, relative objective], x: 0.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/weight-eij/20, kind: point, value: 0.0307, precision: 0.0006, row: [Weight e_ij], column: [
    iteration, relative objective], x: 20.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/weight-eij/40, kind: point, value: 0.0076, precision: 0.0002, row: [Weight e_ij], column: [
    iteration, relative objective], x: 40.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/weight-eij/60, kind: point, value: 0.00388, precision: 8.0e-05, row: [Weight e_ij], column: [
    iteration, relative objective], x: 60.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/weight-eij/80, kind: point, value: 0.00239, precision: 5.0e-05, row: [Weight e_ij], column: [
    iteration, relative objective], x: 80.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/weight-eij/100, kind: point, value: 0.0016, precision: 3.0e-05, row: [Weight e_ij], column: [
    iteration, relative objective], x: 100.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/combined/0, kind: point, value: 0.163, precision: 0.003, row: [Combined], column: [iteration,
    relative objective], x: 0.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/combined/20, kind: point, value: 0.0163, precision: 0.0003, row: [Combined], column: [
    iteration, relative objective], x: 20.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/combined/40, kind: point, value: 0.00434, precision: 9.0e-05, row: [Combined], column: [
    iteration, relative objective], x: 40.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/combined/60, kind: point, value: 0.00172, precision: 3.0e-05, row: [Combined], column: [
    iteration, relative objective], x: 60.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/combined/80, kind: point, value: 0.00067, precision: 1.0e-05, row: [Combined], column: [
    iteration, relative objective], x: 80.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/consensus-problem/combined/100, kind: point, value: 0.000267, precision: 5.0e-06, row: [Combined], column: [
    iteration, relative objective], x: 100.0, panel: Consensus problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/fixed/0, kind: point, value: 0.135, precision: 0.001, row: [Fixed], column: [iteration,
    ''], x: 0.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/fixed/20, kind: point, value: 0.0513, precision: 0.0005, row: [Fixed], column: [
    iteration, ''], x: 20.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/fixed/40, kind: point, value: 0.0256, precision: 0.0003, row: [Fixed], column: [
    iteration, ''], x: 40.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/fixed/60, kind: point, value: 0.0165, precision: 0.0002, row: [Fixed], column: [
    iteration, ''], x: 60.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/fixed/80, kind: point, value: 0.0113, precision: 0.0001, row: [Fixed], column: [
    iteration, ''], x: 80.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/fixed/100, kind: point, value: 0.00772, precision: 8.0e-05, row: [Fixed], column: [
    iteration, ''], x: 100.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/adaptive/0, kind: point, value: 0.135, precision: 0.001, row: [Adaptive], column: [
    iteration, ''], x: 0.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/adaptive/20, kind: point, value: 0.0498, precision: 0.0005, row: [Adaptive], column: [
    iteration, ''], x: 20.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/adaptive/40, kind: point, value: 0.0252, precision: 0.0002, row: [Adaptive], column: [
    iteration, ''], x: 40.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/adaptive/60, kind: point, value: 0.0165, precision: 0.0002, row: [Adaptive], column: [
    iteration, ''], x: 60.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/adaptive/80, kind: point, value: 0.0112, precision: 0.0001, row: [Adaptive], column: [
    iteration, ''], x: 80.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/adaptive/100, kind: point, value: 0.00763, precision: 8.0e-05, row: [Adaptive], column: [
    iteration, ''], x: 100.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/global-alpha/0, kind: point, value: 0.135, precision: 0.001, row: [Global α], column: [
    iteration, ''], x: 0.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/global-alpha/20, kind: point, value: 0.0421, precision: 0.0004, row: [Global α],
  column: [iteration, ''], x: 20.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/global-alpha/40, kind: point, value: 0.0207, precision: 0.0002, row: [Global α],
  column: [iteration, ''], x: 40.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/global-alpha/60, kind: point, value: 0.0129, precision: 0.0001, row: [Global α],
  column: [iteration, ''], x: 60.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/global-alpha/80, kind: point, value: 0.00876, precision: 9.0e-05, row: [Global α],
  column: [iteration, ''], x: 80.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/global-alpha/100, kind: point, value: 0.00553, precision: 5.0e-05, row: [Global α],
  column: [iteration, ''], x: 100.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/local-alphai/0, kind: point, value: 0.135, precision: 0.001, row: [Local α_i], column: [
    iteration, ''], x: 0.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/local-alphai/20, kind: point, value: 0.0417, precision: 0.0004, row: [Local α_i],
  column: [iteration, ''], x: 20.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/local-alphai/40, kind: point, value: 0.0201, precision: 0.0002, row: [Local α_i],
  column: [iteration, ''], x: 40.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/local-alphai/60, kind: point, value: 0.0125, precision: 0.0001, row: [Local α_i],
  column: [iteration, ''], x: 60.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/local-alphai/80, kind: point, value: 0.00804, precision: 8.0e-05, row: [Local α_i],
  column: [iteration, ''], x: 80.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/local-alphai/100, kind: point, value: 0.0055, precision: 5.0e-05, row: [Local α_i],
  column: [iteration, ''], x: 100.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/weight-eij/0, kind: point, value: 0.135, precision: 0.001, row: [Weight e_ij], column: [
    iteration, ''], x: 0.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/weight-eij/20, kind: point, value: 0.0476, precision: 0.0005, row: [Weight e_ij],
  column: [iteration, ''], x: 20.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/weight-eij/40, kind: point, value: 0.0193, precision: 0.0002, row: [Weight e_ij],
  column: [iteration, ''], x: 40.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/weight-eij/60, kind: point, value: 0.0107, precision: 0.0001, row: [Weight e_ij],
  column: [iteration, ''], x: 60.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/weight-eij/80, kind: point, value: 0.00619, precision: 6.0e-05, row: [Weight e_ij],
  column: [iteration, ''], x: 80.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/weight-eij/100, kind: point, value: 0.00372, precision: 4.0e-05, row: [Weight e_ij],
  column: [iteration, ''], x: 100.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/combined/0, kind: point, value: 0.135, precision: 0.001, row: [Combined], column: [
    iteration, ''], x: 0.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/combined/20, kind: point, value: 0.0334, precision: 0.0003, row: [Combined], column: [
    iteration, ''], x: 20.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/combined/40, kind: point, value: 0.0212, precision: 0.0002, row: [Combined], column: [
    iteration, ''], x: 40.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/combined/60, kind: point, value: 0.0156, precision: 0.0002, row: [Combined], column: [
    iteration, ''], x: 60.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/combined/80, kind: point, value: 0.0115, precision: 0.0001, row: [Combined], column: [
    iteration, ''], x: 80.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
- {id: figure4/least-squares-problem/combined/100, kind: point, value: 0.00937, precision: 9.0e-05, row: [Combined], column: [
    iteration, ''], x: 100.0, panel: Least-squares problem, log: y, part: appendix, position: {page: 23}}
amendments:
- {action: add, claim: text/order, kind: ordering, position: {page: 8}, reason: The text says that after 10 iterations each learned method has a lower error than the baselines and the combined one the lowest.}
