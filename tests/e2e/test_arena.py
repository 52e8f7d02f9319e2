"""The arena profile, steps, and recording a visit."""

import json

from pytest import approx, fixture

from pieces import write_room

ARENA = """
[floor]
size = [30, 30]

[visitor]
position = [0, -10]
yaw = 0
profile = "arena"

[[obstacle]]
position = [0, 0]
size = [6, 4]
height = 0.3

[[obstacle]]
position = [0, 3]
size = [6, 2]
height = 1.4

[[exhibit]]
file = "cube.glb"
position = [10, 10]
"""


@fixture
def arena(tmp_path):
    return write_room(tmp_path / "arena", ARENA)


def replayed(vitrine, exhibition, script, *args):
    """The last reply of a recorded script."""
    result = vitrine.run(
        exhibition, "--mode=fps", "--headless", "--size=64x64", *args, "--exec", "-",
        stdin=script.read_text(),
    )
    assert result.returncode == 0 and '"error"' not in result.stdout, result.stdout + result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def test_run_step_crouch_and_jump(vitrine, arena):
    steps = ["W+RUN 30", "W 90", "CROUCH 60", "NONE 60; JUMP 1; NONE 17", "NONE 60"]
    script = "; ".join(f'sim replay "{step}"' for step in steps)
    running, on_step, crouched, leaping, landed = vitrine.script(script, arena, "--mode=fps")
    assert running["speed"] == approx(12.5)
    assert (on_step["z"], on_step["y"]) == approx((1.5, 1.8))
    assert crouched["y"] == approx(1.05)
    assert not leaping["grounded"] and leaping["y"] == approx(3, abs=0.01)
    assert landed["grounded"] and landed["landing_speed"] == approx(7.746, abs=1e-3)


def test_axes_and_facing(vitrine, arena):
    script = 'sim replay "FORWARD=0.5+YAW=90+PITCH=-10 60"'
    (reply,) = vitrine.script(script, arena, "--mode=fps")
    assert (reply["speed"], reply["z"]) == approx((4.375, -10))
    assert (reply["yaw"], reply["pitch"]) == approx((90, -10))


def test_a_recording_outlasts_glides_and_settings(vitrine, arena, tmp_path):
    script = (
        'sim replay "W+JUMP 7"; record walk.txt; sim replay "W+A 20; SIDE=0.3+LEFT 9"; '
        'set sv_gravity 9.81; sim replay "JUMP 9"; goto cube; wait 20; sim replay "S 30"; '
        'pose 1 -4 33; set cl_classic_keys on; sim replay "W+Q+A 40"; record stop'
    )
    stopped = vitrine.script(script, arena, "--mode=fps")[-1]
    assert stopped["ticks"] == 108
    again = replayed(vitrine, arena, tmp_path / "walk.txt", "--set", "sv_friction=1")
    assert again["hash"] == stopped["hash"]


def test_a_recording_replaces_no_file_and_is_saved_on_leaving(vitrine, arena, tmp_path):
    refused = vitrine.run(arena, "--mode=fps", "--headless", "--exec", f"record {arena}")
    assert refused.returncode == 1 and "exists already" in refused.stderr
    assert arena.read_text() == ARENA
    (walked,) = vitrine.script('record left.txt; sim replay "W 20"', arena, "--mode=fps")
    assert replayed(vitrine, arena, tmp_path / "left.txt")["hash"] == walked["hash"]


def test_a_live_visit_replays_to_the_same_hash(vitrine, desktop, arena, tmp_path):
    visit, window = desktop.open(vitrine, arena, "--mode=fps")
    window.point_at(20, 20)
    desktop.xdotool("click", "1")
    visit.until(lambda status: status["captured"])
    visit.ask("record live.txt; status")

    desktop.xdotool("keydown", "Control_L")
    visit.until(lambda status: status["y"] < 0.8)
    desktop.xdotool("keyup", "Control_L", "keydown", "Shift_L", "keydown", "w", "keydown", "space")
    visit.until(lambda status: status["y"] > 2)

    def turned(status):
        desktop.xdotool("mousemove_relative", "17", "3")
        return status["yaw"] < -10

    visit.until(turned)
    desktop.xdotool("keyup", "w", "keyup", "space", "keyup", "Shift_L")
    stopped = visit.ask("wait 5; record stop")

    script = tmp_path / "live.txt"
    text = script.read_text()
    assert all(word in text for word in ("W+RUN", "JUMP", "CROUCH", "YAW=-"))
    assert text.count("sim state") == 1
    assert replayed(vitrine, arena, script)["hash"] == stopped["hash"]
