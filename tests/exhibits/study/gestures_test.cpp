#include <numeric>

#include "exhibits/base/change.hpp"
#include "tests/exhibits/study/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr StudySight from_the_front{{0.3, 0.8, 5}, 0.01};

pointers::Ray looking_at(const glm::dvec3& point) {
  return ray_between(from_the_front.eye, point);
}

TEST_CASE("No ray slips through the corners of a fine mesh") {
  const Studied studied(ball());
  const std::vector<glm::vec3>& corners = studied.specimen.soup().positions;
  for (std::size_t at = 0; at < corners.size(); at += 37) {
    if (corners[at].z > 0.5F) {
      const auto point = studied.specimen.touch(looking_at(corners[at]));
      CHECK(glm::distance(point.value_or(glm::dvec3(0)), glm::dvec3(corners[at])) < 1e-5);
    }
  }
}

TEST_CASE("A cloud is measured between its own points, on the side that is seen") {
  render::Mesh cloud = render::sphere_mesh(1, 256);
  cloud.topology = render::Topology::points;
  cloud.indices.resize(cloud.positions.size());
  std::iota(cloud.indices.begin(), cloud.indices.end(), 0);
  const Studied studied(soup_of(cloud));
  const glm::vec3 point = studied.specimen.touch(looking_at({0.6, 0, 0.8})).value_or(glm::dvec3(0));
  CHECK(std::ranges::count(cloud.positions, point) > 0);
  CHECK(glm::distance(point, glm::vec3(0.6, 0, 0.8)) < 0.02);
  CHECK_FALSE(studied.specimen.touch(looking_at({1.2, 0, 0})));
}

TEST_CASE("Clicks start and end the tape, and an end that is dragged off keeps to the edge") {
  const Studied box(soup_of(render::box_mesh({2, 1, 1})));
  const Workpiece piece{box.subject, box.specimen};
  StudyState state = after_key({}, "measure");
  CHECK(box.subject.length_of(state.tape) == 1);
  state = after_click(state, piece, from_the_front, looking_at({-0.5, 0, 0.5}));
  CHECK_FALSE(box.subject.length_of(state.tape));
  CHECK(after_click(state, piece, from_the_front, looking_at({3, 0, 0})) == state);
  state = after_click(state, piece, from_the_front, looking_at({0.25, 0, 0.5}));
  CHECK(box.subject.length_of(state.tape).value_or(0) == Approx(0.75).epsilon(1e-5));
  state = after_drag(state, piece, from_the_front, Handle::tape_end, looking_at({1.2, 0, 0.5}));
  CHECK(state.tape[1].x == 1);
  CHECK(state.tape[1].z == 1);
}

TEST_CASE("On a cut, the tape lies on the face and snaps to the outline") {
  const Studied box(soup_of(render::box_mesh({2, 1, 1})));
  const Section section = box.cut();
  const Workpiece piece{box.subject, box.specimen, &section};
  const auto touched = [&](const glm::dvec3& point, double snap) {
    return piece.touch(looking_at(point), snap).value_or(glm::dvec3(9));
  };
  CHECK(glm::distance(touched({0.5, 0.1, 0}, 0.003), glm::dvec3(0.5, 0.1, 0)) < 1e-5);
  CHECK(touched({0.99, 0, 0}, 0).x == Approx(0.99).margin(1e-5));
  CHECK(touched({0.99, 0, 0}, 0.003).x == Approx(1).margin(1e-6));
  CHECK_THROWS_AS(piece.tape_between({looking_at({0, 0, 0}), looking_at({1.05, 0, 0})}),
                  CommandError);
}

TEST_CASE("A handle that is dragged comes to lie under the pointer") {
  const Studied studied(ball());
  const Workpiece piece{studied.subject, studied.specimen};
  const auto place = [&](Handle handle, const StudyState& state) {
    return place_of(handle, studied.subject, state, from_the_front.eye).value_or(glm::dvec3(9));
  };
  const auto dragged_like = [&](Handle handle, const StudyState& from, const StudyState& to) {
    return after_drag(from, piece, from_the_front, handle, looking_at(place(handle, to)));
  };
  const StudyState lit = after_key({}, "light");
  const StudyState raking{.in_hand = Tool::light, .lamp = Bearing(88.5, -20)};
  CHECK(dragged_like(Handle::lamp, lit, raking) == raking);
  const StudyState cut = after_key({}, "slice");
  const StudyState deeper{.in_hand = Tool::slice, .slice = Slice{{0, 0}, 0.8}};
  CHECK(dragged_like(Handle::slice_depth, cut, deeper) == deeper);
  const StudyState aslant{.in_hand = Tool::slice, .slice = Slice{{-35, 40}}};
  CHECK(dragged_like(Handle::slice_facing, cut, aslant) == aslant);
  const StudyState nearly_square{.in_hand = Tool::slice, .slice = Slice{{1.4, -1}}};
  CHECK(dragged_like(Handle::slice_facing, aslant, nearly_square) == cut);
}

TEST_CASE("On a flat piece, the dial's rim is where light grazes its face") {
  const Studied tablet(soup_of(render::box_mesh({1, 1, 0.1})));
  const glm::dvec3 above(0, 2, 2);
  const Dial dial(tablet.subject, above);
  for (const double turns : {0.0, 0.25, 0.6}) {
    const auto lamp = dial.bearing_under(ray_between(above, dial.point_at(turns, 1)));
    CHECK(direction_of(lamp.value_or(Bearing(0))).z == Approx(0).margin(1e-5));
  }
}

TEST_CASE("Tools stay on while another is in hand, and are put away one by one") {
  StudyState state = after_key(after_key(after_key({}, "light"), "color"), "slice");
  CHECK((state.lamp && state.slice && !state.color));
  state = after_key(state, "slice");
  CHECK((state.in_hand == Tool::light && !state.slice));
  CHECK(after_key(state, "light") == StudyState());
  CHECK(after_key(state, "done") == StudyState());
}

TEST_CASE("The other half of a cut has the same plane") {
  const Studied studied(soup_of(render::box_mesh({1, 2, 3})));
  const Slice slice{{30, 20}, 0.3};
  const Slice other = after_key({.slice = slice}, "flip").slice.value_or(slice);
  CHECK(glm::length(studied.subject.frame_of(slice).plane() +
                    studied.subject.frame_of(other).plane()) < 1e-9);
}

TEST_CASE("The tools' state reads back as it was written, and a wrong one is refused") {
  const ToolSet tools = Studied(soup_of(render::box_mesh({1, 1, 1}))).subject.tools;
  const StudyState state{Tool::slice, {{0.1, 0.2, 0.3}}, Slice{{5, 6}, 0.7}, Bearing(8, 9), false};
  CHECK(state_after({}, tools, {.values = state_json(state, tools)}) == state);
  CHECK(state_after(state, tools, {.from_start = true}) == StudyState());
  for (const char* wrong :
       {R"({"tool": "saw"})", R"({"tape": [[0, 0, 2]]})", R"({"lamp": [0, 91]})",
        R"({"slice": [0, 0]})", R"({"color": 0})", R"({"tape": 3})"}) {
    CHECK_THROWS_AS(state_after({}, tools, {.values = ExhibitState::parse(wrong)}), CommandError);
  }
}

TEST_CASE("A length is written to four figures") {
  CHECK(written_length(0.0043216, Units::metres) == "4.322 mm");
  CHECK(written_length(0.445, Units::file_metres) == "44.50 cm");
  CHECK(written_length(12.345678, Units::metres) == "12.35 m");
  CHECK(written_length(12345.6, Units::pixels) == "12346");
}

}  // namespace
}  // namespace vitrine::exhibits
