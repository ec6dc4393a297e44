"""Random games in which routes are opened, closed, marched through and attacked from."""

from tests.umpire.urr.walks.week import WeekWalker

USERS = ["longbeards", "longbeards", "dark-empire", "urr"]


class RouteWalker(WeekWalker):
    def kinds(self):
        return {self.route: 10, self.passage: 10, self.turn: 2, self.storm: 3, self.undo: 4}

    def route(self):
        route, team = {"route": self.one_of(self.state.pack.routes)}, self.pick(USERS)
        troops = [unit for unit in self.state.units.values() if unit.team == team and unit.steps]
        return self.any_of(
            open_route=route | {"to": team},
            close_route=route | {"to": team},
            take_route=route | {"units": self.units(troops), "outward": self.chance(0.3)},
        )

    def passage(self):
        state, team = self.state, self.pick(USERS)
        journey = {"journey": self.one_of(state.travels.journeys)}
        units = {"units": self.units([u for u in state.units.values() if u.team == team])}
        return self.any_of(
            arrive=journey | {"onto": self.pick([None, "vales"])},
            turn_back=journey,
            call_off_journey=journey,
            move_units=units | {"to": self.pick(["quarter-2", "vales"])},
            commit_stack=units | {"team": team, "side": "attack", "area": "quarter-2"},
        )
