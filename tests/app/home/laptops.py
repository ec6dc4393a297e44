"""What an organiser does on Home when something has gone wrong."""

import re
from html import unescape

from app.console.folder import DATABASE
from app.features.copies import files
from tests.app.features.copies.games import until
from tests.home import words

FOR_A_TERMINAL = re.compile(r"--[a-z]|\burr [a-z]+|SQLite|journal|Traceback|None\b")


def said(answer):
    """A page's words, none of which may be for a terminal."""
    text = words(answer if isinstance(answer, str) else answer.text)
    assert not FOR_A_TERMINAL.search(text), text
    return text


def tap(home, page, label):
    """Post the first form of a page whose button says this."""
    for action, inside in re.findall(r'<form[^>]*action="([^"]*)">(.*?)</form>', page, re.S):
        if label in words(inside):
            fields = re.findall(r'name="(\w+)" value="([^"]*)"', inside)
            return home.post(action, **{name: unescape(value) for name, value in fields})
    raise AssertionError(f"No “{label}” in: {words(page)}")


def console_of(home):
    return home.host.served.folder.console


def play(home, *texts):
    for text in texts:
        home.command("announce", text=text)


def begin(home):
    """A game of three entries. Gives its folder."""
    home.post("/new", event="urr", sure="yes")
    play(home, "One", "Two")
    return home.host.served.folder.path


def api(home, route, **fields):
    return home.browser.post(f"{home.host.served.address}/api/{route}", json=fields)


def download(home, to):
    to.write_bytes(home.browser.get(f"{home.host.served.address}/api/backup.zip").content)
    return to


def mirror_to(home, stick):
    until(lambda: api(home, "mirror", stick=str(stick.path)).status_code == 200)
    return mirrored(home, stick)


def mirrored(home, stick):
    """Waits until the stick has all of the game. Gives the mirror's folder."""

    def current():
        found = (file.parent for file in stick.path.glob(f"urr-console/*/{DATABASE}"))
        return [path for path in found if last_entry(path) == console_of(home).seq]

    return until(current)[0]


def last_entry(path):
    return (found := files.summary(path)) and found.last.seq


def close(home):
    home.post("/close", sure="yes")


def stand_by(spare, home, **fields):
    typed = {"address": home.host.served.address, "code": console_of(home).keys["game"].code}
    return spare.post("/stand-by", **typed | fields)


def shows(home, *texts):
    def page():
        page = home.page("/stand-by")
        return all(text in said(page) for text in texts) and page

    return until(page)
