"""Editing, and shared visits between the two programs."""

from pytest import approx

from pieces import ROOM
from wine import on_z


def test_an_edit_is_saved_whole_or_not_at_all(windows, room, hold):
    original = ("\ufeff" + ROOM.replace("\n", "\r\n")).encode()
    room.write_bytes(original)
    visit = windows.start("edit", on_z(room), "--headless")
    visit.ask("edit set cube title Würfel")
    with hold(room, "shared"):
        assert "exhibition.toml" in visit.ask("edit save")["error"]
    assert room.read_bytes() == original
    assert visit.ask("edit save")["saved"] == [on_z(room)]
    assert room.read_bytes() == original.replace(b"Red cube", "Würfel".encode())

    (room.parent / "more").mkdir()
    added = room.parent / "more/second.png"
    added.write_bytes(room.with_name("flag.png").read_bytes())
    visit.ask(f'edit add "{on_z(added)}"')
    visit.ask("edit save")
    assert b"more/second.png" in room.read_bytes(), "the file must open on Linux too"


def visit_together(host, guest, path):
    leader = host.start(path, "--headless", "--mode=fps", "--host=127.0.0.1:0")
    url = leader.until(lambda room: room.get("url"), "wait 2; room")["url"]
    visitor = guest.start("--join", url, "--name=Zoë", "--headless", "--mode=fps")
    visitor.until(lambda room: room.get("connected"), "wait 2; room")
    assert visitor.ask("inspect cube")["title"] == "Red cube"

    start = visitor.status()
    visitor.ask('room follow off; sim replay "W+A 40; D 15"')
    settled = visitor.until(lambda room: room["pending"] == 0, "wait 2; room")
    assert settled["corrections"] == 0, "the two programs moved the visitor differently"
    here = visitor.status()
    assert here["z"] > start["z"] + 0.5

    def places(room):
        return [(each["name"], each["x"], each["z"]) for each in room["visitors"]]

    there = ("Zoë", approx(here["x"], abs=0.05), approx(here["z"], abs=0.05))
    leader.until(lambda room: there in places(room), "wait 2; room")
    visitor.close()


def test_windows_joins_a_linux_host(windows, linux, room):
    visit_together(linux, windows, room)


def test_linux_joins_a_windows_host(windows, linux, room):
    visit_together(windows, linux, on_z(room))
