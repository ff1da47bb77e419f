format: 1
sources:
- kind: graph
  name: batch-racing-bandits
  title: Finding the top arms of a bandit when pulls come in batches
  digest: c4b668b0cb3e7c12b30649596e438e966441bd382e669cc0ef4ab90bda330957
claims:
- {id: bandits.algorithm1, kind: algorithm, position: {page: 3}}
- {id: bandits.algorithm4, kind: algorithm, position: {page: 7}}
