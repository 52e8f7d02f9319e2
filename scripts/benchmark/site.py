"""Publishes an exhibition, and counts what Chromium fetches of it."""

import gzip
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .chromium import Files, result_of
from .ours import BUILD, Vitrine


@dataclass
class Sizes:
    """In bytes. What goes over the wire is counted as gzip would leave it."""

    first_picture: int = 0
    at_rest: int = 0
    most_textures: int = 0


def measure_site(vitrine: Vitrine, path: Path, name: str, walk: bool = False) -> Sizes:
    command = [str(BUILD / "vitrine"), "publish", str(path), str(vitrine.work / name)]
    subprocess.run(command, env=vitrine.env, check=True, stdout=subprocess.DEVNULL)
    shutil.copy(Path(__file__).with_name("site.html"), vitrine.work)
    sizes = Sizes()
    sent: list[int] = []

    class Counter(Files):
        def do_GET(self) -> None:
            file = Path(self.translate_path(self.path))
            if file.name == "first-picture":
                sizes.first_picture = sum(sent)
            elif file.name == "at-rest":
                sizes.at_rest = sum(sent)
            elif self.path.startswith(f"/{name}/") and not sizes.at_rest:
                file = file / "index.html" if file.is_dir() else file
                sent.append(len(gzip.compress(file.read_bytes(), 6)))
            super().do_GET()

    result = result_of(vitrine.work, f"site.html?site={name}{'&walk' * walk}", Counter)
    sizes.most_textures = result["texture_bytes"]
    return sizes
