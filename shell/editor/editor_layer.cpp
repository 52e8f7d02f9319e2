// The editor's boards, as a layer.
#include <algorithm>

#include "shell/editor/editor_state.hpp"

namespace vitrine::shell {

std::optional<pointers::Hit> Editor::pick(const pointers::Ray& ray,
                                          const std::optional<pointers::Hit>& behind) const {
  std::optional<pointers::Hit> nearest = behind;
  for (const FormSheet* sheet : state_->sheets()) {
    const auto hit = sheet != nullptr ? sheet->board()->pick(ray) : std::nullopt;
    if (hit && (!nearest || hit->distance < nearest->distance)) {
      nearest = hit;
    }
  }
  return nearest;
}

bool Editor::handle(const pointers::PointerEvent& event) {
  bool is_own = false;
  for (FormSheet* sheet : state_->sheets()) {
    is_own = (sheet != nullptr && sheet->handle(event)) || is_own;
  }
  using enum pointers::PointerAction;
  if (!is_own && event.action == click) {
    state_->panel.finish_typing();
  }
  // Nothing behind a question can be worked, but what was hovered or held there is let go.
  return is_own || (is_modal() && (event.action == press || event.action == click));
}

std::vector<exhibits::ControlPlace> Editor::controls(const camera::Pose& eye) const {
  std::vector<MenuStop> stops;
  for (const FormSheet* sheet : state_->sheets()) {
    if (sheet != nullptr) {
      std::ranges::copy(sheet->board()->stops(), std::back_inserter(stops));
    }
  }
  return places_of(stops, eye);
}

void Editor::draw(render::DrawList& list) const {
  for (const FormSheet* sheet : state_->sheets()) {
    if (sheet != nullptr) {
      sheet->board()->draw(list);
    }
  }
}

bool Editor::is_modal() const {
  return state_->desk.question.has_value();
}

void Editor::give_way(bool to_a_modal_layer) {
  state_->giving_way = to_a_modal_layer;
  if (to_a_modal_layer) {
    state_->panel.finish_typing();  // the menu may lead to another scene
  }
}

}  // namespace vitrine::shell
