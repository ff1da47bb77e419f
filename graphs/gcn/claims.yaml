format: 1
sources:
- kind: paper
  name: paper.pdf
  title: SEMI-SUPERVISED CLASSIFICATION WITH GRAPH CONVOLUTIONAL NETWORKS
  sha256: 56d3949909502ae7dbdfcde556946ca1d37025cde8e889d7ac0bd31be42cd3c2
  reader: pdf/3
claims:
- {id: equation1, kind: equation, position: {page: 1}}
- {id: equation2, kind: equation, position: {page: 2}}
- {id: equation3, kind: equation, position: {page: 2}}
- {id: equation4, kind: equation, position: {page: 2}}
- {id: equation5, kind: equation, position: {page: 2}}
- {id: equation6, kind: equation, position: {page: 3}}
- {id: equation7, kind: equation, position: {page: 3}}
- {id: equation8, kind: equation, position: {page: 3}}
- {id: equation9, kind: equation, position: {page: 3}}
- {id: figure1, kind: figure, position: {page: 4}}
- {id: equation10, kind: equation, position: {page: 4}}
- id: table1/citeseer/citation-network/nodes
  kind: cell
  printed: 3,327
  value: 3327.0
  precision: 1.0
  row: [Citeseer, Citation network]
  column: [Nodes]
  position: {page: 5}
- id: table1/citeseer/citation-network/edges
  kind: cell
  printed: 4,732
  value: 4732.0
  precision: 1.0
  row: [Citeseer, Citation network]
  column: [Edges]
  position: {page: 5}
- id: table1/citeseer/citation-network/classes
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [Citeseer, Citation network]
  column: [Classes]
  position: {page: 5}
- id: table1/citeseer/citation-network/features
  kind: cell
  printed: 3,703
  value: 3703.0
  precision: 1.0
  row: [Citeseer, Citation network]
  column: [Features]
  position: {page: 5}
- id: table1/citeseer/citation-network/label-rate
  kind: cell
  printed: '0.036'
  value: 0.036
  precision: 0.001
  row: [Citeseer, Citation network]
  column: [Label rate]
  position: {page: 5}
- id: table1/cora/citation-network/nodes
  kind: cell
  printed: 2,708
  value: 2708.0
  precision: 1.0
  row: [Cora, Citation network]
  column: [Nodes]
  position: {page: 5}
- id: table1/cora/citation-network/edges
  kind: cell
  printed: 5,429
  value: 5429.0
  precision: 1.0
  row: [Cora, Citation network]
  column: [Edges]
  position: {page: 5}
- id: table1/cora/citation-network/classes
  kind: cell
  printed: '7'
  value: 7.0
  precision: 1.0
  row: [Cora, Citation network]
  column: [Classes]
  position: {page: 5}
- id: table1/cora/citation-network/features
  kind: cell
  printed: 1,433
  value: 1433.0
  precision: 1.0
  row: [Cora, Citation network]
  column: [Features]
  position: {page: 5}
- id: table1/cora/citation-network/label-rate
  kind: cell
  printed: '0.052'
  value: 0.052
  precision: 0.001
  row: [Cora, Citation network]
  column: [Label rate]
  position: {page: 5}
- id: table1/pubmed/citation-network/nodes
  kind: cell
  printed: 19,717
  value: 19717.0
  precision: 1.0
  row: [Pubmed, Citation network]
  column: [Nodes]
  position: {page: 5}
- id: table1/pubmed/citation-network/edges
  kind: cell
  printed: 44,338
  value: 44338.0
  precision: 1.0
  row: [Pubmed, Citation network]
  column: [Edges]
  position: {page: 5}
- id: table1/pubmed/citation-network/classes
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [Pubmed, Citation network]
  column: [Classes]
  position: {page: 5}
- id: table1/pubmed/citation-network/features
  kind: cell
  printed: '500'
  value: 500.0
  precision: 1.0
  row: [Pubmed, Citation network]
  column: [Features]
  position: {page: 5}
- id: table1/pubmed/citation-network/label-rate
  kind: cell
  printed: '0.003'
  value: 0.003
  precision: 0.001
  row: [Pubmed, Citation network]
  column: [Label rate]
  position: {page: 5}
- id: table1/nell/knowledge-graph/nodes
  kind: cell
  printed: 65,755
  value: 65755.0
  precision: 1.0
  row: [NELL, Knowledge graph]
  column: [Nodes]
  position: {page: 5}
- id: table1/nell/knowledge-graph/edges
  kind: cell
  printed: 266,144
  value: 266144.0
  precision: 1.0
  row: [NELL, Knowledge graph]
  column: [Edges]
  position: {page: 5}
- id: table1/nell/knowledge-graph/classes
  kind: cell
  printed: '210'
  value: 210.0
  precision: 1.0
  row: [NELL, Knowledge graph]
  column: [Classes]
  position: {page: 5}
- id: table1/nell/knowledge-graph/features
  kind: cell
  printed: 5,414
  value: 5414.0
  precision: 1.0
  row: [NELL, Knowledge graph]
  column: [Features]
  position: {page: 5}
- id: table1/nell/knowledge-graph/label-rate
  kind: cell
  printed: '0.001'
  value: 0.001
  precision: 0.001
  row: [NELL, Knowledge graph]
  column: [Label rate]
  position: {page: 5}
- id: table2/manireg/citeseer
  kind: cell
  printed: '60.1'
  value: 60.1
  precision: 0.1
  row: [ManiReg]
  column: [Citeseer]
  position: {page: 7}
- id: table2/manireg/cora
  kind: cell
  printed: '59.5'
  value: 59.5
  precision: 0.1
  row: [ManiReg]
  column: [Cora]
  position: {page: 7}
- id: table2/manireg/pubmed
  kind: cell
  printed: '70.7'
  value: 70.7
  precision: 0.1
  row: [ManiReg]
  column: [Pubmed]
  position: {page: 7}
- id: table2/manireg/nell
  kind: cell
  printed: '21.8'
  value: 21.8
  precision: 0.1
  row: [ManiReg]
  column: [NELL]
  position: {page: 7}
- id: table2/semiemb/citeseer
  kind: cell
  printed: '59.6'
  value: 59.6
  precision: 0.1
  row: [SemiEmb]
  column: [Citeseer]
  position: {page: 7}
- id: table2/semiemb/cora
  kind: cell
  printed: '59.0'
  value: 59.0
  precision: 0.1
  row: [SemiEmb]
  column: [Cora]
  position: {page: 7}
- id: table2/semiemb/pubmed
  kind: cell
  printed: '71.1'
  value: 71.1
  precision: 0.1
  row: [SemiEmb]
  column: [Pubmed]
  position: {page: 7}
- id: table2/semiemb/nell
  kind: cell
  printed: '26.7'
  value: 26.7
  precision: 0.1
  row: [SemiEmb]
  column: [NELL]
  position: {page: 7}
- id: table2/lp/citeseer
  kind: cell
  printed: '45.3'
  value: 45.3
  precision: 0.1
  row: [LP]
  column: [Citeseer]
  position: {page: 7}
- id: table2/lp/cora
  kind: cell
  printed: '68.0'
  value: 68.0
  precision: 0.1
  row: [LP]
  column: [Cora]
  position: {page: 7}
- id: table2/lp/pubmed
  kind: cell
  printed: '63.0'
  value: 63.0
  precision: 0.1
  row: [LP]
  column: [Pubmed]
  position: {page: 7}
- id: table2/lp/nell
  kind: cell
  printed: '26.5'
  value: 26.5
  precision: 0.1
  row: [LP]
  column: [NELL]
  position: {page: 7}
- id: table2/deepwalk/citeseer
  kind: cell
  printed: '43.2'
  value: 43.2
  precision: 0.1
  row: [DeepWalk]
  column: [Citeseer]
  position: {page: 7}
- id: table2/deepwalk/cora
  kind: cell
  printed: '67.2'
  value: 67.2
  precision: 0.1
  row: [DeepWalk]
  column: [Cora]
  position: {page: 7}
- id: table2/deepwalk/pubmed
  kind: cell
  printed: '65.3'
  value: 65.3
  precision: 0.1
  row: [DeepWalk]
  column: [Pubmed]
  position: {page: 7}
- id: table2/deepwalk/nell
  kind: cell
  printed: '58.1'
  value: 58.1
  precision: 0.1
  row: [DeepWalk]
  column: [NELL]
  position: {page: 7}
- id: table2/ica/citeseer
  kind: cell
  printed: '69.1'
  value: 69.1
  precision: 0.1
  row: [ICA]
  column: [Citeseer]
  position: {page: 7}
- id: table2/ica/cora
  kind: cell
  printed: '75.1'
  value: 75.1
  precision: 0.1
  row: [ICA]
  column: [Cora]
  position: {page: 7}
- id: table2/ica/pubmed
  kind: cell
  printed: '73.9'
  value: 73.9
  precision: 0.1
  row: [ICA]
  column: [Pubmed]
  position: {page: 7}
- id: table2/ica/nell
  kind: cell
  printed: '23.1'
  value: 23.1
  precision: 0.1
  row: [ICA]
  column: [NELL]
  position: {page: 7}
- id: table2/planetoid/citeseer
  kind: cell
  printed: 64.7 (26s)
  value: 64.7
  precision: 0.1
  row: [Planetoid*]
  column: [Citeseer]
  position: {page: 7}
- id: table2/planetoid/cora
  kind: cell
  printed: 75.7 (13s)
  value: 75.7
  precision: 0.1
  row: [Planetoid*]
  column: [Cora]
  position: {page: 7}
- id: table2/planetoid/pubmed
  kind: cell
  printed: 77.2 (25s)
  value: 77.2
  precision: 0.1
  row: [Planetoid*]
  column: [Pubmed]
  position: {page: 7}
- id: table2/planetoid/nell
  kind: cell
  printed: 61.9 (185s)
  value: 61.9
  precision: 0.1
  row: [Planetoid*]
  column: [NELL]
  position: {page: 7}
- id: table2/gcn-this-paper/citeseer
  kind: cell
  printed: 70.3 (7s)
  value: 70.3
  precision: 0.1
  row: [GCN (this paper)]
  column: [Citeseer]
  position: {page: 7}
- id: table2/gcn-this-paper/cora
  kind: cell
  printed: 81.5 (4s)
  value: 81.5
  precision: 0.1
  row: [GCN (this paper)]
  column: [Cora]
  position: {page: 7}
- id: table2/gcn-this-paper/pubmed
  kind: cell
  printed: 79.0 (38s)
  value: 79.0
  precision: 0.1
  row: [GCN (this paper)]
  column: [Pubmed]
  position: {page: 7}
- id: table2/gcn-this-paper/nell
  kind: cell
  printed: 66.0 (48s)
  value: 66.0
  precision: 0.1
  row: [GCN (this paper)]
  column: [NELL]
  position: {page: 7}
- id: table2/gcn-rand-splits/citeseer
  kind: cell
  printed: 67.9 ± 0.5
  value: 67.9
  precision: 0.1
  spread: 0.5
  row: [GCN (rand. splits)]
  column: [Citeseer]
  position: {page: 7}
- id: table2/gcn-rand-splits/cora
  kind: cell
  printed: 80.1 ± 0.5
  value: 80.1
  precision: 0.1
  spread: 0.5
  row: [GCN (rand. splits)]
  column: [Cora]
  position: {page: 7}
- id: table2/gcn-rand-splits/pubmed
  kind: cell
  printed: 78.9 ± 0.7
  value: 78.9
  precision: 0.1
  spread: 0.7
  row: [GCN (rand. splits)]
  column: [Pubmed]
  position: {page: 7}
- id: table2/gcn-rand-splits/nell
  kind: cell
  printed: 58.4 ± 1.7
  value: 58.4
  precision: 0.1
  spread: 1.7
  row: [GCN (rand. splits)]
  column: [NELL]
  position: {page: 7}
- id: table3/chebyshev-filter-eq-5/k-3/k-k-0-tk-l-xthetak/citeseer
  kind: cell
  printed: '69.8'
  value: 69.8
  precision: 0.1
  row: [Chebyshev filter (Eq. 5), K = 3, ∑K k=0 T_k(L̃)XΘ_k]
  column: [Citeseer]
  position: {page: 7}
- id: table3/chebyshev-filter-eq-5/k-3/k-k-0-tk-l-xthetak/cora
  kind: cell
  printed: '79.5'
  value: 79.5
  precision: 0.1
  row: [Chebyshev filter (Eq. 5), K = 3, ∑K k=0 T_k(L̃)XΘ_k]
  column: [Cora]
  position: {page: 7}
- id: table3/chebyshev-filter-eq-5/k-3/k-k-0-tk-l-xthetak/pubmed
  kind: cell
  printed: '74.4'
  value: 74.4
  precision: 0.1
  row: [Chebyshev filter (Eq. 5), K = 3, ∑K k=0 T_k(L̃)XΘ_k]
  column: [Pubmed]
  position: {page: 7}
- id: table3/chebyshev-filter-eq-5/k-2/k-k-0-tk-l-xthetak/citeseer
  kind: cell
  printed: '69.6'
  value: 69.6
  precision: 0.1
  row: [Chebyshev filter (Eq. 5), K = 2, ∑K k=0 T_k(L̃)XΘ_k]
  column: [Citeseer]
  position: {page: 7}
- id: table3/chebyshev-filter-eq-5/k-2/k-k-0-tk-l-xthetak/cora
  kind: cell
  printed: '81.2'
  value: 81.2
  precision: 0.1
  row: [Chebyshev filter (Eq. 5), K = 2, ∑K k=0 T_k(L̃)XΘ_k]
  column: [Cora]
  position: {page: 7}
- id: table3/chebyshev-filter-eq-5/k-2/k-k-0-tk-l-xthetak/pubmed
  kind: cell
  printed: '73.8'
  value: 73.8
  precision: 0.1
  row: [Chebyshev filter (Eq. 5), K = 2, ∑K k=0 T_k(L̃)XΘ_k]
  column: [Pubmed]
  position: {page: 7}
- id: table3/1st-order-model-eq-6/xtheta0-plus-d-1-2-ad-1-2-xtheta1/citeseer
  kind: cell
  printed: '68.3'
  value: 68.3
  precision: 0.1
  row: [1^st-order model (Eq. 6), XΘ_0 + D^-(1⁄2) AD^-(1⁄2) XΘ_1]
  column: [Citeseer]
  position: {page: 7}
- id: table3/1st-order-model-eq-6/xtheta0-plus-d-1-2-ad-1-2-xtheta1/cora
  kind: cell
  printed: '80.0'
  value: 80.0
  precision: 0.1
  row: [1^st-order model (Eq. 6), XΘ_0 + D^-(1⁄2) AD^-(1⁄2) XΘ_1]
  column: [Cora]
  position: {page: 7}
- id: table3/1st-order-model-eq-6/xtheta0-plus-d-1-2-ad-1-2-xtheta1/pubmed
  kind: cell
  printed: '77.5'
  value: 77.5
  precision: 0.1
  row: [1^st-order model (Eq. 6), XΘ_0 + D^-(1⁄2) AD^-(1⁄2) XΘ_1]
  column: [Pubmed]
  position: {page: 7}
- id: table3/single-parameter-eq-7/in-plus-d-1-2-ad-1-2-xtheta/citeseer
  kind: cell
  printed: '69.3'
  value: 69.3
  precision: 0.1
  row: [Single parameter (Eq. 7), (I_N + D^-(1⁄2) AD^-1⁄2 )XΘ]
  column: [Citeseer]
  position: {page: 7}
- id: table3/single-parameter-eq-7/in-plus-d-1-2-ad-1-2-xtheta/cora
  kind: cell
  printed: '79.2'
  value: 79.2
  precision: 0.1
  row: [Single parameter (Eq. 7), (I_N + D^-(1⁄2) AD^-1⁄2 )XΘ]
  column: [Cora]
  position: {page: 7}
- id: table3/single-parameter-eq-7/in-plus-d-1-2-ad-1-2-xtheta/pubmed
  kind: cell
  printed: '77.4'
  value: 77.4
  precision: 0.1
  row: [Single parameter (Eq. 7), (I_N + D^-(1⁄2) AD^-1⁄2 )XΘ]
  column: [Pubmed]
  position: {page: 7}
- id: table3/renormalization-trick-eq-8/d-1-2-ad-1-2-xtheta/citeseer
  kind: cell
  printed: '70.3'
  value: 70.3
  precision: 0.1
  row: [Renormalization trick (Eq. 8), D̃^-(1⁄2) ÃD̃^-(1⁄2) XΘ]
  column: [Citeseer]
  position: {page: 7}
- id: table3/renormalization-trick-eq-8/d-1-2-ad-1-2-xtheta/cora
  kind: cell
  printed: '81.5'
  value: 81.5
  precision: 0.1
  row: [Renormalization trick (Eq. 8), D̃^-(1⁄2) ÃD̃^-(1⁄2) XΘ]
  column: [Cora]
  position: {page: 7}
- id: table3/renormalization-trick-eq-8/d-1-2-ad-1-2-xtheta/pubmed
  kind: cell
  printed: '79.0'
  value: 79.0
  precision: 0.1
  row: [Renormalization trick (Eq. 8), D̃^-(1⁄2) ÃD̃^-(1⁄2) XΘ]
  column: [Pubmed]
  position: {page: 7}
- id: table3/1st-order-term-only/d-1-2-ad-1-2-xtheta/citeseer
  kind: cell
  printed: '68.7'
  value: 68.7
  precision: 0.1
  row: [1^st-order term only, D^-(1⁄2) AD^-(1⁄2) XΘ]
  column: [Citeseer]
  position: {page: 7}
- id: table3/1st-order-term-only/d-1-2-ad-1-2-xtheta/cora
  kind: cell
  printed: '80.5'
  value: 80.5
  precision: 0.1
  row: [1^st-order term only, D^-(1⁄2) AD^-(1⁄2) XΘ]
  column: [Cora]
  position: {page: 7}
- id: table3/1st-order-term-only/d-1-2-ad-1-2-xtheta/pubmed
  kind: cell
  printed: '77.8'
  value: 77.8
  precision: 0.1
  row: [1^st-order term only, D^-(1⁄2) AD^-(1⁄2) XΘ]
  column: [Pubmed]
  position: {page: 7}
- id: table3/multi-layer-perceptron/xtheta/citeseer
  kind: cell
  printed: '46.5'
  value: 46.5
  precision: 0.1
  row: [Multi-layer perceptron, XΘ]
  column: [Citeseer]
  position: {page: 7}
- id: table3/multi-layer-perceptron/xtheta/cora
  kind: cell
  printed: '55.1'
  value: 55.1
  precision: 0.1
  row: [Multi-layer perceptron, XΘ]
  column: [Cora]
  position: {page: 7}
- id: table3/multi-layer-perceptron/xtheta/pubmed
  kind: cell
  printed: '71.4'
  value: 71.4
  precision: 0.1
  row: [Multi-layer perceptron, XΘ]
  column: [Pubmed]
  position: {page: 7}
- {id: figure2, kind: figure, position: {page: 8}}
- {id: equation11, kind: equation, position: {page: 8}}
- id: algorithm1
  kind: algorithm
  part: appendix
  position: {page: 11}
- id: equation12
  kind: equation
  part: appendix
  position: {page: 11}
- id: equation13
  kind: equation
  part: appendix
  position: {page: 11}
- {id: figure3, kind: figure, part: appendix, position: {page: 12}}
- {id: figure4, kind: figure, part: appendix, position: {page: 13}}
- id: equation14
  kind: equation
  part: appendix
  position: {page: 14}
- {id: figure5, kind: figure, part: appendix, position: {page: 14}}
- id: setting/epochs
  kind: hyperparameter
  printed: '200'
  value: 200.0
  precision: 1.0
  row: [epochs]
  position: {page: 6}
- id: setting/learning-rate
  kind: hyperparameter
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [learning rate]
  position: {page: 6}
- id: setting/units
  kind: hyperparameter
  printed: '32'
  value: 32.0
  precision: 1.0
  row: [units]
  position: {page: 6}
- id: setting/iterations
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [iterations]
  position: {page: 6}
- id: setting/runs
  kind: hyperparameter
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [runs]
  position: {page: 7}
- id: setting/iterations-2
  kind: hyperparameter
  printed: '300'
  value: 300.0
  precision: 1.0
  row: [iterations]
  part: appendix
  position: {page: 12}
- id: setting/epochs-2
  kind: hyperparameter
  printed: '400'
  value: 400.0
  precision: 1.0
  row: [epochs]
  part: appendix
  position: {page: 14}
- {id: figure2/gpu/1000, kind: point, value: 0.00253, precision: 7.0e-05, row: [GPU], column: ['# Edges', Sec./epoch],
  x: 1000.0, log: xy, position: {page: 8}}
- {id: figure2/gpu/10000, kind: point, value: 0.0041, precision: 0.0001, row: [GPU], column: ['# Edges', Sec./epoch],
  x: 10000.0, log: xy, position: {page: 8}}
- {id: figure2/gpu/100000, kind: point, value: 0.0288, precision: 0.0008, row: [GPU], column: ['# Edges', Sec./epoch],
  x: 100000.0, log: xy, position: {page: 8}}
- {id: figure2/gpu/1000000, kind: point, value: 0.304, precision: 0.009, row: [GPU], column: ['# Edges', Sec./epoch],
  x: 1000000.0, log: xy, position: {page: 8}}
- {id: figure2/cpu/1000, kind: point, value: 0.0027, precision: 8.0e-05, row: [CPU], column: ['# Edges', Sec./epoch],
  x: 1000.0, log: xy, position: {page: 8}}
- {id: figure2/cpu/10000, kind: point, value: 0.013, precision: 0.0004, row: [CPU], column: ['# Edges', Sec./epoch], x: 10000.0,
  log: xy, position: {page: 8}}
- {id: figure2/cpu/100000, kind: point, value: 0.114, precision: 0.003, row: [CPU], column: ['# Edges', Sec./epoch], x: 100000.0,
  log: xy, position: {page: 8}}
- {id: figure2/cpu/1000000, kind: point, value: 1.07, precision: 0.03, row: [CPU], column: ['# Edges', Sec./epoch], x: 1000000.0,
  log: xy, position: {page: 8}}
- {id: figure2/cpu/10000000, kind: point, value: 9.0, precision: 0.3, row: [CPU], column: ['# Edges', Sec./epoch], x: 10000000.0,
  log: xy, position: {page: 8}}
- {id: figure3/b/blue-circles/minus-0.0643, kind: point, value: 0.0229, precision: 0.0003, row: ['[blue circles]'], column: [
    '', ''], x: -0.0643, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/blue-circles/minus-0.0329, kind: point, value: -0.0197, precision: 0.0003, row: ['[blue circles]'], column: [
    '', ''], x: -0.0329, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/blue-circles/minus-0.0311, kind: point, value: -0.0825, precision: 0.0003, row: ['[blue circles]'], column: [
    '', ''], x: -0.0311, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/blue-circles/minus-0.0225, kind: point, value: -0.0339, precision: 0.0003, row: ['[blue circles]'], column: [
    '', ''], x: -0.0225, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/blue-circles/minus-0.0222, kind: point, value: -0.0301, precision: 0.0003, row: ['[blue circles]'], column: [
    '', ''], x: -0.0222, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/blue-circles/minus-0.0136, kind: point, value: -0.0119, precision: 0.0003, row: ['[blue circles]'], column: [
    '', ''], x: -0.0136, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/blue-circles/minus-0.0082, kind: point, value: -0.0056, precision: 0.0003, row: ['[blue circles]'], column: [
    '', ''], x: -0.0082, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/blue-circles/minus-0.0065, kind: point, value: -0.0217, precision: 0.0003, row: ['[blue circles]'], column: [
    '', ''], x: -0.0065, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/blue-circles/minus-0.0029, kind: point, value: -0.0203, precision: 0.0003, row: ['[blue circles]'], column: [
    '', ''], x: -0.0029, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/blue-circles/0, kind: point, value: -0.0278, precision: 0.0003, row: ['[blue circles]'], column: ['',
    ''], x: 0.0, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/green-circles/minus-0.0817, kind: point, value: -0.0353, precision: 0.0003, row: ['[green circles]'],
  column: ['', ''], x: -0.0817, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/green-circles/minus-0.072, kind: point, value: -0.0172, precision: 0.0003, row: ['[green circles]'],
  column: ['', ''], x: -0.072, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/green-circles/minus-0.0614, kind: point, value: -0.0152, precision: 0.0003, row: ['[green circles]'],
  column: ['', ''], x: -0.0614, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/green-circles/minus-0.06, kind: point, value: -0.0363, precision: 0.0003, row: ['[green circles]'], column: [
    '', ''], x: -0.06, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/green-circles/minus-0.0502, kind: point, value: -0.0369, precision: 0.0003, row: ['[green circles]'],
  column: ['', ''], x: -0.0502, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/green-circles/minus-0.0363, kind: point, value: -0.0551, precision: 0.0003, row: ['[green circles]'],
  column: ['', ''], x: -0.0363, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/green-circles/minus-0.03, kind: point, value: -0.0453, precision: 0.0003, row: ['[green circles]'], column: [
    '', ''], x: -0.03, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/red-circles/0.0208, kind: point, value: -0.1079, precision: 0.0003, row: ['[red circles]'], column: [
    '', ''], x: 0.0208, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/red-circles/0.0222, kind: point, value: -0.1058, precision: 0.0003, row: ['[red circles]'], column: [
    '', ''], x: 0.0222, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/red-circles/0.0442, kind: point, value: -0.1464, precision: 0.0003, row: ['[red circles]'], column: [
    '', ''], x: 0.0442, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/red-circles/0.0455, kind: point, value: -0.1507, precision: 0.0003, row: ['[red circles]'], column: [
    '', ''], x: 0.0455, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/red-circles/0.054, kind: point, value: -0.1481, precision: 0.0003, row: ['[red circles]'], column: [
    '', ''], x: 0.054, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.1483, kind: point, value: -0.0784, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.1483, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.1452, kind: point, value: -0.0844, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.1452, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.1102, kind: point, value: -0.0288, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.1102, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.1016, kind: point, value: -0.031, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.1016, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.092, kind: point, value: -0.014, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.092, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.0845, kind: point, value: -0.04, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.0845, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.0837, kind: point, value: -0.0381, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.0837, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.0813, kind: point, value: -0.0373, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.0813, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.0756, kind: point, value: -0.0462, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.0756, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.0722, kind: point, value: -0.0547, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.0722, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.066, kind: point, value: -0.0383, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.066, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure3/b/purple-circles/minus-0.0611, kind: point, value: -0.0352, precision: 0.0003, row: ['[purple circles]'],
  column: ['', ''], x: -0.0611, panel: (b) Random weight embedding, part: appendix, position: {page: 12}}
- {id: figure5/citeseer/train/1, kind: point, value: 0.7362, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 1.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train/2, kind: point, value: 0.8315, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 2.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train/3, kind: point, value: 0.8753, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 3.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train/4, kind: point, value: 0.8723, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 4.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train/5, kind: point, value: 0.8626, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 5.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train/6, kind: point, value: 0.8567, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 6.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train/7, kind: point, value: 0.8414, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 7.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train/8, kind: point, value: 0.8409, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 8.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train/9, kind: point, value: 0.7141, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 9.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train/10, kind: point, value: 0.7306, precision: 0.0006, row: [Train], column: [Number of layers,
    Accuracy], x: 10.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/1, kind: point, value: 0.7193, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 1.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/2, kind: point, value: 0.7713, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 2.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/3, kind: point, value: 0.7478, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 3.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/4, kind: point, value: 0.7355, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 4.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/5, kind: point, value: 0.7382, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 5.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/6, kind: point, value: 0.7397, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 6.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/7, kind: point, value: 0.7301, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 7.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/8, kind: point, value: 0.7349, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 8.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/9, kind: point, value: 0.6269, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 9.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test/10, kind: point, value: 0.6411, precision: 0.0006, row: [Test], column: [Number of layers,
    Accuracy], x: 10.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/1, kind: point, value: 0.7362, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 1.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/2, kind: point, value: 0.8315, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 2.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/3, kind: point, value: 0.8774, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 3.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/4, kind: point, value: 0.8798, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 4.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/5, kind: point, value: 0.8799, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 5.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/6, kind: point, value: 0.8762, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 6.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/7, kind: point, value: 0.8741, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 7.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/8, kind: point, value: 0.8701, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 8.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/9, kind: point, value: 0.8657, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 9.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/train-residual/10, kind: point, value: 0.8657, precision: 0.0006, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 10.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/1, kind: point, value: 0.7193, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 1.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/2, kind: point, value: 0.7713, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 2.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/3, kind: point, value: 0.7535, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 3.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/4, kind: point, value: 0.7388, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 4.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/5, kind: point, value: 0.7331, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 5.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/6, kind: point, value: 0.7355, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 6.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/7, kind: point, value: 0.7289, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 7.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/8, kind: point, value: 0.7406, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 8.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/9, kind: point, value: 0.7331, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 9.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/citeseer/test-residual/10, kind: point, value: 0.7307, precision: 0.0006, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 10.0, panel: Citeseer, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/1, kind: point, value: 0.5834, precision: 0.0007, row: [Train], column: [Number of layers, Accuracy],
  x: 1.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/2, kind: point, value: 0.9162, precision: 0.0007, row: [Train], column: [Number of layers, Accuracy],
  x: 2.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/3, kind: point, value: 0.9342, precision: 0.0007, row: [Train], column: [Number of layers, Accuracy],
  x: 3.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/4, kind: point, value: 0.9313, precision: 0.0007, row: [Train], column: [Number of layers, Accuracy],
  x: 4.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/5, kind: point, value: 0.9211, precision: 0.0007, row: [Train], column: [Number of layers, Accuracy],
  x: 5.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/6, kind: point, value: 0.9196, precision: 0.0007, row: [Train], column: [Number of layers, Accuracy],
  x: 6.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/7, kind: point, value: 0.9096, precision: 0.0007, row: [Train], column: [Number of layers, Accuracy],
  x: 7.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/8, kind: point, value: 0.8762, precision: 0.0007, row: [Train], column: [Number of layers, Accuracy],
  x: 8.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/9, kind: point, value: 0.7875, precision: 0.0007, row: [Train], column: [Number of layers, Accuracy],
  x: 9.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train/10, kind: point, value: 0.7055, precision: 0.0007, row: [Train], column: [Number of layers,
    Accuracy], x: 10.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/1, kind: point, value: 0.555, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 1.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/2, kind: point, value: 0.8826, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 2.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/3, kind: point, value: 0.8822, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 3.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/4, kind: point, value: 0.8785, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 4.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/5, kind: point, value: 0.8719, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 5.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/6, kind: point, value: 0.8715, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 6.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/7, kind: point, value: 0.8682, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 7.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/8, kind: point, value: 0.8305, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 8.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/9, kind: point, value: 0.7416, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 9.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test/10, kind: point, value: 0.6919, precision: 0.0007, row: [Test], column: [Number of layers, Accuracy],
  x: 10.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/1, kind: point, value: 0.5834, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 1.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/2, kind: point, value: 0.9162, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 2.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/3, kind: point, value: 0.9339, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 3.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/4, kind: point, value: 0.9389, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 4.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/5, kind: point, value: 0.9382, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 5.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/6, kind: point, value: 0.937, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 6.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/7, kind: point, value: 0.9365, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 7.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/8, kind: point, value: 0.9345, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 8.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/9, kind: point, value: 0.9344, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 9.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/train-residual/10, kind: point, value: 0.9326, precision: 0.0007, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 10.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/1, kind: point, value: 0.555, precision: 0.0007, row: [Test (Residual)], column: [Number
      of layers, Accuracy], x: 1.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/2, kind: point, value: 0.8826, precision: 0.0007, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 2.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/3, kind: point, value: 0.8789, precision: 0.0007, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 3.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/4, kind: point, value: 0.8815, precision: 0.0007, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 4.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/5, kind: point, value: 0.8693, precision: 0.0007, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 5.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/6, kind: point, value: 0.8719, precision: 0.0007, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 6.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/7, kind: point, value: 0.8671, precision: 0.0007, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 7.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/8, kind: point, value: 0.8708, precision: 0.0007, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 8.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/9, kind: point, value: 0.8693, precision: 0.0007, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 9.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/cora/test-residual/10, kind: point, value: 0.8659, precision: 0.0007, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 10.0, panel: Cora, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/1, kind: point, value: 0.7932, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 1.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/2, kind: point, value: 0.8726, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 2.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/3, kind: point, value: 0.8765, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 3.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/4, kind: point, value: 0.8739, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 4.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/5, kind: point, value: 0.864, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 5.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/6, kind: point, value: 0.8579, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 6.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/7, kind: point, value: 0.8569, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 7.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/8, kind: point, value: 0.8526, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 8.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/9, kind: point, value: 0.8503, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 9.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train/10, kind: point, value: 0.7587, precision: 0.0002, row: [Train], column: [Number of layers,
    Accuracy], x: 10.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/1, kind: point, value: 0.7915, precision: 0.0002, row: [Test], column: [Number of layers, Accuracy],
  x: 1.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/2, kind: point, value: 0.8675, precision: 0.0002, row: [Test], column: [Number of layers, Accuracy],
  x: 2.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/3, kind: point, value: 0.8675, precision: 0.0002, row: [Test], column: [Number of layers, Accuracy],
  x: 3.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/4, kind: point, value: 0.86, precision: 0.0002, row: [Test], column: [Number of layers, Accuracy],
  x: 4.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/5, kind: point, value: 0.8525, precision: 0.0002, row: [Test], column: [Number of layers, Accuracy],
  x: 5.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/6, kind: point, value: 0.8496, precision: 0.0002, row: [Test], column: [Number of layers, Accuracy],
  x: 6.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/7, kind: point, value: 0.8458, precision: 0.0002, row: [Test], column: [Number of layers, Accuracy],
  x: 7.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/8, kind: point, value: 0.843, precision: 0.0002, row: [Test], column: [Number of layers, Accuracy],
  x: 8.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/9, kind: point, value: 0.84, precision: 0.0002, row: [Test], column: [Number of layers, Accuracy],
  x: 9.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test/10, kind: point, value: 0.7506, precision: 0.0002, row: [Test], column: [Number of layers,
    Accuracy], x: 10.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/1, kind: point, value: 0.7932, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 1.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/2, kind: point, value: 0.8725, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 2.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/3, kind: point, value: 0.879, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 3.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/4, kind: point, value: 0.8803, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 4.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/5, kind: point, value: 0.8774, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 5.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/6, kind: point, value: 0.8768, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 6.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/7, kind: point, value: 0.8752, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 7.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/8, kind: point, value: 0.8735, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 8.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/9, kind: point, value: 0.8746, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 9.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/train-residual/10, kind: point, value: 0.8776, precision: 0.0002, row: [Train (Residual)], column: [
    Number of layers, Accuracy], x: 10.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/1, kind: point, value: 0.7915, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 1.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/2, kind: point, value: 0.8675, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 2.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/3, kind: point, value: 0.8698, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 3.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/4, kind: point, value: 0.8645, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 4.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/5, kind: point, value: 0.861, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 5.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/6, kind: point, value: 0.8582, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 6.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/7, kind: point, value: 0.8569, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 7.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/8, kind: point, value: 0.8553, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 8.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/9, kind: point, value: 0.8567, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 9.0, panel: Pubmed, part: appendix, position: {page: 14}}
- {id: figure5/pubmed/test-residual/10, kind: point, value: 0.8588, precision: 0.0002, row: [Test (Residual)], column: [
    Number of layers, Accuracy], x: 10.0, panel: Pubmed, part: appendix, position: {page: 14}}
amendments:
- {action: same_as, claim: table3/renormalization-trick-eq-8/d-1-2-ad-1-2-xtheta/citeseer, same_as: table2/gcn-this-paper/citeseer,
   position: {page: 7}, reason: Section 6.2 says that this row is the model of Table 2.}
- {action: same_as, claim: table3/renormalization-trick-eq-8/d-1-2-ad-1-2-xtheta/cora, same_as: table2/gcn-this-paper/cora,
   position: {page: 7}, reason: Section 6.2 says that this row is the model of Table 2.}
- {action: same_as, claim: table3/renormalization-trick-eq-8/d-1-2-ad-1-2-xtheta/pubmed, same_as: table2/gcn-this-paper/pubmed,
   position: {page: 7}, reason: Section 6.2 says that this row is the model of Table 2.}
