format: 1
id: conformal-ellipsoid
title: Ellipsoidal conformal regions for multi-target regression
details: >-
  Arrays are NumPy arrays with one instance to a row. `k` is the number of targets, which is 2 or more, and `d` the number
  of features. An error is the signed vector of truth minus prediction. Nothing is standardised. A region includes its boundary.
environment:
  packages: [numpy, scipy, scikit-learn]
  limits: {cpus: 1, memory_mb: 2048, seconds: 300}

experiments:
  compare:
    call: experiments:compare
    details: >-
      Section 4.1 on one split, in place of ten folds. The calibration and test sets have the paper's sizes. The proper
      training set is cut from 40500 to 8000 instances to save time, and `neighbours` is still 5% of it.
      `x` and `y` are either both None, and you simulate `train + calibration + test` instances of Section 4.2 in any way from
      `seed`, with `xi`; or they are arrays of that many rows and two columns, to use as they are. The first `train` rows
      are the proper training set, the next `calibration` rows calibrate, and the rest are the test set. Do not shuffle.
      Fit one `regressors:forest` with `trees` and `seed`. Its errors on the very rows that it was fitted to (not out of bag)
      give the global covariance, the local ones (with `neighbours` and `lam`), and the training data of
      `regressors:log_errors` (with `seed` again), from which `beta` gives NEC's difficulties.
      Return `sec`, `nec`, `sge` and `nle`, each a list with one entry for each of `epsilons`, in their order: the dict that
      `conformal:assess` gives for the test set. Return also `tilt`, a dict of three correlation coefficients. `global` is that
      of SGE's matrix. `rising` is the mean of those of NLE's matrices (Equation 4) over the test instances whose two
      features have a positive product, and `falling` the same over the other test instances.
    params:
      train: 8000
      calibration: 4500
      test: 5000
      trees: 100
      neighbours: 400
      lam: 0.95
      beta: 0.1
      xi: 0.000001
      epsilons: [0.01, 0.05, 0.1, 0.15, 0.2]
      x: null
      y: null
    repeats: 1
    vary: {generator: "checks.draws:data_set"}

tasks:
  - id: data
    title: The synthetic data of Section 4.2
    category: data
    weight: 10
    tasks:
      - id: anchor-weights
        title: Inverse-distance weights of the anchor points
        details: >-
          `x` is (n, d) and `anchors` is (m, d). Return the (n, m) fractions that multiply the matrices in Equation 5, with
          Euclidean distance in Equation 6.
        claims: [equation6]
        check:
          kind: function
          call: synthetic:anchor_weights
          examples:
            - args: {x: {$array: [[0.0, 1.0]]}, anchors: {$array: [[0.0, 0.0], [3.0, 5.0]]}, xi: 1.0}
              expect: [[0.98780487805, 0.012195121951]]
          draw:
            x: {between: [-5, 5], shape: [5, 2], as: array}
            anchors: {between: [-5, 5], shape: [3, 2], as: array}
            xi: {between: [0.01, 1]}
          tolerance: {rel: 1e-8}
      - id: noise-covariances
        title: The covariance of the noise at each point
        details: >-
          `x` is (n, 2). Return Equation 5 for each row, as (n, 2, 2). We read the four points of Figure 1, in their
          order, as (-5, 5), (5, 5), (-5, -5) and (5, -5).
        needs: [anchor-weights]
        claims: [equation5, figure1]
        check:
          kind: function
          call: synthetic:noise_covariances
          examples:
            - args: {x: {$array: [[1.0, 2.0]]}, xi: 0.1}
              expect: [[[0.1, 0.035975983515], [0.035975983515, 0.1]]]
          draw: {x: {between: [-5, 5], shape: [6, 2], as: array}, xi: {between: [0.01, 1]}}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: targets
        title: Noisy linear targets
        details: >-
          `x` and `normal` (standard normal values) are (n, 2). Return y, (n, 2). An instance's noise is the lower Cholesky
          factor of its covariance times its row of `normal`.
        needs: [noise-covariances]
        check:
          kind: function
          call: synthetic:targets
          examples:
            - args: {x: {$array: [[3.0, -1.0]]}, normal: {$array: [[0.5, 1.0]]}, xi: 0.1}
              expect: [[1.958113883, 0.0030887406519]]
          draw:
            x: {between: [-5, 5], shape: [6, 2], as: array}
            normal: {between: [-3, 3], shape: [6, 2], as: array}
            xi: {between: [0.01, 1]}
          tolerance: {rel: 1e-8, abs: 1e-9}

  - id: protocol
    title: What all four measures share
    category: method
    weight: 8
    tasks:
      - id: threshold
        title: The calibrated score at a significance level
        details: >-
          `scores` is a vector of q calibration scores in any order. Return the one that step 4 of Section 2.3 picks, with q
          (not q + 1) as printed. Count from 1 in ascending order: the paper says descending, which would not give its coverage.
        weight: 2
        check:
          kind: function
          call: conformal:threshold
          examples:
            - args: {scores: {$array: [0.4, 2.5, 0.1, 1.2, 0.9]}, epsilon: 0.3}
              expect: 1.2
          cases:
            - args: {scores: {$array: [8.5, 1.5, 3.5, 7.5, 2.5, 6.5, 5.5, 4.5]}, epsilon: 0.25}
              expect: 6.5
            - args: {scores: {$array: [3.25, 9.75, 3.25, 1.0]}, epsilon: 0.01}
              expect: 9.75
          draw: {generator: "checks.draws:threshold"}
          tolerance: {rel: 1e-9}
      - id: assess
        title: Validity and efficiency of a set of regions
        details: >-
          The boolean vector `inside` says which regions hold their truth, and `volumes` how large they are. Return `validity`
          in percent, and `efficiency`, the median volume. The paper names the median only for Table 4; we use it throughout.
        check:
          kind: function
          call: conformal:assess
          examples:
            - args: {inside: {$array: [true, false, true, true]}, volumes: {$array: [1.0, 9.0, 2.0, 4.0]}}
              expect: {validity: 75.0, efficiency: 3.0}
          draw: {generator: "checks.draws:assess"}
          tolerance: {rel: 1e-9}
      - id: forest
        title: The underlying regressor
        details: >-
          Fit the model of step 2 of Section 4.1 to `x` (n, d) and `y` (n, k), and return its (m, k) predictions at `queries`.
          The wrapped estimator is scikit-learn's RandomForestRegressor, with `trees` trees, `seed` as its `random_state`,
          and defaults otherwise.
        check:
          kind: function
          call: regressors:forest
          examples:
            - args:
                x: {$array: [[0.0], [1.0], [2.0], [3.0]]}
                y: {$array: [[0.0, 5.0], [1.0, 3.0], [4.0, 2.0], [9.0, 0.0]]}
                queries: {$array: [[1.2]]}
                trees: 4
                seed: 0
              expect: [[1.75, 2.75]]
          draw: {generator: "checks.draws:forest"}
          tolerance: {rel: 1e-7, abs: 1e-8}

  - id: ellipsoids
    title: Ellipsoidal regions
    category: method
    weight: 26
    tasks:
      - id: scores
        title: The ellipsoidal non-conformity score
        details: >-
          `errors` is (n, k), and `covariances` (n, k, k) holds each instance's matrix, not its inverse. Return the n scores
          of Equation 2, whose root covers the whole product. Equation 1 is the case of equal matrices.
        weight: 2
        claims: [equation1, equation2]
        check:
          kind: function
          call: ellipsoids:scores
          examples:
            - args: {errors: {$array: [[1.0, -2.0]]}, covariances: {$array: [[[2.0, 1.0], [1.0, 3.0]]]}}
              expect: [1.7320508076]
          draw: {generator: "checks.draws:scores"}
          tolerance: {rel: 1e-8}
      - id: volumes
        title: The volume of an ellipsoid in any dimension
        details: "`covariances` is (n, k, k), and `radius` is the calibrated score. Return the n volumes of Equation 3."
        weight: 2
        claims: [equation3]
        check:
          kind: function
          call: ellipsoids:volumes
          examples:
            - args: {covariances: {$array: [[[2.0, 1.0], [1.0, 3.0]]]}, radius: 1.5}
              expect: [15.805833145]
          draw: {generator: "checks.draws:volumes"}
          tolerance: {rel: 1e-8}
      - id: covariance
        title: The global covariance of the errors
        details: "`errors` is (n, k). Return the (k, k) sample covariance about their mean, with the divisor n - 1."
        check:
          kind: function
          call: ellipsoids:covariance
          examples:
            - args: {errors: {$array: [[1.0, 0.0], [2.0, 4.0], [-3.0, -1.0]]}}
              expect: [[7.0, 5.5], [5.5, 7.0]]
          draw: {generator: "checks.draws:covariance"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: local-covariances
        title: Covariances from the nearest training instances
        details: >-
          `x` (n, d) and `errors` (n, k) belong to the training set. For each row of `queries` (m, d), return the local
          estimate of Section 3.3 from its `neighbours` nearest rows by Euclidean distance, as (m, k, k). It is a sample
          covariance like the global one, about those neighbours' own mean. Distances do not tie.
        weight: 3
        needs: [covariance]
        check:
          kind: function
          call: ellipsoids:local_covariances
          examples:
            - args:
                x: {$array: [[0.0], [1.0], [2.0], [7.0]]}
                errors: {$array: [[1.0, 2.0], [0.0, -1.0], [2.0, 2.0], [-5.0, 4.0]]}
                queries: {$array: [[0.8]]}
                neighbours: 3
              expect: [[[1.0, 1.5], [1.5, 3.0]]]
          draw: {generator: "checks.draws:local"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: blended-covariances
        title: Local matrices shrunk towards the global one
        details: "Equation 4 at each query, as (m, k, k). `lam` is λ, and the rest is as for `ellipsoids:local_covariances`."
        weight: 2
        needs: [local-covariances]
        claims: [equation4]
        check:
          kind: function
          call: ellipsoids:blended_covariances
          examples:
            - args:
                x: {$array: [[0.0], [1.0], [2.0], [7.0]]}
                errors: {$array: [[1.0, 2.0], [0.0, -1.0], [2.0, 2.0], [-5.0, 4.0]]}
                queries: {$array: [[0.8]]}
                neighbours: 3
                lam: 0.75
              expect: [[[3.1666666667, 0.25], [0.25, 3.3125]]]
          draw: {generator: "checks.draws:blended"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: ellipsoid-regions
        title: The conformal ellipsoids of Theorem 1
        details: >-
          Calibrate at `epsilon` on `cal_errors` (q, k) and `cal_covariances` (q, k, k). For the m test instances, given
          likewise, return `inside` (m booleans: whether the truth is in the region) and `volumes` (m numbers).
        weight: 3
        needs: [threshold, scores, volumes]
        check:
          kind: function
          call: ellipsoids:regions
          examples:
            - args:
                cal_errors: {$array: [[1.0, 0.0], [0.0, 4.0]]}
                cal_covariances: {$array: [[[1.0, 0.0], [0.0, 1.0]], [[1.0, 0.0], [0.0, 4.0]]]}
                test_errors: {$array: [[1.0, 1.0], [1.0, -1.0]]}
                test_covariances: {$array: [[[1.0, 0.8], [0.8, 1.0]], [[1.0, 0.8], [0.8, 1.0]]]}
                epsilon: 0.2
              expect: {inside: [true, false], volumes: [7.5398223686, 7.5398223686]}
          cases:
            - args:
                cal_errors: {$array: [[4.0, 0.0]]}
                cal_covariances: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}
                test_errors: {$array: [[0.0, -4.0]]}
                test_covariances: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}
                epsilon: 0.1
              expect: {inside: [true], volumes: [50.265482457]}
          draw: {generator: "checks.draws:ellipsoid_regions"}
          tolerance: {rel: 1e-8}

  - id: rectangles
    title: The copula baselines
    category: method
    weight: 10
    tasks:
      - id: copula
        title: Per-target thresholds from the empirical copula
        details: >-
          The paper leaves this to earlier work; here is our reading. `scores` is (q, k), with no ties in a column. All targets
          share one level, so their thresholds are the r-th smallest scores of their columns, for one r. Take the least r at
          which a share of at least 1 - `epsilon` of the rows exceeds none of the thresholds. Return the k thresholds.
        weight: 2
        needs: [threshold]
        check:
          kind: function
          call: rectangles:copula_thresholds
          examples:
            - args: {scores: {$array: [[1.0, 30.0], [2.0, 10.0], [3.0, 20.0], [4.0, 50.0], [5.0, 40.0]]}, epsilon: 0.7}
              expect: [3.0, 30.0]
          draw: {generator: "checks.draws:copula"}
          tolerance: {rel: 1e-9}
      - id: log-errors
        title: A network that learns the size of the errors
        details: >-
          Learn NEC's μ (Section 4.1) from `x` (n, d) and `errors` (n, k; none is zero), and return it at `queries`, as (m, k).
          The paper gives no architecture. Use one scikit-learn MLPRegressor for all targets, with `seed` as its
          `random_state` and defaults otherwise, whether or not it converges.
        check:
          kind: function
          call: regressors:log_errors
          examples:
            - args:
                x: {$array: [[0.0], [1.0], [2.0]]}
                errors: {$array: [[0.1, -2.0], [-0.4, 1.0], [0.9, 0.5]]}
                queries: {$array: [[1.5]]}
                seed: 0
              expect: [[-0.46536297891, -0.34514379464]]
          draw: {generator: "checks.draws:log_errors"}
          tolerance: {rel: 1e-4, abs: 1e-4}
      - id: difficulty
        title: NEC's difficulty estimate
        details: "`mu` is (n, k). Return σ of Section 4.1, in the same shape."
        weight: 0.5
        check:
          kind: function
          call: rectangles:difficulty
          examples:
            - args: {mu: {$array: [[0.0, -1.0]]}, beta: 0.25}
              expect: [[1.25, 0.61787944117]]
          draw: {mu: {between: [-3, 2], shape: [4, 3], as: array}, beta: {between: [0.05, 1]}}
          tolerance: {rel: 1e-9}
      - id: rectangle-regions
        title: Conformal hyper-rectangles
        details: >-
          Each target gets the normalised interval of Section 2.3, with the thresholds of the copula at `epsilon`.
          `cal_errors` and their difficulties `cal_sigma` are (q, k); `test_errors` and `test_sigma` are (m, k). SEC is the case in
          which every σ is 1. Return `inside` (m booleans: whether all targets are in their intervals) and `volumes` (m numbers).
        weight: 2
        needs: [copula]
        check:
          kind: function
          call: rectangles:regions
          examples:
            - args:
                cal_errors: {$array: [[1.0, -3.0], [-4.0, 1.0]]}
                cal_sigma: {$array: [[1.0, 1.0], [2.0, 1.0]]}
                test_errors: {$array: [[1.5, -2.0], [1.5, -2.0]]}
                test_sigma: {$array: [[1.0, 1.0], [0.5, 1.0]]}
                epsilon: 0.2
              expect: {inside: [true, false], volumes: [24.0, 12.0]}
          cases:
            - args:
                cal_errors: {$array: [[4.0, -2.0]]}
                cal_sigma: {$array: [[1.0, 1.0]]}
                test_errors: {$array: [[-8.0, 2.0]]}
                test_sigma: {$array: [[2.0, 1.0]]}
                epsilon: 0.1
              expect: {inside: [true], volumes: [64.0]}
          draw: {generator: "checks.draws:rectangle_regions"}
          tolerance: {rel: 1e-8}

  - id: table2
    title: The four measures on the synthetic data (Table 2)
    category: benchmark
    weight: 39
    needs: [targets, forest, assess]
    # Bands are about four standard deviations of one split and of the paper's mean together. Over 8 seeds, areas vary by up to
    # 5% at 0.01, 3% at 0.05 and 2.5% beyond, and their means lie from 5% under to 4% over the paper's. Coverage is binomial.
    tasks:
      - id: sec-validity
        title: Coverage of the standard copula rectangles (SEC)
        weight: 2
        needs: [rectangle-regions]
        check:
          kind: metric
          experiment: compare
          expect:
            sec.0.validity: table2/validity/sec/epsilon-0.01
            sec.1.validity: table2/validity/sec/epsilon-0.05
            sec.2.validity: table2/validity/sec/epsilon-0.1
            sec.3.validity: table2/validity/sec/epsilon-0.15
            sec.4.validity: table2/validity/sec/epsilon-0.2
          tolerance:
            sec.0.validity: {abs: 0.9}
            sec.1.validity: {abs: 1.9}
            sec.2.validity: {abs: 2.6}
            sec.3.validity: {abs: 3.0}
            sec.4.validity: {abs: 3.4}
          variant_tolerance: {rel: 1e-4}
      - id: sec-efficiency
        title: Area of the standard copula rectangles (SEC)
        weight: 3
        needs: [rectangle-regions]
        check:
          kind: metric
          experiment: compare
          expect:
            sec.0.efficiency: table2/efficiency/sec/epsilon-0.01
            sec.1.efficiency: table2/efficiency/sec/epsilon-0.05
            sec.2.efficiency: table2/efficiency/sec/epsilon-0.1
            sec.3.efficiency: table2/efficiency/sec/epsilon-0.15
            sec.4.efficiency: table2/efficiency/sec/epsilon-0.2
          tolerance:
            sec.0.efficiency: {rel: 0.2}
            sec.1.efficiency: {rel: 0.12}
            sec.2.efficiency: {rel: 0.1}
            sec.3.efficiency: {rel: 0.1}
            sec.4.efficiency: {rel: 0.1}
          variant_tolerance: {rel: 1e-4}
      - id: nec-validity
        title: Coverage of the normalised copula rectangles (NEC)
        weight: 2
        needs: [rectangle-regions, log-errors, difficulty]
        check:
          kind: metric
          experiment: compare
          expect:
            nec.0.validity: table2/validity/nec/epsilon-0.01
            nec.1.validity: table2/validity/nec/epsilon-0.05
            nec.2.validity: table2/validity/nec/epsilon-0.1
            nec.3.validity: table2/validity/nec/epsilon-0.15
            nec.4.validity: table2/validity/nec/epsilon-0.2
          tolerance:
            nec.0.validity: {abs: 0.9}
            nec.1.validity: {abs: 1.9}
            nec.2.validity: {abs: 2.6}
            nec.3.validity: {abs: 3.0}
            nec.4.validity: {abs: 3.4}
          variant_tolerance: {rel: 1e-4}
      - id: nec-efficiency
        title: Area of the normalised copula rectangles (NEC)
        weight: 3
        needs: [rectangle-regions, log-errors, difficulty]
        check:
          kind: metric
          experiment: compare
          expect:
            nec.0.efficiency: table2/efficiency/nec/epsilon-0.01
            nec.1.efficiency: table2/efficiency/nec/epsilon-0.05
            nec.2.efficiency: table2/efficiency/nec/epsilon-0.1
            nec.3.efficiency: table2/efficiency/nec/epsilon-0.15
            nec.4.efficiency: table2/efficiency/nec/epsilon-0.2
          tolerance:
            nec.0.efficiency: {rel: 0.2}
            nec.1.efficiency: {rel: 0.12}
            nec.2.efficiency: {rel: 0.1}
            nec.3.efficiency: {rel: 0.1}
            nec.4.efficiency: {rel: 0.1}
          variant_tolerance: {rel: 1e-4}
      - id: sge-validity
        title: Coverage of the global ellipsoid (SGE)
        weight: 2
        needs: [ellipsoid-regions, covariance]
        check:
          kind: metric
          experiment: compare
          expect:
            sge.0.validity: table2/validity/sge/epsilon-0.01
            sge.1.validity: table2/validity/sge/epsilon-0.05
            sge.2.validity: table2/validity/sge/epsilon-0.1
            sge.3.validity: table2/validity/sge/epsilon-0.15
            sge.4.validity: table2/validity/sge/epsilon-0.2
          tolerance:
            sge.0.validity: {abs: 0.9}
            sge.1.validity: {abs: 1.9}
            sge.2.validity: {abs: 2.6}
            sge.3.validity: {abs: 3.0}
            sge.4.validity: {abs: 3.4}
          variant_tolerance: {rel: 1e-4}
      - id: sge-efficiency
        title: Area of the global ellipsoid (SGE)
        weight: 3
        needs: [ellipsoid-regions, covariance]
        check:
          kind: metric
          experiment: compare
          expect:
            sge.0.efficiency: table2/efficiency/sge/epsilon-0.01
            sge.1.efficiency: table2/efficiency/sge/epsilon-0.05
            sge.2.efficiency: table2/efficiency/sge/epsilon-0.1
            sge.3.efficiency: table2/efficiency/sge/epsilon-0.15
            sge.4.efficiency: table2/efficiency/sge/epsilon-0.2
          tolerance:
            sge.0.efficiency: {rel: 0.2}
            sge.1.efficiency: {rel: 0.12}
            sge.2.efficiency: {rel: 0.1}
            sge.3.efficiency: {rel: 0.1}
            sge.4.efficiency: {rel: 0.1}
          variant_tolerance: {rel: 1e-4}
      - id: nle-validity
        title: Coverage of the local ellipsoids (NLE)
        weight: 4
        needs: [ellipsoid-regions, blended-covariances]
        check:
          kind: metric
          experiment: compare
          expect:
            nle.0.validity: table2/validity/nle-ours/epsilon-0.01
            nle.1.validity: table2/validity/nle-ours/epsilon-0.05
            nle.2.validity: table2/validity/nle-ours/epsilon-0.1
            nle.3.validity: table2/validity/nle-ours/epsilon-0.15
            nle.4.validity: table2/validity/nle-ours/epsilon-0.2
          tolerance:
            nle.0.validity: {abs: 0.9}
            nle.1.validity: {abs: 1.9}
            nle.2.validity: {abs: 2.6}
            nle.3.validity: {abs: 3.0}
            nle.4.validity: {abs: 3.4}
          variant_tolerance: {rel: 1e-4}
      - id: nle-efficiency
        title: Area of the local ellipsoids (NLE)
        weight: 6
        needs: [ellipsoid-regions, blended-covariances]
        check:
          kind: metric
          experiment: compare
          expect:
            nle.0.efficiency: table2/efficiency/nle-ours/epsilon-0.01
            nle.1.efficiency: table2/efficiency/nle-ours/epsilon-0.05
            nle.2.efficiency: table2/efficiency/nle-ours/epsilon-0.1
            nle.3.efficiency: table2/efficiency/nle-ours/epsilon-0.15
            nle.4.efficiency: table2/efficiency/nle-ours/epsilon-0.2
          tolerance:
            nle.0.efficiency: {rel: 0.2}
            nle.1.efficiency: {rel: 0.12}
            nle.2.efficiency: {rel: 0.1}
            nle.3.efficiency: {rel: 0.1}
            nle.4.efficiency: {rel: 0.1}
          variant_tolerance: {rel: 1e-4}

  - id: tilt
    title: Local ellipses lean as the noise does, and the global one does not (Figure 2)
    category: analysis
    weight: 7
    needs: [targets, forest, blended-covariances]
    claims: [figure2]
    check:
      kind: comparison
      experiment: compare
      ascending: [tilt.falling, tilt.global, tilt.rising]
      margin: 0.3
      variant_tolerance: {rel: 1e-4, abs: 1e-6}

waivers:
  - {claims: ["table3/*"], reason: input-data, note: The sizes of the real data sets.}
  - claims: ["table4/*", figure3, figure4]
    reason: needs-outside-data
    note: They need the 19 data sets of Table 3, from Mulan and the UCI repository, which the paper does not print.
provenance: {"agent": "outside", "rounds": 1}
