"""Where a campaign starts: its Realms and its map."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from umpire.engine.faults import MAKE_IT_AGAIN, Fault
from umpire.engine.fields import Colour, Few, Key, Model, Name, Percent
from umpire.engine.ledger import BANK
from umpire.mechanics.regions import Atlas, Border
from umpire.packs.drafts import Draft
from umpire.packs.heraldry import Emblem
from umpire.packs.pictures import PicturePath, Pin, missing_pins
from umpire.packs.references import Reference
from umpire.text.words import listed, plain

Attribute = Literal["industry", "agriculture", "commerce"]
Quarter = Literal["north", "east", "south", "west"]
"""A Region has at most one Location in each, which is what limits it to four."""
Grade = Literal["minor", "major"]
PlayedBy = Literal["player", "gamemaster"]
Terrain = Literal["farmland", "hills", "moor", "forest", "pines", "marsh", "mountains", "waste"]
Place = tuple[Percent, Percent]
"""On the sheet: from the left, and from the top."""
River = Annotated[tuple[Place, ...], Field(min_length=2, max_length=50)]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
QUARTERS: tuple[Quarter, ...] = get_args(Quarter)
MOST_REGIONS = 80
MOST_REALMS = 48
ROAD = "road"
"""The account of goods that are on their way from one Realm to another."""


class Realm(Model):
    name: Name
    ruler: Name
    """Its Ruler’s name."""
    played_by: PlayedBy = "player"
    """A `player` gets a station."""
    colour: Colour
    """It is written like `"#b3261e"`."""
    emblem: Emblem = "star"
    """Its sign, on screen and on paper: one of these, or a picture."""
    armies: Annotated[tuple[Few, ...], Field(max_length=10)] = ()
    """The Might of each Army that it starts with, in the first of its Regions."""


class Town(Model):
    name: Name
    grade: Grade = "minor"
    """Its grade."""


class Site(Model):
    attribute: Attribute | None = None
    """What the Location is good for."""
    settlement: Town | None = None
    """The Settlement that stands there."""


FRESH: dict[Quarter, Site] = {
    quarter: Site(attribute=attribute)
    for quarter, attribute in zip(QUARTERS, (*ATTRIBUTES, None), strict=True)
}
"""What a Region starts with."""


class Land(Model):
    name: Name
    at: Place = Field(title="Place")
    """Where it lies on the drawn map, in percent. It is written `[from the left, from the top]`."""
    pin: Pin | None = None
    """Its place on the map’s picture, in percent. It is written `[from the left, from the top]`."""
    terrain: Terrain = "farmland"
    """It is only drawn."""
    owner: Key | None = None
    """The Realm that starts with it. With none, it is Wild. Give the Realm’s key."""
    neighbours: Annotated[tuple[Key, ...], Field(max_length=MOST_REGIONS)] = ()
    """Regions’ keys. A border counts if either side lists it."""
    locations: Annotated[dict[Quarter, Site], Field(min_length=1)] = FRESH
    """Left out, it has all four, and one of each Attribute."""


class Map(Model):
    picture: PicturePath | None = None
    """A picture of the world, instead of the drawn map. Every Region then needs a `pin`. It is
    written as `map` in `event.toml`."""
    rivers: Annotated[tuple[River, ...], Field(max_length=20)] = ()
    """Each is a list of places, like a Region’s `at`, and is only drawn. This key comes before the
    first Region."""
    regions: Annotated[dict[Key, Land], Field(min_length=1, max_length=MOST_REGIONS)]
    """The Regions, which must make one piece."""


REFERENCES = (
    Reference("map.regions.*.owner", "realms", "remove the owner"),
    Reference("map.regions.*.neighbours", "map.regions", "remove it here"),
)


def faults_of_the_world(pack: Draft) -> Iterator[Fault]:
    for reference in REFERENCES:
        yield from reference.faults(pack)
    yield from _twice(pack.find("map.regions.*.name"), "another Region’s name too")
    yield from _twice(pack.find("map.regions.*.at"), "where another Region lies")
    yield from _twice(pack.find("realms.*.name"), "another Realm’s name too")
    yield from _faults_of_realms(pack)
    yield from _faults_of_borders(pack["map"]["regions"])
    yield from missing_pins(pack["map"]["picture"], pack["map"]["regions"])


def _twice(values: list[Draft], what: str) -> Iterator[Fault]:
    seen = set()
    for value in values:
        said = plain(value.text) or str([each.value for each in value])
        if said in seen and not value.is_hole:
            yield value.fault(f"is {what}. Change one of them.")
        seen.add(said)


def _faults_of_realms(pack: Draft) -> Iterator[Fault]:
    owners = pack.find("map.regions.*.owner")
    can_tell = pack["map"]["regions"].is_set and all(o.text in pack["realms"] for o in owners)
    for realm in pack["realms"]:
        if realm.key in (BANK, ROAD):
            yield realm.fault(
                typed="is the name of one of the console’s own accounts. Pick another.",
                shown=MAKE_IT_AGAIN,
            )
        elif can_tell and realm.key not in {owner.text for owner in owners}:
            yield realm.fault(
                "has no Region.",
                typed="Make it the owner of one in map.toml.",
                shown="Make it the owner of one.",
            )


def _faults_of_borders(regions: Draft) -> Iterator[Fault]:
    listings = [(region.key, other) for region in regions for other in region["neighbours"]]
    yield from (o.fault("is the Region itself. Remove it.") for key, o in listings if o.text == key)
    is_whole = all(o.text in regions for _, o in listings) and not any(
        region["neighbours"].is_hole for region in regions
    )
    if is_whole and regions.names:
        atlas = Atlas.of(regions.names, (Border(key, other.text) for key, other in listings))
        if cut_off := atlas.cut_off():
            yield regions[cut_off[0]].fault(
                "cannot be reached from the rest of the map.",
                typed=f"Give {listed(cut_off[:10], 'or')} a neighbour there.",
                shown="Join it to a Region there.",
            )
