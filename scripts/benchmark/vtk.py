"""Meshes the surfaces of tests/bench/meshing.cpp with NumPy and VTK's flying edges."""

import statistics
import timeit
from collections.abc import Callable
from functools import partial

import numpy as np

from gallery_example.fields import Array

Field = Callable[[Array, Array, Array], Array]
SIDE = 128
SURFACES: dict[str, tuple[Field, float]] = {
    "hyperboloid": (lambda x, y, z: x**2 + y**2 - z**2 - 1, 3),
    "waves": (lambda x, y, z: np.sin(x * y) + np.cos(y * z) + np.sin(x * z) - 0.5, 3),
    "torus": (lambda x, y, z: (x**2 + y**2 + z**2 + 3) ** 2 - 16 * (x**2 + y**2), 3.2),
}


def mesh_with_normals(field: Field, half_width: float) -> None:
    # Imported here, so that the other benchmarks run where VTK is not installed.
    from vtkmodules.util.numpy_support import numpy_to_vtk
    from vtkmodules.vtkCommonDataModel import vtkImageData
    from vtkmodules.vtkFiltersCore import vtkFlyingEdges3D

    # Single precision and broadcasting are NumPy at its fastest.
    steps = np.linspace(-half_width, half_width, SIDE, dtype=np.float32)
    samples = field(steps, steps[:, None], steps[:, None, None]).ravel()
    cube = vtkImageData()
    cube.SetDimensions(SIDE, SIDE, SIDE)
    cube.GetPointData().SetScalars(numpy_to_vtk(samples))
    edges = vtkFlyingEdges3D()
    edges.ComputeScalarsOff()
    edges.SetValue(0, 0)
    edges.SetInputData(cube)
    edges.Update()


def measure_vtk() -> dict[str, float]:
    """The median time for each surface, in milliseconds."""
    runs = {name: partial(mesh_with_normals, *surface) for name, surface in SURFACES.items()}
    return {
        name: 1000 * statistics.median(timeit.repeat(run, number=1, repeat=31))
        for name, run in runs.items()
    }
