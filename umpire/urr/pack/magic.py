"""Spells and special equipment, and what either does."""

from typing import Literal, Self

from pydantic import model_validator

from umpire.fields import Count, Model, Name, Text
from umpire.standing import Ruled
from umpire.urr.pack.terms import Bonus, Few, Holding, Key, TurnKind

Span = Literal["round", "turn", "two_turns", "week", "two_weeks", "next_week", "game"]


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

    @model_validator(mode="after")
    def _what_lasts_has_a_span(self) -> Self:
        if not self.span and any((self.ranged, self.melee, self.siege, self.wards, self.spots)):
            raise ValueError("ranged, melee, siege, wards and spots need a span")
        return self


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

    @model_validator(mode="after")
    def _it_is_aimed_at_what_it_needs(self) -> Self:
        for working in self.workings:
            if working.wall and self.where != "wall":
                raise ValueError('What changes a wall needs where = "wall"')
            if (working.steps or working.summons) and not self.where:
                raise ValueError('What changes steps or summons an engine needs where = "area"')
        return self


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
    cards: Few
    cards_for_theatre: Few
    jokers: Count
    uses_a_week: Few

    @model_validator(mode="after")
    def _a_deck_can_deal_it(self) -> Self:
        if max(self.cards, self.cards_for_theatre, self.jokers) > 12:
            raise ValueError("A hand holds at most 12 cards, and a deck at most 12 jokers")
        return self
