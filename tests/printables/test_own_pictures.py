"""A pack's logo, emblems and illustrations, on paper and in the report."""

import re

import pypdfium2
import pytest

from printables.paper.markdown import PARSER
from tests.pictures import as_picture, illustrated, line_drawing, pencil_drawing, wordmark
from tests.printables.reading import job_of, read
from tests.printables.report.reports import files_of
from tests.umpire.scenes import amend
from umpire.packs.pictures import Picture

EMBLEM, LOGO, SECRET = (600, 600), (900, 300), (1100, 1550)


def sizes_of_pictures(data):
    images = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
    return {
        tuple(image.get_px_size())
        for page in pypdfium2.PdfDocument(data)
        for image in page.get_objects(images, max_depth=6)
    }


@pytest.fixture
def pictured(play, pack, game_folder):
    play.load_pack(pack=illustrated(pack))
    return game_folder


def test_the_kit_has_the_pictures_and_only_secret_files_have_a_briefings(pictured):
    files = list(job_of(pictured).whole())
    sizes = {file.document.name: sizes_of_pictures(file.data) for file in files}
    for name in "badges", "signs", "guide", "tokens":
        assert {EMBLEM, LOGO} <= sizes[name], name
    assert (2100, 900) in sizes["guide"]
    told = [file.document for file in files if SECRET in sizes[file.document.name]]
    assert "briefings/elves" in [document.name for document in told]
    assert all(document.secret and "/elves" in document.name for document in told)


def test_the_words_round_a_picture_are_printed_and_its_path_is_not(pictured):
    text = read(pictured, "briefings/elves").text
    assert "Go by night. Tell nobody." in text
    assert not re.search(r"!\[|tunnel\.png|/pictures/", text)


def test_many_pictures_run_on_within_the_margins(pictured, play):
    amend(play, briefings__elves="> ![](tunnel.png)\n\n" + "- **![](tunnel.png)**\n" * 7)
    pdf = read(pictured, "briefings/elves")
    assert min(map(pdf.narrowest_margin_mm, range(len(pdf)))) >= 10


def test_data_that_is_no_picture_stops_no_printing(game_folder, play, pack):
    drawn = illustrated(pack)
    cut = {k: Picture(width=9, height=9, data=it.data[:400]) for k, it in drawn.pictures.items()}
    play.load_pack(pack=drawn.model_copy(update={"pictures": cut}))
    assert sizes_of_pictures(read(game_folder, "briefings/elves").data) == set()


@pytest.mark.parametrize("source", ["https://example.invalid/a.png", "//a/b.png", "a.png", ""])
def test_a_screen_fetches_no_picture_but_the_packs(source):
    assert PARSER.render(f"![Map]({source})") == f"<p>![Map]({source})</p>\n"


@pytest.mark.parametrize("names", [True, False])
def test_the_report_holds_each_emblem_once_and_no_briefings_picture(pictured, play, names):
    play.start_clock()
    play.end_turn()
    page = files_of(play, secrets=True, names=names)["index.html"].decode()
    assert page.count(f'id="medallion-{as_picture(line_drawing()).digest}"') == 1
    assert page.count("data:image/png") == 4
    for absent in "/pictures/", as_picture(pencil_drawing()).digest, as_picture(wordmark()).digest:
        assert absent not in page
