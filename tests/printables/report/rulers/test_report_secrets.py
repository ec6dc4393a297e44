"""Without secrets a report is made of what is public, and whatever was typed stays text."""

import pytest

from tests.printables.report.reports import all_text, files_of, rows_of
from tests.printables.report.rulers.scenes import ASH, BRACK, besiege, make_treaty, type_everywhere


def campaign(play, secrets):
    """The same in all that everybody sees."""
    play.go_to("action").enrich(BRACK)
    if secrets:
        play.send_messenger(realm=BRACK, to="corrin", text="Meet me by the weir")
        play.send_agent(realm=BRACK, region="corrin", mission="Poison the well")
        play.offer_exchange(realm=BRACK, to="corrin", gives={"food": 3})
        play.raise_army(realm=BRACK, region=BRACK, might=1, name="The Hidden Host")
        play.disband_army(realm=BRACK, army=list(play.state.armies)[-1])
        play.roll_sway(realm=BRACK, target="dunmere")
        play.clock.step(minutes=50)
        play.army("dunmere", 9)
        play.clock.step(minutes=50)
        make_treaty(play, "The Dark Bargain", public=False)
    else:
        play.clock.step(minutes=100)
        play.go_to("action", turn=3)
    besiege(play, "brackwater-north", [6, 5], [1], name="The Veiled" if secrets else "The Plain")
    if secrets:
        play.renounce_treaty(realm=ASH, treaty=next(iter(play.state.treaties)))
        play.issue_orders(realm=ASH, army=list(play.state.armies)[-1], errand="guard", region=BRACK)
    return play


def test_two_campaigns_that_differ_only_in_secrets_have_the_same_public_report(new_campaign):
    scheming, plain = campaign(new_campaign(), True), campaign(new_campaign(), False)
    assert files_of(scheming) == files_of(plain)

    told = all_text(files_of(scheming, secrets=True))
    for secret in (
        "Meet me by the weir",
        "Poison the well",
        "The Veiled",
        "Ashmoor marched against Brackwater in spite of “The Dark Bargain”.",
        "Ashmoor tore up “The Dark Bargain”.",
    ):
        assert secret in told


@pytest.mark.parametrize("words", ['<img src=x onerror="a()"></script>{a}{{ 7*7 }}', "=SUM(A1:A9)"])
def test_what_was_typed_stays_text(play, words):
    type_everywhere(play, words)
    files = files_of(play)
    page = files.pop("index.html").decode()
    assert "<img" not in page
    assert page.count("</script>") == 2
    assert words in all_text({"page": page.encode()})
    cells = [cell for table in files.values() for row in rows_of(table) for cell in row.values()]
    assert any(words in cell for cell in cells)
    assert not [cell for cell in cells if cell.startswith("=")]
