"""The manual's tables of keys name exactly the keys that the program reads.

Such a table follows a line like `<!-- keys: exhibit -->`. The program is asked by giving it a key
that it cannot know, in answer to which it lists those that it does.
"""

import re

import pytest

from harness import ROOT

PAGES = sorted((ROOT / "docs").glob("*.md"))
STRANGER = "qqqqqqqqqqqqqqqq"
PLAN = "[plan]\nrows = ['#####', '#a..#', '#...#', '#####']\n"
SURFACE = "[[exhibit]]\nid = 's'\nformula = 'z = a x'\nresolution = 4\n"
OBJECTS = {
    "formula": "'x'", "point": "[1, 2]", "vector": "[1, 2]", "segment": "[[0, 0], [1, 1]]",
    "polygon": "[[0, 0], [1, 0], [0, 1]]", "intersect": "['A', 'B']", "field": "'<y, x>'",
    "region": "['r <= 1']", "solid": "['rho <= 1']", "riemann": "'x'",
    "integral": "'x'\nover = 'A'", "work": "'<y, x, 0>'\nover = 'A'",
    "flux": "'<y, x, 0>'\nover = 'A'",
}
PLOT = """[[exhibit]]\nresolution = 4
[[exhibit.draw]]\nid = 'A'\nformula = 'x'
[[exhibit.draw]]\nid = 'B'\nformula = 'y'
[[exhibit.draw]]
"""
EXCUSED = "cannot open|there is no exhibit|warning:"  # an example is only part of an exhibition
EXHIBIT = ["exhibit", "in-room"]

# A file that ends in the table, and the parts of the manual that describe that table.
TABLES = [
    ("", ["scene"]),
    ("[style]", ["style"]),
    ("[floor]", ["floor"]),
    ("[arrangement]", ["arrangement"]),
    ("[visitor]", ["visitor"]),
    ("[[obstacle]]\nposition = [3, 0]", ["obstacle"]),
    (PLAN, ["plan"]),
    (PLAN + "[plan.legend.B]\nkind = 'bench'", ["prop"]),
    (PLAN + "[room.a]", ["room"]),
    ("[[exhibit]]\nkind = 'text'\ntext = 'a'", EXHIBIT),
    ("[[exhibit]]\nkind = 'lettering'\ntext = 'a'", [*EXHIBIT, "lettering"]),
    ("[[exhibit]]\nfile = 'flag.png'", [*EXHIBIT, "picture"]),
    ("[[exhibit]]\nfile = 'absent.pdf'", [*EXHIBIT, "document"]),
    ("[[exhibit]]\nfile = 'absent.m4a'", [*EXHIBIT, "player"]),
    ("[[exhibit]]\nfile = 'absent.mp4'", [*EXHIBIT, "player", "video"]),
    ("[[exhibit]]\nfile = 'cube.glb'", [*EXHIBIT, "model"]),
    ("[[exhibit]]\nfile = 'cube.glb'\n[[exhibit.annotations]]", ["annotation"]),
    (SURFACE, [*EXHIBIT, "surface"]),
    (SURFACE + "[exhibit.range]", ["range"]),
    (SURFACE + "[exhibit.params.a]", ["slider"]),
    (SURFACE + "[[exhibit.presets]]", ["preset"]),
    (SURFACE + "[exhibit.camera]", ["camera"]),
    *((f"{PLOT}{kind} = {text}", ["object", f"object-{kind}"]) for kind, text in OBJECTS.items()),
    (SURFACE + "[[tour]]", ["tour"]),
    (SURFACE + "[[tour]]\n[[tour.step]]\nexhibit = 's'", ["step"]),
]


def documented():
    """For each part, the names in the first cells of its rows."""
    parts = {}
    for page in PAGES:
        for part, table in re.findall(r"<!-- keys: (\S+) -->\s+((?:\|.*\n)+)", page.read_text()):
            cells = " ".join(row.split("|")[1] for row in table.splitlines()[2:])
            parts.setdefault(part, set()).update(re.findall(r"`\[*([\w-]+)[^`]*`", cells))
    return parts


def offered(vitrine, room, text):
    """The names that the program offers in place of the stranger."""
    room.write_text(text)
    report = vitrine.run("check", room).stderr
    advice = re.search(rf'"{STRANGER}".*; (?:use |the nearest .*?", of )(.*)', report)
    assert advice, report
    return set(re.split(", | or ", advice[1].replace('"', "")))


@pytest.mark.parametrize("text, parts", TABLES, ids=[parts[-1] for _, parts in TABLES])
def test_a_table_has_the_keys_that_the_manual_gives(vitrine, room, text, parts):
    keys = set().union(*(documented()[part] for part in parts))
    assert offered(vitrine, room, f"{text}\n{STRANGER} = 1\n") == keys


def test_the_kinds_are_those_that_the_manual_gives(vitrine, room):
    assert offered(vitrine, room, f"[[exhibit]]\nkind = '{STRANGER}'") == documented()["kinds"]


def test_the_columns_are_those_that_the_manual_gives(vitrine, room):
    keys = set().union(*documented().values())
    room.write_text("[columns]\n" + "".join(f"{key} = ''\n" for key in keys))
    refused = re.findall(r'no column can give "(.*?)"', vitrine.run("check", room).stderr)
    assert keys - set(refused) == documented()["columns"] | {"file"}


def test_no_table_of_the_manual_goes_unchecked():
    checked = {part for _, parts in TABLES for part in parts}
    assert set(documented()) == checked | {"kinds", "columns"}


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_the_examples_of_a_page_are_read(vitrine, room, page):
    for example in re.findall(r"```toml\n(.*?)```", page.read_text(), re.DOTALL):
        if "[keys]" not in example:  # which a visitor's own file has
            room.write_text(example)
            report = vitrine.run("check", room).stderr.splitlines()
            assert [line for line in report if not re.search(EXCUSED, line)] == []
