"""A lost device and exhausted memory, which a Vulkan layer injects."""

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from faults import FaultyGpu
from harness import until
from pieces import ROOM, SADDLE, write_room

RESTARTED = "The GPU failed, so drawing starts again."
MEGABYTE = 1 << 20


@pytest.fixture
def gpu(tmp_path_factory):
    return FaultyGpu(tmp_path_factory.mktemp("gpu"))


def photograph(vitrine, visit):
    assert "error" not in visit.ask("screenshot view.png; status")
    return np.asarray(Image.open(vitrine.folder / "view.png").convert("RGB"))


def red_share(picture):
    red, green, blue = np.moveaxis(np.asarray(picture, int), 2, 0)
    return np.mean((red > 2 * green) & (red > 2 * blue) & (red > 60))


def test_a_lost_device_costs_neither_the_picture_nor_the_visit(vitrine, gpu, tmp_path):
    file = write_room(tmp_path / "room", ROOM + SADDLE)
    visit = vitrine.start(file, "--headless", "--mode=fps", env=gpu.env)
    before = visit.ask("param saddle a 0.5; goto cube; wait 200; status")
    picture = photograph(vitrine, visit)
    for losses, command in enumerate(["stats", "bench 2", "screenshot lost.png; status"], 1):
        gpu.add("lose_device")
        assert "error" not in visit.ask(command)
        assert visit.errors.count(RESTARTED) == losses
    assert red_share(picture) > 0.02 and (photograph(vitrine, visit) == picture).all()
    assert visit.status() == before
    assert visit.ask("inspect saddle")["params"] == {"a": 0.5}


@pytest.mark.parametrize("fault, mode", [("lose_device", "orbit"), ("refuse_memory", "fps")])
def test_a_window_starts_and_goes_on_despite_a_fault(vitrine, desktop, gpu, room, fault, mode):
    gpu.add(fault)
    visit = vitrine.start(room, f"--mode={mode}", env=desktop.env | gpu.env)
    visit.ask("pose 0 -1 180; wait 2; status")
    window = desktop.window_of(visit)
    until(lambda: red_share(window.picture()) == 0)
    assert visit.errors.count("vitrine: The GPU") == 1

    gpu.add("lose_device")
    visit.send("pose 0 -1 0 -10")
    until(lambda: red_share(window.picture()) > 0.02)
    assert visit.errors.count("vitrine: The GPU") == 2


def test_a_kiosk_keeps_to_its_tour_and_still_obeys_sigterm(vitrine, desktop, gpu, tmp_path):
    tour = "[[tour]]\nid = 'round'\n[[tour.step]]\nexhibit = 'cube'\ntext = 'Red.'\n"
    file = write_room(tmp_path / "room", ROOM + tour)
    visit = vitrine.start(file, "--kiosk", env=desktop.env | gpu.env)
    visit.ask("wait 2; status")
    gpu.add("lose_device")
    status = visit.ask("tour start round; wait 30; status")
    until(lambda: red_share(desktop.window_of(visit).picture()) > 0.02)
    assert RESTARTED in visit.errors and status["tour"] == "round"
    visit.process.terminate()
    assert visit.ended() == 0


def test_a_gpu_that_takes_a_while_to_reset_is_waited_for(vitrine, gpu, room):
    visit = vitrine.start(room, "--headless", env=gpu.env)
    picture = photograph(vitrine, visit)
    gpu.add("gpu_gone")
    visit.send("screenshot during.png")
    until(lambda: visit.errors.count(RESTARTED) >= 2)
    gpu.remove("gpu_gone")
    assert (photograph(vitrine, visit) == picture).all()


@pytest.mark.parametrize("fault, words", [
    ("gpu_gone", "stopped answering; update its driver"),
    ("memory_limit", "ran out of memory; close other programs"),
])
def test_a_gpu_that_never_recovers_ends_the_visit_with_the_pose_saved(
    vitrine, gpu, tmp_path, fault, words
):
    file = write_room(tmp_path / "room", ROOM.replace("yaw = 0", "yaw = 0\nremember = true"))
    visit = vitrine.start(file, "--headless", "--mode=fps", env=gpu.env)
    visit.ask("pose -2 -1 45; status")
    gpu.add(fault, 0)
    gpu.add("lose_device")  # or it may have all the memory that it needs
    visit.send("screenshot view.png")
    assert visit.ended() == 1
    assert words in visit.errors.splitlines()[-1]
    [again] = vitrine.script("status", file, "--mode=fps")
    assert (again["x"], again["z"], again["yaw"]) == approx((-2, -1, 45))


def test_a_small_gpu_shows_the_exhibition_within_a_lower_budget(vitrine, gpu, tmp_path):
    folder = tmp_path / "pictures"
    folder.mkdir()
    for index in range(6):
        Image.new("RGB", (4000, 3000), (200, index, 0)).save(folder / f"{index}.jpg")
    tour = "".join(f"goto {index}; wait 300; screenshot view.png; " for index in range(6))
    gpu.add("memory_limit", 200 * MEGABYTE)
    visit = vitrine.start(folder, "--headless", "--mode=fps", size="2400x1350", env=gpu.env)
    assert visit.ask(tour + "stats")["gpu_bytes"] < 200 * MEGABYTE
    assert "ran out of memory, so r_memory_budget is now" in visit.errors
    assert red_share(Image.open(tmp_path / "view.png").convert("RGB")) > 0.2
    assert not (vitrine.home / "config/vitrine/settings.toml").exists()


def test_a_lost_device_leaves_the_wearer_in_the_headset(headset, gpu, room):
    visit = headset.enter(room, env=gpu.env)
    before = visit.ask("pose 0 -1 0; status")
    gpu.add("lose_device")
    visit.until(lambda status: RESTARTED in visit.errors and status["xr"] == "focused")
    after = headset.settle(visit)
    assert after["mode"] == "vr"
    assert [after[key] for key in "xyz"] == approx([before[key] for key in "xyz"], abs=0.02)
    assert all(red_share(eye) > 0.005 for eye in headset.eyes(visit))
