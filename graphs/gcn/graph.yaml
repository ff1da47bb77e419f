format: 1
id: gcn
title: Semi-supervised node classification with graph convolutional networks
details: >-
  Nodes, words and classes are numbered from 0. `edges` is an integer array with one row (i, j), i < j, for each
  undirected link; there are no self-links. `words` is an integer array with one row (node, word) for each word that a
  document has. Where a degree or a row's sum is 0, its inverse is taken to be 0. A matrix may be returned dense or as a
  SciPy sparse matrix.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy, torch]
  limits: {cpus: 1, memory_mb: 3072, seconds: 120}
  data:
    - name: ind.citeseer.allx
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.citeseer.allx
      sha256: 2ac30345d95c9ec933a817ee0bdd6a5f077f8c184a20e696910192d534414668
    - name: ind.citeseer.ally
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.citeseer.ally
      sha256: f704b2d986dde6c2669934de1f3ae5696a6cf9455c0f6b2646a2d135ea0a1c95
    - name: ind.citeseer.graph
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.citeseer.graph
      sha256: d79a4ef9d3e7169aee8946145f6b7306e35bc79bffad26346cfb94e10e9912a7
    - name: ind.citeseer.test.index
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.citeseer.test.index
      sha256: 2af990671580b6b2df5d158d1038f8292e30c9cd821b5453f399659b25b723d4
    - name: ind.citeseer.tx
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.citeseer.tx
      sha256: 539a8906a2da97628d212f2fdd668c109a8b3f0d36574b59e5d3fd5b5303da21
    - name: ind.citeseer.ty
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.citeseer.ty
      sha256: 55e5bd1ba1e733a04598753ad1a8d57957f4b8f89e74519f41f4f4938767e4ce
    - name: ind.citeseer.x
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.citeseer.x
      sha256: d20de19150741e555de0ed037195630fc194114ebc7fd72ced62810148aa22f6
    - name: ind.citeseer.y
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.citeseer.y
      sha256: 8ba87e515d8e3ee3cf52f6d2c5b86aa73f11ecad825a808455209ec26cd54924
    - name: ind.cora.allx
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.cora.allx
      sha256: 9419ba2f26f5c35243db64aba110e0f35a04851609e0dc5433450676ca6b8543
    - name: ind.cora.ally
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.cora.ally
      sha256: 2b998f5cc7fedc86e7f97ca2498f47a1ffc1462c29e2d578b23bf3f62b6e7d71
    - name: ind.cora.graph
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.cora.graph
      sha256: 58f13302f39dde8852dad6fe6d15b89b077b6d7f837626bce671ef80344b383d
    - name: ind.cora.test.index
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.cora.test.index
      sha256: 297ce89af2b51a6a194181c7dbe1796c6a1cf9cd9349a88383b1b1e227867875
    - name: ind.cora.tx
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.cora.tx
      sha256: b9afbaa4a400df991f6f02ef677e1e44da55ffc04801fd02f9e673987829226a
    - name: ind.cora.ty
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.cora.ty
      sha256: 41f5ac76596a1699cc33f53084a2419e92961c42bb75f36fc38e616d348532ad
    - name: ind.cora.x
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.cora.x
      sha256: 23cfa55d91c6f624233f5eb7b6e3f141f1bd2b2ae39608a63cf5d084bb27baab
    - name: ind.cora.y
      url: https://raw.githubusercontent.com/tkipf/gcn/39a4089fe72ad9f055ed6fdb9746abdcfebc4d81/gcn/data/ind.cora.y
      sha256: 94465c14eb53e04ca262198dcbb2521ee8af60fb3f3d546cd6ca24a511b0e7d1
experiments:
  gcn:
    call: study:classify
    details: >-
      Train the two-layer network once, as in Section 5.2, and return {"predictions": the predicted class of every node},
      an integer array with one entry for each node. The grader takes the accuracy on the test nodes, in percent.


      It passes `words`, `vocabulary` (how many words there are), `edges`, `labels` (one for each node, and -1 outside
      the two sets that follow; the classes are 0 to its maximum), and the node numbers `train` and `validation`.
      `dataset` is only a name: on the other settings the graph is a smaller, altered one. `propagation` is
      `renormalized`, `chebyshev-2`, `chebyshev-3`, or a name that `filters:first_order` takes. `rate` is Adam's, whose other
      constants are the usual ones.


      Each weight matrix is drawn from Glorot's uniform distribution for its own shape. Dropout, scaled by
      1 / (1 - `dropout`), applies to the input of both layers. The objective is that of `network:objective`. After
      each step, take the validation set's mean cross-entropy, without dropout or the penalty, and stop when
      `training:should_stop` says so. Predict with the weights that you then have.
    params: &training {hidden: 16, dropout: 0.5, weight_decay: 0.0005, rate: 0.01, epochs: 200, window: 10}
    grid: {propagation: [renormalized], dataset: [citeseer, cora]}
    given: checks.data:paper_split
    vary: {generator: "checks.data:fresh_graph"}
    scorer: checks.data:score
    seeds: 3
  propagation:
    call: study:classify
    details: As the experiment `gcn`.
    params: *training
    grid:
      - {propagation: chebyshev-3, dataset: citeseer, _row: chebyshev-filter-eq-5/k-3/k-k-0-tk-l-xthetak}
      - {propagation: chebyshev-3, dataset: cora, _row: chebyshev-filter-eq-5/k-3/k-k-0-tk-l-xthetak}
      - {propagation: chebyshev-2, dataset: citeseer, _row: chebyshev-filter-eq-5/k-2/k-k-0-tk-l-xthetak}
      - {propagation: chebyshev-2, dataset: cora, _row: chebyshev-filter-eq-5/k-2/k-k-0-tk-l-xthetak}
      - {propagation: first-order, dataset: citeseer, _row: 1st-order-model-eq-6/xtheta0-plus-d-1-2-ad-1-2-xtheta1}
      - {propagation: first-order, dataset: cora, _row: 1st-order-model-eq-6/xtheta0-plus-d-1-2-ad-1-2-xtheta1}
      - {propagation: single-parameter, dataset: citeseer, _row: single-parameter-eq-7/in-plus-d-1-2-ad-1-2-xtheta}
      - {propagation: single-parameter, dataset: cora, _row: single-parameter-eq-7/in-plus-d-1-2-ad-1-2-xtheta}
      - {propagation: first-order-only, dataset: citeseer, _row: 1st-order-term-only/d-1-2-ad-1-2-xtheta}
      - {propagation: first-order-only, dataset: cora, _row: 1st-order-term-only/d-1-2-ad-1-2-xtheta}
      - {propagation: perceptron, dataset: citeseer, _row: multi-layer-perceptron/xtheta}
      - {propagation: perceptron, dataset: cora, _row: multi-layer-perceptron/xtheta}
    given: checks.data:paper_split
    vary: {generator: "checks.patient:with_longer_window"}
    variants: 1
    scorer: checks.data:score
    seeds: 2
  random-splits:
    call: study:over_splits
    details: >-
      As the experiment `gcn`, but in place of `labels`, `train` and `validation` it is passed `splits`, a list of dicts
      with those three keys. Train anew for each, and return {"predictions": an integer array with a row for each split
      and a column for each node}. The grader averages the accuracy over the splits, of which there are four, not ten.
    params: *training
    grid: {propagation: [renormalized], dataset: [citeseer, cora]}
    given: checks.data:random_splits
    vary: {generator: "checks.data:fresh_splits"}
    variants: 1
    scorer: checks.data:score_splits
    seeds: 2
  ica:
    call: study:iterative
    details: >-
      The iterative classification of Section 5.3. It is passed the same data as the experiment `gcn`, and returns the
      same. Both classifiers are `ica:logistic`, fitted to the training nodes, on word indicators that are not
      normalised. The relational one also reads `ica:aggregate` of the neighbours' current classes, and is fitted once,
      after the bootstrap. Training nodes keep their labels throughout; the validation labels are not used, since
      `penalty` and `operator` are given. Each iteration visits all other nodes in a new random order, and updates each at once.
    params: {penalty: 10, operator: count, iterations: 10}
    grid: {dataset: [citeseer, cora]}
    given: checks.data:paper_split
    vary: {generator: "checks.data:fresh_graph"}
    variants: 3
    scorer: checks.data:score
    seeds: 3
tasks:
  - id: data
    title: The data
    category: data
    weight: 9
    tasks:
      - id: load
        title: The citation networks are read from their raw files
        weight: 2
        details: >-
          `data/ind.DATASET.*` are Python 2 pickles (read them with `encoding="latin1"`), but for `test.index`, which is
          text. `allx` and `ally` hold the word indicators and one-hot labels of the first nodes; `tx` and `ty` those of
          the test nodes, whose numbers `test.index` lists in the same order; `graph` maps a node to its neighbours; and
          `y` has a row for each training node. A node in neither part has no words and the label -1.
          Return a dict of integer arrays: `words` and `edges`, each with its rows sorted and none repeated; `labels`;
          `train`, the first nodes; `validation`, the 500 after them; and `test`, sorted. `dataset` is `cora` or `citeseer`.
        check:
          kind: function
          call: planetoid:load
          draw: {dataset: {one_of: [cora, citeseer]}}
          draws: 6
      - id: features
        title: Features are normalised as in Section 5.2
        details: Return the nodes-by-vocabulary matrix whose rows sum to 1.
        check:
          kind: function
          call: network:feature_matrix
          examples: [{args: {words: {$array: [[0, 1]]}, nodes: 1, vocabulary: 2}, expect: [[0, 1]]}]
          draw: {generator: "checks.draws:documents"}
          tolerance: &close {abs: 1e-5, rel: 1e-5}
  - id: method
    title: The method
    category: method
    weight: 33
    tasks:
      - id: renormalized
        title: The renormalisation trick
        weight: 4
        claims: [equation2, equation8]
        details: Return the matrix that multiplies X in Equation 8.
        check:
          kind: function
          call: filters:renormalized
          examples: [{args: {edges: {$array: [[0, 1]]}, nodes: 2}, expect: [[0.5, 0.5], [0.5, 0.5]]}]
          draw: {generator: "checks.draws:graph"}
          tolerance: *close
      - id: chebyshev
        title: The Chebyshev filter
        weight: 4
        claims: [equation4, equation5]
        details: >-
          Return the list of the `order` + 1 matrices of Equation 5, lowest first. Use the Laplacian's true largest
          eigenvalue. The Laplacian has 1 on the diagonal for a node with no link too.
        check:
          kind: function
          call: filters:chebyshev
          examples:
            - {args: {edges: {$array: [[0, 1]]}, nodes: 3, order: 1},
               expect: [[[1, 0, 0], [0, 1, 0], [0, 0, 1]], [[0, -1, 0], [-1, 0, 0], [0, 0, 0]]]}
          draw: {generator: "checks.draws:polynomial"}
          tolerance: {abs: 1e-4, rel: 1e-4}
      - id: first-order
        title: The other propagation models of Table 3
        weight: 3
        claims: [equation6, equation7]
        details: >-
          Return the list of the matrices that multiply X, one for each weight matrix, in the order and with the signs of
          Table 3. `propagation` is `first-order`, `single-parameter`, `first-order-only` or `perceptron`.
        check:
          kind: function
          call: filters:first_order
          examples: [{args: {edges: {$array: [[0, 1]]}, nodes: 2, propagation: perceptron}, expect: [[[1, 0], [0, 1]]]}]
          draw: {generator: "checks.draws:simple_filter"}
          draws: 24
          tolerance: *close
      - id: forward
        title: The two-layer network
        weight: 4
        claims: [equation9]
        details: >-
          Equation 9 without dropout, for any propagation model: `supports[k]` is the matrix that goes with the weights
          `first[k]` and `second[k]`, and a layer sums over k. All are dense arrays, and there are no biases. Return Z.
        check:
          kind: function
          call: network:forward
          examples:
            - args: {supports: {$array: [[[1.0]]]}, features: {$array: [[1.0]]}, first: {$array: [[[0.0]]]},
                     second: {$array: [[[1.0, 2.0]]]}}
              expect: [[0.5, 0.5]]
          draw: {generator: "checks.draws:network"}
          tolerance: {abs: 1e-4, rel: 1e-4}
      - id: objective
        title: The objective and its gradients
        weight: 6
        claims: [equation10]
        details: >-
          The loss of Equation 10 as a mean over the nodes `train`, whose classes are `targets`, plus `weight_decay` / 2
          times the sum of the squares of the weights that the paper regularises. The other arguments are as for
          `network:forward`. Return a dict of the `loss`, and of its gradients `first` and `second`.
        check:
          kind: function
          call: network:objective
          examples:
            - args: {supports: {$array: [[[1.0]]]}, features: {$array: [[1.0]]}, first: {$array: [[[1.0]]]},
                     second: {$array: [[[0.0, 0.0]]]}, train: {$array: [0]}, targets: {$array: [1]}, weight_decay: 0.0}
              expect: {loss: 0.693147, first: [[[0]]], second: [[[0.5, -0.5]]]}
          draw: {generator: "checks.draws:labelled"}
          tolerance: {abs: 1e-4, rel: 1e-4}
      - id: stopping
        title: Early stopping
        weight: 1
        details: >-
          Whether to stop after these validation losses, by the rule of Section 5.2. A loss decreases when it falls below
          the lowest so far.
        check:
          kind: function
          call: training:should_stop
          examples: [{args: {losses: [3.0, 2.0, 2.5], window: 1}, expect: true}]
          cases:
            - {args: {losses: [3.0, 2.0, 2.6, 2.5, 2.4], window: 3}, expect: true}
            - {args: {losses: [3.0, 2.0, 2.6, 2.7], window: 3}, expect: false}
          draw: {generator: "checks.draws:losses"}
          draws: 10
      - id: logistic
        title: The baseline's classifier
        weight: 2
        details: >-
          Multinomial logistic regression that minimises the summed cross-entropy plus `penalty` / 2 times the sum of
          the squared weights. `inputs` is a dense array with a row for each example. Return a dict of `weights`
          (inputs by classes) and `biases`, which are not penalised and sum to 0.
        check:
          kind: function
          call: ica:logistic
          examples:
            - args: {inputs: {$array: [[1.0], [1.0]]}, targets: {$array: [0, 1]}, classes: 2, penalty: 1.0}
              expect: {weights: [[0, 0]], biases: [0, 0]}
          draw: {generator: "checks.draws:examples"}
          tolerance: {abs: 2e-3}
      - id: aggregate
        title: The baseline's aggregation operators
        weight: 1
        details: >-
          For each class, how many of the `neighbours` (an array of their classes) have it (`count`), or what proportion (`prop`).
        check:
          kind: function
          call: ica:aggregate
          examples: [{args: {neighbours: {$array: [1]}, classes: 2, operator: count}, expect: [0, 1]}]
          draw: {generator: "checks.draws:neighbours"}
          draws: 12
          tolerance: *close
  - id: classification
    title: Node classification (Table 2)
    category: benchmark
    weight: 32
    tasks:
      - id: gcn-accuracy
        title: The network reaches the paper's accuracy
        weight: 15
        needs: [features, renormalized, objective, stopping]
        check:
          kind: metric
          experiment: gcn
          expect: {accuracy: "table2/gcn-this-paper/{dataset}"}
          tolerance: {abs: 2}
          variant_tolerance: {abs: 6}
          agree: predictions
          agreement: {spreads: 1.5, nearer_than: [linear]}
      - id: gcn-random-splits
        title: It does so on random splits too
        weight: 10
        needs: [features, renormalized, objective, stopping]
        check:
          kind: metric
          experiment: random-splits
          expect: {accuracy: "table2/gcn-rand-splits/{dataset}"}
          tolerance: {abs: 2.5}
          variant_tolerance: {abs: 6}
          agree: predictions
          agreement: {spreads: 1.3, nearer_than: [linear]}
      - id: ica-cora
        title: Iterative classification reaches the paper's accuracy on Cora
        weight: 3.5
        needs: [logistic, aggregate]
        check:
          kind: metric
          experiment: ica
          at: {dataset: cora}
          expect: {accuracy: table2/ica/cora}
          tolerance: {abs: 3}
          variant_tolerance: {abs: 5}
          agree: predictions
          agreement: {floor: 0.02}
      - id: ica-citeseer
        title: Iterative classification is right on Citeseer
        details: The paper does not give the baseline's settings, and with these it is about two points short.
        weight: 3.5
        needs: [logistic, aggregate]
        check:
          kind: metric
          experiment: ica
          at: {dataset: citeseer}
          expect: {accuracy: table2/ica/citeseer}
          against: reference
          why: not-reproduced
          tolerance: {abs: 2}
          variant_tolerance: {abs: 5}
          agree: predictions
          agreement: {floor: 0.02}
  - id: ablation
    title: The propagation models (Table 3)
    category: analysis
    weight: 26
    needs: [features, objective, stopping]
    tasks:
      - id: chebyshev-accuracy
        title: The Chebyshev filters
        weight: 9
        needs: [chebyshev]
        check:
          kind: metric
          experiment: propagation
          at: {propagation: [chebyshev-2, chebyshev-3]}
          expect: {accuracy: "table3/{_row}/{dataset}"}
          tolerance: {abs: 4}
          variant_tolerance: {abs: 15}
          agree: predictions
          agreement: {spreads: 1.3}
      - id: first-order-accuracy
        title: The three first-order models
        weight: 11
        needs: [first-order]
        check:
          kind: metric
          experiment: propagation
          at: {propagation: [first-order, single-parameter, first-order-only]}
          expect: {accuracy: "table3/{_row}/{dataset}"}
          tolerance: {abs: 4.5}
          variant_tolerance: {abs: 12}
          agree: predictions
          agreement: {spreads: 1.3, nearer_than: [linear]}
      - id: perceptron-cora
        title: The perceptron on Cora
        weight: 3
        needs: [first-order]
        check:
          kind: metric
          experiment: propagation
          at: {propagation: perceptron, dataset: cora}
          expect: {accuracy: "table3/{_row}/{dataset}"}
          tolerance: {abs: 4}
          variant_tolerance: {abs: 10}
          variants: 4
          agree: predictions
          agreement: {spreads: 1.4, nearer_than: [linear]}
      - id: perceptron-citeseer
        title: The perceptron on Citeseer
        details: With this stopping rule it trains for longer than in the paper, and does better.
        weight: 3
        needs: [first-order]
        check:
          kind: metric
          experiment: propagation
          at: {propagation: perceptron, dataset: citeseer}
          expect: {accuracy: "table3/{_row}/{dataset}"}
          against: reference
          why: not-reproduced
          tolerance: {abs: 4.5}
          variant_tolerance: {abs: 10}
          variants: 4
          agree: predictions
          agreement: {spreads: 1.4, nearer_than: [linear]}
waivers:
  - {claims: ["table1/*"], reason: input-data, note: The data sets' sizes as reported by Yang et al. (2016).}
  - claims: ["table2/manireg/*", "table2/semiemb/*", "table2/lp/*", "table2/deepwalk/*", "table2/planetoid/*"]
    reason: quoted
    note: Section 6.1 says that these are taken from the Planetoid paper.
  - claims: ["table2/ica/pubmed", "table2/gcn-*/pubmed", "table3/*/pubmed", "table2/ica/nell", "table2/gcn-*/nell"]
    reason: needs-outside-data
    note: The graph declares only Cora and Citeseer. Pubmed and NELL are also ten to a hundred times dearer to train on.
