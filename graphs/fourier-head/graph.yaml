format: 1
id: fourier-head
title: The Fourier head, a classification layer for distributions over ordered bins
levels: [guided, open]
details: >-
  The paper is arXiv:2410.22269v1. Bins are numbered from 0. `bins` and `frequencies` are the paper's m and N. A bin includes its lower edge, and a value
  beyond the outermost edges falls in the nearest bin. Logarithms are natural.


  The regularisation term of Section 2.4 is misprinted: its sum runs over k from 1 to N, and its coefficient's index is k. The coefficients are
  the c of Algorithm 1, not divided by anything.


  In Definition 3.2, stop the sum at sigma = 100. The kernel is the Gaussian density at whole offsets, scaled to sum to 1, and the convolution wraps
  around the ends. The 2 on the norm is a subscript.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy, torch]
  limits: {cpus: 1, memory_mb: 3072, seconds: 120}
experiments:
  toy:
    call: study:learn_toy
    details: >-
      The toy example of Section 4 and Appendix C. Train once with each head, and return {"linear": ..., "fourier": ...}, each a dict of `kl` and
      `smoothness`, which are means over the test examples. Training is far shorter than the authors', and is fixed as follows, so that the result is determined.


      With `rng = numpy.random.default_rng(start)`, draw `uniform = rng.random((samples, 3))` and then `normal = rng.standard_normal((samples, 2))`. A row
      makes one triple. A uniform variable on an interval rises linearly with its number, and a Gaussian one is its mean plus its deviation times its number.
      x takes `uniform[:, 0]`. y takes `uniform[:, 1]` if it is uniform, and otherwise `normal[:, 0]`. z takes `normal[:, 1]`. A mixture has equal weights, and z comes from
      the component that the paper names first if `uniform[:, 2] < 0.5`. The first rows are the training set, by the split of Appendix C.


      The network reads the centres of the bins of x and y, and has the sizes of Section 4, with a ReLU after each of the two layers before the head. Every linear layer has
      a bias. One with `i` inputs and `o` outputs starts as `numpy.random.default_rng([start, o, i]).uniform(-1, 1, (o, i + 1)) / sqrt(i)`,
      whose last column is the bias. The Fourier head's is then treated as Section 2.4 says, with the number that it suggests.


      With n training examples, row s of `numpy.random.default_rng([start, 1]).integers(n, size=(steps, batch))` picks those of step s. Each step is one of Adam at `rate`,
      with betas 0.9 and 0.999, epsilon 1e-8 and no decay. The loss is a mean over the batch: for the linear head, of the usual cross-entropy; for the Fourier head, of
      -log(the true bin's probability + 1e-5) plus the regularisation term with `gamma`. Test after the last step.


      `kl` is the divergence of Section 4, with 1e-10 added inside both logarithms. The true distribution is conditioned on x and y before they are quantised, and
      a mixture's density is summed before it is scaled.
    params: {samples: 5000, bins: 50, frequencies: 12, gamma: 0, steps: 625, batch: 32, rate: 0.001, start: 1}
    grid: {dataset: [gaussian, gmm, gmm-2]}
    vary: {generator: "checks.data:fresh_toy"}
  forecasting:
    call: study:forecast
    details: >-
      A small stand-in for Section 6 and Table 3, with an eighth of the bins and frequencies. Return `mase`, `wql` and `smoothness`. Each row of `examples` is a context
      followed by one next value. The last `tested` rows are the test set, and the others are for training. Divide each row by the mean absolute value of its context.


      The network reads the scaled context, not quantised, and predicts the bin of the scaled next value. In all else it is built and trained as in the
      experiment `toy`. Its head is linear if `frequencies` is 0. The regularisation term, with `gamma`, is added only if `regularized`.


      The bins cover the interval `whole`. They are equal unless `mixed`, and then follow the binning strategy of Section 2.4, with `d` and the interval `dense`. Of the bins
      outside `dense`, the part of `whole` below it gets a share in proportion to its length, rounded down, and the part above gets the rest. Within each of the three parts, bins are equal.
      The head itself knows nothing of the bins' widths.


      Take the quantiles 0.1, 0.2, ..., 0.9 of each predicted distribution, which is uniform within a bin, and undo the scaling. `mase` is the mean, over test rows, of the median's absolute
      error over the mean absolute difference of neighbours in the context. `wql` is twice the mean pinball loss, over rows and quantiles, divided by the next values' mean
      absolute value. `smoothness` is the mean over test rows.
    params: {tested: 100, bins: 512, gamma: 0.001, whole: [-15, 15], dense: [-1, 4], d: 0.1, steps: 100, batch: 16, rate: 0.003, start: 1}
    grid:
      - {frequencies: 0, regularized: false, mixed: false, _row: linear}
      - {frequencies: 8, regularized: true, mixed: true, _row: fourier-64}
      - {frequencies: 16, regularized: true, mixed: true, _row: fourier-128}
      - {frequencies: 32, regularized: true, mixed: true, _row: fourier-256}
      - {frequencies: 68, regularized: true, mixed: true, _row: fourier-550}
      - {frequencies: 68, regularized: false, mixed: true, _row: fourier-550-no-regularization}
      - {frequencies: 68, regularized: true, mixed: false, _row: fourier-550-uniform-precision-binning}
    given: checks.data:corpus
    vary: {generator: "checks.data:fresh_corpus"}
tasks:
  - id: data
    title: The toy data
    category: data
    weight: 10
    tasks:
      - id: quantize
        title: Values are quantised
        details: Return each value's bin, in the shape of `values`. `edges` ascend, and include the two outermost.
        check:
          kind: function
          call: binning:quantize
          examples: [{args: {values: {$array: [0.5, 2.5]}, edges: {$array: [0.0, 1.0, 3.0]}}, expect: [0, 1]}]
          draw: {generator: "checks.draws:values"}
      - id: triples
        title: The three data sets of Appendix C
        weight: 2
        details: >-
          Return a row (x, y, z), not quantised, for each row of `uniform` and `normal`, which are used as the experiment `toy` says.
          `dataset` is `gaussian`, `gmm` or `gmm-2`.
        check:
          kind: function
          call: toy:triples
          examples: [{args: {dataset: gaussian, uniform: {$array: [[0.5, 0.5, 0.25]]}, normal: {$array: [[0.0, 0.0]]}}, expect: [[0, 0, 0]]}]
          draw: {generator: "checks.draws:numbers"}
          draws: 15
          tolerance: &close {abs: 1e-5, rel: 1e-4}
      - id: conditional
        title: The true conditional distributions
        weight: 2
        details: Return a row of `bins` probabilities for each x and y, as Section 4 and the experiment `toy` say.
        check:
          kind: function
          call: toy:conditional
          examples: [{args: {dataset: gaussian, x: {$array: [0.0]}, y: {$array: [0.0]}, bins: 2}, expect: [[0.5, 0.5]]}]
          draw: {generator: "checks.draws:conditions"}
          draws: 15
          tolerance: *close
  - id: method
    title: The method
    category: method
    weight: 42
    tasks:
      - id: coefficients
        title: The Fourier coefficients
        weight: 4
        details: >-
          Each row of `raw` is one output of the linear layer of Algorithm 1, in the order given there. Return the `real` and `imaginary` parts of the
          Fourier coefficients, each with a row for each row of `raw` and N + 1 columns.
        check:
          kind: function
          call: head:coefficients
          examples: [{args: {raw: {$array: [[0.0, 0.0, 0.0, 0.0]]}}, expect: {real: [[0, 0]], imaginary: [[0, 0]]}}]
          draw: {generator: "checks.draws:raw"}
          tolerance: *close
      - id: density
        title: The Fourier PDF
        weight: 4
        needs: [coefficients]
        details: The PDF of Algorithm 1, with a row for each row of `raw` and a column for each of `points`.
        check:
          kind: function
          call: head:density
          examples: [{args: {raw: {$array: [[1.0, 0.0]]}, points: {$array: [0.3]}}, expect: [[0.5]]}]
          draw: {generator: "checks.draws:at_points"}
          tolerance: *close
      - id: probabilities
        title: The categorical distribution
        weight: 3
        needs: [density]
        claims: [algorithm1]
        details: The output of Algorithm 1, with a row for each row of `raw`.
        check:
          kind: function
          call: head:probabilities
          examples: [{args: {raw: {$array: [[1.0, 0.0]]}, bins: 2}, expect: [[0.5, 0.5]]}]
          draw: {generator: "checks.draws:in_bins"}
          tolerance: *close
      - id: penalty
        title: Fourier regularisation
        weight: 5
        needs: [coefficients]
        details: The term of Section 2.4, for each row of `raw`.
        check:
          kind: function
          call: head:penalty
          examples: [{args: {raw: {$array: [[1.0, 0.0]]}, bins: 4, gamma: 0.5}, expect: [0]}]
          draw: {generator: "checks.draws:weighted"}
          tolerance: *close
      - id: layer
        title: The head as a layer, and its loss
        weight: 10
        details: >-
          Algorithm 1 for a batch `x`, with a row for each example. Return probabilities. Its parameters are the matrix and the bias of the
          one linear layer. `labels` are the true bins.
        check:
          kind: model
          call: network:FourierHead
          args: {inputs: 4, bins: 9, frequencies: 3, gamma: 0.01}
          inputs: [x]
          biases: true
          loss: {call: "network:loss", targets: [x, labels], reduction: "the mean over the batch of -log(the true bin's probability + 1e-5)",
                 penalty: the mean over the batch of the regularisation term of Section 2.4}
          draw: {generator: "checks.draws:batch"}
          tolerance: {rel: 1e-3, abs: 1e-7}
      - id: mixed-edges
        title: The binning strategy of Section 2.4
        weight: 5
        details: Return the `bins` + 1 edges in ascending order, as the experiment `forecasting` lays them out. `whole` and `dense` are lists of two ends.
        check:
          kind: function
          call: binning:mixed_edges
          examples: [{args: {whole: [0.0, 4.0], dense: [1.0, 3.0], bins: 4, d: 0.5}, expect: [0, 1, 2, 3, 4]}]
          draw: {generator: "checks.draws:ranges"}
          tolerance: *close
      - id: smoothness
        title: The smoothness metric
        weight: 9
        claims: [equation3.2]
        details: Definition 3.2, for each row.
        check:
          kind: function
          call: measures:smoothness
          examples: [{args: {distributions: {$array: [[0.5, 0.5]]}}, expect: [0]}]
          draw: {generator: "checks.draws:distributions"}
          tolerance: {abs: 1e-6, rel: 1e-4}
      - id: divergence
        title: The mean KL divergence
        weight: 2
        details: The first metric of Section 4, as a mean over the rows, with 1e-10 added inside both logarithms.
        check:
          kind: function
          call: measures:divergence
          examples: [{args: {truth: {$array: [[0.5, 0.5]]}, predicted: {$array: [[0.5, 0.5]]}}, expect: 0}]
          draw: {generator: "checks.draws:pair"}
          tolerance: *close
  - id: toy-example
    title: The toy example (Table 1)
    category: benchmark
    weight: 27
    needs: [data, probabilities, smoothness, divergence]
    tasks:
      - id: fourier-divergence
        title: The Fourier head's divergence, briefly trained
        weight: 9
        check:
          kind: metric
          experiment: toy
          expect: {fourier.kl: "table1/{dataset}/kl-divergence/fourier"}
          against: reference
          why: over-budget
          tolerance: {rel: 0.08}
          variant_tolerance: {rel: 0.005}
      - id: fourier-smoothness
        title: The Fourier head's smoothness is the paper's
        weight: 7
        check:
          kind: metric
          experiment: toy
          expect: {fourier.smoothness: "table1/{dataset}/smoothness/fourier"}
          tolerance: {abs: 0.01}
          variant_tolerance: {rel: 0.005}
      - id: linear-baseline
        title: The linear head's two metrics, briefly trained
        weight: 5
        check:
          kind: metric
          experiment: toy
          expect: {linear.kl: "table1/{dataset}/kl-divergence/linear", linear.smoothness: "table1/{dataset}/smoothness/linear"}
          against: reference
          why: over-budget
          tolerance: {rel: 0.08}
          variant_tolerance: {rel: 0.005}
      - id: fits-better
        title: The Fourier head fits each data set better than the linear head
        weight: 3
        check: {kind: comparison, experiment: toy, ascending: [fourier.kl, linear.kl], variant_tolerance: {rel: 0.005}}
      - id: smoother
        title: The Fourier head is smoother on each data set
        weight: 3
        check: {kind: comparison, experiment: toy, ascending: [fourier.smoothness, linear.smoothness], variant_tolerance: {rel: 0.005}}
  - id: forecasts
    title: Probabilistic forecasting on a stand-in (Table 3)
    category: analysis
    weight: 21
    needs: [quantize, smoothness]
    tasks:
      - id: linear-forecasts
        title: The linear head's forecasts
        weight: 2
        check:
          kind: metric
          experiment: forecasting
          at: {_row: linear}
          expect: {mase: "table3/{_row}/mase", wql: "table3/{_row}/wql", smoothness: "table3/{_row}/smoothness"}
          against: reference
          why: needs-outside-data
          tolerance: {rel: 0.05}
          variant_tolerance: {rel: 0.01}
      - id: frequency-sweep
        title: The Fourier head at four numbers of frequencies
        weight: 10
        needs: [probabilities, mixed-edges]
        check:
          kind: metric
          experiment: forecasting
          at: {_row: [fourier-64, fourier-128, fourier-256, fourier-550]}
          expect: {mase: "table3/{_row}/mase", wql: "table3/{_row}/wql", smoothness: "table3/{_row}/smoothness"}
          against: reference
          why: needs-outside-data
          tolerance: {rel: 0.05}
          variant_tolerance: {rel: 0.01}
      - id: unregularized
        title: The ablation of regularisation
        weight: 4
        needs: [probabilities, mixed-edges]
        check:
          kind: metric
          experiment: forecasting
          at: {_row: fourier-550-no-regularization}
          expect: {mase: "table3/{_row}/mase", wql: "table3/{_row}/wql", smoothness: "table3/{_row}/smoothness"}
          against: reference
          why: needs-outside-data
          tolerance: {rel: 0.05}
          variant_tolerance: {rel: 0.01}
      - id: equal-bins
        title: The ablation of the binning strategy
        weight: 5
        needs: [probabilities]
        check:
          kind: metric
          experiment: forecasting
          at: {_row: fourier-550-uniform-precision-binning}
          expect: {mase: "table3/{_row}/mase", wql: "table3/{_row}/wql", smoothness: "table3/{_row}/smoothness"}
          against: reference
          why: needs-outside-data
          tolerance: {rel: 0.05}
          variant_tolerance: {rel: 0.01}
waivers:
  - claims: ["table2/*"]
    reason: needs-outside-data
    note: The returns need the Atari emulator and 500,000 recorded transitions of Seaquest, and each row is four trainings on a GPU.
