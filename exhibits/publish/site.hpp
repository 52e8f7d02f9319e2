#pragma once

#include <limits>
#include <span>

#include "exhibits/publish/text_version.hpp"

namespace vitrine::exhibits {

struct SiteOptions {
  std::filesystem::path folder;
  std::filesystem::path viewer;  // the folder of the built viewer
  int max_pixels = std::numeric_limits<int>::max();
  std::shared_ptr<DiskCache> cache;
  StillCamera camera;
  /// Takes warnings, and word of how far it is.
  std::function<void(const std::string&)> tell;
  /// Any thread calls it between steps. It throws to give up.
  std::function<void()> carry_on;
  bool hosted = false;  // the page joins the shared visit of the server that it comes from
  /// If given, it is told how many exhibits are prepared, of how many, and `tell` is not.
  std::function<void(std::size_t, std::size_t)> count;
};

/// Writes the static site of an exhibition, which is given in each of its languages. Throws
/// std::runtime_error, and then an earlier site is as it was.
SiteFolder::Tally publish_site(std::span<const Exhibition> languages, const SiteOptions& options);

}  // namespace vitrine::exhibits
