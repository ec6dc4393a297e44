"""A sentence of the chronicle, and how much it matters."""

from typing import NamedTuple


class Deed(NamedTuple):
    text: str
    weight: int = 0
    """The weightiest of a season gives it its title, and the weightiest of a year that year's."""
    title: str = ""
    follows: bool = False
    """Whether it makes sense only after the one before."""
