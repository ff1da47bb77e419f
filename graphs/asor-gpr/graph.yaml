format: 1
id: asor-gpr
title: Outlier-robust Gaussian process regression
levels: [guided, open]
details: >-
  Arrays are NumPy arrays, with a row for each example. Every constant and starting value is that of Section III,
  unless an argument replaces it. The paper leaves these choices open:


  - The matrix K of the training inputs has its diagonal multiplied by 1.001, wherever it is used, derivatives
  included. Nothing that involves a test input has.

  - The constant mean starts at the median of the targets. The median distance is Euclidean, over distinct pairs.

  - Equation 22 takes its tilde quantities as the E-step before it left them. Equation 26 takes the new mean.

  - `inner` replaces the number of inner iterations. Each takes a new gradient, and tries the initial step first. If the
  step falls below the minimum, the point stays and the inner iterations end. Nothing else ends them early.

  - `iterations` replaces the greatest number of variational iterations. Convergence is tested at the end of each but
  the first: the diagnostic that Equation 21 used is compared with that of the iteration before, relative to the
  earlier one. The final E-step is one pass, in the order of Algorithm 1.

  - *Standard GPR* subtracts the targets' mean, and adds it back to the posterior mean. Its parameters are φ and,
  last, the logarithm of the noise's standard deviation. They start as Section III says. They then take `steps` inner
  iterations of the descent above, on the negative log marginal likelihood (a sum, not a mean).

  - The *oracle* is standard GPR, start and all, on only those examples whose target in that output is uncontaminated.

  - Standardising uses the mean and the standard deviation (divisor n) of each column over the training examples, before
  any noise or outlier. The test examples get the same shift and scale.


  The experiments are smaller than the paper's: one trial, with fewer iterations. Only the order of the methods is
  compared with Figure 1. The other three baselines and the Air Quality data are left out.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
  data:
    - name: energy.csv
      url: https://raw.githubusercontent.com/TheoMoumiadis/HVAC-calc-with-NN/2c9d52e9c96dbac4cb7d9694f86c9f2be84f7020/ENB2012_data.csv
      sha256: df5bee60675b34b8bce7213523597a61cb61840f7d43883c2a1634ca92dcdf4e
experiments:
  synthetic:
    call: study:synthetic
    details: >-
      One trial of Figure 1a. The grader passes the random numbers. `u_train` and `u_test` are Latin hypercubes in the
      unit square, which you map linearly onto the paper's domain. `noise`, `chance` and `size` have the shape of the
      training targets. `noise` is standard normal, and is scaled to give the nominal noise. An entry is contaminated
      if its `chance` is below `p_out`: its `size`, which is uniform on [0, 1], is then mapped linearly onto the
      outliers' range and added. In Equation 35, j counts from 1. Only the outputs are standardised.


      Return a dict. `asor`, `standard` and `oracle` are the RMSE of each method's predictive mean, over all test
      examples and outputs at once. `w_hit` and `w_rest` are the means of Equation 20 after the final E-step, over all
      contaminated training entries and over all the others.
    params: {iterations: 30, inner: 1, steps: 30}
    grid: {p_out: [0.1, 0.3, 0.5]}
    given: checks.trials:synthetic
    vary: {generator: "checks.trials:fresh_synthetic"}
  energy:
    call: study:energy
    details: >-
      One trial of Figure 1c, which returns what the experiment `synthetic` does. `data/energy.csv` has a header line.
      Its columns X1 to X8 are the inputs, Y1 and Y2 are the outputs, and the rest are ignored. `train` and `test`
      are positions of rows, from 0. Inputs and outputs are both standardised. `chance` and `size` have the shape of the
      training targets. An entry is contaminated if its `chance` is below `p_out`: its `size`, which is standard
      normal, is then scaled to give the outlier, and added after standardising.
    params: {iterations: 30, inner: 1, steps: 30}
    grid: {p_out: [0.2, 0.4]}
    given: checks.trials:energy
    vary: {generator: "checks.trials:fresh_energy"}
tasks:
  - id: data
    title: The data
    category: data
    weight: 9
    tasks:
      - id: clean
        title: Equation 35
        weight: 4
        claims: [equation35]
        details: Return the mixed outputs, a row for each row of `x`.
        check:
          kind: function
          call: problems:clean
          examples:
            - args: {x: {$array: [[0.73, -1.19]]}}
              expect: [[14.933729, 15.018048, 15.098899, 15.176164]]
          draw: {generator: "checks.draws:points"}
          tolerance: &close {abs: 1e-7, rel: 1e-6}
      - id: synthetic-data
        title: The data of Figure 1a
        weight: 3
        needs: [clean]
        details: >-
          Return the dict of `x_train`, `y_train`, `x_test` and `y_test`, as the experiment `synthetic` describes.
          `y_test` is what predictions are compared with.
        check:
          kind: function
          call: problems:synthetic
          examples:
            - args: {u_train: {$array: [[0.5, 0.5], [0.5, 0.7]]}, u_test: {$array: [[0.5, 0.5]]}, noise: {$array: [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}, chance: {$array: [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}, size: {$array: [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}, p_out: 0.0}
              expect: {x_train: [[0, 0], [0, 1.2]], y_train: [[-1, -1, -1, -1], [1, 1, 1, 1]], x_test: [[0, 0]], y_test: [[-1, -1, -1, -1]]}
          draw: {generator: "checks.draws:synthetic"}
          tolerance: *close
      - id: energy-data
        title: The data of Figure 1c
        weight: 2
        details: Return the dict of `x_train`, `y_train`, `x_test` and `y_test`, as the experiment `energy` describes.
        check:
          kind: function
          call: problems:energy
          examples:
            - args: {train: {$array: [0, 767]}, test: {$array: [0]}, chance: {$array: [[0.0, 0.0], [0.0, 0.0]]}, size: {$array: [[0.0, 0.0], [0.0, 0.0]]}, p_out: 0.0}
              expect: {x_train: [[-1, 1, 1, 1, -1, 1, 1, 1], [1, -1, -1, -1, 1, -1, -1, -1]], y_train: [[1, -1], [-1, 1]], x_test: [[-1, 1, 1, 1, -1, 1, 1, 1]], y_test: [[1, -1]]}
          draw: {generator: "checks.draws:energy"}
          tolerance: *close
  - id: method
    title: The method
    category: method
    weight: 41
    details: >-
      All of these are for one output, so `y` is a vector. Arguments are named after the paper's symbols: `k`, `c` and
      `d` are its matrices, `s` is the vector of Equation 16, and `sigma2` is σ².
    tasks:
      - id: start
        title: The starting kernel
        weight: 2
        claims: [equation24]
        details: Return the φ that these training inputs start from.
        check:
          kind: function
          call: kernels:start
          examples:
            - args: {x: {$array: [[0.37, 1.21], [1.93, -0.58], [-0.84, 0.29], [2.41, 1.77]]}}
              expect: [0, -0.73963006, -0.73963006]
          draw: {generator: "checks.draws:inputs"}
          tolerance: *close
      - id: latent
        title: Equations 14 and 15
        weight: 2
        claims: [equation14, equation15]
        details: Return the dict of `mu` and `c`. Use `k` as it is.
        check:
          kind: function
          call: asor:latent
          examples:
            - args: {k: {$array: [[1.3]]}, y: {$array: [0.0]}, w: {$array: [0.7]}, sigma2: 0.45, m: 0.0}
              expect: {mu: [0], c: [[0.43014706]]}
          draw: {generator: "checks.draws:latent"}
          tolerance: *close
      - id: multipliers
        title: Equations 16 to 20
        weight: 7
        claims: [equation16, equation17, equation19, equation20]
        details: Return a dict of three vectors, `s`, `omega` and `w`.
        check:
          kind: function
          call: asor:multipliers
          examples:
            - args: {y: {$array: [1.37]}, mu: {$array: [0.21]}, c: {$array: [[0.33]]}, sigma2: 0.43, b: 3.7}
              expect: {s: [1.6756], omega: [0.36845011], w: [0.53616655]}
          draw: {generator: "checks.draws:multipliers"}
          tolerance: *close
      - id: new-sigma2
        title: Equation 21
        weight: 3
        claims: [equation21]
        details: Return the new value.
        check:
          kind: function
          call: asor:update_sigma2
          examples:
            - args: {w: {$array: [0.731, 0.417]}, s: {$array: [1.373, 0.292]}}
              expect: 0.33934671
          draw: {generator: "checks.draws:noise"}
          tolerance: *close
      - id: rate
        title: Equation 22
        weight: 5
        claims: [equation22]
        details: Return the new value. `sigma2` and `b` are those that the E-step used.
        check:
          kind: function
          call: asor:rate
          examples:
            - args: {omega: {$array: [0.73, 0.41]}, s: {$array: [1.37, 0.29]}, sigma2: 0.43, b: 3.7}
              expect: 13.222003
          draw: {generator: "checks.draws:rate"}
          tolerance: *close
      - id: level
        title: Equation 23
        weight: 1
        claims: [equation23]
        details: Return the new value. Use `k` as it is.
        check:
          kind: function
          call: asor:level
          examples:
            - args: {k: {$array: [[1.3]]}, mu: {$array: [0.0]}}
              expect: 0
          draw: {generator: "checks.draws:level"}
          tolerance: *close
      - id: objective
        title: Equations 25 and 27
        weight: 3
        claims: [equation3, equation25, equation27, equation28]
        details: Return the dict of `value` and `gradient`.
        check:
          kind: function
          call: kernels:objective
          examples:
            - args: {x: {$array: [[0.37], [1.21]]}, phi: {$array: [0.23, -0.41]}, d: {$array: [[1.3, 0.4], [0.4, 0.9]]}}
              expect: {value: 1.0754828, gradient: [0.54654169, -0.043991518]}
          draw: {generator: "checks.draws:objective"}
          tolerance: *close
      - id: descend
        title: Equations 29 and 30
        weight: 5
        needs: [objective]
        claims: [equation29, equation30]
        details: Return φ after `inner` inner iterations.
        check:
          kind: function
          call: kernels:descend
          examples:
            - args: {x: {$array: [[0.37], [1.21]]}, phi: {$array: [0.23, -0.41]}, d: {$array: [[1.3, 0.4], [0.4, 0.9]]}, inner: 0}
              expect: [0.23, -0.41]
          draw: {generator: "checks.draws:descend"}
          draws: 12
          tolerance: *close
      - id: fit
        title: Algorithm 1
        weight: 9
        needs: [start, latent, multipliers, new-sigma2, rate, level, descend]
        claims: [algorithm1, equation26]
        details: >-
          Return the model: a dict of the parameters `phi`, `m`, `sigma2` and `b`, and of `mu`, `c` and `w` from the
          final E-step. `inner` may be 0.
        check:
          kind: function
          call: asor:fit
          examples:
            - args: {x: {$array: [[0.37], [1.21]]}, y: {$array: [0.83, -1.9]}, iterations: 3, inner: 2}
              expect: {phi: [0.098352093, -1.7838161], m: -0.535, sigma2: 0.25895816, b: 19.445852, w: [0.74284136, 0.74284136], mu: [0.52592805, -1.5959281], c: [[0.27145889, 2.2498931e-07], [2.2498931e-07, 0.27145889]]}
          draw: {generator: "checks.draws:fit"}
          draws: 12
          tolerance: *close
      - id: predict
        title: Equation 34
        weight: 2
        claims: [equation33, equation34]
        details: >-
          Return the dict of `mean` and `variance`, each with a value for each row of `x_test`. `model` is as
          `asor:fit` returns it.
        check:
          kind: function
          call: asor:predict
          examples:
            - args: {x: {$array: [[0.37]]}, model: {phi: {$array: [0.23, -0.41]}, m: 0.0, sigma2: 0.43, b: 3.7, w: {$array: [0.7]}, mu: {$array: [0.0]}, c: {$array: [[0.33]]}}, x_test: {$array: [[0.91]]}}
              expect: {mean: [0], variance: [1.3677258]}
          draw: {generator: "checks.draws:predict"}
          tolerance: *close
      - id: standard
        title: Standard GPR
        weight: 2
        needs: [start]
        details: Return its predictions at `x_test`.
        check:
          kind: function
          call: standard:regress
          examples:
            - args: {x: {$array: [[0.37], [1.21]]}, y: {$array: [0.0, 0.0]}, x_test: {$array: [[0.91]]}, steps: 1}
              expect: [0]
          draw: {generator: "checks.draws:regress"}
          tolerance: *close
  - id: errors
    title: The order of the methods in Figure 1
    category: benchmark
    weight: 38
    needs: [fit, predict, standard]
    tasks:
      - id: light
        title: Synthetic data, with few outliers
        weight: 7
        needs: [synthetic-data]
        check:
          kind: comparison
          experiment: synthetic
          at: {p_out: 0.1}
          ascending: [asor, standard]
          variant_tolerance: &same {rel: 0.002}
      - id: heavy
        title: Synthetic data, with many outliers
        weight: 15
        needs: [synthetic-data]
        claims: [figure1]
        check:
          kind: comparison
          experiment: synthetic
          at: {p_out: [0.3, 0.5]}
          ascending: [oracle, asor, standard]
          variant_tolerance: *same
      - id: buildings
        title: The Energy Efficiency data
        weight: 15
        needs: [energy-data]
        check:
          kind: comparison
          experiment: energy
          ascending: [oracle, asor, standard]
          variant_tolerance: *same
  - id: weights
    title: Outliers have less influence
    category: analysis
    weight: 12
    needs: [fit]
    tasks:
      - id: synthetic-weights
        title: On the synthetic data
        needs: [synthetic-data]
        check:
          kind: comparison
          experiment: synthetic
          ascending: [w_hit, w_rest]
          variant_tolerance: *same
      - id: energy-weights
        title: On the Energy Efficiency data
        needs: [energy-data]
        check:
          kind: comparison
          experiment: energy
          ascending: [w_hit, w_rest]
          variant_tolerance: *same
waivers:
  - {claims: ["table1/*"], reason: machine-dependent, note: Wall-clock times.}
  - claims: [text/lowest-of-all]
    reason: over-budget
    note: It needs three baselines of other papers, and 30 trials at nine levels of contamination.
  - claims: [text/air-quality]
    reason: needs-outside-data
    note: The paper does not say which columns of the Air Quality data are inputs and outputs.
