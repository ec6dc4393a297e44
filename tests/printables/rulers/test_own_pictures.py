"""A campaign's logo and its Realms' own emblems."""

from tests.pictures import illustrated
from tests.printables.reading import job_of
from tests.printables.report.reports import files_of
from tests.printables.test_own_pictures import EMBLEM, LOGO, sizes_of_pictures


def test_they_are_in_the_kit_and_the_emblems_in_the_report(game_folder, play):
    play.load_pack(pack=illustrated(play.state.pack))
    play.go_to("action")
    files = job_of(game_folder).whole()
    sizes = {file.document.name: sizes_of_pictures(file.data) for file in files}
    assert sizes["map"] == {EMBLEM, LOGO}
    page = files_of(play)["index.html"].decode()
    assert page.count("data:image/png") == 4
    assert "/pictures/" not in page
