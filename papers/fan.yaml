format: 1
id: fan
title: Frequency Adaptive Normalization For Non-stationary Time Series Forecasting
authors: [Weiwei Ye, Songgaojun Deng, Qiaosha Zou, Ning Gui]
year: 2024
venue: NeurIPS
arxiv: "2409.20371"
url: https://arxiv.org/abs/2409.20371v1
licence: not stated
files:
  - {name: paper.pdf, sha256: 1620a600ed677dba9520c93292a79e384485ae9fc464565bc06239ee41d0ba0b}
data:
  - name: ETTh1, of the Electricity Transformer Temperature data
    makers: Haoyi Zhou and others (Informer, AAAI 2021)
    licence: CC BY-ND 4.0
    url: https://github.com/zhouhaoyi/ETDataset
  - name: Exchange rates
    makers: Guokun Lai, Wei-Cheng Chang, Yiming Yang and Hanxiao Liu (SIGIR 2018)
    licence: not stated
    url: https://github.com/laiguokun/multivariate-time-series-data
