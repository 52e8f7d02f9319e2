#include "exhibits/widgets/widget.hpp"

namespace vitrine::exhibits {

Widget::Widget(const WidgetSite& site, Touch touch)
    : site_(site), id_(site.tree.spawn(site.parent, {.touch = touch})) {}

Widget::~Widget() {
  site_.tree.despawn(id_);
}

void Widget::move_to(const glm::vec3& position) const {
  node().transform[3] = {position, 1};
}

bool Widget::is_target_of(const pointers::PointerEvent& event) const {
  return event.target() == id_.packed();
}

bool Widget::follow_grip(const pointers::PointerEvent& event) {
  using enum pointers::PointerAction;
  if (!is_target_of(event)) {
    return false;
  }
  if (event.action == press && !grip_) {
    grip_ = event.pointer;
  }
  if (grip_ != event.pointer) {
    return false;
  }
  if (event.action == release || event.action == cancel) {
    grip_.reset();
  }
  return event.action == press || event.action == drag;
}

}  // namespace vitrine::exhibits
