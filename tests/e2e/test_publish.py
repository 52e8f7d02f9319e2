"""What `vitrine publish` writes, and what it leaves alone. No browser takes part."""

import io
import signal
import subprocess

import pytest
from PIL import Image

from faults import Disk, build_library, contents
from films import ffmpeg
from harness import DEADLINE, PROGRAM, ROOT
from pieces import ROOM, write_room
from sites import exhibits_of, gltf_errors, gltf_of, languages_of, manifest_of, missing_files
from web_pieces import HOSTILE

NO_GPU = {"VK_ICD_FILENAMES": "absent.json", "VK_DRIVER_FILES": "absent.json"}
CORPUS = ROOT.parent / "shared/corpus"


def publish_to(vitrine, path, site, *flags):
    """The stills are left out, since they take the longest."""
    result = vitrine.run("publish", path, site, *flags, env=NO_GPU)
    assert result.returncode == 0, result.stderr
    assert missing_files(site) == []
    return result


def retitle(room):
    room.write_text(room.read_text().replace("Red cube", "Scarlet cube"))


def pictures_in(site):
    for file in site.rglob("*"):
        if file.suffix in (".webp", ".jpg"):
            yield Image.open(file)


def test_the_gltf_is_valid_and_compressed(building_site, lecture_site, collection_site):
    [scene] = manifest_of(building_site.folder)["scenes"]
    assert [each["title"] for each in scene["plan"]["rooms"]] == ["First", "Second"]
    banner = gltf_of(building_site.folder / scene["exhibits"][0]["grades"][-1]["file"])[0]
    assert banner["skins"] and len(banner["animations"][0]["channels"]) == 2
    assert "EXT_meshopt_compression" in banner["extensionsRequired"]
    for site in (building_site, lecture_site, collection_site):
        assert gltf_errors(site.folder) == [] and missing_files(site.folder) == []
        assert not any(bytes(site.path.parent) in data for data in contents(site.folder).values())


@pytest.mark.skipif(not CORPUS.is_dir(), reason="there is no corpus")
def test_khronos_s_own_samples_come_out_valid(vitrine, tmp_path):
    names = ["BoxAnimated", "Fox", "MeshPrimitiveModes", "NegativeScaleTest", "VertexColorTest"]
    files = [next((CORPUS / "gltf/conformance" / name).rglob("*.gl[bt]*")) for name in names]
    file = tmp_path / "samples.toml"
    file.write_text("".join(f"[[exhibit]]\nfile = '{each}'\n" for each in files))
    publish_to(vitrine, file, tmp_path / "site")
    assert gltf_errors(tmp_path / "site") == []


def test_each_language_has_its_words_and_its_text_version(lecture_site):
    site = lecture_site.folder
    assert [each["tag"] for each in languages_of(site)] == ["en", "cy"]
    for number, words in enumerate(["A cube.", "Ciwb."]):
        assert words in manifest_of(site, number)["tours"][0]["steps"][0]["html"]
        text = (site / languages_of(site)[number]["textVersion"]).read_text()
        assert words in text and "<img" in text and "default-src 'none'" in text
    assert manifest_of(site, 1)["prompts"] == {"Next": "Nesaf, os gwelwch yn dda"}


def test_an_author_s_text_stays_text(collection_site):
    site = collection_site.folder
    caption = exhibits_of(site)["cube"]["html"]
    assert "<strong>bold</strong>" in caption and "<math" in caption
    text_version = (site / languages_of(site)[0]["textVersion"]).read_text()
    for markup in (caption, text_version, (site / "index.html").read_text()):
        assert "&lt;img src=x" in markup and HOSTILE[:10] not in markup


def test_only_what_is_shown_is_published(vitrine, tmp_path):
    folder = tmp_path / "SECRET folder"
    folder.mkdir()
    exif = Image.Exif()
    exif[0x010E] = "SECRET description"
    exif[0x8825] = {18: "SECRET place"}
    Image.new("RGB", (2200, 100), "teal").save(folder / "SECRET-1.jpg", exif=exif)
    ffmpeg("-f", "lavfi", "-i", "color=red:64x36:2:2", "-metadata", "location=+12.3456+065.4321/",
           "-metadata", "title=SECRET", "-pix_fmt", "yuv420p", folder / "SECRET-2.mp4")
    (folder / "SECRET-3.jpg").write_text("damaged")
    names = sorted(file.name for file in folder.iterdir())
    (folder / "captions.csv").write_text(
        "file,title,insurance\n" + "".join(f"{name},Shown,SECRET sum\n" for name in names))
    (folder / "exhibition.toml").write_text('title = "{{site}}"\n' + "".join(
        f'[[exhibit]]\nid = "piece-{n}"\nfile = "{name}"\n' for n, name in enumerate(names)))
    result = vitrine.run("publish", folder, tmp_path / "site")
    assert result.returncode == 0 and "SECRET-3.jpg" in result.stderr
    pieces = exhibits_of(tmp_path / "site")
    assert pieces["piece-0"]["tiles"]["levels"] and pieces["piece-1"]["media"]
    assert pieces["piece-2"]["inspect"]["placeholder"] and pieces["piece-0"]["title"] == "Shown"
    assert "<title>{{site}}</title>" in (tmp_path / "site/index.html").read_text()
    originals = contents(folder).values()
    for file, data in contents(tmp_path / "site").items():
        assert b"SECRET" not in data and b"12.3456" not in data and data not in originals, file
        assert bytes(tmp_path) not in data, file


def test_max_pixels_caps_grades_tiles_and_stills(vitrine, tmp_path):
    Image.effect_noise((3000, 600), 60).save(tmp_path / "map.png")
    site = tmp_path / "site"
    publish_to(vitrine, tmp_path / "map.png", site, "--max-pixels=2500")
    assert exhibits_of(site)["map"]["tiles"]["levels"][-1]["pixels"] == [2500, 500]

    assert vitrine.run("publish", tmp_path / "map.png", site, "--max-pixels=150").returncode == 0
    assert not list(site.rglob("*.jpg"))
    widths = set()
    for grade in exhibits_of(site)["map"]["grades"]:
        gltf, binary = gltf_of(site / grade["file"])
        for image in gltf["images"]:
            view = gltf["bufferViews"][image["bufferView"]] if "bufferView" in image else None
            picture = Image.open(io.BytesIO(binary[view["byteOffset"]:][:view["byteLength"]])
                                 if view else site / "vitrine-site" / image["uri"])
            widths |= {picture.width} if round(picture.width / picture.height) == 5 else set()
    assert max(widths) == 150
    text = (site / languages_of(site)[0]["textVersion"]).read_text()
    stills = [each for each in pictures_in(site) if each.filename.split("/")[-1] in text]
    assert stills and max(max(still.size) for still in stills) == 150

    refused = vitrine.run("publish", tmp_path / "map.png", site, "--max-pixels=big")
    assert refused.returncode == 2 and "--max-pixels=1200" in refused.stderr


def test_without_a_gpu_only_the_stills_are_lacking(vitrine, room, tmp_path):
    result = publish_to(vitrine, room, tmp_path / "site")
    assert "text version lacks its pictures" in result.stderr
    text = (tmp_path / "site" / languages_of(tmp_path / "site")[0]["textVersion"]).read_text()
    assert "Red cube" in text and "<img" not in text


def test_publishing_again_redoes_only_what_changed_and_removes_only_its_own(vitrine, room):
    site = room.parent.parent / "site"

    def stamps():
        assert vitrine.run("publish", room, site).returncode == 0
        files = (file for file in (site / "vitrine-site").rglob("*") if file.is_file())
        return {file: file.stat().st_mtime_ns for file in files if file.name != "ledger.txt"}

    first = stamps()
    assert stamps() == first
    before = exhibits_of(site)
    others = [site / "notes.txt", site / "vitrine-site/0123456789abcdef.glb"]
    for file in others:
        file.write_text("mine")
    cut_short = site / before["flag"]["grades"][0]["file"]
    whole = cut_short.read_bytes()
    cut_short.write_bytes(whole[:100])

    retitle(room)
    second = stamps()
    assert exhibits_of(site)["flag"] == before["flag"] and cut_short.read_bytes() == whole
    assert not (site / before["cube"]["grades"][-1]["file"]).exists()
    assert [file.read_text() for file in others] == ["mine", "mine"]
    assert all(second[file] == first[file] for file in first.keys() & second.keys() - {cut_short})
    assert len(second.keys() - first.keys()) < 12 and missing_files(site) == []


@pytest.mark.parametrize("victim", ["vitrine-site/ledger.txt", "vitrine-site/#", "#"],
                         ids=["ledger", "first file", "page"])
def test_a_kill_leaves_the_old_site_whole_and_no_lasting_litter(vitrine, room, tmp_path, victim):
    site = tmp_path / "site"
    publish_to(vitrine, room, site)
    before = contents(site)
    retitle(room)
    # A file that has no name yet is known by its folder and a number sign.
    killer = {"LD_PRELOAD": str(build_library("killed_write.c", tmp_path)),
              "KILL_UNDER": f"{site}/{victim}"}
    assert vitrine.run("publish", room, site, env=killer | NO_GPU).returncode == -signal.SIGKILL
    assert all(file.read_bytes() == data for file, data in before.items() if file.suffix != ".txt")

    room.write_text(ROOM)
    publish_to(vitrine, room, site)
    assert contents(site) == before


def test_a_full_disk_leaves_the_old_site_as_it_was(vitrine, room, tmp_path):
    disk = Disk(tmp_path / "disk", megabytes=16)

    def publish():
        command = [*disk.prefix, PROGRAM, "publish", room, disk.path / "site"]
        return subprocess.run(command, env=vitrine.env | NO_GPU, capture_output=True, text=True,
                              timeout=DEADLINE)

    try:
        assert publish().returncode == 0
        before = contents(disk.files / "site")
        Image.effect_noise((2500, 1000), 60).save(room.parent / "flag.png")
        disk.spoil("full")
        with open(disk.files / "ballast", "r+b") as ballast:
            ballast.truncate(ballast.seek(0, io.SEEK_END) - 400_000)
        result = publish()
        assert result.returncode == 1 and "No space left on device" in result.stderr
        assert contents(disk.files / "site") == before
        disk.mend()
        assert publish().returncode == 0 and missing_files(disk.files / "site") == []
    finally:
        disk.close()


def test_it_writes_over_nothing_that_is_another_s_or_that_the_exhibition_reads(vitrine, tmp_path):
    folder = tmp_path / "course"
    folder.mkdir()
    room = write_room(folder / "vitrine-site")
    before = contents(folder)
    result = vitrine.run("publish", room, folder)
    assert result.returncode == 1 and "the exhibition reads" in result.stderr
    assert contents(folder) == before

    (folder / "vitrine-site").rename(folder / "pieces")
    (folder / "index.html").write_text("<h1>My course</h1>")
    before = contents(folder)
    result = vitrine.run("publish", folder / "pieces", folder)
    assert result.returncode == 1 and "not a published site" in result.stderr
    assert contents(folder) == before


def test_a_site_among_the_pieces_is_no_piece_and_the_bare_word_opens_a_folder(vitrine, tmp_path):
    assert vitrine.run("publish").returncode == 2
    folder = tmp_path / "publish"
    write_room(folder).unlink()
    publish_to(vitrine, folder, folder)
    assert "no problems; 2 exhibits" in vitrine.run("check", folder).stdout
    assert vitrine.script("inspect cube", "publish")[0]["kind"] == "model"
