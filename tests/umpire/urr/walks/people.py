"""Seeded random games that are mostly about people: casting, recasts, meetings and agreements."""

from tests.umpire.urr.walks.week import WeekWalker
from umpire.urr.diplomacy import dues
from umpire.urr.people import recasts
from umpire.urr.people.characters import FATES
from umpire.urr.umpiring.debrief import slides

NAMES = ["Ada Smit", "Ada Smitt", "Bo", "Cy", "Di", "Eve", "Flo", "Gus"]
PARTIES = ["urr", "dark-empire", "gnomes", "longbeards"]
ROLES = [
    *("fabian", "chief-judge", "trade-master", "messalina", "chief-whip", "lord-of-vapours"),
    *("high-king", "goddess-empress", "harbour-master", "second-stoker"),
]


class PeopleWalker(WeekWalker):
    """Whatever it is told to `spare` may also be an agreement, a due term or a meeting."""

    def kinds(self):
        people = {self.casting: 14, self.fate: 9, self.meeting: 4, self.bargain: 24}
        rest = {self.undo: 9, self.nag: 6, self.troops: 4, self.duel: 2, self.turn: 2}
        rest |= {self.slide: 2}
        return people | rest | {self.storm: 4, self.correction: 1, self.amendment: 0.3}

    def slide(self):
        """The game umpire never says that secrets may be shown."""
        return {"type": "show_slide", "slide": self.pick([None, *slides(self.state)])}

    def casting(self):
        state, pick, maybe = self.state, self.pick, self.maybe
        if not state.players or self.chance(0.15):
            return {"type": "load_cast", "players": list(self._rows())}
        player, seat = {"player": self.one_of(state.players)}, {"role": maybe(*ROLES)}
        seat |= {} if seat["role"] else {"team": maybe(*PARTIES, "umpires")}
        pinned = [each for each in state.players.values() if each.pinned]
        return self.any_of(
            check_in=player | {"present": maybe(False)},
            add_walk_in=seat | {"name": pick(NAMES)},
            give_role=player | seat,
            swap_players=player | {"other": self.one_of(state.players)},
            remove_player=player,
            fill_roles={"again": maybe(True), "spares": maybe(True)},
            pin_player=player | pick([{"team": pick(PARTIES)}, {"team": "urr", "role": "fabian"}]),
            unpin_player={"player": self.one_of([p.id for p in pinned] or state.players)},
        )

    def _rows(self):
        living = [self.state.characters[key] for key in ROLES]
        living = [role for role in living if not role.death or self.chance(0.1)]
        roles = self.random.sample(living, len(living) // 2)
        for name in self._some(NAMES, len(NAMES)):
            if roles and self.chance(0.6):
                role = roles.pop()
                yield {"player": name, "team": role.team, "role": role.id}
            else:
                yield {"player": name, "team": self.maybe(*PARTIES, "umpires")}

    def _people(self):
        """The usual few, and whoever has joined them."""
        known = (*ROLES, *(player.role for player in self.state.players.values() if player.role))
        roles = (self.state.characters[key] for key in dict.fromkeys(known))
        return [r.id for r in roles if r.status == "playing" and r.team in PARTIES] or ["nobody"]

    def fate(self):
        state, pick = self.state, self.pick
        if (dead := recasts.queue(state)) and self.chance(0.7):
            roles = [role.id for role in recasts.roles_for(state, dead[0].team)]
            made_up = {"name": f"Moss {pick(range(9))}", "team": pick(PARTIES), "powers": ["great"]}
            recast = {"recast": {"role": self.one_of(roles[:4])}, "recast_as_new": made_up}
            return {"character": pick(dead).id} | self.any_of(**recast, skip_recast={})
        fate = pick([*FATES, "dead"])
        captor = self.one_of(PARTIES) if fate == "captured" else None
        return self.any_of(
            record_fate={"character": pick(self._people()), "fate": fate, "captor": captor}
        )

    def meeting(self):
        people, meeting = self._some(self._people(), 4), self.one_of(self.state.meetings)
        came = self.state.meetings[meeting].came if meeting in self.state.meetings else people
        where = self.pick([{"place": "gates"}, {"elsewhere": "The well"}])
        return self.any_of(
            record_meeting=where | {"characters": people},
            note_way_to_meeting={
                "meeting": meeting,
                "character": self.pick(list(came)),
                "how": "By night",
            },
        )

    def bargain(self):
        state, pick, maybe = self.state, self.pick, self.maybe
        standing = [k for k, a in state.agreements.items() if not a.ended and k not in self.spare]
        if not standing or self.chance(0.12):
            parties, signers = self.random.sample(PARTIES, pick([2, 3])), self._people()[:1]
            details = {"secret": maybe(False), "proven": pick([True, True, False])}
            details |= {"parties": parties, "text": "Peace", "signed_by": maybe(signers)}
            return self.any_of(record_agreement=details)
        if (waiting := [due.id for due in dues.dues(state)]) and self.chance(0.3):
            tag = pick(["carry_out_term"] * 3 + ["pass_over_term"])
            return {"type": tag, "due": self.one_of(waiting)}
        key = pick(standing)
        one, other = self.random.sample(state.agreements[key].parties, 2)
        when, theirs = {"turn": maybe(self.later_turn())}, state.units.values()
        units = self.units([unit for unit in theirs if unit.team == one and unit.steps])
        payment = {"payer": one, "to": other, "amount": pick([3, 90])}
        return {"agreement": key} | self.any_of(
            prove_agreement={},
            end_agreement={"how": pick(["broken", "ended"]), "by": maybe(one)},
            agree_payment=payment | pick([when, {"often": "every_week"}]),
            agree_loan=when | {"to": other, "units": units, "back_in": maybe(self.later_turn())},
            agree_side=when | {"who": one, "allegiance": pick(["prince", "urr", "neutral"])},
        )
