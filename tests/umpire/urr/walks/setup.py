"""Seeded random games in which the game umpire keeps changing the Setup page."""

from tests.umpire.urr.walks.week import WeekWalker
from umpire.packs.edits import data_of, value_at

VALUES = {
    "text": ["Urr at Utrecht", " "],
    "date": ["2027-03-06", "", "soon"],
    "time": ["9:00", "23:30", "25:00"],
    "whole": [0, 1, 2, 3, 5, 12, 40],
    "minutes": [0, 1, 7.5, 25, 60],
}


class SetupWalker(WeekWalker):
    def kinds(self):
        return super().kinds() | {self.setup: 30, self.undo: 14, self.time: 5, self.amendment: 2}

    def setup(self):
        figures = list(self.state.settings.figures.values())
        group = self.pick(figures).group
        some = self._some([figure for figure in figures if figure.group == group], 2)
        values = {figure.key: self.pick([None, *VALUES[figure.kind]]) for figure in some}
        if self.chance(0.4):
            data = data_of(self.state.pack)
            changes = [{"keys": key.split("."), "new": new or None} for key, new in values.items()]
            changes = [change | {"old": value_at(data, change["keys"])} for change in changes]
            return {"type": "edit_pack", "changes": changes}
        return {"type": "change_setup", "figures": values}
