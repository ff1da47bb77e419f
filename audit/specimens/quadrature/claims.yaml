format: 1
sources:
- kind: paper
  name: quadrature.md
  title: Three quadrature rules on an exponential
  sha256: 0bca7880cdd9d8a025acca0fa155fac67338f81b989af36920c15dfc83f0dd37
  reader: markdown/4
claims:
- id: equation1
  kind: equation
  position: {file: quadrature.md, line: 8}
- id: equation2
  kind: equation
  position: {file: quadrature.md, line: 12}
- id: algorithm1
  kind: algorithm
  position: {file: quadrature.md, line: 14}
- id: table1/n-4/trapezoid
  kind: cell
  printed: '0.2955'
  value: 0.2955
  precision: 0.0001
  row: [n = 4]
  column: [Trapezoid]
  position: {file: quadrature.md, line: 26}
- id: table1/n-4/simpson
  kind: cell
  printed: '0.0104759'
  value: 0.0104759
  precision: 1.0e-07
  row: [n = 4]
  column: [Simpson]
  position: {file: quadrature.md, line: 26}
- id: table1/n-8/trapezoid
  kind: cell
  printed: '0.0744'
  value: 0.0744
  precision: 0.0001
  row: [n = 8]
  column: [Trapezoid]
  position: {file: quadrature.md, line: 26}
- id: table1/n-8/simpson
  kind: cell
  printed: '0.0006874'
  value: 0.0006874
  precision: 1.0e-07
  row: [n = 8]
  column: [Simpson]
  position: {file: quadrature.md, line: 26}
- id: table1/n-16/trapezoid
  kind: cell
  printed: '0.0186'
  value: 0.0186
  precision: 0.0001
  row: [n = 16]
  column: [Trapezoid]
  position: {file: quadrature.md, line: 26}
- id: table1/n-16/simpson
  kind: cell
  printed: '0.0000435'
  value: 4.35e-05
  precision: 1.0e-07
  row: [n = 16]
  column: [Simpson]
  position: {file: quadrature.md, line: 26}
- id: table2/first/error
  kind: cell
  printed: '4.181'
  value: 4.181
  precision: 0.001
  row: [First]
  column: [Error]
  position: {file: quadrature.md, line: 34}
- id: table2/second/error
  kind: cell
  printed: '0.1402'
  value: 0.1402
  precision: 0.0001
  row: [Second]
  column: [Error]
  position: {file: quadrature.md, line: 34}
- id: table2/third/error
  kind: cell
  printed: '0.00183'
  value: 0.00183
  precision: 1.0e-05
  row: [Third]
  column: [Error]
  position: {file: quadrature.md, line: 34}
- id: table3/trapezoid/microseconds
  kind: cell
  printed: '2.1'
  value: 2.1
  precision: 0.1
  row: [Trapezoid]
  column: [Microseconds]
  position: {file: quadrature.md, line: 42}
- id: table3/simpson/microseconds
  kind: cell
  printed: '2.9'
  value: 2.9
  precision: 0.1
  row: [Simpson]
  column: [Microseconds]
  position: {file: quadrature.md, line: 42}
- id: figure1
  kind: figure
  position: {file: quadrature.md, line: 47}
