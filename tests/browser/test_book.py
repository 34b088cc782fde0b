"""The book in Chromium, from files, with scripts off and the network blocked."""

import pytest

from collide import cli

SURVEY = """() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const all = selector => [...document.querySelectorAll(selector)];
    const root = document.documentElement, style = getComputedStyle(document.body);
    return {
        spill: root.scrollWidth - root.clientWidth,
        broken: all("img").filter(image => !image.naturalWidth).map(image => image.src),
        cut: all(".formula").filter(f => f.scrollWidth > f.clientWidth + 1).map(f => f.textContent),
        paper: style.backgroundColor.match(/\\d+/g).map(Number),
        ink: style.color.match(/\\d+/g).map(Number),
    };
}"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    assert cli.main(["export", "book", str(folder)]) == 0
    return folder


@pytest.fixture
def page(browser, book):
    context = browser.new_context(java_script_enabled=False, offline=True)
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    context.route(lambda url: not url.startswith("file:"), lambda route: route.abort())
    yield context.new_page()
    context.close()
    assert asked and [url for url in asked if not url.startswith(book.as_uri())] == []


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_every_page_fits_with_its_folds_open(page, book, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    for file in sorted(book.glob("*.html")):
        page.goto(file.as_uri())
        found = page.evaluate(SURVEY)
        assert (found["spill"], found["broken"], found["cut"]) == (0, [], []), file.name
        dark, light = ("paper", "ink") if scheme == "dark" else ("ink", "paper")
        assert max(found[dark]) < 60 and min(found[light]) > 200


def test_a_reader_can_turn_pages_and_open_answers(page, book):
    page.goto((book / "index.html").as_uri())
    page.locator(".cards a", has_text="Separating axes").click()
    for fold in page.locator(".predict + details").first, page.locator("#sat-overlap details").last:
        assert not fold.locator("p").first.is_visible()
        fold.locator("summary").click()
        assert fold.locator("p").first.is_visible()
    page.locator("[rel=next]").last.click()
    assert page.locator("h1").inner_text().startswith("05")
    page.get_by_role("link", name="Contents").first.click()
    assert page.url.endswith("index.html")
