from zipfile import ZipFile

from app.copies import backups
from tests.browser.hall import LAPTOP


def test_the_ready_page_makes_a_backup_and_downloads_one(hall, game_folder):
    laptop = hall.join("game", LAPTOP, "page=ready")
    laptop.sees("There is no copy yet")

    laptop.tap("Back up now")
    laptop.sees("(on request), up to entry no. 1")
    assert len(backups.kept_in(game_folder.path)) == 1

    with laptop.page.expect_download() as download:
        laptop.tap("Download a backup")
    name = download.value.suggested_filename.removesuffix(".zip")
    with ZipFile(download.value.path()) as zipped:
        assert zipped.namelist() == [f"{name}/game.sqlite"]
