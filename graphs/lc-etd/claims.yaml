format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Loosely Consistent Emphatic Temporal-Difference Learning
  sha256: 1ca148ec539376c1a147d2b33254e97935b75d42fce21a8c4cf248f910717be3
  reader: pdf/3
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 3}}
- {id: equation5, kind: equation, position: {page: 4}}
- {id: equation6, kind: equation, position: {page: 4}}
- {id: equation7, kind: equation, position: {page: 4}}
- id: table1/is-ratio-product-1/1-beta/1-t-plus-1/g-t/etd-lambda-beta-1/off-policy-td-lambda
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: ['1', 1 − β, 1/(t + 1), g(t), '1']
  column: [Off-policy TD(λ)]
  position: {page: 5}
- id: table1/is-ratio-product-1/1-beta/1-t-plus-1/g-t/etd-lambda-beta-1/full-is-td-lambda
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: ['1', 1 − β, 1/(t + 1), g(t), '1']
  column: [Full-IS-TD(λ)]
  position: {page: 5}
- id: table1/rhot-1/beta-1-beta/1-t-plus-1/1-g-t-g-t-1/beta/off-policy-td-lambda
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [ρ_t-1, β(1 − β), 1/(t + 1), (1 − g(t))g(t − 1), β]
  column: [Off-policy TD(λ)]
  position: {page: 5}
- id: table1/rhot-1/beta-1-beta/1-t-plus-1/1-g-t-g-t-1/beta/full-is-td-lambda
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [ρ_t-1, β(1 − β), 1/(t + 1), (1 − g(t))g(t − 1), β]
  column: [Full-IS-TD(λ)]
  position: {page: 5}
- id: table1/rhot-1rhot-2/beta2-1-beta/1-t-plus-1/pitk-t-1-1-g-k-g-t-2/beta2/off-policy-td-lambda
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [ρ_t-1ρ_t-2, β^2(1 − β), 1/(t + 1), Π^t_k=t-1(1 − g(k))g(t − 2), β^2]
  column: [Off-policy TD(λ)]
  position: {page: 5}
- id: table1/rhot-1rhot-2/beta2-1-beta/1-t-plus-1/pitk-t-1-1-g-k-g-t-2/beta2/full-is-td-lambda
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [ρ_t-1ρ_t-2, β^2(1 − β), 1/(t + 1), Π^t_k=t-1(1 − g(k))g(t − 2), β^2]
  column: [Full-IS-TD(λ)]
  position: {page: 5}
- id: table1/pitk-2rhok-1/betat-1-1-beta/1-t-plus-1/pitk-2-1-g-k-g-1/betat-1/off-policy-td-lambda
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [Π^t_k=2ρ_k-1, β^t-1(1 − β), 1/(t + 1), Π^t_k=2(1 − g(k))g(1), β^t-1]
  column: [Off-policy TD(λ)]
  position: {page: 5}
- id: table1/pitk-2rhok-1/betat-1-1-beta/1-t-plus-1/pitk-2-1-g-k-g-1/betat-1/full-is-td-lambda
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [Π^t_k=2ρ_k-1, β^t-1(1 − β), 1/(t + 1), Π^t_k=2(1 − g(k))g(1), β^t-1]
  column: [Full-IS-TD(λ)]
  position: {page: 5}
- id: table1/pitk-1rhok-1/betat/1-t-plus-1/pitk-1-1-g-k/betat/off-policy-td-lambda
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [Π^t_k=1ρ_k-1, β^t, 1/(t + 1), Π^t_k=1(1 − g(k)), β^t]
  column: [Off-policy TD(λ)]
  position: {page: 5}
- id: table1/pitk-1rhok-1/betat/1-t-plus-1/pitk-1-1-g-k/betat/full-is-td-lambda
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [Π^t_k=1ρ_k-1, β^t, 1/(t + 1), Π^t_k=1(1 − g(k)), β^t]
  column: [Full-IS-TD(λ)]
  position: {page: 5}
- {id: equation8, kind: equation, position: {page: 5}}
- {id: equation9, kind: equation, position: {page: 5}}
- {id: algorithm1, kind: algorithm, position: {page: 5}}
- {id: figure1, kind: figure, position: {page: 6}}
- {id: equation10, kind: equation, position: {page: 6}}
- {id: equation11, kind: equation, position: {page: 6}}
- {id: equation12, kind: equation, position: {page: 6}}
- {id: figure2, kind: figure, position: {page: 7}}
- {id: figure3, kind: figure, position: {page: 7}}
- {id: figure4, kind: figure, position: {page: 8}}
- {id: figure5, kind: figure, position: {page: 9}}
- {id: figure6, kind: figure, position: {page: 9}}
- id: text/consistency-of-lc-etd-beta-nu/probability
  kind: number
  printed: '0.6'
  value: 0.6
  precision: 0.1
  row: [probability]
  position: {page: 6}
- id: text/consistency-of-lc-etd-beta-nu/probability-2
  kind: number
  printed: '0.4'
  value: 0.4
  precision: 0.1
  row: [probability]
  position: {page: 6}
- id: setting/discount-factor
  kind: hyperparameter
  printed: '0.8'
  value: 0.8
  precision: 0.1
  row: [discount factor]
  position: {page: 6}
- id: text/consistency-of-lc-etd-beta-nu/error
  kind: number
  printed: '1.155'
  value: 1.155
  precision: 0.001
  row: [error]
  position: {page: 6}
- id: text/consistency-of-lc-etd-beta-nu/error-2
  kind: number
  printed: '1.523'
  value: 1.523
  precision: 0.001
  row: [error]
  position: {page: 6}
- id: setting/gamma
  kind: hyperparameter
  printed: '0.8'
  value: 0.8
  precision: 0.1
  row: [γ]
  position: {page: 6}
- id: text/consistency-of-lc-etd-beta-nu/error-3
  kind: number
  printed: '1.251'
  value: 1.251
  precision: 0.001
  row: [error]
  position: {page: 6}
- id: setting/steps
  kind: hyperparameter
  printed: 100,000
  value: 100000.0
  precision: 1.0
  row: [steps]
  position: {page: 6}
- id: setting/runs
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [runs]
  position: {page: 6}
- id: setting/steps-2
  kind: hyperparameter
  printed: 150,000
  value: 150000.0
  precision: 1.0
  row: [steps]
  position: {page: 7}
- id: setting/runs-2
  kind: hyperparameter
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [runs]
  position: {page: 7}
- {id: figure2/a/off-policy-td/0, kind: point, value: 1.824, precision: 0.002, row: [Off-policy TD], column: [Steps /
      1000, ''], x: 0.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/off-policy-td/20, kind: point, value: 1.547, precision: 0.002, row: [Off-policy TD], column: [Steps /
      1000, ''], x: 20.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/off-policy-td/40, kind: point, value: 1.524, precision: 0.002, row: [Off-policy TD], column: [Steps /
      1000, ''], x: 40.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/off-policy-td/60, kind: point, value: 1.522, precision: 0.002, row: [Off-policy TD], column: [Steps /
      1000, ''], x: 60.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/off-policy-td/80, kind: point, value: 1.523, precision: 0.002, row: [Off-policy TD], column: [Steps /
      1000, ''], x: 80.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/off-policy-td/100, kind: point, value: 1.524, precision: 0.002, row: [Off-policy TD], column: [Steps
      / 1000, ''], x: 100.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/full-is-td/0, kind: point, value: 1.824, precision: 0.002, row: [Full-IS-TD], column: [Steps / 1000,
    ''], x: 0.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/full-is-td/0.1, kind: point, value: 1.614, precision: 0.002, row: [Full-IS-TD], column: [Steps / 1000,
    ''], x: 0.1, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/full-is-td/0.2, kind: point, value: 1.602, precision: 0.002, row: [Full-IS-TD], column: [Steps / 1000,
    ''], x: 0.2, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/full-is-td/0.3, kind: point, value: 1.603, precision: 0.002, row: [Full-IS-TD], column: [Steps / 1000,
    ''], x: 0.3, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/full-is-td/0.5, kind: point, value: 1.603, precision: 0.002, row: [Full-IS-TD], column: [Steps / 1000,
    ''], x: 0.5, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/full-is-td/99.9, kind: point, value: 1.603, precision: 0.002, row: [Full-IS-TD], column: [Steps / 1000,
    ''], x: 99.9, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/etd-beta-etd/0, kind: point, value: 1.824, precision: 0.002, row: [ETD(β) (ETD)], column: [Steps / 1000,
    ''], x: 0.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/etd-beta-etd/20, kind: point, value: 1.311, precision: 0.002, row: [ETD(β) (ETD)], column: [Steps / 1000,
    ''], x: 20.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/etd-beta-etd/40, kind: point, value: 1.258, precision: 0.002, row: [ETD(β) (ETD)], column: [Steps / 1000,
    ''], x: 40.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/etd-beta-etd/60, kind: point, value: 1.251, precision: 0.002, row: [ETD(β) (ETD)], column: [Steps / 1000,
    ''], x: 60.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/etd-beta-etd/80, kind: point, value: 1.251, precision: 0.002, row: [ETD(β) (ETD)], column: [Steps / 1000,
    ''], x: 80.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/etd-beta-etd/100, kind: point, value: 1.252, precision: 0.002, row: [ETD(β) (ETD)], column: [Steps /
      1000, ''], x: 100.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd1-beta/0, kind: point, value: 1.824, precision: 0.002, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 0.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd1-beta/20, kind: point, value: 1.322, precision: 0.002, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 20.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd1-beta/40, kind: point, value: 1.229, precision: 0.002, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 40.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd1-beta/60, kind: point, value: 1.205, precision: 0.002, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 60.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd1-beta/80, kind: point, value: 1.201, precision: 0.002, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 80.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd1-beta/100, kind: point, value: 1.199, precision: 0.002, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 100.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd2-nu/0, kind: point, value: 1.824, precision: 0.002, row: [LC-ETD2(ν)], column: [Steps / 1000,
    ''], x: 0.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd2-nu/20, kind: point, value: 1.341, precision: 0.002, row: [LC-ETD2(ν)], column: [Steps / 1000,
    ''], x: 20.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd2-nu/40, kind: point, value: 1.24, precision: 0.002, row: [LC-ETD2(ν)], column: [Steps / 1000,
    ''], x: 40.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd2-nu/60, kind: point, value: 1.211, precision: 0.002, row: [LC-ETD2(ν)], column: [Steps / 1000,
    ''], x: 60.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd2-nu/80, kind: point, value: 1.209, precision: 0.002, row: [LC-ETD2(ν)], column: [Steps / 1000,
    ''], x: 80.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd2-nu/100, kind: point, value: 1.207, precision: 0.002, row: [LC-ETD2(ν)], column: [Steps / 1000,
    ''], x: 100.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd3-beta/0, kind: point, value: 1.824, precision: 0.002, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 0.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd3-beta/20, kind: point, value: 1.244, precision: 0.002, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 20.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd3-beta/40, kind: point, value: 1.231, precision: 0.002, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 40.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd3-beta/60, kind: point, value: 1.227, precision: 0.002, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 60.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd3-beta/80, kind: point, value: 1.226, precision: 0.002, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 80.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/lc-etd3-beta/100, kind: point, value: 1.221, precision: 0.002, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 100.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line/0, kind: point, value: 1.155, precision: 0.002, row: ['[black dashed line]'], column: [
    Steps / 1000, ''], x: 0.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line/20, kind: point, value: 1.155, precision: 0.002, row: ['[black dashed line]'], column: [
    Steps / 1000, ''], x: 20.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line/40, kind: point, value: 1.155, precision: 0.002, row: ['[black dashed line]'], column: [
    Steps / 1000, ''], x: 40.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line/60, kind: point, value: 1.155, precision: 0.002, row: ['[black dashed line]'], column: [
    Steps / 1000, ''], x: 60.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line/80, kind: point, value: 1.155, precision: 0.002, row: ['[black dashed line]'], column: [
    Steps / 1000, ''], x: 80.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line/100, kind: point, value: 1.155, precision: 0.002, row: ['[black dashed line]'], column: [
    Steps / 1000, ''], x: 100.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line-2/0, kind: point, value: 1.251, precision: 0.002, row: ['[black dashed line] (2)'],
  column: [Steps / 1000, ''], x: 0.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line-2/20, kind: point, value: 1.251, precision: 0.002, row: ['[black dashed line] (2)'],
  column: [Steps / 1000, ''], x: 20.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line-2/40, kind: point, value: 1.251, precision: 0.002, row: ['[black dashed line] (2)'],
  column: [Steps / 1000, ''], x: 40.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line-2/60, kind: point, value: 1.251, precision: 0.002, row: ['[black dashed line] (2)'],
  column: [Steps / 1000, ''], x: 60.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line-2/80, kind: point, value: 1.251, precision: 0.002, row: ['[black dashed line] (2)'],
  column: [Steps / 1000, ''], x: 80.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/a/black-dashed-line-2/100, kind: point, value: 1.251, precision: 0.002, row: ['[black dashed line] (2)'],
  column: [Steps / 1000, ''], x: 100.0, panel: (a) Best learning curves, position: {page: 7}}
- {id: figure2/b/etd-beta/0, kind: point, value: 1.523, precision: 0.002, low: 1.523, high: 1.524, row: [ETD(β)], column: [
    β or ν, ''], x: 0.0, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/etd-beta/0.2, kind: point, value: 1.469, precision: 0.002, low: 1.469, high: 1.47, row: [ETD(β)], column: [
    β or ν, ''], x: 0.2, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/etd-beta/0.4, kind: point, value: 1.407, precision: 0.002, low: 1.406, high: 1.408, row: [ETD(β)], column: [
    β or ν, ''], x: 0.4, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/etd-beta/0.6, kind: point, value: 1.335, precision: 0.002, low: 1.334, high: 1.337, row: [ETD(β)], column: [
    β or ν, ''], x: 0.6, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/etd-beta/0.8, kind: point, value: 1.252, precision: 0.002, low: 1.251, high: 1.254, row: [ETD(β)], column: [
    β or ν, ''], x: 0.8, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd1-beta/0, kind: point, value: 1.523, precision: 0.002, low: 1.523, high: 1.524, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.0, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd1-beta/0.2, kind: point, value: 1.199, precision: 0.002, low: 1.197, high: 1.201, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.2, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd1-beta/0.4, kind: point, value: 1.217, precision: 0.002, low: 1.21, high: 1.224, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.4, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd1-beta/0.6, kind: point, value: 1.227, precision: 0.002, low: 1.219, high: 1.235, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.6, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd1-beta/0.8, kind: point, value: 1.225, precision: 0.002, low: 1.217, high: 1.233, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.8, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd1-beta/1, kind: point, value: 1.603, precision: 0.002, low: 1.586, high: 1.619, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 1.0, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd2-nu/0, kind: point, value: 1.523, precision: 0.002, low: 1.523, high: 1.524, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 0.0, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd2-nu/0.2, kind: point, value: 1.208, precision: 0.002, low: 1.206, high: 1.21, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 0.2, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd2-nu/0.4, kind: point, value: 1.207, precision: 0.002, low: 1.201, high: 1.214, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 0.4, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd2-nu/0.6, kind: point, value: 1.226, precision: 0.002, low: 1.218, high: 1.234, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 0.6, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd2-nu/0.8, kind: point, value: 1.226, precision: 0.002, low: 1.218, high: 1.235, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 0.8, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd2-nu/1, kind: point, value: 1.221, precision: 0.002, low: 1.213, high: 1.229, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 1.0, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd3-beta/0, kind: point, value: 1.221, precision: 0.002, low: 1.213, high: 1.229, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.0, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd3-beta/0.2, kind: point, value: 1.223, precision: 0.002, low: 1.214, high: 1.231, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.2, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd3-beta/0.4, kind: point, value: 1.221, precision: 0.002, low: 1.213, high: 1.229, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.4, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd3-beta/0.6, kind: point, value: 1.222, precision: 0.002, low: 1.214, high: 1.231, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.6, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd3-beta/0.8, kind: point, value: 1.222, precision: 0.002, low: 1.214, high: 1.231, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.8, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/b/lc-etd3-beta/1, kind: point, value: 1.603, precision: 0.002, low: 1.586, high: 1.619, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 1.0, panel: (b) Sensitivity to β or ν, position: {page: 7}}
- {id: figure2/c/beta-0.0/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 0.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.0/20, kind: point, value: 1.547, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 20.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.0/40, kind: point, value: 1.524, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 40.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.0/60, kind: point, value: 1.522, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 60.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.0/80, kind: point, value: 1.523, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 80.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.0/100, kind: point, value: 1.524, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 100.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.2/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 0.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.2/20, kind: point, value: 1.551, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 20.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.2/40, kind: point, value: 1.488, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 40.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.2/60, kind: point, value: 1.473, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 60.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.2/80, kind: point, value: 1.47, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 80.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.2/100, kind: point, value: 1.469, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 100.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.4/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 0.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.4/20, kind: point, value: 1.476, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 20.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.4/40, kind: point, value: 1.418, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 40.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.4/60, kind: point, value: 1.407, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 60.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.4/80, kind: point, value: 1.407, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 80.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.4/100, kind: point, value: 1.407, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 100.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.6/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 0.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.6/20, kind: point, value: 1.376, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 20.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.6/40, kind: point, value: 1.338, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 40.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.6/60, kind: point, value: 1.334, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 60.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.6/80, kind: point, value: 1.335, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 80.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.6/100, kind: point, value: 1.335, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 100.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.8/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 0.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.8/20, kind: point, value: 1.311, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 20.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.8/40, kind: point, value: 1.258, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 40.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.8/60, kind: point, value: 1.251, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 60.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.8/80, kind: point, value: 1.251, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 80.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-0.8/100, kind: point, value: 1.252, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 100.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-1.0/0, kind: point, value: 1.824, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-1.0/20, kind: point, value: 1.259, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 20.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/c/beta-1.0/40, kind: point, value: 1.247, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 40.0, panel: (c) Best learning curves of ETD(β), position: {page: 7}}
- {id: figure2/d/beta-0.0/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 0.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.0/20, kind: point, value: 1.547, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 20.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.0/40, kind: point, value: 1.524, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 40.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.0/60, kind: point, value: 1.522, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 60.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.0/80, kind: point, value: 1.523, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 80.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.0/100, kind: point, value: 1.524, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 100.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.2/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 0.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.2/20, kind: point, value: 1.322, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 20.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.2/40, kind: point, value: 1.229, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 40.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.2/60, kind: point, value: 1.205, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 60.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.2/80, kind: point, value: 1.201, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 80.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.2/100, kind: point, value: 1.199, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 100.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.4/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 0.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.4/20, kind: point, value: 1.379, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 20.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.4/40, kind: point, value: 1.268, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 40.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.4/60, kind: point, value: 1.231, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 60.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.4/80, kind: point, value: 1.221, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 80.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.4/100, kind: point, value: 1.216, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 100.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.6/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 0.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.6/20, kind: point, value: 1.288, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 20.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.6/40, kind: point, value: 1.244, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 40.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.6/60, kind: point, value: 1.233, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 60.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.6/80, kind: point, value: 1.228, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 80.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.6/100, kind: point, value: 1.227, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 100.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.8/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 0.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.8/20, kind: point, value: 1.248, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 20.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.8/40, kind: point, value: 1.232, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 40.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.8/60, kind: point, value: 1.227, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 60.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.8/80, kind: point, value: 1.225, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 80.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-0.8/100, kind: point, value: 1.225, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 100.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-1.0/0, kind: point, value: 1.824, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-1.0/0.1, kind: point, value: 1.614, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.1, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-1.0/0.2, kind: point, value: 1.602, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.2, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-1.0/0.3, kind: point, value: 1.603, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.3, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-1.0/0.5, kind: point, value: 1.603, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.5, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/d/beta-1.0/99.9, kind: point, value: 1.603, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 99.9, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 7}}
- {id: figure2/e/nu-0.0/0, kind: point, value: 1.824, precision: 0.002, row: [ν = 0.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.0/20, kind: point, value: 1.547, precision: 0.002, row: [ν = 0.0], column: [Steps / 1000, ''], x: 20.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.0/40, kind: point, value: 1.524, precision: 0.002, row: [ν = 0.0], column: [Steps / 1000, ''], x: 40.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.0/60, kind: point, value: 1.522, precision: 0.002, row: [ν = 0.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.0/80, kind: point, value: 1.523, precision: 0.002, row: [ν = 0.0], column: [Steps / 1000, ''], x: 80.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.0/100, kind: point, value: 1.524, precision: 0.002, row: [ν = 0.0], column: [Steps / 1000, ''],
  x: 100.0, panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.2/0, kind: point, value: 1.824, precision: 0.002, row: [ν = 0.2], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.2/20, kind: point, value: 1.33, precision: 0.002, row: [ν = 0.2], column: [Steps / 1000, ''], x: 20.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.2/40, kind: point, value: 1.239, precision: 0.002, row: [ν = 0.2], column: [Steps / 1000, ''], x: 40.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.2/60, kind: point, value: 1.216, precision: 0.002, row: [ν = 0.2], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.2/80, kind: point, value: 1.21, precision: 0.002, row: [ν = 0.2], column: [Steps / 1000, ''], x: 80.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.2/100, kind: point, value: 1.208, precision: 0.002, row: [ν = 0.2], column: [Steps / 1000, ''],
  x: 100.0, panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.4/0, kind: point, value: 1.824, precision: 0.002, row: [ν = 0.4], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.4/20, kind: point, value: 1.341, precision: 0.002, row: [ν = 0.4], column: [Steps / 1000, ''], x: 20.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.4/40, kind: point, value: 1.24, precision: 0.002, row: [ν = 0.4], column: [Steps / 1000, ''], x: 40.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.4/60, kind: point, value: 1.211, precision: 0.002, row: [ν = 0.4], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.4/80, kind: point, value: 1.209, precision: 0.002, row: [ν = 0.4], column: [Steps / 1000, ''], x: 80.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.4/100, kind: point, value: 1.207, precision: 0.002, row: [ν = 0.4], column: [Steps / 1000, ''],
  x: 100.0, panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.6/0, kind: point, value: 1.824, precision: 0.002, row: [ν = 0.6], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.6/20, kind: point, value: 1.282, precision: 0.002, row: [ν = 0.6], column: [Steps / 1000, ''], x: 20.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.6/40, kind: point, value: 1.239, precision: 0.002, row: [ν = 0.6], column: [Steps / 1000, ''], x: 40.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.6/60, kind: point, value: 1.229, precision: 0.002, row: [ν = 0.6], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.6/80, kind: point, value: 1.225, precision: 0.002, row: [ν = 0.6], column: [Steps / 1000, ''], x: 80.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.6/100, kind: point, value: 1.225, precision: 0.002, row: [ν = 0.6], column: [Steps / 1000, ''],
  x: 100.0, panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.8/0, kind: point, value: 1.824, precision: 0.002, row: [ν = 0.8], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.8/20, kind: point, value: 1.246, precision: 0.002, row: [ν = 0.8], column: [Steps / 1000, ''], x: 20.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.8/40, kind: point, value: 1.232, precision: 0.002, row: [ν = 0.8], column: [Steps / 1000, ''], x: 40.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.8/60, kind: point, value: 1.227, precision: 0.002, row: [ν = 0.8], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.8/80, kind: point, value: 1.225, precision: 0.002, row: [ν = 0.8], column: [Steps / 1000, ''], x: 80.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-0.8/100, kind: point, value: 1.226, precision: 0.002, row: [ν = 0.8], column: [Steps / 1000, ''],
  x: 100.0, panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-1.0/0, kind: point, value: 1.824, precision: 0.002, row: [ν = 1.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-1.0/20, kind: point, value: 1.244, precision: 0.002, row: [ν = 1.0], column: [Steps / 1000, ''], x: 20.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-1.0/40, kind: point, value: 1.231, precision: 0.002, row: [ν = 1.0], column: [Steps / 1000, ''], x: 40.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-1.0/60, kind: point, value: 1.227, precision: 0.002, row: [ν = 1.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-1.0/80, kind: point, value: 1.226, precision: 0.002, row: [ν = 1.0], column: [Steps / 1000, ''], x: 80.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/e/nu-1.0/100, kind: point, value: 1.221, precision: 0.002, row: [ν = 1.0], column: [Steps / 1000, ''],
  x: 100.0, panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 7}}
- {id: figure2/f/beta-0.0/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 0.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.0/20, kind: point, value: 1.244, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 20.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.0/40, kind: point, value: 1.231, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 40.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.0/60, kind: point, value: 1.227, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 60.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.0/80, kind: point, value: 1.226, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 80.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.0/100, kind: point, value: 1.221, precision: 0.002, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 100.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.2/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 0.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.2/20, kind: point, value: 1.248, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 20.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.2/40, kind: point, value: 1.235, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 40.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.2/60, kind: point, value: 1.229, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 60.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.2/80, kind: point, value: 1.229, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 80.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.2/100, kind: point, value: 1.222, precision: 0.002, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 100.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.4/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 0.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.4/20, kind: point, value: 1.245, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 20.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.4/40, kind: point, value: 1.231, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 40.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.4/60, kind: point, value: 1.226, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 60.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.4/80, kind: point, value: 1.226, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 80.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.4/100, kind: point, value: 1.221, precision: 0.002, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 100.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.6/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 0.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.6/20, kind: point, value: 1.246, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 20.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.6/40, kind: point, value: 1.234, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 40.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.6/60, kind: point, value: 1.229, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 60.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.6/80, kind: point, value: 1.229, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 80.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.6/100, kind: point, value: 1.222, precision: 0.002, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 100.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.8/0, kind: point, value: 1.824, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 0.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.8/20, kind: point, value: 1.245, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 20.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.8/40, kind: point, value: 1.234, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 40.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.8/60, kind: point, value: 1.229, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 60.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.8/80, kind: point, value: 1.229, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 80.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-0.8/100, kind: point, value: 1.222, precision: 0.002, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 100.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-1.0/0, kind: point, value: 1.824, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-1.0/0.1, kind: point, value: 1.614, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.1, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-1.0/0.2, kind: point, value: 1.602, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.2, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-1.0/0.3, kind: point, value: 1.603, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.3, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-1.0/0.5, kind: point, value: 1.603, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 0.5, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure2/f/beta-1.0/99.9, kind: point, value: 1.603, precision: 0.002, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 99.9, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 7}}
- {id: figure4/a/off-policy-td/0, kind: point, value: 6.67, precision: 0.01, row: [Off-policy TD], column: [Steps / 1000,
    ''], x: 0.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/off-policy-td/30, kind: point, value: 5.32, precision: 0.01, row: [Off-policy TD], column: [Steps / 1000,
    ''], x: 30.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/off-policy-td/60, kind: point, value: 5.32, precision: 0.01, row: [Off-policy TD], column: [Steps / 1000,
    ''], x: 60.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/off-policy-td/90, kind: point, value: 5.27, precision: 0.01, row: [Off-policy TD], column: [Steps / 1000,
    ''], x: 90.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/off-policy-td/120, kind: point, value: 5.3, precision: 0.01, row: [Off-policy TD], column: [Steps / 1000,
    ''], x: 120.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/off-policy-td/150, kind: point, value: 5.28, precision: 0.01, row: [Off-policy TD], column: [Steps /
      1000, ''], x: 150.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/full-is-td/0, kind: point, value: 6.67, precision: 0.01, row: [Full-IS-TD], column: [Steps / 1000, ''],
  x: 0.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/full-is-td/30, kind: point, value: 6.67, precision: 0.01, row: [Full-IS-TD], column: [Steps / 1000, ''],
  x: 30.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/full-is-td/60, kind: point, value: 6.67, precision: 0.01, row: [Full-IS-TD], column: [Steps / 1000, ''],
  x: 60.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/full-is-td/90, kind: point, value: 6.67, precision: 0.01, row: [Full-IS-TD], column: [Steps / 1000, ''],
  x: 90.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/full-is-td/120, kind: point, value: 6.67, precision: 0.01, row: [Full-IS-TD], column: [Steps / 1000,
    ''], x: 120.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/full-is-td/150, kind: point, value: 6.67, precision: 0.01, row: [Full-IS-TD], column: [Steps / 1000,
    ''], x: 150.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/etd-beta/0, kind: point, value: 6.67, precision: 0.01, row: [ETD(β)], column: [Steps / 1000, ''], x: 0.0,
  panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/etd-beta/30, kind: point, value: 4.36, precision: 0.01, row: [ETD(β)], column: [Steps / 1000, ''], x: 30.0,
  panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/etd-beta/60, kind: point, value: 3.22, precision: 0.01, row: [ETD(β)], column: [Steps / 1000, ''], x: 60.0,
  panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/etd-beta/90, kind: point, value: 2.77, precision: 0.01, row: [ETD(β)], column: [Steps / 1000, ''], x: 90.0,
  panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/etd-beta/120, kind: point, value: 2.62, precision: 0.01, row: [ETD(β)], column: [Steps / 1000, ''], x: 120.0,
  panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/etd-beta/150, kind: point, value: 2.6, precision: 0.01, row: [ETD(β)], column: [Steps / 1000, ''], x: 150.0,
  panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd1-beta/0, kind: point, value: 6.67, precision: 0.01, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 0.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd1-beta/30, kind: point, value: 4.18, precision: 0.01, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 30.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd1-beta/60, kind: point, value: 3.14, precision: 0.01, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 60.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd1-beta/90, kind: point, value: 2.71, precision: 0.01, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 90.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd1-beta/120, kind: point, value: 2.61, precision: 0.01, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 120.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd1-beta/150, kind: point, value: 2.57, precision: 0.01, row: [LC-ETD1(β)], column: [Steps / 1000,
    ''], x: 150.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd2-nu/0, kind: point, value: 6.67, precision: 0.01, row: [LC-ETD2(ν)], column: [Steps / 1000, ''],
  x: 0.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd2-nu/30, kind: point, value: 3.07, precision: 0.01, row: [LC-ETD2(ν)], column: [Steps / 1000, ''],
  x: 30.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd2-nu/60, kind: point, value: 2.75, precision: 0.01, row: [LC-ETD2(ν)], column: [Steps / 1000, ''],
  x: 60.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd2-nu/90, kind: point, value: 2.65, precision: 0.01, row: [LC-ETD2(ν)], column: [Steps / 1000, ''],
  x: 90.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd2-nu/120, kind: point, value: 2.59, precision: 0.01, row: [LC-ETD2(ν)], column: [Steps / 1000,
    ''], x: 120.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd2-nu/150, kind: point, value: 2.56, precision: 0.01, row: [LC-ETD2(ν)], column: [Steps / 1000,
    ''], x: 150.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd3-beta/0, kind: point, value: 6.67, precision: 0.01, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 0.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd3-beta/30, kind: point, value: 2.92, precision: 0.01, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 30.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd3-beta/60, kind: point, value: 2.73, precision: 0.01, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 60.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd3-beta/90, kind: point, value: 2.66, precision: 0.01, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 90.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd3-beta/120, kind: point, value: 2.61, precision: 0.01, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 120.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/lc-etd3-beta/150, kind: point, value: 2.57, precision: 0.01, row: [LC-ETD3(β)], column: [Steps / 1000,
    ''], x: 150.0, panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/etd/0, kind: point, value: 6.67, precision: 0.01, row: [ETD], column: [Steps / 1000, ''], x: 0.0, panel: (a)
    Best learning curves, position: {page: 8}}
- {id: figure4/a/etd/30, kind: point, value: 3.82, precision: 0.01, row: [ETD], column: [Steps / 1000, ''], x: 30.0, panel: (a)
    Best learning curves, position: {page: 8}}
- {id: figure4/a/etd/60, kind: point, value: 2.96, precision: 0.01, row: [ETD], column: [Steps / 1000, ''], x: 60.0, panel: (a)
    Best learning curves, position: {page: 8}}
- {id: figure4/a/etd/90, kind: point, value: 2.66, precision: 0.01, row: [ETD], column: [Steps / 1000, ''], x: 90.0, panel: (a)
    Best learning curves, position: {page: 8}}
- {id: figure4/a/etd/120, kind: point, value: 2.62, precision: 0.01, row: [ETD], column: [Steps / 1000, ''], x: 120.0,
  panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/a/etd/150, kind: point, value: 2.6, precision: 0.01, row: [ETD], column: [Steps / 1000, ''], x: 150.0,
  panel: (a) Best learning curves, position: {page: 8}}
- {id: figure4/b/etd-beta/0, kind: point, value: 5.27, precision: 0.01, low: 5.27, high: 5.28, row: [ETD(β)], column: [
    β or ν, ''], x: 0.0, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/etd-beta/0.2, kind: point, value: 4.87, precision: 0.01, low: 4.86, high: 4.88, row: [ETD(β)], column: [
    β or ν, ''], x: 0.2, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/etd-beta/0.4, kind: point, value: 4.23, precision: 0.01, low: 4.22, high: 4.24, row: [ETD(β)], column: [
    β or ν, ''], x: 0.4, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/etd-beta/0.6, kind: point, value: 3.4, precision: 0.01, low: 3.39, high: 3.41, row: [ETD(β)], column: [
    β or ν, ''], x: 0.6, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/etd-beta/0.8, kind: point, value: 2.72, precision: 0.01, low: 2.71, high: 2.73, row: [ETD(β)], column: [
    β or ν, ''], x: 0.8, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/etd-beta/1, kind: point, value: 2.59, precision: 0.01, low: 2.58, high: 2.61, row: [ETD(β)], column: [
    β or ν, ''], x: 1.0, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd1-beta/0, kind: point, value: 5.27, precision: 0.01, low: 5.27, high: 5.28, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.0, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd1-beta/0.2, kind: point, value: 2.57, precision: 0.01, low: 2.57, high: 2.58, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.2, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd1-beta/0.4, kind: point, value: 2.58, precision: 0.01, low: 2.57, high: 2.58, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.4, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd1-beta/0.6, kind: point, value: 2.58, precision: 0.01, low: 2.57, high: 2.59, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.6, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd1-beta/0.8, kind: point, value: 2.58, precision: 0.01, low: 2.56, high: 2.59, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 0.8, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd1-beta/1, kind: point, value: 6.67, precision: 0.01, low: 6.67, high: 6.67, row: [LC-ETD1(β)],
  column: [β or ν, ''], x: 1.0, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd2-nu/0, kind: point, value: 5.27, precision: 0.01, low: 5.27, high: 5.28, row: [LC-ETD2(ν)], column: [
    β or ν, ''], x: 0.0, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd2-nu/0.2, kind: point, value: 2.58, precision: 0.01, low: 2.57, high: 2.59, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 0.2, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd2-nu/0.4, kind: point, value: 2.58, precision: 0.01, low: 2.57, high: 2.59, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 0.4, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd2-nu/0.6, kind: point, value: 2.57, precision: 0.01, low: 2.56, high: 2.58, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 0.6, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd2-nu/0.8, kind: point, value: 2.56, precision: 0.01, low: 2.55, high: 2.57, row: [LC-ETD2(ν)],
  column: [β or ν, ''], x: 0.8, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd2-nu/1, kind: point, value: 2.57, precision: 0.01, low: 2.56, high: 2.58, row: [LC-ETD2(ν)], column: [
    β or ν, ''], x: 1.0, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd3-beta/0, kind: point, value: 2.57, precision: 0.01, low: 2.56, high: 2.58, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.0, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd3-beta/0.2, kind: point, value: 2.58, precision: 0.01, low: 2.57, high: 2.6, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.2, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd3-beta/0.4, kind: point, value: 2.58, precision: 0.01, low: 2.57, high: 2.59, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.4, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd3-beta/0.6, kind: point, value: 2.59, precision: 0.01, low: 2.57, high: 2.61, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.6, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd3-beta/0.8, kind: point, value: 2.59, precision: 0.01, low: 2.57, high: 2.61, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 0.8, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/b/lc-etd3-beta/1, kind: point, value: 6.67, precision: 0.01, low: 6.67, high: 6.67, row: [LC-ETD3(β)],
  column: [β or ν, ''], x: 1.0, panel: (b) Sensitivity to β or ν, position: {page: 8}}
- {id: figure4/c/beta-0.0/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.0/30, kind: point, value: 5.32, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 30.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.0/60, kind: point, value: 5.32, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.0/90, kind: point, value: 5.27, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 90.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.0/120, kind: point, value: 5.3, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 120.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.0/150, kind: point, value: 5.28, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 150.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.2/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 0.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.2/30, kind: point, value: 4.9, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 30.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.2/60, kind: point, value: 4.93, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 60.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.2/90, kind: point, value: 4.86, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 90.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.2/120, kind: point, value: 4.89, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 120.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.2/150, kind: point, value: 4.87, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 150.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.4/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 0.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.4/30, kind: point, value: 4.31, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 30.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.4/60, kind: point, value: 4.31, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 60.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.4/90, kind: point, value: 4.24, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 90.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.4/120, kind: point, value: 4.27, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 120.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.4/150, kind: point, value: 4.23, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 150.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.6/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 0.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.6/30, kind: point, value: 3.76, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 30.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.6/60, kind: point, value: 3.53, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 60.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.6/90, kind: point, value: 3.4, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 90.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.6/120, kind: point, value: 3.44, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 120.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.6/150, kind: point, value: 3.39, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 150.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.8/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 0.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.8/30, kind: point, value: 4.13, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 30.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.8/60, kind: point, value: 3.22, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 60.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.8/90, kind: point, value: 2.85, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 90.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.8/120, kind: point, value: 2.76, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 120.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-0.8/150, kind: point, value: 2.72, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 150.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-1.0/0, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-1.0/30, kind: point, value: 4.36, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 30.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-1.0/60, kind: point, value: 3.22, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-1.0/90, kind: point, value: 2.77, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 90.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-1.0/120, kind: point, value: 2.62, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 120.0, panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/c/beta-1.0/150, kind: point, value: 2.6, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 150.0,
  panel: (c) Best learning curves of ETD(β), position: {page: 8}}
- {id: figure4/d/beta-0.0/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.0/30, kind: point, value: 5.32, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 30.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.0/60, kind: point, value: 5.32, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.0/90, kind: point, value: 5.27, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 90.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.0/120, kind: point, value: 5.3, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 120.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.0/150, kind: point, value: 5.28, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 150.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.2/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 0.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.2/30, kind: point, value: 4.18, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 30.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.2/60, kind: point, value: 3.14, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 60.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.2/90, kind: point, value: 2.71, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 90.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.2/120, kind: point, value: 2.61, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 120.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.2/150, kind: point, value: 2.57, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 150.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.4/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 0.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.4/30, kind: point, value: 3.69, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 30.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.4/60, kind: point, value: 2.99, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 60.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.4/90, kind: point, value: 2.72, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 90.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.4/120, kind: point, value: 2.6, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 120.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.4/150, kind: point, value: 2.57, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 150.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.6/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 0.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.6/30, kind: point, value: 3.61, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 30.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.6/60, kind: point, value: 3.04, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 60.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.6/90, kind: point, value: 2.78, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 90.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.6/120, kind: point, value: 2.66, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 120.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.6/150, kind: point, value: 2.58, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 150.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.8/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 0.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.8/30, kind: point, value: 3.28, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 30.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.8/60, kind: point, value: 2.88, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 60.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.8/90, kind: point, value: 2.71, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 90.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.8/120, kind: point, value: 2.62, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 120.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-0.8/150, kind: point, value: 2.57, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 150.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-1.0/0, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-1.0/30, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 30.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-1.0/60, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-1.0/90, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 90.0,
  panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-1.0/120, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 120.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/d/beta-1.0/150, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 150.0, panel: (d) Best learning curves of LC-ETD1(β), position: {page: 8}}
- {id: figure4/e/nu-0.0/0, kind: point, value: 6.67, precision: 0.01, row: [ν = 0.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.0/30, kind: point, value: 5.32, precision: 0.01, row: [ν = 0.0], column: [Steps / 1000, ''], x: 30.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.0/60, kind: point, value: 5.32, precision: 0.01, row: [ν = 0.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.0/90, kind: point, value: 5.27, precision: 0.01, row: [ν = 0.0], column: [Steps / 1000, ''], x: 90.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.0/120, kind: point, value: 5.3, precision: 0.01, row: [ν = 0.0], column: [Steps / 1000, ''], x: 120.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.0/150, kind: point, value: 5.28, precision: 0.01, row: [ν = 0.0], column: [Steps / 1000, ''], x: 150.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.2/0, kind: point, value: 6.67, precision: 0.01, row: [ν = 0.2], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.2/30, kind: point, value: 4.26, precision: 0.01, row: [ν = 0.2], column: [Steps / 1000, ''], x: 30.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.2/60, kind: point, value: 3.18, precision: 0.01, row: [ν = 0.2], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.2/90, kind: point, value: 2.74, precision: 0.01, row: [ν = 0.2], column: [Steps / 1000, ''], x: 90.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.2/120, kind: point, value: 2.62, precision: 0.01, row: [ν = 0.2], column: [Steps / 1000, ''], x: 120.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.2/150, kind: point, value: 2.58, precision: 0.01, row: [ν = 0.2], column: [Steps / 1000, ''], x: 150.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.4/0, kind: point, value: 6.67, precision: 0.01, row: [ν = 0.4], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.4/30, kind: point, value: 4.13, precision: 0.01, row: [ν = 0.4], column: [Steps / 1000, ''], x: 30.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.4/60, kind: point, value: 3.24, precision: 0.01, row: [ν = 0.4], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.4/90, kind: point, value: 2.85, precision: 0.01, row: [ν = 0.4], column: [Steps / 1000, ''], x: 90.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.4/120, kind: point, value: 2.66, precision: 0.01, row: [ν = 0.4], column: [Steps / 1000, ''], x: 120.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.4/150, kind: point, value: 2.58, precision: 0.01, row: [ν = 0.4], column: [Steps / 1000, ''], x: 150.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.6/0, kind: point, value: 6.67, precision: 0.01, row: [ν = 0.6], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.6/30, kind: point, value: 3.42, precision: 0.01, row: [ν = 0.6], column: [Steps / 1000, ''], x: 30.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.6/60, kind: point, value: 2.91, precision: 0.01, row: [ν = 0.6], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.6/90, kind: point, value: 2.71, precision: 0.01, row: [ν = 0.6], column: [Steps / 1000, ''], x: 90.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.6/120, kind: point, value: 2.61, precision: 0.01, row: [ν = 0.6], column: [Steps / 1000, ''], x: 120.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.6/150, kind: point, value: 2.57, precision: 0.01, row: [ν = 0.6], column: [Steps / 1000, ''], x: 150.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.8/0, kind: point, value: 6.67, precision: 0.01, row: [ν = 0.8], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.8/30, kind: point, value: 3.07, precision: 0.01, row: [ν = 0.8], column: [Steps / 1000, ''], x: 30.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.8/60, kind: point, value: 2.75, precision: 0.01, row: [ν = 0.8], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.8/90, kind: point, value: 2.65, precision: 0.01, row: [ν = 0.8], column: [Steps / 1000, ''], x: 90.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.8/120, kind: point, value: 2.59, precision: 0.01, row: [ν = 0.8], column: [Steps / 1000, ''], x: 120.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-0.8/150, kind: point, value: 2.56, precision: 0.01, row: [ν = 0.8], column: [Steps / 1000, ''], x: 150.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-1.0/0, kind: point, value: 6.67, precision: 0.01, row: [ν = 1.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-1.0/30, kind: point, value: 2.92, precision: 0.01, row: [ν = 1.0], column: [Steps / 1000, ''], x: 30.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-1.0/60, kind: point, value: 2.73, precision: 0.01, row: [ν = 1.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-1.0/90, kind: point, value: 2.66, precision: 0.01, row: [ν = 1.0], column: [Steps / 1000, ''], x: 90.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-1.0/120, kind: point, value: 2.61, precision: 0.01, row: [ν = 1.0], column: [Steps / 1000, ''], x: 120.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/e/nu-1.0/150, kind: point, value: 2.57, precision: 0.01, row: [ν = 1.0], column: [Steps / 1000, ''], x: 150.0,
  panel: (e) Best learning curves of LC-ETD2(ν), position: {page: 8}}
- {id: figure4/f/beta-0.0/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.0/30, kind: point, value: 2.92, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 30.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.0/60, kind: point, value: 2.73, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.0/90, kind: point, value: 2.66, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''], x: 90.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.0/120, kind: point, value: 2.61, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 120.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.0/150, kind: point, value: 2.57, precision: 0.01, row: [β = 0.0], column: [Steps / 1000, ''],
  x: 150.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.2/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 0.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.2/30, kind: point, value: 3.05, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 30.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.2/60, kind: point, value: 2.8, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 60.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.2/90, kind: point, value: 2.72, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''], x: 90.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.2/120, kind: point, value: 2.64, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 120.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.2/150, kind: point, value: 2.58, precision: 0.01, row: [β = 0.2], column: [Steps / 1000, ''],
  x: 150.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.4/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 0.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.4/30, kind: point, value: 2.86, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 30.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.4/60, kind: point, value: 2.71, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 60.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.4/90, kind: point, value: 2.68, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''], x: 90.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.4/120, kind: point, value: 2.63, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 120.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.4/150, kind: point, value: 2.58, precision: 0.01, row: [β = 0.4], column: [Steps / 1000, ''],
  x: 150.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.6/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 0.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.6/30, kind: point, value: 3.07, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 30.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.6/60, kind: point, value: 2.81, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 60.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.6/90, kind: point, value: 2.74, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''], x: 90.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.6/120, kind: point, value: 2.65, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 120.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.6/150, kind: point, value: 2.59, precision: 0.01, row: [β = 0.6], column: [Steps / 1000, ''],
  x: 150.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.8/0, kind: point, value: 6.67, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 0.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.8/30, kind: point, value: 3.07, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 30.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.8/60, kind: point, value: 2.81, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 60.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.8/90, kind: point, value: 2.74, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''], x: 90.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.8/120, kind: point, value: 2.65, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 120.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-0.8/150, kind: point, value: 2.59, precision: 0.01, row: [β = 0.8], column: [Steps / 1000, ''],
  x: 150.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-1.0/0, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 0.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-1.0/30, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 30.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-1.0/60, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 60.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-1.0/90, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''], x: 90.0,
  panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-1.0/120, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 120.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure4/f/beta-1.0/150, kind: point, value: 6.67, precision: 0.01, row: [β = 1.0], column: [Steps / 1000, ''],
  x: 150.0, panel: (f) Best learning curves of LC-ETD3(β), position: {page: 8}}
- {id: figure5/lc-etd1-beta/bias2/0, kind: point, value: 1.0, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.0,
  panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/bias2/0.2, kind: point, value: 0.245, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.2,
  panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/bias2/0.4, kind: point, value: 0.058, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.4,
  panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/bias2/0.6, kind: point, value: 0.013, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.6,
  panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/bias2/0.8, kind: point, value: 0.003, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.8,
  panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/bias2/1, kind: point, value: 0.002, precision: 0.004, row: [bias^2], column: [β, ''], x: 1.0,
  panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/variance/0, kind: point, value: 0.0, precision: 0.004, row: [variance], column: [β, ''], x: 0.0,
  panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/variance/0.2, kind: point, value: 0.001, precision: 0.004, row: [variance], column: [β, ''],
  x: 0.2, panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/variance/0.4, kind: point, value: 0.014, precision: 0.004, row: [variance], column: [β, ''],
  x: 0.4, panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/variance/0.6, kind: point, value: 0.084, precision: 0.004, row: [variance], column: [β, ''],
  x: 0.6, panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/variance/0.8, kind: point, value: 0.392, precision: 0.004, row: [variance], column: [β, ''],
  x: 0.8, panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd1-beta/variance/1, kind: point, value: 1.0, precision: 0.004, row: [variance], column: [β, ''], x: 1.0,
  panel: LC-ETD1(β), position: {page: 9}}
- {id: figure5/lc-etd2-nu/bias2/scaled, kind: point, value: 0.152, precision: 0.004, row: [bias^2], column: ['', ''],
  x: Scaled, panel: LC-ETD2(ν), position: {page: 9}}
- {id: figure5/lc-etd2-nu/bias2/etd-beta, kind: point, value: 0.066, precision: 0.004, row: [bias^2], column: ['', ''],
  x: ETD(β), panel: LC-ETD2(ν), position: {page: 9}}
- {id: figure5/lc-etd2-nu/variance/scaled, kind: point, value: 0.006, precision: 0.004, row: [variance], column: ['',
    ''], x: Scaled, panel: LC-ETD2(ν), position: {page: 9}}
- {id: figure5/lc-etd2-nu/variance/etd-beta, kind: point, value: 0.017, precision: 0.004, row: [variance], column: ['',
    ''], x: ETD(β), panel: LC-ETD2(ν), position: {page: 9}}
- {id: figure5/lc-etd3-beta/bias2/0, kind: point, value: 0.015, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.0,
  panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/bias2/0.2, kind: point, value: 0.011, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.2,
  panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/bias2/0.4, kind: point, value: 0.007, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.4,
  panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/bias2/0.6, kind: point, value: 0.004, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.6,
  panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/bias2/0.8, kind: point, value: 0.003, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.8,
  panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/bias2/1, kind: point, value: 0.002, precision: 0.004, row: [bias^2], column: [β, ''], x: 1.0,
  panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/variance/0, kind: point, value: 0.103, precision: 0.004, row: [variance], column: [β, ''],
  x: 0.0, panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/variance/0.2, kind: point, value: 0.141, precision: 0.004, row: [variance], column: [β, ''],
  x: 0.2, panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/variance/0.4, kind: point, value: 0.206, precision: 0.004, row: [variance], column: [β, ''],
  x: 0.4, panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/variance/0.6, kind: point, value: 0.321, precision: 0.004, row: [variance], column: [β, ''],
  x: 0.6, panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/variance/0.8, kind: point, value: 0.543, precision: 0.004, row: [variance], column: [β, ''],
  x: 0.8, panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/lc-etd3-beta/variance/1, kind: point, value: 1.0, precision: 0.004, row: [variance], column: [β, ''], x: 1.0,
  panel: LC-ETD3(β), position: {page: 9}}
- {id: figure5/panel4/bias2/0, kind: point, value: 1.0, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.0, panel: '[panel
    4]', position: {page: 9}}
- {id: figure5/panel4/bias2/0.2, kind: point, value: 0.647, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.2,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure5/panel4/bias2/0.4, kind: point, value: 0.371, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.4,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure5/panel4/bias2/0.6, kind: point, value: 0.171, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.6,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure5/panel4/bias2/0.8, kind: point, value: 0.048, precision: 0.004, row: [bias^2], column: [β, ''], x: 0.8,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure5/panel4/bias2/1, kind: point, value: 0.002, precision: 0.004, row: [bias^2], column: [β, ''], x: 1.0, panel: '[panel
    4]', position: {page: 9}}
- {id: figure5/panel4/variance/0, kind: point, value: 0.0, precision: 0.004, row: [variance], column: [β, ''], x: 0.0,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure5/panel4/variance/0.2, kind: point, value: 0.0, precision: 0.004, row: [variance], column: [β, ''], x: 0.2,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure5/panel4/variance/0.4, kind: point, value: 0.0, precision: 0.004, row: [variance], column: [β, ''], x: 0.4,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure5/panel4/variance/0.6, kind: point, value: 0.002, precision: 0.004, row: [variance], column: [β, ''], x: 0.6,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure5/panel4/variance/0.8, kind: point, value: 0.014, precision: 0.004, row: [variance], column: [β, ''], x: 0.8,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure5/panel4/variance/1, kind: point, value: 1.0, precision: 0.004, row: [variance], column: [β, ''], x: 1.0,
  panel: '[panel 4]', position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/1, kind: point, value: 2.12, precision: 0.07, row: [β = 1.0], column: [Steps / 1000,
    ''], x: 1.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/2, kind: point, value: 0.138, precision: 0.004, row: [β = 1.0], column: [Steps /
      1000, ''], x: 2.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/3, kind: point, value: 0.092, precision: 0.003, row: [β = 1.0], column: [Steps /
      1000, ''], x: 3.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/4, kind: point, value: 2.54, precision: 0.08, row: [β = 1.0], column: [Steps / 1000,
    ''], x: 4.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/5, kind: point, value: 4.1, precision: 0.1, row: [β = 1.0], column: [Steps / 1000,
    ''], x: 5.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/6, kind: point, value: 0.181, precision: 0.006, row: [β = 1.0], column: [Steps /
      1000, ''], x: 6.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/7, kind: point, value: 0.159, precision: 0.005, row: [β = 1.0], column: [Steps /
      1000, ''], x: 7.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/8, kind: point, value: 0.074, precision: 0.002, low: 0.01, high: 0.213, row: [β =
      1.0], column: [Steps / 1000, ''], x: 8.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/9, kind: point, value: 0.174, precision: 0.005, row: [β = 1.0], column: [Steps /
      1000, ''], x: 9.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/10, kind: point, value: 0.113, precision: 0.004, row: [β = 1.0], column: [Steps /
      1000, ''], x: 10.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/11, kind: point, value: 0.249, precision: 0.008, row: [β = 1.0], column: [Steps /
      1000, ''], x: 11.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/12, kind: point, value: 0.258, precision: 0.008, row: [β = 1.0], column: [Steps /
      1000, ''], x: 12.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-1.0/100, kind: point, value: 0.258, precision: 0.008, row: [β = 1.0], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.8/20, kind: point, value: 0.00138, precision: 4.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 20.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.8/40, kind: point, value: 0.00139, precision: 4.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 40.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.8/60, kind: point, value: 0.00143, precision: 4.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 60.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.8/80, kind: point, value: 0.00135, precision: 4.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 80.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.8/100, kind: point, value: 0.00153, precision: 5.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.6/20, kind: point, value: 0.00134, precision: 4.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 20.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.6/40, kind: point, value: 0.00136, precision: 4.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 40.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.6/60, kind: point, value: 0.00141, precision: 4.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 60.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.6/80, kind: point, value: 0.00133, precision: 4.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 80.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.6/100, kind: point, value: 0.00151, precision: 5.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.4/20, kind: point, value: 0.00102, precision: 3.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 20.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.4/40, kind: point, value: 0.00114, precision: 4.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 40.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.4/60, kind: point, value: 0.00121, precision: 4.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 60.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.4/80, kind: point, value: 0.00115, precision: 4.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 80.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.4/100, kind: point, value: 0.00123, precision: 4.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.2/20, kind: point, value: 0.00111, precision: 3.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 20.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.2/40, kind: point, value: 0.00107, precision: 3.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 40.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.2/60, kind: point, value: 0.00099, precision: 3.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 60.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.2/80, kind: point, value: 0.00097, precision: 3.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 80.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.2/100, kind: point, value: 0.00082, precision: 3.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.0/20, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps /
      1000, ''], x: 20.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.0/40, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps /
      1000, ''], x: 40.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.0/60, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps /
      1000, ''], x: 60.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.0/80, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps /
      1000, ''], x: 80.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd1-beta/beta-0.0/100, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD1(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-1.0/20, kind: point, value: 0.0014, precision: 4.0e-05, row: [ν = 1.0], column: [Steps /
      1000, ''], x: 20.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-1.0/40, kind: point, value: 0.00141, precision: 4.0e-05, row: [ν = 1.0], column: [Steps /
      1000, ''], x: 40.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-1.0/60, kind: point, value: 0.00145, precision: 5.0e-05, row: [ν = 1.0], column: [Steps /
      1000, ''], x: 60.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-1.0/80, kind: point, value: 0.00137, precision: 4.0e-05, row: [ν = 1.0], column: [Steps /
      1000, ''], x: 80.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-1.0/100, kind: point, value: 0.00155, precision: 5.0e-05, row: [ν = 1.0], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.8/20, kind: point, value: 0.00139, precision: 4.0e-05, row: [ν = 0.8], column: [Steps /
      1000, ''], x: 20.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.8/40, kind: point, value: 0.0014, precision: 4.0e-05, row: [ν = 0.8], column: [Steps /
      1000, ''], x: 40.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.8/60, kind: point, value: 0.00145, precision: 4.0e-05, row: [ν = 0.8], column: [Steps /
      1000, ''], x: 60.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.8/80, kind: point, value: 0.00137, precision: 4.0e-05, row: [ν = 0.8], column: [Steps /
      1000, ''], x: 80.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.8/100, kind: point, value: 0.00155, precision: 5.0e-05, row: [ν = 0.8], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.6/20, kind: point, value: 0.00129, precision: 4.0e-05, row: [ν = 0.6], column: [Steps /
      1000, ''], x: 20.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.6/40, kind: point, value: 0.00134, precision: 4.0e-05, row: [ν = 0.6], column: [Steps /
      1000, ''], x: 40.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.6/60, kind: point, value: 0.0014, precision: 4.0e-05, row: [ν = 0.6], column: [Steps /
      1000, ''], x: 60.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.6/80, kind: point, value: 0.00133, precision: 4.0e-05, row: [ν = 0.6], column: [Steps /
      1000, ''], x: 80.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.6/100, kind: point, value: 0.0015, precision: 5.0e-05, row: [ν = 0.6], column: [Steps /
      1000, ''], x: 100.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.4/20, kind: point, value: 0.0009, precision: 3.0e-05, row: [ν = 0.4], column: [Steps /
      1000, ''], x: 20.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.4/40, kind: point, value: 0.00104, precision: 3.0e-05, row: [ν = 0.4], column: [Steps /
      1000, ''], x: 40.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.4/60, kind: point, value: 0.00112, precision: 3.0e-05, row: [ν = 0.4], column: [Steps /
      1000, ''], x: 60.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.4/80, kind: point, value: 0.00108, precision: 3.0e-05, row: [ν = 0.4], column: [Steps /
      1000, ''], x: 80.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.4/100, kind: point, value: 0.00111, precision: 3.0e-05, row: [ν = 0.4], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.2/20, kind: point, value: 0.00154, precision: 5.0e-05, row: [ν = 0.2], column: [Steps /
      1000, ''], x: 20.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.2/40, kind: point, value: 0.00135, precision: 4.0e-05, row: [ν = 0.2], column: [Steps /
      1000, ''], x: 40.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.2/60, kind: point, value: 0.0012, precision: 4.0e-05, row: [ν = 0.2], column: [Steps /
      1000, ''], x: 60.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.2/80, kind: point, value: 0.00115, precision: 4.0e-05, row: [ν = 0.2], column: [Steps /
      1000, ''], x: 80.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.2/100, kind: point, value: 0.00099, precision: 3.0e-05, row: [ν = 0.2], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.0/20, kind: point, value: 0.262, precision: 0.008, row: [ν = 0.0], column: [Steps / 1000,
    ''], x: 20.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.0/40, kind: point, value: 0.262, precision: 0.008, row: [ν = 0.0], column: [Steps / 1000,
    ''], x: 40.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.0/60, kind: point, value: 0.262, precision: 0.008, row: [ν = 0.0], column: [Steps / 1000,
    ''], x: 60.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.0/80, kind: point, value: 0.262, precision: 0.008, row: [ν = 0.0], column: [Steps / 1000,
    ''], x: 80.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd2-nu/nu-0.0/100, kind: point, value: 0.262, precision: 0.008, row: [ν = 0.0], column: [Steps / 1000,
    ''], x: 100.0, panel: LC-ETD2(ν), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/1, kind: point, value: 2.12, precision: 0.07, row: [β = 1.0], column: [Steps / 1000,
    ''], x: 1.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/2, kind: point, value: 0.138, precision: 0.004, row: [β = 1.0], column: [Steps /
      1000, ''], x: 2.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/3, kind: point, value: 0.092, precision: 0.003, row: [β = 1.0], column: [Steps /
      1000, ''], x: 3.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/4, kind: point, value: 2.54, precision: 0.08, row: [β = 1.0], column: [Steps / 1000,
    ''], x: 4.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/5, kind: point, value: 4.1, precision: 0.1, row: [β = 1.0], column: [Steps / 1000,
    ''], x: 5.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/6, kind: point, value: 0.181, precision: 0.006, row: [β = 1.0], column: [Steps /
      1000, ''], x: 6.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/7, kind: point, value: 0.159, precision: 0.005, row: [β = 1.0], column: [Steps /
      1000, ''], x: 7.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/8, kind: point, value: 0.074, precision: 0.002, low: 0.01, high: 0.213, row: [β =
      1.0], column: [Steps / 1000, ''], x: 8.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/9, kind: point, value: 0.174, precision: 0.005, row: [β = 1.0], column: [Steps /
      1000, ''], x: 9.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/10, kind: point, value: 0.113, precision: 0.004, row: [β = 1.0], column: [Steps /
      1000, ''], x: 10.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/11, kind: point, value: 0.249, precision: 0.008, row: [β = 1.0], column: [Steps /
      1000, ''], x: 11.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/12, kind: point, value: 0.258, precision: 0.008, row: [β = 1.0], column: [Steps /
      1000, ''], x: 12.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-1.0/100, kind: point, value: 0.258, precision: 0.008, row: [β = 1.0], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.8/20, kind: point, value: 0.00138, precision: 4.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 20.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.8/40, kind: point, value: 0.00139, precision: 4.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 40.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.8/60, kind: point, value: 0.00143, precision: 4.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 60.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.8/80, kind: point, value: 0.00135, precision: 4.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 80.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.8/100, kind: point, value: 0.00153, precision: 5.0e-05, row: [β = 0.8], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.6/20, kind: point, value: 0.00138, precision: 4.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 20.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.6/40, kind: point, value: 0.00139, precision: 4.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 40.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.6/60, kind: point, value: 0.00143, precision: 4.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 60.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.6/80, kind: point, value: 0.00135, precision: 4.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 80.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.6/100, kind: point, value: 0.00153, precision: 5.0e-05, row: [β = 0.6], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.4/20, kind: point, value: 0.00138, precision: 4.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 20.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.4/40, kind: point, value: 0.00139, precision: 4.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 40.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.4/60, kind: point, value: 0.00143, precision: 4.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 60.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.4/80, kind: point, value: 0.00135, precision: 4.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 80.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.4/100, kind: point, value: 0.00153, precision: 5.0e-05, row: [β = 0.4], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.2/20, kind: point, value: 0.00138, precision: 4.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 20.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.2/40, kind: point, value: 0.00139, precision: 4.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 40.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.2/60, kind: point, value: 0.00143, precision: 4.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 60.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.2/80, kind: point, value: 0.00135, precision: 4.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 80.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.2/100, kind: point, value: 0.00153, precision: 5.0e-05, row: [β = 0.2], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.0/20, kind: point, value: 0.00138, precision: 4.0e-05, row: [β = 0.0], column: [Steps
      / 1000, ''], x: 20.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.0/40, kind: point, value: 0.00139, precision: 4.0e-05, row: [β = 0.0], column: [Steps
      / 1000, ''], x: 40.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.0/60, kind: point, value: 0.00143, precision: 4.0e-05, row: [β = 0.0], column: [Steps
      / 1000, ''], x: 60.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.0/80, kind: point, value: 0.00135, precision: 4.0e-05, row: [β = 0.0], column: [Steps
      / 1000, ''], x: 80.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/lc-etd3-beta/beta-0.0/100, kind: point, value: 0.00153, precision: 5.0e-05, row: [β = 0.0], column: [Steps
      / 1000, ''], x: 100.0, panel: LC-ETD3(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-1.0/20, kind: point, value: 0.00138, precision: 4.0e-05, row: [β = 1.0], column: [Steps /
      1000, ''], x: 20.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-1.0/40, kind: point, value: 0.00139, precision: 4.0e-05, row: [β = 1.0], column: [Steps /
      1000, ''], x: 40.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-1.0/60, kind: point, value: 0.00143, precision: 4.0e-05, row: [β = 1.0], column: [Steps /
      1000, ''], x: 60.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-1.0/80, kind: point, value: 0.00135, precision: 4.0e-05, row: [β = 1.0], column: [Steps /
      1000, ''], x: 80.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-1.0/100, kind: point, value: 0.00153, precision: 5.0e-05, row: [β = 1.0], column: [Steps
      / 1000, ''], x: 100.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.8/20, kind: point, value: 0.0032, precision: 0.0001, row: [β = 0.8], column: [Steps / 1000,
    ''], x: 20.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.8/40, kind: point, value: 0.0033, precision: 0.0001, row: [β = 0.8], column: [Steps / 1000,
    ''], x: 40.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.8/60, kind: point, value: 0.0032, precision: 0.0001, row: [β = 0.8], column: [Steps / 1000,
    ''], x: 60.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.8/80, kind: point, value: 0.0032, precision: 0.0001, row: [β = 0.8], column: [Steps / 1000,
    ''], x: 80.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.8/100, kind: point, value: 0.0032, precision: 0.0001, row: [β = 0.8], column: [Steps /
      1000, ''], x: 100.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.6/20, kind: point, value: 0.0172, precision: 0.0005, row: [β = 0.6], column: [Steps / 1000,
    ''], x: 20.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.6/40, kind: point, value: 0.0175, precision: 0.0005, row: [β = 0.6], column: [Steps / 1000,
    ''], x: 40.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.6/60, kind: point, value: 0.0172, precision: 0.0005, row: [β = 0.6], column: [Steps / 1000,
    ''], x: 60.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.6/80, kind: point, value: 0.0174, precision: 0.0005, row: [β = 0.6], column: [Steps / 1000,
    ''], x: 80.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.6/100, kind: point, value: 0.0172, precision: 0.0005, row: [β = 0.6], column: [Steps /
      1000, ''], x: 100.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.4/20, kind: point, value: 0.052, precision: 0.002, row: [β = 0.4], column: [Steps / 1000,
    ''], x: 20.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.4/40, kind: point, value: 0.053, precision: 0.002, row: [β = 0.4], column: [Steps / 1000,
    ''], x: 40.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.4/60, kind: point, value: 0.052, precision: 0.002, row: [β = 0.4], column: [Steps / 1000,
    ''], x: 60.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.4/80, kind: point, value: 0.052, precision: 0.002, row: [β = 0.4], column: [Steps / 1000,
    ''], x: 80.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.4/100, kind: point, value: 0.052, precision: 0.002, row: [β = 0.4], column: [Steps / 1000,
    ''], x: 100.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.2/20, kind: point, value: 0.124, precision: 0.004, row: [β = 0.2], column: [Steps / 1000,
    ''], x: 20.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.2/40, kind: point, value: 0.124, precision: 0.004, row: [β = 0.2], column: [Steps / 1000,
    ''], x: 40.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.2/60, kind: point, value: 0.124, precision: 0.004, row: [β = 0.2], column: [Steps / 1000,
    ''], x: 60.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.2/80, kind: point, value: 0.124, precision: 0.004, row: [β = 0.2], column: [Steps / 1000,
    ''], x: 80.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.2/100, kind: point, value: 0.124, precision: 0.004, row: [β = 0.2], column: [Steps / 1000,
    ''], x: 100.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.0/20, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps / 1000,
    ''], x: 20.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.0/40, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps / 1000,
    ''], x: 40.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.0/60, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps / 1000,
    ''], x: 60.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.0/80, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps / 1000,
    ''], x: 80.0, panel: ETD(β), log: y, position: {page: 9}}
- {id: figure6/etd-beta/beta-0.0/100, kind: point, value: 0.258, precision: 0.008, row: [β = 0.0], column: [Steps / 1000,
    ''], x: 100.0, panel: ETD(β), log: y, position: {page: 9}}
