#pragma once

#include <filesystem>
#include <string>

#include "exhibits/media_decoder/surveys.hpp"

namespace vitrine::media {

struct WebCopy {
  std::filesystem::path file;
  int picture_stream = -1;  // or none
  int sound_stream = -1;
  glm::ivec2 size{0};  // if its pictures have to be encoded again
  double duration = 0;
};

/// Writes those streams, and nothing else of the file, in a form that browsers play. What they can
/// play already is copied as it is. Returns the extension that suits it, such as ".mp4".
std::string write_web_copy(const WebCopy& wanted, const std::filesystem::path& output,
                           const Progress& progress);

}  // namespace vitrine::media
