"""The book: a static site made from the saved notebooks. It needs no network and no scripts."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from collide.course.export.book import pages
from collide.course.export.book.chapters import Chapter
from collide.course.export.writing import Plan
from collide.course.lessons import CANVAS_PAGE, Lesson, relinked


def plan(lessons: Sequence[Lesson]) -> Plan:
    files = {CANVAS_PAGE.name, *(lesson.path.name for lesson in lessons)}
    chapters = [Chapter(lesson, lesson.notebook(beside=files)) for lesson in lessons]
    canvas = any(f"]({CANVAS_PAGE.name}" in c.source for x in chapters for c in x.notebook.cells)
    made: dict[str, Callable[[], bytes]] = {
        pages.CONTENTS: partial(pages.contents, chapters, canvas),
        pages.STYLE: Path(__file__).with_name(pages.STYLE).read_bytes,
    }
    for before, chapter, after in zip([None, *chapters], chapters, [*chapters[1:], None]):
        made[chapter.file] = partial(pages.lesson, chapter, before, after)
        made |= {picture.file: picture.png for picture in chapter.pictures}
    if canvas:
        text = relinked(CANVAS_PAGE.read_text(encoding="utf-8"), files)
        made[pages.CANVAS] = partial(pages.guide, text)
    return made
