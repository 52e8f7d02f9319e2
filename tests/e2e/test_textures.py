"""Compressed, mapped and very large textures, in the real program."""

import io
import re
import shutil
from pathlib import Path

import numpy as np
from PIL import Image

from benchmark.likeness import ssim
from faults import FaultyGpu
from gallery_example.glb import GlbWriter, triangles_of

PANEL = '[[exhibit]]\nfile = "panel.glb"\nid = "{}"\nposition = [0, {}]\nheight = {}\nyaw = 180\n'


def write_panels(folder, aspect, height, color, normals=None):
    """Two upright sheets, so that neither counts as being in focus."""
    writer = GlbWriter()
    u, v = np.meshgrid(np.linspace(0, 1, 40), np.linspace(0, 1, 40))
    streams = {"POSITION": [aspect * u, -v, 0 * u], "NORMAL": [0 * u, 0 * u, 1 + 0 * u],
               "TEXCOORD_0": [u, v]}
    attributes = {name: writer.accessor(np.dstack(planes).astype("<f4"), len(planes))
                  for name, planes in streams.items()}

    def texture(pixels):
        png = io.BytesIO()
        Image.fromarray(pixels.astype(np.uint8)).save(png, "PNG", compress_level=1)
        image = writer.add("images", {"bufferView": writer.view(png.getvalue())})
        return {"index": writer.add("textures", {"source": image})}

    material = {"pbrMetallicRoughness": {"baseColorTexture": texture(color), "metallicFactor": 0},
                "doubleSided": True}
    if normals is not None:
        material |= {"normalTexture": texture(normals), "alphaMode": "MASK"}
    indices = writer.accessor(triangles_of(40, 40), 1)
    (folder / "panel.glb").write_bytes(writer.finish([
        {"attributes": attributes, "indices": indices,
         "material": writer.add("materials", material)}]))
    file = folder / "room.toml"
    file.write_text('mode = "fps"\n[floor]\nsize = [18, 6]\n'
                    + PANEL.format("near", 0, height) + PANEL.format("far", 2, height))
    return file


def stand_before(visit, metres):
    box = visit.ask("inspect near")
    drop = visit.ask(f"pose 0 {-metres} 0; status")["y"] - (box["min"][1] + box["max"][1]) / 2
    return f"pose 0 {-metres} 0 {-np.degrees(np.arctan2(drop, metres))}"


def test_blocks_look_the_same_on_any_gpu_and_come_back_without_the_cache(vitrine, tmp_path):
    x, y = np.meshgrid(np.arange(1022), np.arange(1022))
    waves = np.sin(x / 20), np.cos(y / 14)
    color = np.dstack([x / 5, 150 + 60 * waves[0], y / 5, 128 + 400 * (waves[1] + 0.6)])
    slopes = np.dstack([*waves, np.full(x.shape, 1.5)])
    normals = 128 + 127 * slopes / np.linalg.norm(slopes, axis=2, keepdims=True)
    room = write_panels(tmp_path, 1, 1, color.clip(0, 255), normals)
    gpu = FaultyGpu(tmp_path / "gpu")
    visit = vitrine.start(room, "--headless", "--set", "r_lod=0.25", env=gpu.env)
    visit.send(stand_before(visit, 1))
    compressed = visit.ask("screenshot blocks.png; stats")["gpu_bytes"]

    maps = Path(f"/proc/{visit.process.pid}/smaps").read_text()
    entries = re.findall(r"\.entry[^\n]*\nSize: +(\d+).*?Rss: +(\d+)", maps, re.DOTALL)
    mapped, resident = np.array(entries, int).sum(axis=0)
    assert mapped > 2500 and resident == 0

    shutil.rmtree(vitrine.cache / "vitrine")
    gpu.add("no_blocks")
    gpu.add("lose_device")
    assert visit.ask("screenshot decoded.png; stats")["gpu_bytes"] > compressed + 8e6
    visit.ask("wait 2; screenshot exact.png; stats")
    assert ssim(tmp_path / "blocks.png", tmp_path / "decoded.png") > 0.998
    assert 0.99 < ssim(tmp_path / "blocks.png", tmp_path / "exact.png") < 1
    assert ssim(tmp_path / "decoded.png", tmp_path / "exact.png") < 1


def test_stripes_of_one_texel_in_16k_are_seen_from_close_by(vitrine, tmp_path):
    stripes = np.tile(np.array([20, 235], np.uint8), (256, 8192))
    room = write_panels(tmp_path, 64, 0.25, stripes)
    visit = vitrine.start(room, "--headless", "--set", "cl_fov=10", size="80x1200")
    visit.ask(f"{stand_before(visit, 1.6)}; screenshot view.png; status")
    assert np.asarray(Image.open(tmp_path / "view.png").convert("L"))[600].std() > 20
