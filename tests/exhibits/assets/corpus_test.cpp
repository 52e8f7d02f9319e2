#include "tests/support/corpus.hpp"

#include "exhibits/assets/models/model_file.hpp"
#include "exhibits/assets/pictures/picture_file.hpp"
#include "tests/exhibits/assets/asset_checks.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

using tests::corpus;

render::Image corpus_picture(const std::string& name, int side = 4096) {
  LoadedPicture picture = load_picture(corpus("images/" + name), side);
  CHECK(picture.warnings.empty());
  CHECK(probe_picture(corpus("images/" + name)) == picture.full_size);
  return std::move(picture.image);
}

double decibels_alike(const render::Image& a, const render::Image& b) {
  REQUIRE((a.width == b.width && a.height == b.height));
  double squares = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    squares += std::pow(a.pixels[i] - b.pixels[i], 2);
  }
  return 10 * std::log10(255.0 * 255 * 3 * a.width * a.height / std::max(squares, 1e-9));
}

TEST_CASE("corpus: all of PngSuite decodes, interlaced or not", "[.corpus]") {
  int count = 0;
  for (const auto& entry : fs::directory_iterator(corpus("images/pngsuite"))) {
    const std::string name = entry.path().filename().string();
    if (name.ends_with(".png")) {
      INFO(name);
      ++count;
      const render::Image image = corpus_picture("pngsuite/" + name);
      if (name.starts_with("basi")) {
        CHECK(image.pixels == corpus_picture("pngsuite/basn" + name.substr(4)).pixels);
      }
    }
  }
  CHECK(count >= 162);
  CHECK(load_picture(corpus("images/pngsuite/tbbn3p08.png")).has_alpha);
}

TEST_CASE("corpus: pictures match their references", "[.corpus]") {
  const auto [name, reference, decibels] = GENERATE(table<std::string, std::string, double>({
      {"jpeg/derived-hibiscus-cmyk.jpg", "jpeg/hibiscus.regular.jpeg", 39},
      {"jpeg/derived-hibiscus-prophoto.jpg", "jpeg/hibiscus.regular.jpeg", 35},
      {"jpeg/peacock.progressive.jpeg", "jpeg/peacock.default.jpeg", 40},
      {"jpeg/peacock.s1x1-444.jpeg", "jpeg/peacock.default.jpeg", 28},
      {"jpeg/peacock.s2x1-422.jpeg", "jpeg/peacock.default.jpeg", 28},
      {"jpeg/peacock.grayscale.jpeg", "jpeg/peacock.default.jpeg", 15},
      {"webp/hibiscus.regular.lossless.webp", "webp/hibiscus.regular.png", 100},
      {"webp/hibiscus.regular.lossy.webp", "webp/hibiscus.regular.png", 28},
      {"webp/1_webp_a.webp", "webp/1_webp_a.png", 100},
      {"webp/1_webp_ll.webp", "webp/1_webp_ll.png", 100},
      {"webp/harvesters.lossy.webp", "art/harvesters.jpeg", 30},
  }));
  INFO(name);
  CHECK(decibels_alike(corpus_picture(name), corpus_picture(reference)) > decibels);
}

TEST_CASE("corpus: photographs are upright", "[.corpus]") {
  const render::Image first = corpus_picture("exif/Landscape_1.jpg", 225);
  for (int code = 2; code <= 8; ++code) {
    const std::string name = "exif/Landscape_" + std::to_string(code) + ".jpg";
    CHECK(decibels_alike(corpus_picture(name, 225), first) > 25);
  }
  CHECK(probe_picture(corpus("images/art/espinasse.jpg")) == glm::ivec2(6035, 8212));
  for (const auto& entry : fs::directory_iterator(corpus("images/art"))) {
    const render::Image image = corpus_picture("art/" + entry.path().filename().string(), 200);
    CHECK(std::max(image.width, image.height) == 200);
  }
}

TEST_CASE("corpus: every glTF loads with its textures, at about the size that was foreseen",
          "[.corpus]") {
  int count = 0;
  for (const auto& entry : fs::recursive_directory_iterator(corpus("gltf"))) {
    if (entry.path().extension() != ".glb" && entry.path().extension() != ".gltf") {
      continue;
    }
    INFO(entry.path());
    ++count;
    const LoadedModel model = load_model(entry.path(), 256);
    for (const std::string& warning : model.warnings) {
      CHECK(warning.find("is shown without KHR_materials_") != std::string::npos);
    }
    const glm::vec3 size = model_bounds(model).size();
    if (const auto probe = probe_model(entry.path())) {
      tests::check_near(probe->size(), size, 0.1 * glm::length(size));
    } else {
      CHECK(model.parts.size() == 125);  // instances are not in the JSON
    }
  }
  CHECK(count >= 27);
}

TEST_CASE("corpus: models have their triangles", "[.corpus]") {
  const auto [name, triangles] = GENERATE(table<std::string, std::size_t>({
      {"gltf/encodings/Box/glTF-Draco/Box.gltf", 12},
      {"gltf/encodings/Box/glTF-Meshopt/BoxMeshopt.glb", 12},
      {"gltf/showpieces/EgyptianCatStatue/cat.glb", 4622},
      {"gltf/showpieces/SmithsonianUSNM1145291/USNM_1145291-150k-2048-medium-100k-2048_draco.glb",
       100'000},
      {"obj/demosthenes/demosthenes-low-res.obj", 16'719},
      {"obj/demosthenes/derived-demosthenes.stl", 16'719},
      {"obj/skull/skull.obj", 100'002},
      {"obj/goathead/goathead.obj", 5522},
  }));
  INFO(name);
  CHECK(load_model(corpus(name), 256).triangles == triangles);
}

}  // namespace
}  // namespace vitrine::exhibits
