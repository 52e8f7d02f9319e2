#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/core.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/captions_csv.hpp"
#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

// Looking for the nearest name is slow, and so is reading about it.
constexpr std::size_t most_suggested_rows = 50;

std::string tidy_path(std::string written) {
  std::ranges::replace(written, '\\', '/');
  return config::generic_utf8(config::path_of(written).lexically_normal());
}

/// The exhibits' files, under each of the ways in which a row may name them.
class FileSpellings {
 public:
  explicit FileSpellings(const std::vector<std::string>& files) {
    for (const std::string& file : files) {
      const fs::path folded = config::path_of(folded_name(file));
      const std::array spellings{file, config::generic_utf8(folded),
                                 config::generic_utf8((folded.parent_path() / folded.stem())),
                                 config::utf8(folded.filename()), config::utf8(folded.stem())};
      for (std::size_t rank = 0; rank < spellings.size(); ++rank) {
        by_rank_[rank][spellings[rank]].insert(file);
      }
    }
  }

  /// The files that the most exact spelling fits. An absolute path is matched by its end.
  std::set<std::string> named_by(const std::string& written) const {
    const bool absolute = written.starts_with('/') || written.find(":/") != std::string::npos;
    for (std::string name = written;; name.erase(0, name.find('/') + 1)) {
      for (std::size_t rank = 0; rank < by_rank_.size(); ++rank) {
        const auto found = by_rank_[rank].find(rank == 0 ? name : folded_name(name));
        if (found != by_rank_[rank].end()) {
          return found->second;
        }
      }
      if (!absolute || name.find('/') == std::string::npos) {
        return {};
      }
    }
  }

 private:
  std::array<std::map<std::string, std::set<std::string>>, 5> by_rank_;
};

// A piece that is there, but not on show, may keep its row. A master, such as the TIFF of a JPEG
// that is on show, may not: the row was surely meant for the copy.
bool names_piece_in_store(const CaptionRow& row) {
  const fs::path file =
      config::path_of(row.place.file).parent_path() / config::path_of(tidy_path(row.file));
  std::error_code error;
  return !is_master_picture(file) && unsupported_format_advice(file).empty() &&
         fs::is_regular_file(file, error);
}

std::string unmatched_row_message(const CaptionRow& row, const std::vector<std::string>& files) {
  const std::optional<std::string> near = config::nearest_name(tidy_path(row.file), files);
  return fmt::format(
      "no exhibit has the file \"{}\"; {}", row.file,
      near ? fmt::format("did you mean \"{}\"?", *near) : "correct the name, or remove the row");
}

}  // namespace

CaptionMatches match_captions(const Captions& captions, std::span<const fs::path> files) {
  std::vector<std::string> names;
  for (const fs::path& file : files) {
    names.push_back(tidy_path(config::utf8(file)));
  }
  const FileSpellings spellings(names);
  const std::vector<std::string> no_names;
  std::map<std::string, const CaptionRow*> row_of_file;
  CaptionMatches matches;
  for (const CaptionRow& row : captions.rows) {
    const std::set<std::string> fits = spellings.named_by(tidy_path(row.file));
    if (fits.size() > 1) {
      matches.problems.push_back(
          {row.place, fmt::format("\"{}\" could be \"{}\" or \"{}\"; write the name in full",
                                  row.file, *fits.begin(), *std::next(fits.begin()))});
    } else if (fits.empty()) {
      if (!names_piece_in_store(row)) {
        const bool suggest = matches.problems.size() < most_suggested_rows;
        matches.problems.push_back(
            {row.place, unmatched_row_message(row, suggest ? names : no_names), true});
      }
    } else if (const auto [first, is_new] = row_of_file.emplace(*fits.begin(), &row); !is_new) {
      matches.problems.push_back(
          {row.place, fmt::format("\"{}\" already has a row, on line {}; join the two", row.file,
                                  first->second->place.line)});
    }
  }
  for (const std::string& name : names) {
    matches.rows.push_back(row_of_file[name]);
  }
  return matches;
}

}  // namespace vitrine::exhibits
