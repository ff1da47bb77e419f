#!/usr/bin/env bash
# Take the sample paper down the whole path, and grade a training run, in build/demo (or the folder given). `make demo` runs this.
set -euo pipefail
cd "$(dirname "$0")/.."

sample=papers/sample
out=${1:-build/demo}
library=$out/library

step() {
    printf '\n== %s\n$ graphgen %s\n' "$1" "${*:2}"
    graphgen "${@:2}"
}

rm -rf "$out"/{pendulum,stripes,cheap,library,pack,runs,pendulum.html}
mkdir -p "$out"

step "Read the paper's claims" claims $sample/paper.md
step "Draft a graph from the paper and its code, and audit it" \
    generate $sample/paper.md --reference $sample/code --out "$out/pendulum"
step "Publish it" publish "$out/pendulum" --paper $sample/paper.md --library "$library"
step "Pack what a solver is given" pack pendulum --library "$library" --out "$out/pack"
step "Score a complete submission" \
    run pendulum $sample/submissions/complete --library "$library" --out "$out/runs/complete"
step "Score one that has a wrong leapfrog step and copies Table 2 from the paper" \
    run pendulum $sample/submissions/partial --library "$library" --out "$out/runs/partial"
step "Draw the graph with that run" \
    export pendulum --library "$library" --run "$out/runs/partial" --to html --out "$out/pendulum.html"

trained=graphgen/generator/example/training
cp -R $trained/graph "$out/stripes"
cp -R $trained/graph/reference "$out/cheap"
cp $trained/graph/checks/impostors/neighbours/study.py "$out/cheap"
step "Read a paper that trains a network, for a graph that is written already" \
    claims $trained/paper.md --out "$out/stripes/claims.yaml"
step "Train a network, and score its predictions against labels that it never sees" \
    run "$out/stripes" "$out/stripes/reference" --draft --seed 1 --out "$out/runs/trained"
step "Score a cheaper method of like accuracy" \
    run "$out/stripes" "$out/cheap" --draft --seed 1 --out "$out/runs/cheap"

printf '\nOpen %s in a browser.\n' "$out/pendulum.html"
