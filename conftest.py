import os

# An error in a live figure is normally only shown under it. Kernels inherit this setting.
os.environ["COLLIDE_RAISE"] = "1"
