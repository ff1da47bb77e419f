format: 1
id: causal-moments
title: Moments of causal effects
levels: [guided, open]
details: >-
  Arrays are NumPy arrays. `x` holds each subject's treatment, as an integer, and `y` the outcome. An *estimate* is a
  dict of three numbers: `sigma`, `sigma_l` and `sigma_u` are the paper's σ with no subscript, with L and with U.


  The estimators are those of Appendix E, with one change. Its nested sums are too long to compute, so their summand is
  averaged over the rows of an array `unit` instead. Each row is one point, with a column for each of y₁, y₂ and so on.
  Its entries lie in [0, 1), and are mapped linearly onto [a, b]. There a and b are the least and the greatest of all
  the outcomes in the sample, whatever their treatment. The estimators with a bar change each outcome first: do
  that for every treatment in the sample, and take a and b afterwards. All terms of an estimate share the same points.


  The models of Section 5 are made from two arrays that are uniform on [0, 1), with an entry for each subject.
  `second` is mapped linearly, in increasing order, onto the range of U. In SCM (A), X is 1 if `first` is below its
  probability of being 1. In SCM (B), X takes its values in increasing order as `first` grows.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
  data:
    - name: cholesterol.rda
      url: https://raw.githubusercontent.com/cran/multcomp/b3526153b73ad7ea98ab6ad666efe9961b2a87d6/data/cholesterol.rda
      sha256: 31d02f3a84401b1bc6a1f44a6710d626a3c7c0a6723acda69d9edd95742b9f4b
experiments:
  scm-a:
    call: study:table1
    details: >-
      A column of Table 1, with `n` subjects. Run r, from 0, makes `rng = numpy.random.default_rng([stream, r])`. It
      takes `first` and `second` as the rows of `rng.random((2, n))`, and then `rng.random((1000, 4))`, whose first m
      columns are `unit`. A run in which some treatment has no subject is left out, and is not replaced. Return a dict
      of `m2`, `m3` and `m4`: for each m, the estimate averaged over the runs. There are fewer runs than in the paper,
      and the intervals are not checked.
    params: {runs: 200, stream: 0}
    grid: {n: [20, 100, 1000]}
    vary: {generator: "checks.settings:small_samples"}
  scm-b:
    call: study:table2
    details: >-
      A column of Table 2. The runs are made as in the experiment `scm-a`, and `unit` is the first two of the four
      columns. Return the estimate, averaged over the runs.
    params: {runs: 200, stream: 0}
    grid: {n: [20, 100, 1000]}
    vary: {generator: "checks.settings:small_samples"}
  ground-truth:
    call: study:truth
    details: >-
      The last column of both tables, with the expectation replaced by the mean over the subjects that the grader's
      `second` gives. Return a dict of `m2`, `m3` and `m4` for Table 1, and `b` for Table 2.
    given: checks.settings:even
    vary: {generator: "checks.settings:few"}
  cholesterol:
    call: study:application
    details: >-
      Section 6. The grader passes the data, so you need not read the file: `x` and `y` are sorted by treatment, in three
      groups of one size s. Bootstrap run r, from 0, makes `rng = numpy.random.default_rng([stream, r])`. Row g of
      `rng.integers(s, size=(3, s))` gives the positions, within group g, of the subjects that are drawn from it. Then
      `unit` is `rng.random((1000, 2))`.


      Return a dict of three estimates, each averaged over the runs: `variance`, for the first effect that Section 6
      studies, and `covariance` and `correlation`, for its pair of effects. In each run, the correlation's `sigma` is
      Definition 5 with the estimators put in, and its bounds are Equation 85. Appendix G's rule replaces the whole
      denominator if either of its factors is below 1e-9 before the root is taken. All three are then clipped to [-1, 1].
    params: {runs: 200, stream: 0}
    given: checks.settings:cholesterol
    vary: {generator: "checks.settings:another_trial"}
tasks:
  - id: data
    title: The data
    category: data
    weight: 12
    tasks:
      - id: model-a
        title: SCM (A)
        weight: 5
        claims: [equation23, equation24]
        details: Return the dict of `x` and `y`. Here `scm` is "A".
        check:
          kind: function
          call: models:sample
          examples:
            - args: {scm: A, first: {$array: [0.0]}, second: {$array: [0.5]}}
              expect: {x: [1], y: [0]}
          draw: {generator: "checks.draws:model_a"}
          tolerance: &close {abs: 1e-8, rel: 1e-7}
      - id: model-b
        title: SCM (B)
        weight: 4
        claims: [equation25]
        details: The same, where `scm` is "B".
        check:
          kind: function
          call: models:sample
          examples:
            - args: {scm: B, first: {$array: [0.5]}, second: {$array: [0.0]}}
              expect: {x: [0], y: [0]}
          draw: {generator: "checks.draws:model_b"}
          tolerance: *close
      - id: truths
        title: The ground truth of both tables
        weight: 3
        check:
          kind: metric
          experiment: ground-truth
          expect:
            m2: table1/sigma2/ground-truth
            m3: table1/sigma3/ground-truth
            m4: table1/sigma4/ground-truth
            b: table2/sigma-1-0-0-1/ground-truth
          variant_tolerance: &same {abs: 1e-6, rel: 1e-5}
  - id: method
    title: The method
    category: method
    weight: 33
    details: The arguments `i`, `j`, `k` and `h` are values of the treatment.
    tasks:
      - id: lemma-2
        title: Equations 95 and 96
        weight: 4
        claims: [equation7, equation8, equation95, equation96]
        details: >-
          Each row of `points` is a point, on the scale of `y`. Return a dict of three vectors, with a value for each
          point: `l`, `u`, and `joint`, the first integrand of Equation 6 with `i` in place of 1 and `j` in place of 0.
        check:
          kind: function
          call: integrands:single
          examples:
            - args: {x: {$array: [0, 1]}, y: {$array: [1.0, 1.0]}, points: {$array: [[0.0, 0.0]]}, i: 1, j: 0}
              expect: {joint: [0], l: [0], u: [0]}
          draw: {generator: "checks.draws:single"}
          draws: 8
          tolerance: *close
      - id: lemma-4
        title: Equations 109 and 110
        weight: 4
        claims: [equation19, equation20, equation109, equation110]
        details: As `integrands:single`, where `joint` is the first integrand of Equation 18.
        check:
          kind: function
          call: integrands:pair
          examples:
            - args: {x: {$array: [0, 1]}, y: {$array: [1.0, 1.0]}, points: {$array: [[0.0, 0.0]]}, i: 1, j: 0, k: 1, h: 0}
              expect: {joint: [0], l: [0], u: [0]}
          draw: {generator: "checks.draws:pair"}
          draws: 8
          tolerance: *close
      - id: theorems-1-2
        title: Theorems 1 and 2
        weight: 7
        needs: [lemma-2]
        claims: [equation6, equation9, equation10, equation11, equation12]
        details: Return the estimate, with `i` in place of 1 and `j` in place of 0. m is the number of columns of `unit`.
        check:
          kind: function
          call: moments:plain
          examples:
            - args: {x: {$array: [0, 1]}, y: {$array: [1.0, 1.0]}, unit: {$array: [[0.3, 0.6]]}, i: 1, j: 0}
              expect: {sigma: 0, sigma_l: 0, sigma_u: 0}
          draw: {generator: "checks.draws:moment"}
          draws: 12
          tolerance: *close
      - id: theorems-3-4
        title: Theorems 3 and 4
        weight: 7
        needs: [lemma-4]
        claims: [equation18, equation21, equation22]
        details: Return the estimate.
        check:
          kind: function
          call: moments:product
          examples:
            - args: {x: {$array: [0, 1]}, y: {$array: [1.0, 1.0]}, unit: {$array: [[0.3, 0.6]]}, i: 1, j: 0, k: 1, h: 0}
              expect: {sigma: 0, sigma_l: 0, sigma_u: 0}
          draw: {generator: "checks.draws:product"}
          draws: 8
          tolerance: *close
      - id: theorems-5-6
        title: Theorems 5 and 6
        weight: 3
        needs: [theorems-1-2]
        claims: [equation56, equation66, equation67, equation68, equation69]
        details: Return the estimate. The arguments are those of `moments:plain`.
        check:
          kind: function
          call: moments:barred
          examples:
            - args: {x: {$array: [0, 1]}, y: {$array: [1.0, 1.0]}, unit: {$array: [[0.3, 0.6]]}, i: 1, j: 0}
              expect: {sigma: 0, sigma_l: 0, sigma_u: 0}
          draw: {generator: "checks.draws:moment"}
          draws: 8
          tolerance: *close
      - id: theorems-7-8
        title: Theorems 7 and 8
        weight: 3
        needs: [theorems-3-4]
        claims: [equation76, equation81, equation82]
        details: Return the estimate.
        check:
          kind: function
          call: moments:barred_product
          examples:
            - args: {x: {$array: [0, 1]}, y: {$array: [1.0, 1.0]}, unit: {$array: [[0.3, 0.6]]}, i: 1, j: 0, k: 1, h: 0}
              expect: {sigma: 0, sigma_l: 0, sigma_u: 0}
          draw: {generator: "checks.draws:product"}
          tolerance: *close
      - id: equation-85
        title: Definition 5 and Equation 85
        weight: 5
        claims: [equation15, equation85]
        details: >-
          Return the estimate of τ, as the experiment `cholesterol` describes. `both` is the estimate for the pair of
          effects, and `one` and `other` are those for each effect alone.
        check:
          kind: function
          call: moments:tau
          examples:
            - args: {both: {sigma: 0.0, sigma_l: 0.0, sigma_u: 0.0}, one: {sigma: 1.3, sigma_l: 0.7, sigma_u: 2.1}, other: {sigma: 1.3, sigma_l: 0.7, sigma_u: 2.1}}
              expect: {sigma: 0, sigma_l: 0, sigma_u: 0}
          draw: {generator: "checks.draws:tau"}
          draws: 30
          tolerance: *close
  - id: table-1
    title: Table 1
    category: benchmark
    weight: 28
    needs: [model-a, theorems-1-2]
    tasks:
      - id: a-large
        title: The identified values, with 1,000 subjects
        weight: 7
        check:
          kind: metric
          experiment: scm-a
          at: {n: 1000}
          expect: {m2.sigma: "table1/sigma2/n-{n}", m3.sigma: "table1/sigma3/n-{n}", m4.sigma: "table1/sigma4/n-{n}"}
          tolerance: {rel: 0.08}
          variant_tolerance: *same
      - id: a-middle
        title: The identified values for m of 2 and 3, with 100 subjects
        weight: 4
        check:
          kind: metric
          experiment: scm-a
          at: {n: 100}
          expect: {m2.sigma: "table1/sigma2/n-{n}", m3.sigma: "table1/sigma3/n-{n}"}
          tolerance: {rel: 0.12}
          variant_tolerance: *same
      - id: a-bounds
        title: The bounds, with 100 and 1,000 subjects
        weight: 11
        check:
          kind: metric
          experiment: scm-a
          at: {n: [100, 1000]}
          expect:
            m2.sigma_u: "table1/sigma2u/n-{n}"
            m2.sigma_l: "table1/sigma2l/n-{n}"
            m3.sigma_u: "table1/sigma3u/n-{n}"
            m3.sigma_l: "table1/sigma3l/n-{n}"
            m4.sigma_u: "table1/sigma4u/n-{n}"
            m4.sigma_l: "table1/sigma4l/n-{n}"
          tolerance: {rel: 0.1, abs: 0.002}
          variant_tolerance: *same
      - id: a-fourth
        title: The identified value for m of 4, with 100 subjects
        weight: 1
        check:
          kind: metric
          experiment: scm-a
          at: {n: 100}
          expect: {m4.sigma: "table1/sigma4/n-{n}"}
          against: reference
          why: not-reproduced
          tolerance: &held {abs: 0.001, rel: 0.001}
          variant_tolerance: *same
      - id: a-small
        title: All rows, with 20 subjects
        weight: 5
        check:
          kind: metric
          experiment: scm-a
          at: {n: 20}
          expect:
            m2.sigma: "table1/sigma2/n-{n}"
            m2.sigma_u: "table1/sigma2u/n-{n}"
            m2.sigma_l: "table1/sigma2l/n-{n}"
            m3.sigma: "table1/sigma3/n-{n}"
            m3.sigma_u: "table1/sigma3u/n-{n}"
            m3.sigma_l: "table1/sigma3l/n-{n}"
            m4.sigma: "table1/sigma4/n-{n}"
            m4.sigma_u: "table1/sigma4u/n-{n}"
            m4.sigma_l: "table1/sigma4l/n-{n}"
          against: reference
          why: not-reproduced
          tolerance: *held
          variant_tolerance: *same
  - id: table-2
    title: Table 2
    category: benchmark
    weight: 15
    needs: [model-b, theorems-3-4]
    tasks:
      - id: b-identified
        title: The identified values
        weight: 7
        check:
          kind: metric
          experiment: scm-b
          expect: {sigma: "table2/sigma-1-0-0-1/n-{n}"}
          tolerance: {rel: 0.08}
          variant_tolerance: *same
      - id: b-bounds
        title: The bounds, with 1,000 subjects
        weight: 5
        check:
          kind: metric
          experiment: scm-b
          at: {n: 1000}
          expect: {sigma_u: "table2/sigmau-1-0-0-1/n-{n}", sigma_l: "table2/sigmal-1-0-0-1/n-{n}"}
          tolerance: {rel: 0.08}
          variant_tolerance: *same
      - id: b-small
        title: The bounds, with 20 and 100 subjects
        weight: 3
        check:
          kind: metric
          experiment: scm-b
          at: {n: [20, 100]}
          expect: {sigma_u: "table2/sigmau-1-0-0-1/n-{n}", sigma_l: "table2/sigmal-1-0-0-1/n-{n}"}
          against: reference
          why: not-reproduced
          tolerance: *held
          variant_tolerance: *same
  - id: real-data
    title: The cholesterol study (Section 6 and Appendix G)
    category: analysis
    weight: 12
    tasks:
      - id: effect-variance
        title: The variance and its upper bound
        needs: [theorems-5-6]
        check:
          kind: metric
          experiment: cholesterol
          expect: {variance.sigma: text/application-to-real-world/variance, variance.sigma_u: text/variance-upper}
          tolerance: {rel: 0.15}
          variant_tolerance: *same
      - id: effect-covariance
        title: The covariance and its bounds
        needs: [theorems-7-8]
        check:
          kind: metric
          experiment: cholesterol
          expect: {covariance.sigma: text/covariance, covariance.sigma_l: text/covariance-lower, covariance.sigma_u: text/covariance-upper}
          tolerance: {rel: 0.15}
          variant_tolerance: *same
      - id: effect-correlation
        title: The correlation
        needs: [theorems-5-6, theorems-7-8, equation-85]
        check:
          kind: metric
          experiment: cholesterol
          expect: {correlation.sigma: text/application-to-real-world/correlation-2}
          tolerance: {rel: 0.15}
          variant_tolerance: *same
