"""The map editor draws whatever a draft holds."""

import pytest

from umpire.packs.edits import value_at

MISTYPED = {
    "urr": {
        "areas": {"areas.camp.ring": None, "areas.field-1.pin": ["left", 500]},
        "vales": {
            "vales.regions.thornmarch.at": ["x", -4],
            "vales.regions.sallow-fen.at": [50, 53],
            "vales.regions.barley-downs.at": None,
            "vales.regions.millers-end.roads": {"gone": "far"},
            "vales.regions.urr.name": None,
            "vales.city_region": None,
            "vales.rivers": [[], [["a", 1]]],
        },
    },
    "rulers": {
        "map": {
            "map.regions.oakdown.at": [900, ""],
            "map.regions.oakdown.owner": "nobody",
            "map.regions.oakdown.neighbours": ["oakdown", "gone"],
            "realms.hesk.colour": None,
        }
    },
}


@pytest.mark.parametrize("pack_source", MISTYPED)
def test_a_draft_with_faults_still_has_its_map(api, live, pack_source):
    draft = live.game.status.draft
    for at, mistyped in MISTYPED[pack_source].items():
        for path, new in mistyped.items():
            keys = tuple(path.split("."))
            change = {"keys": keys, "old": value_at(draft.data, keys), "new": new}
            api.post("/api/draft", json={"changes": [change]}, headers=api.bearer("game"))
        page = api.get("/at/game", params={"page": "setup", "at": at}, headers=api.bearer("game"))
        assert draft.faults
        assert 'id="map-stage"' in page.text
