"""What a map must bring, to be printed at either size."""

from collections.abc import Callable
from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from printables.urr.maps.legend import Legend
from umpire.text.words import capital
from umpire.urr.pack import Pack


@dataclass(frozen=True)
class Board:
    called: str
    """Its name inside a sentence."""
    draw: Callable[[Canvas, Pack, float], None]
    """Within `inking.on_the_map`, and with its labels at this scale."""
    legend: Callable[[Pack], Legend]
    poster_side: float
    poster_lettering: float
    """The scale of a poster's labels, which leave more room for the tokens."""

    @property
    def title(self) -> str:
        return capital(self.called)
