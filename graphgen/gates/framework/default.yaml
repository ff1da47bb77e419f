# The default policy. A policy file of your own needs only `format`, `name` and the thresholds that it changes.
format: 1
name: default

duplicate-padding:
  # Tasks that may share one function between them, if together they outweigh their siblings or all other functions.
  most_slices: 2

claim-coverage:
  # Of the main-text results that are not excused, each table counting alike: what must be checked, whether against
  # the paper or against the reference.
  least_covered: 0.5
  # Of the main-text results, each table counting alike: what may leave the denominator on the author's word.
  # Cells checked only as worked examples, or by a `data` metric with no variants or knockout, count with them.
  # Cells whose own labels say that they are times or memory do not count against this.
  most_excused: 0.7
  # Of the score: what the tasks that cover those results must carry together.
  least_weight: 0.1
  # A task covers nothing if it has less than this part of an even share of the score.
  least_task_weight: 0.02
  # Figures and algorithms that one task may cover.
  most_cited: 3
  # Whether a graph may be `scaled`: under half of its results reproduced, and others held to the reference.
  allow_scaled: true
  # A `full` setting that needs no GPU and no more seconds than this is not `over-budget`.
  budget_seconds: 300

category-balance:
  # Shares of the score. In PaperBench's rubrics, environment has 0-5%, data 0-30%, method 7-62%, benchmark 17-46% and
  # analysis 12-66%. A short paper may have only tables or only figures, so the last two have a floor together.
  bands:
    environment: [0, 0.2]
    data: [0, 0.45]
    method: [0.05, 0.75]
    benchmark: [0, 0.75]
    analysis: [0, 0.75]
  least_results: 0.2
  # The cap on one leaf, and a lower one from `many_leaves` up. PaperBench's heaviest leaf has 18%.
  heaviest_leaf: 0.5
  heaviest_of_many: 0.3
  many_leaves: 25

grounding:
  # Of the numbers that the reader extracted: how many amendments may give another value.
  most_corrected: 0.25

tolerance:
  # Half the width of a result's band, as a part of the paper's number. Twice the paper's own spread, two units of the
  # last printed digit and a twentieth of the column's median are always allowed.
  widest_result: 0.3
  # The same for a function's returned values.
  widest_function: 0.1

contracts:
  # Of the score: what `command`, `exists` and `artifact` contracts may carry, even behind an edge.
  most_shown: 0.35
  # Of the results' weight: what may rest on `knockout` or `rerun`, with no variants to confirm it.
  most_unconfirmed: 1
  # The most that a result's `agreement` may give as `spreads`, and as `floor`.
  widest_agreement: 2.5
  highest_agreement_floor: 0.1

free-credit:
  # The score of a submission that returns constants and recites the paper.
  most_recited: 0.15
  # The same with every edge ignored: what reciting adds for a solver who writes the functions and runs no experiment.
  most_recited_unblocked: 1
  # Of the weight that rests on variants: what may be answered with constants, or by shifting or scaling the paper's
  # numbers with a parameter that no tested function sees. Below this it is a warning.
  most_guessed: 0.5

reference:
  seeds: 3
  # A band should be this many standard deviations of the reference's spread over seeds.
  deviations: 4

mutation:
  # Faults put into the code under one function or pytest contract, and into all such code.
  per_task: 12
  most_mutants: 96
  # Faults put into code that only experiments run. Each costs a run of an experiment.
  result_mutants: 8
  # Of the faults that change behaviour: what all the contracts, and what each one, must catch.
  least_caught: 0.9
  least_caught_by_task: 0.9
  # A pytest contract's arguments cannot be probed, so it must catch this part of all its faults.
  least_caught_unprobed: 0.5
  # A relative change that counts as another behaviour even inside a contract's tolerance.
  noticeable: 0.25
