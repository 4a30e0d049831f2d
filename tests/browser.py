"""A report in a real browser, at the widths of a laptop and of a phone."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

SCREENS = ({"width": 1280, "height": 720}, {"width": 390, "height": 844})
# Text may lie off the screen only in a table that scrolls.
UNREADABLE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement, range = new Range();
    if (!node.data.trim() || !parent.checkVisibility()) continue;
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const box = parent.closest("td, th, figure, body").getBoundingClientRect();
    const isSmall = parseFloat(getComputedStyle(parent).fontSize) < 12;
    if (isSmall || text.left < box.left - 1 || text.right > box.right + 1) found.push(node.data);
  }
  return found;
}"""


@contextmanager
def open_report(folder):
    """Fails if the page fetches anything, or if its script raises an error."""
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium on the PATH")
    report, fetched, errors = (folder / "report.html").resolve().as_uri(), set(), []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(offline=True)
        page.on("request", lambda request: fetched.add(request.url.partition("#")[0]))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(report)
        yield page
    assert (fetched, errors) == ({report}, [])


def at_each_width(page):
    """Gives each screen's size, once the page is known to be readable on it."""
    for screen in SCREENS:
        page.set_viewport_size(screen)
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
        assert page.evaluate(UNREADABLE) == []
        yield screen


def is_in_view(locator):
    box, screen = locator.bounding_box(), locator.page.viewport_size
    return all(
        box[start] >= -1 and box[start] + box[size] <= screen[size] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )
