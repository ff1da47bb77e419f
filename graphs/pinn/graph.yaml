format: 1
id: pinn
title: Challenges in training PINNs
levels: [guided, open]
details: >-
  Compute in float64. Arrays are NumPy arrays, and a point is a row (x, t). `pde` is `convection`, `reaction` or `wave`, and its `coefficient` is β or ρ, or
  None for the paper's. `weights` is flat: layer by layer, the matrix (a row for each output) row by row, and then the biases. For a `seed`, the matrices'
  entries are drawn in that order by `standard_normal` from `numpy.random.default_rng(seed)`, and scaled as the paper's initialisation asks.


  `grid` gives the numbers of equally spaced values of x and of t, ends included; the paper's is [257, 101]. The L2RE takes each of its points once. The
  initial points are all those with t = 0, and the boundary points all those at either end of x. The interior is the rest, listed by x and then by t. The residual points
  are the first ones of `numpy.random.default_rng(seed).permutation` of that list.


  The loss is that of Section 2.1, and its parts are `residual`, `initial` and `boundary`. The last two share one n_bc, which counts every
  scalar condition: one for each time of a periodic condition, and for the wave two for each initial point and two for each time.


  All training is full-batch. Adam has its usual constants (0.9, 0.999, 1e-8). An iteration of L-BFGS is one line search. Its first direction is minus the
  gradient divided by the gradient's 1-norm, and later ones are those of Appendix C. The search tries the size 1, and takes the first size that meets the strong Wolfe conditions with 1e-4 and 0.9.
  A size that fails the sufficient decrease, or whose slope is too high, becomes the upper bound; one whose slope is too low becomes the lower bound, which starts at 0.
  The next size is the bounds' midpoint, or twice the size while there is no upper bound. After 40 failed sizes, training ends.


  Algorithm 7 tries at most 20 sizes, and then returns 0. The fail-safe of Algorithm 5 is singular as printed: there, take λ as twice the smallest eigenvalue.
  NNCG draws each test matrix by `standard_normal((p, s))` from one `numpy.random.default_rng(seed)`. What it is not passed is as in Appendix E.2.


  A `sweep` is a dict of the `coefficient`, the `grid`, the number of `residual_points`, the total `iterations`, and lists of `widths`, `seeds`, Adam's `rates` and the
  `switches` to L-BFGS. An optimiser is run for every combination of the lists that apply to it. A run's seed gives its weights, its points and its test matrices.
  The sweeps here are far smaller than the paper's, and some have easier coefficients, so that so small a network learns something.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy, torch]
  limits: {cpus: 1, memory_mb: 3000, seconds: 180}
experiments:
  compare:
    call: study:compare
    details: >-
      Table 1. Return dicts under `adam`, `lbfgs` and `both` (Adam+L-BFGS), each with the lowest final `loss` and the lowest final `l2re` of that optimiser's runs.
    grid: &easier
      - {pde: convection, sweep: {coefficient: 2, widths: [8], seeds: [0, 1], rates: [0.01, 0.03], switches: [15], iterations: 40, grid: [17, 11], residual_points: 60}}
      - {pde: reaction, sweep: {coefficient: 2, widths: [8], seeds: [0, 1], rates: [0.01, 0.03], switches: [15], iterations: 40, grid: [17, 11], residual_points: 60}}
      - {pde: wave, sweep: {coefficient: 1, widths: [8], seeds: [0, 1], rates: [0.01, 0.03], switches: [15], iterations: 40, grid: [17, 11], residual_points: 60}}
    full:
      params:
        sweep: &paper {coefficient: null, widths: [50, 100, 200, 400], seeds: [0, 1, 2, 3, 4], rates: [1e-5, 1e-4, 1e-3, 1e-2, 1e-1],
                       switches: [1000, 11000, 31000], iterations: 41000, grid: [257, 101], residual_points: 10000}
      gpus: 1
      seconds: 604800
    vary: &other {generator: "checks.settings:sweep"}
    variants: 1
  fine-tune:
    call: study:fine_tune
    details: >-
      Table 2, from the sweep's run of Adam+L-BFGS that Section 7.1 chooses. Return dicts of the final `loss` and `l2re` under `before`, `nncg` and `gd`. The dict `nncg` gives
      K as `iterations`, s as `sketch`, F as `frequency` and M as `cg_iterations`. μ is tuned over `dampings`, as in Appendix E.2. GD takes K steps at `descent_rate`.
    params: {nncg: {iterations: 3, sketch: 10, frequency: 2, cg_iterations: 4}, dampings: [0.1, 1.0], descent_rate: 1e-4}
    grid: *easier
    full:
      params: {sweep: *paper, nncg: {iterations: 2000, sketch: 60, frequency: 20, cg_iterations: 1000}, dampings: [1e-5, 1e-4, 1e-3, 1e-2, 1e-1]}
      gpus: 1
      seconds: 604800
    vary: *other
    variants: 1
  spectra:
    call: study:spectra
    details: >-
      The top of the spectra in Figures 3 and 7, at the end of the sweep's run of Adam+L-BFGS that Section 7.1 chooses. Return dicts under `total`, `residual`,
      `initial` and `boundary`. In each, `plain` is for the Hessian of that loss and `preconditioned` for the symmetric matrix of Appendix C.2. The number is the largest
      node of the Lanczos quadrature with so many `nodes`, started from a vector of ones. Also return `conditions`, the larger `plain` of `initial` and `boundary`.
    params: {nodes: 10, sweep: {coefficient: null, widths: [8], seeds: [0, 1], rates: [0.01, 0.03], switches: [15], iterations: 40, grid: [17, 11], residual_points: 60}}
    grid: {pde: [convection, reaction, wave]}
    vary: *other
    variants: 1
tasks:
  - id: problems
    title: The problems
    category: data
    weight: 8
    tasks:
      - id: solution
        title: Appendix A
        weight: 3
        details: >-
          Return the exact solution at the `points`.
        check:
          kind: function
          call: pdes:solution
          examples:
            - args: {pde: convection, coefficient: null, points: {$array: [[0.0, 0.0]]}}
              expect: [0]
          draw: {generator: "checks.draws:solution"}
          draws: 24
          tolerance: &close {abs: 1e-6, rel: 1e-4}
      - id: sample
        title: The training points
        weight: 1
        details: >-
          For `pde`, `grid`, `count` and `seed`, return a dict of the `count` `residual` points, and of the `initial`, `left` and `right` ones in ascending order.
        check:
          kind: function
          call: pdes:sample
          draw: {generator: "checks.draws:sample"}
          draws: 12
          tolerance: *close
      - id: relative-error
        title: The L2RE
        weight: 1
        needs: [solution, predict]
        details: >-
          Return it for the network of these `weights` and this `width`.
        check:
          kind: function
          call: pdes:relative_error
          examples:
            - args: {weights: {$array: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, width: 1, pde: convection, coefficient: 2, grid: [4, 3]}
              expect: 1
          draw: {generator: "checks.draws:relative_error"}
          draws: 5
          tolerance: *close
  - id: method
    title: The method
    category: method
    weight: 50
    tasks:
      - id: initialise
        title: Initial weights
        weight: 1
        details: >-
          Return the flat weights of the network of Section 2.2, for a `width` and a `seed`.
        check:
          kind: function
          call: network:initialise
          draw: {width: {one_of: [3, 7, 50]}, seed: {integers: [0, 1000000]}}
          draws: 5
          tolerance: *close
      - id: predict
        title: The network
        weight: 2
        details: >-
          Return u at each of the `points`.
        check:
          kind: function
          call: network:predict
          examples:
            - args: {weights: {$array: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, width: 1, points: {$array: [[0.0, 0.5]]}}
              expect: [0]
          draw: {generator: "checks.draws:predict"}
          draws: 5
          tolerance: *close
      - id: objective
        title: The loss and its gradient
        weight: 7
        details: >-
          A `problem` is a dict of the `pde`, the `coefficient`, the `width` and the four arrays of training points. Return a pair: one `part` of the loss (or the `total`), and its gradient.
        check:
          kind: function
          call: pdes:evaluate
          examples:
            - args: {problem: &problem {pde: convection, coefficient: 2, width: 1, residual: {$array: [[0.0, 0.5]]}, initial: {$array: [[0.0, 0.0]]}, left: {$array: [[0.0, 0.5]]}, right: {$array: [[0.0, 0.5]]}}, weights: &zeros {$array: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, part: total}
              expect: [0, [0, 0, 0, 0, 0, 0, 0, 0, 0]]
          draw: {generator: "checks.draws:evaluate"}
          draws: 36
          tolerance: *close
      - id: hessian
        title: Products with the Hessian
        weight: 2
        needs: [objective]
        details: >-
          Return the Hessian of that `part` of the loss times the `vector`.
        check:
          kind: function
          call: pdes:hessian_product
          examples:
            - args: {problem: *problem, weights: *zeros, part: total, vector: *zeros}
              expect: [0, 0, 0, 0, 0, 0, 0, 0, 0]
          draw: {generator: "checks.draws:hessian_product"}
          draws: 8
          tolerance: *close
      - id: first-order
        title: Adam
        weight: 1
        needs: [objective]
        details: >-
          Return the weights after the `iterations`.
        check:
          kind: function
          call: optimisers:train_adam
          examples:
            - args: {problem: *problem, weights: *zeros, rate: 0.1, iterations: 1}
              expect: [0, 0, 0, 0, 0, 0, 0, 0, 0]
          draw: {generator: "checks.draws:train_adam"}
          draws: 5
          tolerance: *close
      - id: quasi-newton
        title: L-BFGS
        weight: 4
        needs: [objective]
        details: >-
          From a `problem` and `weights`, run so many `iterations` with this `memory`. Return a dict of the `weights`, and of the stored s and y as the rows of `steps` and `changes`, newest first.
        check:
          kind: function
          call: optimisers:train_lbfgs
          draw: {generator: "checks.draws:train_lbfgs"}
          draws: 10
          tolerance: *close
      - id: unroll
        title: Algorithm 2
        weight: 5
        claims: [algorithm2]
        details: >-
          `steps` and `changes` are as L-BFGS stores them. Return a dict of the vectors with a tilde, as the rows of `y`, `v` and `s`, newest first.
        check:
          kind: function
          call: spectrum:unroll
          examples:
            - args: {steps: {$array: [[1.0]]}, changes: {$array: [[1.0]]}}
              expect: {y: [[1]], v: [[1]], s: [[1]]}
          draw: {generator: "checks.draws:unroll"}
          draws: 5
          tolerance: *close
      - id: product
        title: Algorithm 3
        weight: 5
        claims: [algorithm3]
        details: >-
          `matrix` is the Hessian, and the rows of `y`, `v` and `s` are the vectors of Algorithm 2. Return the resulting vector.
        check:
          kind: function
          call: spectrum:product
          examples:
            - args: {matrix: {$array: [[1.0]]}, y: {$array: [[1.0]]}, v: {$array: [[1.0]]}, s: {$array: [[1.0]]}, gamma: 1.0, vector: {$array: [0.0, 0.0]}}
              expect: [0, 0]
          draw: {generator: "checks.draws:product"}
          draws: 5
          tolerance: *close
      - id: quadrature
        title: A spectral density
        weight: 2
        details: >-
          Return a dict of the `count` ascending `nodes` and their `weights`, which sum to 1, that the method of Appendix C.2 gives for one `probe` vector.
        check:
          kind: function
          call: spectrum:quadrature
          examples:
            - args: {matrix: {$array: [[1.0]]}, probe: {$array: [1.0]}, count: 1}
              expect: {nodes: [1], weights: [1]}
          draw: {generator: "checks.draws:quadrature"}
          draws: 5
          tolerance: *close
      - id: nystrom
        title: Algorithm 5
        weight: 5
        claims: [algorithm5]
        details: >-
          `test` is S. Return the approximation as one square matrix, made from the two things that the algorithm returns.
        check:
          kind: function
          call: newton:nystrom
          examples:
            - args: {matrix: {$array: [[1.0]]}, test: {$array: [[1.0]]}}
              expect: [[1]]
          draw: {generator: "checks.draws:nystrom"}
          draws: 12
          tolerance: *close
      - id: pcg
        title: Algorithm 6
        weight: 4
        claims: [algorithm6]
        details: >-
          `target` is b, the columns of `vectors` are U, and `values` descend. Return x.
        check:
          kind: function
          call: newton:pcg
          examples:
            - args: {matrix: {$array: [[1.0]]}, target: {$array: [0.0]}, start: {$array: [0.0]}, vectors: {$array: [[1.0]]}, values: {$array: [1.0]}, damping: 0.5, tolerance: 0.1, iterations: 3}
              expect: [0]
          draw: {generator: "checks.draws:pcg"}
          draws: 10
          tolerance: *close
      - id: armijo
        title: Algorithm 7
        weight: 2
        claims: [algorithm7]
        needs: [objective]
        details: >-
          Return the step size along `direction`, starting from `size`.
        check:
          kind: function
          call: newton:armijo
          examples:
            - args: {problem: *problem, weights: *zeros, direction: *zeros, size: 1.0, alpha: 0.1, beta: 0.5}
              expect: 1
          draw: {generator: "checks.draws:armijo"}
          draws: 14
          tolerance: *close
      - id: nys-newton
        title: Algorithm 4
        weight: 7
        claims: [algorithm4]
        needs: [hessian, pcg, armijo]
        details: >-
          Return the final weights. The sizes are named as in the experiment `fine-tune`.
        check:
          kind: function
          call: newton:nys_newton
          examples:
            - args: {problem: *problem, weights: *zeros, iterations: 0, sketch: 2, frequency: 2, damping: 0.1, cg_iterations: 2, seed: 1}
              expect: [0, 0, 0, 0, 0, 0, 0, 0, 0]
          draw: {generator: "checks.draws:nys_newton"}
          draws: 8
          tolerance: *close
      - id: gdnd
        title: Algorithm 1
        weight: 3
        claims: [algorithm1]
        needs: [hessian]
        details: >-
          Return the final weights.
        check:
          kind: function
          call: newton:gdnd
          examples:
            - args: {problem: *problem, weights: *zeros, descent_iterations: 1, descent_rate: 0.1, newton_iterations: 0, newton_rate: 0.5, damping: 0.1}
              expect: [0, 0, 0, 0, 0, 0, 0, 0, 0]
          draw: {generator: "checks.draws:gdnd"}
          draws: 3
          tolerance: *close
  - id: tables
    title: Optimisers compared (Tables 1 and 2)
    category: benchmark
    weight: 26
    tasks:
      - id: adam-results
        title: Adam alone
        weight: 3
        needs: [initialise, sample, relative-error, objective, first-order]
        check:
          kind: metric
          experiment: compare
          expect: {adam.loss: "table1/adam/{pde}/loss", adam.l2re: "table1/adam/{pde}/l2re"}
          against: reference
          why: over-budget
          tolerance: {rel: 0.005}
          variant_tolerance: {rel: 0.002}
          full_tolerance: {rel: 0.3}
      - id: lbfgs-results
        title: L-BFGS alone
        weight: 4
        needs: [initialise, sample, relative-error, objective, quasi-newton]
        check:
          kind: metric
          experiment: compare
          expect: {lbfgs.loss: "table1/l-bfgs/{pde}/loss", lbfgs.l2re: "table1/l-bfgs/{pde}/l2re"}
          against: reference
          why: over-budget
          tolerance: {rel: 0.005}
          variant_tolerance: {rel: 0.002}
          full_tolerance: {rel: 0.3}
      - id: both-results
        title: Adam+L-BFGS
        weight: 5
        needs: [initialise, sample, relative-error, objective, first-order, quasi-newton]
        check:
          kind: metric
          experiment: compare
          expect: {both.loss: "table1/adam-plus-l-bfgs/{pde}/loss", both.l2re: "table1/adam-plus-l-bfgs/{pde}/l2re"}
          against: reference
          why: over-budget
          tolerance: {rel: 0.005}
          variant_tolerance: {rel: 0.002}
          full_tolerance: {rel: 0.3}
      - id: gd-results
        title: The chosen run, before and after GD
        weight: 4
        needs: [initialise, sample, relative-error, objective, first-order, quasi-newton]
        check:
          kind: metric
          experiment: fine-tune
          expect: {before.loss: "table2/adam-plus-l-bfgs/{pde}/loss", before.l2re: "table2/adam-plus-l-bfgs/{pde}/l2re", gd.loss: "table2/adam-plus-l-bfgs-plus-gd/{pde}/loss", gd.l2re: "table2/adam-plus-l-bfgs-plus-gd/{pde}/l2re"}
          against: reference
          why: over-budget
          tolerance: {rel: 0.005}
          variant_tolerance: {rel: 0.002}
          full_tolerance: {rel: 0.3}
      - id: nncg-results
        title: The chosen run after NNCG, for reaction and wave
        weight: 7
        needs: [initialise, sample, relative-error, objective, hessian, first-order, quasi-newton, nys-newton]
        check:
          kind: metric
          experiment: fine-tune
          at: {pde: [reaction, wave]}
          expect: {nncg.loss: "table2/adam-plus-l-bfgs-plus-nncg/{pde}/loss", nncg.l2re: "table2/adam-plus-l-bfgs-plus-nncg/{pde}/l2re"}
          against: reference
          why: over-budget
          tolerance: {rel: 0.005}
          variant_tolerance: {rel: 0.002}
          full_tolerance: {rel: 0.3}
      - id: nncg-convection
        title: The chosen run after NNCG, for convection
        weight: 3
        needs: [initialise, sample, relative-error, objective, hessian, first-order, quasi-newton, nys-newton]
        check:
          kind: metric
          experiment: fine-tune
          at: {pde: convection}
          expect: {nncg.l2re: table2/adam-plus-l-bfgs-plus-nncg/convection/l2re}
          against: reference
          why: over-budget
          tolerance: {rel: 0.005}
          variant_tolerance: {rel: 0.002}
          full_tolerance: {rel: 0.3}
  - id: conclusions
    title: The conclusions
    category: analysis
    weight: 16
    tasks:
      - id: both-is-best
        title: Adam+L-BFGS has a lower L2RE than Adam
        weight: 2
        needs: [initialise, sample, relative-error, objective, first-order, quasi-newton]
        check:
          kind: comparison
          experiment: compare
          at: {pde: [convection, reaction]}
          ascending: [both.l2re, adam.l2re]
          variant_tolerance: {rel: 0.002}
      - id: under-optimised
        title: NNCG lowers the loss more than GD
        weight: 3
        needs: [initialise, sample, relative-error, objective, hessian, first-order, quasi-newton, nys-newton]
        check:
          kind: comparison
          experiment: fine-tune
          ascending: [nncg.loss, gd.loss]
          variant_tolerance: {rel: 0.002}
      - id: preconditioning
        title: L-BFGS lowers the top of the spectrum
        weight: 5
        needs: [initialise, sample, relative-error, objective, first-order, quasi-newton, hessian, quadrature, unroll, product]
        claims: [figure3]
        check:
          kind: comparison
          experiment: spectra
          ascending: [total.preconditioned, total.plain]
          variant_tolerance: {rel: 0.002}
      - id: residual-part
        title: The residual has the largest eigenvalue of the parts
        weight: 4
        needs: [initialise, sample, relative-error, objective, first-order, quasi-newton, hessian, quadrature]
        claims: [figure7]
        check:
          kind: comparison
          experiment: spectra
          ascending: [conditions, residual.plain]
          variant_tolerance: {rel: 0.002}
      - id: initial-part
        title: L-BFGS also conditions the initial part
        weight: 2
        needs: [initialise, sample, relative-error, objective, first-order, quasi-newton, hessian, quadrature, unroll, product]
        check:
          kind: comparison
          experiment: spectra
          at: {pde: [convection, reaction]}
          ascending: [initial.preconditioned, initial.plain]
          variant_tolerance: {rel: 0.002}
waivers:
  - {claims: ["table3/*"], reason: machine-dependent, note: Seconds for an iteration.}
