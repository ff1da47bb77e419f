format: 1
sources:
- kind: paper
  name: heavy-ball.md
  title: Heavy-ball descent on ill-conditioned quadratics
  sha256: 63602bc8255dd9c0531a7f47e4bfaaa1ad87e3bde3720cd6f76675f59e0b720e
  reader: markdown/5
claims:
- id: equation1
  kind: equation
  position: {file: heavy-ball.md, line: 7}
- id: equation2
  kind: equation
  position: {file: heavy-ball.md, line: 11}
- id: table1/heavy-ball/iterations
  kind: cell
  printed: '99'
  value: 99.0
  precision: 1.0
  row: [Heavy ball]
  column: [Iterations]
  position: {file: heavy-ball.md, line: 21}
- id: table1/plain/iterations
  kind: cell
  printed: '726'
  value: 726.0
  precision: 1.0
  row: [Plain]
  column: [Iterations]
  position: {file: heavy-ball.md, line: 21}
- id: table2/heavy-ball/milliseconds
  kind: cell
  printed: '0.2'
  value: 0.2
  precision: 0.1
  row: [Heavy ball]
  column: [Milliseconds]
  position: {file: heavy-ball.md, line: 28}
- id: table2/plain/milliseconds
  kind: cell
  printed: '1.3'
  value: 1.3
  precision: 0.1
  row: [Plain]
  column: [Milliseconds]
  position: {file: heavy-ball.md, line: 28}
- id: figure1
  kind: figure
  position: {file: heavy-ball.md, line: 33}
