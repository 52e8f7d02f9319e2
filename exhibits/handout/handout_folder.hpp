#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "render/texture.hpp"

namespace vitrine::exhibits {

/// The folder that a handout is written into. An earlier handout there stays whole until the new
/// page takes its place, and no other file is touched. Failures throw std::runtime_error.
class HandoutFolder {
 public:
  /// Refuses a folder whose index.html is not a handout.
  explicit HandoutFolder(std::filesystem::path folder);
  HandoutFolder(const HandoutFolder&) = delete;
  HandoutFolder& operator=(const HandoutFolder&) = delete;
  /// Removes the stills that the page, old or new, does not show.
  ~HandoutFolder();

  /// Gives its address from the page.
  std::string add_still(const render::Image& image);
  void write_page(std::string_view html);

  std::filesystem::path page() const { return folder_ / "index.html"; }
  /// The page and its stills, which a new handout replaces.
  std::vector<std::filesystem::path> files() const;

 private:
  std::filesystem::path folder_;
  std::set<std::string> shown_;  // by the page that is there
  std::set<std::string> ours_;   // those, and all that have been added
};

}  // namespace vitrine::exhibits
