#include <random>

#include <tiffio.h>

#include "exhibits/assets/pictures/picture_file.hpp"
#include "tests/exhibits/assets/model_checks.hpp"

namespace vitrine::exhibits {
namespace {

using namespace std::string_literals;

// Every sample is two pixels wide: red and green over blue and white.
const Bytes four_colors{255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255};
const std::string red_bgr = "\0\0\xFF"s;
const std::string green_bgr = "\0\xFF\0"s;
const std::string blue_bgr = "\xFF\0\0"s;
const std::string white_bgr = "\xFF\xFF\xFF"s;

std::string tga_of(char type, char bits, char order, const std::string& data,
                   std::uint16_t side = 2) {
  return "\0\0"s + type + std::string(9, '\0') + tests::packed({side, side}) + bits + order + data;
}

std::string bmp_of(int width, int height, const std::string& first, const std::string& second) {
  return "BM" + tests::packed({70, 0, 54, 40, width, height, 24 << 16 | 1, 0, 0, 0, 0, 0, 0}) +
         first + "\0\0"s + second + "\0\0"s;
}

struct TiffSample {
  Bytes samples = four_colors;
  int colors = PHOTOMETRIC_RGB;
  int bits = 8;
  std::vector<std::uint16_t> extra{EXTRASAMPLE_UNASSALPHA};
  int orientation = ORIENTATION_TOPLEFT;
  int compression = COMPRESSION_LZW;
  int pages = 1;

  std::string bytes() {
    const tests::ScratchFolder folder;
    const auto file = folder.path() / "a.tif";
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFOpen(file.string().c_str(), "w"), TIFFClose);
    for (int page = 0; page < pages; ++page) {
      for (const auto& [tag, value] : std::initializer_list<std::pair<int, int>>{
               {TIFFTAG_IMAGEWIDTH, 2},
               {TIFFTAG_IMAGELENGTH, 2},
               {TIFFTAG_BITSPERSAMPLE, bits},
               {TIFFTAG_SAMPLESPERPIXEL, static_cast<int>(samples.size()) * 2 / bits},
               {TIFFTAG_PHOTOMETRIC, colors},
               {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
               {TIFFTAG_ORIENTATION, orientation},
               {TIFFTAG_COMPRESSION, compression}}) {
        TIFFSetField(tiff.get(), tag, value);
      }
      if (!extra.empty()) {
        TIFFSetField(tiff.get(), TIFFTAG_EXTRASAMPLES, 1, extra.data());
      }
      REQUIRE(TIFFWriteEncodedStrip(tiff.get(), 0, samples.data(), std::ssize(samples)) > 0);
      TIFFWriteDirectory(tiff.get());
    }
    tiff.reset();
    return tests::file_content(file);
  }
};

std::vector<std::pair<std::string, std::string>> four_color_files() {
  Bytes wide;
  for (const std::uint8_t level : four_colors) {
    wide.insert(wide.end(), 2, level);
  }
  const std::string none = "\0"s;
  return {
      {"up.tga", tga_of(2, 24, 0, blue_bgr + white_bgr + red_bgr + green_bgr)},
      {"leftward.tga", tga_of(2, 24, 0x30, green_bgr + red_bgr + white_bgr + blue_bgr)},
      {"no alpha.tga",
       tga_of(2, 32, 0x20, red_bgr + none + green_bgr + none + blue_bgr + none + white_bgr + none)},
      {"runs.tga",
       tga_of(10, 24, 0x20, "\x80" + red_bgr + "\2" + green_bgr + blue_bgr + white_bgr)},
      {"up.bmp", bmp_of(2, 2, blue_bgr + white_bgr, red_bgr + green_bgr)},
      {"down.bmp", bmp_of(2, -2, red_bgr + green_bgr, blue_bgr + white_bgr)},
      {"plain.tif", TiffSample{.compression = COMPRESSION_NONE}.bytes()},
      {"16 bits.tif", TiffSample{.samples = wide, .bits = 16}.bytes()},
      {"turned.tif", TiffSample{.samples = {0, 255, 0, 255, 255, 255, 255, 0, 0, 0, 0, 255},
                                .extra = {},
                                .orientation = ORIENTATION_RIGHTTOP}
                         .bytes()},
      {"inks.tif",
       TiffSample{.samples = {0, 255, 255, 0, 255, 0, 255, 0, 255, 255, 0, 0, 0, 0, 0, 0},
                  .colors = PHOTOMETRIC_SEPARATED,
                  .extra = {}}
           .bytes()}};
}

TEST_CASE("TGA, BMP and TIFF are upright, as pictures and as textures") {
  const tests::ScratchFolder folder;
  const auto obj = folder.write(
      "a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n");
  for (const auto& [name, content] : four_color_files()) {
    INFO(name);
    const LoadedPicture picture = load_picture(folder.write(name, content));
    tests::check_warnings(picture.warnings, {});
    CHECK(picture.image.pixels == four_colors);
    CHECK(probe_picture(folder.path() / name) == glm::ivec2(2));
    folder.write("a.mtl", "newmtl a\nmap_Kd " + name);
    CHECK(tests::texels_of(load_model(obj).parts.at(0).material->base_color_map) == four_colors);
  }
}

TEST_CASE("a TIFF's fourth sample means what the file says") {
  const auto [kind, wanted] =
      GENERATE(table<int, Bytes>({{EXTRASAMPLE_UNASSALPHA, {51, 0, 0, 51}},
                                  {EXTRASAMPLE_ASSOCALPHA, {255, 0, 0, 51}},
                                  {EXTRASAMPLE_UNSPECIFIED, {51, 0, 0, 255}}}));
  TiffSample tiff{.extra = {static_cast<std::uint16_t>(kind)}};
  tiff.samples[0] = tiff.samples[3] = 51;
  const Bytes pixels =
      load_picture(tests::ScratchFolder().write("a.tif", tiff.bytes())).image.pixels;
  CHECK(Bytes(pixels.begin(), pixels.begin() + 4) == wanted);
}

TEST_CASE("what is not seen of a picture is named") {
  const tests::ScratchFolder folder;
  tests::check_warnings(
      load_picture(folder.write("a.tif", TiffSample{.pages = 2}.bytes())).warnings,
      {"first of its pages"});
  tests::check_warnings(load_picture(tests::write_row(folder, "a.png", {9, 9, 9, 0})).warnings,
                        {"wholly transparent"});
  std::string png = tests::file_content(tests::write_row(folder, "a.png", {9, 9, 9, 255}));
  png.insert(png.find("IDAT") - 4,
             "\0\0\0\x08"
             "acTL\0\0\0\2\0\0\0\0\xF3\x8D\x93\x70"s);
  tests::check_warnings(load_picture(folder.write("a.png", png)).warnings, {"first frame"});
}

TEST_CASE("a TGA, BMP or TIFF that is cut short or too large is refused, and damage does no harm") {
  const tests::ScratchFolder folder;
  const auto load = [](const auto& file) { load_picture(file); };
  tests::check_refused(load, folder.write("a.tga", tga_of(2, 24, 0, "", 30'000)), "limit");
  tests::check_refused(load, folder.write("a.bmp", bmp_of(30'000, 30'000, "", "")), "limit");
  std::string huge = TiffSample{}.bytes();
  for (const std::string& side : {"\0\1\3\0\1\0\0\0"s, "\1\1\3\0\1\0\0\0"s}) {
    huge[huge.find(side) + 9] = '\xFF';
  }
  tests::check_refused(load, folder.write("a.tif", huge), "limit");
  std::mt19937 random(1);
  for (const auto& [name, whole] : four_color_files()) {
    INFO(name);
    const std::size_t kept = name.ends_with(".tif") ? 40 : whole.size() - 3;
    tests::check_refused(load, folder.write(name, whole.substr(0, kept)), "cut short");
    for (int i = 0; i < 40; ++i) {
      std::string bytes = whole;
      bytes[random() % bytes.size()] = static_cast<char>(random());
      try {
        const render::Image image = load_picture(folder.write(name, bytes), 16).image;
        REQUIRE(image.pixels.size() == std::size_t{4} * image.width * image.height);
      } catch (const AssetError& error) {
        REQUIRE(!std::string_view(error.cause()).empty());
      }
    }
  }
}

}  // namespace
}  // namespace vitrine::exhibits
