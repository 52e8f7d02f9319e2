#include <algorithm>
#include <array>
#include <bit>

#include "tests/exhibits/visited.hpp"

namespace vitrine::exhibits {
namespace {

using Action = pointers::PointerAction;

TEST_CASE("a cube far from its origin is half a metre tall and centred on its plinth") {
  const SampleFolder folder;
  folder.write_cube("far.obj", 1000, 5000);
  const Visited visit(folder, "[[exhibit]]\nfile = 'far.obj'\nheight = 0.5\nposition = [1, 2]");
  const render::Box box = visit.box_of("far");
  CHECK(box.size().y == Approx(0.5).margin(1e-4));
  CHECK(glm::distance(glm::vec2(box.centre().x, box.centre().z), {1, 2}) < 1e-4F);
  CHECK(box.min.y > 0.8F);
  CHECK(visit.venue.inspect("far")["triangles"] == 12);
  CHECK_FALSE(visit.venue.area().is_clear({1, 2}, 0.1));
}

TEST_CASE("rotate stands a scan upright, and a large piece gets a low platform") {
  const SampleFolder folder;
  folder.write("lying.obj", "v 0 0 0\nv 1 0 0\nv 0 1 3\nf 1 2 3\n");
  const Visited visit(
      folder, "exhibit = [{ file = 'lying.obj', rotate = [-90, 0, 0], true_to_scale = true }]");
  CHECK(visit.box_of("lying").size().y == Approx(3).margin(1e-4));
  CHECK(visit.box_of("lying").min.y < 0.3F);
}

TEST_CASE("a picture keeps its shape, is centred at 1.5 m and is not lit") {
  const SampleFolder folder;
  const Visited visit(folder, "[[exhibit]]\nfile = 'wide.png'");
  const render::Box box = visit.box_of("wide");
  CHECK(box.size().x == Approx(2 * box.size().y));
  CHECK(box.centre().y == Approx(1.5));
  CHECK(std::ranges::any_of(visit.draws(), [](const render::Draw& draw) {
    const auto& texture = draw.part.material->base_color_map.texture;
    return texture && texture->levels[0].width == 40 &&
           draw.part.material->shading == render::Shading::unlit;
  }));
}

TEST_CASE("a click on any kind asks for the glide that its id gives") {
  const SampleFolder folder;
  Visited visit(folder,
                "exhibit = [{ file = 'cube.obj' }, { file = 'wide.png' }, { text = 'Hi' }]");
  for (const std::string& id : visit.venue.exhibit_ids()) {
    const auto click = visit.aimed(Action::click, visit.box_of(id).centre());
    CHECK(visit.venue.exhibit_at(click.target()) == id);
    const auto glide = std::get<GlideRequest>(visit.venue.handle(click).value());
    CHECK(glide.viewpoint.spot == visit.venue.glide_to("show/" + id).viewpoint.spot);
    CHECK(visit.venue.area().is_clear(glide.viewpoint.spot, design_body_radius));
  }
  CHECK_THROWS_WITH(visit.venue.glide_to("cueb"),
                    R"(there is no exhibit "cueb"; did you mean "cube"?)");
  CHECK_THROWS_AS(visit.venue.exhibit("cube").set_param("a", 1), CommandError);
}

TEST_CASE("from its viewpoint, all of a piece's words are in view") {
  const SampleFolder folder;
  const std::string keys = GENERATE("file = 'cube.obj'", "file = 'cube.obj'\nheight = 0.1",
                                    "file = 'cube.obj'\nheight = 3", "file = 'wide.png'",
                                    "file = 'wide.png'\nheight = 3", "kind = 'text'");
  CAPTURE(keys);
  Visited visit(folder, fmt::format("[[exhibit]]\nid = 'it'\nmaker = 'Someone'\ntext = '{}'\n{}",
                                    "A sentence that takes up a few lines of a placard.", keys));
  visit.go_to("it");
  const glm::mat4 view = glm::inverse(camera::world_from_eye(
      camera::looking_at(visit.eye, visit.venue.glide_to("it").viewpoint.target)));
  render::Box seen;
  for (const render::Draw& draw : visit.draws()) {
    if (draw.part.material->shading == render::Shading::text) {
      for (const glm::vec3& position : draw.part.mesh->positions) {
        const glm::vec3 point = view * draw.part.transform * glm::vec4(position, 1);
        seen.include(point / (-point.z * std::tan(design_fov / 2)));
      }
    }
  }
  REQUIRE_FALSE(seen.empty());
  CHECK(std::max(-seen.min.x, seen.max.x) < design_aspect);
  CHECK(std::max(-seen.min.y, seen.max.y) < 1);
}

TEST_CASE("only the piece in focus turns when dragged, and it returns") {
  const SampleFolder folder;
  Visited visit(folder,
                "[[exhibit]]\nfile = 'cube.obj'\nannotations = [{ at = [1, 1, 1], text = 'Tip' }]");
  const render::Box rest = visit.box_of("cube");
  CHECK_FALSE(visit.venue.takes_drags(visit.aimed(Action::press, rest.centre()).target()));
  const std::size_t without_labels = visit.draws().size();
  visit.go_to("cube");
  CHECK(visit.draws().size() > without_labels);

  const auto press = visit.aimed(Action::press, rest.centre());
  REQUIRE(visit.venue.takes_drags(press.target()));
  CHECK(press.hit->is_handle);
  auto drag = visit.aimed(Action::drag, rest.centre() + glm::vec3(0.2F, 0.1F, 0));
  drag.hit = press.hit;
  visit.venue.handle(press);
  visit.venue.handle(drag);
  visit.venue.update({5, visit.eye});
  CHECK(visit.venue.inspect("cube")["turned"] > 20);
  CHECK(visit.box_of("cube").min.y > rest.min.y - 1e-3F);
  drag.action = GENERATE(Action::release, Action::cancel);
  visit.venue.handle(drag);
  visit.venue.update({3, visit.eye});
  CHECK(visit.box_of("cube").max == rest.max);
}

TEST_CASE("an animated model moves, unless it is told not to") {
  const SampleFolder folder;
  // One triangle, whose first two corners are also the keys of its translation.
  folder.write("moves.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "buffers": [{"uri": "moves.bin", "byteLength": 36}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
      {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "SCALAR"},
      {"bufferView": 0, "componentType": 5126, "count": 2, "type": "VEC3"}],
    "animations": [{"samplers": [{"input": 1, "output": 2}],
      "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]})");
  const auto bytes =
      std::bit_cast<std::array<char, 36>>(std::array<float, 9>{0, 0, 0, 1, 0, 0, 0, 1, 0});
  folder.write("moves.bin", {bytes.data(), bytes.size()});
  const bool animate = GENERATE(true, false);
  Visited visit(folder, fmt::format("[[exhibit]]\nfile = 'moves.gltf'\nanimate = {}", animate));
  const glm::mat4 before = visit.draws().front().part.transform;
  visit.venue.update({0.5, visit.eye});
  CHECK((visit.draws().front().part.transform != before) == animate);
}

TEST_CASE("progress is shown in the world until the last piece is there") {
  const SampleFolder folder;
  Visited visit(folder, "[[exhibit]]\nfile = 'wide.png'\ntitle = ''");
  const auto shows_words = [&visit] {
    return std::ranges::any_of(visit.draws(), [](const render::Draw& draw) {
      return draw.part.material->shading == render::Shading::text;
    });
  };
  visit.venue.enter("show");
  CHECK(shows_words());
  visit.venue.wait_until_loaded();
  CHECK_FALSE(shows_words());
}

TEST_CASE("what cannot be read becomes a placeholder and one warning") {
  const SampleFolder folder;
  const std::string name = GENERATE("broken.glb", "broken.jpg");
  folder.write(name, "nonsense");
  Visited visit(folder,
                fmt::format("exhibit = [{{ file = '{}' }}, {{ file = 'cube.obj' }}]", name));
  const auto warnings = visit.venue.take_warnings();
  REQUIRE(warnings.size() == 1);
  CHECK(mentions(warnings[0].message, name));
  CHECK(visit.venue.take_warnings().empty());
  CHECK(visit.venue.inspect("broken")["placeholder"] == true);
  CHECK(visit.venue.inspect("cube")["placeholder"] == false);
  CHECK(visit.venue.progress() == Progress{2, 2});
}

TEST_CASE("a tab changes the scene, and a hundred switches leave nothing behind") {
  const SampleFolder folder;
  folder.write("a.toml", "[[exhibit]]\nfile = 'cube.obj'");
  folder.write("b.toml", "[[exhibit]]\nfile = 'wide.png'");
  Visited visit(folder, "scenes = ['a.toml', 'b.toml']\nfloor.size = [3, 4]");
  camera::Pose at_second_tab = visit.venue.opening().start;
  at_second_tab.pitch -= design_fov * 0.46;
  at_second_tab.yaw -= 0.05;
  const auto click =
      visit.aimed(Action::click, visit.eye + glm::vec3(camera::look_direction(at_second_tab)));
  CHECK(std::get<SceneRequest>(visit.venue.handle(click).value()).scene == "b");
  CHECK(visit.venue.scene_of("b/wide") == "b");
  CHECK_THROWS_AS(visit.venue.inspect("b/wide"), CommandError);

  const std::size_t nodes = visit.venue.node_count();
  const std::weak_ptr mesh = visit.draws().front().part.mesh;
  for (int count = 1; count <= 100; ++count) {
    visit.venue.enter(count % 2 == 0 ? "a" : "b");  // without waiting for its loads
  }
  CHECK(visit.venue.progress() == Progress{0, 1});
  visit.venue.wait_until_loaded();
  CHECK(visit.venue.node_count() == nodes);
  CHECK(mesh.expired());
  CHECK_FALSE(visit.venue.handle(click));
}

TEST_CASE("a narration is found beside its piece, and its transcript is shown while it plays") {
  const SampleFolder folder;
  folder.write("cube.ogg", "");
  Visited visit(folder, "[[exhibit]]\nfile = 'cube.obj'\ntranscript = 'Listen.'");
  REQUIRE(visit.venue.narrations().size() == 1);
  CHECK(glm::distance(visit.venue.narrations()[0].position, visit.box_of("cube").centre()) < 0.01F);
  const std::size_t silent = visit.draws().size();
  visit.venue.show_transcript("cube", 1, 2);
  CHECK(visit.draws().size() > silent);
  visit.venue.hide_transcript();
  CHECK(visit.draws().size() == silent);
}

}  // namespace
}  // namespace vitrine::exhibits
