"""Requests to end, and standard streams that are closed, full or unread."""

import fcntl
import os
import signal
import struct
import subprocess
import termios
from contextlib import contextmanager

import pytest
from pytest import approx

from harness import DEADLINE, PROGRAM, until
from pieces import ROOM, write_room

MOVE = "pose -2 -1 45"


@pytest.fixture
def file(tmp_path):
    remembered = ROOM.replace("yaw = 0", "yaw = 0\nremember = true")
    return write_room(tmp_path / "room", "mode = 'fps'\n" + remembered)


def assert_moved(vitrine, file):
    [status] = vitrine.script("status", file)
    assert (status["x"], status["z"], status["yaw"]) == approx((-2, -1, 45), abs=0.01)


@contextmanager
def launched(vitrine, *args, redirection="", env=None, **streams):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", PROGRAM, *args, "--size=320x180"]
    with subprocess.Popen(
        command, env=vitrine.env | (env or {}), cwd=vitrine.folder, **streams
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("signals", [
    [signal.SIGHUP], [signal.SIGTERM, signal.SIGHUP], [signal.SIGTERM] * 20
])
def test_a_request_to_end_breaks_off_a_command_and_saves_the_pose(vitrine, desktop, file, signals):
    # The tests themselves may run under nohup.
    visit = vitrine.start(file, env=desktop.env, prefix=["env", "--default-signal=HUP"])
    visit.ask(f"{MOVE}; status; bench 100000")
    for number in signals:
        visit.process.send_signal(number)
    assert visit.ended() == 0
    assert_moved(vitrine, file)


def test_sigterm_in_a_headset_saves_the_pose(vitrine, headset, file):
    visit = headset.enter(file)
    visit.ask(f"{MOVE}; status")
    visit.process.terminate()
    assert visit.ended() == 0
    assert_moved(vitrine, file)


def test_a_hang_up_is_ignored_under_nohup(vitrine, file):
    visit = vitrine.start(file, "--headless", prefix=["nohup"])
    visit.status()
    visit.process.send_signal(signal.SIGHUP)
    assert visit.ask("wait 5; status") == visit.status()


@pytest.mark.parametrize("redirection", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-"])
def test_a_stream_that_is_closed_at_the_start_discards(vitrine, desktop, file, redirection):
    script = f"{MOVE}; status; cvarlist; wait 5; screenshot view.png"
    with launched(vitrine, file, "--exec", script, "--exec", "-", redirection=redirection,
                  env=desktop.env, stdin=subprocess.DEVNULL) as process:
        until((vitrine.folder / "view.png").exists)
        for number, closing in enumerate(["<&-", " >&-", "2>&-"]):
            if closing in f" {redirection}":
                assert os.readlink(f"/proc/{process.pid}/fd/{number}") == "/dev/null"
        process.terminate()
        assert process.wait(DEADLINE) == 0
    assert_moved(vitrine, file)


@pytest.fixture
def unread():
    """A pipe whose reader has gone."""
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_a_script_runs_to_its_end_though_nobody_reads(vitrine, file, unread):
    script = f"status; status; {MOVE}; screenshot view.png"
    with launched(vitrine, file, "--headless", "--exec", script,
                  stdout=unread, stderr=unread) as process:
        assert process.wait(DEADLINE) == 0
    assert (vitrine.folder / "view.png").exists()
    assert_moved(vitrine, file)


@pytest.mark.parametrize("headless", [True, False])
def test_only_a_window_stays_once_its_reader_has_gone(vitrine, desktop, file, unread, headless):
    with launched(vitrine, file, *["--headless"] * headless, "--exec", "-", env=desktop.env,
                  stdin=subprocess.PIPE, stdout=unread, stderr=unread, bufsize=0) as process:
        process.stdin.write(f"{MOVE}; status; screenshot first.png\n".encode())
        if not headless:
            until((vitrine.folder / "first.png").exists)
            process.stdin.write(b"wait 5; screenshot second.png\n")
            process.stdin.close()
            until((vitrine.folder / "second.png").exists)
            process.terminate()
        assert process.wait(DEADLINE) == 0
    assert_moved(vitrine, file)


def test_sigterm_ends_a_program_whose_reader_has_stalled(vitrine, file):
    script = f"{MOVE};" + "cvarlist;" * 100
    with launched(vitrine, file, "--headless", "--exec", script, stdout=subprocess.PIPE) as process:
        def waiting():
            return struct.unpack("i", fcntl.ioctl(process.stdout, termios.FIONREAD, bytes(4)))[0]

        until(lambda: waiting() > 30_000)
        process.terminate()
        assert process.wait(DEADLINE) == 0
    assert_moved(vitrine, file)


def test_answers_that_a_full_disk_loses_are_a_failure(vitrine, file):
    with launched(vitrine, "check", file, redirection=">/dev/full", text=True,
                  stderr=subprocess.PIPE) as process:
        assert "standard output cannot be written (No space left" in process.stderr.read()
        assert process.wait(DEADLINE) == 1
