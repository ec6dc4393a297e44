"""Rolling on any table of results in the pack, and what its rows have in common."""

from collections.abc import Sequence
from dataclasses import dataclass

from umpire.mechanics import sums
from umpire.mechanics.sums import Term
from umpire.text.words import listed
from umpire.urr.base import Tap
from umpire.urr.combat import volleys
from umpire.urr.forces import stacks
from umpire.urr.forces.casualties import RemoveUnits, StepsChanged
from umpire.urr.pack.results import ResultRow, Results
from umpire.urr.pack.terms import Job, row_for
from umpire.urr.people.characters import RecordFate
from umpire.urr.siege import engines, panic, walls
from umpire.urr.state.forces import Unit
from umpire.urr.state.week import TableRoll
from umpire.urr.umpiring import prompts

SOURCES = sums.SOURCES | {"fixed": "fixed by magic"}


@dataclass(frozen=True, slots=True)
class Target:
    """What a row's harm falls on. With only a name, the umpire is asked what is lost."""

    name: str
    wall: str | None = None
    engine: str | None = None
    units: tuple[str, ...] = ()
    """Living units."""


def roll(
    tap: Tap, rows: Results, die: int | None, terms: tuple[Term, ...] = (), key: str = "result"
) -> TableRoll:
    """One real die, or with None the console's. Each roll of one tap needs a `key` of its own."""
    face = tap.roll(key) if die is None else die
    return TableRoll(
        source="console" if die is None else "dice",
        dice=(face,),
        kept=face,
        terms=terms,
        result=row_for(sums.total(face, terms), rows),
    )


def sum_of(rolled: TableRoll) -> str:
    """`die 4 + earlier shots 1 = 5 → it misfires (real dice)`."""
    choice = f"Rolled {listed(rolled.dice)}, and kept " if len(rolled.dice) > 1 else ""
    text = rolled.result.text
    shown = sums.shown(rolled.kept, rolled.terms, text[0].lower() + text[1:])
    return f"{choice}{shown} ({SOURCES[rolled.source]})"


def apply(
    tap: Tap, row: ResultRow, by: str, target: Target | None = None, job: Job | None = None
) -> None:
    """Harm the target, raise panic and ask the umpire. `by` names whatever rolled.

    `own_hits`, a misfire and blowing up befall what rolled, so they are left to the caller.
    """
    harms = bool(row.steps) or row.does == "destroys"
    if harms and not (target and _harm(tap, row, by, target)):
        _ask_what_is_lost(tap, row, by, target.name if target else "its target", job)
        row = row.model_copy(update={"umpire_says": False})
    follow_up(tap, row, by, job)


def follow_up(tap: Tap, row: ResultRow, by: str, job: Job | None = None) -> None:
    """All of a row but its harm."""
    if row.umpire_says:
        prompts.ask(tap, f"{by}: say what follows", f"{row.text.rstrip('.!')}.", job=job)
    panic.follows(tap, row.panic, f"{by}: {row.text}")


def losses(row: ResultRow, units: Sequence[Unit]) -> dict[str, int]:
    """As their owner would choose: the weakest is the one destroyed, and hits spread evenly."""
    steps = {unit.id: unit.steps for unit in units}
    weakest = min(steps, key=lambda unit: steps[unit])
    destroyed = {weakest: steps.pop(weakest)} if row.does == "destroys" else {}
    return destroyed | {unit: n for unit, n in volleys.spread(row.steps, steps).items() if n}


def _harm(tap: Tap, row: ResultRow, by: str, target: Target) -> bool:
    """False if the console does not know what such a target can lose."""
    destroys = row.does == "destroys"
    if target.wall:
        left = walls.steps_of(tap.state, target.wall)[0]
        walls.change_wall(tap, target.wall, -(left if destroys else row.steps))
    elif target.engine and destroys:
        tap.emit(engines.EngineLost(engine=target.engine, reason=by))
    elif target.units:
        tap.emit(StepsChanged(losses=losses(row, stacks.living(tap.state, target.units))))
    else:
        return False
    return True


def _ask_what_is_lost(tap: Tap, row: ResultRow, by: str, target: str, job: Job | None) -> None:
    done = "destroyed" if row.does == "destroys" else "harmed"
    prompts.ask(
        tap,
        f"The {by.lower().removeprefix('the ')} has {done} its target",
        f"Say what is lost with {target}.",
        prompts.form("Remove units", RemoveUnits, reason=by),
        prompts.form("Record a death", RecordFate, fate="dead"),
        job=job,
    )
