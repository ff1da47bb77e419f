format: 1
id: unmasking-growth
title: Certified schedules for masking diffusion
levels: [guided, open]
details: >-
  Logarithms are natural. `coefficients` is a NumPy vector of the quantities of Equation 15b, for j from 0 to d - 1, so
  its length is d. It determines the function of Equation 15a. Other arguments are named after the paper's symbols, and
  `points` are values of λ. Nothing is simulated: compute each integral to five digits or better. The paper leaves these
  choices open:


  - The models of Figures 2, 4 and 6 have a random parameter, which is drawn once. Take the expectation of Equation 15b
  over that draw, and derive all else from it. For Figures 2 and 4 this can be had without sampling, since the mean logarithm
  of a sum of independent terms is an integral of its Laplace transform. The paper does not say how it estimated these
  two figures, and most of their numbers differ from the exact ones by a few percent, so those are compared with the reference.

  - The curves of Figure 3 are those of independent copies of the model of Equation 24a, one for each level, whose dimension
  is that level's Δ. Use this model.

  - By the definition in Section 5.2.1, the outer panels of Figure 6 are in the opposite order to its caption. Follow
  the definition: the grader reads the panel that belongs to each `k`.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  figure1:
    call: study:figure1
    details: A panel of Figure 1. Return `ratio`, the number in the caption, and `q`, a list of the curve at `points`.
    params: {d: 128}
    grid:
    - _panel: a
      eta: 0.01
      points: [-6, -4]
      _first: minus-6
      _second: minus-4
    - _panel: b
      eta: 0.3
      points: [-4, -2]
      _first: minus-4
      _second: minus-2
    - _panel: c
      eta: 0.45
      points: [-2, 0]
      _first: minus-2
      _second: '0'
    vary: {generator: 'checks.draws:figure1'}
  figure2:
    call: study:figure2
    details: A panel of Figure 2. Return `ratio`, the number in the caption, and `q`, a list of the curve at `points`.
    params:
      eta: 0.02
      points: [-1]
    grid:
    - {_panel: a, d: 32}
    - {_panel: b, d: 48}
    - {_panel: c, d: 64}
    vary: {generator: 'checks.draws:figure2'}
  figure3:
    call: study:figure3
    details: A curve of Figure 3. Return `q`, a list of its values at `points`.
    params:
      deltas: [32768, 2048, 128, 8]
      points: [-8, -4, 0]
    vary: {generator: 'checks.draws:figure3'}
  figure4:
    call: study:figure4
    details: >-
      Figure 4. Return `a` and `b`, the numbers that its caption gives for the two panels, `limit`, the last number of
      the caption, and `curve`, the smooth curve where λ is `point`. The paper does not print the partition of panel b.
      Take the best one of `blocks` blocks by Section 4.4.2, with candidates that cut the range of Equation 5a into `cells`
      equal parts.
    params: {d: 64, eta: 0.02, cells: 40, blocks: 3, point: -2}
    vary: {generator: 'checks.draws:figure4'}
  figure5:
    call: study:figure5
    details: Figure 5. Return `a`, the curve of panel a at the first of `points`, and `b`, that of panel b at the second.
    params:
      d: 64
      points: [-4, 4]
    vary: {generator: 'checks.draws:figure5'}
  figure6:
    call: study:figure6
    details: A panel of Figure 6. Return `q`, the curve where λ is `point`.
    params: {d: 64}
    grid:
    - {_panel: c, k: 13, point: -2, _at: minus-2}
    - {_panel: b, k: 32, point: 0, _at: '0'}
    - {_panel: a, k: 51, point: 2, _at: '2'}
    vary: {generator: 'checks.draws:figure6'}
tasks:
- id: models
  title: The example models
  category: data
  weight: 11
  tasks:
  - id: model1
    title: The model of Figure 1
    weight: 3
    details: Return its `coefficients`. `eta` may be 0.
    check:
      kind: function
      call: ensembles:figure1
      examples:
      - args: {d: 3, eta: 0.5}
        expect: [0.0, 0.0, 0.0]
      draw: {generator: 'checks.draws:noisy'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: model2
    title: The model of Figure 2
    weight: 4
    details: Return its `coefficients`. `m` is the paper's M, which here may be any positive integer.
    check:
      kind: function
      call: ensembles:figure2
      examples:
      - args: {d: 3, m: 1, eta: 0.13}
        expect: [0.0, 0.0, 0.0]
      draw: {generator: 'checks.draws:clusters'}
      tolerance: {abs: 0.0001, rel: 0.001}
  - id: model5
    title: The model of Figure 5b
    weight: 1
    details: Return its `coefficients`.
    check:
      kind: function
      call: ensembles:figure5b
      examples:
      - args: {d: 1}
        expect: [0.0]
      draw: {generator: 'checks.draws:size'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: model6
    title: The model of Figure 6
    weight: 3
    details: Return its `coefficients`.
    check:
      kind: function
      call: ensembles:figure6
      examples:
      - args: {d: 3, k: 0}
        expect: [0.0, 0.0, 0.0]
      draw: {generator: 'checks.draws:subspace'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
- id: measures
  title: The measures
  category: method
  weight: 18
  tasks:
  - id: tabulated
    title: Equation 15b
    weight: 3
    claims: [equation15b]
    details: >-
      Return the `coefficients` of the law in `table`: an array of positive probabilities, with an axis for each coordinate.
      The axes may differ in length.
    check:
      kind: function
      call: ensembles:tabulated
      examples:
      - args:
          table:
            $array:
            - [0.25, 0.25]
            - [0.25, 0.25]
        expect: [0.0, 0.0]
      draw: {generator: 'checks.draws:table'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: mass
    title: Equation 2c
    weight: 4
    claims: [equation2c, equation15a]
    details: Return its value.
    check:
      kind: function
      call: ugc:mass
      examples:
      - args:
          coefficients:
            $array: [0.0, 0.0, 0.0, 0.0]
          p: 0.31
          q: 0.77
        expect: 0.0
      draw: {generator: 'checks.draws:mass'}
      tolerance: {abs: 1.0e-07, rel: 0.0001}
  - id: card-mass
    title: Equation 16b
    weight: 2
    claims: [equation16b]
    details: Return its value.
    check:
      kind: function
      call: ugc:card_mass
      examples:
      - args:
          coefficients:
            $array: [0.0, 0.0, 0.0, 0.0]
          a: 1
          b: 3
        expect: 0.0
      draw: {generator: 'checks.draws:card_mass'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: density
    title: Equation 4
    weight: 4
    claims: [equation4]
    details: Return its value at each λ of the vector `lam`.
    check:
      kind: function
      call: ugc:density
      examples:
      - args:
          coefficients:
            $array: [0.0, 0.0, 0.0, 0.0]
          lam:
            $array: [-0.7, 1.3]
        expect: [0.0, 0.0]
      draw: {generator: 'checks.draws:density'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: closed-form
    title: Equation 24a
    weight: 1
    claims: [equation24a]
    details: Return its value at each λ of the vector `lam`.
    check:
      kind: function
      call: ugc:closed_form
      examples:
      - args:
          d: 1
          lam:
            $array: [-0.7, 1.3]
        expect: [0.0, 0.0]
      draw: {generator: 'checks.draws:closed_form'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: complexities
    title: Equations 5a and 5b
    weight: 4
    needs: [density]
    claims: [equation5a, equation5b]
    details: Return their values, in that order.
    check:
      kind: function
      call: ugc:complexities
      examples:
      - args:
          coefficients:
            $array: [0.0, 0.0, 0.0, 0.0]
        expect: [0.0, 0.0]
      draw: {generator: 'checks.draws:profile'}
      tolerance: {abs: 1.0e-07, rel: 0.001}
- id: schedules
  title: The schedules
  category: method
  weight: 17
  details: >-
    `edges` is a rising vector of the times that bound the blocks, ends included. `masses` has Equation 2c for each block,
    and `budget` is N.
  tasks:
  - id: bounds
    title: Theorem 1
    weight: 3
    needs: [mass, card-mass]
    details: >-
      Return the sums over j in Equations 17a and 17b, without the other terms. Both are for the one grid whose integers
      are `sizes`.
    check:
      kind: function
      call: schedules:bounds
      examples:
      - args:
          coefficients:
            $array: [0.0, 0.0, 0.0, 0.0]
          sizes: [1, 3]
        expect: [0.0, 0.0]
      draw: {generator: 'checks.draws:bounds'}
      tolerance: {abs: 1.0e-07, rel: 0.0001}
  - id: times
    title: Equation 20
    weight: 2
    claims: [equation20]
    details: Return the sequence from `start` to `end`, with each of those once.
    check:
      kind: function
      call: schedules:times
      examples:
      - args: {start: 0.31, end: 0.37, rho: 0.9}
        expect: [0.31, 0.37]
      draw: {generator: 'checks.draws:times'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: cardinalities
    title: The second schedule of Section 3.3.1
    weight: 3
    details: Return its integers from `first` to `last`, with each of those once.
    check:
      kind: function
      call: schedules:cardinalities
      examples:
      - args: {d: 9, first: 3, last: 4, budget: 5}
        expect: [3, 4]
      draw: {generator: 'checks.draws:sizes'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: allocate
    title: Equation 26b
    weight: 3
    claims: [equation25, equation26b]
    details: Return the minimiser.
    check:
      kind: function
      call: schedules:allocate
      examples:
      - args:
          edges:
            $array: [0.31, 0.77]
          masses:
            $array: [1.3]
          budget: 9
        expect: [9]
      draw: {generator: 'checks.draws:partition'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: multipliers
    title: Proposition 1
    weight: 3
    claims: [equation27]
    details: Return the pair of Equation 27 and the vector of Equation 28a.
    check:
      kind: function
      call: schedules:multipliers
      examples:
      - args:
          edges:
            $array: [0.31, 0.77]
          masses:
            $array: [1.37]
          budget: 5
        expect:
        - 2.75154979
        - [1.0]
      draw: {generator: 'checks.draws:partition'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: boundaries
    title: Equation 39b
    weight: 3
    claims: [equation39a, equation39b]
    details: Return its value. Here `edges` are the candidates, and `blocks` is K.
    check:
      kind: function
      call: schedules:boundaries
      examples:
      - args:
          edges:
            $array: [0.31, 0.52, 0.77]
          masses:
            $array: [0.0, 0.0]
          blocks: 2
        expect: 0.0
      draw: {generator: 'checks.draws:candidates'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
- id: certificates
  title: The certificates
  category: method
  weight: 11
  tasks:
  - id: statistic
    title: Equation 32b
    weight: 4
    claims: [equation30a, equation32a, equation32b]
    details: >-
      Return its value for the one sample `z`, which indexes `table`. That is an array of positive probabilities, with
      an axis for each coordinate. `u` holds the variables of Equation 1a, and serves every i.
    check:
      kind: function
      call: estimates:statistic
      examples:
      - args:
          table:
            $array:
            - [0.25, 0.25]
            - [0.25, 0.25]
          z:
            $array: [0, 1]
          u:
            $array: [0.41, 0.63]
          p: 0.31
          q: 0.77
        expect: 0.0
      draw: {generator: 'checks.draws:trajectory'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: estimate
    title: Proposition 2
    weight: 4
    claims: [equation33b, equation33c]
    details: Return the pair of Equations 33b and 34b. `statistics` holds the values of Equation 32b.
    check:
      kind: function
      call: estimates:estimate
      examples:
      - args:
          statistics:
            $array: [0.0, 0.0, 0.0]
          p: 0.31
          q: 0.77
          alpha: 4.7
          b_alpha: 0.0
          eta: 0.07
        expect: [0.0, 0.0]
      draw: {generator: 'checks.draws:statistics'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
  - id: certified
    title: Theorem 2
    weight: 3
    needs: [estimate, multipliers]
    claims: [equation36a, equation36b]
    details: >-
      Return the pair of Equation 36b and the vector of Equation 37a. `statistics` has a row for each block. `edges` and
      `budget` are as for the schedules.
    check:
      kind: function
      call: estimates:certified
      examples:
      - args:
          statistics:
            $array:
            - [0.37, 0.11, 2.9]
          edges:
            $array: [0.31, 0.77]
          alpha: 4.7
          b_alpha: 1.3
          eta: 0.07
          budget: 5
        expect:
        - 13.4481684
        - [1.0]
      draw: {generator: 'checks.draws:certified'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
- id: gains
  title: The gains from adapting
  category: benchmark
  weight: 25
  tasks:
  - id: ratios1
    title: The caption of Figure 1
    weight: 11
    needs: [model1, complexities]
    check:
      kind: metric
      experiment: figure1
      expect: {ratio: 'figure1/{_panel}/ratio'}
      tolerance: {abs: 0.006}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
  - id: ratios2
    title: The caption of Figure 2
    weight: 7
    needs: [model2, complexities]
    check:
      kind: metric
      experiment: figure2
      expect: {ratio: 'figure2/{_panel}/ratio'}
      against: reference
      why: not-reproduced
      tolerance: {rel: 0.005}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
  - id: blocks
    title: The caption of Figure 4
    weight: 7
    needs: [model2, complexities, mass, boundaries]
    check:
      kind: metric
      experiment: figure4
      expect: {a: figure4/a/complexity, b: figure4/b/complexity, limit: figure4/limit}
      against: reference
      why: not-reproduced
      tolerance: {rel: 0.005}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
- id: curves
  title: The curves
  category: analysis
  weight: 19
  tasks:
  - id: curves1
    title: Figure 1
    weight: 5
    needs: [model1, density]
    check:
      kind: metric
      experiment: figure1
      expect: {q.0: 'figure1/{_panel}/red-line/{_first}', q.1: 'figure1/{_panel}/red-line/{_second}'}
      tolerance: {abs: 0.0015}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
  - id: curves2a
    title: Figure 2a
    weight: 1
    needs: [model2, density]
    check:
      kind: metric
      experiment: figure2
      at: {_panel: a}
      expect: {q.0: figure2/a/red-line/minus-1}
      tolerance: {abs: 0.02}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
  - id: curves2bc
    title: Figures 2b and 2c
    weight: 1
    needs: [model2, density]
    check:
      kind: metric
      experiment: figure2
      at:
        _panel: [b, c]
      expect: {q.0: 'figure2/{_panel}/red-line/minus-1'}
      against: reference
      why: not-reproduced
      tolerance: {abs: 0.02}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
  - id: curves4
    title: The smooth curve of Figure 4
    weight: 1
    needs: [model2, density]
    check:
      kind: metric
      experiment: figure4
      expect: {curve: figure4/a/q-lambda/minus-2}
      tolerance: {abs: 0.006}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
  - id: curves3
    title: Figure 3d
    weight: 3
    needs: [closed-form]
    check:
      kind: metric
      experiment: figure3
      expect: {q.0: figure3/d/red-line/minus-8, q.1: figure3/d/red-line/minus-4, q.2: figure3/d/red-line/0}
      tolerance: {abs: 0.002}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
  - id: curves5
    title: Figure 5
    weight: 3
    needs: [model1, model5, density]
    check:
      kind: metric
      experiment: figure5
      expect: {a: figure5/a/red-line/minus-4, b: figure5/b/red-line/4}
      tolerance: {abs: 0.002}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
  - id: curves6
    title: Figure 6
    weight: 5
    needs: [model6, density]
    check:
      kind: metric
      experiment: figure6
      expect: {q: 'figure6/{_panel}/red-line/{_at}'}
      tolerance: {abs: 0.06}
      variant_tolerance: {abs: 1.0e-05, rel: 0.002}
