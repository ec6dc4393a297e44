"""What can be raided, guarded or warded. A target is `kind/key`, such as `treasury/urr`."""

import re

from umpire.engine.refusals import Refusal
from umpire.engine.stations import UMPIRE, Station
from umpire.text.words import plain
from umpire.urr.pack import Pack
from umpire.urr.pack.places import Landmark
from umpire.urr.state import State

HOLDINGS: dict[str, str] = {"treasury": "treasury", "stores": "food stores", "army": "army"}
FILLER_WORDS = {"the", "of", "s"}


def known_to(state: State, station: Station) -> dict[str, dict[str, str]]:
    """By owner, each target with a short name. A team gets only what the whole hall knows."""
    pack = state.pack
    found = {
        team: {f"{kind}/{team}": words.capitalize() for kind, words in HOLDINGS.items()}
        for team in pack.teams
    }
    for key, landmark in pack.landmarks.items():
        if landmark.owner:
            found[landmark.owner][f"landmark/{key}"] = landmark.name
    for engine in state.engines.values():
        if not engine.lost and (engine.area or station.knows_team(engine.team)):
            found[engine.team][f"engine/{engine.id}"] = engine.name
    for key, person in state.characters.items():
        if person.status == "playing" if station.knows_team(person.team) else person.seems_in_play:
            found[person.team][f"person/{key}"] = person.name
    return found


def of_ward(ward: str, team: str) -> str:
    """The target that a key in a spell's `wards` protects, when it is cast on this team."""
    return f"{ward}/{team}" if ward in HOLDINGS else f"landmark/{ward}"


def ward_name(pack: Pack, ward: str) -> str:
    """What follows “wards the” in a spell list."""
    return HOLDINGS.get(ward) or pack.landmarks[ward].name.removeprefix("The ")


def check(state: State, station: Station, target: str) -> None:
    if not any(target in owned for owned in known_to(state, station).values()):
        raise Refusal(f"There is no target called “{target}”.")


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", plain(text))) - FILLER_WORDS


def _called(state: State, station: Station, text: str) -> list[str]:
    """The targets that the text names in full, with or without their owner's name."""
    typed, found = _words(text), []
    for team, owned in known_to(state, station).items():
        owner = _words(state.team_name(team))
        for target, label in owned.items():
            kind, _, key = target.partition("/")
            names = _words(label), _words(kind if kind in HOLDINGS else key)
            if any(name and name <= typed <= name | owner for name in names):
                found.append(target)
    return found


def typed_in(state: State, station: Station, text: str) -> str:
    """The listed target that somebody has typed the name of, or else the words themselves."""
    match _called(state, station, text):
        case []:
            return f"other/{' '.join(text.split())}"
        case [target]:
            return target
    raise Refusal(f"“{text}” fits more than one target. Pick it from the list.")


def _identity(state: State, target: str) -> str:
    """Typed words may name a listed target that the team did not know, or that came later."""
    kind, _, text = target.partition("/")
    found = _called(state, UMPIRE, text) if kind == "other" else []
    return found[0] if len(found) == 1 else plain(target)


def are_the_same(state: State, one: str, other: str) -> bool:
    return _identity(state, one) == _identity(state, other)


def is_gone(state: State, target: str) -> bool:
    kind, _, key = target.partition("/")
    if kind == "person":
        return state.characters[key].death is not None
    return kind == "engine" and state.engines[key].lost


def engine_of(target: str) -> str | None:
    kind, _, key = target.partition("/")
    return key if kind == "engine" else None


def landmark_of(pack: Pack, target: str) -> Landmark | None:
    kind, _, key = target.partition("/")
    return pack.landmarks[key] if kind == "landmark" else None


def name(state: State, target: str) -> str:
    kind, _, key = target.partition("/")
    if kind in HOLDINGS:
        return f"the {HOLDINGS[kind]} of {state.team_name(key)}"
    if kind == "engine":
        return state.engines[key].name
    if kind == "landmark":
        return f"the {ward_name(state.pack, key)}"
    return state.characters[key].name if kind == "person" else key
