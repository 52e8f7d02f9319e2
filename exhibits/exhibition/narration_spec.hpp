#pragma once

#include <filesystem>
#include <string>

#include "config/source_place.hpp"

namespace vitrine::exhibits {

struct NarrationSpec {
  std::filesystem::path audio;  // empty if there is none
  config::SourcePlace place;
  std::string transcript;
  bool autoplay = true;  // on arrival
};

}  // namespace vitrine::exhibits
