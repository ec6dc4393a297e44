"""Whatever is served without an umpire's key, on every route and mount that the app has."""

import html
import re
from itertools import product
from pathlib import Path

import pytest
from fastapi.routing import iter_route_contexts
from starlette.routing import Mount

from app.features.manual import pages
from app.games import GAMES
from app.live.throttle import Throttle
from app.system import bundled
from app.web import application
from tests.app.client import frame, storm
from umpire.urr.game import RULES
from umpire.urr.people import purses

PLAYERS = None, "hall", "table-1", "team-wolf-clan"
"""The team has no magic or equipment of its own."""
LOOKED_AT = {"/manual/pictures/hall.png"}
"""No search can read a picture, so add one here only once you have looked at it."""
VENDORED = "/static/vendor/"
TEXT = re.compile(r"text/|application/(json|javascript)|image/svg")


def spoilers(pack, station):
    """Names and sentences from the pack, and the words that the game itself lists."""
    wonders = [*pack.spells.values(), *pack.equipment.values()]
    marvels = [*wonders, *pack.powers.values(), *pack.routes.values()]
    texts = [marvel.text for marvel in marvels]
    texts += [role.aims for role in pack.roles.values() if station != f"team-{role.team}"]
    texts += [text for team, text in pack.briefings.items() if station != f"team-{team}"]
    own = pack.briefings.get(str(station).removeprefix("team-"), "")
    phrases = {p for text in texts for p in re.findall(r"\w[\w ,]{38,}\w", text) if p not in own}
    names = {marvel.name for marvel in marvels} | {*pack.spells, *pack.equipment, *RULES.spoilers}
    names |= {*pack.routes, *purses.names(pack), *purses.names(pack).values()}
    return {name.lower() for name in names}, {phrase.lower() for phrase in phrases}


def addresses(app, station):
    """Each route with each value that could lead somewhere, and each file of each mount."""
    pictures = [file.name for file in (bundled.DOCS / "pictures").iterdir()]
    names = [*pages.NAMES, *pictures, "duel", "briefings/urr", "nothing"]
    values = {"name": names, "station": [station or "game", "game"], "secret": ["wrong"]}
    values |= {"digest": ["0" * 32], "use": ["map"]}
    for route in iter_route_contexts(app.routes):
        for method in route.methods or ():
            keys = list(route.param_convertors)
            for chosen in product(*(values[key] for key in keys)):
                yield method, route.path_format.format(**dict(zip(keys, chosen, strict=True)))
    for page in GAMES["urr"].PAGES["game"]:
        yield "GET", f"/at/{station}?page={page}"
    for tag in RULES.commands:
        yield "GET", f"/at/{station}?form={tag}"
    for mount in (route for route in app.routes if isinstance(route, Mount) and not station):
        folder = Path(mount.app.directory)
        for file in filter(Path.is_file, folder.rglob("*")):
            yield "GET", f"{mount.path}/{file.relative_to(folder).as_posix()}"


@pytest.mark.parametrize("station", PLAYERS)
def test_nothing_that_a_player_can_fetch_spoils_the_game(api, live, game_folder, pack, station):
    async def no_wait(seconds):
        pass

    live.game.throttle = Throttle(iter(range(10**6)).__next__, no_wait)
    api.do(*storm(), {"type": "open_stacks", "table": 1})
    served = {}
    for method, path in addresses(application.create_app(game_folder, lambda: [live.url]), station):
        answer = api.request(method, path, headers=api.bearer(station))
        assert answer.status_code not in (429, 500), path
        kind = answer.headers.get("content-type", "text/")
        assert TEXT.match(kind) or path in LOOKED_AT or path.startswith(VENDORED), path
        if TEXT.match(kind):
            served[html.unescape(f"{answer.headers.values()} {answer.text}").lower()] = path
    if station:
        with api.socket(station) as socket:
            served[str(frame(socket)).lower()] = "/ws"

    names, phrases = spoilers(pack, station)
    named = re.compile(rf"(?<![a-z])({'|'.join(map(re.escape, names))})(?![a-z])")
    badges = re.compile(
        "|".join(role.name.lower().replace(" ", ".") for role in pack.roles.values())
    )
    for text, path in served.items():
        # The Balloon Pilot wears that title for all to see, and a page's links repeat its query.
        text = badges.sub("", text).replace(path.partition("?")[2], "")
        assert named.findall(text) + [phrase for phrase in phrases if phrase in text] == [], path


def test_an_umpire_is_served_what_the_search_is_for(untouched, pack):
    names, phrases = spoilers(pack, None)
    assert "cannon" in names
    assert "cannon" in untouched.read("/docs", "umpire").text
    assert any(each in untouched.state("team-urr")["briefing"].lower() for each in phrases)
    assert untouched.read("/manual/pictures/kit.png", "umpire").content.startswith(b"\x89PNG")
    assert untouched.get("/manual/pictures/kit.png").status_code == 401
