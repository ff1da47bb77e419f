format: 1
sources:
- kind: paper
  name: taha26a.pdf
  title: Distributionally Robust Regret Optimal Control Under Moment-Based Ambiguity Sets
  sha256: 997652a858cf3e585fb7ca3b474838684b72fe0885b91ad5c8c7cfcb6bfedc0e
  reader: pdf/4
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 3}}
- {id: equation5, kind: equation, position: {page: 3}}
- {id: equation6, kind: equation, position: {page: 4}}
- {id: equation7, kind: equation, position: {page: 4}}
- {id: equation8, kind: equation, position: {page: 4}}
- {id: equation9, kind: equation, position: {page: 4}}
- {id: equation10, kind: equation, position: {page: 5}}
- {id: equation11, kind: equation, position: {page: 5}}
- {id: equation12, kind: equation, position: {page: 5}}
- {id: equation13, kind: equation, position: {page: 6}}
- {id: equation14, kind: equation, position: {page: 6}}
- {id: equation15, kind: equation, position: {page: 7}}
- {id: equation16, kind: equation, position: {page: 7}}
- {id: equation17, kind: equation, position: {page: 7}}
- {id: equation18, kind: equation, position: {page: 7}}
- {id: figure1, kind: figure, position: {page: 9}}
- id: equation19
  kind: equation
  part: appendix
  position: {page: 14}
- id: equation21
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation22
  kind: equation
  part: appendix
  position: {page: 15}
- id: equation23
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation24
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation25
  kind: equation
  part: appendix
  position: {page: 18}
- id: equation26
  kind: equation
  part: appendix
  position: {page: 18}
- id: algorithm1
  kind: algorithm
  part: appendix
  position: {page: 19}
- id: equation27
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation28
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation29
  kind: equation
  part: appendix
  position: {page: 19}
- id: equation30
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation31
  kind: equation
  part: appendix
  position: {page: 20}
- id: equation32
  kind: equation
  part: appendix
  position: {page: 20}
- {id: figure2, kind: figure, part: appendix, position: {page: 21}}
- {id: figure3, kind: figure, part: appendix, position: {page: 23}}
- {id: figure4, kind: figure, part: appendix, position: {page: 24}}
- id: setting/number-of-time-periods
  kind: hyperparameter
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [number of time periods]
  position: {page: 3}
- id: setting/p
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [p]
  position: {page: 6}
- id: setting/rho
  kind: hyperparameter
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [ρ]
  position: {page: 9}
- id: setting/trials
  kind: hyperparameter
  printed: '200'
  value: 200.0
  precision: 1.0
  row: [trials]
  position: {page: 10}
- id: setting/t
  kind: hyperparameter
  printed: '10'
  value: 10.0
  precision: 1.0
  row: [T]
  part: appendix
  position: {page: 21}
- id: setting/t-2
  kind: hyperparameter
  printed: '200'
  value: 200.0
  precision: 1.0
  row: [T]
  part: appendix
  position: {page: 21}
- id: setting/tolerance
  kind: hyperparameter
  printed: 10^-3
  value: 0.001
  precision: 0.001
  row: [tolerance]
  part: appendix
  position: {page: 21}
- id: setting/tolerance-2
  kind: hyperparameter
  printed: 10^-8
  value: 1.0e-08
  precision: 1.0e-08
  row: [tolerance]
  part: appendix
  position: {page: 21}
- id: setting/trials-2
  kind: hyperparameter
  printed: '50'
  value: 50.0
  precision: 1.0
  row: [trials]
  part: appendix
  position: {page: 22}
- {id: figure1/a-1/saa/0.0001, kind: point, value: 111.4, precision: 0.1, row: [SAA], column: [Ambiguity set radius r,
    Expected cost], x: 0.0001, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/saa/0.01, kind: point, value: 111.4, precision: 0.1, row: [SAA], column: [Ambiguity set radius r, Expected
      cost], x: 0.01, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/saa/1, kind: point, value: 111.4, precision: 0.1, row: [SAA], column: [Ambiguity set radius r, Expected
      cost], x: 1.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/saa/100, kind: point, value: 111.4, precision: 0.1, row: [SAA], column: [Ambiguity set radius r, Expected
      cost], x: 100.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/saa/10000, kind: point, value: 111.4, precision: 0.1, row: [SAA], column: [Ambiguity set radius r,
    Expected cost], x: 10000.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/nuc-regret/0.0001, kind: point, value: 111.4, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0001, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/nuc-regret/0.01, kind: point, value: 109.1, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, Expected cost], x: 0.01, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/nuc-regret/1, kind: point, value: 102.6, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, Expected cost], x: 1.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/nuc-regret/100, kind: point, value: 108.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, Expected cost], x: 100.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/nuc-regret/10000, kind: point, value: 108.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 10000.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/frob-regret/0.0001, kind: point, value: 111.4, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0001, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/frob-regret/0.01, kind: point, value: 108.6, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.01, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/frob-regret/1, kind: point, value: 92.0, precision: 0.1, row: [Frob-Regret], column: [Ambiguity set
      radius r, Expected cost], x: 1.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/frob-regret/100, kind: point, value: 89.5, precision: 0.1, row: [Frob-Regret], column: [Ambiguity set
      radius r, Expected cost], x: 100.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/frob-regret/10000, kind: point, value: 89.6, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 10000.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/spec-regret/0.0001, kind: point, value: 111.3, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0001, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/spec-regret/0.01, kind: point, value: 107.3, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.01, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/spec-regret/1, kind: point, value: 87.2, precision: 0.1, row: [Spec-Regret], column: [Ambiguity set
      radius r, Expected cost], x: 1.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/spec-regret/100, kind: point, value: 84.6, precision: 0.1, row: [Spec-Regret], column: [Ambiguity set
      radius r, Expected cost], x: 100.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/spec-regret/10000, kind: point, value: 84.6, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 10000.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-regret/0.0001, kind: point, value: 110.9, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0001, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-regret/0.01, kind: point, value: 107.7, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.01, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-regret/1, kind: point, value: 101.6, precision: 0.1, row: [Wass-Regret], column: [Ambiguity set
      radius r, Expected cost], x: 1.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-regret/100, kind: point, value: 105.7, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 100.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-regret/10000, kind: point, value: 107.3, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 10000.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-cost/0.0001, kind: point, value: 111.2, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, Expected cost], x: 0.0001, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-cost/0.01, kind: point, value: 109.8, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, Expected cost], x: 0.01, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-cost/1, kind: point, value: 109.4, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set radius
      r, Expected cost], x: 1.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-cost/100, kind: point, value: 134.0, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, Expected cost], x: 100.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/a-1/wass-cost/10000, kind: point, value: 144.0, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, Expected cost], x: 10000.0, panel: '(a) Cost versus radius r [panel 1]', log: x, position: {page: 9}}
- {id: figure1/b-1/nuc-regret/minus-1, kind: point, value: 16.7, precision: 0.5, row: [Nuc-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: -1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/nuc-regret/minus-0.5, kind: point, value: 53.0, precision: 0.5, row: [Nuc-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: -0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/nuc-regret/0, kind: point, value: 101.1, precision: 0.5, row: [Nuc-Regret], column: ['Correlation coefficient
      ,', Expected cost], x: 0.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/nuc-regret/0.5, kind: point, value: 159.9, precision: 0.5, row: [Nuc-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/nuc-regret/1, kind: point, value: 205.4, precision: 0.5, row: [Nuc-Regret], column: ['Correlation coefficient
      ,', Expected cost], x: 1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/frob-regret/minus-1, kind: point, value: 16.7, precision: 0.5, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: -1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/frob-regret/minus-0.5, kind: point, value: 49.0, precision: 0.5, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: -0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/frob-regret/0, kind: point, value: 89.1, precision: 0.5, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 0.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/frob-regret/0.5, kind: point, value: 151.6, precision: 0.5, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/frob-regret/1, kind: point, value: 205.4, precision: 0.5, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/spec-regret/minus-1, kind: point, value: 16.7, precision: 0.5, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: -1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/spec-regret/minus-0.5, kind: point, value: 45.5, precision: 0.5, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: -0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/spec-regret/0, kind: point, value: 84.6, precision: 0.5, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 0.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/spec-regret/0.5, kind: point, value: 155.6, precision: 0.5, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/spec-regret/1, kind: point, value: 205.4, precision: 0.5, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-regret/minus-1, kind: point, value: 16.7, precision: 0.5, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: -1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-regret/minus-0.5, kind: point, value: 53.5, precision: 0.5, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: -0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-regret/0, kind: point, value: 100.7, precision: 0.5, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 0.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-regret/0.5, kind: point, value: 156.3, precision: 0.5, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-regret/1, kind: point, value: 205.4, precision: 0.5, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Expected cost], x: 1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-cost/minus-1, kind: point, value: 16.7, precision: 0.5, row: [Wass-Cost], column: ['Correlation
      coefficient ,', Expected cost], x: -1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-cost/minus-0.5, kind: point, value: 55.1, precision: 0.5, row: [Wass-Cost], column: ['Correlation
      coefficient ,', Expected cost], x: -0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-cost/0, kind: point, value: 106.7, precision: 0.5, row: [Wass-Cost], column: ['Correlation coefficient
      ,', Expected cost], x: 0.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-cost/0.5, kind: point, value: 171.3, precision: 0.5, row: [Wass-Cost], column: ['Correlation coefficient
      ,', Expected cost], x: 0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/wass-cost/1, kind: point, value: 205.5, precision: 0.5, row: [Wass-Cost], column: ['Correlation coefficient
      ,', Expected cost], x: 1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/saa/minus-1, kind: point, value: 16.7, precision: 0.5, row: [SAA], column: ['Correlation coefficient
      ,', Expected cost], x: -1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/saa/minus-0.5, kind: point, value: 56.2, precision: 0.5, row: [SAA], column: ['Correlation coefficient
      ,', Expected cost], x: -0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/saa/0, kind: point, value: 110.4, precision: 0.5, row: [SAA], column: ['Correlation coefficient ,',
    Expected cost], x: 0.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/saa/0.5, kind: point, value: 188.7, precision: 0.5, row: [SAA], column: ['Correlation coefficient ,',
    Expected cost], x: 0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/saa/1, kind: point, value: 205.4, precision: 0.5, row: [SAA], column: ['Correlation coefficient ,',
    Expected cost], x: 1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-causal/minus-1, kind: point, value: 16.7, precision: 0.5, row: [Opt-Causal], column: ['Correlation
      coefficient ,', Expected cost], x: -1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-causal/minus-0.5, kind: point, value: 44.0, precision: 0.5, row: [Opt-Causal], column: ['Correlation
      coefficient ,', Expected cost], x: -0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-causal/0, kind: point, value: 84.6, precision: 0.5, row: [Opt-Causal], column: ['Correlation coefficient
      ,', Expected cost], x: 0.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-causal/0.5, kind: point, value: 149.6, precision: 0.5, row: [Opt-Causal], column: ['Correlation
      coefficient ,', Expected cost], x: 0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-causal/1, kind: point, value: 205.4, precision: 0.5, row: [Opt-Causal], column: ['Correlation coefficient
      ,', Expected cost], x: 1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-noncausal/minus-1, kind: point, value: 16.7, precision: 0.5, row: [Opt-Noncausal], column: ['Correlation
      coefficient ,', Expected cost], x: -1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-noncausal/minus-0.5, kind: point, value: 29.3, precision: 0.5, row: [Opt-Noncausal], column: [
    'Correlation coefficient ,', Expected cost], x: -0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-noncausal/0, kind: point, value: 50.2, precision: 0.5, row: [Opt-Noncausal], column: ['Correlation
      coefficient ,', Expected cost], x: 0.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-noncausal/0.5, kind: point, value: 91.6, precision: 0.5, row: [Opt-Noncausal], column: ['Correlation
      coefficient ,', Expected cost], x: 0.5, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/b-1/opt-noncausal/1, kind: point, value: 205.4, precision: 0.5, row: [Opt-Noncausal], column: ['Correlation
      coefficient ,', Expected cost], x: 1.0, panel: '(b) Cost versus ρ [panel 2]', position: {page: 9}}
- {id: figure1/panel3/nuc-regret/0.7016, kind: point, value: 190.0, precision: 0.1, row: [Nuc-Regret], column: ['', ''],
  x: 0.7016, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/nuc-regret/0.75, kind: point, value: 198.1, precision: 0.1, row: [Nuc-Regret], column: ['', ''],
  x: 0.75, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/nuc-regret/0.8, kind: point, value: 205.6, precision: 0.1, row: [Nuc-Regret], column: ['', ''],
  x: 0.8, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/nuc-regret/0.85, kind: point, value: 211.9, precision: 0.1, row: [Nuc-Regret], column: ['', ''],
  x: 0.85, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/nuc-regret/0.9, kind: point, value: 215.1, precision: 0.1, row: [Nuc-Regret], column: ['', ''],
  x: 0.9, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/nuc-regret/0.95, kind: point, value: 213.6, precision: 0.1, row: [Nuc-Regret], column: ['', ''],
  x: 0.95, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/nuc-regret/0.99, kind: point, value: 207.8, precision: 0.1, row: [Nuc-Regret], column: ['', ''],
  x: 0.99, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/nuc-regret/1, kind: point, value: 205.4, precision: 0.1, row: [Nuc-Regret], column: ['', ''], x: 1.0,
  panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/frob-regret/0.7014, kind: point, value: 190.0, precision: 0.1, row: [Frob-Regret], column: ['',
    ''], x: 0.7014, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/frob-regret/0.75, kind: point, value: 198.8, precision: 0.1, row: [Frob-Regret], column: ['', ''],
  x: 0.75, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/frob-regret/0.8, kind: point, value: 206.1, precision: 0.1, row: [Frob-Regret], column: ['', ''],
  x: 0.8, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/frob-regret/0.85, kind: point, value: 212.1, precision: 0.1, row: [Frob-Regret], column: ['', ''],
  x: 0.85, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/frob-regret/0.9, kind: point, value: 214.9, precision: 0.1, row: [Frob-Regret], column: ['', ''],
  x: 0.9, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/frob-regret/0.95, kind: point, value: 213.2, precision: 0.1, row: [Frob-Regret], column: ['', ''],
  x: 0.95, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/frob-regret/0.99, kind: point, value: 207.6, precision: 0.1, row: [Frob-Regret], column: ['', ''],
  x: 0.99, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/frob-regret/1, kind: point, value: 205.4, precision: 0.1, row: [Frob-Regret], column: ['', ''],
  x: 1.0, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/spec-regret/0.7, kind: point, value: 193.0, precision: 0.1, row: [Spec-Regret], column: ['', ''],
  x: 0.7, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/spec-regret/0.8, kind: point, value: 208.1, precision: 0.1, row: [Spec-Regret], column: ['', ''],
  x: 0.8, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/spec-regret/0.9, kind: point, value: 216.0, precision: 0.1, row: [Spec-Regret], column: ['', ''],
  x: 0.9, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/spec-regret/1, kind: point, value: 205.4, precision: 0.1, row: [Spec-Regret], column: ['', ''],
  x: 1.0, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-regret/0.708, kind: point, value: 190.0, precision: 0.1, row: [Wass-Regret], column: ['', ''],
  x: 0.708, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-regret/0.75, kind: point, value: 197.8, precision: 0.1, row: [Wass-Regret], column: ['', ''],
  x: 0.75, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-regret/0.8, kind: point, value: 206.1, precision: 0.1, row: [Wass-Regret], column: ['', ''],
  x: 0.8, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-regret/0.85, kind: point, value: 212.3, precision: 0.1, row: [Wass-Regret], column: ['', ''],
  x: 0.85, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-regret/0.9, kind: point, value: 215.2, precision: 0.1, row: [Wass-Regret], column: ['', ''],
  x: 0.9, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-regret/0.95, kind: point, value: 213.3, precision: 0.1, row: [Wass-Regret], column: ['', ''],
  x: 0.95, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-regret/0.99, kind: point, value: 207.6, precision: 0.1, row: [Wass-Regret], column: ['', ''],
  x: 0.99, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-regret/1, kind: point, value: 205.4, precision: 0.1, row: [Wass-Regret], column: ['', ''],
  x: 1.0, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-cost/0.7, kind: point, value: 193.2, precision: 0.1, row: [Wass-Cost], column: ['', ''], x: 0.7,
  panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-cost/0.8, kind: point, value: 202.3, precision: 0.1, row: [Wass-Cost], column: ['', ''], x: 0.8,
  panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-cost/0.9, kind: point, value: 211.9, precision: 0.1, row: [Wass-Cost], column: ['', ''], x: 0.9,
  panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/wass-cost/1, kind: point, value: 205.5, precision: 0.1, row: [Wass-Cost], column: ['', ''], x: 1.0,
  panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/saa/0.964, kind: point, value: 217.0, precision: 0.1, row: [SAA], column: ['', ''], x: 0.964, panel: '[panel
    3]', position: {page: 9}}
- {id: figure1/panel3/saa/0.99, kind: point, value: 209.4, precision: 0.1, row: [SAA], column: ['', ''], x: 0.99, panel: '[panel
    3]', position: {page: 9}}
- {id: figure1/panel3/saa/1, kind: point, value: 205.4, precision: 0.1, row: [SAA], column: ['', ''], x: 1.0, panel: '[panel
    3]', position: {page: 9}}
- {id: figure1/panel3/opt-causal/0.746, kind: point, value: 190.0, precision: 0.1, row: [Opt-Causal], column: ['', ''],
  x: 0.746, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-causal/0.75, kind: point, value: 190.6, precision: 0.1, row: [Opt-Causal], column: ['', ''],
  x: 0.75, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-causal/0.8, kind: point, value: 197.9, precision: 0.1, row: [Opt-Causal], column: ['', ''],
  x: 0.8, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-causal/0.85, kind: point, value: 204.0, precision: 0.1, row: [Opt-Causal], column: ['', ''],
  x: 0.85, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-causal/0.9, kind: point, value: 208.1, precision: 0.1, row: [Opt-Causal], column: ['', ''],
  x: 0.9, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-causal/0.95, kind: point, value: 209.1, precision: 0.1, row: [Opt-Causal], column: ['', ''],
  x: 0.95, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-causal/0.99, kind: point, value: 206.6, precision: 0.1, row: [Opt-Causal], column: ['', ''],
  x: 0.99, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-causal/1, kind: point, value: 205.4, precision: 0.1, row: [Opt-Causal], column: ['', ''], x: 1.0,
  panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-noncausal/0.959, kind: point, value: 190.0, precision: 0.1, row: [Opt-Noncausal], column: [
    '', ''], x: 0.959, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-noncausal/0.99, kind: point, value: 201.5, precision: 0.1, row: [Opt-Noncausal], column: ['',
    ''], x: 0.99, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/panel3/opt-noncausal/1, kind: point, value: 205.4, precision: 0.1, row: [Opt-Noncausal], column: ['', ''],
  x: 1.0, panel: '[panel 3]', position: {page: 9}}
- {id: figure1/a-2/nuc-regret/minus-1, kind: point, value: 0.0, precision: 0.1, row: [Nuc-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/nuc-regret/minus-0.5, kind: point, value: 9.0, precision: 0.1, row: [Nuc-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/nuc-regret/0, kind: point, value: 16.4, precision: 0.1, row: [Nuc-Regret], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 0.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/nuc-regret/0.5, kind: point, value: 10.3, precision: 0.1, row: [Nuc-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: 0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/nuc-regret/1, kind: point, value: 0.0, precision: 0.1, row: [Nuc-Regret], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/frob-regret/minus-1, kind: point, value: 0.0, precision: 0.1, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/frob-regret/minus-0.5, kind: point, value: 5.0, precision: 0.1, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/frob-regret/0, kind: point, value: 4.5, precision: 0.1, row: [Frob-Regret], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 0.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/frob-regret/0.5, kind: point, value: 2.0, precision: 0.1, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: 0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/frob-regret/1, kind: point, value: 0.0, precision: 0.1, row: [Frob-Regret], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/spec-regret/minus-1, kind: point, value: 0.0, precision: 0.1, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/spec-regret/minus-0.5, kind: point, value: 1.6, precision: 0.1, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/spec-regret/0, kind: point, value: 0.0, precision: 0.1, row: [Spec-Regret], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 0.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/spec-regret/0.5, kind: point, value: 6.1, precision: 0.1, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: 0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/spec-regret/1, kind: point, value: 0.0, precision: 0.1, row: [Spec-Regret], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-regret/minus-1, kind: point, value: 0.0, precision: 0.1, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-regret/minus-0.5, kind: point, value: 9.5, precision: 0.1, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-regret/0, kind: point, value: 16.1, precision: 0.1, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: 0.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-regret/0.5, kind: point, value: 6.7, precision: 0.1, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Ex-ante regret], x: 0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-regret/1, kind: point, value: 0.0, precision: 0.1, row: [Wass-Regret], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-cost/minus-1, kind: point, value: 0.0, precision: 0.1, row: [Wass-Cost], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-cost/minus-0.5, kind: point, value: 11.2, precision: 0.1, row: [Wass-Cost], column: ['Correlation
      coefficient ,', Ex-ante regret], x: -0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-cost/0, kind: point, value: 22.0, precision: 0.1, row: [Wass-Cost], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 0.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-cost/0.5, kind: point, value: 21.7, precision: 0.1, row: [Wass-Cost], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/wass-cost/1, kind: point, value: 0.0, precision: 0.1, row: [Wass-Cost], column: ['Correlation coefficient
      ,', Ex-ante regret], x: 1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/saa/minus-1, kind: point, value: 0.0, precision: 0.1, row: [SAA], column: ['Correlation coefficient
      ,', Ex-ante regret], x: -1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/saa/minus-0.5, kind: point, value: 12.2, precision: 0.1, row: [SAA], column: ['Correlation coefficient
      ,', Ex-ante regret], x: -0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/saa/0, kind: point, value: 25.8, precision: 0.1, row: [SAA], column: ['Correlation coefficient ,',
    Ex-ante regret], x: 0.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/saa/0.5, kind: point, value: 39.2, precision: 0.1, row: [SAA], column: ['Correlation coefficient ,',
    Ex-ante regret], x: 0.5, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/a-2/saa/1, kind: point, value: 0.0, precision: 0.1, row: [SAA], column: ['Correlation coefficient ,', Ex-ante
      regret], x: 1.0, panel: '(a) Cost versus radius r [panel 4]', position: {page: 9}}
- {id: figure1/b-2/opt-causal/minus-1, kind: point, value: 0.0, precision: 0.2, row: [Opt-Causal], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/opt-causal/minus-0.5, kind: point, value: 14.6, precision: 0.2, row: [Opt-Causal], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/opt-causal/0, kind: point, value: 34.4, precision: 0.2, row: [Opt-Causal], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 0.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/opt-causal/0.5, kind: point, value: 58.0, precision: 0.2, row: [Opt-Causal], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: 0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/opt-causal/1, kind: point, value: 0.0, precision: 0.2, row: [Opt-Causal], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/nuc-regret/minus-1, kind: point, value: 0.0, precision: 0.2, row: [Nuc-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/nuc-regret/minus-0.5, kind: point, value: 23.7, precision: 0.2, row: [Nuc-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/nuc-regret/0, kind: point, value: 50.9, precision: 0.2, row: [Nuc-Regret], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 0.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/nuc-regret/0.5, kind: point, value: 68.3, precision: 0.2, row: [Nuc-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: 0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/nuc-regret/1, kind: point, value: 0.0, precision: 0.2, row: [Nuc-Regret], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/frob-regret/minus-1, kind: point, value: 0.0, precision: 0.2, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/frob-regret/minus-0.5, kind: point, value: 19.6, precision: 0.2, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/frob-regret/0, kind: point, value: 38.9, precision: 0.2, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: 0.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/frob-regret/0.5, kind: point, value: 60.0, precision: 0.2, row: [Frob-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: 0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/frob-regret/1, kind: point, value: 0.0, precision: 0.2, row: [Frob-Regret], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/spec-regret/minus-1, kind: point, value: 0.0, precision: 0.2, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/spec-regret/minus-0.5, kind: point, value: 16.2, precision: 0.2, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/spec-regret/0, kind: point, value: 34.4, precision: 0.2, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: 0.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/spec-regret/0.5, kind: point, value: 64.1, precision: 0.2, row: [Spec-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: 0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/spec-regret/1, kind: point, value: 0.0, precision: 0.2, row: [Spec-Regret], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-regret/minus-1, kind: point, value: 0.0, precision: 0.2, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-regret/minus-0.5, kind: point, value: 24.1, precision: 0.2, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-regret/0, kind: point, value: 50.5, precision: 0.2, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: 0.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-regret/0.5, kind: point, value: 64.7, precision: 0.2, row: [Wass-Regret], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: 0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-regret/1, kind: point, value: 0.0, precision: 0.2, row: [Wass-Regret], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-cost/minus-1, kind: point, value: 0.0, precision: 0.2, row: [Wass-Cost], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-cost/minus-0.5, kind: point, value: 25.8, precision: 0.2, row: [Wass-Cost], column: ['Correlation
      coefficient ,', Expected ex-post regret], x: -0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-cost/0, kind: point, value: 56.5, precision: 0.2, row: [Wass-Cost], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 0.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-cost/0.5, kind: point, value: 79.7, precision: 0.2, row: [Wass-Cost], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/wass-cost/1, kind: point, value: 0.0, precision: 0.2, row: [Wass-Cost], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: 1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/saa/minus-1, kind: point, value: 0.0, precision: 0.2, row: [SAA], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: -1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/saa/minus-0.5, kind: point, value: 26.8, precision: 0.2, row: [SAA], column: ['Correlation coefficient
      ,', Expected ex-post regret], x: -0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/saa/0, kind: point, value: 60.2, precision: 0.2, row: [SAA], column: ['Correlation coefficient ,',
    Expected ex-post regret], x: 0.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/saa/0.5, kind: point, value: 97.2, precision: 0.2, row: [SAA], column: ['Correlation coefficient ,',
    Expected ex-post regret], x: 0.5, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure1/b-2/saa/1, kind: point, value: 0.0, precision: 0.2, row: [SAA], column: ['Correlation coefficient ,', Expected
      ex-post regret], x: 1.0, panel: '(b) Cost versus ρ [panel 5]', position: {page: 9}}
- {id: figure2/a/t-10/1, kind: point, value: 11.7, precision: 0.3, row: [T = 10], column: [Iteration, Relative duality
      gap], x: 1.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-10/10, kind: point, value: 0.124, precision: 0.004, row: [T = 10], column: [Iteration, Relative duality
      gap], x: 10.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-10/100, kind: point, value: 0.0015, precision: 4.0e-05, row: [T = 10], column: [Iteration, Relative
      duality gap], x: 100.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-10/166, kind: point, value: 0.0009, precision: 3.0e-05, row: [T = 10], column: [Iteration, Relative
      duality gap], x: 166.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-50/1, kind: point, value: 52.0, precision: 2.0, row: [T = 50], column: [Iteration, Relative duality
      gap], x: 1.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-50/10, kind: point, value: 2.17, precision: 0.06, row: [T = 50], column: [Iteration, Relative duality
      gap], x: 10.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-50/100, kind: point, value: 0.076, precision: 0.002, row: [T = 50], column: [Iteration, Relative duality
      gap], x: 100.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-50/515, kind: point, value: 0.00098, precision: 3.0e-05, row: [T = 50], column: [Iteration, Relative
      duality gap], x: 515.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-100/1, kind: point, value: 118.0, precision: 3.0, row: [T = 100], column: [Iteration, Relative duality
      gap], x: 1.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-100/10, kind: point, value: 5.7, precision: 0.2, row: [T = 100], column: [Iteration, Relative duality
      gap], x: 10.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-100/100, kind: point, value: 0.42, precision: 0.01, row: [T = 100], column: [Iteration, Relative duality
      gap], x: 100.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-100/767, kind: point, value: 0.00099, precision: 3.0e-05, row: [T = 100], column: [Iteration, Relative
      duality gap], x: 767.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-150/1, kind: point, value: 225.0, precision: 7.0, row: [T = 150], column: [Iteration, Relative duality
      gap], x: 1.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-150/10, kind: point, value: 14.3, precision: 0.4, row: [T = 150], column: [Iteration, Relative duality
      gap], x: 10.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-150/100, kind: point, value: 0.87, precision: 0.03, row: [T = 150], column: [Iteration, Relative duality
      gap], x: 100.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-150/1000, kind: point, value: 0.00314, precision: 9.0e-05, row: [T = 150], column: [Iteration, Relative
      duality gap], x: 1000.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-150/1220, kind: point, value: 0.00098, precision: 3.0e-05, row: [T = 150], column: [Iteration, Relative
      duality gap], x: 1220.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-200/1, kind: point, value: 281.0, precision: 8.0, row: [T = 200], column: [Iteration, Relative duality
      gap], x: 1.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-200/10, kind: point, value: 23.1, precision: 0.7, row: [T = 200], column: [Iteration, Relative duality
      gap], x: 10.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-200/100, kind: point, value: 1.12, precision: 0.03, row: [T = 200], column: [Iteration, Relative duality
      gap], x: 100.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-200/1000, kind: point, value: 0.0276, precision: 0.0008, row: [T = 200], column: [Iteration, Relative
      duality gap], x: 1000.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/a/t-200/1680, kind: point, value: 0.00099, precision: 3.0e-05, row: [T = 200], column: [Iteration, Relative
      duality gap], x: 1680.0, panel: (a) Convergence of Algorithm 1, log: xy, part: appendix, position: {page: 21}}
- {id: figure2/b/sdp-interior-point/10, kind: point, value: 0.73, precision: 0.02, row: [SDP Interior Point], column: [
    Horizon T, Computation time (s)], x: 10.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/sdp-interior-point/20, kind: point, value: 2.3, precision: 0.07, row: [SDP Interior Point], column: [
    Horizon T, Computation time (s)], x: 20.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/sdp-interior-point/30, kind: point, value: 12.5, precision: 0.4, row: [SDP Interior Point], column: [
    Horizon T, Computation time (s)], x: 30.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/sdp-interior-point/40, kind: point, value: 38.0, precision: 1.0, row: [SDP Interior Point], column: [
    Horizon T, Computation time (s)], x: 40.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/sdp-interior-point/50, kind: point, value: 82.0, precision: 2.0, row: [SDP Interior Point], column: [
    Horizon T, Computation time (s)], x: 50.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/sdp-interior-point/60, kind: point, value: 223.0, precision: 6.0, row: [SDP Interior Point], column: [
    Horizon T, Computation time (s)], x: 60.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/sdp-interior-point/70, kind: point, value: 510.0, precision: 10.0, row: [SDP Interior Point], column: [
    Horizon T, Computation time (s)], x: 70.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/sdp-interior-point/80, kind: point, value: 1040.0, precision: 30.0, row: [SDP Interior Point], column: [
    Horizon T, Computation time (s)], x: 80.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/10, kind: point, value: 0.045, precision: 0.001, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 10.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/20, kind: point, value: 0.232, precision: 0.007, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 20.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/30, kind: point, value: 0.88, precision: 0.03, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 30.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/40, kind: point, value: 1.62, precision: 0.05, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 40.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/50, kind: point, value: 2.08, precision: 0.06, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 50.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/60, kind: point, value: 2.87, precision: 0.08, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 60.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/70, kind: point, value: 4.4, precision: 0.1, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 70.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/80, kind: point, value: 6.4, precision: 0.2, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 80.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/90, kind: point, value: 9.3, precision: 0.3, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 90.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/100, kind: point, value: 13.5, precision: 0.4, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 100.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/110, kind: point, value: 18.0, precision: 0.5, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 110.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/120, kind: point, value: 20.7, precision: 0.6, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 120.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/130, kind: point, value: 26.7, precision: 0.8, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 130.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/140, kind: point, value: 30.9, precision: 0.9, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 140.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/150, kind: point, value: 38.0, precision: 1.0, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 150.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/160, kind: point, value: 60.0, precision: 2.0, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 160.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/170, kind: point, value: 59.0, precision: 2.0, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 170.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/180, kind: point, value: 70.0, precision: 2.0, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 180.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/190, kind: point, value: 75.0, precision: 2.0, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 190.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure2/b/proj-supergradient/200, kind: point, value: 96.0, precision: 3.0, row: [Proj. Supergradient], column: [
    Horizon T, Computation time (s)], x: 200.0, panel: (b) Computation time comparison, log: y, part: appendix, position: {
    page: 21}}
- {id: figure3/panel1/red-dashed-line/0.0001, kind: point, value: 0.00062, precision: 3.0e-05, row: ['[red dashed line]'],
  column: [', = 0', Mean ball radius], x: 0.0001, panel: '[panel 1]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel1/red-dashed-line/0.0009, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line]'], column: [', = 0', Mean ball radius], x: 0.0009, panel: '[panel 1]', log: xy, part: appendix,
  position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-2/0.0001, kind: point, value: 0.0099, precision: 0.0004, row: ['[red dashed line]
      (2)'], column: [', = 0', Mean ball radius], x: 0.0001, panel: '[panel 1]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel1/red-dashed-line-2/0.01, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (2)'], column: [', = 0', Mean ball radius], x: 0.01, panel: '[panel 1]', log: xy, part: appendix,
  position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-3/0.0001, kind: point, value: 0.142, precision: 0.006, row: ['[red dashed line]
      (3)'], column: [', = 0', Mean ball radius], x: 0.0001, panel: '[panel 1]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel1/red-dashed-line-3/0.01, kind: point, value: 0.126, precision: 0.005, row: ['[red dashed line] (3)'],
  column: [', = 0', Mean ball radius], x: 0.01, panel: '[panel 1]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-3/0.1, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line] (3)'], column: [', = 0', Mean ball radius], x: 0.1, panel: '[panel 1]', log: xy, part: appendix,
  position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-4/0.0001, kind: point, value: 2.03, precision: 0.08, row: ['[red dashed line] (4)'],
  column: [', = 0', Mean ball radius], x: 0.0001, panel: '[panel 1]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-4/0.01, kind: point, value: 2.01, precision: 0.08, row: ['[red dashed line] (4)'],
  column: [', = 0', Mean ball radius], x: 0.01, panel: '[panel 1]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-4/1, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (4)'], column: [', = 0', Mean ball radius], x: 1.0, panel: '[panel 1]', log: xy, part: appendix,
  position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-5/1, kind: point, value: 25.0, precision: 1.0, row: ['[red dashed line] (5)'], column: [
    ', = 0', Mean ball radius], x: 1.0, panel: '[panel 1]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-5/10, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line] (5)'], column: [', = 0', Mean ball radius], x: 10.0, panel: '[panel 1]', log: xy, part: appendix,
  position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-6/100, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (6)'], column: [', = 0', Mean ball radius], x: 100.0, panel: '[panel 1]', log: xy, part: appendix,
  position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-7/1000, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line] (7)'], column: [', = 0', Mean ball radius], x: 1000.0, panel: '[panel 1]', log: xy, part: appendix,
  position: {page: 23}}
- {id: figure3/panel1/red-dashed-line-8/10000, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (8)'], column: [', = 0', Mean ball radius], x: 10000.0, panel: '[panel 1]', log: xy, part: appendix,
  position: {page: 23}}
- {id: figure3/panel2/red-dashed-line/0.0001, kind: point, value: 0.00062, precision: 3.0e-05, row: ['[red dashed line]'],
  column: [', = 0', ''], x: 0.0001, panel: '[panel 2]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel2/red-dashed-line/0.0009, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line]'], column: [', = 0', ''], x: 0.0009, panel: '[panel 2]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel2/red-dashed-line-2/0.0001, kind: point, value: 0.0099, precision: 0.0004, row: ['[red dashed line]
      (2)'], column: [', = 0', ''], x: 0.0001, panel: '[panel 2]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel2/red-dashed-line-2/0.01, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (2)'], column: [', = 0', ''], x: 0.01, panel: '[panel 2]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel2/red-dashed-line-3/0.0001, kind: point, value: 0.142, precision: 0.006, row: ['[red dashed line]
      (3)'], column: [', = 0', ''], x: 0.0001, panel: '[panel 2]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel2/red-dashed-line-3/0.01, kind: point, value: 0.126, precision: 0.005, row: ['[red dashed line] (3)'],
  column: [', = 0', ''], x: 0.01, panel: '[panel 2]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel2/red-dashed-line-3/0.1, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line] (3)'], column: [', = 0', ''], x: 0.1, panel: '[panel 2]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel2/red-dashed-line-4/0.0001, kind: point, value: 2.03, precision: 0.08, row: ['[red dashed line] (4)'],
  column: [', = 0', ''], x: 0.0001, panel: '[panel 2]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel2/red-dashed-line-4/0.01, kind: point, value: 2.01, precision: 0.08, row: ['[red dashed line] (4)'],
  column: [', = 0', ''], x: 0.01, panel: '[panel 2]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel2/red-dashed-line-4/1, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (4)'], column: [', = 0', ''], x: 1.0, panel: '[panel 2]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel2/red-dashed-line-5/1, kind: point, value: 25.0, precision: 1.0, row: ['[red dashed line] (5)'], column: [
    ', = 0', ''], x: 1.0, panel: '[panel 2]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel2/red-dashed-line-5/10, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line] (5)'], column: [', = 0', ''], x: 10.0, panel: '[panel 2]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel2/red-dashed-line-6/100, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (6)'], column: [', = 0', ''], x: 100.0, panel: '[panel 2]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel2/red-dashed-line-7/1000, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line] (7)'], column: [', = 0', ''], x: 1000.0, panel: '[panel 2]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel2/red-dashed-line-8/10000, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (8)'], column: [', = 0', ''], x: 10000.0, panel: '[panel 2]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel3/red-dashed-line/0.0001, kind: point, value: 0.00062, precision: 3.0e-05, row: ['[red dashed line]'],
  column: [', = 0', ''], x: 0.0001, panel: '[panel 3]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel3/red-dashed-line/0.0009, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line]'], column: [', = 0', ''], x: 0.0009, panel: '[panel 3]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel3/red-dashed-line-2/0.0001, kind: point, value: 0.0099, precision: 0.0004, row: ['[red dashed line]
      (2)'], column: [', = 0', ''], x: 0.0001, panel: '[panel 3]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel3/red-dashed-line-2/0.01, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (2)'], column: [', = 0', ''], x: 0.01, panel: '[panel 3]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel3/red-dashed-line-3/0.0001, kind: point, value: 0.142, precision: 0.006, row: ['[red dashed line]
      (3)'], column: [', = 0', ''], x: 0.0001, panel: '[panel 3]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel3/red-dashed-line-3/0.01, kind: point, value: 0.126, precision: 0.005, row: ['[red dashed line] (3)'],
  column: [', = 0', ''], x: 0.01, panel: '[panel 3]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel3/red-dashed-line-3/0.1, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line] (3)'], column: [', = 0', ''], x: 0.1, panel: '[panel 3]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel3/red-dashed-line-4/0.0001, kind: point, value: 2.03, precision: 0.08, row: ['[red dashed line] (4)'],
  column: [', = 0', ''], x: 0.0001, panel: '[panel 3]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel3/red-dashed-line-4/0.01, kind: point, value: 2.01, precision: 0.08, row: ['[red dashed line] (4)'],
  column: [', = 0', ''], x: 0.01, panel: '[panel 3]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel3/red-dashed-line-4/1, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (4)'], column: [', = 0', ''], x: 1.0, panel: '[panel 3]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel3/red-dashed-line-5/1, kind: point, value: 25.0, precision: 1.0, row: ['[red dashed line] (5)'], column: [
    ', = 0', ''], x: 1.0, panel: '[panel 3]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel3/red-dashed-line-5/10, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line] (5)'], column: [', = 0', ''], x: 10.0, panel: '[panel 3]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel3/red-dashed-line-6/100, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (6)'], column: [', = 0', ''], x: 100.0, panel: '[panel 3]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel3/red-dashed-line-7/1000, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 5.5e-05,
  row: ['[red dashed line] (7)'], column: [', = 0', ''], x: 1000.0, panel: '[panel 3]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel3/red-dashed-line-8/10000, kind: point, value: 4.9e-05, precision: 2.0e-06, low: 4.9e-05, high: 6.1e-05,
  row: ['[red dashed line] (8)'], column: [', = 0', ''], x: 10000.0, panel: '[panel 3]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel4/red-dashed-line/1e-2-1e-2, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line]'], column: [', = 0.5', Mean ball radius], x: 10^-2 10^-2, panel: '[panel 4]', log: y, part: appendix,
  position: {page: 23}}
- {id: figure3/panel4/red-dashed-line-2/1e-2-1e-2, kind: point, value: 0.153, precision: 0.007, row: ['[red dashed line]
      (2)'], column: [', = 0.5', Mean ball radius], x: 10^-2 10^-2, panel: '[panel 4]', log: y, part: appendix, position: {
    page: 23}}
- {id: figure3/panel4/red-dashed-line-3/1e-2-1e-2, kind: point, value: 3.0, precision: 0.1, row: ['[red dashed line] (3)'],
  column: [', = 0.5', Mean ball radius], x: 10^-2 10^-2, panel: '[panel 4]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel4/red-dashed-line-3/1e0-1e0, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (3)'], column: [', = 0.5', Mean ball radius], x: 10^0 10^0, panel: '[panel 4]', log: y, part: appendix,
  position: {page: 23}}
- {id: figure3/panel4/red-dashed-line-4/1e2-1e2, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (4)'], column: [', = 0.5', Mean ball radius], x: 10^2 10^2, panel: '[panel 4]', log: y, part: appendix,
  position: {page: 23}}
- {id: figure3/panel4/red-dashed-line-5/1e4-1e4, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (5)'], column: [', = 0.5', Mean ball radius], x: 10^4 10^4, panel: '[panel 4]', log: y, part: appendix,
  position: {page: 23}}
- {id: figure3/panel4/black-line/1e-2-1e-2, kind: point, value: 3.3e-05, precision: 1.0e-06, row: ['[black line]'], column: [
    ', = 0.5', Mean ball radius], x: 10^-2 10^-2, panel: '[panel 4]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel4/black-line/1e0-1e0, kind: point, value: 3.3e-05, precision: 1.0e-06, row: ['[black line]'], column: [
    ', = 0.5', Mean ball radius], x: 10^0 10^0, panel: '[panel 4]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel4/black-line/1e2-1e2, kind: point, value: 3.3e-05, precision: 1.0e-06, row: ['[black line]'], column: [
    ', = 0.5', Mean ball radius], x: 10^2 10^2, panel: '[panel 4]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel4/black-line/1e4-1e4, kind: point, value: 3.3e-05, precision: 1.0e-06, row: ['[black line]'], column: [
    ', = 0.5', Mean ball radius], x: 10^4 10^4, panel: '[panel 4]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel5/red-dashed-line/1e-2-1e-2, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line]'], column: [', = 0.5', ''], x: 10^-2 10^-2, panel: '[panel 5]', log: y, part: appendix, position: {
    page: 23}}
- {id: figure3/panel5/red-dashed-line-2/1e-2-1e-2, kind: point, value: 0.153, precision: 0.007, row: ['[red dashed line]
      (2)'], column: [', = 0.5', ''], x: 10^-2 10^-2, panel: '[panel 5]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel5/red-dashed-line-3/1e-2-1e-2, kind: point, value: 3.0, precision: 0.1, row: ['[red dashed line] (3)'],
  column: [', = 0.5', ''], x: 10^-2 10^-2, panel: '[panel 5]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel5/red-dashed-line-3/1e0-1e0, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (3)'], column: [', = 0.5', ''], x: 10^0 10^0, panel: '[panel 5]', log: y, part: appendix, position: {
    page: 23}}
- {id: figure3/panel5/red-dashed-line-4/1e2-1e2, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (4)'], column: [', = 0.5', ''], x: 10^2 10^2, panel: '[panel 5]', log: y, part: appendix, position: {
    page: 23}}
- {id: figure3/panel5/red-dashed-line-5/1e4-1e4, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (5)'], column: [', = 0.5', ''], x: 10^4 10^4, panel: '[panel 5]', log: y, part: appendix, position: {
    page: 23}}
- {id: figure3/panel5/black-line/1e-2-1e-2, kind: point, value: 3.3e-05, precision: 1.0e-06, row: ['[black line]'], column: [
    ', = 0.5', ''], x: 10^-2 10^-2, panel: '[panel 5]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel5/black-line/1e0-1e0, kind: point, value: 3.3e-05, precision: 1.0e-06, row: ['[black line]'], column: [
    ', = 0.5', ''], x: 10^0 10^0, panel: '[panel 5]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel5/black-line/1e2-1e2, kind: point, value: 3.3e-05, precision: 1.0e-06, row: ['[black line]'], column: [
    ', = 0.5', ''], x: 10^2 10^2, panel: '[panel 5]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel5/black-line/1e4-1e4, kind: point, value: 3.3e-05, precision: 1.0e-06, row: ['[black line]'], column: [
    ', = 0.5', ''], x: 10^4 10^4, panel: '[panel 5]', log: y, part: appendix, position: {page: 23}}
- {id: figure3/panel6/red-dashed-line/0.0001, kind: point, value: 0.0005, precision: 2.0e-05, row: ['[red dashed line]'],
  column: [', = 0.5', ''], x: 0.0001, panel: '[panel 6]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel6/red-dashed-line/0.0009, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 3.7e-05,
  row: ['[red dashed line]'], column: [', = 0.5', ''], x: 0.0009, panel: '[panel 6]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel6/red-dashed-line-2/0.0001, kind: point, value: 0.0099, precision: 0.0004, row: ['[red dashed line]
      (2)'], column: [', = 0.5', ''], x: 0.0001, panel: '[panel 6]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel6/red-dashed-line-2/0.01, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (2)'], column: [', = 0.5', ''], x: 0.01, panel: '[panel 6]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel6/red-dashed-line-3/0.0001, kind: point, value: 0.175, precision: 0.008, row: ['[red dashed line]
      (3)'], column: [', = 0.5', ''], x: 0.0001, panel: '[panel 6]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel6/red-dashed-line-3/0.01, kind: point, value: 0.153, precision: 0.007, row: ['[red dashed line] (3)'],
  column: [', = 0.5', ''], x: 0.01, panel: '[panel 6]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel6/red-dashed-line-3/0.1, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 3.7e-05,
  row: ['[red dashed line] (3)'], column: [', = 0.5', ''], x: 0.1, panel: '[panel 6]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel6/red-dashed-line-4/0.0001, kind: point, value: 3.1, precision: 0.1, row: ['[red dashed line] (4)'],
  column: [', = 0.5', ''], x: 0.0001, panel: '[panel 6]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel6/red-dashed-line-4/0.01, kind: point, value: 3.0, precision: 0.1, row: ['[red dashed line] (4)'],
  column: [', = 0.5', ''], x: 0.01, panel: '[panel 6]', log: xy, part: appendix, position: {page: 23}}
- {id: figure3/panel6/red-dashed-line-4/1, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (4)'], column: [', = 0.5', ''], x: 1.0, panel: '[panel 6]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel6/red-dashed-line-5/10, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 3.7e-05,
  row: ['[red dashed line] (5)'], column: [', = 0.5', ''], x: 10.0, panel: '[panel 6]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel6/red-dashed-line-6/100, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (6)'], column: [', = 0.5', ''], x: 100.0, panel: '[panel 6]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel6/red-dashed-line-7/1000, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 3.7e-05,
  row: ['[red dashed line] (7)'], column: [', = 0.5', ''], x: 1000.0, panel: '[panel 6]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure3/panel6/red-dashed-line-8/10000, kind: point, value: 3.3e-05, precision: 1.0e-06, low: 3.3e-05, high: 4.1e-05,
  row: ['[red dashed line] (8)'], column: [', = 0.5', ''], x: 10000.0, panel: '[panel 6]', log: xy, part: appendix, position: {
    page: 23}}
- {id: figure4/minus-0.5/saa/0.0001, kind: point, value: 62.8, precision: 0.2, row: [SAA], column: [Ambiguity set radius
      r, Expected cost], x: 0.0001, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/saa/0.01, kind: point, value: 62.8, precision: 0.2, row: [SAA], column: [Ambiguity set radius
      r, Expected cost], x: 0.01, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/saa/1, kind: point, value: 62.8, precision: 0.2, row: [SAA], column: [Ambiguity set radius r,
    Expected cost], x: 1.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/saa/100, kind: point, value: 62.8, precision: 0.2, row: [SAA], column: [Ambiguity set radius
      r, Expected cost], x: 100.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/saa/10000, kind: point, value: 62.8, precision: 0.2, row: [SAA], column: [Ambiguity set radius
      r, Expected cost], x: 10000.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.0001, kind: point, value: 62.7, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0001, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.000264, kind: point, value: 62.6, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.000264, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.0007, kind: point, value: 62.5, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0007, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.00183, kind: point, value: 62.1, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.00183, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.0048, kind: point, value: 61.5, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0048, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.0127, kind: point, value: 60.7, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0127, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.0336, kind: point, value: 59.8, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0336, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.089, kind: point, value: 59.1, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.089, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.234, kind: point, value: 58.9, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.234, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/0.62, kind: point, value: 59.5, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/1.62, kind: point, value: 61.3, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 1.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/4.3, kind: point, value: 64.7, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 4.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/11.3, kind: point, value: 69.9, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 11.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/30, kind: point, value: 74.2, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 30.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/78, kind: point, value: 75.6, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 78.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/207, kind: point, value: 76.0, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 207.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/550, kind: point, value: 76.1, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 550.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/1440, kind: point, value: 76.1, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 1440.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/3800, kind: point, value: 76.1, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 3800.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/nuc-regret/10000, kind: point, value: 76.1, precision: 0.2, row: [Nuc-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 10000.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.0001, kind: point, value: 62.7, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0001, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.000264, kind: point, value: 62.6, precision: 0.2, row: [Frob-Regret], column: [
    Ambiguity set radius r, Expected cost], x: 0.000264, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.0007, kind: point, value: 62.3, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0007, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.00183, kind: point, value: 61.9, precision: 0.2, row: [Frob-Regret], column: [
    Ambiguity set radius r, Expected cost], x: 0.00183, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.0048, kind: point, value: 61.0, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0048, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.0127, kind: point, value: 59.8, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0127, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.0336, kind: point, value: 58.2, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0336, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.089, kind: point, value: 56.5, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.089, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.234, kind: point, value: 55.1, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.234, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/0.62, kind: point, value: 54.1, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/1.62, kind: point, value: 54.2, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 1.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/4.3, kind: point, value: 55.5, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 4.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/11.3, kind: point, value: 57.5, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 11.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/30, kind: point, value: 59.4, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 30.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/78, kind: point, value: 60.6, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 78.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/207, kind: point, value: 61.1, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 207.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/550, kind: point, value: 61.4, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 550.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/1440, kind: point, value: 61.5, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 1440.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/3800, kind: point, value: 61.5, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 3800.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/frob-regret/10000, kind: point, value: 61.5, precision: 0.2, row: [Frob-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 10000.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.0001, kind: point, value: 62.6, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0001, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.000264, kind: point, value: 62.4, precision: 0.2, row: [Spec-Regret], column: [
    Ambiguity set radius r, Expected cost], x: 0.000264, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.0007, kind: point, value: 62.1, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0007, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.00183, kind: point, value: 61.4, precision: 0.2, row: [Spec-Regret], column: [
    Ambiguity set radius r, Expected cost], x: 0.00183, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.0048, kind: point, value: 60.2, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0048, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.0127, kind: point, value: 58.5, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0127, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.0336, kind: point, value: 56.4, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0336, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.089, kind: point, value: 54.1, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.089, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.234, kind: point, value: 52.1, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.234, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/0.62, kind: point, value: 50.8, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/1.62, kind: point, value: 50.2, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 1.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/4.3, kind: point, value: 50.3, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 4.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/11.3, kind: point, value: 50.6, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 11.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/30, kind: point, value: 50.9, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 30.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/78, kind: point, value: 51.0, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 78.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/207, kind: point, value: 51.0, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 207.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/550, kind: point, value: 51.0, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 550.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/1440, kind: point, value: 51.0, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 1440.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/3800, kind: point, value: 51.1, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 3800.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/spec-regret/10000, kind: point, value: 51.1, precision: 0.2, row: [Spec-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 10000.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.0001, kind: point, value: 62.5, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0001, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.000264, kind: point, value: 62.3, precision: 0.2, row: [Wass-Regret], column: [
    Ambiguity set radius r, Expected cost], x: 0.000264, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.0007, kind: point, value: 62.1, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0007, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.00183, kind: point, value: 61.8, precision: 0.2, row: [Wass-Regret], column: [
    Ambiguity set radius r, Expected cost], x: 0.00183, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.0048, kind: point, value: 61.3, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0048, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.0127, kind: point, value: 60.8, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0127, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.0336, kind: point, value: 60.2, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.0336, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.089, kind: point, value: 59.7, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.089, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.234, kind: point, value: 59.5, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.234, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/0.62, kind: point, value: 60.0, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 0.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/1.62, kind: point, value: 61.2, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 1.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/4.3, kind: point, value: 63.3, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 4.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/11.3, kind: point, value: 66.3, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 11.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/30, kind: point, value: 69.8, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 30.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/78, kind: point, value: 73.2, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 78.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/207, kind: point, value: 75.9, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 207.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/550, kind: point, value: 77.9, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 550.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/1440, kind: point, value: 79.1, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 1440.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/3800, kind: point, value: 79.8, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 3800.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-regret/10000, kind: point, value: 80.2, precision: 0.2, row: [Wass-Regret], column: [Ambiguity
      set radius r, Expected cost], x: 10000.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.0001, kind: point, value: 62.7, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.0001, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.000264, kind: point, value: 62.6, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.000264, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.0007, kind: point, value: 62.6, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.0007, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.00183, kind: point, value: 62.5, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.00183, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.0048, kind: point, value: 62.3, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.0048, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.0127, kind: point, value: 62.2, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.0127, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.0336, kind: point, value: 62.1, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.0336, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.089, kind: point, value: 62.3, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.089, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.234, kind: point, value: 63.0, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.234, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/0.62, kind: point, value: 64.7, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 0.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/1.62, kind: point, value: 67.9, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 1.62, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/4.3, kind: point, value: 73.2, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 4.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/11.3, kind: point, value: 80.9, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 11.3, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/30, kind: point, value: 90.4, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 30.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/78, kind: point, value: 100.2, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 78.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/207, kind: point, value: 108.2, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 207.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/550, kind: point, value: 113.8, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 550.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/1440, kind: point, value: 117.1, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 1440.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/3800, kind: point, value: 118.8, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 3800.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/minus-0.5/wass-cost/10000, kind: point, value: 119.8, precision: 0.2, row: [Wass-Cost], column: [Ambiguity
      set radius r, Expected cost], x: 10000.0, panel: ', = -0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/saa/0.0001, kind: point, value: 202.7, precision: 0.1, row: [SAA], column: [Ambiguity set radius r,
    ''], x: 0.0001, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/saa/0.01, kind: point, value: 202.7, precision: 0.1, row: [SAA], column: [Ambiguity set radius r, ''],
  x: 0.01, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/saa/1, kind: point, value: 202.7, precision: 0.1, row: [SAA], column: [Ambiguity set radius r, ''],
  x: 1.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/saa/100, kind: point, value: 202.7, precision: 0.1, row: [SAA], column: [Ambiguity set radius r, ''],
  x: 100.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/saa/10000, kind: point, value: 202.7, precision: 0.1, row: [SAA], column: [Ambiguity set radius r,
    ''], x: 10000.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.0001, kind: point, value: 201.6, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0001, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.000264, kind: point, value: 201.4, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 0.000264, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.0007, kind: point, value: 200.8, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0007, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.00183, kind: point, value: 199.5, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 0.00183, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.0048, kind: point, value: 197.2, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0048, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.0127, kind: point, value: 193.5, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0127, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.0336, kind: point, value: 188.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0336, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.089, kind: point, value: 183.4, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 0.089, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.234, kind: point, value: 177.4, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 0.234, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/0.62, kind: point, value: 172.4, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 0.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/1.62, kind: point, value: 169.4, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 1.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/4.3, kind: point, value: 168.1, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 4.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/11.3, kind: point, value: 167.8, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 11.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/30, kind: point, value: 167.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 30.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/78, kind: point, value: 167.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 78.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/207, kind: point, value: 167.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 207.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/550, kind: point, value: 167.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 550.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/1440, kind: point, value: 167.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 1440.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/3800, kind: point, value: 167.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity set
      radius r, ''], x: 3800.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/nuc-regret/10000, kind: point, value: 167.7, precision: 0.1, row: [Nuc-Regret], column: [Ambiguity
      set radius r, ''], x: 10000.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.0001, kind: point, value: 201.6, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0001, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.000264, kind: point, value: 201.3, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.000264, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.0007, kind: point, value: 200.5, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0007, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.00183, kind: point, value: 199.0, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.00183, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.0048, kind: point, value: 196.4, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0048, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.0127, kind: point, value: 192.2, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0127, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.0336, kind: point, value: 186.3, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0336, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.089, kind: point, value: 179.0, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.089, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.234, kind: point, value: 171.5, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.234, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/0.62, kind: point, value: 165.2, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 0.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/1.62, kind: point, value: 161.2, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 1.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/4.3, kind: point, value: 159.2, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 4.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/11.3, kind: point, value: 158.6, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 11.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/30, kind: point, value: 158.6, precision: 0.1, row: [Frob-Regret], column: [Ambiguity set
      radius r, ''], x: 30.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/78, kind: point, value: 158.7, precision: 0.1, row: [Frob-Regret], column: [Ambiguity set
      radius r, ''], x: 78.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/207, kind: point, value: 158.8, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 207.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/550, kind: point, value: 158.8, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 550.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/1440, kind: point, value: 158.8, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 1440.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/3800, kind: point, value: 158.8, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 3800.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/frob-regret/10000, kind: point, value: 158.8, precision: 0.1, row: [Frob-Regret], column: [Ambiguity
      set radius r, ''], x: 10000.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.0001, kind: point, value: 201.5, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0001, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.000264, kind: point, value: 200.9, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.000264, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.0007, kind: point, value: 199.9, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0007, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.00183, kind: point, value: 198.1, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.00183, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.0048, kind: point, value: 195.0, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0048, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.0127, kind: point, value: 189.8, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0127, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.0336, kind: point, value: 182.8, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0336, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.089, kind: point, value: 174.7, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.089, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.234, kind: point, value: 167.5, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.234, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/0.62, kind: point, value: 162.9, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 0.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/1.62, kind: point, value: 161.1, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 1.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/4.3, kind: point, value: 160.4, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 4.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/11.3, kind: point, value: 160.7, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 11.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/30, kind: point, value: 161.2, precision: 0.1, row: [Spec-Regret], column: [Ambiguity set
      radius r, ''], x: 30.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/78, kind: point, value: 161.3, precision: 0.1, row: [Spec-Regret], column: [Ambiguity set
      radius r, ''], x: 78.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/207, kind: point, value: 161.3, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 207.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/550, kind: point, value: 161.3, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 550.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/1440, kind: point, value: 161.3, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 1440.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/3800, kind: point, value: 161.3, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 3800.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/spec-regret/10000, kind: point, value: 161.3, precision: 0.1, row: [Spec-Regret], column: [Ambiguity
      set radius r, ''], x: 10000.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.0001, kind: point, value: 201.5, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0001, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.000264, kind: point, value: 200.8, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.000264, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.0007, kind: point, value: 199.6, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0007, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.00183, kind: point, value: 197.9, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.00183, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.0048, kind: point, value: 195.5, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0048, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.0127, kind: point, value: 192.1, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0127, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.0336, kind: point, value: 187.8, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.0336, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.089, kind: point, value: 183.0, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.089, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.234, kind: point, value: 178.2, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.234, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/0.62, kind: point, value: 174.0, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 0.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/1.62, kind: point, value: 170.6, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 1.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/4.3, kind: point, value: 168.2, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 4.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/11.3, kind: point, value: 166.5, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 11.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/30, kind: point, value: 165.4, precision: 0.1, row: [Wass-Regret], column: [Ambiguity set
      radius r, ''], x: 30.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/78, kind: point, value: 164.7, precision: 0.1, row: [Wass-Regret], column: [Ambiguity set
      radius r, ''], x: 78.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/207, kind: point, value: 164.4, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 207.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/550, kind: point, value: 164.1, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 550.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/1440, kind: point, value: 164.0, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 1440.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/3800, kind: point, value: 163.9, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 3800.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-regret/10000, kind: point, value: 163.8, precision: 0.1, row: [Wass-Regret], column: [Ambiguity
      set radius r, ''], x: 10000.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.0001, kind: point, value: 202.2, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 0.0001, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.000264, kind: point, value: 201.8, precision: 0.1, row: [Wass-Cost], column: [Ambiguity
      set radius r, ''], x: 0.000264, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.0007, kind: point, value: 201.3, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 0.0007, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.00183, kind: point, value: 200.5, precision: 0.1, row: [Wass-Cost], column: [Ambiguity
      set radius r, ''], x: 0.00183, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.0048, kind: point, value: 199.3, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 0.0048, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.0127, kind: point, value: 197.5, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 0.0127, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.0336, kind: point, value: 195.1, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 0.0336, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.089, kind: point, value: 192.1, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 0.089, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.234, kind: point, value: 188.8, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 0.234, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/0.62, kind: point, value: 185.7, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 0.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/1.62, kind: point, value: 183.6, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 1.62, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/4.3, kind: point, value: 182.9, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 4.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/11.3, kind: point, value: 183.4, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 11.3, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/30, kind: point, value: 184.8, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set radius
      r, ''], x: 30.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/78, kind: point, value: 186.3, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set radius
      r, ''], x: 78.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/207, kind: point, value: 187.4, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 207.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/550, kind: point, value: 188.1, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 550.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/1440, kind: point, value: 188.4, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 1440.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/3800, kind: point, value: 188.6, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 3800.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
- {id: figure4/0.5/wass-cost/10000, kind: point, value: 188.6, precision: 0.1, row: [Wass-Cost], column: [Ambiguity set
      radius r, ''], x: 10000.0, panel: ', = 0.5', log: x, part: appendix, position: {page: 24}}
