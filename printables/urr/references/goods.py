"""Goods besides food and gold: what each is good for, how it grows, and who begins with it."""

from collections.abc import Iterator

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr import spells
from printables.urr.references.wording import rule
from umpire.text.words import capital, listed
from umpire.urr.economy import goods, growth
from umpire.urr.pack import Pack
from umpire.urr.state import State


def body(state: State) -> Story:
    pack = state.pack
    yield rule(
        "Goods are in the same books as food and gold.",
        "Teams can trade them and raiders can steal them, but no bill is paid in them. Name a "
        "price where none is given. Growth comes as a strategic turn ends, rounded down: hand it "
        "out from the bank.",
    )
    rows: list[list[tables.Cell]] = [
        [
            Bold(capital(good.name)),
            " ".join(_rules(pack, key)),
            " · ".join(_holders(pack, key)) or "Nobody",
        ]
        for key, good in pack.goods.items()
    ]
    yield tables.table(("Good", "Its rules", "As the day begins"), rows, (2.6, 7, 4.4))
    if crafts := [(team, craft) for team in pack.teams.values() for craft in team.makes]:
        yield prose.heading("Who makes what")
        yield from (rule(f"{t.name}.", growth.craft_in_words(pack, craft)) for t, craft in crafts)


def _rules(pack: Pack, key: str) -> Iterator[str]:
    good = pack.goods[key]
    yield from (good.text, goods.in_words(good))
    if good.price is not None:
        yield goods.price_in_words(good)
    yield spells.needed_for(key, pack.spells.values())
    if rivals := listed(pack.teams[team].name for team in good.contested_by):
        yield f"Among {rivals}, whoever ends with most wins."


def _holders(pack: Pack, good: str) -> Iterator[str]:
    for team in pack.teams.values():
        if good in team.goods:
            yield f"{team.name}\N{NO-BREAK SPACE}{team.goods[good]:,}"
    for site, amount in pack.goods[good].lies_at.items():
        yield f"{pack.site_name(site)}\N{NO-BREAK SPACE}{amount:,}"
