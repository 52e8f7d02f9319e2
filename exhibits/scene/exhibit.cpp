#include "exhibits/scene/exhibit.hpp"

#include <nlohmann/json.hpp>

namespace vitrine::exhibits {

void Exhibit::set_param(std::string_view /*name*/, double /*value*/) {
  throw CommandError("this exhibit has no parameters; name a surface");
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

}  // namespace vitrine::exhibits
