#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "config/table.hpp"
#include "exhibits/base/state.hpp"

// The keys of annotations, on models and pictures alike.
namespace vitrine::exhibits {

class Typesetter;

struct Annotation {
  /// In the model file's own coordinates, or in fractions of a picture from its top left.
  glm::dvec3 at{0};
  std::string text;  // Markdown
  config::SourcePlace place;
  double width = 0.5;              // the share of the piece that fills the view while it is open
  std::optional<glm::dvec3> from;  // where it is looked at from, in the same coordinates as `at`
};

/// Those of a model.
std::vector<Annotation> read_annotations(const config::Value& list);
std::vector<Annotation> read_picture_annotations(const config::Value& list);

void check_annotations(const Typesetter& typesetter, std::span<const Annotation> annotations,
                       config::Diagnostics& diagnostics);

/// The state in which a tour's step has the annotation that it names open, or else none.
ExhibitState annotation_of_step(const config::Table& step, std::size_t annotation_count);

}  // namespace vitrine::exhibits
