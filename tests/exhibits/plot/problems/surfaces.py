"""Surfaces: areas, surface integrals, flux and work round the edge."""

from sympy import Matrix, Rational, cos, pi, simplify, sin, sqrt

from curves import CIRCLE
from working import (DIVERGES, drawn, flux, iterated, normal, numeric, over, polar, problem, r, t,
                     theta, u, v, work, work_round, x, y, z)

TURN = (theta, 0, 2 * pi)
GLOBE = (sin(u) * cos(v), sin(u) * sin(v), cos(u))
WHOLE_GLOBE = ((u, 0, pi), (v, 0, 2 * pi))
TORUS = ((2 + cos(v)) * cos(u), (2 + cos(v)) * sin(u), sin(v))
SPHERE = drawn("x^2 + y^2 + z^2 = 1")
DOME = drawn("z = sqrt(1 - x^2 - y^2)", "x^2 + y^2 <= 1")
TRIANGLE = {"polygon": [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}


def patch(formula, u_range, v_range, **keys):
    return drawn(formula, range={"u": u_range, "v": v_range}, **keys)


def areas():
    paraboloid = polar(sqrt(1 + 4 * r**2), (r, 0, 3), TURN)
    torus = iterated(2 + cos(v), (u, 0, 2 * pi), (v, 0, 2 * pi))
    for name, surface, area in [
        ("paraboloid", drawn("z = x^2 + y^2", "x^2 + y^2 <= 9"), paraboloid),
        ("paraboloid as an equation", drawn("x^2 + y^2 - z = 0", "z <= 9"), paraboloid),
        ("over a triangle", drawn("z = x^2 + 2y", "0 <= y <= x <= 1"),
         iterated(sqrt(4 * x**2 + 5), (y, 0, x), (x, 0, 1))),
        ("saddle", drawn("z = x y", "r <= 1"), polar(sqrt(1 + r**2), (r, 0, 1), TURN)),
        ("cone", drawn("z = sqrt(x^2 + y^2)", "r <= 2"), polar(sqrt(2), (r, 0, 2), TURN)),
        ("double cone", drawn("z^2 = x^2 + y^2", "-1 <= z <= 2"),
         sum(polar(sqrt(2), (r, 0, end), TURN) for end in (1, 2))),
        ("hemisphere as a graph", DOME, polar(1 / sqrt(1 - r**2), (r, 0, 1), TURN)),
        ("sphere", SPHERE, iterated(sin(u), *WHOLE_GLOBE)),
        ("Viviani's window", drawn("rho = 2", "(x - 1)^2 + y^2 <= 1", "z >= 0"),
         2 * iterated(4 - 4 * sin(theta), (theta, 0, pi / 2))),
        ("cylinder in a cylinder", drawn("x^2 + z^2 = 1", "x^2 + y^2 <= 1"),
         4 * iterated(2 * sin(t), (t, 0, pi / 2))),
        ("spheroid", drawn("x^2 + y^2 + z^2/4 = 1"),
         2 * pi * numeric(sin(u) * sqrt(cos(u)**2 + 4 * sin(u)**2), (u, 0, pi))),
        ("octahedron", drawn("|x| + |y| + |z| = 1"),
         8 * iterated(sqrt(3), (y, 0, 1 - x), (x, 0, 1))),
        ("torus as an equation", drawn("(sqrt(x^2 + y^2) - 2)^2 + z^2 = 1"), torus),
        ("torus", drawn("((2 + cos v) cos u, (2 + cos v) sin u, sin v)"), torus),
        ("parametric sphere", patch("(sin u cos v, sin u sin v, cos u)", [0, "pi"], [0, "2pi"]),
         iterated(sin(u), *WHOLE_GLOBE)),
        ("helicoid", patch("(u cos v, u sin v, v)", [0, 1], [0, "pi"]),
         iterated(simplify(normal((u * cos(v), u * sin(v), v)).norm()), (u, 0, 1), (v, 0, pi))),
        ("dome with no domain", drawn("z = sqrt(1 - x^2 - y^2)"),
         polar(1 / sqrt(1 - r**2), (r, 0, 1), TURN)),
        ("two spheres as one equation", drawn("(x^2 + y^2 + z^2 - 1)(x^2 + y^2 + z^2 - 4) = 0"),
         iterated(5 * sin(u), *WHOLE_GLOBE)),
        ("cone by its angle", drawn("phi = pi/6", "rho <= 2"),
         iterated(u * sin(pi / 6), (u, 0, 2), TURN)),
        ("upright plane", drawn("x + y = 1", "x >= 0", "y >= 0", "0 <= z <= x"),
         iterated(sqrt(2) * x, (x, 0, 1))),
        ("Gabriel's horn, to 5", patch("(u, cos(v)/u, sin(v)/u)", [1, 5], [0, "2pi"]),
         2 * pi * numeric(sqrt(1 + u**-4) / u, (u, 1, 5))),
        ("triangle", TRIANGLE, Matrix([-1, 1, 0]).cross(Matrix([-1, 0, 1])).norm() / 2),
    ]:
        yield problem(f"surface area: {name}", [surface], {"area": area})
    yield problem("surface area: a cylinder that the box cuts", [drawn("x^2 + y^2 = 1")],
                  {"area": iterated(1, (z, -2, 2), TURN)}, True, range=[-2, 2])
    yield problem("normal: torus",
                  [drawn("((2 + cos v) cos u, (2 + cos v) sin u, sin v)", at=[1, 2])],
                  {"normal": list(normal(TORUS).subs({u: 1, v: 2}).evalf(30).normalized())})


def surface_integrals():
    for name, integrand, surface, value in [
        ("sphere", "x^2", SPHERE, iterated(GLOBE[0]**2 * sin(u), *WHOLE_GLOBE)),
        ("hemisphere", "z", DOME, iterated(cos(u) * sin(u), (u, 0, pi / 2), (v, 0, 2 * pi))),
        ("graph", "y", drawn("z = x + y^2", range={"x": [0, 1], "y": [0, 2]}),
         iterated(y * sqrt(2 + 4 * y**2), (y, 0, 2), (x, 0, 1))),
        ("cylinder under a plane", "z", drawn("x^2 + y^2 = 1", "0 <= z <= 1 + x"),
         iterated(z, (z, 0, 1 + cos(theta)), TURN)),
        ("triangle", "x y", TRIANGLE, iterated(sqrt(3) * x * y, (y, 0, 1 - x), (x, 0, 1))),
        ("potential on a charged sphere", "1/sqrt(x^2 + y^2 + (z - 1)^2)", SPHERE,
         iterated(cos(u / 2), *WHOLE_GLOBE)),
        ("a pole on the equator", "1/z^2", SPHERE, DIVERGES),
    ]:
        yield problem(f"surface integral: {name}", over("integral", integrand, surface), value)


def fluxes():
    around = (v, 0, 2 * pi)
    cap = flux((y, x, z), (u * cos(v), u * sin(v), 1 - u**2), (u, 0, 1), around)
    for name, field, surface, value in [
        ("sphere", "<z, y, x>", SPHERE, flux((z, y, x), GLOBE, *WHOLE_GLOBE)),
        ("sphere written inside out", "<x, y, z>", drawn("1 = x^2 + y^2 + z^2"),
         -flux((x, y, z), GLOBE, *WHOLE_GLOBE)),
        ("paraboloid", "<y, x, z>", drawn("z = 1 - x^2 - y^2", "r <= 1"), cap),
        ("paraboloid, reversed", "<y, x, z>", drawn("z = 1 - x^2 - y^2", "r <= 1", reverse=True),
         -cap),
        ("hemisphere as a graph", "<x, y, z^2>", DOME,
         flux((x, y, z**2), GLOBE, (u, 0, pi / 2), around)),
        ("cylinder", "<x z, y, 1>", drawn("x^2 + y^2 = 4", "0 <= z <= 3"),
         flux((x * z, y, 1), (2 * cos(u), 2 * sin(u), v), (u, 0, 2 * pi), (v, 0, 3))),
        ("helicoid", "<z, y, x>", patch("(u cos v, u sin v, v)", [0, 1], [0, "pi"]),
         flux((z, y, x), (u * cos(v), u * sin(v), v), (u, 0, 1), (v, 0, pi))),
        ("torus", "<x, y, z>", drawn("((2 + cos v) cos u, (2 + cos v) sin u, sin v)"),
         flux((x, y, z), TORUS, (u, 0, 2 * pi), around)),
        ("a field along a cone", "<x, y, z>", drawn("z = sqrt(x^2 + y^2)", "r <= 1"),
         flux((x, y, z), (u * cos(v), u * sin(v), u), (u, 0, 1), around)),
    ]:
        yield problem(f"flux: {name}", over("flux", field, surface), value)


def edges():
    field = (z - y, x * z + x, x * y)
    half = Rational(1, 2)
    arcs = [(cos(t), sin(t), 0), (0, cos(t), sin(t)), (sin(t), 0, cos(t))]
    for name, surface, value in [
        ("hemisphere as a graph", DOME, work(field, CIRCLE, 0, 2 * pi)),
        ("cap of a sphere", drawn("x^2 + y^2 + z^2 = 1", "z >= 1/2"),
         work(field, (sqrt(3) * half * cos(t), sqrt(3) * half * sin(t), half), 0, 2 * pi)),
        ("an eighth of a sphere", drawn("rho = 1", "x >= 0", "y >= 0", "z >= 0"),
         sum(work(field, arc, 0, pi / 2) for arc in arcs)),
        ("saddle", drawn("z = x y", "r <= 1"),
         work(field, (cos(t), sin(t), cos(t) * sin(t)), 0, 2 * pi)),
        ("triangle", TRIANGLE, work_round(field, (1, 0, 0), (0, 1, 0), (0, 0, 1))),
        ("parametric cone, with a seam", patch("(u cos v, u sin v, u)", [0, 1], [0, "2pi"]),
         work(field, (cos(t), sin(t), 1), 0, 2 * pi)),
        ("a sphere within a cylinder", drawn("rho = 2", "r <= 1", "z >= 0"),
         work(field, (cos(t), sin(t), sqrt(3)), 0, 2 * pi)),
        ("hemisphere within its own shadow", drawn("rho = 1", "r <= 1", "z >= 0"),
         work(field, CIRCLE, 0, 2 * pi)),
        ("dome with no domain", drawn("z = sqrt(1 - x^2 - y^2)"), work(field, CIRCLE, 0, 2 * pi)),
        ("dome as an equation with a root", drawn("z - sqrt(1 - x^2 - y^2) = 0"),
         work(field, CIRCLE, 0, 2 * pi)),
        ("a sphere, which has none", SPHERE, 0),
    ]:
        yield problem(f"work round: {name}", over("work", "<z - y, x z + x, x y>", surface), value)


def problems():
    for group in (areas, surface_integrals, fluxes, edges):
        yield from group()
