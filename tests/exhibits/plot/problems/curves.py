"""Lengths, frames, line integrals and work."""

from sympy import Matrix, Rational, cos, cosh, exp, log, pi, sin, sqrt

from working import (DIVERGES, drawn, iterated, meeting, numeric, over, problem, speed, t, work,
                     work_round, x, y, z)

CIRCLE = (cos(t), sin(t), 0)
VORTEX = (-y / (x**2 + y**2), x / (x**2 + y**2), 0)


def path(formula, start, end, **keys):
    return drawn(formula, range=[start, end], **keys)


def lengths():
    for name, curve, length in [
        ("helix", path("(3cos t, 3sin t, 4t)", 0, "2pi"),
         iterated(speed((3 * cos(t), 3 * sin(t), 4 * t)), (t, 0, 2 * pi))),
        ("twisted cubic", path("(2t, t^2, t^3/3)", 0, 1), iterated(2 + t**2, (t, 0, 1))),
        ("astroid, with four cusps", path("(cos(t)^3, sin(t)^3)", 0, "2pi"),
         4 * iterated(3 * sin(t) * cos(t), (t, 0, pi / 2))),
        ("two arches of a cycloid", path("(t - sin t, 1 - cos t)", 0, "4pi"),
         2 * iterated(2 * sin(t / 2), (t, 0, 2 * pi))),
        ("cardioid", path("((1 + cos t) cos t, (1 + cos t) sin t)", 0, "2pi"),
         2 * iterated(2 * cos(t / 2), (t, 0, pi))),
        ("semicubical parabola", path("(t^2, t^3)", -1, 2),
         sum(iterated(t * sqrt(4 + 9 * t**2), (t, 0, end)) for end in (1, 2))),
        ("ellipse", path("(5cos t, sin t)", 0, "2pi"),
         4 * numeric(speed((5 * cos(t), sin(t), 0)), (t, 0, pi / 2))),
        ("catenary", path("(t, cosh t)", -1, 2), iterated(cosh(t), (t, -1, 2))),
        ("semicircle as a graph", path("(t, sqrt(1 - t^2))", -1, 1),
         iterated(1 / sqrt(1 - t**2), (t, -1, 1))),
        ("corner", path("(t, |t - 1/3|)", 0, 1), iterated(sqrt(2), (t, 0, 1))),
        ("spiral", path("(e^(-t) cos t, e^(-t) sin t)", 0, 10),
         iterated(sqrt(2) * exp(-t), (t, 0, 10))),
    ]:
        yield problem(f"length: {name}", [curve], {"length": length})
    yield problem("length: helix that the box cuts", [path("(cos t, sin t, t)", 0, 6)],
                  {"length": iterated(sqrt(2), (t, 0, 2))}, True, range={"z": [-1, 2]})
    yield problem("length: segment", [{"segment": [[1, 2, 3], [3, -1, 4]]}],
                  {"length": Matrix([2, -3, 1]).norm()})
    for name, first, second, length in [
        ("sphere and plane", "x^2 + y^2 + z^2 = 4", "x + y + z = 1",
         2 * pi * sqrt(4 - Rational(1, 3))),
        ("cylinder and plane", "x^2 + y^2 = 1", "y + z = 2",
         numeric(sqrt(1 + cos(t)**2), (t, 0, 2 * pi))),
        ("two circles", "rho = 2", "r = 1", 2 * iterated(speed(CIRCLE), (t, 0, 2 * pi))),
        ("Viviani's curve", "x^2 + y^2 + z^2 = 4", "(x - 1)^2 + y^2 = 1",
         4 * numeric(speed((1 + cos(t), sin(t), 2 * sin(t / 2))), (t, 0, pi))),
        ("torus and plane", "((2 + cos v) cos u, (2 + cos v) sin u, sin v)", "z = 0.5",
         2 * pi * (2 + cos(pi / 6)) + 2 * pi * (2 - cos(pi / 6))),
    ]:
        yield problem(f"length: {name}", meeting(first, second), {"length": length})


def frames():
    for formula, curve, when in [
        ("(3cos t, 3sin t, 4t)", (3 * cos(t), 3 * sin(t), 4 * t), 1),
        ("(t, t^2, t^3)", (t, t**2, t**3), 1),
        ("(e^t cos t, e^t sin t, -e^t)", (exp(t) * cos(t), exp(t) * sin(t), -exp(t)), 2),
        ("(t, ln t)", (t, log(t), 0), 2),
    ]:
        first, second, third = (Matrix(curve).diff(t, n).subs(t, when).evalf(30) for n in (1, 2, 3))
        across = first.cross(second)
        yield problem(f"frame: {formula}", [path(formula, 0.5, 3, at=when)], {
            "curvature": across.norm() / first.norm()**3,
            "torsion": across.dot(third) / across.norm()**2,
            "T": list(first.normalized()),
            "N": list(across.cross(first).normalized()),
            "B": list(across.normalized())})


def line_integrals():
    unit = path("(t, 0)", 0, 1)
    for name, integrand, curve, value in [
        ("half circle", "2 + x^2 y", path("(cos t, sin t)", 0, "pi"),
         iterated(2 + cos(t)**2 * sin(t), (t, 0, pi))),
        ("helix", "y sin z", path("(cos t, sin t, t)", 0, "2pi"),
         iterated(sqrt(2) * sin(t)**2, (t, 0, 2 * pi))),
        ("parabola, reversed", "2x", path("(t, t^2)", 0, 1, reverse=True),
         iterated(2 * t * sqrt(1 + 4 * t**2), (t, 0, 1))),
        ("logarithm", "ln x", unit, iterated(log(t), (t, 0, 1))),
        ("a power near -1", "x^(-0.9)", unit, iterated(t**Rational(-9, 10), (t, 0, 1))),
        ("a pole inside", "1/sqrt(|x - 0.3|)", unit,
         sum(iterated(1 / sqrt(t), (t, 0, Rational(end, 10))) for end in (3, 7))),
        ("nearly a pole", "1/(x + 0.000001)", unit,
         iterated(1 / (t + Rational(1, 10**6)), (t, 0, 1))),
        ("steps", "floor(5x)", unit, sum(Rational(k, 5) for k in range(5))),
        ("sixteen waves", "x sin(100x)", unit, iterated(t * sin(100 * t), (t, 0, 1))),
        ("a removable gap", "sin(x)/x", path("(t, 0)", -1, 2), iterated(sin(t) / t, (t, -1, 2))),
        ("a value near a whole number", "1 + x^9/1000000", unit,
         iterated(1 + t**9 / 10**6, (t, 0, 1))),
        ("1/x", "1/x", unit, DIVERGES),
        ("1/x across 0", "1/x", path("(t, 0)", -1, 1), DIVERGES),
        ("a tangent", "tan x", path("(t, 0)", 0, 2), DIVERGES),
        ("1/(x ln x)", "1/(x ln x)", path("(t, 0)", 0, 0.5), DIVERGES),
    ]:
        yield problem(f"line integral: {name}", over("integral", integrand, curve), value)
    yield problem("line integral: a crease on an intersection",
                  over("integral", "|x - 1/2|", *meeting("z = x^2 + y^2", "z = 1")),
                  2 * iterated(cos(t) - Rational(1, 2), (t, 0, pi / 3))
                  + 2 * iterated(Rational(1, 2) - cos(t), (t, pi / 3, pi)))


def works():
    cubic = work((x * y, y * z, z * x), (t, t**2, t**3), 0, 1)
    slant = work((-y**2, x, z**2), (cos(t), sin(t), 2 - sin(t)), 0, 2 * pi)
    for name, field, objects, value in [
        ("twisted cubic", "<x y, y z, z x>", [path("(t, t^2, t^3)", 0, 1)], cubic),
        ("twisted cubic, reversed", "<x y, y z, z x>",
         [path("(t, t^2, t^3)", 0, 1, reverse=True)], -cubic),
        ("quarter circle", "<x^2, -x y>", [path("(cos t, sin t)", 0, "pi/2")],
         work((x**2, -x * y, 0), CIRCLE, 0, pi / 2)),
        ("vortex, twice round", "<-y, x>/(x^2 + y^2)", [path("(cos t, sin t)", 0, "4pi")],
         work(VORTEX, CIRCLE, 0, 4 * pi)),
        ("a gradient round a loop", "<2x y, x^2>", [path("(cos t, sin t)", 0, "2pi")],
         work((2 * x * y, x**2, 0), CIRCLE, 0, 2 * pi)),
        ("broken line", "<y, z, x>", [{"segment": [[2, 0, 0], [3, 4, 5], [3, 4, 0], [2, 0, 0]]}],
         work_round((y, z, x), (2, 0, 0), (3, 4, 5), (3, 4, 0))),
        ("slanted ellipse", "<-y^2, x, z^2>", meeting("x^2 + y^2 = 1", "y + z = 2"), slant),
        ("slanted ellipse, reversed", "<-y^2, x, z^2>",
         meeting("x^2 + y^2 = 1", "y + z = 2", reverse=True), -slant),
        ("saddle's rim", "<x^2 y, x^3/3, x y>", meeting("z = y^2 - x^2", "x^2 + y^2 = 1"),
         work((x**2 * y, x**3 / 3, x * y), (cos(t), sin(t), -cos(2 * t)), 0, 2 * pi)),
    ]:
        yield problem(f"work: {name}", over("work", field, *objects), value)


def problems():
    for group in (lengths, frames, line_integrals, works):
        yield from group()
