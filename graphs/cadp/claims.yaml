format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Solving Multi-Model MDPs by Coordinate Ascent and Dynamic Programming
  sha256: cdc2a1ef0f1af757f062626ef2f937b2d3556c6482d2d5968d4fd285e2105b47
  reader: pdf/3
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 3}}
- {id: equation5, kind: equation, position: {page: 4}}
- {id: equation6, kind: equation, position: {page: 4}}
- {id: equation7, kind: equation, position: {page: 4}}
- {id: equation8, kind: equation, position: {page: 4}}
- {id: equation9, kind: equation, position: {page: 5}}
- {id: equation10, kind: equation, position: {page: 5}}
- {id: equation11, kind: equation, position: {page: 5}}
- {id: equation12, kind: equation, position: {page: 5}}
- {id: equation13, kind: equation, position: {page: 5}}
- {id: algorithm1, kind: algorithm, position: {page: 6}}
- {id: algorithm2, kind: algorithm, position: {page: 6}}
- {id: figure1, kind: figure, position: {page: 8}}
- id: table1/cadp/rs
  kind: cell
  printed: '204'
  value: 204.0
  precision: 1.0
  row: [CADP]
  column: [RS]
  position: {page: 8}
- id: table1/cadp/pop
  kind: cell
  printed: '-361'
  value: -361.0
  precision: 1.0
  row: [CADP]
  column: [POP]
  position: {page: 8}
- id: table1/cadp/pops
  kind: cell
  printed: '-1067'
  value: -1067.0
  precision: 1.0
  row: [CADP]
  column: [POPS]
  position: {page: 8}
- id: table1/cadp/inv
  kind: cell
  printed: '323'
  value: 323.0
  precision: 1.0
  row: [CADP]
  column: [INV]
  position: {page: 8}
- id: table1/cadp/hiv
  kind: cell
  printed: '42'
  value: 42.0
  precision: 1.0
  row: [CADP]
  column: [HIV]
  position: {page: 8}
- id: table1/wsu/rs
  kind: cell
  printed: '203'
  value: 203.0
  precision: 1.0
  row: [WSU]
  column: [RS]
  position: {page: 8}
- id: table1/wsu/pop
  kind: cell
  printed: '-542'
  value: -542.0
  precision: 1.0
  row: [WSU]
  column: [POP]
  position: {page: 8}
- id: table1/wsu/pops
  kind: cell
  printed: '-1915'
  value: -1915.0
  precision: 1.0
  row: [WSU]
  column: [POPS]
  position: {page: 8}
- id: table1/wsu/inv
  kind: cell
  printed: '323'
  value: 323.0
  precision: 1.0
  row: [WSU]
  column: [INV]
  position: {page: 8}
- id: table1/wsu/hiv
  kind: cell
  printed: '42'
  value: 42.0
  precision: 1.0
  row: [WSU]
  column: [HIV]
  position: {page: 8}
- id: table1/mvp/rs
  kind: cell
  printed: '201'
  value: 201.0
  precision: 1.0
  row: [MVP]
  column: [RS]
  position: {page: 8}
- id: table1/mvp/pop
  kind: cell
  printed: '-704'
  value: -704.0
  precision: 1.0
  row: [MVP]
  column: [POP]
  position: {page: 8}
- id: table1/mvp/pops
  kind: cell
  printed: '-2147'
  value: -2147.0
  precision: 1.0
  row: [MVP]
  column: [POPS]
  position: {page: 8}
- id: table1/mvp/inv
  kind: cell
  printed: '323'
  value: 323.0
  precision: 1.0
  row: [MVP]
  column: [INV]
  position: {page: 8}
- id: table1/mvp/hiv
  kind: cell
  printed: '42'
  value: 42.0
  precision: 1.0
  row: [MVP]
  column: [HIV]
  position: {page: 8}
- id: table1/mirror/rs
  kind: cell
  printed: '181'
  value: 181.0
  precision: 1.0
  row: [Mirror]
  column: [RS]
  position: {page: 8}
- id: table1/mirror/pop
  kind: cell
  printed: '-1650'
  value: -1650.0
  precision: 1.0
  row: [Mirror]
  column: [POP]
  position: {page: 8}
- id: table1/mirror/pops
  kind: cell
  printed: '-3676'
  value: -3676.0
  precision: 1.0
  row: [Mirror]
  column: [POPS]
  position: {page: 8}
- id: table1/mirror/inv
  kind: cell
  printed: '314'
  value: 314.0
  precision: 1.0
  row: [Mirror]
  column: [INV]
  position: {page: 8}
- id: table1/mirror/hiv
  kind: cell
  printed: '42'
  value: 42.0
  precision: 1.0
  row: [Mirror]
  column: [HIV]
  position: {page: 8}
- id: table1/gradient/rs
  kind: cell
  printed: '203'
  value: 203.0
  precision: 1.0
  row: [Gradient]
  column: [RS]
  position: {page: 8}
- id: table1/gradient/pop
  kind: cell
  printed: '-542'
  value: -542.0
  precision: 1.0
  row: [Gradient]
  column: [POP]
  position: {page: 8}
- id: table1/gradient/pops
  kind: cell
  printed: '-1915'
  value: -1915.0
  precision: 1.0
  row: [Gradient]
  column: [POPS]
  position: {page: 8}
- id: table1/gradient/inv
  kind: cell
  printed: '323'
  value: 323.0
  precision: 1.0
  row: [Gradient]
  column: [INV]
  position: {page: 8}
- id: table1/gradient/hiv
  kind: cell
  printed: '42'
  value: 42.0
  precision: 1.0
  row: [Gradient]
  column: [HIV]
  position: {page: 8}
- id: table1/mixts/rs
  kind: cell
  printed: '167'
  value: 167.0
  precision: 1.0
  row: [MixTS]
  column: [RS]
  position: {page: 8}
- id: table1/mixts/pop
  kind: cell
  printed: '-1761'
  value: -1761.0
  precision: 1.0
  row: [MixTS]
  column: [POP]
  position: {page: 8}
- id: table1/mixts/pops
  kind: cell
  printed: '-2857'
  value: -2857.0
  precision: 1.0
  row: [MixTS]
  column: [POPS]
  position: {page: 8}
- id: table1/mixts/inv
  kind: cell
  printed: '327'
  value: 327.0
  precision: 1.0
  row: [MixTS]
  column: [INV]
  position: {page: 8}
- id: table1/mixts/hiv
  kind: cell
  printed: '-1'
  value: -1.0
  precision: 1.0
  row: [MixTS]
  column: [HIV]
  position: {page: 8}
- id: table1/qmdp/rs
  kind: cell
  printed: '190'
  value: 190.0
  precision: 1.0
  row: [QMDP]
  column: [RS]
  position: {page: 8}
- id: table1/qmdp/hiv
  kind: cell
  printed: '40'
  value: 40.0
  precision: 1.0
  row: [QMDP]
  column: [HIV]
  position: {page: 8}
- id: table1/pomcp/rs
  kind: cell
  printed: '58'
  value: 58.0
  precision: 1.0
  row: [POMCP]
  column: [RS]
  position: {page: 8}
- id: table1/pomcp/hiv
  kind: cell
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [POMCP]
  column: [HIV]
  position: {page: 8}
- id: table1/oracle/rs
  kind: cell
  printed: '210'
  value: 210.0
  precision: 1.0
  row: [Oracle]
  column: [RS]
  position: {page: 8}
- id: table1/oracle/pop
  kind: cell
  printed: '-168'
  value: -168.0
  precision: 1.0
  row: [Oracle]
  column: [POP]
  position: {page: 8}
- id: table1/oracle/pops
  kind: cell
  printed: '-882'
  value: -882.0
  precision: 1.0
  row: [Oracle]
  column: [POPS]
  position: {page: 8}
- id: table1/oracle/inv
  kind: cell
  printed: '332'
  value: 332.0
  precision: 1.0
  row: [Oracle]
  column: [INV]
  position: {page: 8}
- id: table1/oracle/hiv
  kind: cell
  printed: '53'
  value: 53.0
  precision: 1.0
  row: [Oracle]
  column: [HIV]
  position: {page: 8}
- id: table2/cadp/rs
  kind: cell
  printed: '96'
  value: 96.0
  precision: 1.0
  row: [CADP]
  column: [RS]
  position: {page: 8}
- id: table2/cadp/pop
  kind: cell
  printed: '1081'
  value: 1081.0
  precision: 1.0
  row: [CADP]
  column: [POP]
  position: {page: 8}
- id: table2/cadp/pops
  kind: cell
  printed: '1986'
  value: 1986.0
  precision: 1.0
  row: [CADP]
  column: [POPS]
  position: {page: 8}
- id: table2/cadp/inv
  kind: cell
  printed: '47'
  value: 47.0
  precision: 1.0
  row: [CADP]
  column: [INV]
  position: {page: 8}
- id: table2/cadp/hiv
  kind: cell
  printed: '11'
  value: 11.0
  precision: 1.0
  row: [CADP]
  column: [HIV]
  position: {page: 8}
- id: table2/wsu/rs
  kind: cell
  printed: '98'
  value: 98.0
  precision: 1.0
  row: [WSU]
  column: [RS]
  position: {page: 8}
- id: table2/wsu/pop
  kind: cell
  printed: '1346'
  value: 1346.0
  precision: 1.0
  row: [WSU]
  column: [POP]
  position: {page: 8}
- id: table2/wsu/pops
  kind: cell
  printed: '3119'
  value: 3119.0
  precision: 1.0
  row: [WSU]
  column: [POPS]
  position: {page: 8}
- id: table2/wsu/inv
  kind: cell
  printed: '49'
  value: 49.0
  precision: 1.0
  row: [WSU]
  column: [INV]
  position: {page: 8}
- id: table2/wsu/hiv
  kind: cell
  printed: '11'
  value: 11.0
  precision: 1.0
  row: [WSU]
  column: [HIV]
  position: {page: 8}
- id: table2/mvp/rs
  kind: cell
  printed: '89'
  value: 89.0
  precision: 1.0
  row: [MVP]
  column: [RS]
  position: {page: 8}
- id: table2/mvp/pop
  kind: cell
  printed: '2018'
  value: 2018.0
  precision: 1.0
  row: [MVP]
  column: [POP]
  position: {page: 8}
- id: table2/mvp/pops
  kind: cell
  printed: '3577'
  value: 3577.0
  precision: 1.0
  row: [MVP]
  column: [POPS]
  position: {page: 8}
- id: table2/mvp/inv
  kind: cell
  printed: '48'
  value: 48.0
  precision: 1.0
  row: [MVP]
  column: [INV]
  position: {page: 8}
- id: table2/mvp/hiv
  kind: cell
  printed: '11'
  value: 11.0
  precision: 1.0
  row: [MVP]
  column: [HIV]
  position: {page: 8}
- id: table2/mirror/rs
  kind: cell
  printed: '69'
  value: 69.0
  precision: 1.0
  row: [Mirror]
  column: [RS]
  position: {page: 8}
- id: table2/mirror/pop
  kind: cell
  printed: '2150'
  value: 2150.0
  precision: 1.0
  row: [Mirror]
  column: [POP]
  position: {page: 8}
- id: table2/mirror/pops
  kind: cell
  printed: '4494'
  value: 4494.0
  precision: 1.0
  row: [Mirror]
  column: [POPS]
  position: {page: 8}
- id: table2/mirror/inv
  kind: cell
  printed: '52'
  value: 52.0
  precision: 1.0
  row: [Mirror]
  column: [INV]
  position: {page: 8}
- id: table2/mirror/hiv
  kind: cell
  printed: '11'
  value: 11.0
  precision: 1.0
  row: [Mirror]
  column: [HIV]
  position: {page: 8}
- id: table2/gradient/rs
  kind: cell
  printed: '98'
  value: 98.0
  precision: 1.0
  row: [Gradient]
  column: [RS]
  position: {page: 8}
- id: table2/gradient/pop
  kind: cell
  printed: '1346'
  value: 1346.0
  precision: 1.0
  row: [Gradient]
  column: [POP]
  position: {page: 8}
- id: table2/gradient/pops
  kind: cell
  printed: '3119'
  value: 3119.0
  precision: 1.0
  row: [Gradient]
  column: [POPS]
  position: {page: 8}
- id: table2/gradient/inv
  kind: cell
  printed: '49'
  value: 49.0
  precision: 1.0
  row: [Gradient]
  column: [INV]
  position: {page: 8}
- id: table2/gradient/hiv
  kind: cell
  printed: '11'
  value: 11.0
  precision: 1.0
  row: [Gradient]
  column: [HIV]
  position: {page: 8}
- id: table2/mixts/rs
  kind: cell
  printed: '223'
  value: 223.0
  precision: 1.0
  row: [MixTS]
  column: [RS]
  position: {page: 8}
- id: table2/mixts/pop
  kind: cell
  printed: '4398'
  value: 4398.0
  precision: 1.0
  row: [MixTS]
  column: [POP]
  position: {page: 8}
- id: table2/mixts/pops
  kind: cell
  printed: '5454'
  value: 5454.0
  precision: 1.0
  row: [MixTS]
  column: [POPS]
  position: {page: 8}
- id: table2/mixts/inv
  kind: cell
  printed: '58'
  value: 58.0
  precision: 1.0
  row: [MixTS]
  column: [INV]
  position: {page: 8}
- id: table2/mixts/hiv
  kind: cell
  printed: '26'
  value: 26.0
  precision: 1.0
  row: [MixTS]
  column: [HIV]
  position: {page: 8}
- id: table2/qmdp/rs
  kind: cell
  printed: '213'
  value: 213.0
  precision: 1.0
  row: [QMDP]
  column: [RS]
  position: {page: 8}
- id: table2/qmdp/hiv
  kind: cell
  printed: '64'
  value: 64.0
  precision: 1.0
  row: [QMDP]
  column: [HIV]
  position: {page: 8}
- id: table2/pomcp/rs
  kind: cell
  printed: '72'
  value: 72.0
  precision: 1.0
  row: [POMCP]
  column: [RS]
  position: {page: 8}
- id: table2/pomcp/hiv
  kind: cell
  printed: '55'
  value: 55.0
  precision: 1.0
  row: [POMCP]
  column: [HIV]
  position: {page: 8}
- id: table2/oracle/rs
  kind: cell
  printed: '93'
  value: 93.0
  precision: 1.0
  row: [Oracle]
  column: [RS]
  position: {page: 8}
- id: table2/oracle/pop
  kind: cell
  printed: '1032'
  value: 1032.0
  precision: 1.0
  row: [Oracle]
  column: [POP]
  position: {page: 8}
- id: table2/oracle/pops
  kind: cell
  printed: '1868'
  value: 1868.0
  precision: 1.0
  row: [Oracle]
  column: [POPS]
  position: {page: 8}
- id: table2/oracle/inv
  kind: cell
  printed: '47'
  value: 47.0
  precision: 1.0
  row: [Oracle]
  column: [INV]
  position: {page: 8}
- id: table2/oracle/hiv
  kind: cell
  printed: '14'
  value: 14.0
  precision: 1.0
  row: [Oracle]
  column: [HIV]
  position: {page: 8}
- id: table3/cadp/rs
  kind: cell
  printed: '0.29'
  value: 0.29
  precision: 0.01
  row: [CADP]
  column: [RS]
  position: {page: 8}
- id: table3/cadp/pop
  kind: cell
  printed: '69.66'
  value: 69.66
  precision: 0.01
  row: [CADP]
  column: [POP]
  position: {page: 8}
- id: table3/cadp/pops
  kind: cell
  printed: '5.39'
  value: 5.39
  precision: 0.01
  row: [CADP]
  column: [POPS]
  position: {page: 8}
- id: table3/cadp/inv
  kind: cell
  printed: '0.88'
  value: 0.88
  precision: 0.01
  row: [CADP]
  column: [INV]
  position: {page: 8}
- id: table3/cadp/hiv
  kind: cell
  printed: '0.0053'
  value: 0.0053
  precision: 0.0001
  row: [CADP]
  column: [HIV]
  position: {page: 8}
- id: table3/wsu/rs
  kind: cell
  printed: '0.08'
  value: 0.08
  precision: 0.01
  row: [WSU]
  column: [RS]
  position: {page: 8}
- id: table3/wsu/pop
  kind: cell
  printed: '33.65'
  value: 33.65
  precision: 0.01
  row: [WSU]
  column: [POP]
  position: {page: 8}
- id: table3/wsu/pops
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [WSU]
  column: [POPS]
  position: {page: 8}
- id: table3/wsu/inv
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [WSU]
  column: [INV]
  position: {page: 8}
- id: table3/wsu/hiv
  kind: cell
  printed: '0.0016'
  value: 0.0016
  precision: 0.0001
  row: [WSU]
  column: [HIV]
  position: {page: 8}
- id: table3/mvp/rs
  kind: cell
  printed: '0.05'
  value: 0.05
  precision: 0.01
  row: [MVP]
  column: [RS]
  position: {page: 8}
- id: table3/mvp/pop
  kind: cell
  printed: '27.60'
  value: 27.6
  precision: 0.01
  row: [MVP]
  column: [POP]
  position: {page: 8}
- id: table3/mvp/pops
  kind: cell
  printed: '0.36'
  value: 0.36
  precision: 0.01
  row: [MVP]
  column: [POPS]
  position: {page: 8}
- id: table3/mvp/inv
  kind: cell
  printed: '0.22'
  value: 0.22
  precision: 0.01
  row: [MVP]
  column: [INV]
  position: {page: 8}
- id: table3/mvp/hiv
  kind: cell
  printed: '0.0002'
  value: 0.0002
  precision: 0.0001
  row: [MVP]
  column: [HIV]
  position: {page: 8}
- id: table3/mirror/rs
  kind: cell
  printed: '1.06'
  value: 1.06
  precision: 0.01
  row: [Mirror]
  column: [RS]
  position: {page: 8}
- id: table3/mirror/pop
  kind: cell
  printed: '67.88'
  value: 67.88
  precision: 0.01
  row: [Mirror]
  column: [POP]
  position: {page: 8}
- id: table3/mirror/pops
  kind: cell
  printed: '4.44'
  value: 4.44
  precision: 0.01
  row: [Mirror]
  column: [POPS]
  position: {page: 8}
- id: table3/mirror/inv
  kind: cell
  printed: '2.88'
  value: 2.88
  precision: 0.01
  row: [Mirror]
  column: [INV]
  position: {page: 8}
- id: table3/mirror/hiv
  kind: cell
  printed: '0.0111'
  value: 0.0111
  precision: 0.0001
  row: [Mirror]
  column: [HIV]
  position: {page: 8}
- id: table3/gradient/rs
  kind: cell
  printed: '0.46'
  value: 0.46
  precision: 0.01
  row: [Gradient]
  column: [RS]
  position: {page: 8}
- id: table3/gradient/pop
  kind: cell
  printed: '40.78'
  value: 40.78
  precision: 0.01
  row: [Gradient]
  column: [POP]
  position: {page: 8}
- id: table3/gradient/pops
  kind: cell
  printed: '1.52'
  value: 1.52
  precision: 0.01
  row: [Gradient]
  column: [POPS]
  position: {page: 8}
- id: table3/gradient/inv
  kind: cell
  printed: '0.79'
  value: 0.79
  precision: 0.01
  row: [Gradient]
  column: [INV]
  position: {page: 8}
- id: table3/gradient/hiv
  kind: cell
  printed: '0.0042'
  value: 0.0042
  precision: 0.0001
  row: [Gradient]
  column: [HIV]
  position: {page: 8}
- id: table3/mixts/rs
  kind: cell
  printed: '0.07'
  value: 0.07
  precision: 0.01
  row: [MixTS]
  column: [RS]
  position: {page: 8}
- id: table3/mixts/pop
  kind: cell
  printed: '28.06'
  value: 28.06
  precision: 0.01
  row: [MixTS]
  column: [POP]
  position: {page: 8}
- id: table3/mixts/pops
  kind: cell
  printed: '0.59'
  value: 0.59
  precision: 0.01
  row: [MixTS]
  column: [POPS]
  position: {page: 8}
- id: table3/mixts/inv
  kind: cell
  printed: '0.34'
  value: 0.34
  precision: 0.01
  row: [MixTS]
  column: [INV]
  position: {page: 8}
- id: table3/mixts/hiv
  kind: cell
  printed: '0.0018'
  value: 0.0018
  precision: 0.0001
  row: [MixTS]
  column: [HIV]
  position: {page: 8}
- id: table3/qmdp/rs
  kind: cell
  printed: '712'
  value: 712.0
  precision: 1.0
  row: [QMDP]
  column: [RS]
  position: {page: 8}
- id: table3/qmdp/hiv
  kind: cell
  printed: '0.7100'
  value: 0.71
  precision: 0.0001
  row: [QMDP]
  column: [HIV]
  position: {page: 8}
- id: table3/pomcp/rs
  kind: cell
  printed: '68'
  value: 68.0
  precision: 0.01
  row: [POMCP]
  column: [RS]
  position: {page: 8}
- id: table3/pomcp/hiv
  kind: cell
  printed: '0.2066'
  value: 0.2066
  precision: 0.0001
  row: [POMCP]
  column: [HIV]
  position: {page: 8}
- id: setting/lambdam
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [λ_m]
  position: {page: 3}
- id: setting/discount-factor
  kind: hyperparameter
  printed: '0.9'
  value: 0.9
  precision: 0.1
  row: [discount factor]
  position: {page: 7}
- id: setting/discount-factor-2
  kind: hyperparameter
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [discount factor]
  position: {page: 7}
- id: setting/t
  kind: hyperparameter
  printed: '15'
  value: 15.0
  precision: 1.0
  row: [T]
  position: {page: 8}
- id: setting/t-2
  kind: hyperparameter
  printed: '50'
  value: 50.0
  precision: 1.0
  row: [T]
  position: {page: 8}
- id: text/numerical-experiments/runtime
  kind: number
  printed: '5.6'
  value: 5.6
  precision: 0.1
  row: [runtime]
  position: {page: 9}
- {id: figure1/pi0-wsu/pi0, kind: point, value: -1915.0, precision: 8.0, row: [π^0=WSU], column: [Iteration, Mean return],
  x: π^0, position: {page: 8}}
- {id: figure1/pi0-wsu/pi1, kind: point, value: -1079.0, precision: 8.0, row: [π^0=WSU], column: [Iteration, Mean return],
  x: π^1, position: {page: 8}}
- {id: figure1/pi0-wsu/pi2, kind: point, value: -1068.0, precision: 8.0, row: [π^0=WSU], column: [Iteration, Mean return],
  x: π^2, position: {page: 8}}
- {id: figure1/pi0-wsu/pi3, kind: point, value: -1068.0, precision: 8.0, row: [π^0=WSU], column: [Iteration, Mean return],
  x: π^3, position: {page: 8}}
- {id: figure1/pi0-wsu/pi4, kind: point, value: -1068.0, precision: 8.0, row: [π^0=WSU], column: [Iteration, Mean return],
  x: π^4, position: {page: 8}}
- {id: figure1/pi0-mvp/pi0, kind: point, value: -2147.0, precision: 8.0, row: [π^0=MVP], column: [Iteration, Mean return],
  x: π^0, position: {page: 8}}
- {id: figure1/pi0-mvp/pi1, kind: point, value: -1992.0, precision: 8.0, row: [π^0=MVP], column: [Iteration, Mean return],
  x: π^1, position: {page: 8}}
- {id: figure1/pi0-mvp/pi2, kind: point, value: -1082.0, precision: 8.0, row: [π^0=MVP], column: [Iteration, Mean return],
  x: π^2, position: {page: 8}}
- {id: figure1/pi0-mvp/pi3, kind: point, value: -1068.0, precision: 8.0, row: [π^0=MVP], column: [Iteration, Mean return],
  x: π^3, position: {page: 8}}
- {id: figure1/pi0-mvp/pi4, kind: point, value: -1068.0, precision: 8.0, row: [π^0=MVP], column: [Iteration, Mean return],
  x: π^4, position: {page: 8}}
- {id: figure1/pi0-randomized/pi0, kind: point, value: -4525.0, precision: 8.0, row: [π^0=Randomized], column: [Iteration,
    Mean return], x: π^0, position: {page: 8}}
- {id: figure1/pi0-randomized/pi1, kind: point, value: -1119.0, precision: 8.0, row: [π^0=Randomized], column: [Iteration,
    Mean return], x: π^1, position: {page: 8}}
- {id: figure1/pi0-randomized/pi2, kind: point, value: -1068.0, precision: 8.0, row: [π^0=Randomized], column: [Iteration,
    Mean return], x: π^2, position: {page: 8}}
- {id: figure1/pi0-randomized/pi3, kind: point, value: -1068.0, precision: 8.0, row: [π^0=Randomized], column: [Iteration,
    Mean return], x: π^3, position: {page: 8}}
- {id: figure1/pi0-randomized/pi4, kind: point, value: -1068.0, precision: 8.0, row: [π^0=Randomized], column: [Iteration,
    Mean return], x: π^4, position: {page: 8}}
