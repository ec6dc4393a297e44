"""Seeded random games: mostly the next sensible tap, and now and then anything at all."""

import random

from pydantic_core import to_jsonable_python

from umpire.engine.refusals import Refusal
from umpire.urr.combat import opening, rounds, volleys
from umpire.urr.forces import stacks
from umpire.urr.people import recasts
from umpire.urr.people.duel_dice import SWITCHES
from umpire.urr.state.forces import SIDES

AREAS = [f"{ring}-{n}" for ring in ("field", "outer-wall", "quarter") for n in (1, 2)] + ["camp"]
TEAMS = {"attack": ["dark-empire"] * 5 + ["redbeards"], "defence": ["urr"] * 5 + ["gnomes"]}


def answer(play, station, request):
    """The entry's number, or all that the station is told of a refusal."""
    fields = {f"{name}_": value for name, value in request.items()}  # One may be called `by`.
    try:
        return getattr(play, request["type"])(by=station, **fields)
    except Refusal as refusal:
        return type(refusal), str(refusal), refusal.override, list(refusal.remedies)


def watch(play):
    """The tags of all that happens from now on."""
    tags = set()
    play.console.listeners.append(
        lambda entry: tags.update([entry.commands[0]["type"]], (e.tag for e in entry.events))
    )
    return tags


class Walker:
    """Thinks up requests for a game. It leaves alone the units that it is told to `spare`."""

    def __init__(self, play, seed, spare=()):
        self.play, self.spare = play, spare
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.undoes_from = 0

    @property
    def state(self):
        return self.play.state

    def chance(self, share):
        return self.random.random() < share

    def kinds(self):
        """Each way of thinking up a request, with its weight."""
        kinds = {self.storm: 62, self.meddle: 14, self.undo: 7, self.duel: 8, self.books: 4}
        return kinds | {self.time: 4, self.amendment: 1}

    def next_request(self):
        kinds = self.kinds()
        request = self.random.choices(list(kinds), list(kinds.values()))[0]()
        if self.chance(0.04) and request["type"] != "batch":
            request = {"type": "batch", "commands": [request, self.storm()]}
        station = self._station(request)
        if station in ("game", "umpire") and self.chance(0.7):
            request["override"] = "So ruled"
        return station, to_jsonable_python(request)

    def _station(self, request):
        if self.chance(0.05):
            return self.pick(list(self.play.console.stations))
        if request["type"] == "offer_transfer" or ("team" in request and self.chance(0.15)):
            team = request.get("team")
            return f"team-{team if team in self.state.pack.teams else 'urr'}"
        if "table" in request and self.chance(0.5):
            return (
                f"table-{request['table']}"
                if request["table"] in self.state.pack.tables
                else "game"
            )
        return "umpire" if self.chance(0.1) else "game"

    def storm(self):
        """What would come next in an orderly storm."""
        state = self.state
        if state.turn.kind == "strategic" and not state.stacks:
            return {"type": "declare_storm"}
        for side in SIDES:
            if side not in state.closed:
                closes = self.chance(
                    0.1 * sum(s.side == side for s in state.stacks.values()) + 0.02
                )
                return {"type": "close_commitments", "side": side} if closes else self._commit(side)
        free = [table for table in state.pack.tables if table not in state.fights]
        if (queue := stacks.queue(state)) and free:
            return {"type": "assign_table", "area": self.pick(queue), "table": self.pick(free)}
        if state.fights:
            fight = self.pick(list(state.fights.values()))
            return {"table": fight.table, **self._next_in(fight)}
        return {"type": "end_turn"}

    def _free(self, team):
        return [
            u for u in stacks.free_units(self.state) if u.team == team and u.id not in self.spare
        ]

    def _some(self, options, most):
        return self.random.sample(options, min(len(options), self.random.randint(1, most)))

    def _commit(self, side):
        team, attacked = self.pick(TEAMS[side]), stacks.attacked_areas(self.state)
        area = self.pick([a for a in attacked if a in AREAS and side == "defence"] or AREAS)
        request = {"type": "commit_stack", "team": team, "side": side, "area": area}
        if self.chance(0.3):
            request["officer"] = self.pick(["messalina", "fabian", list(self.state.characters)[-1]])
        if self.chance(0.3):
            return request | {"size": "small"}
        return request | {"units": [unit.id for unit in self._some(self._free(team), 7)]}

    def _next_in(self, fight):
        if fight.stage == "called":
            return {"type": "open_stacks"}
        if fight.stage == "decided":
            return {"type": "close_fight"}
        if fight.stage == "boxes":
            box = self.pick(opening.sealed_boxes(self.state, fight))
            counters = [
                {"type": unit.type, "steps": self.pick([None, None, 1, 4])}
                for unit in self._some(self._free(box.team), 4)
            ]
            if not counters:
                return {"type": "record_result", "winner": "neither"}
            return {"type": "open_box", "token": box.token, "counters": counters}
        if self.chance(0.4) and (choices := list(self._owners_choices(fight))):
            return self.pick(choices)
        return self._action(fight, fight.action)

    def _owners_choices(self, fight):
        volley = rounds.fresh_volley(fight)
        for side in SIDES:
            line = fight.force(side).line
            for unit in line:
                if volley and volley.losses.get(unit):
                    yield {"type": "move_hit", "from": unit, "to": self.pick(line)}
            for unit in volleys.reserves(self.state, fight, side):
                yield {"type": "send_in_reserve", "unit": unit.id, "replaces": self.pick(line)}

    def _action(self, fight, action):
        if action.endswith("retreat"):
            side = action.removesuffix("_retreat")
            return {"type": "declare_retreat", "side": side, "retreats": self.chance(0.12)}
        rollers = [u for side in SIDES for u in volleys.rollers(self.state, fight, side, action)]
        dice = {"dice": {unit: self.random.randint(1, 6) for unit in rollers}}
        hits = {"hits": {side: self.pick([0, 1, 2, 5, 14]) for side in SIDES}}
        return {"type": f"resolve_{action}", **self.pick([{}, dice, hits])}

    def meddle(self):
        """Something out of turn, at a table if there is a fight."""
        state, pick, side = self.state, self.pick, self.pick(SIDES)
        area, team = pick(AREAS), pick(["redbeards", "gnomes"])
        requests = [
            self._commit(side),
            {"type": "close_commitments", "side": side},
            {"type": "withdraw_stack", "token": pick([*state.stacks, "X1"])},
            {"type": "assign_table", "area": area, "table": pick(range(1, 6))},
            {"type": "take_unopposed", "area": area},
            {
                "type": "rule_on_cut_off",
                "area": area,
                "fate": pick(["lost", "escape"]),
                "to": "camp",
            },
            {"type": "set_allegiance", "team": team, "allegiance": pick(["prince", "urr"])},
        ]
        if not state.fights or self.chance(0.3):
            return pick(requests)
        fight = pick(list(state.fights.values()))
        units = [unit.id for unit in stacks.units_at(state, fight.area, side)] or ["nobody"]
        unit, other = pick(units), pick(units)
        result = {"winner": pick([*SIDES, "neither"]), "fall_back_to": pick([None, area])}
        requests = [
            *(self._action(fight, pick(list(rounds.ACTIONS))) for _ in range(3)),
            {"type": "move_hit", "from": unit, "to": other},
            {"type": "send_in_reserve", "unit": unit, "replaces": other},
            {"type": "set_stance", "side": side, "stance": pick(["attack", "defend"])},
            {"type": "set_switch", "side": side, "switch": "closing-in", "on": self.chance(0.7)},
            {"type": "rule_modifier", "side": side, "name": "Omens", "melee": pick([0, 3, -9])},
            {"type": "attach_raiders", "unit": unit},
            {"type": "name_officer", "side": side, "officer": pick(list(state.characters))},
            {"type": "move_fight", "to": pick(range(1, 6))},
            {"type": "record_result", **result, "steps": pick([{}, {unit: pick(range(6))}])},
            {"type": "close_fight"},
        ]
        return {"table": fight.table, **pick(requests)}

    def undo(self):
        back = self.pick([0, 0, 0, 1, 2, 3, 5, 8, 25])
        target = max(self.play.console.seq - back, self.undoes_from)
        return {"type": "undo", "target": target, "cascade": self.chance(0.7)}

    def duel(self):
        pick, people = self.pick, list(self.state.characters)
        if (dead := recasts.queue(self.state)) and self.chance(0.4):
            spare = {"type": "recast", "role": pick(["harbour-master", "second-stoker"])}
            made_up = {"type": "recast_as_new", "name": "Moss", "team": pick(["urr", "elves"])}
            return {"character": dead[0].id, **pick([spare, made_up])}
        duels = [duel for duel in self.state.duels.values() if duel.stage != "over"]
        if not duels or self.chance(0.1):
            fate = {"type": "record_fate", "character": pick(people), "fate": "dead"}
            return pick([fate, *[{"type": "begin_duel", "a": pick(people), "b": pick(people)}] * 3])
        duel, side = pick(duels), pick("ab")
        sensible = {
            "test": {"type": "roll_follow_through", "dice": pick([None, {"a": [6], "b": [1]}])},
            "fight": {"type": "roll_duel"},
            "verdict": {"type": "judge_duel", "verdict": pick(["dead", "injured", "survives"])},
        }[duel.stage]
        switch = {"side": side, "switch": pick(list(SWITCHES)), "on": self.chance(0.7)}
        others = [{"type": "set_duel_switch", **switch}] * 2
        others += [{"type": "avoid_duel", "side": side}, {"type": "call_off_duel"}]
        return {"duel": duel.id, **(sensible if self.chance(0.7) else pick(others))}

    def books(self):
        pick, accounts = self.pick, ["bank", "urr", "elves", "dark-empire"]
        sum_ = {
            "to": pick(accounts),
            "resource": pick(["food", "gold"]),
            "amount": pick([1, 9, 30]),
        }
        offer = pick([*(key for key in self.state.offers if key not in self.spare), "1"])
        return pick(
            [
                *[{"type": "transfer", "from": pick(accounts), **sum_}] * 3,
                {"type": "offer_transfer", **sum_, "in_return": pick([None, 2])},
                {"type": pick(["confirm_offer", "drop_offer"]), "offer": offer},
                {"type": "recount", "team": pick(accounts[1:]), "food": pick([0, 12])},
            ]
        )

    def time(self):
        pick = self.pick
        return pick(
            [
                *[{"type": "start_clock"}] * 3,
                {"type": pick(["pause_clock", "end_turn", "book_storm", "cancel_booked_storm"])},
                {"type": "adjust_clock", "seconds": pick([-1500, 200])},
                {"type": "take_break", "minutes": 2},
                {"type": "finish_by", "time": pick(["15:00", "23:00"])},
                {"type": "call_last_turn", "turn": "as_planned"},
                {"type": "set_turn_ending", "automatic": self.chance(0.7)},
            ]
        )

    def amendment(self):
        pack = self.state.pack.model_dump(mode="json")
        pack["combat_tables"] = self.pick([2, 4])
        pack["combat"] |= {"rounds": self.pick([1, 3]), "fighting_at_a_wall": self.pick([2, 4])}
        pack["unit_types"]["infantry"]["steps"] = self.pick([3, 4, 5])
        pack["teams"]["urr"]["food"] = self.pick([0, 10])
        pack["teams"]["redbeards"]["troops"][0]["count"] = self.pick([2, 12])
        return {"type": "load_pack", "pack": pack}
