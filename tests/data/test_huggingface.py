import json
import os
import shutil
import subprocess
import sys

import pytest
import yaml

import graphgen
from graphgen import GraderError
from graphgen.data import mount_data
from graphgen.model.folder import load_graph
from tests.executor.building import EXAMPLES, grade, write

FILES = {"config.json": b'{"size": 1}', "model.safetensors": b"weights", "other/big.bin": b"unwanted"}
TINY = {"huggingface": "lab/tiny", "files": ["*.json", "*.safetensors"]}
TOKEN = "hf_aSecretOfTheUser"


def test_the_hubs_own_client_finds_it_offline_by_name(server, mounted):
    commit = server.commit("models/lab/tiny", FILES)
    server.commit("datasets/lab/rows", {"train.csv": b"1,2"})
    mounts = mounted(TINY, {"huggingface": "lab/rows", "type": "Dataset"})
    script = f"""if True:
        import os, huggingface_hub as hub
        print(*sorted(os.listdir(hub.snapshot_download("lab/tiny"))))
        for name, revision in [("lab/tiny", None), ("lab/tiny", "{commit}"), ("tiny", "main")]:
            print(open(hub.hf_hub_download(name, "model.safetensors", revision=revision)).read())
        print(open(hub.hf_hub_download("lab/rows", "train.csv", repo_type="dataset")).read())"""
    server.asked.clear()
    done = subprocess.run([sys.executable, "-c", script], env=os.environ | mounts.env, capture_output=True, text=True)
    assert done.stdout.split() == ["config.json", "model.safetensors", *["weights"] * 3, "1,2"], done.stderr
    assert not server.asked


def test_a_gated_model_is_fetched_with_a_token_that_enters_no_box_and_no_file(
    server, graph_with, tmp_path, monkeypatch
):
    server.commit("models/lab/tiny", FILES, token=TOKEN)
    server.commit("datasets/lab/rows", {"train.csv": b"1,2"})
    command = "env; grep -q weights data/m/model.safetensors && grep -q 1,2 lab/rows/train.csv && ls $HF_HUB_CACHE"
    rows = {"huggingface": "lab/rows", "type": "dataset"}
    graph = graph_with({**TINY, "name": "m"}, rows, server.entry("elsewhere", b"x"), run=command)
    solution = write(tmp_path / "solution", {})
    refused = grade(graph, solution)
    assert refused.score is None and "gated" in refused.tasks["use"].reason
    assert "HF_TOKEN" in refused.tasks["use"].detail
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    run = grade(graph, solution, folder=tmp_path / "run")
    assert run.score == 1 and "HF_HUB_OFFLINE=1" in run.tasks["use"].detail
    written = (path for path in tmp_path.rglob("*") if path.is_file() and not path.is_symlink())
    assert not [path for path in written if TOKEN.encode() in path.read_bytes()]
    assert not [path for path, headers in server.asked if headers["Authorization"] and "/lab/" not in path]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"huggingface": "lab/absent"}, "no such model"),
        ({"huggingface": "lab/tiny", "type": "dataset"}, "(?s)no such dataset.*Check the name and `type`"),
        ({**TINY, "revision": "v9"}, 'no revision "v9"'),
        ({**TINY, "files": "*.onnx"}, r"(?s)fits \*\.onnx.*It holds: config.json"),
        ({"huggingface": "lab/sly"}, "cannot be stored"),
    ],
)
def test_what_the_hub_cannot_give_is_named(server, mounted, entry, words):
    server.commit("models/lab/tiny", FILES)
    server.commit("models/lab/sly", {"../../escaped": b"x"})
    with pytest.raises(GraderError, match=words):
        mounted(entry)


def test_a_revision_that_yaml_reads_as_a_number_is_not_guessed_at(graph_with):
    with pytest.raises(graphgen.GraphgenError, match="put `revision` in quotes"):
        load_graph(graph_with({**TINY, "revision": 1.10}))


def test_a_token_that_cannot_be_sent_is_not_quoted(server, mounted, monkeypatch):
    server.commit("models/lab/tiny", FILES)
    monkeypatch.setenv("HF_TOKEN", f"{TOKEN}é\x0b.")
    with pytest.raises(GraderError) as raised:
        mounted(TINY)
    assert TOKEN not in str(raised.value)


def test_a_hugging_face_cache_serves_as_a_mirror_when_the_hub_is_out_of_reach(server, mounted, tmp_path, monkeypatch):
    server.commit("models/lab/tiny", FILES)
    shutil.copytree(mounted(TINY).folders[0], tmp_path / "drive/hub", symlinks=True)
    server.shutdown()
    server.server_close()
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "second"))
    with pytest.raises(GraderError, match=r"(?s)cannot be reached.*--from"):
        mounted(TINY)
    monkeypatch.setenv("GRAPHGEN_MIRROR", str(tmp_path / "drive"))
    assert (mounted({**TINY, "name": "m"}).links["data/m"] / "model.safetensors").read_bytes() == b"weights"


def test_publish_records_the_revision_and_runs_packs_and_compositions_keep_to_it(server, tmp_path, monkeypatch):
    graph, library = shutil.copytree(EXAMPLES / "heavy-ball", tmp_path / "graph"), tmp_path / "library"
    entry = {**TINY, "name": "m"}
    text = (graph / "graph.yaml").read_text()
    (graph / "graph.yaml").write_text(text.replace("packages: [numpy]", f"data: [{json.dumps(entry)}]"))
    server.commit("models/lab/tiny", FILES | {"config.json": b"as the draft had it"})
    graphgen.fetch(graph, packages=False)
    commit = server.commit("models/lab/tiny", FILES)
    published = graphgen.publish(graph, EXAMPLES / "heavy-ball.md", library=library).path
    assert commit in (published / "audit.json").read_text()
    server.commit("models/lab/tiny", FILES | {"config.json": b"later"})
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "second"))
    for folder in (published, graphgen.pack(published, tmp_path / "pack")):
        config = mount_data(load_graph(folder)).links["data/m"] / "config.json"
        assert config.read_bytes() == FILES["config.json"]
    recipe = {"format": 1, "id": "again", "title": "Again", "tasks": [{"from": "heavy-ball#method"}]}
    write(tmp_path, {"recipe.yaml": yaml.safe_dump(recipe | {"environment": {"solver_packages": True}})})
    graphgen.compose(tmp_path / "recipe.yaml", tmp_path / "composed", library=library)
    environment = load_graph(tmp_path / "composed").graph.environment
    assert (environment.data[0].revision, environment.solver_packages) == (commit, True)
