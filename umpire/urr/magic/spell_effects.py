"""Carrying out the `does` of a spell or a piece of equipment. None has code of its own."""

from collections.abc import Iterator

from umpire.engine.ledger import BANK
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.text.words import counted, listed, signed
from umpire.urr.base import AreaId, Event, Tap, TeamId
from umpire.urr.combat import volleys
from umpire.urr.economy import books
from umpire.urr.forces import casualties, ground
from umpire.urr.magic import effects
from umpire.urr.pack.magic import SpellEffects, Wonder
from umpire.urr.pack.terms import Span, as_several
from umpire.urr.raiding.targets import HOLDINGS
from umpire.urr.siege import engines, panic, walls
from umpire.urr.state import State
from umpire.urr.time import dating


def _steps(change: int) -> str:
    return counted(abs(change), "step")


def in_words(state: State, does: SpellEffects) -> str:
    """What the console will apply, as a spell list shows it."""
    lasting = effects.bonuses(does) + ["spots for the cannon"] * does.spots
    lasting += [f"wards the {HOLDINGS.get(each, each)}" for each in as_several(does.wards)]
    parts = {
        f"{listed(lasting)}: {effects.SPANS[does.span or 'turn'].lower()}": lasting,
        f"{does.food} food": does.food,
        f"{does.food_a_point} food a point": does.food_a_point,
        f"{'heals' if does.steps > 0 else 'takes'} {_steps(does.steps)}": does.steps,
        f"{'mends' if does.wall > 0 else 'breaks'} {_steps(does.wall)} of wall": does.wall,
        f"panic {signed(does.panic)}": does.panic,
    }
    words = [text for text, applies in parts.items() if applies]
    if does.summons:
        words.append(f"raises a {state.pack.siege.engines[does.summons].name.lower()}")
    return "; ".join(words)


class WonderWorked(Event):
    tag = "wonder_worked"
    name: str
    did: str
    known_to: tuple[str, ...]

    def tell(self, state: State) -> Iterator[Line]:
        yield told(f"“{self.name}” {self.did}.", *self.known_to)


class AimedCommand(dating.DatedCommand):
    """`on` and `area` are read only where the spell or the equipment asks for them."""

    on: TeamId | None = None
    """It and `area` are read only if the spell or the equipment needs them."""
    area: AreaId | None = None

    def _aim(self, wonder: Wonder) -> tuple[str, str | None]:
        if wonder.on != "self" and self.on is None:
            raise Refusal(f"Say which team “{wonder.name}” is aimed at.")
        if wonder.where and self.area is None:
            raise Refusal(f"Say which {wonder.where} “{wonder.name}” is aimed at.")
        team = wonder.team if wonder.on == "self" else str(self.on)
        return team, self.area if wonder.where else None

    def check_aim(self, tap: Tap, wonder: Wonder) -> None:
        """It is checked before any card is drawn, so that a mistyped target wastes no ritual."""
        tap.state.check_not_over()
        team, area = self._aim(wonder)
        tap.state.team_name(team)
        tap.state.area_name(area)
        if wonder.where == "wall":
            walls.steps_of(tap.state, str(area))
        if wonder.does.wall:
            (walls.name_of_damaged if wonder.does.wall > 0 else walls.name_of_standing)(
                tap.state, str(area)
            )
        if wonder.does.summons:
            engines.check_room_for(tap, wonder.does.summons)
            ground.check_open(tap, team, area)

    def work(
        self,
        tap: Tap,
        wonder: Wonder,
        does: SpellEffects,
        points: int = 1,
        caster: str | None = None,
    ) -> None:
        team, area = self._aim(wonder)
        both = tuple(dict.fromkeys((wonder.team, team)))
        if does.span:
            effects.begin(
                tap,
                _from_now(tap, does.span),
                name=wonder.name,
                known_to=(wonder.team,) if wonder.on == "foe" else both,
                caster=caster,
                team=team,
                area=area,
                wards=does.wards and f"{does.wards}/{team}",
                **does.model_dump(include={"ranged", "melee", "siege", "spots"}),
            )
        if food := does.food + does.food_a_point * points:
            gift = f"gives {tap.state.team_name(team)} {food:,} food"
            tap.emit(WonderWorked(name=wonder.name, did=gift, known_to=both))
            books.book(tap, BANK, team, "food", food, wonder.name)
        if does.steps:
            _touch_units(tap, wonder, team, area, does.steps)
        if does.wall:
            walls.change_wall(tap, str(area), does.wall)
        if does.summons:
            engines.build(tap, team, does.summons, area)
        panic.follows(tap, does.panic, wonder.name)


def _from_now(tap: Tap, span: Span) -> Span:
    """For an entry that comes in a week late, “next week” is this one."""
    has_come = span == "next_week" and dating.then(tap).turn.week < tap.state.turn.week
    return "week" if has_come else span


def _touch_units(tap: Tap, wonder: Wonder, team: str, area: str | None, steps: int) -> None:
    """Spread hits over the team's units there, as in a volley, or healing over their wounds."""
    state = tap.state
    units = [u for u in state.units.values() if (u.team, u.area) == (team, area) and u.steps]
    room = {u.id: u.steps if steps < 0 else state.kind_of(u).steps - u.steps for u in units}
    shares = {unit: n for unit, n in volleys.spread(abs(steps), room).items() if n}
    # The caster reads the same whether or not anybody is there.
    did = f"falls on any units of {state.team_name(team)} in {state.area_name(area)}"
    known_to = (wonder.team, team) if shares else (wonder.team,)
    tap.emit(WonderWorked(name=wonder.name, did=did, known_to=known_to))
    casualties.change_steps(tap, {unit: n if steps > 0 else -n for unit, n in shares.items()})
