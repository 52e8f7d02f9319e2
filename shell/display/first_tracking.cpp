#include "shell/display/first_tracking.hpp"

#include "shell/process/terminal.hpp"
#include "shell/xr/headset_error.hpp"

namespace vitrine::shell {

bool FirstTracking::advance(Visit& visit, Painter& painter) {
  constexpr double silence_ms = 3'000;
  constexpr double patience_ms = 15'000;
  const std::optional<HeadsetInput>& headset = visit.still_input().headset;
  if (!headset || headset->head) {
    return headset.has_value();
  }
  // One that nobody wears may sleep, and is awaited for as long as it takes.
  const bool worn = headset->present && (headset->focused || headset->state == "visible");
  if (!worn) {
    worn_for_ = {};
  } else if (worn_for_.milliseconds() > patience_ms) {
    throw xr::HeadsetError(
        "The headset cannot tell where it is; give its cameras light or its base stations a clear "
        "view, finish its room setup, and try again.");
  }
  if (waited_.milliseconds() < silence_ms) {
    return false;
  }
  const std::string_view advice = worn ? "Waiting for the headset to find its place in the room."
                                       : "Waiting for the headset to be put on.";
  if (std::exchange(advice_, advice) != advice) {
    tell(advice);
    hint_.show(std::string(advice));
  }
  if (mirror_ != nullptr && mirror_->visible()) {
    draw(visit, painter);
  }
  return false;
}

void FirstTracking::draw(Visit& visit, Painter& painter) {
  const glm::ivec2 size = visit.still_input().size;
  const render::View view = visit.flat_view();
  Painter::aim(list_, {&view, 1}, size.y, visit.settings());
  visit.draw(list_);
  hint_.draw(typesetter_, screen_of(size, mirror_->pixels_per_unit()), list_);
  painter.for_still(visit.settings()).draw_window(list_, view, size);
}

}  // namespace vitrine::shell
