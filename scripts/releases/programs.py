"""Builds what was written for a release against an installed tree, and runs it."""

import os
import shutil
from pathlib import Path

from .answers import Visitor
from .release import FIXTURES, Broken, Release, run


def write_if_changed(file: Path, text: str) -> None:
    if not file.exists() or file.read_text() != text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)


class Programs:
    """The project in tests/compatibility, which sees nothing of Vitrine but `prefix`."""

    def __init__(self, release: Release, prefix: Path, work: Path):
        self.release, self.prefix, self.work = release, prefix, work
        self.folder = work / "programs"
        rows = (release.fixtures / "headers.txt").read_text().splitlines()
        self.headers = {header: names for header, *names in map(str.split, rows)}

    def configure(self, *options: str) -> None:
        write_if_changed(self.work / "units/all_headers.inc",
                         "".join(f'#include "{header}"\n' for header in self.headers))
        for header, names in self.headers.items():
            uses = "".join(f"namespace use_{i} {{ using vitrine::{name}; }}\n"
                           for i, name in enumerate(names))
            write_if_changed(self.work / f"units/{header}.cpp", f'#include "{header}"\n{uses}')
        run("cmake", "-G", "Ninja", "-S", FIXTURES, "-B", self.folder, *options,
            f"-DCMAKE_PREFIX_PATH={self.prefix}", f"-DRELEASE={self.release.version}",
            f"-DUNITS={self.work / 'units'}")

    def build(self, *targets: str) -> None:
        # Paths within the work folder are then the same in every checkout's compiler cache.
        env = os.environ | {"CCACHE_BASEDIR": os.path.commonpath([self.prefix, self.work])}
        run("cmake", "--build", self.folder, "--target", *targets, "--", "-k0", env=env)

    def configure_with_sources(self) -> Path:
        """Only the tests and examples are copied, so that no old header can be found."""
        source, kept = self.release.unpack(self.work), self.work / "tests-and-examples"
        for name in ("tests", "examples"):
            shutil.copytree(source / name, kept / name, dirs_exist_ok=True)
        self.configure(f"-DSOURCE={kept}")
        return kept

    def check_declarations(self) -> None:
        include = self.prefix / "include/vitrine"
        if missing := [header for header in self.headers if not (include / header).is_file()]:
            raise Broken("These are no longer installed, and need forwarding headers in "
                         "packaging/compat/:\n" + "\n".join(missing))
        self.configure()
        self.build("declarations")

    def check_headers(self) -> None:
        self.configure()
        self.build("headers")

    def check_tests(self, names: list[str]) -> None:
        self.configure_with_sources()
        self.build(*names or ["old_tests"])
        chosen = ["--tests-regex", f"^({'|'.join(names)})$"] if names else []
        run("ctest", "--test-dir", self.folder, "--output-on-failure", "--no-tests=error",
            "--parallel", os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", 1), *chosen)

    def check_extension(self) -> None:
        hall = self.configure_with_sources() / "examples/extension"
        self.build("extension/all")
        with Visitor(self.folder / "extension/pendulum_hall") as visitor:
            for mode in ("orbit", "fps"):
                script = "reload; goto long; wait 90; screenshot view.png; inspect long; status"
                piece, status = visitor.ask([str(hall), f"--mode={mode}", "--exec", script])
                if (piece["kind"], piece["angle"], status["focus"]) != ("pendulum", 0, "long"):
                    raise Broken(f"In {mode}, the extension answered {piece} and {status}")
