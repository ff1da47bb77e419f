format: 1
id: rules-or-character
title: Rules or character, and the scale of deployment
levels: [guided, open]
details: >-
  `scenario` is `optimistic`, `moderate` or `pessimistic`, and stands for every parameter of Appendix A. `changes` is
  a dict, often empty, whose values replace some of them. Its keys are the paper's symbols: `alpha_pl`, `beta_d`, `beta_q`,
  `d_0`, `delta_mu`, `e_0`, `eps_ceiling`, `eps_frag_factor`, `eps_max_base`, `eps_min`, `k`, `m_ref`, `mu_0`, `mu_frag`,
  `n_frag`, `p_frag_0`, `r_sigma`, `rho_edge`, `sigma_0`, `sigma_frag` and `tau`. A value that an experiment sweeps overrides
  `changes` in turn. The paper leaves these choices open:


  - α* minimises Equation 14 over the multiples of 0.01 from 0 to 1, both included. A tie goes to the smallest.

  - Harm is that of Model B, except in Figure 6.

  - Tables 2 and 3 start from the scenario of Figure 3.


  The Monte Carlo study of tail risk is left out.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  scales:
    call: study:scales
    details: >-
      Table 1 and Figure 1. Return `t2`, `t4`, `t6`, `t7` and `t8`, which are α* where T is 10 to that power, and `shift`,
      the last column of the table.
    params:
      changes: {}
    grid:
      scenario: [optimistic, moderate, pessimistic]
    vary: {generator: 'checks.draws:changes'}
  sensitivity:
    call: study:sensitivity
    details: >-
      Table 3. Return the last column, with each row under its parameter's key in `changes`. It is α* at the end of the
      swept range less α* at its start.
    params:
      changes: {}
    vary: {generator: 'checks.draws:changes'}
    variants: 3
  phases:
    call: study:phases
    details: >-
      A row of Table 2. `ranges` maps each of two parameters to its least and greatest value, and each takes `size` evenly
      spaced values, ends included. The paper states no ranges: these are the axes of Figure 2 and, for the third parameter,
      the range in Table 3. Return `low` and `high`, the ends of the range in the table, and the counts `positive` and
      `negative`. A cell of exactly zero counts as positive, as the first row of the table implies.
    params:
      size: 20
      changes: {}
    grid:
    - _row: delta-mu-p0frag
      ranges:
        delta_mu: [0.1, 2.0]
        p_frag_0: [0.005, 0.15]
    - _row: delta-mu-epsilonceiling
      ranges:
        delta_mu: [0.1, 2.0]
        eps_ceiling: [0.1, 0.8]
    - _row: epsilonceiling-p0frag
      ranges:
        eps_ceiling: [0.1, 0.8]
        p_frag_0: [0.005, 0.15]
    vary: {generator: 'checks.draws:phases'}
  curve:
    call: study:curve
    details: Figures 3 and 4. Return `best`, a list of what they plot, with the parameter `name` at each of `values`.
    params:
      changes: {}
    grid:
    - _figure: 3
      scenario: moderate
      name: p_frag_0
      values: [0.046579, 0.088158, 0.150526, 0.233684, 0.316842]
    - _figure: 4
      scenario: optimistic
      name: eps_min
      values: [0.01, 0.03, 0.1]
    - _figure: 4
      scenario: moderate
      name: eps_min
      values: [0.01, 0.03, 0.1]
    - _figure: 4
      scenario: pessimistic
      name: eps_min
      values: [0.01, 0.03, 0.1]
    vary: {generator: 'checks.draws:changes'}
  parts:
    call: study:parts
    details: >-
      Figure 6. Return the lists `normal` and `cmf`: the height of each of the two parts of the bar, at each α in `weights`.
      The caption names no damage model; the bars are those of Model A, so use that.
    params:
      weights: [0.0, 0.2, 0.8, 1.0]
      changes: {}
    grid:
      scenario: [optimistic, moderate]
    vary: {generator: 'checks.draws:changes'}
tasks:
- id: data
  title: The scenarios
  category: data
  weight: 4
  tasks:
  - id: parameters
    title: Appendix A
    weight: 4
    details: Return a list with the value of each of `names`, which are keys as in `changes`.
    check:
      kind: function
      call: scenarios:lookup
      examples:
      - args:
          scenario: moderate
          names: [mu_0]
        expect: [0.0]
      draw: {generator: 'checks.draws:names'}
      draws: 10
      tolerance: {abs: 1.0e-11, rel: 1.0e-06}
- id: method
  title: The model
  category: method
  weight: 41
  details: '`alpha` is α and `t` is T. Both are single numbers.'
  tasks:
  - id: shaped
    title: Equation 4
    weight: 3
    needs: [parameters]
    claims: [equation4]
    details: Return its two quantities, in the order printed.
    check:
      kind: function
      call: model:shaped
      examples:
      - args:
          alpha: 0.0
          scenario: moderate
          changes: {}
        expect: [0.0, 1.0]
      draw: {generator: 'checks.draws:weight'}
      tolerance: {abs: 1.0e-11, rel: 1.0e-06}
  - id: leakage
    title: Equations 5 to 7
    weight: 7
    needs: [parameters]
    claims: [equation5, equation6, equation7]
    details: Return the value of Equation 7.
    check:
      kind: function
      call: model:leakage
      examples:
      - args:
          alpha: 0.0
          t: 0.0
          scenario: moderate
          changes: {eps_min: 0.0}
        expect: 0.0
      draw: {generator: 'checks.draws:both'}
      tolerance: {abs: 1.0e-11, rel: 1.0e-06}
  - id: common-mode
    title: Equation 8
    weight: 4
    needs: [parameters]
    claims: [equation8]
    details: Return its value.
    check:
      kind: function
      call: model:common_mode
      examples:
      - args:
          t: 0.0
          scenario: moderate
          changes: {}
        expect: 0.0
      draw: {generator: 'checks.draws:scale'}
      tolerance: {abs: 1.0e-11, rel: 1.0e-06}
  - id: fragility
    title: Character fragility
    weight: 5
    needs: [leakage]
    claims: [equation9]
    details: Return the pair of Equation 9 and ε_frag.
    check:
      kind: function
      call: model:fragility
      examples:
      - args:
          alpha: 0.0
          t: 0.0
          scenario: moderate
          changes: {eps_min: 0.0}
        expect: [0.0, 0.0]
      cases:
      - args:
          alpha: 0.9
          t: 100000000.0
          scenario: pessimistic
          changes: {eps_frag_factor: 5.0}
        expect: [0.081, 1.0]
      draw: {generator: 'checks.draws:both'}
      tolerance: {abs: 1.0e-11, rel: 1.0e-06}
  - id: base-harms
    title: Equations 10 and 11
    weight: 6
    needs: [shaped]
    claims: [equation3, equation10, equation11]
    details: Return the two quantities of Equation 11, in the order printed.
    check:
      kind: function
      call: model:base_harms
      examples:
      - args:
          alpha: 0.37
          scenario: moderate
          changes: {tau: -50.0}
        expect: [0.0, 0.0]
      draw: {generator: 'checks.draws:weight'}
      tolerance: {abs: 1.0e-11, rel: 1.0e-06}
  - id: losses
    title: Equations 12 and 13
    weight: 7
    needs: [fragility, base-harms]
    claims: [equation12, equation13]
    details: Return their values, in that order.
    check:
      kind: function
      call: model:losses
      examples:
      - args:
          alpha: 0.37
          t: 1300.0
          scenario: moderate
          changes: {tau: -50.0}
        expect: [0.0, 0.0]
      draw: {generator: 'checks.draws:both'}
      tolerance: {abs: 1.0e-11, rel: 1.0e-06}
  - id: harm
    title: Equation 14
    weight: 5
    needs: [losses, common-mode]
    claims: [equation14]
    details: Return its value.
    check:
      kind: function
      call: model:harm
      examples:
      - args:
          alpha: 0.37
          t: 0.0
          scenario: moderate
          changes: {}
        expect: 0.0
      draw: {generator: 'checks.draws:both'}
      tolerance: {abs: 1.0e-11, rel: 1.0e-06}
  - id: optimum
    title: The best design
    weight: 4
    needs: [harm]
    details: Return α*.
    check:
      kind: function
      call: design:optimum
      examples:
      - args:
          t: 100.0
          scenario: moderate
          changes: {}
        expect: 0.51
      draw: {generator: 'checks.draws:scale'}
      draws: 8
      tolerance: {abs: 1.0e-11, rel: 1.0e-06}
- id: tables
  title: The optimal design
  category: benchmark
  weight: 36
  tasks:
  - id: scales
    title: Table 1 and Figure 1
    weight: 13
    needs: [optimum]
    check:
      kind: metric
      experiment: scales
      expect: {t2: 'table1/{scenario}/alpha-t/1e2', t4: 'table1/{scenario}/alpha-t/1e4', t6: 'table1/{scenario}/alpha-t/1e6',
        t8: 'table1/{scenario}/alpha-t/1e8', t7: 'figure1/panel1/{scenario}/7', shift: 'table1/{scenario}/delta-alpha'}
      variant_tolerance: {abs: 0.002}
  - id: phases
    title: Table 2
    weight: 11
    needs: [optimum]
    claims: [figure2]
    check:
      kind: metric
      experiment: phases
      expect: {low: 'table2/{_row}/range-of-delta-alpha/low', high: 'table2/{_row}/range-of-delta-alpha/high', positive: 'table2/{_row}/positive',
        negative: 'table2/{_row}/negative'}
      variant_tolerance: {abs: 0.002}
  - id: character-levers
    title: Table 3, the first four rows
    weight: 7
    needs: [optimum]
    check:
      kind: metric
      experiment: sensitivity
      expect: {p_frag_0: table3/p0frag/delta-alpha-at-t-1e6, delta_mu: table3/delta-mu/delta-alpha-at-t-1e6, r_sigma: table3/rsigma/delta-alpha-at-t-1e6,
        n_frag: table3/nfrag/delta-alpha-at-t-1e6}
      variant_tolerance: {abs: 0.002}
  - id: rule-levers
    title: Table 3, the last four rows
    weight: 5
    needs: [optimum]
    check:
      kind: metric
      experiment: sensitivity
      expect: {eps_min: table3/epsilonmin/delta-alpha-at-t-1e6, rho_edge: table3/rhoedge/delta-alpha-at-t-1e6, e_0: table3/e0/delta-alpha-at-t-1e6,
        eps_ceiling: table3/epsilonceiling/delta-alpha-at-t-1e6}
      variant_tolerance: {abs: 0.002}
- id: figures
  title: What moves the design
  category: analysis
  weight: 19
  tasks:
  - id: fragility-curve
    title: Figure 3
    weight: 5
    needs: [optimum]
    check:
      kind: metric
      experiment: curve
      at: {_figure: 3}
      expect: {best.0: figure3/alpha-t-1e6/0.0466, best.1: figure3/alpha-t-1e6/0.0882, best.2: figure3/alpha-t-1e6/0.1505,
        best.3: figure3/alpha-t-1e6/0.2337, best.4: figure3/alpha-t-1e6/0.3168}
      tolerance: {abs: 0.004}
      variant_tolerance: {abs: 0.002}
  - id: filter-curve
    title: Figure 4
    weight: 6
    needs: [optimum]
    check:
      kind: metric
      experiment: curve
      at: {_figure: 4}
      expect: {best.0: 'figure4/{scenario}/0.01', best.1: 'figure4/{scenario}/0.03', best.2: 'figure4/{scenario}/0.1'}
      tolerance: {abs: 0.004}
      variant_tolerance: {abs: 0.002}
  - id: parts
    title: Figure 6
    weight: 8
    needs: [losses, common-mode]
    check:
      kind: metric
      experiment: parts
      expect: {normal.0: 'figure6/{scenario}/t-1-q-lnormal/0', normal.1: 'figure6/{scenario}/t-1-q-lnormal/0.2', normal.2: 'figure6/{scenario}/t-1-q-lnormal/0.8',
        normal.3: 'figure6/{scenario}/t-1-q-lnormal/1', cmf.0: 'figure6/{scenario}/tq-lcmf/0'}
      tolerance: {rel: 0.02, abs: 0.7}
      variant_tolerance: {rel: 1.0e-05}
waivers:
- claims: [table3/*/swept-range/*, table5/*]
  reason: input-data
  note: The ranges that are swept, and the parameters of the scenarios.
- claims: [table4/*/cvar, table4/*/95-ci/*]
  reason: not-reproduced
  obtained: {table4/alphapl-3.0/cvar: 7.4, table4/alphapl-3.0/95-ci/low: 6.9, table4/alphapl-3.0/95-ci/high: 7.9, table4/alphapl-2.5/cvar: 9.7,
    table4/alphapl-2.5/95-ci/low: 8.8, table4/alphapl-2.5/95-ci/high: 10.8, table4/alphapl-2.0/cvar: 14.3, table4/alphapl-2.0/95-ci/low: 12.6,
    table4/alphapl-2.0/95-ci/high: 16.6, table4/alphapl-1.5/cvar: 35.7, table4/alphapl-1.5/95-ci/low: 28.1, table4/alphapl-1.5/95-ci/high: 43.8}
  note: >-
    At the printed scale the expected harm is from 1.2 to 2.3. The tail means of 10,000 simulated replications, at the
    printed α, are far below the table.
- claims: [table4/*/alpha-cvar]
  reason: over-budget
  note: The minimiser of a simulated tail mean is too noisy at this scale. Figure 5 shows it moving by 0.1 or more.
