"""Runtimes that keep the program waiting: to connect, to be located, or to let go."""

import subprocess

import pytest

from harness import until
from test_headset_life_cycle import own_lines, quirks  # noqa: F401

CONNECTING = "Waiting for the headset to connect"
VRCLIENT = """
#include <unistd.h>
void any_function(void) {}
__attribute__((destructor)) static void hang(void) { for (;;) pause(); }
"""


@pytest.fixture
def wivrn(quirks):  # noqa: F811
    """Creating an instance blocks until the quirk `unconnected` is removed."""
    quirks.add("unconnected")
    return quirks


def await_block(runtime):
    until((runtime.folder / "blocked").exists)


def assert_keys_turn_the_picture(desktop, window):
    desktop.xdotool("windowfocus", "--sync", window.id)
    before = until(window.picture, lambda picture: picture.getbbox()).crop((0, 0, 320, 100))
    desktop.xdotool("keydown", "Left")
    until(lambda: window.picture().crop((0, 0, 320, 100)) != before)
    desktop.xdotool("keyup", "Left")


def test_tab_waits_for_a_headset_gives_up_and_waits_again(headset, desktop, wivrn, room):
    headset.switch_on()
    visit = headset.launch(room, "--mode=fps", env=desktop.env | wivrn.env)
    visit.status()
    desktop.xdotool("windowfocus", "--sync", desktop.window_of(visit).id)
    desktop.xdotool("key", "Tab")
    await_block(wivrn)
    assert visit.until(lambda _: CONNECTING in visit.errors)["mode"] == "fps"
    for mode in ("orbit", "fps"):
        desktop.xdotool("key", "Tab")
        visit.until(lambda status: status["mode"] == mode)

    desktop.xdotool("key", "Tab")
    visit.until(lambda _: visit.errors.count(CONNECTING) == 2)
    wivrn.remove("unconnected")
    visit.until(lambda status: status["xr"] == "focused")


@pytest.mark.parametrize("mode, script", [("vr", "status"), ("fps", "mode vr; status")])
def test_a_script_waits_for_a_headset_and_the_window_does_not(
    headset, desktop, wivrn, room, mode, script
):
    headset.switch_on()
    visit = headset.launch(room, f"--mode={mode}", "--exec", script, env=desktop.env | wivrn.env)
    until(lambda: CONNECTING in visit.errors)
    assert_keys_turn_the_picture(desktop, desktop.window_of(visit))
    assert visit.lines.empty()
    wivrn.remove("unconnected")
    assert visit.ask("")["xr"] == "focused"


def test_a_launch_that_has_waited_in_vain_still_fails(vitrine, wivrn, headset, room):
    visit = headset.launch(room, "--mode=vr", "--headless", env=wivrn.env)
    until(lambda: CONNECTING in visit.errors)
    wivrn.remove("unconnected")
    assert visit.ended() == 1
    [sentence] = own_lines(visit.errors)
    assert "start your headset's software" in sentence


def test_a_signal_ends_the_wait_cleanly(headset, wivrn, room):
    visit = headset.launch(room, "--mode=vr", "--headless", env=wivrn.env)
    await_block(wivrn)
    visit.process.terminate()
    assert visit.ended() == 0


def test_a_kiosk_goes_on_while_it_waits_for_its_lost_headset(headset, quirks, room):  # noqa: F811
    visit = headset.enter(room, "--kiosk", env=quirks.env)
    quirks.add("unconnected")
    headset.monado.kill()
    visit.until(lambda _: (quirks.folder / "blocked").exists())
    assert visit.ask("wait 30; status")["mode"] == "fps"
    headset.switch_on()
    quirks.remove("unconnected")
    visit.until(lambda status: status["xr"] == "focused")


def test_the_doctor_gives_up_on_a_silent_runtime(headset, wivrn):
    visit = headset.launch("doctor", env=wivrn.env)
    assert visit.ended() == 0
    assert "does not answer" in "".join(iter(visit.lines.get, None))


@pytest.mark.parametrize("quirk", ["never_lets_go", "old_steamvr"])
def test_a_runtime_that_hangs_on_the_way_out_holds_nothing_up(
    headset, quirks, room, quirk  # noqa: F811
):
    subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", quirks.folder / "vrclient.so"],
                   input=VRCLIENT, text=True, check=True)
    quirks.add(quirk)
    visit = headset.enter(room, "--exec", "wait 1", env=quirks.env)
    assert visit.ask("mode fps; wait 1; stats")["meshes"] > 0
    visit.send("quit")
    assert visit.ended() == 0


def test_a_headset_that_is_never_located_says_so_and_leaves_for_the_window(
    headset, desktop, quirks, room  # noqa: F811
):
    quirks.add("no_orientation")
    headset.switch_on()
    visit = headset.launch(room, "--mode=vr", env=desktop.env | quirks.env)
    until(lambda: "find its place" in visit.errors)
    until(desktop.window_of(visit).picture, lambda picture: picture.getbbox())
    assert visit.status()["mode"] == "vr"
    visit.until(lambda status: status["mode"] == "fps")
    [sentence] = own_lines(visit.errors)
    assert "cannot tell where it is" in sentence
