"""The shapes: they check their input, never change, and draw themselves in a notebook."""
