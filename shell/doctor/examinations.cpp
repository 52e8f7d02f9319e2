#include "shell/doctor/examinations.hpp"

#include <algorithm>
#include <array>
#include <exception>

#include <fmt/format.h>

#include "config/names.hpp"

namespace vitrine::shell {

std::span<const Examination> examinations() {
  static constexpr auto all = std::to_array<Examination>({
      {.subject = "GPU", .examine = examine_gpu, .vital = true},
      {.subject = "Display", .examine = examine_display},
      {.subject = "Runtime", .examine = examine_runtime},
      {.subject = "Headset", .examine = examine_headset},
      {.subject = "Fonts", .examine = examine_fonts, .vital = true},
      {.subject = "Sound", .examine = examine_sound, .names_own_things = true},
      {.subject = "Folders", .examine = examine_folders, .names_own_things = true},
      {.subject = "Examples", .examine = examine_examples, .names_own_things = true},
  });
  return all;
}

// Our errors read "what is wrong; what to do".
Finding finding_of(const Examination& examination) {
  try {
    return examination.examine();
  } catch (const std::exception& error) {
    std::string_view sentence = error.what();
    sentence.remove_suffix(sentence.ends_with('.') ? 1 : 0);
    const std::size_t cut = std::min(sentence.find("; "), sentence.size());
    return {Verdict::missing, std::string(sentence.substr(0, cut)),
            std::string(sentence.substr(std::min(cut + 2, sentence.size())))};
  }
}

std::vector<std::string> lines_of(std::string_view subject, const Finding& finding) {
  constexpr std::array words{"ok", "limited", "missing"};
  std::vector<std::string> lines;
  lines.emplace_back(config::trimmed(
      fmt::format("{:<12}{:<9}{}", subject, words.at(static_cast<std::size_t>(finding.verdict)),
                  finding.found)));
  if (!finding.remedy.empty()) {
    lines.push_back(fmt::format("{:<21}To mend: {}", "", finding.remedy));
  }
  for (const std::string& note : finding.notes) {
    lines.push_back(fmt::format("{:<21}{}", "", note));
  }
  return lines;
}

}  // namespace vitrine::shell
