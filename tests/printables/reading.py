"""Printing a document of a game, and reading the PDF back."""

from functools import cached_property

import pypdfium2
import zxingcpp
from PIL import ImageChops

from app.features.kit.jobs import Choices, Job
from printables.kit.documents import printed
from printables.paper.sizes import MM

ADDRESS = "http://127.0.0.1:8000"


class Pdf:
    def __init__(self, data):
        self.data = data
        self._document = pypdfium2.PdfDocument(data)

    def __len__(self):
        return len(self._document)

    @cached_property
    def pages(self):
        """Each page's words, with single spaces between them."""
        return [" ".join(page.get_textpage().get_text_range().split()) for page in self._document]

    @property
    def text(self):
        return " ".join(self.pages)

    @property
    def sizes(self):
        return {tuple(round(side) for side in page.get_size()) for page in self._document}

    def picture(self, page=0, dpi=100, grey=False):
        return self._document[page].render(scale=dpi / 72, grayscale=grey).to_pil()

    def codes(self, page=0):
        return [code.text for code in zxingcpp.read_barcodes(self.picture(page, 150))]

    def narrowest_margin_mm(self, page, dpi=72):
        """Between any ink and the edge of the sheet."""
        ink = ImageChops.invert(self.picture(page, dpi, grey=True).convert("L"))
        left, top, right, bottom = ink.getbbox()
        return min(left, top, ink.width - right, ink.height - bottom) * 72 / dpi / MM


def job_of(game_folder, **choices):
    return Job.of(game_folder, [ADDRESS], Choices(**choices))


def read(game_folder, name, **choices):
    """`read(game_folder, "tokens", paper="letter")`"""
    job = job_of(game_folder, **choices)
    return Pdf(printed(job.find(name), job.inputs).data)
