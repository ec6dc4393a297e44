"""Spells and special equipment, and what either does."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Count, Few, Key, Model, Name, Text
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.terms import Bonus, Holding, TurnKind

Span = Literal["round", "turn", "two_turns", "week", "two_weeks", "next_week", "game"]
Hand = Annotated[int, Field(strict=True, ge=1, le=12)]


class SpellEffects(Model):
    """What happens. The first group lasts for the span, and the second is done at once."""

    span: Span | None = None
    """[How long](rules-week.md#lasting-effects) it lasts."""
    ranged: Bonus = 0
    """Added to the team’s shooting. It needs a `span`."""
    melee: Bonus = 0
    """Added to the team’s melee. It needs a `span`."""
    siege: Bonus = 0
    """Added to the dice of the team’s engines. It needs a `span`."""
    wards: Holding | None = None
    """Stops raids on this holding of the team’s. It needs a `span`."""
    spots: bool = False
    """Spots for the cannon. It needs a `span`."""

    food: Count = 0
    """A fixed amount of food from the bank."""
    food_a_point: Count = 0
    """Food from the bank for each point."""
    steps: Bonus = 0
    """Heals so many steps in all among the team’s units there. Below 0, takes them. It needs
    `where`."""
    wall: Bonus = 0
    """Mends so many steps. Below 0, takes them. It needs `where = "wall"`."""
    panic: Count = 0
    """Raises panic."""
    summons: Key | None = None
    """Puts up an engine of this kind, which no project can then build. It needs `where`."""


class Wonder(WithProvenance):
    """A spell, or a piece of special equipment."""

    name: Name
    team: Key
    """Who casts or uses it."""
    text: Text
    """What its player reads."""
    on: Literal["self", "friend", "foe"] = "self"
    """A `friend` or `foe` is picked each time. A foe is not told of a lasting effect."""
    where: Literal["area", "wall"] | None = None
    """Picked each time. Without it, the effect holds everywhere."""
    does: SpellEffects = SpellEffects()
    """What the console applies. Without it, there are only words."""


class Spell(Wonder):
    turn: TurnKind
    """The kind of turn in which it is cast."""
    colour: Literal["red", "black"]
    """The colour of the cards that count for it."""
    cost: Few
    """The points that it needs."""
    extras: tuple[Text, ...] = ()
    """A sentence for each point above the cost."""
    after_a_joker: SpellEffects | None = None
    """Replaces `does` if a joker is drawn. Without it, an umpire is asked about a misfire."""

    @property
    def possible_effects(self) -> tuple[SpellEffects, ...]:
        return (self.does, self.after_a_joker or self.does)


class Magic(WithProvenance):
    rituals_a_turn: Few
    """For each nation."""
    cards: Hand
    """The size of the usual hand."""
    cards_for_theatre: Hand
    """The size of the hand for a ritual with theatre."""
    jokers: Annotated[int, Field(strict=True, ge=0, le=12)]
    """The jokers in the console’s deck."""
    uses_a_week: Few
    """For each piece of equipment."""
