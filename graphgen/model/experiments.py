"""An experiment and the settings that it runs at."""

from collections.abc import Mapping
from itertools import product
from math import prod
from typing import Annotated, Any, Self

from pydantic import Discriminator, Field, Tag, model_validator

from graphgen.model.base import Names, Record, RelativePaths, Seconds, Symbol
from graphgen.model.controls import Control, WorsenControl
from graphgen.model.draws import Draws

MAX_POINTS = 10_000
_LEAST_CONTROLLED_SEEDS = 5

Point = Mapping[str, Any]
_Grid = Annotated[
    Annotated[dict[str, tuple[Any, ...]], Tag("<axes>")] | Annotated[tuple[dict[str, Any], ...], Tag("<points>")],
    Discriminator(lambda value: "<axes>" if isinstance(value, dict) else "<points>"),
]


class FullSetting(Record):
    """The paper's own setting, where the experiment is run at a smaller one. Only `run --full` runs it."""

    params: dict[str, Any] = Field(default_factory=dict)
    """In place of the experiment's parameters of these names."""
    gpus: int = Field(default=0, ge=0)
    seconds: Seconds | None = None
    """The time for one call."""
    memory_mb: int | None = Field(default=None, ge=32)


class Experiment(Record):
    call: Symbol | None = None
    """Takes the parameters as keywords and returns `{name: number}`."""
    run: str | None = None
    """A shell command in place of `call`. It reads the JSON file `{params}` and writes the JSON file `{results}`."""
    details: str | None = None
    """For the solver: what each parameter and each returned name means."""
    open_details: str | None = None
    """In place of `details` at the level `open`, where it must state all that the hidden tasks would."""
    params: dict[str, Any] = Field(default_factory=dict)
    """The setting that is run: the paper's, unless `full` says that it is scaled down."""
    full: FullSetting | None = None
    grid: _Grid = ()
    """Lists to combine, or a list of points. A key that begins with `_` fills claim ids and is not passed."""
    repeats: int | None = Field(default=None, ge=1, le=10_000)
    """Run this often, each time with another `seed` parameter, and average."""
    seeds: int | None = Field(default=None, ge=1, le=10_000)
    """As `repeats`, but always with the seeds 0, 1, 2 and so on, so that a solver can work out the same means."""
    given: Symbol | None = None
    """`checks.module:function`. It takes a seed and returns more arguments. Keys that begin with `_` are withheld."""
    scorer: Symbol | None = None
    """`checks.module:function`. It takes what was returned and the whole setting, and returns `{name: number}`."""
    makes: RelativePaths = ()
    """Files or folders that it must write, such as a trained model. Copies that were handed in are removed first."""
    after: Names = ()
    """Experiments whose `makes`, from the same setting and seed, are put in its working directory."""
    vary: Draws | None = None
    """Settings that the paper does not report, drawn after submission."""
    variants: int = Field(default=2, ge=1, le=20)
    """How many such settings each result must match the reference on."""
    controls: tuple[Control, ...] = ()
    """Changes whose effect is known, which test it where there is no reference. Fresh seeds are always among them."""
    seconds: Seconds | None = None
    """The time for one call, in place of the environment's."""

    @model_validator(mode="after")
    def _controllable(self) -> Self:
        if self.controls and not (self.call and (self.seeds or 0) >= _LEAST_CONTROLLED_SEEDS):
            raise ValueError(
                f"an experiment with `controls` takes `call`, and `seeds: {_LEAST_CONTROLLED_SEEDS}` or more"
            )
        for control in self.controls:
            if isinstance(control, WorsenControl) and not control.parts and control.worsen not in self.params:
                raise ValueError(
                    f'`worsen` names "{control.worsen}", which is neither in `params` nor `module:function`'
                )
            if self.call in control.parts:
                raise ValueError(f"a control changes a part that the experiment calls, and {self.call} is the whole")
        return self

    @model_validator(mode="after")
    def _runnable(self) -> Self:
        if (self.call is None) == (self.run is None):
            raise ValueError("an experiment takes exactly one of `call` and `run`")
        if self.repeats and self.seeds:
            raise ValueError("an experiment takes `repeats` or `seeds`, not both")
        if taken := [path for path in self.makes if path.split("/")[0] in ("data", "inputs")]:
            raise ValueError(f'`makes` cannot name "{taken[0]}": data/ and inputs/ are read-only')
        count = prod(map(len, self.grid.values())) if isinstance(self.grid, dict) else len(self.grid) or 1
        if not 0 < count <= MAX_POINTS:
            raise ValueError(f"a grid has from 1 to {MAX_POINTS:,} points, not {count:,}")
        return self

    def points(self, at: Point | None = None) -> list[Point]:
        """The grid's points that agree with `at`. With no grid there is one, and it is empty."""
        grid = self.grid
        points = (
            [dict(zip(grid, row, strict=True)) for row in product(*grid.values())] if isinstance(grid, dict) else grid
        )
        return [point for point in points or [{}] if all(_has(point, *pair) for pair in (at or {}).items())]

    def setting(self, point: Point) -> dict[str, Any]:
        """The parameters at one point of the grid."""
        return self.params | {key: value for key, value in point.items() if not key.startswith("_")}


def _has(point: Point, key: str, wanted: Any) -> bool:
    return key in point and (point[key] == wanted or (isinstance(wanted, list) and point[key] in wanted))


def chain(experiments: Mapping[str, Experiment], name: str) -> list[str]:
    """The experiments that must run before this one, earliest first, and then itself."""
    order, waiting, seen = list[str](), [(name, False)], set[str]()
    while waiting:
        each, ready = waiting.pop()
        if ready:
            order.append(each)
        elif each not in seen and each in experiments:
            seen.add(each)
            waiting += [(each, True), *((earlier, False) for earlier in reversed(experiments[each].after))]
    return order
