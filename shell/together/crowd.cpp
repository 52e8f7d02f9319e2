#include "shell/together/crowd.hpp"

#include <algorithm>
#include <array>

#include "exhibits/text/card.hpp"
#include "exhibits/widgets/plate.hpp"
#include "shell/gear/parts.hpp"

namespace vitrine::shell {
namespace {

constexpr auto clay_colors =
    std::to_array<std::uint32_t>({0xE6B468, 0xA9B6C4, 0xB2BEB0, 0xC6B6AD, 0xB6B0C2, 0xA6BDBF});
constexpr float tag_height = 1.6F;     // in ems
constexpr float neck_depth = 0.165F;   // from the eyes to the top of the body
constexpr float head_setback = 0.05F;  // from the eyes to the middle of the head

render::Mesh egg(const glm::vec3& radii, const glm::vec3& centre, int segments) {
  render::Mesh mesh;
  render::append(mesh, render::sphere_mesh(1, segments),
                 glm::scale(glm::translate(glm::mat4(1), centre), radii));
  return mesh;
}

/// From its shoulders at 0 down to -1, and flatter from front to back.
render::Mesh body_mesh() {
  constexpr auto profile = std::to_array<glm::vec2>({{0, -1},
                                                     {0.09F, -0.995F},
                                                     {0.115F, -0.97F},
                                                     {0.14F, -0.65F},
                                                     {0.175F, -0.35F},
                                                     {0.198F, -0.17F},
                                                     {0.196F, -0.11F},
                                                     {0.175F, -0.06F},
                                                     {0.13F, -0.025F},
                                                     {0.07F, -0.006F},
                                                     {0, 0}});
  render::Mesh mesh;
  render::append(mesh, render::lathe_mesh(profile, 20), glm::scale(glm::mat4(1), {1, 1, 0.62F}));
  return mesh;
}

/// A soft stain on the floor, without which a figure seems to float.
render::Mesh shadow_mesh() {
  constexpr auto rings = std::to_array<glm::vec2>({{0.36F, 0}, {0.22F, 0}, {0.12F, 0}, {0, 0}});
  render::Mesh mesh = render::lathe_mesh(rings, 16);
  for (const glm::vec3& position : mesh.positions) {
    mesh.colors.emplace_back(
        0, 0, 0, 0.6F * (1 - glm::smoothstep(0.05F, rings[0].x, glm::length(position))));
  }
  return mesh;
}

}  // namespace

std::string as_plain_words(std::string_view text) {
  constexpr std::string_view word_joiner = "\u2060";
  std::string words;
  for (const char letter : text) {
    words.append(letter == '$' ? "\\" : "").append(1, letter);
    words.append(letter == '\\' ? word_joiner : "");
  }
  return words;
}

Crowd::Crowd(const exhibits::Typesetter& typesetter)
    : typesetter_(typesetter),
      body_(render::share(body_mesh())),
      head_(render::share(egg({0.092F, 0.118F, 0.102F}, {0, -0.01F, head_setback}, 20))),
      hand_(render::share(egg({0.028F, 0.042F, 0.068F}, {0, 0, 0}, 12))),
      visor_(xr::part_of(egg({0.08F, 0.05F, 0.075F}, {0, 0.002F, 0.016F}, 20),
                         {.base_color = render::srgb(0x555B66), .roughness = 0.6F})),
      shadow_(xr::part_of(shadow_mesh(), {.shading = render::Shading::unlit,
                                          .alpha_mode = render::AlphaMode::blend,
                                          .double_sided = true,
                                          .decal = true})) {
  for (const std::uint32_t rgb : clay_colors) {
    clays_.push_back(render::share({.base_color = render::srgb(rgb), .roughness = 0.9F}));
  }
}

Crowd::Tag Crowd::make_tag(const room::Figure& figure) const {
  const exhibits::Palette palette = exhibits::palette_of(exhibits::Theme::dark);
  const glm::vec4 ink = figure.presenter ? render::srgb(render::accent_rgb) : palette.ink;
  const exhibits::TextBlock text =
      typesetter_.set(as_plain_words(figure.name), {.color = ink, .anchor = {0.5F, 0.5F}});
  Tag tag{.name = figure.name, .presenter = figure.presenter, .width = text.extent.size.x + 1.2F};
  tag.parts = {exhibits::plate({0, 0, 0}, {tag.width, tag_height}, tag_height / 2, palette.ground)};
  exhibits::append_text(tag.parts, text, {0, 0, 0.05F});
  return tag;
}

void Crowd::update(std::vector<room::Figure> figures, const Onlooker& onlooker, double seconds) {
  figures_ = std::move(figures);
  std::ranges::sort(figures_, {}, [&eye = onlooker.eye](const room::Figure& figure) {
    return std::pair(!figure.presenter, glm::distance(figure.posture.head.position, eye.position));
  });
  std::erase_if(tags_, [this](const auto& entry) {
    const auto figure = std::ranges::find(figures_, entry.first, &room::Figure::id);
    return figure == figures_.end() || figure->name != entry.second.name ||
           figure->presenter != entry.second.presenter;
  });
  place_tags(onlooker, seconds);
}

// Names keep a size that can be read, and one gives way where a nearer one would overlap it.
void Crowd::place_tags(const Onlooker& onlooker, double seconds) {
  constexpr float em_per_metre = 0.019F;
  constexpr float least_em = 0.04F;
  constexpr double fading_seconds = 0.25;
  const camera::Pose& eye = onlooker.eye;
  const float step = seconds > 0 ? static_cast<float>(seconds / fading_seconds) : 1;
  int may_set = seconds > 0 ? 2 : std::numeric_limits<int>::max();  // or a frame would be late
  std::vector<glm::vec4> taken;  // yaw, pitch, and half a width and a height, in radians
  for (const room::Figure& figure : figures_) {
    auto found = tags_.find(figure.id);
    if (found == tags_.end()) {
      if (figure.name_opacity <= 0 || may_set-- <= 0) {
        continue;
      }
      found = tags_.emplace(figure.id, make_tag(figure)).first;
    }
    Tag& tag = found->second;
    const glm::dvec3 head = figure.posture.head.position;
    const auto distance = static_cast<float>(std::max(glm::distance(head, eye.position), 0.1));
    const float em = onlooker.text_scale * std::max(least_em, em_per_metre * distance);
    const glm::dvec3 middle = head + glm::dvec3(0, 0.16F + em * tag_height / 2, 0);
    const camera::Pose facing = camera::looking_at(eye.position, middle);
    const glm::vec4 room(facing.yaw, facing.pitch,
                         glm::vec2(tag.width, tag_height) * (0.55F * em / distance));
    const bool is_clear = std::ranges::none_of(taken, [&room](const glm::vec4& other) {
      return std::abs(camera::wrap_angle(room.x - other.x)) < room.z + other.z &&
             std::abs(room.y - other.y) < room.w + other.w;
    });
    const auto wanted = static_cast<float>(is_clear ? figure.name_opacity : 0);
    if (wanted > 0) {
      taken.push_back(room);
    }
    tag.opacity += std::clamp(wanted - tag.opacity, -step, step);
    // On a screen it lies square to the picture, whose edges would stretch it.
    const camera::Pose& way = onlooker.in_headset ? facing : eye;
    const double shrink = glm::dot(camera::look_direction(way), camera::look_direction(facing));
    tag.place = glm::scale(camera::world_from_eye({middle, way.yaw, way.pitch}),
                           glm::vec3(em * static_cast<float>(std::max(shrink, 0.5))));
  }
}

void Crowd::draw_figure(const room::Figure& figure, render::DrawList& list) const {
  const room::Posture& posture = figure.posture;
  const auto& clay = clays_[figure.presenter ? 0 : 1 + figure.id % (clays_.size() - 1)];
  const glm::vec4 tint(1, 1, 1, figure.opacity);
  const glm::mat4 head = camera::world_from_eye(posture.head);
  xr::add_part(list, {head_, clay}, head, tint);
  xr::add_part(list, visor_, head, tint);

  // One who orbits may be anywhere in the air, and is only a bust.
  constexpr double bust_height = 0.24;
  const double height =
      posture.stance == room::Stance::orbit
          ? bust_height
          : std::max(posture.head.position.y - neck_depth - posture.floor, bust_height);
  const glm::mat4 upright = camera::world_from_eye({posture.head.position, posture.head.yaw});
  const float width = posture.stance == room::Stance::orbit ? 0.75F : 1;
  xr::add_part(list, {body_, clay},
               glm::scale(glm::translate(upright, {0, -neck_depth, head_setback}),
                          glm::vec3(width, height, width)),
               tint);
  if (posture.stance != room::Stance::orbit) {
    const auto drop = static_cast<float>(posture.head.position.y - posture.floor) - 0.004F;
    xr::add_part(list, shadow_, glm::translate(upright, {0, -drop, head_setback}), tint);
  }
  for (const std::optional<camera::Pose>& hand : posture.hands) {
    if (hand) {
      xr::add_part(list, {hand_, clay}, camera::world_from_eye(*hand), tint);
    }
  }
}

void Crowd::draw(render::DrawList& list) const {
  for (const room::Figure& figure : figures_) {
    if (figure.opacity > 0) {
      draw_figure(figure, list);
    }
  }
  for (const auto& [id, tag] : tags_) {
    for (const render::Part& part : tag.parts) {
      if (tag.opacity > 0) {
        xr::add_part(list, part, tag.place, {1, 1, 1, tag.opacity});
      }
    }
  }
}

}  // namespace vitrine::shell
