"""Worksheets: two printable pages for each lesson that suits paper, and a key for each."""

import operator
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from collide.course.export.worksheets.pages import Worksheet, worksheet
from collide.course.export.worksheets.paper import pdf
from collide.course.export.worksheets.sheets import SHEETS
from collide.course.export.writing import Plan
from collide.course.lessons import Lesson


def plan(lessons: Sequence[Lesson], seed: int = 0, variants: int = 1) -> Plan:
    """The keys have a folder of their own, so that nobody prints them with the sheets."""
    seed = operator.index(seed)
    if variants < 1:
        raise ValueError(f"variants is {variants}; give 1 or more")
    titles = {lesson.name: lesson.title for lesson in lessons if lesson.name in SHEETS}
    if not titles:
        raise ValueError(f"none of those lessons suits paper; choose from {', '.join(SHEETS)}")

    @lru_cache(maxsize=1)  # a key is made straight after its sheet
    def laid_out(name: str, variant: int) -> Worksheet:
        return worksheet(titles[name], SHEETS[name], seed, variant)

    def file(name: str, variant: int, key: bool) -> bytes:
        made = laid_out(name, variant)
        title = f"{titles[name]}: {'key' if key else 'worksheet'}, variant {variant}"
        return pdf(made.key if key else made.sheet, title)

    files: dict[str, Callable[[], bytes]] = {}
    for name in titles:
        for variant in range(1, variants + 1):
            stem = name if variants == 1 else f"{name}-v{variant:0{len(str(variants))}}"
            files[f"{stem}.pdf"] = partial(file, name, variant, key=False)
            files[f"keys/{stem}-key.pdf"] = partial(file, name, variant, key=True)
    return files
