format: 1
sources:
- kind: paper
  name: paper.md
  title: Robust Dempster-Shafer Evidence Fusion with Chaos-Conflict Measurement and Historical-Experience Weighting
  sha256: c0021d171ead7597070c0a2ccdb6b6fc47bbd2f760978cf064b2dc8e39b4a3b2
  reader: markdown/5
claims:
- id: equation1
  kind: equation
  position: {file: paper.md, line: 38}
- id: equation2
  kind: equation
  position: {file: paper.md, line: 46}
- id: equation3
  kind: equation
  position: {file: paper.md, line: 56}
- id: equation4
  kind: equation
  position: {file: paper.md, line: 62}
- id: equation5
  kind: equation
  position: {file: paper.md, line: 70}
- id: equation6
  kind: equation
  position: {file: paper.md, line: 82}
- id: equation7
  kind: equation
  position: {file: paper.md, line: 90}
- id: equation8
  kind: equation
  position: {file: paper.md, line: 96}
- id: equation9
  kind: equation
  position: {file: paper.md, line: 110}
- id: equation10
  kind: equation
  position: {file: paper.md, line: 118}
- id: equation11
  kind: equation
  position: {file: paper.md, line: 124}
- id: equation12
  kind: equation
  position: {file: paper.md, line: 146}
- id: equation13
  kind: equation
  position: {file: paper.md, line: 150}
- id: equation13a
  kind: equation
  position: {file: paper.md, line: 156}
- id: equation14
  kind: equation
  position: {file: paper.md, line: 166}
- id: equation15
  kind: equation
  position: {file: paper.md, line: 174}
- {id: figure1, kind: figure, position: {file: paper.md, line: 181}}
- {id: figure2, kind: figure, position: {file: paper.md, line: 312}}
- {id: figure3, kind: figure, position: {file: paper.md, line: 331}}
- id: equation15a
  kind: equation
  position: {file: paper.md, line: 337}
- id: equation16
  kind: equation
  position: {file: paper.md, line: 345}
- id: equation17
  kind: equation
  position: {file: paper.md, line: 351}
- id: equation18
  kind: equation
  position: {file: paper.md, line: 371}
- id: equation19
  kind: equation
  position: {file: paper.md, line: 381}
- id: equation20
  kind: equation
  position: {file: paper.md, line: 387}
- id: equation21
  kind: equation
  position: {file: paper.md, line: 397}
- id: equation22
  kind: equation
  position: {file: paper.md, line: 409}
- id: equation23
  kind: equation
  position: {file: paper.md, line: 415}
- id: equation24
  kind: equation
  position: {file: paper.md, line: 421}
- id: equation25
  kind: equation
  position: {file: paper.md, line: 433}
- id: equation26
  kind: equation
  position: {file: paper.md, line: 441}
- id: equation27
  kind: equation
  position: {file: paper.md, line: 451}
- id: equation28
  kind: equation
  position: {file: paper.md, line: 457}
- id: algorithm2
  kind: algorithm
  position: {file: paper.md, line: 481}
- id: algorithm1
  kind: algorithm
  position: {file: paper.md, line: 483}
- id: table1/accent/sample
  kind: cell
  printed: '329'
  value: 329.0
  precision: 1.0
  row: [Accent]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/accent/class-ratio
  kind: cell
  printed: 6(0.5:0.14:0.09:0.09:0.09:0.09)
  value: 6.0
  precision: 1.0
  row: [Accent]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/accent/feature-continuous-discrete
  kind: cell
  printed: 12(12/0)
  value: 12.0
  precision: 1.0
  row: [Accent]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/bmnp/sample
  kind: cell
  printed: '63'
  value: 63.0
  precision: 1.0
  row: [BMNP]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/bmnp/class-ratio
  kind: cell
  printed: 3(0.62:0.25:0.13)
  value: 3.0
  precision: 1.0
  row: [BMNP]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/bmnp/feature-continuous-discrete
  kind: cell
  printed: 36(16/20)
  value: 36.0
  precision: 1.0
  row: [BMNP]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/diabetes/sample
  kind: cell
  printed: '520'
  value: 520.0
  precision: 1.0
  row: [Diabetes]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/diabetes/class-ratio
  kind: cell
  printed: 2(0.62:0.38)
  value: 2.0
  precision: 1.0
  row: [Diabetes]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/diabetes/feature-continuous-discrete
  kind: cell
  printed: 16(1/15)
  value: 16.0
  precision: 1.0
  row: [Diabetes]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/forest/sample
  kind: cell
  printed: '523'
  value: 523.0
  precision: 1.0
  row: [Forest]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/forest/class-ratio
  kind: cell
  printed: 4(0.37:0.3:0.16:0.16)
  value: 4.0
  precision: 1.0
  row: [Forest]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/forest/feature-continuous-discrete
  kind: cell
  printed: 27(27/0)
  value: 27.0
  precision: 1.0
  row: [Forest]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/german/sample
  kind: cell
  printed: '1000'
  value: 1000.0
  precision: 1.0
  row: [German]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/german/class-ratio
  kind: cell
  printed: 2(0.7:0.3)
  value: 2.0
  precision: 1.0
  row: [German]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/german/feature-continuous-discrete
  kind: cell
  printed: 24(3/21)
  value: 24.0
  precision: 1.0
  row: [German]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/hfcr/sample
  kind: cell
  printed: '299'
  value: 299.0
  precision: 1.0
  row: [Hfcr]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/hfcr/class-ratio
  kind: cell
  printed: 2(0.68:0.32)
  value: 2.0
  precision: 1.0
  row: [Hfcr]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/hfcr/feature-continuous-discrete
  kind: cell
  printed: 12(8/4)
  value: 12.0
  precision: 1.0
  row: [Hfcr]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/ionosphere/sample
  kind: cell
  printed: '351'
  value: 351.0
  precision: 1.0
  row: [Ionosphere]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/ionosphere/class-ratio
  kind: cell
  printed: 2(0.64:0.36)
  value: 2.0
  precision: 1.0
  row: [Ionosphere]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/ionosphere/feature-continuous-discrete
  kind: cell
  printed: 34(32/2)
  value: 34.0
  precision: 1.0
  row: [Ionosphere]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/ispy/sample
  kind: cell
  printed: '215'
  value: 215.0
  precision: 1.0
  row: [ISPY]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/ispy/class-ratio
  kind: cell
  printed: 2(0.73:0.27)
  value: 2.0
  precision: 1.0
  row: [ISPY]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/ispy/feature-continuous-discrete
  kind: cell
  printed: 18(4/14)
  value: 18.0
  precision: 1.0
  row: [ISPY]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/sonar/sample
  kind: cell
  printed: '208'
  value: 208.0
  precision: 1.0
  row: [Sonar]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/sonar/class-ratio
  kind: cell
  printed: 2(0.53:0.47)
  value: 2.0
  precision: 1.0
  row: [Sonar]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/sonar/feature-continuous-discrete
  kind: cell
  printed: 60(60/0)
  value: 60.0
  precision: 1.0
  row: [Sonar]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/sports/sample
  kind: cell
  printed: '1000'
  value: 1000.0
  precision: 1.0
  row: [Sports]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/sports/class-ratio
  kind: cell
  printed: 2(0.64:0.36)
  value: 2.0
  precision: 1.0
  row: [Sports]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/sports/feature-continuous-discrete
  kind: cell
  printed: 59(49/10)
  value: 59.0
  precision: 1.0
  row: [Sports]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/turkish/sample
  kind: cell
  printed: '400'
  value: 400.0
  precision: 1.0
  row: [Turkish]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/turkish/class-ratio
  kind: cell
  printed: 4(0.25:0.25:0.25:0.25)
  value: 4.0
  precision: 1.0
  row: [Turkish]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/turkish/feature-continuous-discrete
  kind: cell
  printed: 50(50/0)
  value: 50.0
  precision: 1.0
  row: [Turkish]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/vehicle/sample
  kind: cell
  printed: '846'
  value: 846.0
  precision: 1.0
  row: [Vehicle]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/vehicle/class-ratio
  kind: cell
  printed: 4(0.26:0.26:0.25:0.24)
  value: 4.0
  precision: 1.0
  row: [Vehicle]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/vehicle/feature-continuous-discrete
  kind: cell
  printed: 18(18/0)
  value: 18.0
  precision: 1.0
  row: [Vehicle]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/wine/sample
  kind: cell
  printed: '178'
  value: 178.0
  precision: 1.0
  row: [Wine]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/wine/class-ratio
  kind: cell
  printed: 3(0.33:0.4:0.27)
  value: 3.0
  precision: 1.0
  row: [Wine]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/wine/feature-continuous-discrete
  kind: cell
  printed: 13(13/0)
  value: 13.0
  precision: 1.0
  row: [Wine]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/wdbc/sample
  kind: cell
  printed: '569'
  value: 569.0
  precision: 1.0
  row: [WDBC]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/wdbc/class-ratio
  kind: cell
  printed: 2(0.63:0.37)
  value: 2.0
  precision: 1.0
  row: [WDBC]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/wdbc/feature-continuous-discrete
  kind: cell
  printed: 30(30/0)
  value: 30.0
  precision: 1.0
  row: [WDBC]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/wpbc/sample
  kind: cell
  printed: '198'
  value: 198.0
  precision: 1.0
  row: [WPBC]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/wpbc/class-ratio
  kind: cell
  printed: 2(0.76:0.24)
  value: 2.0
  precision: 1.0
  row: [WPBC]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/wpbc/feature-continuous-discrete
  kind: cell
  printed: 33(31/2)
  value: 33.0
  precision: 1.0
  row: [WPBC]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table1/zoo/sample
  kind: cell
  printed: '101'
  value: 101.0
  precision: 1.0
  row: [Zoo]
  column: [Sample]
  position: {file: paper.md, line: 561}
- id: table1/zoo/class-ratio
  kind: cell
  printed: 7(0.41:0.2:0.13:0.1:0.08:0.05:0.04)
  value: 7.0
  precision: 1.0
  row: [Zoo]
  column: [Class (Ratio)]
  position: {file: paper.md, line: 561}
- id: table1/zoo/feature-continuous-discrete
  kind: cell
  printed: 16(0/16)
  value: 16.0
  precision: 1.0
  row: [Zoo]
  column: [Feature (Continuous/Discrete)]
  position: {file: paper.md, line: 561}
- id: table3/ensemble-learning/catboost/acc
  kind: cell
  printed: 80.21±13.30
  value: 80.21
  precision: 0.01
  spread: 13.3
  row: [Ensemble learning, CatBoost]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/catboost/acc-rank
  kind: cell
  printed: 7.69±4.78
  value: 7.69
  precision: 0.01
  spread: 4.78
  row: [Ensemble learning, CatBoost]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/catboost/pre
  kind: cell
  printed: 77.36±17.02
  value: 77.36
  precision: 0.01
  spread: 17.02
  row: [Ensemble learning, CatBoost]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/catboost/pre-rank
  kind: cell
  printed: 8.44±4.76
  value: 8.44
  precision: 0.01
  spread: 4.76
  row: [Ensemble learning, CatBoost]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/catboost/rec
  kind: cell
  printed: 74.93±18.11
  value: 74.93
  precision: 0.01
  spread: 18.11
  row: [Ensemble learning, CatBoost]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/catboost/rec-rank
  kind: cell
  printed: 10.52±4.58
  value: 10.52
  precision: 0.01
  spread: 4.58
  row: [Ensemble learning, CatBoost]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/catboost/f1
  kind: cell
  printed: 75.05±18.25
  value: 75.05
  precision: 0.01
  spread: 18.25
  row: [Ensemble learning, CatBoost]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/catboost/f1-rank
  kind: cell
  printed: 9.94±4.68
  value: 9.94
  precision: 0.01
  spread: 4.68
  row: [Ensemble learning, CatBoost]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/lightgbm/acc
  kind: cell
  printed: 83.10±9.90
  value: 83.1
  precision: 0.01
  spread: 9.9
  row: [Ensemble learning, LightGBM]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/lightgbm/acc-rank
  kind: cell
  printed: 4.39±3.32
  value: 4.39
  precision: 0.01
  spread: 3.32
  row: [Ensemble learning, LightGBM]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/lightgbm/pre
  kind: cell
  printed: 79.08±15.41
  value: 79.08
  precision: 0.01
  spread: 15.41
  row: [Ensemble learning, LightGBM]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/lightgbm/pre-rank
  kind: cell
  printed: 4.95±3.53
  value: 4.95
  precision: 0.01
  spread: 3.53
  row: [Ensemble learning, LightGBM]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/lightgbm/rec
  kind: cell
  printed: 78.00±15.00
  value: 78.0
  precision: 0.01
  spread: 15.0
  row: [Ensemble learning, LightGBM]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/lightgbm/rec-rank
  kind: cell
  printed: 5.53±3.60
  value: 5.53
  precision: 0.01
  spread: 3.6
  row: [Ensemble learning, LightGBM]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/lightgbm/f1
  kind: cell
  printed: 77.87±15.54
  value: 77.87
  precision: 0.01
  spread: 15.54
  row: [Ensemble learning, LightGBM]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/lightgbm/f1-rank
  kind: cell
  printed: 5.28±3.58
  value: 5.28
  precision: 0.01
  spread: 3.58
  row: [Ensemble learning, LightGBM]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/xgboost/acc
  kind: cell
  printed: 82.26±11.20
  value: 82.26
  precision: 0.01
  spread: 11.2
  row: [Ensemble learning, XGBoost]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/xgboost/acc-rank
  kind: cell
  printed: 4.97±2.98
  value: 4.97
  precision: 0.01
  spread: 2.98
  row: [Ensemble learning, XGBoost]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/xgboost/pre
  kind: cell
  printed: 79.15±14.50
  value: 79.15
  precision: 0.01
  spread: 14.5
  row: [Ensemble learning, XGBoost]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/xgboost/pre-rank
  kind: cell
  printed: 5.48±3.03
  value: 5.48
  precision: 0.01
  spread: 3.03
  row: [Ensemble learning, XGBoost]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/xgboost/rec
  kind: cell
  printed: 78.48±14.74
  value: 78.48
  precision: 0.01
  spread: 14.74
  row: [Ensemble learning, XGBoost]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/xgboost/rec-rank
  kind: cell
  printed: 5.50±3.20
  value: 5.5
  precision: 0.01
  spread: 3.2
  row: [Ensemble learning, XGBoost]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/xgboost/f1
  kind: cell
  printed: 78.35±14.83
  value: 78.35
  precision: 0.01
  spread: 14.83
  row: [Ensemble learning, XGBoost]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/xgboost/f1-rank
  kind: cell
  printed: 5.36±3.15
  value: 5.36
  precision: 0.01
  spread: 3.15
  row: [Ensemble learning, XGBoost]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dempster/acc
  kind: cell
  printed: 80.30±12.90
  value: 80.3
  precision: 0.01
  spread: 12.9
  row: [Ensemble learning, Dempster]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dempster/acc-rank
  kind: cell
  printed: 8.64±4.16
  value: 8.64
  precision: 0.01
  spread: 4.16
  row: [Ensemble learning, Dempster]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dempster/pre
  kind: cell
  printed: 77.44±17.30
  value: 77.44
  precision: 0.01
  spread: 17.3
  row: [Ensemble learning, Dempster]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dempster/pre-rank
  kind: cell
  printed: 9.72±4.45
  value: 9.72
  precision: 0.01
  spread: 4.45
  row: [Ensemble learning, Dempster]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dempster/rec
  kind: cell
  printed: 76.61±16.80
  value: 76.61
  precision: 0.01
  spread: 16.8
  row: [Ensemble learning, Dempster]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dempster/rec-rank
  kind: cell
  printed: 9.84±4.15
  value: 9.84
  precision: 0.01
  spread: 4.15
  row: [Ensemble learning, Dempster]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dempster/f1
  kind: cell
  printed: 76.03±17.56
  value: 76.03
  precision: 0.01
  spread: 17.56
  row: [Ensemble learning, Dempster]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dempster/f1-rank
  kind: cell
  printed: 10.09±4.13
  value: 10.09
  precision: 0.01
  spread: 4.13
  row: [Ensemble learning, Dempster]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/deng/acc
  kind: cell
  printed: 80.44±13.55
  value: 80.44
  precision: 0.01
  spread: 13.55
  row: [Ensemble learning, Deng]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/deng/acc-rank
  kind: cell
  printed: 8.11±4.25
  value: 8.11
  precision: 0.01
  spread: 4.25
  row: [Ensemble learning, Deng]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/deng/pre
  kind: cell
  printed: 77.50±16.02
  value: 77.5
  precision: 0.01
  spread: 16.02
  row: [Ensemble learning, Deng]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/deng/pre-rank
  kind: cell
  printed: 9.31±4.65
  value: 9.31
  precision: 0.01
  spread: 4.65
  row: [Ensemble learning, Deng]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/deng/rec
  kind: cell
  printed: 77.66±16.06
  value: 77.66
  precision: 0.01
  spread: 16.06
  row: [Ensemble learning, Deng]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/deng/rec-rank
  kind: cell
  printed: 8.70±4.36
  value: 8.7
  precision: 0.01
  spread: 4.36
  row: [Ensemble learning, Deng]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/deng/f1
  kind: cell
  printed: 77.22±16.19
  value: 77.22
  precision: 0.01
  spread: 16.19
  row: [Ensemble learning, Deng]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/deng/f1-rank
  kind: cell
  printed: 8.92±4.38
  value: 8.92
  precision: 0.01
  spread: 4.38
  row: [Ensemble learning, Deng]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dubois/acc
  kind: cell
  printed: 80.18±12.57
  value: 80.18
  precision: 0.01
  spread: 12.57
  row: [Ensemble learning, Dubois]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dubois/acc-rank
  kind: cell
  printed: 8.52±4.07
  value: 8.52
  precision: 0.01
  spread: 4.07
  row: [Ensemble learning, Dubois]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dubois/pre
  kind: cell
  printed: 76.60±15.91
  value: 76.6
  precision: 0.01
  spread: 15.91
  row: [Ensemble learning, Dubois]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dubois/pre-rank
  kind: cell
  printed: 10.11±4.05
  value: 10.11
  precision: 0.01
  spread: 4.05
  row: [Ensemble learning, Dubois]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dubois/rec
  kind: cell
  printed: 76.85±15.76
  value: 76.85
  precision: 0.01
  spread: 15.76
  row: [Ensemble learning, Dubois]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dubois/rec-rank
  kind: cell
  printed: 9.44±4.07
  value: 9.44
  precision: 0.01
  spread: 4.07
  row: [Ensemble learning, Dubois]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dubois/f1
  kind: cell
  printed: 76.20±16.06
  value: 76.2
  precision: 0.01
  spread: 16.06
  row: [Ensemble learning, Dubois]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/dubois/f1-rank
  kind: cell
  printed: 9.58±3.99
  value: 9.58
  precision: 0.01
  spread: 3.99
  row: [Ensemble learning, Dubois]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/ec-fmds/acc
  kind: cell
  printed: 80.31±14.06
  value: 80.31
  precision: 0.01
  spread: 14.06
  row: [Ensemble learning, EC-FMDS]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/ec-fmds/acc-rank
  kind: cell
  printed: 5.48±3.01
  value: 5.48
  precision: 0.01
  spread: 3.01
  row: [Ensemble learning, EC-FMDS]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/ec-fmds/pre
  kind: cell
  printed: 77.55±16.13
  value: 77.55
  precision: 0.01
  spread: 16.13
  row: [Ensemble learning, EC-FMDS]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/ec-fmds/pre-rank
  kind: cell
  printed: 6.08±3.24
  value: 6.08
  precision: 0.01
  spread: 3.24
  row: [Ensemble learning, EC-FMDS]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/ec-fmds/rec
  kind: cell
  printed: 77.79±16.09
  value: 77.79
  precision: 0.01
  spread: 16.09
  row: [Ensemble learning, EC-FMDS]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/ec-fmds/rec-rank
  kind: cell
  printed: 5.41±3.19
  value: 5.41
  precision: 0.01
  spread: 3.19
  row: [Ensemble learning, EC-FMDS]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/ec-fmds/f1
  kind: cell
  printed: 77.14±16.36
  value: 77.14
  precision: 0.01
  spread: 16.36
  row: [Ensemble learning, EC-FMDS]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/ec-fmds/f1-rank
  kind: cell
  printed: 5.62±3.25
  value: 5.62
  precision: 0.01
  spread: 3.25
  row: [Ensemble learning, EC-FMDS]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/hef/acc
  kind: cell
  printed: 78.51±13.33
  value: 78.51
  precision: 0.01
  spread: 13.33
  row: [Ensemble learning, HEF]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/hef/acc-rank
  kind: cell
  printed: 9.98±4.35
  value: 9.98
  precision: 0.01
  spread: 4.35
  row: [Ensemble learning, HEF]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/hef/pre
  kind: cell
  printed: 75.36±16.36
  value: 75.36
  precision: 0.01
  spread: 16.36
  row: [Ensemble learning, HEF]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/hef/pre-rank
  kind: cell
  printed: 10.64±4.10
  value: 10.64
  precision: 0.01
  spread: 4.1
  row: [Ensemble learning, HEF]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/hef/rec
  kind: cell
  printed: 74.36±16.54
  value: 74.36
  precision: 0.01
  spread: 16.54
  row: [Ensemble learning, HEF]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/hef/rec-rank
  kind: cell
  printed: 11.33±3.83
  value: 11.33
  precision: 0.01
  spread: 3.83
  row: [Ensemble learning, HEF]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/hef/f1
  kind: cell
  printed: 73.63±17.15
  value: 73.63
  precision: 0.01
  spread: 17.15
  row: [Ensemble learning, HEF]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/hef/f1-rank
  kind: cell
  printed: 11.53±3.77
  value: 11.53
  precision: 0.01
  spread: 3.77
  row: [Ensemble learning, HEF]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/murphy/acc
  kind: cell
  printed: 80.89±13.97
  value: 80.89
  precision: 0.01
  spread: 13.97
  row: [Ensemble learning, Murphy]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/murphy/acc-rank
  kind: cell
  printed: 5.48±3.26
  value: 5.48
  precision: 0.01
  spread: 3.26
  row: [Ensemble learning, Murphy]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/murphy/pre
  kind: cell
  printed: 78.35±16.06
  value: 78.35
  precision: 0.01
  spread: 16.06
  row: [Ensemble learning, Murphy]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/murphy/pre-rank
  kind: cell
  printed: 5.89±3.26
  value: 5.89
  precision: 0.01
  spread: 3.26
  row: [Ensemble learning, Murphy]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/murphy/rec
  kind: cell
  printed: 78.11±16.56
  value: 78.11
  precision: 0.01
  spread: 16.56
  row: [Ensemble learning, Murphy]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/murphy/rec-rank
  kind: cell
  printed: 5.47±2.97
  value: 5.47
  precision: 0.01
  spread: 2.97
  row: [Ensemble learning, Murphy]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/murphy/f1
  kind: cell
  printed: 77.74±16.61
  value: 77.74
  precision: 0.01
  spread: 16.61
  row: [Ensemble learning, Murphy]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/murphy/f1-rank
  kind: cell
  printed: 5.55±3.01
  value: 5.55
  precision: 0.01
  spread: 3.01
  row: [Ensemble learning, Murphy]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/yager/acc
  kind: cell
  printed: 78.80±13.54
  value: 78.8
  precision: 0.01
  spread: 13.54
  row: [Ensemble learning, Yager]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/yager/acc-rank
  kind: cell
  printed: 7.56±3.56
  value: 7.56
  precision: 0.01
  spread: 3.56
  row: [Ensemble learning, Yager]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/yager/pre
  kind: cell
  printed: 75.65±16.59
  value: 75.65
  precision: 0.01
  spread: 16.59
  row: [Ensemble learning, Yager]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/yager/pre-rank
  kind: cell
  printed: 7.70±3.67
  value: 7.7
  precision: 0.01
  spread: 3.67
  row: [Ensemble learning, Yager]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/yager/rec
  kind: cell
  printed: 75.45±16.31
  value: 75.45
  precision: 0.01
  spread: 16.31
  row: [Ensemble learning, Yager]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/yager/rec-rank
  kind: cell
  printed: 7.58±3.58
  value: 7.58
  precision: 0.01
  spread: 3.58
  row: [Ensemble learning, Yager]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/yager/f1
  kind: cell
  printed: 74.87±16.86
  value: 74.87
  precision: 0.01
  spread: 16.86
  row: [Ensemble learning, Yager]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/yager/f1-rank
  kind: cell
  printed: 7.83±3.51
  value: 7.83
  precision: 0.01
  spread: 3.51
  row: [Ensemble learning, Yager]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/bhf/acc
  kind: cell
  printed: 79.34±13.84
  value: 79.34
  precision: 0.01
  spread: 13.84
  row: [Ensemble learning, BHF]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/bhf/acc-rank
  kind: cell
  printed: 9.08±4.04
  value: 9.08
  precision: 0.01
  spread: 4.04
  row: [Ensemble learning, BHF]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/bhf/pre
  kind: cell
  printed: 75.89±17.12
  value: 75.89
  precision: 0.01
  spread: 17.12
  row: [Ensemble learning, BHF]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/bhf/pre-rank
  kind: cell
  printed: 10.34±3.88
  value: 10.34
  precision: 0.01
  spread: 3.88
  row: [Ensemble learning, BHF]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/bhf/rec
  kind: cell
  printed: 76.80±16.55
  value: 76.8
  precision: 0.01
  spread: 16.55
  row: [Ensemble learning, BHF]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/bhf/rec-rank
  kind: cell
  printed: 9.38±3.83
  value: 9.38
  precision: 0.01
  spread: 3.83
  row: [Ensemble learning, BHF]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/bhf/f1
  kind: cell
  printed: 75.87±16.95
  value: 75.87
  precision: 0.01
  spread: 16.95
  row: [Ensemble learning, BHF]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/bhf/f1-rank
  kind: cell
  printed: 9.88±3.92
  value: 9.88
  precision: 0.01
  spread: 3.92
  row: [Ensemble learning, BHF]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/our/acc
  kind: cell
  printed: 87.01±13.93
  value: 87.01
  precision: 0.01
  spread: 13.93
  row: [Ensemble learning, Our]
  column: [ACC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/our/acc-rank
  kind: cell
  printed: 3.31±3.78
  value: 3.31
  precision: 0.01
  spread: 3.78
  row: [Ensemble learning, Our]
  column: [ACC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/our/pre
  kind: cell
  printed: 85.44±15.29
  value: 85.44
  precision: 0.01
  spread: 15.29
  row: [Ensemble learning, Our]
  column: [PRE]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/our/pre-rank
  kind: cell
  printed: 3.52±3.90
  value: 3.52
  precision: 0.01
  spread: 3.9
  row: [Ensemble learning, Our]
  column: [PRE_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/our/rec
  kind: cell
  printed: 87.51±14.75
  value: 87.51
  precision: 0.01
  spread: 14.75
  row: [Ensemble learning, Our]
  column: [REC]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/our/rec-rank
  kind: cell
  printed: 2.89±3.51
  value: 2.89
  precision: 0.01
  spread: 3.51
  row: [Ensemble learning, Our]
  column: [REC_rank]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/our/f1
  kind: cell
  printed: 85.78±15.42
  value: 85.78
  precision: 0.01
  spread: 15.42
  row: [Ensemble learning, Our]
  column: [F1]
  position: {file: paper.md, line: 573}
- id: table3/ensemble-learning/our/f1-rank
  kind: cell
  printed: 3.22±3.77
  value: 3.22
  precision: 0.01
  spread: 3.77
  row: [Ensemble learning, Our]
  column: [F1_rank]
  position: {file: paper.md, line: 573}
- {id: figure4, kind: figure, position: {file: paper.md, line: 576}}
- {id: figure5, kind: figure, position: {file: paper.md, line: 591}}
- {id: figure6, kind: figure, position: {file: paper.md, line: 618}}
- {id: figure7, kind: figure, position: {file: paper.md, line: 627}}
- {id: figure8, kind: figure, position: {file: paper.md, line: 634}}
- {id: figure9, kind: figure, position: {file: paper.md, line: 636}}
- id: table4/base-evidence/svc/acc
  kind: cell
  printed: 76.81 ± 17.45
  value: 76.81
  precision: 0.01
  spread: 17.45
  row: [Base evidence, SVC]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/svc/acc-rank
  kind: cell
  printed: 9.25 ± 5.71
  value: 9.25
  precision: 0.01
  spread: 5.71
  row: [Base evidence, SVC]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/svc/pre
  kind: cell
  printed: 76.48 ± 16.14
  value: 76.48
  precision: 0.01
  spread: 16.14
  row: [Base evidence, SVC]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/svc/pre-rank
  kind: cell
  printed: 8.98 ± 5.09
  value: 8.98
  precision: 0.01
  spread: 5.09
  row: [Base evidence, SVC]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/svc/rec
  kind: cell
  printed: 75.21 ± 16.85
  value: 75.21
  precision: 0.01
  spread: 16.85
  row: [Base evidence, SVC]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/svc/rec-rank
  kind: cell
  printed: 8.00 ± 5.43
  value: 8.0
  precision: 0.01
  spread: 5.43
  row: [Base evidence, SVC]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/svc/f1
  kind: cell
  printed: 74.34 ± 17.69
  value: 74.34
  precision: 0.01
  spread: 17.69
  row: [Base evidence, SVC]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/svc/f1-rank
  kind: cell
  printed: 8.22 ± 5.46
  value: 8.22
  precision: 0.01
  spread: 5.46
  row: [Base evidence, SVC]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/lr/acc
  kind: cell
  printed: 75.50 ± 16.66
  value: 75.5
  precision: 0.01
  spread: 16.66
  row: [Base evidence, LR]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/lr/acc-rank
  kind: cell
  printed: 7.97 ± 4.48
  value: 7.97
  precision: 0.01
  spread: 4.48
  row: [Base evidence, LR]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/lr/pre
  kind: cell
  printed: 68.75 ± 22.90
  value: 68.75
  precision: 0.01
  spread: 22.9
  row: [Base evidence, LR]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/lr/pre-rank
  kind: cell
  printed: 8.73 ± 4.18
  value: 8.73
  precision: 0.01
  spread: 4.18
  row: [Base evidence, LR]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/lr/rec
  kind: cell
  printed: 70.60 ± 17.21
  value: 70.6
  precision: 0.01
  spread: 17.21
  row: [Base evidence, LR]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/lr/rec-rank
  kind: cell
  printed: 8.31 ± 4.31
  value: 8.31
  precision: 0.01
  spread: 4.31
  row: [Base evidence, LR]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/lr/f1
  kind: cell
  printed: 67.74 ± 21.09
  value: 67.74
  precision: 0.01
  spread: 21.09
  row: [Base evidence, LR]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/lr/f1-rank
  kind: cell
  printed: 8.62 ± 4.15
  value: 8.62
  precision: 0.01
  spread: 4.15
  row: [Base evidence, LR]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gpc/acc
  kind: cell
  printed: 63.95 ± 21.67
  value: 63.95
  precision: 0.01
  spread: 21.67
  row: [Base evidence, GPC]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gpc/acc-rank
  kind: cell
  printed: 10.64 ± 4.98
  value: 10.64
  precision: 0.01
  spread: 4.98
  row: [Base evidence, GPC]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gpc/pre
  kind: cell
  printed: 60.58 ± 23.39
  value: 60.58
  precision: 0.01
  spread: 23.39
  row: [Base evidence, GPC]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gpc/pre-rank
  kind: cell
  printed: 10.95 ± 4.69
  value: 10.95
  precision: 0.01
  spread: 4.69
  row: [Base evidence, GPC]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gpc/rec
  kind: cell
  printed: 56.61 ± 21.23
  value: 56.61
  precision: 0.01
  spread: 21.23
  row: [Base evidence, GPC]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gpc/rec-rank
  kind: cell
  printed: 11.19 ± 4.81
  value: 11.19
  precision: 0.01
  spread: 4.81
  row: [Base evidence, GPC]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gpc/f1
  kind: cell
  printed: 50.00 ± 25.85
  value: 50.0
  precision: 0.01
  spread: 25.85
  row: [Base evidence, GPC]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gpc/f1-rank
  kind: cell
  printed: 11.61 ± 4.41
  value: 11.61
  precision: 0.01
  spread: 4.41
  row: [Base evidence, GPC]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/dt/acc
  kind: cell
  printed: 78.20 ± 13.42
  value: 78.2
  precision: 0.01
  spread: 13.42
  row: [Base evidence, DT]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/dt/acc-rank
  kind: cell
  printed: 9.34 ± 5.55
  value: 9.34
  precision: 0.01
  spread: 5.55
  row: [Base evidence, DT]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/dt/pre
  kind: cell
  printed: 74.27 ± 16.59
  value: 74.27
  precision: 0.01
  spread: 16.59
  row: [Base evidence, DT]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/dt/pre-rank
  kind: cell
  printed: 9.75 ± 5.39
  value: 9.75
  precision: 0.01
  spread: 5.39
  row: [Base evidence, DT]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/dt/rec
  kind: cell
  printed: 74.39 ± 15.96
  value: 74.39
  precision: 0.01
  spread: 15.96
  row: [Base evidence, DT]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/dt/rec-rank
  kind: cell
  printed: 9.06 ± 5.45
  value: 9.06
  precision: 0.01
  spread: 5.45
  row: [Base evidence, DT]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/dt/f1
  kind: cell
  printed: 73.93 ± 16.41
  value: 73.93
  precision: 0.01
  spread: 16.41
  row: [Base evidence, DT]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/dt/f1-rank
  kind: cell
  printed: 8.95 ± 5.39
  value: 8.95
  precision: 0.01
  spread: 5.39
  row: [Base evidence, DT]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/knn/acc
  kind: cell
  printed: 75.00 ± 14.10
  value: 75.0
  precision: 0.01
  spread: 14.1
  row: [Base evidence, KNN]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/knn/acc-rank
  kind: cell
  printed: 9.67 ± 4.16
  value: 9.67
  precision: 0.01
  spread: 4.16
  row: [Base evidence, KNN]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/knn/pre
  kind: cell
  printed: 64.22 ± 22.77
  value: 64.22
  precision: 0.01
  spread: 22.77
  row: [Base evidence, KNN]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/knn/pre-rank
  kind: cell
  printed: 10.69 ± 4.58
  value: 10.69
  precision: 0.01
  spread: 4.58
  row: [Base evidence, KNN]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/knn/rec
  kind: cell
  printed: 66.10 ± 18.17
  value: 66.1
  precision: 0.01
  spread: 18.17
  row: [Base evidence, KNN]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/knn/rec-rank
  kind: cell
  printed: 10.80 ± 4.35
  value: 10.8
  precision: 0.01
  spread: 4.35
  row: [Base evidence, KNN]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/knn/f1
  kind: cell
  printed: 63.36 ± 20.76
  value: 63.36
  precision: 0.01
  spread: 20.76
  row: [Base evidence, KNN]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/knn/f1-rank
  kind: cell
  printed: 10.97 ± 4.26
  value: 10.97
  precision: 0.01
  spread: 4.26
  row: [Base evidence, KNN]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/mlp/acc
  kind: cell
  printed: 63.95 ± 21.67
  value: 63.95
  precision: 0.01
  spread: 21.67
  row: [Base evidence, MLP]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/mlp/acc-rank
  kind: cell
  printed: 10.64 ± 4.98
  value: 10.64
  precision: 0.01
  spread: 4.98
  row: [Base evidence, MLP]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/mlp/pre
  kind: cell
  printed: 60.58 ± 23.39
  value: 60.58
  precision: 0.01
  spread: 23.39
  row: [Base evidence, MLP]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/mlp/pre-rank
  kind: cell
  printed: 10.95 ± 4.69
  value: 10.95
  precision: 0.01
  spread: 4.69
  row: [Base evidence, MLP]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/mlp/rec
  kind: cell
  printed: 56.61 ± 21.23
  value: 56.61
  precision: 0.01
  spread: 21.23
  row: [Base evidence, MLP]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/mlp/rec-rank
  kind: cell
  printed: 11.19 ± 4.81
  value: 11.19
  precision: 0.01
  spread: 4.81
  row: [Base evidence, MLP]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/mlp/f1
  kind: cell
  printed: 50.00 ± 25.85
  value: 50.0
  precision: 0.01
  spread: 25.85
  row: [Base evidence, MLP]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/mlp/f1-rank
  kind: cell
  printed: 11.61 ± 4.41
  value: 11.61
  precision: 0.01
  spread: 4.41
  row: [Base evidence, MLP]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gnb/acc
  kind: cell
  printed: 80.32 ± 13.44
  value: 80.32
  precision: 0.01
  spread: 13.44
  row: [Base evidence, GNB]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gnb/acc-rank
  kind: cell
  printed: 7.58 ± 5.02
  value: 7.58
  precision: 0.01
  spread: 5.02
  row: [Base evidence, GNB]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gnb/pre
  kind: cell
  printed: 78.30 ± 15.16
  value: 78.3
  precision: 0.01
  spread: 15.16
  row: [Base evidence, GNB]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gnb/pre-rank
  kind: cell
  printed: 7.69 ± 4.71
  value: 7.69
  precision: 0.01
  spread: 4.71
  row: [Base evidence, GNB]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gnb/rec
  kind: cell
  printed: 75.88 ± 16.08
  value: 75.88
  precision: 0.01
  spread: 16.08
  row: [Base evidence, GNB]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gnb/rec-rank
  kind: cell
  printed: 7.69 ± 4.98
  value: 7.69
  precision: 0.01
  spread: 4.98
  row: [Base evidence, GNB]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gnb/f1
  kind: cell
  printed: 76.20 ± 15.97
  value: 76.2
  precision: 0.01
  spread: 15.97
  row: [Base evidence, GNB]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/base-evidence/gnb/f1-rank
  kind: cell
  printed: 7.55 ± 4.87
  value: 7.55
  precision: 0.01
  spread: 4.87
  row: [Base evidence, GNB]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/deng/acc
  kind: cell
  printed: 80.51 ± 11.33
  value: 80.51
  precision: 0.01
  spread: 11.33
  row: [DST, Deng]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/dst/deng/acc-rank
  kind: cell
  printed: 7.36 ± 4.73
  value: 7.36
  precision: 0.01
  spread: 4.73
  row: [DST, Deng]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/deng/pre
  kind: cell
  printed: 77.33 ± 15.21
  value: 77.33
  precision: 0.01
  spread: 15.21
  row: [DST, Deng]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/dst/deng/pre-rank
  kind: cell
  printed: 7.67 ± 4.49
  value: 7.67
  precision: 0.01
  spread: 4.49
  row: [DST, Deng]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/deng/rec
  kind: cell
  printed: 75.30 ± 15.02
  value: 75.3
  precision: 0.01
  spread: 15.02
  row: [DST, Deng]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/dst/deng/rec-rank
  kind: cell
  printed: 7.41 ± 4.51
  value: 7.41
  precision: 0.01
  spread: 4.51
  row: [DST, Deng]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/deng/f1
  kind: cell
  printed: 75.09 ± 15.46
  value: 75.09
  precision: 0.01
  spread: 15.46
  row: [DST, Deng]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/dst/deng/f1-rank
  kind: cell
  printed: 7.36 ± 4.46
  value: 7.36
  precision: 0.01
  spread: 4.46
  row: [DST, Deng]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/hef/acc
  kind: cell
  printed: 80.20 ± 13.50
  value: 80.2
  precision: 0.01
  spread: 13.5
  row: [DST, HEF]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/dst/hef/acc-rank
  kind: cell
  printed: 5.97 ± 3.55
  value: 5.97
  precision: 0.01
  spread: 3.55
  row: [DST, HEF]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/hef/pre
  kind: cell
  printed: 75.84 ± 19.71
  value: 75.84
  precision: 0.01
  spread: 19.71
  row: [DST, HEF]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/dst/hef/pre-rank
  kind: cell
  printed: 6.86 ± 3.55
  value: 6.86
  precision: 0.01
  spread: 3.55
  row: [DST, HEF]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/hef/rec
  kind: cell
  printed: 75.32 ± 16.52
  value: 75.32
  precision: 0.01
  spread: 16.52
  row: [DST, HEF]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/dst/hef/rec-rank
  kind: cell
  printed: 6.41 ± 3.38
  value: 6.41
  precision: 0.01
  spread: 3.38
  row: [DST, HEF]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/hef/f1
  kind: cell
  printed: 73.97 ± 18.88
  value: 73.97
  precision: 0.01
  spread: 18.88
  row: [DST, HEF]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/dst/hef/f1-rank
  kind: cell
  printed: 6.66 ± 3.53
  value: 6.66
  precision: 0.01
  spread: 3.53
  row: [DST, HEF]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/dubois/acc
  kind: cell
  printed: 78.22 ± 15.74
  value: 78.22
  precision: 0.01
  spread: 15.74
  row: [DST, Dubois]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/dst/dubois/acc-rank
  kind: cell
  printed: 5.94 ± 3.77
  value: 5.94
  precision: 0.01
  spread: 3.77
  row: [DST, Dubois]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/dubois/pre
  kind: cell
  printed: 72.91 ± 22.17
  value: 72.91
  precision: 0.01
  spread: 22.17
  row: [DST, Dubois]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/dst/dubois/pre-rank
  kind: cell
  printed: 6.95 ± 3.50
  value: 6.95
  precision: 0.01
  spread: 3.5
  row: [DST, Dubois]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/dubois/rec
  kind: cell
  printed: 73.25 ± 16.85
  value: 73.25
  precision: 0.01
  spread: 16.85
  row: [DST, Dubois]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/dst/dubois/rec-rank
  kind: cell
  printed: 6.52 ± 3.39
  value: 6.52
  precision: 0.01
  spread: 3.39
  row: [DST, Dubois]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/dubois/f1
  kind: cell
  printed: 71.23 ± 20.31
  value: 71.23
  precision: 0.01
  spread: 20.31
  row: [DST, Dubois]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/dst/dubois/f1-rank
  kind: cell
  printed: 6.88 ± 3.51
  value: 6.88
  precision: 0.01
  spread: 3.51
  row: [DST, Dubois]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/dempster/acc
  kind: cell
  printed: 80.14 ± 13.49
  value: 80.14
  precision: 0.01
  spread: 13.49
  row: [DST, Dempster]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/dst/dempster/acc-rank
  kind: cell
  printed: 6.16 ± 3.56
  value: 6.16
  precision: 0.01
  spread: 3.56
  row: [DST, Dempster]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/dempster/pre
  kind: cell
  printed: 75.79 ± 19.69
  value: 75.79
  precision: 0.01
  spread: 19.69
  row: [DST, Dempster]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/dst/dempster/pre-rank
  kind: cell
  printed: 7.00 ± 3.58
  value: 7.0
  precision: 0.01
  spread: 3.58
  row: [DST, Dempster]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/dempster/rec
  kind: cell
  printed: 75.29 ± 16.48
  value: 75.29
  precision: 0.01
  spread: 16.48
  row: [DST, Dempster]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/dst/dempster/rec-rank
  kind: cell
  printed: 6.56 ± 3.39
  value: 6.56
  precision: 0.01
  spread: 3.39
  row: [DST, Dempster]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/dempster/f1
  kind: cell
  printed: 73.93 ± 18.85
  value: 73.93
  precision: 0.01
  spread: 18.85
  row: [DST, Dempster]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/dst/dempster/f1-rank
  kind: cell
  printed: 6.81 ± 3.51
  value: 6.81
  precision: 0.01
  spread: 3.51
  row: [DST, Dempster]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/ec-fmds/acc
  kind: cell
  printed: 82.89 ± 11.03
  value: 82.89
  precision: 0.01
  spread: 11.03
  row: [DST, EC-FMDS]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/dst/ec-fmds/acc-rank
  kind: cell
  printed: 4.33 ± 2.52
  value: 4.33
  precision: 0.01
  spread: 2.52
  row: [DST, EC-FMDS]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/ec-fmds/pre
  kind: cell
  printed: 81.38 ± 14.63
  value: 81.38
  precision: 0.01
  spread: 14.63
  row: [DST, EC-FMDS]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/dst/ec-fmds/pre-rank
  kind: cell
  printed: 5.00 ± 3.07
  value: 5.0
  precision: 0.01
  spread: 3.07
  row: [DST, EC-FMDS]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/ec-fmds/rec
  kind: cell
  printed: 77.76 ± 14.51
  value: 77.76
  precision: 0.01
  spread: 14.51
  row: [DST, EC-FMDS]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/dst/ec-fmds/rec-rank
  kind: cell
  printed: 5.02 ± 2.50
  value: 5.02
  precision: 0.01
  spread: 2.5
  row: [DST, EC-FMDS]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/ec-fmds/f1
  kind: cell
  printed: 77.92 ± 15.13
  value: 77.92
  precision: 0.01
  spread: 15.13
  row: [DST, EC-FMDS]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/dst/ec-fmds/f1-rank
  kind: cell
  printed: 4.97 ± 2.70
  value: 4.97
  precision: 0.01
  spread: 2.7
  row: [DST, EC-FMDS]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/murphy/acc
  kind: cell
  printed: 78.08 ± 15.29
  value: 78.08
  precision: 0.01
  spread: 15.29
  row: [DST, Murphy]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/dst/murphy/acc-rank
  kind: cell
  printed: 6.45 ± 4.43
  value: 6.45
  precision: 0.01
  spread: 4.43
  row: [DST, Murphy]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/murphy/pre
  kind: cell
  printed: 74.02 ± 20.00
  value: 74.02
  precision: 0.01
  spread: 20.0
  row: [DST, Murphy]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/dst/murphy/pre-rank
  kind: cell
  printed: 6.05 ± 3.86
  value: 6.05
  precision: 0.01
  spread: 3.86
  row: [DST, Murphy]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/murphy/rec
  kind: cell
  printed: 72.59 ± 17.23
  value: 72.59
  precision: 0.01
  spread: 17.23
  row: [DST, Murphy]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/dst/murphy/rec-rank
  kind: cell
  printed: 6.88 ± 4.14
  value: 6.88
  precision: 0.01
  spread: 4.14
  row: [DST, Murphy]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/murphy/f1
  kind: cell
  printed: 71.29 ± 19.61
  value: 71.29
  precision: 0.01
  spread: 19.61
  row: [DST, Murphy]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/dst/murphy/f1-rank
  kind: cell
  printed: 6.59 ± 4.24
  value: 6.59
  precision: 0.01
  spread: 4.24
  row: [DST, Murphy]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/bhf/acc
  kind: cell
  printed: 81.72 ± 11.10
  value: 81.72
  precision: 0.01
  spread: 11.1
  row: [DST, BHF]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/dst/bhf/acc-rank
  kind: cell
  printed: 5.52 ± 3.02
  value: 5.52
  precision: 0.01
  spread: 3.02
  row: [DST, BHF]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/bhf/pre
  kind: cell
  printed: 81.46 ± 14.36
  value: 81.46
  precision: 0.01
  spread: 14.36
  row: [DST, BHF]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/dst/bhf/pre-rank
  kind: cell
  printed: 5.75 ± 3.26
  value: 5.75
  precision: 0.01
  spread: 3.26
  row: [DST, BHF]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/bhf/rec
  kind: cell
  printed: 75.77 ± 15.57
  value: 75.77
  precision: 0.01
  spread: 15.57
  row: [DST, BHF]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/dst/bhf/rec-rank
  kind: cell
  printed: 6.52 ± 3.02
  value: 6.52
  precision: 0.01
  spread: 3.02
  row: [DST, BHF]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/bhf/f1
  kind: cell
  printed: 75.62 ± 16.40
  value: 75.62
  precision: 0.01
  spread: 16.4
  row: [DST, BHF]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/dst/bhf/f1-rank
  kind: cell
  printed: 6.48 ± 3.06
  value: 6.48
  precision: 0.01
  spread: 3.06
  row: [DST, BHF]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/yager/acc
  kind: cell
  printed: 77.70 ± 16.21
  value: 77.7
  precision: 0.01
  spread: 16.21
  row: [DST, Yager]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/dst/yager/acc-rank
  kind: cell
  printed: 6.31 ± 4.10
  value: 6.31
  precision: 0.01
  spread: 4.1
  row: [DST, Yager]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/yager/pre
  kind: cell
  printed: 72.07 ± 22.49
  value: 72.07
  precision: 0.01
  spread: 22.49
  row: [DST, Yager]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/dst/yager/pre-rank
  kind: cell
  printed: 7.36 ± 3.77
  value: 7.36
  precision: 0.01
  spread: 3.77
  row: [DST, Yager]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/yager/rec
  kind: cell
  printed: 72.77 ± 17.23
  value: 72.77
  precision: 0.01
  spread: 17.23
  row: [DST, Yager]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/dst/yager/rec-rank
  kind: cell
  printed: 6.86 ± 3.67
  value: 6.86
  precision: 0.01
  spread: 3.67
  row: [DST, Yager]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/yager/f1
  kind: cell
  printed: 70.66 ± 20.84
  value: 70.66
  precision: 0.01
  spread: 20.84
  row: [DST, Yager]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/dst/yager/f1-rank
  kind: cell
  printed: 7.20 ± 3.76
  value: 7.2
  precision: 0.01
  spread: 3.76
  row: [DST, Yager]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/our/acc
  kind: cell
  printed: 83.42 ± 10.13
  value: 83.42
  precision: 0.01
  spread: 10.13
  row: [DST, Our]
  column: [ACC]
  position: {file: paper.md, line: 645}
- id: table4/dst/our/acc-rank
  kind: cell
  printed: 4.44 ± 3.06
  value: 4.44
  precision: 0.01
  spread: 3.06
  row: [DST, Our]
  column: [ACC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/our/pre
  kind: cell
  printed: 81.21 ± 13.71
  value: 81.21
  precision: 0.01
  spread: 13.71
  row: [DST, Our]
  column: [PRE]
  position: {file: paper.md, line: 645}
- id: table4/dst/our/pre-rank
  kind: cell
  printed: 4.91 ± 2.98
  value: 4.91
  precision: 0.01
  spread: 2.98
  row: [DST, Our]
  column: [PRE_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/our/rec
  kind: cell
  printed: 78.34 ± 13.90
  value: 78.34
  precision: 0.01
  spread: 13.9
  row: [DST, Our]
  column: [REC]
  position: {file: paper.md, line: 645}
- id: table4/dst/our/rec-rank
  kind: cell
  printed: 4.64 ± 2.85
  value: 4.64
  precision: 0.01
  spread: 2.85
  row: [DST, Our]
  column: [REC_rank]
  position: {file: paper.md, line: 645}
- id: table4/dst/our/f1
  kind: cell
  printed: 78.43 ± 14.28
  value: 78.43
  precision: 0.01
  spread: 14.28
  row: [DST, Our]
  column: [F1]
  position: {file: paper.md, line: 645}
- id: table4/dst/our/f1-rank
  kind: cell
  printed: 4.81 ± 3.04
  value: 4.81
  precision: 0.01
  spread: 3.04
  row: [DST, Our]
  column: [F1_rank]
  position: {file: paper.md, line: 645}
- {id: figure10, kind: figure, position: {file: paper.md, line: 648}}
- {id: figure11, kind: figure, position: {file: paper.md, line: 651}}
- id: table5/full-model/f1
  kind: cell
  printed: 85.78±15.42
  value: 85.78
  precision: 0.01
  spread: 15.42
  row: [Full Model]
  column: [F1]
  position: {file: paper.md, line: 660}
- id: table5/full-model/auc
  kind: cell
  printed: 93.30±5.39
  value: 93.3
  precision: 0.01
  spread: 5.39
  row: [Full Model]
  column: [AUC]
  position: {file: paper.md, line: 660}
- id: table5/w-pignistic/f1
  kind: cell
  printed: 84.62±15.63
  value: 84.62
  precision: 0.01
  spread: 15.63
  row: [w/Pignistic]
  column: [F1]
  position: {file: paper.md, line: 660}
- id: table5/w-pignistic/f1-abs
  kind: cell
  printed: '-1.16'
  value: -1.16
  precision: 0.01
  row: [w/Pignistic]
  column: [∆F1 (abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-pignistic/f1-rel
  kind: cell
  printed: -1.35%
  value: -1.35
  precision: 0.01
  unit: '%'
  row: [w/Pignistic]
  column: [∆F1 (rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-pignistic/auc
  kind: cell
  printed: 92.91±5.83
  value: 92.91
  precision: 0.01
  spread: 5.83
  row: [w/Pignistic]
  column: [AUC]
  position: {file: paper.md, line: 660}
- id: table5/w-pignistic/auc-abs
  kind: cell
  printed: '-0.39'
  value: -0.39
  precision: 0.01
  row: [w/Pignistic]
  column: [∆AUC(abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-pignistic/auc-rel
  kind: cell
  printed: -0.42%
  value: -0.42
  precision: 0.01
  unit: '%'
  row: [w/Pignistic]
  column: [∆AUC(rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-dempster-k/f1
  kind: cell
  printed: 84.31±16.03
  value: 84.31
  precision: 0.01
  spread: 16.03
  row: [w/ Dempster K]
  column: [F1]
  position: {file: paper.md, line: 660}
- id: table5/w-dempster-k/f1-abs
  kind: cell
  printed: '-1.47'
  value: -1.47
  precision: 0.01
  row: [w/ Dempster K]
  column: [∆F1 (abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-dempster-k/f1-rel
  kind: cell
  printed: -1.71%
  value: -1.71
  precision: 0.01
  unit: '%'
  row: [w/ Dempster K]
  column: [∆F1 (rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-dempster-k/auc
  kind: cell
  printed: 92.14±5.75
  value: 92.14
  precision: 0.01
  spread: 5.75
  row: [w/ Dempster K]
  column: [AUC]
  position: {file: paper.md, line: 660}
- id: table5/w-dempster-k/auc-abs
  kind: cell
  printed: '-1.16'
  value: -1.16
  precision: 0.01
  row: [w/ Dempster K]
  column: [∆AUC(abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-dempster-k/auc-rel
  kind: cell
  printed: -1.24%
  value: -1.24
  precision: 0.01
  unit: '%'
  row: [w/ Dempster K]
  column: [∆AUC(rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-history-weighting/f1
  kind: cell
  printed: 83.03±15.56
  value: 83.03
  precision: 0.01
  spread: 15.56
  row: [w/o History Weighting]
  column: [F1]
  position: {file: paper.md, line: 660}
- id: table5/w-o-history-weighting/f1-abs
  kind: cell
  printed: '-2.75'
  value: -2.75
  precision: 0.01
  row: [w/o History Weighting]
  column: [∆F1 (abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-history-weighting/f1-rel
  kind: cell
  printed: -3.21%
  value: -3.21
  precision: 0.01
  unit: '%'
  row: [w/o History Weighting]
  column: [∆F1 (rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-history-weighting/auc
  kind: cell
  printed: 88.61±5.87
  value: 88.61
  precision: 0.01
  spread: 5.87
  row: [w/o History Weighting]
  column: [AUC]
  position: {file: paper.md, line: 660}
- id: table5/w-o-history-weighting/auc-abs
  kind: cell
  printed: '-4.69'
  value: -4.69
  precision: 0.01
  row: [w/o History Weighting]
  column: [∆AUC(abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-history-weighting/auc-rel
  kind: cell
  printed: -5.03%
  value: -5.03
  precision: 0.01
  unit: '%'
  row: [w/o History Weighting]
  column: [∆AUC(rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-cluster/f1
  kind: cell
  printed: 83.73±16.17
  value: 83.73
  precision: 0.01
  spread: 16.17
  row: [w/o Cluster]
  column: [F1]
  position: {file: paper.md, line: 660}
- id: table5/w-o-cluster/f1-abs
  kind: cell
  printed: '-2.05'
  value: -2.05
  precision: 0.01
  row: [w/o Cluster]
  column: [∆F1 (abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-cluster/f1-rel
  kind: cell
  printed: -2.39%
  value: -2.39
  precision: 0.01
  unit: '%'
  row: [w/o Cluster]
  column: [∆F1 (rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-cluster/auc
  kind: cell
  printed: 91.73±5.83
  value: 91.73
  precision: 0.01
  spread: 5.83
  row: [w/o Cluster]
  column: [AUC]
  position: {file: paper.md, line: 660}
- id: table5/w-o-cluster/auc-abs
  kind: cell
  printed: '-1.57'
  value: -1.57
  precision: 0.01
  row: [w/o Cluster]
  column: [∆AUC(abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-cluster/auc-rel
  kind: cell
  printed: -1.68%
  value: -1.68
  precision: 0.01
  unit: '%'
  row: [w/o Cluster]
  column: [∆AUC(rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-regret/f1
  kind: cell
  printed: 84.08±16.02
  value: 84.08
  precision: 0.01
  spread: 16.02
  row: [w/o Regret]
  column: [F1]
  position: {file: paper.md, line: 660}
- id: table5/w-o-regret/f1-abs
  kind: cell
  printed: '-1.70'
  value: -1.7
  precision: 0.01
  row: [w/o Regret]
  column: [∆F1 (abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-regret/f1-rel
  kind: cell
  printed: -1.98%
  value: -1.98
  precision: 0.01
  unit: '%'
  row: [w/o Regret]
  column: [∆F1 (rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-regret/auc
  kind: cell
  printed: 92.08±5.78
  value: 92.08
  precision: 0.01
  spread: 5.78
  row: [w/o Regret]
  column: [AUC]
  position: {file: paper.md, line: 660}
- id: table5/w-o-regret/auc-abs
  kind: cell
  printed: '-1.22'
  value: -1.22
  precision: 0.01
  row: [w/o Regret]
  column: [∆AUC(abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-regret/auc-rel
  kind: cell
  printed: -1.31%
  value: -1.31
  precision: 0.01
  unit: '%'
  row: [w/o Regret]
  column: [∆AUC(rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-rejoice/f1
  kind: cell
  printed: 84.46±15.25
  value: 84.46
  precision: 0.01
  spread: 15.25
  row: [w/o Rejoice]
  column: [F1]
  position: {file: paper.md, line: 660}
- id: table5/w-o-rejoice/f1-abs
  kind: cell
  printed: '-1.32'
  value: -1.32
  precision: 0.01
  row: [w/o Rejoice]
  column: [∆F1 (abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-rejoice/f1-rel
  kind: cell
  printed: -1.54%
  value: -1.54
  precision: 0.01
  unit: '%'
  row: [w/o Rejoice]
  column: [∆F1 (rel.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-rejoice/auc
  kind: cell
  printed: 92.51±5.79
  value: 92.51
  precision: 0.01
  spread: 5.79
  row: [w/o Rejoice]
  column: [AUC]
  position: {file: paper.md, line: 660}
- id: table5/w-o-rejoice/auc-abs
  kind: cell
  printed: '-0.79'
  value: -0.79
  precision: 0.01
  row: [w/o Rejoice]
  column: [∆AUC(abs.)]
  position: {file: paper.md, line: 660}
- id: table5/w-o-rejoice/auc-rel
  kind: cell
  printed: -0.85%
  value: -0.85
  precision: 0.01
  unit: '%'
  row: [w/o Rejoice]
  column: [∆AUC(rel.)]
  position: {file: paper.md, line: 660}
- id: table5/dubois-only/f1
  kind: cell
  printed: 82.97±16.02
  value: 82.97
  precision: 0.01
  spread: 16.02
  row: [Dubois Only]
  column: [F1]
  position: {file: paper.md, line: 660}
- id: table5/dubois-only/f1-abs
  kind: cell
  printed: '-2.81'
  value: -2.81
  precision: 0.01
  row: [Dubois Only]
  column: [∆F1 (abs.)]
  position: {file: paper.md, line: 660}
- id: table5/dubois-only/f1-rel
  kind: cell
  printed: -3.28%
  value: -3.28
  precision: 0.01
  unit: '%'
  row: [Dubois Only]
  column: [∆F1 (rel.)]
  position: {file: paper.md, line: 660}
- id: table5/dubois-only/auc
  kind: cell
  printed: 92.10±5.82
  value: 92.1
  precision: 0.01
  spread: 5.82
  row: [Dubois Only]
  column: [AUC]
  position: {file: paper.md, line: 660}
- id: table5/dubois-only/auc-abs
  kind: cell
  printed: '-1.20'
  value: -1.2
  precision: 0.01
  row: [Dubois Only]
  column: [∆AUC(abs.)]
  position: {file: paper.md, line: 660}
- id: table5/dubois-only/auc-rel
  kind: cell
  printed: -1.29%
  value: -1.29
  precision: 0.01
  unit: '%'
  row: [Dubois Only]
  column: [∆AUC(rel.)]
  position: {file: paper.md, line: 660}
- id: table5/history-weighted-only/f1
  kind: cell
  printed: 83.69±16.20
  value: 83.69
  precision: 0.01
  spread: 16.2
  row: [History Weighted Only]
  column: [F1]
  position: {file: paper.md, line: 660}
- id: table5/history-weighted-only/f1-abs
  kind: cell
  printed: '-2.09'
  value: -2.09
  precision: 0.01
  row: [History Weighted Only]
  column: [∆F1 (abs.)]
  position: {file: paper.md, line: 660}
- id: table5/history-weighted-only/f1-rel
  kind: cell
  printed: -2.44%
  value: -2.44
  precision: 0.01
  unit: '%'
  row: [History Weighted Only]
  column: [∆F1 (rel.)]
  position: {file: paper.md, line: 660}
- id: table5/history-weighted-only/auc
  kind: cell
  printed: 91.36±5.72
  value: 91.36
  precision: 0.01
  spread: 5.72
  row: [History Weighted Only]
  column: [AUC]
  position: {file: paper.md, line: 660}
- id: table5/history-weighted-only/auc-abs
  kind: cell
  printed: '-1.94'
  value: -1.94
  precision: 0.01
  row: [History Weighted Only]
  column: [∆AUC(abs.)]
  position: {file: paper.md, line: 660}
- id: table5/history-weighted-only/auc-rel
  kind: cell
  printed: -2.08%
  value: -2.08
  precision: 0.01
  unit: '%'
  row: [History Weighted Only]
  column: [∆AUC(rel.)]
  position: {file: paper.md, line: 660}
- id: table-a1/accent/bhf
  kind: cell
  printed: 69.01±3.95
  value: 69.01
  precision: 0.01
  spread: 3.95
  row: [Accent]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/catboost
  kind: cell
  printed: 60.79±4.36
  value: 60.79
  precision: 0.01
  spread: 4.36
  row: [Accent]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/dempster
  kind: cell
  printed: 67.47±4.33
  value: 67.47
  precision: 0.01
  spread: 4.33
  row: [Accent]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/deng
  kind: cell
  printed: 69.00±2.00
  value: 69.0
  precision: 0.01
  spread: 2.0
  row: [Accent]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/dubois
  kind: cell
  printed: 65.96±1.64
  value: 65.96
  precision: 0.01
  spread: 1.64
  row: [Accent]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/ec-fmds
  kind: cell
  printed: 65.95±2.31
  value: 65.95
  precision: 0.01
  spread: 2.31
  row: [Accent]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/hef
  kind: cell
  printed: 62.00±3.52
  value: 62.0
  precision: 0.01
  spread: 3.52
  row: [Accent]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/lightgbm
  kind: cell
  printed: 72.94±3.47
  value: 72.94
  precision: 0.01
  spread: 3.47
  row: [Accent]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/murphy
  kind: cell
  printed: 66.57±6.11
  value: 66.57
  precision: 0.01
  spread: 6.11
  row: [Accent]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/our
  kind: cell
  printed: 69.05±12.42
  value: 69.05
  precision: 0.01
  spread: 12.42
  row: [Accent]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/xgboost
  kind: cell
  printed: 71.41±5.50
  value: 71.41
  precision: 0.01
  spread: 5.5
  row: [Accent]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/accent/yager
  kind: cell
  printed: 60.82±6.98
  value: 60.82
  precision: 0.01
  spread: 6.98
  row: [Accent]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/bhf
  kind: cell
  printed: 49.06±6.72
  value: 49.06
  precision: 0.01
  spread: 6.72
  row: [BMNP]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/catboost
  kind: cell
  printed: 55.62±4.15
  value: 55.62
  precision: 0.01
  spread: 4.15
  row: [BMNP]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/dempster
  kind: cell
  printed: 58.85±10.26
  value: 58.85
  precision: 0.01
  spread: 10.26
  row: [BMNP]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/deng
  kind: cell
  printed: 52.40±7.82
  value: 52.4
  precision: 0.01
  spread: 7.82
  row: [BMNP]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/dubois
  kind: cell
  printed: 57.19±5.44
  value: 57.19
  precision: 0.01
  spread: 5.44
  row: [BMNP]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/ec-fmds
  kind: cell
  printed: 47.71±4.77
  value: 47.71
  precision: 0.01
  spread: 4.77
  row: [BMNP]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/hef
  kind: cell
  printed: 55.73±10.67
  value: 55.73
  precision: 0.01
  spread: 10.67
  row: [BMNP]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/lightgbm
  kind: cell
  printed: 66.67±5.89
  value: 66.67
  precision: 0.01
  spread: 5.89
  row: [BMNP]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/murphy
  kind: cell
  printed: 54.27±17.33
  value: 54.27
  precision: 0.01
  spread: 17.33
  row: [BMNP]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/our
  kind: cell
  printed: 71.35±34.12
  value: 71.35
  precision: 0.01
  spread: 34.12
  row: [BMNP]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/xgboost
  kind: cell
  printed: 61.77±8.15
  value: 61.77
  precision: 0.01
  spread: 8.15
  row: [BMNP]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/bmnp/yager
  kind: cell
  printed: 52.40±7.82
  value: 52.4
  precision: 0.01
  spread: 7.82
  row: [BMNP]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/bhf
  kind: cell
  printed: 95.77±0.77
  value: 95.77
  precision: 0.01
  spread: 0.77
  row: [Diabetes]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/catboost
  kind: cell
  printed: 93.08±2.26
  value: 93.08
  precision: 0.01
  spread: 2.26
  row: [Diabetes]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/dempster
  kind: cell
  printed: 93.85±1.88
  value: 93.85
  precision: 0.01
  spread: 1.88
  row: [Diabetes]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/deng
  kind: cell
  printed: 95.58±3.40
  value: 95.58
  precision: 0.01
  spread: 3.4
  row: [Diabetes]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/dubois
  kind: cell
  printed: 96.73±1.46
  value: 96.73
  precision: 0.01
  spread: 1.46
  row: [Diabetes]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/ec-fmds
  kind: cell
  printed: 97.31±0.77
  value: 97.31
  precision: 0.01
  spread: 0.77
  row: [Diabetes]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/hef
  kind: cell
  printed: 96.73±1.71
  value: 96.73
  precision: 0.01
  spread: 1.71
  row: [Diabetes]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/lightgbm
  kind: cell
  printed: 91.15±1.47
  value: 91.15
  precision: 0.01
  spread: 1.47
  row: [Diabetes]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/murphy
  kind: cell
  printed: 95.00±0.99
  value: 95.0
  precision: 0.01
  spread: 0.99
  row: [Diabetes]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/our
  kind: cell
  printed: 97.69±1.26
  value: 97.69
  precision: 0.01
  spread: 1.26
  row: [Diabetes]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/xgboost
  kind: cell
  printed: 94.23±2.55
  value: 94.23
  precision: 0.01
  spread: 2.55
  row: [Diabetes]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/diabetes/yager
  kind: cell
  printed: 95.96±0.74
  value: 95.96
  precision: 0.01
  spread: 0.74
  row: [Diabetes]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/bhf
  kind: cell
  printed: 84.89±2.93
  value: 84.89
  precision: 0.01
  spread: 2.93
  row: [Forest]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/catboost
  kind: cell
  printed: 86.22±3.31
  value: 86.22
  precision: 0.01
  spread: 3.31
  row: [Forest]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/dempster
  kind: cell
  printed: 86.23±4.71
  value: 86.23
  precision: 0.01
  spread: 4.71
  row: [Forest]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/deng
  kind: cell
  printed: 86.03±2.94
  value: 86.03
  precision: 0.01
  spread: 2.94
  row: [Forest]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/dubois
  kind: cell
  printed: 87.56±2.50
  value: 87.56
  precision: 0.01
  spread: 2.5
  row: [Forest]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/ec-fmds
  kind: cell
  printed: 85.46±3.19
  value: 85.46
  precision: 0.01
  spread: 3.19
  row: [Forest]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/hef
  kind: cell
  printed: 82.98±4.40
  value: 82.98
  precision: 0.01
  spread: 4.4
  row: [Forest]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/lightgbm
  kind: cell
  printed: 87.75±4.89
  value: 87.75
  precision: 0.01
  spread: 4.89
  row: [Forest]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/murphy
  kind: cell
  printed: 85.46±4.34
  value: 85.46
  precision: 0.01
  spread: 4.34
  row: [Forest]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/our
  kind: cell
  printed: 88.72±5.11
  value: 88.72
  precision: 0.01
  spread: 5.11
  row: [Forest]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/xgboost
  kind: cell
  printed: 88.14±3.59
  value: 88.14
  precision: 0.01
  spread: 3.59
  row: [Forest]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/forest/yager
  kind: cell
  printed: 84.71±1.36
  value: 84.71
  precision: 0.01
  spread: 1.36
  row: [Forest]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/bhf
  kind: cell
  printed: 66.60±1.80
  value: 66.6
  precision: 0.01
  spread: 1.8
  row: [German]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/catboost
  kind: cell
  printed: 73.20±2.38
  value: 73.2
  precision: 0.01
  spread: 2.38
  row: [German]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/dempster
  kind: cell
  printed: 69.50±4.12
  value: 69.5
  precision: 0.01
  spread: 4.12
  row: [German]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/deng
  kind: cell
  printed: 68.70±1.74
  value: 68.7
  precision: 0.01
  spread: 1.74
  row: [German]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/dubois
  kind: cell
  printed: 70.10±2.76
  value: 70.1
  precision: 0.01
  spread: 2.76
  row: [German]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/ec-fmds
  kind: cell
  printed: 69.20±4.88
  value: 69.2
  precision: 0.01
  spread: 4.88
  row: [German]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/hef
  kind: cell
  printed: 68.60±2.58
  value: 68.6
  precision: 0.01
  spread: 2.58
  row: [German]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/lightgbm
  kind: cell
  printed: 74.40±2.19
  value: 74.4
  precision: 0.01
  spread: 2.19
  row: [German]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/murphy
  kind: cell
  printed: 70.00±2.79
  value: 70.0
  precision: 0.01
  spread: 2.79
  row: [German]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/our
  kind: cell
  printed: 74.80±3.68
  value: 74.8
  precision: 0.01
  spread: 3.68
  row: [German]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/xgboost
  kind: cell
  printed: 74.00±4.36
  value: 74.0
  precision: 0.01
  spread: 4.36
  row: [German]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/german/yager
  kind: cell
  printed: 68.20±2.39
  value: 68.2
  precision: 0.01
  spread: 2.39
  row: [German]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/bhf
  kind: cell
  printed: 79.95±3.85
  value: 79.95
  precision: 0.01
  spread: 3.85
  row: [Hfcr]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/catboost
  kind: cell
  printed: 79.59±3.89
  value: 79.59
  precision: 0.01
  spread: 3.89
  row: [Hfcr]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/dempster
  kind: cell
  printed: 82.96±7.38
  value: 82.96
  precision: 0.01
  spread: 7.38
  row: [Hfcr]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/deng
  kind: cell
  printed: 81.29±4.80
  value: 81.29
  precision: 0.01
  spread: 4.8
  row: [Hfcr]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/dubois
  kind: cell
  printed: 80.94±7.79
  value: 80.94
  precision: 0.01
  spread: 7.79
  row: [Hfcr]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/ec-fmds
  kind: cell
  printed: 83.63±5.85
  value: 83.63
  precision: 0.01
  spread: 5.85
  row: [Hfcr]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/hef
  kind: cell
  printed: 79.60±7.25
  value: 79.6
  precision: 0.01
  spread: 7.25
  row: [Hfcr]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/lightgbm
  kind: cell
  printed: 84.96±7.54
  value: 84.96
  precision: 0.01
  spread: 7.54
  row: [Hfcr]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/murphy
  kind: cell
  printed: 81.95±6.16
  value: 81.95
  precision: 0.01
  spread: 6.16
  row: [Hfcr]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/our
  kind: cell
  printed: 84.29±4.22
  value: 84.29
  precision: 0.01
  spread: 4.22
  row: [Hfcr]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/xgboost
  kind: cell
  printed: 80.95±8.50
  value: 80.95
  precision: 0.01
  spread: 8.5
  row: [Hfcr]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/hfcr/yager
  kind: cell
  printed: 82.62±4.70
  value: 82.62
  precision: 0.01
  spread: 4.7
  row: [Hfcr]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/bhf
  kind: cell
  printed: 89.18±4.66
  value: 89.18
  precision: 0.01
  spread: 4.66
  row: [Ionosphere]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/catboost
  kind: cell
  printed: 89.46±3.28
  value: 89.46
  precision: 0.01
  spread: 3.28
  row: [Ionosphere]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/dempster
  kind: cell
  printed: 90.33±5.03
  value: 90.33
  precision: 0.01
  spread: 5.03
  row: [Ionosphere]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/deng
  kind: cell
  printed: 91.75±2.97
  value: 91.75
  precision: 0.01
  spread: 2.97
  row: [Ionosphere]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/dubois
  kind: cell
  printed: 88.90±3.73
  value: 88.9
  precision: 0.01
  spread: 3.73
  row: [Ionosphere]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/ec-fmds
  kind: cell
  printed: 91.75±4.84
  value: 91.75
  precision: 0.01
  spread: 4.84
  row: [Ionosphere]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/hef
  kind: cell
  printed: 90.03±3.76
  value: 90.03
  precision: 0.01
  spread: 3.76
  row: [Ionosphere]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/lightgbm
  kind: cell
  printed: 91.46±3.51
  value: 91.46
  precision: 0.01
  spread: 3.51
  row: [Ionosphere]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/murphy
  kind: cell
  printed: 93.17±3.33
  value: 93.17
  precision: 0.01
  spread: 3.33
  row: [Ionosphere]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/our
  kind: cell
  printed: 94.03±5.44
  value: 94.03
  precision: 0.01
  spread: 5.44
  row: [Ionosphere]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/xgboost
  kind: cell
  printed: 89.76±4.62
  value: 89.76
  precision: 0.01
  spread: 4.62
  row: [Ionosphere]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ionosphere/yager
  kind: cell
  printed: 89.47±6.02
  value: 89.47
  precision: 0.01
  spread: 6.02
  row: [Ionosphere]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/bhf
  kind: cell
  printed: 96.73±1.82
  value: 96.73
  precision: 0.01
  spread: 1.82
  row: [ISPY]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/catboost
  kind: cell
  printed: 99.07±1.08
  value: 99.07
  precision: 0.01
  spread: 1.08
  row: [ISPY]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/dempster
  kind: cell
  printed: 95.80±2.83
  value: 95.8
  precision: 0.01
  spread: 2.83
  row: [ISPY]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/deng
  kind: cell
  printed: 95.35±1.84
  value: 95.35
  precision: 0.01
  spread: 1.84
  row: [ISPY]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/dubois
  kind: cell
  printed: 94.40±3.45
  value: 94.4
  precision: 0.01
  spread: 3.45
  row: [ISPY]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/ec-fmds
  kind: cell
  printed: 92.49±10.24
  value: 92.49
  precision: 0.01
  spread: 10.24
  row: [ISPY]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/hef
  kind: cell
  printed: 92.57±5.44
  value: 92.57
  precision: 0.01
  spread: 5.44
  row: [ISPY]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/lightgbm
  kind: cell
  printed: 99.07±1.08
  value: 99.07
  precision: 0.01
  spread: 1.08
  row: [ISPY]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/murphy
  kind: cell
  printed: 97.67±1.79
  value: 97.67
  precision: 0.01
  spread: 1.79
  row: [ISPY]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/our
  kind: cell
  printed: 94.38±5.14
  value: 94.38
  precision: 0.01
  spread: 5.14
  row: [ISPY]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/xgboost
  kind: cell
  printed: 99.07±1.08
  value: 99.07
  precision: 0.01
  spread: 1.08
  row: [ISPY]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/ispy/yager
  kind: cell
  printed: 90.23±3.81
  value: 90.23
  precision: 0.01
  spread: 3.81
  row: [ISPY]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/bhf
  kind: cell
  printed: 71.63±1.84
  value: 71.63
  precision: 0.01
  spread: 1.84
  row: [Sonar]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/catboost
  kind: cell
  printed: 73.08±4.15
  value: 73.08
  precision: 0.01
  spread: 4.15
  row: [Sonar]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/dempster
  kind: cell
  printed: 68.75±5.06
  value: 68.75
  precision: 0.01
  spread: 5.06
  row: [Sonar]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/deng
  kind: cell
  printed: 77.40±4.54
  value: 77.4
  precision: 0.01
  spread: 4.54
  row: [Sonar]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/dubois
  kind: cell
  printed: 74.04±4.00
  value: 74.04
  precision: 0.01
  spread: 4.0
  row: [Sonar]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/ec-fmds
  kind: cell
  printed: 75.96±7.11
  value: 75.96
  precision: 0.01
  spread: 7.11
  row: [Sonar]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/hef
  kind: cell
  printed: 70.67±5.95
  value: 70.67
  precision: 0.01
  spread: 5.95
  row: [Sonar]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/lightgbm
  kind: cell
  printed: 77.88±5.98
  value: 77.88
  precision: 0.01
  spread: 5.98
  row: [Sonar]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/murphy
  kind: cell
  printed: 76.92±6.84
  value: 76.92
  precision: 0.01
  spread: 6.84
  row: [Sonar]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/our
  kind: cell
  printed: 90.87±12.10
  value: 90.87
  precision: 0.01
  spread: 12.1
  row: [Sonar]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/xgboost
  kind: cell
  printed: 75.48±3.28
  value: 75.48
  precision: 0.01
  spread: 3.28
  row: [Sonar]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sonar/yager
  kind: cell
  printed: 75.48±6.35
  value: 75.48
  precision: 0.01
  spread: 6.35
  row: [Sonar]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/bhf
  kind: cell
  printed: 77.70±3.24
  value: 77.7
  precision: 0.01
  spread: 3.24
  row: [Sports]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/catboost
  kind: cell
  printed: 80.30±1.71
  value: 80.3
  precision: 0.01
  spread: 1.71
  row: [Sports]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/dempster
  kind: cell
  printed: 78.30±2.68
  value: 78.3
  precision: 0.01
  spread: 2.68
  row: [Sports]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/deng
  kind: cell
  printed: 77.20±1.18
  value: 77.2
  precision: 0.01
  spread: 1.18
  row: [Sports]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/dubois
  kind: cell
  printed: 77.20±3.12
  value: 77.2
  precision: 0.01
  spread: 3.12
  row: [Sports]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/ec-fmds
  kind: cell
  printed: 79.30±2.78
  value: 79.3
  precision: 0.01
  spread: 2.78
  row: [Sports]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/hef
  kind: cell
  printed: 77.10±2.43
  value: 77.1
  precision: 0.01
  spread: 2.43
  row: [Sports]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/lightgbm
  kind: cell
  printed: 80.50±3.17
  value: 80.5
  precision: 0.01
  spread: 3.17
  row: [Sports]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/murphy
  kind: cell
  printed: 80.30±3.88
  value: 80.3
  precision: 0.01
  spread: 3.88
  row: [Sports]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/our
  kind: cell
  printed: 87.70±7.14
  value: 87.7
  precision: 0.01
  spread: 7.14
  row: [Sports]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/xgboost
  kind: cell
  printed: 79.20±1.57
  value: 79.2
  precision: 0.01
  spread: 1.57
  row: [Sports]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/sports/yager
  kind: cell
  printed: 74.80±3.41
  value: 74.8
  precision: 0.01
  spread: 3.41
  row: [Sports]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/bhf
  kind: cell
  printed: 67.25±2.22
  value: 67.25
  precision: 0.01
  spread: 2.22
  row: [Turkish]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/catboost
  kind: cell
  printed: 65.50±4.04
  value: 65.5
  precision: 0.01
  spread: 4.04
  row: [Turkish]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/dempster
  kind: cell
  printed: 67.75±5.85
  value: 67.75
  precision: 0.01
  spread: 5.85
  row: [Turkish]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/deng
  kind: cell
  printed: 67.25±3.59
  value: 67.25
  precision: 0.01
  spread: 3.59
  row: [Turkish]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/dubois
  kind: cell
  printed: 66.25±4.11
  value: 66.25
  precision: 0.01
  spread: 4.11
  row: [Turkish]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/ec-fmds
  kind: cell
  printed: 67.75±3.40
  value: 67.75
  precision: 0.01
  spread: 3.4
  row: [Turkish]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/hef
  kind: cell
  printed: 63.50±5.80
  value: 63.5
  precision: 0.01
  spread: 5.8
  row: [Turkish]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/lightgbm
  kind: cell
  printed: 78.25±2.50
  value: 78.25
  precision: 0.01
  spread: 2.5
  row: [Turkish]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/murphy
  kind: cell
  printed: 69.25±0.96
  value: 69.25
  precision: 0.01
  spread: 0.96
  row: [Turkish]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/our
  kind: cell
  printed: 86.00±14.21
  value: 86.0
  precision: 0.01
  spread: 14.21
  row: [Turkish]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/xgboost
  kind: cell
  printed: 74.50±4.80
  value: 74.5
  precision: 0.01
  spread: 4.8
  row: [Turkish]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/turkish/yager
  kind: cell
  printed: 66.50±7.59
  value: 66.5
  precision: 0.01
  spread: 7.59
  row: [Turkish]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/bhf
  kind: cell
  printed: 73.41±2.80
  value: 73.41
  precision: 0.01
  spread: 2.8
  row: [Vehicle]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/catboost
  kind: cell
  printed: 68.56±1.17
  value: 68.56
  precision: 0.01
  spread: 1.17
  row: [Vehicle]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/dempster
  kind: cell
  printed: 69.74±1.52
  value: 69.74
  precision: 0.01
  spread: 1.52
  row: [Vehicle]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/deng
  kind: cell
  printed: 72.82±1.35
  value: 72.82
  precision: 0.01
  spread: 1.35
  row: [Vehicle]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/dubois
  kind: cell
  printed: 70.93±4.20
  value: 70.93
  precision: 0.01
  spread: 4.2
  row: [Vehicle]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/ec-fmds
  kind: cell
  printed: 74.00±1.32
  value: 74.0
  precision: 0.01
  spread: 1.32
  row: [Vehicle]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/hef
  kind: cell
  printed: 68.20±2.39
  value: 68.2
  precision: 0.01
  spread: 2.39
  row: [Vehicle]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/lightgbm
  kind: cell
  printed: 72.93±2.02
  value: 72.93
  precision: 0.01
  spread: 2.02
  row: [Vehicle]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/murphy
  kind: cell
  printed: 73.88±2.64
  value: 73.88
  precision: 0.01
  spread: 2.64
  row: [Vehicle]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/our
  kind: cell
  printed: 77.91±7.89
  value: 77.91
  precision: 0.01
  spread: 7.89
  row: [Vehicle]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/xgboost
  kind: cell
  printed: 73.41±1.88
  value: 73.41
  precision: 0.01
  spread: 1.88
  row: [Vehicle]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/vehicle/yager
  kind: cell
  printed: 69.38±2.51
  value: 69.38
  precision: 0.01
  spread: 2.51
  row: [Vehicle]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/bhf
  kind: cell
  printed: 95.25±1.56
  value: 95.25
  precision: 0.01
  spread: 1.56
  row: [WDBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/catboost
  kind: cell
  printed: 94.55±1.84
  value: 94.55
  precision: 0.01
  spread: 1.84
  row: [WDBC]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/dempster
  kind: cell
  printed: 93.67±1.73
  value: 93.67
  precision: 0.01
  spread: 1.73
  row: [WDBC]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/deng
  kind: cell
  printed: 95.43±1.35
  value: 95.43
  precision: 0.01
  spread: 1.35
  row: [WDBC]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/dubois
  kind: cell
  printed: 93.15±1.04
  value: 93.15
  precision: 0.01
  spread: 1.04
  row: [WDBC]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/ec-fmds
  kind: cell
  printed: 94.73±1.67
  value: 94.73
  precision: 0.01
  spread: 1.67
  row: [WDBC]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/hef
  kind: cell
  printed: 93.67±2.64
  value: 93.67
  precision: 0.01
  spread: 2.64
  row: [WDBC]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/lightgbm
  kind: cell
  printed: 95.08±2.99
  value: 95.08
  precision: 0.01
  spread: 2.99
  row: [WDBC]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/murphy
  kind: cell
  printed: 94.90±2.33
  value: 94.9
  precision: 0.01
  spread: 2.33
  row: [WDBC]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/our
  kind: cell
  printed: 98.42±1.05
  value: 98.42
  precision: 0.01
  spread: 1.05
  row: [WDBC]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/xgboost
  kind: cell
  printed: 94.03±3.06
  value: 94.03
  precision: 0.01
  spread: 3.06
  row: [WDBC]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wdbc/yager
  kind: cell
  printed: 95.08±0.99
  value: 95.08
  precision: 0.01
  spread: 0.99
  row: [WDBC]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/bhf/1
  kind: cell
  printed: 93.23±4.93
  value: 93.23
  precision: 0.01
  spread: 4.93
  row: [Wine]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/bhf/2
  kind: cell
  printed: 68.71±6.12
  value: 68.71
  precision: 0.01
  spread: 6.12
  row: [Wine]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/catboost/1
  kind: cell
  printed: 94.95±3.86
  value: 94.95
  precision: 0.01
  spread: 3.86
  row: [Wine]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/catboost/2
  kind: cell
  printed: 79.29±4.55
  value: 79.29
  precision: 0.01
  spread: 4.55
  row: [Wine]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/dempster
  kind: cell
  printed: 93.80±5.00
  value: 93.8
  precision: 0.01
  spread: 5.0
  row: [Wine]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/deng
  kind: cell
  printed: 95.52±3.18
  value: 95.52
  precision: 0.01
  spread: 3.18
  row: [Wine]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/dubois
  kind: cell
  printed: 93.24±3.19
  value: 93.24
  precision: 0.01
  spread: 3.19
  row: [Wine]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/ec-fmds
  kind: cell
  printed: 94.37±6.01
  value: 94.37
  precision: 0.01
  spread: 6.01
  row: [Wine]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/hef
  kind: cell
  printed: 89.87±4.37
  value: 89.87
  precision: 0.01
  spread: 4.37
  row: [Wine]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/lightgbm
  kind: cell
  printed: 92.68±3.88
  value: 92.68
  precision: 0.01
  spread: 3.88
  row: [Wine]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/murphy
  kind: cell
  printed: 96.06±3.88
  value: 96.06
  precision: 0.01
  spread: 3.88
  row: [Wine]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/our
  kind: cell
  printed: 98.89±2.22
  value: 98.89
  precision: 0.01
  spread: 2.22
  row: [Wine]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/xgboost
  kind: cell
  printed: 93.27±3.17
  value: 93.27
  precision: 0.01
  spread: 3.17
  row: [Wine]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wine/yager
  kind: cell
  printed: 88.79±4.45
  value: 88.79
  precision: 0.01
  spread: 4.45
  row: [Wine]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/bhf
  kind: cell
  printed: 91.12±6.77
  value: 91.12
  precision: 0.01
  spread: 6.77
  row: [WPBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/catboost
  kind: cell
  printed: 90.04±9.55
  value: 90.04
  precision: 0.01
  spread: 9.55
  row: [WPBC]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/dempster/1
  kind: cell
  printed: 73.74±4.33
  value: 73.74
  precision: 0.01
  spread: 4.33
  row: [WPBC]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/dempster/2
  kind: cell
  printed: 94.04±6.94
  value: 94.04
  precision: 0.01
  spread: 6.94
  row: [WPBC]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/deng/1
  kind: cell
  printed: 68.17±7.87
  value: 68.17
  precision: 0.01
  spread: 7.87
  row: [WPBC]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/deng/2
  kind: cell
  printed: 93.15±6.56
  value: 93.15
  precision: 0.01
  spread: 6.56
  row: [WPBC]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/dubois/1
  kind: cell
  printed: 73.23±4.14
  value: 73.23
  precision: 0.01
  spread: 4.14
  row: [WPBC]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/dubois/2
  kind: cell
  printed: 93.08±1.95
  value: 93.08
  precision: 0.01
  spread: 1.95
  row: [WPBC]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/ec-fmds
  kind: cell
  printed: 73.24±4.36
  value: 73.24
  precision: 0.01
  spread: 4.36
  row: [WPBC]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/hef
  kind: cell
  printed: 73.73±3.72
  value: 73.73
  precision: 0.01
  spread: 3.72
  row: [WPBC]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/lightgbm
  kind: cell
  printed: 75.78±5.10
  value: 75.78
  precision: 0.01
  spread: 5.1
  row: [WPBC]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/murphy
  kind: cell
  printed: 66.70±6.45
  value: 66.7
  precision: 0.01
  spread: 6.45
  row: [WPBC]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/our
  kind: cell
  printed: 80.89±14.21
  value: 80.89
  precision: 0.01
  spread: 14.21
  row: [WPBC]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/xgboost
  kind: cell
  printed: 74.78±3.96
  value: 74.78
  precision: 0.01
  spread: 3.96
  row: [WPBC]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/wpbc/yager
  kind: cell
  printed: 73.23±1.88
  value: 73.23
  precision: 0.01
  spread: 1.88
  row: [WPBC]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/zoo/ec-fmds
  kind: cell
  printed: 92.12±7.22
  value: 92.12
  precision: 0.01
  spread: 7.22
  row: [Zoo]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/zoo/hef
  kind: cell
  printed: 91.12±3.71
  value: 91.12
  precision: 0.01
  spread: 3.71
  row: [Zoo]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/zoo/lightgbm
  kind: cell
  printed: 88.15±4.45
  value: 88.15
  precision: 0.01
  spread: 4.45
  row: [Zoo]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/zoo/murphy
  kind: cell
  printed: 92.12±5.55
  value: 92.12
  precision: 0.01
  spread: 5.55
  row: [Zoo]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/zoo/our
  kind: cell
  printed: 97.12±5.77
  value: 97.12
  precision: 0.01
  spread: 5.77
  row: [Zoo]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/zoo/xgboost
  kind: cell
  printed: 92.12±4.49
  value: 92.12
  precision: 0.01
  spread: 4.49
  row: [Zoo]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a1/zoo/yager
  kind: cell
  printed: 93.15±8.03
  value: 93.15
  precision: 0.01
  spread: 8.03
  row: [Zoo]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 671}
- id: table-a2/accent/bhf
  kind: cell
  printed: 62.90±3.39
  value: 62.9
  precision: 0.01
  spread: 3.39
  row: [Accent]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/catboost
  kind: cell
  printed: 60.51±13.33
  value: 60.51
  precision: 0.01
  spread: 13.33
  row: [Accent]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/dempster
  kind: cell
  printed: 68.26±4.36
  value: 68.26
  precision: 0.01
  spread: 4.36
  row: [Accent]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/deng
  kind: cell
  printed: 63.51±3.49
  value: 63.51
  precision: 0.01
  spread: 3.49
  row: [Accent]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/dubois
  kind: cell
  printed: 60.13±2.21
  value: 60.13
  precision: 0.01
  spread: 2.21
  row: [Accent]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/ec-fmds
  kind: cell
  printed: 61.48±3.65
  value: 61.48
  precision: 0.01
  spread: 3.65
  row: [Accent]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/hef
  kind: cell
  printed: 63.55±4.92
  value: 63.55
  precision: 0.01
  spread: 4.92
  row: [Accent]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/lightgbm
  kind: cell
  printed: 68.89±8.55
  value: 68.89
  precision: 0.01
  spread: 8.55
  row: [Accent]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/murphy
  kind: cell
  printed: 60.92±7.25
  value: 60.92
  precision: 0.01
  spread: 7.25
  row: [Accent]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/our
  kind: cell
  printed: 66.04±11.57
  value: 66.04
  precision: 0.01
  spread: 11.57
  row: [Accent]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/xgboost
  kind: cell
  printed: 68.75±4.72
  value: 68.75
  precision: 0.01
  spread: 4.72
  row: [Accent]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/accent/yager
  kind: cell
  printed: 54.61±8.64
  value: 54.61
  precision: 0.01
  spread: 8.64
  row: [Accent]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/bhf
  kind: cell
  printed: 34.28±7.75
  value: 34.28
  precision: 0.01
  spread: 7.75
  row: [BMNP]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/catboost
  kind: cell
  printed: 34.31±4.61
  value: 34.31
  precision: 0.01
  spread: 4.61
  row: [BMNP]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/dempster
  kind: cell
  printed: 36.71±23.19
  value: 36.71
  precision: 0.01
  spread: 23.19
  row: [BMNP]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/deng
  kind: cell
  printed: 45.16±10.35
  value: 45.16
  precision: 0.01
  spread: 10.35
  row: [BMNP]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/dubois
  kind: cell
  printed: 43.11±12.96
  value: 43.11
  precision: 0.01
  spread: 12.96
  row: [BMNP]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/ec-fmds
  kind: cell
  printed: 42.34±11.65
  value: 42.34
  precision: 0.01
  spread: 11.65
  row: [BMNP]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/hef
  kind: cell
  printed: 37.67±15.76
  value: 37.67
  precision: 0.01
  spread: 15.76
  row: [BMNP]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/lightgbm
  kind: cell
  printed: 39.06±6.48
  value: 39.06
  precision: 0.01
  spread: 6.48
  row: [BMNP]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/murphy
  kind: cell
  printed: 51.11±24.70
  value: 51.11
  precision: 0.01
  spread: 24.7
  row: [BMNP]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/our
  kind: cell
  printed: 68.65±36.95
  value: 68.65
  precision: 0.01
  spread: 36.95
  row: [BMNP]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/xgboost
  kind: cell
  printed: 45.33±12.11
  value: 45.33
  precision: 0.01
  spread: 12.11
  row: [BMNP]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/bmnp/yager
  kind: cell
  printed: 41.44±10.14
  value: 41.44
  precision: 0.01
  spread: 10.14
  row: [BMNP]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/bhf
  kind: cell
  printed: 95.30±0.70
  value: 95.3
  precision: 0.01
  spread: 0.7
  row: [Diabetes]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/catboost
  kind: cell
  printed: 92.53±2.56
  value: 92.53
  precision: 0.01
  spread: 2.56
  row: [Diabetes]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/dempster
  kind: cell
  printed: 93.21±2.03
  value: 93.21
  precision: 0.01
  spread: 2.03
  row: [Diabetes]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/deng
  kind: cell
  printed: 95.31±3.84
  value: 95.31
  precision: 0.01
  spread: 3.84
  row: [Diabetes]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/dubois
  kind: cell
  printed: 96.31±1.72
  value: 96.31
  precision: 0.01
  spread: 1.72
  row: [Diabetes]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/ec-fmds
  kind: cell
  printed: 97.04±0.91
  value: 97.04
  precision: 0.01
  spread: 0.91
  row: [Diabetes]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/hef
  kind: cell
  printed: 96.32±1.97
  value: 96.32
  precision: 0.01
  spread: 1.97
  row: [Diabetes]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/lightgbm
  kind: cell
  printed: 91.00±1.90
  value: 91.0
  precision: 0.01
  spread: 1.9
  row: [Diabetes]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/murphy
  kind: cell
  printed: 94.50±1.19
  value: 94.5
  precision: 0.01
  spread: 1.19
  row: [Diabetes]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/our
  kind: cell
  printed: 97.38±1.56
  value: 97.38
  precision: 0.01
  spread: 1.56
  row: [Diabetes]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/xgboost
  kind: cell
  printed: 93.80±2.81
  value: 93.8
  precision: 0.01
  spread: 2.81
  row: [Diabetes]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/diabetes/yager
  kind: cell
  printed: 95.48±0.94
  value: 95.48
  precision: 0.01
  spread: 0.94
  row: [Diabetes]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/bhf
  kind: cell
  printed: 84.95±1.90
  value: 84.95
  precision: 0.01
  spread: 1.9
  row: [Forest]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/catboost
  kind: cell
  printed: 86.59±2.94
  value: 86.59
  precision: 0.01
  spread: 2.94
  row: [Forest]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/dempster
  kind: cell
  printed: 86.71±4.58
  value: 86.71
  precision: 0.01
  spread: 4.58
  row: [Forest]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/deng
  kind: cell
  printed: 86.30±1.56
  value: 86.3
  precision: 0.01
  spread: 1.56
  row: [Forest]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/dubois
  kind: cell
  printed: 87.63±0.91
  value: 87.63
  precision: 0.01
  spread: 0.91
  row: [Forest]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/ec-fmds
  kind: cell
  printed: 85.38±2.55
  value: 85.38
  precision: 0.01
  spread: 2.55
  row: [Forest]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/hef
  kind: cell
  printed: 85.36±4.41
  value: 85.36
  precision: 0.01
  spread: 4.41
  row: [Forest]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/lightgbm
  kind: cell
  printed: 88.39±3.66
  value: 88.39
  precision: 0.01
  spread: 3.66
  row: [Forest]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/murphy
  kind: cell
  printed: 84.88±3.64
  value: 84.88
  precision: 0.01
  spread: 3.64
  row: [Forest]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/our
  kind: cell
  printed: 89.07±5.92
  value: 89.07
  precision: 0.01
  spread: 5.92
  row: [Forest]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/xgboost
  kind: cell
  printed: 88.67±2.77
  value: 88.67
  precision: 0.01
  spread: 2.77
  row: [Forest]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/forest/yager
  kind: cell
  printed: 85.00±2.77
  value: 85.0
  precision: 0.01
  spread: 2.77
  row: [Forest]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/bhf
  kind: cell
  printed: 62.54±3.11
  value: 62.54
  precision: 0.01
  spread: 3.11
  row: [German]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/catboost
  kind: cell
  printed: 67.56±3.83
  value: 67.56
  precision: 0.01
  spread: 3.83
  row: [German]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/dempster
  kind: cell
  printed: 64.73±4.11
  value: 64.73
  precision: 0.01
  spread: 4.11
  row: [German]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/deng
  kind: cell
  printed: 63.09±2.58
  value: 63.09
  precision: 0.01
  spread: 2.58
  row: [German]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/dubois
  kind: cell
  printed: 65.24±3.25
  value: 65.24
  precision: 0.01
  spread: 3.25
  row: [German]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/ec-fmds
  kind: cell
  printed: 64.26±4.79
  value: 64.26
  precision: 0.01
  spread: 4.79
  row: [German]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/hef
  kind: cell
  printed: 63.51±3.25
  value: 63.51
  precision: 0.01
  spread: 3.25
  row: [German]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/lightgbm
  kind: cell
  printed: 69.15±3.25
  value: 69.15
  precision: 0.01
  spread: 3.25
  row: [German]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/murphy
  kind: cell
  printed: 65.38±2.90
  value: 65.38
  precision: 0.01
  spread: 2.9
  row: [German]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/our
  kind: cell
  printed: 71.69±3.81
  value: 71.69
  precision: 0.01
  spread: 3.81
  row: [German]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/xgboost
  kind: cell
  printed: 68.74±5.56
  value: 68.74
  precision: 0.01
  spread: 5.56
  row: [German]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/german/yager
  kind: cell
  printed: 63.63±2.55
  value: 63.63
  precision: 0.01
  spread: 2.55
  row: [German]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/bhf
  kind: cell
  printed: 77.46±4.67
  value: 77.46
  precision: 0.01
  spread: 4.67
  row: [Hfcr]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/catboost
  kind: cell
  printed: 77.76±4.20
  value: 77.76
  precision: 0.01
  spread: 4.2
  row: [Hfcr]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/dempster
  kind: cell
  printed: 80.63±8.30
  value: 80.63
  precision: 0.01
  spread: 8.3
  row: [Hfcr]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/deng
  kind: cell
  printed: 78.99±5.00
  value: 78.99
  precision: 0.01
  spread: 5.0
  row: [Hfcr]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/dubois
  kind: cell
  printed: 78.04±8.99
  value: 78.04
  precision: 0.01
  spread: 8.99
  row: [Hfcr]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/ec-fmds
  kind: cell
  printed: 81.13±6.62
  value: 81.13
  precision: 0.01
  spread: 6.62
  row: [Hfcr]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/hef
  kind: cell
  printed: 76.92±8.25
  value: 76.92
  precision: 0.01
  spread: 8.25
  row: [Hfcr]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/lightgbm
  kind: cell
  printed: 82.96±8.59
  value: 82.96
  precision: 0.01
  spread: 8.59
  row: [Hfcr]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/murphy
  kind: cell
  printed: 79.12±6.88
  value: 79.12
  precision: 0.01
  spread: 6.88
  row: [Hfcr]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/our
  kind: cell
  printed: 82.32±4.50
  value: 82.32
  precision: 0.01
  spread: 4.5
  row: [Hfcr]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/xgboost
  kind: cell
  printed: 78.34±9.80
  value: 78.34
  precision: 0.01
  spread: 9.8
  row: [Hfcr]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/hfcr/yager
  kind: cell
  printed: 80.61±4.83
  value: 80.61
  precision: 0.01
  spread: 4.83
  row: [Hfcr]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/bhf
  kind: cell
  printed: 89.07±4.99
  value: 89.07
  precision: 0.01
  spread: 4.99
  row: [Ionosphere]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/catboost
  kind: cell
  printed: 89.76±3.52
  value: 89.76
  precision: 0.01
  spread: 3.52
  row: [Ionosphere]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/dempster
  kind: cell
  printed: 89.52±5.46
  value: 89.52
  precision: 0.01
  spread: 5.46
  row: [Ionosphere]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/deng
  kind: cell
  printed: 90.85±2.64
  value: 90.85
  precision: 0.01
  spread: 2.64
  row: [Ionosphere]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/dubois
  kind: cell
  printed: 88.11±4.05
  value: 88.11
  precision: 0.01
  spread: 4.05
  row: [Ionosphere]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/ec-fmds
  kind: cell
  printed: 91.21±5.14
  value: 91.21
  precision: 0.01
  spread: 5.14
  row: [Ionosphere]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/hef
  kind: cell
  printed: 88.77±3.78
  value: 88.77
  precision: 0.01
  spread: 3.78
  row: [Ionosphere]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/lightgbm
  kind: cell
  printed: 91.88±4.10
  value: 91.88
  precision: 0.01
  spread: 4.1
  row: [Ionosphere]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/murphy
  kind: cell
  printed: 93.05±3.37
  value: 93.05
  precision: 0.01
  spread: 3.37
  row: [Ionosphere]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/our
  kind: cell
  printed: 93.52±6.04
  value: 93.52
  precision: 0.01
  spread: 6.04
  row: [Ionosphere]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/xgboost
  kind: cell
  printed: 90.16±5.40
  value: 90.16
  precision: 0.01
  spread: 5.4
  row: [Ionosphere]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ionosphere/yager
  kind: cell
  printed: 89.07±6.16
  value: 89.07
  precision: 0.01
  spread: 6.16
  row: [Ionosphere]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/bhf
  kind: cell
  printed: 95.35±3.03
  value: 95.35
  precision: 0.01
  spread: 3.03
  row: [ISPY]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/catboost
  kind: cell
  printed: 99.38±0.72
  value: 99.38
  precision: 0.01
  spread: 0.72
  row: [ISPY]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/dempster
  kind: cell
  printed: 96.01±2.76
  value: 96.01
  precision: 0.01
  spread: 2.76
  row: [ISPY]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/deng
  kind: cell
  printed: 94.55±1.37
  value: 94.55
  precision: 0.01
  spread: 1.37
  row: [ISPY]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/dubois
  kind: cell
  printed: 93.56±4.54
  value: 93.56
  precision: 0.01
  spread: 4.54
  row: [ISPY]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/ec-fmds
  kind: cell
  printed: 92.03±12.77
  value: 92.03
  precision: 0.01
  spread: 12.77
  row: [ISPY]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/hef
  kind: cell
  printed: 93.43±6.98
  value: 93.43
  precision: 0.01
  spread: 6.98
  row: [ISPY]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/lightgbm
  kind: cell
  printed: 99.38±0.72
  value: 99.38
  precision: 0.01
  spread: 0.72
  row: [ISPY]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/murphy
  kind: cell
  printed: 97.00±2.82
  value: 97.0
  precision: 0.01
  spread: 2.82
  row: [ISPY]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/our
  kind: cell
  printed: 92.06±5.94
  value: 92.06
  precision: 0.01
  spread: 5.94
  row: [ISPY]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/xgboost
  kind: cell
  printed: 99.38±0.72
  value: 99.38
  precision: 0.01
  spread: 0.72
  row: [ISPY]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/ispy/yager
  kind: cell
  printed: 88.67±3.58
  value: 88.67
  precision: 0.01
  spread: 3.58
  row: [ISPY]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/bhf
  kind: cell
  printed: 71.58±1.91
  value: 71.58
  precision: 0.01
  spread: 1.91
  row: [Sonar]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/catboost
  kind: cell
  printed: 74.12±2.66
  value: 74.12
  precision: 0.01
  spread: 2.66
  row: [Sonar]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/dempster
  kind: cell
  printed: 70.23±5.61
  value: 70.23
  precision: 0.01
  spread: 5.61
  row: [Sonar]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/deng
  kind: cell
  printed: 77.40±4.55
  value: 77.4
  precision: 0.01
  spread: 4.55
  row: [Sonar]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/dubois
  kind: cell
  printed: 74.58±3.34
  value: 74.58
  precision: 0.01
  spread: 3.34
  row: [Sonar]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/ec-fmds
  kind: cell
  printed: 76.37±7.39
  value: 76.37
  precision: 0.01
  spread: 7.39
  row: [Sonar]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/hef
  kind: cell
  printed: 71.77±7.24
  value: 71.77
  precision: 0.01
  spread: 7.24
  row: [Sonar]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/lightgbm
  kind: cell
  printed: 78.24±6.35
  value: 78.24
  precision: 0.01
  spread: 6.35
  row: [Sonar]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/murphy
  kind: cell
  printed: 77.05±6.96
  value: 77.05
  precision: 0.01
  spread: 6.96
  row: [Sonar]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/our
  kind: cell
  printed: 91.00±12.12
  value: 91.0
  precision: 0.01
  spread: 12.12
  row: [Sonar]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/xgboost
  kind: cell
  printed: 75.46±3.31
  value: 75.46
  precision: 0.01
  spread: 3.31
  row: [Sonar]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sonar/yager
  kind: cell
  printed: 75.47±6.28
  value: 75.47
  precision: 0.01
  spread: 6.28
  row: [Sonar]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/bhf
  kind: cell
  printed: 75.98±3.43
  value: 75.98
  precision: 0.01
  spread: 3.43
  row: [Sports]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/catboost
  kind: cell
  printed: 79.38±2.17
  value: 79.38
  precision: 0.01
  spread: 2.17
  row: [Sports]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/dempster
  kind: cell
  printed: 77.42±2.88
  value: 77.42
  precision: 0.01
  spread: 2.88
  row: [Sports]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/deng
  kind: cell
  printed: 75.58±1.26
  value: 75.58
  precision: 0.01
  spread: 1.26
  row: [Sports]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/dubois
  kind: cell
  printed: 75.80±3.66
  value: 75.8
  precision: 0.01
  spread: 3.66
  row: [Sports]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/ec-fmds
  kind: cell
  printed: 77.77±2.98
  value: 77.77
  precision: 0.01
  spread: 2.98
  row: [Sports]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/hef
  kind: cell
  printed: 75.49±2.79
  value: 75.49
  precision: 0.01
  spread: 2.79
  row: [Sports]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/lightgbm
  kind: cell
  printed: 79.27±3.30
  value: 79.27
  precision: 0.01
  spread: 3.3
  row: [Sports]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/murphy
  kind: cell
  printed: 78.76±4.19
  value: 78.76
  precision: 0.01
  spread: 4.19
  row: [Sports]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/our
  kind: cell
  printed: 86.68±7.64
  value: 86.68
  precision: 0.01
  spread: 7.64
  row: [Sports]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/xgboost
  kind: cell
  printed: 77.81±1.93
  value: 77.81
  precision: 0.01
  spread: 1.93
  row: [Sports]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/sports/yager
  kind: cell
  printed: 72.90±3.79
  value: 72.9
  precision: 0.01
  spread: 3.79
  row: [Sports]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/bhf
  kind: cell
  printed: 68.04±3.38
  value: 68.04
  precision: 0.01
  spread: 3.38
  row: [Turkish]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/catboost
  kind: cell
  printed: 66.44±4.37
  value: 66.44
  precision: 0.01
  spread: 4.37
  row: [Turkish]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/dempster
  kind: cell
  printed: 68.36±6.03
  value: 68.36
  precision: 0.01
  spread: 6.03
  row: [Turkish]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/deng
  kind: cell
  printed: 67.25±3.99
  value: 67.25
  precision: 0.01
  spread: 3.99
  row: [Turkish]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/dubois
  kind: cell
  printed: 67.33±3.03
  value: 67.33
  precision: 0.01
  spread: 3.03
  row: [Turkish]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/ec-fmds
  kind: cell
  printed: 69.78±2.62
  value: 69.78
  precision: 0.01
  spread: 2.62
  row: [Turkish]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/hef
  kind: cell
  printed: 66.48±4.82
  value: 66.48
  precision: 0.01
  spread: 4.82
  row: [Turkish]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/lightgbm
  kind: cell
  printed: 79.41±2.24
  value: 79.41
  precision: 0.01
  spread: 2.24
  row: [Turkish]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/murphy
  kind: cell
  printed: 69.63±1.00
  value: 69.63
  precision: 0.01
  spread: 1.0
  row: [Turkish]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/our
  kind: cell
  printed: 86.04±14.46
  value: 86.04
  precision: 0.01
  spread: 14.46
  row: [Turkish]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/xgboost
  kind: cell
  printed: 74.80±4.44
  value: 74.8
  precision: 0.01
  spread: 4.44
  row: [Turkish]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/turkish/yager
  kind: cell
  printed: 69.87±7.70
  value: 69.87
  precision: 0.01
  spread: 7.7
  row: [Turkish]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/bhf
  kind: cell
  printed: 73.11±3.37
  value: 73.11
  precision: 0.01
  spread: 3.37
  row: [Vehicle]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/catboost
  kind: cell
  printed: 66.73±0.72
  value: 66.73
  precision: 0.01
  spread: 0.72
  row: [Vehicle]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/dempster
  kind: cell
  printed: 68.92±2.02
  value: 68.92
  precision: 0.01
  spread: 2.02
  row: [Vehicle]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/deng
  kind: cell
  printed: 72.32±1.46
  value: 72.32
  precision: 0.01
  spread: 1.46
  row: [Vehicle]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/dubois
  kind: cell
  printed: 70.50±4.96
  value: 70.5
  precision: 0.01
  spread: 4.96
  row: [Vehicle]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/ec-fmds
  kind: cell
  printed: 73.56±1.70
  value: 73.56
  precision: 0.01
  spread: 1.7
  row: [Vehicle]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/hef
  kind: cell
  printed: 67.43±2.83
  value: 67.43
  precision: 0.01
  spread: 2.83
  row: [Vehicle]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/lightgbm
  kind: cell
  printed: 71.88±2.65
  value: 71.88
  precision: 0.01
  spread: 2.65
  row: [Vehicle]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/murphy
  kind: cell
  printed: 73.23±2.77
  value: 73.23
  precision: 0.01
  spread: 2.77
  row: [Vehicle]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/our
  kind: cell
  printed: 77.42±8.69
  value: 77.42
  precision: 0.01
  spread: 8.69
  row: [Vehicle]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/xgboost
  kind: cell
  printed: 73.03±1.88
  value: 73.03
  precision: 0.01
  spread: 1.88
  row: [Vehicle]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/vehicle/yager
  kind: cell
  printed: 68.61±2.48
  value: 68.61
  precision: 0.01
  spread: 2.48
  row: [Vehicle]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/bhf/1
  kind: cell
  printed: 94.92±1.80
  value: 94.92
  precision: 0.01
  spread: 1.8
  row: [WDBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/bhf/2
  kind: cell
  printed: 93.35±4.99
  value: 93.35
  precision: 0.01
  spread: 4.99
  row: [WDBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/catboost
  kind: cell
  printed: 94.72±1.95
  value: 94.72
  precision: 0.01
  spread: 1.95
  row: [WDBC]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/dempster
  kind: cell
  printed: 93.00±1.99
  value: 93.0
  precision: 0.01
  spread: 1.99
  row: [WDBC]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/deng
  kind: cell
  printed: 95.08±1.59
  value: 95.08
  precision: 0.01
  spread: 1.59
  row: [WDBC]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/dubois
  kind: cell
  printed: 92.46±1.22
  value: 92.46
  precision: 0.01
  spread: 1.22
  row: [WDBC]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/ec-fmds
  kind: cell
  printed: 94.25±1.90
  value: 94.25
  precision: 0.01
  spread: 1.9
  row: [WDBC]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/hef
  kind: cell
  printed: 93.04±3.02
  value: 93.04
  precision: 0.01
  spread: 3.02
  row: [WDBC]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/lightgbm
  kind: cell
  printed: 94.92±3.66
  value: 94.92
  precision: 0.01
  spread: 3.66
  row: [WDBC]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/murphy
  kind: cell
  printed: 94.83±2.78
  value: 94.83
  precision: 0.01
  spread: 2.78
  row: [WDBC]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/our
  kind: cell
  printed: 98.12±1.11
  value: 98.12
  precision: 0.01
  spread: 1.11
  row: [WDBC]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/xgboost
  kind: cell
  printed: 93.45±3.35
  value: 93.45
  precision: 0.01
  spread: 3.35
  row: [WDBC]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wdbc/yager
  kind: cell
  printed: 94.48±1.02
  value: 94.48
  precision: 0.01
  spread: 1.02
  row: [WDBC]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/catboost
  kind: cell
  printed: 95.32±3.82
  value: 95.32
  precision: 0.01
  spread: 3.82
  row: [Wine]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/dempster
  kind: cell
  printed: 94.71±3.90
  value: 94.71
  precision: 0.01
  spread: 3.9
  row: [Wine]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/deng
  kind: cell
  printed: 95.54±3.16
  value: 95.54
  precision: 0.01
  spread: 3.16
  row: [Wine]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/dubois
  kind: cell
  printed: 93.82±2.78
  value: 93.82
  precision: 0.01
  spread: 2.78
  row: [Wine]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/ec-fmds
  kind: cell
  printed: 94.69±5.67
  value: 94.69
  precision: 0.01
  spread: 5.67
  row: [Wine]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/hef
  kind: cell
  printed: 91.23±3.67
  value: 91.23
  precision: 0.01
  spread: 3.67
  row: [Wine]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/lightgbm
  kind: cell
  printed: 93.30±4.01
  value: 93.3
  precision: 0.01
  spread: 4.01
  row: [Wine]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/murphy
  kind: cell
  printed: 96.18±3.74
  value: 96.18
  precision: 0.01
  spread: 3.74
  row: [Wine]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/our
  kind: cell
  printed: 98.90±2.21
  value: 98.9
  precision: 0.01
  spread: 2.21
  row: [Wine]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/xgboost
  kind: cell
  printed: 93.72±3.34
  value: 93.72
  precision: 0.01
  spread: 3.34
  row: [Wine]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wine/yager
  kind: cell
  printed: 89.59±4.42
  value: 89.59
  precision: 0.01
  spread: 4.42
  row: [Wine]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/bhf/1
  kind: cell
  printed: 55.97±8.11
  value: 55.97
  precision: 0.01
  spread: 8.11
  row: [WPBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/bhf/2
  kind: cell
  printed: 79.46±14.33
  value: 79.46
  precision: 0.01
  spread: 14.33
  row: [WPBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/catboost/1
  kind: cell
  printed: 70.35±10.70
  value: 70.35
  precision: 0.01
  spread: 10.7
  row: [WPBC]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/catboost/2
  kind: cell
  printed: 82.29±12.16
  value: 82.29
  precision: 0.01
  spread: 12.16
  row: [WPBC]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/dempster
  kind: cell
  printed: 60.78±7.40
  value: 60.78
  precision: 0.01
  spread: 7.4
  row: [WPBC]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/deng
  kind: cell
  printed: 55.68±9.47
  value: 55.68
  precision: 0.01
  spread: 9.47
  row: [WPBC]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/dubois
  kind: cell
  printed: 56.80±10.59
  value: 56.8
  precision: 0.01
  spread: 10.59
  row: [WPBC]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/ec-fmds
  kind: cell
  printed: 60.98±8.46
  value: 60.98
  precision: 0.01
  spread: 8.46
  row: [WPBC]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/hef
  kind: cell
  printed: 58.91±8.63
  value: 58.91
  precision: 0.01
  spread: 8.63
  row: [WPBC]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/lightgbm
  kind: cell
  printed: 66.32±8.17
  value: 66.32
  precision: 0.01
  spread: 8.17
  row: [WPBC]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/murphy
  kind: cell
  printed: 56.10±6.07
  value: 56.1
  precision: 0.01
  spread: 6.07
  row: [WPBC]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/our
  kind: cell
  printed: 75.24±16.54
  value: 75.24
  precision: 0.01
  spread: 16.54
  row: [WPBC]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/xgboost
  kind: cell
  printed: 64.07±5.59
  value: 64.07
  precision: 0.01
  spread: 5.59
  row: [WPBC]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/wpbc/yager
  kind: cell
  printed: 57.90±7.36
  value: 57.9
  precision: 0.01
  spread: 7.36
  row: [WPBC]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/dempster
  kind: cell
  printed: 89.88±14.07
  value: 89.88
  precision: 0.01
  spread: 14.07
  row: [Zoo]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/deng
  kind: cell
  printed: 83.33±16.64
  value: 83.33
  precision: 0.01
  spread: 16.64
  row: [Zoo]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/dubois
  kind: cell
  printed: 82.14±9.86
  value: 82.14
  precision: 0.01
  spread: 9.86
  row: [Zoo]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/ec-fmds
  kind: cell
  printed: 78.51±16.32
  value: 78.51
  precision: 0.01
  spread: 16.32
  row: [Zoo]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/hef
  kind: cell
  printed: 75.95±3.05
  value: 75.95
  precision: 0.01
  spread: 3.05
  row: [Zoo]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/lightgbm
  kind: cell
  printed: 71.21±10.93
  value: 71.21
  precision: 0.01
  spread: 10.93
  row: [Zoo]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/murphy
  kind: cell
  printed: 81.85±12.35
  value: 81.85
  precision: 0.01
  spread: 12.35
  row: [Zoo]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/our
  kind: cell
  printed: 92.86±14.29
  value: 92.86
  precision: 0.01
  spread: 14.29
  row: [Zoo]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/xgboost
  kind: cell
  printed: 80.89±9.89
  value: 80.89
  precision: 0.01
  spread: 9.89
  row: [Zoo]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a2/zoo/yager
  kind: cell
  printed: 83.04±22.09
  value: 83.04
  precision: 0.01
  spread: 22.09
  row: [Zoo]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 674}
- id: table-a3/accent/bhf
  kind: cell
  printed: 65.16±5.77
  value: 65.16
  precision: 0.01
  spread: 5.77
  row: [Accent]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/catboost
  kind: cell
  printed: 41.79±7.27
  value: 41.79
  precision: 0.01
  spread: 7.27
  row: [Accent]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/dempster
  kind: cell
  printed: 61.05±8.66
  value: 61.05
  precision: 0.01
  spread: 8.66
  row: [Accent]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/deng
  kind: cell
  printed: 63.24±6.96
  value: 63.24
  precision: 0.01
  spread: 6.96
  row: [Accent]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/dubois
  kind: cell
  printed: 62.17±5.32
  value: 62.17
  precision: 0.01
  spread: 5.32
  row: [Accent]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/ec-fmds
  kind: cell
  printed: 62.86±4.20
  value: 62.86
  precision: 0.01
  spread: 4.2
  row: [Accent]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/hef
  kind: cell
  printed: 52.56±7.72
  value: 52.56
  precision: 0.01
  spread: 7.72
  row: [Accent]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/lightgbm
  kind: cell
  printed: 62.17±4.57
  value: 62.17
  precision: 0.01
  spread: 4.57
  row: [Accent]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/murphy
  kind: cell
  printed: 59.75±6.52
  value: 59.75
  precision: 0.01
  spread: 6.52
  row: [Accent]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/our
  kind: cell
  printed: 76.71±16.43
  value: 76.71
  precision: 0.01
  spread: 16.43
  row: [Accent]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/xgboost
  kind: cell
  printed: 63.38±7.60
  value: 63.38
  precision: 0.01
  spread: 7.6
  row: [Accent]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/accent/yager
  kind: cell
  printed: 56.99±7.94
  value: 56.99
  precision: 0.01
  spread: 7.94
  row: [Accent]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/bhf
  kind: cell
  printed: 37.96±7.22
  value: 37.96
  precision: 0.01
  spread: 7.22
  row: [BMNP]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/catboost
  kind: cell
  printed: 38.15±3.79
  value: 38.15
  precision: 0.01
  spread: 3.79
  row: [BMNP]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/dempster
  kind: cell
  printed: 39.49±13.90
  value: 39.49
  precision: 0.01
  spread: 13.9
  row: [BMNP]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/deng
  kind: cell
  printed: 44.31±2.37
  value: 44.31
  precision: 0.01
  spread: 2.37
  row: [BMNP]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/dubois
  kind: cell
  printed: 44.72±11.59
  value: 44.72
  precision: 0.01
  spread: 11.59
  row: [BMNP]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/ec-fmds
  kind: cell
  printed: 40.56±6.48
  value: 40.56
  precision: 0.01
  spread: 6.48
  row: [BMNP]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/hef
  kind: cell
  printed: 40.32±11.50
  value: 40.32
  precision: 0.01
  spread: 11.5
  row: [BMNP]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/lightgbm
  kind: cell
  printed: 43.24±5.86
  value: 43.24
  precision: 0.01
  spread: 5.86
  row: [BMNP]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/murphy
  kind: cell
  printed: 44.49±19.53
  value: 44.49
  precision: 0.01
  spread: 19.53
  row: [BMNP]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/our
  kind: cell
  printed: 72.87±40.50
  value: 72.87
  precision: 0.01
  spread: 40.5
  row: [BMNP]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/xgboost
  kind: cell
  printed: 45.88±9.22
  value: 45.88
  precision: 0.01
  spread: 9.22
  row: [BMNP]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/bmnp/yager
  kind: cell
  printed: 42.22±9.65
  value: 42.22
  precision: 0.01
  spread: 9.65
  row: [BMNP]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/bhf
  kind: cell
  printed: 96.00±1.13
  value: 96.0
  precision: 0.01
  spread: 1.13
  row: [Diabetes]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/catboost
  kind: cell
  printed: 93.16±2.21
  value: 93.16
  precision: 0.01
  spread: 2.21
  row: [Diabetes]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/dempster
  kind: cell
  printed: 94.44±1.47
  value: 94.44
  precision: 0.01
  spread: 1.47
  row: [Diabetes]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/deng
  kind: cell
  printed: 95.66±3.00
  value: 95.66
  precision: 0.01
  spread: 3.0
  row: [Diabetes]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/dubois
  kind: cell
  printed: 97.06±1.05
  value: 97.06
  precision: 0.01
  spread: 1.05
  row: [Diabetes]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/ec-fmds
  kind: cell
  printed: 97.34±0.77
  value: 97.34
  precision: 0.01
  spread: 0.77
  row: [Diabetes]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/hef
  kind: cell
  printed: 96.97±1.47
  value: 96.97
  precision: 0.01
  spread: 1.47
  row: [Diabetes]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/lightgbm
  kind: cell
  printed: 90.47±0.99
  value: 90.47
  precision: 0.01
  spread: 0.99
  row: [Diabetes]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/murphy
  kind: cell
  printed: 95.28±0.57
  value: 95.28
  precision: 0.01
  spread: 0.57
  row: [Diabetes]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/our
  kind: cell
  printed: 97.84±1.04
  value: 97.84
  precision: 0.01
  spread: 1.04
  row: [Diabetes]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/xgboost
  kind: cell
  printed: 94.38±2.07
  value: 94.38
  precision: 0.01
  spread: 2.07
  row: [Diabetes]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/diabetes/yager
  kind: cell
  printed: 96.25±0.62
  value: 96.25
  precision: 0.01
  spread: 0.62
  row: [Diabetes]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/bhf
  kind: cell
  printed: 83.73±5.00
  value: 83.73
  precision: 0.01
  spread: 5.0
  row: [Forest]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/catboost
  kind: cell
  printed: 85.46±5.14
  value: 85.46
  precision: 0.01
  spread: 5.14
  row: [Forest]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/dempster
  kind: cell
  printed: 84.92±4.85
  value: 84.92
  precision: 0.01
  spread: 4.85
  row: [Forest]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/deng
  kind: cell
  printed: 84.91±4.69
  value: 84.91
  precision: 0.01
  spread: 4.69
  row: [Forest]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/dubois
  kind: cell
  printed: 86.66±4.24
  value: 86.66
  precision: 0.01
  spread: 4.24
  row: [Forest]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/ec-fmds
  kind: cell
  printed: 85.28±5.26
  value: 85.28
  precision: 0.01
  spread: 5.26
  row: [Forest]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/hef
  kind: cell
  printed: 81.59±5.29
  value: 81.59
  precision: 0.01
  spread: 5.29
  row: [Forest]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/lightgbm
  kind: cell
  printed: 86.66±6.19
  value: 86.66
  precision: 0.01
  spread: 6.19
  row: [Forest]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/murphy
  kind: cell
  printed: 85.48±5.93
  value: 85.48
  precision: 0.01
  spread: 5.93
  row: [Forest]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/our
  kind: cell
  printed: 89.48±4.37
  value: 89.48
  precision: 0.01
  spread: 4.37
  row: [Forest]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/xgboost
  kind: cell
  printed: 86.44±4.89
  value: 86.44
  precision: 0.01
  spread: 4.89
  row: [Forest]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/forest/yager
  kind: cell
  printed: 84.98±0.91
  value: 84.98
  precision: 0.01
  spread: 0.91
  row: [Forest]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/bhf
  kind: cell
  printed: 64.05±4.07
  value: 64.05
  precision: 0.01
  spread: 4.07
  row: [German]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/catboost
  kind: cell
  printed: 62.86±3.00
  value: 62.86
  precision: 0.01
  spread: 3.0
  row: [German]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/dempster
  kind: cell
  printed: 65.64±3.91
  value: 65.64
  precision: 0.01
  spread: 3.91
  row: [German]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/deng
  kind: cell
  printed: 63.55±3.26
  value: 63.55
  precision: 0.01
  spread: 3.26
  row: [German]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/dubois
  kind: cell
  printed: 66.26±3.61
  value: 66.26
  precision: 0.01
  spread: 3.61
  row: [German]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/ec-fmds
  kind: cell
  printed: 64.76±5.10
  value: 64.76
  precision: 0.01
  spread: 5.1
  row: [German]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/hef
  kind: cell
  printed: 64.43±3.80
  value: 64.43
  precision: 0.01
  spread: 3.8
  row: [German]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/lightgbm
  kind: cell
  printed: 65.05±3.93
  value: 65.05
  precision: 0.01
  spread: 3.93
  row: [German]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/murphy
  kind: cell
  printed: 66.57±3.08
  value: 66.57
  precision: 0.01
  spread: 3.08
  row: [German]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/our
  kind: cell
  printed: 74.67±4.54
  value: 74.67
  precision: 0.01
  spread: 4.54
  row: [German]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/xgboost
  kind: cell
  printed: 66.57±5.47
  value: 66.57
  precision: 0.01
  spread: 5.47
  row: [German]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/german/yager
  kind: cell
  printed: 64.81±3.20
  value: 64.81
  precision: 0.01
  spread: 3.2
  row: [German]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/bhf
  kind: cell
  printed: 80.01±6.28
  value: 80.01
  precision: 0.01
  spread: 6.28
  row: [Hfcr]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/catboost
  kind: cell
  printed: 73.17±5.71
  value: 73.17
  precision: 0.01
  spread: 5.71
  row: [Hfcr]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/dempster
  kind: cell
  printed: 79.20±10.48
  value: 79.2
  precision: 0.01
  spread: 10.48
  row: [Hfcr]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/deng
  kind: cell
  printed: 81.01±4.07
  value: 81.01
  precision: 0.01
  spread: 4.07
  row: [Hfcr]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/dubois
  kind: cell
  printed: 77.45±9.89
  value: 77.45
  precision: 0.01
  spread: 9.89
  row: [Hfcr]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/ec-fmds
  kind: cell
  printed: 82.46±7.00
  value: 82.46
  precision: 0.01
  spread: 7.0
  row: [Hfcr]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/hef
  kind: cell
  printed: 75.38±9.34
  value: 75.38
  precision: 0.01
  spread: 9.34
  row: [Hfcr]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/lightgbm
  kind: cell
  printed: 81.79±9.62
  value: 81.79
  precision: 0.01
  spread: 9.62
  row: [Hfcr]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/murphy
  kind: cell
  printed: 80.12±7.78
  value: 80.12
  precision: 0.01
  spread: 7.78
  row: [Hfcr]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/our
  kind: cell
  printed: 83.77±2.84
  value: 83.77
  precision: 0.01
  spread: 2.84
  row: [Hfcr]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/xgboost
  kind: cell
  printed: 76.91±10.66
  value: 76.91
  precision: 0.01
  spread: 10.66
  row: [Hfcr]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/hfcr/yager
  kind: cell
  printed: 78.69±7.58
  value: 78.69
  precision: 0.01
  spread: 7.58
  row: [Hfcr]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/bhf
  kind: cell
  printed: 87.24±5.37
  value: 87.24
  precision: 0.01
  spread: 5.37
  row: [Ionosphere]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/catboost
  kind: cell
  printed: 87.27±3.90
  value: 87.27
  precision: 0.01
  spread: 3.9
  row: [Ionosphere]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/dempster
  kind: cell
  printed: 90.60±5.10
  value: 90.6
  precision: 0.01
  spread: 5.1
  row: [Ionosphere]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/deng
  kind: cell
  printed: 91.50±4.13
  value: 91.5
  precision: 0.01
  spread: 4.13
  row: [Ionosphere]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/dubois
  kind: cell
  printed: 88.60±3.98
  value: 88.6
  precision: 0.01
  spread: 3.98
  row: [Ionosphere]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/ec-fmds
  kind: cell
  printed: 90.99±5.66
  value: 90.99
  precision: 0.01
  spread: 5.66
  row: [Ionosphere]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/hef
  kind: cell
  printed: 90.33±4.66
  value: 90.33
  precision: 0.01
  spread: 4.66
  row: [Ionosphere]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/lightgbm
  kind: cell
  printed: 89.71±3.87
  value: 89.71
  precision: 0.01
  spread: 3.87
  row: [Ionosphere]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/murphy
  kind: cell
  printed: 92.09±3.90
  value: 92.09
  precision: 0.01
  spread: 3.9
  row: [Ionosphere]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/our
  kind: cell
  printed: 93.60±5.68
  value: 93.6
  precision: 0.01
  spread: 5.68
  row: [Ionosphere]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/xgboost
  kind: cell
  printed: 87.67±5.00
  value: 87.67
  precision: 0.01
  spread: 5.0
  row: [Ionosphere]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ionosphere/yager
  kind: cell
  printed: 88.84±5.73
  value: 88.84
  precision: 0.01
  spread: 5.73
  row: [Ionosphere]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/bhf
  kind: cell
  printed: 96.69±2.06
  value: 96.69
  precision: 0.01
  spread: 2.06
  row: [ISPY]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/catboost
  kind: cell
  printed: 98.27±2.00
  value: 98.27
  precision: 0.01
  spread: 2.0
  row: [ISPY]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/dempster
  kind: cell
  printed: 93.36±5.16
  value: 93.36
  precision: 0.01
  spread: 5.16
  row: [ISPY]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/deng
  kind: cell
  printed: 93.61±3.26
  value: 93.61
  precision: 0.01
  spread: 3.26
  row: [ISPY]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/dubois
  kind: cell
  printed: 92.97±5.18
  value: 92.97
  precision: 0.01
  spread: 5.18
  row: [ISPY]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/ec-fmds
  kind: cell
  printed: 90.98±9.41
  value: 90.98
  precision: 0.01
  spread: 9.41
  row: [ISPY]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/hef
  kind: cell
  printed: 87.17±8.53
  value: 87.17
  precision: 0.01
  spread: 8.53
  row: [ISPY]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/lightgbm
  kind: cell
  printed: 98.27±2.00
  value: 98.27
  precision: 0.01
  spread: 2.0
  row: [ISPY]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/murphy
  kind: cell
  printed: 97.31±2.03
  value: 97.31
  precision: 0.01
  spread: 2.03
  row: [ISPY]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/our
  kind: cell
  printed: 96.16±3.48
  value: 96.16
  precision: 0.01
  spread: 3.48
  row: [ISPY]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/xgboost
  kind: cell
  printed: 98.27±2.00
  value: 98.27
  precision: 0.01
  spread: 2.0
  row: [ISPY]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/ispy/yager
  kind: cell
  printed: 86.32±7.08
  value: 86.32
  precision: 0.01
  spread: 7.08
  row: [ISPY]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/bhf
  kind: cell
  printed: 71.52±1.85
  value: 71.52
  precision: 0.01
  spread: 1.85
  row: [Sonar]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/catboost
  kind: cell
  printed: 72.35±5.00
  value: 72.35
  precision: 0.01
  spread: 5.0
  row: [Sonar]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/dempster
  kind: cell
  printed: 69.45±5.06
  value: 69.45
  precision: 0.01
  spread: 5.06
  row: [Sonar]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/deng
  kind: cell
  printed: 77.14±4.76
  value: 77.14
  precision: 0.01
  spread: 4.76
  row: [Sonar]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/dubois
  kind: cell
  printed: 74.27±3.81
  value: 74.27
  precision: 0.01
  spread: 3.81
  row: [Sonar]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/ec-fmds
  kind: cell
  printed: 75.86±7.06
  value: 75.86
  precision: 0.01
  spread: 7.06
  row: [Sonar]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/hef
  kind: cell
  printed: 71.13±6.35
  value: 71.13
  precision: 0.01
  spread: 6.35
  row: [Sonar]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/lightgbm
  kind: cell
  printed: 77.59±5.89
  value: 77.59
  precision: 0.01
  spread: 5.89
  row: [Sonar]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/murphy
  kind: cell
  printed: 77.10±6.96
  value: 77.1
  precision: 0.01
  spread: 6.96
  row: [Sonar]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/our
  kind: cell
  printed: 90.84±12.01
  value: 90.84
  precision: 0.01
  spread: 12.01
  row: [Sonar]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/xgboost
  kind: cell
  printed: 75.34±3.31
  value: 75.34
  precision: 0.01
  spread: 3.31
  row: [Sonar]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sonar/yager
  kind: cell
  printed: 75.42±6.28
  value: 75.42
  precision: 0.01
  spread: 6.28
  row: [Sonar]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/bhf
  kind: cell
  printed: 76.57±4.02
  value: 76.57
  precision: 0.01
  spread: 4.02
  row: [Sports]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/catboost
  kind: cell
  printed: 77.33±1.63
  value: 77.33
  precision: 0.01
  spread: 1.63
  row: [Sports]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/dempster
  kind: cell
  printed: 74.59±3.48
  value: 74.59
  precision: 0.01
  spread: 3.48
  row: [Sports]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/deng
  kind: cell
  printed: 75.30±2.49
  value: 75.3
  precision: 0.01
  spread: 2.49
  row: [Sports]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/dubois
  kind: cell
  printed: 74.37±3.53
  value: 74.37
  precision: 0.01
  spread: 3.53
  row: [Sports]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/ec-fmds
  kind: cell
  printed: 77.54±3.28
  value: 77.54
  precision: 0.01
  spread: 3.28
  row: [Sports]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/hef
  kind: cell
  printed: 74.52±2.59
  value: 74.52
  precision: 0.01
  spread: 2.59
  row: [Sports]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/lightgbm
  kind: cell
  printed: 78.14±4.04
  value: 78.14
  precision: 0.01
  spread: 4.04
  row: [Sports]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/murphy
  kind: cell
  printed: 78.72±4.32
  value: 78.72
  precision: 0.01
  spread: 4.32
  row: [Sports]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/our
  kind: cell
  printed: 87.05±7.43
  value: 87.05
  precision: 0.01
  spread: 7.43
  row: [Sports]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/xgboost
  kind: cell
  printed: 76.87±1.44
  value: 76.87
  precision: 0.01
  spread: 1.44
  row: [Sports]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/sports/yager
  kind: cell
  printed: 71.72±4.03
  value: 71.72
  precision: 0.01
  spread: 4.03
  row: [Sports]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/bhf
  kind: cell
  printed: 67.25±2.22
  value: 67.25
  precision: 0.01
  spread: 2.22
  row: [Turkish]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/catboost
  kind: cell
  printed: 65.50±4.04
  value: 65.5
  precision: 0.01
  spread: 4.04
  row: [Turkish]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/dempster
  kind: cell
  printed: 67.75±5.85
  value: 67.75
  precision: 0.01
  spread: 5.85
  row: [Turkish]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/deng
  kind: cell
  printed: 67.25±3.59
  value: 67.25
  precision: 0.01
  spread: 3.59
  row: [Turkish]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/dubois
  kind: cell
  printed: 66.25±4.11
  value: 66.25
  precision: 0.01
  spread: 4.11
  row: [Turkish]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/ec-fmds
  kind: cell
  printed: 67.75±3.40
  value: 67.75
  precision: 0.01
  spread: 3.4
  row: [Turkish]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/hef
  kind: cell
  printed: 63.50±5.80
  value: 63.5
  precision: 0.01
  spread: 5.8
  row: [Turkish]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/lightgbm
  kind: cell
  printed: 78.25±2.50
  value: 78.25
  precision: 0.01
  spread: 2.5
  row: [Turkish]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/murphy
  kind: cell
  printed: 69.25±0.96
  value: 69.25
  precision: 0.01
  spread: 0.96
  row: [Turkish]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/our
  kind: cell
  printed: 86.00±14.21
  value: 86.0
  precision: 0.01
  spread: 14.21
  row: [Turkish]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/xgboost
  kind: cell
  printed: 74.50±4.80
  value: 74.5
  precision: 0.01
  spread: 4.8
  row: [Turkish]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/turkish/yager
  kind: cell
  printed: 66.50±7.59
  value: 66.5
  precision: 0.01
  spread: 7.59
  row: [Turkish]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/bhf
  kind: cell
  printed: 73.70±2.82
  value: 73.7
  precision: 0.01
  spread: 2.82
  row: [Vehicle]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/catboost
  kind: cell
  printed: 68.81±1.17
  value: 68.81
  precision: 0.01
  spread: 1.17
  row: [Vehicle]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/dempster
  kind: cell
  printed: 70.03±1.66
  value: 70.03
  precision: 0.01
  spread: 1.66
  row: [Vehicle]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/deng
  kind: cell
  printed: 73.14±1.48
  value: 73.14
  precision: 0.01
  spread: 1.48
  row: [Vehicle]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/dubois
  kind: cell
  printed: 71.21±4.16
  value: 71.21
  precision: 0.01
  spread: 4.16
  row: [Vehicle]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/ec-fmds
  kind: cell
  printed: 74.31±1.41
  value: 74.31
  precision: 0.01
  spread: 1.41
  row: [Vehicle]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/hef
  kind: cell
  printed: 68.63±2.37
  value: 68.63
  precision: 0.01
  spread: 2.37
  row: [Vehicle]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/lightgbm
  kind: cell
  printed: 73.26±2.05
  value: 73.26
  precision: 0.01
  spread: 2.05
  row: [Vehicle]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/murphy
  kind: cell
  printed: 74.13±2.70
  value: 74.13
  precision: 0.01
  spread: 2.7
  row: [Vehicle]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/our
  kind: cell
  printed: 78.06±8.00
  value: 78.06
  precision: 0.01
  spread: 8.0
  row: [Vehicle]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/xgboost
  kind: cell
  printed: 73.68±1.94
  value: 73.68
  precision: 0.01
  spread: 1.94
  row: [Vehicle]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/vehicle/yager
  kind: cell
  printed: 69.77±2.50
  value: 69.77
  precision: 0.01
  spread: 2.5
  row: [Vehicle]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/bhf
  kind: cell
  printed: 94.97±1.52
  value: 94.97
  precision: 0.01
  spread: 1.52
  row: [WDBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/catboost
  kind: cell
  printed: 93.65±2.13
  value: 93.65
  precision: 0.01
  spread: 2.13
  row: [WDBC]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/dempster
  kind: cell
  printed: 93.71±1.57
  value: 93.71
  precision: 0.01
  spread: 1.57
  row: [WDBC]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/deng
  kind: cell
  printed: 95.21±1.25
  value: 95.21
  precision: 0.01
  spread: 1.25
  row: [WDBC]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/dubois
  kind: cell
  printed: 93.10±0.96
  value: 93.1
  precision: 0.01
  spread: 0.96
  row: [WDBC]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/ec-fmds
  kind: cell
  printed: 94.55±1.64
  value: 94.55
  precision: 0.01
  spread: 1.64
  row: [WDBC]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/hef
  kind: cell
  printed: 93.71±2.28
  value: 93.71
  precision: 0.01
  spread: 2.28
  row: [WDBC]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/lightgbm
  kind: cell
  printed: 94.74±2.48
  value: 94.74
  precision: 0.01
  spread: 2.48
  row: [WDBC]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/murphy
  kind: cell
  printed: 94.31±2.13
  value: 94.31
  precision: 0.01
  spread: 2.13
  row: [WDBC]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/our
  kind: cell
  printed: 98.55±1.16
  value: 98.55
  precision: 0.01
  spread: 1.16
  row: [WDBC]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/xgboost
  kind: cell
  printed: 93.99±2.92
  value: 93.99
  precision: 0.01
  spread: 2.92
  row: [WDBC]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wdbc/yager
  kind: cell
  printed: 95.22±1.17
  value: 95.22
  precision: 0.01
  spread: 1.17
  row: [WDBC]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/bhf
  kind: cell
  printed: 93.73±4.53
  value: 93.73
  precision: 0.01
  spread: 4.53
  row: [Wine]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/catboost
  kind: cell
  printed: 95.24±3.45
  value: 95.24
  precision: 0.01
  spread: 3.45
  row: [Wine]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/dempster
  kind: cell
  printed: 93.49±5.80
  value: 93.49
  precision: 0.01
  spread: 5.8
  row: [Wine]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/deng
  kind: cell
  printed: 96.11±2.71
  value: 96.11
  precision: 0.01
  spread: 2.71
  row: [Wine]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/dubois
  kind: cell
  printed: 93.73±3.00
  value: 93.73
  precision: 0.01
  spread: 3.0
  row: [Wine]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/ec-fmds
  kind: cell
  printed: 94.78±5.31
  value: 94.78
  precision: 0.01
  spread: 5.31
  row: [Wine]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/hef
  kind: cell
  printed: 90.83±3.37
  value: 90.83
  precision: 0.01
  spread: 3.37
  row: [Wine]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/lightgbm
  kind: cell
  printed: 93.06±3.50
  value: 93.06
  precision: 0.01
  spread: 3.5
  row: [Wine]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/murphy
  kind: cell
  printed: 96.20±3.32
  value: 96.2
  precision: 0.01
  spread: 3.32
  row: [Wine]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/our
  kind: cell
  printed: 98.98±2.04
  value: 98.98
  precision: 0.01
  spread: 2.04
  row: [Wine]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/xgboost
  kind: cell
  printed: 93.53±2.47
  value: 93.53
  precision: 0.01
  spread: 2.47
  row: [Wine]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wine/yager
  kind: cell
  printed: 88.87±4.46
  value: 88.87
  precision: 0.01
  spread: 4.46
  row: [Wine]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/bhf/1
  kind: cell
  printed: 55.36±6.70
  value: 55.36
  precision: 0.01
  spread: 6.7
  row: [WPBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/bhf/2
  kind: cell
  printed: 84.88±10.30
  value: 84.88
  precision: 0.01
  spread: 10.3
  row: [WPBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/catboost
  kind: cell
  printed: 63.12±10.62
  value: 63.12
  precision: 0.01
  spread: 10.62
  row: [WPBC]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/dempster
  kind: cell
  printed: 57.95±5.95
  value: 57.95
  precision: 0.01
  spread: 5.95
  row: [WPBC]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/deng
  kind: cell
  printed: 55.00±8.74
  value: 55.0
  precision: 0.01
  spread: 8.74
  row: [WPBC]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/dubois
  kind: cell
  printed: 55.50±7.72
  value: 55.5
  precision: 0.01
  spread: 7.72
  row: [WPBC]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/ec-fmds
  kind: cell
  printed: 60.76±9.73
  value: 60.76
  precision: 0.01
  spread: 9.73
  row: [WPBC]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/hef
  kind: cell
  printed: 57.24±7.37
  value: 57.24
  precision: 0.01
  spread: 7.37
  row: [WPBC]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/lightgbm
  kind: cell
  printed: 60.09±5.80
  value: 60.09
  precision: 0.01
  spread: 5.8
  row: [WPBC]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/murphy
  kind: cell
  printed: 56.26±5.99
  value: 56.26
  precision: 0.01
  spread: 5.99
  row: [WPBC]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/our
  kind: cell
  printed: 80.93±20.04
  value: 80.93
  precision: 0.01
  spread: 20.04
  row: [WPBC]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/xgboost
  kind: cell
  printed: 62.48±7.71
  value: 62.48
  precision: 0.01
  spread: 7.71
  row: [WPBC]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/wpbc/yager
  kind: cell
  printed: 55.23±5.76
  value: 55.23
  precision: 0.01
  spread: 5.76
  row: [WPBC]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/catboost
  kind: cell
  printed: 82.74±9.76
  value: 82.74
  precision: 0.01
  spread: 9.76
  row: [Zoo]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/dempster
  kind: cell
  printed: 90.12±10.78
  value: 90.12
  precision: 0.01
  spread: 10.78
  row: [Zoo]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/deng
  kind: cell
  printed: 85.60±14.13
  value: 85.6
  precision: 0.01
  spread: 14.13
  row: [Zoo]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/dubois
  kind: cell
  printed: 85.36±9.43
  value: 85.36
  precision: 0.01
  spread: 9.43
  row: [Zoo]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/ec-fmds
  kind: cell
  printed: 83.93±12.20
  value: 83.93
  precision: 0.01
  spread: 12.2
  row: [Zoo]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/hef
  kind: cell
  printed: 81.43±3.50
  value: 81.43
  precision: 0.01
  spread: 3.5
  row: [Zoo]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/lightgbm
  kind: cell
  printed: 75.60±4.91
  value: 75.6
  precision: 0.01
  spread: 4.91
  row: [Zoo]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/murphy
  kind: cell
  printed: 82.74±12.20
  value: 82.74
  precision: 0.01
  spread: 12.2
  row: [Zoo]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/our
  kind: cell
  printed: 94.64±10.71
  value: 94.64
  precision: 0.01
  spread: 10.71
  row: [Zoo]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/xgboost
  kind: cell
  printed: 85.71±5.83
  value: 85.71
  precision: 0.01
  spread: 5.83
  row: [Zoo]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a3/zoo/yager
  kind: cell
  printed: 85.36±17.70
  value: 85.36
  precision: 0.01
  spread: 17.7
  row: [Zoo]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 677}
- id: table-a4/accent/bhf
  kind: cell
  printed: 62.90±4.48
  value: 62.9
  precision: 0.01
  spread: 4.48
  row: [Accent]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/catboost
  kind: cell
  printed: 44.45±7.66
  value: 44.45
  precision: 0.01
  spread: 7.66
  row: [Accent]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/dempster
  kind: cell
  printed: 59.40±7.33
  value: 59.4
  precision: 0.01
  spread: 7.33
  row: [Accent]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/deng
  kind: cell
  printed: 61.94±4.29
  value: 61.94
  precision: 0.01
  spread: 4.29
  row: [Accent]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/dubois
  kind: cell
  printed: 59.94±3.02
  value: 59.94
  precision: 0.01
  spread: 3.02
  row: [Accent]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/ec-fmds
  kind: cell
  printed: 60.81±1.79
  value: 60.81
  precision: 0.01
  spread: 1.79
  row: [Accent]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/hef
  kind: cell
  printed: 49.54±7.05
  value: 49.54
  precision: 0.01
  spread: 7.05
  row: [Accent]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/lightgbm
  kind: cell
  printed: 63.15±6.40
  value: 63.15
  precision: 0.01
  spread: 6.4
  row: [Accent]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/murphy
  kind: cell
  printed: 59.06±6.93
  value: 59.06
  precision: 0.01
  spread: 6.93
  row: [Accent]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/our
  kind: cell
  printed: 68.33±14.48
  value: 68.33
  precision: 0.01
  spread: 14.48
  row: [Accent]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/xgboost
  kind: cell
  printed: 64.44±6.79
  value: 64.44
  precision: 0.01
  spread: 6.79
  row: [Accent]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/accent/yager
  kind: cell
  printed: 54.58±8.38
  value: 54.58
  precision: 0.01
  spread: 8.38
  row: [Accent]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/bhf
  kind: cell
  printed: 35.48±7.32
  value: 35.48
  precision: 0.01
  spread: 7.32
  row: [BMNP]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/catboost
  kind: cell
  printed: 36.06±4.25
  value: 36.06
  precision: 0.01
  spread: 4.25
  row: [BMNP]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/dempster
  kind: cell
  printed: 35.30±14.95
  value: 35.3
  precision: 0.01
  spread: 14.95
  row: [BMNP]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/deng
  kind: cell
  printed: 43.54±4.79
  value: 43.54
  precision: 0.01
  spread: 4.79
  row: [BMNP]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/dubois
  kind: cell
  printed: 42.77±11.46
  value: 42.77
  precision: 0.01
  spread: 11.46
  row: [BMNP]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/ec-fmds
  kind: cell
  printed: 40.05±7.24
  value: 40.05
  precision: 0.01
  spread: 7.24
  row: [BMNP]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/hef
  kind: cell
  printed: 37.91±13.18
  value: 37.91
  precision: 0.01
  spread: 13.18
  row: [BMNP]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/lightgbm
  kind: cell
  printed: 40.53±6.06
  value: 40.53
  precision: 0.01
  spread: 6.06
  row: [BMNP]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/murphy
  kind: cell
  printed: 44.73±19.78
  value: 44.73
  precision: 0.01
  spread: 19.78
  row: [BMNP]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/our
  kind: cell
  printed: 68.34±38.34
  value: 68.34
  precision: 0.01
  spread: 38.34
  row: [BMNP]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/xgboost
  kind: cell
  printed: 44.39±10.32
  value: 44.39
  precision: 0.01
  spread: 10.32
  row: [BMNP]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/bmnp/yager
  kind: cell
  printed: 39.91±8.39
  value: 39.91
  precision: 0.01
  spread: 8.39
  row: [BMNP]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/bhf
  kind: cell
  printed: 95.57±0.82
  value: 95.57
  precision: 0.01
  spread: 0.82
  row: [Diabetes]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/catboost
  kind: cell
  printed: 92.76±2.36
  value: 92.76
  precision: 0.01
  spread: 2.36
  row: [Diabetes]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/dempster
  kind: cell
  printed: 93.62±1.90
  value: 93.62
  precision: 0.01
  spread: 1.9
  row: [Diabetes]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/deng
  kind: cell
  printed: 95.38±3.52
  value: 95.38
  precision: 0.01
  spread: 3.52
  row: [Diabetes]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/dubois
  kind: cell
  printed: 96.59±1.48
  value: 96.59
  precision: 0.01
  spread: 1.48
  row: [Diabetes]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/ec-fmds
  kind: cell
  printed: 97.17±0.81
  value: 97.17
  precision: 0.01
  spread: 0.81
  row: [Diabetes]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/hef
  kind: cell
  printed: 96.58±1.76
  value: 96.58
  precision: 0.01
  spread: 1.76
  row: [Diabetes]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/lightgbm
  kind: cell
  printed: 90.62±1.42
  value: 90.62
  precision: 0.01
  spread: 1.42
  row: [Diabetes]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/murphy
  kind: cell
  printed: 94.78±0.98
  value: 94.78
  precision: 0.01
  spread: 0.98
  row: [Diabetes]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/our
  kind: cell
  printed: 97.58±1.31
  value: 97.58
  precision: 0.01
  spread: 1.31
  row: [Diabetes]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/xgboost
  kind: cell
  printed: 93.98±2.59
  value: 93.98
  precision: 0.01
  spread: 2.59
  row: [Diabetes]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/diabetes/yager
  kind: cell
  printed: 95.78±0.74
  value: 95.78
  precision: 0.01
  spread: 0.74
  row: [Diabetes]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/bhf
  kind: cell
  printed: 83.90±3.72
  value: 83.9
  precision: 0.01
  spread: 3.72
  row: [Forest]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/catboost
  kind: cell
  printed: 85.80±4.27
  value: 85.8
  precision: 0.01
  spread: 4.27
  row: [Forest]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/dempster
  kind: cell
  printed: 85.59±4.75
  value: 85.59
  precision: 0.01
  spread: 4.75
  row: [Forest]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/deng
  kind: cell
  printed: 85.22±3.45
  value: 85.22
  precision: 0.01
  spread: 3.45
  row: [Forest]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/dubois
  kind: cell
  printed: 86.66±3.17
  value: 86.66
  precision: 0.01
  spread: 3.17
  row: [Forest]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/ec-fmds
  kind: cell
  printed: 85.00±4.00
  value: 85.0
  precision: 0.01
  spread: 4.0
  row: [Forest]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/hef
  kind: cell
  printed: 82.50±4.55
  value: 82.5
  precision: 0.01
  spread: 4.55
  row: [Forest]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/lightgbm
  kind: cell
  printed: 87.20±5.32
  value: 87.2
  precision: 0.01
  spread: 5.32
  row: [Forest]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/murphy
  kind: cell
  printed: 84.93±4.93
  value: 84.93
  precision: 0.01
  spread: 4.93
  row: [Forest]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/our
  kind: cell
  printed: 88.77±5.44
  value: 88.77
  precision: 0.01
  spread: 5.44
  row: [Forest]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/xgboost
  kind: cell
  printed: 87.25±4.04
  value: 87.25
  precision: 0.01
  spread: 4.04
  row: [Forest]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/forest/yager
  kind: cell
  printed: 84.57±1.26
  value: 84.57
  precision: 0.01
  spread: 1.26
  row: [Forest]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/bhf
  kind: cell
  printed: 62.62±3.01
  value: 62.62
  precision: 0.01
  spread: 3.01
  row: [German]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/catboost
  kind: cell
  printed: 63.75±3.39
  value: 63.75
  precision: 0.01
  spread: 3.39
  row: [German]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/dempster
  kind: cell
  printed: 65.02±4.14
  value: 65.02
  precision: 0.01
  spread: 4.14
  row: [German]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/deng
  kind: cell
  printed: 63.25±2.84
  value: 63.25
  precision: 0.01
  spread: 2.84
  row: [German]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/dubois
  kind: cell
  printed: 65.59±3.36
  value: 65.59
  precision: 0.01
  spread: 3.36
  row: [German]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/ec-fmds
  kind: cell
  printed: 64.25±4.90
  value: 64.25
  precision: 0.01
  spread: 4.9
  row: [German]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/hef
  kind: cell
  printed: 63.82±3.41
  value: 63.82
  precision: 0.01
  spread: 3.41
  row: [German]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/lightgbm
  kind: cell
  printed: 65.99±4.22
  value: 65.99
  precision: 0.01
  spread: 4.22
  row: [German]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/murphy
  kind: cell
  printed: 65.75±3.00
  value: 65.75
  precision: 0.01
  spread: 3.0
  row: [German]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/our
  kind: cell
  printed: 72.23±4.09
  value: 72.23
  precision: 0.01
  spread: 4.09
  row: [German]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/xgboost
  kind: cell
  printed: 67.24±5.58
  value: 67.24
  precision: 0.01
  spread: 5.58
  row: [German]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/german/yager
  kind: cell
  printed: 63.85±2.69
  value: 63.85
  precision: 0.01
  spread: 2.69
  row: [German]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/bhf
  kind: cell
  printed: 78.03±4.83
  value: 78.03
  precision: 0.01
  spread: 4.83
  row: [Hfcr]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/catboost
  kind: cell
  printed: 74.49±5.52
  value: 74.49
  precision: 0.01
  spread: 5.52
  row: [Hfcr]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/dempster
  kind: cell
  printed: 79.55±9.67
  value: 79.55
  precision: 0.01
  spread: 9.67
  row: [Hfcr]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/deng
  kind: cell
  printed: 79.52±4.83
  value: 79.52
  precision: 0.01
  spread: 4.83
  row: [Hfcr]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/dubois
  kind: cell
  printed: 77.68±9.49
  value: 77.68
  precision: 0.01
  spread: 9.49
  row: [Hfcr]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/ec-fmds
  kind: cell
  printed: 81.62±6.68
  value: 81.62
  precision: 0.01
  spread: 6.68
  row: [Hfcr]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/hef
  kind: cell
  printed: 75.79±8.70
  value: 75.79
  precision: 0.01
  spread: 8.7
  row: [Hfcr]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/lightgbm
  kind: cell
  printed: 82.25±9.16
  value: 82.25
  precision: 0.01
  spread: 9.16
  row: [Hfcr]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/murphy
  kind: cell
  printed: 79.55±7.25
  value: 79.55
  precision: 0.01
  spread: 7.25
  row: [Hfcr]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/our
  kind: cell
  printed: 82.63±4.09
  value: 82.63
  precision: 0.01
  spread: 4.09
  row: [Hfcr]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/xgboost
  kind: cell
  printed: 77.38±10.31
  value: 77.38
  precision: 0.01
  spread: 10.31
  row: [Hfcr]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/hfcr/yager
  kind: cell
  printed: 79.13±6.82
  value: 79.13
  precision: 0.01
  spread: 6.82
  row: [Hfcr]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/bhf
  kind: cell
  printed: 87.97±5.20
  value: 87.97
  precision: 0.01
  spread: 5.2
  row: [Ionosphere]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/catboost
  kind: cell
  printed: 88.19±3.77
  value: 88.19
  precision: 0.01
  spread: 3.77
  row: [Ionosphere]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/dempster
  kind: cell
  printed: 89.73±5.32
  value: 89.73
  precision: 0.01
  spread: 5.32
  row: [Ionosphere]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/deng
  kind: cell
  printed: 91.06±3.39
  value: 91.06
  precision: 0.01
  spread: 3.39
  row: [Ionosphere]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/dubois
  kind: cell
  printed: 88.08±3.87
  value: 88.08
  precision: 0.01
  spread: 3.87
  row: [Ionosphere]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/ec-fmds
  kind: cell
  printed: 91.01±5.27
  value: 91.01
  precision: 0.01
  spread: 5.27
  row: [Ionosphere]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/hef
  kind: cell
  printed: 89.37±4.07
  value: 89.37
  precision: 0.01
  spread: 4.07
  row: [Ionosphere]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/lightgbm
  kind: cell
  printed: 90.52±3.85
  value: 90.52
  precision: 0.01
  spread: 3.85
  row: [Ionosphere]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/murphy
  kind: cell
  printed: 92.50±3.66
  value: 92.5
  precision: 0.01
  spread: 3.66
  row: [Ionosphere]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/our
  kind: cell
  printed: 93.53±5.87
  value: 93.53
  precision: 0.01
  spread: 5.87
  row: [Ionosphere]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/xgboost
  kind: cell
  printed: 88.58±5.10
  value: 88.58
  precision: 0.01
  spread: 5.1
  row: [Ionosphere]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ionosphere/yager
  kind: cell
  printed: 88.67±6.19
  value: 88.67
  precision: 0.01
  spread: 6.19
  row: [Ionosphere]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/bhf
  kind: cell
  printed: 95.91±2.30
  value: 95.91
  precision: 0.01
  spread: 2.3
  row: [ISPY]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/catboost
  kind: cell
  printed: 98.79±1.40
  value: 98.79
  precision: 0.01
  spread: 1.4
  row: [ISPY]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/dempster
  kind: cell
  printed: 94.42±3.89
  value: 94.42
  precision: 0.01
  spread: 3.89
  row: [ISPY]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/deng
  kind: cell
  printed: 94.02±2.44
  value: 94.02
  precision: 0.01
  spread: 2.44
  row: [ISPY]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/dubois
  kind: cell
  printed: 92.85±4.33
  value: 92.85
  precision: 0.01
  spread: 4.33
  row: [ISPY]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/ec-fmds
  kind: cell
  printed: 91.03±11.58
  value: 91.03
  precision: 0.01
  spread: 11.58
  row: [ISPY]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/hef
  kind: cell
  printed: 89.56±8.02
  value: 89.56
  precision: 0.01
  spread: 8.02
  row: [ISPY]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/lightgbm
  kind: cell
  printed: 98.79±1.40
  value: 98.79
  precision: 0.01
  spread: 1.4
  row: [ISPY]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/murphy
  kind: cell
  printed: 97.09±2.23
  value: 97.09
  precision: 0.01
  spread: 2.23
  row: [ISPY]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/our
  kind: cell
  printed: 93.46±5.68
  value: 93.46
  precision: 0.01
  spread: 5.68
  row: [ISPY]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/xgboost
  kind: cell
  printed: 98.79±1.40
  value: 98.79
  precision: 0.01
  spread: 1.4
  row: [ISPY]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/ispy/yager
  kind: cell
  printed: 87.07±5.50
  value: 87.07
  precision: 0.01
  spread: 5.5
  row: [ISPY]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/bhf
  kind: cell
  printed: 71.49±1.82
  value: 71.49
  precision: 0.01
  spread: 1.82
  row: [Sonar]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/catboost
  kind: cell
  printed: 72.05±5.51
  value: 72.05
  precision: 0.01
  spread: 5.51
  row: [Sonar]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/dempster
  kind: cell
  printed: 68.61±4.97
  value: 68.61
  precision: 0.01
  spread: 4.97
  row: [Sonar]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/deng
  kind: cell
  printed: 77.18±4.74
  value: 77.18
  precision: 0.01
  spread: 4.74
  row: [Sonar]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/dubois
  kind: cell
  printed: 73.90±4.10
  value: 73.9
  precision: 0.01
  spread: 4.1
  row: [Sonar]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/ec-fmds
  kind: cell
  printed: 75.77±7.04
  value: 75.77
  precision: 0.01
  spread: 7.04
  row: [Sonar]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/hef
  kind: cell
  printed: 70.55±5.92
  value: 70.55
  precision: 0.01
  spread: 5.92
  row: [Sonar]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/lightgbm
  kind: cell
  printed: 77.63±6.03
  value: 77.63
  precision: 0.01
  spread: 6.03
  row: [Sonar]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/murphy
  kind: cell
  printed: 76.89±6.89
  value: 76.89
  precision: 0.01
  spread: 6.89
  row: [Sonar]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/our
  kind: cell
  printed: 90.85±12.09
  value: 90.85
  precision: 0.01
  spread: 12.09
  row: [Sonar]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/xgboost
  kind: cell
  printed: 75.33±3.32
  value: 75.33
  precision: 0.01
  spread: 3.32
  row: [Sonar]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sonar/yager
  kind: cell
  printed: 75.37±6.34
  value: 75.37
  precision: 0.01
  spread: 6.34
  row: [Sonar]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/bhf
  kind: cell
  printed: 76.19±3.65
  value: 76.19
  precision: 0.01
  spread: 3.65
  row: [Sports]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/catboost
  kind: cell
  printed: 78.07±1.77
  value: 78.07
  precision: 0.01
  spread: 1.77
  row: [Sports]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/dempster
  kind: cell
  printed: 75.42±3.39
  value: 75.42
  precision: 0.01
  spread: 3.39
  row: [Sports]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/deng
  kind: cell
  printed: 75.27±1.80
  value: 75.27
  precision: 0.01
  spread: 1.8
  row: [Sports]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/dubois
  kind: cell
  printed: 74.79±3.50
  value: 74.79
  precision: 0.01
  spread: 3.5
  row: [Sports]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/ec-fmds
  kind: cell
  printed: 77.58±3.12
  value: 77.58
  precision: 0.01
  spread: 3.12
  row: [Sports]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/hef
  kind: cell
  printed: 74.87±2.61
  value: 74.87
  precision: 0.01
  spread: 2.61
  row: [Sports]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/lightgbm
  kind: cell
  printed: 78.53±3.78
  value: 78.53
  precision: 0.01
  spread: 3.78
  row: [Sports]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/murphy
  kind: cell
  printed: 78.73±4.23
  value: 78.73
  precision: 0.01
  spread: 4.23
  row: [Sports]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/our
  kind: cell
  printed: 86.84±7.56
  value: 86.84
  precision: 0.01
  spread: 7.56
  row: [Sports]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/xgboost
  kind: cell
  printed: 77.23±1.56
  value: 77.23
  precision: 0.01
  spread: 1.56
  row: [Sports]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/sports/yager
  kind: cell
  printed: 72.11±3.99
  value: 72.11
  precision: 0.01
  spread: 3.99
  row: [Sports]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/bhf
  kind: cell
  printed: 66.65±1.90
  value: 66.65
  precision: 0.01
  spread: 1.9
  row: [Turkish]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/catboost
  kind: cell
  printed: 65.42±4.12
  value: 65.42
  precision: 0.01
  spread: 4.12
  row: [Turkish]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/dempster
  kind: cell
  printed: 66.94±6.13
  value: 66.94
  precision: 0.01
  spread: 6.13
  row: [Turkish]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/deng
  kind: cell
  printed: 66.75±3.81
  value: 66.75
  precision: 0.01
  spread: 3.81
  row: [Turkish]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/dubois
  kind: cell
  printed: 66.14±4.06
  value: 66.14
  precision: 0.01
  spread: 4.06
  row: [Turkish]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/ec-fmds
  kind: cell
  printed: 67.20±3.34
  value: 67.2
  precision: 0.01
  spread: 3.34
  row: [Turkish]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/hef
  kind: cell
  printed: 63.61±5.73
  value: 63.61
  precision: 0.01
  spread: 5.73
  row: [Turkish]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/lightgbm
  kind: cell
  printed: 78.19±2.30
  value: 78.19
  precision: 0.01
  spread: 2.3
  row: [Turkish]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/murphy
  kind: cell
  printed: 69.10±1.14
  value: 69.1
  precision: 0.01
  spread: 1.14
  row: [Turkish]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/our
  kind: cell
  printed: 85.92±14.38
  value: 85.92
  precision: 0.01
  spread: 14.38
  row: [Turkish]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/xgboost
  kind: cell
  printed: 74.28±4.40
  value: 74.28
  precision: 0.01
  spread: 4.4
  row: [Turkish]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/turkish/yager
  kind: cell
  printed: 66.90±7.31
  value: 66.9
  precision: 0.01
  spread: 7.31
  row: [Turkish]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/bhf
  kind: cell
  printed: 73.23±3.20
  value: 73.23
  precision: 0.01
  spread: 3.2
  row: [Vehicle]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/catboost
  kind: cell
  printed: 67.23±0.86
  value: 67.23
  precision: 0.01
  spread: 0.86
  row: [Vehicle]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/dempster
  kind: cell
  printed: 68.99±1.77
  value: 68.99
  precision: 0.01
  spread: 1.77
  row: [Vehicle]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/deng
  kind: cell
  printed: 72.51±1.58
  value: 72.51
  precision: 0.01
  spread: 1.58
  row: [Vehicle]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/dubois
  kind: cell
  printed: 70.68±4.62
  value: 70.68
  precision: 0.01
  spread: 4.62
  row: [Vehicle]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/ec-fmds
  kind: cell
  printed: 73.77±1.53
  value: 73.77
  precision: 0.01
  spread: 1.53
  row: [Vehicle]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/hef
  kind: cell
  printed: 66.68±2.45
  value: 66.68
  precision: 0.01
  spread: 2.45
  row: [Vehicle]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/lightgbm
  kind: cell
  printed: 72.34±2.42
  value: 72.34
  precision: 0.01
  spread: 2.42
  row: [Vehicle]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/murphy
  kind: cell
  printed: 73.54±2.80
  value: 73.54
  precision: 0.01
  spread: 2.8
  row: [Vehicle]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/our
  kind: cell
  printed: 77.22±8.35
  value: 77.22
  precision: 0.01
  spread: 8.35
  row: [Vehicle]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/xgboost
  kind: cell
  printed: 73.18±1.90
  value: 73.18
  precision: 0.01
  spread: 1.9
  row: [Vehicle]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/vehicle/yager
  kind: cell
  printed: 68.57±2.84
  value: 68.57
  precision: 0.01
  spread: 2.84
  row: [Vehicle]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/bhf
  kind: cell
  printed: 94.93±1.64
  value: 94.93
  precision: 0.01
  spread: 1.64
  row: [WDBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/catboost
  kind: cell
  printed: 94.10±2.01
  value: 94.1
  precision: 0.01
  spread: 2.01
  row: [WDBC]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/dempster
  kind: cell
  printed: 93.30±1.79
  value: 93.3
  precision: 0.01
  spread: 1.79
  row: [WDBC]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/deng
  kind: cell
  printed: 95.13±1.42
  value: 95.13
  precision: 0.01
  spread: 1.42
  row: [WDBC]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/dubois
  kind: cell
  printed: 92.73±1.08
  value: 92.73
  precision: 0.01
  spread: 1.08
  row: [WDBC]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/ec-fmds
  kind: cell
  printed: 94.39±1.76
  value: 94.39
  precision: 0.01
  spread: 1.76
  row: [WDBC]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/hef
  kind: cell
  printed: 93.31±2.72
  value: 93.31
  precision: 0.01
  spread: 2.72
  row: [WDBC]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/lightgbm
  kind: cell
  printed: 94.77±3.10
  value: 94.77
  precision: 0.01
  spread: 3.1
  row: [WDBC]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/murphy
  kind: cell
  printed: 94.53±2.44
  value: 94.53
  precision: 0.01
  spread: 2.44
  row: [WDBC]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/our
  kind: cell
  printed: 98.32±1.12
  value: 98.32
  precision: 0.01
  spread: 1.12
  row: [WDBC]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/xgboost
  kind: cell
  printed: 93.67±3.19
  value: 93.67
  precision: 0.01
  spread: 3.19
  row: [WDBC]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wdbc/yager
  kind: cell
  printed: 94.78±1.05
  value: 94.78
  precision: 0.01
  spread: 1.05
  row: [WDBC]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/bhf
  kind: cell
  printed: 93.28±4.98
  value: 93.28
  precision: 0.01
  spread: 4.98
  row: [Wine]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/catboost
  kind: cell
  printed: 95.08±3.76
  value: 95.08
  precision: 0.01
  spread: 3.76
  row: [Wine]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/dempster
  kind: cell
  printed: 93.62±5.32
  value: 93.62
  precision: 0.01
  spread: 5.32
  row: [Wine]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/deng
  kind: cell
  printed: 95.63±3.10
  value: 95.63
  precision: 0.01
  spread: 3.1
  row: [Wine]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/dubois
  kind: cell
  printed: 93.48±3.00
  value: 93.48
  precision: 0.01
  spread: 3.0
  row: [Wine]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/ec-fmds
  kind: cell
  printed: 94.38±5.90
  value: 94.38
  precision: 0.01
  spread: 5.9
  row: [Wine]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/hef
  kind: cell
  printed: 90.46±3.99
  value: 90.46
  precision: 0.01
  spread: 3.99
  row: [Wine]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/lightgbm
  kind: cell
  printed: 92.71±3.83
  value: 92.71
  precision: 0.01
  spread: 3.83
  row: [Wine]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/murphy
  kind: cell
  printed: 95.87±3.85
  value: 95.87
  precision: 0.01
  spread: 3.85
  row: [Wine]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/our
  kind: cell
  printed: 98.92±2.17
  value: 98.92
  precision: 0.01
  spread: 2.17
  row: [Wine]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/xgboost
  kind: cell
  printed: 93.35±2.97
  value: 93.35
  precision: 0.01
  spread: 2.97
  row: [Wine]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wine/yager
  kind: cell
  printed: 88.67±4.58
  value: 88.67
  precision: 0.01
  spread: 4.58
  row: [Wine]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/bhf
  kind: cell
  printed: 55.41±7.19
  value: 55.41
  precision: 0.01
  spread: 7.19
  row: [WPBC]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/catboost
  kind: cell
  printed: 63.27±12.49
  value: 63.27
  precision: 0.01
  spread: 12.49
  row: [WPBC]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/dempster
  kind: cell
  printed: 58.14±6.87
  value: 58.14
  precision: 0.01
  spread: 6.87
  row: [WPBC]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/deng
  kind: cell
  printed: 55.27±9.03
  value: 55.27
  precision: 0.01
  spread: 9.03
  row: [WPBC]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/dubois
  kind: cell
  printed: 55.01±9.58
  value: 55.01
  precision: 0.01
  spread: 9.58
  row: [WPBC]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/ec-fmds
  kind: cell
  printed: 60.38±9.13
  value: 60.38
  precision: 0.01
  spread: 9.13
  row: [WPBC]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/hef
  kind: cell
  printed: 57.02±8.81
  value: 57.02
  precision: 0.01
  spread: 8.81
  row: [WPBC]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/lightgbm
  kind: cell
  printed: 60.67±6.64
  value: 60.67
  precision: 0.01
  spread: 6.64
  row: [WPBC]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/murphy
  kind: cell
  printed: 56.06±6.16
  value: 56.06
  precision: 0.01
  spread: 6.16
  row: [WPBC]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/our
  kind: cell
  printed: 76.62±17.67
  value: 76.62
  precision: 0.01
  spread: 17.67
  row: [WPBC]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/xgboost
  kind: cell
  printed: 62.51±6.72
  value: 62.51
  precision: 0.01
  spread: 6.72
  row: [WPBC]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/wpbc/yager
  kind: cell
  printed: 54.69±6.52
  value: 54.69
  precision: 0.01
  spread: 6.52
  row: [WPBC]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/bhf
  kind: cell
  printed: 80.38±13.36
  value: 80.38
  precision: 0.01
  spread: 13.36
  row: [Zoo]
  column: [BHF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/catboost
  kind: cell
  printed: 81.28±11.22
  value: 81.28
  precision: 0.01
  spread: 11.22
  row: [Zoo]
  column: [CatBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/dempster
  kind: cell
  printed: 88.86±12.64
  value: 88.86
  precision: 0.01
  spread: 12.64
  row: [Zoo]
  column: [Dempster]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/deng
  kind: cell
  printed: 83.82±15.59
  value: 83.82
  precision: 0.01
  spread: 15.59
  row: [Zoo]
  column: [Deng]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/dubois
  kind: cell
  printed: 82.28±10.43
  value: 82.28
  precision: 0.01
  spread: 10.43
  row: [Zoo]
  column: [Dubois]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/ec-fmds
  kind: cell
  printed: 79.78±15.17
  value: 79.78
  precision: 0.01
  spread: 15.17
  row: [Zoo]
  column: [EC-FMDS]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/hef
  kind: cell
  printed: 76.57±3.18
  value: 76.57
  precision: 0.01
  spread: 3.18
  row: [Zoo]
  column: [HEF]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/lightgbm
  kind: cell
  printed: 71.99±8.23
  value: 71.99
  precision: 0.01
  spread: 8.23
  row: [Zoo]
  column: [LightGBM]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/murphy
  kind: cell
  printed: 80.71±13.46
  value: 80.71
  precision: 0.01
  spread: 13.46
  row: [Zoo]
  column: [Murphy]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/our
  kind: cell
  printed: 92.86±14.29
  value: 92.86
  precision: 0.01
  spread: 14.29
  row: [Zoo]
  column: [Our]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/xgboost
  kind: cell
  printed: 82.01±7.35
  value: 82.01
  precision: 0.01
  spread: 7.35
  row: [Zoo]
  column: [XGBoost]
  part: appendix
  position: {file: paper.md, line: 680}
- id: table-a4/zoo/yager
  kind: cell
  printed: 83.23±20.70
  value: 83.23
  precision: 0.01
  spread: 20.7
  row: [Zoo]
  column: [Yager]
  part: appendix
  position: {file: paper.md, line: 680}
- id: figure-b1
  kind: figure
  part: appendix
  position: {file: paper.md, line: 685}
- id: figure-b2
  kind: figure
  part: appendix
  position: {file: paper.md, line: 688}
- id: figure-b3
  kind: figure
  part: appendix
  position: {file: paper.md, line: 691}
- id: abstract/f1
  kind: number
  printed: '85.78'
  value: 85.78
  precision: 0.01
  row: [F1]
  position: {file: paper.md, line: 12}
- id: abstract/auc
  kind: number
  printed: '93.30'
  value: 93.3
  precision: 0.01
  row: [AUC]
  position: {file: paper.md, line: 12}
- id: setting/random-seed
  kind: hyperparameter
  printed: '42'
  value: 42.0
  precision: 1.0
  row: [random seed]
  position: {file: paper.md, line: 544}
- id: text/noise/value
  kind: number
  printed: 5%
  value: 5.0
  precision: 1.0
  unit: '%'
  row: [value]
  position: {file: paper.md, line: 597}
- id: text/noise/value-2
  kind: number
  printed: 20%
  value: 20.0
  precision: 1.0
  unit: '%'
  row: [value]
  position: {file: paper.md, line: 597}
- id: text/ablation-study/f1
  kind: number
  printed: 1.54%
  value: 1.54
  precision: 0.01
  unit: '%'
  row: [F1]
  position: {file: paper.md, line: 642}
- id: text/ablation-study/f1-2
  kind: number
  printed: 1.98%
  value: 1.98
  precision: 0.01
  unit: '%'
  row: [F1]
  position: {file: paper.md, line: 642}
- id: text/ablation-study/auc
  kind: number
  printed: 2.05%
  value: 2.05
  precision: 0.01
  unit: '%'
  row: [AUC]
  position: {file: paper.md, line: 642}
- id: text/ablation-study/auc-2
  kind: number
  printed: 1.57%
  value: 1.57
  precision: 0.01
  unit: '%'
  row: [AUC]
  position: {file: paper.md, line: 642}
amendments:
- action: add
  claim: text/example1
  kind: ordering
  position:
    file: paper.md
    line: 309
  reason: The text says that mass on a set of two classes lowers the similarity.
- action: add
  claim: text/example2
  kind: ordering
  position:
    file: paper.md
    line: 328
  reason: The text says that mass on a set of two classes lowers the similarity.
