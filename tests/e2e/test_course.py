"""The built-in course: its tours play, and the numbers that its words give are those computed."""

from math import pi

import pytest

PARTS = ["vectors", "quadrics", "curves", "derivatives", "extrema", "integrals", "fields",
         "theorems"]
# Scene, exhibit, object, field, and the value by hand.
FIGURES = [
    ("curves", "helix", "C", "curvature", 1 / (1 + 0.25**2)),
    ("integrals", "riemann", "I", "value", 32 / 3),
    ("integrals", "bowl", "E", "volume", 8 * pi),
    ("integrals", "two-cylinders", "E", "volume", 16 / 3),
    ("fields", "any-path", "W", "value", 5),
    ("theorems", "green", "W", "value", 4 * pi),
    ("theorems", "green", "I", "value", 4 * pi),
    ("theorems", "vortex", "W", "value", 2 * pi),
    ("theorems", "stokes", "W", "value", 2 * pi),
    ("theorems", "stokes", "Q", "value", 2 * pi),
    ("theorems", "gauss", "Q", "value", 3 * pi),
    ("theorems", "gauss", "I", "value", 3 * pi),
]


def test_the_numbers_in_its_words_are_right(vitrine):
    replies = vitrine.script("; ".join(f"scene {row[0]}; inspect {row[1]}" for row in FIGURES))
    found = [reply["objects"][row[2]][row[3]] for reply, row in zip(replies, FIGURES)]
    assert found == pytest.approx([row[4] for row in FIGURES], rel=1e-6)


def test_each_part_has_a_tour_that_plays_to_its_end(vitrine):
    visit = vitrine.start("--headless")
    tours = {tour["id"]: tour["steps"] for tour in visit.ask("tour")["tours"]}
    assert list(tours) == ["highlights", *PARTS]
    for part in PARTS:
        visit.send(f"tour start {part}")
        for step in range(1, tours[part] + 1):
            status = visit.ask("wait 50; status")
            assert (status["tour"], status["step"], status["gliding"]) == (part, step, False)
            assert not visit.ask(f"inspect {status['focus']}; tour next")["problem"]
    assert "warning" not in visit.errors
