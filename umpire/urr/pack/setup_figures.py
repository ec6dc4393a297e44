"""The figures of a pack that the Setup page offers, and the words for each."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from pydantic import TypeAdapter

from umpire.engine.fields import MAX_AMOUNT, MAX_NAME, Name
from umpire.engine.lines import EVERYBODY
from umpire.engine.refusals import Refusal
from umpire.engine.stations import team_station
from umpire.text.words import Subject
from umpire.urr.pack import Pack
from umpire.urr.pack.terms import TimeOfDay

Value = int | float | str
"""A date is written 2027-03-06, and no date is the empty text."""
Group = Literal["event", "turns", "teams", "supplies", "rulings"]
Kind = Literal["text", "date", "time", "whole", "minutes"]

MINUTES = "turns.minutes"
FIRST_TURN_MINUTES = "turns.first_turn_minutes"
FIRST_TURN_WEEKS = "turns.first_turn_weeks"
LAST_TURN = "turns.last_turn"
STORM_KEEPS = "turns.storm_keeps_minutes"

_DAY = 24 * 60
_YEARS = range(2000, 2200)
_NAME: TypeAdapter[str] = TypeAdapter(Name)
_TIME: TypeAdapter[str] = TypeAdapter(TimeOfDay)


@dataclass(frozen=True, slots=True)
class Figure:
    key: str
    """Its path in the pack."""
    group: Group
    label: str
    says: str
    """How the log's sentence starts. The new value follows."""
    help: str = ""
    kind: Kind = "whole"
    unit: str = ""
    least: int = 1
    most: int = 99
    readers: tuple[str, ...] = (EVERYBODY,)

    def shown(self, value: Value) -> str:
        if not isinstance(value, str):
            return f"{value:,.10g}"
        if self.kind == "date":
            day = date.fromisoformat(value) if value else None
            return f"{day:%A} {day.day} {day:%B %Y}" if day else "left open"
        return f"“{value}”" if self.kind == "text" else value

    @property
    def units(self) -> str:
        return self.unit if self.unit in ("", "food", "gold") else f"{self.unit}s"

    def in_words(self, value: Value) -> str:
        return f"{self.shown(value)} {self.unit if value == 1 else self.units}".strip()

    def sentence(self, old: Value, new: Value) -> str:
        instead = "" if old == "" else f", not {self.shown(old)}"
        return f"{self.says} {self.in_words(new)}{instead}."

    def read(self, given: object) -> Value:
        try:
            return self._number(given) if self.kind in ("whole", "minutes") else self._text(given)
        except ValueError:
            raise Refusal(f"“{self.label}” must be {self._wanted()}.") from None

    def _number(self, given: object) -> Value:
        if isinstance(given, bool) or not isinstance(given, int | float):
            raise ValueError
        if not self.least <= given <= self.most or (self.kind == "whole" and given % 1):
            raise ValueError
        return int(given) if self.kind == "whole" else round(float(given), 2)

    def _text(self, given: object) -> str:
        if self.kind == "text":
            return " ".join(_NAME.validate_python(given).split())
        if self.kind == "time":
            return _TIME.validate_python(given).zfill(5)
        if given == "":
            return ""
        if not isinstance(given, str) or date.fromisoformat(given).year not in _YEARS:
            raise ValueError
        return date.fromisoformat(given).isoformat()

    def _wanted(self) -> str:
        return {
            "text": f"from 1 to {MAX_NAME} characters long",
            "date": f"a day from the year {_YEARS[0]} to {_YEARS[-1]}, or left empty",
            "time": "a time of day, such as 10:15",
            "whole": f"a whole number from {self.least:,} to {self.most:,}",
            "minutes": f"from {self.least:,} to {self.most:,} minutes",
        }[self.kind]


def _minutes(key: str, group: Group, label: str, says: str, help: str, least: int = 1) -> Figure:
    return Figure(key, group, label, says, help, "minutes", "minute", least, _DAY)


def _stock(key: str, group: Group, label: str, says: str, help: str, *readers: str) -> Figure:
    unit = "gold" if key.endswith(".gold") else "food"
    return Figure(key, group, label, says, help, "whole", unit, 0, MAX_AMOUNT, readers)


def offered(pack: Pack) -> dict[str, Figure]:
    figures = (*_event(), *_turns(), *_stocks(pack), *_rulings(), *_repairs(pack))
    return {figure.key: figure for figure in figures}


def _event() -> Iterator[Figure]:
    label, says = "Name of the event", "The event is now called"
    yield Figure("name", "event", label, says, "On the hall screen and every sheet.", "text")
    yield Figure("date", "event", "Date", "The date is now", "Printed on the kit.", "date")
    help = "For the timetable. You still start the clock."
    yield Figure("starts_at", "event", "Start", "The planned start is now", help, "time")
    help = "Each has a screen and a join card."
    says = "The hall now has"
    yield Figure("combat_tables", "event", "Combat tables", says, help, unit="table", most=12)


def _turns() -> Iterator[Figure]:
    help = "Its phases stretch or shrink with it."
    yield _minutes(MINUTES, "turns", "An ordinary turn", "A turn now lasts", help)
    help = "Longer, so that everybody finds their feet."
    yield _minutes(
        FIRST_TURN_MINUTES, "turns", "The first turn", "The long first turn now lasts", help
    )
    label, says = "The first turn stands for", "The long first turn now stands for"
    help = "Upkeep, growth and repairs count each week."
    yield Figure(FIRST_TURN_WEEKS, "turns", label, says, help, unit="week")
    help = "The first turn and every storm count."
    yield Figure(LAST_TURN, "turns", "Number of turns", "The game now lasts", help, unit="turn")


def _stocks(pack: Pack) -> Iterator[Figure]:
    for key, team in pack.teams.items():
        says = f"{team.name} now {Subject(team.name, team.plural).verb('start')} with"
        for resource in "food", "gold":
            label = f"{team.name}: {resource}"
            yield _stock(f"teams.{key}.{resource}", "teams", label, says, "", team_station(key))
    says, help = "The traders now start with", "In the city, to buy or seize."
    yield _stock("food.traders_stock", "supplies", "The traders’ stock", says, help)
    says, help = "The fields now start with", "In all the fields together, before they grow."
    yield _stock("food.crops", "supplies", "The crops", says, help)


def _rulings() -> Iterator[Figure]:
    label, says = "Time that a storm keeps", "Of the time already run, a storm now keeps"
    help = "The most that counts as run when a storm is declared."
    yield _minutes(STORM_KEEPS, "rulings", label, says, help, least=0)
    label, says = "The shortest turn", "On a late day, turns now shrink to no less than"
    help = "How far turns may shrink when the day runs late."
    yield _minutes("turns.shortest_minutes", "rulings", label, says, help)
    label, says = "A large force", "Scouts now spot a force from"
    help = "Scouts spot this many coming in from the Vales."
    yield Figure("combat.large_force", "rulings", label, says, help, unit="unit")
    label, says = "Shots of a siege engine", "Each week, a siege engine now has"
    help = "How often each one can fire in a week."
    yield Figure("siege.shots_a_week", "rulings", label, says, help, unit="shot")
    label, says = "Strength of a raiding party", "A raiding party now has"
    help = "It is lost after this many hits."
    yield Figure("raids.party_steps", "rulings", label, says, help, unit="step")
    label, says = "Jokers in the deck", "The deck for rituals now holds"
    help = "Each is a point, and may misfire."
    yield Figure("magic.jokers", "rulings", label, says, help, unit="joker", least=0, most=12)
    for who in "army", "envoy":
        label, says = f"Speed of an {who}", f"In one day, an {who} now covers the march of"
        help = "How many days’ march it covers in one day."
        yield Figure(f"vales.{who}_speed", "rulings", label, says, help, unit="day")


def _repairs(pack: Pack) -> Iterator[Figure]:
    for key, kind in pack.unit_types.items():
        if kind.repairs:
            label = f"Repairs by {kind.name.lower()}"
            says = f"Each week, a unit of {kind.name.lower()} now mends"
            help = "Of a wall, for each unit in a week."
            path = f"unit_types.{key}.repairs"
            yield Figure(path, "rulings", label, says, help, unit="step", least=0)
