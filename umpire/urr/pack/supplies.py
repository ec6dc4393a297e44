"""Gold, food, and troops for hire."""

from pydantic import Field

from umpire.engine.fields import Amount, Count, Few, Key, Name, Percent
from umpire.packs.provenance import Ruled
from umpire.urr.pack.terms import Price


class Money(Ruled):
    large_gold: Amount
    quick_amounts: tuple[Amount, ...]
    quick_reasons: tuple[Name, ...]


class Food(Ruled):
    price: Price
    traders_price: Price
    traders_stock: Count
    crops: Count
    growth_percent: Percent
    grows_until_week: Few
    harvest_a_week: Count


class Hireling(Ruled):
    name: Name
    type: Key
    available: Few
    price: Count
    wage: Count = 0
    only_for: Key | None = None


class Hiring(Ruled):
    percent_on_hiring: Percent
    unpaid: Name
    offers: dict[Key, Hireling] = Field(default_factory=dict, max_length=50)
