"""A pack with other teams, units, areas, phases and tables is served and played."""

import re

import pytest

from app.console import folder
from app.games import GAMES
from tests import small_pack
from tests.app.client import ATTACK, DEFENCE, START, client_of, storm
from tests.live import running
from tests.small_pack import NEW_TEAM, SECTIONS, TEAMS

GONE = re.compile(
    "Administration|Gnome|Elves|beards|Hermits|Clan|Outer wall [78]|Field [78]|Table [34]"
)


@pytest.fixture
def api(tmp_path):
    with folder.opened(tmp_path / "game", str(small_pack.write(tmp_path / "pack"))):
        pass
    with (
        folder.opened(tmp_path / "game") as game,
        running(game) as live,
        client_of(live, game) as client,
    ):
        yield client


def open_every_page(api):
    for station in api.keys:
        for page in GAMES["urr"].PAGES[station.partition("-")[0]]:
            answer = api.read(f"/at/{station}?page={page}", by=station)
            assert answer.status_code == 200, (station, page)
            assert GONE.findall(answer.text) == [], (station, page)


def test_the_stations_the_map_and_every_page_follow_the_pack(api):
    teams = {f"team-{team}" for team in TEAMS}
    assert api.keys.keys() == {"game", "umpire", "hall", "door", "table-1", "table-2", *teams}
    open_every_page(api)

    assert small_pack.NAME in api.read("/at/hall", by="hall").text
    city = api.read("/at/umpire", by="umpire").text
    for ring in "field", "outer-wall":
        drawn = set(re.findall(rf'data-area="{ring}-(\d)"', city))
        assert drawn == {str(number) for number in range(1, SECTIONS + 1)}
    own = api.read(f"/at/team-{NEW_TEAM}", by=f"team-{NEW_TEAM}").text
    assert "You start with 120 gold" in own
    assert "Pikemen" in own


def test_a_storm_is_fought_with_the_new_team_and_its_new_units(api):
    pikemen, wall = f"{NEW_TEAM}-pikemen-1", f"outer-wall-{SECTIONS}"
    militia = f"urr-militia-{SECTIONS}"
    *commitments, _ = storm(
        ATTACK | {"team": NEW_TEAM, "area": wall, "units": [pikemen]},
        DEFENCE | {"area": wall, "units": [militia]},
    )
    api.do({"type": "set_allegiance", "team": NEW_TEAM, "allegiance": "prince"}, *commitments)
    assert {stack["token"] for stack in api.state("hall")["stacks"]} == {"F1", "U1"}
    assert api.command({"type": "assign_table", "area": wall, "table": 3}).is_client_error
    api.do({"type": "assign_table", "area": wall, "table": 2})

    def at_the_table(kind, **fields):
        api.do({"type": kind, "table": 2, **fields}, by="table-2")

    def volley():
        for side in "defence", "attack":
            at_the_table("declare_retreat", side=side, retreats=False)
        at_the_table("resolve_ranged", dice={militia: 1})

    def steps(unit):
        return next(each["steps"] for each in api.state()["units"] if each["id"] == unit)

    at_the_table("open_stacks")
    open_every_page(api)
    volley()
    at_the_table("resolve_melee", dice={pikemen: 6, militia: 1})
    assert (steps(pikemen), steps(militia)) == (1, 3)
    volley()
    at_the_table("close_fight")

    assert steps(pikemen) == 0
    assert next(area["holder"] for area in api.state()["areas"] if area["id"] == wall) == "urr"


def test_a_week_of_upkeep_is_paid_in_the_packs_own_phase(api):
    api.do(START)
    assert api.state()["turn"]["phases"] == ["council"]
    api.do({"type": "end_turn"})
    before = api.state()["balances"]
    api.do(*({"type": "pay_upkeep", "team": team} for team in TEAMS))
    after = api.state()["balances"]
    eaten = {team: before[team]["food"] - after[team]["food"] for team in TEAMS}
    assert eaten == {"dark-empire": 2, "urr": 8, NEW_TEAM: 2}
    open_every_page(api)
