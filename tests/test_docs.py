"""The manual's links lead somewhere, and it names all that the product offers."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

from modalie import records
from modalie.cli.main import app


def manual(root):
    return [root / "README.md", *sorted((root / "docs").glob("*.md"))]


@cache
def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    found = []
    for opening, words in zip(tokens(page), tokens(page)[1:], strict=False):
        if opening.type == "heading_open":
            text = "".join(part.content for part in words.children)
            found.append(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))
    return {f"{name}-{found[:at].count(name)}".removesuffix("-0") for at, name in enumerate(found)}


def broken_links(page):
    parts = [part for token in tokens(page) for part in token.children or ()]
    for link in filter(None, (part.attrGet("href") or part.attrGet("src") for part in parts)):
        url = urlsplit(link)
        if not url.scheme:
            target = page.parent / unquote(url.path) if url.path else page
            if not target.exists() or (url.fragment and target.suffix == ".md" and url.fragment not in anchors(target)):
                yield link


def test_a_missing_file_or_heading_is_a_broken_link(tmp_path):
    (page := tmp_path / "a.md").write_text(
        "# The `--to` flag's use\n[a](#the---to-flags-use) [b](a.md#use) ![c](c.png) `[d](d.md)` [e](https://example.org)"
    )
    assert list(broken_links(page)) == ["a.md#use", "c.png"]


def test_every_relative_link_leads_to_a_file_and_a_heading(root):
    pages = [*manual(root), root / "CHANGELOG.md", root / "models/modalie_model/README.md"]
    assert [f"{page.name}: {link}" for page in pages for link in broken_links(page)] == []


def test_the_manual_names_every_option(root):
    named = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", "".join(page.read_text("utf-8") for page in manual(root))))
    group = get_command(app)
    options = [
        (name, {*option.opts, *option.secondary_opts})
        for name in group.list_commands(None)
        for option in group.get_command(None, name).params
        if option.param_type_name == "option"
    ]
    assert len(options) > 50
    assert [(name, spellings) for name, spellings in options if not spellings & named] == []


@pytest.mark.parametrize(
    ("record", "page"),
    [
        (records.Result, "output.md"),
        (records.Trigger, "output.md"),
        (records.Triple, "output.md"),
        (records.Quantity, "output.md"),
        (records.SourceTriple, "input.md"),
        (records.Verdict, "judge.md"),
    ],
)
def test_a_page_names_every_field(root, record, page):
    text = (root / "docs" / page).read_text(encoding="utf-8")
    assert [field for field in record.__struct_fields__ if f"`{field}`" not in text] == []
