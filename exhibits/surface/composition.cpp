#include "exhibits/surface/composition.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace vitrine::exhibits {
namespace {

// Metres.
constexpr float plot_width = 2.5F;
constexpr float graph_height = 1.9F;
constexpr float solid_height = 2.2F;
constexpr float plinth_height = 0.14F;
constexpr float plot_base_on_plinth = 0.32F;
constexpr float plot_centre_in_well = 0.45F;
constexpr float well_depth = 0.9F;
constexpr float well_side = 6;
constexpr float rail_clearance = 0.55F;
constexpr float plain_plot_base = 0.4F;
constexpr float plain_distance = 2.4F;
constexpr float top_view_depth = 3.15F;

/// As textbooks draw it: x comes forward and to the left, and y runs to the right.
constexpr float plot_turn = glm::radians(28.0F);

// Pixels from the centre of the picture.
constexpr float panel_inner_edge = 332;
constexpr float plain_panel_inner_edge = 290;

}  // namespace

glm::vec3 plot_size(const maths::Region& box, maths::SurfaceForm form) {
  const glm::dvec3 extent = box.size();
  const bool is_graph = form == maths::SurfaceForm::graph;
  const glm::dvec3 room(plot_width, plot_width, is_graph ? graph_height : solid_height);
  const glm::dvec3 fits = room / extent;
  const double across = std::min(fits.x, fits.y);
  // A graph gives up true scale sooner than a solid, whose shape is what it is about.
  const double scale = fits.z > across * (is_graph ? 0.8 : 0.2) ? std::min(across, fits.z) : across;
  glm::dvec3 size = glm::min(extent * scale, room);
  for (int axis = 0; axis < 3; ++axis) {
    if (size[axis] < room[axis] * (is_graph ? 0.2 : 0.02)) {
      size[axis] = room[axis] * (axis == 2 ? 0.7 : 1);
    }
  }
  return size;
}

Composition::Composition(const SurfaceSpec& spec)
    : in_well_(spec.in_well),
      plain_(spec.plain),
      has_axes_(spec.axes),
      axes_style_(spec.axes_style),
      first_size_(spec.editable ? glm::vec3(plot_width, plot_width, solid_height)
                                : plot_size(spec.initial.home, proportions_of(spec.initial))),
      eye_(0, design_eye_height, in_well_ ? 4.25F : 3.9F),
      target_(0, in_well_ ? 0.42F : plot_base_on_plinth + first_size_.z / 2 + 0.1F, 0) {
  // A flat plot is seen from nearer still, unless a tall panel would then cover its axis of z.
  if (!in_well_ && first_size_.z < solid_height / 2 && spec.caption.text.empty() &&
      spec.toggles.empty() && spec.presets.empty()) {
    eye_.z = 3.45F;
  }
  if (plain_) {
    eye_ = glm::vec3(0, design_eye_height, plain_distance) / plain_scale;
    target_.y = plain_plot_base + first_size_.z / 2;
  }
  const glm::vec3 back = glm::normalize(eye_ - target_);
  gaze_ = {glm::vec3(1, 0, 0), glm::cross(back, glm::vec3(1, 0, 0)), back};
}

Space Composition::space(bool has_left_panel, bool has_right_panel) const {
  Space space{.view_spot = {0, eye_.z}, .view_target = target_};
  space.piece = render::transformed({first_size_ * -0.5F, first_size_ * 0.5F},
                                    plot_placement(first_size_, 0));
  space.extent = space.piece;
  space.extent.include(glm::vec3(banner_placement() * glm::vec4(0, 40, 0, 1)));
  space.extent.include(glm::vec3(0));
  if (plain_) {  // whose panels are shown only while it has the view to itself
    const auto scaled = [](const render::Box& box) {
      return render::Box{box.min * plain_scale, box.max * plain_scale};
    };
    return {.piece = scaled(space.piece),
            .extent = scaled(space.extent),
            .view_spot = space.view_spot * plain_scale,
            .view_target = target_ * plain_scale};
  }
  if (in_well_) {
    const glm::vec2 centre(0, eye_.z - rail_clearance - well_side / 2);
    space.furniture = {{FurnitureKind::well, centre, glm::vec2(well_side), 0, well_depth}};
    space.extent.include(glm::vec3(-well_side / 2, -well_depth, centre.y - well_side / 2));
    space.extent.include(glm::vec3(well_side / 2, railing_height, centre.y + well_side / 2));
    return space;
  }
  space.furniture = {{FurnitureKind::plinth,
                      {0, 0},
                      glm::vec2(first_size_.y, first_size_.x),
                      -plot_turn,
                      plinth_height}};
  space.barriers = {{FurnitureKind::block,
                     {0, 0},
                     glm::vec2(first_size_.y, first_size_.x),
                     -plot_turn,
                     space.piece.max.y}};
  for (const PanelSide side : {PanelSide::left, PanelSide::right}) {
    if (side == PanelSide::left ? has_left_panel : has_right_panel) {
      const glm::vec3 top = panel_placement(side, 120)[3];
      const glm::vec3 half(panel_width * pixel_at(top) / 2, 0, 0.25F);
      space.barriers.push_back(
          {FurnitureKind::block, {top.x, top.z}, {2 * half.x, 2 * half.z}, 0, 2});
      space.extent.include({top - half, top + half});
    }
  }
  return space;
}

glm::mat4 Composition::plot_placement(const glm::vec3& size, float top_view) const {
  const glm::mat3 upright(glm::vec3(-std::sin(plot_turn), 0, std::cos(plot_turn)),
                          glm::vec3(std::cos(plot_turn), 0, std::sin(plot_turn)),
                          glm::vec3(0, 1, 0));
  // A little to the right in a well, where the labels of z would meet the left panel.
  const float base = plain_ ? plain_plot_base : plot_base_on_plinth;
  const glm::vec3 at_rest(in_well_ ? 0.12F : 0, in_well_ ? plot_centre_in_well : base + size.z / 2,
                          0);
  const glm::vec3 as_map = picture_plane(top_view_depth) * glm::vec4(0, in_well_ ? -5 : 10, 0, 1);
  return glm::translate(glm::mat4(1), glm::mix(at_rest, as_map, top_view)) *
         glm::mat4_cast(glm::slerp(glm::quat_cast(upright), glm::quat_cast(gaze_), top_view));
}

glm::mat4 Composition::panel_placement(PanelSide side, float height) const {
  const bool by_plinth = !in_well_ && !plain_;
  const float highest = by_plinth ? 230 : 305;
  const float lowest = by_plinth ? -270 : -345;
  const float middle = by_plinth ? -190.0F : in_well_ ? 170.0F : 60.0F;
  const float shrink = std::min(1.0F, (highest - lowest) / std::max(height, 1.0F));
  const bool is_low = by_plinth && height < 200;
  const float edge = plain_ ? plain_panel_inner_edge : panel_inner_edge - (is_low ? 30.0F : 0);
  const float x = (side == PanelSide::left ? -1.0F : 1.0F) * (edge + panel_width / 2);
  const float panel_depth = by_plinth ? 2.0F : 2.5F;
  // A short label by a plinth stands low, clear of the pieces behind it, and so slants upward.
  const float slant = is_low ? glm::radians(-22.0F) : 0;
  const glm::mat4 placed =
      glm::translate(picture_plane(panel_depth),
                     {x, std::min(std::max(middle + height / 2, lowest + height), highest), 0});
  const glm::vec3 foot(0, -height, 0);
  return glm::scale(
      glm::translate(glm::rotate(glm::translate(placed, foot), slant, {1, 0, 0}), -foot),
      glm::vec3(shrink));
}

glm::mat4 Composition::banner_placement() const {
  const float depth = glm::distance(eye_, target_);
  const float over_plinth = (first_size_.z / 2 + (has_axes_ ? 0.8F : 0.45F)) / pixel_at(target_);
  return glm::translate(picture_plane(depth), {0, in_well_ ? 280 : over_plinth, 0});
}

std::vector<glm::vec3> Composition::outline(const glm::vec3& size, float top_view) const {
  constexpr int sides = 32;
  const glm::vec3 half = size / 2.0F;
  // Few things reach into a corner of the box that no axis marks.
  const bool has_base = has_axes_ && axes_style_ != AxesStyle::origin;
  const bool has_walls = has_axes_ && axes_style_ == AxesStyle::box;
  const std::array<glm::vec2, 3> rings{
      {{has_base ? 1 : 0.55F, -1}, {1, 0}, {has_walls ? 1 : 0.7F, 1}}};
  constexpr float lettering = 0.22F;  // how far beyond the axes their labels lie
  std::vector<glm::vec3> points;
  if (has_axes_ && !has_base) {
    points.emplace_back(0, 0, (1 - top_view) * (half.z + 1.5F * lettering));
  }
  const glm::vec3 map = half + (has_axes_ ? lettering : 0);
  for (int side = 0; side < sides; ++side) {
    const float angle = glm::radians(360.0F / sides) * static_cast<float>(side);
    const glm::vec3 round =
        glm::length(glm::vec2(half)) * glm::vec3(std::cos(angle), std::sin(angle), 0);
    for (const glm::vec2& ring : rings) {
      points.push_back(glm::mix(ring.x * round + glm::vec3(0, 0, ring.y * half.z),
                                glm::clamp(2.0F * round, -map, map), top_view));
    }
  }
  return points;
}

float Composition::pixel_at(const glm::vec3& point) const {
  return glm::dot(eye_ - point, gaze_[2]) * std::tan(design_fov / 2) / 360;
}

float Composition::ground() const {
  return in_well_ ? -well_depth : 0;
}

glm::mat4 Composition::picture_plane(float depth) const {
  const glm::vec3 centre = eye_ - depth * gaze_[2];
  return glm::translate(glm::mat4(1), centre) * glm::mat4(gaze_ * pixel_at(centre));
}

}  // namespace vitrine::exhibits
