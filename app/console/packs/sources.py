"""Reading a pack's data from its folder, and recording which file each part came from."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from app.console.packs import pictures, toml
from app.console.packs.files import BRIEFINGS, SAVE_AS, Unreadable, inside, proper_name, text_of
from app.games import GAMES
from umpire.engine.faults import Keys, nearest
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.packs.briefings import NOT_IN_TOML
from umpire.packs.drafts import HOLE
from umpire.packs.pictures import Picture
from umpire.packs.proofreading import is_table
from umpire.text.words import listed

MAIN_FILE = "event.toml"
PICTURE = "picture"
"""A topic's key that is written in the main file, under the topic's own name."""
GUIDE = "guide.md"
MISTAKEN_ENDINGS = "", ".txt", ".md", ".markdown", ".tml", ".tom", ".tmol", ".toml"
DOCUMENTS = ".doc", ".docx", ".odt", ".rtf"


class LocatedFault(NamedTuple):
    """A fault, with its file and line."""

    file: str
    line: int | None
    sentence: str
    key: str = ""
    words: str = ""
    """The sentence without its key. Faults that share it are listed together."""


@dataclass
class Source:
    file: str
    text: str = ""

    @cached_property
    def lines(self) -> dict[Keys, int]:
        return toml.lines_of(self.text)


def topics(model: type[Model]) -> list[str]:
    """The keys that have a TOML file each. The rest are in the main file, or are prose."""
    fields = model.model_fields.items()
    return [key for key, field in fields if is_table(field.annotation) and key not in NOT_IN_TOML]


@dataclass
class PackReader:
    """What cannot be read becomes a fault and a `HOLE`, so that the rest is still checked."""

    folder: Path
    faults: list[LocatedFault] = field(default_factory=list)
    sources: dict[Keys, Source] = field(default_factory=dict)

    def read(self) -> tuple[Game[Any], dict[str, Any]]:
        files = self._files(self.folder)
        if MAIN_FILE not in files:
            self._adopt_misnamed(files, [MAIN_FILE], _file_names(_guess_game(files)))
        main = self._toml(files[MAIN_FILE], ()) if MAIN_FILE in files else self._missing(MAIN_FILE)
        named = None if main is HOLE else main.get("game")
        game = GAMES[str(named)].rules() if str(named) in GAMES else _guess_game(files)
        if named not in (None, game.id):
            line = self.sources[()].lines.get(("game",))
            self._add_fault(files[MAIN_FILE], f"“game” must be {listed(GAMES, 'or')}.", line)
            main["game"] = game.id
        self._adopt_misnamed(files, _file_names(game), _file_names(game))
        for name in files.keys() - _file_names(game):
            if name.endswith(".toml"):
                self._add_fault(
                    files[name], "A pack has no file of this name. Move it out, or rename it."
                )
        return game, self._data(game.pack_model, main, files)

    def _data(self, model: type[Model], main: Any, files: dict[str, Path]) -> dict[str, Any]:
        in_files = [*topics(model), *NOT_IN_TOML]
        if main is HOLE:
            main = {key: HOLE for key in model.model_fields if key not in in_files}
        data: dict[str, Any] = {}
        for topic in topics(model):
            if path := files.get(f"{topic}.toml"):
                data[topic] = self._toml(path, (topic,))
            elif topic not in main and model.model_fields[topic].is_required():
                data[topic] = self._missing(f"{topic}.toml", model.model_fields[topic].description)
        if GUIDE in files and "guide" in model.model_fields:
            data["guide"] = self._prose(files[GUIDE], ("guide",))
        if BRIEFINGS in files and BRIEFINGS in model.model_fields:
            data[BRIEFINGS] = self._briefings(files[BRIEFINGS])
        data["pictures"] = {}
        for topic in topics(model):
            its_keys = getattr(model.model_fields[topic].annotation, "model_fields", ())
            if PICTURE in its_keys and isinstance(main.get(topic), str):
                named = {PICTURE: main.pop(topic)}
                table = data[topic] if topic in data else self._missing(f"{topic}.toml")
                data[topic] = table if table is HOLE else table | named
        for key in main.keys() & data.keys():
            line = self.sources[()].lines.get((key,))
            self._add_fault(
                files[MAIN_FILE], f"“{key}” has a file of its own. Remove it here.", line
            )
        data = {**main, **data}
        return {**data, "pictures": self._pictures(data)}

    def _pictures(self, data: dict[str, Any]) -> dict[str, object]:
        held: dict[str, object] = {}
        for path, read in pictures.taken_in(self.folder, data):
            held[path] = read if isinstance(read, Picture) else HOLE
            if isinstance(read, Unreadable):
                self.faults.append(LocatedFault(path, None, str(read)))
        return held

    def _briefings(self, folder: Path) -> dict[str, object]:
        files = {PurePath(name): path for name, path in self._files(folder).items()}
        briefings = {
            name.stem: self._prose(path, (BRIEFINGS, name.stem))
            for name, path in files.items()
            if name.suffix == ".md"
        }
        for name, path in files.items():
            looks_like_one = name.suffix in (*MISTAKEN_ENDINGS, *DOCUMENTS) and not path.is_dir()
            if looks_like_one and name.stem not in briefings:
                self._add_fault(
                    path, f"A briefing’s name ends in .md, as in {name.stem}.md. {SAVE_AS}"
                )
        return briefings

    def _files(self, folder: Path) -> dict[str, Path]:
        files: dict[str, Path] = {}
        try:
            paths = inside(folder, self.folder)
        except Unreadable as error:
            self._add_fault(folder, str(error))
            return files
        for path in paths:
            if (first := files.setdefault(proper_name(path), path)) != path:
                self._add_fault(
                    path, f"This and {first.name} stand for the same file. Keep only one."
                )
        return files

    def _adopt_misnamed(
        self, files: dict[str, Path], wanted: Collection[str], known: Collection[str]
    ) -> None:
        """A file with a misspelt name is one fault, and is read as the one that was meant."""
        for name in [PurePath(name) for name in files if name not in known]:
            absent = {PurePath(each).stem: each for each in wanted if each not in files}
            if name.suffix in MISTAKEN_ENDINGS and (stem := nearest(name.stem, absent)):
                # Notes such as spells.md, or a folder called tokens, are the organiser's own.
                is_prose = not absent[stem].endswith(".toml")
                is_folder = files[name.name].is_dir()
                if is_folder == (stem == BRIEFINGS) and (is_prose or name.suffix != ".md"):
                    path = files[absent[stem]] = files.pop(name.name)
                    self._add_fault(path, f"This name is not known. Did you mean {absent[stem]}?")

    def _toml(self, path: Path, keys: Keys) -> Any:
        return self._read(path, keys, toml.parsed)

    def _prose(self, path: Path, keys: Keys) -> Any:
        return self._read(path, keys, lambda text: text.strip() + "\n")

    def _read(self, path: Path, keys: Keys, parse: Callable[[str], object]) -> object:
        source = self.sources[keys] = Source(self._name(path))
        try:
            source.text = text_of(path, self.folder)
            return parse(source.text)
        except Unreadable as error:
            self._add_fault(path, str(error), error.line)
            return HOLE

    def _missing(self, name: str, advice: str | None = None) -> Any:
        words = f"This file is missing. Copy it from a fresh pack. {advice or ''}"
        self._add_fault(self.folder / name, words.strip())
        return HOLE

    def _add_fault(self, path: Path, sentence: str, line: int | None = None) -> None:
        self.faults.append(LocatedFault(self._name(path), line, sentence))

    def _name(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()


def _guess_game(files: dict[str, Path]) -> Game[Any]:
    games = (parts.rules() for parts in GAMES.values())
    return max(games, key=lambda game: len(files.keys() & _file_names(game)))


def _file_names(game: Game[Any]) -> list[str]:
    return [MAIN_FILE, GUIDE, BRIEFINGS, *(f"{topic}.toml" for topic in topics(game.pack_model))]
