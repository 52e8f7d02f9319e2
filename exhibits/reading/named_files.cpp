// Finding and reading the files that keys name.

#include <algorithm>

#include <fmt/format.h>

#include "config/enclosure.hpp"
#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {

namespace fs = std::filesystem;

NamedFile find_named_file(const config::Value& key, config::Severity missing) {
  const config::Value value = key.translated();
  NamedFile file{key.path().value_or(fs::path()), value.place()};
  std::error_code ignored;
  if (file.path.empty() || fs::is_regular_file(file.path, ignored)) {
    return file;
  }
  const std::string written = value.as_text().value_or("");
  const fs::path folder = config::path_of(file.place.file).parent_path();
  const FileMatch match = find_file(folder, written);
  if (fs::is_regular_file(match.path, ignored)) {
    file.path = match.path;
    if (match.case_differs) {
      value.warning(
          fmt::format(R"("{}" differs in letter case from the file, "{}"; spell it alike)", written,
                      config::generic_utf8(match.path)));
    }
    return file;
  }
  const bool remote = written.find("://") != std::string::npos;
  file.problem = fs::exists(file.path, ignored) ? "it is not a file" : "the file is missing";
  std::string advice = remote ? "only local files are opened, so download it first"
                              : "paths start from the folder of this file";
  if (!config::resolve_name(folder, with_slashes(written))) {
    file.problem = "it is outside the zip";
    advice = "make the zip with `vitrine pack`, which takes such files along";
  } else if (!match.near.empty()) {
    advice = fmt::format("did you mean \"{}\"?", config::generic_utf8(match.near.front()));
  }
  const std::string message =
      fmt::format("cannot open \"{}\": {}; {}", written, file.problem, advice);
  missing == config::Severity::error ? value.error(message) : value.warning(message);
  return file;
}

fs::path first_language_file(const config::Value& value) {
  const std::vector<config::Value> forms = value.translations();
  fs::path path = forms.empty() ? fs::path() : forms.front().path().value_or(fs::path());
  if (std::error_code ignored; path.empty() || fs::is_regular_file(path, ignored)) {
    return path;
  }
  const fs::path found = locate_file(config::path_of(forms.front().place().file).parent_path(),
                                     forms.front().text().value_or(""));
  return found.empty() ? path : found;
}

std::string read_text_beside(const NamedFile& file, config::Severity severity,
                             config::Diagnostics& diagnostics) {
  config::Diagnostics problems;
  const std::optional<std::string> text = config::read_text_file(file.path, problems, file.place);
  for (config::Diagnostic problem : problems.all()) {
    problem.severity = std::min(problem.severity, severity);
    diagnostics.add(std::move(problem));
  }
  if (text && config::trimmed(*text).empty()) {
    diagnostics.warning({config::utf8(file.path)}, "it holds no words; fill it in, or remove it");
  }
  return text.value_or("");
}

void warn_if_file_name(const config::Value& value, std::string_view advice) {
  constexpr std::size_t longest_name = 200;
  const config::Value shown = value.translated();
  const std::string words = shown.is_text() ? read_words(shown) : "";
  const fs::path file = config::resolve_name(config::path_of(shown.place().file).parent_path(),
                                             config::path_of(words))
                            .value_or(fs::path());
  if (std::error_code ignored;
      words.size() < longest_name && file.has_extension() && fs::is_regular_file(file, ignored)) {
    shown.warning(fmt::format(
        R"(visitors will see the name "{}", and not what that file holds; {})", words, advice));
  }
}

}  // namespace vitrine::exhibits
