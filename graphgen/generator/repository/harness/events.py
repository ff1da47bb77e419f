"""The scalars of a TensorBoard event file. TensorBoard itself would otherwise be installed for every solver."""

import struct
from collections.abc import Iterator

# Field numbers of Event, Summary.Value and TensorProto, in TensorFlow's event.proto, summary.proto and tensor.proto.
_SUMMARY, _TAG, _SIMPLE, _TENSOR = 5, 1, 2, 8
_CONTENT, _FLOATS, _DOUBLES = 4, 5, 6


def scalars(content: bytes) -> Iterator[tuple[str, float]]:
    """Each tag and value, in the order in which they were logged."""
    start = 0
    # A record is its length, a checksum, the event and another checksum.
    while start + 12 <= len(content):
        end = start + 12 + struct.unpack_from("<Q", content, start)[0]
        if end > len(content):
            return
        for _, entry in _fields(dict(_fields(content[start + 12 : end])).get(_SUMMARY, b"")):
            value = dict(_fields(entry))
            tensor = dict(_fields(value.get(_TENSOR, b"")))
            packed = value.get(_SIMPLE) or tensor.get(_FLOATS) or tensor.get(_DOUBLES) or tensor.get(_CONTENT, b"")
            if len(packed) in (4, 8):
                yield value[_TAG].decode(), struct.unpack("<f" if len(packed) == 4 else "<d", packed)[0]
        start = end + 4


def _fields(message: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(message):
        key, at = _varint(message, at)
        if key & 7 == 0:
            at = _varint(message, at)[1]
            continue
        size, at = _varint(message, at) if key & 7 == 2 else (8 if key & 7 == 1 else 4, at)
        yield key >> 3, message[at : at + size]
        at += size


def _varint(message: bytes, at: int) -> tuple[int, int]:
    value = shift = 0
    while True:
        value |= (message[at] & 127) << shift
        at, shift = at + 1, shift + 7
        if message[at - 1] < 128:
            return value, at
