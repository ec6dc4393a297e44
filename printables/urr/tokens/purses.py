"""Who starts with how much food and gold, and in which pieces."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printables.urr.tokens.families import spares
from umpire.urr.economy import growth, sites
from umpire.urr.pack import Pack
from umpire.urr.pack.goods import CROPS
from umpire.urr.pack.terms import Resource
from umpire.urr.people.purses import starting
from umpire.urr.setup.loading import before_play

TOO_MANY_ALIKE = 450
NEXT_NOTE = 10


class Holder(NamedTuple):
    name: str
    """Fields that hold the same amount share one holder, which names them all."""
    gold: int
    food: int
    change: int
    times: int = 1


@dataclass(frozen=True)
class Currency:
    resource: Resource
    large: int
    worths: Sequence[int]
    """The denominations, from the smallest up."""
    purses: Sequence[Mapping[int, int]]
    """For each of `holders`, the number of pieces of each worth."""
    spares: Mapping[int, int]
    printed: Mapping[int, int]


def holders(pack: Pack) -> list[Holder]:
    rules = pack.tokens
    fields: dict[int, list[str]] = {}
    for key, crop in before_play(pack).crops.items():
        fields.setdefault(crop, []).append(pack.areas[key].name)
    others = [
        *(Holder(pack.roles[role].name, gold, 0, 0) for role, gold in starting(pack).items()),
        Holder("The traders", 0, pack.food.traders_stock, rules.small_change),
        *(Holder(", ".join(names), 0, crop, 0, len(names)) for crop, names in fields.items()),
        Holder("The bank, for the crops’ growth", 0, _growth(pack) if fields else 0, 0),
        Holder("The bank’s float", rules.bank_gold, rules.bank_food, rules.bank_change),
    ]
    teams = [Holder(t.name, t.gold, t.food, rules.small_change) for t in pack.teams.values()]
    return teams + [holder for holder in others if holder.gold or holder.food]


def _growth(pack: Pack) -> int:
    """The food that grows if none is harvested early, capped at what could ever be harvested."""
    food = pack.food
    sown = sites.goods(pack)[CROPS]
    assert sown.grows
    crops = sum(growth.grown(sown.grows, sown.lies_at, food.grows_until_week - 1).values())
    weeks = pack.turns.last_turn - 1 + pack.turns.first_turn_weeks
    return min(crops - food.crops, food.harvest_a_week * weeks)


def gold(pack: Pack) -> Currency:
    return _currency(pack, "gold", pack.money.large_gold, pack.tokens.gold_notes)


def food(pack: Pack) -> Currency:
    return _currency(pack, "food", pack.tokens.large_food, pack.tokens.food_notes)


def _currency(pack: Pack, resource: Resource, large: int, notes: Iterable[int]) -> Currency:
    everybody = holders(pack)
    amounts = [getattr(holder, resource) for holder in everybody]
    worths = _with_larger_notes({1, large, *notes}, amounts)
    purses = [in_pieces(n, worths, h.change) for n, h in zip(amounts, everybody, strict=True)]
    needed: Counter[int] = Counter()
    for holder, purse in zip(everybody, purses, strict=True):
        needed.update({worth: count * holder.times for worth, count in purse.items()})
    used = [worth for worth in worths if needed[worth]]
    extra = {worth: spares(pack, needed[worth]) for worth in used}
    return Currency(resource, large, used, purses, extra, needed + Counter(extra))


def _with_larger_notes(worths: set[int], amounts: Sequence[int]) -> list[int]:
    """Adds larger notes, so that a treasury of a million is a few sheets and not hundreds."""
    fewest = sum((Counter(in_pieces(n, sorted(worths), 0)) for n in amounts), Counter[int]())
    larger = {worth * NEXT_NOTE for worth, count in fewest.items() if count > TOO_MANY_ALIKE}
    return sorted(worths) if larger <= worths else _with_larger_notes(worths | larger, amounts)


def in_pieces(amount: int, worths: Sequence[int], change: int) -> dict[int, int]:
    """Up to `change` of each smaller piece, smallest first, then the rest in the fewest pieces."""
    purse = dict.fromkeys(worths, 0)
    for worth in worths[:-1]:
        purse[worth] = min(change, amount // worth)
        amount -= purse[worth] * worth
    for worth in reversed(worths):
        more, amount = divmod(amount, worth)
        purse[worth] += more
    return purse
