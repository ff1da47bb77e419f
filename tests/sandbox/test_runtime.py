import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from graphgen import GraderError
from graphgen.sandbox import Box, installer, prepare_runtime, resolver, run_command
from graphgen.sandbox.bubblewrap import Bubblewrap
from tests.sandbox.wheels import make_wheel, only_wheels


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    return only_wheels(tmp_path, monkeypatch)


def test_packages_and_their_scripts_work_in_each_sandbox_and_none_of_their_code_runs_outside(bench, wheels, tmp_path):
    make_wheel(wheels, "3.0", {"hook.pth": f"import os; os.system('touch {tmp_path}/ran 2>/dev/null')\n"})
    runtime = prepare_runtime(bench.sandbox, ["specimen"])
    script = "specimen && python -c 'import specimen; specimen.main()' && ! python -c 'import graphgen'"
    done = run_command(bench.sandbox, Box(bench.workdir, runtime), ["sh", "-c", script], seconds=60)
    assert (done.status, done.stdout, runtime.packages) == (0, "3.0\n3.0\n", {"specimen": "3.0"})
    assert list(runtime.folder.rglob("specimen.*.pyc"))
    assert not (tmp_path / "ran").exists()


def test_it_is_built_once_however_it_is_spelt(wheels):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda name: prepare_runtime(Bubblewrap(), [name]), ["specimen>=1", " Specimen >= 1"])
    make_wheel(wheels, "3.0")
    assert first == second == prepare_runtime(Bubblewrap(), ["specimen>=1"])
    assert first.packages == {"specimen": "2.0"}


@pytest.mark.parametrize(("pinned", "installed"), [("1.0", "1.0"), ("0.5", "2.0")])
def test_pins_hold_if_they_can_and_the_record_says_what_was_installed(wheels, pinned, installed):
    assert prepare_runtime(Bubblewrap(), ["specimen"], pins={"specimen": pinned}).packages == {"specimen": installed}


def test_the_index_in_pips_file_is_used(wheels, tmp_path, monkeypatch):
    page = tmp_path / "simple" / "specimen"
    make_wheel(page, "7.0")
    (page / "index.html").write_text('<a href="specimen-7.0-py3-none-any.whl">specimen-7.0-py3-none-any.whl</a>')
    (tmp_path / "pip.conf").write_text(f"[install]\nindex-url = {page.parent.as_uri()}\nextra-index-url =\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.delenv("PIP_NO_INDEX")
    assert prepare_runtime(Bubblewrap(), ["specimen"]).packages == {"specimen": "7.0"}


def test_a_failed_install_is_the_graders_fault_and_is_tried_again(wheels):
    with pytest.raises(GraderError, match="could not install specimen>2"):
        prepare_runtime(Bubblewrap(), ["specimen>2"])
    make_wheel(wheels, "3.0")
    assert prepare_runtime(Bubblewrap(), ["specimen>2"]).packages == {"specimen": "3.0"}


@pytest.mark.parametrize("package", ["-e .", "./local", "x @ file:///x.whl", "x.tar.gz", "x\n--no-index", ""])
def test_only_plain_requirements_are_installed(wheels, package):
    with pytest.raises(GraderError, match="not a plain package requirement"):
        prepare_runtime(Bubblewrap(), [package])


def test_only_the_pins_that_cannot_be_had_move_and_they_return_when_they_can(wheels):
    for version in ("1.0", "2.0"):
        make_wheel(wheels, version, name="other")
    pins = {"specimen": "1.0", "other": "0.5"}
    assert prepare_runtime(Bubblewrap(), list(pins), pins=pins).packages == {"specimen": "1.0", "other": "2.0"}
    make_wheel(wheels, "0.5", name="other")
    assert prepare_runtime(Bubblewrap(), list(pins), pins=pins).packages == pins


def test_runtimes_share_what_they_can(wheels):
    make_wheel(wheels, "1.0", name="other")
    first = prepare_runtime(Bubblewrap(), ["specimen"])
    assert prepare_runtime(Bubblewrap(), ["specimen"], pins=first.packages).folder == first.folder
    second = prepare_runtime(Bubblewrap(), ["specimen", "other"])
    (one,), (other,) = (each.folder.rglob("specimen.*.pyc") for each in (first, second))
    assert one.samefile(other) and list(second.folder.rglob("other.*.pyc"))


@pytest.mark.parametrize("harm", ["lost", "changed", "bytecode", "records", "uv's cache too"])
def test_a_damaged_runtime_is_built_again(wheels, tmp_path, harm):
    folder = prepare_runtime(Bubblewrap(), ["specimen"]).folder
    (source,), (compiled,) = folder.rglob("specimen.py"), folder.rglob("specimen.*.pyc")
    whole = source.read_bytes()
    match harm:
        case "lost":
            source.unlink()
        case "changed":
            source.write_bytes(whole.swapcase())
        case "bytecode":
            compiled.write_bytes(compiled.read_bytes()[:20])
        case "records":
            for record in [*folder.parent.glob("*.json"), *folder.parent.glob("*.inventory")]:
                record.write_text("")
        case _:
            shutil.rmtree(folder)
            for cached in (tmp_path / "uv").rglob("specimen.py"):
                cached.unlink()
    assert prepare_runtime(Bubblewrap(), ["specimen"]).folder == folder
    assert source.read_bytes() == whole and compiled.stat().st_size > 20


@pytest.fixture
def torches(wheels):
    """As on a machine that keeps one CPU build beside the usual ones, which bring CUDA."""
    make_wheel(wheels, "1.0", name="cuda")
    make_wheel(wheels, "2.13.0+cpu", name="torch")
    for torch, vision in {"2.9.1": "0.24.1", "2.13.0": "0.28.0", "2.14.1": "0.29.1"}.items():
        make_wheel(wheels, torch, name="torch", needs=["cuda"])
        make_wheel(wheels, vision, name="torchvision", needs=[f"torch=={torch}"])
    make_wheel(wheels, "1.0", name="trainer", needs=["torch>=2"])
    return wheels


@pytest.mark.parametrize(
    ("packages", "options", "torch"),
    [
        (["torch"], {}, "2.13.0+cpu"),
        (["trainer"], {}, "2.13.0+cpu"),
        (["torch==2.13.0"], {}, "2.13.0+cpu"),
        (["torch==2.9.1"], {}, "2.9.1"),
        (["torch>=2.14"], {}, "2.14.1"),
        (["torch", "torchvision"], {}, "2.14.1"),
        (["torch==2.13.0", "torchvision"], {}, "2.13.0"),
        (["torch"], {"pins": {"torch": "2.9.1"}}, "2.9.1"),
        (["torch"], {"pins": {"torch": "2.9.1+cpu"}}, "2.9.1"),
        (["torch"], {"pins": {"torch": "2.13.0", "cuda": "1.0"}}, "2.13.0+cpu"),
        (["torch"], {"pins": {"torch": "2.13.0+cpu"}, "gpus": 1}, "2.13.0"),
    ],
)
def test_torch_is_the_version_asked_for_and_a_cpu_build_where_one_fits(torches, packages, options, torch):
    runtime = prepare_runtime(Bubblewrap(), packages, **options)
    assert (runtime.packages["torch"], "cuda" in runtime.packages) == (torch, "+cpu" not in torch)
    assert list(runtime.folder.rglob(f"torch-{torch}.dist-info"))


def test_pips_constraints_are_kept_to_where_the_graph_leaves_room(wheels, tmp_path, monkeypatch):
    (tmp_path / "caps.txt").write_text("# On disk.\nspecimen<2\n")
    monkeypatch.setenv("PIP_CONSTRAINT", str(tmp_path / "caps.txt"))
    found = [resolver.resolve([each], {}, [], gpus=False).packages for each in ("specimen", "specimen==2.0")]
    assert found == [{"specimen": "1.0"}, {"specimen": "2.0"}]


def test_a_cpu_torch_is_kept_if_there_is_a_cpu_torchvision_too(torches):
    make_wheel(torches, "0.28.0+cpu", name="torchvision", needs=["torch==2.13.0"])
    found = prepare_runtime(Bubblewrap(), ["torch", "torchvision"]).packages
    assert found == {"torch": "2.13.0+cpu", "torchvision": "0.28.0+cpu"}


def test_a_torch_that_cannot_be_had_fails_on_the_version_that_was_asked_for(torches):
    with pytest.raises(GraderError, match=r"torch==2\.5\.0") as raised:
        prepare_runtime(Bubblewrap(), ["torch==2.5.0"])
    assert "2.13" not in str(raised.value)
    with pytest.raises(GraderError, match=r"Leave out `\+cpu`"):
        prepare_runtime(Bubblewrap(), ["torch==2.13.0+cpu", "torchvision"])


@pytest.mark.parametrize("reachable", [True, False])
def test_pytorchs_own_index_is_tried_before_the_usual_build(torches, tmp_path, monkeypatch, reachable):
    make_wheel(tmp_path / "theirs", "2.9.1+cpu", name="torch")

    def solve(requirements, held, liked, options):
        if "--torch-backend" in options and not reachable:
            raise GraderError("Failed to fetch: https://download.pytorch.org/whl/cpu/torch/")
        theirs = [f"--find-links={tmp_path}/theirs"] * ("--torch-backend" in options)
        return installer.solve(requirements, held, liked, theirs)

    monkeypatch.setattr(resolver, "has_own_index", lambda settings: False)
    monkeypatch.setattr(resolver, "solve", solve)
    found = resolver.resolve(["torch==2.9.1"], {}, [], gpus=False)
    assert (found.packages["torch"], found.cpu_index) == ("2.9.1+cpu" if reachable else "2.9.1", reachable)
