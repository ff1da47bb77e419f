format: 1
id: spectral-test-functions
title: Learning equations from noisy series with chosen test functions
levels: [guided, open]
details: >-
  All arrays are NumPy arrays, and arguments are named after the paper's symbols. The dictionary is the constant, the
  coordinates in order, and then their products x_i x_j for i ≤ j, with j running fastest.


  The paper leaves these open. Fourier coefficients come from the FFT of all k rows as they are, scaled to be those of
  Equations 11 and 13 as if the rows filled one period; wherever else T appears, it is as Section 3.1 defines it. Where
  Equation 16 differs from Equation 15 in signs and indices, Equation 15 holds. The ridge value multiplies the squared
  norm of the coefficients, which is added to Equation 17. No column is normalised. Thresholding starts from all terms,
  a dropped term never returns, and the answer is the first ridge fit from which nothing is dropped. The index ℓ = 0 is
  never chosen or counted. Tapers have unit norm, their number is rounded to the nearest integer, and no mean or trend
  is removed. A `bandwidth` is the width in Hz of the whole passband, from its negative end to its positive one: on that
  reading Figure 2(c) comes out.


  In the experiments the grader passes the noise-free trajectory `X` and the true coefficients `W`; `system` only
  names them. `X` has the sampling rate of Section 4, but may be shorter. `ratio` is the noise ratio. Instance r, from
  0, scales `numpy.random.default_rng([stream, r]).standard_normal(X.shape)` to make its noise. Each experiment returns
  `error` (Equation 19) and `tpr` (Equation 20), as medians over `instances` instances. Every other setting is that of Section 4.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  sde:
    call: study:by_sde
    details: The method that Figures 2 and 3 mark with SDE.
    params: {instances: 15, stream: 0}
    grid:
      - {system: lorenz, ratio: 1.0, bandwidth: 15.0}
      - {system: lotka-volterra, ratio: 0.525, bandwidth: 15.0}
      - {system: lorenz, ratio: 0.75, bandwidth: 5.0}
    given: checks.systems:of_paper
    vary: {generator: "checks.systems:fresh"}
    variants: 1
  sweep:
    call: study:by_sweep
    details: The method that Figures 2 and 3 mark with Sweep.
    params: {instances: 41, stream: 0, ratio: 0.5}
    grid: {system: [lorenz, hyper-lorenz]}
    given: checks.systems:of_paper
    vary: {generator: "checks.systems:fresh"}
    variants: 1
  count:
    call: study:by_count
    details: >-
      A point of Figure 2(b), with `K` frequencies for each coordinate. They are found as the text of Section 4 says for
      that study, whatever its caption says, and ranked by the modulus of the FFT.
    params: {system: lorenz, ratio: 0.5, K: 50, instances: 41, stream: 0}
    given: checks.systems:of_paper
    vary: {generator: "checks.systems:fresh"}
    variants: 1
tasks:
  - id: data
    title: The data
    category: data
    weight: 8
    tasks:
      - id: benchmark
        title: The four systems of the supplement
        weight: 6
        details: >-
          `system` is `lorenz`, `lotka-volterra`, `hyper-lorenz` or `jha`. Return its initial condition as `start`, and the right-hand side at `state` as `derivative`.
        check:
          kind: function
          call: systems:benchmark
          examples:
            - args: {system: lotka-volterra, state: {$array: [0.0, 0.0]}}
              expect: {start: [1, 1], derivative: [0, 0]}
          draw: {generator: "checks.draws:state"}
          draws: 20
          tolerance: &close {abs: 1e-8, rel: 1e-7}
      - id: measured
        title: Equation 18
        weight: 2
        claims: [equation18]
        details: >-
          Return the Y of Equation 2 that this standard normal `noise` makes.
        check:
          kind: function
          call: study:measured
          examples:
            - args: {X: {$array: [[0.0]]}, ratio: 0.0, noise: {$array: [[0.0]]}}
              expect: [[0]]
          draw: {generator: "checks.draws:noisy"}
          tolerance: *close
  - id: method
    title: The method
    category: method
    weight: 38
    tasks:
      - id: scores
        title: Equations 19 and 20
        weight: 2
        claims: [equation19, equation20]
        details: >-
          Return both.
        check:
          kind: function
          call: study:scores
          examples:
            - args: {estimate: {$array: [[1.0]]}, W: {$array: [[1.0]]}}
              expect: {error: 0, tpr: 1}
          draw: {generator: "checks.draws:estimates"}
          tolerance: *close
      - id: density
        title: Equation 5 of the supplement
        weight: 5
        claims: [equation5-2]
        details: >-
          Return its values at the frequencies of `numpy.fft.rfft(y)`. `W` is that of the supplement's Equation 3.
        check:
          kind: function
          call: spectrum:density
          examples:
            - args: {y: {$array: [0.0, 0.0, 0.0, 0.0]}, W: 0.125}
              expect: [0, 0, 0]
          draw: {generator: "checks.draws:series"}
          tolerance: {abs: 1e-9, rel: 1e-4}
      - id: dominant
        title: The choice of Section 3.3
        weight: 1
        details: >-
          `power` is indexed by ℓ, from 0. Return the chosen ℓ in ascending order.
        check:
          kind: function
          call: spectrum:dominant
          examples:
            - args: {power: {$array: [1.0, 1.0]}, K: 1}
              expect: [1]
          draw: {generator: "checks.draws:powers"}
          tolerance: *close
      - id: problem
        title: Equation 16
        weight: 9
        claims: [equation15, equation16]
        details: >-
          Return the matrix as `B` and the vector as `a`, for coordinate `i`, from 0, with a row for each ℓ of `indices`. `dt` is Δt.
        check:
          kind: function
          call: regression:problem
          examples:
            - args: {Y: {$array: [[0.0], [0.0], [0.0], [0.0]]}, dt: 1.0, i: 0, indices: {$array: [1]}}
              expect: {B: [[0, 0, 0]], a: [0]}
          draw: {generator: "checks.draws:snapshots"}
          tolerance: *close
      - id: sparse-fit
        title: The solver of Section 4
        weight: 7
        claims: [equation17]
        details: >-
          Return the solution of Equation 17, with the settings that Section 4 gives for the paper's own method.
        check:
          kind: function
          call: regression:sparse_fit
          examples:
            - args: {B: {$array: [[1.0]]}, a: {$array: [0.0]}}
              expect: [0]
          draw: {generator: "checks.draws:regression"}
          draws: 10
          tolerance: *close
      - id: fit
        title: All coefficients, from given frequencies
        weight: 5
        needs: [problem, sparse-fit]
        details: >-
          Row i of `chosen` holds the ℓ for coordinate i. Return the estimate of W.
        check:
          kind: function
          call: learn:fit
          examples:
            - args: {Y: {$array: [[0.0], [0.0], [0.0], [0.0]]}, dt: 1.0, chosen: {$array: [[1]]}}
              expect: [[0], [0], [0]]
          draw: {generator: "checks.draws:chosen"}
          tolerance: &fitted {abs: 1e-5, rel: 1e-5}
      - id: sde
        title: The whole method of Section 3
        weight: 9
        needs: [fit, density, dominant]
        details: >-
          Return the estimate of W.
        check:
          kind: function
          call: learn:sde
          examples:
            - args: {Y: {$array: [[0.0], [0.0], [0.0], [0.0]]}, dt: 1.0, bandwidth: 0.25, K: 1}
              expect: [[0], [0], [0]]
          draw: {generator: "checks.draws:observed"}
          tolerance: *fitted
  - id: main
    title: The methods compared (Figures 2(a) and 3)
    category: benchmark
    weight: 38
    tasks:
      - id: lorenz-terms
        title: SDE on the Lorenz system, the terms found
        weight: 7
        needs: [measured, scores, sde]
        check:
          kind: metric
          experiment: sde
          at: {system: lorenz, bandwidth: 15.0}
          expect: {tpr: "figure2/panel4/fourier-wsindy-sde/100"}
          tolerance: {abs: 0.19}
          variant_tolerance: {abs: 0.001}
      - id: lorenz-error
        title: SDE on the Lorenz system, the error
        weight: 5
        needs: [measured, scores, sde]
        check:
          kind: metric
          experiment: sde
          at: {system: lorenz, bandwidth: 15.0}
          expect: {error: "figure2/a/fourier-wsindy-sde/100"}
          against: reference
          why: too-noisy
          tolerance: {rel: 0.01}
          variant_tolerance: {rel: 0.001}
      - id: prey-terms
        title: SDE on the Lotka-Volterra system, the terms found
        weight: 7
        needs: [measured, scores, sde]
        check:
          kind: metric
          experiment: sde
          at: {system: lotka-volterra}
          expect: {tpr: "figure3/panel4/fourier-wsindy-sde/52.5"}
          tolerance: {abs: 0.16}
          variant_tolerance: {abs: 0.001}
      - id: prey-error
        title: SDE on the Lotka-Volterra system, the error
        weight: 5
        needs: [measured, scores, sde]
        check:
          kind: metric
          experiment: sde
          at: {system: lotka-volterra}
          expect: {error: "figure3/a/fourier-wsindy-sde/52.5"}
          against: reference
          why: too-noisy
          tolerance: {rel: 0.01}
          variant_tolerance: {rel: 0.001}
      - id: sweep-terms
        title: Sweep on the Lorenz system, the terms found
        weight: 5
        needs: [measured, scores, fit]
        check:
          kind: metric
          experiment: sweep
          at: {system: lorenz}
          expect: {tpr: "figure2/panel4/fourier-wsindy-sweep/50"}
          tolerance: {abs: 0.15}
          variant_tolerance: {abs: 0.001}
      - id: sweep-error
        title: Sweep on the Lorenz system, the error
        weight: 4
        needs: [measured, scores, fit]
        check:
          kind: metric
          experiment: sweep
          at: {system: lorenz}
          expect: {error: "figure2/a/fourier-wsindy-sweep/50"}
          against: reference
          why: too-noisy
          tolerance: {rel: 0.01}
          variant_tolerance: {rel: 0.001}
      - id: hyper-error
        title: Sweep on the hyperchaotic Lorenz system
        weight: 5
        needs: [measured, scores, fit]
        check:
          kind: metric
          experiment: sweep
          at: {system: hyper-lorenz}
          expect: {error: figure3/b/fourier-wsindy-sweep/50}
          tolerance: {rel: 0.28}
          variant_tolerance: {rel: 0.001}
  - id: sensitivity
    title: The two settings (Figures 2(b) and 2(c))
    category: analysis
    weight: 16
    tasks:
      - id: count-terms
        title: Fewer frequencies, the terms found
        weight: 5
        needs: [measured, scores, fit, dominant]
        check:
          kind: metric
          experiment: count
          expect: {tpr: "figure2/panel5/50-noise-ratio/50"}
          tolerance: {abs: 0.17}
          variant_tolerance: {abs: 0.001}
      - id: count-error
        title: Fewer frequencies, the error
        weight: 4
        needs: [measured, scores, fit, dominant]
        check:
          kind: metric
          experiment: count
          expect: {error: "figure2/b/50-noise-ratio/50"}
          against: reference
          why: too-noisy
          tolerance: {rel: 0.01}
          variant_tolerance: {rel: 0.001}
      - id: narrow-error
        title: A narrow band, the error
        weight: 7
        needs: [measured, scores, sde]
        check:
          kind: metric
          experiment: sde
          at: {bandwidth: 5.0}
          expect: {error: "figure2/c/w-5/75"}
          against: reference
          why: too-noisy
          tolerance: {rel: 0.01}
          variant_tolerance: {rel: 0.001}
waivers:
  - {claims: [figure1], reason: input-data, note: A sketch of the steps of the method on one noisy series. It reports no result.}
