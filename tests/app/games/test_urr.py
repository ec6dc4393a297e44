"""Urr's pages set the parts of a sum or a sentence that the view hands them."""

import re

from app.live.served_game import ServedGame
from tests.umpire.scenes import PRINCE, Fight
from tests.umpire.urr.sieges import frighten


def drawn(game_folder, station, **focus):
    served = ServedGame(game_folder, lambda: ["http://127.0.0.1:8000"])
    screen = served.screens.open(game_folder.console.stations[station], focus)
    screen.whole_page()
    return "".join(screen.fragments.values())


def test_a_sum_breaks_only_between_its_terms(game_folder, play):
    fight = Fight(play, "1 infantry", "1 militia")
    fight.rule_modifier(side="attack", name="Fog + mud", melee=-1)
    fight.melee([2], [1])
    html = drawn(game_folder, "table-1")
    terms = set(re.findall(r'class="term">(.*?)<', html))
    assert {"die 2", "die", "+ infantry 4", "− fog + mud 1"} <= terms
    assert '<span class="total">= 5 → no hit</span>' in html


def test_the_riot_notes_who_is_not_in_the_city(game_folder, play):
    play.record_fate(character="fabian", fate="captured", captor=PRINCE)
    frighten(play, 4)
    assert "Fabian (a captive of Dark Empire)" in drawn(game_folder, "game", page="panic")
