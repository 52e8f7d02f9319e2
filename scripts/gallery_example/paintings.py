"""Six pictures. Those drawn with strokes are drawn twice as large, then scaled down."""

import math

import numpy as np
from PIL import Image, ImageDraw

from .fields import Array, blend, grid, noise, ramp, rgb, step, to_image


def ink(color: Array) -> tuple[int, ...]:
    return tuple(int(255 * min(max(channel, 0), 1)) for channel in color)


def halved(image: Image.Image) -> Image.Image:
    return image.resize((image.width // 2, image.height // 2), Image.Resampling.LANCZOS)


def brushed(scene: Array, angles: Array, seed: int) -> Image.Image:
    """Paints a scene over again, first with a broad brush and then with finer ones."""
    random = np.random.default_rng(seed)
    height, width = angles.shape
    canvas = to_image(scene).resize((2 * width, 2 * height))
    draw = ImageDraw.Draw(canvas, "RGBA")
    for count, length, bristles in [(3500, 50, 6), (9000, 26, 4), (9000, 13, 3)]:
        for x, y in random.integers(0, (width, height), (count, 2)):
            color = scene[y, x] * random.normal(1, 0.035) + random.normal(0, 0.016, 3)
            angle = angles[y, x] + random.normal(0, 0.09)
            dx, dy = math.cos(angle), math.sin(angle)
            for bristle in np.arange(bristles) - bristles / 2:
                back, on = length * random.uniform(0.55, 1, 2)
                u, v = 2 * x - 3.4 * bristle * dy, 2 * y + 3.4 * bristle * dx
                line = (u - back * dx, v - back * dy, u + on * dx, v + on * dy)
                draw.line(line, (*ink(color + random.normal(0, 0.012)), 205), 4)
    return halved(canvas)


def ridges() -> Image.Image:
    x, y = grid(1440, 900)
    sky = {0.0: 0x8FA6B4, 0.2: 0xE2C6B0, 0.36: 0xF7D3A2, 0.5: 0xF6B98A}
    colors = ramp(y + 0.05 * noise(1, x, 2, 9), sky)
    from_sun = np.hypot((x - 0.69) * 1.6, y - 0.27)
    colors = blend(colors, rgb(0xFFF0CF), 0.55 * np.exp(-from_sun * 5))
    colors = blend(colors, rgb(0xDE5F3C), step(0.062, 0.06, from_sun))
    for layer in range(7):
        near = layer / 6
        crest = np.abs(noise(20 + layer, x[:1], 4 + layer % 2, 1, 8))
        hills = 0.075 * noise(40 + layer, x[:1], 3, 1, 1)
        trees = 0.007 * near**2 * noise(60 + layer, x[:1], 330, 1, 2)
        depth = y - (0.33 + 0.5 * near**1.25 + 0.11 * crest + hills + trees)
        rock = ramp(np.array(near), {0: 0xC3A5A2, 0.35: 0x76849B, 0.7: 0x2F5068, 1: 0x10222F})
        mist = ramp(np.array(near), {0: 0xF6D2B0, 0.5: 0xD8CDC4, 1: 0x50707F})
        fog = step(0, 0.26, depth * (1 + 0.5 * noise(80 + layer, x, 4, 7)))
        colors = blend(colors, blend(rock, mist, 0.85 * fog), step(0, 0.0016, depth))
    return to_image(colors + 0.014 * noise(2, x, 400, 300, 2)[..., None])


def embers() -> Image.Image:
    x, y = grid(900, 1160)
    colors = blend(rgb(0x8E2318), rgb(0xB23A1C), step(-1, 1, noise(1, x, 7, 2)))
    bands = [(0.05, 0.5, 0xE8791F, 0xF5B43C), (0.535, 0.61, 0xE9C9A0, 0xD9622F)]
    for number, (top, bottom, one, other) in enumerate([*bands, (0.645, 0.95, 0x2B1226, 0x57182A)]):
        seed = 10 * number + 10
        inside = np.minimum(np.minimum(y - top, bottom - y), (0.44 - np.abs(x - 0.5)) * 0.8)
        inside += 0.007 * noise(seed, x, 9, 12, 6) + 0.003 * noise(seed + 1, x, 110, 9, 3)
        wash = noise(seed + 2, x, 3, 4, 7) + 0.3 * noise(seed + 3, x, 50, 4, 4)
        paint = blend(rgb(one), rgb(other), step(-1.3, 1.3, wash))
        colors = blend(colors, paint, 0.94 * step(-0.01, 0.018, inside))
    weave = noise(2, x, 420, 60, 1) + noise(3, x, 50, 520, 1)
    return to_image(colors * (1 + 0.022 * weave[..., None]))


def trace(start: Array, angles: Array, taken: Array, reach: int, steps: int) -> Array:
    """Follows the field until it leaves the margin or comes within `reach` of another line."""
    height, width = angles.shape
    points: list[tuple[float, float, float]] = []
    x, y = start
    while len(points) < steps and 70 < x < width - 70 and 70 < y < height - 70:
        column, row = int(x), int(y)
        if taken[row - reach:row + reach + 1, column - reach:column + reach + 1].any():
            break
        angle = angles[row, column]
        points.append((x, y, angle))
        x, y = x + 3 * math.cos(angle), y + 3 * math.sin(angle)
    return np.array(points)


def currents() -> Image.Image:
    random = np.random.default_rng(8)
    x, y = grid(1000, 1250)
    angles = 1.15 * noise(12, x, 3, 3, 1) - 0.9 + 0.9 * np.sin(4.5 * y + x)
    canvas = Image.new("RGB", (2000, 2500), ink(rgb(0xEFE6D3)))
    occupied = Image.new("1", (1000, 1250))
    taken = np.asarray(occupied)
    palette = [0x17324D, 0x17324D, 0x2D6A80, 0x86B3AE, 0xD9C9A5, 0xE6A93A, 0xD1502F, 0xE39B85]
    for half, tries in [(20, 16), (11, 90), (6, 500), (3, 2200), (1, 4500)]:
        for start in random.uniform(70, (930, 1180), (tries, 2)):
            line = trace(start, angles, taken, half + 2, int(random.integers(40, 190)))
            if len(line) < 10 + half:
                continue
            across = half * np.column_stack([-np.sin(line[:, 2]), np.cos(line[:, 2])])
            outline = np.vstack([line[:, :2] + across, (line[:, :2] - across)[::-1]])
            choice = 8 * line[:, 1].mean() / 1250 + random.normal(0, 1.9)
            color = ink(rgb(palette[int(7.5 - choice) % 8]))
            ImageDraw.Draw(canvas).polygon([(2 * x, 2 * y) for x, y in outline], color)
            ImageDraw.Draw(occupied).polygon([(x, y) for x, y in outline], 1, 1)
            taken = np.asarray(occupied)
    return halved(canvas).quantize(48, dither=Image.Dither.NONE)


def moonrise() -> Image.Image:
    x, y = grid(1200, 860)
    dx, dy = (x - 0.36) * 1.4, y - 0.27
    from_moon = np.hypot(dx, dy)
    sky = {0.055: 0xFFF3C4, 0.075: 0xE5D9A0, 0.16: 0x86B0B0, 0.36: 0x35668F, 0.9: 0x15234F}
    colors = ramp(from_moon * (1 + 0.28 * noise(1, x, 6, 14)), sky)
    colors = blend(colors, rgb(0xD9A48C), 0.6 * step(0.4, 0.62, y + 0.05 * noise(2, x, 4, 24)))
    ripples = noise(3, x, 16, 130, 2)
    sea = ramp(y + 0.1 * ripples, {0.55: 0x3F6F8E, 0.75: 0x1C466B, 1.05: 0x0E2142})
    path = np.exp(-((dx / (0.04 + 0.4 * np.abs(y - 0.58))) ** 2))
    sea = blend(sea, rgb(0xF8E3A2), step(0.45, 1.1, path * 0.8 + 0.6 * ripples * path**0.4))
    colors = blend(colors, sea, step(0.6, 0.603, y))
    cliff = 0.62 - 0.15 * step(0.64, 0.95, x + 0.05 * noise(4, x[:1], 9, 1))
    colors = blend(colors, rgb(0x141C38), step(0, 0.004, np.minimum(y - cliff, 0.625 - y)))
    circling = np.arctan2(dy, dx) + np.pi / 2
    drift = 0.35 * noise(5, x, 4, 4, 2) * step(0.6, 0.4, y)
    return brushed(colors, np.where(from_moon + 0.05 * ripples < 0.22, circling, drift), 6)


def poppies() -> Image.Image:
    x, y = grid(1100, 820)
    colors = ramp(y, {0: 0x6F9FCB, 0.3: 0xB4D0DC, 0.45: 0xEDE6CD})
    colors = blend(colors, rgb(0xFBF4E4), step(0.05, 0.5, noise(7, x, 4, 8)))
    colors = blend(colors, rgb(0x8097B4), step(0, 0.005, y - 0.4 - 0.035 * noise(2, x[:1], 4, 1)))
    grass = {0.44: 0xD8C66E, 0.58: 0xA9B259, 0.78: 0x66904E, 1.05: 0x2C5A40}
    colors = blend(colors, ramp(y + 0.11 * noise(3, x, 5, 22), grass), step(0.46, 0.465, y))
    leaves = noise(4, x, 40, 30, 2)
    in_tree = np.zeros(x.shape, dtype=bool)
    for at, tall in [(0.13, 0.13), (0.185, 0.17), (0.235, 0.1), (0.76, 0.05), (0.795, 0.065)]:
        crown = np.hypot((x - at) / (0.17 * tall), (y - 0.48 + tall * 0.9) / tall) + 0.2 * leaves
        shade = ramp((x - at) / tall + 0.1 * leaves, {-0.17: 0x6D9150, 0.12: 0x1F4238})
        colors = blend(colors, shade, step(1, 0.95, crown))
        in_tree |= crown < 1.2
    upright = in_tree | (y + 0.1 * leaves > 0.68)
    canvas = brushed(colors, np.where(upright, -1.4, -0.1) + 0.3 * noise(5, x, 7, 7, 2), 8)
    return with_flowers(canvas, noise(6, x, 4, 9, 2) + 0.5 * np.cos(7 * (y - 1 + 0.45 * x)))


def with_flowers(picture: Image.Image, thickness: Array) -> Image.Image:
    random = np.random.default_rng(9)
    canvas = picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.LANCZOS)
    draw = ImageDraw.Draw(canvas, "RGBA")
    for across, near in random.uniform(0, 1, (3600, 2)) ** (1, 1.9):
        x, y = int(across * picture.width), int((0.5 + 0.5 * near) * picture.height)
        if thickness[y, x] < random.uniform(-0.2, 1):
            continue
        color = rgb(int(random.choice([0xD8301E] * 5 + [0xEE5A2B] * 3 + [0xA81E20, 0xF6EBD0])))
        size = (2.5 + 13 * near) * random.uniform(0.6, 1.1)
        for u, v in random.normal((2 * x, 2 * y), (0.45 * size, 0.3 * size), (3, 2)):
            petal = (u - size, v - 0.6 * size, u + size, v + 0.6 * size)
            draw.ellipse(petal, (*ink(color * random.normal(1, 0.08)), 225))
    return halved(canvas)


def quarters() -> Image.Image:
    random = np.random.default_rng(21)
    palette = [0x1D2B3A, 0xC8452C, 0xE3A632, 0xEFE6D3, 0x2F6B78, 0xE4B7A0]
    side, margin = 420, 150
    canvas = Image.new("RGB", (5 * side + 2 * margin,) * 2, ink(rgb(0xEFE6D3)))
    for row, column in np.ndindex(5, 5):
        ground, *rings = (ink(rgb(int(code))) for code in random.permutation(palette))
        tile = Image.new("RGB", (side, side), ground)
        count = int(random.choice([1, 1, 2, 2, 7]))
        for ring in range(count):
            radius = side * (count - ring) / count
            ImageDraw.Draw(tile).ellipse((-radius, -radius, radius, radius), rings[ring % 2])
        turned = tile.rotate(90 * int(random.integers(4)))
        canvas.paste(turned, (margin + column * side, margin + row * side))
    return halved(canvas).quantize(64, dither=Image.Dither.NONE)
