format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Top Arm Identification in Multi-Armed Bandits with Batch Arm Pulls
  sha256: 33c7e31a799446f2fc0385deef1fe1bd44c1374812e1ac6c4016f9a7ca339d27
  reader: pdf/4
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
- {id: figure1/a/blue-line/0, kind: point, value: 1.71, precision: 0.02, row: ['[blue line]'], column: [Arm index, Expected
      reward], x: 0.0, panel: (a) Arm distribution, position: {page: 8}}
- {id: figure1/a/blue-line/5000, kind: point, value: 0.05, precision: 0.02, row: ['[blue line]'], column: [Arm index,
    Expected reward], x: 5000.0, panel: (a) Arm distribution, position: {page: 8}}
- {id: figure1/a/blue-line/10000, kind: point, value: -0.13, precision: 0.02, row: ['[blue line]'], column: [Arm index,
    Expected reward], x: 10000.0, panel: (a) Arm distribution, position: {page: 8}}
- {id: figure1/a/blue-line/12980, kind: point, value: -1.29, precision: 0.02, row: ['[blue line]'], column: [Arm index,
    Expected reward], x: 12980.0, panel: (a) Arm distribution, position: {page: 8}}
- {id: figure1/b/batchsar/100, kind: point, value: 0.047, precision: 0.002, low: 0.038, high: 0.055, row: [BatchSAR],
  column: [B, ''], x: 100.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/batchsar/200, kind: point, value: 0.019, precision: 0.002, low: 0.016, high: 0.023, row: [BatchSAR],
  column: [B, ''], x: 200.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/batchsar/400, kind: point, value: 0.011, precision: 0.002, low: 0.008, high: 0.014, row: [BatchSAR],
  column: [B, ''], x: 400.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/batchsar/800, kind: point, value: 0.011, precision: 0.002, low: 0.008, high: 0.013, row: [BatchSAR],
  column: [B, ''], x: 800.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/halving/100, kind: point, value: 0.077, precision: 0.002, low: 0.069, high: 0.084, row: [Halving], column: [
    B, ''], x: 100.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/halving/200, kind: point, value: 0.047, precision: 0.002, low: 0.041, high: 0.052, row: [Halving], column: [
    B, ''], x: 200.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/halving/400, kind: point, value: 0.035, precision: 0.002, low: 0.029, high: 0.041, row: [Halving], column: [
    B, ''], x: 400.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/halving/800, kind: point, value: 0.023, precision: 0.002, low: 0.019, high: 0.028, row: [Halving], column: [
    B, ''], x: 800.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/roundrobin/100, kind: point, value: 0.292, precision: 0.002, low: 0.28, high: 0.304, row: [RoundRobin],
  column: [B, ''], x: 100.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/roundrobin/200, kind: point, value: 0.209, precision: 0.002, low: 0.197, high: 0.221, row: [RoundRobin],
  column: [B, ''], x: 200.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/roundrobin/400, kind: point, value: 0.15, precision: 0.002, low: 0.141, high: 0.159, row: [RoundRobin],
  column: [B, ''], x: 400.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/b/roundrobin/800, kind: point, value: 0.1, precision: 0.002, low: 0.092, high: 0.108, row: [RoundRobin],
  column: [B, ''], x: 800.0, panel: (b) k=100, position: {page: 8}}
- {id: figure1/c/batchsar/100, kind: point, value: 0.113, precision: 0.002, low: 0.103, high: 0.124, row: [BatchSAR],
  column: [B, ''], x: 100.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/batchsar/200, kind: point, value: 0.032, precision: 0.002, low: 0.029, high: 0.036, row: [BatchSAR],
  column: [B, ''], x: 200.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/batchsar/400, kind: point, value: 0.01, precision: 0.002, low: 0.007, high: 0.012, row: [BatchSAR], column: [
    B, ''], x: 400.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/batchsar/800, kind: point, value: 0.005, precision: 0.002, low: 0.004, high: 0.007, row: [BatchSAR],
  column: [B, ''], x: 800.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/halving/100, kind: point, value: 0.117, precision: 0.002, low: 0.11, high: 0.125, row: [Halving], column: [
    B, ''], x: 100.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/halving/200, kind: point, value: 0.068, precision: 0.002, low: 0.062, high: 0.074, row: [Halving], column: [
    B, ''], x: 200.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/halving/400, kind: point, value: 0.044, precision: 0.002, low: 0.041, high: 0.048, row: [Halving], column: [
    B, ''], x: 400.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/halving/800, kind: point, value: 0.027, precision: 0.002, low: 0.024, high: 0.031, row: [Halving], column: [
    B, ''], x: 800.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/roundrobin/100, kind: point, value: 0.344, precision: 0.002, low: 0.332, high: 0.355, row: [RoundRobin],
  column: [B, ''], x: 100.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/roundrobin/200, kind: point, value: 0.232, precision: 0.002, low: 0.222, high: 0.242, row: [RoundRobin],
  column: [B, ''], x: 200.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/roundrobin/400, kind: point, value: 0.157, precision: 0.002, low: 0.15, high: 0.164, row: [RoundRobin],
  column: [B, ''], x: 400.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/c/roundrobin/800, kind: point, value: 0.108, precision: 0.002, low: 0.1, high: 0.115, row: [RoundRobin],
  column: [B, ''], x: 800.0, panel: (c) k = 200, position: {page: 8}}
- {id: figure1/d/batchsar/100, kind: point, value: 0.258, precision: 0.002, low: 0.252, high: 0.264, row: [BatchSAR],
  column: [B, ''], x: 100.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/batchsar/200, kind: point, value: 0.122, precision: 0.002, low: 0.118, high: 0.126, row: [BatchSAR],
  column: [B, ''], x: 200.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/batchsar/400, kind: point, value: 0.051, precision: 0.002, low: 0.047, high: 0.055, row: [BatchSAR],
  column: [B, ''], x: 400.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/batchsar/800, kind: point, value: 0.024, precision: 0.002, low: 0.021, high: 0.027, row: [BatchSAR],
  column: [B, ''], x: 800.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/halving/100, kind: point, value: 0.229, precision: 0.002, low: 0.223, high: 0.235, row: [Halving], column: [
    B, ''], x: 100.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/halving/200, kind: point, value: 0.152, precision: 0.002, low: 0.148, high: 0.155, row: [Halving], column: [
    B, ''], x: 200.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/halving/400, kind: point, value: 0.097, precision: 0.002, low: 0.092, high: 0.102, row: [Halving], column: [
    B, ''], x: 400.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/halving/800, kind: point, value: 0.065, precision: 0.002, low: 0.061, high: 0.07, row: [Halving], column: [
    B, ''], x: 800.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/roundrobin/100, kind: point, value: 0.405, precision: 0.002, low: 0.399, high: 0.411, row: [RoundRobin],
  column: [B, ''], x: 100.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/roundrobin/200, kind: point, value: 0.299, precision: 0.002, low: 0.292, high: 0.307, row: [RoundRobin],
  column: [B, ''], x: 200.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/roundrobin/400, kind: point, value: 0.217, precision: 0.002, low: 0.211, high: 0.223, row: [RoundRobin],
  column: [B, ''], x: 400.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/d/roundrobin/800, kind: point, value: 0.162, precision: 0.002, low: 0.157, high: 0.167, row: [RoundRobin],
  column: [B, ''], x: 800.0, panel: (d) k=400, position: {page: 8}}
- {id: figure1/e/batchsar/100, kind: point, value: 0.369, precision: 0.002, low: 0.361, high: 0.378, row: [BatchSAR],
  column: [B, ''], x: 100.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/batchsar/200, kind: point, value: 0.217, precision: 0.002, low: 0.21, high: 0.223, row: [BatchSAR], column: [
    B, ''], x: 200.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/batchsar/400, kind: point, value: 0.114, precision: 0.002, low: 0.11, high: 0.118, row: [BatchSAR], column: [
    B, ''], x: 400.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/batchsar/800, kind: point, value: 0.055, precision: 0.002, low: 0.052, high: 0.058, row: [BatchSAR],
  column: [B, ''], x: 800.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/halving/100, kind: point, value: 0.311, precision: 0.002, low: 0.304, high: 0.318, row: [Halving], column: [
    B, ''], x: 100.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/halving/200, kind: point, value: 0.218, precision: 0.002, low: 0.212, high: 0.224, row: [Halving], column: [
    B, ''], x: 200.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/halving/400, kind: point, value: 0.148, precision: 0.002, low: 0.145, high: 0.151, row: [Halving], column: [
    B, ''], x: 400.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/halving/800, kind: point, value: 0.102, precision: 0.002, low: 0.098, high: 0.106, row: [Halving], column: [
    B, ''], x: 800.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/roundrobin/100, kind: point, value: 0.431, precision: 0.002, low: 0.424, high: 0.439, row: [RoundRobin],
  column: [B, ''], x: 100.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/roundrobin/200, kind: point, value: 0.329, precision: 0.002, low: 0.322, high: 0.337, row: [RoundRobin],
  column: [B, ''], x: 200.0, panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/roundrobin/400, kind: point, value: 0.244, precision: 0.002, row: [RoundRobin], column: [B, ''], x: 400.0,
  panel: (e) k=800, position: {page: 8}}
- {id: figure1/e/roundrobin/800, kind: point, value: 0.177, precision: 0.002, low: 0.174, high: 0.181, row: [RoundRobin],
  column: [B, ''], x: 800.0, panel: (e) k=800, position: {page: 8}}
- {id: figure2/a/blue-line/5, kind: point, value: 1250.0, precision: 10.0, row: ['[blue line]'], column: [Time of day,
    Tweet count per 5 minutes], x: 5.0, panel: (a), position: {page: 8}}
- {id: figure2/a/blue-line/10, kind: point, value: 2330.0, precision: 10.0, row: ['[blue line]'], column: [Time of day,
    Tweet count per 5 minutes], x: 10.0, panel: (a), position: {page: 8}}
- {id: figure2/a/blue-line/15, kind: point, value: 3260.0, precision: 10.0, row: ['[blue line]'], column: [Time of day,
    Tweet count per 5 minutes], x: 15.0, panel: (a), position: {page: 8}}
- {id: figure2/a/blue-line/20, kind: point, value: 3100.0, precision: 10.0, row: ['[blue line]'], column: [Time of day,
    Tweet count per 5 minutes], x: 20.0, panel: (a), position: {page: 8}}
- {id: figure2/a/blue-line/24, kind: point, value: 2270.0, precision: 10.0, row: ['[blue line]'], column: [Time of day,
    Tweet count per 5 minutes], x: 24.0, panel: (a), position: {page: 8}}
- {id: figure2/b/blue-line/1, kind: point, value: 0.0175, precision: 0.0003, row: ['[blue line]'], column: [Arm index,
    Expected reward], x: 1.0, panel: (b), log: xy, position: {page: 8}}
- {id: figure2/b/blue-line/100, kind: point, value: 0.00269, precision: 4.0e-05, row: ['[blue line]'], column: [Arm index,
    Expected reward], x: 100.0, panel: (b), log: xy, position: {page: 8}}
- {id: figure2/b/blue-line/10000, kind: point, value: 0.000448, precision: 7.0e-06, row: ['[blue line]'], column: [Arm
      index, Expected reward], x: 10000.0, panel: (b), log: xy, position: {page: 8}}
- {id: figure2/b/blue-line/102000, kind: point, value: 0.000112, precision: 2.0e-06, row: ['[blue line]'], column: [Arm
      index, Expected reward], x: 102000.0, panel: (b), log: xy, position: {page: 8}}
