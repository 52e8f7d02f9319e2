"""What a visitor reads: in another language, and at another size."""

from PIL import Image, ImageChops

from harness import ROOT, until
from pieces import ROOM, write_room

PROMPTS = """languages = ["en", "cy"]
prompts.cy.{} = "Geiriau hollol wahanol"
"""


def differ(first, second):
    return ImageChops.difference(first.convert("RGB"), second.convert("RGB")).getbbox() is not None


def test_the_bilingual_example_lacks_no_translation(vitrine):
    result = vitrine.run("check", ROOT / "examples/bilingual")
    assert (result.stderr, result.returncode) == ("", 0)


def test_a_language_brings_its_own_words_and_picture(vitrine, tmp_path):
    file = write_room(tmp_path / "room", "[[exhibit]]\nfile = 'flag.png'\nheight = 1\n")
    Image.new("RGB", (20, 40)).save(file.with_name("baner.png"))
    file.with_name("captions.csv").write_text(
        "file,title,title.cy,file.cy\nflag.png,Flag,Baner,baner.png\n")
    english, welsh = vitrine.script("inspect flag; language cy; inspect flag", file)
    assert [(each["title"], round(each["max"][0] - each["min"][0], 2))
            for each in (english, welsh)] == [("Flag", 1.5), ("Baner", 0.5)]


def test_an_open_menu_follows_the_language(vitrine, tmp_path):
    file = write_room(tmp_path / "room", PROMPTS.format("menu_volume") + ROOM)
    vitrine.script(
        "menu open; wait 30; screenshot en.png; language cy; wait 30; screenshot cy.png;"
        "language en; wait 30; screenshot again.png", file, "--mode=fps", size="640x360")
    english, welsh, again = (
        Image.open(tmp_path / f"{name}.png").crop((200, 40, 440, 300))
        for name in ("en", "cy", "again"))
    assert differ(english, welsh) and not differ(english, again)


def test_the_sheet_of_controls_follows_the_language(vitrine, desktop, tmp_path):
    file = write_room(tmp_path / "room", PROMPTS.format("help_title") + ROOM)
    visit, window = desktop.open(vitrine, file, "--set", "cl_hints=0", size="480x360")

    def top():
        visit.ask("wait 4; status")
        return window.picture().crop((0, 0, 480, 80))

    bare = top()
    desktop.xdotool("key", "F1")
    english = until(top, lambda now: now.getpixel((240, 60)) != bare.getpixel((240, 60)))
    visit.send("language cy")
    until(top, lambda now: differ(now, english))
