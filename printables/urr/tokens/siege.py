"""Markers for the map: walls and their damage, engines, held ground, and panic."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from reportlab.lib.colors import HexColor

from printables.paper import fonts, grid
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import EMBER, INK, MUTED, PARCHMENT, WHITE, colour_of, legible_on, tint
from printables.paper.sizes import MM, Box
from printables.urr.tokens import pictures
from printables.urr.tokens.families import BORDER, LARGE, SLIP, SMALL, TINY, Family, check_count
from umpire.text.words import counted, listed, signed
from umpire.urr.pack import Pack
from umpire.urr.pack.fighting import Wall
from umpire.urr.pack.forces import Team
from umpire.urr.pack.siege import EngineType, Panic
from umpire.urr.setup.starting import starting_engines
from umpire.urr.state.week import Engine

STONE = HexColor("#e4e0d8")
MOST_WALL_BOXES = 12
MAP = "The map"

WALL_NAME, ADVICE, TRACK, BREACHED = Box(0, 0, *SLIP).inset(BORDER + 1 * MM).rows(6.5, 3, 7, 5)
PICTURE, ENGINE_NAME, DICE = Box(0, 0, *LARGE).inset(3 * MM).rows(18, 7, 4)


def families(pack: Pack) -> Iterator[Family]:
    walls = [(area.name, area.wall) for area in pack.areas.values() if area.wall]
    check_count(len(walls), "wall tracks", "walls in areas.toml")
    tracks = {key: partial(_track, wall) for key, wall in pack.combat.walls.items()}
    pieces = [grid.layered(tracks[kind], partial(_wall_name, name)) for name, kind in walls]
    yield Family("Wall tracks", SLIP, pieces, MAP)
    steps = sum(pack.combat.walls[kind].steps for _, kind in walls)
    yield Family("Wall damage", TINY, [_damage] * min(pack.tokens.damage_markers, steps), MAP)
    yield Family("Breaches", TINY, [_breach] * len(walls), MAP)
    yield Family("Siege engines", LARGE, list(_engines(pack)), MAP)
    yield Family("Held ground", SMALL, list(_held_markers(pack)), MAP)
    levels = range(pack.panic.start, pack.panic.surrender + 1)
    track: list[Painter] = [partial(_panic, pack.panic, level) for level in levels]
    yield Family("Panic track", LARGE, [*track, _bell], MAP)


def _wall_name(name: str, canvas: Canvas, box: Box) -> None:
    canvas.write(name, WALL_NAME, 12, fonts.SANS_BOLD)


def _track(wall: Wall, canvas: Canvas, box: Box) -> None:
    """A box for each step, holding the wall's strength while that step is the first one left."""
    canvas.frame(box.inset(BORDER), STONE)
    canvas.write(f"Breached, its strength is {wall.strength[0]}", BREACHED, 7.5)
    if wall.steps > MOST_WALL_BOXES:
        canvas.write(f"{wall.steps} steps. Lost:", TRACK, 9, across="left")
        return
    canvas.write("Strength: cross off from the left", ADVICE, 7, ink=MUTED)
    side = min(TRACK.width / wall.steps, 5.8 * MM)
    cells = TRACK.centred(side * wall.steps, 5.8 * MM).even_columns(wall.steps)
    for strength, cell in zip(wall.strength[:0:-1], cells, strict=True):
        canvas.frame(cell, WHITE)
        canvas.write(str(strength), cell, 11, fonts.SANS_BOLD)


def _damage(canvas: Canvas, box: Box) -> None:
    canvas.frame(box.inset(BORDER), STONE, EMBER, 1)
    picture, words = box.inset(2.3 * MM).rows(2.5, 1)
    canvas.silhouette(pictures.DAMAGE, picture, EMBER)
    canvas.write(f"{signed(-1)} STEP", words, 9, fonts.SANS_BOLD)


def _on_ember(picture: str, word: str, canvas: Canvas, box: Box) -> None:
    canvas.frame(box.inset(BORDER), EMBER, None)
    above, below = box.inset(2.3 * MM).rows(2.8, 1)
    canvas.silhouette(picture, above, WHITE)
    canvas.write(word, below, 11, fonts.SANS_BOLD, WHITE)


_breach = partial(_on_ember, pictures.BREACH, "BREACH")
_bell = partial(_on_ember, pictures.BELL, "PANIC")


def _engines(pack: Pack) -> Iterator[Painter]:
    """The starting engines, and later ones under the names that the console would give."""
    owned = sum(lot.count for team in pack.teams.values() for lot in team.engines)
    to_build = pack.tokens.engines_to_build
    cause = "engines in teams.toml, or engines_to_build in tokens.toml"
    check_count(owned + to_build * len(pack.siege.engines), "engine markers", cause)
    standing = starting_engines(pack)
    counts = Counter(engine.type for engine in standing.values())
    summoned = {it.summons for spell in pack.spells.values() for it in spell.possible_effects}
    for key, kind in pack.siege.engines.items():
        face = partial(_engine, pictures.GIANT if key in summoned else pictures.TREBUCHET, kind)
        last = counts[key] + to_build
        for number in range(1, max(counts[key], min(last, kind.most or last)) + 1):
            engine = Engine.numbered("", key, kind, number, None)
            team = pack.teams[standing[engine.id].team] if engine.id in standing else None
            yield grid.layered(face, partial(_engine_name, engine.name, team))


def _engine(picture: str, kind: EngineType, canvas: Canvas, box: Box) -> None:
    canvas.frame(box.inset(BORDER), PARCHMENT, weight=1)
    canvas.silhouette(picture, PICTURE)
    canvas.write(f"{counted(kind.dice, 'die', 'dice')} against a wall", DICE, 8, ink=MUTED)


def _engine_name(name: str, team: Team | None, canvas: Canvas, box: Box) -> None:
    canvas.write(name, ENGINE_NAME, 11, fonts.SANS_BOLD)
    if team:
        side = 6.5 * MM
        canvas.emblem(team, Box(PICTURE.right - side, PICTURE.top - side, side, side))


def _held_markers(pack: Pack) -> Iterator[Painter]:
    rules, led = pack.tokens, {"neutral"}
    check_count(len(pack.teams) * rules.held_markers, "held markers", "held_markers in tokens.toml")
    for team in pack.teams.values():
        count = rules.held_markers if team.allegiance in led else rules.held_markers_for_a_leader
        led.add(team.allegiance)
        yield from [partial(_held, team)] * min(count, len(pack.areas))


def _held(team: Team, canvas: Canvas, box: Box) -> None:
    colour = colour_of(team)
    canvas.plaque(pictures.SHIELD, box.inset(BORDER), colour)
    word, emblem, _ = box.inset(4.4 * MM, 2.5 * MM).rows(3.6, 8.6, 3.8)
    canvas.write("HELD", word, 9, fonts.SANS_BOLD, legible_on(colour))
    canvas.bare_emblem(team, emblem)


def _panic(panic: Panic, level: int, canvas: Canvas, box: Box) -> None:
    effects = {"Riot": panic.riot, "Desertion": panic.desertion, "Surrender": panic.surrender}
    fired = listed(name for name, at in effects.items() if at == level)
    ground = tint(EMBER, 0.05 + 0.35 * level / panic.surrender)
    canvas.frame(box.inset(BORDER), ground, EMBER, 1.8 if fired else 0.6)
    above, figure, below = box.inset(3.4 * MM).rows(4, 11.5, 4.7)
    canvas.write("Panic", above, 13, fonts.ITALIC)
    canvas.write(str(level), figure, 39, fonts.SANS_BOLD, INK)
    canvas.write(fired, below, 14.5, fonts.SERIF_BOLD)
