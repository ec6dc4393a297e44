from umpire.mechanics.sums import Term, shown


def test_a_sum_is_written_out_term_by_term():
    terms = [Term(label="infantry", value=4), Term(label="wall", value=-7)]
    assert shown(2, terms, "no hit") == "die 2 + infantry 4 − wall 7 = −1 → no hit"


def test_a_bare_die_has_no_working():
    assert shown(5, [], "a step") == "die 5 → a step"
