#include "shell/doctor/doctor.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shell/doctor/findings.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

struct Examination {
  std::string_view subject;
  Finding (*examine)();
  bool vital = false;
};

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

void print_finding(std::string_view subject, const Finding& finding) {
  constexpr std::array words{"ok", "limited", "missing"};
  answer(fmt::format("{:<12}{:<9}{}", subject, words.at(static_cast<std::size_t>(finding.verdict)),
                     finding.found));
  if (!finding.remedy.empty()) {
    answer(fmt::format("{:<21}To mend: {}", "", finding.remedy));
  }
}

}  // namespace

bool run_doctor() {
  constexpr auto examinations = std::to_array<Examination>({
      {"GPU", examine_gpu, true},
      {"Display", examine_display},
      {"Runtime", examine_runtime},
      {"Headset", examine_headset},
      {"Fonts", examine_fonts, true},
      {"Sound", examine_sound},
      {"Folders", examine_folders},
      {"Examples", examine_examples},
  });
  answer("vitrine " VITRINE_VERSION);
  std::vector<std::string_view> lacking;
  for (const Examination& examination : examinations) {
    // Printed one by one, so that a driver that hangs or crashes is the next in the list.
    const Finding finding = finding_of(examination);
    print_finding(examination.subject, finding);
    if (examination.vital && finding.verdict == Verdict::missing) {
      lacking.push_back(examination.subject);
    }
  }
  answer(lacking.empty() ? "Vitrine can run here."
                         : fmt::format("Vitrine cannot run until this is mended: {}.",
                                       fmt::join(lacking, ", ")));
  return lacking.empty();
}

}  // namespace vitrine::shell
