"""A group's own event, made from the plain pack as an organiser would make it.

It has three teams, one of them new, six outer wall sections, two tables, a new kind of unit and
its own phases. It has no spells and no cannon.
"""

import shutil
from contextlib import contextmanager
from pathlib import Path

import tomlkit

from tests.play import PLAIN_PACK

NAME = "The Siege of Little Urr"
NEW_TEAM = "river-folk"
TEAMS = ("dark-empire", "urr", NEW_TEAM)
SECTIONS = 6
TABLES = 2

RIVER_FOLK = {
    "name": "River Folk",
    "plural": True,
    "allegiance": "neutral",
    "colour": "#0b7a8c",
    "emblem": "star",
    "mark": "F",
    "food": 25,
    "gold": 120,
    "raiding_parties": 1,
    "upkeep": {"food": 2},
    "troops": [{"type": "pikemen", "count": 3}, {"type": "archers", "count": 1}],
}
ROLES = {
    "ferry-queen": ("Ferry Queen", 1, "Both banks need your boats. Make each of them pay."),
    "eel-merchant": ("Eel Merchant", 2, "Sell the catch to whoever is hungriest."),
    "lock-keeper": ("Lock Keeper", 3, "Nothing passes the lock unless you know its cargo."),
}
BRIEFINGS = {
    "dark-empire": "> One city is left.\n\n## What you want\n\n"
    "Take its centre by turn {turns.last_turn}. You have {teams.dark-empire.gold} gold.\n",
    "urr": "> The gates are shut.\n\n## What you want\n\n"
    "Outlast the Prince. Your granaries hold {teams.urr.food} food.\n",
    NEW_TEAM: "> The river runs past both armies.\n\n## What you want\n\n"
    "End the day rich. You start with {teams.river-folk.gold} gold, and a secret ford.\n",
}
GUIDE = (
    "> A small siege, for one afternoon.\n\n## The day\n\n"
    "There are {turns.last_turn} turns of {turns.minutes} minutes, and {combat_tables} tables.\n"
)
PHASES = {
    "strategic": [
        ("council", "Council", 0, 6, ["upkeep", "market"]),
        ("manoeuvres", "Manoeuvres", 6, 12, ["raids", "siege"]),
        ("parley", "Parley", 12, 19, ["diplomacy"]),
    ],
    "tactical": [
        ("council", "Council", 0, 4, ["upkeep"]),
        ("muster", "Muster", 4, 9, []),
        ("assault", "Assault", 9, 19, []),
    ],
}


def write(path: Path) -> Path:
    """Make the pack in a folder that does not exist yet."""
    shutil.copytree(PLAIN_PACK, path)
    for change in _day, _teams, _city, _vales, _magic, _prose:
        change(path)
    return path


@contextmanager
def _editing(path, name):
    file = path / f"{name}.toml"
    document = tomlkit.parse(file.read_text(encoding="utf-8"))
    yield document
    file.write_text(tomlkit.dumps(document), encoding="utf-8")


def _remove(table, unwanted):
    for key in [key for key, entry in table.items() if unwanted(key, entry)]:
        del table[key]


def _day(path):
    with _editing(path, "event") as event:
        event.update(name=NAME, starts_at="13:30", combat_tables=TABLES)
    with _editing(path, "turns") as turns:
        turns.update(minutes=20, last_turn=8, first_turn_minutes=30, storm_keeps_minutes=4)
        turns["storm_phase"] = "council"
        for kind, phases in PHASES.items():
            keys = "id", "name", "start", "end", "jobs"
            turns[kind] = [dict(zip(keys, phase, strict=True)) for phase in phases]


def _teams(path):
    with _editing(path, "unit_types") as kinds:
        kinds["pikemen"] = {"name": "Pikemen", "melee": 5, "ranged": 0, "steps": 3}
    with _editing(path, "teams") as teams:
        _remove(teams, lambda key, _: key not in TEAMS)
        teams[NEW_TEAM] = RIVER_FOLK
        del teams["urr"]["troops"][SECTIONS:8]
    with _editing(path, "roles") as roles:
        _remove(roles, lambda _, role: role["team"] not in TEAMS)
        for key, (name, priority, aims) in ROLES.items():
            roles[key] = {"name": name, "team": NEW_TEAM, "priority": priority, "aims": aims}
        roles["reed-cutter"] = {"name": "Reed Cutter", "team": NEW_TEAM, "spare": True}
    with _editing(path, "panic") as panic:
        panic.update(in_the_city=["urr"], teams_spared=[])


def _city(path):
    with _editing(path, "areas") as areas:
        for number in range(SECTIONS + 1, 9):
            del areas[f"field-{number}"], areas[f"outer-wall-{number}"]
        for number, quarters in enumerate(([1], [1, 2], [2], [3], [3, 4], [4]), 1):
            wall, after = f"outer-wall-{number}", number % SECTIONS + 1
            areas[f"field-{number}"]["neighbours"] = ["camp", f"field-{after}", wall]
            areas[wall]["neighbours"] = [f"outer-wall-{after}", *(f"quarter-{q}" for q in quarters)]


def _vales(path):
    with _editing(path, "vales") as vales:
        regions = vales["regions"]
        for region in regions.values():
            region.pop("home_of", None)
            if "standing" in region:
                region["standing"] = "ours"
        regions["ashen-throne"]["home_of"] = ["dark-empire"]
        regions["sallow-fen"]["home_of"] = [NEW_TEAM]
        regions["crow-moor"]["field"] = "field-6"
        del regions["millers-end"], regions["boar-wood"]


def _magic(path):
    (path / "spells.toml").unlink()
    with _editing(path, "equipment") as equipment:
        _remove(equipment, lambda _, piece: piece["team"] not in TEAMS)
    with _editing(path, "siege") as siege:
        del siege["cannon"]


def _prose(path):
    for briefing in (path / "briefings").iterdir():
        briefing.unlink()
    for team, text in BRIEFINGS.items():
        (path / "briefings" / f"{team}.md").write_text(text, encoding="utf-8")
    (path / "guide.md").write_text(GUIDE, encoding="utf-8")
