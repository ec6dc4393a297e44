"""What a report must leave out: secrets until they are asked for, real names, and markup."""

import pytest

from tests.play import Play, in_memory
from tests.printables.report.reports import all_text, content_of, files_of, rows_of, type_everywhere
from tests.umpire.scenes import Fight, lay
from tests.umpire.urr.twins import SECRETS, TREATY
from tests.umpire.urr.walks.people import PeopleWalker
from tests.umpire.urr.walks.setup import SetupWalker
from tests.umpire.urr.walks.storms import Walker, answer
from tests.umpire.urr.walks.week import WeekWalker


@pytest.fixture
def twins(play, pack):
    with in_memory(play.console.game, pack) as console:
        yield play, Play(console)


def assert_alike_but_for_secrets(twins):
    for game in twins:
        game.end_turn()
    one, other = twins
    assert files_of(one) == files_of(other)
    assert content_of(one).tables != content_of(other).tables


def test_games_that_differ_in_every_secret_of_the_week_give_the_same_bytes(twins):
    for game, version in zip(twins, ("one", "other"), strict=True):
        for secret in TREATY, *SECRETS.values():
            for command in getattr(secret, version):
                assert isinstance(answer(game, "game", command), int)
    assert_alike_but_for_secrets(twins)


def test_so_do_games_that_differ_in_a_fights_units_and_dice_and_in_who_died(twins):
    versions = ("2 infantry", [6, 6], "fabian"), ("3 cavalry", [6, 5, 6], "messalina")
    for game, (force, dice, dead) in zip(twins, versions, strict=True):
        fight = Fight(game, force, "1 militia")
        fight.melee(dice, [1])
        fight.close_fight()
        game.record_fate(character=dead, fate="dead")
        lay(game, "attack", "field-7", override=dead)
    assert_alike_but_for_secrets(twins)


def test_secrets_come_out_when_they_are_asked_for_or_the_game_is_over(play):
    play.record_agreement(parties=["urr", "elves"], text="Mice for all", secret=True)
    assert "Mice for all" not in all_text(files_of(play))
    assert "Mice for all" in all_text(files_of(play, secrets=True))
    ending = play.declare_winner(winner="urr", reason="Time")
    assert "Mice for all" in all_text(files_of(play))
    play.undo(target=ending)
    assert "Mice for all" not in all_text(files_of(play))


def test_what_was_typed_stays_text_in_the_page_and_in_a_spreadsheet(play):
    type_everywhere(play, "=1+</script><blink>&")
    files = files_of(play)
    page = files.pop("index.html").decode()
    cells = [cell for table in files.values() for row in rows_of(table) for cell in row.values()]

    assert "<blink>" not in page
    assert page.count("</script>") == 2
    assert "=1+&lt;/script&gt;&lt;blink&gt;&amp;" in page
    assert "'=1+</script><blink>&" in cells
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


@pytest.mark.parametrize("kind", [Walker, WeekWalker, PeopleWalker, SetupWalker])
def test_any_taps_at_all_make_a_report(play, kind, depth):
    walker = kind(play, 0)
    for _ in range(150 * depth):
        play.wait(seconds=20)
        answer(play, *walker.next_request())
    assert files_of(play, secrets=True, names=False).keys() > {"index.html", "ledger.csv"}
    assert "ledger" not in content_of(play, secrets=False).tables
