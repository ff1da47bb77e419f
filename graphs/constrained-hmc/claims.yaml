format: 1
sources:
- kind: paper
  name: paper.pdf
  title: A Family of MCMC Methods on Implicitly Defined Manifolds
  sha256: a8e2ea2b404486671fafdd8705bfaa27f38af3d6b986683a62a8ddb22c038157
  reader: pdf/4
claims:
- {id: equation1, kind: equation, position: {page: 2}}
- {id: algorithm1, kind: algorithm, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 4}}
- {id: equation4, kind: equation, position: {page: 4}}
- {id: figure1, kind: figure, position: {page: 5}}
- id: table1/chmc-l-4/e-log-pi-q
  kind: cell
  printed: '-999.021'
  value: -999.021
  precision: 0.001
  row: [CHMC (L = 4)]
  column: ['E[− log π(q)]']
  position: {page: 6}
- id: table1/chmc-l-4/ess
  kind: cell
  printed: '27.3'
  value: 27.3
  precision: 0.1
  row: [CHMC (L = 4)]
  column: [ESS %]
  position: {page: 6}
- id: table1/chmc-l-4/ess-second
  kind: cell
  printed: '183.756'
  value: 183.756
  precision: 0.001
  row: [CHMC (L = 4)]
  column: [ESS/second]
  position: {page: 6}
- id: table1/chmc-l-3/e-log-pi-q
  kind: cell
  printed: '-998.759'
  value: -998.759
  precision: 0.001
  row: [CHMC (L = 3)]
  column: ['E[− log π(q)]']
  position: {page: 6}
- id: table1/chmc-l-3/ess
  kind: cell
  printed: '25.4'
  value: 25.4
  precision: 0.1
  row: [CHMC (L = 3)]
  column: [ESS %]
  position: {page: 6}
- id: table1/chmc-l-3/ess-second
  kind: cell
  printed: '217.427'
  value: 217.427
  precision: 0.001
  row: [CHMC (L = 3)]
  column: [ESS/second]
  position: {page: 6}
- id: table1/chmc-l-2/e-log-pi-q
  kind: cell
  printed: '-999.121'
  value: -999.121
  precision: 0.001
  row: [CHMC (L = 2)]
  column: ['E[− log π(q)]']
  position: {page: 6}
- id: table1/chmc-l-2/ess
  kind: cell
  printed: '37.9'
  value: 37.9
  precision: 0.1
  row: [CHMC (L = 2)]
  column: [ESS %]
  position: {page: 6}
- id: table1/chmc-l-2/ess-second
  kind: cell
  printed: '440.898'
  value: 440.898
  precision: 0.001
  row: [CHMC (L = 2)]
  column: [ESS/second]
  position: {page: 6}
- id: table1/clangevin/e-log-pi-q
  kind: cell
  printed: '-998.757'
  value: -998.757
  precision: 0.001
  row: [CLangevin]
  column: ['E[− log π(q)]']
  position: {page: 6}
- id: table1/clangevin/ess
  kind: cell
  printed: '33.0'
  value: 33.0
  precision: 0.1
  row: [CLangevin]
  column: [ESS %]
  position: {page: 6}
- id: table1/clangevin/ess-second
  kind: cell
  printed: '619.339'
  value: 619.339
  precision: 0.001
  row: [CLangevin]
  column: [ESS/second]
  position: {page: 6}
- id: table1/cmetropolis/e-log-pi-q
  kind: cell
  printed: '-998.82'
  value: -998.82
  precision: 0.01
  row: [CMetropolis]
  column: ['E[− log π(q)]']
  position: {page: 6}
- id: table1/cmetropolis/ess
  kind: cell
  printed: '3.8'
  value: 3.8
  precision: 0.1
  row: [CMetropolis]
  column: [ESS %]
  position: {page: 6}
- id: table1/cmetropolis/ess-second
  kind: cell
  printed: '90.1513'
  value: 90.1513
  precision: 0.0001
  row: [CMetropolis]
  column: [ESS/second]
  position: {page: 6}
- id: table1/gibbs/e-log-pi-q
  kind: cell
  printed: '-998.742'
  value: -998.742
  precision: 0.001
  row: [Gibbs]
  column: ['E[− log π(q)]']
  position: {page: 6}
- id: table1/gibbs/ess
  kind: cell
  printed: '50.8'
  value: 50.8
  precision: 0.1
  row: [Gibbs]
  column: [ESS %]
  position: {page: 6}
- id: table1/gibbs/ess-second
  kind: cell
  printed: '160.722'
  value: 160.722
  precision: 0.001
  row: [Gibbs]
  column: [ESS/second]
  position: {page: 6}
- {id: figure2, kind: figure, position: {page: 6}}
- id: figure3/left/hmc/5
  kind: cell
  printed: 1.577 ± 0.39
  value: 1.577
  precision: 0.001
  spread: 0.39
  row: [left, HMC]
  column: ['5']
  position: {page: 7}
- id: figure3/left/hmc/10
  kind: cell
  printed: 2.001 ± 0.66
  value: 2.001
  precision: 0.001
  spread: 0.66
  row: [left, HMC]
  column: ['10']
  position: {page: 7}
- id: figure3/left/hmc/15
  kind: cell
  printed: 2.306 ± 0.25
  value: 2.306
  precision: 0.001
  spread: 0.25
  row: [left, HMC]
  column: ['15']
  position: {page: 7}
- id: figure3/left/hmc-l/5
  kind: cell
  printed: 0.909 ± 0.008
  value: 0.909
  precision: 0.001
  spread: 0.008
  row: [left, HMC-l]
  column: ['5']
  position: {page: 7}
- id: figure3/left/hmc-l/10
  kind: cell
  printed: 0.949 ± 0.01
  value: 0.949
  precision: 0.001
  spread: 0.01
  row: [left, HMC-l]
  column: ['10']
  position: {page: 7}
- id: figure3/left/hmc-l/15
  kind: cell
  printed: 0.99 ± 0.01
  value: 0.99
  precision: 0.01
  spread: 0.01
  row: [left, HMC-l]
  column: ['15']
  position: {page: 7}
- id: figure3/left/chmc/5
  kind: cell
  printed: 0.893 ± 0.01
  value: 0.893
  precision: 0.001
  spread: 0.01
  row: [left, CHMC]
  column: ['5']
  position: {page: 7}
- id: figure3/left/chmc/10
  kind: cell
  printed: 0.888 ± 0.01
  value: 0.888
  precision: 0.001
  spread: 0.01
  row: [left, CHMC]
  column: ['10']
  position: {page: 7}
- id: figure3/left/chmc/15
  kind: cell
  printed: 0.889 ± 0.01
  value: 0.889
  precision: 0.001
  spread: 0.01
  row: [left, CHMC]
  column: ['15']
  position: {page: 7}
- id: figure3/left/chmc-l/5
  kind: cell
  printed: 0.888 ± 0.01
  value: 0.888
  precision: 0.001
  spread: 0.01
  row: [left, CHMC-l]
  column: ['5']
  position: {page: 7}
- id: figure3/left/chmc-l/10
  kind: cell
  printed: 0.881 ± 0.01
  value: 0.881
  precision: 0.001
  spread: 0.01
  row: [left, CHMC-l]
  column: ['10']
  position: {page: 7}
- id: figure3/left/chmc-l/15
  kind: cell
  printed: 0.881 ± 0.01
  value: 0.881
  precision: 0.001
  spread: 0.01
  row: [left, CHMC-l]
  column: ['15']
  position: {page: 7}
- id: figure3/right/hmc/5
  kind: cell
  printed: 0.435 ± 0.008
  value: 0.435
  precision: 0.001
  spread: 0.008
  row: [right, HMC]
  column: ['5']
  position: {page: 7}
- id: figure3/right/hmc/10
  kind: cell
  printed: 0.465 ± 0.016
  value: 0.465
  precision: 0.001
  spread: 0.016
  row: [right, HMC]
  column: ['10']
  position: {page: 7}
- id: figure3/right/hmc/15
  kind: cell
  printed: 0.503 ± 0.002
  value: 0.503
  precision: 0.001
  spread: 0.002
  row: [right, HMC]
  column: ['15']
  position: {page: 7}
- id: figure3/right/hmc-l/5
  kind: cell
  printed: 0.413 ± 0.002
  value: 0.413
  precision: 0.001
  spread: 0.002
  row: [right, HMC-l]
  column: ['5']
  position: {page: 7}
- id: figure3/right/hmc-l/10
  kind: cell
  printed: 0.429 ± 0.004
  value: 0.429
  precision: 0.001
  spread: 0.004
  row: [right, HMC-l]
  column: ['10']
  position: {page: 7}
- id: figure3/right/hmc-l/15
  kind: cell
  printed: 0.445 ± 0.007
  value: 0.445
  precision: 0.001
  spread: 0.007
  row: [right, HMC-l]
  column: ['15']
  position: {page: 7}
- id: figure3/right/chmc/5
  kind: cell
  printed: 0.419 ± 0.003
  value: 0.419
  precision: 0.001
  spread: 0.003
  row: [right, CHMC]
  column: ['5']
  position: {page: 7}
- id: figure3/right/chmc/10
  kind: cell
  printed: 0.418 ± 0.003
  value: 0.418
  precision: 0.001
  spread: 0.003
  row: [right, CHMC]
  column: ['10']
  position: {page: 7}
- id: figure3/right/chmc/15
  kind: cell
  printed: 0.419 ± 0.004
  value: 0.419
  precision: 0.001
  spread: 0.004
  row: [right, CHMC]
  column: ['15']
  position: {page: 7}
- id: figure3/right/chmc-l/5
  kind: cell
  printed: 0.418 ± 0.004
  value: 0.418
  precision: 0.001
  spread: 0.004
  row: [right, CHMC-l]
  column: ['5']
  position: {page: 7}
- id: figure3/right/chmc-l/10
  kind: cell
  printed: 0.415 ± 0.003
  value: 0.415
  precision: 0.001
  spread: 0.003
  row: [right, CHMC-l]
  column: ['10']
  position: {page: 7}
- id: figure3/right/chmc-l/15
  kind: cell
  printed: 0.416 ± 0.002
  value: 0.416
  precision: 0.001
  spread: 0.002
  row: [right, CHMC-l]
  column: ['15']
  position: {page: 7}
- {id: figure3, kind: figure, position: {page: 7}}
- {id: equation5, kind: equation, position: {page: 7}}
- {id: equation6, kind: equation, position: {page: 7}}
- {id: equation7, kind: equation, position: {page: 7}}
- id: figure4/left/hmc/5
  kind: cell
  printed: 1.153 ± 0.002
  value: 1.153
  precision: 0.001
  spread: 0.002
  row: [left, HMC]
  column: ['5']
  position: {page: 8}
- id: figure4/left/hmc/10
  kind: cell
  printed: 1.161 ± 0.002
  value: 1.161
  precision: 0.001
  spread: 0.002
  row: [left, HMC]
  column: ['10']
  position: {page: 8}
- id: figure4/left/hmc/15
  kind: cell
  printed: 1.204 ± 0.018
  value: 1.204
  precision: 0.001
  spread: 0.018
  row: [left, HMC]
  column: ['15']
  position: {page: 8}
- id: figure4/left/hmc-l/5
  kind: cell
  printed: 1.155 ± 0.007
  value: 1.155
  precision: 0.001
  spread: 0.007
  row: [left, HMC-l]
  column: ['5']
  position: {page: 8}
- id: figure4/left/hmc-l/10
  kind: cell
  printed: 1.164 ± 0.001
  value: 1.164
  precision: 0.001
  spread: 0.001
  row: [left, HMC-l]
  column: ['10']
  position: {page: 8}
- id: figure4/left/hmc-l/15
  kind: cell
  printed: 1.184 ± 0.004
  value: 1.184
  precision: 0.001
  spread: 0.004
  row: [left, HMC-l]
  column: ['15']
  position: {page: 8}
- id: figure4/left/chmc/5
  kind: cell
  printed: 1.144 ± 0.002
  value: 1.144
  precision: 0.001
  spread: 0.002
  row: [left, CHMC]
  column: ['5']
  position: {page: 8}
- id: figure4/left/chmc/10
  kind: cell
  printed: 1.121 ± 0.001
  value: 1.121
  precision: 0.001
  spread: 0.001
  row: [left, CHMC]
  column: ['10']
  position: {page: 8}
- id: figure4/left/chmc/15
  kind: cell
  printed: 1.116 ± 0.001
  value: 1.116
  precision: 0.001
  spread: 0.001
  row: [left, CHMC]
  column: ['15']
  position: {page: 8}
- id: figure4/left/chmc-l/5
  kind: cell
  printed: 1.137 ± 0.003
  value: 1.137
  precision: 0.001
  spread: 0.003
  row: [left, CHMC-l]
  column: ['5']
  position: {page: 8}
- id: figure4/left/chmc-l/10
  kind: cell
  printed: 1.115 ± 0.002
  value: 1.115
  precision: 0.001
  spread: 0.002
  row: [left, CHMC-l]
  column: ['10']
  position: {page: 8}
- id: figure4/left/chmc-l/15
  kind: cell
  printed: 1.11 ± 0.002
  value: 1.11
  precision: 0.01
  spread: 0.002
  row: [left, CHMC-l]
  column: ['15']
  position: {page: 8}
- id: figure4/right/hmc/5
  kind: cell
  printed: 0.44 ± 0.003
  value: 0.44
  precision: 0.01
  spread: 0.003
  row: [right, HMC]
  column: ['5']
  position: {page: 8}
- id: figure4/right/hmc/10
  kind: cell
  printed: 0.44 ± 0.003
  value: 0.44
  precision: 0.01
  spread: 0.003
  row: [right, HMC]
  column: ['10']
  position: {page: 8}
- id: figure4/right/hmc/15
  kind: cell
  printed: 0.448 ± 0.005
  value: 0.448
  precision: 0.001
  spread: 0.005
  row: [right, HMC]
  column: ['15']
  position: {page: 8}
- id: figure4/right/hmc-l/5
  kind: cell
  printed: 0.437 ± 0.003
  value: 0.437
  precision: 0.001
  spread: 0.003
  row: [right, HMC-l]
  column: ['5']
  position: {page: 8}
- id: figure4/right/hmc-l/10
  kind: cell
  printed: 0.436 ± 0.002
  value: 0.436
  precision: 0.001
  spread: 0.002
  row: [right, HMC-l]
  column: ['10']
  position: {page: 8}
- id: figure4/right/hmc-l/15
  kind: cell
  printed: 0.443 ± 0.0015
  value: 0.443
  precision: 0.001
  spread: 0.0015
  row: [right, HMC-l]
  column: ['15']
  position: {page: 8}
- id: figure4/right/chmc/5
  kind: cell
  printed: 0.444 ± 0.003
  value: 0.444
  precision: 0.001
  spread: 0.003
  row: [right, CHMC]
  column: ['5']
  position: {page: 8}
- id: figure4/right/chmc/10
  kind: cell
  printed: 0.434 ± 0.003
  value: 0.434
  precision: 0.001
  spread: 0.003
  row: [right, CHMC]
  column: ['10']
  position: {page: 8}
- id: figure4/right/chmc/15
  kind: cell
  printed: 0.432 ± 0.002
  value: 0.432
  precision: 0.001
  spread: 0.002
  row: [right, CHMC]
  column: ['15']
  position: {page: 8}
- id: figure4/right/chmc-l/5
  kind: cell
  printed: 0.44 ± 0.002
  value: 0.44
  precision: 0.01
  spread: 0.002
  row: [right, CHMC-l]
  column: ['5']
  position: {page: 8}
- id: figure4/right/chmc-l/10
  kind: cell
  printed: 0.43 ± 0.002
  value: 0.43
  precision: 0.01
  spread: 0.002
  row: [right, CHMC-l]
  column: ['10']
  position: {page: 8}
- id: figure4/right/chmc-l/15
  kind: cell
  printed: 0.428 ± 0.003
  value: 0.428
  precision: 0.001
  spread: 0.003
  row: [right, CHMC-l]
  column: ['15']
  position: {page: 8}
- {id: figure4, kind: figure, position: {page: 8}}
- {id: figure5, kind: figure, position: {page: 8}}
- id: equation8
  kind: equation
  part: appendix
  position: {page: 10}
- id: equation9
  kind: equation
  part: appendix
  position: {page: 11}
- id: equation10
  kind: equation
  part: appendix
  position: {page: 11}
- id: setting/steps
  kind: hyperparameter
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [steps]
  position: {page: 6}
- id: setting/l
  kind: hyperparameter
  printed: '200'
  value: 200.0
  precision: 1.0
  row: [L]
  position: {page: 8}
- {id: figure1/panel1/chmc/0, kind: point, value: 9.0, precision: 0.04, row: [CHMC], column: ['', 'E[q'], x: 0.0, panel: '[panel
    1]', position: {page: 5}}
- {id: figure1/panel1/chmc/0.5, kind: point, value: 0.03, precision: 0.04, row: [CHMC], column: ['', 'E[q'], x: 0.5, panel: '[panel
    1]', position: {page: 5}}
- {id: figure1/panel1/chmc/1, kind: point, value: -0.05, precision: 0.04, row: [CHMC], column: ['', 'E[q'], x: 1.0, panel: '[panel
    1]', position: {page: 5}}
- {id: figure1/panel1/chmc/1.5, kind: point, value: -0.04, precision: 0.04, row: [CHMC], column: ['', 'E[q'], x: 1.5,
  panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel1/chmc/2, kind: point, value: 0.05, precision: 0.04, row: [CHMC], column: ['', 'E[q'], x: 2.0, panel: '[panel
    1]', position: {page: 5}}
- {id: figure1/panel1/clangevin/0, kind: point, value: 9.0, precision: 0.04, row: [CLangevin], column: ['', 'E[q'], x: 0.0,
  panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel1/clangevin/0.5, kind: point, value: 0.99, precision: 0.04, row: [CLangevin], column: ['', 'E[q'],
  x: 0.5, panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel1/clangevin/1, kind: point, value: 0.53, precision: 0.04, row: [CLangevin], column: ['', 'E[q'], x: 1.0,
  panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel1/clangevin/1.5, kind: point, value: 0.28, precision: 0.04, row: [CLangevin], column: ['', 'E[q'],
  x: 1.5, panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel1/clangevin/2, kind: point, value: 0.18, precision: 0.04, row: [CLangevin], column: ['', 'E[q'], x: 2.0,
  panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel1/cmetropolis/0.5, kind: point, value: 5.7, precision: 0.04, row: [CMetropolis], column: ['', 'E[q'],
  x: 0.5, panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel1/cmetropolis/1, kind: point, value: 3.55, precision: 0.04, row: [CMetropolis], column: ['', 'E[q'],
  x: 1.0, panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel1/cmetropolis/1.5, kind: point, value: 2.29, precision: 0.04, row: [CMetropolis], column: ['', 'E[q'],
  x: 1.5, panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel1/cmetropolis/2, kind: point, value: 1.68, precision: 0.04, row: [CMetropolis], column: ['', 'E[q'],
  x: 2.0, panel: '[panel 1]', position: {page: 5}}
- {id: figure1/panel2/chmc/0, kind: point, value: 1.0, precision: 0.003, row: [CHMC], column: ['', Autocorrelation], x: 0.0,
  panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.0138, kind: point, value: 0.003, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.0138, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.0277, kind: point, value: 0.001, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.0277, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.0415, kind: point, value: -0.001, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.0415, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.0554, kind: point, value: 0.017, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.0554, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.0692, kind: point, value: 0.02, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.0692, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.0831, kind: point, value: 0.002, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.0831, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.097, kind: point, value: -0.004, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.097, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.1108, kind: point, value: 0.013, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.1108, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.1246, kind: point, value: 0.002, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.1246, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.1385, kind: point, value: -0.004, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.1385, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.1524, kind: point, value: 0.01, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.1524, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.1662, kind: point, value: 0.002, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.1662, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.18, kind: point, value: -0.01, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.18, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.1939, kind: point, value: 0.003, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.1939, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.2077, kind: point, value: -0.006, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.2077, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.2216, kind: point, value: 0.013, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.2216, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.2354, kind: point, value: 0.006, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.2354, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.2493, kind: point, value: -0.004, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.2493, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/chmc/0.25, kind: point, value: -0.004, precision: 0.003, row: [CHMC], column: ['', Autocorrelation],
  x: 0.25, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0, kind: point, value: 1.0, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.0, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.0243, kind: point, value: 0.197, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.0243, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.0486, kind: point, value: 0.088, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.0486, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.0728, kind: point, value: 0.054, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.0728, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.0971, kind: point, value: 0.007, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.0971, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.1214, kind: point, value: 0.007, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.1214, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.1457, kind: point, value: 0.011, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.1457, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.17, kind: point, value: 0.013, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.17, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.1942, kind: point, value: 0.001, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.1942, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.2185, kind: point, value: -0.006, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.2185, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.2428, kind: point, value: -0.01, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.2428, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/clangevin/0.25, kind: point, value: -0.008, precision: 0.003, row: [CLangevin], column: ['', Autocorrelation],
  x: 0.25, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0, kind: point, value: 1.0, precision: 0.003, row: [CMetropolis], column: ['', Autocorrelation],
  x: 0.0, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.0276, kind: point, value: 0.326, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.0276, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.0553, kind: point, value: 0.211, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.0553, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.083, kind: point, value: 0.141, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.083, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.1106, kind: point, value: 0.083, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.1106, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.1383, kind: point, value: 0.062, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.1383, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.1659, kind: point, value: 0.026, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.1659, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.1936, kind: point, value: 0.016, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.1936, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.2213, kind: point, value: 0.03, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.2213, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.2489, kind: point, value: 0.015, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.2489, panel: '[panel 2]', position: {page: 5}}
- {id: figure1/panel2/cmetropolis/0.25, kind: point, value: 0.015, precision: 0.003, row: [CMetropolis], column: ['',
    Autocorrelation], x: 0.25, panel: '[panel 2]', position: {page: 5}}
- {id: figure2/chmc-l-4/0, kind: point, value: 1.0, precision: 0.003, row: [CHMC (L = 4)], column: [of, ''], x: 0.0, position: {
    page: 6}}
- {id: figure2/chmc-l-4/0.01, kind: point, value: 0.105, precision: 0.003, row: [CHMC (L = 4)], column: [of, ''], x: 0.01,
  position: {page: 6}}
- {id: figure2/chmc-l-4/0.02, kind: point, value: 0.042, precision: 0.003, row: [CHMC (L = 4)], column: [of, ''], x: 0.02,
  position: {page: 6}}
- {id: figure2/chmc-l-4/0.03, kind: point, value: 0.033, precision: 0.003, row: [CHMC (L = 4)], column: [of, ''], x: 0.03,
  position: {page: 6}}
- {id: figure2/chmc-l-4/0.04, kind: point, value: 0.038, precision: 0.003, row: [CHMC (L = 4)], column: [of, ''], x: 0.04,
  position: {page: 6}}
- {id: figure2/chmc-l-4/0.05, kind: point, value: 0.039, precision: 0.003, row: [CHMC (L = 4)], column: [of, ''], x: 0.05,
  position: {page: 6}}
- {id: figure2/chmc-l-3/0, kind: point, value: 1.0, precision: 0.003, row: [CHMC (L = 3)], column: [of, ''], x: 0.0, position: {
    page: 6}}
- {id: figure2/chmc-l-3/0.01, kind: point, value: 0.163, precision: 0.003, row: [CHMC (L = 3)], column: [of, ''], x: 0.01,
  position: {page: 6}}
- {id: figure2/chmc-l-3/0.02, kind: point, value: 0.06, precision: 0.003, row: [CHMC (L = 3)], column: [of, ''], x: 0.02,
  position: {page: 6}}
- {id: figure2/chmc-l-3/0.03, kind: point, value: 0.027, precision: 0.003, row: [CHMC (L = 3)], column: [of, ''], x: 0.03,
  position: {page: 6}}
- {id: figure2/chmc-l-3/0.04, kind: point, value: 0.016, precision: 0.003, row: [CHMC (L = 3)], column: [of, ''], x: 0.04,
  position: {page: 6}}
- {id: figure2/chmc-l-3/0.05, kind: point, value: 0.007, precision: 0.003, row: [CHMC (L = 3)], column: [of, ''], x: 0.05,
  position: {page: 6}}
- {id: figure2/chmc-l-2/0, kind: point, value: 1.0, precision: 0.003, row: [CHMC (L = 2)], column: [of, ''], x: 0.0, position: {
    page: 6}}
- {id: figure2/chmc-l-2/0.01, kind: point, value: 0.035, precision: 0.003, row: [CHMC (L = 2)], column: [of, ''], x: 0.01,
  position: {page: 6}}
- {id: figure2/chmc-l-2/0.02, kind: point, value: 0.016, precision: 0.003, row: [CHMC (L = 2)], column: [of, ''], x: 0.02,
  position: {page: 6}}
- {id: figure2/chmc-l-2/0.03, kind: point, value: 0.014, precision: 0.003, row: [CHMC (L = 2)], column: [of, ''], x: 0.03,
  position: {page: 6}}
- {id: figure2/chmc-l-2/0.04, kind: point, value: 0.013, precision: 0.003, row: [CHMC (L = 2)], column: [of, ''], x: 0.04,
  position: {page: 6}}
- {id: figure2/chmc-l-2/0.05, kind: point, value: 0.017, precision: 0.003, row: [CHMC (L = 2)], column: [of, ''], x: 0.05,
  position: {page: 6}}
- {id: figure2/clangevin/0, kind: point, value: 1.0, precision: 0.003, row: [CLangevin], column: [of, ''], x: 0.0, position: {
    page: 6}}
- {id: figure2/clangevin/0.01, kind: point, value: 0.0, precision: 0.003, row: [CLangevin], column: [of, ''], x: 0.01,
  position: {page: 6}}
- {id: figure2/clangevin/0.02, kind: point, value: -0.001, precision: 0.003, row: [CLangevin], column: [of, ''], x: 0.02,
  position: {page: 6}}
- {id: figure2/clangevin/0.03, kind: point, value: 0.0, precision: 0.003, row: [CLangevin], column: [of, ''], x: 0.03,
  position: {page: 6}}
- {id: figure2/clangevin/0.04, kind: point, value: -0.003, precision: 0.003, row: [CLangevin], column: [of, ''], x: 0.04,
  position: {page: 6}}
- {id: figure2/clangevin/0.05, kind: point, value: 0.0, precision: 0.003, low: 0.0, high: 0.0, row: [CLangevin], column: [
    of, ''], x: 0.05, position: {page: 6}}
- {id: figure2/cmetropolis/0, kind: point, value: 1.0, precision: 0.003, row: [CMetropolis], column: [of, ''], x: 0.0,
  position: {page: 6}}
- {id: figure2/cmetropolis/0.01, kind: point, value: 0.222, precision: 0.003, row: [CMetropolis], column: [of, ''], x: 0.01,
  position: {page: 6}}
- {id: figure2/cmetropolis/0.02, kind: point, value: 0.072, precision: 0.003, row: [CMetropolis], column: [of, ''], x: 0.02,
  position: {page: 6}}
- {id: figure2/cmetropolis/0.03, kind: point, value: 0.035, precision: 0.003, row: [CMetropolis], column: [of, ''], x: 0.03,
  position: {page: 6}}
- {id: figure2/cmetropolis/0.04, kind: point, value: 0.011, precision: 0.003, row: [CMetropolis], column: [of, ''], x: 0.04,
  position: {page: 6}}
- {id: figure2/cmetropolis/0.05, kind: point, value: 0.001, precision: 0.003, row: [CMetropolis], column: [of, ''], x: 0.05,
  position: {page: 6}}
- {id: figure2/gibbs/0, kind: point, value: 1.0, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.0, position: {
    page: 6}}
- {id: figure2/gibbs/0.00316, kind: point, value: 0.326, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.00316,
  position: {page: 6}}
- {id: figure2/gibbs/0.00632, kind: point, value: 0.12, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.00632,
  position: {page: 6}}
- {id: figure2/gibbs/0.00949, kind: point, value: 0.046, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.00949,
  position: {page: 6}}
- {id: figure2/gibbs/0.01265, kind: point, value: 0.019, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.01265,
  position: {page: 6}}
- {id: figure2/gibbs/0.0158, kind: point, value: 0.008, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.0158, position: {
    page: 6}}
- {id: figure2/gibbs/0.01897, kind: point, value: 0.006, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.01897,
  position: {page: 6}}
- {id: figure2/gibbs/0.02213, kind: point, value: 0.004, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.02213,
  position: {page: 6}}
- {id: figure2/gibbs/0.0253, kind: point, value: 0.004, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.0253, position: {
    page: 6}}
- {id: figure2/gibbs/0.02846, kind: point, value: 0.002, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.02846,
  position: {page: 6}}
- {id: figure2/gibbs/0.0316, kind: point, value: 0.0, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.0316, position: {
    page: 6}}
- {id: figure2/gibbs/0.03478, kind: point, value: 0.001, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.03478,
  position: {page: 6}}
- {id: figure2/gibbs/0.03794, kind: point, value: 0.0, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.03794, position: {
    page: 6}}
- {id: figure2/gibbs/0.0411, kind: point, value: 0.005, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.0411, position: {
    page: 6}}
- {id: figure2/gibbs/0.04426, kind: point, value: -0.001, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.04426,
  position: {page: 6}}
- {id: figure2/gibbs/0.04742, kind: point, value: -0.002, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.04742,
  position: {page: 6}}
- {id: figure2/gibbs/0.05, kind: point, value: -0.002, precision: 0.003, row: [Gibbs], column: [of, ''], x: 0.05, position: {
    page: 6}}
- {id: figure5/a/constr-opt/0, kind: point, value: 56.2, precision: 0.6, row: [Constr opt], column: [Noise std, 'Mean
      joint error [mm]'], x: 0.0, panel: (a), position: {page: 8}}
- {id: figure5/a/constr-opt/2, kind: point, value: 135.6, precision: 0.6, row: [Constr opt], column: [Noise std, 'Mean
      joint error [mm]'], x: 2.0, panel: (a), position: {page: 8}}
- {id: figure5/a/constr-opt/4, kind: point, value: 183.6, precision: 0.6, row: [Constr opt], column: [Noise std, 'Mean
      joint error [mm]'], x: 4.0, panel: (a), position: {page: 8}}
- {id: figure5/a/constr-opt/6, kind: point, value: 198.3, precision: 0.6, row: [Constr opt], column: [Noise std, 'Mean
      joint error [mm]'], x: 6.0, panel: (a), position: {page: 8}}
- {id: figure5/a/constr-opt/8, kind: point, value: 204.0, precision: 0.6, row: [Constr opt], column: [Noise std, 'Mean
      joint error [mm]'], x: 8.0, panel: (a), position: {page: 8}}
- {id: figure5/a/constr-opt/10, kind: point, value: 206.6, precision: 0.6, row: [Constr opt], column: [Noise std, 'Mean
      joint error [mm]'], x: 10.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-map/0, kind: point, value: 23.6, precision: 0.6, row: [Ours MAP], column: [Noise std, 'Mean joint
      error [mm]'], x: 0.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-map/2, kind: point, value: 26.9, precision: 0.6, row: [Ours MAP], column: [Noise std, 'Mean joint
      error [mm]'], x: 2.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-map/4, kind: point, value: 40.6, precision: 0.6, row: [Ours MAP], column: [Noise std, 'Mean joint
      error [mm]'], x: 4.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-map/6, kind: point, value: 45.5, precision: 0.6, row: [Ours MAP], column: [Noise std, 'Mean joint
      error [mm]'], x: 6.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-map/8, kind: point, value: 52.2, precision: 0.6, row: [Ours MAP], column: [Noise std, 'Mean joint
      error [mm]'], x: 8.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-map/10, kind: point, value: 54.8, precision: 0.6, row: [Ours MAP], column: [Noise std, 'Mean joint
      error [mm]'], x: 10.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-mean/0, kind: point, value: 24.6, precision: 0.6, row: [Ours mean], column: [Noise std, 'Mean joint
      error [mm]'], x: 0.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-mean/2, kind: point, value: 28.5, precision: 0.6, row: [Ours mean], column: [Noise std, 'Mean joint
      error [mm]'], x: 2.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-mean/4, kind: point, value: 37.7, precision: 0.6, row: [Ours mean], column: [Noise std, 'Mean joint
      error [mm]'], x: 4.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-mean/6, kind: point, value: 42.8, precision: 0.6, row: [Ours mean], column: [Noise std, 'Mean joint
      error [mm]'], x: 6.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-mean/8, kind: point, value: 50.4, precision: 0.6, row: [Ours mean], column: [Noise std, 'Mean joint
      error [mm]'], x: 8.0, panel: (a), position: {page: 8}}
- {id: figure5/a/ours-mean/10, kind: point, value: 53.9, precision: 0.6, row: [Ours mean], column: [Noise std, 'Mean joint
      error [mm]'], x: 10.0, panel: (a), position: {page: 8}}
- {id: figure5/b/constr-opt/20, kind: point, value: 200.0, precision: 1.0, row: [Constr opt], column: ['Frame #', 'Mean
      joint error [mm]'], x: 20.0, panel: (b), position: {page: 8}}
- {id: figure5/b/constr-opt/40, kind: point, value: 223.0, precision: 1.0, row: [Constr opt], column: ['Frame #', 'Mean
      joint error [mm]'], x: 40.0, panel: (b), position: {page: 8}}
- {id: figure5/b/constr-opt/60, kind: point, value: 173.0, precision: 1.0, row: [Constr opt], column: ['Frame #', 'Mean
      joint error [mm]'], x: 60.0, panel: (b), position: {page: 8}}
- {id: figure5/b/constr-opt/80, kind: point, value: 248.0, precision: 1.0, row: [Constr opt], column: ['Frame #', 'Mean
      joint error [mm]'], x: 80.0, panel: (b), position: {page: 8}}
- {id: figure5/b/constr-opt/100, kind: point, value: 113.0, precision: 1.0, row: [Constr opt], column: ['Frame #', 'Mean
      joint error [mm]'], x: 100.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-map/20, kind: point, value: 21.0, precision: 1.0, row: [Ours MAP], column: ['Frame #', 'Mean joint
      error [mm]'], x: 20.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-map/40, kind: point, value: 15.0, precision: 1.0, row: [Ours MAP], column: ['Frame #', 'Mean joint
      error [mm]'], x: 40.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-map/60, kind: point, value: 30.0, precision: 1.0, row: [Ours MAP], column: ['Frame #', 'Mean joint
      error [mm]'], x: 60.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-map/80, kind: point, value: 29.0, precision: 1.0, row: [Ours MAP], column: ['Frame #', 'Mean joint
      error [mm]'], x: 80.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-map/100, kind: point, value: 28.0, precision: 1.0, row: [Ours MAP], column: ['Frame #', 'Mean joint
      error [mm]'], x: 100.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-mean/20, kind: point, value: 27.0, precision: 1.0, row: [Ours mean], column: ['Frame #', 'Mean joint
      error [mm]'], x: 20.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-mean/40, kind: point, value: 26.0, precision: 1.0, row: [Ours mean], column: ['Frame #', 'Mean joint
      error [mm]'], x: 40.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-mean/60, kind: point, value: 33.0, precision: 1.0, row: [Ours mean], column: ['Frame #', 'Mean joint
      error [mm]'], x: 60.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-mean/80, kind: point, value: 31.0, precision: 1.0, row: [Ours mean], column: ['Frame #', 'Mean joint
      error [mm]'], x: 80.0, panel: (b), position: {page: 8}}
- {id: figure5/b/ours-mean/100, kind: point, value: 21.0, precision: 1.0, row: [Ours mean], column: ['Frame #', 'Mean
      joint error [mm]'], x: 100.0, panel: (b), position: {page: 8}}
