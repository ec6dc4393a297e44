"""Every name in a pack must stand for something, and a few are the console's own."""

from collections.abc import Iterator

from umpire.engine.cast import UMPIRES_TEAM
from umpire.engine.faults import Fault
from umpire.engine.ledger import BANK
from umpire.packs.drafts import Draft
from umpire.packs.references import (
    faults_of_blanks,
    faults_of_prose,
    misplaced_blanks,
    unknown_names,
)
from umpire.urr.pack.terms import NOBODY, VALES

_THE_KEY = "remove this key"
_FROM_THE_LIST = "take it out of this list"
_THE_CANNON = "name another, or remove [cannon] and its results"

REFERENCES = (
    ("teams.*.upkeep.shared_with", "teams", _THE_KEY),
    ("teams.*.troops.*.type", "unit_types", "remove these troops"),
    ("teams.*.troops.*.area", "areas", "start these troops elsewhere, or remove them"),
    ("teams.*.engines.*.type", "siege.engines", "remove these engines"),
    ("teams.*.engines.*.area", "areas", "start these engines elsewhere, or remove them"),
    ("areas.*.holder", "teams", _THE_KEY),
    ("areas.*.terrain", "combat.terrain", _THE_KEY),
    ("areas.*.wall", "combat.walls", "name another kind of wall"),
    ("areas.*.neighbours.*", "areas", "name the area that is now next door, or take it out"),
    ("roles.*.team", "teams", "remove the whole role, or give it to another team"),
    ("vales.city_region", "vales.regions", "put it back, since the city needs a region"),
    ("vales.regions.*.field", "areas", "name another area that has edge = true"),
    ("vales.regions.*.home_of.*", "teams", _FROM_THE_LIST),
    ("meetings.places.*.region", "vales.regions", "remove this place"),
    ("hiring.offers.*.type", "unit_types", "remove the whole offer"),
    ("hiring.offers.*.only_for", "teams", "remove this key, or the whole offer"),
    ("spells.*.team", "teams", "remove the whole spell, or give it to another team"),
    ("spells.*.does.summons", "siege.engines", "remove the whole spell"),
    ("spells.*.after_a_joker.summons", "siege.engines", _THE_KEY),
    ("equipment.*.team", "teams", "remove the whole piece, or give it to another team"),
    ("equipment.*.does.summons", "siege.engines", "remove the whole piece"),
    ("siege.cannon.equipment", "equipment", _THE_CANNON),
    ("siege.cannon.spotter", "equipment", _THE_CANNON),
    ("siege.cannon.gunner", "roles", _THE_CANNON),
    ("panic.besieged_team", "teams", "name the team that is besieged"),
    ("panic.in_the_city.*", "teams", _FROM_THE_LIST),
    ("panic.teams_spared.*", "teams", _FROM_THE_LIST),
    ("panic.roles_spared.*", "roles", _FROM_THE_LIST),
    ("panic.causes.*.breach_of", "combat.walls", "remove the whole cause"),
)
"""Where a name is used, the table that should have it, and what to do if it was removed."""

RESERVED = (
    ("teams", "team", BANK, "the console’s own account"),
    ("teams", "team", NOBODY, "who holds free ground"),
    ("teams", "team", UMPIRES_TEAM, "who runs the game"),
    ("areas", "area", VALES, "everywhere off the map"),
)

SHOWN_AS_TYPED = (
    "teams.*.aims.*",
    "teams.*.secrets.*",
    "spells.*.text",
    "spells.*.extras.*",
    "equipment.*.text",
)


def _none_is_reserved(pack: Draft) -> Iterator[Fault]:
    for table, noun, name, meaning in RESERVED:
        if name in pack[table]:
            yield pack[table][name].fault(
                f"No {noun} can be called “{name}”: that is {meaning}. Choose another key."
            )


def _all_are_known(pack: Draft) -> Iterator[Fault]:
    for reference in REFERENCES:
        yield from unknown_names(pack, *reference)


def _the_prose_fits(pack: Draft) -> Iterator[Fault]:
    yield from faults_of_prose(pack, pack["teams"])
    for aims in pack.find("roles.*.aims"):
        yield from faults_of_blanks(aims, pack)
    for pattern in SHOWN_AS_TYPED:
        for text in pack.find(pattern):
            yield from misplaced_blanks(text)


CHECKS = _none_is_reserved, _all_are_known, _the_prose_fits
