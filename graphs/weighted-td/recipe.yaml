format: 1
id: weighted-td
title: Does matrix weighting of a biased and a consistent TD learner beat both?
details: Off-policy TD has little variance, but converges to the wrong weights. LC-ETD (He et al., 2023) removes that
  bias, and varies more. Kladny et al. (2023) combine a biased and an unbiased regression by a weight matrix. Treat Off-policy
  TD as their observational estimator and LC-ETD as their interventional one, and find out whether the combination has
  a smaller error than either.
as: {lc-etd: emphatic, matrix-weighted-causal: causal}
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
  - {from: lc-etd#followon, digest: eff06fd4ed004189, weight: 3.0}
  - {from: lc-etd#one-step, digest: eff06fd4ed004189, weight: 3.0}
  - {from: lc-etd#rmsve, digest: eff06fd4ed004189}
- {from: matrix-weighted-causal#optimal, digest: 85ec5bd04eef02a7}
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
  needs: [matrix-weighted-causal#optimal]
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
provenance:
  recipe: written by a model
  reference: written by a model on the borrowed parts
