#include <nlohmann/json.hpp>

#include "shell/editor/editor_state.hpp"

namespace vitrine::shell {

nlohmann::json Editor::report() const {
  State& state = *state_;
  const EditorDesk& desk = state.desk;
  const glm::mat4 clip_from_world = render::clip_from_world(desk.visitor.flat_view());
  nlohmann::json controls = nlohmann::json::object();
  const auto list = [&](std::string_view board, const std::vector<MenuStop>& stops) {
    for (const MenuStop& stop : stops) {
      const glm::vec4 clip = clip_from_world * glm::vec4(stop.point, 1);
      const glm::vec2 pixel =
          (glm::vec2(clip) / clip.w + 1.0F) * glm::vec2(desk.visitor.size()) / 2.0F;
      controls[std::string(board) + '.' + stop.name] = {
          {"at", {stop.point.x, stop.point.y, stop.point.z}}, {"pixel", {pixel.x, pixel.y}}};
    }
  };
  constexpr std::array boards{"toolbar", "panel", "question"};
  for (std::size_t index = 0; index < boards.size(); ++index) {
    if (const FormSheet* sheet = state.sheets().at(index)) {
      list(boards.at(index), sheet->board()->stops());
    }
  }
  list("knob", state.hand.stops());

  nlohmann::json question;
  if (desk.question) {
    question = {{"heading", desk.question->heading},
                {"text", desk.question->rows.front().paragraph}};
  }
  return {{"editing", desk.edits.active()},
          {"selected", desk.selected ? nlohmann::json(*desk.selected) : nlohmann::json()},
          {"dragging", state.hand.drag() != nullptr},
          {"typing", state.panel.is_typing()},
          {"status", state.status.first},
          {"question", question},
          {"controls", controls}};
}

}  // namespace vitrine::shell
