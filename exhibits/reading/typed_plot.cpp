#include "exhibits/reading/typed_plot.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/assets/folder/starter_file.hpp"
#include "exhibits/reading/caption_rows.hpp"
#include "exhibits/reading/language_keys.hpp"

namespace vitrine::exhibits {
namespace {

// The file that an author would write, with each formula on a line of its own after the first.
constexpr std::string_view plot_file_head = "draw = [\n";
constexpr std::string_view plot_file_foot = "]\nid = 'plot'\neditable = true\n";
constexpr std::string_view formula_quotes = "'''";

config::SourcePlace argument_place(const std::vector<std::string>& formulas, int number,
                                   int character) {
  if (number < 1 || number > std::ssize(formulas)) {
    return {"vitrine plot"};
  }
  constexpr std::size_t longest_quoted = 80;
  const std::string& formula = formulas[number - 1];
  return {fmt::format("vitrine plot: argument {}{}{}", number,
                      formula.size() <= longest_quoted ? fmt::format(" '{}'", formula) : "",
                      character > 0 ? fmt::format(", character {}", character) : "")};
}

std::string plot_file(const std::vector<std::string>& formulas, config::Diagnostics& diagnostics) {
  std::string text(plot_file_head);
  int number = 0;
  for (std::string formula : formulas) {
    ++number;
    std::ranges::replace_if(formula, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
    if (config::trimmed(formula).empty()) {
      diagnostics.error(argument_place(formulas, number, 0),
                        "it is empty; give a formula, such as 'z = x y'");
    } else if (formula.find(formula_quotes) != std::string::npos) {
      diagnostics.error(argument_place(formulas, number, 0),
                        "three quotes in a row mean nothing in a formula; remove them");
    }
    text += fmt::format("{0}{1}{0},\n", formula_quotes, formula);
  }
  return text.append(plot_file_foot);
}

}  // namespace

Exhibition read_typed_plot(ReadingSession& session, config::Diagnostics& diagnostics) {
  const std::vector<std::string>& formulas = session.reading.formulas;
  Exhibition exhibition{"plot", formulas.front()};
  const std::string text = plot_file(formulas, diagnostics);
  if (diagnostics.has_errors()) {
    return exhibition;
  }
  config::Diagnostics found;
  if (const auto table = config::Table::parse(text, exhibition.path, found);
      table && !found.has_errors()) {
    choose_language({}, session, exhibition);
    session.attach(*table);
    exhibition.scenes.push_back(
        {.id = "plot",
         .place = argument_place(formulas, 0, 0),
         .surround = session.reading.theme == Theme::dark ? Surround::plain_dark : Surround::plain,
         .exhibits = read_captioned({Entry{*table}}, {}, {}, session, found)});
  }
  for (config::Diagnostic problem : found.all()) {
    problem.place = argument_place(formulas, problem.place.line - 1,
                                   problem.place.column - static_cast<int>(formula_quotes.size()));
    diagnostics.add(std::move(problem));
  }
  return exhibition;
}

std::string typed_plot_text(const std::vector<std::string>& formulas, Theme theme) {
  config::Diagnostics told_already;
  return fmt::format("format = 1\ntitle = {}\nsurround = 'plain'\ntheme = '{}'\n[[exhibit]]\n{}",
                     toml_string(formulas.front()), theme == Theme::dark ? "dark" : "light",
                     plot_file(formulas, told_already));
}

}  // namespace vitrine::exhibits
