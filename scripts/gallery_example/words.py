"""The exhibition's file and its catalogue."""

from .sculptures import shell_flank

# The rates of the two pendulums, the size in centimetres as height and width, and the paper.
SWINGS = [(1, 2, 24, 18, 0x17324D), (2, 3, 21, 30, 0xA63A24), (1, 3, 15, 15, 0x2D6A80),
          (3, 4, 14, 20, 0x2D6A80), (3, 2, 26, 21, 0x17324D), (3, 5, 18, 24, 0xA63A24)]

CATALOGUE = [
    ["Image File", "Title", "Medium", "Dimensions", "Label Text"],
    ["knot.glb", "Trefoil", "Digital model", "",
     "The simplest knot that **cannot be undone**. Its three-sided band turns as it goes."],
    ["vase.glb", "Tide Vase", "Digital model", "",
     "One curve, spun about its axis. The runs in the glaze are noise, stretched downward."],
    ["shell.glb", "Ammonite", "Digital model", "",
     "A *logarithmic spiral*, $r = e^{k\\theta}$: it grows, and never changes its shape."],
    ["cairn.glb", "Cairn", "Digital model", "", "Five spheres, flattened and worn by sine waves."],
    ["ridges.jpg", "Seven Ridges", "Digital painting", "175 × 280 cm",
     "Seven lines of noise, each a little nearer and darker than the last. Mist gathers at the "
     "foot of each, so the eye reads them as *distance*."],
    ["embers.jpg", "Embers", "Digital painting", "160 × 124 cm",
     "Three fields of colour on a red ground."],
    ["moonrise.jpg", "Moonrise", "Digital painting", "129 × 180 cm",
     "A night scene, painted over three times.\n\n# The brushes\n\n- 3,500 **broad** strokes\n"
     "- 9,000 **middling** ones\n- 9,000 **fine** ones"],
    ["poppies.jpg", "Poppy Field", "Digital painting", "101 × 135.5 cm",
     "Each flower is three dabs, larger as it comes nearer."],
    ["currents.png", "Currents", "Digital print", "75 × 60 cm",
     "Every band follows the same hidden field, and stops before it meets another."],
    ["quarters.png", "Quarters", "Digital print", "50 × 50 cm",
     "Twenty-five tiles and six colours, turned at random."],
    ["gasket.tif", "Gasket", "Digital print, 6,000 pixels square", "120 × 120 cm",
     "Every gap between three circles holds another circle. Each is marked with its *curvature*, "
     "one over its radius, and every curvature is a **whole number**.\n\n"
     "Go closer: there are smaller numbers in every gap."],
    ["pendulums.mp4", "Twelve Pendulums", "Digital film with sound, 16 seconds", "",
     "Each pendulum chimes at the top of its swing."],
    ["swings.pdf", "The Book of Swings", "Booklet of four pages", "59.5 × 42 cm",
     "The rule behind the six small drawings. Turn the pages."],
    ["walk.m4a", "Random Walk", "Synthesised chimes", "",
     "Thirty-six notes. Each is a step or two from the last, up or down *by chance*."],
    *([f"swing-{across}-{down}.png", f"Swing {across}:{down}", "Digital drawing",
       f"{height} × {width} cm",
       f"Two pendulums move one pen. While one swings {across} "
       f"{'time' if across == 1 else 'times'}, the other swings {down} times."]
      for across, down, height, width, _ in SWINGS),
]

GROUP = "".join(f"""
[[exhibit]]
file = 'swing-{across}-{down}.png'
group = "swings"
frame = "oak"
mount = "5 cm"
""" for across, down, *_ in SWINGS)

EXHIBITION = f"""\
# Nothing here has a position: Vitrine builds the room and hangs it. The captions and the sizes are
# in catalogue.xlsx. scripts/make_gallery_example.py writes both files and the pieces.
title = "Rule and Chance"
captions = 'catalogue.xlsx'

[style]
logo = 'logo.svg'
accent = "#b5452f"
wall_color = "#f4f1ea"
frame = "black"

[[exhibit]]
id = "welcome"
kind = "lettering"
text = '''
Nothing in this room was painted, cast or carved. Each piece is a short **rule**, and most have a
handful of random numbers thrown in.

Click a piece to go to it. Some reward a *very* close look.'''

[[exhibit]]
file = 'moonrise.jpg'
frame = "gilt"

[[exhibit]]
file = 'poppies.jpg'
frame = "walnut"

[[exhibit]]
file = 'embers.jpg'
frame = "none"

[[exhibit]]
file = 'ridges.jpg'
frame = "oak"
{GROUP}
[[exhibit]]
file = 'swings.pdf'
frame = "white"

[[exhibit]]
file = 'gasket.tif'
tools = ["measure"]
annotations = [
  {{ at = [0.704, 0.64], text = "The largest circle has curvature **18**.", width = 0.6 }},
  {{ at = [0.476, 0.69], text = "Three circles that touch fix this one, by \
*Descartes's theorem*.", width = 0.15 }},
]

[[exhibit]]
file = 'currents.png'
mount = "9 cm"

[[exhibit]]
file = 'quarters.png'
frame = "white"
mount = "8 cm"

[[exhibit]]
file = 'pendulums.mp4'
subtitles = 'pendulums.vtt'

[[exhibit]]
file = 'walk.m4a'

[[exhibit]]
file = 'knot.glb'

[[exhibit]]
file = 'vase.glb'

[[exhibit]]
file = 'shell.glb'
tools = ["measure", "slice", "light"]
annotations = [
  {{ at = {shell_flank(0.04)}, text = "The *mouth*, where a shell grows" }},
  {{ at = {shell_flank(0.75)}, text = "22 ribs to a turn" }},
  {{ at = {shell_flank(1.92)}, text = "Each whorl is 2.15 times the last" }},
]

[[exhibit]]
file = 'cairn.glb'
"""
