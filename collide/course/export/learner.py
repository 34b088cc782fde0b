"""The learner's edition: the notebooks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from collide.course.export.writing import Plan
from collide.course.lessons import CANVAS_PAGE, Lesson, relinked

if TYPE_CHECKING:
    from nbformat import NotebookNode


def as_bytes(notebook: NotebookNode) -> bytes:
    import nbformat  # slow to import, and `collide lab` seldom has anything to write

    return (nbformat.writes(notebook) + "\n").encode()


def plan(
    lessons: Sequence[Lesson], change: Callable[[NotebookNode], NotebookNode] = lambda same: same
) -> Plan:
    """The notebooks in one folder, with the page of the manual that they link to."""
    files = {CANVAS_PAGE.name, *(lesson.path.name for lesson in lessons)}

    def notebook(lesson: Lesson) -> bytes:
        return as_bytes(change(lesson.notebook(beside=files)))

    made: dict[str, Callable[[], bytes]] = {x.path.name: partial(notebook, x) for x in lessons}
    if any(CANVAS_PAGE.name in x.path.read_text(encoding="utf-8") for x in lessons):
        made[CANVAS_PAGE.name] = relinked(CANVAS_PAGE.read_text(encoding="utf-8"), files).encode
    return made
