"""What a Windows user expects of any program."""

import json
import os
import shutil
import subprocess

from PIL import Image
from pytest import approx

import films
from desktop import Window
from harness import until
from pieces import ROOM, write_room
from sites import missing_files
from test_window import red_pixels, settled
from wine import PACKAGE, PREFIX, on_z, user_folder, wine


def window_called(desktop, title):
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    return Window(desktop, until(lambda: desktop.run(*search, check=False)).decode().split()[-1])


def test_a_terminal_gets_the_replies_and_the_status(windows, tmp_path):
    headers = subprocess.check_output(
        ["x86_64-w64-mingw32-objdump", "--private-headers", PACKAGE / "vitrine.exe"], text=True)
    assert "(Windows GUI)" in headers, "a double click would open a console"

    (tmp_path / "typed.bat").write_text(
        f'@echo off\nset PATH={on_z(PACKAGE)}\nvitrine --version\necho status %errorlevel%\n'
        "vitrine --no-such-flag\necho status %errorlevel%\n")
    typed = wine("cmd", "/c", on_z(tmp_path / "typed.bat"), check=False)
    version = PACKAGE.name.split("-")[1]
    assert version in typed.stdout and "--no-such-flag" in typed.stderr
    assert typed.stdout.splitlines()[-2:] == ["status 0", "status 2"]

    windows.program = ["wine", PACKAGE / "vitrine.exe"]  # as a script starts it, with pipes
    failed = windows.run("check", "Ωμέγα.toml")
    assert failed.returncode == 1 and "Ωμέγα.toml" in failed.stderr
    assert "*.bat" in windows.run("check", "*.bat").stderr, "an argument is not a pattern"


def test_a_dropped_folder_opens_and_a_failure_shows_a_dialog(desktop, room, tmp_path):
    def launch(*paths):
        script = tmp_path / "launch.vbs"
        command = " ".join(on_z(path) for path in (PACKAGE / "vitrine.exe", *paths))
        script.write_text(f'CreateObject("WScript.Shell").Run "{command}"\n')
        subprocess.run(["wine", "wscript", on_z(script)], check=True, start_new_session=True,
                       stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)

    def close(title, *keys):
        desktop.xdotool("windowfocus", "--sync", window_called(desktop, title).id, "key", *keys)
        until(lambda: not desktop.run("xdotool", "search", "--name", title, check=False))

    launch(room.parent)
    window = window_called(desktop, "Two pieces")
    until(lambda: red_pixels(window.picture()) > 100)
    close("Two pieces", "alt+F4")

    for dropped in ([tmp_path / "absent"], [room, room.with_name("flag.png")]):
        launch(*dropped)
        close("Vitrine cannot go on", "Return")


def test_a_folder_is_chosen_in_the_dialog(windows, desktop, room, tmp_path):
    (tmp_path / "other").mkdir()
    write_room(tmp_path / "other", ROOM.replace("Two pieces", "Chosen"))
    visit = windows.start(on_z(room))
    visit.ask("wait 1; status")

    def open_dialog(title):
        desktop.xdotool("windowfocus", "--sync", window_called(desktop, title).id)
        visit.ask("wait 2; status")
        desktop.xdotool("key", "ctrl+o")
        visit.ask("wait 4; status")
        desktop.xdotool("windowfocus", "--sync", window_called(desktop, "Open a folder").id)

    open_dialog("Two pieces")
    desktop.xdotool("type", on_z(tmp_path / "other"))
    desktop.xdotool("key", "Return")
    open_dialog("Chosen")
    visit.close()  # which the dialog must not hold up


def test_a_window_has_every_pixel_of_a_dense_screen(windows, desktop, room):
    key = r"HKCU\Control Panel\Desktop"
    scale = ["reg", "add", key, "/f", "/v", "LogPixels", "/t", "REG_DWORD"]
    wine(*scale, "/d", 144)
    try:
        visit = windows.start(on_z(room), "--mode=fps")
        visit.ask("pose 0 -2 0 -7; wait 2; screenshot view.png; status")
    finally:
        wine(*scale, "/d", 96)
    window = window_called(desktop, "Two pieces")
    assert window.picture().size == Image.open(windows.folder / "view.png").size == (480, 270)


def test_keys_and_the_mouse(windows, desktop, room):
    visit = windows.start(on_z(room), "--mode=fps")
    visit.ask("wait 1; status")
    window = window_called(desktop, "Two pieces")
    desktop.xdotool("windowfocus", "--sync", window.id)
    visit.ask("wait 2; status")
    desktop.xdotool("keydown", "d")
    visit.until(lambda status: status["x"] < -0.3)
    desktop.xdotool("keyup", "d")
    assert settled(visit)["z"] == approx(-3)

    visit.ask("pose 0 -2 0 -7; inspect cube")
    window.point_at(20, 20)
    desktop.xdotool("click", "1")
    visit.until(lambda status: status["captured"])
    visit.ask("pose 0 -2 0 -7; status")
    assert settled(visit)["hover"] == "cube"
    desktop.xdotool("click", "1")
    assert visit.until(lambda status: status["arrivals"] == 1)["focus"] == "cube"
    assert red_pixels(window.picture()) > 500

    visit.ask("pose 0 -2 0; status")

    def turn():
        desktop.xdotool("mousemove_relative", "20", "0")
        return visit.ask("wait 2; status")["yaw"]

    until(turn, lambda yaw: yaw < -2)
    desktop.xdotool("key", "Escape")
    visit.until(lambda status: not status["captured"])


def test_a_long_path_in_any_script_on_another_drive(windows, tmp_path):
    drive = PREFIX / "dosdevices/k:"
    drive.unlink(missing_ok=True)
    drive.symlink_to(tmp_path)
    inside = "/".join(["Выставка 展覧会 معرض 🏛"] * 14)
    (tmp_path / inside).mkdir(parents=True)
    file = write_room(tmp_path / inside, ROOM.replace("flag.png", "旗 ü.png"))
    file.with_name("flag.png").rename(file.with_name("旗 ü.png"))
    folder = "K:\\" + inside.replace("/", "\\")
    assert len(folder) > 260

    script = f'inspect flag; screenshot "{folder}\\снимок.png"'
    assert windows.script(script, folder)[0]["pixels"] == [96, 64]
    assert file.with_name("снимок.png").exists()
    assert windows.run("pack", folder, folder + "\\束.vitrine").returncode == 0
    assert windows.script("inspect flag", folder + "\\束.vitrine")[0]["pixels"] == [96, 64]


def test_an_exhibition_can_be_on_a_network_share(windows, linux, tmp_path):
    """The user's folders too, as in a museum that redirects them."""
    server = PREFIX / "dosdevices/unc/museum"
    shutil.rmtree(server, ignore_errors=True)
    server.mkdir(parents=True)
    (server / "files").symlink_to(tmp_path)
    share = r"\\museum\files"
    windows.env |= {f"XDG_{kind}_HOME": rf"{share}\{kind}" for kind in ("CACHE", "STATE", "CONFIG")}
    file = write_room(tmp_path / "show", ROOM.replace('"flag.png"', rf"'{share}\flag.tif'")
                      + "\n[[exhibit]]\nid = 'film'\nfile = '../film.mp4'\n")
    for name in ("flag.tif", "beside.png"):
        Image.open(file.with_name("flag.png")).save(tmp_path / name)
    films.write_counter(tmp_path / "film.mp4", seconds=1)

    visit = windows.start("edit", rf"{share}\show", "--headless")
    assert visit.ask("prefer cl_fov 71; inspect flag")["pixels"] == [96, 64]
    visit.ask("edit set cube title Shared")
    visit.ask(f'edit add "{share}/show/flag.png"')
    visit.ask(f'edit add "{share}/beside.png"')
    assert visit.ask("edit save")["saved"] == [rf"{share}\show\exhibition.toml"]
    assert "'flag.png'" in file.read_text() and "'//museum/files/beside.png'" in file.read_text()
    assert "cl_fov = 71" in (tmp_path / "CONFIG/vitrine/settings.toml").read_text()
    visit.close()

    for task, output in (("publish", r"new\site"), ("pack", "show.vitrine")):
        result = windows.run(task, "//museum/files/show", rf"{share}\{output}")
        assert result.returncode == 0, result.stderr
    assert not missing_files(tmp_path / "new/site")
    (tmp_path / "flag.tif").unlink()
    for system, pack in ((windows, rf"{share}\show.vitrine"), (linux, tmp_path / "show.vitrine")):
        cube, flag = system.script("inspect cube; inspect flag", pack)
        assert cube["title"] == "Shared" and flag["pixels"] == [96, 64]


def test_settings_and_caches_are_in_the_users_folders(windows, room):
    kept = [user_folder("APPDATA") / "Vitrine", user_folder("LOCALAPPDATA") / "Vitrine"]
    for folder in kept:
        shutil.rmtree(folder, ignore_errors=True)
    for kind in ("CACHE", "STATE", "CONFIG"):
        del windows.env[f"XDG_{kind}_HOME"]
    windows.script("prefer cl_fov 71; screenshot view.png", on_z(room))
    assert "cl_fov = 71" in (kept[0] / "settings.toml").read_text()
    assert any((kept[1] / "Cache").iterdir())
    shutil.rmtree(kept[0])


def test_two_saves_in_a_second_are_both_reloaded(windows, room):
    visit = windows.start(on_z(room))
    visit.ask("wait 1; status")
    for number in (1, 2):
        room.write_text(ROOM.replace("Red cube", f"Cube {number}"))
        os.utime(room, (1e9, 1e9 + number / 10))
        visit.until(lambda cube: cube["title"] == f"Cube {number}", "wait 2; inspect cube")


def test_a_file_that_another_program_holds_is_read_or_named(windows, room, hold):
    room.unlink()
    captions = room.with_name("captions.csv")
    captions.write_text("file,title\nflag.png,From Excel\n")
    with hold(captions, "shared"):
        assert windows.script("inspect flag", on_z(room.parent))[0]["title"] == "From Excel"
    with hold(captions, "alone"):
        said = windows.run("check", on_z(room.parent)).stderr
    assert "captions.csv" in said and "close it in any program that has it open" in said

    state = windows.folder / "state.json"
    visit = windows.start(on_z(room.parent), "--headless")
    visit.ask("state save state.json; status")
    before = state.read_text()
    with hold(state, "shared"):
        assert "state.json" in visit.ask("pose 1 1 40; state save state.json")["error"]
    assert state.read_text() == before and not list(windows.folder.glob(".vitrine-*"))
    visit.ask("state save state.json; status")
    assert json.loads(state.read_text())["pose"]["yaw"] == approx(40)


def test_a_missing_openxr_runtime_is_reported(windows, room):
    result = windows.run(on_z(room), "--mode=vr", "--exec", "quit")
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert "No OpenXR runtime is running" in result.stderr and "--mode=fps" in result.stderr

    key = r"HKLM\SOFTWARE\Khronos\OpenXR\1"
    wine("reg", "add", key, "/f", "/v", "ActiveRuntime", "/d", r"C:\gone\runtime.json")
    try:
        doctor = windows.run("doctor")
    finally:
        wine("reg", "delete", key, "/f")
    assert r"manifest C:\gone\runtime.json leads to no file" in doctor.stdout
    lines = {line.split()[0]: line.split()[1] for line in doctor.stdout.splitlines() if line}
    assert [lines[part] for part in ("Display", "Fonts", "Folders", "Examples")] == ["ok"] * 4
