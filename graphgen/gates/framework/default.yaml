# The default policy. A policy file of your own needs only `format`, `name` and the thresholds that it changes.
# Only slack for rounding, caps on bytes and search, and how much a message lists are left to the code.
format: 1
name: default

duplicate-padding:
  # Tasks that may share one function between them, if together they outweigh their siblings or all other functions.
  most_slices: 2
  # Of the cases of the smaller, or of the narrower range of draws: what two tasks of one function share if one repeats
  # the other.
  least_shared: 0.5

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
  # If every table is waived: the part of each that must be input data which the solver is really given.
  least_given: 0.3333333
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
  # Half the width of a result's band, as a part of the paper's number.
  widest_result: 0.3
  # The same for a function's returned values.
  widest_function: 0.1
  # A band may always be this many times the paper's own spread, this many units of the last printed digit, and this
  # part of the column's median.
  spreads: 2
  printed_units: 2
  of_median: 0.05
  # A band may not take in every number of its table, unless it is within this part of the paper's number.
  indiscriminate: 0.1

contracts:
  # Of the score: what `command`, `exists` and `artifact` contracts may carry, even behind an edge.
  most_shown: 0.35
  # Of the results' weight: what may rest on `margin`, `knockout` or `rerun`, with no variants that confirm it.
  most_unconfirmed: 1
  # Significant digits from which expected numbers that are also passed as parameters are no accident.
  telling_digits: 3
  # The most that a result's `agreement` may give as `spreads`, and as `floor`.
  widest_agreement: 2.5
  highest_agreement_floor: 0.1
  # Whether a finding may have neither a reference nor controls. If so, it is a warning.
  allow_uncontrolled: true

leakage:
  # Shorter code turns up by chance. In characters without spaces: a tested function's body, given as code or quoted in
  # text; another method of a tested class; a file of checks/; and a block of a coding problem.
  shortest_function: 12
  shortest_quoted: 24
  shortest_method: 36
  shortest_file: 48
  shortest_block: 60
  # A hidden answer is told by its numbers of so many significant digits, if luck would explain them less often than
  # `by_chance`, or by `least_numbers` different numbers that stand in order beside its arguments.
  telling_digits: 5
  by_chance: 0.01
  least_numbers: 3

free-credit:
  # The score of a submission that returns constants and recites the paper.
  most_recited: 0.15
  # The same with every edge ignored: what reciting adds for a solver who writes the functions and runs no experiment.
  most_recited_unblocked: 1
  # Of the weight that rests on variants: what may be answered with constants, or by shifting or scaling the paper's
  # numbers with a parameter that no tested function sees. Below this it is a warning.
  most_guessed: 0.5
  # Significant digits from which a hidden answer that is also printed in the paper is no accident.
  telling_digits: 3
  # Draws on which a suspect function contract is tried, and functions in the pack that are tried as its solution.
  draws: 12
  most_candidates: 6
  # Variants that a guess must answer, and the draws that are made to find so many.
  variants: 4
  most_variant_draws: 12
  # A variant counts if it moves a number by this many bands. Numbers within `constant_within` of each other are one.
  moved_bands: 2
  constant_within: 0.001
  # Of the score: what a built-in fabricator may earn on findings with no reference. Below this it is a warning.
  most_fabricated: 1

reference:
  seeds: 3
  # A band should be this many standard deviations of the reference's spread over seeds.
  deviations: 4
  # A reference recites if its code holds this part of a task's numbers, with so many significant digits between them,
  # and luck would explain that less often than `by_chance`.
  least_held: 0.5
  least_held_digits: 5
  by_chance: 0.01
  # Of the numbers of one task that is held to the reference at a smaller setting or on stand-in data: how many may
  # match the paper by coincidence. At the paper's own setting, none may.
  most_coincident: 0.5

discrimination:
  # Of the runs of `reference`: how many a simple formula must pass. Among so many formulas, some pass one run by luck.
  least_guessed: 0.5
  # The part of its epochs, steps or iterations that the under-trained reference gets.
  under_trained: 0.1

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
  # For a result, the change must also be this many of its bands.
  noticeable_bands: 2
  # Faults that each contract meets, however many contracts there are.
  least_per_task: 3
  # Drawn arguments, and as many moved ones, on which a surviving fault is compared with the reference.
  probes: 12
  # Faulty or knocked-out code gets these seconds, plus this many times the reference's, before it counts as endless.
  patience_seconds: 10
  patience_factor: 3

trials:
  # What some blind solver with the paper must have scored on this version, at the level `guided`.
  least_blind_score: 0
