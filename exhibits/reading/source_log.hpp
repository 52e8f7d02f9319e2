#pragma once

#include <filesystem>
#include <set>
#include <string_view>

#include "exhibits/exhibition/sources.hpp"

namespace vitrine::exhibits {

/// Collects what one reading touches or looks for. Add a file before opening it, so that a save
/// between the two is seen as a change. Empty paths are ignored.
class SourceLog {
 public:
  void add_folder(const std::filesystem::path& folder);
  void add_file(const std::filesystem::path& file);
  /// A file as a key names it: under that spelling and the one on the disk, and with all that it
  /// links to if it is a model.
  void add_named(const std::filesystem::path& base, std::string_view written);
  /// The file of an exhibit, with all that it links to, and the text and the sound beside it.
  void add_piece(const std::filesystem::path& file);

  const Sources& sources() const { return sources_; }
  /// Without the texts and sounds beside pieces that no `add_file` has confirmed.
  std::set<std::filesystem::path> used_files() const;

 private:
  void add_spare(const std::filesystem::path& file);
  void add_linked_files(const std::filesystem::path& model);

  Sources sources_;
  std::set<std::filesystem::path> models_;
  std::set<std::filesystem::path> pieces_;
  std::set<std::filesystem::path> spares_;
};

}  // namespace vitrine::exhibits
