"""Short ways to set a scene, all of them through real commands."""

import re
from contextlib import contextmanager

import pytest

from umpire.engine.refusals import Refusal

PRINCE, URR = "dark-empire", "urr"
TEAMS = {"attack": PRINCE, "defence": URR}
WORN = {
    "attack": "2 undead, 2 engineers with 3 steps, 1 engineers with 1 step, 1 archers, "
    "1 cavalry with 2 steps, 1 masons",
    "defence": "3 engineers with 2 steps, 1 undead, 1 militia, 1 masons with 1 step, "
    "1 infantry with 3 steps, 1 archers",
}
"""Eight a side, and so unlike that their odds take long to work out."""


def ids(team, kind, *numbers):
    return [f"{team}-{kind}-{number}" for number in numbers]


@contextmanager
def refused(words="", kind=Refusal):
    """Exactly this kind of refusal, since each has its own status in the API."""
    with pytest.raises(Refusal, match=re.escape(words) or None) as caught:
        yield caught
    assert type(caught.value) is kind


def amend(play, **changes):
    """Load the pack with `teams__urr__gold=5` and the like. None takes a key away."""
    pack = play.state.pack.model_dump(mode="json")
    for path, value in changes.items():
        *parents, key = path.split("__")
        table = pack
        for parent in parents:
            table = table[parent if parent in table else parent.replace("_", "-")]
        key = key if key in table else key.replace("_", "-")
        if value is None:
            del table[key]
        else:
            table[key] = value
    return play.load_pack(pack=pack)


def without_team(play, team):
    """And without all else in the pack that names it."""
    pack = play.state.pack
    gone = [f"teams__{team}", f"briefings__{team}"]
    for table in "roles", "spells", "equipment":
        gone += [f"{table}__{key}" for key, row in getattr(pack, table).items() if row.team == team]
    mentions = {
        f"panic__{teams}": [other for other in getattr(pack.panic, teams) if other != team]
        for teams in ("in_the_city", "teams_spared")
    }
    for key, region in pack.vales.regions.items():
        mentions[f"vales__regions__{key}__home_of"] = [t for t in region.home_of if t != team]
    return amend(play, **dict.fromkeys(gone), **mentions)


def lay(play, side, area, units=None, **fields):
    """Commit for the side's usual team: these units, or else a small box."""
    contents = {"size": "small"} if units is None else {"units": units}
    return play.commit_stack(
        **{"team": TEAMS[side], "side": side, "area": area} | contents | fields
    )


def contest(play, *areas):
    """A storm with a box a side on each area, and both sides closed."""
    play.declare_storm()
    for side in TEAMS:
        for area in areas:
            lay(play, side, area)
        play.close_commitments(side=side)


def last_said(play, station="game"):
    return play.log(station)[-1].text


def readers(play, seq=None):
    """The stations, besides the umpires, whose log has this entry, or else the last one."""
    seq = seq or play.console.seq
    stations = (key for key, station in play.console.stations.items() if not station.sees_all)
    logs = {
        key: play.console.log(play.console.stations[key]).latest(1, seq + 1) for key in stations
    }
    return {key for key, log in logs.items() if log and log[0].seq == seq}


def is_public(play):
    """Whether the hall has read of the last entry."""
    return "hall" in readers(play)


def to_turn(play, number):
    while play.state.turn.number < number:
        play.end_turn()


def hand_over(play, team, *areas):
    for area in areas:
        play.correct_area(area=area, holder=team, reason="To set the scene")


def needs(play):
    """The titles on the umpires' list."""
    return [need["title"] for need in play.view("umpire")["needs"]]


def follow(play, label):
    """Tap the button of this name on the umpires' list."""
    ways = (way for need in play.view("umpire")["needs"] for way in need["ways"])
    command = next(way["command"] for way in ways if way["label"] == label)
    return play.batch(by="umpire", commands=command.get("commands", [command]))


def assert_undone_cleanly(play, command, **fields):
    """The command changes something, and its undo leaves no trace in the state."""
    before = play.state
    entry = getattr(play, command)(**fields)
    assert play.state != before
    play.undo(target=entry)
    assert play.state == before


def held(play, team, resource="gold"):
    return play.view()["balances"][team][resource]


def holder(play, area):
    return play.state.ground[area].holder


def counters(force):
    """`2 archers, 1 militia with 1 step` as the cardboard in a box."""
    return [
        {"type": kind} | ({"steps": int(steps)} if steps else {})
        for count, kind, steps in re.findall(r"(\d+) ([a-z-]+)(?: with (\d) steps?)?", force)
        for _ in range(int(count))
    ]


class Fight:
    """The Prince against Urr at table 1. Dice and steps are listed in the order of the units."""

    def __init__(self, play, attack, defence, area="field-1", **pack_changes):
        self.play, self.area = play, area
        forces = {"attack": counters(attack), "defence": counters(defence)}
        starts = {"attack": area.replace("outer-wall", "field"), "defence": area}
        for side, force in forces.items():
            troops = [{"type": c["type"], "count": 1, "area": starts[side]} for c in force]
            pack_changes[f"teams__{TEAMS[side]}__troops"] = troops
        amend(play, **pack_changes)
        self.units = {
            side: [unit.id for unit in play.state.units.values() if unit.team == team]
            for side, team in TEAMS.items()
        }
        play.declare_storm()
        for side, units in self.units.items():
            for unit, counter in zip(units, forces[side], strict=True):
                if "steps" in counter:
                    play.correct_unit(unit=unit, steps=counter["steps"], reason="To set the scene")
            for first in range(0, len(units), 8):
                lay(play, side, area, units[first : first + 8])
            play.close_commitments(side=side)
        self.assign_table(area=area)
        self.open_stacks()

    def __getattr__(self, tag):
        """Any other command, sent from the table."""
        return lambda by="table-1", **fields: getattr(self.play, tag)(by=by, table=1, **fields)

    @property
    def now(self):
        return self.play.state.fights[1]

    @property
    def winner(self):
        return self.now.result.winner

    @property
    def holder(self):
        return holder(self.play, self.area)

    def steps(self, side):
        return [self.play.state.units[unit].steps for unit in self.units[side]]

    def whereabouts(self, side):
        return {self.play.state.units[unit].area for unit in self.units[side]}

    def totals(self, side):
        """Of those who rolled in the last volley."""
        rolls = [roll for u, roll in self.now.volleys[-1].rolls.items() if u in self.units[side]]
        return [roll.die + sum(term.value for term in roll.terms) for roll in rolls]

    def stand(self):
        for side in "defence", "attack":
            if self.now.action == f"{side}_retreat":
                self.declare_retreat(side=side, retreats=False)

    def retreat(self, side):
        if side == "attack":
            self.declare_retreat(side="defence", retreats=False)
        return self.declare_retreat(side=side, retreats=True)

    def ranged(self, attack=(), defence=()):
        """With a die for each unit that rolls, or with each side's hits as a number."""
        self.stand()
        return self.resolve_ranged(**self._entered(attack, defence))

    def melee(self, attack=(), defence=()):
        if self.now.action != "melee":
            self.ranged(0, 0)
        return self.resolve_melee(**self._entered(attack, defence))

    def _entered(self, attack, defence):
        sides = {"attack": attack, "defence": defence}
        if isinstance(attack, int):
            return {"hits": sides, "sure": True}
        faces = (zip(self.units[side], dice, strict=False) for side, dice in sides.items())
        return {"dice": {unit: face for side in faces for unit, face in side if face}}
