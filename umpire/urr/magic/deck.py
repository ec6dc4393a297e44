"""The console's deck, and the cards that a nation has stored for a later ritual."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.engine.tap import Die
from umpire.mechanics import cards
from umpire.text.words import counted, listed
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell
from umpire.urr.state import State

Cards = Annotated[int, Field(strict=True, ge=0, le=99)]

REAL = {"red": "♥", "black": "♠", cards.JOKER: cards.JOKER}
"""What stands for a real card of each kind, whose rank the console is never told."""


def kind_of(card: str) -> str:
    return cards.colour(card) or cards.JOKER


def of_kind(hand: Iterable[str], kind: str) -> list[str]:
    return [card for card in hand if kind_of(card) == kind]


def in_words(hand: Sequence[str]) -> str:
    """`3 black cards and 1 joker`."""
    nouns = {kind: "joker" if kind == cards.JOKER else f"{kind} card" for kind in REAL}
    numbers = Counter(map(kind_of, hand))
    return listed(counted(numbers[k], nouns[k]) for k in REAL if numbers[k]) or "no cards"


def hand_size(pack: Pack, spell: Spell, theatre: bool, helpers: int = 0) -> int:
    rules = pack.magic
    usual = rules.cards_for_theatre if theatre else rules.cards
    return (spell.cards or usual) + helpers * rules.cards_for_a_helper


def draw(state: State, spell: Spell, count: int, die: Die) -> list[str]:
    """A hidden ritual is dealt from a deck of its own, or counting cards would give it away."""
    whole = cards.deck(state.pack.magic.jokers)
    if not state.pack.magic.one_deck or spell.is_hidden:
        return cards.draw(count, whole, die)
    rituals = [ritual for ritual in state.rituals if not ritual.hidden]
    dealt = [card for ritual in rituals for card in ritual.cards]
    played = (r.cards + r.from_store for r in rituals if r.turn == state.turn.number)
    stored = state.stored_cards.values()
    left = Counter(whole) - (Counter(sum(played, ())) | Counter(sum(stored, ())))
    unseen = left & (Counter(whole) - Counter(dealt))
    last_dealt = {card: place for place, card in enumerate(dealt)}
    discards = sorted((left - unseen).elements(), key=last_dealt.__getitem__)
    return (cards.draw(count, unseen.elements(), die) + discards)[:count]


def has_a_store(state: State, team: str) -> bool:
    stores = (spell.stores_cards for spell in state.pack.spells.values() if spell.team == team)
    return any(stores) or bool(stored(state, team))


def stored(state: State, team: str) -> tuple[str, ...]:
    return state.stored_cards.get(team, ())


class StoreChanged(Event):
    tag = "card_store_changed"
    team: str
    added: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()

    def apply(self, state: State) -> State:
        left = Counter(stored(state, self.team)) - Counter(self.taken)
        stores = {**state.stored_cards, self.team: (*left.elements(), *self.added)}
        return replace(state, stored_cards={team: kept for team, kept in stores.items() if kept})

    def tell(self, state: State) -> Iterator[Line]:
        team = state.team_name(self.team)
        if self.taken:
            yield told(f"{team.does('take')} {in_words(self.taken)} out of store.", self.team)
        if self.added:
            yield told(f"{team.does('store')} {in_words(self.added)}.", self.team)


def take(tap: Tap, team: str, wanted: dict[str, int]) -> tuple[str, ...]:
    """So many cards of each kind. Any that the books lack are real ones, on the umpire's word."""
    store = stored(tap.state, team)
    taken = [card for kind, n in wanted.items() for card in of_kind(store, kind)[:n]]
    lacking = [REAL[k] for k, n in wanted.items() for _ in range(n - len(of_kind(taken, k)))]
    if lacking:
        sentence = f"{tap.state.team_name(team).does('have')} {in_words(store)} in store."
        tap.warn(sentence, "They show the cards", rule="cards_not_stored")
    if taken:
        tap.emit(StoreChanged(team=team, taken=tuple(taken)))
    return *taken, *lacking


class CountStoredCards(Command):
    """Count the cards that a nation has stored, and the console follows."""

    tag = "count_stored_cards"
    label = "Count stored cards"

    team: TeamId
    red: Cards = 0
    black: Cards = 0
    jokers: Cards = 0

    def decide(self, tap: Tap) -> None:
        team, store = tap.state.team_name(self.team), stored(tap.state, self.team)
        if not has_a_store(tap.state, self.team):
            raise Refusal(f"{team.does('have')} no spell that stores cards.")
        added, taken = list[str](), list[str]()
        for kind, number in zip(REAL, (self.red, self.black, self.jokers), strict=True):
            taken += of_kind(store, kind)[number:]
            added += [REAL[kind]] * (number - len(of_kind(store, kind)))
        if not (added or taken):
            raise Refusal(f"The console already has {in_words(store)} in store for {team}.")
        tap.emit(StoreChanged(team=self.team, added=tuple(added), taken=tuple(taken)))
