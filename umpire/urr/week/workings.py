"""Carrying out what a spell or a piece of equipment does."""

from umpire.ledger import BANK
from umpire.refusals import Refusal
from umpire.stations import UMPIRES
from umpire.urr import books, combat
from umpire.urr.base import AreaId, Command, Tap, TeamId
from umpire.urr.pack.magic import Wonder, Working
from umpire.urr.state import State
from umpire.urr.week import effects, engines, panic, troops, walls
from umpire.urr.week.targets import HOLDINGS
from umpire.words import listed, signed


def in_words(state: State, working: Working) -> str:
    """What the console will apply, as a spell list shows it."""
    lasting = effects.bonuses(working) + ["spots for the cannon"] * working.spots
    lasting += [f"wards the {HOLDINGS[working.wards]}"] if working.wards else []
    parts = {
        f"{listed(lasting)}: {effects.SPANS[working.span or 'turn'].lower()}": lasting,
        f"{working.food} food": working.food,
        f"{working.food_a_point} food a point": working.food_a_point,
        f"{signed(working.steps)} steps among the units": working.steps,
        f"{signed(working.wall)} steps of wall": working.wall,
        f"panic {signed(working.panic)}": working.panic,
    }
    words = [text for text, applies in parts.items() if applies]
    if working.summons:
        words.append(f"raises a {state.pack.siege.engines[working.summons].name.lower()}")
    return "; ".join(words)


class AimedCommand(Command):
    stations = UMPIRES

    on: TeamId | None = None
    area: AreaId | None = None

    def check_aim(self, tap: Tap, wonder: Wonder) -> None:
        if wonder.on != "self" and self.on is None:
            raise Refusal(f"Say which team “{wonder.name}” is aimed at.")
        if wonder.where and self.area is None:
            raise Refusal(f"Say which {wonder.where} “{wonder.name}” is aimed at.")
        tap.state.team_name(self.on or wonder.team)
        tap.state.area_name(self.area)
        if wonder.where == "wall":
            walls.steps_of(tap.state, str(self.area))
        if wonder.does.summons:
            engines.check_room_for(tap, wonder.does.summons)

    def work(self, tap: Tap, wonder: Wonder, working: Working, points: int = 1) -> None:
        team = self.on or wonder.team
        if working.span:
            effects.begin(
                tap,
                working.span,
                name=wonder.name,
                known_to=(wonder.team,) if wonder.on == "foe" else (wonder.team, team),
                team=team,
                area=self.area,
                wards=working.wards and f"{working.wards}/{team}",
                **working.model_dump(include={"ranged", "melee", "siege", "spots"}),
            )
        food = working.food + working.food_a_point * points
        books.book(tap, BANK, team, "food", food, wonder.name)
        if working.steps:
            self._touch_units(tap, team, working.steps)
        if working.wall:
            walls.change_wall(tap, str(self.area), working.wall)
        if working.summons:
            engines.build(tap, team, working.summons, self.area)
        panic.follows(tap, working.panic, wonder.name)

    def _touch_units(self, tap: Tap, team: str, steps: int) -> None:
        """Spread like a volley's hits over the team's units there, or healing over their wounds."""
        state = tap.state
        units = [
            u for u in state.units.values() if (u.team, u.area) == (team, self.area) and u.steps
        ]
        room = {u.id: u.steps if steps < 0 else state.kind_of(u).steps - u.steps for u in units}
        shares = combat.spread(abs(steps), room)
        troops.change_steps(tap, {unit: n if steps > 0 else -n for unit, n in shares.items()})
