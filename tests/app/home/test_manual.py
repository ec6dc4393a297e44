"""Home serves the whole manual, with no game."""

import re

from app.features.manual import pages


def test_every_link_of_the_contents_opens(home):
    assert 'href="/manual/"' in home.page()
    links = re.findall(r'<li><a href="([^"]+)"', home.page("/manual/"))
    assert set(links) == pages.NAMES
    assert "cannon" in home.page("/manual/rules-week")
    picture = home.browser.get(f"{home.url}/manual/pictures/hall.png")
    assert picture.headers["content-type"] == "image/png"


def test_what_is_not_in_the_manual_is_not_served(home):
    for path in "nothing", "pictures/nothing.png", "pictures/..%5Ctrouble.md":
        assert home.browser.get(f"{home.url}/manual/{path}").status_code == 404
