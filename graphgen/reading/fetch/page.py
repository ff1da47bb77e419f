"""What a publisher's page says of its paper, in the tags that it writes for search engines."""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urljoin

from graphgen.reading.fetch.transfer import Downloaded
from graphgen.reading.markup.tree import Element, all_text, classes, parse_html

_LONGEST_ABSTRACT_PAGE = 8_000
"""Characters of prose. A page with more is the paper itself."""
_VENUES = ("citation_journal_title", "citation_conference_title", "citation_inbook_title")
_DATES = ("citation_publication_date", "citation_date", "citation_year", "citation_online_date", "dcterms.date")


@dataclass(frozen=True)
class LandingPage:
    citation: dict[str, Any] = field(default_factory=dict)
    """Fields of a manifest."""
    full_text: tuple[str, ...] = ()
    """Where the paper is, if this page only announces it. The best form first."""


def read_page(page: Downloaded) -> LandingPage:
    root = parse_html(page.content.decode(errors="replace"), page.url)
    tags: dict[str, list[str]] = {}
    for meta in root.iter("meta"):
        if content := " ".join(meta.get("content", "").split()):
            tags.setdefault(meta.get("name", "").lower(), []).append(content)

    def first(*names: str) -> str | None:
        return next((tags[name][0] for name in names if name in tags), None)

    year = re.search(r"\b\d{4}\b", first(*_DATES) or "")
    citation = {
        "title": first("citation_title"),
        "authors": tags.get("citation_author"),
        "year": year and int(year[0]),
        "venue": first(*_VENUES),
        "doi": first("citation_doi"),
        "licence": _licence(root) or first("dc.rights", "dcterms.rights"),
    }
    prose = sum(len(all_text(paragraph)) for paragraph in root.iter("p"))
    whole = prose > _LONGEST_ABSTRACT_PAGE or root.find(".//figcaption") is not None
    links = () if whole else (first("citation_xml_url"), first("citation_pdf_url"))
    return LandingPage(
        {key: value for key, value in citation.items() if value},
        tuple(urljoin(page.url, link) for link in links if link and "[" not in link),
    )


def _licence(root: Element) -> str | None:
    for link in root.iter("a", "link"):
        if "license" in link.get("rel", "").split() or any("abs-license" in classes(a) for a in link.iterancestors()):
            return link.get("href")
    return None
