#include <algorithm>
#include <random>
#include <set>

#include "exhibits/venue/staging.hpp"
#include "tests/exhibits/state/state_room.hpp"

namespace vitrine::exhibits {
namespace {

using nlohmann::json;

/// A hash of each thing that is drawn, in no particular order.
std::vector<std::size_t> picture_of(Venue& venue) {
  settle(venue);
  render::DrawList list;
  venue.draw(list, venue.opening().start.position);
  std::vector<std::size_t> hashes;
  for (const render::Draw& draw : list.world) {
    const std::vector<glm::vec3>& positions = draw.part.mesh->positions;
    std::string bytes(reinterpret_cast<const char*>(positions.data()),
                      positions.size() * sizeof(glm::vec3));
    for (const glm::vec4& four :
         {draw.part.transform[0], draw.part.transform[1], draw.part.transform[2],
          draw.part.transform[3], draw.tint, draw.part.material->base_color}) {
      bytes += fmt::format("{} {} {} {} ", four.x, four.y, four.z, four.w);
    }
    hashes.push_back(std::hash<std::string>()(bytes));
  }
  std::ranges::sort(hashes);
  return hashes;
}

class RandomVisitor {
 public:
  RandomVisitor(Venue& venue, unsigned seed) : venue_(venue), random_(seed) {}

  void act() {
    const std::string id = one_of<std::string>({"graph", "graph", "ball"});
    settle(venue_);
    const json controls = venue_.inspect(id)["controls"];
    stand_before(id);
    const int choice = one_of({0, 1, 1, 2, 3, 4, 5, 6, 7});
    if (choice == 0 && !controls["sliders"].empty()) {
      const json slider = one_of(controls["sliders"]);
      gesture(point(slider["knob"]), glm::mix(point(slider["from"]), point(slider["to"]), share()));
    } else if (choice == 1) {
      const glm::vec3 button = point(one_of(controls["buttons"]));
      gesture(button, button);
    } else if (choice == 2 && controls.contains("point")) {
      gesture(point(controls["point"]), point(controls["point"]) + glm::vec3(share() - 0.5F));
    } else if (choice == 3 && controls.contains("field")) {
      gesture(point(controls["field"]), point(controls["field"]));
      type(one_of<std::string>({"z = c x y", "z = a x^3", "z = (x +", "x^2 + y^2 = a z", ""}));
    } else if (choice == 4) {
      venue_.apply(param_change("ball", "r", 0.5 + 2 * share()));
    } else if (choice == 5) {
      stage_tour(venue_, venue_.exhibition().tours.at(0), one_of({0, 1, 2, 3, 4}), 0);
    } else if (choice == 6) {
      turn_cube();
    }
    venue_.update({one_of({0.0, 0.3, 1.0}), eye_});
  }

 private:
  template <typename Value>
  Value one_of(std::initializer_list<Value> values) {
    return std::data(values)[random_() % values.size()];
  }
  json one_of(const json& members) {
    return *std::next(members.begin(), static_cast<int>(random_() % members.size()));
  }
  float share() { return static_cast<float>(random_() % 1000) / 1000; }
  static glm::vec3 point(const json& xyz) {
    return {xyz[0].get<float>(), xyz[1].get<float>(), xyz[2].get<float>()};
  }

  void stand_before(const std::string& id) {
    eye_ = camera::at_height(venue_.glide_to(id).viewpoint.spot, design_eye_height);
  }

  void gesture(const glm::vec3& from, const glm::vec3& to) {
    using enum pointers::PointerAction;
    const pointers::Ray first{eye_, glm::normalize(from - eye_)};
    const pointers::Ray last{eye_, glm::normalize(to - eye_)};
    const std::optional<pointers::Hit> hit = venue_.pick(first, eye_);
    venue_.handle({press, 0, hit, first});
    venue_.handle({from == to ? release : drag, 0, hit, last});
    venue_.handle({from == to ? click : release, 0, hit, last});
  }

  void type(const std::string& text) {
    if (Exhibit* owner = venue_.keyboard_owner()) {
      owner->on_key(EditKey::backspace);
      owner->on_text(text);
      owner->on_key(EditKey::enter);
    }
  }

  void turn_cube() {
    stand_before("cube");
    venue_.set_focus("cube");
    const glm::vec3 middle = venue_.glide_to("cube").viewpoint.target;
    gesture(middle, middle + glm::vec3(0.2F * share() + 0.01F));
    venue_.set_focus(std::nullopt);
  }

  Venue& venue_;
  std::mt19937 random_;
  glm::vec3 eye_{0};
};

TEST_CASE(
    "whatever a visitor does, a fresh venue given its state has that state and that picture") {
  const StateFolder folder;
  const Typesetter typesetter;
  const Exhibition exhibition = folder.read(every_kind);
  Venue visited(exhibition, typesetter);
  const std::vector<std::size_t> opening_picture = picture_of(visited);
  const json opening = visited.exhibit_states();
  std::set<std::string> altered;
  RandomVisitor visitor(visited, 1);
  for (int round = 0; round < 24; ++round) {
    for (int action = 0; action < 6; ++action) {
      visitor.act();
    }
    const std::vector<std::size_t> picture = picture_of(visited);
    const json saved = json::parse(visited.exhibit_states().dump());
    CAPTURE(round, saved.dump());
    // Every other one is still loading when it is given the state.
    Venue fresh(exhibition, typesetter, {},
                {.jobs = round % 2 == 0 ? visited.jobs() : std::make_shared<InlineJobs>()});
    if (round % 4 < 2) {
      settle(fresh);
    }
    CHECK(fresh.restore(saved).empty());
    CHECK((picture_of(fresh) == picture));
    CHECK(fresh.exhibit_states().dump() == saved.dump());
    for (const json& difference : json::diff(opening, saved)) {
      const std::string path = difference["path"];
      altered.insert(path.substr(0, path.find('/', path.find('/', 1) + 1)));
    }
  }
  for (const char* key : {"/graph/formula", "/graph/refused_formula", "/graph/params",
                          "/graph/box_params", "/graph/dials", "/graph/show", "/graph/see_through",
                          "/ball/tour_formula", "/cube/turn", "/moving/seconds"}) {
    CAPTURE(key);
    CHECK(altered.contains(key));
  }
  CHECK(visited.restore(json::object()).empty());
  CHECK((picture_of(visited) == opening_picture));
  CHECK(visited.exhibit_states().dump() == opening.dump());
}

struct StateRoom {
  const StateFolder folder;
  const Typesetter typesetter;
  Venue venue{folder.read(every_kind), typesetter};

  json state(const char* pointer) const {
    return venue.exhibit_states().at(json::json_pointer(pointer));
  }
};

TEST_CASE_METHOD(StateRoom, "a change travels as JSON, eases, and is all or nothing") {
  const json sent = ExhibitChange{"graph", {{"params", {{"a", -1}}}}, false, 2};
  venue.apply(json::parse(sent.dump()).get<ExhibitChange>());
  venue.update({.seconds = 1});
  CHECK(state("/graph/params/a").get<double>() == 0);
  venue.update({.seconds = 1});
  const std::string before = venue.exhibit_states().dump();
  CHECK(state("/graph/params/a").get<double>() == -1);
  for (const char* text :
       {R"({"exhibit": "graph", "values": {"show": [], "params": {"a": 3}}})",
        R"({"exhibit": "ball", "values": {"formula": "z = x"}})",
        R"({"exhibit": "graph", "values": {"show": ["constraint"]}})",
        R"({"exhibit": "cube", "values": {"seconds": 1, "turn": [0, 0, 0, 0]}})",
        R"({"exhibit": "note", "values": {"page": 2}})", R"({"exhibit": "graph", "seconds": -1})",
        R"({"exhibit": "gone"})", R"({"exhibit": 3})", "[]"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(venue.apply(json::parse(text).get<ExhibitChange>()), CommandError);
  }
  CHECK(venue.exhibit_states().dump() == before);
}

TEST_CASE_METHOD(StateRoom,
                 "what no longer fits is passed over with a warning, and the rest is kept") {
  const std::vector<std::string> warnings = venue.restore(
      json::parse(R"({"graph": {"params": {"a": 7, "b": 2, "q": 1}}, "cube": 5, "gone": {}})"));
  REQUIRE(warnings.size() == 4);
  CHECK(mentions(warnings[0], "in \"graph\", `params.a` is passed over: 7 is off the slider"));
  CHECK(mentions(warnings[1], "no slider \"q\""));
  CHECK(mentions(warnings[2], "\"cube\""));
  CHECK(mentions(warnings[3], "\"gone\""));
  CHECK(state("/graph/params").dump() == R"({"a":1.0,"b":2.0})");
  CHECK(venue.restore("text").size() == 1);
  const std::size_t depth = 200'000;
  CHECK(venue
            .restore(json::parse(R"({"graph": {"show": )" + std::string(depth, '[') +
                                 std::string(depth, ']') + "}}"))
            .size() == 1);
}

TEST_CASE_METHOD(StateRoom, "any value in any place of a state leaves one that can be restored") {
  venue.apply({"graph", {{"show", {"traces", "levels", "gradient"}}, {"levels", {1}}}});
  const json good = venue.exhibit_states();
  const json values =
      json::parse(R"([null, true, -1e300, 1e30, 1e-320, "(", [], [[]], {"a": {}}])");
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  const json leaves = good.flatten();
  for (const auto& leaf : leaves.items()) {
    const json::json_pointer place(leaf.key());
    for (const json::json_pointer& at : {place, place, place.parent_pointer()}) {
      json bad = good;
      bad[at] = values[random() % values.size()];
      CAPTURE(at.to_string(), bad[at].dump());
      venue.restore(bad);
      settle(venue);
      CHECK(venue.restore(venue.exhibit_states()).empty());
    }
  }
}

TEST_CASE_METHOD(StateRoom, "only what the visitor changed survives an edit of the file") {
  const auto edited = [&](const char* params) {
    settle(venue);
    venue.revise(folder.read(
        fmt::format("[[exhibit]]\nid = 'graph'\nformula = 'z = a x^2 - b y^2'\nresolution = 8\n"
                    "show = ['tangent-plane']\nparams = {}",
                    params)));
    return state("/graph/params").dump();
  };
  venue.apply({"graph", {{"params", {{"a", 2}}}, {"show", {"traces"}}}});
  CHECK(edited("{ a = 0, b = 3 }") == R"({"a":2.0,"b":3.0})");
  CHECK(edited("{ a = { value = 0, max = 1.5 }, b = 4 }") == R"({"a":1.5,"b":4.0})");
  CHECK(state("/graph/show").dump() == R"(["traces"])");
}

TEST_CASE_METHOD(StateRoom, "a tour leaves alone what none of its steps can set") {
  settle(venue);
  venue.apply({"graph", {{"see_through", true}, {"params", {{"b", 2}}}}});
  venue.update({.seconds = 0.5});
  stage_tour(venue, venue.exhibition().tours.at(0), GENERATE(0, 1));
  CHECK(state("/graph/see_through").dump() == "true");
  CHECK(state("/graph/params/b").get<double>() == 1);
  CHECK(state("/moving/seconds").get<double>() == 0.5);
}

}  // namespace

}  // namespace vitrine::exhibits
