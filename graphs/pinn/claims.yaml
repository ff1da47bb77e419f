format: 1
sources:
- kind: paper
  name: paper.md
  title: 'Challenges in Training PINNs: A Loss Landscape Perspective'
  sha256: 19a1ad906356e3efaa6bf82be11668c27af9ea376b5fbfa5945283fa188f4741
  reader: markdown/3
claims:
- {id: figure1, kind: figure, position: {file: paper.md, line: 24}}
- {id: figure2, kind: figure, position: {file: paper.md, line: 126}}
- {id: figure3, kind: figure, position: {file: paper.md, line: 129}}
- id: table1/adam/convection/loss
  kind: cell
  printed: '1.40e-4'
  value: 0.00014
  precision: 1.0e-06
  row: [Adam]
  column: [Convection, Loss]
  position: {file: paper.md, line: 140}
- id: table1/adam/convection/l2re
  kind: cell
  printed: '5.96e-2'
  value: 0.0596
  precision: 0.0001
  row: [Adam]
  column: [Convection, L2RE]
  position: {file: paper.md, line: 140}
- id: table1/adam/reaction/loss
  kind: cell
  printed: '4.73e-6'
  value: 4.73e-06
  precision: 1.0e-08
  row: [Adam]
  column: [Reaction, Loss]
  position: {file: paper.md, line: 140}
- id: table1/adam/reaction/l2re
  kind: cell
  printed: '2.12e-2'
  value: 0.0212
  precision: 0.0001
  row: [Adam]
  column: [Reaction, L2RE]
  position: {file: paper.md, line: 140}
- id: table1/adam/wave/loss
  kind: cell
  printed: '2.03e-2'
  value: 0.0203
  precision: 0.0001
  row: [Adam]
  column: [Wave, Loss]
  position: {file: paper.md, line: 140}
- id: table1/adam/wave/l2re
  kind: cell
  printed: '3.49e-1'
  value: 0.349
  precision: 0.001
  row: [Adam]
  column: [Wave, L2RE]
  position: {file: paper.md, line: 140}
- id: table1/l-bfgs/convection/loss
  kind: cell
  printed: '1.51e-5'
  value: 1.51e-05
  precision: 1.0e-07
  row: [L-BFGS]
  column: [Convection, Loss]
  position: {file: paper.md, line: 140}
- id: table1/l-bfgs/convection/l2re
  kind: cell
  printed: '8.26e-3'
  value: 0.00826
  precision: 1.0e-05
  row: [L-BFGS]
  column: [Convection, L2RE]
  position: {file: paper.md, line: 140}
- id: table1/l-bfgs/reaction/loss
  kind: cell
  printed: '8.93e-6'
  value: 8.93e-06
  precision: 1.0e-08
  row: [L-BFGS]
  column: [Reaction, Loss]
  position: {file: paper.md, line: 140}
- id: table1/l-bfgs/reaction/l2re
  kind: cell
  printed: '3.83e-2'
  value: 0.0383
  precision: 0.0001
  row: [L-BFGS]
  column: [Reaction, L2RE]
  position: {file: paper.md, line: 140}
- id: table1/l-bfgs/wave/loss
  kind: cell
  printed: '1.84e-2'
  value: 0.0184
  precision: 0.0001
  row: [L-BFGS]
  column: [Wave, Loss]
  position: {file: paper.md, line: 140}
- id: table1/l-bfgs/wave/l2re
  kind: cell
  printed: '3.35e-1'
  value: 0.335
  precision: 0.001
  row: [L-BFGS]
  column: [Wave, L2RE]
  position: {file: paper.md, line: 140}
- id: table1/adam-plus-l-bfgs/convection/loss
  kind: cell
  printed: '5.95e-6'
  value: 5.95e-06
  precision: 1.0e-08
  row: [Adam+L-BFGS]
  column: [Convection, Loss]
  position: {file: paper.md, line: 140}
- id: table1/adam-plus-l-bfgs/convection/l2re
  kind: cell
  printed: '4.19e-3'
  value: 0.00419
  precision: 1.0e-05
  row: [Adam+L-BFGS]
  column: [Convection, L2RE]
  position: {file: paper.md, line: 140}
- id: table1/adam-plus-l-bfgs/reaction/loss
  kind: cell
  printed: '3.26e-6'
  value: 3.26e-06
  precision: 1.0e-08
  row: [Adam+L-BFGS]
  column: [Reaction, Loss]
  position: {file: paper.md, line: 140}
- id: table1/adam-plus-l-bfgs/reaction/l2re
  kind: cell
  printed: '1.92e-2'
  value: 0.0192
  precision: 0.0001
  row: [Adam+L-BFGS]
  column: [Reaction, L2RE]
  position: {file: paper.md, line: 140}
- id: table1/adam-plus-l-bfgs/wave/loss
  kind: cell
  printed: '1.12e-3'
  value: 0.00112
  precision: 1.0e-05
  row: [Adam+L-BFGS]
  column: [Wave, Loss]
  position: {file: paper.md, line: 140}
- id: table1/adam-plus-l-bfgs/wave/l2re
  kind: cell
  printed: '5.52e-2'
  value: 0.0552
  precision: 0.0001
  row: [Adam+L-BFGS]
  column: [Wave, L2RE]
  position: {file: paper.md, line: 140}
- {id: figure4, kind: figure, position: {file: paper.md, line: 185}}
- {id: figure5, kind: figure, position: {file: paper.md, line: 188}}
- id: table2/adam-plus-l-bfgs/convection/loss
  kind: cell
  printed: '5.95e-6'
  value: 5.95e-06
  precision: 1.0e-08
  row: [Adam+L-BFGS]
  column: [Convection, Loss]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs/convection/l2re
  kind: cell
  printed: '4.19e-3'
  value: 0.00419
  precision: 1.0e-05
  row: [Adam+L-BFGS]
  column: [Convection, L2RE]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs/reaction/loss
  kind: cell
  printed: '5.26e-6'
  value: 5.26e-06
  precision: 1.0e-08
  row: [Adam+L-BFGS]
  column: [Reaction, Loss]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs/reaction/l2re
  kind: cell
  printed: '1.92e-2'
  value: 0.0192
  precision: 0.0001
  row: [Adam+L-BFGS]
  column: [Reaction, L2RE]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs/wave/loss
  kind: cell
  printed: '1.12e-3'
  value: 0.00112
  precision: 1.0e-05
  row: [Adam+L-BFGS]
  column: [Wave, Loss]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs/wave/l2re
  kind: cell
  printed: '5.52e-2'
  value: 0.0552
  precision: 0.0001
  row: [Adam+L-BFGS]
  column: [Wave, L2RE]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-nncg/convection/l2re
  kind: cell
  printed: '1.94e-3'
  value: 0.00194
  precision: 1.0e-05
  row: [Adam+L-BFGS+NNCG]
  column: [Convection, L2RE]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-nncg/reaction/loss
  kind: cell
  printed: '2.89e-7'
  value: 2.89e-07
  precision: 1.0e-09
  row: [Adam+L-BFGS+NNCG]
  column: [Reaction, Loss]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-nncg/reaction/l2re
  kind: cell
  printed: '9.92e-3'
  value: 0.00992
  precision: 1.0e-05
  row: [Adam+L-BFGS+NNCG]
  column: [Reaction, L2RE]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-nncg/wave/loss
  kind: cell
  printed: '6.13e-5'
  value: 6.13e-05
  precision: 1.0e-07
  row: [Adam+L-BFGS+NNCG]
  column: [Wave, Loss]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-nncg/wave/l2re
  kind: cell
  printed: '1.27e-2'
  value: 0.0127
  precision: 0.0001
  row: [Adam+L-BFGS+NNCG]
  column: [Wave, L2RE]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-gd/convection/loss
  kind: cell
  printed: '5.95e-6'
  value: 5.95e-06
  precision: 1.0e-08
  row: [Adam+L-BFGS+GD]
  column: [Convection, Loss]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-gd/convection/l2re
  kind: cell
  printed: '4.19e-3'
  value: 0.00419
  precision: 1.0e-05
  row: [Adam+L-BFGS+GD]
  column: [Convection, L2RE]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-gd/reaction/loss
  kind: cell
  printed: '5.26e-6'
  value: 5.26e-06
  precision: 1.0e-08
  row: [Adam+L-BFGS+GD]
  column: [Reaction, Loss]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-gd/reaction/l2re
  kind: cell
  printed: '1.92e-2'
  value: 0.0192
  precision: 0.0001
  row: [Adam+L-BFGS+GD]
  column: [Reaction, L2RE]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-gd/wave/loss
  kind: cell
  printed: '1.12e-3'
  value: 0.00112
  precision: 1.0e-05
  row: [Adam+L-BFGS+GD]
  column: [Wave, Loss]
  position: {file: paper.md, line: 191}
- id: table2/adam-plus-l-bfgs-plus-gd/wave/l2re
  kind: cell
  printed: '5.52e-2'
  value: 0.0552
  precision: 0.0001
  row: [Adam+L-BFGS+GD]
  column: [Wave, L2RE]
  position: {file: paper.md, line: 191}
- id: algorithm1
  kind: algorithm
  position: {file: paper.md, line: 204}
- id: figure6
  kind: figure
  part: appendix
  position: {file: paper.md, line: 493}
- id: algorithm2
  kind: algorithm
  part: appendix
  position: {file: paper.md, line: 564}
- id: figure7
  kind: figure
  part: appendix
  position: {file: paper.md, line: 583}
- id: algorithm3
  kind: algorithm
  part: appendix
  position: {file: paper.md, line: 587}
- id: figure8
  kind: figure
  part: appendix
  position: {file: paper.md, line: 613}
- id: figure9
  kind: figure
  part: appendix
  position: {file: paper.md, line: 627}
- id: algorithm4
  kind: algorithm
  part: appendix
  position: {file: paper.md, line: 628}
- id: algorithm5
  kind: algorithm
  part: appendix
  position: {file: paper.md, line: 646}
- id: algorithm6
  kind: algorithm
  part: appendix
  position: {file: paper.md, line: 678}
- id: table3/l-bfgs/convection
  kind: cell
  printed: '4.6e-2'
  value: 0.046
  precision: 0.001
  row: [L-BFGS]
  column: [Convection]
  part: appendix
  position: {file: paper.md, line: 701}
- id: table3/l-bfgs/reaction
  kind: cell
  printed: '3.6e-2'
  value: 0.036
  precision: 0.001
  row: [L-BFGS]
  column: [Reaction]
  part: appendix
  position: {file: paper.md, line: 701}
- id: table3/l-bfgs/wave
  kind: cell
  printed: '9.0e-2'
  value: 0.09
  precision: 0.001
  row: [L-BFGS]
  column: [Wave]
  part: appendix
  position: {file: paper.md, line: 701}
- id: table3/nncg/convection
  kind: cell
  printed: '2.5e-1'
  value: 0.25
  precision: 0.01
  row: [NNCG]
  column: [Convection]
  part: appendix
  position: {file: paper.md, line: 701}
- id: table3/nncg/reaction
  kind: cell
  printed: '7.2e-1'
  value: 0.72
  precision: 0.01
  row: [NNCG]
  column: [Reaction]
  part: appendix
  position: {file: paper.md, line: 701}
- id: table3/nncg/wave
  kind: cell
  printed: 2.9 e 1
  value: 29.0
  precision: 1.0
  row: [NNCG]
  column: [Wave]
  part: appendix
  position: {file: paper.md, line: 701}
- id: table3/time-ratio/convection
  kind: cell
  printed: '5.43'
  value: 5.43
  precision: 0.01
  row: [Time Ratio]
  column: [Convection]
  part: appendix
  position: {file: paper.md, line: 701}
- id: table3/time-ratio/reaction
  kind: cell
  printed: '20'
  value: 20.0
  precision: 0.1
  row: [Time Ratio]
  column: [Reaction]
  part: appendix
  position: {file: paper.md, line: 701}
- id: table3/time-ratio/wave
  kind: cell
  printed: '322.22'
  value: 322.22
  precision: 0.01
  row: [Time Ratio]
  column: [Wave]
  part: appendix
  position: {file: paper.md, line: 701}
- id: algorithm7
  kind: algorithm
  part: appendix
  position: {file: paper.md, line: 708}
- id: figure10
  kind: figure
  part: appendix
  position: {file: paper.md, line: 967}
- id: setting/learning-rate
  kind: hyperparameter
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [learning rate]
  position: {file: paper.md, line: 69}
- id: setting/iterations
  kind: hyperparameter
  printed: '41000'
  value: 41000.0
  precision: 1.0
  row: [iterations]
  position: {file: paper.md, line: 69}
- id: setting/seeds
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [seeds]
  position: {file: paper.md, line: 71}
- id: setting/beta
  kind: hyperparameter
  printed: '40'
  value: 40.0
  precision: 1.0
  row: [β]
  part: appendix
  position: {file: paper.md, line: 459}
- id: setting/rho
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [ρ]
  part: appendix
  position: {file: paper.md, line: 472}
- id: setting/beta-2
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [β]
  part: appendix
  position: {file: paper.md, line: 486}
- id: setting/m
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [m]
  part: appendix
  position: {file: paper.md, line: 521}
- id: setting/eta
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [η]
  part: appendix
  position: {file: paper.md, line: 623}
- id: setting/k
  kind: hyperparameter
  printed: '2000'
  value: 2000.0
  precision: 1.0
  row: [K]
  part: appendix
  position: {file: paper.md, line: 623}
- id: setting/s
  kind: hyperparameter
  printed: '60'
  value: 60.0
  precision: 1.0
  row: [s]
  part: appendix
  position: {file: paper.md, line: 623}
- id: setting/f
  kind: hyperparameter
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [F]
  part: appendix
  position: {file: paper.md, line: 623}
- id: setting/epsilon
  kind: hyperparameter
  printed: 10^-16
  value: 1.0e-16
  precision: 1.0e-16
  row: [ε]
  part: appendix
  position: {file: paper.md, line: 623}
- id: setting/m-2
  kind: hyperparameter
  printed: '1000'
  value: 1000.0
  precision: 1.0
  row: [M]
  part: appendix
  position: {file: paper.md, line: 623}
- id: setting/alpha
  kind: hyperparameter
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [α]
  part: appendix
  position: {file: paper.md, line: 623}
- id: setting/beta-3
  kind: hyperparameter
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [β]
  part: appendix
  position: {file: paper.md, line: 623}
doubtful:
- id: table2
  confidence: 0.83
  doubts: [the number '3.63' in it gave no claim]
  position: {file: paper.md, line: 191}
