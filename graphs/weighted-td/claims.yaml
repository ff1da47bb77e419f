format: 1
sources:
- kind: graph
  name: lc-etd
  title: Loosely consistent emphatic TD learning
  digest: eff06fd4ed004189b0c1234e06b128e54e5b17f5bf822d1e091fb151584fed3d
- kind: graph
  name: matrix-weighted-causal
  title: Matrix weighted estimators of a causal effect
  digest: 85ec5bd04eef02a763c525cf1cb3a5c36c6240f0410db91d86d0461f4306ea83
claims:
- {id: emphatic.equation1, kind: equation, position: {page: 3}}
- {id: emphatic.equation2, kind: equation, position: {page: 3}}
- {id: emphatic.equation3, kind: equation, position: {page: 3}}
- {id: emphatic.equation4, kind: equation, position: {page: 3}}
- {id: emphatic.equation5, kind: equation, position: {page: 4}}
- {id: emphatic.equation6, kind: equation, position: {page: 4}}
- {id: emphatic.equation7, kind: equation, position: {page: 4}}
- {id: emphatic.equation10, kind: equation, position: {page: 6}}
- {id: emphatic.equation11, kind: equation, position: {page: 6}}
- {id: emphatic.equation12, kind: equation, position: {page: 6}}
- {id: causal.equation13, kind: equation, position: {page: 5}}
