format: 1
sources:
- kind: paper
  name: ug.pdf
  title: 'The data geometry of masking diffusion: Certified-optimal schedules via unmasking growth complexity'
  sha256: 3921bee0c3f5acab91362e00712f481e0a015d7cca2f193c364a4fd3ed6a38bb
  reader: pdf/4
claims:
- {id: equation1a, kind: equation, position: {page: 4}}
- {id: equation1b, kind: equation, position: {page: 4}}
- {id: equation2a, kind: equation, position: {page: 4}}
- {id: equation2b, kind: equation, position: {page: 4}}
- {id: equation2c, kind: equation, position: {page: 4}}
- {id: equation3, kind: equation, position: {page: 4}}
- {id: equation4, kind: equation, position: {page: 5}}
- {id: equation5a, kind: equation, position: {page: 5}}
- {id: equation5b, kind: equation, position: {page: 5}}
- {id: equation6, kind: equation, position: {page: 5}}
- {id: figure1, kind: figure, position: {page: 6}}
- {id: figure2, kind: figure, position: {page: 7}}
- {id: figure3, kind: figure, position: {page: 8}}
- {id: equation7a, kind: equation, position: {page: 8}}
- {id: equation7b, kind: equation, position: {page: 8}}
- {id: figure4, kind: figure, position: {page: 9}}
- {id: equation8, kind: equation, position: {page: 9}}
- {id: equation9a, kind: equation, position: {page: 10}}
- {id: equation9b, kind: equation, position: {page: 10}}
- {id: equation10, kind: equation, position: {page: 10}}
- {id: equation11a, kind: equation, position: {page: 10}}
- {id: equation11b, kind: equation, position: {page: 10}}
- {id: equation12a, kind: equation, position: {page: 10}}
- {id: equation12b, kind: equation, position: {page: 10}}
- {id: equation13, kind: equation, position: {page: 10}}
- {id: equation14a, kind: equation, position: {page: 11}}
- {id: equation14b, kind: equation, position: {page: 11}}
- {id: equation15a, kind: equation, position: {page: 11}}
- {id: equation15b, kind: equation, position: {page: 11}}
- {id: equation16a, kind: equation, position: {page: 11}}
- {id: equation16b, kind: equation, position: {page: 11}}
- {id: equation18, kind: equation, position: {page: 12}}
- {id: equation19, kind: equation, position: {page: 12}}
- {id: equation20, kind: equation, position: {page: 13}}
- {id: equation23, kind: equation, position: {page: 14}}
- {id: figure5, kind: figure, position: {page: 14}}
- {id: equation24a, kind: equation, position: {page: 15}}
- {id: equation24b, kind: equation, position: {page: 15}}
- {id: equation25, kind: equation, position: {page: 15}}
- {id: equation26a, kind: equation, position: {page: 15}}
- {id: equation26b, kind: equation, position: {page: 15}}
- {id: equation27, kind: equation, position: {page: 16}}
- {id: equation29, kind: equation, position: {page: 16}}
- {id: equation30a, kind: equation, position: {page: 17}}
- {id: equation30b, kind: equation, position: {page: 17}}
- {id: equation32a, kind: equation, position: {page: 17}}
- {id: equation32b, kind: equation, position: {page: 17}}
- {id: equation32c, kind: equation, position: {page: 18}}
- {id: equation33a, kind: equation, position: {page: 18}}
- {id: equation33b, kind: equation, position: {page: 18}}
- {id: equation33c, kind: equation, position: {page: 18}}
- {id: equation35, kind: equation, position: {page: 19}}
- {id: equation36a, kind: equation, position: {page: 19}}
- {id: equation36b, kind: equation, position: {page: 19}}
- {id: equation38, kind: equation, position: {page: 20}}
- {id: equation39a, kind: equation, position: {page: 20}}
- {id: equation39b, kind: equation, position: {page: 20}}
- {id: equation40a, kind: equation, position: {page: 21}}
- {id: equation40b, kind: equation, position: {page: 21}}
- {id: equation42, kind: equation, position: {page: 22}}
- {id: figure6, kind: figure, position: {page: 22}}
- {id: equation44, kind: equation, position: {page: 23}}
- {id: equation45, kind: equation, position: {page: 23}}
- {id: equation47, kind: equation, position: {page: 23}}
- {id: equation48, kind: equation, position: {page: 24}}
- {id: equation50a, kind: equation, position: {page: 25}}
- {id: equation50b, kind: equation, position: {page: 25}}
- {id: equation51a, kind: equation, position: {page: 25}}
- {id: equation51b, kind: equation, position: {page: 26}}
- {id: equation51c, kind: equation, position: {page: 26}}
- {id: equation52a, kind: equation, position: {page: 26}}
- {id: equation52b, kind: equation, position: {page: 27}}
- {id: equation54a, kind: equation, position: {page: 28}}
- {id: equation54b, kind: equation, position: {page: 28}}
- {id: equation54c, kind: equation, position: {page: 28}}
- {id: equation54d, kind: equation, position: {page: 28}}
- {id: equation55a, kind: equation, position: {page: 28}}
- {id: equation55b, kind: equation, position: {page: 29}}
- {id: equation55c, kind: equation, position: {page: 29}}
- {id: equation55d, kind: equation, position: {page: 29}}
- {id: equation56, kind: equation, position: {page: 30}}
- {id: equation57, kind: equation, position: {page: 30}}
- {id: equation58, kind: equation, position: {page: 31}}
- {id: equation59a, kind: equation, position: {page: 31}}
- {id: equation59b, kind: equation, position: {page: 31}}
- {id: equation59c, kind: equation, position: {page: 31}}
- {id: equation59d, kind: equation, position: {page: 32}}
- id: equation60
  kind: equation
  part: appendix
  position: {page: 36}
- id: equation61a
  kind: equation
  part: appendix
  position: {page: 36}
- id: equation61b
  kind: equation
  part: appendix
  position: {page: 36}
- id: equation61c
  kind: equation
  part: appendix
  position: {page: 36}
- id: equation63
  kind: equation
  part: appendix
  position: {page: 37}
- id: equation64
  kind: equation
  part: appendix
  position: {page: 38}
- id: equation65a
  kind: equation
  part: appendix
  position: {page: 38}
- id: equation65b
  kind: equation
  part: appendix
  position: {page: 38}
- id: equation66
  kind: equation
  part: appendix
  position: {page: 39}
- id: equation66-2
  kind: equation
  part: appendix
  position: {page: 39}
- id: equation67
  kind: equation
  part: appendix
  position: {page: 40}
- id: equation68
  kind: equation
  part: appendix
  position: {page: 40}
- id: equation69a
  kind: equation
  part: appendix
  position: {page: 40}
- id: equation69b
  kind: equation
  part: appendix
  position: {page: 40}
- id: equation69c
  kind: equation
  part: appendix
  position: {page: 40}
- id: equation70a
  kind: equation
  part: appendix
  position: {page: 41}
- id: equation70b
  kind: equation
  part: appendix
  position: {page: 41}
- id: equation71a
  kind: equation
  part: appendix
  position: {page: 42}
- id: equation71b
  kind: equation
  part: appendix
  position: {page: 42}
- id: equation72a
  kind: equation
  part: appendix
  position: {page: 42}
- id: equation72b
  kind: equation
  part: appendix
  position: {page: 42}
- id: equation72c
  kind: equation
  part: appendix
  position: {page: 42}
- id: equation72d
  kind: equation
  part: appendix
  position: {page: 42}
- id: equation72e
  kind: equation
  part: appendix
  position: {page: 42}
- id: equation72f
  kind: equation
  part: appendix
  position: {page: 42}
- id: equation73a
  kind: equation
  part: appendix
  position: {page: 43}
- id: equation73b
  kind: equation
  part: appendix
  position: {page: 43}
- id: equation74a
  kind: equation
  part: appendix
  position: {page: 43}
- id: equation74b
  kind: equation
  part: appendix
  position: {page: 43}
- id: equation74c
  kind: equation
  part: appendix
  position: {page: 43}
- id: equation75
  kind: equation
  part: appendix
  position: {page: 44}
- id: equation76
  kind: equation
  part: appendix
  position: {page: 45}
- id: setting/v
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [V]
  position: {page: 6}
- id: setting/v-2
  kind: hyperparameter
  printed: '0'
  value: 0.0
  precision: 1.0
  row: [V]
  position: {page: 6}
- id: setting/i
  kind: hyperparameter
  printed: '1'
  value: 1.0
  precision: 1.0
  row: [i]
  position: {page: 6}
- id: setting/l
  kind: hyperparameter
  printed: '2'
  value: 2.0
  precision: 1.0
  row: [L]
  position: {page: 7}
- id: setting/l-2
  kind: hyperparameter
  printed: '4'
  value: 4.0
  precision: 1.0
  row: [L]
  position: {page: 7}
- id: setting/d
  kind: hyperparameter
  printed: '32776'
  value: 32776.0
  precision: 1.0
  row: [d]
  position: {page: 7}
- id: setting/d-2
  kind: hyperparameter
  printed: '34952'
  value: 34952.0
  precision: 1.0
  row: [d]
  position: {page: 7}
- {id: figure1/a/red-line/minus-6, kind: point, value: 0.0439, precision: 0.0008, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -6.0, panel: '(a): Noisy bit (η = 0.01)', position: {page: 6}}
- {id: figure1/a/red-line/minus-4, kind: point, value: 0.3577, precision: 0.0008, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -4.0, panel: '(a): Noisy bit (η = 0.01)', position: {page: 6}}
- {id: figure1/a/red-line/minus-2, kind: point, value: 0.0001, precision: 0.0008, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -2.0, panel: '(a): Noisy bit (η = 0.01)', position: {page: 6}}
- {id: figure1/a/red-line/0, kind: point, value: 0.0, precision: 0.0008, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(a): Noisy bit (η = 0.01)', position: {page: 6}}
- {id: figure1/a/red-line/2, kind: point, value: 0.0, precision: 0.0008, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 2.0, panel: '(a): Noisy bit (η = 0.01)', position: {page: 6}}
- {id: figure1/a/red-line/4, kind: point, value: 0.0, precision: 0.0008, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 4.0, panel: '(a): Noisy bit (η = 0.01)', position: {page: 6}}
- {id: figure1/b/red-line/minus-6, kind: point, value: 0.0012, precision: 0.0008, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -6.0, panel: '(b): Noisy bit (η = 0.30)', position: {page: 6}}
- {id: figure1/b/red-line/minus-4, kind: point, value: 0.0401, precision: 0.0008, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -4.0, panel: '(b): Noisy bit (η = 0.30)', position: {page: 6}}
- {id: figure1/b/red-line/minus-2, kind: point, value: 0.257, precision: 0.0008, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -2.0, panel: '(b): Noisy bit (η = 0.30)', position: {page: 6}}
- {id: figure1/b/red-line/0, kind: point, value: 0.0123, precision: 0.0008, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(b): Noisy bit (η = 0.30)', position: {page: 6}}
- {id: figure1/b/red-line/2, kind: point, value: 0.0, precision: 0.0008, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 2.0, panel: '(b): Noisy bit (η = 0.30)', position: {page: 6}}
- {id: figure1/b/red-line/4, kind: point, value: 0.0, precision: 0.0008, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 4.0, panel: '(b): Noisy bit (η = 0.30)', position: {page: 6}}
- {id: figure1/c/red-line/minus-6, kind: point, value: 0.0001, precision: 0.0008, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -6.0, panel: '(c): Noisy bit (η = 0.45)', position: {page: 6}}
- {id: figure1/c/red-line/minus-4, kind: point, value: 0.0003, precision: 0.0008, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -4.0, panel: '(c): Noisy bit (η = 0.45)', position: {page: 6}}
- {id: figure1/c/red-line/minus-2, kind: point, value: 0.007, precision: 0.0008, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -2.0, panel: '(c): Noisy bit (η = 0.45)', position: {page: 6}}
- {id: figure1/c/red-line/0, kind: point, value: 0.0225, precision: 0.0008, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(c): Noisy bit (η = 0.45)', position: {page: 6}}
- {id: figure1/c/red-line/2, kind: point, value: 0.0026, precision: 0.0008, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 2.0, panel: '(c): Noisy bit (η = 0.45)', position: {page: 6}}
- {id: figure1/c/red-line/4, kind: point, value: 0.0001, precision: 0.0008, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 4.0, panel: '(c): Noisy bit (η = 0.45)', position: {page: 6}}
- {id: figure2/a/red-line/minus-2, kind: point, value: 0.3, precision: 0.02, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -2.0, panel: '(a): Discrete mixture (d = 32)', position: {page: 7}}
- {id: figure2/a/red-line/minus-1, kind: point, value: 2.4, precision: 0.02, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -1.0, panel: '(a): Discrete mixture (d = 32)', position: {page: 7}}
- {id: figure2/a/red-line/0, kind: point, value: 0.92, precision: 0.02, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(a): Discrete mixture (d = 32)', position: {page: 7}}
- {id: figure2/a/red-line/1, kind: point, value: 0.04, precision: 0.02, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 1.0, panel: '(a): Discrete mixture (d = 32)', position: {page: 7}}
- {id: figure2/b/red-line/minus-2, kind: point, value: 0.24, precision: 0.02, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -2.0, panel: '(b): Discrete mixture (d = 48)', position: {page: 7}}
- {id: figure2/b/red-line/minus-1, kind: point, value: 4.58, precision: 0.02, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -1.0, panel: '(b): Discrete mixture (d = 48)', position: {page: 7}}
- {id: figure2/b/red-line/0, kind: point, value: 0.96, precision: 0.02, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(b): Discrete mixture (d = 48)', position: {page: 7}}
- {id: figure2/b/red-line/1, kind: point, value: 0.0, precision: 0.02, row: ['[red line]'], column: [Log reveal odds λ,
    UGC density q(λ)], x: 1.0, panel: '(b): Discrete mixture (d = 48)', position: {page: 7}}
- {id: figure2/c/red-line/minus-2, kind: point, value: 0.14, precision: 0.02, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -2.0, panel: '(c): Discrete mixture (d = 64)', position: {page: 7}}
- {id: figure2/c/red-line/minus-1, kind: point, value: 7.43, precision: 0.02, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -1.0, panel: '(c): Discrete mixture (d = 64)', position: {page: 7}}
- {id: figure2/c/red-line/0, kind: point, value: 0.89, precision: 0.02, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(c): Discrete mixture (d = 64)', position: {page: 7}}
- {id: figure2/c/red-line/1, kind: point, value: 0.01, precision: 0.02, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 1.0, panel: '(c): Discrete mixture (d = 64)', position: {page: 7}}
- {id: figure3/b/red-line/minus-12, kind: point, value: 0.023, precision: 0.001, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -12.0, panel: '(b): Prototype hierarchy (L = 2)', position: {page: 8}}
- {id: figure3/b/red-line/minus-8, kind: point, value: 0.002, precision: 0.001, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -8.0, panel: '(b): Prototype hierarchy (L = 2)', position: {page: 8}}
- {id: figure3/b/red-line/minus-4, kind: point, value: 0.011, precision: 0.001, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -4.0, panel: '(b): Prototype hierarchy (L = 2)', position: {page: 8}}
- {id: figure3/b/red-line/0, kind: point, value: 0.038, precision: 0.001, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(b): Prototype hierarchy (L = 2)', position: {page: 8}}
- {id: figure3/b/red-line/2.5, kind: point, value: 0.0, precision: 0.001, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 2.5, panel: '(b): Prototype hierarchy (L = 2)', position: {page: 8}}
- {id: figure3/d/red-line/minus-12, kind: point, value: 0.023, precision: 0.001, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -12.0, panel: '(d): Prototype hierarchy (L = 4)', position: {page: 8}}
- {id: figure3/d/red-line/minus-8, kind: point, value: 0.167, precision: 0.001, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -8.0, panel: '(d): Prototype hierarchy (L = 4)', position: {page: 8}}
- {id: figure3/d/red-line/minus-4, kind: point, value: 0.368, precision: 0.001, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -4.0, panel: '(d): Prototype hierarchy (L = 4)', position: {page: 8}}
- {id: figure3/d/red-line/0, kind: point, value: 0.038, precision: 0.001, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(d): Prototype hierarchy (L = 4)', position: {page: 8}}
- {id: figure3/d/red-line/2.5, kind: point, value: 0.0, precision: 0.001, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 2.5, panel: '(d): Prototype hierarchy (L = 4)', position: {page: 8}}
- {id: figure4/a/q-lambda/minus-4, kind: point, value: 0.005, precision: 0.006, row: [� q(λ)], column: [Log reveal odds
      λ, Square-root UGC density], x: -4.0, panel: (a), position: {page: 9}}
- {id: figure4/a/q-lambda/minus-2, kind: point, value: 0.379, precision: 0.006, row: [� q(λ)], column: [Log reveal odds
      λ, Square-root UGC density], x: -2.0, panel: (a), position: {page: 9}}
- {id: figure4/a/q-lambda/0, kind: point, value: 0.948, precision: 0.006, row: [� q(λ)], column: [Log reveal odds λ, Square-root
      UGC density], x: 0.0, panel: (a), position: {page: 9}}
- {id: figure4/a/q-lambda/2, kind: point, value: 0.001, precision: 0.006, row: [� q(λ)], column: [Log reveal odds λ, Square-root
      UGC density], x: 2.0, panel: (a), position: {page: 9}}
- {id: figure4/a/q-lambda/4, kind: point, value: 0.0, precision: 0.006, row: [� q(λ)], column: [Log reveal odds λ, Square-root
      UGC density], x: 4.0, panel: (a), position: {page: 9}}
- {id: figure4/a/q-lambda/4.14, kind: point, value: 0.0, precision: 0.006, row: [� q(λ)], column: [Log reveal odds λ,
    Square-root UGC density], x: 4.14, panel: (a), position: {page: 9}}
- {id: figure4/a/single-block/minus-4, kind: point, value: 0.973, precision: 0.006, row: [Single block], column: [Log
      reveal odds λ, Square-root UGC density], x: -4.0, panel: (a), position: {page: 9}}
- {id: figure4/a/single-block/minus-2, kind: point, value: 0.973, precision: 0.006, row: [Single block], column: [Log
      reveal odds λ, Square-root UGC density], x: -2.0, panel: (a), position: {page: 9}}
- {id: figure4/a/single-block/0, kind: point, value: 0.973, precision: 0.006, row: [Single block], column: [Log reveal
      odds λ, Square-root UGC density], x: 0.0, panel: (a), position: {page: 9}}
- {id: figure4/a/single-block/2, kind: point, value: 0.973, precision: 0.006, row: [Single block], column: [Log reveal
      odds λ, Square-root UGC density], x: 2.0, panel: (a), position: {page: 9}}
- {id: figure4/a/single-block/4, kind: point, value: 0.973, precision: 0.006, row: [Single block], column: [Log reveal
      odds λ, Square-root UGC density], x: 4.0, panel: (a), position: {page: 9}}
- {id: figure4/b/q-lambda/minus-4, kind: point, value: 0.005, precision: 0.006, row: [� q(λ)], column: [Log reveal odds
      λ, Square-root UGC density], x: -4.0, panel: (b), position: {page: 9}}
- {id: figure4/b/q-lambda/minus-2, kind: point, value: 0.379, precision: 0.006, row: [� q(λ)], column: [Log reveal odds
      λ, Square-root UGC density], x: -2.0, panel: (b), position: {page: 9}}
- {id: figure4/b/q-lambda/0, kind: point, value: 0.948, precision: 0.006, row: [� q(λ)], column: [Log reveal odds λ, Square-root
      UGC density], x: 0.0, panel: (b), position: {page: 9}}
- {id: figure4/b/q-lambda/2, kind: point, value: 0.001, precision: 0.006, row: [� q(λ)], column: [Log reveal odds λ, Square-root
      UGC density], x: 2.0, panel: (b), position: {page: 9}}
- {id: figure4/b/q-lambda/4, kind: point, value: 0.0, precision: 0.006, row: [� q(λ)], column: [Log reveal odds λ, Square-root
      UGC density], x: 4.0, panel: (b), position: {page: 9}}
- {id: figure4/b/q-lambda/4.14, kind: point, value: 0.0, precision: 0.006, row: [� q(λ)], column: [Log reveal odds λ,
    Square-root UGC density], x: 4.14, panel: (b), position: {page: 9}}
- {id: figure4/b/k-3-partition/minus-4, kind: point, value: 0.145, precision: 0.006, row: [K = 3 partition], column: [
    Log reveal odds λ, Square-root UGC density], x: -4.0, panel: (b), position: {page: 9}}
- {id: figure4/b/k-3-partition/minus-2, kind: point, value: 0.145, precision: 0.006, row: [K = 3 partition], column: [
    Log reveal odds λ, Square-root UGC density], x: -2.0, panel: (b), position: {page: 9}}
- {id: figure4/b/k-3-partition/0, kind: point, value: 1.874, precision: 0.006, row: [K = 3 partition], column: [Log reveal
      odds λ, Square-root UGC density], x: 0.0, panel: (b), position: {page: 9}}
- {id: figure4/b/k-3-partition/2, kind: point, value: 0.1, precision: 0.006, row: [K = 3 partition], column: [Log reveal
      odds λ, Square-root UGC density], x: 2.0, panel: (b), position: {page: 9}}
- {id: figure4/b/k-3-partition/4, kind: point, value: 0.1, precision: 0.006, row: [K = 3 partition], column: [Log reveal
      odds λ, Square-root UGC density], x: 4.0, panel: (b), position: {page: 9}}
- {id: figure4/b/k-3-partition/4.14, kind: point, value: 0.1, precision: 0.006, row: [K = 3 partition], column: [Log reveal
      odds λ, Square-root UGC density], x: 4.14, panel: (b), position: {page: 9}}
- {id: figure5/a/red-line/minus-8, kind: point, value: 0.0003, precision: 0.0007, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -8.0, panel: '(a): Repeated common bit (d = 64)', position: {page: 14}}
- {id: figure5/a/red-line/minus-4, kind: point, value: 0.2817, precision: 0.0007, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -4.0, panel: '(a): Repeated common bit (d = 64)', position: {page: 14}}
- {id: figure5/a/red-line/0, kind: point, value: 0.0, precision: 0.0007, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(a): Repeated common bit (d = 64)', position: {page: 14}}
- {id: figure5/a/red-line/4, kind: point, value: 0.0, precision: 0.0007, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 4.0, panel: '(a): Repeated common bit (d = 64)', position: {page: 14}}
- {id: figure5/a/red-line/8, kind: point, value: 0.0, precision: 0.0007, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 8.0, panel: '(a): Repeated common bit (d = 64)', position: {page: 14}}
- {id: figure5/b/red-line/minus-8, kind: point, value: 0.0, precision: 0.0007, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -8.0, panel: '(b): Global parity (d = 64)', position: {page: 14}}
- {id: figure5/b/red-line/minus-4, kind: point, value: 0.0001, precision: 0.0007, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -4.0, panel: '(b): Global parity (d = 64)', position: {page: 14}}
- {id: figure5/b/red-line/0, kind: point, value: 0.0002, precision: 0.0007, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: '(b): Global parity (d = 64)', position: {page: 14}}
- {id: figure5/b/red-line/4, kind: point, value: 0.2829, precision: 0.0007, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 4.0, panel: '(b): Global parity (d = 64)', position: {page: 14}}
- {id: figure5/b/red-line/8, kind: point, value: 0.0003, precision: 0.0007, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 8.0, panel: '(b): Global parity (d = 64)', position: {page: 14}}
- {id: figure6/a/red-line/minus-2, kind: point, value: 0.0, precision: 0.03, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -2.0, panel: (a), position: {page: 22}}
- {id: figure6/a/red-line/0, kind: point, value: 0.01, precision: 0.03, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: (a), position: {page: 22}}
- {id: figure6/a/red-line/2, kind: point, value: 1.35, precision: 0.03, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 2.0, panel: (a), position: {page: 22}}
- {id: figure6/a/red-line/3, kind: point, value: 0.01, precision: 0.03, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 3.0, panel: (a), position: {page: 22}}
- {id: figure6/b/red-line/minus-2, kind: point, value: 0.01, precision: 0.03, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -2.0, panel: (b), position: {page: 22}}
- {id: figure6/b/red-line/0, kind: point, value: 15.37, precision: 0.03, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: (b), position: {page: 22}}
- {id: figure6/b/red-line/2, kind: point, value: 0.0, precision: 0.03, row: ['[red line]'], column: [Log reveal odds λ,
    UGC density q(λ)], x: 2.0, panel: (b), position: {page: 22}}
- {id: figure6/b/red-line/3, kind: point, value: 0.0, precision: 0.03, row: ['[red line]'], column: [Log reveal odds λ,
    UGC density q(λ)], x: 3.0, panel: (b), position: {page: 22}}
- {id: figure6/c/red-line/minus-2, kind: point, value: 1.35, precision: 0.03, row: ['[red line]'], column: [Log reveal
      odds λ, UGC density q(λ)], x: -2.0, panel: (c), position: {page: 22}}
- {id: figure6/c/red-line/0, kind: point, value: 0.01, precision: 0.03, row: ['[red line]'], column: [Log reveal odds
      λ, UGC density q(λ)], x: 0.0, panel: (c), position: {page: 22}}
- {id: figure6/c/red-line/2, kind: point, value: 0.0, precision: 0.03, row: ['[red line]'], column: [Log reveal odds λ,
    UGC density q(λ)], x: 2.0, panel: (c), position: {page: 22}}
- {id: figure6/c/red-line/3, kind: point, value: 0.0, precision: 0.03, row: ['[red line]'], column: [Log reveal odds λ,
    UGC density q(λ)], x: 3.0, panel: (c), position: {page: 22}}
amendments:
- {action: add, claim: figure1/a/ratio, kind: number, printed: '4.51', value: 4.51, precision: 0.01, position: {page: 6}, reason: A result in the caption.}
- {action: add, claim: figure1/b/ratio, kind: number, printed: '2.16', value: 2.16, precision: 0.01, position: {page: 6}, reason: A result in the caption.}
- {action: add, claim: figure1/c/ratio, kind: number, printed: '1.65', value: 1.65, precision: 0.01, position: {page: 6}, reason: A result in the caption.}
- {action: add, claim: figure2/a/ratio, kind: number, printed: '2.19', value: 2.19, precision: 0.01, position: {page: 7}, reason: A result in the caption.}
- {action: add, claim: figure2/b/ratio, kind: number, printed: '3.13', value: 3.13, precision: 0.01, position: {page: 7}, reason: A result in the caption.}
- {action: add, claim: figure2/c/ratio, kind: number, printed: '3.85', value: 3.85, precision: 0.01, position: {page: 7}, reason: A result in the caption.}
- {action: add, claim: figure4/a/complexity, kind: number, printed: '65.0', value: 65.0, precision: 0.1, position: {page: 9}, reason: A result in the caption.}
- {action: add, claim: figure4/b/complexity, kind: number, printed: '23.5', value: 23.5, precision: 0.1, position: {page: 9}, reason: A result in the caption.}
- {action: add, claim: figure4/limit, kind: number, printed: '16.9', value: 16.9, precision: 0.1, position: {page: 9}, reason: A result in the caption.}
