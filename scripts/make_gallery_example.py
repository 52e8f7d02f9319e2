#!/usr/bin/python3
"""Writes examples/gallery afresh. Needs python3-numpy and python3-pil."""

from pathlib import Path

from gallery_example import paintings, sculptures
from gallery_example.glb import glb_bytes

FOLDER = Path(__file__).resolve().parent.parent / "examples" / "gallery"

MODELS = {
    "knot.glb": sculptures.knot,
    "vase.glb": sculptures.vase,
    "shell.glb": sculptures.shell,
    "cairn.glb": sculptures.cairn,
}

PICTURES = {
    "ridges.jpg": paintings.ridges,
    "embers.jpg": paintings.embers,
    "moonrise.jpg": paintings.moonrise,
    "currents.png": paintings.currents,
    "poppies.jpg": paintings.poppies,
    "quarters.png": paintings.quarters,
}

EXHIBITION = f"""\
# Nothing here has a position: Vitrine builds the room and hangs it.
# scripts/make_gallery_example.py writes this file and the pieces.
title = "Rule and Chance"

[[exhibit]]
id = "welcome"
kind = "text"
title = "Rule and Chance"
text = '''
Nothing in this room was painted, cast or carved. Each piece is a short rule, \
and most have a handful of random numbers thrown in.'''

[[exhibit]]
file = 'knot.glb'
title = "Trefoil"
text = "The simplest knot that cannot be undone. Its three-sided band turns as it goes."

[[exhibit]]
file = 'vase.glb'
title = "Tide Vase"
text = "One curve, spun about its axis. The runs in the glaze are noise, stretched downward."

[[exhibit]]
file = 'shell.glb'
title = "Ammonite"
text = "A logarithmic spiral: it grows, and never changes its shape."
annotations = [
  {{ at = {sculptures.shell_flank(0.04)}, text = "The mouth, where a shell grows" }},
  {{ at = {sculptures.shell_flank(0.75)}, text = "22 ribs to a turn" }},
  {{ at = {sculptures.shell_flank(1.92)}, text = "Each whorl is 2.15 times the last" }},
]

[[exhibit]]
file = 'cairn.glb'
title = "Cairn"
text = "Five spheres, flattened and worn by sine waves."

[[exhibit]]
file = 'ridges.jpg'
title = "Seven Ridges"
text = "Seven lines of noise, each a little nearer and darker than the last."

[[exhibit]]
file = 'embers.jpg'
title = "Embers"
text = "Three fields of colour on a red ground."

[[exhibit]]
file = 'moonrise.jpg'
title = "Moonrise"
text = "21,500 strokes, from a broad brush to a fine one."

[[exhibit]]
file = 'currents.png'
title = "Currents"
text = "Every band follows the same hidden field, and stops before it meets another."

[[exhibit]]
file = 'poppies.jpg'
title = "Poppy Field"
text = "Each flower is three dabs, larger as it comes nearer."

[[exhibit]]
file = 'quarters.png'
title = "Quarters"
text = "Twenty-five tiles and six colours, turned at random."
"""


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, sculpt in MODELS.items():
        (FOLDER / name).write_bytes(glb_bytes(sculpt()))
    for name, paint in PICTURES.items():
        paint().save(FOLDER / name, quality=89, optimize=True)
    (FOLDER / "exhibition.toml").write_text(EXHIBITION, encoding="utf-8")


if __name__ == "__main__":
    main()
