"""What a game of Urr that begins again keeps: how it is run, its house rules and its cast."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from umpire.engine.cast import name_key
from umpire.engine.game import Step
from umpire.urr.base import Tap
from umpire.urr.people import seating
from umpire.urr.people.casting import CastLoaded, Listed, is_held_back
from umpire.urr.people.pins import Pinned
from umpire.urr.people.seating import PlayerJoined, Seated
from umpire.urr.setup.loading import still_cast
from umpire.urr.state import State
from umpire.urr.state.people import Player
from umpire.urr.time.turns import TurnEndingSet
from umpire.urr.umpiring.paper import JOBS, LeftOnPaper
from umpire.urr.umpiring.rulings import RulingRecorded

Cast = Mapping[str, Player]


def people(state: State) -> Iterator[str]:
    return (player.name for player in state.players.values())


def carry_over(tap: Tap, steps: Sequence[Step[State]], new_event: bool) -> None:
    old = steps[-1].state
    for job in JOBS:
        if (job in old.on_paper) != (job in tap.state.on_paper):
            tap.emit(LeftOnPaper(job=job, on_paper=job in old.on_paper))
    if not old.clock.advances:
        tap.emit(TurnEndingSet(automatic=False))
    for ruling in old.rulings:
        if ruling.public:
            tap.emit(RulingRecorded(text=ruling.text, public=True, teams=()))
    for player in () if new_event else _cast_before_play(steps).values():
        tap.emit(PlayerJoined(player=player.id, name=player.name))
        if player.listed:
            tap.emit(Listed(player=player.id, listing=player.listed))
        seat = still_cast(player, tap.state.characters, tap.state.pack)
        if player.given:
            given = replace(player, team=player.given[0], role=player.given[1])
            given = still_cast(given, tap.state.characters, tap.state.pack)
            tap.emit(Seated(player=player.id, team=given.team, role=given.role, weight=None))
        seating.seat(tap, player.id, seat.team, seat.role, None, proposed=bool(player.given))
        if seat.pinned:
            tap.emit(Pinned(player=player.id, to=seat.pinned, weight=None))


def _has_been_played(state: State) -> bool:
    """Narrower than `in_play`: after one test fight, an organiser may well go on casting."""
    has_deaths = any(character.death for character in state.characters.values())
    return state.clock.started or state.turn.number > 1 or has_deaths


def _cast_before_play(steps: Iterable[Step[State]]) -> Cast:
    """Once play has begun only a new list counts, since that is the organisers' and not play."""
    cast: Cast = {}
    has_begun = False
    for events, state in steps:
        has_begun = has_begun or _has_been_played(state)
        if not has_begun:
            cast = state.players
        elif any(isinstance(event, CastLoaded) for event in events):
            cast = _relisted(cast, state.players)
    return cast


def _relisted(cast: Cast, in_play: Cast) -> Cast:
    """As with any list, only a row whose seat differs from the last list's moves anybody."""
    rows = {key: player.listed for key, player in in_play.items() if player.listed}
    names = {name_key(row.player) for row in rows.values()}
    now = {
        key: player
        for key, player in cast.items()
        if key in rows or not (player.listed or name_key(player.name) in names)
    }
    for key, row in rows.items():
        player = now.get(key) or Player(key, row.player)
        was = player.listed
        is_changed = was is None or (was.team, was.role) != (row.team, row.role)
        if is_changed and not is_held_back(player, row):
            role = row.role
            holder = next(
                (p for p in now.values() if role and p.role == role and p.id != key), None
            )
            if holder and holder.pinned == "role":
                role = None
            elif holder:
                now[holder.id] = replace(holder, role=None)
            player = replace(player, team=row.team, role=role, given=None)
        now[key] = replace(player, name=row.player, listed=row)
    return now
