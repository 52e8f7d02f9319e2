#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "shell/doctor/findings.hpp"

namespace vitrine::shell {

struct Examination {
  std::string_view subject;
  Finding (*examine)();
  bool vital = false;
  bool names_own_things = false;  // folders, or a device that its owner may have named
};

/// In the order in which they are printed.
std::span<const Examination> examinations();

/// Runs one, and turns what it throws into a finding.
Finding finding_of(const Examination& examination);

std::vector<std::string> lines_of(std::string_view subject, const Finding& finding);

}  // namespace vitrine::shell
