"""`vitrine pack`, and opening zips."""

import shutil
import zipfile

import pytest
from PIL import Image

from pieces import write_cube, write_flag
from workbooks import write_zip

TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 1\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n"


def names_in(pack):
    with zipfile.ZipFile(pack) as archive:
        return set(archive.namelist())


@pytest.fixture
def flag(tmp_path):
    write_flag(tmp_path / "flag.png")
    return (tmp_path / "flag.png").read_bytes()


def test_a_pack_holds_what_is_used_and_opens_without_the_originals(vitrine, tmp_path, flag):
    museum = tmp_path / "museum"
    files = {
        "show/exhibition.toml": f"""languages = ["en", "fr"]
            columns = {{ number = "Inv. Nr.", text.fr = "Cartel" }}
            [[exhibit]]\nfile = {{ en = 'A_1.png', fr = '..\\store\\french.png' }}
            [[exhibit]]\nfile = '../store/scan.obj'
            [[exhibit]]\nfile = '{museum}/far/cube.zip'""",
        "show/list.csv": "Inv. Nr.;Title;Label Text;Cartel;Value\n"
                         "A.1;Flag;A flag.;Un drapeau.;9000\n"
                         "A.2;In store;;;1\n",
        "show/A_1.png": flag, "show/A_1.txt": "Overridden.", "show/unused.png": flag,
        "store/french.png": flag, "store/scan.obj": "mtllib stone.mtl\n" + TRIANGLE,
        "store/scan.txt": "A scan.", "far/skin.png": flag,
        "store/stone.mtl": f"newmtl a\nmap_Kd {museum}/far/skin.png\n",
    }
    for name, content in files.items():
        (museum / name).parent.mkdir(parents=True, exist_ok=True)
        (museum / name).write_bytes(content.encode() if isinstance(content, str) else content)
    write_cube(tmp_path / "cube.glb")
    write_zip(museum / "far/cube.zip", {"scene.glb": (tmp_path / "cube.glb").read_bytes()})
    questions = "inspect A_1; inspect scan; inspect cube"
    before = vitrine.script(questions, museum / "show", "--language=fr")
    assert before[0]["caption"]["text"] == "Un drapeau."

    packed = vitrine.run("pack", museum / "show", "out/show.vitrine")
    assert packed.returncode == 0, packed.stderr
    shutil.rmtree(museum)
    assert names_in(tmp_path / "out/show.vitrine") == {
        "vitrine-pack.toml", f"vitrine-elsewhere{museum}/far/skin.png",
        f"vitrine-elsewhere{museum}/far/cube.zip",
        *(f"museum/{name}" for name in files
          if name not in ("show/A_1.txt", "show/unused.png", "far/skin.png"))}
    with zipfile.ZipFile(tmp_path / "out/show.vitrine") as archive:
        catalogue = archive.read("museum/show/list.csv").decode()
    assert "9000" not in catalogue and "In store" not in catalogue

    assert vitrine.run("pack", "out/show.vitrine", "again.vitrine").returncode == 0
    for pack in ("out/show.vitrine", "again.vitrine"):
        assert vitrine.script(questions, pack, "--language=fr") == before
        assert [line for line in vitrine.run("check", pack).stderr.splitlines()
                if "translation" not in line] == []


def test_packing_replaces_only_a_pack_that_is_not_read(vitrine, room, tmp_path):
    other = write_zip(tmp_path / "other.zip", {"notes.txt": "Mine."})
    assert "not a pack" in vitrine.run("pack", room, other).stderr
    assert names_in(other) == {"notes.txt"}
    assert vitrine.run("pack", room, room).returncode == 2
    assert vitrine.run("pack", room).returncode == 2
    for _ in range(2):
        assert vitrine.run("pack", room, "room.vitrine").returncode == 0
    whole = (tmp_path / "room.vitrine").read_bytes()
    assert "reads that file" in vitrine.run("pack", "room.vitrine", "./room.vitrine").stderr
    room.with_name("flag.png").unlink()
    refused = vitrine.run("pack", room, "room.vitrine")
    assert refused.returncode == 1 and "flag.png" in refused.stderr
    assert (tmp_path / "room.vitrine").read_bytes() == whole
    assert not list(tmp_path.glob(".vitrine-*"))


def test_the_word_alone_opens_a_folder_of_that_name(vitrine, room, tmp_path):
    shutil.copytree(room.parent, tmp_path / "pack")
    assert vitrine.script("inspect cube", "pack")[0]["kind"] == "model"


def test_a_zip_opens_however_it_was_made(vitrine, tmp_path, flag):
    archive = write_zip(tmp_path / "show.zip", {
        "Spring show\\CafX.png": flag, "Spring show\\captions.csv": "file,maker\ncafé,Ada\n",
        "__MACOSX/Spring show/._CafX.png": "no picture", "Spring show/.DS_Store": "x"})
    archive.write_bytes(archive.read_bytes().replace(b"CafX", "Café".encode("cp437")))
    assert vitrine.run("check", archive).stderr == ""
    [reply] = vitrine.script("inspect Café", archive)
    assert reply["caption"]["maker"] == "Ada"

    [unpacked] = vitrine.cache.rglob("Café.png")
    unpacked.unlink()
    write_zip(tmp_path / "later.vitrine", {"vitrine-pack.toml": "format = 2"})
    assert "no problems; 1 exhibit" in vitrine.run("check", archive).stdout
    assert "update Vitrine" in vitrine.run("check", "later.vitrine").stderr


def test_a_downloaded_model_opens_alone_and_in_a_folder(vitrine, tmp_path, flag):
    download = write_zip(tmp_path / "show/old_bust.zip", {
        "source/model.obj": "mtllib model.mtl\n" + TRIANGLE, "textures/skin.png": flag,
        "source/model.mtl": "newmtl a\nmap_Kd ../textures/skin.png\n", "preview.png": flag,
        "license.txt": "CC0"})
    for path, name in ((download, "model"), (download.parent, "old_bust")):
        checked = vitrine.run("check", path)
        assert "no problems; 1 exhibit" in checked.stdout, checked.stderr
        assert vitrine.script(f"inspect {name}", path)[0]["title"] == "Old bust"
    assert 'and not "preview.png";' in vitrine.run("check", download).stderr


@pytest.mark.parametrize("name", ["../out.png", "a/../../out.png", "..\\out.png", "{}/out.png"])
def test_a_zip_writes_nothing_outside_its_folder(vitrine, tmp_path, flag, name):
    archive = write_zip(tmp_path / "show.zip", {name.format(tmp_path): flag})
    assert "outside its own folder" in vitrine.run("check", archive).stderr
    assert not list(tmp_path.rglob("out.png"))


@pytest.mark.parametrize("way", ["{}", "../" * 40 + "{}"])
def test_a_zip_names_nothing_outside_itself(vitrine, tmp_path, flag, way):
    Image.new("RGB", (8, 8)).save(tmp_path / "own.png")
    (tmp_path / "own.txt").write_text("My own words.")
    (tmp_path / "own.mtl").write_text("newmtl a\n")
    outside = way.format(tmp_path)
    link = zipfile.ZipInfo("link.png")
    link.external_attr = 0o120777 << 16
    archive = write_zip(tmp_path / "show.zip", {
        "exhibition.toml": f"""exhibit = [{{ file = '{outside}/own.png' }}, {{ file = 'link.png' }},
            {{ file = 'flag.png' }}, {{ file = 'a.obj' }}, {{ file = 'b.obj' }}]""",
        "captions.csv": f"file,transcript\nflag.png,{outside}/own.txt\n", "flag.png": flag,
        "a.obj": f"mtllib {outside}/own.mtl\n{TRIANGLE}", "b.obj": f"mtllib b.mtl\n{TRIANGLE}",
        "b.mtl": f"newmtl a\nmap_Kd {outside}/own.png\n", link: f"{outside}/own.png"})
    report = vitrine.run("check", archive).stderr.splitlines()
    for words in (("show.zip/exhibition.toml:1", "own.png", "outside the zip"),
                  ("captions.csv:2", "outside the zip"), ("link.png", "is a link"),
                  ("a.obj", "own.mtl", "no such file"), ("b.obj", "own.png", "no such file")):
        assert any(all(word in line for word in words) for line in report), (words, report)
    replies = vitrine.script("inspect own; inspect link", archive)
    assert [reply["placeholder"] for reply in replies] == [True, True]


def test_a_zip_past_a_limit_is_refused_and_leaves_nothing(vitrine, tmp_path):
    large = write_zip(tmp_path / "large.zip", {"a.png": bytes(257 << 20)})
    nested = write_zip(tmp_path / "nested.zip", {"large.zip": large.read_bytes()})
    many = write_zip(tmp_path / "many.zip", {f"{number}.txt": "" for number in range(50_001)})
    understated = write_zip(tmp_path / "understated.zip", {"a.png": bytes(0x123456)})
    understated.write_bytes(understated.read_bytes().replace(b"\x56\x34\x12\0", b"\x56\0\0\0"))
    for archive, words in ((large, "over 256 MiB"), (nested, "over 256 MiB"), (many, "50001 files"),
                           (understated, "cannot be unpacked")):
        refused = vitrine.run("check", archive)
        assert refused.returncode == 1 and words in refused.stderr
    assert not list(vitrine.cache.glob("vitrine/zips/*"))
