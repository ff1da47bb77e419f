"""What 2 GB of declared data adds to a warm run, beside the same graph with none.

python benchmarks/declared_data.py [ROUNDS]

The data is a file of 1 GB and an archive of 10,000 files that make another. It needs about 6 GB of temporary space.
"""

import hashlib
import io
import json
import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

GRAPH = Path(__file__).parents[1] / "tests" / "examples" / "heavy-ball"
FILES = 10_000


def write_data(mirror: Path) -> list[dict[str, object]]:
    mirror.mkdir()
    block = random.Random(0).randbytes(1 << 20)
    with (mirror / "table.bin").open("wb") as file:
        file.writelines([block] * 1024)
    with tarfile.open(mirror / "images.tar", "w") as archive:
        for number in range(FILES):
            member = tarfile.TarInfo(f"class-{number % 100}/{number}.bin")
            member.size = (1 << 30) // FILES + 1
            archive.addfile(member, io.BytesIO(block))
    entries = []
    for path in sorted(mirror.iterdir()):
        with path.open("rb") as file:
            sha256 = hashlib.file_digest(file, "sha256").hexdigest()
        url = f"https://data.example/{path.name}"
        entries.append({"name": path.stem, "url": url, "sha256": sha256, "unpack": path.suffix == ".tar"})
    return entries


def run(graph: Path, out: Path) -> tuple[float, float]:
    """Wall and processor seconds."""
    command = [sys.executable, "-m", "graphgen", "run", graph, GRAPH / "reference", "--draft", "--seed", "1"]
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run([*command, "--out", out, "--format", "json"], capture_output=True, check=True)
    seconds, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    assert json.loads(done.stdout)["score"] == 1
    shutil.rmtree(out)
    return seconds, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def mounting_seconds(graph: Path) -> float:
    """All that a warm run does about its data before the first box starts."""
    from graphgen.data import mount_data
    from graphgen.model.folder import load_graph

    folder, times = load_graph(graph), []
    for _ in range(21):
        started = time.process_time()
        mount_data(folder)
        times.append(time.process_time() - started)
    return statistics.median(times)


def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        os.environ |= {"GRAPHGEN_CACHE": str(top / "cache"), "GRAPHGEN_MIRROR": str(top / "mirror")}
        bare, laden = (shutil.copytree(GRAPH, top / each) for each in ("bare", "laden"))
        declared = f"environment:\n  data: {json.dumps(write_data(top / 'mirror'))}\n"
        (laden / "graph.yaml").write_text((GRAPH / "graph.yaml").read_text().replace("environment:\n", declared, 1))
        for graph in (bare, laden):
            run(graph, top / "out")
        os.sync()
        pairs = []
        for number in range(rounds):
            times = {graph: run(graph, top / "out") for graph in ((bare, laden) if number % 2 else (laden, bare))}
            pairs.append((times[bare], times[laden]))
        for index, kind in enumerate(("wall", "processor")):
            without = statistics.median(pair[0][index] for pair in pairs)
            ratio = statistics.median(pair[1][index] / pair[0][index] for pair in pairs)
            print(f"{kind} time: {without:.3f} s with no data, and {ratio:.3f} times that with 2 GB")
        print(f"finding the data whole takes {1000 * mounting_seconds(laden):.1f} ms of processor time")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 21)
