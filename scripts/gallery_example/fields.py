"""Noise, ramps and blends over arrays. Colours are sRGB from 0 to 1."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]


def rgb(code: int) -> Array:
    return np.array([code >> 16, code >> 8 & 255, code & 255]) / 255


def ramp(at: Array, stops: dict[float, int]) -> Array:
    colors = np.array([rgb(code) for code in stops.values()])
    return np.stack([np.interp(at, list(stops), colors[:, c]) for c in range(3)], axis=-1)


def step(low: float, high: float, at: Array) -> Array:
    """Rises smoothly from 0 at `low` to 1 at `high`."""
    t = np.clip((at - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def blend(under: Array, over: Array, amount: Array) -> Array:
    return np.asarray(under + (over - under) * amount[..., None])


def grid(width: int, height: int) -> tuple[Array, Array]:
    """Each pixel's x and y, from 0 to 1."""
    x, y = np.meshgrid(np.linspace(0, 1, width), np.linspace(0, 1, height))
    return x, y


def noise(seed: int, like: Array, across: int, down: int, octaves: int = 5) -> Array:
    """Fractal noise of about -1 to 1, in the shape of `like`. It repeats from right to left."""
    random = np.random.default_rng(seed)
    height, width = like.shape
    total = np.zeros(like.shape)
    for octave in range(octaves):
        columns, rows = across << octave, down << octave
        cells = np.tile(random.uniform(-1, 1, (rows, columns)).astype(np.float32), 3)
        middle = (columns, 0, 2 * columns, rows)
        layer = Image.fromarray(cells).resize((width, height), Image.Resampling.BICUBIC, middle)
        total += np.asarray(layer) * 0.55**octave
    return total * 0.75


def to_image(colors: Array) -> Image.Image:
    return Image.fromarray((np.clip(colors, 0, 1) * 255 + 0.5).astype(np.uint8))
