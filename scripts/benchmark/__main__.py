"""Prints the table of docs/performance.md."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from .crowd import MOST_VISITORS, Host, Presenter
from .films import FILMS, FRAMES, write_films
from .gigapixel import look_into, write_gigapixel
from .hall import write_hall
from .likeness import ssim
from .ours import BUILD, Run, Vitrine
from .photographs import write_photographs
from .reading import measure_reading
from .scan import measure_scan, write_scan
from .scan_files import write_obj
from .site import measure_site
from .three import measure_three
from .vtk import measure_vtk
from .worst_frame import worst_frame

Row = tuple[str, str, str, str]
PHOTOGRAPHS = 200
EXAMPLES = BUILD.parent / "examples"


def made(folder: Path, write: Callable[[Path], None]) -> Path:
    done = folder / ".complete"
    if not done.exists():
        print(f"Writing {folder}", file=sys.stderr)
        write(folder)
        done.touch()
    return folder


def hall_for(vitrine: Vitrine) -> Path:
    return made(vitrine.work / "hall", lambda folder: write_hall(folder, 100))


def at_each_pose(vitrine: Vitrine, hall: Path, command: str, *flags: str) -> Run:
    poses = json.loads((hall / "hall.json").read_text())["poses"]
    steps = [f"pose {x} {z} {yaw}; {command.format(n)}" for n, (x, z, yaw) in enumerate(poses)]
    return vitrine.run(hall / "hall.toml", steps, *flags)


def faster(work: str, ours: float, name: str, theirs: float, unit: str) -> Row:
    ratio = f"{theirs / ours:.1f}x faster" if ours <= theirs else f"{ours / theirs:.1f}x the time"
    return work, f"{float(f'{ours:.3g}'):g} {unit}", f"{name}, {theirs:.4g} {unit}", ratio


def slower(work: str, large: float, name: str, small: float, unit: str) -> Row:
    ratio = f"{large / small:.2f}x the time"
    return work, f"{large:.0f} {unit}", f"{name}, {small:.0f} {unit}", ratio


def alike(work: str, vitrine: Vitrine, names: list[str]) -> Row:
    least = min(ssim(vitrine.work / f"{n}.png", vitrine.work / f"{n}-full.png") for n in names)
    return work, f"{least:.3f}", "`r_lod 0`", ""


def beside_peers(vitrine: Vitrine) -> Iterator[Row]:
    hall = hall_for(vitrine)
    peer = measure_three(vitrine.work)
    print("three.js r{revision}, {samples}x MSAA, {driver}".format(**peer), file=sys.stderr)
    vitrine.forget()
    for state in ("cold", "from the cache"):
        seconds = vitrine.run(hall / "hall.toml", ["screenshot launch.png"]).seconds
        work = f"launch to the first picture, {state}"
        yield faster(work, seconds, "three.js", peer["ready_ms"] / 1000, "s")
    frame_ms = at_each_pose(vitrine, hall, "bench 15").mean("frame_ms")
    yield faster("hall frame", frame_ms, "tuned three.js", peer["tuned_frame_ms"], "ms")
    whole_ms = at_each_pose(vitrine, hall, "bench 3", "--set", "r_lod=0").mean("frame_ms")
    yield faster("hall frame with `r_lod 0`", whole_ms, "plain three.js", peer["frame_ms"], "ms")
    micro = vitrine.micro("_in_the_hall|walk_along", VITRINE_HALL=str(hall / "hall.toml"))
    pick_us = micro["pick_in_the_hall"]["real_time"]
    yield faster("one pick", pick_us, "three-mesh-bvh", peer["pick_us"], "µs")
    one_pass, two = (micro[f"eyes_in_the_hall/{passes}"]["cpu_ms"] for passes in (1, 2))
    yield faster("CPU work for both eyes in one pass", one_pass, "two single views", two, "ms")
    few, many = (micro[f"walk_along_a_pillar/{side}"]["real_time"] for side in (10, 100))
    yield slower("a walk step among 10,000 boxes", many, "among 100", few, "ns")


def frames(vitrine: Vitrine) -> Iterator[Row]:
    """Needs no browser, so it is the part to run on another GPU."""
    hall = hall_for(vitrine)
    vitrine.forget()
    for state in ("cold", "from the cache"):
        seconds = vitrine.run(hall / "hall.toml", ["screenshot launch.png"]).seconds
        yield f"launch to the first picture, {state}", f"{seconds:.2f} s", "", ""
    for work, run in {
        "hall frame": at_each_pose(vitrine, hall, "bench 15"),
        "with `r_lod 0`": at_each_pose(vitrine, hall, "bench 15", "--set", "r_lod=0"),
        "at 3840x2160": at_each_pose(vitrine, hall, "bench 15", "--size=3840x2160"),
        "the built-in exhibition's first view": vitrine.run(EXAMPLES / "calculus", ["bench 15"]),
    }.items():
        yield work, f"{run.mean('frame_ms'):.1f} ms", "", ""


def formulas(vitrine: Vitrine) -> Iterator[Row]:
    micro = vitrine.micro("formula_to_mesh")
    for name, theirs in measure_vtk().items():
        ours = micro[f"formula_to_mesh/{name}/real_time"]["real_time"]
        yield faster(f"formula to mesh: {name}", ours, "NumPy and VTK", theirs, "ms")


def looks(vitrine: Vitrine) -> Iterator[Row]:
    hall = hall_for(vitrine)
    for suffix, flags in (("", ()), ("-full", ("--set", "r_lod=0"))):
        at_each_pose(vitrine, hall, f"screenshot pose-{{}}{suffix}.png", *flags)
        approach = f"goto piece-5; wait 400; screenshot near{suffix}.png"
        vitrine.run(hall / "hall.toml", [approach], *flags)
    yield alike("least SSIM of the five poses", vitrine, [f"pose-{n}" for n in range(5)])
    yield alike("SSIM from a piece's viewpoint", vitrine, ["near"])
    held = max(reply["gpu_bytes"] for reply in at_each_pose(vitrine, hall, "stats").replies)
    yield "`gpu_bytes`, the most at the five poses", f"{held / 1e6:.0f} MB", "", ""


def scan(millions: int, vitrine: Vitrine) -> Iterator[Row]:
    folder = made(vitrine.work / f"scan-{millions}", lambda new: write_scan(new, millions * 10**6))
    for work, figure in measure_scan(vitrine, folder):
        yield work, figure, "", ""


def reading(vitrine: Vitrine) -> Iterator[Row]:
    def write(folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        write_obj(folder / "site.obj", 10_000_000, 8192)

    read = measure_reading(made(vitrine.work / "textured-scan", write) / "site.obj")
    work = f"reading a textured OBJ of {read.triangles / 1e6:.0f} million triangles"
    yield work, f"{read.seconds:.1f} s", "", ""
    yield "its processor time", f"{read.processor_seconds:.1f} s", "", ""
    yield "its memory", f"{read.peak_bytes / 2**20:.0f} MiB at most", "", ""


def a_thousand(vitrine: Vitrine) -> Iterator[Row]:
    hall = hall_for(vitrine)
    great_hall = made(vitrine.work / "great-hall", lambda folder: write_hall(folder, 1000))
    few, many = (at_each_pose(vitrine, each, "bench 15") for each in (hall, great_hall))
    few_ms, many_ms = few.mean("frame_ms"), many.mean("frame_ms")
    yield slower("frame with 1,000 sculptures", many_ms, "with 100", few_ms, "ms")
    cpu_ms = many.mean("cpu_ms")
    share = f"{cpu_ms / 11.1:.1%} of it"
    yield "its CPU work, the driver aside", f"{cpu_ms:.2f} ms", "a frame at 90 Hz, 11.1 ms", share


def pictures(vitrine: Vitrine) -> Iterator[Row]:
    folder = made(vitrine.work / "photographs", lambda new: write_photographs(new, PHOTOGRAPHS))
    names = sorted(file.stem for file in folder.glob("*.jpg"))
    sample = names[::40]

    def visit(name: str, suffix: str) -> str:
        look = f"screenshot {name}{suffix}.png" if name in sample else "stats"
        return f"goto {name}; wait 60; {look}"

    calm = ("--set", "cl_reduced_motion=1")
    peak = vitrine.run(folder, [visit(name, "") for name in names * 2], *calm).peak_bytes
    sharpest = ("--set", "r_lod=0", "--set", "r_memory_budget=4000")
    vitrine.run(folder, [visit(name, "-full") for name in sample], *calm, *sharpest)
    work = f"{PHOTOGRAPHS} pictures of 6000x4000, visited twice"
    yield work, f"{peak / 1e9:.2f} GB at most", "", ""
    yield alike("least SSIM of five, from their viewpoints", vitrine, sample)


def gigapixel(vitrine: Vitrine) -> Iterator[Row]:
    folder = made(vitrine.work / "gigapixel", write_gigapixel)
    vitrine.forget()
    for state in ("cold", "from the cache"):
        look = look_into(vitrine, folder)
        yield f"a gigapixel, {state}: its first image", f"{look.first_seconds:.1f} s", "", ""
        yield "its own pixels", f"{look.close_seconds:.1f} s", "", ""
        yield "memory, with the decoders'", f"{look.peak_bytes / 1e9:.2f} GB at most", "", ""


def sites(vitrine: Vitrine) -> Iterator[Row]:
    hall = hall_for(vitrine)
    exhibitions = {"built-in": EXAMPLES / "calculus", "hall": hall / "hall.toml"}
    scans = sum(file.stat().st_size for file in hall.glob("*.glb"))
    for name, path in exhibitions.items():
        sizes = measure_site(vitrine, path, f"{name}-site")
        peer = (f"three.js, {scans / 1e6:.0f} MB", f"1/{scans / sizes.first_picture:.0f} of it")
        first = f"{name} site, to the first picture", f"{sizes.first_picture / 1e6:.2f} MB"
        yield first + (peer if name == "hall" else ("", ""))
        yield f"{name} site, until it rests", f"{sizes.at_rest / 1e6:.2f} MB", "", ""


def photographs_site(vitrine: Vitrine) -> Iterator[Row]:
    folder = made(vitrine.work / "photographs", lambda new: write_photographs(new, PHOTOGRAPHS))
    most = measure_site(vitrine, folder, "photographs-site", walk=True).most_textures
    yield f"textures, at each of {PHOTOGRAPHS} pictures", f"{most / 1e6:.0f} MB at most", "", ""


def films(vitrine: Vitrine) -> Iterator[Row]:
    folder = made(vitrine.work / "films", write_films)
    vitrine.forget()
    for state in ("cold", "from the cache"):
        seconds = vitrine.run(folder, ["inspect film-1"]).seconds
        yield f"{FILMS} films of 1080p with their posters, {state}", f"{seconds:.1f} s", "", ""
    arrival = ["set cl_reduced_motion 1", "goto film-1", "inspect film-1"]
    still = vitrine.run(folder, arrival).seconds
    played = vitrine.run(folder, [*arrival, *["wait 2; inspect film-1"] * FRAMES]).seconds
    frame_ms = 1000 * (played - still) / FRAMES
    yield "decoding and fetching a frame of one", f"{frame_ms:.1f} ms", "", ""


def hosted_frames(vitrine: Vitrine, path: Path) -> Iterator[Row]:
    with ExitStack() as stack:
        alone = Presenter(stack, vitrine, path).ask("bench 30")
        host = Host(stack, vitrine, path)
        for visitors in (0, 200):
            if visitors and not host.fill(visitors):
                raise SystemExit(f"{visitors} bots could not join")
            hosting = host.ask("bench 30")
            work = f"the presenter's frame, hosting {visitors}"
            yield slower(work, hosting["frame_ms"], "not hosting", alone["frame_ms"], "ms")
            ours, theirs = f"{hosting['cpu_ms']:.2f} ms", f"not hosting, {alone['cpu_ms']:.2f} ms"
            yield "its CPU work, the driver aside", ours, theirs, ""


def crowds(vitrine: Vitrine) -> Iterator[Row]:
    path = BUILD.parent / "examples/rooms"
    yield from hosted_frames(vitrine, path)
    with ExitStack() as stack:
        host = Host(stack, vitrine, path)
        for visitors in (200, 1000, 1500, 2000, 3000, MOST_VISITORS):
            work = f"{visitors:,} walking visitors"
            if not host.fill(visitors):
                yield work, "not all got in", "", "it gives way"
                return
            load = host.load()
            verdict = ("it gives way" if load.on_time < 0.99 or load.drops else
                       "the bots give way" if load.walked < 0.95 else "")
            yield (work, f"{load.cores:.0%} of a core, {load.bytes_each / 1000:.1f} kB/s each, "
                   f"{load.on_time:.1%} of ticks on time",
                   f"bots at {load.walked:.0%} of their pace, {load.corrections} corrections, "
                   f"{load.drops} dropped", verdict)
            if verdict == "it gives way" and visitors >= 1000:
                return


def editing(vitrine: Vitrine) -> Iterator[Row]:
    folder = made(vitrine.work / "prints",
                  lambda new: write_photographs(new, PHOTOGRAPHS, (900, 600)))
    drag = vitrine.micro("drag_and_drop", VITRINE_HALL=str(folder))["drag_and_drop"]
    if drag.get("error_occurred"):
        raise SystemExit(drag["error_message"])
    work = f"frame of a drag among {PHOTOGRAPHS} pictures"
    yield slower(work, drag["drag_ms"], "without the editor", drag["visit_ms"], "ms")
    yield "worst frame of its drop, the driver aside", f"{drag['drop_ms']:.1f} ms", "", ""
    yield "until the edit is on show", f"{drag['shown_ms']:.0f} ms", "", ""
    yield "exhibits built again", f"{drag['exhibits_built']:.0f}", f"of {PHOTOGRAPHS}", ""
    yield "chunks baked again", f"{drag['chunks_baked']:.0f}", f"of {drag['chunks']:.0f}", ""


def main() -> None:
    parts: dict[str, Callable[[Vitrine], Iterator[Row]]] = {
        "peers": beside_peers, "frames": frames, "formulas": formulas,
        "looks": looks, "thousand": a_thousand, "pictures": pictures,
        "gigapixel": gigapixel, "sites": sites, "photographs-site": photographs_site,
        "films": films, "crowds": crowds, "editing": editing, "worst-frame": worst_frame,
        "reading": reading, "scan": partial(scan, 10), "large-scan": partial(scan, 50)}
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("--only", action="append", choices=list(parts), help="one part of it")
    parser.add_argument("--work", type=Path, default=BUILD / "bench", help="takes about 12 GB")
    options = parser.parse_args()
    vitrine = Vitrine(options.work.resolve())
    print("| work | Vitrine | against | ratio |\n| --- | --- | --- | --- |")
    for part in options.only or parts:
        for row in parts[part](vitrine):
            print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
