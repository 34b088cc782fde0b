"""The plotting behind each lesson, kept out of the reader's way. One module a lesson."""
