#include "exhibits/kinds/picture_check.hpp"

namespace vitrine::exhibits {

std::size_t check_picture(const Basics& basics, config::Diagnostics& diagnostics,
                          const std::function<LoadedPicture(int longest_side)>& load) {
  constexpr int usual_side = 1024;
  const auto picture = attempt(basics, [&] { return load(usual_side); });
  report_on_file(basics, config::Severity::error, picture.message, diagnostics);
  if (!picture.content) {
    return 0;
  }
  for (const std::string& warning : picture.content->warnings) {
    report_on_file(basics, config::Severity::warning, warning, diagnostics);
  }
  return picture.content->image.pixels.size() * 4 / 3;
}

}  // namespace vitrine::exhibits
