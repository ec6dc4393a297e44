"""Spells and special equipment, and what either does."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Count, Few, Key, Model, Name, Text
from umpire.packs.provenance import Ruled
from umpire.urr.pack.terms import Bonus, Holding, TurnKind

Span = Literal["round", "turn", "two_turns", "week", "two_weeks", "next_week", "game"]
Hand = Annotated[int, Field(strict=True, ge=1, le=12)]


class Working(Model):
    """What happens. The first group lasts for the span, and the second is done at once."""

    span: Span | None = None
    ranged: Bonus = 0
    melee: Bonus = 0
    siege: Bonus = 0
    wards: Holding | None = None
    spots: bool = False

    food: Count = 0
    food_a_point: Count = 0
    steps: Bonus = 0
    wall: Bonus = 0
    panic: Count = 0
    summons: Key | None = None


class Wonder(Ruled):
    """A spell, or a piece of special equipment."""

    name: Name
    team: Key
    text: Text
    on: Literal["self", "friend", "foe"] = "self"
    where: Literal["area", "wall"] | None = None
    does: Working = Working()

    @property
    def workings(self) -> tuple[Working, ...]:
        return (self.does,)


class Spell(Wonder):
    turn: TurnKind
    colour: Literal["red", "black"]
    cost: Few
    extras: tuple[Text, ...] = ()
    after_a_joker: Working | None = None

    @property
    def workings(self) -> tuple[Working, ...]:
        return (self.does, self.after_a_joker or self.does)


class Magic(Ruled):
    rituals_a_turn: Few
    cards: Hand
    cards_for_theatre: Hand
    jokers: Annotated[int, Field(strict=True, ge=0, le=12)]
    uses_a_week: Few
