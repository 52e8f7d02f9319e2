#include "exhibits/kinds/tools/study_marks.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "exhibits/widgets/plate.hpp"

namespace vitrine::exhibits {

StudyMarks::StudyMarks(const WidgetSite& site, Prompts prompts)
    : Widget(site, Touch::none), prompts_(std::move(prompts)) {
  node().glows = false;
}

void StudyMarks::set_label(double length, Units units) {
  std::string figure = written_length(length, units);
  if (std::exchange(figure_, figure) == figure) {
    return;
  }
  std::string doubt = units == Units::file_metres ? prompts_("By the file's own scale") : "";
  if (units == Units::unknown || units == Units::pixels) {
    figure = units == Units::pixels ? prompts_("{length} pixels", figure)
                                    : prompts_("{length} units", figure);
    doubt = prompts_("True size unknown");
  }
  RichText words{{figure, {.bold = true, .tabular_figures = true}}};
  if (!doubt.empty()) {
    words.push_back({'\n' + doubt, {.scale = 0.8F}});
  }
  const Palette palette = palette_of(Theme::dark);
  const TextBlock text = site().typesetter.set(
      words, {.size = 1, .color = palette.ink, .align = Align::centre, .anchor = {0.5F, 0.5F}});
  label_size_ = text.extent.size + glm::vec2(1, 0.3F);
  label_ = {plate({0, 0, 0}, label_size_, 0.35F, palette.ground)};
  append_text(label_, text, {0, 0, 0});
  for (render::Part& part : label_) {
    render::Material material = *part.material;
    material.foremost = true;
    part.material = render::share(std::move(material));
  }
}

void StudyMarks::place_handle(Handle handle, const std::optional<glm::dvec3>& place,
                              const StudySight& sight) {
  if (!place) {
    handles_.erase(handle);
    return;
  }
  const auto [entry, is_new] =
      handles_.try_emplace(handle, WidgetSite{site().tree, site().typesetter, id(), 1});
  Node& grip = entry->second.node();
  if (is_new) {
    grip.parts.clear();
    grip.pick_shapes.front().material = render::share(material_of(Ink::accent, true));
  }
  // The ends of a short tape must leave each other some room.
  const float reach = handle <= Handle::tape_end ? 0.7F : 1;
  grip.transform = glm::scale(facing_eye(sight, *place), glm::vec3(reach));
}

void StudyMarks::show(const StudySubject& subject, const StudyState& state,
                      const StudySight& sight) {
  if (shown_ == std::tie(state, sight, lit_)) {
    return;
  }
  shown_ = std::tie(state, sight, lit_);
  std::vector<render::Part>& parts = node().parts;
  parts.clear();
  maker_.draw(subject, state, sight, lit_, parts);
  if (const std::optional<double> length = subject.length_of(state.tape)) {
    set_label(*length, subject.scale.units);
    const glm::mat4 sheet = label_sheet(subject, state, sight, label_size_);
    for (const render::Part& part : label_) {
      parts.push_back({part.mesh, part.material, sheet * part.transform});
    }
  }
  for (const Handle handle : all_handles) {
    place_handle(handle, place_of(handle, subject, state, sight.eye), sight);
  }
}

bool StudyMarks::owns(const pointers::PointerEvent& event) const {
  return std::ranges::any_of(handles_, [&event](const auto& entry) {
    return entry.second.id().packed() == event.target();
  });
}

std::optional<StudyMarks::Pull> StudyMarks::pulled(const pointers::PointerEvent& event) {
  using enum pointers::PointerAction;
  for (auto& [handle, point] : handles_) {
    if (point.id().packed() == event.target() && event.action == hover_enter) {
      lit_ = handle;
    } else if (lit_ == handle && event.action == hover_leave) {
      lit_.reset();
    }
    if (const std::optional<pointers::Ray> ray = point.pulled(event)) {
      return Pull{handle, *ray};
    }
  }
  return std::nullopt;
}

void StudyMarks::inspect(nlohmann::json& reply) const {
  for (const auto& [handle, point] : handles_) {
    const glm::vec3 at = site().tree.world_from(point.id())[3];
    reply["handles"][std::string(name_of(handle))] = {at.x, at.y, at.z};
  }
}

}  // namespace vitrine::exhibits
