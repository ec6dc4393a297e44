"""`scripts/serve` makes its own environment, and mends it.

It builds two real ones, so it runs only when named: `pytest tests/release/launching.py`.
"""

import json
import subprocess

from scripts import launch
from tests.scripts.checkouts import DOUBLE_CLICK, checkout_in, posix_only, serve


@posix_only
def test_serve_sets_up_once_and_then_becomes_the_server(tmp_path):
    checkout = checkout_in(tmp_path)
    (checkout / ".venv/bin").mkdir(parents=True)
    (checkout / ".venv/bin/python").symlink_to("half-made")

    together = [serve(checkout, "--data", "my game") for _ in range(2)]
    outputs = [process.communicate() for process in together]

    for process, (printed, _) in zip(together, outputs, strict=True):
        arguments = ["serve", "--data", "my game"]
        assert json.loads(printed) == [process.pid, str(checkout.parent), arguments]
    assert sum("Setting up" in chatter for _, chatter in outputs) == 1

    moved = checkout.rename(checkout.with_name("moved"))
    # As in a Mac's iCloud folders, where the file is hidden and Python skips it.
    next(moved.glob(".venv/lib/*/site-packages/urr-console.pth")).unlink()
    assert serve(moved).communicate()[1] == ""
    assert json.loads(subprocess.check_output([moved / ".venv/bin/urr", "check"]))[2] == ["check"]

    window = serve(moved, "--games", "my games", by=DOUBLE_CLICK)
    printed, chatter = window.communicate()
    assert json.loads(printed)[2] == ["home", "--games", "my games"]
    assert (window.returncode, chatter) == (0, "")

    (moved / "requirements/serve.txt").write_text("fastapi==0\n", encoding="utf-8")
    printed, chatter = serve(moved).communicate()
    assert (printed, chatter.splitlines()[-1]) == ("", launch.NO_PACKAGES)
