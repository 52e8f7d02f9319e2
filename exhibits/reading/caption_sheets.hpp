#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "config/diagnostics.hpp"
#include "exhibits/assets/folder/captions_csv.hpp"

namespace vitrine::exhibits {

/// The captions files of one reading. Scenes may share one, so it is read once, and a row is known
/// to fit no exhibit only when all of them have been read.
class CaptionSheets {
 public:
  struct Sheet {
    Captions captions;
    std::string failure;  // why it could not be read at all
    /// Whether a row that fits nothing is a mistake. It is none when one piece is opened alone.
    bool should_all_fit = false;
    bool is_named = false;  // by the key `captions`
    std::vector<std::filesystem::path> files_on_show;
    std::vector<std::filesystem::path> files_without_caption;
    std::set<const CaptionRow*> rows_on_show;
  };

  Sheet& read(const std::filesystem::path& file, const ColumnRules& rules);
  const std::map<std::filesystem::path, Sheet>& all() const { return sheets_; }
  /// Of them all.
  std::vector<std::string> headings() const;

  void report_stray_rows(config::Diagnostics& diagnostics) const;

 private:
  std::map<std::filesystem::path, Sheet> sheets_;
};

}  // namespace vitrine::exhibits
