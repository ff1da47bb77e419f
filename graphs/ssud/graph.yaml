format: 1
id: ssud
title: Unsupervised dependency syntax by SSUD
levels: [guided, open]
details: >-
  The model is google-bert/bert-base-uncased, in float32. It loads by name, and lies in `data/bert-base-uncased`. Layers
  are numbered from 1. Scores are percentages, pooled over sentences, and k = 0 stands for the paper's "T.".


  The treebanks are in `data/pud/`. A sentence is a dict of three lists: `words`, `tags` (UPOS) and `heads` (integers,
  counted from 1, with 0 for the root). Lines whose ID is not a whole number are left out. Words tagged PUNCT are
  removed before attention is taken, and so is any gold edge that touches one. The other words are numbered from 0. An edge is a
  list of two such numbers, the lower first, and a tree is a sorted list of edges. BERT is given each word's own tokens in turn,
  between [CLS] and [SEP].


  Att(s) follows the authors' code where that adds to the paper or departs from it. In each head, drop [CLS] and [SEP], and scale the
  attention that each token receives to sum to 1. Merge a word's tokens by their mean, on both sides. Make one matrix of
  a layer's heads as Section 5.1 says, and scale the attention that each word gives to sum to 1. Att(s) is the transpose
  of that matrix. When a tree is induced, a pair of words has the larger of its two scores.


  Section 3.4 applies to the classes in its parenthesis, by the sentence's own tags. PROPN is treated as NOUN is, and AUX
  is not a verb. Candidates come from the sentence with its punctuation, with one mask token for the whole word, and only the 20
  likeliest tokens are looked at. There is no Stanza here. In its place, a candidate is refused if it is not alphabetic
  (`str.isalpha`), or if the lower-cased words of the whole UD file include it, but never with the tag in question. The original word
  is not refused for being the original. The k likeliest that remain are used, or all if there are fewer. Every set of
  Equation 2 also holds s itself, besides those k, and holds only s at other positions.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, torch, transformers]
  limits: {cpus: 1, memory_mb: 4000, seconds: 300}
  data:
    - name: pud
      url: https://raw.githubusercontent.com/McGill-NLP/syntactic-substitutability/7c093458e17a2d4992a875773e5332a0b9bc73bf/data
      files:
        en_pud-ud-test.conllu: 9740cff4792d36310201f0037f2856ff6a92736cb341f92e9a6a5193edaf5aaf
        en_pud-sud-test.conllu: f53255ebbb44949fbcc8d85730bc8fb667a85404a78ba6a20fcdb0069362c0e5
        obj_rel_sampled.conllx: 6f46ae621fedc4de776a9ac45a6d9a3ecc1f2fdcb1e7d413a0b30c15c1634200
        subj_rel_sampled.conllx: a94a7c9ef9be95c4531e2e71c3ae33d5e0938859d524a1ab2faba3c3069fc9d3
    - name: bert-base-uncased
      huggingface: google-bert/bert-base-uncased
      files: [config.json, "tokenizer*.json", vocab.txt, model.safetensors]
experiments:
  pud:
    call: study:parse
    details: >-
      Experiment 1, on the sentences with these `numbers`, counted from 0, or on all if that is None. `treebanks` is a
      dict with a list of sentences under `ud` and under `sud`; if it is None, read the two EN-PUD files. Trees are
      induced from the `ud` sentences. Return a dict of dicts:


      `layer6` to `layer10` each hold a row of Table 1, scored on UD, as `target`, `one` and `delta`.


      `ud` and `sud` each hold the scores `k0`, `k1`, `k3`, `k5` and `k10` under that scheme, and Table 4's `delta`, at the layer that
      Section 5.2 settles on.


      `sentenceN`, for each number N, holds `k0` and `k10` of that sentence alone, on UD and at that layer.


      `matrices` holds what the trees are induced from, for the first two sentences at most: `target` (k = 0, layers 6 to 10),
      `one` (k = 1, the same layers) and `more` (k = 3, 5 and 10, at the settled layer). Each is one flat array, ordered by
      sentence, then by layer or k, then by row and column.
    params: {numbers: [15, 66], treebanks: null}
    full: {params: {numbers: null}, seconds: 36000}
    vary: {generator: "checks.sentences:treebanks"}
    variants: 1
  short:
    call: study:parse
    details: As the experiment `pud`. The Penn Treebank is not public, so the first two short sentences of EN-PUD stand in for WSJ10.
    params: {numbers: [6, 9], treebanks: null}
    vary: {generator: "checks.sentences:treebanks"}
    variants: 1
  clauses:
    call: study:clauses
    details: >-
      Experiment 2, at the same layer, on `sentences`. If that is None, take the first `count` of
      `data/pud/CLAUSE_rel_sampled.conllx`. Their `heads` play no part: punctuation aside, each begins with its two-word
      subject and ends with its main verb. Return the recalls `k0`, `k1`, `k3`, `k5` and `k10`. Also return `matrices`, what the
      trees are induced from, for the first two sentences at most, as one flat array ordered by sentence, k, row and column.
    params: {count: 1, sentences: null}
    grid: {clause: [obj, subj]}
    full: {params: {count: 1000}, seconds: 10000}
    vary: {generator: "checks.sentences:clause"}
    variants: 1
tasks:
  - id: data
    title: The treebanks
    category: data
    weight: 4
    tasks:
      - id: read
        title: CoNLL-U text becomes sentences
        details: Return the list of sentences.
        check:
          kind: function
          call: treebank:parse
          examples: [{args: {text: "1\tHello\t_\tINTJ\t_\t_\t0\troot\t_\t_\n\n"}, expect: [{words: [Hello], tags: [INTJ], heads: [0]}]}]
          draw: {generator: "checks.draws:text"}
      - id: gold
        title: A sentence's gold edges
        details: Return them as a sorted list.
        check:
          kind: function
          call: treebank:gold_edges
          examples: [{args: {tags: [NOUN, VERB], heads: [2, 0]}, expect: [[0, 1]]}]
          draw: {generator: "checks.draws:annotated"}
  - id: method
    title: The method
    category: method
    weight: 40
    tasks:
      - id: positions
        title: Where Section 3.4 applies
        weight: 6
        details: Return the ascending indices into `tags`.
        check:
          kind: function
          call: substitution:positions
          examples: [{args: {tags: [PUNCT]}, expect: []}]
          draw: {generator: "checks.draws:tags"}
      - id: substitutes
        title: The candidates that are used
        weight: 2
        details: >-
          `ranked` lists tokens, the likeliest first, and `tag` is the tag in question. `lexicon` stands for the UD file: it maps
          each lower-cased word to a list of its tags. Return a list in the order of `ranked`.
        check:
          kind: function
          call: substitution:substitutes
          examples: [{args: {ranked: [river], tag: NOUN, lexicon: {river: [NOUN]}, k: 1}, expect: [river]}]
          draw: {generator: "checks.draws:candidates"}
          draws: 20
      - id: sentences
        title: Equation 2
        weight: 2
        claims: [equation2]
        details: >-
          `position` is an index into `words`, and `replacements` is X. Return a list of words for each member of X, in
          order, without punctuation. Do not add s itself here.
        check:
          kind: function
          call: substitution:sentences
          examples: [{args: {words: [river], tags: [NOUN], position: 0, replacements: []}, expect: []}]
          draw: {generator: "checks.draws:replaced"}
      - id: word-matrix
        title: A sentence's matrix
        weight: 3
        details: >-
          Return Att(s). `heads` is one layer's attention, indexed by head, giving token and receiving token, with [CLS] and
          [SEP]. `pieces` says how many tokens each word has.
        check:
          kind: function
          call: attention:between_words
          examples: [{args: {heads: {$array: [[[0.2, 0.3, 0.5], [0.1, 0.7, 0.2], [0.6, 0.3, 0.1]]]}, pieces: [1]}, expect: [[1]]}]
          draw: {generator: "checks.draws:heads"}
          tolerance: &close {abs: 1e-6, rel: 1e-5}
      - id: combine
        title: Equation 6
        weight: 12
        claims: [equation4, equation6]
        details: >-
          Return the whole matrix. `target` is Att(s). `substituted[i]` lists the matrices of the other members of the set at
          position i, and may be empty.
        check:
          kind: function
          call: attention:combine
          examples: [{args: {target: {$array: [[1.0]]}, substituted: [[]]}, expect: [[1]]}]
          draw: {generator: "checks.draws:matrices"}
          tolerance: *close
      - id: induce
        title: The trees of Section 5.1
        weight: 3
        details: Return the tree for the square array `scores`.
        check:
          kind: function
          call: trees:induce
          examples: [{args: {scores: {$array: [[0.4, 0.6], [0.3, 0.7]]}}, expect: [[0, 1]]}]
          draw: {generator: "checks.draws:scores"}
          draws: 8
      - id: uuas
        title: The score of Experiment 1
        weight: 2
        details: "`predicted` and `gold` have a list of edges for each sentence."
        check:
          kind: function
          call: trees:uuas
          examples: [{args: {predicted: [[[0, 1]]], gold: [[[0, 1]]]}, expect: 100}]
          draw: {generator: "checks.draws:parses"}
          tolerance: *close
      - id: layer
        title: The choice that Experiment 1.1 makes
        weight: 3
        details: >-
          `target` and `substituted` are the first two columns of scores of a table like Table 7. Return the index of the
          row that is chosen, from 0.
        check:
          kind: function
          call: trees:best_layer
          examples: [{args: {target: {$array: [51.3]}, substituted: {$array: [51.3]}}, expect: 0}]
          draw: {generator: "checks.draws:layers"}
          draws: 8
      - id: recall
        title: The score of Experiment 2
        weight: 4
        details: >-
          `predicted` has a tree for each sentence, and `lengths` its number of words. The sentences are laid out as in the
          experiment `clauses`.
        check:
          kind: function
          call: trees:agreement_recall
          examples: [{args: {predicted: [[[0, 2], [1, 2]]], lengths: [3]}, expect: 100}]
          draw: {generator: "checks.draws:clauses"}
          tolerance: *close
      - id: breakdown
        title: The scores of Table 8
        weight: 3
        details: >-
          `breakdown(predicted, gold)` takes a list of edges for each sentence in each argument. It returns a list of the four
          numbers that the table has for one data set and one k, from top to bottom.
        check:
          kind: function
          call: trees:breakdown
          examples: [{args: {predicted: [[[0, 1], [0, 2]]], gold: [[[0, 1], [0, 2]]]}, expect: [100, 100, 100, 100]}]
          draw: {generator: "checks.draws:parses"}
          tolerance: *close
  - id: parsing
    title: Experiment 1, on a few sentences
    category: benchmark
    weight: 32
    tasks:
      - id: target
        title: The baseline on EN-PUD (Tables 1 and 4)
        weight: 4
        needs: [read, gold, word-matrix, induce, uuas]
        check:
          kind: metric
          experiment: pud
          expect:
            layer6.target: table1/layer-6/uuas/en-pud/t
            layer7.target: table1/layer-7/uuas/en-pud/t
            layer8.target: table1/layer-8/uuas/en-pud/t
            layer9.target: table1/layer-9/uuas/en-pud/t
            layer10.target: table1/layer-10/uuas/en-pud/t
            sud.k0: table4/sud/en-pud-uuas/t
          against: reference
          why: over-budget
          full_tolerance: {layer6.target: {abs: 2}, layer7.target: {abs: 2}, layer8.target: {abs: 2}, layer9.target: {abs: 2}, layer10.target: {abs: 2}, sud.k0: {abs: 2}}
          agree: matrices.target
          agreement: {floor: 0.002}
      - id: by-layer
        title: SSUD by layer on EN-PUD (Table 1)
        weight: 8
        needs: [read, positions, substitutes, sentences, word-matrix, combine, induce, gold, uuas]
        check:
          kind: metric
          experiment: pud
          expect:
            layer6.one: table1/layer-6/uuas/en-pud/k-1
            layer6.delta: table1/layer-6/uuas/en-pud/delta
            layer7.one: table1/layer-7/uuas/en-pud/k-1
            layer7.delta: table1/layer-7/uuas/en-pud/delta
            layer8.one: table1/layer-8/uuas/en-pud/k-1
            layer8.delta: table1/layer-8/uuas/en-pud/delta
            layer9.one: table1/layer-9/uuas/en-pud/k-1
            layer9.delta: table1/layer-9/uuas/en-pud/delta
            layer10.one: table1/layer-10/uuas/en-pud/k-1
            layer10.delta: table1/layer-10/uuas/en-pud/delta
          against: reference
          why: over-budget
          full_tolerance: {layer6.one: {abs: 2}, layer6.delta: {abs: 0.2}, layer7.one: {abs: 2}, layer7.delta: {abs: 0.2}, layer8.one: {abs: 2}, layer8.delta: {abs: 0.2}, layer9.one: {abs: 2}, layer9.delta: {abs: 0.2}, layer10.one: {abs: 2}, layer10.delta: {abs: 0.2}}
          agree: matrices.one
          agreement: {floor: 0.002}
      - id: by-count
        title: SSUD as k grows on EN-PUD (Table 2)
        weight: 10
        needs: [read, positions, substitutes, sentences, word-matrix, combine, induce, gold, uuas]
        check:
          kind: metric
          experiment: pud
          expect:
            ud.k3: table2/bert-base-uncased-uuas/en-pud/k-3
            ud.k5: table2/bert-base-uncased-uuas/en-pud/k-5
            ud.k10: table2/bert-base-uncased-uuas/en-pud/k-10
          against: reference
          why: over-budget
          full_tolerance: {ud.k3: {abs: 2}, ud.k5: {abs: 2}, ud.k10: {abs: 2}}
          agree: matrices.more
          agreement: {floor: 0.002}
      - id: short-by-layer
        title: Short sentences by layer (Table 1)
        weight: 5
        needs: [read, positions, substitutes, sentences, word-matrix, combine, induce, gold, uuas]
        check:
          kind: metric
          experiment: short
          expect:
            layer6.target: table1/layer-6/uuas/wsj10/t
            layer6.one: table1/layer-6/uuas/wsj10/k-1
            layer6.delta: table1/layer-6/uuas/wsj10/delta
            layer7.target: table1/layer-7/uuas/wsj10/t
            layer7.one: table1/layer-7/uuas/wsj10/k-1
            layer7.delta: table1/layer-7/uuas/wsj10/delta
            layer8.target: table1/layer-8/uuas/wsj10/t
            layer8.one: table1/layer-8/uuas/wsj10/k-1
            layer8.delta: table1/layer-8/uuas/wsj10/delta
            layer9.target: table1/layer-9/uuas/wsj10/t
            layer9.one: table1/layer-9/uuas/wsj10/k-1
            layer9.delta: table1/layer-9/uuas/wsj10/delta
            layer10.target: table1/layer-10/uuas/wsj10/t
            layer10.one: table1/layer-10/uuas/wsj10/k-1
            layer10.delta: table1/layer-10/uuas/wsj10/delta
          against: reference
          why: needs-outside-data
          agree: matrices.one
          agreement: {floor: 0.002}
      - id: short-by-count
        title: Short sentences as k grows (Table 2)
        weight: 5
        needs: [read, positions, substitutes, sentences, word-matrix, combine, induce, gold, uuas]
        check:
          kind: metric
          experiment: short
          expect:
            ud.k3: table2/bert-base-uncased-uuas/wsj10/k-3
            ud.k5: table2/bert-base-uncased-uuas/wsj10/k-5
            ud.k10: table2/bert-base-uncased-uuas/wsj10/k-10
          against: reference
          why: needs-outside-data
          agree: matrices.more
          agreement: {floor: 0.002}
  - id: analysis
    title: What SSUD changes
    category: analysis
    weight: 24
    tasks:
      - id: worked-example
        title: The two parses of Figure 4
        details: The paper cuts these numbers off, and does not round them.
        weight: 10
        needs: [read, positions, substitutes, sentences, word-matrix, combine, induce, gold, uuas]
        claims: [figure4]
        check:
          kind: metric
          experiment: pud
          expect: {sentence15.k0: text/figure4/target-only, sentence15.k10: text/figure4/ssud}
          tolerance: {abs: 1}
          agree: matrices.more
          agreement: {floor: 0.002}
      - id: schemes
        title: The two annotation schemes (Table 4)
        weight: 4
        needs: [read, positions, substitutes, sentences, word-matrix, combine, induce, gold, uuas]
        check:
          kind: metric
          experiment: pud
          expect:
            ud.delta: table4/ud/en-pud-uuas/delta
            sud.k10: table4/sud/en-pud-uuas/k-10
            sud.delta: table4/sud/en-pud-uuas/delta
          against: reference
          why: over-budget
          full_tolerance: {ud.delta: {abs: 0.6}, sud.k10: {abs: 2}, sud.delta: {abs: 0.6}}
          agree: matrices.more
          agreement: {floor: 0.002}
      - id: object-clauses
        title: Object relative clauses (Table 5)
        weight: 5
        needs: [read, positions, substitutes, sentences, word-matrix, combine, induce, recall]
        check:
          kind: metric
          experiment: clauses
          at: {clause: obj}
          expect:
            k0: table5/object-relative-clause-recall/ours/t
            k1: table5/object-relative-clause-recall/ours/k-1
            k3: table5/object-relative-clause-recall/ours/k-3
            k5: table5/object-relative-clause-recall/ours/k-5
            k10: table5/object-relative-clause-recall/ours/k-10
          against: reference
          why: over-budget
          full_tolerance: {k0: {abs: 2}, k1: {abs: 2}, k3: {abs: 2}, k5: {abs: 2}, k10: {abs: 2}}
          agree: matrices
          agreement: {floor: 0.002}
      - id: subject-clauses
        title: Subject relative clauses (Table 5)
        weight: 5
        needs: [read, positions, substitutes, sentences, word-matrix, combine, induce, recall]
        check:
          kind: metric
          experiment: clauses
          at: {clause: subj}
          expect:
            k0: table5/subject-relative-clause-recall/ours/t
            k1: table5/subject-relative-clause-recall/ours/k-1
            k3: table5/subject-relative-clause-recall/ours/k-3
            k5: table5/subject-relative-clause-recall/ours/k-5
            k10: table5/subject-relative-clause-recall/ours/k-10
          against: reference
          why: over-budget
          full_tolerance: {k0: {abs: 2}, k1: {abs: 2}, k3: {abs: 2}, k5: {abs: 2}, k10: {abs: 2}}
          agree: matrices
          agreement: {floor: 0.002}
waivers:
  - claims: ["table2/bert-large-uncased-uuas/*"]
    reason: over-budget
    note: The same method with a model three times as large, which the graph does not declare.
  - claims: ["table3/zhang-and-hashimoto-2021/*", "table3/hoover-et-al-2021/*", "table3/klein-and-manning-2004/*", "table3/limisiewicz-et-al-2020/*"]
    reason: quoted
    note: Other papers' methods, set beside this one's for comparison.
  - claims: ["table5/*/z-plus-h/t"]
    reason: over-budget
    note: Another paper's method, which this one does not describe. Appendix F gives it ten hours on a GPU.
  - claims: ["table6/*", "table3/ours-experiment-3/*"]
    reason: over-budget
    note: >-
      Experiment 3 selects heads on 1,000 further annotated sentences, by another paper's algorithm, which this one does
      not describe. Appendix F gives it ten hours on a GPU.
