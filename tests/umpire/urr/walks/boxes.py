"""Random storms in which the table and the books disagree about the boxes."""

from tests.umpire.urr.walks.storms import Walker


class BoxWalker(Walker):
    def kinds(self):
        return {self.storm: 70, self.meddle: 5, self.undo: 10, self.account: 7, self.answer: 8}

    def account(self):
        units = [unit.id for unit in self.state.units.values() if unit.area]
        box = self.pick([*self.state.unopened_boxes] or ["none"])
        return {"type": "account_for_box", "box": box, "units": self._some(units, 2)}

    def answer(self):
        """Any button on the umpires' list."""
        needs = self.play.console.view(self.play.console.stations["umpire"]).needs
        commands = [way.command for need in needs for way in need.ways if way.command]
        return dict(self.pick(commands)) if commands else self.storm()

    def _commit(self, side):
        request = super()._commit(side)
        return request | {"units": None, "size": "small"} if self.chance(0.6) else request

    def _next_in(self, fight):
        if fight.stage != "decided" and self.chance(0.2):
            return {"type": "record_result", "winner": self.pick(["attack", "defence"])}
        request = super()._next_in(fight)
        if request["type"] == "open_box":
            made_up = {"type": "made-up", "name": self.pick("AB"), "steps": self.pick([1, 3])}
            request["counters"] += [self.pick([made_up, {"type": "archers"}])] * self.pick(
                [0, 1, 7]
            )
        return request
