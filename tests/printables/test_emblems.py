import tomllib
from pathlib import Path

from printables.emblems import EMBLEMS, emblem

TEAMS = Path(__file__).parents[2] / "event_config" / "urr" / "teams.toml"


def test_every_shipped_team_has_an_emblem_of_its_own() -> None:
    teams = tomllib.loads(TEAMS.read_text(encoding="utf-8")).values()
    assert len({EMBLEMS[team["emblem"]] for team in teams}) == len(teams)


def test_an_unknown_emblem_is_drawn_as_a_star() -> None:
    assert emblem("hamster") == EMBLEMS["star"]
    assert emblem("crown") == EMBLEMS["crown"]
