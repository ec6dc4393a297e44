"""A round of a fight: two chances to retreat, a ranged volley, and a melee."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from umpire.engine.fields import Face, Flag, Id
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal, Remedy
from umpire.mechanics.sums import Term
from umpire.text.words import Subject, counted, listed
from umpire.urr.base import Tap
from umpire.urr.combat import aliases, results, spells, volleys
from umpire.urr.combat.fights import FightEvent, TableCommand
from umpire.urr.combat.reserves import LineFormed, fill_lines
from umpire.urr.combat.steps import after_losses, loss_line
from umpire.urr.forces import stacks
from umpire.urr.siege.results import SOURCES as TABLE_SOURCES
from umpire.urr.state import State
from umpire.urr.state.forces import (
    OTHER_SIDE,
    SIDES,
    Action,
    Ending,
    Fight,
    Roll,
    Side,
    Volley,
    VolleyKind,
)

ACTIONS: Mapping[Action, str] = {
    "defence_retreat": "the defender says whether he retreats",
    "attack_retreat": "the attacker says whether he retreats",
    "ranged": "both sides shoot",
    "melee": "the melee is fought",
}
RETREATS: Mapping[Side, Action] = {"defence": "defence_retreat", "attack": "attack_retreat"}
SOURCES = TABLE_SOURCES | {"hits": "counted at the table"}

Rollers = Mapping[Side, Mapping[str, list[Term]]]


def reserves_move_up(fight: Fight) -> bool:
    return fight.action == "defence_retreat"


def _begin(tap: Tap, fight: Fight, action: Action) -> Fight:
    """Check that it is this action's turn. Before a round's first, the reserves move up."""
    if fight.action != action:
        sentence = f"That is out of order. Next in round {fight.round}, {ACTIONS[fight.action]}."
        tap.object(sentence, rule="order_of_round", about=[(fight.round, fight.action)])
    if reserves_move_up(fight):
        fill_lines(tap, fight.table)
    return tap.state.fights[fight.table]


class RetreatDeclined(FightEvent):
    tag = "retreat_declined"
    round: int
    side: Side

    def apply(self, state: State) -> State:
        action = "attack_retreat" if self.side == "defence" else "ranged"
        return state.with_fight(self.table, action=action)

    def tell(self, state: State) -> Iterator[Line]:
        line = self.line(f"{self.side_name(state, self.side).does('stand')} in round {self.round}.")
        # The attacker answers last, so his answer sums up the tap that gave both.
        gist = self.line(f"nobody retreats in round {self.round}.").text
        yield replace(line, gist=gist) if self.side == "attack" else line


class DeclareRetreat(TableCommand):
    """Say whether a side retreats. Each round the defender says first."""

    tag = "declare_retreat"
    label = "Retreat or stand"

    side: Side
    retreats: Flag

    def decide(self, tap: Tap) -> None:
        fight = _begin(tap, self.fight(tap, "fighting"), RETREATS[self.side])
        if self.retreats:
            results.conclude(tap, fight.area, OTHER_SIDE[self.side], "retreat")
        else:
            tap.emit(
                RetreatDeclined(table=self.table, fight=fight.id, round=fight.round, side=self.side)
            )


class VolleyResolved(FightEvent):
    tag = "volley_resolved"
    volley: Volley

    def apply(self, state: State) -> State:
        so_far = (*state.fights[self.table].volleys, self.volley)
        state = after_losses(state, self.volley.losses)
        return state.with_fight(self.table, volleys=so_far, action="melee")

    def tell(self, state: State) -> Iterator[Line]:
        volley = self.volley
        scores = ", ".join(
            f"{self.side_name(state, side)} {counted(volley.hits[side], 'hit')}" for side in SIDES
        )
        source = f" ({SOURCES[volley.source]})" if volley.rolls or volley.source == "hits" else ""
        area = state.area_name(state.fights[self.table].area)
        yield self.line(f"round {volley.round} {volley.kind} at {area}: {scores}{source}.")
        for unit, roll in volley.rolls.items():
            yield self.line(f"{aliases.full_name(state, unit)}: {volleys.shown(roll)}", "detail")
        for unit, lost in volley.losses.items():
            if lost:
                yield self.line(
                    loss_line(state, unit, lost, aliases.full_name(state, unit)), "detail"
                )


class RoundBegan(FightEvent):
    tag = "round_began"
    round: int

    def apply(self, state: State) -> State:
        for side in SIDES:
            state = state.with_force(self.table, side, stance=None)
        return state.with_fight(self.table, round=self.round, action="defence_retreat")


class UnitsFled(FightEvent):
    tag = "units_fled"
    side: Side
    units: tuple[str, ...]

    def apply(self, state: State) -> State:
        force = state.fights[self.table].force(self.side)
        line = tuple(unit for unit in force.line if unit not in self.units)
        return state.with_force(self.table, self.side, line=line, fled=(*force.fled, *self.units))

    def tell(self, state: State) -> Iterator[Line]:
        who = Subject(listed(aliases.full_name(state, u) for u in self.units), len(self.units) > 1)
        yield self.line(f"{who.does('flee')} before the melee.")


def _take_flight(tap: Tap, table: int) -> None:
    for side in SIDES:
        fight = tap.state.fights[table]
        after = volleys.after_flight(tap.state, fight, side)
        if units := after.fled[len(fight.force(side).fled) :]:
            tap.emit(UnitsFled(table=table, fight=fight.id, side=side, units=units))
            if after.line != tap.state.fights[table].force(side).line:
                tap.emit(LineFormed(table=table, fight=fight.id, side=side, units=after.line))


class ResolveVolley(TableCommand):
    kind: ClassVar[VolleyKind]

    dice: dict[Id, Face] | None = None
    """Real dice, as `{unit: face}`."""
    hits: dict[Side, Annotated[int, Field(strict=True, ge=0, le=100)]] | None = None
    """Hits that are already counted."""
    sure: Flag = False
    """Confirms more hits than the dice could score, or dice for other units than are in line."""

    def check_fields(self) -> None:
        if self.dice is not None and self.hits is not None:
            raise ValueError("Give the dice or each side’s hits, not both")
        if self.hits is not None and len(self.hits) < len(SIDES):
            raise ValueError("Give the hits of both the attack and the defence, even if 0")

    def decide(self, tap: Tap) -> None:
        fight = _begin(tap, self.fight(tap, "fighting"), self.kind)
        rollers = {side: volleys.rollers(tap.state, fight, side, self.kind) for side in SIDES}
        face, restorers = spells.fix_dice(tap, fight), spells.restorers(tap.state, fight)
        if self.hits is None:
            by_side = self._rolls(tap, fight, rollers, face)
            rolls = by_side["attack"] | by_side["defence"]
            hits = {side: sum(roll.hits for roll in by_side[side].values()) for side in SIDES}
        else:
            rolls, hits = {}, {side: self.hits[side] for side in SIDES}
        if self.kind == "melee" and volleys.both_defend(fight) and any(hits.values()):
            sentence = "Both sides defend, so nobody is hit. Change a stance, or enter no hits."
            tap.object(sentence, rule="both_defend")
        elif not self.sure:
            self._check_possible(tap, fight, hits, rollers)
        losses: dict[str, int] = {}
        for side in SIDES:
            steps = {u.id: u.steps for u in volleys.standing_in_line(tap.state, fight, side)}
            losses |= volleys.spread(hits[OTHER_SIDE[side]], steps)
        volley = Volley(
            round=fight.round,
            kind=self.kind,
            source=self._source(face),
            rolls=rolls,
            hits=hits,
            losses=losses,
        )
        tap.emit(VolleyResolved(table=self.table, fight=fight.id, volley=volley))
        self._carry_on(tap, fight, restorers)

    def _source(self, face: int | None) -> Literal["hits", "fixed", "console", "dice"]:
        if self.hits:
            return "hits"
        if face:
            return "fixed"
        return "console" if self.dice is None else "dice"

    def _check_possible(
        self, tap: Tap, fight: Fight, hits: Mapping[Side, int], rollers: Rollers
    ) -> None:
        """Too many hits are most often the two sides' numbers swapped."""
        for side in SIDES:
            dice = len(rollers[side])
            if hits[side] > volleys.most_hits(dice, tap.state.pack.combat):
                team = tap.state.team_name(stacks.leader(tap.state, fight.area, side))
                raise Refusal(
                    f"{team.does('roll')} {counted(dice, 'die', 'dice')} here, which cannot score "
                    f"{counted(hits[side], 'hit')}. Enter hits scored, not hits taken.",
                    remedies=[self._as_entered("They are right: enter them")],
                )

    def _rolls(
        self, tap: Tap, fight: Fight, rollers: Rollers, face: int | None
    ) -> dict[Side, dict[str, Roll]]:
        if self.dice is None:
            dice = {unit: face or tap.roll(unit) for side in SIDES for unit in rollers[side]}
        else:
            dice, rollers = self._real_dice(tap, fight, self.dice, rollers)
        rules = tap.state.pack.combat
        return {
            side: {
                u: volleys.roll(face or dice[u], terms, rules) for u, terms in rollers[side].items()
            }
            for side in SIDES
        }

    def _real_dice(
        self, tap: Tap, fight: Fight, given: Mapping[str, int], expected: Rollers
    ) -> tuple[dict[str, int], Rollers]:
        """The table may have lost other units than the console has, and so roll for others."""
        state = tap.state
        present = {side: stacks.units_at(state, fight.area, side) for side in SIDES}
        ids = aliases.accepted_ids(tap.station, fight, [u.id for s in SIDES for u in present[s]])
        dice = {ids.get(key, ""): face for key, face in given.items()}
        due = [unit for side in SIDES for unit in expected[side]]
        if dice.keys() == set(due):
            return dice, expected
        actual = {
            side: volleys.rollers(
                state, fight, side, self.kind, among=[u for u in present[side] if u.id in dice]
            )
            for side in SIDES
        }
        could_be = bool(dice) and len(dice) == sum(len(actual[side]) for side in SIDES)
        if could_be and self.sure:
            return dice, actual
        names = ", ".join(aliases.full_name(state, unit) for unit in due)
        raise Refusal(
            f"Give one die for each unit that rolls, and no others: {names or 'none'}.",
            remedies=[self._as_entered("These did roll: enter them")] if could_be else [],
        )

    def _as_entered(self, label: str) -> Remedy:
        return Remedy(label, self.as_request() | {"sure": True})

    def _carry_on(self, tap: Tap, fight: Fight, restorers: Mapping[str, str]) -> None:
        """End the fight if a side is gone or no round is left.

        After a melee, begin the next round.
        """
        if not self._ending(tap.state, restorers):
            _take_flight(tap, self.table)
        if ending := self._ending(tap.state, restorers):
            results.conclude(tap, fight.area, *ending)
        elif self.kind == "melee":
            tap.emit(RoundBegan(table=self.table, fight=fight.id, round=fight.round + 1))
            spells.restore(tap, self.table, restorers)

    def _ending(
        self, state: State, restorers: Mapping[str, str]
    ) -> tuple[Side | None, Ending] | None:
        fight = state.fights[self.table]
        returning = spells.owed(state, fight, restorers)
        footings = {side: volleys.footing(state, fight, side, returning) for side in SIDES}
        return volleys.ending(footings, self.kind, fight.round, state.pack.combat)


class ResolveRanged(ResolveVolley):
    """Both sides shoot at once: with the console's dice, real ones, or hits already counted."""

    tag = "resolve_ranged"
    label = "Shoot"
    kind = "ranged"


class ResolveMelee(ResolveVolley):
    """Both sides fight at once: with the console's dice, real ones, or hits already counted."""

    tag = "resolve_melee"
    label = "Fight the melee"
    kind = "melee"


def fresh_volley(fight: Fight) -> Volley | None:
    """The last volley, as long as the fight has not moved on from it."""
    if not fight.volleys or fight.action not in ("melee", "defence_retreat"):
        return None
    return fight.volleys[-1]
