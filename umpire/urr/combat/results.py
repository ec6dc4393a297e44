"""How an attack ends, and what that does to the map."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Count, Flag
from umpire.engine.immutable import without
from umpire.engine.lines import Line, public
from umpire.engine.refusals import Refusal, Remedy
from umpire.engine.stations import table_station
from umpire.text.words import Subject
from umpire.urr import victory
from umpire.urr.base import AreaId, Command, Event, Tap, UnitId
from umpire.urr.combat.fights import FightEvent, TableCommand, combatant, loose_revision
from umpire.urr.combat.steps import set_steps
from umpire.urr.forces import ground, stacks, unopened_boxes
from umpire.urr.forces.falling_back import attackers_fall_back, defenders_fall_back
from umpire.urr.people.characters import judged, moved_on
from umpire.urr.siege import engines
from umpire.urr.state import State
from umpire.urr.state.forces import OTHER_SIDE, SIDES, Ending, Fight, Result, Side


def describe(state: State, result: Result) -> str:
    area = state.area_name(result.area)
    attacker = state.team_name(result.attacker)
    defender = state.team_name(result.defender) if result.defender else Subject("Nobody")
    winner, loser = (attacker, defender) if result.winner == "attack" else (defender, attacker)
    won = f"{winner.does('take' if result.winner == 'attack' else 'hold')} {area}"
    undecided = f"{area} does not change hands"
    sentences: dict[Ending, str] = {
        "retreat": f"{won}: {loser.does('retreat')}.",
        "wiped_out": f"{won}: {loser.does('lose')} every unit there.",
        "both_wiped_out": f"{undecided}: both sides lose every unit there.",
        "both_left": f"{undecided}: nobody is left to fight for it.",
        "stood": f"{undecided}: {defender.does('stand')} firm, and {attacker.does('fall')} back.",
        "ruled": f"{won} against {loser}." if result.winner else f"{undecided}.",
        "unopposed": f"{won} unopposed.",
        "dropped": f"{undecided}: the attack by {attacker} is dropped.",
    }
    return sentences[result.how]


class AttackDecided(Event):
    tag = "attack_decided"
    result: Result

    def apply(self, state: State) -> State:
        if fight := stacks.fight_for(state, self.result.area):
            state = state.with_fight(fight.table, stage="decided", result=self.result)
        return replace(state, results=(*state.results, self.result))

    def tell(self, state: State) -> Iterator[Line]:
        yield public(describe(state, self.result))


CLOSING = "closing of "


class FightClosed(FightEvent):
    tag = "fight_closed"

    @property
    def closing(self) -> str:
        """The fight that a free table may still reopen, since a winner can be tapped by mistake."""
        return f"{CLOSING}{self.fight}"

    def apply(self, state: State) -> State:
        station = table_station(self.table)
        state = judged(moved_on(state, station), station, self.closing)
        return replace(state, fights=without(state.fights, self.table))

    def tell(self, state: State) -> Iterator[Line]:
        area = state.area_name(state.fights[self.table].area)
        yield public(f"The fight for {area} is closed, and table {self.table} is free.")


class AreaSettled(Event):
    tag = "area_settled"
    tokens: tuple[str, ...]

    def apply(self, state: State) -> State:
        for token in self.tokens:
            state = state.with_stack(token, spent=True)
        return state


def conclude(tap: Tap, area: str, winner: Side | None, how: Ending) -> Result:
    """Declare the result, and hand the area to the winner."""
    state = tap.state
    teams = {side: stacks.team_at(state, area, side) for side in SIDES}
    result = Result(
        turn=state.turn.number,
        area=area,
        attacker=stacks.leader(state, area, "attack"),
        defender=teams["defence"],
        winner=winner,
        how=how,
    )
    tap.emit(AttackDecided(result=result))
    holder = state.ground[area].holder
    if winner and not ground.allied(state, teams[winner], holder):
        # Whoever helps to defend another's ground does not take it from him.
        lost = holder is None or ground.allied(state, teams[OTHER_SIDE[winner]], holder)
        if winner == "attack" or lost:
            _change_hands(tap, area, stacks.leader(state, area, winner))
    return result


def _change_hands(tap: Tap, area: str, team: str) -> None:
    tap.emit(ground.AreaTaken(area=area, holder=team))
    if "siege" not in tap.state.on_paper:
        engines.overrun(tap, area)
    victory.check(tap)


def occupy(tap: Tap, area: str, team: str) -> None:
    """Take an area that nobody defends, without a token."""
    turn = tap.state.turn.number
    result = Result(
        turn=turn, area=area, attacker=team, defender=None, winner="attack", how="unopposed"
    )
    tap.emit(AttackDecided(result=result))
    _change_hands(tap, area, team)
    defenders_fall_back(tap, area, team)


def _settle(tap: Tap, result: Result, defender_goes_to: str | None = None) -> None:
    """The loser falls back, the table is freed, and the stacks have had their fight."""
    area = result.area
    if fight := stacks.fight_for(tap.state, area):
        tap.emit(FightClosed(table=fight.table, fight=fight.id))
    if result.winner == "attack":
        defenders_fall_back(tap, area, result.attacker, defender_goes_to)
    else:
        attackers_fall_back(tap, area)
    unopened_boxes.note_those_that_stay(tap, result)
    tokens = (stack.token for side in SIDES for stack in stacks.at(tap.state, area, side))
    tap.emit(AreaSettled(tokens=tuple(tokens)))


def drop_unsettled(tap: Tap) -> None:
    """Clear the tables and the map as a turn ends. An undecided attack comes to nothing."""
    if "defence" in tap.state.closed:
        for area in stacks.unopposed_areas(tap.state):
            TakeUnopposed(area=area).decide(tap)
    for area in stacks.attacked_areas(tap.state):
        fight = stacks.fight_for(tap.state, area)
        _settle(tap, (fight and fight.result) or conclude(tap, area, None, "dropped"))


class CloseFight(TableCommand):
    """Free the table. A beaten defender goes to the area given, or else to the likeliest."""

    tag = "close_fight"
    label = "Close the fight"

    fall_back_to: AreaId | None = None

    def decide(self, tap: Tap) -> None:
        fight = self.fight(tap)
        if fight.result is None:
            sentence = "This fight is not over. Play it out, or enter only its result."
            tap.object(sentence, rule="fight_not_over")
        _settle(tap, fight.result or conclude(tap, fight.area, None, "dropped"), self.fall_back_to)


class RecordResult(TableCommand):
    """For a fight played off the console: who won, and the steps left on units that lost any."""

    tag = "record_result"
    label = "Enter only the result"

    winner: Side | Literal["neither"]
    """For a fight that is decided, it must agree."""
    steps: Annotated[dict[UnitId, Count], Field(default_factory=dict)]
    """`{unit: steps}`. Other units keep theirs."""
    fall_back_to: AreaId | None = None
    sure: Flag = False
    """Whether the steps stand even where this fight's volleys have left a unit with fewer."""

    def all_the_same(self, fight: Fight) -> tuple[Remedy, ...]:
        """What lies on the table outranks whatever has been entered since, so offer to send it."""
        return (self._again("Enter this result all the same", revision=loose_revision(fight)),)

    def decide(self, tap: Tap) -> None:
        before, fight = tap.state, self.fight(tap)
        winner = self._winner(before, fight)
        set_steps(tap, fight, self.steps)
        taken = [v.losses for v in fight.volleys] + [p.losses for p in fight.pursuits]
        for key, steps in self.steps.items():
            unit = combatant(tap, fight, key)[1].id
            recounted = sum(losses.get(unit, 0) for losses in taken) if self.sure else 0
            if steps > before.units[unit].steps + recounted:
                tap.object("Only magic restores steps.", rule="restores_steps")
                break
        # With no steps given, the objection would only reveal what lies under a token.
        may_be_empty = bool(fight.pursuits)  # A retreat can be covered to the last enemy.
        if (
            winner
            and self.steps
            and not may_be_empty
            and _nobody_is_left(tap.state, fight.area, winner)
        ):
            neither = [] if fight.result else [self._again("Neither wins", winner="neither")]
            tap.object("That leaves the winner no unit.", *neither, rule="winner_has_no_unit")
        _settle(tap, fight.result or conclude(tap, fight.area, winner, "ruled"), self.fall_back_to)

    def _winner(self, state: State, fight: Fight) -> Side | None:
        """A fight that the console has decided already can only be agreed with."""
        winner, result = None if self.winner == "neither" else self.winner, fight.result
        if result is None:
            return winner
        if winner == result.winner or (winner == "defence" and result.how == "stood"):
            return result.winner
        raise Refusal(
            f"This fight is over. {describe(state, result)} "
            "Keep that result, or undo what ended the fight.",
            remedies=[self._again("Keep that result", winner=result.winner or "neither")],
        )

    def _again(self, label: str, **changes: str) -> Remedy:
        return Remedy(label, self.as_request() | changes)


def _nobody_is_left(state: State, area: str, side: Side) -> bool:
    """Even under a token, troops can be struck down or mutiny."""
    boxed = any(stack.units is None for stack in stacks.at(state, area, side))
    return not boxed and not any(unit.steps for unit in stacks.units_at(state, area, side))


class TakeUnopposed(Command):
    """An attack that nobody opposes takes its area, once the defender has closed."""

    tag = "take_unopposed"
    label = "Take an area unopposed"

    area: AreaId

    def decide(self, tap: Tap) -> None:
        name = tap.state.area_name(self.area)
        if self.area not in stacks.unopposed_areas(tap.state):
            raise Refusal(f"There is no unopposed attack on {name}.")
        if "defence" not in tap.state.closed:
            raise Refusal(f"The defender has not closed, and may still lay a token on {name}.")
        if _nobody_is_left(tap.state, self.area, "attack"):
            _settle(tap, conclude(tap, self.area, None, "dropped"))
        else:
            _settle(tap, conclude(tap, self.area, "attack", "unopposed"))
