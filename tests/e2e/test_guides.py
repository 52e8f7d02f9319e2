"""The TOML examples of the guides, in the folders of docs/, are checked as the reference's are."""

import pytest

import test_reference
from harness import ROOT

GUIDES = [page for page in sorted((ROOT / "docs").glob("*/*.md")) if "```toml" in page.read_text()]


@pytest.mark.parametrize("page", GUIDES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_the_examples_of_a_guide_are_read(vitrine, room, page):
    test_reference.test_the_examples_of_a_page_are_read(vitrine, room, page)
