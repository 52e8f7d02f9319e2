"""What real drivers do and lavapipe does not, injected by a Vulkan layer; and a second GPU."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from harness import until
from pieces import ROOM, write_room
from test_gpu_faults import gpu, photograph, red_share  # noqa: F401

LAVAPIPE = max(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json"))  # x86_64 before i686
SWIFTSHADER = Path("/usr/lib/chromium/vk_swiftshader_icd.json")
NAMES = ("llvmpipe", "SwiftShader")


@pytest.fixture
def two_gpus(gpu):  # noqa: F811
    return with_drivers(gpu, LAVAPIPE, SWIFTSHADER)


@pytest.fixture
def twin_gpus(gpu):  # noqa: F811
    """Lavapipe twice. Beside it, SwiftShader gets an Xlib surface from SDL, and crashes."""
    return with_drivers(gpu, LAVAPIPE, shutil.copy(LAVAPIPE, gpu.folder / "twin.json"))


def with_drivers(layer, *manifests):
    drivers = ":".join(map(str, manifests))
    layer.env |= {"VK_DRIVER_FILES": drivers, "VK_ICD_FILENAMES": drivers}
    return layer


def devices_made(layer):
    return [re.search("|".join(NAMES), line)[0] for line in layer.noted("device on")]


def open_window(vitrine, desktop, layer, file, *args):
    """A window that shows the red cube, and has come to rest."""
    still = ["--mode=fps", "--set", "cl_hints=off", "--set", "r_keep_pace=off"]
    visit = vitrine.start(file, *still, *args, env=desktop.env | layer.env)
    visit.ask("pose 0 -1 0 -10; inspect cube")
    window = desktop.window_of(visit)
    until(lambda: red_share(window.picture()) > 0.02)

    def presented():
        visit.ask("wait 15; status")
        return len(layer.noted("presented"))

    until(lambda: presented() == presented())
    return visit, window


def test_a_second_loader_on_the_library_path_is_left_alone(vitrine, desktop, room, tmp_path):
    [loader] = Path("/usr/lib").glob("*-linux-gnu/libvulkan.so.1")
    shutil.copy(loader, tmp_path / "libvulkan.so")  # as an SDK or a game's runtime has
    visit = vitrine.start(room, env=desktop.env | {"LD_LIBRARY_PATH": str(tmp_path)})
    visit.ask("pose 0 -1 0 -10; inspect cube")
    until(lambda: red_share(desktop.window_of(visit).picture()) > 0.02)
    maps = Path(f"/proc/{visit.process.pid}/maps").read_text()
    assert len(set(re.findall(r"\S*/libvulkan\.so\S*", maps))) == 1


def test_r_gpu_takes_the_numbers_that_the_doctor_lists(vitrine, two_gpus, room):
    doctor = vitrine.run("doctor", env=two_gpus.env | {"XR_RUNTIME_JSON": "absent.json"})
    numbers = {name: re.search(rf"r_gpu (\d+): {name}", doctor.stdout)[1] for name in NAMES}
    two_gpus.remove("journal")
    first = ["--set", f"r_gpu={numbers['SwiftShader']}"]
    visit = vitrine.start(room, "--headless", "--mode=fps", *first, env=two_gpus.env)
    one = photograph(vitrine, visit)
    visit.send(f"set r_gpu {numbers['llvmpipe']}")
    other = photograph(vitrine, visit)
    assert devices_made(two_gpus) == ["SwiftShader", "llvmpipe"] and "GPU" not in visit.errors
    assert red_share(one) > 0.005 and abs(one.astype(int) - other).mean() < 1.5

    visit.send("set r_gpu 3")
    assert red_share(photograph(vitrine, visit)) > 0.005
    assert visit.errors.count("There is no GPU 3") == 1


@pytest.mark.parametrize("fault, words", [
    ("refuse_device", r"GPU 1 \(SwiftShader.*\) did not start, so GPU 2 \(llvmpipe"),
    ("gpu_gone", r"r_gpu is now 2 \(llvmpipe.*stopped answering"),
])
def test_the_next_gpu_draws_when_one_fails(vitrine, desktop, two_gpus, room, fault, words):
    two_gpus.add(fault, "SwiftShader")
    visit, _ = open_window(vitrine, desktop, two_gpus, room, "--set", "r_gpu=1")
    assert devices_made(two_gpus)[-1] == "llvmpipe" and re.search(words, visit.errors)


def test_the_next_gpu_draws_when_one_refuses_the_window(vitrine, desktop, twin_gpus, room):
    twin_gpus.add("refuse_one_swapchain")
    visit, _ = open_window(vitrine, desktop, twin_gpus, room)
    assert re.search("r_gpu is now 2 .*cannot draw in this window", visit.errors)


@pytest.mark.parametrize("fault", ["refuse_device", "refuse_swapchain"])
def test_when_every_gpu_fails_the_cause_is_named(vitrine, desktop, twin_gpus, room, fault):
    twin_gpus.add(fault)
    result = vitrine.run(room, env=desktop.env | twin_gpus.env)
    assert result.returncode == 1 and "InitializationFailed" in result.stderr.splitlines()[-1]


def test_a_buffer_is_outgrown_though_its_allocation_is_not(vitrine, gpu, tmp_path):  # noqa: F811
    cubes = "".join(
        f"[[exhibit]]\nid = 'c{i}'\nfile = 'cube.glb'\nposition = [{i % 5 - 2}, {i // 5 + 2}]\n"
        for i in range(10)
    )
    file = write_room(tmp_path / "room", ROOM + cubes)
    wall = "pose 0 -4.4 180; screenshot wall.png; screenshot wall.png"  # for each frame in flight
    script = wall + "; pose 0 -4 0; screenshot {}.png"
    vitrine.script(script.format("plain"), file, "--mode=fps")
    gpu.add("pad_buffers")
    vitrine.script(script.format("padded"), file, "--mode=fps", env=gpu.env)
    plain, padded = (Image.open(tmp_path / f"{name}.png") for name in ("plain", "padded"))
    assert red_share(plain.convert("RGB")) > 0.01 and plain.tobytes() == padded.tobytes()


def test_pipelines_are_recalled_only_for_the_driver_that_made_them(
    vitrine, gpu, room  # noqa: F811
):
    def recalls():
        vitrine.script("stats", room, size="32x18", env=gpu.env)
        return len(gpu.noted("recalled"))

    assert [recalls(), recalls()] == [0, 1]
    kept = len(list(vitrine.cache.glob("vitrine/**/*")))
    gpu.add("new_driver")
    assert recalls() == 1 and len(list(vitrine.cache.glob("vitrine/**/*"))) > kept


def test_a_picture_that_was_out_of_date_is_drawn_again(vitrine, desktop, gpu, room):  # noqa: F811
    visit, window = open_window(vitrine, desktop, gpu, room, "--set", "r_quality=0")
    assert gpu.noted("swapchain") == ["swapchain with 0 spare"], "each one adds a frame of lag"
    gpu.add("out_of_date")
    visit.send("pose 0 -1 0 80")
    until(lambda: red_share(window.picture()) == 0)
    assert len(gpu.noted("swapchain")) == 2


def test_a_swapchain_that_is_never_optimal_is_made_again_once(
    vitrine, desktop, gpu, room  # noqa: F811
):
    visit, _ = open_window(vitrine, desktop, gpu, room)
    gpu.add("suboptimal")
    before = len(gpu.noted("presented"))
    visit.send("set r_stats on")  # which draws every frame
    visit.until(lambda _: len(gpu.noted("presented")) > before + 6)
    assert len(gpu.noted("swapchain")) == 2


def test_a_window_goes_on_while_pipelines_compile(vitrine, desktop, gpu, room):  # noqa: F811
    with gpu.holding("hold_pipelines"):
        visit = vitrine.start(room, "--mode=fps", env=desktop.env | gpu.env)
        visit.ask("wait 1; status")
        window = desktop.window_of(visit)
        desktop.xdotool("windowfocus", "--sync", window.id, "keydown", "w")
        visit.until(lambda status: status["z"] > -2.8)
        desktop.xdotool("keyup", "w")
        visit.ask("wait 20; pose 0 -1 0 -10; wait 2; status")
        assert gpu.noted("hold_pipelines") and red_share(window.picture()) == 0
    until(lambda: red_share(window.picture()) > 0.02)


def test_a_headset_goes_on_while_pipelines_compile(headset, gpu, room):  # noqa: F811
    with gpu.holding("hold_pipelines"):
        visit = headset.enter(room, env=gpu.env)
        headset.look((0.5, 1.6, 0), at=(0.5, 1.6, -1))
        assert visit.ask("pose 0 -1 0; wait 30; status")["xr"] == "focused"
        assert gpu.noted("hold_pipelines")
    until(lambda: all(red_share(eye) > 0.005 for eye in headset.eyes(visit)))


def test_a_headset_goes_on_while_its_mirror_blocks_or_fails(
    headset, desktop, gpu, room  # noqa: F811
):
    visit = headset.enter(room, env=desktop.env | gpu.env)
    window = desktop.window_of(visit)
    for fault in ("hold_acquire", "hold_present"):
        visit.send("pose 0 -1 180")
        until(lambda: headset.settle(visit) and red_share(window.picture()) == 0)
        with gpu.holding(fault):
            visit.until(lambda _: gpu.noted(fault))
            visit.send("pose 0 -1 0")
            until(lambda: red_share(headset.eyes(visit)[0]) > 0.005)
        until(lambda: headset.settle(visit) and red_share(window.picture()) > 0.005)

    gpu.add("refuse_swapchain")
    desktop.xdotool("windowsize", "--sync", window.id, 200, 240)
    visit.until(lambda _: "The headset's mirror has stopped" in visit.errors)
    assert headset.settle(visit)["xr"] == "focused"
