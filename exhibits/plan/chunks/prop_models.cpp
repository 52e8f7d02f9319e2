#include "exhibits/plan/chunks/prop_models.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/scene/space.hpp"
#include "exhibits/stage/furniture.hpp"
#include "exhibits/stage/noise.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float modelled_bench_length = 1.6F;
constexpr float modelled_column_height = 4;
constexpr float lamp_shade_height = 1.58F;

render::Part turned(const std::vector<glm::vec2>& profile, const render::Material& material) {
  return {render::share(render::lathe_mesh(profile, 28)), render::share(material)};
}

render::Material matte(std::uint32_t rgb, float roughness = 0.75F) {
  return {.base_color = render::srgb(rgb), .roughness = roughness};
}

std::vector<render::Part> bench_model() {
  const Furniture bench{FurnitureKind::bench, {0, 0}, {modelled_bench_length, 0.5F}, 0, 0.44F};
  return {
      {render::share(furniture_mesh(bench, Surround::gallery)), render::share(matte(0xFFFFFF))}};
}

// A plain shaft that tapers, between a base and a capital that mirror each other.
std::vector<render::Part> column_model() {
  const std::vector<glm::vec2> base{{0.255F, 0.12F}, {0.272F, 0.15F}, {0.255F, 0.19F},
                                    {0.255F, 0.19F}, {0.228F, 0.2F},  {0.215F, 0.26F}};
  std::vector<glm::vec2> profile = base;
  profile.emplace_back(0.21F, 1.5F);
  std::transform(base.rbegin(), base.rend(), std::back_inserter(profile),
                 [](const glm::vec2& point) {
                   return glm::vec2(point.x - 0.03F, modelled_column_height - point.y);
                 });
  render::Mesh mesh = render::lathe_mesh(profile, 28);
  for (const float y : {0.06F, modelled_column_height - 0.062F}) {
    render::append(mesh, render::box_mesh({0.56F, 0.12F, 0.56F}, 0.008F),
                   glm::translate(glm::mat4(1), {0, y, 0}));
  }
  return {{render::share(std::move(mesh)), render::share(matte(0xDEDAD2))}};
}

// A blade that leaves the stem at `rise` radians and arches over, with a fold along its rib.
void add_leaf(render::Mesh& mesh, glm::vec3 point, float bearing, float rise, float length,
              const glm::vec4& color) {
  constexpr int joints = 7;
  const glm::vec3 outward = front_at(bearing);
  const glm::vec3 across(outward.z, 0, -outward.x);
  for (int joint = 0; joint <= joints; ++joint) {
    const float share = static_cast<float>(joint) / joints;
    const float angle = rise - 1.25F * share * share;
    const glm::vec3 along = outward * std::cos(angle) + glm::vec3(0, std::sin(angle), 0);
    const glm::vec3 normal = glm::cross(along, across);
    const float half_width = 0.032F * std::sin(0.35F + 2.78F * share);
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
      mesh.positions.push_back(point +
                               (across * side + normal * (0.4F * side * side)) * half_width);
      mesh.normals.push_back(glm::normalize(normal - across * (0.4F * side)));
      mesh.colors.emplace_back(glm::vec3(color) * (0.55F + 0.6F * share), 1);
    }
    for (std::uint32_t at = first; joint > 0 && at < first + 2; ++at) {
      mesh.indices.insert(mesh.indices.end(), {at - 3, at, at + 1, at - 3, at + 1, at - 2});
    }
    point += along * (length / joints);
  }
}

// A dracaena: three canes of different heights, each with a head of leaves.
std::vector<render::Part> plant_model() {
  constexpr int leaves_in_a_head = 46;
  render::Mesh canes;
  render::Mesh leaves;
  for (int cane = 0;
       const glm::vec3& head :
       {glm::vec3(0.02F, 1.42F, -0.03F), {-0.1F, 1.08F, 0.05F}, {0.1F, 0.8F, 0.07F}}) {
    const std::array path{glm::vec3(head.x * 0.4F, 0.4F, head.z * 0.4F), head};
    render::append(canes, render::tube_mesh(path, 0.016F));
    for (int leaf = 0; leaf < leaves_in_a_head; ++leaf) {
      const float age = static_cast<float>(leaf) / leaves_in_a_head;
      add_leaf(leaves, head - glm::vec3(0, 0.16F * age, 0), 2.4F * static_cast<float>(leaf),
               1.5F - 1.35F * age, 0.3F + 0.14F * cell_noise(leaf, cane),
               glm::mix(render::srgb(0x6C9444), render::srgb(0x33582E), age));
    }
    ++cane;
  }
  return {turned({{0.16F, 0},
                  {0.21F, 0.2F},
                  {0.235F, 0.48F},
                  {0.235F, 0.48F},
                  {0.215F, 0.48F},
                  {0.215F, 0.48F},
                  {0.21F, 0.42F}},
                 matte(0x4A4B4E, 0.55F)),
          turned({{0.215F, 0.43F}, {0, 0.44F}}, matte(0x2A2019, 1)),
          {render::share(std::move(canes)), render::share(matte(0x7A6648))},
          {render::share(std::move(leaves)),
           render::share(render::Material{.roughness = 0.5F, .double_sided = true})}};
}

std::vector<render::Part> lamp_model() {
  const std::array<glm::vec2, 3> drum{{{0.2F, lamp_shade_height - 0.17F},
                                       {0.18F, lamp_shade_height},
                                       {0.16F, lamp_shade_height + 0.17F}}};
  render::Mesh shade = render::lathe_mesh(drum, 28);
  for (const glm::vec3& position : shade.positions) {
    const bool middle = std::abs(position.y - lamp_shade_height) < 0.05F;
    shade.colors.push_back(render::srgb(middle ? 0xFFF2D6 : 0xEBCB98));
  }
  return {
      turned({{0.17F, 0},
              {0.17F, 0.02F},
              {0.17F, 0.02F},
              {0.02F, 0.035F},
              {0.011F, 0.08F},
              {0.011F, lamp_shade_height}},
             {.base_color = render::srgb(0xB9975B), .metallic = 0.9F, .roughness = 0.4F}),
      {render::share(std::move(shade)),
       render::share(render::Material{.shading = render::Shading::unlit, .double_sided = true})}};
}

}  // namespace

PropModels::PropModels() : parts_{bench_model(), column_model(), plant_model(), lamp_model()} {}

Node PropModels::node_of(const Prop& prop) const {
  const Furniture& body = prop.body;
  const glm::vec3 scale(prop.kind == PropKind::bench ? body.size.x / modelled_bench_length : 1,
                        prop.kind == PropKind::column ? body.height / modelled_column_height : 1,
                        1);
  const std::vector<render::Part>& parts = parts_.at(static_cast<std::size_t>(prop.kind));
  return {.transform = glm::scale(Placement{body.position, body.yaw}.matrix(), scale),
          .parts = parts,
          .pick_shapes = {parts.front()}};
}

void add_prop_light(const Prop& prop, std::vector<Lamp>& lamps, std::vector<Occluder>& occluders) {
  const glm::vec2& at = prop.body.position;
  const auto add_round = [&](float foot, float top, float radius, float opacity) {
    occluders.push_back({{{at.x, (foot + top) / 2, at.y}, {radius, (top - foot) / 2, radius}},
                         radius * 0.9F,
                         opacity});
  };
  switch (prop.kind) {
    case PropKind::bench: {
      Furniture bench = prop.body;
      bench.kind = FurnitureKind::bench;
      std::ranges::copy(furniture_occluders({.furniture = {bench}}), std::back_inserter(occluders));
      break;
    }
    case PropKind::column:
      add_round(-0.3F, prop.body.height, 0.29F, 1);
      break;
    case PropKind::plant:
      add_round(-0.2F, 0.5F, 0.21F, 1);
      add_round(0.7F, 1.7F, 0.35F, 0.5F);
      break;
    case PropKind::lamp:
      add_round(-0.28F, 0.06F, 0.17F, 0.8F);
      lamps.push_back({.position = {at.x, lamp_shade_height, at.y},
                       .cos_inner = -0.99F,
                       .cos_outer = -1,
                       .intensity = glm::vec3(1, 0.78F, 0.5F) * 0.36F,
                       .reach = prop_light_reach});
      break;
  }
}

}  // namespace vitrine::exhibits
