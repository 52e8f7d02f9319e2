#include "exhibits/assets/folder/file_finder.hpp"

#include <algorithm>

#include "config/enclosure.hpp"
#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_names_searched = 20'000;
constexpr std::size_t most_suggestions = 3;

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
       entry != fs::directory_iterator() && names.size() < most_names_searched;
       entry.increment(error)) {
    names.push_back(config::utf8(entry->path().filename()));
  }
  std::ranges::sort(names);
  return names;
}

/// Every existing path, relative to `base`, that differs from `wanted` in letter case at most.
std::vector<fs::path> spellings_of(const fs::path& base, const fs::path& wanted) {
  std::vector<fs::path> found{wanted.root_path()};
  for (const fs::path& part : wanted.relative_path()) {
    const std::string folded = folded_name(config::utf8(part));
    std::vector<fs::path> longer;
    for (const fs::path& folder : found) {
      if (std::error_code error; fs::exists(base / folder / part, error)) {
        longer.push_back(folder / part);
        continue;
      }
      for (const std::string& name : names_in(base / folder)) {
        if (folded_name(name) == folded) {
          longer.push_back(folder / config::path_of(name));
        }
      }
    }
    found = std::move(longer);
  }
  return found;
}

std::vector<fs::path> similar_names(const fs::path& base, const fs::path& wanted) {
  const std::string name = folded_name(config::utf8(wanted.filename()));
  const std::string stem = folded_name(config::utf8(wanted.stem()));
  const FileKind kind = file_kind(wanted);
  std::vector<fs::path> near;
  for (const fs::path& folder : spellings_of(base, wanted.parent_path())) {
    std::vector<std::string> others = names_in(base / folder);
    std::erase_if(others, [&](const std::string& other) {
      return kind != FileKind::none && file_kind(config::path_of(other)) != kind;
    });
    for (const std::string& other : others) {
      const std::string other_stem = folded_name(config::utf8(config::path_of(other).stem()));
      if (other_stem == stem || other_stem == name) {
        near.push_back(folder / config::path_of(other));
      }
    }
    if (near.empty()) {
      if (const auto slip = config::nearest_name(config::utf8(wanted.filename()), others)) {
        near.push_back(folder / config::path_of(*slip));
      }
    }
  }
  return near;
}

std::vector<fs::path> same_name_elsewhere(const fs::path& base, const fs::path& wanted) {
  const std::string name = folded_name(config::utf8(wanted.filename()));
  const fs::path root = base.empty() ? "." : base;
  std::vector<fs::path> near;
  std::error_code error;
  fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied,
                                         error);
  for (std::size_t seen = 0; entry != fs::end(entry) && seen < most_names_searched;
       ++seen, entry.increment(error)) {
    const std::string other = config::utf8(entry->path().filename());
    if (entry.depth() >= 2 || other.starts_with('.')) {
      entry.disable_recursion_pending();
    }
    if (folded_name(other) == name) {
      near.push_back(entry->path().lexically_relative(root));
    }
  }
  std::ranges::sort(near);
  return near;
}

/// As `find_file`, but `near` holds only names that differ in letter case.
FileMatch match_by_spelling(const fs::path& base, std::string_view written) {
  const fs::path wanted = with_slashes(written);
  const std::optional<fs::path> resolved = config::resolve_name(base, wanted);
  if (wanted.empty() || !resolved) {
    return {};
  }
  for (const auto& exact : {resolved, config::resolve_name(base, config::path_of(written))}) {
    if (std::error_code error; exact && fs::exists(*exact, error)) {
      return {*exact};
    }
  }
  const std::vector<fs::path> spellings = spellings_of(base, wanted);
  const std::string composed = with_accents_composed(config::generic_utf8(wanted));
  for (const fs::path& spelling : spellings) {
    if (with_accents_composed(config::generic_utf8(spelling)) == composed) {
      return {base / spelling};
    }
  }
  return spellings.size() == 1 ? FileMatch{base / spellings[0], true}
                               : FileMatch{.near = spellings};
}

}  // namespace

fs::path with_slashes(std::string_view written) {
  std::string slashed(written);
  std::ranges::replace(slashed, '\\', '/');
  return config::path_of(slashed);
}

fs::path locate_file(const fs::path& base, std::string_view written) {
  return match_by_spelling(base, written).path;
}

FileMatch find_file(const fs::path& base, std::string_view written) {
  FileMatch match = match_by_spelling(base, written);
  const fs::path wanted = with_slashes(written);
  if (!match.path.empty() || written.empty() || !config::resolve_name(base, wanted)) {
    return match;
  }
  std::vector<fs::path> near = std::move(match.near);
  if (near.empty()) {
    near = same_name_elsewhere(base, wanted);
  }
  if (near.empty()) {
    near = similar_names(base, wanted);
  }
  near.resize(std::min(near.size(), most_suggestions));
  return {.near = near};
}

}  // namespace vitrine::exhibits
