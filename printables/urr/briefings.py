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
from printables.urr import headcount, spells
from printables.urr.masthead import masthead
from umpire.mechanics.regions import Progress
from umpire.text.words import counted, listed
from umpire.urr.diplomacy import routes
from umpire.urr.diplomacy.sides import ALLEGIANCES
from umpire.urr.economy import bills, books, goods, growth
from umpire.urr.forces import traits
from umpire.urr.magic import casters
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Troops
from umpire.urr.people import seating
from umpire.urr.raiding.targets import HOLDINGS
from umpire.urr.setup import loading
from umpire.urr.state import State
from umpire.urr.time import timetable

Line = tuple[str, ...]

FACT = prose.style(fonts.SANS, 9.5, 1.2, spaceAfter=2)
LONG_INVENTORY = 95 * MM
"""With less room than this under the story, a list with goods or traits starts overleaf."""
WRITING_LINE = 9 * MM
MELEE_ONLY = {"attack": ", attacking only", "defend": ", defending only", None: ""}


class _Notes(Flowable):
    """Ruled lines down whatever is left of the sheet, if that is enough to write in."""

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
    state, counts = inputs.state, headcount.by_team(inputs.state)
    for key, team in state.pack.teams.items():
        yield Document(
            f"briefings/{key}",
            f"Briefing: {team.name}",
            "Players",
            team.name,
            partial(story, state, key),
            copies=max(counts[key], 1),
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
    yield from markdown.article(pack.filled_briefings.get(team, ""), pack.pictures)
    if ours.goods or any(lot.traits for lot in ours.troops):
        yield CondPageBreak(LONG_INVENTORY)
    yield prose.heading("What we start with")
    yield from _troops(pack, team)
    lines = [*_traits(start, team), *_others(pack, team)]
    lines += *_equipment(pack, team), _home(pack, team), *_routes(pack, team), *_cast(state, team)
    yield from (prose.text(*line, style=FACT) for line in lines)
    yield from _goods(pack, team)
    yield from spells.listing(pack, "Our spells", casters.spells_of_team(pack, team).values())
    yield _Notes()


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
        for lots in _alike(troops):
            kind, count = pack.unit_types[lots[0].type], sum(lot.count for lot in lots)
            scores = f"{kind.melee}{MELEE_ONLY[kind.melee_only]}", kind.ranged or "–", kind.steps
            if any(pack.traits[key].results for key in (*kind.traits, *lots[0].traits)):
                scores = "Own table", "–", kind.steps
            notes = " · ".join([_places(pack, lots), *_set_apart(pack, lots[0])])
            rows.append((Bold(lots[0].name or kind.name), count, *scores, notes))
        head = "Troops", "Units", "Melee", "Ranged", "Steps", "Where"
        wider = 1.2 * any(lot.name for lot in troops)
        yield tables.table(head, rows, (2.2 + wider, 1.1, 2.7, 1.4, 1.1, 10.5 - wider), "lclccl")


def _alike(lots: Iterable[Troops]) -> Iterable[list[Troops]]:
    """Those that differ only in where they stand."""
    found: dict[object, list[Troops]] = {}
    for lot in lots:
        found.setdefault((lot.type, lot.name, lot.traits, lot.commander), []).append(lot)
    return found.values()


def _set_apart(pack: Pack, lot: Troops) -> Iterator[str]:
    kind = pack.unit_types[lot.type]
    if lot.name:
        yield kind.name
    yield from (pack.traits[key].name for key in dict.fromkeys((*kind.traits, *lot.traits)))
    if lot.commander:
        yield f"Under {pack.roles[lot.commander].name}"


def _traits(start: State, team: str) -> Iterator[Line]:
    army = (unit for unit in start.units.values() if unit.team == team)
    for trait in {k: t for unit in army for k, t in start.traits_of(unit).items()}.values():
        yield Bold(f"{trait.name}. "), traits.meaning(trait)


def _goods(pack: Pack, team: str) -> Story:
    ours, rows = pack.teams[team], []
    to_come = [key for key, good in pack.goods.items() if team in good.contested_by]
    to_come += (craft.good for craft in ours.makes)
    for key in dict.fromkeys([*ours.goods, *to_come]):
        good, amount = pack.goods[key], ours.goods.get(key, 0)
        held = books.counted(pack, amount, key) if amount else f"No {good.name} yet"
        needed = spells.needed_for(key, casters.spells_of_team(pack, team).values())
        rows.append((Bold(held), " ".join((good.text, goods.in_words(good), needed))))
    rows += ((Bold("Our craft"), growth.craft_in_words(pack, craft)) for craft in ours.makes)
    if rows:
        yield tables.table(("Goods", "What they are good for"), rows, (4.4, 14.6))


def _routes(pack: Pack, team: str) -> Iterator[Line]:
    for key, route in pack.routes.items():
        if routes.known_from_the_start(pack, key, team):
            opens = "We say who may use it."
            if route.owner != team:
                opens = "We can use it only if its owner opens it to us."
            words = filter(None, (route.text, routes.in_words(pack, key), opens))
            yield Bold(f"{route.name}. "), " ".join(words)


def _places(pack: Pack, lots: Iterable[Troops]) -> str:
    counts: Counter[str] = Counter()
    for lot in lots:
        away = pack.vales.regions[lot.region].name if lot.region else "At home"
        name = pack.areas[lot.area].name if lot.area else away
        counts[name.replace(" ", "\N{NO-BREAK SPACE}")] += lot.count
    several = len(counts) > 1
    return ", ".join(
        f"{place} ({n})" if several and n > 1 else place for place, n in counts.items()
    )


def _others(pack: Pack, team: str) -> Iterator[Line]:
    ours = pack.teams[team]
    for lots in _alike(ours.engines):
        engine = pack.siege.engines[lots[0].type]
        yield (
            Bold(f"{engine.name} × {sum(lot.count for lot in lots)}. "),
            f"{_places(pack, lots)}. A shot rolls {counted(engine.dice, 'die', 'dice')}, and each "
            f"{pack.siege.hits_from} or more takes a step off a wall.",
        )
    if ours.raiding_parties:
        guard = ours.standing_guard and HOLDINGS[ours.standing_guard]
        names = ", ".join(
            f"{party.name} ({pack.roles[party.commander].name})" if party.commander else party.name
            for party in ours.named_parties
        )
        yield (
            Bold(f"{counted(ours.raiding_parties, 'raiding party', 'raiding parties')}. "),
            names and f"{names}. ",
            f"A party has {counted(pack.raids.party_steps, 'step')}.",
            f" One guards our {guard} unless we send it elsewhere." if guard else "",
        )
    able = {"any of our units": ours.builders, "our baggage train": ours.baggage_train}
    if builders := [who for who, can in able.items() if can]:
        several = ours.baggage_train and ours.train_projects > 1
        yield (
            Bold("Projects. "),
            f"Tell an umpire what {listed(builders, 'or')} should build.",
            f" The train takes {ours.train_projects} at one time." if several else "",
        )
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


def _equipment(pack: Pack, team: str) -> Iterator[Line]:
    uses = counted(pack.magic.uses_a_week, "use")
    for piece in pack.equipment.values():
        if piece.team == team:
            yield Bold(f"{piece.name}, {uses} a week. "), *spells.described(pack, piece)


def _cast(state: State, team: str) -> Iterator[Line]:
    """As running text, since a table of names would push most briefings on to another sheet."""
    seats = []
    for role in headcount.played(state, team):
        player = seating.player_of(state, role.id)
        seats.append(f"{role.name} ({player.name})" if player else role.name)
    if seats:
        yield Bold("Who we are. "), " · ".join(seats)
