"""How many of each piece the kit prints."""

from umpire.standing import Ruled
from umpire.urr.pack.terms import Percent


class Tokens(Ruled):
    spare_percent: Percent = 10
