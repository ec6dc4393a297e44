"""Every name in a pack must stand for something, and a few are the console's own."""

from collections.abc import Iterator
from typing import get_args

from umpire.engine.cast import UMPIRES_TEAM
from umpire.engine.faults import MAKE_IT_AGAIN, Fault
from umpire.engine.ledger import BANK
from umpire.packs.drafts import Draft
from umpire.packs.references import (
    faults_of_blanks,
    faults_of_prose,
    misplaced_blanks,
)
from umpire.urr.pack.checks.references import REFERENCES
from umpire.urr.pack.goods import CROPS
from umpire.urr.pack.terms import NOBODY, VALES, Holding

RESERVED = (
    ("teams", "team", BANK, "the console’s own account"),
    ("teams", "team", NOBODY, "who holds free ground"),
    ("teams", "team", UMPIRES_TEAM, "who runs the game"),
    ("areas", "area", VALES, "everywhere off the map"),
    ("landmarks", "landmark", VALES, "everywhere off the map"),
    *(("landmarks", "landmark", key, "something that every team has") for key in get_args(Holding)),
    ("goods", "good", "food", "something that every team has"),
    ("goods", "good", "gold", "something that every team has"),
    ("goods", "good", CROPS, "what the farmers grow"),
)

SHOWN_AS_TYPED = (
    "teams.*.aims.*",
    "teams.*.secrets.*",
    "spells.*.text",
    "spells.*.extras.*",
    "spells.*.joker_text",
    "conditions.*.ended_by",
    *("equipment.*.text", "goods.*.text", "traits.*.text", "powers.*.text"),
    *("conditions.*.text", "landmarks.*.text", "routes.*.text"),
)

NAMED_ONCE = (
    "food.farms",
    "goods.*.contested_by",
    "roles.*.personal_powers",
    "spells.*.casters",
    "teams.*.troops.*.traits",
    "unit_types.*.traits",
)


def _none_is_reserved(pack: Draft) -> Iterator[Fault]:
    for table, noun, name, meaning in RESERVED:
        if name in pack[table]:
            yield pack[table][name].fault(
                typed=f"No {noun} can be called “{name}”: that is {meaning}. Choose another key.",
                shown=MAKE_IT_AGAIN,
            )


def _a_place_has_its_own_key(pack: Draft) -> Iterator[Fault]:
    for landmark in pack["landmarks"]:
        for table, noun in ("areas", "an area"), ("vales.regions", "a region"):
            if landmark.key in pack.at(table):
                yield landmark.fault(
                    typed=f"has the same key as {noun}. Choose another key.", shown=MAKE_IT_AGAIN
                )
                break


def _none_is_named_twice(pack: Draft) -> Iterator[Fault]:
    for names in (found for pattern in NAMED_ONCE for found in pack.find(pattern)):
        seen: set[str] = set()
        for name in names:
            if name.text and name.text in seen:
                yield name.fault(f"names “{name.text}” a second time. Take it out of this list.")
            seen.add(name.text)


def _all_are_known(pack: Draft) -> Iterator[Fault]:
    for reference in REFERENCES:
        yield from reference.faults(pack)


def _the_prose_fits(pack: Draft) -> Iterator[Fault]:
    yield from faults_of_prose(pack, pack["teams"])
    for aims in pack.find("roles.*.aims"):
        yield from faults_of_blanks(aims, pack)
    for pattern in SHOWN_AS_TYPED:
        for text in pack.find(pattern):
            yield from misplaced_blanks(text)


CHECKS = (
    _none_is_reserved,
    _a_place_has_its_own_key,
    _all_are_known,
    _none_is_named_twice,
    _the_prose_fits,
)
