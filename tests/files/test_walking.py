import os

import pytest

from graphgen.files import walking
from graphgen.files.walking import walk


@pytest.fixture
def top(tmp_path):
    for name in ("top/a/x", "top/b/c/y", "top/z", "outside/secret"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    (tmp_path / "top/link").symlink_to("../outside")
    return tmp_path / "top"


@pytest.mark.parametrize("by_descriptor", [True, False])
def test_the_order_is_the_one_that_stored_digests_rest_on(top, monkeypatch, by_descriptor):
    monkeypatch.setattr(walking, "_BY_DESCRIPTOR", by_descriptor)
    assert [entry.path for entry in walk(top)] == ["a", "b", "link", "z", "b/c", "b/c/y", "a/x"]
    assert [entry.path for entry in walk(top, folders_last=True)] == ["link", "z", "b/c/y", "b/c", "b", "a/x", "a"]


def test_what_is_swapped_for_a_link_or_a_pipe_meanwhile_is_not_followed(top):
    seen, unread = [], []
    for entry in walk(top, unreadable=lambda entry: unread.append(entry.path)):
        seen.append(entry.path)
        if entry.path == "z":
            (top / "b").rename(top.parent / "gone")
            (top / "b").symlink_to("../outside")
            (top / "z").unlink()
            os.mkfifo(top / "z")
            with pytest.raises(OSError, match="changed"):
                entry.open()
    assert (seen, unread) == (["a", "b", "link", "z", "a/x"], ["b"])


def test_a_folder_that_is_moved_out_does_not_lead_the_walk_outside(top):
    with pytest.raises(OSError, match="moved"):
        for entry in walk(top):
            assert entry.name != "secret"
            if entry.path == "b/c/y":
                (top / "b").rename(top.parent / "outside/b")
