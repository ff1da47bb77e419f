format: 1
sources:
- kind: paper
  name: li25.pdf
  title: 'Multi-play Multi-armed Bandits with Shareable Arm Capacities Revisited: Settling Scarce Capacity'
  sha256: 2f8d72baa7d81f981d52ee2d0c954a8f25378ac587e1f53857094033ecadf78e
  reader: pdf/4
claims:
- {id: equation1, kind: equation, position: {page: 7}}
- {id: equation2, kind: equation, position: {page: 7}}
- {id: equation3, kind: equation, position: {page: 7}}
- {id: equation4, kind: equation, position: {page: 7}}
- {id: equation5, kind: equation, position: {page: 7}}
- {id: equation6, kind: equation, position: {page: 7}}
- {id: algorithm1, kind: algorithm, position: {page: 8}}
- {id: algorithm2, kind: algorithm, position: {page: 11}}
- {id: figure1, kind: figure, position: {page: 14}}
- id: setting/c
  kind: hyperparameter
  printed: '0.2'
  value: 0.2
  precision: 0.1
  row: [c]
  position: {page: 13}
- id: setting/l
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [l]
  position: {page: 13}
- id: setting/k
  kind: hyperparameter
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [K]
  position: {page: 13}
- id: setting/c-2
  kind: hyperparameter
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [c]
  position: {page: 13}
- {id: figure1/a/pc-capulo-d/0, kind: point, value: 1800.0, precision: 200.0, low: 1800.0, high: 1800.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 0.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/5, kind: point, value: 6100.0, precision: 200.0, low: 6100.0, high: 6100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 5.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/10, kind: point, value: 9300.0, precision: 200.0, low: 9300.0, high: 9300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/15, kind: point, value: 10100.0, precision: 200.0, low: 10000.0, high: 10100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/20, kind: point, value: 10600.0, precision: 200.0, low: 10400.0, high: 10700.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/25, kind: point, value: 10900.0, precision: 200.0, low: 10700.0, high: 11100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/30, kind: point, value: 11100.0, precision: 200.0, low: 10900.0, high: 11300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/35, kind: point, value: 11300.0, precision: 200.0, low: 11100.0, high: 11500.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/40, kind: point, value: 11400.0, precision: 200.0, low: 11200.0, high: 11700.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/45, kind: point, value: 11600.0, precision: 200.0, low: 11300.0, high: 11800.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/50, kind: point, value: 11600.0, precision: 200.0, low: 11300.0, high: 11900.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/55, kind: point, value: 11700.0, precision: 200.0, low: 11400.0, high: 11900.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/60, kind: point, value: 11700.0, precision: 200.0, low: 11400.0, high: 12000.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/65, kind: point, value: 11700.0, precision: 200.0, low: 11500.0, high: 12000.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/70, kind: point, value: 11800.0, precision: 200.0, low: 11500.0, high: 12100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/75, kind: point, value: 11800.0, precision: 200.0, low: 11500.0, high: 12100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/80, kind: point, value: 11900.0, precision: 200.0, low: 11600.0, high: 12100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/85, kind: point, value: 11900.0, precision: 200.0, low: 11600.0, high: 12200.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/90, kind: point, value: 11900.0, precision: 200.0, low: 11600.0, high: 12200.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capulo-d/95, kind: point, value: 12000.0, precision: 200.0, low: 11700.0, high: 12200.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/0, kind: point, value: 1800.0, precision: 200.0, low: 1800.0, high: 1800.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 0.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/5, kind: point, value: 6100.0, precision: 200.0, low: 6100.0, high: 6100.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 5.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/10, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/15, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/20, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/25, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/30, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/35, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/40, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/45, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/50, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/55, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/60, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/65, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/70, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/75, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/80, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/85, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/90, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/pc-capul-new/95, kind: point, value: 8900.0, precision: 200.0, low: 8800.0, high: 8900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/0, kind: point, value: 1800.0, precision: 200.0, low: 1800.0, high: 1900.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 0.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/5, kind: point, value: 5800.0, precision: 200.0, low: 5600.0, high: 6000.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 5.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/10, kind: point, value: 9500.0, precision: 200.0, low: 8500.0, high: 10600.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 10.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/15, kind: point, value: 13400.0, precision: 200.0, low: 11300.0, high: 15400.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 15.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/20, kind: point, value: 17100.0, precision: 200.0, low: 14000.0, high: 20200.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 20.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/25, kind: point, value: 20900.0, precision: 200.0, low: 16800.0, high: 25000.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 25.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/30, kind: point, value: 24600.0, precision: 200.0, low: 19400.0, high: 29700.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 30.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/35, kind: point, value: 28400.0, precision: 200.0, low: 22200.0, high: 34600.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 35.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/40, kind: point, value: 32100.0, precision: 200.0, low: 24800.0, high: 39300.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 40.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/45, kind: point, value: 35900.0, precision: 200.0, low: 27600.0, high: 44200.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 45.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/50, kind: point, value: 39600.0, precision: 200.0, low: 30200.0, high: 48900.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 50.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/55, kind: point, value: 43400.0, precision: 200.0, low: 32900.0, high: 53800.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 55.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/60, kind: point, value: 47100.0, precision: 200.0, low: 35600.0, high: 58500.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 60.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/65, kind: point, value: 50800.0, precision: 200.0, low: 38300.0, high: 63400.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 65.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/70, kind: point, value: 54500.0, precision: 200.0, low: 40900.0, high: 68200.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 70.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/75, kind: point, value: 58300.0, precision: 200.0, low: 43700.0, high: 73000.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 75.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/80, kind: point, value: 62000.0, precision: 200.0, low: 46300.0, high: 77800.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 80.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/85, kind: point, value: 65800.0, precision: 200.0, low: 49000.0, high: 82600.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 85.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/90, kind: point, value: 69600.0, precision: 200.0, low: 51600.0, high: 87600.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 90.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/orch/95, kind: point, value: 73200.0, precision: 200.0, low: 54700.0, high: 91800.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 95.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/0, kind: point, value: 1900.0, precision: 200.0, low: 1900.0, high: 1900.0, row: [MPSES�], column: [
    T�mes s�ots, Re�ret], x: 0.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/5, kind: point, value: 6600.0, precision: 200.0, low: 6600.0, high: 6700.0, row: [MPSES�], column: [
    T�mes s�ots, Re�ret], x: 5.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/10, kind: point, value: 10900.0, precision: 200.0, low: 10800.0, high: 10900.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/15, kind: point, value: 13900.0, precision: 200.0, low: 12400.0, high: 15400.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/20, kind: point, value: 16800.0, precision: 200.0, low: 14800.0, high: 18800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/25, kind: point, value: 19100.0, precision: 200.0, low: 17100.0, high: 21100.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/30, kind: point, value: 21300.0, precision: 200.0, low: 19400.0, high: 23300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/35, kind: point, value: 23300.0, precision: 200.0, low: 21100.0, high: 25600.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/40, kind: point, value: 25400.0, precision: 200.0, low: 23100.0, high: 27600.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/45, kind: point, value: 26600.0, precision: 200.0, low: 24400.0, high: 28800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/50, kind: point, value: 28000.0, precision: 200.0, low: 24800.0, high: 31200.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/55, kind: point, value: 29900.0, precision: 200.0, low: 26700.0, high: 33100.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/60, kind: point, value: 31000.0, precision: 200.0, low: 27600.0, high: 34500.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/65, kind: point, value: 32800.0, precision: 200.0, low: 29400.0, high: 36200.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/70, kind: point, value: 33700.0, precision: 200.0, low: 30300.0, high: 37200.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/75, kind: point, value: 35500.0, precision: 200.0, low: 32000.0, high: 39000.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/80, kind: point, value: 36400.0, precision: 200.0, low: 32800.0, high: 39900.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/85, kind: point, value: 37900.0, precision: 200.0, low: 34100.0, high: 41800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/90, kind: point, value: 38800.0, precision: 200.0, low: 34900.0, high: 42700.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/a/mpses/95, kind: point, value: 40000.0, precision: 200.0, low: 35000.0, high: 45000.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (a) K = 10, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/0, kind: point, value: 3100.0, precision: 300.0, low: 3100.0, high: 3100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 0.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/5, kind: point, value: 10900.0, precision: 300.0, low: 10900.0, high: 10900.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 5.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/10, kind: point, value: 18800.0, precision: 300.0, low: 18800.0, high: 18800.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/15, kind: point, value: 26700.0, precision: 300.0, low: 26700.0, high: 26700.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/20, kind: point, value: 32300.0, precision: 300.0, low: 32200.0, high: 32300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/25, kind: point, value: 34000.0, precision: 300.0, low: 33700.0, high: 34300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/30, kind: point, value: 35100.0, precision: 300.0, low: 34800.0, high: 35300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/35, kind: point, value: 35700.0, precision: 300.0, low: 35200.0, high: 36100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/40, kind: point, value: 36000.0, precision: 300.0, low: 35400.0, high: 36700.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/45, kind: point, value: 36400.0, precision: 300.0, low: 35800.0, high: 36900.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/50, kind: point, value: 36600.0, precision: 300.0, low: 36000.0, high: 37300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/55, kind: point, value: 36800.0, precision: 300.0, low: 36200.0, high: 37500.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/60, kind: point, value: 37000.0, precision: 300.0, low: 36300.0, high: 37600.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/65, kind: point, value: 37100.0, precision: 300.0, low: 36400.0, high: 37800.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/70, kind: point, value: 37200.0, precision: 300.0, low: 36500.0, high: 37900.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/75, kind: point, value: 37300.0, precision: 300.0, low: 36600.0, high: 37900.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/80, kind: point, value: 37300.0, precision: 300.0, low: 36700.0, high: 38000.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/85, kind: point, value: 37400.0, precision: 300.0, low: 36700.0, high: 38100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/90, kind: point, value: 37500.0, precision: 300.0, low: 36800.0, high: 38100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capulo-d/95, kind: point, value: 37500.0, precision: 300.0, low: 36900.0, high: 38200.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/0, kind: point, value: 3100.0, precision: 300.0, low: 3100.0, high: 3100.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 0.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/5, kind: point, value: 10900.0, precision: 300.0, low: 10900.0, high: 10900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 5.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/10, kind: point, value: 18800.0, precision: 300.0, low: 18800.0, high: 18800.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/15, kind: point, value: 26700.0, precision: 300.0, low: 26700.0, high: 26700.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/20, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/25, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/30, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/35, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/40, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/45, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/50, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/55, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/60, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/65, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/70, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/75, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/80, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/85, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/90, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/pc-capul-new/95, kind: point, value: 31500.0, precision: 300.0, low: 31400.0, high: 31500.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/0, kind: point, value: 3300.0, precision: 300.0, low: 3200.0, high: 3300.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 0.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/5, kind: point, value: 11000.0, precision: 300.0, low: 10700.0, high: 11300.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 5.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/10, kind: point, value: 18500.0, precision: 300.0, low: 17600.0, high: 19400.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 10.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/15, kind: point, value: 26000.0, precision: 300.0, low: 24000.0, high: 28000.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 15.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/20, kind: point, value: 33500.0, precision: 300.0, low: 30200.0, high: 36700.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 20.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/25, kind: point, value: 40900.0, precision: 300.0, low: 36400.0, high: 45400.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 25.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/30, kind: point, value: 48400.0, precision: 300.0, low: 42500.0, high: 54200.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 30.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/35, kind: point, value: 55800.0, precision: 300.0, low: 48700.0, high: 62900.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 35.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/40, kind: point, value: 63300.0, precision: 300.0, low: 54800.0, high: 71700.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 40.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/45, kind: point, value: 70700.0, precision: 300.0, low: 61000.0, high: 80500.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 45.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/50, kind: point, value: 78200.0, precision: 300.0, low: 67200.0, high: 89200.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 50.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/55, kind: point, value: 85700.0, precision: 300.0, low: 73600.0, high: 97800.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 55.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/60, kind: point, value: 93200.0, precision: 300.0, low: 80300.0, high: 106200.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 60.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/65, kind: point, value: 100700.0, precision: 300.0, low: 86900.0, high: 114400.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 65.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/70, kind: point, value: 108100.0, precision: 300.0, low: 93600.0, high: 122500.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 70.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/75, kind: point, value: 115300.0, precision: 300.0, low: 99900.0, high: 130600.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 75.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/80, kind: point, value: 122600.0, precision: 300.0, low: 106100.0, high: 139000.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/85, kind: point, value: 129700.0, precision: 300.0, low: 112000.0, high: 147500.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/90, kind: point, value: 137100.0, precision: 300.0, low: 118200.0, high: 155900.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/orch/95, kind: point, value: 144200.0, precision: 300.0, low: 124100.0, high: 164400.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/0, kind: point, value: 3300.0, precision: 300.0, low: 3300.0, high: 3300.0, row: [MPSES�], column: [
    T�mes s�ots, Re�ret], x: 0.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/5, kind: point, value: 11800.0, precision: 300.0, low: 11800.0, high: 11800.0, row: [MPSES�], column: [
    T�mes s�ots, Re�ret], x: 5.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/10, kind: point, value: 20300.0, precision: 300.0, low: 20200.0, high: 20300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/15, kind: point, value: 28800.0, precision: 300.0, low: 28800.0, high: 28800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/20, kind: point, value: 36500.0, precision: 300.0, low: 36400.0, high: 36600.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/25, kind: point, value: 42200.0, precision: 300.0, low: 40700.0, high: 43800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/30, kind: point, value: 47700.0, precision: 300.0, low: 45100.0, high: 50300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/35, kind: point, value: 55200.0, precision: 300.0, low: 51500.0, high: 58800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/40, kind: point, value: 59900.0, precision: 300.0, low: 56300.0, high: 63600.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/45, kind: point, value: 64600.0, precision: 300.0, low: 60900.0, high: 68300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/50, kind: point, value: 69100.0, precision: 300.0, low: 65300.0, high: 72800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/55, kind: point, value: 73800.0, precision: 300.0, low: 70200.0, high: 77400.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/60, kind: point, value: 77700.0, precision: 300.0, low: 72900.0, high: 82400.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/65, kind: point, value: 81500.0, precision: 300.0, low: 75500.0, high: 87400.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/70, kind: point, value: 85500.0, precision: 300.0, low: 79600.0, high: 91500.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/75, kind: point, value: 88300.0, precision: 300.0, low: 82300.0, high: 94300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/80, kind: point, value: 91700.0, precision: 300.0, low: 84300.0, high: 99100.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/85, kind: point, value: 94300.0, precision: 300.0, low: 86700.0, high: 101800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/90, kind: point, value: 96900.0, precision: 300.0, low: 89000.0, high: 104700.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/b/mpses/95, kind: point, value: 100600.0, precision: 300.0, low: 92700.0, high: 108400.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (b) K = 20, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/0, kind: point, value: 4900.0, precision: 500.0, low: 4900.0, high: 4900.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 0.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/5, kind: point, value: 16900.0, precision: 500.0, low: 16900.0, high: 16900.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 5.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/10, kind: point, value: 29100.0, precision: 500.0, low: 29100.0, high: 29100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/15, kind: point, value: 41100.0, precision: 500.0, low: 41100.0, high: 41100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/20, kind: point, value: 53200.0, precision: 500.0, low: 53200.0, high: 53200.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/25, kind: point, value: 65400.0, precision: 500.0, low: 65400.0, high: 65400.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/30, kind: point, value: 74300.0, precision: 500.0, low: 74300.0, high: 74300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/35, kind: point, value: 77800.0, precision: 500.0, low: 77700.0, high: 78000.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/40, kind: point, value: 80800.0, precision: 500.0, low: 80200.0, high: 81400.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/45, kind: point, value: 82800.0, precision: 500.0, low: 81900.0, high: 83700.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/50, kind: point, value: 83900.0, precision: 500.0, low: 82900.0, high: 84900.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/55, kind: point, value: 84700.0, precision: 500.0, low: 83700.0, high: 85700.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/60, kind: point, value: 85200.0, precision: 500.0, low: 84100.0, high: 86400.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/65, kind: point, value: 85700.0, precision: 500.0, low: 84700.0, high: 86800.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/70, kind: point, value: 86200.0, precision: 500.0, low: 85000.0, high: 87300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/75, kind: point, value: 86600.0, precision: 500.0, low: 85400.0, high: 87700.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/80, kind: point, value: 86900.0, precision: 500.0, low: 85700.0, high: 88000.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/85, kind: point, value: 87200.0, precision: 500.0, low: 86000.0, high: 88300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/90, kind: point, value: 87400.0, precision: 500.0, low: 86200.0, high: 88600.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capulo-d/95, kind: point, value: 87600.0, precision: 500.0, low: 86500.0, high: 88800.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/0, kind: point, value: 4900.0, precision: 500.0, low: 4900.0, high: 4900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 0.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/5, kind: point, value: 16900.0, precision: 500.0, low: 16900.0, high: 16900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 5.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/10, kind: point, value: 29100.0, precision: 500.0, low: 29100.0, high: 29100.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/15, kind: point, value: 41100.0, precision: 500.0, low: 41100.0, high: 41100.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/20, kind: point, value: 53200.0, precision: 500.0, low: 53200.0, high: 53200.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/25, kind: point, value: 65400.0, precision: 500.0, low: 65400.0, high: 65400.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/30, kind: point, value: 72800.0, precision: 500.0, low: 72700.0, high: 72800.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/35, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/40, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/45, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/50, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/55, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/60, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/65, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/70, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/75, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/80, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/85, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/90, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/pc-capul-new/95, kind: point, value: 72800.0, precision: 500.0, low: 72800.0, high: 72900.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/0, kind: point, value: 5000.0, precision: 500.0, low: 4900.0, high: 5100.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 0.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/5, kind: point, value: 16900.0, precision: 500.0, low: 16700.0, high: 17100.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 5.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/10, kind: point, value: 28700.0, precision: 500.0, low: 27800.0, high: 29700.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 10.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/15, kind: point, value: 40500.0, precision: 500.0, low: 38800.0, high: 42300.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 15.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/20, kind: point, value: 52300.0, precision: 500.0, low: 49600.0, high: 55000.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 20.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/25, kind: point, value: 64100.0, precision: 500.0, low: 60600.0, high: 67600.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 25.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/30, kind: point, value: 75900.0, precision: 500.0, low: 71400.0, high: 80400.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 30.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/35, kind: point, value: 87600.0, precision: 500.0, low: 82300.0, high: 92900.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 35.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/40, kind: point, value: 99400.0, precision: 500.0, low: 93200.0, high: 105700.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 40.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/45, kind: point, value: 111200.0, precision: 500.0, low: 104100.0, high: 118300.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/50, kind: point, value: 123000.0, precision: 500.0, low: 115200.0, high: 130800.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/55, kind: point, value: 134800.0, precision: 500.0, low: 126400.0, high: 143100.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/60, kind: point, value: 146600.0, precision: 500.0, low: 137700.0, high: 155500.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/65, kind: point, value: 158300.0, precision: 500.0, low: 148800.0, high: 167800.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/70, kind: point, value: 170200.0, precision: 500.0, low: 160200.0, high: 180200.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/75, kind: point, value: 181900.0, precision: 500.0, low: 171300.0, high: 192600.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/80, kind: point, value: 193800.0, precision: 500.0, low: 182600.0, high: 204900.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/85, kind: point, value: 205500.0, precision: 500.0, low: 193800.0, high: 217300.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/90, kind: point, value: 217500.0, precision: 500.0, low: 205100.0, high: 229800.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/orch/95, kind: point, value: 229100.0, precision: 500.0, low: 216000.0, high: 242100.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/0, kind: point, value: 5100.0, precision: 500.0, low: 5000.0, high: 5100.0, row: [MPSES�], column: [
    T�mes s�ots, Re�ret], x: 0.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/5, kind: point, value: 18100.0, precision: 500.0, low: 18000.0, high: 18100.0, row: [MPSES�], column: [
    T�mes s�ots, Re�ret], x: 5.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/10, kind: point, value: 31000.0, precision: 500.0, low: 31000.0, high: 31000.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/15, kind: point, value: 43900.0, precision: 500.0, low: 43900.0, high: 43900.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/20, kind: point, value: 56800.0, precision: 500.0, low: 56800.0, high: 56800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/25, kind: point, value: 69900.0, precision: 500.0, low: 69900.0, high: 69900.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/30, kind: point, value: 82200.0, precision: 500.0, low: 82000.0, high: 82300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/35, kind: point, value: 92200.0, precision: 500.0, low: 91500.0, high: 92800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/40, kind: point, value: 101800.0, precision: 500.0, low: 100000.0, high: 103700.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/45, kind: point, value: 113600.0, precision: 500.0, low: 110100.0, high: 117100.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/50, kind: point, value: 122500.0, precision: 500.0, low: 118800.0, high: 126200.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/55, kind: point, value: 135000.0, precision: 500.0, low: 129800.0, high: 140300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/60, kind: point, value: 146500.0, precision: 500.0, low: 139500.0, high: 153500.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/65, kind: point, value: 154900.0, precision: 500.0, low: 147700.0, high: 162200.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/70, kind: point, value: 163200.0, precision: 500.0, low: 155700.0, high: 170600.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/75, kind: point, value: 171500.0, precision: 500.0, low: 163800.0, high: 179300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/80, kind: point, value: 179200.0, precision: 500.0, low: 170700.0, high: 187600.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/85, kind: point, value: 188600.0, precision: 500.0, low: 179700.0, high: 197500.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/90, kind: point, value: 197600.0, precision: 500.0, low: 188600.0, high: 206600.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/c/mpses/95, kind: point, value: 204900.0, precision: 500.0, low: 195800.0, high: 213900.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (c) K = 30, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/0, kind: point, value: 6200.0, precision: 600.0, low: 6200.0, high: 6200.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 0.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/5, kind: point, value: 21300.0, precision: 600.0, low: 21300.0, high: 21300.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 5.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/10, kind: point, value: 36800.0, precision: 600.0, low: 36800.0, high: 36800.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/15, kind: point, value: 52100.0, precision: 600.0, low: 52100.0, high: 52100.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/20, kind: point, value: 67400.0, precision: 600.0, low: 67400.0, high: 67400.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/25, kind: point, value: 83000.0, precision: 600.0, low: 83000.0, high: 83000.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/30, kind: point, value: 98600.0, precision: 600.0, low: 98600.0, high: 98600.0, row: [PC-CapUL_o�d],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/35, kind: point, value: 114100.0, precision: 600.0, low: 114100.0, high: 114100.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 35.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/40, kind: point, value: 125300.0, precision: 600.0, low: 125200.0, high: 125400.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 40.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/45, kind: point, value: 129900.0, precision: 600.0, low: 129700.0, high: 130000.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 45.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/50, kind: point, value: 134100.0, precision: 600.0, low: 133700.0, high: 134500.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 50.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/55, kind: point, value: 137200.0, precision: 600.0, low: 136700.0, high: 137800.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 55.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/60, kind: point, value: 139700.0, precision: 600.0, low: 139000.0, high: 140400.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 60.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/65, kind: point, value: 141500.0, precision: 600.0, low: 140400.0, high: 142600.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 65.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/70, kind: point, value: 142700.0, precision: 600.0, low: 141200.0, high: 144200.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 70.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/75, kind: point, value: 143500.0, precision: 600.0, low: 141900.0, high: 145200.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 75.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/80, kind: point, value: 144200.0, precision: 600.0, low: 142500.0, high: 145900.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 80.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/85, kind: point, value: 144800.0, precision: 600.0, low: 143000.0, high: 146500.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 85.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/90, kind: point, value: 145300.0, precision: 600.0, low: 143500.0, high: 147100.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 90.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capulo-d/95, kind: point, value: 145700.0, precision: 600.0, low: 143900.0, high: 147600.0, row: [
    PC-CapUL_o�d], column: [T�mes s�ots, Re�ret], x: 95.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/0, kind: point, value: 6200.0, precision: 600.0, low: 6200.0, high: 6200.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 0.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/5, kind: point, value: 21300.0, precision: 600.0, low: 21300.0, high: 21300.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 5.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/10, kind: point, value: 36800.0, precision: 600.0, low: 36800.0, high: 36800.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/15, kind: point, value: 52100.0, precision: 600.0, low: 52100.0, high: 52100.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/20, kind: point, value: 67400.0, precision: 600.0, low: 67400.0, high: 67400.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/25, kind: point, value: 83000.0, precision: 600.0, low: 83000.0, high: 83000.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/30, kind: point, value: 98600.0, precision: 600.0, low: 98600.0, high: 98600.0, row: [PC-CapUL_new],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/35, kind: point, value: 114100.0, precision: 600.0, low: 114100.0, high: 114100.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 35.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/40, kind: point, value: 123500.0, precision: 600.0, low: 123400.0, high: 123500.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 40.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/45, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 45.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/50, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 50.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/55, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 55.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/60, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 60.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/65, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 65.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/70, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 70.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/75, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 75.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/80, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 80.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/85, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 85.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/90, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 90.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/pc-capul-new/95, kind: point, value: 123500.0, precision: 600.0, low: 123500.0, high: 123600.0, row: [
    PC-CapUL_new], column: [T�mes s�ots, Re�ret], x: 95.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/0, kind: point, value: 6300.0, precision: 600.0, low: 6300.0, high: 6400.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 0.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/5, kind: point, value: 21500.0, precision: 600.0, low: 21000.0, high: 22000.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 5.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/10, kind: point, value: 36400.0, precision: 600.0, low: 34500.0, high: 38400.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 10.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/15, kind: point, value: 51300.0, precision: 600.0, low: 47600.0, high: 54900.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 15.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/20, kind: point, value: 66100.0, precision: 600.0, low: 60500.0, high: 71800.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 20.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/25, kind: point, value: 80900.0, precision: 600.0, low: 73200.0, high: 88500.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 25.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/30, kind: point, value: 95700.0, precision: 600.0, low: 86000.0, high: 105500.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 30.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/35, kind: point, value: 110500.0, precision: 600.0, low: 98700.0, high: 122300.0, row: [Orch], column: [
    T�mes s�ots, Re�ret], x: 35.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/40, kind: point, value: 125300.0, precision: 600.0, low: 111400.0, high: 139300.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/45, kind: point, value: 140100.0, precision: 600.0, low: 124100.0, high: 156100.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/50, kind: point, value: 154900.0, precision: 600.0, low: 136800.0, high: 173100.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/55, kind: point, value: 169700.0, precision: 600.0, low: 149400.0, high: 189900.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/60, kind: point, value: 184500.0, precision: 600.0, low: 162100.0, high: 206900.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/65, kind: point, value: 199300.0, precision: 600.0, low: 175100.0, high: 223500.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/70, kind: point, value: 214100.0, precision: 600.0, low: 188400.0, high: 239900.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/75, kind: point, value: 228700.0, precision: 600.0, low: 201900.0, high: 255600.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/80, kind: point, value: 243400.0, precision: 600.0, low: 215600.0, high: 271200.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/85, kind: point, value: 257900.0, precision: 600.0, low: 229100.0, high: 286600.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/90, kind: point, value: 272500.0, precision: 600.0, low: 242900.0, high: 302100.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/orch/95, kind: point, value: 286900.0, precision: 600.0, low: 256500.0, high: 317300.0, row: [Orch],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/0, kind: point, value: 6400.0, precision: 600.0, low: 6400.0, high: 6400.0, row: [MPSES�], column: [
    T�mes s�ots, Re�ret], x: 0.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/5, kind: point, value: 22700.0, precision: 600.0, low: 22700.0, high: 22700.0, row: [MPSES�], column: [
    T�mes s�ots, Re�ret], x: 5.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/10, kind: point, value: 39200.0, precision: 600.0, low: 39200.0, high: 39200.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 10.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/15, kind: point, value: 55600.0, precision: 600.0, low: 55600.0, high: 55600.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 15.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/20, kind: point, value: 72000.0, precision: 600.0, low: 71900.0, high: 72000.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 20.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/25, kind: point, value: 88700.0, precision: 600.0, low: 88700.0, high: 88700.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 25.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/30, kind: point, value: 105300.0, precision: 600.0, low: 105300.0, high: 105300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 30.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/35, kind: point, value: 122000.0, precision: 600.0, low: 122000.0, high: 122000.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 35.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/40, kind: point, value: 137700.0, precision: 600.0, low: 137600.0, high: 137800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 40.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/45, kind: point, value: 150800.0, precision: 600.0, low: 148700.0, high: 152900.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 45.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/50, kind: point, value: 163600.0, precision: 600.0, low: 160400.0, high: 166800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 50.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/55, kind: point, value: 178600.0, precision: 600.0, low: 174300.0, high: 182900.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 55.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/60, kind: point, value: 190400.0, precision: 600.0, low: 185900.0, high: 195000.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 60.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/65, kind: point, value: 206500.0, precision: 600.0, low: 202300.0, high: 210800.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 65.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/70, kind: point, value: 221400.0, precision: 600.0, low: 215200.0, high: 227500.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 70.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/75, kind: point, value: 237200.0, precision: 600.0, low: 230800.0, high: 243700.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 75.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/80, kind: point, value: 250900.0, precision: 600.0, low: 243500.0, high: 258200.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 80.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/85, kind: point, value: 262100.0, precision: 600.0, low: 254400.0, high: 269900.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 85.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/90, kind: point, value: 273100.0, precision: 600.0, low: 264900.0, high: 281300.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 90.0, panel: (d) K = 40, position: {page: 14}}
- {id: figure1/d/mpses/95, kind: point, value: 284100.0, precision: 600.0, low: 275500.0, high: 292700.0, row: [MPSES�],
  column: [T�mes s�ots, Re�ret], x: 95.0, panel: (d) K = 40, position: {page: 14}}
