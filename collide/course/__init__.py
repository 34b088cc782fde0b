"""The course's exercises, and the checker that says what is wrong with an answer."""

from collide.course.catalogue import all_exercises, exercise

__all__ = ["all_exercises", "exercise"]
