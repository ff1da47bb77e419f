format: 1
sources:
- kind: paper
  name: gpr.pdf
  title: Variational Outlier-Robust Gaussian Process Regression with Generative Modeling
  sha256: da0de7b548359e0f4804107364c8c93140b79197208c4abf5b044657268efae1
  reader: pdf/4
claims:
- {id: equation1, kind: equation, position: {page: 2}}
- {id: equation2, kind: equation, position: {page: 2}}
- {id: equation3, kind: equation, position: {page: 2}}
- {id: equation4, kind: equation, position: {page: 2}}
- {id: equation5, kind: equation, position: {page: 2}}
- {id: equation6, kind: equation, position: {page: 2}}
- {id: equation7, kind: equation, position: {page: 2}}
- {id: equation8, kind: equation, position: {page: 2}}
- {id: equation9, kind: equation, position: {page: 2}}
- {id: equation10, kind: equation, position: {page: 2}}
- {id: equation11, kind: equation, position: {page: 2}}
- {id: equation12, kind: equation, position: {page: 2}}
- {id: equation13, kind: equation, position: {page: 2}}
- {id: equation14, kind: equation, position: {page: 2}}
- {id: equation15, kind: equation, position: {page: 2}}
- {id: equation16, kind: equation, position: {page: 3}}
- {id: equation17, kind: equation, position: {page: 3}}
- {id: equation18, kind: equation, position: {page: 3}}
- {id: equation19, kind: equation, position: {page: 3}}
- {id: equation20, kind: equation, position: {page: 3}}
- {id: equation21, kind: equation, position: {page: 3}}
- {id: equation22, kind: equation, position: {page: 3}}
- {id: equation23, kind: equation, position: {page: 3}}
- {id: equation24, kind: equation, position: {page: 3}}
- {id: equation25, kind: equation, position: {page: 3}}
- {id: equation26, kind: equation, position: {page: 3}}
- {id: equation27, kind: equation, position: {page: 3}}
- {id: algorithm1, kind: algorithm, position: {page: 3}}
- {id: equation28, kind: equation, position: {page: 3}}
- {id: equation29, kind: equation, position: {page: 3}}
- {id: equation30, kind: equation, position: {page: 3}}
- {id: equation31, kind: equation, position: {page: 3}}
- {id: equation32, kind: equation, position: {page: 3}}
- {id: equation33, kind: equation, position: {page: 3}}
- {id: equation34, kind: equation, position: {page: 3}}
- {id: figure1, kind: figure, position: {page: 4}}
- {id: equation35, kind: equation, position: {page: 4}}
- id: table1/oracle-gpr/ntrain/200
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  unit: s
  row: [Oracle GPR]
  column: [n_train, '200']
  position: {page: 4}
- id: table1/oracle-gpr/ntrain/400
  kind: cell
  printed: '0.70'
  value: 0.7
  precision: 0.01
  unit: s
  row: [Oracle GPR]
  column: [n_train, '400']
  position: {page: 4}
- id: table1/oracle-gpr/ntrain/600
  kind: cell
  printed: '1.99'
  value: 1.99
  precision: 0.01
  unit: s
  row: [Oracle GPR]
  column: [n_train, '600']
  position: {page: 4}
- id: table1/oracle-gpr/ntrain/800
  kind: cell
  printed: '4.37'
  value: 4.37
  precision: 0.01
  unit: s
  row: [Oracle GPR]
  column: [n_train, '800']
  position: {page: 4}
- id: table1/oracle-gpr/ntrain/1000
  kind: cell
  printed: '6.76'
  value: 6.76
  precision: 0.01
  unit: s
  row: [Oracle GPR]
  column: [n_train, '1000']
  position: {page: 4}
- id: table1/std-gpr/ntrain/200
  kind: cell
  printed: '0.19'
  value: 0.19
  precision: 0.01
  unit: s
  row: [Std. GPR]
  column: [n_train, '200']
  position: {page: 4}
- id: table1/std-gpr/ntrain/400
  kind: cell
  printed: '1.46'
  value: 1.46
  precision: 0.01
  unit: s
  row: [Std. GPR]
  column: [n_train, '400']
  position: {page: 4}
- id: table1/std-gpr/ntrain/600
  kind: cell
  printed: '4.24'
  value: 4.24
  precision: 0.01
  unit: s
  row: [Std. GPR]
  column: [n_train, '600']
  position: {page: 4}
- id: table1/std-gpr/ntrain/800
  kind: cell
  printed: '9.43'
  value: 9.43
  precision: 0.01
  unit: s
  row: [Std. GPR]
  column: [n_train, '800']
  position: {page: 4}
- id: table1/std-gpr/ntrain/1000
  kind: cell
  printed: '15.05'
  value: 15.05
  precision: 0.01
  unit: s
  row: [Std. GPR]
  column: [n_train, '1000']
  position: {page: 4}
- id: table1/rcgpr/ntrain/200
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  unit: s
  row: [RCGPR]
  column: [n_train, '200']
  position: {page: 4}
- id: table1/rcgpr/ntrain/400
  kind: cell
  printed: '4.74'
  value: 4.74
  precision: 0.01
  unit: s
  row: [RCGPR]
  column: [n_train, '400']
  position: {page: 4}
- id: table1/rcgpr/ntrain/600
  kind: cell
  printed: '15.58'
  value: 15.58
  precision: 0.01
  unit: s
  row: [RCGPR]
  column: [n_train, '600']
  position: {page: 4}
- id: table1/rcgpr/ntrain/800
  kind: cell
  printed: '36.45'
  value: 36.45
  precision: 0.01
  unit: s
  row: [RCGPR]
  column: [n_train, '800']
  position: {page: 4}
- id: table1/rcgpr/ntrain/1000
  kind: cell
  printed: '62.73'
  value: 62.73
  precision: 0.01
  unit: s
  row: [RCGPR]
  column: [n_train, '1000']
  position: {page: 4}
- id: table1/student-t-gpr/ntrain/200
  kind: cell
  printed: '3.25'
  value: 3.25
  precision: 0.01
  unit: s
  row: [Student-t GPR]
  column: [n_train, '200']
  position: {page: 4}
- id: table1/student-t-gpr/ntrain/400
  kind: cell
  printed: '16.23'
  value: 16.23
  precision: 0.01
  unit: s
  row: [Student-t GPR]
  column: [n_train, '400']
  position: {page: 4}
- id: table1/student-t-gpr/ntrain/600
  kind: cell
  printed: '41.39'
  value: 41.39
  precision: 0.01
  unit: s
  row: [Student-t GPR]
  column: [n_train, '600']
  position: {page: 4}
- id: table1/student-t-gpr/ntrain/800
  kind: cell
  printed: '80.75'
  value: 80.75
  precision: 0.01
  unit: s
  row: [Student-t GPR]
  column: [n_train, '800']
  position: {page: 4}
- id: table1/student-t-gpr/ntrain/1000
  kind: cell
  printed: '123.53'
  value: 123.53
  precision: 0.01
  unit: s
  row: [Student-t GPR]
  column: [n_train, '1000']
  position: {page: 4}
- id: table1/asor-gpr/ntrain/200
  kind: cell
  printed: '24.60'
  value: 24.6
  precision: 0.01
  unit: s
  row: [ASOR-GPR]
  column: [n_train, '200']
  position: {page: 4}
- id: table1/asor-gpr/ntrain/400
  kind: cell
  printed: '31.13'
  value: 31.13
  precision: 0.01
  unit: s
  row: [ASOR-GPR]
  column: [n_train, '400']
  position: {page: 4}
- id: table1/asor-gpr/ntrain/600
  kind: cell
  printed: '85.52'
  value: 85.52
  precision: 0.01
  unit: s
  row: [ASOR-GPR]
  column: [n_train, '600']
  position: {page: 4}
- id: table1/asor-gpr/ntrain/800
  kind: cell
  printed: '212.41'
  value: 212.41
  precision: 0.01
  unit: s
  row: [ASOR-GPR]
  column: [n_train, '800']
  position: {page: 4}
- id: table1/asor-gpr/ntrain/1000
  kind: cell
  printed: '335.96'
  value: 335.96
  precision: 0.01
  unit: s
  row: [ASOR-GPR]
  column: [n_train, '1000']
  position: {page: 4}
- id: table1/gmm-gpr/ntrain/200
  kind: cell
  printed: '31.96'
  value: 31.96
  precision: 0.01
  unit: s
  row: [GMM-GPR]
  column: [n_train, '200']
  position: {page: 4}
- id: table1/gmm-gpr/ntrain/400
  kind: cell
  printed: '151.23'
  value: 151.23
  precision: 0.01
  unit: s
  row: [GMM-GPR]
  column: [n_train, '400']
  position: {page: 4}
- id: table1/gmm-gpr/ntrain/600
  kind: cell
  printed: '376.66'
  value: 376.66
  precision: 0.01
  unit: s
  row: [GMM-GPR]
  column: [n_train, '600']
  position: {page: 4}
- id: table1/gmm-gpr/ntrain/800
  kind: cell
  printed: '644.76'
  value: 644.76
  precision: 0.01
  unit: s
  row: [GMM-GPR]
  column: [n_train, '800']
  position: {page: 4}
- id: table1/gmm-gpr/ntrain/1000
  kind: cell
  printed: '963.38'
  value: 963.38
  precision: 0.01
  unit: s
  row: [GMM-GPR]
  column: [n_train, '1000']
  position: {page: 4}
- id: setting/j
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [j]
  position: {page: 4}
- id: setting/ntest
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [n_test]
  position: {page: 4}
- id: setting/a
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [a]
  position: {page: 4}
- id: setting/thetaij
  kind: hyperparameter
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [θ_ij]
  position: {page: 4}
- id: setting/a-2
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [A]
  position: {page: 4}
- id: setting/b
  kind: hyperparameter
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [B]
  position: {page: 4}
- id: setting/nu0
  kind: hyperparameter
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [ν_0]
  position: {page: 4}
- id: setting/s0j
  kind: hyperparameter
  printed: '1.25'
  value: 1.25
  precision: 0.01
  row: [s_0j]
  position: {page: 4}
- id: setting/alphaj
  kind: hyperparameter
  printed: '0.05'
  value: 0.05
  precision: 0.01
  row: [α_j]
  position: {page: 4}
- id: setting/c1
  kind: hyperparameter
  printed: 10^-4
  value: 0.0001
  precision: 0.0001
  row: [c_1]
  position: {page: 4}
- id: setting/alphamin
  kind: hyperparameter
  printed: 10^-7
  value: 1.0e-07
  precision: 1.0e-07
  row: [α_min]
  position: {page: 4}
- id: setting/pout
  kind: hyperparameter
  printed: '0.4'
  value: 0.4
  precision: 0.1
  row: [p_out]
  position: {page: 4}
amendments:
- action: add
  claim: text/lowest-of-all
  position: {page: 4}
  reason: The text ranks the method first among five on the synthetic data.
  kind: ordering
- action: add
  claim: text/air-quality
  position: {page: 4}
  reason: The text reports gains in Figure 1b.
  kind: ordering
