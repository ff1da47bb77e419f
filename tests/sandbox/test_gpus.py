"""With files in the devices' places. No real GPU is needed, and none is tried."""

import pytest

from graphgen import GraderError
from graphgen.sandbox import Box, choose, gpus, prepare_runtime, run_command
from tests.executor.building import write

MINORS = {"0000:17:00.0": 2, "0000:65:00.0": 0, "0000:ca:00.0": 1}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    files = {f"dev/nvidia{name}": "" for name in ("ctl", "-uvm", *MINORS.values())}
    for bus, minor in MINORS.items():
        facts = f"Model: \t\t A GPU\nGPU UUID: \t GPU-{minor}abc\nBus Location: \t {bus}\nDevice Minor: \t {minor}\n"
        files[f"proc/driver/nvidia/gpus/{bus}/information"] = facts
    root = write(tmp_path / "root", files | {"sys/module/nvidia/initstate": "live", "usr/local/nvidia/lib64/a.so": ""})
    monkeypatch.setattr(gpus, "ROOT", root)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    return root


@pytest.mark.parametrize(
    ("visible", "minors"), [(None, [2, 0, 1]), ("2, 0", [1, 2]), ("GPU-0a", [0]), ("", []), ("1,7,0", [0]), ("-1", [])]
)
def test_only_the_gpus_that_a_scheduler_grants_are_used(machine, monkeypatch, visible, minors):
    if visible is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert gpus.usable_gpus() == [f"nvidia{minor}" for minor in minors]


def test_a_box_has_its_own_gpus_and_the_driver_and_another_has_none(machine, tmp_path, working):
    sandbox, work = working("bubblewrap"), write(tmp_path / "work", {})
    script = "echo /dev/nvidia*; cat /sys/module/nvidia/initstate; echo; ls ${LD_LIBRARY_PATH:-/none}"

    def seen(count):
        box = Box(work, prepare_runtime(sandbox, []), gpus=count)
        return sorted(run_command(sandbox, box, ["sh", "-c", script], seconds=60).stdout.split())

    assert choose("bubblewrap", gpus=3).name == "bubblewrap"
    assert seen(1) == ["/dev/nvidia-uvm", "/dev/nvidia2", "/dev/nvidiactl", "a.so", "live"]
    assert seen(0) == ["/dev/nvidia*"]
    with pytest.raises(GraderError, match="found 3 of the 4 NVIDIA GPUs"):
        choose("bubblewrap", gpus=4)
