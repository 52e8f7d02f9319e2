#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/study/gestures.hpp"
#include "render/shapes.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {

inline TriangleSoup soup_of(const render::Mesh& mesh, const glm::mat4& transform = glm::mat4(1)) {
  TriangleSoup soup;
  soup.add(mesh, transform);
  return soup;
}

/// Of radius 1.
inline TriangleSoup ball() {
  return soup_of(render::sphere_mesh(1, 256));
}

/// A specimen, and a subject that has all the tools and its box.
struct Studied {
  StudySubject subject;
  Specimen specimen;

  explicit Studied(TriangleSoup soup)
      : subject{.box = render::bounds_of(soup.positions)}, specimen(std::move(soup)) {
    for (const Tool tool : all_tools) {
      subject.tools.add(tool);
    }
  }

  Section cut(const Slice& slice = {}) const { return section_of(subject, specimen, slice); }
};

inline pointers::Ray ray_between(const glm::vec3& from, const glm::vec3& to) {
  return {from, glm::normalize(to - from)};
}

}  // namespace vitrine::exhibits
