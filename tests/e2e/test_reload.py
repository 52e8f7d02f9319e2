"""Saving files while the exhibition is open."""

import wave

import pytest
from PIL import Image, ImageChops
from pytest import approx

from harness import until
from pieces import ROOM, SADDLE, write_cube, write_flag, write_room

ALARM = (0xE5, 0x48, 0x4D)  # the rim of the error's card
BROKEN = ROOM.replace("yaw = 0", "yaw = ")
POSE = ("mode", "scene", "x", "y", "z", "yaw", "pitch", "focus")
BLOCK = "[[obstacle]]\nposition = [{}, {}]\nsize = [{}, {}]\n"


def opened(vitrine, path, *args):
    visit = vitrine.start(path, "--headless", *args)
    visit.status()
    return visit


def pose_of(visit):
    status = visit.status()
    return {key: status[key] for key in POSE}


def view_of(visit, vitrine):
    visit.ask("screenshot view.png; status")
    return Image.open(vitrine.folder / "view.png").convert("RGB")


def alarm_pixels(picture):
    return sum(number for number, colour in picture.convert("RGB").getcolors(1 << 20)
               if max(abs(a - b) for a, b in zip(colour, ALARM)) < 24)


def title_of(visit, exhibit="cube"):
    return visit.ask(f"inspect {exhibit}").get("title")


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_a_save_keeps_pose_focus_and_moved_sliders(vitrine, tmp_path, mode):
    sliders = SADDLE.replace("- y^2", "- b y^2").replace("} }", "}, b = 1 }")
    file = write_room(tmp_path / "room", ROOM + sliders)
    visit = opened(vitrine, file, f"--mode={mode}")
    visit.send("param saddle a -1.5; goto cube; wait 90")
    before = pose_of(visit)
    assert before["focus"] == "cube"

    file.write_text(ROOM.replace("Red cube", "Die") + sliders.replace("b = 1", "b = 2.5"))
    assert title_of(visit) == "Die"
    assert pose_of(visit) == before
    assert visit.ask("inspect saddle")["params"] == {"a": -1.5, "b": 2.5}

    file.write_text(ROOM)  # as when a save stalls half way
    assert "error" in visit.ask("inspect saddle")
    file.write_text(ROOM + sliders.replace("min = -2", "min = -1"))
    assert visit.ask("inspect saddle")["params"]["a"] == -1


def test_the_scene_is_kept_while_there_is_one(vitrine, room):
    for name in ("one", "two"):
        room.with_name(f"{name}.toml").write_text(ROOM)
    room.write_text("scenes = ['one.toml', 'two.toml']")
    visit = opened(vitrine, room)
    visit.ask("scene two; status")
    room.with_name("two.toml").write_text(ROOM.replace("Red cube", "Die"))
    assert (title_of(visit), visit.status()["scene"]) == ("Die", "two")
    room.write_text("scenes = ['one.toml']")
    assert visit.status()["scene"] == "one"


def test_a_folder_follows_its_files(vitrine, room):
    folder = room.parent
    room.unlink()
    visit = opened(vitrine, folder)
    write_flag(folder / "banner.png")
    assert title_of(visit, "banner") == "Banner"
    (folder / "banner.txt").write_text("Woven.")
    assert visit.ask("inspect banner")["text"] == "Woven."
    (folder / "captions.csv").write_text("file,title\nbanner.png,Standard\n")
    assert title_of(visit, "banner") == "Standard"
    Image.new("RGB", (40, 80)).save(folder / "banner.png")
    box = visit.ask("inspect banner")
    x, y, z = (high - low for low, high in zip(box["min"], box["max"]))
    assert y == approx(2 * max(x, z))
    (folder / "cube.glb").unlink()
    assert "error" in visit.ask("inspect cube")


def test_a_broken_save_is_shown_until_it_is_mended(vitrine, room):
    visit = opened(vitrine, room, "--mode=fps")
    good = view_of(visit, vitrine)
    room.write_text(BROKEN)
    assert alarm_pixels(view_of(visit, vitrine)) > alarm_pixels(good) + 100
    assert "exhibition.toml:8:" in visit.errors
    assert "exhibition.toml:8:" in visit.ask("reload")["error"]
    assert title_of(visit) == "Red cube"
    room.write_text(ROOM)
    assert ImageChops.difference(view_of(visit, vitrine), good).getbbox() is None


def test_a_half_written_model_leaves_the_old_one_up(vitrine, room):
    visit = opened(vitrine, room)
    cube = room.with_name("cube.glb")
    visit.ask("inspect cube")
    cube.write_bytes(cube.read_bytes()[:700])
    assert visit.ask("inspect cube")["triangles"] == 12
    assert "cube.glb" in visit.errors and "Not reloaded" in visit.errors
    write_cube(cube)
    visit.status()
    assert "Reloaded" in visit.errors


def test_a_visitor_walks_out_of_what_lands_on_them(vitrine, room):
    visit = opened(vitrine, room, "--mode=fps")
    before = pose_of(visit)
    room.write_text(ROOM + BLOCK.format(0, -3.1, 4, 1))
    assert pose_of(visit) == before
    assert visit.ask('sim replay "W 90"')["z"] > -2.3
    assert visit.ask('sim replay "S 120"')["z"] > -2.6, "and it is solid"


def test_a_visitor_left_off_the_floor_is_put_back_on_it(vitrine, room):
    visit = opened(vitrine, room, "--mode=fps")
    visit.ask("pose -5.5 0 30; status")
    room.write_text(ROOM.replace("[12, 10]", "[9, 10]"))
    status = visit.status()
    assert (-4.5 < status["x"] < -4, status["yaw"]) == (True, approx(30))


def test_the_files_settings_apply_under_the_visitors(vitrine, room):
    def eye_height(visit):
        return visit.ask("wait 120; status")["y"]

    plain, flagged, typed = (opened(vitrine, room, "--mode=fps", *flags)
                             for flags in ((), ("--set", "sv_eye_height=1.2"), ()))
    typed.ask("set sv_eye_height 1.3; status")
    room.write_text(ROOM + "[settings]\nsv_eye_height = 1.9\n")
    assert [eye_height(visit) for visit in (plain, flagged, typed)] == approx([1.9, 1.2, 1.3])


def test_a_narration_goes_on_unless_its_piece_is_gone(vitrine, room):
    with wave.open(str(room.with_name("cube.wav")), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(2 * 8000 * 3))
    visit = opened(vitrine, room, "--mode=fps")
    assert visit.ask("goto cube; wait 150; status")["narration"] == "cube"
    assert visit.ask("reload; wait 10; status")["narration"] == "cube"
    assert visit.ask("wait 120; status")["narration"] is None, "it did not start again"
    assert visit.ask("goto cube; wait 90; status")["narration"] == "cube"
    room.write_text(SADDLE)
    status = visit.ask("wait 1; status")
    assert (status["narration"], status["focus"]) == (None, None)


def test_stats_are_unchanged_after_100_reloads(vitrine, tmp_path):
    file = write_room(tmp_path / "room", ROOM + SADDLE)
    visit = opened(vitrine, file, "--mode=fps")
    before = visit.ask("stats")
    for turn in range(100):
        if turn % 10 == 0:
            write_cube(file.with_name("cube.glb"))
            write_flag(file.with_name("flag.png"))
            visit.ask("stats")
        visit.ask("reload; status")
    assert visit.ask("stats") == before


def test_a_headless_script_is_deaf_to_saves(vitrine, room):
    folder = room.parent
    room.unlink()
    shot = f"screenshot '{folder}/shot.png'"
    first, second, third = vitrine.script(f"stats; {shot}; wait 120; stats; reload; stats", folder)
    assert first == second
    assert third["nodes"] > first["nodes"]


def test_a_window_follows_saves_by_itself(vitrine, desktop, room):
    visit, window = desktop.open(vitrine, room, "--mode=fps")
    visit.ask("pose 1 -2 160; inspect cube")
    before = pose_of(visit)

    draft = room.with_name(".exhibition.toml.tmp")
    draft.write_text(ROOM.replace("Red cube", "Die"))
    draft.replace(room)
    until(lambda: title_of(visit) == "Die")

    with room.open("w") as slowly:
        slowly.write(ROOM[:ROOM.index("Red cube")])
        slowly.flush()
        until(lambda: alarm_pixels(window.picture()) > 100)
        assert title_of(visit) == "Die"
        slowly.write(ROOM[ROOM.index("Red cube"):])
    until(lambda: title_of(visit) == "Red cube")
    until(lambda: alarm_pixels(window.picture()) == 0)
    assert pose_of(visit) == before


def test_a_headset_shows_the_error_to_both_eyes(headset, room):
    headset.monado.scale_percent = 40
    visit = headset.enter(room)
    visit.ask("pose 0 -2 180; inspect cube")
    before = headset.settle(visit)
    room.write_text(BROKEN)
    assert all(alarm_pixels(eye) > 30 for eye in headset.eyes(visit))
    room.write_text(ROOM.replace("Red cube", "Die"))
    assert title_of(visit) == "Die"
    after = headset.settle(visit)
    assert [after[key] for key in POSE] == [before[key] for key in POSE]


PLAN = """\
[visitor]
position = [4, 3]
yaw = 0

[plan]
rows = '''
#########
#.......#
#.......#
#...{}...#
#.......#
#.......#
#########
'''

[[exhibit]]
file = "flag.png"
"""


def test_a_plan_is_edited_around_a_visitor_who_walks_out_of_its_new_wall(vitrine, tmp_path):
    file = write_room(tmp_path / "room", PLAN.format("."))
    visit = opened(vitrine, file, "--mode=fps")
    stats, before = visit.ask("stats"), pose_of(visit)
    file.write_text(PLAN.format("#"))
    assert pose_of(visit) == before
    assert visit.ask('sim replay "W 60"')["z"] > 3.5
    assert visit.ask('sim replay "S 120"')["z"] > 3.3, "and it is solid"

    file.write_text(PLAN.format("."))
    visit.send("pose 4 3 0")
    for _ in range(100):
        visit.ask("reload; status")
    assert visit.ask("stats") == stats
