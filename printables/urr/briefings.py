"""A briefing for each team: its story in the organiser's words, and its assets from the pack."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from reportlab.platypus import CondPageBreak, Flowable

from printables.kit.documents import Document, KitInputs
from printables.paper import fonts, markdown, prose, tables
from printables.paper.canvas import Canvas
from printables.paper.inks import EMBER
from printables.paper.prose import HEADING, Bold
from printables.paper.sheets import Story
from printables.paper.sizes import MM, Box
from printables.urr.masthead import masthead
from printables.urr.references.wording import extras
from umpire.mechanics.regions import Progress
from umpire.text.words import capital, counted, listed, run_together
from umpire.urr.diplomacy.sides import ALLEGIANCES
from umpire.urr.economy import bills
from umpire.urr.magic import spell_effects
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Troops
from umpire.urr.pack.magic import Spell, Wonder
from umpire.urr.people import characters, seating
from umpire.urr.raiding.targets import HOLDINGS
from umpire.urr.setup import loading
from umpire.urr.state import State
from umpire.urr.state.people import Character
from umpire.urr.time import timetable

Line = tuple[str, ...]

FACT = prose.style(fonts.SANS, 9.5, 1.2, spaceAfter=2)
SPELL_ROW = 6 * MM
"""A row's height, to start the table on a sheet where it fits. KeepTogether lays it out twice."""
WRITING_LINE = 9 * MM
MELEE_ONLY = {"attack": ", attacking only", "defend": ", defending only", None: ""}


class _Notes(Flowable):
    """WithProvenance lines down whatever is left of the sheet, if that is enough to write in."""

    canv: Canvas
    _ZEROSIZE = True  # Or ReportLab would start a sheet for it after a full one.

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, aH // WRITING_LINE * WRITING_LINE
        if self.height < 4 * WRITING_LINE:
            self.height = min(aH, 0)
        return self.width, self.height

    def draw(self) -> None:
        if (count := round(self.height / WRITING_LINE)) > 0:
            head, *lines = Box(0, 0, self.width, self.height).even_rows(count)
            title, size = "Plans, prices and promises", HEADING.fontSize
            self.canv.write(title, head, size, fonts.SERIF_BOLD, EMBER, "left", "bottom")
            self.canv.underline(lines)


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    state = inputs.state
    for key, team in state.pack.teams.items():
        yield Document(
            f"briefings/{key}",
            f"Briefing: {team.name}",
            "Players",
            team.name,
            partial(story, state, key),
            copies=max(len(playing(state, key)), 1),
            secret=True,
        )


def story(state: State, team: str) -> Story:
    """Whenever it is printed, its figures are those that the day began with."""
    pack = state.pack
    start = loading.before_play(pack)
    ours = pack.teams[team]
    kicker = f"Team briefing · {ALLEGIANCES[ours.allegiance]} at the start"
    yield masthead(pack, ours.name, ours, kicker)
    yield _stocks(start, team)
    yield from markdown.article(pack.filled_briefings.get(team, ""))
    yield prose.heading("What we start with")
    yield from _troops(pack, team)
    lines = *_others(pack, team), *_equipment(start, team), _home(pack, team), *_cast(state, team)
    yield from (prose.text(*line, style=FACT) for line in lines)
    yield from _spells(start, team)
    yield _Notes()


def playing(state: State, team: str) -> list[Character]:
    return [role for role in characters.living(state, team) if role.status == "playing"]


def _stocks(start: State, team: str) -> Flowable:
    turns, ours = start.pack.turns, start.pack.teams[team]
    shown: list[tuple[object, str]] = [(f"{ours.food:,}", "food"), (f"{ours.gold:,}", "gold")]
    if first := bills.due(start, team, 1).food:
        week = 1 + timetable.weeks_from(1, turns)
        # A shared bill falls unevenly, so consecutive weeks may differ.
        weekly = sorted({bills.due(start, team, each).food for each in (week, week + 1)})
        shown += [
            (f"{first:,}", f"food due for {timetable.weeks_in_words(1, turns)}"),
            (listed(weekly, "or"), "food a week after that"),
        ]
    else:
        shown.append(("None", "upkeep to pay"))
    return tables.figures(*shown)


def _troops(pack: Pack, team: str) -> Story:
    if troops := pack.teams[team].troops:
        rows = []
        for key, lots in _by_type(troops).items():
            kind, count = pack.unit_types[key], sum(lot.count for lot in lots)
            scores = f"{kind.melee}{MELEE_ONLY[kind.melee_only]}", kind.ranged or "–", kind.steps
            rows.append((Bold(kind.name), count, *scores, _places(pack, lots)))
        head = "Troops", "Units", "Melee", "Ranged", "Steps", "Where"
        yield tables.table(head, rows, (2.2, 1.1, 2.7, 1.4, 1.1, 10.5), "lclccl")


def _by_type(lots: Iterable[Troops]) -> dict[str, list[Troops]]:
    found: dict[str, list[Troops]] = {}
    for lot in lots:
        found.setdefault(lot.type, []).append(lot)
    return found


def _places(pack: Pack, lots: Iterable[Troops]) -> str:
    counts: Counter[str] = Counter()
    for lot in lots:
        name = pack.areas[lot.area].name if lot.area else "At home"
        counts[name.replace(" ", "\N{NO-BREAK SPACE}")] += lot.count
    several = len(counts) > 1
    return ", ".join(
        f"{place} ({n})" if several and n > 1 else place for place, n in counts.items()
    )


def _others(pack: Pack, team: str) -> Iterator[Line]:
    ours = pack.teams[team]
    for key, lots in _by_type(ours.engines).items():
        engine = pack.siege.engines[key]
        yield (
            Bold(f"{engine.name} × {sum(lot.count for lot in lots)}. "),
            f"{_places(pack, lots)}. A shot rolls {counted(engine.dice, 'die', 'dice')}, and each "
            f"{pack.siege.hits_from} or more takes a step off a wall.",
        )
    if ours.raiding_parties:
        guard = ours.standing_guard and HOLDINGS[ours.standing_guard]
        yield (
            Bold(f"{counted(ours.raiding_parties, 'raiding party', 'raiding parties')}. "),
            f"A party has {counted(pack.raids.party_steps, 'step')}.",
            f" One guards our {guard} unless we send it elsewhere." if guard else "",
        )
    able = {"any of our units": ours.builders, "our baggage train": ours.baggage_train}
    if builders := [who for who, can in able.items() if can]:
        yield Bold("Projects. "), f"Tell an umpire what {listed(builders, 'or')} should build."
    if other := ours.upkeep.shared_with:
        bill = f"{ours.upkeep.food} food a week between us. An odd one falls to each in turn."
        yield Bold(f"Upkeep, shared with {pack.teams[other].name}. "), bill
    if per_food := ours.upkeep.units_per_food:
        yield Bold("Upkeep. "), f"One food a week feeds up to {counted(per_food, 'unit')}."


def _home(pack: Pack, team: str) -> Line:
    vales = pack.vales
    home = vales.home(team)
    if home == vales.city_region:
        return Bold("Home. "), f"{vales.regions[home].name} itself."
    route = vales.atlas.shortest(home, vales.city_region)
    army, envoy = (
        counted(Progress(route=route, speed=speed).time_left, "day")
        for speed in (vales.army_speed, vales.envoy_speed)
    )
    return (
        Bold("Home. "),
        f"{vales.regions[home].name}: {army} from {vales.called(vales.city_region)} for an army, "
        f"and {envoy} for an envoy.",
    )


def _spells(start: State, team: str) -> Story:
    pack = start.pack
    if spells := [spell for spell in pack.spells.values() if spell.team == team]:
        rows = (
            (Bold(s.name), s.turn.capitalize(), f"{s.cost} {s.colour}", _effect(start, s))
            for s in sorted(spells, key=lambda spell: spell.turn)
        )
        table = tables.table(("Spell", "Turn", "Cost", "What it does"), rows, (3.4, 1.8, 1.5, 12.4))
        yield CondPageBreak((len(spells) + 2) * SPELL_ROW)
        yield prose.heading("Our spells")
        yield table


def _equipment(start: State, team: str) -> Iterator[Line]:
    pack = start.pack
    uses = counted(pack.magic.uses_a_week, "use")
    for piece in pack.equipment.values():
        if piece.team == team:
            yield Bold(f"{piece.name}, {uses} a week. "), *_effect(start, piece)


def _effect(start: State, wonder: Wonder) -> Line:
    words, does = [wonder.text], spell_effects.in_words(start, wonder.does)
    if isinstance(wonder, Spell):
        words += extras(wonder, start.pack.magic)
    risk = isinstance(wonder, Spell) and wonder.after_a_joker
    return (
        run_together(words),
        Bold(f" {capital(does)}." if does else ""),
        f" After a joker, {spell_effects.in_words(start, risk) or 'nothing'}." if risk else "",
    )


def _cast(state: State, team: str) -> Iterator[Line]:
    """As running text, since a table of names would push most briefings on to another sheet."""
    seats = []
    for role in playing(state, team):
        player = seating.player_of(state, role.id)
        seats.append(f"{role.name} ({player.name})" if player else role.name)
    if seats:
        yield Bold("Who we are. "), " · ".join(seats)
