"""Seeded random games that also play the week: its books, engines, raids, magic and corrections."""

from tests.umpire.urr.walks.storms import AREAS, Walker
from umpire.engine.stations import GAME
from umpire.urr.magic.effects import SPANS
from umpire.urr.raiding import missions
from umpire.urr.siege import panic, unrest
from umpire.urr.umpiring.paper import JOBS
from umpire.urr.views.needs import needs

TEAMS = ["urr", "urr", "dark-empire", "dark-empire", "gnomes", "longbeards", "wolf-clan"]
WALLS = ["outer-wall-1", "outer-wall-2", "inner-wall-1"]
FIELDS = ["field-1", "field-2"]
PLACES = [*AREAS, *FIELDS, "vales"]
TARGETS = ["treasury/urr", "treasury/longbeards", "engine/trebuchet-1", "person/fabian"]
WHY = {"reason": "So ruled"}


class WeekWalker(Walker):
    """Whatever it is told to `spare` may also be a party, an effect or a prompt."""

    def kinds(self):
        storming = self.state.turn.kind == "tactical"
        week = {self.supplies: 9, self.troops: 9, self.siege: 11, self.raid: 10, self.magic: 9}
        week |= {self.unrest: 3, self.umpiring: 4, self.correction: 4, self.nag: 5}
        rest = {self.storm: 90 if storming else 2, self.meddle: 6, self.undo: 7, self.books: 2}
        return week | rest | {self.duel: 1, self.time: 1, self.turn: 2, self.amendment: 0.3}

    def maybe(self, *values):
        return self.pick([None, None, *values])

    def one_of(self, keys):
        """Now and then, one that is not there."""
        known = [key for key in keys if key not in self.spare]
        return self.pick(known) if known and self.chance(0.96) else "nothing"

    def any_of(self, **commands):
        tag = self.pick(list(commands))
        return {"type": tag} | {k: v for k, v in commands[tag].items() if v is not None}

    def units(self, among=None):
        team = self.pick(TEAMS)
        among = among or [u for u in self.state.units.values() if u.team == team and u.steps]
        return [u.id for u in self._some(among, 6) if u.id not in self.spare] or ["nothing"]

    def later_turn(self):
        return self.state.turn.number + self.pick([0, 1, 2])

    def turn(self):
        if self.state.outcome:
            return self.any_of(correct_panic=WHY | {"panic": 2}, correct_turn=self._calendar())
        return {"type": "end_turn"}

    def supplies(self):
        pick, maybe, team = self.pick, self.maybe, {"team": self.one_of(TEAMS)}
        short_by = maybe({"food": 0, "gold": 0}, {"food": 1})
        field = {"field": pick(FIELDS), "team": maybe(*TEAMS[1:3])}
        return self.any_of(
            pay_upkeep=team | {"short_by": short_by, "week": maybe(1)},
            waive_upkeep=team,
            buy_food=team
            | {"amount": pick([3, 30]), "seller": maybe("vales"), "price": maybe(1.5)},
            seize_food=team | {"amount": pick([2, 20])},
            harvest=field | {"amount": maybe(2, 40)},
            burn_crops=field,
            steal={"victim": pick(TEAMS), "amount": 2, "resource": "food", "thief": maybe(*TEAMS)},
            trade={"seller": pick(TEAMS), "buyer": pick(TEAMS), "food": 3, "gold": pick([4, 90])},
        )

    def troops(self):
        state, pick, maybe = self.state, self.pick, self.maybe
        muster = {"team": self.one_of(TEAMS), "count": maybe(5), "area": maybe(pick(PLACES))}
        units, engines = {"units": self.units()}, maybe([self.one_of(state.engines)])
        away = [unit for unit in state.units.values() if unit.steps and not unit.area]
        hirers = [unit.team for unit in state.units.values() if unit.contract and unit.steps]
        return self.any_of(
            hire=muster | {"offer": self.one_of(state.pack.hiring.offers)} | self._contract(),
            pay_off={"team": self.one_of(hirers)},
            add_units=muster | WHY | {"kind": self.one_of(state.unit_types)},
            make_up_unit=muster | {"name": "Trolls", "melee": 5, "steps": pick([1, 6])},
            change_steps=units | WHY | {"change": pick(["harm", "heal"]), "steps": maybe(3)},
            remove_units=WHY | {"units": self.units()[:1]},
            move_units=units | {"to": pick(PLACES), "take": maybe(True), "engines": engines},
            expect_force={"units": self.units(away), "to": "field-1", "turn": self.later_turn()},
        )

    def _contract(self):
        return {"contract": self.pick(["weekly", "in_halves"])}

    def siege(self):
        state, pick, maybe = self.state, self.pick, self.maybe
        engine, wall = {"engine": self.one_of(state.engines)}, {"wall": self.one_of(WALLS)}
        kind, worker = self.one_of(state.pack.siege.engines), pick(["urr-engineers-1", *TEAMS[1:4]])
        if self.chance(0.25):
            return self.any_of(fire_engine=engine | wall | {"dice": maybe([6])})
        return self.any_of(
            fire_cannon=pick([engine, wall, {"target": "A tent"}]) | {"spotting": maybe(True)},
            move_units={"engines": [engine["engine"]], "to": pick(FIELDS)},
            add_engine={"team": pick(TEAMS), "kind": kind, "area": pick(PLACES)},
            destroy_engine=engine | WHY,
            hand_over_engine=engine | {"to": self.one_of(TEAMS)},
            change_wall=wall | WHY | {"change": maybe("mend"), "steps": pick([1, 3, 7])},
            repair_wall=wall | {"unit": pick(["urr-masons-1", "urr-masons-2"])},
            begin_project={"worker": worker} | pick([{"builds": kind}, {"what": "A ditch"}]),
            end_project={"project": self.one_of(state.projects), "finished": maybe(False)},
        )

    def raid(self):
        state, pick, maybe = self.state, self.pick, self.maybe
        waiting = [raid.party for raid in missions.waiting(state) if raid.party not in self.spare]
        if waiting and self.chance(0.6):
            roll = {"story": pick(list(state.pack.raids.stories)), "die": maybe(1, 6)}
            how = pick([{"type": "resolve_raid", **roll}] * 4 + [{"type": "call_off_raid"}])
            return {"party": pick([waiting[0], pick(waiting)]), **how}
        if self.chance(0.2):
            return {"type": "hit_party", "party": self.one_of(state.parties)}
        target = pick([{"target": self.one_of(TARGETS)}] * 4 + [{"elsewhere": "The well"}])
        return {"type": "lodge_raid", "team": pick(TEAMS), "guarding": self.chance(0.4), **target}

    def magic(self):
        state, pick, maybe = self.state, self.pick, self.maybe
        aim = {"on": self.one_of(TEAMS), "area": self.one_of(AREAS)}
        hand = pick([{}, {"theatre": True}, {"in_colour": 4}, {"in_colour": 3, "jokers": 1}])
        if self.chance(0.4):
            hand |= {"caster": "lord-of-vapours"} if hand.get("theatre") else {}
            return {"type": "cast_ritual", "spell": self.one_of(state.pack.spells), **aim, **hand}
        effect = {"name": pick(["Rain", "Zeal"]), "span": pick(list(SPANS)), "secret": maybe(True)}
        effect |= {pick(["melee", "ranged", "siege"]): pick([-2, 1]), "team": maybe(aim["on"])}
        return self.any_of(
            queue_for_ritual={"team": pick(TEAMS), "waiting": maybe(False)},
            use_equipment=aim | {"equipment": self.one_of(state.pack.equipment)},
            record_effect=effect | {"area": maybe(aim["area"])},
            end_effect={
                "effect": self.one_of(state.effects),
                "after_turn": maybe(self.later_turn()),
            },
        )

    def unrest(self):
        state, pick = self.state, self.pick
        if unrest.deserters_to_pick(state):
            return {"type": "pick_deserters", "units": self.units(unrest.defenders(state))[:1]}
        if self.chance(0.6 if panic.troubles(state) else 0.3):
            playing = [c.id for c in state.characters.values() if c.status == "playing"]
            return self.any_of(
                play_riot={pick(["in_the_city", "lowest"]): self._some(playing, 4)},
                roll_desertion={"deserters": self.maybe(2)},
                skip_trouble={"trouble": pick(list(panic.NEWS))},
            )
        cause = {"cause": self.one_of(state.pack.panic.causes)}
        return {"type": "raise_panic", **pick([cause, WHY])}

    def umpiring(self):
        if self.chance(0.03):
            return {"type": "declare_winner", "winner": "urr", **WHY}
        audience = self.pick([{}, {"teams": [self.one_of(TEAMS)]}, {"readers": "everybody"}])
        return self.any_of(
            record_ruling={"text": "Hamsters can swim"} | audience,
            withdraw_ruling={"text": "Hamsters can swim"},
            set_reminder={"text": "Feed the hamsters", "turn": self.later_turn()},
            settle_prompt={"prompt": self.one_of(self.state.prompts)},
            leave_on_paper={"job": self.pick(list(JOBS)), "on_paper": self.chance(0.3)},
        )

    def _calendar(self):
        number = self.pick([2, 5, 12])
        return WHY | {"number": number, "week": self.pick([1, 5, number + 3])}

    def correction(self):
        state, pick, maybe = self.state, self.pick, self.maybe
        unit = pick([{"steps": pick(range(6))}, {"area": pick(PLACES)}, {"serves": pick(TEAMS)}])
        area = pick([{"holder": pick([*TEAMS, "nobody"])}, {"wall_steps": pick(range(9))}])
        return WHY | self.any_of(
            correct_unit=unit | {"unit": self.one_of(state.units)},
            correct_area=area | {"area": self.one_of(AREAS)},
            correct_engine={"engine": self.one_of(state.engines), "area": pick(PLACES)},
            correct_party={"party": self.one_of(state.parties), "steps": pick(range(4))},
            correct_scores={"kind": self.one_of(state.made_up_types), "steps": pick([1, 8])},
            correct_balance={"team": self.one_of(TEAMS), pick(["food", "gold"]): pick([0, 70])},
            correct_panic={"panic": pick([0, 4, 8, 11])},
            correct_stocks={"traders": maybe(9), "crops": maybe(41), "cannon_shots": pick([0, 2])},
            correct_turn=self._calendar(),
        )

    def nag(self):
        """A button of the umpires' list."""
        buttons = (w.command for need in needs(self.state, GAME) for w in need.ways if w.command)
        allowed = [b for b in buttons if not any(repr(key) in repr(b) for key in self.spare)]
        button = self.pick(allowed or [{"type": "announce", "text": "All is quiet"}])
        return {"type": "batch", "commands": button.get("commands", [button])}
