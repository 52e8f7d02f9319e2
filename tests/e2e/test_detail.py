"""Levels of detail, streaming and the cache, in the real program."""

import shutil
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from benchmark.hall import write_hall
from benchmark.likeness import ssim
from benchmark.photographs import write_photographs
from harness import until


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hall")
    write_hall(folder, 6)
    return folder / "hall.toml"


def entries(vitrine):
    return {file: file.stat().st_ino for file in (vitrine.cache / "vitrine").glob("*.entry")}


def test_levels_cost_few_triangles_and_little_of_the_look(vitrine, hall):
    tour = "bench 1; screenshot far{0}.png; goto piece-1; wait 300; screenshot near{0}.png"
    script = f"{tour.format(1)}; inspect piece-5; pose 0 -7 0; set r_lod 0; {tour.format(0)}"
    levels, piece, full = vitrine.script(script, hall, size="640x360")
    assert levels["triangles"] * 8 < full["triangles"]
    assert 0.98 < ssim(vitrine.folder / "far0.png", vitrine.folder / "far1.png") < 1
    assert ssim(vitrine.folder / "near0.png", vitrine.folder / "near1.png") > 0.99
    assert piece["triangles"] == 81920
    assert piece["max"][1] - piece["min"][1] == approx(1, abs=1e-4)


def test_the_cache_changes_no_picture_whether_whole_damaged_or_out_of_reach(vitrine, hall):
    def picture(*flags, **env):
        vitrine.script("screenshot view.png", hall, *flags, env=env)
        return (vitrine.folder / "view.png").read_bytes()

    uncached = picture("--set", "r_cache_size=0")
    assert not entries(vitrine)
    assert picture() == uncached
    written = entries(vitrine)
    assert len(written) > 6
    assert picture() == uncached
    assert written.items() <= entries(vitrine).items(), "nothing was made again"

    for file in written:
        file.write_bytes(file.read_bytes()[::-1])
    damaged = {file: file.read_bytes() for file in written}
    assert picture() == uncached
    assert all(file.read_bytes() != content for file, content in damaged.items())

    assert picture(XDG_CACHE_HOME=str(hall)) == uncached


def test_two_copies_fill_one_small_cache(vitrine, hall):
    flags = ("--headless", "--set", "r_cache_size=12")
    visits = [vitrine.start(hall, *flags) for _ in range(2)]
    for visit in visits:
        visit.send("stats")
    assert len({visit.ask("")["gpu_bytes"] for visit in visits}) == 1
    assert 0 < sum(file.stat().st_size for file in entries(vitrine)) <= 12e6


def test_pictures_keep_to_the_budget_and_each_is_sharp_from_its_viewpoint(vitrine, tmp_path):
    folder = tmp_path / "photographs"
    write_photographs(folder, 1, size=(1800, 1200))
    for number in range(1, 14):
        shutil.copy(folder / "photograph-000.jpg", folder / f"photograph-{number:03}.jpg")
    walk = "; ".join(f"goto photograph-{number:03}; wait 60; stats" for number in range(0, 14, 2))

    def visit(budget):
        flags = ("--mode=fps", "--set", "cl_reduced_motion=1", "--set", f"r_memory_budget={budget}")
        replies = vitrine.script(
            f"{walk}; screenshot {budget}.png", folder, *flags, size="1280x720"
        )
        return max(reply["gpu_bytes"] for reply in replies)

    assert visit(16) + 5e6 < visit(4000)
    assert ssim(tmp_path / "16.png", tmp_path / "4000.png") > 0.995


def test_r_stats_shows_frame_times_in_a_corner(vitrine, room):
    vitrine.script("screenshot off.png; set r_stats 1; screenshot on.png", room, size="640x360")
    off, on = (
        np.asarray(Image.open(vitrine.folder / f"{name}.png"), int) for name in ("off", "on")
    )
    rows, columns = np.nonzero((off != on).any(axis=2))
    assert rows.max() < 120 and columns.max() < 213
    assert on[rows.min() + 4 : rows.max() - 4, columns.min() + 4 : columns.max() - 4].std() > 20


def test_a_window_at_rest_ends_in_full_detail_and_then_draws_nothing(vitrine, desktop, tmp_path):
    write_photographs(tmp_path / "large", 1, size=(3000, 2000))
    flags = ("--set", "cl_hints=0", "--set", "r_lod=0.25")
    visit, window = desktop.open(vitrine, tmp_path / "large", *flags, size="640x360")
    visit.ask("goto photograph-000; wait 200; inspect photograph-000")

    def rasteriser_ticks():
        threads = [task / "stat" for task in Path(f"/proc/{visit.process.pid}/task").iterdir()]
        stats = [text for thread in threads if "(llvmpipe" in (text := thread.read_text())]
        return sum(int(text.split()[13]) for text in stats)

    def is_idle():
        before = rasteriser_ticks()
        time.sleep(1)
        return 0 < before == rasteriser_ticks()

    until(is_idle)
    window.picture().save(tmp_path / "window.png")
    visit.ask("screenshot still.png; status")
    assert ssim(tmp_path / "window.png", tmp_path / "still.png") > 0.99
