format: 1
suites:
  quick:
    details: Each is graded in seconds, and downloads no data.
    graphs: [budworm-ordinal, chaos-conflict-fusion, classifier-posthoc-tests, matrix-weighted-causal, rules-or-character]
  needs-paper:
    details: A blind solver scored at least 0.9 on each with the paper, and at most 0.5 without it.
    graphs: [asor-gpr, chaos-conflict-fusion, confusion-curves, learned-admm, moment-robust-regret, rules-or-character, scarce-capacity-bandits]
