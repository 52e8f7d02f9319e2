"""Runs three.html in Chromium."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from .chromium import result_of

PACKAGES = ["three@0.188", "three-mesh-bvh@0.10", "meshoptimizer@1"]


def measure_three(work: Path) -> dict[str, Any]:
    """The hall must be in `work`/hall."""
    if not (work / "node_modules/meshoptimizer").is_dir():
        subprocess.run(["npm", "install", "--silent", "--prefix", str(work), *PACKAGES], check=True)
    shutil.copy(Path(__file__).with_name("three.html"), work)
    return result_of(work, "three.html")
