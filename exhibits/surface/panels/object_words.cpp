#include "exhibits/surface/panels/object_words.hpp"

#include <fmt/core.h>

#include "exhibits/text/latex/math_spans.hpp"

namespace vitrine::exhibits {
namespace {

std::string as_maths(const std::string& latex) {
  return "\\(" + latex + "\\)";
}

std::string in_words(const maths::Readout& readout, const Prompts& prompts) {
  std::string formula = as_maths(readout.latex);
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

bool has_value(maths::ObjectKind kind) {
  using enum maths::ObjectKind;
  return kind == point || kind == vector || kind == field;
}

std::string id_latex(const maths::PlotObject& written) {
  return maths::latex_name(written.id,
                           has_value(written.kind) && written.kind != maths::ObjectKind::point);
}

/// As LaTeX: its label if that is one formula, or else its id. It may have neither.
std::string symbol_of(const maths::PlotObject& written) {
  const std::vector<TextSpan> spans = split_at_formulas(written.label);
  if (spans.size() == 1 && spans[0].kind == TextSpan::Kind::formula) {
    return spans[0].text;
  }
  return written.id.empty() ? "" : id_latex(written);
}

/// What goes before a colon. Mathematics speaks for itself, unless the author has labelled it or
/// named it as a textbook does, with a letter.
std::string title_of(const maths::PlotObject& written) {
  return !written.label.empty()                        ? written.label
         : written.id.empty() || written.id.size() > 2 ? ""
                                                       : as_maths(id_latex(written));
}

/// Those of a point or a vector, under the name that it has in the picture. A caption that says
/// more than the value goes between the two.
std::vector<maths::Readout> renamed_readouts(const maths::PlotObject& written,
                                             const maths::ObjectResult& object) {
  std::vector<maths::Readout> readouts = object.readouts;
  const std::string symbol = symbol_of(written);
  const std::string name = written.id.empty() ? object.caption : id_latex(written);
  const bool is_worked_out = object.caption.find_first_of("+-") != std::string::npos ||
                             object.caption.find("\\times") != std::string::npos ||
                             object.caption.find("\\nabla") != std::string::npos;
  for (maths::Readout& readout : readouts) {
    if (symbol.empty()) {
      break;
    }
    if (readout.latex.starts_with(name + " = ")) {
      const bool says_more = is_worked_out && symbol != object.caption &&
                             !readout.latex.ends_with(object.caption) &&
                             !object.caption.starts_with("\\left\\langle");
      readout.latex.replace(0, name.size(), says_more ? symbol + " = " + object.caption : symbol);
    } else if (readout.latex.starts_with("\\left|" + name)) {
      readout.latex.replace(std::string_view("\\left|").size(), name.size(), symbol);
    } else if (readout.latex == name) {
      readout.latex = readout.remark == maths::Readout::Remark::none
                          ? fmt::format("{} = {}", symbol, name)
                          : symbol;
    }
  }
  return readouts;
}

/// Empty where its readouts say it all.
std::string heading_of(const maths::PlotObject& written, const maths::ObjectResult& object) {
  using enum maths::ObjectKind;
  std::string title = title_of(written);
  const std::string caption = as_maths(object.caption);
  const bool is_integral = object.kind == integral || object.kind == work || object.kind == flux;
  if (object.hidden) {
    return is_integral || title.empty() ? caption : title;
  }
  if (is_integral || object.kind == point || object.kind == vector) {
    return object.readouts.empty() ? caption : "";
  }
  if (object.kind == field && !symbol_of(written).empty()) {
    return as_maths(symbol_of(written) + " = " + object.caption);
  }
  const bool lists_coordinates = (object.kind == polygon || object.kind == segment) &&
                                 object.caption.find(',') != std::string::npos;
  if (lists_coordinates) {
    return title;
  }
  return title.empty() ? caption : title + ":\u2002" + caption;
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
  std::vector<std::string> lines;
  if (std::string heading = heading_of(written, object); !heading.empty()) {
    lines.push_back(std::move(heading));
  }
  if (object.hidden) {
    return lines;
  }
  const bool is_renamed =
      object.kind == maths::ObjectKind::point || object.kind == maths::ObjectKind::vector;
  for (const maths::Readout& readout :
       is_renamed ? renamed_readouts(written, object) : object.readouts) {
    // The length of a line in a box says nothing of the line.
    if (object.kind != maths::ObjectKind::intersect ||
        readout.remark != maths::Readout::Remark::cut_off) {
      lines.push_back(in_words(readout, prompts));
    }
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
