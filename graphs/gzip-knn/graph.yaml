format: 1
id: gzip-knn
title: Text classification with a compressor and nearest neighbours
levels: [guided, open]
details: >-
  A set of documents is a dict of `texts` and `labels`, two lists of strings, and a corpus is a dict of two such sets, `train` and `test`. A `data` of null means R8, from
  `data/r8/train.txt` and `data/r8/test.txt`. Each line there is a label, a tab and a text, which keeps its trailing space. The other data sets are replaced by small generated corpora.


  A compressor is `gzip`, `bz2` or `lzma`: the `compress` of Python's module of that name, with its defaults, on UTF-8. It is gzip unless one is named. Where the paper concatenates
  texts, join them as Listing 1 does. Work in double precision. Of training texts at equal distances, the earlier is the nearer. TextLength's distance is the absolute difference in characters.


  Accuracies are fractions. That of a nearest-neighbour method is the one that the paper reports, with the k of Appendix C, unless stated otherwise. Read that appendix as follows:
  a test text counts as right if its true label is among those that tie for the most votes. This looks at the true label, so it is an upper bound, and not the accuracy of a classifier.


  An n-shot result is the mean over `trials` training sets. Trial t (from 0) gives the training texts the priorities `numpy.random.default_rng([start, t]).random(count)`, and keeps the n of
  lowest priority in each class, in their original order. Every trial uses the whole test set.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
  data:
    - name: r8
      url: https://raw.githubusercontent.com/yao8839836/text_gcn/962223652e9bb164ac2d83cd09fc7b8845ce860b/data/R8
      files:
        train.txt: 3ed60c905aaa95b96c3fc4afb6d14ad2e20106c59c5b9dda950dcb3075eecfbe
        test.txt: 2ba368c42e6808bc3dc68b8f7879eb07a2810ed137f0b304e2213b689677e561
experiments:
  description:
    call: corpus:statistics
    details: >-
      A row of Table 1 for the corpus `data`, under the keys `Ntrain`, `Ntest`, `C`, `W`, `L` and `V`. The first two and the last are in thousands, not rounded.
      The last three are over the training and test texts together, and words are split at white space.
    params: {data: null}
    vary: {generator: "checks.data:fresh_corpus"}
    variants: 1
  reuters:
    call: study:reuters
    details: >-
      Table 3's column R8, on the corpus `data`. Return `text_length`, the accuracy of TextLength on the whole corpus. The paper's method gets only every `train_step`-th training text and every
      `test_step`-th test text, from the first. Return its accuracy as `gzip`, and as `gzip_nearest` the accuracy that it has when a tied vote goes to the label of the nearest text.
    params: {data: null, train_step: 30, test_step: 30}
    full: {params: {train_step: 1, test_step: 1}, seconds: 7200, memory_mb: 4096}
    vary: {generator: "checks.data:fresh_reuters"}
    variants: 2
  in-distribution:
    call: study:in_distribution
    details: >-
      Table 3's other columns. `corpora` maps names to corpora. Return a dict that gives each name a dict of two accuracies, `gzip` and `text_length`.
    given: checks.data:table3
    vary: {generator: "checks.data:fresh_table3"}
    variants: 1
  mean-of-baselines:
    call: study:averages
    details: >-
      `table` maps each model of Table 3 to its row. Return `average`, a list that has Table 4's average for each column. The paper's own method is no baseline.
    params:
      table:
        TFIDF+LR: [0.898, 0.982, 0.715, 0.827, 0.549, 0.949, 0.874]
        LSTM: [0.861, 0.985, 0.708, 0.657, 0.411, 0.937, 0.855]
        Bi-LSTM+Attn: [0.917, 0.986, 0.732, 0.667, 0.481, 0.943, 0.886]
        HAN: [0.896, 0.986, 0.745, 0.646, 0.462, 0.96, 0.914]
        charCNN: [0.914, 0.986, 0.712, 0.401, 0.269, 0.823, 0.724]
        textCNN: [0.817, 0.981, 0.728, 0.751, 0.57, 0.951, 0.895]
        RCNN: [0.912, 0.984, 0.702, 0.716, 0.472, 0.81, 0.773]
        VDCNN: [0.913, 0.987, 0.734, 0.491, 0.237, 0.858, 0.75]
        fastText: [0.911, 0.978, 0.702, 0.69, 0.218, 0.827, 0.571]
        BERT: [0.944, 0.992, 0.768, 0.868, 0.741, 0.982, 0.96]
        W2V: [0.892, 0.961, 0.689, 0.46, 0.284, 0.93, 0.856]
        SentBERT: [0.94, 0.937, 0.782, 0.778, 0.719, 0.947, 0.91]
        TextLength: [0.275, 0.093, 0.105, 0.053, 0.09, 0.455, 0.362]
        gzip: [0.937, 0.97, 0.638, 0.685, 0.521, 0.954, 0.896]
    vary: {generator: "checks.data:fresh_table"}
    variants: 1
  out-of-distribution:
    call: study:out_of_distribution
    details: >-
      Table 5's last row. `corpora` maps names to corpora. Return a dict that gives each name a dict of the table's two accuracies, `full` and `few`.
    params: {trials: 2, start: 1}
    given: checks.data:table5
    vary: {generator: "checks.data:fresh_table5"}
    variants: 1
  few-shots:
    call: study:shots
    details: Figure 2. Return `accuracy`, a list that has the n-shot accuracy of the paper's method with `compressor` on the corpus `data`, for each n of `counts`.
    params: {counts: [5, 10, 50, 100], compressor: gzip, trials: 2, start: 1}
    given: checks.data:many
    vary: {generator: "checks.data:fresh_shots"}
    variants: 1
  other-compressor:
    call: study:shots
    details: Figure 3, as the experiment `few-shots`.
    params: {counts: [5, 10], compressor: bz2, trials: 1, start: 1}
    given: checks.data:many
    vary: {generator: "checks.data:fresh_shots"}
    variants: 1
  against-cross-entropy:
    call: study:against_cross_entropy
    details: >-
      Table 6, with `n` shots. `corpora` maps names to corpora. Return a dict that gives each name a dict of the table's two accuracies, `ce` and `knn`.
      The method of Section 6.2 joins a class's texts in their order, and a tie goes to the class whose name sorts first.
    params: {n: 6, trials: 2, start: 1}
    given: checks.data:table6
    vary: {generator: "checks.data:fresh_table6"}
    variants: 1
tasks:
  - id: data
    title: The data
    category: data
    weight: 8
    tasks:
      - id: r8-statistics
        title: R8 is as Table 1 describes it
        weight: 5
        check:
          kind: metric
          experiment: description
          expect: {Ntrain: table1/r8/ntrain, Ntest: table1/r8/ntest, C: table1/r8/c, W: table1/r8/w, L: table1/r8/l, V: table1/r8/v}
          variant_tolerance: {rel: 1e-6}
      - id: sample
        title: A few-shot training set
        weight: 3
        details: Return the indices (from 0, ascending) of the `n` texts of lowest `priority` in each class. A class with fewer gives all that it has.
        check:
          kind: function
          call: corpus:few_shot
          examples: [{args: {labels: [ash], n: 1, priority: {$array: [0.3]}}, expect: [0]}]
          draw: {generator: "checks.draws:shots"}
  - id: method
    title: The method and its baselines
    category: method
    weight: 38
    tasks:
      - id: length
        title: The function C of Section 3
        weight: 2
        details: In bytes.
        check:
          kind: function
          call: compressors:length
          examples: [{args: {text: "", compressor: gzip}, expect: 20}]
          draw: {generator: "checks.draws:text"}
          draws: 10
      - id: ratio
        title: The ratio of Section 6.1
        weight: 2
        needs: [length]
        details: Of one text, with sizes in bytes.
        check:
          kind: function
          call: compressors:ratio
          examples: [{args: {text: "", compressor: gzip}, expect: 0}]
          draw: {generator: "checks.draws:text"}
          tolerance: &close {rel: 1e-9}
      - id: ncd
        title: Equation 3
        weight: 4
        claims: [equation3]
        details: From the compressed lengths of the `first` text, of the `second` and of `both`.
        check:
          kind: function
          call: compressors:ncd
          examples: [{args: {first: 37, second: 37, both: 37}, expect: 0}]
          draw: {first: {integers: [30, 200]}, second: {integers: [30, 200]}, both: {integers: [200, 300]}}
          draws: 8
          tolerance: *close
      - id: distances
        title: The distances of Listing 1
        weight: 8
        needs: [length, ncd]
        details: A row for each text of `tests`, and a column for each text of `training`.
        check:
          kind: function
          call: compressors:distances
          examples: [{args: {tests: [""], training: [""], compressor: gzip}, expect: [[0.05]]}]
          draw: {generator: "checks.draws:pairs"}
          tolerance: *close
      - id: vote
        title: The prediction of Listing 1
        weight: 4
        details: >-
          Return a label for each row of `distances`, whose columns have the `labels`. The listing leaves a tied vote to the order of a set. Here it goes to the tied label that has the nearest text.
        check:
          kind: function
          call: neighbours:predict
          examples: [{args: {distances: {$array: [[0.4]]}, labels: [ash], k: 1}, expect: [ash]}]
          draw: {generator: "checks.draws:votes"}
          draws: 8
      - id: reported
        title: The accuracy that the paper reports
        weight: 8
        details: The rows of `distances` are test texts, with the labels `truth`. Its columns are training texts, with the `labels`.
        check:
          kind: function
          call: neighbours:reported_accuracy
          examples: [{args: {distances: {$array: [[0.4, 0.7, 0.6]]}, labels: [ash, ash, ash], truth: [ash]}, expect: 1}]
          draw: {generator: "checks.draws:scored"}
          tolerance: *close
      - id: baseline-mean
        title: One average of Table 4
        weight: 1
        details: "`column` maps each model of Table 3 to its accuracy on one data set. The paper's own method is no baseline."
        check:
          kind: function
          call: baselines:baseline_mean
          examples: [{args: {column: {HAN: 0.37}}, expect: 0.37}]
          draw: {generator: "checks.draws:column"}
          tolerance: *close
      - id: text-length
        title: The distances of TextLength
        weight: 2
        details: A row for each text of `tests`, and a column for each text of `training`.
        check:
          kind: function
          call: baselines:text_length
          examples: [{args: {tests: [ash], training: [ash]}, expect: [[0]]}]
          draw: {generator: "checks.draws:lengths"}
      - id: class-scores
        title: The procedure of Section 6.2
        weight: 8
        needs: [length]
        details: >-
          Classify the texts `tests` with the set of documents `train`. Return `scores`, the quantity of step 4 with a row for each text and a column for each class in sorted order,
          and the predicted `labels`. A class's texts are joined in their order, and a tie goes to the first class.
        check:
          kind: function
          call: baselines:cross_entropy
          examples: [{args: {tests: [""], train: {texts: [""], labels: [ash]}}, expect: {scores: [[1]], labels: [ash]}}]
          draw: {generator: "checks.draws:classes"}
  - id: accuracy
    title: Accuracy (Tables 3 and 5)
    category: benchmark
    weight: 32
    tasks:
      - id: r8-gzip
        title: The paper's method on a part of R8
        weight: 9
        needs: [distances, reported]
        check:
          kind: metric
          experiment: reuters
          expect:
            gzip: table3/gzip-ours/r8
          against: reference
          why: over-budget
          tolerance: {abs: 0.004}
          full_tolerance: {abs: 0.005}
      - id: r8-text-length
        title: TextLength on all of R8
        weight: 2
        needs: [text-length, reported]
        check:
          kind: metric
          experiment: reuters
          expect:
            text_length: table3/textlength/r8
          against: reference
          why: not-reproduced
          tolerance: {abs: 0.001}
      - id: beats-length
        title: On R8, the paper's method beats TextLength even with a part of the training set
        weight: 4
        needs: [distances, reported, text-length]
        check: {kind: comparison, experiment: reuters, ascending: [text_length, gzip], variant_tolerance: {abs: 0.004}}
      - id: stand-ins-gzip
        title: The paper's method on stand-ins for Table 3
        weight: 5
        needs: [distances, reported]
        check:
          kind: metric
          experiment: in-distribution
          expect:
            agnews.gzip: table3/gzip-ours/agnews
            dbpedia.gzip: table3/gzip-ours/dbpedia
            yahooanswers.gzip: table3/gzip-ours/yahooanswers
            20news.gzip: table3/gzip-ours/20news
            ohsumed.gzip: table3/gzip-ours/ohsumed
            r52.gzip: table3/gzip-ours/r52
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.004}
      - id: stand-ins-text-length
        title: TextLength on stand-ins for Table 3
        weight: 2
        needs: [text-length, reported]
        check:
          kind: metric
          experiment: in-distribution
          expect:
            agnews.text_length: table3/textlength/agnews
            dbpedia.text_length: table3/textlength/dbpedia
            yahooanswers.text_length: table3/textlength/yahooanswers
            20news.text_length: table3/textlength/20news
            ohsumed.text_length: table3/textlength/ohsumed
            r52.text_length: table3/textlength/r52
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.004}
      - id: ood-full
        title: Table 5's full setting, on stand-ins
        weight: 4
        needs: [distances, reported]
        check:
          kind: metric
          experiment: out-of-distribution
          expect:
            kinyarwandanews.full: table5/gzip-ours/kinyarwandanews/full
            kirundinews.full: table5/gzip-ours/kirundinews/full
            denguefilipino.full: table5/gzip-ours/denguefilipino/full
            swahilinews.full: table5/gzip-ours/swahilinews/full
            sogounews.full: table5/gzip-ours/sogounews/full
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.004}
      - id: ood-few
        title: Table 5's few-shot setting, on stand-ins
        weight: 6
        needs: [distances, reported, sample]
        check:
          kind: metric
          experiment: out-of-distribution
          expect:
            kinyarwandanews.few: table5/gzip-ours/kinyarwandanews/5-shot
            kirundinews.few: table5/gzip-ours/kirundinews/5-shot
            denguefilipino.few: table5/gzip-ours/denguefilipino/5-shot
            swahilinews.few: table5/gzip-ours/swahilinews/5-shot
            sogounews.few: table5/gzip-ours/sogounews/5-shot
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.004}
  - id: analyses
    title: Analyses
    category: analysis
    weight: 22
    tasks:
      - id: ties-matter
        title: On R8, the reported accuracy is above that of a classifier which must break its ties
        weight: 4
        needs: [distances, reported, vote]
        check: {kind: comparison, experiment: reuters, ascending: [gzip_nearest, gzip], variant_tolerance: {abs: 0.004}}
      - id: averages-printed
        title: The averages of Table 4 that follow from Table 3
        weight: 2
        needs: [baseline-mean]
        check:
          kind: metric
          experiment: mean-of-baselines
          expect: {average.0: table4/agnews/average, average.2: table4/yahooanswers/average}
      - id: averages-other
        title: The averages that Table 4 prints otherwise than Table 3 gives them
        weight: 1
        needs: [baseline-mean]
        check:
          kind: metric
          experiment: mean-of-baselines
          expect:
            average.1: table4/dbpedia/average
            average.3: table4/20news/average
            average.4: table4/ohsumed/average
            average.5: table4/r8/average
            average.6: table4/r52/average
          against: reference
          why: not-reproduced
          tolerance: {abs: 0.0005}
      - id: shots-gzip
        title: Figure 2's curve for the paper's method, on a stand-in
        weight: 4
        needs: [distances, reported, sample]
        check:
          kind: metric
          experiment: few-shots
          expect:
            accuracy.0: figure2/panel1/gzip/5
            accuracy.1: figure2/panel1/gzip/10
            accuracy.2: figure2/panel1/gzip/50
            accuracy.3: figure2/panel1/gzip/100
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.01}
      - id: shots-bz2
        title: The start of Figure 3's curve for bz2, on a stand-in
        weight: 3
        needs: [distances, reported, sample]
        check:
          kind: metric
          experiment: other-compressor
          expect:
            accuracy.0: figure3/panel1/bz2/5
            accuracy.1: figure3/panel1/bz2/10
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.01}
      - id: table6-ce
        title: Table 6's first row, on stand-ins
        weight: 5
        needs: [class-scores, sample]
        check:
          kind: metric
          experiment: against-cross-entropy
          expect:
            agnews.ce: table6/gzip-ce/agnews
            sogounews.ce: table6/gzip-ce/sogounews
            dbpedia.ce: table6/gzip-ce/dbpedia
            yahooanswers.ce: table6/gzip-ce/yahooanswers
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.004}
      - id: table6-knn
        title: Table 6's second row, on stand-ins
        weight: 3
        needs: [distances, reported, sample]
        check:
          kind: metric
          experiment: against-cross-entropy
          expect:
            agnews.knn: table6/gzip-knn/agnews
            sogounews.knn: table6/gzip-knn/sogounews
            dbpedia.knn: table6/gzip-knn/dbpedia
            yahooanswers.knn: table6/gzip-knn/yahooanswers
          against: reference
          why: needs-outside-data
          tolerance: {abs: 0.004}
waivers:
  - claims: ["table1/ag-news/*", "table1/dbpedia/*", "table1/yahooanswers/*", "table1/20news/*", "table1/ohsumed/*", "table1/r52/*", "table1/kinyarwandanews/*", "table1/kirundinews/*", "table1/denguefilipino/*", "table1/swahilinews/*", "table1/sogounews/*"]
    reason: input-data
    note: These rows describe the input data, and are no results. Of the twelve data sets, only R8 is declared.
  - claims: ["table2/*"]
    reason: input-data
    note: The sizes of the models that are compared, which are settings of the experiments.
  - claims: ["table3/tfidf-plus-lr/*", "table3/lstm/*", "table3/bi-lstm-plus-attn/*", "table3/han/*", "table3/charcnn/*", "table3/textcnn/*", "table3/rcnn/*", "table3/vdcnn/*", "table3/fasttext/*", "table3/bert/*", "table3/w2v/*", "table3/sentbert/*"]
    reason: over-budget
    note: Baselines that are trained on whole data sets, or that need a pretrained model. The paper gives no settings for TFIDF+LR.
  - claims: ["table5/bi-lstm-plus-attn/*", "table5/han/*", "table5/fasttext/*", "table5/w2v/*", "table5/sentbert/*", "table5/bert/*", "table5/mbert/*"]
    reason: needs-outside-data
    note: Neural and pretrained baselines, on five data sets that are not declared.
