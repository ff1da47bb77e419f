format: 1
sources:
- kind: paper
  name: paper.pdf
  title: 'Refined Coreset Selection: Towards Minimal Coreset Size under Model Performance Constraints'
  sha256: be17b90963778cad0bb37f61b9ba236df6687022484ee2249c577d3ffedb4f92
  reader: pdf/4
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: figure1, kind: figure, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 3}}
- {id: equation5, kind: equation, position: {page: 4}}
- {id: algorithm1, kind: algorithm, position: {page: 4}}
- {id: equation6, kind: equation, position: {page: 4}}
- {id: equation7, kind: equation, position: {page: 5}}
- {id: equation8, kind: equation, position: {page: 5}}
- {id: equation9, kind: equation, position: {page: 5}}
- {id: equation10, kind: equation, position: {page: 6}}
- id: table1/k-200/f1-m/initial
  kind: cell
  printed: '3.21'
  value: 3.21
  precision: 0.01
  row: ['200', f_1(m)]
  column: [Initial]
  position: {page: 6}
- id: table1/k-200/f1-m/epsilon-0.2
  kind: cell
  printed: 1.92±0.33
  value: 1.92
  precision: 0.01
  spread: 0.33
  row: ['200', f_1(m)]
  column: [ϵ = 0.2]
  position: {page: 6}
- id: table1/k-200/f1-m/epsilon-0.3
  kind: cell
  printed: 2.26±0.35
  value: 2.26
  precision: 0.01
  spread: 0.35
  row: ['200', f_1(m)]
  column: [ϵ = 0.3]
  position: {page: 6}
- id: table1/k-200/f1-m/epsilon-0.4
  kind: cell
  printed: 2.48±0.30
  value: 2.48
  precision: 0.01
  spread: 0.3
  row: ['200', f_1(m)]
  column: [ϵ = 0.4]
  position: {page: 6}
- id: table1/k-200/f2-m/initial
  kind: cell
  printed: '200'
  value: 200.0
  precision: 0.01
  row: ['200', f_2(m)]
  column: [Initial]
  position: {page: 6}
- id: table1/k-200/f2-m/epsilon-0.2
  kind: cell
  printed: 190.7±3.9
  value: 190.7
  precision: 0.1
  spread: 3.9
  row: ['200', f_2(m)]
  column: [ϵ = 0.2]
  position: {page: 6}
- id: table1/k-200/f2-m/epsilon-0.3
  kind: cell
  printed: 185.0±4.6
  value: 185.0
  precision: 0.1
  spread: 4.6
  row: ['200', f_2(m)]
  column: [ϵ = 0.3]
  position: {page: 6}
- id: table1/k-200/f2-m/epsilon-0.4
  kind: cell
  printed: 175.5±7.7
  value: 175.5
  precision: 0.1
  spread: 7.7
  row: ['200', f_2(m)]
  column: [ϵ = 0.4]
  position: {page: 6}
- id: table1/k-400/f1-m/initial
  kind: cell
  printed: '2.16'
  value: 2.16
  precision: 0.01
  row: ['400', f_1(m)]
  column: [Initial]
  position: {page: 6}
- id: table1/k-400/f1-m/epsilon-0.2
  kind: cell
  printed: 1.05±0.26
  value: 1.05
  precision: 0.01
  spread: 0.26
  row: ['400', f_1(m)]
  column: [ϵ = 0.2]
  position: {page: 6}
- id: table1/k-400/f1-m/epsilon-0.3
  kind: cell
  printed: 1.29±0.33
  value: 1.29
  precision: 0.01
  spread: 0.33
  row: ['400', f_1(m)]
  column: [ϵ = 0.3]
  position: {page: 6}
- id: table1/k-400/f1-m/epsilon-0.4
  kind: cell
  printed: 1.82±0.41
  value: 1.82
  precision: 0.01
  spread: 0.41
  row: ['400', f_1(m)]
  column: [ϵ = 0.4]
  position: {page: 6}
- id: table1/k-400/f2-m/initial
  kind: cell
  printed: '400'
  value: 400.0
  precision: 0.01
  row: ['400', f_2(m)]
  column: [Initial]
  position: {page: 6}
- id: table1/k-400/f2-m/epsilon-0.2
  kind: cell
  printed: 384.1±4.4
  value: 384.1
  precision: 0.1
  spread: 4.4
  row: ['400', f_2(m)]
  column: [ϵ = 0.2]
  position: {page: 6}
- id: table1/k-400/f2-m/epsilon-0.3
  kind: cell
  printed: 373.0±6.0
  value: 373.0
  precision: 0.1
  spread: 6.0
  row: ['400', f_2(m)]
  column: [ϵ = 0.3]
  position: {page: 6}
- id: table1/k-400/f2-m/epsilon-0.4
  kind: cell
  printed: 366.2±8.1
  value: 366.2
  precision: 0.1
  spread: 8.1
  row: ['400', f_2(m)]
  column: [ϵ = 0.4]
  position: {page: 6}
- id: table2/f-mnist/k-1000/uniform
  kind: cell
  printed: 76.9±2.5
  value: 76.9
  precision: 0.1
  spread: 2.5
  row: [F-MNIST, '1000']
  column: [Uniform]
  position: {page: 7}
- id: table2/f-mnist/k-1000/el2n
  kind: cell
  printed: 71.8±2.9
  value: 71.8
  precision: 0.1
  spread: 2.9
  row: [F-MNIST, '1000']
  column: [EL2N]
  position: {page: 7}
- id: table2/f-mnist/k-1000/grand
  kind: cell
  printed: 70.7±4.0
  value: 70.7
  precision: 0.1
  spread: 4.0
  row: [F-MNIST, '1000']
  column: [GraNd]
  position: {page: 7}
- id: table2/f-mnist/k-1000/influential
  kind: cell
  printed: 78.9±2.0
  value: 78.9
  precision: 0.1
  spread: 2.0
  row: [F-MNIST, '1000']
  column: [Influential]
  position: {page: 7}
- id: table2/f-mnist/k-1000/moderate
  kind: cell
  printed: 77.0±0.6
  value: 77.0
  precision: 0.1
  spread: 0.6
  row: [F-MNIST, '1000']
  column: [Moderate]
  position: {page: 7}
- id: table2/f-mnist/k-1000/ccs
  kind: cell
  printed: 76.7±3.5
  value: 76.7
  precision: 0.1
  spread: 3.5
  row: [F-MNIST, '1000']
  column: [CCS]
  position: {page: 7}
- id: table2/f-mnist/k-1000/probabilistic
  kind: cell
  printed: 80.3±0.6
  value: 80.3
  precision: 0.1
  spread: 0.6
  row: [F-MNIST, '1000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/f-mnist/k-1000/lbcs-ours
  kind: cell
  printed: 79.7±0.7
  value: 79.7
  precision: 0.1
  spread: 0.7
  row: [F-MNIST, '1000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/f-mnist/k-1000/coreset-size-ours
  kind: cell
  printed: 956.7±3.5
  value: 956.7
  precision: 0.1
  spread: 3.5
  row: [F-MNIST, '1000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/f-mnist/k-2000/uniform
  kind: cell
  printed: 80.0±2.4
  value: 80.0
  precision: 0.1
  spread: 2.4
  row: [F-MNIST, '2000']
  column: [Uniform]
  position: {page: 7}
- id: table2/f-mnist/k-2000/el2n
  kind: cell
  printed: 73.7±1.6
  value: 73.7
  precision: 0.1
  spread: 1.6
  row: [F-MNIST, '2000']
  column: [EL2N]
  position: {page: 7}
- id: table2/f-mnist/k-2000/grand
  kind: cell
  printed: 71.7±2.3
  value: 71.7
  precision: 0.1
  spread: 2.3
  row: [F-MNIST, '2000']
  column: [GraNd]
  position: {page: 7}
- id: table2/f-mnist/k-2000/influential
  kind: cell
  printed: 80.4±0.8
  value: 80.4
  precision: 0.1
  spread: 0.8
  row: [F-MNIST, '2000']
  column: [Influential]
  position: {page: 7}
- id: table2/f-mnist/k-2000/moderate
  kind: cell
  printed: 80.3±0.4
  value: 80.3
  precision: 0.1
  spread: 0.4
  row: [F-MNIST, '2000']
  column: [Moderate]
  position: {page: 7}
- id: table2/f-mnist/k-2000/ccs
  kind: cell
  printed: 81.4±0.6
  value: 81.4
  precision: 0.1
  spread: 0.6
  row: [F-MNIST, '2000']
  column: [CCS]
  position: {page: 7}
- id: table2/f-mnist/k-2000/probabilistic
  kind: cell
  printed: 82.6±0.2
  value: 82.6
  precision: 0.1
  spread: 0.2
  row: [F-MNIST, '2000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/f-mnist/k-2000/lbcs-ours
  kind: cell
  printed: 82.8±0.6
  value: 82.8
  precision: 0.1
  spread: 0.6
  row: [F-MNIST, '2000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/f-mnist/k-2000/coreset-size-ours
  kind: cell
  printed: 1915.3±6.6
  value: 1915.3
  precision: 0.1
  spread: 6.6
  row: [F-MNIST, '2000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/f-mnist/k-3000/uniform
  kind: cell
  printed: 81.7±1.7
  value: 81.7
  precision: 0.1
  spread: 1.7
  row: [F-MNIST, '3000']
  column: [Uniform]
  position: {page: 7}
- id: table2/f-mnist/k-3000/el2n
  kind: cell
  printed: 75.3±2.3
  value: 75.3
  precision: 0.1
  spread: 2.3
  row: [F-MNIST, '3000']
  column: [EL2N]
  position: {page: 7}
- id: table2/f-mnist/k-3000/grand
  kind: cell
  printed: 73.3±1.8
  value: 73.3
  precision: 0.1
  spread: 1.8
  row: [F-MNIST, '3000']
  column: [GraNd]
  position: {page: 7}
- id: table2/f-mnist/k-3000/influential
  kind: cell
  printed: 81.5±1.2
  value: 81.5
  precision: 0.1
  spread: 1.2
  row: [F-MNIST, '3000']
  column: [Influential]
  position: {page: 7}
- id: table2/f-mnist/k-3000/moderate
  kind: cell
  printed: 81.7±0.5
  value: 81.7
  precision: 0.1
  spread: 0.5
  row: [F-MNIST, '3000']
  column: [Moderate]
  position: {page: 7}
- id: table2/f-mnist/k-3000/ccs
  kind: cell
  printed: 82.6±1.2
  value: 82.6
  precision: 0.1
  spread: 1.2
  row: [F-MNIST, '3000']
  column: [CCS]
  position: {page: 7}
- id: table2/f-mnist/k-3000/probabilistic
  kind: cell
  printed: 83.7±0.9
  value: 83.7
  precision: 0.1
  spread: 0.9
  row: [F-MNIST, '3000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/f-mnist/k-3000/lbcs-ours
  kind: cell
  printed: 84.0±0.6
  value: 84.0
  precision: 0.1
  spread: 0.6
  row: [F-MNIST, '3000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/f-mnist/k-3000/coreset-size-ours
  kind: cell
  printed: 2831.6±10.9
  value: 2831.6
  precision: 0.1
  spread: 10.9
  row: [F-MNIST, '3000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/f-mnist/k-4000/uniform
  kind: cell
  printed: 83.0±1.7
  value: 83.0
  precision: 0.1
  spread: 1.7
  row: [F-MNIST, '4000']
  column: [Uniform]
  position: {page: 7}
- id: table2/f-mnist/k-4000/el2n
  kind: cell
  printed: 77.0±1.0
  value: 77.0
  precision: 0.1
  spread: 1.0
  row: [F-MNIST, '4000']
  column: [EL2N]
  position: {page: 7}
- id: table2/f-mnist/k-4000/grand
  kind: cell
  printed: 75.9±2.1
  value: 75.9
  precision: 0.1
  spread: 2.1
  row: [F-MNIST, '4000']
  column: [GraNd]
  position: {page: 7}
- id: table2/f-mnist/k-4000/influential
  kind: cell
  printed: 82.4±1.3
  value: 82.4
  precision: 0.1
  spread: 1.3
  row: [F-MNIST, '4000']
  column: [Influential]
  position: {page: 7}
- id: table2/f-mnist/k-4000/moderate
  kind: cell
  printed: 82.4±0.3
  value: 82.4
  precision: 0.1
  spread: 0.3
  row: [F-MNIST, '4000']
  column: [Moderate]
  position: {page: 7}
- id: table2/f-mnist/k-4000/ccs
  kind: cell
  printed: 84.1±0.6
  value: 84.1
  precision: 0.1
  spread: 0.6
  row: [F-MNIST, '4000']
  column: [CCS]
  position: {page: 7}
- id: table2/f-mnist/k-4000/probabilistic
  kind: cell
  printed: 84.2±0.7
  value: 84.2
  precision: 0.1
  spread: 0.7
  row: [F-MNIST, '4000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/f-mnist/k-4000/lbcs-ours
  kind: cell
  printed: 84.5±0.4
  value: 84.5
  precision: 0.1
  spread: 0.4
  row: [F-MNIST, '4000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/f-mnist/k-4000/coreset-size-ours
  kind: cell
  printed: 3745.4±15.6
  value: 3745.4
  precision: 0.1
  spread: 15.6
  row: [F-MNIST, '4000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/svhn/k-1000/uniform
  kind: cell
  printed: 67.1±3.3
  value: 67.1
  precision: 0.1
  spread: 3.3
  row: [SVHN, '1000']
  column: [Uniform]
  position: {page: 7}
- id: table2/svhn/k-1000/el2n
  kind: cell
  printed: 56.8±1.3
  value: 56.8
  precision: 0.1
  spread: 1.3
  row: [SVHN, '1000']
  column: [EL2N]
  position: {page: 7}
- id: table2/svhn/k-1000/grand
  kind: cell
  printed: 60.7±1.1
  value: 60.7
  precision: 0.1
  spread: 1.1
  row: [SVHN, '1000']
  column: [GraNd]
  position: {page: 7}
- id: table2/svhn/k-1000/influential
  kind: cell
  printed: 70.3±0.8
  value: 70.3
  precision: 0.1
  spread: 0.8
  row: [SVHN, '1000']
  column: [Influential]
  position: {page: 7}
- id: table2/svhn/k-1000/moderate
  kind: cell
  printed: 68.4±2.0
  value: 68.4
  precision: 0.1
  spread: 2.0
  row: [SVHN, '1000']
  column: [Moderate]
  position: {page: 7}
- id: table2/svhn/k-1000/ccs
  kind: cell
  printed: 66.9±1.9
  value: 66.9
  precision: 0.1
  spread: 1.9
  row: [SVHN, '1000']
  column: [CCS]
  position: {page: 7}
- id: table2/svhn/k-1000/probabilistic
  kind: cell
  printed: 67.8±0.4
  value: 67.8
  precision: 0.1
  spread: 0.4
  row: [SVHN, '1000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/svhn/k-1000/lbcs-ours
  kind: cell
  printed: 70.6±0.3
  value: 70.6
  precision: 0.1
  spread: 0.3
  row: [SVHN, '1000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/svhn/k-1000/coreset-size-ours
  kind: cell
  printed: 970.0±4.8
  value: 970.0
  precision: 0.1
  spread: 4.8
  row: [SVHN, '1000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/svhn/k-2000/uniform
  kind: cell
  printed: 75.9±1.0
  value: 75.9
  precision: 0.1
  spread: 1.0
  row: [SVHN, '2000']
  column: [Uniform]
  position: {page: 7}
- id: table2/svhn/k-2000/el2n
  kind: cell
  printed: 64.8±0.6
  value: 64.8
  precision: 0.1
  spread: 0.6
  row: [SVHN, '2000']
  column: [EL2N]
  position: {page: 7}
- id: table2/svhn/k-2000/grand
  kind: cell
  printed: 67.3±2.0
  value: 67.3
  precision: 0.1
  spread: 2.0
  row: [SVHN, '2000']
  column: [GraNd]
  position: {page: 7}
- id: table2/svhn/k-2000/influential
  kind: cell
  printed: 76.2±1.3
  value: 76.2
  precision: 0.1
  spread: 1.3
  row: [SVHN, '2000']
  column: [Influential]
  position: {page: 7}
- id: table2/svhn/k-2000/moderate
  kind: cell
  printed: 77.9±0.7
  value: 77.9
  precision: 0.1
  spread: 0.7
  row: [SVHN, '2000']
  column: [Moderate]
  position: {page: 7}
- id: table2/svhn/k-2000/ccs
  kind: cell
  printed: 77.3±0.8
  value: 77.3
  precision: 0.1
  spread: 0.8
  row: [SVHN, '2000']
  column: [CCS]
  position: {page: 7}
- id: table2/svhn/k-2000/probabilistic
  kind: cell
  printed: 76.6±1.3
  value: 76.6
  precision: 0.1
  spread: 1.3
  row: [SVHN, '2000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/svhn/k-2000/lbcs-ours
  kind: cell
  printed: 78.3±0.7
  value: 78.3
  precision: 0.1
  spread: 0.7
  row: [SVHN, '2000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/svhn/k-2000/coreset-size-ours
  kind: cell
  printed: 1902.3±10.3
  value: 1902.3
  precision: 0.1
  spread: 10.3
  row: [SVHN, '2000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/svhn/k-3000/uniform
  kind: cell
  printed: 80.3±1.2
  value: 80.3
  precision: 0.1
  spread: 1.2
  row: [SVHN, '3000']
  column: [Uniform]
  position: {page: 7}
- id: table2/svhn/k-3000/el2n
  kind: cell
  printed: 72.1±2.8
  value: 72.1
  precision: 0.1
  spread: 2.8
  row: [SVHN, '3000']
  column: [EL2N]
  position: {page: 7}
- id: table2/svhn/k-3000/grand
  kind: cell
  printed: 75.2±1.6
  value: 75.2
  precision: 0.1
  spread: 1.6
  row: [SVHN, '3000']
  column: [GraNd]
  position: {page: 7}
- id: table2/svhn/k-3000/influential
  kind: cell
  printed: 80.8±1.5
  value: 80.8
  precision: 0.1
  spread: 1.5
  row: [SVHN, '3000']
  column: [Influential]
  position: {page: 7}
- id: table2/svhn/k-3000/moderate
  kind: cell
  printed: 81.8±0.7
  value: 81.8
  precision: 0.1
  spread: 0.7
  row: [SVHN, '3000']
  column: [Moderate]
  position: {page: 7}
- id: table2/svhn/k-3000/ccs
  kind: cell
  printed: 81.9±0.6
  value: 81.9
  precision: 0.1
  spread: 0.6
  row: [SVHN, '3000']
  column: [CCS]
  position: {page: 7}
- id: table2/svhn/k-3000/probabilistic
  kind: cell
  printed: 80.9±1.1
  value: 80.9
  precision: 0.1
  spread: 1.1
  row: [SVHN, '3000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/svhn/k-3000/lbcs-ours
  kind: cell
  printed: 82.3±0.7
  value: 82.3
  precision: 0.1
  spread: 0.7
  row: [SVHN, '3000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/svhn/k-3000/coreset-size-ours
  kind: cell
  printed: 2712.6±15.0
  value: 2712.6
  precision: 0.1
  spread: 15.0
  row: [SVHN, '3000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/svhn/k-4000/uniform
  kind: cell
  printed: 83.9±0.8
  value: 83.9
  precision: 0.1
  spread: 0.8
  row: [SVHN, '4000']
  column: [Uniform]
  position: {page: 7}
- id: table2/svhn/k-4000/el2n
  kind: cell
  printed: 75.8±1.9
  value: 75.8
  precision: 0.1
  spread: 1.9
  row: [SVHN, '4000']
  column: [EL2N]
  position: {page: 7}
- id: table2/svhn/k-4000/grand
  kind: cell
  printed: 79.1±2.4
  value: 79.1
  precision: 0.1
  spread: 2.4
  row: [SVHN, '4000']
  column: [GraNd]
  position: {page: 7}
- id: table2/svhn/k-4000/influential
  kind: cell
  printed: 83.6±1.8
  value: 83.6
  precision: 0.1
  spread: 1.8
  row: [SVHN, '4000']
  column: [Influential]
  position: {page: 7}
- id: table2/svhn/k-4000/moderate
  kind: cell
  printed: 83.9±0.6
  value: 83.9
  precision: 0.1
  spread: 0.6
  row: [SVHN, '4000']
  column: [Moderate]
  position: {page: 7}
- id: table2/svhn/k-4000/ccs
  kind: cell
  printed: 84.1±0.3
  value: 84.1
  precision: 0.1
  spread: 0.3
  row: [SVHN, '4000']
  column: [CCS]
  position: {page: 7}
- id: table2/svhn/k-4000/probabilistic
  kind: cell
  printed: 84.3±1.4
  value: 84.3
  precision: 0.1
  spread: 1.4
  row: [SVHN, '4000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/svhn/k-4000/lbcs-ours
  kind: cell
  printed: 84.6±0.6
  value: 84.6
  precision: 0.1
  spread: 0.6
  row: [SVHN, '4000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/svhn/k-4000/coreset-size-ours
  kind: cell
  printed: 3804.2±16.4
  value: 3804.2
  precision: 0.1
  spread: 16.4
  row: [SVHN, '4000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/cifar-10/k-1000/uniform
  kind: cell
  printed: 46.9±1.8
  value: 46.9
  precision: 0.1
  spread: 1.8
  row: [CIFAR-10, '1000']
  column: [Uniform]
  position: {page: 7}
- id: table2/cifar-10/k-1000/el2n
  kind: cell
  printed: 36.8±1.2
  value: 36.8
  precision: 0.1
  spread: 1.2
  row: [CIFAR-10, '1000']
  column: [EL2N]
  position: {page: 7}
- id: table2/cifar-10/k-1000/grand
  kind: cell
  printed: 41.6±2.0
  value: 41.6
  precision: 0.1
  spread: 2.0
  row: [CIFAR-10, '1000']
  column: [GraNd]
  position: {page: 7}
- id: table2/cifar-10/k-1000/influential
  kind: cell
  printed: 45.7±1.1
  value: 45.7
  precision: 0.1
  spread: 1.1
  row: [CIFAR-10, '1000']
  column: [Influential]
  position: {page: 7}
- id: table2/cifar-10/k-1000/moderate
  kind: cell
  printed: 48.1±2.2
  value: 48.1
  precision: 0.1
  spread: 2.2
  row: [CIFAR-10, '1000']
  column: [Moderate]
  position: {page: 7}
- id: table2/cifar-10/k-1000/ccs
  kind: cell
  printed: 47.6±1.6
  value: 47.6
  precision: 0.1
  spread: 1.6
  row: [CIFAR-10, '1000']
  column: [CCS]
  position: {page: 7}
- id: table2/cifar-10/k-1000/probabilistic
  kind: cell
  printed: 48.2±0.9
  value: 48.2
  precision: 0.1
  spread: 0.9
  row: [CIFAR-10, '1000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/cifar-10/k-1000/lbcs-ours
  kind: cell
  printed: 48.3±1.2
  value: 48.3
  precision: 0.1
  spread: 1.2
  row: [CIFAR-10, '1000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/cifar-10/k-1000/coreset-size-ours
  kind: cell
  printed: 970.4±2.9
  value: 970.4
  precision: 0.1
  spread: 2.9
  row: [CIFAR-10, '1000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/cifar-10/k-2000/uniform
  kind: cell
  printed: 58.1±2.0
  value: 58.1
  precision: 0.1
  spread: 2.0
  row: [CIFAR-10, '2000']
  column: [Uniform]
  position: {page: 7}
- id: table2/cifar-10/k-2000/el2n
  kind: cell
  printed: 47.9±0.7
  value: 47.9
  precision: 0.1
  spread: 0.7
  row: [CIFAR-10, '2000']
  column: [EL2N]
  position: {page: 7}
- id: table2/cifar-10/k-2000/grand
  kind: cell
  printed: 52.3±2.4
  value: 52.3
  precision: 0.1
  spread: 2.4
  row: [CIFAR-10, '2000']
  column: [GraNd]
  position: {page: 7}
- id: table2/cifar-10/k-2000/influential
  kind: cell
  printed: 57.7±1.3
  value: 57.7
  precision: 0.1
  spread: 1.3
  row: [CIFAR-10, '2000']
  column: [Influential]
  position: {page: 7}
- id: table2/cifar-10/k-2000/moderate
  kind: cell
  printed: 58.5±1.3
  value: 58.5
  precision: 0.1
  spread: 1.3
  row: [CIFAR-10, '2000']
  column: [Moderate]
  position: {page: 7}
- id: table2/cifar-10/k-2000/ccs
  kind: cell
  printed: 59.3±1.4
  value: 59.3
  precision: 0.1
  spread: 1.4
  row: [CIFAR-10, '2000']
  column: [CCS]
  position: {page: 7}
- id: table2/cifar-10/k-2000/probabilistic
  kind: cell
  printed: 60.1±0.8
  value: 60.1
  precision: 0.1
  spread: 0.8
  row: [CIFAR-10, '2000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/cifar-10/k-2000/lbcs-ours
  kind: cell
  printed: 60.4±1.0
  value: 60.4
  precision: 0.1
  spread: 1.0
  row: [CIFAR-10, '2000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/cifar-10/k-2000/coreset-size-ours
  kind: cell
  printed: 1955.2±5.3
  value: 1955.2
  precision: 0.1
  spread: 5.3
  row: [CIFAR-10, '2000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/cifar-10/k-3000/uniform
  kind: cell
  printed: 65.7±2.3
  value: 65.7
  precision: 0.1
  spread: 2.3
  row: [CIFAR-10, '3000']
  column: [Uniform]
  position: {page: 7}
- id: table2/cifar-10/k-3000/el2n
  kind: cell
  printed: 56.1±1.9
  value: 56.1
  precision: 0.1
  spread: 1.9
  row: [CIFAR-10, '3000']
  column: [EL2N]
  position: {page: 7}
- id: table2/cifar-10/k-3000/grand
  kind: cell
  printed: 61.9±1.7
  value: 61.9
  precision: 0.1
  spread: 1.7
  row: [CIFAR-10, '3000']
  column: [GraNd]
  position: {page: 7}
- id: table2/cifar-10/k-3000/influential
  kind: cell
  printed: 67.5±1.6
  value: 67.5
  precision: 0.1
  spread: 1.6
  row: [CIFAR-10, '3000']
  column: [Influential]
  position: {page: 7}
- id: table2/cifar-10/k-3000/moderate
  kind: cell
  printed: 69.2±2.6
  value: 69.2
  precision: 0.1
  spread: 2.6
  row: [CIFAR-10, '3000']
  column: [Moderate]
  position: {page: 7}
- id: table2/cifar-10/k-3000/ccs
  kind: cell
  printed: 67.6±1.6
  value: 67.6
  precision: 0.1
  spread: 1.6
  row: [CIFAR-10, '3000']
  column: [CCS]
  position: {page: 7}
- id: table2/cifar-10/k-3000/probabilistic
  kind: cell
  printed: 68.7±1.1
  value: 68.7
  precision: 0.1
  spread: 1.1
  row: [CIFAR-10, '3000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/cifar-10/k-3000/lbcs-ours
  kind: cell
  printed: 69.5±0.9
  value: 69.5
  precision: 0.1
  spread: 0.9
  row: [CIFAR-10, '3000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/cifar-10/k-3000/coreset-size-ours
  kind: cell
  printed: 2913.8±9.6
  value: 2913.8
  precision: 0.1
  spread: 9.6
  row: [CIFAR-10, '3000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table2/cifar-10/k-4000/uniform
  kind: cell
  printed: 70.9±2.5
  value: 70.9
  precision: 0.1
  spread: 2.5
  row: [CIFAR-10, '4000']
  column: [Uniform]
  position: {page: 7}
- id: table2/cifar-10/k-4000/el2n
  kind: cell
  printed: 63.0±2.0
  value: 63.0
  precision: 0.1
  spread: 2.0
  row: [CIFAR-10, '4000']
  column: [EL2N]
  position: {page: 7}
- id: table2/cifar-10/k-4000/grand
  kind: cell
  printed: 67.9±1.3
  value: 67.9
  precision: 0.1
  spread: 1.3
  row: [CIFAR-10, '4000']
  column: [GraNd]
  position: {page: 7}
- id: table2/cifar-10/k-4000/influential
  kind: cell
  printed: 71.7±2.4
  value: 71.7
  precision: 0.1
  spread: 2.4
  row: [CIFAR-10, '4000']
  column: [Influential]
  position: {page: 7}
- id: table2/cifar-10/k-4000/moderate
  kind: cell
  printed: 73.9±0.4
  value: 73.9
  precision: 0.1
  spread: 0.4
  row: [CIFAR-10, '4000']
  column: [Moderate]
  position: {page: 7}
- id: table2/cifar-10/k-4000/ccs
  kind: cell
  printed: 73.0±0.9
  value: 73.0
  precision: 0.1
  spread: 0.9
  row: [CIFAR-10, '4000']
  column: [CCS]
  position: {page: 7}
- id: table2/cifar-10/k-4000/probabilistic
  kind: cell
  printed: 73.6±0.2
  value: 73.6
  precision: 0.1
  spread: 0.2
  row: [CIFAR-10, '4000']
  column: [Probabilistic]
  position: {page: 7}
- id: table2/cifar-10/k-4000/lbcs-ours
  kind: cell
  printed: 73.4±0.5
  value: 73.4
  precision: 0.1
  spread: 0.5
  row: [CIFAR-10, '4000']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table2/cifar-10/k-4000/coreset-size-ours
  kind: cell
  printed: 3736.0±14.2
  value: 3736.0
  precision: 0.1
  spread: 14.2
  row: [CIFAR-10, '4000']
  column: [Coreset size (ours)]
  position: {page: 7}
- id: table3/f-mnist/k-956/uniform
  kind: cell
  printed: 76.5±1.8
  value: 76.5
  precision: 0.1
  spread: 1.8
  row: [F-MNIST, '956']
  column: [Uniform]
  position: {page: 7}
- id: table3/f-mnist/k-956/el2n
  kind: cell
  printed: 71.3±3.1
  value: 71.3
  precision: 0.1
  spread: 3.1
  row: [F-MNIST, '956']
  column: [EL2N]
  position: {page: 7}
- id: table3/f-mnist/k-956/grand
  kind: cell
  printed: 70.8±1.1
  value: 70.8
  precision: 0.1
  spread: 1.1
  row: [F-MNIST, '956']
  column: [GraNd]
  position: {page: 7}
- id: table3/f-mnist/k-956/influential
  kind: cell
  printed: 78.2±0.9
  value: 78.2
  precision: 0.1
  spread: 0.9
  row: [F-MNIST, '956']
  column: [Influential]
  position: {page: 7}
- id: table3/f-mnist/k-956/moderate
  kind: cell
  printed: 76.3±0.5
  value: 76.3
  precision: 0.1
  spread: 0.5
  row: [F-MNIST, '956']
  column: [Moderate]
  position: {page: 7}
- id: table3/f-mnist/k-956/ccs
  kind: cell
  printed: 75.4±1.1
  value: 75.4
  precision: 0.1
  spread: 1.1
  row: [F-MNIST, '956']
  column: [CCS]
  position: {page: 7}
- id: table3/f-mnist/k-956/probabilistic
  kind: cell
  printed: 79.2±0.9
  value: 79.2
  precision: 0.1
  spread: 0.9
  row: [F-MNIST, '956']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/f-mnist/k-956/lbcs-ours
  kind: cell
  printed: 79.7±0.5
  value: 79.7
  precision: 0.1
  spread: 0.5
  row: [F-MNIST, '956']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/f-mnist/k-1935/uniform
  kind: cell
  printed: 79.8±2.1
  value: 79.8
  precision: 0.1
  spread: 2.1
  row: [F-MNIST, '1935']
  column: [Uniform]
  position: {page: 7}
- id: table3/f-mnist/k-1935/el2n
  kind: cell
  printed: 73.2±1.3
  value: 73.2
  precision: 0.1
  spread: 1.3
  row: [F-MNIST, '1935']
  column: [EL2N]
  position: {page: 7}
- id: table3/f-mnist/k-1935/grand
  kind: cell
  printed: 71.2±1.5
  value: 71.2
  precision: 0.1
  spread: 1.5
  row: [F-MNIST, '1935']
  column: [GraNd]
  position: {page: 7}
- id: table3/f-mnist/k-1935/influential
  kind: cell
  printed: 80.0±1.9
  value: 80.0
  precision: 0.1
  spread: 1.9
  row: [F-MNIST, '1935']
  column: [Influential]
  position: {page: 7}
- id: table3/f-mnist/k-1935/moderate
  kind: cell
  printed: 79.7±0.5
  value: 79.7
  precision: 0.1
  spread: 0.5
  row: [F-MNIST, '1935']
  column: [Moderate]
  position: {page: 7}
- id: table3/f-mnist/k-1935/ccs
  kind: cell
  printed: 80.3±0.6
  value: 80.3
  precision: 0.1
  spread: 0.6
  row: [F-MNIST, '1935']
  column: [CCS]
  position: {page: 7}
- id: table3/f-mnist/k-1935/probabilistic
  kind: cell
  printed: 81.7±0.7
  value: 81.7
  precision: 0.1
  spread: 0.7
  row: [F-MNIST, '1935']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/f-mnist/k-1935/lbcs-ours
  kind: cell
  printed: 82.8±0.4
  value: 82.8
  precision: 0.1
  spread: 0.4
  row: [F-MNIST, '1935']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/f-mnist/k-2832/uniform
  kind: cell
  printed: 81.2±1.3
  value: 81.2
  precision: 0.1
  spread: 1.3
  row: [F-MNIST, '2832']
  column: [Uniform]
  position: {page: 7}
- id: table3/f-mnist/k-2832/el2n
  kind: cell
  printed: 75.0±1.6
  value: 75.0
  precision: 0.1
  spread: 1.6
  row: [F-MNIST, '2832']
  column: [EL2N]
  position: {page: 7}
- id: table3/f-mnist/k-2832/grand
  kind: cell
  printed: 73.2±1.1
  value: 73.2
  precision: 0.1
  spread: 1.1
  row: [F-MNIST, '2832']
  column: [GraNd]
  position: {page: 7}
- id: table3/f-mnist/k-2832/influential
  kind: cell
  printed: 81.0±0.7
  value: 81.0
  precision: 0.1
  spread: 0.7
  row: [F-MNIST, '2832']
  column: [Influential]
  position: {page: 7}
- id: table3/f-mnist/k-2832/moderate
  kind: cell
  printed: 81.4±0.3
  value: 81.4
  precision: 0.1
  spread: 0.3
  row: [F-MNIST, '2832']
  column: [Moderate]
  position: {page: 7}
- id: table3/f-mnist/k-2832/ccs
  kind: cell
  printed: 82.5±0.7
  value: 82.5
  precision: 0.1
  spread: 0.7
  row: [F-MNIST, '2832']
  column: [CCS]
  position: {page: 7}
- id: table3/f-mnist/k-2832/probabilistic
  kind: cell
  printed: 83.4±0.6
  value: 83.4
  precision: 0.1
  spread: 0.6
  row: [F-MNIST, '2832']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/f-mnist/k-2832/lbcs-ours
  kind: cell
  printed: 84.0±0.4
  value: 84.0
  precision: 0.1
  spread: 0.4
  row: [F-MNIST, '2832']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/f-mnist/k-3746/uniform
  kind: cell
  printed: 82.8±1.5
  value: 82.8
  precision: 0.1
  spread: 1.5
  row: [F-MNIST, '3746']
  column: [Uniform]
  position: {page: 7}
- id: table3/f-mnist/k-3746/el2n
  kind: cell
  printed: 77.0±2.2
  value: 77.0
  precision: 0.1
  spread: 2.2
  row: [F-MNIST, '3746']
  column: [EL2N]
  position: {page: 7}
- id: table3/f-mnist/k-3746/grand
  kind: cell
  printed: 75.1±1.6
  value: 75.1
  precision: 0.1
  spread: 1.6
  row: [F-MNIST, '3746']
  column: [GraNd]
  position: {page: 7}
- id: table3/f-mnist/k-3746/influential
  kind: cell
  printed: 82.1±1.0
  value: 82.1
  precision: 0.1
  spread: 1.0
  row: [F-MNIST, '3746']
  column: [Influential]
  position: {page: 7}
- id: table3/f-mnist/k-3746/moderate
  kind: cell
  printed: 82.2±0.4
  value: 82.2
  precision: 0.1
  spread: 0.4
  row: [F-MNIST, '3746']
  column: [Moderate]
  position: {page: 7}
- id: table3/f-mnist/k-3746/ccs
  kind: cell
  printed: 83.6±1.0
  value: 83.6
  precision: 0.1
  spread: 1.0
  row: [F-MNIST, '3746']
  column: [CCS]
  position: {page: 7}
- id: table3/f-mnist/k-3746/probabilistic
  kind: cell
  printed: 83.8±0.5
  value: 83.8
  precision: 0.1
  spread: 0.5
  row: [F-MNIST, '3746']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/f-mnist/k-3746/lbcs-ours
  kind: cell
  printed: 84.5±0.3
  value: 84.5
  precision: 0.1
  spread: 0.3
  row: [F-MNIST, '3746']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/svhn/k-970/uniform
  kind: cell
  printed: 66.7±2.6
  value: 66.7
  precision: 0.1
  spread: 2.6
  row: [SVHN, '970']
  column: [Uniform]
  position: {page: 7}
- id: table3/svhn/k-970/el2n
  kind: cell
  printed: 57.2±0.5
  value: 57.2
  precision: 0.1
  spread: 0.5
  row: [SVHN, '970']
  column: [EL2N]
  position: {page: 7}
- id: table3/svhn/k-970/grand
  kind: cell
  printed: 60.6±1.7
  value: 60.6
  precision: 0.1
  spread: 1.7
  row: [SVHN, '970']
  column: [GraNd]
  position: {page: 7}
- id: table3/svhn/k-970/influential
  kind: cell
  printed: 70.3±1.2
  value: 70.3
  precision: 0.1
  spread: 1.2
  row: [SVHN, '970']
  column: [Influential]
  position: {page: 7}
- id: table3/svhn/k-970/moderate
  kind: cell
  printed: 68.4±1.8
  value: 68.4
  precision: 0.1
  spread: 1.8
  row: [SVHN, '970']
  column: [Moderate]
  position: {page: 7}
- id: table3/svhn/k-970/ccs
  kind: cell
  printed: 65.1±1.1
  value: 65.1
  precision: 0.1
  spread: 1.1
  row: [SVHN, '970']
  column: [CCS]
  position: {page: 7}
- id: table3/svhn/k-970/probabilistic
  kind: cell
  printed: 67.6±1.3
  value: 67.6
  precision: 0.1
  spread: 1.3
  row: [SVHN, '970']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/svhn/k-970/lbcs-ours
  kind: cell
  printed: 70.6±0.3
  value: 70.6
  precision: 0.1
  spread: 0.3
  row: [SVHN, '970']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/svhn/k-1902/uniform
  kind: cell
  printed: 75.7±1.8
  value: 75.7
  precision: 0.1
  spread: 1.8
  row: [SVHN, '1902']
  column: [Uniform]
  position: {page: 7}
- id: table3/svhn/k-1902/el2n
  kind: cell
  printed: 65.0±0.7
  value: 65.0
  precision: 0.1
  spread: 0.7
  row: [SVHN, '1902']
  column: [EL2N]
  position: {page: 7}
- id: table3/svhn/k-1902/grand
  kind: cell
  printed: 67.0±1.2
  value: 67.0
  precision: 0.1
  spread: 1.2
  row: [SVHN, '1902']
  column: [GraNd]
  position: {page: 7}
- id: table3/svhn/k-1902/influential
  kind: cell
  printed: 75.5±0.9
  value: 75.5
  precision: 0.1
  spread: 0.9
  row: [SVHN, '1902']
  column: [Influential]
  position: {page: 7}
- id: table3/svhn/k-1902/moderate
  kind: cell
  printed: 77.7±1.2
  value: 77.7
  precision: 0.1
  spread: 1.2
  row: [SVHN, '1902']
  column: [Moderate]
  position: {page: 7}
- id: table3/svhn/k-1902/ccs
  kind: cell
  printed: 75.9±1.4
  value: 75.9
  precision: 0.1
  spread: 1.4
  row: [SVHN, '1902']
  column: [CCS]
  position: {page: 7}
- id: table3/svhn/k-1902/probabilistic
  kind: cell
  printed: 76.1±0.7
  value: 76.1
  precision: 0.1
  spread: 0.7
  row: [SVHN, '1902']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/svhn/k-1902/lbcs-ours
  kind: cell
  printed: 78.3±0.7
  value: 78.3
  precision: 0.1
  spread: 0.7
  row: [SVHN, '1902']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/svhn/k-2713/uniform
  kind: cell
  printed: 79.5±2.6
  value: 79.5
  precision: 0.1
  spread: 2.6
  row: [SVHN, '2713']
  column: [Uniform]
  position: {page: 7}
- id: table3/svhn/k-2713/el2n
  kind: cell
  printed: 72.3±0.5
  value: 72.3
  precision: 0.1
  spread: 0.5
  row: [SVHN, '2713']
  column: [EL2N]
  position: {page: 7}
- id: table3/svhn/k-2713/grand
  kind: cell
  printed: 74.8±1.1
  value: 74.8
  precision: 0.1
  spread: 1.1
  row: [SVHN, '2713']
  column: [GraNd]
  position: {page: 7}
- id: table3/svhn/k-2713/influential
  kind: cell
  printed: 80.0±1.9
  value: 80.0
  precision: 0.1
  spread: 1.9
  row: [SVHN, '2713']
  column: [Influential]
  position: {page: 7}
- id: table3/svhn/k-2713/moderate
  kind: cell
  printed: 81.4±1.1
  value: 81.4
  precision: 0.1
  spread: 1.1
  row: [SVHN, '2713']
  column: [Moderate]
  position: {page: 7}
- id: table3/svhn/k-2713/ccs
  kind: cell
  printed: 81.1±1.0
  value: 81.1
  precision: 0.1
  spread: 1.0
  row: [SVHN, '2713']
  column: [CCS]
  position: {page: 7}
- id: table3/svhn/k-2713/probabilistic
  kind: cell
  printed: 80.5±0.4
  value: 80.5
  precision: 0.1
  spread: 0.4
  row: [SVHN, '2713']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/svhn/k-2713/lbcs-ours
  kind: cell
  printed: 82.3±0.8
  value: 82.3
  precision: 0.1
  spread: 0.8
  row: [SVHN, '2713']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/svhn/k-3805/uniform
  kind: cell
  printed: 83.6±1.2
  value: 83.6
  precision: 0.1
  spread: 1.2
  row: [SVHN, '3805']
  column: [Uniform]
  position: {page: 7}
- id: table3/svhn/k-3805/el2n
  kind: cell
  printed: 75.5±1.8
  value: 75.5
  precision: 0.1
  spread: 1.8
  row: [SVHN, '3805']
  column: [EL2N]
  position: {page: 7}
- id: table3/svhn/k-3805/grand
  kind: cell
  printed: 78.2±1.3
  value: 78.2
  precision: 0.1
  spread: 1.3
  row: [SVHN, '3805']
  column: [GraNd]
  position: {page: 7}
- id: table3/svhn/k-3805/influential
  kind: cell
  printed: 82.8±1.6
  value: 82.8
  precision: 0.1
  spread: 1.6
  row: [SVHN, '3805']
  column: [Influential]
  position: {page: 7}
- id: table3/svhn/k-3805/moderate
  kind: cell
  printed: 83.6±0.6
  value: 83.6
  precision: 0.1
  spread: 0.6
  row: [SVHN, '3805']
  column: [Moderate]
  position: {page: 7}
- id: table3/svhn/k-3805/ccs
  kind: cell
  printed: 84.2±0.3
  value: 84.2
  precision: 0.1
  spread: 0.3
  row: [SVHN, '3805']
  column: [CCS]
  position: {page: 7}
- id: table3/svhn/k-3805/probabilistic
  kind: cell
  printed: 83.5±1.2
  value: 83.5
  precision: 0.1
  spread: 1.2
  row: [SVHN, '3805']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/svhn/k-3805/lbcs-ours
  kind: cell
  printed: 84.6±0.6
  value: 84.6
  precision: 0.1
  spread: 0.6
  row: [SVHN, '3805']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/cifar-10/k-970/uniform
  kind: cell
  printed: 46.8±1.2
  value: 46.8
  precision: 0.1
  spread: 1.2
  row: [CIFAR-10, '970']
  column: [Uniform]
  position: {page: 7}
- id: table3/cifar-10/k-970/el2n
  kind: cell
  printed: 36.7±1.1
  value: 36.7
  precision: 0.1
  spread: 1.1
  row: [CIFAR-10, '970']
  column: [EL2N]
  position: {page: 7}
- id: table3/cifar-10/k-970/grand
  kind: cell
  printed: 41.4±1.9
  value: 41.4
  precision: 0.1
  spread: 1.9
  row: [CIFAR-10, '970']
  column: [GraNd]
  position: {page: 7}
- id: table3/cifar-10/k-970/influential
  kind: cell
  printed: 44.8±1.5
  value: 44.8
  precision: 0.1
  spread: 1.5
  row: [CIFAR-10, '970']
  column: [Influential]
  position: {page: 7}
- id: table3/cifar-10/k-970/moderate
  kind: cell
  printed: 46.2±1.9
  value: 46.2
  precision: 0.1
  spread: 1.9
  row: [CIFAR-10, '970']
  column: [Moderate]
  position: {page: 7}
- id: table3/cifar-10/k-970/ccs
  kind: cell
  printed: 45.4±1.0
  value: 45.4
  precision: 0.1
  spread: 1.0
  row: [CIFAR-10, '970']
  column: [CCS]
  position: {page: 7}
- id: table3/cifar-10/k-970/probabilistic
  kind: cell
  printed: 47.8±1.1
  value: 47.8
  precision: 0.1
  spread: 1.1
  row: [CIFAR-10, '970']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/cifar-10/k-970/lbcs-ours
  kind: cell
  printed: 48.3±1.2
  value: 48.3
  precision: 0.1
  spread: 1.2
  row: [CIFAR-10, '970']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/cifar-10/k-1955/uniform
  kind: cell
  printed: 58.0±1.3
  value: 58.0
  precision: 0.1
  spread: 1.3
  row: [CIFAR-10, '1955']
  column: [Uniform]
  position: {page: 7}
- id: table3/cifar-10/k-1955/el2n
  kind: cell
  printed: 48.3±1.9
  value: 48.3
  precision: 0.1
  spread: 1.9
  row: [CIFAR-10, '1955']
  column: [EL2N]
  position: {page: 7}
- id: table3/cifar-10/k-1955/grand
  kind: cell
  printed: 52.5±1.2
  value: 52.5
  precision: 0.1
  spread: 1.2
  row: [CIFAR-10, '1955']
  column: [GraNd]
  position: {page: 7}
- id: table3/cifar-10/k-1955/influential
  kind: cell
  printed: 57.6±1.9
  value: 57.6
  precision: 0.1
  spread: 1.9
  row: [CIFAR-10, '1955']
  column: [Influential]
  position: {page: 7}
- id: table3/cifar-10/k-1955/moderate
  kind: cell
  printed: 57.4±0.8
  value: 57.4
  precision: 0.1
  spread: 0.8
  row: [CIFAR-10, '1955']
  column: [Moderate]
  position: {page: 7}
- id: table3/cifar-10/k-1955/ccs
  kind: cell
  printed: 58.6±1.4
  value: 58.6
  precision: 0.1
  spread: 1.4
  row: [CIFAR-10, '1955']
  column: [CCS]
  position: {page: 7}
- id: table3/cifar-10/k-1955/probabilistic
  kind: cell
  printed: 59.4±1.2
  value: 59.4
  precision: 0.1
  spread: 1.2
  row: [CIFAR-10, '1955']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/cifar-10/k-1955/lbcs-ours
  kind: cell
  printed: 60.4±1.0
  value: 60.4
  precision: 0.1
  spread: 1.0
  row: [CIFAR-10, '1955']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/cifar-10/k-2914/uniform
  kind: cell
  printed: 65.5±1.9
  value: 65.5
  precision: 0.1
  spread: 1.9
  row: [CIFAR-10, '2914']
  column: [Uniform]
  position: {page: 7}
- id: table3/cifar-10/k-2914/el2n
  kind: cell
  printed: 55.0±3.2
  value: 55.0
  precision: 0.1
  spread: 3.2
  row: [CIFAR-10, '2914']
  column: [EL2N]
  position: {page: 7}
- id: table3/cifar-10/k-2914/grand
  kind: cell
  printed: 67.7±1.8
  value: 67.7
  precision: 0.1
  spread: 1.8
  row: [CIFAR-10, '2914']
  column: [GraNd]
  position: {page: 7}
- id: table3/cifar-10/k-2914/influential
  kind: cell
  printed: 67.2±1.0
  value: 67.2
  precision: 0.1
  spread: 1.0
  row: [CIFAR-10, '2914']
  column: [Influential]
  position: {page: 7}
- id: table3/cifar-10/k-2914/moderate
  kind: cell
  printed: 68.2±2.1
  value: 68.2
  precision: 0.1
  spread: 2.1
  row: [CIFAR-10, '2914']
  column: [Moderate]
  position: {page: 7}
- id: table3/cifar-10/k-2914/ccs
  kind: cell
  printed: 66.5±1.0
  value: 66.5
  precision: 0.1
  spread: 1.0
  row: [CIFAR-10, '2914']
  column: [CCS]
  position: {page: 7}
- id: table3/cifar-10/k-2914/probabilistic
  kind: cell
  printed: 68.0±0.8
  value: 68.0
  precision: 0.1
  spread: 0.8
  row: [CIFAR-10, '2914']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/cifar-10/k-2914/lbcs-ours
  kind: cell
  printed: 69.5±0.9
  value: 69.5
  precision: 0.1
  spread: 0.9
  row: [CIFAR-10, '2914']
  column: [LBCS (ours)]
  position: {page: 7}
- id: table3/cifar-10/k-3736/uniform
  kind: cell
  printed: 70.6±2.4
  value: 70.6
  precision: 0.1
  spread: 2.4
  row: [CIFAR-10, '3736']
  column: [Uniform]
  position: {page: 7}
- id: table3/cifar-10/k-3736/el2n
  kind: cell
  printed: 58.8±1.9
  value: 58.8
  precision: 0.1
  spread: 1.9
  row: [CIFAR-10, '3736']
  column: [EL2N]
  position: {page: 7}
- id: table3/cifar-10/k-3736/grand
  kind: cell
  printed: 72.8±1.1
  value: 72.8
  precision: 0.1
  spread: 1.1
  row: [CIFAR-10, '3736']
  column: [GraNd]
  position: {page: 7}
- id: table3/cifar-10/k-3736/influential
  kind: cell
  printed: 70.2±3.5
  value: 70.2
  precision: 0.1
  spread: 3.5
  row: [CIFAR-10, '3736']
  column: [Influential]
  position: {page: 7}
- id: table3/cifar-10/k-3736/moderate
  kind: cell
  printed: 73.0±1.2
  value: 73.0
  precision: 0.1
  spread: 1.2
  row: [CIFAR-10, '3736']
  column: [Moderate]
  position: {page: 7}
- id: table3/cifar-10/k-3736/ccs
  kind: cell
  printed: 72.8±0.9
  value: 72.8
  precision: 0.1
  spread: 0.9
  row: [CIFAR-10, '3736']
  column: [CCS]
  position: {page: 7}
- id: table3/cifar-10/k-3736/probabilistic
  kind: cell
  printed: 73.4±0.5
  value: 73.4
  precision: 0.1
  spread: 0.5
  row: [CIFAR-10, '3736']
  column: [Probabilistic]
  position: {page: 7}
- id: table3/cifar-10/k-3736/lbcs-ours
  kind: cell
  printed: 73.4±0.5
  value: 73.4
  precision: 0.1
  spread: 0.5
  row: [CIFAR-10, '3736']
  column: [LBCS (ours)]
  position: {page: 7}
- {id: figure2, kind: figure, position: {page: 8}}
- id: table4/uniform/k-n-70
  kind: cell
  printed: '88.63'
  value: 88.63
  precision: 0.01
  row: [Uniform]
  column: [70%]
  position: {page: 8}
- id: table4/uniform/k-n-80
  kind: cell
  printed: '89.52'
  value: 89.52
  precision: 0.01
  row: [Uniform]
  column: [80%]
  position: {page: 8}
- id: table4/el2n/k-n-70
  kind: cell
  printed: '89.82'
  value: 89.82
  precision: 0.01
  row: [EL2N]
  column: [70%]
  position: {page: 8}
- id: table4/el2n/k-n-80
  kind: cell
  printed: '90.34'
  value: 90.34
  precision: 0.01
  row: [EL2N]
  column: [80%]
  position: {page: 8}
- id: table4/grand/k-n-70
  kind: cell
  printed: '89.30'
  value: 89.3
  precision: 0.01
  row: [GraNd]
  column: [70%]
  position: {page: 8}
- id: table4/grand/k-n-80
  kind: cell
  printed: '89.94'
  value: 89.94
  precision: 0.01
  row: [GraNd]
  column: [80%]
  position: {page: 8}
- id: table4/moderate/k-n-70
  kind: cell
  printed: '89.94'
  value: 89.94
  precision: 0.01
  row: [Moderate]
  column: [70%]
  position: {page: 8}
- id: table4/moderate/k-n-80
  kind: cell
  printed: '90.65'
  value: 90.65
  precision: 0.01
  row: [Moderate]
  column: [80%]
  position: {page: 8}
- id: table4/ccs/k-n-70
  kind: cell
  printed: '89.45'
  value: 89.45
  precision: 0.01
  row: [CCS]
  column: [70%]
  position: {page: 8}
- id: table4/ccs/k-n-80
  kind: cell
  printed: '90.51'
  value: 90.51
  precision: 0.01
  row: [CCS]
  column: [80%]
  position: {page: 8}
- id: table4/probabilistic/k-n-70
  kind: cell
  printed: '88.20'
  value: 88.2
  precision: 0.01
  row: [Probabilistic]
  column: [70%]
  position: {page: 8}
- id: table4/probabilistic/k-n-80
  kind: cell
  printed: '89.35'
  value: 89.35
  precision: 0.01
  row: [Probabilistic]
  column: [80%]
  position: {page: 8}
- id: table4/lbcs-ours/k-n-70
  kind: cell
  printed: 89.98 (68.53%)
  value: 89.98
  precision: 0.01
  row: [LBCS (ours)]
  column: [70%]
  position: {page: 8}
- id: table4/lbcs-ours/k-n-80
  kind: cell
  printed: 90.84 (77.82%)
  value: 90.84
  precision: 0.01
  row: [LBCS (ours)]
  column: [80%]
  position: {page: 8}
- id: algorithm2
  kind: algorithm
  part: appendix
  position: {page: 14}
- id: equation11
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation12
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation13
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation14
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation15
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation16
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation17
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation18
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation19
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation20
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation21
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation22
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation23
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation24
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation25
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation26
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation27
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation28
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation29
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation30
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation31
  kind: equation
  part: appendix
  position: {page: 17}
- id: table6/with-30-corrupted-labels/k-1000
  kind: cell
  printed: 951.2±4.9
  value: 951.2
  precision: 0.1
  spread: 4.9
  row: [With 30% corrupted labels]
  column: [k = 1000]
  part: appendix
  position: {page: 18}
- id: table6/with-30-corrupted-labels/k-2000
  kind: cell
  printed: 1866.1±8.3
  value: 1866.1
  precision: 0.1
  spread: 8.3
  row: [With 30% corrupted labels]
  column: [k = 2000]
  part: appendix
  position: {page: 18}
- id: table6/with-30-corrupted-labels/k-3000
  kind: cell
  printed: 2713.7±10.8
  value: 2713.7
  precision: 0.1
  spread: 10.8
  row: [With 30% corrupted labels]
  column: [k = 3000]
  part: appendix
  position: {page: 18}
- id: table6/with-30-corrupted-labels/k-4000
  kind: cell
  printed: 3675.6±17.0
  value: 3675.6
  precision: 0.1
  spread: 17.0
  row: [With 30% corrupted labels]
  column: [k = 4000]
  part: appendix
  position: {page: 18}
- id: table6/with-50-corrupted-labels/k-1000
  kind: cell
  printed: 934.5±5.6
  value: 934.5
  precision: 0.1
  spread: 5.6
  row: [With 50% corrupted labels]
  column: [k = 1000]
  part: appendix
  position: {page: 18}
- id: table6/with-50-corrupted-labels/k-2000
  kind: cell
  printed: 1856.5±9.1
  value: 1856.5
  precision: 0.1
  spread: 9.1
  row: [With 50% corrupted labels]
  column: [k = 2000]
  part: appendix
  position: {page: 18}
- id: table6/with-50-corrupted-labels/k-3000
  kind: cell
  printed: 2708.8±11.2
  value: 2708.8
  precision: 0.1
  spread: 11.2
  row: [With 50% corrupted labels]
  column: [k = 3000]
  part: appendix
  position: {page: 18}
- id: table6/with-50-corrupted-labels/k-4000
  kind: cell
  printed: 3668.4±14.6
  value: 3668.4
  precision: 0.1
  spread: 14.6
  row: [With 50% corrupted labels]
  column: [k = 4000]
  part: appendix
  position: {page: 18}
- id: table6/with-class-imbalanced-data/k-1000
  kind: cell
  printed: 988.4±6.7
  value: 988.4
  precision: 0.1
  spread: 6.7
  row: [With class-imbalanced data]
  column: [k = 1000]
  part: appendix
  position: {page: 18}
- id: table6/with-class-imbalanced-data/k-2000
  kind: cell
  printed: 1893.8±10.0
  value: 1893.8
  precision: 0.1
  spread: 10.0
  row: [With class-imbalanced data]
  column: [k = 2000]
  part: appendix
  position: {page: 18}
- id: table6/with-class-imbalanced-data/k-3000
  kind: cell
  printed: 2762.7±14.2
  value: 2762.7
  precision: 0.1
  spread: 14.2
  row: [With class-imbalanced data]
  column: [k = 3000]
  part: appendix
  position: {page: 18}
- id: table6/with-class-imbalanced-data/k-4000
  kind: cell
  printed: 3757.4±17.8
  value: 3757.4
  precision: 0.1
  spread: 17.8
  row: [With class-imbalanced data]
  column: [k = 4000]
  part: appendix
  position: {page: 18}
- {id: figure3, kind: figure, part: appendix, position: {page: 19}}
- {id: figure4, kind: figure, part: appendix, position: {page: 19}}
- id: table7/t-100/k-1000/test-acc
  kind: cell
  printed: 77.0±1.8
  value: 77.0
  precision: 0.1
  spread: 1.8
  row: ['100']
  column: [k = 1000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-100/k-1000/coreset-size-ours
  kind: cell
  printed: 998.0±1.9
  value: 998.0
  precision: 0.1
  spread: 1.9
  row: ['100']
  column: [k = 1000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-100/k-2000/test-acc
  kind: cell
  printed: 80.2±1.9
  value: 80.2
  precision: 0.1
  spread: 1.9
  row: ['100']
  column: [k = 2000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-100/k-2000/coreset-size-ours
  kind: cell
  printed: 1995.6±2.5
  value: 1995.6
  precision: 0.1
  spread: 2.5
  row: ['100']
  column: [k = 2000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-200/k-1000/test-acc
  kind: cell
  printed: 77.7±1.5
  value: 77.7
  precision: 0.1
  spread: 1.5
  row: ['200']
  column: [k = 1000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-200/k-1000/coreset-size-ours
  kind: cell
  printed: 990.3±2.3
  value: 990.3
  precision: 0.1
  spread: 2.3
  row: ['200']
  column: [k = 1000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-200/k-2000/test-acc
  kind: cell
  printed: 80.9±1.0
  value: 80.9
  precision: 0.1
  spread: 1.0
  row: ['200']
  column: [k = 2000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-200/k-2000/coreset-size-ours
  kind: cell
  printed: 1976.3±4.7
  value: 1976.3
  precision: 0.1
  spread: 4.7
  row: ['200']
  column: [k = 2000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-300/k-1000/test-acc
  kind: cell
  printed: 78.5±1.2
  value: 78.5
  precision: 0.1
  spread: 1.2
  row: ['300']
  column: [k = 1000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-300/k-1000/coreset-size-ours
  kind: cell
  printed: 975.6±2.7
  value: 975.6
  precision: 0.1
  spread: 2.7
  row: ['300']
  column: [k = 1000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-300/k-2000/test-acc
  kind: cell
  printed: 81.7±0.7
  value: 81.7
  precision: 0.1
  spread: 0.7
  row: ['300']
  column: [k = 2000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-300/k-2000/coreset-size-ours
  kind: cell
  printed: 1945.5±3.9
  value: 1945.5
  precision: 0.1
  spread: 3.9
  row: ['300']
  column: [k = 2000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-500/k-1000/test-acc
  kind: cell
  printed: 79.7±0.7
  value: 79.7
  precision: 0.1
  spread: 0.7
  row: ['500']
  column: [k = 1000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-500/k-1000/coreset-size-ours
  kind: cell
  printed: 956.7±3.5
  value: 956.7
  precision: 0.1
  spread: 3.5
  row: ['500']
  column: [k = 1000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-500/k-2000/test-acc
  kind: cell
  printed: 82.8±0.6
  value: 82.8
  precision: 0.1
  spread: 0.6
  row: ['500']
  column: [k = 2000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-500/k-2000/coreset-size-ours
  kind: cell
  printed: 1915.3±6.6
  value: 1915.3
  precision: 0.1
  spread: 6.6
  row: ['500']
  column: [k = 2000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-800/k-1000/test-acc
  kind: cell
  printed: 79.2±0.8
  value: 79.2
  precision: 0.1
  spread: 0.8
  row: ['800']
  column: [k = 1000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-800/k-1000/coreset-size-ours
  kind: cell
  printed: 940.7±4.7
  value: 940.7
  precision: 0.1
  spread: 4.7
  row: ['800']
  column: [k = 1000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-800/k-2000/test-acc
  kind: cell
  printed: 82.5±0.5
  value: 82.5
  precision: 0.1
  spread: 0.5
  row: ['800']
  column: [k = 2000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-800/k-2000/coreset-size-ours
  kind: cell
  printed: 1905.7±5.4
  value: 1905.7
  precision: 0.1
  spread: 5.4
  row: ['800']
  column: [k = 2000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-1500/k-1000/test-acc
  kind: cell
  printed: 79.5±0.5
  value: 79.5
  precision: 0.1
  spread: 0.5
  row: ['1500']
  column: [k = 1000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-1500/k-1000/coreset-size-ours
  kind: cell
  printed: 935.4±4.9
  value: 935.4
  precision: 0.1
  spread: 4.9
  row: ['1500']
  column: [k = 1000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-1500/k-2000/test-acc
  kind: cell
  printed: 82.7±0.6
  value: 82.7
  precision: 0.1
  spread: 0.6
  row: ['1500']
  column: [k = 2000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-1500/k-2000/coreset-size-ours
  kind: cell
  printed: 1894.1±4.1
  value: 1894.1
  precision: 0.1
  spread: 4.1
  row: ['1500']
  column: [k = 2000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-2000/k-1000/test-acc
  kind: cell
  printed: 79.8±0.6
  value: 79.8
  precision: 0.1
  spread: 0.6
  row: ['2000']
  column: [k = 1000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-2000/k-1000/coreset-size-ours
  kind: cell
  printed: 935.8±3.8
  value: 935.8
  precision: 0.1
  spread: 3.8
  row: ['2000']
  column: [k = 1000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table7/t-2000/k-2000/test-acc
  kind: cell
  printed: 82.8±0.8
  value: 82.8
  precision: 0.1
  spread: 0.8
  row: ['2000']
  column: [k = 2000, Test acc.]
  part: appendix
  position: {page: 20}
- id: table7/t-2000/k-2000/coreset-size-ours
  kind: cell
  printed: 1893.9±4.3
  value: 1893.9
  precision: 0.1
  spread: 4.3
  row: ['2000']
  column: [k = 2000, Coreset size (ours)]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-1000/uniform
  kind: cell
  printed: 28.5±3.1
  value: 28.5
  precision: 0.1
  spread: 3.1
  row: [ViT, '1000']
  column: [Uniform]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-1000/el2n
  kind: cell
  printed: 22.7±3.5
  value: 22.7
  precision: 0.1
  spread: 3.5
  row: [ViT, '1000']
  column: [EL2N]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-1000/grand
  kind: cell
  printed: 24.0±2.2
  value: 24.0
  precision: 0.1
  spread: 2.2
  row: [ViT, '1000']
  column: [GraNd]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-1000/influential
  kind: cell
  printed: 31.5±1.8
  value: 31.5
  precision: 0.1
  spread: 1.8
  row: [ViT, '1000']
  column: [Influential]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-1000/moderate
  kind: cell
  printed: 32.8±1.5
  value: 32.8
  precision: 0.1
  spread: 1.5
  row: [ViT, '1000']
  column: [Moderate]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-1000/ccs
  kind: cell
  printed: 31.7±1.6
  value: 31.7
  precision: 0.1
  spread: 1.6
  row: [ViT, '1000']
  column: [CCS]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-1000/probablistic
  kind: cell
  printed: 29.6±0.3
  value: 29.6
  precision: 0.1
  spread: 0.3
  row: [ViT, '1000']
  column: [Probablistic]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-1000/lbcs-ours
  kind: cell
  printed: 33.9±0.8
  value: 33.9
  precision: 0.1
  spread: 0.8
  row: [ViT, '1000']
  column: [LBCS (ours)]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-2000/uniform
  kind: cell
  printed: 46.6±2.7
  value: 46.6
  precision: 0.1
  spread: 2.7
  row: [ViT, '2000']
  column: [Uniform]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-2000/el2n
  kind: cell
  printed: 40.9±2.6
  value: 40.9
  precision: 0.1
  spread: 2.6
  row: [ViT, '2000']
  column: [EL2N]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-2000/grand
  kind: cell
  printed: 38.8±0.6
  value: 38.8
  precision: 0.1
  spread: 0.6
  row: [ViT, '2000']
  column: [GraNd]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-2000/influential
  kind: cell
  printed: 42.2±1.7
  value: 42.2
  precision: 0.1
  spread: 1.7
  row: [ViT, '2000']
  column: [Influential]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-2000/moderate
  kind: cell
  printed: 45.5±2.3
  value: 45.5
  precision: 0.1
  spread: 2.3
  row: [ViT, '2000']
  column: [Moderate]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-2000/ccs
  kind: cell
  printed: 46.1±1.8
  value: 46.1
  precision: 0.1
  spread: 1.8
  row: [ViT, '2000']
  column: [CCS]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-2000/probablistic
  kind: cell
  printed: 46.6±2.0
  value: 46.6
  precision: 0.1
  spread: 2.0
  row: [ViT, '2000']
  column: [Probablistic]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-2000/lbcs-ours
  kind: cell
  printed: 47.5±2.2
  value: 47.5
  precision: 0.1
  spread: 2.2
  row: [ViT, '2000']
  column: [LBCS (ours)]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-3000/uniform
  kind: cell
  printed: 50.0±2.2
  value: 50.0
  precision: 0.1
  spread: 2.2
  row: [ViT, '3000']
  column: [Uniform]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-3000/el2n
  kind: cell
  printed: 46.7±3.0
  value: 46.7
  precision: 0.1
  spread: 3.0
  row: [ViT, '3000']
  column: [EL2N]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-3000/grand
  kind: cell
  printed: 47.9±2.4
  value: 47.9
  precision: 0.1
  spread: 2.4
  row: [ViT, '3000']
  column: [GraNd]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-3000/influential
  kind: cell
  printed: 50.8±0.7
  value: 50.8
  precision: 0.1
  spread: 0.7
  row: [ViT, '3000']
  column: [Influential]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-3000/moderate
  kind: cell
  printed: 51.0±2.9
  value: 51.0
  precision: 0.1
  spread: 2.9
  row: [ViT, '3000']
  column: [Moderate]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-3000/ccs
  kind: cell
  printed: 50.4±1.6
  value: 50.4
  precision: 0.1
  spread: 1.6
  row: [ViT, '3000']
  column: [CCS]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-3000/probablistic
  kind: cell
  printed: 50.5±1.9
  value: 50.5
  precision: 0.1
  spread: 1.9
  row: [ViT, '3000']
  column: [Probablistic]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-3000/lbcs-ours
  kind: cell
  printed: 51.3±0.6
  value: 51.3
  precision: 0.1
  spread: 0.6
  row: [ViT, '3000']
  column: [LBCS (ours)]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-4000/uniform
  kind: cell
  printed: 54.0±3.3
  value: 54.0
  precision: 0.1
  spread: 3.3
  row: [ViT, '4000']
  column: [Uniform]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-4000/el2n
  kind: cell
  printed: 49.9±2.8
  value: 49.9
  precision: 0.1
  spread: 2.8
  row: [ViT, '4000']
  column: [EL2N]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-4000/grand
  kind: cell
  printed: 50.8±0.9
  value: 50.8
  precision: 0.1
  spread: 0.9
  row: [ViT, '4000']
  column: [GraNd]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-4000/influential
  kind: cell
  printed: 53.3±0.9
  value: 53.3
  precision: 0.1
  spread: 0.9
  row: [ViT, '4000']
  column: [Influential]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-4000/moderate
  kind: cell
  printed: 54.9±1.9
  value: 54.9
  precision: 0.1
  spread: 1.9
  row: [ViT, '4000']
  column: [Moderate]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-4000/ccs
  kind: cell
  printed: 56.2±2.1
  value: 56.2
  precision: 0.1
  spread: 2.1
  row: [ViT, '4000']
  column: [CCS]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-4000/probablistic
  kind: cell
  printed: 55.3±1.5
  value: 55.3
  precision: 0.1
  spread: 1.5
  row: [ViT, '4000']
  column: [Probablistic]
  part: appendix
  position: {page: 20}
- id: table8/vit/k-4000/lbcs-ours
  kind: cell
  printed: 57.7±0.4
  value: 57.7
  precision: 0.1
  spread: 0.4
  row: [ViT, '4000']
  column: [LBCS (ours)]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-1000/uniform
  kind: cell
  printed: 78.8±1.5
  value: 78.8
  precision: 0.1
  spread: 1.5
  row: [W-NET, '1000']
  column: [Uniform]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-1000/el2n
  kind: cell
  printed: 67.9±2.7
  value: 67.9
  precision: 0.1
  spread: 2.7
  row: [W-NET, '1000']
  column: [EL2N]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-1000/grand
  kind: cell
  printed: 70.5±3.0
  value: 70.5
  precision: 0.1
  spread: 3.0
  row: [W-NET, '1000']
  column: [GraNd]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-1000/influential
  kind: cell
  printed: 79.3±2.8
  value: 79.3
  precision: 0.1
  spread: 2.8
  row: [W-NET, '1000']
  column: [Influential]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-1000/moderate
  kind: cell
  printed: 80.0±0.4
  value: 80.0
  precision: 0.1
  spread: 0.4
  row: [W-NET, '1000']
  column: [Moderate]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-1000/ccs
  kind: cell
  printed: 79.8±0.9
  value: 79.8
  precision: 0.1
  spread: 0.9
  row: [W-NET, '1000']
  column: [CCS]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-1000/probablistic
  kind: cell
  printed: 80.1±1.3
  value: 80.1
  precision: 0.1
  spread: 1.3
  row: [W-NET, '1000']
  column: [Probablistic]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-1000/lbcs-ours
  kind: cell
  printed: 80.3±1.2
  value: 80.3
  precision: 0.1
  spread: 1.2
  row: [W-NET, '1000']
  column: [LBCS (ours)]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-2000/uniform
  kind: cell
  printed: 87.2±1.2
  value: 87.2
  precision: 0.1
  spread: 1.2
  row: [W-NET, '2000']
  column: [Uniform]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-2000/el2n
  kind: cell
  printed: 69.5±3.3
  value: 69.5
  precision: 0.1
  spread: 3.3
  row: [W-NET, '2000']
  column: [EL2N]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-2000/grand
  kind: cell
  printed: 73.4±2.6
  value: 73.4
  precision: 0.1
  spread: 2.6
  row: [W-NET, '2000']
  column: [GraNd]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-2000/influential
  kind: cell
  printed: 87.1±0.8
  value: 87.1
  precision: 0.1
  spread: 0.8
  row: [W-NET, '2000']
  column: [Influential]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-2000/moderate
  kind: cell
  printed: 88.0±0.3
  value: 88.0
  precision: 0.1
  spread: 0.3
  row: [W-NET, '2000']
  column: [Moderate]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-2000/ccs
  kind: cell
  printed: 88.7±0.6
  value: 88.7
  precision: 0.1
  spread: 0.6
  row: [W-NET, '2000']
  column: [CCS]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-2000/probablistic
  kind: cell
  printed: 87.0±1.0
  value: 87.0
  precision: 0.1
  spread: 1.0
  row: [W-NET, '2000']
  column: [Probablistic]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-2000/lbcs-ours
  kind: cell
  printed: 87.8±1.1
  value: 87.8
  precision: 0.1
  spread: 1.1
  row: [W-NET, '2000']
  column: [LBCS (ours)]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-3000/uniform
  kind: cell
  printed: 89.1±0.9
  value: 89.1
  precision: 0.1
  spread: 0.9
  row: [W-NET, '3000']
  column: [Uniform]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-3000/el2n
  kind: cell
  printed: 76.6±1.2
  value: 76.6
  precision: 0.1
  spread: 1.2
  row: [W-NET, '3000']
  column: [EL2N]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-3000/grand
  kind: cell
  printed: 78.8±3.2
  value: 78.8
  precision: 0.1
  spread: 3.2
  row: [W-NET, '3000']
  column: [GraNd]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-3000/influential
  kind: cell
  printed: 90.3±0.7
  value: 90.3
  precision: 0.1
  spread: 0.7
  row: [W-NET, '3000']
  column: [Influential]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-3000/moderate
  kind: cell
  printed: 90.3±0.4
  value: 90.3
  precision: 0.1
  spread: 0.4
  row: [W-NET, '3000']
  column: [Moderate]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-3000/ccs
  kind: cell
  printed: 90.2±0.4
  value: 90.2
  precision: 0.1
  spread: 0.4
  row: [W-NET, '3000']
  column: [CCS]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-3000/probablistic
  kind: cell
  printed: 89.3±0.6
  value: 89.3
  precision: 0.1
  spread: 0.6
  row: [W-NET, '3000']
  column: [Probablistic]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-3000/lbcs-ours
  kind: cell
  printed: 90.7±0.5
  value: 90.7
  precision: 0.1
  spread: 0.5
  row: [W-NET, '3000']
  column: [LBCS (ours)]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-4000/uniform
  kind: cell
  printed: 90.2±1.9
  value: 90.2
  precision: 0.1
  spread: 1.9
  row: [W-NET, '4000']
  column: [Uniform]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-4000/el2n
  kind: cell
  printed: 80.3±1.9
  value: 80.3
  precision: 0.1
  spread: 1.9
  row: [W-NET, '4000']
  column: [EL2N]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-4000/grand
  kind: cell
  printed: 83.4±1.7
  value: 83.4
  precision: 0.1
  spread: 1.7
  row: [W-NET, '4000']
  column: [GraNd]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-4000/influential
  kind: cell
  printed: 90.9±1.1
  value: 90.9
  precision: 0.1
  spread: 1.1
  row: [W-NET, '4000']
  column: [Influential]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-4000/moderate
  kind: cell
  printed: 90.8±0.5
  value: 90.8
  precision: 0.1
  spread: 0.5
  row: [W-NET, '4000']
  column: [Moderate]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-4000/ccs
  kind: cell
  printed: 91.1±1.0
  value: 91.1
  precision: 0.1
  spread: 1.0
  row: [W-NET, '4000']
  column: [CCS]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-4000/probablistic
  kind: cell
  printed: 90.6±0.5
  value: 90.6
  precision: 0.1
  spread: 0.5
  row: [W-NET, '4000']
  column: [Probablistic]
  part: appendix
  position: {page: 20}
- id: table8/w-net/k-4000/lbcs-ours
  kind: cell
  printed: 91.4±0.9
  value: 91.4
  precision: 0.1
  spread: 0.9
  row: [W-NET, '4000']
  column: [LBCS (ours)]
  part: appendix
  position: {page: 20}
- id: table9/permmnist/uniform
  kind: cell
  printed: '78.1'
  value: 78.1
  precision: 0.1
  row: [PermMNIST]
  column: [Uniform]
  part: appendix
  position: {page: 21}
- id: table9/permmnist/el2n
  kind: cell
  printed: '75.9'
  value: 75.9
  precision: 0.1
  row: [PermMNIST]
  column: [EL2N]
  part: appendix
  position: {page: 21}
- id: table9/permmnist/grand
  kind: cell
  printed: '77.3'
  value: 77.3
  precision: 0.1
  row: [PermMNIST]
  column: [GraNd]
  part: appendix
  position: {page: 21}
- id: table9/permmnist/influential
  kind: cell
  printed: '78.8'
  value: 78.8
  precision: 0.1
  row: [PermMNIST]
  column: [Influential]
  part: appendix
  position: {page: 21}
- id: table9/permmnist/moderate
  kind: cell
  printed: '78.4'
  value: 78.4
  precision: 0.1
  row: [PermMNIST]
  column: [Moderate]
  part: appendix
  position: {page: 21}
- id: table9/permmnist/ccs
  kind: cell
  printed: '79.4'
  value: 79.4
  precision: 0.1
  row: [PermMNIST]
  column: [CCS]
  part: appendix
  position: {page: 21}
- id: table9/permmnist/probabilistic
  kind: cell
  printed: '79.3'
  value: 79.3
  precision: 0.1
  row: [PermMNIST]
  column: [Probabilistic]
  part: appendix
  position: {page: 21}
- id: table9/permmnist/lbcs
  kind: cell
  printed: '79.9'
  value: 79.9
  precision: 0.1
  row: [PermMNIST]
  column: [LBCS]
  part: appendix
  position: {page: 21}
- id: table9/noisy-permmnist/uniform
  kind: cell
  printed: '65.0'
  value: 65.0
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [Uniform]
  part: appendix
  position: {page: 21}
- id: table9/noisy-permmnist/el2n
  kind: cell
  printed: '52.8'
  value: 52.8
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [EL2N]
  part: appendix
  position: {page: 21}
- id: table9/noisy-permmnist/grand
  kind: cell
  printed: '61.8'
  value: 61.8
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [GraNd]
  part: appendix
  position: {page: 21}
- id: table9/noisy-permmnist/influential
  kind: cell
  printed: '64.0'
  value: 64.0
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [Influential]
  part: appendix
  position: {page: 21}
- id: table9/noisy-permmnist/moderate
  kind: cell
  printed: '63.9'
  value: 63.9
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [Moderate]
  part: appendix
  position: {page: 21}
- id: table9/noisy-permmnist/ccs
  kind: cell
  printed: '64.6'
  value: 64.6
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [CCS]
  part: appendix
  position: {page: 21}
- id: table9/noisy-permmnist/probabilistic
  kind: cell
  printed: '65.5'
  value: 65.5
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [Probabilistic]
  part: appendix
  position: {page: 21}
- id: table9/noisy-permmnist/lbcs
  kind: cell
  printed: '65.9'
  value: 65.9
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [LBCS]
  part: appendix
  position: {page: 21}
- id: table10/permmnist/uniform
  kind: cell
  printed: '69.0'
  value: 69.0
  precision: 0.1
  row: [PermMNIST]
  column: [Uniform]
  part: appendix
  position: {page: 21}
- id: table10/permmnist/el2n
  kind: cell
  printed: '70.2'
  value: 70.2
  precision: 0.1
  row: [PermMNIST]
  column: [EL2N]
  part: appendix
  position: {page: 21}
- id: table10/permmnist/grand
  kind: cell
  printed: '71.7'
  value: 71.7
  precision: 0.1
  row: [PermMNIST]
  column: [GraNd]
  part: appendix
  position: {page: 21}
- id: table10/permmnist/influential
  kind: cell
  printed: '70.9'
  value: 70.9
  precision: 0.1
  row: [PermMNIST]
  column: [Influential]
  part: appendix
  position: {page: 21}
- id: table10/permmnist/moderate
  kind: cell
  printed: '68.0'
  value: 68.0
  precision: 0.1
  row: [PermMNIST]
  column: [Moderate]
  part: appendix
  position: {page: 21}
- id: table10/permmnist/ccs
  kind: cell
  printed: '71.7'
  value: 71.7
  precision: 0.1
  row: [PermMNIST]
  column: [CCS]
  part: appendix
  position: {page: 21}
- id: table10/permmnist/probabilistic
  kind: cell
  printed: '72.1'
  value: 72.1
  precision: 0.1
  row: [PermMNIST]
  column: [Probabilistic]
  part: appendix
  position: {page: 21}
- id: table10/permmnist/lbcs
  kind: cell
  printed: '73.2'
  value: 73.2
  precision: 0.1
  row: [PermMNIST]
  column: [LBCS]
  part: appendix
  position: {page: 21}
- id: table10/noisy-permmnist/uniform
  kind: cell
  printed: '59.4'
  value: 59.4
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [Uniform]
  part: appendix
  position: {page: 21}
- id: table10/noisy-permmnist/el2n
  kind: cell
  printed: '58.4'
  value: 58.4
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [EL2N]
  part: appendix
  position: {page: 21}
- id: table10/noisy-permmnist/grand
  kind: cell
  printed: '63.3'
  value: 63.3
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [GraNd]
  part: appendix
  position: {page: 21}
- id: table10/noisy-permmnist/influential
  kind: cell
  printed: '62.4'
  value: 62.4
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [Influential]
  part: appendix
  position: {page: 21}
- id: table10/noisy-permmnist/moderate
  kind: cell
  printed: '60.0'
  value: 60.0
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [Moderate]
  part: appendix
  position: {page: 21}
- id: table10/noisy-permmnist/ccs
  kind: cell
  printed: '65.3'
  value: 65.3
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [CCS]
  part: appendix
  position: {page: 21}
- id: table10/noisy-permmnist/probabilistic
  kind: cell
  printed: '64.6'
  value: 64.6
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [Probabilistic]
  part: appendix
  position: {page: 21}
- id: table10/noisy-permmnist/lbcs
  kind: cell
  printed: '66.1'
  value: 66.1
  precision: 0.1
  row: [Noisy PermMNIST]
  column: [LBCS]
  part: appendix
  position: {page: 21}
- id: setting/learning-rate
  kind: hyperparameter
  printed: '0.001'
  value: 0.001
  precision: 0.001
  row: [learning rate]
  position: {page: 6}
- id: setting/epochs
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [epochs]
  position: {page: 6}
- id: setting/learning-rate-2
  kind: hyperparameter
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [learning rate]
  position: {page: 6}
- id: setting/learning-rate-3
  kind: hyperparameter
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [learning rate]
  position: {page: 8}
- id: setting/batch-size
  kind: hyperparameter
  printed: '256'
  value: 256.0
  precision: 1.0
  row: [batch size]
  position: {page: 8}
- id: setting/momentum
  kind: hyperparameter
  printed: '0.9'
  value: 0.9
  precision: 0.1
  row: [momentum]
  position: {page: 8}
- id: setting/weight-decay
  kind: hyperparameter
  printed: '0.001'
  value: 0.001
  precision: 0.001
  row: [weight decay]
  position: {page: 8}
- id: setting/learning-rate-4
  kind: hyperparameter
  printed: '2.5'
  value: 2.5
  precision: 0.1
  row: [learning rate]
  part: appendix
  position: {page: 17}
- id: setting/number-of-slots
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [number of slots]
  part: appendix
  position: {page: 21}
- id: setting/step-size
  kind: hyperparameter
  printed: '0.0005'
  value: 0.0005
  precision: 0.0001
  row: [step size]
  part: appendix
  position: {page: 21}
- {id: figure1/a/k-100/100, kind: point, value: 2.28, precision: 0.01, row: [k=100], column: [Iterations of the outer
      loop, f_1(m)], x: 100.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-100/200, kind: point, value: 1.9, precision: 0.01, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 200.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-100/300, kind: point, value: 1.8, precision: 0.01, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 300.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-100/400, kind: point, value: 1.64, precision: 0.01, row: [k=100], column: [Iterations of the outer
      loop, f_1(m)], x: 400.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-100/500, kind: point, value: 1.46, precision: 0.01, row: [k=100], column: [Iterations of the outer
      loop, f_1(m)], x: 500.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-100/600, kind: point, value: 1.3, precision: 0.01, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 600.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-100/700, kind: point, value: 1.28, precision: 0.01, row: [k=100], column: [Iterations of the outer
      loop, f_1(m)], x: 700.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-100/800, kind: point, value: 1.14, precision: 0.01, row: [k=100], column: [Iterations of the outer
      loop, f_1(m)], x: 800.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-150/100, kind: point, value: 1.64, precision: 0.01, row: [k=150], column: [Iterations of the outer
      loop, f_1(m)], x: 100.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-150/200, kind: point, value: 1.57, precision: 0.01, row: [k=150], column: [Iterations of the outer
      loop, f_1(m)], x: 200.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-150/300, kind: point, value: 1.26, precision: 0.01, row: [k=150], column: [Iterations of the outer
      loop, f_1(m)], x: 300.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-150/400, kind: point, value: 1.25, precision: 0.01, row: [k=150], column: [Iterations of the outer
      loop, f_1(m)], x: 400.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-150/500, kind: point, value: 1.09, precision: 0.01, row: [k=150], column: [Iterations of the outer
      loop, f_1(m)], x: 500.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-150/600, kind: point, value: 1.18, precision: 0.01, row: [k=150], column: [Iterations of the outer
      loop, f_1(m)], x: 600.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-150/700, kind: point, value: 1.12, precision: 0.01, row: [k=150], column: [Iterations of the outer
      loop, f_1(m)], x: 700.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-150/800, kind: point, value: 1.22, precision: 0.01, row: [k=150], column: [Iterations of the outer
      loop, f_1(m)], x: 800.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-200/100, kind: point, value: 1.81, precision: 0.01, row: [k=200], column: [Iterations of the outer
      loop, f_1(m)], x: 100.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-200/200, kind: point, value: 1.11, precision: 0.01, row: [k=200], column: [Iterations of the outer
      loop, f_1(m)], x: 200.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-200/300, kind: point, value: 0.88, precision: 0.01, row: [k=200], column: [Iterations of the outer
      loop, f_1(m)], x: 300.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-200/400, kind: point, value: 0.81, precision: 0.01, row: [k=200], column: [Iterations of the outer
      loop, f_1(m)], x: 400.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-200/500, kind: point, value: 0.74, precision: 0.01, row: [k=200], column: [Iterations of the outer
      loop, f_1(m)], x: 500.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-200/600, kind: point, value: 0.68, precision: 0.01, row: [k=200], column: [Iterations of the outer
      loop, f_1(m)], x: 600.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-200/700, kind: point, value: 0.65, precision: 0.01, row: [k=200], column: [Iterations of the outer
      loop, f_1(m)], x: 700.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-200/800, kind: point, value: 0.59, precision: 0.01, row: [k=200], column: [Iterations of the outer
      loop, f_1(m)], x: 800.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-250/100, kind: point, value: 1.45, precision: 0.01, row: [k=250], column: [Iterations of the outer
      loop, f_1(m)], x: 100.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-250/200, kind: point, value: 1.0, precision: 0.01, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 200.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-250/300, kind: point, value: 0.98, precision: 0.01, row: [k=250], column: [Iterations of the outer
      loop, f_1(m)], x: 300.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-250/400, kind: point, value: 0.88, precision: 0.01, row: [k=250], column: [Iterations of the outer
      loop, f_1(m)], x: 400.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-250/500, kind: point, value: 0.87, precision: 0.01, row: [k=250], column: [Iterations of the outer
      loop, f_1(m)], x: 500.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-250/600, kind: point, value: 0.87, precision: 0.01, row: [k=250], column: [Iterations of the outer
      loop, f_1(m)], x: 600.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-250/700, kind: point, value: 0.78, precision: 0.01, row: [k=250], column: [Iterations of the outer
      loop, f_1(m)], x: 700.0, panel: (a), position: {page: 3}}
- {id: figure1/a/k-250/800, kind: point, value: 0.86, precision: 0.01, row: [k=250], column: [Iterations of the outer
      loop, f_1(m)], x: 800.0, panel: (a), position: {page: 3}}
- {id: figure1/b/k-100/0, kind: point, value: 100.0, precision: 0.6, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 0.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-100/100, kind: point, value: 100.0, precision: 0.6, row: [k=100], column: [Iterations of the outer
      loop, f_2(m)], x: 100.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-100/200, kind: point, value: 100.0, precision: 0.6, row: [k=100], column: [Iterations of the outer
      loop, f_2(m)], x: 200.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-100/300, kind: point, value: 96.3, precision: 0.6, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 300.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-100/400, kind: point, value: 93.9, precision: 0.6, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 400.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-100/500, kind: point, value: 96.6, precision: 0.6, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 500.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-100/600, kind: point, value: 98.4, precision: 0.6, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 600.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-100/700, kind: point, value: 99.6, precision: 0.6, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 700.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-100/800, kind: point, value: 99.7, precision: 0.6, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 800.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-150/0, kind: point, value: 150.0, precision: 0.6, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 0.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-150/100, kind: point, value: 150.0, precision: 0.6, row: [k=150], column: [Iterations of the outer
      loop, f_2(m)], x: 100.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-150/200, kind: point, value: 149.9, precision: 0.6, row: [k=150], column: [Iterations of the outer
      loop, f_2(m)], x: 200.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-150/300, kind: point, value: 149.3, precision: 0.6, row: [k=150], column: [Iterations of the outer
      loop, f_2(m)], x: 300.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-150/400, kind: point, value: 145.8, precision: 0.6, row: [k=150], column: [Iterations of the outer
      loop, f_2(m)], x: 400.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-150/500, kind: point, value: 148.6, precision: 0.6, row: [k=150], column: [Iterations of the outer
      loop, f_2(m)], x: 500.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-150/600, kind: point, value: 141.8, precision: 0.6, row: [k=150], column: [Iterations of the outer
      loop, f_2(m)], x: 600.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-150/700, kind: point, value: 135.7, precision: 0.6, row: [k=150], column: [Iterations of the outer
      loop, f_2(m)], x: 700.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-150/800, kind: point, value: 136.7, precision: 0.6, row: [k=150], column: [Iterations of the outer
      loop, f_2(m)], x: 800.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-200/0, kind: point, value: 200.0, precision: 0.6, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 0.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-200/100, kind: point, value: 200.0, precision: 0.6, row: [k=200], column: [Iterations of the outer
      loop, f_2(m)], x: 100.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-200/200, kind: point, value: 198.4, precision: 0.6, row: [k=200], column: [Iterations of the outer
      loop, f_2(m)], x: 200.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-200/300, kind: point, value: 199.3, precision: 0.6, row: [k=200], column: [Iterations of the outer
      loop, f_2(m)], x: 300.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-200/400, kind: point, value: 199.8, precision: 0.6, row: [k=200], column: [Iterations of the outer
      loop, f_2(m)], x: 400.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-200/500, kind: point, value: 197.4, precision: 0.6, row: [k=200], column: [Iterations of the outer
      loop, f_2(m)], x: 500.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-200/600, kind: point, value: 197.6, precision: 0.6, row: [k=200], column: [Iterations of the outer
      loop, f_2(m)], x: 600.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-200/700, kind: point, value: 195.5, precision: 0.6, row: [k=200], column: [Iterations of the outer
      loop, f_2(m)], x: 700.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-200/800, kind: point, value: 195.3, precision: 0.6, row: [k=200], column: [Iterations of the outer
      loop, f_2(m)], x: 800.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-250/0, kind: point, value: 250.0, precision: 0.6, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 0.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-250/100, kind: point, value: 250.0, precision: 0.6, row: [k=250], column: [Iterations of the outer
      loop, f_2(m)], x: 100.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-250/200, kind: point, value: 249.4, precision: 0.6, row: [k=250], column: [Iterations of the outer
      loop, f_2(m)], x: 200.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-250/300, kind: point, value: 248.4, precision: 0.6, row: [k=250], column: [Iterations of the outer
      loop, f_2(m)], x: 300.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-250/400, kind: point, value: 244.4, precision: 0.6, row: [k=250], column: [Iterations of the outer
      loop, f_2(m)], x: 400.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-250/500, kind: point, value: 243.4, precision: 0.6, row: [k=250], column: [Iterations of the outer
      loop, f_2(m)], x: 500.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-250/600, kind: point, value: 247.4, precision: 0.6, row: [k=250], column: [Iterations of the outer
      loop, f_2(m)], x: 600.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-250/700, kind: point, value: 248.4, precision: 0.6, row: [k=250], column: [Iterations of the outer
      loop, f_2(m)], x: 700.0, panel: (b), position: {page: 3}}
- {id: figure1/b/k-250/800, kind: point, value: 244.7, precision: 0.6, row: [k=250], column: [Iterations of the outer
      loop, f_2(m)], x: 800.0, panel: (b), position: {page: 3}}
- {id: figure1/c/k-100/0, kind: point, value: 4.1, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 0.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/15, kind: point, value: 10.5, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 15.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/30, kind: point, value: 5.2, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 30.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/45, kind: point, value: 9.1, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 45.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/60, kind: point, value: 9.9, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 60.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/75, kind: point, value: 11.4, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 75.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/90, kind: point, value: 13.9, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 90.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/105, kind: point, value: 7.3, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 105.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/120, kind: point, value: 8.7, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 120.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/135, kind: point, value: 10.1, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 135.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/150, kind: point, value: 9.1, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 150.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/165, kind: point, value: 10.4, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 165.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/180, kind: point, value: 8.6, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 180.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/195, kind: point, value: 6.6, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 195.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/210, kind: point, value: 9.8, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 210.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/225, kind: point, value: 6.3, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 225.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/240, kind: point, value: 6.8, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 240.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/255, kind: point, value: 11.8, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 255.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/270, kind: point, value: 8.1, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 270.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/285, kind: point, value: 8.9, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 285.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-100/300, kind: point, value: 5.9, precision: 0.2, row: [k=100], column: [Iterations of the outer loop,
    f_1(m)], x: 300.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/0, kind: point, value: 3.1, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 0.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/15, kind: point, value: 10.2, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 15.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/30, kind: point, value: 13.9, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 30.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/45, kind: point, value: 12.6, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 45.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/60, kind: point, value: 19.2, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 60.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/75, kind: point, value: 11.1, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 75.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/90, kind: point, value: 6.8, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 90.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/105, kind: point, value: 6.6, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 105.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/120, kind: point, value: 7.5, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 120.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/135, kind: point, value: 8.0, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 135.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/150, kind: point, value: 12.0, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 150.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/165, kind: point, value: 9.5, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 165.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/180, kind: point, value: 5.7, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 180.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/195, kind: point, value: 7.1, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 195.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/210, kind: point, value: 10.2, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 210.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/225, kind: point, value: 4.3, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 225.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/240, kind: point, value: 10.7, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 240.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/255, kind: point, value: 9.3, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 255.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/270, kind: point, value: 7.1, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 270.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/285, kind: point, value: 8.5, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 285.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-150/300, kind: point, value: 8.2, precision: 0.2, row: [k=150], column: [Iterations of the outer loop,
    f_1(m)], x: 300.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/0, kind: point, value: 3.8, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 0.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/15, kind: point, value: 35.3, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 15.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/30, kind: point, value: 22.0, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 30.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/45, kind: point, value: 9.1, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 45.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/60, kind: point, value: 10.0, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 60.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/75, kind: point, value: 13.7, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 75.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/90, kind: point, value: 11.0, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 90.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/105, kind: point, value: 8.6, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 105.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/120, kind: point, value: 11.7, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 120.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/135, kind: point, value: 11.6, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 135.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/150, kind: point, value: 13.3, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 150.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/165, kind: point, value: 6.1, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 165.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/180, kind: point, value: 7.2, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 180.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/195, kind: point, value: 4.5, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 195.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/210, kind: point, value: 9.5, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 210.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/225, kind: point, value: 8.4, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 225.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/240, kind: point, value: 11.5, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 240.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/255, kind: point, value: 8.0, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 255.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/270, kind: point, value: 13.4, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 270.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/285, kind: point, value: 3.5, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 285.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-200/300, kind: point, value: 7.2, precision: 0.2, row: [k=200], column: [Iterations of the outer loop,
    f_1(m)], x: 300.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/0, kind: point, value: 3.8, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 0.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/15, kind: point, value: 57.0, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 15.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/30, kind: point, value: 41.2, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 30.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/45, kind: point, value: 35.1, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 45.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/60, kind: point, value: 18.5, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 60.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/75, kind: point, value: 10.8, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 75.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/90, kind: point, value: 19.1, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 90.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/105, kind: point, value: 12.1, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 105.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/120, kind: point, value: 12.6, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 120.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/135, kind: point, value: 14.7, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 135.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/150, kind: point, value: 11.2, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 150.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/165, kind: point, value: 9.3, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 165.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/180, kind: point, value: 10.6, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 180.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/195, kind: point, value: 10.1, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 195.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/210, kind: point, value: 6.2, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 210.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/225, kind: point, value: 5.3, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 225.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/240, kind: point, value: 5.0, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 240.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/255, kind: point, value: 9.2, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 255.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/270, kind: point, value: 5.0, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 270.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/285, kind: point, value: 5.3, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 285.0, panel: (c), position: {page: 3}}
- {id: figure1/c/k-250/300, kind: point, value: 5.5, precision: 0.2, row: [k=250], column: [Iterations of the outer loop,
    f_1(m)], x: 300.0, panel: (c), position: {page: 3}}
- {id: figure1/d/k-100/0, kind: point, value: 100.0, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 0.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/15, kind: point, value: 66.1, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 15.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/30, kind: point, value: 32.8, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 30.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/45, kind: point, value: 32.1, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 45.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/60, kind: point, value: 28.7, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 60.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/75, kind: point, value: 27.4, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 75.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/90, kind: point, value: 25.6, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 90.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/105, kind: point, value: 23.5, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 105.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/120, kind: point, value: 21.9, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 120.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/135, kind: point, value: 20.7, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 135.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/150, kind: point, value: 19.9, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 150.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/165, kind: point, value: 18.6, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 165.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/180, kind: point, value: 19.7, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 180.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/195, kind: point, value: 18.8, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 195.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/210, kind: point, value: 17.8, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 210.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/225, kind: point, value: 18.4, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 225.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/240, kind: point, value: 18.4, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 240.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/255, kind: point, value: 17.9, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 255.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/270, kind: point, value: 17.3, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 270.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/285, kind: point, value: 17.7, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 285.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-100/300, kind: point, value: 16.8, precision: 0.9, row: [k=100], column: [Iterations of the outer loop,
    f_2(m)], x: 300.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/0, kind: point, value: 150.0, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 0.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/15, kind: point, value: 100.0, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 15.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/30, kind: point, value: 28.4, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 30.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/45, kind: point, value: 31.8, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 45.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/60, kind: point, value: 28.4, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 60.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/75, kind: point, value: 26.9, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 75.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/90, kind: point, value: 31.2, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 90.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/105, kind: point, value: 32.3, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 105.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/120, kind: point, value: 27.5, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 120.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/135, kind: point, value: 23.6, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 135.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/150, kind: point, value: 22.8, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 150.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/165, kind: point, value: 22.9, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 165.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/180, kind: point, value: 22.3, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 180.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/195, kind: point, value: 19.8, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 195.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/210, kind: point, value: 18.6, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 210.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/225, kind: point, value: 18.2, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 225.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/240, kind: point, value: 18.1, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 240.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/255, kind: point, value: 17.8, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 255.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/270, kind: point, value: 17.3, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 270.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/285, kind: point, value: 17.6, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 285.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-150/300, kind: point, value: 17.7, precision: 0.9, row: [k=150], column: [Iterations of the outer loop,
    f_2(m)], x: 300.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/0, kind: point, value: 200.0, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 0.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/15, kind: point, value: 150.0, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 15.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/30, kind: point, value: 15.2, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 30.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/45, kind: point, value: 25.8, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 45.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/60, kind: point, value: 28.5, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 60.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/75, kind: point, value: 25.7, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 75.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/90, kind: point, value: 24.0, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 90.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/105, kind: point, value: 25.2, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 105.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/120, kind: point, value: 24.8, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 120.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/135, kind: point, value: 22.6, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 135.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/150, kind: point, value: 21.6, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 150.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/165, kind: point, value: 22.6, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 165.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/180, kind: point, value: 22.0, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 180.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/195, kind: point, value: 19.9, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 195.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/210, kind: point, value: 17.7, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 210.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/225, kind: point, value: 16.1, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 225.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/240, kind: point, value: 14.9, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 240.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/255, kind: point, value: 15.2, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 255.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/270, kind: point, value: 14.4, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 270.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/285, kind: point, value: 14.4, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 285.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-200/300, kind: point, value: 14.4, precision: 0.9, row: [k=200], column: [Iterations of the outer loop,
    f_2(m)], x: 300.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/0, kind: point, value: 250.0, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 0.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/15, kind: point, value: 200.0, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 15.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/30, kind: point, value: 8.3, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 30.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/45, kind: point, value: 12.4, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 45.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/60, kind: point, value: 16.3, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 60.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/75, kind: point, value: 19.5, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 75.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/90, kind: point, value: 19.6, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 90.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/105, kind: point, value: 18.8, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 105.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/120, kind: point, value: 18.6, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 120.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/135, kind: point, value: 17.9, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 135.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/150, kind: point, value: 16.6, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 150.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/165, kind: point, value: 16.9, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 165.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/180, kind: point, value: 17.1, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 180.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/195, kind: point, value: 16.7, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 195.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/210, kind: point, value: 15.9, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 210.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/225, kind: point, value: 16.1, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 225.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/240, kind: point, value: 15.8, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 240.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/255, kind: point, value: 15.9, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 255.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/270, kind: point, value: 15.4, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 270.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/285, kind: point, value: 15.2, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 285.0, panel: (d), position: {page: 3}}
- {id: figure1/d/k-250/300, kind: point, value: 14.9, precision: 0.9, row: [k=250], column: [Iterations of the outer loop,
    f_2(m)], x: 300.0, panel: (d), position: {page: 3}}
- {id: figure2/a/uniform/750, kind: point, value: 70.96, precision: 0.07, low: 69.42, high: 72.5, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 750.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/uniform/1750, kind: point, value: 70.84, precision: 0.07, low: 69.56, high: 72.12, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1750.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/uniform/2750, kind: point, value: 73.74, precision: 0.07, low: 72.95, high: 74.53, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2750.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/uniform/3750, kind: point, value: 75.21, precision: 0.07, low: 74.08, high: 76.34, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3750.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/el2n/850, kind: point, value: 65.3, precision: 0.07, low: 63.4, high: 67.2, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 850.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels', position: {
    page: 8}}
- {id: figure2/a/el2n/1850, kind: point, value: 67.8, precision: 0.07, low: 66.7, high: 68.9, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 1850.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels', position: {
    page: 8}}
- {id: figure2/a/el2n/2850, kind: point, value: 70.2, precision: 0.07, low: 68.3, high: 72.1, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 2850.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels', position: {
    page: 8}}
- {id: figure2/a/el2n/3850, kind: point, value: 72.5, precision: 0.07, low: 69.9, high: 75.1, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 3850.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels', position: {
    page: 8}}
- {id: figure2/a/grand/950, kind: point, value: 66.8, precision: 0.07, low: 64.7, high: 68.9, row: [GraNd], column: [
    Predefined coreset size k, Test accuracy (%)], x: 950.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/grand/1950, kind: point, value: 69.2, precision: 0.07, low: 66.6, high: 71.8, row: [GraNd], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1950.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/grand/2950, kind: point, value: 71.6, precision: 0.07, low: 68.9, high: 74.3, row: [GraNd], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2950.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/grand/3950, kind: point, value: 72.1, precision: 0.07, low: 69.6, high: 74.6, row: [GraNd], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3950.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/influential/1050, kind: point, value: 70.9, precision: 0.07, low: 68.7, high: 73.1, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 1050.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/influential/2050, kind: point, value: 71.8, precision: 0.07, low: 68.6, high: 75.0, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 2050.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/influential/3050, kind: point, value: 73.2, precision: 0.07, low: 70.5, high: 75.9, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 3050.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/influential/4050, kind: point, value: 75.5, precision: 0.07, low: 73.9, high: 77.1, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 4050.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/moderate/1150, kind: point, value: 72.46, precision: 0.07, low: 71.72, high: 73.2, row: [Moderate], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1150.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/moderate/2150, kind: point, value: 74.26, precision: 0.07, low: 72.94, high: 75.58, row: [Moderate],
  column: [Predefined coreset size k, Test accuracy (%)], x: 2150.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/moderate/3150, kind: point, value: 75.47, precision: 0.07, low: 74.71, high: 76.23, row: [Moderate],
  column: [Predefined coreset size k, Test accuracy (%)], x: 3150.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/moderate/4150, kind: point, value: 76.89, precision: 0.07, low: 76.31, high: 77.47, row: [Moderate],
  column: [Predefined coreset size k, Test accuracy (%)], x: 4150.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/ccs/1250, kind: point, value: 70.66, precision: 0.07, low: 68.36, high: 72.96, row: [CCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1250.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/ccs/2250, kind: point, value: 75.43, precision: 0.07, low: 74.93, high: 75.93, row: [CCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2250.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/ccs/3250, kind: point, value: 76.37, precision: 0.07, low: 75.76, high: 76.98, row: [CCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3250.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/ccs/4250, kind: point, value: 78.04, precision: 0.07, low: 77.54, high: 78.54, row: [CCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 4250.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/probablistic/1350, kind: point, value: 71.94, precision: 0.07, low: 70.7, high: 73.18, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 1350.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/probablistic/2350, kind: point, value: 72.11, precision: 0.07, low: 71.45, high: 72.77, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 2350.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/probablistic/3350, kind: point, value: 75.47, precision: 0.07, low: 74.35, high: 76.59, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 3350.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/probablistic/4350, kind: point, value: 77.24, precision: 0.07, low: 75.44, high: 79.04, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 4350.0, panel: '(a): Performance on F-MNIST with 30% Corrupted
    Labels', position: {page: 8}}
- {id: figure2/a/lbcs/1450, kind: point, value: 73.78, precision: 0.07, low: 73.37, high: 74.19, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1450.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/lbcs/2450, kind: point, value: 75.13, precision: 0.07, low: 74.09, high: 76.17, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2450.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/lbcs/3450, kind: point, value: 77.77, precision: 0.07, low: 77.22, high: 78.32, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3450.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/a/lbcs/4450, kind: point, value: 78.27, precision: 0.07, low: 77.8, high: 78.74, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 4450.0, panel: '(a): Performance on F-MNIST with 30% Corrupted Labels',
  position: {page: 8}}
- {id: figure2/b/uniform/750, kind: point, value: 70.72, precision: 0.07, low: 69.78, high: 71.66, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 750.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/uniform/1750, kind: point, value: 71.02, precision: 0.07, low: 69.36, high: 72.68, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1750.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/uniform/2750, kind: point, value: 73.28, precision: 0.07, low: 71.84, high: 74.72, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2750.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/uniform/3750, kind: point, value: 76.55, precision: 0.07, low: 74.84, high: 78.26, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3750.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/el2n/850, kind: point, value: 62.9, precision: 0.07, low: 61.2, high: 64.6, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 850.0, panel: '(b): Performance on F-MNIST with Class-imbalanced Data', position: {
    page: 8}}
- {id: figure2/b/el2n/1850, kind: point, value: 65.9, precision: 0.07, low: 63.6, high: 68.2, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 1850.0, panel: '(b): Performance on F-MNIST with Class-imbalanced Data',
  position: {page: 8}}
- {id: figure2/b/el2n/2850, kind: point, value: 67.6, precision: 0.07, low: 65.7, high: 69.5, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 2850.0, panel: '(b): Performance on F-MNIST with Class-imbalanced Data',
  position: {page: 8}}
- {id: figure2/b/el2n/3850, kind: point, value: 69.8, precision: 0.07, low: 67.7, high: 71.9, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 3850.0, panel: '(b): Performance on F-MNIST with Class-imbalanced Data',
  position: {page: 8}}
- {id: figure2/b/grand/950, kind: point, value: 63.6, precision: 0.07, low: 61.0, high: 66.2, row: [GraNd], column: [
    Predefined coreset size k, Test accuracy (%)], x: 950.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/grand/1950, kind: point, value: 65.2, precision: 0.07, low: 64.2, high: 66.2, row: [GraNd], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1950.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/grand/2950, kind: point, value: 67.0, precision: 0.07, low: 65.8, high: 68.2, row: [GraNd], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2950.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/grand/3950, kind: point, value: 71.7, precision: 0.07, low: 69.4, high: 74.0, row: [GraNd], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3950.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/influential/1050, kind: point, value: 70.9, precision: 0.07, low: 69.4, high: 72.4, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 1050.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/influential/2050, kind: point, value: 72.9, precision: 0.07, low: 70.9, high: 74.9, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 2050.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/influential/3050, kind: point, value: 75.2, precision: 0.07, low: 74.3, high: 76.1, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 3050.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/influential/4050, kind: point, value: 77.5, precision: 0.07, low: 76.4, high: 78.6, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 4050.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/moderate/1150, kind: point, value: 68.99, precision: 0.07, low: 67.76, high: 70.22, row: [Moderate],
  column: [Predefined coreset size k, Test accuracy (%)], x: 1150.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/moderate/2150, kind: point, value: 73.32, precision: 0.07, low: 72.18, high: 74.46, row: [Moderate],
  column: [Predefined coreset size k, Test accuracy (%)], x: 2150.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/moderate/3150, kind: point, value: 75.64, precision: 0.07, low: 75.15, high: 76.13, row: [Moderate],
  column: [Predefined coreset size k, Test accuracy (%)], x: 3150.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/moderate/4150, kind: point, value: 77.32, precision: 0.07, low: 77.0, high: 77.64, row: [Moderate], column: [
    Predefined coreset size k, Test accuracy (%)], x: 4150.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/ccs/1250, kind: point, value: 69.01, precision: 0.07, low: 67.61, high: 70.41, row: [CCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1250.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/ccs/2250, kind: point, value: 74.15, precision: 0.07, low: 73.35, high: 74.95, row: [CCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2250.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/ccs/3250, kind: point, value: 76.37, precision: 0.07, low: 75.96, high: 76.78, row: [CCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3250.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/ccs/4250, kind: point, value: 77.9, precision: 0.07, low: 77.4, high: 78.4, row: [CCS], column: [Predefined
      coreset size k, Test accuracy (%)], x: 4250.0, panel: '(b): Performance on F-MNIST with Class-imbalanced Data',
  position: {page: 8}}
- {id: figure2/b/probablistic/1350, kind: point, value: 70.25, precision: 0.07, low: 68.75, high: 71.75, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 1350.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/probablistic/2350, kind: point, value: 72.62, precision: 0.07, low: 71.28, high: 73.96, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 2350.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/probablistic/3350, kind: point, value: 75.84, precision: 0.07, low: 75.08, high: 76.6, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 3350.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/probablistic/4350, kind: point, value: 78.05, precision: 0.07, low: 77.16, high: 78.94, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 4350.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/lbcs/1450, kind: point, value: 72.12, precision: 0.07, low: 71.16, high: 73.08, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1450.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/lbcs/2450, kind: point, value: 75.48, precision: 0.07, low: 74.8, high: 76.16, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2450.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/lbcs/3450, kind: point, value: 76.86, precision: 0.07, low: 76.31, high: 77.41, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3450.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure2/b/lbcs/4450, kind: point, value: 78.64, precision: 0.07, low: 78.04, high: 79.24, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 4450.0, panel: '(b): Performance on F-MNIST with Class-imbalanced
    Data', position: {page: 8}}
- {id: figure4/uniform/750, kind: point, value: 69.6, precision: 0.04, low: 68.48, high: 70.72, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 750.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
- {id: figure4/uniform/1750, kind: point, value: 71.24, precision: 0.04, low: 69.85, high: 72.63, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1750.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
- {id: figure4/uniform/2750, kind: point, value: 72.65, precision: 0.04, low: 71.64, high: 73.66, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2750.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
- {id: figure4/uniform/3750, kind: point, value: 75.61, precision: 0.04, low: 74.92, high: 76.3, row: [Uniform], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3750.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
- {id: figure4/el2n/850, kind: point, value: 64.3, precision: 0.04, low: 63.2, high: 65.4, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 850.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/el2n/1850, kind: point, value: 66.5, precision: 0.04, low: 65.6, high: 67.4, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 1850.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/el2n/2850, kind: point, value: 68.5, precision: 0.04, low: 66.2, high: 70.8, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 2850.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/el2n/3850, kind: point, value: 71.1, precision: 0.04, low: 69.5, high: 72.7, row: [EL2N], column: [Predefined
      coreset size k, Test accuracy (%)], x: 3850.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/grand/950, kind: point, value: 64.6, precision: 0.04, low: 62.5, high: 66.7, row: [GraNd], column: [Predefined
      coreset size k, Test accuracy (%)], x: 950.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/grand/1950, kind: point, value: 66.0, precision: 0.04, low: 64.4, high: 67.6, row: [GraNd], column: [Predefined
      coreset size k, Test accuracy (%)], x: 1950.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/grand/2950, kind: point, value: 69.1, precision: 0.04, low: 67.4, high: 70.8, row: [GraNd], column: [Predefined
      coreset size k, Test accuracy (%)], x: 2950.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/grand/3950, kind: point, value: 70.9, precision: 0.04, low: 68.1, high: 73.7, row: [GraNd], column: [Predefined
      coreset size k, Test accuracy (%)], x: 3950.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/influential/1050, kind: point, value: 67.9, precision: 0.04, low: 65.7, high: 70.1, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 1050.0, panel: Performance on F-MNIST with 50% Corrupted
    Labels, part: appendix, position: {page: 19}}
- {id: figure4/influential/2050, kind: point, value: 68.7, precision: 0.04, low: 65.8, high: 71.6, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 2050.0, panel: Performance on F-MNIST with 50% Corrupted
    Labels, part: appendix, position: {page: 19}}
- {id: figure4/influential/3050, kind: point, value: 70.1, precision: 0.04, low: 68.7, high: 71.5, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 3050.0, panel: Performance on F-MNIST with 50% Corrupted
    Labels, part: appendix, position: {page: 19}}
- {id: figure4/influential/4050, kind: point, value: 72.3, precision: 0.04, low: 70.8, high: 73.8, row: [Influential],
  column: [Predefined coreset size k, Test accuracy (%)], x: 4050.0, panel: Performance on F-MNIST with 50% Corrupted
    Labels, part: appendix, position: {page: 19}}
- {id: figure4/moderate/1150, kind: point, value: 67.65, precision: 0.04, low: 66.52, high: 68.78, row: [Moderate], column: [
    Predefined coreset size k, Test accuracy (%)], x: 1150.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
- {id: figure4/moderate/2150, kind: point, value: 70.65, precision: 0.04, low: 69.76, high: 71.54, row: [Moderate], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2150.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
- {id: figure4/moderate/3150, kind: point, value: 72.66, precision: 0.04, low: 70.92, high: 74.4, row: [Moderate], column: [
    Predefined coreset size k, Test accuracy (%)], x: 3150.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
- {id: figure4/moderate/4150, kind: point, value: 74.44, precision: 0.04, low: 72.49, high: 76.39, row: [Moderate], column: [
    Predefined coreset size k, Test accuracy (%)], x: 4150.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
- {id: figure4/ccs/1250, kind: point, value: 69.66, precision: 0.04, low: 68.76, high: 70.56, row: [CCS], column: [Predefined
      coreset size k, Test accuracy (%)], x: 1250.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/ccs/2250, kind: point, value: 73.43, precision: 0.04, low: 72.73, high: 74.13, row: [CCS], column: [Predefined
      coreset size k, Test accuracy (%)], x: 2250.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/ccs/3250, kind: point, value: 76.03, precision: 0.04, low: 75.03, high: 77.03, row: [CCS], column: [Predefined
      coreset size k, Test accuracy (%)], x: 3250.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/ccs/4250, kind: point, value: 77.83, precision: 0.04, low: 77.03, high: 78.63, row: [CCS], column: [Predefined
      coreset size k, Test accuracy (%)], x: 4250.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/probablistic/1350, kind: point, value: 68.73, precision: 0.04, low: 67.86, high: 69.6, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 1350.0, panel: Performance on F-MNIST with 50% Corrupted
    Labels, part: appendix, position: {page: 19}}
- {id: figure4/probablistic/2350, kind: point, value: 72.14, precision: 0.04, low: 70.71, high: 73.57, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 2350.0, panel: Performance on F-MNIST with 50% Corrupted
    Labels, part: appendix, position: {page: 19}}
- {id: figure4/probablistic/3350, kind: point, value: 75.43, precision: 0.04, low: 74.87, high: 75.99, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 3350.0, panel: Performance on F-MNIST with 50% Corrupted
    Labels, part: appendix, position: {page: 19}}
- {id: figure4/probablistic/4350, kind: point, value: 78.09, precision: 0.04, low: 77.41, high: 78.77, row: [Probablistic],
  column: [Predefined coreset size k, Test accuracy (%)], x: 4350.0, panel: Performance on F-MNIST with 50% Corrupted
    Labels, part: appendix, position: {page: 19}}
- {id: figure4/lbcs/1450, kind: point, value: 70.47, precision: 0.04, low: 69.54, high: 71.4, row: [LBCS], column: [Predefined
      coreset size k, Test accuracy (%)], x: 1450.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/lbcs/2450, kind: point, value: 74.54, precision: 0.04, low: 73.93, high: 75.15, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 2450.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
- {id: figure4/lbcs/3450, kind: point, value: 76.1, precision: 0.04, low: 74.51, high: 77.69, row: [LBCS], column: [Predefined
      coreset size k, Test accuracy (%)], x: 3450.0, panel: Performance on F-MNIST with 50% Corrupted Labels, part: appendix,
  position: {page: 19}}
- {id: figure4/lbcs/4450, kind: point, value: 78.29, precision: 0.04, low: 77.47, high: 79.11, row: [LBCS], column: [
    Predefined coreset size k, Test accuracy (%)], x: 4450.0, panel: Performance on F-MNIST with 50% Corrupted Labels,
  part: appendix, position: {page: 19}}
amendments:
  - {action: same_as, claim: table3/f-mnist/k-956/lbcs-ours, same_as: table2/f-mnist/k-1000/lbcs-ours, position: {page: 7}, reason: Table 3 repeats the coreset that LBCS found in Table 2.}
  - {action: same_as, claim: table3/f-mnist/k-1935/lbcs-ours, same_as: table2/f-mnist/k-2000/lbcs-ours, position: {page: 7}, reason: Table 3 repeats the coreset that LBCS found in Table 2.}
  - {action: same_as, claim: table3/f-mnist/k-2832/lbcs-ours, same_as: table2/f-mnist/k-3000/lbcs-ours, position: {page: 7}, reason: Table 3 repeats the coreset that LBCS found in Table 2.}
  - {action: same_as, claim: table3/f-mnist/k-3746/lbcs-ours, same_as: table2/f-mnist/k-4000/lbcs-ours, position: {page: 7}, reason: Table 3 repeats the coreset that LBCS found in Table 2.}
