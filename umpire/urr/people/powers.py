"""Personal powers. Like a role's aims, they are known only to its player and the umpires."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Id, Pick
from umpire.engine.immutable import find
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.urr.base import CharacterId, Command, Event, Tap
from umpire.urr.magic import conditions
from umpire.urr.pack import Pack
from umpire.urr.pack.characters import PersonalPower
from umpire.urr.state import State


def of(pack: Pack, role: str) -> dict[str, PersonalPower]:
    """A role that was made up during play has none."""
    keys = pack.roles[role].personal_powers if role in pack.roles else ()
    return {key: pack.powers[key] for key in keys}


def what_it_does(pack: Pack, power: PersonalPower) -> str:
    """For a screen or a role's sheet."""
    if power.inflicts is None:
        return power.text
    return f"{power.text} It puts “{pack.conditions[power.inflicts].name}” on them."


class PowerUsed(Event):
    tag = "power_used"
    character: str
    power: str
    on: str | None

    def tell(self, state: State) -> Iterator[Line]:
        user, power = state.characters[self.character].name, state.pack.powers[self.power].name
        on = f" on {state.characters[self.on].name}" if self.on else ""
        yield private(f"{user} uses “{power}”{on}.", gist="A personal power is used.")


def _check_reach(tap: Tap, key: str) -> None:
    character = tap.state.characters[key]
    if why := conditions.why_gone(tap.state, character):
        tap.warn(f"{character.name} {why}.", "It reaches that far", rule=why.rule, about=[key])


class UsePower(Command):
    """It never fails. Whoever suffers from it is not told whose power it was."""

    tag = "use_power"
    label = "Use a personal power"
    topic = "People"

    character: Annotated[Id, Pick("power_holders"), Field(title="Who uses it")]
    power: Annotated[Id, Pick("personal_powers")]
    on: Annotated[CharacterId | None, Field(title="On whom, if anybody")] = None
    """A power that `inflicts` a condition needs it."""

    @classmethod
    def is_used(cls, state: State) -> bool:
        return bool(state.pack.powers)

    def decide(self, tap: Tap) -> None:
        state = tap.state
        user, power = state.playing(self.character), find(state.pack.powers, self.power, "power")
        if self.on:
            state.playing(self.on)
        elif power.inflicts:
            raise Refusal(f"“{power.name}” is aimed at somebody. Say whom.")
        if self.power not in of(state.pack, user.id):
            sentence = f"“{power.name}” is not among the powers of {user.name}."
            tap.object(sentence, rule="not_their_power", about=[user.id])
        _check_reach(tap, user.id)
        # Suffering the same condition again changes nothing, so it needs no warning.
        inflicted = state.pack.conditions.get(power.inflicts or "")
        if self.on and conditions.barring(state, self.on, "presence") != inflicted:
            _check_reach(tap, self.on)
        tap.emit(PowerUsed(character=user.id, power=self.power, on=self.on))
        if power.inflicts and self.on:
            conditions.inflict(tap, power.inflicts, self.on)
