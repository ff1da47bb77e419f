format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Frequency Adaptive Normalization For Non-stationary Time Series Forecasting
  sha256: 1620a600ed677dba9520c93292a79e384485ae9fc464565bc06239ee41d0ba0b
  reader: pdf/3
claims:
- {id: figure1, kind: figure, position: {page: 2}}
- {id: equation1, kind: equation, position: {page: 3}}
- {id: figure2, kind: figure, position: {page: 4}}
- {id: equation2, kind: equation, position: {page: 4}}
- {id: equation3, kind: equation, position: {page: 4}}
- {id: equation4, kind: equation, position: {page: 4}}
- {id: equation5, kind: equation, position: {page: 5}}
- id: table1/trend-variation/etth1
  kind: hyperparameter
  printed: '3.839'
  value: 3.839
  precision: 0.001
  row: [Trend Variation]
  column: [ETTh1]
  position: {page: 5}
- id: table1/trend-variation/etth2
  kind: hyperparameter
  printed: '0.154'
  value: 0.154
  precision: 0.001
  row: [Trend Variation]
  column: [ETTh2]
  position: {page: 5}
- id: table1/trend-variation/ettm1
  kind: hyperparameter
  printed: '0.030'
  value: 0.03
  precision: 0.001
  row: [Trend Variation]
  column: [ETTm1]
  position: {page: 5}
- id: table1/trend-variation/ettm2
  kind: hyperparameter
  printed: '0.196'
  value: 0.196
  precision: 0.001
  row: [Trend Variation]
  column: [ETTm2]
  position: {page: 5}
- id: table1/trend-variation/exchangerate
  kind: hyperparameter
  printed: '0.249'
  value: 0.249
  precision: 0.001
  row: [Trend Variation]
  column: [ExchangeRate]
  position: {page: 5}
- id: table1/trend-variation/electricity
  kind: hyperparameter
  printed: '0.242'
  value: 0.242
  precision: 0.001
  row: [Trend Variation]
  column: [Electricity]
  position: {page: 5}
- id: table1/trend-variation/traffic
  kind: hyperparameter
  printed: '0.068'
  value: 0.068
  precision: 0.001
  row: [Trend Variation]
  column: [Traffic]
  position: {page: 5}
- id: table1/trend-variation/weather
  kind: hyperparameter
  printed: '0.028'
  value: 0.028
  precision: 0.001
  row: [Trend Variation]
  column: [Weather]
  position: {page: 5}
- id: table1/seasonality-variation/etth1
  kind: hyperparameter
  printed: '3.690'
  value: 3.69
  precision: 0.001
  row: [Seasonality Variation]
  column: [ETTh1]
  position: {page: 5}
- id: table1/seasonality-variation/etth2
  kind: hyperparameter
  printed: '1.013'
  value: 1.013
  precision: 0.001
  row: [Seasonality Variation]
  column: [ETTh2]
  position: {page: 5}
- id: table1/seasonality-variation/ettm1
  kind: hyperparameter
  printed: '3.330'
  value: 3.33
  precision: 0.001
  row: [Seasonality Variation]
  column: [ETTm1]
  position: {page: 5}
- id: table1/seasonality-variation/ettm2
  kind: hyperparameter
  printed: '1.648'
  value: 1.648
  precision: 0.001
  row: [Seasonality Variation]
  column: [ETTm2]
  position: {page: 5}
- id: table1/seasonality-variation/exchangerate
  kind: hyperparameter
  printed: '0.435'
  value: 0.435
  precision: 0.001
  row: [Seasonality Variation]
  column: [ExchangeRate]
  position: {page: 5}
- id: table1/seasonality-variation/electricity
  kind: hyperparameter
  printed: '2.645'
  value: 2.645
  precision: 0.001
  row: [Seasonality Variation]
  column: [Electricity]
  position: {page: 5}
- id: table1/seasonality-variation/traffic
  kind: hyperparameter
  printed: '14.225'
  value: 14.225
  precision: 0.001
  row: [Seasonality Variation]
  column: [Traffic]
  position: {page: 5}
- id: table1/seasonality-variation/weather
  kind: hyperparameter
  printed: '0.387'
  value: 0.387
  precision: 0.001
  row: [Seasonality Variation]
  column: [Weather]
  position: {page: 5}
- id: table1/k/etth1
  kind: hyperparameter
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [K]
  column: [ETTh1]
  position: {page: 5}
- id: table1/k/etth2
  kind: hyperparameter
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [K]
  column: [ETTh2]
  position: {page: 5}
- id: table1/k/ettm1
  kind: hyperparameter
  printed: '11'
  value: 11.0
  precision: 1.0
  row: [K]
  column: [ETTm1]
  position: {page: 5}
- id: table1/k/ettm2
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [K]
  column: [ETTm2]
  position: {page: 5}
- id: table1/k/exchangerate
  kind: hyperparameter
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [K]
  column: [ExchangeRate]
  position: {page: 5}
- id: table1/k/electricity
  kind: hyperparameter
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [K]
  column: [Electricity]
  position: {page: 5}
- id: table1/k/traffic
  kind: hyperparameter
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [K]
  column: [Traffic]
  position: {page: 5}
- id: table1/k/weather
  kind: hyperparameter
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [K]
  column: [Weather]
  position: {page: 5}
- id: table2/ettm2/metrics-96/dlinear/mae
  kind: cell
  printed: '0.203'
  value: 0.203
  precision: 0.001
  row: [ETTm2, '96']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/dlinear/mse
  kind: cell
  printed: '0.080'
  value: 0.08
  precision: 0.001
  row: [ETTm2, '96']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/dlinear/plus-fan/mae
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTm2, '96']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/dlinear/plus-fan/mse
  kind: cell
  printed: '0.078'
  value: 0.078
  precision: 0.001
  row: [ETTm2, '96']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/fedformer/mae
  kind: cell
  printed: '0.208'
  value: 0.208
  precision: 0.001
  row: [ETTm2, '96']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/fedformer/mse
  kind: cell
  printed: '0.082'
  value: 0.082
  precision: 0.001
  row: [ETTm2, '96']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/fedformer/plus-fan/mae
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [ETTm2, '96']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/fedformer/plus-fan/mse
  kind: cell
  printed: '0.074'
  value: 0.074
  precision: 0.001
  row: [ETTm2, '96']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/informer/mae
  kind: cell
  printed: '0.226'
  value: 0.226
  precision: 0.001
  row: [ETTm2, '96']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/informer/mse
  kind: cell
  printed: '0.091'
  value: 0.091
  precision: 0.001
  row: [ETTm2, '96']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/informer/plus-fan/mae
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTm2, '96']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/informer/plus-fan/mse
  kind: cell
  printed: '0.077'
  value: 0.077
  precision: 0.001
  row: [ETTm2, '96']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/scinet/mae
  kind: cell
  printed: '0.206'
  value: 0.206
  precision: 0.001
  row: [ETTm2, '96']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/scinet/mse
  kind: cell
  printed: '0.079'
  value: 0.079
  precision: 0.001
  row: [ETTm2, '96']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/scinet/plus-fan/mae
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTm2, '96']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-96/scinet/plus-fan/mse
  kind: cell
  printed: '0.078'
  value: 0.078
  precision: 0.001
  row: [ETTm2, '96']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/dlinear/mae
  kind: cell
  printed: '0.220'
  value: 0.22
  precision: 0.001
  row: [ETTm2, '168']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/dlinear/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/dlinear/plus-fan/mae
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [ETTm2, '168']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/dlinear/plus-fan/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/fedformer/mae
  kind: cell
  printed: '0.249'
  value: 0.249
  precision: 0.001
  row: [ETTm2, '168']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/fedformer/mse
  kind: cell
  printed: '0.116'
  value: 0.116
  precision: 0.001
  row: [ETTm2, '168']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/fedformer/plus-fan/mae
  kind: cell
  printed: '0.220'
  value: 0.22
  precision: 0.001
  row: [ETTm2, '168']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/fedformer/plus-fan/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/informer/mae
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [ETTm2, '168']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/informer/mse
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [ETTm2, '168']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/informer/plus-fan/mae
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [ETTm2, '168']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/informer/plus-fan/mse
  kind: cell
  printed: '0.092'
  value: 0.092
  precision: 0.001
  row: [ETTm2, '168']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/scinet/mae
  kind: cell
  printed: '0.226'
  value: 0.226
  precision: 0.001
  row: [ETTm2, '168']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/scinet/mse
  kind: cell
  printed: '0.094'
  value: 0.094
  precision: 0.001
  row: [ETTm2, '168']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/scinet/plus-fan/mae
  kind: cell
  printed: '0.218'
  value: 0.218
  precision: 0.001
  row: [ETTm2, '168']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-168/scinet/plus-fan/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/dlinear/mae
  kind: cell
  printed: '0.245'
  value: 0.245
  precision: 0.001
  row: [ETTm2, '336']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/dlinear/mse
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTm2, '336']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/dlinear/plus-fan/mae
  kind: cell
  printed: '0.241'
  value: 0.241
  precision: 0.001
  row: [ETTm2, '336']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/dlinear/plus-fan/mse
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [ETTm2, '336']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/fedformer/mae
  kind: cell
  printed: '0.282'
  value: 0.282
  precision: 0.001
  row: [ETTm2, '336']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/fedformer/mse
  kind: cell
  printed: '0.143'
  value: 0.143
  precision: 0.001
  row: [ETTm2, '336']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/fedformer/plus-fan/mae
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [ETTm2, '336']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/fedformer/plus-fan/mse
  kind: cell
  printed: '0.131'
  value: 0.131
  precision: 0.001
  row: [ETTm2, '336']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/informer/mae
  kind: cell
  printed: '0.283'
  value: 0.283
  precision: 0.001
  row: [ETTm2, '336']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/informer/mse
  kind: cell
  printed: '0.140'
  value: 0.14
  precision: 0.001
  row: [ETTm2, '336']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/informer/plus-fan/mae
  kind: cell
  printed: '0.245'
  value: 0.245
  precision: 0.001
  row: [ETTm2, '336']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/informer/plus-fan/mse
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTm2, '336']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/scinet/mae
  kind: cell
  printed: '0.262'
  value: 0.262
  precision: 0.001
  row: [ETTm2, '336']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/scinet/mse
  kind: cell
  printed: '0.122'
  value: 0.122
  precision: 0.001
  row: [ETTm2, '336']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/scinet/plus-fan/mae
  kind: cell
  printed: '0.241'
  value: 0.241
  precision: 0.001
  row: [ETTm2, '336']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-336/scinet/plus-fan/mse
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [ETTm2, '336']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/dlinear/mae
  kind: cell
  printed: '0.270'
  value: 0.27
  precision: 0.001
  row: [ETTm2, '720']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/dlinear/mse
  kind: cell
  printed: '0.142'
  value: 0.142
  precision: 0.001
  row: [ETTm2, '720']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/dlinear/plus-fan/mae
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [ETTm2, '720']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/dlinear/plus-fan/mse
  kind: cell
  printed: '0.139'
  value: 0.139
  precision: 0.001
  row: [ETTm2, '720']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/fedformer/mae
  kind: cell
  printed: '0.308'
  value: 0.308
  precision: 0.001
  row: [ETTm2, '720']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/fedformer/mse
  kind: cell
  printed: '0.174'
  value: 0.174
  precision: 0.001
  row: [ETTm2, '720']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/fedformer/plus-fan/mae
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [ETTm2, '720']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/fedformer/plus-fan/mse
  kind: cell
  printed: '0.145'
  value: 0.145
  precision: 0.001
  row: [ETTm2, '720']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/informer/mae
  kind: cell
  printed: '0.347'
  value: 0.347
  precision: 0.001
  row: [ETTm2, '720']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/informer/mse
  kind: cell
  printed: '0.212'
  value: 0.212
  precision: 0.001
  row: [ETTm2, '720']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/informer/plus-fan/mae
  kind: cell
  printed: '0.287'
  value: 0.287
  precision: 0.001
  row: [ETTm2, '720']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/informer/plus-fan/mse
  kind: cell
  printed: '0.154'
  value: 0.154
  precision: 0.001
  row: [ETTm2, '720']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/scinet/mae
  kind: cell
  printed: '0.297'
  value: 0.297
  precision: 0.001
  row: [ETTm2, '720']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/scinet/mse
  kind: cell
  printed: '0.153'
  value: 0.153
  precision: 0.001
  row: [ETTm2, '720']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/scinet/plus-fan/mae
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [ETTm2, '720']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/ettm2/metrics-720/scinet/plus-fan/mse
  kind: cell
  printed: '0.139'
  value: 0.139
  precision: 0.001
  row: [ETTm2, '720']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-96/dlinear/mae
  kind: cell
  printed: '0.277'
  value: 0.277
  precision: 0.001
  row: [Electricity, '96']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-96/dlinear/mse
  kind: cell
  printed: '0.195'
  value: 0.195
  precision: 0.001
  row: [Electricity, '96']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-96/dlinear/plus-fan/mae
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [Electricity, '96']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-96/dlinear/plus-fan/mse
  kind: cell
  printed: '0.184'
  value: 0.184
  precision: 0.001
  row: [Electricity, '96']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-96/fedformer/mae
  kind: cell
  printed: '0.298'
  value: 0.298
  precision: 0.001
  row: [Electricity, '96']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-96/fedformer/mse
  kind: cell
  printed: '0.183'
  value: 0.183
  precision: 0.001
  row: [Electricity, '96']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-96/fedformer/plus-fan/mae
  kind: cell
  printed: '0.243'
  value: 0.243
  precision: 0.001
  row: [Electricity, '96']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-96/fedformer/plus-fan/mse
  kind: cell
  printed: '0.148'
  value: 0.148
  precision: 0.001
  row: [Electricity, '96']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-96/informer/mae
  kind: cell
  printed: '0.376'
  value: 0.376
  precision: 0.001
  row: [Electricity, '96']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-96/informer/mse
  kind: cell
  printed: '0.277'
  value: 0.277
  precision: 0.001
  row: [Electricity, '96']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-96/informer/plus-fan/mae
  kind: cell
  printed: '0.250'
  value: 0.25
  precision: 0.001
  row: [Electricity, '96']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-96/informer/plus-fan/mse
  kind: cell
  printed: '0.153'
  value: 0.153
  precision: 0.001
  row: [Electricity, '96']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-96/scinet/mae
  kind: cell
  printed: '0.296'
  value: 0.296
  precision: 0.001
  row: [Electricity, '96']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-96/scinet/mse
  kind: cell
  printed: '0.188'
  value: 0.188
  precision: 0.001
  row: [Electricity, '96']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-96/scinet/plus-fan/mae
  kind: cell
  printed: '0.261'
  value: 0.261
  precision: 0.001
  row: [Electricity, '96']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-96/scinet/plus-fan/mse
  kind: cell
  printed: '0.168'
  value: 0.168
  precision: 0.001
  row: [Electricity, '96']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-168/dlinear/mae
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [Electricity, '168']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-168/dlinear/mse
  kind: cell
  printed: '0.183'
  value: 0.183
  precision: 0.001
  row: [Electricity, '168']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-168/dlinear/plus-fan/mae
  kind: cell
  printed: '0.268'
  value: 0.268
  precision: 0.001
  row: [Electricity, '168']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-168/dlinear/plus-fan/mse
  kind: cell
  printed: '0.178'
  value: 0.178
  precision: 0.001
  row: [Electricity, '168']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-168/fedformer/mae
  kind: cell
  printed: '0.305'
  value: 0.305
  precision: 0.001
  row: [Electricity, '168']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-168/fedformer/mse
  kind: cell
  printed: '0.191'
  value: 0.191
  precision: 0.001
  row: [Electricity, '168']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-168/fedformer/plus-fan/mae
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [Electricity, '168']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-168/fedformer/plus-fan/mse
  kind: cell
  printed: '0.154'
  value: 0.154
  precision: 0.001
  row: [Electricity, '168']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-168/informer/mae
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [Electricity, '168']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-168/informer/mse
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [Electricity, '168']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-168/informer/plus-fan/mae
  kind: cell
  printed: '0.257'
  value: 0.257
  precision: 0.001
  row: [Electricity, '168']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-168/informer/plus-fan/mse
  kind: cell
  printed: '0.156'
  value: 0.156
  precision: 0.001
  row: [Electricity, '168']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-168/scinet/mae
  kind: cell
  printed: '0.306'
  value: 0.306
  precision: 0.001
  row: [Electricity, '168']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-168/scinet/mse
  kind: cell
  printed: '0.196'
  value: 0.196
  precision: 0.001
  row: [Electricity, '168']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-168/scinet/plus-fan/mae
  kind: cell
  printed: '0.258'
  value: 0.258
  precision: 0.001
  row: [Electricity, '168']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-168/scinet/plus-fan/mse
  kind: cell
  printed: '0.163'
  value: 0.163
  precision: 0.001
  row: [Electricity, '168']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-336/dlinear/mae
  kind: cell
  printed: '0.294'
  value: 0.294
  precision: 0.001
  row: [Electricity, '336']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-336/dlinear/mse
  kind: cell
  printed: '0.197'
  value: 0.197
  precision: 0.001
  row: [Electricity, '336']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-336/dlinear/plus-fan/mae
  kind: cell
  printed: '0.289'
  value: 0.289
  precision: 0.001
  row: [Electricity, '336']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-336/dlinear/plus-fan/mse
  kind: cell
  printed: '0.192'
  value: 0.192
  precision: 0.001
  row: [Electricity, '336']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-336/fedformer/mae
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Electricity, '336']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-336/fedformer/mse
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [Electricity, '336']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-336/fedformer/plus-fan/mae
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [Electricity, '336']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-336/fedformer/plus-fan/mse
  kind: cell
  printed: '0.167'
  value: 0.167
  precision: 0.001
  row: [Electricity, '336']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-336/informer/mae
  kind: cell
  printed: '0.377'
  value: 0.377
  precision: 0.001
  row: [Electricity, '336']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-336/informer/mse
  kind: cell
  printed: '0.273'
  value: 0.273
  precision: 0.001
  row: [Electricity, '336']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-336/informer/plus-fan/mae
  kind: cell
  printed: '0.273'
  value: 0.273
  precision: 0.001
  row: [Electricity, '336']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-336/informer/plus-fan/mse
  kind: cell
  printed: '0.167'
  value: 0.167
  precision: 0.001
  row: [Electricity, '336']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-336/scinet/mae
  kind: cell
  printed: '0.330'
  value: 0.33
  precision: 0.001
  row: [Electricity, '336']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-336/scinet/mse
  kind: cell
  printed: '0.214'
  value: 0.214
  precision: 0.001
  row: [Electricity, '336']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-336/scinet/plus-fan/mae
  kind: cell
  printed: '0.278'
  value: 0.278
  precision: 0.001
  row: [Electricity, '336']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-336/scinet/plus-fan/mse
  kind: cell
  printed: '0.175'
  value: 0.175
  precision: 0.001
  row: [Electricity, '336']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-720/dlinear/mae
  kind: cell
  printed: '0.333'
  value: 0.333
  precision: 0.001
  row: [Electricity, '720']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-720/dlinear/mse
  kind: cell
  printed: '0.233'
  value: 0.233
  precision: 0.001
  row: [Electricity, '720']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-720/dlinear/plus-fan/mae
  kind: cell
  printed: '0.325'
  value: 0.325
  precision: 0.001
  row: [Electricity, '720']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-720/dlinear/plus-fan/mse
  kind: cell
  printed: '0.227'
  value: 0.227
  precision: 0.001
  row: [Electricity, '720']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-720/fedformer/mae
  kind: cell
  printed: '0.330'
  value: 0.33
  precision: 0.001
  row: [Electricity, '720']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-720/fedformer/mse
  kind: cell
  printed: '0.213'
  value: 0.213
  precision: 0.001
  row: [Electricity, '720']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-720/fedformer/plus-fan/mae
  kind: cell
  printed: '0.300'
  value: 0.3
  precision: 0.001
  row: [Electricity, '720']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-720/fedformer/plus-fan/mse
  kind: cell
  printed: '0.189'
  value: 0.189
  precision: 0.001
  row: [Electricity, '720']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-720/informer/mae
  kind: cell
  printed: '0.401'
  value: 0.401
  precision: 0.001
  row: [Electricity, '720']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-720/informer/mse
  kind: cell
  printed: '0.311'
  value: 0.311
  precision: 0.001
  row: [Electricity, '720']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-720/informer/plus-fan/mae
  kind: cell
  printed: '0.306'
  value: 0.306
  precision: 0.001
  row: [Electricity, '720']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-720/informer/plus-fan/mse
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [Electricity, '720']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-720/scinet/mae
  kind: cell
  printed: '0.352'
  value: 0.352
  precision: 0.001
  row: [Electricity, '720']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-720/scinet/mse
  kind: cell
  printed: '0.240'
  value: 0.24
  precision: 0.001
  row: [Electricity, '720']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/electricity/metrics-720/scinet/plus-fan/mae
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Electricity, '720']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/electricity/metrics-720/scinet/plus-fan/mse
  kind: cell
  printed: '0.204'
  value: 0.204
  precision: 0.001
  row: [Electricity, '720']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-96/dlinear/mae
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [Exchange, '96']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-96/dlinear/mse
  kind: cell
  printed: '0.052'
  value: 0.052
  precision: 0.001
  row: [Exchange, '96']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-96/dlinear/plus-fan/mae
  kind: cell
  printed: '0.167'
  value: 0.167
  precision: 0.001
  row: [Exchange, '96']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-96/dlinear/plus-fan/mse
  kind: cell
  printed: '0.053'
  value: 0.053
  precision: 0.001
  row: [Exchange, '96']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-96/fedformer/mae
  kind: cell
  printed: '0.260'
  value: 0.26
  precision: 0.001
  row: [Exchange, '96']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-96/fedformer/mse
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [Exchange, '96']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-96/fedformer/plus-fan/mae
  kind: cell
  printed: '0.186'
  value: 0.186
  precision: 0.001
  row: [Exchange, '96']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-96/fedformer/plus-fan/mse
  kind: cell
  printed: '0.062'
  value: 0.062
  precision: 0.001
  row: [Exchange, '96']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-96/informer/mae
  kind: cell
  printed: '0.532'
  value: 0.532
  precision: 0.001
  row: [Exchange, '96']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-96/informer/mse
  kind: cell
  printed: '0.412'
  value: 0.412
  precision: 0.001
  row: [Exchange, '96']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-96/informer/plus-fan/mae
  kind: cell
  printed: '0.189'
  value: 0.189
  precision: 0.001
  row: [Exchange, '96']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-96/informer/plus-fan/mse
  kind: cell
  printed: '0.066'
  value: 0.066
  precision: 0.001
  row: [Exchange, '96']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-96/scinet/mae
  kind: cell
  printed: '0.218'
  value: 0.218
  precision: 0.001
  row: [Exchange, '96']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-96/scinet/mse
  kind: cell
  printed: '0.085'
  value: 0.085
  precision: 0.001
  row: [Exchange, '96']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-96/scinet/plus-fan/mae
  kind: cell
  printed: '0.169'
  value: 0.169
  precision: 0.001
  row: [Exchange, '96']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-96/scinet/plus-fan/mse
  kind: cell
  printed: '0.055'
  value: 0.055
  precision: 0.001
  row: [Exchange, '96']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-168/dlinear/mae
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [Exchange, '168']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-168/dlinear/mse
  kind: cell
  printed: '0.090'
  value: 0.09
  precision: 0.001
  row: [Exchange, '168']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-168/dlinear/plus-fan/mae
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [Exchange, '168']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-168/dlinear/plus-fan/mse
  kind: cell
  printed: '0.088'
  value: 0.088
  precision: 0.001
  row: [Exchange, '168']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-168/fedformer/mae
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Exchange, '168']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-168/fedformer/mse
  kind: cell
  printed: '0.163'
  value: 0.163
  precision: 0.001
  row: [Exchange, '168']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-168/fedformer/plus-fan/mae
  kind: cell
  printed: '0.222'
  value: 0.222
  precision: 0.001
  row: [Exchange, '168']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-168/fedformer/plus-fan/mse
  kind: cell
  printed: '0.090'
  value: 0.09
  precision: 0.001
  row: [Exchange, '168']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-168/informer/mae
  kind: cell
  printed: '0.582'
  value: 0.582
  precision: 0.001
  row: [Exchange, '168']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-168/informer/mse
  kind: cell
  printed: '0.491'
  value: 0.491
  precision: 0.001
  row: [Exchange, '168']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-168/informer/plus-fan/mae
  kind: cell
  printed: '0.257'
  value: 0.257
  precision: 0.001
  row: [Exchange, '168']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-168/informer/plus-fan/mse
  kind: cell
  printed: '0.128'
  value: 0.128
  precision: 0.001
  row: [Exchange, '168']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-168/scinet/mae
  kind: cell
  printed: '0.266'
  value: 0.266
  precision: 0.001
  row: [Exchange, '168']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-168/scinet/mse
  kind: cell
  printed: '0.126'
  value: 0.126
  precision: 0.001
  row: [Exchange, '168']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-168/scinet/plus-fan/mae
  kind: cell
  printed: '0.221'
  value: 0.221
  precision: 0.001
  row: [Exchange, '168']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-168/scinet/plus-fan/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [Exchange, '168']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-336/dlinear/mae
  kind: cell
  printed: '0.288'
  value: 0.288
  precision: 0.001
  row: [Exchange, '336']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-336/dlinear/mse
  kind: cell
  printed: '0.155'
  value: 0.155
  precision: 0.001
  row: [Exchange, '336']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-336/dlinear/plus-fan/mae
  kind: cell
  printed: '0.297'
  value: 0.297
  precision: 0.001
  row: [Exchange, '336']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-336/dlinear/plus-fan/mse
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [Exchange, '336']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-336/fedformer/mae
  kind: cell
  printed: '0.456'
  value: 0.456
  precision: 0.001
  row: [Exchange, '336']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-336/fedformer/mse
  kind: cell
  printed: '0.338'
  value: 0.338
  precision: 0.001
  row: [Exchange, '336']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-336/fedformer/plus-fan/mae
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [Exchange, '336']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-336/fedformer/plus-fan/mse
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [Exchange, '336']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-336/informer/mae
  kind: cell
  printed: '0.721'
  value: 0.721
  precision: 0.001
  row: [Exchange, '336']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-336/informer/mse
  kind: cell
  printed: '0.847'
  value: 0.847
  precision: 0.001
  row: [Exchange, '336']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-336/informer/plus-fan/mae
  kind: cell
  printed: '0.333'
  value: 0.333
  precision: 0.001
  row: [Exchange, '336']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-336/informer/plus-fan/mse
  kind: cell
  printed: '0.191'
  value: 0.191
  precision: 0.001
  row: [Exchange, '336']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-336/scinet/mae
  kind: cell
  printed: '0.337'
  value: 0.337
  precision: 0.001
  row: [Exchange, '336']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-336/scinet/mse
  kind: cell
  printed: '0.203'
  value: 0.203
  precision: 0.001
  row: [Exchange, '336']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-336/scinet/plus-fan/mae
  kind: cell
  printed: '0.303'
  value: 0.303
  precision: 0.001
  row: [Exchange, '336']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-336/scinet/plus-fan/mse
  kind: cell
  printed: '0.167'
  value: 0.167
  precision: 0.001
  row: [Exchange, '336']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-720/dlinear/mae
  kind: cell
  printed: '0.453'
  value: 0.453
  precision: 0.001
  row: [Exchange, '720']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-720/dlinear/mse
  kind: cell
  printed: '0.352'
  value: 0.352
  precision: 0.001
  row: [Exchange, '720']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-720/dlinear/plus-fan/mae
  kind: cell
  printed: '0.406'
  value: 0.406
  precision: 0.001
  row: [Exchange, '720']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-720/dlinear/plus-fan/mse
  kind: cell
  printed: '0.292'
  value: 0.292
  precision: 0.001
  row: [Exchange, '720']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-720/fedformer/mae
  kind: cell
  printed: '0.669'
  value: 0.669
  precision: 0.001
  row: [Exchange, '720']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-720/fedformer/mse
  kind: cell
  printed: '0.661'
  value: 0.661
  precision: 0.001
  row: [Exchange, '720']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-720/fedformer/plus-fan/mae
  kind: cell
  printed: '0.436'
  value: 0.436
  precision: 0.001
  row: [Exchange, '720']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-720/fedformer/plus-fan/mse
  kind: cell
  printed: '0.329'
  value: 0.329
  precision: 0.001
  row: [Exchange, '720']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-720/informer/mae
  kind: cell
  printed: '0.889'
  value: 0.889
  precision: 0.001
  row: [Exchange, '720']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-720/informer/mse
  kind: cell
  printed: '1.210'
  value: 1.21
  precision: 0.001
  row: [Exchange, '720']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-720/informer/plus-fan/mae
  kind: cell
  printed: '0.513'
  value: 0.513
  precision: 0.001
  row: [Exchange, '720']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-720/informer/plus-fan/mse
  kind: cell
  printed: '0.474'
  value: 0.474
  precision: 0.001
  row: [Exchange, '720']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-720/scinet/mae
  kind: cell
  printed: '0.502'
  value: 0.502
  precision: 0.001
  row: [Exchange, '720']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-720/scinet/mse
  kind: cell
  printed: '0.430'
  value: 0.43
  precision: 0.001
  row: [Exchange, '720']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/exchange/metrics-720/scinet/plus-fan/mae
  kind: cell
  printed: '0.439'
  value: 0.439
  precision: 0.001
  row: [Exchange, '720']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/exchange/metrics-720/scinet/plus-fan/mse
  kind: cell
  printed: '0.345'
  value: 0.345
  precision: 0.001
  row: [Exchange, '720']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-96/dlinear/mae
  kind: cell
  printed: '0.387'
  value: 0.387
  precision: 0.001
  row: [Traffic, '96']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-96/dlinear/mse
  kind: cell
  printed: '0.504'
  value: 0.504
  precision: 0.001
  row: [Traffic, '96']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-96/dlinear/plus-fan/mae
  kind: cell
  printed: '0.334'
  value: 0.334
  precision: 0.001
  row: [Traffic, '96']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-96/dlinear/plus-fan/mse
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Traffic, '96']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-96/fedformer/mae
  kind: cell
  printed: '0.348'
  value: 0.348
  precision: 0.001
  row: [Traffic, '96']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-96/fedformer/mse
  kind: cell
  printed: '0.383'
  value: 0.383
  precision: 0.001
  row: [Traffic, '96']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-96/fedformer/plus-fan/mae
  kind: cell
  printed: '0.326'
  value: 0.326
  precision: 0.001
  row: [Traffic, '96']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-96/fedformer/plus-fan/mse
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [Traffic, '96']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-96/informer/mae
  kind: cell
  printed: '0.350'
  value: 0.35
  precision: 0.001
  row: [Traffic, '96']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-96/informer/mse
  kind: cell
  printed: '0.428'
  value: 0.428
  precision: 0.001
  row: [Traffic, '96']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-96/informer/plus-fan/mae
  kind: cell
  printed: '0.314'
  value: 0.314
  precision: 0.001
  row: [Traffic, '96']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-96/informer/plus-fan/mse
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [Traffic, '96']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-96/scinet/mae
  kind: cell
  printed: '0.399'
  value: 0.399
  precision: 0.001
  row: [Traffic, '96']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-96/scinet/mse
  kind: cell
  printed: '0.471'
  value: 0.471
  precision: 0.001
  row: [Traffic, '96']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-96/scinet/plus-fan/mae
  kind: cell
  printed: '0.344'
  value: 0.344
  precision: 0.001
  row: [Traffic, '96']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-96/scinet/plus-fan/mse
  kind: cell
  printed: '0.393'
  value: 0.393
  precision: 0.001
  row: [Traffic, '96']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-168/dlinear/mae
  kind: cell
  printed: '0.588'
  value: 0.588
  precision: 0.001
  row: [Traffic, '168']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-168/dlinear/mse
  kind: cell
  printed: '0.804'
  value: 0.804
  precision: 0.001
  row: [Traffic, '168']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-168/dlinear/plus-fan/mae
  kind: cell
  printed: '0.334'
  value: 0.334
  precision: 0.001
  row: [Traffic, '168']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-168/dlinear/plus-fan/mse
  kind: cell
  printed: '0.414'
  value: 0.414
  precision: 0.001
  row: [Traffic, '168']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-168/fedformer/mae
  kind: cell
  printed: '0.366'
  value: 0.366
  precision: 0.001
  row: [Traffic, '168']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-168/fedformer/mse
  kind: cell
  printed: '0.422'
  value: 0.422
  precision: 0.001
  row: [Traffic, '168']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-168/fedformer/plus-fan/mae
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [Traffic, '168']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-168/fedformer/plus-fan/mse
  kind: cell
  printed: '0.391'
  value: 0.391
  precision: 0.001
  row: [Traffic, '168']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-168/informer/mae
  kind: cell
  printed: '0.366'
  value: 0.366
  precision: 0.001
  row: [Traffic, '168']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-168/informer/mse
  kind: cell
  printed: '0.457'
  value: 0.457
  precision: 0.001
  row: [Traffic, '168']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-168/informer/plus-fan/mae
  kind: cell
  printed: '0.324'
  value: 0.324
  precision: 0.001
  row: [Traffic, '168']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-168/informer/plus-fan/mse
  kind: cell
  printed: '0.383'
  value: 0.383
  precision: 0.001
  row: [Traffic, '168']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-168/scinet/mae
  kind: cell
  printed: '0.377'
  value: 0.377
  precision: 0.001
  row: [Traffic, '168']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-168/scinet/mse
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [Traffic, '168']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-168/scinet/plus-fan/mae
  kind: cell
  printed: '0.348'
  value: 0.348
  precision: 0.001
  row: [Traffic, '168']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-168/scinet/plus-fan/mse
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Traffic, '168']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-336/dlinear/mae
  kind: cell
  printed: '0.380'
  value: 0.38
  precision: 0.001
  row: [Traffic, '336']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-336/dlinear/mse
  kind: cell
  printed: '0.504'
  value: 0.504
  precision: 0.001
  row: [Traffic, '336']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-336/dlinear/plus-fan/mae
  kind: cell
  printed: '0.346'
  value: 0.346
  precision: 0.001
  row: [Traffic, '336']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-336/dlinear/plus-fan/mse
  kind: cell
  printed: '0.437'
  value: 0.437
  precision: 0.001
  row: [Traffic, '336']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-336/fedformer/mae
  kind: cell
  printed: '0.383'
  value: 0.383
  precision: 0.001
  row: [Traffic, '336']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-336/fedformer/mse
  kind: cell
  printed: '0.452'
  value: 0.452
  precision: 0.001
  row: [Traffic, '336']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-336/fedformer/plus-fan/mae
  kind: cell
  printed: '0.348'
  value: 0.348
  precision: 0.001
  row: [Traffic, '336']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-336/fedformer/plus-fan/mse
  kind: cell
  printed: '0.414'
  value: 0.414
  precision: 0.001
  row: [Traffic, '336']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-336/informer/mae
  kind: cell
  printed: '0.414'
  value: 0.414
  precision: 0.001
  row: [Traffic, '336']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-336/informer/mse
  kind: cell
  printed: '0.555'
  value: 0.555
  precision: 0.001
  row: [Traffic, '336']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-336/informer/plus-fan/mae
  kind: cell
  printed: '0.356'
  value: 0.356
  precision: 0.001
  row: [Traffic, '336']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-336/informer/plus-fan/mse
  kind: cell
  printed: '0.427'
  value: 0.427
  precision: 0.001
  row: [Traffic, '336']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-336/scinet/mae
  kind: cell
  printed: '0.384'
  value: 0.384
  precision: 0.001
  row: [Traffic, '336']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-336/scinet/mse
  kind: cell
  printed: '0.459'
  value: 0.459
  precision: 0.001
  row: [Traffic, '336']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-336/scinet/plus-fan/mae
  kind: cell
  printed: '0.360'
  value: 0.36
  precision: 0.001
  row: [Traffic, '336']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-336/scinet/plus-fan/mse
  kind: cell
  printed: '0.426'
  value: 0.426
  precision: 0.001
  row: [Traffic, '336']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-720/dlinear/mae
  kind: cell
  printed: '0.407'
  value: 0.407
  precision: 0.001
  row: [Traffic, '720']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-720/dlinear/mse
  kind: cell
  printed: '0.532'
  value: 0.532
  precision: 0.001
  row: [Traffic, '720']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-720/dlinear/plus-fan/mae
  kind: cell
  printed: '0.372'
  value: 0.372
  precision: 0.001
  row: [Traffic, '720']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-720/dlinear/plus-fan/mse
  kind: cell
  printed: '0.472'
  value: 0.472
  precision: 0.001
  row: [Traffic, '720']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-720/fedformer/mae
  kind: cell
  printed: '0.391'
  value: 0.391
  precision: 0.001
  row: [Traffic, '720']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-720/fedformer/mse
  kind: cell
  printed: '0.465'
  value: 0.465
  precision: 0.001
  row: [Traffic, '720']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-720/fedformer/plus-fan/mae
  kind: cell
  printed: '0.372'
  value: 0.372
  precision: 0.001
  row: [Traffic, '720']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-720/fedformer/plus-fan/mse
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [Traffic, '720']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-720/informer/mae
  kind: cell
  printed: '0.656'
  value: 0.656
  precision: 0.001
  row: [Traffic, '720']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-720/informer/mse
  kind: cell
  printed: '1.002'
  value: 1.002
  precision: 0.001
  row: [Traffic, '720']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-720/informer/plus-fan/mae
  kind: cell
  printed: '0.397'
  value: 0.397
  precision: 0.001
  row: [Traffic, '720']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-720/informer/plus-fan/mse
  kind: cell
  printed: '0.482'
  value: 0.482
  precision: 0.001
  row: [Traffic, '720']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-720/scinet/mae
  kind: cell
  printed: '0.401'
  value: 0.401
  precision: 0.001
  row: [Traffic, '720']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-720/scinet/mse
  kind: cell
  printed: '0.490'
  value: 0.49
  precision: 0.001
  row: [Traffic, '720']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/traffic/metrics-720/scinet/plus-fan/mae
  kind: cell
  printed: '0.377'
  value: 0.377
  precision: 0.001
  row: [Traffic, '720']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/traffic/metrics-720/scinet/plus-fan/mse
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [Traffic, '720']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-96/dlinear/mae
  kind: cell
  printed: '0.249'
  value: 0.249
  precision: 0.001
  row: [Weather, '96']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/weather/metrics-96/dlinear/mse
  kind: cell
  printed: '0.180'
  value: 0.18
  precision: 0.001
  row: [Weather, '96']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/weather/metrics-96/dlinear/plus-fan/mae
  kind: cell
  printed: '0.214'
  value: 0.214
  precision: 0.001
  row: [Weather, '96']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-96/dlinear/plus-fan/mse
  kind: cell
  printed: '0.173'
  value: 0.173
  precision: 0.001
  row: [Weather, '96']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-96/fedformer/mae
  kind: cell
  printed: '0.368'
  value: 0.368
  precision: 0.001
  row: [Weather, '96']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/weather/metrics-96/fedformer/mse
  kind: cell
  printed: '0.299'
  value: 0.299
  precision: 0.001
  row: [Weather, '96']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/weather/metrics-96/fedformer/plus-fan/mae
  kind: cell
  printed: '0.252'
  value: 0.252
  precision: 0.001
  row: [Weather, '96']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-96/fedformer/plus-fan/mse
  kind: cell
  printed: '0.187'
  value: 0.187
  precision: 0.001
  row: [Weather, '96']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-96/informer/mae
  kind: cell
  printed: '0.299'
  value: 0.299
  precision: 0.001
  row: [Weather, '96']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/weather/metrics-96/informer/mse
  kind: cell
  printed: '0.221'
  value: 0.221
  precision: 0.001
  row: [Weather, '96']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/weather/metrics-96/informer/plus-fan/mae
  kind: cell
  printed: '0.221'
  value: 0.221
  precision: 0.001
  row: [Weather, '96']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-96/informer/plus-fan/mse
  kind: cell
  printed: '0.175'
  value: 0.175
  precision: 0.001
  row: [Weather, '96']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-96/scinet/mae
  kind: cell
  printed: '0.265'
  value: 0.265
  precision: 0.001
  row: [Weather, '96']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/weather/metrics-96/scinet/mse
  kind: cell
  printed: '0.199'
  value: 0.199
  precision: 0.001
  row: [Weather, '96']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/weather/metrics-96/scinet/plus-fan/mae
  kind: cell
  printed: '0.215'
  value: 0.215
  precision: 0.001
  row: [Weather, '96']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-96/scinet/plus-fan/mse
  kind: cell
  printed: '0.170'
  value: 0.17
  precision: 0.001
  row: [Weather, '96']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-168/dlinear/mae
  kind: cell
  printed: '0.284'
  value: 0.284
  precision: 0.001
  row: [Weather, '168']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/weather/metrics-168/dlinear/mse
  kind: cell
  printed: '0.237'
  value: 0.237
  precision: 0.001
  row: [Weather, '168']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/weather/metrics-168/dlinear/plus-fan/mae
  kind: cell
  printed: '0.254'
  value: 0.254
  precision: 0.001
  row: [Weather, '168']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-168/dlinear/plus-fan/mse
  kind: cell
  printed: '0.210'
  value: 0.21
  precision: 0.001
  row: [Weather, '168']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-168/fedformer/mae
  kind: cell
  printed: '0.409'
  value: 0.409
  precision: 0.001
  row: [Weather, '168']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/weather/metrics-168/fedformer/mse
  kind: cell
  printed: '0.358'
  value: 0.358
  precision: 0.001
  row: [Weather, '168']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/weather/metrics-168/fedformer/plus-fan/mae
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [Weather, '168']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-168/fedformer/plus-fan/mse
  kind: cell
  printed: '0.240'
  value: 0.24
  precision: 0.001
  row: [Weather, '168']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-168/informer/mae
  kind: cell
  printed: '0.363'
  value: 0.363
  precision: 0.001
  row: [Weather, '168']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/weather/metrics-168/informer/mse
  kind: cell
  printed: '0.320'
  value: 0.32
  precision: 0.001
  row: [Weather, '168']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/weather/metrics-168/informer/plus-fan/mae
  kind: cell
  printed: '0.258'
  value: 0.258
  precision: 0.001
  row: [Weather, '168']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-168/informer/plus-fan/mse
  kind: cell
  printed: '0.215'
  value: 0.215
  precision: 0.001
  row: [Weather, '168']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-168/scinet/mae
  kind: cell
  printed: '0.305'
  value: 0.305
  precision: 0.001
  row: [Weather, '168']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/weather/metrics-168/scinet/mse
  kind: cell
  printed: '0.245'
  value: 0.245
  precision: 0.001
  row: [Weather, '168']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/weather/metrics-168/scinet/plus-fan/mae
  kind: cell
  printed: '0.256'
  value: 0.256
  precision: 0.001
  row: [Weather, '168']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-168/scinet/plus-fan/mse
  kind: cell
  printed: '0.208'
  value: 0.208
  precision: 0.001
  row: [Weather, '168']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-336/dlinear/mae
  kind: cell
  printed: '0.344'
  value: 0.344
  precision: 0.001
  row: [Weather, '336']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/weather/metrics-336/dlinear/mse
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [Weather, '336']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/weather/metrics-336/dlinear/plus-fan/mae
  kind: cell
  printed: '0.298'
  value: 0.298
  precision: 0.001
  row: [Weather, '336']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-336/dlinear/plus-fan/mse
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [Weather, '336']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-336/fedformer/mae
  kind: cell
  printed: '0.463'
  value: 0.463
  precision: 0.001
  row: [Weather, '336']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/weather/metrics-336/fedformer/mse
  kind: cell
  printed: '0.459'
  value: 0.459
  precision: 0.001
  row: [Weather, '336']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/weather/metrics-336/fedformer/plus-fan/mae
  kind: cell
  printed: '0.366'
  value: 0.366
  precision: 0.001
  row: [Weather, '336']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-336/fedformer/plus-fan/mse
  kind: cell
  printed: '0.321'
  value: 0.321
  precision: 0.001
  row: [Weather, '336']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-336/informer/mae
  kind: cell
  printed: '0.439'
  value: 0.439
  precision: 0.001
  row: [Weather, '336']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/weather/metrics-336/informer/mse
  kind: cell
  printed: '0.437'
  value: 0.437
  precision: 0.001
  row: [Weather, '336']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/weather/metrics-336/informer/plus-fan/mae
  kind: cell
  printed: '0.323'
  value: 0.323
  precision: 0.001
  row: [Weather, '336']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-336/informer/plus-fan/mse
  kind: cell
  printed: '0.297'
  value: 0.297
  precision: 0.001
  row: [Weather, '336']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-336/scinet/mae
  kind: cell
  printed: '0.341'
  value: 0.341
  precision: 0.001
  row: [Weather, '336']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/weather/metrics-336/scinet/mse
  kind: cell
  printed: '0.310'
  value: 0.31
  precision: 0.001
  row: [Weather, '336']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/weather/metrics-336/scinet/plus-fan/mae
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [Weather, '336']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-336/scinet/plus-fan/mse
  kind: cell
  printed: '0.270'
  value: 0.27
  precision: 0.001
  row: [Weather, '336']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-720/dlinear/mae
  kind: cell
  printed: '0.380'
  value: 0.38
  precision: 0.001
  row: [Weather, '720']
  column: [DLinear, MAE]
  position: {page: 6}
- id: table2/weather/metrics-720/dlinear/mse
  kind: cell
  printed: '0.358'
  value: 0.358
  precision: 0.001
  row: [Weather, '720']
  column: [DLinear, MSE]
  position: {page: 6}
- id: table2/weather/metrics-720/dlinear/plus-fan/mae
  kind: cell
  printed: '0.345'
  value: 0.345
  precision: 0.001
  row: [Weather, '720']
  column: [DLinear, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-720/dlinear/plus-fan/mse
  kind: cell
  printed: '0.340'
  value: 0.34
  precision: 0.001
  row: [Weather, '720']
  column: [DLinear, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-720/fedformer/mae
  kind: cell
  printed: '0.495'
  value: 0.495
  precision: 0.001
  row: [Weather, '720']
  column: [FEDformer, MAE]
  position: {page: 6}
- id: table2/weather/metrics-720/fedformer/mse
  kind: cell
  printed: '0.526'
  value: 0.526
  precision: 0.001
  row: [Weather, '720']
  column: [FEDformer, MSE]
  position: {page: 6}
- id: table2/weather/metrics-720/fedformer/plus-fan/mae
  kind: cell
  printed: '0.441'
  value: 0.441
  precision: 0.001
  row: [Weather, '720']
  column: [FEDformer, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-720/fedformer/plus-fan/mse
  kind: cell
  printed: '0.432'
  value: 0.432
  precision: 0.001
  row: [Weather, '720']
  column: [FEDformer, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-720/informer/mae
  kind: cell
  printed: '0.496'
  value: 0.496
  precision: 0.001
  row: [Weather, '720']
  column: [Informer, MAE]
  position: {page: 6}
- id: table2/weather/metrics-720/informer/mse
  kind: cell
  printed: '0.524'
  value: 0.524
  precision: 0.001
  row: [Weather, '720']
  column: [Informer, MSE]
  position: {page: 6}
- id: table2/weather/metrics-720/informer/plus-fan/mae
  kind: cell
  printed: '0.368'
  value: 0.368
  precision: 0.001
  row: [Weather, '720']
  column: [Informer, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-720/informer/plus-fan/mse
  kind: cell
  printed: '0.360'
  value: 0.36
  precision: 0.001
  row: [Weather, '720']
  column: [Informer, +FAN, MSE]
  position: {page: 6}
- id: table2/weather/metrics-720/scinet/mae
  kind: cell
  printed: '0.383'
  value: 0.383
  precision: 0.001
  row: [Weather, '720']
  column: [SCINet, MAE]
  position: {page: 6}
- id: table2/weather/metrics-720/scinet/mse
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [Weather, '720']
  column: [SCINet, MSE]
  position: {page: 6}
- id: table2/weather/metrics-720/scinet/plus-fan/mae
  kind: cell
  printed: '0.340'
  value: 0.34
  precision: 0.001
  row: [Weather, '720']
  column: [SCINet, +FAN, MAE]
  position: {page: 6}
- id: table2/weather/metrics-720/scinet/plus-fan/mse
  kind: cell
  printed: '0.322'
  value: 0.322
  precision: 0.001
  row: [Weather, '720']
  column: [SCINet, +FAN, MSE]
  position: {page: 6}
- id: table3/etth1/dlinear/fan
  kind: cell
  printed: '0.441'
  value: 0.441
  precision: 0.001
  row: [ETTh1]
  column: [DLinear, FAN]
  position: {page: 7}
- id: table3/etth1/dlinear/san
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [ETTh1]
  column: [DLinear, SAN]
  position: {page: 7}
- id: table3/etth1/dlinear/dish-ts
  kind: cell
  printed: '0.465'
  value: 0.465
  precision: 0.001
  row: [ETTh1]
  column: [DLinear, Dish-TS]
  position: {page: 7}
- id: table3/etth1/dlinear/revin
  kind: cell
  printed: '0.477'
  value: 0.477
  precision: 0.001
  row: [ETTh1]
  column: [DLinear, RevIN]
  position: {page: 7}
- id: table3/etth1/fedformer/fan
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [ETTh1]
  column: [FEDformer, FAN]
  position: {page: 7}
- id: table3/etth1/fedformer/san
  kind: cell
  printed: '0.530'
  value: 0.53
  precision: 0.001
  row: [ETTh1]
  column: [FEDformer, SAN]
  position: {page: 7}
- id: table3/etth1/fedformer/dish-ts
  kind: cell
  printed: '0.565'
  value: 0.565
  precision: 0.001
  row: [ETTh1]
  column: [FEDformer, Dish-TS]
  position: {page: 7}
- id: table3/etth1/fedformer/revin
  kind: cell
  printed: '0.591'
  value: 0.591
  precision: 0.001
  row: [ETTh1]
  column: [FEDformer, RevIN]
  position: {page: 7}
- id: table3/etth1/informer/fan
  kind: cell
  printed: '0.465'
  value: 0.465
  precision: 0.001
  row: [ETTh1]
  column: [Informer, FAN]
  position: {page: 7}
- id: table3/etth1/informer/san
  kind: cell
  printed: '0.624'
  value: 0.624
  precision: 0.001
  row: [ETTh1]
  column: [Informer, SAN]
  position: {page: 7}
- id: table3/etth1/informer/dish-ts
  kind: cell
  printed: '0.714'
  value: 0.714
  precision: 0.001
  row: [ETTh1]
  column: [Informer, Dish-TS]
  position: {page: 7}
- id: table3/etth1/informer/revin
  kind: cell
  printed: '0.688'
  value: 0.688
  precision: 0.001
  row: [ETTh1]
  column: [Informer, RevIN]
  position: {page: 7}
- id: table3/etth1/scinet/fan
  kind: cell
  printed: '0.442'
  value: 0.442
  precision: 0.001
  row: [ETTh1]
  column: [SCINet, FAN]
  position: {page: 7}
- id: table3/etth1/scinet/san
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [ETTh1]
  column: [SCINet, SAN]
  position: {page: 7}
- id: table3/etth1/scinet/dish-ts
  kind: cell
  printed: '0.489'
  value: 0.489
  precision: 0.001
  row: [ETTh1]
  column: [SCINet, Dish-TS]
  position: {page: 7}
- id: table3/etth1/scinet/revin
  kind: cell
  printed: '0.472'
  value: 0.472
  precision: 0.001
  row: [ETTh1]
  column: [SCINet, RevIN]
  position: {page: 7}
- id: table3/etth2/dlinear/fan
  kind: cell
  printed: '0.135'
  value: 0.135
  precision: 0.001
  row: [ETTh2]
  column: [DLinear, FAN]
  position: {page: 7}
- id: table3/etth2/dlinear/san
  kind: cell
  printed: '0.134'
  value: 0.134
  precision: 0.001
  row: [ETTh2]
  column: [DLinear, SAN]
  position: {page: 7}
- id: table3/etth2/dlinear/dish-ts
  kind: cell
  printed: '0.136'
  value: 0.136
  precision: 0.001
  row: [ETTh2]
  column: [DLinear, Dish-TS]
  position: {page: 7}
- id: table3/etth2/dlinear/revin
  kind: cell
  printed: '0.149'
  value: 0.149
  precision: 0.001
  row: [ETTh2]
  column: [DLinear, RevIN]
  position: {page: 7}
- id: table3/etth2/fedformer/fan
  kind: cell
  printed: '0.149'
  value: 0.149
  precision: 0.001
  row: [ETTh2]
  column: [FEDformer, FAN]
  position: {page: 7}
- id: table3/etth2/fedformer/san
  kind: cell
  printed: '0.148'
  value: 0.148
  precision: 0.001
  row: [ETTh2]
  column: [FEDformer, SAN]
  position: {page: 7}
- id: table3/etth2/fedformer/dish-ts
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [ETTh2]
  column: [FEDformer, Dish-TS]
  position: {page: 7}
- id: table3/etth2/fedformer/revin
  kind: cell
  printed: '0.183'
  value: 0.183
  precision: 0.001
  row: [ETTh2]
  column: [FEDformer, RevIN]
  position: {page: 7}
- id: table3/etth2/informer/fan
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [ETTh2]
  column: [Informer, FAN]
  position: {page: 7}
- id: table3/etth2/informer/san
  kind: cell
  printed: '0.201'
  value: 0.201
  precision: 0.001
  row: [ETTh2]
  column: [Informer, SAN]
  position: {page: 7}
- id: table3/etth2/informer/dish-ts
  kind: cell
  printed: '0.259'
  value: 0.259
  precision: 0.001
  row: [ETTh2]
  column: [Informer, Dish-TS]
  position: {page: 7}
- id: table3/etth2/informer/revin
  kind: cell
  printed: '0.199'
  value: 0.199
  precision: 0.001
  row: [ETTh2]
  column: [Informer, RevIN]
  position: {page: 7}
- id: table3/etth2/scinet/fan
  kind: cell
  printed: '0.136'
  value: 0.136
  precision: 0.001
  row: [ETTh2]
  column: [SCINet, FAN]
  position: {page: 7}
- id: table3/etth2/scinet/san
  kind: cell
  printed: '0.139'
  value: 0.139
  precision: 0.001
  row: [ETTh2]
  column: [SCINet, SAN]
  position: {page: 7}
- id: table3/etth2/scinet/dish-ts
  kind: cell
  printed: '0.160'
  value: 0.16
  precision: 0.001
  row: [ETTh2]
  column: [SCINet, Dish-TS]
  position: {page: 7}
- id: table3/etth2/scinet/revin
  kind: cell
  printed: '0.149'
  value: 0.149
  precision: 0.001
  row: [ETTh2]
  column: [SCINet, RevIN]
  position: {page: 7}
- id: table3/ettm1/dlinear/fan
  kind: cell
  printed: '0.395'
  value: 0.395
  precision: 0.001
  row: [ETTm1]
  column: [DLinear, FAN]
  position: {page: 7}
- id: table3/ettm1/dlinear/san
  kind: cell
  printed: '0.390'
  value: 0.39
  precision: 0.001
  row: [ETTm1]
  column: [DLinear, SAN]
  position: {page: 7}
- id: table3/ettm1/dlinear/dish-ts
  kind: cell
  printed: '0.405'
  value: 0.405
  precision: 0.001
  row: [ETTm1]
  column: [DLinear, Dish-TS]
  position: {page: 7}
- id: table3/ettm1/dlinear/revin
  kind: cell
  printed: '0.419'
  value: 0.419
  precision: 0.001
  row: [ETTm1]
  column: [DLinear, RevIN]
  position: {page: 7}
- id: table3/ettm1/fedformer/fan
  kind: cell
  printed: '0.400'
  value: 0.4
  precision: 0.001
  row: [ETTm1]
  column: [FEDformer, FAN]
  position: {page: 7}
- id: table3/ettm1/fedformer/san
  kind: cell
  printed: '0.416'
  value: 0.416
  precision: 0.001
  row: [ETTm1]
  column: [FEDformer, SAN]
  position: {page: 7}
- id: table3/ettm1/fedformer/dish-ts
  kind: cell
  printed: '0.489'
  value: 0.489
  precision: 0.001
  row: [ETTm1]
  column: [FEDformer, Dish-TS]
  position: {page: 7}
- id: table3/ettm1/fedformer/revin
  kind: cell
  printed: '0.491'
  value: 0.491
  precision: 0.001
  row: [ETTm1]
  column: [FEDformer, RevIN]
  position: {page: 7}
- id: table3/ettm1/informer/fan
  kind: cell
  printed: '0.397'
  value: 0.397
  precision: 0.001
  row: [ETTm1]
  column: [Informer, FAN]
  position: {page: 7}
- id: table3/ettm1/informer/san
  kind: cell
  printed: '0.427'
  value: 0.427
  precision: 0.001
  row: [ETTm1]
  column: [Informer, SAN]
  position: {page: 7}
- id: table3/ettm1/informer/dish-ts
  kind: cell
  printed: '0.504'
  value: 0.504
  precision: 0.001
  row: [ETTm1]
  column: [Informer, Dish-TS]
  position: {page: 7}
- id: table3/ettm1/informer/revin
  kind: cell
  printed: '0.485'
  value: 0.485
  precision: 0.001
  row: [ETTm1]
  column: [Informer, RevIN]
  position: {page: 7}
- id: table3/ettm1/scinet/fan
  kind: cell
  printed: '0.395'
  value: 0.395
  precision: 0.001
  row: [ETTm1]
  column: [SCINet, FAN]
  position: {page: 7}
- id: table3/ettm1/scinet/san
  kind: cell
  printed: '0.393'
  value: 0.393
  precision: 0.001
  row: [ETTm1]
  column: [SCINet, SAN]
  position: {page: 7}
- id: table3/ettm1/scinet/dish-ts
  kind: cell
  printed: '0.424'
  value: 0.424
  precision: 0.001
  row: [ETTm1]
  column: [SCINet, Dish-TS]
  position: {page: 7}
- id: table3/ettm1/scinet/revin
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [ETTm1]
  column: [SCINet, RevIN]
  position: {page: 7}
- id: table3/ettm2/dlinear/fan
  kind: cell
  printed: '0.105'
  value: 0.105
  precision: 0.001
  row: [ETTm2]
  column: [DLinear, FAN]
  position: {page: 7}
- id: table3/ettm2/dlinear/san
  kind: cell
  printed: '0.106'
  value: 0.106
  precision: 0.001
  row: [ETTm2]
  column: [DLinear, SAN]
  position: {page: 7}
- id: table3/ettm2/dlinear/dish-ts
  kind: cell
  printed: '0.108'
  value: 0.108
  precision: 0.001
  row: [ETTm2]
  column: [DLinear, Dish-TS]
  position: {page: 7}
- id: table3/ettm2/dlinear/revin
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [ETTm2]
  column: [DLinear, RevIN]
  position: {page: 7}
- id: table3/ettm2/fedformer/fan
  kind: cell
  printed: '0.111'
  value: 0.111
  precision: 0.001
  row: [ETTm2]
  column: [FEDformer, FAN]
  position: {page: 7}
- id: table3/ettm2/fedformer/san
  kind: cell
  printed: '0.106'
  value: 0.106
  precision: 0.001
  row: [ETTm2]
  column: [FEDformer, SAN]
  position: {page: 7}
- id: table3/ettm2/fedformer/dish-ts
  kind: cell
  printed: '0.125'
  value: 0.125
  precision: 0.001
  row: [ETTm2]
  column: [FEDformer, Dish-TS]
  position: {page: 7}
- id: table3/ettm2/fedformer/revin
  kind: cell
  printed: '0.121'
  value: 0.121
  precision: 0.001
  row: [ETTm2]
  column: [FEDformer, RevIN]
  position: {page: 7}
- id: table3/ettm2/informer/fan
  kind: cell
  printed: '0.106'
  value: 0.106
  precision: 0.001
  row: [ETTm2]
  column: [Informer, FAN]
  position: {page: 7}
- id: table3/ettm2/informer/san
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTm2]
  column: [Informer, SAN]
  position: {page: 7}
- id: table3/ettm2/informer/dish-ts
  kind: cell
  printed: '0.153'
  value: 0.153
  precision: 0.001
  row: [ETTm2]
  column: [Informer, Dish-TS]
  position: {page: 7}
- id: table3/ettm2/informer/revin
  kind: cell
  printed: '0.130'
  value: 0.13
  precision: 0.001
  row: [ETTm2]
  column: [Informer, RevIN]
  position: {page: 7}
- id: table3/ettm2/scinet/fan
  kind: cell
  printed: '0.105'
  value: 0.105
  precision: 0.001
  row: [ETTm2]
  column: [SCINet, FAN]
  position: {page: 7}
- id: table3/ettm2/scinet/san
  kind: cell
  printed: '0.105'
  value: 0.105
  precision: 0.001
  row: [ETTm2]
  column: [SCINet, SAN]
  position: {page: 7}
- id: table3/ettm2/scinet/dish-ts
  kind: cell
  printed: '0.122'
  value: 0.122
  precision: 0.001
  row: [ETTm2]
  column: [SCINet, Dish-TS]
  position: {page: 7}
- id: table3/ettm2/scinet/revin
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [ETTm2]
  column: [SCINet, RevIN]
  position: {page: 7}
- id: table3/electricity/dlinear/fan
  kind: cell
  printed: '0.193'
  value: 0.193
  precision: 0.001
  row: [Electricity]
  column: [DLinear, FAN]
  position: {page: 7}
- id: table3/electricity/dlinear/san
  kind: cell
  printed: '0.200'
  value: 0.2
  precision: 0.001
  row: [Electricity]
  column: [DLinear, SAN]
  position: {page: 7}
- id: table3/electricity/dlinear/dish-ts
  kind: cell
  printed: '0.201'
  value: 0.201
  precision: 0.001
  row: [Electricity]
  column: [DLinear, Dish-TS]
  position: {page: 7}
- id: table3/electricity/dlinear/revin
  kind: cell
  printed: '0.207'
  value: 0.207
  precision: 0.001
  row: [Electricity]
  column: [DLinear, RevIN]
  position: {page: 7}
- id: table3/electricity/fedformer/fan
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [Electricity]
  column: [FEDformer, FAN]
  position: {page: 7}
- id: table3/electricity/fedformer/san
  kind: cell
  printed: '0.169'
  value: 0.169
  precision: 0.001
  row: [Electricity]
  column: [FEDformer, SAN]
  position: {page: 7}
- id: table3/electricity/fedformer/dish-ts
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [Electricity]
  column: [FEDformer, Dish-TS]
  position: {page: 7}
- id: table3/electricity/fedformer/revin
  kind: cell
  printed: '0.180'
  value: 0.18
  precision: 0.001
  row: [Electricity]
  column: [FEDformer, RevIN]
  position: {page: 7}
- id: table3/electricity/informer/fan
  kind: cell
  printed: '0.167'
  value: 0.167
  precision: 0.001
  row: [Electricity]
  column: [Informer, FAN]
  position: {page: 7}
- id: table3/electricity/informer/san
  kind: cell
  printed: '0.191'
  value: 0.191
  precision: 0.001
  row: [Electricity]
  column: [Informer, SAN]
  position: {page: 7}
- id: table3/electricity/informer/dish-ts
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [Electricity]
  column: [Informer, Dish-TS]
  position: {page: 7}
- id: table3/electricity/informer/revin
  kind: cell
  printed: '0.190'
  value: 0.19
  precision: 0.001
  row: [Electricity]
  column: [Informer, RevIN]
  position: {page: 7}
- id: table3/electricity/scinet/fan
  kind: cell
  printed: '0.177'
  value: 0.177
  precision: 0.001
  row: [Electricity]
  column: [SCINet, FAN]
  position: {page: 7}
- id: table3/electricity/scinet/san
  kind: cell
  printed: '0.175'
  value: 0.175
  precision: 0.001
  row: [Electricity]
  column: [SCINet, SAN]
  position: {page: 7}
- id: table3/electricity/scinet/dish-ts
  kind: cell
  printed: '0.207'
  value: 0.207
  precision: 0.001
  row: [Electricity]
  column: [SCINet, Dish-TS]
  position: {page: 7}
- id: table3/electricity/scinet/revin
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [Electricity]
  column: [SCINet, RevIN]
  position: {page: 7}
- id: table3/exchange/dlinear/fan
  kind: cell
  printed: '0.149'
  value: 0.149
  precision: 0.001
  row: [Exchange]
  column: [DLinear, FAN]
  position: {page: 7}
- id: table3/exchange/dlinear/san
  kind: cell
  printed: '0.172'
  value: 0.172
  precision: 0.001
  row: [Exchange]
  column: [DLinear, SAN]
  position: {page: 7}
- id: table3/exchange/dlinear/dish-ts
  kind: cell
  printed: '0.265'
  value: 0.265
  precision: 0.001
  row: [Exchange]
  column: [DLinear, Dish-TS]
  position: {page: 7}
- id: table3/exchange/dlinear/revin
  kind: cell
  printed: '0.190'
  value: 0.19
  precision: 0.001
  row: [Exchange]
  column: [DLinear, RevIN]
  position: {page: 7}
- id: table3/exchange/fedformer/fan
  kind: cell
  printed: '0.170'
  value: 0.17
  precision: 0.001
  row: [Exchange]
  column: [FEDformer, FAN]
  position: {page: 7}
- id: table3/exchange/fedformer/san
  kind: cell
  printed: '0.192'
  value: 0.192
  precision: 0.001
  row: [Exchange]
  column: [FEDformer, SAN]
  position: {page: 7}
- id: table3/exchange/fedformer/dish-ts
  kind: cell
  printed: '0.333'
  value: 0.333
  precision: 0.001
  row: [Exchange]
  column: [FEDformer, Dish-TS]
  position: {page: 7}
- id: table3/exchange/fedformer/revin
  kind: cell
  printed: '0.267'
  value: 0.267
  precision: 0.001
  row: [Exchange]
  column: [FEDformer, RevIN]
  position: {page: 7}
- id: table3/exchange/informer/fan
  kind: cell
  printed: '0.168'
  value: 0.168
  precision: 0.001
  row: [Exchange]
  column: [Informer, FAN]
  position: {page: 7}
- id: table3/exchange/informer/san
  kind: cell
  printed: '0.265'
  value: 0.265
  precision: 0.001
  row: [Exchange]
  column: [Informer, SAN]
  position: {page: 7}
- id: table3/exchange/informer/dish-ts
  kind: cell
  printed: '0.472'
  value: 0.472
  precision: 0.001
  row: [Exchange]
  column: [Informer, Dish-TS]
  position: {page: 7}
- id: table3/exchange/informer/revin
  kind: cell
  printed: '0.238'
  value: 0.238
  precision: 0.001
  row: [Exchange]
  column: [Informer, RevIN]
  position: {page: 7}
- id: table3/exchange/scinet/fan
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [Exchange]
  column: [SCINet, FAN]
  position: {page: 7}
- id: table3/exchange/scinet/san
  kind: cell
  printed: '0.174'
  value: 0.174
  precision: 0.001
  row: [Exchange]
  column: [SCINet, SAN]
  position: {page: 7}
- id: table3/exchange/scinet/dish-ts
  kind: cell
  printed: '0.281'
  value: 0.281
  precision: 0.001
  row: [Exchange]
  column: [SCINet, Dish-TS]
  position: {page: 7}
- id: table3/exchange/scinet/revin
  kind: cell
  printed: '0.183'
  value: 0.183
  precision: 0.001
  row: [Exchange]
  column: [SCINet, RevIN]
  position: {page: 7}
- id: table3/traffic/dlinear/fan
  kind: cell
  printed: '0.432'
  value: 0.432
  precision: 0.001
  row: [Traffic]
  column: [DLinear, FAN]
  position: {page: 7}
- id: table3/traffic/dlinear/san
  kind: cell
  printed: '0.514'
  value: 0.514
  precision: 0.001
  row: [Traffic]
  column: [DLinear, SAN]
  position: {page: 7}
- id: table3/traffic/dlinear/dish-ts
  kind: cell
  printed: '0.591'
  value: 0.591
  precision: 0.001
  row: [Traffic]
  column: [DLinear, Dish-TS]
  position: {page: 7}
- id: table3/traffic/dlinear/revin
  kind: cell
  printed: '0.652'
  value: 0.652
  precision: 0.001
  row: [Traffic]
  column: [DLinear, RevIN]
  position: {page: 7}
- id: table3/traffic/fedformer/fan
  kind: cell
  printed: '0.408'
  value: 0.408
  precision: 0.001
  row: [Traffic]
  column: [FEDformer, FAN]
  position: {page: 7}
- id: table3/traffic/fedformer/san
  kind: cell
  printed: '0.395'
  value: 0.395
  precision: 0.001
  row: [Traffic]
  column: [FEDformer, SAN]
  position: {page: 7}
- id: table3/traffic/fedformer/dish-ts
  kind: cell
  printed: '0.433'
  value: 0.433
  precision: 0.001
  row: [Traffic]
  column: [FEDformer, Dish-TS]
  position: {page: 7}
- id: table3/traffic/fedformer/revin
  kind: cell
  printed: '0.424'
  value: 0.424
  precision: 0.001
  row: [Traffic]
  column: [FEDformer, RevIN]
  position: {page: 7}
- id: table3/traffic/informer/fan
  kind: cell
  printed: '0.400'
  value: 0.4
  precision: 0.001
  row: [Traffic]
  column: [Informer, FAN]
  position: {page: 7}
- id: table3/traffic/informer/san
  kind: cell
  printed: '0.515'
  value: 0.515
  precision: 0.001
  row: [Traffic]
  column: [Informer, SAN]
  position: {page: 7}
- id: table3/traffic/informer/dish-ts
  kind: cell
  printed: '0.446'
  value: 0.446
  precision: 0.001
  row: [Traffic]
  column: [Informer, Dish-TS]
  position: {page: 7}
- id: table3/traffic/informer/revin
  kind: cell
  printed: '0.894'
  value: 0.894
  precision: 0.001
  row: [Traffic]
  column: [Informer, RevIN]
  position: {page: 7}
- id: table3/traffic/scinet/fan
  kind: cell
  printed: '0.419'
  value: 0.419
  precision: 0.001
  row: [Traffic]
  column: [SCINet, FAN]
  position: {page: 7}
- id: table3/traffic/scinet/san
  kind: cell
  printed: '0.431'
  value: 0.431
  precision: 0.001
  row: [Traffic]
  column: [SCINet, SAN]
  position: {page: 7}
- id: table3/traffic/scinet/dish-ts
  kind: cell
  printed: '0.489'
  value: 0.489
  precision: 0.001
  row: [Traffic]
  column: [SCINet, Dish-TS]
  position: {page: 7}
- id: table3/traffic/scinet/revin
  kind: cell
  printed: '0.442'
  value: 0.442
  precision: 0.001
  row: [Traffic]
  column: [SCINet, RevIN]
  position: {page: 7}
- id: table3/weather/dlinear/fan
  kind: cell
  printed: '0.249'
  value: 0.249
  precision: 0.001
  row: [Weather]
  column: [DLinear, FAN]
  position: {page: 7}
- id: table3/weather/dlinear/san
  kind: cell
  printed: '0.250'
  value: 0.25
  precision: 0.001
  row: [Weather]
  column: [DLinear, SAN]
  position: {page: 7}
- id: table3/weather/dlinear/dish-ts
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [Weather]
  column: [DLinear, Dish-TS]
  position: {page: 7}
- id: table3/weather/dlinear/revin
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [Weather]
  column: [DLinear, RevIN]
  position: {page: 7}
- id: table3/weather/fedformer/fan
  kind: cell
  printed: '0.295'
  value: 0.295
  precision: 0.001
  row: [Weather]
  column: [FEDformer, FAN]
  position: {page: 7}
- id: table3/weather/fedformer/san
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [Weather]
  column: [FEDformer, SAN]
  position: {page: 7}
- id: table3/weather/fedformer/dish-ts
  kind: cell
  printed: '0.562'
  value: 0.562
  precision: 0.001
  row: [Weather]
  column: [FEDformer, Dish-TS]
  position: {page: 7}
- id: table3/weather/fedformer/revin
  kind: cell
  printed: '0.280'
  value: 0.28
  precision: 0.001
  row: [Weather]
  column: [FEDformer, RevIN]
  position: {page: 7}
- id: table3/weather/informer/fan
  kind: cell
  printed: '0.254'
  value: 0.254
  precision: 0.001
  row: [Weather]
  column: [Informer, FAN]
  position: {page: 7}
- id: table3/weather/informer/san
  kind: cell
  printed: '0.256'
  value: 0.256
  precision: 0.001
  row: [Weather]
  column: [Informer, SAN]
  position: {page: 7}
- id: table3/weather/informer/dish-ts
  kind: cell
  printed: '0.322'
  value: 0.322
  precision: 0.001
  row: [Weather]
  column: [Informer, Dish-TS]
  position: {page: 7}
- id: table3/weather/informer/revin
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [Weather]
  column: [Informer, RevIN]
  position: {page: 7}
- id: table3/weather/scinet/fan
  kind: cell
  printed: '0.242'
  value: 0.242
  precision: 0.001
  row: [Weather]
  column: [SCINet, FAN]
  position: {page: 7}
- id: table3/weather/scinet/san
  kind: cell
  printed: '0.242'
  value: 0.242
  precision: 0.001
  row: [Weather]
  column: [SCINet, SAN]
  position: {page: 7}
- id: table3/weather/scinet/dish-ts
  kind: cell
  printed: '0.250'
  value: 0.25
  precision: 0.001
  row: [Weather]
  column: [SCINet, Dish-TS]
  position: {page: 7}
- id: table3/weather/scinet/revin
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [Weather]
  column: [SCINet, RevIN]
  position: {page: 7}
- {id: figure3, kind: figure, position: {page: 7}}
- {id: figure4, kind: figure, position: {page: 8}}
- {id: figure5, kind: figure, position: {page: 8}}
- id: table4/etth1/metrics-96/fan/mae
  kind: cell
  printed: 0.427±0.000
  value: 0.427
  precision: 0.001
  spread: 0.0
  row: [ETTh1, '96']
  column: [FAN, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-96/fan/mse
  kind: cell
  printed: 0.362±0.001
  value: 0.362
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '96']
  column: [FAN, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-96/w-o-predict/mae
  kind: cell
  printed: 0.517±0.001
  value: 0.517
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '96']
  column: [w/o predict, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-96/w-o-predict/mse
  kind: cell
  printed: 0.582±0.001
  value: 0.582
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '96']
  column: [w/o predict, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-96/pure-backbone/mae
  kind: cell
  printed: 0.527±0.022
  value: 0.527
  precision: 0.001
  spread: 0.022
  row: [ETTh1, '96']
  column: [pure backbone, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-96/pure-backbone/mse
  kind: cell
  printed: 0.549±0.071
  value: 0.549
  precision: 0.001
  spread: 0.071
  row: [ETTh1, '96']
  column: [pure backbone, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-96/w-o-backbone/mae
  kind: cell
  printed: 0.457±0.001
  value: 0.457
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '96']
  column: [w/o backbone, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-96/w-o-backbone/mse
  kind: cell
  printed: 0.392±0.001
  value: 0.392
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '96']
  column: [w/o backbone, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-168/fan/mae
  kind: cell
  printed: 0.454±0.003
  value: 0.454
  precision: 0.001
  spread: 0.003
  row: [ETTh1, '168']
  column: [FAN, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-168/fan/mse
  kind: cell
  printed: 0.395±0.002
  value: 0.395
  precision: 0.001
  spread: 0.002
  row: [ETTh1, '168']
  column: [FAN, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-168/w-o-predict/mae
  kind: cell
  printed: 0.536±0.000
  value: 0.536
  precision: 0.001
  spread: 0.0
  row: [ETTh1, '168']
  column: [w/o predict, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-168/w-o-predict/mse
  kind: cell
  printed: 0.610±0.001
  value: 0.61
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '168']
  column: [w/o predict, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-168/pure-backbone/mae
  kind: cell
  printed: 0.614±0.031
  value: 0.614
  precision: 0.001
  spread: 0.031
  row: [ETTh1, '168']
  column: [pure backbone, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-168/pure-backbone/mse
  kind: cell
  printed: 0.603±0.097
  value: 0.603
  precision: 0.001
  spread: 0.097
  row: [ETTh1, '168']
  column: [pure backbone, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-168/w-o-backbone/mae
  kind: cell
  printed: 0.494±0.002
  value: 0.494
  precision: 0.001
  spread: 0.002
  row: [ETTh1, '168']
  column: [w/o backbone, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-168/w-o-backbone/mse
  kind: cell
  printed: 0.436±0.003
  value: 0.436
  precision: 0.001
  spread: 0.003
  row: [ETTh1, '168']
  column: [w/o backbone, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-336/fan/mae
  kind: cell
  printed: 0.487±0.004
  value: 0.487
  precision: 0.001
  spread: 0.004
  row: [ETTh1, '336']
  column: [FAN, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-336/fan/mse
  kind: cell
  printed: 0.439±0.003
  value: 0.439
  precision: 0.001
  spread: 0.003
  row: [ETTh1, '336']
  column: [FAN, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-336/w-o-predict/mae
  kind: cell
  printed: 0.557±0.001
  value: 0.557
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '336']
  column: [w/o predict, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-336/w-o-predict/mse
  kind: cell
  printed: 0.654±0.001
  value: 0.654
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '336']
  column: [w/o predict, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-336/pure-backbone/mae
  kind: cell
  printed: 0.621±0.022
  value: 0.621
  precision: 0.001
  spread: 0.022
  row: [ETTh1, '336']
  column: [pure backbone, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-336/pure-backbone/mse
  kind: cell
  printed: 0.622±0.079
  value: 0.622
  precision: 0.001
  spread: 0.079
  row: [ETTh1, '336']
  column: [pure backbone, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-336/w-o-backbone/mae
  kind: cell
  printed: 0.524±0.002
  value: 0.524
  precision: 0.001
  spread: 0.002
  row: [ETTh1, '336']
  column: [w/o backbone, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-336/w-o-backbone/mse
  kind: cell
  printed: 0.474±0.004
  value: 0.474
  precision: 0.001
  spread: 0.004
  row: [ETTh1, '336']
  column: [w/o backbone, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-720/fan/mae
  kind: cell
  printed: 0.571±0.004
  value: 0.571
  precision: 0.001
  spread: 0.004
  row: [ETTh1, '720']
  column: [FAN, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-720/fan/mse
  kind: cell
  printed: 0.572±0.003
  value: 0.572
  precision: 0.001
  spread: 0.003
  row: [ETTh1, '720']
  column: [FAN, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-720/w-o-predict/mae
  kind: cell
  printed: 0.632±0.003
  value: 0.632
  precision: 0.001
  spread: 0.003
  row: [ETTh1, '720']
  column: [w/o predict, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-720/w-o-predict/mse
  kind: cell
  printed: 0.789±0.007
  value: 0.789
  precision: 0.001
  spread: 0.007
  row: [ETTh1, '720']
  column: [w/o predict, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-720/pure-backbone/mae
  kind: cell
  printed: 0.633±0.013
  value: 0.633
  precision: 0.001
  spread: 0.013
  row: [ETTh1, '720']
  column: [pure backbone, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-720/pure-backbone/mse
  kind: cell
  printed: 0.636±0.065
  value: 0.636
  precision: 0.001
  spread: 0.065
  row: [ETTh1, '720']
  column: [pure backbone, MSE]
  position: {page: 9}
- id: table4/etth1/metrics-720/w-o-backbone/mae
  kind: cell
  printed: 0.616±0.009
  value: 0.616
  precision: 0.001
  spread: 0.009
  row: [ETTh1, '720']
  column: [w/o backbone, MAE]
  position: {page: 9}
- id: table4/etth1/metrics-720/w-o-backbone/mse
  kind: cell
  printed: 0.618±0.013
  value: 0.618
  precision: 0.001
  spread: 0.013
  row: [ETTh1, '720']
  column: [w/o backbone, MSE]
  position: {page: 9}
- id: table4/weather/metrics-96/fan/mae
  kind: cell
  printed: 0.215±0.002
  value: 0.215
  precision: 0.001
  spread: 0.002
  row: [Weather, '96']
  column: [FAN, MAE]
  position: {page: 9}
- id: table4/weather/metrics-96/fan/mse
  kind: cell
  printed: 0.170±0.001
  value: 0.17
  precision: 0.001
  spread: 0.001
  row: [Weather, '96']
  column: [FAN, MSE]
  position: {page: 9}
- id: table4/weather/metrics-96/w-o-predict/mae
  kind: cell
  printed: 0.293±0.002
  value: 0.293
  precision: 0.001
  spread: 0.002
  row: [Weather, '96']
  column: [w/o predict, MAE]
  position: {page: 9}
- id: table4/weather/metrics-96/w-o-predict/mse
  kind: cell
  printed: 0.271±0.001
  value: 0.271
  precision: 0.001
  spread: 0.001
  row: [Weather, '96']
  column: [w/o predict, MSE]
  position: {page: 9}
- id: table4/weather/metrics-96/pure-backbone/mae
  kind: cell
  printed: 0.335±0.007
  value: 0.335
  precision: 0.001
  spread: 0.007
  row: [Weather, '96']
  column: [pure backbone, MAE]
  position: {page: 9}
- id: table4/weather/metrics-96/pure-backbone/mse
  kind: cell
  printed: 0.332±0.008
  value: 0.332
  precision: 0.001
  spread: 0.008
  row: [Weather, '96']
  column: [pure backbone, MSE]
  position: {page: 9}
- id: table4/weather/metrics-96/w-o-backbone/mae
  kind: cell
  printed: 0.246±0.000
  value: 0.246
  precision: 0.001
  spread: 0.0
  row: [Weather, '96']
  column: [w/o backbone, MAE]
  position: {page: 9}
- id: table4/weather/metrics-96/w-o-backbone/mse
  kind: cell
  printed: 0.195±0.000
  value: 0.195
  precision: 0.001
  spread: 0.0
  row: [Weather, '96']
  column: [w/o backbone, MSE]
  position: {page: 9}
- id: table4/weather/metrics-168/fan/mae
  kind: cell
  printed: 0.253±0.001
  value: 0.253
  precision: 0.001
  spread: 0.001
  row: [Weather, '168']
  column: [FAN, MAE]
  position: {page: 9}
- id: table4/weather/metrics-168/fan/mse
  kind: cell
  printed: 0.206±0.001
  value: 0.206
  precision: 0.001
  spread: 0.001
  row: [Weather, '168']
  column: [FAN, MSE]
  position: {page: 9}
- id: table4/weather/metrics-168/w-o-predict/mae
  kind: cell
  printed: 0.325±0.003
  value: 0.325
  precision: 0.001
  spread: 0.003
  row: [Weather, '168']
  column: [w/o predict, MAE]
  position: {page: 9}
- id: table4/weather/metrics-168/w-o-predict/mse
  kind: cell
  printed: 0.310±0.005
  value: 0.31
  precision: 0.001
  spread: 0.005
  row: [Weather, '168']
  column: [w/o predict, MSE]
  position: {page: 9}
- id: table4/weather/metrics-168/pure-backbone/mae
  kind: cell
  printed: 0.347±0.007
  value: 0.347
  precision: 0.001
  spread: 0.007
  row: [Weather, '168']
  column: [pure backbone, MAE]
  position: {page: 9}
- id: table4/weather/metrics-168/pure-backbone/mse
  kind: cell
  printed: 0.346±0.013
  value: 0.346
  precision: 0.001
  spread: 0.013
  row: [Weather, '168']
  column: [pure backbone, MSE]
  position: {page: 9}
- id: table4/weather/metrics-168/w-o-backbone/mae
  kind: cell
  printed: 0.284±0.001
  value: 0.284
  precision: 0.001
  spread: 0.001
  row: [Weather, '168']
  column: [w/o backbone, MAE]
  position: {page: 9}
- id: table4/weather/metrics-168/w-o-backbone/mse
  kind: cell
  printed: 0.232±0.001
  value: 0.232
  precision: 0.001
  spread: 0.001
  row: [Weather, '168']
  column: [w/o backbone, MSE]
  position: {page: 9}
- id: table4/weather/metrics-336/fan/mae
  kind: cell
  printed: 0.299±0.001
  value: 0.299
  precision: 0.001
  spread: 0.001
  row: [Weather, '336']
  column: [FAN, MAE]
  position: {page: 9}
- id: table4/weather/metrics-336/fan/mse
  kind: cell
  printed: 0.268±0.002
  value: 0.268
  precision: 0.001
  spread: 0.002
  row: [Weather, '336']
  column: [FAN, MSE]
  position: {page: 9}
- id: table4/weather/metrics-336/w-o-predict/mae
  kind: cell
  printed: 0.368±0.002
  value: 0.368
  precision: 0.001
  spread: 0.002
  row: [Weather, '336']
  column: [w/o predict, MAE]
  position: {page: 9}
- id: table4/weather/metrics-336/w-o-predict/mse
  kind: cell
  printed: 0.376±0.003
  value: 0.376
  precision: 0.001
  spread: 0.003
  row: [Weather, '336']
  column: [w/o predict, MSE]
  position: {page: 9}
- id: table4/weather/metrics-336/pure-backbone/mae
  kind: cell
  printed: 0.376±0.010
  value: 0.376
  precision: 0.001
  spread: 0.01
  row: [Weather, '336']
  column: [pure backbone, MAE]
  position: {page: 9}
- id: table4/weather/metrics-336/pure-backbone/mse
  kind: cell
  printed: 0.370±0.005
  value: 0.37
  precision: 0.001
  spread: 0.005
  row: [Weather, '336']
  column: [pure backbone, MSE]
  position: {page: 9}
- id: table4/weather/metrics-336/w-o-backbone/mae
  kind: cell
  printed: 0.329±0.001
  value: 0.329
  precision: 0.001
  spread: 0.001
  row: [Weather, '336']
  column: [w/o backbone, MAE]
  position: {page: 9}
- id: table4/weather/metrics-336/w-o-backbone/mse
  kind: cell
  printed: 0.296±0.001
  value: 0.296
  precision: 0.001
  spread: 0.001
  row: [Weather, '336']
  column: [w/o backbone, MSE]
  position: {page: 9}
- id: table4/weather/metrics-720/fan/mae
  kind: cell
  printed: 0.339±0.003
  value: 0.339
  precision: 0.001
  spread: 0.003
  row: [Weather, '720']
  column: [FAN, MAE]
  position: {page: 9}
- id: table4/weather/metrics-720/fan/mse
  kind: cell
  printed: 0.322±0.002
  value: 0.322
  precision: 0.001
  spread: 0.002
  row: [Weather, '720']
  column: [FAN, MSE]
  position: {page: 9}
- id: table4/weather/metrics-720/w-o-predict/mae
  kind: cell
  printed: 0.411±0.004
  value: 0.411
  precision: 0.001
  spread: 0.004
  row: [Weather, '720']
  column: [w/o predict, MAE]
  position: {page: 9}
- id: table4/weather/metrics-720/w-o-predict/mse
  kind: cell
  printed: 0.441±0.004
  value: 0.441
  precision: 0.001
  spread: 0.004
  row: [Weather, '720']
  column: [w/o predict, MSE]
  position: {page: 9}
- id: table4/weather/metrics-720/pure-backbone/mae
  kind: cell
  printed: 0.411±0.008
  value: 0.411
  precision: 0.001
  spread: 0.008
  row: [Weather, '720']
  column: [pure backbone, MAE]
  position: {page: 9}
- id: table4/weather/metrics-720/pure-backbone/mse
  kind: cell
  printed: 0.401±0.010
  value: 0.401
  precision: 0.001
  spread: 0.01
  row: [Weather, '720']
  column: [pure backbone, MSE]
  position: {page: 9}
- id: table4/weather/metrics-720/w-o-backbone/mae
  kind: cell
  printed: 0.367±0.002
  value: 0.367
  precision: 0.001
  spread: 0.002
  row: [Weather, '720']
  column: [w/o backbone, MAE]
  position: {page: 9}
- id: table4/weather/metrics-720/w-o-backbone/mse
  kind: cell
  printed: 0.341±0.003
  value: 0.341
  precision: 0.001
  spread: 0.003
  row: [Weather, '720']
  column: [w/o backbone, MSE]
  position: {page: 9}
- {id: figure6, kind: figure, position: {page: 9}}
- id: table5/electricity/fan/steps-96
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [Electricity, FAN]
  column: ['96']
  position: {page: 9}
- id: table5/electricity/fan/steps-168
  kind: cell
  printed: '0.165'
  value: 0.165
  precision: 0.001
  row: [Electricity, FAN]
  column: ['168']
  position: {page: 9}
- id: table5/electricity/fan/steps-336
  kind: cell
  printed: '0.173'
  value: 0.173
  precision: 0.001
  row: [Electricity, FAN]
  column: ['336']
  position: {page: 9}
- id: table5/electricity/fan/steps-720
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [Electricity, FAN]
  column: ['720']
  position: {page: 9}
- id: table5/electricity/fan/avg-imp
  kind: cell
  printed: 18.50%
  value: 18.5
  precision: 0.01
  unit: '%'
  row: [Electricity, FAN]
  column: [Avg.Imp.]
  position: {page: 9}
- id: table5/electricity/fixed/steps-96
  kind: cell
  printed: '0.176'
  value: 0.176
  precision: 0.001
  row: [Electricity, Fixed]
  column: ['96']
  position: {page: 9}
- id: table5/electricity/fixed/steps-168
  kind: cell
  printed: '0.192'
  value: 0.192
  precision: 0.001
  row: [Electricity, Fixed]
  column: ['168']
  position: {page: 9}
- id: table5/electricity/fixed/steps-336
  kind: cell
  printed: '0.231'
  value: 0.231
  precision: 0.001
  row: [Electricity, Fixed]
  column: ['336']
  position: {page: 9}
- id: table5/electricity/fixed/steps-720
  kind: cell
  printed: '0.265'
  value: 0.265
  precision: 0.001
  row: [Electricity, Fixed]
  column: ['720']
  position: {page: 9}
- id: table5/traffic/fan/steps-96
  kind: cell
  printed: '0.393'
  value: 0.393
  precision: 0.001
  row: [Traffic, FAN]
  column: ['96']
  position: {page: 9}
- id: table5/traffic/fan/steps-168
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Traffic, FAN]
  column: ['168']
  position: {page: 9}
- id: table5/traffic/fan/steps-336
  kind: cell
  printed: '0.426'
  value: 0.426
  precision: 0.001
  row: [Traffic, FAN]
  column: ['336']
  position: {page: 9}
- id: table5/traffic/fan/steps-720
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [Traffic, FAN]
  column: ['720']
  position: {page: 9}
- id: table5/traffic/fan/avg-imp
  kind: cell
  printed: 10.29%
  value: 10.29
  precision: 0.01
  unit: '%'
  row: [Traffic, FAN]
  column: [Avg.Imp.]
  position: {page: 9}
- id: table5/traffic/fixed/steps-96
  kind: cell
  printed: '0.446'
  value: 0.446
  precision: 0.001
  row: [Traffic, Fixed]
  column: ['96']
  position: {page: 9}
- id: table5/traffic/fixed/steps-168
  kind: cell
  printed: '0.457'
  value: 0.457
  precision: 0.001
  row: [Traffic, Fixed]
  column: ['168']
  position: {page: 9}
- id: table5/traffic/fixed/steps-336
  kind: cell
  printed: '0.469'
  value: 0.469
  precision: 0.001
  row: [Traffic, Fixed]
  column: ['336']
  position: {page: 9}
- id: table5/traffic/fixed/steps-720
  kind: cell
  printed: '0.496'
  value: 0.496
  precision: 0.001
  row: [Traffic, Fixed]
  column: ['720']
  position: {page: 9}
- {id: figure7, kind: figure, part: appendix, position: {page: 14}}
- {id: figure8, kind: figure, part: appendix, position: {page: 14}}
- {id: figure9, kind: figure, part: appendix, position: {page: 15}}
- id: equation6
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation7
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation8
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation9
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation10
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation11
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation12
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation13
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation14
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation15
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation16
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation17
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation18
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation19
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation20
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation21
  kind: equation
  part: appendix
  position: {page: 17}
- id: equation22
  kind: equation
  part: appendix
  position: {page: 17}
- {id: figure10, kind: figure, part: appendix, position: {page: 18}}
- {id: figure11, kind: figure, part: appendix, position: {page: 18}}
- id: table6/etth1/steps-96/fan/mae
  kind: cell
  printed: 0.427±0.000
  value: 0.427
  precision: 0.001
  spread: 0.0
  row: [ETTh1, '96']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-96/fan/mse
  kind: cell
  printed: 0.362±0.001
  value: 0.362
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '96']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-96/plus-mlp/mae
  kind: cell
  printed: 0.427±0.000
  value: 0.427
  precision: 0.001
  spread: 0.0
  row: [ETTh1, '96']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-96/plus-mlp/mse
  kind: cell
  printed: 0.362±0.001
  value: 0.362
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '96']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-96/plus-gru/mae
  kind: cell
  printed: 0.482±0.005
  value: 0.482
  precision: 0.001
  spread: 0.005
  row: [ETTh1, '96']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-96/plus-gru/mse
  kind: cell
  printed: 0.424±0.008
  value: 0.424
  precision: 0.001
  spread: 0.008
  row: [ETTh1, '96']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-96/plus-tsmixer/mae
  kind: cell
  printed: 0.463±0.009
  value: 0.463
  precision: 0.001
  spread: 0.009
  row: [ETTh1, '96']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-96/plus-tsmixer/mse
  kind: cell
  printed: 0.403±0.012
  value: 0.403
  precision: 0.001
  spread: 0.012
  row: [ETTh1, '96']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-168/fan/mae
  kind: cell
  printed: 0.454±0.003
  value: 0.454
  precision: 0.001
  spread: 0.003
  row: [ETTh1, '168']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-168/fan/mse
  kind: cell
  printed: 0.395±0.002
  value: 0.395
  precision: 0.001
  spread: 0.002
  row: [ETTh1, '168']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-168/plus-mlp/mae
  kind: cell
  printed: 0.465±0.001
  value: 0.465
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '168']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-168/plus-mlp/mse
  kind: cell
  printed: 0.417±0.001
  value: 0.417
  precision: 0.001
  spread: 0.001
  row: [ETTh1, '168']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-168/plus-gru/mae
  kind: cell
  printed: 0.506±0.006
  value: 0.506
  precision: 0.001
  spread: 0.006
  row: [ETTh1, '168']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-168/plus-gru/mse
  kind: cell
  printed: 0.457±0.010
  value: 0.457
  precision: 0.001
  spread: 0.01
  row: [ETTh1, '168']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-168/plus-tsmixer/mae
  kind: cell
  printed: 0.519±0.021
  value: 0.519
  precision: 0.001
  spread: 0.021
  row: [ETTh1, '168']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-168/plus-tsmixer/mse
  kind: cell
  printed: 0.496±0.044
  value: 0.496
  precision: 0.001
  spread: 0.044
  row: [ETTh1, '168']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-336/fan/mae
  kind: cell
  printed: 0.487±0.004
  value: 0.487
  precision: 0.001
  spread: 0.004
  row: [ETTh1, '336']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-336/fan/mse
  kind: cell
  printed: 0.439±0.003
  value: 0.439
  precision: 0.001
  spread: 0.003
  row: [ETTh1, '336']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-336/plus-mlp/mae
  kind: cell
  printed: 0.491±0.003
  value: 0.491
  precision: 0.001
  spread: 0.003
  row: [ETTh1, '336']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-336/plus-mlp/mse
  kind: cell
  printed: 0.445±0.006
  value: 0.445
  precision: 0.001
  spread: 0.006
  row: [ETTh1, '336']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-336/plus-gru/mae
  kind: cell
  printed: 0.560±0.009
  value: 0.56
  precision: 0.001
  spread: 0.009
  row: [ETTh1, '336']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-336/plus-gru/mse
  kind: cell
  printed: 0.543±0.018
  value: 0.543
  precision: 0.001
  spread: 0.018
  row: [ETTh1, '336']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-336/plus-tsmixer/mae
  kind: cell
  printed: 0.602±0.013
  value: 0.602
  precision: 0.001
  spread: 0.013
  row: [ETTh1, '336']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-336/plus-tsmixer/mse
  kind: cell
  printed: 0.647±0.038
  value: 0.647
  precision: 0.001
  spread: 0.038
  row: [ETTh1, '336']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-720/fan/mae
  kind: cell
  printed: 0.571±0.004
  value: 0.571
  precision: 0.001
  spread: 0.004
  row: [ETTh1, '720']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-720/fan/mse
  kind: cell
  printed: 0.572±0.003
  value: 0.572
  precision: 0.001
  spread: 0.003
  row: [ETTh1, '720']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-720/plus-mlp/mae
  kind: cell
  printed: 0.587±0.002
  value: 0.587
  precision: 0.001
  spread: 0.002
  row: [ETTh1, '720']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-720/plus-mlp/mse
  kind: cell
  printed: 0.592±0.006
  value: 0.592
  precision: 0.001
  spread: 0.006
  row: [ETTh1, '720']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-720/plus-gru/mae
  kind: cell
  printed: 0.643±0.017
  value: 0.643
  precision: 0.001
  spread: 0.017
  row: [ETTh1, '720']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-720/plus-gru/mse
  kind: cell
  printed: 0.680±0.026
  value: 0.68
  precision: 0.001
  spread: 0.026
  row: [ETTh1, '720']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-720/plus-tsmixer/mae
  kind: cell
  printed: 0.717±0.010
  value: 0.717
  precision: 0.001
  spread: 0.01
  row: [ETTh1, '720']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/etth1/steps-720/plus-tsmixer/mse
  kind: cell
  printed: 0.875±0.006
  value: 0.875
  precision: 0.001
  spread: 0.006
  row: [ETTh1, '720']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-96/fan/mae
  kind: cell
  printed: 0.169±0.001
  value: 0.169
  precision: 0.001
  spread: 0.001
  row: [ExchangeRate, '96']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-96/fan/mse
  kind: cell
  printed: 0.054±0.001
  value: 0.054
  precision: 0.001
  spread: 0.001
  row: [ExchangeRate, '96']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-96/plus-mlp/mae
  kind: cell
  printed: 0.180±0.001
  value: 0.18
  precision: 0.001
  spread: 0.001
  row: [ExchangeRate, '96']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-96/plus-mlp/mse
  kind: cell
  printed: 0.061±0.001
  value: 0.061
  precision: 0.001
  spread: 0.001
  row: [ExchangeRate, '96']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-96/plus-gru/mae
  kind: cell
  printed: 0.184±0.006
  value: 0.184
  precision: 0.001
  spread: 0.006
  row: [ExchangeRate, '96']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-96/plus-gru/mse
  kind: cell
  printed: 0.062±0.003
  value: 0.062
  precision: 0.001
  spread: 0.003
  row: [ExchangeRate, '96']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-96/plus-tsmixer/mae
  kind: cell
  printed: 0.330±0.039
  value: 0.33
  precision: 0.001
  spread: 0.039
  row: [ExchangeRate, '96']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-96/plus-tsmixer/mse
  kind: cell
  printed: 0.190±0.054
  value: 0.19
  precision: 0.001
  spread: 0.054
  row: [ExchangeRate, '96']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-168/fan/mae
  kind: cell
  printed: 0.220±0.005
  value: 0.22
  precision: 0.001
  spread: 0.005
  row: [ExchangeRate, '168']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-168/fan/mse
  kind: cell
  printed: 0.092±0.002
  value: 0.092
  precision: 0.001
  spread: 0.002
  row: [ExchangeRate, '168']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-168/plus-mlp/mae
  kind: cell
  printed: 0.214±0.002
  value: 0.214
  precision: 0.001
  spread: 0.002
  row: [ExchangeRate, '168']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-168/plus-mlp/mse
  kind: cell
  printed: 0.086±0.002
  value: 0.086
  precision: 0.001
  spread: 0.002
  row: [ExchangeRate, '168']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-168/plus-gru/mae
  kind: cell
  printed: 0.223±0.005
  value: 0.223
  precision: 0.001
  spread: 0.005
  row: [ExchangeRate, '168']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-168/plus-gru/mse
  kind: cell
  printed: 0.091±0.007
  value: 0.091
  precision: 0.001
  spread: 0.007
  row: [ExchangeRate, '168']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-168/plus-tsmixer/mae
  kind: cell
  printed: 0.439±0.069
  value: 0.439
  precision: 0.001
  spread: 0.069
  row: [ExchangeRate, '168']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-168/plus-tsmixer/mse
  kind: cell
  printed: 0.320±0.090
  value: 0.32
  precision: 0.001
  spread: 0.09
  row: [ExchangeRate, '168']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-336/fan/mae
  kind: cell
  printed: 0.303±0.000
  value: 0.303
  precision: 0.001
  spread: 0.0
  row: [ExchangeRate, '336']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-336/fan/mse
  kind: cell
  printed: 0.165±0.002
  value: 0.165
  precision: 0.001
  spread: 0.002
  row: [ExchangeRate, '336']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-336/plus-mlp/mae
  kind: cell
  printed: 0.306±0.000
  value: 0.306
  precision: 0.001
  spread: 0.0
  row: [ExchangeRate, '336']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-336/plus-mlp/mse
  kind: cell
  printed: 0.170±0.001
  value: 0.17
  precision: 0.001
  spread: 0.001
  row: [ExchangeRate, '336']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-336/plus-gru/mae
  kind: cell
  printed: 0.313±0.007
  value: 0.313
  precision: 0.001
  spread: 0.007
  row: [ExchangeRate, '336']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-336/plus-gru/mse
  kind: cell
  printed: 0.175±0.006
  value: 0.175
  precision: 0.001
  spread: 0.006
  row: [ExchangeRate, '336']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-336/plus-tsmixer/mae
  kind: cell
  printed: 0.544±0.067
  value: 0.544
  precision: 0.001
  spread: 0.067
  row: [ExchangeRate, '336']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-336/plus-tsmixer/mse
  kind: cell
  printed: 0.507±0.139
  value: 0.507
  precision: 0.001
  spread: 0.139
  row: [ExchangeRate, '336']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-720/fan/mae
  kind: cell
  printed: 0.437±0.007
  value: 0.437
  precision: 0.001
  spread: 0.007
  row: [ExchangeRate, '720']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-720/fan/mse
  kind: cell
  printed: 0.338±0.012
  value: 0.338
  precision: 0.001
  spread: 0.012
  row: [ExchangeRate, '720']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-720/plus-mlp/mae
  kind: cell
  printed: 0.435±0.020
  value: 0.435
  precision: 0.001
  spread: 0.02
  row: [ExchangeRate, '720']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-720/plus-mlp/mse
  kind: cell
  printed: 0.329±0.022
  value: 0.329
  precision: 0.001
  spread: 0.022
  row: [ExchangeRate, '720']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-720/plus-gru/mae
  kind: cell
  printed: 0.610±0.072
  value: 0.61
  precision: 0.001
  spread: 0.072
  row: [ExchangeRate, '720']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-720/plus-gru/mse
  kind: cell
  printed: 0.589±0.118
  value: 0.589
  precision: 0.001
  spread: 0.118
  row: [ExchangeRate, '720']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-720/plus-tsmixer/mae
  kind: cell
  printed: 0.642±0.088
  value: 0.642
  precision: 0.001
  spread: 0.088
  row: [ExchangeRate, '720']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/exchangerate/steps-720/plus-tsmixer/mse
  kind: cell
  printed: 0.648±0.173
  value: 0.648
  precision: 0.001
  spread: 0.173
  row: [ExchangeRate, '720']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-96/fan/mae
  kind: cell
  printed: 0.344±0.001
  value: 0.344
  precision: 0.001
  spread: 0.001
  row: [Traffic, '96']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-96/fan/mse
  kind: cell
  printed: 0.393±0.001
  value: 0.393
  precision: 0.001
  spread: 0.001
  row: [Traffic, '96']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-96/plus-mlp/mae
  kind: cell
  printed: 0.323±0.001
  value: 0.323
  precision: 0.001
  spread: 0.001
  row: [Traffic, '96']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-96/plus-mlp/mse
  kind: cell
  printed: 0.389±0.001
  value: 0.389
  precision: 0.001
  spread: 0.001
  row: [Traffic, '96']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-96/plus-gru/mae
  kind: cell
  printed: 0.322±0.005
  value: 0.322
  precision: 0.001
  spread: 0.005
  row: [Traffic, '96']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-96/plus-gru/mse
  kind: cell
  printed: 0.375±0.006
  value: 0.375
  precision: 0.001
  spread: 0.006
  row: [Traffic, '96']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-96/plus-tsmixer/mae
  kind: cell
  printed: 0.354±0.004
  value: 0.354
  precision: 0.001
  spread: 0.004
  row: [Traffic, '96']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-96/plus-tsmixer/mse
  kind: cell
  printed: 0.405±0.004
  value: 0.405
  precision: 0.001
  spread: 0.004
  row: [Traffic, '96']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-168/fan/mae
  kind: cell
  printed: 0.348±0.002
  value: 0.348
  precision: 0.001
  spread: 0.002
  row: [Traffic, '168']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-168/fan/mse
  kind: cell
  printed: 0.403±0.001
  value: 0.403
  precision: 0.001
  spread: 0.001
  row: [Traffic, '168']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-168/plus-mlp/mae
  kind: cell
  printed: 0.327±0.001
  value: 0.327
  precision: 0.001
  spread: 0.001
  row: [Traffic, '168']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-168/plus-mlp/mse
  kind: cell
  printed: 0.404±0.001
  value: 0.404
  precision: 0.001
  spread: 0.001
  row: [Traffic, '168']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-168/plus-gru/mae
  kind: cell
  printed: 0.333±0.002
  value: 0.333
  precision: 0.001
  spread: 0.002
  row: [Traffic, '168']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-168/plus-gru/mse
  kind: cell
  printed: 0.397±0.002
  value: 0.397
  precision: 0.001
  spread: 0.002
  row: [Traffic, '168']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-168/plus-tsmixer/mae
  kind: cell
  printed: 0.356±0.006
  value: 0.356
  precision: 0.001
  spread: 0.006
  row: [Traffic, '168']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-168/plus-tsmixer/mse
  kind: cell
  printed: 0.416±0.010
  value: 0.416
  precision: 0.001
  spread: 0.01
  row: [Traffic, '168']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-336/fan/mae
  kind: cell
  printed: 0.360±0.002
  value: 0.36
  precision: 0.001
  spread: 0.002
  row: [Traffic, '336']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-336/fan/mse
  kind: cell
  printed: 0.426±0.002
  value: 0.426
  precision: 0.001
  spread: 0.002
  row: [Traffic, '336']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-336/plus-mlp/mae
  kind: cell
  printed: 0.341±0.000
  value: 0.341
  precision: 0.001
  spread: 0.0
  row: [Traffic, '336']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-336/plus-mlp/mse
  kind: cell
  printed: 0.429±0.000
  value: 0.429
  precision: 0.001
  spread: 0.0
  row: [Traffic, '336']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-336/plus-gru/mae
  kind: cell
  printed: 0.348±0.003
  value: 0.348
  precision: 0.001
  spread: 0.003
  row: [Traffic, '336']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-336/plus-gru/mse
  kind: cell
  printed: 0.424±0.002
  value: 0.424
  precision: 0.001
  spread: 0.002
  row: [Traffic, '336']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-336/plus-tsmixer/mae
  kind: cell
  printed: 0.371±0.005
  value: 0.371
  precision: 0.001
  spread: 0.005
  row: [Traffic, '336']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-336/plus-tsmixer/mse
  kind: cell
  printed: 0.443±0.005
  value: 0.443
  precision: 0.001
  spread: 0.005
  row: [Traffic, '336']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-720/fan/mae
  kind: cell
  printed: 0.377±0.000
  value: 0.377
  precision: 0.001
  spread: 0.0
  row: [Traffic, '720']
  column: [FAN, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-720/fan/mse
  kind: cell
  printed: 0.454±0.002
  value: 0.454
  precision: 0.001
  spread: 0.002
  row: [Traffic, '720']
  column: [FAN, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-720/plus-mlp/mae
  kind: cell
  printed: 0.385±0.001
  value: 0.385
  precision: 0.001
  spread: 0.001
  row: [Traffic, '720']
  column: [+MLP, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-720/plus-mlp/mse
  kind: cell
  printed: 0.472±0.001
  value: 0.472
  precision: 0.001
  spread: 0.001
  row: [Traffic, '720']
  column: [+MLP, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-720/plus-gru/mae
  kind: cell
  printed: 0.379±0.002
  value: 0.379
  precision: 0.001
  spread: 0.002
  row: [Traffic, '720']
  column: [+GRU, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-720/plus-gru/mse
  kind: cell
  printed: 0.470±0.003
  value: 0.47
  precision: 0.001
  spread: 0.003
  row: [Traffic, '720']
  column: [+GRU, MSE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-720/plus-tsmixer/mae
  kind: cell
  printed: 0.390±0.006
  value: 0.39
  precision: 0.001
  spread: 0.006
  row: [Traffic, '720']
  column: [+TSMixer, MAE]
  part: appendix
  position: {page: 19}
- id: table6/traffic/steps-720/plus-tsmixer/mse
  kind: cell
  printed: 0.477±0.006
  value: 0.477
  precision: 0.001
  spread: 0.006
  row: [Traffic, '720']
  column: [+TSMixer, MSE]
  part: appendix
  position: {page: 19}
- id: table7/periodicity/sig1
  kind: cell
  printed: '12'
  value: 12.0
  precision: 1.0
  row: [Periodicity]
  column: [Sig1]
  part: appendix
  position: {page: 20}
- id: table7/periodicity/sig2
  kind: cell
  printed: '16'
  value: 16.0
  precision: 1.0
  row: [Periodicity]
  column: [Sig2]
  part: appendix
  position: {page: 20}
- id: table7/periodicity/sig3
  kind: cell
  printed: '24'
  value: 24.0
  precision: 1.0
  row: [Periodicity]
  column: [Sig3]
  part: appendix
  position: {page: 20}
- id: table7/periodicity/sig4
  kind: cell
  printed: '36'
  value: 36.0
  precision: 1.0
  row: [Periodicity]
  column: [Sig4]
  part: appendix
  position: {page: 20}
- id: table7/periodicity/sig5
  kind: cell
  printed: '48'
  value: 48.0
  precision: 1.0
  row: [Periodicity]
  column: [Sig5]
  part: appendix
  position: {page: 20}
- id: table7/periodicity/sig6
  kind: cell
  printed: '60'
  value: 60.0
  precision: 1.0
  row: [Periodicity]
  column: [Sig6]
  part: appendix
  position: {page: 20}
- id: table7/periodicity/sig7
  kind: cell
  printed: '72'
  value: 72.0
  precision: 1.0
  row: [Periodicity]
  column: [Sig7]
  part: appendix
  position: {page: 20}
- id: table7/periodicity/sig8
  kind: cell
  printed: '84'
  value: 84.0
  precision: 1.0
  row: [Periodicity]
  column: [Sig8]
  part: appendix
  position: {page: 20}
- id: table7/periodicity/sig9
  kind: cell
  printed: '96'
  value: 96.0
  precision: 1.0
  row: [Periodicity]
  column: [Sig9]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/fan/mae
  kind: cell
  printed: '0.252'
  value: 0.252
  precision: 0.001
  row: [Syn-5]
  column: [FAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/fan/mse
  kind: cell
  printed: '0.138'
  value: 0.138
  precision: 0.001
  row: [Syn-5]
  column: [FAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/san/mae
  kind: cell
  printed: '0.314'
  value: 0.314
  precision: 0.001
  row: [Syn-5]
  column: [SAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/san/mse
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [Syn-5]
  column: [SAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/dish-ts/mae
  kind: cell
  printed: '0.321'
  value: 0.321
  precision: 0.001
  row: [Syn-5]
  column: [Dish-TS, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/dish-ts/mse
  kind: cell
  printed: '0.207'
  value: 0.207
  precision: 0.001
  row: [Syn-5]
  column: [Dish-TS, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/revin/mae
  kind: cell
  printed: '0.372'
  value: 0.372
  precision: 0.001
  row: [Syn-5]
  column: [RevIN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/revin/mse
  kind: cell
  printed: '0.284'
  value: 0.284
  precision: 0.001
  row: [Syn-5]
  column: [RevIN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/improvement/mae
  kind: cell
  printed: 19.75%
  value: 19.75
  precision: 0.01
  unit: '%'
  row: [Syn-5]
  column: [Improvement, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-5/improvement/mse
  kind: cell
  printed: 23.76%
  value: 23.76
  precision: 0.01
  unit: '%'
  row: [Syn-5]
  column: [Improvement, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/fan/mae
  kind: cell
  printed: '0.224'
  value: 0.224
  precision: 0.001
  row: [Syn-6]
  column: [FAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/fan/mse
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [Syn-6]
  column: [FAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/san/mae
  kind: cell
  printed: '0.291'
  value: 0.291
  precision: 0.001
  row: [Syn-6]
  column: [SAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/san/mse
  kind: cell
  printed: '0.163'
  value: 0.163
  precision: 0.001
  row: [Syn-6]
  column: [SAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/dish-ts/mae
  kind: cell
  printed: '0.287'
  value: 0.287
  precision: 0.001
  row: [Syn-6]
  column: [Dish-TS, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/dish-ts/mse
  kind: cell
  printed: '0.177'
  value: 0.177
  precision: 0.001
  row: [Syn-6]
  column: [Dish-TS, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/revin/mae
  kind: cell
  printed: '0.326'
  value: 0.326
  precision: 0.001
  row: [Syn-6]
  column: [RevIN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/revin/mse
  kind: cell
  printed: '0.227'
  value: 0.227
  precision: 0.001
  row: [Syn-6]
  column: [RevIN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/improvement/mae
  kind: cell
  printed: 21.95%
  value: 21.95
  precision: 0.01
  unit: '%'
  row: [Syn-6]
  column: [Improvement, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-6/improvement/mse
  kind: cell
  printed: 30.67%
  value: 30.67
  precision: 0.01
  unit: '%'
  row: [Syn-6]
  column: [Improvement, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/fan/mae
  kind: cell
  printed: '0.235'
  value: 0.235
  precision: 0.001
  row: [Syn-7]
  column: [FAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/fan/mse
  kind: cell
  printed: '0.117'
  value: 0.117
  precision: 0.001
  row: [Syn-7]
  column: [FAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/san/mae
  kind: cell
  printed: '0.341'
  value: 0.341
  precision: 0.001
  row: [Syn-7]
  column: [SAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/san/mse
  kind: cell
  printed: '0.206'
  value: 0.206
  precision: 0.001
  row: [Syn-7]
  column: [SAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/dish-ts/mae
  kind: cell
  printed: '0.296'
  value: 0.296
  precision: 0.001
  row: [Syn-7]
  column: [Dish-TS, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/dish-ts/mse
  kind: cell
  printed: '0.187'
  value: 0.187
  precision: 0.001
  row: [Syn-7]
  column: [Dish-TS, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/revin/mae
  kind: cell
  printed: '0.321'
  value: 0.321
  precision: 0.001
  row: [Syn-7]
  column: [RevIN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/revin/mse
  kind: cell
  printed: '0.223'
  value: 0.223
  precision: 0.001
  row: [Syn-7]
  column: [RevIN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/improvement/mae
  kind: cell
  printed: 31.09%
  value: 31.09
  precision: 0.01
  unit: '%'
  row: [Syn-7]
  column: [Improvement, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-7/improvement/mse
  kind: cell
  printed: 43.20%
  value: 43.2
  precision: 0.01
  unit: '%'
  row: [Syn-7]
  column: [Improvement, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/fan/mae
  kind: cell
  printed: '0.279'
  value: 0.279
  precision: 0.001
  row: [Syn-8]
  column: [FAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/fan/mse
  kind: cell
  printed: '0.152'
  value: 0.152
  precision: 0.001
  row: [Syn-8]
  column: [FAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/san/mae
  kind: cell
  printed: '0.413'
  value: 0.413
  precision: 0.001
  row: [Syn-8]
  column: [SAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/san/mse
  kind: cell
  printed: '0.287'
  value: 0.287
  precision: 0.001
  row: [Syn-8]
  column: [SAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/dish-ts/mae
  kind: cell
  printed: '0.391'
  value: 0.391
  precision: 0.001
  row: [Syn-8]
  column: [Dish-TS, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/dish-ts/mse
  kind: cell
  printed: '0.315'
  value: 0.315
  precision: 0.001
  row: [Syn-8]
  column: [Dish-TS, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/revin/mae
  kind: cell
  printed: '0.428'
  value: 0.428
  precision: 0.001
  row: [Syn-8]
  column: [RevIN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/revin/mse
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [Syn-8]
  column: [RevIN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/improvement/mae
  kind: cell
  printed: 32.45%
  value: 32.45
  precision: 0.01
  unit: '%'
  row: [Syn-8]
  column: [Improvement, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-8/improvement/mse
  kind: cell
  printed: 47.04%
  value: 47.04
  precision: 0.01
  unit: '%'
  row: [Syn-8]
  column: [Improvement, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/fan/mae
  kind: cell
  printed: '0.329'
  value: 0.329
  precision: 0.001
  row: [Syn-9]
  column: [FAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/fan/mse
  kind: cell
  printed: '0.212'
  value: 0.212
  precision: 0.001
  row: [Syn-9]
  column: [FAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/san/mae
  kind: cell
  printed: '0.461'
  value: 0.461
  precision: 0.001
  row: [Syn-9]
  column: [SAN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/san/mse
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [Syn-9]
  column: [SAN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/dish-ts/mae
  kind: cell
  printed: '0.441'
  value: 0.441
  precision: 0.001
  row: [Syn-9]
  column: [Dish-TS, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/dish-ts/mse
  kind: cell
  printed: '0.394'
  value: 0.394
  precision: 0.001
  row: [Syn-9]
  column: [Dish-TS, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/revin/mae
  kind: cell
  printed: '0.475'
  value: 0.475
  precision: 0.001
  row: [Syn-9]
  column: [RevIN, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/revin/mse
  kind: cell
  printed: '0.448'
  value: 0.448
  precision: 0.001
  row: [Syn-9]
  column: [RevIN, MSE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/improvement/mae
  kind: cell
  printed: 25.40%
  value: 25.4
  precision: 0.01
  unit: '%'
  row: [Syn-9]
  column: [Improvement, MAE]
  part: appendix
  position: {page: 20}
- id: table8/syn-9/improvement/mse
  kind: cell
  printed: 41.75%
  value: 41.75
  precision: 0.01
  unit: '%'
  row: [Syn-9]
  column: [Improvement, MSE]
  part: appendix
  position: {page: 20}
- {id: figure12, kind: figure, part: appendix, position: {page: 20}}
- id: table9/etth1/metrics-96/dlinear/mae
  kind: cell
  printed: '0.424'
  value: 0.424
  precision: 0.001
  row: [ETTh1, '96']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/dlinear/mse
  kind: cell
  printed: '0.368'
  value: 0.368
  precision: 0.001
  row: [ETTh1, '96']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/dlinear/plus-fan/mae
  kind: cell
  printed: '0.426'
  value: 0.426
  precision: 0.001
  row: [ETTh1, '96']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/dlinear/plus-fan/mse
  kind: cell
  printed: '0.362'
  value: 0.362
  precision: 0.001
  row: [ETTh1, '96']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/fedformer/mae
  kind: cell
  printed: '0.520'
  value: 0.52
  precision: 0.001
  row: [ETTh1, '96']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/fedformer/mse
  kind: cell
  printed: '0.485'
  value: 0.485
  precision: 0.001
  row: [ETTh1, '96']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/fedformer/plus-fan/mae
  kind: cell
  printed: '0.444'
  value: 0.444
  precision: 0.001
  row: [ETTh1, '96']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/fedformer/plus-fan/mse
  kind: cell
  printed: '0.378'
  value: 0.378
  precision: 0.001
  row: [ETTh1, '96']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/informer/mae
  kind: cell
  printed: '0.598'
  value: 0.598
  precision: 0.001
  row: [ETTh1, '96']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/informer/mse
  kind: cell
  printed: '0.646'
  value: 0.646
  precision: 0.001
  row: [ETTh1, '96']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/informer/plus-fan/mae
  kind: cell
  printed: '0.434'
  value: 0.434
  precision: 0.001
  row: [ETTh1, '96']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/informer/plus-fan/mse
  kind: cell
  printed: '0.367'
  value: 0.367
  precision: 0.001
  row: [ETTh1, '96']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/scinet/mae
  kind: cell
  printed: '0.461'
  value: 0.461
  precision: 0.001
  row: [ETTh1, '96']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/scinet/mse
  kind: cell
  printed: '0.409'
  value: 0.409
  precision: 0.001
  row: [ETTh1, '96']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/scinet/plus-fan/mae
  kind: cell
  printed: '0.427'
  value: 0.427
  precision: 0.001
  row: [ETTh1, '96']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-96/scinet/plus-fan/mse
  kind: cell
  printed: '0.362'
  value: 0.362
  precision: 0.001
  row: [ETTh1, '96']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/dlinear/mae
  kind: cell
  printed: '0.449'
  value: 0.449
  precision: 0.001
  row: [ETTh1, '168']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/dlinear/mse
  kind: cell
  printed: '0.398'
  value: 0.398
  precision: 0.001
  row: [ETTh1, '168']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/dlinear/plus-fan/mae
  kind: cell
  printed: '0.452'
  value: 0.452
  precision: 0.001
  row: [ETTh1, '168']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/dlinear/plus-fan/mse
  kind: cell
  printed: '0.393'
  value: 0.393
  precision: 0.001
  row: [ETTh1, '168']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/fedformer/mae
  kind: cell
  printed: '0.549'
  value: 0.549
  precision: 0.001
  row: [ETTh1, '168']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/fedformer/mse
  kind: cell
  printed: '0.523'
  value: 0.523
  precision: 0.001
  row: [ETTh1, '168']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/fedformer/plus-fan/mae
  kind: cell
  printed: '0.468'
  value: 0.468
  precision: 0.001
  row: [ETTh1, '168']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/fedformer/plus-fan/mse
  kind: cell
  printed: '0.406'
  value: 0.406
  precision: 0.001
  row: [ETTh1, '168']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/informer/mae
  kind: cell
  printed: '0.694'
  value: 0.694
  precision: 0.001
  row: [ETTh1, '168']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/informer/mse
  kind: cell
  printed: '0.863'
  value: 0.863
  precision: 0.001
  row: [ETTh1, '168']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/informer/plus-fan/mae
  kind: cell
  printed: '0.465'
  value: 0.465
  precision: 0.001
  row: [ETTh1, '168']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/informer/plus-fan/mse
  kind: cell
  printed: '0.407'
  value: 0.407
  precision: 0.001
  row: [ETTh1, '168']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/scinet/mae
  kind: cell
  printed: '0.518'
  value: 0.518
  precision: 0.001
  row: [ETTh1, '168']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/scinet/mse
  kind: cell
  printed: '0.489'
  value: 0.489
  precision: 0.001
  row: [ETTh1, '168']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/scinet/plus-fan/mae
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [ETTh1, '168']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-168/scinet/plus-fan/mse
  kind: cell
  printed: '0.395'
  value: 0.395
  precision: 0.001
  row: [ETTh1, '168']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/dlinear/mae
  kind: cell
  printed: '0.485'
  value: 0.485
  precision: 0.001
  row: [ETTh1, '336']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/dlinear/mse
  kind: cell
  printed: '0.448'
  value: 0.448
  precision: 0.001
  row: [ETTh1, '336']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/dlinear/plus-fan/mae
  kind: cell
  printed: '0.484'
  value: 0.484
  precision: 0.001
  row: [ETTh1, '336']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/dlinear/plus-fan/mse
  kind: cell
  printed: '0.435'
  value: 0.435
  precision: 0.001
  row: [ETTh1, '336']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/fedformer/mae
  kind: cell
  printed: '0.576'
  value: 0.576
  precision: 0.001
  row: [ETTh1, '336']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/fedformer/mse
  kind: cell
  printed: '0.570'
  value: 0.57
  precision: 0.001
  row: [ETTh1, '336']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/fedformer/plus-fan/mae
  kind: cell
  printed: '0.493'
  value: 0.493
  precision: 0.001
  row: [ETTh1, '336']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/fedformer/plus-fan/mse
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [ETTh1, '336']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/informer/mae
  kind: cell
  printed: '0.738'
  value: 0.738
  precision: 0.001
  row: [ETTh1, '336']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/informer/mse
  kind: cell
  printed: '0.950'
  value: 0.95
  precision: 0.001
  row: [ETTh1, '336']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/informer/plus-fan/mae
  kind: cell
  printed: '0.507'
  value: 0.507
  precision: 0.001
  row: [ETTh1, '336']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/informer/plus-fan/mse
  kind: cell
  printed: '0.467'
  value: 0.467
  precision: 0.001
  row: [ETTh1, '336']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/scinet/mae
  kind: cell
  printed: '0.574'
  value: 0.574
  precision: 0.001
  row: [ETTh1, '336']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/scinet/mse
  kind: cell
  printed: '0.582'
  value: 0.582
  precision: 0.001
  row: [ETTh1, '336']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/scinet/plus-fan/mae
  kind: cell
  printed: '0.487'
  value: 0.487
  precision: 0.001
  row: [ETTh1, '336']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-336/scinet/plus-fan/mse
  kind: cell
  printed: '0.439'
  value: 0.439
  precision: 0.001
  row: [ETTh1, '336']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/dlinear/mae
  kind: cell
  printed: '0.561'
  value: 0.561
  precision: 0.001
  row: [ETTh1, '720']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/dlinear/mse
  kind: cell
  printed: '0.558'
  value: 0.558
  precision: 0.001
  row: [ETTh1, '720']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/dlinear/plus-fan/mae
  kind: cell
  printed: '0.572'
  value: 0.572
  precision: 0.001
  row: [ETTh1, '720']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/dlinear/plus-fan/mse
  kind: cell
  printed: '0.574'
  value: 0.574
  precision: 0.001
  row: [ETTh1, '720']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/fedformer/mae
  kind: cell
  printed: '0.687'
  value: 0.687
  precision: 0.001
  row: [ETTh1, '720']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/fedformer/mse
  kind: cell
  printed: '0.781'
  value: 0.781
  precision: 0.001
  row: [ETTh1, '720']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/fedformer/plus-fan/mae
  kind: cell
  printed: '0.559'
  value: 0.559
  precision: 0.001
  row: [ETTh1, '720']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/fedformer/plus-fan/mse
  kind: cell
  printed: '0.546'
  value: 0.546
  precision: 0.001
  row: [ETTh1, '720']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/informer/mae
  kind: cell
  printed: '0.823'
  value: 0.823
  precision: 0.001
  row: [ETTh1, '720']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/informer/mse
  kind: cell
  printed: '1.106'
  value: 1.106
  precision: 0.001
  row: [ETTh1, '720']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/informer/plus-fan/mae
  kind: cell
  printed: '0.602'
  value: 0.602
  precision: 0.001
  row: [ETTh1, '720']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/informer/plus-fan/mse
  kind: cell
  printed: '0.617'
  value: 0.617
  precision: 0.001
  row: [ETTh1, '720']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/scinet/mae
  kind: cell
  printed: '0.645'
  value: 0.645
  precision: 0.001
  row: [ETTh1, '720']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/scinet/mse
  kind: cell
  printed: '0.707'
  value: 0.707
  precision: 0.001
  row: [ETTh1, '720']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/scinet/plus-fan/mae
  kind: cell
  printed: '0.572'
  value: 0.572
  precision: 0.001
  row: [ETTh1, '720']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth1/metrics-720/scinet/plus-fan/mse
  kind: cell
  printed: '0.575'
  value: 0.575
  precision: 0.001
  row: [ETTh1, '720']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/dlinear/mae
  kind: cell
  printed: '0.237'
  value: 0.237
  precision: 0.001
  row: [ETTh2, '96']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/dlinear/mse
  kind: cell
  printed: '0.110'
  value: 0.11
  precision: 0.001
  row: [ETTh2, '96']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/dlinear/plus-fan/mae
  kind: cell
  printed: '0.238'
  value: 0.238
  precision: 0.001
  row: [ETTh2, '96']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/dlinear/plus-fan/mse
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [ETTh2, '96']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/fedformer/mae
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [ETTh2, '96']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/fedformer/mse
  kind: cell
  printed: '0.176'
  value: 0.176
  precision: 0.001
  row: [ETTh2, '96']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/fedformer/plus-fan/mae
  kind: cell
  printed: '0.263'
  value: 0.263
  precision: 0.001
  row: [ETTh2, '96']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/fedformer/plus-fan/mse
  kind: cell
  printed: '0.126'
  value: 0.126
  precision: 0.001
  row: [ETTh2, '96']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/informer/mae
  kind: cell
  printed: '0.298'
  value: 0.298
  precision: 0.001
  row: [ETTh2, '96']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/informer/mse
  kind: cell
  printed: '0.160'
  value: 0.16
  precision: 0.001
  row: [ETTh2, '96']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/informer/plus-fan/mae
  kind: cell
  printed: '0.256'
  value: 0.256
  precision: 0.001
  row: [ETTh2, '96']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/informer/plus-fan/mse
  kind: cell
  printed: '0.124'
  value: 0.124
  precision: 0.001
  row: [ETTh2, '96']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/scinet/mae
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [ETTh2, '96']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/scinet/mse
  kind: cell
  printed: '0.128'
  value: 0.128
  precision: 0.001
  row: [ETTh2, '96']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/scinet/plus-fan/mae
  kind: cell
  printed: '0.239'
  value: 0.239
  precision: 0.001
  row: [ETTh2, '96']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-96/scinet/plus-fan/mse
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [ETTh2, '96']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/dlinear/mae
  kind: cell
  printed: '0.254'
  value: 0.254
  precision: 0.001
  row: [ETTh2, '168']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/dlinear/mse
  kind: cell
  printed: '0.127'
  value: 0.127
  precision: 0.001
  row: [ETTh2, '168']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/dlinear/plus-fan/mae
  kind: cell
  printed: '0.253'
  value: 0.253
  precision: 0.001
  row: [ETTh2, '168']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/dlinear/plus-fan/mse
  kind: cell
  printed: '0.129'
  value: 0.129
  precision: 0.001
  row: [ETTh2, '168']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/fedformer/mae
  kind: cell
  printed: '0.339'
  value: 0.339
  precision: 0.001
  row: [ETTh2, '168']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/fedformer/mse
  kind: cell
  printed: '0.199'
  value: 0.199
  precision: 0.001
  row: [ETTh2, '168']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/fedformer/plus-fan/mae
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [ETTh2, '168']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/fedformer/plus-fan/mse
  kind: cell
  printed: '0.140'
  value: 0.14
  precision: 0.001
  row: [ETTh2, '168']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/informer/mae
  kind: cell
  printed: '0.331'
  value: 0.331
  precision: 0.001
  row: [ETTh2, '168']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/informer/mse
  kind: cell
  printed: '0.191'
  value: 0.191
  precision: 0.001
  row: [ETTh2, '168']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/informer/plus-fan/mae
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [ETTh2, '168']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/informer/plus-fan/mse
  kind: cell
  printed: '0.138'
  value: 0.138
  precision: 0.001
  row: [ETTh2, '168']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/scinet/mae
  kind: cell
  printed: '0.292'
  value: 0.292
  precision: 0.001
  row: [ETTh2, '168']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/scinet/mse
  kind: cell
  printed: '0.156'
  value: 0.156
  precision: 0.001
  row: [ETTh2, '168']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/scinet/plus-fan/mae
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [ETTh2, '168']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-168/scinet/plus-fan/mse
  kind: cell
  printed: '0.130'
  value: 0.13
  precision: 0.001
  row: [ETTh2, '168']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/dlinear/mae
  kind: cell
  printed: '0.271'
  value: 0.271
  precision: 0.001
  row: [ETTh2, '336']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/dlinear/mse
  kind: cell
  printed: '0.138'
  value: 0.138
  precision: 0.001
  row: [ETTh2, '336']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/dlinear/plus-fan/mae
  kind: cell
  printed: '0.267'
  value: 0.267
  precision: 0.001
  row: [ETTh2, '336']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/dlinear/plus-fan/mse
  kind: cell
  printed: '0.142'
  value: 0.142
  precision: 0.001
  row: [ETTh2, '336']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/fedformer/mae
  kind: cell
  printed: '0.334'
  value: 0.334
  precision: 0.001
  row: [ETTh2, '336']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/fedformer/mse
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [ETTh2, '336']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/fedformer/plus-fan/mae
  kind: cell
  printed: '0.294'
  value: 0.294
  precision: 0.001
  row: [ETTh2, '336']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/fedformer/plus-fan/mse
  kind: cell
  printed: '0.157'
  value: 0.157
  precision: 0.001
  row: [ETTh2, '336']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/informer/mae
  kind: cell
  printed: '0.347'
  value: 0.347
  precision: 0.001
  row: [ETTh2, '336']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/informer/mse
  kind: cell
  printed: '0.208'
  value: 0.208
  precision: 0.001
  row: [ETTh2, '336']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/informer/plus-fan/mae
  kind: cell
  printed: '0.300'
  value: 0.3
  precision: 0.001
  row: [ETTh2, '336']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/informer/plus-fan/mse
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [ETTh2, '336']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/scinet/mae
  kind: cell
  printed: '0.305'
  value: 0.305
  precision: 0.001
  row: [ETTh2, '336']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/scinet/mse
  kind: cell
  printed: '0.167'
  value: 0.167
  precision: 0.001
  row: [ETTh2, '336']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/scinet/plus-fan/mae
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [ETTh2, '336']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-336/scinet/plus-fan/mse
  kind: cell
  printed: '0.142'
  value: 0.142
  precision: 0.001
  row: [ETTh2, '336']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/dlinear/mae
  kind: cell
  printed: '0.316'
  value: 0.316
  precision: 0.001
  row: [ETTh2, '720']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/dlinear/mse
  kind: cell
  printed: '0.179'
  value: 0.179
  precision: 0.001
  row: [ETTh2, '720']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/dlinear/plus-fan/mae
  kind: cell
  printed: '0.281'
  value: 0.281
  precision: 0.001
  row: [ETTh2, '720']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/dlinear/plus-fan/mse
  kind: cell
  printed: '0.158'
  value: 0.158
  precision: 0.001
  row: [ETTh2, '720']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/fedformer/mae
  kind: cell
  printed: '0.360'
  value: 0.36
  precision: 0.001
  row: [ETTh2, '720']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/fedformer/mse
  kind: cell
  printed: '0.238'
  value: 0.238
  precision: 0.001
  row: [ETTh2, '720']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/fedformer/plus-fan/mae
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [ETTh2, '720']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/fedformer/plus-fan/mse
  kind: cell
  printed: '0.174'
  value: 0.174
  precision: 0.001
  row: [ETTh2, '720']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/informer/mae
  kind: cell
  printed: '0.413'
  value: 0.413
  precision: 0.001
  row: [ETTh2, '720']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/informer/mse
  kind: cell
  printed: '0.291'
  value: 0.291
  precision: 0.001
  row: [ETTh2, '720']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/informer/plus-fan/mae
  kind: cell
  printed: '0.378'
  value: 0.378
  precision: 0.001
  row: [ETTh2, '720']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/informer/plus-fan/mse
  kind: cell
  printed: '0.256'
  value: 0.256
  precision: 0.001
  row: [ETTh2, '720']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/scinet/mae
  kind: cell
  printed: '0.339'
  value: 0.339
  precision: 0.001
  row: [ETTh2, '720']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/scinet/mse
  kind: cell
  printed: '0.201'
  value: 0.201
  precision: 0.001
  row: [ETTh2, '720']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/scinet/plus-fan/mae
  kind: cell
  printed: '0.284'
  value: 0.284
  precision: 0.001
  row: [ETTh2, '720']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/etth2/metrics-720/scinet/plus-fan/mse
  kind: cell
  printed: '0.159'
  value: 0.159
  precision: 0.001
  row: [ETTh2, '720']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/dlinear/mae
  kind: cell
  printed: '0.380'
  value: 0.38
  precision: 0.001
  row: [ETTm1, '96']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/dlinear/mse
  kind: cell
  printed: '0.310'
  value: 0.31
  precision: 0.001
  row: [ETTm1, '96']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/dlinear/plus-fan/mae
  kind: cell
  printed: '0.394'
  value: 0.394
  precision: 0.001
  row: [ETTm1, '96']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/dlinear/plus-fan/mse
  kind: cell
  printed: '0.334'
  value: 0.334
  precision: 0.001
  row: [ETTm1, '96']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/fedformer/mae
  kind: cell
  printed: '0.481'
  value: 0.481
  precision: 0.001
  row: [ETTm1, '96']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/fedformer/mse
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [ETTm1, '96']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/fedformer/plus-fan/mae
  kind: cell
  printed: '0.396'
  value: 0.396
  precision: 0.001
  row: [ETTm1, '96']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/fedformer/plus-fan/mse
  kind: cell
  printed: '0.335'
  value: 0.335
  precision: 0.001
  row: [ETTm1, '96']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/informer/mae
  kind: cell
  printed: '0.514'
  value: 0.514
  precision: 0.001
  row: [ETTm1, '96']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/informer/mse
  kind: cell
  printed: '0.520'
  value: 0.52
  precision: 0.001
  row: [ETTm1, '96']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/informer/plus-fan/mae
  kind: cell
  printed: '0.389'
  value: 0.389
  precision: 0.001
  row: [ETTm1, '96']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/informer/plus-fan/mse
  kind: cell
  printed: '0.322'
  value: 0.322
  precision: 0.001
  row: [ETTm1, '96']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/scinet/mae
  kind: cell
  printed: '0.421'
  value: 0.421
  precision: 0.001
  row: [ETTm1, '96']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/scinet/mse
  kind: cell
  printed: '0.355'
  value: 0.355
  precision: 0.001
  row: [ETTm1, '96']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/scinet/plus-fan/mae
  kind: cell
  printed: '0.394'
  value: 0.394
  precision: 0.001
  row: [ETTm1, '96']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-96/scinet/plus-fan/mse
  kind: cell
  printed: '0.333'
  value: 0.333
  precision: 0.001
  row: [ETTm1, '96']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/dlinear/mae
  kind: cell
  printed: '0.408'
  value: 0.408
  precision: 0.001
  row: [ETTm1, '168']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/dlinear/mse
  kind: cell
  printed: '0.354'
  value: 0.354
  precision: 0.001
  row: [ETTm1, '168']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/dlinear/plus-fan/mae
  kind: cell
  printed: '0.416'
  value: 0.416
  precision: 0.001
  row: [ETTm1, '168']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/dlinear/plus-fan/mse
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [ETTm1, '168']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/fedformer/mae
  kind: cell
  printed: '0.510'
  value: 0.51
  precision: 0.001
  row: [ETTm1, '168']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/fedformer/mse
  kind: cell
  printed: '0.475'
  value: 0.475
  precision: 0.001
  row: [ETTm1, '168']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/fedformer/plus-fan/mae
  kind: cell
  printed: '0.424'
  value: 0.424
  precision: 0.001
  row: [ETTm1, '168']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/fedformer/plus-fan/mse
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [ETTm1, '168']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/informer/mae
  kind: cell
  printed: '0.563'
  value: 0.563
  precision: 0.001
  row: [ETTm1, '168']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/informer/mse
  kind: cell
  printed: '0.600'
  value: 0.6
  precision: 0.001
  row: [ETTm1, '168']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/informer/plus-fan/mae
  kind: cell
  printed: '0.417'
  value: 0.417
  precision: 0.001
  row: [ETTm1, '168']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/informer/plus-fan/mse
  kind: cell
  printed: '0.362'
  value: 0.362
  precision: 0.001
  row: [ETTm1, '168']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/scinet/mae
  kind: cell
  printed: '0.446'
  value: 0.446
  precision: 0.001
  row: [ETTm1, '168']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/scinet/mse
  kind: cell
  printed: '0.399'
  value: 0.399
  precision: 0.001
  row: [ETTm1, '168']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/scinet/plus-fan/mae
  kind: cell
  printed: '0.415'
  value: 0.415
  precision: 0.001
  row: [ETTm1, '168']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-168/scinet/plus-fan/mse
  kind: cell
  printed: '0.363'
  value: 0.363
  precision: 0.001
  row: [ETTm1, '168']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/dlinear/mae
  kind: cell
  printed: '0.446'
  value: 0.446
  precision: 0.001
  row: [ETTm1, '336']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/dlinear/mse
  kind: cell
  printed: '0.416'
  value: 0.416
  precision: 0.001
  row: [ETTm1, '336']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/dlinear/plus-fan/mae
  kind: cell
  printed: '0.456'
  value: 0.456
  precision: 0.001
  row: [ETTm1, '336']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/dlinear/plus-fan/mse
  kind: cell
  printed: '0.423'
  value: 0.423
  precision: 0.001
  row: [ETTm1, '336']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/fedformer/mae
  kind: cell
  printed: '0.544'
  value: 0.544
  precision: 0.001
  row: [ETTm1, '336']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/fedformer/mse
  kind: cell
  printed: '0.530'
  value: 0.53
  precision: 0.001
  row: [ETTm1, '336']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/fedformer/plus-fan/mae
  kind: cell
  printed: '0.461'
  value: 0.461
  precision: 0.001
  row: [ETTm1, '336']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/fedformer/plus-fan/mse
  kind: cell
  printed: '0.425'
  value: 0.425
  precision: 0.001
  row: [ETTm1, '336']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/informer/mae
  kind: cell
  printed: '0.612'
  value: 0.612
  precision: 0.001
  row: [ETTm1, '336']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/informer/mse
  kind: cell
  printed: '0.690'
  value: 0.69
  precision: 0.001
  row: [ETTm1, '336']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/informer/plus-fan/mae
  kind: cell
  printed: '0.462'
  value: 0.462
  precision: 0.001
  row: [ETTm1, '336']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/informer/plus-fan/mse
  kind: cell
  printed: '0.425'
  value: 0.425
  precision: 0.001
  row: [ETTm1, '336']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/scinet/mae
  kind: cell
  printed: '0.489'
  value: 0.489
  precision: 0.001
  row: [ETTm1, '336']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/scinet/mse
  kind: cell
  printed: '0.464'
  value: 0.464
  precision: 0.001
  row: [ETTm1, '336']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/scinet/plus-fan/mae
  kind: cell
  printed: '0.456'
  value: 0.456
  precision: 0.001
  row: [ETTm1, '336']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-336/scinet/plus-fan/mse
  kind: cell
  printed: '0.423'
  value: 0.423
  precision: 0.001
  row: [ETTm1, '336']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/dlinear/mae
  kind: cell
  printed: '0.488'
  value: 0.488
  precision: 0.001
  row: [ETTm1, '720']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/dlinear/mse
  kind: cell
  printed: '0.471'
  value: 0.471
  precision: 0.001
  row: [ETTm1, '720']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/dlinear/plus-fan/mae
  kind: cell
  printed: '0.493'
  value: 0.493
  precision: 0.001
  row: [ETTm1, '720']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/dlinear/plus-fan/mse
  kind: cell
  printed: '0.476'
  value: 0.476
  precision: 0.001
  row: [ETTm1, '720']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/fedformer/mae
  kind: cell
  printed: '0.595'
  value: 0.595
  precision: 0.001
  row: [ETTm1, '720']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/fedformer/mse
  kind: cell
  printed: '0.617'
  value: 0.617
  precision: 0.001
  row: [ETTm1, '720']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/fedformer/plus-fan/mae
  kind: cell
  printed: '0.507'
  value: 0.507
  precision: 0.001
  row: [ETTm1, '720']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/fedformer/plus-fan/mse
  kind: cell
  printed: '0.482'
  value: 0.482
  precision: 0.001
  row: [ETTm1, '720']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/informer/mae
  kind: cell
  printed: '0.697'
  value: 0.697
  precision: 0.001
  row: [ETTm1, '720']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/informer/mse
  kind: cell
  printed: '0.849'
  value: 0.849
  precision: 0.001
  row: [ETTm1, '720']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/informer/plus-fan/mae
  kind: cell
  printed: '0.506'
  value: 0.506
  precision: 0.001
  row: [ETTm1, '720']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/informer/plus-fan/mse
  kind: cell
  printed: '0.483'
  value: 0.483
  precision: 0.001
  row: [ETTm1, '720']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/scinet/mae
  kind: cell
  printed: '0.553'
  value: 0.553
  precision: 0.001
  row: [ETTm1, '720']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/scinet/mse
  kind: cell
  printed: '0.563'
  value: 0.563
  precision: 0.001
  row: [ETTm1, '720']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/scinet/plus-fan/mae
  kind: cell
  printed: '0.495'
  value: 0.495
  precision: 0.001
  row: [ETTm1, '720']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm1/metrics-720/scinet/plus-fan/mse
  kind: cell
  printed: '0.477'
  value: 0.477
  precision: 0.001
  row: [ETTm1, '720']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/dlinear/mae
  kind: cell
  printed: '0.203'
  value: 0.203
  precision: 0.001
  row: [ETTm2, '96']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/dlinear/mse
  kind: cell
  printed: '0.080'
  value: 0.08
  precision: 0.001
  row: [ETTm2, '96']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/dlinear/plus-fan/mae
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTm2, '96']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/dlinear/plus-fan/mse
  kind: cell
  printed: '0.078'
  value: 0.078
  precision: 0.001
  row: [ETTm2, '96']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/fedformer/mae
  kind: cell
  printed: '0.208'
  value: 0.208
  precision: 0.001
  row: [ETTm2, '96']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/fedformer/mse
  kind: cell
  printed: '0.082'
  value: 0.082
  precision: 0.001
  row: [ETTm2, '96']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/fedformer/plus-fan/mae
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [ETTm2, '96']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/fedformer/plus-fan/mse
  kind: cell
  printed: '0.074'
  value: 0.074
  precision: 0.001
  row: [ETTm2, '96']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/informer/mae
  kind: cell
  printed: '0.226'
  value: 0.226
  precision: 0.001
  row: [ETTm2, '96']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/informer/mse
  kind: cell
  printed: '0.091'
  value: 0.091
  precision: 0.001
  row: [ETTm2, '96']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/informer/plus-fan/mae
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTm2, '96']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/informer/plus-fan/mse
  kind: cell
  printed: '0.077'
  value: 0.077
  precision: 0.001
  row: [ETTm2, '96']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/scinet/mae
  kind: cell
  printed: '0.206'
  value: 0.206
  precision: 0.001
  row: [ETTm2, '96']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/scinet/mse
  kind: cell
  printed: '0.079'
  value: 0.079
  precision: 0.001
  row: [ETTm2, '96']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/scinet/plus-fan/mae
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTm2, '96']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-96/scinet/plus-fan/mse
  kind: cell
  printed: '0.078'
  value: 0.078
  precision: 0.001
  row: [ETTm2, '96']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/dlinear/mae
  kind: cell
  printed: '0.220'
  value: 0.22
  precision: 0.001
  row: [ETTm2, '168']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/dlinear/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/dlinear/plus-fan/mae
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [ETTm2, '168']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/dlinear/plus-fan/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/fedformer/mae
  kind: cell
  printed: '0.249'
  value: 0.249
  precision: 0.001
  row: [ETTm2, '168']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/fedformer/mse
  kind: cell
  printed: '0.116'
  value: 0.116
  precision: 0.001
  row: [ETTm2, '168']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/fedformer/plus-fan/mae
  kind: cell
  printed: '0.220'
  value: 0.22
  precision: 0.001
  row: [ETTm2, '168']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/fedformer/plus-fan/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/informer/mae
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [ETTm2, '168']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/informer/mse
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [ETTm2, '168']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/informer/plus-fan/mae
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [ETTm2, '168']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/informer/plus-fan/mse
  kind: cell
  printed: '0.092'
  value: 0.092
  precision: 0.001
  row: [ETTm2, '168']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/scinet/mae
  kind: cell
  printed: '0.226'
  value: 0.226
  precision: 0.001
  row: [ETTm2, '168']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/scinet/mse
  kind: cell
  printed: '0.094'
  value: 0.094
  precision: 0.001
  row: [ETTm2, '168']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/scinet/plus-fan/mae
  kind: cell
  printed: '0.218'
  value: 0.218
  precision: 0.001
  row: [ETTm2, '168']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-168/scinet/plus-fan/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/dlinear/mae
  kind: cell
  printed: '0.245'
  value: 0.245
  precision: 0.001
  row: [ETTm2, '336']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/dlinear/mse
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTm2, '336']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/dlinear/plus-fan/mae
  kind: cell
  printed: '0.241'
  value: 0.241
  precision: 0.001
  row: [ETTm2, '336']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/dlinear/plus-fan/mse
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [ETTm2, '336']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/fedformer/mae
  kind: cell
  printed: '0.282'
  value: 0.282
  precision: 0.001
  row: [ETTm2, '336']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/fedformer/mse
  kind: cell
  printed: '0.143'
  value: 0.143
  precision: 0.001
  row: [ETTm2, '336']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/fedformer/plus-fan/mae
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [ETTm2, '336']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/fedformer/plus-fan/mse
  kind: cell
  printed: '0.131'
  value: 0.131
  precision: 0.001
  row: [ETTm2, '336']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/informer/mae
  kind: cell
  printed: '0.283'
  value: 0.283
  precision: 0.001
  row: [ETTm2, '336']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/informer/mse
  kind: cell
  printed: '0.140'
  value: 0.14
  precision: 0.001
  row: [ETTm2, '336']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/informer/plus-fan/mae
  kind: cell
  printed: '0.245'
  value: 0.245
  precision: 0.001
  row: [ETTm2, '336']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/informer/plus-fan/mse
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTm2, '336']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/scinet/mae
  kind: cell
  printed: '0.262'
  value: 0.262
  precision: 0.001
  row: [ETTm2, '336']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/scinet/mse
  kind: cell
  printed: '0.122'
  value: 0.122
  precision: 0.001
  row: [ETTm2, '336']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/scinet/plus-fan/mae
  kind: cell
  printed: '0.241'
  value: 0.241
  precision: 0.001
  row: [ETTm2, '336']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-336/scinet/plus-fan/mse
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [ETTm2, '336']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/dlinear/mae
  kind: cell
  printed: '0.270'
  value: 0.27
  precision: 0.001
  row: [ETTm2, '720']
  column: [DLinear, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/dlinear/mse
  kind: cell
  printed: '0.142'
  value: 0.142
  precision: 0.001
  row: [ETTm2, '720']
  column: [DLinear, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/dlinear/plus-fan/mae
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [ETTm2, '720']
  column: [DLinear, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/dlinear/plus-fan/mse
  kind: cell
  printed: '0.139'
  value: 0.139
  precision: 0.001
  row: [ETTm2, '720']
  column: [DLinear, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/fedformer/mae
  kind: cell
  printed: '0.308'
  value: 0.308
  precision: 0.001
  row: [ETTm2, '720']
  column: [FEDformer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/fedformer/mse
  kind: cell
  printed: '0.174'
  value: 0.174
  precision: 0.001
  row: [ETTm2, '720']
  column: [FEDformer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/fedformer/plus-fan/mae
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [ETTm2, '720']
  column: [FEDformer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/fedformer/plus-fan/mse
  kind: cell
  printed: '0.145'
  value: 0.145
  precision: 0.001
  row: [ETTm2, '720']
  column: [FEDformer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/informer/mae
  kind: cell
  printed: '0.347'
  value: 0.347
  precision: 0.001
  row: [ETTm2, '720']
  column: [Informer, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/informer/mse
  kind: cell
  printed: '0.212'
  value: 0.212
  precision: 0.001
  row: [ETTm2, '720']
  column: [Informer, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/informer/plus-fan/mae
  kind: cell
  printed: '0.287'
  value: 0.287
  precision: 0.001
  row: [ETTm2, '720']
  column: [Informer, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/informer/plus-fan/mse
  kind: cell
  printed: '0.154'
  value: 0.154
  precision: 0.001
  row: [ETTm2, '720']
  column: [Informer, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/scinet/mae
  kind: cell
  printed: '0.297'
  value: 0.297
  precision: 0.001
  row: [ETTm2, '720']
  column: [SCINet, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/scinet/mse
  kind: cell
  printed: '0.153'
  value: 0.153
  precision: 0.001
  row: [ETTm2, '720']
  column: [SCINet, MSE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/scinet/plus-fan/mae
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [ETTm2, '720']
  column: [SCINet, +FAN, MAE]
  part: appendix
  position: {page: 21}
- id: table9/ettm2/metrics-720/scinet/plus-fan/mse
  kind: cell
  printed: '0.139'
  value: 0.139
  precision: 0.001
  row: [ETTm2, '720']
  column: [SCINet, +FAN, MSE]
  part: appendix
  position: {page: 21}
- id: table10/etth1/datasets-96/timesnet/mae
  kind: cell
  printed: '0.519'
  value: 0.519
  precision: 0.001
  row: [ETTh1, '96']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/timesnet/mse
  kind: cell
  printed: '0.482'
  value: 0.482
  precision: 0.001
  row: [ETTh1, '96']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/timesnet/plus-fan/mae
  kind: cell
  printed: '0.428'
  value: 0.428
  precision: 0.001
  row: [ETTh1, '96']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/timesnet/plus-fan/mse
  kind: cell
  printed: '0.362'
  value: 0.362
  precision: 0.001
  row: [ETTh1, '96']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/timesnet/improvements/mae
  kind: cell
  printed: 17.53%
  value: 17.53
  precision: 0.01
  unit: '%'
  row: [ETTh1, '96']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/timesnet/improvements/mse
  kind: cell
  printed: 25.00%
  value: 25.0
  precision: 0.01
  unit: '%'
  row: [ETTh1, '96']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/koopa/mae
  kind: cell
  printed: '0.442'
  value: 0.442
  precision: 0.001
  row: [ETTh1, '96']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/koopa/mse
  kind: cell
  printed: '0.382'
  value: 0.382
  precision: 0.001
  row: [ETTh1, '96']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/koopa/plus-fan/mae
  kind: cell
  printed: '0.428'
  value: 0.428
  precision: 0.001
  row: [ETTh1, '96']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/koopa/plus-fan/mse
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [ETTh1, '96']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/koopa/improvements/mae
  kind: cell
  printed: 3.20%
  value: 3.2
  precision: 0.01
  unit: '%'
  row: [ETTh1, '96']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-96/koopa/improvements/mse
  kind: cell
  printed: 4.72%
  value: 4.72
  precision: 0.01
  unit: '%'
  row: [ETTh1, '96']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/timesnet/mae
  kind: cell
  printed: '0.588'
  value: 0.588
  precision: 0.001
  row: [ETTh1, '168']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/timesnet/mse
  kind: cell
  printed: '0.586'
  value: 0.586
  precision: 0.001
  row: [ETTh1, '168']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/timesnet/plus-fan/mae
  kind: cell
  printed: '0.461'
  value: 0.461
  precision: 0.001
  row: [ETTh1, '168']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/timesnet/plus-fan/mse
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [ETTh1, '168']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/timesnet/improvements/mae
  kind: cell
  printed: 21.64%
  value: 21.64
  precision: 0.01
  unit: '%'
  row: [ETTh1, '168']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/timesnet/improvements/mse
  kind: cell
  printed: 31.29%
  value: 31.29
  precision: 0.01
  unit: '%'
  row: [ETTh1, '168']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/koopa/mae
  kind: cell
  printed: '0.470'
  value: 0.47
  precision: 0.001
  row: [ETTh1, '168']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/koopa/mse
  kind: cell
  printed: '0.418'
  value: 0.418
  precision: 0.001
  row: [ETTh1, '168']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/koopa/plus-fan/mae
  kind: cell
  printed: '0.455'
  value: 0.455
  precision: 0.001
  row: [ETTh1, '168']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/koopa/plus-fan/mse
  kind: cell
  printed: '0.396'
  value: 0.396
  precision: 0.001
  row: [ETTh1, '168']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/koopa/improvements/mae
  kind: cell
  printed: 3.31%
  value: 3.31
  precision: 0.01
  unit: '%'
  row: [ETTh1, '168']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-168/koopa/improvements/mse
  kind: cell
  printed: 5.38%
  value: 5.38
  precision: 0.01
  unit: '%'
  row: [ETTh1, '168']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/timesnet/mae
  kind: cell
  printed: '0.694'
  value: 0.694
  precision: 0.001
  row: [ETTh1, '336']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/timesnet/mse
  kind: cell
  printed: '0.838'
  value: 0.838
  precision: 0.001
  row: [ETTh1, '336']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/timesnet/plus-fan/mae
  kind: cell
  printed: '0.507'
  value: 0.507
  precision: 0.001
  row: [ETTh1, '336']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/timesnet/plus-fan/mse
  kind: cell
  printed: '0.467'
  value: 0.467
  precision: 0.001
  row: [ETTh1, '336']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/timesnet/improvements/mae
  kind: cell
  printed: 26.87%
  value: 26.87
  precision: 0.01
  unit: '%'
  row: [ETTh1, '336']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/timesnet/improvements/mse
  kind: cell
  printed: 44.25%
  value: 44.25
  precision: 0.01
  unit: '%'
  row: [ETTh1, '336']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/koopa/mae
  kind: cell
  printed: '0.498'
  value: 0.498
  precision: 0.001
  row: [ETTh1, '336']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/koopa/mse
  kind: cell
  printed: '0.471'
  value: 0.471
  precision: 0.001
  row: [ETTh1, '336']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/koopa/plus-fan/mae
  kind: cell
  printed: '0.489'
  value: 0.489
  precision: 0.001
  row: [ETTh1, '336']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/koopa/plus-fan/mse
  kind: cell
  printed: '0.442'
  value: 0.442
  precision: 0.001
  row: [ETTh1, '336']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/koopa/improvements/mae
  kind: cell
  printed: 1.78%
  value: 1.78
  precision: 0.01
  unit: '%'
  row: [ETTh1, '336']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-336/koopa/improvements/mse
  kind: cell
  printed: 6.01%
  value: 6.01
  precision: 0.01
  unit: '%'
  row: [ETTh1, '336']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/timesnet/mae
  kind: cell
  printed: '0.771'
  value: 0.771
  precision: 0.001
  row: [ETTh1, '720']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/timesnet/mse
  kind: cell
  printed: '0.995'
  value: 0.995
  precision: 0.001
  row: [ETTh1, '720']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/timesnet/plus-fan/mae
  kind: cell
  printed: '0.591'
  value: 0.591
  precision: 0.001
  row: [ETTh1, '720']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/timesnet/plus-fan/mse
  kind: cell
  printed: '0.588'
  value: 0.588
  precision: 0.001
  row: [ETTh1, '720']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/timesnet/improvements/mae
  kind: cell
  printed: 23.37%
  value: 23.37
  precision: 0.01
  unit: '%'
  row: [ETTh1, '720']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/timesnet/improvements/mse
  kind: cell
  printed: 40.94%
  value: 40.94
  precision: 0.01
  unit: '%'
  row: [ETTh1, '720']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/koopa/mae
  kind: cell
  printed: '0.582'
  value: 0.582
  precision: 0.001
  row: [ETTh1, '720']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/koopa/mse
  kind: cell
  printed: '0.621'
  value: 0.621
  precision: 0.001
  row: [ETTh1, '720']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/koopa/plus-fan/mae
  kind: cell
  printed: '0.576'
  value: 0.576
  precision: 0.001
  row: [ETTh1, '720']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/koopa/plus-fan/mse
  kind: cell
  printed: '0.579'
  value: 0.579
  precision: 0.001
  row: [ETTh1, '720']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/koopa/improvements/mae
  kind: cell
  printed: 0.99%
  value: 0.99
  precision: 0.01
  unit: '%'
  row: [ETTh1, '720']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth1/datasets-720/koopa/improvements/mse
  kind: cell
  printed: 6.79%
  value: 6.79
  precision: 0.01
  unit: '%'
  row: [ETTh1, '720']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/timesnet/mae
  kind: cell
  printed: '0.354'
  value: 0.354
  precision: 0.001
  row: [ETTh2, '96']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/timesnet/mse
  kind: cell
  printed: '0.228'
  value: 0.228
  precision: 0.001
  row: [ETTh2, '96']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/timesnet/plus-fan/mae
  kind: cell
  printed: '0.240'
  value: 0.24
  precision: 0.001
  row: [ETTh2, '96']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/timesnet/plus-fan/mse
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [ETTh2, '96']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/timesnet/improvements/mae
  kind: cell
  printed: 32.26%
  value: 32.26
  precision: 0.01
  unit: '%'
  row: [ETTh2, '96']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/timesnet/improvements/mse
  kind: cell
  printed: 50.81%
  value: 50.81
  precision: 0.01
  unit: '%'
  row: [ETTh2, '96']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/koopa/mae
  kind: cell
  printed: '0.248'
  value: 0.248
  precision: 0.001
  row: [ETTh2, '96']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/koopa/mse
  kind: cell
  printed: '0.121'
  value: 0.121
  precision: 0.001
  row: [ETTh2, '96']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/koopa/plus-fan/mae
  kind: cell
  printed: '0.241'
  value: 0.241
  precision: 0.001
  row: [ETTh2, '96']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/koopa/plus-fan/mse
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTh2, '96']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/koopa/improvements/mae
  kind: cell
  printed: 2.76%
  value: 2.76
  precision: 0.01
  unit: '%'
  row: [ETTh2, '96']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-96/koopa/improvements/mse
  kind: cell
  printed: 5.72%
  value: 5.72
  precision: 0.01
  unit: '%'
  row: [ETTh2, '96']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/timesnet/mae
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [ETTh2, '168']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/timesnet/mse
  kind: cell
  printed: '0.238'
  value: 0.238
  precision: 0.001
  row: [ETTh2, '168']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/timesnet/plus-fan/mae
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [ETTh2, '168']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/timesnet/plus-fan/mse
  kind: cell
  printed: '0.144'
  value: 0.144
  precision: 0.001
  row: [ETTh2, '168']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/timesnet/improvements/mae
  kind: cell
  printed: 24.68%
  value: 24.68
  precision: 0.01
  unit: '%'
  row: [ETTh2, '168']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/timesnet/improvements/mse
  kind: cell
  printed: 39.58%
  value: 39.58
  precision: 0.01
  unit: '%'
  row: [ETTh2, '168']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/koopa/mae
  kind: cell
  printed: '0.262'
  value: 0.262
  precision: 0.001
  row: [ETTh2, '168']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/koopa/mse
  kind: cell
  printed: '0.137'
  value: 0.137
  precision: 0.001
  row: [ETTh2, '168']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/koopa/plus-fan/mae
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [ETTh2, '168']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/koopa/plus-fan/mse
  kind: cell
  printed: '0.131'
  value: 0.131
  precision: 0.001
  row: [ETTh2, '168']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/koopa/improvements/mae
  kind: cell
  printed: 2.72%
  value: 2.72
  precision: 0.01
  unit: '%'
  row: [ETTh2, '168']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-168/koopa/improvements/mse
  kind: cell
  printed: 4.94%
  value: 4.94
  precision: 0.01
  unit: '%'
  row: [ETTh2, '168']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/timesnet/mae
  kind: cell
  printed: '0.400'
  value: 0.4
  precision: 0.001
  row: [ETTh2, '336']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/timesnet/mse
  kind: cell
  printed: '0.284'
  value: 0.284
  precision: 0.001
  row: [ETTh2, '336']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/timesnet/plus-fan/mae
  kind: cell
  printed: '0.343'
  value: 0.343
  precision: 0.001
  row: [ETTh2, '336']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/timesnet/plus-fan/mse
  kind: cell
  printed: '0.218'
  value: 0.218
  precision: 0.001
  row: [ETTh2, '336']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/timesnet/improvements/mae
  kind: cell
  printed: 14.27%
  value: 14.27
  precision: 0.01
  unit: '%'
  row: [ETTh2, '336']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/timesnet/improvements/mse
  kind: cell
  printed: 23.36%
  value: 23.36
  precision: 0.01
  unit: '%'
  row: [ETTh2, '336']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/koopa/mae
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [ETTh2, '336']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/koopa/mse
  kind: cell
  printed: '0.150'
  value: 0.15
  precision: 0.001
  row: [ETTh2, '336']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/koopa/plus-fan/mae
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [ETTh2, '336']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/koopa/plus-fan/mse
  kind: cell
  printed: '0.143'
  value: 0.143
  precision: 0.001
  row: [ETTh2, '336']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/koopa/improvements/mae
  kind: cell
  printed: 2.03%
  value: 2.03
  precision: 0.01
  unit: '%'
  row: [ETTh2, '336']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-336/koopa/improvements/mse
  kind: cell
  printed: 4.10%
  value: 4.1
  precision: 0.01
  unit: '%'
  row: [ETTh2, '336']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/timesnet/mae
  kind: cell
  printed: '0.509'
  value: 0.509
  precision: 0.001
  row: [ETTh2, '720']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/timesnet/mse
  kind: cell
  printed: '0.519'
  value: 0.519
  precision: 0.001
  row: [ETTh2, '720']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/timesnet/plus-fan/mae
  kind: cell
  printed: '0.415'
  value: 0.415
  precision: 0.001
  row: [ETTh2, '720']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/timesnet/plus-fan/mse
  kind: cell
  printed: '0.309'
  value: 0.309
  precision: 0.001
  row: [ETTh2, '720']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/timesnet/improvements/mae
  kind: cell
  printed: 18.49%
  value: 18.49
  precision: 0.01
  unit: '%'
  row: [ETTh2, '720']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/timesnet/improvements/mse
  kind: cell
  printed: 40.57%
  value: 40.57
  precision: 0.01
  unit: '%'
  row: [ETTh2, '720']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/koopa/mae
  kind: cell
  printed: '0.294'
  value: 0.294
  precision: 0.001
  row: [ETTh2, '720']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/koopa/mse
  kind: cell
  printed: '0.176'
  value: 0.176
  precision: 0.001
  row: [ETTh2, '720']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/koopa/plus-fan/mae
  kind: cell
  printed: '0.283'
  value: 0.283
  precision: 0.001
  row: [ETTh2, '720']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/koopa/plus-fan/mse
  kind: cell
  printed: '0.159'
  value: 0.159
  precision: 0.001
  row: [ETTh2, '720']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/koopa/improvements/mae
  kind: cell
  printed: 3.61%
  value: 3.61
  precision: 0.01
  unit: '%'
  row: [ETTh2, '720']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/etth2/datasets-720/koopa/improvements/mse
  kind: cell
  printed: 9.75%
  value: 9.75
  precision: 0.01
  unit: '%'
  row: [ETTh2, '720']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/timesnet/mae
  kind: cell
  printed: '0.491'
  value: 0.491
  precision: 0.001
  row: [ETTm1, '96']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/timesnet/mse
  kind: cell
  printed: '0.471'
  value: 0.471
  precision: 0.001
  row: [ETTm1, '96']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/timesnet/plus-fan/mae
  kind: cell
  printed: '0.388'
  value: 0.388
  precision: 0.001
  row: [ETTm1, '96']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/timesnet/plus-fan/mse
  kind: cell
  printed: '0.326'
  value: 0.326
  precision: 0.001
  row: [ETTm1, '96']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/timesnet/improvements/mae
  kind: cell
  printed: 20.89%
  value: 20.89
  precision: 0.01
  unit: '%'
  row: [ETTm1, '96']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/timesnet/improvements/mse
  kind: cell
  printed: 30.63%
  value: 30.63
  precision: 0.01
  unit: '%'
  row: [ETTm1, '96']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/koopa/mae
  kind: cell
  printed: '0.407'
  value: 0.407
  precision: 0.001
  row: [ETTm1, '96']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/koopa/mse
  kind: cell
  printed: '0.353'
  value: 0.353
  precision: 0.001
  row: [ETTm1, '96']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/koopa/plus-fan/mae
  kind: cell
  printed: '0.395'
  value: 0.395
  precision: 0.001
  row: [ETTm1, '96']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/koopa/plus-fan/mse
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [ETTm1, '96']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/koopa/improvements/mae
  kind: cell
  printed: 2.84%
  value: 2.84
  precision: 0.01
  unit: '%'
  row: [ETTm1, '96']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-96/koopa/improvements/mse
  kind: cell
  printed: 4.71%
  value: 4.71
  precision: 0.01
  unit: '%'
  row: [ETTm1, '96']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/timesnet/mae
  kind: cell
  printed: '0.528'
  value: 0.528
  precision: 0.001
  row: [ETTm1, '168']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/timesnet/mse
  kind: cell
  printed: '0.530'
  value: 0.53
  precision: 0.001
  row: [ETTm1, '168']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/timesnet/plus-fan/mae
  kind: cell
  printed: '0.411'
  value: 0.411
  precision: 0.001
  row: [ETTm1, '168']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/timesnet/plus-fan/mse
  kind: cell
  printed: '0.353'
  value: 0.353
  precision: 0.001
  row: [ETTm1, '168']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/timesnet/improvements/mae
  kind: cell
  printed: 22.25%
  value: 22.25
  precision: 0.01
  unit: '%'
  row: [ETTm1, '168']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/timesnet/improvements/mse
  kind: cell
  printed: 33.39%
  value: 33.39
  precision: 0.01
  unit: '%'
  row: [ETTm1, '168']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/koopa/mae
  kind: cell
  printed: '0.430'
  value: 0.43
  precision: 0.001
  row: [ETTm1, '168']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/koopa/mse
  kind: cell
  printed: '0.384'
  value: 0.384
  precision: 0.001
  row: [ETTm1, '168']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/koopa/plus-fan/mae
  kind: cell
  printed: '0.415'
  value: 0.415
  precision: 0.001
  row: [ETTm1, '168']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/koopa/plus-fan/mse
  kind: cell
  printed: '0.363'
  value: 0.363
  precision: 0.001
  row: [ETTm1, '168']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/koopa/improvements/mae
  kind: cell
  printed: 3.51%
  value: 3.51
  precision: 0.01
  unit: '%'
  row: [ETTm1, '168']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-168/koopa/improvements/mse
  kind: cell
  printed: 5.44%
  value: 5.44
  precision: 0.01
  unit: '%'
  row: [ETTm1, '168']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/timesnet/mae
  kind: cell
  printed: '0.592'
  value: 0.592
  precision: 0.001
  row: [ETTm1, '336']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/timesnet/mse
  kind: cell
  printed: '0.595'
  value: 0.595
  precision: 0.001
  row: [ETTm1, '336']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/timesnet/plus-fan/mae
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [ETTm1, '336']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/timesnet/plus-fan/mse
  kind: cell
  printed: '0.414'
  value: 0.414
  precision: 0.001
  row: [ETTm1, '336']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/timesnet/improvements/mae
  kind: cell
  printed: 23.27%
  value: 23.27
  precision: 0.01
  unit: '%'
  row: [ETTm1, '336']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/timesnet/improvements/mse
  kind: cell
  printed: 30.39%
  value: 30.39
  precision: 0.01
  unit: '%'
  row: [ETTm1, '336']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/koopa/mae
  kind: cell
  printed: '0.474'
  value: 0.474
  precision: 0.001
  row: [ETTm1, '336']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/koopa/mse
  kind: cell
  printed: '0.451'
  value: 0.451
  precision: 0.001
  row: [ETTm1, '336']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/koopa/plus-fan/mae
  kind: cell
  printed: '0.465'
  value: 0.465
  precision: 0.001
  row: [ETTm1, '336']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/koopa/plus-fan/mse
  kind: cell
  printed: '0.434'
  value: 0.434
  precision: 0.001
  row: [ETTm1, '336']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/koopa/improvements/mae
  kind: cell
  printed: 1.93%
  value: 1.93
  precision: 0.01
  unit: '%'
  row: [ETTm1, '336']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-336/koopa/improvements/mse
  kind: cell
  printed: 3.76%
  value: 3.76
  precision: 0.01
  unit: '%'
  row: [ETTm1, '336']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/timesnet/mae
  kind: cell
  printed: '0.710'
  value: 0.71
  precision: 0.001
  row: [ETTm1, '720']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/timesnet/mse
  kind: cell
  printed: '0.865'
  value: 0.865
  precision: 0.001
  row: [ETTm1, '720']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/timesnet/plus-fan/mae
  kind: cell
  printed: '0.498'
  value: 0.498
  precision: 0.001
  row: [ETTm1, '720']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/timesnet/plus-fan/mse
  kind: cell
  printed: '0.474'
  value: 0.474
  precision: 0.001
  row: [ETTm1, '720']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/timesnet/improvements/mae
  kind: cell
  printed: 29.79%
  value: 29.79
  precision: 0.01
  unit: '%'
  row: [ETTm1, '720']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/timesnet/improvements/mse
  kind: cell
  printed: 45.22%
  value: 45.22
  precision: 0.01
  unit: '%'
  row: [ETTm1, '720']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/koopa/mae
  kind: cell
  printed: '0.519'
  value: 0.519
  precision: 0.001
  row: [ETTm1, '720']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/koopa/mse
  kind: cell
  printed: '0.516'
  value: 0.516
  precision: 0.001
  row: [ETTm1, '720']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/koopa/plus-fan/mae
  kind: cell
  printed: '0.502'
  value: 0.502
  precision: 0.001
  row: [ETTm1, '720']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/koopa/plus-fan/mse
  kind: cell
  printed: '0.485'
  value: 0.485
  precision: 0.001
  row: [ETTm1, '720']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/koopa/improvements/mae
  kind: cell
  printed: 3.29%
  value: 3.29
  precision: 0.01
  unit: '%'
  row: [ETTm1, '720']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm1/datasets-720/koopa/improvements/mse
  kind: cell
  printed: 6.09%
  value: 6.09
  precision: 0.01
  unit: '%'
  row: [ETTm1, '720']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/timesnet/mae
  kind: cell
  printed: '0.237'
  value: 0.237
  precision: 0.001
  row: [ETTm2, '96']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/timesnet/mse
  kind: cell
  printed: '0.096'
  value: 0.096
  precision: 0.001
  row: [ETTm2, '96']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/timesnet/plus-fan/mae
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [ETTm2, '96']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/timesnet/plus-fan/mse
  kind: cell
  printed: '0.075'
  value: 0.075
  precision: 0.001
  row: [ETTm2, '96']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/timesnet/improvements/mae
  kind: cell
  printed: 18.16%
  value: 18.16
  precision: 0.01
  unit: '%'
  row: [ETTm2, '96']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/timesnet/improvements/mse
  kind: cell
  printed: 22.35%
  value: 22.35
  precision: 0.01
  unit: '%'
  row: [ETTm2, '96']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/koopa/mae
  kind: cell
  printed: '0.207'
  value: 0.207
  precision: 0.001
  row: [ETTm2, '96']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/koopa/mse
  kind: cell
  printed: '0.083'
  value: 0.083
  precision: 0.001
  row: [ETTm2, '96']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/koopa/plus-fan/mae
  kind: cell
  printed: '0.203'
  value: 0.203
  precision: 0.001
  row: [ETTm2, '96']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/koopa/plus-fan/mse
  kind: cell
  printed: '0.079'
  value: 0.079
  precision: 0.001
  row: [ETTm2, '96']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/koopa/improvements/mae
  kind: cell
  printed: 1.94%
  value: 1.94
  precision: 0.01
  unit: '%'
  row: [ETTm2, '96']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-96/koopa/improvements/mse
  kind: cell
  printed: 4.66%
  value: 4.66
  precision: 0.01
  unit: '%'
  row: [ETTm2, '96']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/timesnet/mae
  kind: cell
  printed: '0.283'
  value: 0.283
  precision: 0.001
  row: [ETTm2, '168']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/timesnet/mse
  kind: cell
  printed: '0.144'
  value: 0.144
  precision: 0.001
  row: [ETTm2, '168']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/timesnet/plus-fan/mae
  kind: cell
  printed: '0.215'
  value: 0.215
  precision: 0.001
  row: [ETTm2, '168']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/timesnet/plus-fan/mse
  kind: cell
  printed: '0.090'
  value: 0.09
  precision: 0.001
  row: [ETTm2, '168']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/timesnet/improvements/mae
  kind: cell
  printed: 23.87%
  value: 23.87
  precision: 0.01
  unit: '%'
  row: [ETTm2, '168']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/timesnet/improvements/mse
  kind: cell
  printed: 37.73%
  value: 37.73
  precision: 0.01
  unit: '%'
  row: [ETTm2, '168']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/koopa/mae
  kind: cell
  printed: '0.226'
  value: 0.226
  precision: 0.001
  row: [ETTm2, '168']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/koopa/mse
  kind: cell
  printed: '0.099'
  value: 0.099
  precision: 0.001
  row: [ETTm2, '168']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/koopa/plus-fan/mae
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [ETTm2, '168']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/koopa/plus-fan/mse
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/koopa/improvements/mae
  kind: cell
  printed: 2.89%
  value: 2.89
  precision: 0.01
  unit: '%'
  row: [ETTm2, '168']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-168/koopa/improvements/mse
  kind: cell
  printed: 5.76%
  value: 5.76
  precision: 0.01
  unit: '%'
  row: [ETTm2, '168']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/timesnet/mae
  kind: cell
  printed: '0.313'
  value: 0.313
  precision: 0.001
  row: [ETTm2, '336']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/timesnet/mse
  kind: cell
  printed: '0.175'
  value: 0.175
  precision: 0.001
  row: [ETTm2, '336']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/timesnet/plus-fan/mae
  kind: cell
  printed: '0.245'
  value: 0.245
  precision: 0.001
  row: [ETTm2, '336']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/timesnet/plus-fan/mse
  kind: cell
  printed: '0.115'
  value: 0.115
  precision: 0.001
  row: [ETTm2, '336']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/timesnet/improvements/mae
  kind: cell
  printed: 21.92%
  value: 21.92
  precision: 0.01
  unit: '%'
  row: [ETTm2, '336']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/timesnet/improvements/mse
  kind: cell
  printed: 34.06%
  value: 34.06
  precision: 0.01
  unit: '%'
  row: [ETTm2, '336']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/koopa/mae
  kind: cell
  printed: '0.249'
  value: 0.249
  precision: 0.001
  row: [ETTm2, '336']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/koopa/mse
  kind: cell
  printed: '0.122'
  value: 0.122
  precision: 0.001
  row: [ETTm2, '336']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/koopa/plus-fan/mae
  kind: cell
  printed: '0.242'
  value: 0.242
  precision: 0.001
  row: [ETTm2, '336']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/koopa/plus-fan/mse
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTm2, '336']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/koopa/improvements/mae
  kind: cell
  printed: 2.84%
  value: 2.84
  precision: 0.01
  unit: '%'
  row: [ETTm2, '336']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-336/koopa/improvements/mse
  kind: cell
  printed: 6.64%
  value: 6.64
  precision: 0.01
  unit: '%'
  row: [ETTm2, '336']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/timesnet/mae
  kind: cell
  printed: '0.344'
  value: 0.344
  precision: 0.001
  row: [ETTm2, '720']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/timesnet/mse
  kind: cell
  printed: '0.211'
  value: 0.211
  precision: 0.001
  row: [ETTm2, '720']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/timesnet/plus-fan/mae
  kind: cell
  printed: '0.283'
  value: 0.283
  precision: 0.001
  row: [ETTm2, '720']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/timesnet/plus-fan/mse
  kind: cell
  printed: '0.155'
  value: 0.155
  precision: 0.001
  row: [ETTm2, '720']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/timesnet/improvements/mae
  kind: cell
  printed: 17.90%
  value: 17.9
  precision: 0.01
  unit: '%'
  row: [ETTm2, '720']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/timesnet/improvements/mse
  kind: cell
  printed: 26.52%
  value: 26.52
  precision: 0.01
  unit: '%'
  row: [ETTm2, '720']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/koopa/mae
  kind: cell
  printed: '0.280'
  value: 0.28
  precision: 0.001
  row: [ETTm2, '720']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/koopa/mse
  kind: cell
  printed: '0.158'
  value: 0.158
  precision: 0.001
  row: [ETTm2, '720']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/koopa/plus-fan/mae
  kind: cell
  printed: '0.268'
  value: 0.268
  precision: 0.001
  row: [ETTm2, '720']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/koopa/plus-fan/mse
  kind: cell
  printed: '0.140'
  value: 0.14
  precision: 0.001
  row: [ETTm2, '720']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/koopa/improvements/mae
  kind: cell
  printed: 4.18%
  value: 4.18
  precision: 0.01
  unit: '%'
  row: [ETTm2, '720']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/ettm2/datasets-720/koopa/improvements/mse
  kind: cell
  printed: 11.46%
  value: 11.46
  precision: 0.01
  unit: '%'
  row: [ETTm2, '720']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/timesnet/mae
  kind: cell
  printed: '0.359'
  value: 0.359
  precision: 0.001
  row: [Electricity, '96']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/timesnet/mse
  kind: cell
  printed: '0.256'
  value: 0.256
  precision: 0.001
  row: [Electricity, '96']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/timesnet/plus-fan/mae
  kind: cell
  printed: '0.248'
  value: 0.248
  precision: 0.001
  row: [Electricity, '96']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/timesnet/plus-fan/mse
  kind: cell
  printed: '0.154'
  value: 0.154
  precision: 0.001
  row: [Electricity, '96']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/timesnet/improvements/mae
  kind: cell
  printed: 31.05%
  value: 31.05
  precision: 0.01
  unit: '%'
  row: [Electricity, '96']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/timesnet/improvements/mse
  kind: cell
  printed: 39.90%
  value: 39.9
  precision: 0.01
  unit: '%'
  row: [Electricity, '96']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/koopa/mae
  kind: cell
  printed: '0.278'
  value: 0.278
  precision: 0.001
  row: [Electricity, '96']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/koopa/mse
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [Electricity, '96']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/koopa/plus-fan/mae
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [Electricity, '96']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/koopa/plus-fan/mse
  kind: cell
  printed: '0.179'
  value: 0.179
  precision: 0.001
  row: [Electricity, '96']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/koopa/improvements/mae
  kind: cell
  printed: 5.08%
  value: 5.08
  precision: 0.01
  unit: '%'
  row: [Electricity, '96']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-96/koopa/improvements/mse
  kind: cell
  printed: 1.30%
  value: 1.3
  precision: 0.01
  unit: '%'
  row: [Electricity, '96']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/timesnet/mae
  kind: cell
  printed: '0.370'
  value: 0.37
  precision: 0.001
  row: [Electricity, '168']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/timesnet/mse
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [Electricity, '168']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/timesnet/plus-fan/mae
  kind: cell
  printed: '0.253'
  value: 0.253
  precision: 0.001
  row: [Electricity, '168']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/timesnet/plus-fan/mse
  kind: cell
  printed: '0.157'
  value: 0.157
  precision: 0.001
  row: [Electricity, '168']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/timesnet/improvements/mae
  kind: cell
  printed: 31.67%
  value: 31.67
  precision: 0.01
  unit: '%'
  row: [Electricity, '168']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/timesnet/improvements/mse
  kind: cell
  printed: 40.60%
  value: 40.6
  precision: 0.01
  unit: '%'
  row: [Electricity, '168']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/koopa/mae
  kind: cell
  printed: '0.283'
  value: 0.283
  precision: 0.001
  row: [Electricity, '168']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/koopa/mse
  kind: cell
  printed: '0.189'
  value: 0.189
  precision: 0.001
  row: [Electricity, '168']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/koopa/plus-fan/mae
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [Electricity, '168']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/koopa/plus-fan/mse
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [Electricity, '168']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/koopa/improvements/mae
  kind: cell
  printed: 3.80%
  value: 3.8
  precision: 0.01
  unit: '%'
  row: [Electricity, '168']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-168/koopa/improvements/mse
  kind: cell
  printed: 4.15%
  value: 4.15
  precision: 0.01
  unit: '%'
  row: [Electricity, '168']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/timesnet/mae
  kind: cell
  printed: '0.382'
  value: 0.382
  precision: 0.001
  row: [Electricity, '336']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/timesnet/mse
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [Electricity, '336']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/timesnet/plus-fan/mae
  kind: cell
  printed: '0.268'
  value: 0.268
  precision: 0.001
  row: [Electricity, '336']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/timesnet/plus-fan/mse
  kind: cell
  printed: '0.165'
  value: 0.165
  precision: 0.001
  row: [Electricity, '336']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/timesnet/improvements/mae
  kind: cell
  printed: 29.85%
  value: 29.85
  precision: 0.01
  unit: '%'
  row: [Electricity, '336']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/timesnet/improvements/mse
  kind: cell
  printed: 39.31%
  value: 39.31
  precision: 0.01
  unit: '%'
  row: [Electricity, '336']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/koopa/mae
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [Electricity, '336']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/koopa/mse
  kind: cell
  printed: '0.209'
  value: 0.209
  precision: 0.001
  row: [Electricity, '336']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/koopa/plus-fan/mae
  kind: cell
  printed: '0.294'
  value: 0.294
  precision: 0.001
  row: [Electricity, '336']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/koopa/plus-fan/mse
  kind: cell
  printed: '0.196'
  value: 0.196
  precision: 0.001
  row: [Electricity, '336']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/koopa/improvements/mae
  kind: cell
  printed: 3.28%
  value: 3.28
  precision: 0.01
  unit: '%'
  row: [Electricity, '336']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-336/koopa/improvements/mse
  kind: cell
  printed: 6.30%
  value: 6.3
  precision: 0.01
  unit: '%'
  row: [Electricity, '336']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/timesnet/mae
  kind: cell
  printed: '0.400'
  value: 0.4
  precision: 0.001
  row: [Electricity, '720']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/timesnet/mse
  kind: cell
  printed: '0.292'
  value: 0.292
  precision: 0.001
  row: [Electricity, '720']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/timesnet/plus-fan/mae
  kind: cell
  printed: '0.288'
  value: 0.288
  precision: 0.001
  row: [Electricity, '720']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/timesnet/plus-fan/mse
  kind: cell
  printed: '0.180'
  value: 0.18
  precision: 0.001
  row: [Electricity, '720']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/timesnet/improvements/mae
  kind: cell
  printed: 27.79%
  value: 27.79
  precision: 0.01
  unit: '%'
  row: [Electricity, '720']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/timesnet/improvements/mse
  kind: cell
  printed: 38.53%
  value: 38.53
  precision: 0.01
  unit: '%'
  row: [Electricity, '720']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/koopa/mae
  kind: cell
  printed: '0.341'
  value: 0.341
  precision: 0.001
  row: [Electricity, '720']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/koopa/mse
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [Electricity, '720']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/koopa/plus-fan/mae
  kind: cell
  printed: '0.331'
  value: 0.331
  precision: 0.001
  row: [Electricity, '720']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/koopa/plus-fan/mse
  kind: cell
  printed: '0.230'
  value: 0.23
  precision: 0.001
  row: [Electricity, '720']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/koopa/improvements/mae
  kind: cell
  printed: 2.93%
  value: 2.93
  precision: 0.01
  unit: '%'
  row: [Electricity, '720']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/electricity/datasets-720/koopa/improvements/mse
  kind: cell
  printed: 8.57%
  value: 8.57
  precision: 0.01
  unit: '%'
  row: [Electricity, '720']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/timesnet/mae
  kind: cell
  printed: '0.507'
  value: 0.507
  precision: 0.001
  row: [Exchange, '96']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/timesnet/mse
  kind: cell
  printed: '0.380'
  value: 0.38
  precision: 0.001
  row: [Exchange, '96']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/timesnet/plus-fan/mae
  kind: cell
  printed: '0.174'
  value: 0.174
  precision: 0.001
  row: [Exchange, '96']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/timesnet/plus-fan/mse
  kind: cell
  printed: '0.058'
  value: 0.058
  precision: 0.001
  row: [Exchange, '96']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/timesnet/improvements/mae
  kind: cell
  printed: 65.64%
  value: 65.64
  precision: 0.01
  unit: '%'
  row: [Exchange, '96']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/timesnet/improvements/mse
  kind: cell
  printed: 84.85%
  value: 84.85
  precision: 0.01
  unit: '%'
  row: [Exchange, '96']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/koopa/mae
  kind: cell
  printed: '0.169'
  value: 0.169
  precision: 0.001
  row: [Exchange, '96']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/koopa/mse
  kind: cell
  printed: '0.055'
  value: 0.055
  precision: 0.001
  row: [Exchange, '96']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/koopa/plus-fan/mae
  kind: cell
  printed: '0.170'
  value: 0.17
  precision: 0.001
  row: [Exchange, '96']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/koopa/plus-fan/mse
  kind: cell
  printed: '0.055'
  value: 0.055
  precision: 0.001
  row: [Exchange, '96']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/koopa/improvements/mae
  kind: cell
  printed: -0.27%
  value: -0.27
  precision: 0.01
  unit: '%'
  row: [Exchange, '96']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-96/koopa/improvements/mse
  kind: cell
  printed: 0.50%
  value: 0.5
  precision: 0.01
  unit: '%'
  row: [Exchange, '96']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/timesnet/mae
  kind: cell
  printed: '0.596'
  value: 0.596
  precision: 0.001
  row: [Exchange, '168']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/timesnet/mse
  kind: cell
  printed: '0.523'
  value: 0.523
  precision: 0.001
  row: [Exchange, '168']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/timesnet/plus-fan/mae
  kind: cell
  printed: '0.223'
  value: 0.223
  precision: 0.001
  row: [Exchange, '168']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/timesnet/plus-fan/mse
  kind: cell
  printed: '0.095'
  value: 0.095
  precision: 0.001
  row: [Exchange, '168']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/timesnet/improvements/mae
  kind: cell
  printed: 62.57%
  value: 62.57
  precision: 0.01
  unit: '%'
  row: [Exchange, '168']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/timesnet/improvements/mse
  kind: cell
  printed: 81.91%
  value: 81.91
  precision: 0.01
  unit: '%'
  row: [Exchange, '168']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/koopa/mae
  kind: cell
  printed: '0.216'
  value: 0.216
  precision: 0.001
  row: [Exchange, '168']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/koopa/mse
  kind: cell
  printed: '0.088'
  value: 0.088
  precision: 0.001
  row: [Exchange, '168']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/koopa/plus-fan/mae
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [Exchange, '168']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/koopa/plus-fan/mse
  kind: cell
  printed: '0.089'
  value: 0.089
  precision: 0.001
  row: [Exchange, '168']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/koopa/improvements/mae
  kind: cell
  printed: -0.21%
  value: -0.21
  precision: 0.01
  unit: '%'
  row: [Exchange, '168']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-168/koopa/improvements/mse
  kind: cell
  printed: -1.19%
  value: -1.19
  precision: 0.01
  unit: '%'
  row: [Exchange, '168']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/timesnet/mae
  kind: cell
  printed: '0.703'
  value: 0.703
  precision: 0.001
  row: [Exchange, '336']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/timesnet/mse
  kind: cell
  printed: '0.723'
  value: 0.723
  precision: 0.001
  row: [Exchange, '336']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/timesnet/plus-fan/mae
  kind: cell
  printed: '0.307'
  value: 0.307
  precision: 0.001
  row: [Exchange, '336']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/timesnet/plus-fan/mse
  kind: cell
  printed: '0.169'
  value: 0.169
  precision: 0.001
  row: [Exchange, '336']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/timesnet/improvements/mae
  kind: cell
  printed: 56.30%
  value: 56.3
  precision: 0.01
  unit: '%'
  row: [Exchange, '336']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/timesnet/improvements/mse
  kind: cell
  printed: 76.61%
  value: 76.61
  precision: 0.01
  unit: '%'
  row: [Exchange, '336']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/koopa/mae
  kind: cell
  printed: '0.317'
  value: 0.317
  precision: 0.001
  row: [Exchange, '336']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/koopa/mse
  kind: cell
  printed: '0.182'
  value: 0.182
  precision: 0.001
  row: [Exchange, '336']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/koopa/plus-fan/mae
  kind: cell
  printed: '0.299'
  value: 0.299
  precision: 0.001
  row: [Exchange, '336']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/koopa/plus-fan/mse
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [Exchange, '336']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/koopa/improvements/mae
  kind: cell
  printed: 5.68%
  value: 5.68
  precision: 0.01
  unit: '%'
  row: [Exchange, '336']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-336/koopa/improvements/mse
  kind: cell
  printed: 10.82%
  value: 10.82
  precision: 0.01
  unit: '%'
  row: [Exchange, '336']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/timesnet/mae
  kind: cell
  printed: '0.749'
  value: 0.749
  precision: 0.001
  row: [Exchange, '720']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/timesnet/mse
  kind: cell
  printed: '0.810'
  value: 0.81
  precision: 0.001
  row: [Exchange, '720']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/timesnet/plus-fan/mae
  kind: cell
  printed: '0.442'
  value: 0.442
  precision: 0.001
  row: [Exchange, '720']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/timesnet/plus-fan/mse
  kind: cell
  printed: '0.341'
  value: 0.341
  precision: 0.001
  row: [Exchange, '720']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/timesnet/improvements/mae
  kind: cell
  printed: 40.96%
  value: 40.96
  precision: 0.01
  unit: '%'
  row: [Exchange, '720']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/timesnet/improvements/mse
  kind: cell
  printed: 57.84%
  value: 57.84
  precision: 0.01
  unit: '%'
  row: [Exchange, '720']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/koopa/mae
  kind: cell
  printed: '0.514'
  value: 0.514
  precision: 0.001
  row: [Exchange, '720']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/koopa/mse
  kind: cell
  printed: '0.414'
  value: 0.414
  precision: 0.001
  row: [Exchange, '720']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/koopa/plus-fan/mae
  kind: cell
  printed: '0.418'
  value: 0.418
  precision: 0.001
  row: [Exchange, '720']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/koopa/plus-fan/mse
  kind: cell
  printed: '0.306'
  value: 0.306
  precision: 0.001
  row: [Exchange, '720']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/koopa/improvements/mae
  kind: cell
  printed: 18.70%
  value: 18.7
  precision: 0.01
  unit: '%'
  row: [Exchange, '720']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/exchange/datasets-720/koopa/improvements/mse
  kind: cell
  printed: 26.10%
  value: 26.1
  precision: 0.01
  unit: '%'
  row: [Exchange, '720']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/timesnet/mae
  kind: cell
  printed: '0.350'
  value: 0.35
  precision: 0.001
  row: [Traffic, '96']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/timesnet/mse
  kind: cell
  printed: '0.418'
  value: 0.418
  precision: 0.001
  row: [Traffic, '96']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/timesnet/plus-fan/mae
  kind: cell
  printed: '0.306'
  value: 0.306
  precision: 0.001
  row: [Traffic, '96']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/timesnet/plus-fan/mse
  kind: cell
  printed: '0.349'
  value: 0.349
  precision: 0.001
  row: [Traffic, '96']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/timesnet/improvements/mae
  kind: cell
  printed: 12.65%
  value: 12.65
  precision: 0.01
  unit: '%'
  row: [Traffic, '96']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/timesnet/improvements/mse
  kind: cell
  printed: 16.47%
  value: 16.47
  precision: 0.01
  unit: '%'
  row: [Traffic, '96']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/koopa/mae
  kind: cell
  printed: '0.352'
  value: 0.352
  precision: 0.001
  row: [Traffic, '96']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/koopa/mse
  kind: cell
  printed: '0.420'
  value: 0.42
  precision: 0.001
  row: [Traffic, '96']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/koopa/plus-fan/mae
  kind: cell
  printed: '0.351'
  value: 0.351
  precision: 0.001
  row: [Traffic, '96']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/koopa/plus-fan/mse
  kind: cell
  printed: '0.428'
  value: 0.428
  precision: 0.001
  row: [Traffic, '96']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/koopa/improvements/mae
  kind: cell
  printed: 0.37%
  value: 0.37
  precision: 0.01
  unit: '%'
  row: [Traffic, '96']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-96/koopa/improvements/mse
  kind: cell
  printed: -1.96%
  value: -1.96
  precision: 0.01
  unit: '%'
  row: [Traffic, '96']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/timesnet/mae
  kind: cell
  printed: '0.353'
  value: 0.353
  precision: 0.001
  row: [Traffic, '168']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/timesnet/mse
  kind: cell
  printed: '0.434'
  value: 0.434
  precision: 0.001
  row: [Traffic, '168']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/timesnet/plus-fan/mae
  kind: cell
  printed: '0.315'
  value: 0.315
  precision: 0.001
  row: [Traffic, '168']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/timesnet/plus-fan/mse
  kind: cell
  printed: '0.375'
  value: 0.375
  precision: 0.001
  row: [Traffic, '168']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/timesnet/improvements/mae
  kind: cell
  printed: 10.84%
  value: 10.84
  precision: 0.01
  unit: '%'
  row: [Traffic, '168']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/timesnet/improvements/mse
  kind: cell
  printed: 13.54%
  value: 13.54
  precision: 0.01
  unit: '%'
  row: [Traffic, '168']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/koopa/mae
  kind: cell
  printed: '0.359'
  value: 0.359
  precision: 0.001
  row: [Traffic, '168']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/koopa/mse
  kind: cell
  printed: '0.442'
  value: 0.442
  precision: 0.001
  row: [Traffic, '168']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/koopa/plus-fan/mae
  kind: cell
  printed: '0.352'
  value: 0.352
  precision: 0.001
  row: [Traffic, '168']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/koopa/plus-fan/mse
  kind: cell
  printed: '0.436'
  value: 0.436
  precision: 0.001
  row: [Traffic, '168']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/koopa/improvements/mae
  kind: cell
  printed: 1.82%
  value: 1.82
  precision: 0.01
  unit: '%'
  row: [Traffic, '168']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-168/koopa/improvements/mse
  kind: cell
  printed: 1.42%
  value: 1.42
  precision: 0.01
  unit: '%'
  row: [Traffic, '168']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/timesnet/mae
  kind: cell
  printed: '0.356'
  value: 0.356
  precision: 0.001
  row: [Traffic, '336']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/timesnet/mse
  kind: cell
  printed: '0.446'
  value: 0.446
  precision: 0.001
  row: [Traffic, '336']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/timesnet/plus-fan/mae
  kind: cell
  printed: '0.322'
  value: 0.322
  precision: 0.001
  row: [Traffic, '336']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/timesnet/plus-fan/mse
  kind: cell
  printed: '0.383'
  value: 0.383
  precision: 0.001
  row: [Traffic, '336']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/timesnet/improvements/mae
  kind: cell
  printed: 9.55%
  value: 9.55
  precision: 0.01
  unit: '%'
  row: [Traffic, '336']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/timesnet/improvements/mse
  kind: cell
  printed: 14.16%
  value: 14.16
  precision: 0.01
  unit: '%'
  row: [Traffic, '336']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/koopa/mae
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [Traffic, '336']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/koopa/mse
  kind: cell
  printed: '0.467'
  value: 0.467
  precision: 0.001
  row: [Traffic, '336']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/koopa/plus-fan/mae
  kind: cell
  printed: '0.363'
  value: 0.363
  precision: 0.001
  row: [Traffic, '336']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/koopa/plus-fan/mse
  kind: cell
  printed: '0.458'
  value: 0.458
  precision: 0.001
  row: [Traffic, '336']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/koopa/improvements/mae
  kind: cell
  printed: 2.22%
  value: 2.22
  precision: 0.01
  unit: '%'
  row: [Traffic, '336']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-336/koopa/improvements/mse
  kind: cell
  printed: 1.84%
  value: 1.84
  precision: 0.01
  unit: '%'
  row: [Traffic, '336']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/timesnet/mae
  kind: cell
  printed: '0.372'
  value: 0.372
  precision: 0.001
  row: [Traffic, '720']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/timesnet/mse
  kind: cell
  printed: '0.475'
  value: 0.475
  precision: 0.001
  row: [Traffic, '720']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/timesnet/plus-fan/mae
  kind: cell
  printed: '0.344'
  value: 0.344
  precision: 0.001
  row: [Traffic, '720']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/timesnet/plus-fan/mse
  kind: cell
  printed: '0.416'
  value: 0.416
  precision: 0.001
  row: [Traffic, '720']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/timesnet/improvements/mae
  kind: cell
  printed: 7.62%
  value: 7.62
  precision: 0.01
  unit: '%'
  row: [Traffic, '720']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/timesnet/improvements/mse
  kind: cell
  printed: 12.42%
  value: 12.42
  precision: 0.01
  unit: '%'
  row: [Traffic, '720']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/koopa/mae
  kind: cell
  printed: '0.392'
  value: 0.392
  precision: 0.001
  row: [Traffic, '720']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/koopa/mse
  kind: cell
  printed: '0.499'
  value: 0.499
  precision: 0.001
  row: [Traffic, '720']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/koopa/plus-fan/mae
  kind: cell
  printed: '0.383'
  value: 0.383
  precision: 0.001
  row: [Traffic, '720']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/koopa/plus-fan/mse
  kind: cell
  printed: '0.486'
  value: 0.486
  precision: 0.001
  row: [Traffic, '720']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/koopa/improvements/mae
  kind: cell
  printed: 2.48%
  value: 2.48
  precision: 0.01
  unit: '%'
  row: [Traffic, '720']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/traffic/datasets-720/koopa/improvements/mse
  kind: cell
  printed: 2.57%
  value: 2.57
  precision: 0.01
  unit: '%'
  row: [Traffic, '720']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/timesnet/mae
  kind: cell
  printed: '0.464'
  value: 0.464
  precision: 0.001
  row: [Weather, '96']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/timesnet/mse
  kind: cell
  printed: '0.436'
  value: 0.436
  precision: 0.001
  row: [Weather, '96']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/timesnet/plus-fan/mae
  kind: cell
  printed: '0.223'
  value: 0.223
  precision: 0.001
  row: [Weather, '96']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/timesnet/plus-fan/mse
  kind: cell
  printed: '0.174'
  value: 0.174
  precision: 0.001
  row: [Weather, '96']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/timesnet/improvements/mae
  kind: cell
  printed: 51.92%
  value: 51.92
  precision: 0.01
  unit: '%'
  row: [Weather, '96']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/timesnet/improvements/mse
  kind: cell
  printed: 60.15%
  value: 60.15
  precision: 0.01
  unit: '%'
  row: [Weather, '96']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/koopa/mae
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [Weather, '96']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/koopa/mse
  kind: cell
  printed: '0.169'
  value: 0.169
  precision: 0.001
  row: [Weather, '96']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/koopa/plus-fan/mae
  kind: cell
  printed: '0.214'
  value: 0.214
  precision: 0.001
  row: [Weather, '96']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/koopa/plus-fan/mse
  kind: cell
  printed: '0.172'
  value: 0.172
  precision: 0.001
  row: [Weather, '96']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/koopa/improvements/mae
  kind: cell
  printed: -8.00%
  value: -8.0
  precision: 0.01
  unit: '%'
  row: [Weather, '96']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-96/koopa/improvements/mse
  kind: cell
  printed: -1.78%
  value: -1.78
  precision: 0.01
  unit: '%'
  row: [Weather, '96']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/timesnet/mae
  kind: cell
  printed: '0.528'
  value: 0.528
  precision: 0.001
  row: [Weather, '168']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/timesnet/mse
  kind: cell
  printed: '0.543'
  value: 0.543
  precision: 0.001
  row: [Weather, '168']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/timesnet/plus-fan/mae
  kind: cell
  printed: '0.263'
  value: 0.263
  precision: 0.001
  row: [Weather, '168']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/timesnet/plus-fan/mse
  kind: cell
  printed: '0.214'
  value: 0.214
  precision: 0.001
  row: [Weather, '168']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/timesnet/improvements/mae
  kind: cell
  printed: 50.22%
  value: 50.22
  precision: 0.01
  unit: '%'
  row: [Weather, '168']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/timesnet/improvements/mse
  kind: cell
  printed: 60.58%
  value: 60.58
  precision: 0.01
  unit: '%'
  row: [Weather, '168']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/koopa/mae
  kind: cell
  printed: '0.233'
  value: 0.233
  precision: 0.001
  row: [Weather, '168']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/koopa/mse
  kind: cell
  printed: '0.211'
  value: 0.211
  precision: 0.001
  row: [Weather, '168']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/koopa/plus-fan/mae
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [Weather, '168']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/koopa/plus-fan/mse
  kind: cell
  printed: '0.213'
  value: 0.213
  precision: 0.001
  row: [Weather, '168']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/koopa/improvements/mae
  kind: cell
  printed: -9.41%
  value: -9.41
  precision: 0.01
  unit: '%'
  row: [Weather, '168']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-168/koopa/improvements/mse
  kind: cell
  printed: -0.75%
  value: -0.75
  precision: 0.01
  unit: '%'
  row: [Weather, '168']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/timesnet/mae
  kind: cell
  printed: '0.589'
  value: 0.589
  precision: 0.001
  row: [Weather, '336']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/timesnet/mse
  kind: cell
  printed: '0.663'
  value: 0.663
  precision: 0.001
  row: [Weather, '336']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/timesnet/plus-fan/mae
  kind: cell
  printed: '0.338'
  value: 0.338
  precision: 0.001
  row: [Weather, '336']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/timesnet/plus-fan/mse
  kind: cell
  printed: '0.308'
  value: 0.308
  precision: 0.001
  row: [Weather, '336']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/timesnet/improvements/mae
  kind: cell
  printed: 42.67%
  value: 42.67
  precision: 0.01
  unit: '%'
  row: [Weather, '336']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/timesnet/improvements/mse
  kind: cell
  printed: 53.60%
  value: 53.6
  precision: 0.01
  unit: '%'
  row: [Weather, '336']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/koopa/mae
  kind: cell
  printed: '0.284'
  value: 0.284
  precision: 0.001
  row: [Weather, '336']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/koopa/mse
  kind: cell
  printed: '0.286'
  value: 0.286
  precision: 0.001
  row: [Weather, '336']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/koopa/plus-fan/mae
  kind: cell
  printed: '0.299'
  value: 0.299
  precision: 0.001
  row: [Weather, '336']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/koopa/plus-fan/mse
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [Weather, '336']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/koopa/improvements/mae
  kind: cell
  printed: -5.51%
  value: -5.51
  precision: 0.01
  unit: '%'
  row: [Weather, '336']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-336/koopa/improvements/mse
  kind: cell
  printed: 3.79%
  value: 3.79
  precision: 0.01
  unit: '%'
  row: [Weather, '336']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/timesnet/mae
  kind: cell
  printed: '0.703'
  value: 0.703
  precision: 0.001
  row: [Weather, '720']
  column: [TimesNet, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/timesnet/mse
  kind: cell
  printed: '0.950'
  value: 0.95
  precision: 0.001
  row: [Weather, '720']
  column: [TimesNet, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/timesnet/plus-fan/mae
  kind: cell
  printed: '0.426'
  value: 0.426
  precision: 0.001
  row: [Weather, '720']
  column: [TimesNet, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/timesnet/plus-fan/mse
  kind: cell
  printed: '0.426'
  value: 0.426
  precision: 0.001
  row: [Weather, '720']
  column: [TimesNet, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/timesnet/improvements/mae
  kind: cell
  printed: 39.42%
  value: 39.42
  precision: 0.01
  unit: '%'
  row: [Weather, '720']
  column: [TimesNet, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/timesnet/improvements/mse
  kind: cell
  printed: 55.19%
  value: 55.19
  precision: 0.01
  unit: '%'
  row: [Weather, '720']
  column: [TimesNet, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/koopa/mae
  kind: cell
  printed: '0.344'
  value: 0.344
  precision: 0.001
  row: [Weather, '720']
  column: [Koopa, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/koopa/mse
  kind: cell
  printed: '0.349'
  value: 0.349
  precision: 0.001
  row: [Weather, '720']
  column: [Koopa, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/koopa/plus-fan/mae
  kind: cell
  printed: '0.324'
  value: 0.324
  precision: 0.001
  row: [Weather, '720']
  column: [Koopa, +FAN, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/koopa/plus-fan/mse
  kind: cell
  printed: '0.340'
  value: 0.34
  precision: 0.001
  row: [Weather, '720']
  column: [Koopa, +FAN, MSE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/koopa/improvements/mae
  kind: cell
  printed: 5.64%
  value: 5.64
  precision: 0.01
  unit: '%'
  row: [Weather, '720']
  column: [Koopa, Improvements, MAE]
  part: appendix
  position: {page: 22}
- id: table10/weather/datasets-720/koopa/improvements/mse
  kind: cell
  printed: 2.43%
  value: 2.43
  precision: 0.01
  unit: '%'
  row: [Weather, '720']
  column: [Koopa, Improvements, MSE]
  part: appendix
  position: {page: 22}
- id: table11/etth1/methods-96/mae/dlinear/fan
  kind: cell
  printed: '0.426'
  value: 0.426
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/dlinear/san
  kind: cell
  printed: '0.432'
  value: 0.432
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/dlinear/dish-ts
  kind: cell
  printed: '0.433'
  value: 0.433
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/dlinear/revin
  kind: cell
  printed: '0.428'
  value: 0.428
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/fedformer/fan
  kind: cell
  printed: '0.444'
  value: 0.444
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/fedformer/san
  kind: cell
  printed: '0.491'
  value: 0.491
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/fedformer/dish-ts
  kind: cell
  printed: '0.509'
  value: 0.509
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/fedformer/revin
  kind: cell
  printed: '0.523'
  value: 0.523
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/informer/fan
  kind: cell
  printed: '0.434'
  value: 0.434
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/informer/san
  kind: cell
  printed: '0.498'
  value: 0.498
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/informer/dish-ts
  kind: cell
  printed: '0.556'
  value: 0.556
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/informer/revin
  kind: cell
  printed: '0.521'
  value: 0.521
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/scinet/fan
  kind: cell
  printed: '0.427'
  value: 0.427
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/scinet/san
  kind: cell
  printed: '0.431'
  value: 0.431
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/scinet/dish-ts
  kind: cell
  printed: '0.438'
  value: 0.438
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mae/scinet/revin
  kind: cell
  printed: '0.438'
  value: 0.438
  precision: 0.001
  row: [ETTh1, '96', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/dlinear/fan
  kind: cell
  printed: '0.362'
  value: 0.362
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/dlinear/san
  kind: cell
  printed: '0.370'
  value: 0.37
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/dlinear/dish-ts
  kind: cell
  printed: '0.375'
  value: 0.375
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/dlinear/revin
  kind: cell
  printed: '0.375'
  value: 0.375
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/fedformer/fan
  kind: cell
  printed: '0.378'
  value: 0.378
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/fedformer/san
  kind: cell
  printed: '0.453'
  value: 0.453
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/fedformer/dish-ts
  kind: cell
  printed: '0.477'
  value: 0.477
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/fedformer/revin
  kind: cell
  printed: '0.495'
  value: 0.495
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/informer/fan
  kind: cell
  printed: '0.367'
  value: 0.367
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/informer/san
  kind: cell
  printed: '0.466'
  value: 0.466
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/informer/dish-ts
  kind: cell
  printed: '0.549'
  value: 0.549
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/informer/revin
  kind: cell
  printed: '0.517'
  value: 0.517
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/scinet/fan
  kind: cell
  printed: '0.362'
  value: 0.362
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/scinet/san
  kind: cell
  printed: '0.370'
  value: 0.37
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/scinet/dish-ts
  kind: cell
  printed: '0.382'
  value: 0.382
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-96/mse/scinet/revin
  kind: cell
  printed: '0.380'
  value: 0.38
  precision: 0.001
  row: [ETTh1, '96', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/dlinear/fan
  kind: cell
  printed: '0.452'
  value: 0.452
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/dlinear/san
  kind: cell
  printed: '0.460'
  value: 0.46
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/dlinear/dish-ts
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/dlinear/revin
  kind: cell
  printed: '0.464'
  value: 0.464
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/fedformer/fan
  kind: cell
  printed: '0.468'
  value: 0.468
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/fedformer/san
  kind: cell
  printed: '0.511'
  value: 0.511
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/fedformer/dish-ts
  kind: cell
  printed: '0.531'
  value: 0.531
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/fedformer/revin
  kind: cell
  printed: '0.554'
  value: 0.554
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/informer/fan
  kind: cell
  printed: '0.465'
  value: 0.465
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/informer/san
  kind: cell
  printed: '0.514'
  value: 0.514
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/informer/dish-ts
  kind: cell
  printed: '0.601'
  value: 0.601
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/informer/revin
  kind: cell
  printed: '0.539'
  value: 0.539
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/scinet/fan
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/scinet/san
  kind: cell
  printed: '0.459'
  value: 0.459
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/scinet/dish-ts
  kind: cell
  printed: '0.476'
  value: 0.476
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mae/scinet/revin
  kind: cell
  printed: '0.470'
  value: 0.47
  precision: 0.001
  row: [ETTh1, '168', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/dlinear/fan
  kind: cell
  printed: '0.393'
  value: 0.393
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/dlinear/san
  kind: cell
  printed: '0.404'
  value: 0.404
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/dlinear/dish-ts
  kind: cell
  printed: '0.405'
  value: 0.405
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/dlinear/revin
  kind: cell
  printed: '0.416'
  value: 0.416
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/fedformer/fan
  kind: cell
  printed: '0.406'
  value: 0.406
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/fedformer/san
  kind: cell
  printed: '0.486'
  value: 0.486
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/fedformer/dish-ts
  kind: cell
  printed: '0.505'
  value: 0.505
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/fedformer/revin
  kind: cell
  printed: '0.548'
  value: 0.548
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/informer/fan
  kind: cell
  printed: '0.407'
  value: 0.407
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/informer/san
  kind: cell
  printed: '0.485'
  value: 0.485
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/informer/dish-ts
  kind: cell
  printed: '0.642'
  value: 0.642
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/informer/revin
  kind: cell
  printed: '0.531'
  value: 0.531
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/scinet/fan
  kind: cell
  printed: '0.395'
  value: 0.395
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/scinet/san
  kind: cell
  printed: '0.404'
  value: 0.404
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/scinet/dish-ts
  kind: cell
  printed: '0.430'
  value: 0.43
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-168/mse/scinet/revin
  kind: cell
  printed: '0.425'
  value: 0.425
  precision: 0.001
  row: [ETTh1, '168', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/dlinear/fan
  kind: cell
  printed: '0.484'
  value: 0.484
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/dlinear/san
  kind: cell
  printed: '0.504'
  value: 0.504
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/dlinear/dish-ts
  kind: cell
  printed: '0.505'
  value: 0.505
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/dlinear/revin
  kind: cell
  printed: '0.501'
  value: 0.501
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/fedformer/fan
  kind: cell
  printed: '0.493'
  value: 0.493
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/fedformer/san
  kind: cell
  printed: '0.551'
  value: 0.551
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/fedformer/dish-ts
  kind: cell
  printed: '0.575'
  value: 0.575
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/fedformer/revin
  kind: cell
  printed: '0.568'
  value: 0.568
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/informer/fan
  kind: cell
  printed: '0.507'
  value: 0.507
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/informer/san
  kind: cell
  printed: '0.627'
  value: 0.627
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/informer/dish-ts
  kind: cell
  printed: '0.662'
  value: 0.662
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/informer/revin
  kind: cell
  printed: '0.642'
  value: 0.642
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/scinet/fan
  kind: cell
  printed: '0.487'
  value: 0.487
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/scinet/san
  kind: cell
  printed: '0.502'
  value: 0.502
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/scinet/dish-ts
  kind: cell
  printed: '0.539'
  value: 0.539
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mae/scinet/revin
  kind: cell
  printed: '0.490'
  value: 0.49
  precision: 0.001
  row: [ETTh1, '336', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/dlinear/fan
  kind: cell
  printed: '0.435'
  value: 0.435
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/dlinear/san
  kind: cell
  printed: '0.463'
  value: 0.463
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/dlinear/dish-ts
  kind: cell
  printed: '0.475'
  value: 0.475
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/dlinear/revin
  kind: cell
  printed: '0.476'
  value: 0.476
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/fedformer/fan
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/fedformer/san
  kind: cell
  printed: '0.549'
  value: 0.549
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/fedformer/dish-ts
  kind: cell
  printed: '0.583'
  value: 0.583
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/fedformer/revin
  kind: cell
  printed: '0.575'
  value: 0.575
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/informer/fan
  kind: cell
  printed: '0.467'
  value: 0.467
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/informer/san
  kind: cell
  printed: '0.702'
  value: 0.702
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/informer/dish-ts
  kind: cell
  printed: '0.753'
  value: 0.753
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/informer/revin
  kind: cell
  printed: '0.735'
  value: 0.735
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/scinet/fan
  kind: cell
  printed: '0.439'
  value: 0.439
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/scinet/san
  kind: cell
  printed: '0.461'
  value: 0.461
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/scinet/dish-ts
  kind: cell
  printed: '0.522'
  value: 0.522
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-336/mse/scinet/revin
  kind: cell
  printed: '0.462'
  value: 0.462
  precision: 0.001
  row: [ETTh1, '336', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/dlinear/fan
  kind: cell
  printed: '0.572'
  value: 0.572
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/dlinear/san
  kind: cell
  printed: '0.584'
  value: 0.584
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/dlinear/dish-ts
  kind: cell
  printed: '0.590'
  value: 0.59
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/dlinear/revin
  kind: cell
  printed: '0.598'
  value: 0.598
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/fedformer/fan
  kind: cell
  printed: '0.559'
  value: 0.559
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/fedformer/san
  kind: cell
  printed: '0.603'
  value: 0.603
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/fedformer/dish-ts
  kind: cell
  printed: '0.646'
  value: 0.646
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/fedformer/revin
  kind: cell
  printed: '0.653'
  value: 0.653
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/informer/fan
  kind: cell
  printed: '0.602'
  value: 0.602
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/informer/san
  kind: cell
  printed: '0.689'
  value: 0.689
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/informer/dish-ts
  kind: cell
  printed: '0.739'
  value: 0.739
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/informer/revin
  kind: cell
  printed: '0.763'
  value: 0.763
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/scinet/fan
  kind: cell
  printed: '0.572'
  value: 0.572
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/scinet/san
  kind: cell
  printed: '0.579'
  value: 0.579
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/scinet/dish-ts
  kind: cell
  printed: '0.604'
  value: 0.604
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mae/scinet/revin
  kind: cell
  printed: '0.584'
  value: 0.584
  precision: 0.001
  row: [ETTh1, '720', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/dlinear/fan
  kind: cell
  printed: '0.574'
  value: 0.574
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/dlinear/san
  kind: cell
  printed: '0.579'
  value: 0.579
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/dlinear/dish-ts
  kind: cell
  printed: '0.603'
  value: 0.603
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/dlinear/revin
  kind: cell
  printed: '0.641'
  value: 0.641
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/fedformer/fan
  kind: cell
  printed: '0.546'
  value: 0.546
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/fedformer/san
  kind: cell
  printed: '0.633'
  value: 0.633
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/fedformer/dish-ts
  kind: cell
  printed: '0.695'
  value: 0.695
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/fedformer/revin
  kind: cell
  printed: '0.747'
  value: 0.747
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/informer/fan
  kind: cell
  printed: '0.617'
  value: 0.617
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/informer/san
  kind: cell
  printed: '0.845'
  value: 0.845
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/informer/dish-ts
  kind: cell
  printed: '0.914'
  value: 0.914
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/informer/revin
  kind: cell
  printed: '0.968'
  value: 0.968
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/scinet/fan
  kind: cell
  printed: '0.575'
  value: 0.575
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/scinet/san
  kind: cell
  printed: '0.580'
  value: 0.58
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/scinet/dish-ts
  kind: cell
  printed: '0.622'
  value: 0.622
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth1/methods-720/mse/scinet/revin
  kind: cell
  printed: '0.620'
  value: 0.62
  precision: 0.001
  row: [ETTh1, '720', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/dlinear/fan
  kind: cell
  printed: '0.234'
  value: 0.234
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/dlinear/san
  kind: cell
  printed: '0.237'
  value: 0.237
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/dlinear/dish-ts
  kind: cell
  printed: '0.237'
  value: 0.237
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/dlinear/revin
  kind: cell
  printed: '0.239'
  value: 0.239
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/fedformer/fan
  kind: cell
  printed: '0.263'
  value: 0.263
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/fedformer/san
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/fedformer/dish-ts
  kind: cell
  printed: '0.291'
  value: 0.291
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/fedformer/revin
  kind: cell
  printed: '0.285'
  value: 0.285
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/informer/fan
  kind: cell
  printed: '0.256'
  value: 0.256
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/informer/san
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/informer/dish-ts
  kind: cell
  printed: '0.330'
  value: 0.33
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/informer/revin
  kind: cell
  printed: '0.309'
  value: 0.309
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/scinet/fan
  kind: cell
  printed: '0.239'
  value: 0.239
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/scinet/san
  kind: cell
  printed: '0.238'
  value: 0.238
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/scinet/dish-ts
  kind: cell
  printed: '0.265'
  value: 0.265
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mae/scinet/revin
  kind: cell
  printed: '0.241'
  value: 0.241
  precision: 0.001
  row: [ETTh2, '96', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/dlinear/fan
  kind: cell
  printed: '0.108'
  value: 0.108
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/dlinear/san
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/dlinear/dish-ts
  kind: cell
  printed: '0.111'
  value: 0.111
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/dlinear/revin
  kind: cell
  printed: '0.117'
  value: 0.117
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/fedformer/fan
  kind: cell
  printed: '0.126'
  value: 0.126
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/fedformer/san
  kind: cell
  printed: '0.132'
  value: 0.132
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/fedformer/dish-ts
  kind: cell
  printed: '0.163'
  value: 0.163
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/fedformer/revin
  kind: cell
  printed: '0.155'
  value: 0.155
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/informer/fan
  kind: cell
  printed: '0.124'
  value: 0.124
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/informer/san
  kind: cell
  printed: '0.138'
  value: 0.138
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/informer/dish-ts
  kind: cell
  printed: '0.196'
  value: 0.196
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/informer/revin
  kind: cell
  printed: '0.178'
  value: 0.178
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/scinet/fan
  kind: cell
  printed: '0.112'
  value: 0.112
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/scinet/san
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/scinet/dish-ts
  kind: cell
  printed: '0.132'
  value: 0.132
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-96/mse/scinet/revin
  kind: cell
  printed: '0.115'
  value: 0.115
  precision: 0.001
  row: [ETTh2, '96', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/dlinear/fan
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/dlinear/san
  kind: cell
  printed: '0.252'
  value: 0.252
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/dlinear/dish-ts
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/dlinear/revin
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/fedformer/fan
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/fedformer/san
  kind: cell
  printed: '0.270'
  value: 0.27
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/fedformer/dish-ts
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/fedformer/revin
  kind: cell
  printed: '0.296'
  value: 0.296
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/informer/fan
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/informer/san
  kind: cell
  printed: '0.296'
  value: 0.296
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/informer/dish-ts
  kind: cell
  printed: '0.361'
  value: 0.361
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/informer/revin
  kind: cell
  printed: '0.317'
  value: 0.317
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/scinet/fan
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/scinet/san
  kind: cell
  printed: '0.252'
  value: 0.252
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/scinet/dish-ts
  kind: cell
  printed: '0.281'
  value: 0.281
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mae/scinet/revin
  kind: cell
  printed: '0.263'
  value: 0.263
  precision: 0.001
  row: [ETTh2, '168', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/dlinear/fan
  kind: cell
  printed: '0.126'
  value: 0.126
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/dlinear/san
  kind: cell
  printed: '0.128'
  value: 0.128
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/dlinear/dish-ts
  kind: cell
  printed: '0.129'
  value: 0.129
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/dlinear/revin
  kind: cell
  printed: '0.135'
  value: 0.135
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/fedformer/fan
  kind: cell
  printed: '0.140'
  value: 0.14
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/fedformer/san
  kind: cell
  printed: '0.141'
  value: 0.141
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/fedformer/dish-ts
  kind: cell
  printed: '0.185'
  value: 0.185
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/fedformer/revin
  kind: cell
  printed: '0.166'
  value: 0.166
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/informer/fan
  kind: cell
  printed: '0.138'
  value: 0.138
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/informer/san
  kind: cell
  printed: '0.159'
  value: 0.159
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/informer/dish-ts
  kind: cell
  printed: '0.234'
  value: 0.234
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/informer/revin
  kind: cell
  printed: '0.189'
  value: 0.189
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/scinet/fan
  kind: cell
  printed: '0.130'
  value: 0.13
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/scinet/san
  kind: cell
  printed: '0.127'
  value: 0.127
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/scinet/dish-ts
  kind: cell
  printed: '0.152'
  value: 0.152
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-168/mse/scinet/revin
  kind: cell
  printed: '0.140'
  value: 0.14
  precision: 0.001
  row: [ETTh2, '168', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/dlinear/fan
  kind: cell
  printed: '0.263'
  value: 0.263
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/dlinear/san
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/dlinear/dish-ts
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/dlinear/revin
  kind: cell
  printed: '0.273'
  value: 0.273
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/fedformer/fan
  kind: cell
  printed: '0.294'
  value: 0.294
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/fedformer/san
  kind: cell
  printed: '0.303'
  value: 0.303
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/fedformer/dish-ts
  kind: cell
  printed: '0.361'
  value: 0.361
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/fedformer/revin
  kind: cell
  printed: '0.325'
  value: 0.325
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/informer/fan
  kind: cell
  printed: '0.300'
  value: 0.3
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/informer/san
  kind: cell
  printed: '0.310'
  value: 0.31
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/informer/dish-ts
  kind: cell
  printed: '0.375'
  value: 0.375
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/informer/revin
  kind: cell
  printed: '0.334'
  value: 0.334
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/scinet/fan
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/scinet/san
  kind: cell
  printed: '0.263'
  value: 0.263
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/scinet/dish-ts
  kind: cell
  printed: '0.297'
  value: 0.297
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mae/scinet/revin
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [ETTh2, '336', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/dlinear/fan
  kind: cell
  printed: '0.132'
  value: 0.132
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/dlinear/san
  kind: cell
  printed: '0.137'
  value: 0.137
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/dlinear/dish-ts
  kind: cell
  printed: '0.138'
  value: 0.138
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/dlinear/revin
  kind: cell
  printed: '0.152'
  value: 0.152
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/fedformer/fan
  kind: cell
  printed: '0.157'
  value: 0.157
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/fedformer/san
  kind: cell
  printed: '0.174'
  value: 0.174
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/fedformer/dish-ts
  kind: cell
  printed: '0.247'
  value: 0.247
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/fedformer/revin
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/informer/fan
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/informer/san
  kind: cell
  printed: '0.176'
  value: 0.176
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/informer/dish-ts
  kind: cell
  printed: '0.254'
  value: 0.254
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/informer/revin
  kind: cell
  printed: '0.205'
  value: 0.205
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/scinet/fan
  kind: cell
  printed: '0.142'
  value: 0.142
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/scinet/san
  kind: cell
  printed: '0.136'
  value: 0.136
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/scinet/dish-ts
  kind: cell
  printed: '0.165'
  value: 0.165
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-336/mse/scinet/revin
  kind: cell
  printed: '0.151'
  value: 0.151
  precision: 0.001
  row: [ETTh2, '336', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/dlinear/fan
  kind: cell
  printed: '0.281'
  value: 0.281
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/dlinear/san
  kind: cell
  printed: '0.286'
  value: 0.286
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/dlinear/dish-ts
  kind: cell
  printed: '0.288'
  value: 0.288
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/dlinear/revin
  kind: cell
  printed: '0.303'
  value: 0.303
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/fedformer/fan
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/fedformer/san
  kind: cell
  printed: '0.297'
  value: 0.297
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/fedformer/dish-ts
  kind: cell
  printed: '0.374'
  value: 0.374
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/fedformer/revin
  kind: cell
  printed: '0.335'
  value: 0.335
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/informer/fan
  kind: cell
  printed: '0.378'
  value: 0.378
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/informer/san
  kind: cell
  printed: '0.416'
  value: 0.416
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/informer/dish-ts
  kind: cell
  printed: '0.436'
  value: 0.436
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/informer/revin
  kind: cell
  printed: '0.354'
  value: 0.354
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/scinet/fan
  kind: cell
  printed: '0.284'
  value: 0.284
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/scinet/san
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/scinet/dish-ts
  kind: cell
  printed: '0.321'
  value: 0.321
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mae/scinet/revin
  kind: cell
  printed: '0.305'
  value: 0.305
  precision: 0.001
  row: [ETTh2, '720', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/dlinear/fan
  kind: cell
  printed: '0.158'
  value: 0.158
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/dlinear/san
  kind: cell
  printed: '0.159'
  value: 0.159
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/dlinear/dish-ts
  kind: cell
  printed: '0.165'
  value: 0.165
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/dlinear/revin
  kind: cell
  printed: '0.193'
  value: 0.193
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/fedformer/fan
  kind: cell
  printed: '0.174'
  value: 0.174
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/fedformer/san
  kind: cell
  printed: '0.174'
  value: 0.174
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/fedformer/dish-ts
  kind: cell
  printed: '0.274'
  value: 0.274
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/fedformer/revin
  kind: cell
  printed: '0.214'
  value: 0.214
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/informer/fan
  kind: cell
  printed: '0.256'
  value: 0.256
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/informer/san
  kind: cell
  printed: '0.332'
  value: 0.332
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/informer/dish-ts
  kind: cell
  printed: '0.350'
  value: 0.35
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/informer/revin
  kind: cell
  printed: '0.223'
  value: 0.223
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/scinet/fan
  kind: cell
  printed: '0.159'
  value: 0.159
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/scinet/san
  kind: cell
  printed: '0.179'
  value: 0.179
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/scinet/dish-ts
  kind: cell
  printed: '0.190'
  value: 0.19
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/etth2/methods-720/mse/scinet/revin
  kind: cell
  printed: '0.190'
  value: 0.19
  precision: 0.001
  row: [ETTh2, '720', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/dlinear/fan
  kind: cell
  printed: '0.394'
  value: 0.394
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/dlinear/san
  kind: cell
  printed: '0.386'
  value: 0.386
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/dlinear/dish-ts
  kind: cell
  printed: '0.407'
  value: 0.407
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/dlinear/revin
  kind: cell
  printed: '0.383'
  value: 0.383
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/fedformer/fan
  kind: cell
  printed: '0.396'
  value: 0.396
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/fedformer/san
  kind: cell
  printed: '0.418'
  value: 0.418
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/fedformer/dish-ts
  kind: cell
  printed: '0.467'
  value: 0.467
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/fedformer/revin
  kind: cell
  printed: '0.473'
  value: 0.473
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/informer/fan
  kind: cell
  printed: '0.389'
  value: 0.389
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/informer/san
  kind: cell
  printed: '0.401'
  value: 0.401
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/informer/dish-ts
  kind: cell
  printed: '0.457'
  value: 0.457
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/informer/revin
  kind: cell
  printed: '0.446'
  value: 0.446
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/scinet/fan
  kind: cell
  printed: '0.394'
  value: 0.394
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/scinet/san
  kind: cell
  printed: '0.389'
  value: 0.389
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/scinet/dish-ts
  kind: cell
  printed: '0.415'
  value: 0.415
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mae/scinet/revin
  kind: cell
  printed: '0.436'
  value: 0.436
  precision: 0.001
  row: [ETTm1, '96', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/dlinear/fan
  kind: cell
  printed: '0.334'
  value: 0.334
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/dlinear/san
  kind: cell
  printed: '0.311'
  value: 0.311
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/dlinear/dish-ts
  kind: cell
  printed: '0.356'
  value: 0.356
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/dlinear/revin
  kind: cell
  printed: '0.317'
  value: 0.317
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/fedformer/fan
  kind: cell
  printed: '0.335'
  value: 0.335
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/fedformer/san
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/fedformer/dish-ts
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/fedformer/revin
  kind: cell
  printed: '0.460'
  value: 0.46
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/informer/fan
  kind: cell
  printed: '0.322'
  value: 0.322
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/informer/san
  kind: cell
  printed: '0.330'
  value: 0.33
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/informer/dish-ts
  kind: cell
  printed: '0.445'
  value: 0.445
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/informer/revin
  kind: cell
  printed: '0.420'
  value: 0.42
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/scinet/fan
  kind: cell
  printed: '0.333'
  value: 0.333
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/scinet/san
  kind: cell
  printed: '0.321'
  value: 0.321
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/scinet/dish-ts
  kind: cell
  printed: '0.357'
  value: 0.357
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-96/mse/scinet/revin
  kind: cell
  printed: '0.423'
  value: 0.423
  precision: 0.001
  row: [ETTm1, '96', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/dlinear/fan
  kind: cell
  printed: '0.416'
  value: 0.416
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/dlinear/san
  kind: cell
  printed: '0.416'
  value: 0.416
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/dlinear/dish-ts
  kind: cell
  printed: '0.421'
  value: 0.421
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/dlinear/revin
  kind: cell
  printed: '0.435'
  value: 0.435
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/fedformer/fan
  kind: cell
  printed: '0.424'
  value: 0.424
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/fedformer/san
  kind: cell
  printed: '0.439'
  value: 0.439
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/fedformer/dish-ts
  kind: cell
  printed: '0.502'
  value: 0.502
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/fedformer/revin
  kind: cell
  printed: '0.506'
  value: 0.506
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/informer/fan
  kind: cell
  printed: '0.417'
  value: 0.417
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/informer/san
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/informer/dish-ts
  kind: cell
  printed: '0.496'
  value: 0.496
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/informer/revin
  kind: cell
  printed: '0.470'
  value: 0.47
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/scinet/fan
  kind: cell
  printed: '0.415'
  value: 0.415
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/scinet/san
  kind: cell
  printed: '0.422'
  value: 0.422
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/scinet/dish-ts
  kind: cell
  printed: '0.442'
  value: 0.442
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mae/scinet/revin
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [ETTm1, '168', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/dlinear/fan
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/dlinear/san
  kind: cell
  printed: '0.354'
  value: 0.354
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/dlinear/dish-ts
  kind: cell
  printed: '0.373'
  value: 0.373
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/dlinear/revin
  kind: cell
  printed: '0.390'
  value: 0.39
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/fedformer/fan
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/fedformer/san
  kind: cell
  printed: '0.387'
  value: 0.387
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/fedformer/dish-ts
  kind: cell
  printed: '0.493'
  value: 0.493
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/fedformer/revin
  kind: cell
  printed: '0.501'
  value: 0.501
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/informer/fan
  kind: cell
  printed: '0.362'
  value: 0.362
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/informer/san
  kind: cell
  printed: '0.393'
  value: 0.393
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/informer/dish-ts
  kind: cell
  printed: '0.496'
  value: 0.496
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/informer/revin
  kind: cell
  printed: '0.457'
  value: 0.457
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/scinet/fan
  kind: cell
  printed: '0.363'
  value: 0.363
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/scinet/san
  kind: cell
  printed: '0.367'
  value: 0.367
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/scinet/dish-ts
  kind: cell
  printed: '0.414'
  value: 0.414
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-168/mse/scinet/revin
  kind: cell
  printed: '0.430'
  value: 0.43
  precision: 0.001
  row: [ETTm1, '168', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/dlinear/fan
  kind: cell
  printed: '0.456'
  value: 0.456
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/dlinear/san
  kind: cell
  printed: '0.458'
  value: 0.458
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/dlinear/dish-ts
  kind: cell
  printed: '0.459'
  value: 0.459
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/dlinear/revin
  kind: cell
  printed: '0.480'
  value: 0.48
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/fedformer/fan
  kind: cell
  printed: '0.461'
  value: 0.461
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/fedformer/san
  kind: cell
  printed: '0.473'
  value: 0.473
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/fedformer/dish-ts
  kind: cell
  printed: '0.532'
  value: 0.532
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/fedformer/revin
  kind: cell
  printed: '0.537'
  value: 0.537
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/informer/fan
  kind: cell
  printed: '0.462'
  value: 0.462
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/informer/san
  kind: cell
  printed: '0.492'
  value: 0.492
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/informer/dish-ts
  kind: cell
  printed: '0.536'
  value: 0.536
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/informer/revin
  kind: cell
  printed: '0.524'
  value: 0.524
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/scinet/fan
  kind: cell
  printed: '0.456'
  value: 0.456
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/scinet/san
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/scinet/dish-ts
  kind: cell
  printed: '0.481'
  value: 0.481
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mae/scinet/revin
  kind: cell
  printed: '0.490'
  value: 0.49
  precision: 0.001
  row: [ETTm1, '336', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/dlinear/fan
  kind: cell
  printed: '0.423'
  value: 0.423
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/dlinear/san
  kind: cell
  printed: '0.415'
  value: 0.415
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/dlinear/dish-ts
  kind: cell
  printed: '0.433'
  value: 0.433
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/dlinear/revin
  kind: cell
  printed: '0.463'
  value: 0.463
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/fedformer/fan
  kind: cell
  printed: '0.425'
  value: 0.425
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/fedformer/san
  kind: cell
  printed: '0.437'
  value: 0.437
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/fedformer/dish-ts
  kind: cell
  printed: '0.536'
  value: 0.536
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/fedformer/revin
  kind: cell
  printed: '0.550'
  value: 0.55
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/informer/fan
  kind: cell
  printed: '0.425'
  value: 0.425
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/informer/san
  kind: cell
  printed: '0.460'
  value: 0.46
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/informer/dish-ts
  kind: cell
  printed: '0.552'
  value: 0.552
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/informer/revin
  kind: cell
  printed: '0.525'
  value: 0.525
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/scinet/fan
  kind: cell
  printed: '0.423'
  value: 0.423
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/scinet/san
  kind: cell
  printed: '0.415'
  value: 0.415
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/scinet/dish-ts
  kind: cell
  printed: '0.467'
  value: 0.467
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-336/mse/scinet/revin
  kind: cell
  printed: '0.486'
  value: 0.486
  precision: 0.001
  row: [ETTm1, '336', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/dlinear/fan
  kind: cell
  printed: '0.493'
  value: 0.493
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/dlinear/san
  kind: cell
  printed: '0.497'
  value: 0.497
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/dlinear/dish-ts
  kind: cell
  printed: '0.501'
  value: 0.501
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/dlinear/revin
  kind: cell
  printed: '0.530'
  value: 0.53
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/fedformer/fan
  kind: cell
  printed: '0.507'
  value: 0.507
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/fedformer/san
  kind: cell
  printed: '0.521'
  value: 0.521
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/fedformer/dish-ts
  kind: cell
  printed: '0.579'
  value: 0.579
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/fedformer/revin
  kind: cell
  printed: '0.571'
  value: 0.571
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/informer/fan
  kind: cell
  printed: '0.506'
  value: 0.506
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/informer/san
  kind: cell
  printed: '0.545'
  value: 0.545
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/informer/dish-ts
  kind: cell
  printed: '0.608'
  value: 0.608
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/informer/revin
  kind: cell
  printed: '0.597'
  value: 0.597
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/scinet/fan
  kind: cell
  printed: '0.495'
  value: 0.495
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/scinet/san
  kind: cell
  printed: '0.498'
  value: 0.498
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/scinet/dish-ts
  kind: cell
  printed: '0.515'
  value: 0.515
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mae/scinet/revin
  kind: cell
  printed: '0.525'
  value: 0.525
  precision: 0.001
  row: [ETTm1, '720', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/dlinear/fan
  kind: cell
  printed: '0.476'
  value: 0.476
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/dlinear/san
  kind: cell
  printed: '0.468'
  value: 0.468
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/dlinear/dish-ts
  kind: cell
  printed: '0.492'
  value: 0.492
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/dlinear/revin
  kind: cell
  printed: '0.534'
  value: 0.534
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/fedformer/fan
  kind: cell
  printed: '0.482'
  value: 0.482
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/fedformer/san
  kind: cell
  printed: '0.507'
  value: 0.507
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/fedformer/dish-ts
  kind: cell
  printed: '0.608'
  value: 0.608
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/fedformer/revin
  kind: cell
  printed: '0.594'
  value: 0.594
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/informer/fan
  kind: cell
  printed: '0.483'
  value: 0.483
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/informer/san
  kind: cell
  printed: '0.552'
  value: 0.552
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/informer/dish-ts
  kind: cell
  printed: '0.659'
  value: 0.659
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/informer/revin
  kind: cell
  printed: '0.678'
  value: 0.678
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/scinet/fan
  kind: cell
  printed: '0.477'
  value: 0.477
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/scinet/san
  kind: cell
  printed: '0.473'
  value: 0.473
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/scinet/dish-ts
  kind: cell
  printed: '0.510'
  value: 0.51
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm1/methods-720/mse/scinet/revin
  kind: cell
  printed: '0.536'
  value: 0.536
  precision: 0.001
  row: [ETTm1, '720', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/dlinear/fan
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/dlinear/san
  kind: cell
  printed: '0.197'
  value: 0.197
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/dlinear/dish-ts
  kind: cell
  printed: '0.207'
  value: 0.207
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/dlinear/revin
  kind: cell
  printed: '0.202'
  value: 0.202
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/fedformer/fan
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/fedformer/san
  kind: cell
  printed: '0.195'
  value: 0.195
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/fedformer/dish-ts
  kind: cell
  printed: '0.218'
  value: 0.218
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/fedformer/revin
  kind: cell
  printed: '0.210'
  value: 0.21
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/informer/fan
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/informer/san
  kind: cell
  printed: '0.201'
  value: 0.201
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/informer/dish-ts
  kind: cell
  printed: '0.238'
  value: 0.238
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/informer/revin
  kind: cell
  printed: '0.210'
  value: 0.21
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/scinet/fan
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/scinet/san
  kind: cell
  printed: '0.197'
  value: 0.197
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/scinet/dish-ts
  kind: cell
  printed: '0.206'
  value: 0.206
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mae/scinet/revin
  kind: cell
  printed: '0.197'
  value: 0.197
  precision: 0.001
  row: [ETTm2, '96', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/dlinear/fan
  kind: cell
  printed: '0.078'
  value: 0.078
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/dlinear/san
  kind: cell
  printed: '0.077'
  value: 0.077
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/dlinear/dish-ts
  kind: cell
  printed: '0.082'
  value: 0.082
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/dlinear/revin
  kind: cell
  printed: '0.080'
  value: 0.08
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/fedformer/fan
  kind: cell
  printed: '0.074'
  value: 0.074
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/fedformer/san
  kind: cell
  printed: '0.077'
  value: 0.077
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/fedformer/dish-ts
  kind: cell
  printed: '0.095'
  value: 0.095
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/fedformer/revin
  kind: cell
  printed: '0.084'
  value: 0.084
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/informer/fan
  kind: cell
  printed: '0.077'
  value: 0.077
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/informer/san
  kind: cell
  printed: '0.079'
  value: 0.079
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/informer/dish-ts
  kind: cell
  printed: '0.105'
  value: 0.105
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/informer/revin
  kind: cell
  printed: '0.086'
  value: 0.086
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/scinet/fan
  kind: cell
  printed: '0.078'
  value: 0.078
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/scinet/san
  kind: cell
  printed: '0.077'
  value: 0.077
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/scinet/dish-ts
  kind: cell
  printed: '0.083'
  value: 0.083
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-96/mse/scinet/revin
  kind: cell
  printed: '0.077'
  value: 0.077
  precision: 0.001
  row: [ETTm2, '96', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/dlinear/fan
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/dlinear/san
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/dlinear/dish-ts
  kind: cell
  printed: '0.222'
  value: 0.222
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/dlinear/revin
  kind: cell
  printed: '0.224'
  value: 0.224
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/fedformer/fan
  kind: cell
  printed: '0.220'
  value: 0.22
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/fedformer/san
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/fedformer/dish-ts
  kind: cell
  printed: '0.231'
  value: 0.231
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/fedformer/revin
  kind: cell
  printed: '0.227'
  value: 0.227
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/informer/fan
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/informer/san
  kind: cell
  printed: '0.221'
  value: 0.221
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/informer/dish-ts
  kind: cell
  printed: '0.261'
  value: 0.261
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/informer/revin
  kind: cell
  printed: '0.235'
  value: 0.235
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/scinet/fan
  kind: cell
  printed: '0.218'
  value: 0.218
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/scinet/san
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/scinet/dish-ts
  kind: cell
  printed: '0.227'
  value: 0.227
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mae/scinet/revin
  kind: cell
  printed: '0.220'
  value: 0.22
  precision: 0.001
  row: [ETTm2, '168', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/dlinear/fan
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/dlinear/san
  kind: cell
  printed: '0.092'
  value: 0.092
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/dlinear/dish-ts
  kind: cell
  printed: '0.094'
  value: 0.094
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/dlinear/revin
  kind: cell
  printed: '0.097'
  value: 0.097
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/fedformer/fan
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/fedformer/san
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/fedformer/dish-ts
  kind: cell
  printed: '0.103'
  value: 0.103
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/fedformer/revin
  kind: cell
  printed: '0.099'
  value: 0.099
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/informer/fan
  kind: cell
  printed: '0.092'
  value: 0.092
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/informer/san
  kind: cell
  printed: '0.094'
  value: 0.094
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/informer/dish-ts
  kind: cell
  printed: '0.133'
  value: 0.133
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/informer/revin
  kind: cell
  printed: '0.105'
  value: 0.105
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/scinet/fan
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/scinet/san
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/scinet/dish-ts
  kind: cell
  printed: '0.099'
  value: 0.099
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-168/mse/scinet/revin
  kind: cell
  printed: '0.094'
  value: 0.094
  precision: 0.001
  row: [ETTm2, '168', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/dlinear/fan
  kind: cell
  printed: '0.241'
  value: 0.241
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/dlinear/san
  kind: cell
  printed: '0.242'
  value: 0.242
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/dlinear/dish-ts
  kind: cell
  printed: '0.246'
  value: 0.246
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/dlinear/revin
  kind: cell
  printed: '0.250'
  value: 0.25
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/fedformer/fan
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/fedformer/san
  kind: cell
  printed: '0.244'
  value: 0.244
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/fedformer/dish-ts
  kind: cell
  printed: '0.266'
  value: 0.266
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/fedformer/revin
  kind: cell
  printed: '0.270'
  value: 0.27
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/informer/fan
  kind: cell
  printed: '0.245'
  value: 0.245
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/informer/san
  kind: cell
  printed: '0.249'
  value: 0.249
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/informer/dish-ts
  kind: cell
  printed: '0.302'
  value: 0.302
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/informer/revin
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/scinet/fan
  kind: cell
  printed: '0.241'
  value: 0.241
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/scinet/san
  kind: cell
  printed: '0.240'
  value: 0.24
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/scinet/dish-ts
  kind: cell
  printed: '0.258'
  value: 0.258
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mae/scinet/revin
  kind: cell
  printed: '0.250'
  value: 0.25
  precision: 0.001
  row: [ETTm2, '336', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/dlinear/fan
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/dlinear/san
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/dlinear/dish-ts
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/dlinear/revin
  kind: cell
  printed: '0.121'
  value: 0.121
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/fedformer/fan
  kind: cell
  printed: '0.131'
  value: 0.131
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/fedformer/san
  kind: cell
  printed: '0.116'
  value: 0.116
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/fedformer/dish-ts
  kind: cell
  printed: '0.139'
  value: 0.139
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/fedformer/revin
  kind: cell
  printed: '0.137'
  value: 0.137
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/informer/fan
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/informer/san
  kind: cell
  printed: '0.120'
  value: 0.12
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/informer/dish-ts
  kind: cell
  printed: '0.169'
  value: 0.169
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/informer/revin
  kind: cell
  printed: '0.142'
  value: 0.142
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/scinet/fan
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/scinet/san
  kind: cell
  printed: '0.113'
  value: 0.113
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/scinet/dish-ts
  kind: cell
  printed: '0.126'
  value: 0.126
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-336/mse/scinet/revin
  kind: cell
  printed: '0.122'
  value: 0.122
  precision: 0.001
  row: [ETTm2, '336', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/dlinear/fan
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/dlinear/san
  kind: cell
  printed: '0.268'
  value: 0.268
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/dlinear/dish-ts
  kind: cell
  printed: '0.274'
  value: 0.274
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/dlinear/revin
  kind: cell
  printed: '0.277'
  value: 0.277
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/fedformer/fan
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/fedformer/san
  kind: cell
  printed: '0.267'
  value: 0.267
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/fedformer/dish-ts
  kind: cell
  printed: '0.293'
  value: 0.293
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/fedformer/revin
  kind: cell
  printed: '0.287'
  value: 0.287
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/informer/fan
  kind: cell
  printed: '0.287'
  value: 0.287
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/informer/san
  kind: cell
  printed: '0.293'
  value: 0.293
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/informer/dish-ts
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/informer/revin
  kind: cell
  printed: '0.314'
  value: 0.314
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/scinet/fan
  kind: cell
  printed: '0.264'
  value: 0.264
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/scinet/san
  kind: cell
  printed: '0.262'
  value: 0.262
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/scinet/dish-ts
  kind: cell
  printed: '0.303'
  value: 0.303
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mae/scinet/revin
  kind: cell
  printed: '0.277'
  value: 0.277
  precision: 0.001
  row: [ETTm2, '720', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/dlinear/fan
  kind: cell
  printed: '0.139'
  value: 0.139
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/dlinear/san
  kind: cell
  printed: '0.142'
  value: 0.142
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/dlinear/dish-ts
  kind: cell
  printed: '0.144'
  value: 0.144
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/dlinear/revin
  kind: cell
  printed: '0.155'
  value: 0.155
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/fedformer/fan
  kind: cell
  printed: '0.145'
  value: 0.145
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/fedformer/san
  kind: cell
  printed: '0.140'
  value: 0.14
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/fedformer/dish-ts
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/fedformer/revin
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/informer/fan
  kind: cell
  printed: '0.154'
  value: 0.154
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/informer/san
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/informer/dish-ts
  kind: cell
  printed: '0.207'
  value: 0.207
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/informer/revin
  kind: cell
  printed: '0.186'
  value: 0.186
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/scinet/fan
  kind: cell
  printed: '0.139'
  value: 0.139
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/scinet/san
  kind: cell
  printed: '0.137'
  value: 0.137
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/scinet/dish-ts
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/ettm2/methods-720/mse/scinet/revin
  kind: cell
  printed: '0.155'
  value: 0.155
  precision: 0.001
  row: [ETTm2, '720', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/dlinear/fan
  kind: cell
  printed: '0.266'
  value: 0.266
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/dlinear/san
  kind: cell
  printed: '0.284'
  value: 0.284
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/dlinear/dish-ts
  kind: cell
  printed: '0.278'
  value: 0.278
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/dlinear/revin
  kind: cell
  printed: '0.273'
  value: 0.273
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/fedformer/fan
  kind: cell
  printed: '0.243'
  value: 0.243
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/fedformer/san
  kind: cell
  printed: '0.258'
  value: 0.258
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/fedformer/dish-ts
  kind: cell
  printed: '0.277'
  value: 0.277
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/fedformer/revin
  kind: cell
  printed: '0.270'
  value: 0.27
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/informer/fan
  kind: cell
  printed: '0.248'
  value: 0.248
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/informer/san
  kind: cell
  printed: '0.280'
  value: 0.28
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/informer/dish-ts
  kind: cell
  printed: '0.303'
  value: 0.303
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/informer/revin
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/scinet/fan
  kind: cell
  printed: '0.258'
  value: 0.258
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/scinet/san
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/scinet/dish-ts
  kind: cell
  printed: '0.289'
  value: 0.289
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mae/scinet/revin
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [Electricity, '96', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/dlinear/fan
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/dlinear/san
  kind: cell
  printed: '0.189'
  value: 0.189
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/dlinear/dish-ts
  kind: cell
  printed: '0.189'
  value: 0.189
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/dlinear/revin
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/fedformer/fan
  kind: cell
  printed: '0.148'
  value: 0.148
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/fedformer/san
  kind: cell
  printed: '0.154'
  value: 0.154
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/fedformer/dish-ts
  kind: cell
  printed: '0.170'
  value: 0.17
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/fedformer/revin
  kind: cell
  printed: '0.168'
  value: 0.168
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/informer/fan
  kind: cell
  printed: '0.152'
  value: 0.152
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/informer/san
  kind: cell
  printed: '0.171'
  value: 0.171
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/informer/dish-ts
  kind: cell
  printed: '0.195'
  value: 0.195
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/informer/revin
  kind: cell
  printed: '0.172'
  value: 0.172
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/scinet/fan
  kind: cell
  printed: '0.165'
  value: 0.165
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/scinet/san
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/scinet/dish-ts
  kind: cell
  printed: '0.185'
  value: 0.185
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-96/mse/scinet/revin
  kind: cell
  printed: '0.151'
  value: 0.151
  precision: 0.001
  row: [Electricity, '96', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/dlinear/fan
  kind: cell
  printed: '0.267'
  value: 0.267
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/dlinear/san
  kind: cell
  printed: '0.281'
  value: 0.281
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/dlinear/dish-ts
  kind: cell
  printed: '0.273'
  value: 0.273
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/dlinear/revin
  kind: cell
  printed: '0.267'
  value: 0.267
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/fedformer/fan
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/fedformer/san
  kind: cell
  printed: '0.270'
  value: 0.27
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/fedformer/dish-ts
  kind: cell
  printed: '0.285'
  value: 0.285
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/fedformer/revin
  kind: cell
  printed: '0.277'
  value: 0.277
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/informer/fan
  kind: cell
  printed: '0.252'
  value: 0.252
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/informer/san
  kind: cell
  printed: '0.288'
  value: 0.288
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/informer/dish-ts
  kind: cell
  printed: '0.320'
  value: 0.32
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/informer/revin
  kind: cell
  printed: '0.279'
  value: 0.279
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/scinet/fan
  kind: cell
  printed: '0.258'
  value: 0.258
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/scinet/san
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/scinet/dish-ts
  kind: cell
  printed: '0.301'
  value: 0.301
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mae/scinet/revin
  kind: cell
  printed: '0.254'
  value: 0.254
  precision: 0.001
  row: [Electricity, '168', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/dlinear/fan
  kind: cell
  printed: '0.177'
  value: 0.177
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/dlinear/san
  kind: cell
  printed: '0.183'
  value: 0.183
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/dlinear/dish-ts
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/dlinear/revin
  kind: cell
  printed: '0.184'
  value: 0.184
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/fedformer/fan
  kind: cell
  printed: '0.154'
  value: 0.154
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/fedformer/san
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/fedformer/dish-ts
  kind: cell
  printed: '0.176'
  value: 0.176
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/fedformer/revin
  kind: cell
  printed: '0.173'
  value: 0.173
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/informer/fan
  kind: cell
  printed: '0.155'
  value: 0.155
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/informer/san
  kind: cell
  printed: '0.178'
  value: 0.178
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/informer/dish-ts
  kind: cell
  printed: '0.211'
  value: 0.211
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/informer/revin
  kind: cell
  printed: '0.177'
  value: 0.177
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/scinet/fan
  kind: cell
  printed: '0.163'
  value: 0.163
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/scinet/san
  kind: cell
  printed: '0.168'
  value: 0.168
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/scinet/dish-ts
  kind: cell
  printed: '0.200'
  value: 0.2
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-168/mse/scinet/revin
  kind: cell
  printed: '0.155'
  value: 0.155
  precision: 0.001
  row: [Electricity, '168', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/dlinear/fan
  kind: cell
  printed: '0.288'
  value: 0.288
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/dlinear/san
  kind: cell
  printed: '0.301'
  value: 0.301
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/dlinear/dish-ts
  kind: cell
  printed: '0.296'
  value: 0.296
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/dlinear/revin
  kind: cell
  printed: '0.289'
  value: 0.289
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/fedformer/fan
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/fedformer/san
  kind: cell
  printed: '0.282'
  value: 0.282
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/fedformer/dish-ts
  kind: cell
  printed: '0.294'
  value: 0.294
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/fedformer/revin
  kind: cell
  printed: '0.289'
  value: 0.289
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/informer/fan
  kind: cell
  printed: '0.272'
  value: 0.272
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/informer/san
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/informer/dish-ts
  kind: cell
  printed: '0.335'
  value: 0.335
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/informer/revin
  kind: cell
  printed: '0.299'
  value: 0.299
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/scinet/fan
  kind: cell
  printed: '0.278'
  value: 0.278
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/scinet/san
  kind: cell
  printed: '0.287'
  value: 0.287
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/scinet/dish-ts
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mae/scinet/revin
  kind: cell
  printed: '0.266'
  value: 0.266
  precision: 0.001
  row: [Electricity, '336', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/dlinear/fan
  kind: cell
  printed: '0.191'
  value: 0.191
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/dlinear/san
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/dlinear/dish-ts
  kind: cell
  printed: '0.197'
  value: 0.197
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/dlinear/revin
  kind: cell
  printed: '0.201'
  value: 0.201
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/fedformer/fan
  kind: cell
  printed: '0.167'
  value: 0.167
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/fedformer/san
  kind: cell
  printed: '0.172'
  value: 0.172
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/fedformer/dish-ts
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/fedformer/revin
  kind: cell
  printed: '0.180'
  value: 0.18
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/informer/fan
  kind: cell
  printed: '0.167'
  value: 0.167
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/informer/san
  kind: cell
  printed: '0.197'
  value: 0.197
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/informer/dish-ts
  kind: cell
  printed: '0.222'
  value: 0.222
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/informer/revin
  kind: cell
  printed: '0.192'
  value: 0.192
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/scinet/fan
  kind: cell
  printed: '0.175'
  value: 0.175
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/scinet/san
  kind: cell
  printed: '0.177'
  value: 0.177
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/scinet/dish-ts
  kind: cell
  printed: '0.207'
  value: 0.207
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-336/mse/scinet/revin
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [Electricity, '336', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/dlinear/fan
  kind: cell
  printed: '0.322'
  value: 0.322
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/dlinear/san
  kind: cell
  printed: '0.333'
  value: 0.333
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/dlinear/dish-ts
  kind: cell
  printed: '0.340'
  value: 0.34
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/dlinear/revin
  kind: cell
  printed: '0.329'
  value: 0.329
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/fedformer/fan
  kind: cell
  printed: '0.300'
  value: 0.3
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/fedformer/san
  kind: cell
  printed: '0.299'
  value: 0.299
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/fedformer/dish-ts
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/fedformer/revin
  kind: cell
  printed: '0.308'
  value: 0.308
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/informer/fan
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/informer/san
  kind: cell
  printed: '0.332'
  value: 0.332
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/informer/dish-ts
  kind: cell
  printed: '0.357'
  value: 0.357
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/informer/revin
  kind: cell
  printed: '0.326'
  value: 0.326
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/scinet/fan
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/scinet/san
  kind: cell
  printed: '0.307'
  value: 0.307
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/scinet/dish-ts
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mae/scinet/revin
  kind: cell
  printed: '0.296'
  value: 0.296
  precision: 0.001
  row: [Electricity, '720', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/dlinear/fan
  kind: cell
  printed: '0.224'
  value: 0.224
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/dlinear/san
  kind: cell
  printed: '0.231'
  value: 0.231
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/dlinear/dish-ts
  kind: cell
  printed: '0.239'
  value: 0.239
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/dlinear/revin
  kind: cell
  printed: '0.244'
  value: 0.244
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/fedformer/fan
  kind: cell
  printed: '0.189'
  value: 0.189
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/fedformer/san
  kind: cell
  printed: '0.184'
  value: 0.184
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/fedformer/dish-ts
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/fedformer/revin
  kind: cell
  printed: '0.200'
  value: 0.2
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/informer/fan
  kind: cell
  printed: '0.194'
  value: 0.194
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/informer/san
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/informer/dish-ts
  kind: cell
  printed: '0.249'
  value: 0.249
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/informer/revin
  kind: cell
  printed: '0.218'
  value: 0.218
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/scinet/fan
  kind: cell
  printed: '0.204'
  value: 0.204
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/scinet/san
  kind: cell
  printed: '0.193'
  value: 0.193
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/scinet/dish-ts
  kind: cell
  printed: '0.237'
  value: 0.237
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/electricity/methods-720/mse/scinet/revin
  kind: cell
  printed: '0.188'
  value: 0.188
  precision: 0.001
  row: [Electricity, '720', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/dlinear/fan
  kind: cell
  printed: '0.167'
  value: 0.167
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/dlinear/san
  kind: cell
  printed: '0.166'
  value: 0.166
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/dlinear/dish-ts
  kind: cell
  printed: '0.202'
  value: 0.202
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/dlinear/revin
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/fedformer/fan
  kind: cell
  printed: '0.186'
  value: 0.186
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/fedformer/san
  kind: cell
  printed: '0.166'
  value: 0.166
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/fedformer/dish-ts
  kind: cell
  printed: '0.273'
  value: 0.273
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/fedformer/revin
  kind: cell
  printed: '0.207'
  value: 0.207
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/informer/fan
  kind: cell
  printed: '0.182'
  value: 0.182
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/informer/san
  kind: cell
  printed: '0.168'
  value: 0.168
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/informer/dish-ts
  kind: cell
  printed: '0.278'
  value: 0.278
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/informer/revin
  kind: cell
  printed: '0.223'
  value: 0.223
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/scinet/fan
  kind: cell
  printed: '0.169'
  value: 0.169
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/scinet/san
  kind: cell
  printed: '0.166'
  value: 0.166
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/scinet/dish-ts
  kind: cell
  printed: '0.220'
  value: 0.22
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mae/scinet/revin
  kind: cell
  printed: '0.170'
  value: 0.17
  precision: 0.001
  row: [Exchange, '96', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/dlinear/fan
  kind: cell
  printed: '0.053'
  value: 0.053
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/dlinear/san
  kind: cell
  printed: '0.054'
  value: 0.054
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/dlinear/dish-ts
  kind: cell
  printed: '0.070'
  value: 0.07
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/dlinear/revin
  kind: cell
  printed: '0.053'
  value: 0.053
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/fedformer/fan
  kind: cell
  printed: '0.062'
  value: 0.062
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/fedformer/san
  kind: cell
  printed: '0.054'
  value: 0.054
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/fedformer/dish-ts
  kind: cell
  printed: '0.138'
  value: 0.138
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/fedformer/revin
  kind: cell
  printed: '0.082'
  value: 0.082
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/informer/fan
  kind: cell
  printed: '0.061'
  value: 0.061
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/informer/san
  kind: cell
  printed: '0.055'
  value: 0.055
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/informer/dish-ts
  kind: cell
  printed: '0.183'
  value: 0.183
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/informer/revin
  kind: cell
  printed: '0.096'
  value: 0.096
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/scinet/fan
  kind: cell
  printed: '0.054'
  value: 0.054
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/scinet/san
  kind: cell
  printed: '0.054'
  value: 0.054
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/scinet/dish-ts
  kind: cell
  printed: '0.087'
  value: 0.087
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-96/mse/scinet/revin
  kind: cell
  printed: '0.057'
  value: 0.057
  precision: 0.001
  row: [Exchange, '96', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/dlinear/fan
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/dlinear/san
  kind: cell
  printed: '0.213'
  value: 0.213
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/dlinear/dish-ts
  kind: cell
  printed: '0.277'
  value: 0.277
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/dlinear/revin
  kind: cell
  printed: '0.216'
  value: 0.216
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/fedformer/fan
  kind: cell
  printed: '0.222'
  value: 0.222
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/fedformer/san
  kind: cell
  printed: '0.216'
  value: 0.216
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/fedformer/dish-ts
  kind: cell
  printed: '0.366'
  value: 0.366
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/fedformer/revin
  kind: cell
  printed: '0.267'
  value: 0.267
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/informer/fan
  kind: cell
  printed: '0.239'
  value: 0.239
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/informer/san
  kind: cell
  printed: '0.238'
  value: 0.238
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/informer/dish-ts
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/informer/revin
  kind: cell
  printed: '0.295'
  value: 0.295
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/scinet/fan
  kind: cell
  printed: '0.220'
  value: 0.22
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/scinet/san
  kind: cell
  printed: '0.213'
  value: 0.213
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/scinet/dish-ts
  kind: cell
  printed: '0.303'
  value: 0.303
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mae/scinet/revin
  kind: cell
  printed: '0.218'
  value: 0.218
  precision: 0.001
  row: [Exchange, '168', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/dlinear/fan
  kind: cell
  printed: '0.088'
  value: 0.088
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/dlinear/san
  kind: cell
  printed: '0.087'
  value: 0.087
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/dlinear/dish-ts
  kind: cell
  printed: '0.127'
  value: 0.127
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/dlinear/revin
  kind: cell
  printed: '0.088'
  value: 0.088
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/fedformer/fan
  kind: cell
  printed: '0.090'
  value: 0.09
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/fedformer/san
  kind: cell
  printed: '0.089'
  value: 0.089
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/fedformer/dish-ts
  kind: cell
  printed: '0.221'
  value: 0.221
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/fedformer/revin
  kind: cell
  printed: '0.130'
  value: 0.13
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/informer/fan
  kind: cell
  printed: '0.105'
  value: 0.105
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/informer/san
  kind: cell
  printed: '0.110'
  value: 0.11
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/informer/dish-ts
  kind: cell
  printed: '0.279'
  value: 0.279
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/informer/revin
  kind: cell
  printed: '0.157'
  value: 0.157
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/scinet/fan
  kind: cell
  printed: '0.092'
  value: 0.092
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/scinet/san
  kind: cell
  printed: '0.087'
  value: 0.087
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/scinet/dish-ts
  kind: cell
  printed: '0.186'
  value: 0.186
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-168/mse/scinet/revin
  kind: cell
  printed: '0.089'
  value: 0.089
  precision: 0.001
  row: [Exchange, '168', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/dlinear/fan
  kind: cell
  printed: '0.297'
  value: 0.297
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/dlinear/san
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/dlinear/dish-ts
  kind: cell
  printed: '0.332'
  value: 0.332
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/dlinear/revin
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/fedformer/fan
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/fedformer/san
  kind: cell
  printed: '0.301'
  value: 0.301
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/fedformer/dish-ts
  kind: cell
  printed: '0.415'
  value: 0.415
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/fedformer/revin
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/informer/fan
  kind: cell
  printed: '0.329'
  value: 0.329
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/informer/san
  kind: cell
  printed: '0.406'
  value: 0.406
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/informer/dish-ts
  kind: cell
  printed: '0.566'
  value: 0.566
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/informer/revin
  kind: cell
  printed: '0.375'
  value: 0.375
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/scinet/fan
  kind: cell
  printed: '0.303'
  value: 0.303
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/scinet/san
  kind: cell
  printed: '0.305'
  value: 0.305
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/scinet/dish-ts
  kind: cell
  printed: '0.439'
  value: 0.439
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mae/scinet/revin
  kind: cell
  printed: '0.314'
  value: 0.314
  precision: 0.001
  row: [Exchange, '336', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/dlinear/fan
  kind: cell
  printed: '0.162'
  value: 0.162
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/dlinear/san
  kind: cell
  printed: '0.171'
  value: 0.171
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/dlinear/dish-ts
  kind: cell
  printed: '0.190'
  value: 0.19
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/dlinear/revin
  kind: cell
  printed: '0.178'
  value: 0.178
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/fedformer/fan
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/fedformer/san
  kind: cell
  printed: '0.166'
  value: 0.166
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/fedformer/dish-ts
  kind: cell
  printed: '0.274'
  value: 0.274
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/fedformer/revin
  kind: cell
  printed: '0.231'
  value: 0.231
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/informer/fan
  kind: cell
  printed: '0.184'
  value: 0.184
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/informer/san
  kind: cell
  printed: '0.305'
  value: 0.305
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/informer/dish-ts
  kind: cell
  printed: '0.603'
  value: 0.603
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/informer/revin
  kind: cell
  printed: '0.252'
  value: 0.252
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/scinet/fan
  kind: cell
  printed: '0.165'
  value: 0.165
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/scinet/san
  kind: cell
  printed: '0.171'
  value: 0.171
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/scinet/dish-ts
  kind: cell
  printed: '0.318'
  value: 0.318
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-336/mse/scinet/revin
  kind: cell
  printed: '0.183'
  value: 0.183
  precision: 0.001
  row: [Exchange, '336', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/dlinear/fan
  kind: cell
  printed: '0.406'
  value: 0.406
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/dlinear/san
  kind: cell
  printed: '0.466'
  value: 0.466
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/dlinear/dish-ts
  kind: cell
  printed: '0.628'
  value: 0.628
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/dlinear/revin
  kind: cell
  printed: '0.526'
  value: 0.526
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/fedformer/fan
  kind: cell
  printed: '0.436'
  value: 0.436
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/fedformer/san
  kind: cell
  printed: '0.498'
  value: 0.498
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/fedformer/dish-ts
  kind: cell
  printed: '0.680'
  value: 0.68
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/fedformer/revin
  kind: cell
  printed: '0.647'
  value: 0.647
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/informer/fan
  kind: cell
  printed: '0.431'
  value: 0.431
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/informer/san
  kind: cell
  printed: '0.599'
  value: 0.599
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/informer/dish-ts
  kind: cell
  printed: '0.730'
  value: 0.73
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/informer/revin
  kind: cell
  printed: '0.503'
  value: 0.503
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/scinet/fan
  kind: cell
  printed: '0.437'
  value: 0.437
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/scinet/san
  kind: cell
  printed: '0.474'
  value: 0.474
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/scinet/dish-ts
  kind: cell
  printed: '0.583'
  value: 0.583
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mae/scinet/revin
  kind: cell
  printed: '0.496'
  value: 0.496
  precision: 0.001
  row: [Exchange, '720', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/dlinear/fan
  kind: cell
  printed: '0.292'
  value: 0.292
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/dlinear/san
  kind: cell
  printed: '0.375'
  value: 0.375
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/dlinear/dish-ts
  kind: cell
  printed: '0.674'
  value: 0.674
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/dlinear/revin
  kind: cell
  printed: '0.440'
  value: 0.44
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/fedformer/fan
  kind: cell
  printed: '0.329'
  value: 0.329
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/fedformer/san
  kind: cell
  printed: '0.461'
  value: 0.461
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/fedformer/dish-ts
  kind: cell
  printed: '0.699'
  value: 0.699
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/fedformer/revin
  kind: cell
  printed: '0.625'
  value: 0.625
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/informer/fan
  kind: cell
  printed: '0.322'
  value: 0.322
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/informer/san
  kind: cell
  printed: '0.591'
  value: 0.591
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/informer/dish-ts
  kind: cell
  printed: '0.822'
  value: 0.822
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/informer/revin
  kind: cell
  printed: '0.448'
  value: 0.448
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/scinet/fan
  kind: cell
  printed: '0.338'
  value: 0.338
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/scinet/san
  kind: cell
  printed: '0.386'
  value: 0.386
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/scinet/dish-ts
  kind: cell
  printed: '0.534'
  value: 0.534
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/exchange/methods-720/mse/scinet/revin
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Exchange, '720', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/dlinear/fan
  kind: cell
  printed: '0.334'
  value: 0.334
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/dlinear/san
  kind: cell
  printed: '0.374'
  value: 0.374
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/dlinear/dish-ts
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/dlinear/revin
  kind: cell
  printed: '0.556'
  value: 0.556
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/fedformer/fan
  kind: cell
  printed: '0.326'
  value: 0.326
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/fedformer/san
  kind: cell
  printed: '0.315'
  value: 0.315
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/fedformer/dish-ts
  kind: cell
  printed: '0.344'
  value: 0.344
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/fedformer/revin
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/informer/fan
  kind: cell
  printed: '0.314'
  value: 0.314
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/informer/san
  kind: cell
  printed: '0.323'
  value: 0.323
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/informer/dish-ts
  kind: cell
  printed: '0.351'
  value: 0.351
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/informer/revin
  kind: cell
  printed: '0.372'
  value: 0.372
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/scinet/fan
  kind: cell
  printed: '0.340'
  value: 0.34
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/scinet/san
  kind: cell
  printed: '0.358'
  value: 0.358
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/scinet/dish-ts
  kind: cell
  printed: '0.391'
  value: 0.391
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mae/scinet/revin
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [Traffic, '96', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/dlinear/fan
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/dlinear/san
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/dlinear/dish-ts
  kind: cell
  printed: '0.513'
  value: 0.513
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/dlinear/revin
  kind: cell
  printed: '0.738'
  value: 0.738
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/fedformer/fan
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/fedformer/san
  kind: cell
  printed: '0.350'
  value: 0.35
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/fedformer/dish-ts
  kind: cell
  printed: '0.389'
  value: 0.389
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/fedformer/revin
  kind: cell
  printed: '0.377'
  value: 0.377
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/informer/fan
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/informer/san
  kind: cell
  printed: '0.365'
  value: 0.365
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/informer/dish-ts
  kind: cell
  printed: '0.415'
  value: 0.415
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/informer/revin
  kind: cell
  printed: '0.455'
  value: 0.455
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/scinet/fan
  kind: cell
  printed: '0.393'
  value: 0.393
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/scinet/san
  kind: cell
  printed: '0.409'
  value: 0.409
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/scinet/dish-ts
  kind: cell
  printed: '0.458'
  value: 0.458
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-96/mse/scinet/revin
  kind: cell
  printed: '0.434'
  value: 0.434
  precision: 0.001
  row: [Traffic, '96', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/dlinear/fan
  kind: cell
  printed: '0.334'
  value: 0.334
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/dlinear/san
  kind: cell
  printed: '0.517'
  value: 0.517
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/dlinear/dish-ts
  kind: cell
  printed: '0.585'
  value: 0.585
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/dlinear/revin
  kind: cell
  printed: '0.598'
  value: 0.598
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/fedformer/fan
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/fedformer/san
  kind: cell
  printed: '0.324'
  value: 0.324
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/fedformer/dish-ts
  kind: cell
  printed: '0.360'
  value: 0.36
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/fedformer/revin
  kind: cell
  printed: '0.351'
  value: 0.351
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/informer/fan
  kind: cell
  printed: '0.319'
  value: 0.319
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/informer/san
  kind: cell
  printed: '0.340'
  value: 0.34
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/informer/dish-ts
  kind: cell
  printed: '0.355'
  value: 0.355
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/informer/revin
  kind: cell
  printed: '0.506'
  value: 0.506
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/scinet/fan
  kind: cell
  printed: '0.346'
  value: 0.346
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/scinet/san
  kind: cell
  printed: '0.348'
  value: 0.348
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/scinet/dish-ts
  kind: cell
  printed: '0.392'
  value: 0.392
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mae/scinet/revin
  kind: cell
  printed: '0.356'
  value: 0.356
  precision: 0.001
  row: [Traffic, '168', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/dlinear/fan
  kind: cell
  printed: '0.414'
  value: 0.414
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/dlinear/san
  kind: cell
  printed: '0.654'
  value: 0.654
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/dlinear/dish-ts
  kind: cell
  printed: '0.796'
  value: 0.796
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/dlinear/revin
  kind: cell
  printed: '0.803'
  value: 0.803
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/fedformer/fan
  kind: cell
  printed: '0.391'
  value: 0.391
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/fedformer/san
  kind: cell
  printed: '0.376'
  value: 0.376
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/fedformer/dish-ts
  kind: cell
  printed: '0.421'
  value: 0.421
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/fedformer/revin
  kind: cell
  printed: '0.410'
  value: 0.41
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/informer/fan
  kind: cell
  printed: '0.383'
  value: 0.383
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/informer/san
  kind: cell
  printed: '0.400'
  value: 0.4
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/informer/dish-ts
  kind: cell
  printed: '0.423'
  value: 0.423
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/informer/revin
  kind: cell
  printed: '0.746'
  value: 0.746
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/scinet/fan
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/scinet/san
  kind: cell
  printed: '0.412'
  value: 0.412
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/scinet/dish-ts
  kind: cell
  printed: '0.468'
  value: 0.468
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-168/mse/scinet/revin
  kind: cell
  printed: '0.418'
  value: 0.418
  precision: 0.001
  row: [Traffic, '168', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/dlinear/fan
  kind: cell
  printed: '0.346'
  value: 0.346
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/dlinear/san
  kind: cell
  printed: '0.371'
  value: 0.371
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/dlinear/dish-ts
  kind: cell
  printed: '0.394'
  value: 0.394
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/dlinear/revin
  kind: cell
  printed: '0.379'
  value: 0.379
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/fedformer/fan
  kind: cell
  printed: '0.348'
  value: 0.348
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/fedformer/san
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/fedformer/dish-ts
  kind: cell
  printed: '0.372'
  value: 0.372
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/fedformer/revin
  kind: cell
  printed: '0.370'
  value: 0.37
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/informer/fan
  kind: cell
  printed: '0.333'
  value: 0.333
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/informer/san
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/informer/dish-ts
  kind: cell
  printed: '0.376'
  value: 0.376
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/informer/revin
  kind: cell
  printed: '0.636'
  value: 0.636
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/scinet/fan
  kind: cell
  printed: '0.357'
  value: 0.357
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/scinet/san
  kind: cell
  printed: '0.356'
  value: 0.356
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/scinet/dish-ts
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mae/scinet/revin
  kind: cell
  printed: '0.366'
  value: 0.366
  precision: 0.001
  row: [Traffic, '336', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/dlinear/fan
  kind: cell
  printed: '0.437'
  value: 0.437
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/dlinear/san
  kind: cell
  printed: '0.463'
  value: 0.463
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/dlinear/dish-ts
  kind: cell
  printed: '0.511'
  value: 0.511
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/dlinear/revin
  kind: cell
  printed: '0.520'
  value: 0.52
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/fedformer/fan
  kind: cell
  printed: '0.414'
  value: 0.414
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/fedformer/san
  kind: cell
  printed: '0.406'
  value: 0.406
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/fedformer/dish-ts
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/fedformer/revin
  kind: cell
  printed: '0.446'
  value: 0.446
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/informer/fan
  kind: cell
  printed: '0.406'
  value: 0.406
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/informer/san
  kind: cell
  printed: '0.518'
  value: 0.518
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/informer/dish-ts
  kind: cell
  printed: '0.459'
  value: 0.459
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/informer/revin
  kind: cell
  printed: '1.048'
  value: 1.048
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/scinet/fan
  kind: cell
  printed: '0.426'
  value: 0.426
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/scinet/san
  kind: cell
  printed: '0.437'
  value: 0.437
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/scinet/dish-ts
  kind: cell
  printed: '0.498'
  value: 0.498
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-336/mse/scinet/revin
  kind: cell
  printed: '0.444'
  value: 0.444
  precision: 0.001
  row: [Traffic, '336', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/dlinear/fan
  kind: cell
  printed: '0.372'
  value: 0.372
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/dlinear/san
  kind: cell
  printed: '0.395'
  value: 0.395
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/dlinear/dish-ts
  kind: cell
  printed: '0.420'
  value: 0.42
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/dlinear/revin
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/fedformer/fan
  kind: cell
  printed: '0.372'
  value: 0.372
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/fedformer/san
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/fedformer/dish-ts
  kind: cell
  printed: '0.387'
  value: 0.387
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/fedformer/revin
  kind: cell
  printed: '0.381'
  value: 0.381
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/informer/fan
  kind: cell
  printed: '0.397'
  value: 0.397
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/informer/san
  kind: cell
  printed: '0.563'
  value: 0.563
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/informer/dish-ts
  kind: cell
  printed: '0.402'
  value: 0.402
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/informer/revin
  kind: cell
  printed: '0.786'
  value: 0.786
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/scinet/fan
  kind: cell
  printed: '0.377'
  value: 0.377
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/scinet/san
  kind: cell
  printed: '0.375'
  value: 0.375
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/scinet/dish-ts
  kind: cell
  printed: '0.423'
  value: 0.423
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mae/scinet/revin
  kind: cell
  printed: '0.382'
  value: 0.382
  precision: 0.001
  row: [Traffic, '720', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/dlinear/fan
  kind: cell
  printed: '0.472'
  value: 0.472
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/dlinear/san
  kind: cell
  printed: '0.497'
  value: 0.497
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/dlinear/dish-ts
  kind: cell
  printed: '0.541'
  value: 0.541
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/dlinear/revin
  kind: cell
  printed: '0.548'
  value: 0.548
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/fedformer/fan
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/fedformer/san
  kind: cell
  printed: '0.449'
  value: 0.449
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/fedformer/dish-ts
  kind: cell
  printed: '0.469'
  value: 0.469
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/fedformer/revin
  kind: cell
  printed: '0.463'
  value: 0.463
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/informer/fan
  kind: cell
  printed: '0.482'
  value: 0.482
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/informer/san
  kind: cell
  printed: '0.778'
  value: 0.778
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/informer/dish-ts
  kind: cell
  printed: '0.489'
  value: 0.489
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/informer/revin
  kind: cell
  printed: '1.327'
  value: 1.327
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/scinet/fan
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/scinet/san
  kind: cell
  printed: '0.465'
  value: 0.465
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/scinet/dish-ts
  kind: cell
  printed: '0.533'
  value: 0.533
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/traffic/methods-720/mse/scinet/revin
  kind: cell
  printed: '0.473'
  value: 0.473
  precision: 0.001
  row: [Traffic, '720', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/dlinear/fan
  kind: cell
  printed: '0.214'
  value: 0.214
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/dlinear/san
  kind: cell
  printed: '0.228'
  value: 0.228
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/dlinear/dish-ts
  kind: cell
  printed: '0.247'
  value: 0.247
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/dlinear/revin
  kind: cell
  printed: '0.216'
  value: 0.216
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/fedformer/fan
  kind: cell
  printed: '0.252'
  value: 0.252
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/fedformer/san
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/fedformer/dish-ts
  kind: cell
  printed: '0.406'
  value: 0.406
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/fedformer/revin
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/informer/fan
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/informer/san
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/informer/dish-ts
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/informer/revin
  kind: cell
  printed: '0.203'
  value: 0.203
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/scinet/fan
  kind: cell
  printed: '0.215'
  value: 0.215
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/scinet/san
  kind: cell
  printed: '0.219'
  value: 0.219
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/scinet/dish-ts
  kind: cell
  printed: '0.234'
  value: 0.234
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mae/scinet/revin
  kind: cell
  printed: '0.196'
  value: 0.196
  precision: 0.001
  row: [Weather, '96', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/dlinear/fan
  kind: cell
  printed: '0.173'
  value: 0.173
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/dlinear/san
  kind: cell
  printed: '0.175'
  value: 0.175
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/dlinear/dish-ts
  kind: cell
  printed: '0.190'
  value: 0.19
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/dlinear/revin
  kind: cell
  printed: '0.195'
  value: 0.195
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/fedformer/fan
  kind: cell
  printed: '0.187'
  value: 0.187
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/fedformer/san
  kind: cell
  printed: '0.198'
  value: 0.198
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/fedformer/dish-ts
  kind: cell
  printed: '0.380'
  value: 0.38
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/fedformer/revin
  kind: cell
  printed: '0.191'
  value: 0.191
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/informer/fan
  kind: cell
  printed: '0.172'
  value: 0.172
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/informer/san
  kind: cell
  printed: '0.170'
  value: 0.17
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/informer/dish-ts
  kind: cell
  printed: '0.190'
  value: 0.19
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/informer/revin
  kind: cell
  printed: '0.173'
  value: 0.173
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/scinet/fan
  kind: cell
  printed: '0.170'
  value: 0.17
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/scinet/san
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/scinet/dish-ts
  kind: cell
  printed: '0.175'
  value: 0.175
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-96/mse/scinet/revin
  kind: cell
  printed: '0.164'
  value: 0.164
  precision: 0.001
  row: [Weather, '96', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/dlinear/fan
  kind: cell
  printed: '0.254'
  value: 0.254
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/dlinear/san
  kind: cell
  printed: '0.258'
  value: 0.258
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/dlinear/dish-ts
  kind: cell
  printed: '0.285'
  value: 0.285
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/dlinear/revin
  kind: cell
  printed: '0.242'
  value: 0.242
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/fedformer/fan
  kind: cell
  printed: '0.304'
  value: 0.304
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/fedformer/san
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/fedformer/dish-ts
  kind: cell
  printed: '0.438'
  value: 0.438
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/fedformer/revin
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/informer/fan
  kind: cell
  printed: '0.247'
  value: 0.247
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/informer/san
  kind: cell
  printed: '0.253'
  value: 0.253
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/informer/dish-ts
  kind: cell
  printed: '0.303'
  value: 0.303
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/informer/revin
  kind: cell
  printed: '0.248'
  value: 0.248
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/scinet/fan
  kind: cell
  printed: '0.253'
  value: 0.253
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/scinet/san
  kind: cell
  printed: '0.257'
  value: 0.257
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/scinet/dish-ts
  kind: cell
  printed: '0.270'
  value: 0.27
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mae/scinet/revin
  kind: cell
  printed: '0.232'
  value: 0.232
  precision: 0.001
  row: [Weather, '168', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/dlinear/fan
  kind: cell
  printed: '0.210'
  value: 0.21
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/dlinear/san
  kind: cell
  printed: '0.206'
  value: 0.206
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/dlinear/dish-ts
  kind: cell
  printed: '0.226'
  value: 0.226
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/dlinear/revin
  kind: cell
  printed: '0.231'
  value: 0.231
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/fedformer/fan
  kind: cell
  printed: '0.240'
  value: 0.24
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/fedformer/san
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/fedformer/dish-ts
  kind: cell
  printed: '0.450'
  value: 0.45
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/fedformer/revin
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/informer/fan
  kind: cell
  printed: '0.208'
  value: 0.208
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/informer/san
  kind: cell
  printed: '0.206'
  value: 0.206
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/informer/dish-ts
  kind: cell
  printed: '0.255'
  value: 0.255
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/informer/revin
  kind: cell
  printed: '0.228'
  value: 0.228
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/scinet/fan
  kind: cell
  printed: '0.206'
  value: 0.206
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/scinet/san
  kind: cell
  printed: '0.203'
  value: 0.203
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/scinet/dish-ts
  kind: cell
  printed: '0.213'
  value: 0.213
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-168/mse/scinet/revin
  kind: cell
  printed: '0.207'
  value: 0.207
  precision: 0.001
  row: [Weather, '168', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/dlinear/fan
  kind: cell
  printed: '0.297'
  value: 0.297
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/dlinear/san
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/dlinear/dish-ts
  kind: cell
  printed: '0.342'
  value: 0.342
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/dlinear/revin
  kind: cell
  printed: '0.290'
  value: 0.29
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/fedformer/fan
  kind: cell
  printed: '0.366'
  value: 0.366
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/fedformer/san
  kind: cell
  printed: '0.419'
  value: 0.419
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/fedformer/dish-ts
  kind: cell
  printed: '0.556'
  value: 0.556
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/fedformer/revin
  kind: cell
  printed: '0.299'
  value: 0.299
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/informer/fan
  kind: cell
  printed: '0.315'
  value: 0.315
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/informer/san
  kind: cell
  printed: '0.316'
  value: 0.316
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/informer/dish-ts
  kind: cell
  printed: '0.376'
  value: 0.376
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/informer/revin
  kind: cell
  printed: '0.306'
  value: 0.306
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/scinet/fan
  kind: cell
  printed: '0.299'
  value: 0.299
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/scinet/san
  kind: cell
  printed: '0.309'
  value: 0.309
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/scinet/dish-ts
  kind: cell
  printed: '0.314'
  value: 0.314
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mae/scinet/revin
  kind: cell
  printed: '0.288'
  value: 0.288
  precision: 0.001
  row: [Weather, '336', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/dlinear/fan
  kind: cell
  printed: '0.274'
  value: 0.274
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/dlinear/san
  kind: cell
  printed: '0.277'
  value: 0.277
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/dlinear/dish-ts
  kind: cell
  printed: '0.293'
  value: 0.293
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/dlinear/revin
  kind: cell
  printed: '0.301'
  value: 0.301
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/fedformer/fan
  kind: cell
  printed: '0.321'
  value: 0.321
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/fedformer/san
  kind: cell
  printed: '0.393'
  value: 0.393
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/fedformer/dish-ts
  kind: cell
  printed: '0.672'
  value: 0.672
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/fedformer/revin
  kind: cell
  printed: '0.310'
  value: 0.31
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/informer/fan
  kind: cell
  printed: '0.287'
  value: 0.287
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/informer/san
  kind: cell
  printed: '0.279'
  value: 0.279
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/informer/dish-ts
  kind: cell
  printed: '0.364'
  value: 0.364
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/informer/revin
  kind: cell
  printed: '0.314'
  value: 0.314
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/scinet/fan
  kind: cell
  printed: '0.268'
  value: 0.268
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/scinet/san
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/scinet/dish-ts
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-336/mse/scinet/revin
  kind: cell
  printed: '0.285'
  value: 0.285
  precision: 0.001
  row: [Weather, '336', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/dlinear/fan
  kind: cell
  printed: '0.345'
  value: 0.345
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/dlinear/san
  kind: cell
  printed: '0.358'
  value: 0.358
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/dlinear/dish-ts
  kind: cell
  printed: '0.400'
  value: 0.4
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/dlinear/revin
  kind: cell
  printed: '0.327'
  value: 0.327
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/fedformer/fan
  kind: cell
  printed: '0.441'
  value: 0.441
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/fedformer/san
  kind: cell
  printed: '0.469'
  value: 0.469
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/fedformer/dish-ts
  kind: cell
  printed: '0.625'
  value: 0.625
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/fedformer/revin
  kind: cell
  printed: '0.445'
  value: 0.445
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/informer/fan
  kind: cell
  printed: '0.368'
  value: 0.368
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/informer/san
  kind: cell
  printed: '0.379'
  value: 0.379
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/informer/dish-ts
  kind: cell
  printed: '0.454'
  value: 0.454
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/informer/revin
  kind: cell
  printed: '0.350'
  value: 0.35
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/scinet/fan
  kind: cell
  printed: '0.340'
  value: 0.34
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/scinet/san
  kind: cell
  printed: '0.355'
  value: 0.355
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/scinet/dish-ts
  kind: cell
  printed: '0.355'
  value: 0.355
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mae/scinet/revin
  kind: cell
  printed: '0.356'
  value: 0.356
  precision: 0.001
  row: [Weather, '720', MAE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/dlinear/fan
  kind: cell
  printed: '0.339'
  value: 0.339
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [DLinear, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/dlinear/san
  kind: cell
  printed: '0.338'
  value: 0.338
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [DLinear, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/dlinear/dish-ts
  kind: cell
  printed: '0.366'
  value: 0.366
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [DLinear, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/dlinear/revin
  kind: cell
  printed: '0.359'
  value: 0.359
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [DLinear, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/fedformer/fan
  kind: cell
  printed: '0.432'
  value: 0.432
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [FEDFormer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/fedformer/san
  kind: cell
  printed: '0.479'
  value: 0.479
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [FEDFormer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/fedformer/dish-ts
  kind: cell
  printed: '0.746'
  value: 0.746
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [FEDFormer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/fedformer/revin
  kind: cell
  printed: '0.486'
  value: 0.486
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [FEDFormer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/informer/fan
  kind: cell
  printed: '0.360'
  value: 0.36
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [Informer, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/informer/san
  kind: cell
  printed: '0.368'
  value: 0.368
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [Informer, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/informer/dish-ts
  kind: cell
  printed: '0.479'
  value: 0.479
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [Informer, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/informer/revin
  kind: cell
  printed: '0.386'
  value: 0.386
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [Informer, RevIN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/scinet/fan
  kind: cell
  printed: '0.322'
  value: 0.322
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [SCINet, FAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/scinet/san
  kind: cell
  printed: '0.331'
  value: 0.331
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [SCINet, SAN]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/scinet/dish-ts
  kind: cell
  printed: '0.336'
  value: 0.336
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [SCINet, Dish-TS]
  part: appendix
  position: {page: 23}
- id: table11/weather/methods-720/mse/scinet/revin
  kind: cell
  printed: '0.348'
  value: 0.348
  precision: 0.001
  row: [Weather, '720', MSE]
  column: [SCINet, RevIN]
  part: appendix
  position: {page: 23}
- id: abstract/improvements
  kind: number
  printed: 37.90%
  value: 37.9
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 1}
- id: setting/l
  kind: hyperparameter
  printed: '96'
  value: 96.0
  precision: 1.0
  row: [L]
  position: {page: 5}
- id: text/main-results/improvements
  kind: number
  printed: 10.81%
  value: 10.81
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-2
  kind: number
  printed: 21.49%
  value: 21.49
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-3
  kind: number
  printed: 51.27%
  value: 51.27
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-4
  kind: number
  printed: 21.97%
  value: 21.97
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-5
  kind: number
  printed: 21.55%
  value: 21.55
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-6
  kind: number
  printed: 9.87%
  value: 9.87
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-7
  kind: number
  printed: 18.87%
  value: 18.87
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-8
  kind: number
  printed: 36.91%
  value: 36.91
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-9
  kind: number
  printed: 16.26%
  value: 16.26
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-10
  kind: number
  printed: 20.05%
  value: 20.05
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/main-results/improvements-11
  kind: number
  printed: 19.81%
  value: 19.81
  precision: 0.01
  unit: '%'
  row: [improvements]
  position: {page: 6}
- id: text/comparison-with-reversible-instance/improvement
  kind: number
  printed: 15.56%
  value: 15.56
  precision: 0.01
  unit: '%'
  row: [improvement]
  position: {page: 7}
- id: text/comparison-with-reversible-instance/improvement-2
  kind: number
  printed: 15.30%
  value: 15.3
  precision: 0.01
  unit: '%'
  row: [improvement]
  position: {page: 7}
- id: text/comparison-with-reversible-instance/mse
  kind: number
  printed: 0.49%
  value: 0.49
  precision: 0.01
  unit: '%'
  row: [MSE]
  position: {page: 8}
- id: text/comparison-with-reversible-instance/mse-2
  kind: number
  printed: 4.37%
  value: 4.37
  precision: 0.01
  unit: '%'
  row: [MSE]
  position: {page: 8}
- id: setting/batch-size
  kind: hyperparameter
  printed: '32'
  value: 32.0
  precision: 1.0
  row: [batch size]
  part: appendix
  position: {page: 12}
- id: setting/learning-rate
  kind: hyperparameter
  printed: '0.0003'
  value: 0.0003
  precision: 0.0001
  row: [learning rate]
  part: appendix
  position: {page: 12}
- id: setting/epochs
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [epochs]
  part: appendix
  position: {page: 12}
- id: setting/k
  kind: hyperparameter
  printed: '16'
  value: 16.0
  precision: 1.0
  row: [K]
  part: appendix
  position: {page: 18}
- {id: figure3/a/prediction/0, kind: point, value: -0.61, precision: 0.03, row: [Prediction], column: ['', ''], x: 0.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/prediction/25, kind: point, value: -0.74, precision: 0.03, row: [Prediction], column: ['', ''], x: 25.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/prediction/50, kind: point, value: -0.6, precision: 0.03, row: [Prediction], column: ['', ''], x: 50.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/prediction/75, kind: point, value: -0.45, precision: 0.03, row: [Prediction], column: ['', ''], x: 75.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/prediction/100, kind: point, value: 0.27, precision: 0.03, row: [Prediction], column: ['', ''], x: 100.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/prediction/125, kind: point, value: 1.88, precision: 0.03, row: [Prediction], column: ['', ''], x: 125.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/prediction/150, kind: point, value: 3.61, precision: 0.03, row: [Prediction], column: ['', ''], x: 150.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/prediction/167, kind: point, value: -0.43, precision: 0.03, row: [Prediction], column: ['', ''], x: 167.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/ground-truth/0, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 0.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/ground-truth/25, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 25.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/ground-truth/50, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 50.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/ground-truth/75, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 75.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/ground-truth/100, kind: point, value: -0.48, precision: 0.03, row: [Ground Truth], column: ['', ''],
  x: 100.0, panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/ground-truth/125, kind: point, value: 0.19, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 125.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/ground-truth/150, kind: point, value: 1.61, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 150.0,
  panel: (a) FAN, position: {page: 7}}
- {id: figure3/a/ground-truth/167, kind: point, value: -0.71, precision: 0.03, row: [Ground Truth], column: ['', ''],
  x: 167.0, panel: (a) FAN, position: {page: 7}}
- {id: figure3/b/prediction/0, kind: point, value: -0.06, precision: 0.03, row: [Prediction], column: ['', ''], x: 0.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/prediction/25, kind: point, value: -0.06, precision: 0.03, row: [Prediction], column: ['', ''], x: 25.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/prediction/50, kind: point, value: -0.22, precision: 0.03, row: [Prediction], column: ['', ''], x: 50.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/prediction/75, kind: point, value: -0.28, precision: 0.03, row: [Prediction], column: ['', ''], x: 75.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/prediction/100, kind: point, value: 0.22, precision: 0.03, row: [Prediction], column: ['', ''], x: 100.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/prediction/125, kind: point, value: 0.81, precision: 0.03, row: [Prediction], column: ['', ''], x: 125.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/prediction/150, kind: point, value: 1.02, precision: 0.03, row: [Prediction], column: ['', ''], x: 150.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/prediction/167, kind: point, value: -0.31, precision: 0.03, row: [Prediction], column: ['', ''], x: 167.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/ground-truth/0, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 0.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/ground-truth/25, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 25.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/ground-truth/50, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 50.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/ground-truth/75, kind: point, value: -0.73, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 75.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/ground-truth/100, kind: point, value: -0.49, precision: 0.03, row: [Ground Truth], column: ['', ''],
  x: 100.0, panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/ground-truth/125, kind: point, value: 0.13, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 125.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/ground-truth/150, kind: point, value: 1.59, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 150.0,
  panel: (b) SAN, position: {page: 7}}
- {id: figure3/b/ground-truth/167, kind: point, value: -0.71, precision: 0.03, row: [Ground Truth], column: ['', ''],
  x: 167.0, panel: (b) SAN, position: {page: 7}}
- {id: figure3/c/prediction/0, kind: point, value: -0.03, precision: 0.03, row: [Prediction], column: ['', ''], x: 0.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/prediction/25, kind: point, value: -0.01, precision: 0.03, row: [Prediction], column: ['', ''], x: 25.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/prediction/50, kind: point, value: 0.05, precision: 0.03, row: [Prediction], column: ['', ''], x: 50.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/prediction/75, kind: point, value: 0.12, precision: 0.03, row: [Prediction], column: ['', ''], x: 75.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/prediction/100, kind: point, value: 0.27, precision: 0.03, row: [Prediction], column: ['', ''], x: 100.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/prediction/125, kind: point, value: 0.55, precision: 0.03, row: [Prediction], column: ['', ''], x: 125.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/prediction/150, kind: point, value: 0.68, precision: 0.03, row: [Prediction], column: ['', ''], x: 150.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/prediction/167, kind: point, value: -0.04, precision: 0.03, row: [Prediction], column: ['', ''], x: 167.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/ground-truth/0, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 0.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/ground-truth/25, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 25.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/ground-truth/50, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 50.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/ground-truth/75, kind: point, value: -0.73, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 75.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/ground-truth/100, kind: point, value: -0.49, precision: 0.03, row: [Ground Truth], column: ['', ''],
  x: 100.0, panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/ground-truth/125, kind: point, value: 0.13, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 125.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/ground-truth/150, kind: point, value: 1.88, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 150.0,
  panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/c/ground-truth/167, kind: point, value: -0.71, precision: 0.03, row: [Ground Truth], column: ['', ''],
  x: 167.0, panel: (c) Dish-TS, position: {page: 7}}
- {id: figure3/d/prediction/0, kind: point, value: -0.14, precision: 0.03, row: [Prediction], column: ['', ''], x: 0.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/prediction/25, kind: point, value: -0.11, precision: 0.03, row: [Prediction], column: ['', ''], x: 25.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/prediction/50, kind: point, value: -0.08, precision: 0.03, row: [Prediction], column: ['', ''], x: 50.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/prediction/75, kind: point, value: -0.04, precision: 0.03, row: [Prediction], column: ['', ''], x: 75.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/prediction/100, kind: point, value: 0.08, precision: 0.03, row: [Prediction], column: ['', ''], x: 100.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/prediction/125, kind: point, value: 0.32, precision: 0.03, row: [Prediction], column: ['', ''], x: 125.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/prediction/150, kind: point, value: 0.46, precision: 0.03, row: [Prediction], column: ['', ''], x: 150.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/prediction/167, kind: point, value: -0.16, precision: 0.03, row: [Prediction], column: ['', ''], x: 167.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/ground-truth/0, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 0.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/ground-truth/25, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 25.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/ground-truth/50, kind: point, value: -0.72, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 50.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/ground-truth/75, kind: point, value: -0.73, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 75.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/ground-truth/100, kind: point, value: -0.49, precision: 0.03, row: [Ground Truth], column: ['', ''],
  x: 100.0, panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/ground-truth/125, kind: point, value: 0.13, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 125.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/ground-truth/150, kind: point, value: 1.88, precision: 0.03, row: [Ground Truth], column: ['', ''], x: 150.0,
  panel: (d) RevIN, position: {page: 7}}
- {id: figure3/d/ground-truth/167, kind: point, value: -0.71, precision: 0.03, row: [Ground Truth], column: ['', ''],
  x: 167.0, panel: (d) RevIN, position: {page: 7}}
- {id: figure4/b/fan/mse, kind: point, value: 0.3659, precision: 0.0007, row: [FAN], column: ['', Values], x: MSE, panel: '(b)
    Model Efficiency: Comparison of FAN and SAN', position: {page: 8}}
- {id: figure4/b/fan/mae, kind: point, value: 0.3348, precision: 0.0007, row: [FAN], column: ['', Values], x: MAE, panel: '(b)
    Model Efficiency: Comparison of FAN and SAN', position: {page: 8}}
- {id: figure4/b/fan/parameters-m, kind: point, value: 0.2493, precision: 0.0007, row: [FAN], column: ['', Values], x: Parameters
    (M), panel: '(b) Model Efficiency: Comparison of FAN and SAN', position: {page: 8}}
- {id: figure4/b/fan/training-iter-ms-100, kind: point, value: 0.3168, precision: 0.0007, row: [FAN], column: ['', Values],
  x: Training/iter (ms/100), panel: '(b) Model Efficiency: Comparison of FAN and SAN', position: {page: 8}}
- {id: figure4/b/san/mse, kind: point, value: 0.4333, precision: 0.0007, row: [SAN], column: ['', Values], x: MSE, panel: '(b)
    Model Efficiency: Comparison of FAN and SAN', position: {page: 8}}
- {id: figure4/b/san/mae, kind: point, value: 0.3952, precision: 0.0007, row: [SAN], column: ['', Values], x: MAE, panel: '(b)
    Model Efficiency: Comparison of FAN and SAN', position: {page: 8}}
- {id: figure4/b/san/parameters-m, kind: point, value: 0.3551, precision: 0.0007, row: [SAN], column: ['', Values], x: Parameters
    (M), panel: '(b) Model Efficiency: Comparison of FAN and SAN', position: {page: 8}}
- {id: figure4/b/san/training-iter-ms-100, kind: point, value: 0.3152, precision: 0.0007, row: [SAN], column: ['', Values],
  x: Training/iter (ms/100), panel: '(b) Model Efficiency: Comparison of FAN and SAN', position: {page: 8}}
- {id: figure4/c/fan/48, kind: point, value: 0.5715, precision: 0.0008, row: [FAN], column: [Input Length L, MSE], x: 48.0,
  panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/fan/96, kind: point, value: 0.4758, precision: 0.0008, row: [FAN], column: [Input Length L, MSE], x: 96.0,
  panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/fan/168, kind: point, value: 0.4334, precision: 0.0008, row: [FAN], column: [Input Length L, MSE], x: 168.0,
  panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/fan/336, kind: point, value: 0.4078, precision: 0.0008, row: [FAN], column: [Input Length L, MSE], x: 336.0,
  panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/san/48, kind: point, value: 0.5744, precision: 0.0008, row: [SAN], column: [Input Length L, MSE], x: 48.0,
  panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/san/96, kind: point, value: 0.4884, precision: 0.0008, row: [SAN], column: [Input Length L, MSE], x: 96.0,
  panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/san/168, kind: point, value: 0.4507, precision: 0.0008, row: [SAN], column: [Input Length L, MSE], x: 168.0,
  panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/san/336, kind: point, value: 0.4264, precision: 0.0008, row: [SAN], column: [Input Length L, MSE], x: 336.0,
  panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/dishts/48, kind: point, value: 0.6025, precision: 0.0008, row: [DishTS], column: [Input Length L, MSE],
  x: 48.0, panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/dishts/96, kind: point, value: 0.4919, precision: 0.0008, row: [DishTS], column: [Input Length L, MSE],
  x: 96.0, panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/dishts/168, kind: point, value: 0.4581, precision: 0.0008, row: [DishTS], column: [Input Length L, MSE],
  x: 168.0, panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/dishts/336, kind: point, value: 0.4345, precision: 0.0008, row: [DishTS], column: [Input Length L, MSE],
  x: 336.0, panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/revin/48, kind: point, value: 0.6919, precision: 0.0008, row: [RevIN], column: [Input Length L, MSE],
  x: 48.0, panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/revin/96, kind: point, value: 0.5342, precision: 0.0008, row: [RevIN], column: [Input Length L, MSE],
  x: 96.0, panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/revin/168, kind: point, value: 0.4642, precision: 0.0008, row: [RevIN], column: [Input Length L, MSE],
  x: 168.0, panel: (c) Various Input length, position: {page: 8}}
- {id: figure4/c/revin/336, kind: point, value: 0.4488, precision: 0.0008, row: [RevIN], column: [Input Length L, MSE],
  x: 336.0, panel: (c) Various Input length, position: {page: 8}}
- {id: figure5/exchangerate/h-96/1, kind: point, value: 0.0536, precision: 0.0009, row: [H=96], column: [K, MSE], x: 1.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-96/4, kind: point, value: 0.053, precision: 0.0009, row: [H=96], column: [K, MSE], x: 4.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-96/8, kind: point, value: 0.0532, precision: 0.0009, row: [H=96], column: [K, MSE], x: 8.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-96/12, kind: point, value: 0.0533, precision: 0.0009, row: [H=96], column: [K, MSE], x: 12.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-96/24, kind: point, value: 0.0533, precision: 0.0009, row: [H=96], column: [K, MSE], x: 24.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-96/32, kind: point, value: 0.0534, precision: 0.0009, row: [H=96], column: [K, MSE], x: 32.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-168/1, kind: point, value: 0.0876, precision: 0.0009, row: [H=168], column: [K, MSE], x: 1.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-168/4, kind: point, value: 0.0895, precision: 0.0009, row: [H=168], column: [K, MSE], x: 4.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-168/8, kind: point, value: 0.0888, precision: 0.0009, row: [H=168], column: [K, MSE], x: 8.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-168/12, kind: point, value: 0.0888, precision: 0.0009, row: [H=168], column: [K, MSE], x: 12.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-168/24, kind: point, value: 0.0888, precision: 0.0009, row: [H=168], column: [K, MSE], x: 24.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-168/32, kind: point, value: 0.0906, precision: 0.0009, row: [H=168], column: [K, MSE], x: 32.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-336/1, kind: point, value: 0.1567, precision: 0.0009, row: [H=336], column: [K, MSE], x: 1.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-336/4, kind: point, value: 0.162, precision: 0.0009, row: [H=336], column: [K, MSE], x: 4.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-336/8, kind: point, value: 0.1624, precision: 0.0009, row: [H=336], column: [K, MSE], x: 8.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-336/12, kind: point, value: 0.1623, precision: 0.0009, row: [H=336], column: [K, MSE], x: 12.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-336/24, kind: point, value: 0.1625, precision: 0.0009, row: [H=336], column: [K, MSE], x: 24.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-336/32, kind: point, value: 0.1622, precision: 0.0009, row: [H=336], column: [K, MSE], x: 32.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-720/1, kind: point, value: 0.2821, precision: 0.0009, row: [H=720], column: [K, MSE], x: 1.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-720/4, kind: point, value: 0.319, precision: 0.0009, row: [H=720], column: [K, MSE], x: 4.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-720/8, kind: point, value: 0.3061, precision: 0.0009, row: [H=720], column: [K, MSE], x: 8.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-720/12, kind: point, value: 0.3026, precision: 0.0009, row: [H=720], column: [K, MSE], x: 12.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-720/24, kind: point, value: 0.3049, precision: 0.0009, row: [H=720], column: [K, MSE], x: 24.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/exchangerate/h-720/32, kind: point, value: 0.3029, precision: 0.0009, row: [H=720], column: [K, MSE], x: 32.0,
  panel: ExchangeRate, position: {page: 8}}
- {id: figure5/traffic/h-96/1, kind: point, value: 0.4364, precision: 0.0004, row: [H=96], column: [K, MSE], x: 1.0, panel: Traffic,
  position: {page: 8}}
- {id: figure5/traffic/h-96/4, kind: point, value: 0.4156, precision: 0.0004, row: [H=96], column: [K, MSE], x: 4.0, panel: Traffic,
  position: {page: 8}}
- {id: figure5/traffic/h-96/8, kind: point, value: 0.4072, precision: 0.0004, row: [H=96], column: [K, MSE], x: 8.0, panel: Traffic,
  position: {page: 8}}
- {id: figure5/traffic/h-96/12, kind: point, value: 0.4044, precision: 0.0004, row: [H=96], column: [K, MSE], x: 12.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-96/24, kind: point, value: 0.4032, precision: 0.0004, row: [H=96], column: [K, MSE], x: 24.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-96/32, kind: point, value: 0.4031, precision: 0.0004, row: [H=96], column: [K, MSE], x: 32.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-168/1, kind: point, value: 0.4444, precision: 0.0004, row: [H=168], column: [K, MSE], x: 1.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-168/4, kind: point, value: 0.4311, precision: 0.0004, row: [H=168], column: [K, MSE], x: 4.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-168/8, kind: point, value: 0.4199, precision: 0.0004, row: [H=168], column: [K, MSE], x: 8.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-168/12, kind: point, value: 0.4156, precision: 0.0004, row: [H=168], column: [K, MSE], x: 12.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-168/24, kind: point, value: 0.4137, precision: 0.0004, row: [H=168], column: [K, MSE], x: 24.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-168/32, kind: point, value: 0.4138, precision: 0.0004, row: [H=168], column: [K, MSE], x: 32.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-336/1, kind: point, value: 0.4684, precision: 0.0004, row: [H=336], column: [K, MSE], x: 1.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-336/4, kind: point, value: 0.4564, precision: 0.0004, row: [H=336], column: [K, MSE], x: 4.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-336/8, kind: point, value: 0.4457, precision: 0.0004, row: [H=336], column: [K, MSE], x: 8.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-336/12, kind: point, value: 0.4393, precision: 0.0004, row: [H=336], column: [K, MSE], x: 12.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-336/24, kind: point, value: 0.4368, precision: 0.0004, row: [H=336], column: [K, MSE], x: 24.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-336/32, kind: point, value: 0.4364, precision: 0.0004, row: [H=336], column: [K, MSE], x: 32.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-720/1, kind: point, value: 0.5031, precision: 0.0004, row: [H=720], column: [K, MSE], x: 1.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-720/4, kind: point, value: 0.4885, precision: 0.0004, row: [H=720], column: [K, MSE], x: 4.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-720/8, kind: point, value: 0.4827, precision: 0.0004, row: [H=720], column: [K, MSE], x: 8.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-720/12, kind: point, value: 0.4772, precision: 0.0004, row: [H=720], column: [K, MSE], x: 12.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-720/24, kind: point, value: 0.4724, precision: 0.0004, row: [H=720], column: [K, MSE], x: 24.0,
  panel: Traffic, position: {page: 8}}
- {id: figure5/traffic/h-720/32, kind: point, value: 0.4722, precision: 0.0004, row: [H=720], column: [K, MSE], x: 32.0,
  panel: Traffic, position: {page: 8}}
- {id: figure6/traffic/blue-bars/0, kind: point, value: 1.0, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 0.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/1, kind: point, value: 0.999, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 1.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/2, kind: point, value: 0.551, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 2.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/3, kind: point, value: 0.595, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 3.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/4, kind: point, value: 0.66, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 4.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/5, kind: point, value: 0.688, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 5.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/6, kind: point, value: 0.668, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 6.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/7, kind: point, value: 0.638, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 7.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/8, kind: point, value: 0.52, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 8.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/9, kind: point, value: 0.445, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 9.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/10, kind: point, value: 0.37, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 10.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/11, kind: point, value: 0.335, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 11.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/12, kind: point, value: 0.297, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 12.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/13, kind: point, value: 0.267, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 13.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/14, kind: point, value: 0.247, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 14.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/15, kind: point, value: 0.211, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 15.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/16, kind: point, value: 0.197, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 16.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/17, kind: point, value: 0.183, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 17.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/18, kind: point, value: 0.151, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 18.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/19, kind: point, value: 0.137, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 19.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/20, kind: point, value: 0.121, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 20.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/21, kind: point, value: 0.112, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 21.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/22, kind: point, value: 0.099, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 22.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/23, kind: point, value: 0.091, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 23.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/24, kind: point, value: 0.086, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 24.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/25, kind: point, value: 0.095, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 25.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/26, kind: point, value: 0.077, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 26.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/27, kind: point, value: 0.063, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 27.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/28, kind: point, value: 0.06, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 28.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/29, kind: point, value: 0.05, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 29.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/30, kind: point, value: 0.059, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 30.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/31, kind: point, value: 0.062, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 31.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/32, kind: point, value: 0.055, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 32.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/33, kind: point, value: 0.051, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 33.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/34, kind: point, value: 0.05, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 34.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/35, kind: point, value: 0.05, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 35.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/36, kind: point, value: 0.05, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 36.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/37, kind: point, value: 0.05, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 37.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/38, kind: point, value: 0.055, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 38.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/39, kind: point, value: 0.05, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 39.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/40, kind: point, value: 0.054, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 40.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/41, kind: point, value: 0.041, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 41.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/42, kind: point, value: 0.042, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 42.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/43, kind: point, value: 0.047, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 43.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/44, kind: point, value: 0.043, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 44.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/45, kind: point, value: 0.042, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 45.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/46, kind: point, value: 0.048, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 46.0, panel: Traffic, position: {page: 9}}
- {id: figure6/traffic/blue-bars/47, kind: point, value: 0.055, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 47.0, panel: Traffic, position: {page: 9}}
- {id: figure6/electricity/blue-bars/0, kind: point, value: 1.0, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 0.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/1, kind: point, value: 0.829, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 1.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/2, kind: point, value: 0.715, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 2.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/3, kind: point, value: 0.587, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 3.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/4, kind: point, value: 0.522, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 4.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/5, kind: point, value: 0.443, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 5.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/6, kind: point, value: 0.429, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 6.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/7, kind: point, value: 0.38, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 7.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/8, kind: point, value: 0.331, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 8.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/9, kind: point, value: 0.306, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 9.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/10, kind: point, value: 0.284, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 10.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/11, kind: point, value: 0.244, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 11.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/12, kind: point, value: 0.237, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 12.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/13, kind: point, value: 0.222, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 13.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/14, kind: point, value: 0.199, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 14.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/15, kind: point, value: 0.186, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 15.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/16, kind: point, value: 0.174, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 16.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/17, kind: point, value: 0.167, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 17.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/18, kind: point, value: 0.166, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 18.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/19, kind: point, value: 0.152, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 19.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/20, kind: point, value: 0.155, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 20.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/21, kind: point, value: 0.15, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 21.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/22, kind: point, value: 0.146, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 22.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/23, kind: point, value: 0.133, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 23.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/24, kind: point, value: 0.135, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 24.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/25, kind: point, value: 0.129, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 25.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/26, kind: point, value: 0.126, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 26.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/27, kind: point, value: 0.118, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 27.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/28, kind: point, value: 0.121, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 28.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/29, kind: point, value: 0.116, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 29.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/30, kind: point, value: 0.119, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 30.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/31, kind: point, value: 0.115, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 31.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/32, kind: point, value: 0.111, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 32.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/33, kind: point, value: 0.119, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 33.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/34, kind: point, value: 0.11, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 34.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/35, kind: point, value: 0.114, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 35.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/36, kind: point, value: 0.112, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 36.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/37, kind: point, value: 0.116, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 37.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/38, kind: point, value: 0.111, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 38.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/39, kind: point, value: 0.101, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 39.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/40, kind: point, value: 0.108, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 40.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/41, kind: point, value: 0.1, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 41.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/42, kind: point, value: 0.114, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 42.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/43, kind: point, value: 0.109, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 43.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/44, kind: point, value: 0.098, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 44.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/45, kind: point, value: 0.105, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 45.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/46, kind: point, value: 0.113, precision: 0.003, row: ['[blue bars]'], column: [
    Frequency, Top 10 Probability], x: 46.0, panel: Electricity, position: {page: 9}}
- {id: figure6/electricity/blue-bars/47, kind: point, value: 0.11, precision: 0.003, row: ['[blue bars]'], column: [Frequency,
    Top 10 Probability], x: 47.0, panel: Electricity, position: {page: 9}}
- {id: figure9/ett-datasets/main/ettm1, kind: point, value: 0.414, precision: 0.002, row: [Main], column: [Datasets, Vari�tions],
  x: ETTm1, panel: ETT Datasets, part: appendix, position: {page: 15}}
- {id: figure9/ett-datasets/main/ettm2, kind: point, value: 0.307, precision: 0.002, row: [Main], column: [Datasets, Vari�tions],
  x: ETTm2, panel: ETT Datasets, part: appendix, position: {page: 15}}
- {id: figure9/ett-datasets/main/etth1, kind: point, value: 0.432, precision: 0.002, row: [Main], column: [Datasets, Vari�tions],
  x: ETTh1, panel: ETT Datasets, part: appendix, position: {page: 15}}
- {id: figure9/ett-datasets/main/etth2, kind: point, value: 0.38, precision: 0.002, row: [Main], column: [Datasets, Vari�tions],
  x: ETTh2, panel: ETT Datasets, part: appendix, position: {page: 15}}
- {id: figure9/ett-datasets/residual/ettm1, kind: point, value: 0.758, precision: 0.002, row: [Residual], column: [Datasets,
    Vari�tions], x: ETTm1, panel: ETT Datasets, part: appendix, position: {page: 15}}
- {id: figure9/ett-datasets/residual/ettm2, kind: point, value: 0.752, precision: 0.002, row: [Residual], column: [Datasets,
    Vari�tions], x: ETTm2, panel: ETT Datasets, part: appendix, position: {page: 15}}
- {id: figure9/ett-datasets/residual/etth1, kind: point, value: 0.723, precision: 0.002, row: [Residual], column: [Datasets,
    Vari�tions], x: ETTh1, panel: ETT Datasets, part: appendix, position: {page: 15}}
- {id: figure9/ett-datasets/residual/etth2, kind: point, value: 0.725, precision: 0.002, row: [Residual], column: [Datasets,
    Vari�tions], x: ETTh2, panel: ETT Datasets, part: appendix, position: {page: 15}}
- {id: figure9/othe-datasets/main/exchangerate, kind: point, value: 0.309, precision: 0.002, row: [Main], column: [Datasets,
    Variations], x: ExchangeRate, panel: Othe� Datasets, part: appendix, position: {page: 15}}
- {id: figure9/othe-datasets/main/electricity, kind: point, value: 0.237, precision: 0.002, row: [Main], column: [Datasets,
    Variations], x: Electricity, panel: Othe� Datasets, part: appendix, position: {page: 15}}
- {id: figure9/othe-datasets/main/traffic, kind: point, value: 0.434, precision: 0.002, row: [Main], column: [Datasets,
    Variations], x: Traffic, panel: Othe� Datasets, part: appendix, position: {page: 15}}
- {id: figure9/othe-datasets/main/weather, kind: point, value: 0.554, precision: 0.002, row: [Main], column: [Datasets,
    Variations], x: Weather, panel: Othe� Datasets, part: appendix, position: {page: 15}}
- {id: figure9/othe-datasets/residual/exchangerate, kind: point, value: 0.831, precision: 0.002, row: [Residual], column: [
    Datasets, Variations], x: ExchangeRate, panel: Othe� Datasets, part: appendix, position: {page: 15}}
- {id: figure9/othe-datasets/residual/electricity, kind: point, value: 0.7, precision: 0.002, row: [Residual], column: [
    Datasets, Variations], x: Electricity, panel: Othe� Datasets, part: appendix, position: {page: 15}}
- {id: figure9/othe-datasets/residual/traffic, kind: point, value: 0.807, precision: 0.002, row: [Residual], column: [
    Datasets, Variations], x: Traffic, panel: Othe� Datasets, part: appendix, position: {page: 15}}
- {id: figure9/othe-datasets/residual/weather, kind: point, value: 1.011, precision: 0.002, row: [Residual], column: [
    Datasets, Variations], x: Weather, panel: Othe� Datasets, part: appendix, position: {page: 15}}
- {id: figure12/a/revin/0, kind: point, value: 0.434, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 0.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/1, kind: point, value: 0.335, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 1.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/2, kind: point, value: 0.314, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 2.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/3, kind: point, value: 0.302, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 3.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/4, kind: point, value: 0.295, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 4.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/5, kind: point, value: 0.289, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 5.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/6, kind: point, value: 0.287, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 6.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/7, kind: point, value: 0.286, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 7.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/8, kind: point, value: 0.286, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 8.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/9, kind: point, value: 0.285, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 9.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/revin/10, kind: point, value: 0.285, precision: 0.001, row: [RevIN], column: [Epochs, Loss], x: 10.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/0, kind: point, value: 0.427, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 0.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/1, kind: point, value: 0.277, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 1.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/2, kind: point, value: 0.247, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 2.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/3, kind: point, value: 0.239, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 3.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/4, kind: point, value: 0.233, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 4.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/5, kind: point, value: 0.227, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 5.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/6, kind: point, value: 0.221, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 6.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/7, kind: point, value: 0.215, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 7.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/8, kind: point, value: 0.208, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 8.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/9, kind: point, value: 0.206, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 9.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/dish-ts/10, kind: point, value: 0.203, precision: 0.001, row: [Dish-TS], column: [Epochs, Loss], x: 10.0,
  panel: (a) Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/0, kind: point, value: 0.398, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 0.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/1, kind: point, value: 0.297, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 1.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/2, kind: point, value: 0.234, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 2.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/3, kind: point, value: 0.212, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 3.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/4, kind: point, value: 0.203, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 4.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/5, kind: point, value: 0.197, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 5.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/6, kind: point, value: 0.191, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 6.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/7, kind: point, value: 0.191, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 7.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/8, kind: point, value: 0.189, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 8.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/9, kind: point, value: 0.188, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 9.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/san/10, kind: point, value: 0.188, precision: 0.001, row: [SAN], column: [Epochs, Loss], x: 10.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/0, kind: point, value: 0.342, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 0.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/1, kind: point, value: 0.25, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 1.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/2, kind: point, value: 0.163, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 2.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/3, kind: point, value: 0.151, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 3.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/4, kind: point, value: 0.149, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 4.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/5, kind: point, value: 0.149, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 5.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/6, kind: point, value: 0.147, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 6.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/7, kind: point, value: 0.144, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 7.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/8, kind: point, value: 0.142, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 8.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/9, kind: point, value: 0.139, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 9.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/a/fan/10, kind: point, value: 0.138, precision: 0.001, row: [FAN], column: [Epochs, Loss], x: 10.0, panel: (a)
    Syn-5, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/0, kind: point, value: 0.532, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 0.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/1, kind: point, value: 0.291, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 1.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/2, kind: point, value: 0.254, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 2.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/3, kind: point, value: 0.241, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 3.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/4, kind: point, value: 0.234, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 4.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/5, kind: point, value: 0.231, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 5.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/6, kind: point, value: 0.23, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 6.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/7, kind: point, value: 0.228, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 7.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/8, kind: point, value: 0.227, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 8.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/9, kind: point, value: 0.226, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 9.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/revin/10, kind: point, value: 0.225, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 10.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/0, kind: point, value: 0.524, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 0.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/1, kind: point, value: 0.288, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 1.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/2, kind: point, value: 0.237, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 2.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/3, kind: point, value: 0.217, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 3.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/4, kind: point, value: 0.206, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 4.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/5, kind: point, value: 0.199, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 5.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/6, kind: point, value: 0.195, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 6.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/7, kind: point, value: 0.192, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 7.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/8, kind: point, value: 0.19, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 8.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/9, kind: point, value: 0.188, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 9.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/dish-ts/10, kind: point, value: 0.187, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 10.0,
  panel: (b) Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/0, kind: point, value: 0.481, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 0.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/1, kind: point, value: 0.327, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 1.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/2, kind: point, value: 0.272, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 2.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/3, kind: point, value: 0.253, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 3.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/4, kind: point, value: 0.243, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 4.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/5, kind: point, value: 0.238, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 5.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/6, kind: point, value: 0.237, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 6.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/7, kind: point, value: 0.231, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 7.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/8, kind: point, value: 0.231, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 8.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/9, kind: point, value: 0.226, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 9.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/san/10, kind: point, value: 0.222, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 10.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/0, kind: point, value: 0.327, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 0.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/1, kind: point, value: 0.191, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 1.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/2, kind: point, value: 0.175, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 2.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/3, kind: point, value: 0.153, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 3.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/4, kind: point, value: 0.13, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 4.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/5, kind: point, value: 0.118, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 5.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/6, kind: point, value: 0.118, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 6.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/7, kind: point, value: 0.116, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 7.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/8, kind: point, value: 0.116, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 8.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/9, kind: point, value: 0.115, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 9.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/b/fan/10, kind: point, value: 0.114, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 10.0, panel: (b)
    Syn-7, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/0, kind: point, value: 0.745, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 0.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/1, kind: point, value: 0.512, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 1.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/2, kind: point, value: 0.477, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 2.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/3, kind: point, value: 0.465, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 3.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/4, kind: point, value: 0.459, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 4.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/5, kind: point, value: 0.456, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 5.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/6, kind: point, value: 0.454, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 6.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/7, kind: point, value: 0.452, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 7.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/8, kind: point, value: 0.45, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 8.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/9, kind: point, value: 0.449, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 9.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/revin/10, kind: point, value: 0.448, precision: 0.002, row: [RevIN], column: [Epochs, Loss], x: 10.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/0, kind: point, value: 0.734, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 0.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/1, kind: point, value: 0.495, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 1.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/2, kind: point, value: 0.464, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 2.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/3, kind: point, value: 0.45, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 3.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/4, kind: point, value: 0.44, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 4.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/5, kind: point, value: 0.431, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 5.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/6, kind: point, value: 0.425, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 6.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/7, kind: point, value: 0.42, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 7.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/8, kind: point, value: 0.417, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 8.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/9, kind: point, value: 0.414, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 9.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/dish-ts/10, kind: point, value: 0.413, precision: 0.002, row: [Dish-TS], column: [Epochs, Loss], x: 10.0,
  panel: (c) Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/0, kind: point, value: 0.694, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 0.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/1, kind: point, value: 0.54, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 1.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/2, kind: point, value: 0.485, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 2.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/3, kind: point, value: 0.464, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 3.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/4, kind: point, value: 0.453, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 4.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/5, kind: point, value: 0.442, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 5.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/6, kind: point, value: 0.436, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 6.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/7, kind: point, value: 0.429, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 7.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/8, kind: point, value: 0.421, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 8.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/9, kind: point, value: 0.413, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 9.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/san/10, kind: point, value: 0.406, precision: 0.002, row: [SAN], column: [Epochs, Loss], x: 10.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/0, kind: point, value: 0.538, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 0.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/1, kind: point, value: 0.404, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 1.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/2, kind: point, value: 0.362, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 2.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/3, kind: point, value: 0.304, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 3.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/4, kind: point, value: 0.276, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 4.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/5, kind: point, value: 0.261, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 5.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/6, kind: point, value: 0.254, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 6.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/7, kind: point, value: 0.251, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 7.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/8, kind: point, value: 0.247, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 8.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/9, kind: point, value: 0.243, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 9.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
- {id: figure12/c/fan/10, kind: point, value: 0.241, precision: 0.002, row: [FAN], column: [Epochs, Loss], x: 10.0, panel: (c)
    Syn-9, part: appendix, position: {page: 20}}
