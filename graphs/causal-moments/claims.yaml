format: 1
sources:
- kind: paper
  name: kawakami25a.pdf
  title: Moments of Causal Effects
  sha256: 99ca9bb7613f44bdd2055796cf73f8deea95f04176dafcc603269e3ccfedd586
  reader: pdf/4
claims:
- {id: equation1, kind: equation, position: {page: 2}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 4}}
- {id: equation5, kind: equation, position: {page: 4}}
- {id: equation6, kind: equation, position: {page: 4}}
- {id: equation7, kind: equation, position: {page: 4}}
- {id: equation8, kind: equation, position: {page: 4}}
- {id: equation9, kind: equation, position: {page: 5}}
- {id: equation10, kind: equation, position: {page: 5}}
- {id: equation11, kind: equation, position: {page: 5}}
- {id: equation12, kind: equation, position: {page: 5}}
- {id: equation13, kind: equation, position: {page: 5}}
- {id: equation14, kind: equation, position: {page: 5}}
- {id: equation15, kind: equation, position: {page: 5}}
- {id: equation16, kind: equation, position: {page: 6}}
- {id: equation17, kind: equation, position: {page: 6}}
- {id: equation18, kind: equation, position: {page: 6}}
- {id: equation19, kind: equation, position: {page: 6}}
- {id: equation20, kind: equation, position: {page: 7}}
- {id: equation21, kind: equation, position: {page: 7}}
- {id: equation22, kind: equation, position: {page: 7}}
- {id: equation23, kind: equation, position: {page: 7}}
- {id: equation24, kind: equation, position: {page: 7}}
- {id: equation25, kind: equation, position: {page: 7}}
- id: table1/sigma2/n-20
  kind: cell
  printed: 0.405([0.138, 0.841])
  value: 0.405
  precision: 0.001
  low: 0.138
  high: 0.841
  row: [σ^(2)]
  column: [N = 20]
  position: {page: 8}
- id: table1/sigma2/n-100
  kind: cell
  printed: 0.373([0.215, 0.659])
  value: 0.373
  precision: 0.001
  low: 0.215
  high: 0.659
  row: [σ^(2)]
  column: [N = 100]
  position: {page: 8}
- id: table1/sigma2/n-1000
  kind: cell
  printed: 0.335([0.289, 0.418])
  value: 0.335
  precision: 0.001
  low: 0.289
  high: 0.418
  row: [σ^(2)]
  column: [N = 1000]
  position: {page: 8}
- id: table1/sigma2/ground-truth
  kind: cell
  printed: '0.333'
  value: 0.333
  precision: 0.001
  row: [σ^(2)]
  column: [Ground Truth]
  position: {page: 8}
- id: table1/sigma2u/n-20
  kind: cell
  printed: 1.548([0.804, 2.62])
  value: 1.548
  precision: 0.001
  low: 0.804
  high: 2.62
  row: [σ^(2)_U]
  column: [N = 20]
  position: {page: 8}
- id: table1/sigma2u/n-100
  kind: cell
  printed: 1.582([1.127, 2.030])
  value: 1.582
  precision: 0.001
  low: 1.127
  high: 2.03
  row: [σ^(2)_U]
  column: [N = 100]
  position: {page: 8}
- id: table1/sigma2u/n-1000
  kind: cell
  printed: 1.647([1.485, 1.769])
  value: 1.647
  precision: 0.001
  low: 1.485
  high: 1.769
  row: [σ^(2)_U]
  column: [N = 1000]
  position: {page: 8}
- id: table1/sigma2l/n-20
  kind: cell
  printed: 0.108([0.000, 0.679])
  value: 0.108
  precision: 0.001
  low: 0.0
  high: 0.679
  row: [σ^(2)_L]
  column: [N = 20]
  position: {page: 8}
- id: table1/sigma2l/n-100
  kind: cell
  printed: 0.005([0.000, 0.018])
  value: 0.005
  precision: 0.001
  low: 0.0
  high: 0.018
  row: [σ^(2)_L]
  column: [N = 100]
  position: {page: 8}
- id: table1/sigma2l/n-1000
  kind: cell
  printed: 0.000([0.000, 0.000])
  value: 0.0
  precision: 0.001
  low: 0.0
  high: 0.0
  row: [σ^(2)_L]
  column: [N = 1000]
  position: {page: 8}
- id: table1/sigma3/n-20
  kind: cell
  printed: −0.572([−1.679, 0.093])
  value: -0.572
  precision: 0.001
  low: -1.679
  high: 0.093
  row: [σ^(3)]
  column: [N = 20]
  position: {page: 8}
- id: table1/sigma3/n-100
  kind: cell
  printed: −0.293([−0.750, −0.065])
  value: -0.293
  precision: 0.001
  low: -0.75
  high: -0.065
  row: [σ^(3)]
  column: [N = 100]
  position: {page: 8}
- id: table1/sigma3/n-1000
  kind: cell
  printed: −0.245([−0.305, −0.186])
  value: -0.245
  precision: 0.001
  low: -0.305
  high: -0.186
  row: [σ^(3)]
  column: [N = 1000]
  position: {page: 8}
- id: table1/sigma3/ground-truth
  kind: cell
  printed: −0.250
  value: -0.25
  precision: 0.001
  row: [σ^(3)]
  column: [Ground Truth]
  position: {page: 8}
- id: table1/sigma3u/n-20
  kind: cell
  printed: 0.087([−0.107, 0.292])
  value: 0.087
  precision: 0.001
  low: -0.107
  high: 0.292
  row: [σ^(3)_U]
  column: [N = 20]
  position: {page: 8}
- id: table1/sigma3u/n-100
  kind: cell
  printed: 0.120([0.037, 0.234])
  value: 0.12
  precision: 0.001
  low: 0.037
  high: 0.234
  row: [σ^(3)_U]
  column: [N = 100]
  position: {page: 8}
- id: table1/sigma3u/n-1000
  kind: cell
  printed: 0.126([0.074, 0.177])
  value: 0.126
  precision: 0.001
  low: 0.074
  high: 0.177
  row: [σ^(3)_U]
  column: [N = 1000]
  position: {page: 8}
- id: table1/sigma3l/n-20
  kind: cell
  printed: −2.479([−5.381, −0.612])
  value: -2.479
  precision: 0.001
  low: -5.381
  high: -0.612
  row: [σ^(3)_L]
  column: [N = 20]
  position: {page: 8}
- id: table1/sigma3l/n-100
  kind: cell
  printed: −3.175([−3.999, −1.978])
  value: -3.175
  precision: 0.001
  low: -3.999
  high: -1.978
  row: [σ^(3)_L]
  column: [N = 100]
  position: {page: 8}
- id: table1/sigma3l/n-1000
  kind: cell
  printed: −3.412([−3.877, −3.113])
  value: -3.412
  precision: 0.001
  low: -3.877
  high: -3.113
  row: [σ^(3)_L]
  column: [N = 1000]
  position: {page: 8}
- id: table1/sigma4/n-20
  kind: cell
  printed: 0.963([0.066, 6.922])
  value: 0.963
  precision: 0.001
  low: 0.066
  high: 6.922
  row: [σ^(4)]
  column: [N = 20]
  position: {page: 8}
- id: table1/sigma4/n-100
  kind: cell
  printed: 0.194([0.061, 0.384])
  value: 0.194
  precision: 0.001
  low: 0.061
  high: 0.384
  row: [σ^(4)]
  column: [N = 100]
  position: {page: 8}
- id: table1/sigma4/n-1000
  kind: cell
  printed: 0.205([0.112, 0.283])
  value: 0.205
  precision: 0.001
  low: 0.112
  high: 0.283
  row: [σ^(4)]
  column: [N = 1000]
  position: {page: 8}
- id: table1/sigma4/ground-truth
  kind: cell
  printed: '0.200'
  value: 0.2
  precision: 0.001
  row: [σ^(4)]
  column: [Ground Truth]
  position: {page: 8}
- id: table1/sigma4u/n-20
  kind: cell
  printed: 6.837([1.157, 11.497])
  value: 6.837
  precision: 0.001
  low: 1.157
  high: 11.497
  row: [σ^(4)_U]
  column: [N = 20]
  position: {page: 8}
- id: table1/sigma4u/n-100
  kind: cell
  printed: 7.712([4.909, 10.848])
  value: 7.712
  precision: 0.001
  low: 4.909
  high: 10.848
  row: [σ^(4)_U]
  column: [N = 100]
  position: {page: 8}
- id: table1/sigma4u/n-1000
  kind: cell
  printed: 8.093([7.214, 8.878])
  value: 8.093
  precision: 0.001
  low: 7.214
  high: 8.878
  row: [σ^(4)_U]
  column: [N = 1000]
  position: {page: 8}
- id: table1/sigma4l/n-20
  kind: cell
  printed: 0.008([0.000, 0.085])
  value: 0.008
  precision: 0.001
  low: 0.0
  high: 0.085
  row: [σ^(4)_L]
  column: [N = 20]
  position: {page: 8}
- id: table1/sigma4l/n-100
  kind: cell
  printed: 0.000([0.000, 0.000])
  value: 0.0
  precision: 0.001
  low: 0.0
  high: 0.0
  row: [σ^(4)_L]
  column: [N = 100]
  position: {page: 8}
- id: table1/sigma4l/n-1000
  kind: cell
  printed: 0.000([0.000, 0.000])
  value: 0.0
  precision: 0.001
  low: 0.0
  high: 0.0
  row: [σ^(4)_L]
  column: [N = 1000]
  position: {page: 8}
- id: table2/sigma-1-0-0-1/n-20
  kind: cell
  printed: −0.300([−0.437, −0.131])
  value: -0.3
  precision: 0.001
  low: -0.437
  high: -0.131
  row: ['σ(1, 0; 0, −1)']
  column: [N = 20]
  position: {page: 8}
- id: table2/sigma-1-0-0-1/n-100
  kind: cell
  printed: −0.323([−0.420, −0.239])
  value: -0.323
  precision: 0.001
  low: -0.42
  high: -0.239
  row: ['σ(1, 0; 0, −1)']
  column: [N = 100]
  position: {page: 8}
- id: table2/sigma-1-0-0-1/n-1000
  kind: cell
  printed: −0.327([−0.419, −0.260])
  value: -0.327
  precision: 0.001
  low: -0.419
  high: -0.26
  row: ['σ(1, 0; 0, −1)']
  column: [N = 1000]
  position: {page: 8}
- id: table2/sigma-1-0-0-1/ground-truth
  kind: cell
  printed: −0.333
  value: -0.333
  precision: 0.001
  row: ['σ(1, 0; 0, −1)']
  column: [Ground Truth]
  position: {page: 8}
- id: table2/sigmau-1-0-0-1/n-20
  kind: cell
  printed: −0.154([−0.521, 0.000])
  value: -0.154
  precision: 0.001
  low: -0.521
  high: 0.0
  row: ['σ_U (1, 0; 0, −1)']
  column: [N = 20]
  position: {page: 8}
- id: table2/sigmau-1-0-0-1/n-100
  kind: cell
  printed: −0.105([−0.217, −0.029])
  value: -0.105
  precision: 0.001
  low: -0.217
  high: -0.029
  row: ['σ_U (1, 0; 0, −1)']
  column: [N = 100]
  position: {page: 8}
- id: table2/sigmau-1-0-0-1/n-1000
  kind: cell
  printed: −0.168([−0.222, −0.112])
  value: -0.168
  precision: 0.001
  low: -0.222
  high: -0.112
  row: ['σ_U (1, 0; 0, −1)']
  column: [N = 1000]
  position: {page: 8}
- id: table2/sigmal-1-0-0-1/n-20
  kind: cell
  printed: −0.352([−0.559, −0.100])
  value: -0.352
  precision: 0.001
  low: -0.559
  high: -0.1
  row: ['σ_L(1, 0; 0, −1)']
  column: [N = 20]
  position: {page: 8}
- id: table2/sigmal-1-0-0-1/n-100
  kind: cell
  printed: −0.390([−0.583, −0.278])
  value: -0.39
  precision: 0.001
  low: -0.583
  high: -0.278
  row: ['σ_L(1, 0; 0, −1)']
  column: [N = 100]
  position: {page: 8}
- id: table2/sigmal-1-0-0-1/n-1000
  kind: cell
  printed: −0.338([−0.409, −0.260])
  value: -0.338
  precision: 0.001
  low: -0.409
  high: -0.26
  row: ['σ_L(1, 0; 0, −1)']
  column: [N = 1000]
  position: {page: 8}
- id: equation26
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation27
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation28
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation29
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation30
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation31
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation32
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation33
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation34
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation35
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation36
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation37
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation38
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation39
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation40
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation41
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation42
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation43
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation44
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation45
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation46
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation47
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation48
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation49
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation50
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation51
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation52
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation53
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation54
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation55
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation56
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation57
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation58
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation59
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation60
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation61
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation62
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation63
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation64
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation65
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation66
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation67
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation68
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation69
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation70
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation71
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation72
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation73
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation74
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation75
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation76
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation77
  kind: equation
  part: appendix
  position: {page: 23}
- id: equation78
  kind: equation
  part: appendix
  position: {page: 23}
- id: equation79
  kind: equation
  part: appendix
  position: {page: 23}
- id: equation80
  kind: equation
  part: appendix
  position: {page: 23}
- id: equation81
  kind: equation
  part: appendix
  position: {page: 23}
- id: equation82
  kind: equation
  part: appendix
  position: {page: 23}
- id: equation83
  kind: equation
  part: appendix
  position: {page: 24}
- id: equation84
  kind: equation
  part: appendix
  position: {page: 24}
- id: equation85
  kind: equation
  part: appendix
  position: {page: 24}
- id: equation86
  kind: equation
  part: appendix
  position: {page: 24}
- id: equation87
  kind: equation
  part: appendix
  position: {page: 25}
- id: equation88
  kind: equation
  part: appendix
  position: {page: 25}
- id: equation89
  kind: equation
  part: appendix
  position: {page: 25}
- id: equation90
  kind: equation
  part: appendix
  position: {page: 25}
- id: equation91
  kind: equation
  part: appendix
  position: {page: 25}
- id: equation92
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation93
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation94
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation95
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation96
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation97
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation98
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation99
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation100
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation101
  kind: equation
  part: appendix
  position: {page: 26}
- id: equation102
  kind: equation
  part: appendix
  position: {page: 27}
- id: equation103
  kind: equation
  part: appendix
  position: {page: 27}
- id: equation104
  kind: equation
  part: appendix
  position: {page: 27}
- id: equation105
  kind: equation
  part: appendix
  position: {page: 27}
- id: equation106
  kind: equation
  part: appendix
  position: {page: 27}
- id: equation107
  kind: equation
  part: appendix
  position: {page: 28}
- id: equation108
  kind: equation
  part: appendix
  position: {page: 28}
- id: equation109
  kind: equation
  part: appendix
  position: {page: 28}
- id: equation110
  kind: equation
  part: appendix
  position: {page: 28}
- id: equation111
  kind: equation
  part: appendix
  position: {page: 28}
- id: equation112
  kind: equation
  part: appendix
  position: {page: 28}
- id: equation113
  kind: equation
  part: appendix
  position: {page: 28}
- id: equation114
  kind: equation
  part: appendix
  position: {page: 28}
- id: equation115
  kind: equation
  part: appendix
  position: {page: 30}
- {id: figure1, kind: figure, part: appendix, position: {page: 31}}
- {id: figure2, kind: figure, part: appendix, position: {page: 31}}
- id: setting/sample-size
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [sample size]
  position: {page: 8}
- id: text/application-to-real-world/value
  kind: number
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [value]
  position: {page: 8}
- id: text/application-to-real-world/reduction
  kind: number
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [reduction]
  position: {page: 8}
- id: text/application-to-real-world/reduction-2
  kind: number
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [reduction]
  position: {page: 8}
- id: text/application-to-real-world/variance
  kind: number
  printed: '3.072'
  value: 3.072
  precision: 0.001
  row: [Variance]
  position: {page: 8}
- id: text/application-to-real-world/variance-2
  kind: number
  printed: '1.753'
  value: 1.753
  precision: 0.001
  row: [Variance]
  position: {page: 8}
- id: text/application-to-real-world/correlation
  kind: number
  printed: '3.201'
  value: 3.201
  precision: 0.001
  row: [correlation]
  position: {page: 8}
- id: text/application-to-real-world/correlation-2
  kind: number
  printed: '-0.594'
  value: -0.594
  precision: 0.001
  row: [Correlation]
  position: {page: 9}
- {id: figure1/second-moment/red-dashed-line/20, kind: point, value: 0.333, precision: 0.003, row: ['[red dashed line]'],
  column: [Sample Size, ''], x: 20.0, panel: Second Moment, part: appendix, position: {page: 31}}
- {id: figure1/second-moment/red-dashed-line/100, kind: point, value: 0.333, precision: 0.003, row: ['[red dashed line]'],
  column: [Sample Size, ''], x: 100.0, panel: Second Moment, part: appendix, position: {page: 31}}
- {id: figure1/second-moment/red-dashed-line/1000, kind: point, value: 0.333, precision: 0.003, row: ['[red dashed line]'],
  column: [Sample Size, ''], x: 1000.0, panel: Second Moment, part: appendix, position: {page: 31}}
- {id: figure1/second-moment/estimates-under-identification-conditions/20, kind: point, value: 0.405, precision: 0.003,
  low: 0.138, high: 0.841, row: [Estimates under Identification Conditions], column: [Sample Size, ''], x: 20.0, panel: Second
    Moment, part: appendix, position: {page: 31}}
- {id: figure1/second-moment/estimates-under-identification-conditions/100, kind: point, value: 0.373, precision: 0.003,
  low: 0.215, high: 0.659, row: [Estimates under Identification Conditions], column: [Sample Size, ''], x: 100.0, panel: Second
    Moment, part: appendix, position: {page: 31}}
- {id: figure1/second-moment/estimates-under-identification-conditions/1000, kind: point, value: 0.335, precision: 0.003,
  low: 0.289, high: 0.418, row: [Estimates under Identification Conditions], column: [Sample Size, ''], x: 1000.0, panel: Second
    Moment, part: appendix, position: {page: 31}}
- {id: figure1/second-moment/estimates-of-lower-bound/20, kind: point, value: 0.108, precision: 0.003, low: 0.0, high: 0.679,
  row: [Estimates of Lower Bound], column: [Sample Size, ''], x: 20.0, panel: Second Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/second-moment/estimates-of-lower-bound/100, kind: point, value: 0.005, precision: 0.003, low: 0.0, high: 0.018,
  row: [Estimates of Lower Bound], column: [Sample Size, ''], x: 100.0, panel: Second Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/second-moment/estimates-of-lower-bound/1000, kind: point, value: 0.0, precision: 0.003, low: 0.0, high: 0.0,
  row: [Estimates of Lower Bound], column: [Sample Size, ''], x: 1000.0, panel: Second Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/second-moment/estimates-of-upper-bound/20, kind: point, value: 1.548, precision: 0.003, low: 0.804, high: 2.672,
  row: [Estimates of Upper Bound], column: [Sample Size, ''], x: 20.0, panel: Second Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/second-moment/estimates-of-upper-bound/100, kind: point, value: 1.582, precision: 0.003, low: 1.127, high: 2.03,
  row: [Estimates of Upper Bound], column: [Sample Size, ''], x: 100.0, panel: Second Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/second-moment/estimates-of-upper-bound/1000, kind: point, value: 1.647, precision: 0.003, low: 1.485, high: 1.769,
  row: [Estimates of Upper Bound], column: [Sample Size, ''], x: 1000.0, panel: Second Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/third-moment/red-dashed-line/20, kind: point, value: -0.25, precision: 0.006, row: ['[red dashed line]'],
  column: [Sample Size, ''], x: 20.0, panel: Third Moment, part: appendix, position: {page: 31}}
- {id: figure1/third-moment/red-dashed-line/100, kind: point, value: -0.25, precision: 0.006, row: ['[red dashed line]'],
  column: [Sample Size, ''], x: 100.0, panel: Third Moment, part: appendix, position: {page: 31}}
- {id: figure1/third-moment/red-dashed-line/1000, kind: point, value: -0.25, precision: 0.006, row: ['[red dashed line]'],
  column: [Sample Size, ''], x: 1000.0, panel: Third Moment, part: appendix, position: {page: 31}}
- {id: figure1/third-moment/estimates-under-identification-conditions/20, kind: point, value: -0.572, precision: 0.006,
  low: -1.679, high: 0.093, row: [Estimates under Identification Conditions], column: [Sample Size, ''], x: 20.0, panel: Third
    Moment, part: appendix, position: {page: 31}}
- {id: figure1/third-moment/estimates-under-identification-conditions/100, kind: point, value: -0.293, precision: 0.006,
  low: -0.75, high: -0.065, row: [Estimates under Identification Conditions], column: [Sample Size, ''], x: 100.0, panel: Third
    Moment, part: appendix, position: {page: 31}}
- {id: figure1/third-moment/estimates-under-identification-conditions/1000, kind: point, value: -0.245, precision: 0.006,
  low: -0.305, high: -0.186, row: [Estimates under Identification Conditions], column: [Sample Size, ''], x: 1000.0, panel: Third
    Moment, part: appendix, position: {page: 31}}
- {id: figure1/third-moment/estimates-of-upper-bound/20, kind: point, value: -2.479, precision: 0.006, low: -5.381, high: -0.612,
  row: [Estimates of Upper Bound], column: [Sample Size, ''], x: 20.0, panel: Third Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/third-moment/estimates-of-upper-bound/100, kind: point, value: -3.175, precision: 0.006, low: -3.999, high: -1.978,
  row: [Estimates of Upper Bound], column: [Sample Size, ''], x: 100.0, panel: Third Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/third-moment/estimates-of-upper-bound/1000, kind: point, value: -3.142, precision: 0.006, low: -3.187,
  high: -3.113, row: [Estimates of Upper Bound], column: [Sample Size, ''], x: 1000.0, panel: Third Moment, part: appendix,
  position: {page: 31}}
- {id: figure1/third-moment/estimates-of-lower-bound/20, kind: point, value: 0.087, precision: 0.006, low: -0.107, high: 0.292,
  row: [Estimates of Lower Bound], column: [Sample Size, ''], x: 20.0, panel: Third Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/third-moment/estimates-of-lower-bound/100, kind: point, value: 0.12, precision: 0.006, low: 0.037, high: 0.234,
  row: [Estimates of Lower Bound], column: [Sample Size, ''], x: 100.0, panel: Third Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/third-moment/estimates-of-lower-bound/1000, kind: point, value: 0.126, precision: 0.006, low: 0.074, high: 0.177,
  row: [Estimates of Lower Bound], column: [Sample Size, ''], x: 1000.0, panel: Third Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/fourth-moment/red-dashed-line/20, kind: point, value: 0.2, precision: 0.01, row: ['[red dashed line]'],
  column: [Sample Size, ''], x: 20.0, panel: Fourth Moment, part: appendix, position: {page: 31}}
- {id: figure1/fourth-moment/red-dashed-line/100, kind: point, value: 0.2, precision: 0.01, row: ['[red dashed line]'],
  column: [Sample Size, ''], x: 100.0, panel: Fourth Moment, part: appendix, position: {page: 31}}
- {id: figure1/fourth-moment/red-dashed-line/1000, kind: point, value: 0.2, precision: 0.01, row: ['[red dashed line]'],
  column: [Sample Size, ''], x: 1000.0, panel: Fourth Moment, part: appendix, position: {page: 31}}
- {id: figure1/fourth-moment/estimates-under-identification-conditions/20, kind: point, value: 0.96, precision: 0.01,
  low: 0.07, high: 6.92, row: [Estimates under Identification Conditions], column: [Sample Size, ''], x: 20.0, panel: Fourth
    Moment, part: appendix, position: {page: 31}}
- {id: figure1/fourth-moment/estimates-under-identification-conditions/100, kind: point, value: 0.19, precision: 0.01,
  low: 0.06, high: 0.38, row: [Estimates under Identification Conditions], column: [Sample Size, ''], x: 100.0, panel: Fourth
    Moment, part: appendix, position: {page: 31}}
- {id: figure1/fourth-moment/estimates-under-identification-conditions/1000, kind: point, value: 0.21, precision: 0.01,
  low: 0.11, high: 0.28, row: [Estimates under Identification Conditions], column: [Sample Size, ''], x: 1000.0, panel: Fourth
    Moment, part: appendix, position: {page: 31}}
- {id: figure1/fourth-moment/estimates-of-upper-bound/20, kind: point, value: 0.01, precision: 0.01, low: 0.0, high: 0.09,
  row: [Estimates of Upper Bound], column: [Sample Size, ''], x: 20.0, panel: Fourth Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/fourth-moment/estimates-of-upper-bound/100, kind: point, value: 0.0, precision: 0.01, low: 0.0, high: 0.0,
  row: [Estimates of Upper Bound], column: [Sample Size, ''], x: 100.0, panel: Fourth Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/fourth-moment/estimates-of-upper-bound/1000, kind: point, value: 0.0, precision: 0.01, low: 0.0, high: 0.0,
  row: [Estimates of Upper Bound], column: [Sample Size, ''], x: 1000.0, panel: Fourth Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/fourth-moment/estimates-of-lower-bound/20, kind: point, value: 6.84, precision: 0.01, low: 1.16, high: 11.5,
  row: [Estimates of Lower Bound], column: [Sample Size, ''], x: 20.0, panel: Fourth Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/fourth-moment/estimates-of-lower-bound/100, kind: point, value: 7.71, precision: 0.01, low: 4.91, high: 10.85,
  row: [Estimates of Lower Bound], column: [Sample Size, ''], x: 100.0, panel: Fourth Moment, part: appendix, position: {
    page: 31}}
- {id: figure1/fourth-moment/estimates-of-lower-bound/1000, kind: point, value: 8.09, precision: 0.01, low: 7.21, high: 8.88,
  row: [Estimates of Lower Bound], column: [Sample Size, ''], x: 1000.0, panel: Fourth Moment, part: appendix, position: {
    page: 31}}
- {id: figure2/red-dashed-line/20, kind: point, value: -0.333, precision: 0.0009, row: ['[red dashed line]'], column: [
    Sample Size, Estimate], x: 20.0, panel: Product Moment, part: appendix, position: {page: 31}}
- {id: figure2/red-dashed-line/100, kind: point, value: -0.333, precision: 0.0009, row: ['[red dashed line]'], column: [
    Sample Size, Estimate], x: 100.0, panel: Product Moment, part: appendix, position: {page: 31}}
- {id: figure2/red-dashed-line/1000, kind: point, value: -0.333, precision: 0.0009, row: ['[red dashed line]'], column: [
    Sample Size, Estimate], x: 1000.0, panel: Product Moment, part: appendix, position: {page: 31}}
- {id: figure2/estimates-under-identification-conditions/20, kind: point, value: -0.3, precision: 0.0009, low: -0.437,
  high: -0.131, row: [Estimates under Identification Conditions], column: [Sample Size, Estimate], x: 20.0, panel: Product
    Moment, part: appendix, position: {page: 31}}
- {id: figure2/estimates-under-identification-conditions/100, kind: point, value: -0.323, precision: 0.0009, low: -0.42,
  high: -0.239, row: [Estimates under Identification Conditions], column: [Sample Size, Estimate], x: 100.0, panel: Product
    Moment, part: appendix, position: {page: 31}}
- {id: figure2/estimates-under-identification-conditions/1000, kind: point, value: -0.327, precision: 0.0009, low: -0.419,
  high: -0.26, row: [Estimates under Identification Conditions], column: [Sample Size, Estimate], x: 1000.0, panel: Product
    Moment, part: appendix, position: {page: 31}}
- {id: figure2/estimates-of-lower-bound/20, kind: point, value: -0.352, precision: 0.0009, low: -0.559, high: -0.1, row: [
    Estimates of Lower Bound], column: [Sample Size, Estimate], x: 20.0, panel: Product Moment, part: appendix, position: {
    page: 31}}
- {id: figure2/estimates-of-lower-bound/100, kind: point, value: -0.39, precision: 0.0009, low: -0.583, high: -0.278,
  row: [Estimates of Lower Bound], column: [Sample Size, Estimate], x: 100.0, panel: Product Moment, part: appendix, position: {
    page: 31}}
- {id: figure2/estimates-of-lower-bound/1000, kind: point, value: -0.338, precision: 0.0009, low: -0.409, high: -0.26,
  row: [Estimates of Lower Bound], column: [Sample Size, Estimate], x: 1000.0, panel: Product Moment, part: appendix,
  position: {page: 31}}
- {id: figure2/estimates-of-upper-bound/20, kind: point, value: -0.154, precision: 0.0009, low: -0.521, high: 0.0, row: [
    Estimates of Upper Bound], column: [Sample Size, Estimate], x: 20.0, panel: Product Moment, part: appendix, position: {
    page: 31}}
- {id: figure2/estimates-of-upper-bound/100, kind: point, value: -0.105, precision: 0.0009, low: -0.217, high: -0.029,
  row: [Estimates of Upper Bound], column: [Sample Size, Estimate], x: 100.0, panel: Product Moment, part: appendix, position: {
    page: 31}}
- {id: figure2/estimates-of-upper-bound/1000, kind: point, value: -0.168, precision: 0.0009, low: -0.222, high: -0.112,
  row: [Estimates of Upper Bound], column: [Sample Size, Estimate], x: 1000.0, panel: Product Moment, part: appendix,
  position: {page: 31}}
amendments:
  - {action: add, claim: text/covariance, kind: number, printed: "−2.076", value: -2.076, precision: 0.001, position: {page: 8}, reason: The reader missed it.}
  - {action: add, claim: text/variance-upper, kind: number, printed: "29.851", value: 29.851, precision: 0.001, position: {page: 32}, reason: The reader missed it.}
  - {action: add, claim: text/covariance-upper, kind: number, printed: "27.613", value: 27.613, precision: 0.001, position: {page: 33}, reason: The reader missed it.}
  - {action: add, claim: text/covariance-lower, kind: number, printed: "−29.172", value: -29.172, precision: 0.001, position: {page: 33}, reason: The reader missed it.}
