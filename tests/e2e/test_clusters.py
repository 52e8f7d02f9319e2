"""A scan that is large enough for a hierarchy of clusters, in the real program."""

import math

from pytest import approx

from benchmark.likeness import ssim
from benchmark.scan_files import write_obj

EXHIBITION = """\
[floor]
size = [20, 20]

[[exhibit]]
id = "site"
file = "site.obj"
scale = 0.25
position = [0, 0]
yaw = 0
rotate = [0, 30, 0]
tools = ["measure", "slice", "light"]

[[tour]]
[[tour.step]]
exhibit = "site"
slice = [0, 0, 0.5]
lamp = [-60, 10]
"""
LOOK = "pose 0 -5 0 -25; bench 1; screenshot {}.png; inspect site"
FLAGS = ("--mode=fps", "--set", "cl_reduced_motion=1")


def test_a_large_scan_is_drawn_measured_and_cut_as_its_whole_mesh_is(vitrine, tmp_path):
    write_obj(tmp_path / "site.obj", 510_000, texels=1024)
    path = tmp_path / "site.toml"
    path.write_text(EXHIBITION)

    def visit(name, *flags):
        tools = "measure site 120 70 200 90; tour start; wait 200; inspect site"
        return vitrine.script(f"{LOOK.format(name)}; {tools}", path, *FLAGS, *flags)

    frame, piece, tape, cut = visit("clusters")
    whole_frame, whole_piece, whole_tape, whole_cut = visit("whole", "--set", "r_lod=0")
    assert frame["triangles"] * 3 < whole_frame["triangles"]
    assert 0.98 < ssim(tmp_path / "clusters.png", tmp_path / "whole.png") < 1
    assert piece["triangles"] == whole_piece["triangles"] > 500_000
    assert math.dist(piece["min"] + piece["max"], whole_piece["min"] + whole_piece["max"]) < 1e-4
    assert tape["length"] == approx(whole_tape["length"], rel=1e-5)
    assert cut["area"] == approx(whole_cut["area"], rel=1e-4)

    # Pages are evicted, and then the cache is too small to take them again.
    for file in (vitrine.cache / "vitrine").glob("*.entry"):
        if 50_000 < file.stat().st_size < 200_000:
            file.unlink()
    (tmp_path / "temporary").mkdir()
    vitrine.script(LOOK.format("again"), path, *FLAGS, "--set", "r_cache_size=40",
                   env={"TMPDIR": str(tmp_path / "temporary")})
    assert (tmp_path / "again.png").read_bytes() == (tmp_path / "clusters.png").read_bytes()
    assert not list((tmp_path / "temporary").iterdir())
