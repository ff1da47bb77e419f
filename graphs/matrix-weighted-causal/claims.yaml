format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Causal Effect Estimation from Observational and Interventional Data Through Matrix Weighted Linear Estimators
  sha256: 06008ad04d955396f5b7b6b19a175b3bcd72d5a3dcf37580e430d2aa2a4281bf
  reader: pdf/3
claims:
- {id: figure1, kind: figure, position: {page: 1}}
- {id: figure2, kind: figure, position: {page: 2}}
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 3}}
- {id: equation5, kind: equation, position: {page: 4}}
- {id: equation6, kind: equation, position: {page: 4}}
- {id: equation7, kind: equation, position: {page: 4}}
- {id: equation8, kind: equation, position: {page: 4}}
- {id: equation9, kind: equation, position: {page: 4}}
- {id: equation10, kind: equation, position: {page: 5}}
- {id: equation11, kind: equation, position: {page: 5}}
- {id: equation12, kind: equation, position: {page: 5}}
- {id: equation8-2, kind: equation, position: {page: 5}}
- {id: equation13, kind: equation, position: {page: 5}}
- {id: equation14, kind: equation, position: {page: 6}}
- {id: equation15, kind: equation, position: {page: 6}}
- {id: equation16, kind: equation, position: {page: 6}}
- {id: equation17, kind: equation, position: {page: 7}}
- id: table1/spread-conf/gamma-1/wmrm
  kind: cell
  printed: 0.07 ± 0.02
  value: 0.07
  precision: 0.01
  spread: 0.02
  row: [spread conf., γ = 1]
  column: [ŵ^m_rm]
  position: {page: 8}
- id: table1/spread-conf/gamma-1/wmi
  kind: cell
  printed: 0.21 ± 0.06
  value: 0.21
  precision: 0.01
  spread: 0.06
  row: [spread conf., γ = 1]
  column: [W^m_I]
  position: {page: 8}
- id: table1/spread-conf/gamma-1/wmp
  kind: cell
  printed: 0.07 ± 0.01
  value: 0.07
  precision: 0.01
  spread: 0.01
  row: [spread conf., γ = 1]
  column: [W^m_P]
  position: {page: 8}
- id: table1/spread-conf/gamma-1/w/ˆ-m
  kind: cell
  printed: 0.21 ± 0.06
  value: 0.21
  precision: 0.01
  spread: 0.06
  row: [spread conf., γ = 1]
  column: [W, ˆ m ∗]
  position: {page: 8}
- id: table1/spread-conf/gamma-1/w/ˆ-m-l1
  kind: cell
  printed: 0.10 ± 0.04
  value: 0.1
  precision: 0.01
  spread: 0.04
  row: [spread conf., γ = 1]
  column: [W, ˆ m ℓ^1]
  position: {page: 8}
- id: table1/spread-conf/gamma-1/w/ˆ-m-l2
  kind: cell
  printed: 0.08 ± 0.03
  value: 0.08
  precision: 0.01
  spread: 0.03
  row: [spread conf., γ = 1]
  column: [W, ˆ m ℓ^2]
  position: {page: 8}
- id: table1/spread-conf/gamma-1/wm
  kind: cell
  printed: 0.04 ± 0.01
  value: 0.04
  precision: 0.01
  spread: 0.01
  row: [spread conf., γ = 1]
  column: [W^m_∗]
  position: {page: 8}
- id: table1/spread-conf/gamma-5/wmrm
  kind: cell
  printed: 0.89 ± 0.20
  value: 0.89
  precision: 0.01
  spread: 0.2
  row: [spread conf., γ = 5]
  column: [ŵ^m_rm]
  position: {page: 8}
- id: table1/spread-conf/gamma-5/wmi
  kind: cell
  printed: 2.79 ± 0.78
  value: 2.79
  precision: 0.01
  spread: 0.78
  row: [spread conf., γ = 5]
  column: [W^m_I]
  position: {page: 8}
- id: table1/spread-conf/gamma-5/wmp
  kind: cell
  printed: 0.92 ± 0.14
  value: 0.92
  precision: 0.01
  spread: 0.14
  row: [spread conf., γ = 5]
  column: [W^m_P]
  position: {page: 8}
- id: table1/spread-conf/gamma-5/w/ˆ-m
  kind: cell
  printed: 2.77 ± 0.77
  value: 2.77
  precision: 0.01
  spread: 0.77
  row: [spread conf., γ = 5]
  column: [W, ˆ m ∗]
  position: {page: 8}
- id: table1/spread-conf/gamma-5/w/ˆ-m-l1
  kind: cell
  printed: 1.11 ± 0.42
  value: 1.11
  precision: 0.01
  spread: 0.42
  row: [spread conf., γ = 5]
  column: [W, ˆ m ℓ^1]
  position: {page: 8}
- id: table1/spread-conf/gamma-5/w/ˆ-m-l2
  kind: cell
  printed: 0.76 ± 0.29
  value: 0.76
  precision: 0.01
  spread: 0.29
  row: [spread conf., γ = 5]
  column: [W, ˆ m ℓ^2]
  position: {page: 8}
- id: table1/spread-conf/gamma-5/wm
  kind: cell
  printed: 0.10 ± 0.03
  value: 0.1
  precision: 0.01
  spread: 0.03
  row: [spread conf., γ = 5]
  column: [W^m_∗]
  position: {page: 8}
- id: table1/sparse-conf/gamma-1/wmrm
  kind: cell
  printed: 0.12 ± 0.02
  value: 0.12
  precision: 0.01
  spread: 0.02
  row: [sparse conf., γ = 1]
  column: [ŵ^m_rm]
  position: {page: 8}
- id: table1/sparse-conf/gamma-1/wmi
  kind: cell
  printed: 0.21 ± 0.06
  value: 0.21
  precision: 0.01
  spread: 0.06
  row: [sparse conf., γ = 1]
  column: [W^m_I]
  position: {page: 8}
- id: table1/sparse-conf/gamma-1/wmp
  kind: cell
  printed: 0.13 ± 0.02
  value: 0.13
  precision: 0.01
  spread: 0.02
  row: [sparse conf., γ = 1]
  column: [W^m_P]
  position: {page: 8}
- id: table1/sparse-conf/gamma-1/w/ˆ-m
  kind: cell
  printed: 0.21 ± 0.06
  value: 0.21
  precision: 0.01
  spread: 0.06
  row: [sparse conf., γ = 1]
  column: [W, ˆ m ∗]
  position: {page: 8}
- id: table1/sparse-conf/gamma-1/w/ˆ-m-l1
  kind: cell
  printed: 0.10 ± 0.04
  value: 0.1
  precision: 0.01
  spread: 0.04
  row: [sparse conf., γ = 1]
  column: [W, ˆ m ℓ^1]
  position: {page: 8}
- id: table1/sparse-conf/gamma-1/w/ˆ-m-l2
  kind: cell
  printed: 0.16 ± 0.05
  value: 0.16
  precision: 0.01
  spread: 0.05
  row: [sparse conf., γ = 1]
  column: [W, ˆ m ℓ^2]
  position: {page: 8}
- id: table1/sparse-conf/gamma-1/wm
  kind: cell
  printed: 0.05 ± 0.01
  value: 0.05
  precision: 0.01
  spread: 0.01
  row: [sparse conf., γ = 1]
  column: [W^m_∗]
  position: {page: 8}
- id: table1/sparse-conf/gamma-5/wmrm
  kind: cell
  printed: 1.80 ± 0.37
  value: 1.8
  precision: 0.01
  spread: 0.37
  row: [sparse conf., γ = 5]
  column: [ŵ^m_rm]
  position: {page: 8}
- id: table1/sparse-conf/gamma-5/wmi
  kind: cell
  printed: 2.79 ± 0.78
  value: 2.79
  precision: 0.01
  spread: 0.78
  row: [sparse conf., γ = 5]
  column: [W^m_I]
  position: {page: 8}
- id: table1/sparse-conf/gamma-5/wmp
  kind: cell
  printed: 2.42 ± 0.24
  value: 2.42
  precision: 0.01
  spread: 0.24
  row: [sparse conf., γ = 5]
  column: [W^m_P]
  position: {page: 8}
- id: table1/sparse-conf/gamma-5/w/ˆ-m
  kind: cell
  printed: 2.77 ± 0.77
  value: 2.77
  precision: 0.01
  spread: 0.77
  row: [sparse conf., γ = 5]
  column: [W, ˆ m ∗]
  position: {page: 8}
- id: table1/sparse-conf/gamma-5/w/ˆ-m-l1
  kind: cell
  printed: 0.95 ± 0.48
  value: 0.95
  precision: 0.01
  spread: 0.48
  row: [sparse conf., γ = 5]
  column: [W, ˆ m ℓ^1]
  position: {page: 8}
- id: table1/sparse-conf/gamma-5/w/ˆ-m-l2
  kind: cell
  printed: 2.28 ± 0.63
  value: 2.28
  precision: 0.01
  spread: 0.63
  row: [sparse conf., γ = 5]
  column: [W, ˆ m ℓ^2]
  position: {page: 8}
- id: table1/sparse-conf/gamma-5/wm
  kind: cell
  printed: 0.30 ± 0.08
  value: 0.3
  precision: 0.01
  spread: 0.08
  row: [sparse conf., γ = 5]
  column: [W^m_∗]
  position: {page: 8}
- {id: figure3, kind: figure, position: {page: 8}}
- id: setting/p
  kind: hyperparameter
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [p]
  position: {page: 7}
- id: setting/d
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [d]
  position: {page: 7}
- id: setting/m
  kind: hyperparameter
  printed: '300'
  value: 300.0
  precision: 1.0
  row: [m]
  position: {page: 7}
- id: setting/n
  kind: hyperparameter
  printed: '600'
  value: 600.0
  precision: 1.0
  row: [n]
  position: {page: 7}
- id: setting/gamma
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [γ]
  position: {page: 8}
- id: setting/m-2
  kind: hyperparameter
  printed: '500'
  value: 500.0
  precision: 1.0
  row: [m]
  position: {page: 8}
- {id: figure3/gamma-1-1/wmi/100, kind: point, value: 0.83, precision: 0.01, row: [W^m_I], column: ['', MSE], x: 100.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmi/300, kind: point, value: 0.217, precision: 0.003, row: [W^m_I], column: ['', MSE], x: 300.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmi/600, kind: point, value: 0.102, precision: 0.001, row: [W^m_I], column: ['', MSE], x: 600.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmi/900, kind: point, value: 0.0668, precision: 0.0008, row: [W^m_I], column: ['', MSE], x: 900.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmi/1200, kind: point, value: 0.0499, precision: 0.0006, row: [W^m_I], column: ['', MSE], x: 1200.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmi/1500, kind: point, value: 0.0392, precision: 0.0005, row: [W^m_I], column: ['', MSE], x: 1500.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmi/1800, kind: point, value: 0.0324, precision: 0.0004, row: [W^m_I], column: ['', MSE], x: 1800.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmp/100, kind: point, value: 0.137, precision: 0.002, row: [W^m_P], column: ['', MSE], x: 100.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmp/300, kind: point, value: 0.0565, precision: 0.0007, row: [W^m_P], column: ['', MSE], x: 300.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmp/600, kind: point, value: 0.0389, precision: 0.0005, row: [W^m_P], column: ['', MSE], x: 600.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmp/900, kind: point, value: 0.0328, precision: 0.0004, row: [W^m_P], column: ['', MSE], x: 900.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmp/1200, kind: point, value: 0.0298, precision: 0.0004, row: [W^m_P], column: ['', MSE], x: 1200.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmp/1500, kind: point, value: 0.028, precision: 0.0003, row: [W^m_P], column: ['', MSE], x: 1500.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/wmp/1800, kind: point, value: 0.0267, precision: 0.0003, row: [W^m_P], column: ['', MSE], x: 1800.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m/100, kind: point, value: 0.258, precision: 0.003, row: [ˆ m], column: ['', MSE], x: 100.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m/300, kind: point, value: 0.091, precision: 0.001, row: [ˆ m], column: ['', MSE], x: 300.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m/600, kind: point, value: 0.05, precision: 0.0006, row: [ˆ m], column: ['', MSE], x: 600.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m/900, kind: point, value: 0.0355, precision: 0.0004, row: [ˆ m], column: ['', MSE], x: 900.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m/1200, kind: point, value: 0.0286, precision: 0.0003, row: [ˆ m], column: ['', MSE], x: 1200.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m/1500, kind: point, value: 0.0233, precision: 0.0003, row: [ˆ m], column: ['', MSE], x: 1500.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m/1800, kind: point, value: 0.0201, precision: 0.0002, row: [ˆ m], column: ['', MSE], x: 1800.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m-2/100, kind: point, value: 0.19, precision: 0.002, row: [ˆ m (2)], column: ['', MSE], x: 100.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m-2/300, kind: point, value: 0.0677, precision: 0.0008, row: [ˆ m (2)], column: ['', MSE],
  x: 300.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m-2/600, kind: point, value: 0.0391, precision: 0.0005, row: [ˆ m (2)], column: ['', MSE],
  x: 600.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m-2/900, kind: point, value: 0.0288, precision: 0.0003, row: [ˆ m (2)], column: ['', MSE],
  x: 900.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m-2/1200, kind: point, value: 0.0235, precision: 0.0003, row: [ˆ m (2)], column: ['', MSE],
  x: 1200.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m-2/1500, kind: point, value: 0.02, precision: 0.0002, row: [ˆ m (2)], column: ['', MSE], x: 1500.0,
  panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/ˆ-m-2/1800, kind: point, value: 0.0173, precision: 0.0002, row: [ˆ m (2)], column: ['', MSE],
  x: 1800.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/purple-line/100, kind: point, value: 0.168, precision: 0.002, row: ['[purple line]'], column: [
    '', MSE], x: 100.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/purple-line/300, kind: point, value: 0.0628, precision: 0.0008, row: ['[purple line]'], column: [
    '', MSE], x: 300.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/purple-line/600, kind: point, value: 0.0401, precision: 0.0005, row: ['[purple line]'], column: [
    '', MSE], x: 600.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/purple-line/900, kind: point, value: 0.0306, precision: 0.0004, row: ['[purple line]'], column: [
    '', MSE], x: 900.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/purple-line/1200, kind: point, value: 0.0255, precision: 0.0003, row: ['[purple line]'], column: [
    '', MSE], x: 1200.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/purple-line/1500, kind: point, value: 0.0218, precision: 0.0003, row: ['[purple line]'], column: [
    '', MSE], x: 1500.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-1/purple-line/1800, kind: point, value: 0.0191, precision: 0.0002, row: ['[purple line]'], column: [
    '', MSE], x: 1800.0, panel: 'γ = 1 [panel 1]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmi/100, kind: point, value: 10.9, precision: 0.1, row: [W^m_I], column: ['', ''], x: 100.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmi/300, kind: point, value: 2.79, precision: 0.03, row: [W^m_I], column: ['', ''], x: 300.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmi/600, kind: point, value: 1.34, precision: 0.02, row: [W^m_I], column: ['', ''], x: 600.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmi/900, kind: point, value: 0.86, precision: 0.01, row: [W^m_I], column: ['', ''], x: 900.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmi/1200, kind: point, value: 0.644, precision: 0.008, row: [W^m_I], column: ['', ''], x: 1200.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmi/1500, kind: point, value: 0.511, precision: 0.006, row: [W^m_I], column: ['', ''], x: 1500.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmi/1800, kind: point, value: 0.423, precision: 0.005, row: [W^m_I], column: ['', ''], x: 1800.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmp/100, kind: point, value: 1.5, precision: 0.02, row: [W^m_P], column: ['', ''], x: 100.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmp/300, kind: point, value: 0.83, precision: 0.01, row: [W^m_P], column: ['', ''], x: 300.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmp/600, kind: point, value: 0.675, precision: 0.008, row: [W^m_P], column: ['', ''], x: 600.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmp/900, kind: point, value: 0.623, precision: 0.007, row: [W^m_P], column: ['', ''], x: 900.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmp/1200, kind: point, value: 0.597, precision: 0.007, row: [W^m_P], column: ['', ''], x: 1200.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmp/1500, kind: point, value: 0.581, precision: 0.007, row: [W^m_P], column: ['', ''], x: 1500.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/wmp/1800, kind: point, value: 0.572, precision: 0.007, row: [W^m_P], column: ['', ''], x: 1800.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m/100, kind: point, value: 2.7, precision: 0.03, row: [ˆ m], column: ['', ''], x: 100.0, panel: 'γ
    = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m/300, kind: point, value: 1.1, precision: 0.01, row: [ˆ m], column: ['', ''], x: 300.0, panel: 'γ
    = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m/600, kind: point, value: 0.658, precision: 0.008, row: [ˆ m], column: ['', ''], x: 600.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m/900, kind: point, value: 0.477, precision: 0.006, row: [ˆ m], column: ['', ''], x: 900.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m/1200, kind: point, value: 0.387, precision: 0.005, row: [ˆ m], column: ['', ''], x: 1200.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m/1500, kind: point, value: 0.326, precision: 0.004, row: [ˆ m], column: ['', ''], x: 1500.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m/1800, kind: point, value: 0.286, precision: 0.003, row: [ˆ m], column: ['', ''], x: 1800.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m-2/100, kind: point, value: 1.58, precision: 0.02, row: [ˆ m (2)], column: ['', ''], x: 100.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m-2/300, kind: point, value: 0.736, precision: 0.009, row: [ˆ m (2)], column: ['', ''], x: 300.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m-2/600, kind: point, value: 0.503, precision: 0.006, row: [ˆ m (2)], column: ['', ''], x: 600.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m-2/900, kind: point, value: 0.396, precision: 0.005, row: [ˆ m (2)], column: ['', ''], x: 900.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m-2/1200, kind: point, value: 0.336, precision: 0.004, row: [ˆ m (2)], column: ['', ''], x: 1200.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m-2/1500, kind: point, value: 0.296, precision: 0.003, row: [ˆ m (2)], column: ['', ''], x: 1500.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/ˆ-m-2/1800, kind: point, value: 0.263, precision: 0.003, row: [ˆ m (2)], column: ['', ''], x: 1800.0,
  panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/purple-line/100, kind: point, value: 1.54, precision: 0.02, row: ['[purple line]'], column: [
    '', ''], x: 100.0, panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/purple-line/300, kind: point, value: 0.86, precision: 0.01, row: ['[purple line]'], column: [
    '', ''], x: 300.0, panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/purple-line/600, kind: point, value: 0.612, precision: 0.007, row: ['[purple line]'], column: [
    '', ''], x: 600.0, panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/purple-line/900, kind: point, value: 0.475, precision: 0.006, row: ['[purple line]'], column: [
    '', ''], x: 900.0, panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/purple-line/1200, kind: point, value: 0.395, precision: 0.005, row: ['[purple line]'], column: [
    '', ''], x: 1200.0, panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/purple-line/1500, kind: point, value: 0.339, precision: 0.004, row: ['[purple line]'], column: [
    '', ''], x: 1500.0, panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-5-1/purple-line/1800, kind: point, value: 0.297, precision: 0.004, row: ['[purple line]'], column: [
    '', ''], x: 1800.0, panel: 'γ = 5 [panel 2]', log: y, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/0.2, kind: point, value: 0.1218, precision: 0.0005, row: [W^m_I], column: ['', ''], x: 0.2,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/0.6, kind: point, value: 0.1234, precision: 0.0006, row: [W^m_I], column: ['', ''], x: 0.6,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/1, kind: point, value: 0.1242, precision: 0.0006, row: [W^m_I], column: ['', ''], x: 1.0,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/1.4, kind: point, value: 0.1255, precision: 0.0006, row: [W^m_I], column: ['', ''], x: 1.4,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/1.8, kind: point, value: 0.1238, precision: 0.0006, row: [W^m_I], column: ['', ''], x: 1.8,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/2.4, kind: point, value: 0.1238, precision: 0.0006, row: [W^m_I], column: ['', ''], x: 2.4,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/3, kind: point, value: 0.1241, precision: 0.0006, row: [W^m_I], column: ['', ''], x: 3.0,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/3.6, kind: point, value: 0.1229, precision: 0.0005, row: [W^m_I], column: ['', ''], x: 3.6,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/4.2, kind: point, value: 0.1232, precision: 0.0006, row: [W^m_I], column: ['', ''], x: 4.2,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmi/4.8, kind: point, value: 0.1249, precision: 0.0006, row: [W^m_I], column: ['', ''], x: 4.8,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/0.2, kind: point, value: 0.1004, precision: 0.0004, row: [W^m_P], column: ['', ''], x: 0.2,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/0.6, kind: point, value: 0.0749, precision: 0.0003, row: [W^m_P], column: ['', ''], x: 0.6,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/1, kind: point, value: 0.0622, precision: 0.0003, row: [W^m_P], column: ['', ''], x: 1.0,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/1.4, kind: point, value: 0.0541, precision: 0.0002, row: [W^m_P], column: ['', ''], x: 1.4,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/1.8, kind: point, value: 0.0491, precision: 0.0002, row: [W^m_P], column: ['', ''], x: 1.8,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/2.4, kind: point, value: 0.0459, precision: 0.0002, row: [W^m_P], column: ['', ''], x: 2.4,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/3, kind: point, value: 0.0436, precision: 0.0002, row: [W^m_P], column: ['', ''], x: 3.0,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/3.6, kind: point, value: 0.0419, precision: 0.0002, row: [W^m_P], column: ['', ''], x: 3.6,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/4.2, kind: point, value: 0.0415, precision: 0.0002, row: [W^m_P], column: ['', ''], x: 4.2,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/wmp/4.8, kind: point, value: 0.0388, precision: 0.0002, row: [W^m_P], column: ['', ''], x: 4.8,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/0.2, kind: point, value: 0.1132, precision: 0.0005, row: [ˆ m], column: ['', ''], x: 0.2,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/0.6, kind: point, value: 0.0889, precision: 0.0004, row: [ˆ m], column: ['', ''], x: 0.6,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/1, kind: point, value: 0.0773, precision: 0.0003, row: [ˆ m], column: ['', ''], x: 1.0, panel: 'γ
    = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/1.4, kind: point, value: 0.0696, precision: 0.0003, row: [ˆ m], column: ['', ''], x: 1.4,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/1.8, kind: point, value: 0.0653, precision: 0.0003, row: [ˆ m], column: ['', ''], x: 1.8,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/2.4, kind: point, value: 0.0622, precision: 0.0003, row: [ˆ m], column: ['', ''], x: 2.4,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/3, kind: point, value: 0.0605, precision: 0.0003, row: [ˆ m], column: ['', ''], x: 3.0, panel: 'γ
    = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/3.6, kind: point, value: 0.0581, precision: 0.0003, row: [ˆ m], column: ['', ''], x: 3.6,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/4.2, kind: point, value: 0.0575, precision: 0.0003, row: [ˆ m], column: ['', ''], x: 4.2,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m/4.8, kind: point, value: 0.0545, precision: 0.0002, row: [ˆ m], column: ['', ''], x: 4.8,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/0.2, kind: point, value: 0.1114, precision: 0.0005, row: [ˆ m (2)], column: ['', ''], x: 0.2,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/0.6, kind: point, value: 0.0817, precision: 0.0004, row: [ˆ m (2)], column: ['', ''], x: 0.6,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/1, kind: point, value: 0.0671, precision: 0.0003, row: [ˆ m (2)], column: ['', ''], x: 1.0,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/1.4, kind: point, value: 0.0591, precision: 0.0003, row: [ˆ m (2)], column: ['', ''], x: 1.4,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/1.8, kind: point, value: 0.0534, precision: 0.0002, row: [ˆ m (2)], column: ['', ''], x: 1.8,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/2.4, kind: point, value: 0.0498, precision: 0.0002, row: [ˆ m (2)], column: ['', ''], x: 2.4,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/3, kind: point, value: 0.0469, precision: 0.0002, row: [ˆ m (2)], column: ['', ''], x: 3.0,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/3.6, kind: point, value: 0.0444, precision: 0.0002, row: [ˆ m (2)], column: ['', ''], x: 3.6,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/4.2, kind: point, value: 0.0436, precision: 0.0002, row: [ˆ m (2)], column: ['', ''], x: 4.2,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/ˆ-m-2/4.8, kind: point, value: 0.0394, precision: 0.0002, row: [ˆ m (2)], column: ['', ''], x: 4.8,
  panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/0.2, kind: point, value: 0.0987, precision: 0.0004, row: ['[purple line]'], column: [
    '', ''], x: 0.2, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/0.6, kind: point, value: 0.0717, precision: 0.0003, row: ['[purple line]'], column: [
    '', ''], x: 0.6, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/1, kind: point, value: 0.0608, precision: 0.0003, row: ['[purple line]'], column: [
    '', ''], x: 1.0, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/1.4, kind: point, value: 0.0555, precision: 0.0002, row: ['[purple line]'], column: [
    '', ''], x: 1.4, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/1.8, kind: point, value: 0.0508, precision: 0.0002, row: ['[purple line]'], column: [
    '', ''], x: 1.8, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/2.4, kind: point, value: 0.0485, precision: 0.0002, row: ['[purple line]'], column: [
    '', ''], x: 2.4, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/3, kind: point, value: 0.0466, precision: 0.0002, row: ['[purple line]'], column: [
    '', ''], x: 3.0, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/3.6, kind: point, value: 0.0443, precision: 0.0002, row: ['[purple line]'], column: [
    '', ''], x: 3.6, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/4.2, kind: point, value: 0.0444, precision: 0.0002, row: ['[purple line]'], column: [
    '', ''], x: 4.2, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-1-2/purple-line/4.8, kind: point, value: 0.0411, precision: 0.0002, row: ['[purple line]'], column: [
    '', ''], x: 4.8, panel: 'γ = 1 [panel 3]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/0.2, kind: point, value: 1.592, precision: 0.006, row: [W^m_I], column: ['', ''], x: 0.2,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/0.6, kind: point, value: 1.613, precision: 0.007, row: [W^m_I], column: ['', ''], x: 0.6,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/1, kind: point, value: 1.613, precision: 0.007, row: [W^m_I], column: ['', ''], x: 1.0, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/1.4, kind: point, value: 1.613, precision: 0.007, row: [W^m_I], column: ['', ''], x: 1.4,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/1.8, kind: point, value: 1.607, precision: 0.007, row: [W^m_I], column: ['', ''], x: 1.8,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/2.4, kind: point, value: 1.616, precision: 0.007, row: [W^m_I], column: ['', ''], x: 2.4,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/3, kind: point, value: 1.618, precision: 0.007, row: [W^m_I], column: ['', ''], x: 3.0, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/3.6, kind: point, value: 1.623, precision: 0.007, row: [W^m_I], column: ['', ''], x: 3.6,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/4.2, kind: point, value: 1.596, precision: 0.007, row: [W^m_I], column: ['', ''], x: 4.2,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmi/4.8, kind: point, value: 1.619, precision: 0.007, row: [W^m_I], column: ['', ''], x: 4.8,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/0.2, kind: point, value: 1.302, precision: 0.005, row: [W^m_P], column: ['', ''], x: 0.2,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/0.6, kind: point, value: 0.972, precision: 0.004, row: [W^m_P], column: ['', ''], x: 0.6,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/1, kind: point, value: 0.831, precision: 0.003, row: [W^m_P], column: ['', ''], x: 1.0, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/1.4, kind: point, value: 0.757, precision: 0.003, row: [W^m_P], column: ['', ''], x: 1.4,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/1.8, kind: point, value: 0.719, precision: 0.003, row: [W^m_P], column: ['', ''], x: 1.8,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/2.4, kind: point, value: 0.709, precision: 0.003, row: [W^m_P], column: ['', ''], x: 2.4,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/3, kind: point, value: 0.702, precision: 0.003, row: [W^m_P], column: ['', ''], x: 3.0, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/3.6, kind: point, value: 0.706, precision: 0.003, row: [W^m_P], column: ['', ''], x: 3.6,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/4.2, kind: point, value: 0.709, precision: 0.003, row: [W^m_P], column: ['', ''], x: 4.2,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/wmp/4.8, kind: point, value: 0.735, precision: 0.003, row: [W^m_P], column: ['', ''], x: 4.8,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/0.2, kind: point, value: 1.026, precision: 0.004, row: [ˆ m], column: ['', ''], x: 0.2, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/0.6, kind: point, value: 0.827, precision: 0.003, row: [ˆ m], column: ['', ''], x: 0.6, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/1, kind: point, value: 0.799, precision: 0.003, row: [ˆ m], column: ['', ''], x: 1.0, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/1.4, kind: point, value: 0.77, precision: 0.003, row: [ˆ m], column: ['', ''], x: 1.4, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/1.8, kind: point, value: 0.759, precision: 0.003, row: [ˆ m], column: ['', ''], x: 1.8, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/2.4, kind: point, value: 0.769, precision: 0.003, row: [ˆ m], column: ['', ''], x: 2.4, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/3, kind: point, value: 0.761, precision: 0.003, row: [ˆ m], column: ['', ''], x: 3.0, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/3.6, kind: point, value: 0.751, precision: 0.003, row: [ˆ m], column: ['', ''], x: 3.6, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/4.2, kind: point, value: 0.744, precision: 0.003, row: [ˆ m], column: ['', ''], x: 4.2, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m/4.8, kind: point, value: 0.742, precision: 0.003, row: [ˆ m], column: ['', ''], x: 4.8, panel: 'γ
    = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/0.2, kind: point, value: 0.906, precision: 0.004, row: [ˆ m (2)], column: ['', ''], x: 0.2,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/0.6, kind: point, value: 0.657, precision: 0.003, row: [ˆ m (2)], column: ['', ''], x: 0.6,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/1, kind: point, value: 0.607, precision: 0.002, row: [ˆ m (2)], column: ['', ''], x: 1.0,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/1.4, kind: point, value: 0.585, precision: 0.002, row: [ˆ m (2)], column: ['', ''], x: 1.4,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/1.8, kind: point, value: 0.57, precision: 0.002, row: [ˆ m (2)], column: ['', ''], x: 1.8,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/2.4, kind: point, value: 0.57, precision: 0.002, row: [ˆ m (2)], column: ['', ''], x: 2.4,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/3, kind: point, value: 0.556, precision: 0.002, row: [ˆ m (2)], column: ['', ''], x: 3.0,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/3.6, kind: point, value: 0.557, precision: 0.002, row: [ˆ m (2)], column: ['', ''], x: 3.6,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/4.2, kind: point, value: 0.549, precision: 0.002, row: [ˆ m (2)], column: ['', ''], x: 4.2,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/ˆ-m-2/4.8, kind: point, value: 0.542, precision: 0.002, row: [ˆ m (2)], column: ['', ''], x: 4.8,
  panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/0.2, kind: point, value: 0.892, precision: 0.004, row: ['[purple line]'], column: [
    '', ''], x: 0.2, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/0.6, kind: point, value: 0.73, precision: 0.003, row: ['[purple line]'], column: [
    '', ''], x: 0.6, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/1, kind: point, value: 0.7, precision: 0.003, row: ['[purple line]'], column: ['',
    ''], x: 1.0, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/1.4, kind: point, value: 0.69, precision: 0.003, row: ['[purple line]'], column: [
    '', ''], x: 1.4, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/1.8, kind: point, value: 0.68, precision: 0.003, row: ['[purple line]'], column: [
    '', ''], x: 1.8, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/2.4, kind: point, value: 0.68, precision: 0.003, row: ['[purple line]'], column: [
    '', ''], x: 2.4, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/3, kind: point, value: 0.676, precision: 0.003, row: ['[purple line]'], column: [
    '', ''], x: 3.0, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/3.6, kind: point, value: 0.669, precision: 0.003, row: ['[purple line]'], column: [
    '', ''], x: 3.6, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/4.2, kind: point, value: 0.669, precision: 0.003, row: ['[purple line]'], column: [
    '', ''], x: 4.2, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
- {id: figure3/gamma-5-2/purple-line/4.8, kind: point, value: 0.664, precision: 0.003, row: ['[purple line]'], column: [
    '', ''], x: 4.8, panel: 'γ = 5 [panel 4]', log: xy, position: {page: 8}}
doubtful:
- id: table1
  confidence: 0.57
  doubts: [labels such as 'W · ˆ m ∗' look like pieces of a longer text]
  position: {page: 8}
