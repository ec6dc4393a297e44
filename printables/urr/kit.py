"""All that is printed for a day of Urr, in the packing list's order, and what to bring besides."""

from collections.abc import Iterator

from printables.kit import join_cards, slips
from printables.kit.documents import Document, Kit, KitInputs
from printables.urr import (
    badges,
    briefings,
    check_in,
    envelopes,
    guide,
    headcount,
    power_cut,
    references,
    roles,
    signs,
    tokens,
)
from printables.urr.maps import printed as maps
from printables.urr.tokens import stacks
from umpire.engine.stations import UMPIRE
from umpire.text.words import counted
from umpire.urr.pack import Pack
from umpire.urr.setup import loading
from umpire.urr.state import State

UMPIRES = 5
"""How many join cards to print for the shared Umpire station."""


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    yield from tokens.documents(inputs)
    yield guide.document(inputs)
    yield from briefings.documents(inputs)
    yield from roles.documents(inputs)
    yield from envelopes.documents(inputs)
    yield badges.document(inputs)
    yield from slips.documents(inputs, "Players")
    yield signs.document(inputs)
    yield join_cards.document(inputs, inputs.state.pack.teams, "Umpires", {UMPIRE.id: UMPIRES})
    yield from references.documents(inputs)
    yield check_in.document(inputs)
    yield from maps.documents(inputs)
    yield from power_cut.documents(inputs)


def to_bring(state: State) -> Iterator[tuple[str, str]]:
    pack = state.pack
    a_table = 2 * max(pack.combat.fighting_in_the_open, pack.combat.fighting_at_a_wall)
    yield "The laptop, and its charger", "Start the console once beforehand, with the internet."
    yield "A Wi-Fi router", "Give it a password. It needs no internet."
    yield (
        counted(pack.combat_tables + 1, "tablet or phone", "tablets or phones"),
        "One for each combat table, and at least one for the map. Bring their chargers. "
        "The door can use anybody’s phone.",
    )
    yield "A USB stick, and a printer if you can", "For the mirror, and for the state of play."
    yield "A projector or a large screen", "For the clock and the map, with its cable."
    yield "Extension leads, and tape", "Tape every cable down."
    yield (
        f"{a_table * (pack.combat_tables + 1)} six-sided dice",
        f"{a_table} for each combat table, and as many again for the other umpires.",
    )
    if pack.spells:
        yield f"A deck of cards, with {counted(pack.magic.jokers, 'joker')}", "For rituals."
    boxes = sum(len(stacks.numbers(pack, team)) for team in pack.teams)
    yield f"{boxes} small boxes or envelopes", "One for each marked troop box label."
    yield f"{counted(len(pack.teams), 'large envelope')}", "For each team’s papers, food and gold."
    if roles.are_sealed(pack):
        spares = sum(role.status == "spare" for role in state.characters.values())
        yield (
            counted(headcount.with_spares(state) + spares, "letter envelope"),
            "Seal each role’s sheet in one, with any cards and gold of its own, and name it. "
            "Some hold secrets from their own team, so all must look alike.",
        )
    yield counted(len(list(badges.every(state))), "badge holder"), "For badges of 86 × 54 mm."
    yield "Scissors, glue, pencils and erasers", "Steps are crossed off in pencil."


def with_pack(state: State, pack: Pack) -> State:
    begun = loading.in_play(state)
    return loading.reshaped(loading.renamed(state, pack), state.settings.playing(pack), begun)


KIT = Kit(documents, to_bring, with_pack)
