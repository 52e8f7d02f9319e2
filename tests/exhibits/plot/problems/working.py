"""What the problems are written with. Nothing here knows how Vitrine finds its limits."""

from sympy import Integral, Matrix, cos, integrate, simplify, sin, sqrt, symbols, sympify

x, y, z, t, u, v, theta, phi = symbols("x y z t u v theta phi", real=True)
r, rho = symbols("r rho", positive=True)
DIVERGES = "diverges"


def iterated(integrand, *limits):
    """The innermost limits come first."""
    return integrate(sympify(integrand).expand(), *limits)


def numeric(integrand, *limits):
    """For what has no elementary answer, or one that SymPy is slow to find."""
    return Integral(integrand, *limits).evalf(22)


def polar(integrand, *limits):
    moved = sympify(integrand).subs({x: r * cos(theta), y: r * sin(theta)})
    return iterated(simplify(moved * r), *limits)


def spherical(integrand, *limits):
    place = {x: rho * sin(phi) * cos(theta), y: rho * sin(phi) * sin(theta), z: rho * cos(phi)}
    return iterated(sympify(integrand).subs(place) * rho**2 * sin(phi), *limits)


def body(fact, how, *limits):
    """The size and the centroid of a region or a solid."""
    size = how(1, *limits)
    axes = (x, y, z if fact == "volume" else 0)
    return {fact: size, "centroid": [how(axis, *limits) / size for axis in axes]}


def at(field, place):
    return Matrix(field).subs(dict(zip((x, y, z), place)), simultaneous=True)


def speed(curve):
    velocity = Matrix(curve).diff(t)
    return sqrt(simplify(velocity.dot(velocity)))


def work(field, curve, start, end):
    return iterated(simplify(at(field, curve).dot(Matrix(curve).diff(t))), (t, start, end))


def work_round(field, *corners):
    sides = zip(corners, corners[1:] + corners[:1])
    return sum(work(field, Matrix(a) + t * (Matrix(b) - Matrix(a)), 0, 1) for a, b in sides)


def normal(patch):
    return Matrix(patch).diff(u).cross(Matrix(patch).diff(v))


def flux(field, patch, *limits):
    return iterated(simplify(at(field, patch).dot(normal(patch))), *limits)


def problem(name, objects, answers, cut_off=False, **keys):
    """The answers are of the last object. One alone is its `value`."""
    facts = answers if isinstance(answers, dict) else {"value": answers}
    *earlier, last = objects
    plot = {"draw": [*earlier, {"id": "it", **last}], **keys}
    return {"name": name, "plot": plot, "facts": facts, "cut_off": cut_off}


def region(*inequalities):
    return {"region": list(inequalities)}


def solid(*inequalities):
    return {"solid": list(inequalities)}


def drawn(formula, *domain, **keys):
    return {"formula": formula, **({"domain": list(domain)} if domain else {}), **keys}


def over(kind, integrand, *objects, **keys):
    return [*objects, {kind: integrand, "over": str(len(objects)), **keys}]


def meeting(first, second, **keys):
    return [drawn(first), drawn(second), {"intersect": ["1", "2"], **keys}]
