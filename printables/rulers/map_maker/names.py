"""Names for a new map. None is given twice."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from umpire.rulers.pack.world import Terrain

_BEGINNINGS = (
    "Alder Amber Ash Barrow Bitter Black Bram Briar Bright Cinder Cold Crane Crow Dun Dusk Elder "
    "Elm Ember Fallow Far Fern Flint Fox Frost Gale Gild Glim Gorse Grey Hare Hart Hazel Heron "
    "High Hollin Iron Ivy Kestrel Lark Linden Long Mist Moss Nettle Oak Otter Owl Pike Quill "
    "Raven Red Rook Rowan Rush Sable Salt Sedge Silver Sloe Stag Star Storm Swan Tansy Thorn "
    "Whin Willow Wind Wolf Wren Yarrow Yew"
)
_ENDINGS: dict[Terrain, str] = {
    "farmland": "field lea mead acre vale garth",
    "hills": "down wold dale knoll combe ridge",
    "moor": "moor heath march reach",
    "forest": "wood holt shaw weald glade",
    "pines": "hurst wood chase shade",
    "marsh": "fen mere marsh carr wash",
    "mountains": "fell crag peak tor spire",
    "waste": "waste scar blight scour",
}
_TOWNS = "bury ford gate haven hold keep minster stead ton wick bridge cross"
_REALMS = (
    "Aldmark Averne Belisar Brevane Caldrith Carrow Dravenne Dunmarrow Elsmark Esterre Falmere "
    "Ferrane Galdry Gwenlow Halvane Hesk Ilmarch Iskarre Jessamy Jorvane Kelmark Korrow Lathmere "
    "Lorvay Maravel Mirrane Norrowen Nystrel Orvane Ostrey Pellane Querrin Rethmark Ruvenne "
    "Sarnow Selvarre Tavrine Torrowen Ulmarch Valdrey Vessary Wendmark Yssel Zarrow"
)
_RULERS = {
    "Queen Duchess Princess Margravine Countess Regent": (
        "Adelind Brisa Cerys Dagny Eluned Fenna Gisla Hedda Ilse Jorun Katla Liora Maren Nerys "
        "Oriel Perrine Runa Sabeth Tamsin Ysolde"
    ),
    "King Duke Prince Margrave Count Warden": (
        "Anselm Berrin Casimir Doran Emeric Florian Garrick Hale Ivo Joris Kester Leofric Matthis "
        "Nilo Odo Piran Roderic Soren Tavish Wystan"
    ),
}


class Names:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._beginnings: Iterator[str] = cycle(self._shuffled(_BEGINNINGS.split()))
        self._given: set[str] = set()
        self.realms = iter(self._shuffled(_REALMS.split()))
        rulers = [
            f"{chance.choice(titles.split())} {name}"
            for titles, names in _RULERS.items()
            for name in names.split()
        ]
        self.rulers = iter(self._shuffled(rulers))

    def region(self, terrain: Terrain) -> str:
        return self._joined(_ENDINGS[terrain])

    def settlement(self) -> str:
        return self._joined(_TOWNS)

    def _joined(self, endings: str) -> str:
        while True:
            beginning, ending = next(self._beginnings), self._chance.choice(endings.split())
            name = beginning + ending
            if beginning[-1] != ending[0] and len(name) <= 11 and name not in self._given:
                self._given.add(name)
                return name

    def _shuffled(self, words: Sequence[str]) -> list[str]:
        return self._chance.sample(words, len(words))
