"""The small exhibition with tools, for the program's tests and the site's."""

import numpy as np

from pieces import ROOM

# The cube is shown at ten times its true size.
STUDY = ROOM.replace("height = 0.8\n", """height = 0.8
dimensions = "H. 8 cm"
tools = ["measure", "slice", "light"]
""") + """dimensions = "60 × 90 cm"
tools = ["measure"]

[[tour]]
[[tour.step]]
exhibit = "cube"
slice = [0, 0, 0.5]
[[tour.step]]
lamp = [-60, 0]
color = false
[[tour.step]]
title = "As it is"
"""


def on_front(cube, across, up):
    """A point of the side that faces the visitor, in fractions from its bottom left."""
    least, most = np.array(cube["min"]), np.array(cube["max"])
    return (least + (most - least) * (1 - across, up, 0)).tolist()


def shares(picture):
    """How much of a picture is the cube's red, and how much the dark face of a cut."""
    pixels = np.array(picture.convert("RGB")).astype(int)
    red = (pixels[..., 0] > 70) & (pixels[..., 0] > 2.5 * pixels[..., 1:].max(axis=-1))
    face = np.abs(pixels - (0x26, 0x24, 0x1F)).max(axis=-1) <= 1
    return red.mean(), face.mean()
