"""A logo, six small drawings, and a print with far more detail than a wall shows."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .fields import Array, ramp, rgb
from .paintings import halved, ink

LOGO = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 10">
  <path d="M0 10V0a10 10 0 0 1 10 10z" fill="#1d2b3a"/>
  <circle cx="16" cy="5" r="5" fill="#b5452f"/>
  <path d="M32 0v10A10 10 0 0 1 22 0z" fill="#e3a632"/>
</svg>
"""


def pendulum_path(across: int, down: int, seconds: Array) -> Array:
    """Where two slowing pendulums, a little out of tune, take a pen. It stays within -1 to 1."""
    def swing(rate: float, phase: float) -> Array:
        return np.asarray(np.sin(rate * seconds + phase) * np.exp(-0.011 * seconds))

    x = 0.72 * swing(across + 0.006, 0.4) + 0.28 * swing(down, 1.9)
    y = 0.72 * swing(down, 0) + 0.28 * swing(across - 0.009, 0.9)
    return np.column_stack([x, y])


def pendulum_drawing(across: int, down: int, size: tuple[int, int], color: int) -> Image.Image:
    canvas = Image.new("L", (2 * size[0], 2 * size[1]))
    path = pendulum_path(across, down, np.linspace(0, 120, 30000))
    low, high = path.min(axis=0), path.max(axis=0)
    points = (0.09 + 0.82 * (path - low) / (high - low)) * canvas.size
    ImageDraw.Draw(canvas).line(points.ravel().tolist(), 255, 3, "curve")
    drawing = Image.fromarray(np.asarray(halved(canvas)) // 32)
    tones = ramp(np.arange(8), {0: color, 7: 0xF3EAD6})
    drawing.putpalette([channel for tone in tones for channel in ink(tone)])
    return drawing


Circle = tuple[int, complex]  # its curvature, and that times its centre


def gasket_circles(most_curved: int) -> Iterator[tuple[Circle, int]]:
    """Descartes's theorem gives each next circle. Each comes with its generation."""
    along = 1 / 10 - 1 / 18

    def touching_both(curvature: int, side: int) -> Circle:
        from_middle, from_first = 1 / 10 - 1 / curvature, 1 / 18 + 1 / curvature
        x = (from_middle**2 - from_first**2 + along**2) / (2 * along)
        return curvature, curvature * complex(x, side * math.sqrt(from_middle**2 - x**2))

    first = [(-10, 0j), (18, complex(18 * along)), touching_both(23, 1), touching_both(27, -1)]
    yield from ((circle, number) for number, circle in enumerate(first[1:]))
    gaps = [(first[:i] + first[i + 1:], first[i], 3) for i in range(4)]
    while gaps:
        three, opposite, generation = gaps.pop()
        circle = (2 * sum(k for k, _ in three) - opposite[0],
                  2 * sum(kz for _, kz in three) - opposite[1])
        if circle[0] <= most_curved:
            yield circle, generation
            gaps += [(three[:i] + three[i + 1:] + [circle], three[i], generation + 1)
                     for i in range(3)]


def gasket() -> Image.Image:
    side, bands = 6000, 10
    scale = 2 * side * 4.6
    colors = [ink(rgb(code)) for code in (0x2F6B78, 0xC8452C, 0xE3A632, 0xE4B7A0, 0x86B3AE)]
    dark, paper = ink(rgb(0x1D2B3A)), ink(rgb(0xEFE6D3))
    circles = list(gasket_circles(26000))
    whole = Image.new("RGB", (side, side))
    for band in range(bands):
        top = band * side // bands
        canvas = Image.new("RGB", (2 * side, 2 * side // bands), paper)
        draw = ImageDraw.Draw(canvas)
        for (curvature, moment), generation in [((-10, 0j), 0), *circles]:
            centre = moment / curvature * scale + complex(side, side - 2 * top)
            x, y, radius = centre.real, centre.imag, scale / abs(curvature)
            if not -radius < y < canvas.height + radius:
                continue
            fill = dark if curvature < 0 else colors[generation % 5]
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill)
            if curvature > 0 and radius > 17:
                size = round(radius * min(0.6, 2.4 / len(str(curvature))))
                draw.text((x, y), str(curvature), paper if generation % 5 < 2 else dark,
                          ImageFont.truetype("DejaVuSerif.ttf", size), "mm")
        whole.paste(halved(canvas), (0, top))
    return whole.quantize(64, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
