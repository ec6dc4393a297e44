"""The console serves the whole manual, and each screen leads to its place in it."""

import re
from contextlib import ExitStack

import pytest

from app.console import folder
from app.features.manual import pages
from app.games import GAMES
from app.system import bundled
from tests.app.client import client_of
from tests.app.process import ROOT
from tests.live import running
from tests.play import Play


def leads_somewhere(link, on):
    name, _, anchor = link.partition("#")
    if (name := name or on) not in pages.NAMES:
        return False
    return not anchor or anchor in (heading.anchor for heading in pages.page(name).headings)


def test_every_page_is_on_a_shelf_and_in_the_readme():
    assert {file.stem for file in bundled.DOCS.glob("*.md")} == pages.NAMES
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [name for name in pages.NAMES if f"(docs/{name}.md)" not in readme] == []


@pytest.mark.parametrize("name", sorted(pages.NAMES))
def test_every_link_leads_to_a_page_and_a_heading_that_are_there(name):
    ours = (link for link in pages.page(name).links if not link.startswith("https://"))
    assert [link for link in ours if not leads_somewhere(link, name)] == []


@pytest.mark.parametrize("name", sorted(pages.NAMES))
def test_no_two_headings_of_a_page_share_an_anchor(name):
    anchors = [heading.anchor for heading in pages.page(name).headings]
    assert len(set(anchors)) == len(anchors)


@pytest.mark.parametrize("file", ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"])
def test_so_do_those_of_the_pages_at_the_top(file):
    text = re.sub(r"`[^`\n]+`", "", (ROOT / file).read_text(encoding="utf-8"))  # Code is no link.
    for path, anchor in re.findall(r"\]\((?!https://)([^)#]+)(#[^)]+)?\)", text):
        assert (ROOT / path).exists(), path
        assert not anchor or leads_somewhere(anchor, (ROOT / path).stem), anchor


def test_a_page_is_drawn_with_its_tables_links_and_pictures(untouched):
    assert "(umpires.md" not in (html := untouched.read("/manual/organisers").text)
    assert '<a href="umpires">' in html
    assert "<table" in untouched.read("/manual/setup").text
    assert untouched.get("/manual/pictures/hall.png").headers["content-type"] == "image/png"
    assert untouched.get("/manual", follow_redirects=True).url.path == "/manual/"
    assert untouched.read("/manual/nothing").status_code == 404


def test_a_player_cannot_read_what_is_to_be_found_out_in_play(untouched):
    for station in None, "team-urr", "table-1", "hall":
        assert "rules-week" not in untouched.read("/manual/", station).text
        refused = untouched.read("/manual/rules-week", station)
        assert (refused.status_code, "cannon" in refused.text) == (401, False)
    assert "cannon" in untouched.read("/manual/rules-week", "umpire").text


def test_the_laptop_reads_it_all_though_it_joined_the_hall_last(untouched):
    for station in "game", "hall":
        untouched.get(f"/join/{untouched.keys[station]}")
    assert untouched.get("/manual/rules-week").status_code == 200


@pytest.mark.parametrize("game", GAMES)
def test_each_screen_links_to_a_place_that_its_station_may_read(tmp_path, game):
    with folder.opened(tmp_path, game) as it, ExitStack() as stack:
        if "add_walk_in" in it.console.commands:
            Play(it.console).add_walk_in(name="Ada")
        api = stack.enter_context(client_of(stack.enter_context(running(it)), it))
        stations = {**it.console.stations, **it.console.player_stations}
        for station in {each.role: each for each in stations.values()}.values():
            for page in GAMES[game].PAGES[station.role]:
                html = api.read(f"/at/{station.id}?page={page}", station.id).text
                assert 'aria-label="Help with this screen"' in html
                for link in re.findall(r'href="/manual/([^"]+)"', html):
                    assert leads_somewhere(link, on=None), link
                    assert api.read(f"/manual/{link}", station.id).status_code == 200, link
