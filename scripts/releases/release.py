"""The past releases, and the installed trees that are compared with them."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/compatibility"


class Broken(Exception):
    """A promise that was not kept, or a step that failed."""


def run(*command: object, **options: Any) -> str:
    words = list(map(str, command))
    result = subprocess.run(words, capture_output=True, text=True, errors="replace", **options)
    if result.returncode != 0:
        raise Broken(f"{' '.join(words)} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


@dataclass(frozen=True)
class Release:
    version: str
    commit: str

    @property
    def fixtures(self) -> Path:
        return FIXTURES / self.version

    def unpack(self, work: Path) -> Path:
        """Its sources, from the history."""
        source = work / self.commit
        if not source.exists():
            draft, archive = work / "unpacking", work / "source.tar"
            work.mkdir(parents=True, exist_ok=True)
            try:
                run("git", "-C", ROOT, "archive", "--output", archive, self.commit)
            except Broken as error:
                raise Broken(f"{error}This needs the history: git fetch --unshallow") from None
            shutil.unpack_archive(archive, draft)
            archive.unlink()
            draft.rename(source)
        return source


def all_releases() -> list[Release]:
    lines = (ROOT / "packaging/releases.txt").read_text().splitlines()
    return [Release(*line.split()) for line in lines if line and not line.startswith("#")]


def install(build: Path, prefix: Path) -> Path:
    """Starts from an empty prefix, so that no file of an earlier install hides a loss."""
    shutil.rmtree(prefix, ignore_errors=True)
    run("cmake", "--install", build, "--prefix", prefix)
    return prefix
