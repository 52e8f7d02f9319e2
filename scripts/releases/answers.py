"""Asks a program what a release was asked, with the files that the release saved."""

import json
import math
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterator

from .release import FIXTURES, Broken, Release

SETTINGS, POSES = "config/vitrine/settings.toml", "state/vitrine/poses"
# The remembered poses of tests/compatibility/hall: each fixture, and the scene that it is kept for.
POSE_SCENES = {"fps.pose": "exhibition", "orbit.pose": "exhibition/orbit"}
# A script must ask where a control stands, and a viewpoint now frames the piece without its label.
MAY_MOVE = re.compile(r"\.controls\.|^hall\[7\]\.(z|pitch)$"
                      r"|^(gallery\[7\]|rooms\[6\]|bilingual\[4\])\.(x|z|pitch|fov)$")
# Vitrine places these pieces itself, and life-size labels need less room than those of 0.2.0.
MAY_SHIFT = re.compile(r"^(gallery|rooms|bilingual)\[\d+\]$")
# The right values of what 0.2.0 got wrong. It cut Enneper's surface short of its domain's edge,
# where x = r cos t - r^3/3 cos 3t, with r^2 = 2.9, reaches 2.5673. The edge's triangles follow.
CORRECTED = {f"calculus[4].range.{axis}[{end}]": reach
             for axis in "xy" for end, reach in enumerate((-2.5673, 2.5673))}
CORRECTED["calculus[4].triangles"] = 13300


class Visitor:
    """Runs a program headless in a folder of its own, which is also its home."""

    def __init__(self, program: Path):
        self.program = program
        self.folder = Path(tempfile.mkdtemp(prefix="vitrine-compatibility-")).resolve()
        shutil.copytree(FIXTURES / "hall", self.folder / "hall")
        # The fonts' and shaders' caches stay shared, or every run would make them again.
        shared = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        (shared / "fontconfig").mkdir(parents=True, exist_ok=True)
        (self.folder / "cache").mkdir()
        (self.folder / "cache/fontconfig").symlink_to(shared / "fontconfig")
        self.env = os.environ | {"MESA_SHADER_CACHE_DIR": str(shared), "ALSOFT_DRIVERS": "null"}
        for name in ("cache", "config", "state"):
            self.env[f"XDG_{name.upper()}_HOME"] = str(self.folder / name)

    def __enter__(self) -> "Visitor":
        return self

    def __exit__(self, *error: object) -> None:
        shutil.rmtree(self.folder)

    def run(self, arguments: list[str], stdin: str = "") -> str:
        result = subprocess.run(
            [str(self.program), *arguments, "--headless", "--size=320x180"], input=stdin,
            cwd=self.folder, env=self.env, capture_output=True, text=True, timeout=600)
        if result.returncode != 0:
            raise Broken(f"vitrine {arguments} ended with {result.returncode}:\n{result.stderr}")
        return result.stdout

    def ask(self, arguments: list[str], stdin: str = "") -> list[Any]:
        return [json.loads(line) for line in self.run(arguments, stdin).splitlines()]

    def saved_files(self) -> dict[str, Path]:
        """Where the program keeps each of a release's fixtures."""
        files = {"settings.toml": self.folder / SETTINGS, "walk.txt": self.folder / "walk.txt"}
        for name, scene in POSE_SCENES.items():
            number = 0xCBF29CE484222325  # a pose's file is named by this FNV-1a hash
            for byte in f"{self.folder}/hall/exhibition.toml\0{scene}".encode():
                number = (number ^ byte) * 0x100000001B3 % 2**64
            files[name] = self.folder / POSES / f"{number:016x}.pose"
        return files


def answer(release: Release, program: Path, question: dict[str, Any], examples: Path | None) -> Any:
    """`files` are put in place first. A table is read with the pattern in `rows`."""
    with Visitor(program) as visitor:
        if examples:
            (visitor.folder / "examples").symlink_to(examples)
        for name in question.get("files", []):
            place = visitor.saved_files()[name]
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(release.fixtures / name, place)
        stdin = (release.fixtures / question["input"]).read_text() if "input" in question else ""
        if "rows" in question:
            return dict(re.findall(question["rows"], visitor.run(question["arguments"]), re.M))
        return visitor.ask(question["arguments"], stdin)


def shifted_back(new: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    """Along the floor alone, so that the piece's size and height are still compared."""
    shift = [old["min"][0] - new["min"][0], 0, old["min"][2] - new["min"][2]]
    return new | {end: [at + by for at, by in zip(new[end], shift)] for end in ("min", "max")}


def differences(old: Any, new: Any, place: str) -> Iterator[str]:
    """A reply may gain keys. A number may differ by a rounding, or as the constants above allow."""
    if isinstance(old, dict) and isinstance(new, dict):
        if MAY_SHIFT.match(place) and "min" in old and "min" in new:
            new = shifted_back(new, old)
        for key in old:
            if key in new:
                yield from differences(old[key], new[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new)):
            yield from differences(was, now, f"{place}[{index}]")
    elif {type(old), type(new)} <= {int, float}:
        right = CORRECTED.get(place, old)
        if not math.isclose(right, new, abs_tol=1e-4) and not MAY_MOVE.search(place):
            yield f"{place} was {old} and is {new}"
    elif old != new:
        yield f"{place} was {json.dumps(old)} and is {json.dumps(new)}"


def questions() -> dict[str, dict[str, Any]]:
    return json.loads((FIXTURES / "questions.json").read_text())


def check_answers(release: Release, program: Path, examples: Path | None = None) -> None:
    """Asks the questions about the release's `examples`, or without those, all the others."""
    expected = json.loads((release.fixtures / "answers.json").read_text())
    asked = {name: questions()[name] for name in expected}
    asked = {name: q for name, q in asked.items() if q.get("examples", False) == bool(examples)}
    if not asked:
        raise Broken(f"{release.fixtures}/answers.json has no answers of this kind")
    found = [line for name, question in asked.items() for line in
             differences(expected[name], answer(release, program, question, examples), name)]
    if found:
        raise Broken("\n".join(found))


def record_answers(release: Release, program: Path, examples: Path) -> None:
    """`program` is the release's own."""
    with Visitor(program) as visitor:
        for arguments in json.loads((FIXTURES / "saving.json").read_text()):
            visitor.run(arguments)
        for name, place in visitor.saved_files().items():
            shutil.copy(place, release.fixtures / name)
    entries = []
    for name, question in questions().items():
        given = answer(release, program, question, examples)
        text = json.dumps(given, ensure_ascii=False).replace("}, {", "},\n    {")
        entries.append(f"  {json.dumps(name)}:\n   {text}")
    (release.fixtures / "answers.json").write_text("{\n" + ",\n".join(entries) + "\n}\n")
