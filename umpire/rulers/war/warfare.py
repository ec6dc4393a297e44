"""Settling a battle or a siege: the dice propose a result, and the gamemaster confirms one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Id, Pick
from umpire.engine.lines import Line, public
from umpire.engine.refusals import Refusal
from umpire.rulers import pools
from umpire.rulers.base import Command, Event, Tap, check_under_way
from umpire.rulers.land import ownership, settlements
from umpire.rulers.pack.figures import BEATEN, Beaten, Warfare
from umpire.rulers.pools import Thrown
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Conflict, Pool, Sides, Verdict, Winner
from umpire.rulers.war import conflicts
from umpire.text.words import Subject, listed

ConflictId = Annotated[Id, Pick("conflicts")]


def result_for(margin: int, warfare: Warfare) -> Beaten:
    return next((each for each in BEATEN[::-1] if margin >= warfare[each].margin), BEATEN[0])


def proposal(state: State, conflict: Conflict) -> Verdict | None:
    if conflict.pools is None:
        return None
    margin = conflict.pools[0].successes - conflict.pools[1].successes
    winner: Winner = "attack" if margin > 0 else "defence" if margin else "nobody"
    return _verdict(conflict, winner, result_for(abs(margin), state.pack.warfare))


def _verdict(conflict: Conflict, winner: Winner, result: Beaten) -> Verdict:
    """Only Armies are beaten. A Garrison that loses gives up its Location."""
    beats_an_army = winner == "defence" or (winner == "attack" and conflict.kind == "battle")
    return Verdict(winner, result if beats_an_army else None)


def sides(state: State, conflict: Conflict) -> tuple[Subject, Subject]:
    attack, defence = (
        Subject(listed(map(state.realm_name, realms)), plural=len(realms) > 1)
        for realms in conflicts.realms(state, conflict)
    )
    return attack, defence if conflict.kind == "battle" else Subject("The Garrison")


def in_words(state: State, conflict: Conflict, verdict: Verdict) -> str:
    attack, defence = sides(state, conflict)
    title = conflicts.title(conflict)
    is_overruled = conflict.pools and verdict != proposal(state, conflict)
    ending = ", by the gamemaster’s ruling." if is_overruled else "."
    if verdict.winner == "nobody":
        return f"Neither side wins {title}{ending}"
    winner, loser = (attack, defence) if verdict.winner == "attack" else (defence, attack)
    armies = f"the Armies of {loser} are" if loser.plural else f"the Army of {loser} is"
    beaten = f", and {armies} {verdict.result.title()}" if verdict.result else ""
    is_gone = conflict.merged_into and verdict.winner == "attack"
    merged = f" It has merged into {conflict.merged_into}." if is_gone else ""
    return f"{winner.does('win')} {title}{beaten}{ending}{merged}"


def _waiting(state: State, key: str | None) -> Conflict:
    """The open conflict with this key, or with no key the first in the queue."""
    check_under_way(state)
    for conflict in conflicts.queue(state):
        if key in (None, conflict.id):
            return conflict
    raise Refusal("There is no such battle or siege waiting to be settled.")


def _next_up(tap: Tap, key: str | None) -> Conflict:
    conflict, first = _waiting(tap.state, key), _waiting(tap.state, None)
    if conflict != first:
        rule = (
            "Battles come first" if conflict.kind != first.kind else "The greater Might goes first"
        )
        sentence = f"{rule}, so {conflicts.title(first)} is settled before that."
        tap.object(sentence, rule="order_of_conflicts", about=[first.id])
    return conflict


class ConflictRolled(Event):
    tag = "conflict_rolled"
    conflict: str
    pools: tuple[Pool, Pool]

    def apply(self, state: State) -> State:
        return state.with_conflict(self.conflict, pools=self.pools)

    def tell(self, state: State) -> Iterator[Line]:
        conflict = state.conflicts[self.conflict]
        yield conflicts.news(
            state, conflict, f"The dice are rolled for {conflicts.title(conflict)}."
        )
        for name, pool in zip(sides(state, conflict), self.pools, strict=True):
            yield public(f"{name}: {pools.shown(pool)}.")


class RollConflict(Command):
    """Each side rolls a die for each point of its Might. The console rolls what you leave out."""

    tag = "roll_conflict"
    label = "Roll for a battle or siege"

    conflict: ConflictId | None = None
    """Left out, it is the next."""
    attack: Thrown = None
    defence: Thrown = None

    def decide(self, tap: Tap) -> None:
        state, conflict = tap.state, _next_up(tap, self.conflict)
        if conflict.pools:
            raise Refusal("Those dice have been rolled. Confirm the result, or undo the roll.")
        names, mights = sides(state, conflict), conflicts.mights(state, conflict)
        success_from = state.pack.warfare.success_from
        attack = pools.rolled(tap, names[0], "attack", mights[0], self.attack, success_from)
        defence = pools.rolled(tap, names[1], "defence", mights[1], self.defence, success_from)
        tap.emit(ConflictRolled(conflict=conflict.id, pools=(attack, defence)))


class ConflictSettled(Event):
    tag = "conflict_settled"
    conflict: str
    defender: str | None
    verdict: Verdict
    losers: tuple[str, ...]
    fought_by: Sides | None = None

    def premise(self, state: State) -> object:
        """A ruling that set the dice aside is not the same as one made with no roll."""
        return state.conflicts[self.conflict].pools

    def apply(self, state: State) -> State:
        state = replace(state, fought=state.fought + 1)
        for army in self.losers:
            state = state.with_army(army, beaten=self.verdict.result)
        return state.with_conflict_over(
            self.conflict, verdict=self.verdict, defender=self.defender, fought_by=self.fought_by
        )

    def tell(self, state: State) -> Iterator[Line]:
        conflict = state.conflicts[self.conflict]
        yield conflicts.news(state, conflict, in_words(state, conflict, self.verdict))


class ConfirmResult(Command):
    """Take the result that the dice propose, or name another. With no roll, name the winner."""

    tag = "confirm_result"
    label = "Confirm the result"

    conflict: ConflictId | None = None
    winner: Winner | None = None
    result: Annotated[Beaten | None, Field(title="The losers are")] = None

    def decide(self, tap: Tap) -> None:
        state, conflict = tap.state, _next_up(tap, self.conflict)
        verdict = self._chosen(conflict, proposal(state, conflict))
        beaten = {
            "attack": conflicts.fit(state, conflict.defenders),
            "defence": conflicts.attackers(state, conflict),
        }
        tap.emit(
            ConflictSettled(
                conflict=conflict.id,
                defender=conflicts.defender(state, conflict),
                verdict=verdict,
                losers=tuple(army.id for army in beaten.get(verdict.winner, ())),
                fought_by=conflicts.realms(state, conflict),
            )
        )
        if conflict.location:
            _after_a_siege(tap, conflict, conflict.location, verdict)
        conflicts.drop_the_void(tap)

    def _chosen(self, conflict: Conflict, proposed: Verdict | None) -> Verdict:
        winner = self.winner or (proposed.winner if proposed else None)
        if winner is None:
            raise Refusal("Roll the dice first, or name the winner.")
        by_the_dice = proposed.result if proposed and proposed.winner == winner else None
        return _verdict(conflict, winner, self.result or by_the_dice or BEATEN[0])


def _after_a_siege(tap: Tap, conflict: Conflict, location: str, verdict: Verdict) -> None:
    if verdict.winner == "attack":
        whole = settlements.garrison(tap.state, tap.state.locations[location])
        settlements.wear_down(tap, location, whole)
        ownership.hand_over(tap, location, conflict.attacker)
    elif conflict.pools:
        settlements.wear_down(tap, location, conflict.pools[0].successes)


class CallOffConflict(Command):
    """Nobody is harmed. A siege that was to follow a battle must be called off too."""

    tag = "call_off_conflict"
    label = "Call off a battle or siege"
    topic = "Warfare"

    conflict: ConflictId

    def decide(self, tap: Tap) -> None:
        key = _waiting(tap.state, self.conflict).id
        tap.emit(conflicts.ConflictLapsed(conflict=key, why="the gamemaster has called it off"))
