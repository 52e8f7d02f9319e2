#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/kinds/registry.hpp"
#include "exhibits/venue/venue.hpp"
#include "tests/exhibits/sample_files.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {

/// A loaded venue of the sample files, and a visitor who can point.
struct Visited {
  const Typesetter typesetter;
  Venue venue;
  glm::vec3 eye;

  Visited(const SampleFolder& folder, std::string_view toml)
      : venue(read(folder.write("show.toml", toml)), typesetter),
        eye(venue.opening().start.position) {
    venue.wait_until_loaded();
  }

  static Exhibition read(const std::filesystem::path& file) {
    config::Diagnostics diagnostics;
    const auto exhibition = read_exhibition(file, diagnostics);
    INFO(diagnostics.report());
    REQUIRE(exhibition);
    return *exhibition;
  }

  render::Box box_of(std::string_view id) const {
    const nlohmann::json reply = venue.inspect(id);
    const auto point = [](const nlohmann::json& list) {
      return glm::vec3(list[0].get<float>(), list[1].get<float>(), list[2].get<float>());
    };
    return {point(reply["min"]), point(reply["max"])};
  }

  void go_to(const std::string& id) {
    eye = camera::at_height(venue.glide_to(id).viewpoint.spot, design_eye_height);
    venue.set_focus(id);
  }

  pointers::PointerEvent aimed(pointers::PointerAction action, const glm::vec3& point) {
    const pointers::Ray ray{eye, glm::normalize(point - eye)};
    return {action, 0, venue.pick(ray, eye), ray};
  }

  std::vector<render::Draw> draws() const {
    render::DrawList list;
    venue.draw(list, eye);
    return list.world;
  }
};

}  // namespace vitrine::exhibits
