"""Playing at a table that has lost its link."""

from tests.browser import scenes

SHEET, REFUSAL, PASSED = "[role=dialog]", "[role=alertdialog]", "[data-passed]"


def cut_off(hall, before=lambda play: None, **sides):
    """Table 1, as the archers and then three militia are to shoot."""

    def scene(play):
        scenes.one_fight(play, **sides)
        scenes.open_at(play, 1, sides.get("area", "field-1"))
        scenes.nobody_retreats(play, 1)
        before(play)

    hall.backstage(scene)
    table = hall.join_by_wifi("table-1")
    table.lose_the_link()
    return table


def hits(table, *scores):
    table.tap("Hits only")
    table.press(*scores)


def slots(table):
    return table.shown("input[data-slot]").evaluate_all("all => all.map(slot => slot.value)")


def reconnect(table):
    table.get_the_link_back()
    table.has_sent_everything()


def scores(hall):
    return [tuple(volley.hits.values()) for volley in hall.play.state.fights[1].volleys]
