"""Finds the folders that ship with the console, in a checkout and in an installed wheel alike."""

from pathlib import Path

_APP = Path(__file__).resolve().parents[1]
_ROOT = _APP / "bundled" if (_APP / "bundled").is_dir() else _APP.parent

STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
PACKS = _ROOT / "event_config"
DOCS = _ROOT / "docs"
