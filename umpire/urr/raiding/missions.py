"""Raiding parties, and the missions that are lodged for them in secret."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from umpire.engine.fields import Flag, Id, Name, Pick, Text
from umpire.engine.immutable import changed, find, without
from umpire.engine.lines import Line, Weight, told
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import TEAMS, Station
from umpire.text.words import counted
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.raiding import targets
from umpire.urr.state import State
from umpire.urr.state.week import Party, Raid
from umpire.urr.time import dating

PartyId = Annotated[Id, Pick("parties")]
CALLED_OFF = "Called off"
"""The `why` of such a stop. It is a stored id, so it never changes."""


def party_name(state: State, party: str) -> str:
    return f"{state.team_name(state.parties[party].team)} {state.parties[party].name}"


def living_parties(state: State, team: str) -> list[Party]:
    return [party for party in state.parties.values() if party.team == team and party.steps]


def lodged(state: State) -> dict[str, Raid]:
    """By party: this week's missions, and any that still wait from an earlier one."""
    made = {key: raid for (key, week), raid in state.raids_made.items() if week == state.turn.week}
    return made | {key: raid for key, raid in state.raids.items() if state.parties[key].steps}


def known_to_their_teams(state: State) -> dict[str, Raid]:
    return {key: raid for key, raid in lodged(state).items() if not raid.unwitting}


def free_parties(state: State, team: str) -> list[Party]:
    busy = known_to_their_teams(state)
    return [party for party in living_parties(state, team) if party.id not in busy]


def is_against(state: State, raid: Raid, guard: Raid) -> bool:
    """A guard stops every other team's raiders, an ally's too."""
    strangers = state.parties[raid.party].team != state.parties[guard.party].team
    opposed = guard.guarding and not raid.guarding and strangers
    return opposed and targets.are_the_same(state, raid.target, guard.target)


def missions(state: State) -> dict[str, Raid]:
    """Those lodged, and each standing guard that a raid calls out. Guards come first."""
    found = lodged(state)
    for key, team in state.pack.teams.items():
        for party in free_parties(state, key)[:1] if team.standing_guard else ():
            guard = Raid(party.id, True, f"{team.standing_guard}/{key}", unwitting=True)
            if any(r.ended_in is None and is_against(state, r, guard) for r in found.values()):
                found.setdefault(party.id, guard)
    return dict(sorted(found.items(), key=lambda item: not item[1].guarding))


def is_guarded(state: State, target: str) -> bool:
    guards = (g for g in lodged(state).values() if g.guarding and not g.stopped)
    standing = (guard for guard in guards if state.parties[guard.party].steps)
    return any(targets.are_the_same(state, guard.target, target) for guard in standing)


def waiting(state: State) -> list[Raid]:
    return [raid for raid in missions(state).values() if raid.ended_in is None]


def waiting_mission(state: State, party: str) -> Raid:
    find(state.parties, party, "raiding party")
    for raid in waiting(state):
        if raid.party == party:
            return raid
    raise Refusal(f"{party_name(state, party)} has no mission waiting.")


def in_words(state: State, raid: Raid) -> str:
    plan = f" The plan: {raid.plan}" if raid.plan else ""
    return f"{'Guards' if raid.guarding else 'Raids'} {targets.name(state, raid.target)}.{plan}"


class PartyEvent(Event):
    party: str
    unwitting: bool = False

    def line(self, state: State, text: str, weight: Weight = "headline") -> Line:
        """For the party's own team and the umpires."""
        prefix = party_name(state, self.party) if weight == "headline" else ""
        team = None if self.unwitting else state.parties[self.party].team
        return told(prefix + text, team, weight=weight)


class RaidEnded(PartyEvent):
    target: str
    guarding: bool
    plan: str
    week: int

    @property
    def raid(self) -> Raid:
        orders = self.party, self.guarding, self.target, self.plan
        return Raid(*orders, ended_in=self.week, unwitting=self.unwitting)

    def apply(self, state: State) -> State:
        made = {**state.raids_made, (self.party, self.week): self.raid}
        return replace(state, raids=without(state.raids, self.party), raids_made=made)


def ending(tap: Tap, raid: Raid) -> dict[str, Any]:
    """The fields of a `RaidEnded`, however the mission ends."""
    orders = {name: getattr(raid, name) for name in ("party", "target", "guarding", "plan")}
    return orders | {"week": dating.then(tap).turn.week}


class RaidLodged(PartyEvent):
    tag = "raid_lodged"
    guarding: bool
    target: str
    plan: str
    for_turn: int | None = None

    def apply(self, state: State) -> State:
        raid = Raid(self.party, self.guarding, self.target, self.plan, for_turn=self.for_turn)
        return replace(state, raids={**state.raids, self.party: raid})

    def tell(self, state: State) -> Iterator[Line]:
        yield self.line(state, " has its orders.")
        yield self.line(state, in_words(state, self.apply(state).raids[self.party]), "covered")


class LodgeRaid(dating.DatedCommand):
    """Write down a party's target, to raid or to guard. It cannot change afterwards."""

    tag = "lodge_raid"
    label = "Lodge a raid"
    stations = TEAMS

    team: TeamId
    target: Annotated[Id | None, Field(max_length=100)] = None
    """`treasury/TEAM`, `stores/TEAM`, `army/TEAM`, `engine/ID` or `person/ID`."""
    elsewhere: Name | None = None
    """Words, instead of a `target`."""
    guarding: Flag = False
    """It makes the mission an anti-raid."""
    plan: Annotated[Text | None, Field(max_length=300)] = None
    party: PartyId | None = None
    """Left out, it is the first free one."""

    def check_fields(self) -> None:
        if (self.target is None) == (self.elsewhere is None):
            raise ValueError("Pick a target, or else name something that is not listed")

    def permit(self, state: State, station: Station) -> None:
        if not station.knows_team(self.team):
            raise Forbidden("A team lodges only its own raids.")

    def decide(self, tap: Tap) -> None:
        state, team = dating.then(tap), tap.state.team_name(self.team)
        state.check_not_over()
        if self.target:
            targets.check(state, tap.station, self.target)
        living, free = living_parties(state, self.team), free_parties(state, self.team)
        if not living:
            raise Refusal(f"{team.does('have')} no raiding party.")
        party = self.party or tap.choose("party", lambda: (free or living)[0].id)
        if party not in (each.id for each in living):
            raise Refusal(f"{team.does('have')} no such raiding party.")
        if party not in (each.id for each in free):
            sentence = f"{party_name(state, party)} has its orders for this week, and they stand."
            tap.object(sentence, rule="party_has_orders", about=[party])
        target = self.target or targets.typed_in(state, tap.station, str(self.elsewhere))
        tap.emit(
            RaidLodged(
                party=party,
                guarding=self.guarding,
                target=target,
                plan=self.plan or "",
                for_turn=tap.for_turn,
            )
        )


class RaidStopped(RaidEnded):
    tag = "raid_stopped"
    why: str

    @property
    def raid(self) -> Raid:
        if self.why == CALLED_OFF:
            return replace(super().raid, stopped="Called off", called_off=True)
        return replace(super().raid, stopped=self.why)

    def tell(self, state: State) -> Iterator[Line]:
        yield self.line(state, f": {str(self.raid.stopped).lower()}.")


def stop(tap: Tap, raid: Raid, why: str) -> None:
    tap.emit(RaidStopped(**ending(tap, raid), why=why, unwitting=raid.unwitting))


class MissionCommand(dating.DatedCommand):
    party: PartyId

    def past_turn(self, tap: Tap) -> int | None:
        """A mission that was lodged for a past turn belongs to it, whenever it is rolled."""
        raid, given = tap.state.raids.get(self.party), super().past_turn(tap)
        return (raid and raid.for_turn) or given


class CallOffRaid(MissionCommand):
    """The party stays at home, and has no other mission this week."""

    tag = "call_off_raid"
    label = "Call off a raid"

    def decide(self, tap: Tap) -> None:
        stop(tap, waiting_mission(dating.then(tap), self.party), CALLED_OFF)


class PartyHit(PartyEvent):
    tag = "party_hit"
    steps: int

    def apply(self, state: State) -> State:
        steps = state.parties[self.party].steps - self.steps
        return replace(state, parties=changed(state.parties, self.party, steps=steps))

    def tell(self, state: State) -> Iterator[Line]:
        destroyed = self.steps >= state.parties[self.party].steps
        fate = " is destroyed." if destroyed else f" loses {counted(self.steps, 'step')}."
        yield self.line(state, fate)


def hit(tap: Tap, party: str, hits: int, destroyed: bool = False) -> None:
    left = tap.state.parties[party].steps
    if steps := left if destroyed else min(hits, left):
        tap.emit(PartyHit(party=party, steps=steps))


class HitParty(Command):
    """It loses a step, as when it is found out."""

    tag = "hit_party"
    label = "Hit a raiding party"
    topic = "Effects"

    party: PartyId

    def decide(self, tap: Tap) -> None:
        if not find(tap.state.parties, self.party, "raiding party").steps:
            raise Refusal(f"{party_name(tap.state, self.party)} has been destroyed.")
        hit(tap, self.party, 1)
