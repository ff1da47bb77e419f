format: 1
id: tanh-init
title: Robust weight initialization for tanh networks
levels: [guided, open]
details: >-
  A weight matrix is outputs by inputs, as in Section 3.2. Follow that section where the authors' code differs from it. The random numbers are fixed, so that results
  are determined: a matrix is made from `normal`, standard normal numbers of its shape, and its random part is `normal` times the standard deviation.
  In an experiment, layer l (from 1) with `o` outputs and `i` inputs has `normal = numpy.random.default_rng([start, l]).standard_normal((o, i))`.


  The method `proposed` is the paper's, and `xavier` is Glorot's normal initialisation, not truncated. A method applies to every layer, the first and the output
  layer too. Biases start at 0. A network that is trained has `depth` hidden tanh layers of `width` nodes and a linear output layer, each with a bias.
  Adam runs at `rate`, with betas 0.9 and 0.999, epsilon 1e-8 and no decay. Training is far shorter than the paper's.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy, torch]
  limits: {cpus: 1, memory_mb: 3072, seconds: 120}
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
  propagation:
    call: study:propagate
    details: >-
      Figure 1, with fewer layers and samples. Pass `numpy.random.default_rng([start, 0]).uniform(-1, 1, (samples, width))`, a row for each sample, through `depth` untrained tanh
      layers of `width` nodes. Return the figure's quantity at the last layer, over all samples and nodes together, as `xavier` and `proposed`.
    params: {depth: 400, samples: 60, start: 1}
    grid: {width: [16, 32, 64, 128]}
    vary: {generator: "checks.data:fresh_width"}
    variants: 1
  alphas:
    call: study:sweep
    details: >-
      Figure 2, as the experiment `propagation` but for the proposed method with each of `alphas`. The input has `widths[0]` columns, and layer l has
      `widths[l % len(widths)]` nodes. Return `range`, a list in the order of `alphas`.
    params: {alphas: [0.04, 0.085, 0.15, 0.5], depth: 300, samples: 60, start: 1}
    grid: [{widths: [32]}, {widths: [64, 32]}]
    vary: {generator: "checks.data:fresh_alphas"}
    variants: 1
  widths:
    call: study:classify
    details: >-
      Table 1. Train each of `networks` once, and return a dict with the keys "accuracy" (in percent) and "loss" (the mean cross-entropy) on the validation set after the last step, each a list in their order.


      `data` is a dict of `inputs` (a row for each example) and `labels`, from 0 to `classes` - 1. It is generated, and stands in for the data set that `dataset` names. If it is null, take the first
      `count` examples of Fashion-MNIST from the IDX files `data/train-images-idx3-ubyte` and `data/train-labels-idx1-ubyte`, with each image flattened row by row and divided by 255.
      The training set comes first, and its size is rounded down, in exact arithmetic. The rest is the validation set, in the share that Section 4.1 gives. If a network's `samples` is not null, only the first so many
      training examples are used.


      Each of the `epochs` takes the examples in their order, `batch` at a time, with a shorter batch at the end if need be. Each batch is one step on its mean softmax cross-entropy.
    params:
      count: 760
      epochs: 1
      batch: 64
      rate: 0.001
      start: 1
      networks:
        - {width: 2, depth: 20, samples: null}
        - {width: 8, depth: 20, samples: null}
        - {width: 32, depth: 20, samples: null}
        - {width: 128, depth: 20, samples: null}
    grid: &both {dataset: [fmnist, mnist, cifar-10, cifar-100], method: [xavier, proposed]}
    given: checks.data:stated
    vary: {generator: "checks.data:fresh"}
    variants: 1
  depths:
    call: study:classify
    details: Table 2, as the experiment `widths`.
    params:
      count: 760
      epochs: 1
      batch: 64
      rate: 0.0001
      start: 1
      networks:
        - {width: 64, depth: 3, samples: null}
        - {width: 64, depth: 10, samples: null}
        - {width: 64, depth: 50, samples: null}
        - {width: 64, depth: 100, samples: null}
    grid: *both
    given: checks.data:stated
    vary: {generator: "checks.data:fresh"}
    variants: 1
  few-samples:
    call: study:classify
    details: >-
      Table 3, as the experiment `widths`, with the network of the table's caption. The methods `xavier-plus-bn` and `xavier-plus-ln` start as `xavier`, and normalise the output of
      the tanh of hidden layers 5, 10 and so on: less the mean and over sqrt(variance + 0.001), with `ddof` 0, and with no learned scale or shift. Batch normalisation uses the statistics of
      the rows at hand, and the validation set passes as one batch.
    params:
      count: 760
      epochs: 10
      batch: 64
      rate: 0.0003
      start: 1
      networks:
        - {width: 64, depth: 10, samples: 10}
        - {width: 64, depth: 10, samples: 20}
        - {width: 64, depth: 10, samples: 30}
        - {width: 64, depth: 10, samples: 50}
        - {width: 64, depth: 10, samples: 100}
    full: {params: {count: 60000, epochs: 100, rate: 0.0001}, seconds: 600}
    grid: {dataset: [fmnist, mnist], method: [xavier, xavier-plus-bn, xavier-plus-ln, proposed]}
    given: checks.data:stated
    vary: {generator: "checks.data:fresh"}
    variants: 1
  burgers:
    call: study:solve_burgers
    details: >-
      Table 4's rows for Burgers' equation, as the appendix's PDE Details state it. For each of `depths`, train a network from (x, t) to u for `steps` full-batch steps of Adam, with no L-BFGS.
      Return {"loss": the list of the PINN losses after the last step}. `known` and `collocation` have a row (x, t) for each point. The points of `known` lie on the initial line or on a boundary.
      The loss is the mean, over them all, of the squared error in the condition, plus the mean over `collocation` of the squared difference of the equation's two sides.
    params: {depths: [5, 10, 20, 30, 40, 50, 60, 80], steps: 10, rate: 0.001, start: 1}
    grid: {width: [16, 32], method: [xavier, proposed]}
    given: checks.data:points
    vary: {generator: "checks.data:fresh_points"}
    variants: 1
tasks:
  - id: load
    title: Fashion-MNIST is read from its raw files
    category: data
    weight: 2
    details: Return the first `count` examples, as a dict of `inputs` and `labels`, as the experiment `widths` describes them.
    check:
      kind: function
      call: images:load
      draw: {count: {integers: [2, 12]}}
      draws: 3
      tolerance: &close {abs: 1e-5, rel: 1e-5}
  - id: method
    title: The method
    category: method
    weight: 38
    tasks:
      - id: diagonal
        title: The matrix D of Section 3.2
        weight: 6
        check:
          kind: function
          call: initialization:diagonal
          examples: [{args: {outputs: 1, inputs: 1}, expect: [[1]]}]
          draw: {generator: "checks.draws:shape"}
          draws: 8
      - id: perturbed
        title: The initial weights for any alpha
        weight: 6
        needs: [diagonal]
        details: The matrix of Section 3.2, with this `alpha` in place of the paper's.
        check:
          kind: function
          call: initialization:perturbed
          examples: [{args: {normal: {$array: [[0.0]]}, alpha: 0.3}, expect: [[1]]}]
          draw: {generator: "checks.draws:with_alpha"}
          draws: 8
          tolerance: *close
      - id: proposed
        title: The proposed initial weights
        weight: 7
        needs: [perturbed]
        details: With the alpha that Section 3.3 settles on.
        check:
          kind: function
          call: initialization:proposed
          examples: [{args: {normal: {$array: [[0.0]]}}, expect: [[1]]}]
          draw: {generator: "checks.draws:normal"}
          tolerance: *close
      - id: xavier
        title: Xavier's initial weights
        weight: 1
        check:
          kind: function
          call: initialization:xavier
          examples: [{args: {normal: {$array: [[0.0]]}}, expect: [[0]]}]
          draw: {generator: "checks.draws:normal"}
          tolerance: *close
      - id: limit
        title: The limit of the second lemma of Section 3.1
        weight: 4
        details: The limit of the lemma's sequence for this `a`, from the start `x`, which may be negative but is not 0. `a` is at least 0.02 from 1.
        check:
          kind: function
          call: theory:limit
          examples: [{args: {a: 0.3, x: 0.7}, expect: 0}]
          draw: {generator: "checks.draws:iteration"}
          draws: 12
          tolerance: *close
      - id: gains
        title: The coefficients of Equation 1
        weight: 4
        claims: [equation1]
        details: Return the a of each node, for a layer with these square `weights` and the input `x`, which has no zero.
        check:
          kind: function
          call: theory:gains
          examples: [{args: {weights: {$array: [[0.0]]}, x: {$array: [0.7]}}, expect: [0]}]
          draw: {generator: "checks.draws:layer"}
          tolerance: {abs: 1e-4, rel: 1e-4}
      - id: gain-distribution
        title: The distribution of Equation 2
        weight: 5
        claims: [equation2]
        details: Return its `mean` and `variance`, each with an entry for each node of `x`. `sigma` is the paper's sigma_z.
        check:
          kind: function
          call: theory:gain_distribution
          examples: [{args: {x: {$array: [0.7]}, sigma: 0.0}, expect: {mean: [1], variance: [0]}}]
          draw: {generator: "checks.draws:noisy_layer"}
          tolerance: *close
      - id: pinn
        title: The PINN and its loss for Burgers' equation
        weight: 5
        details: The network and the loss of the experiment `burgers`. It maps rows (x, t) to a column of u.
        check:
          kind: model
          call: network:build
          args: {width: 4, depth: 3}
          parameters: 57
          inputs: [known]
          biases: true
          loss: {call: "network:loss", targets: [known, collocation], reduction: the sum of two means}
          draw: {generator: "checks.draws:points"}
  - id: signal
    title: Signal propagation (Figures 1 and 2)
    category: analysis
    weight: 16
    tasks:
      - id: survives
        title: The proposed method keeps a wider signal than Xavier
        needs: [proposed, xavier]
        claims: [figure1]
        check: {kind: comparison, experiment: propagation, ascending: [xavier, proposed], variant_tolerance: {rel: 0.005}}
      - id: widens
        title: The signal's width is ordered by alpha
        needs: [perturbed]
        claims: [figure2]
        check: {kind: comparison, experiment: alphas, ascending: [range.0, range.1, range.2, range.3], variant_tolerance: {rel: 0.005}}
  - id: classification
    title: Classification (Tables 1 to 3)
    category: benchmark
    weight: 33
    tasks:
      - id: widths-proposed
        title: The proposed method across widths on Fashion-MNIST, briefly trained
        weight: 4
        needs: [proposed, load]
        check:
          kind: metric
          experiment: widths
          at: {dataset: fmnist, method: proposed}
          expect:
            accuracy.0: "table1/{dataset}/{method}/2-nodes/accuracy"
            loss.0: "table1/{dataset}/{method}/2-nodes/loss"
            accuracy.1: "table1/{dataset}/{method}/8-nodes/accuracy"
            loss.1: "table1/{dataset}/{method}/8-nodes/loss"
            accuracy.2: "table1/{dataset}/{method}/32-nodes/accuracy"
            loss.2: "table1/{dataset}/{method}/32-nodes/loss"
            accuracy.3: "table1/{dataset}/{method}/128-nodes/accuracy"
            loss.3: "table1/{dataset}/{method}/128-nodes/loss"
          against: reference
          why: over-budget
          tolerance: &bands-of-4
            accuracy.0: {abs: 1.8}
            loss.0: {rel: 0.003}
            accuracy.1: {abs: 1.8}
            loss.1: {rel: 0.003}
            accuracy.2: {abs: 1.8}
            loss.2: {rel: 0.003}
            accuracy.3: {abs: 1.8}
            loss.3: {rel: 0.003}
      - id: widths-proposed-stand-ins
        title: The proposed method across widths on the stand-ins
        weight: 4
        needs: [proposed]
        check:
          kind: metric
          experiment: widths
          at: {dataset: [mnist, cifar-10, cifar-100], method: proposed}
          expect:
            accuracy.0: "table1/{dataset}/{method}/2-nodes/accuracy"
            loss.0: "table1/{dataset}/{method}/2-nodes/loss"
            accuracy.1: "table1/{dataset}/{method}/8-nodes/accuracy"
            loss.1: "table1/{dataset}/{method}/8-nodes/loss"
            accuracy.2: "table1/{dataset}/{method}/32-nodes/accuracy"
            loss.2: "table1/{dataset}/{method}/32-nodes/loss"
            accuracy.3: "table1/{dataset}/{method}/128-nodes/accuracy"
            loss.3: "table1/{dataset}/{method}/128-nodes/loss"
          against: reference
          why: needs-outside-data
          tolerance: *bands-of-4
      - id: widths-xavier
        title: Xavier across widths on Fashion-MNIST, briefly trained
        weight: 1
        needs: [xavier, load]
        check:
          kind: metric
          experiment: widths
          at: {dataset: fmnist, method: xavier}
          expect:
            accuracy.0: "table1/{dataset}/{method}/2-nodes/accuracy"
            loss.0: "table1/{dataset}/{method}/2-nodes/loss"
            accuracy.1: "table1/{dataset}/{method}/8-nodes/accuracy"
            loss.1: "table1/{dataset}/{method}/8-nodes/loss"
            accuracy.2: "table1/{dataset}/{method}/32-nodes/accuracy"
            loss.2: "table1/{dataset}/{method}/32-nodes/loss"
            accuracy.3: "table1/{dataset}/{method}/128-nodes/accuracy"
            loss.3: "table1/{dataset}/{method}/128-nodes/loss"
          against: reference
          why: over-budget
          tolerance: *bands-of-4
      - id: widths-xavier-stand-ins
        title: Xavier across widths on the stand-ins
        weight: 1
        needs: [xavier]
        check:
          kind: metric
          experiment: widths
          at: {dataset: [mnist, cifar-10, cifar-100], method: xavier}
          expect:
            accuracy.0: "table1/{dataset}/{method}/2-nodes/accuracy"
            loss.0: "table1/{dataset}/{method}/2-nodes/loss"
            accuracy.1: "table1/{dataset}/{method}/8-nodes/accuracy"
            loss.1: "table1/{dataset}/{method}/8-nodes/loss"
            accuracy.2: "table1/{dataset}/{method}/32-nodes/accuracy"
            loss.2: "table1/{dataset}/{method}/32-nodes/loss"
            accuracy.3: "table1/{dataset}/{method}/128-nodes/accuracy"
            loss.3: "table1/{dataset}/{method}/128-nodes/loss"
          against: reference
          why: needs-outside-data
          tolerance: *bands-of-4
      - id: depths-proposed
        title: The proposed method across depths on Fashion-MNIST, briefly trained
        weight: 4
        needs: [proposed, load]
        check:
          kind: metric
          experiment: depths
          at: {dataset: fmnist, method: proposed}
          expect:
            accuracy.0: "table2/{dataset}/{method}/3-layers/accuracy"
            loss.0: "table2/{dataset}/{method}/3-layers/loss"
            accuracy.1: "table2/{dataset}/{method}/10-layers/accuracy"
            loss.1: "table2/{dataset}/{method}/10-layers/loss"
            accuracy.2: "table2/{dataset}/{method}/50-layers/accuracy"
            loss.2: "table2/{dataset}/{method}/50-layers/loss"
            accuracy.3: "table2/{dataset}/{method}/100-layers/accuracy"
            loss.3: "table2/{dataset}/{method}/100-layers/loss"
          against: reference
          why: over-budget
          tolerance: *bands-of-4
      - id: depths-proposed-stand-ins
        title: The proposed method across depths on the stand-ins
        weight: 4
        needs: [proposed]
        check:
          kind: metric
          experiment: depths
          at: {dataset: [mnist, cifar-10, cifar-100], method: proposed}
          expect:
            accuracy.0: "table2/{dataset}/{method}/3-layers/accuracy"
            loss.0: "table2/{dataset}/{method}/3-layers/loss"
            accuracy.1: "table2/{dataset}/{method}/10-layers/accuracy"
            loss.1: "table2/{dataset}/{method}/10-layers/loss"
            accuracy.2: "table2/{dataset}/{method}/50-layers/accuracy"
            loss.2: "table2/{dataset}/{method}/50-layers/loss"
            accuracy.3: "table2/{dataset}/{method}/100-layers/accuracy"
            loss.3: "table2/{dataset}/{method}/100-layers/loss"
          against: reference
          why: needs-outside-data
          tolerance: *bands-of-4
      - id: depths-xavier
        title: Xavier across depths on Fashion-MNIST, briefly trained
        weight: 1
        needs: [xavier, load]
        check:
          kind: metric
          experiment: depths
          at: {dataset: fmnist, method: xavier}
          expect:
            accuracy.0: "table2/{dataset}/{method}/3-layers/accuracy"
            loss.0: "table2/{dataset}/{method}/3-layers/loss"
            accuracy.1: "table2/{dataset}/{method}/10-layers/accuracy"
            loss.1: "table2/{dataset}/{method}/10-layers/loss"
            accuracy.2: "table2/{dataset}/{method}/50-layers/accuracy"
            loss.2: "table2/{dataset}/{method}/50-layers/loss"
            accuracy.3: "table2/{dataset}/{method}/100-layers/accuracy"
            loss.3: "table2/{dataset}/{method}/100-layers/loss"
          against: reference
          why: over-budget
          tolerance: *bands-of-4
      - id: depths-xavier-stand-ins
        title: Xavier across depths on the stand-ins
        weight: 1
        needs: [xavier]
        check:
          kind: metric
          experiment: depths
          at: {dataset: [mnist, cifar-10, cifar-100], method: xavier}
          expect:
            accuracy.0: "table2/{dataset}/{method}/3-layers/accuracy"
            loss.0: "table2/{dataset}/{method}/3-layers/loss"
            accuracy.1: "table2/{dataset}/{method}/10-layers/accuracy"
            loss.1: "table2/{dataset}/{method}/10-layers/loss"
            accuracy.2: "table2/{dataset}/{method}/50-layers/accuracy"
            loss.2: "table2/{dataset}/{method}/50-layers/loss"
            accuracy.3: "table2/{dataset}/{method}/100-layers/accuracy"
            loss.3: "table2/{dataset}/{method}/100-layers/loss"
          against: reference
          why: needs-outside-data
          tolerance: *bands-of-4
      - id: few-proposed
        title: The proposed method with few samples of Fashion-MNIST
        weight: 4
        needs: [proposed, load]
        check:
          kind: metric
          experiment: few-samples
          at: {dataset: fmnist, method: proposed}
          expect:
            accuracy.0: "table3/{dataset}/{method}/10/accuracy"
            loss.0: "table3/{dataset}/{method}/10/loss"
            accuracy.1: "table3/{dataset}/{method}/20/accuracy"
            loss.1: "table3/{dataset}/{method}/20/loss"
            accuracy.2: "table3/{dataset}/{method}/30/accuracy"
            loss.2: "table3/{dataset}/{method}/30/loss"
            accuracy.3: "table3/{dataset}/{method}/50/accuracy"
            loss.3: "table3/{dataset}/{method}/50/loss"
            accuracy.4: "table3/{dataset}/{method}/100/accuracy"
            loss.4: "table3/{dataset}/{method}/100/loss"
          against: reference
          why: too-noisy
          tolerance: &bands-of-5
            accuracy.0: {abs: 1.8}
            loss.0: {rel: 0.003}
            accuracy.1: {abs: 1.8}
            loss.1: {rel: 0.003}
            accuracy.2: {abs: 1.8}
            loss.2: {rel: 0.003}
            accuracy.3: {abs: 1.8}
            loss.3: {rel: 0.003}
            accuracy.4: {abs: 1.8}
            loss.4: {rel: 0.003}
      - id: few-proposed-stand-in
        title: The proposed method with few samples of the stand-in
        weight: 3
        needs: [proposed]
        check:
          kind: metric
          experiment: few-samples
          at: {dataset: mnist, method: proposed}
          expect:
            accuracy.0: "table3/{dataset}/{method}/10/accuracy"
            loss.0: "table3/{dataset}/{method}/10/loss"
            accuracy.1: "table3/{dataset}/{method}/20/accuracy"
            loss.1: "table3/{dataset}/{method}/20/loss"
            accuracy.2: "table3/{dataset}/{method}/30/accuracy"
            loss.2: "table3/{dataset}/{method}/30/loss"
            accuracy.3: "table3/{dataset}/{method}/50/accuracy"
            loss.3: "table3/{dataset}/{method}/50/loss"
            accuracy.4: "table3/{dataset}/{method}/100/accuracy"
            loss.4: "table3/{dataset}/{method}/100/loss"
          against: reference
          why: needs-outside-data
          tolerance: *bands-of-5
      - id: few-xavier
        title: The three baselines with few samples of Fashion-MNIST
        weight: 1.5
        needs: [xavier, load]
        check:
          kind: metric
          experiment: few-samples
          at: {dataset: fmnist, method: [xavier, xavier-plus-bn, xavier-plus-ln]}
          expect:
            accuracy.0: "table3/{dataset}/{method}/10/accuracy"
            loss.0: "table3/{dataset}/{method}/10/loss"
            accuracy.1: "table3/{dataset}/{method}/20/accuracy"
            loss.1: "table3/{dataset}/{method}/20/loss"
            accuracy.2: "table3/{dataset}/{method}/30/accuracy"
            loss.2: "table3/{dataset}/{method}/30/loss"
            accuracy.3: "table3/{dataset}/{method}/50/accuracy"
            loss.3: "table3/{dataset}/{method}/50/loss"
            accuracy.4: "table3/{dataset}/{method}/100/accuracy"
            loss.4: "table3/{dataset}/{method}/100/loss"
          against: reference
          why: too-noisy
          tolerance: *bands-of-5
      - id: few-xavier-stand-in
        title: The three baselines with few samples of the stand-in
        weight: 1.5
        needs: [xavier]
        check:
          kind: metric
          experiment: few-samples
          at: {dataset: mnist, method: [xavier, xavier-plus-bn, xavier-plus-ln]}
          expect:
            accuracy.0: "table3/{dataset}/{method}/10/accuracy"
            loss.0: "table3/{dataset}/{method}/10/loss"
            accuracy.1: "table3/{dataset}/{method}/20/accuracy"
            loss.1: "table3/{dataset}/{method}/20/loss"
            accuracy.2: "table3/{dataset}/{method}/30/accuracy"
            loss.2: "table3/{dataset}/{method}/30/loss"
            accuracy.3: "table3/{dataset}/{method}/50/accuracy"
            loss.3: "table3/{dataset}/{method}/50/loss"
            accuracy.4: "table3/{dataset}/{method}/100/accuracy"
            loss.4: "table3/{dataset}/{method}/100/loss"
          against: reference
          why: needs-outside-data
          tolerance: *bands-of-5
  - id: equations
    title: Physics-informed networks (Table 4)
    category: benchmark
    weight: 11
    tasks:
      - id: burgers-proposed
        title: The proposed method on Burgers' equation, briefly trained
        weight: 3
        needs: [proposed]
        check:
          kind: metric
          experiment: burgers
          at: {method: proposed}
          expect:
            loss.0: "table4/burgers-{width}-nodes/{method}/5"
            loss.1: "table4/burgers-{width}-nodes/{method}/10"
            loss.2: "table4/burgers-{width}-nodes/{method}/20"
            loss.3: "table4/burgers-{width}-nodes/{method}/30"
            loss.4: "table4/burgers-{width}-nodes/{method}/40"
            loss.5: "table4/burgers-{width}-nodes/{method}/50"
            loss.6: "table4/burgers-{width}-nodes/{method}/60"
            loss.7: "table4/burgers-{width}-nodes/{method}/80"
          against: reference
          why: over-budget
          tolerance: {rel: 0.003}
      - id: burgers-xavier
        title: Xavier on Burgers' equation, briefly trained
        weight: 1
        needs: [xavier]
        check:
          kind: metric
          experiment: burgers
          at: {method: xavier}
          expect:
            loss.0: "table4/burgers-{width}-nodes/{method}/5"
            loss.1: "table4/burgers-{width}-nodes/{method}/10"
            loss.2: "table4/burgers-{width}-nodes/{method}/20"
            loss.3: "table4/burgers-{width}-nodes/{method}/30"
            loss.4: "table4/burgers-{width}-nodes/{method}/40"
            loss.5: "table4/burgers-{width}-nodes/{method}/50"
            loss.6: "table4/burgers-{width}-nodes/{method}/60"
            loss.7: "table4/burgers-{width}-nodes/{method}/80"
          against: reference
          why: over-budget
          tolerance: {rel: 0.003}
waivers:
  - claims: ["table1/*/512-nodes/*"]
    reason: over-budget
    note: Each is ten trainings of five million weights for 16,000 steps, and even a brief one costs more than the rest of the graph.
  - claims: ["table4/allen-cahn-*", "table4/diffusion-*", "table4/poisson-*", "table4/burgers-*/xavier-plus-bn/*", "table4/burgers-*/xavier-plus-ln/*"]
    reason: over-budget
    note: Each cell is five trainings on 20,000 points, with second derivatives through up to 80 layers. Only Burgers' equation is scaled down.
