"""Writes surfaces sampled on grids as a binary glTF."""

import io
import json
import struct
from dataclasses import dataclass
from typing import Any

import numpy as np

from .fields import Array, rgb, to_image


@dataclass
class Surface:
    points: Array  # rows by columns by xyz; each row is a closed loop that ends on its start
    color: int = 0xFFFFFF
    metallic: float = 0
    roughness: float = 0.5
    texture: Array | None = None  # laid over the whole grid
    closed: bool = False  # the last row repeats the first


def differences(points: Array, axis: int, closed: bool) -> Array:
    slopes: Array = np.gradient(points, axis=axis)
    if closed:
        ends = np.moveaxis(slopes, axis, 0)
        ends[0] = ends[-1] = (ends[0] + ends[-1]) / 2
    return slopes


def normals_of(surface: Surface) -> Array:
    normals = np.cross(
        differences(surface.points, 0, surface.closed), differences(surface.points, 1, True)
    )
    return np.asarray(normals / np.linalg.norm(normals, axis=-1, keepdims=True))


def triangles_of(rows: int, columns: int) -> Array:
    first = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    return np.asarray(first + [0, columns, 1, 1, columns, columns + 1], dtype="<u2")


class GlbWriter:
    def __init__(self) -> None:
        self.binary = b""
        self.lists: dict[str, list[Any]] = {}

    def add(self, name: str, item: Any) -> int:
        self.lists.setdefault(name, []).append(item)
        return len(self.lists[name]) - 1

    def view(self, data: bytes) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)}
        self.binary += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view)

    def accessor(self, values: Array, width: int) -> int:
        rows = values.reshape(-1, width)
        accessor = {
            "bufferView": self.view(rows.tobytes()),
            "componentType": 5123 if width == 1 else 5126,
            "type": "SCALAR" if width == 1 else f"VEC{width}",
            "count": len(rows),
            "min": rows.min(axis=0).tolist(),
            "max": rows.max(axis=0).tolist(),
        }
        return self.add("accessors", accessor)

    def material(self, surface: Surface) -> int:
        pbr: dict[str, Any] = {
            "baseColorFactor": [*np.round(rgb(surface.color) ** 2.2, 4), 1],
            "metallicFactor": surface.metallic,
            "roughnessFactor": surface.roughness,
        }
        if surface.texture is not None:
            jpeg = io.BytesIO()
            to_image(surface.texture).save(jpeg, "JPEG", quality=86, optimize=True)
            image = {"bufferView": self.view(jpeg.getvalue()), "mimeType": "image/jpeg"}
            sampler = self.add("samplers", {"wrapT": 10497 if surface.closed else 33071})
            texture = {"source": self.add("images", image), "sampler": sampler}
            pbr["baseColorTexture"] = {"index": self.add("textures", texture)}
        return self.add("materials", {"pbrMetallicRoughness": pbr})

    def primitive(self, surface: Surface) -> dict[str, Any]:
        rows, columns, _ = surface.points.shape
        attributes = {
            "POSITION": self.accessor(surface.points.astype("<f4"), 3),
            "NORMAL": self.accessor(normals_of(surface).astype("<f4"), 3),
        }
        if surface.texture is not None:
            uvs = np.dstack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)))
            attributes["TEXCOORD_0"] = self.accessor(uvs.astype("<f4"), 2)
        indices = self.accessor(triangles_of(rows, columns), 1)
        return {"attributes": attributes, "indices": indices, "material": self.material(surface)}

    def finish(self, primitives: list[dict[str, Any]]) -> bytes:
        mesh = self.add("meshes", {"primitives": primitives})
        self.add("scenes", {"nodes": [self.add("nodes", {"mesh": mesh})]})
        self.add("buffers", {"byteLength": len(self.binary)})
        description = {"asset": {"version": "2.0"}, "scene": 0, **self.lists}
        text = json.dumps(description, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.binary), b"BIN") + self.binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def glb_bytes(surfaces: list[Surface]) -> bytes:
    writer = GlbWriter()
    return writer.finish([writer.primitive(each) for each in surfaces])
