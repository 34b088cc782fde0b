"""The one style. The colours stay distinct for colour-blind readers and in grey."""

A = "#0072b2"  # shape A is always blue
B = "#e69500"  # and shape B always orange
HIT = "#b0266f"
MISS = "#00795a"
INK = "#222222"
GREY = "#6b7280"
FAINT = "#c3c8d0"
GRID = "#e9ebef"
PAPER = "#ffffff"

SHAPES = (A, B, "#009e73", "#7b5ea7", GREY)  # in the order that `draw` hands them out
LETTERING = {B: "#a35f00"}  # darker twins for colours too pale to write in

TEXT = 13.0  # points
SMALL = 11.0
TITLE = 14.0
