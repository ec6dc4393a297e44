import re
from html import unescape

import pytest

from app.live import forms
from app.live.served_game import ServedGame
from tests.browser import scenes


@pytest.mark.parametrize("scene", [scenes.crowded_storm, scenes.crowded_week, scenes.crowded_talks])
def test_every_listed_form_opens_with_words_and_not_ids(play, game_folder, scene):
    scene(play)
    game = play.console.stations["game"]
    topics = forms.listing(play.console.game.commands, game).values()
    labels = {tag: label for topic in topics for tag, (label, _) in topic.items()}
    assert len(labels) > 50
    served = ServedGame(game_folder, lambda: ["http://127.0.0.1:8000"])
    for tag, label in labels.items():
        screen = served.screens.open(game, {"page": "more", "form": tag})
        screen.whole_page()
        words = unescape(re.sub(r"<[^>]*>", " ", screen.fragments["form"]))
        assert label in words
        assert not re.search(r"_|\w-\d", words), tag


@pytest.mark.parametrize(
    ("topic", "tags"),
    [
        (
            "Effects",
            "raise_panic change_wall record_effect inflict_condition end_effect "
            "hit_party change_steps",
        ),
        ("Siege works", "begin_project add_engine destroy_engine hand_over_engine"),
        (
            "The map",
            "move_units rule_on_cut_off account_for_box expect_force set_allegiance book_storm",
        ),
    ],
)
def test_forms_from_several_of_the_rules_topics_keep_their_order(play, topic, tags):
    topics = forms.listing(play.console.game.commands, play.console.stations["game"])
    assert list(topics[topic]) == tags.split()
