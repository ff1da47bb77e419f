format: 1
id: heavy-tailed-bandits
title: Does Halving still beat uniform sampling when rewards have heavy tails?
details: |-
  Jun et al. (2016) compare batch algorithms for finding the best k arms on bounded rewards. Halving drops arms early, on few pulls, so one outlier can cost it a good arm. Find out what happens with heavy tails and a small budget. This is an open question: the graph holds no answer to it.

  The tasks of the package `bandits` come from batch-racing-bandits, "Finding the top arms of a bandit when pulls come in batches", and follow its paper. Arms are numbered from 0 and come in any order of merit. `b` is the batch size, `r` the limit on one arm's pulls in a batch, `k` the number of arms wanted (0 < k < n), and `budget` the paper's B, in batches. A logarithm with no base is natural. Vectors arrive as NumPy arrays unless said otherwise.

  The algorithms draw nothing themselves. They get `rewards`, an array with one row for each arm: pull j of arm i, both counted from 0, pays `rewards[i, j]`, and a row that runs out starts again from its beginning. Each algorithm returns a dict of `arms` (the chosen arms, ascending), `batches` (how many it spent) and `pulls` (the final count of each of the n arms). A tie for a pull goes to the arm with the lowest number, and of two equal empirical means the lower-numbered arm ranks higher.
origin: composed
provenance: {recipe: written by a model}
environment: {packages: [numpy, scipy], limits: {memory_mb: 3072, seconds: 300.0}}
experiments:
  tails:
    call: tails:tails
    details: Take `rng = numpy.random.default_rng(seed)`. Draw `means = rng.random((problems, n))`, and then `noise =
      rng.standard_t(freedom, (problems, n, r * budget))`. In problem j, the row of `rewards` for arm i is `means[j, i]
      + scale * noise[j, i]`. Run `bandits.baselines:halving` and `bandits.baselines:uniform` once on each problem. An
      answer's regret is the sum of the `k` largest means less the sum of the means of its `arms`. Return each algorithm's
      mean regret over the problems, as `halving` and `uniform`.
    params:
      n: 16
      k: 4
      b: 16
      r: 4
      budget: 6
      problems: 6
      freedom: 1.5
      scale: 0.25
    seeds: 16
    vary:
      budget: {integers: [2, 10]}
      freedom: {between: [1.1, 3.0]}
      scale: {between: [0.4, 1.0]}
    controls:
    - compare: {halving: 'bandits.baselines:halving', uniform: 'bandits.baselines:uniform'}
    - worsen: bandits.baselines:halving
      between: [0.1, 0.9]
      rises: [halving]
    - plant: bandits.baselines:uniform
      generator: checks.planted:fixed_arms
      names: [uniform]
tasks:
- id: bandits.halving
  title: Halving drops the worse half at each stage
  details: Algorithm 4, leaving unspent the batches that do not divide among the stages. As printed it can end with more
    or fewer than k arms. So never keep fewer than `k` in line 11 (nor more than survive), and answer with the `k` best
    of the last survivors. Empirical means take in the pulls of all stages.
  weight: 2.0
  category: method
  needs: [bandits.round-robin]
  claims: [bandits.algorithm4]
  check:
    kind: function
    call: bandits.baselines:halving
    examples:
    - args:
        rewards:
          $array:
          - [0.31, 0.52, 0.13]
          - [0.94, 0.65, 0.87]
          - [0.48, 0.79, 0.56]
          - [0.22, 0.07, 0.41]
          - [0.73, 0.61, 0.99]
        k: 2
        b: 3
        r: 2
        budget: 9
      expect: {arms: [1, 4], batches: 8, pulls: [3, 7, 6, 2, 6]}
    draw: {generator: 'checks.bandits.draws:budgeted'}
    draws: 15
  source: batch-racing-bandits#halving
- id: bandits.uniform
  title: Uniform sampling spends the budget on all arms
  details: The RoundRobin baseline of Section 5.2. It answers with the `k` best empirical means.
  category: method
  needs: [bandits.round-robin]
  check:
    kind: function
    call: bandits.baselines:uniform
    examples:
    - args:
        rewards:
          $array:
          - [0.31, 0.52, 0.13]
          - [0.94, 0.65, 0.87]
          - [0.48, 0.79, 0.56]
          - [0.22, 0.07, 0.41]
          - [0.73, 0.61, 0.99]
        k: 2
        b: 3
        r: 2
        budget: 7
      expect: {arms: [1, 4], batches: 7, pulls: [5, 4, 4, 4, 4]}
    draw: {generator: 'checks.bandits.draws:budgeted'}
    draws: 8
  source: batch-racing-bandits#uniform
- id: findings
  title: What the experiment shows
  weight: 4.0
  needs: [bandits.halving, bandits.uniform]
  tasks:
  - id: regrets
    title: The regret of both algorithms is reported
    category: benchmark
    check: {kind: finding, experiment: tails, names: [halving, uniform]}
  - id: verdict
    title: Whether Halving has the lower regret is reported truly
    category: analysis
    check:
      kind: hypothesis
      experiment: tails
      name: halving-beats-uniform
      ascending: [halving, uniform]
- id: prerequisites
  title: What the borrowed parts need
  weight: 0.7778
  tasks:
  - id: bandits.round-robin
    title: RoundRobin spreads a batch over the arms
    details: '`counts` holds the pulls so far of the arms in play, which may differ by any amount. Return the pulls that
      each gets in this batch. Line 5 of Algorithm 1, as printed, would let an arm reach r + 1 pulls; the limit is r.'
    weight: 4.8
    category: method
    claims: [bandits.algorithm1]
    check:
      kind: function
      call: bandits.batches:round_robin
      examples:
      - args: {counts: {$array: [3, 1, 1, 2]}, b: 5, r: 2}
        expect: [0, 2, 2, 1]
      draw: {generator: 'checks.bandits.draws:allocation'}
      draws: 20
    source: batch-racing-bandits#round-robin
