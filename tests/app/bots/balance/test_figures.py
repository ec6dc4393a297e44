import pytest

from app.bots.balance import winning
from app.bots.balance.analyser import Contender, reasons_by_seed
from app.bots.balance.figures import Share, by_turn, percent, percentile_95, usual


@pytest.mark.parametrize(("hits", "games"), [(0, 10), (1, 29), (81, 263), (200, 200)])
def test_a_margin_ends_where_the_count_would_be_a_surprise_of_one_in_twenty(hits, games):
    low, high = Share(hits, games).margin()

    assert 0 <= low <= hits / games <= high <= 1
    for rate in {low, high} - {0, 1}:
        spread = (games * rate * (1 - rate)) ** 0.5
        assert abs(hits - games * rate) / spread == pytest.approx(1.96, abs=0.001)


def test_the_chance_of_a_run_of_wins_is_exact():
    assert Share(2, 3).chance_of_as_many(1 / 6) == pytest.approx(16 / 216)


def test_a_share_is_never_rounded_to_all_or_nothing():
    assert [percent(n / 1000) for n in (0, 1, 999, 1000)] == ["0%", "1%", "99%", "100%"]
    assert [Share(n, 4).of_games for n in (0, 1, 4)] == ["no game", "25% of games", "every game"]
    assert Share(0, 7).margin_in_words.startswith("0% to")


def test_nineteen_in_twenty_leaves_out_only_the_worst_twentieth():
    assert percentile_95(range(1, 201)) == 190
    assert percentile_95(range(1, 20)) == 19
    assert usual([9, 1, 4, 2]) == 2


def test_a_game_that_is_over_stays_as_it_ended():
    assert by_turn([(1, 2, 3), (10,)], 3) == [[1, 10], [2, 10], [3, 10]]


def test_a_seed_that_is_picked_twice_is_named_once():
    assert reasons_by_seed([(3, "Quick."), (1, "Calm."), (3, "Bloody.")]) == {
        3: "Quick. Bloody.",
        1: "Calm.",
    }


@pytest.mark.parametrize(
    ("wins", "games", "headline", "has_advice"),
    [
        ((190, 10), 200, "A nearly always wins", True),
        ((60, 140), 200, "B has the upper hand", True),
        ((120, 80), 200, "A has the upper hand", False),
        ((110, 90), 200, "Nobody is clearly ahead", False),
        ((3, 0), 3, "Too few games to say who is ahead", True),
        ((45, 31, 31, 31, 31, 31), 200, "Nobody is clearly ahead", False),
        ((50, 10, 10, 10, 10, 10), 200, "A has the upper hand", True),
        ((1, 0, 0, 0, 0, 0), 1, "Too few games to say who is ahead", True),
        ((5200, 4800), 10_000, "A has the upper hand", False),
        ((0, 0), 50, "Nobody ever wins", True),
    ],
)
def test_the_verdict_says_no_more_than_the_games_show(wins, games, headline, has_advice):
    contenders = [Contender("ABCDEF"[n], "", Share(won, games)) for n, won in enumerate(wins)]

    verdict = winning.verdict(contenders, "Nobody")

    assert (verdict.headline, bool(verdict.advice)) == (headline, has_advice)
