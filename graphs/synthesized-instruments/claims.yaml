format: 1
sources:
- kind: paper
  name: kuang26a.pdf
  title: Instrumental variables system identification with L^p consistency
  sha256: ab58b0c04f0aa3aa141dc9a1197b6293733524e83f2db3500b613e483e2abf3a
  reader: pdf/4
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 4}}
- {id: equation4, kind: equation, position: {page: 4}}
- {id: equation5, kind: equation, position: {page: 5}}
- {id: equation6, kind: equation, position: {page: 7}}
- {id: equation7, kind: equation, position: {page: 8}}
- id: table1/instrumental-variables-ours/abs-bias
  kind: cell
  printed: 0.017(8)
  value: 0.017
  precision: 0.001
  row: [Instrumental Variables (ours)]
  column: [abs. bias (%)]
  position: {page: 9}
- id: table1/instrumental-variables-ours/std
  kind: cell
  printed: 0.800(7)
  value: 0.8
  precision: 0.001
  row: [Instrumental Variables (ours)]
  column: [std (%)]
  position: {page: 9}
- id: table1/instrumental-variables-ours/rmse
  kind: cell
  printed: 0.800(7)
  value: 0.8
  precision: 0.001
  row: [Instrumental Variables (ours)]
  column: [rmse (%)]
  position: {page: 9}
- id: table1/least-squares/abs-bias
  kind: cell
  printed: 2.382(3)
  value: 2.382
  precision: 0.001
  row: [Least Squares]
  column: [abs. bias (%)]
  position: {page: 9}
- id: table1/least-squares/std
  kind: cell
  printed: 0.517(5)
  value: 0.517
  precision: 0.001
  row: [Least Squares]
  column: [std (%)]
  position: {page: 9}
- id: table1/least-squares/rmse
  kind: cell
  printed: 2.437(3)
  value: 2.437
  precision: 0.001
  row: [Least Squares]
  column: [rmse (%)]
  position: {page: 9}
- id: table2/instrumental-variables-ours/abs-bias
  kind: cell
  printed: 0.00318(148)
  value: 0.00318
  precision: 1.0e-05
  row: [Instrumental Variables (ours)]
  column: [abs. bias (%)]
  position: {page: 9}
- id: table2/instrumental-variables-ours/std
  kind: cell
  printed: 0.14431(126)
  value: 0.14431
  precision: 1.0e-05
  row: [Instrumental Variables (ours)]
  column: [std (%)]
  position: {page: 9}
- id: table2/instrumental-variables-ours/rmse
  kind: cell
  printed: 0.14434(126)
  value: 0.14434
  precision: 1.0e-05
  row: [Instrumental Variables (ours)]
  column: [rmse (%)]
  position: {page: 9}
- id: table2/least-squares/abs-bias
  kind: cell
  printed: 1.51112(59)
  value: 1.51112
  precision: 1.0e-05
  row: [Least Squares]
  column: [abs. bias (%)]
  position: {page: 9}
- id: table2/least-squares/std
  kind: cell
  printed: 0.07690(73)
  value: 0.0769
  precision: 1.0e-05
  row: [Least Squares]
  column: [std (%)]
  position: {page: 9}
- id: table2/least-squares/rmse
  kind: cell
  printed: 1.51307(59)
  value: 1.51307
  precision: 1.0e-05
  row: [Least Squares]
  column: [rmse (%)]
  position: {page: 9}
- {id: equation8, kind: equation, position: {page: 9}}
- {id: figure1, kind: figure, position: {page: 10}}
- {id: figure2, kind: figure, part: appendix, position: {page: 15}}
- id: equation9
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation10
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation11
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation12
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation13
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation14
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation15
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation16
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation17
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation18
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation19
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation20
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation21
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation22
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation23
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation24
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation25
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation26
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation27
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation28
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation29
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation30
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation31
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation33
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation34
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation35
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation36
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation37
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation38
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation39
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation40
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation41a
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation41b
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation41c
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation41d
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation41e
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation42
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation43
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation44
  kind: equation
  part: appendix
  position: {page: 21}
- id: equation45
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation46
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation47
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation48
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation49
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation50
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation51
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation52
  kind: equation
  part: appendix
  position: {page: 22}
- id: equation53
  kind: equation
  part: appendix
  position: {page: 22}
- {id: figure3, kind: figure, part: appendix, position: {page: 26}}
- {id: figure4, kind: figure, part: appendix, position: {page: 27}}
- id: table3/instrumental-variables-ours/abs-bias
  kind: cell
  printed: 0.489(258)
  value: 0.489
  precision: 0.001
  row: [Instrumental Variables (ours)]
  column: [abs. bias (%)]
  part: appendix
  position: {page: 28}
- id: table3/instrumental-variables-ours/std
  kind: cell
  printed: 13.205(211)
  value: 13.205
  precision: 0.001
  row: [Instrumental Variables (ours)]
  column: [std (%)]
  part: appendix
  position: {page: 28}
- id: table3/instrumental-variables-ours/rmse
  kind: cell
  printed: 13.214(211)
  value: 13.214
  precision: 0.001
  row: [Instrumental Variables (ours)]
  column: [rmse (%)]
  part: appendix
  position: {page: 28}
- id: table3/least-squares/abs-bias
  kind: cell
  printed: 17.533(18)
  value: 17.533
  precision: 0.001
  row: [Least Squares]
  column: [abs. bias (%)]
  part: appendix
  position: {page: 28}
- id: table3/least-squares/std
  kind: cell
  printed: 1.622(22)
  value: 1.622
  precision: 0.001
  row: [Least Squares]
  column: [std (%)]
  part: appendix
  position: {page: 28}
- id: table3/least-squares/rmse
  kind: cell
  printed: 17.608(18)
  value: 17.608
  precision: 0.001
  row: [Least Squares]
  column: [rmse (%)]
  part: appendix
  position: {page: 28}
- id: abstract/bias
  kind: number
  printed: 200x
  value: 200.0
  precision: 1.0
  unit: x
  row: [bias]
  position: {page: 1}
- id: abstract/bias-2
  kind: number
  printed: 500x
  value: 500.0
  precision: 1.0
  unit: x
  row: [bias]
  position: {page: 1}
- id: text/continuous-time/reduction
  kind: number
  printed: 2x
  value: 2.0
  precision: 1.0
  unit: x
  row: [reduction]
  position: {page: 8}
- id: text/discrete-time/reduction
  kind: number
  printed: 10x
  value: 10.0
  precision: 1.0
  unit: x
  row: [reduction]
  position: {page: 9}
- id: setting/n
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [N]
  part: appendix
  position: {page: 25}
- id: setting/p
  kind: hyperparameter
  printed: '75'
  value: 75.0
  precision: 1.0
  row: [p]
  part: appendix
  position: {page: 25}
- id: setting/p-2
  kind: hyperparameter
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [p]
  part: appendix
  position: {page: 28}
