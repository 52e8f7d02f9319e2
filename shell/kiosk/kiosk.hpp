#pragma once

#include <string>

#include "shell/controls/bindings.hpp"
#include "shell/kiosk/attendance.hpp"

namespace vitrine::shell {

/// What an unattended visit keeps, so as to start afresh for each visitor.
struct Kiosk {
  config::Settings settings;
  Bindings bindings;
  std::string language;
  std::string tour;  // to loop while nobody is there; may be empty
  Attendance attendance;
};

}  // namespace vitrine::shell
