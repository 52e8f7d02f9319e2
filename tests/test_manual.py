"""Every relative link of the README and the manual leads somewhere, and the index is complete."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
INDEX = ROOT / "docs/README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def without_code_blocks(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text())


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", without_code_blocks(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link as it is written, with its file and its anchor."""
    prose = re.sub(r"`[^`\n]*`", "", without_code_blocks(page))
    for link in re.findall(r"\]\(([^)\s]+)[^)]*\)", prose):
        if not re.match(r"[a-z]+:", link):
            path, _, anchor = link.partition("#")
            yield link, (page.parent / path).resolve() if path else page, anchor


def broken_links(page):
    return [
        link for link, file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES],
                         ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_links_of_a_page_resolve(page):
    assert broken_links(page) == []


def test_the_index_lists_every_page():
    assert set(PAGES) - {file for _, file, _ in links(INDEX)} == {INDEX}


def test_a_broken_link_is_caught(tmp_path):
    (tmp_path / "other.md").write_text("## A visitor's `own` file\n```toml\n# Comment\n```\n")
    page = tmp_path / "page.md"
    page.write_text(
        "# Top\n[a](#top) [b](other.md#a-visitors-own-file) [c](https://example.org) `[d](code)`\n"
        "[e](gone.md) [f](#bottom) [g](other.md#comment) ![h](gone.png)\n")
    assert broken_links(page) == ["gone.md", "#bottom", "other.md#comment", "gone.png"]
