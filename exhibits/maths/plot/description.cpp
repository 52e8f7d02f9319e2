#include "exhibits/maths/plot/description.hpp"

#include <fmt/core.h>

namespace vitrine::exhibits::maths {

std::string id_at(const PlotDescription& description, std::size_t index) {
  const bool has_id = index < description.objects.size() && !description.objects[index].id.empty();
  return has_id ? description.objects[index].id : std::to_string(index + 1);
}

std::string with_place(const PlotError& error, const PlotDescription& description) {
  const auto& [object, key, item, character] = error.place();
  std::string place = object ? fmt::format("object \"{}\"", id_at(description, *object)) : "";
  if (!key.empty()) {
    place.append(place.empty() ? "" : ", ").append(key);
  }
  if (item > 0) {
    place += fmt::format(", item {}", item + 1);
  }
  if (character > 0) {
    place += fmt::format(", character {}", character);
  }
  return place + (place.empty() ? "" : ": ") + error.what();
}

}  // namespace vitrine::exhibits::maths
