#!/usr/bin/python3
"""Works the problems, and writes answers.jsonl afresh. Needs python3-sympy."""

import json
from pathlib import Path

from sympy import S, expand, pi, sympify

import curves
import regions
import solids
import surfaces
from working import DIVERGES

ESTIMATED = ("value", "length", "area", "volume")


def closed_form(value):
    """Its LaTeX if it is p/q, times pi, pi^2, a root, or a root and pi; and if it is simple."""
    ratio, factor = expand(value).as_coeff_Mul()
    root, power = factor.as_coeff_exponent(pi)
    if not ratio.is_Rational or not (root**2).is_Integer or power not in (0, 1, 2):
        return {}
    symbols = [] if root == 1 else [rf"\sqrt{{{root**2}}}"]
    symbols += {0: [], 1: [r"\pi"], 2: [r"\pi^{2}"]}[power]
    top = ("" if abs(ratio.p) == 1 and symbols else str(abs(ratio.p))) + r"\,".join(symbols)
    latex = ("-" if ratio < 0 else "") + (top if ratio.q == 1 else rf"\frac{{{top}}}{{{ratio.q}}}")
    return {"exact": latex, "simple": bool(ratio.q * root**2 <= 24 and abs(ratio.p) <= 1000)}


def number(value):
    if isinstance(value, list):
        return [number(part) for part in value]
    return float(sympify(value).evalf(25, chop=1e-22))


def answered(problem):
    facts = problem.pop("facts")
    chief = next(iter(facts))
    if facts[chief] is DIVERGES:
        return {**problem, "diverges": True, "facts": {}}
    form = closed_form(S(facts[chief])) if chief in ESTIMATED else {}
    return {**problem, "diverges": False, **form,
            "facts": {name: number(value) for name, value in facts.items()}}


def main():
    lines = [json.dumps(answered(problem)) + "\n"
             for module in (curves, regions, surfaces, solids) for problem in module.problems()]
    Path(__file__).with_name("answers.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
