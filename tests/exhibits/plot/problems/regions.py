"""Plane regions: areas, centroids, double integrals, Riemann sums and work round the edge."""

from sympy import Rational, Symbol, cos, exp, log, oo, pi, sin, sqrt, summation

from curves import CIRCLE, VORTEX
from working import (DIVERGES, body, iterated, numeric, over, polar, problem, r, region, t, theta,
                     work, work_round, x, y)

TURN = (theta, 0, 2 * pi)
DISC = region("x^2 + y^2 <= 1")
SQUARE = region("0 <= x <= 1", "0 <= y <= 1")
RING = region("1 <= r <= 2")


def areas():
    thin = Rational(1, 1000)
    for name, inequalities, answers in [
        ("under a parabola", ["0 <= y <= 1 - x^2"],
         body("area", iterated, (y, 0, 1 - x**2), (x, -1, 1))),
        ("between a root and a square", ["x^2 <= y <= sqrt(x)"],
         body("area", iterated, (y, x**2, sqrt(x)), (x, 0, 1))),
        ("line and sideways parabola", ["y^2/2 - 3 <= x <= y + 1"],
         body("area", iterated, (x, y**2 / 2 - 3, y + 1), (y, -2, 4))),
        ("cusp", ["x^3 <= y <= x^2", "x >= 0"], body("area", iterated, (y, x**3, x**2), (x, 0, 1))),
        ("cusp of y^2 = x^3", ["y^2 <= x^3", "x <= 1"],
         body("area", iterated, (y, -x**Rational(3, 2), x**Rational(3, 2)), (x, 0, 1))),
        ("thin strip", ["x^2 <= y <= x^2 + 0.001", "0 <= x <= 1"],
         body("area", iterated, (y, x**2, x**2 + thin), (x, 0, 1))),
        ("thin ring", ["1 <= r <= 1.001"], body("area", polar, (r, 1, 1 + thin), TURN)),
        ("half a ring", ["1 <= r <= 2", "y >= 0"], body("area", polar, (r, 1, 2), (theta, 0, pi))),
        ("three quarters of a disc", ["r <= 2", "0 <= theta <= 3pi/2"],
         body("area", polar, (r, 0, 2), (theta, 0, 3 * pi / 2))),
        ("cardioid", ["r <= 1 + cos theta"], body("area", polar, (r, 0, 1 + cos(theta)), TURN)),
        ("one petal", ["r <= cos(2 theta)", "x >= 0"],
         {"area": polar(1, (r, 0, cos(2 * theta)), (theta, -pi / 4, pi / 4))}),
        ("spiral", ["r <= theta", "0 <= theta <= 2pi"], {"area": polar(1, (r, 0, theta), TURN)}),
        ("lemniscate", ["(x^2 + y^2)^2 <= x^2 - y^2"],
         {"area": 2 * iterated(cos(2 * theta) / 2, (theta, -pi / 4, pi / 4))}),
        ("astroid", ["x^(2/3) + y^(2/3) <= 1"],
         {"area": 4 * iterated(3 * sin(t)**4 * cos(t)**2, (t, 0, pi / 2))}),
        ("between tangent circles", ["r <= 2", "(x - 1)^2 + y^2 >= 1"],
         {"area": polar(1, (r, 0, 2), TURN)
          - polar(1, (r, 0, 2 * cos(theta)), (theta, -pi / 2, pi / 2))}),
        ("a pinhole", ["r <= 1", "(x - 0.3)^2 + (y - 0.4)^2 >= 0.000001"],
         {"area": polar(1, (r, thin, 1), TURN)}),
        ("lens", ["x^2 + y^2 <= 1", "(x - 1)^2 + y^2 <= 1"],
         {"area": 4 * iterated(sqrt(1 - x**2), (x, Rational(1, 2), 1))}),
        ("three humps", ["0 <= y <= sin x", "0 <= x <= 5pi"],
         {"area": 3 * iterated(sin(x), (x, 0, pi))}),
        ("diamond", ["|x| + |y| <= 1"], {"area": 4 * iterated(1 - x, (x, 0, 1))}),
        ("under pieces", ["0 <= y <= if(x < 1, x^2, 3 - x)", "0 <= x <= 2"],
         {"area": iterated(x**2, (x, 0, 1)) + iterated(3 - x, (x, 1, 2))}),
        ("crescent", ["x^2 + y^2 <= 1", "(x - 0.001)^2 + y^2 >= 1"],
         {"area": 4 * numeric(sqrt(1 - x**2), (x, 0, thin / 2))}),
        ("five petals", ["r <= cos(5 theta)"],
         {"area": 5 * polar(1, (r, 0, cos(5 * theta)), (theta, -pi / 10, pi / 10))}),
        ("loop of a folium", ["x^3 + y^3 <= 3x y", "x >= 0", "y >= 0"],
         {"area": iterated(9 * t**2 / (1 + t**3)**2 / 2, (t, 0, oo))}),
        ("tiny", ["x^2 + y^2 <= 0.000001"], {"area": polar(1, (r, 0, thin), TURN)}),
        ("under a logarithm", ["0 <= y <= ln x", "x <= e"],
         {"area": iterated(log(x), (x, 1, exp(1)))}),
        ("between hyperbolas", ["1 <= x y <= 3", "x <= y <= 3x"],
         {"area": iterated(1 / (2 * y), (x, 1, 3), (y, 1, 3))}),
        ("far from the origin", ["(x - 100)^2/4 + (y + 50)^2 <= 1"],
         {"area": 2 * polar(1, (r, 0, 1), TURN), "centroid": [100, -50, 0]}),
    ]:
        yield problem(f"area: {name}", [region(*inequalities)], answers)
    yield problem("area: under 1/x, which the box cuts", [region("0 <= y <= 1/x", "x >= 1")],
                  {"area": iterated(1 / x, (x, 1, 4))}, True, range={"x": [0, 4], "y": [-1, 2]})
    yield problem("area: a disc that touches its box", [DISC],
                  {"area": polar(1, (r, 0, 1), TURN)}, range=[-1, 1])


def double_integrals():
    n = Symbol("n", integer=True)
    unit = ((y, 0, 1), (x, 0, 1))
    for name, integrand, shape, value in [
        ("between parabolas", "x + 2y", region("2x^2 <= y <= 1 + x^2"),
         iterated(x + 2 * y, (y, 2 * x**2, 1 + x**2), (x, -1, 1))),
        ("order to be reversed", "sin(y^2)", region("0 <= x <= y <= 1"),
         iterated(sin(y**2), (x, 0, y), (y, 0, 1))),
        ("half a ring", "3x + 4y^2", region("1 <= r <= 2", "y >= 0"),
         polar(3 * x + 4 * y**2, (r, 1, 2), (theta, 0, pi))),
        ("a bell that is nearly pi", "e^(-x^2 - y^2)", region("r <= 4.5"),
         polar(exp(-r**2), (r, 0, Rational(9, 2)), TURN)),
        ("odd", "x y^2", DISC, polar(x * y**2, (r, 0, 1), TURN)),
        ("hemisphere", "sqrt(1 - x^2 - y^2)", DISC, polar(sqrt(1 - r**2), (r, 0, 1), TURN)),
        ("a crease", "|y - x^2|", SQUARE,
         iterated(x**2 - y, (y, 0, x**2), (x, 0, 1)) + iterated(y - x**2, (y, x**2, 1), (x, 0, 1))),
        ("a maximum", "e^(max(x^2, y^2))", SQUARE, 2 * iterated(exp(x**2), (y, 0, x), (x, 0, 1))),
        ("steps", "floor(x + y)", SQUARE, iterated(1, (y, 1 - x, 1), (x, 0, 1))),
        ("an angle", "theta", region("1 <= r <= 2", "0 <= theta <= 3pi/2"),
         polar(theta, (r, 1, 2), (theta, 0, 3 * pi / 2))),
        ("1/r", "1/sqrt(x^2 + y^2)", DISC, polar(1 / r, (r, 0, 1), TURN)),
        ("r^-1.5", "r^(-3/2)", DISC, polar(r**Rational(-3, 2), (r, 0, 1), TURN)),
        ("1/r off the origin", "1/sqrt((x - 1)^2 + (y - 1)^2)", SQUARE,
         2 * numeric(1 / cos(theta), (theta, 0, pi / 4))),
        ("a logarithm", "ln(x^2 + y^2)", DISC, polar(2 * log(r), (r, 0, 1), TURN)),
        ("infinite on the rim", "1/sqrt(1 - x^2 - y^2)", DISC,
         polar(1 / sqrt(1 - r**2), (r, 0, 1), TURN)),
        ("infinite on two sides", "1/sqrt(x y)", SQUARE, iterated(1 / sqrt(x) / sqrt(y), *unit)),
        ("the sum of inverse squares", "1/(1 - x y)", SQUARE, summation(1 / n**2, (n, 1, oo))),
        ("1/r^2", "1/(x^2 + y^2)", DISC, DIVERGES),
        ("a pole on the diagonal", "1/(x - y)^2", SQUARE, DIVERGES),
        ("a pole on the rim", "1/(1 - x^2 - y^2)", DISC, DIVERGES),
        ("two orders that disagree", "(x^2 - y^2)/(x^2 + y^2)^2", SQUARE, DIVERGES),
    ]:
        yield problem(f"double integral: {name}", over("integral", integrand, shape), value)


def riemann_sums():
    for sample, share, count in [("middle", Rational(1, 2), 5), ("lower-left", 0, 3),
                                 ("upper-right", 1, 8)]:
        places = [(k + share) * Rational(2, count) for k in range(count)]
        total = sum(exp(a) * sin(b) - a * b for a in places for b in places)
        boxes = {"riemann": "e^x sin y - x y", "boxes": count, "range": [0, 2], "sample": sample}
        yield problem(f"Riemann sum: {sample}", [boxes], total * Rational(2, count)**2)


def edges():
    wide = (2 * cos(t), 2 * sin(t), 0)
    field = (-y**3, x**3, 0)
    ring = work(field, wide, 0, 2 * pi) - work(field, CIRCLE, 0, 2 * pi)
    vortex = "<-y, x>/(x^2 + y^2)"
    for name, objects, value in [
        ("triangle", over("work", "<x^4, x y>", region("x >= 0", "y >= 0", "x + y <= 1")),
         work_round((x**4, x * y, 0), (0, 0, 0), (1, 0, 0), (0, 1, 0))),
        ("ring", over("work", "<-y^3, x^3>", RING), ring),
        ("ring, reversed", over("work", "<-y^3, x^3>", RING, reverse=True), -ring),
        ("vortex round a disc", over("work", vortex, DISC), work(VORTEX, CIRCLE, 0, 2 * pi)),
        ("vortex round a ring", over("work", vortex, RING),
         work(VORTEX, wide, 0, 2 * pi) - work(VORTEX, CIRCLE, 0, 2 * pi)),
        ("cusp", over("work", "<x y, x^2>", region("x^3 <= y <= x^2", "x >= 0")),
         work((x * y, x**2, 0), (t, t**3, 0), 0, 1) + work((x * y, x**2, 0), (t, t**2, 0), 1, 0)),
    ]:
        yield problem(f"work round: {name}", objects, value)


def problems():
    for group in (areas, double_integrals, riemann_sums, edges):
        yield from group()
