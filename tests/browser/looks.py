"""What every screen must be: accessible in both themes, with big targets, and self-contained."""

from axe_playwright_python.base import AXE_SCRIPT

EVERY_RULE = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]}
RULES_OF_COLOUR = {"runOnly": ["color-contrast", "link-in-text-block"]}
"""All that a change of theme can break."""

VIOLATIONS = """async (rules) => {
  const options = { resultTypes: ["violations"], selectors: false, preload: { assets: ["media"] } };
  const { violations } = await axe.run({ ...rules, ...options });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
SMALL_TARGETS = """[...document.querySelectorAll("button, .button, select, input, summary")]
  .filter((each) => each.offsetParent && Math.min(each.offsetWidth, each.offsetHeight) < 48)
  .map((each) => each.outerHTML)"""
OVERFLOWING = """(axis) => [...document.querySelectorAll("html, main, .ranks")]
  .filter((each) => each[`scroll${axis}`] > each[`client${axis}`] + 1)
  .map((each) => each.className || each.tagName)"""
UNDER_THE_CUE = """(() => {
  const cue = document.querySelector(".cue").getBoundingClientRect();
  return [...document.querySelectorAll("button, .button, select, input, .time, .link")]
    .filter((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      return left < cue.right && right > cue.left && top < cue.bottom && bottom > cue.top;
    })
    .map((each) => each.outerHTML);
})()"""


def violations(page, rules=EVERY_RULE):
    """What axe-core finds on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{AXE_SCRIPT}; null")
    return page.evaluate(VIOLATIONS, rules)


def assert_accessible(page):
    for theme, rules in ("light", EVERY_RULE), ("dark", RULES_OF_COLOUR):
        page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        found = violations(page, rules)
        assert not found, "\n".join([f"{page.url} in the {theme} theme", *found])


def assert_well_made(device, hall):
    page = device.page
    assert page.evaluate(SMALL_TARGETS) == [], page.url
    assert page.evaluate(OVERFLOWING, "Width") == [], page.url
    fetched = page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    assert all(address.removeprefix("blob:").startswith(hall.address) for address in fetched)
    assert_accessible(page)
