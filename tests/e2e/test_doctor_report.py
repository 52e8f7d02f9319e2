"""`vitrine doctor --report`."""

import re

QUICK = ("doctor", "--report", "--set", "r_quality=0")
FRAMES = r"(\d+) frames of (\d+x\d+) on .+; median ([\d.]+) ms.*worst ([\d.]+) ms.* (\d+) triangles"


def sections_of(visit):
    assert visit.ended() == 0, visit.errors
    text = "".join(iter(visit.lines.get, None))
    parts = re.split(r"^== (.+) ==\n", text, flags=re.M)
    return text, dict(zip(parts[1::2], parts[2::2]))


def size_of_timed(section):
    count, size, median, worst, triangles = re.match(FRAMES, section).groups()
    assert int(count) >= 5 and 0 < float(median) <= float(worst) and int(triangles) > 1000
    return size


def test_it_tells_of_devices_and_frames_and_of_nobody(vitrine, desktop, tmp_path):
    home = tmp_path / "Hilde (Ostrander)"
    home.mkdir()
    # The desktop's name stands for any text of a driver's that the report passes on.
    told = f"GNOME of hostrander on Larkspur-9 with LHR-3FA29C71: {home}/session; Radeon RX 6800"
    env = desktop.env | {
        "HOME": str(home), "USER": "hostrander", "XDG_CONFIG_HOME": "", "XDG_CURRENT_DESKTOP": told,
        "XR_RUNTIME_JSON": str(home / "runtime.json"),
    }
    named = ["unshare", "--map-root-user", "--uts", "sh", "-c",
             'hostname larkspur-9.example && exec "$@"', "sh"]
    text, sections = sections_of(vitrine.start(*QUICK, env=env, prefix=named))

    assert not re.search(r"(?i)hilde|ostrander|larkspur|3FA29C71|No Output|(^|\s)/\w", text)
    assert tmp_path.name not in text
    kept = "Desktop: GNOME of <name> on <name> with LHR-<serial>: <path>; Radeon RX 6800\n"
    assert kept in sections["Computer"]
    assert re.search(r"r_gpu 1: .*Vulkan 1\.\d", sections["Findings"])
    for fact in ("800x600", "Heap 0", "Fifo", "VK_KHR_surface", "VK_KHR_swapchain"):
        assert fact in sections["Graphics"]
    assert "No runtime" in sections["OpenXR"] and "Frames in the headset" not in sections
    assert size_of_timed(sections["Frames offscreen"]) == "320x180"
    assert size_of_timed(sections["Frames in a window"]) == "320x180"
    assert not list(home.iterdir())


def test_it_tells_of_the_runtime_and_times_the_headset(headset):
    headset.switch_on()
    _, sections = sections_of(headset.launch(*QUICK))
    assert "Monado" in sections["OpenXR"] and "XR_KHR_vulkan_enable2" in sections["OpenXR"]
    assert size_of_timed(sections["Frames in the headset"]) != "320x180"


def test_it_is_written_though_there_is_no_driver(vitrine):
    env = dict.fromkeys(("VK_ICD_FILENAMES", "VK_DRIVER_FILES", "XR_RUNTIME_JSON"), "absent.json")
    result = vitrine.run("doctor", "--report", env=env)
    assert result.returncode == 1 and "Failed: No Vulkan 1.2 driver" in result.stdout
    assert "== OpenXR ==" in result.stdout and "== Frames" not in result.stdout
