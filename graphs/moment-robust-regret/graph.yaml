format: 1
id: moment-robust-regret
title: Controllers that are learned from few disturbance samples
levels: [guided, open]
details: >-
  All arrays are NumPy arrays. Arguments are named after the paper's symbols: `Ko` is K with a small circle, and `Sigma`
  and `mu` are the nominal moments unless something else is said. `p` is one of the texts "1", "2" and "inf".
  Trajectories are stacked as in Section 2.


  In the experiments the system, its costs, the disturbances and the size of a training sample are those of Section 5,
  at the given `T` and `rho`. Trial k, from 0, makes its training sample from
  `numpy.random.default_rng([stream, k]).standard_normal((N, T + 1, n_x))`, whatever the controller and the radius.
  Entry [i, 0] is the initial state of trajectory i, and entry [i, t + 1], once scaled, is its ϵ_t. Expectations under
  the ground truth are exact, not sampled. `controller` is `saa`, or `nuc`, `frob` or `spec` for the three that Section
  5.1 proposes. Those three are what Algorithm 1 returns, with the step sizes and the tolerance of Appendix D.1 and at
  most 2,000 updates. The first step size, which that rule leaves open, is 1, and the rule's norms are Frobenius norms
  over both matrices of a pair.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  oracles:
    call: study:oracles
    details: Return the expected costs of the two controllers of Figure 1(b) that need no sample, as `causal` and `noncausal`.
    params: {T: 10}
    grid: [{rho: -0.5, _rho: minus-0.5}, {rho: 0.5, _rho: "0.5"}]
    vary: {generator: "checks.draws:process"}
    variants: 1
  radius:
    call: study:at_radius
    details: A point of Figure 1(a). Return `cost`, the mean over `trials` trials, at the radius `r`.
    params: {T: 10, rho: 0.0, stream: 0}
    grid:
      - {controller: saa, r: 1.0, trials: 60, _point: saa/1}
      - {controller: nuc, r: 1.0, trials: 24, _point: nuc-regret/1}
      - {controller: frob, r: 1.0, trials: 24, _point: frob-regret/1}
      - {controller: spec, r: 1.0, trials: 24, _point: spec-regret/1}
    vary: {generator: "checks.draws:radius"}
    variants: 1
  tuned:
    call: study:tuned
    details: >-
      A point of Figures 1(b), 1(c) and 1(d): return `cost`, `ex_ante` and `ex_post`, as means over `trials` trials.
      One radius serves all trials: that of `radii` whose mean cost is least.
    params: {T: 10, stream: 0}
    grid:
      - {controller: saa, rho: -0.5, radii: [0.0], trials: 60, _point: saa/minus-0.5}
      - {controller: nuc, rho: -0.5, radii: [0.1, 0.3, 1.0], trials: 16, _point: nuc-regret/minus-0.5}
      - {controller: frob, rho: 0.5, radii: [1.0, 3.0, 10.0], trials: 8, _point: frob-regret/0.5}
      - {controller: spec, rho: -0.5, radii: [0.3, 1.0, 3.0], trials: 8, _point: spec-regret/minus-0.5}
    vary: {generator: "checks.draws:training"}
    variants: 1
  uncertain-mean:
    call: study:uncertain_mean
    details: >-
      A point of Figure 4, with the changes of Appendix D.2. Each of `shares` is a candidate for r₁ / `r`. Return
      `cost`, the least among the candidates of the mean over `trials` trials.
    params: {T: 10, rho: -0.5, r: 1.62, stream: 0}
    grid:
      - {controller: nuc, shares: [0.5], trials: 8}
      - {controller: frob, shares: [0.0, 0.5], trials: 8}
      - {controller: spec, shares: [0.0, 0.5], trials: 6}
    vary: {generator: "checks.draws:radius"}
    variants: 1
  convergence:
    call: study:convergence
    details: >-
      The study of Figure 2(a), with the settings of Appendix D.1 but no tolerance. Return `gaps`, a list with an entry
      for each T of `horizons`: the mean over `trials` trials of the figure's quantity once Λ has been updated `updates` times.
    params: {horizons: [10, 50, 100], updates: 6, trials: 1, stream: 0}
    vary: {generator: "checks.draws:horizons"}
tasks:
  - id: data
    title: The example
    category: data
    weight: 9
    tasks:
      - id: cost
        title: The cost of one trajectory in Section 5
        weight: 5
        claims: [equation3]
        details: >-
          Return Equation 3 for the system of Section 5, over the horizon that the lengths imply.
        check:
          kind: function
          call: plant:cost
          examples:
            - args: {u: {$array: [0.0]}, w: {$array: [0.0, 0.0, 0.0, 0.0]}}
              expect: 0
          draw: {generator: "checks.draws:signals"}
          tolerance: &close {abs: 1e-8, rel: 1e-7}
      - id: nominal
        title: The nominal moments
        weight: 4
        details: >-
          Return `mu` and `Sigma` for the training sample that this standard normal `noise` makes, which may have any number of trajectories. `part` is "5" for the setting of Section 5, or "D.2" for that of Appendix D.2.
        check:
          kind: function
          call: study:nominal
          examples:
            - args: {noise: {$array: [[[0.0, 0.0]], [[0.0, 0.0]]]}, rho: 0.0, part: "5"}
              expect: {mu: [0, 0], Sigma: [[0, 0], [0, 0]]}
          draw: {generator: "checks.draws:sample"}
          draws: 8
          tolerance: *close
  - id: method
    title: The method
    category: method
    weight: 37
    tasks:
      - id: stacked
        title: Equation 2
        weight: 1
        claims: [equation2]
        details: >-
          `A` and `B` hold a matrix for each period, along their first axis. Return the two matrices by name.
        check:
          kind: function
          call: plant:stacked
          examples:
            - args: {A: {$array: [[[0.0]]]}, B: {$array: [[[0.0]]]}}
              expect: {F: [[0], [0]], G: [[1, 0], [0, 1]]}
          draw: {generator: "checks.draws:dynamics"}
          tolerance: *close
      - id: noncausal
        title: The matrices of Equations 8 and 9
        weight: 2
        claims: [equation8]
        details: >-
          Return `Ko` and `D`.
        check:
          kind: function
          call: plant:noncausal
          examples:
            - args: {F: {$array: [[0.0], [0.0]]}, G: {$array: [[1.0, 0.0], [0.0, 1.0]]}, Q: {$array: [[1.0, 0.0], [0.0, 1.0]]}, R: {$array: [[1.0]]}}
              expect: {Ko: [[0, 0]], D: [[1]]}
          draw: {generator: "checks.draws:costs"}
          tolerance: *close
      - id: offset
        title: Equation 13
        weight: 2
        claims: [equation13]
        details: >-
          Return the v of Equation 5 for that policy, where `K` solves Equation 14.
        check:
          kind: function
          call: study:offset
          examples:
            - args: {K: {$array: [[0.0, 0.0]]}, Ko: {$array: [[0.0, 0.0]]}, mu: {$array: [0.0, 0.0]}}
              expect: [0]
          draw: {generator: "checks.draws:gains"}
          tolerance: *close
      - id: objective
        title: Equation 14
        weight: 5
        claims: [equation14]
        details: >-
          Return what is minimised, at any `K`.
        check:
          kind: function
          call: dual:objective
          examples:
            - args: {K: {$array: [[0.0, 0.0]]}, Ko: {$array: [[0.0, 0.0]]}, D: {$array: [[1.0]]}, Sigma: {$array: [[1.0, 0.0], [0.0, 1.0]]}, r1: 0.0, r2: 0.0, p: "inf"}
              expect: 0
          draw: {generator: "checks.draws:primal"}
          draws: 12
          tolerance: *close
      - id: response
        title: Equation 17
        weight: 5
        claims: [equation17]
        details: >-
          Return the matrix. The sum of the pair is positive definite, and the sizes of the blocks follow from `T` and the shape of `Ko`.
        check:
          kind: function
          call: dual:response
          examples:
            - args: {Lambda1: {$array: [[0.0, 0.0], [0.0, 0.0]]}, Lambda2: {$array: [[1.0, 0.0], [0.0, 1.0]]}, Ko: {$array: [[0.0, 0.0]]}, D: {$array: [[1.0]]}, T: 1}
              expect: [[0, 0]]
          draw: {generator: "checks.draws:dual"}
          draws: 8
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: ascend
        title: Equation 18
        weight: 7
        claims: [equation18, equation29]
        details: >-
          Return the next pair. The given pair may lie outside its set, but it has the properties that Appendix C.2 uses to reach Equation 29.
        check:
          kind: function
          call: dual:ascend
          examples:
            - args: {Lambda1: {$array: [[0.0, 0.0], [0.0, 0.0]]}, Lambda2: {$array: [[1.0, 0.0], [0.0, 1.0]]}, K: {$array: [[0.0, 0.0]]}, eta: 1.0, Ko: {$array: [[0.0, 0.0]]}, D: {$array: [[1.0]]}, Sigma: {$array: [[1.0, 0.0], [0.0, 1.0]]}, r1: 0.0, r2: 0.0, p: "inf"}
              expect: [[[0, 0], [0, 0]], [[1, 0], [0, 1]]]
          draw: {generator: "checks.draws:step"}
          draws: 16
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: step-size
        title: The step size of Appendix D.1
        weight: 4
        details: >-
          Each argument is a pair of matrices, stacked along the first axis.
        check:
          kind: function
          call: dual:step_size
          examples:
            - args: {Lambda: {$array: [[[1.0]], [[1.0]]]}, Lambda_before: {$array: [[[1.0]], [[1.0]]]}, gradient: {$array: [[[1.0]], [[1.0]]]}, gradient_before: {$array: [[[2.0]], [[2.0]]]}}
              expect: 0
          draw: {generator: "checks.draws:iterates"}
          draws: 12
          tolerance: *close
      - id: solve
        title: Algorithm 1
        weight: 11
        needs: [objective, response, ascend, step-size]
        claims: [algorithm1, equation30, equation32]
        details: >-
          Use the step sizes that the experiments do, and stop after `most` updates at the latest. Return `K`, and as `gaps` the list of the values of Equation 32 at every i that was reached, from 0.
        check:
          kind: function
          call: dual:solve
          examples:
            - args: {Ko: {$array: [[0.0, 1.0]]}, D: {$array: [[1.0]]}, Sigma: {$array: [[1.0, 0.0], [0.0, 1.0]]}, r1: 0.0, r2: 0.0, p: "inf", T: 1, epsilon: 0.001, most: 5}
              expect: {K: [[0, 0]], gaps: [0]}
          draw: {generator: "checks.draws:program"}
          draws: 14
          tolerance: {abs: 1e-5, rel: 1e-4}
  - id: figure1
    title: Out-of-sample performance (Figure 1)
    details: >-
      There are fewer trials and radii than in the paper.
    category: benchmark
    weight: 38
    tasks:
      - id: oracles
        title: The two controllers that need no sample
        weight: 3
        needs: [stacked, noncausal, response]
        check:
          kind: metric
          experiment: oracles
          expect: {causal: "figure1/b-1/opt-causal/{_rho}", noncausal: "figure1/b-1/opt-noncausal/{_rho}"}
          tolerance: {abs: 0.4}
          variant_tolerance: {rel: 1e-5}
      - id: saa-radius
        title: SAA in panel (a)
        weight: 2
        needs: [stacked, noncausal, nominal, response]
        check:
          kind: metric
          experiment: radius
          at: {controller: saa}
          expect: {cost: "figure1/a-1/{_point}"}
          tolerance: {abs: 4.5}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: nuc-radius
        title: Nuc-Regret in panel (a)
        weight: 5
        needs: [stacked, noncausal, nominal, solve]
        check:
          kind: metric
          experiment: radius
          at: {controller: nuc}
          expect: {cost: "figure1/a-1/{_point}"}
          tolerance: {abs: 3.5}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: frob-radius
        title: Frob-Regret in panel (a)
        weight: 5
        needs: [stacked, noncausal, nominal, solve]
        check:
          kind: metric
          experiment: radius
          at: {controller: frob}
          expect: {cost: "figure1/a-1/{_point}"}
          tolerance: {abs: 1.5}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: spec-radius
        title: Spec-Regret in panel (a)
        weight: 5
        needs: [stacked, noncausal, nominal, solve]
        check:
          kind: metric
          experiment: radius
          at: {controller: spec}
          expect: {cost: "figure1/a-1/{_point}"}
          tolerance: {abs: 1}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: saa-tuned
        title: SAA in the other panels
        weight: 3
        needs: [stacked, noncausal, nominal, response]
        check:
          kind: metric
          experiment: tuned
          at: {controller: saa}
          expect: {cost: "figure1/b-1/{_point}", ex_ante: "figure1/a-2/{_point}", ex_post: "figure1/b-2/{_point}"}
          tolerance: {abs: 2.2}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: nuc-tuned
        title: Nuc-Regret at its best radius
        weight: 5
        needs: [stacked, noncausal, nominal, solve]
        check:
          kind: metric
          experiment: tuned
          at: {controller: nuc}
          expect: {cost: "figure1/b-1/{_point}", ex_ante: "figure1/a-2/{_point}", ex_post: "figure1/b-2/{_point}"}
          tolerance: {abs: 2.6}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: frob-tuned
        title: Frob-Regret at its best radius
        weight: 5
        needs: [stacked, noncausal, nominal, solve]
        check:
          kind: metric
          experiment: tuned
          at: {controller: frob}
          expect: {cost: "figure1/b-1/{_point}", ex_post: "figure1/b-2/{_point}"}
          tolerance: {abs: 1}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: spec-tuned
        title: Spec-Regret at its best radius
        weight: 5
        needs: [stacked, noncausal, nominal, solve]
        check:
          kind: metric
          experiment: tuned
          at: {controller: spec}
          expect: {cost: "figure1/b-1/{_point}", ex_post: "figure1/b-2/{_point}"}
          tolerance: {abs: 0.7}
          variant_tolerance: {rel: 0.001, abs: 0.01}
  - id: appendix
    title: The studies of Appendix D
    category: analysis
    weight: 16
    tasks:
      - id: nuc-mean
        title: Nuc-Regret in Figure 4
        weight: 4
        needs: [stacked, noncausal, nominal, solve, offset]
        check:
          kind: metric
          experiment: uncertain-mean
          at: {controller: nuc}
          expect: {cost: "figure4/minus-0.5/{controller}-regret/1.62"}
          tolerance: {abs: 5}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: frob-mean
        title: Frob-Regret in Figure 4
        weight: 4
        needs: [stacked, noncausal, nominal, solve, offset]
        check:
          kind: metric
          experiment: uncertain-mean
          at: {controller: frob}
          expect: {cost: "figure4/minus-0.5/{controller}-regret/1.62"}
          tolerance: {abs: 1.2}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: spec-mean
        title: Spec-Regret in Figure 4
        weight: 4
        needs: [stacked, noncausal, nominal, solve, offset]
        check:
          kind: metric
          experiment: uncertain-mean
          at: {controller: spec}
          expect: {cost: "figure4/minus-0.5/{controller}-regret/1.62"}
          tolerance: {abs: 1.1}
          variant_tolerance: {rel: 0.001, abs: 0.01}
      - id: convergence
        title: The curves of Figure 2(a) lie in the order of their horizons
        weight: 4
        needs: [stacked, noncausal, nominal, solve]
        claims: [figure2]
        check:
          kind: comparison
          experiment: convergence
          ascending: [gaps.0, gaps.1, gaps.2]
          variant_tolerance: {rel: 0.005}
