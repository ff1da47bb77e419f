"""Put a streamed record together from its pieces, keeping the fields that we know nothing about."""

from typing import Any

_TEXTS = {"text", "thinking", "summary", "content", "refusal", "reasoning", "reasoning_content", "partial_json"}
_LABELS = {"id", "type", "role", "name", "format", "channel"}


def merge(record: dict[str, Any], delta: dict[str, Any]) -> None:
    """Null says nothing, but an empty text is a value: some servers insist on getting it back."""
    for key, piece in delta.items():
        held = record.get(key)
        if isinstance(piece, dict):
            merge(held if isinstance(held, dict) else record.setdefault(key, {}), piece)
        elif isinstance(piece, list):
            _extend(record.setdefault(key, []), piece)
        elif isinstance(piece, str) and isinstance(held, str):
            record[key] = _joined(key, held, piece)
        elif piece is not None:
            record[key] = piece


def _joined(key: str, held: str, piece: str) -> str:
    if key in _LABELS:
        return piece or held
    # What is not prose, a signature say, may come in parts, or whole in every chunk.
    return held if piece == held and key not in (*_TEXTS, "arguments") else held + piece


def _extend(items: list[Any], pieces: list[Any]) -> None:
    for piece in pieces:
        if items and _continues(items[-1], piece):
            merge(items[-1], piece)
        else:
            items.append(piece)


def _continues(last: Any, piece: Any) -> bool:
    """A block of reasoning comes in fragments, the last with a signature that holds only for the whole."""
    if not (isinstance(last, dict) and isinstance(piece, dict)):
        return False
    alike = all(last.get(key) == piece.get(key) for key in ("type", "index"))
    other = last.get("id") and piece.get("id") and last["id"] != piece["id"]
    closed = last.get("signature") and any(piece.get(key) for key in _TEXTS)
    return alike and not other and not closed and bool(piece.keys() & {*_TEXTS, "signature"})


def mended(data: Any) -> Any:
    """Data that can be sent again, with every text in it made `whole`."""
    if isinstance(data, dict):
        return {key: mended(value) for key, value in data.items()}
    if isinstance(data, list):
        return [mended(value) for value in data]
    return whole(data) if isinstance(data, str) else data


def whole(text: str) -> str:
    """Text that can be sent again: a stream may split a character into halves, or end on one."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
