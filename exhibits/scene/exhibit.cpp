#include "exhibits/scene/exhibit.hpp"

#include <nlohmann/json.hpp>

#include "exhibits/base/state_reader.hpp"

namespace vitrine::exhibits {

ExhibitState Exhibit::visitor_state(StateTime /*when*/) const {
  return nullptr;
}

void Exhibit::apply_change(const ExhibitChange& /*change*/) {
  throw CommandError(has_no_parameters);
}

void Exhibit::export_mesh(const std::filesystem::path& /*file*/) const {
  throw CommandError("only a mathematical surface can be exported; name one");
}

std::size_t Exhibit::mesh_once() const {
  throw CommandError("only a mathematical surface is meshed; name one, or leave the id out");
}

void report_piece(nlohmann::json& reply, const render::Box& world_box, std::size_t triangles) {
  const auto corner = [&world_box](const glm::vec3& point) {
    return world_box.empty() ? nlohmann::json() : nlohmann::json{point.x, point.y, point.z};
  };
  reply["min"] = corner(world_box.min);
  reply["max"] = corner(world_box.max);
  reply["triangles"] = triangles;
}

ExhibitState Blueprint::state_after_step(const config::Table& /*step*/,
                                         const ExhibitState& /*before*/) const {
  return nullptr;
}

}  // namespace vitrine::exhibits
