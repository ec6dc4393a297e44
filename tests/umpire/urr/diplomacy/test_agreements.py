import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    is_public,
    last_said,
    readers,
    refused,
)
from tests.umpire.urr.talks import RED, RED_AND_PRINCE, agreement, treaty
from umpire.engine.refusals import Forbidden, Malformed

TITLE = "secret agreement between Dark Empire and Redbeards"


def seen_by(play):
    return {station for station in play.console.stations if play.view(station)["agreements"]}


def test_only_the_parties_and_the_umpires_see_a_secret_agreement(play):
    treaty(play, proven=False, signed_by=["messalina", "chief-merchant"])
    signed = "signed by Messalina and Chief Merchant"
    assert last_said(play) == f"The {TITLE}, {signed}: Gold for spears"
    assert readers(play) == RED_AND_PRINCE
    assert seen_by(play) == RED_AND_PRINCE | {"game", "umpire"}


def test_everybody_sees_an_open_one(play):
    treaty(play, URR, "gnomes", "elves", secret=False, proven=False)
    assert last_said(play, "hall") == "The agreement between Urr, Gnomes and Elves: Gold for spears"
    assert seen_by(play) == set(play.console.stations)


def test_an_umpire_sees_proof_once(play):
    key = treaty(play, proven=False)
    assert not agreement(play)["proven"]
    play.prove_agreement(by="umpire", agreement=key)
    assert last_said(play) == f"An umpire has seen proof of the {TITLE}."
    assert readers(play) == RED_AND_PRINCE
    assert agreement(play, "team-redbeards")["proven"]
    with refused("already seen proof"):
        play.prove_agreement(agreement=key)


def test_it_takes_two_known_teams_and_signers_who_are_theirs(play):
    with refused("at least two parties", Malformed):
        treaty(play, URR, URR)
    with refused("no team called “bank”"):
        treaty(play, URR, "bank")
    with refused("Captain Regent Fabian cannot sign unless Urr is a party."):
        treaty(play, signed_by=["fabian"])
    with refused("Harbour Master is not in play"):
        treaty(play, URR, RED, signed_by=["harbour-master"])


@pytest.mark.parametrize(
    ("how", "by", "ending"),
    [
        ("broken", RED, "broken by Redbeards"),
        ("ended", PRINCE, "ended by Dark Empire"),
        ("ended", None, "ended by all its parties"),
    ],
)
def test_the_log_says_who_broke_or_ended_it(play, how, by, ending):
    play.end_agreement(by="umpire", agreement=treaty(play), how=how, by_=by)
    assert (last_said(play), readers(play)) == (f"The {TITLE} is {ending}.", RED_AND_PRINCE)
    assert agreement(play)["ended"] == (ending if by else how)


def test_the_end_of_an_open_one_is_open_too(play):
    play.end_agreement(agreement=treaty(play, secret=False), how="ended")
    assert is_public(play)


def test_only_a_party_breaks_it(play):
    breach = {"agreement": treaty(play), "how": "broken"}
    with refused("Say who broke it", Malformed):
        play.end_agreement(**breach)
    with refused("Elves are not party"):
        play.end_agreement(**breach, by_="elves")


def test_nothing_more_is_done_with_one_that_has_ended(play):
    key = treaty(play, proven=False)
    play.end_agreement(agreement=key, how="ended")
    for tag, fields in (
        ("prove_agreement", {}),
        ("end_agreement", {"how": "ended"}),
        ("agree_side", {"who": RED, "allegiance": "prince"}),
    ):
        with refused("has been ended"):
            getattr(play, tag)(agreement=key, **fields)
        with refused("no agreement called “1”"):
            getattr(play, tag)(agreement="1", **fields)


def test_a_team_cannot_tell_by_asking_whether_an_agreement_exists(play):
    for key in treaty(play), "99":
        with refused("Ask an umpire", Forbidden):
            play.prove_agreement(by="team-urr", agreement=key)


def test_each_step_is_undone_and_only_the_parties_read_that(play):
    assert_undone_cleanly(play, "record_agreement", parties=[PRINCE, RED], text="Peace")
    key = treaty(play, proven=False)
    assert_undone_cleanly(play, "prove_agreement", agreement=key)
    assert_undone_cleanly(play, "end_agreement", agreement=key, how="ended")
    assert readers(play) == RED_AND_PRINCE


def test_undoing_a_turns_end_leaves_a_later_agreement_and_its_terms_standing(play):
    ending = play.end_turn()
    key = treaty(play)
    play.agree_payment(agreement=key, payer=PRINCE, to=RED, amount=5, often="every_week")
    play.undo(target=ending)
    assert [each["week"] for each in agreement(play)["dues"]] == [1]
