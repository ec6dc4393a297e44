"""Seeded random games with everything in them, which go looking for commands not yet accepted."""

from datetime import timedelta

from tests.umpire.urr.walks.goods import GoodsWalker
from tests.umpire.urr.walks.people import PARTIES, PeopleWalker
from tests.umpire.urr.walks.personal import PersonalWalker
from tests.umpire.urr.walks.rituals import RitualWalker
from tests.umpire.urr.walks.routes import RouteWalker
from tests.umpire.urr.walks.setup import SetupWalker
from tests.umpire.urr.walks.traits import TraitWalker
from tests.umpire.urr.walks.week import WeekWalker
from umpire.urr.diplomacy import dues
from umpire.urr.economy import bills
from umpire.urr.umpiring.paper import JOBS

REGIONS = ["urr", "urr", "green-hills", "metal-mountains", "ashen-throne"]
A_WHILE = timedelta(minutes=2)


class WholeWalker(
    TraitWalker, RitualWalker, GoodsWalker, RouteWalker, PersonalWalker, PeopleWalker, SetupWalker
):
    def kinds(self):
        rest = {self.journey: 12, self.rarity: 2, self.setup: 1, self.turn: 3, self.undo: 14}
        rest |= {self.ritual: 6}
        rest |= {self.duel: 6, self.time: 4, self.route: 4}
        rest |= {self.personal: 4, self.goods: 6}
        rest |= {self.outfit: 2} if self.state.pack.traits else {}
        return PeopleWalker.kinds(self) | WeekWalker.kinds(self) | rest

    def next_request(self):
        station, request = super().next_request()
        kind = self.play.console.commands.get(request["type"])
        if kind and "for_turn" in kind.model_fields and self.chance(0.3):
            request["for_turn"] = max(self.state.turn.number - self.pick([0, 1, 1, 2]), 1)
        return ("table-1" if request["type"] == "call_game_umpire" else station), request

    def pass_time(self):
        """Now and then the console has been off, or its time of day has been put back."""
        self.play.wait(seconds=self.pick([0, 5, 40]), minutes=30 * self.chance(0.01))
        if self.chance(0.02):
            self.play.console.resume(self.play.clock() - self.pick([1, -1]) * A_WHILE)

    def rarity(self):
        gap = {"give_back": self.chance(0.5)}
        return self.any_of(
            call_game_umpire={}, settle_gap=gap, book_storm={}, cancel_booked_storm={}
        )

    def journey(self):
        state, pick = self.state, self.pick
        journey, team = {"journey": self.one_of(state.travels.journeys)}, pick(PARTIES)
        troops = [unit for unit in state.units.values() if unit.team == team and unit.steps]
        abroad = [key for sort, key in state.travels.stays if sort == "character"]
        return self.any_of(
            send_army={"to": pick(REGIONS), "units": self.units(troops)},
            send_envoy={"to": pick(REGIONS), "characters": [pick(self._people())]},
            arrive=journey,
            turn_back=journey,
            call_off_journey=journey,
            record_return={"character": self.one_of(abroad)},
        )


class MarvelWalker(WholeWalker):
    """Only what a plain pack lacks, while casters and purse holders die and jobs go on paper."""

    def kinds(self):
        rest = {self.mishap: 5, self.turn: 3, self.undo: 8, self.outfit: 2, self.passage: 2}
        return {self.ritual: 10, self.goods: 6, self.personal: 6, self.route: 3} | rest

    def mishap(self):
        pack = self.state.pack
        casters = [role for spell in pack.spells.values() for role in spell.casters]
        dead = [key for key, each in self.state.characters.items() if each.status == "dead"]
        return self.any_of(
            record_fate={"character": self.one_of(casters), "fate": "dead"},
            skip_recast={"character": self.one_of(dead)},
            leave_on_paper={"job": self.pick(list(JOBS)), "on_paper": self.chance(0.6)},
        )


class CalendarWalker(WholeWalker):
    """Weeks that end, are corrected and are paid for, while hired units change hands."""

    def kinds(self):
        return {self.turn: 3, self.calendar: 2, self.upkeep: 8, self.loan: 3, self.undo: 2}

    def calendar(self):
        number = self.pick([1, 2, 3, 4])
        week = self.pick([number + 3, 5]) if number > 1 else 1
        return {"type": "correct_turn", "number": number, "week": week, "reason": "A slip"}

    def upkeep(self):
        team, week = self.pick(["dark-empire", "gnomes"]), self.pick(bills.sheets(self.state))
        return {"type": "pay_upkeep", "team": team, "week": week}

    def loan(self):
        state, pick = self.state, self.pick
        if waiting := dues.dues(state):
            return {"type": "carry_out_term", "due": pick(waiting).id}
        hired = pick([unit.id for unit in state.units.values() if unit.contract] or ["nobody"])
        loan = {"agreement": self.one_of(state.agreements), "to": "gnomes", "units": [hired]}
        return self.any_of(
            record_agreement={"parties": ["dark-empire", "gnomes"], "text": "Help", "proven": True},
            agree_loan=loan | {"back_in": state.turn.number + 1},
            correct_unit={"unit": hired, "serves": pick(["dark-empire", "gnomes"]), "reason": "So"},
        )


class TangleWalker(CalendarWalker):
    """Everything is done to one team's few hired units, so that most undos touch a later entry."""

    def kinds(self):
        rest = {self.loan: 5, self.calendar: 1, self.turn: 1, self.nag: 2, self.undo: 8}
        return {self.hireling: 12, self.ending: 1} | rest

    def undo(self):
        active = self.play.console.journal.active_entries(after=max(self.play.console.seq - 12, 1))
        target = self.pick([entry.seq for entry in active if entry.undoable] or [1])
        return {"type": "undo", "target": target, "cascade": True}

    def ending(self):
        if self.state.outcome:
            return self.calendar()
        return self.any_of(
            declare_winner={"winner": "urr", "reason": "So"},
            leave_on_paper={"job": "upkeep", "on_paper": self.chance(0.5)},
        )

    def hireling(self):
        state, pick = self.state, self.pick
        unit = self.one_of([u.id for u in state.units.values() if u.contract and u.steps])
        journey = {"journey": self.one_of(state.travels.journeys)}
        return self.any_of(
            hire={"team": "dark-empire", "offer": "sellswords", "contract": "in_halves"},
            pay_off={"team": "dark-empire", "units": [unit]},
            remove_units={"units": [unit], "reason": "So"},
            move_units={"units": [unit], "to": pick(["camp", "vales"])},
            send_army={"units": [unit], "to": pick(REGIONS)},
            arrive=journey,
            turn_back=journey,
        )


class Explorer(WholeWalker):
    """Of the requests that it thinks up, it prefers one whose command was never accepted."""

    def __init__(self, play, seed, accepted):
        super().__init__(play, seed)
        self.accepted = accepted

    def next_request(self):
        thought_up = [WholeWalker.next_request(self) for _ in range(self.pick([1, 12]))]
        untried = (each for each in thought_up if each[1]["type"] not in {*self.accepted, "batch"})
        return next(untried, thought_up[0])
