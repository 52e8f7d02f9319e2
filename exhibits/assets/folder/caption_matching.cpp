#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/core.h>

#include "config/enclosure.hpp"
#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/captions_csv.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/object_numbers.hpp"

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
  const auto file = config::resolve_name(config::path_of(row.place.file).parent_path(),
                                         config::path_of(tidy_path(row.file)));
  std::error_code error;
  return file && !is_master_picture(*file) && unsupported_format_advice(*file).empty() &&
         fs::is_regular_file(*file, error);
}

std::string unmatched_row_message(const CaptionRow& row, const std::vector<std::string>& files) {
  const std::optional<std::string> near = config::nearest_name(tidy_path(row.file), files);
  return fmt::format(
      "no exhibit has the file \"{}\"; {}", row.file,
      near ? fmt::format("did you mean \"{}\"?", *near) : "correct the name, or remove the row");
}

class RowMatcher {
 public:
  RowMatcher(std::span<const fs::path> files, std::span<const std::string> numbers)
      : numbers_(numbers) {
    for (const fs::path& file : files) {
      names_.push_back(tidy_path(config::utf8(file)));
    }
    matches_.rows.resize(files.size());
  }

  CaptionMatches match(const Captions& captions) && {
    const FileSpellings spellings(names_);
    for (const bool hidden : {false, true}) {
      std::vector<const CaptionRow*> left;
      for (const CaptionRow& row : captions.rows) {
        if (row.hidden == hidden && !match_by_name(row, spellings)) {
          left.push_back(&row);
        }
      }
      for (std::size_t index = 0; index < names_.size(); ++index) {
        matches_.rows[index] =
            matches_.rows[index] != nullptr ? matches_.rows[index] : row_of_name_[names_[index]];
      }
      match_by_number(left);
      report_unmatched(left);
    }
    return std::move(matches_);
  }

 private:
  /// Whether the row needs no more seeing to.
  bool match_by_name(const CaptionRow& row, const FileSpellings& spellings) {
    if (row.file.empty()) {
      return false;
    }
    const std::string written = tidy_path(row.file);
    std::set<std::string> fits = spellings.named_by(written);
    if (fits.empty() && names_piece_in_store(row)) {
      return true;
    }
    if (fits.empty() && !row.number.empty()) {  // an export names the folders of its own store
      fits = spellings.named_by(written.substr(written.rfind('/') + 1));
    }
    if (fits.size() > 1) {
      report(row, fmt::format("\"{}\" could be \"{}\" or \"{}\"; write the name in full", row.file,
                              *fits.begin(), *std::next(fits.begin())));
    } else if (!fits.empty()) {
      const CaptionRow*& first = row_of_name_[*fits.begin()];
      first = first != nullptr ? first : &row;
      report_if_repeated(row, *first, row.file);
    }
    return !fits.empty();
  }

  void match_by_number(const std::vector<const CaptionRow*>& rows) {
    std::multimap<std::string, const CaptionRow*> exact;
    std::multimap<std::string, const CaptionRow*> unpadded;
    for (const CaptionRow* row : rows) {
      if (const std::string key = number_key(row->number); !key.empty()) {
        exact.emplace(key, row);
        unpadded.emplace(unpadded_key(key), row);
      }
    }
    for (std::size_t index = 0; index < names_.size() && !exact.empty(); ++index) {
      const bool is_given = index < numbers_.size() && !numbers_[index].empty();
      for (const std::string& key :
           is_given ? std::vector{number_key(numbers_[index])}
                    : number_keys_in(config::utf8(config::path_of(names_[index]).stem()))) {
        const auto [first, end] =
            exact.contains(key) ? exact.equal_range(key) : unpadded.equal_range(unpadded_key(key));
        if (matches_.rows[index] != nullptr || first == end) {
          continue;
        }
        matches_.rows[index] = first->second;
        for (auto each = first; each != end && numbered_.insert(each->second).second; ++each) {
          report_if_repeated(*each->second, *first->second, each->second->number);
        }
      }
    }
  }

  void report_unmatched(const std::vector<const CaptionRow*>& rows) {
    const std::vector<std::string> no_names;
    for (const CaptionRow* row : rows) {
      if (!row->hidden && !numbered_.contains(row)) {
        const bool suggest = matches_.problems.size() < most_suggested_rows;
        matches_.problems.push_back(
            {row->place,
             row->file.empty() ? fmt::format("no exhibit has the number \"{}\"", row->number)
                               : unmatched_row_message(*row, suggest ? names_ : no_names),
             true, row});
      }
    }
  }

  void report_if_repeated(const CaptionRow& row, const CaptionRow& first, std::string_view name) {
    if (&row != &first) {
      report(row, fmt::format("\"{}\" already has a row, on line {}; join the two", name,
                              first.place.line));
    }
  }

  void report(const CaptionRow& row, std::string message) {
    if (!row.hidden) {
      matches_.problems.push_back({row.place, std::move(message)});
    }
  }

  std::vector<std::string> names_;
  std::span<const std::string> numbers_;
  std::map<std::string, const CaptionRow*> row_of_name_;
  std::set<const CaptionRow*> numbered_;
  CaptionMatches matches_;
};

}  // namespace

CaptionMatches match_captions(const Captions& captions, std::span<const fs::path> files,
                              std::span<const std::string> numbers) {
  CaptionMatches matches = RowMatcher(files, numbers).match(captions);
  std::ranges::stable_sort(matches.problems, {},
                           [](const CaptionProblem& problem) { return problem.place.line; });
  return matches;
}

}  // namespace vitrine::exhibits
