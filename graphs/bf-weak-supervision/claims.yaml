format: 1
sources:
- kind: paper
  name: paper.pdf
  title: Convergence Behavior of an Adversarial Weak Supervision Method
  sha256: bba1a323759ac31be7bfdab3995a10df30e0a622b996c27f1d8d42d0a1e95454
  reader: pdf/3
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 3}}
- {id: equation5, kind: equation, position: {page: 3}}
- {id: equation6, kind: equation, position: {page: 4}}
- {id: figure1, kind: figure, position: {page: 6}}
- {id: equation7, kind: equation, position: {page: 6}}
- id: table1/awa/num-rules-p
  kind: cell
  printed: '36'
  value: 36.0
  precision: 1.0
  row: ['AwA,']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/awa/num-train-n
  kind: cell
  printed: '1372'
  value: 1372.0
  precision: 1.0
  row: ['AwA,']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/awa/num-valid
  kind: cell
  printed: '172'
  value: 172.0
  precision: 1.0
  row: ['AwA,']
  column: ['# Valid']
  position: {page: 8}
- id: table1/basketball/num-rules-p
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: ['Basketball,']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/basketball/num-train-n
  kind: cell
  printed: '17970'
  value: 17970.0
  precision: 1.0
  row: ['Basketball,']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/basketball/num-valid
  kind: cell
  printed: '1064'
  value: 1064.0
  precision: 1.0
  row: ['Basketball,']
  column: ['# Valid']
  position: {page: 8}
- id: table1/cancer/num-rules-p
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: ['Cancer,']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/cancer/num-train-n
  kind: cell
  printed: '171'
  value: 171.0
  precision: 1.0
  row: ['Cancer,']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/cancer/num-valid
  kind: cell
  printed: '227'
  value: 227.0
  precision: 1.0
  row: ['Cancer,']
  column: ['# Valid']
  position: {page: 8}
- id: table1/cardio-de-campos-and-bernardes-2010/num-rules-p
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: ['Cardio [de Campos and Bernardes, 2010],']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/cardio-de-campos-and-bernardes-2010/num-train-n
  kind: cell
  printed: '289'
  value: 289.0
  precision: 1.0
  row: ['Cardio [de Campos and Bernardes, 2010],']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/cardio-de-campos-and-bernardes-2010/num-valid
  kind: cell
  printed: '385'
  value: 385.0
  precision: 1.0
  row: ['Cardio [de Campos and Bernardes, 2010],']
  column: ['# Valid']
  position: {page: 8}
- id: table1/domain/num-rules-p
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: ['Domain,']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/domain/num-train-n
  kind: cell
  printed: '2587'
  value: 2587.0
  precision: 1.0
  row: ['Domain,']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/domain/num-valid
  kind: cell
  printed: '323'
  value: 323.0
  precision: 1.0
  row: ['Domain,']
  column: ['# Valid']
  position: {page: 8}
- id: table1/imdb/num-rules-p
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: ['IMDB,']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/imdb/num-train-n
  kind: cell
  printed: '20000'
  value: 20000.0
  precision: 1.0
  row: ['IMDB,']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/imdb/num-valid
  kind: cell
  printed: '2500'
  value: 2500.0
  precision: 1.0
  row: ['IMDB,']
  column: ['# Valid']
  position: {page: 8}
- id: table1/obs/num-rules-p
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: ['OBS,']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/obs/num-train-n
  kind: cell
  printed: '239'
  value: 239.0
  precision: 1.0
  row: ['OBS,']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/obs/num-valid
  kind: cell
  printed: '317'
  value: 317.0
  precision: 1.0
  row: ['OBS,']
  column: ['# Valid']
  position: {page: 8}
- id: table1/sms/num-rules-p
  kind: cell
  printed: '73'
  value: 73.0
  precision: 1.0
  row: ['SMS,']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/sms/num-train-n
  kind: cell
  printed: '4571'
  value: 4571.0
  precision: 1.0
  row: ['SMS,']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/sms/num-valid
  kind: cell
  printed: '500'
  value: 500.0
  precision: 1.0
  row: ['SMS,']
  column: ['# Valid']
  position: {page: 8}
- id: table1/yelp/num-rules-p
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: ['Yelp,']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/yelp/num-train-n
  kind: cell
  printed: '30400'
  value: 30400.0
  precision: 1.0
  row: ['Yelp,']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/yelp/num-valid
  kind: cell
  printed: '3800'
  value: 3800.0
  precision: 1.0
  row: ['Yelp,']
  column: ['# Valid']
  position: {page: 8}
- id: table1/youtube/num-rules-p
  kind: cell
  printed: '10'
  value: 10.0
  precision: 1.0
  row: ['Youtube,']
  column: ['# Rules (p)']
  position: {page: 8}
- id: table1/youtube/num-train-n
  kind: cell
  printed: '1586'
  value: 1586.0
  precision: 1.0
  row: ['Youtube,']
  column: ['# Train (n)']
  position: {page: 8}
- id: table1/youtube/num-valid
  kind: cell
  printed: '120'
  value: 120.0
  precision: 1.0
  row: ['Youtube,']
  column: ['# Valid']
  position: {page: 8}
- id: table2/mv/awa
  kind: cell
  printed: '0.31'
  value: 0.31
  precision: 0.01
  row: [MV]
  column: [AwA]
  position: {page: 8}
- id: table2/mv/basketball
  kind: cell
  printed: '2.40'
  value: 2.4
  precision: 0.01
  row: [MV]
  column: [Basketball]
  position: {page: 8}
- id: table2/mv/cancer
  kind: cell
  printed: '14.87'
  value: 14.87
  precision: 0.01
  row: [MV]
  column: [Cancer]
  position: {page: 8}
- id: table2/mv/cardio
  kind: cell
  printed: '0.66'
  value: 0.66
  precision: 0.01
  row: [MV]
  column: [Cardio]
  position: {page: 8}
- id: table2/mv/domain
  kind: cell
  printed: '5.48'
  value: 5.48
  precision: 0.01
  row: [MV]
  column: [Domain]
  position: {page: 8}
- id: table2/mv/imdb
  kind: cell
  printed: '6.39'
  value: 6.39
  precision: 0.01
  row: [MV]
  column: [IMDB]
  position: {page: 8}
- id: table2/mv/obs
  kind: cell
  printed: '8.73'
  value: 8.73
  precision: 0.01
  row: [MV]
  column: [OBS]
  position: {page: 8}
- id: table2/mv/sms
  kind: cell
  printed: '0.79'
  value: 0.79
  precision: 0.01
  row: [MV]
  column: [SMS]
  position: {page: 8}
- id: table2/mv/yelp
  kind: cell
  printed: '5.90'
  value: 5.9
  precision: 0.01
  row: [MV]
  column: [Yelp]
  position: {page: 8}
- id: table2/mv/youtube
  kind: cell
  printed: '1.27'
  value: 1.27
  precision: 0.01
  row: [MV]
  column: [Youtube]
  position: {page: 8}
- id: table2/ocds/awa
  kind: cell
  printed: '0.24'
  value: 0.24
  precision: 0.01
  row: [OCDS]
  column: [AwA]
  position: {page: 8}
- id: table2/ocds/basketball
  kind: cell
  printed: '3.75'
  value: 3.75
  precision: 0.01
  row: [OCDS]
  column: [Basketball]
  position: {page: 8}
- id: table2/ocds/cancer
  kind: cell
  printed: '4.46'
  value: 4.46
  precision: 0.01
  row: [OCDS]
  column: [Cancer]
  position: {page: 8}
- id: table2/ocds/cardio
  kind: cell
  printed: '13.74'
  value: 13.74
  precision: 0.01
  row: [OCDS]
  column: [Cardio]
  position: {page: 8}
- id: table2/ocds/domain
  kind: cell
  printed: '22.32'
  value: 22.32
  precision: 0.01
  row: [OCDS]
  column: [Domain]
  position: {page: 8}
- id: table2/ocds/imdb
  kind: cell
  printed: '2.91'
  value: 2.91
  precision: 0.01
  row: [OCDS]
  column: [IMDB]
  position: {page: 8}
- id: table2/ocds/obs
  kind: cell
  printed: '6.28'
  value: 6.28
  precision: 0.01
  row: [OCDS]
  column: [OBS]
  position: {page: 8}
- id: table2/ocds/sms
  kind: cell
  printed: '0.78'
  value: 0.78
  precision: 0.01
  row: [OCDS]
  column: [SMS]
  position: {page: 8}
- id: table2/ocds/yelp
  kind: cell
  printed: '1.73'
  value: 1.73
  precision: 0.01
  row: [OCDS]
  column: [Yelp]
  position: {page: 8}
- id: table2/ocds/youtube
  kind: cell
  printed: '17.63'
  value: 17.63
  precision: 0.01
  row: [OCDS]
  column: [Youtube]
  position: {page: 8}
- id: table2/dp/awa
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [DP]
  column: [AwA]
  position: {page: 8}
- id: table2/dp/basketball
  kind: cell
  printed: '1.31'
  value: 1.31
  precision: 0.01
  row: [DP]
  column: [Basketball]
  position: {page: 8}
- id: table2/dp/cancer
  kind: cell
  printed: '6.14'
  value: 6.14
  precision: 0.01
  row: [DP]
  column: [Cancer]
  position: {page: 8}
- id: table2/dp/cardio
  kind: cell
  printed: '7.01'
  value: 7.01
  precision: 0.01
  row: [DP]
  column: [Cardio]
  position: {page: 8}
- id: table2/dp/domain
  kind: cell
  printed: '9.21'
  value: 9.21
  precision: 0.01
  row: [DP]
  column: [Domain]
  position: {page: 8}
- id: table2/dp/imdb
  kind: cell
  printed: '0.68'
  value: 0.68
  precision: 0.01
  row: [DP]
  column: [IMDB]
  position: {page: 8}
- id: table2/dp/obs
  kind: cell
  printed: '3.98'
  value: 3.98
  precision: 0.01
  row: [DP]
  column: [OBS]
  position: {page: 8}
- id: table2/dp/sms
  kind: cell
  printed: '0.53'
  value: 0.53
  precision: 0.01
  row: [DP]
  column: [SMS]
  position: {page: 8}
- id: table2/dp/yelp
  kind: cell
  printed: '2.61'
  value: 2.61
  precision: 0.01
  row: [DP]
  column: [Yelp]
  position: {page: 8}
- id: table2/dp/youtube
  kind: cell
  printed: '0.72'
  value: 0.72
  precision: 0.01
  row: [DP]
  column: [Youtube]
  position: {page: 8}
- id: table2/ebcc/awa
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [EBCC]
  column: [AwA]
  position: {page: 8}
- id: table2/ebcc/basketball
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [EBCC]
  column: [Basketball]
  position: {page: 8}
- id: table2/ebcc/cancer
  kind: cell
  printed: '4.25'
  value: 4.25
  precision: 0.01
  row: [EBCC]
  column: [Cancer]
  position: {page: 8}
- id: table2/ebcc/cardio
  kind: cell
  printed: '0.90'
  value: 0.9
  precision: 0.01
  row: [EBCC]
  column: [Cardio]
  position: {page: 8}
- id: table2/ebcc/domain
  kind: cell
  printed: '1.80'
  value: 1.8
  precision: 0.01
  row: [EBCC]
  column: [Domain]
  position: {page: 8}
- id: table2/ebcc/imdb
  kind: cell
  printed: '0.73'
  value: 0.73
  precision: 0.01
  row: [EBCC]
  column: [IMDB]
  position: {page: 8}
- id: table2/ebcc/obs
  kind: cell
  printed: '2.23'
  value: 2.23
  precision: 0.01
  row: [EBCC]
  column: [OBS]
  position: {page: 8}
- id: table2/ebcc/sms
  kind: cell
  printed: '0.43'
  value: 0.43
  precision: 0.01
  row: [EBCC]
  column: [SMS]
  position: {page: 8}
- id: table2/ebcc/yelp
  kind: cell
  printed: '0.81'
  value: 0.81
  precision: 0.01
  row: [EBCC]
  column: [Yelp]
  position: {page: 8}
- id: table2/ebcc/youtube
  kind: cell
  printed: '0.69'
  value: 0.69
  precision: 0.01
  row: [EBCC]
  column: [Youtube]
  position: {page: 8}
- id: table2/hyperlm/awa
  kind: cell
  printed: '0.21'
  value: 0.21
  precision: 0.01
  row: [HyperLM]
  column: [AwA]
  position: {page: 8}
- id: table2/hyperlm/basketball
  kind: cell
  printed: '1.31'
  value: 1.31
  precision: 0.01
  row: [HyperLM]
  column: [Basketball]
  position: {page: 8}
- id: table2/hyperlm/cancer
  kind: cell
  printed: '6.93'
  value: 6.93
  precision: 0.01
  row: [HyperLM]
  column: [Cancer]
  position: {page: 8}
- id: table2/hyperlm/cardio
  kind: cell
  printed: '0.60'
  value: 0.6
  precision: 0.01
  row: [HyperLM]
  column: [Cardio]
  position: {page: 8}
- id: table2/hyperlm/domain
  kind: cell
  printed: '1.29'
  value: 1.29
  precision: 0.01
  row: [HyperLM]
  column: [Domain]
  position: {page: 8}
- id: table2/hyperlm/imdb
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [HyperLM]
  column: [IMDB]
  position: {page: 8}
- id: table2/hyperlm/obs
  kind: cell
  printed: '2.66'
  value: 2.66
  precision: 0.01
  row: [HyperLM]
  column: [OBS]
  position: {page: 8}
- id: table2/hyperlm/sms
  kind: cell
  printed: '0.68'
  value: 0.68
  precision: 0.01
  row: [HyperLM]
  column: [SMS]
  position: {page: 8}
- id: table2/hyperlm/yelp
  kind: cell
  printed: '0.60'
  value: 0.6
  precision: 0.01
  row: [HyperLM]
  column: [Yelp]
  position: {page: 8}
- id: table2/hyperlm/youtube
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [HyperLM]
  column: [Youtube]
  position: {page: 8}
- id: table2/amcl-cc/awa
  kind: cell
  printed: '0.14'
  value: 0.14
  precision: 0.01
  row: [AMCL CC]
  column: [AwA]
  position: {page: 8}
- id: table2/amcl-cc/basketball
  kind: cell
  printed: '1.26'
  value: 1.26
  precision: 0.01
  row: [AMCL CC]
  column: [Basketball]
  position: {page: 8}
- id: table2/amcl-cc/cancer
  kind: cell
  printed: '14.86'
  value: 14.86
  precision: 0.01
  row: [AMCL CC]
  column: [Cancer]
  position: {page: 8}
- id: table2/amcl-cc/cardio
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [AMCL CC]
  column: [Cardio]
  position: {page: 8}
- id: table2/amcl-cc/domain
  kind: cell
  printed: '5.42'
  value: 5.42
  precision: 0.01
  row: [AMCL CC]
  column: [Domain]
  position: {page: 8}
- id: table2/amcl-cc/imdb
  kind: cell
  printed: '1.46'
  value: 1.46
  precision: 0.01
  row: [AMCL CC]
  column: [IMDB]
  position: {page: 8}
- id: table2/amcl-cc/obs
  kind: cell
  printed: '8.73'
  value: 8.73
  precision: 0.01
  row: [AMCL CC]
  column: [OBS]
  position: {page: 8}
- id: table2/amcl-cc/sms
  kind: cell
  printed: '0.69'
  value: 0.69
  precision: 0.01
  row: [AMCL CC]
  column: [SMS]
  position: {page: 8}
- id: table2/amcl-cc/yelp
  kind: cell
  printed: '0.85'
  value: 0.85
  precision: 0.01
  row: [AMCL CC]
  column: [Yelp]
  position: {page: 8}
- id: table2/amcl-cc/youtube
  kind: cell
  printed: '0.70'
  value: 0.7
  precision: 0.01
  row: [AMCL CC]
  column: [Youtube]
  position: {page: 8}
- id: table2/bf/awa
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [BF]
  column: [AwA]
  position: {page: 8}
- id: table2/bf/basketball
  kind: cell
  printed: '0.39'
  value: 0.39
  precision: 0.01
  row: [BF]
  column: [Basketball]
  position: {page: 8}
- id: table2/bf/cancer
  kind: cell
  printed: '0.68'
  value: 0.68
  precision: 0.01
  row: [BF]
  column: [Cancer]
  position: {page: 8}
- id: table2/bf/cardio
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [BF]
  column: [Cardio]
  position: {page: 8}
- id: table2/bf/domain
  kind: cell
  printed: '1.12'
  value: 1.12
  precision: 0.01
  row: [BF]
  column: [Domain]
  position: {page: 8}
- id: table2/bf/imdb
  kind: cell
  printed: '0.59'
  value: 0.59
  precision: 0.01
  row: [BF]
  column: [IMDB]
  position: {page: 8}
- id: table2/bf/obs
  kind: cell
  printed: '0.61'
  value: 0.61
  precision: 0.01
  row: [BF]
  column: [OBS]
  position: {page: 8}
- id: table2/bf/sms
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [BF]
  column: [SMS]
  position: {page: 8}
- id: table2/bf/yelp
  kind: cell
  printed: '0.64'
  value: 0.64
  precision: 0.01
  row: [BF]
  column: [Yelp]
  position: {page: 8}
- id: table2/bf/youtube
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: [BF]
  column: [Youtube]
  position: {page: 8}
- id: table2/1-n-d-eta-g/awa
  kind: cell
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [AwA]
  position: {page: 8}
- id: table2/1-n-d-eta-g/basketball
  kind: cell
  printed: '0.32'
  value: 0.32
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Basketball]
  position: {page: 8}
- id: table2/1-n-d-eta-g/cancer
  kind: cell
  printed: '0.65'
  value: 0.65
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Cancer]
  position: {page: 8}
- id: table2/1-n-d-eta-g/cardio
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Cardio]
  position: {page: 8}
- id: table2/1-n-d-eta-g/domain
  kind: cell
  printed: '1.01'
  value: 1.01
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Domain]
  position: {page: 8}
- id: table2/1-n-d-eta-g/imdb
  kind: cell
  printed: '0.57'
  value: 0.57
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [IMDB]
  position: {page: 8}
- id: table2/1-n-d-eta-g/obs
  kind: cell
  printed: '0.59'
  value: 0.59
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [OBS]
  position: {page: 8}
- id: table2/1-n-d-eta-g/sms
  kind: cell
  printed: '0.25'
  value: 0.25
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [SMS]
  position: {page: 8}
- id: table2/1-n-d-eta-g/yelp
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Yelp]
  position: {page: 8}
- id: table2/1-n-d-eta-g/youtube
  kind: cell
  printed: '0.21'
  value: 0.21
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Youtube]
  position: {page: 8}
- id: table3/mv/awa/0-1
  kind: cell
  printed: '1.31'
  value: 1.31
  precision: 0.01
  row: [MV]
  column: [AwA, 0-1]
  position: {page: 8}
- id: table3/mv/awa/bs
  kind: cell
  printed: '0.15'
  value: 0.15
  precision: 0.01
  row: [MV]
  column: [AwA, BS]
  position: {page: 8}
- id: table3/mv/basketball/0-1
  kind: cell
  printed: '24.54'
  value: 24.54
  precision: 0.01
  row: [MV]
  column: [Basketball, 0-1]
  position: {page: 8}
- id: table3/mv/basketball/bs
  kind: cell
  printed: '0.31'
  value: 0.31
  precision: 0.01
  row: [MV]
  column: [Basketball, BS]
  position: {page: 8}
- id: table3/mv/cancer/0-1
  kind: cell
  printed: '52.05'
  value: 52.05
  precision: 0.01
  row: [MV]
  column: [Cancer, 0-1]
  position: {page: 8}
- id: table3/mv/cancer/bs
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [MV]
  column: [Cancer, BS]
  position: {page: 8}
- id: table3/mv/cardio/0-1
  kind: cell
  printed: '34.95'
  value: 34.95
  precision: 0.01
  row: [MV]
  column: [Cardio, 0-1]
  position: {page: 8}
- id: table3/mv/cardio/bs
  kind: cell
  printed: '0.35'
  value: 0.35
  precision: 0.01
  row: [MV]
  column: [Cardio, BS]
  position: {page: 8}
- id: table3/mv/domain/0-1
  kind: cell
  printed: '45.73'
  value: 45.73
  precision: 0.01
  row: [MV]
  column: [Domain, 0-1]
  position: {page: 8}
- id: table3/mv/domain/bs
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [MV]
  column: [Domain, BS]
  position: {page: 8}
- id: table3/mv/imdb/0-1
  kind: cell
  printed: '29.40'
  value: 29.4
  precision: 0.01
  row: [MV]
  column: [IMDB, 0-1]
  position: {page: 8}
- id: table3/mv/imdb/bs
  kind: cell
  printed: '0.47'
  value: 0.47
  precision: 0.01
  row: [MV]
  column: [IMDB, BS]
  position: {page: 8}
- id: table3/mv/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [MV]
  column: [OBS, 0-1]
  position: {page: 8}
- id: table3/mv/obs/bs
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: [MV]
  column: [OBS, BS]
  position: {page: 8}
- id: table3/mv/sms/0-1
  kind: cell
  printed: '31.92'
  value: 31.92
  precision: 0.01
  row: [MV]
  column: [SMS, 0-1]
  position: {page: 8}
- id: table3/mv/sms/bs
  kind: cell
  printed: '0.32'
  value: 0.32
  precision: 0.01
  row: [MV]
  column: [SMS, BS]
  position: {page: 8}
- id: table3/mv/yelp/0-1
  kind: cell
  printed: '31.84'
  value: 31.84
  precision: 0.01
  row: [MV]
  column: [Yelp, 0-1]
  position: {page: 8}
- id: table3/mv/yelp/bs
  kind: cell
  printed: '0.49'
  value: 0.49
  precision: 0.01
  row: [MV]
  column: [Yelp, BS]
  position: {page: 8}
- id: table3/mv/youtube/0-1
  kind: cell
  printed: '18.79'
  value: 18.79
  precision: 0.01
  row: [MV]
  column: [Youtube, 0-1]
  position: {page: 8}
- id: table3/mv/youtube/bs
  kind: cell
  printed: '0.23'
  value: 0.23
  precision: 0.01
  row: [MV]
  column: [Youtube, BS]
  position: {page: 8}
- id: table3/ocds/awa/0-1
  kind: cell
  printed: '2.11'
  value: 2.11
  precision: 0.01
  row: [OCDS]
  column: [AwA, 0-1]
  position: {page: 8}
- id: table3/ocds/awa/bs
  kind: cell
  printed: '0.04'
  value: 0.04
  precision: 0.01
  row: [OCDS]
  column: [AwA, BS]
  position: {page: 8}
- id: table3/ocds/basketball/0-1
  kind: cell
  printed: '11.29'
  value: 11.29
  precision: 0.01
  row: [OCDS]
  column: [Basketball, 0-1]
  position: {page: 8}
- id: table3/ocds/basketball/bs
  kind: cell
  printed: '0.23'
  value: 0.23
  precision: 0.01
  row: [OCDS]
  column: [Basketball, BS]
  position: {page: 8}
- id: table3/ocds/cancer/0-1
  kind: cell
  printed: '52.05'
  value: 52.05
  precision: 0.01
  row: [OCDS]
  column: [Cancer, 0-1]
  position: {page: 8}
- id: table3/ocds/cancer/bs
  kind: cell
  printed: '1.02'
  value: 1.02
  precision: 0.01
  row: [OCDS]
  column: [Cancer, BS]
  position: {page: 8}
- id: table3/ocds/cardio/0-1
  kind: cell
  printed: '39.79'
  value: 39.79
  precision: 0.01
  row: [OCDS]
  column: [Cardio, 0-1]
  position: {page: 8}
- id: table3/ocds/cardio/bs
  kind: cell
  printed: '0.80'
  value: 0.8
  precision: 0.01
  row: [OCDS]
  column: [Cardio, BS]
  position: {page: 8}
- id: table3/ocds/domain/0-1
  kind: cell
  printed: '80.17'
  value: 80.17
  precision: 0.01
  row: [OCDS]
  column: [Domain, 0-1]
  position: {page: 8}
- id: table3/ocds/domain/bs
  kind: cell
  printed: '1.60'
  value: 1.6
  precision: 0.01
  row: [OCDS]
  column: [Domain, BS]
  position: {page: 8}
- id: table3/ocds/imdb/0-1
  kind: cell
  printed: '49.81'
  value: 49.81
  precision: 0.01
  row: [OCDS]
  column: [IMDB, 0-1]
  position: {page: 8}
- id: table3/ocds/imdb/bs
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [OCDS]
  column: [IMDB, BS]
  position: {page: 8}
- id: table3/ocds/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [OCDS]
  column: [OBS, 0-1]
  position: {page: 8}
- id: table3/ocds/obs/bs
  kind: cell
  printed: '0.55'
  value: 0.55
  precision: 0.01
  row: [OCDS]
  column: [OBS, BS]
  position: {page: 8}
- id: table3/ocds/sms/0-1
  kind: cell
  printed: '9.67'
  value: 9.67
  precision: 0.01
  row: [OCDS]
  column: [SMS, 0-1]
  position: {page: 8}
- id: table3/ocds/sms/bs
  kind: cell
  printed: '0.18'
  value: 0.18
  precision: 0.01
  row: [OCDS]
  column: [SMS, BS]
  position: {page: 8}
- id: table3/ocds/yelp/0-1
  kind: cell
  printed: '46.74'
  value: 46.74
  precision: 0.01
  row: [OCDS]
  column: [Yelp, 0-1]
  position: {page: 8}
- id: table3/ocds/yelp/bs
  kind: cell
  printed: '0.72'
  value: 0.72
  precision: 0.01
  row: [OCDS]
  column: [Yelp, BS]
  position: {page: 8}
- id: table3/ocds/youtube/0-1
  kind: cell
  printed: '52.40'
  value: 52.4
  precision: 0.01
  row: [OCDS]
  column: [Youtube, 0-1]
  position: {page: 8}
- id: table3/ocds/youtube/bs
  kind: cell
  printed: '1.05'
  value: 1.05
  precision: 0.01
  row: [OCDS]
  column: [Youtube, BS]
  position: {page: 8}
- id: table3/dp/awa/0-1
  kind: cell
  printed: '3.15'
  value: 3.15
  precision: 0.01
  row: [DP]
  column: [AwA, 0-1]
  position: {page: 8}
- id: table3/dp/awa/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [DP]
  column: [AwA, BS]
  position: {page: 8}
- id: table3/dp/basketball/0-1
  kind: cell
  printed: '11.29'
  value: 11.29
  precision: 0.01
  row: [DP]
  column: [Basketball, 0-1]
  position: {page: 8}
- id: table3/dp/basketball/bs
  kind: cell
  printed: '0.23'
  value: 0.23
  precision: 0.01
  row: [DP]
  column: [Basketball, BS]
  position: {page: 8}
- id: table3/dp/cancer/0-1
  kind: cell
  printed: '50.88'
  value: 50.88
  precision: 0.01
  row: [DP]
  column: [Cancer, 0-1]
  position: {page: 8}
- id: table3/dp/cancer/bs
  kind: cell
  printed: '1.01'
  value: 1.01
  precision: 0.01
  row: [DP]
  column: [Cancer, BS]
  position: {page: 8}
- id: table3/dp/cardio/0-1
  kind: cell
  printed: '39.79'
  value: 39.79
  precision: 0.01
  row: [DP]
  column: [Cardio, 0-1]
  position: {page: 8}
- id: table3/dp/cardio/bs
  kind: cell
  printed: '0.80'
  value: 0.8
  precision: 0.01
  row: [DP]
  column: [Cardio, BS]
  position: {page: 8}
- id: table3/dp/domain/0-1
  kind: cell
  printed: '72.51'
  value: 72.51
  precision: 0.01
  row: [DP]
  column: [Domain, 0-1]
  position: {page: 8}
- id: table3/dp/domain/bs
  kind: cell
  printed: '1.36'
  value: 1.36
  precision: 0.01
  row: [DP]
  column: [Domain, BS]
  position: {page: 8}
- id: table3/dp/imdb/0-1
  kind: cell
  printed: '30.48'
  value: 30.48
  precision: 0.01
  row: [DP]
  column: [IMDB, 0-1]
  position: {page: 8}
- id: table3/dp/imdb/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [DP]
  column: [IMDB, BS]
  position: {page: 8}
- id: table3/dp/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [DP]
  column: [OBS, 0-1]
  position: {page: 8}
- id: table3/dp/obs/bs
  kind: cell
  printed: '0.55'
  value: 0.55
  precision: 0.01
  row: [DP]
  column: [OBS, BS]
  position: {page: 8}
- id: table3/dp/sms/0-1
  kind: cell
  printed: '32.19'
  value: 32.19
  precision: 0.01
  row: [DP]
  column: [SMS, 0-1]
  position: {page: 8}
- id: table3/dp/sms/bs
  kind: cell
  printed: '0.36'
  value: 0.36
  precision: 0.01
  row: [DP]
  column: [SMS, BS]
  position: {page: 8}
- id: table3/dp/yelp/0-1
  kind: cell
  printed: '46.78'
  value: 46.78
  precision: 0.01
  row: [DP]
  column: [Yelp, 0-1]
  position: {page: 8}
- id: table3/dp/yelp/bs
  kind: cell
  printed: '0.71'
  value: 0.71
  precision: 0.01
  row: [DP]
  column: [Yelp, BS]
  position: {page: 8}
- id: table3/dp/youtube/0-1
  kind: cell
  printed: '34.75'
  value: 34.75
  precision: 0.01
  row: [DP]
  column: [Youtube, 0-1]
  position: {page: 8}
- id: table3/dp/youtube/bs
  kind: cell
  printed: '0.40'
  value: 0.4
  precision: 0.01
  row: [DP]
  column: [Youtube, BS]
  position: {page: 8}
- id: table3/ebcc/awa/0-1
  kind: cell
  printed: '1.57'
  value: 1.57
  precision: 0.01
  row: [EBCC]
  column: [AwA, 0-1]
  position: {page: 8}
- id: table3/ebcc/awa/bs
  kind: cell
  printed: '0.03'
  value: 0.03
  precision: 0.01
  row: [EBCC]
  column: [AwA, BS]
  position: {page: 8}
- id: table3/ebcc/basketball/0-1
  kind: cell
  printed: '36.33'
  value: 36.33
  precision: 0.01
  row: [EBCC]
  column: [Basketball, 0-1]
  position: {page: 8}
- id: table3/ebcc/basketball/bs
  kind: cell
  printed: '0.29'
  value: 0.29
  precision: 0.01
  row: [EBCC]
  column: [Basketball, BS]
  position: {page: 8}
- id: table3/ebcc/cancer/0-1
  kind: cell
  printed: '52.05'
  value: 52.05
  precision: 0.01
  row: [EBCC]
  column: [Cancer, 0-1]
  position: {page: 8}
- id: table3/ebcc/cancer/bs
  kind: cell
  printed: '1.03'
  value: 1.03
  precision: 0.01
  row: [EBCC]
  column: [Cancer, BS]
  position: {page: 8}
- id: table3/ebcc/cardio/0-1
  kind: cell
  printed: '39.79'
  value: 39.79
  precision: 0.01
  row: [EBCC]
  column: [Cardio, 0-1]
  position: {page: 8}
- id: table3/ebcc/cardio/bs
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [EBCC]
  column: [Cardio, BS]
  position: {page: 8}
- id: table3/ebcc/domain/0-1
  kind: cell
  printed: '48.23'
  value: 48.23
  precision: 0.01
  row: [EBCC]
  column: [Domain, 0-1]
  position: {page: 8}
- id: table3/ebcc/domain/bs
  kind: cell
  printed: '0.74'
  value: 0.74
  precision: 0.01
  row: [EBCC]
  column: [Domain, BS]
  position: {page: 8}
- id: table3/ebcc/imdb/0-1
  kind: cell
  printed: '28.26'
  value: 28.26
  precision: 0.01
  row: [EBCC]
  column: [IMDB, 0-1]
  position: {page: 8}
- id: table3/ebcc/imdb/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [EBCC]
  column: [IMDB, BS]
  position: {page: 8}
- id: table3/ebcc/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [EBCC]
  column: [OBS, 0-1]
  position: {page: 8}
- id: table3/ebcc/obs/bs
  kind: cell
  printed: '0.55'
  value: 0.55
  precision: 0.01
  row: [EBCC]
  column: [OBS, BS]
  position: {page: 8}
- id: table3/ebcc/sms/0-1
  kind: cell
  printed: '8.16'
  value: 8.16
  precision: 0.01
  row: [EBCC]
  column: [SMS, 0-1]
  position: {page: 8}
- id: table3/ebcc/sms/bs
  kind: cell
  printed: '0.25'
  value: 0.25
  precision: 0.01
  row: [EBCC]
  column: [SMS, BS]
  position: {page: 8}
- id: table3/ebcc/yelp/0-1
  kind: cell
  printed: '36.02'
  value: 36.02
  precision: 0.01
  row: [EBCC]
  column: [Yelp, 0-1]
  position: {page: 8}
- id: table3/ebcc/yelp/bs
  kind: cell
  printed: '0.51'
  value: 0.51
  precision: 0.01
  row: [EBCC]
  column: [Yelp, BS]
  position: {page: 8}
- id: table3/ebcc/youtube/0-1
  kind: cell
  printed: '52.40'
  value: 52.4
  precision: 0.01
  row: [EBCC]
  column: [Youtube, 0-1]
  position: {page: 8}
- id: table3/ebcc/youtube/bs
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: [EBCC]
  column: [Youtube, BS]
  position: {page: 8}
- id: table3/hyperlm/awa/0-1
  kind: cell
  printed: '2.55'
  value: 2.55
  precision: 0.01
  row: [HyperLM]
  column: [AwA, 0-1]
  position: {page: 8}
- id: table3/hyperlm/awa/bs
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [HyperLM]
  column: [AwA, BS]
  position: {page: 8}
- id: table3/hyperlm/basketball/0-1
  kind: cell
  printed: '36.36'
  value: 36.36
  precision: 0.01
  row: [HyperLM]
  column: [Basketball, 0-1]
  position: {page: 8}
- id: table3/hyperlm/basketball/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [HyperLM]
  column: [Basketball, BS]
  position: {page: 8}
- id: table3/hyperlm/cancer/0-1
  kind: cell
  printed: '52.05'
  value: 52.05
  precision: 0.01
  row: [HyperLM]
  column: [Cancer, 0-1]
  position: {page: 8}
- id: table3/hyperlm/cancer/bs
  kind: cell
  printed: '0.94'
  value: 0.94
  precision: 0.01
  row: [HyperLM]
  column: [Cancer, BS]
  position: {page: 8}
- id: table3/hyperlm/cardio/0-1
  kind: cell
  printed: '7.96'
  value: 7.96
  precision: 0.01
  row: [HyperLM]
  column: [Cardio, 0-1]
  position: {page: 8}
- id: table3/hyperlm/cardio/bs
  kind: cell
  printed: '0.31'
  value: 0.31
  precision: 0.01
  row: [HyperLM]
  column: [Cardio, BS]
  position: {page: 8}
- id: table3/hyperlm/domain/0-1
  kind: cell
  printed: '41.98'
  value: 41.98
  precision: 0.01
  row: [HyperLM]
  column: [Domain, 0-1]
  position: {page: 8}
- id: table3/hyperlm/domain/bs
  kind: cell
  printed: '0.65'
  value: 0.65
  precision: 0.01
  row: [HyperLM]
  column: [Domain, BS]
  position: {page: 8}
- id: table3/hyperlm/imdb/0-1
  kind: cell
  printed: '27.74'
  value: 27.74
  precision: 0.01
  row: [HyperLM]
  column: [IMDB, 0-1]
  position: {page: 8}
- id: table3/hyperlm/imdb/bs
  kind: cell
  printed: '0.41'
  value: 0.41
  precision: 0.01
  row: [HyperLM]
  column: [IMDB, BS]
  position: {page: 8}
- id: table3/hyperlm/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [HyperLM]
  column: [OBS, 0-1]
  position: {page: 8}
- id: table3/hyperlm/obs/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [HyperLM]
  column: [OBS, BS]
  position: {page: 8}
- id: table3/hyperlm/sms/0-1
  kind: cell
  printed: '53.73'
  value: 53.73
  precision: 0.01
  row: [HyperLM]
  column: [SMS, 0-1]
  position: {page: 8}
- id: table3/hyperlm/sms/bs
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: [HyperLM]
  column: [SMS, BS]
  position: {page: 8}
- id: table3/hyperlm/yelp/0-1
  kind: cell
  printed: '32.92'
  value: 32.92
  precision: 0.01
  row: [HyperLM]
  column: [Yelp, 0-1]
  position: {page: 8}
- id: table3/hyperlm/yelp/bs
  kind: cell
  printed: '0.41'
  value: 0.41
  precision: 0.01
  row: [HyperLM]
  column: [Yelp, BS]
  position: {page: 8}
- id: table3/hyperlm/youtube/0-1
  kind: cell
  printed: '20.37'
  value: 20.37
  precision: 0.01
  row: [HyperLM]
  column: [Youtube, 0-1]
  position: {page: 8}
- id: table3/hyperlm/youtube/bs
  kind: cell
  printed: '0.26'
  value: 0.26
  precision: 0.01
  row: [HyperLM]
  column: [Youtube, BS]
  position: {page: 8}
- id: table3/amcl-cc/awa/0-1
  kind: cell
  printed: '2.00'
  value: 2.0
  precision: 0.01
  row: [AMCL CC]
  column: [AwA, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/awa/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [AMCL CC]
  column: [AwA, BS]
  position: {page: 8}
- id: table3/amcl-cc/basketball/0-1
  kind: cell
  printed: '12.14'
  value: 12.14
  precision: 0.01
  row: [AMCL CC]
  column: [Basketball, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/basketball/bs
  kind: cell
  printed: '0.23'
  value: 0.23
  precision: 0.01
  row: [AMCL CC]
  column: [Basketball, BS]
  position: {page: 8}
- id: table3/amcl-cc/cancer/0-1
  kind: cell
  printed: '49.18'
  value: 49.18
  precision: 0.01
  row: [AMCL CC]
  column: [Cancer, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/cancer/bs
  kind: cell
  printed: '0.93'
  value: 0.93
  precision: 0.01
  row: [AMCL CC]
  column: [Cancer, BS]
  position: {page: 8}
- id: table3/amcl-cc/cardio/0-1
  kind: cell
  printed: '3.11'
  value: 3.11
  precision: 0.01
  row: [AMCL CC]
  column: [Cardio, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/cardio/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [AMCL CC]
  column: [Cardio, BS]
  position: {page: 8}
- id: table3/amcl-cc/domain/0-1
  kind: cell
  printed: '36.82'
  value: 36.82
  precision: 0.01
  row: [AMCL CC]
  column: [Domain, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/domain/bs
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: [AMCL CC]
  column: [Domain, BS]
  position: {page: 8}
- id: table3/amcl-cc/imdb/0-1
  kind: cell
  printed: '31.74'
  value: 31.74
  precision: 0.01
  row: [AMCL CC]
  column: [IMDB, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/imdb/bs
  kind: cell
  printed: '0.46'
  value: 0.46
  precision: 0.01
  row: [AMCL CC]
  column: [IMDB, BS]
  position: {page: 8}
- id: table3/amcl-cc/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [AMCL CC]
  column: [OBS, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/obs/bs
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: [AMCL CC]
  column: [OBS, BS]
  position: {page: 8}
- id: table3/amcl-cc/sms/0-1
  kind: cell
  printed: '45.04'
  value: 45.04
  precision: 0.01
  row: [AMCL CC]
  column: [SMS, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/sms/bs
  kind: cell
  printed: '0.49'
  value: 0.49
  precision: 0.01
  row: [AMCL CC]
  column: [SMS, BS]
  position: {page: 8}
- id: table3/amcl-cc/yelp/0-1
  kind: cell
  printed: '37.39'
  value: 37.39
  precision: 0.01
  row: [AMCL CC]
  column: [Yelp, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/yelp/bs
  kind: cell
  printed: '0.48'
  value: 0.48
  precision: 0.01
  row: [AMCL CC]
  column: [Yelp, BS]
  position: {page: 8}
- id: table3/amcl-cc/youtube/0-1
  kind: cell
  printed: '38.88'
  value: 38.88
  precision: 0.01
  row: [AMCL CC]
  column: [Youtube, 0-1]
  position: {page: 8}
- id: table3/amcl-cc/youtube/bs
  kind: cell
  printed: '0.47'
  value: 0.47
  precision: 0.01
  row: [AMCL CC]
  column: [Youtube, BS]
  position: {page: 8}
- id: table3/bf/awa/0-1
  kind: cell
  printed: '3.67'
  value: 3.67
  precision: 0.01
  row: [BF]
  column: [AwA, 0-1]
  position: {page: 8}
- id: table3/bf/awa/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [BF]
  column: [AwA, BS]
  position: {page: 8}
- id: table3/bf/basketball/0-1
  kind: cell
  printed: '11.40'
  value: 11.4
  precision: 0.01
  row: [BF]
  column: [Basketball, 0-1]
  position: {page: 8}
- id: table3/bf/basketball/bs
  kind: cell
  printed: '0.22'
  value: 0.22
  precision: 0.01
  row: [BF]
  column: [Basketball, BS]
  position: {page: 8}
- id: table3/bf/cancer/0-1
  kind: cell
  printed: '40.47'
  value: 40.47
  precision: 0.01
  row: [BF]
  column: [Cancer, 0-1]
  position: {page: 8}
- id: table3/bf/cancer/bs
  kind: cell
  printed: '0.49'
  value: 0.49
  precision: 0.01
  row: [BF]
  column: [Cancer, BS]
  position: {page: 8}
- id: table3/bf/cardio/0-1
  kind: cell
  printed: '3.11'
  value: 3.11
  precision: 0.01
  row: [BF]
  column: [Cardio, 0-1]
  position: {page: 8}
- id: table3/bf/cardio/bs
  kind: cell
  printed: '0.08'
  value: 0.08
  precision: 0.01
  row: [BF]
  column: [Cardio, BS]
  position: {page: 8}
- id: table3/bf/domain/0-1
  kind: cell
  printed: '36.75'
  value: 36.75
  precision: 0.01
  row: [BF]
  column: [Domain, 0-1]
  position: {page: 8}
- id: table3/bf/domain/bs
  kind: cell
  printed: '0.55'
  value: 0.55
  precision: 0.01
  row: [BF]
  column: [Domain, BS]
  position: {page: 8}
- id: table3/bf/imdb/0-1
  kind: cell
  printed: '29.33'
  value: 29.33
  precision: 0.01
  row: [BF]
  column: [IMDB, 0-1]
  position: {page: 8}
- id: table3/bf/imdb/bs
  kind: cell
  printed: '0.41'
  value: 0.41
  precision: 0.01
  row: [BF]
  column: [IMDB, BS]
  position: {page: 8}
- id: table3/bf/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [BF]
  column: [OBS, 0-1]
  position: {page: 8}
- id: table3/bf/obs/bs
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [BF]
  column: [OBS, BS]
  position: {page: 8}
- id: table3/bf/sms/0-1
  kind: cell
  printed: '13.50'
  value: 13.5
  precision: 0.01
  row: [BF]
  column: [SMS, 0-1]
  position: {page: 8}
- id: table3/bf/sms/bs
  kind: cell
  printed: '0.25'
  value: 0.25
  precision: 0.01
  row: [BF]
  column: [SMS, BS]
  position: {page: 8}
- id: table3/bf/yelp/0-1
  kind: cell
  printed: '34.42'
  value: 34.42
  precision: 0.01
  row: [BF]
  column: [Yelp, 0-1]
  position: {page: 8}
- id: table3/bf/yelp/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [BF]
  column: [Yelp, BS]
  position: {page: 8}
- id: table3/bf/youtube/0-1
  kind: cell
  printed: '24.34'
  value: 24.34
  precision: 0.01
  row: [BF]
  column: [Youtube, 0-1]
  position: {page: 8}
- id: table3/bf/youtube/bs
  kind: cell
  printed: '0.33'
  value: 0.33
  precision: 0.01
  row: [BF]
  column: [Youtube, BS]
  position: {page: 8}
- id: table3/g/awa/0-1
  kind: cell
  printed: '0.58'
  value: 0.58
  precision: 0.01
  row: [g*]
  column: [AwA, 0-1]
  position: {page: 8}
- id: table3/g/awa/bs
  kind: cell
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [g*]
  column: [AwA, BS]
  position: {page: 8}
- id: table3/g/basketball/0-1
  kind: cell
  printed: '11.27'
  value: 11.27
  precision: 0.01
  row: [g*]
  column: [Basketball, 0-1]
  position: {page: 8}
- id: table3/g/basketball/bs
  kind: cell
  printed: '0.19'
  value: 0.19
  precision: 0.01
  row: [g*]
  column: [Basketball, BS]
  position: {page: 8}
- id: table3/g/cancer/0-1
  kind: cell
  printed: '36.26'
  value: 36.26
  precision: 0.01
  row: [g*]
  column: [Cancer, 0-1]
  position: {page: 8}
- id: table3/g/cancer/bs
  kind: cell
  printed: '0.46'
  value: 0.46
  precision: 0.01
  row: [g*]
  column: [Cancer, BS]
  position: {page: 8}
- id: table3/g/cardio/0-1
  kind: cell
  printed: '3.11'
  value: 3.11
  precision: 0.01
  row: [g*]
  column: [Cardio, 0-1]
  position: {page: 8}
- id: table3/g/cardio/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [g*]
  column: [Cardio, BS]
  position: {page: 8}
- id: table3/g/domain/0-1
  kind: cell
  printed: '37.26'
  value: 37.26
  precision: 0.01
  row: [g*]
  column: [Domain, 0-1]
  position: {page: 8}
- id: table3/g/domain/bs
  kind: cell
  printed: '0.51'
  value: 0.51
  precision: 0.01
  row: [g*]
  column: [Domain, BS]
  position: {page: 8}
- id: table3/g/imdb/0-1
  kind: cell
  printed: '28.74'
  value: 28.74
  precision: 0.01
  row: [g*]
  column: [IMDB, 0-1]
  position: {page: 8}
- id: table3/g/imdb/bs
  kind: cell
  printed: '0.38'
  value: 0.38
  precision: 0.01
  row: [g*]
  column: [IMDB, BS]
  position: {page: 8}
- id: table3/g/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [g*]
  column: [OBS, 0-1]
  position: {page: 8}
- id: table3/g/obs/bs
  kind: cell
  printed: '0.40'
  value: 0.4
  precision: 0.01
  row: [g*]
  column: [OBS, BS]
  position: {page: 8}
- id: table3/g/sms/0-1
  kind: cell
  printed: '8.09'
  value: 8.09
  precision: 0.01
  row: [g*]
  column: [SMS, 0-1]
  position: {page: 8}
- id: table3/g/sms/bs
  kind: cell
  printed: '0.14'
  value: 0.14
  precision: 0.01
  row: [g*]
  column: [SMS, BS]
  position: {page: 8}
- id: table3/g/yelp/0-1
  kind: cell
  printed: '26.54'
  value: 26.54
  precision: 0.01
  row: [g*]
  column: [Yelp, 0-1]
  position: {page: 8}
- id: table3/g/yelp/bs
  kind: cell
  printed: '0.36'
  value: 0.36
  precision: 0.01
  row: [g*]
  column: [Yelp, BS]
  position: {page: 8}
- id: table3/g/youtube/0-1
  kind: cell
  printed: '7.31'
  value: 7.31
  precision: 0.01
  row: [g*]
  column: [Youtube, 0-1]
  position: {page: 8}
- id: table3/g/youtube/bs
  kind: cell
  printed: '0.12'
  value: 0.12
  precision: 0.01
  row: [g*]
  column: [Youtube, BS]
  position: {page: 8}
- {id: figure2, kind: figure, position: {page: 9}}
- {id: figure3, kind: figure, position: {page: 9}}
- {id: figure4, kind: figure, position: {page: 9}}
- {id: figure5, kind: figure, part: appendix, position: {page: 15}}
- id: algorithm1
  kind: algorithm
  part: appendix
  position: {page: 15}
- id: equation8
  kind: equation
  part: appendix
  position: {page: 16}
- id: equation9
  kind: equation
  part: appendix
  position: {page: 31}
- id: equation10
  kind: equation
  part: appendix
  position: {page: 33}
- id: table4/h1-x/1
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [h^(1)(x)]
  column: ['1']
  part: appendix
  position: {page: 36}
- id: table4/h1-x/2
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [h^(1)(x)]
  column: ['2']
  part: appendix
  position: {page: 36}
- id: table4/h1-x/1-2
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [h^(1)(x)]
  column: ['1']
  part: appendix
  position: {page: 36}
- id: table4/h1-x/2-2
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [h^(1)(x)]
  column: ['2']
  part: appendix
  position: {page: 36}
- id: table4/h1-x/1-3
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [h^(1)(x)]
  column: ['1']
  part: appendix
  position: {page: 36}
- id: table4/h1-x/2-3
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [h^(1)(x)]
  column: ['2']
  part: appendix
  position: {page: 36}
- id: table4/h1-x/1-4
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [h^(1)(x)]
  column: ['1']
  part: appendix
  position: {page: 36}
- id: table4/h1-x/2-4
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [h^(1)(x)]
  column: ['2']
  part: appendix
  position: {page: 36}
- id: table4/h2-x/1
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [h^(2)(x)]
  column: ['1']
  part: appendix
  position: {page: 36}
- id: table4/h2-x/2
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [h^(2)(x)]
  column: ['2']
  part: appendix
  position: {page: 36}
- id: table4/h2-x/1-2
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [h^(2)(x)]
  column: ['1']
  part: appendix
  position: {page: 36}
- id: table4/h2-x/2-2
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [h^(2)(x)]
  column: ['2']
  part: appendix
  position: {page: 36}
- id: table4/h2-x/1-3
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [h^(2)(x)]
  column: ['1']
  part: appendix
  position: {page: 36}
- id: table4/h2-x/2-3
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [h^(2)(x)]
  column: ['2']
  part: appendix
  position: {page: 36}
- id: table4/h2-x/1-4
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [h^(2)(x)]
  column: ['1']
  part: appendix
  position: {page: 36}
- id: table4/h2-x/2-4
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [h^(2)(x)]
  column: ['2']
  part: appendix
  position: {page: 36}
- id: table5/g/r1-11
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [g*]
  column: ['r_1,11']
  part: appendix
  position: {page: 39}
- id: table5/g/r2-11
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [g*]
  column: ['r_2,11']
  part: appendix
  position: {page: 39}
- id: table5/g/r1-22
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [g*]
  column: ['r_1,22']
  part: appendix
  position: {page: 39}
- id: table5/g/r2-22
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [g*]
  column: ['r_2,22']
  part: appendix
  position: {page: 39}
- id: table5/g/r1-12
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [g*]
  column: ['r_1,12']
  part: appendix
  position: {page: 39}
- id: table5/g/r2-12
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [g*]
  column: ['r_2,12']
  part: appendix
  position: {page: 39}
- id: table5/g/r1-21
  kind: cell
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [g*]
  column: ['r_1,21']
  part: appendix
  position: {page: 39}
- id: table5/g/r2-21
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [g*]
  column: ['r_2,21']
  part: appendix
  position: {page: 39}
- id: table5/gds/r1-11
  kind: cell
  printed: '5.33'
  value: 5.33
  precision: 0.01
  row: [g^ds∗]
  column: ['r_1,11']
  part: appendix
  position: {page: 39}
- id: table5/gds/r2-11
  kind: cell
  printed: '1.67'
  value: 1.67
  precision: 0.01
  row: [g^ds∗]
  column: ['r_2,11']
  part: appendix
  position: {page: 39}
- id: table5/gds/r1-22
  kind: cell
  printed: '1.67'
  value: 1.67
  precision: 0.01
  row: [g^ds∗]
  column: ['r_1,22']
  part: appendix
  position: {page: 39}
- id: table5/gds/r2-22
  kind: cell
  printed: '5.33'
  value: 5.33
  precision: 0.01
  row: [g^ds∗]
  column: ['r_2,22']
  part: appendix
  position: {page: 39}
- id: table5/gds/r1-12
  kind: cell
  printed: '1.71'
  value: 1.71
  precision: 0.01
  row: [g^ds∗]
  column: ['r_1,12']
  part: appendix
  position: {page: 39}
- id: table5/gds/r2-12
  kind: cell
  printed: '2.29'
  value: 2.29
  precision: 0.01
  row: [g^ds∗]
  column: ['r_2,12']
  part: appendix
  position: {page: 39}
- id: table5/gds/r1-21
  kind: cell
  printed: '1.71'
  value: 1.71
  precision: 0.01
  row: [g^ds∗]
  column: ['r_1,21']
  part: appendix
  position: {page: 39}
- id: table5/gds/r2-21
  kind: cell
  printed: '2.29'
  value: 2.29
  precision: 0.01
  row: [g^ds∗]
  column: ['r_2,21']
  part: appendix
  position: {page: 39}
- id: table6/awa/n/num-class-k
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [AwA, N]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/awa/n/num-rules-p
  kind: cell
  printed: '36'
  value: 36.0
  precision: 1.0
  row: [AwA, N]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/awa/n/num-train-n
  kind: cell
  printed: '1372'
  value: 1372.0
  precision: 1.0
  row: [AwA, N]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/awa/n/num-valid
  kind: cell
  printed: '172'
  value: 172.0
  precision: 1.0
  row: [AwA, N]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table6/basketball/y/num-class-k
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Basketball, Y]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/basketball/y/num-rules-p
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [Basketball, Y]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/basketball/y/num-train-n
  kind: cell
  printed: '17970'
  value: 17970.0
  precision: 1.0
  row: [Basketball, Y]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/basketball/y/num-valid
  kind: cell
  printed: '1064'
  value: 1064.0
  precision: 1.0
  row: [Basketball, Y]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table6/cancer/n/num-class-k
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Cancer, N]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/cancer/n/num-rules-p
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [Cancer, N]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/cancer/n/num-train-n
  kind: cell
  printed: '171'
  value: 171.0
  precision: 1.0
  row: [Cancer, N]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/cancer/n/num-valid
  kind: cell
  printed: '227'
  value: 227.0
  precision: 1.0
  row: [Cancer, N]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table6/cardio/n/num-class-k
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Cardio, N]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/cardio/n/num-rules-p
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [Cardio, N]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/cardio/n/num-train-n
  kind: cell
  printed: '289'
  value: 289.0
  precision: 1.0
  row: [Cardio, N]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/cardio/n/num-valid
  kind: cell
  printed: '385'
  value: 385.0
  precision: 1.0
  row: [Cardio, N]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table6/domain/n/num-class-k
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [Domain, N]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/domain/n/num-rules-p
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [Domain, N]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/domain/n/num-train-n
  kind: cell
  printed: '2587'
  value: 2587.0
  precision: 1.0
  row: [Domain, N]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/domain/n/num-valid
  kind: cell
  printed: '323'
  value: 323.0
  precision: 1.0
  row: [Domain, N]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table6/imdb/y/num-class-k
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [IMDB, Y]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/imdb/y/num-rules-p
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [IMDB, Y]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/imdb/y/num-train-n
  kind: cell
  printed: '20000'
  value: 20000.0
  precision: 1.0
  row: [IMDB, Y]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/imdb/y/num-valid
  kind: cell
  printed: '2500'
  value: 2500.0
  precision: 1.0
  row: [IMDB, Y]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table6/obs/n/num-class-k
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [OBS, N]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/obs/n/num-rules-p
  kind: cell
  printed: '3'
  value: 3.0
  precision: 1.0
  row: [OBS, N]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/obs/n/num-train-n
  kind: cell
  printed: '239'
  value: 239.0
  precision: 1.0
  row: [OBS, N]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/obs/n/num-valid
  kind: cell
  printed: '317'
  value: 317.0
  precision: 1.0
  row: [OBS, N]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table6/sms/y/num-class-k
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [SMS, Y]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/sms/y/num-rules-p
  kind: cell
  printed: '73'
  value: 73.0
  precision: 1.0
  row: [SMS, Y]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/sms/y/num-train-n
  kind: cell
  printed: '4571'
  value: 4571.0
  precision: 1.0
  row: [SMS, Y]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/sms/y/num-valid
  kind: cell
  printed: '500'
  value: 500.0
  precision: 1.0
  row: [SMS, Y]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table6/yelp/y/num-class-k
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Yelp, Y]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/yelp/y/num-rules-p
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [Yelp, Y]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/yelp/y/num-train-n
  kind: cell
  printed: '30400'
  value: 30400.0
  precision: 1.0
  row: [Yelp, Y]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/yelp/y/num-valid
  kind: cell
  printed: '3800'
  value: 3800.0
  precision: 1.0
  row: [Yelp, Y]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table6/youtube/y/num-class-k
  kind: cell
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [Youtube, Y]
  column: ['# Class (k)']
  part: appendix
  position: {page: 40}
- id: table6/youtube/y/num-rules-p
  kind: cell
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [Youtube, Y]
  column: ['# Rules (p)']
  part: appendix
  position: {page: 40}
- id: table6/youtube/y/num-train-n
  kind: cell
  printed: '1586'
  value: 1586.0
  precision: 1.0
  row: [Youtube, Y]
  column: ['# Train (n)']
  part: appendix
  position: {page: 40}
- id: table6/youtube/y/num-valid
  kind: cell
  printed: '120'
  value: 120.0
  precision: 1.0
  row: [Youtube, Y]
  column: ['# Valid']
  part: appendix
  position: {page: 40}
- id: table7/mv/awa
  kind: cell
  printed: '0.31'
  value: 0.31
  precision: 0.01
  row: [MV]
  column: [AwA]
  part: appendix
  position: {page: 42}
- id: table7/mv/basketball
  kind: cell
  printed: '2.40'
  value: 2.4
  precision: 0.01
  row: [MV]
  column: [Basketball]
  part: appendix
  position: {page: 42}
- id: table7/mv/cancer
  kind: cell
  printed: '14.87'
  value: 14.87
  precision: 0.01
  row: [MV]
  column: [Cancer]
  part: appendix
  position: {page: 42}
- id: table7/mv/cardio
  kind: cell
  printed: '0.66'
  value: 0.66
  precision: 0.01
  row: [MV]
  column: [Cardio]
  part: appendix
  position: {page: 42}
- id: table7/mv/domain
  kind: cell
  printed: '5.48'
  value: 5.48
  precision: 0.01
  row: [MV]
  column: [Domain]
  part: appendix
  position: {page: 42}
- id: table7/mv/imdb
  kind: cell
  printed: '6.39'
  value: 6.39
  precision: 0.01
  row: [MV]
  column: [IMDB]
  part: appendix
  position: {page: 42}
- id: table7/mv/obs
  kind: cell
  printed: '8.73'
  value: 8.73
  precision: 0.01
  row: [MV]
  column: [OBS]
  part: appendix
  position: {page: 42}
- id: table7/mv/sms
  kind: cell
  printed: '0.79'
  value: 0.79
  precision: 0.01
  row: [MV]
  column: [SMS]
  part: appendix
  position: {page: 42}
- id: table7/mv/yelp
  kind: cell
  printed: '5.90'
  value: 5.9
  precision: 0.01
  row: [MV]
  column: [Yelp]
  part: appendix
  position: {page: 42}
- id: table7/mv/youtube
  kind: cell
  printed: '1.27'
  value: 1.27
  precision: 0.01
  row: [MV]
  column: [Youtube]
  part: appendix
  position: {page: 42}
- id: table7/ocds/awa
  kind: cell
  printed: '0.24'
  value: 0.24
  precision: 0.01
  row: [OCDS]
  column: [AwA]
  part: appendix
  position: {page: 42}
- id: table7/ocds/basketball
  kind: cell
  printed: '3.75'
  value: 3.75
  precision: 0.01
  row: [OCDS]
  column: [Basketball]
  part: appendix
  position: {page: 42}
- id: table7/ocds/cancer
  kind: cell
  printed: '4.46'
  value: 4.46
  precision: 0.01
  row: [OCDS]
  column: [Cancer]
  part: appendix
  position: {page: 42}
- id: table7/ocds/cardio
  kind: cell
  printed: '13.74'
  value: 13.74
  precision: 0.01
  row: [OCDS]
  column: [Cardio]
  part: appendix
  position: {page: 42}
- id: table7/ocds/domain
  kind: cell
  printed: '22.32'
  value: 22.32
  precision: 0.01
  row: [OCDS]
  column: [Domain]
  part: appendix
  position: {page: 42}
- id: table7/ocds/imdb
  kind: cell
  printed: '2.91'
  value: 2.91
  precision: 0.01
  row: [OCDS]
  column: [IMDB]
  part: appendix
  position: {page: 42}
- id: table7/ocds/obs
  kind: cell
  printed: '6.28'
  value: 6.28
  precision: 0.01
  row: [OCDS]
  column: [OBS]
  part: appendix
  position: {page: 42}
- id: table7/ocds/sms
  kind: cell
  printed: '0.78'
  value: 0.78
  precision: 0.01
  row: [OCDS]
  column: [SMS]
  part: appendix
  position: {page: 42}
- id: table7/ocds/yelp
  kind: cell
  printed: '1.73'
  value: 1.73
  precision: 0.01
  row: [OCDS]
  column: [Yelp]
  part: appendix
  position: {page: 42}
- id: table7/ocds/youtube
  kind: cell
  printed: '17.63'
  value: 17.63
  precision: 0.01
  row: [OCDS]
  column: [Youtube]
  part: appendix
  position: {page: 42}
- id: table7/dp/awa
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [DP]
  column: [AwA]
  part: appendix
  position: {page: 42}
- id: table7/dp/basketball
  kind: cell
  printed: '1.31'
  value: 1.31
  precision: 0.01
  row: [DP]
  column: [Basketball]
  part: appendix
  position: {page: 42}
- id: table7/dp/cancer
  kind: cell
  printed: '6.14'
  value: 6.14
  precision: 0.01
  row: [DP]
  column: [Cancer]
  part: appendix
  position: {page: 42}
- id: table7/dp/cardio
  kind: cell
  printed: '7.01'
  value: 7.01
  precision: 0.01
  row: [DP]
  column: [Cardio]
  part: appendix
  position: {page: 42}
- id: table7/dp/domain
  kind: cell
  printed: '9.21'
  value: 9.21
  precision: 0.01
  row: [DP]
  column: [Domain]
  part: appendix
  position: {page: 42}
- id: table7/dp/imdb
  kind: cell
  printed: '0.68'
  value: 0.68
  precision: 0.01
  row: [DP]
  column: [IMDB]
  part: appendix
  position: {page: 42}
- id: table7/dp/obs
  kind: cell
  printed: '3.98'
  value: 3.98
  precision: 0.01
  row: [DP]
  column: [OBS]
  part: appendix
  position: {page: 42}
- id: table7/dp/sms
  kind: cell
  printed: '0.53'
  value: 0.53
  precision: 0.01
  row: [DP]
  column: [SMS]
  part: appendix
  position: {page: 42}
- id: table7/dp/yelp
  kind: cell
  printed: '2.61'
  value: 2.61
  precision: 0.01
  row: [DP]
  column: [Yelp]
  part: appendix
  position: {page: 42}
- id: table7/dp/youtube
  kind: cell
  printed: '0.72'
  value: 0.72
  precision: 0.01
  row: [DP]
  column: [Youtube]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/awa
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [EBCC]
  column: [AwA]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/basketball
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [EBCC]
  column: [Basketball]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/cancer
  kind: cell
  printed: '4.25'
  value: 4.25
  precision: 0.01
  row: [EBCC]
  column: [Cancer]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/cardio
  kind: cell
  printed: '0.90'
  value: 0.9
  precision: 0.01
  row: [EBCC]
  column: [Cardio]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/domain
  kind: cell
  printed: '1.80'
  value: 1.8
  precision: 0.01
  row: [EBCC]
  column: [Domain]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/imdb
  kind: cell
  printed: '0.73'
  value: 0.73
  precision: 0.01
  row: [EBCC]
  column: [IMDB]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/obs
  kind: cell
  printed: '2.23'
  value: 2.23
  precision: 0.01
  row: [EBCC]
  column: [OBS]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/sms
  kind: cell
  printed: '0.43'
  value: 0.43
  precision: 0.01
  row: [EBCC]
  column: [SMS]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/yelp
  kind: cell
  printed: '0.81'
  value: 0.81
  precision: 0.01
  row: [EBCC]
  column: [Yelp]
  part: appendix
  position: {page: 42}
- id: table7/ebcc/youtube
  kind: cell
  printed: '0.69'
  value: 0.69
  precision: 0.01
  row: [EBCC]
  column: [Youtube]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/awa
  kind: cell
  printed: '0.21'
  value: 0.21
  precision: 0.01
  row: [HyperLM]
  column: [AwA]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/basketball
  kind: cell
  printed: '1.31'
  value: 1.31
  precision: 0.01
  row: [HyperLM]
  column: [Basketball]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/cancer
  kind: cell
  printed: '6.93'
  value: 6.93
  precision: 0.01
  row: [HyperLM]
  column: [Cancer]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/cardio
  kind: cell
  printed: '0.60'
  value: 0.6
  precision: 0.01
  row: [HyperLM]
  column: [Cardio]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/domain
  kind: cell
  printed: '1.29'
  value: 1.29
  precision: 0.01
  row: [HyperLM]
  column: [Domain]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/imdb
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [HyperLM]
  column: [IMDB]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/obs
  kind: cell
  printed: '2.66'
  value: 2.66
  precision: 0.01
  row: [HyperLM]
  column: [OBS]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/sms
  kind: cell
  printed: '0.68'
  value: 0.68
  precision: 0.01
  row: [HyperLM]
  column: [SMS]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/yelp
  kind: cell
  printed: '0.60'
  value: 0.6
  precision: 0.01
  row: [HyperLM]
  column: [Yelp]
  part: appendix
  position: {page: 42}
- id: table7/hyperlm/youtube
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [HyperLM]
  column: [Youtube]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/awa
  kind: cell
  printed: '0.14'
  value: 0.14
  precision: 0.01
  row: [AMCL CC]
  column: [AwA]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/basketball
  kind: cell
  printed: '1.26'
  value: 1.26
  precision: 0.01
  row: [AMCL CC]
  column: [Basketball]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/cancer
  kind: cell
  printed: '14.86'
  value: 14.86
  precision: 0.01
  row: [AMCL CC]
  column: [Cancer]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/cardio
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [AMCL CC]
  column: [Cardio]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/domain
  kind: cell
  printed: '5.42'
  value: 5.42
  precision: 0.01
  row: [AMCL CC]
  column: [Domain]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/imdb
  kind: cell
  printed: '1.46'
  value: 1.46
  precision: 0.01
  row: [AMCL CC]
  column: [IMDB]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/obs
  kind: cell
  printed: '8.73'
  value: 8.73
  precision: 0.01
  row: [AMCL CC]
  column: [OBS]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/sms
  kind: cell
  printed: '0.69'
  value: 0.69
  precision: 0.01
  row: [AMCL CC]
  column: [SMS]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/yelp
  kind: cell
  printed: '0.85'
  value: 0.85
  precision: 0.01
  row: [AMCL CC]
  column: [Yelp]
  part: appendix
  position: {page: 42}
- id: table7/amcl-cc/youtube
  kind: cell
  printed: '0.70'
  value: 0.7
  precision: 0.01
  row: [AMCL CC]
  column: [Youtube]
  part: appendix
  position: {page: 42}
- id: table7/bf/awa
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: [BF]
  column: [AwA]
  part: appendix
  position: {page: 42}
- id: table7/bf/basketball
  kind: cell
  printed: '0.39'
  value: 0.39
  precision: 0.01
  row: [BF]
  column: [Basketball]
  part: appendix
  position: {page: 42}
- id: table7/bf/cancer
  kind: cell
  printed: '0.68'
  value: 0.68
  precision: 0.01
  row: [BF]
  column: [Cancer]
  part: appendix
  position: {page: 42}
- id: table7/bf/cardio
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [BF]
  column: [Cardio]
  part: appendix
  position: {page: 42}
- id: table7/bf/domain
  kind: cell
  printed: '1.12'
  value: 1.12
  precision: 0.01
  row: [BF]
  column: [Domain]
  part: appendix
  position: {page: 42}
- id: table7/bf/imdb
  kind: cell
  printed: '0.59'
  value: 0.59
  precision: 0.01
  row: [BF]
  column: [IMDB]
  part: appendix
  position: {page: 42}
- id: table7/bf/obs
  kind: cell
  printed: '0.61'
  value: 0.61
  precision: 0.01
  row: [BF]
  column: [OBS]
  part: appendix
  position: {page: 42}
- id: table7/bf/sms
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [BF]
  column: [SMS]
  part: appendix
  position: {page: 42}
- id: table7/bf/yelp
  kind: cell
  printed: '0.64'
  value: 0.64
  precision: 0.01
  row: [BF]
  column: [Yelp]
  part: appendix
  position: {page: 42}
- id: table7/bf/youtube
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: [BF]
  column: [Youtube]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/awa
  kind: cell
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [AwA]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/basketball
  kind: cell
  printed: '0.32'
  value: 0.32
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Basketball]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/cancer
  kind: cell
  printed: '0.65'
  value: 0.65
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Cancer]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/cardio
  kind: cell
  printed: '0.13'
  value: 0.13
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Cardio]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/domain
  kind: cell
  printed: '1.01'
  value: 1.01
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Domain]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/imdb
  kind: cell
  printed: '0.57'
  value: 0.57
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [IMDB]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/obs
  kind: cell
  printed: '0.59'
  value: 0.59
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [OBS]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/sms
  kind: cell
  printed: '0.25'
  value: 0.25
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [SMS]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/yelp
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Yelp]
  part: appendix
  position: {page: 42}
- id: table7/1-n-d-eta-g/youtube
  kind: cell
  printed: '0.21'
  value: 0.21
  precision: 0.01
  row: ['(1/n) d(η, g*)']
  column: [Youtube]
  part: appendix
  position: {page: 42}
- id: table8/mv/awa/0-1
  kind: cell
  printed: '1.31'
  value: 1.31
  precision: 0.01
  row: [MV]
  column: [AwA, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/awa/bs
  kind: cell
  printed: '0.15'
  value: 0.15
  precision: 0.01
  row: [MV]
  column: [AwA, BS]
  part: appendix
  position: {page: 42}
- id: table8/mv/basketball/0-1
  kind: cell
  printed: '24.54'
  value: 24.54
  precision: 0.01
  row: [MV]
  column: [Basketball, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/basketball/bs
  kind: cell
  printed: '0.31'
  value: 0.31
  precision: 0.01
  row: [MV]
  column: [Basketball, BS]
  part: appendix
  position: {page: 42}
- id: table8/mv/cancer/0-1
  kind: cell
  printed: '52.05'
  value: 52.05
  precision: 0.01
  row: [MV]
  column: [Cancer, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/cancer/bs
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [MV]
  column: [Cancer, BS]
  part: appendix
  position: {page: 42}
- id: table8/mv/cardio/0-1
  kind: cell
  printed: '34.95'
  value: 34.95
  precision: 0.01
  row: [MV]
  column: [Cardio, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/cardio/bs
  kind: cell
  printed: '0.35'
  value: 0.35
  precision: 0.01
  row: [MV]
  column: [Cardio, BS]
  part: appendix
  position: {page: 42}
- id: table8/mv/domain/0-1
  kind: cell
  printed: '45.73'
  value: 45.73
  precision: 0.01
  row: [MV]
  column: [Domain, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/domain/bs
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [MV]
  column: [Domain, BS]
  part: appendix
  position: {page: 42}
- id: table8/mv/imdb/0-1
  kind: cell
  printed: '29.40'
  value: 29.4
  precision: 0.01
  row: [MV]
  column: [IMDB, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/imdb/bs
  kind: cell
  printed: '0.47'
  value: 0.47
  precision: 0.01
  row: [MV]
  column: [IMDB, BS]
  part: appendix
  position: {page: 42}
- id: table8/mv/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [MV]
  column: [OBS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/obs/bs
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: [MV]
  column: [OBS, BS]
  part: appendix
  position: {page: 42}
- id: table8/mv/sms/0-1
  kind: cell
  printed: '31.92'
  value: 31.92
  precision: 0.01
  row: [MV]
  column: [SMS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/sms/bs
  kind: cell
  printed: '0.32'
  value: 0.32
  precision: 0.01
  row: [MV]
  column: [SMS, BS]
  part: appendix
  position: {page: 42}
- id: table8/mv/yelp/0-1
  kind: cell
  printed: '31.84'
  value: 31.84
  precision: 0.01
  row: [MV]
  column: [Yelp, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/yelp/bs
  kind: cell
  printed: '0.49'
  value: 0.49
  precision: 0.01
  row: [MV]
  column: [Yelp, BS]
  part: appendix
  position: {page: 42}
- id: table8/mv/youtube/0-1
  kind: cell
  printed: '18.79'
  value: 18.79
  precision: 0.01
  row: [MV]
  column: [Youtube, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/mv/youtube/bs
  kind: cell
  printed: '0.23'
  value: 0.23
  precision: 0.01
  row: [MV]
  column: [Youtube, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/awa/0-1
  kind: cell
  printed: '2.11'
  value: 2.11
  precision: 0.01
  row: [OCDS]
  column: [AwA, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/awa/bs
  kind: cell
  printed: '0.04'
  value: 0.04
  precision: 0.01
  row: [OCDS]
  column: [AwA, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/basketball/0-1
  kind: cell
  printed: '11.29'
  value: 11.29
  precision: 0.01
  row: [OCDS]
  column: [Basketball, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/basketball/bs
  kind: cell
  printed: '0.23'
  value: 0.23
  precision: 0.01
  row: [OCDS]
  column: [Basketball, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/cancer/0-1
  kind: cell
  printed: '52.05'
  value: 52.05
  precision: 0.01
  row: [OCDS]
  column: [Cancer, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/cancer/bs
  kind: cell
  printed: '1.02'
  value: 1.02
  precision: 0.01
  row: [OCDS]
  column: [Cancer, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/cardio/0-1
  kind: cell
  printed: '39.79'
  value: 39.79
  precision: 0.01
  row: [OCDS]
  column: [Cardio, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/cardio/bs
  kind: cell
  printed: '0.80'
  value: 0.8
  precision: 0.01
  row: [OCDS]
  column: [Cardio, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/domain/0-1
  kind: cell
  printed: '80.17'
  value: 80.17
  precision: 0.01
  row: [OCDS]
  column: [Domain, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/domain/bs
  kind: cell
  printed: '1.60'
  value: 1.6
  precision: 0.01
  row: [OCDS]
  column: [Domain, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/imdb/0-1
  kind: cell
  printed: '49.81'
  value: 49.81
  precision: 0.01
  row: [OCDS]
  column: [IMDB, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/imdb/bs
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [OCDS]
  column: [IMDB, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [OCDS]
  column: [OBS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/obs/bs
  kind: cell
  printed: '0.55'
  value: 0.55
  precision: 0.01
  row: [OCDS]
  column: [OBS, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/sms/0-1
  kind: cell
  printed: '9.67'
  value: 9.67
  precision: 0.01
  row: [OCDS]
  column: [SMS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/sms/bs
  kind: cell
  printed: '0.18'
  value: 0.18
  precision: 0.01
  row: [OCDS]
  column: [SMS, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/yelp/0-1
  kind: cell
  printed: '46.74'
  value: 46.74
  precision: 0.01
  row: [OCDS]
  column: [Yelp, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/yelp/bs
  kind: cell
  printed: '0.72'
  value: 0.72
  precision: 0.01
  row: [OCDS]
  column: [Yelp, BS]
  part: appendix
  position: {page: 42}
- id: table8/ocds/youtube/0-1
  kind: cell
  printed: '52.40'
  value: 52.4
  precision: 0.01
  row: [OCDS]
  column: [Youtube, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ocds/youtube/bs
  kind: cell
  printed: '1.05'
  value: 1.05
  precision: 0.01
  row: [OCDS]
  column: [Youtube, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/awa/0-1
  kind: cell
  printed: '3.15'
  value: 3.15
  precision: 0.01
  row: [DP]
  column: [AwA, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/awa/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [DP]
  column: [AwA, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/basketball/0-1
  kind: cell
  printed: '11.29'
  value: 11.29
  precision: 0.01
  row: [DP]
  column: [Basketball, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/basketball/bs
  kind: cell
  printed: '0.23'
  value: 0.23
  precision: 0.01
  row: [DP]
  column: [Basketball, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/cancer/0-1
  kind: cell
  printed: '50.88'
  value: 50.88
  precision: 0.01
  row: [DP]
  column: [Cancer, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/cancer/bs
  kind: cell
  printed: '1.01'
  value: 1.01
  precision: 0.01
  row: [DP]
  column: [Cancer, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/cardio/0-1
  kind: cell
  printed: '39.79'
  value: 39.79
  precision: 0.01
  row: [DP]
  column: [Cardio, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/cardio/bs
  kind: cell
  printed: '0.80'
  value: 0.8
  precision: 0.01
  row: [DP]
  column: [Cardio, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/domain/0-1
  kind: cell
  printed: '72.51'
  value: 72.51
  precision: 0.01
  row: [DP]
  column: [Domain, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/domain/bs
  kind: cell
  printed: '1.36'
  value: 1.36
  precision: 0.01
  row: [DP]
  column: [Domain, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/imdb/0-1
  kind: cell
  printed: '30.48'
  value: 30.48
  precision: 0.01
  row: [DP]
  column: [IMDB, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/imdb/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [DP]
  column: [IMDB, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [DP]
  column: [OBS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/obs/bs
  kind: cell
  printed: '0.55'
  value: 0.55
  precision: 0.01
  row: [DP]
  column: [OBS, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/sms/0-1
  kind: cell
  printed: '32.19'
  value: 32.19
  precision: 0.01
  row: [DP]
  column: [SMS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/sms/bs
  kind: cell
  printed: '0.36'
  value: 0.36
  precision: 0.01
  row: [DP]
  column: [SMS, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/yelp/0-1
  kind: cell
  printed: '46.78'
  value: 46.78
  precision: 0.01
  row: [DP]
  column: [Yelp, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/yelp/bs
  kind: cell
  printed: '0.71'
  value: 0.71
  precision: 0.01
  row: [DP]
  column: [Yelp, BS]
  part: appendix
  position: {page: 42}
- id: table8/dp/youtube/0-1
  kind: cell
  printed: '34.75'
  value: 34.75
  precision: 0.01
  row: [DP]
  column: [Youtube, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/dp/youtube/bs
  kind: cell
  printed: '0.40'
  value: 0.4
  precision: 0.01
  row: [DP]
  column: [Youtube, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/awa/0-1
  kind: cell
  printed: '1.57'
  value: 1.57
  precision: 0.01
  row: [EBCC]
  column: [AwA, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/awa/bs
  kind: cell
  printed: '0.03'
  value: 0.03
  precision: 0.01
  row: [EBCC]
  column: [AwA, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/basketball/0-1
  kind: cell
  printed: '36.33'
  value: 36.33
  precision: 0.01
  row: [EBCC]
  column: [Basketball, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/basketball/bs
  kind: cell
  printed: '0.29'
  value: 0.29
  precision: 0.01
  row: [EBCC]
  column: [Basketball, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/cancer/0-1
  kind: cell
  printed: '52.05'
  value: 52.05
  precision: 0.01
  row: [EBCC]
  column: [Cancer, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/cancer/bs
  kind: cell
  printed: '1.03'
  value: 1.03
  precision: 0.01
  row: [EBCC]
  column: [Cancer, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/cardio/0-1
  kind: cell
  printed: '39.79'
  value: 39.79
  precision: 0.01
  row: [EBCC]
  column: [Cardio, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/cardio/bs
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [EBCC]
  column: [Cardio, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/domain/0-1
  kind: cell
  printed: '48.23'
  value: 48.23
  precision: 0.01
  row: [EBCC]
  column: [Domain, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/domain/bs
  kind: cell
  printed: '0.74'
  value: 0.74
  precision: 0.01
  row: [EBCC]
  column: [Domain, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/imdb/0-1
  kind: cell
  printed: '28.26'
  value: 28.26
  precision: 0.01
  row: [EBCC]
  column: [IMDB, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/imdb/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [EBCC]
  column: [IMDB, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [EBCC]
  column: [OBS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/obs/bs
  kind: cell
  printed: '0.55'
  value: 0.55
  precision: 0.01
  row: [EBCC]
  column: [OBS, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/sms/0-1
  kind: cell
  printed: '8.16'
  value: 8.16
  precision: 0.01
  row: [EBCC]
  column: [SMS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/sms/bs
  kind: cell
  printed: '0.25'
  value: 0.25
  precision: 0.01
  row: [EBCC]
  column: [SMS, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/yelp/0-1
  kind: cell
  printed: '36.02'
  value: 36.02
  precision: 0.01
  row: [EBCC]
  column: [Yelp, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/yelp/bs
  kind: cell
  printed: '0.51'
  value: 0.51
  precision: 0.01
  row: [EBCC]
  column: [Yelp, BS]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/youtube/0-1
  kind: cell
  printed: '52.40'
  value: 52.4
  precision: 0.01
  row: [EBCC]
  column: [Youtube, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/ebcc/youtube/bs
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: [EBCC]
  column: [Youtube, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/awa/0-1
  kind: cell
  printed: '2.55'
  value: 2.55
  precision: 0.01
  row: [HyperLM]
  column: [AwA, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/awa/bs
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [HyperLM]
  column: [AwA, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/basketball/0-1
  kind: cell
  printed: '36.36'
  value: 36.36
  precision: 0.01
  row: [HyperLM]
  column: [Basketball, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/basketball/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [HyperLM]
  column: [Basketball, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/cancer/0-1
  kind: cell
  printed: '52.05'
  value: 52.05
  precision: 0.01
  row: [HyperLM]
  column: [Cancer, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/cancer/bs
  kind: cell
  printed: '0.94'
  value: 0.94
  precision: 0.01
  row: [HyperLM]
  column: [Cancer, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/cardio/0-1
  kind: cell
  printed: '7.96'
  value: 7.96
  precision: 0.01
  row: [HyperLM]
  column: [Cardio, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/cardio/bs
  kind: cell
  printed: '0.31'
  value: 0.31
  precision: 0.01
  row: [HyperLM]
  column: [Cardio, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/domain/0-1
  kind: cell
  printed: '41.98'
  value: 41.98
  precision: 0.01
  row: [HyperLM]
  column: [Domain, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/domain/bs
  kind: cell
  printed: '0.65'
  value: 0.65
  precision: 0.01
  row: [HyperLM]
  column: [Domain, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/imdb/0-1
  kind: cell
  printed: '27.74'
  value: 27.74
  precision: 0.01
  row: [HyperLM]
  column: [IMDB, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/imdb/bs
  kind: cell
  printed: '0.41'
  value: 0.41
  precision: 0.01
  row: [HyperLM]
  column: [IMDB, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [HyperLM]
  column: [OBS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/obs/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [HyperLM]
  column: [OBS, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/sms/0-1
  kind: cell
  printed: '53.73'
  value: 53.73
  precision: 0.01
  row: [HyperLM]
  column: [SMS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/sms/bs
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: [HyperLM]
  column: [SMS, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/yelp/0-1
  kind: cell
  printed: '32.92'
  value: 32.92
  precision: 0.01
  row: [HyperLM]
  column: [Yelp, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/yelp/bs
  kind: cell
  printed: '0.41'
  value: 0.41
  precision: 0.01
  row: [HyperLM]
  column: [Yelp, BS]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/youtube/0-1
  kind: cell
  printed: '20.37'
  value: 20.37
  precision: 0.01
  row: [HyperLM]
  column: [Youtube, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/hyperlm/youtube/bs
  kind: cell
  printed: '0.26'
  value: 0.26
  precision: 0.01
  row: [HyperLM]
  column: [Youtube, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/awa/0-1
  kind: cell
  printed: '2.00'
  value: 2.0
  precision: 0.01
  row: [AMCL CC]
  column: [AwA, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/awa/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [AMCL CC]
  column: [AwA, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/basketball/0-1
  kind: cell
  printed: '12.14'
  value: 12.14
  precision: 0.01
  row: [AMCL CC]
  column: [Basketball, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/basketball/bs
  kind: cell
  printed: '0.23'
  value: 0.23
  precision: 0.01
  row: [AMCL CC]
  column: [Basketball, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/cancer/0-1
  kind: cell
  printed: '49.18'
  value: 49.18
  precision: 0.01
  row: [AMCL CC]
  column: [Cancer, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/cancer/bs
  kind: cell
  printed: '0.93'
  value: 0.93
  precision: 0.01
  row: [AMCL CC]
  column: [Cancer, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/cardio/0-1
  kind: cell
  printed: '3.11'
  value: 3.11
  precision: 0.01
  row: [AMCL CC]
  column: [Cardio, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/cardio/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [AMCL CC]
  column: [Cardio, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/domain/0-1
  kind: cell
  printed: '36.82'
  value: 36.82
  precision: 0.01
  row: [AMCL CC]
  column: [Domain, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/domain/bs
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: [AMCL CC]
  column: [Domain, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/imdb/0-1
  kind: cell
  printed: '31.74'
  value: 31.74
  precision: 0.01
  row: [AMCL CC]
  column: [IMDB, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/imdb/bs
  kind: cell
  printed: '0.46'
  value: 0.46
  precision: 0.01
  row: [AMCL CC]
  column: [IMDB, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [AMCL CC]
  column: [OBS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/obs/bs
  kind: cell
  printed: '0.54'
  value: 0.54
  precision: 0.01
  row: [AMCL CC]
  column: [OBS, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/sms/0-1
  kind: cell
  printed: '45.04'
  value: 45.04
  precision: 0.01
  row: [AMCL CC]
  column: [SMS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/sms/bs
  kind: cell
  printed: '0.49'
  value: 0.49
  precision: 0.01
  row: [AMCL CC]
  column: [SMS, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/yelp/0-1
  kind: cell
  printed: '37.39'
  value: 37.39
  precision: 0.01
  row: [AMCL CC]
  column: [Yelp, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/yelp/bs
  kind: cell
  printed: '0.48'
  value: 0.48
  precision: 0.01
  row: [AMCL CC]
  column: [Yelp, BS]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/youtube/0-1
  kind: cell
  printed: '38.88'
  value: 38.88
  precision: 0.01
  row: [AMCL CC]
  column: [Youtube, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/amcl-cc/youtube/bs
  kind: cell
  printed: '0.47'
  value: 0.47
  precision: 0.01
  row: [AMCL CC]
  column: [Youtube, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/awa/0-1
  kind: cell
  printed: '3.67'
  value: 3.67
  precision: 0.01
  row: [BF]
  column: [AwA, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/awa/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [BF]
  column: [AwA, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/basketball/0-1
  kind: cell
  printed: '11.40'
  value: 11.4
  precision: 0.01
  row: [BF]
  column: [Basketball, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/basketball/bs
  kind: cell
  printed: '0.22'
  value: 0.22
  precision: 0.01
  row: [BF]
  column: [Basketball, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/cancer/0-1
  kind: cell
  printed: '40.47'
  value: 40.47
  precision: 0.01
  row: [BF]
  column: [Cancer, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/cancer/bs
  kind: cell
  printed: '0.49'
  value: 0.49
  precision: 0.01
  row: [BF]
  column: [Cancer, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/cardio/0-1
  kind: cell
  printed: '3.11'
  value: 3.11
  precision: 0.01
  row: [BF]
  column: [Cardio, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/cardio/bs
  kind: cell
  printed: '0.08'
  value: 0.08
  precision: 0.01
  row: [BF]
  column: [Cardio, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/domain/0-1
  kind: cell
  printed: '36.75'
  value: 36.75
  precision: 0.01
  row: [BF]
  column: [Domain, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/domain/bs
  kind: cell
  printed: '0.55'
  value: 0.55
  precision: 0.01
  row: [BF]
  column: [Domain, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/imdb/0-1
  kind: cell
  printed: '29.33'
  value: 29.33
  precision: 0.01
  row: [BF]
  column: [IMDB, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/imdb/bs
  kind: cell
  printed: '0.41'
  value: 0.41
  precision: 0.01
  row: [BF]
  column: [IMDB, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [BF]
  column: [OBS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/obs/bs
  kind: cell
  printed: '0.42'
  value: 0.42
  precision: 0.01
  row: [BF]
  column: [OBS, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/sms/0-1
  kind: cell
  printed: '13.50'
  value: 13.5
  precision: 0.01
  row: [BF]
  column: [SMS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/sms/bs
  kind: cell
  printed: '0.25'
  value: 0.25
  precision: 0.01
  row: [BF]
  column: [SMS, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/yelp/0-1
  kind: cell
  printed: '34.42'
  value: 34.42
  precision: 0.01
  row: [BF]
  column: [Yelp, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/yelp/bs
  kind: cell
  printed: '0.45'
  value: 0.45
  precision: 0.01
  row: [BF]
  column: [Yelp, BS]
  part: appendix
  position: {page: 42}
- id: table8/bf/youtube/0-1
  kind: cell
  printed: '24.34'
  value: 24.34
  precision: 0.01
  row: [BF]
  column: [Youtube, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/bf/youtube/bs
  kind: cell
  printed: '0.33'
  value: 0.33
  precision: 0.01
  row: [BF]
  column: [Youtube, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/awa/0-1
  kind: cell
  printed: '0.58'
  value: 0.58
  precision: 0.01
  row: [g*]
  column: [AwA, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/awa/bs
  kind: cell
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [g*]
  column: [AwA, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/basketball/0-1
  kind: cell
  printed: '11.27'
  value: 11.27
  precision: 0.01
  row: [g*]
  column: [Basketball, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/basketball/bs
  kind: cell
  printed: '0.19'
  value: 0.19
  precision: 0.01
  row: [g*]
  column: [Basketball, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/cancer/0-1
  kind: cell
  printed: '36.26'
  value: 36.26
  precision: 0.01
  row: [g*]
  column: [Cancer, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/cancer/bs
  kind: cell
  printed: '0.46'
  value: 0.46
  precision: 0.01
  row: [g*]
  column: [Cancer, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/cardio/0-1
  kind: cell
  printed: '3.11'
  value: 3.11
  precision: 0.01
  row: [g*]
  column: [Cardio, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/cardio/bs
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [g*]
  column: [Cardio, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/domain/0-1
  kind: cell
  printed: '37.26'
  value: 37.26
  precision: 0.01
  row: [g*]
  column: [Domain, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/domain/bs
  kind: cell
  printed: '0.51'
  value: 0.51
  precision: 0.01
  row: [g*]
  column: [Domain, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/imdb/0-1
  kind: cell
  printed: '28.74'
  value: 28.74
  precision: 0.01
  row: [g*]
  column: [IMDB, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/imdb/bs
  kind: cell
  printed: '0.38'
  value: 0.38
  precision: 0.01
  row: [g*]
  column: [IMDB, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/obs/0-1
  kind: cell
  printed: '27.62'
  value: 27.62
  precision: 0.01
  row: [g*]
  column: [OBS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/obs/bs
  kind: cell
  printed: '0.40'
  value: 0.4
  precision: 0.01
  row: [g*]
  column: [OBS, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/sms/0-1
  kind: cell
  printed: '8.09'
  value: 8.09
  precision: 0.01
  row: [g*]
  column: [SMS, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/sms/bs
  kind: cell
  printed: '0.14'
  value: 0.14
  precision: 0.01
  row: [g*]
  column: [SMS, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/yelp/0-1
  kind: cell
  printed: '26.54'
  value: 26.54
  precision: 0.01
  row: [g*]
  column: [Yelp, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/yelp/bs
  kind: cell
  printed: '0.36'
  value: 0.36
  precision: 0.01
  row: [g*]
  column: [Yelp, BS]
  part: appendix
  position: {page: 42}
- id: table8/g/youtube/0-1
  kind: cell
  printed: '7.31'
  value: 7.31
  precision: 0.01
  row: [g*]
  column: [Youtube, 0-1]
  part: appendix
  position: {page: 42}
- id: table8/g/youtube/bs
  kind: cell
  printed: '0.12'
  value: 0.12
  precision: 0.01
  row: [g*]
  column: [Youtube, BS]
  part: appendix
  position: {page: 42}
- {id: figure6, kind: figure, part: appendix, position: {page: 43}}
- {id: figure7, kind: figure, part: appendix, position: {page: 44}}
- {id: figure8, kind: figure, part: appendix, position: {page: 45}}
- {id: figure9, kind: figure, part: appendix, position: {page: 45}}
- {id: figure10, kind: figure, part: appendix, position: {page: 46}}
- {id: figure11, kind: figure, part: appendix, position: {page: 46}}
- {id: figure12, kind: figure, part: appendix, position: {page: 47}}
- {id: figure13, kind: figure, part: appendix, position: {page: 47}}
- {id: figure14, kind: figure, part: appendix, position: {page: 48}}
- {id: figure15, kind: figure, part: appendix, position: {page: 48}}
- {id: figure16, kind: figure, part: appendix, position: {page: 49}}
- id: setting/wl
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [w_l]
  part: appendix
  position: {page: 32}
- id: setting/tau2
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [τ_2]
  part: appendix
  position: {page: 37}
- {id: figure2/black-line/100, kind: point, value: 0.0144, precision: 0.0004, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, position: {page: 9}}
- {id: figure2/black-line/120, kind: point, value: 0.0144, precision: 0.0004, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 120.0, position: {page: 9}}
- {id: figure2/black-line/140, kind: point, value: 0.0144, precision: 0.0004, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 140.0, position: {page: 9}}
- {id: figure2/black-line/160, kind: point, value: 0.0144, precision: 0.0004, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 160.0, position: {page: 9}}
- {id: figure2/black-dashed-line/100, kind: point, value: 0.1555, precision: 0.0004, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, position: {page: 9}}
- {id: figure2/black-dashed-line/120, kind: point, value: 0.1555, precision: 0.0004, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 120.0, position: {page: 9}}
- {id: figure2/black-dashed-line/140, kind: point, value: 0.1555, precision: 0.0004, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 140.0, position: {page: 9}}
- {id: figure2/black-dashed-line/160, kind: point, value: 0.1555, precision: 0.0004, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 160.0, position: {page: 9}}
- {id: figure2/black-dashed-line-2/100, kind: point, value: 0.2406, precision: 0.0004, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 100.0, position: {page: 9}}
- {id: figure2/black-dashed-line-2/120, kind: point, value: 0.2406, precision: 0.0004, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 120.0, position: {page: 9}}
- {id: figure2/black-dashed-line-2/140, kind: point, value: 0.2406, precision: 0.0004, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 140.0, position: {page: 9}}
- {id: figure2/black-dashed-line-2/160, kind: point, value: 0.2406, precision: 0.0004, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 160.0, position: {page: 9}}
- {id: figure3/black-line/100, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, position: {page: 9}}
- {id: figure3/black-line/150, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 150.0, position: {page: 9}}
- {id: figure3/black-line/200, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 200.0, position: {page: 9}}
- {id: figure3/black-line/250, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 250.0, position: {page: 9}}
- {id: figure3/black-line/300, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 300.0, position: {page: 9}}
- {id: figure3/black-dashed-line/100, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, position: {page: 9}}
- {id: figure3/black-dashed-line/150, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 150.0, position: {page: 9}}
- {id: figure3/black-dashed-line/200, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 200.0, position: {page: 9}}
- {id: figure3/black-dashed-line/250, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 250.0, position: {page: 9}}
- {id: figure3/black-dashed-line/300, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 300.0, position: {page: 9}}
- {id: figure3/black-dashed-line-2/100, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 100.0, position: {page: 9}}
- {id: figure3/black-dashed-line-2/150, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 150.0, position: {page: 9}}
- {id: figure3/black-dashed-line-2/200, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 200.0, position: {page: 9}}
- {id: figure3/black-dashed-line-2/250, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 250.0, position: {page: 9}}
- {id: figure3/black-dashed-line-2/300, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 300.0, position: {page: 9}}
- {id: figure4/mean-kl-div/100, kind: point, value: 0.083, precision: 0.002, row: [Mean KL Div.], column: ['# Points',
    KL Divergence], x: 100.0, log: xy, position: {page: 9}}
- {id: figure4/mean-kl-div/1000, kind: point, value: 0.00268, precision: 7.0e-05, row: [Mean KL Div.], column: ['# Points',
    KL Divergence], x: 1000.0, log: xy, position: {page: 9}}
- {id: figure4/mean-kl-div/10000, kind: point, value: 0.000116, precision: 3.0e-06, row: [Mean KL Div.], column: ['# Points',
    KL Divergence], x: 10000.0, log: xy, position: {page: 9}}
- {id: figure4/mean-kl-div/100000, kind: point, value: 4.7e-06, precision: 1.0e-07, row: [Mean KL Div.], column: ['# Points',
    KL Divergence], x: 100000.0, log: xy, position: {page: 9}}
- {id: figure6/mean-kl-div/100, kind: point, value: 0.083, precision: 0.001, row: [Mean KL Div.], column: ['# Points',
    KL Divergence], x: 100.0, log: xy, part: appendix, position: {page: 43}}
- {id: figure6/mean-kl-div/1000, kind: point, value: 0.00268, precision: 5.0e-05, row: [Mean KL Div.], column: ['# Points',
    KL Divergence], x: 1000.0, log: xy, part: appendix, position: {page: 43}}
- {id: figure6/mean-kl-div/10000, kind: point, value: 0.000116, precision: 2.0e-06, row: [Mean KL Div.], column: ['# Points',
    KL Divergence], x: 10000.0, log: xy, part: appendix, position: {page: 43}}
- {id: figure6/mean-kl-div/100000, kind: point, value: 4.74e-06, precision: 8.0e-08, row: [Mean KL Div.], column: ['#
      Points', KL Divergence], x: 100000.0, log: xy, part: appendix, position: {page: 43}}
- {id: figure7/black-line/100, kind: point, value: 0.0144, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 44}}
- {id: figure7/black-line/110, kind: point, value: 0.0144, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 110.0, part: appendix, position: {page: 44}}
- {id: figure7/black-line/120, kind: point, value: 0.0144, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 120.0, part: appendix, position: {page: 44}}
- {id: figure7/black-line/130, kind: point, value: 0.0144, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 130.0, part: appendix, position: {page: 44}}
- {id: figure7/black-line/140, kind: point, value: 0.0144, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 140.0, part: appendix, position: {page: 44}}
- {id: figure7/black-line/150, kind: point, value: 0.0144, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 150.0, part: appendix, position: {page: 44}}
- {id: figure7/black-line/160, kind: point, value: 0.0144, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 160.0, part: appendix, position: {page: 44}}
- {id: figure7/black-line/170, kind: point, value: 0.0144, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 170.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line/100, kind: point, value: 0.1555, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line/110, kind: point, value: 0.1555, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 110.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line/120, kind: point, value: 0.1555, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 120.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line/130, kind: point, value: 0.1555, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 130.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line/140, kind: point, value: 0.1555, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 140.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line/150, kind: point, value: 0.1555, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line/160, kind: point, value: 0.1555, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 160.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line/170, kind: point, value: 0.1555, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 170.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line-2/100, kind: point, value: 0.2406, precision: 0.0003, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line-2/110, kind: point, value: 0.2406, precision: 0.0003, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 110.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line-2/120, kind: point, value: 0.2406, precision: 0.0003, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 120.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line-2/130, kind: point, value: 0.2406, precision: 0.0003, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 130.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line-2/140, kind: point, value: 0.2406, precision: 0.0003, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 140.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line-2/150, kind: point, value: 0.2406, precision: 0.0003, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line-2/160, kind: point, value: 0.2406, precision: 0.0003, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 160.0, part: appendix, position: {page: 44}}
- {id: figure7/black-dashed-line-2/170, kind: point, value: 0.2406, precision: 0.0003, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 170.0, part: appendix, position: {page: 44}}
- {id: figure8/black-line/100, kind: point, value: 0.3218, precision: 0.0005, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 45}}
- {id: figure8/black-line/125, kind: point, value: 0.3218, precision: 0.0005, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 125.0, part: appendix, position: {page: 45}}
- {id: figure8/black-line/150, kind: point, value: 0.3218, precision: 0.0005, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 150.0, part: appendix, position: {page: 45}}
- {id: figure8/black-line/175, kind: point, value: 0.3218, precision: 0.0005, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 175.0, part: appendix, position: {page: 45}}
- {id: figure8/black-line/200, kind: point, value: 0.3218, precision: 0.0005, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 200.0, part: appendix, position: {page: 45}}
- {id: figure8/black-line/225, kind: point, value: 0.3218, precision: 0.0005, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 225.0, part: appendix, position: {page: 45}}
- {id: figure8/black-line/250, kind: point, value: 0.3218, precision: 0.0005, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 250.0, part: appendix, position: {page: 45}}
- {id: figure8/black-line/275, kind: point, value: 0.3218, precision: 0.0005, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 275.0, part: appendix, position: {page: 45}}
- {id: figure8/black-line/300, kind: point, value: 0.3218, precision: 0.0005, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 300.0, part: appendix, position: {page: 45}}
- {id: figure8/black-dashed-line/100, kind: point, value: 0.4384, precision: 0.0005, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 45}}
- {id: figure8/black-dashed-line/125, kind: point, value: 0.4384, precision: 0.0005, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 125.0, part: appendix, position: {page: 45}}
- {id: figure8/black-dashed-line/150, kind: point, value: 0.4384, precision: 0.0005, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 45}}
- {id: figure8/black-dashed-line/175, kind: point, value: 0.4384, precision: 0.0005, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 175.0, part: appendix, position: {page: 45}}
- {id: figure8/black-dashed-line/200, kind: point, value: 0.4384, precision: 0.0005, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 200.0, part: appendix, position: {page: 45}}
- {id: figure8/black-dashed-line/225, kind: point, value: 0.4384, precision: 0.0005, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 225.0, part: appendix, position: {page: 45}}
- {id: figure8/black-dashed-line/250, kind: point, value: 0.4384, precision: 0.0005, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 250.0, part: appendix, position: {page: 45}}
- {id: figure8/black-dashed-line/275, kind: point, value: 0.4384, precision: 0.0005, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 275.0, part: appendix, position: {page: 45}}
- {id: figure8/black-dashed-line/300, kind: point, value: 0.4384, precision: 0.0005, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 300.0, part: appendix, position: {page: 45}}
- {id: figure9/black-line/100, kind: point, value: 0.6477, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 45}}
- {id: figure9/black-line/120, kind: point, value: 0.6477, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 120.0, part: appendix, position: {page: 45}}
- {id: figure9/black-line/140, kind: point, value: 0.6477, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 140.0, part: appendix, position: {page: 45}}
- {id: figure9/black-line/160, kind: point, value: 0.6477, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 160.0, part: appendix, position: {page: 45}}
- {id: figure9/black-line/180, kind: point, value: 0.6477, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 180.0, part: appendix, position: {page: 45}}
- {id: figure9/black-line/200, kind: point, value: 0.6477, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 200.0, part: appendix, position: {page: 45}}
- {id: figure9/black-line/220, kind: point, value: 0.6477, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 220.0, part: appendix, position: {page: 45}}
- {id: figure9/black-dashed-line/100, kind: point, value: 0.6534, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 45}}
- {id: figure9/black-dashed-line/120, kind: point, value: 0.6534, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 120.0, part: appendix, position: {page: 45}}
- {id: figure9/black-dashed-line/140, kind: point, value: 0.6534, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 140.0, part: appendix, position: {page: 45}}
- {id: figure9/black-dashed-line/160, kind: point, value: 0.6534, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 160.0, part: appendix, position: {page: 45}}
- {id: figure9/black-dashed-line/180, kind: point, value: 0.6534, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 180.0, part: appendix, position: {page: 45}}
- {id: figure9/black-dashed-line/200, kind: point, value: 0.6534, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 200.0, part: appendix, position: {page: 45}}
- {id: figure9/black-dashed-line/220, kind: point, value: 0.6534, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 220.0, part: appendix, position: {page: 45}}
- {id: figure10/black-line/100, kind: point, value: 0.1298, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 46}}
- {id: figure10/black-line/125, kind: point, value: 0.1298, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 125.0, part: appendix, position: {page: 46}}
- {id: figure10/black-line/150, kind: point, value: 0.1298, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 150.0, part: appendix, position: {page: 46}}
- {id: figure10/black-line/175, kind: point, value: 0.1298, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 175.0, part: appendix, position: {page: 46}}
- {id: figure10/black-line/200, kind: point, value: 0.1298, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 200.0, part: appendix, position: {page: 46}}
- {id: figure10/black-line/225, kind: point, value: 0.1298, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 225.0, part: appendix, position: {page: 46}}
- {id: figure10/black-line/250, kind: point, value: 0.1298, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 250.0, part: appendix, position: {page: 46}}
- {id: figure10/black-line/275, kind: point, value: 0.1298, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 275.0, part: appendix, position: {page: 46}}
- {id: figure10/black-line/300, kind: point, value: 0.1298, precision: 0.0003, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 300.0, part: appendix, position: {page: 46}}
- {id: figure10/black-dashed-line/100, kind: point, value: 0.135, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 46}}
- {id: figure10/black-dashed-line/125, kind: point, value: 0.135, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 125.0, part: appendix, position: {page: 46}}
- {id: figure10/black-dashed-line/150, kind: point, value: 0.135, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 46}}
- {id: figure10/black-dashed-line/175, kind: point, value: 0.135, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 175.0, part: appendix, position: {page: 46}}
- {id: figure10/black-dashed-line/200, kind: point, value: 0.135, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 200.0, part: appendix, position: {page: 46}}
- {id: figure10/black-dashed-line/225, kind: point, value: 0.135, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 225.0, part: appendix, position: {page: 46}}
- {id: figure10/black-dashed-line/250, kind: point, value: 0.135, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 250.0, part: appendix, position: {page: 46}}
- {id: figure10/black-dashed-line/275, kind: point, value: 0.135, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 275.0, part: appendix, position: {page: 46}}
- {id: figure10/black-dashed-line/300, kind: point, value: 0.135, precision: 0.0003, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 300.0, part: appendix, position: {page: 46}}
- {id: figure11/black-line/100, kind: point, value: 1.007, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 46}}
- {id: figure11/black-line/125, kind: point, value: 1.007, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 125.0, part: appendix, position: {page: 46}}
- {id: figure11/black-line/150, kind: point, value: 1.007, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 150.0, part: appendix, position: {page: 46}}
- {id: figure11/black-line/175, kind: point, value: 1.007, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 175.0, part: appendix, position: {page: 46}}
- {id: figure11/black-line/200, kind: point, value: 1.007, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 200.0, part: appendix, position: {page: 46}}
- {id: figure11/black-line/225, kind: point, value: 1.007, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 225.0, part: appendix, position: {page: 46}}
- {id: figure11/black-line/250, kind: point, value: 1.007, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 250.0, part: appendix, position: {page: 46}}
- {id: figure11/black-line/275, kind: point, value: 1.007, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 275.0, part: appendix, position: {page: 46}}
- {id: figure11/black-line/300, kind: point, value: 1.007, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 300.0, part: appendix, position: {page: 46}}
- {id: figure11/black-dashed-line/100, kind: point, value: 1.08, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 46}}
- {id: figure11/black-dashed-line/125, kind: point, value: 1.08, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 125.0, part: appendix, position: {page: 46}}
- {id: figure11/black-dashed-line/150, kind: point, value: 1.08, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 46}}
- {id: figure11/black-dashed-line/175, kind: point, value: 1.08, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 175.0, part: appendix, position: {page: 46}}
- {id: figure11/black-dashed-line/200, kind: point, value: 1.08, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 200.0, part: appendix, position: {page: 46}}
- {id: figure11/black-dashed-line/225, kind: point, value: 1.08, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 225.0, part: appendix, position: {page: 46}}
- {id: figure11/black-dashed-line/250, kind: point, value: 1.08, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 250.0, part: appendix, position: {page: 46}}
- {id: figure11/black-dashed-line/275, kind: point, value: 1.08, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 275.0, part: appendix, position: {page: 46}}
- {id: figure11/black-dashed-line/300, kind: point, value: 1.08, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 300.0, part: appendix, position: {page: 46}}
- {id: figure12/black-line/100, kind: point, value: 0.5688, precision: 0.0008, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 47}}
- {id: figure12/black-line/125, kind: point, value: 0.5688, precision: 0.0008, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 125.0, part: appendix, position: {page: 47}}
- {id: figure12/black-line/150, kind: point, value: 0.5688, precision: 0.0008, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 150.0, part: appendix, position: {page: 47}}
- {id: figure12/black-line/175, kind: point, value: 0.5688, precision: 0.0008, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 175.0, part: appendix, position: {page: 47}}
- {id: figure12/black-line/200, kind: point, value: 0.5688, precision: 0.0008, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 200.0, part: appendix, position: {page: 47}}
- {id: figure12/black-line/225, kind: point, value: 0.5688, precision: 0.0008, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 225.0, part: appendix, position: {page: 47}}
- {id: figure12/black-line/250, kind: point, value: 0.5688, precision: 0.0008, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 250.0, part: appendix, position: {page: 47}}
- {id: figure12/black-line/275, kind: point, value: 0.5688, precision: 0.0008, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 275.0, part: appendix, position: {page: 47}}
- {id: figure12/black-line/300, kind: point, value: 0.5688, precision: 0.0008, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 300.0, part: appendix, position: {page: 47}}
- {id: figure12/black-dashed-line/100, kind: point, value: 0.5718, precision: 0.0008, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 47}}
- {id: figure12/black-dashed-line/125, kind: point, value: 0.5718, precision: 0.0008, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 125.0, part: appendix, position: {page: 47}}
- {id: figure12/black-dashed-line/150, kind: point, value: 0.5718, precision: 0.0008, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 47}}
- {id: figure12/black-dashed-line/175, kind: point, value: 0.5718, precision: 0.0008, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 175.0, part: appendix, position: {page: 47}}
- {id: figure12/black-dashed-line/200, kind: point, value: 0.5718, precision: 0.0008, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 200.0, part: appendix, position: {page: 47}}
- {id: figure12/black-dashed-line/225, kind: point, value: 0.5718, precision: 0.0008, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 225.0, part: appendix, position: {page: 47}}
- {id: figure12/black-dashed-line/250, kind: point, value: 0.5718, precision: 0.0008, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 250.0, part: appendix, position: {page: 47}}
- {id: figure12/black-dashed-line/275, kind: point, value: 0.5718, precision: 0.0008, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 275.0, part: appendix, position: {page: 47}}
- {id: figure12/black-dashed-line/300, kind: point, value: 0.5718, precision: 0.0008, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 300.0, part: appendix, position: {page: 47}}
- {id: figure13/black-line/100, kind: point, value: 0.586, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 47}}
- {id: figure13/black-line/125, kind: point, value: 0.586, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 125.0, part: appendix, position: {page: 47}}
- {id: figure13/black-line/150, kind: point, value: 0.586, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 150.0, part: appendix, position: {page: 47}}
- {id: figure13/black-line/175, kind: point, value: 0.586, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 175.0, part: appendix, position: {page: 47}}
- {id: figure13/black-line/200, kind: point, value: 0.586, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 200.0, part: appendix, position: {page: 47}}
- {id: figure13/black-line/225, kind: point, value: 0.586, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 225.0, part: appendix, position: {page: 47}}
- {id: figure13/black-line/250, kind: point, value: 0.586, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 250.0, part: appendix, position: {page: 47}}
- {id: figure13/black-line/275, kind: point, value: 0.586, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 275.0, part: appendix, position: {page: 47}}
- {id: figure13/black-line/300, kind: point, value: 0.586, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 300.0, part: appendix, position: {page: 47}}
- {id: figure13/black-dashed-line/100, kind: point, value: 0.846, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 47}}
- {id: figure13/black-dashed-line/125, kind: point, value: 0.846, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 125.0, part: appendix, position: {page: 47}}
- {id: figure13/black-dashed-line/150, kind: point, value: 0.846, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 47}}
- {id: figure13/black-dashed-line/175, kind: point, value: 0.846, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 175.0, part: appendix, position: {page: 47}}
- {id: figure13/black-dashed-line/200, kind: point, value: 0.846, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 200.0, part: appendix, position: {page: 47}}
- {id: figure13/black-dashed-line/225, kind: point, value: 0.846, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 225.0, part: appendix, position: {page: 47}}
- {id: figure13/black-dashed-line/250, kind: point, value: 0.846, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 250.0, part: appendix, position: {page: 47}}
- {id: figure13/black-dashed-line/275, kind: point, value: 0.846, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 275.0, part: appendix, position: {page: 47}}
- {id: figure13/black-dashed-line/300, kind: point, value: 0.846, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 300.0, part: appendix, position: {page: 47}}
- {id: figure14/black-line/100, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 48}}
- {id: figure14/black-line/125, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 125.0, part: appendix, position: {page: 48}}
- {id: figure14/black-line/150, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 150.0, part: appendix, position: {page: 48}}
- {id: figure14/black-line/175, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 175.0, part: appendix, position: {page: 48}}
- {id: figure14/black-line/200, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 200.0, part: appendix, position: {page: 48}}
- {id: figure14/black-line/225, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 225.0, part: appendix, position: {page: 48}}
- {id: figure14/black-line/250, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 250.0, part: appendix, position: {page: 48}}
- {id: figure14/black-line/275, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 275.0, part: appendix, position: {page: 48}}
- {id: figure14/black-line/300, kind: point, value: 0.255, precision: 0.001, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 300.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line/100, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line/125, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 125.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line/150, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line/175, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 175.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line/200, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 200.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line/225, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 225.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line/250, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 250.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line/275, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 275.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line/300, kind: point, value: 0.276, precision: 0.001, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 300.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line-2/100, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line-2/125, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 125.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line-2/150, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line-2/175, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 175.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line-2/200, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 200.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line-2/225, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 225.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line-2/250, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 250.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line-2/275, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 275.0, part: appendix, position: {page: 48}}
- {id: figure14/black-dashed-line-2/300, kind: point, value: 0.779, precision: 0.001, row: ['[black dashed line] (2)'],
  column: ['# Labeled Points', Log Loss], x: 300.0, part: appendix, position: {page: 48}}
- {id: figure15/black-line/100, kind: point, value: 0.5399, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 48}}
- {id: figure15/black-line/125, kind: point, value: 0.5399, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 125.0, part: appendix, position: {page: 48}}
- {id: figure15/black-line/150, kind: point, value: 0.5399, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 150.0, part: appendix, position: {page: 48}}
- {id: figure15/black-line/175, kind: point, value: 0.5399, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 175.0, part: appendix, position: {page: 48}}
- {id: figure15/black-line/200, kind: point, value: 0.5399, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 200.0, part: appendix, position: {page: 48}}
- {id: figure15/black-line/225, kind: point, value: 0.5399, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 225.0, part: appendix, position: {page: 48}}
- {id: figure15/black-line/250, kind: point, value: 0.5399, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 250.0, part: appendix, position: {page: 48}}
- {id: figure15/black-line/275, kind: point, value: 0.5399, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 275.0, part: appendix, position: {page: 48}}
- {id: figure15/black-line/300, kind: point, value: 0.5399, precision: 0.0009, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 300.0, part: appendix, position: {page: 48}}
- {id: figure15/black-dashed-line/100, kind: point, value: 0.5839, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 48}}
- {id: figure15/black-dashed-line/125, kind: point, value: 0.5839, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 125.0, part: appendix, position: {page: 48}}
- {id: figure15/black-dashed-line/150, kind: point, value: 0.5839, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 150.0, part: appendix, position: {page: 48}}
- {id: figure15/black-dashed-line/175, kind: point, value: 0.5839, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 175.0, part: appendix, position: {page: 48}}
- {id: figure15/black-dashed-line/200, kind: point, value: 0.5839, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 200.0, part: appendix, position: {page: 48}}
- {id: figure15/black-dashed-line/225, kind: point, value: 0.5839, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 225.0, part: appendix, position: {page: 48}}
- {id: figure15/black-dashed-line/250, kind: point, value: 0.5839, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 250.0, part: appendix, position: {page: 48}}
- {id: figure15/black-dashed-line/275, kind: point, value: 0.5839, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 275.0, part: appendix, position: {page: 48}}
- {id: figure15/black-dashed-line/300, kind: point, value: 0.5839, precision: 0.0009, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 300.0, part: appendix, position: {page: 48}}
- {id: figure16/black-line/100, kind: point, value: 0.2126, precision: 0.0007, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 100.0, part: appendix, position: {page: 49}}
- {id: figure16/black-line/102.5, kind: point, value: 0.2126, precision: 0.0007, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 102.5, part: appendix, position: {page: 49}}
- {id: figure16/black-line/105, kind: point, value: 0.2126, precision: 0.0007, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 105.0, part: appendix, position: {page: 49}}
- {id: figure16/black-line/107.5, kind: point, value: 0.2126, precision: 0.0007, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 107.5, part: appendix, position: {page: 49}}
- {id: figure16/black-line/110, kind: point, value: 0.2126, precision: 0.0007, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 110.0, part: appendix, position: {page: 49}}
- {id: figure16/black-line/112.5, kind: point, value: 0.2126, precision: 0.0007, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 112.5, part: appendix, position: {page: 49}}
- {id: figure16/black-line/115, kind: point, value: 0.2126, precision: 0.0007, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 115.0, part: appendix, position: {page: 49}}
- {id: figure16/black-line/117.5, kind: point, value: 0.2126, precision: 0.0007, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 117.5, part: appendix, position: {page: 49}}
- {id: figure16/black-line/120, kind: point, value: 0.2126, precision: 0.0007, row: ['[black line]'], column: ['# Labeled
      Points', Log Loss], x: 120.0, part: appendix, position: {page: 49}}
- {id: figure16/black-dashed-line/100, kind: point, value: 0.3266, precision: 0.0007, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 100.0, part: appendix, position: {page: 49}}
- {id: figure16/black-dashed-line/102.5, kind: point, value: 0.3266, precision: 0.0007, row: ['[black dashed line]'],
  column: ['# Labeled Points', Log Loss], x: 102.5, part: appendix, position: {page: 49}}
- {id: figure16/black-dashed-line/105, kind: point, value: 0.3266, precision: 0.0007, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 105.0, part: appendix, position: {page: 49}}
- {id: figure16/black-dashed-line/107.5, kind: point, value: 0.3266, precision: 0.0007, row: ['[black dashed line]'],
  column: ['# Labeled Points', Log Loss], x: 107.5, part: appendix, position: {page: 49}}
- {id: figure16/black-dashed-line/110, kind: point, value: 0.3266, precision: 0.0007, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 110.0, part: appendix, position: {page: 49}}
- {id: figure16/black-dashed-line/112.5, kind: point, value: 0.3266, precision: 0.0007, row: ['[black dashed line]'],
  column: ['# Labeled Points', Log Loss], x: 112.5, part: appendix, position: {page: 49}}
- {id: figure16/black-dashed-line/115, kind: point, value: 0.3266, precision: 0.0007, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 115.0, part: appendix, position: {page: 49}}
- {id: figure16/black-dashed-line/117.5, kind: point, value: 0.3266, precision: 0.0007, row: ['[black dashed line]'],
  column: ['# Labeled Points', Log Loss], x: 117.5, part: appendix, position: {page: 49}}
- {id: figure16/black-dashed-line/120, kind: point, value: 0.3266, precision: 0.0007, row: ['[black dashed line]'], column: [
    '# Labeled Points', Log Loss], x: 120.0, part: appendix, position: {page: 49}}
doubtful:
- id: table4
  confidence: 0.0
  doubts: ['16 numbers have the same labels as another, so a label may be lost']
  position: {page: 36}
