"""Runs the unpacked zip under Wine. `scripts/windows test` gives Wine a folder and a display."""

import os
import select
import subprocess
from pathlib import Path

from harness import DEADLINE, Vitrine

PACKAGE = Path(os.environ["VITRINE_WINDOWS_PACKAGE"])
PREFIX = Path(os.environ["WINEPREFIX"])
DISPLAY = {"DISPLAY": os.environ["DISPLAY"]}


def on_z(path):
    """Wine shows the whole of this machine as the drive Z:."""
    return "Z:" + str(path).replace("/", "\\")


def wine(*command, check=True):
    return subprocess.run(["wine", *map(str, command)], capture_output=True, text=True,
                          errors="replace", check=check, timeout=DEADLINE)


def user_folder(variable):
    named = wine("cmd", "/c", "echo", f"%{variable}%").stdout.strip()
    return PREFIX / "drive_c" / named.removeprefix("C:\\").replace("\\", "/")


class WindowsVitrine(Vitrine):
    """As `Vitrine`, with what a terminal starts on Windows."""

    def __init__(self, folder, program=PACKAGE / "vitrine.com"):
        super().__init__(folder)
        self.program = ["wine", program]
        self.env |= DISPLAY
        for kind in ("CACHE", "STATE", "CONFIG"):
            self.env[f"XDG_{kind}_HOME"] = on_z(self.home / "windows" / kind.lower())

    def start(self, *args, **options):
        visit = super().start(*args, **options)
        check = visit.validation.check

        def check_once_gone(drew):
            # Wine gives the exit status a moment before its process lets go of the layer's log.
            select.select([visit.validation.pipe], [], [], DEADLINE if drew else 0)
            check(drew)

        visit.validation.check = check_once_gone
        return visit
