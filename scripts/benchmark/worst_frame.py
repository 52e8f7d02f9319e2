"""The worst frame of a walk through examples/rooms, with changes of scene and a reload."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .ours import BUILD, Vitrine

# A floor plan, a single room that must be baked, and a room of plots.
SCENES = {"rooms/rooms.toml": "rooms/exhibition.toml",
          "gallery/gallery.toml": "gallery/exhibition.toml",
          "calculus/integrals.toml": "calculus/integrals.toml"}
PARTS = {"walk": "worst frame of a walk through the rooms", "scene": "of three changes of scene",
         "reload": "of a reload"}


def write_walk(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    for scene, example in SCENES.items():
        shutil.copytree((BUILD.parent / "examples" / example).parent, (folder / scene).parent)
        (folder / example).rename(folder / scene)
    file = folder / "walk.toml"
    file.write_text(f"scenes = {list(SCENES)}\n")
    return file


@contextmanager
def own_display() -> Iterator[str]:
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp",
               "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        os.close(writing)
        try:
            with os.fdopen(reading) as number:
                yield ":" + number.readline().strip()
        finally:
            server.terminate()


def worst_frame(vitrine: Vitrine) -> Iterator[tuple[str, str, str, str]]:
    file = write_walk(vitrine.work / "walk")
    vitrine.forget()
    with own_display() as display:
        walk = vitrine.micro("worst_frame", VITRINE_WALK=str(file), DISPLAY=display,
                             SDL_VIDEODRIVER="x11")["worst_frame"]
    if walk.get("error_occurred"):
        raise SystemExit(walk["error_message"])
    for part, work in PARTS.items():
        own_ms = walk[f"{part}_ms"]
        yield (f"{work}, the driver aside", f"{own_ms:.1f} ms", "a frame at 90 Hz, 11.1 ms",
               f"{own_ms / 11.1:.0%} of it")
