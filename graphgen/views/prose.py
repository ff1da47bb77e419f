"""Markdown as a tree of a few harmless elements. A page builds those one by one, and never parses markup."""

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

Element = str | list[Any]
"""Text, or a tag, its attributes and then its children."""

_MARKED = re.compile(r"[`*_\[<|#>\\\n&]|^\s*(?:[-+]|\d+[.)])\s")
_TAGS = frozenset(
    {"p", "ul", "ol", "li", "blockquote", "hr", "em", "strong", "table", "thead", "tbody", "tr", "th", "td"}
)


def prose(text: str | None) -> list[Element] | None:
    """None for text that has no Markdown in it."""
    if not text or not _MARKED.search(text):
        return None
    return _children(SyntaxTreeNode(_parser().parse(text)))


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def _children(node: SyntaxTreeNode) -> list[Element]:
    return [element for child in node.children for element in _elements(child)]


def _elements(node: SyntaxTreeNode) -> list[Element]:
    match node.type:
        case "text" | "text_special":
            return [node.content]
        case "softbreak":
            return [" "]
        case "hardbreak":
            return [["br", {}]]
        case "code_inline":
            return [["code", {}, node.content]]
        case "fence" | "code_block":
            return [["pre", {}, node.content]]
        case "heading":
            return [["h4", {}, *_children(node)]]
        case "ordered_list":
            return [["ol", {"start": node.attrs.get("start")}, *_children(node)]]
        case "link":
            if is_web_address(address := str(node.attrs["href"])):
                return [["a", {"href": address, "rel": "noreferrer"}, *_children(node)]]
            return ["[", *_children(node), f"]({address})"]
        case "em" | "strong" if _is_code(node):
            return [node.markup, *_children(node), node.markup]
    return [[node.tag, {}, *_children(node)]] if node.tag in _TAGS and not node.hidden else _children(node)


def _is_code(node: SyntaxTreeNode) -> bool:
    """`a*b*c` is a product and `__init__` a name, whatever Markdown makes of them."""
    before, after = (each.content if each else "" for each in (node.previous_sibling, node.next_sibling))
    return node.markup == "__" or before[-1:].isalnum() or after[:1].isalnum()


def is_web_address(address: str) -> bool:
    return bool(re.match(r"https?://", address, re.IGNORECASE))
