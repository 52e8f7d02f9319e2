"""A PDF whose pages turn."""

import numpy as np
import pytest
from PIL import Image

from films import arrive, commonest_color, hang

COLORS = [(200, 40, 40), (40, 160, 40), (40, 40, 200)]


@pytest.fixture
def book(tmp_path):
    """An exhibition of a PDF of three pages, each of one colour. The last lies on its side."""
    (tmp_path / "show").mkdir()
    first, *rest = (Image.new("RGB", size, color)
                    for size, color in zip([(300, 400), (300, 400), (400, 300)], COLORS))
    first.save(tmp_path / "show/book.pdf", save_all=True, append_images=rest)
    return tmp_path / "show"


def pixels_of_pages(picture):
    shown = np.asarray(picture.convert("RGB"), int)
    return [(np.abs(shown - color).max(axis=2) < 8).sum() for color in COLORS]


def pages_shown(vitrine, visit, commands=""):
    visit.ask(f"{commands}; screenshot shown.png; status")
    counts = pixels_of_pages(Image.open(vitrine.folder / "shown.png"))
    return [page for page, count in enumerate(counts, 1) if count > 100]


def test_a_page_is_set_saved_and_reloaded(vitrine, book):
    visit = vitrine.start(book, "--headless")
    arrive(visit, "book")
    document = visit.ask("inspect book")
    assert (document["kind"], document["pages"], document["page"]) == ("document", 3, 1)
    assert pages_shown(vitrine, visit) == [1]
    assert pages_shown(vitrine, visit, "param book page 3; state save kept.json") == [3]
    assert pages_shown(vitrine, visit, "param book page 2; reload") == [2]
    assert pages_shown(vitrine, visit, "state load kept.json") == [3]
    for wrong in (0, 4, 1.5):
        assert "error" in visit.ask(f"param book page {wrong}")
    assert visit.ask("inspect book")["page"] == 3


def test_a_click_turns_the_page_visibly_either_way(vitrine, book):
    visit = vitrine.start(book, "--headless")
    arrive(visit, "book")
    pages_shown(vitrine, visit)
    shown = np.asarray(Image.open(vitrine.folder / "shown.png").convert("RGB"), int)
    rows, columns = np.nonzero(np.abs(shown - COLORS[0]).max(axis=2) < 8)
    for x, end in ((columns.max() - 4, 2), (columns.min() + 4, 1)):
        visit.ask(f"click {x} {rows.mean():.0f}; stats")
        assert pages_shown(vitrine, visit, "wait 18" if end == 2 else "wait 26") == [1, 2]
        assert pages_shown(vitrine, visit, "wait 30") == [end]


def test_with_reduced_motion_a_page_is_turned_at_once(vitrine, book):
    visit = vitrine.start(book, "--headless", "--set", "cl_reduced_motion=on")
    arrive(visit, "book")
    pages_shown(vitrine, visit)
    shown = np.asarray(Image.open(vitrine.folder / "shown.png").convert("RGB"), int)
    rows, columns = np.nonzero(np.abs(shown - COLORS[0]).max(axis=2) < 8)
    visit.ask(f"click {columns.max() - 4} {rows.mean():.0f}; stats")
    assert pages_shown(vitrine, visit, "wait 18") == [2]


def test_a_tour_and_a_key_choose_the_page(vitrine, book):
    file = hang(book, "file = 'book.pdf', page = 2",
                top="tour = [{ step = [{ exhibit = 'book', page = 3 }] }]")
    opening, toured = vitrine.script("inspect book; tour start; wait 200; inspect book", file)
    assert (opening["page"], toured["page"]) == (2, 3)
    hang(book, "file = 'book.pdf', page = 4")
    assert "from 1 to 3" in vitrine.run("check", file).stderr


def test_keys_turn_the_pages(vitrine, desktop, book):
    visit, window = desktop.open(vitrine, book)
    visit.send("goto book")
    visit.until(lambda status: status["focus"] == "book" and not status["gliding"])
    for key, page in (("Next", 2), ("bracketright", 3), ("bracketleft", 2), ("Prior", 1)):
        desktop.xdotool("key", key)
        visit.until(lambda document: document["page"] == page, "wait 2; inspect book")


def test_a_controller_turns_the_page(headset, book):
    visit = headset.enter(book)
    visit.send("goto book")
    visit.until(lambda status: not status["gliding"], "wait 20; status")
    forward = visit.ask("inspect book")["controls"]["forward"]
    headset.aim("right", at=headset.place_of(visit, forward))
    headset.click(visit, "right")
    assert visit.ask("inspect book")["page"] == 2


def test_a_page_can_be_looked_into(vitrine, book):
    visit = vitrine.start(book, "--headless")
    arrive(visit, "book")
    visit.ask("param book page 2; zoom book 0.5 0.5 0.05; wait 90; screenshot shown.png; status")
    assert visit.ask("inspect book")["tiles"] > 0
    assert commonest_color(vitrine.folder / "shown.png") == pytest.approx(COLORS[1], abs=4)


def test_a_damaged_document_gets_a_placeholder_and_a_message(vitrine, book):
    (book / "book.pdf").write_bytes((book / "book.pdf").read_bytes()[:300])
    check = vitrine.run("check", book)
    assert check.returncode == 1 and "book.pdf: the PDF is damaged" in check.stderr
    [document] = vitrine.script("goto book; wait 90; inspect book", book)
    assert document["placeholder"]
