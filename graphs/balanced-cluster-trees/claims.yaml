format: 1
sources:
- kind: paper
  name: balanced-cluster-trees.pdf
  title: An Information-theoretic Perspective of Hierarchical Clustering on Graphs
  sha256: 54737a8b24b7115aa59a61abe77dc56ea54720e13f095ce19b6a2e4c35f86414
  reader: pdf/4
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 4}}
- {id: algorithm1, kind: algorithm, position: {page: 6}}
- {id: algorithm2, kind: algorithm, position: {page: 6}}
- {id: algorithm3, kind: algorithm, position: {page: 7}}
- {id: algorithm4, kind: algorithm, position: {page: 7}}
- id: table1/al/biased/bsize
  kind: cell
  printed: '0.619'
  value: 0.619
  precision: 0.001
  row: [AL]
  column: [(Biased), B_size]
  position: {page: 9}
- id: table1/al/biased/bvol
  kind: cell
  printed: '0.666'
  value: 0.666
  precision: 0.001
  row: [AL]
  column: [(Biased), B_vol]
  position: {page: 9}
- id: table1/al/biased/bdep
  kind: cell
  printed: '6.79'
  value: 6.79
  precision: 0.01
  row: [AL]
  column: [(Biased), B_dep]
  position: {page: 9}
- id: table1/al/biased/cost-das
  kind: cell
  printed: '1.07E7'
  value: 10700000.0
  precision: 100000.0
  row: [AL]
  column: [(Biased), cost(Das)]
  position: {page: 9}
- id: table1/al/biased/cost-se
  kind: cell
  printed: '7.16E5'
  value: 716000.0
  precision: 1000.0
  row: [AL]
  column: [(Biased), cost(SE)]
  position: {page: 9}
- id: table1/al/random/bsize
  kind: cell
  printed: '0.411'
  value: 0.411
  precision: 0.001
  row: [AL]
  column: [(Random), B_size]
  position: {page: 9}
- id: table1/al/random/bvol
  kind: cell
  printed: '0.438'
  value: 0.438
  precision: 0.001
  row: [AL]
  column: [(Random), B_vol]
  position: {page: 9}
- id: table1/al/random/bdep
  kind: cell
  printed: '2.83'
  value: 2.83
  precision: 0.01
  row: [AL]
  column: [(Random), B_dep]
  position: {page: 9}
- id: table1/al/random/cost-das
  kind: cell
  printed: '4.68E5'
  value: 468000.0
  precision: 1000.0
  row: [AL]
  column: [(Random), cost(Das)]
  position: {page: 9}
- id: table1/al/random/cost-se
  kind: cell
  printed: '6.20E4'
  value: 62000.0
  precision: 100.0
  row: [AL]
  column: [(Random), cost(SE)]
  position: {page: 9}
- id: table1/sl/biased/bsize
  kind: cell
  printed: '0.232'
  value: 0.232
  precision: 0.001
  row: [SL]
  column: [(Biased), B_size]
  position: {page: 9}
- id: table1/sl/biased/bvol
  kind: cell
  printed: '0.241'
  value: 0.241
  precision: 0.001
  row: [SL]
  column: [(Biased), B_vol]
  position: {page: 9}
- id: table1/sl/biased/bdep
  kind: cell
  printed: '1.41'
  value: 1.41
  precision: 0.01
  row: [SL]
  column: [(Biased), B_dep]
  position: {page: 9}
- id: table1/sl/biased/cost-das
  kind: cell
  printed: '1.62E7'
  value: 16200000.0
  precision: 100000.0
  row: [SL]
  column: [(Biased), cost(Das)]
  position: {page: 9}
- id: table1/sl/biased/cost-se
  kind: cell
  printed: '7.43E5'
  value: 743000.0
  precision: 1000.0
  row: [SL]
  column: [(Biased), cost(SE)]
  position: {page: 9}
- id: table1/sl/random/bsize
  kind: cell
  printed: '0.263'
  value: 0.263
  precision: 0.001
  row: [SL]
  column: [(Random), B_size]
  position: {page: 9}
- id: table1/sl/random/bvol
  kind: cell
  printed: '0.271'
  value: 0.271
  precision: 0.001
  row: [SL]
  column: [(Random), B_vol]
  position: {page: 9}
- id: table1/sl/random/bdep
  kind: cell
  printed: '1.51'
  value: 1.51
  precision: 0.01
  row: [SL]
  column: [(Random), B_dep]
  position: {page: 9}
- id: table1/sl/random/cost-das
  kind: cell
  printed: '7.45E5'
  value: 745000.0
  precision: 1000.0
  row: [SL]
  column: [(Random), cost(Das)]
  position: {page: 9}
- id: table1/sl/random/cost-se
  kind: cell
  printed: '6.72E4'
  value: 67200.0
  precision: 100.0
  row: [SL]
  column: [(Random), cost(SE)]
  position: {page: 9}
- id: table1/cl/biased/bsize
  kind: cell
  printed: '0.977'
  value: 0.977
  precision: 0.001
  row: [CL]
  column: [(Biased), B_size]
  position: {page: 9}
- id: table1/cl/biased/bvol
  kind: cell
  printed: '0.978'
  value: 0.978
  precision: 0.001
  row: [CL]
  column: [(Biased), B_vol]
  position: {page: 9}
- id: table1/cl/biased/bdep
  kind: cell
  printed: '64.7'
  value: 64.7
  precision: 0.1
  row: [CL]
  column: [(Biased), B_dep]
  position: {page: 9}
- id: table1/cl/biased/cost-das
  kind: cell
  printed: '1.43E7'
  value: 14300000.0
  precision: 100000.0
  row: [CL]
  column: [(Biased), cost(Das)]
  position: {page: 9}
- id: table1/cl/biased/cost-se
  kind: cell
  printed: '7.50E5'
  value: 750000.0
  precision: 1000.0
  row: [CL]
  column: [(Biased), cost(SE)]
  position: {page: 9}
- id: table1/cl/random/bsize
  kind: cell
  printed: '0.933'
  value: 0.933
  precision: 0.001
  row: [CL]
  column: [(Random), B_size]
  position: {page: 9}
- id: table1/cl/random/bvol
  kind: cell
  printed: '0.935'
  value: 0.935
  precision: 0.001
  row: [CL]
  column: [(Random), B_vol]
  position: {page: 9}
- id: table1/cl/random/bdep
  kind: cell
  printed: '22.2'
  value: 22.2
  precision: 0.1
  row: [CL]
  column: [(Random), B_dep]
  position: {page: 9}
- id: table1/cl/random/cost-das
  kind: cell
  printed: '7.08E5'
  value: 708000.0
  precision: 1000.0
  row: [CL]
  column: [(Random), cost(Das)]
  position: {page: 9}
- id: table1/cl/random/cost-se
  kind: cell
  printed: '6.75E4'
  value: 67500.0
  precision: 100.0
  row: [CL]
  column: [(Random), cost(SE)]
  position: {page: 9}
- id: table1/l-plus-plus/biased/bsize
  kind: cell
  printed: '0.897'
  value: 0.897
  precision: 0.001
  row: [L++]
  column: [(Biased), B_size]
  position: {page: 9}
- id: table1/l-plus-plus/biased/bvol
  kind: cell
  printed: '0.921'
  value: 0.921
  precision: 0.001
  row: [L++]
  column: [(Biased), B_vol]
  position: {page: 9}
- id: table1/l-plus-plus/biased/bdep
  kind: cell
  printed: '30.2'
  value: 30.2
  precision: 0.1
  row: [L++]
  column: [(Biased), B_dep]
  position: {page: 9}
- id: table1/l-plus-plus/biased/cost-das
  kind: cell
  printed: '9.45E6'
  value: 9450000.0
  precision: 10000.0
  row: [L++]
  column: [(Biased), cost(Das)]
  position: {page: 9}
- id: table1/l-plus-plus/biased/cost-se
  kind: cell
  printed: '7.12E5'
  value: 712000.0
  precision: 1000.0
  row: [L++]
  column: [(Biased), cost(SE)]
  position: {page: 9}
- id: table1/l-plus-plus/random/bsize
  kind: cell
  printed: '0.721'
  value: 0.721
  precision: 0.001
  row: [L++]
  column: [(Random), B_size]
  position: {page: 9}
- id: table1/l-plus-plus/random/bvol
  kind: cell
  printed: '0.735'
  value: 0.735
  precision: 0.001
  row: [L++]
  column: [(Random), B_vol]
  position: {page: 9}
- id: table1/l-plus-plus/random/bdep
  kind: cell
  printed: '7.31'
  value: 7.31
  precision: 0.01
  row: [L++]
  column: [(Random), B_dep]
  position: {page: 9}
- id: table1/l-plus-plus/random/cost-das
  kind: cell
  printed: '3.82E5'
  value: 382000.0
  precision: 1000.0
  row: [L++]
  column: [(Random), cost(Das)]
  position: {page: 9}
- id: table1/l-plus-plus/random/cost-se
  kind: cell
  printed: '6.09E4'
  value: 60900.0
  precision: 100.0
  row: [L++]
  column: [(Random), cost(SE)]
  position: {page: 9}
- id: table1/bbm/biased/bsize
  kind: cell
  printed: '0.0148'
  value: 0.0148
  precision: 0.0001
  row: [BBM]
  column: [(Biased), B_size]
  position: {page: 9}
- id: table1/bbm/biased/bvol
  kind: cell
  printed: '0.0681'
  value: 0.0681
  precision: 0.0001
  row: [BBM]
  column: [(Biased), B_vol]
  position: {page: 9}
- id: table1/bbm/biased/bdep
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [BBM]
  column: [(Biased), B_dep]
  position: {page: 9}
- id: table1/bbm/biased/cost-das
  kind: cell
  printed: '9.48E6'
  value: 9480000.0
  precision: 10000.0
  row: [BBM]
  column: [(Biased), cost(Das)]
  position: {page: 9}
- id: table1/bbm/biased/cost-se
  kind: cell
  printed: '7.03E5'
  value: 703000.0
  precision: 1000.0
  row: [BBM]
  column: [(Biased), cost(SE)]
  position: {page: 9}
- id: table1/bbm/random/bsize
  kind: cell
  printed: '0.0981'
  value: 0.0981
  precision: 0.0001
  row: [BBM]
  column: [(Random), B_size]
  position: {page: 9}
- id: table1/bbm/random/bvol
  kind: cell
  printed: '0.0980'
  value: 0.098
  precision: 0.0001
  row: [BBM]
  column: [(Random), B_vol]
  position: {page: 9}
- id: table1/bbm/random/bdep
  kind: cell
  printed: '0.645'
  value: 0.645
  precision: 0.001
  row: [BBM]
  column: [(Random), B_dep]
  position: {page: 9}
- id: table1/bbm/random/cost-das
  kind: cell
  printed: '3.94E5'
  value: 394000.0
  precision: 1000.0
  row: [BBM]
  column: [(Random), cost(Das)]
  position: {page: 9}
- id: table1/bbm/random/cost-se
  kind: cell
  printed: '6.06E4'
  value: 60600.0
  precision: 100.0
  row: [BBM]
  column: [(Random), cost(SE)]
  position: {page: 9}
- id: equation3
  kind: equation
  part: appendix
  position: {page: 14}
- {id: figure1, kind: figure, part: appendix, position: {page: 16}}
- id: table2/al/p1-p0-0.9-0.2/bsize
  kind: cell
  printed: '0.663'
  value: 0.663
  precision: 0.001
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/al/p1-p0-0.9-0.2/bvol
  kind: cell
  printed: '0.702'
  value: 0.702
  precision: 0.001
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/al/p1-p0-0.9-0.2/bdep
  kind: cell
  printed: '8.70'
  value: 8.7
  precision: 0.01
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/al/p1-p0-0.9-0.2/cost-das
  kind: cell
  printed: '1.51E7'
  value: 15100000.0
  precision: 100000.0
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/al/p1-p0-0.9-0.2/cost-se
  kind: cell
  printed: '8.75E5'
  value: 875000.0
  precision: 1000.0
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table2/al/p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.351'
  value: 0.351
  precision: 0.001
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/al/p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.407'
  value: 0.407
  precision: 0.001
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/al/p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '2.33'
  value: 2.33
  precision: 0.01
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/al/p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '6.21E6'
  value: 6210000.0
  precision: 10000.0
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/al/p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '5.73E5'
  value: 573000.0
  precision: 1000.0
  row: [AL]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.2/bsize
  kind: cell
  printed: '0.217'
  value: 0.217
  precision: 0.001
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.2/bvol
  kind: cell
  printed: '0.225'
  value: 0.225
  precision: 0.001
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.2/bdep
  kind: cell
  printed: '1.29'
  value: 1.29
  precision: 0.01
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.2/cost-das
  kind: cell
  printed: '1.92E7'
  value: 19200000.0
  precision: 100000.0
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.2/cost-se
  kind: cell
  printed: '8.92E5'
  value: 892000.0
  precision: 1000.0
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.244'
  value: 0.244
  precision: 0.001
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.251'
  value: 0.251
  precision: 0.001
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '1.55'
  value: 1.55
  precision: 0.01
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '1.37E7'
  value: 13700000.0
  precision: 100000.0
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/sl/p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '6.15E5'
  value: 615000.0
  precision: 1000.0
  row: [SL]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.2/bsize
  kind: cell
  printed: '0.975'
  value: 0.975
  precision: 0.001
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.2/bvol
  kind: cell
  printed: '0.976'
  value: 0.976
  precision: 0.001
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.2/bdep
  kind: cell
  printed: '60.2'
  value: 60.2
  precision: 0.1
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.2/cost-das
  kind: cell
  printed: '1.81E7'
  value: 18100000.0
  precision: 100000.0
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.2/cost-se
  kind: cell
  printed: '9.02E5'
  value: 902000.0
  precision: 1000.0
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.972'
  value: 0.972
  precision: 0.001
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.976'
  value: 0.976
  precision: 0.001
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '60.1'
  value: 60.1
  precision: 0.1
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '9.59E6'
  value: 9590000.0
  precision: 10000.0
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/cl/p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '6.13E5'
  value: 613000.0
  precision: 1000.0
  row: [CL]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.2/bsize
  kind: cell
  printed: '0.894'
  value: 0.894
  precision: 0.001
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.2/bvol
  kind: cell
  printed: '0.913'
  value: 0.913
  precision: 0.001
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.2/bdep
  kind: cell
  printed: '29.7'
  value: 29.7
  precision: 0.1
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.2/cost-das
  kind: cell
  printed: '1.32E7'
  value: 13200000.0
  precision: 100000.0
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.2/cost-se
  kind: cell
  printed: '8.65E5'
  value: 865000.0
  precision: 1000.0
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.603'
  value: 0.603
  precision: 0.001
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.655'
  value: 0.655
  precision: 0.001
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '5.05'
  value: 5.05
  precision: 0.01
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '6.12E6'
  value: 6120000.0
  precision: 10000.0
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/l-plus-plus/p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '5.74E5'
  value: 574000.0
  precision: 1000.0
  row: [L++]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.2/bsize
  kind: cell
  printed: '0.0146'
  value: 0.0146
  precision: 0.0001
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.2/bvol
  kind: cell
  printed: '0.0556'
  value: 0.0556
  precision: 0.0001
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.2/bdep
  kind: cell
  printed: '0.178'
  value: 0.178
  precision: 0.001
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.2)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.2/cost-das
  kind: cell
  printed: '1.33E7'
  value: 13300000.0
  precision: 100000.0
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.2/cost-se
  kind: cell
  printed: '8.55E5'
  value: 855000.0
  precision: 1000.0
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.2)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.0148'
  value: 0.0148
  precision: 0.0001
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.0148'
  value: 0.0148
  precision: 0.0001
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '0.181'
  value: 0.181
  precision: 0.001
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '6.13E6'
  value: 6130000.0
  precision: 10000.0
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 20}
- id: table2/bbm/p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '5.72E5'
  value: 572000.0
  precision: 1000.0
  row: [BBM]
  column: ['(p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 20}
- id: table3/al/block-num-10-p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.321'
  value: 0.321
  precision: 0.001
  row: [AL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/al/block-num-10-p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.351'
  value: 0.351
  precision: 0.001
  row: [AL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/al/block-num-10-p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '2.09'
  value: 2.09
  precision: 0.01
  row: [AL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/al/block-num-10-p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '4.71E5'
  value: 471000.0
  precision: 1000.0
  row: [AL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/al/block-num-10-p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '8.27E4'
  value: 82700.0
  precision: 100.0
  row: [AL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table3/al/block-num-15-p1-p0-0.9-0.005/bsize
  kind: cell
  printed: '0.333'
  value: 0.333
  precision: 0.001
  row: [AL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/al/block-num-15-p1-p0-0.9-0.005/bvol
  kind: cell
  printed: '0.362'
  value: 0.362
  precision: 0.001
  row: [AL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/al/block-num-15-p1-p0-0.9-0.005/bdep
  kind: cell
  printed: '2.28'
  value: 2.28
  precision: 0.01
  row: [AL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/al/block-num-15-p1-p0-0.9-0.005/cost-das
  kind: cell
  printed: '8.87E5'
  value: 887000.0
  precision: 1000.0
  row: [AL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/al/block-num-15-p1-p0-0.9-0.005/cost-se
  kind: cell
  printed: '1.37E5'
  value: 137000.0
  precision: 1000.0
  row: [AL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-10-p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.337'
  value: 0.337
  precision: 0.001
  row: [SL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-10-p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.346'
  value: 0.346
  precision: 0.001
  row: [SL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-10-p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '2.36'
  value: 2.36
  precision: 0.01
  row: [SL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-10-p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '2.04E6'
  value: 2040000.0
  precision: 10000.0
  row: [SL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-10-p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '1.02E5'
  value: 102000.0
  precision: 1000.0
  row: [SL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-15-p1-p0-0.9-0.005/bsize
  kind: cell
  printed: '0.382'
  value: 0.382
  precision: 0.001
  row: [SL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-15-p1-p0-0.9-0.005/bvol
  kind: cell
  printed: '0.390'
  value: 0.39
  precision: 0.001
  row: [SL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-15-p1-p0-0.9-0.005/bdep
  kind: cell
  printed: '2.76'
  value: 2.76
  precision: 0.01
  row: [SL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-15-p1-p0-0.9-0.005/cost-das
  kind: cell
  printed: '5.28E6'
  value: 5280000.0
  precision: 10000.0
  row: [SL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/sl/block-num-15-p1-p0-0.9-0.005/cost-se
  kind: cell
  printed: '1.76E5'
  value: 176000.0
  precision: 1000.0
  row: [SL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-10-p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.957'
  value: 0.957
  precision: 0.001
  row: [CL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-10-p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.959'
  value: 0.959
  precision: 0.001
  row: [CL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-10-p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '37.6'
  value: 37.6
  precision: 0.1
  row: [CL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-10-p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '1.63E6'
  value: 1630000.0
  precision: 10000.0
  row: [CL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-10-p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '9.90E4'
  value: 99000.0
  precision: 100.0
  row: [CL]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-15-p1-p0-0.9-0.005/bsize
  kind: cell
  printed: '0.969'
  value: 0.969
  precision: 0.001
  row: [CL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-15-p1-p0-0.9-0.005/bvol
  kind: cell
  printed: '0.970'
  value: 0.97
  precision: 0.001
  row: [CL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-15-p1-p0-0.9-0.005/bdep
  kind: cell
  printed: '50.6'
  value: 50.6
  precision: 0.1
  row: [CL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-15-p1-p0-0.9-0.005/cost-das
  kind: cell
  printed: '3.83E6'
  value: 3830000.0
  precision: 10000.0
  row: [CL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/cl/block-num-15-p1-p0-0.9-0.005/cost-se
  kind: cell
  printed: '1.67E5'
  value: 167000.0
  precision: 1000.0
  row: [CL]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-10-p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.725'
  value: 0.725
  precision: 0.001
  row: [L++]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-10-p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.735'
  value: 0.735
  precision: 0.001
  row: [L++]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-10-p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '7.10'
  value: 7.1
  precision: 0.01
  row: [L++]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-10-p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '4.16E5'
  value: 416000.0
  precision: 1000.0
  row: [L++]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-10-p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '8.26E4'
  value: 82600.0
  precision: 100.0
  row: [L++]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-15-p1-p0-0.9-0.005/bsize
  kind: cell
  printed: '0.769'
  value: 0.769
  precision: 0.001
  row: [L++]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-15-p1-p0-0.9-0.005/bvol
  kind: cell
  printed: '0.779'
  value: 0.779
  precision: 0.001
  row: [L++]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-15-p1-p0-0.9-0.005/bdep
  kind: cell
  printed: '9.12'
  value: 9.12
  precision: 0.01
  row: [L++]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-15-p1-p0-0.9-0.005/cost-das
  kind: cell
  printed: '7.74E5'
  value: 774000.0
  precision: 1000.0
  row: [L++]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/l-plus-plus/block-num-15-p1-p0-0.9-0.005/cost-se
  kind: cell
  printed: '1.37E5'
  value: 137000.0
  precision: 1000.0
  row: [L++]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-10-p1-p0-0.9-0.01/bsize
  kind: cell
  printed: '0.108'
  value: 0.108
  precision: 0.001
  row: [BBM]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-10-p1-p0-0.9-0.01/bvol
  kind: cell
  printed: '0.0866'
  value: 0.0866
  precision: 0.0001
  row: [BBM]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-10-p1-p0-0.9-0.01/bdep
  kind: cell
  printed: '0.723'
  value: 0.723
  precision: 0.001
  row: [BBM]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-10-p1-p0-0.9-0.01/cost-das
  kind: cell
  printed: '4.24E5'
  value: 424000.0
  precision: 1000.0
  row: [BBM]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-10-p1-p0-0.9-0.01/cost-se
  kind: cell
  printed: '8.19E4'
  value: 81900.0
  precision: 100.0
  row: [BBM]
  column: ['block num = 10, (p_1, p_0) = (0.9, 0.01)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-15-p1-p0-0.9-0.005/bsize
  kind: cell
  printed: '0.102'
  value: 0.102
  precision: 0.001
  row: [BBM]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_size]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-15-p1-p0-0.9-0.005/bvol
  kind: cell
  printed: '0.0749'
  value: 0.0749
  precision: 0.0001
  row: [BBM]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_vol]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-15-p1-p0-0.9-0.005/bdep
  kind: cell
  printed: '0.724'
  value: 0.724
  precision: 0.001
  row: [BBM]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', B_dep]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-15-p1-p0-0.9-0.005/cost-das
  kind: cell
  printed: '7.99E5'
  value: 799000.0
  precision: 1000.0
  row: [BBM]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(Das)]
  part: appendix
  position: {page: 21}
- id: table3/bbm/block-num-15-p1-p0-0.9-0.005/cost-se
  kind: cell
  printed: '1.36E5'
  value: 136000.0
  precision: 1000.0
  row: [BBM]
  column: ['block num = 15, (p_1, p_0) = (0.9, 0.005)', cost(SE)]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2/k-4/hc-ave
  kind: cell
  printed: '0.904'
  value: 0.904
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2/k-4/hc-sin
  kind: cell
  printed: '0.821'
  value: 0.821
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2/k-4/hc-com
  kind: cell
  printed: '0.815'
  value: 0.815
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2/k-4/hlp
  kind: cell
  printed: '0.899'
  value: 0.899
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2/k-4/lou
  kind: cell
  printed: '0.997'
  value: 0.997
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2/k-4/hcse
  kind: cell
  printed: '0.902'
  value: 0.902
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3/k-4/hc-ave
  kind: cell
  printed: '0.958'
  value: 0.958
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3/k-4/hc-sin
  kind: cell
  printed: '0.611'
  value: 0.611
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3/k-4/hc-com
  kind: cell
  printed: '0.642'
  value: 0.642
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3/k-4/hlp
  kind: cell
  printed: '0.792'
  value: 0.792
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3/k-4/lou
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3/k-4/hcse
  kind: cell
  printed: '0.825'
  value: 0.825
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-4/6.0e-minus-6/k-4/hc-sin
  kind: cell
  printed: '0.557'
  value: 0.557
  precision: 0.001
  row: [(k = 4), 6.0E(-6)]
  column: [(k = 4), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-4/6.0e-minus-6/k-4/hc-com
  kind: cell
  printed: '0.894'
  value: 0.894
  precision: 0.001
  row: [(k = 4), 6.0E(-6)]
  column: [(k = 4), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-4/6.0e-minus-6/k-4/hlp
  kind: cell
  printed: '0.598'
  value: 0.598
  precision: 0.001
  row: [(k = 4), 6.0E(-6)]
  column: [(k = 4), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-4/6.0e-minus-6/k-4/hcse
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 6.0E(-6)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-4/5.5e-minus-2/k-4/hc-ave
  kind: cell
  printed: '0.876'
  value: 0.876
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-4/5.5e-minus-2/k-4/hc-sin
  kind: cell
  printed: '0.819'
  value: 0.819
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-4/5.5e-minus-2/k-4/hc-com
  kind: cell
  printed: '0.816'
  value: 0.816
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-4/5.5e-minus-2/k-4/hlp
  kind: cell
  printed: '0.864'
  value: 0.864
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-4/5.5e-minus-2/k-4/lou
  kind: cell
  printed: '0.994'
  value: 0.994
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-4/5.5e-minus-2/k-4/hcse
  kind: cell
  printed: '0.886'
  value: 0.886
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3-2/k-4/hc-ave
  kind: cell
  printed: '0.914'
  value: 0.914
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3-2/k-4/hc-sin
  kind: cell
  printed: '0.595'
  value: 0.595
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3-2/k-4/hc-com
  kind: cell
  printed: '0.606'
  value: 0.606
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3-2/k-4/hlp
  kind: cell
  printed: '0.799'
  value: 0.799
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3-2/k-4/lou
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-4/1.5e-minus-3-2/k-4/hcse
  kind: cell
  printed: '0.860'
  value: 0.86
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.0e-minus-6/k-4/hc-sin
  kind: cell
  printed: '0.657'
  value: 0.657
  precision: 0.001
  row: [(k = 4), 4.0E(-6)]
  column: [(k = 4), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.0e-minus-6/k-4/hc-com
  kind: cell
  printed: '0.840'
  value: 0.84
  precision: 0.001
  row: [(k = 4), 4.0E(-6)]
  column: [(k = 4), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.0e-minus-6/k-4/hlp
  kind: cell
  printed: '0.653'
  value: 0.653
  precision: 0.001
  row: [(k = 4), 4.0E(-6)]
  column: [(k = 4), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.0e-minus-6/k-4/hcse
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 4.0E(-6)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2-2/k-4/hc-ave
  kind: cell
  printed: '0.908'
  value: 0.908
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2-2/k-4/hc-sin
  kind: cell
  printed: '0.823'
  value: 0.823
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2-2/k-4/hc-com
  kind: cell
  printed: '0.824'
  value: 0.824
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2-2/k-4/hlp
  kind: cell
  printed: '0.879'
  value: 0.879
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2-2/k-4/lou
  kind: cell
  printed: '0.978'
  value: 0.978
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-4/4.5e-minus-2-2/k-4/hcse
  kind: cell
  printed: '0.901'
  value: 0.901
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-4/7.5e-minus-4/k-4/hc-ave
  kind: cell
  printed: '0.947'
  value: 0.947
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-4/7.5e-minus-4/k-4/hc-sin
  kind: cell
  printed: '0.630'
  value: 0.63
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-4/7.5e-minus-4/k-4/hc-com
  kind: cell
  printed: '0.652'
  value: 0.652
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-4/7.5e-minus-4/k-4/hlp
  kind: cell
  printed: '0.824'
  value: 0.824
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-4/7.5e-minus-4/k-4/lou
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-4/7.5e-minus-4/k-4/hcse
  kind: cell
  printed: '0.977'
  value: 0.977
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-4/2.5e-minus-6/k-4/hc-ave
  kind: cell
  printed: '0.656'
  value: 0.656
  precision: 0.001
  row: [(k = 4), 2.5E(-6)]
  column: [(k = 4), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-4/2.5e-minus-6/k-4/hc-sin
  kind: cell
  printed: '0.574'
  value: 0.574
  precision: 0.001
  row: [(k = 4), 2.5E(-6)]
  column: [(k = 4), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-4/2.5e-minus-6/k-4/hc-com
  kind: cell
  printed: '0.718'
  value: 0.718
  precision: 0.001
  row: [(k = 4), 2.5E(-6)]
  column: [(k = 4), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-4/2.5e-minus-6/k-4/hlp
  kind: cell
  printed: '0.677'
  value: 0.677
  precision: 0.001
  row: [(k = 4), 2.5E(-6)]
  column: [(k = 4), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-4/2.5e-minus-6/k-4/hcse
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 2.5E(-6)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2/k-5/hc-ave
  kind: cell
  printed: '0.927'
  value: 0.927
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2/k-5/hc-sin
  kind: cell
  printed: '0.857'
  value: 0.857
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2/k-5/hc-com
  kind: cell
  printed: '0.863'
  value: 0.863
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2/k-5/hlp
  kind: cell
  printed: '0.993'
  value: 0.993
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2/k-5/lou
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2/k-5/hcse
  kind: cell
  printed: '0.957'
  value: 0.957
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3/k-5/hc-ave
  kind: cell
  printed: '0.843'
  value: 0.843
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3/k-5/hc-sin
  kind: cell
  printed: '0.731'
  value: 0.731
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3/k-5/hc-com
  kind: cell
  printed: '0.743'
  value: 0.743
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3/k-5/hlp
  kind: cell
  printed: '0.703'
  value: 0.703
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3/k-5/lou
  kind: cell
  printed: '0.961'
  value: 0.961
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3/k-5/hcse
  kind: cell
  printed: '0.857'
  value: 0.857
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5/k-5/hc-ave
  kind: cell
  printed: '0.875'
  value: 0.875
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5/k-5/hc-sin
  kind: cell
  printed: '0.593'
  value: 0.593
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5/k-5/hc-com
  kind: cell
  printed: '0.601'
  value: 0.601
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5/k-5/lou
  kind: cell
  printed: '0.877'
  value: 0.877
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5/k-5/hcse
  kind: cell
  printed: '0.885'
  value: 0.885
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.0e-minus-6/k-5/hc-sin
  kind: cell
  printed: '0.438'
  value: 0.438
  precision: 0.001
  row: [(k = 5), 1.0E(-6)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.0e-minus-6/k-5/hc-com
  kind: cell
  printed: '0.523'
  value: 0.523
  precision: 0.001
  row: [(k = 5), 1.0E(-6)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.0e-minus-6/k-5/hcse
  kind: cell
  printed: '0.984'
  value: 0.984
  precision: 0.001
  row: [(k = 5), 1.0E(-6)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-2/k-5/hc-ave
  kind: cell
  printed: '0.940'
  value: 0.94
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-2/k-5/hc-sin
  kind: cell
  printed: '0.846'
  value: 0.846
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-2/k-5/hc-com
  kind: cell
  printed: '0.849'
  value: 0.849
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-2/k-5/hlp
  kind: cell
  printed: '0.962'
  value: 0.962
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-2/k-5/lou
  kind: cell
  printed: '0.999'
  value: 0.999
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-2/k-5/hcse
  kind: cell
  printed: '0.946'
  value: 0.946
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-3/k-5/hc-ave
  kind: cell
  printed: '0.915'
  value: 0.915
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-3/k-5/hc-sin
  kind: cell
  printed: '0.723'
  value: 0.723
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-3/k-5/hc-com
  kind: cell
  printed: '0.748'
  value: 0.748
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-3/k-5/hlp
  kind: cell
  printed: '0.822'
  value: 0.822
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-3/k-5/lou
  kind: cell
  printed: '0.951'
  value: 0.951
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-5/4.5e-minus-3/k-5/hcse
  kind: cell
  printed: '0.892'
  value: 0.892
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5-2/k-5/hc-ave
  kind: cell
  printed: '0.925'
  value: 0.925
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5-2/k-5/hc-sin
  kind: cell
  printed: '0.639'
  value: 0.639
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5-2/k-5/hc-com
  kind: cell
  printed: '0.648'
  value: 0.648
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5-2/k-5/hlp
  kind: cell
  printed: '0.771'
  value: 0.771
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5-2/k-5/lou
  kind: cell
  printed: '0.903'
  value: 0.903
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-5/7.5e-minus-5-2/k-5/hcse
  kind: cell
  printed: '0.948'
  value: 0.948
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/6.0e-minus-7/k-5/hc-sin
  kind: cell
  printed: '0.508'
  value: 0.508
  precision: 0.001
  row: [(k = 5), 6.0E(-7)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/6.0e-minus-7/k-5/hc-com
  kind: cell
  printed: '0.542'
  value: 0.542
  precision: 0.001
  row: [(k = 5), 6.0E(-7)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/6.0e-minus-7/k-5/hcse
  kind: cell
  printed: '0.959'
  value: 0.959
  precision: 0.001
  row: [(k = 5), 6.0E(-7)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2-2/k-5/hc-ave
  kind: cell
  printed: '0.917'
  value: 0.917
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2-2/k-5/hc-sin
  kind: cell
  printed: '0.857'
  value: 0.857
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2-2/k-5/hc-com
  kind: cell
  printed: '0.866'
  value: 0.866
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2-2/k-5/hlp
  kind: cell
  printed: '0.994'
  value: 0.994
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2-2/k-5/lou
  kind: cell
  printed: '0.999'
  value: 0.999
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-2-2/k-5/hcse
  kind: cell
  printed: '0.935'
  value: 0.935
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3-2/k-5/hc-ave
  kind: cell
  printed: '0.813'
  value: 0.813
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3-2/k-5/hc-sin
  kind: cell
  printed: '0.735'
  value: 0.735
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3-2/k-5/hc-com
  kind: cell
  printed: '0.757'
  value: 0.757
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3-2/k-5/hlp
  kind: cell
  printed: '0.879'
  value: 0.879
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3-2/k-5/lou
  kind: cell
  printed: '0.958'
  value: 0.958
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-5/1.5e-minus-3-2/k-5/hcse
  kind: cell
  printed: '0.860'
  value: 0.86
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/5.0e-minus-5/k-5/hc-ave
  kind: cell
  printed: '0.872'
  value: 0.872
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/5.0e-minus-5/k-5/hc-sin
  kind: cell
  printed: '0.631'
  value: 0.631
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/5.0e-minus-5/k-5/hc-com
  kind: cell
  printed: '0.671'
  value: 0.671
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/5.0e-minus-5/k-5/hlp
  kind: cell
  printed: '0.841'
  value: 0.841
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-5/5.0e-minus-5/k-5/lou
  kind: cell
  printed: '0.877'
  value: 0.877
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), LOU]
  part: appendix
  position: {page: 21}
- id: table4/k-5/5.0e-minus-5/k-5/hcse
  kind: cell
  printed: '0.915'
  value: 0.915
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table4/k-5/3.0e-minus-7/k-5/hc-ave
  kind: cell
  printed: '0.762'
  value: 0.762
  precision: 0.001
  row: [(k = 5), 3.0E(-7)]
  column: [(k = 5), HC_ave]
  part: appendix
  position: {page: 21}
- id: table4/k-5/3.0e-minus-7/k-5/hc-sin
  kind: cell
  printed: '0.686'
  value: 0.686
  precision: 0.001
  row: [(k = 5), 3.0E(-7)]
  column: [(k = 5), HC_sin]
  part: appendix
  position: {page: 21}
- id: table4/k-5/3.0e-minus-7/k-5/hc-com
  kind: cell
  printed: '0.761'
  value: 0.761
  precision: 0.001
  row: [(k = 5), 3.0E(-7)]
  column: [(k = 5), HC_com]
  part: appendix
  position: {page: 21}
- id: table4/k-5/3.0e-minus-7/k-5/hlp
  kind: cell
  printed: '0.786'
  value: 0.786
  precision: 0.001
  row: [(k = 5), 3.0E(-7)]
  column: [(k = 5), HLP]
  part: appendix
  position: {page: 21}
- id: table4/k-5/3.0e-minus-7/k-5/hcse
  kind: cell
  printed: '0.953'
  value: 0.953
  precision: 0.001
  row: [(k = 5), 3.0E(-7)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 21}
- id: table5/k-4/4.5e-minus-2/k-4/das-das
  kind: cell
  printed: '0.795'
  value: 0.795
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.5e-minus-2/k-4/das-se
  kind: cell
  printed: '0.813'
  value: 0.813
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.5e-minus-2/k-4/se-das
  kind: cell
  printed: '0.825'
  value: 0.825
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.5e-minus-2/k-4/hcse
  kind: cell
  printed: '0.902'
  value: 0.902
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/1.5e-minus-3/k-4/das-das
  kind: cell
  printed: '0.579'
  value: 0.579
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/1.5e-minus-3/k-4/das-se
  kind: cell
  printed: '0.593'
  value: 0.593
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/1.5e-minus-3/k-4/se-das
  kind: cell
  printed: '0.718'
  value: 0.718
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/1.5e-minus-3/k-4/hcse
  kind: cell
  printed: '0.825'
  value: 0.825
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/6.0e-minus-6/k-4/das-das
  kind: cell
  printed: '0.287'
  value: 0.287
  precision: 0.001
  row: [(k = 4), 6.0E(-6)]
  column: [(k = 4), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/6.0e-minus-6/k-4/das-se
  kind: cell
  printed: '0.382'
  value: 0.382
  precision: 0.001
  row: [(k = 4), 6.0E(-6)]
  column: [(k = 4), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/6.0e-minus-6/k-4/se-das
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 6.0E(-6)]
  column: [(k = 4), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/6.0e-minus-6/k-4/hcse
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 6.0E(-6)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/5.5e-minus-2/k-4/das-das
  kind: cell
  printed: '0.814'
  value: 0.814
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/5.5e-minus-2/k-4/das-se
  kind: cell
  printed: '0.823'
  value: 0.823
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/5.5e-minus-2/k-4/se-das
  kind: cell
  printed: '0.808'
  value: 0.808
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/5.5e-minus-2/k-4/hcse
  kind: cell
  printed: '0.886'
  value: 0.886
  precision: 0.001
  row: [(k = 4), 5.5E(-2)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/1.5e-minus-3-2/k-4/das-das
  kind: cell
  printed: '0.587'
  value: 0.587
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/1.5e-minus-3-2/k-4/das-se
  kind: cell
  printed: '0.584'
  value: 0.584
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/1.5e-minus-3-2/k-4/se-das
  kind: cell
  printed: '0.758'
  value: 0.758
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/1.5e-minus-3-2/k-4/hcse
  kind: cell
  printed: '0.860'
  value: 0.86
  precision: 0.001
  row: [(k = 4), 1.5E(-3)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.0e-minus-6/k-4/das-das
  kind: cell
  printed: '0.395'
  value: 0.395
  precision: 0.001
  row: [(k = 4), 4.0E(-6)]
  column: [(k = 4), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.0e-minus-6/k-4/das-se
  kind: cell
  printed: '0.369'
  value: 0.369
  precision: 0.001
  row: [(k = 4), 4.0E(-6)]
  column: [(k = 4), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.0e-minus-6/k-4/se-das
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 4.0E(-6)]
  column: [(k = 4), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.0e-minus-6/k-4/hcse
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 4.0E(-6)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.5e-minus-2-2/k-4/das-das
  kind: cell
  printed: '0.814'
  value: 0.814
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.5e-minus-2-2/k-4/das-se
  kind: cell
  printed: '0.821'
  value: 0.821
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.5e-minus-2-2/k-4/se-das
  kind: cell
  printed: '0.830'
  value: 0.83
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/4.5e-minus-2-2/k-4/hcse
  kind: cell
  printed: '0.901'
  value: 0.901
  precision: 0.001
  row: [(k = 4), 4.5E(-2)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/7.5e-minus-4/k-4/das-das
  kind: cell
  printed: '0.594'
  value: 0.594
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/7.5e-minus-4/k-4/das-se
  kind: cell
  printed: '0.591'
  value: 0.591
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/7.5e-minus-4/k-4/se-das
  kind: cell
  printed: '0.938'
  value: 0.938
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/7.5e-minus-4/k-4/hcse
  kind: cell
  printed: '0.977'
  value: 0.977
  precision: 0.001
  row: [(k = 4), 7.5E(-4)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/2.5e-minus-6/k-4/das-das
  kind: cell
  printed: '0.403'
  value: 0.403
  precision: 0.001
  row: [(k = 4), 2.5E(-6)]
  column: [(k = 4), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/2.5e-minus-6/k-4/das-se
  kind: cell
  printed: '0.396'
  value: 0.396
  precision: 0.001
  row: [(k = 4), 2.5E(-6)]
  column: [(k = 4), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-4/2.5e-minus-6/k-4/se-das
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 2.5E(-6)]
  column: [(k = 4), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-4/2.5e-minus-6/k-4/hcse
  kind: cell
  printed: '1.00'
  value: 1.0
  precision: 0.001
  row: [(k = 4), 2.5E(-6)]
  column: [(k = 4), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-2/k-5/das-das
  kind: cell
  printed: '0.843'
  value: 0.843
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-2/k-5/das-se
  kind: cell
  printed: '0.845'
  value: 0.845
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-2/k-5/se-das
  kind: cell
  printed: '0.928'
  value: 0.928
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-2/k-5/hcse
  kind: cell
  printed: '0.957'
  value: 0.957
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-3/k-5/das-das
  kind: cell
  printed: '0.710'
  value: 0.71
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-3/k-5/das-se
  kind: cell
  printed: '0.713'
  value: 0.713
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-3/k-5/se-das
  kind: cell
  printed: '0.845'
  value: 0.845
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-3/k-5/hcse
  kind: cell
  printed: '0.857'
  value: 0.857
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/7.5e-minus-5/k-5/das-das
  kind: cell
  printed: '0.544'
  value: 0.544
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/7.5e-minus-5/k-5/das-se
  kind: cell
  printed: '0.551'
  value: 0.551
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/7.5e-minus-5/k-5/se-das
  kind: cell
  printed: '0.876'
  value: 0.876
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/7.5e-minus-5/k-5/hcse
  kind: cell
  printed: '0.885'
  value: 0.885
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.0e-minus-6/k-5/das-das
  kind: cell
  printed: '0.317'
  value: 0.317
  precision: 0.001
  row: [(k = 5), 1.0E(-6)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.0e-minus-6/k-5/das-se
  kind: cell
  printed: '0.353'
  value: 0.353
  precision: 0.001
  row: [(k = 5), 1.0E(-6)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.0e-minus-6/k-5/se-das
  kind: cell
  printed: '0.965'
  value: 0.965
  precision: 0.001
  row: [(k = 5), 1.0E(-6)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.0e-minus-6/k-5/hcse
  kind: cell
  printed: '0.984'
  value: 0.984
  precision: 0.001
  row: [(k = 5), 1.0E(-6)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/4.5e-minus-2/k-5/das-das
  kind: cell
  printed: '0.832'
  value: 0.832
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/4.5e-minus-2/k-5/das-se
  kind: cell
  printed: '0.847'
  value: 0.847
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/4.5e-minus-2/k-5/se-das
  kind: cell
  printed: '0.885'
  value: 0.885
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/4.5e-minus-2/k-5/hcse
  kind: cell
  printed: '0.946'
  value: 0.946
  precision: 0.001
  row: [(k = 5), 4.5E(-2)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/4.5e-minus-3/k-5/das-das
  kind: cell
  printed: '0.706'
  value: 0.706
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/4.5e-minus-3/k-5/das-se
  kind: cell
  printed: '0.714'
  value: 0.714
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/4.5e-minus-3/k-5/se-das
  kind: cell
  printed: '0.833'
  value: 0.833
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/4.5e-minus-3/k-5/hcse
  kind: cell
  printed: '0.892'
  value: 0.892
  precision: 0.001
  row: [(k = 5), 4.5E(-3)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/7.5e-minus-5-2/k-5/das-das
  kind: cell
  printed: '0.563'
  value: 0.563
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/7.5e-minus-5-2/k-5/das-se
  kind: cell
  printed: '0.553'
  value: 0.553
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/7.5e-minus-5-2/k-5/se-das
  kind: cell
  printed: '0.932'
  value: 0.932
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/7.5e-minus-5-2/k-5/hcse
  kind: cell
  printed: '0.948'
  value: 0.948
  precision: 0.001
  row: [(k = 5), 7.5E(-5)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/6.0e-minus-7/k-5/das-das
  kind: cell
  printed: '0.443'
  value: 0.443
  precision: 0.001
  row: [(k = 5), 6.0E(-7)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/6.0e-minus-7/k-5/das-se
  kind: cell
  printed: '0.368'
  value: 0.368
  precision: 0.001
  row: [(k = 5), 6.0E(-7)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/6.0e-minus-7/k-5/se-das
  kind: cell
  printed: '0.943'
  value: 0.943
  precision: 0.001
  row: [(k = 5), 6.0E(-7)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/6.0e-minus-7/k-5/hcse
  kind: cell
  printed: '0.959'
  value: 0.959
  precision: 0.001
  row: [(k = 5), 6.0E(-7)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-2-2/k-5/das-das
  kind: cell
  printed: '0.839'
  value: 0.839
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-2-2/k-5/das-se
  kind: cell
  printed: '0.846'
  value: 0.846
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-2-2/k-5/se-das
  kind: cell
  printed: '0.934'
  value: 0.934
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-2-2/k-5/hcse
  kind: cell
  printed: '0.935'
  value: 0.935
  precision: 0.001
  row: [(k = 5), 1.5E(-2)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-3-2/k-5/das-das
  kind: cell
  printed: '0.710'
  value: 0.71
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-3-2/k-5/das-se
  kind: cell
  printed: '0.713'
  value: 0.713
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-3-2/k-5/se-das
  kind: cell
  printed: '0.872'
  value: 0.872
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/1.5e-minus-3-2/k-5/hcse
  kind: cell
  printed: '0.860'
  value: 0.86
  precision: 0.001
  row: [(k = 5), 1.5E(-3)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/5.0e-minus-5/k-5/das-das
  kind: cell
  printed: '0.555'
  value: 0.555
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/5.0e-minus-5/k-5/das-se
  kind: cell
  printed: '0.557'
  value: 0.557
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/5.0e-minus-5/k-5/se-das
  kind: cell
  printed: '0.925'
  value: 0.925
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/5.0e-minus-5/k-5/hcse
  kind: cell
  printed: '0.915'
  value: 0.915
  precision: 0.001
  row: [(k = 5), 5.0E(-5)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/3.0e-minus-7/k-5/das-das
  kind: cell
  printed: '0.447'
  value: 0.447
  precision: 0.001
  row: [(k = 5), 3.0E(-7)]
  column: [(k = 5), Das-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/3.0e-minus-7/k-5/das-se
  kind: cell
  printed: '0.442'
  value: 0.442
  precision: 0.001
  row: [(k = 5), 3.0E(-7)]
  column: [(k = 5), Das-SE]
  part: appendix
  position: {page: 22}
- id: table5/k-5/3.0e-minus-7/k-5/se-das
  kind: cell
  printed: '0.949'
  value: 0.949
  precision: 0.001
  row: [(k = 5), 3.0E(-7)]
  column: [(k = 5), SE-Das]
  part: appendix
  position: {page: 22}
- id: table5/k-5/3.0e-minus-7/k-5/hcse
  kind: cell
  printed: '0.953'
  value: 0.953
  precision: 0.001
  row: [(k = 5), 3.0E(-7)]
  column: [(k = 5), HCSE]
  part: appendix
  position: {page: 22}
- {id: figure2, kind: figure, part: appendix, position: {page: 23}}
- id: table6/j/hcse
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [J]
  column: [HCSE]
  part: appendix
  position: {page: 23}
- id: table6/j/hlp
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [J]
  column: [HLP]
  part: appendix
  position: {page: 23}
- id: table6/j/louvain
  kind: cell
  printed: '0.17'
  value: 0.17
  precision: 0.01
  row: [J]
  column: [LOUVAIN]
  part: appendix
  position: {page: 23}
- {id: figure3, kind: figure, part: appendix, position: {page: 23}}
- {id: figure4, kind: figure, part: appendix, position: {page: 24}}
- id: algorithm5
  kind: algorithm
  part: appendix
  position: {page: 24}
- id: algorithm6
  kind: algorithm
  part: appendix
  position: {page: 24}
- id: setting/k
  kind: hyperparameter
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [k]
  part: appendix
  position: {page: 20}
- id: setting/k-2
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [k]
  part: appendix
  position: {page: 20}
- id: setting/p1
  kind: hyperparameter
  printed: '0.9'
  value: 0.9
  precision: 0.1
  row: [p_1]
  part: appendix
  position: {page: 20}
- id: setting/p0
  kind: hyperparameter
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [p_0]
  part: appendix
  position: {page: 20}
- id: setting/p0-2
  kind: hyperparameter
  printed: '0.2'
  value: 0.2
  precision: 0.1
  row: [p_0]
  part: appendix
  position: {page: 20}
- id: setting/p0-3
  kind: hyperparameter
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [p_0]
  part: appendix
  position: {page: 20}
doubtful:
- id: table4
  confidence: 0.49
  doubts: ['58 numbers have the same labels as another, so a label may be lost']
  position: {page: 21}
- id: table5
  confidence: 0.52
  doubts: ['40 numbers have the same labels as another, so a label may be lost']
  position: {page: 22}
