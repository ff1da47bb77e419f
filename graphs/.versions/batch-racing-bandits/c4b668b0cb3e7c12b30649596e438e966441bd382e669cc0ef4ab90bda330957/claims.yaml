format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Top Arm Identification in Multi-Armed Bandits with Batch Arm Pulls
  sha256: 33c7e31a799446f2fc0385deef1fe1bd44c1374812e1ac6c4016f9a7ca339d27
  reader: pdf/1
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: algorithm1, kind: algorithm, position: {page: 3}}
- {id: algorithm2, kind: algorithm, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 3}}
- {id: equation5, kind: equation, position: {page: 3}}
- {id: equation6, kind: equation, position: {page: 4}}
- {id: equation7, kind: equation, position: {page: 4}}
- {id: algorithm3, kind: algorithm, position: {page: 5}}
- {id: equation8, kind: equation, position: {page: 5}}
- {id: equation9, kind: equation, position: {page: 5}}
- {id: equation10, kind: equation, position: {page: 6}}
- id: table1/b-4/r-1/linear/theory
  kind: cell
  printed: '2.71'
  value: 2.71
  precision: 0.01
  row: ['4', '1']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-4/r-1/linear/actual
  kind: cell
  printed: '2.74'
  value: 2.74
  precision: 0.01
  row: ['4', '1']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-4/r-1/sparse/theory
  kind: cell
  printed: '4.00'
  value: 4.0
  precision: 0.01
  row: ['4', '1']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-4/r-1/sparse/actual
  kind: cell
  printed: '4.00'
  value: 4.0
  precision: 0.01
  row: ['4', '1']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-4/r-2/linear/theory
  kind: cell
  printed: '4.00'
  value: 4.0
  precision: 0.01
  row: ['4', '2']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-4/r-2/linear/actual
  kind: cell
  printed: '4.00'
  value: 4.0
  precision: 0.01
  row: ['4', '2']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-4/r-2/sparse/theory
  kind: cell
  printed: '4.00'
  value: 4.0
  precision: 0.01
  row: ['4', '2']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-4/r-2/sparse/actual
  kind: cell
  printed: '4.00'
  value: 4.0
  precision: 0.01
  row: ['4', '2']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-16/r-1/linear/theory
  kind: cell
  printed: '3.14'
  value: 3.14
  precision: 0.01
  row: ['16', '1']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-16/r-1/linear/actual
  kind: cell
  printed: '3.18'
  value: 3.18
  precision: 0.01
  row: ['16', '1']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-16/r-1/sparse/theory
  kind: cell
  printed: '16.00'
  value: 16.0
  precision: 0.01
  row: ['16', '1']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-16/r-1/sparse/actual
  kind: cell
  printed: '15.83'
  value: 15.83
  precision: 0.01
  row: ['16', '1']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-16/r-2/linear/theory
  kind: cell
  printed: '6.08'
  value: 6.08
  precision: 0.01
  row: ['16', '2']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-16/r-2/linear/actual
  kind: cell
  printed: '6.16'
  value: 6.16
  precision: 0.01
  row: ['16', '2']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-16/r-2/sparse/theory
  kind: cell
  printed: '16.00'
  value: 16.0
  precision: 0.01
  row: ['16', '2']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-16/r-2/sparse/actual
  kind: cell
  printed: '15.95'
  value: 15.95
  precision: 0.01
  row: ['16', '2']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-16/r-4/linear/theory
  kind: cell
  printed: '10.84'
  value: 10.84
  precision: 0.01
  row: ['16', '4']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-16/r-4/linear/actual
  kind: cell
  printed: '10.96'
  value: 10.96
  precision: 0.01
  row: ['16', '4']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-16/r-4/sparse/theory
  kind: cell
  printed: '16.00'
  value: 16.0
  precision: 0.01
  row: ['16', '4']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-16/r-4/sparse/actual
  kind: cell
  printed: '15.99'
  value: 15.99
  precision: 0.01
  row: ['16', '4']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-16/r-8/linear/theory
  kind: cell
  printed: '16.00'
  value: 16.0
  precision: 0.01
  row: ['16', '8']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-16/r-8/linear/actual
  kind: cell
  printed: '16.00'
  value: 16.0
  precision: 0.01
  row: ['16', '8']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-16/r-8/sparse/theory
  kind: cell
  printed: '16.00'
  value: 16.0
  precision: 0.01
  row: ['16', '8']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-16/r-8/sparse/actual
  kind: cell
  printed: '16.00'
  value: 16.0
  precision: 0.01
  row: ['16', '8']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-64/r-1/linear/theory
  kind: cell
  printed: '3.16'
  value: 3.16
  precision: 0.01
  row: ['64', '1']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-64/r-1/linear/actual
  kind: cell
  printed: '3.21'
  value: 3.21
  precision: 0.01
  row: ['64', '1']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-64/r-1/sparse/theory
  kind: cell
  printed: '63.97'
  value: 63.97
  precision: 0.01
  row: ['64', '1']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-64/r-1/sparse/actual
  kind: cell
  printed: '58.28'
  value: 58.28
  precision: 0.01
  row: ['64', '1']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-64/r-2/linear/theory
  kind: cell
  printed: '6.32'
  value: 6.32
  precision: 0.01
  row: ['64', '2']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-64/r-2/linear/actual
  kind: cell
  printed: '6.41'
  value: 6.41
  precision: 0.01
  row: ['64', '2']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-64/r-2/sparse/theory
  kind: cell
  printed: '63.97'
  value: 63.97
  precision: 0.01
  row: ['64', '2']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-64/r-2/sparse/actual
  kind: cell
  printed: '61.88'
  value: 61.88
  precision: 0.01
  row: ['64', '2']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-64/r-4/linear/theory
  kind: cell
  printed: '12.55'
  value: 12.55
  precision: 0.01
  row: ['64', '4']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-64/r-4/linear/actual
  kind: cell
  printed: '12.74'
  value: 12.74
  precision: 0.01
  row: ['64', '4']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-64/r-4/sparse/theory
  kind: cell
  printed: '63.97'
  value: 63.97
  precision: 0.01
  row: ['64', '4']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-64/r-4/sparse/actual
  kind: cell
  printed: '63.25'
  value: 63.25
  precision: 0.01
  row: ['64', '4']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-64/r-8/linear/theory
  kind: cell
  printed: '24.31'
  value: 24.31
  precision: 0.01
  row: ['64', '8']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-64/r-8/linear/actual
  kind: cell
  printed: '24.65'
  value: 24.65
  precision: 0.01
  row: ['64', '8']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-64/r-8/sparse/theory
  kind: cell
  printed: '63.97'
  value: 63.97
  precision: 0.01
  row: ['64', '8']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-64/r-8/sparse/actual
  kind: cell
  printed: '63.73'
  value: 63.73
  precision: 0.01
  row: ['64', '8']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-64/r-16/linear/theory
  kind: cell
  printed: '43.37'
  value: 43.37
  precision: 0.01
  row: ['64', '16']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-64/r-16/linear/actual
  kind: cell
  printed: '43.83'
  value: 43.83
  precision: 0.01
  row: ['64', '16']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-64/r-16/sparse/theory
  kind: cell
  printed: '63.97'
  value: 63.97
  precision: 0.01
  row: ['64', '16']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-64/r-16/sparse/actual
  kind: cell
  printed: '63.87'
  value: 63.87
  precision: 0.01
  row: ['64', '16']
  column: [Sparse, Actual]
  position: {page: 7}
- id: table1/b-64/r-32/linear/theory
  kind: cell
  printed: '64.00'
  value: 64.0
  precision: 0.01
  row: ['64', '32']
  column: [Linear, Theory]
  position: {page: 7}
- id: table1/b-64/r-32/linear/actual
  kind: cell
  printed: '63.99'
  value: 63.99
  precision: 0.01
  row: ['64', '32']
  column: [Linear, Actual]
  position: {page: 7}
- id: table1/b-64/r-32/sparse/theory
  kind: cell
  printed: '63.97'
  value: 63.97
  precision: 0.01
  row: ['64', '32']
  column: [Sparse, Theory]
  position: {page: 7}
- id: table1/b-64/r-32/sparse/actual
  kind: cell
  printed: '63.90'
  value: 63.9
  precision: 0.01
  row: ['64', '32']
  column: [Sparse, Actual]
  position: {page: 7}
- {id: algorithm4, kind: algorithm, position: {page: 7}}
- {id: figure1, kind: figure, position: {page: 8}}
- id: figure2/batchsar/gain
  kind: cell
  printed: 0.17 (±0.01)
  value: 0.17
  precision: 0.01
  spread: 0.01
  row: [BatchSAR]
  column: [Gain]
  position: {page: 8}
- id: figure2/halving/gain
  kind: cell
  printed: 0.21 (±0.02)
  value: 0.21
  precision: 0.01
  spread: 0.02
  row: [Halving]
  column: [Gain]
  position: {page: 8}
- id: figure2/roundrobin/gain
  kind: cell
  printed: 0.09 (±0.01)
  value: 0.09
  precision: 0.01
  spread: 0.01
  row: [RoundRobin]
  column: [Gain]
  position: {page: 8}
- id: figure2/oracle/gain
  kind: cell
  printed: '0.46'
  value: 0.46
  precision: 0.01
  row: [Oracle]
  column: [Gain]
  position: {page: 8}
- {id: figure2, kind: figure, position: {page: 8}}
- id: setting/b
  kind: hyperparameter
  printed: '5000'
  value: 5000.0
  precision: 1.0
  row: [b]
  position: {page: 1}
- id: text/toy-experiments/rewards
  kind: number
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [rewards]
  position: {page: 6}
- id: text/toy-experiments/rewards-2
  kind: number
  printed: '0.3'
  value: 0.3
  precision: 0.1
  row: [rewards]
  position: {page: 6}
- id: setting/delta
  kind: hyperparameter
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [δ]
  position: {page: 6}
- id: setting/k
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [k]
  position: {page: 6}
- id: setting/number-of-batches-in
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [number of batches in]
  position: {page: 6}
- id: setting/n
  kind: hyperparameter
  printed: '12'
  value: 12.0
  precision: 1.0
  row: [n]
  position: {page: 6}
- id: setting/number-of-distinct-users
  kind: hyperparameter
  printed: 522,062
  value: 522062.0
  precision: 1.0
  row: [number of distinct users]
  position: {page: 8}
- id: setting/k-2
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [k]
  position: {page: 8}
