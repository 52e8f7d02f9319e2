#pragma once

#include <string>
#include <vector>

namespace vitrine::shell {

enum class Verdict { ok, limited, missing };

struct Finding {
  Verdict verdict = Verdict::ok;
  std::string found;
  std::string remedy;              // empty if there is nothing to mend
  std::vector<std::string> notes;  // a line each
};

// Each tries its subject as a visit would use it. What it throws means that the subject is missing.
Finding examine_gpu();
Finding examine_display();
Finding examine_runtime();
Finding examine_headset();
Finding examine_sound();

Finding examine_fonts();
Finding examine_folders();
Finding examine_examples();

}  // namespace vitrine::shell
