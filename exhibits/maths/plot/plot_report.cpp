#include <cmath>

#include <nlohmann/json.hpp>

#include "exhibits/maths/plot/plot_json.hpp"

namespace vitrine::exhibits::maths {

nlohmann::json report_objects(const PlotResult& plot) {
  nlohmann::json objects = nlohmann::json::object();
  for (const ObjectResult& object : plot.objects) {
    nlohmann::json& report =
        objects[object.id] = {{"kind", key_of(object.kind)}, {"hidden", object.hidden}};
    for (const auto& [name, fact] : object.facts) {
      if (const auto* vector = std::get_if<glm::dvec3>(&fact)) {
        report[name] =
            std::isfinite(glm::length(*vector))
                ? nlohmann::json::array({vector->x + 0.0, vector->y + 0.0, vector->z + 0.0})
                : nlohmann::json();
      } else if (const auto* number = std::get_if<double>(&fact)) {
        report[name] = std::isfinite(*number) ? nlohmann::json(*number + 0.0) : nlohmann::json();
      } else if (const auto* flag = std::get_if<bool>(&fact)) {
        report[name] = *flag;
      } else {
        report[name] = std::get<std::string>(fact);
      }
    }
  }
  return objects;
}

}  // namespace vitrine::exhibits::maths
