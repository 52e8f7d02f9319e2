#include "shell/room/answers_csv.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace vitrine::room {
namespace {

/// Whether a spreadsheet would work it out, or turn it into a number or a date.
bool would_be_converted(std::string_view text) {
  constexpr auto signs =
      std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  const bool is_numeric =
      text.find_first_of("0123456789") != std::string_view::npos &&
      text.find_first_not_of("0123456789 .,:/%$()+-eE") == std::string_view::npos;
  return is_numeric || std::ranges::any_of(
                           signs, [text](std::string_view sign) { return text.starts_with(sign); });
}

std::string text_cell(const std::string& text) {
  std::string cell = would_be_converted(text) ? "\"'" : "\"";
  for (const char letter : text) {
    cell.append(letter == '"' ? 2 : 1, letter);
  }
  return cell + '"';
}

}  // namespace

std::string answers_csv(const nlohmann::json& question, const nlohmann::json& answers) {
  const nlohmann::json& choices = question.at("choices");
  const std::string asked = text_cell(question.at("text"));
  std::string csv = "\xEF\xBB\xBF";
  csv += choices.empty() ? "name,x,y,z,question\r\n" : "name,choice,answer,question\r\n";
  for (const nlohmann::json& row : answers.at("answers")) {
    csv += text_cell(row.at("name"));
    if (choices.empty()) {
      for (const nlohmann::json& metres : row.at("point")) {
        csv += fmt::format(",{:.4f}", metres.get<double>());
      }
    } else {
      const std::size_t choice = row.at("choice");
      csv += fmt::format(",{},{}", choice, text_cell(choices.at(choice - 1)));
    }
    csv += fmt::format(",{}\r\n", asked);
  }
  return csv;
}

}  // namespace vitrine::room
