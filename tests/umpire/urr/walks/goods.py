"""Seeded random games in which goods are moved, sold, eaten and counted."""

from tests.umpire.urr.walks.week import FIELDS, TEAMS, WeekWalker

GOODS = ["treasure", "cattle", "mushrooms", "mountain-crop", "dead"]
SITES = ["graveyard-1", "field-3"]


class GoodsWalker(WeekWalker):
    def kinds(self):
        return {self.goods: 12, self.supplies: 4, self.turn: 2, self.undo: 5}

    def goods(self):
        pick, maybe, team = self.pick, self.maybe, {"team": self.one_of(TEAMS)}
        holder, good = pick(TEAMS), self.one_of(GOODS)
        held = [key for key in GOODS if self.state.balances.get(holder, {}).get(key)]
        some = {"team": holder, "good": pick(held or GOODS), "amount": pick([1, 5, 60])}
        field = {"field": pick(FIELDS), "amount": maybe(2)}
        moved = {"resource": some["good"], "amount": some["amount"]}
        return self.any_of(
            transfer={"from": holder, "to": pick(TEAMS)} | moved,
            steal={"victim": holder, "thief": maybe(*TEAMS)} | moved,
            sell_goods=some | {"price": maybe(0.5, 2)},
            eat_goods=some,
            take_goods={"site": pick(SITES), "good": "dead", "team": maybe(*TEAMS), "amount": 1},
            recount_goods={"good": good, "amount": pick([0, 30])}
            | pick([team, {"site": pick(SITES)}]),
            change_guests=team | {"guests": pick([400, 2000]), "they": maybe("leave")},
            buy_crops=field | {"price": 3},
            seize_crops=field,
        )
