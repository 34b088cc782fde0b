"""The questions for each lesson that suits paper, from easy to hard."""

from collide.course.export.worksheets.sheets import (
    boxes,
    broad_phase,
    circles,
    concave,
    gjk,
    paths,
    pixels,
    push_out,
    rays,
    response,
    separating_axes,
    shadows,
    tunnelling,
)

SHEETS = {
    "01-boxes": boxes.QUESTIONS,
    "02-circles": circles.QUESTIONS,
    "03-shadows": shadows.QUESTIONS,
    "04-separating-axes": separating_axes.QUESTIONS,
    "05-push-out": push_out.QUESTIONS,
    "06-rays": rays.QUESTIONS,
    "07-inside-a-path": paths.QUESTIONS,
    "08-concave-shapes": concave.QUESTIONS,
    "09-pixels": pixels.QUESTIONS,
    "11-broad-phase": broad_phase.QUESTIONS,
    "12-tunnelling": tunnelling.QUESTIONS,
    "13-bounce-and-slide": response.QUESTIONS,
    "14-gjk": gjk.QUESTIONS,
}
