format: 1
id: hommel-correlated
title: Is Hommel's procedure worth its complexity when the tests are correlated?
details: >-
  Hommel's procedure rejects whatever Holm's does. Find out whether it gains more than five points of power when eight
  tests share a control, and so are correlated.
as: {classifier-posthoc-tests: posthoc}
experiments:
  power:
    call: power:power
    details: >-
      Take `g = numpy.random.default_rng(seed).standard_normal((trials, m + 1))`, one row for each trial. Test i, counted
      from 0, has the statistic `z = sqrt(rho) * g[0] + sqrt(1 - rho) * g[i + 1]`, plus `shift` if `i < effects`. Its p-value
      is two-sided, from the standard normal distribution. Adjust each trial's list of `m` p-values with
      `posthoc.all_pairs:holm` and with `posthoc.control:hommel`. A procedure's power is the share of the first `effects`
      tests, over all trials, whose APV is at most `alpha`. Return the two powers as `holm` and `hommel`.
    params: {m: 8, effects: 6, trials: 20, rho: 0.5, shift: 2.5, alpha: 0.05}
    seeds: 12
    vary:
      rho: {between: [0.1, 0.8]}
      shift: {between: [1.2, 2.0]}
    controls:
    - compare: {holm: "posthoc.all_pairs:holm", hommel: "posthoc.control:hommel"}
    - {worsen: shift, between: [2.2, 0.5], falls: [holm, hommel]}
    - {plant: "posthoc.control:hommel", generator: "checks.planted:fixed_apvs", names: [hommel]}
tasks:
- {from: "classifier-posthoc-tests#holm"}
- {from: "classifier-posthoc-tests#hommel", weight: 2}
- id: findings
  title: What the experiment shows
  weight: 4
  needs: [posthoc.holm, posthoc.hommel]
  tasks:
  - id: powers
    title: The power of both procedures is reported
    category: benchmark
    check: {kind: finding, experiment: power, names: [holm, hommel]}
  - id: verdict
    title: Whether Hommel's procedure gains five points is reported truly
    category: analysis
    check: {kind: hypothesis, experiment: power, name: hommel-gains, ascending: [holm, hommel], margin: 0.05}
provenance: {recipe: written by a model}
