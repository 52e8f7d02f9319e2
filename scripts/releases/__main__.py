"""Holds the installed tree to each release in packaging/releases.txt.

  declarations  its headers are there, and each public declaration compiles and links as it did
  files         its flags, commands, settings, poses and recordings give the same answers
  headers       each of its headers compiles alone, and gives the names that it gave
  examples      its examples give the same answers
  extension     its example of an extension builds with find_package, and runs
  tests         its C++ tests compile, link and pass

scripts/test runs the first two. The last three need the git history.
"""

import argparse
import sys
import time
from pathlib import Path

from .answers import check_answers, record_answers
from .programs import Programs
from .release import ROOT, Broken, Release, all_releases, install, run

PARTS = ["declarations", "files", "headers", "examples", "extension", "tests"]


def check(release: Release, part: str, prefix: Path, work: Path, tests: list[str]) -> None:
    programs, program = Programs(release, prefix, work), prefix / "bin/vitrine"
    match part:
        case "declarations":
            programs.check_declarations()
        case "files":
            check_answers(release, program)
        case "headers":
            programs.check_headers()
        case "examples":
            check_answers(release, program, release.unpack(work) / "examples")
        case "extension":
            programs.check_extension()
        case "tests":
            programs.check_tests(tests)


def record(release: Release, work: Path, build: Path | None) -> None:
    from .declarations import record_declarations  # nothing else needs libclang

    source = release.unpack(work)
    if not build:
        build = work / "release"
        run("cmake", "-G", "Ninja", "-S", source, "-B", build)
        run("cmake", "--build", build)
    prefix = install(build, work / "release-prefix")
    release.fixtures.mkdir(exist_ok=True)
    record_declarations(release, prefix)
    record_answers(release, prefix / "bin/vitrine", source / "examples")


def main() -> int:
    parser = argparse.ArgumentParser("scripts/compatibility", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    releases = {release.version: release for release in all_releases()}
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all")
    parser.add_argument("--test", action="append", default=[], metavar="NAME",
                        help="of the old tests, only this program, such as camera_tests")
    parser.add_argument("--record", choices=releases,
                        help="build that release, and write its fixtures in tests/compatibility")
    parser.add_argument("--build", type=Path, metavar="FOLDER",
                        help="install from this finished build instead")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}; choose from {', '.join(PARTS)}")

    work = ROOT / "build/compatibility"
    if options.record:
        record(releases[options.record], work / options.record, options.build)
        return 0
    prefix = install(options.build or ROOT / "build", work / "prefix")
    failed = False
    for release in releases.values():
        for part in options.parts or PARTS:
            start, verdict = time.monotonic(), "kept"
            try:
                check(release, part, prefix, work / release.version, options.test)
            except Broken as error:
                print(error)
                failed, verdict = True, "BROKEN"
            seconds = time.monotonic() - start
            print(f"{release.version} {part}: {verdict} ({seconds:.0f} s)", flush=True)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Broken as error:
        sys.exit(str(error))
