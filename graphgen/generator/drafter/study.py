"""Run the paper's code, and gather all that a graph is made from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from graphgen.errors import GraphgenError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import module_of
from graphgen.generator.drafter import links
from graphgen.generator.drafter.candidates import Match
from graphgen.generator.drafter.checks import Checks
from graphgen.generator.drafter.draft import note
from graphgen.generator.drafter.matching import match_numbers
from graphgen.generator.drafter.measuring import Measured, measure
from graphgen.generator.drafter.methods import Method, Sighting, method_for
from graphgen.generator.drafter.outline import result_cells
from graphgen.generator.drafter.reference_runner import Definition, ReferenceRunner
from graphgen.generator.drafter.reliance import Reliance, reliances
from graphgen.generator.drafter.results import Planned, comparison, metrics
from graphgen.generator.drafter.varying import Variation, variation
from graphgen.generator.drafter.waivers import is_timing
from graphgen.generator.drafter.wording import grouped, listed, spoken
from graphgen.model.findings import Finding
from graphgen.model.ledger import Claim
from graphgen.model.validation import did_you_mean
from graphgen.reading.ids import Namer

_TRACED_VARIANTS = 3
_TRACING_SLOWS = 6
_SLOW = 2


@dataclass
class Study:
    """Filled in one step at a time."""

    claims: Sequence[Claim]
    notes: list[Finding] = field(default_factory=list)
    checks: Checks = field(default_factory=Checks)
    measured: list[Measured] = field(default_factory=list)
    matches: list[Match] = field(default_factory=list)
    results: dict[str, list[Planned]] = field(default_factory=dict)
    """By experiment. One that reproduces nothing is left out, here and below."""
    variations: dict[str, Variation] = field(default_factory=dict)
    reliances: dict[str, dict[str, Reliance]] = field(default_factory=dict)
    sightings: dict[str, list[Sighting]] = field(default_factory=dict)
    methods: dict[str, Method] = field(default_factory=dict)
    uncalled: list[str] = field(default_factory=list)
    read: set[str] = field(default_factory=set)
    """The files that the experiments read."""

    def cited(self, definition: Definition, kinds: tuple[str, ...]) -> list[str]:
        docs = "\n".join([definition.name, definition.doc, *(doc for _, doc in definition.methods.values())])
        names = [name for name in links.named_groups(docs) if name.startswith(kinds)]
        found, missing = links.resolved(names, {claim.group for claim in self.claims})
        if missing:
            message = f"{definition.symbol} names {listed(map(spoken, missing))}, which the ledger does not have"
            self.notes.append(note(message, "Correct the docstring, or add the claim with `graphgen amend`."))
        return found


def study_code(
    lab: ReferenceRunner,
    claims: Sequence[Claim],
    definitions: list[Definition],
    named: list[str],
    say: Callable[[str], None],
) -> Study:
    study, names = Study(claims), Namer()
    experiments = list(_experiments(definitions, named))
    for definition in experiments:
        say(f"Running {definition.symbol}")
        try:
            study.measured.append(measure(lab, names(definition.name), definition))
        except Failure as failure:
            study.notes.append(note(failure.explained(definition.symbol), _where(failure)))
    _plan_results(study)
    watched = {each.symbol: each for each in definitions if each not in experiments}
    classes = {each.name: each.symbol for each in definitions if each.is_class}
    useful = [each for each in study.measured if each.name in study.results]
    for each in useful or study.measured:
        say(f"Varying and tracing {each.symbol}")
        study.variations[each.name] = variation(lab, each, study.results[each.name]) if useful else Variation()
        trace_calls(lab, study, each, list(watched))
    for symbol, definition in watched.items():
        if symbol in study.sightings:
            say(f"Making cases for {symbol}")
            cites = study.cited(definition, ("equation", "algorithm"))
            study.methods[symbol] = method_for(lab, definition, cites, study.sightings[symbol], classes, study.checks)
        else:
            study.uncalled.append(symbol)
    for each in useful:
        say(f"Finding what {each.symbol} rests on")
        called = [name for name in study.methods if any(seen.experiment is each for seen in study.sightings[name])]
        study.reliances[each.name] = reliances(lab, each, study.results[each.name], called)
    return study


def _experiments(definitions: list[Definition], named: list[str]) -> Iterator[Definition]:
    """A function of the experiments' module that needs arguments is a method like any other."""
    known = {name: each for each in definitions for name in (each.symbol, *each.aliases) if not each.is_class}
    for name in named:
        if ":" in name and name not in known:
            raise GraphgenError(f"there is no public function {name}", fix=did_you_mean(name, known))
        own = [each for each in definitions if not each.is_class and module_of(each.symbol) == name]
        # A module that only gathers its experiments from others.
        own = own or [each for symbol, each in known.items() if module_of(symbol) == name]
        for definition in [known[name]] if ":" in name else own:
            if not any(each.required for each in definition.parameters):
                yield definition
            elif ":" in name:
                fix = "Give each parameter the paper's setting as its default."
                raise GraphgenError(f"the experiment {name} has a parameter with no default", fix=fix)


def _where(failure: Failure) -> str:
    places = [line.strip() for line in failure.detail.splitlines() if line.strip().startswith('File "')]
    own = [place for place in places if not place.startswith('File "/')]
    return f"{own[-1]}. Mend it, and draft again." if own else "Mend it, and draft again."


def _plan_results(study: Study) -> None:
    cells = result_cells(study.claims)
    cited = {each.name: study.cited(each.definition, ("table", "figure")) for each in study.measured}
    noise = {(each.name, name): band for each in study.measured for name, band in each.noise.items()}
    found = match_numbers([number for each in study.measured for number in each.numbers], cells, cited, noise)
    # A running time that matches here would not on another machine.
    study.matches = [match for match in found if not (match.key in noise and is_timing(match.claim))]
    tables = {name: [cell.value or 0 for cell in own] for name, own in grouped(cells, lambda cell: cell.group).items()}
    figures = {claim.id for claim in study.claims if claim.kind == "figure"}
    for each in study.measured:
        results = list(metrics(each, study.matches, tables))
        pinned = {name for result in results for name in result.centres}
        if order := comparison(each, [name for name in cited[each.name] if name in figures], pinned):
            results.append(order)
            figures -= set(order.figures)
        if results:
            study.results[each.name] = results
        elif not each.numbers:
            study.notes.append(note(f"{each.symbol} returns no numbers", "Let an experiment return `{name: number}`."))


def trace_calls(lab: ReferenceRunner, study: Study, measured: Measured, watched: list[str]) -> None:
    variants = lab.affordable(_TRACING_SLOWS * measured.seconds, _TRACED_VARIANTS, int(measured.seconds < _SLOW))
    for setting in [measured.params, *study.variations[measured.name].settings[:variants]]:
        try:
            trace = lab.trace(measured.symbol, setting, watched, _TRACING_SLOWS * measured.patience)
        except Failure as failure:
            study.notes.append(note(failure.explained(f"while it was traced, {measured.symbol}"), _where(failure)))
            return
        study.read.update(trace.read)
        for symbol, calls in trace.calls.items():
            study.sightings.setdefault(symbol, []).append(Sighting(measured, setting, calls))
