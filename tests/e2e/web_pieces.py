"""The exhibitions that the tests of the viewer publish, once each."""

import pytest
from PIL import Image, ImageChops, ImageFilter

from films import ffmpeg
from lecture import write_lecture
from pieces import ROOM, write_room
from sites import write_building

HOSTILE = "<img src=x onerror='window.broken = 1'></script>"
COLLECTION = f"""\
title = "A collection {HOSTILE}"

[style]
accent = "#1d4f91"
logo = "flag.png"

[[exhibit]]
id = "cube"
file = "cube.glb"
title = "Red cube {HOSTILE}"
alt = "A cube, red all over."
text = "It is **bold** {HOSTILE} and $x^2$. {'Words that make it long. ' * 60}"
height = 0.6
audio = "words.wav"
transcript = "These words are spoken."
annotations = [{{ at = [0.5, 0.5, 0], text = "One *face*" }},
               {{ at = [0.5, 0.5, 1], text = "The opposite face" }}]

[[exhibit]]
id = "chart"
file = "chart.png"
title = "Chart"
width = 1.5
annotations = [{{ at = [0.25, 0.25], text = "A spot of yellow", width = 0.02 }}]

[[exhibit]]
id = "film"
file = "film.webm"
title = "Film"

[[exhibit]]
id = "book"
file = "book.pdf"
title = "Book"

[[exhibit]]
id = "song"
kind = "sound"
file = "words.wav"
title = "Song"
"""
SUBTITLES = "WEBVTT\n\n00:00.000 --> 00:20.000\nRed &lt;b&gt;\n\n00:20.000 --> 00:40.000\nBlue\n"


def write_collection(folder):
    file = write_room(folder, COLLECTION)
    chart = Image.new("RGB", (3000, 2000), (0, 0, 255))
    chart.paste((255, 255, 0), (700, 450, 800, 550))
    chart.save(folder / "chart.png")
    ffmpeg("-f", "lavfi", "-i", "sine=duration=40:sample_rate=8000", folder / "words.wav")
    halves = "color=red:64x36:2:20[a]; color=blue:64x36:2:20[b]; [a][b]concat"
    ffmpeg("-filter_complex", halves, "-g", 4, folder / "film.webm")
    (folder / "film.vtt").write_text(SUBTITLES)
    first, second = (Image.new("RGB", (200, 280), colour) for colour in ("#f00", "#0f0"))
    first.save(folder / "book.pdf", save_all=True, append_images=[second])
    return file


@pytest.fixture(scope="session")
def room_site(publish, tmp_path_factory):
    """A red cube straight ahead, and a picture to the left."""
    return publish(write_room(tmp_path_factory.mktemp("room"), ROOM))


@pytest.fixture(scope="session")
def lecture_site(publish, tmp_path_factory):
    return publish(write_lecture(tmp_path_factory.mktemp("lecture")))


@pytest.fixture(scope="session")
def collection_site(publish, tmp_path_factory):
    """One piece of each kind, with annotations, a house style and markup for titles."""
    return publish(write_collection(tmp_path_factory.mktemp("collection")))


@pytest.fixture(scope="session")
def building_site(publish, tmp_path_factory):
    """A floor plan, with a skinned model and a cloud of points."""
    return publish(write_building(tmp_path_factory.mktemp("building")))


def colour_at(picture, point):
    """Which of red, green and blue are strong there, such as "rg" for yellow."""
    pixel = picture.getpixel(tuple(map(int, point)))
    return "".join(name for name, value in zip("rgb", pixel) if value > 0.6 * max(pixel))


def red_box(picture):
    """Round all that is as red as the cube."""
    red, green, _ = picture.split()
    excess = ImageChops.subtract(red, green.point(lambda value: 3 * value))
    return excess.point(lambda value: 255 * (value > 10)).filter(ImageFilter.MinFilter(5)).getbbox()
