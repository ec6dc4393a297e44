"""The examples in the manual and the pages at the top."""

import re
import shlex

from tests.app.process import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, *languages):
    found = re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"))
    return [text for language, text in found if language in languages]


def arguments(line):
    """What `urr` is given, if the line runs it in any of the ways that the manual does."""
    line = line.removeprefix("$ ").removeprefix(".venv/bin/")
    line = line.replace("./scripts/serve", "urr serve")
    return shlex.split(line, comments=True)[1:] if line.startswith("urr ") else None


def commands(page):
    lines = (line for block in blocks(page, "sh", "console") for line in block.splitlines())
    return list(filter(None, map(arguments, lines)))
