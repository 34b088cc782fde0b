"""The lessons that ship with the package, and the tracks through them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nbformat import NotebookNode

PACKAGE = Path(__file__).parents[1]
# A wheel carries notebooks/ and docs/ inside the package. A checkout has them beside it.
HOME = PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
CANVAS_PAGE = HOME / "docs/canvas.md"

TRACKS = {"hour": (0, 4), "school": (*range(8), 9, 10, 16), "university": tuple(range(17))}
LINK = re.compile(r"\[([^\]]+)\]\((?:\.\./\w+/)?([\w-]+\.(?:ipynb|md))(#[^)]*)?\)")


@dataclass(frozen=True)
class Lesson:
    path: Path

    @property
    def name(self) -> str:
        """Such as "04-separating-axes"."""
        return self.path.stem

    @property
    def number(self) -> int:
        return int(self.name[:2])

    @property
    def title(self) -> str:
        """Such as "04 · Separating axes"."""
        return self.notebook().cells[0].source.splitlines()[0].lstrip("# ")

    def notebook(self, beside: Iterable[str] | None = None) -> "NotebookNode":
        """A fresh copy. Given the files that will be `beside` it, it links only to those."""
        import nbformat  # takes a second, so only when a lesson is really read

        notebook = nbformat.read(self.path, as_version=4)
        if beside is not None:
            files = set(beside)
            for cell in notebook.cells:
                cell.source = (
                    relinked(cell.source, files) if cell.cell_type == "markdown" else cell.source
                )
        return notebook


def relinked(markdown: str, files: set[str]) -> str:
    """Links to these files point into the same folder, and links to other pages become words."""
    return LINK.sub(lambda m: f"[{m[1]}]({m[2]}{m[3] or ''})" if m[2] in files else m[1], markdown)


def lessons(track: str = "university", chosen: Sequence[str] = ()) -> list[Lesson]:
    """The lessons of a track, or else those `chosen` by number or name."""
    every = [Lesson(path) for path in sorted((HOME / "notebooks").glob("[0-9][0-9]-*.ipynb"))]
    if not chosen:
        return [lesson for lesson in every if lesson.number in TRACKS[track]]
    wanted = {word.removesuffix(".ipynb").zfill(2) for word in chosen}
    names = {lesson: {lesson.name, lesson.name[:2], lesson.name[3:]} for lesson in every}
    for word in sorted(wanted.difference(*names.values())):
        raise ValueError(
            f"there is no lesson {word!r}; choose from {', '.join(x.name for x in every)}"
        )
    return [lesson for lesson in every if names[lesson] & wanted]
