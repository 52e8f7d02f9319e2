#pragma once

#include "exhibits/study/specimen.hpp"
#include "exhibits/study/study_subject.hpp"

namespace vitrine::exhibits {

/// What a slice lays open.
struct Section {
  Slice slice;
  CutPlane plane{0};
  /// Only where the scan has a surface: a hole that was bridged to fill the face has none.
  std::vector<std::vector<glm::vec3>> outlines;
  double area = 0;  // of the face, at the piece's true size
  /// The face, the outlines, and the points of a cloud that lie in the plane.
  std::vector<render::Part> parts;
};

/// It takes time: call it on a worker.
Section section_of(const StudySubject& subject, const Specimen& specimen, const Slice& slice);

/// For `inspect`: "units", the tape's "length", and the "area" of `section`, which may be null.
nlohmann::json readings_of(const StudySubject& subject, const StudyState& state,
                           const Section* section);

}  // namespace vitrine::exhibits
