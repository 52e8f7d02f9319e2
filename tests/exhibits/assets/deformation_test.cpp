#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/assets/models/levels/graded_model.hpp"
#include "tests/exhibits/assets/gltf_sample.hpp"

namespace vitrine::exhibits {
namespace {

using tests::check_near;
using tests::GltfSample;
using tests::packed;

render::Mesh posed_mesh(const LoadedModel& model, double seconds) {
  std::vector<render::Part> parts = model.parts;
  deform_parts(model, seconds, parts);
  render::Mesh mesh;
  render::append(mesh, *parts.at(0).mesh,
                 glm::translate(glm::mat4(1), glm::vec3(model.origin)) *
                     part_transforms_at(model, seconds).at(0));
  return mesh;
}

/// The corner at (1, 0, 0) is shared between a still joint and one that turns about Y in 2 s.
void give_skin(GltfSample& sample) {
  sample.add("SCALAR", 2, packed<float>({0, 2}));
  sample.add("VEC4", 2, packed<float>({0, 0, 0, 1, 0, 1, 0, 0}));
  sample.primitive()["attributes"]["JOINTS_0"] =
      sample.add("VEC4", 3, packed<std::uint8_t>({0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0}), 5121);
  sample.primitive()["attributes"]["WEIGHTS_0"] =
      sample.add("VEC4", 3, packed<float>({1, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0}));
  sample.set("/nodes", R"([{"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {},
                           {"children": [3]}, {}])");
  sample.set("/skins", R"([{"joints": [1, 3]}])");
  sample.set("/animations", R"([{"samplers": [{"input": 1, "output": 2}],
    "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]}])");
}

/// Five targets, of which the last doubles the triangle's size over 2 s.
void give_morph(GltfSample& sample) {
  const int times = sample.add("SCALAR", 2, packed<float>({0, 2}));
  const int weights = sample.add("SCALAR", 10, packed<float>({0, 0, 0, 0, 0, 0, 0, 0, 0, 1}));
  sample.set("/meshes/0/primitives/0/targets", R"([{}, {}, {}, {}, {"POSITION": 0}])");
  sample.json["animations"].push_back(
      {{"samplers", {{{"input", times}, {"output", weights}}}},
       {"channels", {{{"sampler", 0}, {"target", {{"node", 0}, {"path", "weights"}}}}}}});
}

TEST_CASE("a skin follows its joints, and its normals follow its faces") {
  GltfSample sample;
  give_skin(sample);
  const LoadedModel model = sample.load();
  CHECK(model.warnings.empty());
  const render::Mesh mesh = posed_mesh(model, 1);
  check_near(mesh.positions.at(1), {0.5, 0, -0.5});
  check_near(mesh.positions.at(2), {0, 1, 0});
  check_near(mesh.normals.at(0), {std::sqrt(0.5), 0, std::sqrt(0.5)});
}

TEST_CASE("morph targets play, before the skin") {
  GltfSample sample;
  const bool skinned = GENERATE(false, true);
  if (skinned) {
    give_skin(sample);
  }
  give_morph(sample);
  const GradedModel model = graded(sample.load(), glm::mat3(1), Grade{Grade::coarsest});
  check_near(posed_mesh(model, 3).positions.at(1),
             skinned ? glm::dvec3(0.75, 0, -0.75) : glm::dvec3(1.5, 0, 0));
}

TEST_CASE("a mesh far from its origin morphs in place") {
  GltfSample sample;
  give_morph(sample);
  sample.primitive()["attributes"]["POSITION"] =
      sample.add("VEC3", 3, packed<float>({50, 0, 0, 51, 0, 0, 50, 1, 0}));
  check_near(posed_mesh(sample.load(), 1).positions.at(1), {51.5, 0, 0});
}

TEST_CASE("a model whose morph cannot play is shown, with a warning") {
  GltfSample sample;
  give_morph(sample);
  std::string cause;
  SECTION("too few weights") {
    sample.set("/accessors/2/count", "8");
    cause = "it stands still";
  }
  SECTION("a target of the wrong length") {
    sample.set("/meshes/0/primitives/0/targets/4/POSITION", "1");
    cause = "keeps its shape";
  }
  SECTION("too many vertices") {
    sample.set("/accessors/3", R"({"type": "VEC3", "count": 500001, "componentType": 5126})");
    sample.set("/meshes/0/primitives/1", R"({"mode": 0, "attributes": {"POSITION": 3}})");
    cause = "stay at rest";
  }
  const LoadedModel model = sample.load();
  CHECK_FALSE(model.deforms());
  CHECK(model.triangles == 1);
  CHECK_THAT(model.warnings.at(0), Catch::Contains(cause));
}

}  // namespace
}  // namespace vitrine::exhibits
