#include "config/platform/paths.hpp"
#include "tests/exhibits/assets/model_checks.hpp"

namespace vitrine::exhibits {
namespace {

using tests::check_near;
using tests::check_warnings;
using tests::texels_of;

const Bytes red_and_green{255, 0, 0, 255, 0, 255, 0, 255};

/// A textured triangle, for a test to give a material.
struct MtlSample : tests::ScratchFolder {
  std::string faces = "usemtl a\nf 1/1 2/2 3/3\n";

  MtlSample() {
    tests::write_row(*this, "skin.png", red_and_green);
    tests::write_row(*this, "ramp.png", {0, 0, 0, 255, 200, 200, 200, 255});
  }

  LoadedModel load(const std::string& statements) const {
    write("pot.mtl", "newmtl a\n" + statements + "\n");
    return load_model(write(
        "pot.obj", "mtllib pot.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n" + faces));
  }

  render::Material material(const std::string& statements) const {
    const LoadedModel model = load(statements);
    check_warnings(model.warnings, {});
    return *model.parts.at(0).material;
  }
};

TEST_CASE("a map's name is found among blanks, quotes, options and comments") {
  const std::string line = GENERATE(
      as<std::string>(), "map_Kd skin.png ", "map_Kd skin.png\t", "\tMAP_KD\t\"skin.png\" ",
      "map_Kd 'skin.png'", "map_Kd skin.png -bm 1", "map_Kd \"skin.png\" -clamp off -s 1 1",
      "map_Kd skin.png # the front", "map_Ka skin.png", "map_Ka skin.png\nmap_Kd skin.png\nbump",
      "map_Kd -blendu on -blendv off -cc on -boost 2 -mm 0 1 -t 0 0 0 -texres 512 skin.png",
      "map_Kd -imfchan l -type sphere -colorspace sRGB .\\skin.png");
  INFO(line);
  const MtlSample sample;
  CHECK(texels_of(sample.material(line).base_color_map) == red_and_green);
  CHECK(model_texture_files(sample.path() / "pot.obj").at(0).filename() == "skin.png");
}

TEST_CASE("a map's name may hold what looks like an option or a comment") {
  const MtlSample sample;
  for (const std::string name : {"2024 scan -s 2.png", "Map #1.png", "-front.png", "v1.2 é.png"}) {
    tests::write_row(sample, config::path_of(name), red_and_green);
    CHECK(texels_of(sample.material("map_Kd -o 0 0 0 " + name).base_color_map) == red_and_green);
  }
}

TEST_CASE("a map is tiled, shifted and clamped") {
  const MtlSample sample;
  // Where the file's (u, v) lands in the picture, with v upward again.
  const auto lands = [&](const char* line, float u, float v) {
    const glm::vec2 at = sample.material(line).base_color_map.uv_transform * glm::vec3(u, 1 - v, 1);
    return glm::dvec3(at.x, 1 - at.y, 0);
  };
  check_near(lands("map_Kd -s 2 2 1 skin.png", 1, 1), {2, 2, 0});
  check_near(lands("map_Kd -s 3 skin.png", 1, 1), {3, 1, 0});
  check_near(lands("map_Kd -o 0.25 -0.5 skin.png", 0, 0), {0.25, -0.5, 0});
  check_near(lands("map_Kd skin.png -o 0,25 0,5 0 -s 2 1.5", 1, 0.5F), {2.25, 1.25, 0});
  CHECK(sample.material("map_Kd -clamp on skin.png").base_color_map.wrap_v == render::Wrap::clamp);
}

TEST_CASE("maps of opacity, roughness, metal, bumps and glow are drawn") {
  const MtlSample sample;
  const render::Material leaf = sample.material("map_Kd skin.png\nmap_d ramp.png");
  CHECK(leaf.alpha_mode == render::AlphaMode::mask);
  CHECK(texels_of(leaf.base_color_map) == Bytes{255, 0, 0, 0, 0, 255, 0, 200});
  CHECK(texels_of(sample.material("map_Kd skin.png\nmap_d skin.png").base_color_map) ==
        red_and_green);

  const render::Material metal = sample.material("map_Pr ramp.png\nmap_Pm -imfchan r skin.png");
  CHECK(texels_of(metal.metallic_roughness_map) == Bytes{255, 0, 255, 255, 255, 200, 0, 255});
  CHECK((metal.metallic == 1 && metal.roughness == 1));

  const Bytes normals{120, 128, 255, 255, 140, 128, 250, 255};
  tests::write_row(sample, "normals.png", normals);
  const render::Material carved = sample.material("map_Bump -bm 0.5 normals.png");
  CHECK(texels_of(carved.normal_map) == normals);
  CHECK(carved.normal_scale == 0.5F);
  const Bytes slope = texels_of(sample.material("bump ramp.png").normal_map);
  CHECK((slope[0] < 128 && slope[1] == 128));  // it rises to the right, so it faces left

  CHECK(sample.material("map_Ke skin.png").emissive == glm::vec3(1));
  CHECK(sample.load("map_Ke gone.png").parts.at(0).material->emissive == glm::vec3(0));
}

TEST_CASE("an MTL's numbers are read as they are written") {
  const render::Material material =
      MtlSample().material("Kd 0,5 .25 1 # blue\nKe 0.5\nd 0.75\nTr 0.75\nPr 0.2\nPm 1\nillum 2");
  CHECK(material.base_color == glm::vec4(0.5F, 0.25F, 1, 0.75F));
  CHECK(material.emissive == glm::vec3(0.5F));
  CHECK((material.roughness == 0.2F && material.metallic == 1));
}

TEST_CASE("what is not drawn of an MTL is named") {
  MtlSample sample;
  check_warnings(sample.load("disp ramp.png").warnings, {"'ramp.png' is left out"});
  check_warnings(sample.load("map_Kd -mm 0.2 1 skin.png").warnings, {"without the option -mm"});
  check_warnings(sample.load("Kd 1 1 1\nKd spectral a.rfl").warnings, {"line 3"});
  check_warnings(sample.load("map_Kd gone.png").warnings, {"'gone.png' is left out"});
  sample.faces = "usemtl b\nf 1/1 2/2 3/3\n";
  check_warnings(sample.load("").warnings, {"material 'b' is not in"});
  sample.faces = "usemtl a\nf 1 2 3\n";
  check_warnings(sample.load("map_Kd skin.png").warnings, {"no UVs"});
}

TEST_CASE("materials are found in several files, in any case, and without usemtl") {
  MtlSample sample;
  sample.faces = "f 1/1 2/2 3/3\n";
  CHECK(sample.material("map_Kd skin.png").base_color_map.texture);
  sample.write("one more.mtl", "newmtl Grès #2\nKd 1 0 0\n");
  sample.faces = "usemtl gr\xE8s #2 \nf 1 2 3\nmtllib pot.mtl one more.mtl\n";
  CHECK(sample.material("").base_color == glm::vec4(1, 0, 0, 1));
}

}  // namespace
}  // namespace vitrine::exhibits
