format: 1
id: matrix-weighted-causal
title: Matrix weighted estimators of a causal effect
levels: [guided, open]
details: >-
  All arrays are NumPy arrays. `x_obs` and `y_obs` are the observational sample and `x_int` and `y_int` the
  interventional one, with a row for each example. No regression has an intercept, and nothing is standardised.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  confounding:
    call: study:simulate
    details: >-
      The simulation of Section 5, for one column of Table 1: `method` is `rm`, `interventional`, `pooled`, `plug-in`,
      `l1`, `l2` or `oracle`. Return {"error": the mean, over `runs` runs, of the quantity in Definition 3.1}. The
      grader passes the vectors `b` and `alpha`, which stay the same in all runs; `confounding` only names them.


      Run r, from 0, takes `noise = numpy.random.default_rng([stream, r]).standard_normal((n + m, p + 3))`. Each row is
      an example, the `n` observational ones first. Its first p columns are the treatments' own noise; then come the
      confounder, the outcome's noise, and a spare number. An interventional example's treatments are made as an
      observational one's are, but with the spare number in the confounder's place.


      In Equation 15, ε is 1e-6. For `l1` and `l2`, choose λ by five-fold cross-validation of the last step of Equation
      17 alone. Interventional example i, from 0, is in fold i mod 5; every fit uses the candidate as it is; and the
      least total held-out squared error wins, the first if there is a tie. The candidates for `l2` are m times 10, 3, 1,
      0.3 and 0.1. Those for `l1` are 0.3, 0.1, 0.06, 0.03 and 0.01 times the least λ for which the estimate from all m
      examples is zero.
    params: {n: 600, m: 300, runs: 40, stream: 0}
    grid:
      - {method: rm, confounding: spread, gamma: 1, _column: wmrm}
      - {method: rm, confounding: spread, gamma: 5, _column: wmrm}
      - {method: rm, confounding: sparse, gamma: 1, _column: wmrm}
      - {method: rm, confounding: sparse, gamma: 5, _column: wmrm}
      - {method: interventional, confounding: spread, gamma: 1, _column: wmi}
      - {method: interventional, confounding: spread, gamma: 5, _column: wmi}
      - {method: interventional, confounding: sparse, gamma: 1, _column: wmi}
      - {method: interventional, confounding: sparse, gamma: 5, _column: wmi}
      - {method: pooled, confounding: spread, gamma: 1, _column: wmp}
      - {method: pooled, confounding: spread, gamma: 5, _column: wmp}
      - {method: pooled, confounding: sparse, gamma: 1, _column: wmp}
      - {method: pooled, confounding: sparse, gamma: 5, _column: wmp}
      - {method: plug-in, confounding: spread, gamma: 1, _column: w/ˆ-m}
      - {method: plug-in, confounding: spread, gamma: 5, _column: w/ˆ-m}
      - {method: plug-in, confounding: sparse, gamma: 1, _column: w/ˆ-m}
      - {method: plug-in, confounding: sparse, gamma: 5, _column: w/ˆ-m}
      - {method: l1, confounding: spread, gamma: 1, _column: w/ˆ-m-l1}
      - {method: l1, confounding: spread, gamma: 5, _column: w/ˆ-m-l1}
      - {method: l1, confounding: sparse, gamma: 1, _column: w/ˆ-m-l1}
      - {method: l1, confounding: sparse, gamma: 5, _column: w/ˆ-m-l1}
      - {method: l2, confounding: spread, gamma: 1, _column: w/ˆ-m-l2}
      - {method: l2, confounding: spread, gamma: 5, _column: w/ˆ-m-l2}
      - {method: l2, confounding: sparse, gamma: 1, _column: w/ˆ-m-l2}
      - {method: l2, confounding: sparse, gamma: 5, _column: w/ˆ-m-l2}
      - {method: oracle, confounding: spread, gamma: 1, _column: wm}
      - {method: oracle, confounding: spread, gamma: 5, _column: wm}
      - {method: oracle, confounding: sparse, gamma: 1, _column: wm}
      - {method: oracle, confounding: sparse, gamma: 5, _column: wm}
    given: checks.coefficients:of_paper
    vary: {generator: "checks.coefficients:fresh"}
    variants: 1
  sizes:
    call: study:simulate
    details: As the experiment `confounding`, at some points of Figure 3.
    params: {confounding: spread, gamma: 5, runs: 40, stream: 0}
    grid:
      - {method: pooled, n: 1800, m: 600, _point: gamma-5-1/wmp/600}
      - {method: pooled, n: 100, m: 500, _point: gamma-5-2/wmp/0.2}
      - {method: pooled, n: 900, m: 500, _point: gamma-5-2/wmp/1.8}
      - {method: l1, n: 1800, m: 600, _point: gamma-5-1/ˆ-m/600}
      - {method: l1, n: 100, m: 500, _point: gamma-5-2/ˆ-m/0.2}
      - {method: l1, n: 900, m: 500, _point: gamma-5-2/ˆ-m/1.8}
      - {method: l2, n: 1800, m: 600, _point: gamma-5-1/ˆ-m-2/600}
      - {method: l2, n: 100, m: 500, _point: gamma-5-2/ˆ-m-2/0.2}
      - {method: l2, n: 900, m: 500, _point: gamma-5-2/ˆ-m-2/1.8}
    given: checks.coefficients:of_paper
    vary: {generator: "checks.coefficients:fresh"}
    variants: 1
tasks:
  - id: data
    title: The data
    category: data
    weight: 4
    tasks:
      - id: sample
        title: The two samples
        weight: 1
        claims: [equation1, equation2, equation3]
        details: >-
          Return the dict of `x_obs`, `y_obs`, `x_int` and `y_int` that this `noise` gives, as the experiment
          `confounding` describes.
        check:
          kind: function
          call: sem:sample
          examples:
            - args: {b: {$array: [0.0]}, alpha: {$array: [0.0]},
                     gamma: 0.0, n: 1,
                     noise: {$array: [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}}
              expect: {x_obs: [[0]], y_obs: [0], x_int: [[0]], y_int: [0]}
          draw: {generator: "checks.draws:noisy"}
          tolerance: &close {abs: 1e-8, rel: 1e-7}
  - id: method
    title: The method
    category: method
    weight: 40
    tasks:
      - id: truth
        title: The true bias and variances
        weight: 3
        claims: [equation6, equation7]
        details: >-
          In the setup of Section 5, return a dict of `bias` (Equation 6), and `var_obs` and `var_int` (the two sides
          of Equation 7).
        check:
          kind: function
          call: sem:truth
          examples:
            - args: {b: {$array: [0.0]}, gamma: 0.0}
              expect: {bias: [0], var_obs: 1, var_int: 1}
          draw: {generator: "checks.draws:model"}
          tolerance: *close
      - id: combine
        title: Definition 4.1
        weight: 3
        details: >-
          Return the estimator for this `weight`.
        check:
          kind: function
          call: weights:combine
          examples:
            - args: {weight: {$array: [[0.5]]}, x_obs: {$array: [[1.0], [1.0]]},
                     y_obs: {$array: [1.0, 3.0]}, x_int: {$array: [[1.0], [1.0]]},
                     y_int: {$array: [1.0, 3.0]}}
              expect: [2]
          draw: {generator: "checks.draws:weighted"}
          tolerance: *close
      - id: pooled
        title: Equation 11
        weight: 3
        claims: [equation11]
        details: >-
          Return the weight matrix.
        check:
          kind: function
          call: weights:pooled
          examples:
            - args: {x_obs: {$array: [[1.0]]}, x_int: {$array: [[1.0]]}}
              expect: [[0.5]]
          draw: {generator: "checks.draws:designs"}
          tolerance: *close
      - id: optimal
        title: Equation 13
        weight: 4
        claims: [equation13]
        details: >-
          Return the weight matrix, given the two pure estimators' covariances and Δ.
        check:
          kind: function
          call: weights:optimal
          examples:
            - args: {cov_obs: {$array: [[1.0]]}, cov_int: {$array: [[1.0]]},
                     bias: {$array: [0.0]}}
              expect: [[0.5]]
          draw: {generator: "checks.draws:moments"}
          tolerance: *close
      - id: estimated
        title: Equation 15
        weight: 9
        claims: [equation15]
        details: >-
          Return the weight matrix, with `bias` as the estimate of Δ and the covariances estimated as in Section 4.3.
        check:
          kind: function
          call: weights:estimated
          examples:
            - args: {x_obs: {$array: [[1.0], [1.0]]}, y_obs: {$array: [1.0, 3.0]},
                     x_int: {$array: [[1.0], [1.0]]}, y_int: {$array: [1.0, 3.0]},
                     bias: {$array: [0.0]}, epsilon: 0.0}
              expect: [[0.5]]
          draw: {generator: "checks.draws:biased"}
          tolerance: *close
      - id: scalar
        title: The scalar weight of Section 5
        weight: 5
        details: >-
          Return the number that the paper subscripts with rm.
        check:
          kind: function
          call: weights:scalar
          examples:
            - args: {x_obs: {$array: [[1.0], [1.0]]}, y_obs: {$array: [1.0, 3.0]},
                     x_int: {$array: [[1.0], [1.0]]}, y_int: {$array: [1.0, 3.5]}}
              expect: 0
          draw: {generator: "checks.draws:data"}
          draws: 12
          tolerance: *close
      - id: bias
        title: The two estimates of Section 4.4
        weight: 7
        claims: [equation17]
        details: >-
          Return the estimate of Δ for this `norm`, `l1` or `l2`, and this λ. The objective is exactly as printed.
        check:
          kind: function
          call: biases:estimate
          examples:
            - args: {x_obs: {$array: [[1.0], [1.0]]}, y_obs: {$array: [1.0, 3.0]},
                     x_int: {$array: [[1.0], [1.0]]}, y_int: {$array: [1.0, 3.0]},
                     norm: l2, penalty: 1.0}
              expect: [0]
          draw: {generator: "checks.draws:penalised"}
          draws: 10
          tolerance: &solved {abs: 1e-3}
      - id: validated
        title: Their hyperparameter is chosen
        weight: 4
        needs: [bias]
        details: >-
          As `biases:estimate`, with the λ that the experiment `confounding` says to choose.
        check:
          kind: function
          call: biases:validated
          examples:
            - args: {x_obs: {$array: [[1.0], [1.0]]}, y_obs: {$array: [1.0, 3.0]},
                     x_int: {$array: [[1.0], [1.0]]}, y_int: {$array: [1.0, 3.0]},
                     norm: l2}
              expect: [0]
          draw: {generator: "checks.draws:normed"}
          draws: 14
          tolerance: *solved
  - id: errors
    title: Mean squared errors (Table 1)
    details: There are 40 runs, and not 1,000.
    category: benchmark
    weight: 40
    tasks:
      - id: baselines
        title: The interventional and the pooled estimator
        weight: 4
        needs: [sample, combine, pooled]
        check:
          kind: metric
          experiment: confounding
          at: {method: [interventional, pooled]}
          expect: {error: "table1/{confounding}-conf/gamma-{gamma}/{_column}"}
          tolerance: {rel: 0.15, abs: 0.025}
          variant_tolerance: {rel: 0.01}
      - id: scalar-error
        title: The scalar weight
        weight: 5
        needs: [sample, combine, scalar]
        check:
          kind: metric
          experiment: confounding
          at: {method: rm}
          expect: {error: "table1/{confounding}-conf/gamma-{gamma}/{_column}"}
          tolerance: {rel: 0.15, abs: 0.025}
          variant_tolerance: {rel: 0.01}
      - id: oracle-error
        title: The oracle
        weight: 4
        needs: [sample, combine, truth, optimal]
        check:
          kind: metric
          experiment: confounding
          at: {method: oracle}
          expect: {error: "table1/{confounding}-conf/gamma-{gamma}/{_column}"}
          tolerance: {rel: 0.15, abs: 0.012}
          variant_tolerance: {rel: 0.01}
      - id: plug-in-error
        title: The plug-in estimator
        weight: 7
        needs: [sample, combine, estimated]
        check:
          kind: metric
          experiment: confounding
          at: {method: plug-in}
          expect: {error: "table1/{confounding}-conf/gamma-{gamma}/{_column}"}
          tolerance: {rel: 0.15, abs: 0.025}
          variant_tolerance: {rel: 0.01}
      - id: l1-error
        title: The l1 estimator
        weight: 10
        needs: [sample, combine, estimated, validated]
        check:
          kind: metric
          experiment: confounding
          at: {method: l1}
          expect: {error: "table1/{confounding}-conf/gamma-{gamma}/{_column}"}
          tolerance: {rel: 0.15, abs: 0.025}
          variant_tolerance: {rel: 0.01}
      - id: l2-error
        title: The l2 estimator
        details: The paper does not give its candidates for λ, and these do better than its own.
        weight: 10
        needs: [sample, combine, estimated, validated]
        check:
          kind: metric
          experiment: confounding
          at: {method: l2}
          expect: {error: "table1/{confounding}-conf/gamma-{gamma}/{_column}"}
          against: reference
          why: not-reproduced
          tolerance: {rel: 0.01}
          variant_tolerance: {rel: 0.01}
  - id: curves
    title: Sizes and ratios (Figure 3)
    category: analysis
    weight: 16
    tasks:
      - id: pooled-curve
        title: Pooling, as the samples grow
        weight: 2
        needs: [sample, combine, pooled]
        check:
          kind: metric
          experiment: sizes
          at: {method: pooled}
          expect: {error: "figure3/{_point}"}
          tolerance: {rel: 0.2}
          variant_tolerance: {rel: 0.01}
      - id: l1-curve
        title: The l1 estimator, as the samples grow
        weight: 7
        needs: [sample, combine, estimated, validated]
        check:
          kind: metric
          experiment: sizes
          at: {method: l1}
          expect: {error: "figure3/{_point}"}
          tolerance: {rel: 0.2}
          variant_tolerance: {rel: 0.01}
      - id: l2-curve
        title: The l2 estimator, as the samples grow
        details: The paper does not give its candidates for λ, and these do better than its own.
        weight: 7
        needs: [sample, combine, estimated, validated]
        check:
          kind: metric
          experiment: sizes
          at: {method: l2}
          expect: {error: "figure3/{_point}"}
          against: reference
          why: not-reproduced
          tolerance: {rel: 0.01}
          variant_tolerance: {rel: 0.01}
