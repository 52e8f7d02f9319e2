"""Solids: volumes, centroids, triple integrals and flux."""

from sympy import Rational, atan, cos, exp, log, pi, sin, sqrt

from surfaces import GLOBE, WHOLE_GLOBE
from working import (DIVERGES, body, flux, iterated, numeric, over, phi, polar, problem, r, rho,
                     solid, spherical, theta, u, v, x, y, z)

TURN = (theta, 0, 2 * pi)
ROUND = ((phi, 0, pi), TURN)
BALL = solid("x^2 + y^2 + z^2 <= 1")
CUBE = solid("0 <= x <= 1", "0 <= y <= 1", "0 <= z <= 1")
CORNER = solid("x >= 0", "y >= 0", "z >= 0", "x + y + z <= 1")
IN_CORNER = ((z, 0, 1 - x - y), (y, 0, 1 - x), (x, 0, 1))


def volumes():
    for name, inequalities, answers in [
        ("tetrahedron", CORNER["solid"], body("volume", iterated, *IN_CORNER)),
        ("bowl", ["x^2 + y^2 <= z", "z <= 4"],
         body("volume", polar, (z, r**2, 4), (r, 0, 2), TURN)),
        ("between paraboloids", ["r^2 <= z <= 8 - r^2"],
         body("volume", polar, (z, r**2, 8 - r**2), (r, 0, 2), TURN)),
        ("cone", ["sqrt(x^2 + y^2) <= z <= 2"], body("volume", polar, (z, r, 2), (r, 0, 2), TURN)),
        ("hemisphere under a root", ["0 <= z <= sqrt(4 - x^2 - y^2)"],
         body("volume", spherical, (rho, 0, 2), (phi, 0, pi / 2), TURN)),
        ("ice cream", ["rho <= 2", "phi <= pi/3"],
         body("volume", spherical, (rho, 0, 2), (phi, 0, pi / 3), TURN)),
        ("cone in a raised ball", ["rho <= cos phi", "phi <= pi/4"],
         body("volume", spherical, (rho, 0, cos(phi)), (phi, 0, pi / 4), TURN)),
        ("spherical box", ["1 <= rho <= 2", "pi/6 <= phi <= pi/3", "0 <= theta <= pi/2"],
         body("volume", spherical, (rho, 1, 2), (phi, pi / 6, pi / 3), (theta, 0, pi / 2))),
        ("three quarters of a pipe", ["1 <= r <= 2", "0 <= theta <= 3pi/2", "0 <= z <= 1"],
         body("volume", polar, (z, 0, 1), (r, 1, 2), (theta, 0, 3 * pi / 2))),
        ("over an off-centre disc", ["r <= 2cos theta", "0 <= z <= r^2"],
         {"volume": polar(r**2, (r, 0, 2 * cos(theta)), (theta, -pi / 2, pi / 2))}),
        ("wedge of a parabolic cylinder", ["y^2 <= x <= 1", "0 <= z <= x"],
         body("volume", iterated, (z, 0, x), (x, y**2, 1), (y, -1, 1))),
        ("thin shell", ["1 <= rho <= 1.001"],
         {"volume": spherical(1, (rho, 1, Rational(1001, 1000)), *ROUND)}),
        ("napkin ring", ["rho <= 2", "r >= 1"],
         {"volume": polar(2 * sqrt(4 - r**2), (r, 1, 2), TURN)}),
        ("torus", ["(r - 2)^2 + z^2 <= 1"],
         {"volume": 2 * pi * iterated((2 + u * cos(v)) * u, (u, 0, 1), (v, 0, 2 * pi))}),
        ("two cylinders", ["x^2 + y^2 <= 1", "x^2 + z^2 <= 1"],
         {"volume": iterated(4 * (1 - x**2), (x, -1, 1))}),
        ("three cylinders", ["x^2 + y^2 <= 1", "x^2 + z^2 <= 1", "y^2 + z^2 <= 1"],
         {"volume": 16 * numeric((1 - sin(theta)**3) / (3 * cos(theta)**2), (theta, 0, pi / 4))}),
        ("Viviani's solid", ["rho <= 2", "(x - 1)^2 + y^2 <= 1"],
         {"volume": 4 * iterated((8 - 8 * sin(theta)**3) / 3, (theta, 0, pi / 2))}),
        ("cylinder less the ball that touches it", ["r <= 1", "|z| <= 1", "rho >= 1"],
         {"volume": iterated(pi * z**2, (z, -1, 1))}),
        ("spike", ["r <= z^2", "0 <= z <= 1"],
         body("volume", polar, (r, 0, z**2), (z, 0, 1), TURN)),
        ("octahedron", ["|x| + |y| + |z| <= 1"], {"volume": 8 * iterated(1, *IN_CORNER)}),
        ("ellipsoid", ["x^2/4 + y^2/9 + (z - 1)^2 <= 1"],
         {"volume": 6 * spherical(1, (rho, 0, 1), *ROUND), "centroid": [0, 0, 1]}),
        ("apple", ["rho <= 1 - cos phi"], {"volume": spherical(1, (rho, 0, 1 - cos(phi)), *ROUND)}),
        ("under a wave", ["0 <= z <= 2 + sin(3x) cos(2y)", "0 <= x <= 2", "0 <= y <= 2"],
         {"volume": iterated(2 + sin(3 * x) * cos(2 * y), (y, 0, 2), (x, 0, 2))}),
    ]:
        yield problem(f"volume: {name}", [solid(*inequalities)], answers)
    yield problem("volume: a bowl that the box cuts", [solid("x^2 + y^2 <= z")],
                  {"volume": polar(1, (z, r**2, 2), (r, 0, sqrt(2)), TURN)}, True, range=[-2, 2])


def triple_integrals():
    ball = ((rho, 0, 1), *ROUND)
    for name, integrand, shape, value in [
        ("tetrahedron", "x y z", CORNER, iterated(x * y * z, *IN_CORNER)),
        ("cube", "e^(x + y) sin z", CUBE,
         iterated(exp(x + y) * sin(z), (z, 0, 1), (y, 0, 1), (x, 0, 1))),
        ("ball", "e^((x^2 + y^2 + z^2)^(3/2))", BALL, spherical(exp(rho**3), *ball)),
        ("moment of inertia", "x^2 + y^2", BALL, spherical((rho * sin(phi))**2, *ball)),
        ("sideways paraboloid", "sqrt(x^2 + z^2)", solid("x^2 + z^2 <= y <= 4"),
         iterated(r * r * (4 - r**2), (r, 0, 2), TURN)),
        ("cylinder under a paraboloid", "r", solid("r <= 1", "1 - r^2 <= z <= 4"),
         polar(r, (z, 1 - r**2, 4), (r, 0, 1), TURN)),
        ("shell", "z^2", solid("1 <= rho <= 2"), spherical(z**2, (rho, 1, 2), *ROUND)),
        ("1/rho", "1/rho", BALL, spherical(1 / rho, *ball)),
        ("1/rho^2", "1/rho^2", BALL, spherical(1 / rho**2, *ball)),
        ("a logarithm", "ln(rho)", BALL, spherical(log(rho), *ball)),
        ("infinite on the axis", "1/r", solid("r <= 1", "0 <= z <= 2"),
         polar(1 / r, (z, 0, 2), (r, 0, 1), TURN)),
        ("1/rho^2 in a cone", "1/rho^2", solid("rho <= 2", "phi <= pi/3"),
         spherical(1 / rho**2, (rho, 0, 2), (phi, 0, pi / 3), TURN)),
        ("rho^-2.5 in an octant", "rho^(-5/2)", solid("rho <= 1", "x >= 0", "y >= 0", "z >= 0"),
         spherical(rho**Rational(-5, 2), (rho, 0, 1), (phi, 0, pi / 2), (theta, 0, pi / 2))),
        ("potential inside a ball", "1/sqrt(x^2 + y^2 + (z - 1/2)^2)", BALL,
         iterated(8 * pi * rho**2, (rho, 0, Rational(1, 2)))
         + iterated(4 * pi * rho, (rho, Rational(1, 2), 1))),
        ("a pole on the skin", "1/rho^2", solid("rho <= 2cos phi"),
         spherical(1 / rho**2, (rho, 0, 2 * cos(phi)), (phi, 0, pi / 2), TURN)),
        ("a pole in a hollow", "1/rho^3", solid("1 <= rho <= 2"),
         spherical(1 / rho**3, (rho, 1, 2), *ROUND)),
        ("infinite on the skin", "1/sqrt(1 - rho^2)", BALL, spherical(1 / sqrt(1 - rho**2), *ball)),
        ("a crease", "|x + y + z|", BALL, 2 * sqrt(3) * iterated(pi * z * (1 - z**2), (z, 0, 1))),
        ("a bell", "e^(-rho^2)", solid("rho <= 10"),
         spherical(exp(-rho**2), (rho, 0, 10), *ROUND)),
        ("1/r^2 on the axis", "1/r^2", solid("r <= 1", "0 <= z <= 2"), DIVERGES),
        ("an inverse cube off centre", "((x - 0.3)^2 + y^2 + z^2)^(-3/2)", BALL, DIVERGES),
        ("1/rho^3", "1/rho^3", BALL, DIVERGES),
        ("a pole on a face", "1/z", CUBE, DIVERGES),
    ]:
        yield problem(f"triple integral: {name}", over("integral", integrand, shape), value)


def fluxes():
    around = (v, 0, 2 * pi)
    cubes = flux((x**3, y**3, z**3), GLOBE, *WHOLE_GLOBE)
    gauss = flux((x, y, z), GLOBE, *WHOLE_GLOBE)
    field = (x * z, y, z**2)
    for name, objects, value in [
        ("ball", over("flux", "<x^3, y^3, z^3>", BALL), cubes),
        ("ball, reversed", over("flux", "<x^3, y^3, z^3>", BALL, reverse=True), -cubes),
        ("a charge in a ball", over("flux", "<x, y, z>/rho^3", BALL), gauss),
        ("a charge in a cube", over("flux", "<x, y, z>/rho^3", solid("max(|x|, |y|, |z|) <= 1")),
         24 * atan(x / sqrt(2 + x**2)).subs(x, 1)),
        ("a charge in a hollow", over("flux", "<x, y, z>/rho^3", solid("1 <= rho <= 2")),
         flux((x / 8, y / 8, z / 8), [2 * part for part in GLOBE], *WHOLE_GLOBE) - gauss),
        ("cone", over("flux", "<x z, y, z^2>", solid("r <= z <= 1")),
         flux(field, (u * cos(v), u * sin(v), 1), (u, 0, 1), around)
         - flux(field, (u * cos(v), u * sin(v), u), (u, 0, 1), around)),
        ("hemisphere under a root",
         over("flux", "<x z, y, z^2>", solid("0 <= z <= sqrt(1 - x^2 - y^2)")),
         flux(field, GLOBE, (u, 0, pi / 2), around)),
        ("parabolic tunnel",
         over("flux", "<x y, y^2 + e^(x z^2), sin(x y)>",
              solid("0 <= z <= 1 - x^2", "0 <= y <= 2 - z")),
         iterated(3 * y, (y, 0, 2 - z), (z, 0, 1 - x**2), (x, -1, 1))),
    ]:
        yield problem(f"flux out of: {name}", objects, value)


def problems():
    for group in (volumes, triple_integrals, fluxes):
        yield from group()
