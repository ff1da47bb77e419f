format: 1
sources:
- kind: paper
  name: chen26b.pdf
  title: 'Fourier Weak SINDy: Spectral Test Function Selection for Robust Model Identification'
  sha256: 068a320006f4266481a3bafa0cec89671c18fa822bfbc21b61eae988b1fa2d3c
  reader: pdf/4
claims:
- {id: figure1, kind: figure, position: {page: 3}}
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 4}}
- {id: equation4, kind: equation, position: {page: 4}}
- {id: equation5, kind: equation, position: {page: 4}}
- {id: equation6, kind: equation, position: {page: 5}}
- {id: equation7, kind: equation, position: {page: 5}}
- {id: equation8, kind: equation, position: {page: 5}}
- {id: equation9, kind: equation, position: {page: 6}}
- {id: equation10, kind: equation, position: {page: 6}}
- {id: equation11a, kind: equation, position: {page: 6}}
- {id: equation11b, kind: equation, position: {page: 6}}
- {id: equation12, kind: equation, position: {page: 6}}
- {id: equation13, kind: equation, position: {page: 6}}
- {id: equation14, kind: equation, position: {page: 7}}
- {id: equation15, kind: equation, position: {page: 7}}
- {id: equation16, kind: equation, position: {page: 7}}
- {id: equation17, kind: equation, position: {page: 7}}
- {id: equation18, kind: equation, position: {page: 7}}
- {id: equation19, kind: equation, position: {page: 8}}
- {id: equation20, kind: equation, position: {page: 8}}
- {id: figure2, kind: figure, position: {page: 9}}
- {id: figure3, kind: figure, position: {page: 10}}
- id: equation1-2
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation2-2
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation3-2
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation4-2
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation5-2
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation6a
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation6b
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation6c
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation7a
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation7b
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation8a
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation8b
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation8c
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation8d
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation9a
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation9b
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation9c
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation9d
  kind: equation
  part: appendix
  position: {page: 15}
- {id: figure1-2, kind: figure, part: appendix, position: {page: 16}}
- id: equation10-2
  kind: equation
  part: appendix
  position: {page: 16}
- {id: figure2-2, kind: figure, part: appendix, position: {page: 17}}
- id: setting/threshold
  kind: hyperparameter
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [threshold]
  position: {page: 8}
- id: setting/regularization-value
  kind: hyperparameter
  printed: '0.001'
  value: 0.001
  precision: 0.001
  row: [regularization value]
  position: {page: 8}
- id: text/simulation-results/value
  kind: number
  printed: 0.0001%
  value: 0.0001
  precision: 0.0001
  unit: '%'
  row: [value]
  position: {page: 8}
- id: text/simulation-results/value-2
  kind: number
  printed: 100%
  value: 100.0
  precision: 1.0
  unit: '%'
  row: [value]
  position: {page: 8}
- id: text/simulation-results/error
  kind: number
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [error]
  position: {page: 8}
- id: setting/sigma
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [σ]
  part: appendix
  position: {page: 15}
- id: setting/rho
  kind: hyperparameter
  printed: '28'
  value: 28.0
  precision: 1.0
  row: [ρ]
  part: appendix
  position: {page: 15}
- id: setting/beta
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [β]
  part: appendix
  position: {page: 15}
- id: setting/a
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [a]
  part: appendix
  position: {page: 15}
- id: setting/b
  kind: hyperparameter
  printed: '2.667'
  value: 2.667
  precision: 0.001
  row: [b]
  part: appendix
  position: {page: 15}
- id: setting/c
  kind: hyperparameter
  printed: '28'
  value: 28.0
  precision: 1.0
  row: [c]
  part: appendix
  position: {page: 15}
- id: setting/d
  kind: hyperparameter
  printed: '1.1'
  value: 1.1
  precision: 0.1
  row: [d]
  part: appendix
  position: {page: 15}
- id: setting/b-2
  kind: hyperparameter
  printed: '28'
  value: 28.0
  precision: 1.0
  row: [b]
  part: appendix
  position: {page: 15}
- id: setting/d-2
  kind: hyperparameter
  printed: '1.3'
  value: 1.3
  precision: 0.1
  row: [d]
  part: appendix
  position: {page: 15}
- {id: figure1/b/red-squares/minus-0.062, kind: point, value: 34.5, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-2, kind: point, value: 38.7, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-3, kind: point, value: 42.8, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-4, kind: point, value: 47.0, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-5, kind: point, value: 51.2, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-6, kind: point, value: 55.3, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-7, kind: point, value: 59.5, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-8, kind: point, value: 63.6, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-9, kind: point, value: 67.8, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-10, kind: point, value: 71.9, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-11, kind: point, value: 76.1, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-12, kind: point, value: 80.2, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.062-13, kind: point, value: 84.4, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.062, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.036, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.036, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/minus-0.008, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_1], x: -0.008, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.006, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.006, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.034, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.034, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.048, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.048, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.077, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.077, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.09, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.09, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.12, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.12, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.133, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.133, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.162, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.162, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.176, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.176, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.204, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.204, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.218, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.218, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.246, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.246, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.26, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.26, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.29, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.29, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.303, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.303, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.331, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.331, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.346, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.346, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.374, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.374, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.388, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.388, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.416, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.416, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.43, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.43, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.46, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.46, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.473, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.473, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.5, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.5, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.516, kind: point, value: 32.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.516, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.544, kind: point, value: 88.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.544, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565, kind: point, value: 86.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-2, kind: point, value: 82.0, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-3, kind: point, value: 77.9, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-4, kind: point, value: 73.7, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-5, kind: point, value: 69.5, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-6, kind: point, value: 65.4, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-7, kind: point, value: 61.2, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-8, kind: point, value: 57.1, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-9, kind: point, value: 52.9, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-10, kind: point, value: 48.8, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-11, kind: point, value: 44.6, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-12, kind: point, value: 40.5, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/b/red-squares/0.565-13, kind: point, value: 36.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_1], x: 0.565, panel: (b) Spectral Density Estimation, position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062, kind: point, value: 28.9, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-2, kind: point, value: 33.1, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-3, kind: point, value: 37.4, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-4, kind: point, value: 41.6, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-5, kind: point, value: 45.9, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-6, kind: point, value: 50.1, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-7, kind: point, value: 54.4, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-8, kind: point, value: 58.6, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-9, kind: point, value: 62.9, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-10, kind: point, value: 67.1, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-11, kind: point, value: 71.4, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-12, kind: point, value: 75.6, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-13, kind: point, value: 79.8, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-14, kind: point, value: 84.1, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.062-15, kind: point, value: 88.3, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.062, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/minus-0.022, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: -0.022, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.02, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.02, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.063, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.063, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.105, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.105, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.148, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.148, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.19, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.19, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.233, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.233, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.275, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.275, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.318, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.318, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.36, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.36, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.403, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.403, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.445, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.445, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.488, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.488, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.53, kind: point, value: 24.3, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.53, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565, kind: point, value: 88.7, precision: 0.6, row: ['[red squares]'], column: [Frequency
      (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-2, kind: point, value: 84.5, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-3, kind: point, value: 80.2, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-4, kind: point, value: 76.0, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-5, kind: point, value: 71.8, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-6, kind: point, value: 67.5, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-7, kind: point, value: 63.3, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-8, kind: point, value: 59.0, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-9, kind: point, value: 54.8, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-10, kind: point, value: 50.5, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-11, kind: point, value: 46.3, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-12, kind: point, value: 42.0, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-13, kind: point, value: 37.8, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-14, kind: point, value: 33.5, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure1/panel2/red-squares/0.565-15, kind: point, value: 29.3, precision: 0.6, row: ['[red squares]'], column: [
    Frequency (Hz), PSD of x_2], x: 0.565, panel: '[panel 2]', position: {page: 3}}
- {id: figure2/a/sindy-pysindy/25, kind: point, value: 3.2, precision: 0.08, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 25.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/sindy-pysindy/50, kind: point, value: 5.9, precision: 0.2, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 50.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/sindy-pysindy/75, kind: point, value: 7.2, precision: 0.2, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 75.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/sindy-pysindy/100, kind: point, value: 8.6, precision: 0.2, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 100.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/wsindy-pysindy/0, kind: point, value: 0.006, precision: 0.0002, row: [WSINDy (PySINDy)], column: ['',
    Relative Coefficient Error], x: 0.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/wsindy-pysindy/25, kind: point, value: 0.65, precision: 0.02, row: [WSINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 25.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/wsindy-pysindy/50, kind: point, value: 1.58, precision: 0.04, row: [WSINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 50.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/wsindy-pysindy/75, kind: point, value: 3.02, precision: 0.08, row: [WSINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 75.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/wsindy-pysindy/100, kind: point, value: 4.0, precision: 0.1, row: [WSINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 100.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sweep/0, kind: point, value: 0.072, precision: 0.002, row: [Fourier WSINDy (Sweep)], column: [
    '', Relative Coefficient Error], x: 0.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sweep/25, kind: point, value: 0.109, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: ['', Relative Coefficient Error], x: 25.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sweep/50, kind: point, value: 0.37, precision: 0.01, row: [Fourier WSINDy (Sweep)], column: [
    '', Relative Coefficient Error], x: 50.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sweep/75, kind: point, value: 0.6, precision: 0.02, row: [Fourier WSINDy (Sweep)], column: [
    '', Relative Coefficient Error], x: 75.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sweep/100, kind: point, value: 1.05, precision: 0.03, row: [Fourier WSINDy (Sweep)], column: [
    '', Relative Coefficient Error], x: 100.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sde/0, kind: point, value: 0.0058, precision: 0.0002, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 0.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sde/25, kind: point, value: 0.0343, precision: 0.0009, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 25.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sde/50, kind: point, value: 0.107, precision: 0.003, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 50.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sde/75, kind: point, value: 0.2, precision: 0.005, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 75.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/a/fourier-wsindy-sde/100, kind: point, value: 0.296, precision: 0.008, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 100.0, panel: (a), log: y, position: {page: 9}}
- {id: figure2/b/20-noise-ratio/50, kind: point, value: 0.0216, precision: 0.0006, row: [20% Noise Ratio], column: ['',
    ''], x: 50.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/20-noise-ratio/100, kind: point, value: 0.0301, precision: 0.0008, row: [20% Noise Ratio], column: [
    '', ''], x: 100.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/20-noise-ratio/150, kind: point, value: 0.0362, precision: 0.0009, row: [20% Noise Ratio], column: [
    '', ''], x: 150.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/20-noise-ratio/200, kind: point, value: 0.0294, precision: 0.0008, row: [20% Noise Ratio], column: [
    '', ''], x: 200.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/50-noise-ratio/50, kind: point, value: 0.073, precision: 0.002, row: [50% Noise Ratio], column: ['',
    ''], x: 50.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/50-noise-ratio/100, kind: point, value: 0.1, precision: 0.003, row: [50% Noise Ratio], column: ['', ''],
  x: 100.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/50-noise-ratio/150, kind: point, value: 0.138, precision: 0.004, row: [50% Noise Ratio], column: ['',
    ''], x: 150.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/50-noise-ratio/200, kind: point, value: 0.128, precision: 0.003, row: [50% Noise Ratio], column: ['',
    ''], x: 200.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/80-noise-ratio/50, kind: point, value: 0.157, precision: 0.004, row: [80% Noise Ratio], column: ['',
    ''], x: 50.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/80-noise-ratio/100, kind: point, value: 0.213, precision: 0.006, row: [80% Noise Ratio], column: ['',
    ''], x: 100.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/80-noise-ratio/150, kind: point, value: 0.29, precision: 0.008, row: [80% Noise Ratio], column: ['',
    ''], x: 150.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/b/80-noise-ratio/200, kind: point, value: 0.338, precision: 0.009, row: [80% Noise Ratio], column: ['',
    ''], x: 200.0, panel: (b), log: y, position: {page: 9}}
- {id: figure2/c/w-5/0, kind: point, value: 0.0058, precision: 0.0002, row: [W = 5], column: ['', ''], x: 0.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-5/25, kind: point, value: 0.111, precision: 0.003, row: [W = 5], column: ['', ''], x: 25.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-5/50, kind: point, value: 3.8, precision: 0.1, row: [W = 5], column: ['', ''], x: 50.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-5/75, kind: point, value: 5.5, precision: 0.1, row: [W = 5], column: ['', ''], x: 75.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-5/100, kind: point, value: 7.4, precision: 0.2, row: [W = 5], column: ['', ''], x: 100.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-15/0, kind: point, value: 0.0058, precision: 0.0002, row: [W = 15], column: ['', ''], x: 0.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-15/25, kind: point, value: 0.0343, precision: 0.0009, row: [W = 15], column: ['', ''], x: 25.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-15/50, kind: point, value: 0.107, precision: 0.003, row: [W = 15], column: ['', ''], x: 50.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-15/75, kind: point, value: 0.2, precision: 0.005, row: [W = 15], column: ['', ''], x: 75.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-15/100, kind: point, value: 0.296, precision: 0.008, row: [W = 15], column: ['', ''], x: 100.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-25/0, kind: point, value: 0.0059, precision: 0.0002, row: [W = 25], column: ['', ''], x: 0.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-25/25, kind: point, value: 0.042, precision: 0.001, row: [W = 25], column: ['', ''], x: 25.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-25/50, kind: point, value: 0.1, precision: 0.003, row: [W = 25], column: ['', ''], x: 50.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-25/75, kind: point, value: 0.21, precision: 0.005, row: [W = 25], column: ['', ''], x: 75.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/c/w-25/100, kind: point, value: 0.301, precision: 0.008, row: [W = 25], column: ['', ''], x: 100.0, panel: (c),
  log: y, position: {page: 9}}
- {id: figure2/panel4/sindy-pysindy/0, kind: point, value: 1.0, precision: 0.003, row: [SINDy (PySINDy)], column: [Noise
      Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/sindy-pysindy/25, kind: point, value: 0.299, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 25.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/sindy-pysindy/50, kind: point, value: 0.276, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 50.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/sindy-pysindy/75, kind: point, value: 0.269, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 75.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/sindy-pysindy/100, kind: point, value: 0.269, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 100.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/wsindy-pysindy/0, kind: point, value: 1.0, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/wsindy-pysindy/25, kind: point, value: 0.539, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 25.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/wsindy-pysindy/50, kind: point, value: 0.433, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 50.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/wsindy-pysindy/75, kind: point, value: 0.366, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 75.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/wsindy-pysindy/100, kind: point, value: 0.357, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 100.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sweep/0, kind: point, value: 0.857, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sweep/25, kind: point, value: 0.782, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 25.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sweep/50, kind: point, value: 0.611, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 50.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sweep/75, kind: point, value: 0.523, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 75.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sweep/100, kind: point, value: 0.523, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 100.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/0, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/25.4, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 25.4, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/32.1, kind: point, value: 0.929, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 32.1, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/38.9, kind: point, value: 0.857, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 38.9, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/45.7, kind: point, value: 0.817, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 45.7, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/52.5, kind: point, value: 0.938, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 52.5, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/59.3, kind: point, value: 0.817, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 59.3, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/66.1, kind: point, value: 0.707, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 66.1, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/72.9, kind: point, value: 0.739, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 72.9, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/79.6, kind: point, value: 0.739, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 79.6, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/86.4, kind: point, value: 0.683, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 86.4, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/93.2, kind: point, value: 0.667, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 93.2, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel4/fourier-wsindy-sde/100, kind: point, value: 0.667, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 100.0, panel: '[panel 4]', position: {page: 9}}
- {id: figure2/panel5/20-noise-ratio/50, kind: point, value: 1.0, precision: 0.003, row: [20% Noise Ratio], column: [
    Number of Frequencies, ''], x: 50.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/20-noise-ratio/100, kind: point, value: 1.0, precision: 0.003, row: [20% Noise Ratio], column: [
    Number of Frequencies, ''], x: 100.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/20-noise-ratio/150, kind: point, value: 0.94, precision: 0.003, row: [20% Noise Ratio], column: [
    Number of Frequencies, ''], x: 150.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/20-noise-ratio/200, kind: point, value: 1.0, precision: 0.003, row: [20% Noise Ratio], column: [
    Number of Frequencies, ''], x: 200.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/50-noise-ratio/50, kind: point, value: 0.857, precision: 0.003, row: [50% Noise Ratio], column: [
    Number of Frequencies, ''], x: 50.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/50-noise-ratio/100, kind: point, value: 0.817, precision: 0.003, row: [50% Noise Ratio], column: [
    Number of Frequencies, ''], x: 100.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/50-noise-ratio/150, kind: point, value: 0.778, precision: 0.003, row: [50% Noise Ratio], column: [
    Number of Frequencies, ''], x: 150.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/50-noise-ratio/200, kind: point, value: 0.764, precision: 0.003, row: [50% Noise Ratio], column: [
    Number of Frequencies, ''], x: 200.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/80-noise-ratio/50, kind: point, value: 0.667, precision: 0.003, row: [80% Noise Ratio], column: [
    Number of Frequencies, ''], x: 50.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/80-noise-ratio/100, kind: point, value: 0.679, precision: 0.003, row: [80% Noise Ratio], column: [
    Number of Frequencies, ''], x: 100.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/80-noise-ratio/150, kind: point, value: 0.704, precision: 0.003, row: [80% Noise Ratio], column: [
    Number of Frequencies, ''], x: 150.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel5/80-noise-ratio/200, kind: point, value: 0.652, precision: 0.003, row: [80% Noise Ratio], column: [
    Number of Frequencies, ''], x: 200.0, panel: '[panel 5]', position: {page: 9}}
- {id: figure2/panel6/w-5/0, kind: point, value: 1.0, precision: 0.003, row: [W = 5], column: [Noise Level, ''], x: 0.0,
  panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/18.6, kind: point, value: 1.0, precision: 0.003, row: [W = 5], column: [Noise Level, ''], x: 18.6,
  panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/25.4, kind: point, value: 0.857, precision: 0.003, row: [W = 5], column: [Noise Level, ''],
  x: 25.4, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/32.1, kind: point, value: 0.547, precision: 0.003, row: [W = 5], column: [Noise Level, ''],
  x: 32.1, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/38.9, kind: point, value: 0.519, precision: 0.003, row: [W = 5], column: [Noise Level, ''],
  x: 38.9, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/45.7, kind: point, value: 0.441, precision: 0.003, row: [W = 5], column: [Noise Level, ''],
  x: 45.7, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/52.5, kind: point, value: 0.389, precision: 0.003, row: [W = 5], column: [Noise Level, ''],
  x: 52.5, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/59.3, kind: point, value: 0.351, precision: 0.003, row: [W = 5], column: [Noise Level, ''],
  x: 59.3, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/66.1, kind: point, value: 0.333, precision: 0.003, row: [W = 5], column: [Noise Level, ''],
  x: 66.1, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/72.9, kind: point, value: 0.309, precision: 0.003, row: [W = 5], column: [Noise Level, ''],
  x: 72.9, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/79.6, kind: point, value: 0.31, precision: 0.003, row: [W = 5], column: [Noise Level, ''], x: 79.6,
  panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/86.4, kind: point, value: 0.298, precision: 0.003, row: [W = 5], column: [Noise Level, ''],
  x: 86.4, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/93.2, kind: point, value: 0.28, precision: 0.003, row: [W = 5], column: [Noise Level, ''], x: 93.2,
  panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-5/100, kind: point, value: 0.289, precision: 0.003, row: [W = 5], column: [Noise Level, ''], x: 100.0,
  panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/0, kind: point, value: 1.0, precision: 0.003, row: [W = 15], column: [Noise Level, ''], x: 0.0,
  panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/25.4, kind: point, value: 1.0, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 25.4, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/32.1, kind: point, value: 0.929, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 32.1, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/38.9, kind: point, value: 0.857, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 38.9, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/45.7, kind: point, value: 0.817, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 45.7, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/52.5, kind: point, value: 0.938, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 52.5, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/59.3, kind: point, value: 0.817, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 59.3, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/66.1, kind: point, value: 0.707, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 66.1, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/72.9, kind: point, value: 0.739, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 72.9, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/79.6, kind: point, value: 0.739, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 79.6, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/86.4, kind: point, value: 0.683, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 86.4, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/93.2, kind: point, value: 0.667, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 93.2, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-15/100, kind: point, value: 0.667, precision: 0.003, row: [W = 15], column: [Noise Level, ''],
  x: 100.0, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/0, kind: point, value: 1.0, precision: 0.003, row: [W = 25], column: [Noise Level, ''], x: 0.0,
  panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/25.4, kind: point, value: 1.0, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 25.4, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/32.1, kind: point, value: 0.929, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 32.1, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/38.9, kind: point, value: 0.857, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 38.9, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/45.7, kind: point, value: 0.817, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 45.7, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/52.5, kind: point, value: 0.817, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 52.5, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/59.3, kind: point, value: 0.75, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 59.3, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/66.1, kind: point, value: 0.725, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 66.1, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/72.9, kind: point, value: 0.764, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 72.9, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/79.6, kind: point, value: 0.652, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 79.6, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/86.4, kind: point, value: 0.7, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 86.4, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/93.2, kind: point, value: 0.683, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 93.2, panel: '[panel 6]', position: {page: 9}}
- {id: figure2/panel6/w-25/100, kind: point, value: 0.683, precision: 0.003, row: [W = 25], column: [Noise Level, ''],
  x: 100.0, panel: '[panel 6]', position: {page: 9}}
- {id: figure3/a/sindy-pysindy/25, kind: point, value: 1.64, precision: 0.04, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 25.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/sindy-pysindy/50, kind: point, value: 3.07, precision: 0.08, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 50.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/sindy-pysindy/52.5, kind: point, value: 3.42, precision: 0.09, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 52.5, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/wsindy-pysindy/0, kind: point, value: 0.0052, precision: 0.0001, row: [WSINDy (PySINDy)], column: ['',
    Relative Coefficient Error], x: 0.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/wsindy-pysindy/25, kind: point, value: 0.177, precision: 0.005, row: [WSINDy (PySINDy)], column: ['',
    Relative Coefficient Error], x: 25.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/wsindy-pysindy/50, kind: point, value: 0.347, precision: 0.009, row: [WSINDy (PySINDy)], column: ['',
    Relative Coefficient Error], x: 50.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/wsindy-pysindy/52.5, kind: point, value: 0.39, precision: 0.01, row: [WSINDy (PySINDy)], column: ['',
    Relative Coefficient Error], x: 52.5, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/fourier-wsindy-sweep/0, kind: point, value: 0.006, precision: 0.0002, row: [Fourier WSINDy (Sweep)],
  column: ['', Relative Coefficient Error], x: 0.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/fourier-wsindy-sweep/25, kind: point, value: 0.77, precision: 0.02, row: [Fourier WSINDy (Sweep)], column: [
    '', Relative Coefficient Error], x: 25.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/fourier-wsindy-sweep/50, kind: point, value: 1.82, precision: 0.05, row: [Fourier WSINDy (Sweep)], column: [
    '', Relative Coefficient Error], x: 50.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/fourier-wsindy-sweep/52.5, kind: point, value: 1.99, precision: 0.05, row: [Fourier WSINDy (Sweep)],
  column: ['', Relative Coefficient Error], x: 52.5, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/fourier-wsindy-sde/0, kind: point, value: 0.006, precision: 0.0002, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 0.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/fourier-wsindy-sde/25, kind: point, value: 0.113, precision: 0.003, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 25.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/fourier-wsindy-sde/50, kind: point, value: 0.39, precision: 0.01, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 50.0, panel: (a), log: y, position: {page: 10}}
- {id: figure3/a/fourier-wsindy-sde/52.5, kind: point, value: 0.4, precision: 0.01, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 52.5, panel: (a), log: y, position: {page: 10}}
- {id: figure3/b/sindy-pysindy/0, kind: point, value: 0.0084, precision: 0.0002, row: [SINDy (PySINDy)], column: ['',
    ''], x: 0.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/sindy-pysindy/25, kind: point, value: 11.6, precision: 0.3, row: [SINDy (PySINDy)], column: ['', ''],
  x: 25.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/sindy-pysindy/50, kind: point, value: 11.2, precision: 0.3, row: [SINDy (PySINDy)], column: ['', ''],
  x: 50.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/sindy-pysindy/52.5, kind: point, value: 11.0, precision: 0.3, row: [SINDy (PySINDy)], column: ['', ''],
  x: 52.5, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/wsindy-pysindy/0, kind: point, value: 0.054, precision: 0.001, row: [WSINDy (PySINDy)], column: ['',
    ''], x: 0.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/wsindy-pysindy/25, kind: point, value: 3.62, precision: 0.09, row: [WSINDy (PySINDy)], column: ['', ''],
  x: 25.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/wsindy-pysindy/50, kind: point, value: 5.6, precision: 0.1, row: [WSINDy (PySINDy)], column: ['', ''],
  x: 50.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/wsindy-pysindy/52.5, kind: point, value: 6.4, precision: 0.2, row: [WSINDy (PySINDy)], column: ['', ''],
  x: 52.5, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/fourier-wsindy-sweep/0, kind: point, value: 0.0268, precision: 0.0007, row: [Fourier WSINDy (Sweep)],
  column: ['', ''], x: 0.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/fourier-wsindy-sweep/25, kind: point, value: 1.27, precision: 0.03, row: [Fourier WSINDy (Sweep)], column: [
    '', ''], x: 25.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/fourier-wsindy-sweep/50, kind: point, value: 1.27, precision: 0.03, row: [Fourier WSINDy (Sweep)], column: [
    '', ''], x: 50.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/fourier-wsindy-sweep/52.5, kind: point, value: 1.26, precision: 0.03, row: [Fourier WSINDy (Sweep)],
  column: ['', ''], x: 52.5, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/fourier-wsindy-sde/0, kind: point, value: 0.0044, precision: 0.0001, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 0.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/fourier-wsindy-sde/25, kind: point, value: 0.49, precision: 0.01, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 25.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/fourier-wsindy-sde/50, kind: point, value: 1.28, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 50.0, panel: (b), log: y, position: {page: 10}}
- {id: figure3/b/fourier-wsindy-sde/52.5, kind: point, value: 1.34, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 52.5, panel: (b), log: y, position: {page: 10}}
- {id: figure3/c/sindy-pysindy/25, kind: point, value: 6.3, precision: 0.2, row: [SINDy (PySINDy)], column: ['', ''],
  x: 25.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/sindy-pysindy/50, kind: point, value: 10.0, precision: 0.3, row: [SINDy (PySINDy)], column: ['', ''],
  x: 50.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/sindy-pysindy/52.5, kind: point, value: 10.9, precision: 0.3, row: [SINDy (PySINDy)], column: ['', ''],
  x: 52.5, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/wsindy-pysindy/25, kind: point, value: 0.91, precision: 0.02, row: [WSINDy (PySINDy)], column: ['', ''],
  x: 25.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/wsindy-pysindy/50, kind: point, value: 1.86, precision: 0.05, row: [WSINDy (PySINDy)], column: ['', ''],
  x: 50.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/wsindy-pysindy/52.5, kind: point, value: 1.9, precision: 0.05, row: [WSINDy (PySINDy)], column: ['',
    ''], x: 52.5, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/fourier-wsindy-sweep/0, kind: point, value: 0.0058, precision: 0.0002, row: [Fourier WSINDy (Sweep)],
  column: ['', ''], x: 0.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/fourier-wsindy-sweep/25, kind: point, value: 1.17, precision: 0.03, row: [Fourier WSINDy (Sweep)], column: [
    '', ''], x: 25.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/fourier-wsindy-sweep/50, kind: point, value: 1.26, precision: 0.03, row: [Fourier WSINDy (Sweep)], column: [
    '', ''], x: 50.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/fourier-wsindy-sweep/52.5, kind: point, value: 1.27, precision: 0.03, row: [Fourier WSINDy (Sweep)],
  column: ['', ''], x: 52.5, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/fourier-wsindy-sde/0, kind: point, value: 0.0041, precision: 0.0001, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 0.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/fourier-wsindy-sde/25, kind: point, value: 0.49, precision: 0.01, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 25.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/fourier-wsindy-sde/50, kind: point, value: 1.28, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 50.0, panel: (c), log: y, position: {page: 10}}
- {id: figure3/c/fourier-wsindy-sde/52.5, kind: point, value: 1.34, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 52.5, panel: (c), log: y, position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/0, kind: point, value: 1.0, precision: 0.003, row: [SINDy (PySINDy)], column: [Noise
      Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/1, kind: point, value: 1.0, precision: 0.003, row: [SINDy (PySINDy)], column: [Noise
      Level, True Positive Ratio (TPR)], x: 1.0, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/5, kind: point, value: 0.667, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 5.0, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/11.8, kind: point, value: 0.444, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 11.8, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/18.57, kind: point, value: 0.4, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 18.57, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/25.36, kind: point, value: 0.364, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 25.36, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/32.14, kind: point, value: 0.4, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 32.14, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/38.93, kind: point, value: 0.333, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 38.93, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/45.7, kind: point, value: 0.364, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 45.7, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/sindy-pysindy/52.5, kind: point, value: 0.348, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 52.5, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/wsindy-pysindy/0, kind: point, value: 1.0, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/wsindy-pysindy/11.8, kind: point, value: 1.0, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 11.8, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/wsindy-pysindy/18.57, kind: point, value: 0.8, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 18.57, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/wsindy-pysindy/25.36, kind: point, value: 0.733, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 25.36, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/wsindy-pysindy/32.14, kind: point, value: 0.667, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 32.14, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/wsindy-pysindy/38.93, kind: point, value: 0.667, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 38.93, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/wsindy-pysindy/45.7, kind: point, value: 0.667, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 45.7, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/wsindy-pysindy/52.5, kind: point, value: 0.571, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 52.5, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sweep/0, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sweep/5, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 5.0, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sweep/11.8, kind: point, value: 0.8, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 11.8, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sweep/18.57, kind: point, value: 0.667, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 18.57, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sweep/25.36, kind: point, value: 0.667, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 25.36, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sweep/32.14, kind: point, value: 0.667, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 32.14, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sweep/38.93, kind: point, value: 0.6, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 38.93, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sweep/45.7, kind: point, value: 0.633, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 45.7, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sweep/52.5, kind: point, value: 0.5, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 52.5, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sde/0, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sde/18.57, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 18.57, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sde/25.36, kind: point, value: 0.8, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 25.36, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sde/32.14, kind: point, value: 0.8, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 32.14, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sde/38.93, kind: point, value: 0.667, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 38.93, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sde/45.7, kind: point, value: 0.733, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 45.7, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel4/fourier-wsindy-sde/52.5, kind: point, value: 0.733, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 52.5, panel: '[panel 4]', position: {page: 10}}
- {id: figure3/panel5/sindy-pysindy/0, kind: point, value: 0.833, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/sindy-pysindy/25, kind: point, value: 0.238, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 25.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/sindy-pysindy/50, kind: point, value: 0.218, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 50.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/sindy-pysindy/52.5, kind: point, value: 0.218, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 52.5, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/wsindy-pysindy/0, kind: point, value: 0.909, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/wsindy-pysindy/25, kind: point, value: 0.359, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 25.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/wsindy-pysindy/50, kind: point, value: 0.33, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 50.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/wsindy-pysindy/52.5, kind: point, value: 0.318, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 52.5, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sweep/0, kind: point, value: 0.909, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 0.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sweep/25, kind: point, value: 0.385, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 25.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sweep/50, kind: point, value: 0.322, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 50.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sweep/52.5, kind: point, value: 0.305, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 52.5, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/0, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/1, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, ''], x: 1.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/5, kind: point, value: 0.955, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 5.0, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/11.8, kind: point, value: 0.75, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 11.8, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/18.57, kind: point, value: 0.571, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 18.57, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/25.36, kind: point, value: 0.517, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 25.36, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/32.14, kind: point, value: 0.412, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 32.14, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/38.93, kind: point, value: 0.428, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 38.93, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/45.7, kind: point, value: 0.4, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 45.7, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel5/fourier-wsindy-sde/52.5, kind: point, value: 0.342, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 52.5, panel: '[panel 5]', position: {page: 10}}
- {id: figure3/panel6/sindy-pysindy/0, kind: point, value: 1.0, precision: 0.003, row: [SINDy (PySINDy)], column: [Noise
      Level, ''], x: 0.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/sindy-pysindy/25, kind: point, value: 0.243, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 25.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/sindy-pysindy/50, kind: point, value: 0.224, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 50.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/sindy-pysindy/52.5, kind: point, value: 0.224, precision: 0.003, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 52.5, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/wsindy-pysindy/0, kind: point, value: 1.0, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/wsindy-pysindy/25, kind: point, value: 0.577, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 25.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/wsindy-pysindy/50, kind: point, value: 0.413, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 50.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/wsindy-pysindy/52.5, kind: point, value: 0.4, precision: 0.003, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 52.5, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/0, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 0.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/1, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 1.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/5, kind: point, value: 0.833, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 5.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/11.8, kind: point, value: 0.615, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 11.8, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/18.57, kind: point, value: 0.471, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 18.57, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/25.36, kind: point, value: 0.412, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 25.36, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/32.14, kind: point, value: 0.379, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 32.14, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/38.93, kind: point, value: 0.342, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 38.93, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/45.7, kind: point, value: 0.361, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 45.7, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sweep/52.5, kind: point, value: 0.342, precision: 0.003, row: [Fourier WSINDy (Sweep)],
  column: [Noise Level, ''], x: 52.5, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sde/0, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sde/5, kind: point, value: 1.0, precision: 0.003, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, ''], x: 5.0, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sde/11.8, kind: point, value: 0.75, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 11.8, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sde/18.57, kind: point, value: 0.599, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 18.57, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sde/25.36, kind: point, value: 0.548, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 25.36, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sde/32.14, kind: point, value: 0.452, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 32.14, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sde/38.93, kind: point, value: 0.437, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 38.93, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sde/45.7, kind: point, value: 0.425, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 45.7, panel: '[panel 6]', position: {page: 10}}
- {id: figure3/panel6/fourier-wsindy-sde/52.5, kind: point, value: 0.382, precision: 0.003, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 52.5, panel: '[panel 6]', position: {page: 10}}
- {id: figure1/a/sindy-pysindy/25, kind: point, value: 2.37, precision: 0.06, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 25.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/sindy-pysindy/50, kind: point, value: 5.1, precision: 0.1, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 50.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/sindy-pysindy/75, kind: point, value: 6.7, precision: 0.2, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 75.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/sindy-pysindy/100, kind: point, value: 8.5, precision: 0.2, row: [SINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 100.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/wsindy-pysindy/0, kind: point, value: 0.004, precision: 0.0001, row: [WSINDy (PySINDy)], column: ['',
    Relative Coefficient Error], x: 0.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/wsindy-pysindy/25, kind: point, value: 0.28, precision: 0.007, row: [WSINDy (PySINDy)], column: ['',
    Relative Coefficient Error], x: 25.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/wsindy-pysindy/50, kind: point, value: 1.06, precision: 0.03, row: [WSINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 50.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/wsindy-pysindy/75, kind: point, value: 2.9, precision: 0.07, row: [WSINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 75.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/wsindy-pysindy/100, kind: point, value: 3.9, precision: 0.1, row: [WSINDy (PySINDy)], column: ['', Relative
      Coefficient Error], x: 100.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/fourier-wsindy-sde/0, kind: point, value: 0.41, precision: 0.01, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 0.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/fourier-wsindy-sde/25, kind: point, value: 0.057, precision: 0.001, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 25.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/fourier-wsindy-sde/50, kind: point, value: 0.162, precision: 0.004, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 50.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/fourier-wsindy-sde/75, kind: point, value: 0.239, precision: 0.006, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 75.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/a/fourier-wsindy-sde/100, kind: point, value: 1.15, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', Relative Coefficient Error], x: 100.0, panel: (a), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/sindy-pysindy/0, kind: point, value: 0.0084, precision: 0.0002, row: [SINDy (PySINDy)], column: ['',
    ''], x: 0.0, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/sindy-pysindy/25, kind: point, value: 10.4, precision: 0.3, row: [SINDy (PySINDy)], column: ['', ''],
  x: 25.0, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/sindy-pysindy/50, kind: point, value: 10.9, precision: 0.3, row: [SINDy (PySINDy)], column: ['', ''],
  x: 50.0, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/sindy-pysindy/52.5, kind: point, value: 11.7, precision: 0.3, row: [SINDy (PySINDy)], column: ['', ''],
  x: 52.5, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/wsindy-pysindy/0, kind: point, value: 0.00163, precision: 4.0e-05, row: [WSINDy (PySINDy)], column: [
    '', ''], x: 0.0, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/wsindy-pysindy/25, kind: point, value: 1.61, precision: 0.04, row: [WSINDy (PySINDy)], column: ['', ''],
  x: 25.0, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/wsindy-pysindy/50, kind: point, value: 2.35, precision: 0.06, row: [WSINDy (PySINDy)], column: ['', ''],
  x: 50.0, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/wsindy-pysindy/52.5, kind: point, value: 2.23, precision: 0.05, row: [WSINDy (PySINDy)], column: ['',
    ''], x: 52.5, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/fourier-wsindy-sde/0, kind: point, value: 0.0044, precision: 0.0001, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 0.0, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/fourier-wsindy-sde/25, kind: point, value: 1.16, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 25.0, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/fourier-wsindy-sde/50, kind: point, value: 1.38, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 50.0, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/b/fourier-wsindy-sde/52.5, kind: point, value: 1.38, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 52.5, panel: (b), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/sindy-pysindy/25, kind: point, value: 6.0, precision: 0.1, row: [SINDy (PySINDy)], column: ['', ''],
  x: 25.0, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/sindy-pysindy/50, kind: point, value: 9.5, precision: 0.2, row: [SINDy (PySINDy)], column: ['', ''],
  x: 50.0, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/sindy-pysindy/52.5, kind: point, value: 10.7, precision: 0.3, row: [SINDy (PySINDy)], column: ['', ''],
  x: 52.5, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/wsindy-pysindy/25, kind: point, value: 1.45, precision: 0.04, row: [WSINDy (PySINDy)], column: ['', ''],
  x: 25.0, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/wsindy-pysindy/50, kind: point, value: 2.09, precision: 0.05, row: [WSINDy (PySINDy)], column: ['', ''],
  x: 50.0, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/wsindy-pysindy/52.5, kind: point, value: 2.32, precision: 0.06, row: [WSINDy (PySINDy)], column: ['',
    ''], x: 52.5, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/fourier-wsindy-sde/0, kind: point, value: 0.0041, precision: 0.0001, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 0.0, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/fourier-wsindy-sde/25, kind: point, value: 1.2, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 25.0, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/fourier-wsindy-sde/50, kind: point, value: 1.25, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 50.0, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/c/fourier-wsindy-sde/52.5, kind: point, value: 1.31, precision: 0.03, row: [Fourier WSINDy (SDE)], column: [
    '', ''], x: 52.5, panel: (c), log: y, part: appendix, position: {page: 16}}
- {id: figure1/panel4/sindy-pysindy/0, kind: point, value: 1.0, precision: 0.002, row: [SINDy (PySINDy)], column: [Noise
      Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/sindy-pysindy/25, kind: point, value: 0.32, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 25.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/sindy-pysindy/50, kind: point, value: 0.286, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 50.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/sindy-pysindy/75, kind: point, value: 0.266, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 75.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/sindy-pysindy/100, kind: point, value: 0.264, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 100.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/wsindy-pysindy/0, kind: point, value: 1.0, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/wsindy-pysindy/25, kind: point, value: 0.379, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 25.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/wsindy-pysindy/50, kind: point, value: 0.328, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 50.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/wsindy-pysindy/75, kind: point, value: 0.322, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 75.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/wsindy-pysindy/100, kind: point, value: 0.304, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 100.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/fourier-wsindy-sde/0, kind: point, value: 0.5, precision: 0.002, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, True Positive Ratio (TPR)], x: 0.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/fourier-wsindy-sde/25, kind: point, value: 0.861, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 25.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/fourier-wsindy-sde/50, kind: point, value: 0.719, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 50.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/fourier-wsindy-sde/75, kind: point, value: 0.639, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 75.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel4/fourier-wsindy-sde/100, kind: point, value: 0.5, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, True Positive Ratio (TPR)], x: 100.0, panel: '[panel 4]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/sindy-pysindy/0, kind: point, value: 0.833, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/sindy-pysindy/25, kind: point, value: 0.235, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 25.0, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/sindy-pysindy/50, kind: point, value: 0.232, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 50.0, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/sindy-pysindy/52.5, kind: point, value: 0.234, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 52.5, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/wsindy-pysindy/0, kind: point, value: 1.0, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/wsindy-pysindy/25, kind: point, value: 0.501, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 25.0, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/wsindy-pysindy/50, kind: point, value: 0.379, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 50.0, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/wsindy-pysindy/52.5, kind: point, value: 0.381, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 52.5, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/0, kind: point, value: 1.0, precision: 0.002, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/1, kind: point, value: 1.0, precision: 0.002, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, ''], x: 1.0, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/5, kind: point, value: 0.643, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 5.0, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/11.8, kind: point, value: 0.667, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 11.8, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/18.57, kind: point, value: 0.517, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 18.57, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/25.36, kind: point, value: 0.55, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 25.36, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/32.14, kind: point, value: 0.471, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 32.14, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/38.93, kind: point, value: 0.364, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 38.93, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/45.7, kind: point, value: 0.4, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 45.7, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel5/fourier-wsindy-sde/52.5, kind: point, value: 0.359, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 52.5, panel: '[panel 5]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/sindy-pysindy/0, kind: point, value: 1.0, precision: 0.002, row: [SINDy (PySINDy)], column: [Noise
      Level, ''], x: 0.0, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/sindy-pysindy/25, kind: point, value: 0.237, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 25.0, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/sindy-pysindy/50, kind: point, value: 0.233, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 50.0, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/sindy-pysindy/52.5, kind: point, value: 0.232, precision: 0.002, row: [SINDy (PySINDy)], column: [
    Noise Level, ''], x: 52.5, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/wsindy-pysindy/0, kind: point, value: 1.0, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/wsindy-pysindy/25, kind: point, value: 0.449, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 25.0, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/wsindy-pysindy/50, kind: point, value: 0.397, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 50.0, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/wsindy-pysindy/52.5, kind: point, value: 0.381, precision: 0.002, row: [WSINDy (PySINDy)], column: [
    Noise Level, ''], x: 52.5, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/0, kind: point, value: 1.0, precision: 0.002, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, ''], x: 0.0, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/1, kind: point, value: 1.0, precision: 0.002, row: [Fourier WSINDy (SDE)], column: [
    Noise Level, ''], x: 1.0, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/5, kind: point, value: 0.538, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 5.0, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/11.8, kind: point, value: 0.654, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 11.8, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/18.57, kind: point, value: 0.5, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 18.57, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/25.36, kind: point, value: 0.5, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 25.36, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/32.14, kind: point, value: 0.483, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 32.14, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/38.93, kind: point, value: 0.406, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 38.93, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/45.7, kind: point, value: 0.425, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 45.7, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure1/panel6/fourier-wsindy-sde/52.5, kind: point, value: 0.382, precision: 0.002, row: [Fourier WSINDy (SDE)],
  column: [Noise Level, ''], x: 52.5, panel: '[panel 6]', part: appendix, position: {page: 16}}
- {id: figure2/sindy/0, kind: point, value: 0.00507, precision: 7.0e-05, row: [SINDy], column: [Noise Ratio, Relative
      Trajectory Error], x: 0.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/sindy/5, kind: point, value: 0.071, precision: 0.001, row: [SINDy], column: [Noise Ratio, Relative Trajectory
      Error], x: 5.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/sindy/10, kind: point, value: 0.295, precision: 0.004, row: [SINDy], column: [Noise Ratio, Relative Trajectory
      Error], x: 10.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/sindy/15, kind: point, value: 0.612, precision: 0.009, row: [SINDy], column: [Noise Ratio, Relative Trajectory
      Error], x: 15.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/sindy/20, kind: point, value: 0.79, precision: 0.01, row: [SINDy], column: [Noise Ratio, Relative Trajectory
      Error], x: 20.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/sindy/25, kind: point, value: 0.81, precision: 0.01, row: [SINDy], column: [Noise Ratio, Relative Trajectory
      Error], x: 25.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/sindy/30, kind: point, value: 0.84, precision: 0.01, row: [SINDy], column: [Noise Ratio, Relative Trajectory
      Error], x: 30.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/sindy/32.14, kind: point, value: 0.86, precision: 0.01, row: [SINDy], column: [Noise Ratio, Relative Trajectory
      Error], x: 32.14, log: y, part: appendix, position: {page: 17}}
- {id: figure2/bump-wsindy/0, kind: point, value: 0.0146, precision: 0.0002, row: [Bump WSINDy], column: [Noise Ratio,
    Relative Trajectory Error], x: 0.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/bump-wsindy/5, kind: point, value: 0.0359, precision: 0.0005, row: [Bump WSINDy], column: [Noise Ratio,
    Relative Trajectory Error], x: 5.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/bump-wsindy/10, kind: point, value: 0.0612, precision: 0.0009, row: [Bump WSINDy], column: [Noise Ratio,
    Relative Trajectory Error], x: 10.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/bump-wsindy/15, kind: point, value: 0.147, precision: 0.002, row: [Bump WSINDy], column: [Noise Ratio,
    Relative Trajectory Error], x: 15.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/bump-wsindy/20, kind: point, value: 0.344, precision: 0.005, row: [Bump WSINDy], column: [Noise Ratio,
    Relative Trajectory Error], x: 20.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/bump-wsindy/25, kind: point, value: 0.476, precision: 0.007, row: [Bump WSINDy], column: [Noise Ratio,
    Relative Trajectory Error], x: 25.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/bump-wsindy/30, kind: point, value: 0.73, precision: 0.01, row: [Bump WSINDy], column: [Noise Ratio, Relative
      Trajectory Error], x: 30.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/bump-wsindy/32.14, kind: point, value: 0.89, precision: 0.01, row: [Bump WSINDy], column: [Noise Ratio,
    Relative Trajectory Error], x: 32.14, log: y, part: appendix, position: {page: 17}}
- {id: figure2/fourier-wsindy-psd/0, kind: point, value: 0.0177, precision: 0.0003, row: [Fourier WSINDy (PSD)], column: [
    Noise Ratio, Relative Trajectory Error], x: 0.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/fourier-wsindy-psd/5, kind: point, value: 0.0275, precision: 0.0004, row: [Fourier WSINDy (PSD)], column: [
    Noise Ratio, Relative Trajectory Error], x: 5.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/fourier-wsindy-psd/10, kind: point, value: 0.0465, precision: 0.0007, row: [Fourier WSINDy (PSD)], column: [
    Noise Ratio, Relative Trajectory Error], x: 10.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/fourier-wsindy-psd/15, kind: point, value: 0.067, precision: 0.001, row: [Fourier WSINDy (PSD)], column: [
    Noise Ratio, Relative Trajectory Error], x: 15.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/fourier-wsindy-psd/20, kind: point, value: 0.09, precision: 0.001, row: [Fourier WSINDy (PSD)], column: [
    Noise Ratio, Relative Trajectory Error], x: 20.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/fourier-wsindy-psd/25, kind: point, value: 0.122, precision: 0.002, row: [Fourier WSINDy (PSD)], column: [
    Noise Ratio, Relative Trajectory Error], x: 25.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/fourier-wsindy-psd/30, kind: point, value: 0.146, precision: 0.002, row: [Fourier WSINDy (PSD)], column: [
    Noise Ratio, Relative Trajectory Error], x: 30.0, log: y, part: appendix, position: {page: 17}}
- {id: figure2/fourier-wsindy-psd/32.14, kind: point, value: 0.157, precision: 0.002, row: [Fourier WSINDy (PSD)], column: [
    Noise Ratio, Relative Trajectory Error], x: 32.14, log: y, part: appendix, position: {page: 17}}
