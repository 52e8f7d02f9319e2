"""A house style and lettering, as they appear in the real program."""

import numpy as np
import pytest
from PIL import Image

LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">
<circle cx="5" cy="5" r="5" fill="#00c8c8"/><circle cx="25" cy="5" r="5" fill="#00c8c8"/></svg>"""
SHOW = """\
title = "Bequest"
{rooms}
[style]
logo = 'logo.svg'
accent = "{accent}"
wall_color = "{wall}"
frame = "{frame}"
[settings]
cl_hints = false
[[exhibit]]
id = "first"
file = 'grey.png'
height = 0.4
[[exhibit]]
id = "words"
kind = "lettering"
text = "Come in, and look round."
[[exhibit]]
id = "last"
file = 'grey.png'
"""
PLAN = "plan.rows = ['#########'," + " '#.......#'," * 7 + " '#########']"


def write_show(folder, rooms="", accent="#b5452f", wall="#f4f1ea", frame="black"):
    if not (folder / "logo.svg").exists():
        (folder / "logo.svg").write_text(LOGO)
        Image.new("RGB", (40, 40), (128, 128, 128)).save(folder / "grey.png")
    file = folder / "show.toml"
    file.write_text(SHOW.format(rooms=rooms, accent=accent, wall=wall, frame=frame))
    return file


def view_of(visit, folder, commands="status"):
    visit.ask(commands)
    visit.ask("screenshot view.png; status")
    return np.asarray(Image.open(folder / "view.png").convert("RGB")).astype(int)


def pixels_of(view, colour, within=8):
    return (np.abs(view - colour).max(axis=2) <= within).sum()


@pytest.mark.parametrize("rooms", ["", PLAN], ids=["one room", "a plan"])
def test_the_style_is_shown_and_follows_a_save(vitrine, tmp_path, rooms):
    visit = vitrine.start(write_show(tmp_path, rooms), "--headless", size="640x360")
    view = view_of(visit, tmp_path)
    assert pixels_of(view, (0xF4, 0xF1, 0xEA), within=5) > 8000, "the wall, in its pool"
    assert pixels_of(view, (0, 200, 200)) > 200, "the logo"
    assert (view[..., 0] > view[..., 1] + 45).sum() > 15, "the rule"

    write_show(tmp_path, rooms, accent="#20d060", wall="#203050")
    view = view_of(visit, tmp_path)
    assert pixels_of(view, (0x20, 0x30, 0x50), within=3) > 8000
    assert pixels_of(view, (0xF3, 0xF1, 0xEC), within=20) > 100, "pale lettering"
    assert (view[..., 1] > view[..., 2] + 45).sum() > 15


def test_controls_take_the_accent(vitrine, tmp_path):
    file = write_show(tmp_path, accent="#20d060")
    file.write_text(file.read_text() + '[[exhibit]]\nid = "s"\nformula = "z = a x"\nresolution = 4')
    visit = vitrine.start(file, "--headless", "--mode=fps", size="640x360")
    view = view_of(visit, tmp_path, "goto s; wait 300; status")
    assert pixels_of(view, (0x20, 0xD0, 0x60)) > 20
    assert pixels_of(view, (0xFF, 0xB5, 0x47), within=2) == 0


def test_a_saved_frame_replaces_the_old_one(vitrine, tmp_path):
    visit = vitrine.start(write_show(tmp_path), "--headless", "--mode=fps")

    def golden(view):
        return ((view[..., 0] > view[..., 2] + 50) & (view[..., 1] > view[..., 2] + 30)).sum()

    assert golden(view_of(visit, tmp_path, "goto first; wait 200; status")) < 50
    write_show(tmp_path, frame="gilt")
    view = view_of(visit, tmp_path, "goto first; wait 200; status")
    assert golden(view) > 1000
    assert pixels_of(view, (128, 128, 128), within=3) > 3000


def test_next_passes_over_lettering(vitrine, tmp_path):
    replies = vitrine.script("next; status; " * 3, write_show(tmp_path))
    assert [reply["focus"] for reply in replies] == ["first", "last", "first"]


def test_a_headset_starts_facing_the_introduction(headset, tmp_path):
    visit = headset.enter(write_show(tmp_path))
    for eye in headset.eyes(visit):
        assert pixels_of(np.asarray(eye.convert("RGB")).astype(int), (0, 200, 200), within=30) > 5
