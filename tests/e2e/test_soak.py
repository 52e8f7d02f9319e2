"""Random visiting leaves nothing behind. scripts/soak makes it an hour.

The second half of a soak repeats the first, so every cache is full by then, and growth is a leak.
"""

import os

from harness import SANITIZED, footprint
from wanderer import Wanderer, write_everything

MINUTES = float(os.environ.get("SOAK_MINUTES", 0.5))
SEED = int(os.environ.get("SOAK_SEED", 1))
ROUNDS = max(1, round(MINUTES / 10))  # in each half
# With threads, lavapipe keeps up to 80 MB more for as far as they have ever fallen behind.
STEADY_HEAP = {"LP_NUM_THREADS": "0"}


def soak(wanderer):
    """Goes through the rounds once, and returns what is held after each."""
    held = []
    for number in range(ROUNDS):
        wanderer.wander(f"{SEED} {number}", ticks=MINUTES * 3600 / ROUNDS / 2)
        stats = wanderer.go_home()
        files, threads, resident = footprint(wanderer.visit)
        memory = wanderer.visit.ask("memory") | {"resident_bytes": resident}
        held.append(stats | memory | {"files": files, "threads": threads})
        print(f"minute {wanderer.ticks / 3600:.1f}: {held[-1]}")
    return held


def assert_flat(wanderer):
    first, second = soak(wanderer), soak(wanderer)
    print(f"seed {SEED}: {dict(wanderer.done)}")
    growth = {name: second[-1][name] - max(held[name] for held in first) for name in first[0]}
    heap, resident = growth.pop("heap_bytes"), growth.pop("resident_bytes")
    assert all(amount <= 0 for amount in growth.values()), growth
    if not SANITIZED:
        # The validation layer keeps about 90 kB for each Vulkan instance, and a trip makes one.
        assert heap < (5 << 20) + 90_000 * wanderer.done["wear_headset"] / 2
        # The allocator keeps and returns free pages, and takes some rounds to reach its peak.
        assert ROUNDS < 3 or resident < 100 << 20


def test_a_long_visit_leaks_nothing(vitrine, tmp_path):
    exhibition = write_everything(tmp_path / "everything")
    assert_flat(Wanderer(vitrine.start(exhibition, "--headless", env=STEADY_HEAP), exhibition))


def test_nor_does_a_kiosk_that_is_often_left_alone(vitrine, tmp_path):
    exhibition = write_everything(tmp_path / "everything")
    kiosk = ["--kiosk", "--tour=highlights", "--set", "kiosk_idle=10"]
    visit = vitrine.start(exhibition, "--headless", *kiosk, env=STEADY_HEAP)
    assert_flat(Wanderer(visit, exhibition))


def test_nor_does_one_in_and_out_of_the_headset(headset, tmp_path):
    """Apart, because each trip makes a new renderer, which would hide what the old one leaked."""
    exhibition = write_everything(tmp_path / "everything")
    visit = headset.enter(exhibition, env=STEADY_HEAP)
    assert_flat(Wanderer(visit, exhibition, has_headset=True))
