"""Writes a site scan, ruined walls on rough ground, as PLY, as textured OBJ and as a cloud."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]

METRES = 40  # along each side, about the origin; y is up
CHARTS = 32  # along each side of the ground, and of the atlas
CHART_MARGIN = 0.15  # how far a chart's ragged edge may stray from its square, in squares
STONE = (0.7, 0.4, 0.28)  # length, depth and height
# x and z of one corner, and of the opposite one
HOUSES = ((-16, -15, -5, -6), (-3, -16, 15, -9), (-15, -2, -7, 14), (4, -4, 16, 6), (-2, 9, 9, 17))
COLUMNS = tuple((x, z) for x in (-3.5, 0.5) for z in (-5, -2, 1, 4))
EARTH, GRASS, ROCK = (140, 114, 82), (92, 112, 58), (190, 178, 156)
GROUPS = np.array([f"{number:04}" for number in range(10_000)], "S4").view(np.uint32)


@dataclass
class Scan:
    """A square grid of vertices, row by row."""

    side: int
    positions: Array
    colours: Array


def noise(seed: int, side: int, longest: float, shortest: float, falloff: float) -> Array:
    """Octaves between two wavelengths in metres. A finer grid shows more of the same field."""
    total = np.zeros((2, 2), np.float32)
    wavelength, weight = longest, 1.0
    while wavelength >= max(shortest, 1.5 * METRES / side):
        knots = math.ceil(METRES / wavelength) + 1
        octave = np.random.default_rng([seed, knots]).random((knots, knots), np.float32) - 0.5
        finer = min(side, 4 * knots)
        total = resized(total, finer) + weight * resized(octave, finer)
        wavelength, weight = wavelength / 2.1, weight * falloff
    return resized(total, side)


def resized(field: Array, side: int) -> Array:
    return np.asarray(Image.fromarray(field).resize((side, side), Image.BICUBIC))


def ramp(values: Array, low: float, high: float) -> Array:
    share = np.clip((values - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def outside_walls(line: Array) -> Array:
    """The distance from the nearest wall or column, up to a metre. Negative within one."""
    distance = np.ones((len(line), len(line)), np.float32)

    def around(x0: float, z0: float, x1: float, z1: float) -> tuple[Array, Array, Array]:
        across = slice(*np.searchsorted(line, (x0 - 2, x1 + 2)))
        along = slice(*np.searchsorted(line, (z0 - 2, z1 + 2)))
        return distance[along, across], line[across], line[along, None]

    for x0, z0, x1, z1 in HOUSES:
        near, x, z = around(x0, z0, x1, z1)
        box = np.maximum(np.maximum(x0 - x, x - x1), np.maximum(z0 - z, z - z1))
        doors = 0.8 - abs(x - (x0 + x1) / 2)
        np.minimum(near, np.maximum(abs(box) - 0.45, doors), out=near)
    for column in COLUMNS:
        near, x, z = around(*column, *column)
        np.minimum(near, np.hypot(x - column[0], z - column[1]) - 0.5, out=near)
    return distance


def masonry(along: Array, course: Array) -> tuple[Array, Array]:
    """How near each place is to a joint, and a number from 0 to 1 for its stone."""
    along = along + 0.5 * np.floor(course)
    edge = np.minimum(abs(along - np.round(along)) * 2, abs(course - np.round(course)))
    stone = np.sin(12.9 * np.floor(along) + 78.2 * np.floor(course)) * 437
    return 1 - ramp(edge, 0.02, 0.12), stone - np.floor(stone)


def survey(side: int) -> Scan:
    line = np.linspace(-METRES / 2, METRES / 2, side, dtype=np.float32)
    x, z = np.meshgrid(line, line)
    outside = outside_walls(line) + 0.07 * noise(1, side, 1.2, 0.1, 0.6)
    wall = ramp(-outside, 0, 0.22)
    courses = np.maximum(1.7 + 3 * noise(2, side, 6, 0.6, 0.55), 0.3) / STONE[2]
    top = STONE[2] * (np.floor(courses) + ramp(courses - np.floor(courses), 0.7, 1))
    paved = ramp(noise(3, side, 9, 0.5, 0.6), 0.05, 0.12) * (1 - wall)
    rubble = ramp(noise(4, side, 0.5, 0.1, 0.5) - 0.3 * outside, 0.1, 0.45) * (1 - wall)
    joint, stone = masonry(np.where(wall > 0, x + z, x) / STONE[0],
                           np.where(wall > 0, wall * top / STONE[2] + 0.5, z / STONE[1]))
    y = 1 + 1.2 * noise(5, side, 16, 0, 0.48) + wall * top + 0.16 * rubble
    y += paved * (0.02 * stone - 0.025 * joint)

    # Moving vertices sideways makes the walls upright, and their stones stand out.
    slope_z, slope_x = np.gradient(outside, METRES / (side - 1))
    outward = ramp(-outside, 0, 0.05) * (1 - ramp(-outside, 0.22, 0.44))
    outward *= 0.13 * wall + 0.02 * stone - 0.02 * joint
    jitter = np.random.default_rng(6).random((2, side, side), np.float32) - 0.5
    x += outward * slope_x + jitter[0] * (0.3 * METRES / side) * (wall == 0)
    z += outward * slope_z + jitter[1] * (0.3 * METRES / side) * (wall == 0)

    built = np.maximum(np.maximum(ramp(wall, 0, 0.05), paved), rubble)
    grass = ramp(noise(7, side, 5, 0.05, 0.7), 0, 0.35)
    shade = 1 + 0.22 * noise(8, side, 1, 0, 0.9)
    shade *= 1 + built * (1 - rubble) * (0.25 * stone - 0.12 - 0.45 * joint)
    colours = np.empty((side * side, 3), np.uint8)
    for channel, (earth, green, rock) in enumerate(zip(EARTH, GRASS, ROCK)):
        ground = earth + (green - earth) * grass
        colours[:, channel] = np.clip(shade * (ground + (rock - ground) * built), 0, 255).ravel()
    return Scan(side, np.dstack([x, y, z]).reshape(-1, 3), colours)


def scan_of(triangles: int) -> Scan:
    """The largest with no more than so many triangles."""
    return survey(math.isqrt(triangles // 2) + 1)


def charts_of(side: int) -> Iterator[tuple[int, int, Array]]:
    """The row and column of each ragged patch of the ground, and its triangles."""
    cells = side - 1
    squares = (np.arange(cells, dtype=np.float32) + 0.5) * CHARTS / cells
    reach = 0.6 * CHART_MARGIN
    rows, columns = (
        np.clip(place + np.clip(0.2 * noise(seed, cells, 0.8, 0.1, 0.6), -reach, reach),
                0, CHARTS - 1).astype(np.uint16)
        for seed, place in ((9, squares[:, None]), (10, squares))
    )
    chart = (rows * CHARTS + columns).ravel()
    ends = np.cumsum(np.bincount(chart, minlength=CHARTS**2))
    chance = np.random.default_rng(11)
    ways = np.array([[0, side, 1, 1, side, side + 1], [0, side, side + 1, 0, side + 1, 1]], "<i4")
    for number, cell in enumerate(np.split(np.argsort(chart, kind="stable"), ends[:-1])):
        corners = (cell + cell // cells).astype("<i4")[:, None]
        corners = corners + ways[chance.integers(2, size=len(cell))]
        yield number // CHARTS, number % CHARTS, corners.reshape(-1, 3)


def ply_start(scan: Scan, triangles: int) -> bytes:
    lines = ["ply", "format binary_little_endian 1.0", f"element vertex {len(scan.positions)}"]
    lines += [f"property float {axis}" for axis in "xyz"]
    lines += [f"property uchar {channel}" for channel in ("red", "green", "blue")]
    if triangles:
        lines += [f"element face {triangles}", "property list uchar int vertex_indices"]
    vertices = np.hstack([scan.positions.astype("<f4").view(np.uint8), scan.colours])
    return "\n".join([*lines, "end_header\n"]).encode() + vertices.tobytes()


def write_ply(path: Path, triangles: int) -> None:
    """Binary, with a colour for each vertex."""
    scan = scan_of(triangles)
    with path.open("wb") as file:
        file.write(ply_start(scan, 2 * (scan.side - 1) ** 2))
        for _, _, faces in charts_of(scan.side):
            file.write(np.insert(faces.view(np.uint8), 0, 3, axis=1).tobytes())


def write_cloud(path: Path, points: int) -> None:
    """A binary PLY of coloured points."""
    path.write_bytes(ply_start(survey(math.isqrt(points)), 0))


def digits(numbers: Array, groups: int, least: int) -> Array:
    """Decimal digits along a new axis. Leading zeros, beyond `least` digits, are zero bytes."""
    parts = [GROUPS[numbers // 10_000**group % 10_000] for group in reversed(range(groups))]
    text = np.stack(parts, axis=-1).view(np.uint8)
    for place in range(least, 4 * groups):
        text[..., -1 - place] *= numbers >= 10**place
    return text


def text_of(keyword: str, *pieces: Array | str) -> bytes:
    """A line for each row. Each of its values is written as the pieces, side by side."""
    shape = next(piece.shape[:2] for piece in pieces if not isinstance(piece, str))

    def repeated(word: str, *counts: int) -> Array:
        return np.broadcast_to(np.frombuffer(word.encode(), np.uint8), (*counts, len(word)))

    values = np.dstack([repeated(p, *shape) if isinstance(p, str) else p for p in pieces])
    rows = shape[0]
    lines = [repeated(keyword, rows), values.reshape(rows, -1), repeated("\n", rows)]
    return np.hstack(lines).tobytes().replace(b"\0", b"")


def decimal_lines(keyword: str, values: Array) -> bytes:
    whole, part = np.divmod(np.rint(abs(values) * np.float64(1e6)).astype(np.int32), 10**6)
    sign = ((values < 0) * ord("-")).astype(np.uint8)[..., None]
    return text_of(keyword, " ", sign, digits(whole, 1, 1), ".", digits(part, 2, 6)[..., 2:])


def write_atlas(path: Path, slots: Array, texels: int) -> None:
    slot = texels // CHARTS
    square = slot / (1 + 2 * CHART_MARGIN)
    side = round(square * CHARTS)
    margin = math.ceil(square * CHART_MARGIN) + 1
    colours = survey(side).colours.reshape(side, side, 3)
    ground = Image.fromarray(np.pad(colours, ((margin,) * 2, (margin,) * 2, (0, 0)), "edge"))
    atlas = Image.new("RGB", (texels, texels))
    for (row, column), place in np.ndenumerate(slots):
        left, top = (margin + (n - CHART_MARGIN) * side / CHARTS for n in (column, row))
        width = (1 + 2 * CHART_MARGIN) * side / CHARTS
        chart = ground.resize((slot, slot), Image.BILINEAR, (left, top, left + width, top + width))
        atlas.paste(chart, (place % CHARTS * slot, place // CHARTS * slot))
    atlas.save(path, quality=92)


def write_obj(path: Path, triangles: int, texels: int = 4096) -> None:
    """With its MTL, and a JPEG atlas in which no chart lies beside its neighbours."""
    slots = np.random.default_rng(12).permutation(CHARTS**2).reshape(CHARTS, CHARTS)
    write_atlas(path.with_suffix(".jpg"), slots, texels)
    path.with_suffix(".mtl").write_text(f"newmtl ground\nKd 1 1 1\nmap_Kd {path.stem}.jpg\n")
    scan = scan_of(triangles)
    with path.open("wb") as file:
        file.write(f"mtllib {path.stem}.mtl\n".encode())
        for row in scan.positions.reshape(scan.side, scan.side, 3):
            file.write(decimal_lines("v", row))
        charts = []
        uvs = 0
        for row, column, faces in charts_of(scan.side):
            if len(faces) == 0:
                continue
            vertices, corners = np.unique(faces, return_inverse=True)
            squares = np.stack(np.divmod(vertices, scan.side), axis=1) * CHARTS / (scan.side - 1)
            in_slot = (squares - (row, column) + CHART_MARGIN) / (1 + 2 * CHART_MARGIN)
            down, across = ((in_slot + divmod(slots[row, column], CHARTS)) / CHARTS).T
            file.write(decimal_lines("vt", np.stack([across, 1 - down], axis=1)))
            charts.append((vertices, uvs, corners.astype(np.int32).reshape(-1, 3)))
            uvs += len(vertices)
        file.write(b"usemtl ground\n")
        groups = (len(str(uvs)) + 3) // 4
        for vertices, first_uv, corners in charts:
            names = digits(vertices + 1, groups, 1)
            uv_names = digits(np.arange(len(vertices)) + first_uv + 1, groups, 1)
            file.write(text_of("f", " ", names[corners], "/", uv_names[corners]))
