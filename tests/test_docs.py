"""The manual's links lead somewhere, and the guide is for players."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("protocol/*.md")])


def prose(page):
    return re.sub("```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall("^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def local_links(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_names_a_file_and_a_heading_that_exist(page):
    for target, anchor in local_links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


def test_the_readme_links_to_every_page_of_the_docs():
    assert set(ROOT.glob("docs/**/*.md")) <= {target for target, _ in local_links(ROOT / "README.md")}


def test_the_guide_has_none_of_the_programmers_words():
    guide = [prose(page) for page in PAGES if page.parent.name == "guide"]
    assert guide
    assert re.findall("journal|mDNS|benchmark|ledger|headless|TLS|JSON", " ".join(guide), re.IGNORECASE) == []
