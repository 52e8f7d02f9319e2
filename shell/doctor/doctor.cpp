#include "shell/doctor/doctor.hpp"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shell/doctor/examinations.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {

bool run_doctor() {
  answer("vitrine " VITRINE_VERSION);
  std::vector<std::string_view> lacking;
  for (const Examination& examination : examinations()) {
    // Printed one by one, so that a driver that hangs or crashes is the next in the list.
    const Finding finding = finding_of(examination);
    for (const std::string& line : lines_of(examination.subject, finding)) {
      answer(line);
    }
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
