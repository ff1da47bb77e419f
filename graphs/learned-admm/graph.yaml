format: 1
id: learned-admm
title: Learned settings for a distributed solver
levels: [guided, open]
details: >-
  Arrays are NumPy arrays. Compute in float64. `problem` is `consensus` or `least-squares`. A set of instances (`data`,
  `train`, `test`) is a dict of `adjacency` (instance, m, m; 0 or 1), `matrices` (instance, m, n, n; the B, which are
  identities in the consensus problem) and `targets` (instance, m, n; the b). m may differ from the paper's. `edges` is
  (instance, m, m), the edge weights, with 0 where there is no edge. A state is a dict of `x`, `y` and `dual` (λ), each
  (instance, m, n). `method` is `global`, `local`, `edge` or `combined`: the four learned rows of Table 1, in order. `combined`
  has node-level step sizes.


  A perceptron is a dict of `w1` (input, hidden), `b1` (hidden), `w2` (hidden) and `b2` (a number), of any hidden width.
  A model's `weights` is a dict of the perceptrons that its method has: `edge`, and `step2`, `step3` and so on, one for
  each iteration that has a learned step size, counting from 1. (Appendix C says "a single network", but its count of
  parameters is of one for each.) The paper leaves these choices open:


  - Subproblems are solved exactly. d counts neighbours, whatever the edge weights.

  - A step-size network's inputs are in the order of Section 4.1's sentences, with the messages in the order of line 5
  of Algorithm 2.2. Their normalisation is over one node's inputs, with no parameters: the divisor is the square root
  of 1e-5 plus the variance.

  - The edge network's inputs for a node are in the order of Appendix C's sentence, and are not normalised. Every variance
  has `ddof` 0. The output's activation comes before anything is summed or averaged.

  - In Equation 7, replace each node's squared distance in the denominator by the mean of that over the instance's nodes.
  The authors' code does so, and it gives results nearer to Table 1. The gradient flows through everything that depends
  on the weights, the networks' inputs included.

  - Training starts from the given `weights`. Update t uses the instances `batches[t]` and the learning rate `rates[t]`.
  The rest is as in Appendix C, with the optimiser's usual constants (0.9, 0.999, and 1e-8 outside the root). Clipping
  is exact: nothing is added to the norm. (PyTorch's `clip_grad_norm_` adds 1e-6, and training magnifies that.)

  - The adaptive baseline starts each node at the default step size, and adjusts it after each iteration, from the Euclidean
  norms of that node's residuals in that iteration. The fixed baseline keeps its α in every iteration.

  - `error` and `consensus` are the two measures of Table 1, both with squared norms. `objective` is the measure of Figure
  2, with the difference's absolute value, and each node's own x in its own f. All are means over the instances.


  The grader passes the instances, and training is much shorter than the paper's. The paper's test set is small and not
  published, so the bands around its numbers are wide. On variants, and where a result is held to the reference, they
  are narrow.
provenance: {written_by: a model, reference: written from the paper}
environment:
  packages: [numpy, scipy, torch]
  limits: {cpus: 1, memory_mb: 2048, seconds: 120}
experiments:
  baselines:
    call: study:baselines
    details: >-
      Run both baselines on `test`, with the hyperparameters that Appendix C reports for `problem`. Return a dict with
      the keys `fixed` and `adaptive`. Each is a dict with the keys `k5`, `k10`, `k20` and `k100`, for that many iterations,
      and each of those is a dict of `error`, `consensus` and `objective`.
    grid:
      problem: [consensus, least-squares]
    given: checks.draws:stated_test
    vary: {generator: 'checks.draws:fresh_test'}
  learned:
    call: study:learned
    details: >-
      `weights` holds a model's first weights under each of the four methods' names. Train each on `train`, with `batches`
      and `rates`, and run it on `test`. Return a dict with those four keys, each laid out as a baseline is in the experiment
      `baselines`. Add the key `fixed` for that baseline, of which only `k10` is read.
    grid:
      problem: [consensus, least-squares]
    given: checks.draws:stated
    vary: {generator: 'checks.draws:fresh'}
    seconds: 300
tasks:
- id: problems
  title: Problems and measures
  category: data
  weight: 6
  tasks:
  - id: instance
    title: A problem instance of Appendix B
    weight: 3
    details: >-
      Return one instance: the three keys of `data`, without the first axis. `graph_uniform` is (attempt, m, m): nodes
      i < j are joined if entry [i, j] is under the edge probability. `matrix_uniform` is (node, attempt, n, n), and gives
      each node's B where the problem has one. Of each, take the first attempt that the paper keeps. `normal` is (m, n),
      standard normal, and gives the b.
    check:
      kind: function
      call: problems:instance
      examples:
      - args:
          problem: consensus
          graph_uniform:
            $array:
            - - [0.0, 0.0]
              - [0.0, 0.0]
          matrix_uniform:
            $array:
            - - - [0.0, 0.0]
                - [0.0, 0.0]
            - - - [0.0, 0.0]
                - [0.0, 0.0]
          normal:
            $array:
            - [0.0, 0.0]
            - [0.0, 0.0]
        expect:
          adjacency:
          - [0.0, 1.0]
          - [1.0, 0.0]
          matrices:
          - - [1.0, 0.0]
            - [0.0, 1.0]
          - - [1.0, 0.0]
            - [0.0, 1.0]
          targets:
          - [0.0, 0.0]
          - [0.0, 0.0]
      draw: {generator: 'checks.draws:uniforms'}
      draws: 6
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: measures
    title: The measures of Table 1 and Figure 2
    weight: 3
    claims: [equation11]
    details: Return the dict of `error`, `consensus` and `objective` for the iterates `x`.
    check:
      kind: function
      call: problems:measures
      examples:
      - args:
          data:
            adjacency:
              $array:
              - - [0.0, 1.0]
                - [1.0, 0.0]
            matrices:
              $array:
              - - - [1.0, 0.0]
                  - [0.0, 1.0]
                - - [1.0, 0.0]
                  - [0.0, 1.0]
            targets:
              $array:
              - - [1.0, 0.0]
                - [-1.0, 0.0]
          x:
            $array:
            - - [0.0, 0.0]
              - [0.0, 0.0]
        expect: {error: 0.0, consensus: 0.0, objective: 0.0}
      draw: {generator: 'checks.draws:solutions'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
- id: solver
  title: The solver and the baselines
  category: method
  weight: 17
  tasks:
  - id: iterate
    title: One iteration of Algorithm 2.2
    weight: 7
    claims: [equation3, equation4, equation6, equation9, equation10, algorithm2.1, algorithm2.2]
    details: Return the next state. `alpha` is (instance, m), each node's own step size. n may be 3 here.
    check:
      kind: function
      call: admm:iterate
      examples:
      - args:
          data:
            adjacency:
              $array:
              - - [0.0, 1.0]
                - [1.0, 0.0]
            matrices:
              $array:
              - - - [1.0, 0.0]
                  - [0.0, 1.0]
                - - [1.0, 0.0]
                  - [0.0, 1.0]
            targets:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
          edges:
            $array:
            - - [0.0, 1.0]
              - [1.0, 0.0]
          state:
            x:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
            y:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
            dual:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
          alpha:
            $array:
            - [1.0, 1.0]
        expect:
          x:
          - - [0.0, 0.0]
            - [0.0, 0.0]
          y:
          - - [0.0, 0.0]
            - [0.0, 0.0]
          dual:
          - - [0.0, 0.0]
            - [0.0, 0.0]
      draw: {generator: 'checks.draws:iteration'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: constant-step
    title: The fixed baseline
    weight: 1
    needs: [iterate]
    details: >-
      Return x after each of the first `iterations` iterations with the step size `alpha`, as (iteration, instance, m,
      n).
    check:
      kind: function
      call: baselines:constant_step
      examples:
      - args:
          data:
            adjacency:
              $array:
              - - [0.0, 1.0]
                - [1.0, 0.0]
            matrices:
              $array:
              - - - [1.0, 0.0]
                  - [0.0, 1.0]
                - - [1.0, 0.0]
                  - [0.0, 1.0]
            targets:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
          alpha: 2.0
          iterations: 1
        expect:
        - - - [0.0, 0.0]
            - [0.0, 0.0]
      draw: {generator: 'checks.draws:constant'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: best-step
    title: The search of the fixed baseline
    weight: 3
    needs: [constant-step, loss]
    details: >-
      Return the α that the search of Appendix C selects, with `data` as the validation set. Ties go to the smallest.
    check:
      kind: function
      call: baselines:best_step
      examples:
      - args:
          data:
            adjacency:
              $array:
              - - [0.0, 1.0]
                - [1.0, 0.0]
            matrices:
              $array:
              - - - [1.0, 0.0]
                  - [0.0, 1.0]
                - - [1.0, 0.0]
                  - [0.0, 1.0]
            targets:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
        expect: 0.001
      cases:
      - args:
          data:
            adjacency:
              $array:
              - - [0.0, 1.0, 0.0, 0.0, 1.0, 1.0]
                - [1.0, 0.0, 0.0, 1.0, 0.0, 1.0]
                - [0.0, 0.0, 0.0, 1.0, 1.0, 1.0]
                - [0.0, 1.0, 1.0, 0.0, 1.0, 1.0]
                - [1.0, 0.0, 1.0, 1.0, 0.0, 1.0]
                - [1.0, 1.0, 1.0, 1.0, 1.0, 0.0]
              - - [0.0, 1.0, 1.0, 1.0, 1.0, 1.0]
                - [1.0, 0.0, 1.0, 1.0, 1.0, 0.0]
                - [1.0, 1.0, 0.0, 1.0, 1.0, 1.0]
                - [1.0, 1.0, 1.0, 0.0, 1.0, 1.0]
                - [1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
                - [1.0, 0.0, 1.0, 1.0, 0.0, 0.0]
              - - [0.0, 1.0, 1.0, 0.0, 0.0, 1.0]
                - [1.0, 0.0, 1.0, 0.0, 1.0, 1.0]
                - [1.0, 1.0, 0.0, 1.0, 0.0, 0.0]
                - [0.0, 0.0, 1.0, 0.0, 1.0, 0.0]
                - [0.0, 1.0, 0.0, 1.0, 0.0, 0.0]
                - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0]
            matrices:
              $array:
              - - - [0.020948474708511355, 0.7322831306505554]
                  - [0.9616650516320112, 0.8948182671758799]
                - - [0.037707057594979276, 0.46189135366533596]
                  - [0.19087768545664918, 0.30330612211083496]
                - - [0.8622777048624316, 0.1273362221577018]
                  - [0.4955601464619711, 0.5474771796059379]
                - - [0.10914212759998232, 0.7326201029699421]
                  - [0.45399208331430163, 0.6201530987172417]
                - - [0.8633695521372937, 0.708434726148698]
                  - [0.7711338712286084, 0.2928158769776442]
                - - [0.4472647330484212, 0.9232025950216839]
                  - [0.3890200184481538, 0.4711904414736334]
              - - - [0.13008066835633236, 0.6691091827717182]
                  - [0.22624781177359354, 0.16452384145713228]
                - - [0.8694550218585537, 0.1769044200904787]
                  - [0.5892402993546644, 0.26617043110791117]
                - - [0.48390940877170907, 0.9173874235864555]
                  - [0.7740696060918075, 0.7677572988487485]
                - - [0.4332905466823401, 0.5741885331958994]
                  - [0.44743622429758945, 0.3321148387834273]
                - - [0.5672629011845808, 0.2892206846885119]
                  - [0.287229730981448, 0.7686950821950589]
                - - [0.9915454694976327, 0.5320054580970641]
                  - [0.0025835635887759834, 0.6014039333823012]
              - - - [0.7558637036604008, 0.18135179414467484]
                  - [0.24291871936160225, 0.20842556954203784]
                - - [0.784185036908595, 0.9310849410419282]
                  - [0.8025302111269813, 0.3838455602223009]
                - - [0.7811028451096586, 0.5458051519571109]
                  - [0.4097119854220458, 0.45638901004443433]
                - - [0.13377116028995617, 0.9717723010056111]
                  - [0.8235136585772058, 0.2085229807780311]
                - - [0.6449142168868106, 0.1052213830494001]
                  - [0.09516779111577822, 0.14655900460563587]
                - - [0.856144633443706, 0.9632089187143751]
                  - [0.11312307050045778, 0.3247540726302097]
            targets:
              $array:
              - - [-12.86588910003021, -11.843740302898226]
                - [-0.611879383290689, -9.586064663361837]
                - [10.700356275748842, 7.424188269086631]
                - [-1.649367060064706, -8.517458121113341]
                - [-5.02610318001434, 2.910732144297534]
                - [0.210380823776658, -2.123224493389998]
              - - [11.72923496952832, -3.4960247700344875]
                - [-1.380482794049329, 5.539615706906847]
                - [2.70785372960019, 10.808259321988867]
                - [-4.923216481006765, -7.786974694305476]
                - [6.578637215609583, 1.2747777529584015]
                - [7.919184461252032, 7.217662560270699]
              - - [7.070121170351941, -9.750795515518792]
                - [-0.9677450778523389, -5.395531409926168]
                - [-4.6696592464714435, 1.2333992418363673]
                - [15.15902293995488, 20.885036098730424]
                - [-8.228571384518, -0.4076764556307289]
                - [-8.049311200559991, -7.7979879229005356]
        expect: 1.314
      draw: {generator: 'checks.draws:validation'}
      draws: 4
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: balance-residuals
    title: The adaptive baseline
    weight: 6
    needs: [iterate]
    claims: [equation12, equation13, equation14]
    details: Return x after each of the first `iterations` iterations, as (iteration, instance, m, n).
    check:
      kind: function
      call: baselines:balance_residuals
      examples:
      - args:
          data:
            adjacency:
              $array:
              - - [0.0, 1.0]
                - [1.0, 0.0]
            matrices:
              $array:
              - - - [1.0, 0.0]
                  - [0.0, 1.0]
                - - [1.0, 0.0]
                  - [0.0, 1.0]
            targets:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
          mu: 3.0
          tau: 1.5
          iterations: 1
        expect:
        - - - [0.0, 0.0]
            - [0.0, 0.0]
      draw: {generator: 'checks.draws:heuristic'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
- id: learning
  title: Section 4
  category: method
  weight: 25
  tasks:
  - id: edge-weights
    title: The edge-level network
    weight: 5
    details: '`weights` is one perceptron. Return `edges`.'
    check:
      kind: function
      call: networks:edge_weights
      examples:
      - args:
          weights:
            w1:
              $array:
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
            b1:
              $array: [0.0]
            w2:
              $array: [0.0]
            b2: -50.0
          adjacency:
            $array:
            - - [0.0, 1.0]
              - [1.0, 0.0]
        expect:
        - - [0.0, 0.0]
          - [0.0, 0.0]
      draw: {generator: 'checks.draws:edge_inputs'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: step-sizes
    title: The graph-level and node-level networks
    weight: 5
    details: '`weights` is one perceptron. Return the step size that each node uses, as (instance, m).'
    check:
      kind: function
      call: networks:step_sizes
      examples:
      - args:
          weights:
            w1:
              $array:
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
              - [0.0]
            b1:
              $array: [0.0]
            w2:
              $array: [0.0]
            b2: -50.0
          edges:
            $array:
            - - [0.0, 1.0]
              - [1.0, 0.0]
          state:
            x:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
            y:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
            dual:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
          method: local
        expect:
        - [0.0, 0.0]
      draw: {generator: 'checks.draws:step_inputs'}
      draws: 8
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: unroll
    title: The unrolled model
    weight: 5
    needs: [iterate, edge-weights, step-sizes]
    claims: [figure1, algorithm1]
    details: >-
      Return x after each of the first `iterations` iterations, as (iteration, instance, m, n). There may be more than
      K.
    check:
      kind: function
      call: learning:unroll
      examples:
      - args:
          weights:
            edge:
              w1:
                $array:
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
              b1:
                $array: [0.0]
              w2:
                $array: [0.0]
              b2: 0.0
          data:
            adjacency:
              $array:
              - - [0.0, 1.0]
                - [1.0, 0.0]
            matrices:
              $array:
              - - - [1.0, 0.0]
                  - [0.0, 1.0]
                - - [1.0, 0.0]
                  - [0.0, 1.0]
            targets:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
          method: edge
          iterations: 1
        expect:
        - - - [0.0, 0.0]
            - [0.0, 0.0]
      draw: {generator: 'checks.draws:unrolling'}
      draws: 8
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: loss
    title: The loss
    weight: 2
    needs: [iterate]
    claims: [equation7]
    details: Return Equation 7, as amended above, where `x` is the output after K iterations.
    check:
      kind: function
      call: learning:loss
      examples:
      - args:
          data:
            adjacency:
              $array:
              - - [0.0, 1.0]
                - [1.0, 0.0]
            matrices:
              $array:
              - - - [1.0, 0.0]
                  - [0.0, 1.0]
                - - [1.0, 0.0]
                  - [0.0, 1.0]
            targets:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
          x:
            $array:
            - - [0.0, 0.0]
              - [0.0, 0.0]
        expect: 0.0
      draw: {generator: 'checks.draws:solutions'}
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: gradient
    title: The loss's gradient
    weight: 4
    needs: [unroll, loss]
    details: Return the gradient of the loss on `data`, laid out as `weights` is.
    check:
      kind: function
      call: learning:gradient
      examples:
      - args:
          weights:
            edge:
              w1:
                $array:
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
              b1:
                $array: [0.0]
              w2:
                $array: [0.0]
              b2: 0.0
          data:
            adjacency:
              $array:
              - - [0.0, 1.0]
                - [1.0, 0.0]
            matrices:
              $array:
              - - - [1.0, 0.0]
                  - [0.0, 1.0]
                - - [1.0, 0.0]
                  - [0.0, 1.0]
            targets:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
          method: edge
        expect:
          edge:
            w1:
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            b1: [0.0]
            w2: [0.0]
            b2: 0.0
      draw: {generator: 'checks.draws:models'}
      draws: 6
      tolerance: {abs: 1.0e-08, rel: 1.0e-06}
  - id: optimise
    title: Training
    weight: 4
    needs: [gradient]
    details: Return the weights after the last update.
    check:
      kind: function
      call: learning:optimise
      examples:
      - args:
          weights:
            edge:
              w1:
                $array:
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
                - [0.0]
              b1:
                $array: [0.0]
              w2:
                $array: [0.0]
              b2: 0.0
          data:
            adjacency:
              $array:
              - - [0.0, 1.0]
                - [1.0, 0.0]
            matrices:
              $array:
              - - - [1.0, 0.0]
                  - [0.0, 1.0]
                - - [1.0, 0.0]
                  - [0.0, 1.0]
            targets:
              $array:
              - - [0.0, 0.0]
                - [0.0, 0.0]
          method: edge
          batches:
            $array:
            - [0]
          rates:
            $array: [0.1]
        expect:
          edge:
            w1:
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            - [0.0]
            b1: [0.0]
            w2: [0.0]
            b2: 0.0
      draw: {generator: 'checks.draws:training'}
      tolerance: {abs: 1.0e-06, rel: 1.0e-05}
- id: consensus
  title: Table 1, the consensus problem
  category: benchmark
  weight: 19.5
  tasks:
  - id: consensus-fixed
    title: Fixed, near the printed numbers
    weight: 1
    needs: [constant-step, measures]
    check:
      kind: metric
      expect: {fixed.k5.error: table1/consensus/fixed/k-5/error, fixed.k5.consensus: table1/consensus/fixed/k-5/consensus,
        fixed.k10.error: table1/consensus/fixed/k-10-train/error}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: baselines
      at: {problem: consensus}
  - id: consensus-fixed-rest
    title: Fixed, the other cells
    weight: 1
    needs: [constant-step, measures]
    check:
      kind: metric
      expect: {fixed.k10.consensus: table1/consensus/fixed/k-10-train/consensus, fixed.k20.error: table1/consensus/fixed/k-20/error,
        fixed.k20.consensus: table1/consensus/fixed/k-20/consensus, fixed.k100.error: table1/consensus/fixed/k-100/error,
        fixed.k100.consensus: table1/consensus/fixed/k-100/consensus}
      against: reference
      why: too-noisy
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: baselines
      at: {problem: consensus}
  - id: consensus-adaptive
    title: Adaptive, near the printed numbers
    weight: 1
    needs: [balance-residuals, measures]
    check:
      kind: metric
      expect: {adaptive.k5.error: table1/consensus/adaptive/k-5/error}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: baselines
      at: {problem: consensus}
  - id: consensus-adaptive-rest
    title: Adaptive, the other cells
    weight: 1
    needs: [balance-residuals, measures]
    check:
      kind: metric
      expect: {adaptive.k5.consensus: table1/consensus/adaptive/k-5/consensus, adaptive.k10.error: table1/consensus/adaptive/k-10-train/error,
        adaptive.k10.consensus: table1/consensus/adaptive/k-10-train/consensus, adaptive.k20.error: table1/consensus/adaptive/k-20/error,
        adaptive.k20.consensus: table1/consensus/adaptive/k-20/consensus, adaptive.k100.error: table1/consensus/adaptive/k-100/error,
        adaptive.k100.consensus: table1/consensus/adaptive/k-100/consensus}
      against: reference
      why: too-noisy
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: baselines
      at: {problem: consensus}
  - id: consensus-global
    title: Global α, near the printed numbers
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {global.k5.error: table1/consensus/global-alpha/k-5/error, global.k10.error: table1/consensus/global-alpha/k-10-train/error,
        global.k10.consensus: table1/consensus/global-alpha/k-10-train/consensus}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: consensus}
  - id: consensus-global-rest
    title: Global α, the other cells
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {global.k5.consensus: table1/consensus/global-alpha/k-5/consensus, global.k20.error: table1/consensus/global-alpha/k-20/error,
        global.k20.consensus: table1/consensus/global-alpha/k-20/consensus, global.k100.error: table1/consensus/global-alpha/k-100/error,
        global.k100.consensus: table1/consensus/global-alpha/k-100/consensus}
      against: reference
      why: over-budget
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: consensus}
  - id: consensus-local
    title: Local α, near the printed numbers
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {local.k5.error: table1/consensus/local-alphai/k-5/error, local.k5.consensus: table1/consensus/local-alphai/k-5/consensus}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: consensus}
  - id: consensus-local-rest
    title: Local α, the other cells
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {local.k10.error: table1/consensus/local-alphai/k-10-train/error, local.k10.consensus: table1/consensus/local-alphai/k-10-train/consensus,
        local.k20.error: table1/consensus/local-alphai/k-20/error, local.k20.consensus: table1/consensus/local-alphai/k-20/consensus,
        local.k100.error: table1/consensus/local-alphai/k-100/error, local.k100.consensus: table1/consensus/local-alphai/k-100/consensus}
      against: reference
      why: over-budget
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: consensus}
  - id: consensus-edge
    title: Weight, near the printed numbers
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {edge.k5.error: table1/consensus/weight-eij/k-5/error, edge.k5.consensus: table1/consensus/weight-eij/k-5/consensus,
        edge.k10.error: table1/consensus/weight-eij/k-10-train/error}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: consensus}
  - id: consensus-edge-rest
    title: Weight, the other cells
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {edge.k10.consensus: table1/consensus/weight-eij/k-10-train/consensus, edge.k20.error: table1/consensus/weight-eij/k-20/error,
        edge.k20.consensus: table1/consensus/weight-eij/k-20/consensus, edge.k100.error: table1/consensus/weight-eij/k-100/error,
        edge.k100.consensus: table1/consensus/weight-eij/k-100/consensus}
      against: reference
      why: over-budget
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: consensus}
  - id: consensus-combined
    title: Combined, near the printed numbers
    weight: 2.5
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {combined.k5.error: table1/consensus/combined/k-5/error}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: consensus}
  - id: consensus-combined-rest
    title: Combined, the other cells
    weight: 2.5
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {combined.k5.consensus: table1/consensus/combined/k-5/consensus, combined.k10.error: table1/consensus/combined/k-10-train/error,
        combined.k10.consensus: table1/consensus/combined/k-10-train/consensus, combined.k20.error: table1/consensus/combined/k-20/error,
        combined.k20.consensus: table1/consensus/combined/k-20/consensus, combined.k100.error: table1/consensus/combined/k-100/error,
        combined.k100.consensus: table1/consensus/combined/k-100/consensus}
      against: reference
      why: over-budget
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: consensus}
- id: least-squares
  title: Table 1, the least-squares problem
  category: benchmark
  weight: 19.5
  tasks:
  - id: least-squares-fixed
    title: Fixed, near the printed numbers
    weight: 1
    needs: [constant-step, measures]
    check:
      kind: metric
      expect: {fixed.k5.error: table1/least-squares/fixed/k-5/error, fixed.k5.consensus: table1/least-squares/fixed/k-5/consensus,
        fixed.k10.error: table1/least-squares/fixed/k-10-train/error, fixed.k10.consensus: table1/least-squares/fixed/k-10-train/consensus}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: baselines
      at: {problem: least-squares}
  - id: least-squares-fixed-rest
    title: Fixed, the other cells
    weight: 1
    needs: [constant-step, measures]
    check:
      kind: metric
      expect: {fixed.k20.error: table1/least-squares/fixed/k-20/error, fixed.k20.consensus: table1/least-squares/fixed/k-20/consensus,
        fixed.k100.error: table1/least-squares/fixed/k-100/error, fixed.k100.consensus: table1/least-squares/fixed/k-100/consensus}
      against: reference
      why: too-noisy
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: baselines
      at: {problem: least-squares}
  - id: least-squares-adaptive
    title: Adaptive, near the printed numbers
    weight: 1
    needs: [balance-residuals, measures]
    check:
      kind: metric
      expect: {adaptive.k5.error: table1/least-squares/adaptive/k-5/error, adaptive.k5.consensus: table1/least-squares/adaptive/k-5/consensus,
        adaptive.k10.error: table1/least-squares/adaptive/k-10-train/error}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: baselines
      at: {problem: least-squares}
  - id: least-squares-adaptive-rest
    title: Adaptive, the other cells
    weight: 1
    needs: [balance-residuals, measures]
    check:
      kind: metric
      expect: {adaptive.k10.consensus: table1/least-squares/adaptive/k-10-train/consensus, adaptive.k20.error: table1/least-squares/adaptive/k-20/error,
        adaptive.k20.consensus: table1/least-squares/adaptive/k-20/consensus, adaptive.k100.error: table1/least-squares/adaptive/k-100/error,
        adaptive.k100.consensus: table1/least-squares/adaptive/k-100/consensus}
      against: reference
      why: too-noisy
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: baselines
      at: {problem: least-squares}
  - id: least-squares-global
    title: Global α, near the printed numbers
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {global.k5.error: table1/least-squares/global-alpha/k-5/error, global.k10.consensus: table1/least-squares/global-alpha/k-10-train/consensus}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: least-squares}
  - id: least-squares-global-rest
    title: Global α, the other cells
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {global.k5.consensus: table1/least-squares/global-alpha/k-5/consensus, global.k10.error: table1/least-squares/global-alpha/k-10-train/error,
        global.k20.error: table1/least-squares/global-alpha/k-20/error, global.k20.consensus: table1/least-squares/global-alpha/k-20/consensus,
        global.k100.error: table1/least-squares/global-alpha/k-100/error, global.k100.consensus: table1/least-squares/global-alpha/k-100/consensus}
      against: reference
      why: over-budget
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: least-squares}
  - id: least-squares-local
    title: Local α, near the printed numbers
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {local.k5.error: table1/least-squares/local-alphai/k-5/error, local.k5.consensus: table1/least-squares/local-alphai/k-5/consensus,
        local.k10.error: table1/least-squares/local-alphai/k-10-train/error, local.k10.consensus: table1/least-squares/local-alphai/k-10-train/consensus}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: least-squares}
  - id: least-squares-local-rest
    title: Local α, the other cells
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {local.k20.error: table1/least-squares/local-alphai/k-20/error, local.k20.consensus: table1/least-squares/local-alphai/k-20/consensus,
        local.k100.error: table1/least-squares/local-alphai/k-100/error, local.k100.consensus: table1/least-squares/local-alphai/k-100/consensus}
      against: reference
      why: over-budget
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: least-squares}
  - id: least-squares-edge
    title: Weight, near the printed numbers
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {edge.k5.error: table1/least-squares/weight-eij/k-5/error, edge.k10.error: table1/least-squares/weight-eij/k-10-train/error,
        edge.k10.consensus: table1/least-squares/weight-eij/k-10-train/consensus}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: least-squares}
  - id: least-squares-edge-rest
    title: Weight, the other cells
    weight: 1.75
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {edge.k5.consensus: table1/least-squares/weight-eij/k-5/consensus, edge.k20.error: table1/least-squares/weight-eij/k-20/error,
        edge.k20.consensus: table1/least-squares/weight-eij/k-20/consensus, edge.k100.error: table1/least-squares/weight-eij/k-100/error,
        edge.k100.consensus: table1/least-squares/weight-eij/k-100/consensus}
      against: reference
      why: over-budget
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: least-squares}
  - id: least-squares-combined
    title: Combined, near the printed numbers
    weight: 2.5
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {combined.k5.error: table1/least-squares/combined/k-5/error, combined.k5.consensus: table1/least-squares/combined/k-5/consensus}
      tolerance: {rel: 0.25}
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: least-squares}
  - id: least-squares-combined-rest
    title: Combined, the other cells
    weight: 2.5
    needs: [optimise, measures]
    check:
      kind: metric
      expect: {combined.k10.error: table1/least-squares/combined/k-10-train/error, combined.k10.consensus: table1/least-squares/combined/k-10-train/consensus,
        combined.k20.error: table1/least-squares/combined/k-20/error, combined.k20.consensus: table1/least-squares/combined/k-20/consensus,
        combined.k100.error: table1/least-squares/combined/k-100/error, combined.k100.consensus: table1/least-squares/combined/k-100/consensus}
      against: reference
      why: over-budget
      tolerance: {rel: 0.002, abs: 1.0e-06}
      experiment: learned
      at: {problem: least-squares}
- id: conclusions
  title: Conclusions
  category: analysis
  weight: 12
  tasks:
  - id: objective-order
    title: The order of the curves of Figure 2 after the trained iterations
    weight: 6
    needs: [optimise, constant-step, measures]
    claims: [figure2]
    check:
      kind: comparison
      experiment: learned
      ascending: [combined.k10.objective, local.k10.objective, fixed.k10.objective]
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
  - id: error-order
    title: The order of the errors that Section 5.2 states
    weight: 6
    needs: [optimise, constant-step, measures]
    claims: [text/order]
    check:
      kind: comparison
      experiment: learned
      ascending: [combined.k10.error, global.k10.error, edge.k10.error, fixed.k10.error]
      variant_tolerance: {rel: 0.002, abs: 1.0e-06}
