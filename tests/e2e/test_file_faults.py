"""Disks that are full or read-only, files that vanish, a kill in mid-write, and two copies."""

import resource
import shutil
import signal
import tomllib
import wave

import pytest
from pytest import approx

from faults import Disk, build_library, contents
from harness import until
from pieces import ROOM, SADDLE, write_room

REMEMBERED = ROOM.replace("yaw = 0", "yaw = 0\nremember = true")
CAUSES = {"full": "No space left", "read-only": "Read-only file system"}


@pytest.fixture
def file(tmp_path):
    return write_room(tmp_path / "room", "mode = 'fps'\n" + REMEMBERED + SADDLE)


@pytest.fixture
def disk(tmp_path):
    mounted = Disk(tmp_path / "disk")
    yield mounted
    mounted.close()


def place(status):
    return status["x"], status["z"], status["yaw"]


@pytest.mark.parametrize("how", CAUSES)
def test_a_disk_that_fails_loses_nothing_and_is_used_again_once_mended(vitrine, file, disk, how):
    def start():
        return vitrine.start(file, "--headless", env=disk.env, prefix=disk.prefix)

    saves = [f"screenshot {disk.path}/view.png", f"export saddle {disk.path}/saddle.obj",
             "prefer cl_fov {fov}"]
    first = start()
    first.ask("; ".join(["pose 1 -3 45", *saves, "status"]).format(fov=70))
    first.close()
    disk.spoil(how)
    before = contents(disk.files)
    assert {"view.png", "saddle.obj", "settings.toml"} < {path.name for path in before}

    visit = start()
    assert place(visit.status()) == approx((1, -3, 45))
    visit.send("pose 2 -2 0")
    for command in saves:
        assert CAUSES[how] in visit.ask(command.format(fov=80))["error"]
    visit.until(lambda _: "cannot be remembered" in visit.errors, "wait 70; status")
    assert visit.ask("wait 200; stats")["meshes"] > 0
    [warning] = [line for line in visit.errors.splitlines() if "remembered" in line]
    assert CAUSES[how] in warning
    assert contents(disk.files) == before

    disk.mend()
    visit.close()
    assert place(start().status()) == approx((2, -2, 0))


@pytest.mark.parametrize("how", CAUSES)
def test_a_first_visit_runs_from_a_disk_that_has_failed(vitrine, room, disk, how):
    shutil.copytree(room.parent, disk.files / "room", ignore=shutil.ignore_patterns("*.toml"))
    disk.spoil(how)
    before = contents(disk.files)
    inside = {"env": disk.env, "prefix": disk.prefix}
    visit = vitrine.start(disk.path / "room", "--headless", "--mode=fps", **inside)
    assert visit.ask("inspect cube")["triangles"] == 12 and visit.ask("stats")["textures"] > 0
    assert CAUSES[how] in visit.ask(f"record {disk.path}/walk.txt; wait 5; record stop")["error"]

    for task in (["init", disk.path / "room"], ["handout", room, disk.path / "handout"]):
        writer = vitrine.start(*task, **inside)
        assert writer.ended() == 1 and CAUSES[how] in writer.errors
    visit.close()
    left = contents(disk.files)
    # The validation layer leaves a cache of its own, empty.
    assert {path: left[path] for path in left if "shader_validation" not in path.name} == before


def test_a_limit_on_the_size_of_files_fails_only_the_command(vitrine, room):
    visit = vitrine.start(room, "--headless", env={"MESA_SHADER_CACHE_DISABLE": "true"})
    # Mesa 25's lavapipe keeps its memory in a file, and dies if that cannot grow.
    visit.ask("screenshot first.png; screenshot second.png; status")
    resource.prlimit(visit.process.pid, resource.RLIMIT_FSIZE, (4000, 4000))
    assert "too large" in visit.ask(f"screenshot {room.parent}/view.png")["error"]
    assert not room.with_name("view.png").exists()


@pytest.fixture
def museum(tmp_path):
    """Two scenes, of which the second has a narration."""
    file = write_room(tmp_path / "museum", "mode = 'fps'\nscenes = ['first.toml', 'second.toml']")
    file.with_name("first.toml").write_text(REMEMBERED)
    file.with_name("second.toml").write_text(
        "[[exhibit]]\nfile = 'sung.png'\naudio = 'words.wav'\n[[exhibit]]\nfile = 'other.glb'\n"
    )
    shutil.copy(file.with_name("flag.png"), file.with_name("sung.png"))
    shutil.copy(file.with_name("cube.glb"), file.with_name("other.glb"))
    with wave.open(str(file.with_name("words.wav")), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(160_000))
    return file


@pytest.mark.parametrize("headless", [True, False])
def test_a_visit_outlives_its_files_and_takes_them_back(vitrine, desktop, museum, headless):
    visit = vitrine.start(museum, *["--headless"] * headless, env=desktop.env)
    visit.ask("pose -2 -1 45; wait 70; stats")
    kept = shutil.copytree(museum.parent, vitrine.folder / "kept")
    shutil.rmtree(museum.parent)
    for folder in ("state", "cache/vitrine"):
        shutil.rmtree(vitrine.home / folder, ignore_errors=True)

    visit.until(lambda _: "the last good exhibition stays up" in visit.errors)
    assert visit.ask("inspect cube")["triangles"] == 12
    assert "exhibition.toml" in visit.ask("reload")["error"]
    assert visit.ask("goto flag; wait 90; stats")["textures"] > 0
    assert visit.ask("scene second; goto sung; wait 90; stats")["meshes"] > 0
    until(lambda: "other.glb" in visit.errors)

    kept.rename(museum.parent)
    visit.until(lambda reply: reply["triangles"] == 12 and "Reloaded" in visit.errors,
                "wait 2; inspect other")
    assert list((vitrine.home / "state").rglob("*.pose"))


def test_a_visit_outlives_the_folder_that_it_was_started_in(vitrine, museum):
    visit = vitrine.start(".", "--headless", prefix=["env", f"--chdir={museum.parent}"])
    visit.ask("stats")
    shutil.rmtree(museum.parent)
    for command in ("screenshot view.png", "reload", "record walk.txt"):
        assert "error" in visit.ask(command)
    assert visit.ask("scene second; mode orbit; scene first; wait 70; stats")["meshes"] > 0


@pytest.mark.parametrize("folder, commands", [
    (".home/state", "pose {n} -2 0; wait 70"),
    (".home/config", "prefer cl_fov 7{n}"),
    ("saved", "pose {n} -2 0; screenshot saved/view.png"),
    ("saved", "param saddle a {n}; export saddle saved/saddle.stl"),
])
def test_a_kill_during_a_write_leaves_the_earlier_file_whole(vitrine, file, folder, commands):
    watched = vitrine.folder / folder
    watched.mkdir(exist_ok=True)
    vitrine.script(commands.format(n=1), file)
    before = contents(watched)
    assert before

    killer = {"LD_PRELOAD": str(build_library("killed_write.c", vitrine.folder)),
              "KILL_UNDER": str(watched)}
    result = vitrine.run(file, "--headless", "--exec", commands.format(n=2), env=killer)
    assert result.returncode == -signal.SIGKILL
    assert contents(watched) == before

    vitrine.script(commands.format(n=2), file)
    assert contents(watched).keys() == before.keys() and contents(watched) != before


def test_a_kill_during_init_leaves_no_half_of_a_file(vitrine, room):
    room.unlink()
    before = contents(room.parent)
    killer = {"LD_PRELOAD": str(build_library("killed_write.c", vitrine.folder)),
              "KILL_UNDER": str(room.parent)}
    assert vitrine.run("init", room.parent, env=killer).returncode == -signal.SIGKILL
    assert contents(room.parent) == before


def test_two_copies_keep_each_others_choices_and_the_last_to_leave_is_remembered(vitrine, file):
    copies = [vitrine.start(file, "--headless") for _ in range(2)]
    for copy, x in zip(copies, (1, -1)):
        copy.ask(f"pose {x} -2 0; wait 70; stats")

    settings = vitrine.home / "config/vitrine/settings.toml"
    for value in range(1, 21):
        wanted = {"cl_fov": 60 + value, "cl_volume": value / 20}
        for copy, choice in zip(copies, wanted.items()):
            copy.send("prefer {} {}".format(*choice))
        assert all("error" not in copy.status() for copy in copies)
        assert tomllib.loads(settings.read_text())["settings"] == approx(wanted)

    for copy in reversed(copies):
        copy.close()
    [again] = vitrine.script("status", file)
    assert place(again) == approx((1, -2, 0))
