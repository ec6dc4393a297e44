"""The city and the Vales on the organiser's own pictures, on paper and in the report."""

import pypdfium2
import pytest

from app.features.kit import jobs, tasks
from app.features.report import writing
from printables.report.builder import Options
from tests.browser.scenes import crowded_storm
from tests.pictures import PICTURES, as_picture, on_a_picture, table_photo, with_gates
from umpire.packs.edits import data_of
from umpire.packs.proofreading import proofread


@pytest.mark.parametrize("picture", PICTURES.values())
def test_sheets_and_posters_hold_the_picture_once_and_name_every_place(game_folder, play, picture):
    pack = on_a_picture(with_gates(play.state.pack), picture(), picture())
    play.load_pack(pack=pack)
    job = jobs.Job.of(game_folder, ["http://127.0.0.1:8000"], jobs.remembered(game_folder))
    for name, places in ("city", pack.areas), ("vales", pack.vales.regions):
        for document in f"maps/{name}", f"maps/{name}-poster":
            pdf = tasks.pdf(job, document)
            assert pdf.count(b"/Subtype /Image") == 1
            words = "".join(pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().split())
            assert all(it.name.split()[-1] in words for it in places.values())


@pytest.mark.parametrize("names", [True, False])
def test_the_report_carries_one_copy_of_the_picture(game_folder, play, tmp_path, names):
    play.load_pack(pack=on_a_picture(play.state.pack, table_photo()))
    crowded_storm(play)
    play.end_turn(override="For the report")
    page = writing.of_folder(tmp_path / "game", Options(False, names)).files["index.html"].decode()
    assert page.count("data:image/jpeg") == 1
    assert f'<use href="#picture-{as_picture(table_photo()).digest}"' in page
    assert "/pictures/" not in page


def test_with_a_picture_every_area_and_region_needs_a_pin(pack):
    data = data_of(on_a_picture(pack, table_photo(), table_photo()))
    assert proofread(type(pack), data) == []
    del data["areas"]["palace"]["pin"], data["vales"]["regions"][pack.vales.city_region]["pin"]
    assert [fault.keys for fault in proofread(type(pack), data)] == [
        ("areas", "palace"),
        ("vales", "regions", pack.vales.city_region),
    ]
