import os
import re

import nbformat
import pytest

from collide import cli
from collide.course import editions
from collide.course.export import learner, teacher
from collide.course.export.run_sheets import run_sheet
from collide.course.export.writing import write
from collide.course.lessons import lessons


def export(*words):
    return cli.main(["export", *map(str, words)])


def names(folder):
    return sorted(str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file())


def test_a_track_has_its_lessons_and_no_link_to_others(tmp_path):
    assert export("learner", tmp_path / "a b/é", "--track", "hour") == 0
    assert names(tmp_path / "a b/é") == ["00-start-here.ipynb", "04-separating-axes.ipynb"]
    text = "".join(file.read_text(encoding="utf-8") for file in tmp_path.rglob("*.ipynb"))
    assert set(re.findall(r"\]\(([\w./-]+)\)", text)) <= set(names(tmp_path / "a b/é"))


def test_nothing_is_replaced_without_force(tmp_path, capsys):
    (mine := tmp_path / "02-circles.ipynb").write_text("my work")
    assert export("learner", tmp_path, "--lessons", "1", "circles") == 1
    assert "--force" in capsys.readouterr().err
    assert (names(tmp_path), mine.read_text()) == ([mine.name], "my work")
    assert export("learner", tmp_path, "--lessons", "01,2", "--force") == 0
    nbformat.validate(nbformat.read(mine, 4))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["learner", "--lessons", "99"], "no lesson '99'"),
        (["book", "--seed", "3"], "only for worksheets"),
        (["worksheets", "--variants", "0"], "from 1 to"),
    ],
)
def test_bad_options_are_named(tmp_path, capsys, words, cause):
    assert export(words[0], tmp_path / "new", *words[1:]) == 1
    assert cause in capsys.readouterr().err and os.listdir(tmp_path) == []


def test_a_failure_leaves_the_folder_as_it_was(tmp_path):
    (tmp_path / "old").write_text("kept")
    for folder in tmp_path, tmp_path / "new":
        with pytest.raises(ZeroDivisionError):
            write({"old": lambda: b"new", "bad": lambda: 1 / 0}, folder, force=True)
    assert (os.listdir(tmp_path), (tmp_path / "old").read_text()) == (["old"], "kept")
    with pytest.raises(NotADirectoryError, match="is a file"):
        write({"x": bytes}, tmp_path / "old")


@pytest.mark.skipif(os.name == "nt", reason="Windows starts the server another way")
def test_lab_adds_missing_lessons_and_leaves_the_server_its_defaults(tmp_path, monkeypatch):
    def started(_, command):
        raise SystemExit(command)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "execv", started)
    (mine := tmp_path / "01-boxes.ipynb").write_text("my work")
    with pytest.raises(SystemExit) as command:
        cli.main(["lab", ".", "--no-browser"])
    assert (names(tmp_path), mine.read_text()) == (sorted(learner.plan(lessons())), "my work")
    assert [word for word in command.value.code[4:] if word != "--allow-root"] == [
        "00-start-here.ipynb",
        "--no-browser",
    ]


def test_the_teachers_notebook_is_solved_executed_and_cut_into_slides(tmp_path):
    assert export("teacher", tmp_path, "--lessons", "4") == 0
    assert names(tmp_path) == ["04-separating-axes-run-sheet.md", "04-separating-axes.ipynb"]
    notebook = editions.read(tmp_path / "04-separating-axes.ipynb")
    assert all(cell.metadata.slideshow.slide_type for cell in notebook.cells)
    for cell, task in editions.exercise_cells(notebook):
        assert task.declaration.solution in cell.source
        assert cell.outputs[0].data["text/plain"].startswith("Correct.")


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_run_sheet_accounts_for_every_minute(lesson):
    sheet = run_sheet(lesson)
    spans = [(int(a), int(b)) for a, b in re.findall(r"^\| (\d+)-(\d+) ", sheet, re.MULTILINE)]
    assert [start for start, _ in spans] == [0, *(end for _, end in spans[:-1])]
    assert all(start < end for start, end in spans)
    assert spans[-1][1] == (50 if lesson.number else 10)
    assert "\n1. " in sheet and "**Answer.**" in sheet
    for _, task in editions.exercise_cells(lesson.notebook()):
        assert all(mistake.explanation in sheet for mistake in task.declaration.mistakes)
    assert teacher.as_slides(lesson.notebook()).cells[0].metadata.slideshow == {
        "slide_type": "slide"
    }
