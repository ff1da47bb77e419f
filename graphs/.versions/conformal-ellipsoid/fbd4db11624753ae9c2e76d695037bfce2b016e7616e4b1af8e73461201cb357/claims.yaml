format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Ellipsoidal conformal inference for Multi-Target Regression
  sha256: 19194b64dd7eab493aadf8bb61e0aa6f0112f226af1d2316e6928899e6105086
  reader: pdf/1
claims:
- {id: equation1, kind: equation, position: {page: 4}}
- {id: equation2, kind: equation, position: {page: 4}}
- {id: equation3, kind: equation, position: {page: 5}}
- {id: equation4, kind: equation, position: {page: 5}}
- {id: equation5, kind: equation, position: {page: 7}}
- {id: equation6, kind: equation, position: {page: 7}}
- {id: figure1, kind: figure, position: {page: 7}}
- id: table2/validity/sec/epsilon-0.01
  kind: cell
  printed: 99.21 ± 0.12
  value: 99.21
  precision: 0.01
  spread: 0.12
  row: [Validity, SEC]
  column: [ϵ = 0.01]
  position: {page: 8}
- id: table2/validity/sec/epsilon-0.05
  kind: cell
  printed: 95.11 ± 0.23
  value: 95.11
  precision: 0.01
  spread: 0.23
  row: [Validity, SEC]
  column: [ϵ = 0.05]
  position: {page: 8}
- id: table2/validity/sec/epsilon-0.1
  kind: cell
  printed: 90.25 ± 0.35
  value: 90.25
  precision: 0.01
  spread: 0.35
  row: [Validity, SEC]
  column: [ϵ = 0.1]
  position: {page: 8}
- id: table2/validity/sec/epsilon-0.15
  kind: cell
  printed: 85.07 ± 0.45
  value: 85.07
  precision: 0.01
  spread: 0.45
  row: [Validity, SEC]
  column: [ϵ = 0.15]
  position: {page: 8}
- id: table2/validity/sec/epsilon-0.2
  kind: cell
  printed: 80.07 ± 0.79
  value: 80.07
  precision: 0.01
  spread: 0.79
  row: [Validity, SEC]
  column: [ϵ = 0.2]
  position: {page: 8}
- id: table2/validity/nec/epsilon-0.01
  kind: cell
  printed: 99.24 ± 0.11
  value: 99.24
  precision: 0.01
  spread: 0.11
  row: [Validity, NEC]
  column: [ϵ = 0.01]
  position: {page: 8}
- id: table2/validity/nec/epsilon-0.05
  kind: cell
  printed: 95.08 ± 0.31
  value: 95.08
  precision: 0.01
  spread: 0.31
  row: [Validity, NEC]
  column: [ϵ = 0.05]
  position: {page: 8}
- id: table2/validity/nec/epsilon-0.1
  kind: cell
  printed: 90.26 ± 0.39
  value: 90.26
  precision: 0.01
  spread: 0.39
  row: [Validity, NEC]
  column: [ϵ = 0.1]
  position: {page: 8}
- id: table2/validity/nec/epsilon-0.15
  kind: cell
  printed: 84.99 ± 0.41
  value: 84.99
  precision: 0.01
  spread: 0.41
  row: [Validity, NEC]
  column: [ϵ = 0.15]
  position: {page: 8}
- id: table2/validity/nec/epsilon-0.2
  kind: cell
  printed: 80.12 ± 0.81
  value: 80.12
  precision: 0.01
  spread: 0.81
  row: [Validity, NEC]
  column: [ϵ = 0.2]
  position: {page: 8}
- id: table2/validity/sge/epsilon-0.01
  kind: cell
  printed: 98.97 ± 0.17
  value: 98.97
  precision: 0.01
  spread: 0.17
  row: [Validity, SGE]
  column: [ϵ = 0.01]
  position: {page: 8}
- id: table2/validity/sge/epsilon-0.05
  kind: cell
  printed: 95.02 ± 0.37
  value: 95.02
  precision: 0.01
  spread: 0.37
  row: [Validity, SGE]
  column: [ϵ = 0.05]
  position: {page: 8}
- id: table2/validity/sge/epsilon-0.1
  kind: cell
  printed: 90.00 ± 0.50
  value: 90.0
  precision: 0.01
  spread: 0.5
  row: [Validity, SGE]
  column: [ϵ = 0.1]
  position: {page: 8}
- id: table2/validity/sge/epsilon-0.15
  kind: cell
  printed: 84.95 ± 0.49
  value: 84.95
  precision: 0.01
  spread: 0.49
  row: [Validity, SGE]
  column: [ϵ = 0.15]
  position: {page: 8}
- id: table2/validity/sge/epsilon-0.2
  kind: cell
  printed: 79.94 ± 0.73
  value: 79.94
  precision: 0.01
  spread: 0.73
  row: [Validity, SGE]
  column: [ϵ = 0.2]
  position: {page: 8}
- id: table2/validity/nle-ours/epsilon-0.01
  kind: cell
  printed: 99.01 ± 0.15
  value: 99.01
  precision: 0.01
  spread: 0.15
  row: [Validity, NLE - Ours]
  column: [ϵ = 0.01]
  position: {page: 8}
- id: table2/validity/nle-ours/epsilon-0.05
  kind: cell
  printed: 94.89 ± 0.28
  value: 94.89
  precision: 0.01
  spread: 0.28
  row: [Validity, NLE - Ours]
  column: [ϵ = 0.05]
  position: {page: 8}
- id: table2/validity/nle-ours/epsilon-0.1
  kind: cell
  printed: 90.02 ± 0.48
  value: 90.02
  precision: 0.01
  spread: 0.48
  row: [Validity, NLE - Ours]
  column: [ϵ = 0.1]
  position: {page: 8}
- id: table2/validity/nle-ours/epsilon-0.15
  kind: cell
  printed: 84.91 ± 0.33
  value: 84.91
  precision: 0.01
  spread: 0.33
  row: [Validity, NLE - Ours]
  column: [ϵ = 0.15]
  position: {page: 8}
- id: table2/validity/nle-ours/epsilon-0.2
  kind: cell
  printed: 80.00 ± 0.45
  value: 80.0
  precision: 0.01
  spread: 0.45
  row: [Validity, NLE - Ours]
  column: [ϵ = 0.2]
  position: {page: 8}
- id: table2/efficiency/sec/epsilon-0.01
  kind: cell
  printed: 3.95 ± 0.13
  value: 3.95
  precision: 0.01
  spread: 0.13
  row: [Efficiency, SEC]
  column: [ϵ = 0.01]
  position: {page: 8}
- id: table2/efficiency/sec/epsilon-0.05
  kind: cell
  printed: 2.32 ± 0.04
  value: 2.32
  precision: 0.01
  spread: 0.04
  row: [Efficiency, SEC]
  column: [ϵ = 0.05]
  position: {page: 8}
- id: table2/efficiency/sec/epsilon-0.1
  kind: cell
  printed: 1.75 ± 0.03
  value: 1.75
  precision: 0.01
  spread: 0.03
  row: [Efficiency, SEC]
  column: [ϵ = 0.1]
  position: {page: 8}
- id: table2/efficiency/sec/epsilon-0.15
  kind: cell
  printed: 1.39 ± 0.02
  value: 1.39
  precision: 0.01
  spread: 0.02
  row: [Efficiency, SEC]
  column: [ϵ = 0.15]
  position: {page: 8}
- id: table2/efficiency/sec/epsilon-0.2
  kind: cell
  printed: 1.16 ± 0.02
  value: 1.16
  precision: 0.01
  spread: 0.02
  row: [Efficiency, SEC]
  column: [ϵ = 0.2]
  position: {page: 8}
- id: table2/efficiency/nec/epsilon-0.01
  kind: cell
  printed: 3.99 ± 0.14
  value: 3.99
  precision: 0.01
  spread: 0.14
  row: [Efficiency, NEC]
  column: [ϵ = 0.01]
  position: {page: 8}
- id: table2/efficiency/nec/epsilon-0.05
  kind: cell
  printed: 2.32 ± 0.04
  value: 2.32
  precision: 0.01
  spread: 0.04
  row: [Efficiency, NEC]
  column: [ϵ = 0.05]
  position: {page: 8}
- id: table2/efficiency/nec/epsilon-0.1
  kind: cell
  printed: 1.76 ± 0.03
  value: 1.76
  precision: 0.01
  spread: 0.03
  row: [Efficiency, NEC]
  column: [ϵ = 0.1]
  position: {page: 8}
- id: table2/efficiency/nec/epsilon-0.15
  kind: cell
  printed: 1.38 ± 0.02
  value: 1.38
  precision: 0.01
  spread: 0.02
  row: [Efficiency, NEC]
  column: [ϵ = 0.15]
  position: {page: 8}
- id: table2/efficiency/nec/epsilon-0.2
  kind: cell
  printed: 1.16 ± 0.02
  value: 1.16
  precision: 0.01
  spread: 0.02
  row: [Efficiency, NEC]
  column: [ϵ = 0.2]
  position: {page: 8}
- id: table2/efficiency/sge/epsilon-0.01
  kind: cell
  printed: 4.19 ± 0.17
  value: 4.19
  precision: 0.01
  spread: 0.17
  row: [Efficiency, SGE]
  column: [ϵ = 0.01]
  position: {page: 8}
- id: table2/efficiency/sge/epsilon-0.05
  kind: cell
  printed: 2.51 ± 0.05
  value: 2.51
  precision: 0.01
  spread: 0.05
  row: [Efficiency, SGE]
  column: [ϵ = 0.05]
  position: {page: 8}
- id: table2/efficiency/sge/epsilon-0.1
  kind: cell
  printed: 1.84 ± 0.04
  value: 1.84
  precision: 0.01
  spread: 0.04
  row: [Efficiency, SGE]
  column: [ϵ = 0.1]
  position: {page: 8}
- id: table2/efficiency/sge/epsilon-0.15
  kind: cell
  printed: 1.46 ± 0.02
  value: 1.46
  precision: 0.01
  spread: 0.02
  row: [Efficiency, SGE]
  column: [ϵ = 0.15]
  position: {page: 8}
- id: table2/efficiency/sge/epsilon-0.2
  kind: cell
  printed: 1.20 ± 0.02
  value: 1.2
  precision: 0.01
  spread: 0.02
  row: [Efficiency, SGE]
  column: [ϵ = 0.2]
  position: {page: 8}
- id: table2/efficiency/nle-ours/epsilon-0.01
  kind: cell
  printed: 2.85 ± 0.07
  value: 2.85
  precision: 0.01
  spread: 0.07
  row: [Efficiency, NLE - Ours]
  column: [ϵ = 0.01]
  position: {page: 8}
- id: table2/efficiency/nle-ours/epsilon-0.05
  kind: cell
  printed: 1.81 ± 0.02
  value: 1.81
  precision: 0.01
  spread: 0.02
  row: [Efficiency, NLE - Ours]
  column: [ϵ = 0.05]
  position: {page: 8}
- id: table2/efficiency/nle-ours/epsilon-0.1
  kind: cell
  printed: 1.39 ± 0.02
  value: 1.39
  precision: 0.01
  spread: 0.02
  row: [Efficiency, NLE - Ours]
  column: [ϵ = 0.1]
  position: {page: 8}
- id: table2/efficiency/nle-ours/epsilon-0.15
  kind: cell
  printed: 1.14 ± 0.01
  value: 1.14
  precision: 0.01
  spread: 0.01
  row: [Efficiency, NLE - Ours]
  column: [ϵ = 0.15]
  position: {page: 8}
- id: table2/efficiency/nle-ours/epsilon-0.2
  kind: cell
  printed: 0.97 ± 0.01
  value: 0.97
  precision: 0.01
  spread: 0.01
  row: [Efficiency, NLE - Ours]
  column: [ϵ = 0.2]
  position: {page: 8}
- {id: figure2, kind: figure, position: {page: 8}}
- id: table3/residential-building/rafiei-and-adeli-2016/instances
  kind: cell
  printed: '372'
  value: 372.0
  precision: 1.0
  row: [residential building, Rafiei and Adeli (2016)]
  column: [Instances]
  position: {page: 9}
- id: table3/residential-building/rafiei-and-adeli-2016/features
  kind: cell
  printed: '105'
  value: 105.0
  precision: 1.0
  row: [residential building, Rafiei and Adeli (2016)]
  column: [Features]
  position: {page: 9}
- id: table3/residential-building/rafiei-and-adeli-2016/targets
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [residential building, Rafiei and Adeli (2016)]
  column: [Targets]
  position: {page: 9}
- id: table3/enb/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '768'
  value: 768.0
  precision: 1.0
  row: [enb, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/enb/tsoumakas-et-al-2011/features
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [enb, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/enb/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [enb, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/music-origin/zhou-et-al-2014/instances
  kind: cell
  printed: '1059'
  value: 1059.0
  precision: 1.0
  row: [music origin, Zhou et al. (2014)]
  column: [Instances]
  position: {page: 9}
- id: table3/music-origin/zhou-et-al-2014/features
  kind: cell
  printed: '68'
  value: 68.0
  precision: 1.0
  row: [music origin, Zhou et al. (2014)]
  column: [Features]
  position: {page: 9}
- id: table3/music-origin/zhou-et-al-2014/targets
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [music origin, Zhou et al. (2014)]
  column: [Targets]
  position: {page: 9}
- id: table3/bias-correction/cho-et-al-2020/instances
  kind: cell
  printed: '7750'
  value: 7750.0
  precision: 1.0
  row: [bias correction, Cho et al. (2020)]
  column: [Instances]
  position: {page: 9}
- id: table3/bias-correction/cho-et-al-2020/features
  kind: cell
  printed: '25'
  value: 25.0
  precision: 1.0
  row: [bias correction, Cho et al. (2020)]
  column: [Features]
  position: {page: 9}
- id: table3/bias-correction/cho-et-al-2020/targets
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [bias correction, Cho et al. (2020)]
  column: [Targets]
  position: {page: 9}
- id: table3/jura/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '359'
  value: 359.0
  precision: 1.0
  row: [jura, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/jura/tsoumakas-et-al-2011/features
  kind: cell
  printed: '15'
  value: 15.0
  precision: 1.0
  row: [jura, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/jura/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [jura, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/scpf/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '1137'
  value: 1137.0
  precision: 1.0
  row: [scpf, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/scpf/tsoumakas-et-al-2011/features
  kind: cell
  printed: '23'
  value: 23.0
  precision: 1.0
  row: [scpf, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/scpf/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [scpf, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/indoor-localization/torres-sospedra-et-al-2014/instances
  kind: cell
  printed: '21049'
  value: 21049.0
  precision: 1.0
  row: [indoor localization, Torres-Sospedra et al. (2014)]
  column: [Instances]
  position: {page: 9}
- id: table3/indoor-localization/torres-sospedra-et-al-2014/features
  kind: cell
  printed: '520'
  value: 520.0
  precision: 1.0
  row: [indoor localization, Torres-Sospedra et al. (2014)]
  column: [Features]
  position: {page: 9}
- id: table3/indoor-localization/torres-sospedra-et-al-2014/targets
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [indoor localization, Torres-Sospedra et al. (2014)]
  column: [Targets]
  position: {page: 9}
- id: table3/sgemm/nugteren-and-codreanu-2015/instances
  kind: cell
  printed: '241600'
  value: 241600.0
  precision: 1.0
  row: [sgemm, Nugteren and Codreanu (2015)]
  column: [Instances]
  position: {page: 9}
- id: table3/sgemm/nugteren-and-codreanu-2015/features
  kind: cell
  printed: '14'
  value: 14.0
  precision: 1.0
  row: [sgemm, Nugteren and Codreanu (2015)]
  column: [Features]
  position: {page: 9}
- id: table3/sgemm/nugteren-and-codreanu-2015/targets
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [sgemm, Nugteren and Codreanu (2015)]
  column: [Targets]
  position: {page: 9}
- id: table3/atp1d/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '337'
  value: 337.0
  precision: 1.0
  row: [atp1d, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/atp1d/tsoumakas-et-al-2011/features
  kind: cell
  printed: '411'
  value: 411.0
  precision: 1.0
  row: [atp1d, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/atp1d/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [atp1d, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/atp7d/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '296'
  value: 296.0
  precision: 1.0
  row: [atp7d, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/atp7d/tsoumakas-et-al-2011/features
  kind: cell
  printed: '411'
  value: 411.0
  precision: 1.0
  row: [atp7d, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/atp7d/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [atp7d, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/rf1/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '9125'
  value: 9125.0
  precision: 1.0
  row: [rf1, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/rf1/tsoumakas-et-al-2011/features
  kind: cell
  printed: '64'
  value: 64.0
  precision: 1.0
  row: [rf1, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/rf1/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [rf1, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/rf2/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '9125'
  value: 9125.0
  precision: 1.0
  row: [rf2, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/rf2/tsoumakas-et-al-2011/features
  kind: cell
  printed: '576'
  value: 576.0
  precision: 1.0
  row: [rf2, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/rf2/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [rf2, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/osales/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '639'
  value: 639.0
  precision: 1.0
  row: [osales, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/osales/tsoumakas-et-al-2011/features
  kind: cell
  printed: '413'
  value: 413.0
  precision: 1.0
  row: [osales, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/osales/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '12'
  value: 12.0
  precision: 1.0
  row: [osales, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/wq/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '1060'
  value: 1060.0
  precision: 1.0
  row: [wq, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/wq/tsoumakas-et-al-2011/features
  kind: cell
  printed: '16'
  value: 16.0
  precision: 1.0
  row: [wq, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/wq/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '14'
  value: 14.0
  precision: 1.0
  row: [wq, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/scm1d/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '9803'
  value: 9803.0
  precision: 1.0
  row: [scm1d, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/scm1d/tsoumakas-et-al-2011/features
  kind: cell
  printed: '280'
  value: 280.0
  precision: 1.0
  row: [scm1d, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/scm1d/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '16'
  value: 16.0
  precision: 1.0
  row: [scm1d, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/scm20d/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '8966'
  value: 8966.0
  precision: 1.0
  row: [scm20d, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/scm20d/tsoumakas-et-al-2011/features
  kind: cell
  printed: '61'
  value: 61.0
  precision: 1.0
  row: [scm20d, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/scm20d/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '16'
  value: 16.0
  precision: 1.0
  row: [scm20d, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/oes10/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '403'
  value: 403.0
  precision: 1.0
  row: [oes10, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/oes10/tsoumakas-et-al-2011/features
  kind: cell
  printed: '298'
  value: 298.0
  precision: 1.0
  row: [oes10, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/oes10/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '16'
  value: 16.0
  precision: 1.0
  row: [oes10, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/oes97/tsoumakas-et-al-2011/instances
  kind: cell
  printed: '334'
  value: 334.0
  precision: 1.0
  row: [oes97, Tsoumakas et al. (2011)]
  column: [Instances]
  position: {page: 9}
- id: table3/oes97/tsoumakas-et-al-2011/features
  kind: cell
  printed: '263'
  value: 263.0
  precision: 1.0
  row: [oes97, Tsoumakas et al. (2011)]
  column: [Features]
  position: {page: 9}
- id: table3/oes97/tsoumakas-et-al-2011/targets
  kind: cell
  printed: '16'
  value: 16.0
  precision: 1.0
  row: [oes97, Tsoumakas et al. (2011)]
  column: [Targets]
  position: {page: 9}
- id: table3/community-crime/redmond-2009/instances
  kind: cell
  printed: '2215'
  value: 2215.0
  precision: 1.0
  row: [community crime, Redmond (2009)]
  column: [Instances]
  position: {page: 9}
- id: table3/community-crime/redmond-2009/features
  kind: cell
  printed: '125'
  value: 125.0
  precision: 1.0
  row: [community crime, Redmond (2009)]
  column: [Features]
  position: {page: 9}
- id: table3/community-crime/redmond-2009/targets
  kind: cell
  printed: '18'
  value: 18.0
  precision: 1.0
  row: [community crime, Redmond (2009)]
  column: [Targets]
  position: {page: 9}
- id: table4/res-building/validity/sec
  kind: cell
  printed: 83.59 ± 6.73
  value: 83.59
  precision: 0.01
  spread: 6.73
  row: [res building]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/res-building/validity/nec
  kind: cell
  printed: 85.48 ± 4.02
  value: 85.48
  precision: 0.01
  spread: 4.02
  row: [res building]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/res-building/validity/sge
  kind: cell
  printed: 85.75 ± 5.08
  value: 85.75
  precision: 0.01
  spread: 5.08
  row: [res building]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/res-building/validity/nle-ours
  kind: cell
  printed: 89.54 ± 5.11
  value: 89.54
  precision: 0.01
  spread: 5.11
  row: [res building]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/res-building/efficiency/sec
  kind: cell
  printed: 0.30 ± 0.07
  value: 0.3
  precision: 0.01
  spread: 0.07
  row: [res building]
  column: [Efficiency, SEC]
  position: {page: 10}
- id: table4/res-building/efficiency/nec
  kind: cell
  printed: 0.22 ± 0.06
  value: 0.22
  precision: 0.01
  spread: 0.06
  row: [res building]
  column: [Efficiency, NEC]
  position: {page: 10}
- id: table4/res-building/efficiency/sge
  kind: cell
  printed: 0.31 ± 0.08
  value: 0.31
  precision: 0.01
  spread: 0.08
  row: [res building]
  column: [Efficiency, SGE]
  position: {page: 10}
- id: table4/res-building/efficiency/nle-ours
  kind: cell
  printed: 0.17 ± 0.05
  value: 0.17
  precision: 0.01
  spread: 0.05
  row: [res building]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/enb/validity/sec
  kind: cell
  printed: 83.98 ± 6.37
  value: 83.98
  precision: 0.01
  spread: 6.37
  row: [enb]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/enb/validity/nec
  kind: cell
  printed: 84.89 ± 5.99
  value: 84.89
  precision: 0.01
  spread: 5.99
  row: [enb]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/enb/validity/sge
  kind: cell
  printed: 87.23 ± 4.15
  value: 87.23
  precision: 0.01
  spread: 4.15
  row: [enb]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/enb/validity/nle-ours
  kind: cell
  printed: 89.57 ± 5.22
  value: 89.57
  precision: 0.01
  spread: 5.22
  row: [enb]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/enb/efficiency/sec
  kind: cell
  printed: 0.13 ± 0.03
  value: 0.13
  precision: 0.01
  spread: 0.03
  row: [enb]
  column: [Efficiency, SEC]
  position: {page: 10}
- id: table4/enb/efficiency/nec
  kind: cell
  printed: 0.08 ± 0.02
  value: 0.08
  precision: 0.01
  spread: 0.02
  row: [enb]
  column: [Efficiency, NEC]
  position: {page: 10}
- id: table4/enb/efficiency/sge
  kind: cell
  printed: 0.11 ± 0.02
  value: 0.11
  precision: 0.01
  spread: 0.02
  row: [enb]
  column: [Efficiency, SGE]
  position: {page: 10}
- id: table4/enb/efficiency/nle-ours
  kind: cell
  printed: 0.04 ± 0.02
  value: 0.04
  precision: 0.01
  spread: 0.02
  row: [enb]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/music-origin/validity/sec
  kind: cell
  printed: 88.76 ± 3.59
  value: 88.76
  precision: 0.01
  spread: 3.59
  row: [music origin]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/music-origin/validity/nec
  kind: cell
  printed: 88.66 ± 2.64
  value: 88.66
  precision: 0.01
  spread: 2.64
  row: [music origin]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/music-origin/validity/sge
  kind: cell
  printed: 89.70 ± 4.80
  value: 89.7
  precision: 0.01
  spread: 4.8
  row: [music origin]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/music-origin/validity/nle-ours
  kind: cell
  printed: 89.05 ± 4.30
  value: 89.05
  precision: 0.01
  spread: 4.3
  row: [music origin]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/music-origin/efficiency/sec
  kind: cell
  printed: 10.98 ± 1.11
  value: 10.98
  precision: 0.01
  spread: 1.11
  row: [music origin]
  column: [Efficiency, SEC]
  position: {page: 10}
- id: table4/music-origin/efficiency/nec
  kind: cell
  printed: 16.54 ± 3.30
  value: 16.54
  precision: 0.01
  spread: 3.3
  row: [music origin]
  column: [Efficiency, NEC]
  position: {page: 10}
- id: table4/music-origin/efficiency/sge
  kind: cell
  printed: 10.60 ± 1.41
  value: 10.6
  precision: 0.01
  spread: 1.41
  row: [music origin]
  column: [Efficiency, SGE]
  position: {page: 10}
- id: table4/music-origin/efficiency/nle-ours
  kind: cell
  printed: 9.55 ± 0.73
  value: 9.55
  precision: 0.01
  spread: 0.73
  row: [music origin]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/bias-corr/validity/sec
  kind: cell
  printed: 89.98 ± 0.93
  value: 89.98
  precision: 0.01
  spread: 0.93
  row: [bias corr]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/bias-corr/validity/nec
  kind: cell
  printed: 90.42 ± 1.32
  value: 90.42
  precision: 0.01
  spread: 1.32
  row: [bias corr]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/bias-corr/validity/sge
  kind: cell
  printed: 90.24 ± 1.06
  value: 90.24
  precision: 0.01
  spread: 1.06
  row: [bias corr]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/bias-corr/validity/nle-ours
  kind: cell
  printed: 90.29 ± 1.48
  value: 90.29
  precision: 0.01
  spread: 1.48
  row: [bias corr]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/bias-corr/efficiency/sec
  kind: cell
  printed: 1.47 ± 0.06
  value: 1.47
  precision: 0.01
  spread: 0.06
  row: [bias corr]
  column: [Efficiency, SEC]
  position: {page: 10}
- id: table4/bias-corr/efficiency/nec
  kind: cell
  printed: 1.32 ± 0.05
  value: 1.32
  precision: 0.01
  spread: 0.05
  row: [bias corr]
  column: [Efficiency, NEC]
  position: {page: 10}
- id: table4/bias-corr/efficiency/sge
  kind: cell
  printed: 1.37 ± 0.05
  value: 1.37
  precision: 0.01
  spread: 0.05
  row: [bias corr]
  column: [Efficiency, SGE]
  position: {page: 10}
- id: table4/bias-corr/efficiency/nle-ours
  kind: cell
  printed: 1.19 ± 0.07
  value: 1.19
  precision: 0.01
  spread: 0.07
  row: [bias corr]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/jura/validity/sec
  kind: cell
  printed: 86.93 ± 6.20
  value: 86.93
  precision: 0.01
  spread: 6.2
  row: [jura]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/jura/validity/nec
  kind: cell
  printed: 85.81 ± 4.69
  value: 85.81
  precision: 0.01
  spread: 4.69
  row: [jura]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/jura/validity/sge
  kind: cell
  printed: 86.64 ± 5.22
  value: 86.64
  precision: 0.01
  spread: 5.22
  row: [jura]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/jura/validity/nle-ours
  kind: cell
  printed: 88.30 ± 8.03
  value: 88.3
  precision: 0.01
  spread: 8.03
  row: [jura]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/jura/efficiency/sec
  kind: cell
  printed: 24.29 ± 14.14
  value: 24.29
  precision: 0.01
  spread: 14.14
  row: [jura]
  column: [Efficiency, SEC]
  position: {page: 10}
- id: table4/jura/efficiency/nec
  kind: cell
  printed: 12.79 ± 7.57
  value: 12.79
  precision: 0.01
  spread: 7.57
  row: [jura]
  column: [Efficiency, NEC]
  position: {page: 10}
- id: table4/jura/efficiency/sge
  kind: cell
  printed: 12.89 ± 4.26
  value: 12.89
  precision: 0.01
  spread: 4.26
  row: [jura]
  column: [Efficiency, SGE]
  position: {page: 10}
- id: table4/jura/efficiency/nle-ours
  kind: cell
  printed: 10.17 ± 5.60
  value: 10.17
  precision: 0.01
  spread: 5.6
  row: [jura]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/scpf/validity/sec
  kind: cell
  printed: 84.52 ± 5.18
  value: 84.52
  precision: 0.01
  spread: 5.18
  row: [scpf]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/scpf/validity/nec
  kind: cell
  printed: 84.26 ± 4.95
  value: 84.26
  precision: 0.01
  spread: 4.95
  row: [scpf]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/scpf/validity/sge
  kind: cell
  printed: 87.86 ± 5.02
  value: 87.86
  precision: 0.01
  spread: 5.02
  row: [scpf]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/scpf/validity/nle-ours
  kind: cell
  printed: 87.87 ± 4.75
  value: 87.87
  precision: 0.01
  spread: 4.75
  row: [scpf]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/scpf/efficiency/nle-ours
  kind: cell
  printed: 69.59 ± 89.96
  value: 69.59
  precision: 0.01
  spread: 89.96
  row: [scpf]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/indoor-loc/validity/sec
  kind: cell
  printed: 90.32 ± 0.48
  value: 90.32
  precision: 0.01
  spread: 0.48
  row: [indoor loc]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/indoor-loc/validity/nec
  kind: cell
  printed: 90.32 ± 0.58
  value: 90.32
  precision: 0.01
  spread: 0.58
  row: [indoor loc]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/indoor-loc/validity/sge
  kind: cell
  printed: 90.37 ± 0.96
  value: 90.37
  precision: 0.01
  spread: 0.96
  row: [indoor loc]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/indoor-loc/validity/nle-ours
  kind: cell
  printed: 90.11 ± 0.89
  value: 90.11
  precision: 0.01
  spread: 0.89
  row: [indoor loc]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/indoor-loc/efficiency/sec
  kind: cell
  printed: 0.06 ± 0.01
  value: 0.06
  precision: 0.01
  spread: 0.01
  row: [indoor loc]
  column: [Efficiency, SEC]
  position: {page: 10}
- id: table4/indoor-loc/efficiency/nec
  kind: cell
  printed: 0.05 ± 0.01
  value: 0.05
  precision: 0.01
  spread: 0.01
  row: [indoor loc]
  column: [Efficiency, NEC]
  position: {page: 10}
- id: table4/indoor-loc/efficiency/sge
  kind: cell
  printed: 0.07 ± 0.01
  value: 0.07
  precision: 0.01
  spread: 0.01
  row: [indoor loc]
  column: [Efficiency, SGE]
  position: {page: 10}
- id: table4/indoor-loc/efficiency/nle-ours
  kind: cell
  printed: 0.29 ± 0.03
  value: 0.29
  precision: 0.01
  spread: 0.03
  row: [indoor loc]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/sgemm/validity/sec
  kind: cell
  printed: 90.04 ± 0.17
  value: 90.04
  precision: 0.01
  spread: 0.17
  row: [sgemm]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/sgemm/validity/nec
  kind: cell
  printed: 90.05 ± 0.27
  value: 90.05
  precision: 0.01
  spread: 0.27
  row: [sgemm]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/sgemm/validity/sge
  kind: cell
  printed: 89.98 ± 0.20
  value: 89.98
  precision: 0.01
  spread: 0.2
  row: [sgemm]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/sgemm/validity/nle-ours
  kind: cell
  printed: 90.03 ± 0.17
  value: 90.03
  precision: 0.01
  spread: 0.17
  row: [sgemm]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/atp1d/validity/sec
  kind: cell
  printed: 72.09 ± 11.19
  value: 72.09
  precision: 0.01
  spread: 11.19
  row: [atp1d]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/atp1d/validity/nec
  kind: cell
  printed: 66.74 ± 10.73
  value: 66.74
  precision: 0.01
  spread: 10.73
  row: [atp1d]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/atp1d/validity/sge
  kind: cell
  printed: 85.18 ± 7.08
  value: 85.18
  precision: 0.01
  spread: 7.08
  row: [atp1d]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/atp1d/validity/nle-ours
  kind: cell
  printed: 85.78 ± 5.50
  value: 85.78
  precision: 0.01
  spread: 5.5
  row: [atp1d]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/atp1d/efficiency/sec
  kind: cell
  printed: 6.25 ± 3.47
  value: 6.25
  precision: 0.01
  spread: 3.47
  row: [atp1d]
  column: [Efficiency, SEC]
  position: {page: 10}
- id: table4/atp1d/efficiency/nec
  kind: cell
  printed: 1.02 ± 1.15
  value: 1.02
  precision: 0.01
  spread: 1.15
  row: [atp1d]
  column: [Efficiency, NEC]
  position: {page: 10}
- id: table4/atp1d/efficiency/sge
  kind: cell
  printed: 8.17 ± 5.63
  value: 8.17
  precision: 0.01
  spread: 5.63
  row: [atp1d]
  column: [Efficiency, SGE]
  position: {page: 10}
- id: table4/atp1d/efficiency/nle-ours
  kind: cell
  printed: 0.47 ± 0.45
  value: 0.47
  precision: 0.01
  spread: 0.45
  row: [atp1d]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/atp7d/validity/sec
  kind: cell
  printed: 72.29 ± 11.82
  value: 72.29
  precision: 0.01
  spread: 11.82
  row: [atp7d]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/atp7d/validity/nec
  kind: cell
  printed: 68.54 ± 12.96
  value: 68.54
  precision: 0.01
  spread: 12.96
  row: [atp7d]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/atp7d/validity/sge
  kind: cell
  printed: 81.82 ± 10.41
  value: 81.82
  precision: 0.01
  spread: 10.41
  row: [atp7d]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/atp7d/validity/nle-ours
  kind: cell
  printed: 86.13 ± 10.83
  value: 86.13
  precision: 0.01
  spread: 10.83
  row: [atp7d]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/atp7d/efficiency/sec
  kind: cell
  printed: 8.07 ± 10.73
  value: 8.07
  precision: 0.01
  spread: 10.73
  row: [atp7d]
  column: [Efficiency, SEC]
  position: {page: 10}
- id: table4/atp7d/efficiency/nec
  kind: cell
  printed: 0.64 ± 0.35
  value: 0.64
  precision: 0.01
  spread: 0.35
  row: [atp7d]
  column: [Efficiency, NEC]
  position: {page: 10}
- id: table4/atp7d/efficiency/sge
  kind: cell
  printed: 6.84 ± 9.23
  value: 6.84
  precision: 0.01
  spread: 9.23
  row: [atp7d]
  column: [Efficiency, SGE]
  position: {page: 10}
- id: table4/atp7d/efficiency/nle-ours
  kind: cell
  printed: 4.11 ± 7.57
  value: 4.11
  precision: 0.01
  spread: 7.57
  row: [atp7d]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/rf1/validity/sec
  kind: cell
  printed: 89.10 ± 2.14
  value: 89.1
  precision: 0.01
  spread: 2.14
  row: [rf1]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/rf1/validity/nec
  kind: cell
  printed: 89.13 ± 1.99
  value: 89.13
  precision: 0.01
  spread: 1.99
  row: [rf1]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/rf1/validity/sge
  kind: cell
  printed: 90.04 ± 1.50
  value: 90.04
  precision: 0.01
  spread: 1.5
  row: [rf1]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/rf1/validity/nle-ours
  kind: cell
  printed: 90.20 ± 1.53
  value: 90.2
  precision: 0.01
  spread: 1.53
  row: [rf1]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/rf2/validity/sec
  kind: cell
  printed: 90.18 ± 1.53
  value: 90.18
  precision: 0.01
  spread: 1.53
  row: [rf2]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/rf2/validity/nec
  kind: cell
  printed: 89.79 ± 1.76
  value: 89.79
  precision: 0.01
  spread: 1.76
  row: [rf2]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/rf2/validity/sge
  kind: cell
  printed: 90.26 ± 1.31
  value: 90.26
  precision: 0.01
  spread: 1.31
  row: [rf2]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/rf2/validity/nle-ours
  kind: cell
  printed: 89.98 ± 1.36
  value: 89.98
  precision: 0.01
  spread: 1.36
  row: [rf2]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/osales/validity/sec
  kind: cell
  printed: 81.39 ± 7.02
  value: 81.39
  precision: 0.01
  spread: 7.02
  row: [osales]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/osales/validity/nec
  kind: cell
  printed: 78.86 ± 7.88
  value: 78.86
  precision: 0.01
  spread: 7.88
  row: [osales]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/osales/validity/sge
  kind: cell
  printed: 86.71 ± 3.95
  value: 86.71
  precision: 0.01
  spread: 3.95
  row: [osales]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/osales/validity/nle-ours
  kind: cell
  printed: 88.12 ± 4.64
  value: 88.12
  precision: 0.01
  spread: 4.64
  row: [osales]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/wq/validity/sec
  kind: cell
  printed: 72.74 ± 4.43
  value: 72.74
  precision: 0.01
  spread: 4.43
  row: [wq]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/wq/validity/nec
  kind: cell
  printed: 78.49 ± 2.76
  value: 78.49
  precision: 0.01
  spread: 2.76
  row: [wq]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/wq/validity/sge
  kind: cell
  printed: 89.15 ± 4.91
  value: 89.15
  precision: 0.01
  spread: 4.91
  row: [wq]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/wq/validity/nle-ours
  kind: cell
  printed: 87.55 ± 3.91
  value: 87.55
  precision: 0.01
  spread: 3.91
  row: [wq]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/scm1d/validity/sec
  kind: cell
  printed: 89.70 ± 1.27
  value: 89.7
  precision: 0.01
  spread: 1.27
  row: [scm1d]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/scm1d/validity/nec
  kind: cell
  printed: 89.60 ± 1.61
  value: 89.6
  precision: 0.01
  spread: 1.61
  row: [scm1d]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/scm1d/validity/sge
  kind: cell
  printed: 90.07 ± 1.27
  value: 90.07
  precision: 0.01
  spread: 1.27
  row: [scm1d]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/scm1d/validity/nle-ours
  kind: cell
  printed: 90.42 ± 1.25
  value: 90.42
  precision: 0.01
  spread: 1.25
  row: [scm1d]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/scm1d/efficiency/nle-ours
  kind: cell
  printed: 8.86 ± 3.42
  value: 8.86
  precision: 0.01
  spread: 3.42
  row: [scm1d]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- id: table4/scm20d/validity/sec
  kind: cell
  printed: 88.23 ± 1.14
  value: 88.23
  precision: 0.01
  spread: 1.14
  row: [scm20d]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/scm20d/validity/nec
  kind: cell
  printed: 88.72 ± 1.64
  value: 88.72
  precision: 0.01
  spread: 1.64
  row: [scm20d]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/scm20d/validity/sge
  kind: cell
  printed: 89.26 ± 1.02
  value: 89.26
  precision: 0.01
  spread: 1.02
  row: [scm20d]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/scm20d/validity/nle-ours
  kind: cell
  printed: 89.45 ± 1.15
  value: 89.45
  precision: 0.01
  spread: 1.15
  row: [scm20d]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/oes10/validity/sec
  kind: cell
  printed: 74.15 ± 13.92
  value: 74.15
  precision: 0.01
  spread: 13.92
  row: [oes10]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/oes10/validity/nec
  kind: cell
  printed: 66.13 ± 19.95
  value: 66.13
  precision: 0.01
  spread: 19.95
  row: [oes10]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/oes10/validity/sge
  kind: cell
  printed: 87.57 ± 8.13
  value: 87.57
  precision: 0.01
  spread: 8.13
  row: [oes10]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/oes10/validity/nle-ours
  kind: cell
  printed: 88.58 ± 6.84
  value: 88.58
  precision: 0.01
  spread: 6.84
  row: [oes10]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/oes97/validity/sec
  kind: cell
  printed: 69.11 ± 8.18
  value: 69.11
  precision: 0.01
  spread: 8.18
  row: [oes97]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/oes97/validity/nec
  kind: cell
  printed: 62.94 ± 15.06
  value: 62.94
  precision: 0.01
  spread: 15.06
  row: [oes97]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/oes97/validity/sge
  kind: cell
  printed: 89.22 ± 6.47
  value: 89.22
  precision: 0.01
  spread: 6.47
  row: [oes97]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/oes97/validity/nle-ours
  kind: cell
  printed: 87.99 ± 7.41
  value: 87.99
  precision: 0.01
  spread: 7.41
  row: [oes97]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/com-crime/validity/sec
  kind: cell
  printed: 86.18 ± 3.51
  value: 86.18
  precision: 0.01
  spread: 3.51
  row: [com crime]
  column: [Validity, SEC]
  position: {page: 10}
- id: table4/com-crime/validity/nec
  kind: cell
  printed: 84.61 ± 3.04
  value: 84.61
  precision: 0.01
  spread: 3.04
  row: [com crime]
  column: [Validity, NEC]
  position: {page: 10}
- id: table4/com-crime/validity/sge
  kind: cell
  printed: 90.21 ± 3.66
  value: 90.21
  precision: 0.01
  spread: 3.66
  row: [com crime]
  column: [Validity, SGE]
  position: {page: 10}
- id: table4/com-crime/validity/nle-ours
  kind: cell
  printed: 89.03 ± 2.34
  value: 89.03
  precision: 0.01
  spread: 2.34
  row: [com crime]
  column: [Validity, NLE - Ours]
  position: {page: 10}
- id: table4/com-crime/efficiency/nle-ours
  kind: cell
  printed: 2.80 ± 7.01
  value: 2.8
  precision: 0.01
  spread: 7.01
  row: [com crime]
  column: [Efficiency, NLE - Ours]
  position: {page: 10}
- {id: figure3, kind: figure, position: {page: 10}}
- {id: figure4, kind: figure, position: {page: 11}}
- id: setting/lambda
  kind: hyperparameter
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [λ]
  position: {page: 6}
