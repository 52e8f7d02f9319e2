#pragma once

#include <string>

#include <fmt/format.h>

#include "exhibits/assets/pictures/png_writer.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::exhibits {

/// A scratch folder with "cube.obj" and "wide.png" in it.
struct SampleFolder : tests::ScratchFolder {
  SampleFolder() {
    write_cube("cube.obj", 1, 0);
    write_picture("wide.png", 40, 20);
  }

  void write_cube(const std::string& name, double side, double offset) const {
    std::string text;
    for (int corner = 0; corner < 8; ++corner) {
      const auto at = [&](int bit) { return (corner & bit) != 0 ? offset + side : offset; };
      text += fmt::format("v {} {} {}\n", at(1), at(2), at(4));
    }
    write(name, text + "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n");
  }

  void write_picture(const std::string& name, int width, int height) const {
    const std::size_t bytes = static_cast<std::size_t>(width) * height * 4;
    write_png(write(name, ""),
              {width, height, render::PixelFormat::srgb8, std::vector<std::uint8_t>(bytes, 128)});
  }
};

inline bool mentions(const std::string& text, std::string_view words) {
  return text.find(words) != std::string::npos;
}

}  // namespace vitrine::exhibits
