"""Random games of rituals: joined, fed from a store, and aimed at units and characters."""

from tests.umpire.urr.walks.week import TEAMS, WeekWalker

NATIONS = ["dark-empire", "gnomes", "elves", "temple-hermits"]


class RitualWalker(WeekWalker):
    def kinds(self):
        return {self.ritual: 14, self.turn: 2, self.storm: 3, self.undo: 4, self.nag: 1}

    def ritual(self):
        state, pick, maybe = self.state, self.pick, self.maybe
        if (picks := [key for key, p in state.prompts.items() if p.pick]) and self.chance(0.5):
            answer = {"prompt": self.one_of(picks), "units": self.units()[:2], "to": "field-1"}
            return {"type": "pick_units", **answer}
        if self.chance(0.1):
            return self.any_of(count_stored_cards={"team": pick(NATIONS), "black": pick([0, 3])})
        spells = state.pack.spells
        on_units = [key for key, s in spells.items() if s.each or s.extra_effects] or spells
        hand = pick([{}, {}, {"in_colour": 3}, {"in_colour": 2, "jokers": 1}])
        hand |= {"from_store": maybe(1), "helpers": maybe([pick(NATIONS)])}
        aim = {"on": pick(TEAMS), "area": pick(["field-1", "camp", "quarter-1"])}
        aim |= {"character": maybe("fabian"), "units": maybe(self.units()[:1])}
        spell = self.one_of(pick([spells, on_units]))
        return self.any_of(cast_ritual={"spell": spell} | hand | aim)
