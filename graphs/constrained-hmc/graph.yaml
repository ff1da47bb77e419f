format: 1
id: constrained-hmc
title: Constrained Hamiltonian Monte Carlo on implicitly defined manifolds
details: >-
  Vectors and matrices are NumPy arrays unless said otherwise, indices begin at 0, and logarithms are natural. A state `q`
  and a momentum `p` have n entries. A `target` is a dict of a vector `d` and a symmetric matrix `A`, and stands for the
  density of Section 4.2, never normalised; its *energy* is minus the logarithm of that.
  All four manifolds of the paper are cut out by quadrics, so a `manifold` is a dict of `Q` (m, n, n; each slice symmetric),
  `B` (m, n) and `b` (m), whose k-th constraint is c_k(q) = q'Q[k]q + B[k]q - b[k]. `mass` is a full (n, n) positive definite
  matrix. Of the roots of RATTLE's equations, take the one that Newton's method reaches from zero multipliers, and solve them
  to 1e-12. In every test that root exists, and no check of reversibility is made. The method tasks pass one chain at a
  time, but the experiments are far quicker if your code also moves many chains at once.
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}

experiments:
  sphere:
    call: experiments:sphere
    details: >-
      Table 1. The target has the list `d`, and the list `a` as the diagonal of A, on the unit sphere. We read the caption's
      M as the mass: the mass matrix is the number `mass` times the identity. The paper gives no start or length. Each of
      `runs` chains begins at the list `start` (at the paper's setting, the mode) and makes `length` transitions, all of whose
      states count; the start does not. Return a dict under each name in the list `samplers`. The names are `chmc4`, `chmc3`,
      `chmc2` (CHMC with that L) and `langevin`, all with step `h`; `metropolis`, with step `h_metropolis`; and `gibbs`, with
      `cells`. Each dict holds `energy`, the mean
      over runs and states, and `ess`, the mean over runs of `diagnostics:ess_percent` of a run's energies.
      `random` is None, and you draw in any way from `seed`; or it is a dict of the arrays `normal` (length, runs, n) and
      `uniform` (length, runs), which the first five samplers all use, and `sweeps` (length, runs, n), the Gibbs sampler's uniforms.
    params:
      samplers: [chmc4, chmc3, chmc2, langevin, metropolis, gibbs]
      d: [100.0, 0.0, 0.0, 0.0, 0.0, 0.0]
      a: [-1000.0, -600.0, -200.0, 200.0, 600.0, 1000.0]
      start: [0.025, 0.0, 0.0, 0.0, 0.0, 0.9996874511566103]
      mass: 2000.0
      h: 1.0
      h_metropolis: 0.4
      cells: 200
      runs: 60
      length: 400
      random: null
    repeats: 1
    seconds: 900
    vary: {generator: "checks.draws:sphere"}
  long-walk:
    call: experiments:sphere
    details: The experiment `sphere` for constrained Metropolis alone, which mixes slowly and so needs longer chains.
    params:
      samplers: [metropolis]
      d: [100.0, 0.0, 0.0, 0.0, 0.0, 0.0]
      a: [-1000.0, -600.0, -200.0, 200.0, 600.0, 1000.0]
      start: [0.025, 0.0, 0.0, 0.0, 0.0, 0.9996874511566103]
      mass: 2000.0
      h: 1.0
      h_metropolis: 0.4
      cells: 200
      runs: 40
      length: 2000
      random: null
    repeats: 1
    seconds: 400
    vary: {generator: "checks.draws:sphere"}
  given-chains:
    call: experiments:sphere
    details: >-
      The experiment `sphere` with short chains, whose `random` the grader passes. It serves the cells of Table 1 that do not come
      out as printed, since they depend on the start, the length, the estimator or the Gibbs sampler's proposal.
    params:
      samplers: [chmc4, chmc3, chmc2, langevin, gibbs]
      d: [100.0, 0.0, 0.0, 0.0, 0.0, 0.0]
      a: [-1000.0, -600.0, -200.0, 200.0, 600.0, 1000.0]
      start: [0.025, 0.0, 0.0, 0.0, 0.0, 0.9996874511566103]
      mass: 2000.0
      h: 1.0
      h_metropolis: 0.4
      cells: 200
      runs: 10
      length: 120
    given: checks.stand_ins:noise
    repeats: 1
    vary: {generator: "checks.draws:sphere"}
  ratings:
    call: filtering:compare
    details: >-
      Section 4.3 with short chains, on a small simulated set of ratings that the grader passes in place of each data set.
      `train` and `test` are dicts of `pairs` and `values`, as for `ratings:energy`; a rating is a whole number from 1 to `levels`.
      Each of the four methods runs `factors:chain` once, with the same `start` (of rank `rank`), `normal`, `uniform`, `h` and `steps`.
      The paper does not say how ratings are scaled. Without the logistic function, subtract the midpoint of their scale. With it,
      map the scale linearly onto [0, 1], and shrink `sigma` by the same factor. Map each sample's predictions back, and use all
      samples but not the start. Under each of `hmc`, `hmc_l`, `chmc` and `chmc_l`, return what `ratings:errors` gives on `test`.
    params: {sigma: 0.7, h: 0.02, steps: 6}
    grid:
      - {_figure: figure3, levels: 5, normaliser: 1.6, rank: 5}
      - {_figure: figure3, levels: 5, normaliser: 1.6, rank: 10}
      - {_figure: figure3, levels: 5, normaliser: 1.6, rank: 15}
      - {_figure: figure4, levels: 6, normaliser: 1.944, rank: 5}
      - {_figure: figure4, levels: 6, normaliser: 1.944, rank: 10}
      - {_figure: figure4, levels: 6, normaliser: 1.944, rank: 15}
    given: checks.stand_ins:ratings
    vary: {generator: "checks.stand_ins:other_ratings"}
    variants: 1
  plane:
    call: experiments:plane
    details: >-
      Section 4.1, counted in transitions in place of seconds. The Gaussian has the list `mean` and the diagonal covariance
      `variances`. `rows` lists the rows of the constraints' matrix, and b is such that `mean` satisfies them. The paper's
      start breaks its second constraint, so we keep its first two coordinates and solve for the others. It gives no mass,
      step or L: use the identity, `h` for all samplers, and `steps` for CHMC. Return a dict for each of `chmc`, `langevin` and
      `metropolis`. Its `error` comes from `runs` chains of `length` transitions from the list `start`: average the first
      coordinate over all runs and states, the start left out, and take the distance to the first entry of `mean`. Its `lag1`
      comes from as many chains from `mean`: the autocorrelation at lag 1 of a run's `length` energies, averaged over runs.
      `random` is None, and you draw in any way from `seed`; or it is a dict of the arrays `normal` (length, runs, n) and
      `uniform` (length, runs), which every sampler uses from both starts.
    params:
      mean: [0.0, 0.0, 0.0, 0.0]
      variances: [1.0, 1.0, 0.01, 0.01]
      rows: [[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, -1.0, 1.0]]
      start: [9.0, -9.0, 0.0, 0.0]
      h: 0.1
      steps: 10
      runs: 60
      length: 120
      random: null
    repeats: 1
    seconds: 400
    vary: {generator: "checks.draws:plane"}

tasks:
  - id: dynamics
    title: Constrained Hamiltonian dynamics
    category: method
    weight: 20
    tasks:
      - id: energy
        title: The energy of a Bingham-von Mises-Fisher target
        details: Return its `value` at `q`, and its `gradient` in the whole space, not projected.
        check:
          kind: function
          call: targets:energy
          examples:
            - args: {q: {$array: [0.6, 0.8]}, target: {d: {$array: [1.0, -0.5]}, A: {$array: [[-1.0, 0.5], [0.5, 2.0]]}}}
              expect: {value: -1.6, gradient: [-0.6, -3.3]}
          draw: {generator: "checks.draws:energy"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: constraints
        title: The constraints and their Jacobian
        details: Return `value` (m) and `jacobian` (m, n), the c and C of Section 2, at a `q` that need not be on the manifold.
        check:
          kind: function
          call: dynamics:constraints
          examples:
            - args: {q: {$array: [2.0, -1.5]}, manifold: {Q: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}, B: {$array: [[0.0, 0.0]]}, b: {$array: [1.0]}}}
              expect: {value: [5.25], jacobian: [[4.0, -3.0]]}
          draw: {generator: "checks.draws:constraints"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: hamiltonian
        title: The acceptance Hamiltonian
        details: >-
          Return Equation 1 on the manifold, where its last term vanishes, with the kinetic and potential energies of Section 3.
          Keep the term of the potential that depends on the mass, although it is constant here.
        needs: [energy]
        claims: [equation1]
        check:
          kind: function
          call: dynamics:hamiltonian
          examples:
            - args: {p: {$array: [1.0, -2.0]}, q: {$array: [0.6, 0.8]}, mass: {$array: [[2.0, 0.5], [0.5, 1.0]]}, target: {d: {$array: [1.0, -0.5]}, A: {$array: [[-1.0, 0.5], [0.5, 2.0]]}}}
              expect: 1.8226650368
          draw: {generator: "checks.draws:hamiltonian"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: momentum
        title: A momentum in the cotangent space
        details: >-
          The first line of Algorithm 1. The unconstrained draw is the lower Cholesky factor of `mass` times the standard normal
          vector `normal`. Return its projection, taken so that the result has the conditional law that the algorithm asks for.
        weight: 2
        needs: [constraints]
        check:
          kind: function
          call: dynamics:momentum
          examples:
            - args: {q: {$array: [0.6, 0.8]}, normal: {$array: [1.0, -0.5]}, mass: {$array: [[2.0, 0.5], [0.5, 1.0]]}, manifold: {Q: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}, B: {$array: [[0.0, 0.0]]}, b: {$array: [1.0]}}}
              expect: [1.3446741857, -0.20687295165]
          draw: {generator: "checks.draws:momentum"}
          tolerance: {rel: 1e-8, abs: 1e-9}
      - id: rattle
        title: One RATTLE step with a constant mass
        details: >-
          Section 3.1, from a point of the cotangent bundle, with the energy of `target` as the potential. Return the new `p`
          and `q`. The second and the fifth equation misprint the derivative: there it is with respect to the momentum.
        weight: 4
        needs: [energy, constraints]
        check:
          kind: function
          call: dynamics:rattle
          examples:
            - args: {p: {$array: [-1.3, 0.2]}, q: {$array: [0.6, 0.8]}, h: 0.2, mass: {$array: [[2.0, 0.5], [0.5, 1.0]]}, target: {d: {$array: [1.0, -0.5]}, A: {$array: [[-1.0, 0.5], [0.5, 2.0]]}}, manifold: {Q: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}, B: {$array: [[0.0, 0.0]]}, b: {$array: [1.0]}}}
              expect: {p: [-1.6852927674, -0.041305253889], q: [0.41533371083, 0.90966912042]}
          draw: {generator: "checks.draws:rattle"}
          draws: 12
          tolerance: {rel: 1e-7, abs: 1e-7}
      - id: riemann-derivatives
        title: The Hamiltonian's derivatives when the mass depends on the state
        details: >-
          Let M(q) be `mass` plus the number `bend` times the outer product qq'. Return `dp` and `dq`, the gradients in p and
          in q of the acceptance Hamiltonian of Section 3, without the constraints' term.
        needs: [energy]
        check:
          kind: function
          call: riemann:derivatives
          examples:
            - args: {p: {$array: [1.0, -2.0]}, q: {$array: [0.6, 0.8]}, mass: {$array: [[2.0, 0.5], [0.5, 1.0]]}, bend: 0.5, target: {d: {$array: [1.0, -0.5]}, A: {$array: [[-1.0, 0.5], [0.5, 2.0]]}}}
              expect: {dp: [1.2017167382, -2.1888412017], dq: [0.06182836302, -4.1483302326]}
          draw: {generator: "checks.draws:derivatives"}
          tolerance: {rel: 1e-7, abs: 1e-8}
      - id: riemann-rattle
        title: One generalised RATTLE step, for constrained Riemann manifold HMC
        details: >-
          As `dynamics:rattle`, but with the Hamiltonian of `riemann:derivatives`, which makes the first two equations implicit.
        weight: 2
        needs: [riemann-derivatives, constraints]
        check:
          kind: function
          call: riemann:rattle
          examples:
            - args: {p: {$array: [-1.3, 0.2]}, q: {$array: [0.6, 0.8]}, h: 0.2, mass: {$array: [[2.0, 0.5], [0.5, 1.0]]}, bend: 0.5, target: {d: {$array: [1.0, -0.5]}, A: {$array: [[-1.0, 0.5], [0.5, 2.0]]}}, manifold: {Q: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}, B: {$array: [[0.0, 0.0]]}, b: {$array: [1.0]}}}
              expect: {p: [-1.6518685421, -0.036609876199], q: [0.41849070936, 0.90822107781]}
          draw: {generator: "checks.draws:riemann_rattle"}
          tolerance: {rel: 1e-6, abs: 1e-7}

  - id: samplers
    title: The samplers
    category: method
    weight: 19
    tasks:
      - id: transition
        title: One transition of Algorithm 1
        details: >-
          `normal` gives the momentum as in `dynamics:momentum`, the number `uniform` is u, and `steps` is L. The mass is constant.
          `target` defines the acceptance Hamiltonian, and `guide`, a dict of the same form, the guidance Hamiltonian. Return
          the next state `q`, and `log_ratio`, the exponent in the acceptance test.
        weight: 4
        needs: [hamiltonian, momentum, rattle]
        claims: [algorithm1]
        check:
          kind: function
          call: samplers:transition
          examples:
            - args:
                q: {$array: [0.6, 0.8]}
                normal: {$array: [1.0, -0.5]}
                uniform: 0.2
                h: 0.2
                steps: 2
                mass: {$array: [[2.0, 0.5], [0.5, 1.0]]}
                target: {d: {$array: [1.0, -0.5]}, A: {$array: [[-1.0, 0.5], [0.5, 2.0]]}}
                guide: {d: {$array: [0.5, 0.0]}, A: {$array: [[-1.0, 0.0], [0.0, 1.0]]}}
                manifold: {Q: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}, B: {$array: [[0.0, 0.0]]}, b: {$array: [1.0]}}
              expect: {q: [0.82451441961, 0.56584094219], log_ratio: -0.11695111203}
          cases:
            - args:
                q: {$array: [0.6, 0.8]}
                normal: {$array: [1.5, -1.0]}
                uniform: 0.95
                h: 0.25
                steps: 3
                mass: {$array: [[2.0, 0.5], [0.5, 1.0]]}
                target: {d: {$array: [1.0, -0.5]}, A: {$array: [[-1.0, 0.5], [0.5, 2.0]]}}
                guide: {d: {$array: [2.0, -1.0]}, A: {$array: [[1.0, 0.0], [0.0, -1.0]]}}
                manifold: {Q: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}, B: {$array: [[0.0, 0.0]]}, b: {$array: [1.0]}}
              expect: {q: [0.6, 0.8], log_ratio: -1.0559570221}
          draw: {generator: "checks.draws:transition"}
          draws: 8
          tolerance: {rel: 1e-6, abs: 1e-6}
      - id: chmc
        title: A chain of CHMC, and so of constrained Langevin
        details: >-
          The two Hamiltonians are the same. Transition t uses `normal[t]` and `uniform[t]`. Return the state after each
          transition, one to a row, without `start`.
        weight: 2
        needs: [transition]
        check:
          kind: function
          call: samplers:chmc
          examples:
            - args:
                start: {$array: [0.6, 0.8]}
                normal: {$array: [[1.0, -0.5], [-0.3, 0.9]]}
                uniform: {$array: [0.2, 0.7]}
                h: 0.2
                steps: 2
                mass: {$array: [[2.0, 0.5], [0.5, 1.0]]}
                target: {d: {$array: [1.0, -0.5]}, A: {$array: [[-1.0, 0.5], [0.5, 2.0]]}}
                manifold: {Q: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}, B: {$array: [[0.0, 0.0]]}, b: {$array: [1.0]}}
              expect: [[0.81495576714, 0.57952316399], [0.42955562668, 0.90304039975]]
          draw: {generator: "checks.draws:chmc"}
          tolerance: {rel: 1e-6, abs: 1e-6}
      - id: metropolis
        title: A chain of constrained Metropolis
        details: The sampler of Section 3.3, with the step `h` in place of 1. Arguments and result are as for `samplers:chmc`.
        weight: 2
        needs: [transition]
        check:
          kind: function
          call: samplers:metropolis
          examples:
            - args:
                start: {$array: [0.6, 0.8]}
                normal: {$array: [[1.0, -0.5], [-0.3, 0.9]]}
                uniform: {$array: [0.95, 0.7]}
                h: 0.3
                mass: {$array: [[2.0, 0.5], [0.5, 1.0]]}
                target: {d: {$array: [1.0, -0.5]}, A: {$array: [[-1.0, 0.5], [0.5, 2.0]]}}
                manifold: {Q: {$array: [[[1.0, 0.0], [0.0, 1.0]]]}, B: {$array: [[0.0, 0.0]]}, b: {$array: [1.0]}}
              expect: [[0.6, 0.8], [0.43522731006, 0.90032060322]]
          draw: {generator: "checks.draws:metropolis"}
          tolerance: {rel: 1e-6, abs: 1e-6}
      - id: gibbs
        title: The Gibbs baseline on the sphere
        details: >-
          The paper leaves this to its reference 11; here is our reading, with a grid in place of its inner Metropolis steps.
          A is diagonal, n is 3 or more, and `start` is a unit vector off the axes. A sweep updates i = 0, ..., n - 1 in turn.
          Write q as cos(φ) times the i-th axis plus sin(φ) times a unit vector whose i-th entry is 0. Keep that vector and redraw
          φ. Its conditional density on (0, π) is the target's times the sphere's surface element, sin(φ) to the power n - 2.
          Cut (0, π) into `cells` equal cells, weigh each by the density at its midpoint, and move to the first midpoint at
          which the cumulative share of the weight reaches `uniform[t, i]`, in sweep t. Return the state after each sweep, one to a row.
        weight: 1.5
        check:
          kind: function
          call: gibbs:chain
          examples:
            - args:
                start: {$array: [0.48, 0.6, 0.64]}
                uniform: {$array: [[0.3, 0.8, 0.5]]}
                cells: 10
                target: {d: {$array: [1.0, 0.0, -2.0]}, A: {$array: [[-1.0, 0.0, 0.0], [0.0, 0.5, 0.0], [0.0, 0.0, 2.0]]}}
              expect: [[0.22558847483, -0.39397615902, -0.89100652419]]
          draw: {generator: "checks.draws:gibbs"}
          tolerance: {rel: 1e-7, abs: 1e-8}

  - id: diagnostics
    title: Measures of mixing
    category: method
    weight: 3
    tasks:
      - id: autocorrelation
        title: The autocorrelation of a series
        details: >-
          Return it at every lag from 0 to one less than the length. Centre on the mean of the whole series, and divide each
          lag's sum of products by that of lag 0, with no correction for the number of terms.
        check:
          kind: function
          call: diagnostics:autocorrelation
          examples:
            - args: {series: {$array: [1.0, 2.0, 4.0, 7.0]}}
              expect: [1.0, 0.22619047619, -0.30952380952, -0.41666666667]
          draw: {generator: "checks.draws:series"}
          tolerance: {rel: 1e-8, abs: 1e-9}
      - id: ess
        title: The effective sample size, in percent
        details: >-
          The paper names no estimator; use Geyer's initial monotone sequence. The length is even. Add the autocorrelations in
          pairs (lags 0 and 1, 2 and 3, and so on), stop before the first pair that is not positive, and lower each pair to the
          least so far. The autocorrelation time is twice their sum, less 1. Return 100 over it, even if that exceeds 100.
        needs: [autocorrelation]
        check:
          kind: function
          call: diagnostics:ess_percent
          examples:
            - args: {series: {$array: [1.0, 2.0, 4.0, 7.0, 6.0, 8.0]}}
              expect: 52.835820896
          draw: {generator: "checks.draws:series"}
          draws: 12
          tolerance: {rel: 1e-8}

  - id: applications
    title: The models of the other experiments
    category: method
    weight: 15
    tasks:
      - id: gaussian
        title: A Gaussian as a target
        details: Return the `d` and `A` whose density is proportional to the normal one with this `mean` and full `covariance`.
        check:
          kind: function
          call: targets:gaussian
          examples:
            - args: {mean: {$array: [1.0, -2.0]}, covariance: {$array: [[2.0, 0.5], [0.5, 1.0]]}}
              expect: {d: [1.1428571429, -2.5714285714], A: [[-0.28571428571, 0.14285714286], [0.14285714286, -0.57142857143]]}
          draw: {generator: "checks.draws:gaussian"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: rating-energy
        title: The energy of a low-rank model of ratings
        details: >-
          Minus the logarithm of the product in Section 4.3, as printed. `U` is (r, N), `V` is (r, M), and `s` is the diagonal of S;
          an item is a column of `V`, though the paper says row. `pairs` holds a (user, item) in each row, and `values` their ratings.
          f is the plain logistic function, not rescaled, if `logistic`, and otherwise the identity. `sigma` is σ_p. Return `value`,
          and its gradients in the whole space under `U`, `V` and `s`, each shaped like that argument.
        weight: 2
        check:
          kind: function
          call: ratings:energy
          examples:
            - args: {U: {$array: [[0.6, 0.8]]}, V: {$array: [[0.8, -0.6]]}, s: {$array: [2.0]}, pairs: {$array: [[0, 1], [1, 1]]}, values: {$array: [1.0, 3.0]}, sigma: 0.5, logistic: false}
              expect: {value: 74.56, U: [[16.512, 38.016]], V: [[0.0, -67.2]], s: [20.16]}
          cases:
            - args: {U: {$array: [[0.28, 0.96]]}, V: {$array: [[0.6, -0.8]]}, s: {$array: [3.0]}, pairs: {$array: [[0, 0], [1, 0], [1, 1]]}, values: {$array: [0.25, 0.75, 0.5]}, sigma: 0.4, logistic: true}
              expect: {value: 1.9794357899, U: [[1.9724370753, 1.2991615555]], V: [[1.3777039503, -1.2160688802]], s: [0.59982582478]}
          draw: {generator: "checks.draws:rating_energy"}
          tolerance: {rel: 1e-7, abs: 1e-8}
      - id: rating-manifold
        title: The orthonormality constraints of the factors
        details: >-
          Return the `manifold` of Section 4.3 for r = `rank`, N = `users` and M = `items`. q is U row by row, then V row by row,
          then the diagonal of S. So that the Jacobian has full rank, the constraints are only the entries of UU' - I on and above
          the diagonal, row by row, and then those of VV' - I.
        check:
          kind: function
          call: ratings:manifold
          examples:
            - args: {rank: 1, users: 2, items: 1}
              expect: {Q: [[[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 0.0]]], B: [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], b: [1.0, 1.0]}
          draw: {rank: {integers: [2, 3]}, users: {integers: [3, 7]}, items: {integers: [3, 7]}}
          tolerance: {abs: 1e-10}
      - id: rating-chain
        title: Sampling the factors, with and without the constraints
        details: >-
          Algorithm 1 for the density of `ratings:energy`, whose arguments these are, with the identity as the mass and equal
          Hamiltonians. `start` is a dict of `U`, `V` and `s`. If `constrained`, the manifold is that of `ratings:manifold`, and
          otherwise the whole space. Transition t uses `uniform[t]`, and `normal[t]` in the order of that function's q. Return `U`,
          `V` and `s`, each with a first axis over the transitions, without the start. The experiment has ranks up to 15, where
          dense quadrics are too large, so use the structure of the constraints.
        weight: 4
        needs: [rating-energy]
        check:
          kind: function
          call: factors:chain
          examples:
            - args:
                start: {U: {$array: [[1.0]]}, V: {$array: [[1.0]]}, s: {$array: [2.0]}}
                pairs: {$array: [[0, 0]]}
                values: {$array: [2.0]}
                sigma: 1.0
                logistic: false
                constrained: true
                normal: {$array: [[0.0, 0.0, 0.0]]}
                uniform: {$array: [0.5]}
                h: 0.1
                steps: 1
              expect: {U: [[[1.0]]], V: [[[1.0]]], s: [[2.0]]}
          draw: {generator: "checks.stand_ins:chain"}
          draws: 8
          tolerance: {rel: 1e-6, abs: 1e-6}
      - id: rating-errors
        title: RMSE and NMAE of the mean prediction
        details: >-
          `predictions` has a row for each sample of the chain and a column for each of the test ratings `values`. Return the
          `rmse` and `nmae` of Section 4.3, with `normaliser` as the constant. Only NMAE rounds the mean prediction, to the nearest
          integer. Nothing is clipped.
        check:
          kind: function
          call: ratings:errors
          examples:
            - args: {predictions: {$array: [[3.1, 4.9], [2.3, 3.7]]}, values: {$array: [3.0, 2.0]}, normaliser: 1.6}
              expect: {rmse: 1.6401219467, nmae: 0.625}
          draw: {generator: "checks.draws:rating_errors"}
          tolerance: {rel: 1e-8}
      - id: pose-manifold
        title: The fixed lengths of the limbs
        details: >-
          Return the `manifold` of Equation 5, left side minus right, with one constraint for each row of `limbs`, a pair of
          joints. `lengths` holds their lengths, and `joints` is N. q is x, y and z of joint 0, then those of joint 1, and so on.
        claims: [equation5]
        check:
          kind: function
          call: pose:manifold
          examples:
            - args: {joints: 2, limbs: {$array: [[0, 1]]}, lengths: {$array: [1.5]}}
              expect: {Q: [[[1.0, 0.0, 0.0, -1.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0, -1.0, 0.0], [0.0, 0.0, 1.0, 0.0, 0.0, -1.0], [-1.0, 0.0, 0.0, 1.0, 0.0, 0.0], [0.0, -1.0, 0.0, 0.0, 1.0, 0.0], [0.0, 0.0, -1.0, 0.0, 0.0, 1.0]]], B: [[0.0, 0.0, 0.0, 0.0, 0.0, 0.0]], b: [2.25]}
          draw: {generator: "checks.draws:skeleton"}
          tolerance: {rel: 1e-9, abs: 1e-10}
      - id: pose-energy
        title: The energy of a pose, given its image
        details: >-
          Return the `value` and `gradient` of minus the logarithm of Equation 6, as printed. q is ordered as for `pose:manifold`.
          `observed` is (N, 2), `camera` is the (3, 3) matrix of Equation 7, and `sigma` is σ_m. `training` holds a pose in each
          row. The PCA is of their sample covariance, whose divisor is one less than their number, and which has full rank.
        weight: 2
        claims: [equation6, equation7]
        check:
          kind: function
          call: pose:energy
          examples:
            - args:
                q: {$array: [1.0, 0.5, 4.0]}
                observed: {$array: [[0.5, 1.0]]}
                camera: {$array: [[2.0, 0.0, 0.5], [0.0, 2.0, 0.5], [0.0, 0.0, 1.0]]}
                sigma: 0.5
                training: {$array: [[0.0, 0.0, 4.0], [2.0, 0.0, 4.0], [0.0, 1.0, 5.0], [1.0, 2.0, 3.0]]}
              expect: {value: 1.375, gradient: [2.5, -1.5, -0.375]}
          draw: {generator: "checks.draws:pose_energy"}
          tolerance: {rel: 1e-7, abs: 1e-7}

  - id: table1
    title: The Bingham-von Mises-Fisher distribution (Table 1)
    category: benchmark
    weight: 27
    tasks:
      - id: chmc3-energy
        title: Mean energy under CHMC with three steps
        weight: 3
        needs: [chmc]
        check:
          kind: metric
          experiment: sphere
          expect: {chmc3.energy: table1/chmc-l-3/e-log-pi-q}
          tolerance: {abs: 0.21}
          variant_tolerance: {abs: 1e-4}
      - id: langevin-energy
        title: Mean energy under constrained Langevin
        weight: 3
        needs: [chmc]
        check:
          kind: metric
          experiment: sphere
          expect: {langevin.energy: table1/clangevin/e-log-pi-q}
          tolerance: {abs: 0.15}
          variant_tolerance: {abs: 1e-4}
      - id: metropolis-energy
        title: Mean energy under constrained Metropolis
        weight: 3
        needs: [metropolis]
        check:
          kind: metric
          experiment: long-walk
          expect: {metropolis.energy: table1/cmetropolis/e-log-pi-q}
          tolerance: {abs: 0.27}
          variant_tolerance: {abs: 1e-4}
      - id: metropolis-ess
        title: Effective sample size of constrained Metropolis
        weight: 2
        needs: [metropolis, ess]
        check:
          kind: metric
          experiment: long-walk
          expect: {metropolis.ess: table1/cmetropolis/ess}
          tolerance: {abs: 1.1}
          variant_tolerance: {rel: 1e-3}
      - id: gibbs-energy
        title: Mean energy under the Gibbs baseline
        weight: 1.5
        needs: [gibbs, energy]
        check:
          kind: metric
          experiment: sphere
          expect: {gibbs.energy: table1/gibbs/e-log-pi-q}
          tolerance: {abs: 0.08}
          variant_tolerance: {abs: 1e-4}
      - id: resonant-energy
        title: Mean energy under CHMC with two and four steps
        weight: 1.5
        needs: [chmc]
        check:
          kind: metric
          experiment: given-chains
          expect: {chmc4.energy: table1/chmc-l-4/e-log-pi-q, chmc2.energy: table1/chmc-l-2/e-log-pi-q}
          against: reference
          why: not-reproduced
          tolerance: {abs: 0.002}
          variant_tolerance: {abs: 1e-4}
      - id: chmc-ess
        title: Effective sample sizes of CHMC and constrained Langevin
        weight: 2
        needs: [chmc, ess]
        check:
          kind: metric
          experiment: given-chains
          expect: {chmc4.ess: table1/chmc-l-4/ess, chmc3.ess: table1/chmc-l-3/ess, chmc2.ess: table1/chmc-l-2/ess, langevin.ess: table1/clangevin/ess}
          against: reference
          why: not-reproduced
          tolerance: {abs: 0.1}
          variant_tolerance: {rel: 1e-3}
      - id: gibbs-ess
        title: Effective sample size of the Gibbs baseline
        weight: 1
        needs: [gibbs, energy, ess]
        check:
          kind: metric
          experiment: given-chains
          expect: {gibbs.ess: table1/gibbs/ess}
          against: reference
          why: not-reproduced
          tolerance: {abs: 0.1}
          variant_tolerance: {rel: 1e-3}
      - id: ess-order
        title: Per transition, Gibbs mixes best and Metropolis worst, with Langevin between
        weight: 3
        needs: [chmc, metropolis, gibbs, ess]
        check:
          kind: comparison
          experiment: sphere
          ascending: [metropolis.ess, langevin.ess, gibbs.ess]
          margin: 10
          variant_tolerance: {rel: 1e-3}

  - id: filtering
    title: Collaborative filtering, on stand-in data (Figures 3 and 4)
    category: benchmark
    weight: 14
    tasks:
      - id: ratings-chmc
        title: Errors of CHMC
        weight: 2
        needs: [rating-chain, rating-errors]
        check:
          kind: metric
          experiment: ratings
          expect: {chmc.rmse: "{_figure}/left/chmc/{rank}", chmc.nmae: "{_figure}/right/chmc/{rank}"}
          against: reference
          why: needs-outside-data
          tolerance: printed
          variant_tolerance: {abs: 1e-5}
      - id: ratings-chmc-l
        title: Errors of CHMC-l
        weight: 2
        needs: [rating-chain, rating-errors]
        check:
          kind: metric
          experiment: ratings
          expect: {chmc_l.rmse: "{_figure}/left/chmc-l/{rank}", chmc_l.nmae: "{_figure}/right/chmc-l/{rank}"}
          against: reference
          why: needs-outside-data
          tolerance: printed
          variant_tolerance: {abs: 1e-5}
      - id: ratings-hmc
        title: Errors of HMC
        weight: 1
        needs: [rating-chain, rating-errors]
        check:
          kind: metric
          experiment: ratings
          expect: {hmc.rmse: "{_figure}/left/hmc/{rank}", hmc.nmae: "{_figure}/right/hmc/{rank}"}
          against: reference
          why: needs-outside-data
          tolerance: printed
          variant_tolerance: {abs: 1e-5}
      - id: ratings-hmc-l
        title: Errors of HMC-l
        weight: 1
        needs: [rating-chain, rating-errors]
        check:
          kind: metric
          experiment: ratings
          expect: {hmc_l.rmse: "{_figure}/left/hmc-l/{rank}", hmc_l.nmae: "{_figure}/right/hmc-l/{rank}"}
          against: reference
          why: needs-outside-data
          tolerance: printed
          variant_tolerance: {abs: 1e-5}

  - id: findings
    title: What the paper concludes about mixing
    category: analysis
    weight: 20
    tasks:
      - id: longer-trajectories
        title: On the sphere, a third step lowers the effective sample size
        needs: [chmc, ess]
        check:
          kind: comparison
          experiment: sphere
          ascending: [chmc3.ess, chmc2.ess]
          margin: 3
          variant_tolerance: {rel: 1e-3}
      - id: four-steps
        title: On the sphere, Langevin has a larger effective sample size than four steps of CHMC
        needs: [chmc, ess]
        check:
          kind: comparison
          experiment: sphere
          ascending: [chmc4.ess, langevin.ess]
          variant_tolerance: {rel: 1e-3}
      - id: finding-the-mode
        title: CHMC finds the Gaussian's mode first and Metropolis last (Figure 1, top)
        weight: 1.5
        needs: [chmc, metropolis, gaussian]
        claims: [figure1]
        check:
          kind: comparison
          experiment: plane
          ascending: [chmc.error, langevin.error, metropolis.error]
          margin: 0.5
          variant_tolerance: {rel: 1e-4, abs: 1e-6}
      - id: at-the-mode
        title: From the Gaussian's mode, CHMC is the least autocorrelated and Metropolis the most (Figure 1, bottom)
        weight: 1.5
        needs: [chmc, metropolis, gaussian, autocorrelation]
        check:
          kind: comparison
          experiment: plane
          ascending: [chmc.lag1, langevin.lag1, metropolis.lag1]
          variant_tolerance: {rel: 1e-4, abs: 1e-6}

waivers:
  - {claims: ["table1/*/ess-second"], reason: machine-dependent, note: Effective samples per second of the authors' Matlab code.}
  - {claims: [figure2], reason: machine-dependent, note: Its horizontal axis is computation time.}
  - {claims: [figure5], reason: needs-outside-data, note: It needs the HumanEva walking sequence.}
