#include "exhibits/surface/panels/object_words.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

std::string as_maths(const std::string& latex) {
  return "\\(" + latex + "\\)";
}

std::string in_words(const maths::Readout& readout, const Prompts& prompts) {
  const std::string formula = as_maths(readout.latex);
  switch (readout.remark) {
    case maths::Readout::Remark::diverges:
      return prompts("{integral} diverges.", formula);
    case maths::Readout::Remark::cut_off:
      return prompts("{equation}, of the part in this box", formula);
    case maths::Readout::Remark::undefined:
      return prompts("{value} is undefined.", formula);
    case maths::Readout::Remark::empty:
      return prompts("nothing in this box");
    default:
      return formula;
  }
}

}  // namespace

std::vector<std::string> readout_lines(const maths::ObjectResult& object, const Prompts& prompts) {
  std::vector<std::string> lines;
  lines.reserve(object.readouts.size());
  for (const maths::Readout& readout : object.readouts) {
    lines.push_back(in_words(readout, prompts));
  }
  return lines;
}

std::vector<std::string> legend_lines(const maths::PlotObject& written,
                                      const maths::ObjectResult& object, const Prompts& prompts) {
  using enum maths::ObjectKind;
  std::vector<std::string> lines =
      object.hidden ? std::vector<std::string>{} : readout_lines(object, prompts);
  const bool is_repeated =
      !lines.empty() && object.readouts.front().latex.find(object.caption) != std::string::npos;
  const bool is_value = object.kind == point || object.kind == vector || object.kind == field;
  const bool is_integral = object.kind == integral || object.kind == work || object.kind == flux;
  if (!is_repeated) {
    const std::string name = maths::latex_name(written.id, is_value && object.kind != point);
    lines.insert(lines.begin(), written.id.empty() || is_integral ? as_maths(object.caption)
                                : is_value ? as_maths(name + " = " + object.caption)
                                           : as_maths(name) + ":\u2002" + as_maths(object.caption));
  }
  if (written.id.empty() && !written.label.empty()) {
    lines.front() = written.label + ":\u2002" + lines.front();
  }
  if (object.key) {
    lines.push_back(object.key->scale == 1 ? prompts("Arrows are true to length.")
                                           : prompts("Arrows are {scale} × their length.",
                                                     maths::display_number(object.key->scale)));
    if (object.key->shortened) {
      lines.push_back(prompts("The longest are shortened."));
    }
  }
  return lines;
}

}  // namespace vitrine::exhibits
