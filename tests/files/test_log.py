import json
from contextlib import ExitStack

from graphgen.files.log import ResumableLog, try_lock

LINES = [json.dumps({"n": n, "text": "é{}"}, ensure_ascii=False) for n in range(3)]


def test_a_log_cut_at_any_byte_keeps_its_whole_lines_and_takes_more(tmp_path):
    log = ResumableLog(tmp_path / "log.jsonl")
    assert log.lines() == []
    log.rewrite(LINES)
    content = log.path.read_bytes()
    for size in range(len(content) + 1):
        log.path.write_bytes(content[:size])
        whole = LINES[: content[: size + 1].count(b"\n")]
        assert [line for _, line in log.lines()] == whole
        log.append("{}")
        assert log.path.read_text(encoding="utf-8").splitlines() == [*whole, "{}"]


def test_a_log_that_an_editor_saved_or_a_power_cut_padded_reads_the_same(tmp_path):
    log = ResumableLog(tmp_path / "log.jsonl")
    log.path.write_bytes(("\ufeff" + "\r\n\r\n".join(LINES) + "\r\n\0\0\0").encode())
    assert log.lines() == list(zip((1, 3, 5), LINES, strict=True))


def test_a_lock_has_one_holder(tmp_path):
    with ExitStack() as first, ExitStack() as second:
        assert (try_lock(tmp_path / "a/lock", first), try_lock(tmp_path / "a/lock", second)) == (True, False)
        first.close()
        assert try_lock(tmp_path / "a/lock", second)
