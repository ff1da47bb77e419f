format: 1
id: stripes
title: A small network learns stripes
details: >-
  Arrays are NumPy's. `x` has one point to a row, `y` holds their labels, and `w`, `b` and `v` are the paper's W, b and v.
environment:
  packages: [numpy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 60}

experiments:
  # The solver returns predictions. The graph's own scorer turns them into an accuracy.
  broad: &training
    call: study:classify
    details: >-
      Train a network of `width` hidden units on `x` and `y`, starting from `seed`. Return `labels`: the prediction, 0 or 1, for
      each row of `test`. `examples` and `frequency` only describe the data that you are passed.
    params: {examples: 200, frequency: 2, width: 24, steps: 300, rate: 0.3, momentum: 0.9}
    given: checks.data:paper_split
    vary: {generator: "checks.data:fresh_split"}
    scorer: checks.data:score
    repeats: 4

  # The paper's own setting is too dear, so a small one is run and held to the reference.
  narrow:
    <<: *training
    params: {examples: 300, frequency: 3.2, width: 24, steps: 300, rate: 0.3, momentum: 0.9}
    full: {params: {examples: 1000000, width: 2048, steps: 100000}, gpus: 1, seconds: 36000}

tasks:
  - id: method
    title: The network and its training
    category: method
    weight: 4
    tasks:
      - id: logits
        title: The logits follow Equation 1
        details: Return one for each point.
        claims: [equation1]
        check:
          kind: function
          call: network:logits
          examples:
            - args: {x: {$array: [[0.7, -1.2]]}, w: {$array: [[0.4, -0.9], [0.3, 0.6]]}, b: {$array: [0.2, 0.5]}, v: {$array: [1.3, -0.8]}}
              expect: [0.7081111]
          draw:
            x: &points {between: [-2, 2], shape: [5, 2], as: array}
            w: &matrix {between: [-1, 1], shape: [2, 3], as: array}
            b: &vector {between: [-1, 1], shape: [3], as: array}
            v: *vector
          tolerance: &close {rel: 1e-6, abs: 1e-6}
      - id: gradients
        title: The gradients are those of Equation 2
        details: Return a dict with the gradient for each of `w`, `b` and `v`, in that parameter's shape.
        weight: 2
        claims: [equation2]
        check:
          kind: function
          call: network:gradients
          examples:
            - args: {x: {$array: [[0.7, -1.2], [-0.3, 0.5]]}, y: {$array: [1, 0]}, w: {$array: [[0.4], [0.3]]}, b: {$array: [0.2]}, v: {$array: [1.3]}}
              expect: {w: [[-0.3128963], [0.5313453]], b: [0.0578368], v: [0.037206]}
          draw: {x: *points, y: {integers: [0, 1], shape: [5], as: array}, w: *matrix, b: *vector, v: *vector}
          tolerance: *close
      - id: step
        title: A step follows Equation 3
        details: "`rate` is η and `momentum` is μ. Return the new `theta`, and then the new `velocity`."
        claims: [equation3]
        check:
          kind: function
          call: network:step
          examples:
            - args: {theta: {$array: [0.37]}, velocity: {$array: [-0.21]}, gradient: {$array: [1.43]}, rate: 0.17, momentum: 0.83}
              expect: [[-0.0474], [-0.4174]]
          draw: {theta: *vector, velocity: *vector, gradient: *vector, rate: {between: [0.1, 1]}, momentum: {between: [0.3, 0.95]}}
          tolerance: *close

  - id: broad-stripes
    title: The accuracy of Table 1
    category: benchmark
    weight: 4
    needs: [method]
    check:
      kind: metric
      experiment: broad
      expect: {accuracy: table1/ours/accuracy}
      tolerance: {abs: 3}   # About twice the farthest that a rewrite strays. On fresh data, `neighbours` may be within it too,
      agree: labels         # but it gets other points wrong.

  - id: narrow-stripes
    title: The experiment of Table 2, scaled down
    category: analysis
    weight: 2
    needs: [method]
    check:
      kind: metric
      experiment: narrow
      expect: {accuracy: table2/ours/accuracy}
      against: reference
      why: over-budget
      tolerance: {abs: 4}
      agree: labels
