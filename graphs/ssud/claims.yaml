format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Syntactic Substitutability as Unsupervised Dependency Syntax
  sha256: b2b211c66416e375d47ad62fc4de6cf8b5cc4a263089ff52a50c405ad208e3f2
  reader: pdf/3
claims:
- {id: figure1, kind: figure, position: {page: 1}}
- {id: equation1, kind: equation, position: {page: 3}}
- {id: figure2, kind: figure, position: {page: 4}}
- {id: figure3, kind: figure, position: {page: 4}}
- {id: equation2, kind: equation, position: {page: 4}}
- {id: equation3, kind: equation, position: {page: 4}}
- {id: equation4, kind: equation, position: {page: 4}}
- {id: equation5, kind: equation, position: {page: 5}}
- {id: equation6, kind: equation, position: {page: 5}}
- id: table1/layer-6/uuas/wsj10/t
  kind: cell
  printed: '57.3'
  value: 57.3
  precision: 0.1
  row: ['6']
  column: [UUAS, WSJ10, T.]
  position: {page: 6}
- id: table1/layer-6/uuas/wsj10/k-1
  kind: cell
  printed: '57.3'
  value: 57.3
  precision: 0.1
  row: ['6']
  column: [UUAS, WSJ10, k = 1]
  position: {page: 6}
- id: table1/layer-6/uuas/wsj10/delta
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['6']
  column: [UUAS, WSJ10, Δ]
  position: {page: 6}
- id: table1/layer-6/uuas/en-pud/t
  kind: cell
  printed: '44.8'
  value: 44.8
  precision: 0.1
  row: ['6']
  column: [UUAS, EN-PUD, T.]
  position: {page: 6}
- id: table1/layer-6/uuas/en-pud/k-1
  kind: cell
  printed: '44.8'
  value: 44.8
  precision: 0.1
  row: ['6']
  column: [UUAS, EN-PUD, k = 1]
  position: {page: 6}
- id: table1/layer-6/uuas/en-pud/delta
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['6']
  column: [UUAS, EN-PUD, Δ]
  position: {page: 6}
- id: table1/layer-7/uuas/wsj10/t
  kind: cell
  printed: '56.3'
  value: 56.3
  precision: 0.1
  row: ['7']
  column: [UUAS, WSJ10, T.]
  position: {page: 6}
- id: table1/layer-7/uuas/wsj10/k-1
  kind: cell
  printed: '56.4'
  value: 56.4
  precision: 0.1
  row: ['7']
  column: [UUAS, WSJ10, k = 1]
  position: {page: 6}
- id: table1/layer-7/uuas/wsj10/delta
  kind: cell
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: ['7']
  column: [UUAS, WSJ10, Δ]
  position: {page: 6}
- id: table1/layer-7/uuas/en-pud/t
  kind: cell
  printed: '44.2'
  value: 44.2
  precision: 0.1
  row: ['7']
  column: [UUAS, EN-PUD, T.]
  position: {page: 6}
- id: table1/layer-7/uuas/en-pud/k-1
  kind: cell
  printed: '44.1'
  value: 44.1
  precision: 0.1
  row: ['7']
  column: [UUAS, EN-PUD, k = 1]
  position: {page: 6}
- id: table1/layer-7/uuas/en-pud/delta
  kind: cell
  printed: '-0.1'
  value: -0.1
  precision: 0.1
  row: ['7']
  column: [UUAS, EN-PUD, Δ]
  position: {page: 6}
- id: table1/layer-8/uuas/wsj10/t
  kind: cell
  printed: '56.0'
  value: 56.0
  precision: 0.1
  row: ['8']
  column: [UUAS, WSJ10, T.]
  position: {page: 6}
- id: table1/layer-8/uuas/wsj10/k-1
  kind: cell
  printed: '56.1'
  value: 56.1
  precision: 0.1
  row: ['8']
  column: [UUAS, WSJ10, k = 1]
  position: {page: 6}
- id: table1/layer-8/uuas/wsj10/delta
  kind: cell
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: ['8']
  column: [UUAS, WSJ10, Δ]
  position: {page: 6}
- id: table1/layer-8/uuas/en-pud/t
  kind: cell
  printed: '43.2'
  value: 43.2
  precision: 0.1
  row: ['8']
  column: [UUAS, EN-PUD, T.]
  position: {page: 6}
- id: table1/layer-8/uuas/en-pud/k-1
  kind: cell
  printed: '43.2'
  value: 43.2
  precision: 0.1
  row: ['8']
  column: [UUAS, EN-PUD, k = 1]
  position: {page: 6}
- id: table1/layer-8/uuas/en-pud/delta
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['8']
  column: [UUAS, EN-PUD, Δ]
  position: {page: 6}
- id: table1/layer-9/uuas/wsj10/t
  kind: cell
  printed: '55.9'
  value: 55.9
  precision: 0.1
  row: ['9']
  column: [UUAS, WSJ10, T.]
  position: {page: 6}
- id: table1/layer-9/uuas/wsj10/k-1
  kind: cell
  printed: '55.8'
  value: 55.8
  precision: 0.1
  row: ['9']
  column: [UUAS, WSJ10, k = 1]
  position: {page: 6}
- id: table1/layer-9/uuas/wsj10/delta
  kind: cell
  printed: '-0.1'
  value: -0.1
  precision: 0.1
  row: ['9']
  column: [UUAS, WSJ10, Δ]
  position: {page: 6}
- id: table1/layer-9/uuas/en-pud/t
  kind: cell
  printed: '43.9'
  value: 43.9
  precision: 0.1
  row: ['9']
  column: [UUAS, EN-PUD, T.]
  position: {page: 6}
- id: table1/layer-9/uuas/en-pud/k-1
  kind: cell
  printed: '44.0'
  value: 44.0
  precision: 0.1
  row: ['9']
  column: [UUAS, EN-PUD, k = 1]
  position: {page: 6}
- id: table1/layer-9/uuas/en-pud/delta
  kind: cell
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: ['9']
  column: [UUAS, EN-PUD, Δ]
  position: {page: 6}
- id: table1/layer-10/uuas/wsj10/t
  kind: cell
  printed: '55.7'
  value: 55.7
  precision: 0.1
  row: ['10']
  column: [UUAS, WSJ10, T.]
  position: {page: 6}
- id: table1/layer-10/uuas/wsj10/k-1
  kind: cell
  printed: '56.8'
  value: 56.8
  precision: 0.1
  row: ['10']
  column: [UUAS, WSJ10, k = 1]
  position: {page: 6}
- id: table1/layer-10/uuas/wsj10/delta
  kind: cell
  printed: '1.1'
  value: 1.1
  precision: 0.1
  row: ['10']
  column: [UUAS, WSJ10, Δ]
  position: {page: 6}
- id: table1/layer-10/uuas/en-pud/t
  kind: cell
  printed: '44.3'
  value: 44.3
  precision: 0.1
  row: ['10']
  column: [UUAS, EN-PUD, T.]
  position: {page: 6}
- id: table1/layer-10/uuas/en-pud/k-1
  kind: cell
  printed: '44.7'
  value: 44.7
  precision: 0.1
  row: ['10']
  column: [UUAS, EN-PUD, k = 1]
  position: {page: 6}
- id: table1/layer-10/uuas/en-pud/delta
  kind: cell
  printed: '0.4'
  value: 0.4
  precision: 0.1
  row: ['10']
  column: [UUAS, EN-PUD, Δ]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/wsj10/t
  kind: cell
  printed: '55.7'
  value: 55.7
  precision: 0.1
  row: [bert-base-uncased (UUAS), WSJ10]
  column: [T.]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/wsj10/k-1
  kind: cell
  printed: '56.8'
  value: 56.8
  precision: 0.1
  row: [bert-base-uncased (UUAS), WSJ10]
  column: [k = 1]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/wsj10/k-3
  kind: cell
  printed: '57.0'
  value: 57.0
  precision: 0.1
  row: [bert-base-uncased (UUAS), WSJ10]
  column: [k = 3]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/wsj10/k-5
  kind: cell
  printed: '57.3'
  value: 57.3
  precision: 0.1
  row: [bert-base-uncased (UUAS), WSJ10]
  column: [k = 5]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/wsj10/k-10
  kind: cell
  printed: '57.6'
  value: 57.6
  precision: 0.1
  row: [bert-base-uncased (UUAS), WSJ10]
  column: [k = 10]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/en-pud/t
  kind: cell
  printed: '44.3'
  value: 44.3
  precision: 0.1
  row: [bert-base-uncased (UUAS), EN-PUD]
  column: [T.]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/en-pud/k-1
  kind: cell
  printed: '44.7'
  value: 44.7
  precision: 0.1
  row: [bert-base-uncased (UUAS), EN-PUD]
  column: [k = 1]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/en-pud/k-3
  kind: cell
  printed: '45.6'
  value: 45.6
  precision: 0.1
  row: [bert-base-uncased (UUAS), EN-PUD]
  column: [k = 3]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/en-pud/k-5
  kind: cell
  printed: '46.2'
  value: 46.2
  precision: 0.1
  row: [bert-base-uncased (UUAS), EN-PUD]
  column: [k = 5]
  position: {page: 6}
- id: table2/bert-base-uncased-uuas/en-pud/k-10
  kind: cell
  printed: '46.4'
  value: 46.4
  precision: 0.1
  row: [bert-base-uncased (UUAS), EN-PUD]
  column: [k = 10]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/wsj10/t
  kind: cell
  printed: '56.1'
  value: 56.1
  precision: 0.1
  row: [bert-large-uncased (UUAS), WSJ10]
  column: [T.]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/wsj10/k-1
  kind: cell
  printed: '56.5'
  value: 56.5
  precision: 0.1
  row: [bert-large-uncased (UUAS), WSJ10]
  column: [k = 1]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/wsj10/k-3
  kind: cell
  printed: '56.7'
  value: 56.7
  precision: 0.1
  row: [bert-large-uncased (UUAS), WSJ10]
  column: [k = 3]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/wsj10/k-5
  kind: cell
  printed: '56.7'
  value: 56.7
  precision: 0.1
  row: [bert-large-uncased (UUAS), WSJ10]
  column: [k = 5]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/wsj10/k-10
  kind: cell
  printed: '57.2'
  value: 57.2
  precision: 0.1
  row: [bert-large-uncased (UUAS), WSJ10]
  column: [k = 10]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/en-pud/t
  kind: cell
  printed: '45.5'
  value: 45.5
  precision: 0.1
  row: [bert-large-uncased (UUAS), EN-PUD]
  column: [T.]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/en-pud/k-1
  kind: cell
  printed: '45.8'
  value: 45.8
  precision: 0.1
  row: [bert-large-uncased (UUAS), EN-PUD]
  column: [k = 1]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/en-pud/k-3
  kind: cell
  printed: '46.2'
  value: 46.2
  precision: 0.1
  row: [bert-large-uncased (UUAS), EN-PUD]
  column: [k = 3]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/en-pud/k-5
  kind: cell
  printed: '46.6'
  value: 46.6
  precision: 0.1
  row: [bert-large-uncased (UUAS), EN-PUD]
  column: [k = 5]
  position: {page: 6}
- id: table2/bert-large-uncased-uuas/en-pud/k-10
  kind: cell
  printed: '47.0'
  value: 47.0
  precision: 0.1
  row: [bert-large-uncased (UUAS), EN-PUD]
  column: [k = 10]
  position: {page: 6}
- id: table3/ours-experiment-1/wsj10/uuas
  kind: cell
  printed: '57.6'
  value: 57.6
  precision: 0.1
  row: [Ours – Experiment 1]
  column: [WSJ10, UUAS]
  position: {page: 6}
- id: table3/ours-experiment-1/en-pud/uuas
  kind: cell
  printed: '46.4'
  value: 46.4
  precision: 0.1
  row: [Ours – Experiment 1]
  column: [EN-PUD, UUAS]
  position: {page: 6}
- id: table3/zhang-and-hashimoto-2021/wsj10/uuas
  kind: cell
  printed: '58.74'
  value: 58.74
  precision: 0.01
  row: [Zhang and Hashimoto (2021)]
  column: [WSJ10, UUAS]
  position: {page: 6}
- id: table3/hoover-et-al-2021/wsj10/uuas
  kind: cell
  printed: 53.-
  value: 53.0
  precision: 1.0
  row: [Hoover et al. (2021)*]
  column: [WSJ10, UUAS]
  position: {page: 6}
- id: table3/hoover-et-al-2021/en-pud/uuas
  kind: cell
  printed: 43.-
  value: 43.0
  precision: 1.0
  row: [Hoover et al. (2021)*]
  column: [EN-PUD, UUAS]
  position: {page: 6}
- id: table3/klein-and-manning-2004/wsj10/uuas
  kind: cell
  printed: '55.91'
  value: 55.91
  precision: 0.01
  row: [Klein and Manning (2004)]
  column: [WSJ10, UUAS]
  position: {page: 6}
- id: table3/limisiewicz-et-al-2020/en-pud/uuas
  kind: cell
  printed: '59.9'
  value: 59.9
  precision: 0.1
  row: [Limisiewicz et al. (2020)]
  column: [EN-PUD, UUAS]
  position: {page: 6}
- id: table3/limisiewicz-et-al-2020/en-pud/uas
  kind: cell
  printed: '52.8'
  value: 52.8
  precision: 0.1
  row: [Limisiewicz et al. (2020)]
  column: [EN-PUD, UAS]
  position: {page: 6}
- id: table3/ours-experiment-3/en-pud/uuas
  kind: cell
  printed: '62.0'
  value: 62.0
  precision: 0.1
  row: [Ours – Experiment 3]
  column: [EN-PUD, UUAS]
  position: {page: 6}
- id: table3/ours-experiment-3/en-pud/uas
  kind: cell
  printed: '54.5'
  value: 54.5
  precision: 0.1
  row: [Ours – Experiment 3]
  column: [EN-PUD, UAS]
  position: {page: 6}
- {id: figure4, kind: figure, position: {page: 7}}
- id: table4/ud/en-pud-uuas/t
  kind: cell
  printed: '44.3'
  value: 44.3
  precision: 0.1
  row: [UD]
  column: [EN-PUD (UUAS), T.]
  position: {page: 7}
- id: table4/ud/en-pud-uuas/k-10
  kind: cell
  printed: '46.4'
  value: 46.4
  precision: 0.1
  row: [UD]
  column: [EN-PUD (UUAS), k = 10]
  position: {page: 7}
- id: table4/ud/en-pud-uuas/delta
  kind: cell
  printed: '2.1'
  value: 2.1
  precision: 0.1
  row: [UD]
  column: [EN-PUD (UUAS), Δ]
  position: {page: 7}
- id: table4/sud/en-pud-uuas/t
  kind: cell
  printed: '56.0'
  value: 56.0
  precision: 0.1
  row: [SUD]
  column: [EN-PUD (UUAS), T.]
  position: {page: 7}
- id: table4/sud/en-pud-uuas/k-10
  kind: cell
  printed: '59.0'
  value: 59.0
  precision: 0.1
  row: [SUD]
  column: [EN-PUD (UUAS), k = 10]
  position: {page: 7}
- id: table4/sud/en-pud-uuas/delta
  kind: cell
  printed: '3.0'
  value: 3.0
  precision: 0.1
  row: [SUD]
  column: [EN-PUD (UUAS), Δ]
  position: {page: 7}
- id: table5/object-relative-clause-recall/ours/t
  kind: cell
  printed: '71.1'
  value: 71.1
  precision: 0.1
  row: [Object Relative Clause (recall), Ours]
  column: [T.]
  position: {page: 8}
- id: table5/object-relative-clause-recall/ours/k-1
  kind: cell
  printed: '71.2'
  value: 71.2
  precision: 0.1
  row: [Object Relative Clause (recall), Ours]
  column: [k = 1]
  position: {page: 8}
- id: table5/object-relative-clause-recall/ours/k-3
  kind: cell
  printed: '72.4'
  value: 72.4
  precision: 0.1
  row: [Object Relative Clause (recall), Ours]
  column: [k = 3]
  position: {page: 8}
- id: table5/object-relative-clause-recall/ours/k-5
  kind: cell
  printed: '75.3'
  value: 75.3
  precision: 0.1
  row: [Object Relative Clause (recall), Ours]
  column: [k = 5]
  position: {page: 8}
- id: table5/object-relative-clause-recall/ours/k-10
  kind: cell
  printed: '79.5'
  value: 79.5
  precision: 0.1
  row: [Object Relative Clause (recall), Ours]
  column: [k = 10]
  position: {page: 8}
- id: table5/object-relative-clause-recall/z-plus-h/t
  kind: cell
  printed: '8.9'
  value: 8.9
  precision: 0.1
  row: [Object Relative Clause (recall), Z + H]
  column: [T.]
  position: {page: 8}
- id: table5/subject-relative-clause-recall/ours/t
  kind: cell
  printed: '54.7'
  value: 54.7
  precision: 0.1
  row: [Subject Relative Clause (recall), Ours]
  column: [T.]
  position: {page: 8}
- id: table5/subject-relative-clause-recall/ours/k-1
  kind: cell
  printed: '57.9'
  value: 57.9
  precision: 0.1
  row: [Subject Relative Clause (recall), Ours]
  column: [k = 1]
  position: {page: 8}
- id: table5/subject-relative-clause-recall/ours/k-3
  kind: cell
  printed: '60.1'
  value: 60.1
  precision: 0.1
  row: [Subject Relative Clause (recall), Ours]
  column: [k = 3]
  position: {page: 8}
- id: table5/subject-relative-clause-recall/ours/k-5
  kind: cell
  printed: '61.2'
  value: 61.2
  precision: 0.1
  row: [Subject Relative Clause (recall), Ours]
  column: [k = 5]
  position: {page: 8}
- id: table5/subject-relative-clause-recall/ours/k-10
  kind: cell
  printed: '63.0'
  value: 63.0
  precision: 0.1
  row: [Subject Relative Clause (recall), Ours]
  column: [k = 10]
  position: {page: 8}
- id: table5/subject-relative-clause-recall/z-plus-h/t
  kind: cell
  printed: '1.9'
  value: 1.9
  precision: 0.1
  row: [Subject Relative Clause (recall), Z + H]
  column: [T.]
  position: {page: 8}
- id: table6/dependent-to-parent-head-selection-accuracy/nsubj/t
  kind: cell
  printed: '63.8'
  value: 63.8
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, nsubj]
  column: [T.]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/nsubj/k-1
  kind: cell
  printed: '65.8'
  value: 65.8
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, nsubj]
  column: [k = 1]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/nsubj/k-3
  kind: cell
  printed: '67.0'
  value: 67.0
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, nsubj]
  column: [k = 3]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/nsubj/k-5
  kind: cell
  printed: '68.2'
  value: 68.2
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, nsubj]
  column: [k = 5]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/nsubj/delta-ssud-t
  kind: cell
  printed: '4.4'
  value: 4.4
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, nsubj]
  column: ['Δ(SSUD, T.)']
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/obj/t
  kind: cell
  printed: '91.1'
  value: 91.1
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, obj]
  column: [T.]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/obj/k-1
  kind: cell
  printed: '92.7'
  value: 92.7
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, obj]
  column: [k = 1]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/obj/k-3
  kind: cell
  printed: '93.9'
  value: 93.9
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, obj]
  column: [k = 3]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/obj/k-5
  kind: cell
  printed: '93.9'
  value: 93.9
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, obj]
  column: [k = 5]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/obj/delta-ssud-t
  kind: cell
  printed: '2.8'
  value: 2.8
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, obj]
  column: ['Δ(SSUD, T.)']
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/det/t
  kind: cell
  printed: '97.3'
  value: 97.3
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, det]
  column: [T.]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/det/k-1
  kind: cell
  printed: '97.4'
  value: 97.4
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, det]
  column: [k = 1]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/det/k-3
  kind: cell
  printed: '96.8'
  value: 96.8
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, det]
  column: [k = 3]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/det/k-5
  kind: cell
  printed: '95.7'
  value: 95.7
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, det]
  column: [k = 5]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/det/delta-ssud-t
  kind: cell
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, det]
  column: ['Δ(SSUD, T.)']
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/case/t
  kind: cell
  printed: '88.0'
  value: 88.0
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, case]
  column: [T.]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/case/k-1
  kind: cell
  printed: '88.0'
  value: 88.0
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, case]
  column: [k = 1]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/case/k-3
  kind: cell
  printed: '88.2'
  value: 88.2
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, case]
  column: [k = 3]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/case/k-5
  kind: cell
  printed: '87.9'
  value: 87.9
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, case]
  column: [k = 5]
  position: {page: 9}
- id: table6/dependent-to-parent-head-selection-accuracy/case/delta-ssud-t
  kind: cell
  printed: '0.2'
  value: 0.2
  precision: 0.1
  row: [Dependent-to-Parent Head Selection Accuracy, case]
  column: ['Δ(SSUD, T.)']
  position: {page: 9}
- id: table6/tree-induction-scores/uas/t
  kind: cell
  printed: '52.8'
  value: 52.8
  precision: 0.1
  row: [Tree Induction Scores, UAS]
  column: [T.]
  position: {page: 9}
- id: table6/tree-induction-scores/uas/k-1
  kind: cell
  printed: '53.7'
  value: 53.7
  precision: 0.1
  row: [Tree Induction Scores, UAS]
  column: [k = 1]
  position: {page: 9}
- id: table6/tree-induction-scores/uas/k-3
  kind: cell
  printed: '54.5'
  value: 54.5
  precision: 0.1
  row: [Tree Induction Scores, UAS]
  column: [k = 3]
  position: {page: 9}
- id: table6/tree-induction-scores/uas/k-5
  kind: cell
  printed: '54'
  value: 54.0
  precision: 1.0
  row: [Tree Induction Scores, UAS]
  column: [k = 5]
  position: {page: 9}
- id: table6/tree-induction-scores/uas/delta-ssud-t
  kind: cell
  printed: '1.7'
  value: 1.7
  precision: 0.1
  row: [Tree Induction Scores, UAS]
  column: ['Δ(SSUD, T.)']
  position: {page: 9}
- id: table6/tree-induction-scores/las/t
  kind: cell
  printed: '22.5'
  value: 22.5
  precision: 0.1
  row: [Tree Induction Scores, LAS]
  column: [T.]
  position: {page: 9}
- id: table6/tree-induction-scores/las/k-1
  kind: cell
  printed: '25.6'
  value: 25.6
  precision: 0.1
  row: [Tree Induction Scores, LAS]
  column: [k = 1]
  position: {page: 9}
- id: table6/tree-induction-scores/las/k-3
  kind: cell
  printed: '26.3'
  value: 26.3
  precision: 0.1
  row: [Tree Induction Scores, LAS]
  column: [k = 3]
  position: {page: 9}
- id: table6/tree-induction-scores/las/k-5
  kind: cell
  printed: '22'
  value: 22.0
  precision: 1.0
  row: [Tree Induction Scores, LAS]
  column: [k = 5]
  position: {page: 9}
- id: table6/tree-induction-scores/las/delta-ssud-t
  kind: cell
  printed: '3.8'
  value: 3.8
  precision: 0.1
  row: [Tree Induction Scores, LAS]
  column: ['Δ(SSUD, T.)']
  position: {page: 9}
- id: table7/layer-6/uuas/wsj-section-21-validation/t
  kind: cell
  printed: '52.5'
  value: 52.5
  precision: 0.1
  row: ['6']
  column: [UUAS, WSJ Section 21 (validation), T.]
  part: appendix
  position: {page: 12}
- id: table7/layer-6/uuas/wsj-section-21-validation/k-1
  kind: cell
  printed: '52.7'
  value: 52.7
  precision: 0.1
  row: ['6']
  column: [UUAS, WSJ Section 21 (validation), k = 1]
  part: appendix
  position: {page: 12}
- id: table7/layer-6/uuas/wsj-section-21-validation/delta
  kind: cell
  printed: '0.2'
  value: 0.2
  precision: 0.1
  row: ['6']
  column: [UUAS, WSJ Section 21 (validation), Δ]
  part: appendix
  position: {page: 12}
- id: table7/layer-7/uuas/wsj-section-21-validation/t
  kind: cell
  printed: '51.4'
  value: 51.4
  precision: 0.1
  row: ['7']
  column: [UUAS, WSJ Section 21 (validation), T.]
  part: appendix
  position: {page: 12}
- id: table7/layer-7/uuas/wsj-section-21-validation/k-1
  kind: cell
  printed: '51.7'
  value: 51.7
  precision: 0.1
  row: ['7']
  column: [UUAS, WSJ Section 21 (validation), k = 1]
  part: appendix
  position: {page: 12}
- id: table7/layer-7/uuas/wsj-section-21-validation/delta
  kind: cell
  printed: '0.3'
  value: 0.3
  precision: 0.1
  row: ['7']
  column: [UUAS, WSJ Section 21 (validation), Δ]
  part: appendix
  position: {page: 12}
- id: table7/layer-8/uuas/wsj-section-21-validation/t
  kind: cell
  printed: '50.7'
  value: 50.7
  precision: 0.1
  row: ['8']
  column: [UUAS, WSJ Section 21 (validation), T.]
  part: appendix
  position: {page: 12}
- id: table7/layer-8/uuas/wsj-section-21-validation/k-1
  kind: cell
  printed: '50.8'
  value: 50.8
  precision: 0.1
  row: ['8']
  column: [UUAS, WSJ Section 21 (validation), k = 1]
  part: appendix
  position: {page: 12}
- id: table7/layer-8/uuas/wsj-section-21-validation/delta
  kind: cell
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: ['8']
  column: [UUAS, WSJ Section 21 (validation), Δ]
  part: appendix
  position: {page: 12}
- id: table7/layer-9/uuas/wsj-section-21-validation/t
  kind: cell
  printed: '52.1'
  value: 52.1
  precision: 0.1
  row: ['9']
  column: [UUAS, WSJ Section 21 (validation), T.]
  part: appendix
  position: {page: 12}
- id: table7/layer-9/uuas/wsj-section-21-validation/k-1
  kind: cell
  printed: '52.0'
  value: 52.0
  precision: 0.1
  row: ['9']
  column: [UUAS, WSJ Section 21 (validation), k = 1]
  part: appendix
  position: {page: 12}
- id: table7/layer-9/uuas/wsj-section-21-validation/delta
  kind: cell
  printed: '-0.1'
  value: -0.1
  precision: 0.1
  row: ['9']
  column: [UUAS, WSJ Section 21 (validation), Δ]
  part: appendix
  position: {page: 12}
- id: table7/layer-10/uuas/wsj-section-21-validation/t
  kind: cell
  printed: '49.3'
  value: 49.3
  precision: 0.1
  row: ['10']
  column: [UUAS, WSJ Section 21 (validation), T.]
  part: appendix
  position: {page: 12}
- id: table7/layer-10/uuas/wsj-section-21-validation/k-1
  kind: cell
  printed: '49.9'
  value: 49.9
  precision: 0.1
  row: ['10']
  column: [UUAS, WSJ Section 21 (validation), k = 1]
  part: appendix
  position: {page: 12}
- id: table7/layer-10/uuas/wsj-section-21-validation/delta
  kind: cell
  printed: '0.6'
  value: 0.6
  precision: 0.1
  row: ['10']
  column: [UUAS, WSJ Section 21 (validation), Δ]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/rec/t
  kind: cell
  printed: '73.8'
  value: 73.8
  precision: 0.1
  row: [WSJ10, Adjacent, Rec.]
  column: [T.]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/rec/k-1
  kind: cell
  printed: '76.3'
  value: 76.3
  precision: 0.1
  row: [WSJ10, Adjacent, Rec.]
  column: [k=1]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/rec/k-3
  kind: cell
  printed: '76.8'
  value: 76.8
  precision: 0.1
  row: [WSJ10, Adjacent, Rec.]
  column: [k=3]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/rec/k-5
  kind: cell
  printed: '77.7'
  value: 77.7
  precision: 0.1
  row: [WSJ10, Adjacent, Rec.]
  column: [k=5]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/rec/k-10
  kind: cell
  printed: '77.4'
  value: 77.4
  precision: 0.1
  row: [WSJ10, Adjacent, Rec.]
  column: [k=10]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/rec/delta-10-t
  kind: cell
  printed: '3.6'
  value: 3.6
  precision: 0.1
  row: [WSJ10, Adjacent, Rec.]
  column: [Δ_10-T.]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/prec/t
  kind: cell
  printed: '67.7'
  value: 67.7
  precision: 0.1
  row: [WSJ10, Adjacent, Prec.]
  column: [T.]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/prec/k-1
  kind: cell
  printed: '68.3'
  value: 68.3
  precision: 0.1
  row: [WSJ10, Adjacent, Prec.]
  column: [k=1]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/prec/k-3
  kind: cell
  printed: '68'
  value: 68.0
  precision: 0.1
  row: [WSJ10, Adjacent, Prec.]
  column: [k=3]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/prec/k-5
  kind: cell
  printed: '68.3'
  value: 68.3
  precision: 0.1
  row: [WSJ10, Adjacent, Prec.]
  column: [k=5]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/prec/k-10
  kind: cell
  printed: '67.8'
  value: 67.8
  precision: 0.1
  row: [WSJ10, Adjacent, Prec.]
  column: [k=10]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/adjacent/prec/delta-10-t
  kind: cell
  printed: '0.1'
  value: 0.1
  precision: 0.1
  row: [WSJ10, Adjacent, Prec.]
  column: [Δ_10-T.]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/rec/t
  kind: cell
  printed: '34.5'
  value: 34.5
  precision: 0.1
  row: [WSJ10, Non-Adj., Rec.]
  column: [T.]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/rec/k-1
  kind: cell
  printed: '34'
  value: 34.0
  precision: 0.1
  row: [WSJ10, Non-Adj., Rec.]
  column: [k=1]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/rec/k-3
  kind: cell
  printed: '33.7'
  value: 33.7
  precision: 0.1
  row: [WSJ10, Non-Adj., Rec.]
  column: [k=3]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/rec/k-5
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: [WSJ10, Non-Adj., Rec.]
  column: [k=5]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/rec/k-10
  kind: cell
  printed: '34.2'
  value: 34.2
  precision: 0.1
  row: [WSJ10, Non-Adj., Rec.]
  column: [k=10]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/rec/delta-10-t
  kind: cell
  printed: '-0.3'
  value: -0.3
  precision: 0.1
  row: [WSJ10, Non-Adj., Rec.]
  column: [Δ_10-T.]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/prec/t
  kind: cell
  printed: '38.5'
  value: 38.5
  precision: 0.1
  row: [WSJ10, Non-Adj., Prec.]
  column: [T.]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/prec/k-1
  kind: cell
  printed: '39.3'
  value: 39.3
  precision: 0.1
  row: [WSJ10, Non-Adj., Prec.]
  column: [k=1]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/prec/k-3
  kind: cell
  printed: '39.7'
  value: 39.7
  precision: 0.1
  row: [WSJ10, Non-Adj., Prec.]
  column: [k=3]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/prec/k-5
  kind: cell
  printed: '39.7'
  value: 39.7
  precision: 0.1
  row: [WSJ10, Non-Adj., Prec.]
  column: [k=5]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/prec/k-10
  kind: cell
  printed: '41.1'
  value: 41.1
  precision: 0.1
  row: [WSJ10, Non-Adj., Prec.]
  column: [k=10]
  part: appendix
  position: {page: 12}
- id: table8/wsj10/non-adj/prec/delta-10-t
  kind: cell
  printed: '2.6'
  value: 2.6
  precision: 0.1
  row: [WSJ10, Non-Adj., Prec.]
  column: [Δ_10-T.]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/rec/t
  kind: cell
  printed: '71.7'
  value: 71.7
  precision: 0.1
  row: [EN-PUD, Adjacent, Rec.]
  column: [T.]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/rec/k-1
  kind: cell
  printed: '73'
  value: 73.0
  precision: 0.1
  row: [EN-PUD, Adjacent, Rec.]
  column: [k=1]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/rec/k-3
  kind: cell
  printed: '74.7'
  value: 74.7
  precision: 0.1
  row: [EN-PUD, Adjacent, Rec.]
  column: [k=3]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/rec/k-5
  kind: cell
  printed: '75.7'
  value: 75.7
  precision: 0.1
  row: [EN-PUD, Adjacent, Rec.]
  column: [k=5]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/rec/k-10
  kind: cell
  printed: '76.1'
  value: 76.1
  precision: 0.1
  row: [EN-PUD, Adjacent, Rec.]
  column: [k=10]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/rec/delta-10-t
  kind: cell
  printed: '4.4'
  value: 4.4
  precision: 0.1
  row: [EN-PUD, Adjacent, Rec.]
  column: [Δ_10-T.]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/prec/t
  kind: cell
  printed: '55.5'
  value: 55.5
  precision: 0.1
  row: [EN-PUD, Adjacent, Prec.]
  column: [T.]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/prec/k-1
  kind: cell
  printed: '55.6'
  value: 55.6
  precision: 0.1
  row: [EN-PUD, Adjacent, Prec.]
  column: [k=1]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/prec/k-3
  kind: cell
  printed: '55.9'
  value: 55.9
  precision: 0.1
  row: [EN-PUD, Adjacent, Prec.]
  column: [k=3]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/prec/k-5
  kind: cell
  printed: '56'
  value: 56.0
  precision: 0.1
  row: [EN-PUD, Adjacent, Prec.]
  column: [k=5]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/prec/k-10
  kind: cell
  printed: '56'
  value: 56.0
  precision: 0.1
  row: [EN-PUD, Adjacent, Prec.]
  column: [k=10]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/adjacent/prec/delta-10-t
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [EN-PUD, Adjacent, Prec.]
  column: [Δ_10-T.]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/rec/t
  kind: cell
  printed: '24.5'
  value: 24.5
  precision: 0.1
  row: [EN-PUD, Non-Adj., Rec.]
  column: [T.]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/rec/k-1
  kind: cell
  printed: '24.2'
  value: 24.2
  precision: 0.1
  row: [EN-PUD, Non-Adj., Rec.]
  column: [k=1]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/rec/k-3
  kind: cell
  printed: '24.6'
  value: 24.6
  precision: 0.1
  row: [EN-PUD, Non-Adj., Rec.]
  column: [k=3]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/rec/k-5
  kind: cell
  printed: '24.8'
  value: 24.8
  precision: 0.1
  row: [EN-PUD, Non-Adj., Rec.]
  column: [k=5]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/rec/k-10
  kind: cell
  printed: '24.9'
  value: 24.9
  precision: 0.1
  row: [EN-PUD, Non-Adj., Rec.]
  column: [k=10]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/rec/delta-10-t
  kind: cell
  printed: '0.4'
  value: 0.4
  precision: 0.1
  row: [EN-PUD, Non-Adj., Rec.]
  column: [Δ_10-T.]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/prec/t
  kind: cell
  printed: '31.1'
  value: 31.1
  precision: 0.1
  row: [EN-PUD, Non-Adj., Prec.]
  column: [T.]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/prec/k-1
  kind: cell
  printed: '31.3'
  value: 31.3
  precision: 0.1
  row: [EN-PUD, Non-Adj., Prec.]
  column: [k=1]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/prec/k-3
  kind: cell
  printed: '32.4'
  value: 32.4
  precision: 0.1
  row: [EN-PUD, Non-Adj., Prec.]
  column: [k=3]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/prec/k-5
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: [EN-PUD, Non-Adj., Prec.]
  column: [k=5]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/prec/k-10
  kind: cell
  printed: '33.7'
  value: 33.7
  precision: 0.1
  row: [EN-PUD, Non-Adj., Prec.]
  column: [k=10]
  part: appendix
  position: {page: 12}
- id: table8/en-pud/non-adj/prec/delta-10-t
  kind: cell
  printed: '2.6'
  value: 2.6
  precision: 0.1
  row: [EN-PUD, Non-Adj., Prec.]
  column: [Δ_10-T.]
  part: appendix
  position: {page: 12}
- id: table9/layer-16/uuas/wsj10/t
  kind: cell
  printed: '54.6'
  value: 54.6
  precision: 0.1
  row: ['16']
  column: [UUAS, WSJ10, T.]
  part: appendix
  position: {page: 13}
- id: table9/layer-16/uuas/wsj10/k-1
  kind: cell
  printed: '54.8'
  value: 54.8
  precision: 0.1
  row: ['16']
  column: [UUAS, WSJ10, k = 1]
  part: appendix
  position: {page: 13}
- id: table9/layer-16/uuas/wsj10/delta
  kind: cell
  printed: '0.2'
  value: 0.2
  precision: 0.1
  row: ['16']
  column: [UUAS, WSJ10, Δ]
  part: appendix
  position: {page: 13}
- id: table9/layer-16/uuas/en-pud/t
  kind: cell
  printed: '43.6'
  value: 43.6
  precision: 0.1
  row: ['16']
  column: [UUAS, EN-PUD, T.]
  part: appendix
  position: {page: 13}
- id: table9/layer-16/uuas/en-pud/k-1
  kind: cell
  printed: '43.8'
  value: 43.8
  precision: 0.1
  row: ['16']
  column: [UUAS, EN-PUD, k = 1]
  part: appendix
  position: {page: 13}
- id: table9/layer-16/uuas/en-pud/delta
  kind: cell
  printed: '0.2'
  value: 0.2
  precision: 0.1
  row: ['16']
  column: [UUAS, EN-PUD, Δ]
  part: appendix
  position: {page: 13}
- id: table9/layer-17/uuas/wsj10/t
  kind: cell
  printed: '56.1'
  value: 56.1
  precision: 0.1
  row: ['17']
  column: [UUAS, WSJ10, T.]
  part: appendix
  position: {page: 13}
- id: table9/layer-17/uuas/wsj10/k-1
  kind: cell
  printed: '56.5'
  value: 56.5
  precision: 0.1
  row: ['17']
  column: [UUAS, WSJ10, k = 1]
  part: appendix
  position: {page: 13}
- id: table9/layer-17/uuas/wsj10/delta
  kind: cell
  printed: '0.4'
  value: 0.4
  precision: 0.1
  row: ['17']
  column: [UUAS, WSJ10, Δ]
  part: appendix
  position: {page: 13}
- id: table9/layer-17/uuas/en-pud/t
  kind: cell
  printed: '45.5'
  value: 45.5
  precision: 0.1
  row: ['17']
  column: [UUAS, EN-PUD, T.]
  part: appendix
  position: {page: 13}
- id: table9/layer-17/uuas/en-pud/k-1
  kind: cell
  printed: '45.8'
  value: 45.8
  precision: 0.1
  row: ['17']
  column: [UUAS, EN-PUD, k = 1]
  part: appendix
  position: {page: 13}
- id: table9/layer-17/uuas/en-pud/delta
  kind: cell
  printed: '0.3'
  value: 0.3
  precision: 0.1
  row: ['17']
  column: [UUAS, EN-PUD, Δ]
  part: appendix
  position: {page: 13}
- id: table9/layer-18/uuas/wsj10/t
  kind: cell
  printed: '53.5'
  value: 53.5
  precision: 0.1
  row: ['18']
  column: [UUAS, WSJ10, T.]
  part: appendix
  position: {page: 13}
- id: table9/layer-18/uuas/wsj10/k-1
  kind: cell
  printed: '54.3'
  value: 54.3
  precision: 0.1
  row: ['18']
  column: [UUAS, WSJ10, k = 1]
  part: appendix
  position: {page: 13}
- id: table9/layer-18/uuas/wsj10/delta
  kind: cell
  printed: '0.8'
  value: 0.8
  precision: 0.1
  row: ['18']
  column: [UUAS, WSJ10, Δ]
  part: appendix
  position: {page: 13}
- id: table9/layer-18/uuas/en-pud/t
  kind: cell
  printed: '41.5'
  value: 41.5
  precision: 0.1
  row: ['18']
  column: [UUAS, EN-PUD, T.]
  part: appendix
  position: {page: 13}
- id: table9/layer-18/uuas/en-pud/k-1
  kind: cell
  printed: '41.9'
  value: 41.9
  precision: 0.1
  row: ['18']
  column: [UUAS, EN-PUD, k = 1]
  part: appendix
  position: {page: 13}
- id: table9/layer-18/uuas/en-pud/delta
  kind: cell
  printed: '0.4'
  value: 0.4
  precision: 0.1
  row: ['18']
  column: [UUAS, EN-PUD, Δ]
  part: appendix
  position: {page: 13}
- id: table10/acomp/recall-wsj10/t
  kind: cell
  printed: '64.3'
  value: 64.3
  precision: 0.1
  row: [acomp]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/acomp/recall-wsj10/k-10
  kind: cell
  printed: '78.6'
  value: 78.6
  precision: 0.1
  row: [acomp]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/advcl/recall-wsj10/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [advcl]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/advcl/recall-wsj10/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [advcl]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/advmod/recall-wsj10/t
  kind: cell
  printed: '58.2'
  value: 58.2
  precision: 0.1
  row: [advmod]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/advmod/recall-wsj10/k-10
  kind: cell
  printed: '60.3'
  value: 60.3
  precision: 0.1
  row: [advmod]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/amod/recall-wsj10/t
  kind: cell
  printed: '72.7'
  value: 72.7
  precision: 0.1
  row: [amod]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/amod/recall-wsj10/k-10
  kind: cell
  printed: '74.8'
  value: 74.8
  precision: 0.1
  row: [amod]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/appos/recall-wsj10/t
  kind: cell
  printed: '65.0'
  value: 65.0
  precision: 0.1
  row: [appos]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/appos/recall-wsj10/k-10
  kind: cell
  printed: '65.0'
  value: 65.0
  precision: 0.1
  row: [appos]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/aux/recall-wsj10/t
  kind: cell
  printed: '45.0'
  value: 45.0
  precision: 0.1
  row: [aux]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/aux/recall-wsj10/k-10
  kind: cell
  printed: '43.3'
  value: 43.3
  precision: 0.1
  row: [aux]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/auxpass/recall-wsj10/t
  kind: cell
  printed: '70.8'
  value: 70.8
  precision: 0.1
  row: [auxpass]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/auxpass/recall-wsj10/k-10
  kind: cell
  printed: '79.2'
  value: 79.2
  precision: 0.1
  row: [auxpass]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/cc/recall-wsj10/t
  kind: cell
  printed: '37.0'
  value: 37.0
  precision: 0.1
  row: [cc]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/cc/recall-wsj10/k-10
  kind: cell
  printed: '38.9'
  value: 38.9
  precision: 0.1
  row: [cc]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/ccomp/recall-wsj10/t
  kind: cell
  printed: '5.9'
  value: 5.9
  precision: 0.1
  row: [ccomp]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/ccomp/recall-wsj10/k-10
  kind: cell
  printed: '5.9'
  value: 5.9
  precision: 0.1
  row: [ccomp]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/conj/recall-wsj10/t
  kind: cell
  printed: '51.5'
  value: 51.5
  precision: 0.1
  row: [conj]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/conj/recall-wsj10/k-10
  kind: cell
  printed: '51.5'
  value: 51.5
  precision: 0.1
  row: [conj]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/cop/recall-wsj10/t
  kind: cell
  printed: '34.8'
  value: 34.8
  precision: 0.1
  row: [cop]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/cop/recall-wsj10/k-10
  kind: cell
  printed: '44.9'
  value: 44.9
  precision: 0.1
  row: [cop]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/csubj/recall-wsj10/t
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: [csubj]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/csubj/recall-wsj10/k-10
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: [csubj]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/dep/recall-wsj10/t
  kind: cell
  printed: '45.5'
  value: 45.5
  precision: 0.1
  row: [dep]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/dep/recall-wsj10/k-10
  kind: cell
  printed: '48.5'
  value: 48.5
  precision: 0.1
  row: [dep]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/det/recall-wsj10/t
  kind: cell
  printed: '76.7'
  value: 76.7
  precision: 0.1
  row: [det]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/det/recall-wsj10/k-10
  kind: cell
  printed: '75.7'
  value: 75.7
  precision: 0.1
  row: [det]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/discourse/recall-wsj10/t
  kind: cell
  printed: '60.0'
  value: 60.0
  precision: 0.1
  row: [discourse]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/discourse/recall-wsj10/k-10
  kind: cell
  printed: '40.0'
  value: 40.0
  precision: 0.1
  row: [discourse]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/dobj/recall-wsj10/t
  kind: cell
  printed: '58.2'
  value: 58.2
  precision: 0.1
  row: [dobj]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/dobj/recall-wsj10/k-10
  kind: cell
  printed: '62.2'
  value: 62.2
  precision: 0.1
  row: [dobj]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/expl/recall-wsj10/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [expl]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/expl/recall-wsj10/k-10
  kind: cell
  printed: '85.7'
  value: 85.7
  precision: 0.1
  row: [expl]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/iobj/recall-wsj10/t
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: [iobj]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/iobj/recall-wsj10/k-10
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: [iobj]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/mark/recall-wsj10/t
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [mark]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/mark/recall-wsj10/k-10
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [mark]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/neg/recall-wsj10/t
  kind: cell
  printed: '23.4'
  value: 23.4
  precision: 0.1
  row: [neg]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/neg/recall-wsj10/k-10
  kind: cell
  printed: '27.7'
  value: 27.7
  precision: 0.1
  row: [neg]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/nn/recall-wsj10/t
  kind: cell
  printed: '65.4'
  value: 65.4
  precision: 0.1
  row: [nn]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/nn/recall-wsj10/k-10
  kind: cell
  printed: '67.5'
  value: 67.5
  precision: 0.1
  row: [nn]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/npadvmod/recall-wsj10/t
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [npadvmod]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/npadvmod/recall-wsj10/k-10
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: [npadvmod]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/nsubj/recall-wsj10/t
  kind: cell
  printed: '45.2'
  value: 45.2
  precision: 0.1
  row: [nsubj]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/nsubj/recall-wsj10/k-10
  kind: cell
  printed: '47.2'
  value: 47.2
  precision: 0.1
  row: [nsubj]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/nsubjpass/recall-wsj10/t
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [nsubjpass]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/nsubjpass/recall-wsj10/k-10
  kind: cell
  printed: '20.8'
  value: 20.8
  precision: 0.1
  row: [nsubjpass]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/num/recall-wsj10/t
  kind: cell
  printed: '67.3'
  value: 67.3
  precision: 0.1
  row: [num]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/num/recall-wsj10/k-10
  kind: cell
  printed: '67.3'
  value: 67.3
  precision: 0.1
  row: [num]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/number/recall-wsj10/t
  kind: cell
  printed: '85.2'
  value: 85.2
  precision: 0.1
  row: [number]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/number/recall-wsj10/k-10
  kind: cell
  printed: '85.2'
  value: 85.2
  precision: 0.1
  row: [number]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/parataxis/recall-wsj10/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [parataxis]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/parataxis/recall-wsj10/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [parataxis]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/pcomp/recall-wsj10/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [pcomp]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/pcomp/recall-wsj10/k-10
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [pcomp]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/pobj/recall-wsj10/t
  kind: cell
  printed: '63.7'
  value: 63.7
  precision: 0.1
  row: [pobj]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/pobj/recall-wsj10/k-10
  kind: cell
  printed: '63.7'
  value: 63.7
  precision: 0.1
  row: [pobj]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/poss/recall-wsj10/t
  kind: cell
  printed: '45.7'
  value: 45.7
  precision: 0.1
  row: [poss]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/poss/recall-wsj10/k-10
  kind: cell
  printed: '48.6'
  value: 48.6
  precision: 0.1
  row: [poss]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/possessive/recall-wsj10/t
  kind: cell
  printed: '68.8'
  value: 68.8
  precision: 0.1
  row: [possessive]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/possessive/recall-wsj10/k-10
  kind: cell
  printed: '87.5'
  value: 87.5
  precision: 0.1
  row: [possessive]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/preconj/recall-wsj10/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [preconj]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/preconj/recall-wsj10/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [preconj]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/predet/recall-wsj10/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [predet]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/predet/recall-wsj10/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [predet]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/prep/recall-wsj10/t
  kind: cell
  printed: '58.2'
  value: 58.2
  precision: 0.1
  row: [prep]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/prep/recall-wsj10/k-10
  kind: cell
  printed: '60.5'
  value: 60.5
  precision: 0.1
  row: [prep]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/prt/recall-wsj10/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [prt]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/prt/recall-wsj10/k-10
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [prt]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/quantmod/recall-wsj10/t
  kind: cell
  printed: '57.1'
  value: 57.1
  precision: 0.1
  row: [quantmod]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/quantmod/recall-wsj10/k-10
  kind: cell
  printed: '57.1'
  value: 57.1
  precision: 0.1
  row: [quantmod]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/rcmod/recall-wsj10/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [rcmod]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/rcmod/recall-wsj10/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [rcmod]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/tmod/recall-wsj10/t
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: [tmod]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/tmod/recall-wsj10/k-10
  kind: cell
  printed: '55.6'
  value: 55.6
  precision: 0.1
  row: [tmod]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/vmod/recall-wsj10/t
  kind: cell
  printed: '70.0'
  value: 70.0
  precision: 0.1
  row: [vmod]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/vmod/recall-wsj10/k-10
  kind: cell
  printed: '60.0'
  value: 60.0
  precision: 0.1
  row: [vmod]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table10/xcomp/recall-wsj10/t
  kind: cell
  printed: '14.7'
  value: 14.7
  precision: 0.1
  row: [xcomp]
  column: [Recall (WSJ10), T.]
  part: appendix
  position: {page: 14}
- id: table10/xcomp/recall-wsj10/k-10
  kind: cell
  printed: '23.5'
  value: 23.5
  precision: 0.1
  row: [xcomp]
  column: [Recall (WSJ10), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/acl/recall-en-pud/t
  kind: cell
  printed: '35.2'
  value: 35.2
  precision: 0.1
  row: [acl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/acl/recall-en-pud/k-10
  kind: cell
  printed: '34.7'
  value: 34.7
  precision: 0.1
  row: [acl]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/acl-relcl/recall-en-pud/t
  kind: cell
  printed: '21.3'
  value: 21.3
  precision: 0.1
  row: ['acl:relcl']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/acl-relcl/recall-en-pud/k-10
  kind: cell
  printed: '24.2'
  value: 24.2
  precision: 0.1
  row: ['acl:relcl']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/advcl/recall-en-pud/t
  kind: cell
  printed: '6.5'
  value: 6.5
  precision: 0.1
  row: [advcl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/advcl/recall-en-pud/k-10
  kind: cell
  printed: '5.5'
  value: 5.5
  precision: 0.1
  row: [advcl]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/advmod/recall-en-pud/t
  kind: cell
  printed: '49.6'
  value: 49.6
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/advmod/recall-en-pud/k-10
  kind: cell
  printed: '53.4'
  value: 53.4
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/amod/recall-en-pud/t
  kind: cell
  printed: '68.7'
  value: 68.7
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/amod/recall-en-pud/k-10
  kind: cell
  printed: '72.9'
  value: 72.9
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/appos/recall-en-pud/t
  kind: cell
  printed: '27.3'
  value: 27.3
  precision: 0.1
  row: [appos]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/appos/recall-en-pud/k-10
  kind: cell
  printed: '23.1'
  value: 23.1
  precision: 0.1
  row: [appos]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/aux/recall-en-pud/t
  kind: cell
  printed: '32.9'
  value: 32.9
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/aux/recall-en-pud/k-10
  kind: cell
  printed: '33.4'
  value: 33.4
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/aux-pass/recall-en-pud/t
  kind: cell
  printed: '71.2'
  value: 71.2
  precision: 0.1
  row: ['aux:pass']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/aux-pass/recall-en-pud/k-10
  kind: cell
  printed: '74.8'
  value: 74.8
  precision: 0.1
  row: ['aux:pass']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/case/recall-en-pud/t
  kind: cell
  printed: '55.1'
  value: 55.1
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/case/recall-en-pud/k-10
  kind: cell
  printed: '59.9'
  value: 59.9
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/cc/recall-en-pud/t
  kind: cell
  printed: '32.6'
  value: 32.6
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/cc/recall-en-pud/k-10
  kind: cell
  printed: '33.8'
  value: 33.8
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/cc-preconj/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['cc:preconj']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/cc-preconj/recall-en-pud/k-10
  kind: cell
  printed: '9.1'
  value: 9.1
  precision: 0.1
  row: ['cc:preconj']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/ccomp/recall-en-pud/t
  kind: cell
  printed: '8.1'
  value: 8.1
  precision: 0.1
  row: [ccomp]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/ccomp/recall-en-pud/k-10
  kind: cell
  printed: '11.1'
  value: 11.1
  precision: 0.1
  row: [ccomp]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/compound/recall-en-pud/t
  kind: cell
  printed: '79.1'
  value: 79.1
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/compound/recall-en-pud/k-10
  kind: cell
  printed: '84.6'
  value: 84.6
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/compound-prt/recall-en-pud/t
  kind: cell
  printed: '95.7'
  value: 95.7
  precision: 0.1
  row: ['compound:prt']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/compound-prt/recall-en-pud/k-10
  kind: cell
  printed: '98.6'
  value: 98.6
  precision: 0.1
  row: ['compound:prt']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/conj/recall-en-pud/t
  kind: cell
  printed: '31.1'
  value: 31.1
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/conj/recall-en-pud/k-10
  kind: cell
  printed: '28.2'
  value: 28.2
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/cop/recall-en-pud/t
  kind: cell
  printed: '30.4'
  value: 30.4
  precision: 0.1
  row: [cop]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/cop/recall-en-pud/k-10
  kind: cell
  printed: '33.2'
  value: 33.2
  precision: 0.1
  row: [cop]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/csubj/recall-en-pud/t
  kind: cell
  printed: '11.1'
  value: 11.1
  precision: 0.1
  row: [csubj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/csubj/recall-en-pud/k-10
  kind: cell
  printed: '11.1'
  value: 11.1
  precision: 0.1
  row: [csubj]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/csubj-pass/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['csubj:pass']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/csubj-pass/recall-en-pud/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['csubj:pass']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/dep/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dep]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/dep/recall-en-pud/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dep]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/det/recall-en-pud/t
  kind: cell
  printed: '68.5'
  value: 68.5
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/det/recall-en-pud/k-10
  kind: cell
  printed: '72.9'
  value: 72.9
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/det-predet/recall-en-pud/t
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: ['det:predet']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/det-predet/recall-en-pud/k-10
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: ['det:predet']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/discourse/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [discourse]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/discourse/recall-en-pud/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [discourse]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/dislocated/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dislocated]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/dislocated/recall-en-pud/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dislocated]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/expl/recall-en-pud/t
  kind: cell
  printed: '69.4'
  value: 69.4
  precision: 0.1
  row: [expl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/expl/recall-en-pud/k-10
  kind: cell
  printed: '66.1'
  value: 66.1
  precision: 0.1
  row: [expl]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/fixed/recall-en-pud/t
  kind: cell
  printed: '85.4'
  value: 85.4
  precision: 0.1
  row: [fixed]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/fixed/recall-en-pud/k-10
  kind: cell
  printed: '85.4'
  value: 85.4
  precision: 0.1
  row: [fixed]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/flat/recall-en-pud/t
  kind: cell
  printed: '78.3'
  value: 78.3
  precision: 0.1
  row: [flat]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/flat/recall-en-pud/k-10
  kind: cell
  printed: '79.1'
  value: 79.1
  precision: 0.1
  row: [flat]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/goeswith/recall-en-pud/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [goeswith]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/goeswith/recall-en-pud/k-10
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [goeswith]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/iobj/recall-en-pud/t
  kind: cell
  printed: '40.0'
  value: 40.0
  precision: 0.1
  row: [iobj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/iobj/recall-en-pud/k-10
  kind: cell
  printed: '40.0'
  value: 40.0
  precision: 0.1
  row: [iobj]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/mark/recall-en-pud/t
  kind: cell
  printed: '52.1'
  value: 52.1
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/mark/recall-en-pud/k-10
  kind: cell
  printed: '51.7'
  value: 51.7
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/nmod/recall-en-pud/t
  kind: cell
  printed: '12.3'
  value: 12.3
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/nmod/recall-en-pud/k-10
  kind: cell
  printed: '10.2'
  value: 10.2
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/nmod-npmod/recall-en-pud/t
  kind: cell
  printed: '63.2'
  value: 63.2
  precision: 0.1
  row: ['nmod:npmod']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/nmod-npmod/recall-en-pud/k-10
  kind: cell
  printed: '68.4'
  value: 68.4
  precision: 0.1
  row: ['nmod:npmod']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/nmod-poss/recall-en-pud/t
  kind: cell
  printed: '40.0'
  value: 40.0
  precision: 0.1
  row: ['nmod:poss']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/nmod-poss/recall-en-pud/k-10
  kind: cell
  printed: '41.4'
  value: 41.4
  precision: 0.1
  row: ['nmod:poss']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/nmod-tmod/recall-en-pud/t
  kind: cell
  printed: '38.5'
  value: 38.5
  precision: 0.1
  row: ['nmod:tmod']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/nmod-tmod/recall-en-pud/k-10
  kind: cell
  printed: '43.6'
  value: 43.6
  precision: 0.1
  row: ['nmod:tmod']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/nsubj/recall-en-pud/t
  kind: cell
  printed: '28.3'
  value: 28.3
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/nsubj/recall-en-pud/k-10
  kind: cell
  printed: '30.0'
  value: 30.0
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/nsubj-pass/recall-en-pud/t
  kind: cell
  printed: '26.4'
  value: 26.4
  precision: 0.1
  row: ['nsubj:pass']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/nsubj-pass/recall-en-pud/k-10
  kind: cell
  printed: '25.9'
  value: 25.9
  precision: 0.1
  row: ['nsubj:pass']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/nummod/recall-en-pud/t
  kind: cell
  printed: '73.2'
  value: 73.2
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/nummod/recall-en-pud/k-10
  kind: cell
  printed: '74.0'
  value: 74.0
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/obj/recall-en-pud/t
  kind: cell
  printed: '41.8'
  value: 41.8
  precision: 0.1
  row: [obj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/obj/recall-en-pud/k-10
  kind: cell
  printed: '43.3'
  value: 43.3
  precision: 0.1
  row: [obj]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/obl/recall-en-pud/t
  kind: cell
  printed: '3.1'
  value: 3.1
  precision: 0.1
  row: [obl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/obl/recall-en-pud/k-10
  kind: cell
  printed: '2.3'
  value: 2.3
  precision: 0.1
  row: [obl]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/obl-npmod/recall-en-pud/t
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: ['obl:npmod']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/obl-npmod/recall-en-pud/k-10
  kind: cell
  printed: '45.0'
  value: 45.0
  precision: 0.1
  row: ['obl:npmod']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/obl-tmod/recall-en-pud/t
  kind: cell
  printed: '22.2'
  value: 22.2
  precision: 0.1
  row: ['obl:tmod']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/obl-tmod/recall-en-pud/k-10
  kind: cell
  printed: '11.1'
  value: 11.1
  precision: 0.1
  row: ['obl:tmod']
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/orphan/recall-en-pud/t
  kind: cell
  printed: '14.3'
  value: 14.3
  precision: 0.1
  row: [orphan]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/orphan/recall-en-pud/k-10
  kind: cell
  printed: '14.3'
  value: 14.3
  precision: 0.1
  row: [orphan]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/parataxis/recall-en-pud/t
  kind: cell
  printed: '6.2'
  value: 6.2
  precision: 0.1
  row: [parataxis]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/parataxis/recall-en-pud/k-10
  kind: cell
  printed: '7.2'
  value: 7.2
  precision: 0.1
  row: [parataxis]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/reparandum/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [reparandum]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/reparandum/recall-en-pud/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [reparandum]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/vocative/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [vocative]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/vocative/recall-en-pud/k-10
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [vocative]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table11/xcomp/recall-en-pud/t
  kind: cell
  printed: '19.9'
  value: 19.9
  precision: 0.1
  row: [xcomp]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 14}
- id: table11/xcomp/recall-en-pud/k-10
  kind: cell
  printed: '21.4'
  value: 21.4
  precision: 0.1
  row: [xcomp]
  column: [Recall (EN-PUD), k = 10]
  part: appendix
  position: {page: 14}
- id: table12/appos/recall-en-pud/t
  kind: cell
  printed: '28.7'
  value: 28.7
  precision: 0.1
  row: [appos]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/appos/recall-en-pud/k-10
  kind: cell
  printed: '24.5'
  value: 24.5
  precision: 0.1
  row: [appos]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/cc/recall-en-pud/t
  kind: cell
  printed: '39.4'
  value: 39.4
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/cc/recall-en-pud/k-10
  kind: cell
  printed: '40.6'
  value: 40.6
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/cc-preconj/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [cc@preconj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/cc-preconj/recall-en-pud/k-10
  kind: cell
  printed: '9.1'
  value: 9.1
  precision: 0.1
  row: [cc@preconj]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/comp-aux/recall-en-pud/t
  kind: cell
  printed: '50.5'
  value: 50.5
  precision: 0.1
  row: ['comp:aux']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/comp-aux/recall-en-pud/k-10
  kind: cell
  printed: '51.0'
  value: 51.0
  precision: 0.1
  row: ['comp:aux']
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/comp-aux-pass/recall-en-pud/t
  kind: cell
  printed: '71.5'
  value: 71.5
  precision: 0.1
  row: ['comp:aux@pass']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/comp-aux-pass/recall-en-pud/k-10
  kind: cell
  printed: '75.2'
  value: 75.2
  precision: 0.1
  row: ['comp:aux@pass']
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/comp-obj/recall-en-pud/t
  kind: cell
  printed: '54.0'
  value: 54.0
  precision: 0.1
  row: ['comp:obj']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/comp-obj/recall-en-pud/k-10
  kind: cell
  printed: '57.6'
  value: 57.6
  precision: 0.1
  row: ['comp:obj']
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/comp-obl/recall-en-pud/t
  kind: cell
  printed: '76.5'
  value: 76.5
  precision: 0.1
  row: ['comp:obl']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/comp-obl/recall-en-pud/k-10
  kind: cell
  printed: '79.3'
  value: 79.3
  precision: 0.1
  row: ['comp:obl']
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/comp-pred/recall-en-pud/t
  kind: cell
  printed: '38.7'
  value: 38.7
  precision: 0.1
  row: ['comp:pred']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/comp-pred/recall-en-pud/k-10
  kind: cell
  printed: '42.2'
  value: 42.2
  precision: 0.1
  row: ['comp:pred']
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/comp-expl/recall-en-pud/t
  kind: cell
  printed: '66.7'
  value: 66.7
  precision: 0.1
  row: [comp@expl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/comp-expl/recall-en-pud/k-10
  kind: cell
  printed: '61.5'
  value: 61.5
  precision: 0.1
  row: [comp@expl]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/compound/recall-en-pud/t
  kind: cell
  printed: '79.1'
  value: 79.1
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/compound/recall-en-pud/k-10
  kind: cell
  printed: '84.6'
  value: 84.6
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/compound-prt/recall-en-pud/t
  kind: cell
  printed: '95.7'
  value: 95.7
  precision: 0.1
  row: [compound@prt]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/compound-prt/recall-en-pud/k-10
  kind: cell
  printed: '98.6'
  value: 98.6
  precision: 0.1
  row: [compound@prt]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/conj/recall-en-pud/t
  kind: cell
  printed: '36.2'
  value: 36.2
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/conj/recall-en-pud/k-10
  kind: cell
  printed: '35.3'
  value: 35.3
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/conj-emb/recall-en-pud/t
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: [conj@emb]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/conj-emb/recall-en-pud/k-10
  kind: cell
  printed: '60.0'
  value: 60.0
  precision: 0.1
  row: [conj@emb]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/det/recall-en-pud/t
  kind: cell
  printed: '68.5'
  value: 68.5
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/det/recall-en-pud/k-10
  kind: cell
  printed: '72.9'
  value: 72.9
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/det-predet/recall-en-pud/t
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: [det@predet]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/det-predet/recall-en-pud/k-10
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: [det@predet]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/discourse/recall-en-pud/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [discourse]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/discourse/recall-en-pud/k-10
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [discourse]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/dislocated/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dislocated]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/dislocated/recall-en-pud/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dislocated]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/flat/recall-en-pud/t
  kind: cell
  printed: '86.5'
  value: 86.5
  precision: 0.1
  row: [flat]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/flat/recall-en-pud/k-10
  kind: cell
  printed: '87.4'
  value: 87.4
  precision: 0.1
  row: [flat]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/goeswith/recall-en-pud/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [goeswith]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/goeswith/recall-en-pud/k-10
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [goeswith]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/mod/recall-en-pud/t
  kind: cell
  printed: '61.1'
  value: 61.1
  precision: 0.1
  row: [mod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/mod/recall-en-pud/k-10
  kind: cell
  printed: '64.4'
  value: 64.4
  precision: 0.1
  row: [mod]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/mod-npmod/recall-en-pud/t
  kind: cell
  printed: '61.1'
  value: 61.1
  precision: 0.1
  row: [mod@npmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/mod-npmod/recall-en-pud/k-10
  kind: cell
  printed: '66.7'
  value: 66.7
  precision: 0.1
  row: [mod@npmod]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/mod-poss/recall-en-pud/t
  kind: cell
  printed: '49.1'
  value: 49.1
  precision: 0.1
  row: [mod@poss]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/mod-poss/recall-en-pud/k-10
  kind: cell
  printed: '52.1'
  value: 52.1
  precision: 0.1
  row: [mod@poss]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/mod-relcl/recall-en-pud/t
  kind: cell
  printed: '13.7'
  value: 13.7
  precision: 0.1
  row: [mod@relcl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/mod-relcl/recall-en-pud/k-10
  kind: cell
  printed: '15.2'
  value: 15.2
  precision: 0.1
  row: [mod@relcl]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/mod-tmod/recall-en-pud/t
  kind: cell
  printed: '43.6'
  value: 43.6
  precision: 0.1
  row: [mod@tmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/mod-tmod/recall-en-pud/k-10
  kind: cell
  printed: '46.2'
  value: 46.2
  precision: 0.1
  row: [mod@tmod]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/orphan/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [orphan]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/orphan/recall-en-pud/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [orphan]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/parataxis/recall-en-pud/t
  kind: cell
  printed: '12.4'
  value: 12.4
  precision: 0.1
  row: [parataxis]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/parataxis/recall-en-pud/k-10
  kind: cell
  printed: '12.4'
  value: 12.4
  precision: 0.1
  row: [parataxis]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/reparandum/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [reparandum]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/reparandum/recall-en-pud/k-10
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [reparandum]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/subj/recall-en-pud/t
  kind: cell
  printed: '34.1'
  value: 34.1
  precision: 0.1
  row: [subj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/subj/recall-en-pud/k-10
  kind: cell
  printed: '36.1'
  value: 36.1
  precision: 0.1
  row: [subj]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/subj-pass/recall-en-pud/t
  kind: cell
  printed: '23.6'
  value: 23.6
  precision: 0.1
  row: [subj@pass]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/subj-pass/recall-en-pud/k-10
  kind: cell
  printed: '26.0'
  value: 26.0
  precision: 0.1
  row: [subj@pass]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/udep/recall-en-pud/t
  kind: cell
  printed: '64.6'
  value: 64.6
  precision: 0.1
  row: [udep]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/udep/recall-en-pud/k-10
  kind: cell
  printed: '67.9'
  value: 67.9
  precision: 0.1
  row: [udep]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/udep-npmod/recall-en-pud/t
  kind: cell
  printed: '52.4'
  value: 52.4
  precision: 0.1
  row: [udep@npmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/udep-npmod/recall-en-pud/k-10
  kind: cell
  printed: '47.6'
  value: 47.6
  precision: 0.1
  row: [udep@npmod]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/udep-poss/recall-en-pud/t
  kind: cell
  printed: '45.1'
  value: 45.1
  precision: 0.1
  row: [udep@poss]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/udep-poss/recall-en-pud/k-10
  kind: cell
  printed: '43.1'
  value: 43.1
  precision: 0.1
  row: [udep@poss]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/udep-tmod/recall-en-pud/t
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: [udep@tmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/udep-tmod/recall-en-pud/k-10
  kind: cell
  printed: '22.2'
  value: 22.2
  precision: 0.1
  row: [udep@tmod]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/unk/recall-en-pud/t
  kind: cell
  printed: '85.7'
  value: 85.7
  precision: 0.1
  row: [unk]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/unk/recall-en-pud/k-10
  kind: cell
  printed: '86.7'
  value: 86.7
  precision: 0.1
  row: [unk]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/unk-expl/recall-en-pud/t
  kind: cell
  printed: '73.9'
  value: 73.9
  precision: 0.1
  row: [unk@expl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/unk-expl/recall-en-pud/k-10
  kind: cell
  printed: '73.9'
  value: 73.9
  precision: 0.1
  row: [unk@expl]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- id: table12/vocative/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [vocative]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 15}
- id: table12/vocative/recall-en-pud/k-10
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [vocative]
  column: [Recall (EN-PUD), k=10]
  part: appendix
  position: {page: 15}
- {id: figure5, kind: figure, part: appendix, position: {page: 16}}
- {id: figure6, kind: figure, part: appendix, position: {page: 17}}
- {id: figure7, kind: figure, part: appendix, position: {page: 18}}
- id: table13/acl/d2p-head-selection/t
  kind: cell
  printed: '53.2'
  value: 53.2
  precision: 0.1
  row: [acl]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/acl/d2p-head-selection/k-1
  kind: cell
  printed: '55.7'
  value: 55.7
  precision: 0.1
  row: [acl]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/acl/d2p-head-selection/k-3
  kind: cell
  printed: '55.4'
  value: 55.4
  precision: 0.1
  row: [acl]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/acl/d2p-head-selection/k-5
  kind: cell
  printed: '55.4'
  value: 55.4
  precision: 0.1
  row: [acl]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/advcl/d2p-head-selection/t
  kind: cell
  printed: '40.6'
  value: 40.6
  precision: 0.1
  row: [advcl]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/advcl/d2p-head-selection/k-1
  kind: cell
  printed: '41.6'
  value: 41.6
  precision: 0.1
  row: [advcl]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/advcl/d2p-head-selection/k-3
  kind: cell
  printed: '44.7'
  value: 44.7
  precision: 0.1
  row: [advcl]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/advcl/d2p-head-selection/k-5
  kind: cell
  printed: '43.7'
  value: 43.7
  precision: 0.1
  row: [advcl]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/cc/d2p-head-selection/t
  kind: cell
  printed: '67.0'
  value: 67.0
  precision: 0.1
  row: [cc]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/cc/d2p-head-selection/k-1
  kind: cell
  printed: '68.0'
  value: 68.0
  precision: 0.1
  row: [cc]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/cc/d2p-head-selection/k-3
  kind: cell
  printed: '67.5'
  value: 67.5
  precision: 0.1
  row: [cc]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/cc/d2p-head-selection/k-5
  kind: cell
  printed: '68.2'
  value: 68.2
  precision: 0.1
  row: [cc]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/csubj/d2p-head-selection/t
  kind: cell
  printed: '56.7'
  value: 56.7
  precision: 0.1
  row: [csubj]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/csubj/d2p-head-selection/k-1
  kind: cell
  printed: '53.3'
  value: 53.3
  precision: 0.1
  row: [csubj]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/csubj/d2p-head-selection/k-3
  kind: cell
  printed: '56.7'
  value: 56.7
  precision: 0.1
  row: [csubj]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/csubj/d2p-head-selection/k-5
  kind: cell
  printed: '56.7'
  value: 56.7
  precision: 0.1
  row: [csubj]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/parataxis/d2p-head-selection/t
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [parataxis]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/parataxis/d2p-head-selection/k-1
  kind: cell
  printed: '29.9'
  value: 29.9
  precision: 0.1
  row: [parataxis]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/parataxis/d2p-head-selection/k-3
  kind: cell
  printed: '26.8'
  value: 26.8
  precision: 0.1
  row: [parataxis]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/parataxis/d2p-head-selection/k-5
  kind: cell
  printed: '29.9'
  value: 29.9
  precision: 0.1
  row: [parataxis]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/amod/d2p-head-selection/t
  kind: cell
  printed: '94.3'
  value: 94.3
  precision: 0.1
  row: [amod]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/amod/d2p-head-selection/k-1
  kind: cell
  printed: '94.1'
  value: 94.1
  precision: 0.1
  row: [amod]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/amod/d2p-head-selection/k-3
  kind: cell
  printed: '94.2'
  value: 94.2
  precision: 0.1
  row: [amod]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/amod/d2p-head-selection/k-5
  kind: cell
  printed: '94.1'
  value: 94.1
  precision: 0.1
  row: [amod]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/advmod/d2p-head-selection/t
  kind: cell
  printed: '65.5'
  value: 65.5
  precision: 0.1
  row: [advmod]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/advmod/d2p-head-selection/k-1
  kind: cell
  printed: '66.0'
  value: 66.0
  precision: 0.1
  row: [advmod]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/advmod/d2p-head-selection/k-3
  kind: cell
  printed: '66.7'
  value: 66.7
  precision: 0.1
  row: [advmod]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/advmod/d2p-head-selection/k-5
  kind: cell
  printed: '67.5'
  value: 67.5
  precision: 0.1
  row: [advmod]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/aux/d2p-head-selection/t
  kind: cell
  printed: '93.6'
  value: 93.6
  precision: 0.1
  row: [aux]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/aux/d2p-head-selection/k-1
  kind: cell
  printed: '93.4'
  value: 93.4
  precision: 0.1
  row: [aux]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/aux/d2p-head-selection/k-3
  kind: cell
  printed: '92.5'
  value: 92.5
  precision: 0.1
  row: [aux]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/aux/d2p-head-selection/k-5
  kind: cell
  printed: '92.5'
  value: 92.5
  precision: 0.1
  row: [aux]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/compound/d2p-head-selection/t
  kind: cell
  printed: '86.9'
  value: 86.9
  precision: 0.1
  row: [compound]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/compound/d2p-head-selection/k-1
  kind: cell
  printed: '87.4'
  value: 87.4
  precision: 0.1
  row: [compound]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/compound/d2p-head-selection/k-3
  kind: cell
  printed: '88.8'
  value: 88.8
  precision: 0.1
  row: [compound]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/compound/d2p-head-selection/k-5
  kind: cell
  printed: '87.6'
  value: 87.6
  precision: 0.1
  row: [compound]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/conj/d2p-head-selection/t
  kind: cell
  printed: '62.3'
  value: 62.3
  precision: 0.1
  row: [conj]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/conj/d2p-head-selection/k-1
  kind: cell
  printed: '64.7'
  value: 64.7
  precision: 0.1
  row: [conj]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/conj/d2p-head-selection/k-3
  kind: cell
  printed: '66.2'
  value: 66.2
  precision: 0.1
  row: [conj]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/conj/d2p-head-selection/k-5
  kind: cell
  printed: '67.2'
  value: 67.2
  precision: 0.1
  row: [conj]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/det/d2p-head-selection/t
  kind: cell
  printed: '97.3'
  value: 97.3
  precision: 0.1
  row: [det]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/det/d2p-head-selection/k-1
  kind: cell
  printed: '97.4'
  value: 97.4
  precision: 0.1
  row: [det]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/det/d2p-head-selection/k-3
  kind: cell
  printed: '96.8'
  value: 96.8
  precision: 0.1
  row: [det]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/det/d2p-head-selection/k-5
  kind: cell
  printed: '95.7'
  value: 95.7
  precision: 0.1
  row: [det]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/nmod/d2p-head-selection/t
  kind: cell
  printed: '49.2'
  value: 49.2
  precision: 0.1
  row: [nmod]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/nmod/d2p-head-selection/k-1
  kind: cell
  printed: '48.2'
  value: 48.2
  precision: 0.1
  row: [nmod]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/nmod/d2p-head-selection/k-3
  kind: cell
  printed: '49.3'
  value: 49.3
  precision: 0.1
  row: [nmod]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/nmod/d2p-head-selection/k-5
  kind: cell
  printed: '49.5'
  value: 49.5
  precision: 0.1
  row: [nmod]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/nummod/d2p-head-selection/t
  kind: cell
  printed: '85.8'
  value: 85.8
  precision: 0.1
  row: [nummod]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/nummod/d2p-head-selection/k-1
  kind: cell
  printed: '86.2'
  value: 86.2
  precision: 0.1
  row: [nummod]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/nummod/d2p-head-selection/k-3
  kind: cell
  printed: '87.4'
  value: 87.4
  precision: 0.1
  row: [nummod]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/nummod/d2p-head-selection/k-5
  kind: cell
  printed: '86.6'
  value: 86.6
  precision: 0.1
  row: [nummod]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/obj/d2p-head-selection/t
  kind: cell
  printed: '91.1'
  value: 91.1
  precision: 0.1
  row: [obj]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/obj/d2p-head-selection/k-1
  kind: cell
  printed: '92.7'
  value: 92.7
  precision: 0.1
  row: [obj]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/obj/d2p-head-selection/k-3
  kind: cell
  printed: '93.9'
  value: 93.9
  precision: 0.1
  row: [obj]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/obj/d2p-head-selection/k-5
  kind: cell
  printed: '93.9'
  value: 93.9
  precision: 0.1
  row: [obj]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/subj/d2p-head-selection/t
  kind: cell
  printed: '63.8'
  value: 63.8
  precision: 0.1
  row: [subj]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/subj/d2p-head-selection/k-1
  kind: cell
  printed: '65.8'
  value: 65.8
  precision: 0.1
  row: [subj]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/subj/d2p-head-selection/k-3
  kind: cell
  printed: '67.0'
  value: 67.0
  precision: 0.1
  row: [subj]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/subj/d2p-head-selection/k-5
  kind: cell
  printed: '68.2'
  value: 68.2
  precision: 0.1
  row: [subj]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/case/d2p-head-selection/t
  kind: cell
  printed: '88.0'
  value: 88.0
  precision: 0.1
  row: [case]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/case/d2p-head-selection/k-1
  kind: cell
  printed: '88.0'
  value: 88.0
  precision: 0.1
  row: [case]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/case/d2p-head-selection/k-3
  kind: cell
  printed: '88.1'
  value: 88.1
  precision: 0.1
  row: [case]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/case/d2p-head-selection/k-5
  kind: cell
  printed: '87.9'
  value: 87.9
  precision: 0.1
  row: [case]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table13/mark/d2p-head-selection/t
  kind: cell
  printed: '75.1'
  value: 75.1
  precision: 0.1
  row: [mark]
  column: [d2p Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table13/mark/d2p-head-selection/k-1
  kind: cell
  printed: '75.3'
  value: 75.3
  precision: 0.1
  row: [mark]
  column: [d2p Head Selection, k = 1]
  part: appendix
  position: {page: 19}
- id: table13/mark/d2p-head-selection/k-3
  kind: cell
  printed: '75.5'
  value: 75.5
  precision: 0.1
  row: [mark]
  column: [d2p Head Selection, k = 3]
  part: appendix
  position: {page: 19}
- id: table13/mark/d2p-head-selection/k-5
  kind: cell
  printed: '75.7'
  value: 75.7
  precision: 0.1
  row: [mark]
  column: [d2p Head Selection, k = 5]
  part: appendix
  position: {page: 19}
- id: table14/acl/p2d-head-selection/t
  kind: cell
  printed: '52.5'
  value: 52.5
  precision: 0.1
  row: [acl]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/acl/p2d-head-selection/k-1
  kind: cell
  printed: '54.0'
  value: 54.0
  precision: 0.1
  row: [acl]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/acl/p2d-head-selection/k-3
  kind: cell
  printed: '54.7'
  value: 54.7
  precision: 0.1
  row: [acl]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/acl/p2d-head-selection/k-5
  kind: cell
  printed: '53.5'
  value: 53.5
  precision: 0.1
  row: [acl]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/advcl/p2d-head-selection/t
  kind: cell
  printed: '26.6'
  value: 26.6
  precision: 0.1
  row: [advcl]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/advcl/p2d-head-selection/k-1
  kind: cell
  printed: '33.1'
  value: 33.1
  precision: 0.1
  row: [advcl]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/advcl/p2d-head-selection/k-3
  kind: cell
  printed: '38.9'
  value: 38.9
  precision: 0.1
  row: [advcl]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/advcl/p2d-head-selection/k-5
  kind: cell
  printed: '39.9'
  value: 39.9
  precision: 0.1
  row: [advcl]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/cc/p2d-head-selection/t
  kind: cell
  printed: '58.4'
  value: 58.4
  precision: 0.1
  row: [cc]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/cc/p2d-head-selection/k-1
  kind: cell
  printed: '59.9'
  value: 59.9
  precision: 0.1
  row: [cc]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/cc/p2d-head-selection/k-3
  kind: cell
  printed: '59.6'
  value: 59.6
  precision: 0.1
  row: [cc]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/cc/p2d-head-selection/k-5
  kind: cell
  printed: '58.1'
  value: 58.1
  precision: 0.1
  row: [cc]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/csubj/p2d-head-selection/t
  kind: cell
  printed: '46.7'
  value: 46.7
  precision: 0.1
  row: [csubj]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/csubj/p2d-head-selection/k-1
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: [csubj]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/csubj/p2d-head-selection/k-3
  kind: cell
  printed: '40.0'
  value: 40.0
  precision: 0.1
  row: [csubj]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/csubj/p2d-head-selection/k-5
  kind: cell
  printed: '36.7'
  value: 36.7
  precision: 0.1
  row: [csubj]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/parataxis/p2d-head-selection/t
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [parataxis]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/parataxis/p2d-head-selection/k-1
  kind: cell
  printed: '26.8'
  value: 26.8
  precision: 0.1
  row: [parataxis]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/parataxis/p2d-head-selection/k-3
  kind: cell
  printed: '32.0'
  value: 32.0
  precision: 0.1
  row: [parataxis]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/parataxis/p2d-head-selection/k-5
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [parataxis]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/amod/p2d-head-selection/t
  kind: cell
  printed: '79.7'
  value: 79.7
  precision: 0.1
  row: [amod]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/amod/p2d-head-selection/k-1
  kind: cell
  printed: '80.6'
  value: 80.6
  precision: 0.1
  row: [amod]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/amod/p2d-head-selection/k-3
  kind: cell
  printed: '80.7'
  value: 80.7
  precision: 0.1
  row: [amod]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/amod/p2d-head-selection/k-5
  kind: cell
  printed: '80.9'
  value: 80.9
  precision: 0.1
  row: [amod]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/advmod/p2d-head-selection/t
  kind: cell
  printed: '64.9'
  value: 64.9
  precision: 0.1
  row: [advmod]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/advmod/p2d-head-selection/k-1
  kind: cell
  printed: '66.0'
  value: 66.0
  precision: 0.1
  row: [advmod]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/advmod/p2d-head-selection/k-3
  kind: cell
  printed: '64.7'
  value: 64.7
  precision: 0.1
  row: [advmod]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/advmod/p2d-head-selection/k-5
  kind: cell
  printed: '65.1'
  value: 65.1
  precision: 0.1
  row: [advmod]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/aux/p2d-head-selection/t
  kind: cell
  printed: '82.5'
  value: 82.5
  precision: 0.1
  row: [aux]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/aux/p2d-head-selection/k-1
  kind: cell
  printed: '82.6'
  value: 82.6
  precision: 0.1
  row: [aux]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/aux/p2d-head-selection/k-3
  kind: cell
  printed: '82.7'
  value: 82.7
  precision: 0.1
  row: [aux]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/aux/p2d-head-selection/k-5
  kind: cell
  printed: '82.5'
  value: 82.5
  precision: 0.1
  row: [aux]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/compound/p2d-head-selection/t
  kind: cell
  printed: '82.4'
  value: 82.4
  precision: 0.1
  row: [compound]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/compound/p2d-head-selection/k-1
  kind: cell
  printed: '83.0'
  value: 83.0
  precision: 0.1
  row: [compound]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/compound/p2d-head-selection/k-3
  kind: cell
  printed: '85.3'
  value: 85.3
  precision: 0.1
  row: [compound]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/compound/p2d-head-selection/k-5
  kind: cell
  printed: '84.7'
  value: 84.7
  precision: 0.1
  row: [compound]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/conj/p2d-head-selection/t
  kind: cell
  printed: '47.6'
  value: 47.6
  precision: 0.1
  row: [conj]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/conj/p2d-head-selection/k-1
  kind: cell
  printed: '48.4'
  value: 48.4
  precision: 0.1
  row: [conj]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/conj/p2d-head-selection/k-3
  kind: cell
  printed: '50.9'
  value: 50.9
  precision: 0.1
  row: [conj]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/conj/p2d-head-selection/k-5
  kind: cell
  printed: '51.4'
  value: 51.4
  precision: 0.1
  row: [conj]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/det/p2d-head-selection/t
  kind: cell
  printed: '70.7'
  value: 70.7
  precision: 0.1
  row: [det]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/det/p2d-head-selection/k-1
  kind: cell
  printed: '72.4'
  value: 72.4
  precision: 0.1
  row: [det]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/det/p2d-head-selection/k-3
  kind: cell
  printed: '72.7'
  value: 72.7
  precision: 0.1
  row: [det]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/det/p2d-head-selection/k-5
  kind: cell
  printed: '72.5'
  value: 72.5
  precision: 0.1
  row: [det]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/nmod/p2d-head-selection/t
  kind: cell
  printed: '55.7'
  value: 55.7
  precision: 0.1
  row: [nmod]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/nmod/p2d-head-selection/k-1
  kind: cell
  printed: '56.1'
  value: 56.1
  precision: 0.1
  row: [nmod]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/nmod/p2d-head-selection/k-3
  kind: cell
  printed: '56.5'
  value: 56.5
  precision: 0.1
  row: [nmod]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/nmod/p2d-head-selection/k-5
  kind: cell
  printed: '56.7'
  value: 56.7
  precision: 0.1
  row: [nmod]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/nummod/p2d-head-selection/t
  kind: cell
  printed: '74.0'
  value: 74.0
  precision: 0.1
  row: [nummod]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/nummod/p2d-head-selection/k-1
  kind: cell
  printed: '66.1'
  value: 66.1
  precision: 0.1
  row: [nummod]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/nummod/p2d-head-selection/k-3
  kind: cell
  printed: '72.4'
  value: 72.4
  precision: 0.1
  row: [nummod]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/nummod/p2d-head-selection/k-5
  kind: cell
  printed: '73.2'
  value: 73.2
  precision: 0.1
  row: [nummod]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/obj/p2d-head-selection/t
  kind: cell
  printed: '81.0'
  value: 81.0
  precision: 0.1
  row: [obj]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/obj/p2d-head-selection/k-1
  kind: cell
  printed: '82.7'
  value: 82.7
  precision: 0.1
  row: [obj]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/obj/p2d-head-selection/k-3
  kind: cell
  printed: '84.4'
  value: 84.4
  precision: 0.1
  row: [obj]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/obj/p2d-head-selection/k-5
  kind: cell
  printed: '84.8'
  value: 84.8
  precision: 0.1
  row: [obj]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/subj/p2d-head-selection/t
  kind: cell
  printed: '73.7'
  value: 73.7
  precision: 0.1
  row: [subj]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/subj/p2d-head-selection/k-1
  kind: cell
  printed: '74.4'
  value: 74.4
  precision: 0.1
  row: [subj]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/subj/p2d-head-selection/k-3
  kind: cell
  printed: '75.9'
  value: 75.9
  precision: 0.1
  row: [subj]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/subj/p2d-head-selection/k-5
  kind: cell
  printed: '75.9'
  value: 75.9
  precision: 0.1
  row: [subj]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/case/p2d-head-selection/t
  kind: cell
  printed: '68.8'
  value: 68.8
  precision: 0.1
  row: [case]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/case/p2d-head-selection/k-1
  kind: cell
  printed: '69.7'
  value: 69.7
  precision: 0.1
  row: [case]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/case/p2d-head-selection/k-3
  kind: cell
  printed: '71.0'
  value: 71.0
  precision: 0.1
  row: [case]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/case/p2d-head-selection/k-5
  kind: cell
  printed: '71.3'
  value: 71.3
  precision: 0.1
  row: [case]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table14/mark/p2d-head-selection/t
  kind: cell
  printed: '66.3'
  value: 66.3
  precision: 0.1
  row: [mark]
  column: [p2d Head Selection, T.]
  part: appendix
  position: {page: 19}
- id: table14/mark/p2d-head-selection/k-1
  kind: cell
  printed: '67.0'
  value: 67.0
  precision: 0.1
  row: [mark]
  column: [p2d Head Selection, k=1]
  part: appendix
  position: {page: 19}
- id: table14/mark/p2d-head-selection/k-3
  kind: cell
  printed: '60.9'
  value: 60.9
  precision: 0.1
  row: [mark]
  column: [p2d Head Selection, k=3]
  part: appendix
  position: {page: 19}
- id: table14/mark/p2d-head-selection/k-5
  kind: cell
  printed: '62.2'
  value: 62.2
  precision: 0.1
  row: [mark]
  column: [p2d Head Selection, k=5]
  part: appendix
  position: {page: 19}
- id: table15/acl/recall-en-pud/t
  kind: cell
  printed: '2.1'
  value: 2.1
  precision: 0.1
  row: [acl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/acl/recall-en-pud/1
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [acl]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/acl/recall-en-pud/3
  kind: cell
  printed: '1.5'
  value: 1.5
  precision: 0.1
  row: [acl]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/acl/recall-en-pud/5
  kind: cell
  printed: '3.6'
  value: 3.6
  precision: 0.1
  row: [acl]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/acl-relcl/recall-en-pud/t
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: ['acl:relcl']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/acl-relcl/recall-en-pud/1
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: ['acl:relcl']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/acl-relcl/recall-en-pud/3
  kind: cell
  printed: '1.4'
  value: 1.4
  precision: 0.1
  row: ['acl:relcl']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/acl-relcl/recall-en-pud/5
  kind: cell
  printed: '2.4'
  value: 2.4
  precision: 0.1
  row: ['acl:relcl']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/advcl/recall-en-pud/t
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [advcl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/advcl/recall-en-pud/1
  kind: cell
  printed: '0.7'
  value: 0.7
  precision: 0.1
  row: [advcl]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/advcl/recall-en-pud/3
  kind: cell
  printed: '1.4'
  value: 1.4
  precision: 0.1
  row: [advcl]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/advcl/recall-en-pud/5
  kind: cell
  printed: '2.4'
  value: 2.4
  precision: 0.1
  row: [advcl]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/advmod/recall-en-pud/t
  kind: cell
  printed: '57.9'
  value: 57.9
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/advmod/recall-en-pud/1
  kind: cell
  printed: '59.6'
  value: 59.6
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/advmod/recall-en-pud/3
  kind: cell
  printed: '59.0'
  value: 59.0
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/advmod/recall-en-pud/5
  kind: cell
  printed: '59.6'
  value: 59.6
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/amod/recall-en-pud/t
  kind: cell
  printed: '91.1'
  value: 91.1
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/amod/recall-en-pud/1
  kind: cell
  printed: '92.2'
  value: 92.2
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/amod/recall-en-pud/3
  kind: cell
  printed: '92.6'
  value: 92.6
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/amod/recall-en-pud/5
  kind: cell
  printed: '91.9'
  value: 91.9
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/appos/recall-en-pud/t
  kind: cell
  printed: '6.3'
  value: 6.3
  precision: 0.1
  row: [appos]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/appos/recall-en-pud/1
  kind: cell
  printed: '4.2'
  value: 4.2
  precision: 0.1
  row: [appos]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/appos/recall-en-pud/3
  kind: cell
  printed: '6.3'
  value: 6.3
  precision: 0.1
  row: [appos]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/appos/recall-en-pud/5
  kind: cell
  printed: '5.6'
  value: 5.6
  precision: 0.1
  row: [appos]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/aux/recall-en-pud/t
  kind: cell
  printed: '82.7'
  value: 82.7
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/aux/recall-en-pud/1
  kind: cell
  printed: '83.9'
  value: 83.9
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/aux/recall-en-pud/3
  kind: cell
  printed: '84.2'
  value: 84.2
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/aux/recall-en-pud/5
  kind: cell
  printed: '82.2'
  value: 82.2
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/aux-pass/recall-en-pud/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: ['aux:pass']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/aux-pass/recall-en-pud/1
  kind: cell
  printed: '99.6'
  value: 99.6
  precision: 0.1
  row: ['aux:pass']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/aux-pass/recall-en-pud/3
  kind: cell
  printed: '99.3'
  value: 99.3
  precision: 0.1
  row: ['aux:pass']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/aux-pass/recall-en-pud/5
  kind: cell
  printed: '99.6'
  value: 99.6
  precision: 0.1
  row: ['aux:pass']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/case/recall-en-pud/t
  kind: cell
  printed: '81.0'
  value: 81.0
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/case/recall-en-pud/1
  kind: cell
  printed: '82.4'
  value: 82.4
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/case/recall-en-pud/3
  kind: cell
  printed: '83.4'
  value: 83.4
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/case/recall-en-pud/5
  kind: cell
  printed: '81.8'
  value: 81.8
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/cc/recall-en-pud/t
  kind: cell
  printed: '60.5'
  value: 60.5
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/cc/recall-en-pud/1
  kind: cell
  printed: '61.7'
  value: 61.7
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/cc/recall-en-pud/3
  kind: cell
  printed: '64.8'
  value: 64.8
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/cc/recall-en-pud/5
  kind: cell
  printed: '62.4'
  value: 62.4
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/cc-preconj/recall-en-pud/t
  kind: cell
  printed: '27.3'
  value: 27.3
  precision: 0.1
  row: ['cc:preconj']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/cc-preconj/recall-en-pud/1
  kind: cell
  printed: '27.3'
  value: 27.3
  precision: 0.1
  row: ['cc:preconj']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/cc-preconj/recall-en-pud/3
  kind: cell
  printed: '54.5'
  value: 54.5
  precision: 0.1
  row: ['cc:preconj']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/cc-preconj/recall-en-pud/5
  kind: cell
  printed: '45.5'
  value: 45.5
  precision: 0.1
  row: ['cc:preconj']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/ccomp/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [ccomp]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/ccomp/recall-en-pud/1
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [ccomp]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/ccomp/recall-en-pud/3
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [ccomp]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/ccomp/recall-en-pud/5
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [ccomp]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/compound/recall-en-pud/t
  kind: cell
  printed: '89.0'
  value: 89.0
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/compound/recall-en-pud/1
  kind: cell
  printed: '89.8'
  value: 89.8
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/compound/recall-en-pud/3
  kind: cell
  printed: '90.0'
  value: 90.0
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/compound/recall-en-pud/5
  kind: cell
  printed: '89.6'
  value: 89.6
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/compound-prt/recall-en-pud/t
  kind: cell
  printed: '7.1'
  value: 7.1
  precision: 0.1
  row: ['compound:prt']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/compound-prt/recall-en-pud/1
  kind: cell
  printed: '8.6'
  value: 8.6
  precision: 0.1
  row: ['compound:prt']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/compound-prt/recall-en-pud/3
  kind: cell
  printed: '15.7'
  value: 15.7
  precision: 0.1
  row: ['compound:prt']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/compound-prt/recall-en-pud/5
  kind: cell
  printed: '14.3'
  value: 14.3
  precision: 0.1
  row: ['compound:prt']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/conj/recall-en-pud/t
  kind: cell
  printed: '1.6'
  value: 1.6
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/conj/recall-en-pud/1
  kind: cell
  printed: '2.2'
  value: 2.2
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/conj/recall-en-pud/3
  kind: cell
  printed: '2.5'
  value: 2.5
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/conj/recall-en-pud/5
  kind: cell
  printed: '1.7'
  value: 1.7
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/cop/recall-en-pud/t
  kind: cell
  printed: '73.4'
  value: 73.4
  precision: 0.1
  row: [cop]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/cop/recall-en-pud/1
  kind: cell
  printed: '76.0'
  value: 76.0
  precision: 0.1
  row: [cop]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/cop/recall-en-pud/3
  kind: cell
  printed: '77.2'
  value: 77.2
  precision: 0.1
  row: [cop]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/cop/recall-en-pud/5
  kind: cell
  printed: '73.4'
  value: 73.4
  precision: 0.1
  row: [cop]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/csubj/recall-en-pud/t
  kind: cell
  printed: '3.7'
  value: 3.7
  precision: 0.1
  row: [csubj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/csubj/recall-en-pud/1
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [csubj]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/csubj/recall-en-pud/3
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [csubj]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/csubj/recall-en-pud/5
  kind: cell
  printed: '3.7'
  value: 3.7
  precision: 0.1
  row: [csubj]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/csubj-pass/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['csubj:pass']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/csubj-pass/recall-en-pud/1
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['csubj:pass']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/csubj-pass/recall-en-pud/3
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['csubj:pass']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/csubj-pass/recall-en-pud/5
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: ['csubj:pass']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/det/recall-en-pud/t
  kind: cell
  printed: '94.4'
  value: 94.4
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/det/recall-en-pud/1
  kind: cell
  printed: '95.6'
  value: 95.6
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/det/recall-en-pud/3
  kind: cell
  printed: '94.8'
  value: 94.8
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/det/recall-en-pud/5
  kind: cell
  printed: '94.8'
  value: 94.8
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/det-predet/recall-en-pud/t
  kind: cell
  printed: '77.8'
  value: 77.8
  precision: 0.1
  row: ['det:predet']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/det-predet/recall-en-pud/1
  kind: cell
  printed: '88.9'
  value: 88.9
  precision: 0.1
  row: ['det:predet']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/det-predet/recall-en-pud/3
  kind: cell
  printed: '88.9'
  value: 88.9
  precision: 0.1
  row: ['det:predet']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/det-predet/recall-en-pud/5
  kind: cell
  printed: '77.8'
  value: 77.8
  precision: 0.1
  row: ['det:predet']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/discourse/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [discourse]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/discourse/recall-en-pud/1
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [discourse]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/discourse/recall-en-pud/3
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [discourse]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/discourse/recall-en-pud/5
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [discourse]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/dislocated/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dislocated]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/dislocated/recall-en-pud/1
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dislocated]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/dislocated/recall-en-pud/3
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dislocated]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/dislocated/recall-en-pud/5
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [dislocated]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/expl/recall-en-pud/t
  kind: cell
  printed: '58.1'
  value: 58.1
  precision: 0.1
  row: [expl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/expl/recall-en-pud/1
  kind: cell
  printed: '58.1'
  value: 58.1
  precision: 0.1
  row: [expl]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/expl/recall-en-pud/3
  kind: cell
  printed: '54.8'
  value: 54.8
  precision: 0.1
  row: [expl]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/expl/recall-en-pud/5
  kind: cell
  printed: '62.9'
  value: 62.9
  precision: 0.1
  row: [expl]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/flat/recall-en-pud/t
  kind: cell
  printed: '8.3'
  value: 8.3
  precision: 0.1
  row: [flat]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/flat/recall-en-pud/1
  kind: cell
  printed: '6.1'
  value: 6.1
  precision: 0.1
  row: [flat]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/flat/recall-en-pud/3
  kind: cell
  printed: '7.8'
  value: 7.8
  precision: 0.1
  row: [flat]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/flat/recall-en-pud/5
  kind: cell
  printed: '7.4'
  value: 7.4
  precision: 0.1
  row: [flat]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/goeswith/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [goeswith]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/goeswith/recall-en-pud/1
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [goeswith]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/goeswith/recall-en-pud/3
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [goeswith]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/goeswith/recall-en-pud/5
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [goeswith]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/iobj/recall-en-pud/t
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: [iobj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/iobj/recall-en-pud/1
  kind: cell
  printed: '60.0'
  value: 60.0
  precision: 0.1
  row: [iobj]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/iobj/recall-en-pud/3
  kind: cell
  printed: '50.0'
  value: 50.0
  precision: 0.1
  row: [iobj]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/iobj/recall-en-pud/5
  kind: cell
  printed: '70.0'
  value: 70.0
  precision: 0.1
  row: [iobj]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/mark/recall-en-pud/t
  kind: cell
  printed: '65.6'
  value: 65.6
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/mark/recall-en-pud/1
  kind: cell
  printed: '67.0'
  value: 67.0
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/mark/recall-en-pud/3
  kind: cell
  printed: '66.7'
  value: 66.7
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/mark/recall-en-pud/5
  kind: cell
  printed: '65.6'
  value: 65.6
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/nmod/recall-en-pud/t
  kind: cell
  printed: '7.3'
  value: 7.3
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/nmod/recall-en-pud/1
  kind: cell
  printed: '7.8'
  value: 7.8
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/nmod/recall-en-pud/3
  kind: cell
  printed: '8.7'
  value: 8.7
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/nmod/recall-en-pud/5
  kind: cell
  printed: '8.5'
  value: 8.5
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/nmod-npmod/recall-en-pud/t
  kind: cell
  printed: '15.8'
  value: 15.8
  precision: 0.1
  row: ['nmod:npmod']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/nmod-npmod/recall-en-pud/1
  kind: cell
  printed: '15.8'
  value: 15.8
  precision: 0.1
  row: ['nmod:npmod']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/nmod-npmod/recall-en-pud/3
  kind: cell
  printed: '15.8'
  value: 15.8
  precision: 0.1
  row: ['nmod:npmod']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/nmod-npmod/recall-en-pud/5
  kind: cell
  printed: '15.8'
  value: 15.8
  precision: 0.1
  row: ['nmod:npmod']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/nmod-poss/recall-en-pud/t
  kind: cell
  printed: '68.2'
  value: 68.2
  precision: 0.1
  row: ['nmod:poss']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/nmod-poss/recall-en-pud/1
  kind: cell
  printed: '71.5'
  value: 71.5
  precision: 0.1
  row: ['nmod:poss']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/nmod-poss/recall-en-pud/3
  kind: cell
  printed: '70.4'
  value: 70.4
  precision: 0.1
  row: ['nmod:poss']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/nmod-poss/recall-en-pud/5
  kind: cell
  printed: '69.9'
  value: 69.9
  precision: 0.1
  row: ['nmod:poss']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/nmod-tmod/recall-en-pud/t
  kind: cell
  printed: '12.8'
  value: 12.8
  precision: 0.1
  row: ['nmod:tmod']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/nmod-tmod/recall-en-pud/1
  kind: cell
  printed: '12.8'
  value: 12.8
  precision: 0.1
  row: ['nmod:tmod']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/nmod-tmod/recall-en-pud/3
  kind: cell
  printed: '7.7'
  value: 7.7
  precision: 0.1
  row: ['nmod:tmod']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/nmod-tmod/recall-en-pud/5
  kind: cell
  printed: '10.3'
  value: 10.3
  precision: 0.1
  row: ['nmod:tmod']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/nsubj/recall-en-pud/t
  kind: cell
  printed: '54.3'
  value: 54.3
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/nsubj/recall-en-pud/1
  kind: cell
  printed: '55.8'
  value: 55.8
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/nsubj/recall-en-pud/3
  kind: cell
  printed: '58.8'
  value: 58.8
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/nsubj/recall-en-pud/5
  kind: cell
  printed: '58.5'
  value: 58.5
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/nsubj-pass/recall-en-pud/t
  kind: cell
  printed: '40.2'
  value: 40.2
  precision: 0.1
  row: ['nsubj:pass']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/nsubj-pass/recall-en-pud/1
  kind: cell
  printed: '45.6'
  value: 45.6
  precision: 0.1
  row: ['nsubj:pass']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/nsubj-pass/recall-en-pud/3
  kind: cell
  printed: '46.9'
  value: 46.9
  precision: 0.1
  row: ['nsubj:pass']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/nsubj-pass/recall-en-pud/5
  kind: cell
  printed: '41.0'
  value: 41.0
  precision: 0.1
  row: ['nsubj:pass']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/nummod/recall-en-pud/t
  kind: cell
  printed: '72.1'
  value: 72.1
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/nummod/recall-en-pud/1
  kind: cell
  printed: '72.8'
  value: 72.8
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/nummod/recall-en-pud/3
  kind: cell
  printed: '73.2'
  value: 73.2
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/nummod/recall-en-pud/5
  kind: cell
  printed: '74.0'
  value: 74.0
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/obl/recall-en-pud/t
  kind: cell
  printed: '2.6'
  value: 2.6
  precision: 0.1
  row: [obl]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/obl/recall-en-pud/1
  kind: cell
  printed: '2.4'
  value: 2.4
  precision: 0.1
  row: [obl]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/obl/recall-en-pud/3
  kind: cell
  printed: '3.4'
  value: 3.4
  precision: 0.1
  row: [obl]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/obl/recall-en-pud/5
  kind: cell
  printed: '3.6'
  value: 3.6
  precision: 0.1
  row: [obl]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/obl-npmod/recall-en-pud/t
  kind: cell
  printed: '65.0'
  value: 65.0
  precision: 0.1
  row: ['obl:npmod']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/obl-npmod/recall-en-pud/1
  kind: cell
  printed: '70.0'
  value: 70.0
  precision: 0.1
  row: ['obl:npmod']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/obl-npmod/recall-en-pud/3
  kind: cell
  printed: '65.0'
  value: 65.0
  precision: 0.1
  row: ['obl:npmod']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/obl-npmod/recall-en-pud/5
  kind: cell
  printed: '70.0'
  value: 70.0
  precision: 0.1
  row: ['obl:npmod']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/obl-tmod/recall-en-pud/t
  kind: cell
  printed: '11.1'
  value: 11.1
  precision: 0.1
  row: ['obl:tmod']
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/obl-tmod/recall-en-pud/1
  kind: cell
  printed: '11.1'
  value: 11.1
  precision: 0.1
  row: ['obl:tmod']
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/obl-tmod/recall-en-pud/3
  kind: cell
  printed: '11.1'
  value: 11.1
  precision: 0.1
  row: ['obl:tmod']
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/obl-tmod/recall-en-pud/5
  kind: cell
  printed: '11.1'
  value: 11.1
  precision: 0.1
  row: ['obl:tmod']
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/orphan/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [orphan]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/orphan/recall-en-pud/1
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [orphan]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/orphan/recall-en-pud/3
  kind: cell
  printed: '14.3'
  value: 14.3
  precision: 0.1
  row: [orphan]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/orphan/recall-en-pud/5
  kind: cell
  printed: '14.3'
  value: 14.3
  precision: 0.1
  row: [orphan]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/parataxis/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [parataxis]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/parataxis/recall-en-pud/1
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [parataxis]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/parataxis/recall-en-pud/3
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [parataxis]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/parataxis/recall-en-pud/5
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [parataxis]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/punct/recall-en-pud/t
  kind: cell
  printed: '17.7'
  value: 17.7
  precision: 0.1
  row: [punct]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/punct/recall-en-pud/1
  kind: cell
  printed: '17.7'
  value: 17.7
  precision: 0.1
  row: [punct]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/punct/recall-en-pud/3
  kind: cell
  printed: '17.9'
  value: 17.9
  precision: 0.1
  row: [punct]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/punct/recall-en-pud/5
  kind: cell
  printed: '16.5'
  value: 16.5
  precision: 0.1
  row: [punct]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/reparandum/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [reparandum]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/reparandum/recall-en-pud/1
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [reparandum]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/reparandum/recall-en-pud/3
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [reparandum]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/reparandum/recall-en-pud/5
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [reparandum]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/root/recall-en-pud/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [root]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/root/recall-en-pud/1
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [root]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/root/recall-en-pud/3
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [root]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/root/recall-en-pud/5
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [root]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/vocative/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [vocative]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/vocative/recall-en-pud/1
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [vocative]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/vocative/recall-en-pud/3
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [vocative]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/vocative/recall-en-pud/5
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [vocative]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/xcomp/recall-en-pud/t
  kind: cell
  printed: '9.6'
  value: 9.6
  precision: 0.1
  row: [xcomp]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/xcomp/recall-en-pud/1
  kind: cell
  printed: '10.3'
  value: 10.3
  precision: 0.1
  row: [xcomp]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/xcomp/recall-en-pud/3
  kind: cell
  printed: '10.0'
  value: 10.0
  precision: 0.1
  row: [xcomp]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/xcomp/recall-en-pud/5
  kind: cell
  printed: '12.9'
  value: 12.9
  precision: 0.1
  row: [xcomp]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table15/uuas/recall-en-pud/t
  kind: cell
  printed: '52.8'
  value: 52.8
  precision: 0.1
  row: [UUAS]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 19}
- id: table15/uuas/recall-en-pud/1
  kind: cell
  printed: '53.7'
  value: 53.7
  precision: 0.1
  row: [UUAS]
  column: [Recall (EN-PUD), '1']
  part: appendix
  position: {page: 19}
- id: table15/uuas/recall-en-pud/3
  kind: cell
  printed: '54.5'
  value: 54.5
  precision: 0.1
  row: [UUAS]
  column: [Recall (EN-PUD), '3']
  part: appendix
  position: {page: 19}
- id: table15/uuas/recall-en-pud/5
  kind: cell
  printed: '54.0'
  value: 54.0
  precision: 0.1
  row: [UUAS]
  column: [Recall (EN-PUD), '5']
  part: appendix
  position: {page: 19}
- id: table16/amod/recall-en-pud/t
  kind: cell
  printed: '41.6'
  value: 41.6
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/amod/recall-en-pud/k-1
  kind: cell
  printed: '47.2'
  value: 47.2
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/amod/recall-en-pud/k-3
  kind: cell
  printed: '69.2'
  value: 69.2
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/amod/recall-en-pud/k-5
  kind: cell
  printed: '53.0'
  value: 53.0
  precision: 0.1
  row: [amod]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/aux/recall-en-pud/t
  kind: cell
  printed: '71.0'
  value: 71.0
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/aux/recall-en-pud/k-1
  kind: cell
  printed: '64.6'
  value: 64.6
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/aux/recall-en-pud/k-3
  kind: cell
  printed: '55.1'
  value: 55.1
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/aux/recall-en-pud/k-5
  kind: cell
  printed: '72.7'
  value: 72.7
  precision: 0.1
  row: [aux]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/case/recall-en-pud/t
  kind: cell
  printed: '31.0'
  value: 31.0
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/case/recall-en-pud/k-1
  kind: cell
  printed: '41.9'
  value: 41.9
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/case/recall-en-pud/k-3
  kind: cell
  printed: '68.1'
  value: 68.1
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/case/recall-en-pud/k-5
  kind: cell
  printed: '56.0'
  value: 56.0
  precision: 0.1
  row: [case]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/cc/recall-en-pud/t
  kind: cell
  printed: '2.6'
  value: 2.6
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/cc/recall-en-pud/k-1
  kind: cell
  printed: '2.3'
  value: 2.3
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/cc/recall-en-pud/k-3
  kind: cell
  printed: '1.2'
  value: 1.2
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/cc/recall-en-pud/k-5
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [cc]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/compound/recall-en-pud/t
  kind: cell
  printed: '50.7'
  value: 50.7
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/compound/recall-en-pud/k-1
  kind: cell
  printed: '31.0'
  value: 31.0
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/compound/recall-en-pud/k-3
  kind: cell
  printed: '15.1'
  value: 15.1
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/compound/recall-en-pud/k-5
  kind: cell
  printed: '41.2'
  value: 41.2
  precision: 0.1
  row: [compound]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/conj/recall-en-pud/t
  kind: cell
  printed: '1.3'
  value: 1.3
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/conj/recall-en-pud/k-1
  kind: cell
  printed: '2.1'
  value: 2.1
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/conj/recall-en-pud/k-3
  kind: cell
  printed: '2.4'
  value: 2.4
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/conj/recall-en-pud/k-5
  kind: cell
  printed: '1.6'
  value: 1.6
  precision: 0.1
  row: [conj]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/det/recall-en-pud/t
  kind: cell
  printed: '55.1'
  value: 55.1
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/det/recall-en-pud/k-1
  kind: cell
  printed: '73.9'
  value: 73.9
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/det/recall-en-pud/k-3
  kind: cell
  printed: '38.6'
  value: 38.6
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/det/recall-en-pud/k-5
  kind: cell
  printed: '7.9'
  value: 7.9
  precision: 0.1
  row: [det]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/mark/recall-en-pud/t
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/mark/recall-en-pud/k-1
  kind: cell
  printed: '0.4'
  value: 0.4
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/mark/recall-en-pud/k-3
  kind: cell
  printed: '4.5'
  value: 4.5
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/mark/recall-en-pud/k-5
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [mark]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/nmod/recall-en-pud/t
  kind: cell
  printed: '3.5'
  value: 3.5
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/nmod/recall-en-pud/k-1
  kind: cell
  printed: '3.3'
  value: 3.3
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/nmod/recall-en-pud/k-3
  kind: cell
  printed: '2.3'
  value: 2.3
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/nmod/recall-en-pud/k-5
  kind: cell
  printed: '1.6'
  value: 1.6
  precision: 0.1
  row: [nmod]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/nsubj/recall-en-pud/t
  kind: cell
  printed: '19.5'
  value: 19.5
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/nsubj/recall-en-pud/k-1
  kind: cell
  printed: '22.8'
  value: 22.8
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/nsubj/recall-en-pud/k-3
  kind: cell
  printed: '24.3'
  value: 24.3
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/nsubj/recall-en-pud/k-5
  kind: cell
  printed: '23.0'
  value: 23.0
  precision: 0.1
  row: [nsubj]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/nummod/recall-en-pud/t
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/nummod/recall-en-pud/k-1
  kind: cell
  printed: '3.5'
  value: 3.5
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/nummod/recall-en-pud/k-3
  kind: cell
  printed: '2.4'
  value: 2.4
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/nummod/recall-en-pud/k-5
  kind: cell
  printed: '5.5'
  value: 5.5
  precision: 0.1
  row: [nummod]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/obj/recall-en-pud/t
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [obj]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/obj/recall-en-pud/k-1
  kind: cell
  printed: '27.2'
  value: 27.2
  precision: 0.1
  row: [obj]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/obj/recall-en-pud/k-3
  kind: cell
  printed: '35.6'
  value: 35.6
  precision: 0.1
  row: [obj]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/obj/recall-en-pud/k-5
  kind: cell
  printed: '36.6'
  value: 36.6
  precision: 0.1
  row: [obj]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/root/recall-en-pud/t
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [root]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/root/recall-en-pud/k-1
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [root]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/root/recall-en-pud/k-3
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [root]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/root/recall-en-pud/k-5
  kind: cell
  printed: '100.0'
  value: 100.0
  precision: 0.1
  row: [root]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/advmod/recall-en-pud/t
  kind: cell
  printed: '5.5'
  value: 5.5
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/advmod/recall-en-pud/k-1
  kind: cell
  printed: '10.2'
  value: 10.2
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/advmod/recall-en-pud/k-3
  kind: cell
  printed: '8.2'
  value: 8.2
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/advmod/recall-en-pud/k-5
  kind: cell
  printed: '9.4'
  value: 9.4
  precision: 0.1
  row: [advmod]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: table16/las/recall-en-pud/t
  kind: cell
  printed: '22.48'
  value: 22.48
  precision: 0.01
  row: [LAS]
  column: [Recall (EN-PUD), T.]
  part: appendix
  position: {page: 20}
- id: table16/las/recall-en-pud/k-1
  kind: cell
  printed: '25.6'
  value: 25.6
  precision: 0.1
  row: [LAS]
  column: [Recall (EN-PUD), k = 1]
  part: appendix
  position: {page: 20}
- id: table16/las/recall-en-pud/k-3
  kind: cell
  printed: '26.3'
  value: 26.3
  precision: 0.1
  row: [LAS]
  column: [Recall (EN-PUD), k = 3]
  part: appendix
  position: {page: 20}
- id: table16/las/recall-en-pud/k-5
  kind: cell
  printed: '22.0'
  value: 22.0
  precision: 0.1
  row: [LAS]
  column: [Recall (EN-PUD), k = 5]
  part: appendix
  position: {page: 20}
- id: abstract/recall
  kind: number
  printed: 79.5%
  value: 79.5
  precision: 0.1
  unit: '%'
  row: [recall]
  position: {page: 1}
- id: abstract/recall-2
  kind: number
  printed: 8.9%
  value: 8.9
  precision: 0.1
  unit: '%'
  row: [recall]
  position: {page: 1}
- id: setting/k
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [k]
  position: {page: 5}
- id: text/results-and-discussion-which-syntactic-formalism/recall
  kind: number
  printed: 2.3%
  value: 2.3
  precision: 0.1
  unit: '%'
  row: [recall]
  position: {page: 7}
- id: text/results-and-discussion-which-syntactic-formalism/recall-2
  kind: number
  printed: 57.56%
  value: 57.56
  precision: 0.01
  unit: '%'
  row: [recall]
  position: {page: 7}
- id: setting/k-2
  kind: hyperparameter
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [k]
  position: {page: 9}
- id: setting/k-3
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [k]
  position: {page: 9}
- id: setting/seed
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [seed]
  part: appendix
  position: {page: 12}
amendments:
  - {action: same_as, claim: table2/bert-base-uncased-uuas/wsj10/t, same_as: table1/layer-10/uuas/wsj10/t, position: {page: 6}, reason: The same run again.}
  - {action: same_as, claim: table2/bert-base-uncased-uuas/wsj10/k-1, same_as: table1/layer-10/uuas/wsj10/k-1, position: {page: 6}, reason: The same run again.}
  - {action: same_as, claim: table2/bert-base-uncased-uuas/en-pud/t, same_as: table1/layer-10/uuas/en-pud/t, position: {page: 6}, reason: The same run again.}
  - {action: same_as, claim: table2/bert-base-uncased-uuas/en-pud/k-1, same_as: table1/layer-10/uuas/en-pud/k-1, position: {page: 6}, reason: The same run again.}
  - {action: same_as, claim: table3/ours-experiment-1/wsj10/uuas, same_as: table2/bert-base-uncased-uuas/wsj10/k-10, position: {page: 6}, reason: The same run again.}
  - {action: same_as, claim: table3/ours-experiment-1/en-pud/uuas, same_as: table2/bert-base-uncased-uuas/en-pud/k-10, position: {page: 6}, reason: The same run again.}
  - {action: same_as, claim: table4/ud/en-pud-uuas/t, same_as: table1/layer-10/uuas/en-pud/t, position: {page: 7}, reason: The same run again.}
  - {action: same_as, claim: table4/ud/en-pud-uuas/k-10, same_as: table2/bert-base-uncased-uuas/en-pud/k-10, position: {page: 7}, reason: The same run again.}
  - {action: add, claim: text/figure4/target-only, kind: number, printed: "66%", value: 66, precision: 1, unit: "%", position: {page: 7}, reason: It is printed beside the parse in Figure 4.}
  - {action: add, claim: text/figure4/ssud, kind: number, printed: "75%", value: 75, precision: 1, unit: "%", position: {page: 7}, reason: It is printed beside the parse in Figure 4.}
