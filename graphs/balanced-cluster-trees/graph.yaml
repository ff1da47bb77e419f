format: 1
id: balanced-cluster-trees
title: Binary and non-binary cluster trees of a graph
levels: [guided, open]
details: >-
  Vertices are numbered from 0, and each has an edge. A `graph` is a symmetric NumPy array of weights, with 0 for no
  edge and on the diagonal.


  Algorithms 1 and 2: where they leave a tie, the tree or part with the least vertex comes first. The paper does not
  give the algorithm of Lemma 1, so its parts are supplied.


  Algorithms 3 to 5: `edges` is an array with a row (vertex, vertex, weight) for each edge, and the weights are such that
  there are no ties. Every quantity of a node is taken in the whole graph, not in a reduced one. Algorithm 3 merges only
  siblings that an edge joins, and stops when there are none such, or when u has two children or fewer. Algorithm 4
  never removes a leaf of its tree; when it ends, each such leaf that is directly under u gets a new parent of its own, so
  that all vertices stay at one depth. A ratio of 0 to 0 is 0, and counts like any other. Algorithm 5 never ends early
  on the graphs that are used. Its `tree` is an integer array with a row for each depth from 1 to k, so that the last is
  0, 1, 2 and so on; an entry is the least vertex under that vertex's ancestor at that depth.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy]
  limits: {cpus: 1, memory_mb: 2048, seconds: 300}
experiments:
  tables:
    call: study:tables
    details: >-
      One `method`, in one `half` of Tables 1 to 3: `2-left` is the left half of Table 2. Return the means over `runs`
      graphs of its five columns, in their order `bsize`, `bvol`, `bdep`, `das` and `se`.


      Run r, from 0, takes `rng = numpy.random.default_rng([stream, r])`. One call of `rng.integers` draws the random
      number that the paper describes for each block, in the paper's order; a range written with ± includes both ends.
      Each size is divided by `shrink` and rounded down.
      Vertices are numbered block by block. Then `u = rng.random((n, n))`. A pair i < j is an edge if `u[i, j]` is below
      its probability, and its ε of Appendix E.1 is `u[j, i]` times the largest possible. All four baselines see ε, which breaks
      their ties, and `BBM` does not.


      The tables come from the authors' code, which differs from the text, and these differences are followed here. The
      denominators of the first two columns leave out the leaves. (The third has `ddof=0`.) `CL` ignores the pairs that are
      no edge, and is 0 if all are. The rows of `SL` and `CL` are exchanged: `method` names the definition in Appendix E.1.
      `BBM` takes the true blocks as its parts; then, in place of the sort and the final loop of Algorithm 2, the loop of
      Algorithm 1 is run on the trees T_i, each counting for what it did at the end of its own run. For `L++`, a vertex's
      point is its row in the d unit eigenvectors of the symmetric normalised Laplacian with the least eigenvalues, scaled to
      length 1; the d clusters' similarities are computed once; and the tree keeps the merges of both stages.
    params: {stream: 0, shrink: 1}
    grid:
      - {method: "BBM", half: 1-left, runs: 16, _cells: table1/bbm/biased}
      - {method: "BBM", half: 1-right, runs: 24, _cells: table1/bbm/random}
      - {method: "AL", half: 1-left, runs: 3, _cells: table1/al/biased}
      - {method: "AL", half: 1-right, runs: 24, _cells: table1/al/random}
      - {method: "SL", half: 1-left, runs: 3, _cells: table1/cl/biased}
      - {method: "SL", half: 1-right, runs: 24, _cells: table1/cl/random}
      - {method: "CL", half: 1-left, runs: 3, _cells: table1/sl/biased}
      - {method: "CL", half: 1-right, runs: 24, _cells: table1/sl/random}
      - {method: "L++", half: 1-left, runs: 3, _cells: table1/l-plus-plus/biased}
      - {method: "L++", half: 1-right, runs: 24, _cells: table1/l-plus-plus/random}
      - {method: BBM, half: 2-left, runs: 8, _cells: table2/bbm/p1-p0-0.9-0.2}
      - {method: BBM, half: 2-right, runs: 8, _cells: table2/bbm/p1-p0-0.9-0.01}
      - {method: BBM, half: 3-left, runs: 20, _cells: table3/bbm/block-num-10-p1-p0-0.9-0.01}
      - {method: BBM, half: 3-right, runs: 16, _cells: table3/bbm/block-num-15-p1-p0-0.9-0.005}
    vary: {stream: {integers: [1, 1000000000]}, runs: {integers: [1, 2]}, shrink: {integers: [3, 4]}}
    variants: 1
  nested:
    call: study:recover
    details: >-
      Return {"tree": what Algorithm 5 gives for `edges` and `k`}, but with the least in place of the greatest when it
      chooses a level, as in the authors' code, from which Table 4 comes. The grader passes `edges`: a graph of Appendix E.2 for
      the first vector of Table 4, with slightly perturbed weights. It scores the first three rows against the planted
      levels as `top`, `middle` and `bottom`.
    params: {k: 4}
    given: checks.nested:of_paper
    vary: {generator: "checks.nested:fresh"}
    scorer: checks.nested:score
tasks:
  - id: binary
    title: Binary trees
    details: >-
      A binary `tree` is a list with a row [a, b, size] for each inner node: a < b are the least vertices under its two
      children, and `size` is its number of leaves. The rows are sorted by size, and then by a.
    category: method
    weight: 20
    tasks:
      - id: first
        title: Algorithm 1
        weight: 3
        claims: [algorithm1]
        details: >-
          Return the tree.
        check:
          kind: function
          call: binary:algorithm1
          examples:
            - args: {graph: {$array: [[0.0, 1.0], [1.0, 0.0]]}}
              expect: [[0, 1, 2]]
          draw: {generator: "checks.draws:graph"}
          tolerance: {abs: 0}
      - id: second
        title: Algorithm 2 as printed
        weight: 4
        claims: [algorithm2]
        details: >-
          Return the tree. `blocks` gives each vertex the number of its part.
        check:
          kind: function
          call: binary:algorithm2
          examples:
            - args: {graph: {$array: [[0.0, 1.0], [1.0, 0.0]]}, blocks: {$array: [0, 1]}}
              expect: [[0, 1, 2]]
          draw: {generator: "checks.draws:parted"}
          draws: 8
          tolerance: {abs: 0}
      - id: as-run
        title: Algorithm 2 as it was run
        weight: 3
        details: >-
          Return the tree of `BBM`, as the experiment `tables` describes it, for the parts in `blocks`.
        check:
          kind: function
          call: binary:as_run
          examples:
            - args: {graph: {$array: [[0.0, 1.0], [1.0, 0.0]]}, blocks: {$array: [0, 1]}}
              expect: [[0, 1, 2]]
          draw: {generator: "checks.draws:parted"}
          draws: 8
          tolerance: {abs: 0}
      - id: linkage
        title: Three baselines
        weight: 2
        details: >-
          Return the tree of `AL`, `SL` or `CL`, as the experiment `tables` describes them. The graph is connected, and its weights are used as they are.
        check:
          kind: function
          call: baselines:linkage
          examples:
            - args: {graph: {$array: [[0.0, 1.0], [1.0, 0.0]]}, method: AL}
              expect: [[0, 1, 2]]
          draw: {generator: "checks.draws:linked"}
          draws: 14
          tolerance: {abs: 0}
      - id: plus-plus
        title: The fourth baseline
        weight: 2
        details: >-
          Return the tree of `L++`, as the experiment `tables` describes it. The weights are used as they are.
        check:
          kind: function
          call: baselines:plus_plus
          examples:
            - args: {graph: {$array: [[0.0, 1.0], [1.0, 0.0]]}, d: 2}
              expect: [[0, 1, 2]]
          draw: {generator: "checks.draws:embedded"}
          tolerance: {abs: 0}
      - id: balance
        title: The three indices of Section 5
        weight: 4
        details: >-
          Return them by name, as the experiment `tables` describes them.
        check:
          kind: function
          call: measures:balance
          examples:
            - args: {graph: {$array: [[0.0, 1.0], [1.0, 0.0]]}, tree: [[0, 1, 2]]}
              expect: {bsize: 0, bvol: 0, bdep: 0}
          draw: {generator: "checks.draws:measured"}
          tolerance: {abs: 1e-9, rel: 1e-8}
      - id: costs
        title: The two costs
        weight: 2
        claims: [equation2]
        details: >-
          Return the last two columns of Table 1, by name.
        check:
          kind: function
          call: measures:costs
          examples:
            - args: {graph: {$array: [[0.0, 1.0], [1.0, 0.0]]}, tree: [[0, 1, 2]]}
              expect: {das: 2, se: 1}
          draw: {generator: "checks.draws:measured"}
          tolerance: {abs: 1e-9, rel: 1e-8}
  - id: levels
    title: Non-binary trees
    category: method
    weight: 22
    tasks:
      - id: third
        title: Algorithm 3
        weight: 5
        claims: [algorithm3]
        details: >-
          `children` gives each vertex the number, from 0, of the child of u that holds it, or -1 if it is not under u. Return the merges in their order, each as [a, b], where a < b are the least such numbers in the two siblings.
        check:
          kind: function
          call: levels:algorithm3
          examples:
            - args: {edges: {$array: [[0.0, 1.0, 1.0]]}, children: {$array: [0, 1]}}
              expect: []
          draw: {generator: "checks.draws:triangle"}
          tolerance: {abs: 0}
      - id: fourth
        title: Algorithm 4
        weight: 5
        claims: [algorithm4]
        details: >-
          The tree is what `merges` makes of the children of u, both as for `levels:algorithm3`. Return, for each of those children, the least number of one that ends under the same new parent.
        check:
          kind: function
          call: levels:algorithm4
          examples:
            - args: {edges: {$array: [[0.0, 1.0, 1.0]]}, children: {$array: [0, 1]}, merges: []}
              expect: [0, 1]
          draw: {generator: "checks.draws:stretched"}
          tolerance: {abs: 0}
      - id: scores
        title: What Algorithm 5 maximises
        weight: 5
        claims: [equation1]
        needs: [third, fourth]
        details: >-
          Return that number for each level j of this `tree`, from 0 to its number of rows less 1.
        check:
          kind: function
          call: levels:scores
          examples:
            - args: {edges: {$array: [[0.0, 1.0, 1.0]]}, tree: {$array: [[0, 1]]}}
              expect: [0]
          draw: {generator: "checks.draws:layered"}
          tolerance: {abs: 1e-9, rel: 1e-8}
      - id: fifth
        title: Algorithm 5
        weight: 5
        claims: [algorithm5]
        needs: [third, fourth]
        details: >-
          Return the `tree`. If `least` is true, choose each level as the experiment `nested` does.
        check:
          kind: function
          call: levels:algorithm5
          examples:
            - args: {edges: {$array: [[0.0, 1.0, 1.0]]}, k: 1, least: false}
              expect: [[0, 1]]
          draw: {generator: "checks.draws:tall"}
          draws: 8
          tolerance: {abs: 0}
      - id: height
        title: The t of Algorithm 6
        weight: 2
        claims: [algorithm6]
        details: >-
          `deltas` holds δ_1, δ_2 and so on, and is long enough. Return the t at which the loop ends. A t whose test needs δ_0 is passed over, and the `break` is never reached.
        check:
          kind: function
          call: levels:height
          examples:
            - args: {deltas: {$array: [0.0, 0.0, 0.0, 0.0]}}
              expect: 3
          draw: {generator: "checks.draws:gains"}
          draws: 16
          tolerance: {abs: 0}
  - id: main
    title: Table 1
    details: There are fewer runs than in the paper.
    category: benchmark
    weight: 34
    tasks:
      - id: ours-left
        title: The paper's method, on the left
        weight: 10
        needs: [as-run, balance, costs]
        check:
          kind: metric
          experiment: tables
          at: {method: BBM, half: 1-left}
          expect: &cells {bsize: "{_cells}/bsize", bvol: "{_cells}/bvol", bdep: "{_cells}/bdep", das: "{_cells}/cost-das", se: "{_cells}/cost-se"}
          tolerance: &band {bsize: {rel: 0.2}, bvol: {rel: 0.2}, bdep: {rel: 0.2}, das: {rel: 0.15}, se: {rel: 0.12}}
          variant_tolerance: {rel: 1e-4}
      - id: ours-right
        title: The paper's method, on the right
        weight: 10
        needs: [as-run, balance, costs]
        check:
          kind: metric
          experiment: tables
          at: {method: BBM, half: 1-right}
          expect: *cells
          tolerance: *band
          variant_tolerance: {rel: 1e-4}
      - id: al
        title: The first baseline
        weight: 3.5
        needs: [linkage, balance, costs]
        check:
          kind: metric
          experiment: tables
          at: {method: AL}
          expect: {bsize: "{_cells}/bsize", bvol: "{_cells}/bvol", das: "{_cells}/cost-das", se: "{_cells}/cost-se"}
          tolerance: {bsize: {rel: 0.2}, bvol: {rel: 0.2}, das: {rel: 0.15}, se: {rel: 0.12}}
          variant_tolerance: {rel: 1e-4}
      - id: al-depth
        title: The first baseline's third index, on the right
        weight: 0.5
        needs: [linkage, balance]
        check:
          kind: metric
          experiment: tables
          at: {method: AL, half: 1-right}
          expect: {bdep: "{_cells}/bdep"}
          tolerance: {rel: 0.1}
          variant_tolerance: {rel: 1e-4}
          variants: 3
      - id: sl-cl
        title: The second and third baselines
        weight: 5
        needs: [linkage, balance, costs]
        check:
          kind: metric
          experiment: tables
          at: {method: [SL, CL]}
          expect: *cells
          tolerance: *band
          variant_tolerance: {rel: 1e-4}
      - id: lpp
        title: The last baseline
        weight: 5
        needs: [plus-plus, balance, costs]
        check:
          kind: metric
          experiment: tables
          at: {method: "L++"}
          expect: *cells
          tolerance: *band
          variant_tolerance: {rel: 1e-4}
  - id: further
    title: Further studies
    category: analysis
    weight: 24
    tasks:
      - id: table2
        title: The paper's method in Table 2
        weight: 6
        needs: [as-run, balance, costs]
        check:
          kind: metric
          experiment: tables
          at: {half: [2-left, 2-right]}
          expect: {bsize: "{_cells}/bsize", bdep: "{_cells}/bdep", das: "{_cells}/cost-das", se: "{_cells}/cost-se"}
          tolerance: {bsize: {rel: 0.2}, bdep: {rel: 0.2}, das: {rel: 0.15}, se: {rel: 0.12}}
          variant_tolerance: {rel: 1e-4}
      - id: table3
        title: The paper's method in Table 3
        weight: 6
        needs: [as-run, balance, costs]
        check:
          kind: metric
          experiment: tables
          at: {half: [3-left, 3-right]}
          expect: *cells
          tolerance: *band
          variant_tolerance: {rel: 1e-4}
      - id: table4
        title: The paper's method in Table 4
        weight: 12
        needs: [fifth]
        check:
          kind: metric
          experiment: nested
          expect:
            top: table4/k-4/6.0e-minus-6/k-4/hcse
            middle: table4/k-4/1.5e-minus-3/k-4/hcse
            bottom: table4/k-4/4.5e-minus-2/k-4/hcse
          tolerance: {abs: 0.08}
          variant_tolerance: {abs: 0.002}
waivers:
  - claims: [table1/al/biased/bdep]
    reason: not-reproduced
    obtained: 5.41
    note: Over six graphs. The authors' code leaves the ties of average linkage to the order of the edges, where this graph perturbs the weights.
  - claims: [table2/bbm/p1-p0-0.9-0.01/bvol]
    reason: not-reproduced
    obtained: 0.0808
    note: Over 16 graphs. The printed number repeats the cell to its left.
