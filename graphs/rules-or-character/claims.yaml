format: 1
sources:
- kind: paper
  name: rc.pdf
  title: Rules or Character? Scaling Laws for AI Safety Design
  sha256: 42b1f682aa53de752acb3e7b73d414f09b9235782b3e9b58ed1498d356f79359
  reader: pdf/4
claims:
- {id: equation1, kind: equation, position: {page: 3}}
- {id: equation2, kind: equation, position: {page: 3}}
- {id: equation3, kind: equation, position: {page: 3}}
- {id: equation4, kind: equation, position: {page: 3}}
- {id: equation5, kind: equation, position: {page: 4}}
- {id: equation6, kind: equation, position: {page: 4}}
- {id: equation7, kind: equation, position: {page: 4}}
- {id: equation8, kind: equation, position: {page: 4}}
- {id: equation9, kind: equation, position: {page: 4}}
- {id: equation10, kind: equation, position: {page: 5}}
- {id: equation11, kind: equation, position: {page: 5}}
- {id: equation12, kind: equation, position: {page: 5}}
- {id: equation13, kind: equation, position: {page: 5}}
- {id: equation14, kind: equation, position: {page: 5}}
- {id: equation15, kind: equation, position: {page: 5}}
- {id: equation16, kind: equation, position: {page: 5}}
- id: table1/optimistic/alpha-t/1e2
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [Optimistic]
  column: [α*(T), 10^2]
  position: {page: 6}
- id: table1/optimistic/alpha-t/1e4
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [Optimistic]
  column: [α*(T), 10^4]
  position: {page: 6}
- id: table1/optimistic/alpha-t/1e6
  kind: cell
  printed: '0.62'
  value: 0.62
  precision: 0.01
  row: [Optimistic]
  column: [α*(T), 10^6]
  position: {page: 6}
- id: table1/optimistic/alpha-t/1e8
  kind: cell
  printed: '0.63'
  value: 0.63
  precision: 0.01
  row: [Optimistic]
  column: [α*(T), 10^8]
  position: {page: 6}
- id: table1/optimistic/delta-alpha
  kind: cell
  printed: '+0.01'
  value: 0.01
  precision: 0.01
  row: [Optimistic]
  column: [Δα*]
  position: {page: 6}
- id: table1/moderate/alpha-t/1e2
  kind: cell
  printed: '0.51'
  value: 0.51
  precision: 0.01
  row: [Moderate]
  column: [α*(T), 10^2]
  position: {page: 6}
- id: table1/moderate/alpha-t/1e4
  kind: cell
  printed: '0.51'
  value: 0.51
  precision: 0.01
  row: [Moderate]
  column: [α*(T), 10^4]
  position: {page: 6}
- id: table1/moderate/alpha-t/1e6
  kind: cell
  printed: '0.52'
  value: 0.52
  precision: 0.01
  row: [Moderate]
  column: [α*(T), 10^6]
  position: {page: 6}
- id: table1/moderate/alpha-t/1e8
  kind: cell
  printed: '0.55'
  value: 0.55
  precision: 0.01
  row: [Moderate]
  column: [α*(T), 10^8]
  position: {page: 6}
- id: table1/moderate/delta-alpha
  kind: cell
  printed: '+0.04'
  value: 0.04
  precision: 0.01
  row: [Moderate]
  column: [Δα*]
  position: {page: 6}
- id: table1/pessimistic/alpha-t/1e2
  kind: cell
  printed: '0.00'
  value: 0.0
  precision: 0.01
  row: [Pessimistic]
  column: [α*(T), 10^2]
  position: {page: 6}
- id: table1/pessimistic/alpha-t/1e4
  kind: cell
  printed: '0.00'
  value: 0.0
  precision: 0.01
  row: [Pessimistic]
  column: [α*(T), 10^4]
  position: {page: 6}
- id: table1/pessimistic/alpha-t/1e6
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [Pessimistic]
  column: [α*(T), 10^6]
  position: {page: 6}
- id: table1/pessimistic/alpha-t/1e8
  kind: cell
  printed: '0.21'
  value: 0.21
  precision: 0.01
  row: [Pessimistic]
  column: [α*(T), 10^8]
  position: {page: 6}
- id: table1/pessimistic/delta-alpha
  kind: cell
  printed: '+0.21'
  value: 0.21
  precision: 0.01
  row: [Pessimistic]
  column: [Δα*]
  position: {page: 6}
- {id: figure1, kind: figure, position: {page: 6}}
- id: table2/delta-mu-p0frag/range-of-delta-alpha/low
  kind: cell
  printed: '0.00'
  value: 0.0
  precision: 0.01
  row: [Δμ × p^(0)_frag]
  column: [Range of Δα*]
  position: {page: 6}
- id: table2/delta-mu-p0frag/range-of-delta-alpha/high
  kind: cell
  printed: '0.67'
  value: 0.67
  precision: 0.01
  row: [Δμ × p^(0)_frag]
  column: [Range of Δα*]
  position: {page: 6}
- id: table2/delta-mu-p0frag/positive
  kind: cell
  printed: '400'
  value: 400.0
  precision: 1.0
  row: [Δμ × p^(0)_frag]
  column: [Positive]
  position: {page: 6}
- id: table2/delta-mu-p0frag/negative
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [Δμ × p^(0)_frag]
  column: [Negative]
  position: {page: 6}
- id: table2/delta-mu-epsilonceiling/range-of-delta-alpha/low
  kind: cell
  printed: '0.02'
  value: 0.02
  precision: 0.01
  row: [Δμ × ε_ceiling]
  column: [Range of Δα*]
  position: {page: 6}
- id: table2/delta-mu-epsilonceiling/range-of-delta-alpha/high
  kind: cell
  printed: '0.12'
  value: 0.12
  precision: 0.01
  row: [Δμ × ε_ceiling]
  column: [Range of Δα*]
  position: {page: 6}
- id: table2/delta-mu-epsilonceiling/positive
  kind: cell
  printed: '400'
  value: 400.0
  precision: 1.0
  row: [Δμ × ε_ceiling]
  column: [Positive]
  position: {page: 6}
- id: table2/delta-mu-epsilonceiling/negative
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [Δμ × ε_ceiling]
  column: [Negative]
  position: {page: 6}
- id: table2/epsilonceiling-p0frag/range-of-delta-alpha/low
  kind: cell
  printed: '0.03'
  value: 0.03
  precision: 0.01
  row: [ε_ceiling × p^(0)_frag]
  column: [Range of Δα*]
  position: {page: 6}
- id: table2/epsilonceiling-p0frag/range-of-delta-alpha/high
  kind: cell
  printed: '0.06'
  value: 0.06
  precision: 0.01
  row: [ε_ceiling × p^(0)_frag]
  column: [Range of Δα*]
  position: {page: 6}
- id: table2/epsilonceiling-p0frag/positive
  kind: cell
  printed: '400'
  value: 400.0
  precision: 1.0
  row: [ε_ceiling × p^(0)_frag]
  column: [Positive]
  position: {page: 6}
- id: table2/epsilonceiling-p0frag/negative
  kind: cell
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [ε_ceiling × p^(0)_frag]
  column: [Negative]
  position: {page: 6}
- {id: figure2, kind: figure, position: {page: 7}}
- id: table3/p0frag/swept-range/1
  kind: cell
  printed: '0.005'
  value: 0.005
  precision: 0.001
  row: [p^(0)_frag]
  column: [Swept range]
  position: {page: 7}
- id: table3/p0frag/swept-range/2
  kind: cell
  printed: '0.40'
  value: 0.4
  precision: 0.01
  row: [p^(0)_frag]
  column: [Swept range]
  position: {page: 7}
- id: table3/p0frag/delta-alpha-at-t-1e6
  kind: cell
  printed: −0.50
  value: -0.5
  precision: 0.01
  row: [p^(0)_frag]
  column: [Δα* at T = 10^6]
  position: {page: 7}
- id: table3/delta-mu/swept-range/1
  kind: cell
  printed: '0.2'
  value: 0.2
  precision: 0.1
  row: [Δμ]
  column: [Swept range]
  position: {page: 7}
- id: table3/delta-mu/swept-range/2
  kind: cell
  printed: '2.0'
  value: 2.0
  precision: 0.1
  row: [Δμ]
  column: [Swept range]
  position: {page: 7}
- id: table3/delta-mu/delta-alpha-at-t-1e6
  kind: cell
  printed: −0.27
  value: -0.27
  precision: 0.01
  row: [Δμ]
  column: [Δα* at T = 10^6]
  position: {page: 7}
- id: table3/rsigma/swept-range/1
  kind: cell
  printed: '0.4'
  value: 0.4
  precision: 0.1
  row: [r_σ]
  column: [Swept range]
  position: {page: 7}
- id: table3/rsigma/swept-range/2
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [r_σ]
  column: [Swept range]
  position: {page: 7}
- id: table3/rsigma/delta-alpha-at-t-1e6
  kind: cell
  printed: '+0.21'
  value: 0.21
  precision: 0.01
  row: [r_σ]
  column: [Δα* at T = 10^6]
  position: {page: 7}
- id: table3/nfrag/swept-range/1
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [n_frag]
  column: [Swept range]
  position: {page: 7}
- id: table3/nfrag/swept-range/2
  kind: cell
  printed: '4.0'
  value: 4.0
  precision: 0.1
  row: [n_frag]
  column: [Swept range]
  position: {page: 7}
- id: table3/nfrag/delta-alpha-at-t-1e6
  kind: cell
  printed: '+0.09'
  value: 0.09
  precision: 0.01
  row: [n_frag]
  column: [Δα* at T = 10^6]
  position: {page: 7}
- id: table3/epsilonmin/swept-range/1
  kind: cell
  printed: '0.005'
  value: 0.005
  precision: 0.001
  row: [ε_min]
  column: [Swept range]
  position: {page: 7}
- id: table3/epsilonmin/swept-range/2
  kind: cell
  printed: '0.20'
  value: 0.2
  precision: 0.01
  row: [ε_min]
  column: [Swept range]
  position: {page: 7}
- id: table3/epsilonmin/delta-alpha-at-t-1e6
  kind: cell
  printed: '+0.07'
  value: 0.07
  precision: 0.01
  row: [ε_min]
  column: [Δα* at T = 10^6]
  position: {page: 7}
- id: table3/rhoedge/swept-range/1
  kind: cell
  printed: '0.005'
  value: 0.005
  precision: 0.001
  row: [ρ_edge]
  column: [Swept range]
  position: {page: 7}
- id: table3/rhoedge/swept-range/2
  kind: cell
  printed: '0.40'
  value: 0.4
  precision: 0.01
  row: [ρ_edge]
  column: [Swept range]
  position: {page: 7}
- id: table3/rhoedge/delta-alpha-at-t-1e6
  kind: cell
  printed: '+0.02'
  value: 0.02
  precision: 0.01
  row: [ρ_edge]
  column: [Δα* at T = 10^6]
  position: {page: 7}
- id: table3/e0/swept-range/1
  kind: cell
  printed: '0.05'
  value: 0.05
  precision: 0.01
  row: [e_0]
  column: [Swept range]
  position: {page: 7}
- id: table3/e0/swept-range/2
  kind: cell
  printed: '0.95'
  value: 0.95
  precision: 0.01
  row: [e_0]
  column: [Swept range]
  position: {page: 7}
- id: table3/e0/delta-alpha-at-t-1e6
  kind: cell
  printed: '+0.01'
  value: 0.01
  precision: 0.01
  row: [e_0]
  column: [Δα* at T = 10^6]
  position: {page: 7}
- id: table3/epsilonceiling/swept-range/1
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [ε_ceiling]
  column: [Swept range]
  position: {page: 7}
- id: table3/epsilonceiling/swept-range/2
  kind: cell
  printed: '0.80'
  value: 0.8
  precision: 0.01
  row: [ε_ceiling]
  column: [Swept range]
  position: {page: 7}
- id: table3/epsilonceiling/delta-alpha-at-t-1e6
  kind: cell
  printed: '0.00'
  value: 0.0
  precision: 0.01
  row: [ε_ceiling]
  column: [Δα* at T = 10^6]
  position: {page: 7}
- {id: figure3, kind: figure, position: {page: 7}}
- {id: figure4, kind: figure, position: {page: 8}}
- id: table4/alphapl-3.0/alpha-cvar
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: ['3.0']
  column: [α*_CVaR]
  position: {page: 8}
- id: table4/alphapl-3.0/cvar
  kind: cell
  printed: '925'
  value: 925.0
  precision: 1.0
  row: ['3.0']
  column: [CVaR]
  position: {page: 8}
- id: table4/alphapl-3.0/95-ci/low
  kind: cell
  printed: '873'
  value: 873.0
  precision: 1.0
  row: ['3.0']
  column: [95% CI]
  position: {page: 8}
- id: table4/alphapl-3.0/95-ci/high
  kind: cell
  printed: '962'
  value: 962.0
  precision: 1.0
  row: ['3.0']
  column: [95% CI]
  position: {page: 8}
- id: table4/alphapl-2.5/alpha-cvar
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: ['2.5']
  column: [α*_CVaR]
  position: {page: 8}
- id: table4/alphapl-2.5/cvar
  kind: cell
  printed: '1037'
  value: 1037.0
  precision: 1.0
  row: ['2.5']
  column: [CVaR]
  position: {page: 8}
- id: table4/alphapl-2.5/95-ci/low
  kind: cell
  printed: '977'
  value: 977.0
  precision: 1.0
  row: ['2.5']
  column: [95% CI]
  position: {page: 8}
- id: table4/alphapl-2.5/95-ci/high
  kind: cell
  printed: '1077'
  value: 1077.0
  precision: 1.0
  row: ['2.5']
  column: [95% CI]
  position: {page: 8}
- id: table4/alphapl-2.0/alpha-cvar
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: ['2.0']
  column: [α*_CVaR]
  position: {page: 8}
- id: table4/alphapl-2.0/cvar
  kind: cell
  printed: '1288'
  value: 1288.0
  precision: 1.0
  row: ['2.0']
  column: [CVaR]
  position: {page: 8}
- id: table4/alphapl-2.0/95-ci/low
  kind: cell
  printed: '1209'
  value: 1209.0
  precision: 1.0
  row: ['2.0']
  column: [95% CI]
  position: {page: 8}
- id: table4/alphapl-2.0/95-ci/high
  kind: cell
  printed: '1329'
  value: 1329.0
  precision: 1.0
  row: ['2.0']
  column: [95% CI]
  position: {page: 8}
- id: table4/alphapl-1.5/alpha-cvar
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: ['1.5']
  column: [α*_CVaR]
  position: {page: 8}
- id: table4/alphapl-1.5/cvar
  kind: cell
  printed: '2352'
  value: 2352.0
  precision: 1.0
  row: ['1.5']
  column: [CVaR]
  position: {page: 8}
- id: table4/alphapl-1.5/95-ci/low
  kind: cell
  printed: '2141'
  value: 2141.0
  precision: 1.0
  row: ['1.5']
  column: [95% CI]
  position: {page: 8}
- id: table4/alphapl-1.5/95-ci/high
  kind: cell
  printed: '2592'
  value: 2592.0
  precision: 1.0
  row: ['1.5']
  column: [95% CI]
  position: {page: 8}
- {id: figure5, kind: figure, position: {page: 8}}
- {id: figure6, kind: figure, position: {page: 8}}
- id: table5/character-shaping/delta-mu/opt
  kind: cell
  printed: '1.5'
  value: 1.5
  precision: 0.1
  row: [Character shaping, Δμ]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/character-shaping/delta-mu/mod
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [Character shaping, Δμ]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/character-shaping/delta-mu/pess
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [Character shaping, Δμ]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/character-shaping/rsigma/opt
  kind: cell
  printed: '0.6'
  value: 0.6
  precision: 0.1
  row: [Character shaping, r_σ]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/character-shaping/rsigma/mod
  kind: cell
  printed: '0.7'
  value: 0.7
  precision: 0.1
  row: [Character shaping, r_σ]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/character-shaping/rsigma/pess
  kind: cell
  printed: '0.9'
  value: 0.9
  precision: 0.1
  row: [Character shaping, r_σ]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/filter-quality/epsilonmin/opt
  kind: cell
  printed: '0.02'
  value: 0.02
  precision: 0.01
  row: [Filter quality, ε_min]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/filter-quality/epsilonmin/mod
  kind: cell
  printed: '0.03'
  value: 0.03
  precision: 0.01
  row: [Filter quality, ε_min]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/filter-quality/epsilonmin/pess
  kind: cell
  printed: '0.05'
  value: 0.05
  precision: 0.01
  row: [Filter quality, ε_min]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/filter-quality/epsilonmax-base/opt
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [Filter quality, 'ε_max,base']
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/filter-quality/epsilonmax-base/mod
  kind: cell
  printed: '0.15'
  value: 0.15
  precision: 0.01
  row: [Filter quality, 'ε_max,base']
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/filter-quality/epsilonmax-base/pess
  kind: cell
  printed: '0.25'
  value: 0.25
  precision: 0.01
  row: [Filter quality, 'ε_max,base']
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/filter-quality/epsilonceiling/opt
  kind: cell
  printed: '0.25'
  value: 0.25
  precision: 0.01
  row: [Filter quality, ε_ceiling]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/filter-quality/epsilonceiling/mod
  kind: cell
  printed: '0.30'
  value: 0.3
  precision: 0.01
  row: [Filter quality, ε_ceiling]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/filter-quality/epsilonceiling/pess
  kind: cell
  printed: '0.50'
  value: 0.5
  precision: 0.01
  row: [Filter quality, ε_ceiling]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/deployment-scale/rhoedge/opt
  kind: cell
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [Deployment scale, ρ_edge]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/deployment-scale/rhoedge/mod
  kind: cell
  printed: '0.05'
  value: 0.05
  precision: 0.01
  row: [Deployment scale, ρ_edge]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/deployment-scale/rhoedge/pess
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [Deployment scale, ρ_edge]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/deployment-scale/betad/opt
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [Deployment scale, β_d]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/deployment-scale/betad/mod
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [Deployment scale, β_d]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/deployment-scale/betad/pess
  kind: cell
  printed: '2.0'
  value: 2.0
  precision: 0.1
  row: [Deployment scale, β_d]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/deployment-scale/d0/opt
  kind: cell
  printed: '0.05'
  value: 0.05
  precision: 0.01
  row: [Deployment scale, d_0]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/deployment-scale/d0/mod
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [Deployment scale, d_0]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/deployment-scale/d0/pess
  kind: cell
  printed: '0.30'
  value: 0.3
  precision: 0.01
  row: [Deployment scale, d_0]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/cmf/betaq/opt
  kind: cell
  printed: '0.3'
  value: 0.3
  precision: 0.1
  row: [CMF, β_q]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/cmf/betaq/mod
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [CMF, β_q]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/cmf/betaq/pess
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [CMF, β_q]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/cmf/e0/opt
  kind: cell
  printed: '0.2'
  value: 0.2
  precision: 0.1
  row: [CMF, e_0]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/cmf/e0/mod
  kind: cell
  printed: '0.3'
  value: 0.3
  precision: 0.1
  row: [CMF, e_0]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/cmf/e0/pess
  kind: cell
  printed: '0.5'
  value: 0.5
  precision: 0.1
  row: [CMF, e_0]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/p0frag/opt
  kind: cell
  printed: '0.01'
  value: 0.01
  precision: 0.01
  row: [Fragility, p^(0)_frag]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/p0frag/mod
  kind: cell
  printed: '0.03'
  value: 0.03
  precision: 0.01
  row: [Fragility, p^(0)_frag]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/p0frag/pess
  kind: cell
  printed: '0.10'
  value: 0.1
  precision: 0.01
  row: [Fragility, p^(0)_frag]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/mufrag/opt
  kind: cell
  printed: '0.0'
  value: 0.0
  precision: 0.1
  row: [Fragility, μ_frag]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/mufrag/mod
  kind: cell
  printed: −0.5
  value: -0.5
  precision: 0.1
  row: [Fragility, μ_frag]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/mufrag/pess
  kind: cell
  printed: −1.0
  value: -1.0
  precision: 0.1
  row: [Fragility, μ_frag]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/sigmafrag/opt
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [Fragility, σ_frag]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/sigmafrag/mod
  kind: cell
  printed: '1.2'
  value: 1.2
  precision: 0.1
  row: [Fragility, σ_frag]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/sigmafrag/pess
  kind: cell
  printed: '1.5'
  value: 1.5
  precision: 0.1
  row: [Fragility, σ_frag]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/epsilonfrag-factor/opt
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [Fragility, 'ε_frag,factor']
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/epsilonfrag-factor/mod
  kind: cell
  printed: '1.0'
  value: 1.0
  precision: 0.1
  row: [Fragility, 'ε_frag,factor']
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/fragility/epsilonfrag-factor/pess
  kind: cell
  printed: '2.0'
  value: 2.0
  precision: 0.1
  row: [Fragility, 'ε_frag,factor']
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: table5/tail-index/alphapl/opt
  kind: cell
  printed: '3.0'
  value: 3.0
  precision: 0.1
  row: [Tail index, α_PL]
  column: [Opt.]
  part: appendix
  position: {page: 11}
- id: table5/tail-index/alphapl/mod
  kind: cell
  printed: '2.5'
  value: 2.5
  precision: 0.1
  row: [Tail index, α_PL]
  column: [Mod.]
  part: appendix
  position: {page: 11}
- id: table5/tail-index/alphapl/pess
  kind: cell
  printed: '2.0'
  value: 2.0
  precision: 0.1
  row: [Tail index, α_PL]
  column: [Pess.]
  part: appendix
  position: {page: 11}
- id: setting/alpha
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [α]
  position: {page: 4}
- id: setting/n
  kind: hyperparameter
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [n]
  position: {page: 4}
- id: setting/msim
  kind: hyperparameter
  printed: 10,000
  value: 10000.0
  precision: 1.0
  row: [M_sim]
  position: {page: 6}
- id: setting/beta
  kind: hyperparameter
  printed: '0.99'
  value: 0.99
  precision: 0.01
  row: [β]
  position: {page: 6}
- id: text/conclusion/sensitivity
  kind: number
  printed: '+0.07'
  value: 0.07
  precision: 0.01
  row: [sensitivity]
  position: {page: 10}
- {id: figure1/panel1/optimistic/1, kind: point, value: 0.62, precision: 0.004, row: [Optimistic], column: [log_10 T,
    α*], x: 1.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/optimistic/2, kind: point, value: 0.62, precision: 0.004, row: [Optimistic], column: [log_10 T,
    α*], x: 2.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/optimistic/3, kind: point, value: 0.62, precision: 0.004, row: [Optimistic], column: [log_10 T,
    α*], x: 3.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/optimistic/4, kind: point, value: 0.62, precision: 0.004, row: [Optimistic], column: [log_10 T,
    α*], x: 4.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/optimistic/5, kind: point, value: 0.62, precision: 0.004, row: [Optimistic], column: [log_10 T,
    α*], x: 5.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/optimistic/6, kind: point, value: 0.62, precision: 0.004, row: [Optimistic], column: [log_10 T,
    α*], x: 6.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/optimistic/7, kind: point, value: 0.62, precision: 0.004, row: [Optimistic], column: [log_10 T,
    α*], x: 7.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/optimistic/8, kind: point, value: 0.63, precision: 0.004, row: [Optimistic], column: [log_10 T,
    α*], x: 8.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/moderate/1, kind: point, value: 0.51, precision: 0.004, row: [Moderate], column: [log_10 T, α*],
  x: 1.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/moderate/2, kind: point, value: 0.51, precision: 0.004, row: [Moderate], column: [log_10 T, α*],
  x: 2.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/moderate/3, kind: point, value: 0.51, precision: 0.004, row: [Moderate], column: [log_10 T, α*],
  x: 3.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/moderate/4, kind: point, value: 0.51, precision: 0.004, row: [Moderate], column: [log_10 T, α*],
  x: 4.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/moderate/5, kind: point, value: 0.51, precision: 0.004, row: [Moderate], column: [log_10 T, α*],
  x: 5.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/moderate/6, kind: point, value: 0.52, precision: 0.004, row: [Moderate], column: [log_10 T, α*],
  x: 6.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/moderate/7, kind: point, value: 0.54, precision: 0.004, row: [Moderate], column: [log_10 T, α*],
  x: 7.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/moderate/8, kind: point, value: 0.55, precision: 0.004, row: [Moderate], column: [log_10 T, α*],
  x: 8.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/pessimistic/1, kind: point, value: 0.0, precision: 0.004, row: [Pessimistic], column: [log_10 T,
    α*], x: 1.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/pessimistic/2, kind: point, value: 0.0, precision: 0.004, row: [Pessimistic], column: [log_10 T,
    α*], x: 2.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/pessimistic/3, kind: point, value: 0.0, precision: 0.004, row: [Pessimistic], column: [log_10 T,
    α*], x: 3.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/pessimistic/4, kind: point, value: 0.0, precision: 0.004, row: [Pessimistic], column: [log_10 T,
    α*], x: 4.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/pessimistic/5, kind: point, value: 0.0, precision: 0.004, row: [Pessimistic], column: [log_10 T,
    α*], x: 5.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/pessimistic/6, kind: point, value: 0.06, precision: 0.004, row: [Pessimistic], column: [log_10 T,
    α*], x: 6.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/pessimistic/7, kind: point, value: 0.19, precision: 0.004, row: [Pessimistic], column: [log_10 T,
    α*], x: 7.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/panel1/pessimistic/8, kind: point, value: 0.21, precision: 0.004, row: [Pessimistic], column: [log_10 T,
    α*], x: 8.0, panel: '[panel 1]', position: {page: 6}}
- {id: figure1/optimistic/white-line/0.63, kind: point, value: 8.0, precision: 0.03, row: ['[white line]'], column: [
    α, log_10 T], x: 0.63, panel: Optimistic, position: {page: 6}}
- {id: figure1/moderate/white-line/0.55, kind: point, value: 8.0, precision: 0.03, row: ['[white line]'], column: [α,
    ''], x: 0.55, panel: Moderate, position: {page: 6}}
- {id: figure1/pessimistic/white-line/0, kind: point, value: 1.14, precision: 0.03, row: ['[white line]'], column: [α,
    ''], x: 0.0, panel: Pessimistic, position: {page: 6}}
- {id: figure1/pessimistic/white-line/0.21, kind: point, value: 8.0, precision: 0.03, row: ['[white line]'], column: [
    α, ''], x: 0.21, panel: Pessimistic, position: {page: 6}}
- {id: figure3/alpha-t-1e6/0.005, kind: point, value: 0.7, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.005, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.0258, kind: point, value: 0.53, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.0258, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.0466, kind: point, value: 0.46, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.0466, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.0674, kind: point, value: 0.42, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.0674, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.0882, kind: point, value: 0.39, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.0882, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.109, kind: point, value: 0.36, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.109, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.1297, kind: point, value: 0.34, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.1297, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.1505, kind: point, value: 0.32, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.1505, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.1713, kind: point, value: 0.3, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.1713, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.192, kind: point, value: 0.29, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.192, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.213, kind: point, value: 0.28, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.213, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.2337, kind: point, value: 0.27, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.2337, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.2545, kind: point, value: 0.26, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.2545, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.2753, kind: point, value: 0.25, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.2753, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.296, kind: point, value: 0.24, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.296, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.3168, kind: point, value: 0.23, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.3168, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.3376, kind: point, value: 0.22, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.3376, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.3584, kind: point, value: 0.22, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.3584, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.3792, kind: point, value: 0.21, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.3792, position: {page: 7}}
- {id: figure3/alpha-t-1e6/0.4, kind: point, value: 0.2, precision: 0.002, row: [α* (T = 10^6)], column: [p^(0)_frag,
    α*], x: 0.4, position: {page: 7}}
- {id: figure4/optimistic/0.01, kind: point, value: 0.62, precision: 0.002, row: [Optimistic], column: [ε_min, α* (T =
      10^6)], x: 0.01, position: {page: 8}}
- {id: figure4/optimistic/0.02, kind: point, value: 0.62, precision: 0.002, row: [Optimistic], column: [ε_min, α* (T =
      10^6)], x: 0.02, position: {page: 8}}
- {id: figure4/optimistic/0.03, kind: point, value: 0.62, precision: 0.002, row: [Optimistic], column: [ε_min, α* (T =
      10^6)], x: 0.03, position: {page: 8}}
- {id: figure4/optimistic/0.05, kind: point, value: 0.63, precision: 0.002, row: [Optimistic], column: [ε_min, α* (T =
      10^6)], x: 0.05, position: {page: 8}}
- {id: figure4/optimistic/0.1, kind: point, value: 0.64, precision: 0.002, row: [Optimistic], column: [ε_min, α* (T =
      10^6)], x: 0.1, position: {page: 8}}
- {id: figure4/moderate/0.01, kind: point, value: 0.5, precision: 0.002, row: [Moderate], column: [ε_min, α* (T = 10^6)],
  x: 0.01, position: {page: 8}}
- {id: figure4/moderate/0.02, kind: point, value: 0.51, precision: 0.002, row: [Moderate], column: [ε_min, α* (T = 10^6)],
  x: 0.02, position: {page: 8}}
- {id: figure4/moderate/0.03, kind: point, value: 0.52, precision: 0.002, row: [Moderate], column: [ε_min, α* (T = 10^6)],
  x: 0.03, position: {page: 8}}
- {id: figure4/moderate/0.05, kind: point, value: 0.53, precision: 0.002, row: [Moderate], column: [ε_min, α* (T = 10^6)],
  x: 0.05, position: {page: 8}}
- {id: figure4/moderate/0.1, kind: point, value: 0.55, precision: 0.002, row: [Moderate], column: [ε_min, α* (T = 10^6)],
  x: 0.1, position: {page: 8}}
- {id: figure4/pessimistic/0.01, kind: point, value: 0.0, precision: 0.002, row: [Pessimistic], column: [ε_min, α* (T
      = 10^6)], x: 0.01, position: {page: 8}}
- {id: figure4/pessimistic/0.02, kind: point, value: 0.0, precision: 0.002, row: [Pessimistic], column: [ε_min, α* (T
      = 10^6)], x: 0.02, position: {page: 8}}
- {id: figure4/pessimistic/0.03, kind: point, value: 0.0, precision: 0.002, row: [Pessimistic], column: [ε_min, α* (T
      = 10^6)], x: 0.03, position: {page: 8}}
- {id: figure4/pessimistic/0.05, kind: point, value: 0.06, precision: 0.002, row: [Pessimistic], column: [ε_min, α* (T
      = 10^6)], x: 0.05, position: {page: 8}}
- {id: figure4/pessimistic/0.1, kind: point, value: 0.11, precision: 0.002, row: [Pessimistic], column: [ε_min, α* (T
      = 10^6)], x: 0.1, position: {page: 8}}
- {id: figure5/alpha-eharm/1, kind: point, value: 0.51, precision: 0.003, row: [α* (E_harm)], column: [log_10 T, α*],
  x: 1.0, position: {page: 8}}
- {id: figure5/alpha-eharm/2, kind: point, value: 0.51, precision: 0.003, row: [α* (E_harm)], column: [log_10 T, α*],
  x: 2.0, position: {page: 8}}
- {id: figure5/alpha-eharm/3, kind: point, value: 0.51, precision: 0.003, row: [α* (E_harm)], column: [log_10 T, α*],
  x: 3.0, position: {page: 8}}
- {id: figure5/alpha-eharm/4, kind: point, value: 0.51, precision: 0.003, row: [α* (E_harm)], column: [log_10 T, α*],
  x: 4.0, position: {page: 8}}
- {id: figure5/alpha-eharm/5, kind: point, value: 0.51, precision: 0.003, row: [α* (E_harm)], column: [log_10 T, α*],
  x: 5.0, position: {page: 8}}
- {id: figure5/alpha-eharm/6, kind: point, value: 0.52, precision: 0.003, row: [α* (E_harm)], column: [log_10 T, α*],
  x: 6.0, position: {page: 8}}
- {id: figure5/alpha-eharm/7, kind: point, value: 0.54, precision: 0.003, row: [α* (E_harm)], column: [log_10 T, α*],
  x: 7.0, position: {page: 8}}
- {id: figure5/alpha-eharm/8, kind: point, value: 0.55, precision: 0.003, row: [α* (E_harm)], column: [log_10 T, α*],
  x: 8.0, position: {page: 8}}
- {id: figure5/alpha-cvar0.99/1, kind: point, value: 0.4, precision: 0.003, row: [α* (CVaR_0.99)], column: [log_10 T,
    α*], x: 1.0, position: {page: 8}}
- {id: figure5/alpha-cvar0.99/2, kind: point, value: 0.55, precision: 0.003, row: [α* (CVaR_0.99)], column: [log_10 T,
    α*], x: 2.0, position: {page: 8}}
- {id: figure5/alpha-cvar0.99/3, kind: point, value: 0.4, precision: 0.003, row: [α* (CVaR_0.99)], column: [log_10 T,
    α*], x: 3.0, position: {page: 8}}
- {id: figure5/alpha-cvar0.99/4, kind: point, value: 0.45, precision: 0.003, row: [α* (CVaR_0.99)], column: [log_10 T,
    α*], x: 4.0, position: {page: 8}}
- {id: figure5/alpha-cvar0.99/5, kind: point, value: 0.55, precision: 0.003, row: [α* (CVaR_0.99)], column: [log_10 T,
    α*], x: 5.0, position: {page: 8}}
- {id: figure5/alpha-cvar0.99/6, kind: point, value: 0.55, precision: 0.003, row: [α* (CVaR_0.99)], column: [log_10 T,
    α*], x: 6.0, position: {page: 8}}
- {id: figure5/alpha-cvar0.99/7, kind: point, value: 0.55, precision: 0.003, row: [α* (CVaR_0.99)], column: [log_10 T,
    α*], x: 7.0, position: {page: 8}}
- {id: figure5/alpha-cvar0.99/8, kind: point, value: 0.55, precision: 0.003, row: [α* (CVaR_0.99)], column: [log_10 T,
    α*], x: 8.0, position: {page: 8}}
- {id: figure6/optimistic/t-1-q-lnormal/0, kind: point, value: 170.2, precision: 0.7, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.0, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/t-1-q-lnormal/0.2, kind: point, value: 66.5, precision: 0.7, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.2, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/t-1-q-lnormal/0.4, kind: point, value: 12.6, precision: 0.7, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.4, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/t-1-q-lnormal/0.6, kind: point, value: 2.9, precision: 0.7, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.6, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/t-1-q-lnormal/0.8, kind: point, value: 4.6, precision: 0.7, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.8, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/t-1-q-lnormal/1, kind: point, value: 8.5, precision: 0.7, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 1.0, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/tq-lcmf/0, kind: point, value: 5.1, precision: 0.7, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.0, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/tq-lcmf/0.2, kind: point, value: 1.1, precision: 0.7, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.2, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/tq-lcmf/0.4, kind: point, value: 0.1, precision: 0.7, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.4, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/tq-lcmf/0.6, kind: point, value: 0.0, precision: 0.7, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.6, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/tq-lcmf/0.8, kind: point, value: 0.0, precision: 0.7, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.8, panel: Optimistic, position: {page: 8}}
- {id: figure6/optimistic/tq-lcmf/1, kind: point, value: 0.1, precision: 0.7, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 1.0, panel: Optimistic, position: {page: 8}}
- {id: figure6/moderate/t-1-q-lnormal/0, kind: point, value: 264.0, precision: 1.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.0, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/t-1-q-lnormal/0.2, kind: point, value: 171.0, precision: 1.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.2, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/t-1-q-lnormal/0.4, kind: point, value: 90.0, precision: 1.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.4, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/t-1-q-lnormal/0.6, kind: point, value: 84.0, precision: 1.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.6, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/t-1-q-lnormal/0.8, kind: point, value: 149.0, precision: 1.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.8, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/t-1-q-lnormal/1, kind: point, value: 273.0, precision: 1.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 1.0, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/tq-lcmf/0, kind: point, value: 63.0, precision: 1.0, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.0, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/tq-lcmf/0.2, kind: point, value: 23.0, precision: 1.0, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.2, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/tq-lcmf/0.4, kind: point, value: 8.0, precision: 1.0, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.4, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/tq-lcmf/0.6, kind: point, value: 6.0, precision: 1.0, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.6, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/tq-lcmf/0.8, kind: point, value: 9.0, precision: 1.0, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 0.8, panel: Moderate, position: {page: 8}}
- {id: figure6/moderate/tq-lcmf/1, kind: point, value: 13.0, precision: 1.0, row: [Tq L_CMF], column: [α, E_harm contribution],
  x: 1.0, panel: Moderate, position: {page: 8}}
- {id: figure6/pessimistic/t-1-q-lnormal/0, kind: point, value: 600.0, precision: 50.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.0, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/t-1-q-lnormal/0.2, kind: point, value: 790.0, precision: 50.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.2, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/t-1-q-lnormal/0.4, kind: point, value: 1540.0, precision: 50.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.4, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/t-1-q-lnormal/0.6, kind: point, value: 3300.0, precision: 50.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.6, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/t-1-q-lnormal/0.8, kind: point, value: 6500.0, precision: 50.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 0.8, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/t-1-q-lnormal/1, kind: point, value: 11550.0, precision: 50.0, row: [T(1 − q)L_normal], column: [
    α, E_harm contribution], x: 1.0, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/tq-lcmf/0, kind: point, value: 400.0, precision: 50.0, row: [Tq L_CMF], column: [α, E_harm
      contribution], x: 0.0, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/tq-lcmf/0.2, kind: point, value: 310.0, precision: 50.0, row: [Tq L_CMF], column: [α, E_harm
      contribution], x: 0.2, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/tq-lcmf/0.4, kind: point, value: 340.0, precision: 50.0, row: [Tq L_CMF], column: [α, E_harm
      contribution], x: 0.4, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/tq-lcmf/0.6, kind: point, value: 490.0, precision: 50.0, row: [Tq L_CMF], column: [α, E_harm
      contribution], x: 0.6, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/tq-lcmf/0.8, kind: point, value: 750.0, precision: 50.0, row: [Tq L_CMF], column: [α, E_harm
      contribution], x: 0.8, panel: Pessimistic, position: {page: 8}}
- {id: figure6/pessimistic/tq-lcmf/1, kind: point, value: 1110.0, precision: 50.0, row: [Tq L_CMF], column: [α, E_harm
      contribution], x: 1.0, panel: Pessimistic, position: {page: 8}}
