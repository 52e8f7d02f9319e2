"""Small views of the real program, judged by what must be in them, on both versions of Mesa."""

import debian13
import numpy as np
import pytest
from PIL import Image

QUARTERS = [[(200, 30, 30), (30, 160, 60)], [(30, 60, 200), (128, 128, 128)]]
PICTURE = """\
surround = "{surround}"
[settings]
cl_hints = false
[[exhibit]]
id = "card"
file = "card.png"
title = "Four colours"
"""


@pytest.fixture(params=["the system's Mesa", "Debian 13's Mesa"])
def look(request, vitrine, tmp_path):
    """A function from an exhibition and commands to the pictures that they end in."""
    prefix = debian13.launcher() if "13" in request.param else ()

    def pictures(path, *steps):
        visit = vitrine.start(path, "--headless", "--mode=fps", prefix=prefix)
        for commands in steps:
            visit.ask(f"{commands}; screenshot view.png; status")
            yield np.asarray(Image.open(tmp_path / "view.png").convert("RGB")).astype(int)

    return pictures


def write_card(folder, surround):
    card = Image.fromarray(np.array(QUARTERS, np.uint8)).resize((300, 200), Image.NEAREST)
    card.save(folder / "card.png")
    (folder / "card.toml").write_text(PICTURE.format(surround=surround))
    return folder / "card.toml"


def shows_the_card(view):
    """Whether its four colours are there, true and in their places."""
    def area_of(color):
        return np.argwhere(np.abs(view - color).max(axis=2) <= 3)

    red, green, blue = (area_of(color) for color in (*QUARTERS[0], QUARTERS[1][0]))
    if min(len(red), len(green), len(blue)) < view.size / 3 * 0.02:
        return False
    (top, left), (_, right), (bottom, _) = (a.mean(axis=0).astype(int) for a in (red, green, blue))
    return top < bottom and left < right and np.abs(view[bottom, right] - 128).max() <= 3


@pytest.mark.parametrize("surround", ["gallery", "dusk"])
def test_a_picture_hangs_upright_in_its_own_colours(look, tmp_path, surround):
    best, plainest = look(write_card(tmp_path, surround), "goto card; wait 90", "set r_quality 0")
    assert shows_the_card(best)
    assert shows_the_card(plainest)
    missing = np.full_like(best, 128)
    for faulty in (best[::-1], best[:, ::-1], best * 9 // 10, missing):
        assert not shows_the_card(faulty)


def test_the_gallery_has_pale_walls_over_timber_and_a_lit_piece_on_a_shadow(look, room):
    entrance, empty_wall = look(room, "pose 0 -2 0 -10", "pose 0 0 -90")
    wall, floor = empty_wall[80:95].mean(axis=(0, 1)), empty_wall[-20:].mean(axis=(0, 1))
    assert wall.min() > 140 and 2 < wall[0] - wall[2] < 30
    assert floor[0] - floor[2] > 25 and floor.mean() < wall.mean() - 30
    assert empty_wall[-20:, :, 0].std() > 2, "the boards differ"

    cube = np.argwhere((entrance[..., 0] > 150) & (entrance[..., 1] < 90))
    assert len(cube) > 800
    column = entrance[cube[:, 0].max() + 5:, 160].mean(axis=1)
    assert column.max() > 170, "a white plinth"
    assert column.min() < column[-1] - 25, "and a dark line where it meets the floor"


def test_dusk_glows_at_the_horizon_over_a_dark_floor(look, tmp_path):
    (view,) = look(write_card(tmp_path, "dusk"), "pose 1 0 60")
    zenith, floor = view[:8].mean(axis=(0, 1)), view[-8:].mean(axis=(0, 1))
    horizon = np.median(view[78:84], axis=(0, 1))
    assert zenith[2] > zenith[0] + 25
    assert horizon[0] > zenith[0] + 50
    assert 10 < floor.mean() < 90
