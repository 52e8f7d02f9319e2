#include "exhibits/assets/folder/file_finder.hpp"

#include <algorithm>

#include "config/names.hpp"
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
    names.push_back(entry->path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

/// Every existing path, relative to `base`, that differs from `wanted` in letter case at most.
std::vector<fs::path> spellings_of(const fs::path& base, const fs::path& wanted) {
  std::vector<fs::path> found{wanted.root_path()};
  for (const fs::path& part : wanted.relative_path()) {
    const std::string folded = folded_name(part.string());
    std::vector<fs::path> longer;
    for (const fs::path& folder : found) {
      if (std::error_code error; fs::exists(base / folder / part, error)) {
        longer.push_back(folder / part);
        continue;
      }
      for (const std::string& name : names_in(base / folder)) {
        if (folded_name(name) == folded) {
          longer.push_back(folder / name);
        }
      }
    }
    found = std::move(longer);
  }
  return found;
}

std::vector<fs::path> similar_names(const fs::path& base, const fs::path& wanted) {
  const std::string name = folded_name(wanted.filename().string());
  const std::string stem = folded_name(wanted.stem().string());
  const FileKind kind = file_kind(wanted);
  std::vector<fs::path> near;
  for (const fs::path& folder : spellings_of(base, wanted.parent_path())) {
    std::vector<std::string> others = names_in(base / folder);
    std::erase_if(others, [&](const std::string& other) {
      return kind != FileKind::none && file_kind(other) != kind;
    });
    for (const std::string& other : others) {
      const std::string other_stem = folded_name(fs::path(other).stem().string());
      if (other_stem == stem || other_stem == name) {
        near.push_back(folder / other);
      }
    }
    if (near.empty()) {
      if (const auto slip = config::nearest_name(wanted.filename().string(), others)) {
        near.push_back(folder / *slip);
      }
    }
  }
  return near;
}

std::vector<fs::path> same_name_elsewhere(const fs::path& base, const fs::path& wanted) {
  const std::string name = folded_name(wanted.filename().string());
  const fs::path root = base.empty() ? "." : base;
  std::vector<fs::path> near;
  std::error_code error;
  fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied,
                                         error);
  for (std::size_t seen = 0; entry != fs::end(entry) && seen < most_names_searched;
       ++seen, entry.increment(error)) {
    const std::string other = entry->path().filename().string();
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

}  // namespace

FileMatch find_file(const fs::path& base, std::string_view written) {
  std::string slashed(written);
  std::ranges::replace(slashed, '\\', '/');
  const fs::path wanted = slashed;
  if (wanted.empty()) {
    return {};
  }
  for (const fs::path& exact : {base / wanted, base / written}) {
    if (std::error_code error; fs::exists(exact, error)) {
      return {exact};
    }
  }
  std::vector<fs::path> near = spellings_of(base, wanted);
  if (near.size() == 1) {
    return {base / near[0], true};
  }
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
