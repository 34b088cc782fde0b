"""The course's Markdown and code as HTML. Any tag but a fold is shown as text."""

import html
import re
from typing import Any

import mistune
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from collide.course.export.book.maths import mathml

CODE_OR_MATHS = re.compile(
    r"(?P<ticks>`+).+?(?P=ticks)|\\\$|\$\$(?P<display>.+?)\$\$|\$(?P<inline>[^$`]+?)\$", re.DOTALL
)
FOLD = re.compile(r"^<details>\s*<summary>(.*?)</summary>(.*?)</details>", re.DOTALL | re.MULTILINE)
PLACE = "\ue000"  # a private-use character, either side of a formula's number


def page_name(file: str) -> str:
    """The book's page for a notebook or a page of the manual."""
    return re.sub(r"^([\w-]+)\.(ipynb|md)\b", r"\1.html", file)


def listing(code: str, language: str = "python") -> str:
    coloured = highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
    return f'<pre class="code"><code>{coloured.rstrip()}</code></pre>\n'


def fold(summary: str, inside: str, kind: str = "fold") -> str:
    return f'<details class="{kind}"><summary>{summary}</summary>\n{inside}</details>\n'


class _Renderer(mistune.HTMLRenderer):
    def block_code(self, code: str, info: str | None = None) -> str:
        return listing(code, info or "text")

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return super().link(text, page_name(url), title)

    def heading(self, text: str, level: int, **attrs: Any) -> str:
        # As Jupyter names them, so that a link to a heading works in both.
        name = re.sub(f"<.*?>|{PLACE}", "", text).replace(" ", "-")
        return f'<h{level} id="{name}">{text}</h{level}>\n'

    def paragraph(self, text: str) -> str:
        if text.startswith("<strong>Predict"):
            return f'<p class="predict">{text}</p>\n'
        return super().paragraph(text)


_markdown = mistune.create_markdown(renderer=_Renderer(escape=True), plugins=["table"])


def prose(markdown: str) -> str:
    before, *rest = FOLD.split(markdown)
    parts = [_unfolded(before)]
    for summary, inside, after in zip(rest[::3], rest[1::3], rest[2::3]):
        parts += [fold(phrase(re.sub("</?b>", "", summary)), _unfolded(inside)), _unfolded(after)]
    return "".join(parts)


def phrase(markdown: str) -> str:
    """One line, with no paragraph round it."""
    return _unfolded(markdown).strip().removeprefix("<p>").removesuffix("</p>")


def _unfolded(markdown: str) -> str:
    """Formulas are lifted out first, since *, _ and | mean something else inside them."""
    formulas: list[str] = []

    def lift(found: re.Match[str]) -> str:
        if not (latex := found["display"] or found["inline"]):
            return found[0]
        formulas.append(mathml(latex, display=bool(found["display"])))
        return f"{PLACE}{len(formulas) - 1}{PLACE}"

    def put_back(found: re.Match[str]) -> str:
        opening, formula, closing = found[1], formulas[int(found[2])], found[3]
        if not (opening or closing):
            return formula
        # Or else a full stop could fall on to a line by itself.
        return f'<span class="tied">{opening}{formula}{closing}</span>'

    page = str(_markdown(CODE_OR_MATHS.sub(lift, markdown)))
    page = page.replace("<table>", '<div class="table"><table>')
    page = page.replace("</table>", "</table></div>")
    return re.sub(rf"(\(?){PLACE}(\d+){PLACE}([.,:;?)]*)", put_back, page)


def plain(text: str) -> str:
    """Words that are not Markdown, such as a verdict, with their line breaks."""
    return html.escape(text).replace("\n", "<br>")
