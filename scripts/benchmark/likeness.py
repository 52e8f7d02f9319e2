"""Structural similarity (SSIM) of two pictures' luma, over windows of 7 by 7 pixels."""

from pathlib import Path

import numpy as np
from PIL import Image

from gallery_example.fields import Array

WINDOW = 7


def window_means(values: Array) -> Array:
    sums = np.pad(values.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    rows = sums[WINDOW:] - sums[:-WINDOW]
    return np.asarray((rows[:, WINDOW:] - rows[:, :-WINDOW]) / WINDOW**2)


def ssim(first: Path, second: Path) -> float:
    a, b = (np.asarray(Image.open(file).convert("L"), float) / 255 for file in (first, second))
    mean_a, mean_b = window_means(a), window_means(b)
    both, squares = mean_a * mean_b, mean_a**2 + mean_b**2
    brightness = (2 * both + 0.01**2) / (squares + 0.01**2)
    covariance: Array = window_means(a * b) - both
    variances = window_means(a * a + b * b) - squares
    return float((brightness * (2 * covariance + 0.03**2) / (variances + 0.03**2)).mean())
