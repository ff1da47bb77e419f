import os
import re
import subprocess
import sys

import graphgen


def test_harbors_images_fetch_the_data_and_lead_the_solver_to_it(server, graph_with, tmp_path):
    server.commit("models/lab/tiny", {"config.json": b"{}"})
    graph = graph_with(server.entry("x.csv", b"1,2"), {"huggingface": "lab/tiny"})
    side = graphgen.export(graph, tmp_path / "task", to="harbor") / "environment"
    assert not server.asked and not list(side.rglob("x.csv"))
    dockerfile = (side / "Dockerfile").read_text()
    (step,) = re.findall(r"RUN /opt/graphgen/run (link .*)", dockerfile)
    places = {"/opt/graphgen/pack": side / "pack", "/app": side / "room", "/opt/huggingface": tmp_path / "hub"}
    words = [places.get(word, word) for word in step.split()]
    command = [sys.executable, "-P", "-m", "graphgen.interop.harbor.verifier", *words]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(side / "grader")}, check=True)
    assert (side / "room/data/x.csv").read_bytes() == b"1,2"
    assert "HF_HUB_CACHE=/opt/huggingface" in dockerfile and (tmp_path / "hub/models--lab--tiny/refs/main").is_file()
