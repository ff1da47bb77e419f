format: 1
id: chaos-conflict-fusion
title: Evidence fusion with historical weights
levels: [guided, open]
details: >-
  Arrays are NumPy arrays. Classes, sources and contexts count from 0. A mass function over n classes is a vector of length
  2^n: entry s is the subset that holds class k if bit k of s is set. Entry 0, the empty set, is 0, and sums over subsets
  skip it. The paper leaves these choices open:


  - In Equation 12, the first m is the first mass function and the second m is the second.

  - A source is erroneous as the first paragraph of Definition 14 describes, where its support for a class is the mass
  of that class alone. Only such sources are candidates. The optimal source may be one of them. A value that Algorithm
  1 does not assign is 0.

  - Equation 18's target puts all mass on the true class alone.

  - The second sum of Equation 26 has the union condition that is printed beneath it. Where the text of Section 4 and
  Algorithm 2 differ, follow the algorithm.

  - Ties go to the lowest index.

  - Precision, recall, F1 and AUC are means over the classes, and all measures are in percent. A class that is never predicted
  has precision 0. A class's AUC is against the rest, from its scores over the test samples, rounded to 10 decimals and
  not normalised. A tie counts a half.


  The paper's 16 data sets and its classifiers are replaced by simulated evidence, so no table is compared with its printed
  numbers. Each sample's context is given, so you cluster nothing. η and γ are those of the last row of Table 2, unless
  they are arguments.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  examples:
    call: study:example
    details: >-
      The Example of Section 3.2 that has this `number`, at `x`. Return a dict: `second` and `third` are Equation 14 between
      the first mass function and the second, and the first and the third. The order that the paper states is asked only
      up to x = 0.5, since its equations reverse it at some greater x.
    grid:
      number: [1, 2]
      x: [0.25, 0.5]
    vary:
      x:
        between: [0.05, 0.95]
  baselines:
    call: study:baselines
    details: >-
      The grader passes simulated evidence. `test`, and `train` where there is one, are dicts of `masses` (sample, source,
      subset), `labels` and `contexts`. There are three classes. Use the first `sources` sources: 3 stand for Table 3,
      and 7 for Table 4. Return a dict with the keys `dempster`, `yager`, `dubois` and `murphy`, each a dict of `acc`,
      `pre`, `rec` and `f1` on `test`. Each rule fuses all sources at once, and predicts the class that has the greatest
      mass by itself. Murphy's combines as many copies as there are sources. With 7 sources, listing every tuple of subsets
      is too slow.
    grid:
      sources: [3, 7]
    given: checks.draws:stated_test
    vary: {generator: 'checks.draws:fresh_test'}
  proposed:
    call: study:proposed
    details: >-
      The grader passes simulated evidence. `test`, and `train` where there is one, are dicts of `masses` (sample, source,
      subset), `labels` and `contexts`. There are three classes. Use the first `sources` sources: 3 stand for Table 3,
      and 7 for Table 4. Run Algorithm 1 on `train` and Algorithm 2 on `test`. Return the dict of `acc`, `pre`, `rec`
      and `f1`. With 7 sources, listing every tuple of subsets is too slow.
    grid:
      sources: [3, 7]
    given: checks.draws:stated
    vary: {generator: 'checks.draws:fresh'}
  ranks:
    call: study:ranks
    details: >-
      `splits` is a list of dicts of `train` and `test`, which stand for data sets. They and `sources` are as in the experiment
      `proposed`. On each, rank the five methods of the experiments `baselines` and `proposed` by each measure, rounded
      to 8 decimals. The best has rank 1, and tied methods share the mean of their ranks. Return a dict with the keys
      `dempster`, `yager`, `dubois`, `murphy` and `proposed`, each a dict of the mean ranks under `acc`, `pre`, `rec`
      and `f1`. The paper ranks more methods than these.
    grid:
      sources: [3, 7]
    given: checks.draws:stated_splits
    vary: {generator: 'checks.draws:fresh_splits'}
  ablation:
    call: study:ablation
    details: >-
      The grader passes simulated evidence. `test`, and `train` where there is one, are dicts of `masses` (sample, source,
      subset), `labels` and `contexts`. There are three classes. Run Algorithm 1 on `train` and Algorithm 2 on `test`,
      with all three sources, for each row of Table 5. Return a dict whose keys, in the order of the rows, are `full`,
      `pignistic`, `dempster_k`, `no_history`, `no_cluster`, `no_regret`, `no_rejoice`, `dubois_only` and `history_only`.
      Each is a dict of the six columns: `f1`, `f1_abs`, `f1_rel`, `auc`, `auc_abs` and `auc_rel`. Changes are signed,
      and relative ones are in percent.


      Scores are those of Equation 27, except in `pignistic`, where they are the pignistic probabilities of Equation 26.
      In `dempster_k`, Equation 5's K of the two mass functions replaces Equation 15a, everywhere in both algorithms.
      `no_history` has equal weights, and `no_cluster` one context. `no_regret` and `no_rejoice` drop a sum of Equation
      23. The last two keep one term of Equation 26, without its factor.
    given: checks.draws:stated_three
    vary: {generator: 'checks.draws:fresh_three'}
tasks:
- id: measures
  title: Section 3.2
  category: method
  weight: 12
  tasks:
  - id: association
    title: Equation 12
    weight: 4
    claims: [equation12, equation13]
    details: Return its value for the mass functions `a` and `b`.
    check:
      kind: function
      call: measures:association
      examples:
      - args:
          a:
            $array: [0.0, 1.0, 0.0, 0.0]
          b:
            $array: [0.0, 0.0, 1.0, 0.0]
        expect: 0.0
      draw: {generator: 'checks.draws:pair'}
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
  - id: similarity
    title: Equation 14
    weight: 4
    needs: [association]
    claims: [equation14]
    details: Return its value for the mass functions `a` and `b`.
    check:
      kind: function
      call: measures:similarity
      examples:
      - args:
          a:
            $array: [0.0, 1.0, 0.0, 0.0]
          b:
            $array: [0.0, 0.0, 1.0, 0.0]
        expect: 0.0
      draw: {generator: 'checks.draws:pair'}
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
  - id: overall
    title: Equation 16
    weight: 2
    needs: [similarity]
    claims: [equation15a, equation16]
    details: Return its value. `masses` has a row for each source.
    check:
      kind: function
      call: measures:overall
      examples:
      - args:
          masses:
            $array:
            - [0.0, 1.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
        expect: 0.0
      draw: {generator: 'checks.draws:sources'}
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
  - id: stability
    title: Equation 17
    weight: 2
    needs: [overall]
    claims: [equation17]
    details: Return its value for each row of `masses`, as printed.
    check:
      kind: function
      call: measures:stability
      examples:
      - args:
          masses:
            $array:
            - [0.0, 1.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
        expect: [1.0, 1.0]
      draw: {generator: 'checks.draws:sources'}
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
- id: rules
  title: Training and inference
  category: method
  weight: 32
  details: >-
    `masses` has a row for each source. Where `contexts` is an argument, it has a first axis of samples too. `label` and
    `labels` are true classes.
  tasks:
  - id: classical
    title: Four earlier rules
    weight: 2
    claims: [equation5]
    details: >-
      Return the dict of the fused mass functions `dempster`, `yager`, `dubois` and `murphy`, as the experiment `baselines`
      describes them.
    check:
      kind: function
      call: classical:rules
      examples:
      - args:
          masses:
            $array:
            - [0.0, 1.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
        expect:
          dempster: [0.0, 1.0, 0.0, 0.0]
          yager: [0.0, 1.0, 0.0, 0.0]
          dubois: [0.0, 1.0, 0.0, 0.0]
          murphy: [0.0, 1.0, 0.0, 0.0]
      draw: {generator: 'checks.draws:sources'}
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
  - id: optimal
    title: Equation 18
    weight: 2
    needs: [similarity]
    claims: [equation18]
    details: Return the index of the source.
    check:
      kind: function
      call: history:optimal
      examples:
      - args:
          masses:
            $array:
            - [0.0, 0.0, 1.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
          label: 0
        expect: 1
      draw: {generator: 'checks.draws:labelled'}
      draws: 20
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
  - id: credit
    title: Equations 20 and 21
    weight: 7
    needs: [optimal, classical]
    claims: [equation19, equation20, equation21, equation22]
    details: >-
      Lines 4 to 13 of Algorithm 1, for one sample. Return the dict of `j` and `r`, each with a value for each source.
    check:
      kind: function
      call: history:credit
      examples:
      - args:
          masses:
            $array:
            - [0.0, 1.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
          label: 0
          eta: 0.37
          gamma: 0.61
        expect:
          j: [0.0, 0.0, 0.0]
          r: [0.0, 0.0, 0.0]
      draw: {generator: 'checks.draws:sample'}
      draws: 12
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
  - id: learn
    title: Algorithm 1
    weight: 6
    needs: [credit]
    claims: [algorithm1, equation23, equation24]
    details: Return its result, with a row for each context. Every context up to the greatest occurs.
    check:
      kind: function
      call: history:learn
      examples:
      - args:
          masses:
            $array:
            - - [0.0, 1.0, 0.0, 0.0]
              - [0.0, 1.0, 0.0, 0.0]
              - [0.0, 1.0, 0.0, 0.0]
          labels:
            $array: [0]
          contexts:
            $array: [0]
          eta: 0.37
          gamma: 0.61
        expect:
        - [0.333333333, 0.333333333, 0.333333333]
      draw: {generator: 'checks.draws:past'}
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
  - id: combine
    title: Equation 26
    weight: 6
    needs: [overall, classical]
    claims: [equation25, equation26]
    details: Return the mass function. `weights` is Equation 24 for the sample's context.
    check:
      kind: function
      call: fusion:combine
      examples:
      - args:
          masses:
            $array:
            - [0.0, 1.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0]
          weights:
            $array: [0.21, 0.33, 0.46]
        expect: [0.0, 1.0, 0.0, 0.0]
      draw: {generator: 'checks.draws:weighted'}
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
  - id: scores
    title: Equation 27
    weight: 5
    claims: [equation27]
    details: Return its value for each class, from the mass function `mass`.
    check:
      kind: function
      call: fusion:scores
      examples:
      - args:
          mass:
            $array: [0.0, 1.0, 0.0, 0.0]
        expect: [1.0, 0.0]
      draw: {generator: 'checks.draws:single'}
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
  - id: predict
    title: Algorithm 2
    weight: 4
    needs: [combine, scores]
    claims: [algorithm2, equation28]
    details: Return the class of each sample. `weights` is the result of Algorithm 1.
    check:
      kind: function
      call: fusion:predict
      examples:
      - args:
          masses:
            $array:
            - - [0.0, 1.0, 0.0, 0.0]
              - [0.0, 1.0, 0.0, 0.0]
              - [0.0, 1.0, 0.0, 0.0]
          contexts:
            $array: [0]
          weights:
            $array:
            - [0.21, 0.33, 0.46]
        expect: [0]
      draw: {generator: 'checks.draws:unseen'}
      tolerance: {abs: 1.0e-09, rel: 1.0e-06}
- id: comparisons
  title: Tables 3 and 4, on simulated evidence
  category: benchmark
  weight: 34
  tasks:
  - id: proposed3
    title: The proposed method, with 3 sources
    weight: 12
    needs: [learn, predict]
    check:
      kind: metric
      experiment: proposed
      at: {sources: 3}
      expect: {acc: table3/ensemble-learning/our/acc, pre: table3/ensemble-learning/our/pre, rec: table3/ensemble-learning/our/rec,
        f1: table3/ensemble-learning/our/f1}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
  - id: proposed7
    title: The proposed method, with 7 sources
    weight: 12
    needs: [learn, predict]
    check:
      kind: metric
      experiment: proposed
      at: {sources: 7}
      expect: {acc: table4/dst/our/acc, pre: table4/dst/our/pre, rec: table4/dst/our/rec, f1: table4/dst/our/f1}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
  - id: baselines3
    title: Four earlier rules, with 3 sources
    weight: 3
    needs: [classical]
    check:
      kind: metric
      experiment: baselines
      at: {sources: 3}
      expect: {dempster.acc: table3/ensemble-learning/dempster/acc, dempster.pre: table3/ensemble-learning/dempster/pre,
        dempster.rec: table3/ensemble-learning/dempster/rec, dempster.f1: table3/ensemble-learning/dempster/f1, yager.acc: table3/ensemble-learning/yager/acc,
        yager.pre: table3/ensemble-learning/yager/pre, yager.rec: table3/ensemble-learning/yager/rec, yager.f1: table3/ensemble-learning/yager/f1,
        dubois.acc: table3/ensemble-learning/dubois/acc, dubois.pre: table3/ensemble-learning/dubois/pre, dubois.rec: table3/ensemble-learning/dubois/rec,
        dubois.f1: table3/ensemble-learning/dubois/f1, murphy.acc: table3/ensemble-learning/murphy/acc, murphy.pre: table3/ensemble-learning/murphy/pre,
        murphy.rec: table3/ensemble-learning/murphy/rec, murphy.f1: table3/ensemble-learning/murphy/f1}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
  - id: baselines7
    title: Four earlier rules, with 7 sources
    weight: 3
    needs: [classical]
    check:
      kind: metric
      experiment: baselines
      at: {sources: 7}
      expect: {dempster.acc: table4/dst/dempster/acc, dempster.pre: table4/dst/dempster/pre, dempster.rec: table4/dst/dempster/rec,
        dempster.f1: table4/dst/dempster/f1, yager.acc: table4/dst/yager/acc, yager.pre: table4/dst/yager/pre, yager.rec: table4/dst/yager/rec,
        yager.f1: table4/dst/yager/f1, dubois.acc: table4/dst/dubois/acc, dubois.pre: table4/dst/dubois/pre, dubois.rec: table4/dst/dubois/rec,
        dubois.f1: table4/dst/dubois/f1, murphy.acc: table4/dst/murphy/acc, murphy.pre: table4/dst/murphy/pre, murphy.rec: table4/dst/murphy/rec,
        murphy.f1: table4/dst/murphy/f1}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
  - id: ranks3
    title: The ranks of the five, with 3 sources
    weight: 2
    needs: [learn, predict]
    check:
      kind: metric
      experiment: ranks
      at: {sources: 3}
      expect: {dempster.acc: table3/ensemble-learning/dempster/acc-rank, dempster.pre: table3/ensemble-learning/dempster/pre-rank,
        dempster.rec: table3/ensemble-learning/dempster/rec-rank, dempster.f1: table3/ensemble-learning/dempster/f1-rank,
        yager.acc: table3/ensemble-learning/yager/acc-rank, yager.pre: table3/ensemble-learning/yager/pre-rank, yager.rec: table3/ensemble-learning/yager/rec-rank,
        yager.f1: table3/ensemble-learning/yager/f1-rank, dubois.acc: table3/ensemble-learning/dubois/acc-rank, dubois.pre: table3/ensemble-learning/dubois/pre-rank,
        dubois.rec: table3/ensemble-learning/dubois/rec-rank, dubois.f1: table3/ensemble-learning/dubois/f1-rank, murphy.acc: table3/ensemble-learning/murphy/acc-rank,
        murphy.pre: table3/ensemble-learning/murphy/pre-rank, murphy.rec: table3/ensemble-learning/murphy/rec-rank, murphy.f1: table3/ensemble-learning/murphy/f1-rank,
        proposed.acc: table3/ensemble-learning/our/acc-rank, proposed.pre: table3/ensemble-learning/our/pre-rank, proposed.rec: table3/ensemble-learning/our/rec-rank,
        proposed.f1: table3/ensemble-learning/our/f1-rank}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
  - id: ranks7
    title: The ranks of the five, with 7 sources
    weight: 2
    needs: [learn, predict]
    check:
      kind: metric
      experiment: ranks
      at: {sources: 7}
      expect: {dempster.acc: table4/dst/dempster/acc-rank, dempster.pre: table4/dst/dempster/pre-rank, dempster.rec: table4/dst/dempster/rec-rank,
        dempster.f1: table4/dst/dempster/f1-rank, yager.acc: table4/dst/yager/acc-rank, yager.pre: table4/dst/yager/pre-rank,
        yager.rec: table4/dst/yager/rec-rank, yager.f1: table4/dst/yager/f1-rank, dubois.acc: table4/dst/dubois/acc-rank,
        dubois.pre: table4/dst/dubois/pre-rank, dubois.rec: table4/dst/dubois/rec-rank, dubois.f1: table4/dst/dubois/f1-rank,
        murphy.acc: table4/dst/murphy/acc-rank, murphy.pre: table4/dst/murphy/pre-rank, murphy.rec: table4/dst/murphy/rec-rank,
        murphy.f1: table4/dst/murphy/f1-rank, proposed.acc: table4/dst/our/acc-rank, proposed.pre: table4/dst/our/pre-rank,
        proposed.rec: table4/dst/our/rec-rank, proposed.f1: table4/dst/our/f1-rank}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
- id: ablations
  title: Table 5, on simulated evidence
  category: analysis
  weight: 18
  tasks:
  - id: decision
    title: The full model and its decision rule
    weight: 5
    needs: [learn, combine, scores]
    check:
      kind: metric
      experiment: ablation
      expect: {full.f1: table5/full-model/f1, full.auc: table5/full-model/auc, pignistic.f1: table5/w-pignistic/f1, pignistic.f1_abs: table5/w-pignistic/f1-abs,
        pignistic.f1_rel: table5/w-pignistic/f1-rel, pignistic.auc: table5/w-pignistic/auc, pignistic.auc_abs: table5/w-pignistic/auc-abs,
        pignistic.auc_rel: table5/w-pignistic/auc-rel}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
  - id: coefficient
    title: Another measure of conflict
    weight: 3
    needs: [learn, combine, scores]
    check:
      kind: metric
      experiment: ablation
      expect: {dempster_k.f1: table5/w-dempster-k/f1, dempster_k.f1_abs: table5/w-dempster-k/f1-abs, dempster_k.f1_rel: table5/w-dempster-k/f1-rel,
        dempster_k.auc: table5/w-dempster-k/auc, dempster_k.auc_abs: table5/w-dempster-k/auc-abs, dempster_k.auc_rel: table5/w-dempster-k/auc-rel}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
  - id: experience
    title: Parts of the history left out
    weight: 6
    needs: [learn, combine, scores]
    check:
      kind: metric
      experiment: ablation
      expect: {no_history.f1: table5/w-o-history-weighting/f1, no_history.f1_abs: table5/w-o-history-weighting/f1-abs,
        no_history.f1_rel: table5/w-o-history-weighting/f1-rel, no_history.auc: table5/w-o-history-weighting/auc, no_history.auc_abs: table5/w-o-history-weighting/auc-abs,
        no_history.auc_rel: table5/w-o-history-weighting/auc-rel, no_cluster.f1: table5/w-o-cluster/f1, no_cluster.f1_abs: table5/w-o-cluster/f1-abs,
        no_cluster.f1_rel: table5/w-o-cluster/f1-rel, no_cluster.auc: table5/w-o-cluster/auc, no_cluster.auc_abs: table5/w-o-cluster/auc-abs,
        no_cluster.auc_rel: table5/w-o-cluster/auc-rel, no_regret.f1: table5/w-o-regret/f1, no_regret.f1_abs: table5/w-o-regret/f1-abs,
        no_regret.f1_rel: table5/w-o-regret/f1-rel, no_regret.auc: table5/w-o-regret/auc, no_regret.auc_abs: table5/w-o-regret/auc-abs,
        no_regret.auc_rel: table5/w-o-regret/auc-rel, no_rejoice.f1: table5/w-o-rejoice/f1, no_rejoice.f1_abs: table5/w-o-rejoice/f1-abs,
        no_rejoice.f1_rel: table5/w-o-rejoice/f1-rel, no_rejoice.auc: table5/w-o-rejoice/auc, no_rejoice.auc_abs: table5/w-o-rejoice/auc-abs,
        no_rejoice.auc_rel: table5/w-o-rejoice/auc-rel}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
  - id: terms
    title: One term alone
    weight: 4
    needs: [learn, combine, scores]
    check:
      kind: metric
      experiment: ablation
      expect: {dubois_only.f1: table5/dubois-only/f1, dubois_only.f1_abs: table5/dubois-only/f1-abs, dubois_only.f1_rel: table5/dubois-only/f1-rel,
        dubois_only.auc: table5/dubois-only/auc, dubois_only.auc_abs: table5/dubois-only/auc-abs, dubois_only.auc_rel: table5/dubois-only/auc-rel,
        history_only.f1: table5/history-weighted-only/f1, history_only.f1_abs: table5/history-weighted-only/f1-abs, history_only.f1_rel: table5/history-weighted-only/f1-rel,
        history_only.auc: table5/history-weighted-only/auc, history_only.auc_abs: table5/history-weighted-only/auc-abs,
        history_only.auc_rel: table5/history-weighted-only/auc-rel}
      against: reference
      why: needs-outside-data
      tolerance: {abs: 0.01}
      variant_tolerance: {abs: 0.01}
- id: examples
  title: The order in Figures 2 and 3
  category: analysis
  weight: 8
  tasks:
  - id: example1
    title: Example 1
    weight: 4
    needs: [similarity]
    claims: [text/example1, figure2]
    check:
      kind: comparison
      experiment: examples
      at: {number: 1}
      ascending: [third, second]
      variant_tolerance: {rel: 1.0e-05}
  - id: example2
    title: Example 2
    weight: 4
    needs: [similarity]
    claims: [text/example2, figure3]
    check:
      kind: comparison
      experiment: examples
      at: {number: 2}
      ascending: [third, second]
      variant_tolerance: {rel: 1.0e-05}
waivers:
- claims: [table1/*]
  reason: input-data
  note: The sizes of the data sets.
- claims: [table3/ensemble-learning/catboost/*, table3/ensemble-learning/lightgbm/*, table3/ensemble-learning/xgboost/*,
    table3/ensemble-learning/deng/*, table3/ensemble-learning/ec-fmds/*, table3/ensemble-learning/hef/*, table3/ensemble-learning/bhf/*,
    table4/base-evidence/svc/*, table4/base-evidence/lr/*, table4/base-evidence/gpc/*, table4/base-evidence/dt/*, table4/base-evidence/knn/*,
    table4/base-evidence/mlp/*, table4/base-evidence/gnb/*, table4/dst/deng/*, table4/dst/hef/*, table4/dst/ec-fmds/*,
    table4/dst/bhf/*]
  reason: needs-outside-data
  note: These rows need the 16 data sets and classifiers or fusion rules of other papers.
