"""Writes the benchmark hall: rows of four lumpy, marbled sculptures, no two alike."""

import io
import json
import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from gallery_example.fields import Array
from gallery_example.glb import GlbWriter, triangles_of

ROWS, COLUMNS = 161, 257  # of vertices, which make 81,920 triangles
TEXELS = 1024
AISLES = (-7.5, -2.5, 2.5, 7.5)
ROW_METRES = 4


def chances(seed: int) -> Iterator[float]:
    """A linear congruential series, so that the hall is the same on every machine."""
    while True:
        seed = (seed * 1664525 + 1013904223) % 2**32
        yield seed / 2**32


def lump(chance: Iterator[float]) -> tuple[Array, Array, Array]:
    """A sphere swollen by fourteen plane waves, each shorter and lower than the last."""
    u, v = np.meshgrid(np.linspace(0, 1, COLUMNS), np.linspace(0, 1, ROWS))
    ring = np.sin(np.pi * v)
    out = np.dstack([ring * np.cos(2 * np.pi * u), np.cos(np.pi * v), ring * np.sin(2 * np.pi * u)])
    radius = np.ones((ROWS, COLUMNS, 1))
    gradient = np.zeros_like(out)
    for octave in range(14):
        frequency = 2 * 1.3**octave
        wave = np.array([2 * next(chance) - 1 for _ in range(3)]) * frequency
        angle = (out @ wave + 7 * next(chance))[..., None]
        radius += 0.3 / frequency * np.sin(angle)
        gradient += 0.3 / frequency * np.cos(angle) * wave
    normals = out * (radius + (gradient * out).sum(axis=-1, keepdims=True)) - gradient
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
    return out * radius, normals, np.dstack([u, v])


def marble_png(chance: Iterator[float]) -> bytes:
    tint = np.array([120 + 120 * next(chance) for _ in range(3)])
    veins = 2 + int(6 * next(chance))
    x, y = np.arange(TEXELS), np.arange(TEXELS)[:, None]
    shade = 0.8 + 0.2 * np.sin(2 * np.pi * veins * x / TEXELS + 3 * np.sin(0.02 * y) + 0.03 * y)
    png = io.BytesIO()
    Image.fromarray((shade[..., None] * tint).astype(np.uint8)).save(png, "PNG", compress_level=1)
    return png.getvalue()


def sculpture(chance: Iterator[float]) -> bytes:
    writer = GlbWriter()
    streams = zip(("POSITION", "NORMAL", "TEXCOORD_0"), lump(chance))
    attributes = {
        name: writer.accessor(data.astype("<f4"), data.shape[-1]) for name, data in streams
    }
    indices = writer.accessor(triangles_of(ROWS, COLUMNS)[:, ::-1], 1)
    image = {"bufferView": writer.view(marble_png(chance)), "mimeType": "image/png"}
    texture = {"index": writer.add("textures", {"source": writer.add("images", image)})}
    finish = {"baseColorTexture": texture, "metallicFactor": 0, "roughnessFactor": 0.45}
    material = writer.add("materials", {"pbrMetallicRoughness": finish})
    return writer.finish([{"attributes": attributes, "indices": indices, "material": material}])


def write_hall(folder: Path, count: int) -> None:
    """Writes hall.toml for Vitrine, and hall.json, with five poses, for any program."""
    folder.mkdir(parents=True, exist_ok=True)
    half = math.ceil(count / len(AISLES)) * ROW_METRES / 2 + 4
    toml = [
        f'title = "Benchmark hall"\nmode = "fps"\n[floor]\nsize = [22, {2 * half}]',
        f"[visitor]\nposition = [0, {1 - half}]\nyaw = 0",
    ]
    chance = chances(1)
    exhibits = []
    for number in range(count):
        file = f"piece-{number}.glb"
        (folder / file).write_bytes(sculpture(chance))
        row, aisle = divmod(number, len(AISLES))
        position = [AISLES[aisle], 6 - half + row * ROW_METRES]
        exhibits.append({"file": file, "position": position, "height": 1})
        toml.append(f'[[exhibit]]\nfile = "{file}"\nposition = {position}\nheight = 1')
    poses = [(0, 1 - half, 0), (0, 6 - half, 20), (0, 0, 0), (0, 0, 150), (2.5, 4.2 - half, 0)]
    (folder / "hall.toml").write_text("\n".join(toml) + "\n")
    plan = {"halfExtent": [11, half], "exhibits": exhibits, "poses": poses}
    (folder / "hall.json").write_text(json.dumps(plan))
