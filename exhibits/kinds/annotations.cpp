#include "exhibits/kinds/annotations.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "exhibits/text/glyph_check.hpp"
#include "exhibits/text/latex/latex.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_annotations = 99;  // a marker has room for two digits
constexpr config::Bounds model_coordinates{-1e12, 1e12};

/// `read_place` fills in where one is, and says whether it could.
template <typename ReadPlace>
std::vector<Annotation> read_each(const config::Value& list, std::string_view example,
                                  const ReadPlace& read_place) {
  std::vector<Annotation> annotations;
  for (const config::Table& table : list.tables()) {
    Annotation annotation{.place = table["at"].place()};
    const bool placed = read_place(table, annotation);
    const auto text = table["text"].prose();
    if (placed && text) {
      warn_of_latex(table["text"], *text);
      annotation.text = *text;
      annotations.push_back(std::move(annotation));
    } else if (!table["at"] || !table["text"]) {
      table.error(fmt::format(
          "an annotation needs a point and words; write {{ at = {}, text = \"...\" }}", example));
    }
  }
  if (annotations.size() > most_annotations) {
    list.error(fmt::format("there are {} annotations, and a piece can have at most {}",
                           annotations.size(), most_annotations));
  }
  return annotations;
}

}  // namespace

std::vector<Annotation> read_annotations(const config::Value& list) {
  return read_each(list, "[x, y, z]", [](const config::Table& table, Annotation& annotation) {
    const auto at = table["at"].triple(model_coordinates);
    annotation.at = at.value_or(glm::dvec3(0));
    annotation.width = table["width"].number({0.01, 1}).value_or(annotation.width);
    annotation.from = table["from"].triple(model_coordinates);
    if (at && annotation.from == at) {
      table["from"].error("this is the annotation's own point; give a place to look at it from");
    }
    return at.has_value();
  });
}

std::vector<Annotation> read_picture_annotations(const config::Value& list) {
  return read_each(list, "[0.4, 0.3]", [](const config::Table& table, Annotation& annotation) {
    constexpr double usual_width = 0.3;
    const auto at = table["at"].pair({0, 1});
    annotation.at = {at.value_or(glm::dvec2(0)), 0};
    annotation.width = table["width"].number({1e-4, 1}).value_or(usual_width);
    return at.has_value();
  });
}

void check_annotations(const Typesetter& typesetter, std::span<const Annotation> annotations,
                       config::Diagnostics& diagnostics) {
  for (const Annotation& annotation : annotations) {
    check_glyphs(typesetter, annotation.text, annotation.place, diagnostics);
  }
}

ExhibitState annotation_of_step(const config::Table& step, std::size_t annotation_count) {
  if (annotation_count == 0) {
    return {};
  }
  const auto number = step["annotation"].integer({0, static_cast<double>(annotation_count)});
  return {{"params", {{"annotation", number.value_or(0)}}}};
}

}  // namespace vitrine::exhibits
