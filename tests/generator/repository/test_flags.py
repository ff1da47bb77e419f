"""Parameters and seeds are seen and replaced in the real libraries that parse them."""

from contextlib import closing

import numpy as np
import pytest

from graphgen.generator.repository.drafting import bare_draft
from graphgen.generator.repository.entry_points import EntryPoint, ScriptCall
from graphgen.generator.repository.files import Repository
from graphgen.generator.repository.first_runs import noise_in
from graphgen.generator.repository.modules import Modules, with_script
from graphgen.generator.repository.probing import Prober
from graphgen.generator.repository.scaling import ScriptRun
from graphgen.reading import read_paper
from tests.generator.repository.samples import PAPER, write

CLICK = """\
import click
@click.command()
@click.option("--rate", default=0.1)
def main(rate):
    print("result:", 2 * rate)
main()
"""
ABSL = """\
from absl import app, flags
flags.DEFINE_float("rate", 0.1, "The step size")
def main(argv):
    print("result:", 2 * flags.FLAGS.rate)
if __name__ == "__main__":
    app.run(main)
"""
HYDRA = """\
import hydra
from multiprocessing import Pool
@hydra.main(version_base=None, config_path="../conf", config_name="base")
def main(cfg):
    print("result:", sum(Pool(4).map(abs, [cfg.sgd.rate] * 2)))
if __name__ == "__main__":
    main()
"""
ONLY = EntryPoint((ScriptCall("a.py"),), "")


def prober_of(tmp_path, script):
    modules = with_script(Modules(Repository(write(tmp_path / "code", {"a.py": script}), tmp_path)), ONLY.steps[0])
    draft = bare_draft(read_paper(write(tmp_path, {"paper.md": PAPER}) / "paper.md"), "g")
    return closing(Prober(draft, tmp_path / "g", modules, {}, None, print))


def test_a_commands_own_value_is_seen_and_another_takes_its_place(tmp_path):
    files = {"a.py": CLICK, "b.py": ABSL, "src/c.py": HYDRA, "conf/base.yaml": "sgd: {rate: 0.1}"}
    names = {ScriptCall("a.py", ("--rate=3",)): "rate", ScriptCall("b.py", ("--rate=3",)): "rate"}
    names[ScriptCall("src/c.py", ("sgd.rate=3",))] = "sgd.rate"
    modules = Modules(Repository(write(tmp_path / "code", files), tmp_path))
    for call in names:
        modules = with_script(modules, call)
    draft = bare_draft(read_paper(write(tmp_path, {"paper.md": PAPER}) / "paper.md"), "g")
    with closing(Prober(draft, tmp_path / "g", modules, {}, None, print, used={"hydra"})) as prober:
        for call, name in names.items():
            probe = prober.probe(EntryPoint((call,), ""), {name: 5}, 30)
            assert probe.stop is None
            assert (probe.parameters[name].value, probe.numbers["result"].value) == (3, 10)


def test_another_seed_moves_the_generators_that_the_authors_seeded_themselves(tmp_path):
    script = """\
import copy, pickle
import numpy as np
class Own(np.random.RandomState):
    pass
old, new = np.random.RandomState(3), np.random.Generator(np.random.PCG64(seed=3))
assert isinstance(np.random.mtrand._rand, np.random.RandomState) and type(Own(1)) is Own and not isinstance(old, Own)
print("old:", pickle.loads(pickle.dumps(old)).rand())
print("new:", copy.deepcopy(new).random())
"""
    with prober_of(tmp_path, script) as prober:
        own, other, again = (prober.probe(ONLY, {}, 30, seed=seed).numbers for seed in (0, 1, 1))
    assert (own["old"].value, own["new"].value) == (np.random.RandomState(3).rand(), np.random.default_rng(3).random())
    assert other == again and own["old"] != other["old"] and own["new"] != other["new"]


@pytest.mark.slow
def test_old_pandas_code_gets_its_options_and_the_package_that_pandas_asks_for(tmp_path):
    script = "import pandas as pd\npd.set_option('precision', 3)\n"
    script += "pd.DataFrame({'a': [1, 2]}).to_markdown()\nprint('sum:', 3)"
    with prober_of(tmp_path, script) as prober:
        assert prober.probe(ONLY, {}, 30).numbers["sum"].value == 3
        assert prober.packages.requirements == ("pandas", "tabulate")


def test_a_run_that_stops_at_an_instruction_with_no_line_is_reported_for_what_stopped_it(tmp_path):
    script = "code = compile('raise KeyError', __file__, 'exec')\nexec(code.replace(co_linetable=b'\\xff' * 8))"
    with prober_of(tmp_path, script) as prober:
        assert prober.probe(ONLY, {}, 30).stop.message.startswith("KeyError")


def test_a_number_whose_name_changes_with_the_seed_has_no_band(tmp_path):
    script = "import random\nprint('total: 5')\nprint(''.join(random.choices('abcdefgh', k=8)) + ': 3')"
    with prober_of(tmp_path, script) as prober:
        run = ScriptRun(ONLY, prober.probe(ONLY, {}, 30))
        (drawn,) = run.probe.numbers.keys() - {"total"}
        assert noise_in(prober, run, 1) == {drawn: float("inf")}
