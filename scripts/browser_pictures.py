"""browser_pictures.py FOLDER: pictures of sites and handouts. It needs tests/e2e on its path."""

import base64
import io
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from browser import Browser
from harness import PROGRAM, ROOT
from web import Page, Site

SCREEN = (390, 780)
SCALE = 1.5
VIEWS = [
    ("gallery", "goto vase; wait 90"),
    ("gallery", "goto moonrise; wait 90"),
    ("calculus", "scene quadrics; next; wait 90"),
]


def screens(browser: Browser, scratch: Path) -> list[Image.Image]:
    sites = {example: Site(scratch / example) for example in dict(VIEWS)}
    for example, site in sites.items():
        subprocess.run([PROGRAM, "publish", ROOT / "examples" / example, site.folder], check=True)
    page, taken = Page(browser), []
    for example, script in VIEWS:
        page.open(sites[example], size=SCREEN, touch=True, scale=SCALE).run(script)
        page.rest()
        taken.append(page.screenshot())
    return taken


def side_by_side(taken: list[Image.Image]) -> Image.Image:
    """Each in a dark case, which is drawn large so that its corners come out smooth."""
    gap, rim, corner, fine = 90, 16, 56, 4
    width, height = taken[0].size
    sheet = Image.new("RGB", (len(taken) * (width + gap) + gap, height + gap * 3 // 2), "#e9e4da")

    def rounded(size: tuple[int, int], radius: int) -> Image.Image:
        mask = Image.new("L", (size[0] * fine, size[1] * fine))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * fine, fill=255)
        return mask.reduce(fine)

    for index, screen in enumerate(taken):
        x, y = gap + index * (width + gap), gap * 3 // 4
        case = rounded((width + 2 * rim, height + 2 * rim), corner)
        sheet.paste("#1b1a19", (x - rim, y - rim), case)
        sheet.paste(screen, (x, y), rounded(screen.size, corner - rim))
    return sheet.resize((1600, 1600 * sheet.height // sheet.width), Image.Resampling.LANCZOS)


def handout(browser: Browser, scratch: Path, example: str, width: int, top: str) -> Image.Image:
    """From the first element that the selector `top` finds."""
    folder = scratch / f"{example}-handout"
    subprocess.run([PROGRAM, "handout", ROOT / "examples" / example, folder], check=True)
    browser.new_tab()
    browser.call("Emulation.setScrollbarsHidden", hidden=True)
    browser.open(folder / "index.html", width)
    browser.value(f"document.querySelector('{top}').scrollIntoView()")
    browser.value("Promise.all([...document.images].map(i => (i.loading = 'eager', i.decode())))")
    return Image.open(io.BytesIO(base64.b64decode(browser.call("Page.captureScreenshot")["data"])))


def handouts(browser: Browser, scratch: Path) -> Image.Image:
    wide = handout(browser, scratch, "gallery", 1000, "body")
    narrow = handout(browser, scratch, "calculus", SCREEN[0], "article")
    sheet = Image.new("RGB", (wide.width + 16 + narrow.width, wide.height), "#808080")
    sheet.paste(wide)
    sheet.paste(narrow, (sheet.width - narrow.width, 0))
    return sheet


def main(folder: Path, scratch: Path) -> None:
    browser = Browser(scratch / "profile")
    try:
        pictures = {"phone": side_by_side(screens(browser, scratch)),
                    "handout": handouts(browser, scratch)}
    finally:
        browser.close()
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.jpg", quality=88, subsampling=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        main(Path(sys.argv[1]), Path(temporary))
