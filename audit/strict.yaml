# For graphs that a leaderboard will rest on. What is left out is as in the default: see `graphgen audit --explain GATE`.
format: 1
name: strict

duplicate-padding:
  # One function, one task.
  most_slices: 1

claim-coverage:
  # Nearly every result is checked, and at most half may be set aside as input or quoted.
  least_covered: 0.8
  most_excused: 0.5
  least_weight: 0.25
  least_task_weight: 0.1
  most_cited: 2
  allow_scaled: false

category-balance:
  # Close around the ranges of PaperBench's rubrics.
  bands:
    environment: [0, 0.1]
    data: [0, 0.3]
    method: [0.07, 0.65]
    benchmark: [0.15, 0.5]
    analysis: [0.1, 0.67]
  least_results: 0.3
  heaviest_leaf: 0.25
  heaviest_of_many: 0.2

grounding:
  # A paper that needs more corrections should be read from its source.
  most_corrected: 0.05

tolerance:
  widest_result: 0.1
  widest_function: 0.01

contracts:
  most_shown: 0.15
  # Results are confirmed on fresh settings.
  most_unconfirmed: 0.1
  allow_uncontrolled: false

free-credit:
  # Edges are not relied on to stop a reciter.
  most_recited: 0.1
  most_recited_unblocked: 0.15
  most_guessed: 0
  most_fabricated: 0

reference:
  seeds: 5

mutation:
  # A larger sample, and no survivors.
  per_task: 30
  most_mutants: 300
  result_mutants: 30
  least_caught: 1
  least_caught_by_task: 1
  least_caught_unprobed: 0.8
  noticeable: 0.1

trials:
  least_blind_score: 0.9
