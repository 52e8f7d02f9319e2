"""A film and a recording, encoded by ffmpeg."""

import math
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from .fields import Array, ramp, rgb
from .paintings import halved, ink

RATE = 22050
FILM_SECONDS = 16
FILM_SIZE = (768, 432)
SUBTITLES = """\
WEBVTT

00:00.000 --> 00:03.500
Twelve pendulums start together.

00:03.500 --> 00:07.000
Each swings once more than the last in sixteen seconds.

00:07.000 --> 00:10.500
Halfway, they part into two rows.

00:12.500 --> 00:16.000
At the end, they all meet again.
"""


def pitch_of(step: int) -> float:
    """Of a pentatonic scale, in hertz."""
    return float(196 * 2 ** (step // 5 + (0, 2, 4, 7, 9)[step % 5] / 12))


def chimes(notes: list[tuple[float, int]], seconds: float) -> Array:
    """Each note is a time and a step of the scale."""
    time = np.arange(int(seconds * RATE)) / RATE
    sound = np.zeros_like(time)
    for start, step in notes:
        age = np.maximum(time - start, 0)
        for overtone, strength in [(1, 1), (2, 0.35), (3.01, 0.12)]:
            decay = np.minimum(age * 300, 1) * np.exp(-2.2 * overtone * age)
            sound += strength * decay * np.sin(2 * np.pi * overtone * pitch_of(step) * age)
    return np.asarray(0.6 * sound / np.abs(sound).max() * np.minimum(3 * (seconds - time), 1))


def encode(file: Path, sound: Array, *video: str, frames: bytes = b"") -> None:
    with tempfile.NamedTemporaryFile() as samples:
        sound.astype("<f4").tofile(samples.name)
        subprocess.run(
            ["ffmpeg", "-v", "error", "-y", "-f", "f32le", "-ar", str(RATE), "-i", samples.name,
             *video, "-c:a", "aac", "-b:a", "48k", "-movflags", "+faststart", "-bitexact", file],
            input=frames, check=True)


def write_recording(file: Path) -> None:
    random = np.random.default_rng(5)
    steps = 6 + np.cumsum(random.choice([-2, -1, 1, 2], 36))
    times = np.cumsum(random.choice([0.22, 0.22, 0.44, 0.66], 36))
    notes = [(float(time), abs(int(step) % 24 - 12)) for time, step in zip(times, steps)]
    encode(file, chimes(notes, times[-1] + 2))


def film_frame(seconds: float) -> Image.Image:
    width, height = FILM_SIZE
    canvas = Image.new("RGB", (2 * width, 2 * height), ink(rgb(0x17263A)))
    draw = ImageDraw.Draw(canvas)
    for number in range(12):
        x = 2 * width * (number + 1.5) / 14
        y = height * (1 - 0.72 * math.cos(2 * math.pi * (number + 4) * seconds / FILM_SECONDS))
        color = ramp(np.array(number / 11), {0: 0x86B3AE, 0.5: 0xE3A632, 1: 0xD1502F})
        draw.line((x, height, x, y), ink(rgb(0x4A6078)), 4)
        draw.ellipse((x - 34, y - 34, x + 34, y + 34), ink(color))
    return halved(canvas)


def write_film(file: Path) -> None:
    """A pendulum chimes at the top of its swing."""
    notes = [(FILM_SECONDS * swing / (number + 4), number)
             for number in range(12) for swing in range(number + 4)]
    frames = b"".join(film_frame(frame / 24).tobytes() for frame in range(24 * FILM_SECONDS))
    encode(file, chimes(notes, FILM_SECONDS), "-f", "rawvideo", "-pix_fmt", "rgb24", "-r", "24",
           "-s", "{}x{}".format(*FILM_SIZE), "-i", "-", "-c:v", "libx264", "-crf", "27",
           "-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-pix_fmt", "yuv420p",
           frames=frames)
