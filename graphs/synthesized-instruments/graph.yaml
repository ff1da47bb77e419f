format: 1
id: synthesized-instruments
title: System identification with instruments that are made from the data
levels: [guided, open]
details: >-
  All arrays are NumPy arrays. `section` is the text "5.1", "5.2" or "5.3", and selects the example of that section
  of the paper. A series, noise-free (`clean`) or measured (`z`), has a column for each
  observed coordinate, even if there is only one; its first row is the paper's i = 1. One that is passed in has an even number of rows. A parameter is a matrix, laid out
  as θ₀ is in Equation 2. `lam` is λ and `mu` is the estimator's μ.


  The paper leaves these open. In the estimators, i₀ is (N + 1) / 2. There is one regression time for every place
  where a whole window fits into what it is applied to, in order of time, with no padding; t_j is the instant that the
  filters evaluate there. N counts the entries of a stencil. In Section 5.2, Ĥ reads the same window as Ĝ does, with
  the stencil's location moved on by the time that H shifts. Sums over rows are never divided by their count.
  At the paper's orders the normal equations of Appendix D lose all accuracy, even after Remark 15: use QR or an SVD.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  errors:
    call: study:errors
    details: >-
      One row of Table 1, 2 or 3: `estimator` is `proposed` (the paper's own) or `baseline` (the one that Section 4
      contrasts it with). Return `bias`, `std` and `rmse` in percent, as Appendices F.4 and G.3 define them, with
      every mean dividing by `trials`. The grader passes the noise-free series `clean`, which sets n and the initial
      condition; every other setting is the one that Appendix F or G gives for `section`. Trial r, from 0, scales
      `numpy.random.default_rng([stream, r]).standard_normal(clean.shape)` to make its measurement noise.
    params: {trials: 20, stream: 0}
    grid:
      section: ["5.1", "5.2", "5.3"]
      estimator: [proposed, baseline]
    given: checks.signals:of_paper
    vary: {generator: "checks.signals:fresh"}
    variants: 1
  attenuation:
    call: study:attenuation
    details: >-
      With trials made as in the experiment `errors`, return under `proposed` and `baseline` by how many percent the
      Frobenius norm of that estimator's mean falls short of the norm of the parameter that it is compared with.
      The number is negative if the mean is the larger.
    params: {trials: 3, stream: 0}
    grid:
      section: ["5.1", "5.2", "5.3"]
    given: checks.signals:of_paper
    vary: {generator: "checks.signals:fresh"}
    variants: 1
tasks:
  - id: data
    title: The examples
    category: data
    weight: 9
    tasks:
      - id: signal
        title: The noise-free series
        weight: 3
        details: >-
          Return `clean` for the first `n` measurements, with the initial condition and the sampling period of Appendix F or G.
        check:
          kind: function
          call: systems:signal
          examples:
            - args: {section: "5.3", n: 1}
              expect: [[2]]
          draw: {generator: "checks.draws:length"}
          draws: 12
          tolerance: {abs: 1e-3}
      - id: features
        title: The nonlinearity of each example
        weight: 3
        claims: [equation7, equation8]
        details: >-
          Return a row of φ for each time in `t` and the matching row of `g`, which holds its second argument.
        check:
          kind: function
          call: systems:features
          examples:
            - args: {section: "5.3", t: {$array: [0.0]}, g: {$array: [[0.0, 0.0]]}}
              expect: [[0, 0, 0]]
          draw: {generator: "checks.draws:points"}
          draws: 12
          tolerance: &close {abs: 1e-7, rel: 1e-6}
      - id: target
        title: What the estimates are compared with
        weight: 3
        needs: [baseline]
        details: >-
          Return the parameter that this section measures errors from, at the settings of Appendix F or G.
        check:
          kind: function
          call: study:target
          examples:
            - args: {section: "5.3", clean: {$array: [[0.0], [0.0]]}}
              expect: [[-1], [2], [-2]]
          draw: {generator: "checks.draws:clean"}
          draws: 12
          tolerance: {abs: 1e-5}
  - id: method
    title: The method
    category: method
    weight: 41
    tasks:
      - id: on-matrix
        title: The first operator of Definition 1
        weight: 2
        details: >-
          Return its value on a square `matrix` of full rank.
        check:
          kind: function
          call: regularisers:on_matrix
          examples:
            - args: {matrix: {$array: [[1.0]]}, lam: 1.0}
              expect: [[1]]
          draw: {generator: "checks.draws:square"}
          tolerance: *close
      - id: on-rows
        title: The second operator of Definition 1
        weight: 3
        details: >-
          Apply it to each of the `rows`.
        check:
          kind: function
          call: regularisers:on_rows
          examples:
            - args: {rows: {$array: [[0.0, 0.0]]}, mu: 1.0}
              expect: [[0, 0]]
          draw: {generator: "checks.draws:rows"}
          tolerance: *close
      - id: stencil
        title: Definition 4
        weight: 3
        claims: [equation5]
        details: >-
          Return the vector. Some draws have sizes like the paper's own, with `i0` near the middle.
        check:
          kind: function
          call: filters:stencil
          examples:
            - args: {N: 2, p: 2, h: 1.0, i0: 1.5, d: 0}
              expect: [0.5, 0.5]
          cases:
            - args: {N: 98, p: 56, h: 0.62, i0: 49.5, d: 0}
              expect: [-0.00000000, 0.00000010, -0.00000147, 0.00001365, -0.00008861, 0.00042493, -0.00154731, 0.00431805, -0.00915194, 0.01418562, -0.01437457, 0.00542836, 0.00816438, -0.01251907, 0.00063608, 0.01218448, -0.00564727, -0.01069198, 0.00777111, 0.01020884, -0.00813062, -0.01107074, 0.00702055, 0.01291296, -0.00418964, -0.01488267, -0.00067573, 0.01562371, 0.00738841, -0.01345339, -0.01471081, 0.00695939, 0.02009641, 0.00400221, -0.02010262, -0.01727429, 0.01169444, 0.02798933, 0.00580810, -0.02938501, -0.02893045, 0.01482513, 0.04929299, 0.02021809, -0.05359653, -0.08022054, 0.01651420, 0.20641447, 0.36054930, 0.36054930, 0.20641447, 0.01651420, -0.08022054, -0.05359653, 0.02021809, 0.04929299, 0.01482513, -0.02893045, -0.02938501, 0.00580810, 0.02798933, 0.01169444, -0.01727429, -0.02010262, 0.00400221, 0.02009641, 0.00695939, -0.01471081, -0.01345339, 0.00738841, 0.01562371, -0.00067573, -0.01488267, -0.00418964, 0.01291296, 0.00702055, -0.01107074, -0.00813062, 0.01020884, 0.00777111, -0.01069198, -0.00564727, 0.01218448, 0.00063608, -0.01251907, 0.00816438, 0.00542836, -0.01437457, 0.01418562, -0.00915194, 0.00431805, -0.00154731, 0.00042493, -0.00008861, 0.00001365, -0.00000147, 0.00000010, -0.00000000]
            - args: {N: 100, p: 65, h: 0.7, i0: 50.25, d: 1}
              expect: [0.00000000, -0.00000000, 0.00000002, -0.00000022, 0.00000207, -0.00001457, 0.00008124, -0.00036567, 0.00134694, -0.00408417, 0.01018233, -0.02066183, 0.03328483, -0.04018417, 0.03070424, -0.00248115, -0.02757479, 0.03124714, -0.00056896, -0.03114850, 0.02159383, 0.01935201, -0.03159519, -0.00706170, 0.03508263, -0.00206751, -0.03625446, 0.00768154, 0.03752936, -0.01017995, -0.04000142, 0.00976450, 0.04396462, -0.00621289, -0.04917761, -0.00110144, 0.05492429, 0.01314542, -0.05994907, -0.03124364, 0.06225592, 0.05739493, -0.05849334, -0.09555433, 0.04147844, 0.15673099, 0.01433126, -0.28766679, -0.38159205, -0.09869862, 0.28434364, 0.37277479, 0.13036386, -0.11514727, -0.11135796, 0.03866812, 0.08846115, -0.00261731, -0.06792165, -0.01623597, 0.05034621, 0.02563684, -0.03601020, -0.02938487, 0.02499356, 0.02980825, -0.01716176, -0.02844713, 0.01222375, 0.02627244, -0.00982634, -0.02376586, 0.00962897, 0.02093984, -0.01129671, -0.01731538, 0.01432130, 0.01191984, -0.01753400, -0.00358198, 0.01824619, -0.00768409, -0.01174924, 0.01697020, -0.00508792, -0.01054789, 0.01836051, -0.01697598, 0.01125881, -0.00581575, 0.00241929, -0.00082192, 0.00022879, -0.00005194, 0.00000950, -0.00000137, 0.00000015, -0.00000001, 0.00000000, -0.00000000]
          draw: {generator: "checks.draws:window"}
          draws: 10
          tolerance: {abs: 1e-5}
      - id: hat
        title: The filter with a hat in Definition 6
        weight: 4
        needs: [stencil]
        details: >-
          Return a row for each regression time and a column for each of `z`. `h` is the sampling period of `z`, and `i0` and `d` are the parameters of the operator T.
        check:
          kind: function
          call: filters:hat
          examples:
            - args: {z: {$array: [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]}, N: 3, p: 2, h: 0.1, i0: 2.0, d: 0}
              expect: [[0], [0]]
          draw: {generator: "checks.draws:filtered"}
          tolerance: *close
      - id: tilde
        title: The filter with a tilde in Definition 6
        weight: 4
        needs: [stencil]
        details: >-
          Arguments and layout are those of `filters:hat`.
        check:
          kind: function
          call: filters:tilde
          examples:
            - args: {z: {$array: [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]}, N: 3, p: 2, h: 0.1, i0: 2.0, d: 0}
              expect: [[0], [0]]
          draw: {generator: "checks.draws:filtered"}
          tolerance: *close
      - id: x-matrix
        title: X of Equation 3
        weight: 4
        needs: [hat, features]
        details: >-
          Return the matrix, for the operators and the nonlinearity of `section`, but with this `N`, `p` and sampling period `h`.
        check:
          kind: function
          call: estimator:x_matrix
          examples:
            - args: {section: "5.3", z: {$array: [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]}, N: 3, p: 3, h: 0.1}
              expect: [[0, 0, 0], [0, 0, 0]]
          draw: {generator: "checks.draws:measured"}
          draws: 12
          tolerance: *close
      - id: y-matrix
        title: Y of Equation 3
        weight: 4
        needs: [hat]
        details: >-
          Arguments are those of `estimator:x_matrix`.
        check:
          kind: function
          call: estimator:y_matrix
          examples:
            - args: {section: "5.3", z: {$array: [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]}, N: 3, p: 3, h: 0.1}
              expect: [[0], [0]]
          draw: {generator: "checks.draws:measured"}
          draws: 12
          tolerance: *close
      - id: z-matrix
        title: Z of Equation 3
        weight: 5
        needs: [tilde, features, on-rows]
        claims: [equation3]
        details: >-
          Arguments are those of `estimator:x_matrix`, and `mu`.
        check:
          kind: function
          call: estimator:z_matrix
          examples:
            - args: {section: "5.3", z: {$array: [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]}, N: 3, p: 3, h: 0.1, mu: 1.0}
              expect: [[0, 0, 0], [0, 0, 0]]
          draw: {generator: "checks.draws:bounded"}
          draws: 8
          tolerance: *close
      - id: proposed
        title: Equation 4
        weight: 7
        needs: [x-matrix, y-matrix, z-matrix, on-matrix]
        claims: [equation4]
        details: >-
          Return the estimate from the series `z`.
        check:
          kind: function
          call: estimator:proposed
          examples:
            - args: {section: "5.3", z: {$array: [[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]}, N: 3, p: 3, h: 0.1, lam: 1.0, mu: 1.0}
              expect: [[0], [0], [0]]
          draw: {generator: "checks.draws:regularised"}
          draws: 8
          tolerance: *close
      - id: baseline
        title: The baseline of Section 4
        weight: 3
        needs: [x-matrix, y-matrix]
        details: >-
          Return the estimate from the series `z`.
        check:
          kind: function
          call: estimator:baseline
          examples:
            - args: {section: "5.3", z: {$array: [[1.0], [2.0], [3.0], [4.0], [5.0], [6.0], [7.0], [8.0], [9.0], [10.0], [11.0], [12.0]]}, N: 3, p: 3, h: 0.5}
              expect: [[0], [0], [0]]
          draw: {generator: "checks.draws:measured"}
          draws: 8
          tolerance: *close
      - id: report
        title: Appendix F.4
        weight: 2
        details: >-
          Return what the experiment `errors` does, from `estimates` that are stacked along the first axis.
        check:
          kind: function
          call: study:report
          examples:
            - args: {estimates: {$array: [[[1.0]], [[1.0]]]}, truth: {$array: [[1.0]]}}
              expect: {bias: 0, std: 0, rmse: 0}
          draw: {generator: "checks.draws:sample"}
          tolerance: *close
  - id: tables
    title: The errors of both estimators
    details: There are 20 trials, and not the paper's number.
    category: benchmark
    weight: 38
    tasks:
      - id: table1-proposed
        title: Table 1, the spread and risk of the proposed estimator
        weight: 7
        needs: [proposed, target, report]
        check:
          kind: metric
          experiment: errors
          at: {section: "5.1", estimator: proposed}
          expect: {std: table1/instrumental-variables-ours/std, rmse: table1/instrumental-variables-ours/rmse}
          tolerance: {rel: 0.28}
          variant_tolerance: {rel: 0.005}
      - id: table1-bias
        title: Table 1, the bias of the proposed estimator
        weight: 3
        needs: [proposed, target, report]
        details: >-
          The printed bias is about the size of the Monte Carlo error of the paper's own trials, and these are fewer.
        check:
          kind: metric
          experiment: errors
          at: {section: "5.1", estimator: proposed}
          expect: {bias: table1/instrumental-variables-ours/abs-bias}
          against: reference
          why: over-budget
          tolerance: {rel: 0.04}
          variant_tolerance: {rel: 0.01}
      - id: table1-baseline
        title: Table 1, the baseline
        weight: 4
        needs: [baseline, target, report]
        check:
          kind: metric
          experiment: errors
          at: {section: "5.1", estimator: baseline}
          expect: {bias: table1/least-squares/abs-bias, std: table1/least-squares/std, rmse: table1/least-squares/rmse}
          tolerance: {bias: {rel: 0.15}, std: {rel: 0.28}, rmse: {rel: 0.15}}
          variant_tolerance: {rel: 0.005}
      - id: table2-proposed
        title: Table 2, the spread and risk of the proposed estimator
        weight: 7
        needs: [proposed, target, report]
        check:
          kind: metric
          experiment: errors
          at: {section: "5.2", estimator: proposed}
          expect: {std: table2/instrumental-variables-ours/std, rmse: table2/instrumental-variables-ours/rmse}
          tolerance: {rel: 0.28}
          variant_tolerance: {rel: 0.005}
      - id: table2-bias
        title: Table 2, the bias of the proposed estimator
        weight: 3
        needs: [proposed, target, report]
        details: >-
          The printed bias is about the size of the Monte Carlo error of the paper's own trials, and these are fewer.
        check:
          kind: metric
          experiment: errors
          at: {section: "5.2", estimator: proposed}
          expect: {bias: table2/instrumental-variables-ours/abs-bias}
          against: reference
          why: over-budget
          tolerance: {rel: 0.02}
          variant_tolerance: {rel: 0.005}
      - id: table2-spread
        title: Table 2, the spread of the baseline
        weight: 1
        needs: [baseline, target, report]
        check:
          kind: metric
          experiment: errors
          at: {section: "5.2", estimator: baseline}
          expect: {std: table2/least-squares/std}
          tolerance: {rel: 0.28}
          variant_tolerance: {rel: 0.001}
      - id: table2-baseline
        title: Table 2, the bias and risk of the baseline
        weight: 3
        needs: [baseline, target, report]
        details: >-
          These come out a little under the printed numbers, by more than chance explains.
        check:
          kind: metric
          experiment: errors
          at: {section: "5.2", estimator: baseline}
          expect: {bias: table2/least-squares/abs-bias, rmse: table2/least-squares/rmse}
          against: reference
          why: not-reproduced
          tolerance: {rel: 0.02}
          variant_tolerance: {rel: 0.005}
      - id: table3-proposed
        title: Table 3, the spread and risk of the proposed estimator
        weight: 5
        needs: [proposed, target, report]
        check:
          kind: metric
          experiment: errors
          at: {section: "5.3", estimator: proposed}
          expect: {std: table3/instrumental-variables-ours/std, rmse: table3/instrumental-variables-ours/rmse}
          tolerance: {rel: 0.28}
          variant_tolerance: {rel: 0.005}
      - id: table3-bias
        title: Table 3, the bias of the proposed estimator
        weight: 2
        needs: [proposed, target, report]
        details: >-
          The printed bias is about the size of the Monte Carlo error of the paper's own trials, and these are fewer.
        check:
          kind: metric
          experiment: errors
          at: {section: "5.3", estimator: proposed}
          expect: {bias: table3/instrumental-variables-ours/abs-bias}
          against: reference
          why: over-budget
          tolerance: {rel: 0.02}
          variant_tolerance: {rel: 0.005}
      - id: table3-baseline
        title: Table 3, the baseline
        weight: 3
        needs: [baseline, target, report]
        details: >-
          This row depends strongly on i₀, which the paper does not give, and the printed numbers do not come out.
        check:
          kind: metric
          experiment: errors
          at: {section: "5.3", estimator: baseline}
          expect: {bias: table3/least-squares/abs-bias, std: table3/least-squares/std, rmse: table3/least-squares/rmse}
          against: reference
          why: not-reproduced
          tolerance: {rel: 0.02}
          variant_tolerance: {rel: 0.005}
  - id: densities
    title: The baseline is drawn further towards zero than the proposed estimator
    category: analysis
    weight: 12
    tasks:
      - id: figure3
        title: In Section 5.1 (Figure 3)
        needs: [proposed, baseline, target]
        claims: [figure3]
        check:
          kind: comparison
          experiment: attenuation
          at: {section: "5.1"}
          ascending: [proposed, baseline]
          variant_tolerance: {abs: 0.01}
      - id: figure4
        title: In Section 5.2 (Figure 4)
        needs: [proposed, baseline, target]
        claims: [figure4]
        check:
          kind: comparison
          experiment: attenuation
          at: {section: "5.2"}
          ascending: [proposed, baseline]
          variant_tolerance: {abs: 0.01}
      - id: figure1
        title: In Section 5.3 (Figure 1)
        needs: [proposed, baseline, target]
        claims: [figure1]
        check:
          kind: comparison
          experiment: attenuation
          at: {section: "5.3"}
          ascending: [proposed, baseline]
          variant_tolerance: {abs: 0.05}
