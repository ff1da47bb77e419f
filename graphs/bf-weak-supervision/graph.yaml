format: 1
id: bf-weak-supervision
title: An adversarial weak supervision method (BF)
levels: [guided, open]
details: >-
  Arrays are NumPy arrays, and classes are numbered from 0. `votes` has a row for each point and a column for each rule, with -1 for an
  abstention. A prediction, like `truth` (η), has a row for each point and a column for each class. Logarithms are natural.


  `data/DATASET.mat` holds `train_pred`, `train_labels`, `val_pred` and `validation_labels`; AwA is `aa2`. A `problem` is a dict of these four as the
  integer arrays `votes`, `labels`, `validation_votes` and `validation_labels`, with labels in one dimension. Where an experiment's `problem` is None, read
  its `dataset`. The training labels hold every class.


  What the paper leaves open is settled so. The log loss raises probabilities under 1e-15 to that number. The 0-1 loss is the percentage of
  errors that is expected if ties are broken at random, and classes within 0.001 of the likeliest are tied. MV is uniform where every rule abstains.
  EM ends with the E step after the first M step that changes no estimate by 1e-6 or more, or after 3,000 rounds. For BF, b is the raw estimate and ε is its distance to the
  further end of the paper's interval; a rule that votes on no labelled point has b = 0 and ε = 1. Solve for predictions to within about 1e-4. They are
  unique, although the weights are not and may grow without bound.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 180}
  data:
    - {name: aa2.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/aa2.mat", sha256: 85b7a2ed48211283198be2b60993fe5209389974b0c008074d6bdd93f5e65e10}
    - {name: basketball.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/basketball.mat", sha256: 3ee4dd7a4cd329e89487909418bdbbb31cd3e5fb692f1f9b5eb5983c2f57864a}
    - {name: breast_cancer.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/breast_cancer.mat", sha256: 571e6973d2583a249ab39189e3e94682f1ba134b1e66e8bdf048c811600ec5c6}
    - {name: cardio.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/cardio.mat", sha256: 75d8c9641da76b002fe7bd947500898b80bc9469f41989bb65bdfedb9d1ccdc0}
    - {name: domain.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/domain.mat", sha256: 7487512fc3d2394d1c62efa8f5152de8058b061faddf8c3399a5e9ba9cebe913}
    - {name: imdb.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/imdb.mat", sha256: 54bf0736f11641600044bfe6daf5c421919f0b507027ffbc52ea94919d113885}
    - {name: obs.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/obs.mat", sha256: 26e9a1d1aa62585c1fbd18c8f7c38dcfefb92240460b2e4e750df0a71adf974f}
    - {name: sms.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/sms.mat", sha256: dbc227628846efb08e49b06c95510fa2393a13169961034c5164d48f48a5df1d}
    - {name: yelp.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/yelp.mat", sha256: a4450efa7000779df72fba4c0ccc20dd38bda29facb3d899269ab02172e22c52}
    - {name: youtube.mat, url: "https://raw.githubusercontent.com/stevenan5/balsubramani-freund-uai-2024/42d0091d7195db413425691c85d8006ea6d2d35e/datasets/youtube.mat", sha256: 3a86720983238c737c93cba5fcb2d91d1ff0f4f00fc39cdb574a1755d9fc0201}
experiments:
  losses:
    call: study:evaluate
    details: >-
      Tables 2 and 3. Return the losses `log`, `error` (0-1) and `brier` on the training points. `method` is `mv`, `ocds`, `bf`, or `best` for
      g*. Each row of `samples` holds the indices of the validation points for one run of BF, whose losses are averaged over the runs. The other methods ignore it.
    params: {problem: null}
    grid:
      - {method: bf, dataset: aa2, _column: awa}
      - {method: bf, dataset: basketball, _column: basketball}
      - {method: bf, dataset: breast_cancer, _column: cancer}
      - {method: bf, dataset: cardio, _column: cardio}
      - {method: bf, dataset: domain, _column: domain}
      - {method: bf, dataset: imdb, _column: imdb}
      - {method: bf, dataset: obs, _column: obs}
      - {method: bf, dataset: sms, _column: sms}
      - {method: bf, dataset: yelp, _column: yelp}
      - {method: bf, dataset: youtube, _column: youtube}
      - {method: best, dataset: aa2, _column: awa}
      - {method: best, dataset: basketball, _column: basketball}
      - {method: best, dataset: breast_cancer, _column: cancer}
      - {method: best, dataset: cardio, _column: cardio}
      - {method: best, dataset: domain, _column: domain}
      - {method: best, dataset: imdb, _column: imdb}
      - {method: best, dataset: obs, _column: obs}
      - {method: best, dataset: sms, _column: sms}
      - {method: best, dataset: yelp, _column: yelp}
      - {method: best, dataset: youtube, _column: youtube}
      - {method: ocds, dataset: aa2, _column: awa}
      - {method: ocds, dataset: basketball, _column: basketball}
      - {method: ocds, dataset: breast_cancer, _column: cancer}
      - {method: ocds, dataset: cardio, _column: cardio}
      - {method: ocds, dataset: domain, _column: domain}
      - {method: ocds, dataset: imdb, _column: imdb}
      - {method: ocds, dataset: obs, _column: obs}
      - {method: ocds, dataset: sms, _column: sms}
      - {method: ocds, dataset: yelp, _column: yelp}
      - {method: ocds, dataset: youtube, _column: youtube}
      - {method: mv, dataset: aa2, _column: awa}
      - {method: mv, dataset: basketball, _column: basketball}
      - {method: mv, dataset: breast_cancer, _column: cancer}
      - {method: mv, dataset: cardio, _column: cardio}
      - {method: mv, dataset: domain, _column: domain}
      - {method: mv, dataset: imdb, _column: imdb}
      - {method: mv, dataset: obs, _column: obs}
      - {method: mv, dataset: sms, _column: sms}
      - {method: mv, dataset: yelp, _column: yelp}
      - {method: mv, dataset: youtube, _column: youtube}
    given: checks.problems:samples
    vary: {generator: "checks.problems:fresh"}
    variants: 1
  breakdown:
    call: study:breakdown
    details: Return, as `dashed`, the height of the dashed line that Section 8 discusses in Figures 2 and 3. It is the lower one where there are two.
    params: {problem: null}
    grid:
      - {dataset: aa2, _figure: figure2}
      - {dataset: sms, _figure: figure3}
      - {dataset: basketball, _figure: figure8}
      - {dataset: breast_cancer, _figure: figure9}
      - {dataset: cardio, _figure: figure10}
      - {dataset: domain, _figure: figure11}
      - {dataset: imdb, _figure: figure12}
      - {dataset: obs, _figure: figure13}
      - {dataset: yelp, _figure: figure15}
      - {dataset: youtube, _figure: figure16}
    vary: {generator: "checks.problems:problem"}
    variants: 1
  consistency:
    call: study:consistency
    details: >-
      Figure 4, as Appendix O.4 describes it. The grader draws the `datasets`: each is a dict of `votes`, `labels` and the underlying
      `accuracies` and class `frequencies`, with two classes. Return the list `divergence`, which holds the figure's mean for each of the `sizes`.
    params: {sizes: [100, 1000, 10000]}
    given: checks.problems:synthetic
    vary: {generator: "checks.problems:fresh_synthetic"}
tasks:
  - id: data
    title: Data and measures
    category: data
    weight: 5
    tasks:
      - id: load
        title: A data set is read
        details: Return the `problem` of the `dataset`.
        check:
          kind: function
          call: rules:load
          draw: {dataset: {one_of: [breast_cancer, cardio, domain, obs, youtube]}}
          tolerance: &close {abs: 1e-8, rel: 1e-6}
      - id: losses
        title: The three losses
        weight: 1
        details: >-
          Return a dict of `log`, `error` and `brier`, as in Appendix O.3. Its 0-1 loss is misprinted, and counts the errors.
        check:
          kind: function
          call: study:losses
          examples:
            - args: {prediction: {$array: [[1.0, 0.0]]}, labels: {$array: [0]}}
              expect: {log: 0, error: 0, brier: 0}
          draw: {generator: "checks.draws:losses"}
          tolerance: *close
  - id: method
    title: The method
    category: method
    weight: 42
    tasks:
      - id: matrix
        title: Equation 3
        weight: 4
        claims: [equation1, equation3]
        details: >-
          Return A, as a dense array. Every rule votes somewhere.
        check:
          kind: function
          call: rules:matrix
          examples:
            - args: {votes: {$array: [[0]]}, classes: 1}
              expect: [[1], [1]]
          draw: {generator: "checks.draws:votes"}
          tolerance: *close
      - id: intervals
        title: The bounds of Section 8
        weight: 4
        claims: [equation2]
        details: >-
          Return a dict of `estimates` (b) and `widths` (ε) from these labelled points, in the order of the rows of A.
        check:
          kind: function
          call: rules:intervals
          examples:
            - args: {votes: {$array: [[-1]]}, labels: {$array: [0]}, classes: 1}
              expect: {estimates: [0, 1], widths: [1, 0.793450685623]}
          draw: {generator: "checks.draws:labelled"}
          tolerance: {abs: 1e-4}
      - id: family
        title: Equation 6
        weight: 4
        claims: [equation6]
        details: >-
          Return the prediction for the `weights` θ.
        check:
          kind: function
          call: adversarial:family
          examples:
            - args: {votes: {$array: [[0], [1]]}, classes: 2, weights: {$array: [0.0, 0.0, 0.0]}}
              expect: [[0.5, 0.5], [0.5, 0.5]]
          draw: {generator: "checks.draws:family"}
          tolerance: *close
      - id: predict
        title: Theorem 2
        weight: 10
        claims: [equation4, equation5]
        details: >-
          Return the prediction of BF for the `estimates` b and the `widths` ε. The polytope is never empty.
        check:
          kind: function
          call: adversarial:predict
          examples:
            - args: {votes: {$array: [[0], [1]]}, classes: 2, estimates: {$array: [0.5, 0.5, 0.5]}, widths: {$array: [0.0, 0.0, 0.0]}}
              expect: [[0.5, 0.5], [0.5, 0.5]]
          draw: {generator: "checks.draws:bounded"}
          tolerance: &solved {abs: 0.002}
      - id: best
        title: Theorem 6
        weight: 5
        details: >-
          Return g*.
        check:
          kind: function
          call: adversarial:best_approximator
          examples:
            - args: {votes: {$array: [[0], [1]]}, truth: {$array: [[0.5, 0.5], [0.5, 0.5]]}}
              expect: [[0.5, 0.5], [0.5, 0.5]]
          draw: {generator: "checks.draws:known"}
          tolerance: *solved
      - id: mv
        title: MV
        weight: 1
        details: >-
          Return the prediction, as in Appendix O.2.
        check:
          kind: function
          call: generative:majority_vote
          examples:
            - args: {votes: {$array: [[-1]]}, classes: 2}
              expect: [[0.5, 0.5]]
          draw: {generator: "checks.draws:votes"}
          tolerance: *close
      - id: e-step
        title: The prediction of Section 7.1
        weight: 2
        claims: [equation7]
        details: >-
          Return it for these `accuracies` and class `frequencies`.
        check:
          kind: function
          call: generative:e_step
          examples:
            - args: {votes: {$array: [[0], [1]]}, accuracies: {$array: [0.5]}, frequencies: {$array: [0.5, 0.5]}}
              expect: [[0.5, 0.5], [0.5, 0.5]]
          draw: {generator: "checks.draws:coins"}
          tolerance: *close
      - id: em
        title: OCDS with EM
        weight: 3
        claims: [algorithm1]
        details: >-
          Return the prediction of Algorithm 1, run as in Section 8.
        check:
          kind: function
          call: generative:em
          examples:
            - args: {votes: {$array: [[0], [1]]}, classes: 2}
              expect: [[1, 0], [0, 1]]
          draw: {generator: "checks.draws:votes"}
          tolerance: *solved
      - id: weights
        title: Lemma 8
        weight: 4
        details: >-
          Return the weights. The lemma misprints how the counts enter; use the form that Appendix N gives for OCDS, with each rule's own count.
        check:
          kind: function
          call: generative:weights
          examples:
            - args: {votes: {$array: [[-1]]}, accuracies: {$array: [0.7]}, frequencies: {$array: [0.5, 0.5]}}
              expect: [0, -0.69314718056, -0.69314718056]
          draw: {generator: "checks.draws:coins"}
          tolerance: *close
      - id: decomposition
        title: Lemma 10
        weight: 5
        needs: [best, e-step]
        details: >-
          Return the three terms of the loss of the OCDS `prediction`, as a list in the order in which the lemma gives them, with the second split in its two parts.
        check:
          kind: function
          call: study:decomposition
          examples:
            - args: {votes: {$array: [[0], [1]]}, truth: {$array: [[0.5, 0.5], [0.5, 0.5]]}, prediction: {$array: [[0.5, 0.5], [0.5, 0.5]]}}
              expect: [0, 0, 0]
          draw: {generator: "checks.draws:decomposition"}
          tolerance: {abs: 0.01}
  - id: tables
    title: Losses on ten data sets (Tables 2 and 3)
    category: benchmark
    weight: 39
    tasks:
      - id: bf-voting
        title: BF where no rule abstains
        weight: 10
        needs: [load, losses, intervals, predict]
        check:
          kind: metric
          experiment: losses
          at: {method: bf, dataset: [aa2, breast_cancer, cardio, domain, obs]}
          expect: {log: "table2/bf/{_column}", error: "table3/bf/{_column}/0-1", brier: "table3/bf/{_column}/bs"}
          tolerance: {log: {abs: 0.035}, error: {abs: 0.8, rel: 0.06}, brier: {abs: 0.017, rel: 0.05}}
          variant_tolerance: {log: {rel: 0.003}, error: {abs: 0.05}, brier: {rel: 0.003}}
      - id: bf-abstaining
        title: BF where rules abstain
        weight: 10
        needs: [load, losses, intervals, predict]
        check:
          kind: metric
          experiment: losses
          at: {method: bf, dataset: [basketball, imdb, sms, yelp, youtube]}
          expect: {log: "table2/bf/{_column}", error: "table3/bf/{_column}/0-1", brier: "table3/bf/{_column}/bs"}
          tolerance: {log: {abs: 0.035}, error: {abs: 0.8, rel: 0.06}, brier: {abs: 0.017, rel: 0.05}}
          variant_tolerance: {log: {rel: 0.003}, error: {abs: 0.05}, brier: {rel: 0.003}}
      - id: best-voting
        title: g* where no rule abstains
        weight: 6
        needs: [load, losses, best]
        check:
          kind: metric
          experiment: losses
          at: {method: best, dataset: [aa2, breast_cancer, cardio, domain, obs]}
          expect: {log: "table2/1-n-d-eta-g/{_column}", error: "table3/g/{_column}/0-1", brier: "table3/g/{_column}/bs"}
          tolerance: {log: {abs: 0.01}, error: {abs: 0.16, rel: 0.01}, brier: {abs: 0.01}}
          variant_tolerance: {log: {rel: 0.003}, error: {abs: 0.05}, brier: {rel: 0.003}}
      - id: best-abstaining
        title: g* where rules abstain
        weight: 6
        needs: [load, losses, best]
        check:
          kind: metric
          experiment: losses
          at: {method: best, dataset: [basketball, imdb, sms, yelp, youtube]}
          expect: {log: "table2/1-n-d-eta-g/{_column}", error: "table3/g/{_column}/0-1", brier: "table3/g/{_column}/bs"}
          tolerance: {log: {abs: 0.01}, error: {abs: 0.16, rel: 0.01}, brier: {abs: 0.01}}
          variant_tolerance: {log: {rel: 0.003}, error: {abs: 0.05}, brier: {rel: 0.003}}
      - id: ocds-losses
        title: OCDS on every data set
        weight: 5
        needs: [load, losses, em]
        check:
          kind: metric
          experiment: losses
          at: {method: ocds}
          expect: {log: "table2/ocds/{_column}", error: "table3/ocds/{_column}/0-1", brier: "table3/ocds/{_column}/bs"}
          tolerance: {log: {abs: 0.01, rel: 0.02}, error: {abs: 0.1}, brier: {abs: 0.01}}
          variant_tolerance: {log: {rel: 0.003}, error: {abs: 0.05}, brier: {rel: 0.003}}
      - id: mv-losses
        title: MV on every data set
        weight: 2
        needs: [load, losses, mv]
        check:
          kind: metric
          experiment: losses
          at: {method: mv}
          expect: {log: "table2/mv/{_column}", error: "table3/mv/{_column}/0-1", brier: "table3/mv/{_column}/bs"}
          tolerance: {log: {abs: 0.01}, error: {abs: 0.2, rel: 0.04}, brier: {abs: 0.01}}
          variant_tolerance: {log: {rel: 0.003}, error: {abs: 0.05}, brier: {rel: 0.003}}
  - id: analysis
    title: Sources of loss (Figures 2 to 4)
    category: analysis
    weight: 14
    tasks:
      - id: breakdown
        title: The dashed lines of the loss breakdowns
        needs: [load, losses, e-step]
        check:
          kind: metric
          experiment: breakdown
          expect: {dashed: "{_figure}/black-dashed-line/100"}
          tolerance: {abs: 0.003, rel: 0.01}
          variant_tolerance: {rel: 0.001}
      - id: consistency
        title: Convergence on synthetic data
        needs: [best, e-step]
        check:
          kind: metric
          experiment: consistency
          expect:
            divergence.0: figure4/mean-kl-div/100
            divergence.1: figure4/mean-kl-div/1000
            divergence.2: figure4/mean-kl-div/10000
          against: reference
          why: too-noisy
          tolerance: {rel: 0.05}
          variant_tolerance: {rel: 0.03}
waivers:
  - {claims: ["table1/*"], reason: input-data, note: The sizes of the data sets.}
  - claims: ["table2/dp/*", "table2/ebcc/*", "table2/hyperlm/*", "table2/amcl-cc/*", "table3/dp/*", "table3/ebcc/*", "table3/hyperlm/*", "table3/amcl-cc/*"]
    reason: needs-outside-data
    note: >-
      Methods of other papers, which this one runs from their code and does not define. HyperLM also needs its trained weights.
