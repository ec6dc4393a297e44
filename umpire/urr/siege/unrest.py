"""What panic sets off: the riot, and the desertion."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Count
from umpire.engine.immutable import toggled
from umpire.engine.lines import Line, private, public, told
from umpire.engine.refusals import Refusal
from umpire.text.words import counted, listed
from umpire.urr.base import CharacterId, Command, Event, Tap, UnitIds
from umpire.urr.diplomacy import meetings
from umpire.urr.forces import ground, stacks
from umpire.urr.forces.falling_back import UnitsLost
from umpire.urr.people.characters import meet_fate
from umpire.urr.raiding import missions
from umpire.urr.siege import panic
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.people import Character
from umpire.urr.state.week import Trouble
from umpire.urr.umpiring.announcements import announce

Characters = Annotated[tuple[CharacterId, ...], Field(max_length=200)]


def survives_a_riot(state: State, character: Character) -> bool:
    rules = state.pack.panic
    spared = character.team in rules.teams_spared or character.id in rules.roles_spared
    escorted = "guard" in character.powers or missions.is_guarded(state, f"person/{character.id}")
    return spared or escorted


def crowd(state: State) -> list[Character]:
    """Those who live in the city, unless the console knows that they are away or held."""
    residents = (c for c in state.characters.values() if c.team in state.pack.panic.in_the_city)
    city = state.pack.vales.city_region
    return [
        c for c in residents if c.status == "playing" and not meetings.why_absent(state, c, city)
    ]


def defenders(state: State) -> list[Unit]:
    """The units of the city's side that are on the map."""
    present = (unit for unit in state.units.values() if unit.steps and unit.area)
    return [
        unit for unit in present if ground.allied(state, unit.team, state.pack.panic.besieged_team)
    ]


class TroublePlayed(Event):
    tag = "trouble_played"
    trouble: Trouble

    def apply(self, state: State) -> State:
        return state.with_unrest(played=toggled(state.unrest.played, self.trouble, on=True))


def _play(tap: Tap, trouble: Trouble) -> None:
    tap.state.check_not_over()
    if trouble not in panic.troubles(tap.state):
        sentence = f"The {trouble} comes once, at panic {panic.level_of(tap.state, trouble)}."
        tap.object(sentence, rule="trouble_not_due")
    tap.emit(TroublePlayed(trouble=trouble))


class RiotRolled(Event):
    tag = "riot_rolled"
    dice: dict[str, int]

    def tell(self, state: State) -> Iterator[Line]:
        for character, die in self.dice.items():
            yield private(f"{state.characters[character].name}: die {die}", weight="detail")


class PlayRiot(Command):
    """The console rolls for all who are in the city, or you say who rolled lowest."""

    tag = "play_riot"
    label = "Play the riot"

    in_the_city: Characters = ()
    """The console rolls for these. Naming one who is away or held takes an override."""
    lowest: Characters = ()
    """Or else who lost with real dice, with the same need of an override."""

    def check_fields(self) -> None:
        if bool(self.in_the_city) == bool(self.lowest):
            raise ValueError("Tick everybody who is in the city, or else those who rolled lowest")

    def decide(self, tap: Tap) -> None:
        _play(tap, "riot")
        seized = [tap.state.playing(key) for key in dict.fromkeys(self.in_the_city or self.lowest)]
        for character in seized:
            meetings.check_on_hand(tap, character.id)
        if self.in_the_city:
            dice = {character.id: tap.roll(character.id) for character in seized}
            tap.emit(RiotRolled(dice=dice))
            seized = [character for character in seized if dice[character.id] == min(dice.values())]
        lynched = [character for character in seized if not survives_a_riot(tap.state, character)]
        news = f"The mob lynches {listed(c.name for c in lynched) or 'nobody'}."
        if escaped := [character.name for character in seized if character not in lynched]:
            news += f" It cannot lay hands on {listed(escaped)}."
        announce(tap, news)
        for character in lynched:
            meet_fate(tap, character.id, "dead", "riot")


class DesertionRolled(Event):
    tag = "desertion_rolled"
    dice: tuple[int, ...]
    deserters: int

    def apply(self, state: State) -> State:
        return state.with_unrest(deserters=state.unrest.deserters + self.deserters)

    def tell(self, state: State) -> Iterator[Line]:
        city = state.pack.panic.besieged_team
        yield told(f"The desertion costs the defence {counted(self.deserters, 'unit')}.", city)
        if self.dice:
            yield private(f"The console’s dice: {listed(self.dice)}", weight="detail")


class RollDesertion(Command):
    """A die for each defending unit. With real dice, say how many of them cost a unit."""

    tag = "roll_desertion"
    label = "Roll for desertion"

    deserters: Count | None = None
    """Left out, the console rolls."""

    def decide(self, tap: Tap) -> None:
        _play(tap, "desertion")
        units = defenders(tap.state)
        if self.deserters is None:
            dice = tuple(tap.roll(unit.id) for unit in units)
            deserters = sum(die <= tap.state.pack.panic.deserts_up_to for die in dice)
            tap.emit(DesertionRolled(dice=dice, deserters=deserters))
        elif self.deserters > len(units):
            raise Refusal(f"The books have only {counted(len(units), 'defending unit')}.")
        else:
            tap.emit(DesertionRolled(dice=(), deserters=self.deserters))


def deserters_to_pick(state: State) -> int:
    """No more than are left, should some have fallen since the roll."""
    return min(state.unrest.deserters, len(defenders(state))) if state.unrest.deserters else 0


class DesertersPicked(Event):
    tag = "deserters_picked"
    units: tuple[str, ...]

    def apply(self, state: State) -> State:
        return state.with_unrest(deserters=max(state.unrest.deserters - len(self.units), 0))

    def tell(self, state: State) -> Iterator[Line]:
        for team, number in Counter(state.units[unit].team for unit in self.units).items():
            loses = state.team_name(team).does("lose")
            yield told(f"{loses} {counted(number, 'unit')} to desertion.", team)


class PickDeserters(Command):
    """Say which of the defending units are gone."""

    tag = "pick_deserters"
    label = "Pick the deserters"

    units: UnitIds
    """Some or all of those that the dice ask for."""

    def decide(self, tap: Tap) -> None:
        state, units = tap.state, stacks.living(tap.state, self.units)
        if len(units) > (wanted := deserters_to_pick(state)):
            raise Refusal(f"That is too many, with {counted(wanted, 'deserter')} left to pick.")
        if others := [unit.id for unit in units if unit not in defenders(state)]:
            raise Refusal(f"{state.unit_name(others[0])} is not defending the city.")
        gone = tuple(unit.id for unit in units)
        tap.emit(DesertersPicked(units=gone))
        tap.emit(UnitsLost(units=gone))


class TroubleSkipped(Event):
    tag = "trouble_skipped"
    trouble: Trouble

    def apply(self, state: State) -> State:
        return state.with_unrest(deserters=0) if self.trouble == "desertion" else state

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"The {self.trouble} is over.")


class SkipTrouble(Command):
    """The riot or the desertion was played without the console, which stops asking for it."""

    tag = "skip_trouble"
    label = "Already played"

    trouble: Trouble

    def decide(self, tap: Tap) -> None:
        half_played = self.trouble == "desertion" and tap.state.unrest.deserters
        if not half_played:
            _play(tap, self.trouble)
        tap.emit(TroubleSkipped(trouble=self.trouble))
