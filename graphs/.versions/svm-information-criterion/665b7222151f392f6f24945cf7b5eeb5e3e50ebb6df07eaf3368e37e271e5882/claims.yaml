format: 1
sources:
- kind: paper
  name: paper.pdf
  title: An Information Criterion for Variable Selection in Support Vector Machines
  sha256: 460fb39d65e4a72e0af74309f27f13bc5722f8091541dc46393a5441ad128cbd
  reader: pdf/1
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 4}}
- {id: equation5, kind: equation, position: {page: 4}}
- {id: equation6, kind: equation, position: {page: 5}}
- {id: equation7, kind: equation, position: {page: 6}}
- {id: equation8, kind: equation, position: {page: 7}}
- {id: figure1, kind: figure, position: {page: 8}}
- {id: equation9, kind: equation, position: {page: 8}}
- id: table1/linear-kernel/n-25/p-25/svmica
  kind: cell
  printed: '32.2'
  value: 32.2
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/svmica-2
  kind: cell
  printed: '29.4'
  value: 29.4
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/svmicb
  kind: cell
  printed: '32.6'
  value: 32.6
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/svmicb-2
  kind: cell
  printed: '31.6'
  value: 31.6
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/cv
  kind: cell
  printed: '33.5'
  value: 33.5
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/cv-2
  kind: cell
  printed: '31.8'
  value: 31.8
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/grm
  kind: cell
  printed: '36.2'
  value: 36.2
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/grm-2
  kind: cell
  printed: '34.5'
  value: 34.5
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/kric
  kind: cell
  printed: '31.3'
  value: 31.3
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/kric-2
  kind: cell
  printed: '29.0'
  value: 29.0
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/krics
  kind: cell
  printed: '31.5'
  value: 31.5
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-25/krics-2
  kind: cell
  printed: '29.9'
  value: 29.9
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/svmica
  kind: cell
  printed: '34.6'
  value: 34.6
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/svmica-2
  kind: cell
  printed: '31.6'
  value: 31.6
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/svmicb
  kind: cell
  printed: '35.3'
  value: 35.3
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/svmicb-2
  kind: cell
  printed: '32.6'
  value: 32.6
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/cv
  kind: cell
  printed: '35.3'
  value: 35.3
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/cv-2
  kind: cell
  printed: '33.5'
  value: 33.5
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/grm
  kind: cell
  printed: '37.4'
  value: 37.4
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/grm-2
  kind: cell
  printed: '35.4'
  value: 35.4
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/kric
  kind: cell
  printed: '34.4'
  value: 34.4
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/kric-2
  kind: cell
  printed: '33.2'
  value: 33.2
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/krics
  kind: cell
  printed: '34.4'
  value: 34.4
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-50/krics-2
  kind: cell
  printed: '33.2'
  value: 33.2
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/svmica
  kind: cell
  printed: '37.4'
  value: 37.4
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/svmica-2
  kind: cell
  printed: '33.9'
  value: 33.9
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/svmicb
  kind: cell
  printed: '37.3'
  value: 37.3
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/svmicb-2
  kind: cell
  printed: '35.0'
  value: 35.0
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/cv
  kind: cell
  printed: '37.8'
  value: 37.8
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/cv-2
  kind: cell
  printed: '34.4'
  value: 34.4
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/grm
  kind: cell
  printed: '38.6'
  value: 38.6
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/grm-2
  kind: cell
  printed: '35.7'
  value: 35.7
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/kric
  kind: cell
  printed: '37.0'
  value: 37.0
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/kric-2
  kind: cell
  printed: '34.9'
  value: 34.9
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/krics
  kind: cell
  printed: '37.1'
  value: 37.1
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-25/p-100/krics-2
  kind: cell
  printed: '34.9'
  value: 34.9
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/svmica
  kind: cell
  printed: '24.4'
  value: 24.4
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/svmica-2
  kind: cell
  printed: '21.6'
  value: 21.6
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/svmicb
  kind: cell
  printed: '24.6'
  value: 24.6
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/svmicb-2
  kind: cell
  printed: '23.2'
  value: 23.2
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/cv
  kind: cell
  printed: '27.1'
  value: 27.1
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/cv-2
  kind: cell
  printed: '25.5'
  value: 25.5
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/grm
  kind: cell
  printed: '31.1'
  value: 31.1
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/grm-2
  kind: cell
  printed: '29.6'
  value: 29.6
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/kric
  kind: cell
  printed: '25.7'
  value: 25.7
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/kric-2
  kind: cell
  printed: '24.9'
  value: 24.9
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/krics
  kind: cell
  printed: '26.0'
  value: 26.0
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-25/krics-2
  kind: cell
  printed: '25.9'
  value: 25.9
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/svmica
  kind: cell
  printed: '28.5'
  value: 28.5
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/svmica-2
  kind: cell
  printed: '23.3'
  value: 23.3
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/svmicb
  kind: cell
  printed: '27.7'
  value: 27.7
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/svmicb-2
  kind: cell
  printed: '24.8'
  value: 24.8
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/cv
  kind: cell
  printed: '29.5'
  value: 29.5
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/cv-2
  kind: cell
  printed: '26.3'
  value: 26.3
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/grm
  kind: cell
  printed: '31.4'
  value: 31.4
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/grm-2
  kind: cell
  printed: '30.5'
  value: 30.5
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/kric
  kind: cell
  printed: '29.8'
  value: 29.8
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/kric-2
  kind: cell
  printed: '28.7'
  value: 28.7
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/krics
  kind: cell
  printed: '30.2'
  value: 30.2
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-50/krics-2
  kind: cell
  printed: '29.7'
  value: 29.7
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/svmica
  kind: cell
  printed: '30.9'
  value: 30.9
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/svmica-2
  kind: cell
  printed: '24.6'
  value: 24.6
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/svmicb
  kind: cell
  printed: '29.1'
  value: 29.1
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/svmicb-2
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/cv
  kind: cell
  printed: '31.0'
  value: 31.0
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/cv-2
  kind: cell
  printed: '28.0'
  value: 28.0
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/grm
  kind: cell
  printed: '32.1'
  value: 32.1
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/grm-2
  kind: cell
  printed: '30.9'
  value: 30.9
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/kric
  kind: cell
  printed: '31.0'
  value: 31.0
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/kric-2
  kind: cell
  printed: '30.1'
  value: 30.1
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/krics
  kind: cell
  printed: '31.3'
  value: 31.3
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-50/p-100/krics-2
  kind: cell
  printed: '30.8'
  value: 30.8
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/svmica
  kind: cell
  printed: '19.9'
  value: 19.9
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/svmica-2
  kind: cell
  printed: '18.5'
  value: 18.5
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/svmicb
  kind: cell
  printed: '19.6'
  value: 19.6
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/svmicb-2
  kind: cell
  printed: '18.9'
  value: 18.9
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/cv
  kind: cell
  printed: '24.6'
  value: 24.6
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/cv-2
  kind: cell
  printed: '23.8'
  value: 23.8
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/grm
  kind: cell
  printed: '30.1'
  value: 30.1
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/grm-2
  kind: cell
  printed: '30.1'
  value: 30.1
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/kric
  kind: cell
  printed: '21.8'
  value: 21.8
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/kric-2
  kind: cell
  printed: '20.6'
  value: 20.6
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/krics
  kind: cell
  printed: '22.3'
  value: 22.3
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-25/krics-2
  kind: cell
  printed: '21.7'
  value: 21.7
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/svmica
  kind: cell
  printed: '22.9'
  value: 22.9
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/svmica-2
  kind: cell
  printed: '19.2'
  value: 19.2
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/svmicb
  kind: cell
  printed: '20.2'
  value: 20.2
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/svmicb-2
  kind: cell
  printed: '19.0'
  value: 19.0
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/cv
  kind: cell
  printed: '25.8'
  value: 25.8
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/cv-2
  kind: cell
  printed: '25.4'
  value: 25.4
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/grm
  kind: cell
  printed: '29.9'
  value: 29.9
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/grm-2
  kind: cell
  printed: '29.6'
  value: 29.6
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/kric
  kind: cell
  printed: '26.9'
  value: 26.9
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/kric-2
  kind: cell
  printed: '26.8'
  value: 26.8
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/krics
  kind: cell
  printed: '27.3'
  value: 27.3
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-100/p-50/krics-2
  kind: cell
  printed: '27.8'
  value: 27.8
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/svmica
  kind: cell
  printed: '17.8'
  value: 17.8
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/svmica-2
  kind: cell
  printed: '17.0'
  value: 17.0
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/svmicb
  kind: cell
  printed: '16.9'
  value: 16.9
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/svmicb-2
  kind: cell
  printed: '16.8'
  value: 16.8
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/cv
  kind: cell
  printed: '22.7'
  value: 22.7
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/cv-2
  kind: cell
  printed: '21.5'
  value: 21.5
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [CV]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/grm
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/grm-2
  kind: cell
  printed: '29.3'
  value: 29.3
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/kric
  kind: cell
  printed: '18.7'
  value: 18.7
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/kric-2
  kind: cell
  printed: '18.0'
  value: 18.0
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/krics
  kind: cell
  printed: '19.2'
  value: 19.2
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/linear-kernel/n-200/p-25/krics-2
  kind: cell
  printed: '18.9'
  value: 18.9
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/svmica
  kind: cell
  printed: '31.3'
  value: 31.3
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/svmica-2
  kind: cell
  printed: '30.7'
  value: 30.7
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/svmicb
  kind: cell
  printed: '34.2'
  value: 34.2
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/svmicb-2
  kind: cell
  printed: '33.8'
  value: 33.8
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/cv
  kind: cell
  printed: '33.8'
  value: 33.8
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/cv-2
  kind: cell
  printed: '32.9'
  value: 32.9
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/grm
  kind: cell
  printed: '37.7'
  value: 37.7
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/grm-2
  kind: cell
  printed: '36.6'
  value: 36.6
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/kric
  kind: cell
  printed: '29.5'
  value: 29.5
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/kric-2
  kind: cell
  printed: '28.4'
  value: 28.4
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/krics
  kind: cell
  printed: '30.2'
  value: 30.2
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-25/krics-2
  kind: cell
  printed: '30.1'
  value: 30.1
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/svmica
  kind: cell
  printed: '35.8'
  value: 35.8
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/svmica-2
  kind: cell
  printed: '35.3'
  value: 35.3
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/svmicb
  kind: cell
  printed: '39.3'
  value: 39.3
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/svmicb-2
  kind: cell
  printed: '38.5'
  value: 38.5
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/cv
  kind: cell
  printed: '39.6'
  value: 39.6
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/cv-2
  kind: cell
  printed: '38.5'
  value: 38.5
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/grm
  kind: cell
  printed: '43.6'
  value: 43.6
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/grm-2
  kind: cell
  printed: '42.6'
  value: 42.6
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/kric
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/kric-2
  kind: cell
  printed: '33.0'
  value: 33.0
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/krics
  kind: cell
  printed: '33.9'
  value: 33.9
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-50/krics-2
  kind: cell
  printed: '34.1'
  value: 34.1
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/svmica
  kind: cell
  printed: '43.3'
  value: 43.3
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/svmica-2
  kind: cell
  printed: '43.3'
  value: 43.3
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/svmicb
  kind: cell
  printed: '48.3'
  value: 48.3
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/svmicb-2
  kind: cell
  printed: '48.4'
  value: 48.4
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/cv
  kind: cell
  printed: '42.8'
  value: 42.8
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/cv-2
  kind: cell
  printed: '42.7'
  value: 42.7
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/grm
  kind: cell
  printed: '49.2'
  value: 49.2
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/grm-2
  kind: cell
  printed: '48.7'
  value: 48.7
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/kric
  kind: cell
  printed: '37.1'
  value: 37.1
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/kric-2
  kind: cell
  printed: '37.1'
  value: 37.1
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/krics
  kind: cell
  printed: '37.7'
  value: 37.7
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-25/p-100/krics-2
  kind: cell
  printed: '38.2'
  value: 38.2
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/svmica
  kind: cell
  printed: '22.7'
  value: 22.7
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/svmica-2
  kind: cell
  printed: '21.3'
  value: 21.3
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/svmicb
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/svmicb-2
  kind: cell
  printed: '24.3'
  value: 24.3
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/cv
  kind: cell
  printed: '26.7'
  value: 26.7
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/cv-2
  kind: cell
  printed: '25.9'
  value: 25.9
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/grm
  kind: cell
  printed: '31.8'
  value: 31.8
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/grm-2
  kind: cell
  printed: '31.7'
  value: 31.7
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/kric
  kind: cell
  printed: '23.6'
  value: 23.6
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/kric-2
  kind: cell
  printed: '22.5'
  value: 22.5
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/krics
  kind: cell
  printed: '24.8'
  value: 24.8
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-25/krics-2
  kind: cell
  printed: '25.1'
  value: 25.1
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/svmica
  kind: cell
  printed: '24.4'
  value: 24.4
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/svmica-2
  kind: cell
  printed: '23.0'
  value: 23.0
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/svmicb
  kind: cell
  printed: '26.8'
  value: 26.8
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/svmicb-2
  kind: cell
  printed: '26.8'
  value: 26.8
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/cv
  kind: cell
  printed: '29.8'
  value: 29.8
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/cv-2
  kind: cell
  printed: '28.1'
  value: 28.1
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/grm
  kind: cell
  printed: '33.9'
  value: 33.9
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/grm-2
  kind: cell
  printed: '33.5'
  value: 33.5
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/kric
  kind: cell
  printed: '27.6'
  value: 27.6
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/kric-2
  kind: cell
  printed: '27.1'
  value: 27.1
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/krics
  kind: cell
  printed: '29.1'
  value: 29.1
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-50/krics-2
  kind: cell
  printed: '29.3'
  value: 29.3
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/svmica
  kind: cell
  printed: '26.4'
  value: 26.4
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/svmica-2
  kind: cell
  printed: '25.6'
  value: 25.6
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/svmicb
  kind: cell
  printed: '30.8'
  value: 30.8
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/svmicb-2
  kind: cell
  printed: '30.2'
  value: 30.2
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/cv
  kind: cell
  printed: '34.1'
  value: 34.1
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/cv-2
  kind: cell
  printed: '33.8'
  value: 33.8
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/grm
  kind: cell
  printed: '40.3'
  value: 40.3
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/grm-2
  kind: cell
  printed: '40.1'
  value: 40.1
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/kric
  kind: cell
  printed: '31.1'
  value: 31.1
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/kric-2
  kind: cell
  printed: '30.9'
  value: 30.9
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/krics
  kind: cell
  printed: '32.5'
  value: 32.5
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-50/p-100/krics-2
  kind: cell
  printed: '32.8'
  value: 32.8
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/svmica
  kind: cell
  printed: '19.4'
  value: 19.4
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/svmica-2
  kind: cell
  printed: '18.5'
  value: 18.5
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/svmicb
  kind: cell
  printed: '19.9'
  value: 19.9
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/svmicb-2
  kind: cell
  printed: '19.1'
  value: 19.1
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/cv
  kind: cell
  printed: '23.8'
  value: 23.8
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/cv-2
  kind: cell
  printed: '19.2'
  value: 19.2
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/grm
  kind: cell
  printed: '30.6'
  value: 30.6
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/grm-2
  kind: cell
  printed: '30.2'
  value: 30.2
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/kric
  kind: cell
  printed: '20.0'
  value: 20.0
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/kric-2
  kind: cell
  printed: '20.0'
  value: 20.0
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/krics
  kind: cell
  printed: '21.7'
  value: 21.7
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-25/krics-2
  kind: cell
  printed: '22.0'
  value: 22.0
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/svmica
  kind: cell
  printed: '19.7'
  value: 19.7
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/svmica-2
  kind: cell
  printed: '18.5'
  value: 18.5
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/svmicb
  kind: cell
  printed: '19.8'
  value: 19.8
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/svmicb-2
  kind: cell
  printed: '19.5'
  value: 19.5
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/cv
  kind: cell
  printed: '24.2'
  value: 24.2
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/cv-2
  kind: cell
  printed: '22.0'
  value: 22.0
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/grm
  kind: cell
  printed: '30.5'
  value: 30.5
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/grm-2
  kind: cell
  printed: '30.7'
  value: 30.7
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/kric
  kind: cell
  printed: '22.6'
  value: 22.6
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/kric-2
  kind: cell
  printed: '22.6'
  value: 22.6
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/krics
  kind: cell
  printed: '24.7'
  value: 24.7
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-100/p-50/krics-2
  kind: cell
  printed: '25.1'
  value: 25.1
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/svmica
  kind: cell
  printed: '20.1'
  value: 20.1
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/svmica-2
  kind: cell
  printed: '20.3'
  value: 20.3
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [SVMICa]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/svmicb
  kind: cell
  printed: '17.1'
  value: 17.1
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/svmicb-2
  kind: cell
  printed: '16.8'
  value: 16.8
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [SVMICb]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/cv
  kind: cell
  printed: '22.4'
  value: 22.4
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/cv-2
  kind: cell
  printed: '21.4'
  value: 21.4
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [CV]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/grm
  kind: cell
  printed: '29.4'
  value: 29.4
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/grm-2
  kind: cell
  printed: '29.6'
  value: 29.6
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [GRM]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/kric
  kind: cell
  printed: '18.3'
  value: 18.3
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/kric-2
  kind: cell
  printed: '18.1'
  value: 18.1
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [KRIC]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/krics
  kind: cell
  printed: '20.3'
  value: 20.3
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [KRICS]
  position: {page: 10}
- id: table1/quadratic-kernel/n-200/p-25/krics-2
  kind: cell
  printed: '20.6'
  value: 20.6
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [KRICS]
  position: {page: 10}
- {id: figure2, kind: figure, position: {page: 11}}
- id: table2/n-25-p-25/svmica/linear/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-25/svmica/linear/u
  kind: cell
  printed: '22'
  value: 22.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-25/svmica/linear/o
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-25/svmica/linear/r
  kind: cell
  printed: '76'
  value: 76.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-25/svmica/quadratic/c
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-25/svmica/quadratic/u
  kind: cell
  printed: '36'
  value: 36.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-25/svmica/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-25/svmica/quadratic/r
  kind: cell
  printed: '61'
  value: 61.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-25/svmicb/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-25/svmicb/linear/u
  kind: cell
  printed: '42'
  value: 42.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-25/svmicb/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-25/svmicb/linear/r
  kind: cell
  printed: '58'
  value: 58.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-25/svmicb/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-25/svmicb/quadratic/u
  kind: cell
  printed: '64'
  value: 64.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-25/svmicb/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-25/svmicb/quadratic/r
  kind: cell
  printed: '36'
  value: 36.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-25/cv/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-25/cv/linear/u
  kind: cell
  printed: '38'
  value: 38.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-25/cv/linear/o
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-25/cv/linear/r
  kind: cell
  printed: '58'
  value: 58.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-25/cv/quadratic/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-25/cv/quadratic/u
  kind: cell
  printed: '40'
  value: 40.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-25/cv/quadratic/o
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-25/cv/quadratic/r
  kind: cell
  printed: '54'
  value: 54.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-25/grm/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-25/grm/linear/u
  kind: cell
  printed: '77'
  value: 77.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-25/grm/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-25/grm/linear/r
  kind: cell
  printed: '23'
  value: 23.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-25/grm/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-25/grm/quadratic/u
  kind: cell
  printed: '75'
  value: 75.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-25/grm/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-25/grm/quadratic/r
  kind: cell
  printed: '25'
  value: 25.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-25/kric/linear/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-25/kric/linear/u
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-25/kric/linear/o
  kind: cell
  printed: '7'
  value: 7.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-25/kric/linear/r
  kind: cell
  printed: '91'
  value: 91.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-25/kric/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-25/kric/quadratic/u
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-25/kric/quadratic/o
  kind: cell
  printed: '25'
  value: 25.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-25/kric/quadratic/r
  kind: cell
  printed: '74'
  value: 74.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-25/krics/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-25/krics/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-25/krics/linear/o
  kind: cell
  printed: '9'
  value: 9.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-25/krics/linear/r
  kind: cell
  printed: '91'
  value: 91.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-25/krics/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-25/krics/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-25/krics/quadratic/o
  kind: cell
  printed: '49'
  value: 49.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-25/krics/quadratic/r
  kind: cell
  printed: '51'
  value: 51.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-200-p-25/svmica/linear/c
  kind: cell
  printed: '22'
  value: 22.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-200-p-25/svmica/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-200-p-25/svmica/linear/o
  kind: cell
  printed: '76'
  value: 76.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-200-p-25/svmica/linear/r
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-200-p-25/svmica/quadratic/c
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-200-p-25/svmica/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-200-p-25/svmica/quadratic/o
  kind: cell
  printed: '98'
  value: 98.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-200-p-25/svmica/quadratic/r
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-200-p-25/svmicb/linear/c
  kind: cell
  printed: '77'
  value: 77.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-200-p-25/svmicb/linear/u
  kind: cell
  printed: '9'
  value: 9.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-200-p-25/svmicb/linear/o
  kind: cell
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-200-p-25/svmicb/linear/r
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-200-p-25/svmicb/quadratic/c
  kind: cell
  printed: '67'
  value: 67.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-200-p-25/svmicb/quadratic/u
  kind: cell
  printed: '14'
  value: 14.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-200-p-25/svmicb/quadratic/o
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-200-p-25/svmicb/quadratic/r
  kind: cell
  printed: '13'
  value: 13.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-200-p-25/cv/linear/c
  kind: cell
  printed: '7'
  value: 7.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-200-p-25/cv/linear/u
  kind: cell
  printed: '48'
  value: 48.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-200-p-25/cv/linear/o
  kind: cell
  printed: '43'
  value: 43.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-200-p-25/cv/linear/r
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-200-p-25/cv/quadratic/c
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-200-p-25/cv/quadratic/u
  kind: cell
  printed: '43'
  value: 43.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-200-p-25/cv/quadratic/o
  kind: cell
  printed: '49'
  value: 49.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-200-p-25/cv/quadratic/r
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-200-p-25/grm/linear/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-200-p-25/grm/linear/u
  kind: cell
  printed: '98'
  value: 98.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-200-p-25/grm/linear/o
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-200-p-25/grm/linear/r
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-200-p-25/grm/quadratic/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-200-p-25/grm/quadratic/u
  kind: cell
  printed: '99'
  value: 99.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-200-p-25/grm/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-200-p-25/grm/quadratic/r
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-200-p-25/kric/linear/c
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-200-p-25/kric/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-200-p-25/kric/linear/o
  kind: cell
  printed: '93'
  value: 93.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-200-p-25/kric/linear/r
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-200-p-25/kric/quadratic/c
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-200-p-25/kric/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-200-p-25/kric/quadratic/o
  kind: cell
  printed: '84'
  value: 84.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-200-p-25/kric/quadratic/r
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-200-p-25/krics/linear/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-200-p-25/krics/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-200-p-25/krics/linear/o
  kind: cell
  printed: '99'
  value: 99.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-200-p-25/krics/linear/r
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-200-p-25/krics/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-200-p-25/krics/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-200-p-25/krics/quadratic/o
  kind: cell
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-200-p-25/krics/quadratic/r
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-100/svmica/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICa]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-100/svmica/linear/u
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICa]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-100/svmica/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICa]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-100/svmica/linear/r
  kind: cell
  printed: '92'
  value: 92.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICa]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-100/svmica/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICa]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-100/svmica/quadratic/u
  kind: cell
  printed: '35'
  value: 35.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICa]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-100/svmica/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICa]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-100/svmica/quadratic/r
  kind: cell
  printed: '65'
  value: 65.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICa]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-100/svmicb/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICb]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-100/svmicb/linear/u
  kind: cell
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICb]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-100/svmicb/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICb]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-100/svmicb/linear/r
  kind: cell
  printed: '80'
  value: 80.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICb]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-100/svmicb/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICb]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-100/svmicb/quadratic/u
  kind: cell
  printed: '63'
  value: 63.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICb]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-100/svmicb/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICb]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-100/svmicb/quadratic/r
  kind: cell
  printed: '37'
  value: 37.0
  precision: 1.0
  row: [n = 25; p = 100, SVMICb]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-100/cv/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, CV]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-100/cv/linear/u
  kind: cell
  printed: '23'
  value: 23.0
  precision: 1.0
  row: [n = 25; p = 100, CV]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-100/cv/linear/o
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [n = 25; p = 100, CV]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-100/cv/linear/r
  kind: cell
  printed: '71'
  value: 71.0
  precision: 1.0
  row: [n = 25; p = 100, CV]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-100/cv/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, CV]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-100/cv/quadratic/u
  kind: cell
  printed: '33'
  value: 33.0
  precision: 1.0
  row: [n = 25; p = 100, CV]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-100/cv/quadratic/o
  kind: cell
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [n = 25; p = 100, CV]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-100/cv/quadratic/r
  kind: cell
  printed: '57'
  value: 57.0
  precision: 1.0
  row: [n = 25; p = 100, CV]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-100/grm/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, GRM]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-100/grm/linear/u
  kind: cell
  printed: '56'
  value: 56.0
  precision: 1.0
  row: [n = 25; p = 100, GRM]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-100/grm/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, GRM]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-100/grm/linear/r
  kind: cell
  printed: '44'
  value: 44.0
  precision: 1.0
  row: [n = 25; p = 100, GRM]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-100/grm/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, GRM]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-100/grm/quadratic/u
  kind: cell
  printed: '64'
  value: 64.0
  precision: 1.0
  row: [n = 25; p = 100, GRM]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-100/grm/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, GRM]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-100/grm/quadratic/r
  kind: cell
  printed: '36'
  value: 36.0
  precision: 1.0
  row: [n = 25; p = 100, GRM]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-100/kric/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, KRIC]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-100/kric/linear/u
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 100, KRIC]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-100/kric/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, KRIC]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-100/kric/linear/r
  kind: cell
  printed: '99'
  value: 99.0
  precision: 1.0
  row: [n = 25; p = 100, KRIC]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-100/kric/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, KRIC]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-100/kric/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, KRIC]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-100/kric/quadratic/o
  kind: cell
  printed: '41'
  value: 41.0
  precision: 1.0
  row: [n = 25; p = 100, KRIC]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-100/kric/quadratic/r
  kind: cell
  printed: '59'
  value: 59.0
  precision: 1.0
  row: [n = 25; p = 100, KRIC]
  column: [Quadratic, R]
  position: {page: 12}
- id: table2/n-25-p-100/krics/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, KRICS]
  column: [Linear, C]
  position: {page: 12}
- id: table2/n-25-p-100/krics/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, KRICS]
  column: [Linear, U]
  position: {page: 12}
- id: table2/n-25-p-100/krics/linear/o
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 100, KRICS]
  column: [Linear, O]
  position: {page: 12}
- id: table2/n-25-p-100/krics/linear/r
  kind: cell
  printed: '99'
  value: 99.0
  precision: 1.0
  row: [n = 25; p = 100, KRICS]
  column: [Linear, R]
  position: {page: 12}
- id: table2/n-25-p-100/krics/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, KRICS]
  column: [Quadratic, C]
  position: {page: 12}
- id: table2/n-25-p-100/krics/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 100, KRICS]
  column: [Quadratic, U]
  position: {page: 12}
- id: table2/n-25-p-100/krics/quadratic/o
  kind: cell
  printed: '56'
  value: 56.0
  precision: 1.0
  row: [n = 25; p = 100, KRICS]
  column: [Quadratic, O]
  position: {page: 12}
- id: table2/n-25-p-100/krics/quadratic/r
  kind: cell
  printed: '44'
  value: 44.0
  precision: 1.0
  row: [n = 25; p = 100, KRICS]
  column: [Quadratic, R]
  position: {page: 12}
- id: table3/linear-kernel/n-25/p-25/svmica
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/svmica-2
  kind: cell
  printed: '28.0'
  value: 28.0
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/svmicb
  kind: cell
  printed: '30.1'
  value: 30.1
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/svmicb-2
  kind: cell
  printed: '29.2'
  value: 29.2
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/cv
  kind: cell
  printed: '30.4'
  value: 30.4
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/cv-2
  kind: cell
  printed: '28.4'
  value: 28.4
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/grm
  kind: cell
  printed: '32.7'
  value: 32.7
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/grm-2
  kind: cell
  printed: '31.6'
  value: 31.6
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/kric
  kind: cell
  printed: '29.0'
  value: 29.0
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/kric-2
  kind: cell
  printed: '27.5'
  value: 27.5
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/krics
  kind: cell
  printed: '28.8'
  value: 28.8
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-25/krics-2
  kind: cell
  printed: '27.7'
  value: 27.7
  precision: 0.1
  row: [Linear kernel, '25', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/svmica
  kind: cell
  printed: '33.3'
  value: 33.3
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/svmica-2
  kind: cell
  printed: '30.2'
  value: 30.2
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/svmicb
  kind: cell
  printed: '34.2'
  value: 34.2
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/svmicb-2
  kind: cell
  printed: '31.3'
  value: 31.3
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/cv
  kind: cell
  printed: '35.1'
  value: 35.1
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/cv-2
  kind: cell
  printed: '31.4'
  value: 31.4
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/grm
  kind: cell
  printed: '35.3'
  value: 35.3
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/grm-2
  kind: cell
  printed: '33.1'
  value: 33.1
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/kric
  kind: cell
  printed: '32.7'
  value: 32.7
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/kric-2
  kind: cell
  printed: '30.7'
  value: 30.7
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/krics
  kind: cell
  printed: '32.5'
  value: 32.5
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-50/krics-2
  kind: cell
  printed: '30.5'
  value: 30.5
  precision: 0.1
  row: [Linear kernel, '25', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/svmica
  kind: cell
  printed: '35.6'
  value: 35.6
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/svmica-2
  kind: cell
  printed: '31.5'
  value: 31.5
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/svmicb
  kind: cell
  printed: '35.7'
  value: 35.7
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/svmicb-2
  kind: cell
  printed: '32.3'
  value: 32.3
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/cv
  kind: cell
  printed: '36.0'
  value: 36.0
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/cv-2
  kind: cell
  printed: '32.6'
  value: 32.6
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/grm
  kind: cell
  printed: '36.9'
  value: 36.9
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/grm-2
  kind: cell
  printed: '33.7'
  value: 33.7
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/kric
  kind: cell
  printed: '34.8'
  value: 34.8
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/kric-2
  kind: cell
  printed: '32.6'
  value: 32.6
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/krics
  kind: cell
  printed: '34.8'
  value: 34.8
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-100/krics-2
  kind: cell
  printed: '33.0'
  value: 33.0
  precision: 0.1
  row: [Linear kernel, '25', '100']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/svmica
  kind: cell
  printed: '36.5'
  value: 36.5
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/svmica-2
  kind: cell
  printed: '33.2'
  value: 33.2
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/svmicb
  kind: cell
  printed: '36.4'
  value: 36.4
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/svmicb-2
  kind: cell
  printed: '34.4'
  value: 34.4
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/cv
  kind: cell
  printed: '36.4'
  value: 36.4
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/cv-2
  kind: cell
  printed: '34.2'
  value: 34.2
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/grm
  kind: cell
  printed: '36.6'
  value: 36.6
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/grm-2
  kind: cell
  printed: '35.6'
  value: 35.6
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/kric
  kind: cell
  printed: '36.4'
  value: 36.4
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/kric-2
  kind: cell
  printed: '33.5'
  value: 33.5
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/krics
  kind: cell
  printed: '36.1'
  value: 36.1
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-25/p-200/krics-2
  kind: cell
  printed: '33.7'
  value: 33.7
  precision: 0.1
  row: [Linear kernel, '25', '200']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/svmica
  kind: cell
  printed: '23.3'
  value: 23.3
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/svmica-2
  kind: cell
  printed: '20.5'
  value: 20.5
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/svmicb
  kind: cell
  printed: '23.9'
  value: 23.9
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/svmicb-2
  kind: cell
  printed: '21.9'
  value: 21.9
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/cv
  kind: cell
  printed: '26.1'
  value: 26.1
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/cv-2
  kind: cell
  printed: '24.9'
  value: 24.9
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/grm
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/grm-2
  kind: cell
  printed: '28.6'
  value: 28.6
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/kric
  kind: cell
  printed: '24.2'
  value: 24.2
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/kric-2
  kind: cell
  printed: '23.6'
  value: 23.6
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/krics
  kind: cell
  printed: '24.6'
  value: 24.6
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-25/krics-2
  kind: cell
  printed: '24.3'
  value: 24.3
  precision: 0.1
  row: [Linear kernel, '50', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/svmica
  kind: cell
  printed: '27.1'
  value: 27.1
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/svmica-2
  kind: cell
  printed: '21.7'
  value: 21.7
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/svmicb
  kind: cell
  printed: '25.7'
  value: 25.7
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/svmicb-2
  kind: cell
  printed: '22.7'
  value: 22.7
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/cv
  kind: cell
  printed: '27.7'
  value: 27.7
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/cv-2
  kind: cell
  printed: '25.2'
  value: 25.2
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/grm
  kind: cell
  printed: '29.1'
  value: 29.1
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/grm-2
  kind: cell
  printed: '28.4'
  value: 28.4
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/kric
  kind: cell
  printed: '27.7'
  value: 27.7
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/kric-2
  kind: cell
  printed: '26.8'
  value: 26.8
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/krics
  kind: cell
  printed: '27.6'
  value: 27.6
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-50/krics-2
  kind: cell
  printed: '27.1'
  value: 27.1
  precision: 0.1
  row: [Linear kernel, '50', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/svmica
  kind: cell
  printed: '28.3'
  value: 28.3
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/svmica-2
  kind: cell
  printed: '23.1'
  value: 23.1
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/svmicb
  kind: cell
  printed: '27.4'
  value: 27.4
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/svmicb-2
  kind: cell
  printed: '23.7'
  value: 23.7
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/cv
  kind: cell
  printed: '28.7'
  value: 28.7
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/cv-2
  kind: cell
  printed: '25.2'
  value: 25.2
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/grm
  kind: cell
  printed: '29.9'
  value: 29.9
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/grm-2
  kind: cell
  printed: '28.7'
  value: 28.7
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/kric
  kind: cell
  printed: '28.4'
  value: 28.4
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/kric-2
  kind: cell
  printed: '26.7'
  value: 26.7
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/krics
  kind: cell
  printed: '28.4'
  value: 28.4
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-50/p-100/krics-2
  kind: cell
  printed: '27.5'
  value: 27.5
  precision: 0.1
  row: [Linear kernel, '50', '100']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/svmica
  kind: cell
  printed: '19.0'
  value: 19.0
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/svmica-2
  kind: cell
  printed: '17.4'
  value: 17.4
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/svmicb
  kind: cell
  printed: '18.1'
  value: 18.1
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/svmicb-2
  kind: cell
  printed: '17.4'
  value: 17.4
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/cv
  kind: cell
  printed: '22.7'
  value: 22.7
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/cv-2
  kind: cell
  printed: '21.5'
  value: 21.5
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/grm
  kind: cell
  printed: '27.6'
  value: 27.6
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/grm-2
  kind: cell
  printed: '27.6'
  value: 27.6
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/kric
  kind: cell
  printed: '20.5'
  value: 20.5
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/kric-2
  kind: cell
  printed: '20.0'
  value: 20.0
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/krics
  kind: cell
  printed: '21.0'
  value: 21.0
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-25/krics-2
  kind: cell
  printed: '20.9'
  value: 20.9
  precision: 0.1
  row: [Linear kernel, '100', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/svmica
  kind: cell
  printed: '21.8'
  value: 21.8
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/svmica-2
  kind: cell
  printed: '17.8'
  value: 17.8
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/svmicb
  kind: cell
  printed: '19.3'
  value: 19.3
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/svmicb-2
  kind: cell
  printed: '18.0'
  value: 18.0
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/cv
  kind: cell
  printed: '23.5'
  value: 23.5
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/cv-2
  kind: cell
  printed: '22.7'
  value: 22.7
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/grm
  kind: cell
  printed: '26.9'
  value: 26.9
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/grm-2
  kind: cell
  printed: '27.0'
  value: 27.0
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/kric
  kind: cell
  printed: '24.8'
  value: 24.8
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/kric-2
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/krics
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-100/p-50/krics-2
  kind: cell
  printed: '25.5'
  value: 25.5
  precision: 0.1
  row: [Linear kernel, '100', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/svmica
  kind: cell
  printed: '17.0'
  value: 17.0
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/svmica-2
  kind: cell
  printed: '16.1'
  value: 16.1
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/svmicb
  kind: cell
  printed: '15.9'
  value: 15.9
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/svmicb-2
  kind: cell
  printed: '15.6'
  value: 15.6
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/cv
  kind: cell
  printed: '21.4'
  value: 21.4
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/cv-2
  kind: cell
  printed: '20.7'
  value: 20.7
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [CV]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/grm
  kind: cell
  printed: '27.0'
  value: 27.0
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/grm-2
  kind: cell
  printed: '27.0'
  value: 27.0
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/kric
  kind: cell
  printed: '17.9'
  value: 17.9
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/kric-2
  kind: cell
  printed: '17.0'
  value: 17.0
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/krics
  kind: cell
  printed: '18.3'
  value: 18.3
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/linear-kernel/n-200/p-25/krics-2
  kind: cell
  printed: '17.8'
  value: 17.8
  precision: 0.1
  row: [Linear kernel, '200', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/svmica
  kind: cell
  printed: '29.2'
  value: 29.2
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/svmica-2
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/svmicb
  kind: cell
  printed: '31.8'
  value: 31.8
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/svmicb-2
  kind: cell
  printed: '31.8'
  value: 31.8
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/cv
  kind: cell
  printed: '31.8'
  value: 31.8
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/cv-2
  kind: cell
  printed: '28.7'
  value: 28.7
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/grm
  kind: cell
  printed: '35.4'
  value: 35.4
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/grm-2
  kind: cell
  printed: '34.7'
  value: 34.7
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/kric
  kind: cell
  printed: '25.7'
  value: 25.7
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/kric-2
  kind: cell
  printed: '24.9'
  value: 24.9
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/krics
  kind: cell
  printed: '25.8'
  value: 25.8
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-25/krics-2
  kind: cell
  printed: '26.2'
  value: 26.2
  precision: 0.1
  row: [Quadratic kernel, '25', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/svmica
  kind: cell
  printed: '35.1'
  value: 35.1
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/svmica-2
  kind: cell
  printed: '35.8'
  value: 35.8
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/svmicb
  kind: cell
  printed: '39.6'
  value: 39.6
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/svmicb-2
  kind: cell
  printed: '40.0'
  value: 40.0
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/cv
  kind: cell
  printed: '38.1'
  value: 38.1
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/cv-2
  kind: cell
  printed: '37.6'
  value: 37.6
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/grm
  kind: cell
  printed: '42.8'
  value: 42.8
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/grm-2
  kind: cell
  printed: '42.4'
  value: 42.4
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/kric
  kind: cell
  printed: '30.5'
  value: 30.5
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/kric-2
  kind: cell
  printed: '30.8'
  value: 30.8
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/krics
  kind: cell
  printed: '31.3'
  value: 31.3
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-50/krics-2
  kind: cell
  printed: '32.3'
  value: 32.3
  precision: 0.1
  row: [Quadratic kernel, '25', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/svmica
  kind: cell
  printed: '42.1'
  value: 42.1
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/svmica-2
  kind: cell
  printed: '41.7'
  value: 41.7
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/svmicb
  kind: cell
  printed: '48.2'
  value: 48.2
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/svmicb-2
  kind: cell
  printed: '48.1'
  value: 48.1
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/cv
  kind: cell
  printed: '42.2'
  value: 42.2
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/cv-2
  kind: cell
  printed: '42.3'
  value: 42.3
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/grm
  kind: cell
  printed: '49.4'
  value: 49.4
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/grm-2
  kind: cell
  printed: '48.7'
  value: 48.7
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/kric
  kind: cell
  printed: '35.0'
  value: 35.0
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/kric-2
  kind: cell
  printed: '36.0'
  value: 36.0
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/krics
  kind: cell
  printed: '36.2'
  value: 36.2
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-100/krics-2
  kind: cell
  printed: '38.1'
  value: 38.1
  precision: 0.1
  row: [Quadratic kernel, '25', '100']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/svmica
  kind: cell
  printed: '50.1'
  value: 50.1
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/svmica-2
  kind: cell
  printed: '50.1'
  value: 50.1
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/svmicb
  kind: cell
  printed: '50.1'
  value: 50.1
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/svmicb-2
  kind: cell
  printed: '50.1'
  value: 50.1
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/cv
  kind: cell
  printed: '44.7'
  value: 44.7
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/cv-2
  kind: cell
  printed: '44.4'
  value: 44.4
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/grm
  kind: cell
  printed: '50.1'
  value: 50.1
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/grm-2
  kind: cell
  printed: '50.1'
  value: 50.1
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/kric
  kind: cell
  printed: '38.9'
  value: 38.9
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/kric-2
  kind: cell
  printed: '40.0'
  value: 40.0
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/krics
  kind: cell
  printed: '40.4'
  value: 40.4
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-25/p-200/krics-2
  kind: cell
  printed: '41.8'
  value: 41.8
  precision: 0.1
  row: [Quadratic kernel, '25', '200']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/svmica
  kind: cell
  printed: '20.5'
  value: 20.5
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/svmica-2
  kind: cell
  printed: '19.3'
  value: 19.3
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/svmicb
  kind: cell
  printed: '23.5'
  value: 23.5
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/svmicb-2
  kind: cell
  printed: '22.2'
  value: 22.2
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/cv
  kind: cell
  printed: '25.9'
  value: 25.9
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/cv-2
  kind: cell
  printed: '24.5'
  value: 24.5
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/grm
  kind: cell
  printed: '30.6'
  value: 30.6
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/grm-2
  kind: cell
  printed: '30.2'
  value: 30.2
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/kric
  kind: cell
  printed: '19.0'
  value: 19.0
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/kric-2
  kind: cell
  printed: '19.1'
  value: 19.1
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/krics
  kind: cell
  printed: '19.5'
  value: 19.5
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-25/krics-2
  kind: cell
  printed: '19.9'
  value: 19.9
  precision: 0.1
  row: [Quadratic kernel, '50', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/svmica
  kind: cell
  printed: '23.1'
  value: 23.1
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/svmica-2
  kind: cell
  printed: '22.2'
  value: 22.2
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/svmicb
  kind: cell
  printed: '26.1'
  value: 26.1
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/svmicb-2
  kind: cell
  printed: '26.2'
  value: 26.2
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/cv
  kind: cell
  printed: '28.3'
  value: 28.3
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/cv-2
  kind: cell
  printed: '27.6'
  value: 27.6
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/grm
  kind: cell
  printed: '33.2'
  value: 33.2
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/grm-2
  kind: cell
  printed: '32.7'
  value: 32.7
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/kric
  kind: cell
  printed: '23.8'
  value: 23.8
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/kric-2
  kind: cell
  printed: '23.9'
  value: 23.9
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/krics
  kind: cell
  printed: '25.1'
  value: 25.1
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-50/krics-2
  kind: cell
  printed: '26.1'
  value: 26.1
  precision: 0.1
  row: [Quadratic kernel, '50', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/svmica
  kind: cell
  printed: '26.5'
  value: 26.5
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/svmica-2
  kind: cell
  printed: '25.8'
  value: 25.8
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/svmicb
  kind: cell
  printed: '30.4'
  value: 30.4
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/svmicb-2
  kind: cell
  printed: '30.4'
  value: 30.4
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/cv
  kind: cell
  printed: '34.5'
  value: 34.5
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/cv-2
  kind: cell
  printed: '33.7'
  value: 33.7
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/grm
  kind: cell
  printed: '40.5'
  value: 40.5
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/grm-2
  kind: cell
  printed: '40.4'
  value: 40.4
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/kric
  kind: cell
  printed: '28.2'
  value: 28.2
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/kric-2
  kind: cell
  printed: '28.8'
  value: 28.8
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/krics
  kind: cell
  printed: '30.1'
  value: 30.1
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-50/p-100/krics-2
  kind: cell
  printed: '32.3'
  value: 32.3
  precision: 0.1
  row: [Quadratic kernel, '50', '100']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/svmica
  kind: cell
  printed: '14.6'
  value: 14.6
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/svmica-2
  kind: cell
  printed: '15.2'
  value: 15.2
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/svmicb
  kind: cell
  printed: '18.5'
  value: 18.5
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/svmicb-2
  kind: cell
  printed: '16.4'
  value: 16.4
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/cv
  kind: cell
  printed: '20.8'
  value: 20.8
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/cv-2
  kind: cell
  printed: '19.9'
  value: 19.9
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/grm
  kind: cell
  printed: '27.8'
  value: 27.8
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/grm-2
  kind: cell
  printed: '27.1'
  value: 27.1
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/kric
  kind: cell
  printed: '14.2'
  value: 14.2
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/kric-2
  kind: cell
  printed: '14.5'
  value: 14.5
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/krics
  kind: cell
  printed: '14.5'
  value: 14.5
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-25/krics-2
  kind: cell
  printed: '14.9'
  value: 14.9
  precision: 0.1
  row: [Quadratic kernel, '100', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/svmica
  kind: cell
  printed: '17.9'
  value: 17.9
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/svmica-2
  kind: cell
  printed: '17.0'
  value: 17.0
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/svmicb
  kind: cell
  printed: '18.4'
  value: 18.4
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/svmicb-2
  kind: cell
  printed: '17.8'
  value: 17.8
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/cv
  kind: cell
  printed: '22.0'
  value: 22.0
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/cv-2
  kind: cell
  printed: '21.5'
  value: 21.5
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/grm
  kind: cell
  printed: '27.7'
  value: 27.7
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/grm-2
  kind: cell
  printed: '28.3'
  value: 28.3
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/kric
  kind: cell
  printed: '18.1'
  value: 18.1
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/kric-2
  kind: cell
  printed: '18.5'
  value: 18.5
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/krics
  kind: cell
  printed: '19.5'
  value: 19.5
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-100/p-50/krics-2
  kind: cell
  printed: '20.3'
  value: 20.3
  precision: 0.1
  row: [Quadratic kernel, '100', '50']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/svmica
  kind: cell
  printed: '9.9'
  value: 9.9
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/svmica-2
  kind: cell
  printed: '9.8'
  value: 9.8
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [SVMICa]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/svmicb
  kind: cell
  printed: '12.9'
  value: 12.9
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/svmicb-2
  kind: cell
  printed: '13.2'
  value: 13.2
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [SVMICb]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/cv
  kind: cell
  printed: '19.6'
  value: 19.6
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/cv-2
  kind: cell
  printed: '17.6'
  value: 17.6
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [CV]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/grm
  kind: cell
  printed: '29.3'
  value: 29.3
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/grm-2
  kind: cell
  printed: '26.8'
  value: 26.8
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [GRM]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/kric
  kind: cell
  printed: '10.1'
  value: 10.1
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/kric-2
  kind: cell
  printed: '10.3'
  value: 10.3
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [KRIC]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/krics
  kind: cell
  printed: '9.7'
  value: 9.7
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [KRICS]
  position: {page: 13}
- id: table3/quadratic-kernel/n-200/p-25/krics-2
  kind: cell
  printed: '9.8'
  value: 9.8
  precision: 0.1
  row: [Quadratic kernel, '200', '25']
  column: [KRICS]
  position: {page: 13}
- id: table4/n-25-p-25/svmica/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-25/svmica/linear/u
  kind: cell
  printed: '22'
  value: 22.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-25/svmica/linear/o
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-25/svmica/linear/r
  kind: cell
  printed: '77'
  value: 77.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-25/svmica/quadratic/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-25/svmica/quadratic/u
  kind: cell
  printed: '36'
  value: 36.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-25/svmica/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-25/svmica/quadratic/r
  kind: cell
  printed: '63'
  value: 63.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICa]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-25/svmicb/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-25/svmicb/linear/u
  kind: cell
  printed: '47'
  value: 47.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-25/svmicb/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-25/svmicb/linear/r
  kind: cell
  printed: '53'
  value: 53.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-25/svmicb/quadratic/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-25/svmicb/quadratic/u
  kind: cell
  printed: '57'
  value: 57.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-25/svmicb/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-25/svmicb/quadratic/r
  kind: cell
  printed: '42'
  value: 42.0
  precision: 1.0
  row: [n = 25; p = 25, SVMICb]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-25/cv/linear/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-25/cv/linear/u
  kind: cell
  printed: '40'
  value: 40.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-25/cv/linear/o
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-25/cv/linear/r
  kind: cell
  printed: '58'
  value: 58.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-25/cv/quadratic/c
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-25/cv/quadratic/u
  kind: cell
  printed: '39'
  value: 39.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-25/cv/quadratic/o
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-25/cv/quadratic/r
  kind: cell
  printed: '52'
  value: 52.0
  precision: 1.0
  row: [n = 25; p = 25, CV]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-25/grm/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-25/grm/linear/u
  kind: cell
  printed: '76'
  value: 76.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-25/grm/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-25/grm/linear/r
  kind: cell
  printed: '24'
  value: 24.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-25/grm/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-25/grm/quadratic/u
  kind: cell
  printed: '70'
  value: 70.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-25/grm/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-25/grm/quadratic/r
  kind: cell
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [n = 25; p = 25, GRM]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-25/kric/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-25/kric/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-25/kric/linear/o
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-25/kric/linear/r
  kind: cell
  printed: '94'
  value: 94.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-25/kric/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-25/kric/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-25/kric/quadratic/o
  kind: cell
  printed: '25'
  value: 25.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-25/kric/quadratic/r
  kind: cell
  printed: '75'
  value: 75.0
  precision: 1.0
  row: [n = 25; p = 25, KRIC]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-25/krics/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-25/krics/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-25/krics/linear/o
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-25/krics/linear/r
  kind: cell
  printed: '92'
  value: 92.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-25/krics/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-25/krics/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-25/krics/quadratic/o
  kind: cell
  printed: '50'
  value: 50.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-25/krics/quadratic/r
  kind: cell
  printed: '50'
  value: 50.0
  precision: 1.0
  row: [n = 25; p = 25, KRICS]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-200-p-25/svmica/linear/c
  kind: cell
  printed: '11'
  value: 11.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-200-p-25/svmica/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-200-p-25/svmica/linear/o
  kind: cell
  printed: '85'
  value: 85.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-200-p-25/svmica/linear/r
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-200-p-25/svmica/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-200-p-25/svmica/quadratic/u
  kind: cell
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-200-p-25/svmica/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-200-p-25/svmica/quadratic/r
  kind: cell
  printed: '80'
  value: 80.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICa]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-200-p-25/svmicb/linear/c
  kind: cell
  printed: '69'
  value: 69.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-200-p-25/svmicb/linear/u
  kind: cell
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-200-p-25/svmicb/linear/o
  kind: cell
  printed: '16'
  value: 16.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-200-p-25/svmicb/linear/r
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-200-p-25/svmicb/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-200-p-25/svmicb/quadratic/u
  kind: cell
  printed: '45'
  value: 45.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-200-p-25/svmicb/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-200-p-25/svmicb/quadratic/r
  kind: cell
  printed: '55'
  value: 55.0
  precision: 1.0
  row: [n = 200; p = 25, SVMICb]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-200-p-25/cv/linear/c
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-200-p-25/cv/linear/u
  kind: cell
  printed: '56'
  value: 56.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-200-p-25/cv/linear/o
  kind: cell
  printed: '37'
  value: 37.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-200-p-25/cv/linear/r
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-200-p-25/cv/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-200-p-25/cv/quadratic/u
  kind: cell
  printed: '33'
  value: 33.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-200-p-25/cv/quadratic/o
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-200-p-25/cv/quadratic/r
  kind: cell
  printed: '63'
  value: 63.0
  precision: 1.0
  row: [n = 200; p = 25, CV]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-200-p-25/grm/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-200-p-25/grm/linear/u
  kind: cell
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-200-p-25/grm/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-200-p-25/grm/linear/r
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-200-p-25/grm/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-200-p-25/grm/quadratic/u
  kind: cell
  printed: '56'
  value: 56.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-200-p-25/grm/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-200-p-25/grm/quadratic/r
  kind: cell
  printed: '44'
  value: 44.0
  precision: 1.0
  row: [n = 200; p = 25, GRM]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-200-p-25/kric/linear/c
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-200-p-25/kric/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-200-p-25/kric/linear/o
  kind: cell
  printed: '93'
  value: 93.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-200-p-25/kric/linear/r
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-200-p-25/kric/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-200-p-25/kric/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-200-p-25/kric/quadratic/o
  kind: cell
  printed: '40'
  value: 40.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-200-p-25/kric/quadratic/r
  kind: cell
  printed: '60'
  value: 60.0
  precision: 1.0
  row: [n = 200; p = 25, KRIC]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-200-p-25/krics/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-200-p-25/krics/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-200-p-25/krics/linear/o
  kind: cell
  printed: '99'
  value: 99.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-200-p-25/krics/linear/r
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-200-p-25/krics/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-200-p-25/krics/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-200-p-25/krics/quadratic/o
  kind: cell
  printed: '53'
  value: 53.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-200-p-25/krics/quadratic/r
  kind: cell
  printed: '47'
  value: 47.0
  precision: 1.0
  row: [n = 200; p = 25, KRICS]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-200/svmica/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICa]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-200/svmica/linear/u
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICa]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-200/svmica/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICa]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-200/svmica/linear/r
  kind: cell
  printed: '99'
  value: 99.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICa]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-200/svmica/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICa]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-200/svmica/quadratic/u
  kind: cell
  printed: '52'
  value: 52.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICa]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-200/svmica/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICa]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-200/svmica/quadratic/r
  kind: cell
  printed: '48'
  value: 48.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICa]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-200/svmicb/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICb]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-200/svmicb/linear/u
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICb]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-200/svmicb/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICb]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-200/svmicb/linear/r
  kind: cell
  printed: '92'
  value: 92.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICb]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-200/svmicb/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICb]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-200/svmicb/quadratic/u
  kind: cell
  printed: '54'
  value: 54.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICb]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-200/svmicb/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICb]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-200/svmicb/quadratic/r
  kind: cell
  printed: '46'
  value: 46.0
  precision: 1.0
  row: [n = 25; p = 200, SVMICb]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-200/cv/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, CV]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-200/cv/linear/u
  kind: cell
  printed: '22'
  value: 22.0
  precision: 1.0
  row: [n = 25; p = 200, CV]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-200/cv/linear/o
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [n = 25; p = 200, CV]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-200/cv/linear/r
  kind: cell
  printed: '76'
  value: 76.0
  precision: 1.0
  row: [n = 25; p = 200, CV]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-200/cv/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, CV]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-200/cv/quadratic/u
  kind: cell
  printed: '22'
  value: 22.0
  precision: 1.0
  row: [n = 25; p = 200, CV]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-200/cv/quadratic/o
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [n = 25; p = 200, CV]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-200/cv/quadratic/r
  kind: cell
  printed: '73'
  value: 73.0
  precision: 1.0
  row: [n = 25; p = 200, CV]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-200/grm/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, GRM]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-200/grm/linear/u
  kind: cell
  printed: '46'
  value: 46.0
  precision: 1.0
  row: [n = 25; p = 200, GRM]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-200/grm/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, GRM]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-200/grm/linear/r
  kind: cell
  printed: '54'
  value: 54.0
  precision: 1.0
  row: [n = 25; p = 200, GRM]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-200/grm/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, GRM]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-200/grm/quadratic/u
  kind: cell
  printed: '54'
  value: 54.0
  precision: 1.0
  row: [n = 25; p = 200, GRM]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-200/grm/quadratic/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, GRM]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-200/grm/quadratic/r
  kind: cell
  printed: '46'
  value: 46.0
  precision: 1.0
  row: [n = 25; p = 200, GRM]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-200/kric/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, KRIC]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-200/kric/linear/u
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [n = 25; p = 200, KRIC]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-200/kric/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, KRIC]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-200/kric/linear/r
  kind: cell
  printed: '99'
  value: 99.0
  precision: 1.0
  row: [n = 25; p = 200, KRIC]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-200/kric/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, KRIC]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-200/kric/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, KRIC]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-200/kric/quadratic/o
  kind: cell
  printed: '46'
  value: 46.0
  precision: 1.0
  row: [n = 25; p = 200, KRIC]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-200/kric/quadratic/r
  kind: cell
  printed: '54'
  value: 54.0
  precision: 1.0
  row: [n = 25; p = 200, KRIC]
  column: [Quadratic, R]
  position: {page: 13}
- id: table4/n-25-p-200/krics/linear/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, KRICS]
  column: [Linear, C]
  position: {page: 13}
- id: table4/n-25-p-200/krics/linear/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, KRICS]
  column: [Linear, U]
  position: {page: 13}
- id: table4/n-25-p-200/krics/linear/o
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, KRICS]
  column: [Linear, O]
  position: {page: 13}
- id: table4/n-25-p-200/krics/linear/r
  kind: cell
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [n = 25; p = 200, KRICS]
  column: [Linear, R]
  position: {page: 13}
- id: table4/n-25-p-200/krics/quadratic/c
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, KRICS]
  column: [Quadratic, C]
  position: {page: 13}
- id: table4/n-25-p-200/krics/quadratic/u
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [n = 25; p = 200, KRICS]
  column: [Quadratic, U]
  position: {page: 13}
- id: table4/n-25-p-200/krics/quadratic/o
  kind: cell
  printed: '56'
  value: 56.0
  precision: 1.0
  row: [n = 25; p = 200, KRICS]
  column: [Quadratic, O]
  position: {page: 13}
- id: table4/n-25-p-200/krics/quadratic/r
  kind: cell
  printed: '44'
  value: 44.0
  precision: 1.0
  row: [n = 25; p = 200, KRICS]
  column: [Quadratic, R]
  position: {page: 13}
- id: table5/diabetes/svmica/variable-influence-on-w/linear
  kind: cell
  printed: '28.6'
  value: 28.6
  precision: 0.1
  row: [Diabetes, SVMICa]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/diabetes/svmica/variable-influence-on-w/quadratic
  kind: cell
  printed: '28.5'
  value: 28.5
  precision: 0.1
  row: [Diabetes, SVMICa]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/diabetes/svmica/variable-influence-on-w/radial
  kind: cell
  printed: '29.2'
  value: 29.2
  precision: 0.1
  row: [Diabetes, SVMICa]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/diabetes/svmica/fisher-scores/linear
  kind: cell
  printed: '28.0'
  value: 28.0
  precision: 0.1
  row: [Diabetes, SVMICa]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/diabetes/svmica/fisher-scores/quadratic
  kind: cell
  printed: '28.2'
  value: 28.2
  precision: 0.1
  row: [Diabetes, SVMICa]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/diabetes/svmica/fisher-scores/radial
  kind: cell
  printed: '28.4'
  value: 28.4
  precision: 0.1
  row: [Diabetes, SVMICa]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/diabetes/svmicb/variable-influence-on-w/linear
  kind: cell
  printed: '29.0'
  value: 29.0
  precision: 0.1
  row: [Diabetes, SVMICb]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/diabetes/svmicb/variable-influence-on-w/quadratic
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [Diabetes, SVMICb]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/diabetes/svmicb/variable-influence-on-w/radial
  kind: cell
  printed: '29.2'
  value: 29.2
  precision: 0.1
  row: [Diabetes, SVMICb]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/diabetes/svmicb/fisher-scores/linear
  kind: cell
  printed: '28.6'
  value: 28.6
  precision: 0.1
  row: [Diabetes, SVMICb]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/diabetes/svmicb/fisher-scores/quadratic
  kind: cell
  printed: '28.5'
  value: 28.5
  precision: 0.1
  row: [Diabetes, SVMICb]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/diabetes/svmicb/fisher-scores/radial
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [Diabetes, SVMICb]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/diabetes/cv/variable-influence-on-w/linear
  kind: cell
  printed: '28.6'
  value: 28.6
  precision: 0.1
  row: [Diabetes, CV]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/diabetes/cv/variable-influence-on-w/quadratic
  kind: cell
  printed: '29.1'
  value: 29.1
  precision: 0.1
  row: [Diabetes, CV]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/diabetes/cv/variable-influence-on-w/radial
  kind: cell
  printed: '29.1'
  value: 29.1
  precision: 0.1
  row: [Diabetes, CV]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/diabetes/cv/fisher-scores/linear
  kind: cell
  printed: '28.8'
  value: 28.8
  precision: 0.1
  row: [Diabetes, CV]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/diabetes/cv/fisher-scores/quadratic
  kind: cell
  printed: '28.5'
  value: 28.5
  precision: 0.1
  row: [Diabetes, CV]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/diabetes/cv/fisher-scores/radial
  kind: cell
  printed: '29.3'
  value: 29.3
  precision: 0.1
  row: [Diabetes, CV]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/diabetes/grm/variable-influence-on-w/linear
  kind: cell
  printed: '29.6'
  value: 29.6
  precision: 0.1
  row: [Diabetes, GRM]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/diabetes/grm/variable-influence-on-w/quadratic
  kind: cell
  printed: '29.7'
  value: 29.7
  precision: 0.1
  row: [Diabetes, GRM]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/diabetes/grm/variable-influence-on-w/radial
  kind: cell
  printed: '29.6'
  value: 29.6
  precision: 0.1
  row: [Diabetes, GRM]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/diabetes/grm/fisher-scores/linear
  kind: cell
  printed: '29.1'
  value: 29.1
  precision: 0.1
  row: [Diabetes, GRM]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/diabetes/grm/fisher-scores/quadratic
  kind: cell
  printed: '29.2'
  value: 29.2
  precision: 0.1
  row: [Diabetes, GRM]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/diabetes/grm/fisher-scores/radial
  kind: cell
  printed: '29.3'
  value: 29.3
  precision: 0.1
  row: [Diabetes, GRM]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/diabetes/kric/variable-influence-on-w/linear
  kind: cell
  printed: '28.5'
  value: 28.5
  precision: 0.1
  row: [Diabetes, KRIC]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/diabetes/kric/variable-influence-on-w/quadratic
  kind: cell
  printed: '28.2'
  value: 28.2
  precision: 0.1
  row: [Diabetes, KRIC]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/diabetes/kric/variable-influence-on-w/radial
  kind: cell
  printed: '29.4'
  value: 29.4
  precision: 0.1
  row: [Diabetes, KRIC]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/diabetes/kric/fisher-scores/linear
  kind: cell
  printed: '27.5'
  value: 27.5
  precision: 0.1
  row: [Diabetes, KRIC]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/diabetes/kric/fisher-scores/quadratic
  kind: cell
  printed: '28.1'
  value: 28.1
  precision: 0.1
  row: [Diabetes, KRIC]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/diabetes/kric/fisher-scores/radial
  kind: cell
  printed: '29.6'
  value: 29.6
  precision: 0.1
  row: [Diabetes, KRIC]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/diabetes/krics/variable-influence-on-w/linear
  kind: cell
  printed: '28.6'
  value: 28.6
  precision: 0.1
  row: [Diabetes, KRICS]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/diabetes/krics/variable-influence-on-w/quadratic
  kind: cell
  printed: '28.5'
  value: 28.5
  precision: 0.1
  row: [Diabetes, KRICS]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/diabetes/krics/variable-influence-on-w/radial
  kind: cell
  printed: '29.7'
  value: 29.7
  precision: 0.1
  row: [Diabetes, KRICS]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/diabetes/krics/fisher-scores/linear
  kind: cell
  printed: '28.3'
  value: 28.3
  precision: 0.1
  row: [Diabetes, KRICS]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/diabetes/krics/fisher-scores/quadratic
  kind: cell
  printed: '28.6'
  value: 28.6
  precision: 0.1
  row: [Diabetes, KRICS]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/diabetes/krics/fisher-scores/radial
  kind: cell
  printed: '29.7'
  value: 29.7
  precision: 0.1
  row: [Diabetes, KRICS]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/heart/svmica/variable-influence-on-w/linear
  kind: cell
  printed: '27.0'
  value: 27.0
  precision: 0.1
  row: [Heart, SVMICa]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/heart/svmica/variable-influence-on-w/quadratic
  kind: cell
  printed: '27.4'
  value: 27.4
  precision: 0.1
  row: [Heart, SVMICa]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/heart/svmica/variable-influence-on-w/radial
  kind: cell
  printed: '27.7'
  value: 27.7
  precision: 0.1
  row: [Heart, SVMICa]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/heart/svmica/fisher-scores/linear
  kind: cell
  printed: '27.6'
  value: 27.6
  precision: 0.1
  row: [Heart, SVMICa]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/heart/svmica/fisher-scores/quadratic
  kind: cell
  printed: '28.0'
  value: 28.0
  precision: 0.1
  row: [Heart, SVMICa]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/heart/svmica/fisher-scores/radial
  kind: cell
  printed: '28.3'
  value: 28.3
  precision: 0.1
  row: [Heart, SVMICa]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/heart/svmicb/variable-influence-on-w/linear
  kind: cell
  printed: '27.6'
  value: 27.6
  precision: 0.1
  row: [Heart, SVMICb]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/heart/svmicb/variable-influence-on-w/quadratic
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [Heart, SVMICb]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/heart/svmicb/variable-influence-on-w/radial
  kind: cell
  printed: '28.9'
  value: 28.9
  precision: 0.1
  row: [Heart, SVMICb]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/heart/svmicb/fisher-scores/linear
  kind: cell
  printed: '28.2'
  value: 28.2
  precision: 0.1
  row: [Heart, SVMICb]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/heart/svmicb/fisher-scores/quadratic
  kind: cell
  printed: '29.3'
  value: 29.3
  precision: 0.1
  row: [Heart, SVMICb]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/heart/svmicb/fisher-scores/radial
  kind: cell
  printed: '29.5'
  value: 29.5
  precision: 0.1
  row: [Heart, SVMICb]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/heart/cv/variable-influence-on-w/linear
  kind: cell
  printed: '27.6'
  value: 27.6
  precision: 0.1
  row: [Heart, CV]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/heart/cv/variable-influence-on-w/quadratic
  kind: cell
  printed: '28.6'
  value: 28.6
  precision: 0.1
  row: [Heart, CV]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/heart/cv/variable-influence-on-w/radial
  kind: cell
  printed: '27.2'
  value: 27.2
  precision: 0.1
  row: [Heart, CV]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/heart/cv/fisher-scores/linear
  kind: cell
  printed: '26.8'
  value: 26.8
  precision: 0.1
  row: [Heart, CV]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/heart/cv/fisher-scores/quadratic
  kind: cell
  printed: '28.0'
  value: 28.0
  precision: 0.1
  row: [Heart, CV]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/heart/cv/fisher-scores/radial
  kind: cell
  printed: '28.8'
  value: 28.8
  precision: 0.1
  row: [Heart, CV]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/heart/grm/variable-influence-on-w/linear
  kind: cell
  printed: '29.3'
  value: 29.3
  precision: 0.1
  row: [Heart, GRM]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/heart/grm/variable-influence-on-w/quadratic
  kind: cell
  printed: '30.3'
  value: 30.3
  precision: 0.1
  row: [Heart, GRM]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/heart/grm/variable-influence-on-w/radial
  kind: cell
  printed: '29.4'
  value: 29.4
  precision: 0.1
  row: [Heart, GRM]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/heart/grm/fisher-scores/linear
  kind: cell
  printed: '28.8'
  value: 28.8
  precision: 0.1
  row: [Heart, GRM]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/heart/grm/fisher-scores/quadratic
  kind: cell
  printed: '30.4'
  value: 30.4
  precision: 0.1
  row: [Heart, GRM]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/heart/grm/fisher-scores/radial
  kind: cell
  printed: '30.6'
  value: 30.6
  precision: 0.1
  row: [Heart, GRM]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/heart/kric/variable-influence-on-w/linear
  kind: cell
  printed: '25.4'
  value: 25.4
  precision: 0.1
  row: [Heart, KRIC]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/heart/kric/variable-influence-on-w/quadratic
  kind: cell
  printed: '23.4'
  value: 23.4
  precision: 0.1
  row: [Heart, KRIC]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/heart/kric/variable-influence-on-w/radial
  kind: cell
  printed: '23.8'
  value: 23.8
  precision: 0.1
  row: [Heart, KRIC]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/heart/kric/fisher-scores/linear
  kind: cell
  printed: '24.5'
  value: 24.5
  precision: 0.1
  row: [Heart, KRIC]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/heart/kric/fisher-scores/quadratic
  kind: cell
  printed: '23.2'
  value: 23.2
  precision: 0.1
  row: [Heart, KRIC]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/heart/kric/fisher-scores/radial
  kind: cell
  printed: '23.8'
  value: 23.8
  precision: 0.1
  row: [Heart, KRIC]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/heart/krics/variable-influence-on-w/linear
  kind: cell
  printed: '25.3'
  value: 25.3
  precision: 0.1
  row: [Heart, KRICS]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/heart/krics/variable-influence-on-w/quadratic
  kind: cell
  printed: '23.5'
  value: 23.5
  precision: 0.1
  row: [Heart, KRICS]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/heart/krics/variable-influence-on-w/radial
  kind: cell
  printed: '25.2'
  value: 25.2
  precision: 0.1
  row: [Heart, KRICS]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/heart/krics/fisher-scores/linear
  kind: cell
  printed: '25.2'
  value: 25.2
  precision: 0.1
  row: [Heart, KRICS]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/heart/krics/fisher-scores/quadratic
  kind: cell
  printed: '23.7'
  value: 23.7
  precision: 0.1
  row: [Heart, KRICS]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/heart/krics/fisher-scores/radial
  kind: cell
  printed: '25.0'
  value: 25.0
  precision: 0.1
  row: [Heart, KRICS]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/ringnorm/svmica/variable-influence-on-w/linear
  kind: cell
  printed: '31.1'
  value: 31.1
  precision: 0.1
  row: [Ringnorm, SVMICa]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/ringnorm/svmica/variable-influence-on-w/quadratic
  kind: cell
  printed: '16.4'
  value: 16.4
  precision: 0.1
  row: [Ringnorm, SVMICa]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/svmica/variable-influence-on-w/radial
  kind: cell
  printed: '8.4'
  value: 8.4
  precision: 0.1
  row: [Ringnorm, SVMICa]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/ringnorm/svmica/fisher-scores/linear
  kind: cell
  printed: '30.8'
  value: 30.8
  precision: 0.1
  row: [Ringnorm, SVMICa]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/ringnorm/svmica/fisher-scores/quadratic
  kind: cell
  printed: '15.6'
  value: 15.6
  precision: 0.1
  row: [Ringnorm, SVMICa]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/svmica/fisher-scores/radial
  kind: cell
  printed: '6.5'
  value: 6.5
  precision: 0.1
  row: [Ringnorm, SVMICa]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/ringnorm/svmicb/variable-influence-on-w/linear
  kind: cell
  printed: '34.9'
  value: 34.9
  precision: 0.1
  row: [Ringnorm, SVMICb]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/ringnorm/svmicb/variable-influence-on-w/quadratic
  kind: cell
  printed: '20.2'
  value: 20.2
  precision: 0.1
  row: [Ringnorm, SVMICb]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/svmicb/variable-influence-on-w/radial
  kind: cell
  printed: '13.5'
  value: 13.5
  precision: 0.1
  row: [Ringnorm, SVMICb]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/ringnorm/svmicb/fisher-scores/linear
  kind: cell
  printed: '35.2'
  value: 35.2
  precision: 0.1
  row: [Ringnorm, SVMICb]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/ringnorm/svmicb/fisher-scores/quadratic
  kind: cell
  printed: '22.4'
  value: 22.4
  precision: 0.1
  row: [Ringnorm, SVMICb]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/svmicb/fisher-scores/radial
  kind: cell
  printed: '13.4'
  value: 13.4
  precision: 0.1
  row: [Ringnorm, SVMICb]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/ringnorm/cv/variable-influence-on-w/linear
  kind: cell
  printed: '33.9'
  value: 33.9
  precision: 0.1
  row: [Ringnorm, CV]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/ringnorm/cv/variable-influence-on-w/quadratic
  kind: cell
  printed: '32.1'
  value: 32.1
  precision: 0.1
  row: [Ringnorm, CV]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/cv/variable-influence-on-w/radial
  kind: cell
  printed: '26.6'
  value: 26.6
  precision: 0.1
  row: [Ringnorm, CV]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/ringnorm/cv/fisher-scores/linear
  kind: cell
  printed: '32.8'
  value: 32.8
  precision: 0.1
  row: [Ringnorm, CV]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/ringnorm/cv/fisher-scores/quadratic
  kind: cell
  printed: '25.6'
  value: 25.6
  precision: 0.1
  row: [Ringnorm, CV]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/cv/fisher-scores/radial
  kind: cell
  printed: '21.2'
  value: 21.2
  precision: 0.1
  row: [Ringnorm, CV]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/ringnorm/grm/variable-influence-on-w/linear
  kind: cell
  printed: '39.2'
  value: 39.2
  precision: 0.1
  row: [Ringnorm, GRM]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/ringnorm/grm/variable-influence-on-w/quadratic
  kind: cell
  printed: '41.3'
  value: 41.3
  precision: 0.1
  row: [Ringnorm, GRM]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/grm/variable-influence-on-w/radial
  kind: cell
  printed: '38.6'
  value: 38.6
  precision: 0.1
  row: [Ringnorm, GRM]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/ringnorm/grm/fisher-scores/linear
  kind: cell
  printed: '39.3'
  value: 39.3
  precision: 0.1
  row: [Ringnorm, GRM]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/ringnorm/grm/fisher-scores/quadratic
  kind: cell
  printed: '38.4'
  value: 38.4
  precision: 0.1
  row: [Ringnorm, GRM]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/grm/fisher-scores/radial
  kind: cell
  printed: '37.3'
  value: 37.3
  precision: 0.1
  row: [Ringnorm, GRM]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/ringnorm/kric/variable-influence-on-w/linear
  kind: cell
  printed: '30.1'
  value: 30.1
  precision: 0.1
  row: [Ringnorm, KRIC]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/ringnorm/kric/variable-influence-on-w/quadratic
  kind: cell
  printed: '16.3'
  value: 16.3
  precision: 0.1
  row: [Ringnorm, KRIC]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/kric/variable-influence-on-w/radial
  kind: cell
  printed: '6.0'
  value: 6.0
  precision: 0.1
  row: [Ringnorm, KRIC]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/ringnorm/kric/fisher-scores/linear
  kind: cell
  printed: '29.6'
  value: 29.6
  precision: 0.1
  row: [Ringnorm, KRIC]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/ringnorm/kric/fisher-scores/quadratic
  kind: cell
  printed: '15.9'
  value: 15.9
  precision: 0.1
  row: [Ringnorm, KRIC]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/kric/fisher-scores/radial
  kind: cell
  printed: '4.4'
  value: 4.4
  precision: 0.1
  row: [Ringnorm, KRIC]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/ringnorm/krics/variable-influence-on-w/linear
  kind: cell
  printed: '29.9'
  value: 29.9
  precision: 0.1
  row: [Ringnorm, KRICS]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/ringnorm/krics/variable-influence-on-w/quadratic
  kind: cell
  printed: '16.0'
  value: 16.0
  precision: 0.1
  row: [Ringnorm, KRICS]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/krics/variable-influence-on-w/radial
  kind: cell
  printed: '3.1'
  value: 3.1
  precision: 0.1
  row: [Ringnorm, KRICS]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/ringnorm/krics/fisher-scores/linear
  kind: cell
  printed: '29.2'
  value: 29.2
  precision: 0.1
  row: [Ringnorm, KRICS]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/ringnorm/krics/fisher-scores/quadratic
  kind: cell
  printed: '15.4'
  value: 15.4
  precision: 0.1
  row: [Ringnorm, KRICS]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/ringnorm/krics/fisher-scores/radial
  kind: cell
  printed: '2.5'
  value: 2.5
  precision: 0.1
  row: [Ringnorm, KRICS]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/twonorm/svmica/variable-influence-on-w/linear
  kind: cell
  printed: '9.9'
  value: 9.9
  precision: 0.1
  row: [Twonorm, SVMICa]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/twonorm/svmica/variable-influence-on-w/quadratic
  kind: cell
  printed: '9.3'
  value: 9.3
  precision: 0.1
  row: [Twonorm, SVMICa]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/twonorm/svmica/variable-influence-on-w/radial
  kind: cell
  printed: '11.4'
  value: 11.4
  precision: 0.1
  row: [Twonorm, SVMICa]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/twonorm/svmica/fisher-scores/linear
  kind: cell
  printed: '10.1'
  value: 10.1
  precision: 0.1
  row: [Twonorm, SVMICa]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/twonorm/svmica/fisher-scores/quadratic
  kind: cell
  printed: '8.9'
  value: 8.9
  precision: 0.1
  row: [Twonorm, SVMICa]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/twonorm/svmica/fisher-scores/radial
  kind: cell
  printed: '9.4'
  value: 9.4
  precision: 0.1
  row: [Twonorm, SVMICa]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/twonorm/svmicb/variable-influence-on-w/linear
  kind: cell
  printed: '13.5'
  value: 13.5
  precision: 0.1
  row: [Twonorm, SVMICb]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/twonorm/svmicb/variable-influence-on-w/quadratic
  kind: cell
  printed: '14.1'
  value: 14.1
  precision: 0.1
  row: [Twonorm, SVMICb]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/twonorm/svmicb/variable-influence-on-w/radial
  kind: cell
  printed: '15.9'
  value: 15.9
  precision: 0.1
  row: [Twonorm, SVMICb]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/twonorm/svmicb/fisher-scores/linear
  kind: cell
  printed: '15.0'
  value: 15.0
  precision: 0.1
  row: [Twonorm, SVMICb]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/twonorm/svmicb/fisher-scores/quadratic
  kind: cell
  printed: '15.2'
  value: 15.2
  precision: 0.1
  row: [Twonorm, SVMICb]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/twonorm/svmicb/fisher-scores/radial
  kind: cell
  printed: '16.0'
  value: 16.0
  precision: 0.1
  row: [Twonorm, SVMICb]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/twonorm/cv/variable-influence-on-w/linear
  kind: cell
  printed: '20.5'
  value: 20.5
  precision: 0.1
  row: [Twonorm, CV]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/twonorm/cv/variable-influence-on-w/quadratic
  kind: cell
  printed: '21.0'
  value: 21.0
  precision: 0.1
  row: [Twonorm, CV]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/twonorm/cv/variable-influence-on-w/radial
  kind: cell
  printed: '19.8'
  value: 19.8
  precision: 0.1
  row: [Twonorm, CV]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/twonorm/cv/fisher-scores/linear
  kind: cell
  printed: '21.0'
  value: 21.0
  precision: 0.1
  row: [Twonorm, CV]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/twonorm/cv/fisher-scores/quadratic
  kind: cell
  printed: '21.1'
  value: 21.1
  precision: 0.1
  row: [Twonorm, CV]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/twonorm/cv/fisher-scores/radial
  kind: cell
  printed: '20.8'
  value: 20.8
  precision: 0.1
  row: [Twonorm, CV]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/twonorm/grm/variable-influence-on-w/linear
  kind: cell
  printed: '31.4'
  value: 31.4
  precision: 0.1
  row: [Twonorm, GRM]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/twonorm/grm/variable-influence-on-w/quadratic
  kind: cell
  printed: '31.7'
  value: 31.7
  precision: 0.1
  row: [Twonorm, GRM]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/twonorm/grm/variable-influence-on-w/radial
  kind: cell
  printed: '31.6'
  value: 31.6
  precision: 0.1
  row: [Twonorm, GRM]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/twonorm/grm/fisher-scores/linear
  kind: cell
  printed: '30.8'
  value: 30.8
  precision: 0.1
  row: [Twonorm, GRM]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/twonorm/grm/fisher-scores/quadratic
  kind: cell
  printed: '31.2'
  value: 31.2
  precision: 0.1
  row: [Twonorm, GRM]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/twonorm/grm/fisher-scores/radial
  kind: cell
  printed: '31.3'
  value: 31.3
  precision: 0.1
  row: [Twonorm, GRM]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/twonorm/kric/variable-influence-on-w/linear
  kind: cell
  printed: '8.0'
  value: 8.0
  precision: 0.1
  row: [Twonorm, KRIC]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/twonorm/kric/variable-influence-on-w/quadratic
  kind: cell
  printed: '7.5'
  value: 7.5
  precision: 0.1
  row: [Twonorm, KRIC]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/twonorm/kric/variable-influence-on-w/radial
  kind: cell
  printed: '11.0'
  value: 11.0
  precision: 0.1
  row: [Twonorm, KRIC]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/twonorm/kric/fisher-scores/linear
  kind: cell
  printed: '6.8'
  value: 6.8
  precision: 0.1
  row: [Twonorm, KRIC]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/twonorm/kric/fisher-scores/quadratic
  kind: cell
  printed: '6.8'
  value: 6.8
  precision: 0.1
  row: [Twonorm, KRIC]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/twonorm/kric/fisher-scores/radial
  kind: cell
  printed: '9.2'
  value: 9.2
  precision: 0.1
  row: [Twonorm, KRIC]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: table5/twonorm/krics/variable-influence-on-w/linear
  kind: cell
  printed: '7.5'
  value: 7.5
  precision: 0.1
  row: [Twonorm, KRICS]
  column: [Variable influence on ∥w∥, Linear]
  position: {page: 15}
- id: table5/twonorm/krics/variable-influence-on-w/quadratic
  kind: cell
  printed: '6.0'
  value: 6.0
  precision: 0.1
  row: [Twonorm, KRICS]
  column: [Variable influence on ∥w∥, Quadratic]
  position: {page: 15}
- id: table5/twonorm/krics/variable-influence-on-w/radial
  kind: cell
  printed: '4.0'
  value: 4.0
  precision: 0.1
  row: [Twonorm, KRICS]
  column: [Variable influence on ∥w∥, Radial]
  position: {page: 15}
- id: table5/twonorm/krics/fisher-scores/linear
  kind: cell
  printed: '6.6'
  value: 6.6
  precision: 0.1
  row: [Twonorm, KRICS]
  column: [Fisher scores, Linear]
  position: {page: 15}
- id: table5/twonorm/krics/fisher-scores/quadratic
  kind: cell
  printed: '5.5'
  value: 5.5
  precision: 0.1
  row: [Twonorm, KRICS]
  column: [Fisher scores, Quadratic]
  position: {page: 15}
- id: table5/twonorm/krics/fisher-scores/radial
  kind: cell
  printed: '4.8'
  value: 4.8
  precision: 0.1
  row: [Twonorm, KRICS]
  column: [Fisher scores, Radial]
  position: {page: 15}
- id: setting/x
  kind: hyperparameter
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [x]
  position: {page: 4}
- id: setting/number-of-dimensions
  kind: hyperparameter
  printed: '15'
  value: 15.0
  precision: 1.0
  row: [number of dimensions]
  position: {page: 5}
- id: setting/lambda
  kind: hyperparameter
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [λ]
  position: {page: 7}
- id: setting/s
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [S]
  position: {page: 8}
- id: text/simulation-results/error-rate
  kind: number
  printed: '0.159'
  value: 0.159
  precision: 0.001
  row: [error rate]
  position: {page: 9}
- id: setting/c
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [C]
  position: {page: 9}
- id: setting/sample-size
  kind: hyperparameter
  printed: '25'
  value: 25.0
  precision: 1.0
  row: [sample size]
  position: {page: 9}
- id: setting/rho
  kind: hyperparameter
  printed: '0.8'
  value: 0.8
  precision: 0.1
  row: [ρ]
  position: {page: 14}
