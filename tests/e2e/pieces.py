"""Small exhibitions, made on the spot."""

import json
import struct

from PIL import Image

ROOM = """\
title = "Two pieces"

[floor]
size = [12, 10]

[visitor]
position = [0, -3]
yaw = 0

[[exhibit]]
id = "cube"
file = "cube.glb"
title = "Red cube"
position = [0, 1]
yaw = 180
height = 0.8

[[exhibit]]
id = "flag"
file = "flag.png"
title = "Green over blue"
position = [3, 3]
yaw = 180
"""

SADDLE = """\
[[exhibit]]
id = "saddle"
formula = 'z = a x^2 - y^2'
params = { a = { value = 1, min = -2, max = 2 } }
resolution = 24
"""


def write_cube(path):
    """A red unit cube."""
    corners = [(x, y, z) for x in (0, 1) for y in (0, 1) for z in (0, 1)]
    faces = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    points = [corners[i] for a, b, c, d in faces for i in (a, b, c, a, c, d)]
    data = b"".join(struct.pack("<3f", *point) for point in points)
    gltf = json.dumps({
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [
            {"pbrMetallicRoughness": {"baseColorFactor": [0.8, 0.02, 0.02, 1], "metallicFactor": 0}}
        ],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": len(points),
                       "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 1]}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data)}],
    }).encode()
    gltf += b" " * (-len(gltf) % 4)
    chunks = struct.pack("<I4s", len(gltf), b"JSON") + gltf
    chunks += struct.pack("<I4s", len(data), b"BIN\0") + data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def write_flag(path):
    """A picture whose upper half is green and whose lower half is blue."""
    flag = Image.new("RGB", (96, 64), (0, 0, 255))
    flag.paste((0, 255, 0), (0, 0, 96, 32))
    flag.save(path)


def write_room(folder, text=ROOM):
    """Writes an exhibition with the cube and the flag beside it, and returns its file."""
    folder.mkdir(exist_ok=True)
    write_cube(folder / "cube.glb")
    write_flag(folder / "flag.png")
    (folder / "exhibition.toml").write_text(text)
    return folder / "exhibition.toml"
