"""Random storms of the shipped pack's special units, with the spells that a fight uses up."""

from tests.umpire.urr.clashes import ELVES, HAMSTERS
from tests.umpire.urr.walks.storms import Walker
from umpire.urr.combat import counters, pursuit
from umpire.urr.forces import stacks


class TraitWalker(Walker):
    def kinds(self):
        return {self.storm: 68, self.meddle: 7, self.undo: 7, self.outfit: 9, self.enchant: 9}

    def outfit(self):
        pick, pack = self.pick, self.state.pack
        units = [key for key in self.state.units if key not in self.spare]
        dragons = [key for key in units if "dragon" in key] or ["none"]
        dwarves = [key for key in units if key.startswith("longbeards")] or ["none"]
        return pick(
            [
                {"type": "arm_units", "grade": pick([*pack.grades]), "units": [pick(dwarves)]},
                {"type": "add_units", "team": "dark-empire", "kind": "dragon", "reason": "Called"},
                {"type": "strike_bargain", "unit": pick(dragons), "team": pick(["urr", "gnomes"])},
            ]
        )

    def enchant(self):
        shirt = {"spell": "blue-shirt-of-life", "on": self.pick(["gnomes", "urr"])}
        area = self.pick(stacks.attacked_areas(self.state) or ["field-1"])
        mediocrity = {"spell": "spell-of-some-mediocrity", "area": area}
        return {"type": "cast_ritual", "in_colour": 4, **self.pick([shirt, mediocrity])}

    def _commit(self, side):
        request = super()._commit(side)
        special = [u.id for u in stacks.free_units(self.state) if u.id in (*ELVES, *HAMSTERS)]
        if self.state.pack.traits and "units" in request and self.chance(0.6):
            request["units"] = list({*request["units"][:2], *self._some(special, 3)})
            request["units"].sort()
        return request

    def _next_in(self, fight):
        if (units := list(pursuit.still_to_roll(self.state, fight))) and self.chance(0.8):
            return {"type": "roll_pursuit", "unit": units[0], "die": self.pick([None, 4, 6])}
        request = super()._next_in(fight)
        for counter in request.get("counters", ()) if self.state.pack.traits else ():
            counter["mark"] = self.pick([None, None, *counters.marks(self.state.pack)])
        return request
