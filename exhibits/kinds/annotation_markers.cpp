#include "exhibits/kinds/annotation_markers.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/base/change.hpp"
#include "exhibits/base/state_reader.hpp"
#include "exhibits/scene/description.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/text/markdown.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

/// A flat ring about the origin that faces +Z.
render::Part marker_ring(float inner, float outer, float z, const glm::vec4& color) {
  const std::array<glm::vec2, 2> profile{{{outer, 0}, {inner, 0}}};
  return {render::share(render::lathe_mesh(profile, 48)),
          render::share(render::Material{
              .shading = render::Shading::unlit, .base_color = color, .double_sided = true}),
          render::aligned_with({0, 0, z}, {0, 0, 1})};
}

/// The lens makes any piece fill the view, so a marker is a share of the piece.
float marker_radius(const render::Box& framed) {
  const glm::vec3 size = framed.size();
  return 0.023F * std::max(size.y, std::max(size.x, size.z) / 1.3F);
}

}  // namespace

AnnotationMarkers::AnnotationMarkers(Site& site, std::span<const Annotation> annotations)
    : site_(site), annotations_(annotations) {}

void AnnotationMarkers::write_state(ExhibitState& state, StateTime when) const {
  if (!empty()) {
    state["params"]["annotation"] = when == StateTime::opening ? 0 : open_;
  }
}

std::size_t AnnotationMarkers::number_after(const ExhibitChange& change) const {
  const StateReader params = StateReader(change)["params"];
  if (const std::vector<std::string> names = params.keys(); empty() && !names.empty()) {
    params[names.front()].refuse(has_no_parameters);
  }
  params.allow_only({"annotation"});
  const double number =
      params["annotation"].number_or(change.from_start ? 0 : static_cast<double>(open_), 0,
                                     static_cast<double>(annotations_.size()));
  if (number != std::round(number)) {
    params["annotation"].refuse("an annotation has a whole number; 0 closes it");
  }
  return static_cast<std::size_t>(number);
}

void AnnotationMarkers::open(std::size_t number) {
  const std::size_t before = std::exchange(open_, number);
  site_.reader_note = number == 0 ? "" : opened()->text;
  for (const std::size_t changed : {before, number}) {
    if (before != number && changed > 0 && !markers_.empty()) {
      site_.tree[markers_[changed - 1]].parts = parts_of(changed);
    }
  }
}

ExhibitChange AnnotationMarkers::change_to(std::size_t number) const {
  return param_change(site_.id, "annotation", static_cast<double>(number));
}

std::optional<ExhibitChange> AnnotationMarkers::change_for(
    const pointers::PointerEvent& event) const {
  const auto marker = std::ranges::find(markers_, NodeId::unpacked(event.target()));
  if (event.action != pointers::PointerAction::click || marker == markers_.end()) {
    return std::nullopt;
  }
  const std::size_t number = marker - markers_.begin() + 1;
  return change_to(number == open_ ? 0 : number);
}

ExhibitChange AnnotationMarkers::change_for(MediaKey key) const {
  const std::size_t count = annotations_.size();
  return change_to((open_ + (key == MediaKey::back ? count : 1)) % (count + 1));
}

// An open one is a ring, which leaves the detail to be seen.
std::vector<render::Part> AnnotationMarkers::parts_of(std::size_t number) const {
  const glm::vec4 dark = render::srgb(0x1C1B19);
  const glm::vec4 accent = render::srgb(render::accent_rgb);
  if (number == open_) {
    return {marker_ring(1.9F, 2.06F, 0, accent), marker_ring(2.06F, 2.12F, 0, dark)};
  }
  std::vector<render::Part> parts{marker_ring(0, 0.9F, 0, dark), marker_ring(0.9F, 1, 0, accent)};
  append_text(parts,
              site_.typesetter.set(std::to_string(number),
                                   {.size = number < 10 ? 1.15F : 0.95F, .anchor = {0.5F, 0.5F}},
                                   {.bold = true}),
              {0, 0, 0.02F});
  return parts;
}

void AnnotationMarkers::show(bool shown) {
  for (const NodeId marker : std::exchange(markers_, {})) {
    site_.tree.despawn(marker);
  }
  if (!shown || empty()) {
    return;
  }
  const render::Part target{render::share(render::rounded_rectangle_mesh({2, 2}, 1))};
  for (std::size_t number = 1; number <= annotations_.size(); ++number) {
    markers_.push_back(site_.tree.spawn(
        site_.root, {.parts = parts_of(number), .touch = Touch::button, .pick_shapes = {target}}));
  }
}

Node& AnnotationMarkers::sized_marker(std::size_t index, const glm::vec3& place, float radius,
                                      float distance) {
  constexpr float least_angle = glm::radians(1.25F);  // of a control's radius
  const float reach =
      std::clamp(least_angle * distance / radius, index + 1 == open_ ? 2.1F : 1.4F, 3.0F);
  Node& marker = site_.tree[markers_.at(index)];
  marker.transform = glm::scale(moved_to(place), glm::vec3(radius));
  marker.pick_shapes.front().transform = glm::scale(glm::mat4(1), glm::vec3(reach));
  return marker;
}

void AnnotationMarkers::place(std::size_t index, const glm::vec3& point, const glm::vec3& eye,
                              float clearance, bool visible) {
  const float distance = std::max(glm::distance(point, eye), 1e-4F);
  const float radius = marker_radius(site_.piece);
  const float left = 1 - std::min((clearance + 2 * radius) / distance, 0.5F);
  Node& marker = sized_marker(index, glm::mix(eye, point, left), radius * left, distance * left);
  marker.billboard = Billboard::full;
  marker.visible = visible;
}

void AnnotationMarkers::place_flat(std::size_t index, const glm::vec3& point, float distance) {
  const float radius = marker_radius(site_.piece);
  sized_marker(index, point + glm::vec3(0, 0, std::max(radius / 4, 0.002F)), radius, distance);
}

void AnnotationMarkers::inspect(nlohmann::json& reply) const {
  reply["annotations"] = annotations_.size();
  write_state(reply, StateTime::present);
  reply["markers"] = nlohmann::json::array();
  const SceneTree& tree = site_.tree;
  for (std::size_t index = 0; index < markers_.size(); ++index) {
    const glm::vec3 at = tree.world_from(markers_[index])[3];
    reply["markers"].push_back({{"at", {at.x, at.y, at.z}},
                                {"visible", tree[markers_[index]].visible},
                                {"text", annotations_[index].text}});
  }
}

void AnnotationMarkers::describe(Description& description) const {
  for (std::size_t index = 0; index < annotations_.size(); ++index) {
    RichText note = compact_rich_text(annotations_[index].text);
    note.insert(note.begin(), {fmt::format("{}. ", index + 1), {.bold = true}});
    description.notes.push_back(std::move(note));
  }
}

}  // namespace vitrine::exhibits
