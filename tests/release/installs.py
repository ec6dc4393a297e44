"""Each way of installing gives a console that serves and prints, with no checkout and no network.

It takes some minutes, so it runs only when named: `pytest tests/release/installs.py`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from app import VERSION
from app.games import GAMES
from tests.app.client import NEWS
from tests.app.process import ROOT, started
from tests.scripts.checkouts import copy_of_the_checkout

PINS = [ROOT / "requirements" / f"{name}.txt" for name in ("serve", "test", "installers")]
WAYS = {
    "a wheel, with pip": "pip install {wheel}",
    "a git URL, with pip": "pip install {url}",
    "a git URL, with pipx": "pipx install --backend pip {url}",
    "a git URL, with uv": "uv tool install --python {python} {url}",
}
BIN = "Scripts" if sys.platform == "win32" else "bin"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def fresh_environment(folder):
    run(sys.executable, "-m", "venv", folder)
    return folder / BIN


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """A repository of the files as they stand, and every wheel. Only this needs the network."""
    shop = tmp_path_factory.mktemp("shop")
    copy_of_the_checkout(shop / "clone")
    author = "-c", "user.name=Test", "-c", "user.email=test@example.invalid"
    for command in "init", "add .", "commit --no-gpg-sign -m Release":
        run("git", *author, *command.split(), cwd=shop / "clone")
    # Only as constraints, so that a package which pyproject.toml forgets is missed.
    pinned = [f"--constraint={pins}" for pins in PINS]
    pip = fresh_environment(shop / "tools") / "pip"
    run(pip, "wheel", *pinned, "--wheel-dir", shop / "wheels", shop / "clone", "hatchling", "pip")
    run(pip, "install", *pinned, "pipx", "uv")
    return shop


def install(way, shop, home):
    (wheel,) = (shop / "wheels").glob(f"urr_console-{VERSION}-*.whl")
    blanks = {"wheel": wheel, "url": f"git+{(shop / 'clone').as_uri()}", "python": sys.executable}
    tool, *words = (word.format(**blanks) for word in WAYS[way].split())
    tools = fresh_environment(home / "venv") if tool == "pip" else shop / "tools" / BIN
    settings = {
        "PIP_NO_INDEX": 1,
        "PIP_FIND_LINKS": shop / "wheels",
        "PIPX_HOME": home / "pipx",
        "PIPX_BIN_DIR": home / "bin",
        "PIPX_MAN_DIR": home / "man",
        "UV_OFFLINE": 1,
        "UV_FIND_LINKS": shop / "wheels",
        "UV_CACHE_DIR": home.parent / "cache",
        "UV_TOOL_DIR": home / "uv",
        "UV_TOOL_BIN_DIR": home / "bin",
    }
    run(tools / tool, *words, env=os.environ | {k: str(v) for k, v in settings.items()})
    return shutil.which("urr", path=tools if tool == "pip" else home / "bin")


def strand(home, notes):
    """Gives the options for a process that runs in an empty folder, shut off."""
    (packages,) = {found.parents[1].resolve() for found in home.rglob("site-packages/app/bundled")}
    shutil.copy(Path(__file__).with_name("stranded.py"), packages)
    (packages / "stranded.pth").write_text("import stranded", encoding="utf-8")
    (empty := home / "empty").mkdir()
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    env |= {"STRANDED_FROM": f"{ROOT}{os.sep}", "STRANDED_NOTES": str(notes), "PYTHONUTF8": "1"}
    return {"cwd": empty, "env": env}


def assert_it_serves(urr, game, options):
    links = json.loads(run(urr, "links", "--data", game, "--json", **options))
    with started(urr, "serve", "--data", game, **options) as (_, api, _):
        api.keys = {station: it["key"] for station, it in links.items()}
        api.do(NEWS)
        pages = [f"/at/game?page={page}" for page in GAMES[game].PAGES["game"]]
        files = set()
        for page in *pages, "/manual/organisers", "/docs":
            html = api.read(page).raise_for_status().text
            files |= set(re.findall(r'(?:src|href)="(/static/[^"]+)"', html))
        assert len(files) > 5
        for path in *files, "/api/kit/join-cards.png", "/api/report.html":
            api.read(path).raise_for_status()


@pytest.mark.parametrize("way", WAYS)
def test_it_serves_and_prints_away_from_the_checkout_with_no_network(way, shop, tmp_path):
    urr = install(way, shop, tmp_path / "home")
    options = strand(tmp_path / "home", notes := tmp_path / "notes")
    assert VERSION in run(urr, "--version", **options)
    for game in GAMES:
        run(urr, "print", "--event", game, "--data", game, "--out", f"{game}-kit", **options)
        kit = list((options["cwd"] / f"{game}-kit").rglob("*.pdf"))
        assert len(kit) > 5
        assert all(file.read_bytes().startswith(b"%PDF") for file in kit)
        assert_it_serves(urr, game, options)
    assert set(notes.read_text(encoding="utf-8").splitlines()) == {"stranded"}


@pytest.mark.parametrize("system", ["macosx_11_0_x86_64", "macosx_11_0_arm64", "win_amd64"])
def test_every_pin_has_a_wheel_for_the_oldest_laptops_that_the_manual_names(system, tmp_path):
    wheels_only = f"--platform={system}", "--only-binary=:all:", "--no-deps"
    run(sys.executable, "-m", "pip", "download", *wheels_only, "-r", PINS[0], cwd=tmp_path)
    assert list(tmp_path.glob(f"pypdfium2-*-{system}.whl"))
