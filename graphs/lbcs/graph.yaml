format: 1
id: lbcs
title: Refined coreset selection by lexicographic bilevel optimization
levels: [guided, open]
details: >-
  Everything is far smaller than in the paper, and the random numbers are fixed, so that results are determined. Work in double precision. A `data` is a dict of two arrays, `inputs` (a row for each example)
  and `labels` (from 0). A mask is an array of 0 and 1.


  **The network** has two `weights` and no biases: its logits are `tanh(inputs @ weights[0]) @ weights[1]`. A `learner` is a dict of the initial `weights`, `steps` and `rate`. Every training, in the inner loop and after selection,
  starts afresh from those weights, and takes `steps` full-batch steps of Adam at `rate` on the paper's loss (natural logarithm; betas 0.9 and 0.999; 1e-8 added to the corrected root). An empty coreset leaves the weights as they are.


  **Algorithm 2** moves a real vector, and the paper does not say how that becomes a mask. Here its positive entries are selected, and it is never clipped. Iteration t (from 0) takes row t of `directions`, scaled to length 1,
  and there are as many iterations as rows. `step` is the initial delta. H holds every point that has been evaluated, as the text under the algorithm says: a point joins it, and the thresholds are updated, as soon as it is evaluated and before it is compared.
  (Line 6 keeps only incumbents, with which epsilon would have no effect.) The second candidate is evaluated only if the first is refused. The relation with the subscript l is that of Definition 1. Counters change only where the algorithm says so.


  **LBCS** is Algorithm 1 with that search, and returns the search's optimal mask. It works on units of `group` consecutive examples (Section 3.2), each with a `priority`. The size still counts examples, and `group` divides k.
  With u units, the one whose priority has the rank r (0 for the lowest) starts at `(k / group - r - 0.5) / u`. It never restarts.


  **The baselines** are those of Appendix D.1. Uniform takes the k examples of lowest priority. The scores of EL2N, GraNd, Moderate and CCS come from one network, trained on all the training examples. Norms are Euclidean, and GraNd's
  is over both matrices. Moderate measures in the hidden layer, about class means, with one median for all examples, and takes the k scores that differ least from it. CCS drops the tenth (rounded down) with the highest EL2N scores, and cuts the range of the rest into 5 strata of equal width.
  It visits them from the smallest to the largest, empty ones too, and of equal ones the lower first. From each it takes, by lowest priority, up to the remaining budget over the number of remaining strata, rounded down.


  **Probabilistic** (Appendix C) also works on units. Every s starts at k / n. Iteration t of T samples one mask, `uniform[t] < s`, and takes one step of Adam (as above) along the stochastic gradient of Appendix C.2,
  with its two terms weighted by `weight`, the lambda of Equation 4. The gradient is the same for a unit as for one example. The rate is `pace * (1 + cos(pi * t / T)) / 2`. Then s becomes the nearest vector that has entries in [0.01, 0.99] and a sum of at most k / group, to within 1e-10.
  `uniform` has T + 1 rows, and the last samples the coreset. As a baseline, it has a weight of 0.


  **An experiment** trains on the first `setup["train"]` examples of `data`, and tests on the next `setup["test"]`. A `data` of null means Fashion-MNIST's IDX files `data/train-images-idx3-ubyte` and `data/train-labels-idx1-ubyte`:
  each image is averaged over blocks of 4 by 4 pixels, flattened row by row, divided by 255, and lessened by 0.3. `setup` also gives the numbers of `hidden` nodes and of `classes`, and `steps`, `rate`, `step` and `pace`.
  Let R(i) be `numpy.random.default_rng([start, i])`, made anew at each use. `weights[i]` is `R(i).standard_normal(shape)` over the square root of its number of rows. For u units (or examples), the priorities are `R(2).random(u)`, `directions` is
  `R(3).standard_normal((iterations, u))` and `uniform` is `R(4).random((iterations + 1, u))`. Unless stated, a group is one example and epsilon is that of Section 5.2. Accuracies are in percent, on the test set, after training on the coreset.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
  data:
    - name: train-images-idx3-ubyte
      url: https://raw.githubusercontent.com/zalandoresearch/fashion-mnist/b2617bb6d3ffa2e429640350f613e3291e10b141/data/fashion/train-images-idx3-ubyte.gz
      sha256: 3aede38d61863908ad78613f6a32ed271626dd12800ba2636569512369268a84
      unpack: true
    - name: train-labels-idx1-ubyte
      url: https://raw.githubusercontent.com/zalandoresearch/fashion-mnist/b2617bb6d3ffa2e429640350f613e3291e10b141/data/fashion/train-labels-idx1-ubyte.gz
      sha256: a04f17134ac03560a47e3764e11b92fc97de4d1bfaf8ba1a3aa29af54cc90845
      unpack: true
experiments:
  trivial-solutions:
    call: study:trivial
    details: >-
      Figure 1, at its end. Run Probabilistic with the size `k` twice: for Equation 3, and for Equation 4 with the figure's lambda. Return `f1` and `f2`, each a list of the two final coresets' values in that order.
    params:
      data: null
      setup: &setup {train: 500, test: 500, classes: 10, hidden: 12, steps: 12, rate: 0.1, step: 0.25, pace: 0.05}
      iterations: 40
      start: 1
      k: 100
    vary: {generator: "checks.data:fresh_size"}
    variants: 1
  compromises:
    call: study:compromise
    details: >-
      Table 1's block for one `k`, with Fashion-MNIST in place of MNIST-S. Return `f1` and `f2`, each a list in the order of the table's four columns. Each number is the mean of `trials` runs,
      and run j (from 0) has `start + j` in place of `start`.
    params: {data: null, setup: *setup, iterations: 10, start: 1, trials: 2}
    grid: [{_block: k-200, k: 50}, {_block: k-400, k: 100}]
    vary: {generator: "checks.data:fresh_trials"}
    variants: 1
  competitors:
    call: study:compare
    details: >-
      Tables 2 and 3 for F-MNIST, with `sizes` as the values of k. Return a dict whose lists are in their order. The key "lbcs" has the accuracies of LBCS, and "size" its coreset sizes. "predefined" (Table 2) and "matched" (Table 3, at the sizes that you found) are dicts
      of the baselines' accuracies, under the keys "uniform", "el2n", "grand", "moderate", "ccs" and "probabilistic".
    params: {data: null, setup: *setup, iterations: 15, start: 1, sizes: [50, 100, 150, 200]}
    vary: {generator: "checks.data:fresh_sizes"}
    variants: 1
  supervision:
    call: study:imperfect
    details: >-
      Section 5.3, with `sizes` as the values of k. Return a dict: "size" is the list of LBCS's coreset sizes, and "lbcs" and "el2n" are those methods' accuracies, averaged over `sizes`. Only the training set is changed.


      If `kind` is "corrupted", let v be `R(5).random((2, n))`. Label i is flipped if `v[0, i]` is under the noise rate of Figure 2, by adding `1 + floor(v[1, i] * (classes - 1))` modulo `classes`.
      If it is "imbalanced", each class keeps a share of its own examples, the first ones, and their order stays. The shares fall geometrically from 1 for class 0 to the section's ratio for the last class. Round a count up, after taking 1e-9 from it.
    params: {data: null, setup: *setup, iterations: 15, start: 1, sizes: [40, 80]}
    grid: [{kind: corrupted, _row: with-30-corrupted-labels}, {kind: imbalanced, _row: with-class-imbalanced-data}]
    vary: {generator: "checks.data:fresh_sizes"}
    variants: 1
  groups:
    call: study:grouped
    details: >-
      Table 4, on generated data in place of ImageNet-1k. The methods that Section 5.4 accelerates use groups of `group` examples. Return a dict that gives "lbcs", and each baseline of the experiment `competitors`,
      a list of the table's measure in the order of its two columns. Each k is a whole number.
    params:
      setup: {train: 300, test: 400, classes: 30, hidden: 4, steps: 12, rate: 0.1, step: 0.25, pace: 0.05}
      iterations: 10
      start: 1
      group: 5
    given: checks.data:many_classes
    vary: {generator: "checks.data:fresh_groups"}
    variants: 1
tasks:
  - id: data
    title: The data
    category: data
    weight: 5
    tasks:
      - id: load
        title: Fashion-MNIST is read and shrunk
        weight: 1
        details: >-
          Return the first `count` examples, as a `data`.
        check:
          kind: function
          call: images:load
          draw: {count: {integers: [2, 12]}}
          draws: 3
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: corrupt
        title: The corrupted labels of Section 5.3
        weight: 2
        details: >-
          Return the new labels. `uniform` is the v of the experiment `supervision`.
        check:
          kind: function
          call: images:corrupt
          examples:
            - args: {labels: {$array: [0]}, classes: 2, uniform: {$array: [[0.99], [0.4]]}}
              expect: [0]
          draw: {generator: "checks.draws:noisy_labels"}
      - id: imbalance
        title: The class imbalance of Section 5.3
        weight: 2
        details: >-
          Return the ascending indices of the examples that the experiment `supervision` keeps.
        check:
          kind: function
          call: images:imbalance
          examples:
            - args: {labels: {$array: [0]}, classes: 2}
              expect: [0]
          draw: {generator: "checks.draws:labels"}
  - id: method
    title: Lexicographic bilevel coreset selection
    category: method
    weight: 30
    tasks:
      - id: objectives
        title: The objectives of Equations 1 and 2
        weight: 4
        claims: [equation1, equation2]
        details: >-
          Return the list F of this `mask`.
        check:
          kind: function
          call: network:objectives
          examples:
            - args: {data: {inputs: {$array: [[0.3]]}, labels: {$array: [0]}}, learner: {weights: [{$array: [[0.7]]}, {$array: [[0.4]]}], steps: 1, rate: 0.1}, mask: {$array: [0]}}
              expect: [0, 0]
          draw: {generator: "checks.draws:masked"}
          draws: 8
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: thresholds
        title: The thresholds of Equation 14
        weight: 4
        claims: [equation14]
        details: >-
          `history` has the F of each point of H. Return the two thresholds.
        check:
          kind: function
          call: lexicographic:thresholds
          examples:
            - args: {history: [[0.0, 7]], epsilon: 0.0}
              expect: [0, 7]
          draw: {generator: "checks.draws:history"}
          draws: 12
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: relations
        title: The relations of Equations 11 and 12
        weight: 4
        claims: [equation11, equation12]
        details: >-
          `first` and `second` are values of F, and `limits` the thresholds. Return whether they are `equal`, and whether the first `precedes` the second.
        check:
          kind: function
          call: lexicographic:relations
          examples:
            - args: {first: [0.6, 7], second: [0.6, 7], limits: [0.6, 7]}
              expect: {equal: true, precedes: false}
          draw: {generator: "checks.draws:pair"}
          draws: 40
      - id: accepts
        title: The procedure update of Algorithm 2
        weight: 3
        needs: [relations]
        details: >-
          What the procedure returns for its three arguments.
        check:
          kind: function
          call: lexicographic:accepts
          examples:
            - args: {candidate: [0.6, 7], incumbent: [0.6, 7], limits: [0.6, 7]}
              expect: false
          draw: {generator: "checks.draws:challenge"}
          draws: 40
      - id: search
        title: Algorithm 2
        weight: 9
        needs: [thresholds, accepts]
        claims: [algorithm2]
        details: >-
          Search from the real vector `origin`. `losses` has an axis of length 2 for each example, and `losses[tuple(mask)]` is the first objective. `lowest` is the lower bound on delta.
          A restart in iteration t goes to `origin + restarts[t]`, which is evaluated at once and is not compared with the optimal point.
          Return the real vectors: `best`, the output, and `path`, with the incumbent at the end of each iteration.
        check:
          kind: function
          call: lexicographic:search_table
          examples:
            - args: {losses: {$array: [0.6, 0.6]}, origin: {$array: [0.4]}, directions: {$array: [[0.7]]}, epsilon: 0.1, step: 0.0, lowest: 0.0, restarts: {$array: [[0.2]]}}
              expect: {best: [0.4], path: [[0.4]]}
          draw: {generator: "checks.draws:table"}
          draws: 10
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: lbcs
        title: Algorithm 1
        weight: 6
        needs: [objectives, thresholds, accepts]
        claims: [algorithm1]
        details: >-
          Return the mask of LBCS, with an entry for each example. `priority` and each row of `directions` have one for each unit.
        check:
          kind: function
          call: selection:lbcs
          examples:
            - args: {data: {inputs: {$array: [[0.3]]}, labels: {$array: [0]}}, learner: {weights: [{$array: [[0.7]]}, {$array: [[0.4]]}], steps: 1, rate: 0.1}, k: 1, group: 1, epsilon: 0.1, step: 0.0, priority: {$array: [0.4]}, directions: {$array: [[0.7]]}}
              expect: [1]
          draw: {generator: "checks.draws:searched"}
          draws: 8
  - id: baselines
    title: The baselines
    category: method
    weight: 13
    tasks:
      - id: el2n
        title: The scores of EL2N
        weight: 1
        details: >-
          One for each example, under a network that has these `weights`.
        check:
          kind: function
          call: scores:el2n
          examples:
            - args: {data: {inputs: {$array: [[0.3]]}, labels: {$array: [0]}}, weights: [{$array: [[0.7]]}, {$array: [[0.4]]}]}
              expect: [0]
          draw: {generator: "checks.draws:network"}
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: grand
        title: The scores of GraNd
        weight: 1.5
        details: >-
          One for each example, under a network that has these `weights`.
        check:
          kind: function
          call: scores:grand
          examples:
            - args: {data: {inputs: {$array: [[0.3]]}, labels: {$array: [0]}}, weights: [{$array: [[0.7]]}, {$array: [[0.4]]}]}
              expect: [0]
          draw: {generator: "checks.draws:network"}
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: moderate
        title: The coreset of Moderate
        weight: 1.5
        details: >-
          Return its mask, under a network that has these `weights`.
        check:
          kind: function
          call: scores:moderate
          examples:
            - args: {data: {inputs: {$array: [[0.3]]}, labels: {$array: [0]}}, weights: [{$array: [[0.7]]}, {$array: [[0.4]]}], k: 1}
              expect: [1]
          draw: {generator: "checks.draws:network_and_size"}
      - id: ccs
        title: The coreset of CCS
        weight: 1.5
        details: >-
          Return its mask, from these EL2N `scores`.
        check:
          kind: function
          call: scores:ccs
          examples:
            - args: {scores: {$array: [0.3, 0.8]}, k: 0, priority: {$array: [0.4, 0.6]}}
              expect: [0, 0]
          draw: {generator: "checks.draws:stratified"}
      - id: gradient
        title: The stochastic gradient of Appendix C.2
        weight: 2
        claims: [equation29, equation30]
        details: >-
          The gradient that Probabilistic follows. `loss` is the mask's first objective, and `chances` is s.
        check:
          kind: function
          call: probabilistic:gradient
          examples:
            - args: {loss: 0.0, mask: {$array: [1]}, chances: {$array: [0.3]}, weight: 0.0}
              expect: [0]
          draw: {generator: "checks.draws:policy"}
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: norms
        title: The two quantities of Equation 31
        weight: 2
        claims: [equation31]
        details: >-
          In the equation's order. The arguments are those of the stochastic gradient.
        check:
          kind: function
          call: probabilistic:norms
          examples:
            - args: {loss: 0.0, mask: {$array: [1]}, chances: {$array: [0.3]}, weight: 0.0}
              expect: [0, 0]
          draw: {generator: "checks.draws:policy"}
          tolerance: {abs: 1e-6, rel: 1e-6}
      - id: probabilistic
        title: The coreset of Probabilistic
        weight: 3.5
        needs: [objectives, gradient]
        details: >-
          Return `chances`, the last s, and the `mask` of the coreset, with an entry for each example.
        check:
          kind: function
          call: probabilistic:select
          examples:
            - args: {data: {inputs: {$array: [[0.3], [0.8]]}, labels: {$array: [0, 0]}}, learner: {weights: [{$array: [[0.7]]}, {$array: [[0.4]]}], steps: 1, rate: 0.1}, k: 1, group: 1, weight: 0.0, pace: 0.0, uniform: {$array: [[0.1, 0.9], [0.1, 0.9]]}}
              expect: {chances: [0.5, 0.5], mask: [1, 0]}
          draw: {generator: "checks.draws:sampled"}
          draws: 8
          tolerance: {abs: 1e-6, rel: 1e-6}
  - id: results
    title: The tables, scaled down
    category: benchmark
    weight: 36
    tasks:
      - id: losses
        title: The first objective in Table 1
        weight: 4
        needs: [lbcs, load]
        check:
          kind: metric
          experiment: compromises
          expect:
            f1.0: "table1/{_block}/f1-m/initial"
            f1.1: "table1/{_block}/f1-m/epsilon-0.2"
            f1.2: "table1/{_block}/f1-m/epsilon-0.3"
            f1.3: "table1/{_block}/f1-m/epsilon-0.4"
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.005}
      - id: sizes
        title: The second objective in Table 1
        weight: 4
        needs: [lbcs, load]
        check:
          kind: metric
          experiment: compromises
          expect:
            f2.0: "table1/{_block}/f2-m/initial"
            f2.1: "table1/{_block}/f2-m/epsilon-0.2"
            f2.2: "table1/{_block}/f2-m/epsilon-0.3"
            f2.3: "table1/{_block}/f2-m/epsilon-0.4"
          against: reference
          why: needs-outside-data
          tolerance: {f2.0: {abs: 0.5}, f2.1: {abs: 0.1}, f2.2: {abs: 0.1}, f2.3: {abs: 0.1}}
      - id: lbcs-accuracy
        title: The accuracy of LBCS in Table 2
        weight: 6
        needs: [lbcs, load]
        check:
          kind: metric
          experiment: competitors
          expect:
            lbcs.0: "table2/f-mnist/k-1000/lbcs-ours"
            lbcs.1: "table2/f-mnist/k-2000/lbcs-ours"
            lbcs.2: "table2/f-mnist/k-3000/lbcs-ours"
            lbcs.3: "table2/f-mnist/k-4000/lbcs-ours"
          against: reference
          why: over-budget
          tolerance: {abs: 0.3}
      - id: lbcs-size
        title: The coreset sizes of LBCS in Table 2
        weight: 5
        needs: [lbcs, load]
        check:
          kind: metric
          experiment: competitors
          expect:
            size.0: "table2/f-mnist/k-1000/coreset-size-ours"
            size.1: "table2/f-mnist/k-2000/coreset-size-ours"
            size.2: "table2/f-mnist/k-3000/coreset-size-ours"
            size.3: "table2/f-mnist/k-4000/coreset-size-ours"
          against: reference
          why: over-budget
          tolerance: {abs: 0.1}
      - id: uniform-accuracy
        title: Uniform in Tables 2 and 3
        weight: 1.5
        needs: [objectives, lbcs, load]
        check:
          kind: metric
          experiment: competitors
          expect:
            predefined.uniform.0: "table2/f-mnist/k-1000/uniform"
            predefined.uniform.1: "table2/f-mnist/k-2000/uniform"
            predefined.uniform.2: "table2/f-mnist/k-3000/uniform"
            predefined.uniform.3: "table2/f-mnist/k-4000/uniform"
            matched.uniform.0: "table3/f-mnist/k-956/uniform"
            matched.uniform.1: "table3/f-mnist/k-1935/uniform"
            matched.uniform.2: "table3/f-mnist/k-2832/uniform"
            matched.uniform.3: "table3/f-mnist/k-3746/uniform"
          against: reference
          why: over-budget
          tolerance: {abs: 0.3}
      - id: el2n-accuracy
        title: EL2N in Tables 2 and 3
        weight: 1.5
        needs: [el2n, objectives, lbcs, load]
        check:
          kind: metric
          experiment: competitors
          expect:
            predefined.el2n.0: "table2/f-mnist/k-1000/el2n"
            predefined.el2n.1: "table2/f-mnist/k-2000/el2n"
            predefined.el2n.2: "table2/f-mnist/k-3000/el2n"
            predefined.el2n.3: "table2/f-mnist/k-4000/el2n"
            matched.el2n.0: "table3/f-mnist/k-956/el2n"
            matched.el2n.1: "table3/f-mnist/k-1935/el2n"
            matched.el2n.2: "table3/f-mnist/k-2832/el2n"
            matched.el2n.3: "table3/f-mnist/k-3746/el2n"
          against: reference
          why: over-budget
          tolerance: {abs: 0.3}
      - id: grand-accuracy
        title: GraNd in Tables 2 and 3
        weight: 1.5
        needs: [grand, objectives, lbcs, load]
        check:
          kind: metric
          experiment: competitors
          expect:
            predefined.grand.0: "table2/f-mnist/k-1000/grand"
            predefined.grand.1: "table2/f-mnist/k-2000/grand"
            predefined.grand.2: "table2/f-mnist/k-3000/grand"
            predefined.grand.3: "table2/f-mnist/k-4000/grand"
            matched.grand.0: "table3/f-mnist/k-956/grand"
            matched.grand.1: "table3/f-mnist/k-1935/grand"
            matched.grand.2: "table3/f-mnist/k-2832/grand"
            matched.grand.3: "table3/f-mnist/k-3746/grand"
          against: reference
          why: over-budget
          tolerance: {abs: 0.3}
      - id: moderate-accuracy
        title: Moderate in Tables 2 and 3
        weight: 1.5
        needs: [moderate, objectives, lbcs, load]
        check:
          kind: metric
          experiment: competitors
          expect:
            predefined.moderate.0: "table2/f-mnist/k-1000/moderate"
            predefined.moderate.1: "table2/f-mnist/k-2000/moderate"
            predefined.moderate.2: "table2/f-mnist/k-3000/moderate"
            predefined.moderate.3: "table2/f-mnist/k-4000/moderate"
            matched.moderate.0: "table3/f-mnist/k-956/moderate"
            matched.moderate.1: "table3/f-mnist/k-1935/moderate"
            matched.moderate.2: "table3/f-mnist/k-2832/moderate"
            matched.moderate.3: "table3/f-mnist/k-3746/moderate"
          against: reference
          why: over-budget
          tolerance: {abs: 0.3}
      - id: ccs-accuracy
        title: CCS in Tables 2 and 3
        weight: 1.5
        needs: [ccs, el2n, objectives, lbcs, load]
        check:
          kind: metric
          experiment: competitors
          expect:
            predefined.ccs.0: "table2/f-mnist/k-1000/ccs"
            predefined.ccs.1: "table2/f-mnist/k-2000/ccs"
            predefined.ccs.2: "table2/f-mnist/k-3000/ccs"
            predefined.ccs.3: "table2/f-mnist/k-4000/ccs"
            matched.ccs.0: "table3/f-mnist/k-956/ccs"
            matched.ccs.1: "table3/f-mnist/k-1935/ccs"
            matched.ccs.2: "table3/f-mnist/k-2832/ccs"
            matched.ccs.3: "table3/f-mnist/k-3746/ccs"
          against: reference
          why: over-budget
          tolerance: {abs: 0.3}
      - id: probabilistic-accuracy
        title: Probabilistic in Tables 2 and 3
        weight: 2
        needs: [probabilistic, lbcs, load]
        check:
          kind: metric
          experiment: competitors
          expect:
            predefined.probabilistic.0: "table2/f-mnist/k-1000/probabilistic"
            predefined.probabilistic.1: "table2/f-mnist/k-2000/probabilistic"
            predefined.probabilistic.2: "table2/f-mnist/k-3000/probabilistic"
            predefined.probabilistic.3: "table2/f-mnist/k-4000/probabilistic"
            matched.probabilistic.0: "table3/f-mnist/k-956/probabilistic"
            matched.probabilistic.1: "table3/f-mnist/k-1935/probabilistic"
            matched.probabilistic.2: "table3/f-mnist/k-2832/probabilistic"
            matched.probabilistic.3: "table3/f-mnist/k-3746/probabilistic"
          against: reference
          why: over-budget
          tolerance: {abs: 0.3}
      - id: grouped-lbcs
        title: LBCS in Table 4, on a stand-in
        weight: 4
        needs: [lbcs]
        check:
          kind: metric
          experiment: groups
          expect:
            lbcs.0: "table4/lbcs-ours/k-n-70"
            lbcs.1: "table4/lbcs-ours/k-n-80"
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.1}
      - id: grouped-baselines
        title: The baselines in Table 4, on a stand-in
        weight: 3
        needs: [el2n, grand, moderate, ccs, probabilistic]
        check:
          kind: metric
          experiment: groups
          expect:
            uniform.0: "table4/uniform/k-n-70"
            uniform.1: "table4/uniform/k-n-80"
            el2n.0: "table4/el2n/k-n-70"
            el2n.1: "table4/el2n/k-n-80"
            grand.0: "table4/grand/k-n-70"
            grand.1: "table4/grand/k-n-80"
            moderate.0: "table4/moderate/k-n-70"
            moderate.1: "table4/moderate/k-n-80"
            ccs.0: "table4/ccs/k-n-70"
            ccs.1: "table4/ccs/k-n-80"
            probabilistic.0: "table4/probabilistic/k-n-70"
            probabilistic.1: "table4/probabilistic/k-n-80"
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.1}
  - id: conclusions
    title: Conclusions
    category: analysis
    weight: 16
    tasks:
      - id: weighted-shrinks
        title: The weighted combination ends with a smaller coreset than Equation 3
        weight: 2
        needs: [probabilistic, load]
        claims: [figure1]
        check: {kind: comparison, experiment: trivial-solutions, ascending: [f2.1, f2.0], variant_tolerance: {abs: 0.1}}
      - id: weighted-loses
        title: The weighted combination ends with a higher loss than Equation 3
        weight: 2
        needs: [probabilistic, load]
        check: {kind: comparison, experiment: trivial-solutions, ascending: [f1.0, f1.1], variant_tolerance: {rel: 0.001}}
      - id: shrinks
        title: LBCS ends under the predefined size
        weight: 2
        needs: [lbcs, load]
        check: {kind: comparison, experiment: compromises, ascending: [f2.1, f2.0], variant_tolerance: {abs: 0.1}}
      - id: beats-el2n
        title: At the smallest size, LBCS is more accurate than EL2N
        weight: 2
        needs: [lbcs, el2n, load]
        check: {kind: comparison, experiment: competitors, ascending: [predefined.el2n.0, lbcs.0], variant_tolerance: {abs: 0.3}}
      - id: robust
        title: With corrupted labels, LBCS is more accurate than EL2N
        weight: 3
        needs: [lbcs, el2n, corrupt, load]
        claims: [figure2]
        check: {kind: comparison, experiment: supervision, at: {kind: corrupted}, ascending: [el2n, lbcs], variant_tolerance: {abs: 0.2}}
      - id: imperfect-sizes
        title: Table 6's coreset sizes for the two cases of Figure 2
        weight: 5
        needs: [lbcs, corrupt, imbalance, load]
        check:
          kind: metric
          experiment: supervision
          expect:
            size.0: "table6/{_row}/k-1000"
            size.1: "table6/{_row}/k-2000"
          against: reference
          why: over-budget
          tolerance: {abs: 0.1}
waivers:
  - claims: ["table2/svhn/*", "table2/cifar-10/*", "table3/svhn/*", "table3/cifar-10/*"]
    reason: over-budget
    note: Each size takes ten searches, with up to 1,000 trainings of a convolutional network in each. Only the rows of F-MNIST are scaled down.
  - claims: ["table2/f-mnist/*/influential", "table3/f-mnist/*/influential"]
    reason: over-budget
    note: It takes each example's influence on a trained LeNet, and a discrete optimization over them that this paper does not describe, so it is not scaled down.
