"""`python -m collide`, for when the `collide` command is not on the PATH."""

import sys

from collide.cli import main

if __name__ == "__main__":
    sys.exit(main())
