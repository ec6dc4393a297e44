"""Which battles and sieges the orders lead to, who is in each, and the order of settling them."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from umpire.engine.lines import Line
from umpire.rulers.base import Event, Tap, proclaimed
from umpire.rulers.land import settlements
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Army, Conflict, Location, Orders, Sides
from umpire.rulers.war.armies import about


def fit(state: State, armies: Iterable[str]) -> list[Army]:
    found = (state.armies.get(key) for key in armies)
    return [army for army in found if army and army.beaten is None]


def attackers(state: State, conflict: Conflict) -> list[Army]:
    """An Army that has fought a battle to a stand-off, on either side, lays no siege that turn."""
    drawn = (c for c in state.conflicts.values() if c.verdict and c.verdict.winner == "nobody")
    held_off = {key for c in drawn if c.kind == "battle" for key in c.attackers + c.defenders}
    still = (key for key in conflict.attackers if conflict.kind == "battle" or key not in held_off)
    return fit(state, still)


def defender(state: State, conflict: Conflict) -> str | None:
    """An earlier siege may have given the Location to somebody else."""
    location = state.locations.get(conflict.location or "")
    return state.holder(location) if location and conflict.is_open else conflict.defender


def realms(state: State, conflict: Conflict) -> Sides:
    """Whose troops are on each side. A Region's guards may be all that its owner has there."""

    def side(leader: str | None, armies: Iterable[str]) -> tuple[str, ...]:
        present = {army.realm for army in fit(state, armies)}
        in_order = sorted(present, key=lambda realm: (realm != leader, realm))
        return tuple(in_order or filter(None, [leader]))

    return conflict.fought_by or (
        side(conflict.attacker, conflict.attackers),
        side(defender(state, conflict), conflict.defenders),
    )


def parties(state: State, conflict: Conflict) -> tuple[str, ...]:
    """The attacker, whoever is attacked, and those who fight beside either."""
    attack, defence = realms(state, conflict)
    concerned = conflict.attacker, defender(state, conflict), *attack, *defence
    return tuple(realm for realm in dict.fromkeys(concerned) if realm)


def mights(state: State, conflict: Conflict) -> tuple[int, int]:
    if conflict.pools:
        return conflict.pools[0].size, conflict.pools[1].size
    attack = sum(army.might for army in attackers(state, conflict))
    if location := state.locations.get(conflict.location or ""):
        return attack, settlements.garrison(state, location)
    return attack, sum(army.might for army in fit(state, conflict.defenders))


def queue(state: State) -> list[Conflict]:
    """Battles and then sieges, the biggest first, then as declared, and then as drawn up."""
    return sorted(
        (each for each in state.conflicts.values() if each.is_open),
        key=lambda each: (each.kind == "siege", -sum(mights(state, each)), each.declared),
    )


def title(conflict: Conflict) -> str:
    return f"the {conflict.kind} of {conflict.place}"


def news(state: State, conflict: Conflict, text: str) -> Line:
    return proclaimed(text, *parties(state, conflict))


class ConflictArose(Event):
    tag = "conflict_arose"
    conflict: Conflict

    def apply(self, state: State) -> State:
        return replace(state, conflicts={**state.conflicts, self.conflict.id: self.conflict})

    def tell(self, state: State) -> Iterator[Line]:
        it = self.conflict
        attacker = state.realm_name(it.attacker)
        whom = state.realm_name(it.defender) if it.defender else None
        if it.kind == "battle":
            yield news(state, it, f"{attacker} gives battle to {whom} in {it.place}.")
        elif whom:
            yield news(state, it, f"{attacker} besieges {it.place}, held by {whom}.")
        else:
            yield news(state, it, f"{attacker} besieges {it.place}.")


def _precedence(state: State, army: Army, orders: Orders) -> tuple[bool, int]:
    """Invaders come before a Region's owner, and otherwise the Realms take it in turns to lead."""
    place = (list(state.realms).index(army.realm) - state.turn) % len(state.realms)
    return state.regions[orders.region].owner == army.realm, place


def _arrived(state: State) -> list[tuple[Army, Orders]]:
    """The Armies that have arrived, in an order that ignores who gave orders first."""
    there = (a for a in fit(state, state.armies) if state.travellers[a.id].leg == "there")
    return sorted(((a, a.orders) for a in there if a.orders), key=lambda p: _precedence(state, *p))


def _target(state: State, realm: str, region: str, location: str | None) -> Location | None:
    """The Location to besiege, unless it has left that Region or become the Realm's own."""
    found = state.locations.get(location or "")
    return found if found and found.region == region and state.holder(found) != realm else None


def _enemy(state: State, army: Army, orders: Orders) -> str | None:
    location = _target(state, army.realm, orders.region, orders.location)
    return state.holder(location) if location else orders.enemy


def _side(state: State, realm: str, region: str, against: str) -> tuple[str, ...]:
    """A Realm's Armies in the Region, and in its own Region also the guards that others sent."""
    is_owner = state.regions[region].owner == realm
    guards = {a.id for a, orders in _arrived(state) if is_owner and orders.errand == "guard"}
    here = (a for a in fit(state, state.armies) if state.travellers[a.id].at == region)
    return tuple(a.id for a in here if a.realm == realm or (a.id in guards and a.realm != against))


def draw_up_battles(tap: Tap) -> None:
    """Those in one Region count as declared together, since one may decide who fights the next."""
    state = tap.state
    met = set()
    hostile = [(army, orders) for army, orders in _arrived(state) if _enemy(state, army, orders)]
    for army, orders in hostile:
        enemy, region = _enemy(state, army, orders), state.regions[orders.region]
        meeting = region.id, frozenset({army.realm, enemy})
        if enemy is None or meeting in met:
            continue
        met.add(meeting)
        if defenders := _side(state, enemy, region.id, army.realm):
            battle = Conflict(
                id=tap.id_for(ConflictArose),
                kind="battle",
                region=region.id,
                place=region.name,
                attacker=army.realm,
                defender=enemy,
                attackers=_side(state, army.realm, region.id, enemy),
                declared=min(o.declared for _, o in hostile if o.region == region.id),
                defenders=defenders,
            )
            tap.emit(ConflictArose(conflict=battle))


def _at_stake(state: State, realm: str, target: Location, besieged: Set[str | None]) -> set[str]:
    """The Locations that a siege can change: its own, and those that it could merge into.

    If the whole Region could change hands or leave the map, they are all those in and around it.
    """
    region = state.regions[target.region]
    could_fall = all(each.occupier or each.id in besieged for each in state.locations_in(region.id))
    if could_fall:
        around = [region.id, *region.neighbours]
    else:
        around = [key for key in region.neighbours if state.regions[key].owner == realm]
    return {target.id, *(each.id for key in around for each in state.locations_in(key))}


def _first_declared(state: State, besiegers: Sequence[tuple[Army, Orders]]) -> dict[str, int]:
    """By Location: the earliest orders among all the sieges that bear on one another there."""
    besieged = {orders.location for _, orders in besiegers}
    groups: dict[frozenset[str], int] = {}
    for army, orders in besiegers:
        stake = _at_stake(state, army.realm, state.locations[str(orders.location)], besieged)
        joined = {group: groups.pop(group) for group in list(groups) if group & stake}
        groups[frozenset(stake.union(*joined))] = min([orders.declared, *joined.values()])
    return {location: first for group, first in groups.items() for location in group}


def draw_up_sieges(tap: Tap) -> None:
    """Those that bear on one another count as declared together, so a quick tap wins no race."""
    state = tap.state
    besiegers = [
        (a, o) for a, o in _arrived(state) if _target(state, a.realm, o.region, o.location)
    ]
    besiegers.sort(key=lambda pair: (_precedence(state, *pair), pair[1].declared))
    declared = _first_declared(state, besiegers)
    sieges: dict[tuple[str, str], list[str]] = {}
    for army, orders in besiegers:
        sieges.setdefault((str(orders.location), army.realm), []).append(army.id)
    for (key, realm), armies in sieges.items():
        siege = Conflict(
            id=tap.id_for(ConflictArose),
            kind="siege",
            region=state.locations[key].region,
            place=state.location_name(key),
            attacker=realm,
            defender=state.holder(state.locations[key]),
            attackers=tuple(armies),
            declared=declared[key],
            location=key,
        )
        tap.emit(ConflictArose(conflict=siege))


class FoundNoFight(Event):
    tag = "found_no_fight"
    army: str

    def tell(self, state: State) -> Iterator[Line]:
        region = state.regions[state.travellers[self.army].at].name
        yield about(state, self.army, f"does not find what it came to {region} to attack")


def note_the_idle(tap: Tap) -> None:
    """Tell a Ruler whose Army had nothing to fight, so that their orders do not seem lost."""
    engaged = {key for it in tap.state.conflicts.values() for key in it.attackers + it.defenders}
    for army, orders in _arrived(tap.state):
        if orders.errand != "guard" and army.id not in engaged:
            tap.emit(FoundNoFight(army=army.id))


class ConflictLapsed(Event):
    tag = "conflict_lapsed"
    conflict: str
    why: str

    def apply(self, state: State) -> State:
        return state.with_conflict_over(self.conflict, why_lapsed=self.why)

    def tell(self, state: State) -> Iterator[Line]:
        conflict = state.conflicts[self.conflict]
        yield news(state, conflict, f"Nothing comes of {title(conflict)}: {self.why}.")


def why_void(state: State, conflict: Conflict) -> str | None:
    if conflict.kind == "battle":
        has_two_sides = attackers(state, conflict) and fit(state, conflict.defenders)
        return None if has_two_sides else "one side has no Army left that is fit to fight"
    if not _target(state, conflict.attacker, conflict.region, conflict.location):
        return "the Location has changed hands"
    if not fit(state, conflict.attackers):
        return "the attacker has no Army left that is fit to lay it"
    return None if attackers(state, conflict) else "the attacker was held off in battle"


def drop_the_void(tap: Tap) -> None:
    for conflict in queue(tap.state):
        if why := why_void(tap.state, conflict):
            tap.emit(ConflictLapsed(conflict=conflict.id, why=why))
