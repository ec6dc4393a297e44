from app.console.joining import join_cards
from tests.app.client import client_of
from tests.live import running

WIFI, CABLE = "http://wifi.test:8000", "http://cable.test:8000"


def test_every_station_has_a_key_and_a_code_of_its_own(game_folder):
    cards = join_cards(game_folder, [WIFI]).cards

    assert [card.station.id for card in cards] == list(game_folder.console.stations)
    assert len({card.key for card in cards}) == len({card.code for card in cards}) == len(cards)
    assert all(len(card.key) >= 32 and card.url == f"{WIFI}/join/{card.key}" for card in cards)


def test_the_picked_address_is_used_for_as_long_as_the_laptop_has_it(game_folder):
    with running(game_folder, [WIFI, CABLE]) as live, client_of(live, game_folder) as api:
        statuses = [
            api.post("/api/address", json=body, headers=api.bearer("game")).status_code
            for body in ({"address": CABLE}, {"address": "http://players.test"}, [WIFI])
        ]

    assert statuses == [200, 422, 422]
    assert join_cards(game_folder, [WIFI, CABLE]).address == CABLE
    assert join_cards(game_folder, [WIFI]).address == WIFI


def test_the_join_page_says_so_if_only_the_laptop_can_use_its_codes(game_folder):
    assert not join_cards(game_folder, [WIFI]).lead_nowhere
    itself = ["http://127.0.0.1:8000"]
    with running(game_folder, itself) as live, client_of(live, game_folder) as api:
        page = api.get("/at/game?page=join", headers=api.bearer("game"))

    assert "These codes work only on this laptop" in page.text
