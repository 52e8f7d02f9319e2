#include <map>
#include <random>

#include <fmt/core.h>

#include "exhibits/assets/pictures/png_writer.hpp"
#include "exhibits/assets/pictures/pyramid.hpp"
#include "tests/exhibits/assets/model_checks.hpp"

namespace vitrine::exhibits {
namespace {

// pictures/make.py wrote these.
constexpr std::array fixture_names{
    "p3-16-bit-pyramid.tif", "lab.tif",     "p3.heic",       "p3.jp2",
    "p3-nclx.avif",          "10-bit.avif", "two-frames.gif"};
constexpr std::array<glm::ivec4, 8> patch_colors{{{255, 0, 0, 255},
                                                  {0, 255, 0, 255},
                                                  {0, 0, 255, 255},
                                                  {128, 128, 128, 255},
                                                  {200, 150, 100, 255},
                                                  {20, 30, 40, 255},
                                                  {255, 255, 255, 255},
                                                  {60, 160, 200, 255}}};

std::filesystem::path fixture(const std::string& name) {
  return "tests/exhibits/assets/pictures/" + name;
}

glm::ivec4 color_at(const render::Image& image, int x, int y) {
  const std::uint8_t* pixel = &image.pixels.at(std::size_t{4} * (y * image.width + x));
  return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

int color_error(const glm::ivec4& seen, const glm::ivec4& wanted) {
  const glm::ivec4 error = glm::abs(seen - wanted);
  return std::max({error.r, error.g, error.b, error.a});
}

std::string svg_of(const std::string& content, const std::string& size = "viewBox='0 0 20 10'") {
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
      "xmlns:xi='http://www.w3.org/2001/XInclude' {}>{}</svg>",
      size, content);
}

// Poppler finds the objects without a table of their places.
const std::string two_page_pdf =
    "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
    "2 0 obj <</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>> endobj\n"
    "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]>> endobj\n"
    "4 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 100 200]/Contents 5 0 R>> endobj\n"
    "5 0 obj <</Length 26>> stream\n0 0 1 rg 0 100 50 100 re f\nendstream endobj\n"
    "trailer <</Root 1 0 R>>\n%%EOF\n";

TEST_CASE("each decoded format keeps its colours, at any size") {
  const std::string name = GENERATE(from_range(fixture_names));
  const int side = GENERATE(4096, 64, 24);
  INFO(name << " at " << side);
  CHECK(probe_picture(fixture(name)) == glm::ivec2(128, 64));
  const LoadedPicture picture = load_picture(fixture(name), side);
  const int patch = std::min(side, 128) / 4;
  REQUIRE(picture.image.width == 4 * patch);
  CHECK(picture.full_size == glm::ivec2(128, 64));
  CHECK(picture.warnings.size() == (name.ends_with(".gif") ? 1 : 0));
  for (int i = 0; i < 8; ++i) {
    INFO("patch " << i);
    // Eight bits of Lab cannot hold the primaries.
    CHECK(color_error(color_at(picture.image, i % 4 * patch + patch / 2, i / 4 * patch + patch / 2),
                      patch_colors.at(i)) <= (name == "lab.tif" && i < 3 ? 16 : 4));
  }
}

TEST_CASE("a decoded picture that is cut short or damaged is refused, or else whole") {
  const tests::ScratchFolder folder;
  const std::string name = GENERATE(from_range(fixture_names));
  INFO(name);
  const std::string whole = tests::file_content(fixture(name));
  const auto load = [](const auto& file) { load_picture(file); };
  tests::check_refused(load, folder.write(name, whole.substr(0, 60)), "cut short");
  std::mt19937 random(1);
  for (int i = 0; i < 12; ++i) {
    std::string bytes = whole;
    bytes[random() % bytes.size()] = static_cast<char>(random());
    try {
      const render::Image image = load_picture(folder.write(name, bytes), 16).image;
      REQUIRE(image.pixels.size() == std::size_t{4} * image.width * image.height);
    } catch (const AssetError& error) {
      REQUIRE(!std::string_view(error.cause()).empty());
    }
  }
  CHECK(load_picture(fixture(name)).image.width == 128);
}

TEST_CASE("a GIF or JPEG 2000 is refused by the size in its header") {
  const tests::ScratchFolder folder;
  std::string gif = tests::file_content(fixture("two-frames.gif"));
  gif.replace(gif.find(std::string(",\0\0\0\0", 5)) + 5, 4, "\xF0\xF0\xF0\xF0");
  tests::check_refused(probe_picture, folder.write("a.gif", gif), "limit");
  std::string jp2 = tests::file_content(fixture("p3.jp2"));
  const std::string huge("\0\1\0\0\0\1\0\0", 8);
  const std::size_t sizes = jp2.find("\xFF\x4F\xFF\x51") + 8;
  for (const std::size_t at : {jp2.find("ihdr") + 4, sizes, sizes + 16}) {
    jp2.replace(at, 8, huge);
  }
  tests::check_refused(probe_picture, folder.write("a.jp2", jp2), "limit");
}

TEST_CASE("an SVG is drawn sharp at any size, and stays transparent") {
  const tests::ScratchFolder folder;
  const std::string size = GENERATE("viewBox='0 0 20 10'", "width='20' height='10'",
                                    "width='100%' height='100%' viewBox='0 0 20 10'",
                                    "width='2000km' viewBox='0 0 20 10'"  // an unknown unit
  );
  const auto file = folder.write(
      "a.svg", "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- a logo -->" +
                   svg_of("<rect width='10' height='10' fill='#b5452f' opacity='0.8'/>", size));
  const LoadedPicture picture = load_picture(file, 1000);
  REQUIRE(glm::ivec2(picture.image.width, picture.image.height) == glm::ivec2(1000, 500));
  CHECK(picture.has_alpha);
  CHECK(color_error(color_at(picture.image, 499, 250), {0xB5, 0x45, 0x2F, 204}) <= 1);
  CHECK(color_at(picture.image, 500, 250).a == 0);
}

TEST_CASE("an SVG shows no other file") {
  const tests::ScratchFolder folder;
  const auto png = tests::write_row(folder, "red.png", {255, 0, 0, 255});
  const auto svg =
      folder.write("red.svg", svg_of("<rect id='r' width='20' height='10' fill='red'/>"));
  const auto css = folder.write("red.css", "rect { fill: red !important }");
  const std::string prefix = GENERATE("", "file://");
  const auto link = [&](const std::filesystem::path& file) {
    return prefix.empty() ? file.filename().string() : prefix + file.string();
  };
  const LoadedPicture picture = load_picture(
      folder.write("a.svg",
                   svg_of(fmt::format(
                       "<style>@import url('{}');</style><rect width='20' height='10' fill='blue'/>"
                       "<image width='20' height='10' xlink:href='{}'/><use xlink:href='{}#r'/>"
                       "<xi:include href='{}'><xi:fallback/></xi:include>",
                       link(css), link(png), link(svg), link(svg)))),
      20);
  CHECK(color_at(picture.image, 10, 5) == glm::ivec4(0, 0, 255, 255));
  tests::check_warnings(picture.warnings, {"links to other files"});
}

TEST_CASE("a PDF gives each page at any size, on white paper") {
  const tests::ScratchFolder folder;
  const auto file = folder.write("a.pdf", two_page_pdf);
  CHECK(picture_facts(file).pages == 2);
  CHECK(picture_facts(file, 1).size == glm::ivec2(100, 200));
  const render::Image page = load_page(file, 1, 800).image;
  REQUIRE(glm::ivec2(page.width, page.height) == glm::ivec2(400, 800));
  CHECK(color_at(page, 199, 399) == glm::ivec4(0, 0, 255, 255));
  CHECK(color_at(page, 200, 399) == glm::ivec4(255));
  tests::check_refused([](const auto& pdf) { load_page(pdf, 2, 8); }, file, "no page 3");
  tests::check_refused(probe_picture, folder.write("b.pdf", two_page_pdf.substr(0, 40)), "damaged");
}

TEST_CASE("every tile of a pyramid shows its own part of the picture") {
  const tests::ScratchFolder folder;
  const glm::ivec2 size = GENERATE(glm::ivec2(1101, 1027), glm::ivec2(3, 1031), glm::ivec2(512, 1));
  // Blocks of eight are the same at every level, and a JPEG keeps them.
  const auto color_of = [](glm::ivec2 pixel) {
    return glm::ivec4(pixel.x / 32 * 40 % 256, pixel.y / 32 * 56 % 256, 90, 255);
  };
  render::Image image{size.x, size.y};
  for (int i = 0; i < size.x * size.y; ++i) {
    const glm::u8vec4 color = color_of({i % size.x, i / size.x});
    image.pixels.insert(image.pixels.end(), {color.r, color.g, color.b, color.a});
  }
  write_png(folder.path() / "a.png", image);
  const PyramidShape shape = pyramid_shape(picture_facts(folder.path() / "a.png"), 4096);
  std::map<TileId, std::string> tiles;
  cut_pyramid(folder.path() / "a.png", 0, shape, [&](const TileId& tile, std::string jpeg) {
    REQUIRE_FALSE(tiles.contains(tile));
    tiles[tile] = std::move(jpeg);
  });
  std::size_t expected = 0;
  for (int level = 0; level < shape.level_count(); ++level) {
    expected += static_cast<std::size_t>(shape.tiles_at(level).x) * shape.tiles_at(level).y;
  }
  CHECK(tiles.size() == expected);
  for (const auto& [tile, jpeg] : tiles) {
    const render::Image seen = load_picture(folder.write("tile.jpg", jpeg)).image;
    const PixelRect area = shape.stored_pixels(tile);
    REQUIRE(glm::ivec2(seen.width, seen.height) == area.end - area.start);
    for (const glm::ivec2 corner : {glm::ivec2(0), glm::ivec2(seen.width, seen.height) - 1}) {
      CHECK(color_error(color_at(seen, corner.x, corner.y),
                        color_of((area.start + corner) << tile.level)) <= 2);
    }
  }
}

TEST_CASE("a drawing's tile is drawn at the size of its level") {
  const tests::ScratchFolder folder;
  const auto file = folder.write("a.svg", svg_of("<rect width='10.1' height='10'/>"));
  const PyramidShape shape = pyramid_shape(picture_facts(file), 32'000);
  const TileId edge{0, 31, 7};
  render::Image seen;
  draw_tiles_near(file, 0, shape, edge, [&](const TileId& tile, const std::string& jpeg) {
    seen = tile == edge ? load_picture(folder.write("tile.jpg", jpeg)).image : seen;
  });
  const int x = 16'160 - shape.stored_pixels(edge).start.x;
  CHECK(color_error(color_at(seen, x - 1, 9), {0, 0, 0, 255}) <= 2);
  CHECK(color_error(color_at(seen, x, 9), glm::ivec4(255)) <= 2);
}

}  // namespace
}  // namespace vitrine::exhibits
