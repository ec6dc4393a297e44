"""Spells and special equipment, and what either does."""

from functools import reduce
from typing import Annotated, Any, Literal

from pydantic import Field

from umpire.engine.fields import Count, Face, Few, Key, Model, Name, Text
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.goods import Amounts
from umpire.urr.pack.results import Results
from umpire.urr.pack.terms import Bonus, Ring, Span, TurnKind, Words, as_several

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
    wards: Key | tuple[Key, ...] | None = None
    """Stops raids on the team’s `treasury`, `stores` or `army`, on a landmark, or on a list of
    these. It needs a `span`."""
    spots: bool = False
    """Spots for the cannon. It needs a `span`."""
    dice: Face | None = None
    """Every die of a fight counts as this, for both sides. It needs a `span`."""
    restores: Count = 0
    """In so many fights, the team gets back the first round’s losses, destroyed units too. It
    needs a `span`."""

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
    panic_cause: Key | None = None
    """A cause in `panic.toml`, which counts only the first time."""
    goods: Amounts = Field(default_factory=dict)
    """Goods from the bank."""
    destroys_crops: Count = 0
    """Destroys so much standing food: in the area that is picked first, and then elsewhere."""
    destroys_units: Count = 0
    """Destroys so many of the team’s units, which the umpire picks."""
    raises: Annotated[dict[Key, Few], Field(max_length=10)] = Field(default_factory=dict)
    """How many units of each kind join the team."""
    moves: Count = 0
    """Moves so many of the caster’s side’s units to the area, whatever lies between."""
    lands_with: Count = 0
    """The steps that a moved unit has left, at most. With 0, it keeps all that it has."""
    lands_with_a_spotter: Count = 0
    """Replaces `lands_with` while something spots for the team."""
    inflicts: Key | None = None
    """Puts this condition on the area or the character that is picked."""
    caster_becomes: Key | None = None
    """Puts this condition on the caster."""
    cures: Key | None = None
    """Ends this condition: in the area that is picked, or on every character."""
    frees: Key | None = None
    """Ends this condition for one character, if the caster names one."""
    rings: tuple[Ring, ...] = ()
    """Makes `inflicts` and `cures` cover every area of these rings, besides the one picked."""

    def plus(self, other: "SpellEffects") -> "SpellEffects":
        """Numbers and lists add up. Where both give a name or a face, the other's stands."""
        both: dict[str, Any] = {}
        for key, theirs in other:
            ours = getattr(self, key)
            if key in ("wards", "rings"):
                both[key] = tuple(dict.fromkeys(as_several(ours) + as_several(theirs))) or ours
            elif isinstance(theirs, dict):
                both[key] = {
                    each: ours.get(each, 0) + theirs.get(each, 0) for each in ours | theirs
                }
            else:
                both[key] = (
                    ours + theirs if type(theirs) is int and key != "dice" else theirs or ours
                )
        return self.model_copy(update=both)


LASTING = "ranged", "melee", "siege", "wards", "spots", "dice", "restores"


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
    results: Results | None = None
    """A table on which one die is rolled each time."""

    @property
    def possible_effects(self) -> tuple[SpellEffects, ...]:
        return (self.does,)


class Spell(Wonder):
    turn: Literal[TurnKind, "either"]
    """The kind of turn in which it is cast."""
    colour: Literal["red", "black"]
    """The colour of the cards that count for it."""
    cost: Annotated[int, Field(strict=True, ge=0, le=99)]
    """The points that it needs."""
    each: SpellEffects | None = None
    """Added to `does` for every whole `cost` in the hand, so that the spell scales."""
    extras: tuple[Text, ...] = ()
    """A sentence for each point above the cost."""
    extra_effects: Annotated[tuple[SpellEffects, ...], Field(max_length=12)] = ()
    """What the console applies for each of those points."""
    stores_cards: bool = False
    """Whether the hand’s cards of its colour, and its jokers, are kept for a later spell."""
    cards: Hand | None = None
    """The size of its hand, if not the usual. Theatre then adds nothing."""
    casters: tuple[Key, ...] = ()
    """The only roles that can cast it."""
    private: bool = False
    """Whether only its `casters` read it. Their team learns its name when it is cast."""
    result_told_to: Literal["team", "hall", "umpires"] = "team"
    """With `hall` it is announced. With `umpires` not even the caster learns whether it took: what
    lasts is applied unseen, and the umpires are asked to carry out the rest when they see fit."""
    uses_up: Amounts = Field(default_factory=dict)
    """The goods that the team gives up for it, or that are taken from a site within its reach."""
    kept_if_it_fails: bool = False
    """Whether a ritual that fails leaves what it `uses_up`. A hidden one never does."""
    needs: Amounts = Field(default_factory=dict)
    """The goods that the team must have, and keeps."""
    needs_trait: Key | None = None
    """It needs one of the team’s units with this trait, in its homeland. That is what it moves."""
    only_in: tuple[Key, ...] = ()
    """The areas, landmarks or regions that it is confined to. A region is the umpire’s word."""
    most: Few | None = None
    """How often it can work in a game."""
    joker_points: Count = 1
    """The points that a joker is worth."""
    joker_text: Words = ""
    """What a joker does, in words. With it, no umpire is asked about a misfire."""
    after_a_joker: SpellEffects | None = None
    """Replaces `does` if a joker is drawn. Players do not read it. Without it or `joker_text`, an
    umpire is asked about a misfire."""

    @property
    def possible_effects(self) -> tuple[SpellEffects, ...]:
        return (self.does, *filter(None, (self.after_a_joker, self.each)), *self.extra_effects)

    @property
    def is_hidden(self) -> bool:
        return self.result_told_to == "umpires"

    @property
    def is_paid_for_anyway(self) -> bool:
        """A hidden ritual that left its ingredients would be seen to have failed."""
        return self.is_hidden or not self.kept_if_it_fails

    def effects_of(self, points: int, jokers: int) -> SpellEffects:
        """All that a hand does, if it reaches the cost."""
        scaled = [self.each] * (points // max(self.cost, 1)) if self.each else []
        parts = *scaled, *self.extra_effects[: points - self.cost]
        return reduce(
            SpellEffects.plus, parts, (self.after_a_joker if jokers else None) or self.does
        )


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
    one_deck: bool = False
    """Whether the console deals from one deck that runs down. Stored cards stay out of it, and the
    discards go underneath, unshuffled, as each turn starts."""
    cards_for_a_helper: Count = 0
    """What each other nation that joins a ritual adds to the hand. With 0, none can join."""
    leader_is_busy: bool = False
    """Whether an umpire is warned of a meeting with somebody who is leading a ritual."""
