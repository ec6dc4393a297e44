"""Retakes the README's pictures: `python -m scripts.pictures`.

With a folder, it puts every page of both games there instead, crowded and in both themes.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from app.console import folder
from app.features import rehearsal
from app.features.kit import jobs, tasks
from app.games import GAMES
from app.system import bundled
from tests.browser import scenes
from tests.browser.browsers import start_chromium
from tests.browser.hall import LAPTOP, PHONE, PROJECTOR, TABLET, Hall
from tests.home import running_home
from tests.live import running
from tests.play import FakeClock, LoadedDice, Play

Scene = Callable[[Any], object]


class Shot(NamedTuple):
    name: str
    station: str
    size: tuple[int, int]
    query: str = ""
    taps: tuple[str, ...] = ()
    themes: tuple[str, ...] = ("dark",)


def third_year(play: Any) -> None:
    """Of Rulers, as bots play it."""
    console = play.console
    console.now = clock = rehearsal.FakeClock(console.now())
    rehearsal.play_until(console, clock, 3, lambda state: console.game.turn(state) > 10)


README: dict[Scene, list[Shot]] = {
    scenes.crowded_storm: [
        Shot("hall", "hall", (1600, 900)),
        Shot("game", "game", LAPTOP),
        Shot("table", "table-2", TABLET, taps=("Real dice",)),
    ],
    scenes.crowded_week: [Shot("upkeep", "umpire", TABLET, "page=upkeep", themes=("light",))],
    third_year: [Shot("rulers", "game", LAPTOP, "page=map")],
}
KIT = [
    ("briefings/urr", "Urr"),
    ("maps/city", ""),
    ("tokens", "BREACH"),
    ("tokens", "Militia 1"),
    ("tokens", "Insect Host"),
]
"""Of each document, the first page that has these words."""
SHEET_WIDTH, GAP = 380, 8

SIZES = {"game": LAPTOP, "umpire": TABLET, "table": TABLET, "team": PHONE, "hall": PROJECTOR}
SIZES |= {"door": TABLET, "player": PHONE}


def game_of(scene: Scene) -> str:
    return "rulers" if scene is third_year else "urr"


@contextmanager
def staged(browser: Browser, scene: Scene) -> Iterator[Any]:
    with (
        TemporaryDirectory() as scratch,
        folder.opened(Path(scratch), game_of(scene), FakeClock(), LoadedDice()) as game,
    ):
        scene(Play(game.console))
        with running(game) as live, Hall(browser, game, live) as hall:
            yield hall


def take(hall: Any, shots: Iterable[Shot], out: Path) -> None:
    for shot in shots:
        device = hall.join(shot.station, shot.size, shot.query)
        for name in shot.taps:
            device.tap(name)
        for theme in shot.themes:
            device.page.evaluate("(it) => document.documentElement.dataset.theme = it", theme)
            name = f"{shot.name}-{theme}" if shot.themes[1:] else shot.name
            save(Image.open(BytesIO(device.page.screenshot())), out / f"{name}.png")
        device.page.close()


def every_page(hall: Any, scene: Scene) -> Iterator[Shot]:
    """Each on the smallest device that it is made for."""
    pages = GAMES[game_of(scene)].PAGES
    every = {**hall.console.stations, **hall.console.player_stations}
    stations = {each.role: each.id for each in reversed(every.values())}
    roles = {page: role for role in pages if role in stations for page in pages[role]}
    roles |= dict.fromkeys(pages["team"], "team")  # A player has those too, without buttons.
    for page, role in roles.items():
        name = f"{scene.__name__}-{page}"
        yield Shot(name, stations[role], SIZES[role], f"page={page}", themes=("dark", "light"))


def home(browser: Browser) -> Image.Image:
    """With a day of Urr that is under way, and a campaign that has not begun."""
    with TemporaryDirectory() as scratch, running_home(Path(scratch)) as served:
        served.library.create("rulers", 5)
        served.post("/new", event="urr")
        served.command("change_setup", figures={"date": "2027-03-06"})
        served.command("start_clock")
        for _ in range(3):
            served.command("end_turn", override="For a picture")
        served.host.close()
        with browser.new_page(viewport={"width": 1100, "height": 560}) as page:
            page.goto(served.link, wait_until="networkidle")
            return Image.open(BytesIO(page.screenshot()))


def kit() -> Image.Image:
    with TemporaryDirectory() as scratch, folder.opened(Path(scratch)) as game:
        job = jobs.Job.of(game, ["http://127.0.0.1:8000"], jobs.remembered(game))
    sheets = []
    for name, words in KIT:
        document = pypdfium2.PdfDocument(tasks.pdf(job, name))
        page = next(each for each in document if words in each.get_textpage().get_text_range())
        sheets.append(page.render(scale=SHEET_WIDTH / page.get_width()).to_pil())
    size = (SHEET_WIDTH + GAP) * len(sheets) + GAP, sheets[0].height + 2 * GAP
    row = Image.new("RGB", size, "#78839a")
    for number, sheet in enumerate(sheets):
        row.paste(sheet, (GAP + number * (SHEET_WIDTH + GAP), GAP))
    return row


def save(picture: Image.Image, path: Path) -> None:
    """In 256 colours, which takes a third of the room."""
    path.parent.mkdir(parents=True, exist_ok=True)
    few = picture.convert("RGB").quantize(
        method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE
    )
    few.save(path, optimize=True)
    print(path)


def main(gallery: Path | None) -> None:
    with sync_playwright() as playwright:
        browser = start_chromium(playwright)
        for scene, shots in README.items():
            with staged(browser, scene) as hall:
                if gallery:
                    take(hall, every_page(hall, scene), gallery)
                else:
                    take(hall, shots, bundled.DOCS / "pictures")
        if not gallery:
            save(home(browser), bundled.DOCS / "pictures" / "home.png")
    if not gallery:
        save(kit(), bundled.DOCS / "pictures" / "kit.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
