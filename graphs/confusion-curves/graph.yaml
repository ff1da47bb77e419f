format: 1
id: confusion-curves
title: Learning curves of four classification metrics
levels: [guided, open]
details: >-
  Arrays are NumPy arrays. Compute in float64. A label is 1 (positive) or 0. A confusion matrix, like π, is a vector in
  the order of Section 2.2. The four metrics are in the order of Equation 8. The paper leaves these choices open:


  - The test error is the share of wrong labels; Equation 1 misprints it. Precision is 0 where nothing is labelled positive.
  The sum in Equation 29 is a mean.

  - Rows are positive and negative by turns, from a positive one, so every set is balanced and both priors are 1/2.

  - At each size, D is cut into consecutive parts of that size, and each part gives one classifier. It trains on the part's
  first rows: the share that Section 3.2 gives, rounded down to an even number of rows. The rest of the part is its validation
  set, and the size of that is the one that a band uses. A curve's argument is the size of the whole part.

  - The proposed curves are fitted to the sum of the parts' confusion matrices at each size, and POW3 to the mean of the
  parts' validation metrics. A true value is the mean of the same classifiers' metrics on the test set.

  - The search leaves out γ = 0.

  - The paper takes the fitting of POW3 from another paper. Here it is ordinary least squares for each metric, on a constant
  and the inverse square root of the size. Its band is the usual one for a fitted mean, from the unbiased variance of
  the residuals, but with normal quantiles.


  The paper's classifiers are those of R, with settings in a supplement. Use these instead. Each gives 0 in a tie.


  - `lda` and `nb` (Gaussian) take priors from the training labels. The pooled covariance and the variances are unbiased.

  - `tree` splits every node that has at least 20 rows and fewer than 4 splits above it, midway between two neighbouring
  values of a feature, and leaves at least 7 rows on each side. It minimises the sum over both sides of positives × negatives
  / rows, rounded to 9 decimals. Ties go to the first feature, then the lowest threshold. A leaf gives its commoner label.

  - `mlp` has 25 logistic hidden units and a logistic output, and takes 40 steps of plain gradient descent at the rate
  0.8 on the mean cross-entropy of all its rows. Each starts from a new `numpy.random.default_rng(0)`: `uniform(-0.5,
  0.5)` of shape (features + 1, 25), and then of shape (26, 1). The last row of each holds the biases.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  simulation:
    call: study:tables
    details: >-
      Tables 2 and 3 for one `classifier`, with J = `replications`, bands at `alpha`, and the paper's sizes. Draw `numpy.random.default_rng(stream).standard_normal((replications,
      rows, 10))`, where each replication's rows are D and then the test set. A negative row stays as drawn. A positive
      one is scaled to have this `variance`, and then `shift` is added to each feature. Return a dict with the keys `ours`
      and `pow3`. Each is a dict of lists, with an entry for each size in rising order: `error`, `precision`, `recall`
      and `f1` are the RMSE in percent, and `doc` and `il` are in the units of Table 3.
    params: {stream: 1, shift: 0.5, variance: 2, alpha: 0.05}
    grid:
    - {classifier: lda, replications: 500}
    - {classifier: nb, replications: 500}
    - {classifier: tree, replications: 5}
    - {classifier: mlp, replications: 5}
    vary: {generator: 'checks.draws:setting'}
    seconds: 600
tasks:
- id: learners
  title: The classifiers
  category: method
  weight: 5.0
  tasks:
  - id: discriminant
    title: LDA
    weight: 1
    details: Train on `x` (row, feature) and `y`, and return the labels of the rows of `new`.
    check:
      kind: function
      call: classifiers:discriminant
      examples:
      - args:
          x:
            $array:
            - [5.0]
            - [-5.0]
            - [6.0]
            - [-6.0]
          y:
            $array: [1, 0, 1, 0]
          new:
            $array:
            - [-5.5]
        expect: [0]
      draw: {generator: 'checks.draws:labelled'}
      draws: 8
      tolerance: {abs: 0}
  - id: naive-bayes
    title: NB
    weight: 1
    details: Train on `x` (row, feature) and `y`, and return the labels of the rows of `new`.
    check:
      kind: function
      call: classifiers:naive_bayes
      examples:
      - args:
          x:
            $array:
            - [5.0]
            - [-5.0]
            - [6.0]
            - [-6.0]
          y:
            $array: [1, 0, 1, 0]
          new:
            $array:
            - [-5.5]
        expect: [0]
      draw: {generator: 'checks.draws:labelled'}
      draws: 8
      tolerance: {abs: 0}
  - id: decision-tree
    title: TREE
    weight: 1.5
    details: Train on `x` (row, feature) and `y`, and return the labels of the rows of `new`.
    check:
      kind: function
      call: classifiers:decision_tree
      examples:
      - args:
          x:
            $array:
            - [5.0]
            - [-5.0]
            - [6.0]
            - [-6.0]
          y:
            $array: [1, 0, 1, 0]
          new:
            $array:
            - [-5.5]
        expect: [0]
      draw: {generator: 'checks.draws:labelled'}
      draws: 8
      tolerance: {abs: 0}
  - id: perceptron
    title: MLP
    weight: 1.5
    details: Train on `x` (row, feature) and `y`, and return the labels of the rows of `new`.
    check:
      kind: function
      call: classifiers:perceptron
      examples:
      - args:
          x:
            $array:
            - [5.0]
            - [-5.0]
            - [6.0]
            - [-6.0]
          y:
            $array: [1, 0, 1, 0]
          new:
            $array:
            - [-5.5]
        expect: [0]
      draw: {generator: 'checks.draws:labelled'}
      draws: 8
      tolerance: {abs: 0}
- id: proposal
  title: Section 2
  category: method
  weight: 24
  tasks:
  - id: four-metrics
    title: The four metrics of confusion matrices
    weight: 1
    claims: [equation1, equation8]
    details: '`counts` has a confusion matrix in each row. Return the four metrics of each, in rows.'
    check:
      kind: function
      call: curves:metrics
      examples:
      - args:
          counts:
            $array:
            - [3, 0, 0, 2]
        expect:
        - [0.0, 1.0, 1.0, 1.0]
      draw: {generator: 'checks.draws:matrices'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: cell-chances
    title: Equations 16 and 17
    weight: 6
    claims: [equation13, equation15, equation16, equation17]
    details: >-
      `parameters` are in the order in which the last paragraph of Section 2.4 lists their estimators. Return the vector
      π at the training size `size`, where `prior` is that of the positive class.
    check:
      kind: function
      call: curves:cell_chances
      examples:
      - args:
          parameters:
            $array: [0.0, 0.0, 0.0, 0.0, 0.0]
          size: 7
          prior: 0.5
        expect: [0.25, 0.25, 0.25, 0.25]
      draw: {generator: 'checks.draws:curve'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: estimate
    title: Equation 24
    weight: 10
    claims: [equation21, equation22, equation23, equation24]
    details: >-
      `counts` has a confusion matrix for each of the `sizes`. Return the five estimates, in the order of the last paragraph
      of Section 2.4, with the search and the τ of Section 3.2.
    check:
      kind: function
      call: curves:estimate
      examples:
      - args:
          sizes:
            $array: [10, 20, 40, 80]
          counts:
            $array:
            - [25, 25, 25, 25]
            - [25, 25, 25, 25]
            - [25, 25, 25, 25]
            - [25, 25, 25, 25]
        expect: [0, 0, 0, 0, -0.5]
      draw: {generator: 'checks.draws:observed'}
      draws: 8
      tolerance: {abs: 0.001, rel: 0.001}
  - id: confidence-bands
    title: Section 2.5
    weight: 7
    claims: [equation11, equation25, equation26, equation27, equation28]
    details: >-
      `chances` is the estimated π. Return the low and high ends of the band of each metric, as (4, 2). Equation 28 lacks
      a factor, so take the band of the F1 score from the equal-tailed quantiles of Equation 11.
    check:
      kind: function
      call: curves:confidence_bands
      examples:
      - args:
          chances:
            $array: [0.25, 0.25, 0.25, 0.25]
          validation_size: 10000000000
          alpha: 0.05
        expect:
        - [0.5, 0.5]
        - [0.5, 0.5]
        - [0.5, 0.5]
        - [0.5, 0.5]
      draw: {generator: 'checks.draws:virtual'}
      tolerance: {abs: 0.0001, rel: 0}
- id: evaluation
  title: Section 3.2
  category: method
  weight: 13
  tasks:
  - id: observe
    title: Validation counts and true values
    weight: 4
    needs: [discriminant, naive-bayes, four-metrics]
    details: >-
      `x` and `y` are one D, and `test_x` and `test_y` its test set. Return a dict of three arrays, each with a row for
      each of the `sizes`: `counts`, the confusion matrix that the proposed curves are fitted to; `means`, the metrics
      that POW3 is fitted to; and `truth`, the true metrics. Only `lda` and `nb` are asked here.
    check:
      kind: function
      call: protocol:observe
      examples:
      - args:
          classifier: lda
          x:
            $array:
            - [20.0]
            - [1.0]
            - [22.0]
            - [0.0]
            - [21.0]
            - [2.0]
          y:
            $array: [1, 0, 1, 0, 1, 0]
          test_x:
            $array:
            - [21.0]
            - [1.0]
          test_y:
            $array: [1, 0]
          sizes:
            $array: [6]
        expect:
          counts:
          - [1, 0, 0, 1]
          means:
          - [0.0, 1.0, 1.0, 1.0]
          truth:
          - [0.0, 1.0, 1.0, 1.0]
      draw: {generator: 'checks.draws:data_set'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: held-out-curves
    title: The proposed curves, as Section 3.2 evaluates them
    weight: 7
    needs: [estimate, cell-chances, confidence-bands, four-metrics]
    claims: [equation18, equation19, equation20]
    details: >-
      `counts` has a confusion matrix for each of the `sizes`. Return a dict of `values` (size, metric), the fitting values,
      and `bands` (size, 2), the ends of the band of the test error.
    check:
      kind: function
      call: protocol:held_out_curves
      examples:
      - args:
          sizes:
            $array: [10, 20, 40, 80]
          counts:
            $array:
            - [25, 25, 25, 25]
            - [25, 25, 25, 25]
            - [25, 25, 25, 25]
            - [25, 25, 25, 25]
          alpha: 0.999999
        expect:
          values:
          - [0.5, 0.5, 0.5, 0.5]
          - [0.5, 0.5, 0.5, 0.5]
          - [0.5, 0.5, 0.5, 0.5]
          - [0.5, 0.5, 0.5, 0.5]
          bands:
          - [0.5, 0.5]
          - [0.5, 0.5]
          - [0.5, 0.5]
          - [0.5, 0.5]
      draw: {generator: 'checks.draws:observed_level'}
      tolerance: {abs: 0.0001, rel: 0}
  - id: held-out-powers
    title: POW3, as Section 3.2 evaluates it
    weight: 2
    details: >-
      `means` is (size, metric). Return a dict of `values` (size, metric), the fitting values, and `bands` (size, 2),
      the ends of the band of the test error.
    check:
      kind: function
      call: protocol:held_out_powers
      examples:
      - args:
          sizes:
            $array: [10, 20, 40, 80]
          means:
            $array:
            - [0.5, 0.5, 0.5, 0.5]
            - [0.5, 0.5, 0.5, 0.5]
            - [0.5, 0.5, 0.5, 0.5]
            - [0.5, 0.5, 0.5, 0.5]
          alpha: 0.05
        expect:
          values:
          - [0.5, 0.5, 0.5, 0.5]
          - [0.5, 0.5, 0.5, 0.5]
          - [0.5, 0.5, 0.5, 0.5]
          - [0.5, 0.5, 0.5, 0.5]
          bands:
          - [0.5, 0.5]
          - [0.5, 0.5]
          - [0.5, 0.5]
          - [0.5, 0.5]
      draw: {generator: 'checks.draws:means'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
- id: fits
  title: Table 2
  category: benchmark
  weight: 23.5
  tasks:
  - id: lda-ours-rmse
    title: LDA, the proposed curves
    weight: 5.6
    needs: [observe, held-out-curves]
    check:
      kind: metric
      expect: {ours.error.1: table2/test-error/lda/our-proposed-method/80, ours.error.2: table2/test-error/lda/our-proposed-method/160,
        ours.error.3: table2/test-error/lda/our-proposed-method/320, ours.error.4: table2/test-error/lda/our-proposed-method/640,
        ours.error.5: table2/test-error/lda/our-proposed-method/1280, ours.precision.1: table2/precision/lda/our-proposed-method/80,
        ours.precision.2: table2/precision/lda/our-proposed-method/160, ours.precision.3: table2/precision/lda/our-proposed-method/320,
        ours.precision.4: table2/precision/lda/our-proposed-method/640, ours.precision.5: table2/precision/lda/our-proposed-method/1280,
        ours.recall.1: table2/recall/lda/our-proposed-method/80, ours.recall.2: table2/recall/lda/our-proposed-method/160,
        ours.recall.3: table2/recall/lda/our-proposed-method/320, ours.recall.4: table2/recall/lda/our-proposed-method/640,
        ours.recall.5: table2/recall/lda/our-proposed-method/1280, ours.f1.1: table2/f1-score/lda/our-proposed-method/80,
        ours.f1.2: table2/f1-score/lda/our-proposed-method/160, ours.f1.3: table2/f1-score/lda/our-proposed-method/320,
        ours.f1.4: table2/f1-score/lda/our-proposed-method/640, ours.f1.5: table2/f1-score/lda/our-proposed-method/1280}
      tolerance: {rel: 0.16}
      variant_tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: lda}
  - id: lda-ours-rmse-rest
    title: LDA, the proposed curves, the other cells
    weight: 1.4
    needs: [observe, held-out-curves]
    check:
      kind: metric
      expect: {ours.error.0: table2/test-error/lda/our-proposed-method/40, ours.precision.0: table2/precision/lda/our-proposed-method/40,
        ours.recall.0: table2/recall/lda/our-proposed-method/40, ours.f1.0: table2/f1-score/lda/our-proposed-method/40}
      against: reference
      why: not-reproduced
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: lda}
  - id: lda-pow3-rmse
    title: LDA, POW3
    weight: 1.2
    needs: [observe, held-out-powers]
    check:
      kind: metric
      expect: {pow3.error.1: table2/test-error/lda/pow3/80, pow3.error.2: table2/test-error/lda/pow3/160, pow3.error.3: table2/test-error/lda/pow3/320,
        pow3.error.4: table2/test-error/lda/pow3/640, pow3.precision.1: table2/precision/lda/pow3/80, pow3.precision.2: table2/precision/lda/pow3/160,
        pow3.precision.3: table2/precision/lda/pow3/320, pow3.precision.4: table2/precision/lda/pow3/640, pow3.precision.5: table2/precision/lda/pow3/1280,
        pow3.recall.1: table2/recall/lda/pow3/80, pow3.recall.2: table2/recall/lda/pow3/160, pow3.recall.3: table2/recall/lda/pow3/320,
        pow3.recall.4: table2/recall/lda/pow3/640, pow3.f1.1: table2/f1-score/lda/pow3/80, pow3.f1.2: table2/f1-score/lda/pow3/160,
        pow3.f1.3: table2/f1-score/lda/pow3/320, pow3.f1.4: table2/f1-score/lda/pow3/640, pow3.f1.5: table2/f1-score/lda/pow3/1280}
      tolerance: {rel: 0.16}
      variant_tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: lda}
  - id: lda-pow3-rmse-rest
    title: LDA, POW3, the other cells
    weight: 0.3
    needs: [observe, held-out-powers]
    check:
      kind: metric
      expect: {pow3.error.0: table2/test-error/lda/pow3/40, pow3.error.5: table2/test-error/lda/pow3/1280, pow3.precision.0: table2/precision/lda/pow3/40,
        pow3.recall.0: table2/recall/lda/pow3/40, pow3.recall.5: table2/recall/lda/pow3/1280, pow3.f1.0: table2/f1-score/lda/pow3/40}
      against: reference
      why: not-reproduced
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: lda}
  - id: nb-ours-rmse
    title: NB, the proposed curves
    weight: 5.6
    needs: [observe, held-out-curves]
    check:
      kind: metric
      expect: {ours.error.1: table2/test-error/nb/our-proposed-method/80, ours.error.2: table2/test-error/nb/our-proposed-method/160,
        ours.error.3: table2/test-error/nb/our-proposed-method/320, ours.error.4: table2/test-error/nb/our-proposed-method/640,
        ours.error.5: table2/test-error/nb/our-proposed-method/1280, ours.precision.1: table2/precision/nb/our-proposed-method/80,
        ours.precision.2: table2/precision/nb/our-proposed-method/160, ours.precision.3: table2/precision/nb/our-proposed-method/320,
        ours.precision.4: table2/precision/nb/our-proposed-method/640, ours.precision.5: table2/precision/nb/our-proposed-method/1280,
        ours.recall.1: table2/recall/nb/our-proposed-method/80, ours.recall.2: table2/recall/nb/our-proposed-method/160,
        ours.recall.3: table2/recall/nb/our-proposed-method/320, ours.recall.4: table2/recall/nb/our-proposed-method/640,
        ours.recall.5: table2/recall/nb/our-proposed-method/1280, ours.f1.1: table2/f1-score/nb/our-proposed-method/80,
        ours.f1.2: table2/f1-score/nb/our-proposed-method/160, ours.f1.3: table2/f1-score/nb/our-proposed-method/320,
        ours.f1.4: table2/f1-score/nb/our-proposed-method/640, ours.f1.5: table2/f1-score/nb/our-proposed-method/1280}
      tolerance: {rel: 0.16}
      variant_tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: nb}
  - id: nb-ours-rmse-rest
    title: NB, the proposed curves, the other cells
    weight: 1.4
    needs: [observe, held-out-curves]
    check:
      kind: metric
      expect: {ours.error.0: table2/test-error/nb/our-proposed-method/40, ours.precision.0: table2/precision/nb/our-proposed-method/40,
        ours.recall.0: table2/recall/nb/our-proposed-method/40, ours.f1.0: table2/f1-score/nb/our-proposed-method/40}
      against: reference
      why: not-reproduced
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: nb}
  - id: nb-pow3-rmse
    title: NB, POW3
    weight: 1.2
    needs: [observe, held-out-powers]
    check:
      kind: metric
      expect: {pow3.error.1: table2/test-error/nb/pow3/80, pow3.error.2: table2/test-error/nb/pow3/160, pow3.error.3: table2/test-error/nb/pow3/320,
        pow3.error.4: table2/test-error/nb/pow3/640, pow3.error.5: table2/test-error/nb/pow3/1280, pow3.precision.1: table2/precision/nb/pow3/80,
        pow3.precision.2: table2/precision/nb/pow3/160, pow3.precision.3: table2/precision/nb/pow3/320, pow3.precision.4: table2/precision/nb/pow3/640,
        pow3.recall.1: table2/recall/nb/pow3/80, pow3.recall.2: table2/recall/nb/pow3/160, pow3.recall.3: table2/recall/nb/pow3/320,
        pow3.recall.4: table2/recall/nb/pow3/640, pow3.recall.5: table2/recall/nb/pow3/1280, pow3.f1.1: table2/f1-score/nb/pow3/80,
        pow3.f1.2: table2/f1-score/nb/pow3/160, pow3.f1.3: table2/f1-score/nb/pow3/320, pow3.f1.4: table2/f1-score/nb/pow3/640,
        pow3.f1.5: table2/f1-score/nb/pow3/1280}
      tolerance: {rel: 0.16}
      variant_tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: nb}
  - id: nb-pow3-rmse-rest
    title: NB, POW3, the other cells
    weight: 0.3
    needs: [observe, held-out-powers]
    check:
      kind: metric
      expect: {pow3.error.0: table2/test-error/nb/pow3/40, pow3.precision.0: table2/precision/nb/pow3/40, pow3.precision.5: table2/precision/nb/pow3/1280,
        pow3.recall.0: table2/recall/nb/pow3/40, pow3.f1.0: table2/f1-score/nb/pow3/40}
      against: reference
      why: not-reproduced
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: nb}
  - id: tree-ours-rmse
    title: TREE, the proposed curves
    weight: 2.5
    needs: [observe, held-out-curves, decision-tree]
    check:
      kind: metric
      expect: {ours.error.0: table2/test-error/tree/our-proposed-method/40, ours.error.1: table2/test-error/tree/our-proposed-method/80,
        ours.error.2: table2/test-error/tree/our-proposed-method/160, ours.error.3: table2/test-error/tree/our-proposed-method/320,
        ours.error.4: table2/test-error/tree/our-proposed-method/640, ours.error.5: table2/test-error/tree/our-proposed-method/1280,
        ours.precision.0: table2/precision/tree/our-proposed-method/40, ours.precision.1: table2/precision/tree/our-proposed-method/80,
        ours.precision.2: table2/precision/tree/our-proposed-method/160, ours.precision.3: table2/precision/tree/our-proposed-method/320,
        ours.precision.4: table2/precision/tree/our-proposed-method/640, ours.precision.5: table2/precision/tree/our-proposed-method/1280,
        ours.recall.0: table2/recall/tree/our-proposed-method/40, ours.recall.1: table2/recall/tree/our-proposed-method/80,
        ours.recall.2: table2/recall/tree/our-proposed-method/160, ours.recall.3: table2/recall/tree/our-proposed-method/320,
        ours.recall.4: table2/recall/tree/our-proposed-method/640, ours.recall.5: table2/recall/tree/our-proposed-method/1280,
        ours.f1.0: table2/f1-score/tree/our-proposed-method/40, ours.f1.1: table2/f1-score/tree/our-proposed-method/80,
        ours.f1.2: table2/f1-score/tree/our-proposed-method/160, ours.f1.3: table2/f1-score/tree/our-proposed-method/320,
        ours.f1.4: table2/f1-score/tree/our-proposed-method/640, ours.f1.5: table2/f1-score/tree/our-proposed-method/1280}
      against: reference
      why: over-budget
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: tree}
  - id: tree-pow3-rmse
    title: TREE, POW3
    weight: 0.75
    needs: [observe, held-out-powers, decision-tree]
    check:
      kind: metric
      expect: {pow3.error.0: table2/test-error/tree/pow3/40, pow3.error.1: table2/test-error/tree/pow3/80, pow3.error.2: table2/test-error/tree/pow3/160,
        pow3.error.3: table2/test-error/tree/pow3/320, pow3.error.4: table2/test-error/tree/pow3/640, pow3.error.5: table2/test-error/tree/pow3/1280,
        pow3.precision.0: table2/precision/tree/pow3/40, pow3.precision.1: table2/precision/tree/pow3/80, pow3.precision.2: table2/precision/tree/pow3/160,
        pow3.precision.3: table2/precision/tree/pow3/320, pow3.precision.4: table2/precision/tree/pow3/640, pow3.precision.5: table2/precision/tree/pow3/1280,
        pow3.recall.0: table2/recall/tree/pow3/40, pow3.recall.1: table2/recall/tree/pow3/80, pow3.recall.2: table2/recall/tree/pow3/160,
        pow3.recall.3: table2/recall/tree/pow3/320, pow3.recall.4: table2/recall/tree/pow3/640, pow3.recall.5: table2/recall/tree/pow3/1280,
        pow3.f1.0: table2/f1-score/tree/pow3/40, pow3.f1.1: table2/f1-score/tree/pow3/80, pow3.f1.2: table2/f1-score/tree/pow3/160,
        pow3.f1.3: table2/f1-score/tree/pow3/320, pow3.f1.4: table2/f1-score/tree/pow3/640, pow3.f1.5: table2/f1-score/tree/pow3/1280}
      against: reference
      why: over-budget
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: tree}
  - id: mlp-ours-rmse
    title: MLP, the proposed curves
    weight: 2.5
    needs: [observe, held-out-curves, perceptron]
    check:
      kind: metric
      expect: {ours.error.0: table2/test-error/mlp/our-proposed-method/40, ours.error.1: table2/test-error/mlp/our-proposed-method/80,
        ours.error.2: table2/test-error/mlp/our-proposed-method/160, ours.error.3: table2/test-error/mlp/our-proposed-method/320,
        ours.error.4: table2/test-error/mlp/our-proposed-method/640, ours.error.5: table2/test-error/mlp/our-proposed-method/1280,
        ours.precision.0: table2/precision/mlp/our-proposed-method/40, ours.precision.1: table2/precision/mlp/our-proposed-method/80,
        ours.precision.2: table2/precision/mlp/our-proposed-method/160, ours.precision.3: table2/precision/mlp/our-proposed-method/320,
        ours.precision.4: table2/precision/mlp/our-proposed-method/640, ours.precision.5: table2/precision/mlp/our-proposed-method/1280,
        ours.recall.0: table2/recall/mlp/our-proposed-method/40, ours.recall.1: table2/recall/mlp/our-proposed-method/80,
        ours.recall.2: table2/recall/mlp/our-proposed-method/160, ours.recall.3: table2/recall/mlp/our-proposed-method/320,
        ours.recall.4: table2/recall/mlp/our-proposed-method/640, ours.recall.5: table2/recall/mlp/our-proposed-method/1280,
        ours.f1.0: table2/f1-score/mlp/our-proposed-method/40, ours.f1.1: table2/f1-score/mlp/our-proposed-method/80,
        ours.f1.2: table2/f1-score/mlp/our-proposed-method/160, ours.f1.3: table2/f1-score/mlp/our-proposed-method/320,
        ours.f1.4: table2/f1-score/mlp/our-proposed-method/640, ours.f1.5: table2/f1-score/mlp/our-proposed-method/1280}
      against: reference
      why: over-budget
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: mlp}
  - id: mlp-pow3-rmse
    title: MLP, POW3
    weight: 0.75
    needs: [observe, held-out-powers, perceptron]
    check:
      kind: metric
      expect: {pow3.error.0: table2/test-error/mlp/pow3/40, pow3.error.1: table2/test-error/mlp/pow3/80, pow3.error.2: table2/test-error/mlp/pow3/160,
        pow3.error.3: table2/test-error/mlp/pow3/320, pow3.error.4: table2/test-error/mlp/pow3/640, pow3.error.5: table2/test-error/mlp/pow3/1280,
        pow3.precision.0: table2/precision/mlp/pow3/40, pow3.precision.1: table2/precision/mlp/pow3/80, pow3.precision.2: table2/precision/mlp/pow3/160,
        pow3.precision.3: table2/precision/mlp/pow3/320, pow3.precision.4: table2/precision/mlp/pow3/640, pow3.precision.5: table2/precision/mlp/pow3/1280,
        pow3.recall.0: table2/recall/mlp/pow3/40, pow3.recall.1: table2/recall/mlp/pow3/80, pow3.recall.2: table2/recall/mlp/pow3/160,
        pow3.recall.3: table2/recall/mlp/pow3/320, pow3.recall.4: table2/recall/mlp/pow3/640, pow3.recall.5: table2/recall/mlp/pow3/1280,
        pow3.f1.0: table2/f1-score/mlp/pow3/40, pow3.f1.1: table2/f1-score/mlp/pow3/80, pow3.f1.2: table2/f1-score/mlp/pow3/160,
        pow3.f1.3: table2/f1-score/mlp/pow3/320, pow3.f1.4: table2/f1-score/mlp/pow3/640, pow3.f1.5: table2/f1-score/mlp/pow3/1280}
      against: reference
      why: over-budget
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: mlp}
- id: coverage
  title: Table 3
  category: benchmark
  weight: 13.0
  tasks:
  - id: lda-ours-bands
    title: LDA, the proposed curves
    weight: 4
    needs: [observe, held-out-curves]
    check:
      kind: metric
      expect: {ours.doc.0: table3/lda/doc/40-2, ours.doc.1: table3/lda/doc/80-2, ours.doc.2: table3/lda/doc/160-2, ours.doc.3: table3/lda/doc/320-2,
        ours.doc.4: table3/lda/doc/640-2, ours.doc.5: table3/lda/doc/1280-2, ours.il.0: table3/lda/il-1e-1/40-2, ours.il.1: table3/lda/il-1e-1/80-2,
        ours.il.2: table3/lda/il-1e-1/160-2, ours.il.3: table3/lda/il-1e-1/320-2, ours.il.4: table3/lda/il-1e-1/640-2,
        ours.il.5: table3/lda/il-1e-1/1280-2}
      tolerance:
        ours.doc.0: {abs: 0.09}
        ours.doc.1: {abs: 0.09}
        ours.doc.2: {abs: 0.09}
        ours.doc.3: {abs: 0.09}
        ours.doc.4: {abs: 0.09}
        ours.doc.5: {abs: 0.09}
        ours.il.0: {rel: 0.05}
        ours.il.1: {rel: 0.05}
        ours.il.2: {rel: 0.05}
        ours.il.3: {rel: 0.05}
        ours.il.4: {rel: 0.05}
        ours.il.5: {rel: 0.05}
      variant_tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: lda}
  - id: lda-pow3-bands
    title: LDA, POW3
    weight: 0.5
    needs: [observe, held-out-powers]
    check:
      kind: metric
      expect: {pow3.doc.0: table3/lda/doc/40, pow3.doc.1: table3/lda/doc/80, pow3.doc.2: table3/lda/doc/160, pow3.doc.3: table3/lda/doc/320,
        pow3.doc.4: table3/lda/doc/640, pow3.doc.5: table3/lda/doc/1280, pow3.il.0: table3/lda/il-1e-1/40, pow3.il.1: table3/lda/il-1e-1/80,
        pow3.il.2: table3/lda/il-1e-1/160, pow3.il.3: table3/lda/il-1e-1/320, pow3.il.4: table3/lda/il-1e-1/640, pow3.il.5: table3/lda/il-1e-1/1280}
      against: reference
      why: not-reproduced
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: lda}
  - id: nb-ours-bands
    title: NB, the proposed curves
    weight: 3.2
    needs: [observe, held-out-curves]
    check:
      kind: metric
      expect: {ours.doc.0: table3/nb/doc/40-2, ours.doc.1: table3/nb/doc/80-2, ours.doc.2: table3/nb/doc/160-2, ours.doc.3: table3/nb/doc/320-2,
        ours.doc.4: table3/nb/doc/640-2, ours.doc.5: table3/nb/doc/1280-2, ours.il.1: table3/nb/il-1e-1/80-2, ours.il.2: table3/nb/il-1e-1/160-2,
        ours.il.3: table3/nb/il-1e-1/320-2, ours.il.4: table3/nb/il-1e-1/640-2, ours.il.5: table3/nb/il-1e-1/1280-2}
      tolerance:
        ours.doc.0: {abs: 0.09}
        ours.doc.1: {abs: 0.09}
        ours.doc.2: {abs: 0.09}
        ours.doc.3: {abs: 0.09}
        ours.doc.4: {abs: 0.09}
        ours.doc.5: {abs: 0.09}
        ours.il.1: {rel: 0.05}
        ours.il.2: {rel: 0.05}
        ours.il.3: {rel: 0.05}
        ours.il.4: {rel: 0.05}
        ours.il.5: {rel: 0.05}
      variant_tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: nb}
  - id: nb-ours-bands-rest
    title: NB, the proposed curves, the other cells
    weight: 0.8
    needs: [observe, held-out-curves]
    check:
      kind: metric
      expect: {ours.il.0: table3/nb/il-1e-1/40-2}
      against: reference
      why: not-reproduced
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: nb}
  - id: nb-pow3-bands
    title: NB, POW3
    weight: 0.5
    needs: [observe, held-out-powers]
    check:
      kind: metric
      expect: {pow3.doc.0: table3/nb/doc/40, pow3.doc.1: table3/nb/doc/80, pow3.doc.2: table3/nb/doc/160, pow3.doc.3: table3/nb/doc/320,
        pow3.doc.4: table3/nb/doc/640, pow3.doc.5: table3/nb/doc/1280, pow3.il.0: table3/nb/il-1e-1/40, pow3.il.1: table3/nb/il-1e-1/80,
        pow3.il.2: table3/nb/il-1e-1/160, pow3.il.3: table3/nb/il-1e-1/320, pow3.il.4: table3/nb/il-1e-1/640, pow3.il.5: table3/nb/il-1e-1/1280}
      against: reference
      why: not-reproduced
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: nb}
  - id: tree-ours-bands
    title: TREE, the proposed curves
    weight: 0.45
    needs: [observe, held-out-curves, decision-tree]
    check:
      kind: metric
      expect: {ours.doc.0: table3/tree/doc/40-2, ours.doc.1: table3/tree/doc/80-2, ours.doc.2: table3/tree/doc/160-2,
        ours.doc.3: table3/tree/doc/320-2, ours.il.5: table3/tree/il-1e-1/1280-2}
      tolerance:
        ours.doc.0: {abs: 0.09}
        ours.doc.1: {abs: 0.09}
        ours.doc.2: {abs: 0.09}
        ours.doc.3: {abs: 0.09}
        ours.il.5: {rel: 0.05}
      variant_tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: tree}
  - id: tree-ours-bands-rest
    title: TREE, the proposed curves, the other cells
    weight: 1.05
    needs: [observe, held-out-curves, decision-tree]
    check:
      kind: metric
      expect: {ours.doc.4: table3/tree/doc/640-2, ours.doc.5: table3/tree/doc/1280-2, ours.il.0: table3/tree/il-1e-1/40-2,
        ours.il.1: table3/tree/il-1e-1/80-2, ours.il.2: table3/tree/il-1e-1/160-2, ours.il.3: table3/tree/il-1e-1/320-2,
        ours.il.4: table3/tree/il-1e-1/640-2}
      against: reference
      why: over-budget
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: tree}
  - id: tree-pow3-bands
    title: TREE, POW3
    weight: 0.5
    needs: [observe, held-out-powers, decision-tree]
    check:
      kind: metric
      expect: {pow3.doc.0: table3/tree/doc/40, pow3.doc.1: table3/tree/doc/80, pow3.doc.2: table3/tree/doc/160, pow3.doc.3: table3/tree/doc/320,
        pow3.doc.4: table3/tree/doc/640, pow3.doc.5: table3/tree/doc/1280, pow3.il.0: table3/tree/il-1e-1/40, pow3.il.1: table3/tree/il-1e-1/80,
        pow3.il.2: table3/tree/il-1e-1/160, pow3.il.3: table3/tree/il-1e-1/320, pow3.il.4: table3/tree/il-1e-1/640, pow3.il.5: table3/tree/il-1e-1/1280}
      against: reference
      why: over-budget
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: tree}
  - id: mlp-ours-bands
    title: MLP, the proposed curves
    weight: 0.45
    needs: [observe, held-out-curves, perceptron]
    check:
      kind: metric
      expect: {ours.doc.0: table3/mlp/doc/40-2, ours.doc.1: table3/mlp/doc/80-2, ours.doc.2: table3/mlp/doc/160-2, ours.doc.3: table3/mlp/doc/320-2,
        ours.il.2: table3/mlp/il-1e-1/160-2}
      tolerance:
        ours.doc.0: {abs: 0.09}
        ours.doc.1: {abs: 0.09}
        ours.doc.2: {abs: 0.09}
        ours.doc.3: {abs: 0.09}
        ours.il.2: {rel: 0.05}
      variant_tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: mlp}
  - id: mlp-ours-bands-rest
    title: MLP, the proposed curves, the other cells
    weight: 1.05
    needs: [observe, held-out-curves, perceptron]
    check:
      kind: metric
      expect: {ours.doc.4: table3/mlp/doc/640-2, ours.doc.5: table3/mlp/doc/1280-2, ours.il.0: table3/mlp/il-1e-1/40-2,
        ours.il.1: table3/mlp/il-1e-1/80-2, ours.il.3: table3/mlp/il-1e-1/320-2, ours.il.4: table3/mlp/il-1e-1/640-2,
        ours.il.5: table3/mlp/il-1e-1/1280-2}
      against: reference
      why: over-budget
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: mlp}
  - id: mlp-pow3-bands
    title: MLP, POW3
    weight: 0.5
    needs: [observe, held-out-powers, perceptron]
    check:
      kind: metric
      expect: {pow3.doc.0: table3/mlp/doc/40, pow3.doc.1: table3/mlp/doc/80, pow3.doc.2: table3/mlp/doc/160, pow3.doc.3: table3/mlp/doc/320,
        pow3.doc.4: table3/mlp/doc/640, pow3.doc.5: table3/mlp/doc/1280, pow3.il.0: table3/mlp/il-1e-1/40, pow3.il.1: table3/mlp/il-1e-1/80,
        pow3.il.2: table3/mlp/il-1e-1/160, pow3.il.3: table3/mlp/il-1e-1/320, pow3.il.4: table3/mlp/il-1e-1/640, pow3.il.5: table3/mlp/il-1e-1/1280}
      against: reference
      why: over-budget
      tolerance: {rel: 0.005, abs: 0.001}
      experiment: simulation
      at: {classifier: mlp}
- id: conclusions
  title: Section 3.3
  category: analysis
  weight: 11
  tasks:
  - id: largest-size
    title: Which curve fits the test error better at the largest size
    weight: 4
    needs: [observe, held-out-curves, held-out-powers]
    claims: [text/rmse]
    check:
      kind: comparison
      experiment: simulation
      at:
        classifier: [lda, nb]
      ascending: [ours.error.5, pow3.error.5]
      variant_tolerance: {rel: 0.005, abs: 0.001}
  - id: inclusion
    title: Which band holds the true test error more often at the fifth size
    weight: 4
    needs: [observe, held-out-curves, held-out-powers]
    claims: [text/doc]
    check:
      kind: comparison
      experiment: simulation
      at:
        classifier: [lda, nb]
      ascending: [pow3.doc.4, ours.doc.4]
      variant_tolerance: {rel: 0.005, abs: 0.001}
  - id: width
    title: Which band is shorter at the third size
    weight: 3
    needs: [observe, held-out-curves, held-out-powers]
    claims: [text/il]
    check:
      kind: comparison
      experiment: simulation
      at:
        classifier: [lda, nb]
      ascending: [pow3.il.2, ours.il.2]
      variant_tolerance: {rel: 0.005, abs: 0.001}
waivers:
- claims: [table4/*, table5/*]
  reason: over-budget
  note: Each table trains ResNet18 hundreds of times on images, for 200 epochs each.
