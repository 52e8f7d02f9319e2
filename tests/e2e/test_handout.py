"""The handout, as Chromium shows it."""

import base64
import re

import pytest
from PIL import Image, ImageChops, ImageStat

from browser import Browser
from pieces import write_room

MARKUP = '<script>document.title = 1</script> <img src=x> &amp; "q" --> </title>'
SHOW = f"""
languages = ["en", "cy", "ar"]
title = {{ en = '{MARKUP}', cy = "Sioe", ar = "معرض" }}

[[exhibit]]
id = 'a "cube"'
file = "cube.glb"
title = '{MARKUP}'
maker = '{MARKUP}'
text = '{MARKUP}'
credit = '{MARKUP}'
alt = '{MARKUP}'
annotations = [{{ at = [0, 1, 1], text = '{MARKUP}' }}]

[[exhibit]]
file = "flag.png"
title = {{ en = "Flag", cy = "Baner" }}
text = "{"Unbroken" * 30}"
audio = "flag.ogg"
transcript = {{ en = "flag.vtt", cy = "Gwyrdd dros las." }}

[[exhibit]]
id = "saddle"
title = "Saddle"
formula = 'z = (a x^2 - y^2)/2 + 0.01 sin(x) cos(y) + 0.01 sin(2x) cos(2y) + 0.01 sqrt(9 + x y)'
params = {{ a = {{ value = 1.5, min = -2, max = 2 }} }}
resolution = 24

[[exhibit]]
id = "contents"
text = "No title."

[[tour]]
title = "Lecture"
step = [
  {{ exhibit = "saddle", text = "Turn it over.", params = {{ a = -2 }} }},
  {{ exhibit = "flag", title = "Last", audio = "flag.ogg", transcript = "Goodbye." }},
]

[prompts.cy]
handout_transcript = "Trawsgrifiad"
"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    chromium = Browser(tmp_path_factory.mktemp("chromium"))
    yield chromium
    chromium.close()


@pytest.fixture
def show(tmp_path):
    file = write_room(tmp_path / "show", SHOW)
    file.with_name("flag.ogg").touch()
    file.with_name("flag.vtt").write_text("WEBVTT\n\n00:00.000 --> 00:02.000\nGreen over blue.\n")
    return file


def write_handout(vitrine, path, *flags):
    result = vitrine.run("handout", path, "out", "--size=240x135", *flags)
    assert result.returncode == 0, result.stderr
    assert result.stdout == "Wrote out/index.html\n"
    return vitrine.folder / "out/index.html"


def test_the_page_has_everything_and_text_stays_text(vitrine, show, browser):
    page = write_handout(vitrine, show)
    browser.open(page)

    assert browser.value("document.title") == MARKUP
    assert browser.each("script") == []
    assert browser.each("#a--cube- :is(h3, .byline, figcaption, .words p, li)") == [
        *[MARKUP] * 4, f"1. {MARKUP}"]
    assert browser.each("h3") == [MARKUP, "Flag", "Saddle", "Exhibit 4", "Saddle", "Last"]
    assert browser.each(".transcript p") == ["Green over blue.", "Goodbye."]
    assert browser.each("#tour-1 .words > p") == ["Turn it over."]
    assert browser.each("#saddle math", "e.getAttribute('alttext')")[-1] == "a = 1.5"
    assert browser.each("#tour-1 math", "e.getAttribute('alttext')")[-1] == "a = −2"
    over = "e.children[0].getBoundingClientRect().bottom < e.children[1].getBoundingClientRect().y"
    assert set(browser.each("mfrac", over)) == {True}

    assert browser.each("img", "Math.max(e.naturalWidth, e.naturalHeight)") == [240] * 7
    cube, flag, saddle, _, turned, _ = (
        Image.open(page.parent / address)
        for address in browser.each("article img", "e.getAttribute('src')")
    )

    def strongest(still, height):
        pixel = still.getpixel((still.width // 2, int(height * still.height)))
        return "RGB"[pixel.index(max(pixel))] if max(pixel) > 2 * min(pixel) else None

    assert [strongest(cube, 0.5), strongest(flag, 0.35), strongest(flag, 0.65)] == list("RGB")
    assert max(ImageStat.Stat(ImageChops.difference(saddle, turned)).mean) > 3

    names = browser.names_of("image")
    assert len(names) == 7 and all(names) and MARKUP in names and "View of Flag" in names
    levels = browser.each("h1, h2, h3, h4, h5", "+e.tagName[1]")
    assert levels.count(1) == 1 and all(b <= a + 1 for a, b in zip(levels, levels[1:]))
    ids = browser.each("[id]", "e.id")
    assert len(ids) == len(set(ids))
    assert set(browser.each("a", "e.getAttribute('href').slice(1)")) < set(ids)

    pdf = base64.b64decode(browser.call("Page.printToPDF")["data"])
    assert 2 <= len(re.findall(rb"/Type /Page\b", pdf)) <= 4
    browser.open(page, width=320)
    assert browser.value("document.documentElement.scrollWidth") <= 320
    assert set(browser.each(".formula", "e.scrollWidth <= e.clientWidth")) == {True}


def test_a_long_formula_of_a_plot_does_not_widen_a_phones_page(vitrine, browser, tmp_path):
    (tmp_path / "curve.toml").write_text("""[[exhibit]]
        draw = [{ formula = '(cos(0.5) - t sin(0.5), sin(0.5) + t cos(0.5), t + sin(3 t))' },
                { formula = 'z = 0' }]""")
    browser.open(write_handout(vitrine, tmp_path / "curve.toml"), width=320)
    assert browser.each(".notes", "e.scrollWidth > e.clientWidth") == [True]
    assert browser.value("document.documentElement.scrollWidth") <= 320


def test_a_second_language_replaces_the_first(vitrine, show, browser):
    browser.open(write_handout(vitrine, show, "--language=ar"))
    assert browser.each("html", "[e.lang, e.dir]") == [["ar", "rtl"]]

    page = write_handout(vitrine, show, "--language=cy")
    browser.open(page)
    assert browser.each("html", "[e.lang, e.dir]") == [["cy", "ltr"]]
    assert browser.each("#flag :is(h3, h4, .transcript p)") == [
        "Baner", "Trawsgrifiad", "Gwyrdd dros las."]
    shown = set(browser.each("img", "e.src.split('/').pop()"))
    assert {file.name for file in (page.parent / "vitrine-stills").iterdir()} == shown


def test_rooms_full_captions_and_the_house_style_are_on_the_page(vitrine, room, browser):
    room.write_text("""style = { logo = "flag.png", accent = "#b5452f" }
        [[exhibit]]\nfile = "flag.png"\nroom = "Prints"\nlabel = "none"\ntext = "*Kept*."
        medium = "Ink"\ndimensions = "H. 40 cm"\nnumber = "1952.3"\nrights = "CC0"
        [[exhibit]]\nfile = "cube.glb"\nroom = "Bronzes"
        [[exhibit]]\nfile = "flag.png"\nroom = "Prints"\ntitle = "Again"
        """)
    browser.open(write_handout(vitrine, room))
    assert browser.each("main :is(h2, h3)") == ["Prints", "Flag", "Again", "Bronzes", "Cube"]
    assert browser.each("#flag :is(.facts, figcaption bdi, em)") == [
        "Ink", "H. 40 cm", "1952.3", "CC0", "Kept"]
    assert browser.each(".logo img", "e.naturalWidth > 0") == [True]
    assert browser.each("nav h2", "getComputedStyle(e).color") == ["rgb(181, 69, 47)"]


def test_stills_in_a_folder_of_pieces_do_not_become_exhibits(vitrine, room):
    room.unlink()
    result = vitrine.run("handout", room.parent, room.parent / "web", "--size=32x18")
    assert result.returncode == 0, result.stderr
    assert "2 exhibits" in vitrine.run("check", room.parent).stdout


@pytest.mark.parametrize("arguments, status, words", [
    ([], 2, "vitrine handout PATH FOLDER"),
    (["out", "--language=de"], 2, 'no language "de"'),
    (["site"], 1, "index.html: this is not a handout"),
    (["site/index.html"], 1, "this is a file"),
    (["site/index.html/out"], 1, "cannot be written"),
])
def test_a_refusal_says_why_and_loses_nothing(vitrine, room, arguments, status, words):
    own = vitrine.folder / "site/index.html"
    own.parent.mkdir()
    own.write_text("My own page")
    result = vitrine.run("handout", room, *arguments, "--size=32x18")
    assert result.returncode == status and words in result.stderr
    assert own.read_text() == "My own page"
    assert list(own.parent.iterdir()) == [own] and not (vitrine.folder / "out").exists()
