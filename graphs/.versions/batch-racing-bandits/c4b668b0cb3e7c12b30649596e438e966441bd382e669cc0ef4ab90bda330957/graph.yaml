format: 1
id: batch-racing-bandits
title: Finding the top arms of a bandit when pulls come in batches
details: >-
  Arms are numbered from 0 and come in any order of merit. `b` is the batch size, `r` the limit on one arm's pulls in a
  batch, `k` the number of arms wanted (0 < k < n), and `budget` the paper's B, in batches. A logarithm with no base is
  natural. Vectors arrive as NumPy arrays unless said otherwise.


  The algorithms draw nothing themselves. They get `rewards`, an array with one row for each arm: pull j of arm i, both
  counted from 0, pays `rewards[i, j]`, and a row that runs out starts again from its beginning. Each algorithm returns
  a dict of `arms` (the chosen arms, ascending), `batches` (how many it spent) and `pulls` (the final count of each of
  the n arms). A tie for a pull goes to the arm with the lowest number, and of two equal empirical means the
  lower-numbered arm ranks higher.
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 3072, seconds: 300}

experiments:
  theory:
    call: speedups:theory
    details: >-
      The theory-based speedups of Section 5.1. `settings` is a list of pairs [b, r]; return one speedup for each, under
      names such as `b16_r4`. If `means` is None, the arms are those of the toy problem `instance`. Otherwise it is an
      array of `n` expected rewards to use, and `instance` is None.
    params:
      n: 100
      k: 10
      delta: 0.1
      settings: [[4, 1], [4, 2], [16, 1], [16, 2], [16, 4], [16, 8], [64, 1], [64, 2], [64, 4], [64, 8], [64, 16], [64, 32]]
      means: null
    grid: {instance: [linear, sparse]}
    vary: {generator: "checks.draws:means"}

  actual:
    call: speedups:actual
    details: >-
      The empirical speedups of Section 5.1, from `runs` runs of BatchRacing. `settings` is a list of pairs [b, r];
      return one speedup for each, under names such as `b16_r4`. Within a run, all settings and the baseline b = r = 1
      face the same rewards: pull j of arm i pays the same in each. If `rewards` is None, draw Bernoulli rewards for the
      toy problem `instance` in any way from `seed`. Otherwise it is an array of shape (runs, n, length), with each run's
      table of rewards, and `instance` is None.


      A run on Linear takes millions of pulls, so `spacing` thins out the tests: after t batches, play
      max(1, floor(spacing * t)) more on the surviving arms before accepting and rejecting again. All of them count as
      batches. With `spacing` 0 this is Algorithm 2 exactly. To stay in time, play such a stretch at once rather than batch
      by batch. No arm will need more pulls than Lemma 2 allows it.
    params: {n: 100, k: 10, delta: 0.1, settings: [[4, 1], [4, 2], [16, 1], [16, 2], [16, 4], [16, 8], [64, 1], [64, 2], [64, 4], [64, 8], [64, 16], [64, 32]], runs: 3, spacing: 0.01, rewards: null}
    grid: {instance: [linear, sparse]}
    repeats: 1
    vary: {generator: "checks.draws:rewards"}
    seconds: 600

tasks:
  - id: fixed-confidence
    title: BatchRacing, for a fixed confidence
    category: method
    weight: 24
    tasks:
      - id: round-robin
        title: RoundRobin spreads a batch over the arms
        details: >-
          `counts` holds the pulls so far of the arms in play, which may differ by any amount. Return the pulls
          that each gets in this batch. Line 5 of Algorithm 1, as printed, would let an arm reach r + 1 pulls; the
          limit is r.
        weight: 2
        claims: [algorithm1]
        check:
          kind: function
          call: batches:round_robin
          examples:
            - args: {counts: {$array: [3, 1, 1, 2]}, b: 5, r: 2}
              expect: [0, 2, 2, 1]
          draw: {generator: "checks.draws:allocation"}
          draws: 20
      - id: deviation
        title: The deviation function of the iterated-logarithm bound
        details: >-
          D of Section 3, for each of the positive pull counts in `tau`.
        check:
          kind: function
          call: racing:deviation
          examples:
            - args: {tau: {$array: [1, 50]}, omega: 0.1}
              expect: [3.03485425877, 0.579398145622]
          draw:
            tau: {integers: [1, 5000], shape: [5], as: array}
            omega: {between: [0.005, 0.4]}
          draws: 8
          tolerance: {rel: 1e-8, abs: 1e-9}
      - id: bounds
        title: The confidence bounds follow Equation 2
        details: >-
          `means` and `counts` are the empirical means and the positive pull counts of some of the `n` arms.
          Return `lower` and `upper`, not clipped to [0, 1].
        needs: [deviation]
        claims: [equation2]
        check:
          kind: function
          call: racing:confidence_bounds
          examples:
            - args: {means: {$array: [0.4, 0.7]}, counts: {$array: [200, 900]}, n: 5, delta: 0.1}
              expect: {lower: [0.0834959703626, 0.547499178957], upper: [0.716504029637, 0.852500821043]}
          draw:
            means: {between: [0, 1], shape: [4], as: array}
            counts: {integers: [1, 5000], shape: [4], as: array}
            n: {integers: [4, 200]}
            delta: {between: [0.01, 0.5]}
          draws: 8
          tolerance: {rel: 1e-8, abs: 1e-9}
      - id: decide
        title: One round of the race accepts and rejects arms
        details: >-
          Lines 9 and 10 of Algorithm 2, given the bounds of the surviving arms, of which `k` are still wanted.
          Return `accept` and `reject`: ascending positions in the arrays, perhaps none.
        weight: 2
        check:
          kind: function
          call: racing:decide
          examples:
            - args: {lower: {$array: [0.1, 0.8, 0.4, 0.35]}, upper: {$array: [0.3, 0.9, 0.6, 0.5]}, k: 2}
              expect: {accept: [1], reject: [0]}
          cases:
            - args: {lower: {$array: [0.5, 0.25, 0.0]}, upper: {$array: [0.75, 0.5, 0.25]}, k: 1}
              expect: {accept: [], reject: [2]}
          draw: {generator: "checks.draws:intervals"}
          draws: 12
      - id: batch-racing
        title: BatchRacing runs to the end
        details: >-
          Algorithm 2, with a test after every batch. An arm that was never pulled has infinite bounds. The n in
          the bounds stays the number of arms at the start.
        weight: 4
        needs: [round-robin, bounds, decide]
        claims: [algorithm2]
        check:
          kind: function
          call: racing:batch_racing
          examples:
            - args: {rewards: {$array: [[0.0, 0.0, 1.0], [1.0, 1.0, 1.0], [0.0, 0.0, 0.0]]}, k: 1, delta: 0.1, b: 4, r: 2}
              expect: {arms: [1], batches: 104, pulls: [171, 171, 74]}
          draw: {generator: "checks.draws:race"}
          draws: 6

  - id: racing-theory
    title: The batch complexity of BatchRacing
    category: method
    weight: 9
    tasks:
      - id: gaps
        title: The gaps follow Equation 3
        details: >-
          `means` are expected rewards, with a unique top `k`. Return each arm's gap, in the order given.
        claims: [equation3]
        check:
          kind: function
          call: complexity:gaps
          examples:
            - args: {means: {$array: [0.2, 0.9, 0.5, 0.6]}, k: 2}
              expect: [0.4, 0.4, 0.1, 0.1]
          draw: {generator: "checks.draws:ranking"}
          draws: 8
          tolerance: {rel: 1e-8, abs: 1e-9}
      - id: sufficient-pulls
        title: The pulls that suffice to classify an arm
        details: >-
          The overlined T of Lemma 2 for each arm, in the order given. `gaps` holds the gaps of all n arms.
        check:
          kind: function
          call: complexity:sufficient_pulls
          examples:
            - args: {gaps: {$array: [0.4, 0.1, 0.1]}, delta: 0.1}
              expect: [2371, 39543, 39543]
          draw:
            gaps: {between: [0.02, 0.9], shape: [7], as: array}
            delta: {between: [0.01, 0.5]}
          draws: 8
      - id: batch-bound
        title: The bound of Theorem 1
        details: >-
          `pulls` holds the overlined T of all arms, in any order; a smaller gap has a larger one. Return the
          explicit bound in Equation 7, not rounded, or the theorem's own bound for b = r = 1.
        weight: 2
        claims: [equation7]
        check:
          kind: function
          call: complexity:batch_bound
          examples:
            - args: {pulls: {$array: [40, 300, 90, 300, 20]}, b: 4, r: 1}
              expect: 310.859437912
          cases:
            - args: {pulls: {$array: [70, 15, 410, 410]}, b: 1, r: 1}
              expect: 905
            - args: {pulls: {$array: [70, 15, 410, 410]}, b: 9, r: 1}
              expect: 414.830738806
            - args: {pulls: {$array: [70, 15, 410, 410, 33]}, b: 2, r: 2}
              expect: 476.109437912
            - args: {pulls: {$array: [70, 15, 410, 410, 33]}, b: 7, r: 6}
              expect: 158.180866484
          draw: {generator: "checks.draws:bound"}
          draws: 8
          tolerance: {rel: 1e-8, abs: 1e-9}

  - id: fixed-budget
    title: BatchSAR, for a fixed budget
    category: method
    weight: 17
    details: Take n-tilde from line 3 of Algorithm 3. It is always below the number of arms, and the budget is ample.
    tasks:
      - id: schedule
        title: The pull targets of the stages
        details: >-
          Return the list of the m_s in line 4 of Algorithm 3, from the first stage to the last.
        weight: 1.5
        check:
          kind: function
          call: sar:schedule
          examples:
            - args: {n: 6, b: 5, r: 2, budget: 101}
              expect: [39, 46, 58, 115]
          draw: {generator: "checks.draws:schedule"}
          draws: 8
      - id: removal
        title: The arm that is safest to remove
        details: >-
          Lines 15 to 22 of Algorithm 3. `means` are the empirical means of the surviving arms, of which `k` are
          still wanted. Return `arm`, a position in `means`, and the boolean `accept`. If the two gaps are equal,
          the worst arm is rejected.
        check:
          kind: function
          call: sar:safest_removal
          examples:
            - args: {means: {$array: [0.5, 0.9, 0.3, 0.4]}, k: 2}
              expect: {arm: 1, accept: true}
          cases:
            - args: {means: {$array: [0.25, 1.0, 0.0, 0.75]}, k: 2}
              expect: {arm: 2, accept: false}
          draw: {generator: "checks.draws:ranking"}
          draws: 20
      - id: batch-sar
        title: BatchSAR runs with the planned targets
        details: >-
          Algorithm 3 as printed, which may leave some of the budget unspent.
        weight: 3
        needs: [round-robin, schedule, removal]
        claims: [algorithm3]
        check:
          kind: function
          call: sar:batch_sar
          examples:
            - args: {rewards: {$array: [[0.31, 0.52, 0.13], [0.94, 0.65, 0.87], [0.48, 0.79, 0.56], [0.22, 0.07, 0.41], [0.73, 0.61, 0.99]]}, k: 2, b: 3, r: 2, budget: 41}
              expect: {arms: [1, 4], batches: 38, pulls: [17, 21, 32, 13, 31]}
          cases:
            - args: {rewards: {$array: [[0.5], [0.5], [0.5], [0.5], [1.0]]}, k: 4, b: 3, r: 2, budget: 53}
              expect: {arms: [0, 1, 2, 4], batches: 34, pulls: [22, 21, 21, 21, 17]}
          draw: {generator: "checks.draws:sar_problem"}
          draws: 8
      - id: adaptive-target
        title: The revised target follows Equation 10
        details: >-
          `alive` is the number of arms that survive at the start of the stage, and exceeds n-tilde. `spent` is
          the total of the pulls of the arms removed before it. Return the target, an integer.
        claims: [equation10]
        check:
          kind: function
          call: sar:adaptive_target
          examples:
            - args: {alive: 5, spent: 30, b: 5, r: 2, budget: 101}
              expect: 47
          draw: {generator: "checks.draws:target"}
          draws: 20
      - id: batch-sar-adaptive
        title: BatchSAR uses up its budget
        details: >-
          Algorithm 3 with the changes under Practical Considerations in Section 4. An early exit still ends the
          run at once.
        weight: 2
        needs: [round-robin, adaptive-target, removal]
        check:
          kind: function
          call: sar:batch_sar_adaptive
          examples:
            - args: {rewards: {$array: [[0.31, 0.52, 0.13], [0.94, 0.65, 0.87], [0.48, 0.79, 0.56], [0.22, 0.07, 0.41], [0.73, 0.61, 0.99]]}, k: 2, b: 3, r: 2, budget: 41}
              expect: {arms: [1, 4], batches: 41, pulls: [17, 21, 36, 13, 36]}
          cases:
            - args: {rewards: {$array: [[0.25], [0.75], [0.25], [0.25], [0.25], [0.25]]}, k: 5, b: 5, r: 3, budget: 67}
              expect: {arms: [0, 1, 2, 3, 4], batches: 39, pulls: [34, 28, 34, 33, 33, 33]}
          draw: {generator: "checks.draws:adaptive_problem"}
          draws: 8
      - id: hardness
        title: The hardness follows Equation 9
        details: >-
          `gaps` holds the gaps of all arms, in any order.
        claims: [equation9]
        check:
          kind: function
          call: sar:hardness
          examples:
            - args: {gaps: {$array: [0.4, 0.1, 0.1, 0.3, 0.2]}, b: 5, r: 2}
              expect: 78.0
          draw: {generator: "checks.draws:hardness"}
          draws: 12
          tolerance: {rel: 1e-8, abs: 1e-9}
      - id: error-bound
        title: The bound of Theorem 2
        details: >-
          The bound on the probability of a wrong answer, not capped at 1. `gaps` holds the gaps of all arms, in
          any order.
        needs: [hardness]
        check:
          kind: function
          call: sar:error_bound
          examples:
            - args: {gaps: {$array: [0.4, 0.3, 0.3, 0.6, 0.5]}, b: 5, r: 2, budget: 900}
              expect: 0.000121701585145
          draw: {generator: "checks.draws:guarantee"}
          draws: 8
          tolerance: {rel: 1e-8}

  - id: baselines
    title: The fixed-budget baselines and measures of the applications
    category: method
    weight: 6
    tasks:
      - id: uniform
        title: Uniform sampling spends the budget on all arms
        details: >-
          The RoundRobin baseline of Section 5.2. It answers with the `k` best empirical means.
        needs: [round-robin]
        check:
          kind: function
          call: baselines:uniform
          examples:
            - args: {rewards: {$array: [[0.31, 0.52, 0.13], [0.94, 0.65, 0.87], [0.48, 0.79, 0.56], [0.22, 0.07, 0.41], [0.73, 0.61, 0.99]]}, k: 2, b: 3, r: 2, budget: 7}
              expect: {arms: [1, 4], batches: 7, pulls: [5, 4, 4, 4, 4]}
          draw: {generator: "checks.draws:budgeted"}
          draws: 8
      - id: halving
        title: Halving drops the worse half at each stage
        details: >-
          Algorithm 4, leaving unspent the batches that do not divide among the stages. As printed it can end with
          more or fewer than k arms. So never keep fewer than `k` in line 11 (nor more than survive), and answer
          with the `k` best of the last survivors. Empirical means take in the pulls of all stages.
        weight: 2
        needs: [round-robin]
        claims: [algorithm4]
        check:
          kind: function
          call: baselines:halving
          examples:
            - args: {rewards: {$array: [[0.31, 0.52, 0.13], [0.94, 0.65, 0.87], [0.48, 0.79, 0.56], [0.22, 0.07, 0.41], [0.73, 0.61, 0.99]]}, k: 2, b: 3, r: 2, budget: 9}
              expect: {arms: [1, 4], batches: 8, pulls: [3, 7, 6, 2, 6]}
          draw: {generator: "checks.draws:budgeted"}
          draws: 15
      - id: quality
        title: The false negative rate and the gain of an answer
        details: >-
          `means` are distinct expected rewards, and `chosen` is a list of k arms. Return `false_negative_rate`
          (Section 5.2, a fraction) and `gain` (Section 5.3).
        weight: 0.5
        check:
          kind: function
          call: measures:quality
          examples:
            - args: {means: {$array: [0.2, 0.9, 0.5, 0.6]}, chosen: [1, 2]}
              expect: {false_negative_rate: 0.5, gain: 1.4}
          draw: {generator: "checks.draws:choice"}
          draws: 8
          tolerance: {rel: 1e-8, abs: 1e-9}

  - id: toy-means
    title: The expected rewards of the two toy problems
    details: >-
      Return the `n` means of Section 5.1, best first. For `instance` "linear" they fall in equal steps from 1
      to 0, whatever `k` is. For "sparse" the first `k` arms are the better ones.
    category: data
    weight: 2
    check:
      kind: function
      call: instances:toy_means
      examples:
        - args: {instance: "linear", n: 3, k: 1}
          expect: [1.0, 0.5, 0.0]
        - args: {instance: "sparse", n: 3, k: 1}
          expect: [0.5, 0.3, 0.3]
      draw:
        instance: {one_of: [linear, sparse]}
        n: {integers: [12, 40]}
        k: {integers: [2, 11]}
      draws: 12
      tolerance: {rel: 1e-8, abs: 1e-9}

  - id: theory-speedups
    title: The theory-based speedups of Table 1
    category: analysis
    weight: 16
    needs: [toy-means, gaps, sufficient-pulls, batch-bound]
    tasks:
      - id: theory-linear-small
        title: Predicted on Linear, with batches of 4 and 16
        check:
          kind: metric
          experiment: theory
          at: {instance: linear}
          expect:
            b4_r1: table1/b-4/r-1/linear/theory
            b4_r2: table1/b-4/r-2/linear/theory
            b16_r1: table1/b-16/r-1/linear/theory
            b16_r2: table1/b-16/r-2/linear/theory
            b16_r4: table1/b-16/r-4/linear/theory
            b16_r8: table1/b-16/r-8/linear/theory
          variant_tolerance: {rel: 1e-6}
      - id: theory-linear-large
        title: Predicted on Linear, with batches of 64
        check:
          kind: metric
          experiment: theory
          at: {instance: linear}
          expect:
            b64_r1: table1/b-64/r-1/linear/theory
            b64_r2: table1/b-64/r-2/linear/theory
            b64_r4: table1/b-64/r-4/linear/theory
            b64_r8: table1/b-64/r-8/linear/theory
            b64_r16: table1/b-64/r-16/linear/theory
            b64_r32: table1/b-64/r-32/linear/theory
          variant_tolerance: {rel: 1e-6}
      - id: theory-sparse-all
        title: Predicted on Sparse, with every batch size
        check:
          kind: metric
          experiment: theory
          at: {instance: sparse}
          expect:
            b4_r1: table1/b-4/r-1/sparse/theory
            b4_r2: table1/b-4/r-2/sparse/theory
            b16_r1: table1/b-16/r-1/sparse/theory
            b16_r2: table1/b-16/r-2/sparse/theory
            b16_r4: table1/b-16/r-4/sparse/theory
            b16_r8: table1/b-16/r-8/sparse/theory
            b64_r1: table1/b-64/r-1/sparse/theory
            b64_r2: table1/b-64/r-2/sparse/theory
            b64_r4: table1/b-64/r-4/sparse/theory
            b64_r8: table1/b-64/r-8/sparse/theory
            b64_r16: table1/b-64/r-16/sparse/theory
            b64_r32: table1/b-64/r-32/sparse/theory
          variant_tolerance: {rel: 1e-6}

  - id: actual-speedups
    title: The measured speedups of Table 1
    category: benchmark
    weight: 26
    needs: [toy-means, batch-racing]
    tasks:
      - id: actual-linear-small
        title: Measured on Linear, with batches of 4 and 16
        check:
          kind: metric
          experiment: actual
          at: {instance: linear}
          expect:
            b4_r1: table1/b-4/r-1/linear/actual
            b4_r2: table1/b-4/r-2/linear/actual
            b16_r1: table1/b-16/r-1/linear/actual
            b16_r2: table1/b-16/r-2/linear/actual
            b16_r4: table1/b-16/r-4/linear/actual
            b16_r8: table1/b-16/r-8/linear/actual
          tolerance: {rel: 0.08}  # Four standard deviations: up to 1.7% over three runs, and 0.9% of the paper's ten.
          variant_tolerance: {rel: 1e-6}
      - id: actual-linear-large
        title: Measured on Linear, with batches of 64
        check:
          kind: metric
          experiment: actual
          at: {instance: linear}
          expect:
            b64_r1: table1/b-64/r-1/linear/actual
            b64_r2: table1/b-64/r-2/linear/actual
            b64_r4: table1/b-64/r-4/linear/actual
            b64_r8: table1/b-64/r-8/linear/actual
            b64_r16: table1/b-64/r-16/linear/actual
            b64_r32: table1/b-64/r-32/linear/actual
          tolerance: {rel: 0.08}  # Four standard deviations: up to 1.7% over three runs, and 0.9% of the paper's ten.
          variant_tolerance: {rel: 1e-6}
      - id: actual-sparse-small
        title: Measured on Sparse, with batches of 4 and 16
        check:
          kind: metric
          experiment: actual
          at: {instance: sparse}
          expect:
            b4_r1: table1/b-4/r-1/sparse/actual
            b4_r2: table1/b-4/r-2/sparse/actual
            b16_r1: table1/b-16/r-1/sparse/actual
            b16_r2: table1/b-16/r-2/sparse/actual
            b16_r4: table1/b-16/r-4/sparse/actual
            b16_r8: table1/b-16/r-8/sparse/actual
          tolerance: {rel: 0.08}  # Four standard deviations: up to 1.7% over three runs, and 0.9% of the paper's ten.
          variant_tolerance: {rel: 1e-6}
      - id: actual-sparse-large
        title: Measured on Sparse, with batches of 64
        check:
          kind: metric
          experiment: actual
          at: {instance: sparse}
          expect:
            b64_r1: table1/b-64/r-1/sparse/actual
            b64_r2: table1/b-64/r-2/sparse/actual
            b64_r4: table1/b-64/r-4/sparse/actual
            b64_r8: table1/b-64/r-8/sparse/actual
            b64_r16: table1/b-64/r-16/sparse/actual
            b64_r32: table1/b-64/r-32/sparse/actual
          tolerance: {rel: 0.08}  # Four standard deviations: up to 1.7% over three runs, and 0.9% of the paper's ten.
          variant_tolerance: {rel: 1e-6}

waivers:
  - claims: [figure1]
    reason: needs-outside-data
    note: The arms come from the fluorescence measurements of 12,979 gene knock-downs, which the paper does not print.
  - claims: [figure2, "figure2/*"]
    reason: needs-outside-data
    note: The arms come from a month of classified tweets by 522,062 users, which the paper does not print.
provenance: {"agent": "outside", "rounds": 1}
