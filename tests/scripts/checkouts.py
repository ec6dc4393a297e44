"""`scripts/serve` in a checkout of its own, whose pins are empty and whose app only reports."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.app.process import ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Runs the shell wrappers")

DOUBLE_CLICK = "Urr Console.command"
REPORT = "import json, os, sys; print(json.dumps([os.getpid(), os.getcwd(), sys.argv[1:]]))"


def copy_of_the_checkout(to):
    """The files as they stand, with no environment."""
    return shutil.copytree(ROOT, to, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist"))


def checkout_in(folder):
    root = folder / "Zoë’s checkout"
    shutil.copytree(ROOT / "scripts", root / "scripts")
    shutil.copy(ROOT / DOUBLE_CLICK, root)
    for name, text in {"requirements/serve.txt": "", "app/__main__.py": REPORT}.items():
        (root / name).parent.mkdir()
        (root / name).write_text(text, encoding="utf-8")
    return root


def serve(checkout, *arguments, by="scripts/serve", **environment):
    """From the folder above, and with no network."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.Popen(
        [checkout / by, *arguments],
        cwd=checkout.parent,
        env=os.environ | {"PATH": path, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": ""} | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
