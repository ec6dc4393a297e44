"""A duel from drawn swords to verdict: magic, the Follow Through test, and the fight."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Face, Flag, Id
from umpire.engine.immutable import toggled
from umpire.engine.lines import Line, Weight, private
from umpire.engine.refusals import Forbidden, Obstacle, Refusal
from umpire.engine.stations import TABLES, Station, team_station
from umpire.mechanics.sums import SOURCES
from umpire.text.words import counted, listed
from umpire.urr.base import CharacterId, Command, Event, Tap
from umpire.urr.magic import conditions
from umpire.urr.people import duel_dice
from umpire.urr.people.characters import in_words, judged, meet_fate, moved_on, named_at
from umpire.urr.people.duel_dice import DUELLISTS, OPPONENT, SWITCHES
from umpire.urr.state import State
from umpire.urr.state.people import Duel, Duellist, DuelRoll, DuelSwitch
from umpire.urr.umpiring import prompts

WHAT_NEXT = {
    "test": "The Follow Through test comes next.",
    "fight": "The test is over, and the fight comes next.",
    "verdict": "The fight is over, and waits for the verdict.",
    "over": "This duel is over.",
}
TEST_SWITCHES: tuple[DuelSwitch, ...] = ("magic", "loathsome", "thinks_great", "will_not_start")


def name_of(state: State, duel: Duel, side: Duellist) -> str:
    return state.characters[duel.characters[side]].name


def magicians(duel: Duel) -> list[Duellist]:
    return [side for side in DUELLISTS if "magic" in duel.switches[side]]


def dice_to_roll(state: State, duel: Duel) -> dict[Duellist, int]:
    duels, switches = state.pack.duels, duel.switches
    if duel.stage == "test":
        return {
            side: duel_dice.dice_in_the_test(switches[side], switches[OPPONENT[side]], duels)
            for side in DUELLISTS
        }
    return {side: duel_dice.dice_in_the_fight(switches[side], duels) for side in DUELLISTS}


def why_fixed(state: State, duel: Duel, side: Duellist, switch: DuelSwitch) -> Obstacle | None:
    """Why this switch cannot be changed now, if it cannot."""
    if duel.stage == "over":
        return Obstacle(WHAT_NEXT["over"], "duel_over")
    if duel.stage == "verdict" and switch != "guard":
        return Obstacle("The dice have been rolled.", "duel_rolled")
    if duel.stage != "test" and switch in TEST_SWITCHES:
        return Obstacle("The test has been rolled.", "test_rolled")
    named = "named" in state.characters[duel.characters[side]].powers
    return duel_dice.why_barred(switch, duel.switches[side], named)


def is_shown_at(state: State, duel: Duel, station: Station) -> bool:
    is_current = duel.stage != "over" or duel.id in state.just_judged.get(station.id, ())
    return station.sees_all or (duel.station == station.id and is_current)


class DuelEvent(Event):
    duel: str

    def line(self, state: State, text: str, weight: Weight = "headline") -> Line:
        """A line for both teams and whoever is judging."""
        duel = state.duels[self.duel]
        teams = (team_station(state.characters[key].team) for key in duel.characters.values())
        return private(text, duel.station, *teams, weight=weight)


class DuelBegan(DuelEvent):
    tag = "duel_began"
    station: str
    characters: dict[Duellist, str]

    def apply(self, state: State) -> State:
        presets = {
            side: duel_dice.presets(state.characters[key].powers)
            for side, key in self.characters.items()
        }
        duel = Duel(self.duel, self.station, self.characters, presets)
        return replace(moved_on(state, self.station), duels={**state.duels, self.duel: duel})

    def tell(self, state: State) -> Iterator[Line]:
        a, b = (state.characters[key].name for key in self.characters.values())
        yield self.line(self.apply(state), f"{a} and {b} draw weapons.")


def _check_not_barred(tap: Tap, *duellists: str) -> None:
    """A table may not know of a condition, so it is believed and the umpires are told."""
    state = tap.state
    found = {key: conditions.why_barred(state, state.characters[key], "duels") for key in duellists}
    bars = {key: bar for key, bar in found.items() if bar}
    if tap.station.sees_all:
        for key, bar in bars.items():
            tap.warn(bar, "They fight all the same", rule=bar.rule, about=[key])
    # Recorded, so that taking back the condition does not take back the duel too.
    elif text := tap.choose("barred", lambda: "" if tap.replaying else " ".join(bars.values())):
        prompts.ask(tap, f"Check the duel at {tap.station.name.lower()}", text, secret=True)


class BeginDuel(Command):
    """Two characters draw weapons. Their powers preset the switches."""

    tag = "begin_duel"
    label = "Begin a duel"
    stations = TABLES

    a: CharacterId
    b: CharacterId

    def decide(self, tap: Tap) -> None:
        if named_at(tap, self.a) is named_at(tap, self.b):
            raise Refusal("A duel takes two different characters.")
        characters: dict[Duellist, str] = {"a": self.a, "b": self.b}
        _check_not_barred(tap, self.a, self.b)
        tap.emit(DuelBegan(duel=tap.new_id, station=tap.station.id, characters=characters))
        tap.reveal()


class DuelCommand(Command):
    stations = TABLES

    duel: Id

    def permit(self, state: State, station: Station) -> None:
        duel = state.duels.get(self.duel)
        if not station.sees_all and (duel is None or duel.station != station.id):
            raise Forbidden("No such duel is being judged at this table.")

    def at_stage(self, tap: Tap, *stages: str) -> Duel:
        duel = tap.state.duels.get(self.duel)
        if duel is None:
            raise Refusal("There is no such duel.")
        if duel.stage not in stages:
            raise Refusal(WHAT_NEXT[duel.stage])
        return duel


class DuelSwitchSet(DuelEvent):
    tag = "duel_switch_set"
    side: Duellist
    switch: DuelSwitch
    on: bool

    def apply(self, state: State) -> State:
        switches = state.duels[self.duel].switches
        own = toggled(switches[self.side], self.switch, self.on)
        return state.with_duel(self.duel, switches={**switches, self.side: own})

    def tell(self, state: State) -> Iterator[Line]:
        name = name_of(state, state.duels[self.duel], self.side)
        setting = f"“{SWITCHES[self.switch]}” is {'on' if self.on else 'off'} for {name}."
        yield self.line(state, setting)


class SetDuelSwitch(DuelCommand):
    """Turn one of a duellist's modifiers on or off."""

    tag = "set_duel_switch"
    label = "Set a duel’s switch"

    side: Duellist
    switch: DuelSwitch
    on: Flag

    def decide(self, tap: Tap) -> None:
        duel = self.at_stage(tap, "test", "fight", "verdict")
        if reason := why_fixed(tap.state, duel, self.side, self.switch):
            tap.object(reason, rule=reason.rule)
        tap.emit(DuelSwitchSet(duel=duel.id, side=self.side, switch=self.switch, on=self.on))
        vowed = "will_finish" in duel.switches[self.side]
        if self.switch == "will_not_start" and not self.on and vowed:
            tap.emit(DuelSwitchSet(duel=duel.id, side=self.side, switch="will_finish", on=False))


class DuelEnded(DuelEvent):
    tag = "duel_ended"
    outcome: str

    def apply(self, state: State) -> State:
        state = judged(state, state.duels[self.duel].station, self.duel)
        return state.with_duel(self.duel, stage="over", outcome=self.outcome)

    def tell(self, state: State) -> Iterator[Line]:
        yield self.line(state, self.outcome)


class AvoidDuel(DuelCommand):
    """A character's magic avoids the fight. If both have it, say whose acts first."""

    tag = "avoid_duel"
    label = "Avoid a duel by magic"

    side: Duellist | None = None
    how: Literal["escapes", "disables"] = "escapes"

    def decide(self, tap: Tap) -> None:
        state, duel = tap.state, self.at_stage(tap, "test")
        able = [side for side in magicians(duel) if self.side in (None, side)]
        if not able:
            raise Refusal("That takes a character who avoids duels by magic. Roll the test.")
        if len(able) > 1:
            raise Refusal("Both have magic. Say whose power acts first.")
        name, other = name_of(state, duel, able[0]), name_of(state, duel, OPPONENT[able[0]])
        deed = f"escapes from {other}" if self.how == "escapes" else f"disables {other}"
        tap.emit(DuelEnded(duel=duel.id, outcome=f"{name} {deed} by magic, and nobody rolls."))


class DuelRolled(DuelEvent):
    tag = "duel_rolled"
    roll: DuelRoll
    loser: Duellist | None = None

    def apply(self, state: State) -> State:
        return state.with_duel(
            self.duel,
            rolls=(*state.duels[self.duel].rolls, self.roll),
            stage="fight" if self.roll.stage == "test" else "verdict",
            loser=self.loser,
        )

    def tell(self, state: State) -> Iterator[Line]:
        duel = state.duels[self.duel]
        shown = ", ".join(
            f"{name_of(state, duel, side)} {f'rolls {listed(faces)}' if faces else 'has no die'}"
            for side, faces in self.roll.dice.items()
        )
        stage = "Follow Through test" if self.roll.stage == "test" else "Duel"
        yield self.line(state, f"{stage}: {shown} ({SOURCES[self.roll.source]}).")


class RollInDuel(DuelCommand):
    dice: dict[Duellist, Annotated[tuple[Face, ...], Field(max_length=20)]] | None = None

    def roll(self, tap: Tap, duel: Duel, stage: Literal["test", "fight"]) -> DuelRoll:
        counts = dice_to_roll(tap.state, duel)
        dice: Mapping[Duellist, tuple[int, ...]] = self.dice or {}
        if self.dice is None:
            dice = {s: tuple(tap.roll(f"{s}{n}") for n in range(counts[s])) for s in DUELLISTS}
        for side, count in counts.items():
            if len(dice.get(side, ())) != count:
                name = name_of(tap.state, duel, side)
                raise Refusal(f"{name} rolls {counted(count, 'die', 'dice')} here.")
        return DuelRoll(
            stage=stage,
            source="console" if self.dice is None else "dice",
            dice={side: dice.get(side, ()) for side in DUELLISTS},
        )


class RollFollowThrough(RollInDuel):
    """The Follow Through test: does it come to blows?"""

    tag = "roll_follow_through"
    label = "Roll the Follow Through test"

    def decide(self, tap: Tap) -> None:
        duel = self.at_stage(tap, "test")
        if able := magicians(duel):
            sentence = f"Nobody rolls: {name_of(tap.state, duel, able[0])} has magic to avoid this."
            tap.object(sentence, rule="magic_avoids_duel", about=able[:1])
        roll = self.roll(tap, duel, "test")
        tap.emit(DuelRolled(duel=duel.id, roll=roll))
        if not duel_dice.follows_through(roll.dice, tap.state.pack.duels):
            tap.emit(DuelEnded(duel=duel.id, outcome="It is only shouting: nobody strikes."))


class RollDuel(RollInDuel):
    """The fight itself: the higher die wins."""

    tag = "roll_duel"
    label = "Roll the duel"

    def decide(self, tap: Tap) -> None:
        duel = self.at_stage(tap, "fight")
        roll = self.roll(tap, duel, "fight")
        loser = duel_dice.loser(roll.dice)
        tap.emit(DuelRolled(duel=duel.id, roll=roll, loser=loser))
        if loser is None:
            tap.emit(DuelEnded(duel=duel.id, outcome="A tie: the fight is broken up."))


class VerdictGiven(DuelEnded):
    """Without a line of its own: the loser's fate has one."""

    tag = "verdict_given"

    def tell(self, state: State) -> Iterator[Line]:
        yield from ()


class JudgeDuel(DuelCommand):
    """Say what becomes of the loser. One who has a raiding party along survives."""

    tag = "judge_duel"
    label = "Give the verdict"

    verdict: Literal["injured", "dead", "survives"]

    def decide(self, tap: Tap) -> None:
        duel = self.at_stage(tap, "verdict")
        loser = duel.loser or "a"
        name, guarded = name_of(tap.state, duel, loser), "guard" in duel.switches[loser]
        if guarded and self.verdict == "dead":
            sentence = f"{name} has a raiding party along, and so survives."
            tap.object(sentence, rule="guarded_loser", about=[loser])
        if self.verdict == "survives":
            if not guarded:
                sentence = f"{name} has no raiding party along. Pick minor injuries or death."
                tap.object(sentence, rule="unguarded_loser", about=[loser])
            tap.emit(DuelEnded(duel=duel.id, outcome=f"{name} loses, but is brought out alive."))
        else:
            winner = tap.state.characters[duel.characters[OPPONENT[loser]]]
            meet_fate(tap, duel.characters[loser], self.verdict, "duel", seen_by=winner.team)
            tap.emit(
                VerdictGiven(duel=duel.id, outcome=f"{name} {in_words(self.verdict, 'duel')}.")
            )


class CallOffDuel(DuelCommand):
    """End a duel with nobody hurt."""

    tag = "call_off_duel"
    label = "Call off a duel"

    def decide(self, tap: Tap) -> None:
        duel = self.at_stage(tap, "test", "fight", "verdict")
        a, b = (name_of(tap.state, duel, side) for side in DUELLISTS)
        tap.emit(DuelEnded(duel=duel.id, outcome=f"The duel of {a} and {b} is called off."))
