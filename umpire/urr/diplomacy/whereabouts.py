"""Where the console knows a character to be. Of most it knows nothing, and says nothing."""

from umpire.urr.state import State


def why_away(state: State, character: str, region: str | None) -> str | None:
    """`is on the road to …`, if a journey keeps them from this region. None is any region."""
    return None


def errand(state: State, character: str) -> str | None:
    """`the envoy to …`, while they are on a journey."""
    return None
