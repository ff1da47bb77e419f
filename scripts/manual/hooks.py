"""MkDocs hooks: the README is the site's first page, and a file outside docs/ that a page links to is copied in.

So the same links work in a checkout and on the site, and a link to a missing file fails the build.
"""

import os
import re
from pathlib import Path
from typing import Any

from mkdocs.structure.files import File, Files

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
OUTER_PAGES = {ROOT / "README.md": "index.md", ROOT / "CONTRIBUTING.md": "contributing.md"}
LINK = re.compile(r"(?<=\]\()(?![a-z]+:)[^)#\s]+")


def on_files(files: Files, config: Any) -> Files:
    for source, name in OUTER_PAGES.items():
        files.append(File.generated(config, name, abs_src_path=str(source)))
    linked = {
        _target(page.abs_src_path, link)
        for page in files.documentation_pages()
        for link in LINK.findall(page.content_string)
    }
    for path in sorted(linked - OUTER_PAGES.keys()):
        if path.is_file() and not path.is_relative_to(DOCS):
            files.append(File.generated(config, _in_site(path), abs_src_path=str(path)))
    return files


def on_page_markdown(markdown: str, page: Any, **_: Any) -> str:
    here = Path(page.file.src_uri).parent
    return LINK.sub(lambda link: os.path.relpath(_in_site(_target(page.file.abs_src_path, link[0])), here), markdown)


def _target(page: str, link: str) -> Path:
    return (Path(page).parent / link).resolve()


def _in_site(path: Path) -> str:
    if path.is_relative_to(DOCS):
        return path.relative_to(DOCS).as_posix()
    # As .txt, a browser shows it and MkDocs leaves it alone.
    return OUTER_PAGES.get(path) or f"source/{os.path.relpath(path, ROOT).lstrip('.')}.txt"
