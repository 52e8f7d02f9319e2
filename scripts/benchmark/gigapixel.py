"""One picture of a gigapixel: how soon it is seen, and what it takes to look into it."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .ours import BUILD, Vitrine
from .photographs import write_photographs

SIZE = (40_000, 25_000)


@dataclass
class Look:
    first_seconds: float
    close_seconds: float
    peak_bytes: int


def write_gigapixel(folder: Path) -> None:
    """A plain JPEG, which holds no smaller copy and can only be read from the top."""
    write_photographs(folder, 1, (SIZE[0] // 8, SIZE[1] // 5))
    [part] = folder.glob("photograph*.jpg")
    subprocess.run(["vips", "replicate", part, f"{folder}/giant.jpg[Q=85]", "8", "5"], check=True)
    part.unlink()


def summed_peaks(process: "subprocess.Popen[str]") -> int:
    """The program's peak resident size and each decoder's, as if all came at once."""
    peaks: dict[str, int] = {}
    while process.poll() is None:
        with suppress(OSError):
            lists = Path(f"/proc/{process.pid}/task").glob("*/children")
            for pid in [str(process.pid), *" ".join(each.read_text() for each in lists).split()]:
                for line in Path(f"/proc/{pid}/status").read_text().splitlines():
                    if line.startswith("VmHWM:"):
                        peaks[pid] = int(line.split()[1]) * 1024
        time.sleep(0.05)
    return sum(peaks.values())


def look_into(vitrine: Vitrine, folder: Path) -> Look:
    """Sees the whole, and then walks over it at one of its pixels to each of the screen's."""
    places = [(0.05 + 0.09 * step, 0.95 - 0.09 * step) for step in range(11)]
    script = ["goto giant; wait 60; screenshot giant.png; status"] + [
        f"zoom giant {u} {v} {1280 / SIZE[0]}; screenshot giant-close.png; status"
        for u, v in places
    ]
    command = [str(BUILD / "vitrine"), str(folder), "--headless", "--exec", "; ".join(script)]
    start = time.monotonic()
    with subprocess.Popen(
        command, env=vitrine.env, cwd=vitrine.work, stdout=subprocess.PIPE, text=True
    ) as process, ThreadPoolExecutor() as pool:
        peak = pool.submit(summed_peaks, process)
        times = [time.monotonic() - start for _ in process.stdout or []]
    if len(times) != len(script):
        raise SystemExit("Vitrine did not finish looking into the gigapixel picture")
    return Look(times[0], times[1], peak.result())
