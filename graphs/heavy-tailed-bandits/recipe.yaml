format: 1
id: heavy-tailed-bandits
title: Does Halving still beat uniform sampling when rewards have heavy tails?
details: 'Jun et al. (2016) compare batch algorithms for finding the best k arms on bounded rewards. Halving drops arms
  early, on few pulls, so one outlier can cost it a good arm. Find out what happens with heavy tails and a small budget.
  This is an open question: the graph holds no answer to it.'
as: {batch-racing-bandits: bandits}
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
- from: batch-racing-bandits#halving
  digest: c4b668b0cb3e7c12
  weight: 2.0
- {from: batch-racing-bandits#uniform, digest: c4b668b0cb3e7c12}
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
provenance: {recipe: written by a model}
