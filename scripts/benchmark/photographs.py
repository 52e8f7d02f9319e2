"""Writes a folder of large JPEGs, no two alike, with detail down to the pixel."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw


def write_photographs(folder: Path, count: int, size: tuple[int, int] = (6000, 4000)) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(1)
    picture = Image.new("RGB", size, "grey")
    for across, weight in ((6, 1.0), (60, 0.4), (600, 0.3), (size[0] // 2, 0.1)):
        noise = random.integers(0, 256, (across * 2 // 3, across, 3), dtype=np.uint8)
        picture = Image.blend(picture, Image.fromarray(noise).resize(size), weight)
    for number in range(count):
        x, y = (int(random.integers(side)) for side in size)
        color = tuple(int(channel) for channel in random.integers(0, 256, 3))
        ImageDraw.Draw(picture).ellipse((x - 400, y - 400, x + 400, y + 400), None, color, 12)
        picture.save(folder / f"photograph-{number:03}.jpg", quality=85)
