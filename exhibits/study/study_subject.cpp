#include "exhibits/study/study_subject.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace vitrine::exhibits {
namespace {

constexpr std::array<std::string_view, 4> unit_names{"metres", "file_metres", "unknown", "pixels"};

std::string four_figures(double number) {
  const int whole_figures = number > 0 ? static_cast<int>(std::floor(std::log10(number))) + 1 : 4;
  return fmt::format("{:.{}f}", number, std::clamp(4 - whole_figures, 0, 12));
}

}  // namespace

std::string_view name_of(Units units) {
  return unit_names.at(static_cast<std::size_t>(units));
}

double StudySubject::longest_side() const {
  const glm::vec3 size = box.size();
  return std::max({size.x, size.y, size.z});
}

glm::dvec3 StudySubject::point_at(const glm::dvec3& fractions) const {
  return glm::mix(glm::dvec3(box.min), glm::dvec3(box.max), fractions);
}

glm::dvec3 StudySubject::fractions_of(const glm::dvec3& point) const {
  constexpr double steps = 1e7;  // as fine as the mesh's own floats, and short in a link
  const glm::dvec3 size = glm::dvec3(box.max) - glm::dvec3(box.min);
  const glm::dvec3 fractions = (point - glm::dvec3(box.min)) / glm::max(size, 1e-12);
  return glm::round(glm::clamp(fractions, 0.0, 1.0) * steps) / steps;
}

SliceFrame StudySubject::frame_of(const Slice& slice) const {
  const auto reach_along = [this](const glm::dvec3& direction) {
    return glm::dot(glm::abs(direction), glm::dvec3(box.size())) / 2;
  };
  const glm::dvec3 normal = direction_of(slice.facing);
  const glm::dvec3 across = direction_of({slice.facing.x + 90, 0});
  const glm::dvec3 up = glm::cross(normal, across);
  const double margin = 0.03 * longest_side();
  const double reach = reach_along(normal);
  return {point_at(glm::dvec3(0.5)) + normal * (reach * (1 - 2 * slice.depth)), normal,
          across * (reach_along(across) + margin), up * (reach_along(up) + margin), reach};
}

std::optional<double> StudySubject::length_of(const std::vector<glm::dvec3>& tape) const {
  if (tape.size() < 2) {
    return std::nullopt;
  }
  return glm::distance(point_at(tape[0]), point_at(tape[1])) * scale.per_metre_shown;
}

std::string written_length(double length, Units units) {
  if (units == Units::unknown || units == Units::pixels) {
    return four_figures(length);
  }
  if (length < 0.1) {
    return four_figures(length * 1000) + " mm";
  }
  return length < 1 ? four_figures(length * 100) + " cm" : four_figures(length) + " m";
}

void to_json(nlohmann::json& json, const StudySubject& subject) {
  const auto& [least, most] = subject.box;
  json = {{"min", {least.x, least.y, least.z}},
          {"max", {most.x, most.y, most.z}},
          {"perMetreShown", subject.scale.per_metre_shown},
          {"units", name_of(subject.scale.units)}};
  for (const Tool tool : all_tools) {
    if (subject.tools.has(tool)) {
      json["tools"].push_back(name_of(tool));
    }
  }
}

void from_json(const nlohmann::json& json, StudySubject& subject) {
  const auto corner = [&json](const char* key) {
    const auto [x, y, z] = json.at(key).get<std::array<float, 3>>();
    return glm::vec3(x, y, z);
  };
  const auto* units = std::ranges::find(unit_names, json.at("units").get<std::string>());
  subject = {.box = {corner("min"), corner("max")},
             .scale = {json.at("perMetreShown"), static_cast<Units>(units - unit_names.begin())}};
  for (const nlohmann::json& name : json.at("tools")) {
    subject.tools.add(tool_named(name.get<std::string>()).value());
  }
}

}  // namespace vitrine::exhibits
