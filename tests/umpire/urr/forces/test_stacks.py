import pytest

from tests.umpire.scenes import PRINCE, amend, ids, lay, refused

ARMY = ids(PRINCE, "infantry", *range(1, 9)) + ids(PRINCE, "archers", 1)


@pytest.mark.parametrize(
    ("count", "size"), [(1, "small"), (4, "small"), (5, "large"), (8, "large")]
)
def test_from_five_units_a_stack_needs_a_large_token(storming, count, size):
    lay(storming, "attack", "field-1", ARMY[:count])
    assert storming.view("hall")["stacks"][0]["size"] == size


def test_a_stack_holds_one_to_eight_units(storming):
    with refused("at least one"):
        lay(storming, "attack", "field-1", [], override="A bluff")
    with refused("at most 8"):
        lay(storming, "attack", "field-1", ARMY)


def test_a_token_cannot_lie_about_its_size(storming):
    with refused("takes a large token"):
        lay(storming, "attack", "field-1", ARMY[:5], size="small", override="A bluff")


def test_a_unit_is_in_one_stack_at_a_time(storming):
    with refused("listed twice"):
        lay(storming, "attack", "field-1", ARMY[:1] * 2)
    lay(storming, "attack", "field-1", ARMY[:1])
    with refused("already in a stack"):
        lay(storming, "attack", "field-2", ARMY[:1], override="Please")


def test_a_unit_fights_once_a_turn_and_a_destroyed_one_never_again(storm):
    fight = storm(attack="2 infantry", defence="1 infantry")
    alive, dead = fight.units["attack"]
    fight.record_result(winner="attack", steps={dead: 0})
    with refused("has had its fight"):
        lay(fight.play, "attack", "field-2", [alive])
    with refused("destroyed"):
        lay(fight.play, "attack", "field-2", [dead], override="Please")


def test_only_allies_share_a_stack(play):
    amend(play, teams__elves__troops=[{"type": "archers", "count": 1, "area": "camp"}])
    play.declare_storm()
    mixed = [ARMY[0], "elves-archers-1"]
    with refused("not allied"):
        lay(play, "attack", "field-1", mixed)
    play.set_allegiance(team="elves", allegiance="prince")
    lay(play, "attack", "field-1", mixed)
    assert "Infantry" not in str(play.log("team-elves"))
