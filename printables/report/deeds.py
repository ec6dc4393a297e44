"""One sentence of a chronicle, and how much it matters."""

from typing import NamedTuple


class Deed(NamedTuple):
    text: str
    weight: int = 0
    title: str = ""
    """The chapter takes the title of its deed with the greatest weight."""
    follows: bool = False
    """Whether it must stay in the same paragraph as the deed before it."""
