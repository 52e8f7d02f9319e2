"""Makes the files beside it, which are committed because not every Debian can encode them.

Each shows the eight patches of decoded_picture_test.cpp. It needs libvips-tools and ffmpeg.
"""

import os
import struct
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageCms

HERE = Path(__file__).resolve().parent
PATCHES = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (128, 128, 128),
           (200, 150, 100), (20, 30, 40), (255, 255, 255), (60, 160, 200)]


def run(command):
    subprocess.run([word.replace("HERE", str(HERE)) for word in command.split()], check=True)


def with_profile(jp2, profile):
    """libvips writes none, so this replaces the box that says sRGB."""
    header, colors = jp2.index(b"jp2h") - 4, jp2.index(b"colr") - 4
    [header_length], [length] = (struct.unpack_from(">I", jp2, at) for at in (header, colors))
    box = struct.pack(">I", 11 + len(profile)) + b"colr\2\0\0" + profile
    return (jp2[:header] + struct.pack(">I", header_length + len(box) - length)
            + jp2[header + 4:colors] + box + jp2[colors + length:])


def make():
    patches = Image.new("RGB", (4, 2))
    patches.putdata(PATCHES)
    patches = patches.resize((128, 64), Image.NEAREST)
    patches.save("srgb.png")
    run("vips icc_transform srgb.png p3.png p3 --input-profile srgb")
    run("vips icc_transform srgb.png deep.v p3 --input-profile srgb --depth 16")

    run("vips tiffsave deep.v HERE/p3-16-bit-pyramid.tif --bigtiff --pyramid --tile "
        "--tile-width 32 --tile-height 32 --compression deflate")
    spaces = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
    ImageCms.profileToProfile(patches, *spaces, outputMode="LAB").save(
        HERE / "lab.tif", compression="tiff_adobe_deflate")
    run("vips heifsave p3.png HERE/p3.heic --Q 95")
    run("vips jp2ksave p3.png p3.jp2 --lossless")
    (HERE / "p3.jp2").write_bytes(
        with_profile(Path("p3.jp2").read_bytes(), Image.open("p3.png").info["icc_profile"]))
    run("ffmpeg -v error -y -i p3.png -vf scale=out_range=pc -pix_fmt yuv444p -color_range pc "
        "-color_primaries smpte432 -color_trc iec61966-2-1 -colorspace smpte170m -crf 5 "
        "HERE/p3-nclx.avif")
    run("ffmpeg -v error -y -i srgb.png -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p10le "
        "-color_range tv -color_primaries bt709 -color_trc iec61966-2-1 -colorspace bt709 -crf 5 "
        "HERE/10-bit.avif")
    frames = [patches.quantize(8), patches.rotate(180).quantize(8)]
    frames[0].save(HERE / "two-frames.gif", save_all=True, append_images=frames[1:])


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    make()
