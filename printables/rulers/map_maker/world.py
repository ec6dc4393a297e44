"""`urr new rulers --players N`: the files of a new world, the same for the same seed."""

from random import Random

from printables.rulers.map_maker import heraldry, land, sharing, writing
from printables.rulers.map_maker.counts import VARIANTS, counts
from printables.rulers.map_maker.names import Names
from umpire.rulers.pack.world import FRESH, Land, Map, Realm, Town

STARTING_ARMIES = (2,)


def files(players: int, seed: int, variant: str | None) -> dict[str, str]:
    variant = next(iter(VARIANTS)) if variant is None else variant
    realms, world = made(players, seed, variant)
    made_by = f"urr new rulers DIR --players {players} --seed {seed} --variant {variant}"
    return {
        "map.toml": writing.map_file(world, made_by),
        "realms.toml": writing.realms_file(realms),
    }


def made(players: int, seed: int, variant: str) -> tuple[dict[str, Realm], Map]:
    chance = Random(f"{players} {variant} {seed}")
    wanted = counts(players, variant, chance)
    country = land.country(wanted.regions, chance)
    holdings = sharing.shared_out(country.neighbours, wanted, chance)
    owners = {region: realm for realm, regions in enumerate(holdings) for region in regions}
    rivals = [
        {owners[n] for region in regions for n in country.neighbours[region] if n in owners}
        for regions in holdings
    ]
    names = Names(chance)
    realms = [
        Realm(
            name=next(names.realms),
            ruler=next(names.rulers),
            played_by="player" if number < players else "gamemaster",
            colour=colour,
            emblem=emblem,
            armies=STARTING_ARMIES,
        )
        for number, (colour, emblem) in enumerate(heraldry.arms(rivals, chance))
    ]
    called = [names.region(terrain) for terrain in country.terrains]

    def region(number: int) -> Land:
        locations = dict(FRESH)
        if any(regions[0] == number for regions in holdings):
            capital = Town(name=names.settlement(), grade="major")
            locations["south"] = FRESH["south"].model_copy(update={"settlement": capital})
        return Land(
            name=called[number],
            at=country.places[number],
            terrain=country.terrains[number],
            owner=realms[owners[number]].name.lower() if number in owners else None,
            neighbours=tuple(sorted(called[n].lower() for n in country.neighbours[number])),
            locations=locations,
        )

    # A Realm's Army starts in the first of its Regions, so its capital comes first.
    regions = {called[n].lower(): region(n) for n in dict.fromkeys((*owners, *range(len(called))))}
    world = Map(rivers=tuple(map(tuple, country.rivers)), regions=regions)
    return {realm.name.lower(): realm for realm in realms}, world
