"""The console's commands, headless."""

import math
import signal

import pytest
from PIL import Image
from pytest import approx

from pieces import ROOM, SADDLE, write_room


def spot(status):
    return status["x"], status["z"]


def test_status_and_pose(vitrine, room):
    start, moved = vitrine.script("status; pose 2 -1 -180 10; status", room, "--mode=fps")
    assert start.items() >= {
        "mode": "fps", "scene": "exhibition", "x": 0, "y": 1.7, "z": -3, "yaw": 0, "focus": None,
        "gliding": False, "arrivals": 0, "cancelled": False, "captured": False, "xr": None,
    }.items()
    assert (*spot(moved), moved["yaw"], moved["pitch"], moved["hover"]) == (2, -1, 180, 10, None)


def test_later_choices_win(vitrine, tmp_path):
    file = write_room(tmp_path / "room", f'mode = "fps"\n{ROOM}[settings]\nsv_eye_height = 1.2\n')
    assert vitrine.script("status", file)[0]["y"] == 1.2
    assert vitrine.script("status", file, "--mode=orbit")[0]["mode"] == "orbit"
    flagged, typed = vitrine.script(
        "status; set SV_EYE_HEIGHT 1.5; status", "--set", "sv_eyeHeight=1.4", file
    )
    assert (flagged["y"], typed["y"]) == (1.4, 1.5)


@pytest.mark.parametrize("mode", ["fps", "orbit"])
def test_a_click_glides_where_goto_does(vitrine, room, mode):
    under_way, still, arrived, aimed, clicked = vitrine.script(
        "goto cube; status; status; wait 60; status;"
        "pose 0 -2 0 -7; click; status; wait 60; status",
        room, f"--mode={mode}",
    )
    assert under_way == still and under_way["gliding"] and under_way["focus"] == "cube"
    assert (arrived["gliding"], arrived["arrivals"], arrived["cancelled"]) == (False, 1, False)
    assert aimed["hover"] == "cube" and aimed["gliding"]
    assert spot(clicked) == approx(spot(arrived), abs=1e-6)
    assert (clicked["arrivals"], clicked["focus"]) == (2, "cube")


@pytest.mark.parametrize("mode", ["fps", "orbit"])
def test_a_click_at_a_pixel(vitrine, room, mode):
    missed, hit = vitrine.script(
        "pose 0 -2 0 10; click 160 20; status; click 160 135; status", room, f"--mode={mode}"
    )
    assert (missed["focus"], hit["focus"]) == (None, "cube")


def test_walking_cancels_a_glide_and_walking_away_clears_the_focus(vitrine, room):
    cancelled, closer, away = vitrine.script(
        'goto cube; wait 5; sim replay "S 1"; goto cube; wait 60; sim replay "W 10";'
        'sim replay "S 60"',
        room, "--mode=fps",
    )
    assert (cancelled["arrivals"], cancelled["cancelled"], cancelled["focus"]) == (1, True, None)
    assert (closer["arrivals"], closer["cancelled"], closer["focus"]) == (2, False, "cube")
    assert away["focus"] is None


def test_next_goes_round_the_exhibits(vitrine, room):
    replies = vitrine.script("next; wait 60; status;" * 3, room)
    assert [status["focus"] for status in replies] == ["cube", "flag", "cube"]


def test_a_glide_to_a_spot_is_eased(vitrine, room):
    halfway, end = vitrine.script(
        "set cl_glide_time 1; glide -4 -3 90; wait 30; status; wait 30; status", room, "--mode=fps"
    )
    assert (halfway["x"], halfway["yaw"]) == approx((-3, 67.5))
    assert (*spot(end), end["yaw"], end["gliding"], end["focus"]) == (-4, -3, 90, False, None)


def test_replays_repeat_and_obey_plinths_and_edges(vitrine, room):
    [whole] = vitrine.script('sim replay "W+LEFT 20; D 10"', room, "--mode=fps")
    _, parts, blocked, edge = vitrine.script(
        'sim replay "W+LEFT 20"; sim replay "D 10"; pose 0 -3 0; sim replay "W 300";'
        'sim replay "S 600"',
        room, "--mode=fps",
    )
    assert whole["hash"] == parts["hash"] != blocked["hash"]
    assert whole["grounded"] and whole["speed"] > 1
    assert -0.5 < blocked["z"] < 1 - 0.4 - 0.45
    assert -4.55 <= edge["z"] < -4.4


def test_the_classic_profile_turns_with_a_and_d(vitrine, tmp_path):
    file = write_room(tmp_path / "room", ROOM.replace("yaw = 0", 'yaw = 0\nprofile = "classic"'))
    strafed, turned = vitrine.script('sim replay "E 60"; sim replay "D 60"', file, "--mode=fps")
    assert spot(strafed) == approx((-3, -3))
    assert turned["yaw"] == approx(-math.degrees(1.8), abs=1e-3)


@pytest.mark.parametrize("leave, mode", [(signal.SIGINT, "fps"), (signal.SIGTERM, "orbit")])
def test_a_signal_leaves_cleanly_and_the_pose_is_remembered(vitrine, tmp_path, leave, mode):
    file = write_room(tmp_path / "room", ROOM.replace("yaw = 0", "yaw = 0\nremember = true"))
    visit = vitrine.start(file, "--headless", f"--mode={mode}")
    visit.ask("pose -2 -1 45; status")
    visit.process.send_signal(leave)
    assert visit.ended() == 0
    [again] = vitrine.script("status", file, f"--mode={mode}")
    assert (*spot(again), again["yaw"]) == approx((-2, -1, 45))


def test_a_screenshot_is_the_right_way_up(vitrine, room, tmp_path):
    flag, stats, bench = vitrine.script(
        "goto flag; wait 60; screenshot 'a; b.png'; inspect flag; stats; bench 2", room
    )
    picture = Image.open(tmp_path / "a; b.png").convert("RGB")
    assert picture.size == (320, 180)
    column = [picture.getpixel((160, y)) for y in range(180)]
    green = [y for y, (r, g, b) in enumerate(column) if g > 240 and r + b < 20]
    blue = [y for y, (r, g, b) in enumerate(column) if b > 240 and r + g < 20]
    assert len(green) > 20 and len(blue) > 20 and max(green) < min(blue)
    assert (flag["kind"], flag["title"]) == ("picture", "Green over blue")
    assert all(stats[name] > 0 for name in ("nodes", "meshes", "textures", "gpu_bytes"))
    assert bench["frame_ms"] > bench["cpu_ms"] > 0 and bench["triangles"] > bench["draws"] > 0


def test_surfaces_and_formulas(vitrine, tmp_path):
    (tmp_path / "saddle.toml").write_text(SADDLE)
    surface, bench, product, undefined = vitrine.script(
        "param saddle a -1/2; inspect saddle; export saddle out.obj; bench 2 saddle;"
        'eval "2xy" x=2 y=3; eval "1/x" x=0',
        "saddle.toml",
    )
    assert surface["params"] == {"a": -0.5}
    assert bench["mesh_ms"] > 0
    assert (tmp_path / "out.obj").read_text().count("\nf ") == bench["triangles"] > 0
    assert (product["value"], undefined["value"]) == (12, None)


def test_leaving_a_scene_frees_it(vitrine, room):
    (room.parent / "maths.toml").write_text(SADDLE)
    (room.parent / "both.toml").write_text('scenes = ["exhibition.toml", "maths.toml"]')
    there_and_back = "scene maths; wait 1; scene exhibition;"
    first, last, elsewhere = vitrine.script(
        f"{there_and_back} stats; {there_and_back * 5} stats; goto maths/saddle; status",
        room.parent / "both.toml",
    )
    assert first == last
    assert (elsewhere["scene"], elsewhere["focus"]) == ("maths", "saddle")


def test_tables_for_people(vitrine, room):
    lines = vitrine.run(room, "--headless", "--exec", "cvarlist cl_fov; help").stdout.splitlines()
    assert [line.split()[0] for line in lines[:3]] == ["cl_fov", "cl_fov_across", "status"]
    assert "63 degrees" in lines[0]


def test_a_failed_command_ends_a_script(vitrine, room):
    result = vitrine.run(room, "--headless", "--exec", "status; staus; status")
    assert result.returncode == 1 and len(result.stdout.splitlines()) == 1
    assert '"staus"' in result.stderr and '"status"' in result.stderr


def test_on_standard_input_a_failure_is_a_reply(vitrine, room):
    visit = vitrine.start(room, "--headless")
    before = visit.status()
    for command, word in {
        "goto cueb": "cube",
        "scene exhibiton": "exhibition",
        "set cl_fvo 1": "cl_fov",
        "set cl_fov 900": "cl_fov",
        "cvarlist xx": "xx",
        "pose 1 2": "X Z YAW",
        "pose 1,5 2 0": "point",
        "pose nan 2 0": "number",
        "wait -1": "TICKS",
        "click 5": "X Y",
        "click 900 5": "320",
        'sim replay "W 1"': "orbit",
        'eval "sqrt(x" x=1': "character",
        "eval 1 + 2": "quotes",
        'goto "cube': "quote",
        "param cube a 1": "",
        "screenshot view.jpg": ".png",
        "screenshot room/cube.glb/view.png": "view.png",
        "x" * 70_000: "longer",
    }.items():
        assert word in visit.ask(command)["error"], command[:40]
    assert visit.status() == before


def test_standard_input_as_an_editor_saves_it(vitrine, room):
    result = vitrine.run(room, "--headless", "--exec", "-", stdin="\ufeffstatus\r\n\r\nSTATUS")
    first, second = result.stdout.splitlines()
    assert result.returncode == 0 and first == second and "error" not in first
