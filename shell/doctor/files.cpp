#include <array>
#include <random>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/atomic_write.hpp"
#include "config/platform/paths.hpp"
#include "config/user_folders.hpp"
#include "exhibits/text/installed_fonts.hpp"
#include "shell/doctor/findings.hpp"
#include "shell/process/built_in.hpp"

namespace vitrine::shell {
namespace {

/// Tries the nearest folder that exists, so as to leave nothing behind.
std::error_code try_writing_under(std::filesystem::path folder) {
  std::error_code ignored;
  while (!exists(folder, ignored) && folder.has_relative_path()) {
    folder = folder.parent_path();
  }
  const std::filesystem::path file = folder / fmt::format(".vitrine-{}", std::random_device()());
  const std::error_code error = config::write_new_file(file, "trial");
  if (!error) {
    remove(file, ignored);
  }
  return error;
}

}  // namespace

Finding examine_fonts() {
  struct Wanted {
    const char* family;
    std::string_view package;
  };
  constexpr auto wanted = std::to_array<Wanted>({{"Inter", "fonts-inter"},
                                                 {"Noto Serif", "fonts-noto-core"},
                                                 {"Noto Sans Math", "fonts-noto-core"},
                                                 {"TeX Gyre Schola Math", "fonts-texgyre-math"},
                                                 {"Noto Sans Arabic", "fonts-noto-core"},
                                                 {"Noto Sans CJK SC", "fonts-noto-cjk"},
                                                 {"DejaVu Sans Mono", "fonts-dejavu-core"}});
  const std::set<std::string> installed = exhibits::installed_font_families();
  std::vector<std::string_view> present;
  std::vector<std::string_view> absent;
  std::set<std::string_view> packages;
  for (const auto& [family, package] : wanted) {
    if (installed.contains(family)) {
      present.emplace_back(family);
    } else {
      absent.emplace_back(family);
      packages.insert(package);
    }
  }
  if (absent.empty()) {
    return {Verdict::ok, fmt::format("{}", fmt::join(present, ", "))};
  }
  const std::string remedy =
      fmt::format("on Debian, sudo apt install {}", fmt::join(packages, " "));
  if (installed.empty()) {
    return {Verdict::missing, "No font is installed", remedy};
  }
  return {Verdict::limited,
          fmt::format("Other fonts must stand in for {}", fmt::join(absent, ", ")), remedy};
}

Finding examine_folders() {
  struct Kept {
    std::string_view what;
    std::filesystem::path folder;
    std::string_view variable;
  };
  const auto kept = std::to_array<Kept>({{"settings", config::config_folder(), "XDG_CONFIG_HOME"},
                                         {"poses", config::state_folder(), "XDG_STATE_HOME"},
                                         {"the cache", config::cache_folder(), "XDG_CACHE_HOME"}});
  std::vector<std::string> places;
  std::vector<std::string> problems;
  std::vector<std::string_view> variables;
  for (const auto& [what, folder, variable] : kept) {
    if (folder.empty()) {
      problems.push_back(fmt::format("there is no home for {}", what));
    } else if (const std::error_code error = try_writing_under(folder)) {
      problems.push_back(
          fmt::format("{} cannot be kept in {} ({})", what, config::utf8(folder), error.message()));
    } else {
      places.push_back(fmt::format("{} in {}", what, config::utf8(folder)));
      continue;
    }
    variables.push_back(variable);
  }
  if (problems.empty()) {
    return {Verdict::ok, fmt::format("{}", fmt::join(places, ", "))};
  }
  return {Verdict::limited, fmt::format("{}", fmt::join(problems, ", ")),
          fmt::format("set {} to a folder that has room and that you can write in",
                      fmt::join(variables, ", "))};
}

Finding examine_examples() {
  return {Verdict::ok, config::utf8(built_in_exhibition().parent_path())};
}

}  // namespace vitrine::shell
