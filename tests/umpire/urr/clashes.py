"""Fights between any of the shipped pack's units."""

from tests.umpire.scenes import PRINCE, Fight, ids

HAMSTERS = ids("gnomes", "cavalry", 1, 2)
GNOMES = ids("gnomes", "infantry", 1, 2)
ELVES = ids("elves", "archers", 1, 2)
GUARD = ids(PRINCE, "infantry", 1, 2)
BOWS = ids(PRINCE, "archers", 1, 2)
RULED = {"override": "To set the scene"}


class Clash(Fight):
    """At table 1. A side is a list of units, or a team's key for a box."""

    def __init__(self, play, attack, defence, area="field-1", opened=True):
        self.play, self.area, self.units = play, area, {"attack": attack, "defence": defence}
        if play.state.turn.kind == "strategic":
            play.declare_storm()
        for side, units in self.units.items():
            if isinstance(units, str):
                stack = {"team": units, "size": "small"}
            else:
                stack = {"team": play.state.units[units[0]].team, "units": units}
            play.commit_stack(side=side, area=area, **stack, **RULED)
            if side not in play.state.closed:
                play.close_commitments(side=side)
        self.assign_table(area=area)
        if opened:
            self.open_stacks()

    @property
    def seen(self):
        return self.play.view("table-1")["fights"]["1"]

    def said(self):
        return str(self.play.log("table-1"))


def cast(play, spell, cards, **aim):
    if play.state.turn.kind == "strategic":
        play.declare_storm()
    return play.cast_ritual(spell=spell, in_colour=cards, **aim, **RULED)


def add_a_dragon(play, team=PRINCE):
    play.add_units(team=team, kind="dragon", reason="It has come")
    return f"{team}-dragon-1"
