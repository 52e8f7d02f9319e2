#!/usr/bin/python3
"""Writes examples/gallery afresh. Needs python3-numpy, python3-pil and ffmpeg."""

from pathlib import Path

from gallery_example import documents, drawings, moving, paintings, sculptures, words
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


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, sculpt in MODELS.items():
        (FOLDER / name).write_bytes(glb_bytes(sculpt()))
    for name, paint in PICTURES.items():
        paint().save(FOLDER / name, quality=89, optimize=True)
    for across, down, height, width, color in words.SWINGS:
        drawing = drawings.pendulum_drawing(across, down, (30 * width, 30 * height), color)
        drawing.save(FOLDER / f"swing-{across}-{down}.png", optimize=True)
    drawings.gasket().save(FOLDER / "gasket.tif", compression="tiff_adobe_deflate")
    moving.write_film(FOLDER / "pendulums.mp4")
    moving.write_recording(FOLDER / "walk.m4a")
    (FOLDER / "swings.pdf").write_bytes(documents.booklet())
    documents.write_workbook(FOLDER / "catalogue.xlsx", words.CATALOGUE)
    texts = {"exhibition.toml": words.EXHIBITION, "logo.svg": drawings.LOGO,
             "pendulums.vtt": moving.SUBTITLES}
    for name, text in texts.items():
        (FOLDER / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
