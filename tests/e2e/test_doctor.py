"""`vitrine doctor`, on computers that lack one thing or another."""

import re

import pytest

from faults import Disk, contents


def findings(text):
    """From each subject to its verdict and the rest, remedy included."""
    rows = re.findall(r"^(\w+) +(ok|limited|missing) +(.*\n(?: +To mend: .+\n)?)", text, re.M)
    assert all(("To mend" in rest) == (verdict != "ok") for _, verdict, rest in rows)
    return {subject: f"{verdict} {rest}" for subject, verdict, rest in rows}


@pytest.fixture
def doctor(vitrine):
    def examine(status=0, **env):
        result = vitrine.run("doctor", env={"XR_RUNTIME_JSON": "absent.json"} | env)
        assert result.returncode == status
        assert ("can run here" in result.stdout) == (status == 0)
        return findings(result.stdout)

    return examine


def report_of(visit):
    assert visit.ended() == 0
    return findings("".join(iter(visit.lines.get, None)))


def test_it_names_what_it_finds_and_leaves_nothing_behind(vitrine, doctor, desktop):
    found = doctor(**desktop.env)
    assert re.match(r"(ok|limited) .*Vulkan 1\.\d", found["GPU"])
    assert found["Display"] == "ok x11, 800x600\n"
    assert found["Fonts"].startswith("ok Inter")
    assert found["Sound"] == "ok No Output\n"
    assert found["Folders"].startswith("ok") and str(vitrine.home) in found["Folders"]
    assert found["Examples"].startswith("ok")
    assert not contents(vitrine.home / "config") and not list(vitrine.home.glob(".*"))


def test_a_visit_needs_no_display_headset_or_sound(doctor):
    found = doctor(ALSOFT_DRIVERS="wave")  # which has no file to write to
    assert "--headless" in found["Display"]
    assert "absent.json" in found["Runtime"] and "XR_RUNTIME_JSON" in found["Runtime"]
    assert all(found[subject].startswith("missing") for subject in ("Headset", "Sound"))


def test_no_vulkan_driver(doctor):
    found = doctor(1, VK_ICD_FILENAMES="absent.json", VK_DRIVER_FILES="absent.json")
    assert found["GPU"].startswith("missing") and "mesa-vulkan-drivers" in found["GPU"]
    assert found["Fonts"].startswith("ok")


@pytest.mark.parametrize("folder, status, verdict", [
    ("/usr/share/fonts/truetype/dejavu", 0, "limited"), ("absent", 1, "missing")
])
def test_too_few_fonts(doctor, tmp_path, folder, status, verdict):
    settings = tmp_path / "fonts.conf"
    settings.write_text(
        f"<fontconfig><dir>{tmp_path / folder}</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    fonts = doctor(status, FONTCONFIG_FILE=str(settings))["Fonts"]
    assert fonts.startswith(verdict) and "fonts-inter fonts-noto-cjk fonts-noto-core" in fonts
    assert ("fonts-dejavu-core" in fonts) == (verdict == "missing")


def test_a_read_only_home(vitrine, tmp_path):
    disk = Disk(tmp_path / "disk")
    disk.spoil("read-only")
    env = disk.env | {"XR_RUNTIME_JSON": "absent.json"}
    folders = report_of(vitrine.start("doctor", env=env, prefix=disk.prefix))["Folders"]
    disk.close()
    assert folders.startswith("limited") and "Read-only" in folders and "XDG_STATE_HOME" in folders


def test_a_runtime_before_and_after_it_is_started(headset):
    assert "start your headset's software" in report_of(headset.launch("doctor"))["Runtime"]
    headset.switch_on()
    found = report_of(headset.launch("doctor"))
    assert found["Runtime"].startswith("ok Monado")
    assert re.match("ok .*Remote.*hand tracking", found["Headset"])
