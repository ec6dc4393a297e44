"""The check of contrast finds faint text, however it came to be faint."""

from tests.browser.hall import PHONE
from tests.browser.looks import RULES_OF_COLOUR, violations

FAINT_TWINS = """
<div style="background: #222"><p>on a darker ground</p></div>
<div style="color: #ddd"><p>in a paler ink</p></div>
<div style="opacity: 0.2"><p>faded</p></div>
<div style="height: 99px; background: #222"></div>
<div style="position: absolute; margin-top: -80px"><p>laid over something else</p></div>
"""


def test_faint_text_is_found_though_text_like_it_has_passed(hall, tmp_path):
    file = tmp_path / "page.html"
    file.write_text("<body style='background: #fff'><div><p>Plain to read</p></div>")
    page = hall.blank_device(PHONE).page
    page.goto(file.as_uri())
    assert violations(page, RULES_OF_COLOUR) == []

    page.evaluate("(html) => document.body.insertAdjacentHTML('beforeend', html)", FAINT_TWINS)
    for _ in range(2):
        assert len(violations(page, RULES_OF_COLOUR)) == FAINT_TWINS.count("<p>")
