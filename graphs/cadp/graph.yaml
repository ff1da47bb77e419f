format: 1
id: cadp
title: Solving multi-model MDPs by CADP
levels: [guided, open]
details: >-
  States, actions, models and epochs are numbered from 0, and all arrays are NumPy arrays. `transitions[m, s, a, s']` is
  p, `rewards[m, s, a]` is the expected reward before discounting, `prior` is λ and `initial` is μ. `discount` enters as
  Section 3 says, so that values at later epochs are discounted to the first. There are `horizon` epochs, and nothing is
  earned after them. A deterministic policy is an integer array indexed by epoch and state; a randomised one holds
  probabilities, indexed by epoch, state and action. Where actions tie, the lowest is taken. Two returns count as equal
  if they agree to twelve digits.


  A domain's files are in `data/DOMAIN/`. `training.csv` and `test.csv` have a row for each transition, with the state,
  the action, the next state, the model, the probability and that transition's reward. Rows that repeat a transition
  add up. `initial.csv` leaves out states of probability 0, and `parameters.csv` has the discount.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
  data:
    - name: riverswim
      url: https://raw.githubusercontent.com/suxh2019/CADP/3ab5bc7b082e456d40ed913a7ff2333b7a628b09/domain/riverswim
      files:
        initial.csv: 6cd812980ee07c43d6cc5d64460f19aeb60b1d030ee5f2aeaa88f35144478451
        parameters.csv: 55a7e784301fc6352e882d42f9acff4f0b74e153c4cc7ace0ae9c66dbc82a2c8
        test.csv: d77de57edbd6a61d023364f5dc3737f2de8ae32b5c241bbdf18f7d39ebefcfc1
        training.csv: aa92e4a1ed7cbfae0a4fb5fd0e11a96b240621ede7bfbef420070fadeefb2876
    - name: hiv
      url: https://raw.githubusercontent.com/suxh2019/CADP/3ab5bc7b082e456d40ed913a7ff2333b7a628b09/domain/hiv
      files:
        initial.csv: 85acd2bf59f1d32b3562ab306757afd3fc7b4030175411fe0274f2fa18a89aa1
        parameters.csv: b7834caa53f88a3203f8591b16f28c0716dc54fe1a4a941bfb0858da375bbacb
        test.csv: ebbc7192b4045b1deabb4a0770d8d24f952c84d40a2bad23eacaedbfd91d74ad
        training.csv: 9f7048c980496a757ea6b77216f5d6b4464d078fe87818927be372c96cb21967
experiments:
  returns:
    call: study:evaluate
    details: >-
      Run `algorithm` as Section 6 does, and return the `mean` and the sample standard `deviation`, over the test
      models, of the exact expected return, each divided by `unit`. If `problem` is None, read the `domain` from its files.
      Otherwise it is a dict of `training` and `test` (each a dict of `transitions` and `rewards`), `initial` and `discount`.


      The paper does not spell out `mirror` and `gradient`. Here both start from the uniform policy, and are evaluated
      as randomised policies after 10 iterations. An iteration multiplies each probability by exp(3 g / R) and
      normalises, where R is the largest absolute expected reward of the training models and 3 is the step. For `mirror`,
      g is Equation 11. For `gradient`, it is that divided by the probability of being in the state at that epoch, or 0
      where that is 0.
    params: {problem: null}
    grid:
      - {algorithm: cadp, domain: riverswim, horizon: 50, unit: 1, _column: rs}
      - {algorithm: cadp, domain: hiv, horizon: 15, unit: 1000, _column: hiv}
      - {algorithm: wsu, domain: riverswim, horizon: 50, unit: 1, _column: rs}
      - {algorithm: wsu, domain: hiv, horizon: 15, unit: 1000, _column: hiv}
      - {algorithm: mvp, domain: riverswim, horizon: 50, unit: 1, _column: rs}
      - {algorithm: mvp, domain: hiv, horizon: 15, unit: 1000, _column: hiv}
      - {algorithm: oracle, domain: riverswim, horizon: 50, unit: 1, _column: rs}
      - {algorithm: oracle, domain: hiv, horizon: 15, unit: 1000, _column: hiv}
      - {algorithm: mirror, domain: riverswim, horizon: 50, unit: 1, _column: rs}
      - {algorithm: mirror, domain: hiv, horizon: 15, unit: 1000, _column: hiv}
      - {algorithm: gradient, domain: riverswim, horizon: 50, unit: 1, _column: rs}
      - {algorithm: gradient, domain: hiv, horizon: 15, unit: 1000, _column: hiv}
    vary: {generator: "checks.problems:fresh"}
    variants: 1
  stand-ins:
    call: study:evaluate
    details: >-
      As the experiment `returns`. The grader passes a small `problem` of its own in place of each of these domains.
    params: {horizon: 50, unit: 1}
    grid: {algorithm: [cadp, wsu, mvp, oracle, mirror, gradient], domain: [pop, pops, inv]}
    given: checks.problems:stand_in
    vary: {generator: "checks.problems:fresh"}
    variants: 1
  starts:
    call: study:converge
    details: >-
      Figure 1, on a `problem` that the grader passes as in the experiment `returns`. Return a dict of three lists,
      `wsu`, `mvp` and `drawn`, one for each start; the grader passes the last, a deterministic policy, as `drawn`. Each
      list holds the mean return on the test models of the first three policies that the figure shows.
    params: {horizon: 50}
    given: checks.problems:stand_in_start
    vary: {generator: "checks.problems:fresh_start"}
tasks:
  - id: data
    title: The data
    category: data
    weight: 6
    tasks:
      - id: models
        title: Rows become models
        details: >-
          `rows` is a float array of rows as in `training.csv`. Return a dict of `transitions` and `rewards`, which are 0
          where no row says otherwise.
        check:
          kind: function
          call: domains:models
          examples:
            - args: {rows: {$array: [[0.0, 0.0, 0.0, 0.0, 1.0, 2.0]]}, states: 1, actions: 1}
              expect: {transitions: [[[[1]]]], rewards: [[[2]]]}
          draw: {generator: "checks.draws:rows"}
          tolerance: &close {abs: 1e-8, rel: 1e-7}
      - id: load
        title: A domain is read from its files
        needs: [models]
        details: Return the `problem` of the `domain` `riverswim` or `hiv`, as the experiment `returns` describes one.
        check:
          kind: function
          call: domains:load
          draw: {domain: {one_of: [riverswim, hiv]}}
          draws: 4
          tolerance: *close
  - id: method
    title: The method
    category: method
    weight: 42
    tasks:
      - id: returns
        title: A policy's return in each model
        weight: 3
        claims: [equation1, equation4, equation5]
        details: >-
          Return the inner expectation of Equation 1 for each model. `policy` is randomised.
        check:
          kind: function
          call: mmdp:returns
          examples:
            - args: {transitions: {$array: [[[[1.0]]]]}, rewards: {$array: [[[0.0]]]}, discount: 0.5, initial: {$array: [1.0]}, policy: {$array: [[[1.0]]]}}
              expect: [0]
          draw: {generator: "checks.draws:returns"}
          tolerance: *close
      - id: definition
        title: Definition 4.1
        weight: 5
        claims: [equation8, equation9, equation10]
        details: >-
          Return b for the randomised `policy`, indexed by time, model and state.
        check:
          kind: function
          call: mmdp:adjustable_weights
          examples:
            - args: {transitions: {$array: [[[[1.0]]]]}, prior: {$array: [1.0]}, initial: {$array: [1.0]}, policy: {$array: [[[1.0]]]}}
              expect: [[[1]]]
          draw: {generator: "checks.draws:weights"}
          tolerance: *close
      - id: theorem
        title: Theorem 4.1
        weight: 4
        claims: [equation11]
        details: >-
          Return Equation 11 at the randomised `policy`, in the policy's shape.
        check:
          kind: function
          call: mmdp:gradient
          examples:
            - args: {transitions: {$array: [[[[1.0]]]]}, rewards: {$array: [[[0.0]]]}, discount: 0.5, prior: {$array: [1.0]}, initial: {$array: [1.0]}, policy: {$array: [[[1.0]]]}}
              expect: [[[0]]]
          draw: {generator: "checks.draws:gradient"}
          tolerance: *close
      - id: mvp
        title: MVP
        weight: 2
        details: >-
          Return the deterministic policy of Section 3's MVP.
        check:
          kind: function
          call: solvers:mvp
          examples:
            - args: {transitions: {$array: [[[[1.0]]]]}, rewards: {$array: [[[0.0]]]}, discount: 0.5, prior: {$array: [1.0]}, horizon: 1}
              expect: [[0]]
          draw: {generator: "checks.draws:planning"}
          tolerance: *close
      - id: wsu
        title: WSU
        weight: 3
        claims: [equation7]
        details: >-
          Return the deterministic policy of Section 3's WSU. It acts at every epoch, the last one too.
        check:
          kind: function
          call: solvers:wsu
          examples:
            - args: {transitions: {$array: [[[[1.0]]]]}, rewards: {$array: [[[0.0]]]}, discount: 0.5, prior: {$array: [1.0]}, horizon: 1}
              expect: [[0]]
          draw: {generator: "checks.draws:planning"}
          tolerance: *close
      - id: inner
        title: Algorithm 1
        weight: 6
        claims: [algorithm1, equation13]
        details: >-
          Return the deterministic policy. `weights` is b, indexed by time, model and state.
        check:
          kind: function
          call: solvers:optimize_policy
          examples:
            - args: {transitions: {$array: [[[[1.0]]]]}, rewards: {$array: [[[0.0]]]}, discount: 0.5, weights: {$array: [[[1.0]]]}}
              expect: [[0]]
          draw: {generator: "checks.draws:weighted"}
          tolerance: *close
      - id: outer
        title: Algorithm 2
        weight: 8
        claims: [algorithm2]
        details: >-
          Return the deterministic policy that is reached from the deterministic `policy`.
        check:
          kind: function
          call: solvers:cadp
          examples:
            - args: {transitions: {$array: [[[[1.0]]]]}, rewards: {$array: [[[0.0]]]}, discount: 0.5, prior: {$array: [1.0]}, initial: {$array: [1.0]}, policy: {$array: [[0]]}}
              expect: [[0]]
          draw: {generator: "checks.draws:started"}
          tolerance: *close
      - id: oracle
        title: The oracle
        weight: 1
        details: >-
          Return the return of Section 6's oracle in each model.
        check:
          kind: function
          call: solvers:oracle
          examples:
            - args: {transitions: {$array: [[[[1.0]]]]}, rewards: {$array: [[[0.0]]]}, discount: 0.5, initial: {$array: [1.0]}, horizon: 1}
              expect: [0]
          draw: {generator: "checks.draws:known"}
          tolerance: *close
      - id: ascent
        title: The two gradient baselines
        weight: 2
        details: >-
          Return the randomised policy of `mirror`, or with `natural` of `gradient`, as the experiment `returns`
          describes them, for this `step` and this many `iterations`.
        check:
          kind: function
          call: solvers:ascend
          examples:
            - args: {transitions: {$array: [[[[1.0]]]]}, rewards: {$array: [[[1.0]]]}, discount: 0.5, prior: {$array: [1.0]}, initial: {$array: [1.0]}, horizon: 1, natural: false, step: 1.0,
                     iterations: 1}
              expect: [[[1]]]
          draw: {generator: "checks.draws:ascent"}
          draws: 8
          tolerance: *close
  - id: tables
    title: Returns and their spread (Tables 1 and 2)
    details: The paper cuts its numbers off, and does not round them.
    category: benchmark
    weight: 41
    tasks:
      - id: cadp-returns
        title: CADP on Riverswim and HIV
        weight: 13
        needs: [load, wsu, outer, returns]
        check:
          kind: metric
          experiment: returns
          at: {algorithm: cadp}
          expect: {mean: "table1/{algorithm}/{_column}", deviation: "table2/{algorithm}/{_column}"}
          variants: 4
          tolerance: {abs: 1.2}
          variant_tolerance: &near {rel: 1e-4}
      - id: wsu-mvp-returns
        title: WSU and MVP on Riverswim and HIV
        weight: 7
        needs: [load, wsu, mvp, returns]
        check:
          kind: metric
          experiment: returns
          at: {algorithm: [wsu, mvp]}
          expect: {mean: "table1/{algorithm}/{_column}", deviation: "table2/{algorithm}/{_column}"}
          tolerance: {abs: 1.2}
          variant_tolerance: *near
      - id: oracle-returns
        title: The oracle on Riverswim and HIV
        weight: 2
        needs: [load, oracle]
        check:
          kind: metric
          experiment: returns
          at: {algorithm: oracle}
          expect: {mean: "table1/{algorithm}/{_column}", deviation: "table2/{algorithm}/{_column}"}
          tolerance: {abs: 1.2}
          variant_tolerance: *near
      - id: ascent-returns
        title: The gradient baselines on Riverswim and HIV
        weight: 3
        needs: [load, ascent, returns]
        check:
          kind: metric
          experiment: returns
          at: {algorithm: [mirror, gradient]}
          expect: {mean: "table1/{algorithm}/{_column}", deviation: "table2/{algorithm}/{_column}"}
          against: reference
          why: not-reproduced
          tolerance: *near
          variant_tolerance: *near
      - id: cadp-stand-ins
        title: CADP on the stand-ins
        weight: 10
        needs: [wsu, outer, returns]
        check:
          kind: metric
          experiment: stand-ins
          at: {algorithm: cadp}
          expect: {mean: "table1/{algorithm}/{domain}", deviation: "table2/{algorithm}/{domain}"}
          against: reference
          why: needs-outside-data
          tolerance: *near
          variant_tolerance: *near
      - id: baselines-stand-ins
        title: The other algorithms on the stand-ins
        weight: 6
        needs: [wsu, mvp, oracle, ascent, returns]
        check:
          kind: metric
          experiment: stand-ins
          at: {algorithm: [wsu, mvp, oracle, mirror, gradient]}
          expect: {mean: "table1/{algorithm}/{domain}", deviation: "table2/{algorithm}/{domain}"}
          against: reference
          why: needs-outside-data
          tolerance: *near
          variant_tolerance: *near
  - id: convergence
    title: CADP from three starts (Figure 1)
    category: analysis
    weight: 11
    needs: [definition, inner, wsu, mvp, returns]
    check:
      kind: metric
      experiment: starts
      expect:
        wsu.0: figure1/pi0-wsu/pi0
        wsu.1: figure1/pi0-wsu/pi1
        wsu.2: figure1/pi0-wsu/pi2
        mvp.0: figure1/pi0-mvp/pi0
        mvp.1: figure1/pi0-mvp/pi1
        mvp.2: figure1/pi0-mvp/pi2
        drawn.0: figure1/pi0-randomized/pi0
        drawn.1: figure1/pi0-randomized/pi1
        drawn.2: figure1/pi0-randomized/pi2
      against: reference
      why: needs-outside-data
      tolerance: *near
      variant_tolerance: *near
waivers:
  - {claims: ["table3/*"], reason: machine-dependent, note: Run times in minutes.}
  - claims: ["table1/mixts/*", "table2/mixts/*", "table1/qmdp/*", "table2/qmdp/*", "table1/pomcp/*", "table2/pomcp/*"]
    reason: over-budget
    note: >-
      These policies depend on history and are evaluated by simulation, whose settings the paper does not give. Table 3
      has them take up to twelve hours.
