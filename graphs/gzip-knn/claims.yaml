format: 1
sources:
- kind: paper
  name: paper.pdf
  title: '“Low-Resource” Text Classification: A Parameter-Free Classification Method with Compressors'
  sha256: 907b3f66c2842539fd4d5210da494d4906124d376c2a3126c454ee9653920894
  reader: pdf/4
claims:
- {id: figure1, kind: figure, position: {page: 3}}
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- id: table1/ag-news/ntrain
  kind: cell
  printed: 120K
  value: 120.0
  precision: 1.0
  unit: K
  row: [AG News]
  column: [N_train]
  position: {page: 4}
- id: table1/ag-news/ntest
  kind: cell
  printed: 7.6K
  value: 7.6
  precision: 0.1
  unit: K
  row: [AG News]
  column: [N_test]
  position: {page: 4}
- id: table1/ag-news/c
  kind: cell
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [AG News]
  column: [C]
  position: {page: 4}
- id: table1/ag-news/w
  kind: cell
  printed: '44'
  value: 44.0
  precision: 1.0
  row: [AG News]
  column: [W]
  position: {page: 4}
- id: table1/ag-news/l
  kind: cell
  printed: '236'
  value: 236.0
  precision: 1.0
  row: [AG News]
  column: [L]
  position: {page: 4}
- id: table1/ag-news/v
  kind: cell
  printed: 128K
  value: 128.0
  precision: 1.0
  unit: K
  row: [AG News]
  column: [V]
  position: {page: 4}
- id: table1/dbpedia/ntrain
  kind: cell
  printed: 560K
  value: 560.0
  precision: 1.0
  unit: K
  row: [DBpedia]
  column: [N_train]
  position: {page: 4}
- id: table1/dbpedia/ntest
  kind: cell
  printed: 70K
  value: 70.0
  precision: 1.0
  unit: K
  row: [DBpedia]
  column: [N_test]
  position: {page: 4}
- id: table1/dbpedia/c
  kind: cell
  printed: '14'
  value: 14.0
  precision: 1.0
  row: [DBpedia]
  column: [C]
  position: {page: 4}
- id: table1/dbpedia/w
  kind: cell
  printed: '54'
  value: 54.0
  precision: 1.0
  row: [DBpedia]
  column: [W]
  position: {page: 4}
- id: table1/dbpedia/l
  kind: cell
  printed: '301'
  value: 301.0
  precision: 1.0
  row: [DBpedia]
  column: [L]
  position: {page: 4}
- id: table1/dbpedia/v
  kind: cell
  printed: 1M
  value: 1.0
  precision: 1.0
  unit: M
  row: [DBpedia]
  column: [V]
  position: {page: 4}
- id: table1/yahooanswers/ntrain
  kind: cell
  printed: 1.4M
  value: 1.4
  precision: 0.1
  unit: M
  row: [YahooAnswers]
  column: [N_train]
  position: {page: 4}
- id: table1/yahooanswers/ntest
  kind: cell
  printed: 60K
  value: 60.0
  precision: 1.0
  unit: K
  row: [YahooAnswers]
  column: [N_test]
  position: {page: 4}
- id: table1/yahooanswers/c
  kind: cell
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [YahooAnswers]
  column: [C]
  position: {page: 4}
- id: table1/yahooanswers/w
  kind: cell
  printed: '107'
  value: 107.0
  precision: 1.0
  row: [YahooAnswers]
  column: [W]
  position: {page: 4}
- id: table1/yahooanswers/l
  kind: cell
  printed: '520'
  value: 520.0
  precision: 1.0
  row: [YahooAnswers]
  column: [L]
  position: {page: 4}
- id: table1/yahooanswers/v
  kind: cell
  printed: 1.5M
  value: 1.5
  precision: 0.1
  unit: M
  row: [YahooAnswers]
  column: [V]
  position: {page: 4}
- id: table1/20news/ntrain
  kind: cell
  printed: 11K
  value: 11.0
  precision: 1.0
  unit: K
  row: [20News]
  column: [N_train]
  position: {page: 4}
- id: table1/20news/ntest
  kind: cell
  printed: 7.5K
  value: 7.5
  precision: 0.1
  unit: K
  row: [20News]
  column: [N_test]
  position: {page: 4}
- id: table1/20news/c
  kind: cell
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [20News]
  column: [C]
  position: {page: 4}
- id: table1/20news/w
  kind: cell
  printed: '406'
  value: 406.0
  precision: 1.0
  row: [20News]
  column: [W]
  position: {page: 4}
- id: table1/20news/l
  kind: cell
  printed: '1902'
  value: 1902.0
  precision: 1.0
  row: [20News]
  column: [L]
  position: {page: 4}
- id: table1/20news/v
  kind: cell
  printed: 277K
  value: 277.0
  precision: 1.0
  unit: K
  row: [20News]
  column: [V]
  position: {page: 4}
- id: table1/ohsumed/ntrain
  kind: cell
  printed: 3.4K
  value: 3.4
  precision: 0.1
  unit: K
  row: [ohsumed]
  column: [N_train]
  position: {page: 4}
- id: table1/ohsumed/ntest
  kind: cell
  printed: 4K
  value: 4.0
  precision: 1.0
  unit: K
  row: [ohsumed]
  column: [N_test]
  position: {page: 4}
- id: table1/ohsumed/c
  kind: cell
  printed: '23'
  value: 23.0
  precision: 1.0
  row: [ohsumed]
  column: [C]
  position: {page: 4}
- id: table1/ohsumed/w
  kind: cell
  printed: '212'
  value: 212.0
  precision: 1.0
  row: [ohsumed]
  column: [W]
  position: {page: 4}
- id: table1/ohsumed/l
  kind: cell
  printed: '1273'
  value: 1273.0
  precision: 1.0
  row: [ohsumed]
  column: [L]
  position: {page: 4}
- id: table1/ohsumed/v
  kind: cell
  printed: 55K
  value: 55.0
  precision: 1.0
  unit: K
  row: [ohsumed]
  column: [V]
  position: {page: 4}
- id: table1/r8/ntrain
  kind: cell
  printed: 5.5K
  value: 5.5
  precision: 0.1
  unit: K
  row: [R8]
  column: [N_train]
  position: {page: 4}
- id: table1/r8/ntest
  kind: cell
  printed: 2.2K
  value: 2.2
  precision: 0.1
  unit: K
  row: [R8]
  column: [N_test]
  position: {page: 4}
- id: table1/r8/c
  kind: cell
  printed: '8'
  value: 8.0
  precision: 1.0
  row: [R8]
  column: [C]
  position: {page: 4}
- id: table1/r8/w
  kind: cell
  printed: '102'
  value: 102.0
  precision: 1.0
  row: [R8]
  column: [W]
  position: {page: 4}
- id: table1/r8/l
  kind: cell
  printed: '587'
  value: 587.0
  precision: 1.0
  row: [R8]
  column: [L]
  position: {page: 4}
- id: table1/r8/v
  kind: cell
  printed: 24K
  value: 24.0
  precision: 1.0
  unit: K
  row: [R8]
  column: [V]
  position: {page: 4}
- id: table1/r52/ntrain
  kind: cell
  printed: 6.5K
  value: 6.5
  precision: 0.1
  unit: K
  row: [R52]
  column: [N_train]
  position: {page: 4}
- id: table1/r52/ntest
  kind: cell
  printed: 2.6K
  value: 2.6
  precision: 0.1
  unit: K
  row: [R52]
  column: [N_test]
  position: {page: 4}
- id: table1/r52/c
  kind: cell
  printed: '52'
  value: 52.0
  precision: 1.0
  row: [R52]
  column: [C]
  position: {page: 4}
- id: table1/r52/w
  kind: cell
  printed: '110'
  value: 110.0
  precision: 1.0
  row: [R52]
  column: [W]
  position: {page: 4}
- id: table1/r52/l
  kind: cell
  printed: '631'
  value: 631.0
  precision: 1.0
  row: [R52]
  column: [L]
  position: {page: 4}
- id: table1/r52/v
  kind: cell
  printed: 26K
  value: 26.0
  precision: 1.0
  unit: K
  row: [R52]
  column: [V]
  position: {page: 4}
- id: table1/kinyarwandanews/ntrain
  kind: cell
  printed: 17K
  value: 17.0
  precision: 1.0
  unit: K
  row: [KinyarwandaNews]
  column: [N_train]
  position: {page: 4}
- id: table1/kinyarwandanews/ntest
  kind: cell
  printed: 4.3K
  value: 4.3
  precision: 0.1
  unit: K
  row: [KinyarwandaNews]
  column: [N_test]
  position: {page: 4}
- id: table1/kinyarwandanews/c
  kind: cell
  printed: '14'
  value: 14.0
  precision: 1.0
  row: [KinyarwandaNews]
  column: [C]
  position: {page: 4}
- id: table1/kinyarwandanews/w
  kind: cell
  printed: '232'
  value: 232.0
  precision: 1.0
  row: [KinyarwandaNews]
  column: [W]
  position: {page: 4}
- id: table1/kinyarwandanews/l
  kind: cell
  printed: '1872'
  value: 1872.0
  precision: 1.0
  row: [KinyarwandaNews]
  column: [L]
  position: {page: 4}
- id: table1/kinyarwandanews/v
  kind: cell
  printed: 240K
  value: 240.0
  precision: 1.0
  unit: K
  row: [KinyarwandaNews]
  column: [V]
  position: {page: 4}
- id: table1/kirundinews/ntrain
  kind: cell
  printed: 3.7K
  value: 3.7
  precision: 0.1
  unit: K
  row: [KirundiNews]
  column: [N_train]
  position: {page: 4}
- id: table1/kirundinews/ntest
  kind: cell
  printed: '923'
  value: 923.0
  precision: 1.0
  row: [KirundiNews]
  column: [N_test]
  position: {page: 4}
- id: table1/kirundinews/c
  kind: cell
  printed: '14'
  value: 14.0
  precision: 1.0
  row: [KirundiNews]
  column: [C]
  position: {page: 4}
- id: table1/kirundinews/w
  kind: cell
  printed: '210'
  value: 210.0
  precision: 1.0
  row: [KirundiNews]
  column: [W]
  position: {page: 4}
- id: table1/kirundinews/l
  kind: cell
  printed: '1722'
  value: 1722.0
  precision: 1.0
  row: [KirundiNews]
  column: [L]
  position: {page: 4}
- id: table1/kirundinews/v
  kind: cell
  printed: 63K
  value: 63.0
  precision: 1.0
  unit: K
  row: [KirundiNews]
  column: [V]
  position: {page: 4}
- id: table1/denguefilipino/ntrain
  kind: cell
  printed: 4K
  value: 4.0
  precision: 1.0
  unit: K
  row: [DengueFilipino]
  column: [N_train]
  position: {page: 4}
- id: table1/denguefilipino/ntest
  kind: cell
  printed: '500'
  value: 500.0
  precision: 1.0
  row: [DengueFilipino]
  column: [N_test]
  position: {page: 4}
- id: table1/denguefilipino/c
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [DengueFilipino]
  column: [C]
  position: {page: 4}
- id: table1/denguefilipino/w
  kind: cell
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [DengueFilipino]
  column: [W]
  position: {page: 4}
- id: table1/denguefilipino/l
  kind: cell
  printed: '62.7'
  value: 62.7
  precision: 0.1
  row: [DengueFilipino]
  column: [L]
  position: {page: 4}
- id: table1/denguefilipino/v
  kind: cell
  printed: 13K
  value: 13.0
  precision: 1.0
  unit: K
  row: [DengueFilipino]
  column: [V]
  position: {page: 4}
- id: table1/swahilinews/ntrain
  kind: cell
  printed: 22.2K
  value: 22.2
  precision: 0.1
  unit: K
  row: [SwahiliNews]
  column: [N_train]
  position: {page: 4}
- id: table1/swahilinews/ntest
  kind: cell
  printed: 7.3K
  value: 7.3
  precision: 0.1
  unit: K
  row: [SwahiliNews]
  column: [N_test]
  position: {page: 4}
- id: table1/swahilinews/c
  kind: cell
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [SwahiliNews]
  column: [C]
  position: {page: 4}
- id: table1/swahilinews/w
  kind: cell
  printed: '327'
  value: 327.0
  precision: 1.0
  row: [SwahiliNews]
  column: [W]
  position: {page: 4}
- id: table1/swahilinews/l
  kind: cell
  printed: 2.2K
  value: 2.2
  precision: 0.1
  unit: K
  row: [SwahiliNews]
  column: [L]
  position: {page: 4}
- id: table1/swahilinews/v
  kind: cell
  printed: 570K
  value: 570.0
  precision: 1.0
  unit: K
  row: [SwahiliNews]
  column: [V]
  position: {page: 4}
- id: table1/sogounews/ntrain
  kind: cell
  printed: 450K
  value: 450.0
  precision: 1.0
  unit: K
  row: [SogouNews]
  column: [N_train]
  position: {page: 4}
- id: table1/sogounews/ntest
  kind: cell
  printed: 60K
  value: 60.0
  precision: 1.0
  unit: K
  row: [SogouNews]
  column: [N_test]
  position: {page: 4}
- id: table1/sogounews/c
  kind: cell
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [SogouNews]
  column: [C]
  position: {page: 4}
- id: table1/sogounews/w
  kind: cell
  printed: '589'
  value: 589.0
  precision: 1.0
  row: [SogouNews]
  column: [W]
  position: {page: 4}
- id: table1/sogounews/l
  kind: cell
  printed: 2.8K
  value: 2.8
  precision: 0.1
  unit: K
  row: [SogouNews]
  column: [L]
  position: {page: 4}
- id: table1/sogounews/v
  kind: cell
  printed: 611K
  value: 611.0
  precision: 1.0
  unit: K
  row: [SogouNews]
  column: [V]
  position: {page: 4}
- id: table2/tfidf-plus-lr/tok-plus-tfidf-plus-dict-plus-lower/num-par
  kind: cell
  printed: 260K
  value: 260.0
  precision: 1.0
  unit: K
  row: [TFIDF+LR, PT ✗, TT ✓, ED ✗, tok+tfidf+dict (+lower)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/lstm/tok-plus-dict-plus-emb-plus-lower-plus-pad/num-par
  kind: cell
  printed: 5.2M
  value: 5.2
  precision: 0.1
  unit: M
  row: [LSTM, PT ✗, TT ✓, ED ✗, tok+dict (+emb+lower+pad)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/bi-lstm-plus-attn/tok-plus-dict-plus-emb-plus-lower-plus-pad/num-par
  kind: cell
  printed: 8.2M
  value: 8.2
  precision: 0.1
  unit: M
  row: [Bi-LSTM+Attn, PT ✗, TT ✓, ED ✗, tok+dict (+emb+lower+pad)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/han/tok-plus-dict-plus-emb-plus-lower-plus-pad/num-par
  kind: cell
  printed: 30M
  value: 30.0
  precision: 1.0
  unit: M
  row: [HAN, PT ✗, TT ✓, ED ✗, tok+dict (+emb+lower+pad)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/charcnn/dict-plus-lower-plus-pad/num-par
  kind: cell
  printed: 2.7M
  value: 2.7
  precision: 0.1
  unit: M
  row: [charCNN, PT ✗, TT ✓, ED ✗, dict (+lower+pad)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/textcnn/tok-plus-dict-plus-emb-plus-lower-plus-pad/num-par
  kind: cell
  printed: 31M
  value: 31.0
  precision: 1.0
  unit: M
  row: [textCNN, PT ✗, TT ✓, ED ✗, tok+dict (+emb+lower+pad)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/rcnn/tok-plus-dict-plus-emb-plus-lower-plus-pad/num-par
  kind: cell
  printed: 19M
  value: 19.0
  precision: 1.0
  unit: M
  row: [RCNN, PT ✗, TT ✓, ED ✗, tok+dict (+emb+lower+pad)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/vdcnn/dict-plus-lower-plus-pad/num-par
  kind: cell
  printed: 14M
  value: 14.0
  precision: 1.0
  unit: M
  row: [VDCNN, PT ✗, TT ✓, ED ✗, dict (+lower+pad)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/fasttext/tok-plus-dict-plus-lower-plus-pad-plus-ngram/num-par
  kind: cell
  printed: 8.2M
  value: 8.2
  precision: 0.1
  unit: M
  row: [fastText, PT ✗, TT ✓, ED ✗, tok+dict (+lower+pad+ngram)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/bert-base/tok-plus-dict-plus-pe-plus-lower-plus-pad/num-par
  kind: cell
  printed: 109M
  value: 109.0
  precision: 1.0
  unit: M
  row: [BERT-base, PT ✓, TT ✓, ED ✓, tok+dict+pe (+lower+pad)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/w2v/tok-plus-dict-plus-lower/num-par
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [W2V, PT ✓, TT ✗, ED ✗, tok+dict (+lower)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/sentbert/tok-plus-dict-plus-lower/num-par
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [SentBERT, PT ✓, TT ✗, ED ✓, tok+dict (+lower)]
  column: ['# Par.']
  position: {page: 4}
- id: table2/textlength/num-par
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [TextLength, PT ✗, TT ✗, ED ✗, Preprocessing Details ✗]
  column: ['# Par.']
  position: {page: 4}
- id: table2/gzip-ours/num-par
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [gzip (ours), PT ✗, TT ✗, ED ✗, Preprocessing Details ✗]
  column: ['# Par.']
  position: {page: 4}
- id: table3/tfidf-plus-lr/agnews
  kind: cell
  printed: '0.898'
  value: 0.898
  precision: 0.001
  row: [TFIDF+LR, Pre-training ✗, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/tfidf-plus-lr/dbpedia
  kind: cell
  printed: '0.982'
  value: 0.982
  precision: 0.001
  row: [TFIDF+LR, Pre-training ✗, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/tfidf-plus-lr/yahooanswers
  kind: cell
  printed: '0.715'
  value: 0.715
  precision: 0.001
  row: [TFIDF+LR, Pre-training ✗, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/tfidf-plus-lr/20news
  kind: cell
  printed: '0.827'
  value: 0.827
  precision: 0.001
  row: [TFIDF+LR, Pre-training ✗, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/tfidf-plus-lr/ohsumed
  kind: cell
  printed: '0.549'
  value: 0.549
  precision: 0.001
  row: [TFIDF+LR, Pre-training ✗, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/tfidf-plus-lr/r8
  kind: cell
  printed: '0.949'
  value: 0.949
  precision: 0.001
  row: [TFIDF+LR, Pre-training ✗, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/tfidf-plus-lr/r52
  kind: cell
  printed: '0.874'
  value: 0.874
  precision: 0.001
  row: [TFIDF+LR, Pre-training ✗, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/lstm/agnews
  kind: cell
  printed: '0.861'
  value: 0.861
  precision: 0.001
  row: [LSTM, Pre-training ✗, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/lstm/dbpedia
  kind: cell
  printed: '0.985'
  value: 0.985
  precision: 0.001
  row: [LSTM, Pre-training ✗, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/lstm/yahooanswers
  kind: cell
  printed: '0.708'
  value: 0.708
  precision: 0.001
  row: [LSTM, Pre-training ✗, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/lstm/20news
  kind: cell
  printed: '0.657'
  value: 0.657
  precision: 0.001
  row: [LSTM, Pre-training ✗, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/lstm/ohsumed
  kind: cell
  printed: '0.411'
  value: 0.411
  precision: 0.001
  row: [LSTM, Pre-training ✗, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/lstm/r8
  kind: cell
  printed: '0.937'
  value: 0.937
  precision: 0.001
  row: [LSTM, Pre-training ✗, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/lstm/r52
  kind: cell
  printed: '0.855'
  value: 0.855
  precision: 0.001
  row: [LSTM, Pre-training ✗, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/bi-lstm-plus-attn/agnews
  kind: cell
  printed: '0.917'
  value: 0.917
  precision: 0.001
  row: [Bi-LSTM+Attn, Pre-training ✗, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/bi-lstm-plus-attn/dbpedia
  kind: cell
  printed: '0.986'
  value: 0.986
  precision: 0.001
  row: [Bi-LSTM+Attn, Pre-training ✗, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/bi-lstm-plus-attn/yahooanswers
  kind: cell
  printed: '0.732'
  value: 0.732
  precision: 0.001
  row: [Bi-LSTM+Attn, Pre-training ✗, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/bi-lstm-plus-attn/20news
  kind: cell
  printed: '0.667'
  value: 0.667
  precision: 0.001
  row: [Bi-LSTM+Attn, Pre-training ✗, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/bi-lstm-plus-attn/ohsumed
  kind: cell
  printed: '0.481'
  value: 0.481
  precision: 0.001
  row: [Bi-LSTM+Attn, Pre-training ✗, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/bi-lstm-plus-attn/r8
  kind: cell
  printed: '0.943'
  value: 0.943
  precision: 0.001
  row: [Bi-LSTM+Attn, Pre-training ✗, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/bi-lstm-plus-attn/r52
  kind: cell
  printed: '0.886'
  value: 0.886
  precision: 0.001
  row: [Bi-LSTM+Attn, Pre-training ✗, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/han/agnews
  kind: cell
  printed: '0.896'
  value: 0.896
  precision: 0.001
  row: [HAN, Pre-training ✗, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/han/dbpedia
  kind: cell
  printed: '0.986'
  value: 0.986
  precision: 0.001
  row: [HAN, Pre-training ✗, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/han/yahooanswers
  kind: cell
  printed: '0.745'
  value: 0.745
  precision: 0.001
  row: [HAN, Pre-training ✗, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/han/20news
  kind: cell
  printed: '0.646'
  value: 0.646
  precision: 0.001
  row: [HAN, Pre-training ✗, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/han/ohsumed
  kind: cell
  printed: '0.462'
  value: 0.462
  precision: 0.001
  row: [HAN, Pre-training ✗, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/han/r8
  kind: cell
  printed: '0.960'
  value: 0.96
  precision: 0.001
  row: [HAN, Pre-training ✗, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/han/r52
  kind: cell
  printed: '0.914'
  value: 0.914
  precision: 0.001
  row: [HAN, Pre-training ✗, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/charcnn/agnews
  kind: cell
  printed: '0.914'
  value: 0.914
  precision: 0.001
  row: [charCNN, Pre-training ✗, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/charcnn/dbpedia
  kind: cell
  printed: '0.986'
  value: 0.986
  precision: 0.001
  row: [charCNN, Pre-training ✗, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/charcnn/yahooanswers
  kind: cell
  printed: '0.712'
  value: 0.712
  precision: 0.001
  row: [charCNN, Pre-training ✗, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/charcnn/20news
  kind: cell
  printed: '0.401'
  value: 0.401
  precision: 0.001
  row: [charCNN, Pre-training ✗, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/charcnn/ohsumed
  kind: cell
  printed: '0.269'
  value: 0.269
  precision: 0.001
  row: [charCNN, Pre-training ✗, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/charcnn/r8
  kind: cell
  printed: '0.823'
  value: 0.823
  precision: 0.001
  row: [charCNN, Pre-training ✗, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/charcnn/r52
  kind: cell
  printed: '0.724'
  value: 0.724
  precision: 0.001
  row: [charCNN, Pre-training ✗, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/textcnn/agnews
  kind: cell
  printed: '0.817'
  value: 0.817
  precision: 0.001
  row: [textCNN, Pre-training ✗, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/textcnn/dbpedia
  kind: cell
  printed: '0.981'
  value: 0.981
  precision: 0.001
  row: [textCNN, Pre-training ✗, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/textcnn/yahooanswers
  kind: cell
  printed: '0.728'
  value: 0.728
  precision: 0.001
  row: [textCNN, Pre-training ✗, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/textcnn/20news
  kind: cell
  printed: '0.751'
  value: 0.751
  precision: 0.001
  row: [textCNN, Pre-training ✗, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/textcnn/ohsumed
  kind: cell
  printed: '0.570'
  value: 0.57
  precision: 0.001
  row: [textCNN, Pre-training ✗, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/textcnn/r8
  kind: cell
  printed: '0.951'
  value: 0.951
  precision: 0.001
  row: [textCNN, Pre-training ✗, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/textcnn/r52
  kind: cell
  printed: '0.895'
  value: 0.895
  precision: 0.001
  row: [textCNN, Pre-training ✗, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/rcnn/agnews
  kind: cell
  printed: '0.912'
  value: 0.912
  precision: 0.001
  row: [RCNN, Pre-training ✗, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/rcnn/dbpedia
  kind: cell
  printed: '0.984'
  value: 0.984
  precision: 0.001
  row: [RCNN, Pre-training ✗, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/rcnn/yahooanswers
  kind: cell
  printed: '0.702'
  value: 0.702
  precision: 0.001
  row: [RCNN, Pre-training ✗, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/rcnn/20news
  kind: cell
  printed: '0.716'
  value: 0.716
  precision: 0.001
  row: [RCNN, Pre-training ✗, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/rcnn/ohsumed
  kind: cell
  printed: '0.472'
  value: 0.472
  precision: 0.001
  row: [RCNN, Pre-training ✗, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/rcnn/r8
  kind: cell
  printed: '0.810'
  value: 0.81
  precision: 0.001
  row: [RCNN, Pre-training ✗, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/rcnn/r52
  kind: cell
  printed: '0.773'
  value: 0.773
  precision: 0.001
  row: [RCNN, Pre-training ✗, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/vdcnn/agnews
  kind: cell
  printed: '0.913'
  value: 0.913
  precision: 0.001
  row: [VDCNN, Pre-training ✗, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/vdcnn/dbpedia
  kind: cell
  printed: '0.987'
  value: 0.987
  precision: 0.001
  row: [VDCNN, Pre-training ✗, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/vdcnn/yahooanswers
  kind: cell
  printed: '0.734'
  value: 0.734
  precision: 0.001
  row: [VDCNN, Pre-training ✗, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/vdcnn/20news
  kind: cell
  printed: '0.491'
  value: 0.491
  precision: 0.001
  row: [VDCNN, Pre-training ✗, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/vdcnn/ohsumed
  kind: cell
  printed: '0.237'
  value: 0.237
  precision: 0.001
  row: [VDCNN, Pre-training ✗, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/vdcnn/r8
  kind: cell
  printed: '0.858'
  value: 0.858
  precision: 0.001
  row: [VDCNN, Pre-training ✗, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/vdcnn/r52
  kind: cell
  printed: '0.750'
  value: 0.75
  precision: 0.001
  row: [VDCNN, Pre-training ✗, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/fasttext/agnews
  kind: cell
  printed: '0.911'
  value: 0.911
  precision: 0.001
  row: [fastText, Pre-training ✗, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/fasttext/dbpedia
  kind: cell
  printed: '0.978'
  value: 0.978
  precision: 0.001
  row: [fastText, Pre-training ✗, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/fasttext/yahooanswers
  kind: cell
  printed: '0.702'
  value: 0.702
  precision: 0.001
  row: [fastText, Pre-training ✗, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/fasttext/20news
  kind: cell
  printed: '0.690'
  value: 0.69
  precision: 0.001
  row: [fastText, Pre-training ✗, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/fasttext/ohsumed
  kind: cell
  printed: '0.218'
  value: 0.218
  precision: 0.001
  row: [fastText, Pre-training ✗, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/fasttext/r8
  kind: cell
  printed: '0.827'
  value: 0.827
  precision: 0.001
  row: [fastText, Pre-training ✗, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/fasttext/r52
  kind: cell
  printed: '0.571'
  value: 0.571
  precision: 0.001
  row: [fastText, Pre-training ✗, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/bert/agnews
  kind: cell
  printed: '0.944'
  value: 0.944
  precision: 0.001
  row: [BERT, Pre-training ✓, Training ✓]
  column: [AGNews]
  position: {page: 5}
- id: table3/bert/dbpedia
  kind: cell
  printed: '0.992'
  value: 0.992
  precision: 0.001
  row: [BERT, Pre-training ✓, Training ✓]
  column: [DBpedia]
  position: {page: 5}
- id: table3/bert/yahooanswers
  kind: cell
  printed: '0.768'
  value: 0.768
  precision: 0.001
  row: [BERT, Pre-training ✓, Training ✓]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/bert/20news
  kind: cell
  printed: '0.868'
  value: 0.868
  precision: 0.001
  row: [BERT, Pre-training ✓, Training ✓]
  column: [20News]
  position: {page: 5}
- id: table3/bert/ohsumed
  kind: cell
  printed: '0.741'
  value: 0.741
  precision: 0.001
  row: [BERT, Pre-training ✓, Training ✓]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/bert/r8
  kind: cell
  printed: '0.982'
  value: 0.982
  precision: 0.001
  row: [BERT, Pre-training ✓, Training ✓]
  column: [R8]
  position: {page: 5}
- id: table3/bert/r52
  kind: cell
  printed: '0.960'
  value: 0.96
  precision: 0.001
  row: [BERT, Pre-training ✓, Training ✓]
  column: [R52]
  position: {page: 5}
- id: table3/w2v/agnews
  kind: cell
  printed: '0.892'
  value: 0.892
  precision: 0.001
  row: [W2V, Pre-training ✓, Training ✗]
  column: [AGNews]
  position: {page: 5}
- id: table3/w2v/dbpedia
  kind: cell
  printed: '0.961'
  value: 0.961
  precision: 0.001
  row: [W2V, Pre-training ✓, Training ✗]
  column: [DBpedia]
  position: {page: 5}
- id: table3/w2v/yahooanswers
  kind: cell
  printed: '0.689'
  value: 0.689
  precision: 0.001
  row: [W2V, Pre-training ✓, Training ✗]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/w2v/20news
  kind: cell
  printed: '0.460'
  value: 0.46
  precision: 0.001
  row: [W2V, Pre-training ✓, Training ✗]
  column: [20News]
  position: {page: 5}
- id: table3/w2v/ohsumed
  kind: cell
  printed: '0.284'
  value: 0.284
  precision: 0.001
  row: [W2V, Pre-training ✓, Training ✗]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/w2v/r8
  kind: cell
  printed: '0.930'
  value: 0.93
  precision: 0.001
  row: [W2V, Pre-training ✓, Training ✗]
  column: [R8]
  position: {page: 5}
- id: table3/w2v/r52
  kind: cell
  printed: '0.856'
  value: 0.856
  precision: 0.001
  row: [W2V, Pre-training ✓, Training ✗]
  column: [R52]
  position: {page: 5}
- id: table3/sentbert/agnews
  kind: cell
  printed: '0.940'
  value: 0.94
  precision: 0.001
  row: [SentBERT, Pre-training ✓, Training ✗]
  column: [AGNews]
  position: {page: 5}
- id: table3/sentbert/dbpedia
  kind: cell
  printed: '0.937'
  value: 0.937
  precision: 0.001
  row: [SentBERT, Pre-training ✓, Training ✗]
  column: [DBpedia]
  position: {page: 5}
- id: table3/sentbert/yahooanswers
  kind: cell
  printed: '0.782'
  value: 0.782
  precision: 0.001
  row: [SentBERT, Pre-training ✓, Training ✗]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/sentbert/20news
  kind: cell
  printed: '0.778'
  value: 0.778
  precision: 0.001
  row: [SentBERT, Pre-training ✓, Training ✗]
  column: [20News]
  position: {page: 5}
- id: table3/sentbert/ohsumed
  kind: cell
  printed: '0.719'
  value: 0.719
  precision: 0.001
  row: [SentBERT, Pre-training ✓, Training ✗]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/sentbert/r8
  kind: cell
  printed: '0.947'
  value: 0.947
  precision: 0.001
  row: [SentBERT, Pre-training ✓, Training ✗]
  column: [R8]
  position: {page: 5}
- id: table3/sentbert/r52
  kind: cell
  printed: '0.910'
  value: 0.91
  precision: 0.001
  row: [SentBERT, Pre-training ✓, Training ✗]
  column: [R52]
  position: {page: 5}
- id: table3/textlength/agnews
  kind: cell
  printed: '0.275'
  value: 0.275
  precision: 0.001
  row: [TextLength, Pre-training ✗, Training ✗]
  column: [AGNews]
  position: {page: 5}
- id: table3/textlength/dbpedia
  kind: cell
  printed: '0.093'
  value: 0.093
  precision: 0.001
  row: [TextLength, Pre-training ✗, Training ✗]
  column: [DBpedia]
  position: {page: 5}
- id: table3/textlength/yahooanswers
  kind: cell
  printed: '0.105'
  value: 0.105
  precision: 0.001
  row: [TextLength, Pre-training ✗, Training ✗]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/textlength/20news
  kind: cell
  printed: '0.053'
  value: 0.053
  precision: 0.001
  row: [TextLength, Pre-training ✗, Training ✗]
  column: [20News]
  position: {page: 5}
- id: table3/textlength/ohsumed
  kind: cell
  printed: '0.090'
  value: 0.09
  precision: 0.001
  row: [TextLength, Pre-training ✗, Training ✗]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/textlength/r8
  kind: cell
  printed: '0.455'
  value: 0.455
  precision: 0.001
  row: [TextLength, Pre-training ✗, Training ✗]
  column: [R8]
  position: {page: 5}
- id: table3/textlength/r52
  kind: cell
  printed: '0.362'
  value: 0.362
  precision: 0.001
  row: [TextLength, Pre-training ✗, Training ✗]
  column: [R52]
  position: {page: 5}
- id: table3/gzip-ours/agnews
  kind: cell
  printed: '0.937'
  value: 0.937
  precision: 0.001
  row: [gzip (ours), Pre-training ✗, Training ✗]
  column: [AGNews]
  position: {page: 5}
- id: table3/gzip-ours/dbpedia
  kind: cell
  printed: '0.970'
  value: 0.97
  precision: 0.001
  row: [gzip (ours), Pre-training ✗, Training ✗]
  column: [DBpedia]
  position: {page: 5}
- id: table3/gzip-ours/yahooanswers
  kind: cell
  printed: '0.638'
  value: 0.638
  precision: 0.001
  row: [gzip (ours), Pre-training ✗, Training ✗]
  column: [YahooAnswers]
  position: {page: 5}
- id: table3/gzip-ours/20news
  kind: cell
  printed: '0.685'
  value: 0.685
  precision: 0.001
  row: [gzip (ours), Pre-training ✗, Training ✗]
  column: [20News]
  position: {page: 5}
- id: table3/gzip-ours/ohsumed
  kind: cell
  printed: '0.521'
  value: 0.521
  precision: 0.001
  row: [gzip (ours), Pre-training ✗, Training ✗]
  column: [Ohsumed]
  position: {page: 5}
- id: table3/gzip-ours/r8
  kind: cell
  printed: '0.954'
  value: 0.954
  precision: 0.001
  row: [gzip (ours), Pre-training ✗, Training ✗]
  column: [R8]
  position: {page: 5}
- id: table3/gzip-ours/r52
  kind: cell
  printed: '0.896'
  value: 0.896
  precision: 0.001
  row: [gzip (ours), Pre-training ✗, Training ✗]
  column: [R52]
  position: {page: 5}
- id: table4/agnews/average
  kind: cell
  printed: '0.901'
  value: 0.901
  precision: 0.001
  row: [AGNews]
  column: [average]
  position: {page: 5}
- id: table4/agnews/gzip
  kind: cell
  printed: '0.937'
  value: 0.937
  precision: 0.001
  row: [AGNews]
  column: [gzip]
  position: {page: 5}
- id: table4/dbpedia/average
  kind: cell
  printed: '0.978'
  value: 0.978
  precision: 0.001
  row: [DBpedia]
  column: [average]
  position: {page: 5}
- id: table4/dbpedia/gzip
  kind: cell
  printed: '0.970'
  value: 0.97
  precision: 0.001
  row: [DBpedia]
  column: [gzip]
  position: {page: 5}
- id: table4/yahooanswers/average
  kind: cell
  printed: '0.726'
  value: 0.726
  precision: 0.001
  row: [YahooAnswers]
  column: [average]
  position: {page: 5}
- id: table4/yahooanswers/gzip
  kind: cell
  printed: '0.638'
  value: 0.638
  precision: 0.001
  row: [YahooAnswers]
  column: [gzip]
  position: {page: 5}
- id: table4/20news/average
  kind: cell
  printed: '0.678'
  value: 0.678
  precision: 0.001
  row: [20News]
  column: [average]
  position: {page: 5}
- id: table4/20news/gzip
  kind: cell
  printed: '0.685'
  value: 0.685
  precision: 0.001
  row: [20News]
  column: [gzip]
  position: {page: 5}
- id: table4/ohsumed/average
  kind: cell
  printed: '0.470'
  value: 0.47
  precision: 0.001
  row: [Ohsumed]
  column: [average]
  position: {page: 5}
- id: table4/ohsumed/gzip
  kind: cell
  printed: '0.521'
  value: 0.521
  precision: 0.001
  row: [Ohsumed]
  column: [gzip]
  position: {page: 5}
- id: table4/r8/average
  kind: cell
  printed: '0.914'
  value: 0.914
  precision: 0.001
  row: [R8]
  column: [average]
  position: {page: 5}
- id: table4/r8/gzip
  kind: cell
  printed: '0.954'
  value: 0.954
  precision: 0.001
  row: [R8]
  column: [gzip]
  position: {page: 5}
- id: table4/r52/average
  kind: cell
  printed: '0.838'
  value: 0.838
  precision: 0.001
  row: [R52]
  column: [average]
  position: {page: 5}
- id: table4/r52/gzip
  kind: cell
  printed: '0.896'
  value: 0.896
  precision: 0.001
  row: [R52]
  column: [gzip]
  position: {page: 5}
- id: table5/bi-lstm-plus-attn/kinyarwandanews/full
  kind: cell
  printed: '0.843'
  value: 0.843
  precision: 0.001
  row: [Bi-LSTM+Attn]
  column: [KinyarwandaNews, Full]
  position: {page: 6}
- id: table5/bi-lstm-plus-attn/kinyarwandanews/5-shot
  kind: cell
  printed: 0.253±0.061
  value: 0.253
  precision: 0.001
  spread: 0.061
  row: [Bi-LSTM+Attn]
  column: [KinyarwandaNews, 5-shot]
  position: {page: 6}
- id: table5/bi-lstm-plus-attn/kirundinews/full
  kind: cell
  printed: '0.872'
  value: 0.872
  precision: 0.001
  row: [Bi-LSTM+Attn]
  column: [KirundiNews, Full]
  position: {page: 6}
- id: table5/bi-lstm-plus-attn/kirundinews/5-shot
  kind: cell
  printed: 0.254±0.053
  value: 0.254
  precision: 0.001
  spread: 0.053
  row: [Bi-LSTM+Attn]
  column: [KirundiNews, 5-shot]
  position: {page: 6}
- id: table5/bi-lstm-plus-attn/denguefilipino/full
  kind: cell
  printed: '0.948'
  value: 0.948
  precision: 0.001
  row: [Bi-LSTM+Attn]
  column: [DengueFilipino, Full]
  position: {page: 6}
- id: table5/bi-lstm-plus-attn/denguefilipino/5-shot
  kind: cell
  printed: 0.369±0.053
  value: 0.369
  precision: 0.001
  spread: 0.053
  row: [Bi-LSTM+Attn]
  column: [DengueFilipino, 5-shot]
  position: {page: 6}
- id: table5/bi-lstm-plus-attn/swahilinews/full
  kind: cell
  printed: '0.863'
  value: 0.863
  precision: 0.001
  row: [Bi-LSTM+Attn]
  column: [SwahiliNews, Full]
  position: {page: 6}
- id: table5/bi-lstm-plus-attn/swahilinews/5-shot
  kind: cell
  printed: 0.357±0.049
  value: 0.357
  precision: 0.001
  spread: 0.049
  row: [Bi-LSTM+Attn]
  column: [SwahiliNews, 5-shot]
  position: {page: 6}
- id: table5/bi-lstm-plus-attn/sogounews/full
  kind: cell
  printed: '0.952'
  value: 0.952
  precision: 0.001
  row: [Bi-LSTM+Attn]
  column: [SogouNews, Full]
  position: {page: 6}
- id: table5/bi-lstm-plus-attn/sogounews/5-shot
  kind: cell
  printed: 0.534±0.042
  value: 0.534
  precision: 0.001
  spread: 0.042
  row: [Bi-LSTM+Attn]
  column: [SogouNews, 5-shot]
  position: {page: 6}
- id: table5/han/kinyarwandanews/full
  kind: cell
  printed: '0.820'
  value: 0.82
  precision: 0.001
  row: [HAN]
  column: [KinyarwandaNews, Full]
  position: {page: 6}
- id: table5/han/kinyarwandanews/5-shot
  kind: cell
  printed: 0.137±0.033
  value: 0.137
  precision: 0.001
  spread: 0.033
  row: [HAN]
  column: [KinyarwandaNews, 5-shot]
  position: {page: 6}
- id: table5/han/kirundinews/full
  kind: cell
  printed: '0.881'
  value: 0.881
  precision: 0.001
  row: [HAN]
  column: [KirundiNews, Full]
  position: {page: 6}
- id: table5/han/kirundinews/5-shot
  kind: cell
  printed: 0.190±0.099
  value: 0.19
  precision: 0.001
  spread: 0.099
  row: [HAN]
  column: [KirundiNews, 5-shot]
  position: {page: 6}
- id: table5/han/denguefilipino/full
  kind: cell
  printed: '0.981'
  value: 0.981
  precision: 0.001
  row: [HAN]
  column: [DengueFilipino, Full]
  position: {page: 6}
- id: table5/han/denguefilipino/5-shot
  kind: cell
  printed: 0.362±0.119
  value: 0.362
  precision: 0.001
  spread: 0.119
  row: [HAN]
  column: [DengueFilipino, 5-shot]
  position: {page: 6}
- id: table5/han/swahilinews/full
  kind: cell
  printed: '0.887'
  value: 0.887
  precision: 0.001
  row: [HAN]
  column: [SwahiliNews, Full]
  position: {page: 6}
- id: table5/han/swahilinews/5-shot
  kind: cell
  printed: 0.264±0.042
  value: 0.264
  precision: 0.001
  spread: 0.042
  row: [HAN]
  column: [SwahiliNews, 5-shot]
  position: {page: 6}
- id: table5/han/sogounews/full
  kind: cell
  printed: '0.957'
  value: 0.957
  precision: 0.001
  row: [HAN]
  column: [SogouNews, Full]
  position: {page: 6}
- id: table5/han/sogounews/5-shot
  kind: cell
  printed: 0.425±0.072
  value: 0.425
  precision: 0.001
  spread: 0.072
  row: [HAN]
  column: [SogouNews, 5-shot]
  position: {page: 6}
- id: table5/fasttext/kinyarwandanews/full
  kind: cell
  printed: '0.869'
  value: 0.869
  precision: 0.001
  row: [fastText]
  column: [KinyarwandaNews, Full]
  position: {page: 6}
- id: table5/fasttext/kinyarwandanews/5-shot
  kind: cell
  printed: 0.170±0.057
  value: 0.17
  precision: 0.001
  spread: 0.057
  row: [fastText]
  column: [KinyarwandaNews, 5-shot]
  position: {page: 6}
- id: table5/fasttext/kirundinews/full
  kind: cell
  printed: '0.883'
  value: 0.883
  precision: 0.001
  row: [fastText]
  column: [KirundiNews, Full]
  position: {page: 6}
- id: table5/fasttext/kirundinews/5-shot
  kind: cell
  printed: 0.245±0.242
  value: 0.245
  precision: 0.001
  spread: 0.242
  row: [fastText]
  column: [KirundiNews, 5-shot]
  position: {page: 6}
- id: table5/fasttext/denguefilipino/full
  kind: cell
  printed: '0.870'
  value: 0.87
  precision: 0.001
  row: [fastText]
  column: [DengueFilipino, Full]
  position: {page: 6}
- id: table5/fasttext/denguefilipino/5-shot
  kind: cell
  printed: 0.248±0.108
  value: 0.248
  precision: 0.001
  spread: 0.108
  row: [fastText]
  column: [DengueFilipino, 5-shot]
  position: {page: 6}
- id: table5/fasttext/swahilinews/full
  kind: cell
  printed: '0.874'
  value: 0.874
  precision: 0.001
  row: [fastText]
  column: [SwahiliNews, Full]
  position: {page: 6}
- id: table5/fasttext/swahilinews/5-shot
  kind: cell
  printed: 0.347±0.255
  value: 0.347
  precision: 0.001
  spread: 0.255
  row: [fastText]
  column: [SwahiliNews, 5-shot]
  position: {page: 6}
- id: table5/fasttext/sogounews/full
  kind: cell
  printed: '0.930'
  value: 0.93
  precision: 0.001
  row: [fastText]
  column: [SogouNews, Full]
  position: {page: 6}
- id: table5/fasttext/sogounews/5-shot
  kind: cell
  printed: 0.545±0.053
  value: 0.545
  precision: 0.001
  spread: 0.053
  row: [fastText]
  column: [SogouNews, 5-shot]
  position: {page: 6}
- id: table5/w2v/kinyarwandanews/full
  kind: cell
  printed: '0.874'
  value: 0.874
  precision: 0.001
  row: [W2V]
  column: [KinyarwandaNews, Full]
  position: {page: 6}
- id: table5/w2v/kinyarwandanews/5-shot
  kind: cell
  printed: 0.281±0.236
  value: 0.281
  precision: 0.001
  spread: 0.236
  row: [W2V]
  column: [KinyarwandaNews, 5-shot]
  position: {page: 6}
- id: table5/w2v/kirundinews/full
  kind: cell
  printed: '0.904'
  value: 0.904
  precision: 0.001
  row: [W2V]
  column: [KirundiNews, Full]
  position: {page: 6}
- id: table5/w2v/kirundinews/5-shot
  kind: cell
  printed: 0.288±0.189
  value: 0.288
  precision: 0.001
  spread: 0.189
  row: [W2V]
  column: [KirundiNews, 5-shot]
  position: {page: 6}
- id: table5/w2v/denguefilipino/full
  kind: cell
  printed: '0.993'
  value: 0.993
  precision: 0.001
  row: [W2V]
  column: [DengueFilipino, Full]
  position: {page: 6}
- id: table5/w2v/denguefilipino/5-shot
  kind: cell
  printed: 0.481±0.158
  value: 0.481
  precision: 0.001
  spread: 0.158
  row: [W2V]
  column: [DengueFilipino, 5-shot]
  position: {page: 6}
- id: table5/w2v/swahilinews/full
  kind: cell
  printed: '0.892'
  value: 0.892
  precision: 0.001
  row: [W2V]
  column: [SwahiliNews, Full]
  position: {page: 6}
- id: table5/w2v/swahilinews/5-shot
  kind: cell
  printed: 0.373±0.341
  value: 0.373
  precision: 0.001
  spread: 0.341
  row: [W2V]
  column: [SwahiliNews, 5-shot]
  position: {page: 6}
- id: table5/w2v/sogounews/full
  kind: cell
  printed: '0.943'
  value: 0.943
  precision: 0.001
  row: [W2V]
  column: [SogouNews, Full]
  position: {page: 6}
- id: table5/w2v/sogounews/5-shot
  kind: cell
  printed: 0.141±0.005
  value: 0.141
  precision: 0.001
  spread: 0.005
  row: [W2V]
  column: [SogouNews, 5-shot]
  position: {page: 6}
- id: table5/sentbert/kinyarwandanews/full
  kind: cell
  printed: '0.788'
  value: 0.788
  precision: 0.001
  row: [SentBERT]
  column: [KinyarwandaNews, Full]
  position: {page: 6}
- id: table5/sentbert/kinyarwandanews/5-shot
  kind: cell
  printed: 0.292±0.062
  value: 0.292
  precision: 0.001
  spread: 0.062
  row: [SentBERT]
  column: [KinyarwandaNews, 5-shot]
  position: {page: 6}
- id: table5/sentbert/kirundinews/full
  kind: cell
  printed: '0.886'
  value: 0.886
  precision: 0.001
  row: [SentBERT]
  column: [KirundiNews, Full]
  position: {page: 6}
- id: table5/sentbert/kirundinews/5-shot
  kind: cell
  printed: 0.314±0.060
  value: 0.314
  precision: 0.001
  spread: 0.06
  row: [SentBERT]
  column: [KirundiNews, 5-shot]
  position: {page: 6}
- id: table5/sentbert/denguefilipino/full
  kind: cell
  printed: '0.992'
  value: 0.992
  precision: 0.001
  row: [SentBERT]
  column: [DengueFilipino, Full]
  position: {page: 6}
- id: table5/sentbert/denguefilipino/5-shot
  kind: cell
  printed: 0.629±0.143
  value: 0.629
  precision: 0.001
  spread: 0.143
  row: [SentBERT]
  column: [DengueFilipino, 5-shot]
  position: {page: 6}
- id: table5/sentbert/swahilinews/full
  kind: cell
  printed: '0.822'
  value: 0.822
  precision: 0.001
  row: [SentBERT]
  column: [SwahiliNews, Full]
  position: {page: 6}
- id: table5/sentbert/swahilinews/5-shot
  kind: cell
  printed: 0.436±0.081
  value: 0.436
  precision: 0.001
  spread: 0.081
  row: [SentBERT]
  column: [SwahiliNews, 5-shot]
  position: {page: 6}
- id: table5/sentbert/sogounews/full
  kind: cell
  printed: '0.860'
  value: 0.86
  precision: 0.001
  row: [SentBERT]
  column: [SogouNews, Full]
  position: {page: 6}
- id: table5/sentbert/sogounews/5-shot
  kind: cell
  printed: 0.485±0.043
  value: 0.485
  precision: 0.001
  spread: 0.043
  row: [SentBERT]
  column: [SogouNews, 5-shot]
  position: {page: 6}
- id: table5/bert/kinyarwandanews/full
  kind: cell
  printed: '0.838'
  value: 0.838
  precision: 0.001
  row: [BERT]
  column: [KinyarwandaNews, Full]
  position: {page: 6}
- id: table5/bert/kinyarwandanews/5-shot
  kind: cell
  printed: 0.240±0.060
  value: 0.24
  precision: 0.001
  spread: 0.06
  row: [BERT]
  column: [KinyarwandaNews, 5-shot]
  position: {page: 6}
- id: table5/bert/kirundinews/full
  kind: cell
  printed: '0.879'
  value: 0.879
  precision: 0.001
  row: [BERT]
  column: [KirundiNews, Full]
  position: {page: 6}
- id: table5/bert/kirundinews/5-shot
  kind: cell
  printed: 0.386±0.099
  value: 0.386
  precision: 0.001
  spread: 0.099
  row: [BERT]
  column: [KirundiNews, 5-shot]
  position: {page: 6}
- id: table5/bert/denguefilipino/full
  kind: cell
  printed: '0.979'
  value: 0.979
  precision: 0.001
  row: [BERT]
  column: [DengueFilipino, Full]
  position: {page: 6}
- id: table5/bert/denguefilipino/5-shot
  kind: cell
  printed: 0.409±0.058
  value: 0.409
  precision: 0.001
  spread: 0.058
  row: [BERT]
  column: [DengueFilipino, 5-shot]
  position: {page: 6}
- id: table5/bert/swahilinews/full
  kind: cell
  printed: '0.897'
  value: 0.897
  precision: 0.001
  row: [BERT]
  column: [SwahiliNews, Full]
  position: {page: 6}
- id: table5/bert/swahilinews/5-shot
  kind: cell
  printed: 0.396±0.096
  value: 0.396
  precision: 0.001
  spread: 0.096
  row: [BERT]
  column: [SwahiliNews, 5-shot]
  position: {page: 6}
- id: table5/bert/sogounews/full
  kind: cell
  printed: '0.952'
  value: 0.952
  precision: 0.001
  row: [BERT]
  column: [SogouNews, Full]
  position: {page: 6}
- id: table5/bert/sogounews/5-shot
  kind: cell
  printed: 0.221±0.041
  value: 0.221
  precision: 0.001
  spread: 0.041
  row: [BERT]
  column: [SogouNews, 5-shot]
  position: {page: 6}
- id: table5/mbert/kinyarwandanews/full
  kind: cell
  printed: '0.835'
  value: 0.835
  precision: 0.001
  row: [mBERT]
  column: [KinyarwandaNews, Full]
  position: {page: 6}
- id: table5/mbert/kinyarwandanews/5-shot
  kind: cell
  printed: 0.229±0.066
  value: 0.229
  precision: 0.001
  spread: 0.066
  row: [mBERT]
  column: [KinyarwandaNews, 5-shot]
  position: {page: 6}
- id: table5/mbert/kirundinews/full
  kind: cell
  printed: '0.874'
  value: 0.874
  precision: 0.001
  row: [mBERT]
  column: [KirundiNews, Full]
  position: {page: 6}
- id: table5/mbert/kirundinews/5-shot
  kind: cell
  printed: 0.324±0.071
  value: 0.324
  precision: 0.001
  spread: 0.071
  row: [mBERT]
  column: [KirundiNews, 5-shot]
  position: {page: 6}
- id: table5/mbert/denguefilipino/full
  kind: cell
  printed: '0.983'
  value: 0.983
  precision: 0.001
  row: [mBERT]
  column: [DengueFilipino, Full]
  position: {page: 6}
- id: table5/mbert/denguefilipino/5-shot
  kind: cell
  printed: 0.465±0.048
  value: 0.465
  precision: 0.001
  spread: 0.048
  row: [mBERT]
  column: [DengueFilipino, 5-shot]
  position: {page: 6}
- id: table5/mbert/swahilinews/full
  kind: cell
  printed: '0.906'
  value: 0.906
  precision: 0.001
  row: [mBERT]
  column: [SwahiliNews, Full]
  position: {page: 6}
- id: table5/mbert/swahilinews/5-shot
  kind: cell
  printed: 0.558±0.169
  value: 0.558
  precision: 0.001
  spread: 0.169
  row: [mBERT]
  column: [SwahiliNews, 5-shot]
  position: {page: 6}
- id: table5/mbert/sogounews/full
  kind: cell
  printed: '0.953'
  value: 0.953
  precision: 0.001
  row: [mBERT]
  column: [SogouNews, Full]
  position: {page: 6}
- id: table5/mbert/sogounews/5-shot
  kind: cell
  printed: 0.282±0.060
  value: 0.282
  precision: 0.001
  spread: 0.06
  row: [mBERT]
  column: [SogouNews, 5-shot]
  position: {page: 6}
- id: table5/gzip-ours/kinyarwandanews/full
  kind: cell
  printed: '0.891'
  value: 0.891
  precision: 0.001
  row: [gzip (ours)]
  column: [KinyarwandaNews, Full]
  position: {page: 6}
- id: table5/gzip-ours/kinyarwandanews/5-shot
  kind: cell
  printed: 0.458±0.065
  value: 0.458
  precision: 0.001
  spread: 0.065
  row: [gzip (ours)]
  column: [KinyarwandaNews, 5-shot]
  position: {page: 6}
- id: table5/gzip-ours/kirundinews/full
  kind: cell
  printed: '0.905'
  value: 0.905
  precision: 0.001
  row: [gzip (ours)]
  column: [KirundiNews, Full]
  position: {page: 6}
- id: table5/gzip-ours/kirundinews/5-shot
  kind: cell
  printed: 0.541±0.056
  value: 0.541
  precision: 0.001
  spread: 0.056
  row: [gzip (ours)]
  column: [KirundiNews, 5-shot]
  position: {page: 6}
- id: table5/gzip-ours/denguefilipino/full
  kind: cell
  printed: '0.998'
  value: 0.998
  precision: 0.001
  row: [gzip (ours)]
  column: [DengueFilipino, Full]
  position: {page: 6}
- id: table5/gzip-ours/denguefilipino/5-shot
  kind: cell
  printed: 0.652±0.048
  value: 0.652
  precision: 0.001
  spread: 0.048
  row: [gzip (ours)]
  column: [DengueFilipino, 5-shot]
  position: {page: 6}
- id: table5/gzip-ours/swahilinews/full
  kind: cell
  printed: '0.927'
  value: 0.927
  precision: 0.001
  row: [gzip (ours)]
  column: [SwahiliNews, Full]
  position: {page: 6}
- id: table5/gzip-ours/swahilinews/5-shot
  kind: cell
  printed: 0.627±0.072
  value: 0.627
  precision: 0.001
  spread: 0.072
  row: [gzip (ours)]
  column: [SwahiliNews, 5-shot]
  position: {page: 6}
- id: table5/gzip-ours/sogounews/full
  kind: cell
  printed: '0.975'
  value: 0.975
  precision: 0.001
  row: [gzip (ours)]
  column: [SogouNews, Full]
  position: {page: 6}
- id: table5/gzip-ours/sogounews/5-shot
  kind: cell
  printed: 0.649±0.061
  value: 0.649
  precision: 0.001
  spread: 0.061
  row: [gzip (ours)]
  column: [SogouNews, 5-shot]
  position: {page: 6}
- {id: figure2, kind: figure, position: {page: 7}}
- {id: figure3, kind: figure, position: {page: 7}}
- {id: figure4, kind: figure, position: {page: 7}}
- id: table6/gzip-ce/agnews
  kind: cell
  printed: 0.739±0.046
  value: 0.739
  precision: 0.001
  spread: 0.046
  row: [gzip (ce)]
  column: [AGNews]
  position: {page: 8}
- id: table6/gzip-ce/sogounews
  kind: cell
  printed: 0.741±0.076
  value: 0.741
  precision: 0.001
  spread: 0.076
  row: [gzip (ce)]
  column: [SogouNews]
  position: {page: 8}
- id: table6/gzip-ce/dbpedia
  kind: cell
  printed: 0.880±0.010
  value: 0.88
  precision: 0.001
  spread: 0.01
  row: [gzip (ce)]
  column: [DBpedia]
  position: {page: 8}
- id: table6/gzip-ce/yahooanswers
  kind: cell
  printed: 0.408±0.012
  value: 0.408
  precision: 0.001
  spread: 0.012
  row: [gzip (ce)]
  column: [YahooAnswers]
  position: {page: 8}
- id: table6/gzip-knn/agnews
  kind: cell
  printed: 0.752±0.041
  value: 0.752
  precision: 0.001
  spread: 0.041
  row: [gzip (kNN)]
  column: [AGNews]
  position: {page: 8}
- id: table6/gzip-knn/sogounews
  kind: cell
  printed: 0.862±0.033
  value: 0.862
  precision: 0.001
  spread: 0.033
  row: [gzip (kNN)]
  column: [SogouNews]
  position: {page: 8}
- id: table6/gzip-knn/dbpedia
  kind: cell
  printed: 0.852±0.008
  value: 0.852
  precision: 0.001
  spread: 0.008
  row: [gzip (kNN)]
  column: [DBpedia]
  position: {page: 8}
- id: table6/gzip-knn/yahooanswers
  kind: cell
  printed: 0.352±0.014
  value: 0.352
  precision: 0.001
  spread: 0.014
  row: [gzip (kNN)]
  column: [YahooAnswers]
  position: {page: 8}
- id: equation4
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation5
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation6
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation7
  kind: equation
  part: appendix
  position: {page: 13}
- id: equation8
  kind: equation
  part: appendix
  position: {page: 13}
- id: table8/zhang-et-al-2015/lstm/agnews
  kind: cell
  printed: '0.860'
  value: 0.86
  precision: 0.001
  row: [Zhang et al. (2015), LSTM, Emb ✓]
  column: [AGNews]
  part: appendix
  position: {page: 15}
- id: table8/zhang-et-al-2015/lstm/dbpedia
  kind: cell
  printed: '0.985'
  value: 0.985
  precision: 0.001
  row: [Zhang et al. (2015), LSTM, Emb ✓]
  column: [DBpedia]
  part: appendix
  position: {page: 15}
- id: table8/zhang-et-al-2015/lstm/yahooanswers
  kind: cell
  printed: '0.708'
  value: 0.708
  precision: 0.001
  row: [Zhang et al. (2015), LSTM, Emb ✓]
  column: [YahooAnswers]
  part: appendix
  position: {page: 15}
- id: table8/zhang-et-al-2015/lstm/sogounews
  kind: cell
  printed: '0.951'
  value: 0.951
  precision: 0.001
  row: [Zhang et al. (2015), LSTM, Emb ✓]
  column: [SogouNews]
  part: appendix
  position: {page: 15}
- id: table8/zhang-et-al-2015/charcnn/agnews
  kind: cell
  printed: '0.914'
  value: 0.914
  precision: 0.001
  row: [Zhang et al. (2015), charCNN, Emb ✗]
  column: [AGNews]
  part: appendix
  position: {page: 15}
- id: table8/zhang-et-al-2015/charcnn/dbpedia
  kind: cell
  printed: '0.985'
  value: 0.985
  precision: 0.001
  row: [Zhang et al. (2015), charCNN, Emb ✗]
  column: [DBpedia]
  part: appendix
  position: {page: 15}
- id: table8/zhang-et-al-2015/charcnn/yahooanswers
  kind: cell
  printed: '0.680'
  value: 0.68
  precision: 0.001
  row: [Zhang et al. (2015), charCNN, Emb ✗]
  column: [YahooAnswers]
  part: appendix
  position: {page: 15}
- id: table8/zhang-et-al-2015/charcnn/sogounews
  kind: cell
  printed: '0.956'
  value: 0.956
  precision: 0.001
  row: [Zhang et al. (2015), charCNN, Emb ✗]
  column: [SogouNews]
  part: appendix
  position: {page: 15}
- id: table8/yang-et-al-2016/han/yahooanswers
  kind: cell
  printed: '0.758'
  value: 0.758
  precision: 0.001
  row: [Yang et al. (2016), HAN, Emb ✓]
  column: [YahooAnswers]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/charcnn/agnews
  kind: cell
  printed: '0.872'
  value: 0.872
  precision: 0.001
  row: [Joulin et al. (2017), charCNN, Emb ✗]
  column: [AGNews]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/charcnn/dbpedia
  kind: cell
  printed: '0.983'
  value: 0.983
  precision: 0.001
  row: [Joulin et al. (2017), charCNN, Emb ✗]
  column: [DBpedia]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/charcnn/yahooanswers
  kind: cell
  printed: '0.712'
  value: 0.712
  precision: 0.001
  row: [Joulin et al. (2017), charCNN, Emb ✗]
  column: [YahooAnswers]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/charcnn/sogounews
  kind: cell
  printed: '0.951'
  value: 0.951
  precision: 0.001
  row: [Joulin et al. (2017), charCNN, Emb ✗]
  column: [SogouNews]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/vdcnn/agnews
  kind: cell
  printed: '0.913'
  value: 0.913
  precision: 0.001
  row: [Joulin et al. (2017), VDCNN, Emb ✗]
  column: [AGNews]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/vdcnn/dbpedia
  kind: cell
  printed: '0.987'
  value: 0.987
  precision: 0.001
  row: [Joulin et al. (2017), VDCNN, Emb ✗]
  column: [DBpedia]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/vdcnn/yahooanswers
  kind: cell
  printed: '0.734'
  value: 0.734
  precision: 0.001
  row: [Joulin et al. (2017), VDCNN, Emb ✗]
  column: [YahooAnswers]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/vdcnn/sogounews
  kind: cell
  printed: '0.968'
  value: 0.968
  precision: 0.001
  row: [Joulin et al. (2017), VDCNN, Emb ✗]
  column: [SogouNews]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/fasttext/agnews
  kind: cell
  printed: '0.915'
  value: 0.915
  precision: 0.001
  row: [Joulin et al. (2017), fastText, Emb ✗]
  column: [AGNews]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/fasttext/dbpedia
  kind: cell
  printed: '0.981'
  value: 0.981
  precision: 0.001
  row: [Joulin et al. (2017), fastText, Emb ✗]
  column: [DBpedia]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/fasttext/yahooanswers
  kind: cell
  printed: '0.720'
  value: 0.72
  precision: 0.001
  row: [Joulin et al. (2017), fastText, Emb ✗]
  column: [YahooAnswers]
  part: appendix
  position: {page: 15}
- id: table8/joulin-et-al-2017/fasttext/sogounews
  kind: cell
  printed: '0.939'
  value: 0.939
  precision: 0.001
  row: [Joulin et al. (2017), fastText, Emb ✗]
  column: [SogouNews]
  part: appendix
  position: {page: 15}
- id: table8/conneau-et-al-2017/vdcnn/agnews
  kind: cell
  printed: '0.908'
  value: 0.908
  precision: 0.001
  row: [Conneau et al. (2017), VDCNN, Emb ✗]
  column: [AGNews]
  part: appendix
  position: {page: 15}
- id: table8/conneau-et-al-2017/vdcnn/dbpedia
  kind: cell
  printed: '0.986'
  value: 0.986
  precision: 0.001
  row: [Conneau et al. (2017), VDCNN, Emb ✗]
  column: [DBpedia]
  part: appendix
  position: {page: 15}
- id: table8/conneau-et-al-2017/vdcnn/yahooanswers
  kind: cell
  printed: '0.724'
  value: 0.724
  precision: 0.001
  row: [Conneau et al. (2017), VDCNN, Emb ✗]
  column: [YahooAnswers]
  part: appendix
  position: {page: 15}
- id: table8/conneau-et-al-2017/vdcnn/sogounews
  kind: cell
  printed: '0.962'
  value: 0.962
  precision: 0.001
  row: [Conneau et al. (2017), VDCNN, Emb ✗]
  column: [SogouNews]
  part: appendix
  position: {page: 15}
- id: table8/yao-et-al-2019/lstm/20news
  kind: cell
  printed: '0.657'
  value: 0.657
  precision: 0.001
  row: [Yao et al. (2019), LSTM, Emb ✗]
  column: [20News]
  part: appendix
  position: {page: 15}
- id: table8/yao-et-al-2019/lstm/ohsumed
  kind: cell
  printed: '0.411'
  value: 0.411
  precision: 0.001
  row: [Yao et al. (2019), LSTM, Emb ✗]
  column: [Ohsumed]
  part: appendix
  position: {page: 15}
- id: table8/yao-et-al-2019/lstm/r8
  kind: cell
  printed: '0.937'
  value: 0.937
  precision: 0.001
  row: [Yao et al. (2019), LSTM, Emb ✗]
  column: [R8]
  part: appendix
  position: {page: 15}
- id: table8/yao-et-al-2019/lstm/r52
  kind: cell
  printed: '0.855'
  value: 0.855
  precision: 0.001
  row: [Yao et al. (2019), LSTM, Emb ✗]
  column: [R52]
  part: appendix
  position: {page: 15}
- id: table8/yao-et-al-2019/fasttext/20news
  kind: cell
  printed: '0.797'
  value: 0.797
  precision: 0.001
  row: [Yao et al. (2019), fastText, Emb ✓]
  column: [20News]
  part: appendix
  position: {page: 15}
- id: table8/yao-et-al-2019/fasttext/ohsumed
  kind: cell
  printed: '0.557'
  value: 0.557
  precision: 0.001
  row: [Yao et al. (2019), fastText, Emb ✓]
  column: [Ohsumed]
  part: appendix
  position: {page: 15}
- id: table8/yao-et-al-2019/fasttext/r8
  kind: cell
  printed: '0.947'
  value: 0.947
  precision: 0.001
  row: [Yao et al. (2019), fastText, Emb ✓]
  column: [R8]
  part: appendix
  position: {page: 15}
- id: table8/yao-et-al-2019/fasttext/r52
  kind: cell
  printed: '0.909'
  value: 0.909
  precision: 0.001
  row: [Yao et al. (2019), fastText, Emb ✓]
  column: [R52]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/fasttext/agnews
  kind: cell
  printed: '0.925'
  value: 0.925
  precision: 0.001
  row: [Liu et al. (2020), fastText, Emb ✓]
  column: [AGNews]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/fasttext/dbpedia
  kind: cell
  printed: '0.986'
  value: 0.986
  precision: 0.001
  row: [Liu et al. (2020), fastText, Emb ✓]
  column: [DBpedia]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/fasttext/yahooanswers
  kind: cell
  printed: '0.723'
  value: 0.723
  precision: 0.001
  row: [Liu et al. (2020), fastText, Emb ✓]
  column: [YahooAnswers]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/fasttext/20news
  kind: cell
  printed: '0.114'
  value: 0.114
  precision: 0.001
  row: [Liu et al. (2020), fastText, Emb ✓]
  column: [20News]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/fasttext/ohsumed
  kind: cell
  printed: '0.146'
  value: 0.146
  precision: 0.001
  row: [Liu et al. (2020), fastText, Emb ✓]
  column: [Ohsumed]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/fasttext/r8
  kind: cell
  printed: '0.860'
  value: 0.86
  precision: 0.001
  row: [Liu et al. (2020), fastText, Emb ✓]
  column: [R8]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/fasttext/r52
  kind: cell
  printed: '0.716'
  value: 0.716
  precision: 0.001
  row: [Liu et al. (2020), fastText, Emb ✓]
  column: [R52]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/bilstm/20news
  kind: cell
  printed: '0.732'
  value: 0.732
  precision: 0.001
  row: [Liu et al. (2020), BiLSTM, Emb ✓]
  column: [20News]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/bilstm/ohsumed
  kind: cell
  printed: '0.493'
  value: 0.493
  precision: 0.001
  row: [Liu et al. (2020), BiLSTM, Emb ✓]
  column: [Ohsumed]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/bilstm/r8
  kind: cell
  printed: '0.963'
  value: 0.963
  precision: 0.001
  row: [Liu et al. (2020), BiLSTM, Emb ✓]
  column: [R8]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/bilstm/r52
  kind: cell
  printed: '0.905'
  value: 0.905
  precision: 0.001
  row: [Liu et al. (2020), BiLSTM, Emb ✓]
  column: [R52]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/bert/20news
  kind: cell
  printed: '0.679'
  value: 0.679
  precision: 0.001
  row: [Liu et al. (2020), BERT, Emb ✗]
  column: [20News]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/bert/ohsumed
  kind: cell
  printed: '0.512'
  value: 0.512
  precision: 0.001
  row: [Liu et al. (2020), BERT, Emb ✗]
  column: [Ohsumed]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/bert/r8
  kind: cell
  printed: '0.960'
  value: 0.96
  precision: 0.001
  row: [Liu et al. (2020), BERT, Emb ✗]
  column: [R8]
  part: appendix
  position: {page: 15}
- id: table8/liu-et-al-2020/bert/r52
  kind: cell
  printed: '0.897'
  value: 0.897
  precision: 0.001
  row: [Liu et al. (2020), BERT, Emb ✗]
  column: [R52]
  part: appendix
  position: {page: 15}
- id: table9/niyongabo-et-al-2020/charcnn/kinyarwandanews
  kind: cell
  printed: '0.717'
  value: 0.717
  precision: 0.001
  row: [Niyongabo et al. (2020), charCNN, Emb ✗, PT ✗]
  column: [KinyarwandaNews]
  part: appendix
  position: {page: 15}
- id: table9/niyongabo-et-al-2020/charcnn/kirundinews
  kind: cell
  printed: '0.692'
  value: 0.692
  precision: 0.001
  row: [Niyongabo et al. (2020), charCNN, Emb ✗, PT ✗]
  column: [KirundiNews]
  part: appendix
  position: {page: 15}
- id: table9/niyongabo-et-al-2020/bigru/kin-w2v/kinyarwandanews
  kind: cell
  printed: '0.887'
  value: 0.887
  precision: 0.001
  row: [Niyongabo et al. (2020), BiGRU, ✓(Kin. W2V), PT ✗]
  column: [KinyarwandaNews]
  part: appendix
  position: {page: 15}
- id: table9/niyongabo-et-al-2020/bigru/kin-w2v/kirundinews
  kind: cell
  printed: '0.859'
  value: 0.859
  precision: 0.001
  row: [Niyongabo et al. (2020), BiGRU, ✓(Kin. W2V), PT ✗]
  column: [KirundiNews]
  part: appendix
  position: {page: 15}
- id: table9/niyongabo-et-al-2020/cnn/kin-w2v/kinyarwandanews
  kind: cell
  printed: '0.875'
  value: 0.875
  precision: 0.001
  row: [Niyongabo et al. (2020), CNN, ✓(Kin. W2V), PT ✗]
  column: [KinyarwandaNews]
  part: appendix
  position: {page: 15}
- id: table9/niyongabo-et-al-2020/cnn/kin-w2v/kirundinews
  kind: cell
  printed: '0.857'
  value: 0.857
  precision: 0.001
  row: [Niyongabo et al. (2020), CNN, ✓(Kin. W2V), PT ✗]
  column: [KirundiNews]
  part: appendix
  position: {page: 15}
- id: table9/kastanos-and-martin-2021/fasttext/swahilinews
  kind: cell
  printed: '0.675'
  value: 0.675
  precision: 0.001
  row: [Kastanos and Martin (2021), fastText, Emb ✗, PT ✗]
  column: [SwahiliNews]
  part: appendix
  position: {page: 15}
- id: table9/nzeyimana-and-rubungo-2022/bert-bpe/kin-corpus/kinyarwandanews
  kind: cell
  printed: '0.883'
  value: 0.883
  precision: 0.001
  row: [Nzeyimana and Rubungo (2022), BERT_BPE, Emb ✗, ✓(Kin. Corpus)]
  column: [KinyarwandaNews]
  part: appendix
  position: {page: 15}
- id: table9/nzeyimana-and-rubungo-2022/bert-morpho/kin-corpus/kinyarwandanews
  kind: cell
  printed: '0.869'
  value: 0.869
  precision: 0.001
  row: [Nzeyimana and Rubungo (2022), BERT_MORPHO, Emb ✗, ✓(Kin. Corpus)]
  column: [KinyarwandaNews]
  part: appendix
  position: {page: 15}
- id: table9/nzeyimana-and-rubungo-2022/kinyabert/kin-corpus/kinyarwandanews
  kind: cell
  printed: '0.880'
  value: 0.88
  precision: 0.001
  row: [Nzeyimana and Rubungo (2022), KinyaBERT, Emb ✗, ✓(Kin. Corpus)]
  column: [KinyarwandaNews]
  part: appendix
  position: {page: 15}
- id: table10/shnarch-et-al-2022/bert/agnews
  kind: cell
  printed: '0.619'
  value: 0.619
  precision: 0.001
  row: [Shnarch et al. (2022), BERT]
  column: [AGNews]
  part: appendix
  position: {page: 15}
- id: table10/shnarch-et-al-2022/bert/dbpedia
  kind: cell
  printed: '0.312'
  value: 0.312
  precision: 0.001
  row: [Shnarch et al. (2022), BERT]
  column: [DBpedia]
  part: appendix
  position: {page: 15}
- id: table10/shnarch-et-al-2022/bertit-cluster/agnews
  kind: cell
  printed: '0.807'
  value: 0.807
  precision: 0.001
  row: [Shnarch et al. (2022), 'BERT_IT:CLUSTER']
  column: [AGNews]
  part: appendix
  position: {page: 15}
- id: table10/shnarch-et-al-2022/bertit-cluster/dbpedia
  kind: cell
  printed: '0.670'
  value: 0.67
  precision: 0.001
  row: [Shnarch et al. (2022), 'BERT_IT:CLUSTER']
  column: [DBpedia]
  part: appendix
  position: {page: 15}
- id: table11/fasttext/agnews/num-shot-5
  kind: cell
  printed: 0.273±0.021
  value: 0.273
  precision: 0.001
  spread: 0.021
  row: [fastText]
  column: [AGNews, '5']
  part: appendix
  position: {page: 16}
- id: table11/fasttext/agnews/num-shot-10
  kind: cell
  printed: 0.329±0.036
  value: 0.329
  precision: 0.001
  spread: 0.036
  row: [fastText]
  column: [AGNews, '10']
  part: appendix
  position: {page: 16}
- id: table11/fasttext/agnews/num-shot-50
  kind: cell
  printed: 0.550±0.008
  value: 0.55
  precision: 0.001
  spread: 0.008
  row: [fastText]
  column: [AGNews, '50']
  part: appendix
  position: {page: 16}
- id: table11/fasttext/agnews/num-shot-100
  kind: cell
  printed: 0.684±0.010
  value: 0.684
  precision: 0.001
  spread: 0.01
  row: [fastText]
  column: [AGNews, '100']
  part: appendix
  position: {page: 16}
- id: table11/bi-lstm-plus-attn/agnews/num-shot-5
  kind: cell
  printed: 0.269±0.022
  value: 0.269
  precision: 0.001
  spread: 0.022
  row: [Bi-LSTM+Attn]
  column: [AGNews, '5']
  part: appendix
  position: {page: 16}
- id: table11/bi-lstm-plus-attn/agnews/num-shot-10
  kind: cell
  printed: 0.331±0.028
  value: 0.331
  precision: 0.001
  spread: 0.028
  row: [Bi-LSTM+Attn]
  column: [AGNews, '10']
  part: appendix
  position: {page: 16}
- id: table11/bi-lstm-plus-attn/agnews/num-shot-50
  kind: cell
  printed: 0.549±0.028
  value: 0.549
  precision: 0.001
  spread: 0.028
  row: [Bi-LSTM+Attn]
  column: [AGNews, '50']
  part: appendix
  position: {page: 16}
- id: table11/bi-lstm-plus-attn/agnews/num-shot-100
  kind: cell
  printed: 0.665±0.019
  value: 0.665
  precision: 0.001
  spread: 0.019
  row: [Bi-LSTM+Attn]
  column: [AGNews, '100']
  part: appendix
  position: {page: 16}
- id: table11/han/agnews/num-shot-5
  kind: cell
  printed: 0.274±0.024
  value: 0.274
  precision: 0.001
  spread: 0.024
  row: [HAN]
  column: [AGNews, '5']
  part: appendix
  position: {page: 16}
- id: table11/han/agnews/num-shot-10
  kind: cell
  printed: 0.289±0.020
  value: 0.289
  precision: 0.001
  spread: 0.02
  row: [HAN]
  column: [AGNews, '10']
  part: appendix
  position: {page: 16}
- id: table11/han/agnews/num-shot-50
  kind: cell
  printed: 0.340±0.073
  value: 0.34
  precision: 0.001
  spread: 0.073
  row: [HAN]
  column: [AGNews, '50']
  part: appendix
  position: {page: 16}
- id: table11/han/agnews/num-shot-100
  kind: cell
  printed: 0.548±0.031
  value: 0.548
  precision: 0.001
  spread: 0.031
  row: [HAN]
  column: [AGNews, '100']
  part: appendix
  position: {page: 16}
- id: table11/w2v/agnews/num-shot-5
  kind: cell
  printed: 0.388±0.186
  value: 0.388
  precision: 0.001
  spread: 0.186
  row: [W2V]
  column: [AGNews, '5']
  part: appendix
  position: {page: 16}
- id: table11/w2v/agnews/num-shot-10
  kind: cell
  printed: 0.546±0.162
  value: 0.546
  precision: 0.001
  spread: 0.162
  row: [W2V]
  column: [AGNews, '10']
  part: appendix
  position: {page: 16}
- id: table11/w2v/agnews/num-shot-50
  kind: cell
  printed: 0.531±0.272
  value: 0.531
  precision: 0.001
  spread: 0.272
  row: [W2V]
  column: [AGNews, '50']
  part: appendix
  position: {page: 16}
- id: table11/w2v/agnews/num-shot-100
  kind: cell
  printed: 0.395±0.089
  value: 0.395
  precision: 0.001
  spread: 0.089
  row: [W2V]
  column: [AGNews, '100']
  part: appendix
  position: {page: 16}
- id: table11/bert/agnews/num-shot-5
  kind: cell
  printed: 0.803±0.026
  value: 0.803
  precision: 0.001
  spread: 0.026
  row: [BERT]
  column: [AGNews, '5']
  part: appendix
  position: {page: 16}
- id: table11/bert/agnews/num-shot-10
  kind: cell
  printed: 0.819±0.019
  value: 0.819
  precision: 0.001
  spread: 0.019
  row: [BERT]
  column: [AGNews, '10']
  part: appendix
  position: {page: 16}
- id: table11/bert/agnews/num-shot-50
  kind: cell
  printed: 0.869±0.005
  value: 0.869
  precision: 0.001
  spread: 0.005
  row: [BERT]
  column: [AGNews, '50']
  part: appendix
  position: {page: 16}
- id: table11/bert/agnews/num-shot-100
  kind: cell
  printed: 0.875±0.005
  value: 0.875
  precision: 0.001
  spread: 0.005
  row: [BERT]
  column: [AGNews, '100']
  part: appendix
  position: {page: 16}
- id: table11/sentbert/agnews/num-shot-5
  kind: cell
  printed: 0.716±0.032
  value: 0.716
  precision: 0.001
  spread: 0.032
  row: [SentBERT]
  column: [AGNews, '5']
  part: appendix
  position: {page: 16}
- id: table11/sentbert/agnews/num-shot-10
  kind: cell
  printed: 0.746±0.018
  value: 0.746
  precision: 0.001
  spread: 0.018
  row: [SentBERT]
  column: [AGNews, '10']
  part: appendix
  position: {page: 16}
- id: table11/sentbert/agnews/num-shot-50
  kind: cell
  printed: 0.818±0.008
  value: 0.818
  precision: 0.001
  spread: 0.008
  row: [SentBERT]
  column: [AGNews, '50']
  part: appendix
  position: {page: 16}
- id: table11/sentbert/agnews/num-shot-100
  kind: cell
  printed: 0.829±0.004
  value: 0.829
  precision: 0.001
  spread: 0.004
  row: [SentBERT]
  column: [AGNews, '100']
  part: appendix
  position: {page: 16}
- id: table11/gzip-ours/agnews/num-shot-5
  kind: cell
  printed: 0.587±0.048
  value: 0.587
  precision: 0.001
  spread: 0.048
  row: [gzip (ours)]
  column: [AGNews, '5']
  part: appendix
  position: {page: 16}
- id: table11/gzip-ours/agnews/num-shot-10
  kind: cell
  printed: 0.610±0.034
  value: 0.61
  precision: 0.001
  spread: 0.034
  row: [gzip (ours)]
  column: [AGNews, '10']
  part: appendix
  position: {page: 16}
- id: table11/gzip-ours/agnews/num-shot-50
  kind: cell
  printed: 0.699±0.017
  value: 0.699
  precision: 0.001
  spread: 0.017
  row: [gzip (ours)]
  column: [AGNews, '50']
  part: appendix
  position: {page: 16}
- id: table11/gzip-ours/agnews/num-shot-100
  kind: cell
  printed: 0.741±0.007
  value: 0.741
  precision: 0.001
  spread: 0.007
  row: [gzip (ours)]
  column: [AGNews, '100']
  part: appendix
  position: {page: 16}
- id: table12/fasttext/dbpedia/num-shot-5
  kind: cell
  printed: 0.475±0.041
  value: 0.475
  precision: 0.001
  spread: 0.041
  row: [fastText]
  column: [DBpedia, '5']
  part: appendix
  position: {page: 16}
- id: table12/fasttext/dbpedia/num-shot-10
  kind: cell
  printed: 0.616±0.019
  value: 0.616
  precision: 0.001
  spread: 0.019
  row: [fastText]
  column: [DBpedia, '10']
  part: appendix
  position: {page: 16}
- id: table12/fasttext/dbpedia/num-shot-50
  kind: cell
  printed: 0.767±0.041
  value: 0.767
  precision: 0.001
  spread: 0.041
  row: [fastText]
  column: [DBpedia, '50']
  part: appendix
  position: {page: 16}
- id: table12/fasttext/dbpedia/num-shot-100
  kind: cell
  printed: 0.868±0.014
  value: 0.868
  precision: 0.001
  spread: 0.014
  row: [fastText]
  column: [DBpedia, '100']
  part: appendix
  position: {page: 16}
- id: table12/bi-lstm-plus-attn/dbpedia/num-shot-5
  kind: cell
  printed: 0.506±0.041
  value: 0.506
  precision: 0.001
  spread: 0.041
  row: [Bi-LSTM+Attn]
  column: [DBpedia, '5']
  part: appendix
  position: {page: 16}
- id: table12/bi-lstm-plus-attn/dbpedia/num-shot-10
  kind: cell
  printed: 0.648±0.025
  value: 0.648
  precision: 0.001
  spread: 0.025
  row: [Bi-LSTM+Attn]
  column: [DBpedia, '10']
  part: appendix
  position: {page: 16}
- id: table12/bi-lstm-plus-attn/dbpedia/num-shot-50
  kind: cell
  printed: 0.818±0.008
  value: 0.818
  precision: 0.001
  spread: 0.008
  row: [Bi-LSTM+Attn]
  column: [DBpedia, '50']
  part: appendix
  position: {page: 16}
- id: table12/bi-lstm-plus-attn/dbpedia/num-shot-100
  kind: cell
  printed: 0.862±0.005
  value: 0.862
  precision: 0.001
  spread: 0.005
  row: [Bi-LSTM+Attn]
  column: [DBpedia, '100']
  part: appendix
  position: {page: 16}
- id: table12/han/dbpedia/num-shot-5
  kind: cell
  printed: 0.350±0.012
  value: 0.35
  precision: 0.001
  spread: 0.012
  row: [HAN]
  column: [DBpedia, '5']
  part: appendix
  position: {page: 16}
- id: table12/han/dbpedia/num-shot-10
  kind: cell
  printed: 0.484±0.010
  value: 0.484
  precision: 0.001
  spread: 0.01
  row: [HAN]
  column: [DBpedia, '10']
  part: appendix
  position: {page: 16}
- id: table12/han/dbpedia/num-shot-50
  kind: cell
  printed: 0.501±0.003
  value: 0.501
  precision: 0.001
  spread: 0.003
  row: [HAN]
  column: [DBpedia, '50']
  part: appendix
  position: {page: 16}
- id: table12/han/dbpedia/num-shot-100
  kind: cell
  printed: 0.835±0.005
  value: 0.835
  precision: 0.001
  spread: 0.005
  row: [HAN]
  column: [DBpedia, '100']
  part: appendix
  position: {page: 16}
- id: table12/w2v/dbpedia/num-shot-5
  kind: cell
  printed: 0.325±0.113
  value: 0.325
  precision: 0.001
  spread: 0.113
  row: [W2V]
  column: [DBpedia, '5']
  part: appendix
  position: {page: 16}
- id: table12/w2v/dbpedia/num-shot-10
  kind: cell
  printed: 0.402±0.123
  value: 0.402
  precision: 0.001
  spread: 0.123
  row: [W2V]
  column: [DBpedia, '10']
  part: appendix
  position: {page: 16}
- id: table12/w2v/dbpedia/num-shot-50
  kind: cell
  printed: 0.675±0.05
  value: 0.675
  precision: 0.001
  spread: 0.05
  row: [W2V]
  column: [DBpedia, '50']
  part: appendix
  position: {page: 16}
- id: table12/w2v/dbpedia/num-shot-100
  kind: cell
  printed: 0.787±0.015
  value: 0.787
  precision: 0.001
  spread: 0.015
  row: [W2V]
  column: [DBpedia, '100']
  part: appendix
  position: {page: 16}
- id: table12/bert/dbpedia/num-shot-5
  kind: cell
  printed: 0.964±0.041
  value: 0.964
  precision: 0.001
  spread: 0.041
  row: [BERT]
  column: [DBpedia, '5']
  part: appendix
  position: {page: 16}
- id: table12/bert/dbpedia/num-shot-10
  kind: cell
  printed: 0.979±0.007
  value: 0.979
  precision: 0.001
  spread: 0.007
  row: [BERT]
  column: [DBpedia, '10']
  part: appendix
  position: {page: 16}
- id: table12/bert/dbpedia/num-shot-50
  kind: cell
  printed: 0.986±0.002
  value: 0.986
  precision: 0.001
  spread: 0.002
  row: [BERT]
  column: [DBpedia, '50']
  part: appendix
  position: {page: 16}
- id: table12/bert/dbpedia/num-shot-100
  kind: cell
  printed: 0.987±0.001
  value: 0.987
  precision: 0.001
  spread: 0.001
  row: [BERT]
  column: [DBpedia, '100']
  part: appendix
  position: {page: 16}
- id: table12/sentbert/dbpedia/num-shot-5
  kind: cell
  printed: 0.730±0.008
  value: 0.73
  precision: 0.001
  spread: 0.008
  row: [SentBERT]
  column: [DBpedia, '5']
  part: appendix
  position: {page: 16}
- id: table12/sentbert/dbpedia/num-shot-10
  kind: cell
  printed: 0.746±0.018
  value: 0.746
  precision: 0.001
  spread: 0.018
  row: [SentBERT]
  column: [DBpedia, '10']
  part: appendix
  position: {page: 16}
- id: table12/sentbert/dbpedia/num-shot-50
  kind: cell
  printed: 0.819±0.008
  value: 0.819
  precision: 0.001
  spread: 0.008
  row: [SentBERT]
  column: [DBpedia, '50']
  part: appendix
  position: {page: 16}
- id: table12/sentbert/dbpedia/num-shot-100
  kind: cell
  printed: 0.829±0.004
  value: 0.829
  precision: 0.001
  spread: 0.004
  row: [SentBERT]
  column: [DBpedia, '100']
  part: appendix
  position: {page: 16}
- id: table12/gzip-ours/dbpedia/num-shot-5
  kind: cell
  printed: 0.622±0.022
  value: 0.622
  precision: 0.001
  spread: 0.022
  row: [gzip (ours)]
  column: [DBpedia, '5']
  part: appendix
  position: {page: 16}
- id: table12/gzip-ours/dbpedia/num-shot-10
  kind: cell
  printed: 0.701±0.021
  value: 0.701
  precision: 0.001
  spread: 0.021
  row: [gzip (ours)]
  column: [DBpedia, '10']
  part: appendix
  position: {page: 16}
- id: table12/gzip-ours/dbpedia/num-shot-50
  kind: cell
  printed: 0.825±0.003
  value: 0.825
  precision: 0.001
  spread: 0.003
  row: [gzip (ours)]
  column: [DBpedia, '50']
  part: appendix
  position: {page: 16}
- id: table12/gzip-ours/dbpedia/num-shot-100
  kind: cell
  printed: 0.857±0.004
  value: 0.857
  precision: 0.001
  spread: 0.004
  row: [gzip (ours)]
  column: [DBpedia, '100']
  part: appendix
  position: {page: 16}
- id: table13/fasttext/sogounews/num-shot-5
  kind: cell
  printed: 0.545±0.053
  value: 0.545
  precision: 0.001
  spread: 0.053
  row: [fastText]
  column: [SogouNews, '5']
  part: appendix
  position: {page: 16}
- id: table13/fasttext/sogounews/num-shot-10
  kind: cell
  printed: 0.652±0.051
  value: 0.652
  precision: 0.001
  spread: 0.051
  row: [fastText]
  column: [SogouNews, '10']
  part: appendix
  position: {page: 16}
- id: table13/fasttext/sogounews/num-shot-50
  kind: cell
  printed: 0.782±0.034
  value: 0.782
  precision: 0.001
  spread: 0.034
  row: [fastText]
  column: [SogouNews, '50']
  part: appendix
  position: {page: 16}
- id: table13/fasttext/sogounews/num-shot-100
  kind: cell
  printed: 0.809±0.012
  value: 0.809
  precision: 0.001
  spread: 0.012
  row: [fastText]
  column: [SogouNews, '100']
  part: appendix
  position: {page: 16}
- id: table13/bi-lstm-plus-attn/sogounews/num-shot-5
  kind: cell
  printed: 0.534±0.042
  value: 0.534
  precision: 0.001
  spread: 0.042
  row: [Bi-LSTM+Attn]
  column: [SogouNews, '5']
  part: appendix
  position: {page: 16}
- id: table13/bi-lstm-plus-attn/sogounews/num-shot-10
  kind: cell
  printed: 0.614±0.047
  value: 0.614
  precision: 0.001
  spread: 0.047
  row: [Bi-LSTM+Attn]
  column: [SogouNews, '10']
  part: appendix
  position: {page: 16}
- id: table13/bi-lstm-plus-attn/sogounews/num-shot-50
  kind: cell
  printed: 0.771±0.021
  value: 0.771
  precision: 0.001
  spread: 0.021
  row: [Bi-LSTM+Attn]
  column: [SogouNews, '50']
  part: appendix
  position: {page: 16}
- id: table13/bi-lstm-plus-attn/sogounews/num-shot-100
  kind: cell
  printed: 0.812±0.008
  value: 0.812
  precision: 0.001
  spread: 0.008
  row: [Bi-LSTM+Attn]
  column: [SogouNews, '100']
  part: appendix
  position: {page: 16}
- id: table13/han/sogounews/num-shot-5
  kind: cell
  printed: 0.425±0.072
  value: 0.425
  precision: 0.001
  spread: 0.072
  row: [HAN]
  column: [SogouNews, '5']
  part: appendix
  position: {page: 16}
- id: table13/han/sogounews/num-shot-10
  kind: cell
  printed: 0.542±0.118
  value: 0.542
  precision: 0.001
  spread: 0.118
  row: [HAN]
  column: [SogouNews, '10']
  part: appendix
  position: {page: 16}
- id: table13/han/sogounews/num-shot-50
  kind: cell
  printed: 0.671±0.102
  value: 0.671
  precision: 0.001
  spread: 0.102
  row: [HAN]
  column: [SogouNews, '50']
  part: appendix
  position: {page: 16}
- id: table13/han/sogounews/num-shot-100
  kind: cell
  printed: 0.808±0.020
  value: 0.808
  precision: 0.001
  spread: 0.02
  row: [HAN]
  column: [SogouNews, '100']
  part: appendix
  position: {page: 16}
- id: table13/w2v/sogounews/num-shot-5
  kind: cell
  printed: 0.141±0.005
  value: 0.141
  precision: 0.001
  spread: 0.005
  row: [W2V]
  column: [SogouNews, '5']
  part: appendix
  position: {page: 16}
- id: table13/w2v/sogounews/num-shot-10
  kind: cell
  printed: 0.124±0.048
  value: 0.124
  precision: 0.001
  spread: 0.048
  row: [W2V]
  column: [SogouNews, '10']
  part: appendix
  position: {page: 16}
- id: table13/w2v/sogounews/num-shot-50
  kind: cell
  printed: 0.133±0.016
  value: 0.133
  precision: 0.001
  spread: 0.016
  row: [W2V]
  column: [SogouNews, '50']
  part: appendix
  position: {page: 16}
- id: table13/w2v/sogounews/num-shot-100
  kind: cell
  printed: 0.395±0.089
  value: 0.395
  precision: 0.001
  spread: 0.089
  row: [W2V]
  column: [SogouNews, '100']
  part: appendix
  position: {page: 16}
- id: table13/bert/sogounews/num-shot-5
  kind: cell
  printed: 0.221±0.041
  value: 0.221
  precision: 0.001
  spread: 0.041
  row: [BERT]
  column: [SogouNews, '5']
  part: appendix
  position: {page: 16}
- id: table13/bert/sogounews/num-shot-10
  kind: cell
  printed: 0.226±0.060
  value: 0.226
  precision: 0.001
  spread: 0.06
  row: [BERT]
  column: [SogouNews, '10']
  part: appendix
  position: {page: 16}
- id: table13/bert/sogounews/num-shot-50
  kind: cell
  printed: 0.392±0.276
  value: 0.392
  precision: 0.001
  spread: 0.276
  row: [BERT]
  column: [SogouNews, '50']
  part: appendix
  position: {page: 16}
- id: table13/bert/sogounews/num-shot-100
  kind: cell
  printed: 0.679±0.073
  value: 0.679
  precision: 0.001
  spread: 0.073
  row: [BERT]
  column: [SogouNews, '100']
  part: appendix
  position: {page: 16}
- id: table13/sentbert/sogounews/num-shot-5
  kind: cell
  printed: 0.485±0.043
  value: 0.485
  precision: 0.001
  spread: 0.043
  row: [SentBERT]
  column: [SogouNews, '5']
  part: appendix
  position: {page: 16}
- id: table13/sentbert/sogounews/num-shot-10
  kind: cell
  printed: 0.501±0.041
  value: 0.501
  precision: 0.001
  spread: 0.041
  row: [SentBERT]
  column: [SogouNews, '10']
  part: appendix
  position: {page: 16}
- id: table13/sentbert/sogounews/num-shot-50
  kind: cell
  printed: 0.565±0.013
  value: 0.565
  precision: 0.001
  spread: 0.013
  row: [SentBERT]
  column: [SogouNews, '50']
  part: appendix
  position: {page: 16}
- id: table13/sentbert/sogounews/num-shot-100
  kind: cell
  printed: 0.572±0.003
  value: 0.572
  precision: 0.001
  spread: 0.003
  row: [SentBERT]
  column: [SogouNews, '100']
  part: appendix
  position: {page: 16}
- id: table13/gzip-ours/sogounews/num-shot-5
  kind: cell
  printed: 0.649±0.061
  value: 0.649
  precision: 0.001
  spread: 0.061
  row: [gzip (ours)]
  column: [SogouNews, '5']
  part: appendix
  position: {page: 16}
- id: table13/gzip-ours/sogounews/num-shot-10
  kind: cell
  printed: 0.741±0.017
  value: 0.741
  precision: 0.001
  spread: 0.017
  row: [gzip (ours)]
  column: [SogouNews, '10']
  part: appendix
  position: {page: 16}
- id: table13/gzip-ours/sogounews/num-shot-50
  kind: cell
  printed: 0.833±0.007
  value: 0.833
  precision: 0.001
  spread: 0.007
  row: [gzip (ours)]
  column: [SogouNews, '50']
  part: appendix
  position: {page: 16}
- id: table13/gzip-ours/sogounews/num-shot-100
  kind: cell
  printed: 0.867±0.016
  value: 0.867
  precision: 0.001
  spread: 0.016
  row: [gzip (ours)]
  column: [SogouNews, '100']
  part: appendix
  position: {page: 16}
- {id: figure5, kind: figure, part: appendix, position: {page: 17}}
- id: text/result-on-in-distribution-datasets/accuracy
  kind: number
  printed: 7%
  value: 7.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 5}
- id: text/few-shot-learning/value
  kind: number
  printed: 115%
  value: 115.0
  precision: 1.0
  unit: '%'
  row: [value]
  position: {page: 6}
- id: text/few-shot-learning/accuracy
  kind: number
  printed: 91%
  value: 91.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 6}
- id: text/few-shot-learning/accuracy-2
  kind: number
  printed: 40%
  value: 40.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 6}
- id: text/few-shot-learning/accuracy-3
  kind: number
  printed: 59%
  value: 59.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 6}
- id: text/few-shot-learning/accuracy-4
  kind: number
  printed: 58%
  value: 58.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 6}
- id: text/few-shot-learning/accuracy-5
  kind: number
  printed: 194%
  value: 194.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 6}
- id: text/few-shot-learning/accuracy-6
  kind: number
  printed: 100%
  value: 100.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 6}
- id: text/few-shot-learning/accuracy-7
  kind: number
  printed: 67%
  value: 67.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 6}
- id: text/few-shot-learning/accuracy-8
  kind: number
  printed: 12%
  value: 12.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 6}
- id: text/few-shot-learning/accuracy-9
  kind: number
  printed: 130%
  value: 130.0
  precision: 1.0
  unit: '%'
  row: [accuracy]
  position: {page: 6}
- id: setting/embedding-size
  kind: hyperparameter
  printed: '256'
  value: 256.0
  precision: 1.0
  row: [embedding size]
  part: appendix
  position: {page: 15}
- id: setting/dropout-rate
  kind: hyperparameter
  printed: '0.3'
  value: 0.3
  precision: 0.1
  row: [dropout rate]
  part: appendix
  position: {page: 15}
- id: setting/decay-rate
  kind: hyperparameter
  printed: '0.9'
  value: 0.9
  precision: 0.1
  row: [decay rate]
  part: appendix
  position: {page: 15}
- id: setting/number-of-epochs
  kind: hyperparameter
  printed: '20'
  value: 20.0
  precision: 1.0
  row: [number of epochs]
  part: appendix
  position: {page: 15}
- id: setting/batch-size
  kind: hyperparameter
  printed: '64'
  value: 64.0
  precision: 1.0
  row: [batch size]
  part: appendix
  position: {page: 15}
- id: setting/learning-rate
  kind: hyperparameter
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [learning rate]
  part: appendix
  position: {page: 15}
- id: setting/decay-rate-2
  kind: hyperparameter
  printed: '0.99'
  value: 0.99
  precision: 0.01
  row: [decay rate]
  part: appendix
  position: {page: 15}
- id: setting/batch-size-2
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [batch size]
  part: appendix
  position: {page: 15}
- id: setting/number-of-epochs-2
  kind: hyperparameter
  printed: '50'
  value: 50.0
  precision: 1.0
  row: [number of epochs]
  part: appendix
  position: {page: 15}
- id: setting/hidden-size
  kind: hyperparameter
  printed: '64'
  value: 64.0
  precision: 1.0
  row: [hidden size]
  part: appendix
  position: {page: 15}
- id: setting/batch-size-3
  kind: hyperparameter
  printed: '256'
  value: 256.0
  precision: 1.0
  row: [batch size]
  part: appendix
  position: {page: 15}
- id: setting/epochs
  kind: hyperparameter
  printed: '6'
  value: 6.0
  precision: 1.0
  row: [epochs]
  part: appendix
  position: {page: 15}
- id: setting/epochs-2
  kind: hyperparameter
  printed: '5'
  value: 5.0
  precision: 1.0
  row: [epochs]
  part: appendix
  position: {page: 15}
- id: setting/learning-rate-2
  kind: hyperparameter
  printed: 1e - 4
  value: 0.0001
  precision: 0.0001
  row: [learning rate]
  part: appendix
  position: {page: 15}
- id: setting/number-of-epochs-3
  kind: hyperparameter
  printed: '60'
  value: 60.0
  precision: 1.0
  row: [number of epochs]
  part: appendix
  position: {page: 15}
- id: setting/learning-rate-3
  kind: hyperparameter
  printed: 1e - 3
  value: 0.001
  precision: 0.001
  row: [learning rate]
  part: appendix
  position: {page: 15}
- id: setting/k
  kind: hyperparameter
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [k]
  part: appendix
  position: {page: 16}
- {id: figure2/panel1/fasttext/5, kind: point, value: 0.273, precision: 0.002, low: 0.252, high: 0.294, row: [fastText],
  column: ['# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/fasttext/10, kind: point, value: 0.329, precision: 0.002, low: 0.293, high: 0.365, row: [fastText],
  column: ['# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/fasttext/50, kind: point, value: 0.55, precision: 0.002, low: 0.542, high: 0.558, row: [fastText],
  column: ['# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/fasttext/100, kind: point, value: 0.684, precision: 0.002, low: 0.674, high: 0.694, row: [fastText],
  column: ['# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/bi-lstm-plus-attn/5, kind: point, value: 0.269, precision: 0.002, low: 0.247, high: 0.291, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/bi-lstm-plus-attn/10, kind: point, value: 0.331, precision: 0.002, low: 0.303, high: 0.359, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/bi-lstm-plus-attn/50, kind: point, value: 0.549, precision: 0.002, low: 0.521, high: 0.577, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/bi-lstm-plus-attn/100, kind: point, value: 0.665, precision: 0.002, low: 0.646, high: 0.684, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/han/5, kind: point, value: 0.274, precision: 0.002, low: 0.25, high: 0.298, row: [HAN], column: [
    '# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/han/10, kind: point, value: 0.289, precision: 0.002, low: 0.269, high: 0.309, row: [HAN], column: [
    '# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/han/50, kind: point, value: 0.34, precision: 0.002, low: 0.267, high: 0.413, row: [HAN], column: [
    '# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/han/100, kind: point, value: 0.548, precision: 0.002, low: 0.517, high: 0.579, row: [HAN], column: [
    '# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/w2v/5, kind: point, value: 0.388, precision: 0.002, low: 0.202, high: 0.574, row: [W2V], column: [
    '# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/w2v/10, kind: point, value: 0.546, precision: 0.002, low: 0.384, high: 0.708, row: [W2V], column: [
    '# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/w2v/50, kind: point, value: 0.531, precision: 0.002, low: 0.259, high: 0.803, row: [W2V], column: [
    '# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/w2v/100, kind: point, value: 0.395, precision: 0.002, low: 0.306, high: 0.484, row: [W2V], column: [
    '# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/sentbert/5, kind: point, value: 0.716, precision: 0.002, low: 0.684, high: 0.748, row: [SentBERT],
  column: ['# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/sentbert/10, kind: point, value: 0.746, precision: 0.002, low: 0.728, high: 0.764, row: [SentBERT],
  column: ['# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/sentbert/50, kind: point, value: 0.818, precision: 0.002, low: 0.81, high: 0.826, row: [SentBERT],
  column: ['# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/sentbert/100, kind: point, value: 0.829, precision: 0.002, low: 0.825, high: 0.833, row: [SentBERT],
  column: ['# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/bert/5, kind: point, value: 0.803, precision: 0.002, low: 0.777, high: 0.829, row: [BERT], column: [
    '# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/bert/10, kind: point, value: 0.819, precision: 0.002, low: 0.8, high: 0.838, row: [BERT], column: [
    '# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/bert/50, kind: point, value: 0.869, precision: 0.002, low: 0.864, high: 0.874, row: [BERT], column: [
    '# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/bert/100, kind: point, value: 0.875, precision: 0.002, low: 0.87, high: 0.88, row: [BERT], column: [
    '# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/gzip/5, kind: point, value: 0.587, precision: 0.002, low: 0.539, high: 0.635, row: [gzip], column: [
    '# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/gzip/10, kind: point, value: 0.61, precision: 0.002, low: 0.576, high: 0.644, row: [gzip], column: [
    '# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/gzip/50, kind: point, value: 0.699, precision: 0.002, low: 0.682, high: 0.716, row: [gzip], column: [
    '# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel1/gzip/100, kind: point, value: 0.741, precision: 0.002, low: 0.734, high: 0.748, row: [gzip], column: [
    '# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure2/panel2/fasttext/5, kind: point, value: 0.475, precision: 0.002, low: 0.434, high: 0.516, row: [fastText],
  column: ['# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/fasttext/10, kind: point, value: 0.616, precision: 0.002, low: 0.597, high: 0.635, row: [fastText],
  column: ['# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/fasttext/50, kind: point, value: 0.767, precision: 0.002, low: 0.726, high: 0.808, row: [fastText],
  column: ['# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/fasttext/100, kind: point, value: 0.868, precision: 0.002, low: 0.854, high: 0.882, row: [fastText],
  column: ['# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/bi-lstm-plus-attn/5, kind: point, value: 0.506, precision: 0.002, low: 0.465, high: 0.547, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/bi-lstm-plus-attn/10, kind: point, value: 0.648, precision: 0.002, low: 0.623, high: 0.673, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/bi-lstm-plus-attn/50, kind: point, value: 0.818, precision: 0.002, low: 0.81, high: 0.826, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/bi-lstm-plus-attn/100, kind: point, value: 0.862, precision: 0.002, low: 0.857, high: 0.867, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/han/5, kind: point, value: 0.35, precision: 0.002, low: 0.338, high: 0.362, row: [HAN], column: [
    '# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/han/10, kind: point, value: 0.484, precision: 0.002, low: 0.474, high: 0.494, row: [HAN], column: [
    '# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/han/50, kind: point, value: 0.501, precision: 0.002, low: 0.498, high: 0.504, row: [HAN], column: [
    '# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/han/100, kind: point, value: 0.835, precision: 0.002, low: 0.83, high: 0.84, row: [HAN], column: [
    '# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/w2v/5, kind: point, value: 0.325, precision: 0.002, low: 0.212, high: 0.438, row: [W2V], column: [
    '# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/w2v/10, kind: point, value: 0.402, precision: 0.002, low: 0.279, high: 0.525, row: [W2V], column: [
    '# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/w2v/50, kind: point, value: 0.675, precision: 0.002, low: 0.625, high: 0.725, row: [W2V], column: [
    '# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/w2v/100, kind: point, value: 0.787, precision: 0.002, low: 0.772, high: 0.802, row: [W2V], column: [
    '# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/sentbert/5, kind: point, value: 0.73, precision: 0.002, low: 0.722, high: 0.738, row: [SentBERT],
  column: ['# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/sentbert/10, kind: point, value: 0.746, precision: 0.002, low: 0.728, high: 0.764, row: [SentBERT],
  column: ['# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/sentbert/50, kind: point, value: 0.819, precision: 0.002, low: 0.811, high: 0.827, row: [SentBERT],
  column: ['# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/sentbert/100, kind: point, value: 0.829, precision: 0.002, low: 0.825, high: 0.833, row: [SentBERT],
  column: ['# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/bert/5, kind: point, value: 0.964, precision: 0.002, low: 0.923, high: 1.005, row: [BERT], column: [
    '# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/bert/10, kind: point, value: 0.979, precision: 0.002, low: 0.972, high: 0.986, row: [BERT], column: [
    '# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/bert/50, kind: point, value: 0.986, precision: 0.002, low: 0.984, high: 0.988, row: [BERT], column: [
    '# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/bert/100, kind: point, value: 0.987, precision: 0.002, low: 0.986, high: 0.988, row: [BERT], column: [
    '# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/gzip/5, kind: point, value: 0.622, precision: 0.002, low: 0.6, high: 0.644, row: [gzip], column: [
    '# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/gzip/10, kind: point, value: 0.701, precision: 0.002, low: 0.68, high: 0.722, row: [gzip], column: [
    '# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/gzip/50, kind: point, value: 0.825, precision: 0.002, low: 0.822, high: 0.828, row: [gzip], column: [
    '# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel2/gzip/100, kind: point, value: 0.857, precision: 0.002, low: 0.853, high: 0.861, row: [gzip], column: [
    '# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure2/panel3/fasttext/5, kind: point, value: 0.545, precision: 0.002, low: 0.492, high: 0.598, row: [fastText],
  column: ['# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/fasttext/10, kind: point, value: 0.652, precision: 0.002, low: 0.601, high: 0.703, row: [fastText],
  column: ['# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/fasttext/50, kind: point, value: 0.782, precision: 0.002, low: 0.748, high: 0.816, row: [fastText],
  column: ['# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/fasttext/100, kind: point, value: 0.809, precision: 0.002, low: 0.797, high: 0.821, row: [fastText],
  column: ['# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/bi-lstm-plus-attn/5, kind: point, value: 0.534, precision: 0.002, low: -0.08, high: 1.148, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/bi-lstm-plus-attn/10, kind: point, value: 0.614, precision: 0.002, low: 0.567, high: 0.661, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/bi-lstm-plus-attn/50, kind: point, value: 0.771, precision: 0.002, low: 0.75, high: 0.792, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/bi-lstm-plus-attn/100, kind: point, value: 0.812, precision: 0.002, low: 0.804, high: 0.82, row: [
    Bi-LSTM+Attn], column: ['# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/han/5, kind: point, value: 0.425, precision: 0.002, low: 0.353, high: 0.497, row: [HAN], column: [
    '# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/han/10, kind: point, value: 0.542, precision: 0.002, low: 0.424, high: 0.66, row: [HAN], column: [
    '# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/han/50, kind: point, value: 0.671, precision: 0.002, low: 0.569, high: 0.773, row: [HAN], column: [
    '# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/han/100, kind: point, value: 0.808, precision: 0.002, low: 0.788, high: 0.828, row: [HAN], column: [
    '# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/w2v/5, kind: point, value: 0.141, precision: 0.002, low: 0.136, high: 0.146, row: [W2V], column: [
    '# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/w2v/10, kind: point, value: 0.124, precision: 0.002, low: 0.076, high: 0.172, row: [W2V], column: [
    '# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/w2v/50, kind: point, value: 0.133, precision: 0.002, low: 0.117, high: 0.149, row: [W2V], column: [
    '# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/w2v/100, kind: point, value: 0.395, precision: 0.002, low: 0.306, high: 0.484, row: [W2V], column: [
    '# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/sentbert/5, kind: point, value: 0.485, precision: 0.002, low: 0.442, high: 0.528, row: [SentBERT],
  column: ['# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/sentbert/10, kind: point, value: 0.501, precision: 0.002, low: 0.46, high: 0.542, row: [SentBERT],
  column: ['# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/sentbert/50, kind: point, value: 0.565, precision: 0.002, low: 0.552, high: 0.578, row: [SentBERT],
  column: ['# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/sentbert/100, kind: point, value: 0.572, precision: 0.002, low: 0.569, high: 0.575, row: [SentBERT],
  column: ['# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/bert/5, kind: point, value: 0.221, precision: 0.002, low: 0.18, high: 0.262, row: [BERT], column: [
    '# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/bert/10, kind: point, value: 0.226, precision: 0.002, low: 0.166, high: 0.286, row: [BERT], column: [
    '# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/bert/50, kind: point, value: 0.392, precision: 0.002, low: 0.116, high: 0.668, row: [BERT], column: [
    '# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/bert/100, kind: point, value: 0.679, precision: 0.002, low: 0.606, high: 0.752, row: [BERT], column: [
    '# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/gzip/5, kind: point, value: 0.649, precision: 0.002, low: 0.588, high: 0.71, row: [gzip], column: [
    '# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/gzip/10, kind: point, value: 0.741, precision: 0.002, low: 0.724, high: 0.758, row: [gzip], column: [
    '# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/gzip/50, kind: point, value: 0.833, precision: 0.002, low: 0.826, high: 0.84, row: [gzip], column: [
    '# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure2/panel3/gzip/100, kind: point, value: 0.867, precision: 0.002, low: 0.851, high: 0.883, row: [gzip], column: [
    '# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel1/bz2/5, kind: point, value: 0.54, precision: 0.001, low: 0.513, high: 0.567, row: [bz2], column: [
    '# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/bz2/10, kind: point, value: 0.555, precision: 0.001, low: 0.525, high: 0.585, row: [bz2], column: [
    '# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/bz2/50, kind: point, value: 0.634, precision: 0.001, low: 0.594, high: 0.674, row: [bz2], column: [
    '# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/bz2/100, kind: point, value: 0.667, precision: 0.001, low: 0.627, high: 0.707, row: [bz2], column: [
    '# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/lzma/5, kind: point, value: 0.584, precision: 0.001, low: 0.548, high: 0.62, row: [lzma], column: [
    '# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/lzma/10, kind: point, value: 0.601, precision: 0.001, low: 0.558, high: 0.644, row: [lzma], column: [
    '# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/lzma/50, kind: point, value: 0.705, precision: 0.001, low: 0.685, high: 0.725, row: [lzma], column: [
    '# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/lzma/100, kind: point, value: 0.73, precision: 0.001, low: 0.701, high: 0.759, row: [lzma], column: [
    '# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/zstd/5, kind: point, value: 0.534, precision: 0.001, low: 0.534, high: 0.64, row: [zstd], column: [
    '# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/zstd/10, kind: point, value: 0.575, precision: 0.001, low: 0.525, high: 0.625, row: [zstd], column: [
    '# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/zstd/50, kind: point, value: 0.68, precision: 0.001, low: 0.664, high: 0.696, row: [zstd], column: [
    '# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/zstd/100, kind: point, value: 0.739, precision: 0.001, low: 0.714, high: 0.764, row: [zstd], column: [
    '# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/gzip/5, kind: point, value: 0.546, precision: 0.001, low: 0.511, high: 0.581, row: [gzip], column: [
    '# of shots', Test Accuracy on AGNews], x: 5.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/gzip/10, kind: point, value: 0.586, precision: 0.001, low: 0.55, high: 0.622, row: [gzip], column: [
    '# of shots', Test Accuracy on AGNews], x: 10.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/gzip/50, kind: point, value: 0.718, precision: 0.001, low: 0.709, high: 0.727, row: [gzip], column: [
    '# of shots', Test Accuracy on AGNews], x: 50.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel1/gzip/100, kind: point, value: 0.769, precision: 0.001, low: 0.757, high: 0.781, row: [gzip], column: [
    '# of shots', Test Accuracy on AGNews], x: 100.0, panel: '[panel 1]', position: {page: 7}}
- {id: figure3/panel2/bz2/5, kind: point, value: 0.546, precision: 0.001, low: 0.511, high: 0.581, row: [bz2], column: [
    '# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/bz2/10, kind: point, value: 0.586, precision: 0.001, low: 0.55, high: 0.622, row: [bz2], column: [
    '# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/bz2/50, kind: point, value: 0.718, precision: 0.001, low: 0.709, high: 0.727, row: [bz2], column: [
    '# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/bz2/100, kind: point, value: 0.769, precision: 0.001, low: 0.757, high: 0.781, row: [bz2], column: [
    '# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/lzma/5, kind: point, value: 0.605, precision: 0.001, low: 0.56, high: 0.65, row: [lzma], column: [
    '# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/lzma/10, kind: point, value: 0.683, precision: 0.001, low: 0.659, high: 0.707, row: [lzma], column: [
    '# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/lzma/50, kind: point, value: 0.827, precision: 0.001, low: 0.82, high: 0.834, row: [lzma], column: [
    '# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/lzma/100, kind: point, value: 0.86, precision: 0.001, low: 0.851, high: 0.869, row: [lzma], column: [
    '# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/zstd/5, kind: point, value: 0.569, precision: 0.001, low: 0.53, high: 0.608, row: [zstd], column: [
    '# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/zstd/10, kind: point, value: 0.621, precision: 0.001, low: 0.578, high: 0.664, row: [zstd], column: [
    '# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/zstd/50, kind: point, value: 0.764, precision: 0.001, low: 0.741, high: 0.787, row: [zstd], column: [
    '# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/zstd/100, kind: point, value: 0.812, precision: 0.001, low: 0.793, high: 0.831, row: [zstd], column: [
    '# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/gzip/5, kind: point, value: 0.629, precision: 0.001, low: 0.604, high: 0.654, row: [gzip], column: [
    '# of shots', Test Accuracy on DBpedia], x: 5.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/gzip/10, kind: point, value: 0.692, precision: 0.001, low: 0.671, high: 0.713, row: [gzip], column: [
    '# of shots', Test Accuracy on DBpedia], x: 10.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/gzip/50, kind: point, value: 0.828, precision: 0.001, low: 0.815, high: 0.841, row: [gzip], column: [
    '# of shots', Test Accuracy on DBpedia], x: 50.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel2/gzip/100, kind: point, value: 0.857, precision: 0.001, low: 0.846, high: 0.868, row: [gzip], column: [
    '# of shots', Test Accuracy on DBpedia], x: 100.0, panel: '[panel 2]', position: {page: 7}}
- {id: figure3/panel3/bz2/5, kind: point, value: 0.605, precision: 0.001, low: 0.548, high: 0.662, row: [bz2], column: [
    '# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/bz2/10, kind: point, value: 0.698, precision: 0.001, low: 0.656, high: 0.74, row: [bz2], column: [
    '# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/bz2/50, kind: point, value: 0.798, precision: 0.001, low: 0.786, high: 0.81, row: [bz2], column: [
    '# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/bz2/100, kind: point, value: 0.855, precision: 0.001, low: 0.841, high: 0.869, row: [bz2], column: [
    '# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/lzma/5, kind: point, value: 0.59, precision: 0.001, low: 0.486, high: 0.694, row: [lzma], column: [
    '# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/lzma/10, kind: point, value: 0.621, precision: 0.001, low: 0.592, high: 0.65, row: [lzma], column: [
    '# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/lzma/50, kind: point, value: 0.786, precision: 0.001, low: 0.748, high: 0.824, row: [lzma], column: [
    '# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/lzma/100, kind: point, value: 0.823, precision: 0.001, low: 0.799, high: 0.847, row: [lzma], column: [
    '# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/zstd/5, kind: point, value: 0.629, precision: 0.001, low: 0.593, high: 0.665, row: [zstd], column: [
    '# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/zstd/10, kind: point, value: 0.683, precision: 0.001, low: 0.646, high: 0.72, row: [zstd], column: [
    '# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/zstd/50, kind: point, value: 0.82, precision: 0.001, low: 0.803, high: 0.837, row: [zstd], column: [
    '# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/zstd/100, kind: point, value: 0.855, precision: 0.001, low: 0.843, high: 0.867, row: [zstd], column: [
    '# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/gzip/5, kind: point, value: 0.648, precision: 0.001, low: 0.6, high: 0.696, row: [gzip], column: [
    '# of shots', Test Accuracy on SogouNews], x: 5.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/gzip/10, kind: point, value: 0.676, precision: 0.001, low: 0.656, high: 0.696, row: [gzip], column: [
    '# of shots', Test Accuracy on SogouNews], x: 10.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/gzip/50, kind: point, value: 0.822, precision: 0.001, low: 0.809, high: 0.835, row: [gzip], column: [
    '# of shots', Test Accuracy on SogouNews], x: 50.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure3/panel3/gzip/100, kind: point, value: 0.849, precision: 0.001, low: 0.838, high: 0.86, row: [gzip], column: [
    '# of shots', Test Accuracy on SogouNews], x: 100.0, panel: '[panel 3]', position: {page: 7}}
- {id: figure4/gzip/2.38, kind: point, value: 0.546, precision: 0.0008, row: [gzip], column: [Compression Ratio, Test
      Accuracy], x: 2.38, position: {page: 7}}
- {id: figure4/gzip/2.38-2, kind: point, value: 0.586, precision: 0.0008, row: [gzip], column: [Compression Ratio, Test
      Accuracy], x: 2.38, position: {page: 7}}
- {id: figure4/gzip/2.38-3, kind: point, value: 0.718, precision: 0.0008, row: [gzip], column: [Compression Ratio, Test
      Accuracy], x: 2.38, position: {page: 7}}
- {id: figure4/gzip/2.38-4, kind: point, value: 0.769, precision: 0.0008, row: [gzip], column: [Compression Ratio, Test
      Accuracy], x: 2.38, position: {page: 7}}
- {id: figure4/bz2/3.03, kind: point, value: 0.54, precision: 0.0008, row: [bz2], column: [Compression Ratio, Test Accuracy],
  x: 3.03, position: {page: 7}}
- {id: figure4/bz2/3.03-2, kind: point, value: 0.554, precision: 0.0008, row: [bz2], column: [Compression Ratio, Test
      Accuracy], x: 3.03, position: {page: 7}}
- {id: figure4/bz2/3.03-3, kind: point, value: 0.634, precision: 0.0008, row: [bz2], column: [Compression Ratio, Test
      Accuracy], x: 3.03, position: {page: 7}}
- {id: figure4/bz2/3.03-4, kind: point, value: 0.666, precision: 0.0008, row: [bz2], column: [Compression Ratio, Test
      Accuracy], x: 3.03, position: {page: 7}}
- {id: figure4/lzma/2.92, kind: point, value: 0.584, precision: 0.0008, row: [lzma], column: [Compression Ratio, Test
      Accuracy], x: 2.92, position: {page: 7}}
- {id: figure4/lzma/2.92-2, kind: point, value: 0.601, precision: 0.0008, row: [lzma], column: [Compression Ratio, Test
      Accuracy], x: 2.92, position: {page: 7}}
- {id: figure4/lzma/2.92-3, kind: point, value: 0.705, precision: 0.0008, row: [lzma], column: [Compression Ratio, Test
      Accuracy], x: 2.92, position: {page: 7}}
- {id: figure4/lzma/2.92-4, kind: point, value: 0.73, precision: 0.0008, row: [lzma], column: [Compression Ratio, Test
      Accuracy], x: 2.92, position: {page: 7}}
- {id: figure4/zstd/2.5, kind: point, value: 0.533, precision: 0.0008, row: [zstd], column: [Compression Ratio, Test Accuracy],
  x: 2.5, position: {page: 7}}
- {id: figure4/zstd/2.5-2, kind: point, value: 0.575, precision: 0.0008, row: [zstd], column: [Compression Ratio, Test
      Accuracy], x: 2.5, position: {page: 7}}
- {id: figure4/zstd/2.5-3, kind: point, value: 0.68, precision: 0.0008, row: [zstd], column: [Compression Ratio, Test
      Accuracy], x: 2.5, position: {page: 7}}
- {id: figure4/zstd/2.5-4, kind: point, value: 0.739, precision: 0.0008, row: [zstd], column: [Compression Ratio, Test
      Accuracy], x: 2.5, position: {page: 7}}
- {id: figure4/gzip-2/2.38, kind: point, value: 0.6547, precision: 0.0008, row: [gzip (2)], column: [Compression Ratio,
    Test Accuracy], x: 2.38, position: {page: 7}}
- {id: figure4/gzip-2/5.23, kind: point, value: 0.7515, precision: 0.0008, row: [gzip (2)], column: [Compression Ratio,
    Test Accuracy], x: 5.23, position: {page: 7}}
- {id: figure4/gzip-2/7.05, kind: point, value: 0.648, precision: 0.0008, row: [gzip (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.05, position: {page: 7}}
- {id: figure4/gzip-2/7.05-2, kind: point, value: 0.676, precision: 0.0008, row: [gzip (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.05, position: {page: 7}}
- {id: figure4/gzip-2/7.05-3, kind: point, value: 0.822, precision: 0.0008, row: [gzip (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.05, position: {page: 7}}
- {id: figure4/gzip-2/7.05-4, kind: point, value: 0.849, precision: 0.0008, row: [gzip (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.05, position: {page: 7}}
- {id: figure4/gzip-2/7.05-5, kind: point, value: 0.7487, precision: 0.0008, row: [gzip (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.05, position: {page: 7}}
- {id: figure4/bz2-2/3.03, kind: point, value: 0.5985, precision: 0.0008, row: [bz2 (2)], column: [Compression Ratio,
    Test Accuracy], x: 3.03, position: {page: 7}}
- {id: figure4/bz2-2/6.64, kind: point, value: 0.6547, precision: 0.0008, row: [bz2 (2)], column: [Compression Ratio,
    Test Accuracy], x: 6.64, position: {page: 7}}
- {id: figure4/bz2-2/9.25, kind: point, value: 0.605, precision: 0.0008, row: [bz2 (2)], column: [Compression Ratio, Test
      Accuracy], x: 9.25, position: {page: 7}}
- {id: figure4/bz2-2/9.25-2, kind: point, value: 0.698, precision: 0.0008, row: [bz2 (2)], column: [Compression Ratio,
    Test Accuracy], x: 9.25, position: {page: 7}}
- {id: figure4/bz2-2/9.25-3, kind: point, value: 0.798, precision: 0.0008, row: [bz2 (2)], column: [Compression Ratio,
    Test Accuracy], x: 9.25, position: {page: 7}}
- {id: figure4/bz2-2/9.25-4, kind: point, value: 0.858, precision: 0.0008, row: [bz2 (2)], column: [Compression Ratio,
    Test Accuracy], x: 9.25, position: {page: 7}}
- {id: figure4/bz2-2/9.25-5, kind: point, value: 0.7397, precision: 0.0008, row: [bz2 (2)], column: [Compression Ratio,
    Test Accuracy], x: 9.25, position: {page: 7}}
- {id: figure4/lzma-2/2.92, kind: point, value: 0.655, precision: 0.0008, row: [lzma (2)], column: [Compression Ratio,
    Test Accuracy], x: 2.92, position: {page: 7}}
- {id: figure4/lzma-2/6.24, kind: point, value: 0.744, precision: 0.0008, row: [lzma (2)], column: [Compression Ratio,
    Test Accuracy], x: 6.24, position: {page: 7}}
- {id: figure4/lzma-2/9.49, kind: point, value: 0.59, precision: 0.0008, row: [lzma (2)], column: [Compression Ratio,
    Test Accuracy], x: 9.49, position: {page: 7}}
- {id: figure4/lzma-2/9.49-2, kind: point, value: 0.621, precision: 0.0008, row: [lzma (2)], column: [Compression Ratio,
    Test Accuracy], x: 9.49, position: {page: 7}}
- {id: figure4/lzma-2/9.49-3, kind: point, value: 0.786, precision: 0.0008, row: [lzma (2)], column: [Compression Ratio,
    Test Accuracy], x: 9.49, position: {page: 7}}
- {id: figure4/lzma-2/9.49-4, kind: point, value: 0.823, precision: 0.0008, row: [lzma (2)], column: [Compression Ratio,
    Test Accuracy], x: 9.49, position: {page: 7}}
- {id: figure4/lzma-2/9.49-5, kind: point, value: 0.705, precision: 0.0008, row: [lzma (2)], column: [Compression Ratio,
    Test Accuracy], x: 9.49, position: {page: 7}}
- {id: figure4/zstd-2/2.5, kind: point, value: 0.6317, precision: 0.0008, row: [zstd (2)], column: [Compression Ratio,
    Test Accuracy], x: 2.5, position: {page: 7}}
- {id: figure4/zstd-2/5.35, kind: point, value: 0.6915, precision: 0.0008, row: [zstd (2)], column: [Compression Ratio,
    Test Accuracy], x: 5.35, position: {page: 7}}
- {id: figure4/zstd-2/7.07, kind: point, value: 0.629, precision: 0.0008, row: [zstd (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.07, position: {page: 7}}
- {id: figure4/zstd-2/7.07-2, kind: point, value: 0.683, precision: 0.0008, row: [zstd (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.07, position: {page: 7}}
- {id: figure4/zstd-2/7.07-3, kind: point, value: 0.82, precision: 0.0008, row: [zstd (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.07, position: {page: 7}}
- {id: figure4/zstd-2/7.07-4, kind: point, value: 0.855, precision: 0.0008, row: [zstd (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.07, position: {page: 7}}
- {id: figure4/zstd-2/7.07-5, kind: point, value: 0.7467, precision: 0.0008, row: [zstd (2)], column: [Compression Ratio,
    Test Accuracy], x: 7.07, position: {page: 7}}
- {id: figure4/gzip-3/5.23, kind: point, value: 0.629, precision: 0.0008, row: [gzip (3)], column: [Compression Ratio,
    Test Accuracy], x: 5.23, position: {page: 7}}
- {id: figure4/gzip-3/5.23-2, kind: point, value: 0.692, precision: 0.0008, row: [gzip (3)], column: [Compression Ratio,
    Test Accuracy], x: 5.23, position: {page: 7}}
- {id: figure4/gzip-3/5.23-3, kind: point, value: 0.828, precision: 0.0008, row: [gzip (3)], column: [Compression Ratio,
    Test Accuracy], x: 5.23, position: {page: 7}}
- {id: figure4/gzip-3/5.23-4, kind: point, value: 0.857, precision: 0.0008, row: [gzip (3)], column: [Compression Ratio,
    Test Accuracy], x: 5.23, position: {page: 7}}
- {id: figure4/bz2-3/6.64, kind: point, value: 0.546, precision: 0.0008, row: [bz2 (3)], column: [Compression Ratio, Test
      Accuracy], x: 6.64, position: {page: 7}}
- {id: figure4/bz2-3/6.64-2, kind: point, value: 0.586, precision: 0.0008, row: [bz2 (3)], column: [Compression Ratio,
    Test Accuracy], x: 6.64, position: {page: 7}}
- {id: figure4/bz2-3/6.64-3, kind: point, value: 0.718, precision: 0.0008, row: [bz2 (3)], column: [Compression Ratio,
    Test Accuracy], x: 6.64, position: {page: 7}}
- {id: figure4/bz2-3/6.64-4, kind: point, value: 0.769, precision: 0.0008, row: [bz2 (3)], column: [Compression Ratio,
    Test Accuracy], x: 6.64, position: {page: 7}}
- {id: figure4/lzma-3/6.24, kind: point, value: 0.605, precision: 0.0008, row: [lzma (3)], column: [Compression Ratio,
    Test Accuracy], x: 6.24, position: {page: 7}}
- {id: figure4/lzma-3/6.24-2, kind: point, value: 0.683, precision: 0.0008, row: [lzma (3)], column: [Compression Ratio,
    Test Accuracy], x: 6.24, position: {page: 7}}
- {id: figure4/lzma-3/6.24-3, kind: point, value: 0.828, precision: 0.0008, row: [lzma (3)], column: [Compression Ratio,
    Test Accuracy], x: 6.24, position: {page: 7}}
- {id: figure4/lzma-3/6.24-4, kind: point, value: 0.86, precision: 0.0008, row: [lzma (3)], column: [Compression Ratio,
    Test Accuracy], x: 6.24, position: {page: 7}}
- {id: figure4/zstd-3/5.35, kind: point, value: 0.569, precision: 0.0008, row: [zstd (3)], column: [Compression Ratio,
    Test Accuracy], x: 5.35, position: {page: 7}}
- {id: figure4/zstd-3/5.35-2, kind: point, value: 0.621, precision: 0.0008, row: [zstd (3)], column: [Compression Ratio,
    Test Accuracy], x: 5.35, position: {page: 7}}
- {id: figure4/zstd-3/5.35-3, kind: point, value: 0.764, precision: 0.0008, row: [zstd (3)], column: [Compression Ratio,
    Test Accuracy], x: 5.35, position: {page: 7}}
- {id: figure4/zstd-3/5.35-4, kind: point, value: 0.812, precision: 0.0008, row: [zstd (3)], column: [Compression Ratio,
    Test Accuracy], x: 5.35, position: {page: 7}}
- {id: figure4/grey-line/3, kind: point, value: 0.6552, precision: 0.0008, row: ['[grey line]'], column: [Compression
      Ratio, Test Accuracy], x: 3.0, position: {page: 7}}
- {id: figure4/grey-line/4, kind: point, value: 0.6699, precision: 0.0008, row: ['[grey line]'], column: [Compression
      Ratio, Test Accuracy], x: 4.0, position: {page: 7}}
- {id: figure4/grey-line/5, kind: point, value: 0.6847, precision: 0.0008, row: ['[grey line]'], column: [Compression
      Ratio, Test Accuracy], x: 5.0, position: {page: 7}}
- {id: figure4/grey-line/6, kind: point, value: 0.6995, precision: 0.0008, row: ['[grey line]'], column: [Compression
      Ratio, Test Accuracy], x: 6.0, position: {page: 7}}
- {id: figure4/grey-line/7, kind: point, value: 0.7142, precision: 0.0008, row: ['[grey line]'], column: [Compression
      Ratio, Test Accuracy], x: 7.0, position: {page: 7}}
- {id: figure4/grey-line/8, kind: point, value: 0.729, precision: 0.0008, row: ['[grey line]'], column: [Compression Ratio,
    Test Accuracy], x: 8.0, position: {page: 7}}
- {id: figure4/grey-line/9, kind: point, value: 0.7438, precision: 0.0008, row: ['[grey line]'], column: [Compression
      Ratio, Test Accuracy], x: 9.0, position: {page: 7}}
- {id: figure4/grey-line/9.49, kind: point, value: 0.751, precision: 0.0008, row: ['[grey line]'], column: [Compression
      Ratio, Test Accuracy], x: 9.49, position: {page: 7}}
- {id: figure5/panel1/black-circles/128000, kind: point, value: 0.231, precision: 0.002, row: ['[black circles]'], column: [
    Vocabulary Size, Normalized Rank Percentage], x: 128000.0, panel: '[panel 1]', part: appendix, position: {page: 17}}
- {id: figure5/panel1/black-circles/611000, kind: point, value: 0.077, precision: 0.002, row: ['[black circles]'], column: [
    Vocabulary Size, Normalized Rank Percentage], x: 611000.0, panel: '[panel 1]', part: appendix, position: {page: 17}}
- {id: figure5/panel1/black-circles/1555000, kind: point, value: 1.0, precision: 0.002, row: ['[black circles]'], column: [
    Vocabulary Size, Normalized Rank Percentage], x: 1555000.0, panel: '[panel 1]', part: appendix, position: {page: 17}}
- {id: figure5/panel1/20news/227000, kind: point, value: 0.541, precision: 0.002, row: [20News], column: [Vocabulary Size,
    Normalized Rank Percentage], x: 227000.0, panel: '[panel 1]', part: appendix, position: {page: 17}}
- {id: figure5/panel1/ohsumed/55000, kind: point, value: 0.384, precision: 0.002, row: [Ohsumed], column: [Vocabulary
      Size, Normalized Rank Percentage], x: 55000.0, panel: '[panel 1]', part: appendix, position: {page: 17}}
- {id: figure5/panel1/r8/24000, kind: point, value: 0.231, precision: 0.002, row: [R8], column: [Vocabulary Size, Normalized
      Rank Percentage], x: 24000.0, panel: '[panel 1]', part: appendix, position: {page: 17}}
- {id: figure5/vocabulary-size/black-circles/2.13, kind: point, value: 0.077, precision: 0.002, row: ['[black circles]'],
  column: [Bits per Character, Normalized Rank Percentage], x: 2.13, panel: Vocabulary Size, part: appendix, position: {
    page: 17}}
- {id: figure5/vocabulary-size/black-circles/3.03, kind: point, value: 0.231, precision: 0.002, row: ['[black circles]'],
  column: [Bits per Character, Normalized Rank Percentage], x: 3.03, panel: Vocabulary Size, part: appendix, position: {
    page: 17}}
- {id: figure5/vocabulary-size/black-circles/3.31, kind: point, value: 1.0, precision: 0.002, row: ['[black circles]'],
  column: [Bits per Character, Normalized Rank Percentage], x: 3.31, panel: Vocabulary Size, part: appendix, position: {
    page: 17}}
- {id: figure5/vocabulary-size/20news/3.31, kind: point, value: 0.541, precision: 0.002, row: [20News], column: [Bits
      per Character, Normalized Rank Percentage], x: 3.31, panel: Vocabulary Size, part: appendix, position: {page: 17}}
- {id: figure5/vocabulary-size/ohsumed/2.6, kind: point, value: 0.384, precision: 0.002, row: [Ohsumed], column: [Bits
      per Character, Normalized Rank Percentage], x: 2.6, panel: Vocabulary Size, part: appendix, position: {page: 17}}
- {id: figure5/vocabulary-size/r8/2.38, kind: point, value: 0.231, precision: 0.002, row: [R8], column: [Bits per Character,
    Normalized Rank Percentage], x: 2.38, panel: Vocabulary Size, part: appendix, position: {page: 17}}
amendments:
  - {action: same_as, claim: table4/agnews/gzip, same_as: table3/gzip-ours/agnews, position: {page: 5}, reason: Table 4 repeats the last row of Table 3.}
  - {action: same_as, claim: table4/dbpedia/gzip, same_as: table3/gzip-ours/dbpedia, position: {page: 5}, reason: Table 4 repeats the last row of Table 3.}
  - {action: same_as, claim: table4/yahooanswers/gzip, same_as: table3/gzip-ours/yahooanswers, position: {page: 5}, reason: Table 4 repeats the last row of Table 3.}
  - {action: same_as, claim: table4/20news/gzip, same_as: table3/gzip-ours/20news, position: {page: 5}, reason: Table 4 repeats the last row of Table 3.}
  - {action: same_as, claim: table4/ohsumed/gzip, same_as: table3/gzip-ours/ohsumed, position: {page: 5}, reason: Table 4 repeats the last row of Table 3.}
  - {action: same_as, claim: table4/r8/gzip, same_as: table3/gzip-ours/r8, position: {page: 5}, reason: Table 4 repeats the last row of Table 3.}
  - {action: same_as, claim: table4/r52/gzip, same_as: table3/gzip-ours/r52, position: {page: 5}, reason: Table 4 repeats the last row of Table 3.}
