"""A lesson's notebook, with what the book needs to know about it."""

import base64
import io
import re
from dataclasses import dataclass
from functools import cached_property
from html import escape

from nbformat import NotebookNode
from PIL import Image

from collide.course.export.book.markup import page_name
from collide.course.export.book.rewording import impersonal
from collide.course.lessons import Lesson


@dataclass(frozen=True)
class Picture:
    file: str
    cell: NotebookNode
    output: NotebookNode

    def png(self) -> bytes:
        return base64.b64decode(self.output.data["image/png"])

    def tag(self) -> str:
        """With its size, so that the page does not jump as it loads."""
        across, down = Image.open(io.BytesIO(self.png())).size
        about = self.output.metadata.get("image/png", {})
        width = about.get("width", across)
        alt = escape(impersonal(about.get("alt") or self.output.data["text/plain"]))
        size = f'width="{width}" height="{round(width * down / across)}"'
        return f'<img src="{self.file}" alt="{alt}" {size}>'


@dataclass(frozen=True)
class Chapter:
    lesson: Lesson
    notebook: NotebookNode

    @property
    def file(self) -> str:
        return page_name(self.lesson.path.name)

    @cached_property
    def title(self) -> str:
        return self.lesson.title

    @property
    def question(self) -> str:
        """The line in bold under the title, as Markdown."""
        found = re.search(r"^\*\*(.+)\*\*$", self.notebook.cells[0].source, re.MULTILINE)
        if not found:
            raise ValueError(f"{self.lesson.name} needs a question in bold under its title")
        return found[1]

    @cached_property
    def pictures(self) -> list[Picture]:
        found = [
            (cell, output)
            for cell in self.notebook.cells
            for output in cell.get("outputs", [])
            if "image/png" in output.get("data", {})
        ]
        return [
            Picture(f"pictures/{self.lesson.name}-{number}.png", cell, output)
            for number, (cell, output) in enumerate(found, 1)
        ]

    @property
    def main_figure(self) -> Picture:
        for picture in self.pictures:
            if "main-figure" in picture.cell.metadata.get("tags", []):
                return picture
        raise ValueError(f"{self.lesson.name} needs a saved picture in a cell tagged main-figure")
