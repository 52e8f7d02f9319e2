#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/widgets/button.hpp"
#include "exhibits/widgets/drag_point.hpp"
#include "exhibits/widgets/easing.hpp"
#include "exhibits/widgets/slider.hpp"
#include "exhibits/widgets/text_field.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

using enum pointers::PointerAction;

/// A board that is turned and scaled, with a visitor in front of it.
struct Bench {
  Typesetter typesetter;
  SceneTree tree;
  WidgetSite site{tree, typesetter,
                  tree.spawn_root({.transform = glm::scale(
                                       glm::rotate(glm::mat4(1), 0.4F, {0, 1, 0}), glm::vec3(2))})};
  glm::vec3 eye{0.3F, 0.2F, 3};

  pointers::PointerEvent event(pointers::PointerAction action, const Widget& on,
                               const glm::vec3& at = {}, pointers::PointerId pointer = 0) const {
    return {action, pointer, pointers::Hit{on.id().packed()}, {eye, glm::normalize(at - eye)}};
  }
};

}  // namespace

TEST_CASE("A slider gives round values, rests at zero and stops at its ends") {
  const SliderScale scale{-2, 2};
  CHECK(scale.value_at(0.575) == 0.3);
  CHECK(scale.value_at(0.48) == 0);
  CHECK(!std::signbit(scale.value_at(0.48)));
  CHECK(scale.value_at(0.76) == 1);
  CHECK(scale.value_at(-3) == -2);
  CHECK(SliderScale{0, 3.14159}.value_at(1.2) == 3.14159);
}

TEST_CASE_METHOD(Bench, "A slider follows the pointer that holds it") {
  Slider slider(site, {{"a", {}}}, {-2, 2}, 0.8F);
  slider.set_value(0.123);

  SECTION("taking the knob does not move it") {
    CHECK(!slider.dragged(event(press, slider, slider.knob_position(0.2))));
    CHECK(slider.value() == 0.123);
    CHECK(slider.dragged(event(drag, slider, slider.knob_position(1.377))) == 1.3);
  }
  SECTION("a press on the track brings the knob, and the drag may leave the track") {
    CHECK(slider.dragged(event(press, slider, slider.knob_position(-1))) == -1);
    CHECK(slider.dragged(event(drag, slider, slider.knob_position(2) + glm::vec3(0.5F, 1, 0))) ==
          2);
    CHECK(!slider.dragged(event(drag, slider, eye + glm::vec3(0, 0, 1))));
  }
  SECTION("a second hand waits until the first has gone") {
    slider.dragged(event(press, slider, slider.knob_position(-1), 1));
    CHECK(!slider.dragged(event(press, slider, slider.knob_position(1), 2)));
    slider.dragged(event(release, slider, {}, 2));
    CHECK(slider.dragged(event(drag, slider, slider.knob_position(-2), 1)) == -2);
    slider.dragged(event(cancel, slider, {}, 1));
    CHECK(slider.value() == -2);
    CHECK(slider.dragged(event(press, slider, slider.knob_position(1), 2)) == 1);
  }
  SECTION("two hands move two sliders at once") {
    Slider other(site, {{"b", {}}}, {0, 10}, 0.8F);
    other.move_to({0, -0.2F, 0});
    for (const auto& each : {event(press, slider, slider.knob_position(1), 1),
                             event(press, other, other.knob_position(4), 2),
                             event(drag, slider, slider.knob_position(-1), 1),
                             event(drag, other, other.knob_position(8), 2)}) {
      slider.dragged(each);
      other.dragged(each);
    }
    CHECK(slider.value() == -1);
    CHECK(other.value() == 8);
  }
}

TEST_CASE_METHOD(Bench, "A button answers a press and a click, and leaves no node behind") {
  {
    Button button(site, "Cone", 0.3F);
    const Button other(site, "Saddle", 0.3F);
    CHECK(!button.clicked(event(press, button)));
    CHECK(button.node().highlight == 1);
    CHECK(!button.clicked(event(cancel, button)));
    CHECK(button.node().highlight == 0);
    CHECK(!button.clicked(event(click, other)));
    CHECK(button.clicked(event(click, button)));
  }
  CHECK(tree.size() == 1);
}

TEST_CASE_METHOD(Bench, "A point that is taken by its edge does not jump") {
  DragPoint point(site);
  const glm::vec3 edge(0.08F, 0, 0);
  CHECK(!point.pulled(event(press, point, edge)));
  const std::optional<pointers::Ray> ray = point.pulled(event(drag, point, edge));
  REQUIRE(ray);
  CHECK(glm::length(glm::cross(ray->origin, ray->direction)) < 1e-4F);
}

TEST_CASE("Easing ends exactly on its targets, but for one that a hand takes") {
  NamedValues values{{"a", 1}, {"b", 1}};
  Easing easing;
  easing.start(values, {{"a", 0.1}, {"b", 5}});
  CHECK(easing.advance(Easing::duration / 2, values));
  CHECK(values["b"] == Approx(3));
  easing.release("b");
  CHECK(easing.advance(10, values));
  CHECK(values["a"] == 0.1);
  CHECK(values["b"] == Approx(3));
  CHECK(!easing.advance(1, values));
}

TEST_CASE_METHOD(Bench, "A text field edits whole characters") {
  TextField field(site, 0.8F, 8);
  field.set_text("x²");
  CHECK(!field.type("y"));
  field.on_pointer(event(press, field));

  SECTION("typing replaces what a click selected") {
    CHECK(field.type("2π\n"));
    CHECK(field.text() == "2π ");
  }
  SECTION("an arrow key keeps it") {
    field.press(EditKey::left);
    field.type("√");
    CHECK(field.text() == "x√²");
    CHECK(field.press(EditKey::backspace));
    CHECK(field.press(EditKey::erase));
    CHECK(!field.press(EditKey::erase));
    CHECK(field.text() == "x");
  }
  SECTION("a long paste stops just past the limit") {
    field.type(std::string(1000, '1'));
    CHECK(field.text().size() == 9);
  }
  field.press(EditKey::escape);
  CHECK(!field.editing());
}

}  // namespace vitrine::exhibits
