"""What is rolled for: this turn's battles and sieges, which are public, and swaying a Ruler."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from umpire.engine.stations import Station
from umpire.mechanics.odds import percent
from umpire.rulers.diplomacy import treaties
from umpire.rulers.odds.questions import chance_to_sway
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Conflict, Pool, Verdict
from umpire.rulers.views.dealings import knows_of, sway_dice
from umpire.rulers.war import conflicts, warfare


@dataclass(frozen=True, slots=True)
class SideView:
    realm: str | None
    """The first of `realms`."""
    realms: tuple[str, ...]
    name: str
    might: int | None
    """None if it ended with no roll."""
    pool: Pool | None


@dataclass(frozen=True, slots=True)
class ConflictView:
    id: str
    kind: Literal["battle", "siege"]
    title: str
    region: str
    location: str | None
    attack: SideView
    defence: SideView
    parties: tuple[str, ...]
    is_open: bool
    is_next: bool
    proposal: Verdict | None
    verdict: Verdict | None
    sentence: str
    """The verdict in words, or else the proposal, or why the conflict lapsed."""
    treaties: tuple[str, ...]
    """The titles of those between its two sides."""


def conflict_views(state: State, station: Station) -> Iterator[ConflictView]:
    """Those that are over, and then the rest in the order in which they are settled."""
    waiting = conflicts.queue(state)
    for it in *(each for each in state.conflicts.values() if not each.is_open), *waiting:
        proposal = warfare.proposal(state, it) if it.is_open else None
        said = it.verdict or proposal
        lapse = f"Nothing came of it: {it.why_lapsed}." if it.why_lapsed else ""
        foes = product(*conflicts.realms(state, it))
        pairs = dict.fromkeys([(it.attacker, conflicts.defender(state, it)), *foes])
        between = (treaty for pair in pairs for treaty in treaties.between(state, *pair))
        yield ConflictView(
            id=it.id,
            kind=it.kind,
            title=conflicts.title(it),
            region=it.region,
            location=it.location,
            attack=_side(state, it, 0),
            defence=_side(state, it, 1),
            parties=conflicts.parties(state, it),
            is_open=it.is_open,
            is_next=it in waiting[:1],
            proposal=proposal,
            verdict=it.verdict,
            sentence=warfare.in_words(state, it, said) if said else lapse,
            treaties=tuple(each.title for each in between if knows_of(station, each)),
        )


def _side(state: State, conflict: Conflict, side: int) -> SideView:
    is_known = conflict.is_open or conflict.pools
    realms = conflicts.realms(state, conflict)[side]
    return SideView(
        realm=next(iter(realms), None),
        realms=realms,
        name=str(warfare.sides(state, conflict)[side]),
        might=conflicts.mights(state, conflict)[side] if is_known else None,
        pool=conflict.pools[side] if conflict.pools else None,
    )


@dataclass(frozen=True, slots=True)
class SwayChances:
    success_from: int
    by_dice: dict[int, dict[int, str]]
    """The chances in percent, by the player's number of dice and then the other Ruler's."""


def sway_chances(state: State) -> SwayChances:
    pools = set(sway_dice(state).values())
    success_from = state.pack.swaying.success_from
    table = {a: {b: percent(chance_to_sway(a, b, success_from), 0) for b in pools} for a in pools}
    return SwayChances(success_from, table)
