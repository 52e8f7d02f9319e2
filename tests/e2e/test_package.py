"""What is installed and packaged, run far from the checkout."""

import json
import math
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from harness import PROGRAM, ROOT, until
from pieces import write_room

pytestmark = pytest.mark.builds
BUILD = PROGRAM.parent


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def options_like_the_builds(*names):
    cache = (BUILD / "CMakeCache.txt").read_text()
    return [f"-D{line}" for line in cache.splitlines() if line.split(":")[0] in names]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Installed in one place and moved to another."""
    folder = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "my programs")


@pytest.fixture
def use(vitrine):
    """Makes the fixture `vitrine` start another program."""
    return lambda program: setattr(vitrine, "program", [program])


def assert_finds_its_decoder(vitrine):
    checked = vitrine.run("check", ROOT / "tests/exhibits/assets/pictures/p3.heic")
    assert checked.returncode == 0, checked.stderr


def assert_does_its_job(vitrine, prefix):
    assert_finds_its_decoder(vitrine)
    [status] = vitrine.script("next; wait 90; screenshot view.png; status")
    assert status["scene"] == "entrance" and status["focus"]
    assert len(set(Image.open(vitrine.folder / "view.png").getdata())) > 1000
    found = vitrine.run("doctor", env={"XR_RUNTIME_JSON": "absent.json"}).stdout
    assert f"{prefix}/share/vitrine/examples\n" in found
    for example in ("calculus", "gallery", "rooms"):
        assert vitrine.run("check", prefix / "share/vitrine/examples" / example).returncode == 0


def assert_publishes(vitrine):
    """With no tool on the path, and so with neither Node nor Emscripten."""
    site, room = vitrine.folder / "site", write_room(vitrine.folder / "room")
    assert vitrine.run("publish", room, site, env={"PATH": ""}).returncode == 0
    assert "three.js authors" in next(site.rglob("licences.txt")).read_text()
    assert next(site.rglob("camera.wasm")).read_bytes().startswith(b"\0asm")


def test_an_installed_program_runs_through_a_link(vitrine, use, prefix, tmp_path):
    (tmp_path / "link").symlink_to(prefix / "bin/vitrine")
    use(tmp_path / "link")
    assert_does_its_job(vitrine, prefix)
    assert_publishes(vitrine)


def test_a_clone_builds_installs_and_runs_once_it_is_gone(vitrine, use, tmp_path):
    origin, clone, prefix = tmp_path / "origin.git", tmp_path / "clone", tmp_path / "usr"
    run("git", "init", "--bare", origin)
    git = ["git", f"--git-dir={origin}", f"--work-tree={ROOT}"]
    run(*git, "add", "--all", cwd=ROOT)  # with what is not committed yet
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All")
    run("git", "clone", origin.as_uri(), clone)
    # With the same options, the compiler's cache has every unit.
    run("cmake", "-G", "Ninja", "-S", clone, "-B", clone / "build", *options_like_the_builds(
        "CMAKE_CXX_COMPILER_LAUNCHER", "CMAKE_EXE_LINKER_FLAGS", "VITRINE_WARNINGS_AS_ERRORS"))
    run("cmake", "--build", clone / "build", "--parallel", os.cpu_count())
    run("cmake", "--install", clone / "build", "--prefix", prefix, "--component", "program")
    shutil.rmtree(clone)
    use(prefix / "bin/vitrine")
    assert_does_its_job(vitrine, prefix)


def needed_packages(depends):
    """The installed packages that a Depends field brings in, by its first choices."""
    listed = run("dpkg-query", "--show", "--showformat=${Package}\t${Pre-Depends},${Depends}\n")
    fields = dict(line.split("\t") for line in listed.splitlines())
    needed, waiting = set(), [depends]
    while waiting:
        for choices in waiting.pop().split(","):
            names = re.findall(r"(?:^|\|)\s*([\w.+-]+)", choices)
            name = next((name for name in names if name in fields), None)
            if name and name not in needed:
                needed.add(name)
                waiting.append(fields[name])
    return needed


def test_the_package_runs_and_depends_on_what_it_loads(vitrine, use, desktop, tmp_path):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path / "made")
    [package] = (tmp_path / "made").glob("vitrine_*.deb")
    [development] = (tmp_path / "made").glob("vitrine-dev_*.deb")
    version = run("dpkg-deb", "--field", package, "Version").strip()
    assert f"vitrine (= {version})" in run("dpkg-deb", "--field", development, "Depends")
    maintainer = run("dpkg-deb", "--field", package, "Maintainer").strip()
    assert maintainer == run("git", "-C", ROOT, "log", "-1", "--format=%an <%ae>").strip()
    assert "include/" not in run("dpkg-deb", "--contents", package)
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    changelog = tmp_path / "root/usr/share/doc/vitrine/changelog.gz"
    assert run("dpkg-parsechangelog", "--file", changelog, "-SVersion").strip() == version
    use(tmp_path / "root/usr/bin/vitrine")
    assert vitrine.run("--version").stdout == f"vitrine {version}\n"
    assert_does_its_job(vitrine, tmp_path / "root/usr")
    assert_publishes(vitrine)

    visit = vitrine.start(env=desktop.env)
    visit.ask("scene gradients; stats")
    maps = Path(f"/proc/{visit.process.pid}/maps").read_text()
    loaded = set(re.findall(r" /usr(/(?:lib|share/fonts)/\S+)$", maps, re.M))
    patterns = [f"*{path}" for path in loaded if "/locale/" not in path and ".cache" not in path]
    owners = {re.split("[:,]", line)[0] for line in run("dpkg", "--search", *patterns).splitlines()}
    assert {"fonts-inter", "libvulkan1", "libc6"} < owners
    depends = run("dpkg-deb", "--field", package, "Depends")
    assert owners - needed_packages(depends + ", vulkan-validationlayers") == set()


def test_the_manual_page_has_what_help_has(vitrine, prefix):
    source = run("zcat", prefix / "share/man/man1/vitrine.1.gz")
    typeset = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbu", "-rLL=200n"],
                             input=source, capture_output=True, text=True)
    assert (typeset.returncode, typeset.stderr) == (0, "")
    assert vitrine.run("--version").stdout.strip().title() in typeset.stdout

    def entries(section):
        text = re.search(rf"^{section}\n(.*?)^\S", typeset.stdout, re.M | re.S)[1]
        return re.findall(r"^ {1,7}(\S+(?: (?:[A-Z]{2,}\S*|N\b|WxH|\S+\|\S+|--\S+))*)", text, re.M)

    usage = vitrine.run("--help").stdout
    flags = re.findall(r"^ +(-\S+(?: --\S+)?(?: [^ .]\S*)?)", usage, re.M)
    tasks = re.findall(r"^ +vitrine ([a-z]+(?: [A-Z]+(?:\.[a-z]+)?)*)  ", usage, re.M)
    assert "--set NAME=VALUE" in flags and "check PATH" in tasks
    assert {flag.replace(", ", ",") for flag in flags} == {
        flag.replace(", ", ",").replace("[=", " [") for flag in entries("OPTIONS")
    }
    assert tasks == entries("COMMANDS")


def test_the_desktop_entry_starts_a_window_or_says_why_not(vitrine, use, desktop, prefix):
    entry = prefix / "share/applications/vitrine.desktop"
    assert run("desktop-file-validate", entry) == ""
    keys = dict(re.findall(r"^(\w+)=(.*)", entry.read_text().split("\n\n")[0], re.M))
    assert (prefix / f"share/icons/hicolor/scalable/apps/{keys['Icon']}.svg").exists()
    program, *arguments, operand = keys["Exec"].split()
    assert operand == "%f"
    use(prefix / "bin" / program)

    visit, window = desktop.open(vitrine, *arguments)
    assert f'"{keys["StartupWMClass"]}"'.encode() in desktop.run("xprop", "-id", window.id)
    visit.close()

    failure = vitrine.start(*arguments, "absent.toml", env=desktop.env)
    [dialog] = until(lambda: re.findall(
        r'(0x\w+) "Vitrine cannot go on"', desktop.run("xwininfo", "-root", "-tree").decode()))
    until(lambda: b"IsViewable" in desktop.run("xwininfo", "-id", dialog))
    desktop.xdotool("windowfocus", "--sync", dialog, "key", "Return")
    assert failure.ended() == 1 and "absent.toml" in failure.errors


def test_a_desktop_knows_a_packed_exhibition(vitrine, prefix, tmp_path):
    share = tmp_path / "share"
    for folder in ("mime", "applications"):
        shutil.copytree(prefix / "share" / folder, share / folder)
    run("update-mime-database", share / "mime")
    run("update-desktop-database", share / "applications")
    pack = tmp_path / "Room.VITRINE"
    assert vitrine.run("pack", write_room(tmp_path / "room"), pack).returncode == 0
    env = {"XDG_DATA_HOME": str(share), "PATH": f"{prefix}/bin:{os.environ['PATH']}"}
    kind = run("gio", "info", "--attributes=standard::content-type", pack, env=env).split()[-1]
    assert kind == "application/x-vitrine+zip"
    assert "vitrine.desktop" in run("gio", "mime", kind, env=env)

    [description] = (prefix / "share/metainfo").iterdir()
    validation = subprocess.run(["appstreamcli", "validate", "--no-net", description],
                                capture_output=True, text=True)
    # Later versions ask for a home page, and the project has none to name.
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", validation.stdout, re.M))
    assert "Validation" in validation.stdout and faults <= {"url-homepage-missing"}


def test_bash_completes_tasks_flags_and_modes(prefix, tmp_path):
    def completions(*words):
        script = """
            source /usr/share/bash-completion/bash_completion
            source "$0"
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
            COMP_LINE=${COMP_LINE/ = /=}
            COMP_POINT=${#COMP_LINE}
            _vitrine vitrine
            echo "${COMPREPLY[@]}"
        """
        installed = prefix / "share/bash-completion/completions/vitrine"
        return run("bash", "-c", script, installed, "vitrine", *words, cwd=tmp_path,
                   env={"PATH": f"{prefix}/bin:{os.environ['PATH']}"}).split()

    (tmp_path / "pupils").mkdir()
    assert set(completions("pu")) == {"publish", "pupils"}
    assert set(completions("--kiosk", "pu")) == {"pupils"}
    assert completions("--ful") == ["--fullscreen"]
    assert completions("--mode", "=", "f") == completions("--mode", "f") == ["fps"]
    assert completions("--size", "p") == []


@pytest.fixture(scope="module")
def pendulum_hall(prefix, tmp_path_factory):
    """The example of an extension, built from what is installed and nothing else."""
    build = tmp_path_factory.mktemp("extension")
    run("cmake", "-G", "Ninja", "-S", prefix / "share/vitrine/examples/extension", "-B", build,
        f"-DCMAKE_PREFIX_PATH={prefix}", *options_like_the_builds("CMAKE_EXE_LINKER_FLAGS"))
    assert str(ROOT) + "/" not in (build / "build.ninja").read_text()
    run("cmake", "--build", build)
    return build / "pendulum_hall"


def test_an_outside_program_finds_the_installed_decoder(vitrine, use, pendulum_hall):
    use(pendulum_hall)
    assert_finds_its_decoder(vitrine)


@pytest.mark.parametrize("mode", ["orbit", "fps", "vr"])
def test_an_outside_pointer_starts_an_outside_exhibit(
    request, vitrine, use, prefix, pendulum_hall, tmp_path, mode
):
    use(pendulum_hall)
    os.mkfifo(tmp_path / "wand")
    hall, env = prefix / "share/vitrine/examples/extension", {"WAND": str(tmp_path / "wand")}
    if mode == "vr":
        visit = request.getfixturevalue("headset").enter(hall, env=env)
    else:
        visit = vitrine.start(hall, "--headless", f"--mode={mode}", env=env)
    eye = visit.ask("reload; set cl_reduced_motion on; goto long; wait 30; status")
    piece = visit.ask("inspect long")
    assert (piece["kind"], piece["angle"]) == ("pendulum", 0)
    visit.ask("screenshot view.png; status")
    pixels = Image.open(tmp_path / "view.png").convert("RGB").getdata()
    assert sum(red > 190 and red > 1.8 * blue for red, _, blue in pixels) > 20  # the amber bob

    x, z = ((piece["min"][i] + piece["max"][i]) / 2 - eye[key] for i, key in ((0, "x"), (2, "z")))
    yaw = math.degrees(math.atan2(x, z)) - eye["yaw"]
    pitch = math.degrees(math.atan2(1.1 - eye["y"], math.hypot(x, z))) - eye["pitch"]
    with open(tmp_path / "wand", "w", buffering=1) as wand:
        for button in (0, 1, 0):
            wand.write(f"{yaw} {pitch} {button}\n")
            visit.ask("wait 1; wait 1; status")
    visit.until(lambda reply: reply["angle"] > 10, "wait 5; inspect long")
    assert visit.ask("inspect short")["angle"] == 0


def test_an_outside_kind_is_checked_like_ours(vitrine, use, prefix, pendulum_hall, tmp_path):
    file = tmp_path / "hall.toml"
    file.write_text("[[exhibit]]\nkind = 'pendulum'\nlenght = 1\n")
    assert "pendulum" in vitrine.run("check", file).stderr
    use(pendulum_hall)
    [problem] = vitrine.run("check", file).stderr.splitlines()
    assert problem.startswith(f"{file}:3:1: ") and '"length"' in problem
    result = vitrine.run("--headless", "--exec", "status",
                         env={"XDG_DATA_DIRS": f"{prefix}/share:/usr/share"})
    assert json.loads(result.stdout)["scene"] == "entrance"
