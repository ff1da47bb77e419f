format: 1
id: spectral-bridges
title: Spectral Bridges, clustering by the density between Voronoi regions
details: >-
  Arrays are NumPy arrays. `x` is (n, d), with one point to a row, and `centres` is (m, d). Distances are Euclidean, indices
  begin at 0, and labels are integers. `k` is the number of final clusters. Labels *in order of appearance* are renumbered so
  that the first row has 0, the first row of another cluster has 1, and so on. The tests hold no ties that would matter.
  You may use scikit-learn wherever it does what a task asks.
environment:
  packages: [numpy, scipy, scikit-learn]
  limits: {cpus: 1, memory_mb: 2048, seconds: 300}
  data:
    - name: toys
      url: https://raw.githubusercontent.com/computorg/published-202412-ambroise-spectral/3160d5fa49d0bc7067a205ab8cfb553cae5e0669/figures/py-scripts/datasets
      files:
        circles.csv: bd7d83fa7226e4bee37b25ebc2ec0245ecee0d18e4eb099191d1da7c92017fba
        impossible.csv: 2e0409b52ac5f8ed67f1e637922c60c8b746df379bba60dfa2b82cafc7cd03c2
        smile.csv: 79095881e830ed06d73151d3ce267117587ab03c542be4c14bdda49ced42f4fa
    - name: mnist-images
      url: https://raw.githubusercontent.com/fgnt/mnist/ae608a02b796c9ee908c082585a5f006fe05258e/t10k-images-idx3-ubyte.gz
      sha256: 8d422c7b0a1c1c79245a5bcf07fe86e33eeafee792b84584aec276f5a2dbc4e6
      unpack: true
    - name: mnist-labels
      url: https://raw.githubusercontent.com/fgnt/mnist/ae608a02b796c9ee908c082585a5f006fe05258e/t10k-labels-idx1-ubyte.gz
      sha256: f7ae60f92e00ec6debd23a6088c31dbd2371eca3ffa0defaefb259924204aec6
      unpack: true

experiments:
  cancer:
    call: experiments:compare
    details: >-
      Section 4.6 on one data set. Return a dict for each name in the list `methods`, of `ari` and `nmi`, each the mean over
      `runs` runs. k is the number of classes. `km` is `kmeans:plus_plus` with k centres and then `kmeans:lloyd` with 300
      iterations. `em` starts from the labels of that run's `km`, with the tolerance 0.001. `wc` is Ward's method, and `db` is
      DBSCAN with `radius` and `least`, whose noise counts as one more cluster. `sb` is `algorithm:best_restart` with `m` regions,
      `restarts` restarts, `iterations` and `ratio`. Every seeding has `trials` candidates.
      Either `x`, `y` (the classes) and `uniform` are arrays, to use as they are; or all three are None, and you load `data` and
      draw the uniforms in any way from `seed`. `uniform` is (runs, restarts, m, trials). Run r gives `uniform[r]` to `sb`,
      and the first k rows of `uniform[r, 0]` to `km`.
      The `data` named `cancer` is scikit-learn's breast cancer set, each feature standardised to mean 0 and variance 1.
      The paper prints no settings. `m`, `radius`, `least` and `iterations` are those of the authors' code for the preprint;
      the numbers of restarts and trials are ours, and we make fewer runs than the paper's 200.
    params:
      data: cancer
      methods: [km, em, wc, sb]
      m: 5
      runs: 30
      restarts: 10
      trials: 3
      iterations: 20
      ratio: 10000.0
      radius: null
      least: null
      x: null
      y: null
      uniform: null
    repeats: 1
    vary: {generator: "checks.draws:overlapping"}
  moons:
    call: experiments:compare
    details: >-
      As the experiment `cancer`. The `data` named `moons` is scikit-learn's `make_moons` with 1000 samples, `noise` 0.1 and
      `random_state` 42, not standardised. That is the authors' own sample.
    params:
      data: moons
      methods: [km, em, wc, db, sb]
      m: 12
      runs: 10
      restarts: 10
      trials: 3
      iterations: 20
      ratio: 10000.0
      radius: 0.125
      least: 12
      x: null
      y: null
      uniform: null
    repeats: 1
    vary: {generator: "checks.draws:arcs"}
  circles:
    call: experiments:compare
    details: >-
      As the experiment `cancer`. The `data` named `circles` is scikit-learn's `make_circles` with 1000 samples, `noise` 0.05,
      `factor` 0.5 and `random_state` 42, not standardised. Those settings fit the authors' sample, but the points are not the same.
    params:
      data: circles
      methods: [km, em, wc, db, sb]
      m: 25
      runs: 4
      restarts: 10
      trials: 3
      iterations: 20
      ratio: 10000.0
      radius: 0.1
      least: 5
      x: null
      y: null
      uniform: null
    repeats: 1
    vary: {generator: "checks.draws:rings"}
  toy-baselines:
    call: experiments:compare
    details: >-
      As the experiment `cancer`, on the authors' own files. The grader passes `x`, `y` and `uniform`. The files are also in
      `./data/toys`, with two coordinates and the class in each row. `radius` and `least` are those of the authors' code.
    params: {methods: [km, em, wc, db], m: 10, runs: 20, restarts: 1, trials: 3, iterations: 20, ratio: 10000.0}
    grid:
      - {data: impossible, radius: 0.5, least: 8}
      - {data: smile, radius: 0.125, least: 12}
      - {data: circles, radius: 0.1, least: 5}
    given: checks.data_sets:toy
    repeats: 1
    vary: {generator: "checks.draws:overlapping"}
  toy-bridges:
    call: experiments:compare
    details: As the experiment `toy-baselines`, for Spectral Bridges. `m` is that of the authors' code.
    params: {methods: [sb], runs: 1, restarts: 4, trials: 3, iterations: 20, ratio: 10000.0, radius: null, least: null}
    grid:
      - {data: impossible, m: 250}
      - {data: smile, m: 100}
    given: checks.data_sets:toy
    repeats: 1
    vary: {generator: "checks.draws:overlapping"}
  mnist:
    call: digits:principal
    details: >-
      Table 2, scaled down to one run on a small sample. `./data/mnist-images` and `./data/mnist-labels` are MNIST's 10000 test
      images and labels, as IDX files. Take the `rows`, in their order, and divide the pixels by 255. The PCA is exact, is of those
      rows alone, and does not whiten. `uniform` is (restarts, m, trials), and serves every embedding as one run's slice does in
      the experiment `cancer`, whose methods and scores these are. Return `pca`, a list with an entry for each h in `dimensions`,
      and `raw`, the entry for the pixels. An entry has a dict of `ari` and `nmi` under each of `km`, `em`, `wc` and `sb`, but `raw`
      needs no `em`.
    params: {dimensions: [8, 16, 32, 64], iterations: 20, ratio: 10000.0}
    given: checks.data_sets:digits
    vary: {generator: "checks.data_sets:other_digits"}
    variants: 1
  embedded:
    call: digits:embedded
    details: >-
      Table 3, one run. In place of the UMAP embedding, the grader passes simulated clusters `x` in `h` dimensions, and their
      classes `y`. `uniform` is as for `algorithm:choose_regions`, which picks m from `candidates`. `sb` is then the best restart
      with that m. Return one entry as in the experiment `mnist`, with all four methods.
    params: {iterations: 20, ratio: 10000.0}
    grid: {h: [2, 4, 8, 16]}
    given: checks.data_sets:embedding
    vary: {generator: "checks.data_sets:other_embedding"}
    variants: 1
  margin:
    call: experiments:margin
    details: >-
      Figure 2, with distances of our choice. Two groups of `size` points lie in the plane, about (0, 0) and (distance, 0).
      `noise` is (2, size, 2) and holds each group's offsets from its mean, or is None, and you draw standard normal ones from
      `seed`. Run `kmeans:lloyd` for 300 iterations from the two means. Under `close` and `apart`, return the bridge affinity
      (p = 2, not transformed) of the two centres when the distance is the parameter of that name.
    params: {close: 3.0, apart: 10.0, size: 100, noise: null}
    repeats: 1
    vary: {generator: "checks.draws:margin"}

tasks:
  - id: quantisation
    title: Vector quantisation
    category: method
    weight: 6
    tasks:
      - id: seeding
        title: Greedy k-means++ seeding
        details: >-
          `uniform` is (m, trials), in [0, 1). The first centre is the row of `x` whose index is n times `uniform[0, 0]`, rounded
          down. For centre j, weigh each point by its squared distance to the nearest centre so far. Each entry of `uniform[j]`
          names a candidate, the first point at which the cumulative share of the weight reaches it. Keep the candidate that leaves the
          least total weight. Return the m centres in the order chosen.
        check:
          kind: function
          call: kmeans:plus_plus
          examples:
            - args: {x: {$array: [[0.0, 0.0], [1.0, 1.5], [2.5, 0.5], [6.0, 3.5], [8.0, 2.0]]}, uniform: {$array: [[0.2, 0.9], [0.3, 0.95]]}}
              expect: [[1.0, 1.5], [6.0, 3.5]]
          draw: {generator: "checks.draws:plus_plus"}
          tolerance: {rel: 1e-9}
      - id: lloyd
        title: Lloyd's iterations and the Voronoi regions
        details: >-
          An iteration gives each point to its nearest centre, and then moves each centre to the mean of its points. A centre
          with no point stays. Make `iterations` of them, or stop once nothing changes. Return the final `centres`, in their given
          order, and `labels`, the index of each point's nearest final centre.
        check:
          kind: function
          call: kmeans:lloyd
          examples:
            - args: {x: {$array: [[0.0, 0.0], [1.0, 1.5], [2.5, 0.5], [6.0, 3.5], [8.0, 2.0]]}, centres: {$array: [[0.0, 0.5], [1.0, 0.0]]}, iterations: 1}
              expect: {centres: [[0.5, 0.75], [5.5, 2.0]], labels: [0, 0, 0, 1, 1]}
          cases:
            - args: {x: {$array: [[0.5], [1.25], [4.0], [9.5]]}, centres: {$array: [[1.0], [40.0], [8.0]]}, iterations: 3}
              expect: {centres: [[1.9166666667], [40.0], [9.5]], labels: [0, 0, 0, 2]}
          draw: {generator: "checks.draws:lloyd"}
          draws: 8
          tolerance: {rel: 1e-8, abs: 1e-9}

  - id: bridges
    title: The bridge affinity (Section 3.1)
    category: method
    weight: 22
    tasks:
      - id: positions
        title: Where points fall on a bridge
        details: The bridge runs from the centroid `first` (μ_k) to `second` (μ_l). Return the vectors `t` and `alpha`, for every row of `x`.
        check:
          kind: function
          call: bridges:positions
          examples:
            - args: {x: {$array: [[0.0, 0.0], [1.0, 1.5], [2.5, 0.5], [6.0, 3.5], [8.0, 2.0]]}, first: {$array: [0.5, 0.5]}, second: {$array: [6.0, 2.0]}}
              expect: {t: [0.0, 0.13076923077, 0.33846153846, 1.0, 1.0], alpha: [0.0, 0.13076923077, 0.33846153846, 0.0, 0.0]}
          draw: {generator: "checks.draws:pair"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: inertias
        title: The inertia of two balls and of their bridge
        details: >-
          `x` holds the points of the two regions, and each belongs to the nearer of `first` and `second`. Return `balls` (I_kl) and
          `bridge` (B_kl) by their definitions. The paper's later formula for their difference has the sign reversed.
        needs: [positions]
        check:
          kind: function
          call: bridges:inertias
          examples:
            - args: {x: {$array: [[0.0, 0.0], [1.0, 1.5], [2.5, 0.5], [6.0, 3.5], [8.0, 2.0]]}, first: {$array: [0.5, 0.5]}, second: {$array: [6.0, 2.0]}}
              expect: {balls: 12.0, bridge: 7.7211538462}
          draw: {generator: "checks.draws:pair"}
          tolerance: {rel: 1e-8}
      - id: affinity
        title: The matrix of p-bridge affinities
        details: >-
          Each point belongs to its nearest row of `centres`, which need not be the mean of its region. Return the (m, m) matrix
          for the exponent `p`, before Equation 1, in double precision. Two empty regions have the affinity 0.
        weight: 3
        check:
          kind: function
          call: bridges:affinity
          examples:
            - args: {x: {$array: [[0.0, 0.0], [1.0, 1.5], [2.5, 0.5], [6.0, 3.5], [8.0, 2.0]]}, centres: {$array: [[0.5, 0.5], [3.0, 1.0], [7.0, 3.0]]}, p: 2.0}
              expect: [[0.0, 0.20472717209, 0.080270162383], [0.20472717209, 0.0, 0.086602540378], [0.080270162383, 0.086602540378, 0.0]]
          cases:
            - args: {x: {$array: [[0.75], [-0.5], [4.25]]}, centres: {$array: [[0.0], [5.0], [20.0], [-30.0]]}, p: 1.0}
              expect: [[0.0, 0.1, 0.01875, 0.0083333333333], [0.1, 0.0, 0.0, 0.021428571429], [0.01875, 0.0, 0.0, 0.0], [0.0083333333333, 0.021428571429, 0.0, 0.0]]
          draw: {generator: "checks.draws:affinity"}
          tolerance: {rel: 1e-6, abs: 1e-7}
      - id: transform
        title: The exponential transformation
        details: >-
          Return Equation 1 for every entry of `affinity`, with no shift. `ratio` is M. The percentiles are of all entries, the
          zero diagonal included, with linear interpolation.
        weight: 2
        claims: [equation1]
        check:
          kind: function
          call: bridges:transform
          examples:
            - args: {affinity: {$array: [[0.0, 0.2, 0.05], [0.2, 0.0, 0.1], [0.05, 0.1, 0.0]]}, ratio: 50.0}
              expect: [[1.0, 50.0, 2.6591479485], [50.0, 1.0, 7.0710678119], [2.6591479485, 7.0710678119, 1.0]]
          draw: {generator: "checks.draws:transform"}
          tolerance: {rel: 1e-8}

  - id: spectral
    title: Spectral clustering of the regions
    category: method
    weight: 9
    tasks:
      - id: laplacian
        title: The normalised Laplacian
        details: >-
          The paper does not say which Laplacian it takes. Return the symmetric normalised one of the graph whose edges have the
          positive symmetric `weights`. The graph has no loops, so the diagonal of `weights` is ignored, in the degrees too.
        check:
          kind: function
          call: spectral:laplacian
          examples:
            - args: {weights: {$array: [[1.0, 9.0, 2.0, 1.0], [9.0, 1.0, 1.0, 3.0], [2.0, 1.0, 1.0, 7.0], [1.0, 3.0, 7.0, 1.0]]}}
              expect: [[1.0, -0.72057669212, -0.18257418584, -0.087038827978], [-0.72057669212, 1.0, -0.087705801931, -0.250872603], [-0.18257418584, -0.087705801931, 1.0, -0.66742381247], [-0.087038827978, -0.250872603, -0.66742381247, 1.0]]
          draw: {generator: "checks.draws:weights"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: eigengap
        title: The normalised eigengap
        details: Return the ρ of Section 3.3 for K = `k`. The Laplacian's eigenvalues are counted from 1, in ascending order.
        weight: 1.5
        needs: [laplacian]
        check:
          kind: function
          call: spectral:eigengap
          examples:
            - args: {weights: {$array: [[1.0, 9.0, 2.0, 1.0], [9.0, 1.0, 1.0, 3.0], [2.0, 1.0, 1.0, 7.0], [1.0, 3.0, 7.0, 1.0]]}, k: 2}
              expect: 0.60946046615
          draw: {generator: "checks.draws:graph"}
          tolerance: {rel: 1e-6, abs: 1e-8}
      - id: partition
        title: The partition of the graph
        details: >-
          Step 3 of Algorithm 1, after Ng, Jordan and Weiss. Embed each vertex by the Laplacian's unit eigenvectors of the k least
          eigenvalues, and scale each vertex's row to length 1. Run `kmeans:lloyd` on the rows for 100 iterations. Its first centre
          is row 0, and each further one is the row farthest from its nearest centre so far. Return `labels` in order of appearance,
          and `cosines`, the (m, m) inner products of the scaled rows.
        weight: 2
        needs: [laplacian, lloyd]
        check:
          kind: function
          call: spectral:partition
          examples:
            - args: {weights: {$array: [[1.0, 9.0, 2.0, 1.0], [9.0, 1.0, 1.0, 3.0], [2.0, 1.0, 1.0, 7.0], [1.0, 3.0, 7.0, 1.0]]}, k: 2}
              expect: {labels: [0, 0, 1, 1], cosines: [[1.0, 0.99872998286, -0.049622622033, -0.00013369660014], [0.99872998286, 1.0, 0.0007610784257, 0.050249221215], [-0.049622622033, 0.0007610784257, 1.0, 0.99877466428], [-0.00013369660014, 0.050249221215, 0.99877466428, 1.0]]}
          draw: {generator: "checks.draws:graph"}
          draws: 20
          tolerance: {abs: 1e-6}

  - id: algorithm
    title: Spectral Bridges
    category: method
    weight: 17
    tasks:
      - id: cluster
        title: Algorithm 1
        details: >-
          Seed the regions from `uniform` (m, trials), and make `iterations` of Lloyd's. The affinity has p = 2, and is transformed
          with `ratio`. Return the points' `labels` in order of appearance, and `gap`, the normalised eigengap of the transformed matrix.
        weight: 2
        needs: [seeding, affinity, transform, eigengap, partition]
        claims: [algorithm1]
        check:
          kind: function
          call: algorithm:cluster
          examples:
            - args: {x: {$array: [[0.0], [0.7], [1.6], [2.4], [3.5], [7.0], [8.2], [8.9], [10.1], [10.6]]}, k: 2, uniform: {$array: [[0.1], [0.8], [0.4], [0.6]]}, iterations: 5, ratio: 100.0}
              expect: {labels: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1], gap: 0.90760199089}
          draw: {generator: "checks.draws:cluster"}
          tolerance: {abs: 1e-6}
      - id: best-restart
        title: The best of several restarts
        details: >-
          The last sentence of Section 3.3. `uniform` is (restarts, m, trials), with one slice for each run of `algorithm:cluster`.
          Return what the chosen run returns.
        needs: [cluster]
        check:
          kind: function
          call: algorithm:best_restart
          examples:
            - args: {x: {$array: [[0.0], [0.7], [1.6], [2.4], [3.5], [7.0], [8.2], [8.9], [10.1], [10.6]]}, k: 2, uniform: {$array: [[[0.1], [0.8], [0.4], [0.6]], [[0.95], [0.3], [0.9], [0.1]]]}, iterations: 5, ratio: 100.0}
              expect: {labels: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1], gap: 0.90760199089}
          draw: {generator: "checks.draws:restarts"}
          tolerance: {abs: 1e-6}
      - id: choose-regions
        title: The choice of the number of regions
        details: >-
          Section 3.3, whose R is ρ. `candidates` is a list of values of m. `uniform` is as for `algorithm:best_restart`, and a
          candidate uses the first m rows of each slice. Return `gaps`, each candidate's mean ρ over the restarts, and the chosen `m`.
        needs: [cluster]
        check:
          kind: function
          call: algorithm:choose_regions
          examples:
            - args: {x: {$array: [[0.0], [0.7], [1.6], [2.4], [3.5], [7.0], [8.2], [8.9], [10.1], [10.6]]}, k: 2, candidates: [3, 4], uniform: {$array: [[[0.1], [0.8], [0.4], [0.6]], [[0.95], [0.3], [0.9], [0.1]]]}, iterations: 5, ratio: 100.0}
              expect: {gaps: [0.41975637618, 0.89631262927], m: 4}
          draw: {generator: "checks.draws:choose_regions"}
          tolerance: {abs: 1e-6}

  - id: baselines
    title: The baselines and the scores
    category: method
    weight: 9
    tasks:
      - id: em
        title: A Gaussian mixture by EM
        details: >-
          Covariances are full maximum-likelihood ones, with 1e-6 added to the diagonal. Begin with an M step on the hard `labels`,
          which use every value from 0 up. An iteration is an E step, which also gives the mean log-likelihood of a point, and then
          an M step. Stop after the first iteration whose likelihood gains less than `tolerance` on that of the iteration before.
          Return that `likelihood`, and `labels`, each point's most probable component after the last M step, numbered as given.
        check:
          kind: function
          call: baselines:em
          examples:
            - args: {x: {$array: [[0.0], [0.7], [1.6], [2.4], [3.5], [7.0], [8.2], [8.9], [10.1], [10.6]]}, labels: {$array: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1]}, tolerance: 0.001}
              expect: {labels: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1], likelihood: -2.3471439739}
          draw: {generator: "checks.draws:em"}
          tolerance: {abs: 1e-6}
      - id: ward
        title: Ward's hierarchical clustering
        details: Merge until k clusters are left, and return the labels in order of appearance.
        check:
          kind: function
          call: baselines:ward
          examples:
            - args: {x: {$array: [[0.0, 0.0], [1.0, 1.5], [2.5, 0.5], [6.0, 3.5], [8.0, 2.0]]}, k: 3}
              expect: [0, 0, 0, 1, 2]
          draw: {generator: "checks.draws:ward"}
      - id: dbscan
        title: DBSCAN
        details: >-
          A core point has at least `least` points at a distance of `radius` or less, itself included. Number the clusters from 0 in the order of
          their first core points. A border point joins the lowest-numbered cluster that reaches it. Return the labels, with -1 for noise.
        check:
          kind: function
          call: baselines:dbscan
          examples:
            - args: {x: {$array: [[0.0], [0.7], [1.6], [2.4], [3.5], [7.0], [8.2], [8.9], [10.1], [10.6]]}, radius: 1.0, least: 3}
              expect: [0, 0, 0, 0, -1, -1, -1, -1, -1, -1]
          cases:
            - args: {x: {$array: [[9.0], [0.0], [2.0], [4.0], [20.0], [21.0], [22.0]]}, radius: 2.0, least: 3}
              expect: [-1, 0, 0, 0, 1, 1, 1]
          draw: {generator: "checks.draws:dbscan"}
      - id: ari
        title: The adjusted Rand index
        details: "`truth` and `labels` are vectors of any integers, and `truth` has two classes or more."
        check:
          kind: function
          call: scores:ari
          examples:
            - args: {truth: {$array: [0, 0, 0, 1, 1, 1]}, labels: {$array: [2, 2, 0, 0, 0, -1]}}
              expect: 0.11764705882
          draw: {generator: "checks.draws:labellings"}
          tolerance: {rel: 1e-8, abs: 1e-10}
      - id: nmi
        title: The normalised mutual information
        details: The arguments are as for `scores:ari`. Normalise by the arithmetic mean of the two entropies.
        check:
          kind: function
          call: scores:nmi
          examples:
            - args: {truth: {$array: [0, 0, 0, 1, 1, 1]}, labels: {$array: [2, 2, 0, 0, 0, -1]}}
              expect: 0.43986950051
          draw: {generator: "checks.draws:labellings"}
          tolerance: {rel: 1e-8, abs: 1e-10}

  - id: table4
    title: Breast cancer (Table 4)
    category: benchmark
    weight: 11
    needs: [ari, nmi]
    tasks:
      - id: cancer-sb
        title: Spectral Bridges on the breast cancer data
        weight: 4
        needs: [best-restart]
        check:
          kind: metric
          experiment: cancer
          expect: {sb.ari: table4/ari/sb/uci-breast-cancer, sb.nmi: table4/nmi/sb/uci-breast-cancer}
          tolerance: {sb.ari: {abs: 0.045}, sb.nmi: {abs: 0.045}}
          variant_tolerance: {abs: 1e-4}
      - id: cancer-km
        title: k-means++ on the breast cancer data
        needs: [seeding, lloyd]
        check:
          kind: metric
          experiment: cancer
          expect: {km.ari: table4/ari/km/uci-breast-cancer, km.nmi: table4/nmi/km/uci-breast-cancer}
          tolerance: {km.ari: {abs: 0.01}, km.nmi: {abs: 0.013}}
          variant_tolerance: {abs: 1e-4}
      - id: cancer-em
        title: EM on the breast cancer data
        needs: [seeding, lloyd, em]
        check:
          kind: metric
          experiment: cancer
          expect: {em.ari: table4/ari/em/uci-breast-cancer, em.nmi: table4/nmi/em/uci-breast-cancer}
          tolerance: {em.ari: {abs: 0.003}, em.nmi: {abs: 0.003}}
          variant_tolerance: {abs: 1e-4}
      - id: cancer-wc
        title: Ward's method on the breast cancer data
        needs: [ward]
        check:
          kind: metric
          experiment: cancer
          expect: {wc.ari: table4/ari/wc/uci-breast-cancer, wc.nmi: table4/nmi/wc/uci-breast-cancer}
          variant_tolerance: {abs: 1e-4}

  - id: table5
    title: Moons and Circles (Table 5)
    category: benchmark
    weight: 16
    needs: [ari, nmi]
    tasks:
      - id: moons-sb
        title: Spectral Bridges on Moons
        weight: 4
        needs: [best-restart]
        check:
          kind: metric
          experiment: moons
          expect: {sb.ari: table5/ari/sb/moons, sb.nmi: table5/nmi/sb/moons}
          tolerance: {sb.ari: {abs: 0.003}, sb.nmi: {abs: 0.007}}
          variant_tolerance: {abs: 1e-4}
      - id: moons-km
        title: k-means++ on Moons
        needs: [seeding, lloyd]
        check:
          kind: metric
          experiment: moons
          expect: {km.ari: table5/ari/km/moons, km.nmi: table5/nmi/km/moons}
          tolerance: {km.ari: {abs: 0.003}, km.nmi: {abs: 0.002}}
          variant_tolerance: {abs: 1e-4}
      - id: moons-em
        title: EM on Moons
        needs: [seeding, lloyd, em]
        check:
          kind: metric
          experiment: moons
          expect: {em.ari: table5/ari/em/moons, em.nmi: table5/nmi/em/moons}
          tolerance: {em.ari: {abs: 0.003}, em.nmi: {abs: 0.002}}
          variant_tolerance: {abs: 1e-4}
      - id: moons-wc
        title: Ward's method on Moons
        needs: [ward]
        check:
          kind: metric
          experiment: moons
          expect: {wc.ari: table5/ari/wc/moons, wc.nmi: table5/nmi/wc/moons}
          variant_tolerance: {abs: 1e-4}
      - id: moons-db
        title: DBSCAN on Moons
        needs: [dbscan]
        check:
          kind: metric
          experiment: moons
          expect: {db.ari: table5/ari/db/moons, db.nmi: table5/nmi/db/moons}
          variant_tolerance: {abs: 1e-4}
      - id: circles-sb
        title: Spectral Bridges on Circles
        weight: 4
        needs: [best-restart]
        check:
          kind: metric
          experiment: circles
          expect: {sb.ari: table5/ari/sb/circles, sb.nmi: table5/nmi/sb/circles}
          tolerance: {sb.ari: {abs: 0.004}, sb.nmi: {abs: 0.011}}
          variant_tolerance: {abs: 1e-4}
      - id: circles-db
        title: DBSCAN on Circles
        needs: [dbscan]
        check:
          kind: metric
          experiment: circles
          expect: {db.ari: table5/ari/db/circles, db.nmi: table5/nmi/db/circles}
          tolerance: {db.ari: {abs: 0.017}, db.nmi: {abs: 0.038}}
          variant_tolerance: {abs: 1e-4}

  - id: circles-chance
    title: On Circles, k-means++ and EM do no better than chance (Table 5)
    category: benchmark
    weight: 1.5
    needs: [seeding, lloyd, em, ari]
    check:
      kind: metric
      experiment: circles
      expect: {km.ari: table5/ari/km/circles, em.ari: table5/ari/em/circles}
      tolerance: {abs: 0.00025}
      variant_tolerance: {abs: 1e-4}

  - id: authors-files
    title: Toy data sets, on the authors' files (Table 5)
    category: benchmark
    weight: 14
    needs: [ari, nmi]
    tasks:
      - id: impossible-sb
        title: Spectral Bridges on Impossible
        weight: 4
        needs: [best-restart]
        check:
          kind: metric
          experiment: toy-bridges
          at: {data: impossible}
          expect:
            sb.ari: "table5/ari/sb/{data}"
            sb.nmi: "table5/nmi/sb/{data}"
          tolerance: {abs: 0.007}
          variant_tolerance: {abs: 1e-4}
      - id: smile-sb
        title: Spectral Bridges on Smile
        weight: 2
        needs: [best-restart]
        check:
          kind: metric
          experiment: toy-bridges
          at: {data: smile}
          expect:
            sb.ari: "table5/ari/sb/{data}"
            sb.nmi: "table5/nmi/sb/{data}"
          tolerance: {abs: 0.004}
          variant_tolerance: {abs: 1e-4}
      - id: toys-km
        title: k-means++ on Impossible and Smile
        weight: 1
        needs: [seeding, lloyd]
        check:
          kind: metric
          experiment: toy-baselines
          at: {data: [impossible, smile]}
          expect:
            km.ari: "table5/ari/km/{data}"
            km.nmi: "table5/nmi/km/{data}"
          tolerance: {abs: 0.03}
          variant_tolerance: {abs: 1e-4}
      - id: toys-em
        title: EM on Impossible and Smile
        weight: 1
        needs: [seeding, lloyd, em]
        check:
          kind: metric
          experiment: toy-baselines
          at: {data: [impossible, smile]}
          expect:
            em.ari: "table5/ari/em/{data}"
            em.nmi: "table5/nmi/em/{data}"
          tolerance: {abs: 0.03}
          variant_tolerance: {abs: 1e-4}
      - id: toys-wc
        title: Ward's method on Impossible and Smile
        weight: 1
        needs: [ward]
        check:
          kind: metric
          experiment: toy-baselines
          at: {data: [impossible, smile]}
          expect:
            wc.ari: "table5/ari/wc/{data}"
            wc.nmi: "table5/nmi/wc/{data}"
          variant_tolerance: {abs: 1e-4}
      - id: toys-db
        title: DBSCAN on Impossible and Smile
        weight: 1
        needs: [dbscan]
        check:
          kind: metric
          experiment: toy-baselines
          at: {data: [impossible, smile]}
          expect:
            db.ari: "table5/ari/db/{data}"
            db.nmi: "table5/nmi/db/{data}"
          variant_tolerance: {abs: 1e-4}
      - id: circles-baselines
        title: Chance-level scores on the authors' Circles
        weight: 0.7
        needs: [seeding, lloyd, em, ward]
        check:
          kind: metric
          experiment: toy-baselines
          at: {data: circles}
          expect:
            wc.ari: "table5/ari/wc/{data}"
            wc.nmi: "table5/nmi/wc/{data}"
            km.nmi: "table5/nmi/km/circles"
            em.nmi: "table5/nmi/em/circles"
          tolerance: {abs: 0.0002}
          variant_tolerance: {abs: 1e-4}

  - id: table2
    title: MNIST under PCA, scaled down (Table 2)
    category: benchmark
    weight: 9
    needs: [ari, nmi]
    tasks:
      - id: mnist-sb
        title: Spectral Bridges on a sample of MNIST
        weight: 4
        needs: [best-restart]
        check:
          kind: metric
          experiment: mnist
          expect:
            pca.0.sb.ari: "table2/ari/sb/h-8"
            pca.0.sb.nmi: "table2/nmi/sb/h-8"
            pca.1.sb.ari: "table2/ari/sb/h-16"
            pca.1.sb.nmi: "table2/nmi/sb/h-16"
            pca.2.sb.ari: "table2/ari/sb/h-32"
            pca.2.sb.nmi: "table2/nmi/sb/h-32"
            pca.3.sb.ari: "table2/ari/sb/h-64"
            pca.3.sb.nmi: "table2/nmi/sb/h-64"
            raw.sb.ari: "table2/ari/sb/h-784-full"
            raw.sb.nmi: "table2/nmi/sb/h-784-full"
          against: reference
          why: over-budget
          tolerance: {abs: 0.0005}
          variant_tolerance: {abs: 1e-4}
      - id: mnist-km
        title: k-means++ on a sample of MNIST
        weight: 1
        needs: [seeding, lloyd]
        check:
          kind: metric
          experiment: mnist
          expect:
            pca.0.km.ari: "table2/ari/km/h-8"
            pca.0.km.nmi: "table2/nmi/km/h-8"
            pca.1.km.ari: "table2/ari/km/h-16"
            pca.1.km.nmi: "table2/nmi/km/h-16"
            pca.2.km.ari: "table2/ari/km/h-32"
            pca.2.km.nmi: "table2/nmi/km/h-32"
            pca.3.km.ari: "table2/ari/km/h-64"
            pca.3.km.nmi: "table2/nmi/km/h-64"
            raw.km.ari: "table2/ari/km/h-784-full"
            raw.km.nmi: "table2/nmi/km/h-784-full"
          against: reference
          why: over-budget
          tolerance: {abs: 0.0005}
          variant_tolerance: {abs: 1e-4}
      - id: mnist-em
        title: EM on a sample of MNIST
        weight: 1
        needs: [seeding, lloyd, em]
        check:
          kind: metric
          experiment: mnist
          expect:
            pca.0.em.ari: "table2/ari/em/h-8"
            pca.0.em.nmi: "table2/nmi/em/h-8"
            pca.1.em.ari: "table2/ari/em/h-16"
            pca.1.em.nmi: "table2/nmi/em/h-16"
            pca.2.em.ari: "table2/ari/em/h-32"
            pca.2.em.nmi: "table2/nmi/em/h-32"
            pca.3.em.ari: "table2/ari/em/h-64"
            pca.3.em.nmi: "table2/nmi/em/h-64"
          against: reference
          why: over-budget
          tolerance: {abs: 0.0005}
          variant_tolerance: {abs: 1e-4}
      - id: mnist-wc-eight
        title: Ward's method on the sample's first eight components
        details: On this sample its ARI happens to be the paper's.
        weight: 0.1
        needs: [ward]
        check:
          kind: metric
          experiment: mnist
          expect: {pca.0.wc.ari: "table2/ari/wc/h-8"}
          tolerance: {abs: 0.0005}
          variant_tolerance: {abs: 1e-4}
      - id: mnist-wc
        title: Ward's method on a sample of MNIST
        weight: 0.9
        needs: [ward]
        check:
          kind: metric
          experiment: mnist
          expect:
            pca.0.wc.nmi: "table2/nmi/wc/h-8"
            pca.1.wc.ari: "table2/ari/wc/h-16"
            pca.1.wc.nmi: "table2/nmi/wc/h-16"
            pca.2.wc.ari: "table2/ari/wc/h-32"
            pca.2.wc.nmi: "table2/nmi/wc/h-32"
            pca.3.wc.ari: "table2/ari/wc/h-64"
            pca.3.wc.nmi: "table2/nmi/wc/h-64"
            raw.wc.ari: "table2/ari/wc/h-784-full"
            raw.wc.nmi: "table2/nmi/wc/h-784-full"
          against: reference
          why: over-budget
          tolerance: {abs: 0.0005}
          variant_tolerance: {abs: 1e-4}

  - id: table3
    title: A stand-in for MNIST under UMAP (Table 3)
    category: benchmark
    weight: 5
    needs: [ari, nmi]
    tasks:
      - id: embedded-sb
        title: Spectral Bridges with a chosen number of regions
        weight: 2
        needs: [best-restart, choose-regions]
        check:
          kind: metric
          experiment: embedded
          expect:
            sb.ari: "table3/ari/sb/h-{h}"
            sb.nmi: "table3/nmi/sb/h-{h}"
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.0005}
          variant_tolerance: {abs: 1e-4}
      - id: embedded-baselines
        title: The baselines on the embedding
        weight: 1
        needs: [seeding, lloyd, em, ward]
        check:
          kind: metric
          experiment: embedded
          expect:
            km.ari: "table3/ari/km/h-{h}"
            km.nmi: "table3/nmi/km/h-{h}"
            em.ari: "table3/ari/em/h-{h}"
            em.nmi: "table3/nmi/em/h-{h}"
            wc.ari: "table3/ari/wc/h-{h}"
            wc.nmi: "table3/nmi/wc/h-{h}"
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.0005}
          variant_tolerance: {abs: 1e-4}

  - id: findings
    title: What the figures show
    category: analysis
    weight: 8
    tasks:
      - id: separation
        title: Close groups have a larger affinity than well separated ones (Figure 2)
        weight: 2
        needs: [lloyd, affinity]
        claims: [figure2]
        check:
          kind: comparison
          experiment: margin
          ascending: [apart, close]
          margin: 0.05
          variant_tolerance: {rel: 1e-5}
      - id: rings
        title: Spectral Bridges separates the rings that Ward's method cuts across (Figure 11)
        needs: [best-restart, ward, ari]
        claims: [figure11]
        check:
          kind: comparison
          experiment: circles
          ascending: [wc.ari, sb.ari]
          margin: 0.9
          variant_tolerance: {abs: 1e-4}

waivers:
  - {claims: ["table1/*"], reason: input-data, note: The sizes and class shares of the data sets.}
  - claims: ["table2/*/git/*", "table3/*/git/*", "table4/*/git/*", "table5/*/git/*"]
    reason: over-budget
    note: >-
      Not attempted. GIT is the method of another paper, which this one describes in two sentences and runs with settings that
      it does not give, so a solver could not build it from the pack.
  - claims: ["table2/*/em/h-784-full"]
    reason: over-budget
    note: Full covariances of 784 pixels are singular on a sample of this size, and too dear on the paper's.
  - {claims: [figure5], reason: machine-dependent, note: Running times.}
