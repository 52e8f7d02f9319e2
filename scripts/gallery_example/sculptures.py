"""Four sculptures, in metres, standing on y = 0 and facing +Z."""

import numpy as np

from .fields import Array, blend, grid, noise, ramp, rgb, step
from .glb import Surface

TURN = 2 * np.pi
AXIS = 1e-4  # the radius at which a turned profile meets its axis, so that normals stay defined
SHELL_TURNS = 3.2
SHELL_CENTRE = np.array([0.01, 0.39, 0])


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def turned(profile: Array, columns: int) -> Array:
    """Sweeps (radius, y) points, given from the bottom up, about the Y axis."""
    angle = np.linspace(0, TURN, columns + 1) - TURN / 4
    radius, y = profile[:, :1], profile[:, 1:]
    return np.dstack([radius * np.cos(angle), y + 0 * angle, radius * np.sin(angle)])


def rounded(corners: list[tuple[float, float]], cuts: int) -> Array:
    """Chaikin's corner cutting."""
    points = np.array(corners)
    for _ in range(cuts):
        near = points[:-1] * 0.75 + points[1:] * 0.25
        far = points[:-1] * 0.25 + points[1:] * 0.75
        points = np.vstack([points[0], np.hstack([near, far]).reshape(-1, 2), points[-1]])
    return points


def mount(radius: float, rod_top: float) -> list[Surface]:
    """A disc of dark stone, and a brass rod."""
    top, edge = 0.04, 0.003
    side = [(radius, edge), (radius, 2 * edge), (radius, top - 2 * edge), (radius, top - edge)]
    disc = [(AXIS, 0), (radius - edge, 0), *side, (radius - edge, top), (radius - 2 * edge, top)]
    rod = np.array([(0.008, top), (0.008, rod_top)])
    return [
        Surface(turned(np.array([*disc, (AXIS, top)]), 56), 0x232326, roughness=0.35),
        Surface(turned(rod, 12), 0xC9A560, metallic=1, roughness=0.35),
    ]


def knot() -> list[Surface]:
    t = np.linspace(0, TURN, 241)[:, None]
    path = np.dstack(
        [np.sin(t) + 2 * np.sin(2 * t), np.cos(t) - 2 * np.cos(2 * t), -1.15 * np.sin(3 * t)]
    )
    along = unit(
        np.dstack(
            [np.cos(t) + 4 * np.cos(2 * t), 4 * np.sin(2 * t) - np.sin(t), -3.45 * np.cos(3 * t)]
        )
    )
    outward = unit(np.cross(along, [0, 0, 1]))
    around = np.linspace(0, TURN, 31)[None, :]
    # A triangle with rounded corners, which turns twice on its way round.
    section = np.exp(-1j * around) + 0.27 * np.exp(2j * around)
    section = section * np.exp(2j * t) * (0.47 - 0.07 * np.cos(3 * t))
    points = path + section.real[..., None] * outward
    points += section.imag[..., None] * np.cross(along, outward)
    points *= 0.105
    lowest = points.reshape(-1, 3)[points[..., 1].argmin()]
    points += np.array([0, 0.07, 0]) - lowest
    bronze = Surface(points, 0xD9A066, metallic=1, roughness=0.27, closed=True)
    return [bronze, *mount(0.15, 0.09)]


def glaze(height: Array) -> Array:
    """Pale ash that has run down over deep blue, above a bare foot."""
    x, v = grid(1024, 768)
    y = np.interp(v, np.linspace(0, 1, len(height)), height)
    runs = 0.045 * noise(1, x, 26, 2) + 0.03 * noise(2, x, 3, 3) + 0.014 * noise(3, x, 150, 9, 3)
    stops = {0.05: 0x0F2C4A, 0.2: 0x14506E, 0.33: 0x2E8591, 0.43: 0x8CC2B8, 0.5: 0xDCE5D2}
    colors = ramp(y + runs, {**stops, 0.56: 0xE7E3CF, 0.64: 0xB98A55})
    colors = blend(colors, rgb(0x5A3A22), 0.6 * step(0.78, 1, noise(4, x, 220, 170, 1) * 1.15))
    return blend(colors, rgb(0xB0835C), step(0.034, 0.031, y + runs * 0.15))


def vase() -> list[Surface]:
    foot = [(AXIS, 0.0), (0.085, 0), (0.092, 0.004), (0.082, 0.04), (0.115, 0.17)]
    body = [(0.2, 0.34), (0.2, 0.46), (0.11, 0.53), (0.04, 0.545), (0.036, 0.6)]
    lip = [(0.064, 0.625), (0.056, 0.636), (0.026, 0.61), (0.028, 0.53), (AXIS, 0.52)]
    profile = rounded(foot + body + lip, 3)
    return [Surface(turned(profile, 48), roughness=0.13, texture=glaze(profile[:, 1]))]


def shell_point(turns: Array, around: Array, swell: Array) -> Array:
    """On the shell, so many turns before its mouth and at an angle round its whorl."""
    size = 2.15**-turns
    radius = size * (0.245 + 0.098 * swell * np.cos(around))
    angle = TURN * turns + 3.75
    x, y = radius * np.cos(angle), radius * np.sin(angle)
    return np.asarray(np.dstack([x, y, size**0.85 * 0.085 * swell * np.sin(around)]) + SHELL_CENTRE)


def marble() -> Array:
    x, y = grid(256, 2048)
    veins = np.abs(noise(5, x, 2, 26) + 0.25 * np.sin(90 * y + TURN * x))
    colors = blend(rgb(0xF1ECE2), rgb(0xD9D3C8), step(-0.2, 0.9, noise(6, x, 3, 30)))
    return blend(colors, rgb(0x8D8A88), 0.5 * step(0.07, 0, veins))


def shell() -> list[Surface]:
    turns = SHELL_TURNS * np.linspace(1, 0, 380)[:, None] ** 1.35
    around = np.linspace(TURN, 0, 25)[None, :]
    ribs = np.cos(TURN * 22 * turns + 1.6 * np.cos(around))
    swell = 1 + 0.06 * ribs * step(2.9, 1.2, turns)
    # The wall turns in at the mouth, and closes a little way inside.
    inside = np.array([(-0.002, 0.97), (-0.001, 0.91), (0.004, 0.87), (0.03, 0.8), (0.06, 0.01)])
    turns = np.vstack([turns, inside[:, :1]])
    swell = np.vstack([swell, inside[:, 1:] * swell[-1]])
    body = Surface(shell_point(turns, around, swell), roughness=0.38, texture=marble())
    return [body, *mount(0.13, 0.12)]


def shell_flank(turns: float) -> list[float]:
    """A point on the side of the shell that faces the visitor."""
    point = shell_point(np.array([[turns]]), np.array([[TURN / 4]]), np.array([[1.06]]))
    return [round(float(value), 3) for value in point[0, 0]]


def stone(seed: int, size: tuple[float, float], centre: tuple[float, float], color: int) -> Surface:
    random = np.random.default_rng(seed)
    latitude = np.linspace(-1, 1, 21) * (np.pi / 2 - 0.001)
    ball = turned(np.column_stack([np.cos(latitude), np.sin(latitude)]), 36)
    lumps = sum(np.sin(ball @ random.normal(0, 1.3, 3) + phase) for phase in range(5))
    swell = 1 + 0.06 * lumps * (1 - ball[..., 1] ** 2)
    points = ball * np.asarray(swell)[..., None] * [size[0], size[1], size[0] * 0.8]
    x, y = grid(384, 192)
    grain = 0.1 * noise(seed, x, 6, 3) + 0.09 * noise(seed + 1, x, 128, 64, 2)
    slant = np.sin(np.pi * y) * np.cos(TURN * x + random.uniform(0, TURN))
    vein = np.abs(np.cos(np.pi * y) + 0.7 * slant + 0.04 * noise(seed + 2, x, 5, 3) - 0.1)
    colors = blend(rgb(color) * (1 + grain[..., None]), rgb(0xECE6DA), step(0.04, 0.015, vein))
    return Surface(points + [*centre, 0], roughness=0.55, texture=colors)


def cairn() -> list[Surface]:
    stones = [
        (0.21, 0.078, 0.0, 0x3B3E44),
        (0.165, 0.062, 0.022, 0xA5654A),
        (0.135, 0.066, -0.014, 0xC9BFAE),
        (0.1, 0.044, 0.016, 0x56655F),
        (0.066, 0.046, -0.002, 0x2C2D31),
    ]
    surfaces, top = [], 0.0
    for number, (width, half_height, shift, color) in enumerate(stones):
        centre = (shift, top + half_height)
        surfaces.append(stone(10 * number + 3, (width, half_height), centre, color))
        top += 2 * half_height - 0.004
    return surfaces
