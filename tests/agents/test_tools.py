import json
import os

import pytest

from graphgen.agents.relay import CALL, relay
from graphgen.agents.taking import take_folder
from graphgen.agents.tools import MOST_OUTPUT, TOOLS, Toolbox


def test_there_are_five_tools_and_bash_is_first():
    assert [tool.name for tool in TOOLS] == ["bash", "view", "create_file", "str_replace", "submit_answer"]
    assert TOOLS[0].parameters["required"] == ["command"]


def test_files_are_made_changed_and_shown(toolbox, work):
    tools = toolbox()
    assert not tools.call("create_file", {"path": "a/b.txt", "content": "one\r\ntwö\r\none\r\n"}).failed
    assert "more than once" in tools.call("str_replace", {"path": "a/b.txt", "old": "one", "new": ""}).text
    assert tools.call("str_replace", {"path": "a/b.txt", "old": "absent", "new": ""}).failed
    assert not tools.call("str_replace", {"path": "a/b.txt", "old": "twö\none", "new": "$x\n'y'"}).failed
    assert (work / "a/b.txt").read_bytes() == b"one\r\n$x\r\n'y'\r\n"
    assert tools.call("view", {"path": "a/b.txt", "start": 2, "end": 2}).text == "2\t$x"
    assert tools.call("view", {"path": "."}).text == "a/\na/b.txt"


def test_long_files_come_in_pieces_and_images_as_images(toolbox, work):
    (work / "long.txt").write_text("a line of text\n" * 10_000)
    (work / "plot").write_bytes(b"\x89PNG\r\n\x1a\n\0")
    os.mkfifo(work / "pipe")
    tools = toolbox()
    assert "view it with start=" in tools.call("view", {"path": "long.txt"}).text
    assert tools.call("view", {"path": "plot"}).image.media_type == "image/png"
    assert tools.call("view", {"path": "pipe"}).failed


def test_an_image_that_servers_refuse_is_not_shown(toolbox, work):
    for name, height in (("tall.jpg", 8001), ("fits.jpg", 8000)):
        frame = b"\xff\xff\xc2\x00\x0b\x08" + height.to_bytes(2) + b"\x00\x05\x01\x01\x11\x00"
        (work / name).write_bytes(b"\xff\xd8\xff\xe0\x00\x04ab" + frame)
    tools = toolbox()
    assert "5 by 8001 pixels" in tools.call("view", {"path": "tall.jpg"}).text
    assert tools.call("view", {"path": "fits.jpg"}).image


def test_a_command_gives_its_output_in_order_and_how_it_ended(toolbox):
    tools = toolbox()
    assert tools.call("bash", {"command": "echo a; echo b >&2; cat; exit 3"}).text == "a\nb\n[Exit status 3.]"
    assert "longer than 0.2 s" in tools.call("bash", {"command": "sleep 60"}, seconds=0.2).text
    text = tools.call("bash", {"command": "seq 100000 #" + "x" * 200_000}).text
    assert len(text) <= MOST_OUTPUT and text.startswith("1\n") and text.endswith("100000")


def test_no_tool_reaches_past_the_box(toolbox, work, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-secret")
    secret = work.parent / "secret.txt"
    secret.write_text("hidden answer")
    (work / "link").symlink_to(secret)
    tools = toolbox()
    said = [tools.call("view", {"path": path}).text for path in ("link", "../secret.txt")]
    said.append(tools.call("bash", {"command": f"cat {secret}; env"}).text)
    tools.call("create_file", {"path": "link", "content": "changed"})
    assert "hidden answer" not in str(said) and "made-up-secret" not in str(said) and "PATH=" in said[-1]
    assert secret.read_text() == "hidden answer"


@pytest.mark.parametrize(
    ("name", "arguments", "said"),
    [
        ("python", "{}", "there is no tool"),
        ("bash", '{"command": "ls', "Invalid JSON"),
        ("bash", "[]", "should be an object"),
        ("bash", '{"cmd": "ls"}', "command: Field required"),
        ("bash", json.dumps({"command": "\ud800"}), "Invalid JSON"),
        ("view", json.dumps({"path": "a\0b"}), "null byte"),
    ],
)
def test_a_faulty_call_is_told_its_fault(toolbox, name, arguments, said):
    result = toolbox().call(name, arguments)
    assert result.failed and said in result.text


def test_nothing_works_after_handing_in(toolbox, work):
    tools = toolbox()
    assert tools.call("submit_answer", "").final
    assert tools.call("submit_answer", {}).failed
    assert tools.call("create_file", {"path": "late", "content": ""}).failed and not (work / "late").exists()


def test_a_script_in_the_box_is_answered_from_outside(toolbox, work):
    (work / "check").write_text(f"#!/bin/sh\n{CALL}\n")
    (work / "check").chmod(0o755)
    plain = toolbox()
    with relay(plain.sandbox, work, lambda words, stdin: (len(words), f"{words} {stdin}{1 / len(words)}")) as fit:
        tools = Toolbox(plain.sandbox, lambda: fit(plain.box()))
        text = tools.call("bash", {"command": "mkdir d; cd d; echo in | ../check 'a b' -; echo $?; ../check"}).text
    assert text.startswith("['a b', '-'] in\n0.5\n2\nerror: graphgen failed: ZeroDivisionError")


def test_a_folder_is_taken_without_its_links(work, tmp_path):
    (work / "graph/inner").mkdir(parents=True)
    (work / "graph/inner/file").write_text("kept")
    (work / "graph/link").symlink_to(tmp_path)
    assert take_folder(work, "graph", tmp_path / "copy") == [tmp_path / "copy/link"]
    assert [path.name for path in (tmp_path / "copy").rglob("*")] == ["inner", "file"]
