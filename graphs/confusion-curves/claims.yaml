format: 1
sources:
- kind: paper
  name: 304-xue25.pdf
  title: Learning Curves of Classification Metrics based on Confusion Matrices
  sha256: a1da69ef229e70a9a20eef2414bb4c7e646723c050969faeda3e9f918d826386
  reader: pdf/5
claims:
- {id: equation1, kind: equation, position: {page: 4}}
- {id: equation2, kind: equation, position: {page: 4}}
- {id: equation3, kind: equation, position: {page: 5}}
- {id: equation4, kind: equation, position: {page: 5}}
- {id: equation5, kind: equation, position: {page: 5}}
- {id: equation6, kind: equation, position: {page: 5}}
- {id: equation7, kind: equation, position: {page: 5}}
- {id: equation8, kind: equation, position: {page: 5}}
- {id: equation9, kind: equation, position: {page: 5}}
- {id: equation10, kind: equation, position: {page: 5}}
- {id: equation11, kind: equation, position: {page: 5}}
- {id: equation12, kind: equation, position: {page: 6}}
- {id: equation13, kind: equation, position: {page: 6}}
- {id: equation14, kind: equation, position: {page: 6}}
- {id: equation15, kind: equation, position: {page: 6}}
- {id: equation16, kind: equation, position: {page: 6}}
- {id: equation17, kind: equation, position: {page: 6}}
- {id: equation18, kind: equation, position: {page: 7}}
- {id: equation19, kind: equation, position: {page: 7}}
- {id: equation20, kind: equation, position: {page: 7}}
- {id: equation21, kind: equation, position: {page: 7}}
- {id: equation22, kind: equation, position: {page: 7}}
- {id: equation23, kind: equation, position: {page: 7}}
- {id: equation24, kind: equation, position: {page: 8}}
- {id: equation25, kind: equation, position: {page: 8}}
- {id: equation26, kind: equation, position: {page: 8}}
- {id: equation27, kind: equation, position: {page: 8}}
- {id: equation28, kind: equation, position: {page: 8}}
- {id: equation29, kind: equation, position: {page: 10}}
- id: table2/test-error/lda/pow3/40
  kind: cell
  printed: '3.14'
  value: 3.14
  precision: 0.01
  row: [Test error, LDA]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/test-error/lda/pow3/80
  kind: cell
  printed: '2.46'
  value: 2.46
  precision: 0.01
  row: [Test error, LDA]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/test-error/lda/pow3/160
  kind: cell
  printed: '2.57'
  value: 2.57
  precision: 0.01
  row: [Test error, LDA]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/test-error/lda/pow3/320
  kind: cell
  printed: '2.70'
  value: 2.7
  precision: 0.01
  row: [Test error, LDA]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/test-error/lda/pow3/640
  kind: cell
  printed: '2.96'
  value: 2.96
  precision: 0.01
  row: [Test error, LDA]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/test-error/lda/pow3/1280
  kind: cell
  printed: '3.81'
  value: 3.81
  precision: 0.01
  row: [Test error, LDA]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/test-error/lda/our-proposed-method/40
  kind: cell
  printed: '2.80'
  value: 2.8
  precision: 0.01
  row: [Test error, LDA]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/test-error/lda/our-proposed-method/80
  kind: cell
  printed: '2.29'
  value: 2.29
  precision: 0.01
  row: [Test error, LDA]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/test-error/lda/our-proposed-method/160
  kind: cell
  printed: '2.47'
  value: 2.47
  precision: 0.01
  row: [Test error, LDA]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/test-error/lda/our-proposed-method/320
  kind: cell
  printed: '2.65'
  value: 2.65
  precision: 0.01
  row: [Test error, LDA]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/test-error/lda/our-proposed-method/640
  kind: cell
  printed: '2.88'
  value: 2.88
  precision: 0.01
  row: [Test error, LDA]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/test-error/lda/our-proposed-method/1280
  kind: cell
  printed: '3.19'
  value: 3.19
  precision: 0.01
  row: [Test error, LDA]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/test-error/nb/pow3/40
  kind: cell
  printed: '3.00'
  value: 3.0
  precision: 0.01
  row: [Test error, NB]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/test-error/nb/pow3/80
  kind: cell
  printed: '2.26'
  value: 2.26
  precision: 0.01
  row: [Test error, NB]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/test-error/nb/pow3/160
  kind: cell
  printed: '2.26'
  value: 2.26
  precision: 0.01
  row: [Test error, NB]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/test-error/nb/pow3/320
  kind: cell
  printed: '2.29'
  value: 2.29
  precision: 0.01
  row: [Test error, NB]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/test-error/nb/pow3/640
  kind: cell
  printed: '2.56'
  value: 2.56
  precision: 0.01
  row: [Test error, NB]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/test-error/nb/pow3/1280
  kind: cell
  printed: '3.19'
  value: 3.19
  precision: 0.01
  row: [Test error, NB]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/test-error/nb/our-proposed-method/40
  kind: cell
  printed: '2.73'
  value: 2.73
  precision: 0.01
  row: [Test error, NB]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/test-error/nb/our-proposed-method/80
  kind: cell
  printed: '2.12'
  value: 2.12
  precision: 0.01
  row: [Test error, NB]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/test-error/nb/our-proposed-method/160
  kind: cell
  printed: '2.16'
  value: 2.16
  precision: 0.01
  row: [Test error, NB]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/test-error/nb/our-proposed-method/320
  kind: cell
  printed: '2.26'
  value: 2.26
  precision: 0.01
  row: [Test error, NB]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/test-error/nb/our-proposed-method/640
  kind: cell
  printed: '2.49'
  value: 2.49
  precision: 0.01
  row: [Test error, NB]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/test-error/nb/our-proposed-method/1280
  kind: cell
  printed: '2.69'
  value: 2.69
  precision: 0.01
  row: [Test error, NB]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/test-error/tree/pow3/40
  kind: cell
  printed: '3.06'
  value: 3.06
  precision: 0.01
  row: [Test error, TREE]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/test-error/tree/pow3/80
  kind: cell
  printed: '2.27'
  value: 2.27
  precision: 0.01
  row: [Test error, TREE]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/test-error/tree/pow3/160
  kind: cell
  printed: '2.26'
  value: 2.26
  precision: 0.01
  row: [Test error, TREE]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/test-error/tree/pow3/320
  kind: cell
  printed: '2.47'
  value: 2.47
  precision: 0.01
  row: [Test error, TREE]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/test-error/tree/pow3/640
  kind: cell
  printed: '3.01'
  value: 3.01
  precision: 0.01
  row: [Test error, TREE]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/test-error/tree/pow3/1280
  kind: cell
  printed: '5.05'
  value: 5.05
  precision: 0.01
  row: [Test error, TREE]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/test-error/tree/our-proposed-method/40
  kind: cell
  printed: '2.96'
  value: 2.96
  precision: 0.01
  row: [Test error, TREE]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/test-error/tree/our-proposed-method/80
  kind: cell
  printed: '2.23'
  value: 2.23
  precision: 0.01
  row: [Test error, TREE]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/test-error/tree/our-proposed-method/160
  kind: cell
  printed: '2.28'
  value: 2.28
  precision: 0.01
  row: [Test error, TREE]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/test-error/tree/our-proposed-method/320
  kind: cell
  printed: '2.44'
  value: 2.44
  precision: 0.01
  row: [Test error, TREE]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/test-error/tree/our-proposed-method/640
  kind: cell
  printed: '2.95'
  value: 2.95
  precision: 0.01
  row: [Test error, TREE]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/test-error/tree/our-proposed-method/1280
  kind: cell
  printed: '3.57'
  value: 3.57
  precision: 0.01
  row: [Test error, TREE]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/test-error/mlp/pow3/40
  kind: cell
  printed: '3.23'
  value: 3.23
  precision: 0.01
  row: [Test error, MLP]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/test-error/mlp/pow3/80
  kind: cell
  printed: '2.34'
  value: 2.34
  precision: 0.01
  row: [Test error, MLP]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/test-error/mlp/pow3/160
  kind: cell
  printed: '2.06'
  value: 2.06
  precision: 0.01
  row: [Test error, MLP]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/test-error/mlp/pow3/320
  kind: cell
  printed: '2.23'
  value: 2.23
  precision: 0.01
  row: [Test error, MLP]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/test-error/mlp/pow3/640
  kind: cell
  printed: '2.75'
  value: 2.75
  precision: 0.01
  row: [Test error, MLP]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/test-error/mlp/pow3/1280
  kind: cell
  printed: '4.00'
  value: 4.0
  precision: 0.01
  row: [Test error, MLP]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/test-error/mlp/our-proposed-method/40
  kind: cell
  printed: '2.68'
  value: 2.68
  precision: 0.01
  row: [Test error, MLP]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/test-error/mlp/our-proposed-method/80
  kind: cell
  printed: '1.91'
  value: 1.91
  precision: 0.01
  row: [Test error, MLP]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/test-error/mlp/our-proposed-method/160
  kind: cell
  printed: '1.94'
  value: 1.94
  precision: 0.01
  row: [Test error, MLP]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/test-error/mlp/our-proposed-method/320
  kind: cell
  printed: '2.19'
  value: 2.19
  precision: 0.01
  row: [Test error, MLP]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/test-error/mlp/our-proposed-method/640
  kind: cell
  printed: '2.56'
  value: 2.56
  precision: 0.01
  row: [Test error, MLP]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/test-error/mlp/our-proposed-method/1280
  kind: cell
  printed: '3.55'
  value: 3.55
  precision: 0.01
  row: [Test error, MLP]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/precision/lda/pow3/40
  kind: cell
  printed: '4.27'
  value: 4.27
  precision: 0.01
  row: [Precision, LDA]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/precision/lda/pow3/80
  kind: cell
  printed: '3.06'
  value: 3.06
  precision: 0.01
  row: [Precision, LDA]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/precision/lda/pow3/160
  kind: cell
  printed: '2.98'
  value: 2.98
  precision: 0.01
  row: [Precision, LDA]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/precision/lda/pow3/320
  kind: cell
  printed: '3.19'
  value: 3.19
  precision: 0.01
  row: [Precision, LDA]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/precision/lda/pow3/640
  kind: cell
  printed: '3.57'
  value: 3.57
  precision: 0.01
  row: [Precision, LDA]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/precision/lda/pow3/1280
  kind: cell
  printed: '4.43'
  value: 4.43
  precision: 0.01
  row: [Precision, LDA]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/precision/lda/our-proposed-method/40
  kind: cell
  printed: '3.39'
  value: 3.39
  precision: 0.01
  row: [Precision, LDA]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/precision/lda/our-proposed-method/80
  kind: cell
  printed: '2.77'
  value: 2.77
  precision: 0.01
  row: [Precision, LDA]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/precision/lda/our-proposed-method/160
  kind: cell
  printed: '2.91'
  value: 2.91
  precision: 0.01
  row: [Precision, LDA]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/precision/lda/our-proposed-method/320
  kind: cell
  printed: '3.17'
  value: 3.17
  precision: 0.01
  row: [Precision, LDA]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/precision/lda/our-proposed-method/640
  kind: cell
  printed: '3.45'
  value: 3.45
  precision: 0.01
  row: [Precision, LDA]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/precision/lda/our-proposed-method/1280
  kind: cell
  printed: '3.75'
  value: 3.75
  precision: 0.01
  row: [Precision, LDA]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/precision/nb/pow3/40
  kind: cell
  printed: '3.96'
  value: 3.96
  precision: 0.01
  row: [Precision, NB]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/precision/nb/pow3/80
  kind: cell
  printed: '2.73'
  value: 2.73
  precision: 0.01
  row: [Precision, NB]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/precision/nb/pow3/160
  kind: cell
  printed: '2.73'
  value: 2.73
  precision: 0.01
  row: [Precision, NB]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/precision/nb/pow3/320
  kind: cell
  printed: '2.82'
  value: 2.82
  precision: 0.01
  row: [Precision, NB]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/precision/nb/pow3/640
  kind: cell
  printed: '3.26'
  value: 3.26
  precision: 0.01
  row: [Precision, NB]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/precision/nb/pow3/1280
  kind: cell
  printed: '4.08'
  value: 4.08
  precision: 0.01
  row: [Precision, NB]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/precision/nb/our-proposed-method/40
  kind: cell
  printed: '3.34'
  value: 3.34
  precision: 0.01
  row: [Precision, NB]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/precision/nb/our-proposed-method/80
  kind: cell
  printed: '2.57'
  value: 2.57
  precision: 0.01
  row: [Precision, NB]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/precision/nb/our-proposed-method/160
  kind: cell
  printed: '2.68'
  value: 2.68
  precision: 0.01
  row: [Precision, NB]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/precision/nb/our-proposed-method/320
  kind: cell
  printed: '2.82'
  value: 2.82
  precision: 0.01
  row: [Precision, NB]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/precision/nb/our-proposed-method/640
  kind: cell
  printed: '3.15'
  value: 3.15
  precision: 0.01
  row: [Precision, NB]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/precision/nb/our-proposed-method/1280
  kind: cell
  printed: '3.37'
  value: 3.37
  precision: 0.01
  row: [Precision, NB]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/precision/tree/pow3/40
  kind: cell
  printed: '3.84'
  value: 3.84
  precision: 0.01
  row: [Precision, TREE]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/precision/tree/pow3/80
  kind: cell
  printed: '3.21'
  value: 3.21
  precision: 0.01
  row: [Precision, TREE]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/precision/tree/pow3/160
  kind: cell
  printed: '2.56'
  value: 2.56
  precision: 0.01
  row: [Precision, TREE]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/precision/tree/pow3/320
  kind: cell
  printed: '2.84'
  value: 2.84
  precision: 0.01
  row: [Precision, TREE]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/precision/tree/pow3/640
  kind: cell
  printed: '3.67'
  value: 3.67
  precision: 0.01
  row: [Precision, TREE]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/precision/tree/pow3/1280
  kind: cell
  printed: '5.89'
  value: 5.89
  precision: 0.01
  row: [Precision, TREE]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/precision/tree/our-proposed-method/40
  kind: cell
  printed: '3.49'
  value: 3.49
  precision: 0.01
  row: [Precision, TREE]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/precision/tree/our-proposed-method/80
  kind: cell
  printed: '2.98'
  value: 2.98
  precision: 0.01
  row: [Precision, TREE]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/precision/tree/our-proposed-method/160
  kind: cell
  printed: '2.52'
  value: 2.52
  precision: 0.01
  row: [Precision, TREE]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/precision/tree/our-proposed-method/320
  kind: cell
  printed: '2.87'
  value: 2.87
  precision: 0.01
  row: [Precision, TREE]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/precision/tree/our-proposed-method/640
  kind: cell
  printed: '3.78'
  value: 3.78
  precision: 0.01
  row: [Precision, TREE]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/precision/tree/our-proposed-method/1280
  kind: cell
  printed: '4.19'
  value: 4.19
  precision: 0.01
  row: [Precision, TREE]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/precision/mlp/pow3/40
  kind: cell
  printed: '4.76'
  value: 4.76
  precision: 0.01
  row: [Precision, MLP]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/precision/mlp/pow3/80
  kind: cell
  printed: '2.92'
  value: 2.92
  precision: 0.01
  row: [Precision, MLP]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/precision/mlp/pow3/160
  kind: cell
  printed: '2.44'
  value: 2.44
  precision: 0.01
  row: [Precision, MLP]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/precision/mlp/pow3/320
  kind: cell
  printed: '2.59'
  value: 2.59
  precision: 0.01
  row: [Precision, MLP]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/precision/mlp/pow3/640
  kind: cell
  printed: '3.13'
  value: 3.13
  precision: 0.01
  row: [Precision, MLP]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/precision/mlp/pow3/1280
  kind: cell
  printed: '4.32'
  value: 4.32
  precision: 0.01
  row: [Precision, MLP]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/precision/mlp/our-proposed-method/40
  kind: cell
  printed: '3.42'
  value: 3.42
  precision: 0.01
  row: [Precision, MLP]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/precision/mlp/our-proposed-method/80
  kind: cell
  printed: '2.37'
  value: 2.37
  precision: 0.01
  row: [Precision, MLP]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/precision/mlp/our-proposed-method/160
  kind: cell
  printed: '2.39'
  value: 2.39
  precision: 0.01
  row: [Precision, MLP]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/precision/mlp/our-proposed-method/320
  kind: cell
  printed: '2.57'
  value: 2.57
  precision: 0.01
  row: [Precision, MLP]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/precision/mlp/our-proposed-method/640
  kind: cell
  printed: '3.04'
  value: 3.04
  precision: 0.01
  row: [Precision, MLP]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/precision/mlp/our-proposed-method/1280
  kind: cell
  printed: '3.81'
  value: 3.81
  precision: 0.01
  row: [Precision, MLP]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/recall/lda/pow3/40
  kind: cell
  printed: '5.10'
  value: 5.1
  precision: 0.01
  row: [Recall, LDA]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/recall/lda/pow3/80
  kind: cell
  printed: '3.88'
  value: 3.88
  precision: 0.01
  row: [Recall, LDA]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/recall/lda/pow3/160
  kind: cell
  printed: '4.00'
  value: 4.0
  precision: 0.01
  row: [Recall, LDA]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/recall/lda/pow3/320
  kind: cell
  printed: '4.18'
  value: 4.18
  precision: 0.01
  row: [Recall, LDA]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/recall/lda/pow3/640
  kind: cell
  printed: '4.67'
  value: 4.67
  precision: 0.01
  row: [Recall, LDA]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/recall/lda/pow3/1280
  kind: cell
  printed: '5.93'
  value: 5.93
  precision: 0.01
  row: [Recall, LDA]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/recall/lda/our-proposed-method/40
  kind: cell
  printed: '4.56'
  value: 4.56
  precision: 0.01
  row: [Recall, LDA]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/recall/lda/our-proposed-method/80
  kind: cell
  printed: '3.53'
  value: 3.53
  precision: 0.01
  row: [Recall, LDA]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/recall/lda/our-proposed-method/160
  kind: cell
  printed: '3.86'
  value: 3.86
  precision: 0.01
  row: [Recall, LDA]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/recall/lda/our-proposed-method/320
  kind: cell
  printed: '4.12'
  value: 4.12
  precision: 0.01
  row: [Recall, LDA]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/recall/lda/our-proposed-method/640
  kind: cell
  printed: '4.45'
  value: 4.45
  precision: 0.01
  row: [Recall, LDA]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/recall/lda/our-proposed-method/1280
  kind: cell
  printed: '4.82'
  value: 4.82
  precision: 0.01
  row: [Recall, LDA]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/recall/nb/pow3/40
  kind: cell
  printed: '4.41'
  value: 4.41
  precision: 0.01
  row: [Recall, NB]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/recall/nb/pow3/80
  kind: cell
  printed: '3.53'
  value: 3.53
  precision: 0.01
  row: [Recall, NB]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/recall/nb/pow3/160
  kind: cell
  printed: '3.31'
  value: 3.31
  precision: 0.01
  row: [Recall, NB]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/recall/nb/pow3/320
  kind: cell
  printed: '3.47'
  value: 3.47
  precision: 0.01
  row: [Recall, NB]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/recall/nb/pow3/640
  kind: cell
  printed: '3.89'
  value: 3.89
  precision: 0.01
  row: [Recall, NB]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/recall/nb/pow3/1280
  kind: cell
  printed: '4.76'
  value: 4.76
  precision: 0.01
  row: [Recall, NB]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/recall/nb/our-proposed-method/40
  kind: cell
  printed: '3.90'
  value: 3.9
  precision: 0.01
  row: [Recall, NB]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/recall/nb/our-proposed-method/80
  kind: cell
  printed: '3.11'
  value: 3.11
  precision: 0.01
  row: [Recall, NB]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/recall/nb/our-proposed-method/160
  kind: cell
  printed: '3.24'
  value: 3.24
  precision: 0.01
  row: [Recall, NB]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/recall/nb/our-proposed-method/320
  kind: cell
  printed: '3.47'
  value: 3.47
  precision: 0.01
  row: [Recall, NB]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/recall/nb/our-proposed-method/640
  kind: cell
  printed: '3.74'
  value: 3.74
  precision: 0.01
  row: [Recall, NB]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/recall/nb/our-proposed-method/1280
  kind: cell
  printed: '4.06'
  value: 4.06
  precision: 0.01
  row: [Recall, NB]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/recall/tree/pow3/40
  kind: cell
  printed: '5.83'
  value: 5.83
  precision: 0.01
  row: [Recall, TREE]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/recall/tree/pow3/80
  kind: cell
  printed: '5.53'
  value: 5.53
  precision: 0.01
  row: [Recall, TREE]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/recall/tree/pow3/160
  kind: cell
  printed: '4.35'
  value: 4.35
  precision: 0.01
  row: [Recall, TREE]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/recall/tree/pow3/320
  kind: cell
  printed: '4.48'
  value: 4.48
  precision: 0.01
  row: [Recall, TREE]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/recall/tree/pow3/640
  kind: cell
  printed: '5.60'
  value: 5.6
  precision: 0.01
  row: [Recall, TREE]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/recall/tree/pow3/1280
  kind: cell
  printed: '7.95'
  value: 7.95
  precision: 0.01
  row: [Recall, TREE]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/recall/tree/our-proposed-method/40
  kind: cell
  printed: '5.46'
  value: 5.46
  precision: 0.01
  row: [Recall, TREE]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/recall/tree/our-proposed-method/80
  kind: cell
  printed: '4.64'
  value: 4.64
  precision: 0.01
  row: [Recall, TREE]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/recall/tree/our-proposed-method/160
  kind: cell
  printed: '3.86'
  value: 3.86
  precision: 0.01
  row: [Recall, TREE]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/recall/tree/our-proposed-method/320
  kind: cell
  printed: '4.67'
  value: 4.67
  precision: 0.01
  row: [Recall, TREE]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/recall/tree/our-proposed-method/640
  kind: cell
  printed: '5.08'
  value: 5.08
  precision: 0.01
  row: [Recall, TREE]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/recall/tree/our-proposed-method/1280
  kind: cell
  printed: '5.99'
  value: 5.99
  precision: 0.01
  row: [Recall, TREE]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/recall/mlp/pow3/40
  kind: cell
  printed: '5.49'
  value: 5.49
  precision: 0.01
  row: [Recall, MLP]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/recall/mlp/pow3/80
  kind: cell
  printed: '3.87'
  value: 3.87
  precision: 0.01
  row: [Recall, MLP]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/recall/mlp/pow3/160
  kind: cell
  printed: '3.45'
  value: 3.45
  precision: 0.01
  row: [Recall, MLP]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/recall/mlp/pow3/320
  kind: cell
  printed: '3.46'
  value: 3.46
  precision: 0.01
  row: [Recall, MLP]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/recall/mlp/pow3/640
  kind: cell
  printed: '4.47'
  value: 4.47
  precision: 0.01
  row: [Recall, MLP]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/recall/mlp/pow3/1280
  kind: cell
  printed: '6.47'
  value: 6.47
  precision: 0.01
  row: [Recall, MLP]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/recall/mlp/our-proposed-method/40
  kind: cell
  printed: '5.07'
  value: 5.07
  precision: 0.01
  row: [Recall, MLP]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/recall/mlp/our-proposed-method/80
  kind: cell
  printed: '4.05'
  value: 4.05
  precision: 0.01
  row: [Recall, MLP]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/recall/mlp/our-proposed-method/160
  kind: cell
  printed: '3.60'
  value: 3.6
  precision: 0.01
  row: [Recall, MLP]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/recall/mlp/our-proposed-method/320
  kind: cell
  printed: '3.45'
  value: 3.45
  precision: 0.01
  row: [Recall, MLP]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/recall/mlp/our-proposed-method/640
  kind: cell
  printed: '4.49'
  value: 4.49
  precision: 0.01
  row: [Recall, MLP]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/recall/mlp/our-proposed-method/1280
  kind: cell
  printed: '6.67'
  value: 6.67
  precision: 0.01
  row: [Recall, MLP]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/f1-score/lda/pow3/40
  kind: cell
  printed: '3.67'
  value: 3.67
  precision: 0.01
  row: [F_1 score, LDA]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/f1-score/lda/pow3/80
  kind: cell
  printed: '2.87'
  value: 2.87
  precision: 0.01
  row: [F_1 score, LDA]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/f1-score/lda/pow3/160
  kind: cell
  printed: '2.96'
  value: 2.96
  precision: 0.01
  row: [F_1 score, LDA]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/f1-score/lda/pow3/320
  kind: cell
  printed: '3.05'
  value: 3.05
  precision: 0.01
  row: [F_1 score, LDA]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/f1-score/lda/pow3/640
  kind: cell
  printed: '3.31'
  value: 3.31
  precision: 0.01
  row: [F_1 score, LDA]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/f1-score/lda/pow3/1280
  kind: cell
  printed: '4.26'
  value: 4.26
  precision: 0.01
  row: [F_1 score, LDA]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/f1-score/lda/our-proposed-method/40
  kind: cell
  printed: '3.34'
  value: 3.34
  precision: 0.01
  row: [F_1 score, LDA]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/f1-score/lda/our-proposed-method/80
  kind: cell
  printed: '2.62'
  value: 2.62
  precision: 0.01
  row: [F_1 score, LDA]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/f1-score/lda/our-proposed-method/160
  kind: cell
  printed: '2.81'
  value: 2.81
  precision: 0.01
  row: [F_1 score, LDA]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/f1-score/lda/our-proposed-method/320
  kind: cell
  printed: '2.98'
  value: 2.98
  precision: 0.01
  row: [F_1 score, LDA]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/f1-score/lda/our-proposed-method/640
  kind: cell
  printed: '3.21'
  value: 3.21
  precision: 0.01
  row: [F_1 score, LDA]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/f1-score/lda/our-proposed-method/1280
  kind: cell
  printed: '3.54'
  value: 3.54
  precision: 0.01
  row: [F_1 score, LDA]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/f1-score/nb/pow3/40
  kind: cell
  printed: '3.09'
  value: 3.09
  precision: 0.01
  row: [F_1 score, NB]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/f1-score/nb/pow3/80
  kind: cell
  printed: '2.42'
  value: 2.42
  precision: 0.01
  row: [F_1 score, NB]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/f1-score/nb/pow3/160
  kind: cell
  printed: '2.40'
  value: 2.4
  precision: 0.01
  row: [F_1 score, NB]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/f1-score/nb/pow3/320
  kind: cell
  printed: '2.45'
  value: 2.45
  precision: 0.01
  row: [F_1 score, NB]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/f1-score/nb/pow3/640
  kind: cell
  printed: '2.72'
  value: 2.72
  precision: 0.01
  row: [F_1 score, NB]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/f1-score/nb/pow3/1280
  kind: cell
  printed: '3.40'
  value: 3.4
  precision: 0.01
  row: [F_1 score, NB]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/f1-score/nb/our-proposed-method/40
  kind: cell
  printed: '2.75'
  value: 2.75
  precision: 0.01
  row: [F_1 score, NB]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/f1-score/nb/our-proposed-method/80
  kind: cell
  printed: '2.22'
  value: 2.22
  precision: 0.01
  row: [F_1 score, NB]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/f1-score/nb/our-proposed-method/160
  kind: cell
  printed: '2.28'
  value: 2.28
  precision: 0.01
  row: [F_1 score, NB]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/f1-score/nb/our-proposed-method/320
  kind: cell
  printed: '2.41'
  value: 2.41
  precision: 0.01
  row: [F_1 score, NB]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/f1-score/nb/our-proposed-method/640
  kind: cell
  printed: '2.65'
  value: 2.65
  precision: 0.01
  row: [F_1 score, NB]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/f1-score/nb/our-proposed-method/1280
  kind: cell
  printed: '2.88'
  value: 2.88
  precision: 0.01
  row: [F_1 score, NB]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/f1-score/tree/pow3/40
  kind: cell
  printed: '3.70'
  value: 3.7
  precision: 0.01
  row: [F_1 score, TREE]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/f1-score/tree/pow3/80
  kind: cell
  printed: '3.05'
  value: 3.05
  precision: 0.01
  row: [F_1 score, TREE]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/f1-score/tree/pow3/160
  kind: cell
  printed: '2.66'
  value: 2.66
  precision: 0.01
  row: [F_1 score, TREE]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/f1-score/tree/pow3/320
  kind: cell
  printed: '2.81'
  value: 2.81
  precision: 0.01
  row: [F_1 score, TREE]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/f1-score/tree/pow3/640
  kind: cell
  printed: '3.25'
  value: 3.25
  precision: 0.01
  row: [F_1 score, TREE]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/f1-score/tree/pow3/1280
  kind: cell
  printed: '4.95'
  value: 4.95
  precision: 0.01
  row: [F_1 score, TREE]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/f1-score/tree/our-proposed-method/40
  kind: cell
  printed: '3.38'
  value: 3.38
  precision: 0.01
  row: [F_1 score, TREE]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/f1-score/tree/our-proposed-method/80
  kind: cell
  printed: '2.28'
  value: 2.28
  precision: 0.01
  row: [F_1 score, TREE]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/f1-score/tree/our-proposed-method/160
  kind: cell
  printed: '2.52'
  value: 2.52
  precision: 0.01
  row: [F_1 score, TREE]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/f1-score/tree/our-proposed-method/320
  kind: cell
  printed: '2.78'
  value: 2.78
  precision: 0.01
  row: [F_1 score, TREE]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/f1-score/tree/our-proposed-method/640
  kind: cell
  printed: '3.00'
  value: 3.0
  precision: 0.01
  row: [F_1 score, TREE]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/f1-score/tree/our-proposed-method/1280
  kind: cell
  printed: '3.59'
  value: 3.59
  precision: 0.01
  row: [F_1 score, TREE]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table2/f1-score/mlp/pow3/40
  kind: cell
  printed: '4.00'
  value: 4.0
  precision: 0.01
  row: [F_1 score, MLP]
  column: [POW3, '40']
  position: {page: 11}
- id: table2/f1-score/mlp/pow3/80
  kind: cell
  printed: '2.76'
  value: 2.76
  precision: 0.01
  row: [F_1 score, MLP]
  column: [POW3, '80']
  position: {page: 11}
- id: table2/f1-score/mlp/pow3/160
  kind: cell
  printed: '2.44'
  value: 2.44
  precision: 0.01
  row: [F_1 score, MLP]
  column: [POW3, '160']
  position: {page: 11}
- id: table2/f1-score/mlp/pow3/320
  kind: cell
  printed: '2.50'
  value: 2.5
  precision: 0.01
  row: [F_1 score, MLP]
  column: [POW3, '320']
  position: {page: 11}
- id: table2/f1-score/mlp/pow3/640
  kind: cell
  printed: '3.04'
  value: 3.04
  precision: 0.01
  row: [F_1 score, MLP]
  column: [POW3, '640']
  position: {page: 11}
- id: table2/f1-score/mlp/pow3/1280
  kind: cell
  printed: '4.52'
  value: 4.52
  precision: 0.01
  row: [F_1 score, MLP]
  column: [POW3, '1280']
  position: {page: 11}
- id: table2/f1-score/mlp/our-proposed-method/40
  kind: cell
  printed: '3.63'
  value: 3.63
  precision: 0.01
  row: [F_1 score, MLP]
  column: [Our proposed method, '40']
  position: {page: 11}
- id: table2/f1-score/mlp/our-proposed-method/80
  kind: cell
  printed: '2.66'
  value: 2.66
  precision: 0.01
  row: [F_1 score, MLP]
  column: [Our proposed method, '80']
  position: {page: 11}
- id: table2/f1-score/mlp/our-proposed-method/160
  kind: cell
  printed: '2.41'
  value: 2.41
  precision: 0.01
  row: [F_1 score, MLP]
  column: [Our proposed method, '160']
  position: {page: 11}
- id: table2/f1-score/mlp/our-proposed-method/320
  kind: cell
  printed: '2.45'
  value: 2.45
  precision: 0.01
  row: [F_1 score, MLP]
  column: [Our proposed method, '320']
  position: {page: 11}
- id: table2/f1-score/mlp/our-proposed-method/640
  kind: cell
  printed: '2.91'
  value: 2.91
  precision: 0.01
  row: [F_1 score, MLP]
  column: [Our proposed method, '640']
  position: {page: 11}
- id: table2/f1-score/mlp/our-proposed-method/1280
  kind: cell
  printed: '4.19'
  value: 4.19
  precision: 0.01
  row: [F_1 score, MLP]
  column: [Our proposed method, '1280']
  position: {page: 11}
- id: table3/lda/doc/40
  kind: cell
  printed: '0.18'
  value: 0.18
  precision: 0.01
  row: [LDA, DoC]
  column: ['40']
  position: {page: 12}
- id: table3/lda/doc/80
  kind: cell
  printed: '0.15'
  value: 0.15
  precision: 0.01
  row: [LDA, DoC]
  column: ['80']
  position: {page: 12}
- id: table3/lda/doc/160
  kind: cell
  printed: '0.11'
  value: 0.11
  precision: 0.01
  row: [LDA, DoC]
  column: ['160']
  position: {page: 12}
- id: table3/lda/doc/320
  kind: cell
  printed: '0.15'
  value: 0.15
  precision: 0.01
  row: [LDA, DoC]
  column: ['320']
  position: {page: 12}
- id: table3/lda/doc/640
  kind: cell
  printed: '0.18'
  value: 0.18
  precision: 0.01
  row: [LDA, DoC]
  column: ['640']
  position: {page: 12}
- id: table3/lda/doc/1280
  kind: cell
  printed: '0.17'
  value: 0.17
  precision: 0.01
  row: [LDA, DoC]
  column: ['1280']
  position: {page: 12}
- id: table3/lda/doc/40-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [LDA, DoC]
  column: ['40']
  position: {page: 12}
- id: table3/lda/doc/80-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [LDA, DoC]
  column: ['80']
  position: {page: 12}
- id: table3/lda/doc/160-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [LDA, DoC]
  column: ['160']
  position: {page: 12}
- id: table3/lda/doc/320-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [LDA, DoC]
  column: ['320']
  position: {page: 12}
- id: table3/lda/doc/640-2
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [LDA, DoC]
  column: ['640']
  position: {page: 12}
- id: table3/lda/doc/1280-2
  kind: cell
  printed: '0.81'
  value: 0.81
  precision: 0.01
  row: [LDA, DoC]
  column: ['1280']
  position: {page: 12}
- id: table3/lda/il-1e-1/40
  kind: cell
  printed: '0.15'
  value: 0.15
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['40']
  position: {page: 12}
- id: table3/lda/il-1e-1/80
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['80']
  position: {page: 12}
- id: table3/lda/il-1e-1/160
  kind: cell
  printed: '0.08'
  value: 0.08
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['160']
  position: {page: 12}
- id: table3/lda/il-1e-1/320
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['320']
  position: {page: 12}
- id: table3/lda/il-1e-1/640
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['640']
  position: {page: 12}
- id: table3/lda/il-1e-1/1280
  kind: cell
  printed: '0.15'
  value: 0.15
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['1280']
  position: {page: 12}
- id: table3/lda/il-1e-1/40-2
  kind: cell
  printed: '4.53'
  value: 4.53
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['40']
  position: {page: 12}
- id: table3/lda/il-1e-1/80-2
  kind: cell
  printed: '3.25'
  value: 3.25
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['80']
  position: {page: 12}
- id: table3/lda/il-1e-1/160-2
  kind: cell
  printed: '2.32'
  value: 2.32
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['160']
  position: {page: 12}
- id: table3/lda/il-1e-1/320-2
  kind: cell
  printed: '1.58'
  value: 1.58
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['320']
  position: {page: 12}
- id: table3/lda/il-1e-1/640-2
  kind: cell
  printed: '1.12'
  value: 1.12
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['640']
  position: {page: 12}
- id: table3/lda/il-1e-1/1280-2
  kind: cell
  printed: '0.81'
  value: 0.81
  precision: 0.01
  row: [LDA, IL(×10^-1)]
  column: ['1280']
  position: {page: 12}
- id: table3/nb/doc/40
  kind: cell
  printed: '0.19'
  value: 0.19
  precision: 0.01
  row: [NB, DoC]
  column: ['40']
  position: {page: 12}
- id: table3/nb/doc/80
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [NB, DoC]
  column: ['80']
  position: {page: 12}
- id: table3/nb/doc/160
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [NB, DoC]
  column: ['160']
  position: {page: 12}
- id: table3/nb/doc/320
  kind: cell
  printed: '0.14'
  value: 0.14
  precision: 0.01
  row: [NB, DoC]
  column: ['320']
  position: {page: 12}
- id: table3/nb/doc/640
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [NB, DoC]
  column: ['640']
  position: {page: 12}
- id: table3/nb/doc/1280
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [NB, DoC]
  column: ['1280']
  position: {page: 12}
- id: table3/nb/doc/40-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [NB, DoC]
  column: ['40']
  position: {page: 12}
- id: table3/nb/doc/80-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [NB, DoC]
  column: ['80']
  position: {page: 12}
- id: table3/nb/doc/160-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [NB, DoC]
  column: ['160']
  position: {page: 12}
- id: table3/nb/doc/320-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [NB, DoC]
  column: ['320']
  position: {page: 12}
- id: table3/nb/doc/640-2
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [NB, DoC]
  column: ['640']
  position: {page: 12}
- id: table3/nb/doc/1280-2
  kind: cell
  printed: '0.79'
  value: 0.79
  precision: 0.01
  row: [NB, DoC]
  column: ['1280']
  position: {page: 12}
- id: table3/nb/il-1e-1/40
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['40']
  position: {page: 12}
- id: table3/nb/il-1e-1/80
  kind: cell
  printed: '0.08'
  value: 0.08
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['80']
  position: {page: 12}
- id: table3/nb/il-1e-1/160
  kind: cell
  printed: '0.07'
  value: 0.07
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['160']
  position: {page: 12}
- id: table3/nb/il-1e-1/320
  kind: cell
  printed: '0.09'
  value: 0.09
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['320']
  position: {page: 12}
- id: table3/nb/il-1e-1/640
  kind: cell
  printed: '0.12'
  value: 0.12
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['640']
  position: {page: 12}
- id: table3/nb/il-1e-1/1280
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['1280']
  position: {page: 12}
- id: table3/nb/il-1e-1/40-2
  kind: cell
  printed: '3.82'
  value: 3.82
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['40']
  position: {page: 12}
- id: table3/nb/il-1e-1/80-2
  kind: cell
  printed: '2.95'
  value: 2.95
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['80']
  position: {page: 12}
- id: table3/nb/il-1e-1/160-2
  kind: cell
  printed: '2.08'
  value: 2.08
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['160']
  position: {page: 12}
- id: table3/nb/il-1e-1/320-2
  kind: cell
  printed: '1.39'
  value: 1.39
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['320']
  position: {page: 12}
- id: table3/nb/il-1e-1/640-2
  kind: cell
  printed: '0.98'
  value: 0.98
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['640']
  position: {page: 12}
- id: table3/nb/il-1e-1/1280-2
  kind: cell
  printed: '0.70'
  value: 0.7
  precision: 0.01
  row: [NB, IL(×10^-1)]
  column: ['1280']
  position: {page: 12}
- id: table3/tree/doc/40
  kind: cell
  printed: '0.19'
  value: 0.19
  precision: 0.01
  row: [TREE, DoC]
  column: ['40']
  position: {page: 12}
- id: table3/tree/doc/80
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [TREE, DoC]
  column: ['80']
  position: {page: 12}
- id: table3/tree/doc/160
  kind: cell
  printed: '0.14'
  value: 0.14
  precision: 0.01
  row: [TREE, DoC]
  column: ['160']
  position: {page: 12}
- id: table3/tree/doc/320
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [TREE, DoC]
  column: ['320']
  position: {page: 12}
- id: table3/tree/doc/640
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [TREE, DoC]
  column: ['640']
  position: {page: 12}
- id: table3/tree/doc/1280
  kind: cell
  printed: '0.12'
  value: 0.12
  precision: 0.01
  row: [TREE, DoC]
  column: ['1280']
  position: {page: 12}
- id: table3/tree/doc/40-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [TREE, DoC]
  column: ['40']
  position: {page: 12}
- id: table3/tree/doc/80-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [TREE, DoC]
  column: ['80']
  position: {page: 12}
- id: table3/tree/doc/160-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [TREE, DoC]
  column: ['160']
  position: {page: 12}
- id: table3/tree/doc/320-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [TREE, DoC]
  column: ['320']
  position: {page: 12}
- id: table3/tree/doc/640-2
  kind: cell
  printed: '0.96'
  value: 0.96
  precision: 0.01
  row: [TREE, DoC]
  column: ['640']
  position: {page: 12}
- id: table3/tree/doc/1280-2
  kind: cell
  printed: '0.74'
  value: 0.74
  precision: 0.01
  row: [TREE, DoC]
  column: ['1280']
  position: {page: 12}
- id: table3/tree/il-1e-1/40
  kind: cell
  printed: '0.17'
  value: 0.17
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['40']
  position: {page: 12}
- id: table3/tree/il-1e-1/80
  kind: cell
  printed: '0.11'
  value: 0.11
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['80']
  position: {page: 12}
- id: table3/tree/il-1e-1/160
  kind: cell
  printed: '0.08'
  value: 0.08
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['160']
  position: {page: 12}
- id: table3/tree/il-1e-1/320
  kind: cell
  printed: '0.09'
  value: 0.09
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['320']
  position: {page: 12}
- id: table3/tree/il-1e-1/640
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['640']
  position: {page: 12}
- id: table3/tree/il-1e-1/1280
  kind: cell
  printed: '0.17'
  value: 0.17
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['1280']
  position: {page: 12}
- id: table3/tree/il-1e-1/40-2
  kind: cell
  printed: '4.72'
  value: 4.72
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['40']
  position: {page: 12}
- id: table3/tree/il-1e-1/80-2
  kind: cell
  printed: '3.37'
  value: 3.37
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['80']
  position: {page: 12}
- id: table3/tree/il-1e-1/160-2
  kind: cell
  printed: '2.41'
  value: 2.41
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['160']
  position: {page: 12}
- id: table3/tree/il-1e-1/320-2
  kind: cell
  printed: '1.68'
  value: 1.68
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['320']
  position: {page: 12}
- id: table3/tree/il-1e-1/640-2
  kind: cell
  printed: '1.18'
  value: 1.18
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['640']
  position: {page: 12}
- id: table3/tree/il-1e-1/1280-2
  kind: cell
  printed: '0.87'
  value: 0.87
  precision: 0.01
  row: [TREE, IL(×10^-1)]
  column: ['1280']
  position: {page: 12}
- id: table3/mlp/doc/40
  kind: cell
  printed: '0.24'
  value: 0.24
  precision: 0.01
  row: [MLP, DoC]
  column: ['40']
  position: {page: 12}
- id: table3/mlp/doc/80
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [MLP, DoC]
  column: ['80']
  position: {page: 12}
- id: table3/mlp/doc/160
  kind: cell
  printed: '0.18'
  value: 0.18
  precision: 0.01
  row: [MLP, DoC]
  column: ['160']
  position: {page: 12}
- id: table3/mlp/doc/320
  kind: cell
  printed: '0.17'
  value: 0.17
  precision: 0.01
  row: [MLP, DoC]
  column: ['320']
  position: {page: 12}
- id: table3/mlp/doc/640
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [MLP, DoC]
  column: ['640']
  position: {page: 12}
- id: table3/mlp/doc/1280
  kind: cell
  printed: '0.17'
  value: 0.17
  precision: 0.01
  row: [MLP, DoC]
  column: ['1280']
  position: {page: 12}
- id: table3/mlp/doc/40-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [MLP, DoC]
  column: ['40']
  position: {page: 12}
- id: table3/mlp/doc/80-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [MLP, DoC]
  column: ['80']
  position: {page: 12}
- id: table3/mlp/doc/160-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [MLP, DoC]
  column: ['160']
  position: {page: 12}
- id: table3/mlp/doc/320-2
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [MLP, DoC]
  column: ['320']
  position: {page: 12}
- id: table3/mlp/doc/640-2
  kind: cell
  printed: '0.98'
  value: 0.98
  precision: 0.01
  row: [MLP, DoC]
  column: ['640']
  position: {page: 12}
- id: table3/mlp/doc/1280-2
  kind: cell
  printed: '0.78'
  value: 0.78
  precision: 0.01
  row: [MLP, DoC]
  column: ['1280']
  position: {page: 12}
- id: table3/mlp/il-1e-1/40
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['40']
  position: {page: 12}
- id: table3/mlp/il-1e-1/80
  kind: cell
  printed: '0.11'
  value: 0.11
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['80']
  position: {page: 12}
- id: table3/mlp/il-1e-1/160
  kind: cell
  printed: '0.08'
  value: 0.08
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['160']
  position: {page: 12}
- id: table3/mlp/il-1e-1/320
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['320']
  position: {page: 12}
- id: table3/mlp/il-1e-1/640
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['640']
  position: {page: 12}
- id: table3/mlp/il-1e-1/1280
  kind: cell
  printed: '0.17'
  value: 0.17
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['1280']
  position: {page: 12}
- id: table3/mlp/il-1e-1/40-2
  kind: cell
  printed: '4.53'
  value: 4.53
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['40']
  position: {page: 12}
- id: table3/mlp/il-1e-1/80-2
  kind: cell
  printed: '3.37'
  value: 3.37
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['80']
  position: {page: 12}
- id: table3/mlp/il-1e-1/160-2
  kind: cell
  printed: '2.37'
  value: 2.37
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['160']
  position: {page: 12}
- id: table3/mlp/il-1e-1/320-2
  kind: cell
  printed: '1.68'
  value: 1.68
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['320']
  position: {page: 12}
- id: table3/mlp/il-1e-1/640-2
  kind: cell
  printed: '1.19'
  value: 1.19
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['640']
  position: {page: 12}
- id: table3/mlp/il-1e-1/1280-2
  kind: cell
  printed: '0.83'
  value: 0.83
  precision: 0.01
  row: [MLP, IL(×10^-1)]
  column: ['1280']
  position: {page: 12}
- id: table4/test-error/pow3/ni-10-125
  kind: cell
  printed: '3.16'
  value: 3.16
  precision: 0.01
  row: [Test error]
  column: [POW3, '125']
  position: {page: 12}
- id: table4/test-error/pow3/ni-10-250
  kind: cell
  printed: '0.77'
  value: 0.77
  precision: 0.01
  row: [Test error]
  column: [POW3, '250']
  position: {page: 12}
- id: table4/test-error/pow3/ni-10-500
  kind: cell
  printed: '2.49'
  value: 2.49
  precision: 0.01
  row: [Test error]
  column: [POW3, '500']
  position: {page: 12}
- id: table4/test-error/pow3/ni-10-1000
  kind: cell
  printed: '0.41'
  value: 0.41
  precision: 0.01
  row: [Test error]
  column: [POW3, '1000']
  position: {page: 12}
- id: table4/test-error/pow3/ni-10-2000
  kind: cell
  printed: '1.73'
  value: 1.73
  precision: 0.01
  row: [Test error]
  column: [POW3, '2000']
  position: {page: 12}
- id: table4/test-error/pow3/ni-10-4000
  kind: cell
  printed: '2.00'
  value: 2.0
  precision: 0.01
  row: [Test error]
  column: [POW3, '4000']
  position: {page: 12}
- id: table4/test-error/our-proposed-method/ni-10-125
  kind: cell
  printed: '2.37'
  value: 2.37
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '125']
  position: {page: 12}
- id: table4/test-error/our-proposed-method/ni-10-250
  kind: cell
  printed: '0.34'
  value: 0.34
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '250']
  position: {page: 12}
- id: table4/test-error/our-proposed-method/ni-10-500
  kind: cell
  printed: '1.50'
  value: 1.5
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '500']
  position: {page: 12}
- id: table4/test-error/our-proposed-method/ni-10-1000
  kind: cell
  printed: '1.08'
  value: 1.08
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '1000']
  position: {page: 12}
- id: table4/test-error/our-proposed-method/ni-10-2000
  kind: cell
  printed: '1.62'
  value: 1.62
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '2000']
  position: {page: 12}
- id: table4/test-error/our-proposed-method/ni-10-4000
  kind: cell
  printed: '5.69'
  value: 5.69
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '4000']
  position: {page: 12}
- id: table4/precision/pow3/ni-10-125
  kind: cell
  printed: '3.66'
  value: 3.66
  precision: 0.01
  row: [Precision]
  column: [POW3, '125']
  position: {page: 12}
- id: table4/precision/pow3/ni-10-250
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [Precision]
  column: [POW3, '250']
  position: {page: 12}
- id: table4/precision/pow3/ni-10-500
  kind: cell
  printed: '2.28'
  value: 2.28
  precision: 0.01
  row: [Precision]
  column: [POW3, '500']
  position: {page: 12}
- id: table4/precision/pow3/ni-10-1000
  kind: cell
  printed: '0.53'
  value: 0.53
  precision: 0.01
  row: [Precision]
  column: [POW3, '1000']
  position: {page: 12}
- id: table4/precision/pow3/ni-10-2000
  kind: cell
  printed: '1.87'
  value: 1.87
  precision: 0.01
  row: [Precision]
  column: [POW3, '2000']
  position: {page: 12}
- id: table4/precision/pow3/ni-10-4000
  kind: cell
  printed: '1.88'
  value: 1.88
  precision: 0.01
  row: [Precision]
  column: [POW3, '4000']
  position: {page: 12}
- id: table4/precision/our-proposed-method/ni-10-125
  kind: cell
  printed: '2.74'
  value: 2.74
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '125']
  position: {page: 12}
- id: table4/precision/our-proposed-method/ni-10-250
  kind: cell
  printed: '0.38'
  value: 0.38
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '250']
  position: {page: 12}
- id: table4/precision/our-proposed-method/ni-10-500
  kind: cell
  printed: '1.15'
  value: 1.15
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '500']
  position: {page: 12}
- id: table4/precision/our-proposed-method/ni-10-1000
  kind: cell
  printed: '1.13'
  value: 1.13
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '1000']
  position: {page: 12}
- id: table4/precision/our-proposed-method/ni-10-2000
  kind: cell
  printed: '1.86'
  value: 1.86
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '2000']
  position: {page: 12}
- id: table4/precision/our-proposed-method/ni-10-4000
  kind: cell
  printed: '5.32'
  value: 5.32
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '4000']
  position: {page: 12}
- id: table4/recall/pow3/ni-10-125
  kind: cell
  printed: '1.48'
  value: 1.48
  precision: 0.01
  row: [Recall]
  column: [POW3, '125']
  position: {page: 12}
- id: table4/recall/pow3/ni-10-250
  kind: cell
  printed: '1.40'
  value: 1.4
  precision: 0.01
  row: [Recall]
  column: [POW3, '250']
  position: {page: 12}
- id: table4/recall/pow3/ni-10-500
  kind: cell
  printed: '3.33'
  value: 3.33
  precision: 0.01
  row: [Recall]
  column: [POW3, '500']
  position: {page: 12}
- id: table4/recall/pow3/ni-10-1000
  kind: cell
  printed: '0.91'
  value: 0.91
  precision: 0.01
  row: [Recall]
  column: [POW3, '1000']
  position: {page: 12}
- id: table4/recall/pow3/ni-10-2000
  kind: cell
  printed: '1.42'
  value: 1.42
  precision: 0.01
  row: [Recall]
  column: [POW3, '2000']
  position: {page: 12}
- id: table4/recall/pow3/ni-10-4000
  kind: cell
  printed: '3.19'
  value: 3.19
  precision: 0.01
  row: [Recall]
  column: [POW3, '4000']
  position: {page: 12}
- id: table4/recall/our-proposed-method/ni-10-125
  kind: cell
  printed: '0.60'
  value: 0.6
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '125']
  position: {page: 12}
- id: table4/recall/our-proposed-method/ni-10-250
  kind: cell
  printed: '1.01'
  value: 1.01
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '250']
  position: {page: 12}
- id: table4/recall/our-proposed-method/ni-10-500
  kind: cell
  printed: '2.43'
  value: 2.43
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '500']
  position: {page: 12}
- id: table4/recall/our-proposed-method/ni-10-1000
  kind: cell
  printed: '1.41'
  value: 1.41
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '1000']
  position: {page: 12}
- id: table4/recall/our-proposed-method/ni-10-2000
  kind: cell
  printed: '1.30'
  value: 1.3
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '2000']
  position: {page: 12}
- id: table4/recall/our-proposed-method/ni-10-4000
  kind: cell
  printed: '6.14'
  value: 6.14
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '4000']
  position: {page: 12}
- id: table4/f1-score/pow3/ni-10-125
  kind: cell
  printed: '2.36'
  value: 2.36
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '125']
  position: {page: 12}
- id: table4/f1-score/pow3/ni-10-250
  kind: cell
  printed: '0.98'
  value: 0.98
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '250']
  position: {page: 12}
- id: table4/f1-score/pow3/ni-10-500
  kind: cell
  printed: '2.69'
  value: 2.69
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '500']
  position: {page: 12}
- id: table4/f1-score/pow3/ni-10-1000
  kind: cell
  printed: '0.48'
  value: 0.48
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '1000']
  position: {page: 12}
- id: table4/f1-score/pow3/ni-10-2000
  kind: cell
  printed: '1.60'
  value: 1.6
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '2000']
  position: {page: 12}
- id: table4/f1-score/pow3/ni-10-4000
  kind: cell
  printed: '2.17'
  value: 2.17
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '4000']
  position: {page: 12}
- id: table4/f1-score/our-proposed-method/ni-10-125
  kind: cell
  printed: '1.57'
  value: 1.57
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '125']
  position: {page: 12}
- id: table4/f1-score/our-proposed-method/ni-10-250
  kind: cell
  printed: '0.53'
  value: 0.53
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '250']
  position: {page: 12}
- id: table4/f1-score/our-proposed-method/ni-10-500
  kind: cell
  printed: '1.75'
  value: 1.75
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '500']
  position: {page: 12}
- id: table4/f1-score/our-proposed-method/ni-10-1000
  kind: cell
  printed: '1.10'
  value: 1.1
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '1000']
  position: {page: 12}
- id: table4/f1-score/our-proposed-method/ni-10-2000
  kind: cell
  printed: '1.51'
  value: 1.51
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '2000']
  position: {page: 12}
- id: table4/f1-score/our-proposed-method/ni-10-4000
  kind: cell
  printed: '5.74'
  value: 5.74
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '4000']
  position: {page: 12}
- id: table4/doc/pow3/ni-10-125
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [POW3, '125']
  position: {page: 12}
- id: table4/doc/pow3/ni-10-250
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [POW3, '250']
  position: {page: 12}
- id: table4/doc/pow3/ni-10-500
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [POW3, '500']
  position: {page: 12}
- id: table4/doc/pow3/ni-10-1000
  kind: cell
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [DoC]
  column: [POW3, '1000']
  position: {page: 12}
- id: table4/doc/pow3/ni-10-2000
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [POW3, '2000']
  position: {page: 12}
- id: table4/doc/pow3/ni-10-4000
  kind: cell
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [DoC]
  column: [POW3, '4000']
  position: {page: 12}
- id: table4/doc/our-proposed-method/ni-10-125
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '125']
  position: {page: 12}
- id: table4/doc/our-proposed-method/ni-10-250
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '250']
  position: {page: 12}
- id: table4/doc/our-proposed-method/ni-10-500
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '500']
  position: {page: 12}
- id: table4/doc/our-proposed-method/ni-10-1000
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '1000']
  position: {page: 12}
- id: table4/doc/our-proposed-method/ni-10-2000
  kind: cell
  printed: '0.9'
  value: 0.9
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '2000']
  position: {page: 12}
- id: table4/doc/our-proposed-method/ni-10-4000
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '4000']
  position: {page: 12}
- id: table4/il-1e-1/pow3/ni-10-125
  kind: cell
  printed: '0.03'
  value: 0.03
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '125']
  position: {page: 12}
- id: table4/il-1e-1/pow3/ni-10-250
  kind: cell
  printed: '0.02'
  value: 0.02
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '250']
  position: {page: 12}
- id: table4/il-1e-1/pow3/ni-10-500
  kind: cell
  printed: '0.02'
  value: 0.02
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '500']
  position: {page: 12}
- id: table4/il-1e-1/pow3/ni-10-1000
  kind: cell
  printed: '0.03'
  value: 0.03
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '1000']
  position: {page: 12}
- id: table4/il-1e-1/pow3/ni-10-2000
  kind: cell
  printed: '0.04'
  value: 0.04
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '2000']
  position: {page: 12}
- id: table4/il-1e-1/pow3/ni-10-4000
  kind: cell
  printed: '0.05'
  value: 0.05
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '4000']
  position: {page: 12}
- id: table4/il-1e-1/our-proposed-method/ni-10-125
  kind: cell
  printed: '2.87'
  value: 2.87
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '125']
  position: {page: 12}
- id: table4/il-1e-1/our-proposed-method/ni-10-250
  kind: cell
  printed: '1.98'
  value: 1.98
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '250']
  position: {page: 12}
- id: table4/il-1e-1/our-proposed-method/ni-10-500
  kind: cell
  printed: '1.33'
  value: 1.33
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '500']
  position: {page: 12}
- id: table4/il-1e-1/our-proposed-method/ni-10-1000
  kind: cell
  printed: '0.86'
  value: 0.86
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '1000']
  position: {page: 12}
- id: table4/il-1e-1/our-proposed-method/ni-10-2000
  kind: cell
  printed: '0.53'
  value: 0.53
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '2000']
  position: {page: 12}
- id: table4/il-1e-1/our-proposed-method/ni-10-4000
  kind: cell
  printed: '0.21'
  value: 0.21
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '4000']
  position: {page: 12}
- id: table5/test-error/pow3/ni-125
  kind: cell
  printed: '2.74'
  value: 2.74
  precision: 0.01
  row: [Test error]
  column: [POW3, '125']
  position: {page: 13}
- id: table5/test-error/pow3/ni-250
  kind: cell
  printed: '2.06'
  value: 2.06
  precision: 0.01
  row: [Test error]
  column: [POW3, '250']
  position: {page: 13}
- id: table5/test-error/pow3/ni-500
  kind: cell
  printed: '1.07'
  value: 1.07
  precision: 0.01
  row: [Test error]
  column: [POW3, '500']
  position: {page: 13}
- id: table5/test-error/pow3/ni-1000
  kind: cell
  printed: '0.78'
  value: 0.78
  precision: 0.01
  row: [Test error]
  column: [POW3, '1000']
  position: {page: 13}
- id: table5/test-error/pow3/ni-2000
  kind: cell
  printed: '1.01'
  value: 1.01
  precision: 0.01
  row: [Test error]
  column: [POW3, '2000']
  position: {page: 13}
- id: table5/test-error/our-proposed-method/ni-125
  kind: cell
  printed: '2.66'
  value: 2.66
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '125']
  position: {page: 13}
- id: table5/test-error/our-proposed-method/ni-250
  kind: cell
  printed: '2.10'
  value: 2.1
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '250']
  position: {page: 13}
- id: table5/test-error/our-proposed-method/ni-500
  kind: cell
  printed: '1.09'
  value: 1.09
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '500']
  position: {page: 13}
- id: table5/test-error/our-proposed-method/ni-1000
  kind: cell
  printed: '0.77'
  value: 0.77
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '1000']
  position: {page: 13}
- id: table5/test-error/our-proposed-method/ni-2000
  kind: cell
  printed: '0.88'
  value: 0.88
  precision: 0.01
  row: [Test error]
  column: [Our proposed method, '2000']
  position: {page: 13}
- id: table5/precision/pow3/ni-125
  kind: cell
  printed: '4.29'
  value: 4.29
  precision: 0.01
  row: [Precision]
  column: [POW3, '125']
  position: {page: 13}
- id: table5/precision/pow3/ni-250
  kind: cell
  printed: '3.46'
  value: 3.46
  precision: 0.01
  row: [Precision]
  column: [POW3, '250']
  position: {page: 13}
- id: table5/precision/pow3/ni-500
  kind: cell
  printed: '2.41'
  value: 2.41
  precision: 0.01
  row: [Precision]
  column: [POW3, '500']
  position: {page: 13}
- id: table5/precision/pow3/ni-1000
  kind: cell
  printed: '1.72'
  value: 1.72
  precision: 0.01
  row: [Precision]
  column: [POW3, '1000']
  position: {page: 13}
- id: table5/precision/pow3/ni-2000
  kind: cell
  printed: '2.51'
  value: 2.51
  precision: 0.01
  row: [Precision]
  column: [POW3, '2000']
  position: {page: 13}
- id: table5/precision/our-proposed-method/ni-125
  kind: cell
  printed: '4.17'
  value: 4.17
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '125']
  position: {page: 13}
- id: table5/precision/our-proposed-method/ni-250
  kind: cell
  printed: '3.49'
  value: 3.49
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '250']
  position: {page: 13}
- id: table5/precision/our-proposed-method/ni-500
  kind: cell
  printed: '2.43'
  value: 2.43
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '500']
  position: {page: 13}
- id: table5/precision/our-proposed-method/ni-1000
  kind: cell
  printed: '1.73'
  value: 1.73
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '1000']
  position: {page: 13}
- id: table5/precision/our-proposed-method/ni-2000
  kind: cell
  printed: '2.39'
  value: 2.39
  precision: 0.01
  row: [Precision]
  column: [Our proposed method, '2000']
  position: {page: 13}
- id: table5/recall/pow3/ni-125
  kind: cell
  printed: '1.31'
  value: 1.31
  precision: 0.01
  row: [Recall]
  column: [POW3, '125']
  position: {page: 13}
- id: table5/recall/pow3/ni-250
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: [Recall]
  column: [POW3, '250']
  position: {page: 13}
- id: table5/recall/pow3/ni-500
  kind: cell
  printed: '0.46'
  value: 0.46
  precision: 0.01
  row: [Recall]
  column: [POW3, '500']
  position: {page: 13}
- id: table5/recall/pow3/ni-1000
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: [Recall]
  column: [POW3, '1000']
  position: {page: 13}
- id: table5/recall/pow3/ni-2000
  kind: cell
  printed: '0.67'
  value: 0.67
  precision: 0.01
  row: [Recall]
  column: [POW3, '2000']
  position: {page: 13}
- id: table5/recall/our-proposed-method/ni-125
  kind: cell
  printed: '1.23'
  value: 1.23
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '125']
  position: {page: 13}
- id: table5/recall/our-proposed-method/ni-250
  kind: cell
  printed: '0.60'
  value: 0.6
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '250']
  position: {page: 13}
- id: table5/recall/our-proposed-method/ni-500
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '500']
  position: {page: 13}
- id: table5/recall/our-proposed-method/ni-1000
  kind: cell
  printed: '0.53'
  value: 0.53
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '1000']
  position: {page: 13}
- id: table5/recall/our-proposed-method/ni-2000
  kind: cell
  printed: '0.84'
  value: 0.84
  precision: 0.01
  row: [Recall]
  column: [Our proposed method, '2000']
  position: {page: 13}
- id: table5/f1-score/pow3/ni-125
  kind: cell
  printed: '2.69'
  value: 2.69
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '125']
  position: {page: 13}
- id: table5/f1-score/pow3/ni-250
  kind: cell
  printed: '2.00'
  value: 2.0
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '250']
  position: {page: 13}
- id: table5/f1-score/pow3/ni-500
  kind: cell
  printed: '1.04'
  value: 1.04
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '500']
  position: {page: 13}
- id: table5/f1-score/pow3/ni-1000
  kind: cell
  printed: '0.76'
  value: 0.76
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '1000']
  position: {page: 13}
- id: table5/f1-score/pow3/ni-2000
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.01
  row: [F_1 score]
  column: [POW3, '2000']
  position: {page: 13}
- id: table5/f1-score/our-proposed-method/ni-125
  kind: cell
  printed: '2.61'
  value: 2.61
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '125']
  position: {page: 13}
- id: table5/f1-score/our-proposed-method/ni-250
  kind: cell
  printed: '2.05'
  value: 2.05
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '250']
  position: {page: 13}
- id: table5/f1-score/our-proposed-method/ni-500
  kind: cell
  printed: '1.07'
  value: 1.07
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '500']
  position: {page: 13}
- id: table5/f1-score/our-proposed-method/ni-1000
  kind: cell
  printed: '0.77'
  value: 0.77
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '1000']
  position: {page: 13}
- id: table5/f1-score/our-proposed-method/ni-2000
  kind: cell
  printed: '0.87'
  value: 0.87
  precision: 0.01
  row: [F_1 score]
  column: [Our proposed method, '2000']
  position: {page: 13}
- id: table5/doc/pow3/ni-125
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [POW3, '125']
  position: {page: 13}
- id: table5/doc/pow3/ni-250
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [POW3, '250']
  position: {page: 13}
- id: table5/doc/pow3/ni-500
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [POW3, '500']
  position: {page: 13}
- id: table5/doc/pow3/ni-1000
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [POW3, '1000']
  position: {page: 13}
- id: table5/doc/pow3/ni-2000
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [DoC]
  column: [POW3, '2000']
  position: {page: 13}
- id: table5/doc/our-proposed-method/ni-125
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '125']
  position: {page: 13}
- id: table5/doc/our-proposed-method/ni-250
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '250']
  position: {page: 13}
- id: table5/doc/our-proposed-method/ni-500
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '500']
  position: {page: 13}
- id: table5/doc/our-proposed-method/ni-1000
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '1000']
  position: {page: 13}
- id: table5/doc/our-proposed-method/ni-2000
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [DoC]
  column: [Our proposed method, '2000']
  position: {page: 13}
- id: table5/il-1e-1/pow3/ni-125
  kind: cell
  printed: '0.34'
  value: 0.34
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '125']
  position: {page: 13}
- id: table5/il-1e-1/pow3/ni-250
  kind: cell
  printed: '0.21'
  value: 0.21
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '250']
  position: {page: 13}
- id: table5/il-1e-1/pow3/ni-500
  kind: cell
  printed: '0.30'
  value: 0.3
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '500']
  position: {page: 13}
- id: table5/il-1e-1/pow3/ni-1000
  kind: cell
  printed: '0.37'
  value: 0.37
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '1000']
  position: {page: 13}
- id: table5/il-1e-1/pow3/ni-2000
  kind: cell
  printed: '0.35'
  value: 0.35
  precision: 0.01
  row: [IL(×10^-1)]
  column: [POW3, '2000']
  position: {page: 13}
- id: table5/il-1e-1/our-proposed-method/ni-125
  kind: cell
  printed: '9.11'
  value: 9.11
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '125']
  position: {page: 13}
- id: table5/il-1e-1/our-proposed-method/ni-250
  kind: cell
  printed: '5.49'
  value: 5.49
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '250']
  position: {page: 13}
- id: table5/il-1e-1/our-proposed-method/ni-500
  kind: cell
  printed: '3.17'
  value: 3.17
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '500']
  position: {page: 13}
- id: table5/il-1e-1/our-proposed-method/ni-1000
  kind: cell
  printed: '1.80'
  value: 1.8
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '1000']
  position: {page: 13}
- id: table5/il-1e-1/our-proposed-method/ni-2000
  kind: cell
  printed: '0.88'
  value: 0.88
  precision: 0.01
  row: [IL(×10^-1)]
  column: [Our proposed method, '2000']
  position: {page: 13}
- id: setting/tau
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [τ]
  position: {page: 10}
- id: setting/j
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [J]
  position: {page: 10}
- id: setting/j-2
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [J]
  position: {page: 10}
- id: setting/alpha
  kind: hyperparameter
  printed: '0.05'
  value: 0.05
  precision: 0.01
  row: [α]
  position: {page: 10}
doubtful:
- id: table3
  confidence: 0.0
  doubts: ['96 numbers have the same labels as another, so a label may be lost']
  position: {page: 12}
amendments:
- {action: add, claim: text/rmse, kind: ordering, position: {page: 11}, reason: The text says that the proposed curves mostly have the lower RMSE.}
- {action: add, claim: text/doc, kind: ordering, position: {page: 13}, reason: The text says that the proposed bands hold the truth more often than those of POW3.}
- {action: add, claim: text/il, kind: ordering, position: {page: 13}, reason: The text says that the bands of POW3 are shorter.}
