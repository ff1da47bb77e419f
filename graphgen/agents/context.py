"""Keep a long conversation within the model's context.

When it outgrows that, the model starts again from its task and a log of what it did, the latest steps most fully. No
earlier message is edited, so signed reasoning stays valid, and the provider's cache holds from one restart to the next.
"""

from collections.abc import Sequence

from graphgen.agents.messages import Message

_CHARACTERS_PER_TOKEN = 3
_IMAGE_TOKENS = 2000
_MOST_IMAGES = 20
_FULLNESS = 0.75
_SHORT = 240
_UNSEEN = {"image": None, "text": "Error: this image could not be shown.", "failed": True}
_OPENING = (
    "The conversation grew too long, so here is a shortened log of your work. Your files are as you left them. "
    "Look again at whatever you need, and go on."
)


def visible(messages: Sequence[Message], *, images: bool = True) -> list[Message]:
    """What the model is sent. A refused reply is left out, or it would be refused again."""
    start = max((index for index, message in enumerate(messages) if message.role == "summary"), default=1)
    kept = [messages[0], *(message for message in messages[start:] if message.stop != "refused")]
    kept = [each.model_copy(update={"role": "user"}) if each.role == "summary" else each for each in kept]
    shown, withdrawn = [], False
    for each in reversed(kept):
        withdrawn = each.withdraws_images or (withdrawn and each.role != "assistant")
        shown.append(each.model_copy(update=_UNSEEN) if each.image and (withdrawn or not images) else each)
    return shown[::-1]


def images_in(shown: Sequence[Message]) -> tuple[int, int]:
    """How many images the model has answered, and how many came after its last reply."""
    last = max((index for index, message in enumerate(shown) if message.role == "assistant"), default=0)
    return sum(bool(each.image) for each in shown[:last]), sum(bool(each.image) for each in shown[last:])


def withdrawal(reason: str) -> Message:
    text = f"You were not shown what you last viewed ({reason}). If a smaller copy would not help, go on without it."
    return Message(role="user", text=text, withdraws_images=True)


def size_of(shown: Sequence[Message]) -> int:
    """In tokens: the provider's last count, and an estimate for what came after."""
    size = 0
    for message in reversed(shown):
        if message.usage.total:
            return size + message.usage.total
        characters = len(message.text) + sum(len(call.arguments) for call in message.calls)
        size += characters // _CHARACTERS_PER_TOKEN + (_IMAGE_TOKENS if message.image else 0)
    return size


def is_full(shown: Sequence[Message], context: int) -> bool:
    crowded = size_of(shown) > _FULLNESS * context or sum(bool(each.image) for each in shown) > _MOST_IMAGES
    return crowded and any(message.role == "assistant" for message in shown)


def summary(messages: Sequence[Message], context: int) -> Message:
    """A log that takes up about a quarter of the context."""
    room = context // 4 * _CHARACTERS_PER_TOKEN
    entries, left = [], room
    for message in reversed(messages[1:]):
        if message.role != "summary":
            entry = _entry(message, max(_SHORT, min(room // 4, left - room // 2)))
            left -= len(entry)
            if left < 0:
                entries.append("[Earlier steps are left out.]")
                break
            entries.append(entry)
    return Message(role="summary", text="\n".join([_OPENING, *reversed(entries)]))


def _entry(message: Message, most: int) -> str:
    speaker = {"assistant": "You", "tool": "Result"}.get(message.role, "User")
    text = " ".join([message.text, *(f"{call.name}({call.arguments})" for call in message.calls)]).strip()
    return f"{speaker}: {text if len(text) <= most else f'{text[: most // 2]} [...] {text[-most // 2 :]}'}"
