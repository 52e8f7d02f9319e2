"""Floor plans, in the real program."""

import pytest
from PIL import Image, ImageStat
from pytest import approx

from pieces import write_room

PLAN = """\
[plan]
chunk = 4
rows = '''
#####################
#a......#b......#c..#
#.......#.......#...#
#...............#...#
#...............#...#
#.......#.......#...#
#.......#.......#...#
#####################
'''

[visitor]
position = [2, 6]

[room.b]
title = "Blue room"
wall_color = "#3050c0"

[[exhibit]]
id = "flag"
file = "flag.png"
room = "b"
wall = "south"
along = 2
"""


@pytest.fixture
def plan(tmp_path):
    return write_room(tmp_path / "plan", PLAN)


def picture(vitrine, name):
    return Image.open(vitrine.folder / name).convert("RGB")


def test_a_glide_goes_through_the_doorway(vitrine, plan):
    steps = vitrine.script("goto flag; " + "wait 3; status; " * 45, plan, "--mode=fps")
    for before, after in zip(steps, steps[1:]):
        if before["x"] < 8 <= after["x"]:
            assert 2.1 < before["z"] < 4.9 and 2.1 < after["z"] < 4.9
    assert steps[15]["gliding"], "the route is long, and so takes more than 0.7 s"
    assert steps[-1].items() >= {"gliding": False, "arrivals": 1, "hover": "flag"}.items()


@pytest.mark.parametrize("mode", ["fps", "orbit"])
def test_no_route_is_a_fade(vitrine, plan, mode):
    script = "pose 2 1 0; glide 18 3; wait 21; screenshot dark.png; wait 30; screenshot lit.png"
    [status] = vitrine.script(script + "; status", plan, f"--mode={mode}")
    assert (status["x"], status["z"], status["arrivals"]) == (approx(18), approx(3), 1)
    assert max(ImageStat.Stat(picture(vitrine, "dark.png")).mean) < 2
    assert min(ImageStat.Stat(picture(vitrine, "lit.png")).mean) > 60


def test_a_room_has_its_own_paint_with_no_seam_between_chunks(vitrine, plan):
    vitrine.script("pose 7 1 180; screenshot a.png; pose 11.5 1.2 180; screenshot b.png",
                   plan, "--mode=fps")
    red, _, blue = picture(vitrine, "a.png").getpixel((160, 5))
    assert red >= blue
    wall = picture(vitrine, "b.png")
    row = [wall.getpixel((x, 5)) for x in range(120, 200)]  # the seam is at x = 11.5
    assert all(blue > 2 * red for red, _, blue in row)
    assert max(abs(left[2] - right[2]) for left, right in zip(row, row[1:])) <= 2


def test_orbit_looks_in_from_above_and_a_click_goes_there(vitrine, plan):
    script = "status; screenshot top.png; click 160 80; wait 60; status"
    above, below = vitrine.script(script, plan)
    assert above["y"] > 10 and above["pitch"] < -45
    red, _, blue = picture(vitrine, "top.png").getpixel((160, 80))
    assert red > 1.3 * blue, "oak boards, and no ceiling"
    assert below["y"] == approx(1.7) and 8 < below["x"] < 16


def test_check_names_the_room_that_is_shut_off(vitrine, plan):
    result = vitrine.run("check", plan)
    assert result.returncode == 1
    assert 'room "c" cannot be reached' in result.stderr + result.stdout


def test_a_hundred_times_the_area_draws_no_more(vitrine, tmp_path):
    def drawn(rooms):
        side = range(rooms * 10 + 1)
        rows = "\n".join(
            "".join("#" if x % 10 == 0 or z % 10 == 0 else "." for x in side) for z in side)
        (tmp_path / "grid.toml").write_text(f"[plan]\nrows = '''\n{rows}'''\n")
        stats, bench = vitrine.script("stats; bench 1", "grid.toml", "--mode=fps")
        return stats["nodes"], bench["draws"], bench["triangles"]

    assert drawn(100) == drawn(10)
