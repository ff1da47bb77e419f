format: 1
id: ellie
title: Ellipsis and thematic fit in language models (ELLie)
levels: [guided, open]
details: >-
  A `model` is `bert`, the paper's, or `gpt`. distilbert/distilgpt2 stands in for the paper's GPT-2, so its numbers are
  not the paper's. Both load by name, and lie in `data/bert-base-cased` and `data/distilgpt2`. Run them in float32.
  Texts are tokenized just as they stand: BERT's with [CLS] and [SEP], and GPT-2's with no token added. Logarithms are
  natural, and accuracies are fractions.


  The three CSV files under `data/ellie/` have the same rows in the same order. An item is a dict made from one row of
  each: `id` (the quintuplet's, an integer), `condition` (`T-T`, `T-AT`, `AT-T`, `AT-AT` or `T-SP_v`), `role`,
  `construction` and `sentence` (from ELLie.csv), `positions` (for `gpt` and for `bert`, a list of the standard and the
  elliptical filler's position), `prompts` (for `gpt` and for `bert`), `verb` and `object`. All but the condition are spelt as in the
  files, even `nan`. A position counts that model's tokens from 0, without [CLS].


  An experiment runs on `items`. If that is None, it runs on the files' items, in their order: those of the quintuplets
  `ids` if it has that parameter, and otherwise all.


  In Task 3, a text has the verb if one of its words begins with `verb`, and the object if one of its words is `object`.
  Letter case is ignored, and words are bounded as by `\b` in a regular expression. Only what the model added is searched.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, torch, transformers]
  limits: {cpus: 1, memory_mb: 4000, seconds: 300}
  data:
    - name: ellie
      url: https://raw.githubusercontent.com/Caput97/ELLie-ellipsis_and_thematic_fit_with_LMs/7af8040d5a3313b076f3336ffd77620057e3e71a
      files:
        ELLie.csv: 2eac5454b7839526f602a357b590dea508caaefa10782f1974f970b788f61b29
        Task2_Filler_Probabilities/ELLie_with_filler_positions.csv: 980384d5b725f89eb00b94b37cdb665cfe678d1de0064f0779c56366c7e449db
        Task3_Verb_and_dObj_retrieval/ELLie_Prompts.csv: 9cb7165e17323215a31e5e610d5cb71ab591e0917e2dbdc168e0be6ecca9a6f0
    - name: bert-base-cased
      huggingface: google-bert/bert-base-cased
      files: [config.json, "tokenizer*.json", vocab.txt, model.safetensors]
    - name: distilgpt2
      huggingface: distilbert/distilgpt2
      files: [config.json, generation_config.json, "tokenizer*.json", vocab.json, merges.txt, model.safetensors]
experiments:
  composition:
    call: study:composition
    details: >-
      Tables 2 and 3. Return a dict of `quintuplets` and `sentences` under each role, under `total`, and under each of
      `VP-ellipsis`, `Do-x`, `Gapping`, `Pseudo-gapping` and `Sluicing`.
    params: {items: null}
    vary: {generator: "checks.items:counted"}
    variants: 1
  sentences:
    call: study:sentences
    details: >-
      Task 1, on the scale of Table 4 and Figures 1 and 2. GPT-2's first token, [CLS] and [SEP] are neither scored nor
      counted. Return `scores`, a list with each item's, and their means as `ROLE.CONDITION` and `all.CONDITION`.
    params: {items: null}
    grid:
      - {model: gpt, ids: [1, 26, 51, 76, 96]}
      - {model: bert, ids: [1]}
    vary: {generator: "checks.items:scored"}
    variants: 1
  fillers:
    call: study:fillers
    details: >-
      Task 2, on those of the items that the paper uses with this model. A filler is the one token at its position.
      Return `scores`, a flat list with the antecedent's and then the elliptical filler's score for each item used. Also
      return the mean over all fillers of each kind, as `T`, `AT` and `SP_v`.
    params: {items: null}
    grid:
      - {model: gpt, ids: [1, 26, 51, 76, 96]}
      - {model: bert, ids: [1, 26, 51]}
    vary: {generator: "checks.items:filled"}
    variants: 1
  masks:
    call: study:fill_masks
    details: >-
      Task 3 with BERT, on the items of this `condition`. Return the `accuracy`, and `tokens`, a list with the id of the
      token that was predicted for each of them.
    params: {condition: T-T, items: null}
    vary: {generator: "checks.items:masked"}
    variants: 1
  generation:
    call: study:generate
    details: >-
      Task 3 with GPT-2, in both configurations. Every continuation has four tokens, and no token ends it early.
      The paper leaves out that sampling first divides the logits by 0.7 and keeps only the three likeliest tokens,
      renormalised; its own rule is then applied to those. Of the tokens that remain, renormalised and likeliest first,
      take the first whose cumulative probability exceeds `uniform[item, sample, step]`.


      Return each accuracy of Table 5 as `DECODING.TARGET.CONDITION`, where DECODING is `NS` or `GS`, TARGET is `verb` or
      `object`, and CONDITION may be `total`. Also return `tokens`, a dict with the new token ids under `NS` and `GS`,
      each indexed by item, continuation and step.
    params: {ids: [1, 26, 51], items: null}
    given: checks.items:uniforms
    vary: {generator: "checks.items:prompted"}
    variants: 1
tasks:
  - id: data
    title: The data set
    category: data
    weight: 10
    tasks:
      - id: load
        title: Items are read from the files
        weight: 2
        details: Return the list of items of the quintuplets `ids`, in the files' order.
        check:
          kind: function
          call: dataset:load
          examples: [{args: {ids: []}, expect: []}]
          draw: {generator: "checks.draws:ids"}
          draws: 3
      - id: counts
        title: The counts of Tables 2 and 3
        weight: 2
        needs: [load]
        check:
          kind: metric
          experiment: composition
          expect:
            Agent.quintuplets: table2/agent/quintuplets
            Agent.sentences: table2/agent/sentences
            Patient.quintuplets: table2/patient/quintuplets
            Patient.sentences: table2/patient/sentences
            Instrument.quintuplets: table2/instrument/quintuplets
            Instrument.sentences: table2/instrument/sentences
            Time.quintuplets: table2/time/quintuplets
            Time.sentences: table2/time/sentences
            Location.quintuplets: table2/location/quintuplets
            Location.sentences: table2/location/sentences
            total.quintuplets: table2/tot/quintuplets
            total.sentences: table2/tot/sentences
            VP-ellipsis.quintuplets: table3/vp-ellipsis/quintuplets
            VP-ellipsis.sentences: table3/vp-ellipsis/sentences
            Do-x.quintuplets: table3/do-x-anaphora/quintuplets
            Do-x.sentences: table3/do-x-anaphora/sentences
            Sluicing.quintuplets: table3/sluicing1/quintuplets
            Sluicing.sentences: table3/sluicing1/sentences
      - id: gapping-counts
        title: The two rows of Table 3 that the files have the other way round
        needs: [load]
        check:
          kind: metric
          experiment: composition
          expect:
            Gapping.quintuplets: table3/gapping/quintuplets
            Gapping.sentences: table3/gapping/sentences
            Pseudo-gapping.quintuplets: table3/pseudo-gapping/quintuplets
            Pseudo-gapping.sentences: table3/pseudo-gapping/sentences
          against: reference
          why: not-reproduced
  - id: method
    title: The three tasks
    category: method
    weight: 38
    tasks:
      - id: gpt-score
        title: Task 1 with GPT-2
        weight: 4
        details: >-
          Return the sentence's score, as the experiment `sentences` has it. `logits` is the model's output for the list
          `tokens`, with a row for each.
        check:
          kind: function
          call: scores:gpt_sentence
          examples: [{args: {logits: {$array: [[0.3], [0.7]]}, tokens: [0, 0]}, expect: 0}]
          draw: {generator: "checks.draws:causal"}
          tolerance: &close {abs: 1e-5, rel: 1e-5}
      - id: bert-inputs
        title: What BERT is given in Task 1
        weight: 2
        details: >-
          `tokens` is a sentence's list of ids, from [CLS] to [SEP], and `mask` is the id of [MASK]. Return the list of
          sequences that BERT is run on to score it, from left to right.
        check:
          kind: function
          call: scores:bert_inputs
          examples: [{args: {tokens: [101, 102], mask: 103}, expect: []}]
          draw: {generator: "checks.draws:tokens"}
      - id: bert-score
        title: Task 1 with BERT
        weight: 4
        details: >-
          Return the sentence's score, as the experiment `sentences` has it. `tokens` runs from [CLS] to [SEP]. `logits` has
          one row for each sequence that BERT was run on: its output at the position that matters.
        check:
          kind: function
          call: scores:bert_sentence
          examples: [{args: {logits: {$array: [[0.3]]}, tokens: [0, 0, 0]}, expect: 0}]
          draw: {generator: "checks.draws:masked"}
          tolerance: *close
      - id: filler-score
        title: A filler's score in Task 2
        weight: 2
        details: Return it on the scale of Figures 3 and 4. `logits` is the vector that predicts the filler, whose id is `token`.
        check:
          kind: function
          call: scores:filler
          examples: [{args: {logits: {$array: [0.3]}, token: 0}, expect: 0}]
          draw: {generator: "checks.draws:filler"}
          tolerance: *close
      - id: filler-items
        title: The items that Task 2 uses
        weight: 3
        details: "`roles` has each item's role. Return the ascending indices of those that are used with this `model`."
        check:
          kind: function
          call: scores:with_fillers
          examples: [{args: {model: gpt, roles: []}, expect: []}]
          cases:
            - {args: {model: gpt, roles: [Time, Agent, Patient]}, expect: [0, 2]}
            - {args: {model: bert, roles: [Time, Agent, Patient]}, expect: [0, 1, 2]}
          draw: {generator: "checks.draws:roles"}
      - id: prompt-patterns
        title: The prompts of Examples (2) and (4)
        weight: 5
        details: >-
          `prompt(example, model, sentence, subject, direct_object)` returns the prompt for `model` in the pattern of the
          paper's `example`, 2 or 4, with single spaces and none at the end. `sentence` is built like (2a), and has its
          full stop. `subject` is the elliptical clause's; it and `direct_object` are bare nouns.
        check:
          kind: function
          call: retrieval:prompt
          draw: {generator: "checks.draws:prompt"}
          draws: 16
      - id: sampling
        title: One step of sampling in Task 3
        weight: 5
        details: Return the id of the token that is drawn from the vector `logits`, as the experiment `generation` says.
        check:
          kind: function
          call: retrieval:sample
          examples: [{args: {logits: {$array: [0.3, 40.1, 0.2]}, uniform: 0.37}, expect: 1}]
          cases:
            - {args: {logits: {$array: [-0.9163, -0.4557, -30.0, -1.7581]}, uniform: 0.99}, expect: 3}
            - {args: {logits: {$array: [0.0, -1.7, -30.0]}, uniform: 0.99}, expect: 1}
            - {args: {logits: {$array: [0.0, -1.72, -30.0]}, uniform: 0.99}, expect: 0}
          draw: {generator: "checks.draws:sample"}
          draws: 40
      - id: accuracy
        title: Retrieval accuracy
        weight: 3
        details: >-
          `outputs` has, for each of the `targets`, the list of texts that the model added to its prompt. The targets are
          objects if `whole`, and otherwise verbs.
        check:
          kind: function
          call: retrieval:accuracy
          examples: [{args: {targets: [row], outputs: [[" nothing"]], whole: false}, expect: 0}]
          draw: {generator: "checks.draws:outputs"}
          draws: 10
          tolerance: *close
      - id: significance
        title: The first significance test of Section 5
        weight: 3
        details: >-
          `groups` is a list with an array of scores for each condition. Return the test's statistic, corrected for ties.
        check:
          kind: function
          call: significance:omnibus
          examples: [{args: {groups: [{$array: [-4.5, -3.5]}, {$array: [-3.5, -4.5]}]}, expect: 0}]
          draw: {generator: "checks.draws:groups"}
          tolerance: *close
  - id: tables
    title: Tables 4 and 5
    category: benchmark
    weight: 33
    tasks:
      - id: table4
        title: GPT-2's sentence scores by role (Table 4)
        weight: 9
        needs: [load, gpt-score]
        check:
          kind: metric
          experiment: sentences
          at: {model: gpt}
          expect:
            Agent.T-AT: table4/t-at/agent
            Agent.AT-T: table4/at-t/agent
            Agent.AT-AT: table4/at-at/agent
            Agent.T-SP_v: table4/t-spv/agent
            Patient.T-AT: table4/t-at/patient
            Patient.AT-T: table4/at-t/patient
            Patient.AT-AT: table4/at-at/patient
            Patient.T-SP_v: table4/t-spv/patient
            Instrument.T-AT: table4/t-at/instrument
            Instrument.AT-T: table4/at-t/instrument
            Instrument.AT-AT: table4/at-at/instrument
            Instrument.T-SP_v: table4/t-spv/instrument
            Time.T-AT: table4/t-at/time
            Time.AT-T: table4/at-t/time
            Time.AT-AT: table4/at-at/time
            Time.T-SP_v: table4/t-spv/time
            Location.T-AT: table4/t-at/location
            Location.AT-T: table4/at-t/location
            Location.AT-AT: table4/at-at/location
            Location.T-SP_v: table4/t-spv/location
          against: reference
          why: needs-outside-data
          tolerance: &near {abs: 0.002}
          agree: scores
      - id: bert-verbs
        title: BERT retrieves the verb (Table 5)
        details: The paper cuts this number off, and does not round it.
        weight: 12
        needs: [load, accuracy]
        check:
          kind: metric
          experiment: masks
          expect: {accuracy: table5/t-t/bert}
          tolerance: {abs: 0.015}
          agree: tokens
      - id: sampled
        title: GPT-2 with sampling (Table 5)
        weight: 8
        needs: [load, sampling, accuracy]
        check:
          kind: metric
          experiment: generation
          expect:
            NS.verb.T-T: table5/t-t/gptv-ns
            NS.verb.T-AT: table5/t-at/gptv-ns
            NS.verb.AT-T: table5/at-t/gptv-ns
            NS.verb.AT-AT: table5/at-at/gptv-ns
            NS.verb.T-SP_v: table5/t-spv/gptv-ns
            NS.verb.total: table5/tot/gptv-ns
            NS.object.T-T: table5/t-t/gpt-dobj-ns
            NS.object.T-AT: table5/t-at/gpt-dobj-ns
            NS.object.AT-T: table5/at-t/gpt-dobj-ns
            NS.object.AT-AT: table5/at-at/gpt-dobj-ns
            NS.object.T-SP_v: table5/t-spv/gpt-dobj-ns
            NS.object.total: table5/tot/gpt-dobj-ns
          against: reference
          why: needs-outside-data
          agree: tokens.NS
          agreement: {floor: 0.03}
      - id: greedy
        title: GPT-2 without sampling (Table 5)
        weight: 4
        needs: [load, accuracy]
        check:
          kind: metric
          experiment: generation
          expect:
            GS.verb.T-T: table5/t-t/gptv-gs
            GS.verb.T-AT: table5/t-at/gptv-gs
            GS.verb.AT-T: table5/at-t/gptv-gs
            GS.verb.AT-AT: table5/at-at/gptv-gs
            GS.verb.T-SP_v: table5/t-spv/gptv-gs
            GS.verb.total: table5/tot/gptv-gs
            GS.object.T-T: table5/t-t/gpt-dobj-gs
            GS.object.T-AT: table5/t-at/gpt-dobj-gs
            GS.object.AT-T: table5/at-t/gpt-dobj-gs
            GS.object.AT-AT: table5/at-at/gpt-dobj-gs
            GS.object.T-SP_v: table5/t-spv/gpt-dobj-gs
            GS.object.total: table5/tot/gpt-dobj-gs
          against: reference
          why: needs-outside-data
          agree: tokens.GS
          agreement: {floor: 0.03}
  - id: findings
    title: What the figures show
    category: analysis
    weight: 19
    tasks:
      - id: bert-typicality
        title: BERT prefers the typical sentence (Figure 2)
        weight: 7
        needs: [load, bert-inputs, bert-score]
        claims: [figure2]
        check:
          kind: comparison
          experiment: sentences
          at: {model: bert}
          ascending: [all.T-SP_v, all.T-T]
          variant_tolerance: *near
          agree: scores
      - id: gpt-typicality
        title: GPT-2 ranks sentences by their atypical fillers (Figure 1)
        weight: 3
        needs: [load, gpt-score]
        claims: [figure1]
        check:
          kind: comparison
          experiment: sentences
          at: {model: gpt}
          ascending: [all.AT-AT, all.T-AT, all.T-T]
          variant_tolerance: *near
      - id: gpt-fillers
        title: GPT-2 tells three kinds of filler apart (Figure 3)
        weight: 5
        needs: [load, filler-score, filler-items]
        claims: [figure3]
        check:
          kind: comparison
          experiment: fillers
          at: {model: gpt}
          ascending: [SP_v, AT, T]
          variant_tolerance: *near
          agree: scores
      - id: bert-fillers
        title: So does BERT (Figure 4)
        weight: 4
        needs: [load, bert-inputs, filler-score, filler-items]
        claims: [figure4]
        check:
          kind: comparison
          experiment: fillers
          at: {model: bert}
          ascending: [SP_v, AT, T]
          variant_tolerance: *near
          agree: scores
waivers:
  - claims: [table5/t-at/bert, table5/at-t/bert, table5/at-at/bert, table5/t-spv/bert, table5/tot/bert]
    reason: over-budget
    note: >-
      The same code on the other four conditions, which would more than double the time of a grading. The condition
      T-T is checked on all its sentences.
