"""The exercises, one module for each lesson. Each module lists its own in `EXERCISES`."""
