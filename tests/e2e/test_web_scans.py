"""Large meshes and clouds reach a browser as clusters, each as fine as the view needs."""

import math

import numpy as np
import pytest
from PIL import ImageChops, ImageFilter

from sites import exhibits_of, gltf_errors, missing_files, page_files_of
from web_pieces import red_box

SIZE = (560, 350)
ROOM = """\
floor.size = [8, 30]
[[exhibit]]
file = "relief.ply"
height = 1
position = [-1.5, 12]
yaw = 180
tools = ["measure", "slice", "light"]
[[exhibit]]
file = "cloud.ply"
height = 1
position = [1.5, 12]
yaw = 180
"""


def write_relief(path, side, has_faces):
    """A red, upright, wavy square of so many vertices a side. The room shows through any crack."""
    x, y = np.meshgrid(*[np.linspace(0, 1, side)] * 2)
    z = 0.03 * np.sin(14 * x) * np.sin(11 * y) + 0.001 * np.sin(190 * x) * np.sin(170 * y)
    vertices = np.zeros(side * side, [("place", "<f4", 3), ("colour", "u1", 3)])
    vertices["place"], vertices["colour"] = np.stack([x, y, z], -1).reshape(-1, 3), (200, 10, 10)
    corner = np.arange(side * side).reshape(side, side)[:-1, :-1].reshape(-1, 1)
    corners = (corner + [0, 1, side + 1, 0, side + 1, side]).reshape(-1, 3)
    faces = np.zeros(len(corners), [("count", "u1"), ("corners", "<i4", 3)])
    faces["count"], faces["corners"] = 3, corners
    lines = ["ply", "format binary_little_endian 1.0", f"element vertex {len(vertices)}",
             *(f"property float {axis}" for axis in "xyz"),
             *(f"property uchar {name}" for name in ("red", "green", "blue"))]
    if has_faces:
        lines += [f"element face {len(faces)}", "property list uchar int vertex_indices"]
    header = "\n".join([*lines, "end_header", ""]).encode()
    path.write_bytes(header + vertices.tobytes() + (faces.tobytes() if has_faces else b""))


@pytest.fixture(scope="module")
def scan_site(publish, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scans")
    write_relief(folder / "relief.ply", 505, has_faces=True)
    write_relief(folder / "cloud.ply", 712, has_faces=False)
    (folder / "exhibition.toml").write_text(ROOM)
    return publish(folder)


@pytest.fixture(autouse=True)
def without_glides(web):
    web.call("Emulation.setEmulatedMedia",
             features=[{"name": "prefers-reduced-motion", "value": "reduce"}])


def assert_is_whole(picture):
    """The middle of the piece is red all over, and no speck of it is paler than its neighbours."""
    left, top, right, bottom = red_box(picture)
    across, down = (right - left) // 8, (bottom - top) // 8
    assert min(across, down) > 12
    red, green, _ = picture.crop((left + across, top + down, right - across, bottom - down)).split()
    assert ImageChops.subtract(red, green).getextrema()[0] > 30
    specks = ImageChops.subtract(green, green.filter(ImageFilter.MedianFilter(5)))
    assert specks.getextrema()[1] < 25


def test_pages_come_on_approach_without_cracks_and_go_again(web, scan_site):
    folder = scan_site.folder
    assert gltf_errors(folder) == [] and missing_files(folder) == []
    files = {name: [file.name for file in page_files_of(folder, exhibit)]
             for name, exhibit in exhibits_of(folder).items()}

    def asked(name):
        return [file for path in scan_site.requests for file in files[name] if file in path]

    web.open(scan_site, "?mode=fps", size=SIZE)
    web.value("document.querySelector('.reticle').remove()")
    assert web.run("pose 0 -14 0; stats")[-1]["cluster_bytes"] == 0
    for name in files:
        web.run(f"goto {name}")
        web.arrival(name)
        assert 20_000 < web.ask("stats")["cluster_primitives"] < 400_000
        assert files[name][0] in asked(name)[:6]
        assert_is_whole(web.screenshot())
    assert web.run("pose 0 -14 0; stats")[-1]["cluster_bytes"] == 0

    # Whichever pages are lacking, coarser ones fill their places.
    web.tolerated = ["503"]
    web.call("Network.setCacheDisabled", cacheDisabled=True)
    finest = max(asked("relief"), key=files["relief"].index)
    assert finest != files["relief"][0]
    scan_site.refuses = lambda path: finest in path
    web.run("goto relief")
    web.arrival("relief")
    assert_is_whole(web.screenshot())
    assert "relief" in web.text(".notices").lower()


def test_the_tools_work_on_clusters(web, scan_site):
    web.open(scan_site, "#exhibit=relief", size=SIZE)
    x, y = web.middle()
    reply = web.ask(f"measure relief {x - 30} {y} {x + 40} {y + 30}")
    assert reply["length"] == pytest.approx(math.dist(*reply["points"]), rel=1e-4)
    # The finest ripples are in no coarse level.
    for across, up, out in (np.array(end) for end in web.ask("inspect relief")["tape"]):
        height = (0.03 * math.sin(14 * across) * math.sin(11 * up)
                  + 0.001 * math.sin(190 * across) * math.sin(170 * up))
        assert (out - 0.5) * 0.062 == pytest.approx(height, abs=2e-4)
