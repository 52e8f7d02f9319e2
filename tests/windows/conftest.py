import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from desktop import Desktop
from harness import Vitrine
from pieces import write_room
from wine import DISPLAY, PACKAGE, WindowsVitrine, on_z


def closing(launcher):
    yield launcher
    with ExitStack() as stack:
        for visit in launcher.visits:
            stack.callback(visit.close)


@pytest.fixture
def windows(tmp_path):
    yield from closing(WindowsVitrine(tmp_path))


@pytest.fixture
def linux(tmp_path):
    (tmp_path / "linux").mkdir()
    yield from closing(Vitrine(tmp_path / "linux"))


@pytest.fixture
def desktop():
    """The display that Wine uses."""
    display = Desktop.__new__(Desktop)
    display.env = DISPLAY
    return display


@pytest.fixture
def room(tmp_path):
    return write_room(tmp_path / "room")


@pytest.fixture
def hold():
    """Has another Windows program keep a file open."""

    @contextmanager
    def holding(file, sharing):
        command = ["wine", PACKAGE.parent / "tests/hold_file.exe", on_z(file), sharing]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
            assert holder.stdout.readline().strip() == b"held"
            yield

    return holding
