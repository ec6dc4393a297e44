"""The blank forms and the state of play, read back."""

from dataclasses import replace

import pytest

from printables.kit.documents import printed
from printables.paper import prose
from printables.paper.sizes import PAPERS
from printables.urr import power_cut
from printables.urr.power_cut import state_of_play as sheet
from tests.browser import scenes
from tests.browser.scenes import PRINCE, units
from tests.printables.reading import Pdf, job_of
from tests.printables.report.reports import record_of
from tests.printables.rewording import Rewording, words_of
from tests.printables.urr.test_references import read, with_figure
from tests.umpire.urr.walks.people import PeopleWalker
from tests.umpire.urr.walks.storms import Walker, answer
from tests.umpire.urr.walks.week import WeekWalker
from umpire.engine.entries import fold
from umpire.urr.state import Ruling


def state_of_play(game_folder):
    return read(job_of(game_folder).inputs, "state-of-play")


def missing(pdf, *facts):
    text = pdf.text
    return [fact for fact in facts if fact not in text]


@pytest.mark.parametrize("paper", PAPERS)
def test_each_form_is_one_sheet_and_all_is_inside_the_margins(game_folder, play, paper):
    scenes.crowded_storm(play)
    inputs = job_of(game_folder, paper=paper).inputs
    for document in power_cut.documents(inputs):
        made = printed(document, inputs)
        pdf = Pdf(made.data)
        assert made.missing_glyphs == {}
        assert len(pdf) == 1 or document.name == "state-of-play"
        assert min(map(pdf.narrowest_margin_mm, range(len(pdf)))) >= 10, document.name


@pytest.mark.parametrize(
    ("name", "path", "value", "words"),
    [
        ("forms/fight", "combat.rounds", 4, "Round 4"),
        ("forms/fight", "combat.switches.closing-in.ranged", 3, "Target closing in (+3 ranged)"),
        ("forms/upkeep", "teams.urr.upkeep.food", 11, "Urr 11"),
        ("forms/raid", "raids.stories.Good", 3, "Good +3"),
        ("forms/agreement", "teams.elves.name", "Łeśni <b>", "Łeśni <b>"),
    ],
)
def test_the_pack_shapes_the_forms(game_folder, name, path, value, words):
    inputs = job_of(game_folder).inputs
    assert words not in read(inputs, name).text
    assert words in read(with_figure(inputs, path, value), name).text


def test_before_play_there_are_no_empty_sections(game_folder):
    pdf = state_of_play(game_folder)
    assert missing(pdf, "Secret", "1 of 13 turn", "45:00 left", "Not yet started") == []
    empty = "At the tables", "Tokens on the map", "Agreements", "Journeys", "Rulings"
    assert missing(pdf, *empty) == list(empty)


@pytest.mark.packs("plain")
def test_a_storm_can_be_fought_on(game_folder, play):
    scenes.crowded_storm(play)
    play.set_switch(table=1, side="attack", switch="closing-in", on=True)
    play.rule_modifier(table=2, side="defence", name="Boiling oil", melee=2)
    steps = play.state.units["redbeards-infantry-1"].steps
    assert not missing(
        state_of_play(game_folder),
        f"After entry {game_folder.console.seq} of the log",
        "Storm kind of turn",
        "13:42 left",
        "Combat round 1, 15:00 to 10:00 (open now)",
        "Waiting for a table: Outer wall 8",
        "U2 small Urr Defends Outer wall 3 Militia 3, Militia 4, Archers 1",
        "Table 2: Outer wall 3 Round 1 of 3. Next, the melee is fought. Wall of strength 4.",
        "In reserve: Infantry 5 (4 steps), Infantry 6 (4 steps)",
        "Target closing in: +1 ranged",
        "+ militia 2 + wall 4 + boiling oil 2",
        "Still to open: D2",
        "Dark Empire takes Field 7 unopposed",
        "Redbeards On the Prince’s side 45 150",
        "Longbeards Neutral 37 637",
        f"Infantry 1 {'☐' * steps}{'■' * (4 - steps)} Outer wall 3; token R1; from the Vales",
        "Chief Judge (Urr) died by an umpire’s ruling in turn 2",
    )


@pytest.mark.packs("plain")
def test_a_week_can_be_finished(game_folder, play):
    scenes.crowded_week(play)
    play.fire_cannon(target="The harbour", dice=[2])
    assert not missing(
        state_of_play(game_folder),
        "4 of 10 panic",
        "Riot in Urr",
        "Reminder for turn 5. The dragon comes back for its pay.",
        "Week 6 Urr 8 food 8 food Panic rises to 5",
        "13 food left",
        "Already counted. An atrocity that the city sees.",
        "Outer wall 6 Urr ☐☐☐☐■■■ 2",
        "Outer wall 8 Urr ■■■■■■■ 1, breach",
        "Field 3 Dark Empire 39 food in crops",
        "2 gold a week",
        "15 gold owed",
        "Trebuchet 1 Dark Empire Field 3 1 die It has fired this week",
        "1 shot so far. It has fired this week. Next shot: die + earlier shots 1.",
        "Project: Siege tower. Begun in week 6",
        "Raids Trebuchet 2. The plan: Dressed as washerwomen. Still to roll.",
        "It takes 1 hit from a guard",
        "Waiting for a ritual, in order. Elves and Dark Empire.",
        "Gnomes. This week’s strategic ritual is spent.",
        "Dragon smoke. −1 ranged in Outer wall 3, to the end of turn 3.",
        "The river can be forded at Field 5 only.",
    )


def test_talks_can_be_followed_up(game_folder, play):
    scenes.crowded_talks(play)
    play.begin_duel(a="fabian", b="high-king")
    play.send_army(
        units=units("longbeards", "infantry", 1, 2), to=play.state.pack.vales.city_region
    )
    play.offer_transfer(by="team-urr", to="gnomes", resource="gold", amount=7)
    assert not missing(
        state_of_play(game_folder),
        "Dark Empire and Redbeards, turn 2 (secret). The Redbeards open the harbour gate",
        "Due now: Dark Empire pays Redbeards 5 gold for week 5",
        "The units: Redbeards Infantry 1 and Redbeards Infantry 2",
        "Łukasz Öztürk needs a new role",
        "a captive of Dark Empire",
        "Chief Whip (In disguise)",
        "A duel between Captain Regent Fabian and High King",
        "Due in week 6",
        "On the road to",
        "7 gold",
    )


def test_it_learns_nothing_from_the_wording_of_a_stored_sentence(game_folder, play, monkeypatch):
    def text_of(state):
        written = []
        with monkeypatch.context() as patch:
            patch.setattr(prose, "text", lambda *parts, **_: written.extend(map(str, parts)) or "")
            list(sheet.document(replace(job_of(game_folder).inputs, state=state)).story())
        return " ".join(written)

    play.set_reminder(turn=1, text="Fetch the tea")
    play.set_reminder(turn=5, text="Fetch the cake")
    scenes.crowded_storm(play)
    rewording = Rewording(record_of(play.console))
    old, new = text_of(play.state), text_of(fold(rewording.record.blank, rewording.record.entries))
    assert "Reminder for turn 5." in old
    assert "Reminder" not in new
    assert words_of(rewording.decoded(new)) == words_of(old)


def test_a_booked_storm_and_the_end_are_told(game_folder, play):
    inputs = job_of(game_folder).inputs
    booked = replace(inputs, state=inputs.state.with_day(storm_booked=True, last_turn=2))
    assert not missing(read(booked, "state-of-play"), "1 of 2 turn", "A storm is booked")
    play.raise_panic(reason="The wells are dry", by_=10)
    assert not missing(state_of_play(game_folder), "The game is over")


def test_the_same_game_gives_the_same_bytes_at_any_hour(game_folder, play):
    play.start_clock()
    play.wait(minutes=5)
    play.pause_clock()
    first = state_of_play(game_folder)
    play.wait(minutes=90)
    assert "40:00 left" in first.text
    assert state_of_play(game_folder).data == first.data


def test_long_words_and_great_hosts_flow_on(game_folder, play):
    scenes.one_fight(play)
    inputs = job_of(game_folder).inputs
    state, model = inputs.state, inputs.state.units[f"{PRINCE}-infantry-1"]
    host = {f"u{n}": replace(model, id=f"u{n}", name=f"{'Жанна' * 16} {n}") for n in range(200)}
    state = replace(
        state.with_stack("D1", units=tuple(host)),
        units={**state.units, **host},
        rulings=(Ruling(1, "<b>" + "w" * 1990 + " at last", False, ()),) * 4,
    )
    pdf = read(replace(inputs, state=state), "state-of-play")
    assert not missing(pdf, "Dark Empire: 213 units", "199", "at last", "<b>")
    assert min(pdf.narrowest_margin_mm(page, 36) for page in range(len(pdf))) >= 9.5


@pytest.mark.parametrize("walker", [Walker, WeekWalker, PeopleWalker])
def test_it_prints_at_any_moment_of_a_random_game(game_folder, play, walker):
    walking = walker(play, 1)
    for _ in range(2):
        for _ in range(50):
            play.wait(seconds=walking.pick([0, 5, 40]))
            answer(play, *walking.next_request())
        text = state_of_play(game_folder).text
        assert f"After entry {game_folder.console.seq} of the log" in text
        assert "None" not in text
