"""tidy.py BUILD_FOLDER FILE...: runs clang-tidy, from the project's root.

It reads the units that the build compiles, one for each directory. A unit that passed is remembered
by its content, and not by its path, so every checkout on a machine shares the result.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# Version 22 passes over library headers, which took three quarters of the time of version 19.
TIDY = "clang-tidy-22"
ROOT = Path.cwd()
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "vitrine-lint"
# Debian 12 lacks its library. Only the build for Windows compiles it.
UNREAD = "exhibits/picture_decoder/nanosvg/"
PROJECT_INCLUDE = re.compile(rb'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)


@dataclass
class Unit:
    sources: list[Path]
    flags: tuple[str, ...]
    target: str

    def name(self) -> str:
        path = self.sources[0] if len(self.sources) == 1 else self.sources[0].parent
        return str(path.relative_to(ROOT))

    def size(self) -> int:
        return sum(source.stat().st_size for source in self.sources)


def parsing_flags(command: str) -> tuple[str, ...]:
    """What decides how a source is read, without GCC's warnings and precompiled headers."""
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-D", "-U", "-I", "-std=", "-m"))]
    flags += [word + folder for word, folder in zip(words, words[1:]) if word == "-isystem"]
    return tuple(flags)


def units_of(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        sources = [Path(entry["file"])]
        if sources[0].is_relative_to(build):
            names = PROJECT_INCLUDE.findall(sources[0].read_bytes())
            sources = [Path(name.decode()) for name in names]
        if sources and sources[0].suffix in (".cpp", ".hpp"):
            target = re.findall(r"CMakeFiles/([^/]+)\.dir/", entry["command"])[-1]
            units.append(Unit(sources, parsing_flags(entry["command"]), target))
    return units + windows_units()


def windows_units() -> list[Unit]:
    """No build for Linux compiles these, so they are read with the cross-compiler's headers."""
    sources = sorted((ROOT / "config/platform/windows").rglob("*.cpp"))
    if not sources:
        return []
    asking = ["x86_64-w64-mingw32-g++-posix", "-print-file-name=include"]
    library = Path(subprocess.check_output(asking, text=True).strip()) / "c++"
    flags = ("--target=x86_64-w64-mingw32", "-std=c++20", f"-I{ROOT}", "-nostdinc++",
             f"-isystem{library}", f"-isystem{library}/x86_64-w64-mingw32",
             f"-isystem{library}/backward")
    return [Unit(sources, flags, "vitrine_config")]


def units_reading(wanted: set[Path], units: list[Unit]) -> list[Unit]:
    """The units of the wanted sources, and one more for each header that none of those includes."""
    chosen = [unit for unit in units if wanted.intersection(unit.sources)]
    unread = wanted.difference(*map(files_read_by, chosen))
    for unit in sorted(units, key=Unit.size):
        if unread and unread & (read := files_read_by(unit)):
            chosen.append(unit)
            unread -= read
    if unread:
        advice = "no CMake target builds or includes this file; use it, or remove it"
        sys.exit("\n".join(f"{file}: {advice}" for file in sorted(unread)))
    return chosen


def generate_headers(build: Path, units: list[Unit]) -> None:
    """Has Ninja make what the sources include, such as compiled shaders, and compile nothing."""
    targets = {f"cmake_object_order_depends_target_{unit.target}" for unit in units}
    subprocess.run(["ninja", "--quiet", "-C", str(build), *targets], check=True)


def files_read_by(unit: Unit) -> set[Path]:
    folders = [Path(flag[2:]) for flag in unit.flags if flag.startswith("-I")]
    found: set[Path] = set()
    waiting = list(unit.sources)
    while waiting:
        file = waiting.pop()
        if file in found or not file.is_file():
            continue
        found.add(file)
        for name in PROJECT_INCLUDE.findall(file.read_bytes()):
            waiting += [(folder / name.decode()).resolve() for folder in [file.parent, *folders]]
    return found


def fingerprint(unit: Unit, tool_version: str) -> str:
    files = sorted(files_read_by(unit) | {ROOT / ".clang-tidy", Path(__file__).resolve()})
    contents = [f"{file} {hashlib.sha256(file.read_bytes()).hexdigest()}" for file in files]
    description = "\n".join([tool_version, *unit.flags, *contents]).replace(str(ROOT), "")
    return hashlib.sha256(description.encode()).hexdigest()


def passes(unit: Unit, receipt: Path) -> bool:
    start = time.monotonic()
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.writelines(f'#include "{source}"\n' for source in unit.sources)
        joined.flush()
        # The static analyser looks only into a main file, and this one holds nothing of its own.
        options = ["--quiet", "--config-file=.clang-tidy", "--checks=-clang-analyzer-*"]
        options.append(rf"--header-filter=^{re.escape(str(ROOT))}/.*\.[ch]pp$")
        command = [TIDY, *options, joined.name, "--", "-w", *unit.flags]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    print(f"clang-tidy: {unit.name()} took {time.monotonic() - start:.0f} s", file=sys.stderr)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    receipt.touch()
    return True


def main(build: Path, files: list[str]) -> int:
    wanted = {ROOT / file for file in files if file.endswith("pp") and not file.startswith(UNREAD)}
    units = units_reading(wanted, units_of(build))
    if not units:
        return 0
    generate_headers(build, units)
    PASSES.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([TIDY, "--version"], text=True).splitlines()[0]
    # The largest go first, so that no core is left with one of them at the end.
    units.sort(key=Unit.size, reverse=True)
    receipts = [PASSES / fingerprint(unit, version) for unit in units]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        runs = [pool.submit(passes, u, r) for u, r in zip(units, receipts) if not r.exists()]
    print(f"clang-tidy: {len(units) - len(runs)} of {len(units)} units unchanged", file=sys.stderr)
    return 0 if all(run.result() for run in runs) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
