#pragma once

// The system's functions differ in the last bit from one library to the next. These use only
// operations that IEEE 754 defines exactly, so a replay ends on the same bits everywhere.
namespace vitrine::camera {

struct SineCosine {
  double sine = 0;
  double cosine = 1;
};

SineCosine sine_cosine(double radians);

/// The angle of the point (x, y), from -pi to pi.
double arc_tangent(double y, double x);

}  // namespace vitrine::camera
