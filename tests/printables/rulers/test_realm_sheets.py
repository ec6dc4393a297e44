from printables.kit.documents import printed
from printables.kit.file_names import slug
from tests.printables.reading import job_of, read
from tests.printables.rulers.scenes import LONG


def kit_of(game_folder):
    job = job_of(game_folder)
    return {each.name: printed(each, job.inputs).data for each in job.documents()[1:]}


def test_a_sheet_shows_the_sums_that_the_next_turn_then_books(play, game_folder):
    play.army("ashmoor", 5)
    sheet = read(game_folder, "realms/ashmoor").text
    play.go_to("action")

    assert "Food: 2 × 1 Agriculture + 1 Commerce = 3 +3" in sheet
    assert "Upkeep of Ashmoor Keep −1 Upkeep of Army 1 −2" in sheet
    assert "Left to spend 0 3 3 2 2" in sheet
    assert play.purse("ashmoor") == {"wealth": 3, "materials": 3, "influence": 2, "might": 2}


def test_upkeep_beyond_production_is_shown_as_a_shortfall(play, game_folder):
    play.army("ashmoor", 12)
    assert "Left to spend 1 short 3" in read(game_folder, "realms/ashmoor").text


def test_neighbours_have_the_turns_that_an_army_and_a_messenger_take(game_folder):
    assert (
        "Brackwater, Greywood (Wild) 1 1 turn 1 turn "
        "Corrin, Eastmarch 2 2 turns 1 turn "
        "Dunmere 3 3 turns 2 turns"
    ) in read(game_folder, "realms/ashmoor").text


def test_a_later_sheet_has_all_that_the_realm_holds_and_has_under_way(texts):
    for words in (
        "THE REALM OF THE LORD OF ASHMOOR",
        "Ashmoor Keep, Major Garrison 6 Mill, Walls, Forge",
        "Новгород, Minor Major after 2 New Years",
        "You occupy North Dunmere and South Dunmere",
        "1 turn from Corrin To besiege South Corrin",
        "The Quiet Pact, with The Most Serene",
        "has sent you the draft of “The Salt Road”",
        "Hosted by Ashmoor, in Winter of year 2",
        "A turn on paper",
        "Secret. For: The Ruler of Ashmoor",
    ):
        assert words in texts["realms/ashmoor"]


def test_a_secret_is_only_on_the_sheets_of_those_who_know_it(texts):
    def holding(words):
        return {name for name, text in texts.items() if words in text}

    assert holding("The Night Lances") == holding("besiege South Corrin") == {"realms/ashmoor"}
    assert holding("The Quiet Pact") == {"realms/ashmoor", f"realms/{slug(LONG)}"}
    assert not holding("The Unsent Peace")


def test_a_realms_secret_doings_change_no_byte_of_any_other_file(acting, game_folder):
    before = kit_of(game_folder)
    acting.enrich("ashmoor")
    army = acting.raise_army(by="team-ashmoor", might=3, region="ashmoor")
    acting.issue_orders(by="team-ashmoor", army=str(army), errand="attack", region="brackwater")
    acting.offer_exchange(by="team-ashmoor", to="corrin", gives={"food": 2})
    acting.send_agent(by="team-ashmoor", region="dunmere", mission="Count the spears")
    after = kit_of(game_folder)
    assert [name for name in before if before[name] != after[name]] == ["realms/ashmoor"]


def test_an_army_that_everybody_has_seen_abroad_is_on_the_map(play, game_folder):
    def drawn():
        """Without the head, which names the phase."""
        picture = read(game_folder, "map").picture(dpi=40)
        return picture.crop((0, 60, *picture.size)).tobytes()

    bare = drawn()
    play.army("ashmoor", 2, "greywood")
    assert drawn() == bare
    play.go_to("warfare")
    assert drawn() != bare


def test_a_realm_with_no_region_left_still_has_its_sheet(play, game_folder):
    play.reassign_region(region="corrin")
    assert "This Realm has no Region left." in read(game_folder, "realms/corrin").text
    assert "Corrin (Wild)" in read(game_folder, "realms/brackwater").text
