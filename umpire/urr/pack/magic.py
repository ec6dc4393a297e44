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

    span: Span | None = Field(default=None, title="Duration")
    """[How long](rules-week.md#lasting-effects) it lasts."""
    ranged: Bonus = Field(default=0, title="Shooting")
    """Added to the team’s shooting. It needs a `span`."""
    melee: Bonus = 0
    """Added to the team’s melee. It needs a `span`."""
    siege: Bonus = Field(default=0, title="Engines")
    """Added to the dice of the team’s engines. It needs a `span`."""
    wards: Key | tuple[Key, ...] | None = None
    """Stops raids on these: the team’s `treasury`, `stores` or `army`, or a landmark. It needs a
    `span`."""
    spots: bool = Field(default=False, title="Spots for the cannon")
    """Whether it spots for the cannon. It needs a `span`."""
    dice: Face | None = Field(default=None, title="Every die counts as")
    """Every die of a fight counts as this, for both sides. It needs a `span`."""
    restores: Count = Field(default=0, title="Restores losses")
    """In so many fights, the team gets back the first round’s losses, destroyed units too. It
    needs a `span`."""

    food: Count = 0
    """A fixed amount of food from the bank."""
    food_a_point: Count = Field(default=0, title="Food for each point")
    """Food from the bank for each point."""
    steps: Bonus = Field(default=0, title="Units’ steps")
    """Heals so many steps in all among the team’s units there. Below 0, takes them. It needs
    `where`."""
    wall: Bonus = Field(default=0, title="Wall steps")
    """Mends so many steps. Below 0, takes them. It needs a wall as its `where`."""
    panic: Count = 0
    """Raises panic."""
    summons: Key | None = None
    """Puts up an engine of this kind, which no project can then build. It needs `where`."""
    panic_cause: Key | None = Field(default=None, title="Cause of panic")
    """A cause in `panic.toml`, which counts only the first time."""
    goods: Amounts = Field(default_factory=dict)
    """Goods from the bank."""
    destroys_crops: Count = 0
    """Destroys so much standing food: in the area that is picked first, and then elsewhere."""
    destroys_units: Count = 0
    """Destroys so many of the team’s units, which the umpire picks."""
    raises: Annotated[dict[Key, Few], Field(max_length=10)] = Field(
        default_factory=dict, title="Raises units"
    )
    """How many units of each kind join the team."""
    moves: Count = Field(default=0, title="Moves units")
    """Moves so many of the caster’s side’s units to the area, whatever lies between."""
    lands_with: Count = Field(default=0, title="Steps on landing")
    """The steps that a moved unit has left, at most. With 0, it keeps all that it has."""
    lands_with_a_spotter: Count = Field(default=0, title="Steps on landing, with a spotter")
    """Replaces `lands_with` while something spots for the team."""
    inflicts: Key | None = None
    """Puts this condition on the area or the character that is picked."""
    caster_becomes: Key | None = Field(default=None, title="The caster becomes")
    """Puts this condition on the caster."""
    cures: Key | None = None
    """Ends this condition: in the area that is picked, or on every character."""
    frees: Key | None = None
    """Ends this condition for one character, if the caster names one."""
    rings: tuple[Ring, ...] = Field(default=(), title="Whole rings")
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
    text: Text = Field(title="Description")
    """What its player reads."""
    on: Literal["self", "friend", "foe"] = Field(default="self", title="Aimed at")
    """A friend or foe is picked each time. A foe is not told of a lasting effect."""
    where: Literal["area", "wall"] | None = None
    """Picked each time. Without it, the effect holds everywhere."""
    does: SpellEffects = Field(default=SpellEffects(), title="Effects")
    """What the console applies. Without it, there are only words."""
    results: Results | None = None
    """A table on which one die is rolled each time."""

    @property
    def possible_effects(self) -> tuple[SpellEffects, ...]:
        return (self.does,)


class Spell(Wonder):
    turn: Literal[TurnKind, "either"] = Field(title="Cast in")
    """The kind of turn in which it is cast."""
    colour: Literal["red", "black"]
    """The colour of the cards that count for it."""
    cost: Annotated[int, Field(strict=True, ge=0, le=99)]
    """The points that it needs."""
    each: SpellEffects | None = Field(default=None, title="Effects that scale")
    """Added to `does` as often as the hand holds the whole cost, so that the spell scales."""
    extras: tuple[Text, ...] = Field(default=(), title="Extra points, in words")
    """A sentence for each point above the cost."""
    extra_effects: Annotated[tuple[SpellEffects, ...], Field(max_length=12)] = Field(
        default=(), title="Effects of extra points"
    )
    """What the console applies for each of those points."""
    stores_cards: bool = False
    """Whether the hand’s cards of its colour, and its jokers, are kept for a later spell."""
    cards: Hand | None = Field(default=None, title="Cards in its hand")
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
    kept_if_it_fails: bool = Field(default=False, title="Goods are kept if it fails")
    """Whether a ritual that fails leaves what it would use up. A hidden one never does."""
    needs: Amounts = Field(default_factory=dict, title="Goods needed")
    """The goods that the team must have, and keeps."""
    needs_trait: Key | None = Field(default=None, title="Trait needed")
    """It needs one of the team’s units with this trait, in its homeland. That is what it moves."""
    only_in: tuple[Key, ...] = ()
    """The areas, landmarks or regions that it is confined to. A region is the umpire’s word."""
    most: Few | None = Field(default=None, title="Most in a game")
    """How often it can work in a game."""
    joker_points: Count = Field(default=1, title="A joker’s points")
    """The points that a joker is worth."""
    joker_text: Words = Field(default="", title="A joker, in words")
    """What a joker does, in words. With it, no umpire is asked about a misfire."""
    after_a_joker: SpellEffects | None = Field(default=None, title="Effects after a joker")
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
    cards: Hand = Field(title="Cards in a hand")
    """The size of the usual hand."""
    cards_for_theatre: Hand
    """The size of the hand for a ritual with theatre."""
    jokers: Annotated[int, Field(strict=True, ge=0, le=12, title="Jokers in the deck")]
    """The jokers in the console’s deck."""
    uses_a_week: Few = Field(title="Uses of equipment a week")
    """For each piece of equipment."""
    one_deck: bool = False
    """Whether the console deals from one deck that runs down. Stored cards stay out of it, and the
    discards go underneath, unshuffled, as each turn starts."""
    cards_for_a_helper: Count = 0
    """What each other nation that joins a ritual adds to the hand. With 0, none can join."""
    leader_is_busy: bool = Field(default=False, title="The leader is busy")
    """Whether an umpire is warned of a meeting with somebody who is leading a ritual."""
