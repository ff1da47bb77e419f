format: 1
id: lc-etd
title: Loosely consistent emphatic TD learning
levels: [guided, open]
details: >-
  Time starts at 0, weights start at zero, and arrays are NumPy arrays. An `algorithm` is `lc-etd1`, `lc-etd2`, `lc-etd3`,
  `scaled-etd` or `etd`, by the paper's names, and `decay` is its one decay parameter. All experiments are one-step.


  A chain describes the target policy by `transitions` (from the row's state to the column's), the expected `rewards` of
  each state, `features` (a row for each state) and the `discount`.


  In the Two-state task, state 0 is the left one, and every run starts there. `task` is None for the paper's setting.
  Otherwise it is a dict of the `discount` and of the probabilities `target` and `behaviour` of going left. Run r, counted from 0,
  draws `u = numpy.random.RandomState(first_seed + r).random_sample(steps)` and goes left at time t if `u[t]` is under the
  behaviour policy's probability. Every learner sees the same runs. With `first_seed` 0 these are the authors' own runs.


  `learners` maps a name to a dict of an `algorithm`, its `decay` and, where it learns, the `exponents` x of the step
  sizes to choose among as Section 4 does. The final error is over the weights after each of the last updates.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 3000, seconds: 120}
experiments:
  limits:
    call: study:limits
    details: Return the RMSVE of the Two-state task's three fixed points, as `on_policy`, `off_policy` and `etd`.
    params: {task: null}
    vary: {generator: "checks.problems:task"}
  curves:
    call: study:curves
    details: >-
      Figure 2. Return, under each learner's name, a dict of its `final` error and its `curve`, both at its best step size and
      averaged over the runs. `curve` lists the RMSVE after one, two, three, four and five fifths of the updates. `steps` is a multiple
      of 100. At the paper's setting each learner is given only the step size that wins among the paper's 19. Vectorise over
      runs and learners.
    params:
      task: null
      steps: 100000
      runs: 100
      first_seed: 0
      learners:
        etd-00: {algorithm: etd, decay: 0.0, exponents: [-13]}
        etd-02: {algorithm: etd, decay: 0.2, exponents: [-14]}
        etd-04: {algorithm: etd, decay: 0.4, exponents: [-14]}
        etd-06: {algorithm: etd, decay: 0.6, exponents: [-14]}
        etd-08: {algorithm: etd, decay: 0.8, exponents: [-15]}
        lc-etd1-02: {algorithm: lc-etd1, decay: 0.2, exponents: [-13]}
        lc-etd1-04: {algorithm: lc-etd1, decay: 0.4, exponents: [-13]}
        lc-etd1-06: {algorithm: lc-etd1, decay: 0.6, exponents: [-10]}
        lc-etd1-08: {algorithm: lc-etd1, decay: 0.8, exponents: [-6]}
        lc-etd2-02: {algorithm: lc-etd2, decay: 0.2, exponents: [-13]}
        lc-etd2-04: {algorithm: lc-etd2, decay: 0.4, exponents: [-13]}
        lc-etd2-06: {algorithm: lc-etd2, decay: 0.6, exponents: [-11]}
        lc-etd2-08: {algorithm: lc-etd2, decay: 0.8, exponents: [-8]}
        lc-etd2-10: {algorithm: lc-etd2, decay: 1.0, exponents: [-6]}
        lc-etd3-00: {algorithm: lc-etd3, decay: 0.0, exponents: [-6]}
        lc-etd3-02: {algorithm: lc-etd3, decay: 0.2, exponents: [-6]}
        lc-etd3-04: {algorithm: lc-etd3, decay: 0.4, exponents: [-5]}
        lc-etd3-06: {algorithm: lc-etd3, decay: 0.6, exponents: [-5]}
        lc-etd3-08: {algorithm: lc-etd3, decay: 0.8, exponents: [-4]}
    vary: {generator: "checks.problems:curves"}
    seconds: 300
  early:
    call: study:curves
    details: As the experiment `curves`, for the first steps of Full-IS-TD.
    params: {task: null, steps: 500, runs: 100, first_seed: 0, learners: {full-is: {algorithm: lc-etd1, decay: 1.0, exponents: [-5]}}}
    vary: {generator: "checks.problems:curves"}
  rooms:
    call: study:rooms
    details: >-
      Figure 4(b). The Rooms task is defined in an appendix that the paper's file lacks, so the grader passes a small `problem` in
      its place: a dict of the four parts of a chain and of trajectories under the behaviour policy. These are indexed by time and run: the
      `states` (one more than there are steps), the reward `received` on leaving each, and that step's importance-sampling ratio in `ratios`.
      Return each learner's final error, at its best step size, under its name. Runs are combined at each time by the paper's statistic
      for this figure. Their number is a multiple of 4, and that of the steps a multiple of 100.
    params:
      learners:
        etd-00: {algorithm: etd, decay: 0.0, exponents: [-5, -3]}
        etd-08: {algorithm: etd, decay: 0.8, exponents: [-5, -3]}
        lc-etd1-02: {algorithm: lc-etd1, decay: 0.2, exponents: [-5, -3]}
        lc-etd1-06: {algorithm: lc-etd1, decay: 0.6, exponents: [-5, -3]}
        lc-etd2-04: {algorithm: lc-etd2, decay: 0.4, exponents: [-5, -3]}
        lc-etd2-08: {algorithm: lc-etd2, decay: 0.8, exponents: [-5, -3]}
        lc-etd3-00: {algorithm: lc-etd3, decay: 0.0, exponents: [-5, -3]}
        lc-etd3-06: {algorithm: lc-etd3, decay: 0.6, exponents: [-5, -3]}
    given: checks.problems:stand_in
    vary: {generator: "checks.problems:fresh_stand_in"}
    variants: 1
  trade-off:
    call: study:trade_off
    details: >-
      Figure 5. Return the lists `bias` (squared, as in the figure) and `variance`, with an entry for each of the `decays`. Compute them exactly, with no
      sampling: both are of the trace given the state, and are summed over the two states and the times from 1 to `length` - 1. Divide
      the first by that of Off-policy TD, and the second by that of Full-IS-TD.
    params: {task: null, decays: [0.2, 0.4, 0.6, 0.8], length: 30}
    grid: {algorithm: [lc-etd1, lc-etd3, scaled-etd]}
    vary: {generator: "checks.problems:trade_off"}
  ratio-errors:
    call: study:ratio_errors
    details: >-
      Figure 6, as the text defines it, with the left state over the right. Return each learner's ratio error under its name. It is
      taken in each run over the last `window` of the times 0 to `steps` - 1, and then averaged over the runs. The figure's
      own values are much smaller than that definition gives; follow the text.
    params:
      task: null
      steps: 20000
      window: 1000
      runs: 100
      first_seed: 0
      learners:
        etd-04: {algorithm: etd, decay: 0.4}
        etd-08: {algorithm: etd, decay: 0.8}
        lc-etd1-02: {algorithm: lc-etd1, decay: 0.2}
        lc-etd1-06: {algorithm: lc-etd1, decay: 0.6}
        lc-etd2-04: {algorithm: lc-etd2, decay: 0.4}
        lc-etd3-04: {algorithm: lc-etd3, decay: 0.4}
    vary: {generator: "checks.problems:ratio_errors"}
  products:
    call: study:products
    details: >-
      Return, as the list `terms`, the column of LC-ETD(λ, β, ν) in Table 1 from top to bottom, with each entry multiplied by its row's product.
      `ratios` lists ρ for the times before t.
    params: {ratios: [1.0, 1.0, 1.0, 1.0]}
    grid: [{beta: 0.0, nu: 0.0, _column: off-policy-td-lambda}, {beta: 1.0, nu: 1.0, _column: full-is-td-lambda}]
    vary: {beta: {between: [0.05, 0.95]}, nu: {between: [0.05, 0.95]}, ratios: {between: [1.5, 4], shape: [5]}}
tasks:
  - id: two-state
    title: The Two-state task
    category: data
    weight: 5
    details: Return a dict of the `transitions`, `rewards` and `features` of Figure 3, under a policy that goes left with the probability `left`.
    check:
      kind: function
      call: chains:two_state
      draw: {left: {between: [0.1, 0.9]}}
      tolerance: &close {abs: 1e-7, rel: 1e-5}
  - id: method
    title: The method
    category: method
    weight: 32
    tasks:
      - id: rmsve
        title: The error of Section 4
        weight: 2
        details: Return the RMSVE of one vector of `weights` on a chain.
        check:
          kind: function
          call: chains:rmsve
          examples:
            - args: {weights: {$array: [0.0]}, transitions: {$array: [[1.0]]}, rewards: {$array: [0.0]}, features: {$array: [[1.0]]}, discount: 0.5}
              expect: 0
          draw: {generator: "checks.draws:rmsve"}
          tolerance: *close
      - id: fixed-point
        title: A one-step fixed point
        weight: 2
        details: Return the fixed point of Section 2 on a chain, for λ = 0 and with `weighting` in place of the target policy's stationary distribution.
        check:
          kind: function
          call: chains:fixed_point
          examples:
            - args: {weighting: {$array: [1.0]}, transitions: {$array: [[1.0]]}, rewards: {$array: [0.0]}, features: {$array: [[1.0]]}, discount: 0.5}
              expect: [0]
          draw: {generator: "checks.draws:fixed_point"}
          tolerance: *close
      - id: schedule
        title: Equation 9
        weight: 6
        claims: [equation9]
        details: Return a dict of the arrays `g` and `h`, for the first `steps` times.
        check:
          kind: function
          call: traces:schedule
          examples:
            - args: {beta: 0.0, nu: 0.0, steps: 2}
              expect: {g: [1, 1], h: [1, 1]}
          draw: {beta: {between: [0.05, 0.95]}, nu: {between: [0.05, 0.95]}, steps: {integers: [3, 9]}}
          tolerance: *close
      - id: followon
        title: Each algorithm's trace
        weight: 8
        claims: [equation4, equation5, equation6, equation7, equation10, equation11, equation12]
        details: >-
          `ratios` holds ρ, indexed by time and run. Return F in the same way, with one more row.
        check:
          kind: function
          call: traces:followon
          examples:
            - args: {algorithm: etd, decay: 0.0, ratios: {$array: [[1.0]]}}
              expect: [[1], [1]]
          draw: {generator: "checks.draws:followon"}
          draws: 30
          tolerance: *close
      - id: one-step
        title: Update 3
        weight: 6
        claims: [equation1, equation2, equation3]
        details: >-
          `features` is indexed by time, run and feature, and has one more time than `rewards` and `ratios`, which are indexed by time and
          run. Row t of `rewards` is received on leaving the state of time t. Return the weights at every time, from 0, in the shape of `features`.
        check:
          kind: function
          call: learning:one_step
          examples:
            - args: {algorithm: etd, decay: 0.0, features: {$array: [[[1.0]], [[1.0]]]}, rewards: {$array: [[0.0]]}, ratios: {$array: [[1.0]]}, discount: 0.5, step_size: 0.5}
              expect: [[[0]], [[0]]]
          draw: {generator: "checks.draws:one_step"}
          draws: 10
          tolerance: *close
      - id: multi-step
        title: Algorithm 1
        weight: 10
        claims: [algorithm1, equation8]
        details: The arrays, and what is returned, are as for Update 3. `bootstrapping` is λ.
        check:
          kind: function
          call: learning:multi_step
          examples:
            - args: {beta: 0.3, nu: 0.7, features: {$array: [[[1.0]], [[1.0]]]}, rewards: {$array: [[0.0]]}, ratios: {$array: [[1.0]]}, discount: 0.5, step_size: 0.5, bootstrapping: 0.5}
              expect: [[[0]], [[0]]]
          draw: {generator: "checks.draws:multi_step"}
          tolerance: *close
  - id: learning
    title: Learning (Figures 2 and 4)
    category: benchmark
    weight: 36
    tasks:
      - id: full-is
        title: Full-IS-TD on the Two-state task
        weight: 2
        needs: [two-state, rmsve, schedule]
        check:
          kind: metric
          experiment: early
          expect: {full-is.curve.0: figure2/a/full-is-td/0.1, full-is.curve.1: figure2/a/full-is-td/0.2, full-is.curve.4: figure2/a/full-is-td/0.5}
          tolerance: {abs: 0.004}
          variant_tolerance: &near {abs: 1e-6, rel: 1e-3}
      - id: etd-curves
        title: ETD(β) and Off-policy TD on the Two-state task
        weight: 4
        needs: [two-state, rmsve]
        check:
          kind: metric
          experiment: curves
          expect:
            etd-00.final: figure2/b/etd-beta/0
            etd-00.curve.0: figure2/c/beta-0.0/20
            etd-00.curve.1: figure2/c/beta-0.0/40
            etd-00.curve.2: figure2/c/beta-0.0/60
            etd-02.final: figure2/b/etd-beta/0.2
            etd-02.curve.0: figure2/c/beta-0.2/20
            etd-02.curve.1: figure2/c/beta-0.2/40
            etd-02.curve.2: figure2/c/beta-0.2/60
            etd-04.final: figure2/b/etd-beta/0.4
            etd-04.curve.0: figure2/c/beta-0.4/20
            etd-04.curve.1: figure2/c/beta-0.4/40
            etd-04.curve.2: figure2/c/beta-0.4/60
            etd-06.final: figure2/b/etd-beta/0.6
            etd-06.curve.0: figure2/c/beta-0.6/20
            etd-06.curve.1: figure2/c/beta-0.6/40
            etd-06.curve.2: figure2/c/beta-0.6/60
            etd-08.final: figure2/b/etd-beta/0.8
            etd-08.curve.0: figure2/c/beta-0.8/20
            etd-08.curve.1: figure2/c/beta-0.8/40
            etd-08.curve.2: figure2/c/beta-0.8/60
          tolerance: {abs: 0.004}
          variant_tolerance: *near
      - id: lc-etd1-curves
        title: LC-ETD1 on the Two-state task
        weight: 8
        needs: [two-state, rmsve, schedule]
        check:
          kind: metric
          experiment: curves
          expect:
            lc-etd1-02.final: figure2/b/lc-etd1-beta/0.2
            lc-etd1-02.curve.0: figure2/d/beta-0.2/20
            lc-etd1-02.curve.1: figure2/d/beta-0.2/40
            lc-etd1-02.curve.2: figure2/d/beta-0.2/60
            lc-etd1-04.final: figure2/b/lc-etd1-beta/0.4
            lc-etd1-04.curve.0: figure2/d/beta-0.4/20
            lc-etd1-04.curve.1: figure2/d/beta-0.4/40
            lc-etd1-04.curve.2: figure2/d/beta-0.4/60
            lc-etd1-06.final: figure2/b/lc-etd1-beta/0.6
            lc-etd1-06.curve.0: figure2/d/beta-0.6/20
            lc-etd1-06.curve.1: figure2/d/beta-0.6/40
            lc-etd1-06.curve.2: figure2/d/beta-0.6/60
            lc-etd1-08.final: figure2/b/lc-etd1-beta/0.8
            lc-etd1-08.curve.0: figure2/d/beta-0.8/20
            lc-etd1-08.curve.1: figure2/d/beta-0.8/40
            lc-etd1-08.curve.2: figure2/d/beta-0.8/60
          tolerance: {abs: 0.004}
          variant_tolerance: *near
      - id: lc-etd2-curves
        title: LC-ETD2 on the Two-state task
        weight: 8
        needs: [two-state, rmsve, schedule]
        check:
          kind: metric
          experiment: curves
          expect:
            lc-etd2-02.final: figure2/b/lc-etd2-nu/0.2
            lc-etd2-02.curve.0: figure2/e/nu-0.2/20
            lc-etd2-02.curve.1: figure2/e/nu-0.2/40
            lc-etd2-02.curve.2: figure2/e/nu-0.2/60
            lc-etd2-04.final: figure2/b/lc-etd2-nu/0.4
            lc-etd2-04.curve.0: figure2/e/nu-0.4/20
            lc-etd2-04.curve.1: figure2/e/nu-0.4/40
            lc-etd2-04.curve.2: figure2/e/nu-0.4/60
            lc-etd2-06.final: figure2/b/lc-etd2-nu/0.6
            lc-etd2-06.curve.0: figure2/e/nu-0.6/20
            lc-etd2-06.curve.1: figure2/e/nu-0.6/40
            lc-etd2-06.curve.2: figure2/e/nu-0.6/60
            lc-etd2-08.final: figure2/b/lc-etd2-nu/0.8
            lc-etd2-08.curve.0: figure2/e/nu-0.8/20
            lc-etd2-08.curve.1: figure2/e/nu-0.8/40
            lc-etd2-08.curve.2: figure2/e/nu-0.8/60
            lc-etd2-10.final: figure2/b/lc-etd2-nu/1
            lc-etd2-10.curve.0: figure2/e/nu-1.0/20
            lc-etd2-10.curve.1: figure2/e/nu-1.0/40
            lc-etd2-10.curve.2: figure2/e/nu-1.0/60
          tolerance: {abs: 0.004}
          variant_tolerance: *near
      - id: lc-etd3-curves
        title: LC-ETD3 on the Two-state task
        weight: 8
        needs: [two-state, rmsve, schedule]
        check:
          kind: metric
          experiment: curves
          expect:
            lc-etd3-00.final: figure2/b/lc-etd3-beta/0
            lc-etd3-00.curve.0: figure2/f/beta-0.0/20
            lc-etd3-00.curve.1: figure2/f/beta-0.0/40
            lc-etd3-00.curve.2: figure2/f/beta-0.0/60
            lc-etd3-02.final: figure2/b/lc-etd3-beta/0.2
            lc-etd3-02.curve.0: figure2/f/beta-0.2/20
            lc-etd3-02.curve.1: figure2/f/beta-0.2/40
            lc-etd3-02.curve.2: figure2/f/beta-0.2/60
            lc-etd3-04.final: figure2/b/lc-etd3-beta/0.4
            lc-etd3-04.curve.0: figure2/f/beta-0.4/20
            lc-etd3-04.curve.1: figure2/f/beta-0.4/40
            lc-etd3-04.curve.2: figure2/f/beta-0.4/60
            lc-etd3-06.final: figure2/b/lc-etd3-beta/0.6
            lc-etd3-06.curve.0: figure2/f/beta-0.6/20
            lc-etd3-06.curve.1: figure2/f/beta-0.6/40
            lc-etd3-06.curve.2: figure2/f/beta-0.6/60
            lc-etd3-08.final: figure2/b/lc-etd3-beta/0.8
            lc-etd3-08.curve.0: figure2/f/beta-0.8/20
            lc-etd3-08.curve.1: figure2/f/beta-0.8/40
            lc-etd3-08.curve.2: figure2/f/beta-0.8/60
          tolerance: {abs: 0.004}
          variant_tolerance: *near
      - id: rooms
        title: Final errors on a stand-in for the Rooms task
        weight: 8
        needs: [one-step, rmsve]
        check:
          kind: metric
          experiment: rooms
          expect:
            etd-00: figure4/b/etd-beta/0
            etd-08: figure4/b/etd-beta/0.8
            lc-etd1-02: figure4/b/lc-etd1-beta/0.2
            lc-etd1-06: figure4/b/lc-etd1-beta/0.6
            lc-etd2-04: figure4/b/lc-etd2-nu/0.4
            lc-etd2-08: figure4/b/lc-etd2-nu/0.8
            lc-etd3-00: figure4/b/lc-etd3-beta/0
            lc-etd3-06: figure4/b/lc-etd3-beta/0.6
          against: reference
          why: needs-outside-data
          tolerance: *near
          variant_tolerance: *near
  - id: analysis
    title: Weights, bias and variance (Table 1, Figures 5 and 6)
    category: analysis
    weight: 27
    tasks:
      - id: products
        title: The coefficients of Table 1
        weight: 10
        needs: [schedule]
        check:
          kind: metric
          experiment: products
          expect:
            terms.0: "table1/is-ratio-product-1/1-beta/1-t-plus-1/g-t/etd-lambda-beta-1/{_column}"
            terms.1: "table1/rhot-1/beta-1-beta/1-t-plus-1/1-g-t-g-t-1/beta/{_column}"
            terms.2: "table1/rhot-1rhot-2/beta2-1-beta/1-t-plus-1/pitk-t-1-1-g-k-g-t-2/beta2/{_column}"
            terms.3: "table1/pitk-2rhok-1/betat-1-1-beta/1-t-plus-1/pitk-2-1-g-k-g-1/betat-1/{_column}"
            terms.4: "table1/pitk-1rhok-1/betat/1-t-plus-1/pitk-1-1-g-k/betat/{_column}"
          variant_tolerance: *near
      - id: limits
        title: The errors of the three fixed points
        weight: 2
        needs: [two-state, rmsve, fixed-point]
        check:
          kind: metric
          experiment: limits
          expect:
            on_policy: text/consistency-of-lc-etd-beta-nu/error
            off_policy: text/consistency-of-lc-etd-beta-nu/error-2
            etd: text/consistency-of-lc-etd-beta-nu/error-3
          variant_tolerance: *near
      - id: lc-etd1-trade-off
        title: The trade-off of LC-ETD1
        weight: 5
        needs: [schedule]
        check:
          kind: metric
          experiment: trade-off
          at: {algorithm: lc-etd1}
          expect:
            bias.0: figure5/lc-etd1-beta/bias2/0.2
            bias.1: figure5/lc-etd1-beta/bias2/0.4
            variance.2: figure5/lc-etd1-beta/variance/0.6
            variance.3: figure5/lc-etd1-beta/variance/0.8
          tolerance: {abs: 0.008, rel: 0.08}
          variant_tolerance: *near
      - id: lc-etd3-trade-off
        title: The trade-off of LC-ETD3
        weight: 4
        needs: [schedule]
        check:
          kind: metric
          experiment: trade-off
          at: {algorithm: lc-etd3}
          expect:
            variance.0: figure5/lc-etd3-beta/variance/0.2
            variance.1: figure5/lc-etd3-beta/variance/0.4
            variance.2: figure5/lc-etd3-beta/variance/0.6
            variance.3: figure5/lc-etd3-beta/variance/0.8
          tolerance: {abs: 0.008, rel: 0.08}
          variant_tolerance: *near
      - id: scaled-etd-trade-off
        title: The trade-off of Scaled ETD
        weight: 2
        needs: [schedule]
        check:
          kind: metric
          experiment: trade-off
          at: {algorithm: scaled-etd}
          expect:
            bias.0: figure5/panel4/bias2/0.2
            bias.1: figure5/panel4/bias2/0.4
            bias.2: figure5/panel4/bias2/0.6
            variance.3: figure5/panel4/variance/0.8
          tolerance: {abs: 0.008, rel: 0.08}
          variant_tolerance: *near
      - id: ratio-errors
        title: Ratio errors
        weight: 4
        needs: [followon]
        check:
          kind: metric
          experiment: ratio-errors
          expect:
            etd-04: figure6/etd-beta/beta-0.4/20
            etd-08: figure6/etd-beta/beta-0.8/20
            lc-etd1-02: figure6/lc-etd1-beta/beta-0.2/20
            lc-etd1-06: figure6/lc-etd1-beta/beta-0.6/20
            lc-etd2-04: figure6/lc-etd2-nu/nu-0.4/20
            lc-etd3-04: figure6/lc-etd3-beta/beta-0.4/20
          against: reference
          why: not-reproduced
          tolerance: *near
          variant_tolerance: *near
waivers:
  - {claims: [figure1, figure3], reason: input-data, note: "Diagrams of the family of algorithms and of the Two-state task, with no results."}
