"""Seeded random games about powers, conditions and purses."""

from tests.umpire.urr.walks.people import PARTIES, PeopleWalker
from umpire.urr.people import powers, purses


class PersonalWalker(PeopleWalker):
    def kinds(self):
        rest = {self.fate: 3, self.meeting: 3, self.duel: 2, self.turn: 1, self.undo: 5}
        return {self.personal: 16} | rest

    def personal(self):
        state, pick, person = self.state, self.pick, self.pick(self._people())
        held = [(role, key) for role in state.pack.roles for key in powers.of(state.pack, role)]
        user, power = pick(held or [(person, "none")])
        subject = pick([{"character": person}, {"area": pick(["field-1", "quarter-1"])}])
        ends = [pick([*PARTIES, "bank"]), self.one_of(purses.names(state.pack))]
        self.random.shuffle(ends)
        return self.any_of(
            use_power={"character": user, "power": power, "on": person},
            inflict_condition=subject | {"condition": self.one_of(state.pack.conditions)},
            end_effect={"effect": self.one_of(state.effects)},
            transfer={"from": ends[0], "to": ends[1], "resource": "gold", "amount": pick([1, 9])},
        )
