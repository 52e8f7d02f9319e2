#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "config/table.hpp"
#include "exhibits/language/prompts.hpp"
#include "exhibits/scene/exhibit.hpp"
#include "exhibits/scene/house_style.hpp"
#include "exhibits/text/card.hpp"

namespace vitrine::exhibits {

class DecoderSet;
class DiskCache;

/// What every exhibit has, already read: a kind need not look these keys up again.
struct Basics {
  std::string kind;
  Caption caption;             // a kind may fill in what the author left empty
  std::filesystem::path file;  // for a kind that needs one
  config::SourcePlace place;   // of `file` if there is one, else of the table
  std::string file_problem;    // why `file` cannot be opened, which has been reported; or empty
  Prompts prompts;
  LabelLength label = LabelLength::brief;  // for a kind that has one: see `read_label`
  FrameStyle frame;                        // the house style's, for `read_frame_style`
  std::string font;                        // the house style's, for TextStyle::font
  bool grouped = false;  // it names a `group`, whose key stands in for a hung piece's label
  std::string language;  // the tag of the one that is being read
  std::shared_ptr<DiskCache> cache;  // for what is slow to learn of its file; may be null
  /// Those of the reading, which end with it, so that fifty files are probed by one process.
  std::weak_ptr<DecoderSet> decoders;
};

struct Kind {
  std::string_view name;
  /// Looks up the kind's own keys and reports what is wrong with them. Keys that nobody looks up
  /// are reported as unknown. It may return null only after an error.
  ///
  /// That is all the declaration a key needs. By the getter that is called, it can be translated,
  /// is suggested for a slip, is a column of the captions, and has its file watched. To learn those
  /// columns and to try their cells, a kind that needs a file may be called more than once for one
  /// exhibit, and once with no keys and no file.
  std::shared_ptr<const Blueprint> (*read)(const config::Table& table, Basics& basics);
  bool needs_file = false;
  /// Whether an exhibit that gives no `kind` is of this one. It is asked about those that have a
  /// file if it needs one, and about the others if not.
  bool (*is_implied)(const config::Table& table, const std::filesystem::path& file) = nullptr;
  /// The starts of the names of prompts that only some kinds show, such as "surface".
  std::span<const std::string_view> prompt_groups = {};
  /// Whether it stands in for a file that no kind can show, and gives `Basics::file_problem`.
  bool holds_placeholders = false;
  /// Whether tours, next and previous, and lists of the pieces stop at it.
  bool is_stop = true;
  bool may_have_file = false;  // though it needs none
};

}  // namespace vitrine::exhibits
