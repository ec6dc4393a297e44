"""The kit for a list of 38: its copies, badges, envelopes and slips."""

import pytest

from app.console import folder
from printables.kit import packing
from printables.kit.documents import printed
from tests.browser.scenes import full_cast
from tests.play import FakeClock, Play
from tests.printables.reading import ADDRESS, Pdf, job_of, read
from umpire.engine.cast import name_key
from umpire.engine.stations import player_station

HEADCOUNT = 38


@pytest.fixture(scope="module")
def game(tmp_path_factory, pack):
    rows = (row for row in full_cast(pack) if "role" in row)
    cast = sorted(rows, key=lambda row: pack.roles[row["role"]].priority)[:HEADCOUNT]
    cast[0] |= {"player": "Zoë O’Neill", "pronouns": "<b>they</b>/them", "no_photos": True}
    with folder.opened(tmp_path_factory.mktemp("headcount"), now=FakeClock()) as opened:
        Play(opened.console).load_cast(players=[*cast, {"player": "Priya", "team": "umpires"}])
        yield opened


@pytest.fixture(scope="module")
def players(game):
    return [player for player in game.console.state.players.values() if player.role]


@pytest.fixture(scope="module")
def kit(game):
    """With the documents that are printed only on request."""
    job = job_of(game)
    singly = job.some([each for each in job.documents() if each.on_request])
    return {file.document.name: Pdf(file.data) for file in (*job.whole(), *singly)}


def copies(game):
    return {document.name: document.copies for document in job_of(game).documents()}


def test_guides_and_briefings_are_counted_by_the_list(game, players, pack, kit):
    counts = copies(game)
    assert counts["guide"] == HEADCOUNT + 3
    for team in pack.teams:
        assert counts[f"briefings/{team}"] == sum(player.team == team for player in players)
    # Everybody, an umpire, three blanks and ten spare roles.
    assert "52 badge holders" in kit["packing-list"].text
    assert "51 letter envelopes" in kit["packing-list"].text


def test_those_with_no_team_yet_get_briefings_where_they_are_most_needed(play, game_folder):
    play.load_cast(players=[{"player": f"Guest {n}"} for n in range(HEADCOUNT)])
    briefings = {name: n for name, n in copies(game_folder).items() if name.startswith("brief")}
    assert sum(briefings.values()) == HEADCOUNT
    assert min(briefings.values()) >= 2
    assert "no sheet here for" in read(game_folder, "envelopes/urr").pages[0]


def test_an_unplayed_role_is_nobodys_teammate_and_has_no_badge(kit, players, pack):
    unplayed = [r for key, r in pack.roles.items() if key not in {p.role for p in players}]
    for role in (role for role in unplayed if not role.spare):
        sheets = kit[f"roles/{role.team}"].pages
        teammates = [page.partition("Your team ")[2].partition("Promises")[0] for page in sheets]
        who_we_are = kit[f"briefings/{role.team}"].text.partition("Who we are.")[2]
        assert role.name not in " ".join([*teammates, who_we_are.partition("Goods")[0]])
        assert f"{role.name} " not in kit["badges"].text
        (own,) = (page for page in sheets if f"{role.name} Played by" in page[:90])
        assert "For: The game umpire, until it is played" in own


def test_an_envelope_has_its_players_sheets_and_a_briefing_and_a_guide_for_each(kit, players, pack):
    for team in pack.teams:
        theirs = [player for player in players if player.team == team]
        cover, *rest = kit[f"envelopes/{team}"].pages
        for player, sheet in zip(theirs, rest, strict=False):
            assert player.name in cover
            assert f"Secret. For: {player.name}" in sheet
        briefings, guides = kit[f"briefings/{team}"].pages, kit["guide"].pages
        assert rest[len(theirs) :] == briefings * len(theirs) + guides * len(theirs)
        assert "Seal each" in cover


def test_a_badge_has_pronouns_and_the_mark_only_if_the_list_does(kit, players):
    badges = kit["badges"].text
    assert "<b>they</b>/them Zoë O’Neill" in badges
    assert badges.count("NO PHOTOS") == 1
    assert "NO PHOTOS" in kit[f"sheets/{players[0].role}"].pages[1]


def test_the_slips_are_by_name_and_each_has_its_own_players_codes(game, kit, players, pack):
    slips, keys = kit["slips"], game.console.keys
    in_order = sorted(players, key=lambda player: name_key(player.name))
    text = slips.text.replace(" ", "")  # A long name breaks across lines.
    codes = [keys[player_station(player.id)].code for player in in_order]
    for each in codes, [player.name.replace(" ", "") for player in in_order]:
        assert each == sorted(each, key=text.index)
    links = {p.id: f"{ADDRESS}/join/{keys[player_station(p.id)].key}" for p in players}
    assert {code for n in range(len(slips)) for code in slips.codes(n)} == set(links.values())
    assert kit[f"slips/{players[0].id}"].codes() == [links[players[0].id]]
    assert not any(role.name in slips.text for role in pack.roles.values())
    assert "Priya" not in slips.text


def test_no_other_file_has_a_players_code(game, kit, players, monkeypatch):
    """Every QR code is noted as it is drawn, since scanning all the pages would take minutes."""
    passes = {p.id: game.console.keys[player_station(p.id)] for p in players}
    job, drawn = job_of(game), []
    monkeypatch.setattr("printables.paper.canvas.Canvas.qr_code", lambda _, t, box: drawn.append(t))
    for document in job.documents()[1:]:
        drawn.clear()
        packing.render(document, job.inputs)
        shown = " ".join([kit[document.name].text, *drawn])
        found = {who for who, own in passes.items() if own.key in shown or own.code in shown}
        kind, _, who = document.name.partition("/")
        assert found == (set() if kind != "slips" else {who} if who else set(passes))
        assert document.secret or not found
    assert not any(own.code in kit["packing-list"].text for own in passes.values())


def test_a_walk_in_has_a_slip_of_their_own_at_once(play, game_folder):
    assert "slips" not in copies(game_folder)
    play.add_walk_in(name="Ada")
    seq = play.add_walk_in(name="Wyn")
    job = job_of(game_folder)
    file = printed(job.find(f"slips/{seq}"), job.inputs)
    assert "Wyn" in Pdf(file.data).text
    assert "Ada" not in Pdf(file.data).text
    assert "The slips lead to" in packing.complaints([file], job.inputs)[0]


@pytest.mark.parametrize("typed", ["oneill", "O'Neill", "Zoë o’neill"])
def test_a_players_file_is_found_however_their_name_is_typed(game, typed):
    assert job_of(game).find(typed).reader == "Zoë O’Neill"
