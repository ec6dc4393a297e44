"""The reference pages keep up with the code."""

import re

import pytest

from app.games import GAMES
from scripts import reference
from scripts.reference.markdown import UNDESCRIBED
from tests.app.process import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def generated():
    return reference.pages()


def test_the_generated_pages_are_up_to_date(generated):
    stale = [name for name, text in generated.items() if page(name) != text]
    assert stale == [], f"Run `{reference.RUN}`."


def test_every_key_command_route_and_option_is_described(generated):
    sections = (each for text in generated.values() for each in text.split("\n#"))
    lacking = [
        (section.partition("\n")[0], line)
        for section in sections
        for line in section.splitlines()
        if UNDESCRIBED in line
    ]
    assert lacking == [], "Give each a docstring, or an option its `help`."


def test_every_part_of_a_campaigns_view_is_listed():
    table = page("rulers-api.md").partition("\n## The view")[2].partition("\n## ")[0]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|[^|]+", table, re.MULTILINE)))
    assert set(listed) == set(GAMES["rulers"].rules().view.part_names)
