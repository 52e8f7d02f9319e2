"""Flags, `check`, `init`, and what is said when something is missing."""

import shutil
import subprocess

import pytest

from harness import PROGRAM, ROOT
from pieces import ROOM, write_room


def the_sentence(result, status):
    assert (result.returncode, result.stdout) == (status, "")
    [sentence] = result.stderr.splitlines()
    return sentence


def test_help_and_version_are_answers(vitrine):
    result = vitrine.run("--help")
    assert result.returncode == 0
    for word in "--mode --size --fullscreen --headless --set --exec check init".split():
        assert word in result.stdout
    assert vitrine.run("--version").stdout.startswith("vitrine 0.")


@pytest.mark.parametrize(
    "args, words",
    [
        (["--hedless"], ["--hedless", "--headless"]),
        (["--mdoe", "fps"], ["--mdoe", "--mode"]),
        (["--mode=orbt"], ["orbt", "orbit"]),
        (["--mode"], ["--mode has no"]),
        (["--size=640"], ["1280x720"]),
        (["--size=0x10"], ["1280x720"]),
        (["--size=99999999999x10"], ["8192"]),
        (["--set", "cl_fvo=70"], ["cl_fvo", "cl_fov"]),
        (["--set", "cl_fov=900"], ["cl_fov"]),
        (["--set", "cl_fov"], ["NAME=VALUE"]),
        (["chekc", "room"], ["chekc", '"check"']),
        (["my", "pictures"], ["quotes"]),
        (["check"], ["check PATH"]),
        (["init"], ["init FOLDER"]),
    ],
)
def test_bad_usage(vitrine, args, words):
    sentence = the_sentence(vitrine.run(*args), 2)
    assert all(word in sentence for word in words)


def test_no_display(vitrine, room):
    assert "--headless" in the_sentence(vitrine.run(room), 1)


@pytest.mark.parametrize("headless", [True, False])
def test_no_vulkan_driver(vitrine, desktop, room, headless):
    env = desktop.env | {"VK_ICD_FILENAMES": "absent.json", "VK_DRIVER_FILES": "absent.json"}
    result = vitrine.run(room, *["--headless"] * headless, "--exec", "quit", env=env)
    assert "mesa-vulkan-drivers" in the_sentence(result, 1)


def test_a_missing_path(vitrine):
    assert "absent.toml" in the_sentence(vitrine.run("absent.toml", "--headless"), 1)


def test_every_problem_in_a_file_is_placed(vitrine, tmp_path):
    file = write_room(tmp_path / "room", ROOM.replace("height", "hieght").replace("size", "sise"))
    for args in (["check", file], [file, "--headless"]):
        result = vitrine.run(*args)
        assert result.returncode == 1
        first, second = result.stderr.splitlines()
        assert first.startswith(f"{file}:4:1: ") and "size" in first
        assert second.startswith(f"{file}:16:1: ") and "height" in second


def test_a_broken_piece_is_a_warning_for_a_visit_and_an_error_for_check(vitrine, room):
    no_gpu = {"VK_ICD_FILENAMES": "absent.json"}
    good = vitrine.run("check", room, env=no_gpu)
    assert good.returncode == 0 and "2 exhibits" in good.stdout and "MB" in good.stdout

    (room.parent / "cube.glb").write_bytes(b"glTF")
    visit = vitrine.run(room, "--headless", "--exec", "inspect flag")
    assert visit.returncode == 0 and "cube.glb" in visit.stderr and "2 of 2" in visit.stderr
    bad = vitrine.run("check", room, env=no_gpu)
    assert bad.returncode == 1 and "cube.glb" in bad.stderr


def test_init_describes_a_folder_and_never_overwrites(vitrine, room):
    assert "exists" in the_sentence(vitrine.run("init", room.parent), 1)
    assert room.read_text() == ROOM

    room.unlink()
    bare = vitrine.script("inspect cube; inspect flag", room.parent)
    assert vitrine.run("init", room.parent).returncode == 0
    assert vitrine.script("inspect cube; inspect flag", room) == bare


def test_the_built_in_exhibition_opens_from_any_folder(vitrine):
    [status] = vitrine.script("status")
    assert status["mode"] == "orbit"


def test_an_installed_program_finds_its_exhibition(vitrine, tmp_path):
    program = tmp_path / "usr/bin/vitrine"
    program.parent.mkdir(parents=True)
    shutil.copy(PROGRAM, program)

    def run(**env):
        command = [program, "--headless", "--exec", "quit"]
        return subprocess.run(command, env=vitrine.env | env, capture_output=True, text=True)

    assert "built-in exhibition is missing" in the_sentence(run(XDG_DATA_DIRS="/absent"), 1)
    shutil.copytree(ROOT / "examples", tmp_path / "usr/share/vitrine/examples")
    assert run().returncode == 0
