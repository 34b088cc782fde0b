import re
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup

from collide import cli
from collide.course.editions import exercise_cells
from collide.course.export import book
from collide.course.export.book.markup import prose
from collide.course.export.book.rewording import for_reading
from collide.course.lessons import Lesson, lessons

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
KERNEL_TALK = (
    r"\b[Rr]un (the|this|its|All) [Cc]ell|new cell|cell below|Shift\+Enter|Not attempted"
    r"|not running yet|No answer from the browser|\.hint\(|\.solution\(|jp-OutputArea"
)


def parsed(text):
    return BeautifulSoup(text, "html.parser")


def export(folder, *options):
    assert cli.main(["export", "book", str(folder), *options]) == 0
    return {file.name: parsed(file.read_text(encoding="utf-8")) for file in folder.glob("*.html")}


def assert_links_lead_somewhere(folder, pages):
    reached = set()
    for name, page in pages.items():
        for tag in page.select("[href], [src]"):
            file, _, place = (tag.get("href") or tag["src"]).partition("#")
            assert (folder / (file or name)).is_file(), (name, tag)
            assert not place or pages[file or name].find(id=unquote(place)), (name, tag)
            reached.add(folder / (file or name))
    assert reached == {file for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("book")


@pytest.fixture(scope="module")
def pages(folder):
    return export(folder)


def test_the_whole_book_has_no_dead_link_and_no_spare_file(folder, pages):
    assert set(pages) == {"index.html", "canvas.html", *(f"{x.name}.html" for x in lessons())}
    assert_links_lead_somewhere(folder, pages)


@pytest.mark.parametrize(
    ("options", "canvas"), [("--track hour", False), ("--lessons 16", True), ("--lessons 3", False)]
)
def test_nor_has_part_of_it(tmp_path, options, canvas):
    pages = export(tmp_path, *options.split())
    assert ("canvas.html" in pages) == canvas
    assert_links_lead_somewhere(tmp_path, pages)


def test_the_contents_show_each_main_figure_title_and_question(folder, pages):
    cards = pages["index.html"].select(".cards a")
    for card, lesson in zip(cards, lessons(), strict=True):
        cells = lesson.notebook().cells
        main = next(cell for cell in cells if "main-figure" in cell.metadata.get("tags", []))
        assert card.img["alt"] in [output.get("metadata", {}).get("alt") for output in main.outputs]
        assert (folder / card.img["src"]).read_bytes().startswith(b"\x89PNG")
        assert card.h3.text == lesson.title and f"**{card.p.text}**" in cells[0].source
    hour = pages["index.html"].select_one(".tracks dd")
    assert [a["href"] for a in hour("a")] == [f"{x.name}.html" for x in lessons("hour")]


def test_previous_and_next_follow_the_chosen_lessons(tmp_path):
    pages = export(tmp_path, "--lessons", "1", "4", "9")
    first, middle, last = "01-boxes.html", "04-separating-axes.html", "09-pixels.html"
    turns = [[a["href"] for a in pages[name].nav("a")] for name in (first, middle, last)]
    assert turns == [["index.html", middle], [first, "index.html", last], [middle, "index.html"]]


def test_no_markup_or_kernel_talk_is_left_and_each_page_names_the_live_version_once(pages):
    for name, page in pages.items():
        assert not re.findall(KERNEL_TALK, page.text), name
        assert not page.select("script, style") and page.text.count("run.py lab") == 1, name
        words = [text for text in page.strings if not text.find_parent(["code"])]
        words += [image["alt"] for image in page("img")]
        assert [text for text in words if re.search(r"[$`\\\ue000]|\*\*|\]\(", text)] == [], name


@each_lesson
def test_a_lesson_keeps_its_pictures_verdicts_predictions_and_exercises(pages, lesson):
    page, notebook = pages[f"{lesson.name}.html"], lesson.notebook()
    cells = [cell for cell in notebook.cells if "self-test" not in cell.metadata.get("tags", [])]
    saved = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    assert len(page.select("figure img[alt]")) == sum("image/png" in data for data in saved)
    verdicts = [d["text/plain"] for d in saved if "collide-still" in d.get("text/html", "")]
    for caption, verdict in zip(page("figcaption"), verdicts, strict=True):
        assert verdict.splitlines()[-1].split("function")[-1] in caption.text
    asked = sum(cell.source.count("**Predict") for cell in cells if "<details>" in cell.source)
    assert len(page.select(".predict")) == asked > 0
    assert not page.select("details[open]")
    assert not [
        code
        for code in page("pre")
        if re.search("^@(live|picture)", code.text, re.M) and not code.find_parent("details")
    ]
    for _, task in exercise_cells(notebook):
        card, given = page.find(id=task.name), task.declaration
        *hints, solution = card.find_all("details", recursive=False)
        assert card.p.text.split()[0] == task.statement.split()[0].replace("`", "")
        assert (card.pre.text, solution.pre.text) == (given.starter, given.solution)
        assert len(hints) == len(given.hints)


def test_text_stays_text(tmp_path):
    words = '<i>a</i> & "b"'
    notebook = lessons(chosen=["4"])[0].notebook()
    notebook.cells[0].source = f"# 04 · {words}\n\n**{words}**\n\n{words} $\\text{{<i>}}$"
    main = next(cell for cell in notebook.cells if "main-figure" in cell.metadata.get("tags", []))
    main.source += f"\n# {words}"
    main.outputs[0].metadata["image/png"].alt = main.outputs[1].data["text/plain"] = words
    main.outputs.append(nbformat.v4.new_output("stream", text=words))
    nbformat.write(notebook, path := tmp_path / "04-words.ipynb")
    plan = book.plan([Lesson(path)])
    index, page = (parsed(plan[name]().decode()) for name in ("index.html", "04-words.html"))
    assert not index("i") and not page("i")
    assert index.img["alt"] == index.select_one(".cards p").text == words
    for place in "title", "h1", "figcaption", "samp", ".plumbing":
        assert any(words in tag.text for tag in page.select(place)), place


def test_maths_is_set_in_tables_and_folds_but_not_in_code():
    table = "| a | b |\n|--|--|\n| $|v| * x_1 * y_1$ | `$x$` |"
    page = parsed(prose(f"<details><summary>Why $n$?</summary>\n\n{table}\n\n</details>"))
    formula, code = page.details("td")
    assert page.summary.math.text == "n" and code.code.text == "$x$"
    assert len(formula.math("msub")) == 2 and not formula("em")


def test_aligned_formulas_become_rows():
    page = parsed(prose(r"$$\begin{aligned} a &< b \\ c &\ge d \end{aligned}$$"))
    assert [row.text for row in page("mtr")] == ["a<b", "c≥d"]


@pytest.mark.parametrize("latex", [r"\nonsense x", "x^"])
def test_a_bad_formula_is_named(latex):
    with pytest.raises(ValueError, match="the formula"):
        prose(f"${latex}$")


def test_only_the_sentence_that_needs_a_kernel_goes():
    assert for_reading("One side. Run the cell again. It is odd.") == "One side. It is odd."
    grid = "Enter each box in every cell. Rays run along the cell's side."
    assert for_reading(grid) == grid
