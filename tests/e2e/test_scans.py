"""Scans as tools write them, in the real program."""

import math

import numpy as np
import pytest
from PIL import Image

COUNT = 20_000


def write_cloud(path, odd_rows):
    """A green ball of points with a radius of 1, after the given rows."""
    rows = list(odd_rows)
    for i in range(COUNT):
        y = 1 - 2 * (i + 0.5) / COUNT
        across = math.sqrt(1 - y * y)
        rows.append(f"{across * math.cos(2.4 * i)} {y} {across * math.sin(2.4 * i)}")
    columns = [f"float {axis}" for axis in "xyz"] + ["uchar red", "uchar green", "uchar blue"]
    path.write_text(
        f"ply\nformat ascii 1.0\nelement vertex {len(rows)}\n"
        + "".join(f"property {column}\n" for column in columns)
        + "end_header\n" + "".join(f"{row} 0 200 0\n" for row in rows))


def test_bad_points_are_named_by_check_and_by_a_visit_with_or_without_the_cache(vitrine, tmp_path):
    write_cloud(tmp_path / "ball.ply", ["100 0 0", "0 -100 0", "90 0 90"] + ["nan nan nan"] * 5)
    (tmp_path / "one.toml").write_text("[[exhibit]]\nfile = 'ball.ply'\nheight = 0.5\n")
    visit = ("one.toml", "--headless", "--size=320x180", "--exec", "goto ball; inspect ball")
    for arguments in (("check", "one.toml"), visit, visit):
        result = vitrine.run(*arguments)
        assert result.returncode == 0, result.stderr
        assert "3 stray points are left out" in result.stdout + result.stderr
        assert "5 points are left out" in result.stdout + result.stderr
    assert list((vitrine.cache / "vitrine").glob("*.entry"))
    [ball] = vitrine.script("inspect ball", "one.toml")
    assert np.subtract(ball["max"], ball["min"]) == pytest.approx([0.5] * 3, abs=0.01)


def test_a_tga_is_tiled_over_an_obj(vitrine, tmp_path):
    skin = Image.new("RGB", (64, 64), (0, 0, 255))
    skin.paste((0, 255, 0), (0, 0, 64, 32))
    skin.save(tmp_path / "skin.tga", compression="tga_rle")
    (tmp_path / "tile.mtl").write_text('newmtl a\nmap_Kd -s 2 2 1 "skin.tga" \n')
    (tmp_path / "tile.obj").write_text(
        "mtllib tile.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
        "usemtl a\nf 1/1 2/2 3/3 4/4\n")
    vitrine.script("goto tile; wait 90; screenshot tile.png", "tile.obj")
    column = np.asarray(Image.open(tmp_path / "tile.png").convert("RGB")).astype(int)[:, 160]
    bands = ["G" if g > b else "B" for _, g, b in column if abs(g - b) > 100]
    assert [band for i, band in enumerate(bands) if i == 0 or band != bands[i - 1]] == list("GBGB")
