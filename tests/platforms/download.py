"""The download for Windows, built and then run under Wine on a laptop that has no Python."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

import pytest
from packaging.utils import canonicalize_name

from scripts import for_windows, windows_zip
from scripts.windows_zip import ZIP
from tests.app.client import NEWS, Client
from tests.app.lists import CAST, HEADER, ROWS, workbook
from tests.app.process import ROOT
from tests.platforms.wine import LONGEST_WAIT_S, USER, fight_a_storm, new_laptop

MOST_BYTES = 100_000_000
LONGEST_PATH = 110
"""Explorer stops at 259 characters, which leaves about 150 for the folder that it unzips to."""


@pytest.fixture(scope="module")
def names():
    """Of the zip's files, once it is built."""
    subprocess.run([ROOT / "scripts/bundle"], check=True)
    with ZipFile(ZIP) as archive:
        return archive.namelist()


@pytest.fixture(scope="module")
def laptop(names, tmp_path_factory):
    with new_laptop(tmp_path_factory.mktemp("download")) as laptop:
        shutil.unpack_archive(ZIP, laptop.folder)
        yield laptop


def test_it_is_small_with_short_paths_and_nothing_needless(names):
    assert ZIP.stat().st_size < MOST_BYTES
    assert max(map(len, names)) <= LONGEST_PATH
    assert len({name.lower() for name in names}) == len(names)
    top = {name.partition("/")[0] for name in names}
    assert top == {"Urr Console.cmd", "Read me.txt", "Licences", "program"}
    needless = r"/(tests?|pip|tkinter)/|/(tcl|tk)\d|\.(pdb|so)$|bcryptprimitives"
    assert [name for name in names if re.search(needless, name)] == []


def test_every_module_is_compiled_already(names):
    sources = [PurePosixPath(name) for name in names if name.endswith(".py")]
    tag = windows_zip.PYTHON.replace("python", "cpython-")
    assert sources
    assert {f"{it.parent}/__pycache__/{it.stem}.{tag}.pyc" for it in sources} <= set(names)


def test_python_its_libraries_and_every_wheel_have_their_licences(names):
    folders = re.findall(r"(?m)^Licences/([^/]+?)(?:-\d+\.[^/]*)?/.+$", "\n".join(names))
    wheels = {pin.partition("==")[0] for pin in for_windows.pins()}
    libraries = {"python", "openssl", "libffi", "libzlib", "libexpat", "bzip2", "liblzma"}
    others = {"urr-console", "vc14-runtime", "alegreya", "source-sans-3", "idiomorph"}
    assert wheels | libraries | others <= set(map(canonicalize_name, folders))


def test_a_dll_that_neither_windows_nor_python_has_stops_the_build(laptop, tmp_path):
    shutil.copy(laptop.folder / "program/_sqlite3.pyd", tmp_path)
    with pytest.raises(SystemExit, match=r"_sqlite3\.pyd needs \w+\.dll"):
        windows_zip.add_dlls(tmp_path, tmp_path)


@contextmanager
def entered(laptop, browser, button, **fields):
    """A client with every key, for the game that a button on Home opens."""
    page = browser.post(button, data=fields)
    (game,) = laptop.home.glob("urr-console/*/")
    if spare := re.search(r'name="port" value="(\d+)"', page.text):  # Its own port is taken.
        page = browser.post(f"/games/{game.name}/open", data={"port": spare[1]})
    assert page.raise_for_status().url.path == "/at/game"
    data = rf"C:\users\{USER}\urr-console\{game.name}"
    links = laptop.run(r"program\python.exe", "-m", "app", "links", "--json", "--data", data)
    keys = {station: link["key"] for station, link in json.loads(links.stdout).items()}
    with Client(page.url.port, keys) as api:
        api.timeout = LONGEST_WAIT_S
        yield api


def another_pythons_leavings(laptop):
    """Settings and packages that would break the console if it heeded them."""
    of_the_user = laptop.home / "AppData/Roaming/Python" / windows_zip.PYTHON.title()
    for folder in laptop.home, laptop.home / "other", of_the_user / "site-packages":
        folder.mkdir(parents=True, exist_ok=True)
        for module in "app", "fastapi", "json", "python_calamine", "sitecustomize", "usercustomize":
            (folder / f"{module}.py").write_text("import os; os._exit(9)", encoding="utf-8")
    return dict.fromkeys(("PYTHONPATH", "PYTHONHOME"), rf"C:\users\{USER}\other")


def test_a_game_is_made_cast_printed_and_played_and_a_newer_download_carries_it_on(laptop, names):
    assert laptop.run("python", "--version").returncode != 0
    with (
        laptop.at_home(laptop.folder, **another_pythons_leavings(laptop)) as browser,
        entered(laptop, browser, "/new", event="urr") as api,
    ):
        book, as_game = workbook(Cast=[HEADER, *ROWS]), api.bearer("game")
        loaded = api.post("/api/cast?load=true", content=book, headers=as_game)
        assert loaded.raise_for_status().json()["cast"] == CAST

        kit = ZipFile(BytesIO(api.read("/api/kit.zip").raise_for_status().content))
        documents = [kit.read(name) for name in kit.namelist() if name.endswith(".pdf")]
        assert len(documents) > 5
        assert all(document.startswith(b"%PDF") for document in documents)
        assert api.read("/api/kit/join-cards.png").content.startswith(b"\x89PNG")

        fight_a_storm(api)
        for path in "/at/game?page=ready", "/manual/installing", "/api/report.html":
            api.read(path).raise_for_status()
        played = api.journal()

    files = [it for it in laptop.folder.rglob("*") if it.is_file()]
    assert {it.relative_to(laptop.folder).as_posix() for it in files} <= set(names)
    shutil.rmtree(laptop.folder)
    laptop.folder = laptop.home / "Téléchargements" / "Urr & Łódź 2"
    shutil.unpack_archive(ZIP, laptop.folder)

    with laptop.at_home(laptop.folder) as browser:
        carry_on = re.search(r'action="(/games/[^"]+/open)"', browser.get("/").text)[1]
        with entered(laptop, browser, carry_on) as api:
            assert api.journal()[: len(played)] == played
            api.do(NEWS)


def test_the_window_stays_open_on_an_error(laptop):
    assert "No such option" in laptop.fails_and_waits(laptop.folder, "--no-such-thing")
