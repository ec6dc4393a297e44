from umpire.text.words import counted, duration, listed, signed


def test_things_are_counted_in_plain_english():
    assert [counted(n, "die", "dice") for n in (0, 1, 2)] == ["no dice", "1 die", "2 dice"]


def test_a_list_has_its_joiner_before_the_last():
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_a_modifier_always_shows_its_sign():
    assert (signed(1), signed(-2)) == ("+1", "−2")


def test_a_duration_leaves_out_what_is_zero():
    assert [duration(s) for s in (-150, 60, 0)] == ["2 minutes 30 seconds", "1 minute", "no time"]
