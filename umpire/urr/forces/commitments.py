"""Laying tokens on the map: the attacker's first, and then the defender's."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Name
from umpire.engine.immutable import toggled, without
from umpire.engine.lines import Line, public
from umpire.engine.refusals import Forbidden, Refusal, Remedy
from umpire.engine.stations import TEAMS, Station
from umpire.text.words import counted
from umpire.urr.base import AreaId, CharacterId, Command, Event, Tap, TeamId, Token, UnitId
from umpire.urr.combat.results import TakeUnopposed
from umpire.urr.diplomacy import routes, whereabouts
from umpire.urr.diplomacy.meetings import check_on_hand
from umpire.urr.forces import ground, obstacles, stacks, traits
from umpire.urr.state import State, travels
from umpire.urr.state.forces import OTHER_SIDE, Side, Size, Stack
from umpire.urr.time.storms import DeclareStorm

WHO: dict[Side, str] = {"attack": "attacker", "defence": "defender"}


class StackCommitted(Event):
    tag = "stack_committed"
    turn: int
    token: str
    team: str
    area: str
    side: Side
    size: Size
    units: tuple[str, ...] | None
    officer: str | None

    def apply(self, state: State) -> State:
        stack = Stack(
            self.token, self.team, self.area, self.side, self.size, self.units, self.officer
        )
        state = stacks.placed(state, self.units or (), self.area)
        return replace(state, stacks={**state.stacks, self.token: stack})

    def tell(self, state: State) -> Iterator[Line]:
        yield public(
            f"{state.team_name(self.team).does('attack' if self.side == 'attack' else 'defend')} "
            f"{state.area_name(self.area)} with {self.size} token {self.token}."
        )
        yield from stacks.covered_lines(state, self.units or (), f"Under {self.token}: ", "")


class CommitStack(Command):
    """Lay a token on an area: with its units, or with only its size while they stay in the box."""

    tag = "commit_stack"
    label = "Commit a stack"
    stations = TEAMS

    team: TeamId
    side: Side
    area: AreaId
    units: Annotated[tuple[UnitId, ...] | None, Field(max_length=100)] = None
    size: Size | None = None
    token: Annotated[Name | None, Field(max_length=12)] = None
    officer: CharacterId | None = None

    def check_fields(self) -> None:
        if self.units is None and self.size is None:
            raise ValueError("Pick the stack’s units, or else give its token’s size")

    def permit(self, state: State, station: Station) -> None:
        if station.sees_all:
            return
        own = {unit.id for unit in state.units.values() if unit.team == station.team}
        marks = {team.mark for key, team in state.pack.teams.items() if key != station.team}
        anothers_token = self.token and self.token.rstrip("0123456789") in marks
        if self.team != station.team or anothers_token or not own.issuperset(self.units or ()):
            raise Forbidden("A team commits only its own units, under its own tokens.")
        officer = state.characters.get(self.officer or "")
        if self.officer and (officer is None or officer.team != station.team):
            raise Forbidden("A team names only its own officers.")

    def decide(self, tap: Tap) -> None:
        state = tap.state
        state.check_not_over()
        self._check_place(tap)
        self._check_timing(tap)
        size = self._checked_size(tap)
        self._check_ground(tap)
        whereabouts.check_not_on_the_road(tap, travels.party(self.units or ()))
        traits.check_controlled(tap, self.units or ())
        if self.officer:
            check_on_hand(tap, self.officer)
        token = self.token or tap.choose("token", lambda: self._free_token(state))
        if token in state.stacks:
            raise Refusal(f"Token {token} is already on the map. Use another.")
        fields = self.model_dump(include={"team", "area", "side", "units", "officer"})
        tap.emit(StackCommitted(turn=state.turn.number, token=token, size=size, **fields))

    def _free_token(self, state: State) -> str:
        marks = (f"{state.pack.teams[self.team].mark}{number}" for number in count(1))
        return next(mark for mark in marks if mark not in state.stacks)

    def _check_place(self, tap: Tap) -> None:
        state = tap.state
        team, area = state.team_name(self.team), state.area_name(self.area)
        if (fight := stacks.fight_for(state, self.area)) and fight.stage != "called":
            raise Refusal(f"The stacks for {area} are already open at table {fight.table}.")
        if ground.allied(state, self.team, stacks.team_at(state, self.area, OTHER_SIDE[self.side])):
            tap.object(f"{team} would be fighting an ally at {area}.", rule="fights_an_ally")
        leader = stacks.team_at(state, self.area, self.side)
        if leader and not ground.allied(state, self.team, leader):
            sentence = (
                f"{team.does('are')} not allied with {state.team_name(leader)}, already there."
            )
            tap.warn(
                sentence, "They fight together this once", rule="beside_a_stranger", about=[leader]
            )

    def _check_timing(self, tap: Tap) -> None:
        state = tap.state
        if state.turn.kind == "strategic" and (sentence := self._needs_a_storm(state)):
            storm = Remedy("Declare a storm first", {"type": DeclareStorm.tag})
            remedies = [storm] if tap.station.sees_all else []
            tap.warn(sentence, "Fought without a storm", *remedies, rule="needs_a_storm")
        if self.side == "defence" and "attack" not in state.closed:
            sentence = "The attacker declares all his attacks first. Wait until they are closed."
            tap.object(sentence, rule="attacks_come_first")
        if self.side in state.closed:
            sentence = f"The {WHO[self.side]}’s commitments are closed."
            tap.warn(sentence, "Laid in time, entered late", rule="laid_after_closing")

    def _needs_a_storm(self, state: State) -> str | None:
        """Why this is more than a strategic turn's simple combat, if it is."""
        if self.area in stacks.attacked_areas(state):
            return None
        if state.pack.wall_at(self.area):
            return "A wall is fought over only in a storm, and this turn is strategic."
        fought = {r.area for r in state.results if r.turn == state.turn.number and r.defender}
        limit = state.pack.combat.fights_in_a_strategic_turn
        if len(fought.union(stacks.attacked_areas(state))) >= limit:
            return f"A strategic turn holds {counted(limit, 'simple combat')}. More need a storm."
        return None

    def _checked_size(self, tap: Tap) -> Size:
        if self.units is None:
            size = self.size or "small"
            # An umpire has seen the box, so the books may be behind. A team's phone is not trusted.
            free = sum(unit.team == self.team for unit in stacks.free_units(tap.state))
            fillable = free and size in ("small", stacks.size_of(free, tap.state.pack.combat))
            if not fillable and not tap.station.sees_all:
                sentence = f"The books show too few free units for a {size} token."
                tap.warn(sentence, "They have them", rule="too_few_for_token")
            return size
        if not self.units:
            raise Refusal("A stack holds at least one unit.")
        stacks.check_units(tap, self.team, self.units)
        size = stacks.size_of(len(self.units), tap.state.pack.combat)
        if self.size not in (None, size):
            raise Refusal(f"A stack of {len(self.units)} takes a {size} token.")
        return size

    def _check_ground(self, tap: Tap) -> None:
        state = tap.state
        area, holder = state.area_name(self.area), state.ground[self.area].holder
        ours = ground.allied(state, self.team, holder)
        if self.side == "attack" and ours:
            sentence = f"{area} is already held by this side."
            tap.warn(sentence, "The map says otherwise", rule="attacks_own_ground")
        if self.side == "defence" and holder and not ours:
            sentence = f"{area} is held by {state.team_name(holder)}, and not by this side."
            tap.warn(
                sentence, "The holder lets them in", rule="defends_foreign_ground", about=[holder]
            )
        if not self._has_way(state):
            tap.warn(ground.no_way(area), "They found a way", rule="no_way_to_fight")
        units = [state.units[unit] for unit in self.units or ()]
        obstacles.check(tap, self._starts(state), self.area)
        if far := [unit.id for unit in units if not ground.can_reach(state, unit, self.area)]:
            names = stacks.unit_names(state, far)
            sentence = ground.out_of_reach(names, area)
            tap.warn(sentence, "They had already moved up", rule="fight_out_of_reach", about=far)
        if stranded := [unit.id for unit in units if unit.cut_off]:
            names = stacks.unit_names(state, stranded)
            sentence = f"An umpire has yet to rule on the cut-off {names}."
            tap.warn(sentence, "They break out", rule="cut_off", about=stranded)

    def _starts(self, state: State) -> list[obstacles.Start]:
        """Defenders who hold their ground do not move. Nobody knows where a box comes from."""
        if self.units:
            units = (state.units[unit] for unit in self.units)
            moving = (unit for unit in units if self.side == "attack" or unit.area != self.area)
            return [(self.team, ground.stands_at(state, unit)) for unit in moving]
        there = (u.team == self.team and u.area == self.area for u in stacks.free_units(state))
        return [] if self.side == "defence" and any(there) else [(self.team, self.area)]

    def _has_way(self, state: State) -> bool:
        """Whether every unit can reach the area. For a box, any one of the team's units will do."""
        if state.turn.kind == "tactical" and self.area in routes.ends_open_to(state, self.team):
            return True
        if self.units:
            units = (state.units[unit] for unit in self.units)
            return all(ground.finds_way(state, self.team, unit, self.area) for unit in units)
        # Its units that have been committed this turn are neither in the box nor where they began.
        free = [unit for unit in stacks.free_units(state) if unit.team == self.team]
        if any(ground.comes_out_at(state, unit) == self.area for unit in free):
            return True
        starts = {unit.area for unit in free}
        starts |= {a for a, held in state.ground_at_turn_start.items() if held.holder == self.team}
        return any(ground.has_way(state, self.team, start, self.area) for start in starts or {None})


class StackWithdrawn(Event):
    tag = "stack_withdrawn"
    token: str
    area: str

    def apply(self, state: State) -> State:
        for unit in state.stacks[self.token].units or ():
            start = state.units[unit].came_from
            state = state.with_unit(unit, area=start, came_from=None, placed_in=0)
        return replace(state, stacks=without(state.stacks, self.token))

    def tell(self, state: State) -> Iterator[Line]:
        team = state.team_name(state.stacks[self.token].team)
        yield public(f"{team.does('lift')} token {self.token} from {state.area_name(self.area)}.")
        units = state.stacks[self.token].units or ()
        yield from stacks.covered_lines(state, units, "", ": back where they stood")


class WithdrawStack(Command):
    """Lift a token off the map. Its units go back to where they stood."""

    tag = "withdraw_stack"
    label = "Lift a token"
    stations = TEAMS

    token: Token

    def permit(self, state: State, station: Station) -> None:
        stack = state.stacks.get(self.token)
        if stack and not station.knows_team(stack.team):
            raise Forbidden("A team lifts only its own tokens.")

    def decide(self, tap: Tap) -> None:
        stack = tap.state.stacks.get(self.token)
        if stack is None:
            raise Refusal(f"Token {self.token} is not on the map.")
        if stack.spent or stacks.fight_for(tap.state, stack.area):
            raise Refusal(f"Token {self.token} has gone to its fight, and cannot be lifted now.")
        if stack.side in tap.state.closed:
            sentence = f"The {WHO[stack.side]}’s commitments are closed."
            tap.warn(sentence, "Laid by mistake", rule="lifted_after_closing", about=[stack.side])
        tap.emit(StackWithdrawn(token=self.token, area=stack.area))


class CommitmentsClosed(Event):
    tag = "commitments_closed"
    turn: int
    side: Side

    def apply(self, state: State) -> State:
        return replace(state, closed=toggled(state.closed, self.side, on=True))

    def tell(self, state: State) -> Iterator[Line]:
        yield public(f"The {WHO[self.side]} has laid all his tokens.")


class CloseCommitments(Command):
    """A side has laid all its tokens. Once the defender has, unopposed attacks take their areas."""

    tag = "close_commitments"
    label = "Close commitments"

    side: Side

    def decide(self, tap: Tap) -> None:
        state = tap.state
        state.check_not_over()
        if state.turn.kind != "tactical" and not state.stacks:
            sentence = "There is no storm this turn, and no token on the map."
            tap.warn(sentence, "A simple combat", rule="nothing_to_close")
        if self.side == "defence" and "attack" not in state.closed:
            tap.object("The attacker closes first.", rule="attacker_closes_first")
        if self.side in state.closed:
            raise Refusal(f"The {WHO[self.side]}’s commitments are already closed.")
        tap.emit(CommitmentsClosed(turn=state.turn.number, side=self.side))

    def follow_ups(self, state: State) -> Iterator[Command]:
        if self.side == "defence" and "defence" in state.closed:
            yield from (TakeUnopposed(area=area) for area in stacks.unopposed_areas(state))
