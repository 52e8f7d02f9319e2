#pragma once

#include <string>

#include "exhibits/study/study_state.hpp"
#include "render/box.hpp"

namespace vitrine::exhibits {

enum class Units {
  metres,
  file_metres,  // on the word of the file's format, which exporters often break
  unknown,      // those of a model's file
  pixels,
};

std::string_view name_of(Units units);

struct TrueScale {
  double per_metre_shown = 1;
  Units units = Units::metres;
};

/// The plane of a slice, with a rectangle in it that the piece passes through.
struct SliceFrame {
  glm::dvec3 centre;
  glm::dvec3 normal;  // towards what is taken away
  glm::dvec3 across;  // these two lead to the rectangle's edges
  glm::dvec3 up;
  double reach;  // from the piece's middle to where the plane leaves its box

  /// As in `Material::cut`.
  glm::dvec4 plane() const { return {normal, -glm::dot(normal, centre)}; }
};

/// A piece at rest. All points and rays of a study are in the frame of its box.
struct StudySubject {
  ToolSet tools;
  render::Box box;
  TrueScale scale;

  double longest_side() const;
  glm::dvec3 point_at(const glm::dvec3& fractions) const;
  glm::dvec3 fractions_of(const glm::dvec3& point) const;
  SliceFrame frame_of(const Slice& slice) const;
  /// At the piece's true size. Nothing until the tape has both ends.
  std::optional<double> length_of(const std::vector<glm::dvec3>& tape) const;
};

/// To four figures, and in mm, cm or m if the units are metres.
std::string written_length(double length, Units units);

void to_json(nlohmann::json& json, const StudySubject& subject);
void from_json(const nlohmann::json& json, StudySubject& subject);

}  // namespace vitrine::exhibits
