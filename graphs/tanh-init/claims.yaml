format: 1
sources:
- kind: paper
  name: paper.tex
  title: Robust Weight Initialization for Tanh Neural Networks with Fixed Point Analysis
  sha256: 7230a0d8d961d67316f65a80cd895e397a3e0dd2be689e3d2c82aa1211950688
  reader: latex/4
claims:
- {id: figure1, kind: figure, position: {file: paper.tex, line: 586}}
- id: equation1
  kind: equation
  position: {file: paper.tex, line: 691}
- id: equation2
  kind: equation
  position: {file: paper.tex, line: 702}
- {id: figure2, kind: figure, position: {file: paper.tex, line: 725}}
- {id: figure3, kind: figure, position: {file: paper.tex, line: 743}}
- id: table1/mnist/xavier/2-nodes/accuracy
  kind: cell
  printed: '49.78'
  value: 49.78
  precision: 0.01
  row: [MNIST, Xavier]
  column: [2 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/xavier/2-nodes/loss
  kind: cell
  printed: '1.632'
  value: 1.632
  precision: 0.001
  row: [MNIST, Xavier]
  column: [2 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/xavier/8-nodes/accuracy
  kind: cell
  printed: '68'
  value: 68.0
  precision: 0.01
  row: [MNIST, Xavier]
  column: [8 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/xavier/8-nodes/loss
  kind: cell
  printed: '0.958'
  value: 0.958
  precision: 0.001
  row: [MNIST, Xavier]
  column: [8 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/xavier/32-nodes/accuracy
  kind: cell
  printed: '91.67'
  value: 91.67
  precision: 0.01
  row: [MNIST, Xavier]
  column: [32 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/xavier/32-nodes/loss
  kind: cell
  printed: '0.277'
  value: 0.277
  precision: 0.001
  row: [MNIST, Xavier]
  column: [32 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/xavier/128-nodes/accuracy
  kind: cell
  printed: '95.45'
  value: 95.45
  precision: 0.01
  row: [MNIST, Xavier]
  column: [128 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/xavier/128-nodes/loss
  kind: cell
  printed: '0.154'
  value: 0.154
  precision: 0.001
  row: [MNIST, Xavier]
  column: [128 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/xavier/512-nodes/accuracy
  kind: cell
  printed: '97.35'
  value: 97.35
  precision: 0.01
  row: [MNIST, Xavier]
  column: [512 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/xavier/512-nodes/loss
  kind: cell
  printed: '0.087'
  value: 0.087
  precision: 0.001
  row: [MNIST, Xavier]
  column: [512 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/2-nodes/accuracy
  kind: cell
  printed: '62.82'
  value: 62.82
  precision: 0.01
  row: [MNIST, Proposed]
  column: [2 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/2-nodes/loss
  kind: cell
  printed: '1.185'
  value: 1.185
  precision: 0.001
  row: [MNIST, Proposed]
  column: [2 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/8-nodes/accuracy
  kind: cell
  printed: '77.95'
  value: 77.95
  precision: 0.01
  row: [MNIST, Proposed]
  column: [8 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/8-nodes/loss
  kind: cell
  printed: '0.706'
  value: 0.706
  precision: 0.001
  row: [MNIST, Proposed]
  column: [8 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/32-nodes/accuracy
  kind: cell
  printed: '92.51'
  value: 92.51
  precision: 0.01
  row: [MNIST, Proposed]
  column: [32 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/32-nodes/loss
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [MNIST, Proposed]
  column: [32 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/128-nodes/accuracy
  kind: cell
  printed: '96.12'
  value: 96.12
  precision: 0.01
  row: [MNIST, Proposed]
  column: [128 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/128-nodes/loss
  kind: cell
  printed: '0.134'
  value: 0.134
  precision: 0.001
  row: [MNIST, Proposed]
  column: [128 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/512-nodes/accuracy
  kind: cell
  printed: '97.96'
  value: 97.96
  precision: 0.01
  row: [MNIST, Proposed]
  column: [512 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/mnist/proposed/512-nodes/loss
  kind: cell
  printed: '0.067'
  value: 0.067
  precision: 0.001
  row: [MNIST, Proposed]
  column: [512 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/2-nodes/accuracy
  kind: cell
  printed: '42.89'
  value: 42.89
  precision: 0.01
  row: [FMNIST, Xavier]
  column: [2 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/2-nodes/loss
  kind: cell
  printed: '1.559'
  value: 1.559
  precision: 0.001
  row: [FMNIST, Xavier]
  column: [2 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/8-nodes/accuracy
  kind: cell
  printed: '68.55'
  value: 68.55
  precision: 0.01
  row: [FMNIST, Xavier]
  column: [8 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/8-nodes/loss
  kind: cell
  printed: '0.890'
  value: 0.89
  precision: 0.001
  row: [FMNIST, Xavier]
  column: [8 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/32-nodes/accuracy
  kind: cell
  printed: '81.03'
  value: 81.03
  precision: 0.01
  row: [FMNIST, Xavier]
  column: [32 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/32-nodes/loss
  kind: cell
  printed: '0.533'
  value: 0.533
  precision: 0.001
  row: [FMNIST, Xavier]
  column: [32 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/128-nodes/accuracy
  kind: cell
  printed: '86.20'
  value: 86.2
  precision: 0.01
  row: [FMNIST, Xavier]
  column: [128 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/128-nodes/loss
  kind: cell
  printed: '0.389'
  value: 0.389
  precision: 0.001
  row: [FMNIST, Xavier]
  column: [128 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/512-nodes/accuracy
  kind: cell
  printed: '88.28'
  value: 88.28
  precision: 0.01
  row: [FMNIST, Xavier]
  column: [512 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/xavier/512-nodes/loss
  kind: cell
  printed: '0.331'
  value: 0.331
  precision: 0.001
  row: [FMNIST, Xavier]
  column: [512 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/2-nodes/accuracy
  kind: cell
  printed: '51.65'
  value: 51.65
  precision: 0.01
  row: [FMNIST, Proposed]
  column: [2 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/2-nodes/loss
  kind: cell
  printed: '1.324'
  value: 1.324
  precision: 0.001
  row: [FMNIST, Proposed]
  column: [2 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/8-nodes/accuracy
  kind: cell
  printed: '71.31'
  value: 71.31
  precision: 0.01
  row: [FMNIST, Proposed]
  column: [8 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/8-nodes/loss
  kind: cell
  printed: '0.777'
  value: 0.777
  precision: 0.001
  row: [FMNIST, Proposed]
  column: [8 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/32-nodes/accuracy
  kind: cell
  printed: '83.06'
  value: 83.06
  precision: 0.01
  row: [FMNIST, Proposed]
  column: [32 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/32-nodes/loss
  kind: cell
  printed: '0.475'
  value: 0.475
  precision: 0.001
  row: [FMNIST, Proposed]
  column: [32 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/128-nodes/accuracy
  kind: cell
  printed: '87.12'
  value: 87.12
  precision: 0.01
  row: [FMNIST, Proposed]
  column: [128 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/128-nodes/loss
  kind: cell
  printed: '0.359'
  value: 0.359
  precision: 0.001
  row: [FMNIST, Proposed]
  column: [128 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/512-nodes/accuracy
  kind: cell
  printed: '88.59'
  value: 88.59
  precision: 0.01
  row: [FMNIST, Proposed]
  column: [512 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/fmnist/proposed/512-nodes/loss
  kind: cell
  printed: '0.323'
  value: 0.323
  precision: 0.001
  row: [FMNIST, Proposed]
  column: [512 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/2-nodes/accuracy
  kind: cell
  printed: '32.82'
  value: 32.82
  precision: 0.01
  row: [CIFAR-10, Xavier]
  column: [2 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/2-nodes/loss
  kind: cell
  printed: '1.921'
  value: 1.921
  precision: 0.001
  row: [CIFAR-10, Xavier]
  column: [2 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/8-nodes/accuracy
  kind: cell
  printed: '43.51'
  value: 43.51
  precision: 0.01
  row: [CIFAR-10, Xavier]
  column: [8 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/8-nodes/loss
  kind: cell
  printed: '1.608'
  value: 1.608
  precision: 0.001
  row: [CIFAR-10, Xavier]
  column: [8 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/32-nodes/accuracy
  kind: cell
  printed: '48.62'
  value: 48.62
  precision: 0.01
  row: [CIFAR-10, Xavier]
  column: [32 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/32-nodes/loss
  kind: cell
  printed: '1.473'
  value: 1.473
  precision: 0.001
  row: [CIFAR-10, Xavier]
  column: [32 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/128-nodes/accuracy
  kind: cell
  printed: '47.58'
  value: 47.58
  precision: 0.01
  row: [CIFAR-10, Xavier]
  column: [128 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/128-nodes/loss
  kind: cell
  printed: '1.510'
  value: 1.51
  precision: 0.001
  row: [CIFAR-10, Xavier]
  column: [128 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/512-nodes/accuracy
  kind: cell
  printed: '51.71'
  value: 51.71
  precision: 0.01
  row: [CIFAR-10, Xavier]
  column: [512 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/xavier/512-nodes/loss
  kind: cell
  printed: '1.369'
  value: 1.369
  precision: 0.001
  row: [CIFAR-10, Xavier]
  column: [512 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/2-nodes/accuracy
  kind: cell
  printed: '38.16'
  value: 38.16
  precision: 0.01
  row: [CIFAR-10, Proposed]
  column: [2 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/2-nodes/loss
  kind: cell
  printed: '1.780'
  value: 1.78
  precision: 0.001
  row: [CIFAR-10, Proposed]
  column: [2 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/8-nodes/accuracy
  kind: cell
  printed: '47.04'
  value: 47.04
  precision: 0.01
  row: [CIFAR-10, Proposed]
  column: [8 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/8-nodes/loss
  kind: cell
  printed: '1.505'
  value: 1.505
  precision: 0.001
  row: [CIFAR-10, Proposed]
  column: [8 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/32-nodes/accuracy
  kind: cell
  printed: '48.80'
  value: 48.8
  precision: 0.01
  row: [CIFAR-10, Proposed]
  column: [32 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/32-nodes/loss
  kind: cell
  printed: '1.463'
  value: 1.463
  precision: 0.001
  row: [CIFAR-10, Proposed]
  column: [32 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/128-nodes/accuracy
  kind: cell
  printed: '48.51'
  value: 48.51
  precision: 0.01
  row: [CIFAR-10, Proposed]
  column: [128 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/128-nodes/loss
  kind: cell
  printed: '1.471'
  value: 1.471
  precision: 0.001
  row: [CIFAR-10, Proposed]
  column: [128 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/512-nodes/accuracy
  kind: cell
  printed: '52.21'
  value: 52.21
  precision: 0.01
  row: [CIFAR-10, Proposed]
  column: [512 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-10/proposed/512-nodes/loss
  kind: cell
  printed: '1.359'
  value: 1.359
  precision: 0.001
  row: [CIFAR-10, Proposed]
  column: [512 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/2-nodes/accuracy
  kind: cell
  printed: '10.87'
  value: 10.87
  precision: 0.01
  row: [CIFAR-100, Xavier]
  column: [2 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/2-nodes/loss
  kind: cell
  printed: '4.065'
  value: 4.065
  precision: 0.001
  row: [CIFAR-100, Xavier]
  column: [2 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/8-nodes/accuracy
  kind: cell
  printed: '18.53'
  value: 18.53
  precision: 0.01
  row: [CIFAR-100, Xavier]
  column: [8 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/8-nodes/loss
  kind: cell
  printed: '3.619'
  value: 3.619
  precision: 0.001
  row: [CIFAR-100, Xavier]
  column: [8 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/32-nodes/accuracy
  kind: cell
  printed: '23.71'
  value: 23.71
  precision: 0.01
  row: [CIFAR-100, Xavier]
  column: [32 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/32-nodes/loss
  kind: cell
  printed: '3.301'
  value: 3.301
  precision: 0.001
  row: [CIFAR-100, Xavier]
  column: [32 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/128-nodes/accuracy
  kind: cell
  printed: '23.83'
  value: 23.83
  precision: 0.01
  row: [CIFAR-100, Xavier]
  column: [128 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/128-nodes/loss
  kind: cell
  printed: '3.324'
  value: 3.324
  precision: 0.001
  row: [CIFAR-100, Xavier]
  column: [128 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/512-nodes/accuracy
  kind: cell
  printed: '17.72'
  value: 17.72
  precision: 0.01
  row: [CIFAR-100, Xavier]
  column: [512 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/xavier/512-nodes/loss
  kind: cell
  printed: '3.672'
  value: 3.672
  precision: 0.001
  row: [CIFAR-100, Xavier]
  column: [512 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/2-nodes/accuracy
  kind: cell
  printed: '15.22'
  value: 15.22
  precision: 0.01
  row: [CIFAR-100, Proposed]
  column: [2 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/2-nodes/loss
  kind: cell
  printed: '3.818'
  value: 3.818
  precision: 0.001
  row: [CIFAR-100, Proposed]
  column: [2 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/8-nodes/accuracy
  kind: cell
  printed: '23.07'
  value: 23.07
  precision: 0.01
  row: [CIFAR-100, Proposed]
  column: [8 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/8-nodes/loss
  kind: cell
  printed: '3.350'
  value: 3.35
  precision: 0.001
  row: [CIFAR-100, Proposed]
  column: [8 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/32-nodes/accuracy
  kind: cell
  printed: '24.93'
  value: 24.93
  precision: 0.01
  row: [CIFAR-100, Proposed]
  column: [32 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/32-nodes/loss
  kind: cell
  printed: '3.237'
  value: 3.237
  precision: 0.001
  row: [CIFAR-100, Proposed]
  column: [32 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/128-nodes/accuracy
  kind: cell
  printed: '24.91'
  value: 24.91
  precision: 0.01
  row: [CIFAR-100, Proposed]
  column: [128 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/128-nodes/loss
  kind: cell
  printed: '3.240'
  value: 3.24
  precision: 0.001
  row: [CIFAR-100, Proposed]
  column: [128 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/512-nodes/accuracy
  kind: cell
  printed: '22.80'
  value: 22.8
  precision: 0.01
  row: [CIFAR-100, Proposed]
  column: [512 Nodes, Accuracy]
  position: {file: paper.tex, line: 760}
- id: table1/cifar-100/proposed/512-nodes/loss
  kind: cell
  printed: '3.435'
  value: 3.435
  precision: 0.001
  row: [CIFAR-100, Proposed]
  column: [512 Nodes, Loss]
  position: {file: paper.tex, line: 760}
- id: table2/mnist/xavier/3-layers/accuracy
  kind: cell
  printed: '95.98'
  value: 95.98
  precision: 0.01
  row: [MNIST, Xavier]
  column: [3 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/xavier/3-layers/loss
  kind: cell
  printed: '0.130'
  value: 0.13
  precision: 0.001
  row: [MNIST, Xavier]
  column: [3 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/xavier/10-layers/accuracy
  kind: cell
  printed: '96.55'
  value: 96.55
  precision: 0.01
  row: [MNIST, Xavier]
  column: [10 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/xavier/10-layers/loss
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [MNIST, Xavier]
  column: [10 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/xavier/50-layers/accuracy
  kind: cell
  printed: '96.57'
  value: 96.57
  precision: 0.01
  row: [MNIST, Xavier]
  column: [50 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/xavier/50-layers/loss
  kind: cell
  printed: '0.123'
  value: 0.123
  precision: 0.001
  row: [MNIST, Xavier]
  column: [50 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/xavier/100-layers/accuracy
  kind: cell
  printed: '94.08'
  value: 94.08
  precision: 0.01
  row: [MNIST, Xavier]
  column: [100 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/xavier/100-layers/loss
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [MNIST, Xavier]
  column: [100 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/proposed/3-layers/accuracy
  kind: cell
  printed: '96.32'
  value: 96.32
  precision: 0.01
  row: [MNIST, Proposed]
  column: [3 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/proposed/3-layers/loss
  kind: cell
  printed: '0.123'
  value: 0.123
  precision: 0.001
  row: [MNIST, Proposed]
  column: [3 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/proposed/10-layers/accuracy
  kind: cell
  printed: '97.04'
  value: 97.04
  precision: 0.01
  row: [MNIST, Proposed]
  column: [10 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/proposed/10-layers/loss
  kind: cell
  printed: '0.102'
  value: 0.102
  precision: 0.001
  row: [MNIST, Proposed]
  column: [10 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/proposed/50-layers/accuracy
  kind: cell
  printed: '96.72'
  value: 96.72
  precision: 0.01
  row: [MNIST, Proposed]
  column: [50 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/proposed/50-layers/loss
  kind: cell
  printed: '0.109'
  value: 0.109
  precision: 0.001
  row: [MNIST, Proposed]
  column: [50 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/proposed/100-layers/accuracy
  kind: cell
  printed: '96.06'
  value: 96.06
  precision: 0.01
  row: [MNIST, Proposed]
  column: [100 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/mnist/proposed/100-layers/loss
  kind: cell
  printed: '0.132'
  value: 0.132
  precision: 0.001
  row: [MNIST, Proposed]
  column: [100 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/xavier/3-layers/accuracy
  kind: cell
  printed: '85.91'
  value: 85.91
  precision: 0.01
  row: [FMNIST, Xavier]
  column: [3 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/xavier/3-layers/loss
  kind: cell
  printed: '0.401'
  value: 0.401
  precision: 0.001
  row: [FMNIST, Xavier]
  column: [3 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/xavier/10-layers/accuracy
  kind: cell
  printed: '88.73'
  value: 88.73
  precision: 0.01
  row: [FMNIST, Xavier]
  column: [10 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/xavier/10-layers/loss
  kind: cell
  printed: '0.319'
  value: 0.319
  precision: 0.001
  row: [FMNIST, Xavier]
  column: [10 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/xavier/50-layers/accuracy
  kind: cell
  printed: '87.72'
  value: 87.72
  precision: 0.01
  row: [FMNIST, Xavier]
  column: [50 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/xavier/50-layers/loss
  kind: cell
  printed: '0.344'
  value: 0.344
  precision: 0.001
  row: [FMNIST, Xavier]
  column: [50 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/xavier/100-layers/accuracy
  kind: cell
  printed: '83.41'
  value: 83.41
  precision: 0.01
  row: [FMNIST, Xavier]
  column: [100 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/xavier/100-layers/loss
  kind: cell
  printed: '0.463'
  value: 0.463
  precision: 0.001
  row: [FMNIST, Xavier]
  column: [100 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/proposed/3-layers/accuracy
  kind: cell
  printed: '86.51'
  value: 86.51
  precision: 0.01
  row: [FMNIST, Proposed]
  column: [3 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/proposed/3-layers/loss
  kind: cell
  printed: '0.379'
  value: 0.379
  precision: 0.001
  row: [FMNIST, Proposed]
  column: [3 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/proposed/10-layers/accuracy
  kind: cell
  printed: '89.42'
  value: 89.42
  precision: 0.01
  row: [FMNIST, Proposed]
  column: [10 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/proposed/10-layers/loss
  kind: cell
  printed: '0.305'
  value: 0.305
  precision: 0.001
  row: [FMNIST, Proposed]
  column: [10 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/proposed/50-layers/accuracy
  kind: cell
  printed: '88.51'
  value: 88.51
  precision: 0.01
  row: [FMNIST, Proposed]
  column: [50 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/proposed/50-layers/loss
  kind: cell
  printed: '0.324'
  value: 0.324
  precision: 0.001
  row: [FMNIST, Proposed]
  column: [50 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/proposed/100-layers/accuracy
  kind: cell
  printed: '86.01'
  value: 86.01
  precision: 0.01
  row: [FMNIST, Proposed]
  column: [100 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/fmnist/proposed/100-layers/loss
  kind: cell
  printed: '0.382'
  value: 0.382
  precision: 0.001
  row: [FMNIST, Proposed]
  column: [100 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/xavier/3-layers/accuracy
  kind: cell
  printed: '42.91'
  value: 42.91
  precision: 0.01
  row: [CIFAR-10, Xavier]
  column: [3 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/xavier/3-layers/loss
  kind: cell
  printed: '1.643'
  value: 1.643
  precision: 0.001
  row: [CIFAR-10, Xavier]
  column: [3 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/xavier/10-layers/accuracy
  kind: cell
  printed: '48.39'
  value: 48.39
  precision: 0.01
  row: [CIFAR-10, Xavier]
  column: [10 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/xavier/10-layers/loss
  kind: cell
  printed: '1.468'
  value: 1.468
  precision: 0.001
  row: [CIFAR-10, Xavier]
  column: [10 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/xavier/50-layers/accuracy
  kind: cell
  printed: '47.87'
  value: 47.87
  precision: 0.01
  row: [CIFAR-10, Xavier]
  column: [50 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/xavier/50-layers/loss
  kind: cell
  printed: '1.474'
  value: 1.474
  precision: 0.001
  row: [CIFAR-10, Xavier]
  column: [50 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/xavier/100-layers/accuracy
  kind: cell
  printed: '46.71'
  value: 46.71
  precision: 0.01
  row: [CIFAR-10, Xavier]
  column: [100 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/xavier/100-layers/loss
  kind: cell
  printed: '1.503'
  value: 1.503
  precision: 0.001
  row: [CIFAR-10, Xavier]
  column: [100 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/proposed/3-layers/accuracy
  kind: cell
  printed: '45.05'
  value: 45.05
  precision: 0.01
  row: [CIFAR-10, Proposed]
  column: [3 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/proposed/3-layers/loss
  kind: cell
  printed: '1.588'
  value: 1.588
  precision: 0.001
  row: [CIFAR-10, Proposed]
  column: [3 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/proposed/10-layers/accuracy
  kind: cell
  printed: '48.41'
  value: 48.41
  precision: 0.01
  row: [CIFAR-10, Proposed]
  column: [10 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/proposed/10-layers/loss
  kind: cell
  printed: '1.458'
  value: 1.458
  precision: 0.001
  row: [CIFAR-10, Proposed]
  column: [10 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/proposed/50-layers/accuracy
  kind: cell
  printed: '48.71'
  value: 48.71
  precision: 0.01
  row: [CIFAR-10, Proposed]
  column: [50 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/proposed/50-layers/loss
  kind: cell
  printed: '1.461'
  value: 1.461
  precision: 0.001
  row: [CIFAR-10, Proposed]
  column: [50 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/proposed/100-layers/accuracy
  kind: cell
  printed: '48.96'
  value: 48.96
  precision: 0.01
  row: [CIFAR-10, Proposed]
  column: [100 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-10/proposed/100-layers/loss
  kind: cell
  printed: '1.437'
  value: 1.437
  precision: 0.001
  row: [CIFAR-10, Proposed]
  column: [100 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/xavier/3-layers/accuracy
  kind: cell
  printed: '19.10'
  value: 19.1
  precision: 0.01
  row: [CIFAR-100, Xavier]
  column: [3 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/xavier/3-layers/loss
  kind: cell
  printed: '3.628'
  value: 3.628
  precision: 0.001
  row: [CIFAR-100, Xavier]
  column: [3 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/xavier/10-layers/accuracy
  kind: cell
  printed: '22.73'
  value: 22.73
  precision: 0.01
  row: [CIFAR-100, Xavier]
  column: [10 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/xavier/10-layers/loss
  kind: cell
  printed: '3.400'
  value: 3.4
  precision: 0.001
  row: [CIFAR-100, Xavier]
  column: [10 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/xavier/50-layers/accuracy
  kind: cell
  printed: '24.27'
  value: 24.27
  precision: 0.01
  row: [CIFAR-100, Xavier]
  column: [50 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/xavier/50-layers/loss
  kind: cell
  printed: '3.283'
  value: 3.283
  precision: 0.001
  row: [CIFAR-100, Xavier]
  column: [50 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/xavier/100-layers/accuracy
  kind: cell
  printed: '20.32'
  value: 20.32
  precision: 0.01
  row: [CIFAR-100, Xavier]
  column: [100 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/xavier/100-layers/loss
  kind: cell
  printed: '3.515'
  value: 3.515
  precision: 0.001
  row: [CIFAR-100, Xavier]
  column: [100 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/proposed/3-layers/accuracy
  kind: cell
  printed: '19.30'
  value: 19.3
  precision: 0.01
  row: [CIFAR-100, Proposed]
  column: [3 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/proposed/3-layers/loss
  kind: cell
  printed: '3.609'
  value: 3.609
  precision: 0.001
  row: [CIFAR-100, Proposed]
  column: [3 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/proposed/10-layers/accuracy
  kind: cell
  printed: '23.83'
  value: 23.83
  precision: 0.01
  row: [CIFAR-100, Proposed]
  column: [10 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/proposed/10-layers/loss
  kind: cell
  printed: '3.309'
  value: 3.309
  precision: 0.001
  row: [CIFAR-100, Proposed]
  column: [10 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/proposed/50-layers/accuracy
  kind: cell
  printed: '25.07'
  value: 25.07
  precision: 0.01
  row: [CIFAR-100, Proposed]
  column: [50 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/proposed/50-layers/loss
  kind: cell
  printed: '3.190'
  value: 3.19
  precision: 0.001
  row: [CIFAR-100, Proposed]
  column: [50 Layers, Loss]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/proposed/100-layers/accuracy
  kind: cell
  printed: '24.41'
  value: 24.41
  precision: 0.01
  row: [CIFAR-100, Proposed]
  column: [100 Layers, Accuracy]
  position: {file: paper.tex, line: 788}
- id: table2/cifar-100/proposed/100-layers/loss
  kind: cell
  printed: '3.234'
  value: 3.234
  precision: 0.001
  row: [CIFAR-100, Proposed]
  column: [100 Layers, Loss]
  position: {file: paper.tex, line: 788}
- {id: figure4, kind: figure, position: {file: paper.tex, line: 855}}
- {id: figure5, kind: figure, position: {file: paper.tex, line: 893}}
- id: table3/mnist/xavier/10/accuracy
  kind: cell
  printed: '31.13'
  value: 31.13
  precision: 0.01
  row: [MNIST, Xavier]
  column: ['10', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier/10/loss
  kind: cell
  printed: '2.281'
  value: 2.281
  precision: 0.001
  row: [MNIST, Xavier]
  column: ['10', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier/20/accuracy
  kind: cell
  printed: '35.03'
  value: 35.03
  precision: 0.01
  row: [MNIST, Xavier]
  column: ['20', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier/20/loss
  kind: cell
  printed: '2.078'
  value: 2.078
  precision: 0.001
  row: [MNIST, Xavier]
  column: ['20', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier/30/accuracy
  kind: cell
  printed: '45.05'
  value: 45.05
  precision: 0.01
  row: [MNIST, Xavier]
  column: ['30', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier/30/loss
  kind: cell
  printed: '1.771'
  value: 1.771
  precision: 0.001
  row: [MNIST, Xavier]
  column: ['30', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier/50/accuracy
  kind: cell
  printed: '58.45'
  value: 58.45
  precision: 0.01
  row: [MNIST, Xavier]
  column: ['50', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier/50/loss
  kind: cell
  printed: '1.227'
  value: 1.227
  precision: 0.001
  row: [MNIST, Xavier]
  column: ['50', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier/100/accuracy
  kind: cell
  printed: '64.02'
  value: 64.02
  precision: 0.01
  row: [MNIST, Xavier]
  column: ['100', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier/100/loss
  kind: cell
  printed: '1.139'
  value: 1.139
  precision: 0.001
  row: [MNIST, Xavier]
  column: ['100', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/10/accuracy
  kind: cell
  printed: '22.46'
  value: 22.46
  precision: 0.01
  row: [MNIST, Xavier + BN]
  column: ['10', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/10/loss
  kind: cell
  printed: '2.267'
  value: 2.267
  precision: 0.001
  row: [MNIST, Xavier + BN]
  column: ['10', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/20/accuracy
  kind: cell
  printed: '33.73'
  value: 33.73
  precision: 0.01
  row: [MNIST, Xavier + BN]
  column: ['20', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/20/loss
  kind: cell
  printed: '2.053'
  value: 2.053
  precision: 0.001
  row: [MNIST, Xavier + BN]
  column: ['20', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/30/accuracy
  kind: cell
  printed: '37.13'
  value: 37.13
  precision: 0.01
  row: [MNIST, Xavier + BN]
  column: ['30', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/30/loss
  kind: cell
  printed: '2.042'
  value: 2.042
  precision: 0.001
  row: [MNIST, Xavier + BN]
  column: ['30', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/50/accuracy
  kind: cell
  printed: '39.78'
  value: 39.78
  precision: 0.01
  row: [MNIST, Xavier + BN]
  column: ['50', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/50/loss
  kind: cell
  printed: '1.944'
  value: 1.944
  precision: 0.001
  row: [MNIST, Xavier + BN]
  column: ['50', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/100/accuracy
  kind: cell
  printed: '57.51'
  value: 57.51
  precision: 0.01
  row: [MNIST, Xavier + BN]
  column: ['100', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-bn/100/loss
  kind: cell
  printed: '1.464'
  value: 1.464
  precision: 0.001
  row: [MNIST, Xavier + BN]
  column: ['100', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/10/accuracy
  kind: cell
  printed: '28.52'
  value: 28.52
  precision: 0.01
  row: [MNIST, Xavier + LN]
  column: ['10', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/10/loss
  kind: cell
  printed: '2.411'
  value: 2.411
  precision: 0.001
  row: [MNIST, Xavier + LN]
  column: ['10', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/20/accuracy
  kind: cell
  printed: '41.54'
  value: 41.54
  precision: 0.01
  row: [MNIST, Xavier + LN]
  column: ['20', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/20/loss
  kind: cell
  printed: '1.796'
  value: 1.796
  precision: 0.001
  row: [MNIST, Xavier + LN]
  column: ['20', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/30/accuracy
  kind: cell
  printed: '41.94'
  value: 41.94
  precision: 0.01
  row: [MNIST, Xavier + LN]
  column: ['30', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/30/loss
  kind: cell
  printed: '1.886'
  value: 1.886
  precision: 0.001
  row: [MNIST, Xavier + LN]
  column: ['30', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/50/accuracy
  kind: cell
  printed: '54.97'
  value: 54.97
  precision: 0.01
  row: [MNIST, Xavier + LN]
  column: ['50', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/50/loss
  kind: cell
  printed: '1.362'
  value: 1.362
  precision: 0.001
  row: [MNIST, Xavier + LN]
  column: ['50', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/100/accuracy
  kind: cell
  printed: '65.11'
  value: 65.11
  precision: 0.01
  row: [MNIST, Xavier + LN]
  column: ['100', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/xavier-plus-ln/100/loss
  kind: cell
  printed: '1.093'
  value: 1.093
  precision: 0.001
  row: [MNIST, Xavier + LN]
  column: ['100', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/10/accuracy
  kind: cell
  printed: '37.32'
  value: 37.32
  precision: 0.01
  row: [MNIST, Proposed]
  column: ['10', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/10/loss
  kind: cell
  printed: '2.204'
  value: 2.204
  precision: 0.001
  row: [MNIST, Proposed]
  column: ['10', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/20/accuracy
  kind: cell
  printed: '46.79'
  value: 46.79
  precision: 0.01
  row: [MNIST, Proposed]
  column: ['20', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/20/loss
  kind: cell
  printed: '1.656'
  value: 1.656
  precision: 0.001
  row: [MNIST, Proposed]
  column: ['20', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/30/accuracy
  kind: cell
  printed: '48.60'
  value: 48.6
  precision: 0.01
  row: [MNIST, Proposed]
  column: ['30', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/30/loss
  kind: cell
  printed: '1.645'
  value: 1.645
  precision: 0.001
  row: [MNIST, Proposed]
  column: ['30', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/50/accuracy
  kind: cell
  printed: '61.54'
  value: 61.54
  precision: 0.01
  row: [MNIST, Proposed]
  column: ['50', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/50/loss
  kind: cell
  printed: '1.131'
  value: 1.131
  precision: 0.001
  row: [MNIST, Proposed]
  column: ['50', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/100/accuracy
  kind: cell
  printed: '68.44'
  value: 68.44
  precision: 0.01
  row: [MNIST, Proposed]
  column: ['100', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/mnist/proposed/100/loss
  kind: cell
  printed: '1.043'
  value: 1.043
  precision: 0.001
  row: [MNIST, Proposed]
  column: ['100', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/10/accuracy
  kind: cell
  printed: '36.16'
  value: 36.16
  precision: 0.01
  row: [FMNIST, Xavier]
  column: ['10', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/10/loss
  kind: cell
  printed: '2.320'
  value: 2.32
  precision: 0.001
  row: [FMNIST, Xavier]
  column: ['10', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/20/accuracy
  kind: cell
  printed: '41.69'
  value: 41.69
  precision: 0.01
  row: [FMNIST, Xavier]
  column: ['20', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/20/loss
  kind: cell
  printed: '1.814'
  value: 1.814
  precision: 0.001
  row: [FMNIST, Xavier]
  column: ['20', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/30/accuracy
  kind: cell
  printed: '53.86'
  value: 53.86
  precision: 0.01
  row: [FMNIST, Xavier]
  column: ['30', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/30/loss
  kind: cell
  printed: '1.459'
  value: 1.459
  precision: 0.001
  row: [FMNIST, Xavier]
  column: ['30', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/50/accuracy
  kind: cell
  printed: '64.53'
  value: 64.53
  precision: 0.01
  row: [FMNIST, Xavier]
  column: ['50', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/50/loss
  kind: cell
  printed: '1.140'
  value: 1.14
  precision: 0.001
  row: [FMNIST, Xavier]
  column: ['50', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/100/accuracy
  kind: cell
  printed: '63.58'
  value: 63.58
  precision: 0.01
  row: [FMNIST, Xavier]
  column: ['100', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier/100/loss
  kind: cell
  printed: '1.048'
  value: 1.048
  precision: 0.001
  row: [FMNIST, Xavier]
  column: ['100', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/10/accuracy
  kind: cell
  printed: '35.44'
  value: 35.44
  precision: 0.01
  row: [FMNIST, Xavier + BN]
  column: ['10', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/10/loss
  kind: cell
  printed: '2.136'
  value: 2.136
  precision: 0.001
  row: [FMNIST, Xavier + BN]
  column: ['10', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/20/accuracy
  kind: cell
  printed: '38.58'
  value: 38.58
  precision: 0.01
  row: [FMNIST, Xavier + BN]
  column: ['20', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/20/loss
  kind: cell
  printed: '1.925'
  value: 1.925
  precision: 0.001
  row: [FMNIST, Xavier + BN]
  column: ['20', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/30/accuracy
  kind: cell
  printed: '40.16'
  value: 40.16
  precision: 0.01
  row: [FMNIST, Xavier + BN]
  column: ['30', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/30/loss
  kind: cell
  printed: '1.819'
  value: 1.819
  precision: 0.001
  row: [FMNIST, Xavier + BN]
  column: ['30', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/50/accuracy
  kind: cell
  printed: '53.93'
  value: 53.93
  precision: 0.01
  row: [FMNIST, Xavier + BN]
  column: ['50', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/50/loss
  kind: cell
  printed: '1.728'
  value: 1.728
  precision: 0.001
  row: [FMNIST, Xavier + BN]
  column: ['50', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/100/accuracy
  kind: cell
  printed: '59.78'
  value: 59.78
  precision: 0.01
  row: [FMNIST, Xavier + BN]
  column: ['100', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-bn/100/loss
  kind: cell
  printed: '1.237'
  value: 1.237
  precision: 0.001
  row: [FMNIST, Xavier + BN]
  column: ['100', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/10/accuracy
  kind: cell
  printed: '34.94'
  value: 34.94
  precision: 0.01
  row: [FMNIST, Xavier + LN]
  column: ['10', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/10/loss
  kind: cell
  printed: '2.362'
  value: 2.362
  precision: 0.001
  row: [FMNIST, Xavier + LN]
  column: ['10', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/20/accuracy
  kind: cell
  printed: '37.90'
  value: 37.9
  precision: 0.01
  row: [FMNIST, Xavier + LN]
  column: ['20', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/20/loss
  kind: cell
  printed: '1.793'
  value: 1.793
  precision: 0.001
  row: [FMNIST, Xavier + LN]
  column: ['20', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/30/accuracy
  kind: cell
  printed: '53.27'
  value: 53.27
  precision: 0.01
  row: [FMNIST, Xavier + LN]
  column: ['30', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/30/loss
  kind: cell
  printed: '1.470'
  value: 1.47
  precision: 0.001
  row: [FMNIST, Xavier + LN]
  column: ['30', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/50/accuracy
  kind: cell
  printed: '59.50'
  value: 59.5
  precision: 0.01
  row: [FMNIST, Xavier + LN]
  column: ['50', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/50/loss
  kind: cell
  printed: '1.198'
  value: 1.198
  precision: 0.001
  row: [FMNIST, Xavier + LN]
  column: ['50', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/100/accuracy
  kind: cell
  printed: '62.01'
  value: 62.01
  precision: 0.01
  row: [FMNIST, Xavier + LN]
  column: ['100', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/xavier-plus-ln/100/loss
  kind: cell
  printed: '1.073'
  value: 1.073
  precision: 0.001
  row: [FMNIST, Xavier + LN]
  column: ['100', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/10/accuracy
  kind: cell
  printed: '37.31'
  value: 37.31
  precision: 0.01
  row: [FMNIST, Proposed]
  column: ['10', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/10/loss
  kind: cell
  printed: '2.217'
  value: 2.217
  precision: 0.001
  row: [FMNIST, Proposed]
  column: ['10', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/20/accuracy
  kind: cell
  printed: '49.25'
  value: 49.25
  precision: 0.01
  row: [FMNIST, Proposed]
  column: ['20', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/20/loss
  kind: cell
  printed: '1.651'
  value: 1.651
  precision: 0.001
  row: [FMNIST, Proposed]
  column: ['20', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/30/accuracy
  kind: cell
  printed: '55.19'
  value: 55.19
  precision: 0.01
  row: [FMNIST, Proposed]
  column: ['30', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/30/loss
  kind: cell
  printed: '1.372'
  value: 1.372
  precision: 0.001
  row: [FMNIST, Proposed]
  column: ['30', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/50/accuracy
  kind: cell
  printed: '66.14'
  value: 66.14
  precision: 0.01
  row: [FMNIST, Proposed]
  column: ['50', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/50/loss
  kind: cell
  printed: '1.057'
  value: 1.057
  precision: 0.001
  row: [FMNIST, Proposed]
  column: ['50', Loss]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/100/accuracy
  kind: cell
  printed: '67.58'
  value: 67.58
  precision: 0.01
  row: [FMNIST, Proposed]
  column: ['100', Accuracy]
  position: {file: paper.tex, line: 903}
- id: table3/fmnist/proposed/100/loss
  kind: cell
  printed: '0.914'
  value: 0.914
  precision: 0.001
  row: [FMNIST, Proposed]
  column: ['100', Loss]
  position: {file: paper.tex, line: 903}
- id: table4/allen-cahn-16-nodes/xavier/5
  kind: cell
  printed: '9.58e-04'
  value: 0.000958
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier/10
  kind: cell
  printed: '8.16e-04'
  value: 0.000816
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier/20
  kind: cell
  printed: '7.61e-04'
  value: 0.000761
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier/30
  kind: cell
  printed: '1.06e-03'
  value: 0.00106
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier/40
  kind: cell
  printed: '1.1e-03'
  value: 0.0011
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier/50
  kind: cell
  printed: '1.24e-03'
  value: 0.00124
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier/60
  kind: cell
  printed: '3.55e-03'
  value: 0.00355
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier/80
  kind: cell
  printed: '1.81e-03'
  value: 0.00181
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-bn/5
  kind: cell
  printed: '1.42e-03'
  value: 0.00142
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier + BN]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-bn/10
  kind: cell
  printed: '8.17e-04'
  value: 0.000817
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier + BN]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-bn/20
  kind: cell
  printed: '8.56e-04'
  value: 0.000856
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier + BN]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-bn/30
  kind: cell
  printed: '7.07e-04'
  value: 0.000707
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier + BN]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-bn/40
  kind: cell
  printed: '7.77e-04'
  value: 0.000777
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier + BN]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-bn/50
  kind: cell
  printed: '8.87e-04'
  value: 0.000887
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier + BN]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-bn/60
  kind: cell
  printed: '9.11e-04'
  value: 0.000911
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier + BN]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-bn/80
  kind: cell
  printed: '2.15e-03'
  value: 0.00215
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier + BN]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-ln/5
  kind: cell
  printed: '6.29e-01'
  value: 0.629
  precision: 0.001
  row: [Allen-Cahn (16 Nodes), Xavier + LN]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-ln/10
  kind: cell
  printed: '1.77e-03'
  value: 0.00177
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier + LN]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-ln/20
  kind: cell
  printed: '6.98e-04'
  value: 0.000698
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Xavier + LN]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-ln/30
  kind: cell
  printed: '1.27e-03'
  value: 0.00127
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier + LN]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-ln/40
  kind: cell
  printed: '1.82e-03'
  value: 0.00182
  precision: 1.0e-05
  row: [Allen-Cahn (16 Nodes), Xavier + LN]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-ln/50
  kind: cell
  printed: '6.65e-01'
  value: 0.665
  precision: 0.001
  row: [Allen-Cahn (16 Nodes), Xavier + LN]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-ln/60
  kind: cell
  printed: '3.29e-01'
  value: 0.329
  precision: 0.001
  row: [Allen-Cahn (16 Nodes), Xavier + LN]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/xavier-plus-ln/80
  kind: cell
  printed: '5.86e-01'
  value: 0.586
  precision: 0.001
  row: [Allen-Cahn (16 Nodes), Xavier + LN]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/proposed/5
  kind: cell
  printed: '9.21e-04'
  value: 0.000921
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Proposed]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/proposed/10
  kind: cell
  printed: '7.29e-04'
  value: 0.000729
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Proposed]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/proposed/20
  kind: cell
  printed: '5.76e-04'
  value: 0.000576
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Proposed]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/proposed/30
  kind: cell
  printed: '5.29e-04'
  value: 0.000529
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Proposed]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/proposed/40
  kind: cell
  printed: '5.37e-04'
  value: 0.000537
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Proposed]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/proposed/50
  kind: cell
  printed: '4.03e-04'
  value: 0.000403
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Proposed]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/proposed/60
  kind: cell
  printed: '4.73e-04'
  value: 0.000473
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Proposed]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-16-nodes/proposed/80
  kind: cell
  printed: '5.77e-04'
  value: 0.000577
  precision: 1.0e-06
  row: [Allen-Cahn (16 Nodes), Proposed]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier/5
  kind: cell
  printed: '6.97e-03'
  value: 0.00697
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Xavier]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier/10
  kind: cell
  printed: '1.11e-02'
  value: 0.0111
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier/20
  kind: cell
  printed: '7.9e-03'
  value: 0.0079
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Xavier]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier/30
  kind: cell
  printed: '9.71e-03'
  value: 0.00971
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Xavier]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier/40
  kind: cell
  printed: '2.45e-02'
  value: 0.0245
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier/50
  kind: cell
  printed: '2.65e-02'
  value: 0.0265
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier/60
  kind: cell
  printed: '6.5e-02'
  value: 0.065
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier/80
  kind: cell
  printed: '5.71e-02'
  value: 0.0571
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-bn/5
  kind: cell
  printed: '8.07e-03'
  value: 0.00807
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Xavier + BN]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-bn/10
  kind: cell
  printed: '7.72e-03'
  value: 0.00772
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Xavier + BN]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-bn/20
  kind: cell
  printed: '6.24e-03'
  value: 0.00624
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Xavier + BN]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-bn/30
  kind: cell
  printed: '1.70e-02'
  value: 0.017
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + BN]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-bn/40
  kind: cell
  printed: '1.50e-02'
  value: 0.015
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + BN]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-bn/50
  kind: cell
  printed: '1.85e-02'
  value: 0.0185
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + BN]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-bn/60
  kind: cell
  printed: '2.91e-02'
  value: 0.0291
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + BN]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-bn/80
  kind: cell
  printed: '6.84e-02'
  value: 0.0684
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + BN]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-ln/5
  kind: cell
  printed: '3.89e-02'
  value: 0.0389
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + LN]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-ln/10
  kind: cell
  printed: '1.88e-02'
  value: 0.0188
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + LN]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-ln/20
  kind: cell
  printed: '9.48e-03'
  value: 0.00948
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Xavier + LN]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-ln/30
  kind: cell
  printed: '9.28e-03'
  value: 0.00928
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Xavier + LN]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-ln/40
  kind: cell
  printed: '2.46e-02'
  value: 0.0246
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + LN]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-ln/50
  kind: cell
  printed: '3.30e-02'
  value: 0.033
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + LN]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-ln/60
  kind: cell
  printed: '6.91e-02'
  value: 0.0691
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + LN]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/xavier-plus-ln/80
  kind: cell
  printed: '4.42e-02'
  value: 0.0442
  precision: 0.0001
  row: [Burgers (16 Nodes), Xavier + LN]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/proposed/5
  kind: cell
  printed: '6.19e-03'
  value: 0.00619
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Proposed]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/proposed/10
  kind: cell
  printed: '5.08e-03'
  value: 0.00508
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Proposed]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/proposed/20
  kind: cell
  printed: '5.28e-03'
  value: 0.00528
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Proposed]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/proposed/30
  kind: cell
  printed: '9.31e-04'
  value: 0.000931
  precision: 1.0e-06
  row: [Burgers (16 Nodes), Proposed]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/proposed/40
  kind: cell
  printed: '3.56e-03'
  value: 0.00356
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Proposed]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/proposed/50
  kind: cell
  printed: '8.27e-04'
  value: 0.000827
  precision: 1.0e-06
  row: [Burgers (16 Nodes), Proposed]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/proposed/60
  kind: cell
  printed: '3.43e-04'
  value: 0.000343
  precision: 1.0e-06
  row: [Burgers (16 Nodes), Proposed]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/burgers-16-nodes/proposed/80
  kind: cell
  printed: '2.05e-03'
  value: 0.00205
  precision: 1.0e-05
  row: [Burgers (16 Nodes), Proposed]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier/5
  kind: cell
  printed: '2.52e-03'
  value: 0.00252
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier/10
  kind: cell
  printed: '4.82e-03'
  value: 0.00482
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier/20
  kind: cell
  printed: '9.69e-03'
  value: 0.00969
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier/30
  kind: cell
  printed: '1.33e-02'
  value: 0.0133
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier/40
  kind: cell
  printed: '2.08e-02'
  value: 0.0208
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier/50
  kind: cell
  printed: '1.50e-02'
  value: 0.015
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier/60
  kind: cell
  printed: '2.92e-02'
  value: 0.0292
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier/80
  kind: cell
  printed: '7.24e-02'
  value: 0.0724
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-bn/5
  kind: cell
  printed: '2.89e-03'
  value: 0.00289
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier + BN]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-bn/10
  kind: cell
  printed: '5.77e-03'
  value: 0.00577
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier + BN]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-bn/20
  kind: cell
  printed: '1.05e-02'
  value: 0.0105
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier + BN]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-bn/30
  kind: cell
  printed: '9.65e-03'
  value: 0.00965
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier + BN]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-bn/40
  kind: cell
  printed: '2.76e-02'
  value: 0.0276
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier + BN]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-bn/50
  kind: cell
  printed: '1.07e-02'
  value: 0.0107
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier + BN]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-bn/60
  kind: cell
  printed: '9.07e-03'
  value: 0.00907
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier + BN]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-bn/80
  kind: cell
  printed: '1.43e-02'
  value: 0.0143
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier + BN]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-ln/5
  kind: cell
  printed: '1.72e-03'
  value: 0.00172
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier + LN]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-ln/10
  kind: cell
  printed: '6.10e-03'
  value: 0.0061
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier + LN]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-ln/20
  kind: cell
  printed: '8.04e-03'
  value: 0.00804
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier + LN]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-ln/30
  kind: cell
  printed: '9.48e-03'
  value: 0.00948
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier + LN]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-ln/40
  kind: cell
  printed: '2.14e-02'
  value: 0.0214
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier + LN]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-ln/50
  kind: cell
  printed: '7.59e-03'
  value: 0.00759
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Xavier + LN]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-ln/60
  kind: cell
  printed: '2.05e-02'
  value: 0.0205
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier + LN]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/xavier-plus-ln/80
  kind: cell
  printed: '2.21e-02'
  value: 0.0221
  precision: 0.0001
  row: [Diffusion (16 Nodes), Xavier + LN]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/proposed/5
  kind: cell
  printed: '9.14e-04'
  value: 0.000914
  precision: 1.0e-06
  row: [Diffusion (16 Nodes), Proposed]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/proposed/10
  kind: cell
  printed: '2.59e-03'
  value: 0.00259
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Proposed]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/proposed/20
  kind: cell
  printed: '2.40e-03'
  value: 0.0024
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Proposed]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/proposed/30
  kind: cell
  printed: '1.01e-03'
  value: 0.00101
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Proposed]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/proposed/40
  kind: cell
  printed: '1.97e-03'
  value: 0.00197
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Proposed]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/proposed/50
  kind: cell
  printed: '1.21e-03'
  value: 0.00121
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Proposed]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/proposed/60
  kind: cell
  printed: '1.12e-03'
  value: 0.00112
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Proposed]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/diffusion-16-nodes/proposed/80
  kind: cell
  printed: '1.91e-03'
  value: 0.00191
  precision: 1.0e-05
  row: [Diffusion (16 Nodes), Proposed]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier/5
  kind: cell
  printed: '1.52e-02'
  value: 0.0152
  precision: 0.0001
  row: [Poisson (16 Nodes), Xavier]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier/10
  kind: cell
  printed: '2.87e-02'
  value: 0.0287
  precision: 0.0001
  row: [Poisson (16 Nodes), Xavier]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier/20
  kind: cell
  printed: '1.28e-01'
  value: 0.128
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier/30
  kind: cell
  printed: '9.82e-02'
  value: 0.0982
  precision: 0.0001
  row: [Poisson (16 Nodes), Xavier]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier/40
  kind: cell
  printed: '1.15e-01'
  value: 0.115
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier/50
  kind: cell
  printed: '1.37e-01'
  value: 0.137
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier/60
  kind: cell
  printed: '1.82e-01'
  value: 0.182
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier/80
  kind: cell
  printed: '2.55e-01'
  value: 0.255
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-bn/5
  kind: cell
  printed: '1.62e-02'
  value: 0.0162
  precision: 0.0001
  row: [Poisson (16 Nodes), Xavier + BN]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-bn/10
  kind: cell
  printed: '2.02e-02'
  value: 0.0202
  precision: 0.0001
  row: [Poisson (16 Nodes), Xavier + BN]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-bn/20
  kind: cell
  printed: '8.72e-02'
  value: 0.0872
  precision: 0.0001
  row: [Poisson (16 Nodes), Xavier + BN]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-bn/30
  kind: cell
  printed: '1.12e-01'
  value: 0.112
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier + BN]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-bn/40
  kind: cell
  printed: '2.45e-01'
  value: 0.245
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier + BN]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-bn/50
  kind: cell
  printed: '9.85e-02'
  value: 0.0985
  precision: 0.0001
  row: [Poisson (16 Nodes), Xavier + BN]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-bn/60
  kind: cell
  printed: '1.00e-01'
  value: 0.1
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier + BN]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-bn/80
  kind: cell
  printed: '1.34e-01'
  value: 0.134
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier + BN]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-ln/5
  kind: cell
  printed: '5.39e-01'
  value: 0.539
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier + LN]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-ln/10
  kind: cell
  printed: '4.40e-02'
  value: 0.044
  precision: 0.0001
  row: [Poisson (16 Nodes), Xavier + LN]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-ln/20
  kind: cell
  printed: '1.34e-01'
  value: 0.134
  precision: 0.001
  row: [Poisson (16 Nodes), Xavier + LN]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-ln/30
  kind: cell
  printed: '3.91'
  value: 3.91
  precision: 0.01
  row: [Poisson (16 Nodes), Xavier + LN]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-ln/40
  kind: cell
  printed: '2.52e+02'
  value: 252.0
  precision: 1.0
  row: [Poisson (16 Nodes), Xavier + LN]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-ln/50
  kind: cell
  printed: '2.58'
  value: 2.58
  precision: 0.01
  row: [Poisson (16 Nodes), Xavier + LN]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/xavier-plus-ln/60
  kind: cell
  printed: '9.79e+02'
  value: 979.0
  precision: 1.0
  row: [Poisson (16 Nodes), Xavier + LN]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/proposed/5
  kind: cell
  printed: '1.37e-02'
  value: 0.0137
  precision: 0.0001
  row: [Poisson (16 Nodes), Proposed]
  column: ['5']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/proposed/10
  kind: cell
  printed: '1.70e-02'
  value: 0.017
  precision: 0.0001
  row: [Poisson (16 Nodes), Proposed]
  column: ['10']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/proposed/20
  kind: cell
  printed: '4.62e-02'
  value: 0.0462
  precision: 0.0001
  row: [Poisson (16 Nodes), Proposed]
  column: ['20']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/proposed/30
  kind: cell
  printed: '2.43e-02'
  value: 0.0243
  precision: 0.0001
  row: [Poisson (16 Nodes), Proposed]
  column: ['30']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/proposed/40
  kind: cell
  printed: '3.75e-02'
  value: 0.0375
  precision: 0.0001
  row: [Poisson (16 Nodes), Proposed]
  column: ['40']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/proposed/50
  kind: cell
  printed: '4.03e-02'
  value: 0.0403
  precision: 0.0001
  row: [Poisson (16 Nodes), Proposed]
  column: ['50']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/proposed/60
  kind: cell
  printed: '6.07e-02'
  value: 0.0607
  precision: 0.0001
  row: [Poisson (16 Nodes), Proposed]
  column: ['60']
  position: {file: paper.tex, line: 949}
- id: table4/poisson-16-nodes/proposed/80
  kind: cell
  printed: '6.01e-02'
  value: 0.0601
  precision: 0.0001
  row: [Poisson (16 Nodes), Proposed]
  column: ['80']
  position: {file: paper.tex, line: 949}
- id: table4/allen-cahn-32-nodes/xavier/5
  kind: cell
  printed: '3.13e-01'
  value: 0.313
  precision: 0.001
  row: [Allen-Cahn (32 Nodes), Xavier]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier/10
  kind: cell
  printed: '5.03e-02'
  value: 0.0503
  precision: 0.0001
  row: [Allen-Cahn (32 Nodes), Xavier]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier/20
  kind: cell
  printed: '3.64e-03'
  value: 0.00364
  precision: 1.0e-05
  row: [Allen-Cahn (32 Nodes), Xavier]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier/30
  kind: cell
  printed: '2.37e-03'
  value: 0.00237
  precision: 1.0e-05
  row: [Allen-Cahn (32 Nodes), Xavier]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier/40
  kind: cell
  printed: '4.03e-03'
  value: 0.00403
  precision: 1.0e-05
  row: [Allen-Cahn (32 Nodes), Xavier]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier/50
  kind: cell
  printed: '5.27e-03'
  value: 0.00527
  precision: 1.0e-05
  row: [Allen-Cahn (32 Nodes), Xavier]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier/60
  kind: cell
  printed: '1.73e-02'
  value: 0.0173
  precision: 0.0001
  row: [Allen-Cahn (32 Nodes), Xavier]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier/80
  kind: cell
  printed: '6.94e-01'
  value: 0.694
  precision: 0.001
  row: [Allen-Cahn (32 Nodes), Xavier]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-bn/5
  kind: cell
  printed: '4.05e-01'
  value: 0.405
  precision: 0.001
  row: [Allen-Cahn (32 Nodes), Xavier + BN]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-bn/10
  kind: cell
  printed: '8.85e-04'
  value: 0.000885
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Xavier + BN]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-bn/20
  kind: cell
  printed: '8.41e-04'
  value: 0.000841
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Xavier + BN]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-bn/30
  kind: cell
  printed: '7.82e-04'
  value: 0.000782
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Xavier + BN]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-bn/40
  kind: cell
  printed: '9.97e-04'
  value: 0.000997
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Xavier + BN]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-bn/50
  kind: cell
  printed: '6.80e-04'
  value: 0.00068
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Xavier + BN]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-bn/60
  kind: cell
  printed: '9.34e-04'
  value: 0.000934
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Xavier + BN]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-bn/80
  kind: cell
  printed: '6.94e-01'
  value: 0.694
  precision: 0.001
  row: [Allen-Cahn (32 Nodes), Xavier + BN]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-ln/5
  kind: cell
  printed: '3.31e-01'
  value: 0.331
  precision: 0.001
  row: [Allen-Cahn (32 Nodes), Xavier + LN]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-ln/10
  kind: cell
  printed: '2.10e-03'
  value: 0.0021
  precision: 1.0e-05
  row: [Allen-Cahn (32 Nodes), Xavier + LN]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-ln/20
  kind: cell
  printed: '5.99e-04'
  value: 0.000599
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Xavier + LN]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-ln/30
  kind: cell
  printed: '6.71e-04'
  value: 0.000671
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Xavier + LN]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-ln/40
  kind: cell
  printed: '1.49e-03'
  value: 0.00149
  precision: 1.0e-05
  row: [Allen-Cahn (32 Nodes), Xavier + LN]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-ln/50
  kind: cell
  printed: '1.29e-03'
  value: 0.00129
  precision: 1.0e-05
  row: [Allen-Cahn (32 Nodes), Xavier + LN]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-ln/60
  kind: cell
  printed: '3.31e-02'
  value: 0.0331
  precision: 0.0001
  row: [Allen-Cahn (32 Nodes), Xavier + LN]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/xavier-plus-ln/80
  kind: cell
  printed: '6.93e-01'
  value: 0.693
  precision: 0.001
  row: [Allen-Cahn (32 Nodes), Xavier + LN]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/proposed/5
  kind: cell
  printed: '1.04e-03'
  value: 0.00104
  precision: 1.0e-05
  row: [Allen-Cahn (32 Nodes), Proposed]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/proposed/10
  kind: cell
  printed: '6.92e-04'
  value: 0.000692
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Proposed]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/proposed/20
  kind: cell
  printed: '5.34e-04'
  value: 0.000534
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Proposed]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/proposed/30
  kind: cell
  printed: '4.26e-04'
  value: 0.000426
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Proposed]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/proposed/40
  kind: cell
  printed: '3.31e-04'
  value: 0.000331
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Proposed]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/proposed/50
  kind: cell
  printed: '3.52e-04'
  value: 0.000352
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Proposed]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/proposed/60
  kind: cell
  printed: '3.85e-04'
  value: 0.000385
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Proposed]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/allen-cahn-32-nodes/proposed/80
  kind: cell
  printed: '5.96e-04'
  value: 0.000596
  precision: 1.0e-06
  row: [Allen-Cahn (32 Nodes), Proposed]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier/5
  kind: cell
  printed: '1.12e-02'
  value: 0.0112
  precision: 0.0001
  row: [Burgers (32 Nodes), Xavier]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier/10
  kind: cell
  printed: '3.53e-03'
  value: 0.00353
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier/20
  kind: cell
  printed: '2.72e-03'
  value: 0.00272
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier/30
  kind: cell
  printed: '1.81e-03'
  value: 0.00181
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier/40
  kind: cell
  printed: '7.60e-03'
  value: 0.0076
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier/50
  kind: cell
  printed: '8.56e-03'
  value: 0.00856
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier/60
  kind: cell
  printed: '9.86e-03'
  value: 0.00986
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier/80
  kind: cell
  printed: '1.66e-01'
  value: 0.166
  precision: 0.001
  row: [Burgers (32 Nodes), Xavier]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-bn/5
  kind: cell
  printed: '5.88e-03'
  value: 0.00588
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + BN]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-bn/10
  kind: cell
  printed: '1.04e-03'
  value: 0.00104
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + BN]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-bn/20
  kind: cell
  printed: '1.79e-03'
  value: 0.00179
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + BN]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-bn/30
  kind: cell
  printed: '2.80e-03'
  value: 0.0028
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + BN]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-bn/40
  kind: cell
  printed: '5.95e-03'
  value: 0.00595
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + BN]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-bn/50
  kind: cell
  printed: '3.66e-02'
  value: 0.0366
  precision: 0.0001
  row: [Burgers (32 Nodes), Xavier + BN]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-bn/60
  kind: cell
  printed: '6.60e-02'
  value: 0.066
  precision: 0.0001
  row: [Burgers (32 Nodes), Xavier + BN]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-bn/80
  kind: cell
  printed: '1.66e-01'
  value: 0.166
  precision: 0.001
  row: [Burgers (32 Nodes), Xavier + BN]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-ln/5
  kind: cell
  printed: '4.31e-02'
  value: 0.0431
  precision: 0.0001
  row: [Burgers (32 Nodes), Xavier + LN]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-ln/10
  kind: cell
  printed: '1.21e-02'
  value: 0.0121
  precision: 0.0001
  row: [Burgers (32 Nodes), Xavier + LN]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-ln/20
  kind: cell
  printed: '1.88e-03'
  value: 0.00188
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + LN]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-ln/30
  kind: cell
  printed: '7.22e-03'
  value: 0.00722
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + LN]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-ln/40
  kind: cell
  printed: '5.54e-03'
  value: 0.00554
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + LN]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-ln/50
  kind: cell
  printed: '8.46e-03'
  value: 0.00846
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + LN]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-ln/60
  kind: cell
  printed: '9.04e-03'
  value: 0.00904
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Xavier + LN]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/xavier-plus-ln/80
  kind: cell
  printed: '4.86e-02'
  value: 0.0486
  precision: 0.0001
  row: [Burgers (32 Nodes), Xavier + LN]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/proposed/5
  kind: cell
  printed: '4.14e-03'
  value: 0.00414
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Proposed]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/proposed/10
  kind: cell
  printed: '4.11e-03'
  value: 0.00411
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Proposed]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/proposed/20
  kind: cell
  printed: '1.58e-03'
  value: 0.00158
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Proposed]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/proposed/30
  kind: cell
  printed: '1.29e-03'
  value: 0.00129
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Proposed]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/proposed/40
  kind: cell
  printed: '7.96e-04'
  value: 0.000796
  precision: 1.0e-06
  row: [Burgers (32 Nodes), Proposed]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/proposed/50
  kind: cell
  printed: '5.85e-04'
  value: 0.000585
  precision: 1.0e-06
  row: [Burgers (32 Nodes), Proposed]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/proposed/60
  kind: cell
  printed: '9.80e-04'
  value: 0.00098
  precision: 1.0e-06
  row: [Burgers (32 Nodes), Proposed]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/burgers-32-nodes/proposed/80
  kind: cell
  printed: '1.47e-03'
  value: 0.00147
  precision: 1.0e-05
  row: [Burgers (32 Nodes), Proposed]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier/5
  kind: cell
  printed: '1.69e-03'
  value: 0.00169
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier/10
  kind: cell
  printed: '6.85e-03'
  value: 0.00685
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier/20
  kind: cell
  printed: '7.63e-03'
  value: 0.00763
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier/30
  kind: cell
  printed: '4.50e-03'
  value: 0.0045
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier/40
  kind: cell
  printed: '8.98e-03'
  value: 0.00898
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier/50
  kind: cell
  printed: '5.67e-03'
  value: 0.00567
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier/60
  kind: cell
  printed: '6.33e-01'
  value: 0.633
  precision: 0.001
  row: [Diffusion (32 Nodes), Xavier]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier/80
  kind: cell
  printed: '1.59'
  value: 1.59
  precision: 0.01
  row: [Diffusion (32 Nodes), Xavier]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-bn/5
  kind: cell
  printed: '1.68e-03'
  value: 0.00168
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier + BN]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-bn/10
  kind: cell
  printed: '2.66e-03'
  value: 0.00266
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier + BN]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-bn/20
  kind: cell
  printed: '1.08e-02'
  value: 0.0108
  precision: 0.0001
  row: [Diffusion (32 Nodes), Xavier + BN]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-bn/30
  kind: cell
  printed: '6.00e-03'
  value: 0.006
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier + BN]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-bn/40
  kind: cell
  printed: '8.58e-03'
  value: 0.00858
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier + BN]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-bn/50
  kind: cell
  printed: '6.60e-03'
  value: 0.0066
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier + BN]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-bn/60
  kind: cell
  printed: '5.66e-02'
  value: 0.0566
  precision: 0.0001
  row: [Diffusion (32 Nodes), Xavier + BN]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-bn/80
  kind: cell
  printed: '1.69e+02'
  value: 169.0
  precision: 1.0
  row: [Diffusion (32 Nodes), Xavier + BN]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-ln/5
  kind: cell
  printed: '8.16e-04'
  value: 0.000816
  precision: 1.0e-06
  row: [Diffusion (32 Nodes), Xavier + LN]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-ln/10
  kind: cell
  printed: '2.85e-03'
  value: 0.00285
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier + LN]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-ln/20
  kind: cell
  printed: '8.46e-03'
  value: 0.00846
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier + LN]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-ln/30
  kind: cell
  printed: '4.57e-03'
  value: 0.00457
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier + LN]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-ln/40
  kind: cell
  printed: '9.40e-03'
  value: 0.0094
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Xavier + LN]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-ln/50
  kind: cell
  printed: '1.04e-02'
  value: 0.0104
  precision: 0.0001
  row: [Diffusion (32 Nodes), Xavier + LN]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-ln/60
  kind: cell
  printed: '2.42e-01'
  value: 0.242
  precision: 0.001
  row: [Diffusion (32 Nodes), Xavier + LN]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/xavier-plus-ln/80
  kind: cell
  printed: '1.67e+02'
  value: 167.0
  precision: 1.0
  row: [Diffusion (32 Nodes), Xavier + LN]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/proposed/5
  kind: cell
  printed: '2.89e-04'
  value: 0.000289
  precision: 1.0e-06
  row: [Diffusion (32 Nodes), Proposed]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/proposed/10
  kind: cell
  printed: '8.03e-04'
  value: 0.000803
  precision: 1.0e-06
  row: [Diffusion (32 Nodes), Proposed]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/proposed/20
  kind: cell
  printed: '5.25e-04'
  value: 0.000525
  precision: 1.0e-06
  row: [Diffusion (32 Nodes), Proposed]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/proposed/30
  kind: cell
  printed: '5.07e-04'
  value: 0.000507
  precision: 1.0e-06
  row: [Diffusion (32 Nodes), Proposed]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/proposed/40
  kind: cell
  printed: '5.33e-04'
  value: 0.000533
  precision: 1.0e-06
  row: [Diffusion (32 Nodes), Proposed]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/proposed/50
  kind: cell
  printed: '6.17e-04'
  value: 0.000617
  precision: 1.0e-06
  row: [Diffusion (32 Nodes), Proposed]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/proposed/60
  kind: cell
  printed: '9.80e-04'
  value: 0.00098
  precision: 1.0e-06
  row: [Diffusion (32 Nodes), Proposed]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/diffusion-32-nodes/proposed/80
  kind: cell
  printed: '1.53e-03'
  value: 0.00153
  precision: 1.0e-05
  row: [Diffusion (32 Nodes), Proposed]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier/5
  kind: cell
  printed: '1.09e-02'
  value: 0.0109
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier/10
  kind: cell
  printed: '1.33e-02'
  value: 0.0133
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier/20
  kind: cell
  printed: '3.13e-02'
  value: 0.0313
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier/30
  kind: cell
  printed: '7.69e-02'
  value: 0.0769
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier/40
  kind: cell
  printed: '6.72e-02'
  value: 0.0672
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier/50
  kind: cell
  printed: '8.90e-02'
  value: 0.089
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier/60
  kind: cell
  printed: '9.68e+02'
  value: 968.0
  precision: 1.0
  row: [Poisson (32 Nodes), Xavier]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier/80
  kind: cell
  printed: '1.46e+02'
  value: 146.0
  precision: 1.0
  row: [Poisson (32 Nodes), Xavier]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-bn/5
  kind: cell
  printed: '1.14e-02'
  value: 0.0114
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + BN]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-bn/10
  kind: cell
  printed: '1.47e-02'
  value: 0.0147
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + BN]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-bn/20
  kind: cell
  printed: '2.68e-02'
  value: 0.0268
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + BN]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-bn/30
  kind: cell
  printed: '3.55e-02'
  value: 0.0355
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + BN]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-bn/40
  kind: cell
  printed: '8.25e-02'
  value: 0.0825
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + BN]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-bn/50
  kind: cell
  printed: '8.97e-02'
  value: 0.0897
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + BN]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-bn/60
  kind: cell
  printed: '4.50e-02'
  value: 0.045
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + BN]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-bn/80
  kind: cell
  printed: '7.75e-01'
  value: 0.775
  precision: 0.001
  row: [Poisson (32 Nodes), Xavier + BN]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-ln/5
  kind: cell
  printed: '2.36e-02'
  value: 0.0236
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + LN]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-ln/10
  kind: cell
  printed: '2.18e-02'
  value: 0.0218
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + LN]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-ln/20
  kind: cell
  printed: '3.07e-02'
  value: 0.0307
  precision: 0.0001
  row: [Poisson (32 Nodes), Xavier + LN]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-ln/30
  kind: cell
  printed: '3.85e-01'
  value: 0.385
  precision: 0.001
  row: [Poisson (32 Nodes), Xavier + LN]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-ln/40
  kind: cell
  printed: '1.40'
  value: 1.4
  precision: 0.01
  row: [Poisson (32 Nodes), Xavier + LN]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-ln/50
  kind: cell
  printed: '4.69'
  value: 4.69
  precision: 0.01
  row: [Poisson (32 Nodes), Xavier + LN]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-ln/60
  kind: cell
  printed: '2.60'
  value: 2.6
  precision: 0.01
  row: [Poisson (32 Nodes), Xavier + LN]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/xavier-plus-ln/80
  kind: cell
  printed: '6.14'
  value: 6.14
  precision: 0.01
  row: [Poisson (32 Nodes), Xavier + LN]
  column: ['80']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/proposed/5
  kind: cell
  printed: '9.63e-03'
  value: 0.00963
  precision: 1.0e-05
  row: [Poisson (32 Nodes), Proposed]
  column: ['5']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/proposed/10
  kind: cell
  printed: '8.29e-03'
  value: 0.00829
  precision: 1.0e-05
  row: [Poisson (32 Nodes), Proposed]
  column: ['10']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/proposed/20
  kind: cell
  printed: '1.41e-02'
  value: 0.0141
  precision: 0.0001
  row: [Poisson (32 Nodes), Proposed]
  column: ['20']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/proposed/30
  kind: cell
  printed: '1.88e-02'
  value: 0.0188
  precision: 0.0001
  row: [Poisson (32 Nodes), Proposed]
  column: ['30']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/proposed/40
  kind: cell
  printed: '1.65e-02'
  value: 0.0165
  precision: 0.0001
  row: [Poisson (32 Nodes), Proposed]
  column: ['40']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/proposed/50
  kind: cell
  printed: '1.85e-02'
  value: 0.0185
  precision: 0.0001
  row: [Poisson (32 Nodes), Proposed]
  column: ['50']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/proposed/60
  kind: cell
  printed: '1.73e-02'
  value: 0.0173
  precision: 0.0001
  row: [Poisson (32 Nodes), Proposed]
  column: ['60']
  position: {file: paper.tex, line: 987}
- id: table4/poisson-32-nodes/proposed/80
  kind: cell
  printed: '3.59e-02'
  value: 0.0359
  precision: 0.0001
  row: [Poisson (32 Nodes), Proposed]
  column: ['80']
  position: {file: paper.tex, line: 987}
- {id: figure6, kind: figure, position: {file: paper.tex, line: 1050}}
- {id: figure7, kind: figure, position: {file: paper.tex, line: 1061}}
- id: figure8
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1137}
- id: figure9
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1162}
- id: figure10
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1178}
- id: figure11
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1194}
- id: figure12
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1211}
- id: figure13
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1247}
- id: figure14
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1304}
- id: figure15
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1336}
- id: figure16
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1357}
- id: figure17
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1373}
- id: figure18
  kind: figure
  part: appendix
  position: {file: paper.tex, line: 1389}
- id: setting/alpha
  kind: hyperparameter
  printed: '0.085'
  value: 0.085
  precision: 0.001
  row: [α]
  position: {file: paper.tex, line: 699}
- id: setting/batch-size
  kind: hyperparameter
  printed: '64'
  value: 64.0
  precision: 1.0
  row: [batch size]
  position: {file: paper.tex, line: 819}
- id: setting/learning-rate
  kind: hyperparameter
  printed: '0.0001'
  value: 0.0001
  precision: 0.0001
  row: [learning rate]
  position: {file: paper.tex, line: 819}
- id: setting/layers
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [layers]
  position: {file: paper.tex, line: 826}
- id: setting/layers-2
  kind: hyperparameter
  printed: '50'
  value: 50.0
  precision: 1.0
  row: [layers]
  position: {file: paper.tex, line: 859}
- id: setting/learning-rate-2
  kind: hyperparameter
  printed: '0.001'
  value: 0.001
  precision: 0.001
  row: [learning rate]
  position: {file: paper.tex, line: 932}
- id: setting/epochs
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [epochs]
  part: appendix
  position: {file: paper.tex, line: 1222}
- id: setting/batch-size-2
  kind: hyperparameter
  printed: '256'
  value: 256.0
  precision: 1.0
  row: [batch size]
  part: appendix
  position: {file: paper.tex, line: 1224}
- id: setting/batch-size-3
  kind: hyperparameter
  printed: '512'
  value: 512.0
  precision: 1.0
  row: [batch size]
  part: appendix
  position: {file: paper.tex, line: 1224}
- id: setting/d
  kind: hyperparameter
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [d]
  part: appendix
  position: {file: paper.tex, line: 1262}
- id: setting/nu
  kind: hyperparameter
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [ν]
  part: appendix
  position: {file: paper.tex, line: 1270}
- id: setting/layers-3
  kind: hyperparameter
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [layers]
  part: appendix
  position: {file: paper.tex, line: 1296}
- id: setting/iterations
  kind: hyperparameter
  printed: '300'
  value: 300.0
  precision: 1.0
  row: [iterations]
  part: appendix
  position: {file: paper.tex, line: 1296}
