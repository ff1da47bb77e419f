format: 1
id: weighted-td
title: Does matrix weighting of a biased and a consistent TD learner beat both?
details: |-
  Off-policy TD has little variance, but converges to the wrong weights. LC-ETD (He et al., 2023) removes that bias, and varies more. Kladny et al. (2023) combine a biased and an unbiased regression by a weight matrix. Treat Off-policy TD as their observational estimator and LC-ETD as their interventional one, and find out whether the combination has a smaller error than either.

  The tasks of the package `emphatic` come from lc-etd, "Loosely consistent emphatic TD learning", and follow its paper. Time starts at 0, weights start at zero, and arrays are NumPy arrays. An `algorithm` is `lc-etd1`, `lc-etd2`, `lc-etd3`, `scaled-etd` or `etd`, by the paper's names, and `decay` is its one decay parameter. All experiments are one-step.

  A chain describes the target policy by `transitions` (from the row's state to the column's), the expected `rewards` of each state, `features` (a row for each state) and the `discount`.

  In the Two-state task, state 0 is the left one, and every run starts there. `task` is None for the paper's setting. Otherwise it is a dict of the `discount` and of the probabilities `target` and `behaviour` of going left. Run r, counted from 0, draws `u = numpy.random.RandomState(first_seed + r).random_sample(steps)` and goes left at time t if `u[t]` is under the behaviour policy's probability. Every learner sees the same runs. With `first_seed` 0 these are the authors' own runs.

  `learners` maps a name to a dict of an `algorithm`, its `decay` and, where it learns, the `exponents` x of the step sizes to choose among as Section 4 does. The final error is over the weights after each of the last updates.

  The tasks of the package `causal` come from matrix-weighted-causal, "Matrix weighted estimators of a causal effect", and follow its paper. All arrays are NumPy arrays. `x_obs` and `y_obs` are the observational sample and `x_int` and `y_int` the interventional one, with a row for each example. No regression has an intercept, and nothing is standardised.
origin: composed
provenance:
  recipe: written by a model
  reference: written by a model on the borrowed parts
environment: {packages: [numpy, scipy], limits: {memory_mb: 3000}}
experiments:
  contest:
    call: contest:contest
    details: 'With `rng = numpy.random.default_rng(seed)`, for each of `chains` chains in turn, draw `rng.random((4, states,
      states))` for `contest:random_chain`, and then `rng.random((steps, 2 * runs))` for `contest:trajectories`. Learn
      by Update 3, and keep each run''s last weights: on the first `runs` runs with Off-policy TD, and on the others with
      LC-ETD1 at this `decay`. Return the mean over the chains of the RMSVE of four weight vectors: as `off_policy` and
      `consistent`, each learner''s mean over its runs; as `pooled`, the mean of those two; and as `weighted`, what `contest:weighted`
      makes of them.'
    params:
      chains: 12
      states: 5
      mismatch: 0.6
      discount: 0.8
      steps: 1000
      runs: 6
      decay: 0.6
      step_size: 0.02
    seeds: 8
    vary:
      chains: {integers: [2, 4]}
      states: {integers: [3, 7]}
      mismatch: {between: [0.3, 0.8]}
      discount: {between: [0.3, 0.6]}
      steps: {integers: [200, 400]}
      decay: {between: [0.3, 0.8]}
tasks:
- id: learners
  title: The two learners
  weight: 3.0
  tasks:
  - id: emphatic.followon
    title: Each algorithm's trace
    details: '`ratios` holds ρ, indexed by time and run. Return F in the same way, with one more row.'
    weight: 3.0
    category: method
    claims: [emphatic.equation4, emphatic.equation5, emphatic.equation6, emphatic.equation7, emphatic.equation10, emphatic.equation11,
      emphatic.equation12]
    check:
      kind: function
      call: emphatic.traces:followon
      examples:
      - args: {algorithm: etd, decay: 0.0, ratios: {$array: [[1.0]]}}
        expect:
        - [1]
        - [1]
      draw: {generator: 'checks.emphatic.draws:followon'}
      draws: 30
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
    source: lc-etd#followon
  - id: emphatic.one-step
    title: Update 3
    details: '`features` is indexed by time, run and feature, and has one more time than `rewards` and `ratios`, which
      are indexed by time and run. Row t of `rewards` is received on leaving the state of time t. Return the weights at
      every time, from 0, in the shape of `features`.'
    weight: 3.0
    category: method
    claims: [emphatic.equation1, emphatic.equation2, emphatic.equation3]
    check:
      kind: function
      call: emphatic.learning:one_step
      examples:
      - args:
          algorithm: etd
          decay: 0.0
          features: {$array: [[[1.0]], [[1.0]]]}
          rewards: {$array: [[0.0]]}
          ratios: {$array: [[1.0]]}
          discount: 0.5
          step_size: 0.5
        expect:
        - - [0]
        - - [0]
      draw: {generator: 'checks.emphatic.draws:one_step'}
      draws: 10
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
    source: lc-etd#one-step
  - id: emphatic.rmsve
    title: The error of Section 4
    details: Return the RMSVE of one vector of `weights` on a chain.
    category: method
    check:
      kind: function
      call: emphatic.chains:rmsve
      examples:
      - args:
          weights: {$array: [0.0]}
          transitions: {$array: [[1.0]]}
          rewards: {$array: [0.0]}
          features: {$array: [[1.0]]}
          discount: 0.5
        expect: 0
      draw: {generator: 'checks.emphatic.draws:rmsve'}
      tolerance: {abs: 1.0e-07, rel: 1.0e-05}
    source: lc-etd#rmsve
- id: causal.optimal
  title: Equation 13
  details: Return the weight matrix, given the two pure estimators' covariances and Δ.
  category: method
  claims: [causal.equation13]
  check:
    kind: function
    call: causal.weights:optimal
    examples:
    - args:
        cov_obs: {$array: [[1.0]]}
        cov_int: {$array: [[1.0]]}
        bias: {$array: [0.0]}
      expect:
      - [0.5]
    draw: {generator: 'checks.causal.draws:moments'}
    tolerance: {abs: 1.0e-08, rel: 1.0e-07}
  source: matrix-weighted-causal#optimal
- id: random-chain
  title: A chain and its behaviour policy are drawn
  details: '`uniform` holds four square arrays. Cube the entries of the first two, add 0.02, and scale each row to sum
    to 1. The first is then the target policy''s `transitions`. The `behaviour` policy''s are 1 - `mismatch` times the
    first plus `mismatch` times the second. The `rewards` are twice the first row of the third array, less 1. The `features`
    are the first two columns of the fourth. Return those four in a dict.'
  weight: 0.5
  category: data
  check:
    kind: function
    call: contest:random_chain
    examples:
    - args:
        uniform:
          $array:
          - - [0.5, 0.5]
            - [0.5, 0.5]
          - - [0.5, 0.5]
            - [0.5, 0.5]
          - - [0.0, 1.0]
            - [0.5, 0.5]
          - - [0.1, 0.2]
            - [0.3, 0.4]
        mismatch: 0.5
      expect:
        transitions:
        - [0.5, 0.5]
        - [0.5, 0.5]
        behaviour:
        - [0.5, 0.5]
        - [0.5, 0.5]
        rewards: [-1, 1]
        features:
        - [0.1, 0.2]
        - [0.3, 0.4]
    draw: {generator: 'checks.problems:chain'}
    tolerance: {abs: 1.0e-08, rel: 1.0e-07}
- id: trajectories
  title: Runs follow the behaviour policy
  details: '`uniform` is indexed by time and run. Every run starts in state 0, and goes to the first state whose cumulative
    probability under `behaviour` exceeds its number. Return a dict of the integer array `states`, with one more row than
    `uniform`, and of the `ratios`: each step''s probability under `transitions` over that under `behaviour`. The reward
    received on leaving a state is that state''s entry of `rewards`, with no noise.'
  weight: 0.5
  category: data
  check:
    kind: function
    call: contest:trajectories
    examples:
    - args:
        transitions: {$array: [[0.2, 0.8], [0.5, 0.5]]}
        behaviour: {$array: [[0.5, 0.5], [0.5, 0.5]]}
        uniform: {$array: [[0.1, 0.9]]}
      expect: {states: [[0, 0], [0, 1]], ratios: [[0.4, 1.6]]}
    draw: {generator: 'checks.problems:walks'}
    tolerance: {abs: 1.0e-08, rel: 1.0e-07}
- id: weighted
  title: The learners' weights are combined
  details: '`biased` and `consistent` hold a learner''s last weights, with a row for each run. Each learner''s estimate
    is its mean over the runs, and that estimate''s covariance is the unbiased sample covariance over the number of runs.
    Estimate Δ by Equation 14 of Kladny et al., take the weight matrix of their Equation 13, and return the estimator
    of their Definition 4.1.'
  category: method
  needs: [causal.optimal]
  check:
    kind: function
    call: contest:weighted
    examples:
    - args:
        biased: {$array: [[1.0, 0.0], [0.0, 1.0], [2.0, 2.0]]}
        consistent: {$array: [[2.0, 0.0], [0.0, 0.0], [1.0, 3.0]]}
      expect: [1, 1]
    draw: {generator: 'checks.problems:learnt'}
    tolerance: {abs: 1.0e-08, rel: 1.0e-07}
- id: findings
  title: What the contest shows
  weight: 5.0
  needs: [learners, random-chain, trajectories, weighted]
  tasks:
  - id: errors
    title: The four errors are reported
    weight: 3.0
    category: benchmark
    check:
      kind: finding
      experiment: contest
      names: [off_policy, consistent, pooled, weighted]
      tolerance: {rel: 0.001}
  - id: against-off-policy
    title: Whether matrix weighting beats Off-policy TD is reported truly
    category: analysis
    check:
      kind: hypothesis
      experiment: contest
      name: weighted-beats-off-policy
      ascending: [weighted, off_policy]
  - id: against-consistent
    title: Whether it beats LC-ETD1 is reported truly
    category: analysis
    check:
      kind: hypothesis
      experiment: contest
      name: weighted-beats-consistent
      ascending: [weighted, consistent]
  - id: against-pooled
    title: Whether it beats the plain mean is reported truly
    category: analysis
    check:
      kind: hypothesis
      experiment: contest
      name: weighted-beats-pooled
      ascending: [weighted, pooled]
