"""A site scan of millions of triangles, from its edge and from on it."""

from collections.abc import Iterator
from pathlib import Path

from .likeness import ssim
from .ours import Vitrine
from .scan_files import write_ply

# x, z, yaw and pitch. The scan is 40 m square, about the origin.
SPOTS = {
    "edge": (0, -21, 0, 0),
    "corner": (-21, -21, 45, 0),
    "afar": (0, -38, 0, 0),
    "middle": (-1.5, 0, 10, -10),
    "house": (10, 1, -120, -5),
}
EXHIBITION = """\
title = "A site"
surround = "dusk"

[floor]
size = [90, 90]

[[exhibit]]
id = "site"
file = "site.ply"
scale = 1
position = [0, 0]
yaw = 0
"""


def write_scan(folder: Path, triangles: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_ply(folder / "site.ply", triangles)
    (folder / "site.toml").write_text(EXHIBITION)


def at_each_spot(command: str) -> list[str]:
    return [f"pose {' '.join(map(str, spot))}; {command.format(n)}" for n, spot in SPOTS.items()]


def measure_scan(vitrine: Vitrine, folder: Path) -> Iterator[tuple[str, str]]:
    """What was measured, and its figure."""
    path = folder / "site.toml"
    vitrine.forget()
    for state in ("cold", "from the cache"):
        run = vitrine.run(path, [*at_each_spot("screenshot scan-{}.png")[:1], "inspect site"])
        millions = run.replies[0]["triangles"] / 1e6
        work = f"a scan of {millions:.0f} million triangles, {state}: its first picture"
        yield work, f"{run.seconds:.1f} s, {run.peak_bytes / 1e6:.0f} MB"
    run = vitrine.run(path, at_each_spot("bench 3; screenshot scan-{}.png"))
    yield f"memory, after {len(SPOTS)} spots", f"{run.peak_bytes / 1e6:.0f} MB at most"
    yield "triangles drawn", f"{max(reply['triangles'] for reply in run.replies):,} at most"
    yield "its frame", f"{run.mean('frame_ms'):.0f} ms"
    vitrine.run(path, at_each_spot("screenshot scan-{}-full.png"), "--set", "r_lod=0")
    least = min(
        ssim(vitrine.work / f"scan-{name}.png", vitrine.work / f"scan-{name}-full.png")
        for name in SPOTS
    )
    yield "least SSIM against `r_lod 0`", f"{least:.3f}"
