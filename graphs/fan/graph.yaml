format: 1
id: fan
title: Frequency Adaptive Normalization for non-stationary time series forecasting
levels: [guided, open]
details: >-
  Rows are numbered from 0. A `series` is an array of rows (time) by channels. `windows` is an array of windows by
  channels by time, as in Listing 1, and every length of a window is even. `lookback`, `horizon` and `k` are the paper's L, H and K.


  `data/ETTh1.csv` has a header and a first column of dates, which is dropped. `data/exchange_rate.txt` has neither. An experiment
  reads one of them (`dataset` is `etth1` or `exchange`) if its `series` is null. Otherwise it uses the raw `series` that it is
  passed, and `dataset` is only a name: generated series stand in for the paper's other data sets.


  A series is z-scored channel by channel with the mean and deviation (`ddof` 0) of all its rows, as in the authors' code. Its rows
  are split in time by the ratio of Section 4.1. The sizes of the training and validation parts are each rounded down, in exact
  arithmetic, and the test part has the rest. A window's origin is its first forecast row. A part has every origin whose `horizon` forecast rows lie
  within that part, and which has `lookback` rows of the series before it, in whichever part.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy, torch]
  limits: {cpus: 1, memory_mb: 3072, seconds: 120}
  data:
    - name: ETTh1.csv
      url: https://raw.githubusercontent.com/zhouhaoyi/ETDataset/1d16c8f4f943005d613b5bc962e9eeb06058cf07/ETT-small/ETTh1.csv
      sha256: f18de3ad269cef59bb07b5438d79bb3042d3be49bdeecf01c1cd6d29695ee066
    - name: exchange_rate.txt
      url: https://raw.githubusercontent.com/laiguokun/multivariate-time-series-data/7f402f185cc2435b5e66aed13a3b560ed142e023/exchange_rate/exchange_rate.txt.gz
      sha256: 6a4fbb561dcdee43f071a83badbeec9223a335552278348656738b556f1c2e9d
      unpack: true
experiments:
  properties:
    call: study:describe
    details: >-
      Return the three rows of Table 1, as `trend`, `seasonality` and `k`. Like the authors' code, all three read the first
      channel alone. `trend` is of the raw series. The other two are of the z-scored inputs of all training windows, with a
      horizon equal to `lookback`, and use the one-sided spectrum. `k` applies the rule of Section 4.1 to the amplitudes'
      means over the windows, counting frequency 0. The printed `seasonality` was not computed as Equation 7 reads. Put the standard
      deviation (`ddof` 1) for its variance, and frequency 0's mean amplitude for its denominator, and sum over the other frequencies.
    params: {series: null, lookback: 96}
    grid: {dataset: [etth1, exchange]}
    vary: {generator: "checks.data:fresh_series"}
  dlinear:
    call: study:forecast
    details: >-
      For each of `horizons`, train a new forecaster and test it. Return `mae` and `mse`, each a list in the order of `horizons`,
      and `mean_mse`, the mean of that list. The grader also passes `series` and `k`. Training is far shorter than the paper's, and is fixed as follows, so that the result is determined.


      Every linear layer has a bias, acts along time, and is shared by the channels. Biases start at 0. A weight matrix with
      `o` outputs and `i` inputs starts as `numpy.random.default_rng([start, o, i]).uniform(-1, 1, (o, i)) / sqrt(i)`.
      With n training origins in ascending order, row s of `numpy.random.default_rng(start).integers(n, size=(steps, batch))` picks the
      windows of step s. Each step is one of Adam at `rate`, with betas 0.9 and 0.999, epsilon 1e-8, and no decay, schedule or
      clipping. The validation part is not used. After the last step, take the errors over every `stride`-th test origin,
      beginning with the first. Each error and each loss is a mean over windows, channels and time.


      The `backbone` `dlinear` adds one linear layer of a window's trend to another of the remainder. The trend is the
      centred mean of 25 steps, with the first and last values repeated beyond the window.


      The `method` `none` is the backbone alone. `revin` gives it each channel of a window less its mean and over
      sqrt(variance + 1e-5), with `ddof` 0, and undoes that on its output; it has no parameters. Both minimise the forecast's squared error.
      `fan` is Section 3, with Listing 1. In Equation 4, W1 and W2 have as many outputs as the first two hidden sizes of Section 4.1, and W3
      gives the forecast. The loss is exactly Equation 5, whose target for the prediction module comes from applying Equation 1 to the true output
      window with the same `k`.
    params: {horizons: [96, 168, 336, 720], backbone: dlinear, lookback: 96, steps: 24, batch: 16, rate: 0.003, stride: 16, start: 1}
    grid:
      - {dataset: exchange, method: none}
      - {dataset: exchange, method: fan}
      - {dataset: exchange, method: revin}
      - {dataset: etth1, method: fan}
      - {dataset: etth1, method: revin}
      - {dataset: ettm2, method: none}
      - {dataset: ettm2, method: fan}
      - {dataset: electricity, method: none}
      - {dataset: electricity, method: fan}
      - {dataset: traffic, method: none}
      - {dataset: traffic, method: fan}
      - {dataset: weather, method: none}
      - {dataset: weather, method: fan}
    given: checks.data:stated
    vary: {generator: "checks.data:fresh"}
    variants: 1
  exchange:
    call: study:forecast
    details: As the experiment `dlinear`, but with the paper's batches and rate, for about four epochs, and tested on every window.
    params: {dataset: exchange, method: fan, horizons: [96], backbone: dlinear, lookback: 96, steps: 640, batch: 32, rate: 0.0003,
             stride: 1, start: 1}
    given: checks.data:stated
    vary: {generator: "checks.data:fresh"}
    variants: 3
  ablation:
    call: study:forecast
    details: >-
      As the experiment `dlinear`, for Tables 4 and 5. The `backbone` `perceptron` stands in for SCINet: a linear layer to 32 units,
      a ReLU, and a linear layer to the forecast.


      The methods `w-o-predict`, `pure-backbone` and `w-o-backbone` are the three variants of Section 4.5. Wherever there is a backbone, its input is
      the same as in `fan`. A variant without the prediction module has only the forecast's term in its loss, and one with it has both terms. Where a piece of
      an input window has to serve as a piece of the output, repeat it end to end and cut it to `horizon`.


      `fixed` is Table 5's. Rank each channel's frequencies by their mean amplitude over the windows of every `stride`-th training origin, beginning
      with the first. Do that once for the inputs, and once for the outputs, whose frequencies serve the loss.
    params: {horizons: [96, 168, 336, 720], backbone: perceptron, lookback: 96, steps: 24, batch: 16, rate: 0.003, stride: 16, start: 1}
    grid:
      - {dataset: etth1, method: fan}
      - {dataset: etth1, method: w-o-predict}
      - {dataset: etth1, method: pure-backbone}
      - {dataset: etth1, method: w-o-backbone}
      - {dataset: weather, method: fan}
      - {dataset: weather, method: w-o-predict}
      - {dataset: weather, method: pure-backbone}
      - {dataset: weather, method: w-o-backbone}
      - {dataset: electricity, method: fan}
      - {dataset: electricity, method: fixed}
      - {dataset: traffic, method: fan}
      - {dataset: traffic, method: fixed}
    given: checks.data:stated
    vary: {generator: "checks.data:fresh"}
    variants: 1
tasks:
  - id: data
    title: The data
    category: data
    weight: 5
    tasks:
      - id: standardize
        title: A series is z-scored
        check:
          kind: function
          call: series:standardize
          examples: [{args: {series: {$array: [[3.0], [7.0]]}}, expect: [[-1], [1]]}]
          draw: {generator: "checks.draws:series"}
          tolerance: &close {abs: 1e-5, rel: 1e-5}
      - id: origins
        title: A series is split and cut into windows
        weight: 2
        details: For a series of so many `rows`, return the ascending origins of each part, under `train`, `validation` and `test`.
        check:
          kind: function
          call: series:origins
          examples: [{args: {rows: 2, lookback: 1, horizon: 1}, expect: {train: [], validation: [], test: [1]}}]
          draw: {generator: "checks.draws:sizes"}
  - id: method
    title: The method
    category: method
    weight: 41
    tasks:
      - id: normalize
        title: The normalisation of Section 3.1
        weight: 6
        claims: [equation1, equation2]
        details: Return the two parts of Equations 1 and 2, as `non` and `res`. Listing 1 settles how frequencies are counted.
        check:
          kind: function
          call: frequencies:normalize
          examples: [{args: {windows: {$array: [[[0.0, 0.0]]]}, k: 1}, expect: {non: [[[0, 0]]], res: [[[0, 0]]]}}]
          draw: {generator: "checks.draws:with_k"}
          tolerance: *close
      - id: predictor
        title: The prediction module
        weight: 8
        claims: [equation4]
        details: >-
          Equation 4, along the last axis. W1 and W2 have as many outputs as the first two hidden sizes of Section 4.1, and W3 gives the
          forecast. `non` and `windows` have the same shape. Return windows by channels by `horizon`.
        check:
          kind: model
          call: network:Predictor
          args: {lookback: 12, horizon: 10}
          inputs: [non, windows]
          biases: true
          draw: {generator: "checks.draws:predictor"}
          draws: 2
      - id: forecaster
        title: The whole forecaster and its loss
        weight: 10
        needs: [predictor]
        claims: [equation3, equation5]
        details: >-
          FAN around a backbone that is one linear layer along time. Return one tensor, 2 by windows by channels by `horizon`: first the forecast of
          Equation 3, and then the prediction module's output. `targets` are the true output windows. The loss is exactly Equation 5, whose target for the
          prediction module comes from applying Equation 1 to `targets` with the same `k`.
        check:
          kind: model
          call: network:FAN
          args: {lookback: 12, horizon: 10, k: 2}
          inputs: [windows]
          biases: true
          loss: {call: "network:loss", targets: [targets], reduction: "each term is a mean over windows, channels and time"}
          draw: {generator: "checks.draws:batch"}
          draws: 2
      - id: choose-k
        title: The choice of K
        weight: 3
        details: >-
          The rule of Section 4.1, for the first channel alone. Apply it to the one-sided spectrum's amplitudes, averaged over the
          windows, and count frequency 0 too.
        check:
          kind: function
          call: properties:choose_k
          examples: [{args: {windows: {$array: [[[2.0, 2.0]]]}}, expect: 1}]
          draw: {generator: "checks.draws:decaying"}
      - id: trend-variation
        title: The trend variation
        weight: 2
        claims: [equation6]
        details: Equation 6, for the first channel of the series as it is passed.
        check:
          kind: function
          call: properties:trend_variation
          examples: [{args: {series: {$array: [[2.0], [2.0], [2.0]]}}, expect: 0}]
          draw: {generator: "checks.draws:series"}
          tolerance: {abs: 1e-4, rel: 1e-4}
      - id: seasonal-variation
        title: The seasonal variation
        weight: 2
        claims: [equation7]
        details: Of the first channel of these windows, with the reading of Equation 7 that the experiment `properties` gives.
        check:
          kind: function
          call: properties:seasonal_variation
          examples: [{args: {windows: {$array: [[[2.0, 1.0]], [[2.0, 1.0]]]}}, expect: 0}]
          draw: {generator: "checks.draws:windows"}
          tolerance: *close
      - id: global-frequencies
        title: The frequencies of Table 5's Fixed
        weight: 1
        details: Return, channels by `k`, the numbers of the frequencies that these windows give, as the experiment `ablation` ranks them. Sort each row in ascending order.
        check:
          kind: function
          call: frequencies:global_frequencies
          examples: [{args: {windows: {$array: [[[2.0, 2.0]]]}, k: 1}, expect: [[0]]}]
          draw: {generator: "checks.draws:with_k"}
      - id: normalize-fixed
        title: The normalisation of Table 5's Fixed
        weight: 1
        details: Equations 1 and 2, but with the given `frequencies`, which has a row for each channel. Return `non` and `res`.
        check:
          kind: function
          call: frequencies:normalize_fixed
          examples:
            - {args: {windows: {$array: [[[0.0, 0.0]]]}, frequencies: {$array: [[1]]}}, expect: {non: [[[0, 0]]], res: [[[0, 0]]]}}
          draw: {generator: "checks.draws:with_frequencies"}
          tolerance: *close
      - id: moving-average
        title: DLinear's trend
        weight: 1
        details: The trend of each window, as the experiment `dlinear` describes it.
        check:
          kind: function
          call: baselines:moving_average
          examples: [{args: {windows: {$array: [[[2.0, 2.0]]]}}, expect: [[[2, 2]]]}]
          draw: {generator: "checks.draws:windows"}
          tolerance: *close
      - id: revin
        title: RevIN's statistics
        weight: 1
        details: As the experiment `dlinear` describes it. Return the `normalized` windows, and their `mean` and `scale` with a last axis of length 1.
        check:
          kind: function
          call: baselines:revin
          examples:
            - {args: {windows: {$array: [[[-30.0, 30.0]]]}}, expect: {normalized: [[[-1, 1]]], mean: [[[0]]], scale: [[[30]]]}}
          draw: {generator: "checks.draws:quiet"}
          tolerance: *close
  - id: main
    title: Forecasting with DLinear (Tables 2 and 3)
    category: benchmark
    weight: 30
    needs: [data, moving-average]
    tasks:
      - id: exchange-fan
        title: FAN reaches the paper's errors on Exchange
        weight: 10
        needs: [normalize]
        check:
          kind: metric
          experiment: exchange
          expect: {mae.0: table2/exchange/metrics-96/dlinear/plus-fan/mae, mse.0: table2/exchange/metrics-96/dlinear/plus-fan/mse}
          tolerance: {rel: 0.04}
          variant_tolerance: {rel: 0.004}
      - id: exchange-fan-longer
        title: FAN on Exchange at the longer horizons, briefly trained
        weight: 4
        needs: [normalize]
        check:
          kind: metric
          experiment: dlinear
          at: {dataset: exchange, method: fan}
          expect:
            mae.1: "table2/{dataset}/metrics-168/dlinear/plus-fan/mae"
            mse.1: "table2/{dataset}/metrics-168/dlinear/plus-fan/mse"
            mae.2: "table2/{dataset}/metrics-336/dlinear/plus-fan/mae"
            mse.2: "table2/{dataset}/metrics-336/dlinear/plus-fan/mse"
            mae.3: "table2/{dataset}/metrics-720/dlinear/plus-fan/mae"
            mse.3: "table2/{dataset}/metrics-720/dlinear/plus-fan/mse"
          against: reference
          why: over-budget
          tolerance: {rel: 0.004}
      - id: stand-ins-fan
        title: FAN on stand-ins for the other data sets
        weight: 7
        needs: [normalize]
        check:
          kind: metric
          experiment: dlinear
          at: {dataset: [ettm2, electricity, traffic, weather], method: fan}
          expect:
            mae.0: "table2/{dataset}/metrics-96/dlinear/plus-fan/mae"
            mse.0: "table2/{dataset}/metrics-96/dlinear/plus-fan/mse"
            mae.1: "table2/{dataset}/metrics-168/dlinear/plus-fan/mae"
            mse.1: "table2/{dataset}/metrics-168/dlinear/plus-fan/mse"
            mae.2: "table2/{dataset}/metrics-336/dlinear/plus-fan/mae"
            mse.2: "table2/{dataset}/metrics-336/dlinear/plus-fan/mse"
            mae.3: "table2/{dataset}/metrics-720/dlinear/plus-fan/mae"
            mse.3: "table2/{dataset}/metrics-720/dlinear/plus-fan/mse"
          against: reference
          why: needs-outside-data
          tolerance: {rel: 0.004}
      - id: exchange-plain
        title: DLinear alone on Exchange, briefly trained
        weight: 1.5
        check:
          kind: metric
          experiment: dlinear
          at: {dataset: exchange, method: none}
          expect:
            mae.0: "table2/{dataset}/metrics-96/dlinear/mae"
            mse.0: "table2/{dataset}/metrics-96/dlinear/mse"
            mae.1: "table2/{dataset}/metrics-168/dlinear/mae"
            mse.1: "table2/{dataset}/metrics-168/dlinear/mse"
            mae.2: "table2/{dataset}/metrics-336/dlinear/mae"
            mse.2: "table2/{dataset}/metrics-336/dlinear/mse"
            mae.3: "table2/{dataset}/metrics-720/dlinear/mae"
          against: reference
          why: over-budget
          tolerance: {rel: 0.004}
      - id: stand-ins-plain
        title: DLinear alone on the stand-ins
        weight: 1.5
        check:
          kind: metric
          experiment: dlinear
          at: {dataset: [ettm2, electricity, traffic, weather], method: none}
          expect:
            mae.0: "table2/{dataset}/metrics-96/dlinear/mae"
            mse.0: "table2/{dataset}/metrics-96/dlinear/mse"
            mae.1: "table2/{dataset}/metrics-168/dlinear/mae"
            mse.1: "table2/{dataset}/metrics-168/dlinear/mse"
            mae.2: "table2/{dataset}/metrics-336/dlinear/mae"
            mse.2: "table2/{dataset}/metrics-336/dlinear/mse"
            mae.3: "table2/{dataset}/metrics-720/dlinear/mae"
            mse.3: "table2/{dataset}/metrics-720/dlinear/mse"
          against: reference
          why: needs-outside-data
          tolerance: {rel: 0.004}
      - id: mean-fan
        title: FAN's mean error over the horizons on ETTh1
        weight: 4
        needs: [normalize]
        check:
          kind: metric
          experiment: dlinear
          at: {dataset: etth1, method: fan}
          expect:
            mean_mse: "table3/{dataset}/dlinear/{method}"
          against: reference
          why: over-budget
          tolerance: {rel: 0.004}
      - id: mean-revin
        title: RevIN's mean errors over the horizons
        weight: 2
        needs: [revin]
        check:
          kind: metric
          experiment: dlinear
          at: {method: revin}
          expect:
            mean_mse: "table3/{dataset}/dlinear/{method}"
          against: reference
          why: over-budget
          tolerance: {rel: 0.004}
  - id: studies
    title: The data sets' properties and the ablations (Tables 1, 4 and 5)
    category: analysis
    weight: 24
    needs: [data]
    tasks:
      - id: exchange-properties
        title: The properties of Exchange
        weight: 3
        needs: [choose-k, trend-variation, seasonal-variation]
        check:
          kind: metric
          experiment: properties
          at: {dataset: exchange}
          expect: {trend: table1/trend-variation/exchangerate, seasonality: table1/seasonality-variation/exchangerate, k: table1/k/exchangerate}
          tolerance: {trend: {abs: 0.001}, seasonality: {abs: 0.001}, k: {abs: 0.5}}
      - id: etth1-properties
        title: The properties of ETTh1
        details: The file gives other numbers than Table 1 prints under this name.
        weight: 1
        needs: [choose-k, trend-variation, seasonal-variation]
        check:
          kind: metric
          experiment: properties
          at: {dataset: etth1}
          expect: {trend: table1/trend-variation/etth1, seasonality: table1/seasonality-variation/etth1, k: table1/k/etth1}
          against: reference
          why: not-reproduced
          tolerance: {trend: {abs: 0.001}, seasonality: {abs: 0.001}, k: {abs: 0.5}}
      - id: ablation-fan
        title: The whole of FAN in Table 4
        weight: 4
        needs: [normalize]
        check:
          kind: metric
          experiment: ablation
          at: {dataset: [etth1, weather], method: fan}
          expect:
            mae.0: "table4/{dataset}/metrics-96/{method}/mae"
            mse.0: "table4/{dataset}/metrics-96/{method}/mse"
            mae.1: "table4/{dataset}/metrics-168/{method}/mae"
            mse.1: "table4/{dataset}/metrics-168/{method}/mse"
            mae.2: "table4/{dataset}/metrics-336/{method}/mae"
            mse.2: "table4/{dataset}/metrics-336/{method}/mse"
            mae.3: "table4/{dataset}/metrics-720/{method}/mae"
            mse.3: "table4/{dataset}/metrics-720/{method}/mse"
          against: reference
          why: over-budget
          tolerance: {rel: 0.004}
      - id: without-prediction
        title: The variant w/o predict
        weight: 3
        needs: [normalize]
        check:
          kind: metric
          experiment: ablation
          at: {method: w-o-predict}
          expect:
            mae.0: "table4/{dataset}/metrics-96/{method}/mae"
            mse.0: "table4/{dataset}/metrics-96/{method}/mse"
            mae.1: "table4/{dataset}/metrics-168/{method}/mae"
            mse.1: "table4/{dataset}/metrics-168/{method}/mse"
            mae.2: "table4/{dataset}/metrics-336/{method}/mae"
            mse.2: "table4/{dataset}/metrics-336/{method}/mse"
            mae.3: "table4/{dataset}/metrics-720/{method}/mae"
            mse.3: "table4/{dataset}/metrics-720/{method}/mse"
          against: reference
          why: over-budget
          tolerance: {rel: 0.004}
      - id: pure-backbone
        title: The variant pure backbone
        weight: 2
        needs: [normalize]
        check:
          kind: metric
          experiment: ablation
          at: {method: pure-backbone}
          expect:
            mae.0: "table4/{dataset}/metrics-96/{method}/mae"
            mse.0: "table4/{dataset}/metrics-96/{method}/mse"
            mae.1: "table4/{dataset}/metrics-168/{method}/mae"
            mse.1: "table4/{dataset}/metrics-168/{method}/mse"
            mae.2: "table4/{dataset}/metrics-336/{method}/mae"
            mse.2: "table4/{dataset}/metrics-336/{method}/mse"
            mae.3: "table4/{dataset}/metrics-720/{method}/mae"
            mse.3: "table4/{dataset}/metrics-720/{method}/mse"
          against: reference
          why: over-budget
          tolerance: {rel: 0.004}
      - id: without-backbone
        title: The variant w/o backbone
        weight: 4
        needs: [normalize]
        check:
          kind: metric
          experiment: ablation
          at: {method: w-o-backbone}
          expect:
            mae.0: "table4/{dataset}/metrics-96/{method}/mae"
            mse.0: "table4/{dataset}/metrics-96/{method}/mse"
            mae.1: "table4/{dataset}/metrics-168/{method}/mae"
            mse.1: "table4/{dataset}/metrics-168/{method}/mse"
            mae.2: "table4/{dataset}/metrics-336/{method}/mae"
            mse.2: "table4/{dataset}/metrics-336/{method}/mse"
            mae.3: "table4/{dataset}/metrics-720/{method}/mae"
            mse.3: "table4/{dataset}/metrics-720/{method}/mse"
          against: reference
          why: over-budget
          tolerance: {rel: 0.004}
      - id: instance-wise
        title: Instance-wise selection in Table 5
        weight: 3
        needs: [normalize]
        check:
          kind: metric
          experiment: ablation
          at: {dataset: [electricity, traffic], method: fan}
          expect:
            mse.0: "table5/{dataset}/{method}/steps-96"
            mse.1: "table5/{dataset}/{method}/steps-168"
            mse.2: "table5/{dataset}/{method}/steps-336"
            mse.3: "table5/{dataset}/{method}/steps-720"
          against: reference
          why: needs-outside-data
          tolerance: {rel: 0.004}
      - id: global-selection
        title: Global selection in Table 5
        weight: 4
        needs: [global-frequencies, normalize-fixed]
        check:
          kind: metric
          experiment: ablation
          at: {method: fixed}
          expect:
            mse.0: "table5/{dataset}/{method}/steps-96"
            mse.1: "table5/{dataset}/{method}/steps-168"
            mse.2: "table5/{dataset}/{method}/steps-336"
            mse.3: "table5/{dataset}/{method}/steps-720"
          against: reference
          why: needs-outside-data
          tolerance: {rel: 0.004}
waivers:
  - claims: ["table2/*/fedformer/*", "table2/*/informer/*", "table2/*/scinet/*", "table3/*/fedformer/*", "table3/*/informer/*", "table3/*/scinet/*"]
    reason: over-budget
    note: These backbones come from other papers, and each cell is five trainings on a GPU.
  - claims: ["table3/*/dlinear/san", "table3/*/dlinear/dish-ts"]
    reason: over-budget
    note: Each cell is twenty trainings of a baseline from another paper, whose tuned settings are not given.
  - claims: [table2/exchange/metrics-720/dlinear/mse]
    reason: over-budget
    note: The brief training happens to give the printed number, which would show nothing. The MAE of the same run is checked.
  - claims: [table3/exchange/dlinear/fan]
    reason: over-budget
    note: It is the mean of four cells of Table 2, which are checked one by one.
  - claims: [table3/etth2/dlinear/fan, table3/etth2/dlinear/revin, table3/ettm1/dlinear/fan, table3/ettm1/dlinear/revin,
             table3/ettm2/dlinear/fan, table3/ettm2/dlinear/revin, table3/electricity/dlinear/fan, table3/electricity/dlinear/revin,
             table3/traffic/dlinear/fan, table3/traffic/dlinear/revin, table3/weather/dlinear/fan, table3/weather/dlinear/revin, "table5/*/avg-imp"]
    reason: needs-outside-data
    note: The graph declares only ETTh1 and Exchange.
