"""Seeded random campaigns: every command, from every station, mostly with sensible fields."""

import random
from statistics import mode

from tests.umpire.rulers.scenes import amended
from umpire.rulers.base import Action, ForARealm
from umpire.rulers.land import ownership
from umpire.rulers.pack.figures import BEATEN
from umpire.rulers.pack.goods import RESOURCES
from umpire.rulers.pack.world import ATTRIBUTES
from umpire.rulers.war import conflicts

OFTEN = {
    "issue_orders": 8,
    "reply": 6,
    "hand_over_location": 6,
    "offer_exchange": 3,
    "next_phase": 3,
}
OFTEN |= {"undo": 4, "form_region": 3, "merge_location": 2, "draft_treaty": 2, "grant_army": 2}
OFTEN |= {"construct_building": 2, "end_campaign": 0.3, "load_pack": 0.3, "add_region": 0.4}
OFTEN |= {"remove_region": 0.2, "add_realm": 0.3, "remove_realm": 0.2, "move_region": 0.3}
OFTEN |= {"edit_pack": 0.5}


def move_on(play):
    """As a gamemaster in a hurry would."""
    while waiting := conflicts.queue(play.state):
        play.call_off_conflict(conflict=waiting[0].id)
    play.next_phase(override="They said so aloud")


class Walker:
    """It has a method for each command. It leaves alone the Realms and ids that it must `spare`."""

    def __init__(self, play, seed, spare=(), never=()):
        self.play, self.spare, self.never = play, set(spare), set(never)
        self.random = random.Random(seed)
        self.undoes_from = 0

    @property
    def state(self):
        return self.play.state

    def chance(self, share):
        return self.random.random() < share

    def pick(self, options):
        options = [each for each in options if each not in self.spare]
        return self.random.choice(options) if options and self.chance(0.98) else "nothing"

    def maybe(self, value):
        return value if self.chance(0.5) else None

    def offered(self, among):
        """What this Realm's form would offer."""
        view = self.play.console.view(self.play.console.stations["game"])
        return self.pick(view.choices(among, {"realm": self.realm}))

    def next_request(self):
        commands = self.play.console.game.commands
        tags = [tag for tag in (*sorted(commands), "undo") if tag not in self.never]
        weights = [self._weight(tag, commands.get(tag)) for tag in tags]
        (tag,) = self.random.choices(tags, weights)
        self.realm = self.pick(self.state.realms)
        if self.state.phase == "action" and self.chance(0.08):
            gifts = [self.transfer() | {"from": "bank", "resource": each} for each in RESOURCES]
            return "game", {"type": "batch", "commands": [{"type": "transfer"} | g for g in gifts]}
        request, station = {"type": tag, **getattr(self, tag)()}, "game"
        is_for_a_realm = tag in commands and issubclass(commands[tag], ForARealm)
        if is_for_a_realm:
            request["realm"] = self.realm
        if (is_for_a_realm or tag == "undo") and self.chance(0.7):
            station = f"team-{self.realm}"
        if self.chance(0.05):
            station = self.pick(self.play.console.stations)
        station = station if station in self.play.console.stations else "game"
        if self.chance(0.8 if station == "game" else 0.02):
            request["override"] = "So ruled"
        return station, request

    def _weight(self, tag, kind):
        if tag == "undo" and self.state.outcome:
            return 200
        if tag in ("roll_conflict", "confirm_result", "call_off_conflict"):
            return (3 if tag == "call_off_conflict" else 25) if conflicts.queue(self.state) else 0.2
        if tag == "pay_army" and any(army.unpaid for army in self.state.armies.values()):
            return 4 if self.state.phase == "action" else 0.1
        is_idle = kind and issubclass(kind, Action) and self.state.phase != "action"
        hurries = tag == "next_phase" and self.state.phase != "action"
        return OFTEN.get(tag, 1) * (0.1 if is_idle else 8 if hurries else 1)

    def _goods(self):
        return {self.random.choice(RESOURCES): self.random.randint(0, 2)}

    def _via(self):
        return {"via": [self.pick(self.state.regions) for _ in range(self.chance(0.2))]}

    def _to(self):
        return {"to": self.offered("other_realms"), "text": "Hail", **self._via()}

    def _held_by(self, realm):
        return self.pick(key for key in self.state.locations if self.state.holds(realm, key))

    def _owning(self, options):
        """One of these, by id, and its Realm's turn to act."""
        key = self.pick(key for key, realm in options.items() if realm not in self.spare)
        self.realm = options.get(key, self.realm)
        return key

    def _army(self, fits=lambda army: True):
        return {
            "army": self._owning({a.id: a.realm for a in self.state.armies.values() if fits(a)})
        }

    def _building(self):
        towns = (each for each in self.state.locations.values() if each.settlement)
        built = {b.id: self.state.holder(at) for at in towns for b in at.settlement.buildings}
        return {"building": self._owning({key: realm for key, realm in built.items() if realm})}

    def _name(self):
        return f"Place {self.random.randrange(50)}"

    def _nothing(self):
        return {}

    next_phase = host_assembly = _nothing
    disband_army = _army
    convert = demolish_building = _building
    send_messenger = _to

    def undo(self):
        """Mostly the last entry, or this Ruler's."""
        console, station = self.play.console, f"team-{self.realm}"
        own = station in console.stations and console.log(console.stations[station]).to_undo()
        target = own.seq if own else console.seq - self.random.choice([0, 0, 1, 3, 10])
        if self.state.outcome:
            target = next(
                e.seq for e in self.play.log()[::-1] if "The end" in e.text and e.undoable
            )
        return {"target": max(target, self.undoes_from), "cascade": self.chance(0.5)}

    def load_pack(self):
        pack = amended(speeds={"army": self.random.randint(1, 2)})
        return {"pack": pack.model_dump(mode="json")}

    def edit_pack(self):
        pack, key = self.state.pack, self.pick(self.state.pack.realms)
        colour = {"keys": ["realms", key, "colour"], "new": self.pick(["#102030", "#a05020"])}
        colour["old"] = getattr(pack.realms.get(key), "colour", None)
        speed = {"keys": ["speeds", "army"], "old": pack.speeds.army}
        return {"changes": [colour, speed | {"new": self.random.randint(1, 2)}]}

    def announce(self):
        return {"text": "Hear ye"}

    def end_campaign(self):
        return {"text": "The end", "winner": self.maybe(self.realm)}

    def say_done(self):
        return {"done": self.chance(0.8)}

    def transfer(self):
        source = "bank" if self.chance(0.8) else self.pick(self.state.realms)
        resource = self.random.choice(RESOURCES)
        return {"from": source, "to": self.realm, "resource": resource, "amount": 3}

    def establish_settlement(self):
        return {"location": self.offered("free_locations")}

    def advance_settlement(self):
        towns = {key: at for key, at in self.state.locations.items() if at.settlement}
        minor = {
            k: self.state.holder(at) for k, at in towns.items() if at.settlement.grade == "minor"
        }
        return {"location": self._owning({key: realm for key, realm in minor.items() if realm})}

    def construct_building(self):
        return {"kind": self.offered("building_kinds"), "location": self.offered("building_sites")}

    def take_action(self):
        return {"action": self.offered("actions")}

    def add_action(self):
        sphere = self.random.choice(["economic", "military"])
        return {"name": self._name(), "sphere": sphere, "cost": self._goods()}

    def add_building(self):
        return {"name": self._name(), "cost": self._goods(), "upkeep": self._goods()}

    def change_cost(self):
        return {"of": self.offered("priced"), "cost": self._goods()}

    def raise_army(self):
        return {"region": self.offered("own_regions"), "might": self.random.randint(1, 2)}

    def reinforce_army(self):
        return self._army() | {"might": 1}

    def pay_army(self):
        return self._army(lambda army: army.unpaid)

    def grant_army(self):
        region = self.offered("own_regions" if self.chance(0.7) else "regions")
        return {"realm": self.realm, "region": region, "might": self.random.choice([2, 4, 9])}

    def correct_army(self):
        return self._army() | {"might": self.random.randint(0, 4)}

    def issue_orders(self):
        army = self._army(lambda army: not army.orders or self.chance(0.2))
        here = self.state.travellers.get(army["army"])
        near = (here.at, *self.state.regions[here.at].neighbours) if here else ()
        region = self.pick(near if self.chance(0.8) else self.state.regions)
        return (
            army
            | self._via()
            | {
                "errand": self.random.choice(
                    ["besiege"] * 4 + ["attack", "attack", "guard", "return"]
                ),
                "region": region,
                "location": self.pick(each.id for each in self.state.locations_in(region)),
                "enemy": self.maybe(self.pick(self.state.realms)),
            }
        )

    def call_off_conflict(self):
        return {"conflict": self.offered("conflicts")}

    def roll_conflict(self):
        return {"conflict": self.maybe(self.offered("conflicts")), "attack": self.maybe(1)}

    def confirm_result(self):
        winner = self.maybe(self.random.choice(["attack", "attack", "defence", "nobody"]))
        return {"winner": winner, "result": self.maybe(self.random.choice(BEATEN))}

    def roll_sway(self):
        for it in self._unanswered():
            is_spared = self.spare & {it.id, it.sender, it.receiver}
            if it.receiver and it.receiver not in self.state.players and not is_spared:
                return {"realm": it.sender, "target": it.receiver, "letter": it.id}
        return {"realm": self.realm, "target": self.offered("npcs")}

    def draft_treaty(self):
        return self._to() | {"title": self._name(), "public": self.chance(0.5)}

    def renounce_treaty(self):
        return {"treaty": self._owning({k: t.parties[0] for k, t in self.state.treaties.items()})}

    def offer_exchange(self):
        offer = self._to() | {"gives": self._goods(), "wants": self._goods()}
        if self.chance(0.3):
            offer["gives_location"] = self.maybe(self._held_by(self.realm))
            offer["wants_location"] = self.maybe(self._held_by(offer["to"]))
        return offer

    def send_agent(self):
        return {"region": self.offered("regions"), "mission": "Look", **self._via()}

    def _unanswered(self):
        answered = {each.answers for each in self.state.letters.values()}
        letters = (each for each in self.state.letters.values() if each.stage == "delivered")
        return [each for each in letters if each.id not in answered and not each.answers]

    def reply(self):
        letter = self._owning(
            {each.id: each.receiver for each in self._unanswered() if each.receiver}
        )
        return {"letter": letter, "accepts": self.chance(0.8), "text": "Well met"}

    def give_report(self):
        letter = self.pick(each.id for each in self._unanswered() if not each.receiver)
        return {"letter": letter, "text": "So it went"}

    def hand_over_location(self):
        """Often the smallest Region's to a neighbour, or more to whoever occupies the most."""
        state, among = self.state, list(self.state.locations)
        if self.chance(0.5):
            least = min(state.regions, key=lambda region: len(state.locations_in(region)))
            among = [each.id for each in state.locations_in(least)]
            owners = (state.regions[key].owner for key in state.regions[least].neighbours)
            self.realm = self.pick(filter(None, owners))
        elif self._occupied():
            self.realm = self.pick([mode(self._occupied().values())])
        return {"location": self.pick(among), "to": self.realm}

    def _occupied(self):
        return {key: e.occupier for key, e in self.state.locations.items() if e.occupier}

    def merge_location(self):
        locations = self.state.locations
        fits = {key: ownership.merges(self.state, locations[key]) for key in self._occupied()}
        location = self._owning({k: realm for k, realm in self._occupied().items() if fits[k]})
        return {"location": location, "into": self.pick(e.id for e in fits.get(location, ()))}

    def form_region(self):
        self._owning(self._occupied())
        ours = [key for key, realm in self._occupied().items() if realm == self.realm]
        return {"name": self._name(), "locations": self.random.sample(ours, min(len(ours), 4))}

    def rename_region(self):
        return {"region": self.offered("regions"), "name": self._name()}

    def reassign_region(self):
        owner = self.realm if self.chance(0.9) else None
        return {"region": self.offered("regions"), "owner": owner}

    def link_regions(self):
        one, other = self.offered("regions"), self.offered("regions")
        are_linked = one in self.state.regions and other in self.state.regions[one].neighbours
        return {"region": one, "other": other, "linked": not are_linked}

    def add_region(self):
        return {"name": self._name(), "neighbours": [self.offered("regions")]}

    def move_region(self):
        place = [self.random.randrange(101), self.random.randrange(101)]
        return {"region": self.offered("regions"), self.random.choice(["at", "pin"]): place}

    def remove_region(self):
        return {"region": self.offered("regions")}

    def add_realm(self):
        return {"name": self._name(), "ruler": self._name(), "region": self.offered("regions")}

    def remove_realm(self):
        return {"realm": self.realm}

    def correct_location(self):
        return {
            "location": self.offered("locations"),
            "attribute": self.maybe(self.random.choice([*ATTRIBUTES, "none", "none"])),
            "settlement": self.maybe(self.random.choice(["minor", "minor", "major", "none"])),
        }

    def change_realm(self):
        played_by = self.random.choice(["player", "player", "gamemaster"])
        return {"realm": self.realm, "ruler": self._name(), "played_by": played_by}
