"""The duels that a station is judging, and its latest results."""

from dataclasses import dataclass, replace

from umpire.engine.stations import Station
from umpire.urr.people import duels
from umpire.urr.people.duel_dice import DUELLISTS, SWITCHES
from umpire.urr.state import State
from umpire.urr.state.people import Duel, Duellist, DuelSwitch
from umpire.urr.views.combat import ahead

FINISHED_DUELS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class DuelSwitchView:
    id: DuelSwitch
    name: str
    stage: str
    """The step of the duel that it changes."""
    on: bool
    why_fixed: str | None
    freed_by: DuelSwitch | None
    """The duellist's other switch that would let this one be changed."""


@dataclass(frozen=True, slots=True)
class DuellistView:
    id: str
    name: str
    team: str
    switches: tuple[DuelSwitchView, ...]
    magic: bool
    guarded: bool
    dice: int
    """How many it rolls next."""
    dice_cases: dict[str, list[list[ahead.Facts]]]
    rolled: dict[str, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class DuelView:
    id: str
    judged_at: str
    stage: str
    sides: dict[Duellist, DuellistView]
    follow_through: int
    sources: dict[str, str]
    loser: Duellist | None
    outcome: str | None
    steps: tuple[ahead.StepView, ...]


def duel_views(state: State, station: Station) -> dict[str, DuelView]:
    ours = [d for d in state.duels.values() if duels.is_shown_at(state, d, station)]
    finished = [duel for duel in ours if duel.stage == "over"][-FINISHED_DUELS_SHOWN:]
    return {d.id: _duel(state, d) for d in ours if d.stage != "over" or d in finished}


def _duel(state: State, duel: Duel) -> DuelView:
    return DuelView(
        id=duel.id,
        judged_at=duel.station,
        stage=duel.stage,
        sides={side: _duellist(state, duel, side) for side in DUELLISTS},
        follow_through=state.pack.duels.follow_through,
        sources={roll.stage: roll.source for roll in duel.rolls},
        loser=duel.loser,
        outcome=duel.outcome,
        steps=ahead.duel_steps(duel),
    )


def _stage_of(switch: DuelSwitch) -> str:
    if switch in duels.TEST_SWITCHES:
        return "test"
    return "verdict" if switch == "guard" else "fight"


def _freed_by(state: State, duel: Duel, side: Duellist, switch: DuelSwitch) -> DuelSwitch | None:
    def is_free_with(*others: DuelSwitch) -> bool:
        switches = {**duel.switches, side: (*duel.switches[side], *others)}
        return not duels.why_fixed(state, replace(duel, switches=switches), side, switch)

    return None if is_free_with() else next((s for s in SWITCHES if is_free_with(s)), None)


def _duellist(state: State, duel: Duel, side: Duellist) -> DuellistView:
    character, on = state.characters[duel.characters[side]], duel.switches[side]
    return DuellistView(
        id=character.id,
        name=character.name,
        team=character.team,
        switches=tuple(
            DuelSwitchView(
                id=switch,
                name=name,
                stage=_stage_of(switch),
                on=switch in on,
                why_fixed=duels.why_fixed(state, duel, side, switch),
                freed_by=_freed_by(state, duel, side, switch),
            )
            for switch, name in SWITCHES.items()
        ),
        magic="magic" in on,
        guarded="guard" in on,
        dice=duels.dice_to_roll(state, duel)[side],
        dice_cases={} if duel.stage == "over" else ahead.duel_dice_cases(state, side),
        rolled={roll.stage: roll.dice[side] for roll in duel.rolls},
    )
