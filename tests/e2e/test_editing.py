"""The `edit` commands, and what becomes of edits when a save, a disk or the program fails."""

import shutil
import tomllib

from PIL import Image
from pytest import approx

from faults import Disk, build_library, contents
from pieces import ROOM, SADDLE, write_cube, write_flag, write_room

STYLED = "\ufeff# Für die Ausstellung\r\n" + ROOM.replace("\n", "  # as hung\r\n").rstrip()


def boxes(visit, ids):
    return [(reply["min"], reply["max"]) for reply in (visit.ask(f"inspect {id}") for id in ids)]


def test_every_gesture_is_a_command_and_one_step_to_undo(vitrine, room):
    original = (STYLED + "\r\n" + SADDLE + "position = [-3, 2]\nyaw = 180\n").encode()
    room.write_bytes(original)
    visit = vitrine.start("edit", room, "--headless", "--set", "cl_reduced_motion=1")
    assert visit.ask("edit set cube title 'A \"red\" cube'")["modified"]
    assert "no languages" in visit.ask("edit set cube title.fr x")["error"]
    assert "did you mean" in visit.ask("edit set cube titel x")["error"]
    assert visit.ask("inspect cube")["title"] == 'A "red" cube'
    assert room.read_bytes() == original
    assert visit.ask("edit save")["saved"] == [str(room)]
    assert room.read_bytes() == original.replace(b'"Red cube"', rb'"A \"red\" cube"')

    moved = visit.ask("edit move flag 5.5 1 1.8")
    assert moved["position"] == [6, 1] and moved["yaw"] == -90 and moved["elevation"] == 1.8
    visit.ask("edit resize cube 0.5")
    cube = visit.ask("inspect cube")
    assert cube["max"][1] - cube["min"][1] == approx(0.4, abs=1e-3)
    assert visit.ask("edit upright cube")["rotate"] == [-90, 0, 0]

    # A note's marker is where the pixel was, on a model and on an enlarged picture.
    assert "not under" in visit.ask("goto cube; wait 60; edit annotate flag 160 90 x")["error"]
    assert visit.ask("edit annotate cube 120 90 'A *face*'")["annotation"] == 1
    [marker] = visit.ask("wait 1; inspect cube")["markers"]
    assert marker["visible"] and marker["text"] == "A *face*"
    visit.ask("zoom flag 0.4 0.3 0.2; wait 90; edit annotate flag 160 90 Green")
    assert visit.ask("edit step 'Up close'")["step"] == 1
    visit.ask("goto saddle; wait 60; param saddle a -1.5; edit step")
    visit.ask("pose 2 -2 30; edit step")
    visit.ask("edit entrance")
    visit.ask("edit save")
    saved = tomllib.loads(room.read_text(encoding="utf-8-sig"))
    assert saved["exhibit"][1]["annotations"] == [
        {"at": approx([0.4, 0.3], abs=0.01), "text": "Green", "width": 0.2}]
    assert saved["visitor"] == {"position": [2, -2], "yaw": 30}

    state = visit.ask("param saddle a 1; tour start; wait 90; state")
    assert state["exhibits"]["flag"]["zoom"] == approx([0.4, 0.3, 0.2])
    assert visit.ask("tour next; wait 120; inspect saddle")["params"]["a"] == -1.5
    there = visit.ask("tour next; wait 90; status")
    assert (there["x"], there["z"], there["yaw"]) == approx((2, -2, 30), abs=0.1)

    # A second room moves the origin, and the visitor is still as far from the cube.
    def from_the_cube():
        here, corner = visit.status(), visit.ask("inspect cube")["min"]
        return here["x"] - corner[0], here["z"] - corner[2]

    before = from_the_cube()
    visit.ask("edit room Annex")
    assert from_the_cube() == approx(before, abs=0.01)
    visit.ask("edit undo")
    assert from_the_cube() == approx(before, abs=0.01)

    visit.ask("tour stop; edit remove flag")
    assert "error" in visit.ask("inspect flag") and (room.parent / "flag.png").exists()
    assert [visit.ask("edit undo")["can_undo"] for _ in range(11)] == [True] * 10 + [False]
    visit.ask("edit save")
    assert room.read_bytes() == original
    assert visit.ask("edit redo")["redone"] == "set title of cube"


def test_a_bare_folder_becomes_three_rooms_and_only_gains_a_file(vitrine, tmp_path):
    folder = tmp_path / "edit"
    folder.mkdir()
    ids = [f"p{number}" for number in range(6)]
    for id in ids:
        write_flag(folder / f"{id}.png")
    write_cube(tmp_path / "cube.glb")
    (folder / "captions.csv").write_text("file,title,maker\np1.png,First,Ann\n")
    visit = vitrine.start("edit", "--headless")  # which is the folder, and not the command
    assert "edit start" in visit.ask("edit remove p0")["error"]
    visit.ask("edit start")
    write_flag(folder / "late.png")
    assert visit.ask("edit add late.png")["ids"] == ["late"]  # and not a second time
    files = contents(folder)
    visit.ask("edit set p1 room Prints")
    visit.ask("edit set p1 title Second")
    assert visit.ask("edit room a Hall")["rooms"] == ["Hall", "Prints"]
    others = boxes(visit, ids[1:])
    assert visit.ask("edit room Bronzes")["rooms"] == ["Hall", "Prints", "Bronzes"]
    assert visit.ask("edit add cube.glb")["ids"] == ["cube"]
    visit.ask("edit set cube room Bronzes")
    visit.ask("edit remove p0")
    assert "captions.csv: " in visit.ask("edit add captions.csv")["error"]
    assert contents(folder) == files
    visit.ask("edit save")
    assert boxes(visit, ids[1:]) == others
    visit.send("reload")
    assert boxes(visit, ids[1:]) == others
    caption = visit.ask("inspect p1")["caption"]
    assert (caption["title"], caption["maker"]) == ("Second", "Ann")
    assert contents(folder).items() - files.items() == {
        (folder / "exhibition.toml", (folder / "exhibition.toml").read_bytes())}
    assert "no problems" in vitrine.run("check", folder).stdout


def test_an_empty_folder_is_an_empty_room_to_add_to(vitrine, tmp_path):
    folder = tmp_path / "show"
    folder.mkdir()
    write_flag(tmp_path / "flag.png")
    visit = vitrine.start("edit", folder, "--headless")
    assert visit.ask("edit add flag.png")["ids"] == ["flag"]
    assert not visit.ask("edit undo")["modified"] and contents(folder) == {}
    visit.ask("edit redo")
    visit.ask("edit save")
    assert tomllib.loads((folder / "exhibition.toml").read_text()) == {
        "format": 1, "title": "Show", "exhibit": [{"file": str(tmp_path / "flag.png")}]}


def test_an_edit_starts_from_another_editor_s_change_to_a_saved_scene(vitrine, tmp_path):
    top, one, two = (tmp_path / f"{name}.toml" for name in ("top", "one", "two"))
    top.write_text("scenes = ['one.toml', 'two.toml']\n")
    for scene in one, two:
        scene.write_text("[[exhibit]]\ntext = 'a'\n")
    visit = vitrine.start("edit", top, "--headless")
    visit.ask("edit set text alt One")
    visit.ask("edit save")
    visit.ask("scene two; edit set text alt Two")
    theirs = "# theirs\n" + one.read_text()
    one.write_text(theirs)
    visit.ask("scene one; edit set text alt Uno")
    assert len(visit.ask("edit save")["saved"]) == 2
    assert one.read_text() == theirs.replace("One", "Uno") and "Two" in two.read_text()


def test_edits_outlast_a_kill_and_never_overwrite_another_editor(vitrine, room, tmp_path):
    killer = {"LD_PRELOAD": str(build_library("killed_write.c", tmp_path)),
              "KILL_UNDER": str(room.parent), "ASAN_OPTIONS": "verify_asan_link_order=0"}
    files = contents(room.parent)
    killed = vitrine.run("edit", room, "--headless", "--size=64x64", "--exec",
                         "edit set cube maker Ann; edit save", env=killer)
    assert killed.returncode == -9 and contents(room.parent) == files

    visit = vitrine.start("edit", room.parent, "--headless")
    assert visit.ask("edit")["recoverable"] and visit.ask("inspect cube")["maker"] == ""
    assert visit.ask("edit recover")["modified"]
    theirs = ROOM.replace("Two pieces", "Theirs")
    room.write_text(theirs)
    assert visit.ask("inspect cube")["maker"] == "Ann"
    assert "changed in another program" in visit.ask("edit save")["error"]
    [copy] = visit.ask("edit copy")["saved"]
    assert 'maker = "Ann"' in (vitrine.folder / copy).read_text()
    assert not visit.ask("edit discard")["can_undo"] and room.read_text() == theirs
    assert contents(vitrine.home / "state/vitrine/edits") == {}

    # With nothing in hand, the next edit starts from what the other editor saved.
    room.write_text(theirs + "# and more\n")
    visit.ask("edit set flag date 1900")
    visit.ask("edit save")
    assert room.read_text() == theirs + 'date = "1900"\n# and more\n'


def test_a_full_disk_keeps_the_file_whole_and_the_edits_in_hand(vitrine, room, tmp_path):
    disk = Disk(tmp_path / "disk")
    try:
        shutil.copytree(room.parent, disk.files / "room")
        visit = vitrine.start("edit", disk.path / "room", "--headless", prefix=disk.prefix,
                              env={"XDG_STATE_HOME": disk.env["XDG_STATE_HOME"]})
        disk.spoil("full")
        before = contents(disk.files)
        visit.ask("edit set cube maker Ann")
        assert "No space left" in visit.ask("edit save")["error"]
        assert visit.ask("edit")["modified"] and contents(disk.files) == before
        assert "a crash would lose them" in visit.errors
        disk.mend()
        assert not visit.ask("edit save")["modified"]
        assert 'maker = "Ann"' in (disk.files / "room" / room.name).read_text()
        visit.close()
    finally:
        disk.close()


def test_what_cannot_be_edited_says_why(vitrine, tmp_path):
    room = write_room(tmp_path / "room", "[[exhibit]]\ntext = 'a'\n")
    assert vitrine.run("pack", room, "room.vitrine").returncode == 0
    for arguments, status, reason in [
        (["edit", "room.vitrine"], 1, "a pack cannot be edited"),
        (["edit", room.parent / "flag.png"], 1, "open its folder"),
        (["edit", room, "--kiosk"], 2, "a kiosk has no editor"),
        ([room, "--kiosk", "--exec", "edit start"], 1, "a kiosk has no editor"),
        (["edit"], 2, "write vitrine edit PATH"),
    ]:
        result = vitrine.run(*arguments, "--headless", "--size=64x64")
        assert result.returncode == status and reason in result.stderr


def test_a_window_reloads_around_the_edits_and_a_typed_quit_waits(vitrine, desktop, room):
    visit, _ = desktop.open(vitrine, "edit", room, size="160x90")
    visit.ask("edit set cube maker Ann")
    Image.new("RGB", (30, 10)).save(room.parent / "flag.png")
    visit.until(lambda flag: flag["pixels"] == [30, 10], "wait 2; inspect flag")
    assert visit.ask("inspect cube")["maker"] == "Ann"
    desktop.xdotool("key", "grave")
    visit.ask("wait 4; status")
    desktop.xdotool("type", "quit\r")
    visit.ask("wait 4; status")
    desktop.xdotool("type", "edit save; quit\r")
    assert visit.ended() == 0 and 'maker = "Ann"' in room.read_text()


def test_a_site_takes_a_step_to_its_own_view(web, publish, room):
    step = "[[tour]]\nstep = [{ exhibit = 'cube' }, { from = [2, -2], look_at = [5, 1.7, -2] }]\n"
    room.write_text(ROOM + step)
    web.open(publish(room))
    web.run("mode fps; tour start; tour next")
    there = web.until(lambda status: status["arrivals"] > 0 and not status["gliding"])
    assert (there["x"], there["z"], there["yaw"], there["focus"]) == approx((2, -2, 90, None),
                                                                            abs=0.1)
