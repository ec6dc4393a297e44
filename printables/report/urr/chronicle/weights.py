"""The weights of Urr's deeds. A turn's heaviest opens its chapter, and gives it its title."""

from enum import IntEnum

Weight = IntEnum("Weight", ["ASIDE", "SMALL", "NOTABLE", "GREAT", "MOMENTOUS"], start=0)
