"""The five Resources, and a bundle of them."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from umpire.engine.fields import Model
from umpire.text.words import listed

Basic = Literal["food", "wealth", "materials"]
Special = Literal["influence", "might"]
Resource = Literal[Basic, Special]

BASICS: tuple[Basic, ...] = get_args(Basic)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
DEAREST = 99

Some = Annotated[int, Field(strict=True, ge=0)]


class Goods(Model):
    food: Some = 0
    wealth: Some = 0
    materials: Some = 0
    influence: Some = 0
    might: Some = 0

    @classmethod
    def of(cls, resource: Resource, amount: int) -> "Goods":
        return cls(**{resource: amount})

    def __getitem__(self, resource: Resource) -> int:
        amount: int = getattr(self, resource)
        return amount

    def items(self) -> list[tuple[Resource, int]]:
        """Only those that it has some of."""
        return [(resource, self[resource]) for resource in RESOURCES if self[resource]]

    @property
    def total(self) -> int:
        return sum(self[resource] for resource in RESOURCES)

    def __bool__(self) -> bool:
        return bool(self.items())

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(**{each: self[each] + other[each] for each in RESOURCES})

    def __mul__(self, times: int) -> "Goods":
        return Goods(**{each: self[each] * times for each in RESOURCES})

    def beyond(self, held: "Goods") -> "Goods":
        """What is lacking to pay this."""
        return Goods(**{each: max(self[each] - held[each], 0) for each in RESOURCES})

    def __str__(self) -> str:
        return listed(f"{amount} {name.title()}" for name, amount in self.items()) or "nothing"


def _within_reason(goods: Goods) -> Goods:
    for resource, amount in goods.items():
        if amount > DEAREST:
            raise ValueError(f"{resource.title()} cannot be more than {DEAREST}")
    return goods


Price = Annotated[Goods, AfterValidator(_within_reason)]
"""Goods as a person types them."""

NOTHING = Goods()
