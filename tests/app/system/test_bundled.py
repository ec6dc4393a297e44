import subprocess
import sys
from importlib.metadata import distributions
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from tests.app.process import ROOT


def test_the_wheel_holds_the_bundled_folders_and_gives_the_urr_command(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    with ZipFile(wheel) as archive:
        archive.extractall(site)

    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

    for name in "static", "templates", "event_config", "docs":
        assert files(site / "app/bundled" / name) == files(ROOT / name) != set()

    (distribution,) = distributions(path=[str(site)])
    urr = distribution.entry_points.select(group="console_scripts")["urr"]
    script = f"from {urr.module} import {urr.attr}; {urr.attr}()"
    printed = subprocess.check_output([sys.executable, "-c", script, "check"], cwd=site, text=True)
    assert str(site / "app/bundled/event_config/urr") in printed
