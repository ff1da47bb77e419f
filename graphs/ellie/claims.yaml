format: 1
sources:
- kind: paper
  name: paper.pdf
  title: 'We Understand Elliptical Sentences, and Language Models Should Too: A New Dataset for Studying Ellipsis and
    its Interaction with Thematic Fit'
  sha256: e231808d91e5184b7441c0680775ff60f825d937b8993ec90b8b14011451d8db
  reader: pdf/3
claims:
- id: table2/agent/quintuplets
  kind: cell
  printed: '25'
  value: 25.0
  precision: 1.0
  row: [Agent]
  column: [Quintuplets]
  position: {page: 5}
- id: table2/agent/sentences
  kind: cell
  printed: '125'
  value: 125.0
  precision: 1.0
  row: [Agent]
  column: [Sentences]
  position: {page: 5}
- id: table2/patient/quintuplets
  kind: cell
  printed: '25'
  value: 25.0
  precision: 1.0
  row: [Patient]
  column: [Quintuplets]
  position: {page: 5}
- id: table2/patient/sentences
  kind: cell
  printed: '125'
  value: 125.0
  precision: 1.0
  row: [Patient]
  column: [Sentences]
  position: {page: 5}
- id: table2/instrument/quintuplets
  kind: cell
  printed: '25'
  value: 25.0
  precision: 1.0
  row: [Instrument]
  column: [Quintuplets]
  position: {page: 5}
- id: table2/instrument/sentences
  kind: cell
  printed: '125'
  value: 125.0
  precision: 1.0
  row: [Instrument]
  column: [Sentences]
  position: {page: 5}
- id: table2/location/quintuplets
  kind: cell
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [Location]
  column: [Quintuplets]
  position: {page: 5}
- id: table2/location/sentences
  kind: cell
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [Location]
  column: [Sentences]
  position: {page: 5}
- id: table2/time/quintuplets
  kind: cell
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [Time]
  column: [Quintuplets]
  position: {page: 5}
- id: table2/time/sentences
  kind: cell
  printed: '100'
  value: 100.0
  precision: 1.0
  row: [Time]
  column: [Sentences]
  position: {page: 5}
- id: table2/tot/quintuplets
  kind: cell
  printed: '115'
  value: 115.0
  precision: 1.0
  row: [Tot.]
  column: [Quintuplets]
  position: {page: 5}
- id: table2/tot/sentences
  kind: cell
  printed: '575'
  value: 575.0
  precision: 1.0
  row: [Tot.]
  column: [Sentences]
  position: {page: 5}
- id: table3/vp-ellipsis/quintuplets
  kind: cell
  printed: '22'
  value: 22.0
  precision: 1.0
  row: [VP-ellipsis]
  column: [Quintuplets]
  position: {page: 5}
- id: table3/vp-ellipsis/sentences
  kind: cell
  printed: '110'
  value: 110.0
  precision: 1.0
  row: [VP-ellipsis]
  column: [Sentences]
  position: {page: 5}
- id: table3/do-x-anaphora/quintuplets
  kind: cell
  printed: '22'
  value: 22.0
  precision: 1.0
  row: [Do-x anaphora]
  column: [Quintuplets]
  position: {page: 5}
- id: table3/do-x-anaphora/sentences
  kind: cell
  printed: '110'
  value: 110.0
  precision: 1.0
  row: [Do-x anaphora]
  column: [Sentences]
  position: {page: 5}
- id: table3/gapping/quintuplets
  kind: cell
  printed: '30'
  value: 30.0
  precision: 1.0
  row: [Gapping]
  column: [Quintuplets]
  position: {page: 5}
- id: table3/gapping/sentences
  kind: cell
  printed: '150'
  value: 150.0
  precision: 1.0
  row: [Gapping]
  column: [Sentences]
  position: {page: 5}
- id: table3/pseudo-gapping/quintuplets
  kind: cell
  printed: '31'
  value: 31.0
  precision: 1.0
  row: [Pseudo-gapping]
  column: [Quintuplets]
  position: {page: 5}
- id: table3/pseudo-gapping/sentences
  kind: cell
  printed: '155'
  value: 155.0
  precision: 1.0
  row: [Pseudo-gapping]
  column: [Sentences]
  position: {page: 5}
- id: table3/sluicing1/quintuplets
  kind: cell
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [Sluicing^1]
  column: [Quintuplets]
  position: {page: 5}
- id: table3/sluicing1/sentences
  kind: cell
  printed: '50'
  value: 50.0
  precision: 1.0
  row: [Sluicing^1]
  column: [Sentences]
  position: {page: 5}
- id: table3/tot/quintuplets
  kind: cell
  printed: '115'
  value: 115.0
  precision: 1.0
  row: [Tot.]
  column: [Quintuplets]
  position: {page: 5}
- id: table3/tot/sentences
  kind: cell
  printed: '575'
  value: 575.0
  precision: 1.0
  row: [Tot.]
  column: [Sentences]
  position: {page: 5}
- {id: figure1, kind: figure, position: {page: 7}}
- {id: figure2, kind: figure, position: {page: 7}}
- id: table4/t-at/agent
  kind: cell
  printed: '-4.650914'
  value: -4.650914
  precision: 1.0e-06
  row: [T - AT]
  column: [Agent]
  position: {page: 7}
- id: table4/t-at/patient
  kind: cell
  printed: '-4.825681'
  value: -4.825681
  precision: 1.0e-06
  row: [T - AT]
  column: [Patient]
  position: {page: 7}
- id: table4/t-at/instrument
  kind: cell
  printed: '-4.391740'
  value: -4.39174
  precision: 1.0e-06
  row: [T - AT]
  column: [Instrument]
  position: {page: 7}
- id: table4/t-at/time
  kind: cell
  printed: '-4.660659'
  value: -4.660659
  precision: 1.0e-06
  row: [T - AT]
  column: [Time]
  position: {page: 7}
- id: table4/t-at/location
  kind: cell
  printed: '-4.308138'
  value: -4.308138
  precision: 1.0e-06
  row: [T - AT]
  column: [Location]
  position: {page: 7}
- id: table4/at-t/agent
  kind: cell
  printed: '-4.674135'
  value: -4.674135
  precision: 1.0e-06
  row: [AT - T]
  column: [Agent]
  position: {page: 7}
- id: table4/at-t/patient
  kind: cell
  printed: '-4.874788'
  value: -4.874788
  precision: 1.0e-06
  row: [AT - T]
  column: [Patient]
  position: {page: 7}
- id: table4/at-t/instrument
  kind: cell
  printed: '-4.398410'
  value: -4.39841
  precision: 1.0e-06
  row: [AT - T]
  column: [Instrument]
  position: {page: 7}
- id: table4/at-t/time
  kind: cell
  printed: '-4.539760'
  value: -4.53976
  precision: 1.0e-06
  row: [AT - T]
  column: [Time]
  position: {page: 7}
- id: table4/at-t/location
  kind: cell
  printed: '-4.310295'
  value: -4.310295
  precision: 1.0e-06
  row: [AT - T]
  column: [Location]
  position: {page: 7}
- id: table4/at-at/agent
  kind: cell
  printed: '-4.907347'
  value: -4.907347
  precision: 1.0e-06
  row: [AT - AT]
  column: [Agent]
  position: {page: 7}
- id: table4/at-at/patient
  kind: cell
  printed: '-5.044332'
  value: -5.044332
  precision: 1.0e-06
  row: [AT - AT]
  column: [Patient]
  position: {page: 7}
- id: table4/at-at/instrument
  kind: cell
  printed: '-4.490215'
  value: -4.490215
  precision: 1.0e-06
  row: [AT - AT]
  column: [Instrument]
  position: {page: 7}
- id: table4/at-at/time
  kind: cell
  printed: '-4.852760'
  value: -4.85276
  precision: 1.0e-06
  row: [AT - AT]
  column: [Time]
  position: {page: 7}
- id: table4/at-at/location
  kind: cell
  printed: '-4.497562'
  value: -4.497562
  precision: 1.0e-06
  row: [AT - AT]
  column: [Location]
  position: {page: 7}
- id: table4/t-spv/agent
  kind: cell
  printed: '-4.863820'
  value: -4.86382
  precision: 1.0e-06
  row: [T - SP_v]
  column: [Agent]
  position: {page: 7}
- id: table4/t-spv/patient
  kind: cell
  printed: '-5.106049'
  value: -5.106049
  precision: 1.0e-06
  row: [T - SP_v]
  column: [Patient]
  position: {page: 7}
- id: table4/t-spv/instrument
  kind: cell
  printed: '-4.613507'
  value: -4.613507
  precision: 1.0e-06
  row: [T - SP_v]
  column: [Instrument]
  position: {page: 7}
- id: table4/t-spv/time
  kind: cell
  printed: '-4.959277'
  value: -4.959277
  precision: 1.0e-06
  row: [T - SP_v]
  column: [Time]
  position: {page: 7}
- id: table4/t-spv/location
  kind: cell
  printed: '-4.526281'
  value: -4.526281
  precision: 1.0e-06
  row: [T - SP_v]
  column: [Location]
  position: {page: 7}
- {id: figure3, kind: figure, position: {page: 7}}
- {id: figure4, kind: figure, position: {page: 7}}
- id: table5/t-t/gptv-ns
  kind: cell
  printed: '0.24'
  value: 0.24
  precision: 0.01
  row: [T - T]
  column: ['GPT_V_[NS]']
  position: {page: 8}
- id: table5/t-t/gpt-dobj-ns
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [T - T]
  column: ['GPT_dObj_[NS]']
  position: {page: 8}
- id: table5/t-t/gptv-gs
  kind: cell
  printed: '0.18'
  value: 0.18
  precision: 0.01
  row: [T - T]
  column: ['GPT_V_[GS]']
  position: {page: 8}
- id: table5/t-t/gpt-dobj-gs
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [T - T]
  column: ['GPT_dObj_[GS]']
  position: {page: 8}
- id: table5/t-t/bert
  kind: cell
  printed: '0.60'
  value: 0.6
  precision: 0.01
  row: [T - T]
  column: [BERT]
  position: {page: 8}
- id: table5/t-at/gptv-ns
  kind: cell
  printed: '0.19'
  value: 0.19
  precision: 0.01
  row: [T - AT]
  column: ['GPT_V_[NS]']
  position: {page: 8}
- id: table5/t-at/gpt-dobj-ns
  kind: cell
  printed: '0.19'
  value: 0.19
  precision: 0.01
  row: [T - AT]
  column: ['GPT_dObj_[NS]']
  position: {page: 8}
- id: table5/t-at/gptv-gs
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [T - AT]
  column: ['GPT_V_[GS]']
  position: {page: 8}
- id: table5/t-at/gpt-dobj-gs
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [T - AT]
  column: ['GPT_dObj_[GS]']
  position: {page: 8}
- id: table5/t-at/bert
  kind: cell
  printed: '0.58'
  value: 0.58
  precision: 0.01
  row: [T - AT]
  column: [BERT]
  position: {page: 8}
- id: table5/at-t/gptv-ns
  kind: cell
  printed: '0.22'
  value: 0.22
  precision: 0.01
  row: [AT - T]
  column: ['GPT_V_[NS]']
  position: {page: 8}
- id: table5/at-t/gpt-dobj-ns
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [AT - T]
  column: ['GPT_dObj_[NS]']
  position: {page: 8}
- id: table5/at-t/gptv-gs
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [AT - T]
  column: ['GPT_V_[GS]']
  position: {page: 8}
- id: table5/at-t/gpt-dobj-gs
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [AT - T]
  column: ['GPT_dObj_[GS]']
  position: {page: 8}
- id: table5/at-t/bert
  kind: cell
  printed: '0.63'
  value: 0.63
  precision: 0.01
  row: [AT - T]
  column: [BERT]
  position: {page: 8}
- id: table5/at-at/gptv-ns
  kind: cell
  printed: '0.18'
  value: 0.18
  precision: 0.01
  row: [AT - AT]
  column: ['GPT_V_[NS]']
  position: {page: 8}
- id: table5/at-at/gpt-dobj-ns
  kind: cell
  printed: '0.19'
  value: 0.19
  precision: 0.01
  row: [AT - AT]
  column: ['GPT_dObj_[NS]']
  position: {page: 8}
- id: table5/at-at/gptv-gs
  kind: cell
  printed: '0.15'
  value: 0.15
  precision: 0.01
  row: [AT - AT]
  column: ['GPT_V_[GS]']
  position: {page: 8}
- id: table5/at-at/gpt-dobj-gs
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [AT - AT]
  column: ['GPT_dObj_[GS]']
  position: {page: 8}
- id: table5/at-at/bert
  kind: cell
  printed: '0.56'
  value: 0.56
  precision: 0.01
  row: [AT - AT]
  column: [BERT]
  position: {page: 8}
- id: table5/t-spv/gptv-ns
  kind: cell
  printed: '0.19'
  value: 0.19
  precision: 0.01
  row: [T - SP_v]
  column: ['GPT_V_[NS]']
  position: {page: 8}
- id: table5/t-spv/gpt-dobj-ns
  kind: cell
  printed: '0.22'
  value: 0.22
  precision: 0.01
  row: [T - SP_v]
  column: ['GPT_dObj_[NS]']
  position: {page: 8}
- id: table5/t-spv/gptv-gs
  kind: cell
  printed: '0.14'
  value: 0.14
  precision: 0.01
  row: [T - SP_v]
  column: ['GPT_V_[GS]']
  position: {page: 8}
- id: table5/t-spv/gpt-dobj-gs
  kind: cell
  printed: '0.17'
  value: 0.17
  precision: 0.01
  row: [T - SP_v]
  column: ['GPT_dObj_[GS]']
  position: {page: 8}
- id: table5/t-spv/bert
  kind: cell
  printed: '0.43'
  value: 0.43
  precision: 0.01
  row: [T - SP_v]
  column: [BERT]
  position: {page: 8}
- id: table5/tot/gptv-ns
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [Tot.]
  column: ['GPT_V_[NS]']
  position: {page: 8}
- id: table5/tot/gpt-dobj-ns
  kind: cell
  printed: '0.18'
  value: 0.18
  precision: 0.01
  row: [Tot.]
  column: ['GPT_dObj_[NS]']
  position: {page: 8}
- id: table5/tot/gptv-gs
  kind: cell
  printed: '0.15'
  value: 0.15
  precision: 0.01
  row: [Tot.]
  column: ['GPT_V_[GS]']
  position: {page: 8}
- id: table5/tot/gpt-dobj-gs
  kind: cell
  printed: '0.16'
  value: 0.16
  precision: 0.01
  row: [Tot.]
  column: ['GPT_dObj_[GS]']
  position: {page: 8}
- id: table5/tot/bert
  kind: cell
  printed: '0.56'
  value: 0.56
  precision: 0.01
  row: [Tot.]
  column: [BERT]
  position: {page: 8}
- id: text/do-lms-know-how-to-master-ellipsis/accuracy
  kind: number
  printed: 60%
  value: 60.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 9}
- id: text/do-lms-know-how-to-master-ellipsis/accuracy-2
  kind: number
  printed: 43%
  value: 43.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 9}
amendments:
  - {action: same_as, claim: table3/tot/quintuplets, same_as: table2/tot/quintuplets, position: {page: 5}, reason: The same total.}
  - {action: same_as, claim: table3/tot/sentences, same_as: table2/tot/sentences, position: {page: 5}, reason: The same total.}
