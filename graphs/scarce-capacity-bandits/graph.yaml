format: 1
id: scarce-capacity-bandits
title: Bandits with many plays and scarce capacity
levels: [guided, open]
details: >-
  Names are the paper's symbols in lower case, and arrays are NumPy arrays with an entry, or a column, for each arm. Logarithms
  are natural. `noise` has a row for each time slot, and holds the ε of Section 3, already scaled.


  Where the first term of an upper bound has a denominator that is not positive, that term is infinite. Bounds are computed
  afresh each time, the lower ones first, and are used as they come, even if they cross. The version `new` has Equations 5 and 6.
  The version `old` has, in their place, the last pair of bounds that is displayed before Algorithm 1.


  In Algorithm 2, w alone settles which of Equations 1 and 2 a slot counts in. Lines 10 to 12 use the latest values. Lines
  11 and 15 only set entries of w to 1, and never clear one or raise it further. A tie in line 12 puts the earlier arm first. Where
  the prose and the listing differ, follow the listing.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  arms:
    call: study:curves
    details: >-
      Algorithm 2 in this `version`, with `k` arms and otherwise the default setting of Section 6.1, for 97 slots. Return
      the means over `runs` runs of `at20`, `at50` and `at95`, the regret of the plays made up to that point of Figure 1, and of
      `slots`, the number of slots whose action is not the optimal one. The figure's point x stands for the first x + 2 slots.


      Run r, from 0, takes `rng = numpy.random.default_rng([stream, r])`. It draws the Rand(0, 1) of Section 6.1 as
      `rng.random(k)`, then the μ as `rng.uniform(1, 11, k)`, then the noise as `sigma * rng.standard_normal((97, k))`. Square
      brackets round down, and so does N. The range of μ and `sigma` are those of the paper's supplement, and `delta` is given in
      neither. The paper seems to keep one instance for all runs, so the bands are wide.
    params: {runs: 20, sigma: 0.5, delta: 0.001, stream: 0}
    grid:
      - {version: new, k: 10, _panel: a}
      - {version: new, k: 20, _panel: b}
      - {version: new, k: 30, _panel: c}
      - {version: new, k: 40, _panel: d}
      - {version: old, k: 10, _panel: a}
      - {version: old, k: 20, _panel: b}
      - {version: old, k: 30, _panel: c}
      - {version: old, k: 40, _panel: d}
    vary: &fresh
      k: {integers: [4, 7]}
      runs: {integers: [2, 3]}
      sigma: {between: [0.8, 2]}
      delta: {between: [0.001, 0.05]}
      stream: {integers: [1, 1000000000]}
    variants: 1
  contrast:
    call: study:contrast
    details: Return, under `new` and `old`, what the experiment `arms` gives for that version.
    params: {k: 20, runs: 20, sigma: 0.5, delta: 0.001, stream: 0}
    vary: *fresh
tasks:
  - id: estimation
    title: Estimation
    details: >-
      `hats` is a dict of the four estimates and counts that Equation 5 uses, under `mu`, `upsilon`, `iota` and `v`.
    category: method
    weight: 17
    tasks:
      - id: phi
        title: The function φ
        weight: 2
        details: >-
          Return its value.
        check:
          kind: function
          call: bounds:phi
          examples:
            - args: {x: 1.0e+30, delta: 0.5}
              expect: 0
          draw: {x: {integers: [1, 60]}, delta: {between: [0.001, 0.3]}}
          tolerance: {abs: 1e-9, rel: 1e-8}
      - id: estimates
        title: Equations 1 and 2
        weight: 3
        claims: [equation1, equation2]
        details: >-
          Return `hats` after these slots, with a row for each. `individual` is true where the slot counts in Equation 1, and false where it counts in Equation 2.
        check:
          kind: function
          call: bounds:estimates
          examples:
            - args: {plays: {$array: [[1], [1]]}, utilities: {$array: [[0.0], [0.0]]}, individual: {$array: [[true], [false]]}, c: 0.0}
              expect: {mu: [0], upsilon: [0], iota: [1], v: [1]}
          draw: {generator: "checks.draws:history"}
          tolerance: {abs: 1e-9, rel: 1e-8}
      - id: new
        title: Equations 5 and 6
        weight: 7
        claims: [equation5, equation6]
        needs: [phi]
        details: >-
          Return the lower and the upper bounds.
        check:
          kind: function
          call: bounds:new
          examples:
            - args: {hats: {mu: {$array: [1.0]}, upsilon: {$array: [1.0]}, iota: {$array: [1]}, v: {$array: [1]}}, n: 1, sigma: 0.0, delta: 0.5}
              expect: [[1], [1]]
          draw: {generator: "checks.draws:state"}
          tolerance: {abs: 0}
      - id: old
        title: The earlier bounds
        weight: 4
        needs: [phi]
        details: >-
          Return the lower and the upper bounds of the version `old`.
        check:
          kind: function
          call: bounds:old
          examples:
            - args: {hats: {mu: {$array: [1.0]}, upsilon: {$array: [1.0]}, iota: {$array: [1]}, v: {$array: [1]}}, n: 1, sigma: 0.0, delta: 0.5}
              expect: [[1], [1]]
          draw: {generator: "checks.draws:state"}
          tolerance: {abs: 0}
      - id: regret
        title: The regret
        weight: 1
        details: >-
          `a` has a row for each slot. Return the regret of these plays after each slot.
        check:
          kind: function
          call: study:regret
          examples:
            - args: {a: {$array: [[1]]}, m: {$array: [1]}, mu: {$array: [1.0]}, c: 0.1}
              expect: [0]
          draw: {generator: "checks.draws:played"}
          tolerance: {abs: 1e-9, rel: 1e-8}
  - id: algorithms
    title: The algorithms
    category: method
    weight: 27
    tasks:
      - id: first
        title: Algorithm 1
        weight: 7
        claims: [algorithm1]
        needs: [estimates, new]
        details: >-
          There is one arm, so `m` and `mu` are numbers, and T is the length of the vector `noise`. Line 2 plays the bounds of line 1, in the order that it names. Line 4 tests the latest bounds. Return `a`, the plays of each slot that was used, and `output`.
        check:
          kind: function
          call: policy:algorithm1
          examples:
            - args: {m: 1, mu: 1.0, n: 1, c: 0.1, sigma: 0.0, delta: 0.5, noise: {$array: [0.0, 0.0]}}
              expect: {a: [1, 1], output: 1}
          draw: {generator: "checks.draws:arm"}
          draws: 10
          tolerance: {abs: 0}
      - id: choose
        title: Lines 10 to 18 of Algorithm 2
        weight: 8
        needs: [phi]
        details: >-
          Return w, as 0 and 1. `last` is the previous slot's action, `lower` and `upper` are the latest bounds, and `hats` is as for `bounds:new`.
        check:
          kind: function
          call: policy:choose
          examples:
            - args: {last: {$array: [1]}, lower: {$array: [1]}, upper: {$array: [1]}, hats: {mu: {$array: [1.0]}, upsilon: {$array: [1.0]}, iota: {$array: [1]}, v: {$array: [1]}}, n: 1, delta: 0.5}
              expect: [1]
          draw: {generator: "checks.draws:slot"}
          draws: 12
          tolerance: {abs: 0}
      - id: second
        title: Algorithm 2
        weight: 12
        claims: [algorithm2]
        needs: [estimates, new, old, choose]
        details: >-
          T is the number of rows of `noise`, and K is at least 2. Return the actions of this `version`, with a row for each slot.
        check:
          kind: function
          call: policy:algorithm2
          examples:
            - args: {m: {$array: [1, 1]}, mu: {$array: [1.0, 1.0]}, n: 2, c: 0.1, sigma: 0.0, delta: 0.5,
                     noise: {$array: [[0.0, 0.0], [0.0, 0.0]]}, version: new}
              expect: [[1, 1], [1, 1]]
          draw: {generator: "checks.draws:bandit"}
          draws: 10
          tolerance: {abs: 0}
  - id: figure
    title: Figure 1
    category: benchmark
    weight: 40
    tasks:
      - id: few
        title: The paper's method, in panels a and b
        weight: 15
        needs: [second, regret]
        check:
          kind: metric
          experiment: arms
          at: {version: new, k: [10, 20]}
          expect: {at20: "figure1/{_panel}/pc-capul-new/20", at50: "figure1/{_panel}/pc-capul-new/50", at95: "figure1/{_panel}/pc-capul-new/95"}
          tolerance: {rel: 0.2}
          variant_tolerance: {rel: 1e-5}
      - id: many
        title: The paper's method, in panels c and d
        weight: 15
        needs: [second, regret]
        check:
          kind: metric
          experiment: arms
          at: {version: new, k: [30, 40]}
          expect: {at20: "figure1/{_panel}/pc-capul-new/20", at50: "figure1/{_panel}/pc-capul-new/50", at95: "figure1/{_panel}/pc-capul-new/95"}
          tolerance: {rel: 0.12}
          variant_tolerance: {rel: 1e-5}
      - id: earlier-few
        title: The earlier bounds, in panels a and b
        weight: 5
        needs: [second, regret]
        check:
          kind: metric
          experiment: arms
          at: {version: old, k: [10, 20]}
          expect: {at50: "figure1/{_panel}/pc-capulo-d/50", at95: "figure1/{_panel}/pc-capulo-d/95"}
          against: reference
          why: not-reproduced
          tolerance: {rel: 1e-5}
          variant_tolerance: {rel: 1e-5}
      - id: earlier-many
        title: The earlier bounds, in panels c and d
        weight: 5
        needs: [second, regret]
        check:
          kind: metric
          experiment: arms
          at: {version: old, k: [30, 40]}
          expect: {at20: "figure1/{_panel}/pc-capulo-d/20", at50: "figure1/{_panel}/pc-capulo-d/50", at95: "figure1/{_panel}/pc-capulo-d/95"}
          tolerance: {rel: 0.12}
          variant_tolerance: {rel: 1e-5}
  - id: conclusions
    title: The conclusions of Section 6.2
    category: analysis
    weight: 16
    tasks:
      - id: less
        title: The new bounds give less regret
        weight: 1
        claims: [figure1]
        needs: [second, regret]
        check:
          kind: comparison
          experiment: contrast
          ascending: [new.at95, old.at95]
          variant_tolerance: {rel: 1e-5}
      - id: sooner
        title: The new bounds settle sooner
        weight: 1
        needs: [second, regret]
        check:
          kind: comparison
          experiment: contrast
          ascending: [new.slots, old.slots]
          variant_tolerance: {rel: 1e-5}
