"""A secret sheet for each Realm. It holds nothing that its Ruler's own screen does not show."""

from collections.abc import Iterator
from functools import partial

from printables.kit.documents import Document, KitInputs
from printables.kit.file_names import distinct, slug
from printables.paper import prose
from printables.paper.sheets import Story
from printables.rulers import campaign
from printables.rulers.realm_sheets import abroad, holdings, pencil, sums
from umpire.rulers.state import State


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    players, realms = inputs.state.players, inputs.state.realms
    slugs = (slug(realm.name) or "realm" for realm in realms.values())
    names = dict(zip(realms, distinct(slugs), strict=True))
    for key, realm in sorted(realms.items(), key=lambda each: each[0] not in players):
        section, reader = (
            ("The players’ Realms", f"The Ruler of {realm.name}")
            if key in players
            else ("The gamemaster’s Realms", campaign.GAMEMASTER)
        )
        story = partial(_story, inputs, key)
        yield Document(f"realms/{names[key]}", realm.name, section, reader, story, secret=True)


def _story(inputs: KitInputs[State], realm: str) -> Story:
    view = campaign.view_of(inputs, realm)
    it = view.teams[realm]
    yield prose.masthead(it.name, f"The Realm of {it.ruler}", it, campaign.moment(view))
    yield sums.at_a_glance(view.books[realm])
    yield from holdings.regions(view, realm)
    yield from sums.production_and_upkeep(inputs.state, view, realm)
    yield from holdings.armies(view)
    yield from abroad.neighbours(inputs.state, realm)
    yield from abroad.treaties(view, realm)
    yield from abroad.under_way(view, realm, inputs.state.pack.calendar)
    yield pencil.TurnOnPaper()
