"""Reads what `vitrine publish` has written, and makes models that try its glTF."""

import json
import re
import struct
import subprocess
from pathlib import Path

import numpy as np

from gallery_example.glb import GlbWriter

PLAN = """\
[plan]
rows = '''
#################
#a......#b......#
#.......#.......#
#...............#
#...............#
#.......#.......#
#.......#.......#
#################
'''
[room.a]
title = "First"
wall_color = "#86413a"
[room.b]
title = "Second"
[[exhibit]]
file = "banner.gltf"
room = "a"
[[exhibit]]
file = "cloud.ply"
room = "b"
"""
CLOUD = """\
ply
format ascii 1.0
element vertex 3
property float x
property float y
property float z
end_header
0 0 0
1 0 1
0 1 0
"""


def languages_of(folder):
    page = (folder / "index.html").read_text()
    return json.loads(re.search(r'id="site">(.*?)</script>', page, re.DOTALL)[1])["languages"]


def manifest_of(folder, language=0):
    return json.loads((folder / languages_of(folder)[language]["manifest"]).read_text())


def exhibits_of(folder, language=0):
    scenes = manifest_of(folder, language)["scenes"]
    return {each["id"]: each for scene in scenes for each in scene["exhibits"]}


def gltf_of(file):
    """Its JSON, and its binary chunk."""
    data = file.read_bytes()
    end = 20 + struct.unpack_from("<I", data, 12)[0]
    return json.loads(data[20:end]), data[end + 8:]


def page_files_of(folder, exhibit):
    """Those of a large model's clusters, with the coarsest first."""
    hierarchy = folder / exhibit["clusters"]["hierarchy"]
    return [hierarchy.with_name(each["uri"]) for each in gltf_of(hierarchy)[0]["extras"]["files"]]


def missing_files(folder):
    """Those that the page, the manifests, the text versions or the glTF files name in vain."""
    files = folder / "vitrine-site"
    named = set()
    texts = [folder / "index.html", *(folder / each["manifest"] for each in languages_of(folder))]
    for text in texts:
        named |= {folder / name for name in re.findall(r"vitrine-site/[\w./-]+", text.read_text())}
    for file in [file for file in named if file.exists()]:
        if file.suffix == ".glb":
            gltf = gltf_of(file)[0]
            items = gltf.get("images", []) + gltf.get("extras", {}).get("files", [])
            named |= {files / item["uri"] for item in items if "uri" in item}
        elif file.suffix == ".html":
            names = re.findall(r'(?:src|href)="([\w.]+)"', file.read_text())
            named |= {files / name for name in names}
    return [file for file in named if not file.exists()]


def gltf_errors(folder):
    files = sorted(folder.rglob("*.glb"))
    assert files
    script = Path(__file__).with_name("validate_gltf.mjs")
    return json.loads(subprocess.check_output(["node", script, *files]))


def write_banner(path):
    """A red square that a joint swings to the right in a second, while its top is morphed up."""
    writer = GlbWriter()

    def numbers(values, width, kind="<f4"):
        index = writer.accessor(np.array(values, kind), width)
        writer.lists["accessors"][index]["componentType"] = 5126 if kind == "<f4" else 5123
        return index

    attributes = {
        "POSITION": numbers([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]], 3),
        "JOINTS_0": numbers([[0] * 4] * 2 + [[1, 0, 0, 0]] * 2, 4, "<u2"),
        "WEIGHTS_0": numbers([[1, 0, 0, 0]] * 4, 4),
    }
    primitive = {
        "attributes": attributes,
        "indices": numbers([0, 1, 2, 0, 2, 3], 1, "<u2"),
        "targets": [{"POSITION": numbers([[0, 0, 0]] * 2 + [[0, 0.5, 0]] * 2, 3)}],
        "material": writer.add("materials", {
            "doubleSided": True,
            "pbrMetallicRoughness": {"baseColorFactor": [0.8, 0.02, 0.02, 1], "metallicFactor": 0},
        }),
    }
    times = numbers([0, 1, 1000], 1)
    outputs = numbers([[0, 0, 0], [1, 0, 0], [1, 0, 0]], 3), numbers([0, 1, 1], 1)
    targets = {"node": 2, "path": "translation"}, {"node": 0, "path": "weights"}
    writer.add("animations", {
        "samplers": [{"input": times, "output": output} for output in outputs],
        "channels": [{"sampler": n, "target": target} for n, target in enumerate(targets)],
    })
    gltf = writer.lists | {
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"children": [2]}, {}],
        "skins": [{"joints": [1, 2]}], "meshes": [{"primitives": [primitive]}],
        "buffers": [{"byteLength": len(writer.binary), "uri": path.with_suffix(".bin").name}],
    }
    path.with_suffix(".bin").write_bytes(writer.binary)
    path.write_text(json.dumps(gltf))


def write_building(folder):
    """Two rooms, with the banner in one and three points in the other. Returns its file."""
    write_banner(folder / "banner.gltf")
    (folder / "cloud.ply").write_text(CLOUD)
    (folder / "exhibition.toml").write_text(PLAN)
    return folder / "exhibition.toml"
